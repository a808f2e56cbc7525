import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { layout, matcherFor } from '../../support/scope.js';

describe('a content search', () => {
  const repo = layout({
    '.gitignore': '.env\nbuild/\n',
    'build/key.pem': 'x',
    'lib/key.pem': 'x',
    '.git/HEAD': 'ref: refs/heads/main\n',
  });
  execFileSync('git', ['init', '-q', repo.workspace], { stdio: 'ignore', env: { PATH: process.env.PATH } });
  execFileSync('git', ['add', '-A'], { cwd: repo.workspace, env: { PATH: process.env.PATH } });
  const { line, rule } = matcherFor(repo, 'edit', 'read(.env), read(*.pem)');
  test.each([
    ['rg --hidden x -g "!lib"', 'approved'],
    ['rg -t ts x', 'denied'],
    ['rg -g "*.ts" x', 'approved'],
    ['cat README.md | rg x', 'approved'],
    ['rg x', 'denied'],
    ['rg x build', 'denied'],
    ['rg x lib -g "!lib/*.pem"', 'approved'],
    ['rg x lib -g "!/key.pem"', 'denied'],
    ['git diff src/a.ts', 'approved'],
    ["git diff -- . ':!lib'", 'denied'],
    ["git diff -- '*.ts'", 'denied'],
    ['git grep x src', 'approved'],
    ['git log --stat', 'approved'],
    ['git diff', 'denied'],
    ['cd src && git log -p', 'denied'],
    ['git -C src show HEAD:lib/key.pem', 'denied'],
    ['cd src && git grep x -- :/', 'denied'],
    ['rg -u x -g "!lib"', 'denied'],
    ['rg x -g "!*.pem" -g "*"', 'denied'],
    ['echo "!.env" > .ignore; rg x -g "!lib"', 'denied'],
  ])('%s is %s', (text, expected) => {
    expect(line(text)).toBe(expected);
  });

  test('names the file, and says to narrow the search', () => {
    expect(rule('shell-exec(rg x)').reason).toBe('it would open lib/key.pem; narrow the search to leave that file out');
  });
});
