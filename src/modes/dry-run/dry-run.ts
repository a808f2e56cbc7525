import { unset } from '../../base/env.js';
import type { Redact } from '../../base/redact.js';
import { createRedactor, secretsIn } from '../../base/redact.js';
import { isSecretName } from '../../base/secrets.js';
import type { Options } from '../../inputs/options.js';
import type { Host } from '../../launch/host.js';
import { placeOf } from '../../launch/place.js';
import { meaningOf, warningFor } from '../../scope/grammar/advice.js';
import type { Scope } from '../../scope/grammar/scope.js';
import { createMatcher } from '../../scope/rules/matcher.js';
import type { Rehearsal, Report } from '../../verdict/report.js';
import { unconfiguredServers } from '../live.js';
import { rehearseTool } from './tool.js';

function explainEntries(options: Options, scope: Scope, redact: Redact): Rehearsal['entries'] {
  const unconfigured = unconfiguredServers(options, scope).map((pattern) => `mcp(${pattern})`);
  return (['approve', 'deny', 'require'] as const).flatMap((list) =>
    scope[list].map((entry) => ({
      list,
      entry: redact(entry.text),
      meaning: meaningOf(entry, list === 'deny'),
      warning: unconfigured.includes(entry.text)
        ? 'It names no server in mcp-config, so a real run would not start.'
        : warningFor(entry, list === 'approve'),
    })),
  );
}

export async function runDryRun(options: Options, scope: Scope, host: Host): Promise<Report> {
  const { launcher } = options.agent;
  const withoutSecrets = unset(
    Object.keys(host.env).filter((name) => isSecretName(name) && !name.startsWith('GIT_CONFIG_')),
  );
  const matcher = createMatcher(scope, placeOf(options.workspace, host.env, host.dist));
  const report = launcher
    ? await (await import('./agent.js')).rehearseAgent(options, launcher, matcher, host, withoutSecrets)
    : await rehearseTool(options, scope, host, withoutSecrets);
  return {
    ...report,
    rehearsal: {
      rows: report.rehearsal?.rows ?? [],
      entries: explainEntries(options, scope, createRedactor(secretsIn(host.env))),
    },
  };
}
