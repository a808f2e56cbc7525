import * as z from 'zod/mini';
import type { Env } from '../../base/env.js';
import { InputError } from '../../base/input-error.js';
import { mcpName } from '../../scope/rules/tool-names.js';
import { droppedKeys } from './mcp-keys.js';

export type McpServer =
  | { command: string; args: string[]; env: Record<string, string> }
  | { url: string; headers: Record<string, string>; sse: boolean };
export type McpServers = Record<string, McpServer>;

function schema(env: Env): z.ZodMiniType<{ mcpServers: McpServers }> {
  const fill = (whole: string, name: string, fallback?: string): string => {
    const value = env[name] ?? fallback;
    if (value === undefined) throw new InputError(`${whole} is not set in the step's env.`);
    return value;
  };
  const text = z.pipe(
    z.union([z.string(), z.number(), z.boolean()], 'expected text'),
    z.transform((value) => String(value).replace(/\$\{(\w+)(?::-([^}]*))?\}/g, fill)),
  );
  const texts = z._default(z.record(z.string(), text, 'expected an object'), {});
  const fields = {
    type: z.optional(text),
    command: z.optional(text),
    url: z.optional(text),
    env: texts,
    headers: texts,
  };
  const server = z.pipe(
    z
      .object({ ...fields, args: z._default(z.array(text, 'expected a list'), []) }, 'expected an object')
      .check(z.refine(({ command, url }) => !command !== !url, 'expected either "command" or "url"')),
    z.transform(
      ({ type, command, args, env: own, url = '', headers }): McpServer =>
        command ? { command, args, env: own } : { url, headers, sse: type === 'sse' },
    ),
  );
  const shape = 'expected {"mcpServers": {"NAME": {...}}}';
  return z.object({ mcpServers: z.record(z.string(), server, shape) }, shape);
}

/** Reads the common `{"mcpServers": ...}` shape. `${NAME}` is filled in here, so that it means the same on every agent. */
export function parseMcpConfig(config: unknown, env: Env): McpServers {
  const { data, error } = z.safeParse(schema(env), config);
  const misshapen = (error?.issues ?? []).map(
    ({ path, message }) => `${path.join('.') || 'the top level'}: ${message}.`,
  );
  const problems = [...misshapen, ...droppedKeys(config)];
  if (error || problems.length > 0) throw new InputError(...problems);
  const names = Object.keys(data.mcpServers);
  for (const name of names) {
    const twin = names.find((other) => other !== name && mcpName(other) === mcpName(name));
    if (twin) throw new InputError(`agents cannot tell the servers "${name}" and "${twin}" apart. Rename one.`);
    if (!/^[\w.-]+$/.test(name)) {
      throw new InputError(`the server name ${JSON.stringify(name)} may hold only letters, digits, ".", "-" and "_".`);
    }
  }
  return data.mcpServers;
}

export function mapServers<T>(servers: McpServers, convert: (server: McpServer, name: string) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(servers).map(([name, server]) => [name, convert(server, name)]));
}

/** The common shape again, for the agents that read it. */
export function commonShape(server: McpServer): object {
  return 'url' in server ? { type: server.sse ? 'sse' : 'http', url: server.url, headers: server.headers } : server;
}

/** Each server's headers or variables, which can hold secrets. */
export function settingsOfServers(servers: McpServers): Env[] {
  return Object.values(servers).map((server) => ('url' in server ? server.headers : server.env));
}
