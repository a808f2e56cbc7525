import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseOptions } from '../../../src/inputs/options.js';
import { run } from '../../../src/modes/run.js';
import { markdown } from '../../../src/report/markdown.js';
import { terminalLines } from '../../../src/report/terminal.js';
import { ROOT, scratch } from '../../support/files.js';
import { jsonOf } from '../../support/views.js';

async function check(files, inputs, calls) {
  const cwd = scratch({ '.git/HEAD': 'ref: refs/heads/main\n', 'pkg/a.txt': '', ...files });
  const options = parseOptions(
    { 'approve-categories': 'edit, shell-exec, network', ...inputs },
    cwd,
    {},
    { mode: 'check', calls },
  );
  const forViews = await run(options, { env: {}, dist: join(ROOT, 'dist'), say() {} });
  const report = jsonOf(forViews);
  return {
    report,
    forViews,
    standings: Object.fromEntries(calls.map((call, at) => [call, report.decisions[at].scope])),
  };
}

const claudeDenies = (...deny) => ({ '.claude/settings.json': JSON.stringify({ permissions: { deny } }) });
const PUSH = 'shell-exec(git push origin main)';

test.each([
  ['claude', claudeDenies('Bash(git push:*)'), PUSH],
  ['claude', claudeDenies('Bash(git push --force*)'), 'shell-exec(git push origin --force-with-lease)'],
  ['claude', claudeDenies('Bash(git push * --force)'), 'shell-exec(git push origin --force)'],
  ['claude', claudeDenies('Read(./.env)'), 'read(.env)'],
  ['claude', claudeDenies('Read(*.pem)'), 'edit(certs/a.pem)'],
  ['claude', claudeDenies('Write(/locked/**)'), 'edit(locked/a.txt)'],
  ['claude', claudeDenies('WebFetch'), 'network(https://a.test/)'],
  [
    'claude',
    { '.claude/settings.local.json': '\ufeff{\r\n// ours\r\n"permissions": {"deny": ["Bash(git push:*)",]}}' },
    PUSH,
  ],
  [
    'codex',
    { '.codex/rules/a.rules': '# ours\nprefix_rule(\n  pattern = ["git", "push"],\n  decision = "forbidden",\n)\n' },
    PUSH,
  ],
  ['copilot', { '.github/copilot/settings.json': '{"deniedUrls": ["https://a.test"]}' }, 'network(https://a.test/x)'],
  ['gemini', { '.gemini/settings.json': '{"tools": {"exclude": ["run_shell_command(git push)"]}}' }, PUSH],
  ['opencode', { 'opencode.jsonc': '{"permission": {"bash": {"*": "allow", "git push *": "deny"}}}' }, PUSH],
])("%s: the checkout's %j denies %s, and nothing else", async (agent, files, call) => {
  const { standings, report } = await check(files, { agent }, [call, 'shell-exec(git status)']);
  expect(standings).toEqual({ [call]: 'denied', 'shell-exec(git status)': 'approved' });
  expect(report.checkoutRules).toMatchObject([{ file: Object.keys(files)[0] }]);
});

test("allow rules grant nothing, and another agent's rules deny nothing", async () => {
  const files = {
    '.claude/settings.json': '{"permissions": {"allow": ["Bash"]}}',
    'opencode.json': '{"permission": {"edit": "deny"}}',
  };
  const { standings } = await check(files, { 'approve-categories': 'edit' }, [PUSH, 'edit(a)']);
  expect(standings).toEqual({ [PUSH]: 'unlisted', 'edit(a)': 'approved' });
});

test("from a subfolder, the root's rules hold for the root's paths", async () => {
  const calls = ['read(../secrets/key)', 'read(../.env)', 'read(../README.md)'];
  const { standings, report } = await check(
    claudeDenies('Read(./secrets/**)', 'Read(./.env)'),
    { 'working-directory': 'pkg' },
    calls,
  );
  expect(Object.values(standings)).toEqual(['denied', 'denied', 'approved']);
  expect(report.checkoutRules[0].file).toBe('../.claude/settings.json');
});

test('each view gives the origin of the entries, and names what is not enforced', async () => {
  const files = { ...claudeDenies('Bash(rm:*)', 'Bash(*prod*)'), '.claude/settings.local.json': '{"permissions": ' };
  const { forViews } = await check(files, {}, [PUSH]);
  for (const view of [terminalLines(forViews).join('\n'), markdown(forViews, { budget: 10_000 })]) {
    expect(view).toContain("Denied by the checkout's `.claude/settings.json`: `shell-exec(rm *)`.");
    expect(view).toContain('The deny rule `Bash(*prod*)` in `.claude/settings.json` is not enforced');
    expect(view).toContain('The deny rules in `.claude/settings.local.json` are not enforced');
  }
});

test("the suggested deny list leaves the checkout's entries where they are", async () => {
  const { report } = await check(claudeDenies('Bash(rm:*)'), { 'approve-categories': 'read' }, [
    'shell-exec(sudo reboot)',
  ]);
  expect(report.suggestedDenyCategories).toMatch(/^shell-exec\(sudo[^,]*$/);
});
