import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { matcherFor, repositoryLayout, rowsOf } from '../../support/scope.js';

test("git's config can be read while it holds no token", () => {
  expect(matcherFor(repositoryLayout(), 'read').says('read(.git/config)')).toBe('approved');
});

describe.each([
  ['actions/checkout', '[http "https://github.com/"]\n\textraheader = AUTHORIZATION: basic eDp5\n'],
  ['the Claude action', '[remote "origin"]\n\turl = https://x-access-token:eDp5@github.com/acme/app.git\n'],
])("where %s has stored the job's token", (_, setting) => {
  const place = repositoryLayout();
  appendFileSync(join(place.workspace, '.git/config'), setting);
  const { says, rule } = matcherFor(place, 'edit');

  test.each(
    rowsOf({
      'unlisted read': ['read(.git/config)', 'shell-exec(cat .git/config)', 'shell-exec(grep -r x .git)'],
      approved: ['read(.git/HEAD)', 'shell-exec(git remote -v)', 'shell-exec(git config user.name)'],
    }),
  )('%s is %s', (call, expected) => {
    expect(says(call)).toBe(expected);
  });

  test('a pattern that spells the file approves it, and the suggested entry denies it', () => {
    const { denyFix } = rule('read(.git/config)');
    expect({
      spelled: matcherFor(place, 'read, read(.git/config)').says('read(.git/config)'),
      denied: matcherFor(place, 'read', denyFix.text).says('read(.git/config)'),
    }).toEqual({ spelled: 'approved', denied: 'denied' });
  });
});
