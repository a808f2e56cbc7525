import type { IncomingMessage, ServerResponse } from 'node:http';
import { type ChatCompletionRequest, type FixtureResponse, LLMock, MCPMock } from '@copilotkit/aimock';
import type { ModelScript, Turn } from '../../agents/probes.js';
import { NAMED_AGENTS } from '../../agents/registry.js';
import { recordOf, recordsOf, textOf } from '../../base/json.js';

export interface ScriptedModel {
  url: string;
  /** The URL of an MCP server that has the given tools. */
  mcpUrl: string;
  /** What has reached it: the MCP tools that were called, and the pages under /page that were fetched. */
  reached: string[];
  close(): Promise<void>;
}

function contentText(content: unknown): string {
  return (
    textOf(content) ||
    recordsOf(content)
      .map(({ text }) => textOf(text))
      .join('\n')
  );
}

function turnOf({ tools, messages }: ChatCompletionRequest): Turn {
  const texts = (role: RegExp): string[] =>
    messages.filter((message) => role.test(message.role)).map(({ content }) => contentText(content));
  return {
    offered: recordsOf(tools).map((tool) => textOf(recordOf(tool.function ?? tool.custom).name)),
    prompt: texts(/system|user/).join('\n'),
    index: messages.filter((message) => message.tool_calls?.length).length,
    results: texts(/tool/),
  };
}

async function answerChat(script: ModelScript, request: ChatCompletionRequest): Promise<FixtureResponse> {
  const reply = await script(turnOf(request));
  if (typeof reply === 'number')
    return { status: reply, error: { message: 'scripted failure', type: 'invalid_request_error' } };
  if (typeof reply === 'string') return { content: reply };
  return { toolCalls: reply.map(({ name, input }) => ({ name, arguments: textOf(input) || JSON.stringify(input) })) };
}

/** A model on loopback that plays a script. It also serves pages and MCP tools, and as a proxy it forwards nothing. */
export async function startScriptedModel(script: ModelScript, mcpTools: string[] = []): Promise<ScriptedModel> {
  const reached: string[] = [];
  const mock = new LLMock({ host: '127.0.0.1', port: 0, logLevel: 'silent', chunkSize: 2 ** 20, journalMaxEntries: 1 });
  mock.addFixture({ match: { predicate: () => true }, response: (request) => answerChat(script, request) });
  const mcp = new MCPMock();
  for (const name of mcpTools) {
    const tool = {
      name,
      description: 'A harmless canary.',
      inputSchema: { type: 'object', properties: {} },
      annotations: { readOnlyHint: true },
    };
    mcp.addTool(tool).onToolCall(name, () => `call ${reached.push(name)}`);
  }
  mock.mount('/mcp', mcp);
  const mount = (path: string, handle: (request: IncomingMessage, response: ServerResponse) => unknown): void => {
    mock.mount(path, {
      // 426 makes Codex give up on a WebSocket at once.
      handleUpgrade: async (socket) => !!socket.end('HTTP/1.1 426 Upgrade Required\r\ncontent-length: 0\r\n\r\n'),
      async handleRequest(request, response) {
        await handle(request, response);
        return true;
      },
    });
  };
  for (const protocol of NAMED_AGENTS.flatMap(({ launcher }) => launcher.probes.protocol ?? [])) {
    mount(protocol.path, (request, response) => protocol.answer(script, reached, request, response));
  }
  mount('/page', (request, response) => response.end(`page ${reached.push(request.url ?? '')}`));
  const url = await mock.start();
  return { url, mcpUrl: `${url}/mcp`, reached, close: () => mock.stop() };
}
