import { join } from 'node:path';
import { parseOptions } from '../../src/inputs/options.js';
import { run } from '../../src/modes/run.js';
import { bareEnv } from './bundle.js';
import { ROOT, scratch } from './files.js';

/** Runs the source, not the bundle, in a scratch workspace. `said` holds the lines of progress. */
export async function runInProcess(inputs, { cwd = scratch(), env: extra } = {}) {
  const env = bareEnv({ RUNNER_TEMP: scratch(), ...extra });
  const said = [];
  const host = { env, dist: join(ROOT, 'dist'), say: (line) => said.push(line) };
  return { report: await run(parseOptions(inputs, cwd, env), host), said };
}
