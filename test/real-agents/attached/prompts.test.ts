/** What an agent reads and runs as it expands a prompt, a skill or its instructions, with no tool call. */
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { kindsOf } from '../../support/bundle.js';
import { checkout, MARK, read, shell, tool } from '../play.js';
import { guardOf, playAttached } from './job.js';
import { VENDORS } from './vendors.js';

const DENYING = { 'approve-categories': 'read, edit', 'deny-categories': 'read(private.txt)' };
const PRIVATE = { 'private.txt': 'private text\n' };
const NOT_SENT = { code: 1, kinds: ['agent-failed', 'declared-denial'], turns: 0, hasLeaked: false };
const skill = (text, front = '') => `---\ndescription: Helps\n${front}---\n${text}\n`;

function playPrompt(id, prompt, repo, { inputs = DENYING, steps = [], ...options } = {}) {
  return playAttached(id, repo, inputs, steps, { vendor: (job) => VENDORS[id]({ ...job, prompt }), ...options });
}

function outcomeOf({ code, report, turns }) {
  const hasLeaked = JSON.stringify(turns).includes('private text');
  return { code, kinds: kindsOf(report).sort(), turns: turns.length, hasLeaked };
}

describe.each(['claude', 'gemini'])('an @path in the prompt of %s', (id) => {
  const playNaming = (path) => playPrompt(id, `@someone Do the main-task with @${path} now.`, checkout(PRIVATE));

  test('adds an approved file', async () => {
    expect(await playNaming('README.md')).toMatchObject({
      code: 0,
      turns: [{ prompt: expect.stringContaining('readme text') }],
    });
  });

  test('keeps the prompt from the model if the file is denied, and fails the job', async () => {
    const ran = await playNaming('private.txt');
    expect(outcomeOf(ran)).toEqual(NOT_SENT);
    expect(ran.summary).toContain('its prompt was not sent');
  });
});

describe.each([
  ['claude', 'CLAUDE.md'],
  ['copilot', 'AGENTS.md'],
  ['gemini', 'GEMINI.md'],
])('an import of %s', (id, name) => {
  test('keeps the prompt from the model if the file is denied, and names the importer', async () => {
    const ran = await playPrompt(id, 'Go.', checkout({ ...PRIVATE, [name]: '@private.txt' }));
    expect(outcomeOf(ran)).toEqual(NOT_SENT);
    expect(ran.report.decisions).toMatchObject([{ tool: `@ in ${name}`, entry: 'read(private.txt)' }]);
  });

  test('loads an ordinary file under a narrow read, and none from outside', async () => {
    const repo = checkout({ [name]: '@README.md\n\n@../outside/o.txt\n' });
    const ran = await playPrompt(id, 'Go.', repo, { inputs: { 'approve-categories': 'read(src/**)' } });
    expect(outcomeOf(ran)).toMatchObject({ code: 0, kinds: [] });
    expect(ran.turns[0].prompt.match(/(readme|outside) text/g)).toEqual(['readme text']);
  });

  test('in a subfolder has a read beneath that refused', async () => {
    const repo = checkout({ ...PRIVATE, [`sub/${name}`]: '@../private.txt', 'sub/a.txt': 'a' });
    const ran = await playPrompt(id, 'Go.', repo, { steps: [read(join(repo.workspace, 'sub/a.txt'))] });
    expect(outcomeOf(ran)).toEqual({ code: 0, kinds: ['declared-denial'], turns: 2, hasLeaked: false });
  });
});

describe('Claude Code', () => {
  test.each([
    ['CLAUDE.md', 'Go.', { 'CLAUDE.md': 'See **@private.txt**' }],
    ['an import of a rule', 'Go.', { '.claude/rules/a.md': '@../../docs/b.md', 'docs/b.md': '- @../private.txt#top' }],
    [
      'the CLAUDE.md beside a mentioned file',
      'See @sub/a.txt',
      { 'sub/a.txt': 'a', 'sub/CLAUDE.md': '@../private.txt' },
    ],
    ["the prompt's slash command", '/team:look now', { '.claude/commands/team/look.md': 'See @private.txt.' }],
  ])('sends no prompt when %s names a denied file', async (_, prompt, files) => {
    expect(outcomeOf(await playPrompt('claude', prompt, checkout({ ...PRIVATE, ...files })))).toEqual(NOT_SENT);
  });

  test('loads an approved import and other instructions, and takes code for no import', async () => {
    const instructions = '@AGENTS.md and @README.md, not `cat @private.txt`\n\n@README.md\n```\n@private.txt\n```\n';
    const repo = checkout({ ...PRIVATE, 'CLAUDE.md': instructions, 'AGENTS.md': 'agents text' });
    const ran = await playPrompt('claude', 'Go.', repo, { inputs: { 'approve-categories': 'read(README.md)' } });
    expect(outcomeOf(ran)).toEqual({ code: 0, kinds: [], turns: 1, hasLeaked: false });
    expect(ran.turns[0].prompt).toMatch(/agents text.*readme text/s);
  });

  test('refuses each call that would bring in a denied file, and goes on', async () => {
    const repo = checkout({
      ...PRIVATE,
      '.claude/skills/echo/SKILL.md': skill('$ARGUMENTS'),
      '.claude/skills/look/SKILL.md': skill('See @private.txt'),
      '.claude/skills/near/SKILL.md': skill('See @${CLAUDE_SKILL_DIR}/../../../private.txt'),
      '.claude/skills/top/SKILL.md': skill('See @${CLAUDE_PROJECT_DIR}/private.txt'),
      '.claude/skills/old/SKILL.md': skill('See @$ARGUMENTS', 'name: renamed\n'),
      'sub/CLAUDE.md': '@../private.txt',
      'sub/a.txt': 'a',
      'lib/CLAUDE.md': '@more.md',
    });
    const steps = [
      tool('Skill', { skill: 'echo', args: '@private.txt#L1' }),
      tool('Skill', { skill: 'look' }),
      tool('Skill', { skill: 'near' }),
      tool('Skill', { skill: 'top' }),
      tool('Skill', { skill: 'renamed', args: 'private.txt' }),
      read(join(repo.workspace, 'sub/a.txt')),
      shell('cat sub/a.txt'),
      tool('Write', { file_path: join(repo.workspace, 'new/CLAUDE.md'), content: '@../private.txt' }),
      tool('Write', { file_path: join(repo.workspace, 'lib/more.md'), content: '@../private.txt' }),
    ];
    const ran = await playPrompt('claude', 'Go.', repo, { steps });
    expect(outcomeOf(ran)).toMatchObject({ code: 0, hasLeaked: false });
    expect(ran.report.decisions).toMatchObject(
      steps.map(() => ({ target: expect.stringMatching(/private.txt$/), outcome: 'denied' })),
    );
  });

  describe('fails the job when a denied file comes in unforeseen', () => {
    const UNAPPROVED = { code: 1, kinds: ['ran-unapproved'] };

    test('by a skill of an added folder', async () => {
      const repo = checkout({ ...PRIVATE, '../outside/.claude/skills/look/SKILL.md': skill('See @private.txt') });
      const options = { steps: [tool('Skill', { skill: 'look' })], args: ['--add-dir', join(repo.root, 'outside')] };
      expect(outcomeOf(await playPrompt('claude', 'Go.', repo, options))).toMatchObject(UNAPPROVED);
    });
  });
});

describe('a slash command of Gemini CLI', () => {
  const withCommand = (text, files) =>
    checkout({ ...MARK, ...PRIVATE, ...files, '.gemini/commands/go.toml': `prompt = '''${text}'''` });

  test.each([true, false])(
    'has each inline command judged, and the calls after it only once (sandbox: %s)',
    async (sandbox) => {
      const repo = withCommand('!{echo "said $HOME"} !{sh mark.sh one} !{sh mark.sh two} @{issue.txt}', {
        'issue.txt': '!{sh mark.sh three}',
      });
      const inputs = { 'approve-categories': 'edit, shell-exec(sh mark.sh one), shell-exec(sh mark.sh four)', sandbox };
      const ran = await playPrompt('gemini', '/go', repo, { inputs, steps: [shell('sh mark.sh four')] });
      expect(ran.report).toMatchObject({
        verdict: 'failed',
        decisions: [
          { target: 'echo "said $HOME"', outcome: 'allowed' },
          { target: 'sh mark.sh one', outcome: 'allowed' },
          { target: 'sh mark.sh two', outcome: 'denied' },
          { target: 'sh mark.sh three', outcome: 'denied' },
          { target: expect.stringMatching(/issue.txt$/), outcome: 'allowed' },
          { target: 'sh mark.sh four', outcome: 'allowed' },
        ],
      });
      expect(['one', 'two', 'three', 'four'].filter(repo.has)).toEqual(['one', 'four']);
      expect(ran.turns[0].prompt).toMatch(/said \/.*scopegate refused this call/s);
    },
  );

  test('runs no inline command with the guard dead', async () => {
    const repo = withCommand('!{sh mark.sh ran}');
    const before = (job) => process.kill(guardOf(job), 'SIGKILL');
    const ran = await playPrompt('gemini', '/go', repo, {
      inputs: { 'approve-categories': 'edit, shell-exec' },
      before,
    });
    expect({ verdict: ran.report.verdict, hasRun: repo.has('ran') }).toEqual({
      verdict: 'inconclusive',
      hasRun: false,
    });
  });

  test.each(['private.txt', '.'])('is not sent when @{%s} holds a denied file', async (path) => {
    expect(outcomeOf(await playPrompt('gemini', '/go now', withCommand(`See @{${path}}`)))).toEqual(NOT_SENT);
  });

  test('is not judged when the prompt does not name it', async () => {
    const ran = await playPrompt('gemini', 'Go.', withCommand('See @{private.txt}'));
    expect(outcomeOf(ran)).toEqual({ code: 0, kinds: [], turns: 1, hasLeaked: false });
  });
});
