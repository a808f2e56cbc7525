/** Runs inside OpenCode, bundled on its own. The config denies every tool, and only this plugin, once loaded, lifts that. */

import { NO_ANSWER_MARK } from '../../verdict/observation.js';

interface Context {
  worktree: string;
  client: { mcp: { status(): Promise<{ data?: unknown }> } };
}

interface Options {
  url: string;
  token: string;
  timeout: number;
  /** The variables that commands get in place of OpenCode's own. */
  shellEnv: Record<string, string | null>;
}

interface ToolUse {
  tool: string;
  sessionID: string;
  callID: string;
}

interface BusEvent {
  type: string;
  properties: { status?: { type: string; attempt?: number; message?: string } };
}

export async function Guard(
  { client, worktree }: Context,
  { url, token, timeout, shellEnv }: Options,
): Promise<object> {
  async function post(message: object): Promise<{ allow?: boolean; reason?: string }> {
    const response = await fetch(url, {
      method: 'POST',
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify(message),
      signal: AbortSignal.timeout(timeout),
    });
    if (!response.ok) throw new Error(`the scopegate guard answered ${response.status}`);
    return (await response.json()) as { allow?: boolean; reason?: string };
  }

  await post({ event: 'hello' });
  let reported: Promise<unknown> | undefined;
  return {
    config: async (config: { permission?: object }): Promise<void> => {
      config.permission = { '*': 'allow', question: 'deny', plan_enter: 'deny', plan_exit: 'deny' };
    },
    event: async ({ event }: { event: BusEvent }): Promise<void> => {
      const status = event.type === 'session.status' ? event.properties.status : undefined;
      if (status?.type === 'retry')
        process.stderr.write(`API retry ${status.attempt}: ${status.message?.split('\n')[0]}\n`);
    },
    'chat.params': async (): Promise<void> => {
      reported ??= client.mcp.status().then(({ data }) => post({ event: 'servers', servers: data }));
      await reported;
    },
    'shell.env': async (_: unknown, output: { env: Record<string, string | undefined> }): Promise<void> => {
      for (const [name, value] of Object.entries(shellEnv)) output.env[name] = value ?? undefined;
    },
    'tool.execute.before': async (use: ToolUse, { args }: { args: unknown }): Promise<void> => {
      const { allow, reason } = await post({ event: 'before', ...use, args, worktree }).catch((error: unknown) => {
        // A subagent's errors reach no log, so this one goes to stderr too.
        const silence = `${NO_ANSWER_MARK}: ${error}`;
        process.stderr.write(`${silence}\n`);
        throw new Error(silence);
      });
      if (allow !== true) throw new Error(reason);
    },
    'tool.execute.after': async (use: ToolUse, output?: { metadata?: { exit?: number } }): Promise<void> => {
      if (use.tool === 'bash' && output?.metadata?.exit !== 0) await post({ event: 'failed', ...use });
    },
  };
}
