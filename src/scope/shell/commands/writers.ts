import { posix } from 'node:path';
import { type Behaviour, behaviourOf, type CommandTable, type Effect, each, HERE, type Use } from '../behaviour.js';
import { type OptionSpec, type Parsed, parseOptions, positional } from '../options.js';
import type { Arg } from '../words.js';

function writer(spec: OptionSpec, kind: 'edit' | 'remove' = 'edit'): (use: Use) => Behaviour {
  return ({ args }) => {
    const parsed = parseOptions(spec, args);
    return behaviourOf(parsed, each(kind, parsed.operands));
  };
}

const TRANSFER = '-fnTuv -t= --force --no-clobber --update --verbose --target-directory= --no-target-directory';

function transfers(parsed: Parsed, tree: boolean): { sources: Arg[]; copies: Effect[] } {
  const folder = parsed.values('-t', '--target-directory').at(-1);
  const last = parsed.operands.at(-1);
  const sources = folder || last?.splits ? parsed.operands : parsed.operands.slice(0, -1);
  const path = { value: positional(folder ?? last) };
  const into = parsed.has('-T', '--no-target-directory') ? false : !!folder || sources.length > 1 || undefined;
  return { sources, copies: sources.map((from) => ({ kind: 'copy', from, path, into, tree })) };
}

function readsOf(sources: Arg[], followLinks: boolean): Effect[] {
  return sources.map((path) => ({ kind: 'search', path, filter: { followLinks } }));
}

/** Commands that need only `edit` of their targets and `read` of their sources. */
export const WRITERS: CommandTable = {
  mkdir: writer('-pv -m= --parents --verbose --mode='),
  touch: writer('-acm -dt= -r< --no-create --date= --reference<'),
  tee: writer('-aip --append --ignore-interrupts'),
  rmdir: writer('-v --verbose --ignore-fail-on-non-empty', 'remove'),
  rm: writer('-dfrRv --dir --force --recursive --verbose', 'remove'),
  mv: ({ args }) => {
    const parsed = parseOptions(TRANSFER, args);
    const { sources, copies } = transfers(parsed, true);
    return behaviourOf(parsed, [...readsOf(sources, false), ...each('remove', sources), ...copies]);
  },
  cp: ({ args }) => {
    const parsed = parseOptions(`${TRANSFER} -aprR --archive --recursive`, args);
    const tree = parsed.strange || parsed.has('-a', '-r', '-R', '--archive', '--recursive');
    const { sources, copies } = transfers(parsed, tree);
    return behaviourOf(parsed, [...(tree ? readsOf(sources, parsed.strange) : each('read', sources)), ...copies]);
  },
  ln: ({ args }) => {
    const { operands } = parseOptions('', args);
    const last = (operands.length > 1 && operands.at(-1)) || HERE;
    const inside = operands.map(({ value = '' }) => ({ value: `${last.value}/${posix.basename(value)}` }));
    const places = last.value === '.' ? inside : [last];
    return { ordinary: true, effects: places.map((path) => ({ kind: 'link', path })) };
  },
};
