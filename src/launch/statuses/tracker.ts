import type { PlannedCommand } from '../../scope/rules/need.js';
import type { Sighting, Sightings } from '../../verdict/required/attempts.js';
import { MAX_RECORDED_LENGTH } from './profile.js';

/** Joins the records of the agent's shells to the commands that the guard allowed. Any other record counts for nothing. */
export interface Tracker {
  sightings: Sightings;
  /** Takes the commands of the call that has just been allowed. */
  expect(commands: PlannedCommand[]): void;
  read(records: string[]): void;
}

interface Expected {
  command: PlannedCommand;
  /** Records have been read since it was allowed. If it had not started by then, its branch was most likely not taken. */
  isStale: boolean;
}

/** As profile.ts writes them: `watching PROGRAM`, `start ID WORD_COUNT WORDS` and `end ID STATUS`. */
const RECORD = /^(watching|start|end) (\S+)(?: (\d+))?(?: (.*))?$/s;

function fits({ start, isWhole }: PlannedCommand, count: number, words: string): boolean {
  const expected = `${start.join(' ')} `.slice(0, MAX_RECORDED_LENGTH);
  return start.length > 0 && words.startsWith(expected) && (!isWhole || count === start.length);
}

export function createTracker(): Tracker {
  const sightings = new Map<PlannedCommand, Sighting>();
  const expected: Expected[] = [];
  const running = new Map<string, { command: PlannedCommand; order: number; isSurplus: boolean }>();
  let starts = 0;
  let newest: PlannedCommand[] = [];

  function hasStarted(command: PlannedCommand): boolean {
    return (sightings.get(command)?.state ?? 'not-started') !== 'not-started';
  }

  function noteWatching(program: string): void {
    for (const command of newest) {
      if (command.start[0] === program && !sightings.has(command)) sightings.set(command, { state: 'not-started' });
    }
  }

  /** Several allowed commands can have the same words. Of those, this is the one that has most likely just started. */
  function likeliestAmong(fitting: Expected[]): Expected | undefined {
    const waiting = fitting.filter(({ command }) => !hasStarted(command));
    const fresh = waiting.find(({ isStale }) => !isStale);
    if (fresh) return fresh;
    const last = fitting.at(-1);
    const isNextRound = last?.command.isInLoop && hasStarted(last.command);
    return isNextRound ? last : waiting.at(-1);
  }

  function noteStart(id: string, count: number, words: string): void {
    const fitting = expected.filter(({ command }) => fits(command, count, words));
    const last = fitting.at(-1);
    if (!last) return;
    const order = ++starts;
    const started = likeliestAmong(fitting);
    if (started) {
      running.set(id, { command: started.command, order, isSurplus: false });
      sightings.set(started.command, { state: 'running', order });
    } else {
      running.set(id, { command: last.command, order, isSurplus: true });
    }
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
      newest = commands;
      expected.push(...commands.map((command) => ({ command, isStale: false })));
    },
    read(records) {
      for (const record of records) readOne(record);
      if (!records.some(Boolean)) return;
      for (const one of expected) one.isStale = true;
    },
  };
}
