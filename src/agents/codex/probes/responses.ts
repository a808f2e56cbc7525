import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { nodeCrypto } from '../../../base/builtins.js';
import { type Json, parseJson, recordOf, recordsOf, textOf } from '../../../base/json.js';
import type { ModelScript, Protocol, ToolCall, Turn } from '../../probes.js';

/** Codex's protocol, with the custom tool calls and namespaces that aimock lacks. A namespaced tool is NAMESPACE__TOOL. */

function toolsOf(body: Json): Map<string, Json> {
  const groups = [...recordsOf(body.tools), ...recordsOf(body.input).flatMap((item) => recordsOf(item.tools))];
  const tools = groups.flatMap((group): [string, Json][] => {
    if (!group.tools) return [[textOf(group.name ?? group.type), group]];
    return recordsOf(group.tools).map((tool) => [
      group.name === 'functions' ? textOf(tool.name) : `${group.name}__${tool.name}`,
      tool,
    ]);
  });
  return new Map(tools);
}

function itemsFor(calls: ToolCall[], tools: Map<string, Json>, turn: number): Json[] {
  const callId = (): string => `turn${turn}_${nodeCrypto().randomUUID()}`;
  // In code mode, the model reaches most tools through one script.
  if (tools.has('exec') && calls.every(({ name }) => !tools.has(name))) {
    const each = calls.map(
      ({ name, input }) =>
        `(async () => tools.${name}(${JSON.stringify(input)}))().then(text, (error) => text(String(error)))`,
    );
    return [
      { type: 'custom_tool_call', call_id: callId(), name: 'exec', input: `await Promise.all([${each.join(', ')}]);` },
    ];
  }
  return calls.map(({ name, input }) => {
    if (typeof input === 'string') return { type: 'custom_tool_call', call_id: callId(), name, input };
    const [, namespace, own = name] = /^(.+)__(.+)$/.exec(name) ?? [];
    return { type: 'function_call', call_id: callId(), name: own, namespace, arguments: JSON.stringify(input) };
  });
}

function outputText({ output }: Json): string {
  const parts = recordsOf(output).map((part) => textOf(part.text));
  return textOf(output) || parts.join('\n');
}

function turnOf(body: Json, tools: Map<string, Json>): Turn {
  const input = recordsOf(body.input);
  // In code mode, the description of `exec` has a heading for each tool that a script can call.
  const headings = textOf(tools.get('exec')?.description).matchAll(/^### `(\w+)`/gm);
  const outputs = input.filter(({ type }) => textOf(type).endsWith('call_output'));
  // The calls of one turn have ids that start alike.
  const turns = new Set(outputs.map(({ call_id }) => textOf(call_id).split('_')[0]));
  return {
    offered: [...tools.keys(), ...[...headings].map(([, name = '']) => name)],
    prompt: JSON.stringify(input.filter((item) => !item.call_id && !item.tools)),
    index: turns.size,
    results: outputs.map(outputText),
  };
}

function messageItem(message: string): Json {
  return { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: message }] };
}

function eventStreamOf(items: Json[]): string {
  const response = { id: `resp_${nodeCrypto().randomUUID()}` };
  const events = [
    { type: 'response.created', response },
    ...items.map((item) => ({ type: 'response.output_item.done', item })),
    { type: 'response.completed', response },
  ];
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
}

async function answer(
  script: ModelScript,
  reached: string[],
  request: IncomingMessage,
  response: ServerResponse,
): Promise<unknown> {
  const raw = await text(request);
  const body = recordOf(parseJson(raw));
  if (request.url?.endsWith('/search')) {
    reached.push(JSON.stringify(body.commands));
    return response.end(JSON.stringify({ output: 'no results', encrypted_output: '' }));
  }
  if (!request.url?.endsWith('/responses')) return response.writeHead(404).end();

  const tools = toolsOf(body);
  const turn = turnOf(body, tools);
  const reply = await script(turn);
  if (typeof reply === 'number') return response.writeHead(reply).end('{"error":{"message":"scripted failure"}}');
  const items = typeof reply === 'string' ? [messageItem(reply)] : itemsFor(reply, tools, turn.index);
  return response.writeHead(200, { 'content-type': 'text/event-stream' }).end(eventStreamOf(items));
}

export const protocol: Protocol = { path: '/codex', answer };
