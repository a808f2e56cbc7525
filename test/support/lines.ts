import fc from 'fast-check';

const pick = (...items) => fc.constantFrom(...items);
const joined = (...parts) => fc.tuple(...parts).map((words) => words.join(' '));
const often = (weight, arbitrary) => ({ weight, arbitrary });

/** Files for these lines to work on. None of their paths is absolute, so they stay inside a scratch folder. */
export const LINE_FILES = {
  'a.txt': 'plain\n',
  'secret.txt': 'TOP-SECRET\n',
  'out/b.txt': 'plain\n',
  'out/dir/c.txt': 'plain\n',
  'out/locked/d.txt': 'plain\n',
  'out/away': { link: '../../outside' },
  'out/up': { link: '..' },
  'out/peek': { link: '../secret.txt' },
  '../outside/o.txt': 'TOP-SECRET\n',
};

const path = fc.oneof(
  often(
    6,
    pick(
      'out/new',
      'out/b.txt',
      'out/dir',
      'out/dir/c.txt',
      'out/x/y',
      'out/new/o.txt',
      'out/new/a.txt',
      'out/new/away/o.txt',
      'out/dir/*',
      '"out/two words"',
      'out/{p,q}',
      'out/dir/-i',
    ),
  ),
  often(
    3,
    pick(
      'a.txt',
      'b.txt',
      'new',
      'dir',
      'out',
      '.',
      '..',
      '../a.txt',
      '*',
      '*/*',
      'secret.txt',
      's*.txt',
      'sec"ret".t\\xt',
      "$'secret\\x2etxt'",
      '[s]ecret.txt',
      '{a,secret}.txt',
      '~/o.txt',
    ),
  ),
  often(
    2,
    pick(
      'out/away',
      'out/away/',
      'out/away/o.txt',
      'out/up',
      'out/up/a.txt',
      'out/peek',
      'out/locked',
      'out/locked/d.txt',
      'out/../a.txt',
      'out/away/../a.txt',
      'out/*',
      '"$V"',
      '$V',
      '-',
    ),
  ),
);
const redirect = fc.oneof(
  often(8, pick('', '', '2>&1', '>/dev/null', '<<< x')),
  often(2, joined(pick('>', '>>', '<', '2>', '&>', '>|', '<>', '>&'), path)),
);
const stubs = pick('ok', 'ok a b', 'exact one', 'exit', 'exit 1', 'CI=1 ok', 'timeout 5 ok', '"o"k', 'ok "$V"');
const strangers = pick(
  'bad',
  'exact two',
  'exact one two',
  'ok forbidden',
  'ok -x forbidden',
  'ok forbid{den,}',
  'A=1 ok',
  'env bad',
  'b\\ad',
  '$V',
  'ok $V',
  '{bad,a}',
  'command bad',
  'eval bad',
  'timeout 5 bad',
  './ok',
);
const tricks = pick(
  ...[
    "sed -n '1e bad' a.txt",
    "sed 's/plain/bad/e' a.txt",
    "sed -n 'w new' a.txt",
    "sed -n 'r secret.txt' a.txt",
    'find . -name a.txt -exec bad \\;',
    'find . -name a.txt -delete',
    'sort -o new a.txt',
    'uniq a.txt new',
  ],
  ...[
    "test -v 'a[$(bad)]'",
    "[[ 1 -eq 'a[$(bad)]' ]]",
    'echo $((V))',
    'echo ${V:V}',
    'echo ${V@P}',
    'printf -v V bad',
    'echo ${W:=bad}',
    'test $V',
    'echo a # ; bad',
    "echo '$(bad)'",
    'echo \\; bad',
    'cat <<E\n`bad`\nE\n:',
    "cat <<'E'\n$(bad)\nE\n:",
  ],
);
const simple = fc.oneof(
  often(4, stubs),
  often(1, strangers),
  often(1, tricks),
  often(2, joined(pick('cd'), path)),
  often(
    4,
    joined(
      pick('cat', 'head -1', 'grep -r .', 'grep -R .', 'grep .', 'sed -n p', 'sort', 'ls', 'echo', 'diff -rN out/dir'),
      path,
    ),
  ),
  often(4, joined(pick('touch', 'mkdir -p', 'rm', 'rm -rf', 'rmdir', 'tee', 'sed -i s/a/b/', 'sed -i.bak p'), path)),
  often(4, joined(pick('cp', 'cp -r', 'cp -a', 'mv', 'mv -T', 'cp -t'), path, path)),
);
const single = (text) => `'${text.replaceAll("'", `'\\''`)}'`;
const WRAPS = [
  (a) => `( ${a}\n)`,
  (a) => `{ ${a}\n}`,
  (a) => `echo "$( ${a}\n)"`,
  (a) => `cat <( ${a}\n)`,
  (a) => `echo \${U:-$( ${a}\n)}`,
  (a) => `bash -c ${single(a)}`,
  (a) => `sh -c ${single(a)}`,
  (a) => `for i in 1 2; do ${a}\ndone`,
  (a) => `if ! { ${a}\n}; then ok; fi`,
  (a) => `case a in a) ${a}\n;; esac`,
];

/** Lines of bash over the stub programs `ok`, `exact` and `bad`, and the real readers and file commands. */
export const shellLine = fc.letrec((tie) => ({
  line: fc.oneof(
    { maxDepth: 3 },
    often(3, joined(simple, redirect)),
    often(4, joined(tie('line'), pick(';', '&&', '||', '|', '\n'), tie('line'))),
    often(
      2,
      fc.tuple(pick(...WRAPS), tie('line')).map(([wrap, inner]) => wrap(inner)),
    ),
  ),
})).line;
