import type { Env } from '../env.js';
import { isRecord, parseJson } from '../json.js';

const SECRET_WORD = /key|token|secret|passw(or)?d|passphrase|credential|authorization/i;
/** These are too short or too common to count anywhere but at the end of a longer name. */
const SECRET_ENDING = /_(pat|pass|pwd|auth(_(config|content|header|json))?|(custom|extra|otlp|provider)_headers)$/i;
/** Everyday words that only happen to hold a secret word. */
const FALSE_FRIEND =
  /^(key(board|cloak|code|frame|map|note|pad|stroke|timeout|word)s?|(don|hoc|hot|joc|mon|tur|val|whis)keys?|tokeni[sz]\w+|secretar\w+)$/i;
const TOKEN_COUNT = /(^|_)(max|min|num|total)_([a-z]+_){0,3}tokens$|(^|_)tokens?_(budget|count|limit|usage)$/;
/** GIT_CONFIG_KEY_0 holds the name of a git setting. */
const GIT_SETTING_NAME = /^GIT_CONFIG_KEY_\d+$/;
/** The runner passes our inputs as variables, and only one of them is a secret. */
const PLAIN_INPUT = /^INPUT_(?!GITHUB-TOKEN)/;
/** A header's value of this length is taken for a credential, whatever the header is called. */
const LONG_HEADER_VALUE = 16;
const MAX_JSON_DEPTH = 8;
/** One word of a name in any style: `api`, `Api` or `API`. */
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;

/** Whether a variable, header or field is named like a secret. Letter case and the style of the name do not matter. */
export function isSecretName(name: string): boolean {
  const snakeCase = (name.match(WORD) ?? []).join('_').toLowerCase();
  if (GIT_SETTING_NAME.test(name)) return false;
  if (SECRET_ENDING.test(name) || SECRET_ENDING.test(snakeCase)) return true;
  const telling = name.replace(WORD, (word) => (FALSE_FRIEND.test(word) ? '_' : word));
  return SECRET_WORD.test(TOKEN_COUNT.test(snakeCase) ? telling.replace(/token/i, '_') : telling);
}

/** A number under a name such as THINKING_TOKENS is a count. */
export function isSecret(name: string, value: string): boolean {
  return isSecretName(name) && !(/tokens$/i.test(name) && /^\d+$/.test(value));
}

/** The name and value of each text field, at any depth. */
function textFields(json: unknown, depth = 0): [string, string][] {
  if (depth > MAX_JSON_DEPTH || !(isRecord(json) || Array.isArray(json))) return [];
  return Object.entries(json).flatMap(([name, value]): [string, string][] =>
    typeof value === 'string' ? [[name, value]] : textFields(value, depth + 1),
  );
}

/** The secrets in a variable that holds JSON: a provider's `apiKey` in any config, and every credential in a login. */
function secretsInJson(name: string, value: string): string[] {
  if (!/^\s*\{/.test(value)) return [];
  const isCredentialField = isSecretName(name)
    ? (field: string): boolean => isSecretName(field) || /^(access|refresh|auth)$/.test(field)
    : (field: string): boolean => /(api[_-]?key|authorization)$/i.test(field);
  return textFields(parseJson(value))
    .filter(([field, text]) => isCredentialField(field) && !/^\{\w+:|^https?:/.test(text))
    .map(([, text]) => text);
}

/** Whether a variable is named like a secret, or has one inside its JSON. */
export function mayHoldSecret(name: string, env: Env): boolean {
  return isSecretName(name) || secretsInJson(name, env[name] ?? '').length > 0;
}

/** The secrets in a list of headers, written as `Name: value` or `name=value`. */
function secretsInHeaders(name: string, value: string): string[] {
  if (!/headers$/i.test(name) || !isSecretName(name)) return [];
  return value.split(/\n|\\n|,/).flatMap((header) => {
    const [, field = '', text = ''] = /^\s*([\w-]+)\s*[:=]\s*(.*)/.exec(header) ?? [];
    return isSecretName(field) || text.length >= LONG_HEADER_VALUE ? [text] : [];
  });
}

/** The secrets among the step's variables, and among `more` variables or headers. */
export function secretsIn(env: Env, more: Env[] = []): string[] {
  return [env, ...more]
    .flatMap((source) => Object.entries(source))
    .filter(([name]) => !PLAIN_INPUT.test(name))
    .flatMap(([name, value = '']) => [
      ...(isSecret(name, value) ? [value] : []),
      ...secretsInJson(name, value),
      ...secretsInHeaders(name, value),
    ])
    .map((secret) => secret.replace(/^(Bearer|Basic) /i, ''));
}
