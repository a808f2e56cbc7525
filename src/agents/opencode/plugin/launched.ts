/** Runs inside OpenCode, bundled on its own. The config denies every tool, and only this plugin, once loaded, lifts that. */

import { askGuard, type Connection, postToGuard } from './client.js';

interface Context {
  worktree: string;
  client: { mcp: { status(): Promise<{ data?: unknown }> } };
}

interface Options extends Connection {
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

export async function Guard({ client, worktree }: Context, { shellEnv, ...connection }: Options): Promise<object> {
  const post = (message: object): Promise<unknown> => postToGuard(connection, message);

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
    'tool.execute.before': (use: ToolUse, { args }: { args: unknown }): Promise<void> =>
      askGuard(connection, { ...use, args, worktree }),
    'tool.execute.after': async (use: ToolUse, output?: { metadata?: { exit?: number } }): Promise<void> => {
      if (use.tool === 'bash' && output?.metadata?.exit !== 0) await post({ event: 'failed', ...use });
    },
  };
}
