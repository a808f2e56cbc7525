import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Env } from '../base/env.js';

/** The private files of one launched run. */
export interface RunFolder {
  root: string;
  /** The agent's config and state. */
  config: string;
  /** The agent's TMPDIR. */
  temp: string;
  transcriptFile: string;
}

export function createPrivateFolder(env: Env): string {
  return realpathSync.native(mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), 'scopegate-')));
}

export function createRunFolder(env: Env): RunFolder {
  const root = createPrivateFolder(env);
  const config = join(root, 'home');
  const temp = join(root, 'tmp');
  mkdirSync(config);
  mkdirSync(temp);
  return { root, config, temp, transcriptFile: join(root, 'transcript.jsonl') };
}
