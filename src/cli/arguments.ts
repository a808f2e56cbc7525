import { collect, InputError } from '../base/input-error.js';
import { type CliCommand, type CliJob, COMMANDS } from './commands.js';
import { didYouMean, readWords } from './words.js';

export type CliRequest =
  { kind: 'help'; command?: CliCommand } | { kind: 'version' } | { kind: 'job'; job: CliJob; printsJson: boolean };

function findCommand(name: string | undefined): CliCommand {
  const names = COMMANDS.map((command) => command.name);
  if (!name) throw new InputError(`Give a command: ${names.join(', ')}. See scopegate --help.`);
  const found = COMMANDS.find((command) => command.name === name);
  if (!found) throw new InputError(`"${name}" is not a command. ${didYouMean(name, names)}`);
  return found;
}

function helpOn(name: string | undefined): CliRequest {
  return { kind: 'help', command: COMMANDS.find((command) => command.name === name) };
}

export function parseArguments(argv: string[]): CliRequest {
  const { values, positionals, problems } = readWords(argv);
  const [name, ...operands] = positionals;
  if (name === 'help') return helpOn(operands[0]);
  if ('help' in values) return helpOn(name);
  if ('version' in values) return { kind: 'version' };

  const command = collect(problems, undefined, () => findCommand(name));
  const job = command && collect(problems, undefined, () => command.jobOf(values, operands));
  if (!job || problems.length > 0) throw new InputError(...problems);
  // This comes last, since the value of a misspelt option is a stray word too.
  if (!command.operands && operands.length > 0) {
    throw new InputError(`"${operands[0]}" is not an option. Quote a value that has spaces in it.`);
  }
  return { kind: 'job', job, printsJson: 'json' in values && values.json !== 'false' };
}
