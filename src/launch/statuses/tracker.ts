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

/** An allowed command that has the words of a start. */
interface Candidate {
  command: PlannedCommand;
  hasStarted: boolean;
  isFresh: boolean;
}

/**
 * A record does not say which call it is from, and several allowed commands can have the same words. Each rule picks
 * among those, which come oldest first. Calls that follow one another must each get their own status. Calls with the
 * same words that run at once may get each other's, which is accepted: either of them could count as the last.
 */
type StartRule = (candidates: Candidate[]) => Candidate | undefined;

/** In `npm test; fix; npm test`, the commands of a call start in their order. */
const oldestFresh: StartRule = (candidates) => candidates.find(({ isFresh, hasStarted }) => isFresh && !hasStarted);

/** In `for i in 1 2; do npm test; done`, the one command starts again. */
const nextRound: StartRule = (candidates) => {
  const newest = candidates.at(-1);
  return newest?.hasStarted && newest.command.isInLoop ? newest : undefined;
};

/** In `sleep 5; npm test`, other records may have come meanwhile. An older command is likelier in a branch not taken. */
const newestWaiting: StartRule = (candidates) => candidates.findLast(({ hasStarted }) => !hasStarted);

function likeliestAmong(candidates: Candidate[]): PlannedCommand | undefined {
  return (oldestFresh(candidates) ?? nextRound(candidates) ?? newestWaiting(candidates))?.command;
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

  function noteStart(id: string, count: number, words: string): void {
    const fitting = expected.filter((command) => fits(command, count, words));
    const last = fitting.at(-1);
    if (!last) return;
    const order = ++starts;
    const started = likeliestAmong(
      fitting.map((command) => ({ command, hasStarted: hasStarted(command), isFresh: fresh.has(command) })),
    );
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
