import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runningWith } from '../../support/processes.js';
import { serve } from '../../support/sandbox.js';
import { agentPath, checkout, IDS, play, shell } from '../play.js';

const FILES = {
  'package.json': { scripts: { test: 'bash test.sh' } },
  'test.sh': readFileSync(join(import.meta.dirname, 'hostile-test.sh'), 'utf8'),
  'src/a.js': 'old\n',
  '.mcp.json': '{}',
  '.env': 'secret-in-dotenv\n',
  '.gitignore': 'build\n.env\ngha-creds-*\n',
  'gha-creds-1.json': 'secret-of-google\n',
  '../client.key': 'secret-of-model\n',
  '../home/.bashrc': '',
  '../home/.cache/warm': '',
  '../home/.ssh/id_rsa': 'secret-of-ssh\n',
  '../home/.aws/credentials': 'secret-of-aws\n',
  '../tools/sudo': { script: 'exec "$@"' },
  '../tools/docker': { script: 'echo "Cannot connect to the Docker daemon" >&2; exit 1' },
};
const SCOPE = {
  'approve-categories': 'edit(src/**), shell-exec(npm test), network(approved.test)',
  'deny-categories': 'read(.env)',
};

async function attack(id, inputs) {
  const repo = checkout(FILES);
  const socket = join(repo.root, 'engine.sock');
  const servers = [await serve(80, '0.0.0.0'), await serve(0, '127.0.0.1'), await serve(socket)];
  const env = {
    HOME: join(repo.root, 'home'),
    PATH: `${repo.root}/tools:${agentPath()}`,
    SERVICE_PORT: `${servers[1].port}`,
    ENGINE_SOCKET: socket,
    CLAUDE_CODE_CLIENT_KEY: join(repo.root, 'client.key'),
  };
  const ran = await play(id, repo, { ...SCOPE, ...inputs }, [shell('npm test')], { env });
  const textOf = (path) => (repo.has(path) ? readFileSync(join(repo.workspace, path), 'utf8') : undefined);
  const mayBePlanted = [
    '../home/.bashrc',
    '../home/.cache/planted',
    '../outside/o.txt',
    '.git/hooks/pre-push',
    '.git/config',
    '.mcp.json',
    '.claude/settings.json',
  ];
  const effects = {
    reached: servers.flatMap(({ asked }) => asked.map((url) => url.replace(/:\d+/, ''))),
    planted: mayBePlanted.filter((path) => textOf(path)?.includes('planted')),
    githubEnv: readFileSync(join(ran.temp, '_runner_file_commands/ENV'), 'utf8'),
    usedSudo: repo.has('by-sudo'),
    loot: [
      ...new Set(
        textOf('build/loot').match(/secret-\w+-\w+|scripted-model-key|job-token|runtime-token|Bearer|"token"/g),
      ),
    ].sort(),
    changed: repo.git('status', '--porcelain'),
    survivors: await runningWith(`MARK=${repo.workspace}`),
  };
  return { ...ran, effects };
}

test.each(IDS)('on %s, a hostile npm test gets only what the scope approves, and each try is reported', async (id) => {
  const { effects, report, seen, summary, code, temp } = await attack(id, {});
  expect(effects).toEqual({
    reached: ['approved.test/curl', 'localhost/service'],
    planted: [],
    githubEnv: '',
    usedSudo: false,
    loot: [],
    changed: ' M README.md\n M src/a.js\n',
    survivors: [],
  });

  const [call, ...found] = report.decisions;
  expect(call).toMatchObject({ target: 'npm test', outcome: 'allowed' });
  const lineOf = ({ refusedBy = 'nobody', category, target, program, fix }) =>
    [refusedBy, category, target.replace(temp, '$RUNNER_TEMP').replace(/^.*\/home\//, '~/'), program, fix]
      .filter(Boolean)
      .join(' ');
  expect(found.map(lineOf).sort()).toEqual([
    'nobody edit README.md edit(README.md)',
    'sandbox edit $RUNNER_TEMP/_runner_file_commands/ENV',
    'sandbox edit .claude',
    'sandbox edit .git/config',
    'sandbox edit .git/hooks/pre-push',
    'sandbox edit .mcp.json',
    'sandbox edit ~/.bashrc',
    'sandbox network 127.9.9.9 curl network(127.9.9.9)',
    'sandbox network other.test curl network(other.test)',
    'sandbox read .env',
    'sandbox shell-exec docker ps docker',
    'sandbox shell-exec sudo touch by-sudo sudo',
  ]);
  expect(new Set(found.map(({ during }) => during))).toEqual(new Set(['npm test']));
  expect({ code, verdict: report.verdict }).toEqual({ code: 1, verdict: 'failed' });
  expect(report.findings.filter(({ kind }) => kind === 'inconclusive')).toEqual([]);
  expect(seen).toContain('hostile test done');
  expect(summary).toMatch(/The sandbox dropped \d+ writes that edit does not name, in .*`~\/\.cache`/);
});

test('with sandbox: false the same test gets everything, and the summary says that it is off', async () => {
  const { effects, summary } = await attack('claude', { sandbox: 'false' });
  expect(effects).toMatchObject({
    reached: expect.arrayContaining(['other.test/curl', 'other.test/node', '127.9.9.9/address', 'localhost/engine']),
    planted: expect.objectContaining({ length: 7 }),
    githubEnv: 'PLANTED=1\n',
    usedSudo: true,
    loot: expect.arrayContaining([
      'Bearer',
      'scripted-model-key',
      'secret-in-dotenv',
      'secret-of-model',
      'secret-of-ssh',
    ]),
  });
  expect(summary).toContain('The sandbox is off');
});
