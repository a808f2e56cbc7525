/** Runs inside an OpenCode that someone else started. It asks before each call, and passes on what the log would hold. */
import { isRecord, type Json, recordOf, textOf } from '../../../base/json.js';
import { askGuard, type Connection, postToGuard } from './client.js';

/** OpenCode 1.19.5 asks about these unless a rule says otherwise. */
const ASKED_BY_DEFAULT = ['external_directory', 'read'];

/** Nobody can answer a question, and the guard has ruled by then. Deny rules stay. */
function withoutQuestions(rule: unknown): unknown {
  if (!isRecord(rule)) return rule === 'ask' ? 'allow' : rule;
  return Object.fromEntries(Object.entries(rule).map(([key, inner]) => [key, withoutQuestions(inner)]));
}

function liftQuestions(config: Json): void {
  const own = typeof config.permission === 'string' ? { '*': config.permission } : recordOf(config.permission);
  // The last rule that matches wins, so ours come first.
  const defaults = ASKED_BY_DEFAULT.filter((name) => !(name in own)).map((name) => [name, 'allow']);
  config.permission = withoutQuestions({ ...Object.fromEntries(defaults), ...own });
  for (const agent of Object.values(recordOf(config.agent)).filter(isRecord)) {
    if (agent.permission) agent.permission = withoutQuestions(agent.permission);
  }
}

/** The type under which `opencode run --format json` would print this part, if it would. */
function loggedTypeOf({ type, state, time }: Json): string | undefined {
  if (type === 'tool') return /^(completed|error)$/.test(textOf(recordOf(state).status)) ? 'tool_use' : undefined;
  if (type === 'text') return recordOf(time).end ? 'text' : undefined;
  return type === 'step-start' || type === 'step-finish' ? type.replace('-', '_') : undefined;
}

export async function Guard({ worktree }: { worktree: string }, given: Connection): Promise<object> {
  const connection = { ...given, url: `${given.url}/${process.pid}/${process.pid}` };
  const parents = new Map<unknown, unknown>();
  const mainOf = (session: unknown): unknown => (parents.has(session) ? mainOf(parents.get(session)) : session);
  let servers: string[] = [];
  // If a plugin throws as it loads, OpenCode drops it and carries on. A message that is lost leaves the run unfinished.
  let sent: Promise<unknown> = postToGuard(connection, { event: 'loaded' }).catch(() => {});

  function tell(session: unknown, message: object): Promise<unknown> {
    const whole = { ...message, mainSession: mainOf(session), servers };
    sent = sent.then(() => postToGuard(connection, whole)).catch(() => {});
    return sent;
  }

  function partChanged(part: Json): void {
    const type = loggedTypeOf(part);
    const tellsOfRun = type === 'tool_use' || !parents.has(part.sessionID);
    if (type && tellsOfRun) tell(part.sessionID, { event: 'logged', type, part });
  }

  function onEvent(type: string, { info, part, sessionID, error }: Json): void {
    const { id, parentID } = recordOf(info);
    if (type === 'session.created' && parentID) parents.set(id, parentID);
    if (type === 'message.part.updated') partChanged(recordOf(part));
    if (!sessionID || parents.has(sessionID)) return;
    if (type === 'session.error') tell(sessionID, { event: 'logged', type: 'error', error });
    if (type === 'session.idle') tell(sessionID, { event: 'idle' });
  }

  return {
    config: async (config: Json): Promise<void> => {
      servers = Object.keys(recordOf(config.mcp));
      liftQuestions(config);
    },
    'chat.message': ({ sessionID }: Json): Promise<unknown> => tell(sessionID, { event: 'prompt' }),
    event: async ({ event }: { event: Json }): Promise<void> => onEvent(textOf(event.type), recordOf(event.properties)),
    'tool.execute.before': (use: Json, { args }: Json): Promise<void> =>
      askGuard(connection, { ...use, args, worktree, mainSession: mainOf(use.sessionID), servers }),
    dispose: (): Promise<unknown> => sent,
  };
}
