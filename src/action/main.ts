import type { Env } from '../base/env.js';
import { collect, InputError } from '../base/input-error.js';
import type { RawInputs } from '../inputs/inputs.js';
import { type Options, parseOptions } from '../inputs/options.js';
import { printerTo } from '../launch/edge.js';
import { problemsOf, run } from '../modes/run.js';
import { failsStep } from '../verdict/report.js';
import { checkActor } from './actor.js';
import { givenInputs, undeclaredInputs } from './given.js';
import { publishProblems, publishReport, stepOf } from './publish.js';

function optionsOf(inputs: RawInputs, env: Env): Options {
  const problems = undeclaredInputs(env);
  const options = collect(problems, undefined, () => parseOptions(inputs, env.GITHUB_WORKSPACE || process.cwd(), env));
  if (!options || problems.length > 0) throw new InputError(...problems);
  return options;
}

export async function main(dist: string): Promise<void> {
  const { env, stdout } = process;
  // Until there is a verdict, no way out is a pass.
  process.exitCode = 1;
  stdout.on('error', () => {});
  const inputs = givenInputs(env);
  const step = stepOf(inputs, env);
  try {
    const options = optionsOf(inputs, env);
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
