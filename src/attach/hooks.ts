/** Puts our hook in each agent's managed config, and takes it out again. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { NamedAgent } from '../agents/agent.js';
import type { Hooking } from '../agents/attacher.js';
import { NAMED_AGENTS } from '../agents/registry.js';
import { shellQuote } from '../base/bash-text.js';
import { statOf } from '../base/files.js';
import { InputError, messageOf } from '../base/input-error.js';
import { quote } from '../base/text.js';
import type { Endpoint } from '../guard/server.js';
import type { AttachOptions } from '../inputs/options.js';
import { SYSTEM_PATH, toolPath } from '../sandbox/tools.js';
import { NO_ANSWER_MARK } from '../verdict/observation.js';
import type { JobFolder } from './folder.js';

/** It starts in a few milliseconds, where a hook in Node would take a whole Node start. */
export const CURL = '/usr/bin/curl';
/** Less than the agent's own limit, past which some agents let the call run. */
const TIMEOUT_SECONDS = 110;
/** Each script takes pairs of our copy and its place. With -C, sh writes over no file. */
const INSTALL = 'set -eC; umask 022; while [ "$1" ]; do mkdir -p "$(dirname "$2")"; cat "$1" > "$2"; shift 2; done';
const REMOVE = 'while [ "$1" ]; do if cmp -s "$1" "$2"; then rm "$2"; fi; shift 2; done';

export function agentsOf({ agents }: AttachOptions): NamedAgent[] {
  return NAMED_AGENTS.filter(({ id }) => agents.includes(id));
}

export function hookLines({ url, token }: Endpoint): Hooking['lines'] {
  const options = `-q -sSf --noproxy '*' -m ${TIMEOUT_SECONDS} -H Expect: -H 'Authorization: Bearer ${token}'`;
  const ask = `${CURL} ${options} --data-binary @- ${url}/$PPID/$$`;
  return { gate: `${ask} || { echo '${NO_ANSWER_MARK}' >&2; exit 2; }`, notice: `${ask} || true` };
}

/** It is plain bash for all but the commands of a guarded agent. Gemini CLI 0.72.0 runs its hooks with it too. */
function shellScript({ routes }: JobFolder, hooks: string[]): string {
  const bash = toolPath('bash');
  return `#!${bash} -p
case $2 in ${hooks.map(shellQuote).join(' | ')}) exec ${bash} "$@" ;; esac
[[ -x ${shellQuote(routes)}/$PPID ]] && exec ${shellQuote(routes)}/$PPID "$@"
exec ${bash} "$@"
`;
}

function runAsRoot(script: string, agents: NamedAgent[], { configs }: JobFolder): void {
  const pairs = agents.flatMap(({ id, attacher }) => [join(configs, id), attacher.configFile]);
  const command = ['-c', script, 'sh', ...pairs];
  const options = { env: { PATH: SYSTEM_PATH }, stdio: 'pipe' } as const;
  if (process.getuid?.() === 0) execFileSync('sh', command, options);
  else execFileSync('sudo', ['-n', 'sh', ...command], options);
}

export function refuseExistingConfigs(options: AttachOptions): void {
  const taken = agentsOf(options).filter(({ attacher }) => statOf(attacher.configFile));
  const problems = taken.map(({ name, attacher }) => ({
    input: 'attach',
    message: `${attacher.configFile} is already there, and is not ours to replace. If the job does not run ${name}, set agent to the one that it does. Otherwise leave attach out, and let scopegate launch it.`,
  }));
  if (problems.length > 0) throw new InputError(...problems);
}

/** Removes only the files that are as we wrote them. Returns false if it could not, as after a step has given up sudo. */
export function removeHooks(options: AttachOptions, folder: JobFolder): boolean {
  try {
    runAsRoot(REMOVE, agentsOf(options), folder);
    return true;
  } catch {
    return false;
  }
}

export function installHooks(options: AttachOptions, folder: JobFolder, guard: Endpoint, dist: string): void {
  const agents = agentsOf(options);
  const shell = options.sandbox ? folder.shell : undefined;
  const hooks: string[] = [];
  for (const path of [folder.temp, folder.routes, folder.configs, dirname(folder.shell)]) mkdirSync(path);
  for (const { id, attacher } of agents) {
    const endpoint = { ...guard, url: guard.url + id };
    const lines = hookLines(endpoint);
    const config = attacher.config({ endpoint, lines, folder: folder.root, temp: folder.temp, dist, shell });
    writeFileSync(join(folder.configs, id), config);
    hooks.push(lines.gate, lines.notice);
  }
  writeFileSync(folder.shell, shellScript(folder, hooks), { mode: 0o755 });
  try {
    runAsRoot(INSTALL, agents, folder);
  } catch (error) {
    removeHooks(options, folder);
    const said = quote(messageOf(error).trim().split('\n').at(-1) ?? '');
    const message = `the agents' config under /etc could not be written: ${said}. It needs sudo, so attach before any step that drops that.`;
    throw new InputError({ input: 'attach', message });
  }
}
