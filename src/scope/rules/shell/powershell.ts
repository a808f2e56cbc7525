import { approving, type Need, weigh, weighUnknown } from '../need.js';
import { EXPANDS_MODEL_KEY } from './command.js';
import { SHELL_EXEC, type ShellRules } from './context.js';
import { adviceOn } from './fix.js';

/** A line that is safe to offer as its own entry: a few plain words. */
const SHORT_LINE = /^[\w@%+=:,./-]+( [\w@%+=:,./-]+){0,3}$/;

function stemOf(pattern: string): string {
  return pattern.replace(/[ :]\*$/, '');
}

function isWiseToApprove(line: string): boolean {
  const words = line.split(' ').map((spelled) => ({ spelled, args: [{ value: spelled }] }));
  return SHORT_LINE.test(line) && adviceOn(words).fix?.list === 'approve';
}

/** PowerShell is not parsed, so only bare `shell-exec` or the very same text approves a line of it. */
export function powershellNeeds(text: string, { shell, modelKeys }: ShellRules): Need[] {
  const line = text.trim();
  if (modelKeys.some((name) => line.toUpperCase().includes(`ENV:${name}`))) return [EXPANDS_MODEL_KEY];
  const startsWith = (pattern: string): boolean =>
    `${line.toLowerCase()} `.startsWith(`${stemOf(pattern).toLowerCase()} `);
  const need = weigh(shell, {
    matches: (pattern, list) => (list === 'deny' ? startsWith(pattern) : stemOf(pattern) === line),
    fix: () => (isWiseToApprove(line) ? approving(SHELL_EXEC, line) : undefined),
  });
  // A denied command could stand anywhere in the line, so the bare category is not enough beside a deny pattern.
  const isByBareCategory = need.standing === 'approved' && need.entry?.pattern === undefined;
  return isByBareCategory ? [weighUnknown(shell, 'PowerShell is not parsed')] : [need];
}
