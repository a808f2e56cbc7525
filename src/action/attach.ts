/** The three steps of attaching: `start`, the optional `verdict`, and `post`. */
import { dirname } from 'node:path';
import * as core from '@actions/core';
import { type Attachment, askVerdict, attach, detach, findAttachment } from '../attach/attachment.js';
import { jobFolderOf } from '../attach/folder.js';
import { agentsOf } from '../attach/hooks.js';
import { listOf } from '../base/text.js';
import type { RawInputs } from '../inputs/inputs.js';
import type { AttachOptions } from '../inputs/options.js';
import { type Edge, printerTo } from '../launch/edge.js';
import { problemsOf } from '../modes/run.js';
import { failsStep } from '../verdict/report.js';
import { givenInputs } from './given.js';
import { publishOutputs, publishProblems, publishReport } from './publish.js';
import { type PublishingStep, stepOf } from './step.js';

/** The verdict is published as the step that attached asks, with the running step's own token. */
function stepFor({ inputs }: Attachment, { env }: Edge): PublishingStep {
  return stepOf({ ...inputs, 'github-token': givenInputs(env)['github-token'] }, env);
}

async function start(options: AttachOptions, inputs: RawInputs, edge: Edge): Promise<void> {
  const attachment = await attach(options, inputs, edge);
  // Only this step's post can read its state, so no other step can mislead that one.
  core.saveState('attachment', attachment);
  const agents = agentsOf(options);
  if (options.sandbox && agents.some(({ attacher }) => attacher.findsShellOnPath)) {
    core.addPath(dirname(jobFolderOf(edge.env).shell));
  }
  edge.say(`The scope now holds for ${listOf(agents.map(({ name }) => name))} in the later steps of this job.`);
}

/** Returns whether the step fails. */
async function giveVerdict(edge: Edge): Promise<boolean> {
  const attachment = findAttachment(edge.env);
  const { report, isNew } = await askVerdict(attachment, edge);
  const fails = failsStep(report, attachment.options.warnOnly);
  if (isNew) await publishReport(report, fails, stepFor(attachment, edge));
  else await publishOutputs(report, edge.env);
  return fails;
}

/** Returns whether the step fails. */
export async function runAttachStep(options: AttachOptions, inputs: RawInputs, edge: Edge): Promise<boolean> {
  if (options.step === 'verdict') return giveVerdict(edge);
  await start(options, inputs, edge);
  return false;
}

/** Gives the verdict, unless a step has given it already. */
export async function post(dist: string, state: string): Promise<void> {
  const { env, stdout } = process;
  process.exitCode = 1;
  const edge = { env, dist, say: printerTo(stdout) };
  const attachment = JSON.parse(state) as Attachment;
  const step = stepFor(attachment, edge);
  try {
    const { report, isNew } = await askVerdict(attachment, edge);
    const fails = isNew && failsStep(report, attachment.options.warnOnly);
    if (isNew) await publishReport(report, fails, step);
    detach(attachment, edge);
    process.exitCode = fails ? 1 : 0;
  } catch (error) {
    await publishProblems(problemsOf(error, env), step);
  }
}
