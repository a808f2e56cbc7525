import { join } from 'node:path';
import { expect, test } from 'vitest';
import { markdown } from '../../src/report/markdown.js';
import { scratch } from '../support/files.js';
import { audit, auditReport, claudeLog, recordedRuns, WORKSPACE } from '../support/logs.js';

const pathsOf = (id, name) => recordedRuns(id).find((run) => run.name.includes(name)).paths;
const inWorkspace = { 'working-directory': WORKSPACE };

test('a call that stderr later names as a denial gets its fix, and can be denied on purpose', async () => {
  const paths = pathsOf('codex', 'on-request-rejected');
  const editIn = ({ findings }) => findings.find(({ category }) => category === 'edit');
  expect({
    unlisted: editIn(await audit(paths, inWorkspace)),
    listed: editIn(await audit(paths, { ...inWorkspace, 'deny-categories': 'edit' })),
  }).toMatchObject({
    unlisted: { kind: 'silent-denial', fix: 'edit(notes.txt)' },
    listed: { kind: 'declared-denial' },
  });
});

test("a refusal by someone else's hook gets a deny entry, which cures it", async () => {
  const paths = pathsOf('claude', '2.1.358/hook-block');
  const { suggestedDenyCategories } = await audit(paths, inWorkspace);
  const { findings } = await audit(paths, { ...inWorkspace, 'deny-categories': suggestedDenyCategories });
  const cured = findings.filter(({ kind }) => kind === 'declared-denial').map(({ title }) => title);
  expect({ suggestedDenyCategories, cured }).toEqual({
    suggestedDenyCategories: 'shell-exec(npm test), edit(n.txt)',
    cured: ['Command denied on purpose: npm test', 'Edit denied on purpose: n.txt'],
  });
});

test.each([
  [['docs/a.md', 'docs/b.md'], false],
  [['docs/a.md', 'docs/b.md', 'docs/c.md'], true],
])('the summary says so when the paste has a folder in place of %j: %s', async (files, isSaid) => {
  const log = claudeLog(files.map((file_path) => ['Write', { file_path }, 'denied']));
  const summary = markdown(await auditReport(join(scratch({ log }), 'log')), { budget: 60_000 });
  expect(summary.includes('`edit(docs/**)` stands for several files')).toBe(isSaid);
});
