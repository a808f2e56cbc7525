import { shellQuote } from '../../../base/bash-text.js';
import { parseJson } from '../../../base/json.js';
import type { Entry } from '../../../scope/grammar/entry.js';
import type { Dialect, NativeRules, Rule, Translation } from '../../dialect.js';
import { meaning, untranslatable } from '../../shared/native/rules.js';

const MAX_COMMANDS = 100;
const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'[^'\n]*'`;
const PREFIX_RULE = new RegExp(String.raw`\bprefix_rule\(((?:${STRING}|[^()"'])*)\)`, 'g');
const STRING_OR_COMMENT = new RegExp(`(${STRING})|#.*`, 'g');
const PATTERN_ARGUMENT = /(?:^\s*|\bpattern\s*=\s*)(\[(?:[^[\]]|\[[^[\]]*\])*\])/;
const WRITES: Rule = { name: '--sandbox workspace-write' };

/** The words of a `prefix_rule`, each with its alternatives. Undefined unless they are plain strings. */
function wordsOf(argumentText: string): string[][] | undefined {
  const list = PATTERN_ARGUMENT.exec(argumentText)?.[1] ?? '';
  const parsed = parseJson(list.replace(/'([^'"]*)'/g, '"$1"').replace(/,\s*\]/g, ']'));
  const words: unknown[][] = Array.isArray(parsed) ? parsed.map((word) => [word].flat()) : [];
  const isPlain = (word: unknown[]): word is string[] => word.every((text) => typeof text === 'string');
  return words.length > 0 && words.every(isPlain) ? words : undefined;
}

function read({ name, pattern = '' }: Rule): Translation {
  const words = name === 'prefix_rule' ? wordsOf(pattern) : undefined;
  if (!words) return untranslatable('it is not a prefix_rule with a list of plain words');
  if (words.reduce((count, { length }) => count * length, 1) > MAX_COMMANDS) {
    return untranslatable(`it stands for more than ${MAX_COMMANDS} commands`);
  }
  let commands = [''];
  for (const choices of words)
    commands = commands.flatMap((start) => choices.map((word) => `${start}${shellQuote(word)} `));
  return meaning(...commands.map((command) => ({ name: 'shell-exec', pattern: `${command}*` })));
}

/** Codex has no allow list: any command runs, and its sandbox decides what the command can reach. */
function write({ category, pattern }: Entry): Rule[] {
  if (category === 'edit') return /^(\/|~|\.\.)/.test(pattern ?? '') ? [] : [WRITES];
  if (category !== 'network') return [];
  if (pattern === 'search') return [{ name: '-c web_search=live' }];
  return [WRITES, { name: '-c sandbox_workspace_write.network_access=true' }];
}

/** With nobody to ask, a rule that prompts refuses too, but only `forbidden` is meant to. */
function rulesIn(text: string): NativeRules {
  const calls = [...text.replace(STRING_OR_COMMENT, '$1').matchAll(PREFIX_RULE)];
  const rules = calls.map(([, pattern = '']) => ({
    name: 'prefix_rule',
    pattern: pattern.replace(/\s+/g, ' ').trim(),
  }));
  return { approve: [], deny: rules.filter(({ pattern }) => /\bdecision\s*=\s*["']forbidden["']/.test(pattern)) };
}

export const dialect: Dialect = {
  claims: ({ name }) => name === 'prefix_rule',
  read,
  write,
  spell: (rules) => rules.map(({ name }) => name).join(' '),
  rulesInSettings: () => ({ approve: [], deny: [] }),
  sources: [{ path: '.codex/rules', rulesIn }],
};
