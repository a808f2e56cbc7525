import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Env } from '../base/env.js';
import { entriesOf, statOf } from '../base/files.js';

/** The private files of one launched run. */
export interface RunFolder {
  root: string;
  /** The agent's config and state. */
  config: string;
  /** The agent's TMPDIR. */
  temp: string;
  /** Where the agent is installed, if the tool cache cannot be written. */
  agent: string;
  transcriptFile: string;
}

/** A disk with less room than this counts as full: an agent removes some of its files as it ends. */
const MIN_FREE_BYTES = 2 ** 20;

function tempFolderOf(env: Env): string {
  return env.RUNNER_TEMP || tmpdir();
}

export function isTempFull(env: Env): boolean {
  // The agent may have removed it.
  if (!statOf(tempFolderOf(env))) return false;
  const { bavail, bsize, files, ffree } = statfsSync(tempFolderOf(env));
  // A file system with no limit on files counts none.
  return bavail * bsize < MIN_FREE_BYTES || (files > 0 && ffree === 0);
}

/** The errors that a full disk causes, ours and an agent's, seldom name a folder. */
export function fullTempText(env: Env): string {
  const variable = env.RUNNER_TEMP ? 'RUNNER_TEMP' : 'TMPDIR';
  return `The temp folder ${tempFolderOf(env)} is full. Make room there, or point ${variable} at another folder.`;
}

export function createPrivateFolder(env: Env): string {
  return realpathSync.native(mkdtempSync(join(tempFolderOf(env), 'scopegate-')));
}

export function createRunFolder(env: Env): RunFolder {
  const root = createPrivateFolder(env);
  const config = join(root, 'home');
  const temp = join(root, 'tmp');
  mkdirSync(config);
  mkdirSync(temp);
  return { root, config, temp, agent: join(root, 'agent'), transcriptFile: join(root, 'transcript.jsonl') };
}

function openUp(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of entriesOf(folder)) {
    if (entry.isDirectory()) openUp(join(folder, entry.name));
  }
}

/** Go leaves its module cache in read-only folders, which only root can empty as they are. */
export function removeRunFolder(folder: string): void {
  const options = { recursive: true, force: true, maxRetries: 2 };
  try {
    rmSync(folder, options);
  } catch {
    if (statOf(folder)?.isDirectory()) openUp(folder);
    rmSync(folder, options);
  }
}
