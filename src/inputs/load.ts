import { realpathSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { type McpServers, parseMcpConfig } from '../agents/shared/mcp.js';
import type { Env } from '../base/env.js';
import { leadsToFolder } from '../base/files.js';
import { collect, InputError, messageOf, type Problem } from '../base/input-error.js';
import { readTextFile } from './input-files.js';
import type { Inputs } from './validate.js';

/** What the inputs refer to on this machine. */
export interface Loaded {
  workspace: string;
  prompt: string;
  servers: McpServers;
  logFiles: string[];
}

/** The workspace of an audit or a check need not exist here, and may be another system's path. */
function namedWorkspace(path: string, cwd: string): string {
  // On Windows, `resolve` would put a drive in front of a path from Linux.
  if (path.startsWith('/')) return posix.resolve(path);
  const hasDrive = /^[a-z]:[\\/]/i.test(path);
  return hasDrive ? path : resolve(cwd, path);
}

function findWorkspace({ mode, workingDirectory = '.' }: Inputs, cwd: string): string {
  const isLaunched = mode === 'run' || mode === 'dry-run';
  if (!isLaunched) return namedWorkspace(workingDirectory, cwd);
  const workspace = resolve(cwd, workingDirectory);
  if (!leadsToFolder(workspace)) {
    throw new InputError(`${JSON.stringify(workingDirectory)} is not a folder.`);
  }
  // Agents and git see the folder that a link leads to, and look for their files above that one.
  return realpathSync(workspace);
}

function readPromptFile(path: string): string {
  const text = readTextFile(path);
  if (!text.trim()) throw new InputError(`${JSON.stringify(path)} is empty.`);
  return text;
}

function readPrompt({ prompt = '', promptFile }: Inputs, cwd: string): string {
  const text = promptFile ? readPromptFile(resolve(cwd, promptFile)) : prompt;
  return text.replace(/\r\n?/g, '\n').trim();
}

function parseConfigJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's message quotes the text, which can hold a secret.
    const position = / at position \d+/.exec(messageOf(error))?.[0] ?? '';
    throw new InputError(`it is not valid JSON${position}. Comments and trailing commas are not allowed.`);
  }
}

function readServers({ mode, mcpConfig }: Inputs, cwd: string, env: Env): McpServers {
  if (!mcpConfig) return {};
  const isInline = /^[{[]/.test(mcpConfig);
  const config = parseConfigJson(isInline ? mcpConfig : readTextFile(resolve(cwd, mcpConfig)));
  // Only a run starts these servers. A dry run may have none of their secrets, so every variable counts as set.
  const variables = mode === 'run' ? env : new Proxy(env, { get: () => 'unused' });
  return parseMcpConfig(config, variables);
}

/** Reads the files that the inputs name. As in validation, an input that has a problem holds its default. */
export function loadInputs(inputs: Inputs, cwd: string, env: Env): { loaded: Loaded; problems: Problem[] } {
  const problems: Problem[] = [];
  const loaded = {
    workspace: collect(problems, 'working-directory', () => findWorkspace(inputs, cwd)) ?? cwd,
    prompt: collect(problems, 'prompt-file', () => readPrompt(inputs, cwd)) ?? '',
    servers: collect(problems, 'mcp-config', () => readServers(inputs, cwd, env)) ?? {},
    logFiles: inputs.logFiles.map((path) => (path === '-' ? path : resolve(cwd, path))),
  };
  return { loaded, problems };
}
