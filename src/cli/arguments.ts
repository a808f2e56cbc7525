import { parseArgs } from 'node:util';
import { InputError } from '../base/input-error.js';
import { nearest } from '../base/spelling.js';
import { INPUT_NAMES, INPUTS, type InputName, type RawInputs } from '../inputs/inputs.js';

const COMMANDS = ['run', 'dry-run', 'audit', 'check'];
const ACTION_ONLY: InputName[] = ['comment-on-pr', 'comment-key', 'github-token', 'allow-users'];
const OPTIONS = INPUT_NAMES.filter((name) => !ACTION_ONLY.includes(name));
const FLAGS = ['dry-run', 'warn-only', 'json', 'help', 'version'];
/** Giving one of these again adds a line to it. */
const LISTS = /-categories$|^(tasks|log-file|agent-args)$/;

export const HELP = `Run an AI coding agent under an explicit scope, and fail when a tool call is silently denied.

Usage:
  scopegate run [options]            Launch the agent, and judge its calls
  scopegate dry-run [options]        Rehearse the scope on the real agent, with no key
  scopegate audit FILE... [options]  Judge the logs of another run; - is stdin
  scopegate check CALL... [options]  Say what the scope does with each call

Options:
${OPTIONS.map((name) => `  --${name.padEnd(20)} ${INPUTS[name]}`).join('\n')}
  --json                 Print the report alone on stdout
  --help, --version

Example:
  scopegate check --approve-categories edit 'shell-exec(npm test | tee out.txt)'

Exit code: 0 passed, 1 failed, 2 inconclusive or bad input.
`;

export interface Arguments {
  command: string;
  operands: string[];
  inputs: RawInputs;
  json: boolean;
  help: boolean;
  version: boolean;
}

function didYouMean(name: string, known: string[], prefix = ''): string {
  const guess = nearest(name, known) ?? known.find((one) => name.length > 2 && one.startsWith(name));
  return guess ? `Did you mean "${prefix}${guess}"?` : 'See scopegate --help.';
}

export function parseArguments(argv: string[]): Arguments {
  const names = [...new Set([...OPTIONS, ...FLAGS])];
  const options = Object.fromEntries(
    names.map((name) => [name, { type: FLAGS.includes(name) ? 'boolean' : 'string' } as const]),
  );
  // `--warn-only true` is how the input is written in a workflow.
  const args = argv
    .join('\0')
    .replace(/(?<=(?:^|\0)--(?:warn-only|dry-run))\0(?=(true|false)(\0|$))/gi, '=')
    .split('\0');
  // Not strict, so that a value may start with a dash, as that of --agent-args does.
  const { tokens, positionals } = parseArgs({
    args: argv.length > 0 ? args : [],
    options,
    strict: false,
    tokens: true,
  });
  const values: Record<string, string> = {};
  const problems: string[] = [];
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const name = { h: 'help', v: 'version', V: 'version' }[token.name] ?? token.name;
    const isSwallowed =
      !token.inlineValue && name !== 'agent-args' && names.includes(/^--([\w-]+)/.exec(token.value ?? '')?.[1] ?? '');
    if (!names.includes(name)) problems.push(`${token.rawName} is not an option. ${didYouMean(name, names, '--')}`);
    else if (!FLAGS.includes(name) && (token.value === undefined || isSwallowed))
      problems.push(`${token.rawName} needs a value.`);
    else if (name in values && !LISTS.test(name) && !FLAGS.includes(name))
      problems.push(`${token.rawName} is given twice.`);
    else values[name] = [LISTS.test(name) ? (values[name] ?? []) : [], token.value ?? 'true'].flat().join('\n');
  }

  const [command = '', ...operands] = positionals;
  const parsed = {
    command,
    operands,
    inputs: values,
    json: 'json' in values && values.json !== 'false',
    help: 'help' in values || command === 'help',
    version: 'version' in values,
  };
  if (parsed.help || parsed.version) return parsed;
  if (!COMMANDS.includes(command))
    problems.push(
      command
        ? `"${command}" is not a command. ${didYouMean(command, COMMANDS)}`
        : `Give a command: ${COMMANDS.join(', ')}. See scopegate --help.`,
    );
  else if (command === 'audit') values['log-file'] = [values['log-file'] ?? [], operands].flat().join('\n');
  else if (command !== 'check' && operands.length > 0 && problems.length === 0)
    problems.push(`"${operands[0]}" is not an option. Quote a value that has spaces in it.`);
  if (command === 'audit' && !values['log-file']?.trim()) problems.push('audit needs a log file, or - for stdin.');
  if (command === 'dry-run') values['dry-run'] = 'true';
  if (problems.length > 0) throw new InputError(...problems);
  return parsed;
}
