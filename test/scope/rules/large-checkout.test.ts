import { mkdirSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createPaths } from '../../../src/scope/disk/paths.js';
import { compilePathPattern, firstMatching } from '../../../src/scope/rules/files/path-pattern.js';
import { prepareSearches } from '../../../src/scope/rules/files/search.js';
import { layout, matcherFor } from '../../support/scope.js';

const listed = vi.hoisted(() => []);
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const readdirSync = (folder, options) => {
    listed.push(folder);
    return fs.readdirSync(folder, options);
  };
  return { ...fs, readdirSync };
});

afterEach(() => vi.restoreAllMocks());

/** A checkout whose folders were last changed a while ago, as far as the matcher can tell. */
function settledCheckout(files = {}) {
  const place = layout({ 'src/deep/b.ts': 'x', ...files });
  const later = Date.now() + 5000;
  vi.spyOn(Date, 'now').mockReturnValue(later);
  const at = (path) => join(place.workspace, path);
  const timesListed = (path) => listed.filter((folder) => folder === at(path)).length;
  return { at, timesListed, ...matcherFor(place, 'edit', 'read(*.pem), read(secrets/**), edit(*.lock)') };
}

/** Waits until the disk's clock has moved on from a folder's last change. */
function afterNextTick(folder) {
  const marker = join(folder, '../../../tick');
  do writeFileSync(marker, 'x');
  while (statSync(marker).ctimeMs <= statSync(folder).ctimeMs);
}

describe('the denied files of a checkout', () => {
  test('are looked for once, however many searches follow', () => {
    const { line, timesListed } = settledCheckout();
    const answers = ['rg x', 'rg y src', 'grep -r z src'].map(line);
    expect({ answers: new Set(answers), listings: timesListed('src/deep') }).toEqual({
      answers: new Set(['approved']),
      listings: 1,
    });
  });

  test('are looked for before the first search, but not in ignored folders', async () => {
    const { matcher, timesListed } = settledCheckout({ '.gitignore': 'build\n', 'build/a.js': 'x' });
    await prepareSearches(matcher.files, new AbortController().signal);
    expect({ source: timesListed('src/deep'), ignored: timesListed('build') }).toEqual({ source: 1, ignored: 0 });
  });

  test('include one that is added later, also when the folder is given its old time back', () => {
    const { line, at } = settledCheckout();
    const { atime, mtime } = statSync(at('src/deep'));
    const before = line('rg x');
    afterNextTick(at('src/deep'));
    writeFileSync(at('src/deep/key.pem'), 'x');
    utimesSync(at('src/deep'), atime, mtime);
    expect({ before, after: line('rg x') }).toEqual({ before: 'approved', after: 'denied' });
  });

  test('include one that is added within the same tick of the clock', () => {
    const place = layout();
    const { line } = matcherFor(place, 'edit', 'read(*.pem)');
    const answers = Array.from({ length: 20 }, () => {
      writeFileSync(join(place.workspace, 'src/key.pem'), 'x');
      const withKey = line('rg x');
      rmSync(join(place.workspace, 'src/key.pem'));
      return `${withKey}, then ${line('rg x')}`;
    });
    expect(new Set(answers)).toEqual(new Set(['denied, then approved']));
  });

  test('include those of a folder that is moved under a denied name', () => {
    const { line, at } = settledCheckout();
    const before = line('rg x');
    afterNextTick(at('src/deep'));
    mkdirSync(at('secrets'));
    renameSync(at('src/deep'), at('secrets/deep'));
    expect({ before, after: line('rg x') }).toEqual({ before: 'approved', after: 'denied' });
  });

  test('stop no search that leaves them out, though an earlier search has found them', () => {
    const { line } = settledCheckout({ '.gitignore': 'build\n', 'build/key.pem': 'x' });
    expect({ all: line('rg -u x'), usual: line('rg x') }).toEqual({ all: 'denied', usual: 'approved' });
  });
});

test.each(['rg x', 'rm -r src', 'git diff'])('%s is refused, with the reason, once its time is up', (text) => {
  const { rule } = settledCheckout();
  let now = 0;
  vi.spyOn(process, 'uptime').mockImplementation(() => (now += 11));
  expect(rule(`shell-exec(${text})`)).toMatchObject({
    standing: 'unlisted',
    reason: 'checking the folders that it reaches took more than 10 seconds; name a smaller folder',
  });
});

test('the quick test of a name agrees with the whole pattern, on every path of a few names', () => {
  const paths = createPaths({ workspace: '/w/a', home: '/h', oldTempNames: new Set() });
  const globs = ['.', '..', '/', '**', 'a', '*.x', 'a/*', 'a/**/b.x', '*/a/*', '{a,b.x}/a', '~/a', '/w/*/a', '../b.x'];
  const deeper = (folders) => folders.flatMap((folder) => ['w', 'h', 'a', 'b.x'].map((name) => `${folder}/${name}`));
  const levels = [['']];
  while (levels.length < 6) levels.push(deeper(levels.at(-1)));
  const disagreements = globs.flatMap((glob) => {
    const pattern = compilePathPattern(paths, glob, 'deny');
    const quick = firstMatching(new Map([[glob, pattern]]), paths);
    const differing = ['/', ...levels.slice(1).flat()].filter((path) => !!quick(path) !== pattern.matches(path));
    return differing.map((path) => `${glob} on ${path}`);
  });
  expect(disagreements).toEqual([]);
});
