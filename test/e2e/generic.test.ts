import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exec, kindsOf, runAction } from '../support/bundle.js';
import { ROOT } from '../support/files.js';
import { DEMO_TOOL, runTool } from '../support/tool.js';

const demo = (inputs) =>
  runAction({ agent: 'generic', command: DEMO_TOOL, tasks: 'write-notes\r\n\r\nfetch-docs', ...inputs });
/** It ignores --unattended-approve, wants a terminal for the network, and tells a denial on both streams. */
const WANTS_A_TERMINAL = `
  const category = process.argv.at(-1);
  const approved = category === 'edit' && process.argv.includes('acceptEdits');
  decide(category, approved, { isInteractive: Boolean(process.stdin.isTTY) });
  if (!approved) { console.error('denied: category="' + category + '" needs an approver'); process.exit(1); }`;

test('a silent denial fails the step, with every view of it', async () => {
  const ran = await demo({ 'approve-categories': 'edit' });
  const message =
    'The tool was not allowed to use `fetch-docs` on `https://docs.example.com/v2`. The scope has no `network` entry. If the task needs this, add `network` to approve-categories. If not, list it in deny-categories. See docs/findings.md#silent-denial';
  expect(ran.code).toBe(1);
  expect(ran.outputs).toMatchObject({
    verdict: 'failed',
    'denied-categories': 'network',
    'denied-count': '1',
    'suggested-categories': 'edit, network',
    result: 'Skipped fetch-docs.',
  });
  expect(ran.commands).toEqual([{ name: 'error', title: 'Network denied: https://docs.example.com/v2', message }]);
  expect(ran.stdout).toMatch(/^allowed +edit +write-notes NOTES.md\r?\n.*\nDENIED +network +fetch-docs https:/m);
  expect(ran.transcript).toContain('Pretended to write-notes.');
  expect(ran.summary).toBe(`### ❌ The tool was denied network access once

It exited 0 without this call, so its work may be incomplete.

| Call | Count | Cause | Fix |
| --- | --: | --- | --- |
| Use \`fetch-docs\` on \`https://docs.example.com/v2\` | 1 | The scope has no \`network\` entry. | Approve \`network\` |

If the task needs this call, use this scope:

\`\`\`yaml
approve-categories: |
  edit
  network
\`\`\`

If the task can do without a call, list it in deny-categories, and it no longer fails the step.

More in the docs: \`docs/findings.md#silent-denial\`

<details><summary>The agent's final message</summary>

\`\`\`text
Skipped fetch-docs.
\`\`\`

</details>

<details><summary>Calls and cost</summary>

| Category | Scope | Allowed | Denied |
| --- | --- | --: | --: |
| edit | approved | 1 | 0 |
| network | not listed | 0 | 1 |

</details>
`);
});

test.each([
  [{ 'approve-categories': 'edit, network' }, 0, 'passed', []],
  [{ 'approve-categories': 'edit', 'deny-categories': 'network' }, 0, 'passed', ['notice']],
  [{ 'approve-categories': 'edit', 'warn-only': 'true' }, 0, 'failed', ['warning']],
  [{ 'approve-categories': 'read', 'warn-only': 'true', 'max-denials': '1' }, 1, 'failed', ['error']],
  [{ 'approve-categories': 'edit, network, deploy', 'require-categories': 'deploy' }, 1, 'failed', ['error']],
  [{ 'approve-categories': 'all', 'warn-only': 'true' }, 1, 'inconclusive', ['error']],
])('%j exits %i as %s', async (inputs, code, verdict, levels) => {
  const ran = await demo(inputs);
  expect({ code: ran.code, verdict: ran.outputs.verdict, levels: ran.commands.map(({ name }) => name) }).toEqual({
    code,
    verdict,
    levels,
  });
});

test('a tool that wants a terminal is refused-despite-approval, once, and the TTY is named', async () => {
  const ran = await runTool(WANTS_A_TERMINAL, { 'approve-categories': 'edit, network', tasks: 'edit\nnetwork' });
  expect(ran.report.findings).toMatchObject([
    { kind: 'refused-despite-approval', count: 1, message: expect.stringContaining('TTY') },
  ]);
  expect(ran.outputs['suggested-categories']).toBe('');
});

test.each([
  ['gives no decision', 'console.log("done")', ['inconclusive']],
  ['gives a decision that we cannot read', 'decide("edit", true); decide("edit", "false")', ['inconclusive']],
  [
    'is cut off inside a decision',
    'decide("edit", true); process.stdout.write(\'{"category":"net\')',
    ['inconclusive'],
  ],
  ['crashes', 'decide("edit", true); throw new Error("boom")', ['agent-failed']],
  [
    'fails long after a denial',
    'decide("network", false); decide("edit", true); process.exit(7)',
    ['silent-denial', 'agent-failed'],
  ],
  [
    'prints a denial right after an object',
    'process.stdout.write(JSON.stringify({ a: 1 }, null, 2)); decide("network", false)',
    ['silent-denial'],
  ],
  [
    'prints a denial after a message',
    'decide("edit", true); process.stdout.write(\'fetching "docs"... \'); decide("network", false)',
    ['silent-denial'],
  ],
  [
    'prints a denial over a progress bar',
    'decide("edit", true); console.error(\'50%\\rdenied: category="network"\')',
    ['silent-denial'],
  ],
  [
    'prints a denial after an unclosed object',
    'console.log(\'{\\n  "a": 1,\'); decide("network", false)',
    ['silent-denial', 'inconclusive'],
  ],
  ['runs what was not approved', 'decide("network", true)', ['ran-unapproved']],
  ['tells a denial on stderr alone', 'console.error(\'denied: category="network"\')', ['silent-denial']],
])('a tool that %s does not pass', async (_, source, kinds) => {
  const ran = await runTool(source);
  expect({ kinds: kindsOf(ran.report), code: ran.code }).toEqual({ kinds, code: 1 });
});

test('other JSON that a tool prints is no fault, and is in the transcript', async () => {
  const ran = await runTool('decide("edit", true); console.log(\'{"id": 1,\\n "b": 2}\\n[{"name":"kept"}]\')');
  expect({ findings: ran.report.findings, isInTranscript: ran.transcript.includes('[{"name":"kept"}]') }).toEqual({
    findings: [],
    isInTranscript: true,
  });
});

test("the tool gets the protocol's arguments, the prompt and the step's variables, but not the runner's", async () => {
  const source =
    'decide("edit", true); console.log(JSON.stringify(JSON.stringify([process.argv.slice(2), require("fs").readFileSync(0, "utf8"), Object.keys(process.env)])))';
  const ran = await runTool(
    source,
    { 'approve-categories': 'Edit; db_write', 'agent-args': '--name "a b"', tasks: 'x; y', prompt: 'Go.' },
    { env: { GH_TOKEN: 'abcdefgh' } },
  );
  const [args, prompt, names] = JSON.parse(JSON.parse(ran.outputs.result));
  expect({ args, prompt }).toEqual({
    args: [
      '--name',
      'a b',
      '--permission-mode',
      'acceptEdits',
      '--unattended-approve',
      'edit,db_write',
      '--task',
      'x; y',
    ],
    prompt: 'Go.',
  });
  expect(names.filter((name) => /^(INPUT_|ACTIONS_|GH_|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP))/.test(name))).toEqual([
    'GH_TOKEN',
  ]);
});

describe('a dry run', () => {
  test.each([
    ['edit', 'failed', ['would be allowed', 'would be denied']],
    ['edit, network', 'passed', ['would be allowed', 'would be allowed']],
  ])('under %s has %s', async (scope, verdict, observed) => {
    const { report } = await demo({ 'approve-categories': scope, 'dry-run': 'true' });
    expect({ verdict: report.verdict, observed: report.rehearsal.rows.map((row) => row.observed) }).toEqual({
      verdict,
      observed,
    });
  });

  test('fails when no task can meet a required category', async () => {
    const { report } = await demo({
      'approve-categories': 'edit, network, deploy',
      'require-categories': 'edit, deploy',
      'dry-run': 'true',
    });
    expect(report.findings).toMatchObject([{ kind: 'missing-required', category: 'deploy' }]);
  });

  test('is inconclusive for a tool that does not echo the flag', async () => {
    const ran = await runTool(WANTS_A_TERMINAL, {
      'approve-categories': 'edit, network',
      tasks: 'edit\nnetwork',
      'dry-run': 'true',
    });
    expect(ran.report.findings).toMatchObject([
      { kind: 'inconclusive', message: expect.stringContaining('unattendedApprove') },
    ]);
  });

  test('approves nothing, and gives the tool no secret', async () => {
    const source =
      'decide("edit", false, { unattendedApprove: [], target: process.argv.slice(2).join("|") + ("API_KEY" in process.env) })';
    const ran = await runTool(source, { 'dry-run': 'true' }, { env: { API_KEY: 'abcdefgh' } });
    expect(ran.report.decisions[0].target).toBe('--unattended-approve|false');
  });
});

test('the demo is denied, then passes with the fix', async () => {
  const ran = await exec(process.execPath, [join(ROOT, 'docs/demo/run.mjs')]);
  expect(ran.code).toBe(0);
  expect(ran.stdout).toMatch(/FAILED.*"edit, network".*PASSED/s);
});
