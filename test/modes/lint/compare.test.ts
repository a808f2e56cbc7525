import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { changesBetween } from '../../../src/modes/lint/checks/compare.js';
import { actionUse, readOwnUse } from '../../../src/modes/lint/steps/own.js';
import { parseScope } from '../../../src/scope/grammar/scope.js';
import { parseCall } from '../../../src/scope/grammar/typed-call.js';
import { createMatcher } from '../../../src/scope/rules/matcher.js';
import { scratch, writeFiles } from '../../support/files.js';
import { allowing, claude, kindsIn, lint, lintIn, ours, WORKFLOW, workflowOf } from '../../support/lint.js';

const scoped = (approve, more) => ours({ prompt: 'Look.', 'approve-categories': approve, ...more });

function repositoryWith(files) {
  const cwd = scratch(files);
  const commit = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Start'];
  for (const args of [['init', '-q'], ['add', '-A'], commit]) execFileSync('git', args, { cwd });
  return cwd;
}

function widenings(before, after, files = {}) {
  const cwd = repositoryWith({ [WORKFLOW]: workflowOf(before) });
  writeFiles(cwd, { [WORKFLOW]: workflowOf(after), ...files });
  const { findings } = lintIn(cwd, { base: 'HEAD' });
  return findings.filter(({ kind }) => kind === 'widened').map(({ message }) => message);
}

describe('against a base', () => {
  test.each([
    [allowing('Read'), allowing('Edit,Bash(make)'), 'The step gained `edit, shell-exec(make)`.'],
    [scoped('read(src/**), edit'), scoped('edit'), 'The step gained `read`.'],
    [scoped('edit', { 'deny-categories': 'read(.env)' }), scoped('edit'), 'The step no longer denies `read(.env)`.'],
    [
      claude({ claude_args: '--disallowedTools "Bash(* --force)"' }),
      claude(),
      'The step no longer has the deny rule `Bash(* --force)`.',
    ],
    [
      scoped('edit', { 'deny-categories': '${{ vars.DENY }}' }),
      scoped('edit'),
      'The step no longer has the deny rule `${{ vars.DENY }}`.',
    ],
    [scoped('edit'), scoped('edit', { sandbox: false }), 'The step lost its sandbox.'],
    [
      scoped('edit', { 'working-directory': './docs/' }),
      scoped('edit'),
      'The step counts its paths from `.`, not `docs`.',
    ],
    [scoped('edit'), scoped('edit, ${{ vars.MORE }}'), 'The step now hangs on `${{ vars.MORE }}`, which is unknown.'],
    [scoped('edit'), [scoped('read'), scoped('edit')], 'The step is new. It may do `read`.'],
  ])('%j to %j is wider', (before, after, message) => {
    expect(widenings(before, after)).toEqual([message]);
  });

  test.each([
    [allowing('Edit,Bash(npm test:*)'), allowing('Bash(npm test *), Write')],
    [allowing('Bash(npm run:*)'), allowing('Bash(npm run build)')],
    [allowing('Edit,Bash(make)'), scoped('edit(src/**), shell-exec(make)')],
    [
      [scoped('read'), scoped('edit')],
      [{ run: 'make' }, scoped('edit'), scoped('read')],
    ],
    [scoped('edit', { 'deny-categories': 'read(app/.env)' }), scoped('edit', { 'deny-categories': 'read(.env)' })],
  ])('%j to %j is not', (before, after) => {
    expect(widenings(before, after)).toEqual([]);
  });

  test("a change to the checkout's settings alone is seen", () => {
    const step = claude({ prompt: 'Look.' });
    const files = { '.claude/settings.json': '{"permissions": {"allow": ["Edit"]}}' };
    expect(widenings(step, step, files)).toEqual(['The step gained `edit`.']);
  });

  test("a deny rule that leaves the checkout's settings is lost to our own step too", () => {
    const settings = (...deny) => ({ '.claude/settings.json': JSON.stringify({ permissions: { deny } }) });
    const cwd = repositoryWith({ [WORKFLOW]: workflowOf(scoped('shell-exec')), ...settings('Bash(git push:*)') });
    writeFiles(cwd, settings());
    expect(lintIn(cwd, { base: 'HEAD' }).findings).toMatchObject([
      { message: 'The step no longer denies `shell-exec(git push *)`.' },
    ]);
  });

  test('a renamed file is compared with what it was', () => {
    const cwd = repositoryWith({ '.github/workflows/old.yml': workflowOf(scoped('edit')) });
    rmSync(join(cwd, '.github/workflows/old.yml'));
    writeFiles(cwd, { [WORKFLOW]: workflowOf(scoped('edit')) });
    expect(lintIn(cwd, { base: 'HEAD' }).findings).toEqual([]);
  });

  test('a base that git does not know is an error', () => {
    const cwd = repositoryWith({ [WORKFLOW]: workflowOf(scoped('edit')) });
    expect(() => lintIn(cwd, { base: 'origin/nowhere' })).toThrow('base: git knows no commit "origin/nowhere"');
  });
});

test.each([
  ['edit, shell-exec', 'edit(src/**), shell-exec(npm test *)', []],
  ['network(*.a.test), mcp(s)', 'network(b.a.test), mcp(s/t)', []],
  ['edit(src)', 'edit(src/{a,b}/*.ts)', []],
  ['edit(src/**)', 'edit', ['over-ceiling']],
  ['edit', 'edit(.git/hooks/**)', ['over-ceiling']],
  ['edit', 'read(/etc)', ['over-ceiling']],
  ['shell-exec(npm test)', 'shell-exec(npm test *)', ['over-ceiling']],
])('under the ceiling %s, %s gives %j', (ceiling, approve, kinds) => {
  expect(kindsIn(lint(scoped(approve), { ceiling }))).toEqual(kinds);
});

test('when nothing is said to be wider, no call is newly approved', () => {
  const inCategory = (category, targets) => targets.split(' | ').map((target) => `${category}(${target})`);
  const GLOBS =
    'src | src/** | src/* | src/*.ts | **/*.ts | *.md | ** | {src,docs}/** | .env | src/.env | ./.env | .git/** | /opt | ../x';
  const PATHS =
    'src/a.ts | src/b/c.ts | docs/a.md | a.md | .env | src/.env | .git/config | /opt/a | /opt/.env | ../x | /tmp/new';
  const ENTRIES = [
    ...['read', 'edit', 'shell-exec', 'network', 'mcp'],
    ...inCategory('read', GLOBS),
    ...inCategory('edit', GLOBS),
    ...inCategory(
      'shell-exec',
      'npm * | npm test | npm test * | npm run t:* | npm run t * | npm run * | rm * | rm -r src | cat * | curl * | git push | git push --force | git * | node *.js | node * | x "$A_TOKEN" | x *',
    ),
    ...inCategory('network', 'a.test | *.a.test | b.a.test | search'),
    ...inCategory('mcp', 's | s/get_* | s/get_a | */get_a | t'),
  ];
  const CALLS = [
    ...inCategory('read', PATHS),
    ...inCategory('edit', PATHS),
    ...inCategory(
      'shell-exec',
      'npm test | npm test -w a | npm run t:a | npm run t | npm ci | rm src/a.ts | rm -r src | rm /opt/a | cat /opt/a | cat .env | curl https://a.test | git push | git push --force | git log | node a.js | node ../a.js | x "$A_TOKEN" | x $(y) | echo a > src/a.ts | $CMD',
    ),
    ...inCategory('network', 'https://a.test | https://b.a.test | https://c.test | search'),
    ...inCategory('mcp', 's/get_a | s/get_b | s/put | t/get_a'),
  ].map((text) => ({ text, call: parseCall(text) }));
  const place = { workspace: '/nowhere/app', home: '/nowhere/home', oldTempNames: new Set() };

  const entry = fc.constantFrom(...ENTRIES);
  const entries = (minLength) => fc.uniqueArray(entry, { minLength, maxLength: 5 });
  /** Mostly the same list, with one entry dropped or exchanged for another of its category. */
  function changed(list, at, pick) {
    const kin = ENTRIES.filter((other) => other.slice(0, 3) === list[at]?.slice(0, 3));
    return list.flatMap((text, index) => (index === at ? (kin[pick % (kin.length + 1)] ?? []) : text));
  }
  const textOf = (approve, deny) => ({
    approve: approve.join(', '),
    deny: deny.filter((text) => !approve.includes(text)).join(', '),
  });
  function permitOf({ approve, deny }) {
    const given = { prompt: 'Look.', 'approve-categories': approve, 'deny-categories': deny };
    const view = { input: (name) => given[name] ?? '', env: () => '', readFile: () => undefined };
    return readOwnUse(actionUse(view), view, { isLinux: true, isSelfHosted: false }).reading.permit;
  }

  let silentChanges = 0;
  const index = fc.nat(5);
  const property = fc.property(
    entries(2),
    entries(0),
    index,
    index,
    fc.nat(100),
    (approve, deny, approveAt, denyAt, pick) => {
      const before = textOf(approve, deny);
      const after = textOf(changed(approve, approveAt, pick), changed(deny, denyAt, pick));
      const isSame = before.approve === after.approve && before.deny === after.deny;
      if (isSame || changesBetween(permitOf(before), permitOf(after)).length > 0) return;
      silentChanges++;
      const [old, now] = [before, after].map((text) => createMatcher(parseScope(text), place));
      const gained = CALLS.filter(
        ({ call }) => now.rule(call).standing === 'approved' && old.rule(call).standing !== 'approved',
      );
      expect({ before, after, gained: gained.map(({ text }) => text) }).toEqual({ before, after, gained: [] });
    },
  );
  fc.assert(property, { seed: 16, numRuns: Number(process.env.WIDENED_RUNS ?? 600) });
  expect(silentChanges).toBeGreaterThan(50);
}, 120_000);
