import { InputError } from '../../base/input-error.js';
import { entryOf } from '../grammar/entry.js';
import type { CategoryRules } from '../grammar/scope.js';
import { type Need, weigh, weighUnknown } from './need.js';

const SEARCH = 'search';
const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const HOST = /^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/;

/** The host that a URL (or a bare `host/path`) contacts. Undefined where programs would read it differently. */
export function hostOf(url: string): string | undefined {
  const authority = /^[^/?#]*/.exec(url.replace(SCHEME, ''))?.[0] ?? '';
  // In `a.test\@b.test`, browsers see a.test and curl sees b.test.
  if (authority.length > 2048 || /[\\\s{}]|@.*@/.test(authority) || !URL.canParse(`http://${authority}`)) {
    return undefined;
  }
  const host = new URL(`http://${authority}`).hostname.replace(/\.$/, '');
  return HOST.test(host) ? host : undefined;
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(host);
}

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

export function weighHost(rules: CategoryRules, host: string | undefined): Need {
  if (host === undefined) return weighUnknown(rules, 'the host is not known before the call runs', entryOf('network'));
  return weigh(rules, {
    matches: (pattern) =>
      pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : pattern === host && pattern !== SEARCH,
    fix: () => (host === SEARCH ? undefined : entryOf('network', host)),
  });
}

export function weighWebSearch(rules: CategoryRules): Need {
  return weigh(rules, { matches: (pattern) => pattern === SEARCH, fix: () => entryOf('network', SEARCH) });
}

export function hostsAmong(patterns: string[]): string[] {
  return patterns.filter((pattern) => pattern !== SEARCH);
}
