import { describe, expect, test } from 'vitest';
import { runsNativeShell } from '../../src/agents/shared/tools.js';
import { programName } from '../../src/scope/grammar/command-pattern.js';
import { matcherFor, rowsOf } from '../support/scope.js';

const place = { workspace: 'C:\\w', home: 'C:\\Users\\runner', oldTempNames: new Set(), modelKeys: ['MODEL_API_KEY'] };

describe('in the workspace C:\\w', () => {
  const { says } = matcherFor(
    place,
    'edit(src\\**), edit(D:\\out), shell-exec(npm test)',
    'read(.env), shell-exec(git push)',
  );
  test.each(
    rowsOf({
      approved: [
        'edit(C:\\w\\src\\a.ts)',
        'edit(c:/W/SRC/a.ts)',
        'edit(/c/w/src/a.ts)',
        'edit(\\\\?\\C:\\w\\src\\a.ts)',
        'edit(d:\\OUT\\a)',
        'read(README.md)',
        'shell-exec(npm test > NUL)',
      ],
      'unlisted edit': [
        'edit(C:\\w\\src\\..\\a.ts)',
        'edit(D:\\w\\src\\a.ts)',
        'edit(C:\\w2\\src\\a.ts)',
        'edit(src\\.GIT\\config)',
        'edit(src\\.git.\\config)',
        'edit(\\\\server\\share\\a)',
        'edit(\\src\\a)',
        'edit(D:src)',
      ],
      denied: [
        'read(.ENV)',
        'read(C:\\w\\.env::$DATA)',
        'read(.env. )',
        'shell-exec("C:\\Program Files\\Git\\cmd\\GIT.EXE" push)',
      ],
    }),
  )('%s is %s', (call, expected) => {
    expect(says(call)).toBe(expected);
  });

  test('a fix leaves out the cd, and has forward slashes', () => {
    const { rule } = matcherFor(place, 'read');
    expect(rule('shell-exec(cd "C:\\w" && npm run build 2>&1)').fixes).toMatchObject([
      { text: 'shell-exec(npm run build)' },
    ]);
    expect(rule('edit(C:\\w\\Docs\\a.md)').fixes).toMatchObject([{ text: 'edit(Docs/a.md)' }]);
  });
});

test('a .cmd launcher is the program that it launches', () => {
  expect(['C:\\npm\\claude.cmd', 'C:/bin/Claude.EXE', 'claude'].map(programName)).toEqual([
    'claude',
    'claude',
    'claude',
  ]);
});

describe('a PowerShell line', () => {
  const ruling = (line, approve, deny) =>
    matcherFor(place, approve, deny).matcher.rule({
      tool: 'PowerShell',
      actions: [{ kind: 'shell', line, powershell: 'always' }],
    });
  test.each([
    ['npm test', 'shell-exec(npm test)', '', 'approved'],
    ['npm test', 'shell-exec(npm test *)', '', 'approved'],
    ['Get-ChildItem | Remove-Item', 'shell-exec', '', 'approved'],
    ['npm test (Remove-Item a)', 'shell-exec(npm test *)', '', 'unlisted'],
    ['cat README.md', 'read', '', 'unlisted'],
    ['ls; git push', 'shell-exec', 'shell-exec(git push)', 'unlisted'],
    ['Git push origin', 'shell-exec', 'shell-exec(git push)', 'denied'],
    ['echo $env:model_api_key', 'shell-exec', '', 'unlisted'],
  ])('%s under %s, less %j, is %s', (line, approve, deny, standing) => {
    expect(ruling(line, approve, deny)).toMatchObject({ standing, category: 'shell-exec' });
  });

  test('is offered only itself as a fix', () => {
    expect(
      ['npm run build', 'npm run build --a --b'].map((line) => ruling(line, 'read').fixes.map(({ text }) => text)),
    ).toEqual([['shell-exec(npm run build)'], []]);
  });
});

test.each([
  { workspace: 'C:\\w', standing: 'unlisted' },
  { workspace: '/home/runner/w', standing: 'approved' },
])("an agent's native shell is that of the workspace $workspace, not of this machine", ({ workspace, standing }) => {
  const { matcher } = matcherFor({ ...place, workspace }, 'read');
  expect(matcher.rule({ tool: 'bash', actions: runsNativeShell('cat README.md') })).toMatchObject({ standing });
});
