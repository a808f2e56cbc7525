import { cut } from '../../base/text.js';
import { rootWarning } from '../../scope/disk/root-warning.js';
import { warningFor } from '../../scope/grammar/advice.js';
import type { Entry } from '../../scope/grammar/entry.js';
import type { CheckoutRule } from '../../scope/grammar/scope.js';
import { SEARCH } from '../../scope/rules/hosts.js';
import type { Row } from '../row.js';
import type { Rules } from '../ruled-call.js';

export const LISTS = ['approve', 'deny', 'require'] as const;

/** An entry that gives more than it seems to, or can never match. */
export interface EntryWarning {
  list: (typeof LISTS)[number];
  entry: string;
  warning: string;
}

export type ShownCheckoutRule = Omit<CheckoutRule, 'entries'> & { entries: string[] };

/** In the sandbox, these categories also say what a running command may do, and no call shows that it did. */
const USED_BY_COMMANDS = ['read', 'edit', 'network'];

export function entryWarnings({ matcher: { scope, files }, redact }: Rules): EntryWarning[] {
  return LISTS.flatMap((list) =>
    scope[list].flatMap((entry) => {
      // It comes from the checkout's own rules, and not from a list of the workflow.
      if (entry.origin) return [];
      const warning =
        rootWarning(entry, list === 'deny', files.paths.workspace) ?? warningFor(entry, list === 'approve');
      return warning ? { list, entry: redact(entry.text), warning: redact(warning) } : [];
    }),
  );
}

/** A model with no search tool cannot try one, so no denial would show that the entry is of no use. */
export function searchWarnings({ matcher }: Rules, agentName: string): EntryWarning[] {
  const warning = `${agentName} offered the model no web search in this run, so it could not search.`;
  const entries = matcher.scope.approve.filter(({ category, pattern }) => category === 'network' && pattern === SEARCH);
  return entries.map(({ text }) => ({ list: 'approve', entry: text, warning }));
}

export function shownCheckoutRules({ matcher, redact }: Rules): ShownCheckoutRule[] | undefined {
  const shown = (text: string): string => cut(redact(text));
  return matcher.scope.checkoutRules?.map(({ file, rule, entries, notHonoured }) => ({
    file: shown(file),
    rule: rule && shown(rule),
    entries: entries.map(({ text }) => shown(text)),
    notHonoured: notHonoured && shown(notHonoured),
  }));
}

export function ranCommand({ call, guard }: Row): boolean {
  return call.action === 'shell' && call.category === 'shell-exec' && guard !== 'refused';
}

/** The approved entries that no call needed, whether that call ran or not. */
export function unusedEntries(rows: readonly Row[], { matcher, redact }: Rules, isSandboxed: boolean): string[] {
  const used = new Set<string | undefined>();
  for (const { call } of rows) {
    used.add(call.entry);
    for (const entry of call.alsoUses ?? []) used.add(entry);
  }
  const commandsMayHaveUsed = isSandboxed && rows.some(ranCommand) ? USED_BY_COMMANDS : [];
  const isKnowable = ({ category }: Entry): boolean => !commandsMayHaveUsed.includes(category);
  const entries = matcher.scope.approve.filter(isKnowable).map(({ text }) => redact(text));
  return entries.filter((entry) => !used.has(entry));
}
