import { join } from 'node:path';
import { parseJson } from '../../../base/json.js';
import type { Setup } from '../../agent.js';
import type { LogFacts } from '../../reader.js';
import { filesMatching, readSaved } from '../../shared/reading/saved.js';
import { conversation } from '../conversation.js';

/** Only the saved conversations show that a subagent has ended, and that a script called a tool which does not exist. */
export function noteWhatWasSaved({ configFolder, servers }: Setup, facts: LogFacts): void {
  const context = { observe() {}, isLaunched: true, servers: Object.keys(servers) };
  const files = filesMatching(join(configFolder, 'sessions'), /\.jsonl$/);
  const saved = files.map((file) => readSaved(file, conversation.createReader(context)));
  if (saved.length === 0) return;
  facts.hasUnendedSubagent = saved.some(({ hasUnendedSubagent }) => hasUnendedSubagent);
  facts.inventedTool ??= saved.find(({ inventedTool }) => inventedTool)?.inventedTool;
}

/** Codex 0.177.4 leaves the schema to the provider, and not every provider enforces it. */
export function noteAnswerInProse({ args }: Setup, facts: LogFacts): void {
  const hasSchema = args.some((arg) => /^--output-schema(=|$)/.test(arg));
  if (!hasSchema || !facts.finished || parseJson(facts.result ?? '') !== undefined) return;
  facts.error ??= 'the model answered in prose, and not by the schema of --output-schema';
}
