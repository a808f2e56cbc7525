import { collect, InputError, type Problem } from '../base/input-error.js';
import { type Entry, parseEntry, uniqueEntries } from '../scope/grammar/entry.js';
import { splitList } from '../scope/grammar/list.js';
import { parseScope, type Scope, type ScopeText } from '../scope/grammar/scope.js';
import type { NamedAgent } from './agent.js';
import type { Dialect, NativeRules, Rule, RuleList } from './dialect.js';
import { NAMED_AGENTS } from './registry.js';
import { intentOf, meaning, parseSettings, ruleText } from './shared/native/rules.js';

/** The flags and keys that come along when a whole list is copied. Each says which list follows. */
const LIST_START =
  /(--(?:dis)?allowed-?tools\b=?|--(?:allow|deny)-tool\b=?|\b(?:(?:dis)?allowed_tools|allow|deny|core|exclude)"?:(?=\s*[["'A-Z]))/i;
const URL_FLAG = /--(allow|deny)-url[= ]["']?([^\s"']+)/g;
/** A problem is cut at 2000 characters, so a long translation goes on in the next. */
const ENTRIES_IN_A_MESSAGE = 30;

interface Paste {
  agent: NamedAgent;
  rules: NativeRules;
}

function rulesInList(text: string, firstList: RuleList): NativeRules {
  const rules: NativeRules = { approve: [], deny: [] };
  let list = firstList;
  for (const [at, piece] of text.replace(URL_FLAG, '--$1-tool url($2)').split(LIST_START).entries()) {
    if (at % 2 === 1) list = /dis|deny|exclude/i.test(piece) ? 'deny' : 'approve';
    else rules[list].push(...splitList(piece.replace(/\\$/gm, '')));
  }
  return rules;
}

/** Settings are pasted whole, or from one level down. */
function settingsIn(text: string): Paste | undefined {
  const settings = parseSettings(text) ?? parseSettings(`{${text}}`);
  const pastes = [settings, { permissions: settings }, { permission: settings }].flatMap((candidate) =>
    settings && candidate
      ? NAMED_AGENTS.map((agent) => ({ agent, rules: agent.dialect.rulesInSettings(candidate) }))
      : [],
  );
  return pastes.find(({ rules }) => rules.approve.length + rules.deny.length > 0);
}

function ownEntry(rule: Rule): Entry | undefined {
  return collect([], undefined, () => parseEntry(rule, false));
}

function listIn(text: string, list: RuleList): Paste | undefined {
  const rules = collect([], undefined, () => rulesInList(text, list));
  if (!rules) return undefined;
  const all = [...rules.approve, ...rules.deny];
  const telling = LIST_START.test(text) ? all : all.filter((rule) => !ownEntry(rule));
  const agent =
    NAMED_AGENTS.find(({ dialect }) => dialect.flags?.test(text)) ??
    NAMED_AGENTS.find(({ dialect }) => telling.some(dialect.claims));
  return agent && { agent, rules };
}

/** An entry of ours may stand among the rules. */
function translate(dialect: Dialect, rule: Rule, list: RuleList): { entries: Entry[]; flaw?: string } {
  const isOurs = !dialect.claims(rule) && ownEntry(rule);
  const translation = isOurs ? meaning(rule) : intentOf(dialect, rule, list);
  if (translation.kind === 'entries') return translation;
  return { entries: [], flaw: `"${ruleText(rule)}" has no translation: ${translation.why}.` };
}

function messagesFor({ agent, rules }: Paste, list: RuleList, input: string): string[] {
  const [first, second] = rules[list];
  if (!first) return [];
  const translations = rules[list].map((rule) => translate(agent.dialect, rule, list));
  const entries = uniqueEntries(translations.flatMap((translation) => translation.entries)).map(({ text }) => text);
  const flaws = translations.flatMap(({ flaw }) => flaw ?? []);
  const what = second
    ? `these are ${agent.name}'s own rules.`
    : `"${ruleText(first)}" is one of ${agent.name}'s own rules.`;
  if (entries.length === 0) return flaws.length > 0 ? flaws : [`${what} No entry is needed for that. Remove it.`];

  const isMisplaced = input !== 'require-categories' && input !== `${list}-categories`;
  const messages: string[] = [];
  for (let at = 0; at < entries.length; at += ENTRIES_IN_A_MESSAGE) {
    const lead = at > 0 ? 'and add' : `${what} ${isMisplaced ? `In ${list}-categories, write` : 'Write'}`;
    messages.push(`${lead}: ${entries.slice(at, at + ENTRIES_IN_A_MESSAGE).join(', ')}`);
  }
  return [...messages, ...flaws];
}

function pasteProblems(text: string, input: string): Problem[] {
  const paste = settingsIn(text) ?? listIn(text, input === 'deny-categories' ? 'deny' : 'approve');
  if (!paste) return [];
  const messages = [...messagesFor(paste, 'approve', input), ...messagesFor(paste, 'deny', input)];
  return messages.map((message) => ({ input, message }));
}

/** Parses a scope as the user typed it. Where a list holds an agent's own rules, the error gives their translation. */
export function parseTypedScope(text: ScopeText, generic: boolean): Scope {
  if (generic) return parseScope(text, true);
  const problems: Problem[] = [];
  const scope = collect(problems, undefined, () => parseScope(text));
  if (scope) return scope;
  const pasted = (['approve', 'deny', 'require'] as const)
    .filter((list) => problems.some(({ input }) => input === `${list}-categories`))
    .flatMap((list) => pasteProblems(text[list] ?? '', `${list}-categories`));
  const others = problems.filter(({ input }) => !pasted.some((problem) => problem.input === input));
  throw new InputError(...pasted, ...others);
}
