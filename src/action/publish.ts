import { appendFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as core from '@actions/core';
import type { Env } from '../base/env.js';
import { InputError, messageOf } from '../base/input-error.js';
import type { RawInputs } from '../inputs/inputs.js';
import type { Options } from '../inputs/options.js';
import { createRunFolder } from '../launch/place.js';
import { problemsOf } from '../modes/run.js';
import { annotationsOf, MAX_ANNOTATIONS } from '../report/annotations.js';
import { jsonPieces } from '../report/json.js';
import { markdown, problemsMarkdown } from '../report/markdown.js';
import { logLine, terminalLines } from '../report/terminal.js';
import { deniedCategories } from '../report/wording.js';
import { failsStep, isFailingDenial, type Report } from '../verdict/report.js';
import { COMMENT_BUDGET, type Comment, postComment } from './comment.js';

/** The runner drops a summary of over 1 MiB whole. */
const SUMMARY_BUDGET = 1_000_000;
/** A cancelled step has seven seconds in all. */
const CANCELLED_DEADLINE_MS = 2000;

/** None of this may change the verdict, so a fault is a warning. */
async function attempt<T>(what: string, env: Env, work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    core.warning(`${what} could not be written: ${problemsOf(new InputError(messageOf(error)), env).join(' ')}.`);
    return undefined;
  }
}

function writeSummary(env: Env, text: string): Promise<void> {
  return attempt('The job summary', env, () =>
    env.GITHUB_STEP_SUMMARY ? appendFileSync(env.GITHUB_STEP_SUMMARY, text) : undefined,
  );
}

function setOutputs(env: Env, outputs: Record<string, string | number | undefined>): Promise<void> {
  return attempt('The outputs', env, () => {
    for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value ?? '');
  });
}

function docsUrlOf({
  GITHUB_SERVER_URL: server,
  GITHUB_ACTION_REPOSITORY: repository,
  GITHUB_ACTION_REF: ref,
}: Env): string | undefined {
  return server && repository && ref ? `${server}/${repository}/blob/${ref}/` : undefined;
}

async function comment(inputs: RawInputs, env: Env, content: Omit<Comment, 'key' | 'token'>): Promise<void> {
  const [key, token] = [inputs['comment-key']?.trim() ?? '', inputs['github-token']?.trim() ?? ''];
  const isPosted = await attempt('The pull request comment', env, () => postComment({ ...content, key, token }, env));
  if (isPosted === false) process.stdout.write(logLine('No comment: this event has no pull request.'));
}

export async function publishReport(report: Report, options: Options, inputs: RawInputs, env: Env): Promise<void> {
  const fails = failsStep(report, options.warnOnly);
  const view = { docsUrl: docsUrlOf(env), isWarning: !fails && report.verdict !== 'passed' };
  process.stdout.write(['', ...terminalLines(report, false)].map(logLine).join(''));
  const annotations = annotationsOf(report, fails, view.docsUrl);
  const canLocate = annotations.length > 0 && env.GITHUB_WORKFLOW_REF;
  const location = canLocate
    ? await attempt("The annotations' place", env, async () =>
        (await import('./location.js')).locateScope(env, inputs['approve-categories'] ?? ''),
      )
    : undefined;
  const annotate = { error: core.error, warning: core.warning, notice: core.notice };
  for (const { level, title, message } of annotations) annotate[level](message, { title, ...location });

  await writeSummary(env, markdown(report, { ...view, budget: SUMMARY_BUDGET }));
  const reportFile = await attempt('The JSON report', env, () => {
    const path = join(report.transcriptFile ? dirname(report.transcriptFile) : createRunFolder(env), 'report.json');
    for (const piece of jsonPieces(report)) appendFileSync(path, piece);
    return path;
  });
  // A dry run's canaries are denied on purpose.
  const denials = report.findings.some(({ kind }) => kind === 'silent-denial' || kind === 'refused-despite-approval')
    ? report.decisions
    : [];
  const counted =
    report.mode === 'dry-run' && options.agent.launcher ? denials.filter(({ scope }) => scope === 'approved') : denials;
  await setOutputs(env, {
    verdict: report.verdict,
    'denied-categories': deniedCategories(counted).join(','),
    'denied-count': counted.filter(isFailingDenial).length,
    'suggested-categories': report.suggestedCategories,
    result: report.result,
    'report-file': reportFile,
    'transcript-file': report.transcriptFile,
  });

  if (options.commentOnPr === 'never') return;
  await comment(inputs, env, {
    markdown: markdown(report, { ...view, budget: COMMENT_BUDGET }),
    create: options.commentOnPr === 'always' || report.verdict !== 'passed',
    deadlineMs: report.stopped === 'cancelled' ? CANCELLED_DEADLINE_MS : undefined,
  });
}

export async function publishProblems(problems: string[], inputs: RawInputs, env: Env): Promise<void> {
  const [shown, rest] = [problems.slice(0, MAX_ANNOTATIONS - 1), problems.slice(MAX_ANNOTATIONS - 1)];
  for (const message of rest.length > 0 ? [...shown, rest.slice(0, 20).join('\n')] : shown)
    core.error(message, { title: 'scopegate could not run' });
  await writeSummary(env, problemsMarkdown(problems));
  await setOutputs(env, { verdict: 'inconclusive' });
  // An earlier comment must not go on saying that the step passed.
  if (/^\s*(always|on-failure)\s*$/i.test(inputs['comment-on-pr'] ?? '')) {
    await comment(inputs, env, { markdown: problemsMarkdown(problems.slice(0, MAX_ANNOTATIONS)), create: false });
  }
}
