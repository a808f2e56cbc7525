import { stringify } from 'yaml';
import { runLint } from '../../src/modes/lint/lint.js';
import { parseLintOptions } from '../../src/modes/lint/options.js';
import { scratch } from './files.js';

export const WORKFLOW = '.github/workflows/agent.yml';

export function workflowOf(steps, job = {}) {
  return stringify(
    { on: 'push', jobs: { work: { 'runs-on': 'ubuntu-latest', ...job, steps: [steps].flat() } } },
    { lineWidth: 0 },
  );
}

export function lintIn(cwd, { ceiling, base, paths = [], env = {} } = {}) {
  return runLint(parseLintOptions({ ceiling }, paths, base), cwd, env);
}

/** Lints a repository with one workflow, given as its text or as the steps of its job. */
export function lint(workflow, { files, job, ...options } = {}) {
  const text = typeof workflow === 'string' ? workflow : workflowOf(workflow, job);
  return lintIn(scratch({ [WORKFLOW]: text, ...files }), options);
}

export const kindsIn = (report) => report.findings.map(({ kind }) => kind);
export const uses = (action, inputs, rest) => ({ uses: action, with: inputs, ...rest });
export const claude = (inputs, rest) => uses('anthropics/claude-code-action@v1', inputs, rest);
export const ours = (inputs, rest) => uses('someone/scopegate@v1', inputs, rest);
export const allowing = (rules, prompt = 'Look around.') =>
  claude({ prompt, claude_args: `--allowedTools "${rules}"` });
