export const MAX_TEXT = 500;

/** Cuts text to at most `max` characters. The copy frees the original, which a slice would keep alive. */
export function cut(text: string, max = MAX_TEXT): string {
  if (text.length <= max) return text;
  return `${Buffer.from(text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, '')).toString()}…`;
}

/** Puts text on one line, with nothing left that a terminal or the runner would act on. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, ' ').replaceAll('##[', '## [');
}

/** Marks redacted agent text inside a message. As a Markdown code span it can mention nobody and link nowhere. */
export function quote(text: string, max = 200): string {
  return `\`${oneLine(cut(text, max)).replaceAll('`', "'").trim() || '(nothing)'}\``;
}

/** A generic tool's name is "The tool". */
export function inSentence(name: string): string {
  return name.replace(/^The /, 'the ');
}

export function capitalised(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}`;
}

export function asSentence(clause: string): string {
  return `${capitalised(clause)}.`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function times(count: number): string {
  return ['once', 'twice'][count - 1] ?? `${count} times`;
}

/** Joins the first three items as prose, and counts the rest. */
export function listOf(items: string[], total = items.length): string {
  const shown = total > 3 ? [...items.slice(0, 3), `${total - 3} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : (shown[0] ?? '');
}
