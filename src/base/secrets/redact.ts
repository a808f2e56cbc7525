import { stripVTControlCharacters } from 'node:util';
import { hideTypedSecrets, MASK, MIN_SECRET_LENGTH } from './typed.js';

export type Redact = (text: string) => string;

/** An audit has no access to the secrets of the run that it judges, but the commonest have a shape. */
const TOKEN_SHAPES = [
  // An installation token is ghs_APPID_JWT, of about 520 characters. A full stop after it is not part of it.
  'ghs_[\\w.-]{35,}[\\w-]',
  'gh[pousr]_[a-z\\d]{30,255}',
  'github_pat_\\w{30,255}',
  'sk-(?:ant|proj|svcacct)-[\\w-]{20,255}',
  'AIza[\\w-]{35}',
];
/** The password in a URL, unless a variable or a template stands for it. */
const URL_PASSWORD = new RegExp(`(https?://[\\w.%-]{0,100}:)[\\w.~%+=!-]{${MIN_SECRET_LENGTH},}(?=@)`, 'gi');
/** A longer form is matched in pieces, to stay within what a regular expression can hold. */
const MAX_FORM_LENGTH = 4000;

/** A line break, plain or as JSON writes it, with the next line's indent. */
const LINE_BREAK = /(?:\r?\n|(?:\\{1,2}r)?\\{1,2}n)[ \t]{0,16}/g;
const WRAPPED_BASE64 = new RegExp(`(?<![\\w+/-])(?:[\\w+/-]{16,}${LINE_BREAK.source}){1,10000}[\\w+/-]+`, 'g');

function inJson(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/** Encoders disagree on `!'()*~`, on `/` and on the space. */
function urlForms(secret: string): string[] {
  const component = encodeURIComponent(Buffer.from(secret).toString());
  const strict = component.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  const form = new URLSearchParams({ v: secret }).toString().slice('v='.length);
  return [component, strict, strict.replaceAll('%2F', '/'), strict.replaceAll('%20', '+'), form];
}

/** Base64 spells a secret in three ways, by how many bytes come before it. The characters at each end depend on its neighbours. */
function base64Forms(secret: string): string[] {
  return [0, 1, 2].flatMap((offset) => {
    const bytes = Buffer.concat([Buffer.alloc(offset), Buffer.from(secret)]);
    const first = Math.ceil((offset * 4) / 3);
    const last = Math.floor((bytes.length * 4) / 3);
    return [bytes.toString('base64').slice(first, last), bytes.toString('base64url').slice(first, last)];
  });
}

/** Each line of a secret is a secret too. */
function formsOf(secret: string): string[] {
  const whole = secret.trim();
  const lines = whole.split(/\r?\n/).map((line) => line.trim());
  return [whole, ...lines]
    .filter((part) => part.length >= MIN_SECRET_LENGTH)
    .flatMap((part) => [part, inJson(part), inJson(inJson(part)), ...urlForms(part), ...base64Forms(part)]);
}

function piecesOf(form: string): string[] {
  return form.length > MAX_FORM_LENGTH ? (form.match(/.{1000,1999}$|.{1000}/gs) ?? []) : [form];
}

/** Letter case is ignored, since a secret that is used as a host name comes back in lower case. */
function patternFor(secrets: string[]): RegExp {
  const longestFirst = [...new Set(secrets.flatMap(formsOf))].sort((a, b) => b.length - a.length);
  const literals = longestFirst.flatMap(piecesOf).map((piece) => piece.replace(/[^\w\s]/g, '\\$&'));
  return new RegExp([...literals, ...TOKEN_SHAPES].join('|'), 'gi');
}

/** JSON can spell any character as an escape. This respells a line as JSON.stringify would, less colour codes. */
function withPlainEscapes(line: string): string {
  return line
    .replace(/(?:\\u[\da-fA-F]{4}){1,2}|\\./g, (escaped) =>
      escaped.length > 2 || escaped === '\\/' ? inJson(JSON.parse(`"${escaped}"`)) : escaped,
    )
    .replace(/\\u001b\[[\d;]*m|\\./g, (escaped) => (escaped.length > 2 ? '' : escaped));
}

/** The same for JSON inside JSON, such as a command's output in a log, where each backslash is doubled. */
function withPlainNestedEscapes(line: string): string {
  return withPlainEscapes(line.replace(/(?<!\\)\\+(?=u[\da-fA-F]{4}|\/)/g, '\\'));
}

export function createRedactor(secrets: string[]): Redact {
  const anySecret = patternFor(secrets);
  const hide: Redact = (text) => text.replace(anySecret, MASK);

  /** Text keeps its own spelling unless the other spelling shows a secret. */
  function hideRespelled(text: string, respelled: string): string {
    if (respelled === text) return text;
    const hidden = hide(respelled);
    return hidden === respelled ? text : hidden;
  }

  function hideWrapped(text: string): string {
    if (!text.includes('\n') && !text.includes('\\n')) return text;
    return text.replace(WRAPPED_BASE64, (block) => hideRespelled(block, block.replace(LINE_BREAK, '')));
  }

  function hideEscaped(text: string): string {
    if (!/\\[u/]/.test(text)) return text;
    const hidden = hideRespelled(text, withPlainEscapes(text));
    return hideRespelled(hidden, withPlainNestedEscapes(hidden));
  }

  return (raw) => {
    const text = raw.includes('\u001b') ? stripVTControlCharacters(raw) : raw;
    if (text.length < MIN_SECRET_LENGTH) return text;
    // Wrapped text goes first: a mask in one line would hide from us the rest of the secret in the next.
    return hideTypedSecrets(hideEscaped(hide(hideWrapped(text)))).replace(URL_PASSWORD, `$1${MASK}`);
  };
}

/** Whether a text holds no secret, and no mask that stands for one. Only such a text can be offered for pasting. */
export function isFreeOfSecrets(text: string, redact: Redact): boolean {
  return redact(text) === text && !text.includes(MASK);
}
