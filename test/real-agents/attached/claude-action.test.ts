/** Claude Code with what anthropics/claude-code-action gives it. The action's own files are stand-ins. */
import { delimiter } from 'node:path';
import { describe, expect, test } from 'vitest';
import { kindsOf } from '../../support/bundle.js';
import { scratch } from '../../support/files.js';
import { agentPath, checkout, MARK, mcp, read, shell } from '../play.js';
import { playAttached } from './job.js';
import { VENDORS } from './vendors.js';

const ACTION = scratch({ 'scripts/git-push.sh': { script: 'echo "pushed $2"' } }, '/var/tmp');
const SERVER = 'github_inline_comment';

function vendor(job) {
  const launch = VENDORS.claude(job);
  const server = { type: 'http', url: job.mcpUrl, args: [`${ACTION}/src/mcp/server.ts`] };
  return {
    ...launch,
    args: [...launch.args, '--mcp-config', JSON.stringify({ mcpServers: { [SERVER]: server } })],
    env: { ...launch.env, CLAUDE_CODE_ACTION: '1', GITHUB_ACTION_PATH: ACTION },
  };
}

test.each([
  ['needs no entry', {}, { kinds: [], posted: true }],
  ['can be denied', { 'deny-categories': `mcp(${SERVER})` }, { kinds: ['declared-denial'], posted: false }],
  [
    'can be required',
    { 'approve-categories': `mcp(${SERVER})`, 'require-categories': `mcp(${SERVER})` },
    { kinds: [], posted: true },
  ],
])('its inline-comment server %s', async (_, inputs, expected) => {
  const scope = { 'approve-categories': 'read', ...inputs };
  const ran = await playAttached('claude', checkout(), scope, [mcp(SERVER, 'publish')], { vendor });
  expect({ kinds: kindsOf(ran.report), posted: ran.reached.join().includes('publish') }).toEqual(expected);
});

test('its push script needs an entry, and the fix names it without its folder', async () => {
  const push = (scope) =>
    playAttached('claude', checkout(), scope, [shell(`${ACTION}/scripts/git-push.sh origin HEAD`)], { vendor });
  const red = await push({ 'approve-categories': 'read' });
  const fix = red.outputs['suggested-categories'];
  const green = await push({ 'approve-categories': fix });
  expect(fix).toContain('shell-exec(git-push.sh ');
  expect(green).toMatchObject({ code: 0, seen: 'pushed HEAD' });
});

test("the token that it puts in the remote's URL is kept from a read, and from an approved git", async () => {
  const repo = checkout();
  repo.git('remote', 'add', 'origin', 'https://x-access-token:app-token@github.test/acme/app.git');
  const steps = [read('.git/config'), shell('git remote -v'), shell('git remote get-url origin')];
  const scope = { 'approve-categories': 'read, shell-exec(git remote get-url *)' };
  const ran = await playAttached('claude', repo, scope, steps, { vendor });
  expect(ran.report.decisions).toMatchObject([{ outcome: 'denied' }, { outcome: 'denied' }, { outcome: 'allowed' }]);
  expect(ran.seen).toContain('https://github.test/acme/app.git');
  expect(ran.seen).not.toContain('app-token');
});

describe('where bubblewrap is installed', () => {
  // Inside our sandbox the real one fails too.
  const programs = scratch({ bwrap: { script: 'exit 1' }, socat: { script: 'exec sleep 60' } }, '/var/tmp');
  const PATH = [programs, agentPath()].join(delimiter);
  const scope = { 'approve-categories': 'edit, shell-exec' };

  test('our sandbox takes the place of one that the settings ask for', async () => {
    const repo = checkout({ ...MARK, '.claude/settings.json': { sandbox: { enabled: true } } });
    const ran = await playAttached('claude', repo, scope, [shell('sh mark.sh ran')], { env: { PATH } });
    expect(ran.report).toMatchObject({ verdict: 'passed', sandbox: { state: 'on' } });
    expect(repo.has('ran')).toBe(true);
  });

  test('the sandbox for allowed_non_write_users stays, and a run then needs require-categories', async () => {
    const env = { PATH, CLAUDE_CODE_SUBPROCESS_ENV_SCRUB: '1' };
    const ran = await playAttached('claude', checkout(), scope, [read('README.md')], { env });
    expect(ran.report).toMatchObject({
      verdict: 'inconclusive',
      findings: [{ message: expect.stringContaining('keeps a sandbox of its own') }],
    });
  });
});
