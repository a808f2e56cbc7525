import { expect, test } from 'vitest';
import { withoutShellVariables } from '../../../src/launch/environment.js';
import { IS_WINDOWS } from '../../support/files.js';
import { matcherFor, repositoryLayout } from '../../support/scope.js';

const place = repositoryLayout();
const matcherWith = (variables) => matcherFor({ ...place, variables }, 'read', 'read(.env)');

test.skipIf(IS_WINDOWS).each([
  ['POSIXLY_CORRECT', '', 'grep x README.md -m .env'],
  ['BASHOPTS', 'dotglob', 'cat *nv'],
  ['SHELLOPTS', 'keyword', 'rg x a=b'],
  ['CDPATH', '..', 'cd outside && cat o.txt'],
  ['RIPGREP_CONFIG_PATH', 'rc', 'timeout 5 rg x'],
  ['GREP_OPTIONS', '-r', 'grep x'],
  ['GIT_ICASE_PATHSPECS', '1', 'git log -p -- .ENV'],
  ['GIT_DIR', '/repository', 'git log -p -- README.md'],
])('with %s=%s, read no longer covers %s', (name, value, text) => {
  expect({
    without: matcherWith({}).line(text),
    with: matcherWith({ [name]: value }).rule(`shell-exec(${text})`),
  }).toMatchObject({
    without: 'approved',
    with: { standing: 'unlisted', reason: `the step sets ${name}, which changes what the line does` },
  });
});

test("one program's variable leaves the others alone", () => {
  expect(matcherWith({ GIT_DIR: '/repository' }).line('cat README.md')).toBe('approved');
});

test('no line is refused for a variable that a launched agent does not get', () => {
  const variables = withoutShellVariables({ POSIXLY_CORRECT: '1', RIPGREP_CONFIG_PATH: 'rc', CI: 'true' });
  expect({ variables, answer: matcherWith(variables).line('rg x') }).toEqual({
    variables: { CI: 'true' },
    answer: 'approved',
  });
});
