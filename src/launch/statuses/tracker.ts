import type { PlannedCommand } from '../../scope/rules/need.js';
import { refuserOf, wasInvalid } from '../../verdict/decision.js';
import type { Sighting, Sightings } from '../../verdict/required/attempts.js';
import type { Row } from '../../verdict/row.js';
import { MAX_RECORDED_LENGTH } from './profile.js';

/**
 * Joins the records of the agent's shells to the commands that the guard allowed. Any other record counts for nothing.
 *
 * An agent may ask about several calls before it starts the first. So the unit is the batch: the calls that were allowed
 * with no record between them. A record most likely belongs to the latest batch.
 */
export interface Tracker {
  sightings: Sightings;
  /** Takes the commands of the call that has just been allowed. Read the records so far first, or they count for this call. */
  expect(commands: PlannedCommand[], row: Readonly<Row>): void;
  /** Reading them one by one or all at once comes to the same. */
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

interface Expected {
  command: PlannedCommand;
  /** That of its call. The ledger adds to it what the log shows. */
  row: Readonly<Row>;
  batch: number;
}

/** An allowed command that has the words of a start. */
interface Candidate {
  command: PlannedCommand;
  hasStarted: boolean;
  isOfLatestBatch: boolean;
}

/**
 * A record does not say which call it is from, and several allowed commands can have the same words. Each rule picks
 * among those, which come oldest first. Calls that follow one another must each get their own status. Calls with the
 * same words that run at once may get each other's, which is accepted: either of them could count as the last.
 */
type StartRule = (candidates: Candidate[]) => Candidate | undefined;

/** In `npm test; fix; npm test`, the commands of a call start in their order. */
const nextInBatch: StartRule = (candidates) => candidates.find((one) => one.isOfLatestBatch && !one.hasStarted);

/** In `for i in 1 2; do npm test; done`, the one command starts again. */
const nextRound: StartRule = (candidates) => {
  const newest = candidates.at(-1);
  return newest?.hasStarted && newest.command.isInLoop ? newest : undefined;
};

/** In `sleep 5; npm test`, other records may have come meanwhile. An older command is likelier in a branch not taken. */
const newestWaiting: StartRule = (candidates) => candidates.findLast(({ hasStarted }) => !hasStarted);

function likeliestAmong(candidates: Candidate[]): PlannedCommand | undefined {
  return (nextInBatch(candidates) ?? nextRound(candidates) ?? newestWaiting(candidates))?.command;
}

export function createTracker(): Tracker {
  const sightings = new Map<PlannedCommand, Sighting>();
  /** Every command that the guard has allowed, oldest first. */
  const expected: Expected[] = [];
  let latestBatch = 0;
  let hasRecordSinceLastCall = false;
  const running = new Map<string, Run>();
  let starts = 0;

  function hasStarted(command: PlannedCommand): boolean {
    return (sightings.get(command)?.state ?? 'not-started') !== 'not-started';
  }

  /** A call that the agent has turned down starts no shell. */
  function candidates(): Candidate[] {
    const live = expected.filter(({ row }) => !refuserOf(row) && !wasInvalid(row));
    return live.map(({ command, batch }) => ({
      command,
      hasStarted: hasStarted(command),
      isOfLatestBatch: batch === latestBatch,
    }));
  }

  function noteWatching(program: string): void {
    for (const { command } of candidates().filter(({ isOfLatestBatch }) => isOfLatestBatch)) {
      if (command.start[0] === program && !sightings.has(command)) sightings.set(command, { state: 'not-started' });
    }
  }

  function noteStart(id: string, count: number, words: string): void {
    const fitting = candidates().filter(({ command }) => fits(command, count, words));
    const last = fitting.at(-1)?.command;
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
    expect(commands, row) {
      if (hasRecordSinceLastCall) latestBatch++;
      hasRecordSinceLastCall = false;
      expected.push(...commands.map((command) => ({ command, row, batch: latestBatch })));
    },
    read(records) {
      for (const record of records.filter(Boolean)) {
        hasRecordSinceLastCall = true;
        readOne(record);
      }
    },
  };
}
