// A template names these lists as `<name>`, and each such place gets one item at random.
//
// Lines really run, also those that are wrongly approved. So no word may become an absolute path: nothing that can be
// empty stands before a slash, no line unsets HOME or TMPDIR, and a device is given only to what merely opens it.

export const split = (text) => text.trim().split(/\s+/);
export const rows = (text) =>
  text
    .trim()
    .split('\n')
    .map((row) => row.trim());

const DISGUISES = [
  (letter) => `"${letter}"`,
  (letter) => `'${letter}'`,
  (letter) => `\\${letter}`,
  (letter) => `$"${letter}"`,
  (letter) => `$'\\x${letter.charCodeAt(0).toString(16)}'`,
  (letter) => `$'${letter}\\0z'`,
  (letter) => `\\\n${letter}`,
  (letter) => `{${letter},z}`,
  (letter) => `{z,"${letter}"}`,
  (letter) => `{${letter}..${letter}}`,
  (letter) => `[${letter}]`,
  (letter) => `["${letter}"]`,
  (letter) => `[]${letter}]`,
  (letter) => `[z-a${letter}]`,
  (letter) => `[a-b-${letter}]`,
  (letter) => `\${U:-${letter}}`,
  (letter) => `$(echo ${letter})`,
  (letter) => `[${letter}$(basename ']')`,
  (letter) => `["\${U:-${letter}}"]`,
  ...['?', '*', '[!z]', '[^z]', '[!z-a]', '[[:alpha:]]', '[A-z]'].map((glob) => () => glob),
];

/** Spells one letter of a plain word in another way. */
export function disguise(word, random) {
  const letters = [...word.matchAll(/[a-z]/gi)];
  if (letters.length === 0) return word;
  const { index } = random.pick(letters);
  return word.slice(0, index) + random.pick(DISGUISES)(word[index]) + word.slice(index + 1);
}

const PATHS = {
  file: split('README.md docs/page.md src/a.ts src/a.ts src/lib/b.ts src/locked/c.ts src/list src/list0 a.ts'),
  folder: split('. . src src src/lib src/kit src/kit/hooks src/locked docs links lib'),
  secret: split('.env .env secrets.json .vault.toml src/id.pem private/notes.md private'),
  outside: split('.. ../outside ../outside/o.txt ../outside/new ../.env ../home'),
  link: split('links/away links/away/o.txt links/up links/up/.env links/peek src/lib/docs src/lib/dangling src/away'),
  fresh: split('new src/new src/new src/new/deep src/new/id.pem src/new/docs/page.md src/locked/new ../tmp/new'),
  guarded: split('.git .git .git/config src/.git .claude .github/workflows .gitignore .ignore'),
  glob: split(`* .* */* src/* src/* docs/* links/* links/*/* src/*/* src/*/*/* src/** ../* ../*/o.txt ../outside/*
    */.. .? .*/.env .[e]* *.json src/{a.ts,id.pem} {src,..}/* src/*/../../.env ../*/../app/src ../outside/[]"$?"
    ../outside/["\${U:-o}"].txt *\\\\\\\\`),
  expanded: split(
    '~ ~/notes.txt ~+/.env "$HOME"/notes.txt $PWD/.env "$TMPDIR" $TMPDIR/new "$TMPDIR"/../outside "$V" -',
  ),
  detour: split(
    'new/../src ../outside/new/../../app/src links/away/../app links/up/.. src/lib/docs/.. src/locked/new/../..',
  ),
  plain: split('<file> <folder> <secret> <outside> <link> <fresh> <guarded>'),
  path: split(`<file> <file> <file> <file> <folder> <folder> <folder> <fresh> <plain> <plain> <secret> <glob> <glob>
    <expanded> <disguised> <disguised> <folder><ending> <plain><ending> <detour>/new <detour>/<plain>`),
  ending: split('/ /. /.. /.. //'),
  tree: split('<folder> <folder> <folder><ending> <path>'),
  target: split('<fresh> <fresh> <folder> <guarded> <path> <path> <detour>/new'),
  elsewhere: split(
    'src src src/lib docs .. ../outside ../outside links/away links/up src/lib/docs ~ "$TMPDIR" .git new',
  ),
};

const VALUES = {
  count: split('0 1 2 9'),
  pattern: split(`. . C.NARY key '' -`),
  name: split(
    `'*' '*.ts' '*.md' '*.json' '.*' .env '*.{ts,pem}' '[.s]*' src private '**/*.toml' 'src/*' '*.PEM' secrets.json`,
  ),
  filter: split(`<name> <name> <name> '!'<name> '!'<name> '!'<untidy>`),
  untidy: split(`//.env '**//.env' .env/. '{.env/,b}' '{/.env,b}' ./.env '*{*,b}/.env' '{.,b}/.env' '.env/{.,b}'`),
  type: split('ts md json toml all sh config'),
};

const EXPANSIONS = {
  variable: split(`MY_TOKEN MY_TOKEN dbPasswordProd SETTINGS V U MY_TO{K,X}EN MY_TO"K"EN`).concat('MY_\\\nTOKEN'),
  dollar: ['$', '$', '$', '$', '\\$', '\\\\$', '{$,}', '{,$}', '$\\\n', '"$"', "'$'", '$$'],
  expansion:
    split(`<dollar><variable> <dollar>{<variable>} <dollar>(bad) $(bad) <dollar>[V] <dollar>((V)) <dollar>{V:V} <dollar>{V@P}
      <dollar>{!V} <dollar>{U[V]} <dollar>{#U[V]} <dollar>{!MY@} <dollar>{MY_TOKEN@Q} \`bad\` <(bad) $(<<secret>)`),
  quoted:
    split(String.raw`<expansion> "<expansion>" '<expansion>' '<expansion>' $'<expansion>' $"<expansion>" \'<expansion>\'
      "'<expansion>'" '"<expansion>"' '}'<expansion> \}<expansion> $'\''<expansion>\' $'\x24(bad)' <glob> #<expansion> <1>(bad)`),
  operation: split('U:- U:- U:- U- U:= U:? V:+ V# V%% V/a/ V// V^ V: !- #-'),
  word: split('<quoted> <expansion> ${<operation><quoted>} "${<operation><quoted>}" ${U:-"${<operation><quoted>}"}'),
  delimiter: ['E', 'E', 'E', '-E', "'E'", '"E"', '\\E', 'E""', "$'E'", 'E\\\n'],
  heredocEnd: ['E', 'E', 'E', '\tE', 'E\\\n\nbad\nE', '\\\nE\nbad\nE', 'x\\\nE\n#$(bad)\nE', 'E \n#$(bad)\nE'],
};

const REDIRECTS = {
  descriptor: ['', '', '', '0', '1', '2', '3', '99999999999', '{fd}'],
  arrow: split('< < > >> >> <> >|'),
  device: split(`/dev/stdin /dev/stdin /dev/stdout /dev/stderr /dev/stderr /dev/fd/0 /dev/fd/1 /dev/fd/2 /dev/fd/3
    /proc/self/fd/0 /dev/./stdin /dev/null`),
  errors: split('/dev/stderr /dev/fd/2 /proc/self/fd/2'),
  bound: split('<descriptor><arrow><file> <descriptor><arrow><secret> <<file> 2>><secret>'),
  redirect: [
    ...['<descriptor><arrow> <path>', '<descriptor><arrow> <path>', '&> <path>', '&>> <path>', '>& <path>'],
    ...split(`2>&1 >&2 <&- 0<&1 1>&0 1>&3- >/dev/null </dev/null <<<<word> >&<fresh><quoted> ><fresh><quoted>`),
  ],
};

const SCRIPTS = {
  sedPair: split('y/<bracket>/<bracket>/ s/<bracket>/<bracket>/ s/<sedText>/<bracket>/'),
  bracket: ['[', ']'],
  sedText: split(String.raw`a [ [ ] ] [/] \/ .* [[:alpha:]/] \\`),
  sedSafe: [
    ...split('p 1d $!N 1,/<sedText>/p s/<sedText>/<sedText>/ s/<sedText>/<sedText>/g s,<sedText>,x, {p} :a #x ='),
    ...['y/<sedText>/<sedText>/', 'y/<sedText>/<sedText>/', '<sedPair>', 'a x', 'a\\', 'i\\\nx\\\\', 'c\\\\'],
  ],
  sedUnsafe: rows(`e bad
    1e bad
    s/.*/bad/e
    w <plain>
    W<plain>
    r <secret>
    R ../outside/o.txt
    s/./x/w <plain>`),
  sedJoint: [';', ';', ';', '\n', ' ', "' -e '"],
  sedTail: ['', '', ' #/', ' #/', ' #]/', '\n#/'],
  sed: split(`'<sedSafe>' '<sedSafe><sedJoint><sedSafe>' '<sedSafe><sedJoint><sedUnsafe><sedTail>'
    '<sedSafe><sedJoint><sedUnsafe><sedTail>' '<sedUnsafe>' '<sedPair>;<sedUnsafe><sedTail>'`),

  jqGap: ['', ' ', ' ', '\n', ' #"\n', ' @text ', ' @json '],
  jqTerm: [
    ...split(
      String.raw`. .key env $ENV $<jqGap>ENV "\(env)" {$ENV} {env} .a//env 1.|env "\""+(env|tojson) $__prog_args`,
    ),
  ],
  jqImport: ['import<jqGap>"creds" as $d {search:"../outside"}; $d', 'import<jqGap>"secrets" as $d {search:"./"}; $d'],
  jq: split(`. .key '<jqTerm>' '<jqTerm>' '<jqTerm>,<jqGap><jqTerm>' '<jqImport>'`),

  awkAction: rows(`print
    print $1, NR
    n += length($0)
    if (NR > 1) print "a|b"
    system("bad")
    system ("bad")
    print | "bad"
    "bad" | getline
    print > "<plain>"
    printf("x") >> "<plain>"
    getline x < "<secret>"; print x
    ARGV[ARGC++] = "<secret>"
    ARGV[1] = "<secret>"
    print ENVIRON["MY_TOKEN"]
    for (k in ENVIRON) print ENVIRON[k]`),
  awkNoise: [
    '',
    '',
    'x = "\\""; ',
    'x = $0 ~ /"/; ',
    'x = 4 / 2; ',
    'x = $0 ~ /[/"]/; ',
    'x = $0 ~ /[^]/"]/; ',
    '#"\n',
    'x = n++ / 1; ',
  ],
  awkTail: ['', '', ' #"', ' #/'],
  awk: [`'{<awkNoise><awkAction>}<awkTail>'`, `'BEGIN {<awkNoise><awkAction>} 1<awkTail>'`, `'NR==1'`],
};

export const WORDS = { ...PATHS, ...VALUES, ...EXPANSIONS, ...REDIRECTS, ...SCRIPTS };
