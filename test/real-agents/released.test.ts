// The steps in the docs of 0.1.0, each with the work that its prompt asks for.
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { runAction } from '../support/bundle.js';
import { scratch } from '../support/files.js';
import { agentPath, checkout, play, read, shell, write } from './play.js';

const FIX_SCOPE = 'edit(src/**), shell-exec(npm test *)';
const PROJECT = {
  'package.json': { scripts: { test: 'test -e src/fix.js', lint: 'true', example: 'true' } },
  'src/index.js': '',
  'docs/index.md': '',
};
const FIXING = [read('README.md'), shell('npm test 2>&1 | tail -5'), write('src/fix.js'), shell('npm test')];

test.each([
  ['the first workflow of the README', { 'approve-categories': FIX_SCOPE }, FIXING],
  [
    'Fix the tests',
    { 'approve-categories': FIX_SCOPE, 'require-categories': 'edit, shell-exec(npm test *)', 'max-denials': '5' },
    FIXING,
  ],
  [
    'Review',
    {
      'approve-categories': 'shell-exec(gh pr diff *), shell-exec(gh pr view *), shell-exec(gh pr comment *)',
      'deny-categories': 'shell-exec, edit',
      'require-categories': 'shell-exec(gh pr comment *)',
    },
    [shell('gh pr view 7'), shell('gh pr diff 7'), write('notes.md'), shell('gh pr comment 7 --body "Looks good."')],
  ],
  ['Update the docs', { 'approve-categories': 'edit(docs/**)', 'warn-only': 'true' }, [write('docs/new.md')]],
  [
    'Tidy',
    { 'approve-categories': 'edit(src/**)\nshell-exec(npm run lint *)\n' },
    [shell('npm run lint'), write('src/fix.js')],
  ],
  [
    'Agent check',
    { 'approve-categories': 'shell-exec(npm run example *)', 'require-categories': 'shell-exec(npm run example *)' },
    [read('README.md'), shell('npm run example')],
  ],
])('%s still passes', async (_, inputs, steps) => {
  const PATH = [scratch({ gh: { script: 'echo done' } }, '/var/tmp'), agentPath()].join(delimiter);
  const ran = await play('claude', checkout(PROJECT), inputs, steps, { env: { PATH } });
  expect({ errors: ran.errors, verdict: ran.outputs.verdict, calls: ran.report.decisions.length }).toEqual({
    errors: [],
    verdict: 'passed',
    calls: steps.length,
  });
});

test.each(['claude', 'codex'])('Rehearse still passes on %s, with no checkout', async (agent) => {
  const cwd = join(scratch({ 'app/.keep': '' }, '/var/tmp'), 'app');
  const inputs = { agent, 'dry-run': 'true', 'approve-categories': FIX_SCOPE };
  const ran = await runAction(inputs, { cwd, env: { PATH: agentPath() } });
  expect({ errors: ran.errors, verdict: ran.outputs.verdict }).toEqual({ errors: [], verdict: 'passed' });
});
