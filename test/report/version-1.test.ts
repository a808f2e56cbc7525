import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { IS_WINDOWS, scratch } from '../support/files.js';
import { audit, claudeLog, WORKSPACE } from '../support/logs.js';
import { runInProcess } from '../support/run.js';
import { DEMO_TOOL } from '../support/tool.js';

const TOOL = {
  agent: 'generic',
  command: DEMO_TOOL.replace(/^node/, JSON.stringify(process.execPath)),
  tasks: 'write-notes\nfetch-docs',
  'approve-categories': 'edit',
};

// These values are what release 0.1.0 gives. They are no snapshot, so that `-u` cannot drop or rename a field.
describe.skipIf(IS_WINDOWS)('the JSON report keeps each field of release 0.1.0', () => {
  test('in an audit', async () => {
    const log = claudeLog([
      ['Write', { file_path: `${WORKSPACE}/a.md` }, 'allowed'],
      ['Read', { file_path: `${WORKSPACE}/gone.md` }, 'failed'],
      ['WebFetch', { url: 'https://docs.example.com/v2' }, 'denied', 'Not granted.'],
      ['Bash', { command: 'git push' }, 'denied'],
    ]);
    const scope = {
      'approve-categories': 'edit',
      'deny-categories': 'shell-exec(git push)',
      'require-categories': 'edit',
    };
    expect(await audit(join(scratch({ log }), 'log'), scope)).toMatchObject({
      version: 1,
      verdict: 'failed',
      mode: 'audit',
      agent: { id: 'claude', name: 'Claude Code', version: '2.1.358' },
      scope: { approve: ['read', 'edit'], deny: ['shell-exec(git push)'], require: ['edit'] },
      decisions: [
        { tool: 'Write', category: 'edit', target: `${WORKSPACE}/a.md`, scope: 'approved', outcome: 'allowed' },
        {
          tool: 'Read',
          category: 'read',
          target: `${WORKSPACE}/gone.md`,
          scope: 'approved',
          outcome: 'allowed',
          failed: true,
        },
        {
          tool: 'WebFetch',
          category: 'network',
          target: 'https://docs.example.com/v2',
          scope: 'unlisted',
          outcome: 'denied',
          reason: 'Not granted.',
          fix: 'network(docs.example.com)',
        },
        { tool: 'Bash', category: 'shell-exec', target: 'git push', scope: 'denied', outcome: 'denied' },
      ],
      findings: [
        {
          kind: 'silent-denial',
          category: 'network',
          count: 1,
          title: expect.stringContaining('docs.example.com'),
          message: expect.stringContaining('https://docs.example.com/v2'),
          fix: 'network(docs.example.com)',
        },
        { kind: 'declared-denial', category: 'shell-exec', count: 1 },
      ],
      suggestedCategories: 'edit, network(docs.example.com)',
      result: 'Done.',
    });
  });

  test('in a run that is stopped', async () => {
    const { report } = await runInProcess({ ...TOOL, 'max-denials': '1' });
    expect(report).toMatchObject({
      mode: 'run',
      stopped: 'max-denials',
      commandLine: expect.stringContaining('--unattended-approve edit'),
      transcriptFile: expect.stringMatching(/transcript\.jsonl$/),
    });
  });

  test('in a dry run', async () => {
    const { report } = await runInProcess({ ...TOOL, 'dry-run': 'true' });
    expect(report).toMatchObject({
      mode: 'dry-run',
      exitCode: 0,
      rehearsal: {
        rows: [
          { task: 'write-notes', category: 'edit', scope: 'approved', observed: 'would be allowed' },
          { task: 'fetch-docs', category: 'network', scope: 'not listed', observed: 'would be denied' },
        ],
        entries: [{ list: 'approve', entry: 'edit', meaning: expect.stringContaining('change any file') }],
      },
    });
  });
});
