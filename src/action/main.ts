import type { Env } from '../base/env.js';
import { collect, InputError } from '../base/input-error.js';
import { exitOnceWritten } from '../base/process/exit.js';
import type { RawInputs } from '../inputs/inputs.js';
import { type Options, parseAttachOptions, parseOptions } from '../inputs/options.js';
import { asksForLint } from '../inputs/schema.js';
import { type Edge, printerTo } from '../launch/edge.js';
import { problemsOf, run, safeLine } from '../modes/run.js';
import { failsStep, type Report } from '../verdict/report.js';
import { checkActor } from './actor.js';
import { givenInputs, undeclaredInputs } from './given.js';
import { type PublishingStep, stepOf } from './step.js';

/** It brings the Actions toolkit and the views, which a run has time to load while the agent works. */
const loadPublisher = (): Promise<typeof import('./publish.js')> => import('./publish.js');

function optionsOf<T>(parse: (inputs: RawInputs, cwd: string, env: Env) => T, inputs: RawInputs, env: Env): T {
  const problems = undeclaredInputs(env);
  const options = collect(problems, undefined, () => parse(inputs, env.GITHUB_WORKSPACE || process.cwd(), env));
  if (!options || problems.length > 0) throw new InputError(...problems);
  return options;
}

/** Adds what only the pull request can tell to the report of a named agent's run. */
async function runChecked(options: Options, edge: Edge, token: string): Promise<Report> {
  if (options.mode !== 'run' || options.kind !== 'named') return run(options, edge);
  const { checkInstructions } = await import('./instructions.js');
  const check = checkInstructions(options, token, edge.env);
  const report = await run(options, edge).finally(check.stop);
  const changed = check.found().map((file) => safeLine(file, edge.env));
  return changed.length > 0 ? { ...report, changedInstructions: changed } : report;
}

/** Returns whether the step fails. */
async function runStep(step: PublishingStep, edge: Edge): Promise<boolean> {
  const { inputs, env } = step;
  if (asksForLint(inputs)) return (await import('./lint.js')).lintStep(step);
  if (inputs.attach?.trim()) {
    const attachOptions = optionsOf(parseAttachOptions, inputs, env);
    if (attachOptions.step === 'verdict') return (await import('./attach/verdict.js')).verdictStep(edge);
    await (await import('./attach/start.js')).startStep(attachOptions, inputs, edge);
    return false;
  }
  const options = optionsOf(parseOptions, inputs, env);
  await checkActor(options, inputs, env).catch((error: unknown) => {
    // A stranger who is turned away changes no comment.
    step.commentOnPr = 'never';
    throw error;
  });
  const report = await runChecked(options, edge, step.token);
  const fails = failsStep(report, options.warnOnly);
  const { publishReport } = await loadPublisher();
  await publishReport(report, fails, step);
  return fails;
}

export async function main(dist: string): Promise<void> {
  const { env, stdout, stderr } = process;
  // Until there is a verdict, no way out is a pass.
  process.exitCode = 1;
  for (const stream of [stdout, stderr]) stream.on('error', () => {});
  const inputs = givenInputs(env);
  const step = stepOf(inputs, env);
  try {
    const fails = await runStep(step, { env, dist, say: printerTo(stdout), onAgentStarted: loadPublisher });
    process.exitCode = fails ? 1 : 0;
  } catch (error) {
    const { publishProblems } = await loadPublisher();
    await publishProblems(problemsOf(error, env), step);
  }
  await exitOnceWritten();
}
