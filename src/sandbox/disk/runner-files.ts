import { join } from 'node:path';
import type { Env } from '../../base/env.js';
import { entriesOf } from '../../base/files.js';

/** The script of a `run` step, with each secret that it names filled in. */
const STEP_SCRIPT = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.(sh|py|ps1)$/;
/** Holds all that each step wrote to GITHUB_ENV, GITHUB_OUTPUT and GITHUB_STATE, such as a key from a vault or an app's token. */
const COMMAND_FOLDER = '_runner_file_commands';
/** A self-hosted runner signs in with these. They lie beside its `_work` folder. */
const LOGIN_FILES = ['../../.credentials', '../../.credentials_rsaparams'];

/** Where the runner keeps secrets on the disk. It removes a step's files only when the job ends. */
export function runnerSecretFiles({ RUNNER_TEMP }: Env): string[] {
  if (!RUNNER_TEMP) return [];
  const scripts = entriesOf(RUNNER_TEMP).flatMap(({ name }) => (STEP_SCRIPT.test(name) ? name : []));
  return [COMMAND_FOLDER, ...scripts, ...LOGIN_FILES].map((name) => join(RUNNER_TEMP, name));
}
