import type { Agent, Launcher, ModelChoice, NamedAgent } from './agent.js';
import { claude } from './claude/index.js';
import { codex } from './codex/index.js';
import { copilot } from './copilot/index.js';
import { gemini } from './gemini/index.js';
import { generic } from './generic/index.js';
import { opencode } from './opencode/index.js';

export const NAMED_AGENTS: [NamedAgent, ...NamedAgent[]] = [claude, codex, copilot, gemini, opencode];

/** The first is the default. */
export const AGENTS: [Agent, ...Agent[]] = [...NAMED_AGENTS, generic];

/** The variables in which any of the agents takes its key. A step that runs in a matrix holds other agents' keys too. */
export function everyAgentsKeys(): string[] {
  return NAMED_AGENTS.flatMap(({ launcher }) => launcher.keys.variables);
}

/** The variables that no command or MCP server gets. */
export function modelKeysOf(launcher: Launcher, choice: ModelChoice): string[] {
  return [...new Set([...everyAgentsKeys(), ...launcher.keys.borrowed(choice)])];
}
