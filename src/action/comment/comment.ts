import type { Env } from '../../base/env.js';
import { type Json, recordOf, recordsOf, textOf } from '../../base/json.js';
import { pullRequestNumber } from '../event.js';
import { connect, type GitHub } from '../github.js';
import { type Marks, marked, type OwnComment, placeAmong } from './marks.js';

/** GitHub takes 65,536 characters. The rest is for the marker and the link. */
export const COMMENT_BUDGET = 60_000;
const PAGE_SIZE = 100;

export interface Comment {
  markdown: string;
  /** Without this, a comment is only brought up to date, and none is made. */
  create: boolean;
  marks: Marks;
  token: string;
  deadlineMs?: number;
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

async function ownComments(github: GitHub, path: string, marker: string): Promise<OwnComment[]> {
  const found: Json[] = [];
  for (let page = 1; ; page++) {
    const listed = recordsOf(await github.request('GET', `${path}?per_page=${PAGE_SIZE}&page=${page}`));
    found.push(...listed.filter(({ body }) => textOf(body).startsWith(marker)));
    if (listed.length < PAGE_SIZE) break;
  }
  if (found.length === 0) return [];
  const login = await ownLogin(github);
  return found
    .filter(({ user }) => recordOf(user).login === login)
    .map(({ id, body }) => ({ id: Number(id), body: textOf(body) }));
}

/** Makes or updates the step's comment. Returns false when the event has no pull request. */
export async function postComment({ markdown, create, marks, token, deadlineMs }: Comment, env: Env): Promise<boolean> {
  const number = pullRequestNumber(env);
  if (number === undefined) return false;
  const run = env.GITHUB_RUN_ID
    ? `\n[See the run](${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID})\n`
    : '';
  const body = marked(`${markdown}${run}`, marks);
  const github = connect(env, token, deadlineMs);
  try {
    const comments = `${github.repository}/issues/${number}/comments`;
    const place = placeAmong(await ownComments(github, comments, marks.marker), marks);
    if (place.kind === 'update')
      await github.request('PATCH', `${github.repository}/issues/comments/${place.id}`, { body });
    if (place.kind === 'add' && create) await github.request('POST', comments, { body });
    return true;
  } finally {
    github.close();
  }
}
