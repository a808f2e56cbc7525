import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseScope } from '../../src/scope/grammar/scope.js';
import { parseCall } from '../../src/scope/grammar/typed-call.js';
import { createMatcher } from '../../src/scope/rules/matcher.js';
import { scratch } from './files.js';

/** A workspace with a home folder and a stranger's folder beside it. */
export function layout(files = {}) {
  const base = [
    'README.md',
    '.env',
    'src/a.ts',
    'docs/page.md',
    '.git/HEAD',
    '../outside/o.txt',
    '../home/.ssh/id',
    '../home/notes.txt',
  ];
  const all = {
    ...Object.fromEntries(base.map((name) => [name, 'x\n'])),
    'src/out': { link: '../../outside' },
    ...files,
  };
  const root = scratch(Object.fromEntries(Object.entries(all).map(([name, content]) => [join('ws', name), content])));
  return {
    root,
    workspace: join(root, 'ws'),
    home: join(root, 'home'),
    oldTempNames: new Set([root.split('/')[2]]),
    modelKeys: ['MODEL_API_KEY'],
  };
}

export function matcherFor(place, approve, deny, require) {
  const matcher = createMatcher(parseScope({ approve, deny, require }), place);
  const rule = (call) => matcher.rule(parseCall(call));
  /** `approved`, `denied`, or `unlisted` with its category. */
  const says = (call) => {
    const { standing, category } = rule(call);
    return standing === 'unlisted' ? `unlisted ${category}` : standing;
  };
  return { matcher, rule, says, line: (text) => says(`shell-exec(${text})`) };
}

/** Turns `{ expected: [calls] }` into rows for `test.each`. */
export function rowsOf(cases) {
  return Object.entries(cases).flatMap(([expected, calls]) => calls.map((call) => [call, expected]));
}

/** A layout whose workspace is a repository, with every file that is not ignored in its one commit. */
export function repositoryLayout(files = {}) {
  const place = layout({ '.git/HEAD': 'ref: refs/heads/main\n', ...files });
  const git = (...args) => execFileSync('git', args, { cwd: place.workspace, env: { PATH: process.env.PATH } });
  git('init', '-q');
  git('add', '-A');
  git('-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'First');
  return place;
}

/** Tests lines that are grouped by what they have in common, and by what the scope should say of them. */
export function testLines(line, kinds) {
  for (const [kind, cases] of Object.entries(kinds)) {
    describe(kind, () => {
      test.each(rowsOf(cases))('%j is %s', (text, expected) => {
        expect(line(text)).toBe(expected);
      });
    });
  }
}
