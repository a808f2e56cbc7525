import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { kindsOf, runAction, runCli } from '../support/bundle.js';
import { IS_WINDOWS, scratch } from '../support/files.js';
import { claudeLog } from '../support/logs.js';
import { runningWith } from '../support/processes.js';
import { runTool } from '../support/tool.js';

// A run that outgrows this heap, or the test's time limit, fails its test.
const CAPPED = { node: ['--max-old-space-size=400'] };
const auditOf = (log, inputs, options) =>
  runAction({ 'log-file': 'log', ...inputs }, { cwd: scratch({ log }), ...CAPPED, ...options });
const bash = (command, outcome = 'denied', output = undefined) => ['Bash', { command }, outcome, output];
const everything = (ran) =>
  [ran.stdout, ran.stderr, ran.summary, ran.transcript, JSON.stringify([ran.outputs, ran.report])].join('\n');

describe('50,000 distinct denials', () => {
  const numbers = [...Array(50_000).keys()];
  test.each([
    [
      'in an audit',
      () =>
        auditOf(claudeLog(numbers.map((at) => ['WebFetch', { url: `https://host${at}.example/` }, 'denied'])), {
          'approve-categories': 'edit',
        }),
    ],
    [
      'in a run',
      () =>
        runTool('for (let at = 0; at < 50000; at++) decide("own" + at, false, { target: "é".repeat(50) })', {}, CAPPED),
    ],
  ])('%s are counted exactly, and stay within the limits', async (_, start) => {
    const ran = await start();
    expect({
      code: ran.code,
      deniedCount: ran.outputs['denied-count'],
      decisions: ran.report.decisions.length,
      errors: ran.errors.length,
    }).toEqual({ code: 1, deniedCount: '50000', decisions: 50_000, errors: 10 });
    expect(ran.errors[9].title).toBe('49991 more findings (49991 calls)');
    expect(Buffer.byteLength(ran.summary)).toBeLessThan(2 ** 20);
    expect(ran.summary).toMatch(/^### ❌ .* 50000 times\n/);
    expect(ran.summary).toContain(
      `approve-categories: |\n  ${ran.outputs['suggested-categories'].replaceAll(', ', '\n  ')}\n`,
    );
    expect(ran.outputs['suggested-categories'].split(', ')).toHaveLength(21);
    expect(Object.values(ran.outputs).join('').length * 2).toBeLessThan(1_000_000);
  });
});

describe('odd input', () => {
  const nested = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
  test.each([
    ['a 20 MB line', () => claudeLog([bash('ls', 'allowed', 'é'.repeat(10_000_000)), bash('make')]), 'make'],
    ['a 20 MB command', () => claudeLog([bash(`make ${'a'.repeat(20_000_000)}`)]), `make ${'a'.repeat(494)}…`],
    ['U+2028', () => claudeLog([bash('make a\u2028b')]), 'make a\u2028b'],
    ['invalid bytes', () => Buffer.from(claudeLog([bash('make \xff\xfe')]), 'latin1'), 'make \ufffd\ufffd'],
    [
      'JSON nested 100,000 deep',
      () => claudeLog([['Bash', { command: 'make', more: 'DEEP' }, 'denied']], 'DEEP').replaceAll('"DEEP"', nested),
      'make',
    ],
  ])('%s does not hide a denial', async (_, log, target) => {
    const ran = await auditOf(log(), { 'approve-categories': 'read' });
    expect({ kinds: kindsOf(ran.report), target: ran.report.decisions.at(-1).target }).toEqual({
      kinds: ['silent-denial'],
      target,
    });
  });

  test('a line over the limit is reported, and the rest is still read', async () => {
    const ran = await auditOf(claudeLog([bash('ls', 'allowed', 'a'.repeat(65 * 2 ** 20)), bash('make')]));
    expect(ran.report.findings).toMatchObject([
      { kind: 'silent-denial' },
      { kind: 'inconclusive', message: expect.stringMatching(/Line 3 .* 64 MiB/) },
    ]);
  });

  test('a character that is split between two writes stays whole', async () => {
    const source = `const bytes = Buffer.from('{"category":"network","approved":false,"target":"日本"}');
      process.stdout.write(bytes.subarray(0, -4)); setTimeout(() => process.stdout.write(bytes.subarray(-4)), 100);`;
    expect((await runTool(source)).report.decisions[0].target).toBe('日本');
  });

  test.each([
    ['1 MB long', `echo ${'a '.repeat(500_000)}`, 'characters long'],
    ['of 20,000 commands', 'true; '.repeat(20_000), 'commands'],
    ['of 10,000 nested substitutions', `${'echo $('.repeat(10_000)}ls${')'.repeat(10_000)}`, 'nest'],
    ['of 10,000 nested wrappers', `${'timeout 1 '.repeat(10_000)}ls`, 'nest'],
    [
      'of nested loops that change the folder',
      `${'while true; do cd a; '.repeat(25)}rm a${'; done'.repeat(25)}`,
      'only known at run time',
    ],
    ['of 3,000 ranges', `echo ${'{1..9999} '.repeat(3000)}`, 'words and files'],
    ['whose braces multiply', `rm ${'{a,b}'.repeat(40)}`, 'only known at run time'],
    ['with a glob built to be slow', `rm ${'*a'.repeat(40)}b`, 'only known at run time'],
  ])('a shell line %s is refused, with the cause', async (_, line, reason) => {
    const cwd = scratch({ log: claudeLog([bash(line, 'allowed')]), ['a'.repeat(200)]: '' });
    const inputs = {
      'log-file': 'log',
      'working-directory': '.',
      'approve-categories': 'shell-exec, edit',
      'deny-categories': 'edit(*a*a*b)',
    };
    const ran = await runAction(inputs, { cwd, ...CAPPED });
    expect(ran.report.decisions).toMatchObject([{ scope: 'unlisted', reason: expect.stringContaining(reason) }]);
  });

  test('a scope glob built to be slow is an input error, and one within the limit is right', async () => {
    const call = `edit(${`${'a'.repeat(100)}/`.repeat(30)}a)`;
    const check = async (glob) => (await runCli(['check', '--approve-categories', `edit(${glob})`, call])).code;
    expect({
      overLimit: await check(`${'*a'.repeat(30)}b`),
      withinLimit: await check(`${'**/*a*a*a/'.repeat(20)}b`),
    }).toEqual({ overLimit: 2, withinLimit: 1 });
  });
});

describe('agent text', () => {
  const FORGERY =
    '\n::error::forged\r ::stop-commands::x ##[error]forged \u001b[31m</code><img src=x> `` | [a](https://example.com) @octocat\n\n# heading\n```';
  test.each([
    [
      'a run',
      () =>
        runTool(
          `const text = ${JSON.stringify(FORGERY)}; console.error(text); decide(text, false, { task: text, target: text, reason: text }); decide("edit", false, { reason: text }); console.log(text)`,
        ),
    ],
    ['a crash', () => runTool(`console.error(${JSON.stringify(FORGERY.replace(/\n#.*/s, ''))}); process.exit(3)`)],
    [
      'a dry run',
      () =>
        runTool(`const text = ${JSON.stringify(FORGERY)}; decide(text, false, { task: text })`, {
          'dry-run': 'true',
          tasks: '| `a` \\| <b>',
        }),
    ],
    [
      'an audit',
      () =>
        auditOf(
          claudeLog(
            [bash(FORGERY, 'denied', FORGERY), [FORGERY, {}, 'denied'], ['Write', { file_path: FORGERY }, 'denied']],
            FORGERY,
          ),
        ),
    ],
  ])('stays text in %s', async (_, start) => {
    const ran = await start();
    expect(ran.commands.map(({ name, title }) => [name, title])).toEqual(
      ran.report.findings.map(({ title }) => ['error', title]),
    );
    expect(ran.stdout + ran.summary).not.toContain('\u001b');
    const markup = ran.summary
      .replace(/^(`{3,})\w+\n.*?\n\1$/gms, '')
      .replace(/^<details><summary>[\w ']+<\/summary>$|^<\/details>$/gm, '')
      .replace(/`[^`\n]+`/g, '');
    expect(markup).not.toMatch(/[<`@]|\]\(|https:|^# /m);
    const rows = ran.summary.split('\n').filter((line) => line.startsWith('|'));
    expect(rows.map((row) => row.split(/(?<!\\)\|/).length)).toEqual(rows.map(() => 6));
  });

  test("stays text in the CLI's JSON", async () => {
    const ran = await runCli(['audit', '-', '--json'], { input: claudeLog([bash('make ##[error]a')]) });
    expect({ hasCommand: ran.stdout.includes('##['), target: ran.report.decisions[0].target }).toEqual({
      hasCommand: false,
      target: 'make ##[error]a',
    });
  });
});

describe('a secret', () => {
  const SECRET = 'Zq7/Xv9"Kp\\2&Wm4é-Tt8Rr5';
  const env = {
    DEPLOY_TOKEN: SECRET,
    SIGNING_KEY: '-----BEGIN KEY-----\nHh3Jj6Ll9Nn2\n-----END KEY-----',
    HOST_SECRET: 'Uu1Yy4Ii7Oo0',
  };
  const PIECES = /Zq7|Xv9|Wm4|Rr5|Hh3Jj6|uu1yy4|job-token|runtime-token|WnE3L1h2/i;

  test('is in no log, summary, output, report or transcript of a run', async () => {
    const source = `const { DEPLOY_TOKEN: secret, SIGNING_KEY } = process.env;
      for (const length of [70, 110, 190, 390, 490]) decide("network", false, { target: "x".repeat(length) + secret, reason: "x".repeat(length) + secret });
      decide("edit", false, { target: JSON.stringify(secret), task: encodeURIComponent(secret), reason: Buffer.from(secret).toString("base64") });
      decide(secret, false, { target: secret.slice(0, 9) + "\\u001b[0m" + secret.slice(9) + " job-token-0123456789 runtime-token-0123456789" });
      console.log(JSON.stringify({ note: secret }).replace("&", "\\\\u0026").replace("/", "\\\\/").replace("é", "\\\\u00e9"));
      console.error(SIGNING_KEY); console.log("last: " + secret);`;
    const ran = await runTool(source, { 'agent-args': '--key Uu1Yy4Ii7Oo0' }, { env });
    expect(everything(ran)).not.toMatch(PIECES);
    expect({ deniedCount: ran.outputs['denied-count'], result: ran.outputs.result }).toEqual({
      deniedCount: '7',
      result: 'last: ***',
    });
  });

  test('in a refused call leaves the call named, and is in no fix', async () => {
    const calls = [
      bash(`deploy ghp_${'a1'.repeat(18)}`),
      ['WebFetch', { url: 'https://Uu1Yy4Ii7Oo0.example.com/' }, 'denied'],
      ['Write', { file_path: SECRET }, 'denied'],
    ];
    const ran = await auditOf(claudeLog(calls, SECRET), { 'approve-categories': 'read' }, { env });
    expect(everything(ran)).not.toMatch(PIECES);
    expect({
      targets: ran.report.decisions.map(({ target }) => target),
      suggested: ran.outputs['suggested-categories'],
    }).toEqual({ targets: ['deploy ***', 'https://***.example.com/', '***'], suggested: '' });
  });

  test('in an entry, in a variable named _TOKENS, or escaped in plain text is hidden too', async () => {
    const entry = 'shell-exec(deploy Uu1Yy4Ii7Oo0)';
    const log = claudeLog([bash('make', 'denied', 'body {"key":"Xv9\\/Kp2\\u0026Wm4"}')]);
    const ran = await auditOf(
      log,
      { 'approve-categories': entry, 'require-categories': entry },
      { env: { ...env, API_TOKENS: 'Xv9/Kp2&Wm4' } },
    );
    expect({ kinds: kindsOf(ran.report), leaks: PIECES.test(everything(ran)) }).toEqual({
      kinds: ['silent-denial', 'missing-required'],
      leaks: false,
    });
  });

  test('is not in an input error', async () => {
    const ran = await runAction(
      { 'approve-categories': 'edit', prompt: 'Go.', 'agent-args': '--Uu1Yy4Ii7Oo0', 'max-denials': SECRET },
      { env },
    );
    expect({ errors: ran.errors.length, leaks: PIECES.test(everything(ran)) }).toEqual({ errors: 2, leaks: false });
  });
});

describe.runIf(process.platform === 'linux')('processes', () => {
  const child = (source, detached) =>
    `require("child_process").spawn(process.execPath, ["-e", ${JSON.stringify(source)}], { stdio: "inherit", detached: ${detached} }).unref();`;
  const STUBBORN = 'process.on("SIGTERM", () => {}); setInterval(() => {}, 1000);';

  test.concurrent.each(['SIGINT', 'SIGTERM'])(
    '%s gives a report and no survivor, though the tool and its children ignore SIGTERM',
    async (signal) => {
      const marker = `cancel-${signal}-${process.pid}`;
      // The runner's next signal follows 7.5 seconds later, and a kill after that.
      const onOutput = (text, action) =>
        text.includes('allowed') && action.kill(signal) && setTimeout(() => action.kill('SIGKILL'), 7000).unref();
      const source = `${STUBBORN} ${child(STUBBORN, true)} ${child(child(STUBBORN, true), false)} setTimeout(() => decide("edit", true), 500);`;
      const ran = await runTool(source, { 'warn-only': 'true' }, { env: { MARKER: marker }, onOutput });
      expect({
        code: ran.code,
        stopped: ran.report.stopped,
        kinds: kindsOf(ran.report),
        survivors: await runningWith(marker),
      }).toEqual({ code: 1, stopped: 'cancelled', kinds: ['inconclusive'], survivors: [] });
    },
  );

  test('a tool that never reads its input, and leaves a child holding its pipes, does not hang us', async () => {
    const marker = `orphan-${process.pid}`;
    const prompt = join(scratch({ prompt: 'a'.repeat(3_000_000) }), 'prompt');
    const ran = await runTool(
      `${child(STUBBORN, true)} decide("edit", true);`,
      { 'prompt-file': prompt },
      { env: { MARKER: marker } },
    );
    expect({ code: ran.code, survivors: await runningWith(marker) }).toEqual({ code: 0, survivors: [] });
  });

  test('a denial that a filter still holds when the tool exits is read', async () => {
    const script = `echo '{"category":"edit","approved":true}'; exec > >(sleep 0.1; cat); echo '{"category":"network","approved":false}'`;
    const ran = await runAction(
      { agent: 'generic', command: './tool', 'approve-categories': 'edit' },
      { cwd: scratch({ tool: { script } }) },
    );
    expect(kindsOf(ran.report)).toEqual(['silent-denial']);
  });

  test('max-denials ends a tool that would go on for ever', async () => {
    const ran = await runTool('setInterval(() => { decide("network", false); decide("network", false); }, 5)', {
      'max-denials': '3',
    });
    expect(ran.report.findings).toMatchObject([{ kind: 'silent-denial', count: 3 }]);
  });

  test.each([
    ['The job summary', { GITHUB_STEP_SUMMARY: '/dev/full' }],
    ['The outputs', { GITHUB_OUTPUT: '/dev/full' }],
    ['The JSON report', { RUNNER_TEMP: '/dev/full' }],
  ])('%s may fail to be written, and the verdict stands', async (what, env) => {
    const auditOne = async (outcome) => {
      const ran = await auditOf(claudeLog([bash('make', outcome)]), {}, { env });
      return {
        code: ran.code,
        annotations: ran.commands.map(({ name, title, message }) => `${name}: ${title ?? message}`),
      };
    };
    const warning = expect.stringContaining(`warning: ${what} could not be written`);
    expect(await auditOne('allowed')).toEqual({ code: 0, annotations: [warning] });
    expect(await auditOne('denied')).toEqual({ code: 1, annotations: ['error: Command denied: make', warning] });
  });

  test('no tool is started when our own folder cannot be made', async () => {
    const ran = await runTool('decide("edit", true)', {}, { env: { RUNNER_TEMP: '/dev/full' } });
    expect(ran).toMatchObject({
      code: 1,
      outputs: { verdict: 'inconclusive' },
      errors: [{ title: 'scopegate could not run' }],
    });
    expect(ran.stdout).not.toContain('Starting:');
  });
});

test.skipIf(IS_WINDOWS)('two runs at once do not meet', async () => {
  const env = { RUNNER_TEMP: scratch() };
  const start = (name, approved) =>
    runTool(
      `setTimeout(() => decide("edit", ${approved}, { target: "${name} " + process.env.TMPDIR }), 300)`,
      {},
      { env },
    );
  const runs = await Promise.all([start('first', true), start('second', false)]);
  const [first, second] = runs.map(({ outputs }) =>
    JSON.parse(readFileSync(outputs['report-file'], 'utf8')).decisions[0].target.split(' '),
  );
  expect({
    codes: runs.map(({ code }) => code),
    firstName: first[0],
    secondName: second[0],
    shareTemp: first[1] === second[1],
    tempIsLeft: existsSync(first[1]),
  }).toEqual({ codes: [0, 1], firstName: 'first', secondName: 'second', shareTemp: false, tempIsLeft: false });
});
