import { isRecord, type Json, recordsOf } from '../base/json.js';

/** GitHub runs no more jobs from one matrix. */
const MAX_LEGS = 256;

/** The values of one job of a matrix. Undefined stands for the jobs that the file does not spell out. */
export type MatrixValues = Json | undefined;

/** Undefined if a list is an expression, or there are too many combinations. */
function productOf(lists: Json): Json[] | undefined {
  let combinations: Json[] = [{}];
  for (const [key, values] of Object.entries(lists)) {
    if (!Array.isArray(values) || combinations.length * values.length > MAX_LEGS) return undefined;
    combinations = combinations.flatMap((combination) => values.map((value) => ({ ...combination, [key]: value })));
  }
  return Object.keys(lists).length > 0 ? combinations : [];
}

function agreesWith(combination: Json, extra: Json): boolean {
  const isSame = (key: string): boolean => JSON.stringify(extra[key]) === JSON.stringify(combination[key]);
  return Object.keys(combination).every((key) => !(key in extra) || isSame(key));
}

/** An item of `include` extends each combination that it agrees with, and is a job of its own if there is none. */
function withIncluded(combinations: Json[], included: Json[]): Json[] {
  const extended = combinations.map(
    (combination): Json =>
      Object.assign({}, ...included.filter((extra) => agreesWith(combination, extra)), combination),
  );
  const added = included.filter((extra) => !combinations.some((combination) => agreesWith(combination, extra)));
  return [...extended, ...added];
}

/** The jobs of a matrix that differ in the keys which a step uses. What `exclude` takes away still counts. */
export function jobsOfMatrix(matrix: unknown, keys: string[]): MatrixValues[] {
  if (!isRecord(matrix) || keys.length === 0) return [undefined];
  const { include = [], exclude: _, ...lists } = matrix;
  const included = recordsOf(include);
  const mayMatter = (key: string): boolean => keys.includes(key) || included.some((extra) => key in extra);
  const relevant = Object.entries(lists).filter(([key]) => mayMatter(key));
  const combinations =
    relevant.length === 0 && Object.keys(lists).length > 0 ? [{}] : productOf(Object.fromEntries(relevant));
  if (!combinations || included.length > MAX_LEGS) return [undefined];

  const jobs = withIncluded(combinations, included);
  const distinct = new Map(jobs.map((values) => [JSON.stringify(keys.map((key) => values[key])), values]));
  const isSpelledOut = Array.isArray(include) && include.length === included.length && jobs.length > 0;
  return isSpelledOut ? [...distinct.values()] : [...distinct.values(), undefined];
}
