import { closeSync, openSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { shellQuote } from '../base/bash-text.js';
import type { Env } from '../base/env.js';
import type { Cover } from './disk/cover.js';
import type { Block } from './evidence.js';
import { SHELL_ID_VARIABLE } from './stand-in.js';
import { toolPath } from './tools.js';

const MAX_LOG_BYTES = 64 * 1024;

function logIn(folder: string): string {
  return join(folder, 'refused');
}

function refusal(folder: string, program: string, why: string): string {
  const message = `scopegate: ${program} does not work in the sandbox, since ${why}. Do not retry it or work around it.`;
  return `printf '%s %s\\0' "$${SHELL_ID_VARIABLE}" "${program} $*" >> ${shellQuote(logIn(folder))}
echo ${shellQuote(message)} >&2`;
}

function sudoScript(folder: string): string {
  return `${refusal(folder, 'sudo', 'root could undo the scope')}\nexit 1`;
}

/** Some of its commands need no daemon, and those still work. */
function dockerScript(folder: string, real: string): string {
  return `{ said=$(${shellQuote(real)} "$@" 2>&1 >&3); status=$?; } 3>&1
[[ $said ]] && printf '%s\\n' "$said" >&2
[[ $status != 0 && $said =~ docker\\.sock|[Dd]ocker\\ (daemon|API) ]] || exit $status
${refusal(folder, 'docker', 'a container would run outside it')}
exit $status`;
}

/**
 * `sudo` and Docker's socket are dead in the sandbox whatever a command does. These scripts only make the failure say why.
 * Inside, they lie in the folder that holds the stand-in outside, which is first on PATH.
 */
export function explainPrivileged(folder: string, env: Env): Cover[] {
  const bash = toolPath('bash');
  const scripts = { sudo: sudoScript, docker: dockerScript };
  writeFileSync(logIn(folder), '');
  const covers = Object.entries(scripts).flatMap(([name, script]): Cover[] => {
    const real = which.sync(name, { path: env.PATH ?? '', nothrow: true });
    return real
      ? [{ path: join(folder, 'bin', name), kind: 'text', text: `#!${bash} -p\n${script(folder, real)}\n` }]
      : [];
  });
  return [
    ...covers,
    { path: join(folder, 'bin', 'bash'), kind: 'link', target: bash },
    { path: logIn(folder), kind: 'real' },
  ];
}

/** What those scripts refused. Commands can write to their log, so only its start is read. */
export function privilegedBlocks(folder: string): Block[] {
  const log = Buffer.alloc(MAX_LOG_BYTES);
  const file = openSync(logIn(folder), 'r');
  const text = log.toString('utf8', 0, readSync(file, log));
  closeSync(file);
  return [...text.matchAll(/(?<=^|\0)(\d*) ((sudo|docker) [^\0]*)\0/g)].map(([, shellId, line = '', program]) => ({
    kind: 'privilege',
    line: line.trim(),
    program,
    shellId: shellId || undefined,
  }));
}
