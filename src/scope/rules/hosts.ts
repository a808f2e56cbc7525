import type { Env } from '../../base/env.js';
import { parseCommandPattern, programName } from '../grammar/command-pattern.js';
import { hostOf } from '../grammar/host.js';
import { type CategoryRules, rulesFor, type Scope } from '../grammar/scope.js';
import { approving, type Need, weigh, weighUnknown } from './need.js';

export const SEARCH = 'search';
/** Besides its own name, github.com serves the API, uploads, archives, logs and release files from these. */
const GITHUB_COM = ['api.github.com', 'uploads.github.com', 'codeload.github.com', '*.githubusercontent.com'];

/** `network(search)` stands for web search, so it neither approves nor is offered for a host of that name. */
export function weighHost(rules: CategoryRules, host: string | undefined, isCovered = false): Need {
  if (host === undefined) return weighUnknown(rules, 'the host is not known before the call runs');
  return weigh(rules, {
    matches: (pattern) =>
      pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : pattern === host && pattern !== SEARCH,
    isCovered,
    fix: () => (host === SEARCH ? undefined : approving('network', host)),
  });
}

export function weighWebSearch(rules: CategoryRules): Need {
  return weigh(rules, { matches: (pattern) => pattern === SEARCH, fix: () => approving('network', SEARCH) });
}

export function hostsAmong(patterns: string[]): string[] {
  return patterns.filter((pattern) => pattern !== SEARCH);
}

/** Whether a `shell-exec` pattern is for `gh` or the Claude action's push script, or covers git's `fetch`, `pull` or `push`. */
function talksToGitHub(text: string): boolean {
  const { words, moreArguments } = parseCommandPattern(text);
  const [program = '', ...rest] = words.map((word) => word.text).filter((word) => !/^\w+=/.test(word));
  if (programName(program) !== 'git') return ['gh', 'git-push.sh'].includes(programName(program));
  return rest.length === 0 ? moreArguments : rest.some((word) => /^(fetch|pull|push|ls-remote)$/.test(word));
}

/** The job's own GitHub hosts, if the scope approves a command that is of no use without them. */
export function impliedHosts(
  scope: Scope,
  { GITHUB_SERVER_URL: server = '', GITHUB_API_URL: api = '' }: Env,
): string[] {
  if (!rulesFor(scope, 'shell-exec').approvePatterns.some(talksToGitHub)) return [];
  const own = hostOf(server) ?? 'github.com';
  const others = own === 'github.com' ? GITHUB_COM : [`*.${own}`];
  const hosts = [own, ...others, hostOf(api) ?? own];
  const listed = rulesFor(scope, 'network');
  return listed.bareApproved ? [] : [...new Set(hosts)].filter((host) => !listed.approvePatterns.includes(host));
}
