import { type Arg, joinArgs, UNKNOWN } from '../../arg.js';
import { type Behaviour, extra, type Invocation } from '../../behaviour.js';
import { type Parsed, parseArgs } from '../../options.js';
import { client, isSurelyText, withoutStdout } from './client.js';

const CURL = `-0146fgGiIkLNqRsSvO# -AbCdeFHmoruwXyY= -T< -cD> --silent --show-error --fail --fail-with-body --fail-early --location
  --head --include --insecure --verbose --get --globoff --compressed --no-buffer --no-progress-meter --progress-bar --http1.0
  --http1.1 --http2 --ipv4 --ipv6 --create-dirs --remove-on-error --no-progress --raw --path-as-is --remote-name --remote-time
  --retry-all-errors --retry-connrefused --no-keepalive --basic --tlsv1.2 --tlsv1.3 --output= --output-dir= --request= --header=
  --user= --user-agent= --referer= --cookie= --oauth2-bearer= --data= --data-raw= --data-binary= --data-urlencode= --json= --form=
  --form-string= --url= --max-time= --connect-timeout= --max-redirs= --max-filesize= --limit-rate= --continue-at= --retry=
  --retry-delay= --retry-max-time= --write-out= --range= --proto= --noproxy= --cacert< --upload-file< --dump-header> --cookie-jar>`;

/** The options whose value can name a file to read. Each has the form of such a value, and of a start that could lead to one. */
const FILE_VALUES = [
  { options: '-d -H -w --data --data-binary --json --header --write-out --url', file: /^@(.*)/s, start: /^@/ },
  { options: '--data-urlencode', file: /^[^=@]*@(.*)/s, start: /^[^=]*(@|$)/ },
  { options: '-b --cookie', file: /^([^=]+)$/, start: /^[^=]*$/ },
];
/** A form field can also hold a list of files, a quoted name, and a file of headers. */
const PLAIN_FIELD = /^[^=]*=(?:[@<]([^,;"\s]+)|[^@<(][^;]*|)(?:;(?:type|filename)=[^;,"]*)*$/s;
/** curl fills in `#1`, and expands braces and brackets. */
const HAS_GLOB = /[{[#]/;

function filesInValues(parsed: Parsed): Arg[] {
  return FILE_VALUES.flatMap(({ options, file, start }) =>
    parsed.values(...options.split(' ')).flatMap((arg): Arg[] => {
      if (arg.value === undefined) return isSurelyText(arg, start) ? [] : [UNKNOWN];
      const path = file.exec(arg.value)?.[1];
      return path ? [{ value: path }] : [];
    }),
  );
}

function filesInField({ value = '' }: Arg): Arg[] {
  const field = PLAIN_FIELD.exec(value);
  if (!field) return [UNKNOWN];
  return field[1] ? [{ value: field[1] }] : [];
}

function withoutGlob(path: Arg): Arg {
  return HAS_GLOB.test(path.value ?? '') ? UNKNOWN : path;
}

function remoteName({ value }: Arg): Arg {
  return { value: value && /[^/\\]*$/.exec(value.replace(/[?#].*/s, '').replace(/\/+$/, ''))?.[0] };
}

function outputsOf(parsed: Parsed, urls: Arg[]): Arg[] {
  const named = parsed.values('-o', '--output').filter(({ value }) => value !== '-');
  const names = [...named, ...(parsed.has('-O', '--remote-name') ? urls.map(withoutGlob).map(remoteName) : [])];
  const folder = parsed.values('--output-dir').at(-1);
  // --output-dir goes in front of an absolute name too.
  const placed = names
    .map(withoutGlob)
    .map((name) => (folder ? joinArgs(folder, { value: name.value && `./${name.value}` }) : name));
  const writesOut = parsed.values('-w', '--write-out').some(({ value = '@' }) => /%output|^@/.test(value));
  // With --create-dirs, each folder on the way is made.
  const climbs = parsed.has('--create-dirs') && placed.some(({ value }) => value?.includes('..'));
  return [...placed, ...(writesOut || climbs ? [UNKNOWN] : [])];
}

export function curl({ args }: Invocation): Behaviour {
  const parsed = withoutStdout(parseArgs(CURL, args));
  const urls = [...parsed.operands, ...parsed.values('--url')];
  const reads = [
    ...filesInValues(parsed),
    ...parsed.values('-F', '--form').flatMap(filesInField),
    ...parsed.reads.map(withoutGlob).filter(({ value }) => value === undefined),
  ];
  // An upload to a file: URL writes it.
  const uploadsToDisk = parsed.has('-T', '--upload-file') && urls.some(({ value = '' }) => /^file:/i.test(value));
  const writes = [...outputsOf(parsed, urls), ...(uploadsToDisk ? [UNKNOWN] : [])];
  return client(parsed, urls, [...extra('read', reads), ...extra('edit', writes)]);
}
