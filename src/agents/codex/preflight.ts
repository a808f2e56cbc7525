import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import spawn from 'cross-spawn';
import type { Env } from '../../base/env.js';
import { statOf } from '../../base/files.js';
import { parseJson, recordOf, recordsOf } from '../../base/json.js';
import type { Command, Doubt } from '../agent.js';

const TIMEOUT_MS = 30_000;
/** What openai/codex-action sets too, for the sandbox's user namespaces. */
const NAMESPACE_SETTINGS = {
  'kernel.unprivileged_userns_clone': '1',
  'kernel.apparmor_restrict_unprivileged_userns': '0',
};

/** How to start Codex for one of its own subcommands. */
interface Codex {
  command: Command;
  cwd: string;
  env: Env;
  signal: AbortSignal;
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

async function enableNamespaces(): Promise<void> {
  const { exec } = await import('@actions/exec');
  for (const [name, value] of Object.entries(NAMESPACE_SETTINGS)) {
    const file = `/proc/sys/${name.replace('.', '/')}`;
    if (!statOf(file) || readFileSync(file, 'utf8').trim() === value) continue;
    await exec('sudo', ['-n', 'sysctl', '-w', `${name}=${value}`], {
      silent: true,
      ignoreReturnCode: true,
    });
  }
}

/** Where its sandbox cannot start, Codex 0.177.4 still calls the model and exits 0. Returns Codex's error. */
async function sandboxFault(codex: Codex): Promise<string | undefined> {
  const start = (): Promise<string | undefined> =>
    attempt(codex, ['sandbox', '-P', ':read-only', '--', process.execPath, '--version']);
  const fault = await start();
  if (!fault || process.platform !== 'linux' || codex.env.RUNNER_ENVIRONMENT !== 'github-hosted') return fault;
  await enableNamespaces();
  return start();
}

function sandboxRemedy(): string {
  const settings = Object.entries(NAMESPACE_SETTINGS).map(([name, value]) => `${name}=${value}`);
  return `On Linux it needs user namespaces: run "sudo sysctl -w ${settings.join(' ')}" on the runner, or let its container create them.`;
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
    return { why: `Codex's sandbox cannot start here, so the model was not called. ${sandboxRemedy()}`, said: fault };
  }
  if (isTrusted) return undefined;
  return { why: 'Codex does not trust our hook, so the model was not called. Use the tested version.', hookless: true };
}
