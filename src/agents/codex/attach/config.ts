/** What a step's config says of the model key: which variables hold it, and whether commands get them. */
import { join } from 'node:path';
import type { Env } from '../../../base/env.js';
import { type Json, recordOf, textsOf } from '../../../base/json.js';
import { matchesWildcard } from '../../../base/wildcard.js';
import { checkoutFolders } from '../../../scope/disk/repository.js';
import type { AgentProcess } from '../../attacher.js';
import { inHome, optionalText, optionValues } from '../../shared/attaching.js';
import { configArgs, type Toml } from '../toml.js';

export const DEFAULTS_FILE = '/etc/codex/config.toml';

export function homeOf(env: Env): string {
  return env.CODEX_HOME || inHome(env, '.codex');
}

/** Each overrides those before it. */
function savedLayers({ args, env, parseToml }: AgentProcess): Json[] {
  const profiles = [...optionValues(args, '-p'), ...optionValues(args, '--profile')];
  const names = ['config.toml', ...profiles.map((profile) => `${profile}.config.toml`)];
  const usersFiles = args.includes('--ignore-user-config') ? [] : names.map((name) => join(homeOf(env), name));
  return [DEFAULTS_FILE, ...usersFiles].map((file) => parseToml(optionalText(file)));
}

/** The values of `-c` and `--config`, in their order. */
export function givenSettings(args: string[]): string[] {
  const inLongForm = args.map((arg) => (arg === '-c' ? '--config' : arg.replace(/^-c=?/, '--config=')));
  return optionValues(inLongForm, '--config');
}

function checkoutLayers({ cwd, parseToml }: AgentProcess): Json[] {
  return checkoutFolders(cwd).map((folder) => parseToml(optionalText(join(folder, '.codex/config.toml'))));
}

export function savedProviderArgs(process: AgentProcess): string[] {
  return savedLayers(process).flatMap(({ model_provider, model_providers }) =>
    configArgs({ model_provider, model_providers } as Record<string, Toml>),
  );
}

/** The patterns that each layer excludes, for those that have a list. In Codex 0.177.4 such a list replaces the one beneath. */
function exclusionsIn(layers: Json[]): string[][] {
  return layers.flatMap((layer) => {
    const { exclude, filters } = recordOf(layer.shell_environment_policy);
    const filtered = Object.entries(recordOf(filters)).filter(([, effect]) => effect === 'exclude');
    return exclude || filters ? [[...textsOf(exclude), ...filtered.map(([pattern]) => pattern)]] : [];
  });
}

/** Of these variables, the ones that Codex would give to a command. */
export function passedToCommands(process: AgentProcess, names: string[]): string[] {
  const given = exclusionsIn(givenSettings(process.args).map(process.parseToml)).at(-1);
  const saved = exclusionsIn(savedLayers(process)).at(-1) ?? [];
  // The checkout's list counts only if the checkout is trusted, so either may be the one in force.
  const lists = given ? [given] : [saved, ...exclusionsIn(checkoutLayers(process))];
  const excludes = (patterns: string[], name: string): boolean =>
    patterns.some((pattern) => matchesWildcard(pattern.toUpperCase(), name.toUpperCase()));
  return names.filter((name) => process.env[name] && !lists.every((patterns) => excludes(patterns, name)));
}
