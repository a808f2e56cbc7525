import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

/** The files through which an agent's shell commands get into the sandbox. */
export interface StandIn {
  /** A script that takes bash's arguments. It is named `bash`, and is alone in its folder. */
  shell: string;
  /** For BASH_ENV. It sends the line of a bash that was started by its own path to `shell`. */
  detour: string;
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

/** Adds a line to what an entry prints when its command ends, which is how the model learns of a block. */
export function tellEntry(folder: string, id: string, line: string): void {
  if (/^\d+$/.test(id)) appendFileSync(join(folder, `told-${id}`), `${line}\n`);
}

function shellScript({ folder, enter, prelude, outsideLine }: StandInRequest): string {
  const bash = toolPath('bash');
  const own = (name: string): string => shellQuote(join(folder, name));
  const leaveOutside = `[[ $1 = -c && $2 = ${shellQuote(outsideLine ?? '')} ]] && BASH_ENV= exec ${bash} "$@"`;
  // With -p, bash reads no BASH_ENV, so the detour cannot lead back here.
  // `nsenter --wd` would open the folder before it enters, and so leave a way to the real disk.
  // The loader's variables can name a folder that commands write to, so they are held back until no rights are left.
  return `#!${bash} -p
${outsideLine ? leaveOutside : ''}
printf '%s %s\\0' "$$" "$*" >> ${shellQuote(entriesFile(folder))} || exit 126
until [[ -e ${own('ready')} ]]; do
  [[ -e /proc/${process.pid} && -d ${own('bin')} ]] || exit 126
  ${toolPath('sleep')} 0.01
done
${prelude}
export ${ENTRY_VARIABLE}=$$
held=()
for name in "\${!LD_@}"; do held+=("$name=\${!name}"); unset "$name"; done
${enter.map(shellQuote).join(' ')} ${toolPath('env')} -C "$PWD" "\${held[@]}" ${bash} "$@"
status=$?
[[ -e ${own('told-')}$$ ]] && printf '%s\\n' "$(< ${own('told-')}$$)" >&2
exit $status
`;
}

export function standInPaths(folder: string): StandIn {
  return { shell: join(folder, 'bin', 'bash'), detour: join(folder, 'detour.sh') };
}

export function writeStandIn(request: StandInRequest): void {
  const { shell, detour } = standInPaths(request.folder);
  mkdirSync(dirname(shell));
  writeFileSync(entriesFile(request.folder), '');
  writeFileSync(shell, shellScript(request), { mode: 0o755 });
  const detourLine = `exec ${shellQuote(shell)} -c "$BASH_EXECUTION_STRING" "$0" "$@"`;
  writeFileSync(detour, `[ -z "\${BASH_EXECUTION_STRING-}" ] || { ${detourLine}; exit 126; }\n`);
}
