/** Learns the secrets of a vendor's step from its processes. */
import type { Env } from '../base/env.js';
import { isRecord, parseJson, recordOf, textOf } from '../base/json.js';
import { secretsIn } from '../base/secrets/names.js';

const MAX_JSON_DEPTH = 8;

/** The `env` and `headers` in JSON, as of MCP servers or an agent's settings. */
function settingsIn(json: unknown, depth = 0): Env[] {
  if (depth > MAX_JSON_DEPTH || !isRecord(json)) return [];
  const own = [json.env, json.headers].map((group) =>
    Object.fromEntries(Object.entries(recordOf(group)).map(([name, value]) => [name, textOf(value)])),
  );
  return [...own, ...Object.values(json).flatMap((inner) => settingsIn(inner, depth + 1))];
}

/** Of our own inputs we know which are secrets. Another action's are judged by their names, as its variables are. */
function inputsAsVariables(env: Env): Env {
  return Object.fromEntries(Object.entries(env).map(([name, value]) => [name.replace(/^INPUT_/, ''), value]));
}

export function secretsOfStep(args: string[], envs: Env[]): string[] {
  const texts = [...args, ...envs.flatMap((env) => Object.values(env))];
  const settings = texts.flatMap((text) => (text?.trimStart().startsWith('{') ? settingsIn(parseJson(text)) : []));
  return [...new Set(secretsIn({}, [...envs, ...envs.map(inputsAsVariables), ...settings]))];
}
