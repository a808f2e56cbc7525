import { describe, expect, test } from 'vitest';
import { kindsOf } from '../support/bundle.js';
import { checkout, fetchUrl, MARK, play, read, shell, tool, wrapperPath, write } from './play.js';

describe('Claude Code', () => {
  test('under edit a write happens and a fetch fails the step; with the fix pasted it passes', async () => {
    const steps = [write('notes.txt'), fetchUrl('https://docs.example.com/v2')];
    const repo = checkout();
    const failed = await play('claude', repo, { 'approve-categories': 'edit' }, steps);
    expect([failed.code, repo.has('notes.txt'), failed.report.exitCode]).toEqual([1, true, 0]);
    expect(failed.errors).toMatchObject([{ title: 'Network denied: docs.example.com' }]);
    expect(failed.seen).toContain('approve-categories lacks network(docs.example.com)');
    expect(failed.outputs['suggested-categories']).toBe('edit, network(docs.example.com)');
    const passed = await play(
      'claude',
      checkout(),
      { 'approve-categories': failed.outputs['suggested-categories'] },
      steps,
    );
    expect([passed.code, passed.report.findings]).toEqual([0, []]);
  });

  test('what it would let through by itself is held to the scope', async () => {
    const repo = checkout();
    const steps = [fetchUrl('https://docs.python.org/3/'), tool('EnterWorktree', {}), tool('Teleport', {})];
    const ran = await play('claude', repo, { 'approve-categories': 'edit' }, steps);
    expect(ran.outputs['suggested-categories']).toBe('edit, network(docs.python.org), other(EnterWorktree)');
    expect(repo.git('status', '--porcelain', '--ignored') + repo.git('worktree', 'list').split('\n').length).toBe('2');
  });

  test('a later call is judged from the folder that an earlier cd left', async () => {
    const repo = checkout({ 'docs/src/a': '', 'src/a': '' });
    const ran = await play('claude', repo, { 'approve-categories': 'edit(src/**)' }, [
      shell('cd docs'),
      shell('echo x > src/b'),
    ]);
    expect([ran.report.findings[0].fix, repo.has('docs/src/b')]).toEqual(['edit(docs/src/b)', false]);
  });

  test('background commands and background subagents are held to the scope, and can pass', async () => {
    const repo = checkout(MARK);
    const subagent = (steps) => ({
      ...tool('Agent', { description: 'Help', prompt: 'Help.', run_in_background: true }),
      steps,
    });
    const steps = [
      shell('sh mark.sh a &'),
      tool('Bash', { command: 'sleep 1', run_in_background: true }),
      subagent([shell('sleep 1'), shell('sh mark.sh b')]),
    ];
    const ran = await play(
      'claude',
      repo,
      { 'approve-categories': 'edit(a), edit(b), shell-exec(sh mark.sh *)' },
      steps,
    );
    expect([ran.report.findings, repo.has('a'), repo.has('b')]).toEqual([[], true, true]);
  });

  test('the turn limit is a failure', async () => {
    const ran = await play('claude', checkout(), { 'approve-categories': 'read', 'agent-args': '--max-turns 1' }, [
      read('README.md'),
      shell('ls'),
      shell('pwd'),
    ]);
    expect(kindsOf(ran.report)).toEqual(['agent-failed']);
  });

  test('a refusal of its own names its version and the tested one', async () => {
    const path = wrapperPath('claude', 'exec "$REAL" "$@" --disallowedTools "Bash(sh mark.sh *)"');
    const ran = await play('claude', checkout(MARK), { 'approve-categories': 'shell-exec' }, [shell('sh mark.sh a')], {
      env: { PATH: path },
    });
    expect(ran.report.findings).toMatchObject([
      {
        kind: 'refused-despite-approval',
        message: expect.stringMatching(/This is Claude Code `\d.*tested with 2\.1\.358/),
      },
    ]);
  });
});
