import type { SearchFilter } from '../../call.js';
import { type Arg, HERE, shiftsOthers, UNKNOWN, UNKNOWN_LIST } from '../arg.js';
import { type Behaviour, type Effect, each, extra, type Invocation } from '../behaviour.js';
import { OverLimit } from '../step.js';

const MAX_COMMANDS = 50;
const ALONE =
  /^([()!,]|-(a|o|and|or|not|true|false|print0?|ls|prune|quit|empty|depth|xdev|mount|readable|writable|executable))$/;
const WITH_VALUE =
  /^-(i?(name|path|wholename|regex)|regextype|x?type|(max|min)depth|[acm](min|time)|newermt|size|perm|user|group|links|printf)$/;
const WITH_FILE = /^-([ac]?newer|samefile)$/;
const WRITES_FILE = /^-f(print|ls)/;
const RUNS = /^-(exec|ok)(dir)?$/;
/** With one of these, a test no longer narrows all that follows it. */
const OPERATOR = /^([(!,]|-(o|or|not))$/;
/** Readers that take any name that `find` gives as a file, and open nothing beside it. */
const PLAIN_READER =
  /^(cat|head|tail|wc|nl|cut|sort|grep|egrep|fgrep|sed|awk|jq|ls|du|stat|file|\w+sum|echo|basename|dirname)$/;

/** Stands for each name that is found. What a reader does with those is an effect of `find` itself. */
const FOUND: Arg = { value: '/dev/null', unordered: true };

/** One test or action, with its arguments. */
interface Term {
  name: string;
  args: Arg[];
}

function lengthOfCommand(args: Arg[]): number {
  const end = args.findIndex(({ value }, at) => value === ';' || (value === '+' && args[at - 1]?.value === '{}'));
  return end < 0 ? args.length : end + 1;
}

function termsOf(expression: Arg[]): Term[] {
  const terms: Term[] = [];
  let commands = 0;
  for (let at = 0; at < expression.length; at++) {
    const name = expression[at]?.value ?? '';
    if (RUNS.test(name) && ++commands > MAX_COMMANDS) throw new OverLimit(`find runs over ${MAX_COMMANDS} commands`);
    const takesValue = WITH_VALUE.test(name) || WITH_FILE.test(name) || WRITES_FILE.test(name);
    const count = RUNS.test(name) ? lengthOfCommand(expression.slice(at + 1)) : Number(takesValue);
    terms.push({ name, args: expression.slice(at + 1, at + 1 + count) });
    at += count;
  }
  return terms;
}

/** Which files can reach a term, going by the tests before it. */
function filterBy(before: Term[]): SearchFilter {
  const tests = before.some(({ name }) => OPERATOR.test(name)) ? [] : before;
  const argumentOf = (test: string): string | undefined => tests.find(({ name }) => name === test)?.args[0]?.value;
  const name = argumentOf('-name') ?? argumentOf('-iname');
  const isFile = argumentOf('-type') === 'f';
  // A folder of that name would have all its files read, whatever they are called.
  return { include: isFile && name && !/[{/]/.test(name) ? [name] : [], followLinks: !isFile };
}

/** A reader under `-exec` opens at most the files beneath the roots. Undefined for any other command. */
function readerBehaviour(
  command: Arg[],
  roots: Arg[],
  filter: SearchFilter,
  { behaviourOf }: Invocation,
): Behaviour | undefined {
  const isPlain = command.every(({ value }) => value !== undefined && (value === '{}' || !value.includes('{}')));
  if (!isPlain || !PLAIN_READER.test(command[0]?.value ?? '')) return undefined;
  const args = command.map((arg) => (arg.value === '{}' ? FOUND : arg));
  const { needsShellExec, effects = [] } = behaviourOf(args);
  if (needsShellExec || effects.some(({ kind }) => kind !== 'read' && kind !== 'search')) return undefined;
  const opensFound = effects.some((effect) => 'path' in effect && effect.path === FOUND);
  const searches = roots.map((path): Effect => ({ kind: 'search', path, filter }));
  return { needsShellExec: false, effects: opensFound ? searches : [], runs: [args] };
}

function runBehaviour({ name, args }: Term, roots: Arg[], before: Term[], invocation: Invocation): Behaviour {
  const command = args.slice(0, -1);
  const asReader = name === '-exec' ? readerBehaviour(command, roots, filterBy(before), invocation) : undefined;
  const unknownFiles = command.map((arg) => (arg.value?.includes('{}') ? UNKNOWN : arg));
  return asReader ?? { needsShellExec: true, runs: [unknownFiles], runsElsewhere: name.endsWith('dir') };
}

function termBehaviour(term: Term, roots: Arg[], before: Term[], invocation: Invocation): Behaviour {
  const { name, args } = term;
  if (RUNS.test(name)) return runBehaviour(term, roots, before, invocation);
  if (name === '-delete') return { needsShellExec: true, effects: each('edit', [...roots, UNKNOWN_LIST]) };
  if (WRITES_FILE.test(name)) return { needsShellExec: true, effects: extra('edit', args) };
  if (WITH_FILE.test(name)) return { needsShellExec: shiftsOthers(args[0]), effects: extra('read', args) };
  return { needsShellExec: WITH_VALUE.test(name) ? shiftsOthers(args[0]) : !ALONE.test(name) };
}

export function find(invocation: Invocation): Behaviour {
  const { args } = invocation;
  const isLinkOption = ({ value }: Arg, at: number): boolean => at === 0 && /^-[HLP]$/.test(value ?? '');
  const followsLinks = args.some((arg, at) => isLinkOption(arg, at) && arg.value !== '-P');
  const rest = args.filter((arg, at) => !isLinkOption(arg, at));
  const start = rest.findIndex(({ value }) => /^(-.|[(!]$)/.test(value ?? ''));
  const named = start < 0 ? rest : rest.slice(0, start);
  const roots = named.length > 0 ? named : [HERE];
  // A name that a glob may or may not give could be the `;` that ends a command.
  const terms = termsOf(rest.slice(named.length).map((arg) => (arg.unordered ? UNKNOWN_LIST : arg)));
  const parts = terms.map((term, at) =>
    termBehaviour(term, roots, RUNS.test(term.name) ? terms.slice(0, at) : [], invocation),
  );
  return {
    needsShellExec: followsLinks || parts.some(({ needsShellExec }) => needsShellExec),
    effects: [...each('read', roots), ...parts.flatMap(({ effects = [] }) => effects)],
    runs: parts.flatMap(({ runs = [] }) => runs),
    runsElsewhere: parts.some(({ runsElsewhere }) => runsElsewhere),
  };
}
