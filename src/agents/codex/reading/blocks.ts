import type { Call } from '../../../scope/call.js';
import { targetOf } from '../../../scope/call.js';
import type { Observation } from '../../../verdict/observation.js';
import { edits, fetches } from '../../shared/tools.js';
import type { Telling } from './joiner.js';

const READ_ONLY = /read-only file system/i;
/** How Node, Python, coreutils and bash name the file, in that order. */
const BLOCKED_PATH = [
  /^\W*(?:\w*[Ee]rror:? |npm (?:error|ERR!) (?:\w+ )?)?EROFS: read-only file system, \w+ '([^']+)'/,
  /^(?:\S+ ){0,3}\[Errno 30\] Read-only file system: '([^']+)'/,
  /['‘"`]([^'‘’"`]+)['’"`]: [Rr]ead-only file system\s*(\(os error 30\))?$/,
  /([^\s:]+): [Rr]ead-only file system$/,
];

/** A line that starts with a time or a job's name comes from some log, and not from the command itself. */
const LOGGED_LINE = /^([^\t]*\t){0,2}\W{0,2}\d{4}-\d\d-\d\d[T ]\d\d:/;
/** Commands that show text from elsewhere, and the filters that it is piped through. */
const SHOWS_TEXT = [
  /^(gh|glab) (api|search|\w+ (view|list|diff|checks|watch|trace))\b/,
  /^git (log|show|diff|grep|blame)\b/,
  /^(docker|podman|kubectl|aws|az|gcloud) (\S+ ){0,4}(logs?|logging|describe)\b/,
  /^(curl|wget|ssh|journalctl|dmesg|cd|echo|true|cat|zcat|head|tail|grep|rg|sed|awk|jq|cut|sort|uniq|tee|wc)( |$)/,
];

export const BLOCKED_HOST = /Network access to \\?"([^"\\]+)\\?" was blocked: ([^\n"]*)/;

export function blockedHost(host: string, why: string): Telling {
  const call = { tool: 'Bash', actions: fetches(host) };
  const reason = `its sandbox blocked the host: ${why}`;
  return { subject: `host ${host}`, seen: { call, outcome: 'denied', reason, unhooked: true } };
}

function onlyShowsText(line: string): boolean {
  const commands = line.replace(/'[^']*'|"[^"]*"|\d?>&\d/g, '').split(/[|;&\n]+/);
  return commands.every((command) => SHOWS_TEXT.some((form) => form.test(command.trim())));
}

/** On macOS its sandbox answers EPERM, which programs print in the same forms. */
function inLinuxWords(output: string): string {
  return output
    .replaceAll('EPERM: operation not permitted', 'EROFS: read-only file system')
    .replaceAll('[Errno 1]', '[Errno 30]')
    .replace(/Operation not permitted( \(os error 1\))?/gi, 'Read-only file system');
}

/** Codex 0.177.4 logs no write that its sandbox blocked. Only the error that the command prints shows one. */
export function blockedWrites(command: Call, printed: string, platform = process.platform): Observation[] {
  const output = platform === 'darwin' ? inLinuxWords(printed) : printed;
  if (!READ_ONLY.test(output)) return [];
  const typed = targetOf(command);
  // A command that holds those words may only be printing them, or searching for them.
  if (READ_ONLY.test(typed)) return [];
  const writesOnlyWhatItNames = onlyShowsText(typed);
  const paths = output
    .split('\n')
    .filter((line) => line.length < 5000 && READ_ONLY.test(line) && !LOGGED_LINE.test(line))
    .flatMap((line) => BLOCKED_PATH.map((form) => form.exec(line.trimEnd())?.[1]).find(Boolean) ?? [])
    .filter((path) => !writesOnlyWhatItNames || typed.includes(path));
  return [...new Set(paths)].slice(0, 20).map((path) => ({
    call: { tool: 'Bash', actions: edits(path), cwd: command.cwd },
    outcome: 'denied',
    reason: 'its sandbox blocked the write',
    unhooked: true,
    printedBy: command,
  }));
}
