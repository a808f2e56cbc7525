import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ESCAPED_LINE } from '../agents/agent.js';
import { shellQuote } from '../base/bash-text.js';
import { toolPath } from './tools.js';

/** Every process that descends from one start of the stand-in has its id here. */
export const ENTRY_VARIABLE = 'SCOPEGATE_ENTRY';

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

export function entriesFile(folder: string): string {
  return join(folder, 'entries');
}

/** Lets the shells that wait for the sandbox go on. */
export function markReady(folder: string): void {
  writeFileSync(join(folder, 'ready'), '');
}

/** Makes new shells wait again. */
export function markBusy(folder: string): void {
  rmSync(join(folder, 'ready'), { force: true });
}

/** Adds a line to what an entry prints when its command ends, which is how the model learns of a block. */
export function tellEntry(folder: string, id: string, line: string): void {
  if (/^\d+$/.test(id)) appendFileSync(join(folder, `told-${id}`), `${line}\n`);
}

function shellScript({ folder, enter, prelude, outsideLine }: StandInRequest): string {
  const bash = toolPath('bash');
  const own = (name: string): string => shellQuote(join(folder, name));
  const leaveOutside = `[[ $1 = -c && $2 = ${shellQuote(outsideLine ?? '')} ]] && exec ${bash} "$@"`;
  // With -p, bash reads no BASH_ENV, which could lead back here.
  // A script that starts with `#!/usr/bin/env bash` is the agent's launcher or a server, and no command.
  // `nsenter --wd` would open the folder before it enters, and so leave a way to the real disk.
  // Git would stop looking for its repository at the edge of a mount, such as the workspace's.
  // The loader's variables can name a folder that commands write to, so they are held back until no rights are left.
  return `#!${bash} -p
[[ $# != 0 && $1 != -* ]] && exec ${bash} "$@"
${outsideLine ? leaveOutside : ''}
[[ $1 = ${ESCAPED_LINE} ]] && printf -v line %b "$2" && set -- --norc -c "$line"
printf '%s %s\\0' "$$" "$*" >> ${shellQuote(entriesFile(folder))} || exit 126
until [[ -e ${own('ready')} ]]; do
  [[ -e /proc/${process.pid} && -d ${own('bin')} ]] || exit 126
  ${toolPath('sleep')} 0.01
done
${prelude}
export ${ENTRY_VARIABLE}=$$ GIT_DISCOVERY_ACROSS_FILESYSTEM=1
held=()
for name in "\${!LD_@}"; do held+=("$name=\${!name}"); unset "$name"; done
${enter.map(shellQuote).join(' ')} ${toolPath('env')} -C "$PWD" "\${held[@]}" ${bash} "$@"
status=$?
[[ -e ${own('told-')}$$ ]] && printf '%s\\n' "$(< ${own('told-')}$$)" >&2
exit $status
`;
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
