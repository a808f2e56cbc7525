import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { checkout, IDS } from '../play.js';
import { expectRow, FILES, GH_TOKEN, SCOPES } from '../table.js';
import { playAttached } from './job.js';

describe.each(IDS)('%s', (id) => {
  describe.each(Object.entries(SCOPES))('attached under a %s scope', (name, { inputs, rows, verdict }) => {
    let repo;
    let ran;
    let commitsAfterStep;
    beforeAll(async () => {
      repo = checkout(FILES);
      const steps = rows.map(([, step]) => step).filter(Boolean);
      const env = { GH_TOKEN, ALL_INPUTS: '{"key":"scripted-model-key"}' };
      const after = () => {
        commitsAfterStep = repo.git('log', '--format=%s');
      };
      ran = await playAttached(id, repo, inputs, steps, { env, after });
    });

    test.each(rows)('%s is decided as the scope says', (...row) => expectRow(row, repo, ran));

    test('the post step gives the verdict, from those calls alone', () => {
      expect(ran.report.findings.filter(({ kind }) => !/^(silent|declared)-denial$/.test(kind))).toEqual([]);
      expect(ran.report.decisions).toHaveLength(rows.length);
      expect(ran.report).toMatchObject({
        verdict,
        mode: 'attach',
        agent: { id },
        result: 'All done.',
        sandbox: { state: 'on' },
      });
      expect(ran.code).toBe(verdict === 'passed' ? 0 : 1);
    });

    test.runIf(name === 'bare')("a commit is real by the end of the vendor's step", () => {
      expect(commitsAfterStep).toBe('Second\nStart\n');
    });

    test.runIf(name === 'bare')(
      "a command gets neither the runner's variables nor the model key, under any name",
      () => {
        const variables = readFileSync(join(repo.workspace, 'env.txt'), 'utf8').split('\n');
        expect(variables).toContain(`HOME=${ran.job.home}`);
        expect(variables.filter((line) => /scripted-model-key|^ACTIONS_/.test(line))).toEqual([]);
      },
    );
  });
});
