import type { Agent, NamedAgent } from './agent.js';
import { claude } from './claude/index.js';
import { codex } from './codex/index.js';
import { copilot } from './copilot/index.js';
import { gemini } from './gemini/index.js';
import { generic } from './generic/index.js';
import { opencode } from './opencode/index.js';

export const NAMED_AGENTS: [NamedAgent, ...NamedAgent[]] = [claude, codex, copilot, gemini, opencode];

/** The first is the default. */
export const AGENTS: [Agent, ...Agent[]] = [...NAMED_AGENTS, generic];
