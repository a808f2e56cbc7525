import stripJsonComments from 'strip-json-comments';
import { InputError } from '../../../base/input-error.js';
import { isRecord, type Json, parseJson } from '../../../base/json.js';
import { parseCommandPattern } from '../../../scope/grammar/command-pattern.js';
import { type Entry, parseEntry } from '../../../scope/grammar/entry.js';
import { splitList } from '../../../scope/grammar/list.js';
import type { Dialect, NativeRules, Rule, RuleList, RuleSource, Translation } from '../../dialect.js';

export const NEEDS_NO_ENTRY: Translation = { kind: 'entries', entries: [] };

export function parseRule(text: string): Rule {
  const [, name, pattern] = /^([^(]*)\((.*)\)$/s.exec(text.trim()) ?? [];
  return name === undefined ? { name: text.trim() } : { name, pattern };
}

export function ruleText({ name, pattern }: Rule): string {
  return pattern === undefined ? name : `${name}(${pattern})`;
}

export function dead(why: string, meant?: Rule): Translation {
  return { kind: 'dead', why, meant };
}

export function untranslatable(why: string): Translation {
  return { kind: 'untranslatable', why };
}

/** Goes through the grammar, so that what a translation prints can be pasted. */
function parsedEntry(item: Rule): Entry {
  const [listed, second] = splitList(ruleText(item));
  if (!listed || second) throw new InputError('its parentheses do not pair up');
  return parseEntry(listed, false);
}

/** The translation into these entries, each given as a category and perhaps a pattern. */
export function meaning(...items: Rule[]): Translation {
  try {
    return { kind: 'entries', entries: items.map(parsedEntry) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return untranslatable(error.message.replace(/\.$/, ''));
  }
}

/** One of several tools of a category. Allowing it takes the category, but denying the category would refuse the others too. */
export function oneToolOf(category: string, list: RuleList): Translation {
  if (list === 'approve') return meaning({ name: category });
  return untranslatable(`it names one of the tools that ${category}, and an entry covers them all`);
}

/** A command in which `*` stands for any text, spaces included. */
export function commandMeaning(command: string): Translation {
  const glob = command.trim().replace(/\*+/g, '*');
  if (glob === '*') return meaning({ name: 'shell-exec' });
  if (/^\*/.test(glob)) return untranslatable('an entry starts with the name of a program');
  // In an entry, a `*` that is part of a word stays within that word.
  const pattern = /[^ ]\*$/.test(glob) ? `${glob} *` : glob;
  const translation = meaning({ name: 'shell-exec', pattern });
  const isOneCommand = translation.kind !== 'entries' || parseCommandPattern(pattern).words.length > 0;
  return isOneCommand ? translation : untranslatable('an entry matches one command, with no operator or redirect');
}

/** The way back from `commandMeaning`. */
export function commandGlob(pattern: string): string {
  return pattern.replace(/\* \*$/, '*');
}

/** What a rule says or, if the agent never matches it, what its author meant. */
export function intentOf(dialect: Dialect, rule: Rule, list: RuleList): Translation {
  const translation = dialect.read(rule, list);
  if (translation.kind !== 'dead' || !translation.meant) return translation;
  return translation.intent ?? dialect.read(translation.meant, list);
}

/** Agents allow comments and trailing commas in their settings. */
export function parseSettings(text: string): Json | undefined {
  if (!text.includes('{')) return undefined;
  const settings = parseJson(stripJsonComments(text, { trailingCommas: true }));
  return isRecord(settings) ? settings : undefined;
}

export function settingsFiles(paths: string[], rulesInSettings: (settings: Json) => NativeRules): RuleSource[] {
  function rulesIn(text: string): NativeRules {
    const settings = text.trim() ? parseSettings(text) : {};
    if (!settings) throw new InputError('it is not a JSON object');
    return rulesInSettings(settings);
  }
  return paths.map((path) => ({ path, rulesIn }));
}

/** The words of a command pattern before its first wildcard, for an agent whose rules match by prefix. */
export function leadingWords(pattern: string): string[] {
  const words = parseCommandPattern(pattern).words.map(({ text }) => text);
  const wildcard = words.findIndex((word) => word.includes('*'));
  return wildcard < 0 ? words : words.slice(0, wildcard);
}
