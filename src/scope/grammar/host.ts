import { InputError } from '../../base/input-error.js';

const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const HOST = /^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/;
const MAX_AUTHORITY_LENGTH = 2048;

/** The host that a URL (or a bare `host/path`) contacts. Undefined where programs would read it differently. */
export function hostOf(url: string): string | undefined {
  const authority = /^[^/?#]*/.exec(url.replace(SCHEME, ''))?.[0] ?? '';
  if (authority.length > MAX_AUTHORITY_LENGTH) return undefined;
  // In `a.test\@b.test`, browsers see a.test and curl sees b.test.
  if (/[\\\s{}]|@.*@/.test(authority) || !URL.canParse(`http://${authority}`)) return undefined;
  const host = new URL(`http://${authority}`).hostname.replace(/\.$/, '');
  return HOST.test(host) ? host : undefined;
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(host);
}

/** Checks the pattern of a `network` entry, and returns its plain form. */
export function hostPattern(pattern: string): string {
  if (/^\*+$/.test(pattern)) throw new InputError('for every host, write "network".');
  const plain = pattern.replace(SCHEME, '').replace(/\/$/, '');
  const prefix = plain.startsWith('*.') ? '*.' : '';
  const typed = plain.slice(prefix.length);
  const host = hostOf(typed.replace(/^domain:/, ''));
  if (!host) throw new InputError('expected one host, *.host or "search", such as network(docs.example.com).');
  if (/[/?#@]|:[^\]]*$/.test(typed)) {
    throw new InputError(`a pattern is a host alone, and covers every port and path. Write network(${prefix}${host}).`);
  }
  return prefix + host;
}
