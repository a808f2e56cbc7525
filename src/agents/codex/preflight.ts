import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import type { Env } from '../../base/env.js';
import { parseJson, recordOf, recordsOf } from '../../base/json.js';
import { type Errand, type Output, runForOutput } from '../../base/process/process.js';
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

function runSubcommand(
  { command, cwd, env, signal }: Codex,
  args: string[],
  pipes: Pick<Errand, 'input' | 'stdout'> = {},
): Promise<Output> {
  const { program } = command;
  return runForOutput({ program, args: [...command.args, ...args], cwd, env, signal, timeoutMs: TIMEOUT_MS, ...pipes });
}

/** Where its sandbox cannot start, Codex 0.177.4 still calls the model and exits 0. Returns Codex's error. */
async function sandboxFault(codex: Codex): Promise<string | undefined> {
  if (!codex.hasOwnSandbox) return undefined;
  await allowUserNamespaces(codex.env);
  const args = ['sandbox', '-P', ':read-only', '--', process.execPath, '--version'];
  const { code, errors } = await runSubcommand(codex, args);
  if (code === 0) return undefined;
  return errors.trim().split('\n').at(-1) || (code ? `exit code ${code}` : 'it did not end by itself');
}

/** Codex 0.177.4 skips a hook whose trust hash is wrong, without a word. So ask it. */
async function trustsHooks(codex: Codex, hookArgs: string[], keys: string[]): Promise<boolean> {
  const requests = [
    { id: 1, method: 'initialize', params: { clientInfo: { name: 'scopegate', version: '1' } } },
    { method: 'initialized' },
    { id: 2, method: 'hooks/list', params: { cwds: [codex.cwd] } },
  ];
  let trusted: unknown[] = [];
  const input = new PassThrough();
  const replies = new PassThrough();
  createInterface(replies).on('line', (line) => {
    const reply = recordOf(parseJson(line));
    if (reply.id !== 2) return;
    const hooks = recordsOf(recordOf(reply.result).data).flatMap((folder) => recordsOf(folder.hooks));
    trusted = hooks.filter(({ enabled, trustStatus }) => enabled && trustStatus === 'trusted').map(({ key }) => key);
    // The server stops when its input ends, whether or not it has answered.
    input.end();
  });
  for (const request of requests) input.write(`${JSON.stringify(request)}\n`);
  await runSubcommand(codex, ['app-server', ...hookArgs], { input, stdout: (chunk) => replies.write(chunk) });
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
