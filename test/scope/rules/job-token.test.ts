import { appendFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { IS_WINDOWS, writeFiles } from '../../support/files.js';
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
      approved: ['read(.git/HEAD)', 'shell-exec(git remote)', 'shell-exec(git config user.name)'],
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

describe('a command that shows the URL of a remote', () => {
  const lines = [
    'git remote -v',
    'git remote get-url origin',
    'git config remote.origin.url',
    'git config --get branch.main.remote',
    "git branch --format='%(push:remotename)'",
    'git rev-parse @{push}',
    "git log '@{push}..'",
    'git diff main@{PUSH}',
    'git branch --merged=@{push}',
    'git rev-parse "main$(echo @{push})"',
  ];
  const answersOf = ({ line }) => [...new Set(lines.map(line))];
  const placeWith = (setting) => {
    const place = repositoryLayout();
    appendFileSync(join(place.workspace, '.git/config'), setting);
    return place;
  };

  test.each([
    ['url = https://x-access-token:eDp5@github.com/acme/app', 'unlisted read'],
    ['pushurl = "https://x-access-token:eDp5@github.com/acme/app"', 'unlisted read'],
    [`url = https://${'t'.repeat(40)}@github.com/acme/app`, 'unlisted read'],
    ['url = https://acme@dev.azure.com/acme/app', 'approved'],
    ['url = https://git.example.com:8443/acme/app@2', 'approved'],
    ['url = git@github.com:acme/app', 'approved'],
    ['extraheader = AUTHORIZATION: basic eDp5', 'approved'],
  ])('with %s is %s', (setting, expected) => {
    expect(answersOf(matcherFor(placeWith(`[remote "origin"]\n${setting}\n`), 'read'))).toEqual([expected]);
  });

  test.each(['read, read(.git/config)', 'shell-exec(git *)'])('is approved by %s, token and all', (scope) => {
    const place = placeWith('[remote "origin"]\nurl = https://x:eDp5@github.com/acme/app\n');
    expect(answersOf(matcherFor(place, scope))).toEqual(['approved']);
  });

  test("is refused where the user's config puts a token into each URL", () => {
    const place = repositoryLayout();
    writeFiles(place.home, { '.gitconfig': '[url "https://x:eDp5@github.com/"]\ninsteadOf = https://github.com/\n' });
    expect({
      shown: answersOf(matcherFor(place, 'read')),
      read: matcherFor(place, 'shell-exec').line('cat ~/.gitconfig'),
    }).toEqual({ shown: ['unlisted read'], read: 'unlisted read' });
  });

  test.skipIf(IS_WINDOWS)('is refused where that config is a link', () => {
    const place = repositoryLayout();
    writeFiles(place.home, { dotfile: '[url "https://x:eDp5@github.com/"]\ninsteadOf = https://github.com/\n' });
    symlinkSync('dotfile', `${place.home}/.gitconfig`);
    expect(answersOf(matcherFor(place, 'read'))).toEqual(['unlisted read']);
  });
});
