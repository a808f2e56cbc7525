import { INPUT_NAMES, type RawInputs } from '../inputs/inputs.js';
import { parseOptions } from '../inputs/options.js';
import { printerTo } from '../launch/edge.js';
import { problemsOf, run } from '../modes/run.js';
import { failsStep } from '../verdict/report.js';
import { checkActor } from './actor.js';
import { publishProblems, publishReport, stepOf } from './publish.js';

export async function main(dist: string): Promise<void> {
  const { env, stdout } = process;
  // Until there is a verdict, no way out is a pass.
  process.exitCode = 1;
  stdout.on('error', () => {});
  const inputs: RawInputs = Object.fromEntries(INPUT_NAMES.map((name) => [name, env[`INPUT_${name.toUpperCase()}`]]));
  const step = stepOf(inputs, env);
  try {
    const options = parseOptions(inputs, env.GITHUB_WORKSPACE || process.cwd(), env);
    await checkActor(options, inputs, env).catch((error: unknown) => {
      // A stranger who is turned away changes no comment.
      step.commentOnPr = 'never';
      throw error;
    });
    const report = await run(options, { env, dist, say: printerTo(stdout) });
    const fails = failsStep(report, options.warnOnly);
    await publishReport(report, fails, step);
    process.exitCode = fails ? 1 : 0;
  } catch (error) {
    await publishProblems(problemsOf(error, env), step);
  }
}
