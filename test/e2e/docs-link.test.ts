import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runAction } from '../support/bundle.js';
import { scratch } from '../support/files.js';
import { claudeLog } from '../support/logs.js';

test.each([
  ['ACME/scopegate', 'https://git.acme.test'],
  ['other/scopegate', 'https://github.com'],
])("on an enterprise's server, the docs of %s are linked at %s", async (repository, server) => {
  const log = join(scratch({ log: claudeLog([['Bash', { command: 'npm ci' }, 'denied']]) }), 'log');
  const env = {
    GITHUB_SERVER_URL: 'https://git.acme.test',
    GITHUB_ACTION_REPOSITORY: repository,
    GITHUB_ACTION_REF: 'v1',
  };
  const { summary } = await runAction({ 'log-file': log }, { env });
  expect(summary).toContain(`(${server}/${repository}/blob/v1/docs/findings.md#silent-denial)`);
});
