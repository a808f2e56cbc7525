/** Puts our hook in each agent's managed config, and takes it out again. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { NamedAgent } from '../agents/agent.js';
import type { Hooking } from '../agents/attacher.js';
import { everyAgentsKeys, NAMED_AGENTS } from '../agents/registry.js';
import { shellQuote } from '../base/bash-text.js';
import { statOf } from '../base/files.js';
import { InputError, messageOf } from '../base/input-error.js';
import { quote } from '../base/text.js';
import type { Endpoint } from '../guard/server.js';
import type { AttachOptions } from '../inputs/options.js';
import { SYSTEM_PATH, toolPath } from '../sandbox/tools.js';
import { weighWebSearch } from '../scope/rules/hosts.js';
import { NO_ANSWER_MARK } from '../verdict/observation.js';
import type { JobFolder } from './folder.js';
import type { AttachedJob } from './job.js';

/** It starts in a few milliseconds, where a hook in Node would take a whole Node start. */
export const CURL = '/usr/bin/curl';
/** Less than the agent's own limit, past which some agents let the call run. */
const TIMEOUT_SECONDS = 110;
/** Each script takes pairs of our copy and its place. With -C, sh writes over no file. */
const INSTALL = `set -eC; umask 022; while [ "$1" ]; do mkdir -p "\${2%/*}"; cat "$1" > "$2"; shift 2; done`;
const REMOVE = 'while [ "$1" ]; do if cmp -s "$1" "$2"; then rm "$2"; fi; shift 2; done';

export function agentsOf({ agents }: AttachOptions): NamedAgent[] {
  return NAMED_AGENTS.filter(({ id }) => agents.includes(id));
}

function hookLines({ url, token }: Endpoint): Hooking['lines'] {
  const options = `-q -sSf --noproxy '*' -m ${TIMEOUT_SECONDS} -H Expect: -H 'Authorization: Bearer ${token}'`;
  const ask = `${CURL} ${options} --data-binary @- ${url}/$PPID/$$`;
  return { gate: `${ask} || { echo '${NO_ANSWER_MARK}' >&2; exit 2; }`, notice: `${ask} || true` };
}

/** It is plain bash for all but the commands of a guarded agent. Gemini CLI 0.72.0 runs its hooks with it too. */
function shellScript({ routes }: JobFolder, hooks: string[], preludes: string[]): string {
  const bash = toolPath('bash');
  return `#!${bash} -p
${preludes.join('\n')}
case $2 in ${hooks.map(shellQuote).join(' | ')}) exec ${bash} "$@" ;; esac
[[ -x ${shellQuote(routes)}/$PPID ]] && exec ${shellQuote(routes)}/$PPID "$@"
exec ${bash} "$@"
`;
}

function configFilesOf({ attacher }: NamedAgent): string[] {
  return Object.keys(attacher.configs);
}

function copyOf(file: string, { id }: NamedAgent, { configs }: JobFolder): string {
  return join(configs, id, basename(file));
}

function runAsRoot(script: string, agents: NamedAgent[], folder: JobFolder): void {
  const pairs = agents.flatMap((agent) => configFilesOf(agent).flatMap((file) => [copyOf(file, agent, folder), file]));
  const command = ['-c', script, 'sh', ...pairs];
  const options = { env: { PATH: SYSTEM_PATH }, stdio: 'pipe' } as const;
  if (process.getuid?.() === 0) execFileSync('sh', command, options);
  else execFileSync('sudo', ['-n', 'sh', ...command], options);
}

export function refuseExistingConfigs(options: AttachOptions): void {
  const problems = agentsOf(options).flatMap((agent) =>
    configFilesOf(agent)
      .filter((file) => statOf(file))
      .map((file) => ({
        input: 'attach',
        message: `${file} is already there, and is not ours to replace. If the job does not run ${agent.name}, set agent to the one that it does. Otherwise leave attach out, and let scopegate launch it.`,
      })),
  );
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

function hookingOf({ options, edge, folder, matcher }: AttachedJob, endpoint: Endpoint): Hooking {
  return {
    endpoint,
    lines: hookLines(endpoint),
    folder: folder.root,
    temp: folder.temp,
    dist: edge.dist,
    shell: options.sandbox ? folder.shell : undefined,
    modelKeys: everyAgentsKeys(),
    maySearchWeb: weighWebSearch(matcher.rulesOf('network')).standing === 'approved',
  };
}

/** Writes our copies of the configs, and the shell. */
function writeJobFiles(job: AttachedJob, guard: Endpoint): void {
  const { options, folder } = job;
  const hooks: string[] = [];
  const preludes: string[] = [];
  for (const path of [folder.temp, folder.routes, folder.configs, dirname(folder.shell)]) mkdirSync(path);
  for (const agent of agentsOf(options)) {
    const hooking = hookingOf(job, { ...guard, url: guard.url + agent.id });
    mkdirSync(join(folder.configs, agent.id));
    for (const [file, config] of Object.entries(agent.attacher.configs)) {
      writeFileSync(copyOf(file, agent, folder), config(hooking));
    }
    hooks.push(hooking.lines.gate, hooking.lines.notice);
    if (agent.attacher.shellPrelude) preludes.push(agent.attacher.shellPrelude(hooking));
  }
  writeFileSync(folder.shell, shellScript(folder, hooks, preludes), { mode: 0o755 });
}

export function installHooks(job: AttachedJob, guard: Endpoint): void {
  const { options, folder } = job;
  writeJobFiles(job, guard);
  try {
    runAsRoot(INSTALL, agentsOf(options), folder);
  } catch (error) {
    removeHooks(options, folder);
    const said = quote(messageOf(error).trim().split('\n').at(-1) ?? '');
    const message = `the agents' config under /etc could not be written: ${said}. It needs sudo, so attach before any step that drops that.`;
    throw new InputError({ input: 'attach', message });
  }
}
