import type { Entry } from '../../scope/grammar/entry.js';
import type { Match, PlannedCommand } from '../../scope/rules/need.js';
import type { Proof } from '../../scope/shell/step.js';
import { decide, refuserOf, wasInvalid } from '../decision.js';
import type { Row } from '../row.js';

/** What the agent's own shell recorded of a command's last run. `order` grows with each start. */
export type Sighting =
  { state: 'not-started' } | { state: 'running'; order: number } | { state: 'ended'; order: number; status: number };
/** A command that is not in here was not watched. */
export type Sightings = ReadonlyMap<PlannedCommand, Sighting>;

/** What became of one match of a required entry. */
export type Attempt =
  | { result: 'succeeded' | 'never-ran' | 'never-ended' }
  | { result: 'failed'; status?: number }
  | { result: 'unproved'; why: 'hidden-by-success' | 'hidden-by-failure' | 'no-status' };

/** The attempt that decides a required entry, with its call. */
export type Deciding = Attempt & { row: Row };

const BEST_FIRST: Attempt['result'][] = ['succeeded', 'unproved', 'failed', 'never-ended', 'never-ran'];

/** Tests that passed before an edit and failed after it have failed. Of other entries, any one match will do. */
export function isDecidedByLast({ category, pattern }: Entry): boolean {
  return category === 'shell-exec' && pattern !== undefined;
}

/** What the end of a line or of a command shows of a match inside it. A file has been touched once its step has run. */
function attemptFrom(hasSucceeded: boolean, proof: Proof, required: Entry, status?: number): Attempt {
  if (!hasSucceeded)
    return proof === 'status' ? { result: 'failed', status } : { result: 'unproved', why: 'hidden-by-failure' };
  const isProved = proof === 'ran' ? required.category !== 'shell-exec' : proof !== 'nothing';
  return isProved ? { result: 'succeeded' } : { result: 'unproved', why: 'hidden-by-success' };
}

function recordedAttempt({ witnesses }: Match, required: Entry, sightings: Sightings): Attempt | undefined {
  for (const { command, proof } of witnesses) {
    const seen = sightings.get(command);
    if (seen?.state === 'running') return { result: 'never-ended' };
    if (seen?.state === 'ended') return attemptFrom(seen.status === 0, proof, required, seen.status);
  }
  const outermost = witnesses.at(-1);
  return outermost && sightings.has(outermost.command) ? { result: 'never-ran' } : undefined;
}

function loggedAttempt({ proof }: Match, required: Entry, row: Row): Attempt {
  if (wasInvalid(row)) return { result: 'never-ran' };
  if (decide(row).failed) return attemptFrom(false, proof, required);
  const hasStatus = !!row.logged && !row.logged.lacksStatus;
  if (!hasStatus && isDecidedByLast(required)) return { result: 'unproved', why: 'no-status' };
  return attemptFrom(true, proof, required);
}

/** 0 for a match that never started, and undefined for one that was not watched. */
function orderOf({ witnesses }: Match, sightings: Sightings): number | undefined {
  const seen = witnesses.flatMap(({ command }) => sightings.get(command) ?? []);
  if (seen.length === 0) return undefined;
  return seen.find((sighting) => sighting.state !== 'not-started')?.order ?? 0;
}

/** In a loop, the command that ran last need not be the one that is written last. */
function inOrderOfRunning(matches: Match[], sightings: Sightings): Match[] {
  if (matches.some((match) => orderOf(match, sightings) === undefined)) return matches;
  return matches.toSorted((a, b) => (orderOf(a, sightings) ?? 0) - (orderOf(b, sightings) ?? 0));
}

function attemptsIn(row: Row, required: Entry, sightings: Sightings): Deciding[] {
  const matches = row.call.matches?.filter(({ entry }) => entry === required.text) ?? [];
  if (matches.length === 0 || refuserOf(row)) return [];
  return inOrderOfRunning(matches, sightings).map((match) => ({
    ...(recordedAttempt(match, required, sightings) ?? loggedAttempt(match, required, row)),
    row,
  }));
}

/** Undefined when no call that matches was allowed. */
export function decidingAttempt(
  required: Entry,
  rows: readonly Row[],
  sightings: Sightings = new Map(),
): Deciding | undefined {
  const attempts = rows.flatMap((row) => attemptsIn(row, required, sightings));
  if (isDecidedByLast(required)) return attempts.findLast(({ result }) => result !== 'never-ran') ?? attempts.at(-1);
  const best = BEST_FIRST.find((wanted) => attempts.some(({ result }) => result === wanted));
  return attempts.findLast(({ result }) => result === best);
}
