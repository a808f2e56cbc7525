import { matchesWildcard } from '../../../base/wildcard.js';
import { type CommandPattern, type PatternWord, parseCommandPattern } from '../../../scope/grammar/command-pattern.js';
import { type Entry, parseEntry } from '../../../scope/grammar/entry.js';
import { splitList } from '../../../scope/grammar/list.js';
import type { Scope } from '../../../scope/grammar/scope.js';
import { parseCall } from '../../../scope/grammar/typed-call.js';
import type { Place } from '../../../scope/place.js';
import { createMatcher, type Matcher } from '../../../scope/rules/matcher.js';
import { mcpName } from '../../../scope/rules/tool-names.js';
import type { Lists } from '../steps/reading.js';
import { pathCovers } from './path-covers.js';

/** The lint judges text, so its calls happen where there are no files. */
const NOWHERE: Place = {
  workspace: '/scopegate-lint/workspace',
  home: '/scopegate-lint/home',
  oldTempNames: new Set(),
  isLink: () => false,
};
/**
 * A pattern approves the files that its program is for (`namesCommand` in rules/shell/approval.ts), which bare
 * `shell-exec` does not. So here is one sample for each way in which a known program takes a file or a host. When the
 * command table learns another way, it needs a sample, and the property test in lint/compare.test.ts a call for it.
 */
const FAR_ARGUMENTS = {
  noneAsInGitStash: '',
  outsideFileAsInCat: '/etc/x',
  twoOutsideFilesAsInCp: '/etc/x /etc/y',
  protectedFileAsInRm: '.git/x',
  twoWorkspaceFilesAsInMv: 'x y',
  urlAsInCurl: 'https://far.example/x',
  hostAsInSsh: 'far.example',
};
/** By the text of their lists, which many steps have in common. */
const matchers = new Map<string, Matcher>();

export function matcherFor(scope: Scope): Matcher {
  return createMatcher(scope, NOWHERE);
}

/** All that a scope approves: its entries, and the `read` and the hosts that they imply. */
export function withImplied(scope: Scope): Entry[] {
  const implied = splitList(matcherFor(scope).implied.join(', '));
  return [...implied.map((item) => parseEntry(item, false)), ...scope.approve];
}

export function matcherOf(lists: Lists): Matcher {
  const key = JSON.stringify([lists.approve, lists.deny].map((entries) => entries.map(({ text }) => text)));
  const matcher =
    matchers.get(key) ?? matcherFor({ approve: lists.approve, deny: lists.deny, require: [], generic: false });
  matchers.set(key, matcher);
  return matcher;
}

/** A `*` in the narrower word is taken for a letter, which only a `*` in the wider one matches. */
function wordCovers(wide: PatternWord, narrow: PatternWord | undefined): boolean {
  if (!narrow) return false;
  if (wide.text === narrow.text) return wide.expands === narrow.expands;
  const mayBeOption = wide.text.startsWith('*') && wide.text !== '*' && narrow.text.startsWith('-');
  return !narrow.expands && !mayBeOption && !narrow.text.includes('..') && matchesWildcard(wide.text, narrow.text);
}

function commandCovers(wide: CommandPattern, narrow: CommandPattern): boolean {
  const last = wide.words.length - 1;
  const isLonger = narrow.words.length > wide.words.length || narrow.moreArguments;
  if (last < 0 || (isLonger && !wide.moreArguments) || narrow.words.some(({ expands }, at) => expands && at > last))
    return false;
  return wide.words.every((word, at) => {
    const other = narrow.words[at];
    const takesSuffix = wide.anySuffix && at === last;
    const hasSuffix = narrow.anySuffix && at === narrow.words.length - 1;
    if (hasSuffix && !takesSuffix && !word.text.endsWith('*')) return false;
    return wordCovers(word, other) || (takesSuffix && wordCovers({ ...word, text: `${word.text}:*` }, other));
  });
}

/** A deny pattern takes further arguments whether or not it ends in `*`. */
function deniedCommandCovers(wide: CommandPattern, narrow: CommandPattern): boolean {
  const losesSuffix = narrow.anySuffix && !wide.anySuffix && narrow.words.length === wide.words.length;
  return wide.words.length > 0 && !losesSuffix && wide.words.every(({ text }, at) => text === narrow.words[at]?.text);
}

function toolCovers(wide: string, narrow: string): boolean {
  const partsOf = (pattern: string): string[] => [...pattern.split('/'), '*'].slice(0, 2).map(mcpName);
  const narrowParts = partsOf(narrow);
  return partsOf(wide).every((part, at) => matchesWildcard(part, narrowParts[at] ?? ''));
}

function patternCovers(category: string, wide: string, narrow: string, list: keyof Lists): boolean {
  switch (category) {
    case 'shell-exec':
      return (list === 'deny' ? deniedCommandCovers : commandCovers)(
        parseCommandPattern(wide),
        parseCommandPattern(narrow),
      );
    case 'network':
      return wide.startsWith('*.') && narrow.endsWith(wide.slice(1));
    case 'mcp':
      return toolCovers(wide, narrow);
    case 'other':
      return matchesWildcard(wide.toLowerCase(), narrow.toLowerCase());
    default:
      return pathCovers(category, wide, narrow, list);
  }
}

function approvalCovers(wide: Entry, narrow: Entry): boolean {
  const { category } = narrow;
  if (wide.category !== category) return false;
  if (wide.text === narrow.text) return true;
  if (narrow.pattern === undefined) return false;
  if (wide.pattern !== undefined) return patternCovers(category, wide.pattern, narrow.pattern, 'approve');
  return /^(read|edit)$/.test(category) ? pathCovers(category, '**', narrow.pattern, 'approve') : true;
}

/** A line that the pattern matches. Its last `*` becomes all the arguments, and any other at least one word. */
function sampleLine(pattern: string, args: string): string {
  const withArguments = pattern.replace(/[: ]\*$/, ` ${args}`);
  return withArguments.replaceAll('*', args || 'x');
}

/** A pattern approves what its program does: `shell-exec(rm *)` removes any file, and bare `shell-exec` does not. */
function reachesFurther(entry: Entry, wider: Lists): boolean {
  const alone = matcherOf({ approve: [entry], deny: [] });
  const lines = new Set(Object.values(FAR_ARGUMENTS).map((args) => sampleLine(entry.pattern ?? '', args)));
  return [...lines].some((line) => {
    const call = parseCall(`shell-exec(${line})`);
    return alone.rule(call).standing === 'approved' && matcherOf(wider).rule(call).standing !== 'approved';
  });
}

/** The entries that approve something which `approved` does not: no entry there covers their text, or a sample shows more. */
export function notApprovedBy(approved: Entry[], entries: Entry[]): Entry[] {
  const wider = { approve: approved, deny: [] };
  return entries.filter((entry) => {
    if (approved.some(({ text }) => text === entry.text)) return false;
    if (!approved.some((wide) => approvalCovers(wide, entry))) return true;
    return entry.category === 'shell-exec' && reachesFurther(entry, wider);
  });
}

/** The entries that deny something which `denied` does not. A bare one stands for no pattern, since any approved pattern beats it. */
export function notDeniedBy(denied: Entry[], entries: Entry[]): Entry[] {
  const covers = (wide: Entry, { category, pattern, text }: Entry): boolean =>
    wide.text === text ||
    (wide.category === category &&
      !!wide.pattern &&
      !!pattern &&
      patternCovers(category, wide.pattern, pattern, 'deny'));
  return entries.filter((entry) => !denied.some((wide) => covers(wide, entry)));
}
