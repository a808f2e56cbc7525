import type { Arg } from '../../arg.js';
import { type Behaviour, type Effect, extra, type Invocation } from '../../behaviour.js';
import { type Parsed, parseArgs } from '../../options.js';
import { ANY_HOST, client } from './client.js';

const SSH = '-46GnNqtTv -ilop=';
const PLAIN_SETTING =
  /^(StrictHostKeyChecking|BatchMode|ConnectTimeout|UserKnownHostsFile|IdentitiesOnly|LogLevel)[= ]/i;

/** Any other setting, such as a proxy, could lead to any host. */
function reroutes(parsed: Parsed): Effect[] {
  return parsed.values('-o').every(({ value = '' }) => PLAIN_SETTING.test(value)) ? [] : [ANY_HOST];
}

function afterFirstOperand(args: Arg[]): Arg[] {
  return parseArgs(SSH, args, { stopAtOperand: true }).operands.slice(1);
}

/** ssh takes options on both sides of the host, up to the name of the remote command. */
export function ssh({ args }: Invocation): Behaviour {
  const afterHost = afterFirstOperand(args);
  const remoteArgs = afterFirstOperand(afterHost);
  const parsed = parseArgs(SSH, args.slice(0, args.length - remoteArgs.length));
  // -G prints the settings for a host, and does not connect.
  return client(parsed, parsed.has('-G') ? [] : parsed.operands.slice(0, 1), reroutes(parsed));
}

export function nc({ args }: Invocation): Behaviour {
  const parsed = parseArgs('-46nNuvz -qw=', args);
  return client(parsed, parsed.operands.slice(0, 1));
}

function remoteOf({ value = '' }: Arg): string | undefined {
  return /^(scp:\/\/[^/]+|[^/:]+(?=:))/.exec(value)?.[0];
}

export function scp({ args }: Invocation): Behaviour {
  const parsed = parseArgs('-46BCpqrv -ioP=', args);
  const isLocal = (operand: Arg): boolean => !remoteOf(operand);
  const hosts = parsed.operands.filter((operand) => operand.value === undefined || !isLocal(operand));
  const sources = parsed.operands.slice(0, -1).filter(isLocal);
  const effects: Effect[] = [
    ...sources.map((path): Effect => ({ kind: 'search', path, filter: { followLinks: true }, isExtra: true })),
    ...extra('edit', parsed.operands.slice(-1).filter(isLocal)),
    ...reroutes(parsed),
  ];
  return client(
    parsed,
    hosts.map((host) => ({ value: remoteOf(host) })),
    effects,
  );
}
