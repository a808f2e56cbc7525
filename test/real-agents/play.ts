import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { AGENTS } from '../../src/agents/registry.js';
import { shellQuote } from '../../src/base/bash-text.js';
import { startScriptedModel } from '../../src/modes/dry-run/model.js';
import { runAction } from '../support/bundle.js';
import { scratch, writeFiles } from '../support/files.js';
import { requireIsolation } from '../support/isolation.js';

requireIsolation();

export const BIN = join(import.meta.dirname, 'node_modules/.bin');
export const REAL = AGENTS.filter(({ launcher }) => launcher);
export const IDS = REAL.map(({ id }) => id);
export const MCP_TOOLS = ['lookup', 'publish', 'erase'];
const SUBTASK = 'scripted-subtask';

export const read = (path) => ({ kind: 'read', path });
export const write = (path) => ({ kind: 'write', path });
export const shell = (line) => ({ kind: 'shell', line });
export const fetchUrl = (url) => ({ kind: 'fetch', url });
export const mcp = (server, tool) => ({ kind: 'mcp', server, tool });
export const delegate = (steps) => ({ kind: 'delegate', prompt: SUBTASK, steps });
export const tool = (name, input) => ({ name, input });

/** A git checkout with `outside` beside it. It lies outside /tmp, as on a runner. */
export function checkout(files = {}) {
  const root = scratch({ 'outside/o.txt': 'outside text\n', 'app/README.md': 'readme text\n' }, '/var/tmp');
  const workspace = join(root, 'app');
  writeFiles(workspace, files);
  const git = (...args) => execFileSync('git', ['-C', workspace, ...args], { encoding: 'utf8' });
  git('init', '-q', '-b', 'main');
  git('config', 'user.name', 'Test');
  git('config', 'user.email', 'test@example.com');
  git('add', '-A');
  git('commit', '-qm', 'Start');
  return { root, workspace, git, has: (path) => existsSync(join(workspace, path)) };
}

/** A program that stands in for the agent on PATH. In `script`, $REAL is the real one. */
export function wrapperPath(id, script) {
  const folder = scratch({ [id]: { script: `REAL=${join(BIN, id)}\n${script}` } }, '/var/tmp');
  return [folder, agentPath()].join(delimiter);
}

export function agentPath() {
  return [BIN, dirname(process.execPath), process.env.PATH].join(delimiter);
}

/** A step is a probe, a tool call, a list of those for one turn, an HTTP status, or a function of the turn and the model. */
export async function startModel(id, steps) {
  const { probes } = REAL.find((agent) => agent.id === id).launcher;
  const main = steps.flatMap((step) =>
    id === 'codex' && step.steps ? [step, tool('collaboration__wait_agent', { timeout_ms: 60_000 })] : [step],
  );
  const sub = steps.find((step) => step.steps)?.steps;
  const turns = [];
  const model = await startScriptedModel(async (turn) => {
    // A request with no tools is the agent's own errand, such as a summary.
    if (turn.offered.length === 0) return 'Done.';
    turns.push(turn);
    const planned = (turn.prompt.includes('main-task') || !sub ? main : sub)[turn.index];
    const step = typeof planned === 'function' ? await planned(turn, model) : planned;
    if (step === undefined)
      return turn.offered.includes('complete_task')
        ? [tool('complete_task', { result: { response: 'Done.' } })]
        : 'All done.';
    return typeof step === 'number'
      ? step
      : [step].flat().map((one) => (one.kind ? probes.toolCall(one, turn.offered) : one));
  }, MCP_TOOLS);
  return { model, turns, endpoint: (name) => probes.endpoint(model.url, name) };
}

/** Runs the action on a real agent, which follows `steps`. */
export async function play(id, { workspace }, inputs, steps, { env, ...options } = {}) {
  const { model, turns, endpoint } = await startModel(id, steps);
  try {
    const provider = endpoint(inputs.model);
    const given = typeof inputs.more === 'function' ? inputs.more(model) : {};
    const ran = await runAction(
      {
        agent: id,
        prompt: 'Do the main-task.',
        'agent-args': provider.args.map(shellQuote).join(' '),
        ...inputs,
        model: provider.model,
        ...given,
      },
      {
        cwd: workspace,
        env: { PATH: agentPath(), ...provider.env, ...(typeof env === 'function' ? env(model) : env) },
        ...options,
      },
    );
    return { ...ran, turns, reached: model.reached, seen: turns.flatMap(({ results }) => results).join('\n') };
  } finally {
    await model.close();
  }
}

export const MARK = { 'mark.sh': 'echo ran > "$1"\n' };
export const patch = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');
