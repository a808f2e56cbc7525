import { type Behaviour, type Effect, each, HERE, type Use } from '../behaviour.js';
import { type Arg, UNKNOWN } from '../words.js';

const ALONE =
  /^([()!,]|-(a|o|and|or|not|true|false|print0?|ls|prune|quit|empty|depth|xdev|mount|readable|writable|executable))$/;
const WITH_VALUE =
  /^-(i?(name|path|wholename|regex)|regextype|x?type|(max|min)depth|[acm](min|time)|newermt|size|perm|user|group|links|printf)$/;
const WITH_FILE = /^-([ac]?newer|samefile)$/;

export function find({ args }: Use): Behaviour {
  const options = args.findIndex(({ value }) => !/^-[HLP]$/.test(value ?? ''));
  const rest = options < 0 ? [] : args.slice(options);
  const first = rest.findIndex(({ value }) => /^(-.|[(!]$)/.test(value ?? ''));
  const named = first < 0 ? rest : rest.slice(0, first);
  const roots = named.length > 0 ? named : [HERE];
  const effects: Effect[] = each('read', roots);
  const runs: Arg[][] = [];
  let ordinary = args.slice(0, args.length - rest.length).some(({ value }) => value !== '-P');
  let elsewhere = false;

  for (let at = named.length; at < rest.length; at++) {
    const word = rest[at]?.value ?? '';
    const next = rest[at + 1];
    if (WITH_VALUE.test(word) || WITH_FILE.test(word)) {
      if (next && WITH_FILE.test(word)) effects.push({ kind: 'read', path: next });
      ordinary ||= !next || !!next.splits;
      at++;
    } else if (!ALONE.test(word)) {
      ordinary = true;
      if (word === '-delete') effects.push(...each('edit', [...roots, UNKNOWN]));
      if (/^-f(print|ls)/.test(word) && next) effects.push({ kind: 'edit', path: next });
      if (/^-(exec|ok)(dir)?$/.test(word)) {
        const command: Arg[] = [];
        for (at++; at < rest.length && !/^[;+]$/.test(rest[at]?.value ?? ''); at++) command.push(rest[at] ?? {});
        runs.push(command.map((arg) => (arg.value?.includes('{}') ? {} : arg)));
        elsewhere ||= word.endsWith('dir');
      }
    }
  }
  return { ordinary, effects, runs, elsewhere };
}
