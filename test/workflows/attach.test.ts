import { expect, test } from 'vitest';
import { startModel, write } from '../real-agents/play.js';
import { requireOwnProcesses } from '../support/isolation.js';
import { act, repositoryWith } from './act.js';

requireOwnProcesses();

const VERDICT_STEP = `
      - uses: ./
        with:
          attach: verdict`;

const attaching = (scope, verdictStep) => `on: push
jobs:
  agent:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        with:
          attach: start
          approve-categories: ${scope}
      - run: claude -p 'Do the main-task.'${verdictStep}
      - run: echo '::notice::pushed'
`;

async function runJob(workflow) {
  const { model, endpoint } = await startModel('claude', [write('notes.md')]);
  const variables = Object.entries({ ...endpoint().env, RUNNER_ENVIRONMENT: 'github-hosted' });
  const args = variables.flatMap((pair) => ['--env', pair.join('=')]);
  const { code, outputs, of } = await act(repositoryWith(workflow), 'push', args).finally(model.close);
  const counts = { errors: of('error').length, summaries: of('summary').length };
  return {
    code,
    verdict: outputs.verdict,
    fix: outputs['suggested-categories'],
    pushed: of('notice').length > 0,
    ...counts,
  };
}

test.each([
  { steps: 'both steps', verdictStep: VERDICT_STEP, pushed: false },
  { steps: 'only the first step', verdictStep: '', pushed: true },
])('under act, a job with $steps goes red, then green with the fix pasted', async ({ verdictStep, pushed }) => {
  const red = await runJob(attaching('read', verdictStep));
  expect(red).toMatchObject({ code: 1, verdict: 'failed', errors: 1, summaries: 1, pushed });
  const green = await runJob(attaching(red.fix, verdictStep));
  expect(green).toMatchObject({ code: 0, verdict: 'passed', errors: 0, summaries: 1, pushed: true });
});
