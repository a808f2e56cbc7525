import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { modelKeysOf } from '../../src/agents/registry.js';
import { unset } from '../../src/base/env.js';
import { parseScope } from '../../src/scope/grammar/scope.js';
import { grantsOf, isReadDenied } from '../../src/scope/rules/grants.js';
import { createMatcher } from '../../src/scope/rules/matcher.js';
import { scratch } from '../support/files.js';

/** Prepares an agent's launch in a new repository, and starts nothing. `files` are relative to the workspace. */
export async function prepared({ launcher }, { approve = 'read', deny, files = {}, ...rest } = {}) {
  const inWorkspace = Object.entries({ '.git/HEAD': 'x\n', ...files }).map(([name, text]) => [join('ws', name), text]);
  const root = scratch(Object.fromEntries(inWorkspace));
  const workspace = join(root, 'ws');
  const configFolder = join(root, 'run/config');
  const temp = join(root, 'run/tmp');
  for (const folder of [configFolder, temp]) mkdirSync(folder, { recursive: true });
  const place = { workspace, home: join(root, 'home'), temp, oldTempNames: new Set([root.split('/')[2]]) };
  const matcher = createMatcher(parseScope({ approve, deny }), place);
  const launch = await launcher.prepare({
    grants: grantsOf(matcher, Object.keys(rest.servers ?? {})),
    isReadDenied: (path) => isReadDenied(matcher, path),
    workspace,
    configFolder,
    temp,
    dist: '/action/dist',
    endpoint: { url: 'http://127.0.0.1:1/hook', token: 'guard-token' },
    guard: {},
    env: {},
    commandEnv: unset(modelKeysOf(launcher, { args: [], env: {}, ...rest })),
    prompt: 'Fix the bug.',
    args: [],
    servers: {},
    ...rest,
  });
  return { root, configFolder, launch };
}
