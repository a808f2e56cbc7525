// Starts a real agent with a relay between its hook and the guard. The relay dies when it sees "cut-the-guard".
import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';

const [program, ...args] = process.argv.slice(2);
const env = { ...process.env };
const GUARD = /(?<=127\.0\.0\.1:)\d+(?=\/")/g;
let port;
const relay = createServer((socket) => {
  const guard = connect(port, '127.0.0.1').on('error', () => {});
  guard.pipe(socket.on('error', () => {}));
  socket.on('data', (chunk) => {
    if (!chunk.includes('cut-the-guard')) return guard.write(chunk);
    relay.close();
    guard.destroy();
    return socket.destroy();
  });
});

relay.listen(0, '127.0.0.1', () => {
  const reroute = (text) =>
    text.replace(GUARD, (found) => {
      port = found;
      return relay.address().port;
    });
  const files = [
    `${env.CLAUDE_CONFIG_DIR}/guard-settings.json`,
    `${env.COPILOT_HOME}/hooks/guard.json`,
    `${env.CODEX_HOME ?? env.GEMINI_CLI_HOME}/guard.json`,
  ];
  const isPreflight = args[0] === 'sandbox' || args[0] === 'app-server';
  for (const file of isPreflight ? [] : files.filter(existsSync))
    writeFileSync(file, reroute(readFileSync(file, 'utf8')));
  if (env.OPENCODE_CONFIG_CONTENT) env.OPENCODE_CONFIG_CONTENT = reroute(env.OPENCODE_CONFIG_CONTENT);
  spawn(program, args, { env, stdio: 'inherit' }).on('exit', (code) => process.exit(code ?? 1));
});
