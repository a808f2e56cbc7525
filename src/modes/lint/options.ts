import { parseTypedScope } from '../../agents/pasted.js';
import { collect, InputError, type Problem } from '../../base/input-error.js';
import { unused } from '../../inputs/conflicts.js';
import { INPUT_NAMES, type InputName, type RawInputs } from '../../inputs/inputs.js';
import { parseField, SCHEMA } from '../../inputs/schema.js';
import type { Entry } from '../../scope/grammar/entry.js';
import { withImplied } from './checks/covers.js';

/** The inputs that mean something to a lint. The runner fills in `github-token` for every step. */
const USED: InputName[] = ['lint', 'ceiling', 'warn-only', 'comment-on-pr', 'comment-key', 'github-token'];

export interface LintOptions {
  /** As given. With none, the repository's workflows. */
  files: string[];
  /** A repository with no workflow passes, as it must where an organisation requires the lint of all. */
  mayHaveNone?: boolean;
  /** The commit to compare with. */
  base?: string;
  /** With what it implies. */
  ceiling?: Entry[];
  warnOnly: boolean;
}

function parseCeiling(text: string): Entry[] {
  const problems: Problem[] = [];
  const scope = collect(problems, undefined, () => parseTypedScope({ approve: text }, false));
  if (!scope) throw new InputError(...problems.map(({ message }) => message));
  return withImplied(scope);
}

/** Both edges come through here, and so does the lint of a step that lints. */
export function parseLintOptions(given: RawInputs, files: string[] = [], base?: string): LintOptions {
  const textOf = (name: InputName): string | undefined => given[name]?.trim() || undefined;
  const others = INPUT_NAMES.filter((name) => textOf(name) && !USED.includes(name));
  const problems = unused(given, others, 'a lint only reads workflows.');
  const ceilingText = textOf('ceiling');
  const ceiling = collect(problems, 'ceiling', () => (ceilingText ? parseCeiling(ceilingText) : undefined));
  const warnOnly = collect(problems, 'warn-only', () => parseField(SCHEMA['warn-only'], textOf('warn-only'))) ?? false;
  collect(problems, 'comment-on-pr', () => parseField(SCHEMA['comment-on-pr'], textOf('comment-on-pr')));
  if (problems.length > 0) throw new InputError(...problems);
  return { files, base, ceiling, warnOnly };
}
