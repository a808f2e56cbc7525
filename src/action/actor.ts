import type { Env } from '../base/env.js';
import { InputError, messageOf } from '../base/input-error.js';
import { recordOf } from '../base/json.js';
import type { RawInputs } from '../inputs/inputs.js';
import type { Options } from '../inputs/options.js';
import { upstreamActor } from './event.js';

/** Events that anyone can trigger, in a job that has the repository's secrets. */
const OPEN_EVENTS =
  /^(issues|issue_comment|pull_request_target|pull_request_review(_comment)?|discussion(_comment)?|commit_comment|workflow_run|fork|watch|gollum)$/;

function allowedUsers(text = ''): string[] {
  const list = text
    .replace(/#.*/g, '')
    .trim()
    .replace(/^\[(.*)\]$/s, '$1');
  const logins = list
    .split(/[\s,;，"']+/)
    .filter((word) => word && word !== '-')
    .map((word) => word.replace(/^@/, '').toLowerCase());
  const bad = logins.filter((login) => !/^(\*|[\w-]+(\[bot\])?)$/.test(login));
  if (bad.length > 0)
    throw new InputError(
      ...bad.map((login) => ({
        input: 'allow-users',
        message: `"${login}" is not a login, such as octocat or dependabot[bot], nor *.`,
      })),
    );
  return logins;
}

/** The dry run of a generic tool is not: it starts the user's own command. */
function isHarmless(options: Options): boolean {
  return options.mode === 'audit' || (options.mode === 'dry-run' && options.kind === 'named');
}

/** Why this user may not start the agent, if they may not. */
async function objectionTo(actor: string, inputs: RawInputs, env: Env): Promise<string | undefined> {
  if (!actor) return 'GITHUB_ACTOR is not set';
  const github = (await import('./github.js')).connect(env, inputs['github-token']?.trim() ?? '');
  try {
    const path = `${github.repository}/collaborators/${encodeURIComponent(actor)}/permission`;
    // The maintain role is given as write here, and triage as read.
    const { permission } = recordOf(await github.request('GET', path));
    return permission === 'admin' || permission === 'write'
      ? undefined
      : `"${actor}" has no write access to this repository`;
  } catch (error) {
    return `the access of "${actor}" could not be checked (${messageOf(error)})`;
  } finally {
    github.close();
  }
}

/** Keeps a stranger from setting the agent going. In doubt, the run does not start. */
export async function checkActor(options: Options, inputs: RawInputs, env: Env): Promise<void> {
  const allowed = allowedUsers(inputs['allow-users']);
  const { GITHUB_EVENT_NAME: event = '', GITHUB_ACTOR: ownActor = '' } = env;
  if (isHarmless(options) || !OPEN_EVENTS.test(event) || allowed.includes('*')) return;

  // A maintainer who approves or restarts a stranger's run can be the actor of the run that follows it.
  for (const actor of new Set([ownActor, upstreamActor(env) ?? ownActor])) {
    const objection = allowed.includes(actor.toLowerCase()) ? undefined : await objectionTo(actor, inputs, env);
    if (!objection) continue;
    throw new InputError(
      `The agent was not started: anyone can trigger ${event}, and ${objection}. To let this user start it, add the login to allow-users.`,
    );
  }
}
