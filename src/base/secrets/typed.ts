import { parseJson, textOf } from '../json.js';
import { isSecret, isSecretName } from './names.js';

export const MASK = '***';
/** Hiding a shorter value, such as `true` or `test`, would garble every report. */
export const MIN_SECRET_LENGTH = 6;

/** An `=` and the name before it. Starting at the `=` keeps the search fast. */
const ASSIGNMENT = /=(?<=([\w-]{3,100})=)(?!=)/g;
const BARE = /[^\s'"`;&|<>()\\]+|\\[^"]/.source;
const QUOTED = /\$?'[^']*'|"[^"\\]*(?:\\.[^"\\]*){0,1000}"|\\"[^"]*"/.source;
/** A later quote in a word may instead close a string that holds the whole assignment, so it must close before a space. */
const QUOTED_TIGHTLY = /'[^\s']*'|"[^\s"]*"/.source;
const SHELL_WORD = new RegExp(`(?:${QUOTED}|['"]?(?:${BARE}))(?:${BARE}|${QUOTED_TIGHTLY}){0,1000}`, 'sy');
/** A variable, a file, a template or a lookup says where the secret is, and is not the secret. */
const REFERENCE = /^(\\?")?(\$[\w{(]|[`@{]|\*{3}$)|^[a-z_.]+\[/i;

interface Span {
  start: number;
  end: number;
}

/** Where the value that starts at `start` ends. In `docker run -e "NAME=a b"`, the quote opens before the name. */
function endOfValue(text: string, name: string, start: number): number {
  const nameStart = start - name.length - 1;
  const before = text.slice(Math.max(0, nameStart - 4), nameStart);
  const openQuote = /(?<!-c )['"]$/.exec(before)?.[0];
  const closeQuote = openQuote ? text.indexOf(openQuote, start) : -1;
  if (closeQuote >= 0) return closeQuote;
  SHELL_WORD.lastIndex = start;
  return start + (SHELL_WORD.exec(text)?.[0].length ?? 0);
}

/** As in `sorted(rows, key=length)` and `token=read_token()`. */
function isProgramText(name: string, value: string, next: string | undefined): boolean {
  return /^[a-z_.]+$/i.test(value) && (name === 'key' || next === '(');
}

function secretSpans(text: string): Span[] {
  const spans: Span[] = [];
  let scannedTo = 0;
  for (const { index, 1: name = '' } of text.matchAll(ASSIGNMENT)) {
    if (index < scannedTo || !isSecretName(name)) continue;
    const start = index + 1;
    const end = endOfValue(text, name, start);
    const value = text.slice(start, end);
    const unquoted = value.replace(/^\\?['"]|\\?['"]$/g, '');
    scannedTo = end;
    if (unquoted.length < MIN_SECRET_LENGTH || REFERENCE.test(value)) continue;
    if (isSecret(name, unquoted) && !isProgramText(name, value, text[end])) spans.push({ start, end });
  }
  return spans;
}

function jsonStringSpans(json: string): Span[] {
  const spans: Span[] = [];
  let start: number | undefined;
  for (const { index, 0: token } of json.matchAll(/\\.|"/g)) {
    if (token !== '"') continue;
    if (start !== undefined) spans.push({ start, end: index + 1 });
    start = start === undefined ? index : undefined;
  }
  return spans;
}

function replaceSpans(text: string, spans: Span[], replace: (part: string) => string): string {
  let result = '';
  let copiedTo = 0;
  for (const { start, end } of spans) {
    result += text.slice(copiedTo, start) + replace(text.slice(start, end));
    copiedTo = end;
  }
  return result + text.slice(copiedTo);
}

function hideInJsonString(literal: string): string {
  const text = textOf(parseJson(literal));
  const hidden = hideTypedSecrets(text);
  return hidden === text ? literal : JSON.stringify(hidden);
}

function assignsSecretName(text: string): boolean {
  if (!text.includes('=')) return false;
  for (const [, name = ''] of text.matchAll(ASSIGNMENT)) {
    if (isSecretName(name)) return true;
  }
  return false;
}

/** Hides the value in each `NAME=value` whose name is a secret's. A line of JSON stays JSON. */
export function hideTypedSecrets(text: string): string {
  if (!assignsSecretName(text)) return text;
  const isJson = /^\s*[{[]/.test(text) && parseJson(text) !== undefined;
  if (isJson) return replaceSpans(text, jsonStringSpans(text), hideInJsonString);
  return replaceSpans(text, secretSpans(text), () => MASK);
}
