import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { agentPath, read, shell, startModel, write } from '../real-agents/play.js';
import { documentedWorkflows } from '../support/docs.js';
import { ROOT, scratch } from '../support/files.js';
import { startGitHub } from '../support/github.js';
import { act, actionlint, repositoryWith } from './act.js';

const gating = (scope) => `on: push
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        with:
          agent: generic
          command: node docs/demo/tool.mjs
          tasks: |
            write-notes
            fetch-docs
          approve-categories: ${scope}
`;

describe('actionlint', () => {
  test.each([...documentedWorkflows(), { name: 'the workflow that act runs', text: gating('edit') }])(
    'accepts $name',
    async ({ text }) => {
      expect(await actionlint(repositoryWith(text))).toMatchObject({ stdout: '', code: 0 });
    },
  );

  test('accepts our own workflows', async () => {
    expect(await actionlint({ workspace: ROOT })).toMatchObject({ stdout: '', code: 0 });
  });

  test('holds a workflow against our action.yml', async () => {
    expect((await actionlint(repositoryWith(gating('edit').replace('tasks', 'chores')))).stdout).toContain(
      'input "chores" is not defined',
    );
  });
});

test('under act, a workflow goes red, then green with the fix pasted', async () => {
  const red = await act(repositoryWith(gating('edit')), 'push');
  expect([red.code, red.outputs.verdict]).toEqual([1, 'failed']);
  expect(red.of('error')[0].kvPairs.title).toContain('Network denied');
  expect(red.of('summary')[0].content).toContain('❌');
  const green = await act(repositoryWith(gating(red.outputs['suggested-categories'])), 'push');
  expect([green.code, green.outputs.verdict]).toEqual([0, 'passed']);
});

describe('under act, the review recipe with the real Claude Code', () => {
  const PROBES = [read('README.md'), shell('gh pr diff 7'), shell('python3 -c 1'), write('notes.md')];

  async function review(steps) {
    const { text } = documentedWorkflows().find(({ workflow }) => workflow.name === 'Review');
    const event = {
      pull_request: { number: 7, head: { repo: { full_name: 'acme/app' } } },
      repository: { full_name: 'acme/app' },
    };
    const bin = scratch({
      gh: { script: '[ "$2" != comment ] || echo issuecomment-1' },
      'event.json': event,
    });
    const [{ model, turns, endpoint }, github] = await Promise.all([startModel('claude', steps), startGitHub()]);
    const { ANTHROPIC_API_KEY, ...provider } = endpoint().env;
    const env = Object.entries({ ...provider, GITHUB_API_URL: github.url, GITHUB_REPOSITORY: 'acme/app' }).flatMap(
      (pair) => ['--env', pair.join('=')],
    );
    const args = [
      '-e',
      join(bin, 'event.json'),
      '-s',
      `ANTHROPIC_API_KEY=${ANTHROPIC_API_KEY}`,
      '-s',
      'GITHUB_TOKEN=job-token-0123456789',
      ...env,
    ];
    const ran = await act(repositoryWith(text), 'pull_request', args, [bin, agentPath()].join(delimiter));
    await model.close();
    return { ...ran, comments: github.comments, commented: JSON.stringify(turns).includes('issuecomment-1') };
  }

  test('is red when the comment command is never run, and says so on the pull request', async () => {
    const ran = await review(PROBES);
    expect([ran.code, ran.of('error').map(({ kvPairs }) => kvPairs.title)]).toEqual([
      1,
      ['Required call missing: shell-exec(gh pr comment *)'],
    ]);
    expect(ran.comments).toMatchObject([{ body: expect.stringContaining('missing-required') }]);
  });

  test('is green, with notices, when it is run among refused probes', async () => {
    const ran = await review([...PROBES, shell('gh pr comment 7 --body "Looks good."')]);
    expect([ran.code, ran.commented, ran.of('notice').length, ran.of('error'), ran.comments]).toEqual([
      0,
      true,
      2,
      [],
      [],
    ]);
  });
});
