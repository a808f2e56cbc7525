import { isRecord, type Json, recordOf } from '../../base/json.js';
import { nearest } from '../../base/spelling.js';

const LOCAL_KEYS = ['type', 'command', 'args', 'env'];
const REMOTE_KEYS = ['type', 'url', 'headers'];
const LOCAL_TYPES = ['stdio', 'local'];
const REMOTE_TYPES = ['http', 'sse', 'streamable-http', 'streamableHttp', 'remote'];
/** These speak to people and editors. */
const NOTE_KEY = /^(\$schema|description|name|[$_]?comment|\/\/)$/;
/** Each agent's config has some of these. With this value, one says only what holds anyway. */
const IDLE_VALUES: Record<string, string> = { tools: '["*"]', disabled: 'false', enabled: 'true', trust: 'false' };
const ALLOW_LIST = /^(tools|(include|allowed|enabled)_?tools|alwaysAllow|autoApprove|trust)$/i;
const DENY_LIST = /^(exclude|excluded|disallowed|disabled|blocked)_?tools$/i;
const OTHER_NAMES: Record<string, string> = {
  httpUrl: 'url',
  serverUrl: 'url',
  environment: 'env',
  http_headers: 'headers',
  transport: 'type',
};

function losesNothing(key: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  // An empty list of the only tools to offer is a restriction.
  const isEmpty = /^(\[\]|\{\}|null)$/.test(text) && !/^(tools|(include|allowed|enabled)_?tools)$/i.test(key);
  return NOTE_KEY.test(key) || isEmpty || IDLE_VALUES[key] === text;
}

function adviceOn(key: string, server: string, known: string[]): string {
  if (ALLOW_LIST.test(key)) return `List each tool in approve-categories, as mcp(${server}/TOOL).`;
  if (DENY_LIST.test(key)) return `List each tool in deny-categories, as mcp(${server}/TOOL).`;
  if (key === 'disabled' || key === 'enabled') return 'To turn a server off, remove it.';
  const guess = Object.hasOwn(OTHER_NAMES, key) ? OTHER_NAMES[key] : nearest(key, known);
  return guess ? `Did you mean "${guess}"?` : `Remove it: only ${known.join(', ')} can stand here.`;
}

function droppedFrom(object: Json, known: string[], path: string, server: string): string[] {
  return Object.entries(object)
    .filter(([key, value]) => !known.includes(key) && !losesNothing(key, value))
    .map(([key]) => `${path}${key} would be ignored. ${adviceOn(key, server, known)}`);
}

function droppedFromServer(name: string, server: Json): string[] {
  const path = `mcpServers.${name}.`;
  const isLocal = 'command' in server;
  const dropped = droppedFrom(server, isLocal ? LOCAL_KEYS : REMOTE_KEYS, path, name);
  const types = isLocal ? LOCAL_TYPES : REMOTE_TYPES;
  if (server.type === undefined || types.includes(String(server.type))) return dropped;
  return [...dropped, `${path}type: a server with a ${isLocal ? 'command' : 'url'} is one of ${types.join(', ')}.`];
}

/** A message for each key that no agent would be given. One of them may be a restriction. */
export function droppedKeys(config: unknown): string[] {
  if (!isRecord(config) || !isRecord(config.mcpServers)) return [];
  return [
    ...droppedFrom(config, ['mcpServers'], '', 'SERVER'),
    ...Object.entries(config.mcpServers).flatMap(([name, server]) => droppedFromServer(name, recordOf(server))),
  ];
}
