import { type Behaviour, behaviourOf, type CommandTable, each, HERE, type Use } from '../behaviour.js';
import { type OptionSpec, parseOptions, positional } from '../options.js';

/** A program that reads each operand. With none it reads its input, or else lists the current folder. */
function reader(spec: OptionSpec, lists = false): (use: Use) => Behaviour {
  return ({ args }) => {
    const parsed = parseOptions(spec, args);
    return behaviourOf(parsed, each('read', lists && parsed.operands.length === 0 ? [HERE] : parsed.operands));
  };
}

const HEAD = '-# -qvz -nc= --lines= --bytes= --quiet --silent --verbose';
const JQ = `-acCejMnrRsS --raw-output --compact-output --slurp --null-input --exit-status --sort-keys --raw-input
  --join-output --ascii-output --monochrome-output --tab --stream --indent= --arg== --argjson== --slurpfile=< --rawfile=<`;
/** jq can read the environment and load modules. */
const JQ_REACHES_OUT = /(?<![\w.$"])env\b|\$[\s#]|\$ENV|\b(import|include)\s*["#]|\bmodulemeta\b/;

function reachesOut(filter: string): boolean {
  // Text in a string is harmless, unless a comment or an interpolation makes it hard to tell where strings end.
  return JQ_REACHES_OUT.test(/#|\\/.test(filter) ? filter : filter.replace(/"[^"]*"/g, '""'));
}

export const READERS: CommandTable = {
  cat: reader('-AbeEnstTuv --number --number-nonblank --show-all --show-ends --show-tabs --squeeze-blank'),
  head: reader(HEAD),
  tail: reader(`${HEAD} -fFr`),
  wc: reader('-clmwL --bytes --chars --lines --words --max-line-length'),
  nl: reader('-p -bfhilnsvw= --body-numbering= --number-format= --number-width='),
  cut: reader(
    '-nsz -bcdf= --bytes= --characters= --delimiter= --fields= --complement --only-delimited --output-delimiter=',
  ),
  stat: reader('-Lft -c= --format= --printf= --terse --dereference'),
  file: reader('-bhiIkL --brief --mime --mime-type --mime-encoding'),
  sort: reader(`-bcCdfghiMnrRsuVz -kt= -o> --output> --key= --field-separator= --reverse --unique --numeric-sort
    --human-numeric-sort --version-sort --ignore-case --stable`),
  ls: reader(
    `-1aAbBcCdfFgGhHiklmnNopqQrRsStuUvxX -Iw= --all --almost-all --directory --human-readable --recursive --reverse
    --classify --color? --sort= --time= --time-style= --full-time --group-directories-first --ignore= --hide=`,
    true,
  ),
  tree: reader(
    '-adfghinpqrstuvCDFJQ -LIP= --dirsfirst --noreport --prune --gitignore --charset= --filelimit= --du',
    true,
  ),
  tr: ({ args }) => behaviourOf(parseOptions('-cCdst --delete --squeeze-repeats --complement', args)),
  uniq: ({ args }) => {
    const parsed = parseOptions('-cdDiuz -fsw= --count --repeated --unique --ignore-case', args);
    const [input, output] = [parsed.operands.slice(0, 1), parsed.operands.slice(1)];
    return behaviourOf(parsed, [...each('read', input), ...each('edit', output)], output.length > 0);
  },
  diff: ({ args }) => {
    const parsed = parseOptions(
      `-abBcdEiNpqrstTuwyZ -CUWIx= --brief --recursive --new-file --unified? --context? --color? --side-by-side --text
      --ignore-all-space --ignore-space-change --ignore-blank-lines --ignore-case --strip-trailing-cr --label= --exclude=
      --suppress-common-lines`,
      args,
    );
    const files = parsed.operands.filter(({ value }) => value !== '-');
    return behaviourOf(
      parsed,
      files.map((path) => ({ kind: 'search', path, filter: { followLinks: true } })),
    );
  },
  jq: ({ args }) => {
    const parsed = parseOptions(JQ, args);
    const [filter = { value: '.' }, ...files] = parsed.operands;
    return behaviourOf(parsed, each('read', files), reachesOut(positional(filter) ?? 'env'));
  },
};
