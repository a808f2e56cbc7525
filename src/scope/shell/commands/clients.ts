import { hostOf } from '../../rules/hosts.js';
import { type Behaviour, behaviourOf, type CommandTable, type Effect, each, HERE, type Use } from '../behaviour.js';
import { type OptionSpec, type Parsed, parseOptions } from '../options.js';
import type { Arg } from '../words.js';

// An option that is missing here, such as a proxy or a config file, could lead to any host.
const CURL = `-046fgGiIkLNqsSvO# -AbdeFHmruwX= -T< -cDo> --silent --show-error --fail --fail-with-body --location --head --include
  --insecure --verbose --get --globoff --compressed --no-buffer --no-progress-meter --progress-bar --http1.1 --http2 --ipv4 --ipv6
  --create-dirs --output-dir= --remove-on-error --no-progress --raw --path-as-is --remote-name --retry-all-errors --retry-connrefused --request= --header= --user= --user-agent= --referer= --cookie=
  --data= --data-raw= --data-binary= --data-urlencode= --json= --form= --url= --max-time= --connect-timeout= --max-redirs=
  --retry= --retry-delay= --retry-max-time= --write-out= --range= --proto= --noproxy= --tlsv1.2 --tlsv1.3 --cacert<
  --upload-file< --output> --dump-header> --cookie-jar>`;
const WGET = `-46cNqSv -ntTU= -oOP> --quiet --verbose --no-verbose --continue --spider --show-progress --progress= --no-clobber --https-only --server-response --no-check-certificate
  --tries= --timeout= --user-agent= --header= --method= --post-data= --post-file< --output-document> --output-file>
  --directory-prefix>`;
const SSH_SETTING = /^(StrictHostKeyChecking|BatchMode|ConnectTimeout|UserKnownHostsFile|IdentitiesOnly|LogLevel)[= ]/i;

function contact({ value, prefix = '', splits }: Arg): Effect {
  if (value?.startsWith('file:')) return { kind: 'read', path: { value: /^file:\/\/(\/[^%{[]*)$/.exec(value)?.[1] } };
  // In "https://api.test/$path" the host is already certain.
  const url = value ?? (!splits && /^\w+:\/\/[^/]+\//.test(prefix) ? prefix : undefined);
  return { kind: 'host', host: url === undefined ? undefined : hostOf(url) };
}

function client(parsed: Parsed, hosts: Arg[], effects: Effect[] = []): Behaviour {
  const rerouted =
    parsed.strange ||
    parsed.values('-o').some(({ value }) => parsed.writes.length === 0 && !SSH_SETTING.test(value ?? ''));
  const asksOnly = parsed.has('--version', '--help', '-V') && hosts.length === 0;
  // Past an option that we do not know, an operand may just be its value.
  const named = parsed.strange ? hosts.filter(({ value }) => value?.includes('://')) : hosts;
  const unknown = rerouted && !asksOnly ? [{}] : [];
  return behaviourOf(parsed, [...[...named, ...unknown].map(contact), ...effects], true);
}

function firstOperandClient(spec: OptionSpec): (use: Use) => Behaviour {
  return ({ args }) => {
    const parsed = parseOptions(spec, args, true);
    return client(parsed, parsed.operands.slice(0, 1));
  };
}

/** Ordinary commands whose line shows the hosts that they contact. */
export const CLIENTS: CommandTable = {
  curl: ({ args }) => {
    const parsed = parseOptions(CURL, args);
    const bodies = parsed.values(
      '-d',
      '-F',
      '-H',
      '--data',
      '--data-binary',
      '--data-urlencode',
      '--json',
      '--form',
      '--header',
    );
    const uploads = bodies.flatMap(({ value }) => /^(?:[\w-]+=?)?[@<]([^;]+)/.exec(value ?? '')?.[1] ?? []);
    const urls = [...parsed.operands, ...parsed.values('--url')];
    const folder = parsed.values('--output-dir').at(-1) ?? HERE;
    const saved = parsed.has('-O', '--remote-name')
      ? urls.map(({ value }) => ({
          value: value && folder.value && `${folder.value}/${/[^/]*$/.exec(value.replace(/[?#].*/s, ''))?.[0]}`,
        }))
      : [];
    parsed.writes.push(...saved);
    return client(
      parsed,
      urls,
      each(
        'read',
        uploads.map((value) => ({ value })),
      ),
    );
  },
  wget: ({ args }) => {
    const parsed = parseOptions(WGET, args);
    return client(parsed, parsed.operands);
  },
  ssh: firstOperandClient('-46nNqtTv -ilop='),
  nc: firstOperandClient('-46nNuvz -qw='),
  scp: ({ args }) => {
    const parsed = parseOptions('-46BCpqrv -ioP=', args);
    const remote = (arg: Arg): string | undefined => /^(scp:\/\/[^/]+|[^/:]+(?=:))/.exec(arg.value ?? '')?.[0];
    const hosts = parsed.operands.flatMap((arg) =>
      arg.value === undefined || remote(arg) ? [{ value: remote(arg) }] : [],
    );
    const local = (from: Arg[]): Arg[] => from.filter((arg) => !remote(arg));
    const sources = local(parsed.operands.slice(0, -1)).map((path): Effect => ({ kind: 'search', path, filter: {} }));
    return client(parsed, hosts, [...sources, ...each('edit', local(parsed.operands.slice(-1)))]);
  },
};
