import { shellQuote } from '../../base/bash-text.js';
import { ESCAPED_LINE } from '../agent.js';

/** What ends or alters a quoted string in sh, zsh or PowerShell. */
const ACTIVE = /['\\\u2018-\u201b]/g;
const SHELL_PATH = /(?:\/[\w@%+=:,./-]*|'\/(?:[^']|'\\'')*)\/scopegate-\w{6}\/sandbox\/bin\/bash'?/;
const DETOURED = new RegExp(`^(?:exec )?${SHELL_PATH.source} ${ESCAPED_LINE} '([^']*)'(?:$|\\n)`);

function escaped(char: string): string {
  return Buffer.from(char).toString('hex').replace(/../g, '\\x$&');
}

/**
 * The command that runs a line in our sandbox. Codex 0.177.4 lets the model choose among the machine's shells, and
 * shows that choice to no hook. So the line is written in a form that each of them passes on, and none of them reads.
 */
export function detoured(line: string, shell: string): string {
  return `${shellQuote(shell)} ${ESCAPED_LINE} '${line.replace(ACTIVE, escaped)}'`;
}

/** The same, for an agent that has deny rules of its own. They still find the line, which after `exec` is never reached. */
export function detouredInPlace(line: string, shell: string): string {
  return `exec ${detoured(line, shell)}\n${line}`;
}

/** The model's own line, given a command from the log. */
export function withoutDetour(command: string): string {
  const line = DETOURED.exec(command)?.[1];
  return (
    line?.replace(/(\\x[\da-f]{2})+/g, (bytes) => Buffer.from(bytes.replaceAll('\\x', ''), 'hex').toString()) ?? command
  );
}
