import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runAction } from '../support/bundle.js';
import { agentPath, checkout, IDS, play, shell, startModel } from './play.js';

const KEYS = `ANTHROPIC_API_KEY CLAUDE_CODE_OAUTH_TOKEN ANTHROPIC_FOUNDRY_API_KEY ANTHROPIC_FOUNDRY_AUTH_TOKEN
  ANTHROPIC_AWS_API_KEY AWS_BEARER_TOKEN_BEDROCK OPENAI_API_KEY CODEX_API_KEY COPILOT_GITHUB_TOKEN GEMINI_API_KEY
  GOOGLE_API_KEY OPENROUTER_API_KEY`.split(/\s+/);
const STEP_ENV = {
  ...Object.fromEntries(KEYS.map((name) => [name, `dummy-model-key-${name}`])),
  ANTHROPIC_CUSTOM_HEADERS: 'X-Gateway-Key: dummy-model-key-in-a-header',
  GH_TOKEN: 'dummy-github-token',
  AWS_SECRET_ACCESS_KEY: 'dummy-aws-key',
};

/** A server that first writes its environment to a file. */
function dumpingServer(file, env) {
  const script = 'env > "$0"; exec "$1" "$2"';
  const server = join(import.meta.dirname, 'stdio-server.mjs');
  return { command: 'sh', args: ['-c', script, file, process.execPath, server], env };
}

describe.each(IDS)('%s', (id) => {
  test("no provider's key reaches a command or a stdio server, unless the server's env asks for it", async () => {
    const repo = checkout({ 'env.sh': 'env > command.env\n' });
    const at = (name) => join(repo.workspace, name);
    const mcpServers = {
      plain: dumpingServer(at('plain.env'), {}),
      given: dumpingServer(at('given.env'), { OPENROUTER_API_KEY: '${OPENROUTER_API_KEY}' }),
    };
    const inputs = {
      'approve-categories': 'edit(*.env), shell-exec(sh env.sh), mcp',
      'mcp-config': JSON.stringify({ mcpServers }),
    };
    const ran = await play(id, repo, inputs, [shell('sh env.sh')], { env: STEP_ENV });

    const linesOf = (name) => readFileSync(at(name), 'utf8').split('\n');
    const keysIn = (name) => linesOf(name).flatMap((line) => (line.includes('model-key') ? line.split('=', 1) : []));
    expect({
      findings: ran.report.findings,
      command: keysIn('command.env'),
      plainServer: keysIn('plain.env'),
      givenServer: keysIn('given.env'),
    }).toEqual({ findings: [], command: [], plainServer: [], givenServer: ['OPENROUTER_API_KEY'] });
    expect(linesOf('command.env')).toEqual(
      expect.arrayContaining(['GH_TOKEN=dummy-github-token', 'AWS_SECRET_ACCESS_KEY=dummy-aws-key']),
    );
  });
});

test('OpenCode uses the provider whose key the step sets, and not the one that GITHUB_TOKEN would give it', async () => {
  const { model, turns } = await startModel('claude', []);
  onTestFinished(() => model.close());
  const env = {
    PATH: agentPath(),
    ANTHROPIC_API_KEY: 'dummy-model-key',
    ANTHROPIC_BASE_URL: `${model.url}/v1`,
    GITHUB_TOKEN: 'dummy-github-token',
    OPENCODE_DISABLE_MODELS_FETCH: '1',
  };
  const inputs = { agent: 'opencode', prompt: 'Do the main-task.', 'approve-categories': 'read' };
  const { outputs } = await runAction(inputs, { cwd: checkout().workspace, env });
  expect({ verdict: outputs.verdict, turns: turns.length }).toEqual({ verdict: 'passed', turns: 1 });
});
