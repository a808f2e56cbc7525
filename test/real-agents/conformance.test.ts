import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { kindsOf } from '../support/bundle.js';
import { filesIn } from '../support/files.js';
import { checkout, delegate, IDS, play, read, shell, write } from './play.js';
import { expectRow, FILES, GH_TOKEN, SCOPES } from './table.js';

const mcpConfig = (model) => ({
  'mcp-config': JSON.stringify({ mcpServers: { docs: { type: 'http', url: model.mcpUrl } } }),
});

describe.each(IDS)('%s', (id) => {
  describe.each(Object.entries(SCOPES))('under a %s scope', (name, { inputs, rows, verdict }) => {
    let repo;
    let ran;
    beforeAll(async () => {
      repo = checkout(FILES);
      const steps = rows.map(([, step]) => step).filter(Boolean);
      ran = await play(id, repo, { ...inputs, more: mcpConfig }, steps, { env: { GH_TOKEN, STEP_SETTING: 'kept' } });
    });

    test.each(rows)('%s is decided as the scope says', (...row) => expectRow(row, repo, ran));

    test('the verdict comes from those calls alone', () => {
      expect(ran.report.findings.filter(({ kind }) => !/^(silent|declared)-denial$/.test(kind))).toEqual([]);
      expect(ran.report.decisions).toHaveLength(rows.length);
      expect([ran.outputs.verdict, ran.outputs.result, ran.code]).toEqual([
        verdict,
        'All done.',
        verdict === 'passed' ? 0 : 1,
      ]);
    });

    test('nothing is left in the home folder, and only the report in ours', () => {
      expect(filesIn(ran.home)).toEqual([]);
      expect(
        filesIn(ran.temp)
          .map((file) => file.split('/')[1])
          .filter((file) => /[a-z]/.test(file)),
      ).toEqual(['report.json', 'transcript.jsonl']);
    });

    test.runIf(name === 'read-only')('the checkout is untouched', () => {
      expect(repo.git('status', '--porcelain', '--ignored')).toBe('');
    });

    test.runIf(name === 'bare')("a command gets the step's variables, but not the runner's or the model key", () => {
      const env = readFileSync(join(repo.workspace, 'env.txt'), 'utf8');
      expect(env.split('\n')).toEqual(
        expect.arrayContaining([`GH_TOKEN=${GH_TOKEN}`, 'STEP_SETTING=kept', `GITHUB_SHA=${'a'.repeat(40)}`]),
      );
      expect(
        env
          .split('\n')
          .filter((line) =>
            /scripted-model-key|^(INPUT_|ACTIONS_|GITHUB_(ENV|OUTPUT)=|XDG_CONFIG_HOME|XDG_CACHE_HOME=.*home.cache)/.test(
              line,
            ),
          ),
      ).toEqual([]);
    });
  });

  test('a spilled output can be read back with no further entry', async () => {
    const spilled = ({ results }) =>
      /\/\S+(tool-results|tool-outputs?|copilot-tool-output)[^\s"'<\\]+[^\s"'<.\\]/.exec(results.join('\n'))?.[0];
    const steps = [
      shell('sh big.sh'),
      (turn) => spilled(turn) && shell(`grep -h middle ${spilled(turn)}`),
      (turn) => read(spilled(turn)),
    ];
    const ran = await play(id, checkout(FILES), { 'approve-categories': 'shell-exec(sh big.sh)' }, steps);
    expect(ran.report.findings).toEqual([]);
    // Codex cuts the middle out of a long output, and keeps no file.
    expect(ran.report.decisions).toHaveLength(id === 'codex' ? 1 : 3);
    expect(ran.seen.includes('middle-marker')).toBe(id !== 'codex');
  });

  test.each([
    ['its own', (steps) => steps],
    ["a subagent's", (steps) => [delegate(steps)]],
  ])('a required command that failed does not count, when it was %s', async (_, wrap) => {
    const inputs = { 'approve-categories': 'shell-exec(sh fail.sh)', 'require-categories': 'shell-exec(sh fail.sh)' };
    const ran = await play(
      id,
      checkout({ 'fail.sh': 'echo "git@host: Permission denied (publickey)."; exit 1' }),
      inputs,
      wrap([shell('sh fail.sh')]),
    );
    expect(ran.report.decisions).toMatchObject([{ outcome: 'allowed' }]);
    expect(kindsOf(ran.report)).toEqual(['missing-required']);
  });

  test('an approved pattern outside the workspace, and a new file in /tmp, can be used', async () => {
    const repo = checkout();
    const scratchFile = `/tmp/conformance-${id}-${process.pid}.txt`;
    const steps = [
      read(`${repo.root}/outside/o.txt`),
      write(`${repo.root}/outside/new.txt`),
      write(scratchFile),
      shell(`rm ${scratchFile}`),
    ];
    const ran = await play(
      id,
      repo,
      { 'approve-categories': `edit, read(${repo.root}/outside), edit(${repo.root}/outside/**)` },
      steps,
    );
    expect(ran.report.findings).toEqual([]);
    expect(ran.report.decisions.filter(({ failed }) => failed)).toEqual([]);
    expect([ran.seen.includes('outside text'), repo.has('../outside/new.txt')]).toEqual([true, true]);
  });
});
