// Gates the example tool twice: under a scope that is too narrow, then under the scope that scopegate suggests.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const temp = mkdtempSync(join(tmpdir(), 'demo-'));

function gate(scope) {
  console.log(
    `\n$ scopegate run --agent generic --command "node tool.mjs" --tasks write-notes --tasks fetch-docs --approve-categories "${scope}"\n`,
  );
  const args = [
    'run',
    '--agent',
    'generic',
    '--command',
    'node tool.mjs',
    '--tasks',
    'write-notes\nfetch-docs',
    '--approve-categories',
    scope,
  ];
  const options = { cwd: import.meta.dirname, env: { ...process.env, RUNNER_TEMP: temp }, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['../../dist/cli.js', ...args], options);
  console.log(`${stderr.replace(/^(Starting|Transcript): .*\n/gm, '')}\n${stdout}\nExit code ${status}`);
  const entries = /^ +approve-categories: \|\n((?: +.+\n)+)/m.exec(stdout)?.[1];
  return { status, fix: entries?.trim().split(/\n +/).join(', ') };
}

const first = gate('edit');
const second = gate(first.fix);
rmSync(temp, { recursive: true });
process.exitCode = first.status === 1 && second.status === 0 ? 0 : 1;
