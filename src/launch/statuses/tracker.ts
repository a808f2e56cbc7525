import type { PlannedCommand } from '../../scope/rules/need.js';
import type { Sighting, Sightings } from '../../verdict/required/attempts.js';
import { MAX_RECORDED_LENGTH } from './profile.js';

/** Joins the records of the agent's shells to the commands that the guard allowed. Any other record counts for nothing. */
export interface Tracker {
  sightings: Sightings;
  /** Takes the commands of the call that has just been allowed. Read the records so far first, or they count for this call. */
  expect(commands: PlannedCommand[]): void;
  read(records: string[]): void;
}

/** A start that has no end yet. */
interface Run {
  command: PlannedCommand;
  order: number;
  /** It has the command's words, but each command with those words had started already. */
  isSurplus: boolean;
}

/** As profile.ts writes them: `watching PROGRAM`, `start ID WORD_COUNT WORDS` and `end ID STATUS`. */
const RECORD = /^(watching|start|end) (\S+)(?: (\d+))?(?: (.*))?$/s;

function fits({ start, isWhole }: PlannedCommand, count: number, words: string): boolean {
  const expected = `${start.join(' ')} `.slice(0, MAX_RECORDED_LENGTH);
  return start.length > 0 && words.startsWith(expected) && (!isWhole || count === start.length);
}

export function createTracker(): Tracker {
  const sightings = new Map<PlannedCommand, Sighting>();
  /** Every command that the guard has allowed, oldest first. */
  const expected: PlannedCommand[] = [];
  /** Those allowed since records were last read. Any other that has not started is most likely in a branch not taken. */
  const fresh = new Set<PlannedCommand>();
  /** Those of the latest call. A shell that starts to watch a program is taken to be that call's. */
  let ofLatestCall: PlannedCommand[] = [];
  const running = new Map<string, Run>();
  let starts = 0;

  function hasStarted(command: PlannedCommand): boolean {
    return (sightings.get(command)?.state ?? 'not-started') !== 'not-started';
  }

  function noteWatching(program: string): void {
    for (const command of ofLatestCall) {
      if (command.start[0] === program && !sightings.has(command)) sightings.set(command, { state: 'not-started' });
    }
  }

  /** Several allowed commands can have the same words. Of those, this is the one that has most likely just started. */
  function likeliestAmong(fitting: PlannedCommand[]): PlannedCommand | undefined {
    const waiting = fitting.filter((command) => !hasStarted(command));
    const firstFresh = waiting.find((command) => fresh.has(command));
    if (firstFresh) return firstFresh;
    const last = fitting.at(-1);
    const isNextRound = last?.isInLoop && hasStarted(last);
    return isNextRound ? last : waiting.at(-1);
  }

  function noteStart(id: string, count: number, words: string): void {
    const fitting = expected.filter((command) => fits(command, count, words));
    const last = fitting.at(-1);
    if (!last) return;
    const order = ++starts;
    const started = likeliestAmong(fitting);
    running.set(id, { command: started ?? last, order, isSurplus: !started });
    if (started) sightings.set(started, { state: 'running', order });
  }

  /** A run that no command of a line accounts for may be forged, so only its failure counts. */
  function noteEnd(id: string, status: number): void {
    const run = running.get(id);
    running.delete(id);
    if (run && (!run.isSurplus || status !== 0))
      sightings.set(run.command, { state: 'ended', status, order: run.order });
  }

  function readOne(record: string): void {
    const [, kind, name = '', number, words = ''] = RECORD.exec(record) ?? [];
    if (kind === 'watching') noteWatching(name);
    if (kind === 'start') noteStart(name, Number(number), words);
    if (kind === 'end' && number) noteEnd(name, Number(number));
  }

  return {
    sightings,
    expect(commands) {
      ofLatestCall = commands;
      expected.push(...commands);
      for (const command of commands) fresh.add(command);
    },
    read(records) {
      for (const record of records) readOne(record);
      if (records.some(Boolean)) fresh.clear();
    },
  };
}
