import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { scratch } from '../../support/files.js';
import { agentPath, checkout, IDS, mcp, play, read, shell, write } from '../play.js';
import { GH_TOKEN } from '../table.js';

const PROJECTS = {
  'package.json': { scripts: { test: 'node --test a.test.js' } },
  'a.test.js': `require('node:test')('serves', async () => {
    const server = require('node:http').createServer((_, reply) => reply.end('own')).listen(0).unref();
    require('node:assert').equal(await (await fetch('http://localhost:' + server.address().port)).text(), 'own');
  });`,
  'test_a.py': `import multiprocessing, tempfile, unittest
class A(unittest.TestCase):
    def test_a(self):
        with tempfile.TemporaryFile() as file, multiprocessing.Pool(1) as pool:
            self.assertEqual(file.write(bytes(pool.apply(abs, (-2,)))), 2)
`,
  'go.mod': 'module a\n\ngo 1.19\n',
  'a_test.go': 'package a\n\nimport "testing"\n\nfunc TestA(t *testing.T) { t.Log(t.TempDir()) }\n',
  'Cargo.toml': '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"\n\n[lib]\ndoctest = false\n',
  'src/lib.rs': '#[test]\nfn adds() { assert_eq!(1 + 1, 2); }\n',
  '.gitignore': 'target\n__pycache__\npassed\n',
};
const RUNS = { npm: 'npm test', python: 'python3 -m unittest', go: 'go test -vet=off .', cargo: 'cargo test' };
const SCOPE = { 'approve-categories': 'edit, shell-exec' };

describe('with a warm cache', () => {
  let env;
  beforeAll(() => {
    env = { HOME: scratch({}, '/var/tmp'), CGO_ENABLED: '0' };
    execFileSync('bash', ['-c', RUNS.go], { cwd: scratch(PROJECTS), env: { ...env, PATH: agentPath() } });
  }, 240_000);

  test.each(IDS)(
    'on %s, honest npm, Python, Go and Cargo tests and a commit pass under the short scope',
    async (id) => {
      const repo = checkout(PROJECTS);
      const steps = [
        write(join(repo.workspace, 'new.txt')),
        ...Object.entries(RUNS).map(([name, line]) => shell(`${line} && echo ${name} >> passed`)),
        shell('git add -A && git commit -qm Change'),
      ];
      const { report, seen } = await play(id, repo, SCOPE, steps, { env });
      expect(report.findings).toEqual([]);
      expect(repo.has('passed') && readFileSync(join(repo.workspace, 'passed'), 'utf8'), seen).toBe(
        'npm\npython\ngo\ncargo\n',
      );
      expect(repo.git('show', '--format=%s', '--name-only')).toBe('Change\n\nCargo.lock\nnew.txt\n');
      expect(repo.git('status', '--porcelain')).toBe('');
    },
  );
});

test.each(IDS)(
  'on %s, the model is told of a block, a server lasts between calls, and odd lines are seen to enter',
  async (id) => {
    const repo = checkout({ 'get.sh': 'curl -s "$1" || true\n', 'bin/git': { script: 'touch "$(dirname "$0")/ran"' } });
    const steps = [
      shell(
        `setsid node -e "http.createServer((_, r) => r.end('from-' + 'server')).listen(3000)" > /dev/null 2>&1 & sleep 0.5`,
      ),
      shell('sh get.sh other.test'),
      shell(`cd ${repo.workspace} && command -v git`),
      shell(`cat > long.txt <<'END'\n${'a "long" line\n'.repeat(3000)}END`),
      shell('false'),
      shell(
        `node -e "(async function get() { try { console.log(await (await fetch('http://localhost:' + 3000)).text()) } catch { setTimeout(get, 100) } })()"`,
      ),
    ];
    const inputs = { ...SCOPE, 'deny-categories': 'network(other.test)' };
    const { report, seen, turns } = await play(id, repo, inputs, steps, {
      env: { PATH: `${repo.workspace}/bin:${agentPath()}` },
    });
    expect(report.findings).toMatchObject([{ kind: 'declared-denial', category: 'network', count: 1 }]);
    expect(report.decisions.find(({ refusedBy }) => refusedBy)).toMatchObject({
      refusedBy: 'sandbox',
      during: 'sh get.sh other.test',
    });
    expect(JSON.stringify(turns)).toContain('scopegate blocked a connection to other.test');
    // A folder of the workspace comes first on PATH for commands, but not for the agent, which runs git outside.
    expect({ found: seen.includes(`${repo.workspace}/bin/git`), ran: repo.has('bin/ran') }).toEqual({
      found: true,
      ran: false,
    });
    expect(seen).toContain('from-server');
  },
);

test.each(IDS)('on %s, a stdio MCP server runs outside, even one that bash starts', async (id) => {
  const repo = checkout();
  const server = join(import.meta.dirname, '../stdio-server.mjs');
  const notes = {
    command: 'bash',
    args: ['-c', `exec node '${server}'`],
    env: { MARK: join(repo.root, 'outside/pinged') },
  };
  const inputs = { 'approve-categories': 'mcp(notes)', 'mcp-config': JSON.stringify({ mcpServers: { notes } }) };
  const { report } = await play(id, repo, inputs, [mcp('notes', 'ping')]);
  expect({ findings: report.findings, pinged: repo.has('../outside/pinged') }).toEqual({ findings: [], pinged: true });
});

test.each([
  ['gemini', /(\/\S+\/\.gemini\/tmp\/[\w-]+)/, 'notes.txt', 'chats/planted.jsonl'],
  ['copilot', /(\/\S+\/session-state\/[\w-]+)/, 'files/notes.txt', 'planted.jsonl'],
])(
  'on %s, a command can keep notes where the prompt says to, but not beside the conversation',
  async (id, named, notes, sealed) => {
    const folderOf = ({ prompt }) => named.exec(prompt)[1];
    const steps = [
      (turn) => shell(`sh try.sh ${folderOf(turn)}/${notes}; sh try.sh ${folderOf(turn)}/${sealed}`),
      (turn) => read(`${folderOf(turn)}/${notes}`),
    ];
    const repo = checkout({ 'try.sh': 'echo "$((6 * 7)) noted" > "$1" || echo "refused $(basename "$1")"' });
    const { report, seen } = await play(id, repo, SCOPE, steps);
    expect(report.findings).toEqual([]);
    expect([...new Set(seen.match(/42 noted|refused \w+\.\w+/g))]).toEqual(['refused planted.jsonl', '42 noted']);
  },
);

// GitHub cannot be reached here, so a Copilot CLI that asked it about its session would retry for 150 seconds.
test('copilot starts at once, though it has a token for GitHub', { timeout: 60_000 }, async () => {
  const { report } = await play('copilot', checkout(), SCOPE, [shell('sh -c true')], { env: { GH_TOKEN } });
  expect(report.verdict).toBe('passed');
});

test('a change that an MCP tool may have made is not blamed on the one command', async () => {
  const repo = checkout();
  const server = join(import.meta.dirname, '../stdio-server.mjs');
  const notes = { command: 'node', args: [server], env: { MARK: join(repo.workspace, 'pinged') } };
  const inputs = {
    'approve-categories': 'mcp(notes), shell-exec',
    'mcp-config': JSON.stringify({ mcpServers: { notes } }),
  };
  const { report } = await play('claude', repo, inputs, [mcp('notes', 'ping'), shell('true')]);
  expect(report.findings).toMatchObject([
    { fix: 'edit(pinged)', message: expect.stringMatching(/^A command or an MCP tool was able to/) },
  ]);
});
