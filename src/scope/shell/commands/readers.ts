import { HERE, knownStart, shiftsOthers } from '../arg.js';
import {
  type Behaviour,
  behaviourFrom,
  type CommandTable,
  type Effect,
  each,
  type Invocation,
  type Program,
} from '../behaviour.js';
import type { OptionSpec } from '../option-spec.js';
import { parseArgs } from '../options.js';
import { TAME } from './builtins.js';
import { parseUtility } from './utility.js';

/** A program that reads each operand, or else its input. */
function reader(spec: OptionSpec): Program {
  return ({ args }) => {
    const parsed = parseUtility(spec, args);
    return behaviourFrom(parsed, each('read', parsed.operands));
  };
}

/** A program that tells of each operand, or else of the current folder. */
function lister(spec: OptionSpec): Program {
  return ({ args }) => {
    const parsed = parseUtility(spec, args);
    return behaviourFrom(parsed, each('read', parsed.operands.length > 0 ? parsed.operands : [HERE]));
  };
}

/** A program that reads its first operand, and writes any second one. */
function converter(spec: OptionSpec, stopAtOperand = false): Program {
  return ({ args }) => {
    const parsed = stopAtOperand ? parseArgs(spec, args, { stopAtOperand }) : parseUtility(spec, args);
    const outputs = parsed.operands.slice(1);
    const effects = [...each('read', parsed.operands), ...each('edit', outputs)];
    return behaviourFrom(parsed, effects, outputs.length > 0 || parsed.operands.some(shiftsOthers));
  };
}

/** A program that reads nothing but its input. */
function filter(spec: OptionSpec): Program {
  return ({ args }) => behaviourFrom(parseArgs(spec, args));
}

function wc({ args }: Invocation): Behaviour {
  const parsed = parseUtility('-clmwL --bytes --chars --lines --words --max-line-length', args);
  const behaviour = behaviourFrom(parsed, each('read', parsed.operands));
  return { ...behaviour, prints: parsed.operands.length === 0 && !behaviour.needsShellExec ? TAME : undefined };
}

/** On macOS, `-I` and `-w` take no value. */
function ls(invocation: Invocation): Behaviour {
  return lister(`${LS} ${process.platform === 'darwin' ? '-Iw' : '-Iw='}`)(invocation);
}

/** tree takes an option's value from the next word even inside a cluster, so `-Io x y` writes y. */
function tree(invocation: Invocation): Behaviour {
  const behaviour = lister(TREE)(invocation);
  const hasOddCluster = invocation.args.some((arg) => /^-[^-]*[LIP](?!\d*$)/.test(knownStart(arg)));
  const hasUnknownCluster = invocation.args.some(({ prefix = '' }) => /^-[^-]/.test(prefix));
  return hasOddCluster || hasUnknownCluster ? { ...behaviour, needsShellExec: true } : behaviour;
}

function diff({ args }: Invocation): Behaviour {
  const parsed = parseArgs(DIFF, args);
  const effects = parsed.operands.map((path): Effect => ({ kind: 'search', path, filter: { followLinks: true } }));
  return behaviourFrom(parsed, effects);
}

const HEAD = '-# -qvz -nc= --lines= --bytes= --quiet --silent --verbose';
const DIFF = `-abBcdEiNpqrstTuwyZ -CUWIx= --brief --recursive --new-file --unified? --context? --color? --side-by-side --text
  --ignore-all-space --ignore-space-change --ignore-blank-lines --ignore-case --strip-trailing-cr --label= --exclude=
  --suppress-common-lines`;
const SORT = `-bcCdfghiMnrRsuVz -kt= -o> --output> --key= --field-separator= --reverse --unique --numeric-sort
  --human-numeric-sort --version-sort --ignore-case --stable`;
const LS = `-1aAbBcCdfFgGhHiklmnNopqQrRsStuUvxX --all --almost-all --directory --human-readable --recursive --reverse
  --classify --color? --sort= --time= --time-style= --full-time --group-directories-first --ignore= --hide=`;
const TREE = '-adfghinpqrstuvCDFJQ -LIP= --dirsfirst --noreport --prune --gitignore --charset= --filelimit= --du';
const CHECKSUM = reader('-bt --binary --text --tag');

/** Commands that need only `read` of their paths. */
export const READERS: CommandTable = {
  cat: reader('-AbeEnstTuv --number --number-nonblank --show-all --show-ends --show-tabs --squeeze-blank'),
  head: reader(HEAD),
  tail: reader(`${HEAD} -fFr`),
  nl: reader('-p -bfhilnsvw= --body-numbering= --number-format= --number-width='),
  cut: reader(
    '-nsz -bcdf= --bytes= --characters= --delimiter= --fields= --complement --only-delimited --output-delimiter=',
  ),
  sort: reader(SORT),
  tac: reader(''),
  rev: reader(''),
  paste: reader('-s -d= --serial --delimiters='),
  comm: reader('-123 --total'),
  cmp: reader('-bls --silent --quiet'),
  fold: reader('-bs -w= --spaces --width='),
  column: reader('-tx -cos= --table'),
  od: reader('-abcdovx -AjNt= -w?'),
  hexdump: reader('-bcCdovx -ns='),
  base64: reader('-d -w= --decode --wrap='),
  cksum: CHECKSUM,
  md5sum: CHECKSUM,
  sha1sum: CHECKSUM,
  sha256sum: CHECKSUM,
  sha512sum: CHECKSUM,
  stat: reader('-Lft -c= --format= --printf= --terse --dereference'),
  file: reader('-bhiIkL --brief --mime --mime-type --mime-encoding'),
  realpath: reader('-emqs --relative-to<'),
  readlink: reader('-efmn'),
  du: lister('-abchkmsSx -d= --all --apparent-size --human-readable --summarize --total --max-depth= --exclude='),
  df: lister('-hHikPT'),
  ls,
  tree,
  uniq: converter('-cdDiuz -fsw= --count --repeated --unique --ignore-case'),
  // xxd reads its options in a way of its own: `-pl` is `-p`.
  xxd: converter('', true),
  tr: filter('-cCdst --delete --squeeze-repeats --complement'),
  col: filter('-bx'),
  wc,
  diff,
};
