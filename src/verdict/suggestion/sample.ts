import { type Call, targetOf } from '../../scope/call.js';

const MAX_CALLS = 2000;
const MAX_CHARACTERS = 2_000_000;

/** The first distinct calls that a run was allowed. A suggestion must not lose them, and a long log has too many to keep. */
export interface Sample {
  add(call: Call): void;
  calls(): Call[];
  /** Whether a distinct call did not fit. */
  isPartial(): boolean;
}

export function createSample(): Sample {
  const kept = new Map<string, Call>();
  let characters = 0;
  let isPartial = false;
  return {
    add(call) {
      if (isPartial && kept.size >= MAX_CALLS) return;
      const key = `${call.tool}\0${call.cwd}\0${targetOf(call)}`;
      if (kept.has(key)) return;
      if (kept.size >= MAX_CALLS || characters + key.length > MAX_CHARACTERS) {
        isPartial = true;
        return;
      }
      characters += key.length;
      kept.set(key, call);
    },
    calls: () => [...kept.values()],
    isPartial: () => isPartial,
  };
}
