import { type Call, targetOf } from '../scope/call.js';
import type { Observation } from './observation.js';
import type { Row } from './row.js';

/** The calls that the guard has answered and the log has not shown yet. */
export interface Awaited {
  add(row: Row, call: Call, id: string | undefined): void;
  remove(row: Row): void;
  /** Where the hook or the log gives no id, an observation is matched by what the call did. See `MATCH_RULES`. */
  find(seen: Observation): Row | undefined;
}

/** A row's own text is redacted and cut, so two calls could look alike there. This has the whole of it. */
interface Question {
  row: Row;
  id: string | undefined;
  tool: string;
  target: string;
}

function wasAllowed({ row }: Question): boolean {
  return row.guard === 'allowed';
}

/** Picks among the questions that may be about the observation's call, which come oldest first. */
type MatchRule = (questions: Question[], target: string, seen: Observation) => Question | undefined;

/** The log's echo of the guard's refusal is dropped, so a refused call is awaited for ever. It must not take another's place. */
const oldestAllowedWithTarget: MatchRule = (questions, target) =>
  questions.find((question) => question.target === target && wasAllowed(question));

/** This is how we learn that an agent ran a call that the guard had refused. */
const oldestRefusedWithTarget: MatchRule = (questions, target) =>
  questions.find((question) => question.target === target && !wasAllowed(question));

/**
 * The log may spell a target in another way than the hook did. The newest is the likeliest, since an older one may be a
 * call that the log will never show. A refusal that plainly names another target is a call of its own.
 */
const newestAllowed: MatchRule = (questions, _target, { outcome, targetDoubt }) => {
  const targetMayDiffer = targetDoubt !== undefined || outcome === 'allowed';
  return targetMayDiffer ? questions.findLast(wasAllowed) : undefined;
};

/** The first rule that finds a question decides. */
const MATCH_RULES = [oldestAllowedWithTarget, oldestRefusedWithTarget, newestAllowed];

/** Two ids that differ are two calls, however alike: an edit that failed before the hook was asked, and its retry. */
function mayBeSameCall({ id, tool }: Question, seen: Observation): boolean {
  const idsDiffer = !!id && !!seen.id && id !== seen.id;
  return tool === seen.call.tool && !idsDiffer;
}

function bestMatch(questions: Question[], seen: Observation): Question | undefined {
  const candidates = questions.filter((question) => mayBeSameCall(question, seen));
  const target = targetOf(seen.call);
  for (const rule of MATCH_RULES) {
    const match = rule(candidates, target, seen);
    if (match) return match;
  }
  return undefined;
}

export function createAwaited(): Awaited {
  const questions = new Map<Row, Question>();
  return {
    add: (row, call, id) => void questions.set(row, { row, id, tool: call.tool, target: targetOf(call) }),
    remove: (row) => void questions.delete(row),
    find: (seen) => bestMatch([...questions.values()], seen)?.row,
  };
}
