import { execFileSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { NAMED_AGENTS } from '../../../src/agents/registry.js';
import { bareEnv, exec, runAction } from '../../support/bundle.js';
import { scratch } from '../../support/files.js';
import { requireOwnProcesses } from '../../support/isolation.js';
import { agentPath, startModel } from '../play.js';
import { VENDORS } from './vendors.js';

requireOwnProcesses();

export const CONFIGS = NAMED_AGENTS.flatMap(({ attacher }) => Object.keys(attacher.configs));
export const IS_PLAIN_USER = process.getuid() !== 0;

export function asRoot(script) {
  const [program, ...args] = [...(IS_PLAIN_USER ? ['sudo', '-n'] : []), 'sh', '-c', script];
  execFileSync(program, args);
}

export function guardOf({ started }) {
  return JSON.parse(started.state.attachment).guard.pid;
}

/** Runs `attach: start` as a hosted runner would, and gives the later steps of that job. */
export async function startJob({ workspace }, inputs, jobEnv = {}) {
  const shared = {
    RUNNER_ENVIRONMENT: 'github-hosted',
    RUNNER_TEMP: scratch({}, '/var/tmp'),
    HOME: scratch({}, '/var/tmp'),
    GITHUB_WORKSPACE: workspace,
    GITHUB_ACTION: 'scopegate',
    ...jobEnv,
  };
  const step = (given, env, entry) => runAction(given, { cwd: workspace, env: { ...shared, ...env }, entry });
  const started = await step({ attach: 'start', ...inputs });
  const PATH = [...started.addedPaths, agentPath()].join(delimiter);
  const runner = {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_SHA: 'a'.repeat(40),
    ACTIONS_RUNTIME_TOKEN: 'runtime-token',
  };
  return {
    started,
    home: shared.HOME,
    temp: shared.RUNNER_TEMP,
    path: PATH,
    step,
    run(program, args, { env, cwd = workspace, ...rest } = {}) {
      const stepEnv = bareEnv({
        ...runner,
        ...shared,
        PATH,
        SHELL: '/bin/bash',
        TMPDIR: undefined,
        TEMP: undefined,
        ...env,
      });
      return exec(program, args, { cwd, env: stepEnv, ...rest });
    },
    verdict: () => step({ attach: 'verdict' }, { GITHUB_ACTION: 'scopegate_2' }),
    post: () => step({ attach: 'start', ...inputs }, { STATE_attachment: started.state.attachment }, 'post'),
  };
}

/** Starts the agent in a step of the job, as its vendor's action would. `vendor` changes its command line, and may start it `through` a program. */
export function runVendor(id, job, scripted, { env, args = [], vendor = VENDORS[id], ...rest } = {}) {
  const provider = scripted.endpoint();
  const launch = vendor({ ...job, provider, mcpUrl: scripted.model.mcpUrl });
  const stepEnv = { ...provider.env, ...launch.env, ...env };
  const [program, ...words] = [...(launch.through ?? []), id, ...launch.args, ...args];
  return job.run(program, words, { env: stepEnv, input: launch.input, ...rest });
}

/** A whole job: attach, the vendor's step, in which a real agent follows `steps`, and post. */
export async function playAttached(id, repo, inputs, steps, { before, after, jobEnv, ...options } = {}) {
  const scripted = await startModel(id, steps);
  const job = await startJob(repo, inputs, jobEnv);
  if (job.started.code !== 0) throw new Error(job.started.stdout);
  let agent;
  let posted;
  try {
    await before?.(job);
    agent = await runVendor(id, job, scripted, options);
    await after?.(job);
  } finally {
    posted = await job.post();
    await scripted.model.close();
  }
  const seen = scripted.turns.flatMap(({ results }) => results).join('\n');
  return { ...posted, job, agent, seen, turns: scripted.turns, reached: scripted.model.reached };
}
