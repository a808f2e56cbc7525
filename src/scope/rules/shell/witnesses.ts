import type { Arg } from '../../shell/arg.js';
import { type CommandStep, type Proof, weakest } from '../../shell/step.js';
import type { Match, Need, PlannedCommand } from '../need.js';

const PLAIN_PROGRAM = /^[\w./][\w@+:./-]*$/;
const PLAIN_ARGUMENT = /^[\w@%+=:,./-]+$/;

/** Only words that stand in the line as they are count, since the shell may expand any other to something else than we did. */
function plannedCommand({ words, args, isInLoop }: CommandStep): PlannedCommand {
  const literals = new Set(words.flatMap((word) => word.args.filter(({ value }) => value === word.spelled)));
  const isPlain = (arg: Arg, at: number): boolean =>
    at === 0 ? PLAIN_PROGRAM.test(arg.value ?? '') : literals.has(arg) && PLAIN_ARGUMENT.test(arg.value ?? '');
  const firstOther = args.findIndex((arg, at) => !isPlain(arg, at));
  const plain = firstOther < 0 ? args : args.slice(0, firstOther);
  return { start: plain.map(({ value = '' }) => value), isWhole: firstOther < 0, isInLoop };
}

function withEachMatch(need: Need, change: (match: Match) => Match): Need {
  return need.meets?.length ? { ...need, meets: need.meets.map(change) } : need;
}

export function provedAtMost(proof: Proof, need: Need): Need {
  return withEachMatch(need, (match) => ({ ...match, proof: weakest(proof, match.proof) }));
}

/** Takes the needs of a command and of all that it runs, and gives them as the line around the command sees them. */
export function witnessedBy(step: CommandStep, needs: Need[]): Need[] {
  if (!needs.some(({ meets }) => meets?.length)) return needs;
  const command = plannedCommand(step);
  // The witness keeps what the command's own status proves, and the match what the line's does.
  const seenFromOutside = ({ entry, proof, witnesses }: Match): Match => ({
    entry,
    proof: weakest(step.proof, proof),
    witnesses: [...witnesses, { command, proof }],
  });
  return needs.map((need) => withEachMatch(need, seenFromOutside));
}
