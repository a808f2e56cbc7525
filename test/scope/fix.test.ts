import { describe, expect, test } from 'vitest';
import { IS_WINDOWS } from '../support/files.js';
import { layout, matcherFor } from '../support/scope.js';

const place = layout({ 'scripts/a.js': 'x' });

describe.skipIf(IS_WINDOWS)('the fix', () => {
  const { rule } = matcherFor(place, 'shell-exec(printf *)');
  test.each([
    ['shell-exec(python3 job.py)', 'shell-exec(python3 job.py)'],
    ['shell-exec(CI=1 timeout 9 npm run build 2>&1 | tail -1)', 'shell-exec(npm run build)'],
    ['shell-exec(gh pr comment 7 --body "a b")', 'shell-exec(gh pr comment *)'],
    ['shell-exec(git -C src commit -m "a b")', 'shell-exec(git -C src commit *)'],
    ['shell-exec(node scripts/a.js a b c d)', 'shell-exec(node scripts/a.js *)'],
    ['shell-exec(npx -y prettier --write "a b")', 'shell-exec(npx -y prettier *)'],
    ['shell-exec(printf x > out.txt)', 'edit(out.txt)'],
    ['shell-exec(make && make check > log)', 'shell-exec(make), edit(log), shell-exec(make check)'],
    ['edit(app/(auth)/[id]/page.tsx)', 'edit(app/(auth)/[id]/page.tsx)'],
    ['shell-exec(cp -r docs site)', 'edit(site)'],
    ['shell-exec(uv run --frozen pytest -x -q)', 'shell-exec(uv run --frozen pytest *)'],
    ['shell-exec(gh -R a/b pr view 12)', 'shell-exec(gh -R a/b pr view *)'],
    ['shell-exec(nohup node server.js --port 3000)', 'shell-exec(nohup node server.js *)'],
    ['shell-exec(node --test)', 'shell-exec(node --test)'],
    ['shell-exec(curl -s "https://example.com/a?b=c")', "shell-exec(curl -s 'https://example.com/a?b=c')"],
    ['edit(a*b)', 'edit(a?b)'],
    ['read(src/out/o.txt)', `read(${place.root}/outside/o.txt)`],
    ['network(https://user:pw@Docs.example.com:8443/a?b)', 'network(docs.example.com)'],
    ['network(search)', 'network(search)'],
    ['mcp(github/create_comment)', 'mcp(github/create_comment)'],
  ])('for %s is %s', (call, fix) => {
    expect(
      rule(call)
        .fixes.map(({ text }) => text)
        .join(', '),
    ).toBe(fix);
  });

  test.each([
    ...[
      'sudo make',
      'nice sudo rm -rf a b',
      'nohup env',
      'uv run python -c "a b"',
      'node --require ./a.js -e "a b"',
      'base64 ~/.ssh/id',
      'chmod +x .git/hooks/a',
      'cat "$F"',
      'env',
      'printenv HOME',
      'python3 -c 1',
      'node -e "1 + 1"',
      'bash',
      'npx "$TOOL"',
      'make && sudo make install',
      'echo $GH_TOKEN',
      'tac ~/.ssh/id | sudo tee a',
      'find .git -delete',
    ].map((line) => `shell-exec(${line})`),
    ...['edit(.git/config)', 'read(~/.ssh/id)', 'read(/)', 'read(~)', 'read(..)'],
  ])('is not offered for %s', (call) => {
    expect(rule(call)).toMatchObject({ standing: 'unlisted', fixes: [] });
  });
});
