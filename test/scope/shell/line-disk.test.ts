import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { IS_WINDOWS } from '../../support/files.js';
import { layout, matcherFor, testLines } from '../../support/scope.js';

const place = layout({
  LICENSE: 'x',
  'plain/out': 'x',
  'keep/note': 'x',
  link: { link: 'keep' },
  'mirror/out': { link: '../keep' },
  'chain/first': { link: 'second' },
  'chain/second': { link: '../LICENSE' },
  'swap/second': { link: '../keep/note' },
  'ways/plain': { link: '../plain' },
});
const { line } = matcherFor(place, 'edit', 'edit(zz/README.md), edit(zz/docs/page.md), edit(keep/page.md)');

describe.skipIf(IS_WINDOWS)('what a line does to the disk', () => {
  testLines(line, {
    'a copy may land inside any path that may be a folder by then': {
      denied: [
        'mkdir zz; cp README.md zz',
        'test -f nope && cp LICENSE zz; mkdir zz; cp README.md zz',
        'test -f nope && cp LICENSE zz; mkdir -p zz/a; cp README.md zz',
        'rm LICENSE; mkdir LICENSE; cp -r LICENSE zz; cp README.md zz',
        'for i in 1 1; do cp -r docs zz; done',
      ],
      approved: ['cp LICENSE zz; cp README.md zz', 'cp -r LICENSE zz; cp README.md zz', 'cp -r docs zz'],
    },
    "what a case's subject or pattern makes is there for the bodies after it": {
      denied: [
        'case $(mkdir zz) in *) cp README.md zz;; esac',
        'case a in $(mkdir zz)) ;; *) cp README.md zz;; esac',
        'case $(mkdir yy; cp -r docs yy; cp -r y?/docs zz) in *) cp README.md zz;; esac',
      ],
      approved: ['case $(mkdir yy) in *) cp README.md zz;; esac'],
    },
    'a file command alone puts no link in a new place': {
      'unlisted shell-exec': ['cp -a link yy', 'cp -r mirror yy', 'mv mirror yy', 'cp -r mirror/. docs', 'mv link yy'],
      approved: ['cp -r plain yy', 'cp -r link/. yy', 'cp link/note yy', 'rm link'],
    },
    'a link that the line replaces leads nowhere that we know': {
      'unlisted shell-exec': ['rm link; mkdir link; touch link/../a', 'rm link; cp -r plain link; cp -r link yy'],
      approved: ['rm link; touch keep/a', 'touch link/a; rm LICENSE', 'rm -r mirror; cp -r plain mirror'],
    },
    'a loop or a pipeline can pass files on from copy to copy': {
      denied: [
        'while true; do cp -rT c zz/docs; cp -rT b c; cp -rT docs b; done',
        '{ sleep 2; cp -rT c zz/docs; } | { sleep 1; cp -rT b c; } | cp -rT docs b',
      ],
      'unlisted shell-exec': [
        'while true; do cp -rT f zz/docs; cp -rT e f; cp -rT d e; cp -rT c d; cp -rT b c; cp -rT docs b; done',
        'while true; do cp -r docs yy; cp -r yy docs; done',
      ],
      approved: [
        'for i in 1 2; do cp -rT b c; cp -rT docs b; done',
        'mv docs old; ls | tee list; mv old docs',
        'cp -rv docs yy 2>&1 | tail -1',
        'mv docs old; mv plain docs',
        'for f in LICENSE README.md; do sort "$f" > tmp && mv tmp "$f"; done',
        'mkdir yy; for d in docs plain; do cp -r "$d" yy/; done',
      ],
    },
  });

  describe('with patterns that let a copy make links', () => {
    const denying = (entry) => matcherFor(place, 'edit, shell-exec(cp *), shell-exec(mv *)', entry).line;
    testLines(denying('edit(keep/page.md)'), {
      'a copy may pass through a link that it made the time before': {
        'unlisted edit': [
          'cp -a link yy; cp -a link yy',
          'for i in 1 2; do cp -a link yy; done',
          'for i in 1 1; do cp -a link yy; done',
          'while true; do cp -a link yy; done',
        ],
      },
      'a copy may pass through a link that came from another of its sources': {
        'unlisted edit': ['cp -a link docs/link/note docs', 'cp -a src/. plain/. docs'],
      },
      'a copy that runs once does not meet its own links': {
        approved: [
          'cp -a link yy; ls',
          'mv src yy && ls',
          'mkdir yy && cp -r src docs yy',
          'mkdir yy && mv src plain LICENSE yy/',
        ],
      },
    });
    testLines(denying('read(keep/note)'), {
      'a new link counts in the middle of a chain of links': {
        'unlisted shell-exec': ['cp -r swap/. chain; cat chain/first', 'cp -r swap/. plain; grep -R x ways'],
        approved: ['cat chain/first', 'grep -R x ways', 'cp -r swap/. plain; cat chain/first'],
      },
    });
  });

  describe('with patterns that cover an unknown path', () => {
    const byPattern = matcherFor(place, 'shell-exec(cp *), shell-exec(mv *), shell-exec(ln *)', 'read(keep/note)');
    testLines(byPattern.line, {
      'a link that lands at an unknown path could lead to a denied file': {
        'unlisted read': [
          'cp -a mirror "$(cat LICENSE)"; cat x/out/note',
          'mv mirror "$(cat LICENSE)"; cat x/out/note',
          'ln -s keep "$(cat LICENSE)"; cat x/note',
        ],
        approved: ['cp -a plain "$(cat LICENSE)"; cat x/out', 'cp LICENSE "$(cat LICENSE)"; cat x'],
      },
      'a shell moves with its folder to an unknown path': {
        'unlisted shell-exec': ['cd plain; mv ../plain "$(cat out)"; cat ../note'],
      },
    });
  });

  test('a command that may not run never gets a refused line approved', () => {
    const path = fc.constantFrom('zz', 'zz/', 'zz/docs', 'yy', 'keep', 'docs', 'docs/.', 'README.md', 'src/out', 'z*');
    const withOnePath = fc.tuple(fc.constantFrom('mkdir -p', 'touch', 'rm -rf', 'cd', 'echo >'), path);
    const withTwoPaths = fc.tuple(fc.constantFrom('cp', 'cp -r', 'cp -aT', 'mv'), path, path);
    const command = fc.oneof(withOnePath, withTwoPaths, withTwoPaths).map((words) => words.join(' '));
    const commands = fc.array(command, { minLength: 1, maxLength: 3 }).map((list) => list.join('; '));
    fc.assert(
      fc.property(command, commands, (skipped, rest) => {
        if (line(rest) === 'approved') return;
        expect(line(`test -f nope && ${skipped}; ${rest}`)).not.toBe('approved');
      }),
      { seed: 20270104, numRuns: 400 },
    );
  });
});
