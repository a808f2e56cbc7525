import { readFileSync } from 'node:fs';
import type { Env } from '../base/env.js';
import { statOf } from '../base/files.js';
import { type Json, parseJson, recordOf, recordsOf, textOf } from '../base/json.js';

export function payloadOf({ GITHUB_EVENT_PATH: path }: Env): Json {
  return recordOf(path && statOf(path) && parseJson(readFileSync(path, 'utf8')));
}

export function pullRequestNumber(env: Env): number | undefined {
  const event = payloadOf(env);
  const issue = recordOf(event.issue);
  const [triggering, second] = recordsOf(recordOf(event.workflow_run).pull_requests);
  const number =
    recordOf(event.pull_request).number ??
    (issue.pull_request ? issue.number : undefined) ??
    (second ? undefined : triggering?.number);
  return typeof number === 'number' ? number : undefined;
}

/** The commit that a pull request, or a group of them in the merge queue, is to be merged into. */
export function baseCommit(env: Env): string | undefined {
  const event = payloadOf(env);
  const sha = textOf(recordOf(recordOf(event.pull_request).base).sha ?? recordOf(event.merge_group).base_sha);
  return /^[\da-f]{40,64}$/.test(sha) ? sha : undefined;
}

/** On `workflow_run`: who started the run that set this one off. */
export function upstreamActor(env: Env): string | undefined {
  return textOf(recordOf(recordOf(payloadOf(env).workflow_run).actor).login) || undefined;
}
