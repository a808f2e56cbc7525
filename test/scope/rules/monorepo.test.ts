import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { IS_WINDOWS } from '../../support/files.js';
import { matcherFor, repositoryLayout, testLines } from '../../support/scope.js';

const top = repositoryLayout({ 'apps/web/a.ts': 'x', 'apps/web/run.sh': 'x', 'scripts/check.sh': 'x' });
const place = { ...top, workspace: join(top.workspace, 'apps/web') };

describe.skipIf(IS_WINDOWS)('from a subfolder of the repository', () => {
  const { line, rule } = matcherFor(place, 'edit, shell-exec(./run.sh), shell-exec(git commit *)');

  testLines(line, {
    'the whole repository can be read, and only the subfolder edited': {
      approved: ['git diff', 'git log -p', 'cat ../../README.md', 'cd ../.. && ls', 'touch b.ts'],
      'unlisted read': ['cat ../../../outside/o.txt'],
      'unlisted edit': ['touch ../../README.md'],
    },
    'a command matches however its paths are written': {
      approved: [`${place.workspace}/run.sh`, 'cd .. && web/run.sh', 'git -C ../.. commit -m x'],
      'unlisted shell-exec': ['../../run.sh', 'git -C ../../../outside commit -m x'],
    },
  });

  test.each([
    ['edit(../../docs/page.md)', 'edit(../../docs/page.md)'],
    [`shell-exec(${top.workspace}/scripts/check.sh)`, 'shell-exec(../../scripts/check.sh)'],
  ])('the fix for %s is relative, and cures it', (call, fix) => {
    expect(rule(call).fixes.map(({ text }) => text)).toEqual([fix]);
    expect(matcherFor(place, fix).says(call)).toBe('approved');
  });

  test('read(.) keeps reads in the subfolder', () => {
    expect(matcherFor(place, 'read(.)').line('cat ../../README.md')).toBe('unlisted read');
  });

  test('a denied name is denied in the rest of the repository too', () => {
    expect(matcherFor(place, 'read', 'read(.env)').line('git show')).toBe('denied');
  });
});
