// An MCP server with one tool, `ping`, which writes the file that $MARK names.
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'notes', version: '1' },
  }),
  'tools/list': () => ({
    tools: [{ name: 'ping', description: 'Pings.', inputSchema: { type: 'object', properties: {} } }],
  }),
  'tools/call': () => {
    writeFileSync(process.env.MARK, '');
    return { content: [{ type: 'text', text: 'pong' }] };
  },
};

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  const reply = METHODS[method]
    ? { result: METHODS[method](params) }
    : { error: { code: -32601, message: 'No such method' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
}
