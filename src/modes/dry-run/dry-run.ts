import { type Env, unset } from '../../base/env.js';
import { isSecretName } from '../../base/secrets/names.js';
import type { LaunchOptions } from '../../inputs/options.js';
import type { Edge } from '../../launch/edge.js';
import type { Report } from '../../verdict/report.js';
import { dryRunTool } from './tool.js';

/** git refuses to start when one of its numbered settings is missing, and their names have KEY in them. */
function withoutSecrets(env: Env): Env {
  return unset(Object.keys(env).filter((name) => isSecretName(name) && !name.startsWith('GIT_CONFIG_')));
}

export async function runDryRun(options: LaunchOptions, edge: Edge): Promise<Report> {
  const env = withoutSecrets(edge.env);
  if (options.kind === 'generic') return dryRunTool(options, edge, env);
  // The scripted model is a large module, and a generic tool has no use for it.
  const { dryRunAgent } = await import('./agent.js');
  return dryRunAgent(options, edge, env);
}
