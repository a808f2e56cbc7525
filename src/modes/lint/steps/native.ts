import { posix } from 'node:path';
import type { NamedAgent } from '../../../agents/agent.js';
import type { Translation } from '../../../agents/dialect.js';
import type { Fact, Spot } from '../../../agents/native-steps.js';
import { nativeFixFor } from '../../../agents/shared/native/fix.js';
import { ruleText } from '../../../agents/shared/native/rules.js';
import { hasUnknown, unknownParts, withUnknownAs } from '../../../agents/shared/native/unknown-text.js';
import { type Entry, entryOf, parseEntry, uniqueEntries } from '../../../scope/grammar/entry.js';
import { splitList } from '../../../scope/grammar/list.js';
import { wideRule } from '../checks/wide-rule.js';
import {
  cited,
  citedEntries,
  hasBare,
  type Lists,
  type Reading,
  type Remark,
  reachOfCommands,
  withReach,
} from './reading.js';

type FactOf<Kind> = Extract<Fact, { kind: Kind }>;
type TranslatedRule = FactOf<'rule'> & { translation: Translation };

interface Approval {
  entry: Entry;
  source: FactOf<'rule' | 'grant'>;
}

/** By their text, since the steps of a repository mostly have the same rules and the same defaults. */
const translations = new Map<string, Translation>();
const grants = new Map<string, Entry[]>();

function ofKind<Kind extends Fact['kind']>(facts: Fact[], kind: Kind): FactOf<Kind>[] {
  return facts.filter((fact): fact is FactOf<Kind> => fact.kind === kind);
}

function once<T>(known: Map<string, T>, key: string, make: () => T): T {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

function translated(fact: FactOf<'rule'>, { id, dialect }: NamedAgent): TranslatedRule {
  const text = ruleText(fact.rule);
  if (hasUnknown(text)) return { ...fact, translation: { kind: 'untranslatable', why: 'it is not known' } };
  const translation = once(translations, `${id} ${fact.list} ${text}`, () => dialect.read(fact.rule, fact.list));
  return { ...fact, translation };
}

function grantedBy({ entries }: FactOf<'grant'>): Entry[] {
  return once(grants, entries, () => splitList(entries).map((item) => parseEntry(item, false)));
}

function isUnread({ translation }: TranslatedRule): boolean {
  return translation.kind === 'untranslatable';
}

function entriesOf({ translation }: TranslatedRule): Entry[] {
  return translation.kind === 'entries' ? translation.entries : [];
}

/** The categories in which nothing can run. In an agent's own rules, a denied tool beats any pattern that allows it. */
function closedCategories(facts: Fact[], denials: TranslatedRule[], { nativeSteps }: NamedAgent): string[] {
  const isDenied = (tool: string): boolean =>
    denials.some(({ rule }) => rule.name === tool && (rule.pattern ?? '*') === '*');
  const bare = denials.flatMap(entriesOf).filter(({ pattern }) => pattern === undefined);
  const closed = bare
    .map(({ category }) => category)
    .filter((category) => (nativeSteps.closingTools?.[category] ?? []).every(isDenied));
  return [...closed, ...ofKind(facts, 'withheld').flatMap(({ categories }) => categories)];
}

/** A folder inside the workspace adds nothing, and neither does any folder where any command runs with no sandbox. */
function folderApprovals(facts: Fact[], approvals: Approval[]): Approval[] {
  const entries = approvals.map(({ entry }) => entry);
  if (hasBare(entries, 'shell-exec') && ofKind(facts, 'sandbox').length === 0) return [];
  const categories = hasBare(entries, 'edit') ? ['read', 'edit'] : ['read'];
  const outside = ofKind(facts, 'folder').filter(
    ({ path }) => /^(\/|~|\.\.)/.test(posix.normalize(path)) && !hasUnknown(path),
  );
  return outside.flatMap(({ path, at }) =>
    categories.map((category): Approval => {
      const entry = entryOf(category, path);
      return { entry, source: { kind: 'grant', entries: entry.text, at, by: 'An added folder' } };
    }),
  );
}

function approvalsOf(facts: Fact[], rules: TranslatedRule[], closed: string[]): Approval[] {
  const denied = new Set(rules.filter(({ list }) => list === 'deny').map(({ rule }) => ruleText(rule)));
  const allowing = rules.filter(({ list, rule }) => list === 'approve' && !denied.has(ruleText(rule)));
  const approvals: Approval[] = [
    ...ofKind(facts, 'grant').flatMap((source) => grantedBy(source).map((entry) => ({ entry, source }))),
    ...allowing.flatMap((source) => entriesOf(source).map((entry) => ({ entry, source }))),
  ];
  // Web search is a tool of its own.
  const isOpen = ({ entry }: Approval): boolean => !closed.includes(entry.category) || entry.text === 'network(search)';
  const open = approvals.filter(isOpen);
  return [...open, ...folderApprovals(facts, open).filter(isOpen)];
}

function subjectOf(source: Approval['source']): string {
  if (source.kind === 'grant') return source.by;
  return `The rule ${cited(ruleText(source.rule))}${source.file ? ` in ${cited(source.file)}` : ''}`;
}

function blanket({ source }: Approval): Remark {
  const remedy = (source.kind === 'grant' && source.remedy) || 'Name the commands that the task needs.';
  return {
    kind: 'blanket',
    at: source.at,
    message: `${subjectOf(source)} lets any command run, with no sandbox.`,
    fix: `${remedy} Or put a scopegate step with attach: start before this one.`,
  };
}

/** A rule in a file of the checkout is not this workflow's to mend. */
function deadRule({ translation, rule, at, file }: TranslatedRule): Remark[] {
  if (translation.kind !== 'dead' || file) return [];
  const fix = translation.meant
    ? `Write ${cited(ruleText(translation.meant))}.`
    : 'Remove it, or name what it was meant for.';
  return [{ kind: 'dead-rule', at, message: `${cited(ruleText(rule))} never matches: ${translation.why}.`, fix }];
}

function howToAllow(entries: Entry[], { dialect }: NamedAgent): string {
  const setting = nativeFixFor(entries, dialect)?.setting;
  return setting ? `Add ${cited(setting, 1000)}.` : `Allow what amounts to ${citedEntries(entries)}.`;
}

function listsOf(approvals: Approval[], denials: Entry[], closed: string[]): Lists {
  const reads = closed.includes('read') ? [] : [entryOf('read')];
  const approve = uniqueEntries([...reads, ...approvals.map(({ entry }) => entry)]);
  // Where the category is approved in spite of a bare denial, that denial closed only some of its tools.
  const holds = ({ category, pattern }: Entry): boolean => pattern !== undefined || !hasBare(approve, category);
  return { approve, deny: uniqueEntries(denials.filter(holds)) };
}

/** Draws the conclusions from what a step says in its agent's own terms. */
export function readFacts(facts: Fact[], agent: NamedAgent): Reading {
  const rules = ofKind(facts, 'rule').map((fact) => translated(fact, agent));
  const denials = rules.filter(({ list }) => list === 'deny');
  const closed = closedCategories(facts, denials, agent);
  const approvals = approvalsOf(facts, rules, closed);
  const granted = listsOf(approvals, denials.flatMap(entriesOf), closed);
  const sandbox = ofKind(facts, 'sandbox').length > 0 ? 'agent' : 'none';

  const unreadRules = rules.filter((rule) => rule.list === 'approve' && isUnread(rule));
  const unknown = [
    ...ofKind(facts, 'unknown'),
    ...ofKind(facts, 'folder').flatMap(({ path }) => unknownParts(path).map((what) => ({ what, hidesRules: false }))),
    ...unreadRules.map(({ rule }) => ({ what: ruleText(rule), hidesRules: true })),
  ];
  const anyCommand = sandbox === 'agent' ? undefined : approvals.find(({ entry }) => entry.text === 'shell-exec');
  const written = approvals.filter(({ source }) => source.kind === 'rule' && !source.file);
  return {
    agent: agent.id,
    granted,
    permit: {
      ...withReach(granted, reachOfCommands(granted, sandbox)),
      otherDenials: denials.filter(isUnread).map(({ rule }) => withUnknownAs(ruleText(rule))),
      sandbox,
      workspaces: ['.'],
      unknown: unknown.map(({ what }) => withUnknownAs(what)),
    },
    remarks: [
      ...(anyCommand ? [blanket(anyCommand)] : []),
      ...ofKind(facts, 'ignored').map(({ at, why, fix }): Remark => ({ kind: 'dead-rule', at, message: why, fix })),
      ...rules.flatMap(deadRule),
      ...written.flatMap(({ entry, source }) =>
        wideRule(entry, source.at, source.kind === 'rule' ? ruleText(source.rule) : entry.text),
      ),
    ],
    prompts: unknown.some(({ hidesRules }) => hidesRules) ? [] : ofKind(facts, 'prompt'),
    isAnswerUnseen: ofKind(facts, 'answer-unseen').length > 0,
    takesHook: ofKind(facts, 'unhooked').length === 0,
    howToAllow: (entries) => howToAllow(entries, agent),
    spots: new Map<string, Spot>(approvals.map(({ entry, source }) => [entry.text, source.at])),
  };
}
