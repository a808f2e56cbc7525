import { INPUT_NAMES, type RawInputs } from '../inputs/inputs.js';
import { parseOptions } from '../inputs/options.js';
import { printerTo } from '../launch/host.js';
import { problemsOf, run } from '../modes/run.js';
import { failsStep } from '../verdict/report.js';
import { checkActor } from './actor.js';

/** @actions/core is not needed until there is a report, so it loads while the agent works. */
const publisher = (): Promise<typeof import('./publish.js')> => import('./publish.js');

export async function main(dist: string): Promise<void> {
  const { env, stdout } = process;
  // Until there is a verdict, no way out is a pass.
  process.exitCode = 1;
  stdout.on('error', () => {});
  const inputs: RawInputs = Object.fromEntries(INPUT_NAMES.map((name) => [name, env[`INPUT_${name.toUpperCase()}`]]));
  try {
    const options = parseOptions(inputs, env.GITHUB_WORKSPACE || process.cwd(), env);
    // A stranger who is turned away changes no comment.
    await checkActor(options, inputs, env).catch((error: unknown) => {
      inputs['comment-on-pr'] = 'never';
      throw error;
    });
    const report = await run(options, { env, dist, say: printerTo(stdout), onStarted: () => setImmediate(publisher) });
    await (await publisher()).publishReport(report, options, inputs, env);
    process.exitCode = failsStep(report, options.warnOnly) ? 1 : 0;
  } catch (error) {
    await (await publisher()).publishProblems(problemsOf(error, env), inputs, env);
  }
}
