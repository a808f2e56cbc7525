import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Env } from '../base/env.js';
import { entriesOf } from '../base/files.js';
import { rememberLinks } from '../scope/disk/links.js';
import type { Place } from '../scope/place.js';

export const COMMAND_FILES = [
  'GITHUB_ENV',
  'GITHUB_OUTPUT',
  'GITHUB_PATH',
  'GITHUB_STATE',
  'GITHUB_STEP_SUMMARY',
  'GITHUB_ARTIFACTS',
  'GITHUB_ARTIFACTS_LIST',
];

/** The place as it is now, with our own files and the runner's sealed. */
export function placeOf(workspace: string, env: Env, dist: string): Place {
  const commandFiles = COMMAND_FILES.flatMap((name) => env[name] || []);
  // The files of later steps lie in the same folder.
  const runners = commandFiles.map((file) =>
    basename(dirname(file)) === '_runner_file_commands' ? dirname(file) : file,
  );
  return {
    workspace,
    home: homedir(),
    variables: env,
    oldTempNames: new Set(entriesOf('/tmp').map(({ name }) => name)),
    sealed: [dist, join(dirname(dist), 'action.yml'), ...runners],
  };
}

/** After a run, nothing tells which names in /tmp it made. Only the one that holds the workspace is surely older. */
export function pastPlaceOf(workspace: string): Place {
  return {
    workspace,
    home: homedir(),
    isLink: rememberLinks(),
    oldTempNames: new Set(/^(?:\/private)?\/tmp\/([^/]+)/.exec(workspace)?.slice(1)),
  };
}
