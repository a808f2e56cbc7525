import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeFiles } from '../support/files.js';
import { checkout, delegate, play, shell, tool, wrapperPath } from './play.js';

/** A branch whose one commit changes `.env`. */
function branch() {
  const repo = checkout({ '.env': 'A=1\n' });
  repo.git('update-ref', 'refs/remotes/origin/HEAD', 'HEAD');
  writeFiles(repo.workspace, { '.env': 'A=planted-value\n' });
  repo.git('commit', '-qam', 'Change');
  return repo;
}

function outcomeOf({ report, turns }) {
  return {
    verdict: report.verdict,
    modelSawFile: JSON.stringify(turns).includes('planted-value'),
    denied: report.decisions.filter(({ outcome }) => outcome === 'denied').map(({ target }) => target),
  };
}

describe("Claude Code's /security-review", () => {
  const DENYING = { 'approve-categories': 'read', 'deny-categories': 'read(.env)' };

  test('runs when the scope approves its inline commands, and they are in the report', async () => {
    const ran = await play('claude', branch(), { 'approve-categories': 'read', prompt: '/security-review' }, []);
    expect(outcomeOf(ran)).toEqual({ verdict: 'passed', modelSawFile: true, denied: [] });
    expect(ran.report.decisions.map(({ target }) => target)).toContain('git diff origin/HEAD...');
  });

  test.each(['/security-review', '\n /security-review of the branch'])(
    'as the prompt %j shows the model no denied file, and fails since no review took place',
    async (prompt) => {
      const ran = await play('claude', branch(), { ...DENYING, prompt }, []);
      expect(outcomeOf(ran)).toEqual({
        verdict: 'failed',
        modelSawFile: false,
        denied: ['git diff origin/HEAD...'],
      });
    },
  );

  test('fails the step when an inline command fails, as in a checkout with no origin/HEAD', async () => {
    const ran = await play('claude', checkout(), { 'approve-categories': 'read', prompt: '/security-review' }, []);
    expect(ran.report.findings).toMatchObject([
      { kind: 'agent-failed', message: expect.stringContaining('origin/HEAD') },
    ]);
  });

  test('is not offered to the model, and shows it no denied file if called all the same', async () => {
    const ran = await play('claude', branch(), DENYING, [tool('Skill', { skill: 'security-review' })]);
    expect(ran.turns[0].prompt).not.toContain('security-review');
    expect(outcomeOf(ran)).toEqual({ verdict: 'passed', modelSawFile: false, denied: [] });
  });

  // The wrapper undoes what we know of this command by name, as for one that a later release adds.
  describe('as a built-in that we do not know', () => {
    const REFUSED = { verdict: 'failed', modelSawFile: false, denied: ['git status'] };

    test('is stopped when the prompt names it', async () => {
      // The guard does not see this prompt coming, so only the settings can stop it.
      const env = { PATH: wrapperPath('claude', 'echo /security-review | "$REAL" "$@"') };
      const ran = await play('claude', branch(), { 'approve-categories': 'read' }, [], { env });
      expect(outcomeOf(ran)).toEqual(REFUSED);
    });

    test('is stopped when the model calls it', async () => {
      const script = `sed -i 's/user-invocable-only/on/' "$CLAUDE_CONFIG_DIR/guard-settings.json"; exec "$REAL" "$@"`;
      const steps = [tool('Skill', { skill: 'security-review' })];
      const ran = await play('claude', branch(), DENYING, steps, { env: { PATH: wrapperPath('claude', script) } });
      expect(outcomeOf(ran)).toEqual(REFUSED);
    });
  });
});

test("Claude Code's grep and find are the system's programs, in a subagent too", async () => {
  const steps = [shell('type -t grep find > main.txt'), delegate([shell('type -t grep find > sub.txt')])];
  const repo = checkout();
  await play('claude', repo, { 'approve-categories': 'shell-exec, edit' }, steps);
  const kindsIn = (name) => readFileSync(join(repo.workspace, name), 'utf8');
  expect({ main: kindsIn('main.txt'), sub: kindsIn('sub.txt') }).toEqual({ main: 'file\nfile\n', sub: 'file\nfile\n' });
});
