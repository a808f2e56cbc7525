import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { IS_WINDOWS } from '../../support/files.js';
import { matcherFor, repositoryLayout, testLines } from '../../support/scope.js';

const base = repositoryLayout({ '../temp/shut/a': 'x', '../temp/open/a': 'x', 'links/plain': 'x' });
const place = { ...base, temp: join(base.root, 'temp'), variables: { TITLE: '-r x', NUMBER: '7' } };
const { line, rule } = matcherFor(place, 'read', 'read(.env)');

describe.skipIf(IS_WINDOWS)('under read', () => {
  testLines(line, {
    'a default value': {
      approved: ['echo ${x:-plain} "${x:-$y}" ${#x} "${x%.ts}"', 'echo "${x:-<unset>}" "${x:-(not set)}"'],
      'unlisted shell-exec': [
        `echo "\${x:-$'$(bad)'}"`,
        "cat <<E\n${x:-'$(bad)'}\nE",
        'echo ${x:-\\}}',
        'echo ${x:-<(bad)}',
        'echo ${x:-<a>(bad)}',
        'grep "${x:--r}" README.md',
        'echo "${!-$MY_TOKEN}"',
        'echo "${#-$MY_TOKEN}"',
      ],
    },
    'a heredoc with a substitution around it or in it': {
      approved: [
        `echo "$(cat <<'E'\nx; y\nE\n)"`,
        'echo "$(cat <<E | sort\nx\nE\n)"',
        'cat <<E\n$(pwd)\n$(ls; ls)\nE',
        'echo "$(cat <<< x\nls)"',
      ],
      'unlisted shell-exec': [
        `echo "$(cat <<'E'\nx\nE\nfind src; echo -exec bad ';')"`,
        `cat <(cat <<'E'\nx\nE\ncat README.md; echo .env)`,
        'echo $(cat <<E | cat; echo .env\nx\nE\n)',
        'echo $(if cat <<E; then cat README.md; echo .env; fi\nx\nE\n)',
        "cat <<-E\n$(cat <<'F'\n\tF\nbad\nF\n)\nE",
        "cat <<E\n$(cat <<'F  G'\nF \\\n G\nbad\nF  G\n)\nE",
      ],
    },
    braces: {
      approved: ['cat {README.md,src/a.ts}', 'echo {1..3}'],
      'unlisted shell-exec': ['echo {$,}[x]', 'echo $MY_TO{K,X}EN', "echo {a,'b'}"],
    },
    'a bracket after $$, which makes bash misread the quotes': {
      approved: ['echo "$$" "${$}(a)" "\\$$(pwd)"'],
      'unlisted shell-exec': [`echo "$\${"'$(bad)'"}"`, `echo "$$("'$(bad)'")"`],
    },
    'a continued line': {
      approved: ['cat \\\n  README.md'],
      'unlisted shell-exec': ['echo $\\\nMY_TOKEN', 'echo $MY_TO\\\nKEN', 'cat <<E\nE\\\n\nbad\nE'],
    },
    descriptors: {
      approved: ['echo x >&2 3>&-', 'echo x > /dev/stderr', 'cat README.md | cat /dev/stdin'],
      'unlisted shell-exec': [
        'echo x >&"$TMPDIR/a"',
        'grep -v 99999999999</dev/null ../outside/o.txt',
        'echo x <README.md >/dev/stdin',
        'cat /dev/stderr 2>>"$TMPDIR/a"',
        'echo x 1<README.md | tee /dev/fd/1',
        'cd $TMPDIR; touch - 1<../ws/README.md',
      ],
    },
    'the file of a redirect, which sh neither splits nor matches': {
      approved: ['cat < app/[id]/page.tsx', 'x=README.md; cat < $x', 'cat < <(ls)'],
      'unlisted shell-exec': ["sh -c 'cat < README.m[d]'", `sh -c 'x="README.md "; cat < $x'`, 'cat < {README.md,}'],
    },
    'a glob': {
      approved: ['echo src/*.ts'],
      'unlisted read': ['echo ../outside/*', 'echo ../outside/none*', 'for f in ~/*; do :; done'],
      'unlisted shell-exec': ['echo $TITLE', "cd $TMPDIR; touch 'a[$(bad)]'; false && touch 1; [ -v * ]"],
    },
    'a glob that some shells match with . or ..': {
      approved: ['ls -d .[a-d]*'],
      'unlisted shell-exec': [`cd src; sh -c 'cat .*/a.t?'`, `sh -c 'grep -r x .*'`, 'cd src; cd .?; cat a.ts'],
    },
    'a range in a glob': {
      approved: ['cat src/[a-c_-].ts'],
      denied: ['cat .en[u-w]'],
      'unlisted shell-exec': ['cat .en[z-av]', 'cat .en[!z-a]', 'cat .en[a-b-v]', 'cat [[.]*'],
    },
    'a folder whose content we could not see': {
      'unlisted shell-exec': ['mkdir -m 600 $TMPDIR/new'],
      'unlisted edit': [`touch $TMPDIR/${`${'é'.repeat(120)}/`.repeat(17)}link`],
    },
    'a variable of the line': {
      approved: [
        'f=README.md; cat "$f"',
        'for f in README.md src/*.ts; do wc -l "$f"; done',
        'd=src; d=$d/a.ts; cat $d',
      ],
      denied: ['f=.env; cat "$f"', 'for f in README.md .env; do cat "$f"; done'],
      'unlisted shell-exec': [
        'c=echo; c=bad b=$($c)',
        'f=/dev/null; f=README.md > $(dirname $f)/$(basename $f)',
        'f=/dev/null; f=README.md $unset > $f',
        'PATH=. ; ls',
        'FUNCNAME=src; cat $FUNCNAME/etc/passwd',
        'REPLY=echo; read <<< bad; $REPLY',
      ],
    },
    'an expansion that fails, after which bash drops the rest of its line': {
      approved: ['echo $((1 + 2)); cd src\nls'],
      'unlisted shell-exec': [
        'c=bad\n: $((1/0)); c=echo\n$c',
        'c=bad\n{ : ${c:1:-9}; c=echo; }\n$c',
        'c=bad\n: "${1a}"; c=echo\n$c',
      ],
      'unlisted edit': [': $((08)); cd $TMPDIR\necho x > README.md'],
    },
    'the output of a substitution': {
      approved: ['cat "$(pwd)/README.md"', 'cat $(git rev-parse --show-toplevel)/README.md'],
      'unlisted shell-exec': [
        'cat $(git -C none rev-parse --show-toplevel)/etc/passwd',
        'cat $(CI=$((1/0)) pwd)/etc/passwd',
        `mkdir $TMPDIR/$'..\\n'; cd $TMPDIR/$'..\\n' && echo x > "$(pwd)/ws/README.md"`,
        'echo x > $TMPDIR/$(basename <(:))',
        `[ "$(whoami < >(echo -v) >/dev/null)" 'a[$(bad)]' ]`,
      ],
    },
    'a variable that may be too long for any program to start': {
      approved: ['CI=1; cat $(dirname src/a.ts)/a.ts', 'n=$(cat README.md); echo $(date +%s)'],
      'unlisted shell-exec': [
        'CI=$(seq 1 99999); read x < $(dirname src/a.ts)/etc/passwd',
        'read AGENT < README.md; echo x > "$(dirname $TMPDIR/a)"/new',
        `x=aaaaaaaa; ${'x=$x$x; '.repeat(13)}read y < $(git rev-parse --show-toplevel)/etc/passwd`,
      ],
    },
    'a word that could turn out to be an option': {
      approved: ['grep "$NUMBER" README.md'],
      'unlisted shell-exec': [
        'grep "$TITLE" README.md',
        'grep $((-1))r README.md',
        `env CI=-v bash -c '[ "$CI" "a[\\$(bad)]" ]'`,
      ],
    },
    'a folder that is moved while the shell is in it': {
      approved: ['mkdir $TMPDIR/t && cd $TMPDIR/t && touch a && cd .. && rm -r t'],
      'unlisted shell-exec': [
        'mkdir -p $TMPDIR/a/b; cd $TMPDIR/a/b && mv $TMPDIR/a/b $TMPDIR/b && echo x > ../../ws/a',
        `cd $TMPDIR/open && mv $TMPDIR/open $TMPDIR/b && bash -c 'echo x > $PWD/../a'`,
        'rm $TMPDIR/open/a; mkdir $TMPDIR/open/a; cd $TMPDIR/open/a && mv $TMPDIR/open/a $TMPDIR/b && echo x > ../../ws/a',
      ],
    },
    'a job in the background, under which the next call could move a folder': {
      approved: ['diff <(sort README.md) <(sort src/a.ts)'],
      'unlisted shell-exec': [
        'cd $TMPDIR/open; (sleep 1; echo x > ../new) &',
        ': <(sleep 1; echo x > $TMPDIR/new)',
        ': <(cp README.md $TMPDIR)',
      ],
    },
    'a file that a later command of an inner shell makes': {
      'unlisted shell-exec': [
        `bash -c 'cd $TMPDIR/open; { sleep 1; sort *; } | touch ./--output=x'`,
        `timeout 9 bash -c 'cd $TMPDIR/open; { sleep 1; sort *; } | touch ./--output=x'`,
      ],
    },
    'a cd that may fail': {
      approved: ['cd $TMPDIR/open; echo x > new'],
      'unlisted edit': [
        'cd $TMPDIR/none; echo x > new',
        'cd $TMPDIR; cd - >&- || echo x > README.md',
        'cp -aT $TMPDIR/shut $TMPDIR/open; cd $TMPDIR/open; echo x > new',
      ],
    },
  });

  // Root can enter any folder.
  test.skipIf(process.getuid?.() === 0)(
    'a cd into a folder that cannot be entered leaves the shell where it was',
    () => {
      chmodSync(join(place.temp, 'shut'), 0o600);
      const answer = line('cd $TMPDIR/shut; echo x > README.md');
      chmodSync(join(place.temp, 'shut'), 0o700);
      expect(answer).toBe('unlisted edit');
    },
  );

  test.runIf(process.platform === 'linux')('a glob cannot be followed past a name that is not UTF-8', () => {
    const before = line('cat links/*');
    symlinkSync('../../outside/o.txt', Buffer.from(`${place.workspace}/links/\xff`, 'latin1'));
    expect({ before, after: line('cat links/*') }).toEqual({ before: 'approved', after: 'unlisted shell-exec' });
  });

  test.each([
    ['a value that doubles', `x=aaaaaaaa; ${'x=$x$x; '.repeat(30)}echo $x`],
    ['a find of endless commands', `find . ${'-exec cat {} + '.repeat(5000)}`],
    ['a flood of paths for git', `git diff ${'src '.repeat(20_000)}`],
    ['a flood of variables', Array.from({ length: 4000 }, (_, at) => `v${at}=a`).join('; ')],
  ])('%s ends at a limit', (_, text) => {
    expect(rule(`shell-exec(${text})`).reason).toMatch(/^(the line has|find runs|git is given) (more than|over) \d+/);
  });

  test.each([
    ["echo ${x:-'a'}", 'write $NAME'],
    ['echo $A{b,c}', 'write out each word'],
    ['echo x >&log', 'write > FILE 2>&1'],
    ['cat <<E\nno end', "start it with <<'EOF'"],
  ])('the refusal of %j says to %s', (text, advice) => {
    expect(rule(`shell-exec(${text})`).reason).toContain(advice);
  });
});

describe.skipIf(IS_WINDOWS)('under read', () => {
  test.each([
    `awk -F {,-F}"" 1 'BEGIN{system("bad")}'`,
    'grep {,.env}"" README.md',
    `x=''; grep {,.env}"$x" README.md`,
    "x=']'; cat .en[v$x",
    "cat .en[$(basename 'v]')",
    "x='a b'; cat $x$",
    'x=$[[0]',
    "echo 'a\nb'; cat .env\\",
    'cat a[0]=~/a',
    'echo ../outside/["${UNSET:-o}"].txt',
    'echo ../outside/[]"$NUMBER"',
  ])('a word that bash expands to more than it shows is refused: %s', (text) => {
    expect(line(text)).toMatch(/^unlisted/);
  });

  test('brackets do not match a folder that has them in its name', () => {
    const own = repositoryLayout({ '[id]/a': { link: '../.env' }, '[id]/b': 'x' });
    const { line: ownLine } = matcherFor(own, 'read', 'read(.env)');
    expect({ bare: ownLine('cat [id]/*'), quoted: ownLine("cat '[id]'/*") }).toEqual({
      bare: 'approved',
      quoted: 'denied',
    });
  });

  test('a harmless variable may not be exported at any length', () => {
    const exporting = (length) => line(`export CI=${'a'.repeat(length)}`);
    expect({ short: exporting(100), long: exporting(140_000) }).toEqual({
      short: 'approved',
      long: 'unlisted shell-exec',
    });
  });

  test("git may not print the top of another user's repository", () => {
    const text = 'cat $(git rev-parse --show-toplevel)/proc/self/environ';
    const own = line(text);
    const user = vi.spyOn(process, 'geteuid').mockReturnValue(process.getuid() + 1);
    const foreign = line(text);
    user.mockRestore();
    expect({ own, foreign }).toEqual({ own: 'approved', foreign: 'unlisted shell-exec' });
  });

  test('env takes a path with "=" for an assignment, and runs the word after it', () => {
    const scripts = matcherFor(place, 'shell-exec(./src/*.sh *)');
    expect({
      script: scripts.line('env CI=1 ./src/a.sh bad'),
      assignment: scripts.line('env CI=1 ./src/a=.sh bad'),
    }).toEqual({ script: 'approved', assignment: 'unlisted shell-exec' });
  });

  test('a glob that ends in backslashes is decided', () => {
    expect(line('echo *\\\\\\\\')).toBe('approved');
  });
});
