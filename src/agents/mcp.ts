import { z } from 'zod';
import { InputError } from '../scope/input-error.js';
import { mcpName } from '../scope/tool-names.js';
import type { Env } from './agent.js';

export type McpServer =
  | { command: string; args: string[]; env: Record<string, string> }
  | { url: string; headers: Record<string, string>; sse: boolean };
export type McpServers = Record<string, McpServer>;

function schema(env: Env): z.ZodType<{ mcpServers: McpServers }> {
  const text = z.coerce.string().transform((value, context) =>
    value.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (whole, name: string, fallback?: string) => {
      if ((env[name] ?? fallback) === undefined) context.addIssue(`${whole} is not set in the step's env`);
      return env[name] ?? fallback ?? '';
    }),
  );
  const scalar = z
    .union([z.string(), z.number(), z.boolean()])
    .transform(String)
    .pipe(text as z.ZodType<string, string>);
  const texts = z.record(z.string(), scalar).default({});
  const server = z
    .object({
      type: z.string().optional(),
      command: scalar.optional(),
      args: z.array(scalar).default([]),
      env: texts,
      url: scalar.optional(),
      headers: texts,
    })
    .refine(({ command, url }) => !command !== !url, 'expected either "command" or "url"')
    .transform(
      ({ type, command, args, env: own, url = '', headers }): McpServer =>
        command ? { command, args, env: own } : { url, headers, sse: type === 'sse' },
    );
  return z.object({ mcpServers: z.record(z.string(), server, 'expected {"mcpServers": {"NAME": {...}}}') });
}

/** Reads the common `{"mcpServers": ...}` shape. `${NAME}` is filled in here, so that it means the same on every agent. */
export function parseMcpConfig(config: unknown, env: Env): McpServers {
  const parsed = schema(env).safeParse(config);
  if (!parsed.success)
    throw new InputError(...parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}.`));
  const names = Object.keys(parsed.data.mcpServers);
  for (const name of names) {
    if (!/^[\w.-]+$/.test(name))
      throw new InputError(`the server name ${JSON.stringify(name)} may hold only letters, digits, ".", "-" and "_".`);
    const twin = names.find((other) => other !== name && mcpName(other) === mcpName(name));
    if (twin) throw new InputError(`agents cannot tell the servers "${name}" and "${twin}" apart. Rename one.`);
  }
  return parsed.data.mcpServers;
}

export function mapServers<T>(servers: McpServers, convert: (server: McpServer, name: string) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(servers).map(([name, server]) => [name, convert(server, name)]));
}

/** The common shape again, for the agents that read it. */
export function commonShape(server: McpServer): object {
  return 'url' in server ? { type: server.sse ? 'sse' : 'http', url: server.url, headers: server.headers } : server;
}
