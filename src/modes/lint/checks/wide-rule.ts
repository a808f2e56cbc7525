import type { Spot } from '../../../agents/native-steps.js';
import { riskOfPattern } from '../../../scope/grammar/advice.js';
import type { Entry } from '../../../scope/grammar/entry.js';
import { cited, type Remark } from '../steps/reading.js';

const RUNS_ANYTHING = ['commands', 'root', 'packages'];

/** `written` is the entry as the workflow spells it. */
export function wideRule(entry: Entry, at: Spot, written: string): Remark[] {
  const risk = entry.category === 'shell-exec' && entry.pattern ? riskOfPattern(entry.pattern) : undefined;
  if (!risk || !RUNS_ANYTHING.includes(risk)) return [];
  const message = `${cited(written)} is as wide as any command, since the program can start another or install any code.`;
  return [{ kind: 'wide-rule', at, message, fix: 'Name the subcommands or the scripts that the task needs.' }];
}
