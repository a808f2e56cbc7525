import { programName } from '../../grammar/command-pattern.js';
import type { CommandStep } from '../../shell/step.js';
import type { Need } from '../need.js';

/** With one of these, a command does not do its work. */
const ONLY_TELLS = /^(--help|--version|--dry-run(=(true|client|server))?)$/;
/** Other programs take `-h` for a host or for readable sizes. */
const HELPS_ON_H = /^(gh|npm|npx|pnpm|yarn|bun|cargo|go|make|pytest|python3?|node|uv)$/;
/** To `git commit` and to many others, `-n` is no dry run. */
const DRY_ON_N = /^(make|rsync|git (push|add|clean|rm|mv)) /;

/** The option that keeps a command from doing its work, if it has one. */
function idleOption({ args }: CommandStep): string | undefined {
  const [path = '', ...words] = args.map(({ value = '' }) => value);
  const program = programName(path);
  if (words.at(-1) === '-h' && HELPS_ON_H.test(program)) return '-h';
  if (words.includes('-n') && DRY_ON_N.test(`${program} ${words.join(' ')}`)) return '-n';
  return words.find((word) => ONLY_TELLS.test(word));
}

/** Leaves out the required entries that a use such as `gh pr comment --help` only seems to meet. */
export function withoutIdleUse(need: Need, step: CommandStep): Need {
  const option = need.meets?.length ? idleOption(step) : undefined;
  return option ? { ...need, meets: need.meets?.filter(({ entry }) => entry.includes(` ${option}`)) } : need;
}
