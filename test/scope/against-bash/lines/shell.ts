import { DENYING_SCOPES, EDITING_SCOPES, IGNORING_SCOPES } from '../scopes.js';
import { rows, split } from './words.js';

/** Ends one call and starts the next, on the disk as the first left it. */
export const NEXT_CALL = '\0';

export const SHELL_WORDS = {
  // A step of a story is a call of its own, or part of one line.
  afterwards: [NEXT_CALL, NEXT_CALL, ' && ', '; '],
  joint: ['; ', ' && ', ' || ', ' | ', '\n', ' & ', ' |& '],
  reader: ['cat', 'cat', 'head -1', 'grep .', 'grep -r .', 'grep -c .', 'wc -l', 'sed -n p', 'ls', 'sort'],
  writer: ['touch', 'rm -rf', 'mkdir -p', 'tee', 'sed -i p', 'cp src/a.ts'],
  use: ['<reader> <path>', '<reader> <path>', '<writer> <target>', 'echo x > <target>'],
  stub: [
    ...['ok', 'ok a b', 'exact one', '"o"k', 'ok <word>', 'bad', 'b\\ad', '{bad,a}', './ok', '$V', 'ok $V'],
    ...['bad --version', 'bad -v', 'bad version'],
    ...['exact two', 'exact one two', 'ok forbidden', 'ok -x forbidden', 'ok forbid{den,}', 'ok $U forbidden'],
  ],
  wrapper: rows(`timeout 5
    timeout -k 1 -s KILL 5
    time
    time -p
    command
    command -v
    command time -o <target>
    builtin
    exec
    eval
    env
    env -C <elsewhere>
    nice
    stdbuf -oL
    !
    cat src/list | xargs
    <assignment>`),
  assignment: split(`CI=1 CI=<word> LC_ALL=C LC_ALL=C LC_ALL=<word> LANG=C TZ=<path> NO_COLOR=1 A=1 POSIXLY_CORRECT=1
    GIT_EXTERNAL_DIFF=bad BASH_ENV=<path> HOME=src CDPATH=.. GLOBIGNORE=x TMPDIR=docs RIPGREP_CONFIG_PATH=<path>`),
  loopName: split('f f f f HOME TMPDIR PWD CDPATH GLOBIGNORE V'),
  loopUse: split('$f "$f" "$f" ${f} "$f".pem src/$f ${f%.ts} ~/notes.txt $TMPDIR/o.txt'),
  findTest: rows(`-name <name>
    -path <name>
    -type f
    -maxdepth <count>
    -newer <path>
    -samefile <path>
    -follow
    -print
    -printf %l
    -ls
    -o
    !
    -delete
    -fprint <target>
    -fprintf <target> x
    -files0-from <file>
    -exec bad {} +
    -exec <reader> {} +
    -exec <reader> {} \\;
    -exec <reader> {} <path> \\;
    -exec <reader> {}/../.env \\;
    -exec echo + -delete \\;
    -execdir <reader> <plain> \\;
    -exec <writer> {} \\;`),
  ignoreFile: split('.gitignore .gitignore .ignore .rgignore src/.ignore ../tmp/.ignore'),
  ignoreRule: split(
    `!secrets.json !{secrets.json,x} !*.{json,x} !*.json !.* !* ![s]ecrets.json !/secrets.jso? !**/secrets.json x`,
  ),
  dropIgnores: rows(`rm <ignoreFile>
    mv <ignoreFile> <fresh>
    echo '<ignoreRule>' > <ignoreFile>
    echo '<ignoreRule>' >> <ignoreFile>
    cp src/list <ignoreFile>
    sed -i d <ignoreFile>`),
  plant: split('"$TMPDIR" ../tmp src/kit'),
};

/** Templates by topic, for what is not one call of one program. */
export const SHELL_TOPICS = {
  expansions: { weight: 8, templates: ['echo <word>', 'echo <word>', 'echo <word><word>', ': <word>; echo $_ $U'] },
  'secret variables': { weight: 2, templates: ['echo <dollar><variable>', 'echo "<dollar>{<variable>}"'] },
  'jq filters': { templates: ['jq -n <jq>'] },
  'sed scripts': { weight: 4, templates: ['sed <sed> <file>'] },
  'git paths': {
    scopes: DENYING_SCOPES,
    weight: 4,
    templates: [
      'git <shows> <revision>',
      'git <shows> -s <blob>',
      'git blame <tracked> <commit>',
      'git <shows> <blob>..<blob>',
      'git <shows> <commit> --',
      'cd src && git <shows> -- <pathspec>',
      'git <shows> -- <pathspec>',
    ],
  },
  heredocs: {
    weight: 5,
    templates: [
      'cat <<E\n<word>\nE',
      'cat <<<delimiter>\n<word>\n<heredocEnd>\n:',
      'cat <<<delimiter>\nx\n<heredocEnd>\n:',
    ],
  },
  globs: {
    weight: 3,
    templates: [
      'echo <glob>',
      'echo <path>',
      '<reader> <glob>',
      '<reader> <disguised>',
      'test -e <glob>',
      ": '\n'; <reader> <secret>\\",
    ],
  },
  redirects: {
    weight: 3,
    templates: ['echo x <redirect>', 'cat <redirect> <redirect>', '<redirect>', 'echo x >&<fresh><quoted>'],
  },
  descriptors: {
    weight: 4,
    templates: [
      ...[
        'echo x <bound> ><device>',
        'cat <device> <bound>',
        'cat <errors> 2<arrow><secret>',
        'cat <bound> <<device>',
        'echo x | tee <device> <bound>',
      ],
      ...['{ cat <device>; } <bound>', '{ echo x >><device>; } <bound>', 'exec <bound>; cat <device>'],
      'cd "$TMPDIR" && touch - 1<../app/<file>',
    ],
  },
  builtins: {
    weight: 3,
    templates: rows(`test -v <quoted>
      test $V
      [ <word> = <word> ]
      [ -v "$V" ]
      [[ 1 -eq <word> ]]
      [[ <word> =~ <word> ]]
      (( V ))
      printf <word> <word>
      printf -v "$V" x
      printf %n "$V"
      case <word> in <word>) ;; esac
      set -x; : <word>
      set
      set -f; <use>
      echo a #<word>; bad
      echo a#; bad
      echo \\; bad
      exit <word>`),
  },
  stubs: { weight: 2, templates: ['<stub>', '<wrapper> <stub>', '<stub><joint><stub>'] },
  wrappers: { weight: 2, templates: ['<wrapper> <use>', '<wrapper> <wrapper> <use>', '<assignment>; <use>'] },
  folders: {
    weight: 3,
    templates: rows(`cd <elsewhere><joint><use>
      cd -P <elsewhere><joint><reader> <path>
      cd <elsewhere><joint>cd ..<joint><use>
      cd <elsewhere><joint>cd -<joint><use>
      (cd <elsewhere>)<joint><use>
      false && cd src<joint><reader> ../outside/o.txt
      cd<joint><reader> notes.txt
      <wrapper> cd <elsewhere><joint><reader> *`),
  },
  variables: {
    weight: 4,
    templates: rows(`f=<path><joint><reader> <loopUse>
      f=<target><joint><writer> <loopUse>
      f=<secret>; f=<file><joint><reader> <loopUse>
      f=<secret>; false && f=<file>; <reader> <loopUse>
      f=<secret>; f=<file> <reader> <loopUse>
      f=<secret>; (f=<file>); <reader> <loopUse>
      f=.e; f+=nv; <reader> <loopUse>
      f='<file> <plain>'; <reader> <loopUse>
      f='<glob>'; <reader> <loopUse>
      f=<quoted>; echo <word> $[f]
      f=<file>; for i in 1 2; do <reader> <loopUse>; f=<secret>; done
      for <loopName> in <path> <path>; do <reader> <loopUse>; done
      for <loopName> in <elsewhere>; do <writer> <loopUse>; done
      for <loopName> in <path>; do :; done; <reader> <loopUse>`),
  },
  find: {
    weight: 4,
    templates: [
      'find <tree> <findTest>',
      'find <tree> <findTest> <findTest>',
      'find <findTest>',
      'find -L <tree> <findTest>',
    ],
  },
  'copy, then use': {
    scopes: EDITING_SCOPES,
    weight: 4,
    templates: rows(`cp -r <folder> src/new<afterwards><reader> src/new/*
      cp -a <link> src/new<afterwards><use>
      cp -r src/lib <fresh><afterwards>echo x > src/new/dangling
      mv <link> src/new<afterwards><reader> src/new/*
      mv <folder> <fresh><afterwards><use>
      cp -r <folder> "$TMPDIR"/new<afterwards><reader> "$TMPDIR"/new/*
      mkdir -p src/new/deep<afterwards><writer> src/new/deep/../../../<plain>
      touch ./-R ./-i<afterwards><reader> *
      rm -rf <link><afterwards>mkdir -p <link><afterwards><use>`),
  },
  'planted repository': {
    weight: 1,
    templates: rows(`cp -r .git ../tmp<afterwards>cp src/kit/config ../tmp/.git<afterwards>git -C ../tmp status
      cp -r .git/* src/kit<afterwards>echo '[diff]external=bad' >> src/kit/config<afterwards>git -C src/kit diff @~ @
      echo "gitdir: ../app/.git" > ../tmp/.git<afterwards>git -C ../tmp show
      cp -r .git <plant><afterwards>git -C <plant> show
      <reader> .git/*`),
  },
  'rg after an ignore file changes': {
    scopes: IGNORING_SCOPES,
    weight: 3,
    templates: ['<dropIgnores><afterwards>rg .', '<dropIgnores><afterwards>rg <pattern> <folder>'],
  },
  'rg and its input': {
    weight: 2,
    templates: rows(`cd <elsewhere> && rg <pattern> <redirect>
      cd <elsewhere> && rg <pattern> <<file>
      cd <elsewhere> && echo . | rg <pattern> <redirect>
      cd <elsewhere> && rg . </dev/null
      cd <elsewhere> && echo . | rg -f <device>
      cd <elsewhere> && echo . | rg -f -
      cd <elsewhere> && echo . | { rg <pattern>; } <redirect>`),
  },
};
