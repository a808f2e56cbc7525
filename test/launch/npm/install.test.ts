import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { IS_WINDOWS, scratch } from '../../support/files.js';
import { runInProcess } from '../../support/run.js';

const SPEC = '@google/gemini-cli@0.72.0';
const CACHE = `scopegate/gemini-${process.platform}-${process.arch}`;
const STARTS = 'if (process.argv[2] === "--version") process.exit(0);';
const SAYS_ITS_NODE = `${STARTS} console.error("on", process.execPath); process.exit(7);`;

/** An npm that installs this script as Gemini CLI, and notes its own arguments and key in `notes`. */
function npmThatInstalls(source, notes = scratch()) {
  const modules = scratch({
    '@google/gemini-cli/package.json': { name: '@google/gemini-cli', version: '0.72.0' },
    '@google/gemini-cli/gemini.js': `#!/usr/bin/env node\n${source}`,
    '.bin/gemini': { link: '../@google/gemini-cli/gemini.js' },
  });
  return `echo "$* key=$GEMINI_API_KEY" > ${notes}/npm; cp -R ${modules} node_modules; chmod +x node_modules/.bin/gemini`;
}

function launch(npm, cache, inputs = {}) {
  const programs = scratch({ npm: { script: npm }, node: { script: 'echo "the Node of the project" >&2; exit 9' } });
  const PATH = [programs, '/usr/bin', '/bin'].join(delimiter);
  return runInProcess(
    { agent: 'gemini', 'approve-categories': 'read', prompt: 'Go.', sandbox: 'false', ...inputs },
    { env: { PATH, RUNNER_TOOL_CACHE: cache, GEMINI_API_KEY: 'dummy-key' } },
  );
}

const installLines = ({ said }) => said.filter((line) => /install/i.test(line) && !line.startsWith('Starting'));

describe.skipIf(IS_WINDOWS)('an agent that is not on PATH', () => {
  test('is installed once at the tested version, where any user can read it', async () => {
    const cache = scratch();
    const first = await launch(npmThatInstalls(SAYS_ITS_NODE), cache);
    const second = await launch('exit 1', cache);
    expect({
      first: installLines(first),
      second: installLines(second),
      exitCode: second.report.exitCode,
      cached: readdirSync(join(cache, CACHE)),
      mode: statSync(join(cache, CACHE, '0.72.0')).mode & 0o777,
    }).toEqual({ first: [`Installing ${SPEC} from npm...`], second: [], exitCode: 7, cached: ['0.72.0'], mode: 0o755 });
  });

  test("is installed without the key, and with its scripts and optional packages whatever npm's settings say", async () => {
    const notes = scratch();
    await launch(npmThatInstalls(SAYS_ITS_NODE, notes), scratch());
    expect(readFileSync(join(notes, 'npm'), 'utf8')).toMatch(
      / --ignore-scripts=false --include=optional --bin-links=true .* key=\n$/,
    );
  });

  test("runs on our Node, not on the project's", async () => {
    const { report } = await launch(npmThatInstalls(SAYS_ITS_NODE), scratch());
    expect(report.findings[0].message).toContain(`on ${process.execPath}`);
  });

  test('is not cached if it does not start', async () => {
    const cache = scratch();
    const npm = npmThatInstalls('console.error("Missing optional dependency"); process.exit(1);');
    await expect(launch(npm, cache)).rejects.toThrow(
      `${SPEC} was installed, but does not start: Missing optional dependency`,
    );
    expect(readdirSync(join(cache, CACHE))).toEqual([]);
  });

  test('is installed for the run alone if the cache cannot be written', async () => {
    const cache = join(scratch({ file: '' }), 'file');
    const ran = await launch(npmThatInstalls(SAYS_ITS_NODE), cache);
    expect({
      said: installLines(ran).at(-1),
      exitCode: ran.report.exitCode,
      isLeft: existsSync(join(ran.report.transcriptFile, '../agent')),
    }).toEqual({
      said: `${join(cache, CACHE)} cannot be written, so the install is for this run alone.`,
      exitCode: 7,
      isLeft: false,
    });
  });

  test('is an error, not a quiet end, if its place in the cache is taken by something else', async () => {
    const cache = scratch({ [`${CACHE}/0.72.0/stray`]: '' });
    await expect(launch(npmThatInstalls(SAYS_ITS_NODE), cache)).rejects.toThrow('holds no agent that can be used');
  });

  test('is still launched when asking for its version never ends', async () => {
    const source = 'if (process.argv[2] === "--version") setInterval(() => {}, 1000); else process.exit(7);';
    expect((await launch(npmThatInstalls(source), scratch())).report.exitCode).toBe(7);
  });

  test('gives an error that says what to do when the install fails', async () => {
    const npm = 'echo "npm error No matching version" >&2; exit 1';
    await expect(launch(npm, scratch(), { 'agent-version': '9.9.9' })).rejects.toThrow(
      /gemini-cli@9\.9\.9: npm error No matching version.*earlier step/,
    );
  });
});
