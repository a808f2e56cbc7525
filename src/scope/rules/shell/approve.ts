import { matchesWildcard } from '../../../base/wildcard.js';
import type { CommandPattern, PatternWord } from '../../grammar/command-pattern.js';
import type { ShellWord } from '../../shell/arg.js';

function wordMatches(expected: PatternWord, { spelled, args }: ShellWord, anySuffix: boolean): boolean {
  // Text that only looks like `$NAME`, because it was quoted, is not that expansion, and the other way round.
  const isAsWritten = expected.expands || args.every(({ value }) => value !== undefined);
  if (spelled === expected.text && isAsWritten) return true;
  const [arg, second] = args;
  if (!arg || second || arg.splits) return false;
  if (expected.text === '*') return true;
  const { value } = arg;
  if (value === undefined) return false;
  if (value === expected.text) return !expected.expands;
  // A wildcard in `scripts/*.js` is not meant to climb out of the folder, nor one in `*.js` to pass an option.
  const climbs = /(^|\/)\.\.(\/|$)/.test(value);
  if (climbs || (expected.text.startsWith('*') && value.startsWith('-'))) return false;
  return matchesWildcard(expected.text, value) || (anySuffix && matchesWildcard(`${expected.text}:*`, value));
}

/** Whether a pattern matches a command's words, one by one. */
export function matchesWords(pattern: CommandPattern, words: ShellWord[]): boolean {
  const count = pattern.words.length;
  if (count === 0 || (words.length > count && !pattern.moreArguments)) return false;
  return pattern.words.every((expected, at) => {
    const word = words[at];
    return !!word && wordMatches(expected, word, pattern.anySuffix && at === count - 1);
  });
}

/** Whether a pattern holds this variable, as `deploy "$API_TOKEN"` does. */
export function spellsVariable({ text }: CommandPattern, name: string): boolean {
  return new RegExp(`\\$\\{?${name}\\b`).test(text);
}

/** Whether a pattern names this very file, as `curl -d @body.json *` does. */
export function spellsFile({ words }: CommandPattern, path: string): boolean {
  const named = words.slice(1).map(({ text }) => text.replace(/^.*[=@<]/, '').replace(/^\.\//, ''));
  return named.some((name) => /[./]/.test(name) && (path === name || path.endsWith(`/${name}`)));
}
