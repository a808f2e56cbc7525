import { type Json, recordOf, textOf } from '../../../base/json.js';
import type { Action, Call } from '../../../scope/call.js';
import type { Observation } from '../../../verdict/observation.js';
import type { LogFacts, ReaderContext } from '../../reader.js';
import { omission } from '../../shared/reading/facts.js';
import { noteUnknownStatus } from '../../shared/reading/unknown-events.js';
import { edits, fetches, isMcpResourceTool, mcpResources, webSearches } from '../../shared/tools.js';
import { NO_EXIT_CODE } from './answers.js';
import { BLOCKED_HOST, blockedHost, blockedWrites } from './blocks.js';
import { createJoiner } from './joiner.js';
import { missingToolIn, ROUTER_LINE, routerDenial } from './router.js';

const REQUIRED_SERVERS = /required MCP servers failed to initialize: (.*)/;
const OPTIONAL_SERVER = /MCP client for `([^`]+)` (?:failed to start|timed out)/;
const MCP_REFUSAL = /^(MCP tool call (requires approval|cancelled: interactive|blocked)|user (rejected|cancelled) MCP)/;
const STATUS = /^(completed|failed|declined|in_progress)$/;

/** The lines of stderr that `Items.text` reads. */
export const STDERR_LINE = new RegExp(
  [ROUTER_LINE, REQUIRED_SERVERS, OPTIONAL_SERVER].map(({ source }) => source).join('|'),
  's',
);

/** A call is turned down when it is refused, or has no tool. */
type Answer = 'turned-down' | 'ordinary';

/** Codex's log and its saved conversation hold the same items, spelled a little differently. */
export interface Items {
  command(call: Call, item: Json): void;
  patch(paths: unknown[], item: Json): void;
  mcp(item: Json): void;
  search(item: Json): void;
  /** Reads a text that a call was answered with, and observes a refusal in it. */
  answer(text: string): Answer;
  text(line: string): void;
}

function lastLineOf(output: string): string {
  return output.slice(output.trimEnd().lastIndexOf('\n') + 1);
}

function patchOutcome(status: unknown): Observation['outcome'] {
  if (status === 'declined') return 'denied';
  return status === 'failed' ? 'invalid' : 'allowed';
}

export function createItems(context: ReaderContext, facts: LogFacts, form: 'log' | 'conversation'): Items {
  const { observe, isLaunched, servers } = context;
  const join = createJoiner(context);
  facts.mayOmitDenials = omission("Codex's log omits some denials, such as a write that its sandbox blocked.");

  function noteStatus({ status }: Json): void {
    if (!STATUS.test(textOf(status))) noteUnknownStatus(facts, status);
  }

  /** Codex 0.177.4 ends a command that its proxy blocked with exit code -1, and names the host in the last line. */
  function noteBlockedHost(item: Json): void {
    if (item.exit_code !== NO_EXIT_CODE) return;
    const [, host, why = ''] = BLOCKED_HOST.exec(lastLineOf(textOf(item.aggregated_output))) ?? [];
    if (host) join('item', blockedHost(host, why));
  }

  function command(call: Call, item: Json): void {
    const output = textOf(item.aggregated_output);
    const failed = item.status !== 'completed' && item.status !== 'in_progress';
    const neverStarted = failed && typeof item.exit_code !== 'number';
    noteStatus(item);
    // A run that we launched asks for no approval.
    if (item.status === 'declined' || (item.status === 'failed' && neverStarted && !isLaunched)) {
      const reason = 'it needed an approval that nobody could give';
      join('item', { subject: 'unapproved command', seen: { call, outcome: 'denied', reason } });
    } else if (failed && output.startsWith('bwrap: ')) {
      facts.doubt ??= { why: "Codex's sandbox could not start, so its commands did not run.", said: output };
      observe({ call, outcome: 'invalid' });
    } else {
      const mayNotHaveRun = neverStarted || (failed && item.exit_code === NO_EXIT_CODE);
      observe({ call, outcome: 'allowed', failed, mayNotHaveRun, statusUnknown: item.status === 'in_progress' });
      noteBlockedHost(item);
      // In a run that we launched, the PostToolUse hook has seen this output already.
      if (!isLaunched) blockedWrites(call, output).forEach(observe);
    }
  }

  /**
   * The nth patch that is declined or, in the log, failed pairs with the nth refusal of a patch, whichever comes first.
   * One with no partner stays invalid. A patch that merely failed can thus take a later one's refusal: the denial then
   * names the wrong file, but the number of denials is right, and the log has nothing to tell them apart by.
   */
  function patch(paths: unknown[], item: Json): void {
    const call = { tool: 'apply_patch', actions: paths.flatMap(edits) };
    const outcome = patchOutcome(item.status);
    // The hook gives a patch's paths as the model wrote them, and an item gives them in full.
    const seen: Observation = { call, outcome, targetDoubt: isLaunched ? 'respelled' : undefined };
    // The log of Codex 0.177.4 says "failed" for a declined patch too. A saved conversation tells the two apart.
    // stderr may yet refuse it, and names no path.
    const mayBeRefused = outcome === 'invalid' && form === 'log';
    noteStatus(item);
    if (outcome === 'denied' || mayBeRefused)
      join('item', { subject: 'unapproved patch', seen: { ...seen, mayBeRefused } });
    else observe(seen);
  }

  function mcp(item: Json): void {
    const tool = textOf(item.tool);
    const actions: Action[] = isMcpResourceTool(tool)
      ? mcpResources(recordOf(item.arguments).server, servers)
      : [{ kind: 'mcp', server: textOf(item.server), tool }];
    const reason = textOf(recordOf(item.error).message);
    const outcome = item.status === 'declined' || MCP_REFUSAL.test(reason) ? 'denied' : 'allowed';
    noteStatus(item);
    const failed = item.status === 'failed';
    // Only a result shows that the server got the call.
    observe({ call: { tool: 'mcp', actions }, outcome, failed, mayNotHaveRun: failed && !item.result, reason });
  }

  /** A hosted search runs at the provider, where no hook sees it. */
  function search(item: Json): void {
    const { url, query } = recordOf(item.action);
    const call = { tool: 'webrun', actions: url ? fetches(url) : webSearches(item.query ?? query) };
    observe({ id: textOf(item.call_id), call, outcome: 'allowed', unhooked: true });
  }

  function routerError(error: string, source: 'stderr' | 'answer'): Answer {
    const denial = routerDenial(error, servers);
    const missingTool = missingToolIn(error);
    facts.inventedTool ??= missingTool;
    if (denial) join(source, denial);
    return denial || missingTool ? 'turned-down' : 'ordinary';
  }

  function text(line: string): void {
    const required = REQUIRED_SERVERS.exec(line)?.[1] ?? '';
    const dead = [...required.matchAll(/(?:^|; )([\w.-]+): /g), OPTIONAL_SERVER.exec(line)];
    facts.deadServers = [...(facts.deadServers ?? []), ...dead.flatMap((match) => match?.[1] ?? [])];
    const error = ROUTER_LINE.exec(line)?.[1];
    if (error) routerError(error, 'stderr');
  }

  return { command, patch, mcp, search, answer: (error) => routerError(error, 'answer'), text };
}
