import { InputError } from '../base/input-error.js';
import type { RawInputs } from '../inputs/inputs.js';
import type { Asked } from '../inputs/options.js';

/** What a command line comes to: the inputs as a workflow would give them, and what only the CLI can ask for. */
export interface Job {
  inputs: RawInputs;
  asked?: Asked;
}

export interface Command {
  name: string;
  /** Its operands, as the help shows them. A command without this takes none. */
  operands?: string;
  summary: string;
  jobOf(inputs: RawInputs, operands: string[]): Job;
}

function auditJob(inputs: RawInputs, files: string[]): Job {
  const paths = [inputs['log-file'] ?? '', ...files].join('\n').trim();
  if (!paths) throw new InputError('audit needs a log file, or - for stdin.');
  return { inputs: { ...inputs, 'log-file': paths } };
}

export const COMMANDS: Command[] = [
  {
    name: 'run',
    summary: 'Launch the agent, and judge its calls',
    jobOf: (inputs) => ({ inputs }),
  },
  {
    name: 'dry-run',
    summary: 'Try the scope on the real agent, with no key',
    jobOf: (inputs) => ({ inputs: { ...inputs, 'dry-run': 'true' } }),
  },
  {
    name: 'audit',
    operands: 'FILE...',
    summary: 'Judge the logs of another run; - is stdin',
    jobOf: auditJob,
  },
  {
    name: 'check',
    operands: 'CALL...',
    summary: 'Say what the scope does with each call',
    jobOf: (inputs, calls) => ({ inputs, asked: { mode: 'check', calls } }),
  },
];
