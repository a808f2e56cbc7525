// One round of one contender. Each loads its code, and opens a sandbox that allows one host and hides `.env`.
import { execFile } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parseScope } from '../../src/scope/grammar/scope.js';
import { createMatcher } from '../../src/scope/rules/matcher.js';

const COMMANDS = 9;
const [name, root] = process.argv.slice(2);
const { env } = process;
const workspace = process.cwd();
const runFolder = join(env.RUNNER_TEMP, 'run');
mkdirSync(runFolder);
const place = { workspace, home: env.HOME, oldTempNames: new Set(), sealed: [runFolder] };
const matcher = createMatcher(
  parseScope({ approve: 'edit, shell-exec, network(approved.test)', deny: 'read(.env)' }),
  place,
);
const start = (shell, line) => promisify(execFile)(shell, ['--norc', '-c', line]).catch((failed) => failed);

/** Each resolves when an agent could be started. `ready` is what goes on meanwhile. */
const CONTENDERS = {
  none: async () => ({ run: (line) => start('bash', line), close() {} }),
  async ours() {
    const [{ createSandbox }, { sandboxGrantsOf }] = await Promise.all([
      import('../../src/sandbox/sandbox.js'),
      import('../../src/sandbox/grants.js'),
    ]);
    const grants = sandboxGrantsOf(matcher, place, env);
    const sandbox = await createSandbox({ grants, runFolder, dist: join(root, 'dist'), env });
    const ready = sandbox.start({ readable: [], writable: [], prelude: '' }, () => {});
    return { ready, run: (line) => start(sandbox.shell, line), close: () => sandbox.settle().then(sandbox.close) };
  },
  async theirs() {
    const installed = [root, 'test/bench/peer/node_modules/@anthropic-ai/sandbox-runtime/dist/index.js'].join('/');
    const { SandboxManager } = await import(/* @vite-ignore */ installed);
    await SandboxManager.initialize({
      network: { allowedDomains: ['approved.test'], deniedDomains: [] },
      filesystem: { denyRead: [join(workspace, '.env')], allowWrite: [workspace, '/tmp'], denyWrite: [] },
    });
    const run = async (line) => start('bash', await SandboxManager.wrapWithSandbox(line));
    return { run, close: () => SandboxManager.reset() };
  },
};

const since = (time) => performance.now() - time;
const began = performance.now();
const { ready, run, close } = await CONTENDERS[name]();
const beforeAgent = since(began);
await ready;
const open = since(began);
const commands = [];
for (let count = 0; count < COMMANDS; count++) {
  const before = performance.now();
  const { code, message } = await run('true');
  if (code) throw new Error(message);
  commands.push(since(before));
}
const { stdout: seen } = await run('cat .env');
const closing = performance.now();
await close();
const times = {
  'Start-up, before the agent can start': beforeAgent,
  'Start-up, before a command can run': open,
  'Each command': commands.sort((a, b) => a - b)[COMMANDS >> 1],
  'Comparing and closing': since(closing),
};
console.log(JSON.stringify({ ...times, seen }));
