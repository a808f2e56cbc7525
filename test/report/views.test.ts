import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FINDING_KINDS } from '../../src/verdict/kinds.js';
import { IS_WINDOWS, scratch } from '../support/files.js';
import { auditReport, claudeLog, WORKSPACE } from '../support/logs.js';
import { runInProcess } from '../support/run.js';
import { DEMO_TOOL } from '../support/tool.js';
import { viewsOf } from '../support/views.js';

const bash = (command, outcome, output) => ['Bash', { command }, outcome, output];
const write = (name, outcome) => ['Write', { file_path: `${WORKSPACE}/${name}` }, outcome];
const webFetch = (url, outcome) => ['WebFetch', { url }, outcome];
const expectViews = (report, name) => expect(viewsOf(report)).toMatchFileSnapshot(`expected/${name}.txt`);

const CASES = {
  'silent-denial': {
    log: claudeLog([
      write('a.md', 'allowed'),
      webFetch('https://docs.example.com/v2', 'denied'),
      webFetch('https://docs.example.com/faq', 'denied'),
      bash('npm test && npm run lint', 'denied'),
    ]),
  },
  'refused-despite-approval': { log: claudeLog([write('a.md', 'denied')]) },
  'ran-unapproved': { log: claudeLog([bash('npm test', 'allowed')]) },
  'missing-required': { log: claudeLog([]), inputs: { 'require-categories': 'edit' } },
  'agent-failed': { log: claudeLog([], 'Out of credit.').replace('"is_error":false', '"is_error":true') },
  inconclusive: { log: claudeLog([write('a.md', 'allowed')]).replace(/.*\n$/, '') },
  'declared-denial': {
    log: claudeLog([write('a.md', 'allowed'), webFetch('https://example.com/', 'denied')]),
    inputs: { 'deny-categories': 'network' },
  },
};

describe.skipIf(IS_WINDOWS)('the summary, annotations, terminal lines and JSON', () => {
  test.each(FINDING_KINDS)('of %s', async (kind) => {
    const { log, inputs } = CASES[kind];
    const report = await auditReport(join(scratch({ log }), 'log'), { 'approve-categories': 'edit', ...inputs });
    expect(new Set(report.findings.map((finding) => finding.kind))).toEqual(new Set([kind]));
    await expectViews(report, kind);
  });

  test('of more findings than a step can show', async () => {
    const log = claudeLog(Array.from({ length: 12 }, (_, at) => bash(`tool${at}`, 'denied')));
    await expectViews(
      await auditReport(join(scratch({ log }), 'log'), { 'approve-categories': 'read' }),
      'many-findings',
    );
  });

  test.each([
    ['tool-run', {}],
    ['tool-dry-run', { 'dry-run': 'true', 'deny-categories': 'deploy' }],
  ])('of a %s', async (name, inputs) => {
    const { forViews } = await runInProcess({
      agent: 'generic',
      command: DEMO_TOOL.replace(/^node/, JSON.stringify(process.execPath)),
      tasks: 'write-notes\nfetch-docs',
      'approve-categories': 'edit',
      ...inputs,
    });
    await expectViews(forViews, name);
  });
});
