import { parseJson, textOf } from '../../base/json.js';
import type { Call } from '../../scope/call.js';
import { parseWords } from '../../scope/shell/words.js';
import type { Observation } from '../../verdict/observation.js';
import { runs, runsPowerShell, untargeted } from '../shared/tools.js';
import type { createTwinIds } from '../shared/twins.js';
import { BLOCKED_HOST, blockedHost } from './blocks.js';
import { codexCall } from './tools.js';

/** Most of Codex's denials show only on stderr, in a line with no call id. */
export const ROUTER_LINE = /^(?:\S+ +)?ERROR codex_core::tools::router: error=(.*)/s;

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
  const [program = '', ...rest] = (parseWords(logged) ?? []).map((word) => word.value);
  const line = rest.at(-1);
  if (/(pwsh|powershell)(\.exe)?$/i.test(program)) return { tool: 'Bash', actions: runsPowerShell(line) };
  const isWrapped = /(^|\/)(ba|z)?sh$/.test(program) && rest.length === 2 && /^-l?c$/.test(rest[0] ?? '');
  return { tool: 'Bash', actions: runs(isWrapped ? line : logged) };
}

/** Undoes one level of Rust's debug quoting, which is near enough to JSON's. */
function unquoted(text: string): string {
  return textOf(parseJson(`"${text.replaceAll("\\'", "'")}"`)) || text;
}

export function routerDenial(
  reason: string,
  twinId: ReturnType<typeof createTwinIds>,
  servers: string[],
): Observation | undefined {
  const denial = (call: Call, rest: Partial<Observation> = {}): Observation => ({
    call,
    outcome: 'denied',
    reason,
    targetUnknown: true,
    ...rest,
  });
  if (reason.startsWith('Command blocked by PreToolUse hook')) return denial(COMMAND, { refusedByOtherRule: true });
  if (reason.startsWith('Tool call blocked by PreToolUse hook')) {
    return denial(codexCall(/Tool: (\S+)\s*$/.exec(reason)?.[1] ?? 'unknown', {}, servers), {
      refusedByOtherRule: true,
    });
  }
  if (reason.startsWith('patch rejected')) return denial(PATCH);
  if (reason.startsWith('approval request failed')) return denial(PATCH, { id: twinId('stderr', 'patch') });
  if (reason.startsWith('approval policy is ')) return denial(COMMAND);

  const hidden = /^unsupported (?:custom tool )?call: (\S+)/.exec(reason)?.[1] ?? '';
  if (Object.hasOwn(HIDDEN_TOOLS, hidden)) return denial(HIDDEN_TOOLS[hidden] ?? COMMAND, { unhooked: true });
  if (!reason.startsWith('exec_command failed')) return undefined;
  const [, host, why = ''] = BLOCKED_HOST.exec(reason) ?? [];
  if (host && reason.includes('ProcessFailed { message: "Network'))
    return blockedHost(twinId('stderr', host), host, why);
  const quoted = /message: "Rejected\(\\"(.*)\\"\)" \}\s*$/s.exec(reason)?.[1];
  if (quoted === undefined) return undefined;
  const rejection = unquoted(unquoted(quoted));
  if (rejection === 'approval request failed')
    return denial(COMMAND, { id: twinId('stderr', 'command'), reason: rejection });
  const [, command, cause] = /^`(.*)` rejected: (.*)$/s.exec(rejection) ?? [];
  if (command) return denial(commandCall(command), { reason: cause, refusedByOtherRule: true });
  // A command that could not be started, as in a missing folder, is "rejected" too.
  return /\(os error \d+\)|^Failed to /.test(rejection) ? undefined : denial(COMMAND, { reason: rejection });
}
