import { type Call, targetOf } from '../scope/call.js';
import type { Observation } from './observation.js';
import type { Row } from './row.js';

/** The calls that the guard has answered and the log has not shown yet. */
export interface Awaited {
  add(row: Row, call: Call): void;
  remove(row: Row): void;
  /** Most agents give their hook no call id, so an observation is matched by what the call did, oldest first. */
  find(seen: Observation): Row | undefined;
}

/** A row's own text is redacted and cut, so two calls could look alike there. This has the whole of it. */
interface Question {
  row: Row;
  tool: string;
  target: string;
}

function wasAllowed({ row }: Question): boolean {
  return row.guard === 'allowed';
}

function bestMatch(questions: Question[], { call, outcome, targetUnknown }: Observation): Question | undefined {
  const target = targetOf(call);
  const withSameTool = questions.filter(({ tool }) => tool === call.tool);
  const withSameTarget = withSameTool.filter((question) => question.target === target);
  if (withSameTarget.length > 0) return withSameTarget.find(wasAllowed) ?? withSameTarget[0];
  // The log may spell a target in another way than the hook did. A refusal of another target is a call of its own.
  const targetMayDiffer = targetUnknown || outcome === 'allowed';
  return targetMayDiffer ? withSameTool.findLast(wasAllowed) : undefined;
}

export function createAwaited(): Awaited {
  const questions = new Map<Row, Question>();
  return {
    add: (row, call) => void questions.set(row, { row, tool: call.tool, target: targetOf(call) }),
    remove: (row) => void questions.delete(row),
    find: (seen) => bestMatch([...questions.values()], seen)?.row,
  };
}
