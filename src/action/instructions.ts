import { createHash } from 'node:crypto';
import { readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { instructionFiles } from '../agents/instructions.js';
import type { Env } from '../base/env.js';
import { statOf } from '../base/files.js';
import { type Json, recordOf, recordsOf, textOf } from '../base/json.js';
import type { NamedOptions } from '../inputs/options.js';
import { payloadOf, pullRequestNumber } from './event.js';
import type { GitHub } from './github.js';

const PAGE_SIZE = 100;
/** GitHub lists at most 3,000 files of a pull request. */
const MAX_PAGES = 30;

export interface InstructionCheck {
  /** Drops any request that is still open. Nothing waits for GitHub. */
  stop(): void;
  found(): string[];
}

async function listedFiles(github: GitHub, number: number): Promise<Json[]> {
  const path = `${github.repository}/pulls/${number}/files?per_page=${PAGE_SIZE}`;
  const files: Json[] = [];
  for (let page = 1; page <= MAX_PAGES; page++) {
    const listed = recordsOf(await github.request('GET', `${path}&page=${page}`));
    files.push(...listed);
    if (listed.length < PAGE_SIZE) break;
  }
  return files;
}

/** This takes only `contents: read`, which every checkout has, but lists at most 300 files. */
async function comparedFiles(github: GitHub, env: Env): Promise<Json[]> {
  const { base, head } = recordOf(payloadOf(env).pull_request);
  const commits = [base, head].map((side) => encodeURIComponent(textOf(recordOf(side).sha)));
  if (commits.includes('')) return [];
  const comparison = await github.request('GET', `${github.repository}/compare/${commits.join('...')}?per_page=1`);
  return recordsOf(recordOf(comparison).files);
}

/** The id that git gives the content of a file, or of a link. */
function blobId(path: string): string {
  const content = statOf(path)?.isSymbolicLink() ? readlinkSync(path, 'buffer') : readFileSync(path);
  return createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex');
}

/** There a file can differ from the pull request's own version, since the base may have changed it too. */
function isMergeCheckout(top: string, { GITHUB_REF: ref = '', GITHUB_SHA: commit }: Env): boolean {
  const head = join(top, '.git', 'HEAD');
  return /^refs\/pull\/\d+\/merge$/.test(ref) && !!statOf(head) && readFileSync(head, 'utf8').trim() === commit;
}

/**
 * Finds the agent's instruction files that the pull request changes, while the agent runs. git cannot tell, since a default
 * checkout has the merge commit without its parents. Many events check out the base instead, and then nothing is found.
 */
export function checkInstructions({ agent, workspace }: NamedOptions, token: string, env: Env): InstructionCheck {
  let github: GitHub | undefined;
  let isStopped = false;
  let changed: string[] = [];

  async function check(): Promise<void> {
    const number = pullRequestNumber(env);
    if (number === undefined) return;
    const { top, names } = instructionFiles(agent.launcher.instructions, workspace);
    if (names.length === 0) return;
    // These are read before the agent can change them.
    const blobIds = new Map(names.map((name) => [name, blobId(join(top, name))]));
    const isMerge = isMergeCheckout(top, env);

    const { connect } = await import('./github.js');
    if (isStopped) return;
    const client = connect(env, token);
    github = client;
    const files = await listedFiles(client, number).catch(() => (isStopped ? [] : comparedFiles(client, env)));
    const loaded = files.filter(({ filename }) => blobIds.has(textOf(filename)));
    changed = loaded
      .filter(({ filename, sha }) => isMerge || blobIds.get(textOf(filename)) === sha)
      .map(({ filename }) => textOf(filename));
  }

  // It is only a warning, so no fault in finding it may touch the run.
  check().catch(() => {});
  return {
    stop() {
      isStopped = true;
      github?.close();
    },
    found: () => changed,
  };
}
