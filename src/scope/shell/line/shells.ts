import { OverLimit } from '../step.js';

/**
 * What a line has done to a variable. An `unknown` one was assigned something that is only known at run time. One that
 * is `maybe-inherited` is unknown too, and may also still hold the environment's value.
 */
type Variable = { kind: 'known'; value: string } | { kind: 'unknown' | 'maybe-inherited'; value?: undefined };

/** One state that the shell may be in at some point of a line. */
export interface Shell {
  /** Undefined when it is only known at run time. */
  cwd: string | undefined;
  /** Those that the line may have assigned. Any other holds the environment's value. */
  variables: ReadonlyMap<string, Variable>;
}

/** The states that the shell may be in after a command, by whether the command succeeded. */
export interface Exits {
  ok: Shell[];
  failed: Shell[];
}

/** The states that the shell may be in after one or more rounds of a loop. */
export interface Rounds {
  ends: Shell[];
  /** At each `break` and `continue`. */
  jumps: Shell[];
}

const MAX_SHELLS = 8;
const MAX_VARIABLES = 200;

export function withVariable(shell: Shell, name: string, value: string | undefined): Shell {
  if (shell.variables.size > MAX_VARIABLES) throw new OverLimit(`the line has over ${MAX_VARIABLES} variables`);
  const variable: Variable = value === undefined ? { kind: 'unknown' } : { kind: 'known', value };
  return { ...shell, variables: new Map(shell.variables).set(name, variable) };
}

/** The shell after something that may or may not have assigned these variables. */
export function withUncertain(shell: Shell, names: string[]): Shell {
  if (names.length === 0) return shell;
  const variables = new Map(shell.variables);
  for (const name of names) variables.set(name, { kind: 'maybe-inherited' });
  return { ...shell, variables };
}

/** Whether expanding the variable may show what the environment holds, such as a secret. */
export function mayBeInherited(name: string, { variables }: Shell): boolean {
  const variable = variables.get(name);
  return !variable || variable.kind === 'maybe-inherited';
}

function isSameVariable(a: Variable | undefined, b: Variable | undefined): boolean {
  return a?.kind === b?.kind && a?.value === b?.value;
}

export function inUnknownFolder(shell: Shell): Shell {
  return { ...withUncertain(shell, ['OLDPWD']), cwd: undefined };
}

function differingNames(a: Shell, b: Shell): string[] {
  if (a.variables === b.variables) return [];
  const differs = (name: string): boolean => !isSameVariable(a.variables.get(name), b.variables.get(name));
  return [...a.variables.keys(), ...b.variables.keys()].filter(differs);
}

function isSameShell(a: Shell, b: Shell): boolean {
  return a === b || (a.cwd === b.cwd && differingNames(a, b).length === 0);
}

/** One state that stands for all of these: whatever differs between them is unknown. */
export function merge(shells: Shell[]): Shell {
  return shells.reduce((a, b) => ({
    ...withUncertain(a, differingNames(a, b)),
    cwd: a.cwd === b.cwd ? a.cwd : undefined,
  }));
}

/** The distinct states among these. Too many are merged into one, which is less certain but still stands for each. */
export function union(...lists: Shell[][]): Shell[] {
  const all: Shell[] = [];
  for (const list of lists) {
    for (const shell of list) if (!all.some((known) => isSameShell(known, shell))) all.push(shell);
  }
  return all.length > MAX_SHELLS ? [merge(all)] : all;
}

/** One state that stands for where a round started and for all that it reached. Undefined if `from` already does. */
function widerStart(from: Shell[], { ends, jumps }: Rounds): Shell | undefined {
  const isKnown = (shell: Shell): boolean => from.some((known) => isSameShell(known, shell));
  const reached = union(from, ends, jumps);
  if (reached.every(isKnown)) return undefined;
  const wider = merge(reached);
  return from.length === 1 && isKnown(wider) ? undefined : wider;
}

/**
 * Reads a round again from a wider start, until its start stands for that of every round, and so for the loop's end too.
 * That stops, since each wider start knows less.
 */
export function allRounds(readRound: (from: Shell[]) => Rounds, from: Shell[]): Rounds {
  const round = readRound(from);
  const wider = widerStart(from, round);
  if (!wider) return { ends: from, jumps: round.jumps };
  const later = allRounds(readRound, [wider]);
  return { ends: later.ends, jumps: [...round.jumps, ...later.jumps] };
}

/** The exits of a command whose success does not bear on the shell's state. */
export function either(shells: Shell[]): Exits {
  return { ok: shells, failed: shells };
}

export function after({ ok, failed }: Exits): Shell[] {
  return ok === failed ? ok : union(ok, failed);
}

export function joinExits(all: Exits[]): Exits {
  return { ok: union(...all.map(({ ok }) => ok)), failed: union(...all.map(({ failed }) => failed)) };
}
