import { InputError } from '../../base/input-error.js';

export interface ListItem {
  name: string;
  pattern?: string;
}

const MAX_LIST_LENGTH = 65_536;
/** Separators, bullets, brackets, quotes and comments. */
const FILLER = /(?:[\s,;，；、[\]"'`“”‘’•\u200b]|[-*](?=[ \t]+[^\s,;])|-(?=\s|$)|#[^\r\n]*)*/y;
const NAME = /[^\s,;，；、[\]"'`“”‘’\u200b#()（）]+/y;
const OPENING = /[ \t]*[(（]/y;

function take(expression: RegExp, text: string, from: number): string {
  expression.lastIndex = from;
  return expression.exec(text)?.[0] ?? '';
}

/** Finds the parenthesis that closes a pattern. Only shell patterns have quoting: a file may be called `it's.md`. */
function closingIndex(text: string, from: number, hasQuoting: boolean): number {
  const tokens = hasQuoting ? /\\.|'[^']*'?|"(?:\\.|[^"\\])*"?|[()（）]/gs : /[()（）]/g;
  tokens.lastIndex = from;
  let depth = 1;
  for (const { 0: token, index } of text.matchAll(tokens)) {
    if (token === '(' || token === '（') depth++;
    if (token === ')' || token === '）') depth--;
    if (depth === 0) return index;
  }
  return -1;
}

/** Splits a list as people type it into `name` and `name(pattern)` items. */
export function splitList(text: string): ListItem[] {
  if (text.length > MAX_LIST_LENGTH) throw new InputError(`the list is over ${MAX_LIST_LENGTH} characters long.`);
  const items: ListItem[] = [];
  for (let at = take(FILLER, text, 0).length; at < text.length; at += take(FILLER, text, at).length) {
    const start = at;
    const name = take(NAME, text, at);
    const excerpt = (): string => JSON.stringify(text.slice(start, start + 60));
    if (!name) throw new InputError(`${excerpt()} has a parenthesis with no category before it.`);
    const opening = take(OPENING, text, at + name.length);
    at += name.length + opening.length;
    if (!opening) {
      items.push({ name });
      continue;
    }
    const end = closingIndex(text, at, /^shell/i.test(name));
    if (end < 0) throw new InputError(`${excerpt()} has a parenthesis or a quote that is never closed.`);
    items.push({ name, pattern: text.slice(at, end).trim() });
    at = end + 1;
  }
  return items;
}
