import type { Env } from './env.js';

export function shellQuote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** Lines of bash that set these variables. Undefined unsets one. */
export function exportLines(env: Env): string {
  return Object.entries(env)
    .map(([name, value]) => (value === undefined ? `unset ${name}\n` : `export ${name}=${shellQuote(value)}\n`))
    .join('');
}
