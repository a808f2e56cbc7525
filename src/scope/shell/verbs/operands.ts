/** A command's words. Undefined is one that is not plain text. */
export type Words = (string | undefined)[];

export const ASSIGNMENT = /^\w+\+?=/;

/** These take a value in every tool that has them. */
const LONG_WITH_VALUE = new RegExp(
  `^--(${[
    'prefix|filter|repo|workspace|cwd|dir|directory|project|package|python|manifest-path|file|env-file',
    'with|without|only|omit|include|group|extra|extras|requirement|constraint|editable|path|jobs',
    'profile|region|context|namespace',
  ].join('|')})$`,
);
const SHORT_WITH_VALUE = /^-[CcFRnpu]$/;
const WITHOUT_VALUE = /=|^(-[qy]|--|--(no-.*|yes|quiet|silent|frozen|locked|offline|global|local))$/;

export function isOption(word: string | undefined): boolean {
  return !!word?.startsWith('-');
}

/** The index of the first word from `start` on that is neither an option nor known to be the value of one. */
export function nextOperand(words: Words, start: number, shortWithValue: RegExp = SHORT_WITH_VALUE): number {
  let at = start;
  while (isOption(words[at])) {
    const option = words[at] ?? '';
    at += LONG_WITH_VALUE.test(option) || shortWithValue.test(option) ? 2 : 1;
  }
  return Math.min(at, words.length);
}

/** Whether the operand at `at` could be the value of an option that we do not know, with the real operand still to come. */
export function mayBeValue(words: Words, at: number): boolean {
  const before = words[at - 1] ?? '';
  return isOption(before) && !WITHOUT_VALUE.test(before) && nextOperand(words, at + 1) < words.length;
}
