import { shellQuote } from '../../../base/bash-text.js';
import { parseJson, textOf } from '../../../base/json.js';
import type { Call } from '../../../scope/call.js';
import { parseWords } from '../../../scope/grammar/words.js';
import type { Observation } from '../../../verdict/observation.js';
import { withoutDetour } from '../../shared/detour.js';
import { runs, runsPowerShell, untargeted } from '../../shared/tools.js';
import { codexCall } from '../tools.js';
import { BLOCKED_HOST, blockedHost } from './blocks.js';
import type { Telling } from './joiner.js';

/** Most of Codex 0.177.4's denials show only on stderr, in a line with no call id. */
export const ROUTER_LINE = /^(?:\S+ +)?ERROR codex_core::tools::router: error=(.*)/s;

type Mark = 'refusedByOtherRule' | 'unhooked' | 'mayBeInvented';

const NO_APPROVAL = 'approval request failed';

const PATCH: Call = { tool: 'apply_patch', actions: untargeted('edit', 'a patch') };
const COMMAND: Call = { tool: 'Bash', actions: untargeted('shell-exec', 'a command') };
const HIDDEN_TOOLS: Record<string, Call> = {
  exec_command: COMMAND,
  shell: COMMAND,
  shell_command: COMMAND,
  apply_patch: PATCH,
  view_image: { tool: 'view_image', actions: untargeted('read') },
  webrun: { tool: 'webrun', actions: untargeted('network') },
};

/** Takes the line out of `/bin/bash -lc 'LINE'`, as the log shows it. */
export function commandCall(logged: string): Call {
  const words = (parseWords(logged) ?? []).map((word) => word.value);
  return wordsCall(words, logged);
}

/** The same for a command that is given as words, as a saved conversation has it. */
export function wordsCall(words: string[], logged = words.map(shellQuote).join(' ')): Call {
  const [program = '', ...rest] = words;
  const line = withoutDetour(rest.at(-1) ?? '');
  if (/(pwsh|powershell)(\.exe)?$/i.test(program)) return { tool: 'Bash', actions: runsPowerShell(line) };
  const isWrapped = /(^|\/)(ba|z)?sh$/.test(program) && rest.length === 2 && /^-l?c$/.test(rest[0] ?? '');
  return { tool: 'Bash', actions: runs(isWrapped ? line : logged) };
}

/** Undoes one level of Rust's debug quoting, which is near enough to JSON's. */
function unquoted(text: string): string {
  return textOf(parseJson(`"${text.replaceAll("\\'", "'")}"`)) || text;
}

/** The denial in a line that names no target. It joins the newest allowed call of its tool, whose target it takes. */
function denial(call: Call, reason: string, rest: Pick<Observation, Mark> = {}): Observation {
  return { call, outcome: 'denied', reason, targetDoubt: 'absent', ...rest };
}

/** The text of Rust's `Rejected("...")`, in the error of a command. */
function rejectionIn(error: string): string | undefined {
  if (!error.startsWith('exec_command failed')) return undefined;
  const quotedTwice = /message: "Rejected\(\\"(.*)\\"\)" \}\s*$/s.exec(error)?.[1];
  return quotedTwice === undefined ? undefined : unquoted(unquoted(quotedTwice));
}

function rejectedCommand(rejection: string): Observation | undefined {
  const [, command, cause = ''] = /^`(.*)` rejected: (.*)$/s.exec(rejection) ?? [];
  if (command) {
    // Codex quotes the command anew, so it may not read as it did in the hook.
    const call = commandCall(command);
    return { call, outcome: 'denied', reason: cause, targetDoubt: 'respelled', refusedByOtherRule: true };
  }
  // A command that could not be started, as in a missing folder, is "rejected" too.
  return /\(os error \d+\)|^Failed to /.test(rejection) ? undefined : denial(COMMAND, rejection);
}

/** The tool that an error says is not there. The second form is a script's, and reaches only the saved conversation. */
export function missingToolIn(error: string): string | undefined {
  const [, called, scripted] =
    /^unsupported (?:custom tool )?call: (\S+)|^TypeError: tools\.(\S+) is not a function/.exec(error) ?? [];
  return called ?? scripted?.replace('web__run', 'webrun');
}

/** A call of a tool that Codex's settings had taken away. */
function hiddenTool(error: string, servers: string[]): Observation | undefined {
  const tool = missingToolIn(error) ?? '';
  // In a run that we launched, every tool of a live server is on offer.
  if (tool.startsWith('mcp__') && servers.length === 0) {
    return denial(codexCall(tool, {}, []), error, { unhooked: true, mayBeInvented: true });
  }
  const call = Object.hasOwn(HIDDEN_TOOLS, tool) ? HIDDEN_TOOLS[tool] : undefined;
  return call && denial(call, error, { unhooked: true });
}

/** The denials that an item tells of too. */
function itemisedDenial(error: string): Telling | undefined {
  if (error.startsWith(NO_APPROVAL)) return { subject: 'unapproved patch', seen: denial(PATCH, error) };
  if (rejectionIn(error) === NO_APPROVAL) return { subject: 'unapproved command', seen: denial(COMMAND, NO_APPROVAL) };
  const isBlocked = error.startsWith('exec_command failed') && error.includes('ProcessFailed { message: "Network');
  const [, host, why = ''] = (isBlocked && BLOCKED_HOST.exec(error)) || [];
  return host ? blockedHost(host, why) : undefined;
}

/** The denials that leave no item. */
function otherDenial(error: string, servers: string[]): Observation | undefined {
  if (error.startsWith('Command blocked by PreToolUse hook'))
    return denial(COMMAND, error, { refusedByOtherRule: true });
  if (error.startsWith('Tool call blocked by PreToolUse hook')) {
    const tool = /Tool: (\S+)\s*$/.exec(error)?.[1] ?? 'unknown';
    return denial(codexCall(tool, {}, servers), error, { refusedByOtherRule: true });
  }
  if (error.startsWith('patch rejected')) return denial(PATCH, error);
  if (error.startsWith('approval policy is ')) return denial(COMMAND, error);
  const rejection = rejectionIn(error);
  return rejection === undefined ? hiddenTool(error, servers) : rejectedCommand(rejection);
}

/** The denial that the router's error tells of, if any. */
export function routerDenial(error: string, servers: string[]): Telling | undefined {
  const itemised = itemisedDenial(error);
  if (itemised) return itemised;
  const seen = otherDenial(error, servers);
  // stderr is read by the line, so only the first is the same in a saved answer.
  const [firstLine = ''] = error.split('\n', 1);
  return seen && { subject: `error ${firstLine.trim()}`, seen };
}
