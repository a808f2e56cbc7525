// Prints each mode's time beside its baseline. It checks only that each run gave the right result, never how fast.
import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { startGuardServer } from '../../src/guard/server.js';
import { agentPath, BIN, checkout, IDS, read, shell, startModel, write } from '../real-agents/play.js';
import { bareEnv, exec, runAction, runCli } from '../support/bundle.js';
import { ROOT, scratch } from '../support/files.js';
import { layout, matcherFor } from '../support/scope.js';
import { writeCheckout } from './checkout.js';
import { writeLog } from './logs.js';
import { sampleWorkflow } from './workflows.js';

const rows = [];
const row = (...cells) => rows.push(`| ${cells.join(' | ')} |`);
const ms = (time) => `${Math.round(time)} ms`;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const node = (...args) => exec(process.execPath, args, { env: bareEnv() });
const cliArgs = (inputs) => Object.entries(inputs).flatMap(([name, value]) => (value ? `--${name}=${value}` : []));
const EDGES = {
  action: (inputs, options) => runAction(inputs, options),
  CLI: (inputs, options) => runCli(['run', ...cliArgs(inputs)], options),
};

/** The median time of each contender. They take turns, so that a busy moment costs them all alike. */
async function race(rounds, contenders, code = 0) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, start] of Object.entries(contenders)) {
      const ran = await start();
      expect(ran.code, `${name}: ${ran.stdout}${ran.stderr}`.slice(-2000)).toBe(name in EDGES ? code : 0);
      times[name].push(ran.ms);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

function edges(inputs, options) {
  return Object.fromEntries(Object.entries(EDGES).map(([name, start]) => [name, () => start(inputs, options())]));
}

/** What each edge adds to the baseline, in Node starts. */
async function added(what, rounds, baseline, inputs, options) {
  const times = await race(rounds, { node: () => node('-e', '0'), baseline, ...edges(inputs, options) });
  const signed = new Intl.NumberFormat('en', {
    signDisplay: 'always',
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  const cell = (time) => `${ms(time)}, ${signed.format((time - times.baseline) / times.node)} starts`;
  row(what, `${ms(times.baseline)}; a start is ${ms(times.node)}`, cell(times.action), cell(times.CLI));
}

async function withClaude(calls, work) {
  const steps = Array.from(
    { length: calls },
    (_, at) => [read('README.md'), write(`note${at}.txt`), shell(`ls note${at - 1}.txt`)][at % 3],
  );
  const { model, endpoint } = await startModel('claude', steps);
  const options = () => ({ cwd: checkout().workspace, env: { PATH: agentPath(), ...endpoint().env } });
  const args = ['-p', '--output-format', 'stream-json', '--verbose', '--permission-mode', 'acceptEdits'];
  const alone = ({ cwd, env } = options()) => exec(join(BIN, 'claude'), args, { cwd, env: bareEnv(env), input: 'Go.' });
  await work(() => alone(), options);
  await model.close();
}

afterAll(() => {
  const head = ['| What | Baseline | Action | CLI |', '| --- | --- | --- | --- |'];
  console.log(
    `\nNode ${process.version}, ${cpus().length} cores (${cpus()[0].model})\n\n${[...head, ...rows].join('\n')}\n`,
  );
});

test.each([5, 50])('run: Claude Code, %i calls', (calls) =>
  withClaude(calls, (alone, options) =>
    added(`Run: Claude Code, ${calls} calls`, 15, alone, { 'approve-categories': 'edit', prompt: 'Go.' }, options),
  ),
);

test.each([1000, 10_000])('run: a generic tool, %i decisions', async (count) => {
  const cwd = scratch({
    'tool.cjs': `for (let at = 0; at < ${count}; at++) console.log(JSON.stringify({ category: 'edit', approved: true, target: 'file' + at }))`,
  });
  await added(
    `Run: generic tool, ${count} decisions`,
    15,
    () => node(join(cwd, 'tool.cjs')),
    { agent: 'generic', command: 'node tool.cjs', 'approve-categories': 'edit' },
    () => ({ cwd }),
  );
});

test.each([3, 30])('dry run: Claude Code, %i entries', (count) => {
  const scope = ['edit, network, mcp', ...Array.from({ length: count - 3 }, (_, at) => `edit(folder${at}/**)`)].join(
    ', ',
  );
  return withClaude(5, (alone, options) =>
    added(
      `Dry run: Claude Code, ${count} entries`,
      9,
      alone,
      { 'approve-categories': scope, 'dry-run': 'true' },
      options,
    ),
  );
});

const ALONE = {
  codex: [
    'exec',
    '--json',
    '-s',
    'workspace-write',
    '-c',
    'approval_policy="never"',
    '--disable',
    'plugins',
    '--disable',
    'apps',
  ],
  copilot: ['--output-format', 'json', '--no-auto-update', '--disable-builtin-mcps', '--allow-all-tools'],
  gemini: ['--output-format', 'stream-json', '--skip-trust', '--yolo'],
  opencode: ['run', '--format', 'json', '--title', 'alone'],
};
test.each(IDS.slice(1))('dry run: %s', async (id) => {
  const { model, endpoint } = await startModel(id, [
    read('README.md'),
    write('a.txt'),
    shell('sh -c true'),
    shell('ls'),
    shell('pwd'),
  ]);
  const { env, args, model: name } = endpoint();
  const options = () => ({ cwd: checkout().workspace, env: { PATH: agentPath() } });
  const settings = JSON.stringify({ security: { auth: { selectedType: 'gemini-api-key' } } });
  const home = () => scratch({ '.gemini/settings.json': settings }, '/var/tmp');
  const alone = ({ cwd } = options()) =>
    exec(join(BIN, id), [...ALONE[id], ...args, ...(name ? ['--model', name] : [])], {
      cwd,
      env: bareEnv({ ...env, PWD: cwd, GEMINI_CLI_HOME: home() }),
      input: 'Go.',
    });
  await added(
    `Dry run: ${id}`,
    3,
    () => alone(),
    { agent: id, 'approve-categories': 'edit, shell-exec, network, mcp', 'dry-run': 'true' },
    options,
  );
  await model.close();
});

const PEAK = [
  '--import',
  'data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))',
];
test.each([
  [20, 2000, ''],
  [200, 2000, ''],
  [200, 200, ''],
  [200, 2000, 'edit, shell-exec(npm test *)'],
  [2000, 2000, ''],
])('audit: %i MB, outputs of %i bytes, scope %j', async (megabytes, meanOutput, scope) => {
  const cwd = scratch({}, '/var/tmp');
  writeLog(join(cwd, 'log'), megabytes, meanOutput);
  const peaks = {};
  const measured = Object.entries(
    edges({ 'log-file': 'log', 'approve-categories': scope }, () => ({ cwd, node: PEAK })),
  ).map(([name, start]) => [
    name,
    async () => {
      const ran = await start();
      peaks[name] = Math.max(peaks[name] ?? 0, Number(/peak (\d+)/.exec(ran.stderr)[1]) / 1024);
      return ran;
    },
  ]);
  const jq = () => exec('jq', ['-c', 'select(.type=="result").permission_denials', 'log'], { cwd, env: bareEnv() });
  const times = await race(megabytes > 200 ? 1 : 3, { jq, ...Object.fromEntries(measured) }, 1);
  const cell = (name) =>
    `${ms(times[name])}, ${(times.jq / times[name]).toFixed(1)} × as fast, ${Math.round(peaks[name])} MB`;
  row(
    `Audit: ${megabytes} MB, ${meanOutput} B outputs${scope && ', with a scope'}`,
    `jq: ${ms(times.jq)}`,
    cell('action'),
    cell('CLI'),
  );
  rmSync(join(cwd, 'log'));
});

const CALLS = [
  'read(src/a.ts)',
  'edit(src/deep/new.ts)',
  'network(https://docs.example.com/a)',
  'shell-exec(cd src && CI=1 npm test 2>&1 | tail -20 > out.txt)',
  'shell-exec(grep -rn x docs src/*.ts)',
];
const SCOPE = 'edit(src/**), shell-exec(npm test *), network(*.example.com)';

test.each([10, 100])('check: %i calls', async (count) => {
  const cwd = layout().workspace;
  const calls = Array.from({ length: count }, (_, at) => CALLS[at % CALLS.length]);
  const times = await race(15, {
    node: () => node('-e', '0'),
    CLI: () => runCli(['check', '--approve-categories', SCOPE, ...calls], { cwd }),
  });
  row(
    `Check: ${count} calls`,
    `a start is ${ms(times.node)}`,
    '',
    `${ms(times.CLI)}, ${(times.CLI / times.node).toFixed(1)} starts`,
  );
});

test.each([100, 15])('search decisions: 100,000 files, %i in a folder', async (filesPerFolder) => {
  const workspace = scratch({}, '/var/tmp');
  writeCheckout(workspace, 100_000, filesPerFolder);
  const denied = 'read(.env), read(*.pem), read(secrets/**), read(**/*.key), read(config/*/credentials.json)';
  const { rg } = await race(3, { rg: () => exec('rg', ['-c', 'value', '.'], { cwd: workspace, env: bareEnv() }) });
  const { line } = matcherFor({ ...layout(), workspace }, 'edit', denied);
  const times = Array.from({ length: 10 }, () => {
    const start = performance.now();
    expect(line('rg value')).toBe('approved');
    return performance.now() - start;
  });
  const total = times.reduce((sum, time) => sum + time);
  const cell = `${ms(total)}, ${(total / rg).toFixed(1)} searches; a later one ${median(times.slice(1)).toFixed(1)} ms`;
  row(`Ten search decisions: 100,000 files, ${filesPerFolder} in a folder`, `rg: ${ms(rg)}`, cell, 'the same');
  rmSync(workspace, { recursive: true });
});

test('a guard decision, and the hook client', async () => {
  const { rule } = matcherFor(layout(), SCOPE, 'read(.env), shell-exec(git push)');
  const timeOf = (call) => {
    const start = performance.now();
    expect(rule(call).standing).toBe('approved');
    return performance.now() - start;
  };
  const slowest = Math.max(...CALLS.map((call) => median(Array.from({ length: 101 }, () => timeOf(call)))));
  row('Guard decision, slowest of 5 kinds', '', `${slowest.toFixed(2)} ms`, 'the same');

  const server = await startGuardServer(() => ({}), console.error);
  const args = [join(ROOT, 'dist/hook.cjs'), join(scratch({ endpoint: server.endpoint }), 'endpoint')];
  const times = await race(61, {
    node: () => node('-e', '0'),
    hook: () => exec(process.execPath, args, { env: bareEnv(), input: '{}' }),
  });
  server.close();
  row(
    'Hook client (Codex, Gemini CLI)',
    `a start is ${ms(times.node)}`,
    `${ms(times.hook)}, ${(times.hook / times.node).toFixed(2)} starts`,
    'the same',
  );
});

test('a lint of 150 workflows', async () => {
  const files = Object.fromEntries(
    Array.from({ length: 150 }, (_, at) => [`.github/workflows/${at}.yml`, sampleWorkflow(at)]),
  );
  const cwd = scratch(files);
  const parseAll = `const { parse } = require(${JSON.stringify(join(ROOT, 'node_modules/yaml'))});
    for (const file of ${JSON.stringify(Object.keys(files))}) parse(fs.readFileSync(file, 'utf8'));`;
  const times = await race(
    41,
    {
      baseline: () => exec(process.execPath, ['-e', parseAll], { cwd, env: bareEnv() }),
      action: () => runAction({ lint: 'true' }, { cwd }),
      CLI: () => runCli(['lint'], { cwd }),
    },
    1,
  );
  const cell = (time) => `${ms(time)}, ${(time / times.baseline).toFixed(2)} × as long`;
  row('Lint: 150 workflows', ms(times.baseline), cell(times.action), cell(times.CLI));
});
