import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { AGENTS } from '../../src/agents/registry.js';
import { kindsOf } from '../support/bundle.js';
import { scratch } from '../support/files.js';
import { audit, deniedIn, recordedRuns, WORKSPACE } from '../support/logs.js';

const copy = join(scratch(), 'log');
const auditText = (text, inputs) => {
  writeFileSync(copy, text);
  return audit(copy, inputs);
};
const essence = ({ verdict, decisions }) => [
  verdict,
  decisions.map(({ outcome, category, target }) => `${outcome} ${category} ${target}`).sort(),
];
/** The logs that the docs list as exceptions. */
const SANDBOX_LEFT_NO_MARK = '2.1.358/sandbox-unmarked-blocks.stdout.jsonl';
const PRINTS_A_REFUSAL = /^1\.0\.40.*jsonl$/;

const SAVED_AS = {
  'a BOM': (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  timestamps: (text) => text.replace(/^/gm, '2027-01-02T10:00:00.0000000Z '),
  'no last newline': (text) => text.trimEnd(),
  'noise around it': (text) =>
    `\n> app@1.0.0 agent\n+ run --json\n{\n  debug: true\n}\n[warn] {oops\n${text}\nnpm notice done\n`,
};

describe.each(AGENTS.map(({ id }) => id))('%s', (id) => {
  describe.each(recordedRuns(id))('$name', ({ name, paths, denials, marked }) => {
    const texts = paths.map((path) => readFileSync(path, 'utf8'));

    test('each denial that left a mark is found once, and a run with a denial does not pass', async () => {
      const report = await audit(paths);
      expect(report.agent.id).toBe(id);
      expect(deniedIn(report)).toHaveLength(marked + Number(PRINTS_A_REFUSAL.test(name)));
      if (denials > 0 && name !== SANDBOX_LEFT_NO_MARK) expect(report.verdict).not.toBe('passed');
      expect(kindsOf(report).filter((kind) => /unapproved|despite/.test(kind))).toEqual([]);
    });

    test('it reads the same however it was saved', async () => {
      const expected = essence(await audit(paths));
      expect(essence(await audit(paths.toReversed())), 'stderr first').toEqual(expected);
      for (const [how, save] of Object.entries(SAVED_AS))
        expect(essence(await auditText(save(texts.join('\n')))), how).toEqual(expected);
    });

    // The generic protocol has no last line, so only a cut inside a line can be seen.
    test('cut short anywhere, it never passes', async () => {
      const lines = texts[0].trimEnd().split('\n');
      const inputs = {
        'deny-categories': 'read, edit, shell-exec, network, mcp',
        'require-categories': id === 'codex' ? 'edit' : '',
      };
      for (const [count, line] of lines.entries()) {
        // Most lines of a Copilot log are progress, which tells of no call.
        if (line.includes('"ephemeral":true')) continue;
        const whole = lines.slice(0, count);
        const cuts = [[...whole, line.slice(0, Math.ceil(line.length / 2))], ...(id === 'generic' ? [] : [whole])];
        // This log ends with two results, and is complete with either.
        for (const cut of cuts.slice(0, name.includes('subagent-background') && count === lines.length - 1 ? 1 : 2)) {
          if (cut.join('\n') !== texts[0].trimEnd())
            expect((await auditText(cut.join('\n'), inputs)).verdict, `line ${count}`).not.toBe('passed');
        }
      }
    });
  });

  describe('with a scope', () => {
    const { paths } = recordedRuns(id).find(({ name }) =>
      /\/(seed-(accept|edit|auto|network-proxy)|denied)/.test(name),
    );
    const judged = async (inputs) =>
      (await audit(paths, { 'working-directory': WORKSPACE, 'deny-categories': 'network, shell-exec', ...inputs }))
        .findings;

    test('an edit that the scope does not approve is ran-unapproved', async () => {
      const unapproved = async (approve) =>
        (await judged({ 'approve-categories': approve })).some(
          ({ kind, category }) => kind === 'ran-unapproved' && category === 'edit',
        );
      expect({ withoutEdit: await unapproved('read'), withEdit: await unapproved('read, edit') }).toEqual({
        withoutEdit: true,
        withEdit: false,
      });
    });

    test('a required category must have run', async () => {
      const missing = async (required) =>
        (await judged({ 'require-categories': required })).some(({ kind }) => kind === 'missing-required');
      expect({ edit: await missing('edit'), mcp: await missing('mcp') }).toEqual({ edit: false, mcp: true });
    });
  });
});
