import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Env } from '../base/env.js';
import { statOf } from '../base/files.js';
import { type Json, parseJson, recordOf, recordsOf, textOf } from '../base/json.js';
import { connect, type GitHub } from './github.js';

/** GitHub takes 65,536 characters. The rest is for the marker and the link. */
export const COMMENT_BUDGET = 60_000;
const PAGE_SIZE = 100;

export interface Comment {
  markdown: string;
  /** Without this, a comment is only brought up to date, and none is made. */
  create: boolean;
  key: string;
  token: string;
  deadlineMs?: number;
}

function pullRequestNumber({ GITHUB_EVENT_PATH: path }: Env): unknown {
  const event = recordOf(path && statOf(path) && parseJson(readFileSync(path, 'utf8')));
  const issue = recordOf(event.issue);
  const [triggering, second] = recordsOf(recordOf(event.workflow_run).pull_requests);
  return (
    recordOf(event.pull_request).number ??
    (issue.pull_request ? issue.number : undefined) ??
    (second ? undefined : triggering?.number)
  );
}

/** One for each workflow, job, step and matrix leg. The ref is left out, so that it stays the same across events. */
function markerFor(env: Env, key: string): string {
  const workflow = env.GITHUB_WORKFLOW_REF?.replace(/@(refs\/.*|[^@]*)$/, '') ?? env.GITHUB_WORKFLOW;
  const hash = createHash('sha256')
    .update(JSON.stringify([workflow, env.GITHUB_JOB, env.GITHUB_ACTION, key]))
    .digest('hex');
  return `<!-- scopegate:${hash.slice(0, 16)} -->`;
}

/** REST names the owner of a personal token, and only GraphQL names an app. */
async function ownLogin(github: GitHub): Promise<string> {
  const ask = (method: string, path: string, body?: object): Promise<Json> =>
    github.request(method, path, body).then(recordOf, () => ({}));
  const user = textOf((await ask('GET', 'user')).login);
  if (user) return user;
  const app = textOf(
    recordOf(recordOf((await ask('POST', 'graphql', { query: '{ viewer { login } }' })).data).viewer).login,
  );
  return `${app.replace(/\[bot\]$/, '') || 'github-actions'}[bot]`;
}

async function findOwn(github: GitHub, comments: string, marker: string): Promise<Json | undefined> {
  let login: string | undefined;
  for (let page = 1; ; page++) {
    const listed = recordsOf(await github.request('GET', `${comments}?per_page=${PAGE_SIZE}&page=${page}`));
    for (const comment of listed.filter(({ body }) => textOf(body).startsWith(marker))) {
      login ??= await ownLogin(github);
      if (recordOf(comment.user).login === login) return comment;
    }
    if (listed.length < PAGE_SIZE) return undefined;
  }
}

/** Makes or updates our one comment. Returns false when the event has no pull request. */
export async function postComment({ markdown, create, key, token, deadlineMs }: Comment, env: Env): Promise<boolean> {
  const number = pullRequestNumber(env);
  if (typeof number !== 'number') return false;
  const marker = markerFor(env, key);
  const run = env.GITHUB_RUN_ID
    ? `\n[See the run](${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID})\n`
    : '';
  const body = `${marker}\n${markdown}${run}`;
  const github = connect(env, token, deadlineMs);
  try {
    const comments = `${github.repository}/issues/${number}/comments`;
    const own = await findOwn(github, comments, marker);
    if (own) await github.request('PATCH', `${github.repository}/issues/comments/${Number(own.id)}`, { body });
    else if (create) await github.request('POST', comments, { body });
    return true;
  } finally {
    github.close();
  }
}
