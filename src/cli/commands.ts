import { InputError } from '../base/input-error.js';
import type { InputName, RawInputs } from '../inputs/inputs.js';
import type { Asked } from '../inputs/options.js';
import { INPUT_OPTIONS } from './words.js';

/** What a command line comes to: the inputs as a workflow would give them, and what only the CLI can ask for. */
export type CliJob =
  | { kind: 'run'; inputs: RawInputs; asked?: Asked }
  | { kind: 'lint'; inputs: RawInputs; files: string[]; base?: string };

/** The options of a command line, by name. */
type Values = RawInputs & { base?: string };

export interface CliCommand {
  name: string;
  /** Its operands, as the help shows them. A command without this takes none. */
  operands?: string;
  summary: string;
  /** What its own help says beyond the summary. */
  details: string;
  /** The inputs that have an effect on it. */
  inputs: InputName[];
  example: string;
  /** When it exits with 0, 1 and 2. */
  exitCodes: string;
  /** Its options that are no input of the action, each with its meaning. */
  options?: [option: string, meaning: string][];
  jobOf(values: Values, operands: string[]): CliJob;
}

export const EXIT_CODES = { passed: 0, failed: 1, inconclusive: 2 };
const VERDICT_CODES = '0 passed, 1 failed, 2 inconclusive or bad input';

function inputsExcept(...unused: InputName[]): InputName[] {
  return INPUT_OPTIONS.filter((name) => !unused.includes(name) && name !== 'ceiling');
}

function runJob({ base, ...inputs }: Values, asked?: Asked): CliJob {
  if (base !== undefined) throw new InputError('--base is only for lint.');
  return { kind: 'run', inputs, asked };
}

function lintJob({ base, ...inputs }: Values, files: string[]): CliJob {
  if (base?.trim() === '') throw new InputError('--base is empty. Give a commit, such as origin/main.');
  if (inputs.ceiling?.trim() === '') throw new InputError('--ceiling is empty. For the lowest one, write read.');
  return { kind: 'lint', inputs, files, base: base?.trim() };
}

function auditJob(inputs: RawInputs, files: string[]): CliJob {
  const paths = [inputs['log-file'] ?? '', ...files].join('\n').trim();
  if (!paths) throw new InputError('audit needs a log file, or - for stdin.');
  return runJob({ ...inputs, 'log-file': paths });
}

export const COMMANDS: CliCommand[] = [
  {
    name: 'run',
    summary: 'Launch the agent, and judge its calls',
    details: `It needs --approve-categories, a prompt, and the agent's key in the environment, such as ANTHROPIC_API_KEY.
An agent that is not on PATH is installed from npm.`,
    inputs: inputsExcept('dry-run', 'log-file'),
    example: `--approve-categories 'edit(src/**), shell-exec(npm test *)' --prompt 'Fix the failing test.'`,
    exitCodes: VERDICT_CODES,
    jobOf: (inputs) => runJob(inputs),
  },
  {
    name: 'dry-run',
    summary: 'Try the scope on the real agent, with no key',
    details: `A scripted model makes harmless calls in a scratch workspace, and the report shows which of them ran.
A generic tool is given its own tasks instead.`,
    inputs: inputsExcept('dry-run', 'log-file', 'max-denials'),
    example: `--agent codex --approve-categories 'edit(src/**), shell-exec(npm test *)'`,
    exitCodes: VERDICT_CODES,
    jobOf: (inputs) => runJob({ ...inputs, 'dry-run': 'true' }),
  },
  {
    name: 'audit',
    operands: 'FILE...',
    summary: 'Judge the logs of another run; - is stdin',
    details: `The files are the logs of one run, and the agent is detected from them.
With no scope, it looks for denials. With one, it also judges the calls that ran.`,
    inputs: [
      'approve-categories',
      'deny-categories',
      'require-categories',
      'working-directory',
      'log-file',
      'warn-only',
    ],
    example: `--approve-categories 'edit, shell-exec(npm test *)' claude.jsonl`,
    exitCodes: VERDICT_CODES,
    jobOf: auditJob,
  },
  {
    name: 'check',
    operands: 'CALL...',
    summary: 'Say what the scope does with each call',
    details: 'Write a call as category(target), such as edit(src/a.ts) or network(https://example.com/). Nothing runs.',
    inputs: ['agent', 'approve-categories', 'deny-categories', 'working-directory', 'warn-only'],
    example: `--approve-categories edit 'shell-exec(npm test | tee out.txt)'`,
    exitCodes: '0 each call is approved or denied on purpose, 1 a call is unlisted, 2 bad input',
    jobOf: (inputs, calls) => runJob(inputs, { mode: 'check', calls }),
  },
  {
    name: 'lint',
    operands: '[FILE...]',
    summary: 'Say what each agent in the workflows may do, and what is wrong',
    details: 'With no file, it reads .github/workflows. It needs no key, and nothing runs.',
    inputs: ['ceiling', 'warn-only'],
    options: [['--base', 'A commit to compare with, to show what has become wider']],
    example: `--base origin/main --ceiling 'edit, shell-exec(npm *)'`,
    exitCodes: '0 passed, 1 a finding fails, 2 a file cannot be read or bad input',
    jobOf: lintJob,
  },
];
