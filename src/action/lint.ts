import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import { childProcess } from '../base/builtins.js';
import type { Env } from '../base/env.js';
import { collect, InputError } from '../base/input-error.js';
import { oneLine } from '../base/text.js';
import { createPrivateFolder } from '../launch/run-folder.js';
import { skipLastCompilerTier } from '../modes/lint/compiler.js';
import { runLint } from '../modes/lint/lint.js';
import { parseLintOptions } from '../modes/lint/options.js';
import { isFailing, type LintReport, lintFails } from '../modes/lint/report.js';
import { lintMarkdown } from '../modes/lint/views/markdown.js';
import { lintJson, lintLines } from '../modes/lint/views/terminal.js';
import { TITLES } from '../modes/lint/views/wording.js';
import { logLine } from '../report/terminal.js';
import { COMMENT_BUDGET } from './comment/comment.js';
import { baseCommit } from './event.js';
import { undeclaredInputs } from './given.js';
import { attempt, comment, SUMMARY_BUDGET, setOutputs, writeSummary } from './publish.js';
import type { PublishingStep } from './step.js';

const FETCH_TIMEOUT_MS = 60_000;

/** The job's token, for git. The empty value first drops the header that the checkout may have stored, since two are refused. */
function signedIn(env: Env, token: string): Env {
  if (!token) return env;
  const key = `http.${env.GITHUB_SERVER_URL ?? 'https://github.com'}/.extraheader`;
  const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
  return {
    ...env,
    GIT_CONFIG_COUNT: '2',
    GIT_CONFIG_KEY_0: key,
    GIT_CONFIG_VALUE_0: '',
    GIT_CONFIG_KEY_1: key,
    GIT_CONFIG_VALUE_1: header,
  };
}

/** actions/checkout takes one commit by default. If this fails, the lint says that the base is missing. */
function fetchIfMissing(commit: string, cwd: string, { env, token }: PublishingStep): void {
  const git = (...args: string[]): string | undefined => {
    const gitEnv = { ...signedIn(env, token), GIT_TERMINAL_PROMPT: '0' };
    const { status, stdout } = childProcess().spawnSync('git', args, {
      cwd,
      env: gitEnv,
      encoding: 'utf8',
      timeout: FETCH_TIMEOUT_MS,
    });
    return status === 0 ? stdout.trim() : undefined;
  };
  if (git('cat-file', '-t', commit) === 'commit') return;
  const depth = git('rev-parse', '--is-shallow-repository') === 'true' ? ['--depth=1'] : [];
  git('fetch', '--no-tags', '--no-write-fetch-head', ...depth, 'origin', commit);
}

/** A step shows its first ten annotations of each level, and the summary has them all. */
function annotate({ errors, findings }: LintReport, warnOnly: boolean): void {
  for (const { file, message } of errors) core.error(oneLine(message), { title: 'The workflow cannot be read', file });
  for (const finding of findings) {
    const { kind, file, line, message, fix } = finding;
    const write = isFailing(finding) && !warnOnly ? core.error : core.warning;
    write(oneLine(`${message} ${fix}`), { title: `${TITLES[kind]} (${kind})`, file, startLine: line });
  }
}

function writeReportFile(env: Env, report: LintReport): Promise<string | undefined> {
  return attempt('The JSON report', env, () => {
    const path = join(createPrivateFolder(env), 'report.json');
    writeFileSync(path, lintJson(report));
    return path;
  });
}

async function publish(report: LintReport, warnOnly: boolean, step: PublishingStep): Promise<void> {
  const { env, commentOnPr } = step;
  const fails = lintFails(report, warnOnly);
  process.stdout.write(lintLines(report).map(logLine).join(''));
  annotate(report, warnOnly);
  await writeSummary(env, lintMarkdown(report, fails, SUMMARY_BUDGET));
  await setOutputs(env, { verdict: report.verdict, 'report-file': await writeReportFile(env, report) });
  if (commentOnPr === 'never') return;
  // A wider scope fails nothing, and is the very thing that a reviewer should be told.
  const isNews = report.verdict !== 'passed' || report.findings.some(({ kind }) => kind === 'widened');
  await comment(step, report.verdict === 'passed' ? 'passed' : 'failed', {
    markdown: lintMarkdown(report, fails, COMMENT_BUDGET),
    create: commentOnPr === 'always' || isNews,
  });
}

/** The step with `lint: true`. Returns whether it fails. */
export async function lintStep(step: PublishingStep): Promise<boolean> {
  skipLastCompilerTier();
  const { env, inputs } = step;
  const cwd = env.GITHUB_WORKSPACE || process.cwd();
  const problems = undeclaredInputs(env);
  const options = collect(problems, undefined, () => parseLintOptions(inputs, [], baseCommit(env)));
  if (!options || problems.length > 0) throw new InputError(...problems);
  if (options.base) fetchIfMissing(options.base, cwd, step);
  const isCheckedOut = existsSync(join(cwd, '.git'));
  const report = runLint({ ...options, mayHaveNone: isCheckedOut }, cwd, env);
  await publish(report, options.warnOnly, step);
  return lintFails(report, options.warnOnly);
}
