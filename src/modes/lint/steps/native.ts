import type { NamedAgent } from '../../../agents/agent.js';
import type { Translation } from '../../../agents/dialect.js';
import type { Fact, Spot } from '../../../agents/native-steps.js';
import { nativeFixFor } from '../../../agents/shared/native/fix.js';
import { ruleText } from '../../../agents/shared/native/rules.js';
import { hasUnknown, withUnknownAs } from '../../../agents/shared/native/unknown-text.js';
import { type Entry, entryOf, parseEntry, uniqueEntries } from '../../../scope/grammar/entry.js';
import { splitList } from '../../../scope/grammar/list.js';
import { wideRule } from '../checks/wide-rule.js';
import {
  cited,
  citedEntries,
  hasBare,
  type Permit,
  type Reading,
  type Remark,
  withReachOfCommands,
} from './reading.js';

type FactOf<Kind> = Extract<Fact, { kind: Kind }>;
type TranslatedRule = FactOf<'rule'> & { translation: Translation };

interface Approval {
  entry: Entry;
  source: FactOf<'rule' | 'grant'>;
}

function ofKind<Kind extends Fact['kind']>(facts: Fact[], kind: Kind): FactOf<Kind>[] {
  return facts.filter((fact): fact is FactOf<Kind> => fact.kind === kind);
}

function translated(fact: FactOf<'rule'>, { dialect }: NamedAgent): TranslatedRule {
  const isUnknown = hasUnknown(ruleText(fact.rule));
  const translation: Translation = isUnknown
    ? { kind: 'untranslatable', why: 'it is not known' }
    : dialect.read(fact.rule, fact.list);
  return { ...fact, translation };
}

function entriesOf({ translation }: TranslatedRule): Entry[] {
  return translation.kind === 'entries' ? translation.entries : [];
}

/** The categories in which nothing can run. In an agent's own rules, a denied tool beats any pattern that allows it. */
function closedCategories(facts: Fact[], denials: TranslatedRule[], { nativeSteps }: NamedAgent): string[] {
  const isDenied = (tool: string): boolean => denials.some(({ rule }) => ruleText(rule) === tool);
  const bare = denials.flatMap(entriesOf).filter(({ pattern }) => pattern === undefined);
  const closed = bare
    .map(({ category }) => category)
    .filter((category) => (nativeSteps.closingTools?.[category] ?? []).every(isDenied));
  return [...closed, ...ofKind(facts, 'withheld').flatMap(({ categories }) => categories)];
}

function approvalsOf(facts: Fact[], rules: TranslatedRule[], closed: string[]): Approval[] {
  const denied = new Set(rules.filter(({ list }) => list === 'deny').map(({ rule }) => ruleText(rule)));
  const allowing = rules.filter(({ list, rule }) => list === 'approve' && !denied.has(ruleText(rule)));
  const approvals = [
    ...ofKind(facts, 'grant').flatMap((source) =>
      splitList(source.entries).map((item) => ({ entry: parseEntry(item, false), source })),
    ),
    ...allowing.flatMap((source) => entriesOf(source).map((entry) => ({ entry, source }))),
  ];
  // Web search is a tool of its own.
  return approvals.filter(({ entry }) => !closed.includes(entry.category) || entry.text === 'network(search)');
}

function blanket({ source }: Approval): Remark {
  const by =
    source.kind === 'grant'
      ? source.by
      : `The rule ${cited(ruleText(source.rule))}${source.file ? ` in ${cited(source.file)}` : ''}`;
  const remedy = (source.kind === 'grant' && source.remedy) || 'Name the commands that the task needs.';
  return {
    kind: 'blanket',
    at: source.at,
    message: `${by} lets any command run, with no sandbox.`,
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

function listsOf(approvals: Approval[], denials: Entry[], closed: string[]): Pick<Permit, 'approve' | 'deny'> {
  const reads = closed.includes('read') ? [] : [entryOf('read')];
  const approve = uniqueEntries([...reads, ...approvals.map(({ entry }) => entry)]);
  const holds = ({ category, pattern }: Entry): boolean => pattern !== undefined || !hasBare(approve, category);
  return { approve, deny: uniqueEntries(denials.filter(holds)) };
}

/** Draws the conclusions from what a step says in its agent's own terms. */
export function readFacts(facts: Fact[], agent: NamedAgent): Reading {
  const rules = ofKind(facts, 'rule').map((fact) => translated(fact, agent));
  const denials = rules.filter(({ list }) => list === 'deny');
  const closed = closedCategories(facts, denials, agent);
  const approvals = approvalsOf(facts, rules, closed);
  const isSandboxed = ofKind(facts, 'sandbox').length > 0;

  const unreadRules = rules.filter(
    ({ list, translation }) => list === 'approve' && translation.kind === 'untranslatable',
  );
  const unknown = [
    ...ofKind(facts, 'unknown'),
    ...unreadRules.map(({ rule }) => ({ what: ruleText(rule), hidesRules: true })),
  ];
  const anyCommand = isSandboxed ? undefined : approvals.find(({ entry }) => entry.text === 'shell-exec');
  const written = approvals.filter(({ source }) => source.kind === 'rule' && !source.file);
  return {
    agent: agent.id,
    permit: withReachOfCommands({
      ...listsOf(approvals, denials.flatMap(entriesOf), closed),
      isSandboxed,
      unknown: unknown.map(({ what }) => withUnknownAs(what)),
    }),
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
    howToAllow: (entries) => howToAllow(entries, agent),
    spots: new Map<string, Spot>(approvals.map(({ entry, source }) => [entry.text, source.at])),
  };
}
