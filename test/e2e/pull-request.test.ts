import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runAction } from '../support/bundle.js';
import { scratch } from '../support/files.js';
import { BOT, startGitHub } from '../support/github.js';
import { claudeLog } from '../support/logs.js';
import { DEMO_TOOL } from '../support/tool.js';

const WORKFLOW = '.github/workflows/agent.yml';

function start(github, inputs, { event = { pull_request: { number: 7 } }, files = {}, ...env } = {}) {
  const cwd = scratch({ 'event.json': event, ...files });
  const runner = {
    ...{
      GITHUB_API_URL: github?.url,
      GITHUB_EVENT_NAME: 'pull_request',
      GITHUB_EVENT_PATH: join(cwd, 'event.json'),
      GITHUB_ACTOR: 'stranger',
    },
    ...{ GITHUB_WORKFLOW_REF: `acme/app/${WORKFLOW}@refs/pull/7/merge`, GITHUB_JOB: 'fix', GITHUB_ACTION: '__self' },
  };
  const tool = inputs['log-file'] ? {} : { agent: 'generic', command: DEMO_TOOL, tasks: 'fetch-docs' };
  return runAction({ 'approve-categories': 'edit', ...tool, ...inputs }, { cwd, env: { ...runner, ...env } });
}

describe('the comment', () => {
  const ON_FAILURE = { 'comment-on-pr': 'on-failure' };
  const FIXED = { ...ON_FAILURE, 'approve-categories': 'edit, network' };

  test('is made on a failure, updated in place, and updated to passing after the fix', async () => {
    const github = await startGitHub();
    await start(github, FIXED);
    expect(github.comments).toEqual([]);
    await start(github, ON_FAILURE);
    await start(github, ON_FAILURE);
    expect(github.comments).toMatchObject([
      {
        body: expect.stringMatching(
          /^<!-- scopegate:\w+ -->\n### ❌.*approve-categories: \|\n {2}edit\n {2}network\n/s,
        ),
      },
    ]);
    await start(github, FIXED, {
      GITHUB_WORKFLOW_REF: `acme/app/${WORKFLOW}@refs/heads/main`,
      event: { issue: { number: 7, pull_request: {} } },
    });
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('### ✅') }]);
  });

  test('stops saying that the step passed once its input is bad, but not for a stranger', async () => {
    const github = await startGitHub();
    const always = { ...FIXED, 'comment-on-pr': 'always' };
    await start(github, always);
    await start(github, always, { GITHUB_EVENT_NAME: 'pull_request_target' });
    expect(github.comments[0].body).toContain('✅');
    await start(github, { ...always, 'log-file': 'missing.json' });
    expect(github.comments).toMatchObject([{ body: expect.stringMatching(/❌.*does not exist/s) }]);
  });

  test('is one for each workflow, job, step and matrix leg', async () => {
    const github = await startGitHub();
    const always = { ...FIXED, 'comment-on-pr': 'always' };
    for (const env of [
      {},
      { GITHUB_JOB: 'other' },
      { GITHUB_ACTION: '__self_2' },
      { GITHUB_WORKFLOW_REF: 'acme/app/.github/workflows/b.yml@refs/heads/main' },
    ])
      await start(github, always, env);
    await start(github, { ...always, 'comment-key': '{"node":24}' });
    expect(github.comments).toHaveLength(5);
  });

  describe('of two calls of one reusable workflow', () => {
    const ALWAYS = { 'comment-on-pr': 'always' };
    const PASSING = { ...FIXED, ...ALWAYS };
    const inRun = (id, attempt = '1') => ({ GITHUB_RUN_ID: id, GITHUB_RUN_ATTEMPT: attempt });
    const signsOf = ({ comments }) => comments.map(({ body }) => /✅|❌/.exec(body)[0]);

    test('is kept apart, and each call finds its own in the next run', async () => {
      const github = await startGitHub();
      await start(github, ALWAYS, inRun('1'));
      await start(github, PASSING, inRun('1'));
      expect(signsOf(github)).toEqual(['❌', '✅']);
      await start(github, PASSING, inRun('2'));
      expect(signsOf(github)).toEqual(['❌', '✅']);
      await start(github, { ...PASSING, tasks: 'fetch-docs\nfetch-docs' }, inRun('2'));
      expect(signsOf(github)).toEqual(['✅', '✅']);
    });

    test('keeps a failure from the pass of an identical call, until the next attempt', async () => {
      const github = await startGitHub();
      const audit = (outcome, run) =>
        start(
          github,
          { ...ALWAYS, 'log-file': 'log' },
          { files: { log: claudeLog([['Write', { file_path: 'a' }, outcome]]) }, ...run },
        );
      await audit('denied', inRun('1'));
      await audit(undefined, inRun('1'));
      expect(signsOf(github)).toEqual(['❌']);
      await audit(undefined, inRun('1', '2'));
      expect(signsOf(github)).toEqual(['✅']);
    });

    test("leaves another folder's failure from an earlier run alone", async () => {
      const github = await startGitHub();
      await start(github, ALWAYS, inRun('1'));
      await start(github, { ...PASSING, 'working-directory': 'web' }, { files: { 'web/a': '' }, ...inRun('2') });
      expect(signsOf(github)).toEqual(['❌', '✅']);
    });
  });

  test('takes the place of one that version 0.1.0 posted', async () => {
    const github = await startGitHub({
      comments: [{ id: 1, user: BOT, body: '<!-- scopegate:4d0936f420edc66a -->\n### ❌' }],
    });
    await start(github, FIXED);
    expect(github.comments).toMatchObject([{ id: 1, body: expect.stringContaining('### ✅') }]);
  });

  test("is found on a second page, past other people's comments that hold our marker", async () => {
    const github = await startGitHub();
    await start(github, ON_FAILURE);
    const { body } = github.comments[0];
    const others = [
      { login: 'stranger', type: 'User' },
      { login: 'other-app[bot]', type: 'Bot' },
    ].map((user, id) => ({ id, user, body }));
    github.comments.unshift(
      ...others,
      { id: 2, user: BOT, body: `> ${body}` },
      ...Array.from({ length: 120 }, (_, at) => ({ id: 10 + at, user: BOT, body: 'Hello' })),
    );
    await start(github, FIXED);
    expect({
      comments: github.comments.length,
      passingIds: github.comments.filter((comment) => comment.body.includes('✅')).map(({ id }) => id),
    }).toEqual({ comments: 124, passingIds: [5000] });
  });

  test('stays under the size limit, keeps the fix, and holds no secret or live mention', async () => {
    const github = await startGitHub();
    const calls = Array.from({ length: 3000 }, (_, at) => [
      'Bash',
      { command: `tool${at % 100} @octocat https://example.com abcdefgh ${'日'.repeat(300)}${at}` },
      'denied',
    ]);
    const ran = await start(
      github,
      { ...ON_FAILURE, 'log-file': 'log' },
      { files: { log: claudeLog(calls) }, MY_TOKEN: 'abcdefgh' },
    );
    const { body } = github.comments[0];
    expect(body).toContain(ran.outputs['suggested-categories'].replaceAll(', ', '\n  '));
    expect(body).not.toContain('abcdefgh');
    expect(body.replace(/`[^`\n]+`/g, '')).not.toMatch(/@octocat|https:/);
  });

  test.each([
    [
      'a read-only token',
      (route, reply) => route.startsWith('POST') && reply(403, { message: 'Resource not accessible by integration' }),
      /403.*pull-requests: write/,
    ],
    [
      'a rate limit',
      (route, reply) => route.startsWith('POST') && reply(403, { message: 'You have exceeded a secondary rate limit' }),
      /secondary rate limit\.$/,
    ],
    ['a server error', (_, reply) => reply(502, 'Bad Gateway'), '502'],
    ['a server that never answers', () => true, /in time|timeout/i],
  ])('leaves the verdict alone on %s', async (_, intercept, message) => {
    const github = await startGitHub({ intercept });
    const runs = await Promise.all(
      [ON_FAILURE, { ...FIXED, 'comment-on-pr': 'always' }].map((inputs) => start(github, inputs)),
    );
    expect(runs.map(({ code, outputs }) => [code, outputs.verdict])).toEqual([
      [1, 'failed'],
      [0, 'passed'],
    ]);
    expect(runs[1].commands).toMatchObject([{ name: 'warning', message: expect.stringMatching(message) }]);
  });

  test('is not tried by default, or with no pull request', async () => {
    const github = await startGitHub();
    await start(github, {});
    await start(github, ON_FAILURE, { event: { issue: { number: 7 } } });
    expect(github.requests).toEqual([]);
  });
});

describe('who may start a run', () => {
  const roles = {
    stranger: 'read',
    helper: 'triage',
    nobody: 'none',
    writer: 'write',
    keeper: 'maintain',
    owner: 'admin',
    'helper[bot]': 'none',
  };
  const starts = async (github, actor, inputs = {}, event = 'issue_comment') => {
    const ran = await start(
      github,
      { 'approve-categories': 'network', ...inputs },
      { GITHUB_EVENT_NAME: event, GITHUB_ACTOR: actor },
    );
    expect({
      passed: ran.code === 0,
      anyErrorNamesAllowUsers: ran.errors[0]?.message.includes('allow-users') ?? true,
    }).toEqual({ passed: ran.report !== null, anyErrorNamesAllowUsers: true });
    return ran.code === 0;
  };

  test.each([
    ...['writer', 'keeper', 'owner'].map((actor) => [actor, '', true]),
    ...['stranger', 'helper', 'nobody', 'unknown', 'helper[bot]', ''].map((actor) => [actor, '', false]),
    ['helper[bot]', '@Someone, Helper[bot]', true],
    ['helper[bot]', 'helper', false],
    ['stranger', '- a\n- stranger # trusted', true],
    ['stranger', '*', true],
  ])('%j, with allow-users %j: %s', async (actor, allowed, expected) => {
    expect(await starts(await startGitHub({ roles }), actor, { 'allow-users': allowed })).toBe(expected);
  });

  test.each([
    'issues',
    'pull_request_target',
    'pull_request_review',
    'pull_request_review_comment',
    'discussion',
    'discussion_comment',
    'workflow_run',
    'gollum',
  ])('a stranger cannot, on %s', async (event) => {
    expect(await starts(await startGitHub({ roles }), 'stranger', {}, event)).toBe(false);
  });

  test("a writer cannot, for the run that follows a stranger's", async () => {
    const event = { workflow_run: { actor: { login: 'stranger' } } };
    const env = { event, GITHUB_EVENT_NAME: 'workflow_run', GITHUB_ACTOR: 'writer' };
    const { errors } = await start(await startGitHub({ roles }), {}, env);
    expect(errors).toMatchObject([{ message: expect.stringContaining('"stranger" has no write access') }]);
  });

  test('nobody can when it cannot be checked, even with warn-only', async () => {
    const broken = await startGitHub({ intercept: (_, reply) => reply(500, {}) });
    expect({
      withBrokenApi: await starts(broken, 'owner', { 'warn-only': 'true' }),
      withoutToken: await starts(await startGitHub({ roles }), 'owner', { 'github-token': ' ' }),
    }).toEqual({ withBrokenApi: false, withoutToken: false });
  });

  test("an audit and a push need no check, but a generic tool's dry run does", async () => {
    const github = await startGitHub({ roles });
    const audited = await start(
      github,
      { 'log-file': 'log' },
      { files: { log: claudeLog([]) }, GITHUB_EVENT_NAME: 'issues' },
    );
    expect({
      auditCode: audited.code,
      startsOnPush: await starts(github, 'stranger', {}, 'push'),
      requests: github.requests,
    }).toEqual({ auditCode: 0, startsOnPush: true, requests: [] });
    expect(await starts(github, 'stranger', { 'dry-run': 'true' })).toBe(false);
  });
});

describe('an annotation', () => {
  const step = (scope, more = 'uses: ./') => `      - ${more}\n        with:\n          approve-categories: ${scope}\n`;
  const workflow = (...steps) =>
    `on: push\njobs:\n  other:\n    steps:\n${step('edit')}  fix:\n    steps:\n${steps.join('')}`;
  test.each([
    ['the only step', workflow(step('edit')), {}, '12'],
    ['a file with CRLF', workflow(step('edit')).replaceAll('\n', '\r\n'), {}, '12'],
    ['the second of two', workflow(step('edit'), step('edit')), { GITHUB_ACTION: '__self_2' }, '15'],
    [
      'a step with an id and an expression',
      workflow(step('edit'), step('${{ vars.SCOPE }}', 'id: agent')),
      { GITHUB_ACTION: 'agent' },
      '15',
    ],
    [
      'a published action',
      workflow(step('edit'), step('edit', 'uses: acme/scopegate@v1')),
      { GITHUB_ACTION: '__acme_scopegate' },
      '15',
    ],
    [
      'two steps that cannot be told apart',
      workflow(step('edit'), step('edit')),
      { GITHUB_ACTION: 'unknown' },
      undefined,
    ],
    ['a file that has since changed', workflow(step('read')), {}, undefined],
    ['a job from a reusable workflow', workflow(step('edit')), { GITHUB_JOB: 'inner' }, undefined],
    [
      "another repository's workflow",
      workflow(step('edit')),
      { GITHUB_WORKFLOW_REF: `acme/other/${WORKFLOW}@refs/heads/main` },
      undefined,
    ],
    ['a broken file', 'jobs: [', {}, undefined],
  ])('for %s sits on the right line, or on none', async (_, text, env, line) => {
    const { errors } = await start(undefined, {}, { files: { [WORKFLOW]: text }, ...env });
    expect(errors.map((error) => [error.file, error.line])).toEqual([[line && WORKFLOW, line]]);
  });
});
