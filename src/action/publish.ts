import { appendFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as core from '@actions/core';
import type { Env } from '../base/env.js';
import { messageOf } from '../base/input-error.js';
import { oneLine } from '../base/text.js';
import { createPrivateFolder } from '../launch/run-folder.js';
import { safeLine } from '../modes/run.js';
import { type Annotation, annotationsOf, MAX_ANNOTATIONS } from '../report/annotations.js';
import { jsonPieces } from '../report/json.js';
import { markdown, problemsMarkdown } from '../report/markdown.js';
import { logLine, terminalLines } from '../report/terminal.js';
import { isGreen, type Report } from '../verdict/report.js';
import { COMMENT_BUDGET, type Comment, postComment } from './comment/comment.js';
import { marksOf, type Outcome } from './comment/marks.js';
import type { Location } from './location.js';
import type { PublishingStep } from './step.js';

/** The runner drops a summary of over 1 MiB whole. */
export const SUMMARY_BUDGET = 1_000_000;
/** A cancelled step has seven seconds in all. */
const CANCELLED_DEADLINE_MS = 2000;
/** A later step takes `result` through `env`, and Linux refuses a variable of over 128 KiB. */
const MAX_RESULT_BYTES = 128_000;
const MAX_DENIED_CATEGORIES = 1000;
const MAX_PROBLEMS_IN_ONE = 20;

/** None of this may change the verdict, so a fault is a warning. */
export async function attempt<T>(what: string, env: Env, work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    core.warning(`${what} could not be written: ${safeLine(messageOf(error), env)}.`);
    return undefined;
  }
}

export function writeSummary(env: Env, text: string): Promise<void> {
  return attempt('The job summary', env, () => {
    if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, text);
  });
}

function writeReportFile(env: Env, report: Report): Promise<string | undefined> {
  return attempt('The JSON report', env, () => {
    const folder = report.transcriptFile ? dirname(report.transcriptFile) : createPrivateFolder(env);
    const path = join(folder, 'report.json');
    for (const piece of jsonPieces(report)) appendFileSync(path, piece);
    return path;
  });
}

type Outputs = Record<string, string | number | undefined>;

function cutToBytes(text: string, max: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(max - Buffer.byteLength('…')));
  return read < text.length ? `${text.slice(0, read)}…` : text;
}

function outputsOf(report: Report, reportFile: string | undefined): Outputs {
  const categories = new Set(report.failingDenials.map(({ call }) => oneLine(call.category)));
  return {
    verdict: report.verdict,
    'denied-categories': [...categories].slice(0, MAX_DENIED_CATEGORIES).join(','),
    'denied-count': report.failingDenials.length,
    'suggested-categories': report.suggestion.approve.join(', '),
    'suggested-deny-categories': report.suggestion.deny.join(', '),
    result: report.result && cutToBytes(report.result, MAX_RESULT_BYTES),
    'report-file': reportFile,
    'transcript-file': report.transcriptFile,
  };
}

export function setOutputs(env: Env, outputs: Outputs): Promise<void> {
  return attempt('The outputs', env, () => {
    for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value ?? '');
  });
}

/** An enterprise's server takes the actions of other owners from github.com. */
function docsUrlOf(env: Env): string | undefined {
  const { GITHUB_SERVER_URL: server, GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env;
  if (!server || !repository || !ref) return undefined;
  const isOwnersAction =
    repository.split('/')[0]?.toLowerCase() === env.GITHUB_REPOSITORY?.split('/')[0]?.toLowerCase();
  return `${isOwnersAction ? server : 'https://github.com'}/${repository}/blob/${ref}/`;
}

/** The YAML parser is loaded only when there is something to place. */
async function locate({ env, approveCategories }: PublishingStep): Promise<Location | undefined> {
  if (!env.GITHUB_WORKFLOW_REF) return undefined;
  return attempt("The annotations' place", env, async () => {
    const { locateScope } = await import('./location.js');
    return locateScope(env, approveCategories);
  });
}

async function annotate(annotations: Annotation[], step: PublishingStep): Promise<void> {
  if (annotations.length === 0) return;
  const location = await locate(step);
  const commands = { error: core.error, warning: core.warning, notice: core.notice };
  for (const { level, title, message } of annotations) commands[level](message, { title, ...location });
}

export async function comment(
  step: PublishingStep,
  outcome: Outcome,
  content: Omit<Comment, 'marks' | 'token'>,
): Promise<void> {
  const { env, inputs, token } = step;
  const marks = marksOf(inputs, outcome, env);
  const isPosted = await attempt('The pull request comment', env, () => postComment({ ...content, marks, token }, env));
  if (isPosted === false) process.stdout.write(logLine('No comment: this event has no pull request.'));
}

export async function publishOutputs(report: Report, env: Env): Promise<void> {
  const reportFile = await writeReportFile(env, report);
  await setOutputs(env, outputsOf(report, reportFile));
}

export async function publishReport(report: Report, failsStep: boolean, step: PublishingStep): Promise<void> {
  const { env, commentOnPr } = step;
  const view = { docsUrl: docsUrlOf(env), isWarning: !failsStep && !isGreen(report) };
  process.stdout.write(['', ...terminalLines(report, false)].map(logLine).join(''));
  await annotate(annotationsOf(report, failsStep, view.docsUrl), step);
  await writeSummary(env, markdown(report, { ...view, budget: SUMMARY_BUDGET }));
  await publishOutputs(report, env);

  // The comment on an earlier run stays, since this one has done nothing.
  if (commentOnPr === 'never' || report.verdict === 'skipped') return;
  await comment(step, report.verdict === 'passed' ? 'passed' : 'failed', {
    markdown: markdown(report, { ...view, budget: COMMENT_BUDGET }),
    create: commentOnPr === 'always' || report.verdict !== 'passed',
    deadlineMs: report.stopped === 'cancelled' ? CANCELLED_DEADLINE_MS : undefined,
  });
}

/** When there are too many problems, the last annotation holds the rest. */
function annotateProblems(problems: string[]): void {
  const messages = problems.slice(0, MAX_ANNOTATIONS - 1);
  const rest = problems.slice(messages.length);
  if (rest.length > 0) messages.push(rest.slice(0, MAX_PROBLEMS_IN_ONE).join('\n'));
  for (const message of messages) core.error(message, { title: 'scopegate could not run' });
}

export async function publishProblems(problems: string[], step: PublishingStep): Promise<void> {
  annotateProblems(problems);
  await writeSummary(step.env, problemsMarkdown(problems));
  await setOutputs(step.env, { verdict: 'inconclusive' });
  if (step.commentOnPr === 'never') return;
  // An earlier comment must not go on saying that the step passed.
  await comment(step, 'unstarted', { markdown: problemsMarkdown(problems.slice(0, MAX_ANNOTATIONS)), create: false });
}
