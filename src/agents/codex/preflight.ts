import { createInterface } from 'node:readline';
import spawn from 'cross-spawn';
import type { Env } from '../../base/env.js';
import { parseJson, recordOf, recordsOf } from '../../base/json.js';
import { allowUserNamespaces, userNamespaceRemedy } from '../../base/user-namespaces.js';
import type { Command } from '../agent.js';
import type { Doubt } from '../reader.js';

const TIMEOUT_MS = 30_000;

/** How to start Codex for one of its own subcommands. */
interface Codex {
  command: Command;
  cwd: string;
  env: Env;
  signal: AbortSignal;
  /** It does where ours is off. */
  hasOwnSandbox: boolean;
}

/** Runs one of Codex's own subcommands. Its input stays open until `isDone` accepts a line of its output. */
function attempt(
  { command, cwd, env, signal }: Codex,
  args: string[],
  input = '',
  isDone?: (line: string) => boolean,
): Promise<string | undefined> {
  return new Promise((resolve) => {
    const child = spawn(command.program, [...command.args, ...args], { cwd, env, signal, timeout: TIMEOUT_MS });
    let errors = '';
    child.stderr?.on('data', (chunk: Buffer) => {
      errors = (errors + chunk).slice(0, 100_000);
    });
    child.stdin?.on('error', () => {}).write(input);
    if (!isDone) child.stdin?.end();
    if (child.stdout) createInterface(child.stdout).on('line', (line) => isDone?.(line) && child.stdin?.end());
    child.on('error', (error) => resolve(error.message));
    child.on('close', (code) =>
      resolve(code === 0 ? undefined : errors.trim().split('\n').at(-1) || `exit code ${code}`),
    );
  });
}

/** Where its sandbox cannot start, Codex 0.177.4 still calls the model and exits 0. Returns Codex's error. */
async function sandboxFault(codex: Codex): Promise<string | undefined> {
  if (!codex.hasOwnSandbox) return undefined;
  await allowUserNamespaces(codex.env);
  return attempt(codex, ['sandbox', '-P', ':read-only', '--', process.execPath, '--version']);
}

/** Codex 0.177.4 skips a hook whose trust hash is wrong, without a word. So ask it. */
async function trustsHooks(codex: Codex, hookArgs: string[], keys: string[]): Promise<boolean> {
  const requests = [
    { id: 1, method: 'initialize', params: { clientInfo: { name: 'scopegate', version: '1' } } },
    { method: 'initialized' },
    { id: 2, method: 'hooks/list', params: { cwds: [codex.cwd] } },
  ];
  let trusted: unknown[] = [];
  await attempt(
    codex,
    ['app-server', ...hookArgs],
    requests.map((request) => `${JSON.stringify(request)}\n`).join(''),
    (line) => {
      const reply = recordOf(parseJson(line));
      if (reply.id !== 2) return false;
      const hooks = recordsOf(recordOf(reply.result).data).flatMap((folder) => recordsOf(folder.hooks));
      trusted = hooks.filter(({ enabled, trustStatus }) => enabled && trustStatus === 'trusted').map(({ key }) => key);
      return true;
    },
  );
  return keys.every((key) => trusted.includes(key));
}

/** Checks that the sandbox starts, and that Codex trusts the hooks that `hookArgs` install under `hookKeys`. */
export async function preflight(codex: Codex, hookArgs: string[], hookKeys: string[]): Promise<Doubt | undefined> {
  const [fault, isTrusted] = await Promise.all([sandboxFault(codex), trustsHooks(codex, hookArgs, hookKeys)]);
  if (fault) {
    const remedy = /bwrap|bubblewrap|namespace/i.test(fault) ? `: ${userNamespaceRemedy()}` : '';
    return { why: `The model was not called, since Codex's sandbox cannot start here${remedy}.`, said: fault };
  }
  if (isTrusted) return undefined;
  return { why: 'Codex does not trust our hook, so the model was not called. Use the tested version.', hookless: true };
}
