import { expect, test } from 'vitest';
import { fateOf } from '../../../src/sandbox/settling/fate.js';
import { gitPartAt } from '../../../src/sandbox/settling/git-writes.js';

/** A changed file in the workspace, under a scope that approves nothing. */
const PLAIN = {
  kind: 'file',
  keepsCommits: false,
  isHook: false,
  wasHidden: false,
  mayEdit: () => false,
  matters: () => true,
  canBeCarriedOut: () => true,
  changesNothing: async () => false,
  wouldUndoOthersWork: async () => false,
  addedSettings: async () => [],
};
const approved = { mayEdit: () => true };
const unchanged = { changesNothing: async () => true };
const inCache = { matters: () => false };
const pastLink = { canBeCarriedOut: () => false };
const overOthers = { wouldUndoOthersWork: async () => true };
const commit = { gitPart: 'refs', keepsCommits: true };
const setting = (...settings) => ({ gitPart: 'config', addedSettings: async () => settings });

test.for([
  ['an approved write', 'kept', approved],
  ['an approved write past a link', 'blocked', { ...approved, ...pastLink }],
  ['an approved write over a hidden file', 'blocked', { ...approved, wasHidden: true }],
  ['a hook, wherever it lies and whatever the scope', 'blocked', { ...approved, ...inCache, isHook: true }],
  ['an unapproved write', 'blocked', {}],
  ['an unapproved write of the same bytes', 'nothing', unchanged],
  ['an unapproved folder', 'nothing', { kind: 'folder' }],
  ['a write to a cache', 'dropped', inCache],
  ['a folder in a cache', 'nothing', { ...inCache, kind: 'folder' }],

  ['an approved commit', 'kept', commit],
  ['its index', 'kept', { ...commit, gitPart: 'state' }],
  ['a commit past a link', 'dropped', { ...commit, ...pastLink }],
  ['a link among the refs, though `edit` covers it', 'blocked', { ...commit, ...approved, kind: 'link' }],
  ["a commit over another's, though `edit` covers it", 'dropped', { ...commit, ...approved, ...overOthers }],
  ["a folder of refs that holds another's", 'kept', { ...commit, ...overOthers, kind: 'folder' }],
  ["a hook in git's folder, where commits are approved", 'blocked', { ...commit, gitPart: 'other' }],
  ['an unapproved commit', 'blocked', { gitPart: 'refs' }],
  ['a ref that is written as it was', 'nothing', { gitPart: 'refs', ...unchanged }],
  ['an index that `git status` renews', 'nothing', { gitPart: 'state' }],
  ['a lock file', 'nothing', { gitPart: 'scratch' }],

  ["git's config, where `edit` covers it", 'kept', { ...setting('core.pager\nless'), ...approved }],
  ['an everyday setting', 'dropped', setting('user.name\nA')],
  ['a setting that runs a program', 'blocked', setting('user.name\nA', 'core.pager\nless')],
  ['a config with no new setting', 'nothing', setting()],
  ['a config that git cannot read', 'blocked', { gitPart: 'config', addedSettings: async () => undefined }],
  ['a link in place of the config', 'blocked', { ...setting(), kind: 'link' }],
])('the fate of %s is %s', async ([, fate, facts]) => {
  expect(await fateOf({ ...PLAIN, ...facts })).toBe(fate);
});

test.for([
  ['.git/HEAD', 'refs'],
  ['.git/refs/heads/main', 'refs'],
  ['.git/modules/lib/HEAD', 'refs'],
  ['.git/refs', 'state'],
  ['.git/ORIG_HEAD', 'state'],
  ['.git/index', 'state'],
  ['.git/logs/HEAD', 'state'],
  ['.git/lfs/objects/ab', 'state'],
  ['.git/lfs/tmp/ab', 'scratch'],
  ['.git/COMMIT_EDITMSG', 'scratch'],
  ['.git/config.lock', 'scratch'],
  ['.git/config', 'config'],
  ['.git/modules/lib/config', 'config'],
  ['.git/hooks/pre-commit', 'other'],
  ['.git/modules/lib/hooks/pre-commit', 'other'],
  ['.git', 'other'],
  ['.github/HEAD', undefined],
])('the part of git that %s is in is %s', ([path, part]) => {
  const repositories = ['/w/.git', '/w/.git/modules/lib'].map((folder) => ({
    gitFolder: folder,
    commonFolder: folder,
  }));
  expect(gitPartAt(`/w/${path}`, repositories)).toBe(part);
});
