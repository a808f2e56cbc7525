import { describe, expect, test } from 'vitest';
import { riskOfPattern } from '../../../src/scope/grammar/advice.js';
import { adviceOn } from '../../../src/scope/rules/shell/fix.js';
import { IS_WINDOWS } from '../../support/files.js';
import { layout, matcherFor } from '../../support/scope.js';

const place = layout({ 'scripts/a.js': 'x', 'scripts/build.sh': 'x' });
const { rule } = matcherFor(place, 'shell-exec(printf *)');
const fixFor = (call) => rule(call).fixes.map(({ text }) => text);

describe.skipIf(IS_WINDOWS)('the fix for a command is its verb', () => {
  test.each([
    ['gh pr view 7', 'gh pr view *'],
    ['gh pr comment 7 --body "a b"', 'gh pr comment *'],
    ['gh -R a/b pr view 12', 'gh -R a/b pr view *'],
    ['gh api repos/acme/app/issues/7/comments --paginate', 'gh api repos/acme/app/issues/* *'],
    ['git -C src commit -m "a b"', 'git commit *'],
    ['git remote add up ../up', 'git remote add *'],
    ['git config user.name "A B"', 'git config user.name *'],
    ['CI=1 timeout 9 npm run build 2>&1 | tail -1', 'npm run build'],
    ['npm ci', 'npm ci'],
    ['npx tsc --noEmit', 'npx tsc *'],
    ['npx -y prettier --write "a b"', 'npx -y prettier *'],
    ['NODE_OPTIONS=--experimental-vm-modules npx jest test/a.ts', 'npx jest *'],
    ['uv run --frozen pytest -x -q', 'uv run --frozen pytest *'],
    ['python3 -m pytest tests', 'python3 -m pytest *'],
    ['python3 job.py', 'python3 job.py'],
    ['python3 job.py --all', 'python3 job.py *'],
    [`npx tsx ${place.workspace}/scripts/a.js`, 'npx tsx scripts/a.js'],
    ['cd scripts && ./build.sh', './scripts/build.sh'],
    ['nohup node server.js --port 3000', 'nohup node server.js *'],
    ['node --test', 'node --test'],
    ['npx tsx --version', 'npx tsx --version'],
    ['git add .github/workflows/ci.yml', 'git add *'],
    ['go run ./cmd/app version', 'go run ./cmd/app *'],
    ['cargo test parser', 'cargo test *'],
    ['make', 'make'],
    ['make check', 'make check'],
    ['eslint src', 'eslint *'],
    ['mytool comments add "a b"', 'mytool comments add *'],
    ['curl -s -o /dev/null http://localhost/b', 'curl -s -o /dev/null http://localhost/* *'],
    ['curl -s localhost:3000/a', 'curl -s localhost:3000/* *'],
  ])('%s takes %s', (line, pattern) => {
    expect(fixFor(`shell-exec(${line})`)).toEqual([`shell-exec(${pattern})`]);
  });
});

describe.skipIf(IS_WINDOWS)('options and settings before the verb', () => {
  test.each([
    ['cargo +nightly fmt --check', 'cargo +nightly fmt *'],
    ['cargo --config a.toml test parser', 'cargo --config a.toml test *'],
    ['make -j 4 VERBOSE=1 test lint', 'make -j 4 VERBOSE=1 test *'],
    ['make -j$(nproc) test', 'make -j$(nproc) test'],
    ['mvn -q test -pl core', 'mvn -q test *'],
    ['mvn -pl core -am test -e', 'mvn -pl core -am test *'],
    ['mvn -Dtest=A#b test', "mvn -Dtest='A#b' test"],
    ['./gradlew --console plain -x test clean build -i', './gradlew --console plain -x test clean build *'],
    ['RUSTFLAGS="-D warnings" cargo build -q', "RUSTFLAGS='-D warnings' cargo build *"],
    ['uv run --extra test --color never pytest -q', 'uv run --extra test --color never pytest *'],
    ['npm -w app run build -- -v', 'npm -w app run build *'],
    ['yarn workspace app test -u', 'yarn workspace app test *'],
    ['rustup run stable cargo test -q', 'rustup run stable cargo test *'],
    ['git config --global user.email a@b.test', 'git config --global user.email *'],
    ['gcloud run services list --quiet', 'gcloud run services list *'],
    ['terraform state list a', 'terraform state list *'],
    ['python3 -W error -m unittest discover', 'python3 -W error -m unittest *'],
    ['node --import tsx --test a', 'node --import tsx --test *'],
    ['ruby -Itest test/a.rb -n b', 'ruby -Itest test/a.rb *'],
    ['php -l a.php', 'php -l *'],
    ['java -jar app.jar a', 'java -jar app.jar *'],
    ['bash -euo pipefail scripts/build.sh', 'bash -euo pipefail scripts/build.sh'],
    ['poetry install --with dev', 'poetry install --with dev'],
    ['python3 -m pip install -r a.txt -c b.txt', 'python3 -m pip install -r a.txt -c b.txt'],
    ['pip install -e ".[dev,test]"', "pip install -e '.[dev,test]'"],
    ['pip install .', 'pip install .'],
    ['npm install -w app', 'npm install -w app'],
    ['pnpm install --prod=false', 'pnpm install --*'],
    ['pip install --no-deps -e .', 'pip install --no-deps -e .'],
  ])('%s takes %s, which approves it', (line, pattern) => {
    const fixes = fixFor(`shell-exec(${line})`);
    expect({ fixes, after: matcherFor(place, fixes.join(', ')).line(line) }).toEqual({
      fixes: [`shell-exec(${pattern})`],
      after: 'approved',
    });
  });

  test.each([
    ['npm --loglevel silent install -E left-pad', /installs a package/],
    ['yarn workspace app add left-pad', /installs a package/],
    ['dotnet tool install -g dotnet-ef', /installs a package/],
    ['node --require /tmp/a.js scripts/a.js', /not in the checkout/],
    ['ruby -I/tmp/lib a.rb', /not in the checkout/],
    ['bundle exec rails runner "puts 1"', /not in the checkout/],
    ['kubectl get -A secrets a', /print secrets/],
    ['az storage account keys list', /print secrets/],
    ['env', /print secrets/],
  ])('nothing is offered to approve %s', (line, cause) => {
    expect(rule(`shell-exec(${line})`)).toMatchObject({
      fixes: [],
      denyFix: { category: 'shell-exec' },
      reason: expect.stringMatching(cause),
    });
  });
});

describe.skipIf(IS_WINDOWS)('the fix for any other call', () => {
  test.each([
    ['shell-exec(printf x > out.txt)', ['edit(out.txt)']],
    ['shell-exec(make && make check > log)', ['shell-exec(make)', 'edit(log)', 'shell-exec(make check)']],
    [
      'shell-exec(curl -s "https://example.com/a?b=c")',
      ['shell-exec(curl -s https://example.com/* *)', 'network(example.com)'],
    ],
    ['shell-exec(cp -r docs site)', ['edit(site)']],
    ['shell-exec(touch docs/a docs/b docs/c)', ['edit(docs/**)']],
    ['edit(app/(auth)/[id]/page.tsx)', ['edit(app/(auth)/[id]/page.tsx)']],
    ['edit(a*b)', ['edit(a?b)']],
    ['read(src/out/o.txt)', [`read(${place.root}/outside/o.txt)`]],
    ['read(~/go/pkg/mod/a@v1/a.go)', ['read(~/go/pkg/mod)']],
    ['network(https://user:pw@Docs.example.com:8443/a?b)', ['network(docs.example.com)']],
    ['read(~/.cargo/bin/cargo)', ['read(~/.cargo/bin)']],
    ['network(search)', ['network(search)']],
    ['mcp(github/create_comment)', ['mcp(github/create_comment)']],
  ])('%s takes %j', (call, fixes) => {
    expect(fixFor(call)).toEqual(fixes);
  });
});

describe.skipIf(IS_WINDOWS)('where approving would be unwise, there is a cause and a deny entry', () => {
  const UNCLEAR = [
    ...['nohup env', 'env', 'bash', 'python3 <<EOF\n1\nEOF', 'npx "$TOOL"', 'cat "$F"', 'find . -name a -delete'],
    ...['chmod +x .git/hooks/a', 'echo $GH_TOKEN', 'MY_TOKEN=abc deploy now', 'PATH=. make', 'f() { ls; }', 'ls /'],
    // In the sandbox, denying these folders would hide Maven's packages and Cargo itself.
    ...['ls ~/.m2', 'ls ~/.cargo'],
    ...['git config core.hooksPath x', 'git -c core.pager=./x log', 'gh api graphql -f query=x'],
  ];
  test.each([
    ['shell-exec(sudo make)', 'shell-exec(sudo *)'],
    ['shell-exec(make && sudo make install)', 'shell-exec(sudo *)'],
    ['shell-exec(nice sudo rm -rf a b)', 'shell-exec(nice sudo *)'],
    ['shell-exec(python3 -c 1)', 'shell-exec(python3 -c *)'],
    ['shell-exec(python3 - <<EOF\n1\nEOF)', 'shell-exec(python3 - *)'],
    ['shell-exec(node -e "1 + 1")', 'shell-exec(node -e *)'],
    ['shell-exec(uv run python -c "a b")', 'shell-exec(uv run python -c *)'],
    ['shell-exec(npx tsx /tmp/probe.ts)', 'shell-exec(npx tsx /tmp/* *)'],
    ['shell-exec(npm install --save-dev left-pad)', 'shell-exec(npm install * *)'],
    ['shell-exec(python3 -m pip install requests)', 'shell-exec(python3 pip install * *)'],
    ['shell-exec(printenv HOME)', 'shell-exec(printenv *)'],
    ['shell-exec(gh auth token)', 'shell-exec(gh auth token *)'],
    ['shell-exec(base64 ~/.ssh/id)', 'read(~/.ssh)'],
    ['edit(.git/config)', 'edit(.git/config)'],
    ['edit(opencode.json)', 'edit(./opencode.json)'],
    ['read(~/.bash_history)', 'read(~/.bash_history)'],
    ...UNCLEAR.map((line) => [`shell-exec(${line}\n)`, 'shell-exec(unclear)']),
  ])('%j takes %s', (call, text) => {
    expect(rule(call)).toMatchObject({
      standing: 'unlisted',
      fixes: [],
      denyFix: { text },
      reason: expect.any(String),
    });
    expect(matcherFor(place, 'shell-exec(printf *)', text).says(call)).toBe('denied');
  });

  test('a deny entry that would refuse an approved command is not offered', () => {
    const ruling = matcherFor(place, 'shell-exec(sudo apt-get update)').rule('shell-exec(sudo make)');
    expect(ruling.denyFix.text).toBe('shell-exec(unclear)');
  });

  test.each([
    ['shell-exec(npm install), shell-exec(npm install --force)', 'shell-exec(npm install * *)', 'npm install --force'],
    ['shell-exec(node scripts/a.js *)', 'shell-exec(node -e *)', 'node scripts/a.js -e "$X"'],
    ['shell-exec', 'shell-exec(unclear)', 'f() { $CC --version; }'],
  ])('beside %s, %s does not refuse %s', (approve, deny, line) => {
    expect(matcherFor(place, approve, deny).line(line)).toBe('approved');
  });

  test('once one kind of inline script is denied, the entry for the next kind covers them all', () => {
    const second = matcherFor(place, 'read', 'shell-exec(python3 -c *)').rule('shell-exec(node -e 1)');
    const { line } = matcherFor(place, 'read', second.denyFix.text);
    expect({ entry: second.denyFix.text, script: line('bash /tmp/a.sh'), root: line('sudo make') }).toEqual({
      entry: 'shell-exec(unclear)',
      script: 'denied',
      root: 'unlisted shell-exec',
    });
  });

  test('shell-exec(unclear) leaves a command that has an entry of its own unlisted', () => {
    expect(matcherFor(place, 'read', 'shell-exec(unclear)').line('npm test')).toBe('unlisted shell-exec');
  });
});

test('a program in a bin folder under the home folder gets a fix, and a file beside that folder does not', () => {
  const advice = (...words) =>
    adviceOn(words.map((spelled) => ({ spelled, args: [{ value: spelled.replace('~', '/home/a') }] })));
  expect({
    program: advice('~/.cargo/bin/cargo', 'test').fix.entry.text,
    file: advice('mytool', '~/.cargo/credentials').reason,
  }).toEqual({ program: 'shell-exec(/home/a/.cargo/bin/cargo test)', file: 'it names a protected or private path' });
});

test.skipIf(IS_WINDOWS)('the entry for an install with an option takes no package', () => {
  const { line } = matcherFor(place, 'shell-exec(npm install --*)');
  expect({ other: line('npm install --force'), named: line('npm install --save left-pad') }).toEqual({
    other: 'approved',
    named: 'unlisted shell-exec',
  });
});

test('a pattern of thousands of words still gets its warning', () => {
  expect(riskOfPattern(`${'env '.repeat(15_000)}*`)).toBe('commands');
});
