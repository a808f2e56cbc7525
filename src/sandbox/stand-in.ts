import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ESCAPED_LINE } from '../agents/agent.js';
import { shellQuote } from '../base/bash-text.js';
import { toolPath } from './tools.js';

/** Every process that descends from one start of the stand-in has its id here. */
export const SHELL_ID_VARIABLE = 'SCOPEGATE_ENTRY';

export interface StandInRequest {
  /** The sandbox's own folder. */
  folder: string;
  /** The command that runs its arguments inside. */
  enter: string[];
  /** Lines of bash that give a command its environment. */
  prelude: string;
  /** A line that stays outside: the agent's call of our hook, where the agent has bash run that. */
  outsideLine?: string;
}

/** The command that runs its arguments in the sandbox, with no rights there and no way to gain any. */
export function enterCommand(pid: number): string[] {
  const namespaces = ['--user', '--mount', '--net', '--pid', '--ipc'];
  const rootsRights = process.getuid?.() === 0 ? ['--bounding-set=-all', '--inh-caps=-all'] : [];
  return [
    ...[toolPath('nsenter'), '--target', `${pid}`, ...namespaces, '--preserve-credentials'],
    ...[toolPath('setpriv'), '--no-new-privs', ...rootsRights],
  ];
}

export function shellStartsFile(folder: string): string {
  return join(folder, 'shell-starts');
}

/** Lets the shells that wait for the sandbox go on. */
export function markReady(folder: string): void {
  writeFileSync(join(folder, 'ready'), '');
}

/** Makes new shells wait again. */
export function markBusy(folder: string): void {
  rmSync(join(folder, 'ready'), { force: true });
}

/** Adds a line to what a shell prints when its command ends, which is how the model learns of a block. */
export function tellShell(folder: string, id: string, line: string): void {
  // The id comes from a command's own environment, and goes into a path.
  if (/^\d+$/.test(id)) appendFileSync(join(folder, `told-${id}`), `${line}\n`);
}

/** The lines that hand over to the real bash outside, for what is not a command of the model's. */
function stayOutsideLines({ outsideLine }: StandInRequest): string[] {
  const realBash = `exec ${toolPath('bash')} "$@"`;
  // A script that starts with `#!/usr/bin/env bash` is the agent's launcher or a server.
  const forScript = `[[ $# != 0 && $1 != -* ]] && ${realBash}`;
  if (!outsideLine) return [forScript];
  return [forScript, `[[ $1 = -c && $2 = ${shellQuote(outsideLine)} ]] && ${realBash}`];
}

/** The lines that wait until the sandbox is ready. They give up once scopegate has ended or has removed it. */
function waitLines(folder: string): string[] {
  return [
    `until [[ -e ${shellQuote(join(folder, 'ready'))} ]]; do`,
    `  [[ -e /proc/${process.pid} && -d ${shellQuote(join(folder, 'bin'))} ]] || exit 126`,
    `  ${toolPath('sleep')} 0.01`,
    'done',
  ];
}

function runInsideLines({ enter }: StandInRequest): string[] {
  return [
    // Git would stop looking for its repository at the edge of a mount, such as the workspace's.
    'export GIT_DISCOVERY_ACROSS_FILESYSTEM=1',
    // The loader's variables can name a folder that commands write to, so they are held back until no rights are left.
    'held=()',
    `for name in "\${!LD_@}"; do held+=("$name=\${!name}"); unset "$name"; done`,
    // `env -C` changes the folder inside. `nsenter --wd` would open it before it enters, and so leave a way to the real disk.
    `${enter.map(shellQuote).join(' ')} ${toolPath('env')} -C "$PWD" "\${held[@]}" ${toolPath('bash')} "$@"`,
  ];
}

function shellScript(request: StandInRequest): string {
  const { folder, prelude } = request;
  const toldFile = `${shellQuote(join(folder, 'told-'))}$$`;
  const lines = [
    // With -p, bash reads no BASH_ENV, which could lead back here.
    `#!${toolPath('bash')} -p`,
    ...stayOutsideLines(request),
    `[[ $1 = ${ESCAPED_LINE} ]] && printf -v line %b "$2" && set -- --norc -c "$line"`,
    // This record is the proof that the call came through here.
    `printf '%s %s\\0' "$$" "$*" >> ${shellQuote(shellStartsFile(folder))} || exit 126`,
    ...waitLines(folder),
    prelude,
    `export ${SHELL_ID_VARIABLE}=$$`,
    ...runInsideLines(request),
    'status=$?',
    `[[ -e ${toldFile} ]] && printf '%s\\n' "$(< ${toldFile})" >&2`,
    'exit $status',
  ];
  return `${lines.join('\n')}\n`;
}

/** A script that takes bash's arguments, and runs them in the sandbox. It is alone in its folder, which can go on PATH. */
export function standInPath(folder: string): string {
  return join(folder, 'bin', 'bash');
}

export function writeStandIn(request: StandInRequest): void {
  const path = standInPath(request.folder);
  mkdirSync(dirname(path));
  writeFileSync(path, shellScript(request), { mode: 0o755 });
}
