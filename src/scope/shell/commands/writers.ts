import { posix } from 'node:path';
import { type Arg, HERE, positional } from '../arg.js';
import {
  type Behaviour,
  behaviourFrom,
  type CommandTable,
  type Copy,
  type Effect,
  each,
  type Invocation,
  type Program,
} from '../behaviour.js';
import type { OptionSpec } from '../option-spec.js';
import { type Parsed, parseArgs } from '../options.js';
import { parseUtility } from './utility.js';

const TRANSFER = '-fnTuv -t= --force --no-clobber --update --verbose --target-directory= --no-target-directory';

function writer(spec: OptionSpec, kind: 'edit' | 'remove' = 'edit'): Program {
  return ({ args }) => {
    const parsed = parseUtility(spec, args);
    return behaviourFrom(parsed, each(kind, parsed.operands));
  };
}

/** `touch -` touches whatever file the standard output is bound to. */
function touch({ args }: Invocation): Behaviour {
  const parsed = parseUtility('-acm -dt= -r< --no-create --date= --reference<', args);
  const paths = parsed.operands.map((path) => (path.value === '-' ? { value: '/dev/stdout' } : path));
  return behaviourFrom(parsed, each('edit', paths));
}

/** `mkdir -p a/../b` makes a as well. */
function foldersOnTheWay({ value = '' }: Arg): Arg[] {
  return [...value.matchAll(/\/+\.\.(?=\/|$)/g)].map(({ index }) => ({ value: value.slice(0, index) || '/' }));
}

function mkdir({ args, exists }: Invocation): Behaviour {
  // `-m` is left out: a mode can hide what a folder holds from us, until `cp -a` opens it again in the midst of a line.
  const parsed = parseUtility('-pv --parents --verbose', args);
  const passed = parsed.operands.flatMap(foldersOnTheWay).filter((folder) => !exists(folder));
  return behaviourFrom(parsed, each('edit', [...passed, ...parsed.operands]));
}

/** What `cp` or `mv` takes from where, and where it may land. */
function transfersOf(
  parsed: Parsed,
  how: Pick<Copy, 'tree' | 'replaces' | 'moves'>,
): { sources: Arg[]; copies: Effect[] } {
  const folder = parsed.values('-t', '--target-directory').at(-1);
  const last = parsed.operands.at(-1);
  const sources = folder || last?.splits ? parsed.operands : parsed.operands.slice(0, -1);
  const path = { value: positional(folder ?? last) };
  // A glob can turn out to give a single name.
  const isFolder = !!folder || (sources.length > 1 && sources.some(({ unordered }) => !unordered));
  const byDefault = isFolder ? 'inside' : 'inside-if-folder';
  const lands = parsed.has('-T', '--no-target-directory') ? 'at' : byDefault;
  return { sources, copies: sources.map((from) => ({ kind: 'copy', from, path, lands, ...how })) };
}

function readsOfTrees(sources: Arg[], followLinks: boolean): Effect[] {
  return sources.map((path) => ({ kind: 'search', path, filter: { followLinks } }));
}

function mv({ args }: Invocation): Behaviour {
  const parsed = parseUtility(TRANSFER, args);
  const { sources, copies } = transfersOf(parsed, { tree: true, replaces: true, moves: true });
  return behaviourFrom(parsed, [...readsOfTrees(sources, false), ...copies, ...each('remove', sources)]);
}

function cp({ args }: Invocation): Behaviour {
  const parsed = parseUtility(`${TRANSFER} -aprR --archive --recursive`, args);
  const tree = parsed.mayBeMisparsed || parsed.has('-a', '-r', '-R', '--archive', '--recursive');
  const { sources, copies } = transfersOf(parsed, { tree, replaces: parsed.has('-f', '--force') });
  const reads = tree ? readsOfTrees(sources, parsed.mayBeMisparsed) : each('read', sources);
  return behaviourFrom(parsed, [...reads, ...copies]);
}

function ln({ args }: Invocation): Behaviour {
  const { operands } = parseArgs('', args);
  const last = (operands.length > 1 && operands.at(-1)) || HERE;
  const inside = operands.map(({ value = '' }) => ({ value: `${last.value}/${posix.basename(value)}` }));
  const places = last.value === '.' ? inside : [last];
  return { needsShellExec: true, effects: places.map((path) => ({ kind: 'link', path })) };
}

/** Commands that need only `edit` of their targets and `read` of their sources. */
export const WRITERS: CommandTable = {
  touch,
  tee: writer('-aip --append --ignore-interrupts'),
  rmdir: writer('-v --verbose --ignore-fail-on-non-empty', 'remove'),
  rm: writer('-dfrRv --dir --force --recursive --verbose', 'remove'),
  mkdir,
  mv,
  cp,
  ln,
};
