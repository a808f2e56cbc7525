import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { coverAt, resolveCovers } from '../../../src/sandbox/disk/cover.js';
import { layOut } from '../../../src/sandbox/disk/layout.js';
import { scratch } from '../../support/files.js';

/** The kind of cover at each path, once covers for the same path and for nested ones have been weighed. */
function coversAt(paths, changes) {
  const files = [
    'w/.git/objects/info/a',
    'w/.github/sub/key',
    'w/src/key',
    'home/.ssh/cache/a',
    'run/tmp/a',
    'out/cache/a',
  ];
  const root = scratch(Object.fromEntries(files.map((file) => [file, ''])));
  const at = (path) => join(root, path);
  const grants = {
    ...{ workspace: at('w'), home: at('home'), writesWorkspace: true, writesRepository: true },
    ...{ editBases: [at('out')], deniedEditBases: [], sealed: [] },
    mayEdit: (path) => path === at('out'),
    isReadDenied: () => false,
    ...changes,
  };
  const denied = [at('w/.github/sub/key'), at('w/src/key')];
  const survey = {
    repositories: [{ top: at('w'), gitFolder: at('w/.git'), commonFolder: at('w/.git') }],
    guarded: [at('w/.github')],
    denied,
    hidden: new Set([...denied, at('home/.ssh')]),
  };
  const env = { ONE_CACHE: at('home/.ssh/cache'), OTHER_CACHE: at('out/cache') };
  const run = { root: at('run'), readable: [], writable: [at('run/tmp')] };
  const covers = resolveCovers(layOut({ grants, survey, env, run }), []);
  return Object.fromEntries(paths.map((path) => [path, coverAt(covers, at(path))?.kind]));
}

describe.runIf(process.platform === 'linux')('the covers of a sandbox', () => {
  test.for([
    ['a denied file is hidden in a real workspace', { w: 'real', 'w/src/key': 'empty' }],
    ['nothing opens a guarded folder again, though a denied file lies in it', { 'w/.github/sub': 'throwaway' }],
    ['a cache in a hidden folder stays hidden', { home: 'throwaway', 'home/.ssh/cache': 'empty' }],
    ['a cache in an approved folder stays real', { out: 'real', 'out/cache': 'real' }],
    ["only the run's own folders show through its hidden root", { run: 'empty', 'run/tmp': 'real' }],
    [
      "of git's folder, only the objects are real",
      { 'w/.git': 'throwaway', 'w/.git/objects': 'real', 'w/.git/objects/info': 'throwaway' },
    ],
    [
      'a scope that writes nothing leaves nothing real in the workspace',
      { w: 'read-only', 'w/src': 'read-only', 'w/.git/objects': 'throwaway' },
      { writesWorkspace: false, writesRepository: false },
    ],
  ])('%s', ([, expected, changes]) => {
    expect(coversAt(Object.keys(expected), changes)).toEqual(expected);
  });
});
