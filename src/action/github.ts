import { HttpClient } from '@actions/http-client';
import type { Env } from '../base/env.js';
import { parseJson, recordOf, textOf } from '../base/json.js';

const TIMEOUT_MS = 10_000;

export interface GitHub {
  /** `repos/OWNER/NAME`. */
  repository: string;
  /** Resolves with the reply's JSON, and rejects on any status but 2xx. */
  request(method: string, path: string, body?: object): Promise<unknown>;
  close(): void;
}

/** A small REST client. It follows the runner's proxy settings and GITHUB_API_URL. `deadline` bounds all its requests together. */
export function connect(env: Env, token: string, deadlineMs = 3 * TIMEOUT_MS): GitHub {
  const base = (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, '');
  const client = new HttpClient('scopegate', [], { socketTimeout: TIMEOUT_MS, allowRedirects: false, keepAlive: true });
  const headers = {
    authorization: `Bearer ${token}`,
    accept: 'application/vnd.github+json',
    'content-type': 'application/json',
    'x-github-api-version': '2022-11-28',
  };
  const deadline = Date.now() + deadlineMs;

  async function send(method: string, path: string, body: object | undefined): Promise<unknown> {
    if (!token) throw new Error('github-token is empty');
    const url = path === 'graphql' ? `${base.replace(/\/v3$/, '')}/graphql` : `${base}/${path}`;
    const response = await client.request(method, url, body ? JSON.stringify(body) : null, headers);
    const reply = parseJson(await response.readBody());
    const status = response.message.statusCode ?? 0;
    if (status >= 200 && status < 300) return reply;
    const answer = `GitHub answered ${status} ${textOf(recordOf(reply).message)}`.trim();
    // A rate limit and a locked conversation are 403 too.
    const isReadOnly = status === 403 && method !== 'GET' && /not accessible/i.test(answer);
    throw new Error(
      isReadOnly ? `${answer}. It needs "pull-requests: write", which a pull request from a fork does not get` : answer,
    );
  }

  return {
    repository: `repos/${env.GITHUB_REPOSITORY}`,
    request(method, path, body) {
      let timer: NodeJS.Timeout;
      const late = new Promise((_, reject) => {
        timer = setTimeout(
          reject,
          Math.min(TIMEOUT_MS, deadline - Date.now()),
          new Error('GitHub did not answer in time'),
        );
      });
      return Promise.race([send(method, path, body), late]).finally(() => clearTimeout(timer));
    },
    close: () => client.dispose(),
  };
}
