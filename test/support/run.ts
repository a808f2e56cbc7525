import { join } from 'node:path';
import { shellQuote } from '../../src/base/bash-text.js';
import { parseOptions } from '../../src/inputs/options.js';
import { run } from '../../src/modes/run.js';
import { bareEnv } from './bundle.js';
import { ROOT, scratch } from './files.js';
import { jsonOf } from './views.js';

/** Runs the source, not the bundle, in a scratch workspace. `report` is the JSON report, and `said` holds the lines of progress. */
export async function runInProcess(inputs, { cwd = scratch(), env: extra } = {}) {
  const env = bareEnv({ RUNNER_TEMP: scratch(), ...extra });
  const said = [];
  const edge = { env, dist: join(ROOT, 'dist'), say: (line) => said.push(line) };
  const forViews = await run(parseOptions(inputs, cwd, env), edge);
  return { report: jsonOf(forViews), forViews, said };
}

/** Runs the stand-in agent through these steps. `quirks` make it misbehave. */
export function runStandIn(steps, inputs, quirks = {}) {
  const command = [process.execPath, join(ROOT, 'test/support/stand-in.mjs')].map(shellQuote).join(' ');
  return runInProcess(
    { command, sandbox: 'false', prompt: JSON.stringify(steps), ...inputs },
    { env: { ANTHROPIC_API_KEY: 'dummy-key', STAND_IN: JSON.stringify(quirks) } },
  );
}
