import type { CategoryRules } from '../../grammar/scope.js';
import { type Need, refused, weigh, weighUnknown } from '../need.js';
import { commandFix } from './fix.js';

/** PowerShell is not parsed, so only bare `shell-exec` or the very same text approves a line of it. */
export function powershellNeeds(shell: CategoryRules, text: string, modelKeys: string[]): Need[] {
  const line = text.trim();
  if (modelKeys.some((name) => line.toUpperCase().includes(`ENV:${name}`))) {
    return [refused(shell.category, "it expands the agent's own model key")];
  }
  const stem = (pattern: string): string => pattern.replace(/[ :]\*$/, '');
  const words = line.split(' ', 6).map((spelled) => ({ spelled, args: [{ value: spelled }] }));
  const fix = commandFix({ words });
  const need = weigh(shell, {
    matches: (pattern, list) =>
      list === 'deny' ? `${line.toLowerCase()} `.startsWith(`${stem(pattern).toLowerCase()} `) : stem(pattern) === line,
    fix: () => (fix?.pattern === line ? fix : undefined),
  });
  const isExact = shell.approvePatterns.some((pattern) => stem(pattern) === line);
  return need.standing === 'approved' && !isExact ? [weighUnknown(shell, 'PowerShell is not parsed')] : [need];
}
