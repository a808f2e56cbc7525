import { INPUTS } from '../inputs/inputs.js';
import { type CliCommand, COMMANDS } from './commands.js';

type Row = [term: string, meaning: string];

const JSON_OPTION: Row = ['--json', 'Print the report alone on stdout'];

function usageOf({ name, operands }: CliCommand): string {
  return ['scopegate', name, operands, '[options]'].filter(Boolean).join(' ');
}

function table(rows: Row[]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`).join('\n');
}

function overview(): string {
  const usages: Row[] = [
    ...COMMANDS.map((command): Row => [usageOf(command), command.summary]),
    ['scopegate COMMAND --help', "Show a command's options and an example"],
    ['scopegate --version', 'Show the version'],
  ];
  return `Run an AI coding agent under an explicit scope, and fail when a tool call is silently denied.

Usage:
${table(usages)}
`;
}

function commandHelp(command: CliCommand): string {
  const { name, summary, details, inputs, example, exitCodes } = command;
  const options = inputs.map((input): Row => [`--${input}`, INPUTS[input]]);
  return `Usage: ${usageOf(command)}

${summary}.
${details}

Options:
${table([...options, ...(command.options ?? []), JSON_OPTION])}

Example:
  scopegate ${name} ${example}

Exit code: ${exitCodes}.
`;
}

/** A command's own help, or with none, the list of commands. */
export function help(command?: CliCommand): string {
  return command ? commandHelp(command) : overview();
}
