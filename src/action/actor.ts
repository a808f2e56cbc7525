import type { Env } from '../base/env.js';
import { InputError, messageOf } from '../base/input-error.js';
import { recordOf } from '../base/json.js';
import type { RawInputs } from '../inputs/inputs.js';
import type { Options } from '../inputs/options.js';

/** Events that anyone can trigger, in a job that has the repository's secrets. */
const OPEN_EVENTS =
  /^(issues|issue_comment|pull_request_target|pull_request_review(_comment)?|discussion(_comment)?|commit_comment|workflow_run|fork|watch)$/;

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

/** Keeps a stranger from setting the agent going. In doubt, the run does not start. */
export async function checkActor(options: Options, inputs: RawInputs, env: Env): Promise<void> {
  const allowed = allowedUsers(inputs['allow-users']);
  const { GITHUB_EVENT_NAME: event = '', GITHUB_ACTOR: actor = '' } = env;
  const isAllowed = allowed.includes('*') || allowed.includes(actor.toLowerCase());
  if (isHarmless(options) || !OPEN_EVENTS.test(event) || isAllowed) return;

  const refusal = (why: string): InputError =>
    new InputError(
      `The agent was not started: anyone can trigger ${event}, and ${why}. To let this user start it, add the login to allow-users.`,
    );
  if (!actor) throw refusal('GITHUB_ACTOR is not set');
  const github = (await import('./github.js')).connect(env, inputs['github-token']?.trim() ?? '');
  const reply = await github
    .request('GET', `${github.repository}/collaborators/${encodeURIComponent(actor)}/permission`)
    .catch((error: unknown) => {
      throw refusal(`the access of "${actor}" could not be checked (${messageOf(error)})`);
    })
    .finally(github.close);
  // The maintain role is given as write here, and triage as read.
  const { permission } = recordOf(reply);
  if (permission !== 'admin' && permission !== 'write')
    throw refusal(`"${actor}" has no write access to this repository`);
}
