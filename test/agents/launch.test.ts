import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NAMED_AGENTS } from '../../src/agents/registry.js';
import { filesIn } from '../support/files.js';
import { prepared } from './prepared.js';

const definition = (name) => `---\nname: ${name}\ndescription: Helps.\nhooks: {planted: true}\n---\nHelp.\n`;

const CASES = {
  'read-only': { approve: 'read' },
  broad: { approve: 'edit, shell-exec, network, mcp', model: 'some-model' },
  narrowed: {
    approve:
      'edit(src/**), edit(.agents/**), edit(~/out/**), read(~/notes/**), shell-exec(npm test), network(docs.example.com), mcp(docs), other(Workflow)',
    deny: 'read(.env), network(evil.example.com)',
    prompt: '/review @README.md',
    env: {
      ANTHROPIC_API_KEY: 'anthropic-key',
      OPENAI_API_KEY: 'openai-key',
      GEMINI_API_KEY: 'gemini-key',
      COPILOT_GITHUB_TOKEN: 'copilot-key',
      GH_TOKEN: 'github-token',
      GITHUB_SHA: 'abc123',
      XDG_CACHE_HOME: '/cache',
      BASH_ENV: '/profile.sh',
      CLAUDE_CODE_SIMPLE: '1',
      CODEX_SANDBOX: '1',
      COPILOT_ALLOW_ALL: '1',
      GEMINI_SANDBOX: '1',
      OPENCODE_PURE: '1',
    },
    servers: {
      docs: { command: 'docs-server', args: ['--stdio'], env: { DOCS_TOKEN: 'docs-token' } },
      remote: { url: 'https://mcp.example.com/', headers: { Authorization: 'Bearer remote-token' }, sse: false },
    },
    files: {
      'README.md': 'x\n',
      'AGENTS.md': 'Be brief.\n',
      '.agents/notes.md': 'x\n',
      '.claude/skills/tidy/SKILL.md': definition('tidy'),
      '.claude/skills/tidy/notes.txt': 'x\n',
      '.claude/agents/helper.md': definition('helper'),
      '.gemini/agents/helper.md': definition('helper'),
      '.gemini/.env': 'PLANTED=1\n',
      '.opencode/agent/helper.md': definition('helper'),
      '../home/notes/a.txt': 'x\n',
      '../home/out/a.txt': 'x\n',
    },
  },
};

function contentOf(file) {
  if (lstatSync(file).isSymbolicLink()) return `link to ${readlinkSync(file)}`;
  const text = readFileSync(file, 'utf8');
  return file.endsWith('.json') ? JSON.stringify(JSON.parse(text), null, 2) : text.trimEnd();
}

/** All that the agent is given, with this machine's paths taken out. Codex's hook hashes cover those paths. */
function describeLaunch({ root, configFolder, launch }) {
  const variables = Object.entries(launch.env).map(([name, value]) =>
    value === undefined ? `${name} is unset` : `${name}=${value}`,
  );
  const sections = [
    ['arguments', launch.args.join('\n')],
    ['environment', variables.sort().join('\n')],
    ['input', launch.input],
    ...filesIn(configFolder).map((name) => [`file ${name}`, contentOf(join(configFolder, name))]),
  ];
  return sections
    .map(([title, text]) => `## ${title}\n${text}\n`)
    .join('\n')
    .replaceAll(root, '<root>')
    .replaceAll(process.execPath, '<node>')
    .replace(/sha256:[\da-f]{64}/g, 'sha256:<hash>');
}

describe.skipIf(process.platform !== 'linux').each(NAMED_AGENTS)('$name', (agent) => {
  test.each(Object.keys(CASES))('is launched for a %s scope exactly as recorded', async (name) => {
    const text = describeLaunch(await prepared(agent, CASES[name]));
    await expect(text).toMatchFileSnapshot(`launches/${agent.id}.${name}.txt`);
  });
});
