import { hostOf } from '../../../grammar/host.js';
import { type Arg, outlineOf, UNKNOWN } from '../../arg.js';
import { type Behaviour, behaviourFrom, type Effect, extra } from '../../behaviour.js';
import { isInDoubt, type Parsed } from '../../options.js';

export const ANY_HOST: Effect = { kind: 'host', host: undefined };
/** An option that we do not know, such as a proxy or a config file, could lead to any host and any file. */
const ANYTHING: Effect[] = [ANY_HOST, ...extra('read', [UNKNOWN]), ...extra('edit', [UNKNOWN])];

/** What fetching a URL touches. */
export function contact({ value, prefix = '', splits }: Arg): Effect[] {
  if (value && /^file:/i.test(value)) {
    const path = { value: /^file:\/\/(\/[^%{[?#]*)$/.exec(value)?.[1] };
    return extra('read', [path]);
  }
  // In "https://api.test/$path" the host is already certain.
  const url = value ?? (!splits && /^https?:\/\/[^/]+\//.test(prefix) ? prefix : undefined);
  return [{ kind: 'host', host: url === undefined ? undefined : hostOf(url) }];
}

/** The behaviour of a program that sends to these URLs, and has these further effects. */
export function client(parsed: Parsed, urls: Arg[], effects: Effect[] = []): Behaviour {
  const onlyAsks = parsed.has('--version', '--help', '-V') && parsed.options.length === 1 && urls.length === 0;
  // Past an option that we do not know, an operand may just be its value.
  const named = parsed.mayBeMisparsed ? urls.filter(({ value }) => value?.includes('://')) : urls;
  const unknown = isInDoubt(parsed) && !onlyAsks ? ANYTHING : [];
  return { ...behaviourFrom(parsed, [...named.flatMap(contact), ...unknown, ...effects], true), sendsArguments: true };
}

/** For an argument that may name a file after a mark such as `@`: whether its known start rules that out. */
export function isSurelyText(arg: Arg, mayNameFile: RegExp): boolean {
  return arg.prefix ? !mayNameFile.test(arg.prefix) : !/[@<]/.test(outlineOf(arg) ?? '@');
}

/** Leaves out `-`, which stands for the standard output. */
export function withoutStdout(parsed: Parsed): Parsed {
  return { ...parsed, writes: parsed.writes.filter(({ value }) => value !== '-') };
}
