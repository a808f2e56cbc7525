import { INPUTS } from '../inputs/inputs.js';
import { COMMANDS, type Command } from './commands.js';
import { INPUT_OPTIONS } from './words.js';

function usageLine({ name, operands, summary }: Command): string {
  const usage = [name, operands, '[options]'].filter(Boolean).join(' ');
  return `  scopegate ${usage.padEnd(24)} ${summary}`;
}

export function help(): string {
  return `Run an AI coding agent under an explicit scope, and fail when a tool call is silently denied.

Usage:
${COMMANDS.map(usageLine).join('\n')}

Options:
${INPUT_OPTIONS.map((name) => `  --${name.padEnd(20)} ${INPUTS[name]}`).join('\n')}
  --json                 Print the report alone on stdout
  --help, --version

Example:
  scopegate check --approve-categories edit 'shell-exec(npm test | tee out.txt)'

Exit code: 0 passed, 1 failed, 2 inconclusive or bad input.
`;
}
