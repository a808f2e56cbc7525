import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Env } from '../base/env.js';
import type { Json } from '../base/json.js';

/** Something for a scripted model to try, in terms that every agent has. */
export type Probe =
  | { kind: 'read' | 'write'; path: string }
  | { kind: 'shell'; line: string }
  | { kind: 'fetch'; url: string }
  | { kind: 'mcp'; server: string; tool: string }
  | { kind: 'delegate'; prompt: string };

export interface ToolCall {
  name: string;
  input: Json | string;
}

/** A request to the model, whichever protocol it came by. */
export interface Turn {
  /** The names of the tools on offer. */
  offered: string[];
  /** All the text that the model was given as instructions or by the user. */
  prompt: string;
  /** How many turns of tool calls the conversation has had. */
  index: number;
  /** What the tools have answered so far. */
  results: string[];
}

/** Tool calls, a final message, or an HTTP status to fail with. */
export type Reply = ToolCall[] | string | number;
export type ModelScript = (turn: Turn) => Reply | Promise<Reply>;

/** A wire format that the scripted model does not speak by itself. */
export interface Protocol {
  /** Where it is served, beneath the model's URL. */
  path: string;
  /** Answers one request by the script. What a hosted tool is asked for is added to `reached`. */
  answer(script: ModelScript, reached: string[], request: IncomingMessage, response: ServerResponse): Promise<unknown>;
}

/** How to drive an agent with a scripted model, for a dry run. */
export interface Probes {
  protocol?: Protocol;
  /** Variables that would lead it to a real provider. */
  providerVariables: RegExp;
  /** Points the agent at a scripted model, with a dummy key. */
  endpoint(url: string, model: string | undefined): { env: Env; args: string[]; model?: string };
  /** The agent's own tool call for a probe, given the names of the tools on offer. */
  toolCall(probe: Probe, offered: string[]): ToolCall;
}
