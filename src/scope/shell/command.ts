import type { Redirection } from 'unbash';
import { hostOf } from '../rules/hosts.js';
import type { Effect } from './behaviour.js';
import { behaviourOfProgram } from './commands/table.js';
import type { Disk } from './disk.js';
import { changeFolder, either, type Outcome } from './folders.js';
import { positional } from './options.js';
import { type CommandStep, OverLimit, type Step } from './step.js';
import { type Arg, expandWord, type ShellWord, type Surroundings } from './words.js';

export const MAX_DEPTH = 64;

/** Where in a line a command stands. */
export interface Position {
  disk: Disk;
  cwd: string | undefined;
  piped: boolean;
  depth: number;
  /** Reads a nested line, as of `bash -c`. */
  readNested(line: string, cwd: string | undefined, depth: number): Step[];
}

/** Builtins that can move the shell in ways that we do not follow. */
const MOVES_SHELL = /^(eval|(builtin |command |-p |-- )*(cd|pushd|popd)) /;

export function redirectSteps(redirect: Redirection, around: Surroundings, at: Position): Step[] {
  if (redirect.type !== 'Redirect') return [];
  const args = redirect.target ? expandWord(redirect.target, around).args : [];
  const path: Arg = args.length === 1 ? (args[0] ?? {}) : {};
  if (redirect.operator.endsWith('&') && /^(\d+-?|-)$/.test(path.value ?? '')) return [];
  // bash opens a connection for /dev/tcp/HOST/PORT.
  const host = /^\/dev\/(?:tcp|udp)\/([^/]*)/.exec(path.value ?? path.prefix ?? '')?.[1];
  const effects: Effect[] = [];
  if (host !== undefined) effects.push({ kind: 'host', host: path.value && hostOf(host) });
  else if (redirect.operator.startsWith('<')) effects.push({ kind: 'read', path });
  if (host === undefined && redirect.operator.includes('>')) effects.push({ kind: 'edit', path });
  return effects.flatMap((effect) => at.disk.touches(effect, at.cwd, '')).map((touch) => ({ kind: 'redirect', touch }));
}

/** Describes one simple command. `assignments` are those of its prefix that are not harmless. */
export function commandStep(assignments: ShellWord[], words: ShellWord[], at: Position): [CommandStep, Outcome] {
  if (at.depth > MAX_DEPTH) throw new OverLimit(`the line nests more than ${MAX_DEPTH} deep`);
  const args = words.flatMap((word) => word.args);
  const step: CommandStep = {
    kind: 'command',
    words: [...assignments, ...words],
    args,
    ordinary: assignments.length > 0,
    touches: [],
    variables: [],
    inner: [],
  };
  const stays = either([at.cwd]);
  if (args.length === 0) return [step, stays];
  const program = positional(args[0]);
  if (program === undefined) {
    step.inner.push({ kind: 'opaque', note: 'its program is only known at run time' });
    return [step, stays];
  }
  // Nothing runs after it in this shell.
  if (program === 'exit' && args.length <= 2 && args.every(({ value }) => /^(exit|\d+)$/.test(value ?? '')))
    return [step, either([])];
  if (program === 'cd' || (program === 'pushd' && /^[^+]/.test(args[1]?.value ?? ''))) {
    const outcome = changeFolder(at.disk, at.cwd, args.slice(1));
    step.ordinary ||= program !== 'cd' || args.some(({ value }) => value === undefined);
    return [step, outcome];
  }

  const behaviour = behaviourOfProgram(program, {
    args: args.slice(1),
    piped: at.piped,
    exists: ({ value }) => !!value && !at.disk.removes() && at.disk.around(at.cwd, undefined).exists(value),
    repositoryOf: (folder) => at.disk.repositoryOf(at.cwd, folder),
  });
  const owner = `${args.map(({ value }) => value).join(' ')} in ${at.cwd}`;
  step.touches = (behaviour.effects ?? []).flatMap((effect) => at.disk.touches(effect, at.cwd, owner));
  step.ordinary ||=
    behaviour.ordinary || step.touches.some((touch) => touch.kind !== 'host' && touch.path === undefined);
  const cwd = behaviour.elsewhere ? undefined : at.cwd;
  step.inner = (behaviour.runs ?? []).flatMap((run): Step[] => {
    if (run === undefined) return [{ kind: 'opaque', note: 'the command that it runs is only known at run time' }];
    if (typeof run === 'string') return at.readNested(run, cwd, at.depth + 1);
    const inner = words.slice(-run.length).every((word, index) => word.args.length === 1 && word.args[0] === run[index])
      ? words.slice(-run.length)
      : run.map((arg) => ({ spelled: arg.value ?? '$', args: [arg] }));
    return [commandStep([], run.length > 0 ? inner : [], { ...at, cwd, depth: at.depth + 1 })[0]];
  });
  return [step, MOVES_SHELL.test(owner) ? either([undefined]) : stays];
}
