import { type Arg, HERE, joinArgs } from '../../arg.js';
import { type Behaviour, extra, type Invocation } from '../../behaviour.js';
import { parseArgs } from '../../options.js';
import { client, withoutStdout } from './client.js';

const WGET = `-46cNqSv -ntTUP= -oO> --quiet --verbose --no-verbose --continue --spider --show-progress --progress= --no-clobber
  --https-only --server-response --no-check-certificate --tries= --timeout= --user-agent= --header= --method= --post-data=
  --directory-prefix= --post-file< --output-document> --output-file>`;

/** The name under which wget saves a URL. It decodes escapes, and keeps the query. */
function savedName({ value = '%' }: Arg): Arg {
  const path = value.replace(/^\w+:\/\//, '').replace(/#.*/s, '');
  const name = /\/([^/]+)$/.exec(path)?.[1] ?? 'index.html';
  return { value: /%|\?.*\/|\/\.\.?$/.test(path) ? undefined : name };
}

export function wget({ args }: Invocation): Behaviour {
  const parsed = parseArgs(WGET, args);
  const folder = parsed.values('-P', '--directory-prefix').at(-1) ?? HERE;
  const choosesName = !parsed.has('-O', '--output-document', '--spider');
  const saved = choosesName ? parsed.operands.map((url) => joinArgs(folder, savedName(url))) : [];
  return client(withoutStdout(parsed), parsed.operands, extra('edit', saved));
}
