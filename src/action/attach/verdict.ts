/** The two steps that can give the verdict: the optional `attach: verdict`, and `post`. */
import { type Attachment, askVerdict, detach, findAttachment } from '../../attach/attachment.js';
import { exitOnceWritten } from '../../base/process/exit.js';
import { type Edge, printerTo } from '../../launch/edge.js';
import { problemsOf } from '../../modes/run.js';
import { failsStep } from '../../verdict/report.js';
import { givenInputs } from '../given.js';
import { publishOutputs, publishProblems, publishReport } from '../publish.js';
import { type PublishingStep, stepOf } from '../step.js';

/**
 * The verdict is published as the step that attached asks, with the running step's own token. It goes under that step's
 * name, so that a later run finds the comment whichever step gives its verdict.
 */
function stepFor({ inputs, stepId }: Attachment, { env }: Edge): PublishingStep {
  return stepOf({ ...inputs, 'github-token': givenInputs(env)['github-token'] }, { ...env, GITHUB_ACTION: stepId });
}

/** Returns whether the step fails. */
export async function verdictStep(edge: Edge): Promise<boolean> {
  const attachment = findAttachment(edge.env);
  const { report, isNew } = await askVerdict(attachment, edge);
  const fails = failsStep(report, attachment.options.warnOnly);
  if (isNew) await publishReport(report, fails, stepFor(attachment, edge));
  else await publishOutputs(report, edge.env);
  return fails;
}

/** Gives the verdict, unless a step has given it already. */
export async function post(dist: string, state: string): Promise<void> {
  const { env, stdout } = process;
  process.exitCode = 1;
  const edge = { env, dist, say: printerTo(stdout) };
  const attachment = JSON.parse(state) as Attachment;
  const step = stepFor(attachment, edge);
  try {
    const { report, isNew, isGuardGone = false } = await askVerdict(attachment, edge);
    const fails = (isNew || isGuardGone) && failsStep(report, attachment.options.warnOnly);
    if (isNew) await publishReport(report, fails, step);
    else if (isGuardGone) edge.say('The guard is gone, as the step with attach: verdict has reported.');
    detach(attachment, edge);
    process.exitCode = fails ? 1 : 0;
  } catch (error) {
    await publishProblems(problemsOf(error, env), step);
  }
  await exitOnceWritten();
}
