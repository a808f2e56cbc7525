import { stripVTControlCharacters } from 'node:util';
import type { Env } from './env.js';
import { isSecretName } from './secrets.js';

export type Redact = (text: string) => string;

/** Hiding a shorter value, such as `true` or `test`, would garble every report. */
const MIN_SECRET_LENGTH = 6;
/** Our other inputs, counts such as MAX_OUTPUT_TOKENS, and the names of git settings. */
const NOT_SECRET = /^INPUT_(?!GITHUB-TOKEN)|^\w+_TOKENS=\d+$|^GIT_CONFIG_KEY/;
/** An audit has no access to the secrets of the run that it judges, but the commonest have a shape. */
const TOKEN_SHAPES = [
  'gh[pousr]_[a-z\\d]{30,255}',
  'github_pat_\\w{30,255}',
  'sk-(?:ant|proj)-[\\w-]{20,255}',
  'AIza[\\w-]{35}',
];

/** The values of variables and headers that are named like secrets. */
export function secretsIn(env: Env, more: Env[] = []): string[] {
  const sources = [env, ...more];
  const named = sources
    .flatMap((source) => Object.entries(source))
    .filter(([name, value]) => isSecretName(name) && !NOT_SECRET.test(`${name}=${value}`));
  const inline = [...(env.OPENCODE_CONFIG_CONTENT ?? '').matchAll(/"apiKey"\s*:\s*"([^"{]+)"/g)].map(
    ([, key = '']) => key,
  );
  return [...named.map(([, value = '']) => value.replace(/^(Bearer|Basic) /, '')), ...inline];
}

function formsOf(secret: string): string[] {
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const whole = secret.trim();
  const pieces = [whole, ...whole.split(/\r?\n/).map((line) => line.trim())].filter(
    ({ length }) => length >= MIN_SECRET_LENGTH,
  );
  return pieces.flatMap((piece) => [
    ...[piece, inJson(piece), inJson(inJson(piece)), encodeURIComponent(Buffer.from(piece).toString())],
    // The last characters of base64 depend on what follows the secret.
    Buffer.from(piece)
      .toString('base64')
      .slice(0, Math.floor((Buffer.byteLength(piece) * 4) / 3)),
  ]);
}

/** JSON can spell any character as an escape. This respells a line as JSON.stringify would, less colour codes, so that secrets are found in it. */
function withPlainEscapes(line: string): string {
  if (!/\\[u/]/.test(line)) return line;
  return line
    .replace(/(?:\\u[\da-fA-F]{4}){1,2}|\\./g, (escaped) =>
      escaped.length > 2 || escaped === '\\/' ? JSON.stringify(JSON.parse(`"${escaped}"`)).slice(1, -1) : escaped,
    )
    .replace(/\\u001b\[[\d;]*m|\\./g, (escaped) => (escaped.length > 2 ? '' : escaped));
}

/** Letter case is ignored, since a secret that is used as a host name comes back in lower case. */
export function createRedactor(secrets: string[]): Redact {
  const forms = [...new Set(secrets.flatMap(formsOf))].sort((a, b) => b.length - a.length);
  // A long secret is matched in pieces, to stay within what a regular expression can hold.
  const pieces = forms.flatMap((form) => (form.length > 4000 ? (form.match(/.{1000,1999}$|.{1000}/gs) ?? []) : form));
  const anySecret = new RegExp(
    [...pieces.map((piece) => piece.replace(/[^\w\s]/g, '\\$&')), ...TOKEN_SHAPES].join('|'),
    'gi',
  );
  return (raw) => {
    const text = (raw.includes('\u001b') ? stripVTControlCharacters(raw) : raw).replace(anySecret, '***');
    const plain = withPlainEscapes(text);
    return plain !== text && plain.search(anySecret) >= 0 ? plain.replace(anySecret, '***') : text;
  };
}
