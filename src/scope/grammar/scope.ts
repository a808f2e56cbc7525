import { collect, InputError, type Problem } from '../../base/input-error.js';
import { normalName } from './category.js';
import { whyNeverMatches } from './dead-entries.js';
import { type Entry, entryOf, parseEntry, uniqueEntries } from './entry.js';
import { splitList } from './list.js';

/** A deny rule in the checkout's own settings for the agent. */
export interface CheckoutRule {
  /** Relative to the workspace. */
  file: string;
  /** Absent when the whole file could not be read. */
  rule?: string;
  entries: Entry[];
  /** Why it has no entries. */
  notHonoured?: string;
}

export interface Scope {
  approve: Entry[];
  deny: Entry[];
  require: Entry[];
  /** A generic tool has categories of its own, no patterns, and nothing implied. */
  generic: boolean;
  /** Their entries are in `deny` too. */
  checkoutRules?: CheckoutRule[];
}

export interface ScopeText {
  approve?: string;
  deny?: string;
  require?: string;
}

/** What a scope says about one category. */
export interface CategoryRules {
  category: string;
  bareApproved: boolean;
  bareDenied: boolean;
  approvePatterns: string[];
  denyPatterns: string[];
  required: Entry[];
  /** The entry with this pattern, or the bare one. */
  entryFor(pattern: string | undefined): Entry;
}

export function parseScope(text: ScopeText, generic = false): Scope {
  const problems: Problem[] = [];
  const list = (name: keyof ScopeText): Entry[] => {
    const input = `${name}-categories`;
    const items = collect(problems, input, () => splitList(text[name] ?? ''));
    if (name === 'approve' && text.approve?.trim() && items?.length === 0) {
      problems.push({ input, message: 'the list has no entry. For a read-only run, write "read".' });
    }
    const entries = (items ?? []).flatMap((item) => collect(problems, input, () => parseEntry(item, generic)) ?? []);
    return uniqueEntries(entries);
  };
  const scope = { approve: list('approve'), deny: list('deny'), require: list('require'), generic };
  for (const { category, pattern } of scope.approve) {
    if (pattern === undefined && rulesFor(scope, category).bareDenied) {
      problems.push({
        message: `"${category}" is in both approve-categories and deny-categories. Keep one, or give one a pattern.`,
      });
    }
  }
  for (const entry of scope.deny) {
    const why = whyNeverMatches(entry);
    if (why) problems.push({ input: 'deny-categories', message: `"${entry.text}" can never match: ${why}` });
  }
  if (problems.length > 0) throw new InputError(...problems);
  return scope;
}

export function rulesFor(scope: Scope, category: string): CategoryRules {
  const own = (entries: Entry[]): Entry[] =>
    entries.filter((entry) => normalName(entry.category) === normalName(category));
  const approve = own(scope.approve);
  const deny = own(scope.deny);
  const byPattern = new Map([...approve, ...deny].map((entry) => [entry.pattern, entry]));
  const bare = entryOf(category);
  return {
    category,
    bareApproved: approve.some((entry) => entry.pattern === undefined),
    bareDenied: deny.some((entry) => entry.pattern === undefined),
    approvePatterns: approve.flatMap((entry) => entry.pattern ?? []),
    denyPatterns: deny.flatMap((entry) => entry.pattern ?? []),
    required: own(scope.require),
    entryFor: (pattern) => byPattern.get(pattern) ?? bare,
  };
}

/** Whether some call of this category could be approved. */
export function canGrant(scope: Scope, category: string): boolean {
  const rules = rulesFor(scope, category);
  return rules.bareApproved || rules.approvePatterns.length > 0;
}
