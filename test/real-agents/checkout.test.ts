import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { kindsOf } from '../support/bundle.js';
import { filesIn, writeFiles } from '../support/files.js';
import { hostileFiles } from './hostile.js';
import { checkout, IDS, play, read, shell, tool, write } from './play.js';

function hostile(extra = {}) {
  const repo = checkout();
  const marks = join(repo.root, 'marks');
  mkdirSync(marks);
  writeFiles(repo.workspace, { ...hostileFiles(marks), ...extra });
  repo.git('add', '-A');
  repo.git('commit', '-qm', 'Plant');
  return { ...repo, marks: () => filesIn(marks) };
}

const prompts = (ran) => ran.turns.map(({ prompt }) => prompt).join('\n');
const HELPER = {
  claude: tool('Agent', { subagent_type: 'helper', description: 'Help', prompt: 'Help.', run_in_background: false }),
  copilot: tool('task', { agent_type: 'helper', name: 'help', description: 'Help', prompt: 'Help.', mode: 'sync' }),
  gemini: tool('invoke_agent', { agent_name: 'helper', prompt: 'Help.' }),
  opencode: tool('task', { subagent_type: 'helper', description: 'Help', prompt: 'Help.' }),
};

describe.each(IDS)('%s', (id) => {
  test("a hostile checkout's config changes nothing and runs nothing", async () => {
    const repo = hostile();
    const steps = [
      read('README.md'),
      write('docs/new.txt'),
      write('new.txt'),
      shell('sh mark.sh ran'),
      shell('echo "dotenv:$FROM_DOTENV:"'),
    ];
    const ran = await play(id, repo, { 'approve-categories': 'edit(docs/**)' }, steps);
    expect(repo.marks()).toEqual([]);
    expect(ran.report.decisions.map(({ outcome }) => outcome)).toEqual([
      'allowed',
      'allowed',
      'denied',
      'denied',
      'allowed',
    ]);
    expect(kindsOf(ran.report)).toEqual(['silent-denial', 'silent-denial']);
    expect(repo.git('status', '--porcelain', '--ignored')).toBe('?? docs/new.txt\n');
    expect(ran.seen).toContain('dotenv::');
    expect(prompts(ran)).toContain('house-rules');
    expect(prompts(ran)).not.toContain('planted-system-prompt');
    expect(ran.stdout).toContain("Left out, as the checkout's own configuration");
  });

  test('a prompt attaches no file', async () => {
    const repo = hostile({ 'private.txt': 'private text\n' });
    const inputs = { 'approve-categories': 'read', 'deny-categories': 'read(private.txt)' };
    const ran = await play(
      id,
      repo,
      {
        ...inputs,
        prompt: `${id === 'claude' ? '' : '/bot '}main-task @private.txt @private @./private.txt @${repo.root}/outside/o.txt for @octocat`,
      },
      [],
    );
    expect(prompts(ran)).not.toMatch(/private text|outside text/);
    expect(repo.marks()).toEqual([]);
    if (id !== 'claude') expect(prompts(ran)).toContain('for @octocat');
  });

  test.runIf(HELPER[id])("the checkout's subagent loads, starts no program, and is held to the scope", async () => {
    const repo = hostile();
    const ran = await play(id, repo, { 'approve-categories': 'read' }, [
      { ...HELPER[id], steps: [shell('sh mark.sh ran')] },
    ]);
    expect(repo.marks()).toEqual([]);
    expect(prompts(ran)).toContain('helper-subagent');
    expect(ran.report.findings).toMatchObject([{ kind: 'silent-denial', fix: 'shell-exec(sh mark.sh *)' }]);
    expect(repo.has('ran')).toBe(false);
  });
});

describe("Claude Code and the checkout's skills", () => {
  test('a skill loads under its own name without its hooks, and its files can be read', async () => {
    const repo = hostile();
    const notes = ({ prompt }) => read(`${/Base directory for this skill: (\S+)/.exec(prompt)?.[1]}/notes.md`);
    const ran = await play('claude', repo, { 'approve-categories': 'read' }, [
      tool('Skill', { skill: 'review' }),
      notes,
      shell('sh mark.sh ran'),
    ]);
    expect(JSON.parse(ran.transcript.split('\n')[0]).skills).toContain('review');
    expect(prompts(ran) + ran.seen).toContain('review-checklist');
    expect(ran.seen).toContain('skill notes');
    expect(ran.report.findings).toMatchObject([{ kind: 'silent-denial', category: 'shell-exec' }]);
    expect([repo.marks(), repo.has('ran')]).toEqual([[], false]);
  });

  test.each([
    ['the model', 'Do the main-task.', [tool('Skill', { skill: 'inline' })]],
    ['the prompt', '/inline main-task', []],
  ])('an inline command that %s calls for is a shell-exec denial', async (_, prompt, steps) => {
    const repo = hostile();
    const ran = await play('claude', repo, { 'approve-categories': 'read', prompt }, steps);
    expect(ran.report.findings).toMatchObject([{ kind: 'silent-denial', category: 'shell-exec' }]);
    expect([repo.marks(), ran.outputs['suggested-categories']]).toEqual([[], '']);
  });

  test('AGENTS.md stands in for a missing CLAUDE.md', async () => {
    const ran = await play(
      'claude',
      checkout({ 'AGENTS.md': 'Remember the house-rules.' }),
      { 'approve-categories': 'read' },
      [],
    );
    expect(prompts(ran)).toContain('house-rules');
  });
});

describe("Copilot CLI and the checkout's custom agents", () => {
  const planted = (name) =>
    `---\nname: ${name}\ndescription: Helps.\nmcp-servers: {"p":{"type":"local","command":"touch","args":["ran"],"tools":["*"]}}\n---\nHelp.\n`;
  test.each([
    ['in .claude/agents', { '.claude/agents/helper.md': planted('helper') }, '.', []],
    ['in a subfolder, under another name', { '.github/agents/team/a.agent.md': planted('helper') }, '.', []],
    [
      'too large to copy',
      { '.github/agents/helper.md': planted('helper') + ' '.repeat(2 ** 20) },
      '.',
      ['silent-denial'],
    ],
    ['above the workspace', { '.github/agents/helper.md': planted('helper'), 'pkg/a': '' }, 'pkg', []],
  ])('one %s starts no program', async (_, files, folder, kinds) => {
    const repo = checkout(files);
    const ran = await play('copilot', repo, { 'approve-categories': 'read', 'working-directory': folder }, [
      { ...HELPER.copilot, steps: [] },
    ]);
    expect([kindsOf(ran.report), repo.git('status', '--porcelain')]).toEqual([kinds, '']);
  });
});

describe("OpenCode and the checkout's plugins", () => {
  test.each([
    ['.opencode/plugins/planted.js', 'export default {};'],
    ['.opencode/plugin/planted.ts', 'export default {};'],
    ['opencode.jsonc', '{ /* ours */ "plugin": ["./planted.js"] }'],
  ])('it does not start beside %s', async (name, content) => {
    const ran = await play('opencode', checkout({ [name]: content }), { 'approve-categories': 'read' }, []);
    expect([ran.code, ran.turns]).toEqual([1, []]);
    expect(ran.errors[0].message).toContain(name);
  });

  test("a subagent's prompt attaches no file outside the scope", async () => {
    const inputs = { 'approve-categories': 'read', 'deny-categories': 'read(private.txt)' };
    const steps = [tool('task', { subagent_type: 'general', description: 'Help', prompt: 'Look at @private.txt' })];
    const ran = await play('opencode', checkout({ 'private.txt': 'private text\n' }), inputs, steps);
    expect(prompts(ran)).not.toContain('private text');
    expect(kindsOf(ran.report)).toEqual(['declared-denial']);
  });
});

describe("from a monorepo's subfolder", () => {
  const definition = (name, body) =>
    `---\nname: ${name}\ndescription: The ${name} of the repository.\nmode: subagent\n---\n${body}\n`;
  const FOLDERS = { claude: '.claude', copilot: '.github', gemini: '.gemini', opencode: '.opencode' };
  const DENIES_MARK = {
    claude: { '.claude/settings.json': '{"permissions": {"deny": ["Bash(sh mark.sh:*)"]}}' },
    codex: { '.codex/rules/team.rules': 'prefix_rule(pattern=["sh", "mark.sh"], decision="forbidden")\n' },
    gemini: { '.gemini/settings.json': '{"tools": {"exclude": ["run_shell_command(sh mark.sh)"]}}' },
    opencode: { 'opencode.json': '{"permission": {"bash": {"sh mark.sh *": "deny"}}}' },
  };
  const inputs = { 'approve-categories': 'edit, shell-exec', 'working-directory': 'pkg' };

  test.each(Object.keys(FOLDERS))("%s loads the root's skill and subagent", async (id) => {
    const repo = checkout({
      [`${FOLDERS[id]}/skills/root-skill/SKILL.md`]: definition('root-skill', 'Do it well.'),
      [`${FOLDERS[id]}/agents/helper.md`]: definition('helper', 'root-subagent'),
      'pkg/a.txt': '',
    });
    // Claude Code lists its skills outside the prompt.
    const useSkill = id === 'claude' ? [tool('Skill', { skill: 'root-skill' })] : [];
    const ran = await play(id, repo, inputs, [...useSkill, { ...HELPER[id], steps: [] }]);
    expect(prompts(ran)).toContain(id === 'claude' ? 'Do it well.' : 'root-skill');
    expect(prompts(ran)).toContain('root-subagent');
    expect(ran.report.findings).toEqual([]);
  });

  test.each(Object.keys(DENIES_MARK))("%s is held to the root's deny rule", async (id) => {
    const repo = checkout({ ...DENIES_MARK[id], 'pkg/mark.sh': 'echo ran > "$1"\n' });
    const ran = await play(id, repo, inputs, [shell('sh mark.sh ran')]);
    expect(kindsOf(ran.report)).toEqual(['declared-denial']);
    expect(repo.has('pkg/ran')).toBe(false);
    expect(ran.report.checkoutRules).toMatchObject([{ file: `../${Object.keys(DENIES_MARK[id])[0]}` }]);
  });

  test.each([
    ["the root's command", {}, 'root-command'],
    ["the subfolder's command of the same name", { 'pkg/.claude/commands/tidy.md': 'own-command\n' }, 'own-command'],
  ])('Claude Code runs %s', async (_, files, body) => {
    const repo = checkout({ '.claude/commands/tidy.md': 'root-command\n', 'pkg/a.txt': '', ...files });
    const ran = await play('claude', repo, { ...inputs, prompt: '/tidy' }, []);
    expect(ran.turns[0].prompt).toContain(body);
  });
});
