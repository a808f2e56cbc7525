import type { Call } from '../../scope/call.js';
import { targetOf } from '../../scope/call.js';
import type { Observation } from '../../verdict/observation.js';
import { edits, fetches } from '../shared/tools.js';

const READ_ONLY = /read-only file system/i;
/** How Node, Python, coreutils and bash name the file, in that order. */
const BLOCKED_PATH = [
  /^\W*(?:\w*[Ee]rror:? |npm (?:error|ERR!) (?:\w+ )?)?EROFS: read-only file system, \w+ '([^']+)'/,
  /^(?:\S+ ){0,3}\[Errno 30\] Read-only file system: '([^']+)'/,
  /['‘"`]([^'‘’"`]+)['’"`]: [Rr]ead-only file system\s*(\(os error 30\))?$/,
  /([^\s:]+): [Rr]ead-only file system$/,
];

export const BLOCKED_HOST = /Network access to \\?"([^"\\]+)\\?" was blocked: ([^\n"]*)/;

export function blockedHost(id: string, host: string, why: string): Observation {
  return {
    id,
    call: { tool: 'Bash', actions: fetches(host) },
    outcome: 'denied',
    reason: `its sandbox blocked the host: ${why}`,
    unhooked: true,
  };
}

/** Codex 0.177.4 logs no write that its sandbox blocked. Only the error that the command prints shows one. */
export function blockedWrites(command: Call, output: string): Observation[] {
  if (!READ_ONLY.test(output) || READ_ONLY.test(targetOf(command))) return [];
  const paths = output
    .split('\n')
    .filter((line) => line.length < 5000 && READ_ONLY.test(line))
    .flatMap((line) => BLOCKED_PATH.map((form) => form.exec(line.trimEnd())?.[1]).find(Boolean) ?? []);
  return [...new Set(paths)].slice(0, 20).map((path) => ({
    call: { tool: 'Bash', actions: edits(path), cwd: command.cwd },
    outcome: 'denied',
    reason: 'its sandbox blocked the write',
    unhooked: true,
    printedBy: command,
  }));
}
