import { expect, test } from 'vitest';
import { layout, matcherFor } from '../../support/scope.js';

const place = layout();
const impliedHosts = (approve, variables = {}) =>
  matcherFor({ ...place, variables }, approve).matcher.implied.filter((entry) => entry.startsWith('network'));

test.each(['shell-exec(gh pr view *)', 'shell-exec(git push *)', 'shell-exec(git *)'])(
  '%s implies GitHub',
  (approve) => {
    expect(impliedHosts(approve)).toEqual(expect.arrayContaining(['network(github.com)', 'network(api.github.com)']));
  },
);

test.each(['shell-exec', 'shell-exec(git commit *)', 'shell-exec(curl *)'])('%s implies no host', (approve) => {
  expect(impliedHosts(approve)).toEqual([]);
});

test("on GitHub Enterprise, the job's own server is implied in place of github.com", () => {
  const variables = { GITHUB_SERVER_URL: 'https://git.corp.test', GITHUB_API_URL: 'https://git.corp.test/api/v3' };
  expect(impliedHosts('shell-exec(gh *)', variables)).toEqual(['network(git.corp.test)', 'network(*.git.corp.test)']);
});

test('a deny entry beats an implied host', () => {
  expect(matcherFor(place, 'shell-exec(gh *)', 'network(github.com)').says('network(https://github.com)')).toBe(
    'denied',
  );
});
