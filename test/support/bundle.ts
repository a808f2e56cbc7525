import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { parse } from 'yaml';
import { ROOT, scratch } from './files.js';

export const CLI = join(ROOT, 'dist/cli.js');
const ACTION = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));

/** An environment built from nothing. */
export function bareEnv(extra = {}) {
  const { SystemRoot, PATHEXT, ComSpec } = process.env;
  const [home, temp] = [scratch(), scratch()];
  const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);
  return {
    PATH,
    HOME: home,
    USERPROFILE: home,
    TMPDIR: temp,
    TEMP: temp,
    LANG: 'C.UTF-8',
    SystemRoot,
    PATHEXT,
    ComSpec,
    ...extra,
  };
}

export function exec(program, args, { cwd, env, input = '', onStart, onOutput } = {}) {
  return new Promise((resolve, reject) => {
    const started = performance.now();
    const child = spawn(program, args, { cwd, env });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
        onOutput?.(text, child);
      });
    }
    child.stdin.on('error', () => {}).end(input);
    child.on('error', reject).on('close', (code) => resolve({ code, ms: performance.now() - started, ...output }));
    onStart?.(child);
  });
}

export async function runCli(args, { env, cwd = scratch(), node = [], ...rest } = {}) {
  const ran = await exec(process.execPath, [...node, CLI, ...args], { cwd, env: bareEnv(env), ...rest });
  return { ...ran, report: args.includes('--json') && ran.stdout ? JSON.parse(ran.stdout) : undefined };
}

/** The workflow commands that the real runner would see, by its rules: `::` at a line's start, `##[` anywhere. */
export function commandsIn(log) {
  const decode = (text) => text.replace(/%(0A|0D|3A|2C|25)/g, (code) => decodeURIComponent(code));
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, name, properties = '', message] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/s.exec(line) ?? /##\[([\w-]+)(.*?)\](.*)/s.exec(line) ?? [];
    const pairs = properties
      .split(',')
      .filter(Boolean)
      .map((pair) => /^(.*?)=(.*)$/s.exec(pair)?.slice(1).map(decode) ?? [pair]);
    return name ? { name, message: decode(message), ...Object.fromEntries(pairs) } : [];
  });
}

function valuesIn(commandFile) {
  const pairs = [...commandFile.matchAll(/^([\w-]+)<<(\S+)\r?\n(.*?)\r?\n\2\r?$/gms)];
  return Object.fromEntries(pairs.map(([, name, , value]) => [name, value]));
}

/** Starts the committed bundle as the runner does. `entry` is `main` or `post`. */
export async function runAction(inputs, { env, cwd = scratch(), node = [], entry = 'main', ...rest } = {}) {
  const names = ['OUTPUT', 'STEP_SUMMARY', 'ENV', 'PATH', 'STATE'];
  const temp = scratch(Object.fromEntries(names.map((name) => [`_runner_file_commands/${name}`, ''])), dirname(cwd));
  const file = (name) => join(temp, '_runner_file_commands', name);
  const defaults = { '${{ github.token }}': 'job-token-0123456789', '${{ toJSON(matrix) }}': 'null' };
  const given = Object.entries(ACTION.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    String(inputs[name] ?? defaults[input.default] ?? input.default ?? ''),
  ]);
  const runner = {
    ...Object.fromEntries([...given, ...names.map((name) => [`GITHUB_${name}`, file(name)])]),
    ...{
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_SHA: 'a'.repeat(40),
      GITHUB_EVENT_NAME: 'push',
      GITHUB_REPOSITORY: 'acme/app',
    },
    ...{ GITHUB_WORKSPACE: cwd, RUNNER_TEMP: temp, ACTIONS_RUNTIME_TOKEN: 'runtime-token-0123456789' },
  };
  const fullEnv = bareEnv({ ...runner, ...env });
  const ran = await exec(process.execPath, [...node, join(ROOT, ACTION.runs[entry])], { cwd, env: fullEnv, ...rest });
  const read = (path) => (path && existsSync(path) ? readFileSync(path, 'utf8') : '');
  const outputs = valuesIn(read(file('OUTPUT')));
  const commands = commandsIn(`${ran.stdout}\n${ran.stderr}`);
  return {
    ...{ ...ran, outputs, commands, temp, home: fullEnv.HOME, summary: read(file('STEP_SUMMARY')) },
    state: valuesIn(read(file('STATE'))),
    addedPaths: read(file('PATH')).split('\n').filter(Boolean),
    errors: commands.filter(({ name }) => name === 'error'),
    report: JSON.parse(read(outputs['report-file']) || 'null'),
    transcript: read(outputs['transcript-file']),
  };
}

export function kindsOf(report) {
  return report.findings.map(({ kind }) => kind);
}
