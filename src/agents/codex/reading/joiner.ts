/**
 * Codex 0.177.4 tells one denial in up to three places, and gives no id that they share. They pair by subject and order:
 *
 * | Subject              | `item`                       | `stderr`, and `answer` in a saved conversation |
 * | -------------------- | ---------------------------- | ---------------------------------------------- |
 * | `unapproved command` | declined, or never started   | `Rejected("approval request failed")`          |
 * | `unapproved patch`   | declined; in the log, failed | `approval request failed`                      |
 * | `host NAME`          | exit code -1, with the host  | `Network access to "NAME" was blocked`         |
 * | `error FIRST_LINE`   | none                         | any other refusal                              |
 */
import type { Observation } from '../../../verdict/observation.js';
import type { ReaderContext } from '../../reader.js';
import { createTwins } from '../../shared/reading/twins.js';

export type Source = 'item' | 'stderr' | 'answer';
export type Subject = 'unapproved command' | 'unapproved patch' | `host ${string}` | `error ${string}`;

/** One source's account of a denial. */
export interface Telling {
  subject: Subject;
  seen: Observation;
}

/** Observes a telling under the key that it shares with the other sources' tellings of that denial. */
export type Join = (source: Source, telling: Telling) => void;

export function createJoiner({ observe, logName }: ReaderContext): Join {
  const twins = createTwins<Source>(logName);
  return (source, { subject, seen }) => observe({ ...seen, twinKey: twins.countNext(source, subject) });
}
