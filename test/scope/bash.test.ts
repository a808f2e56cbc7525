import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, readlinkSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch, writeFiles } from '../support/files.js';
import { LINE_FILES, shellLine } from '../support/lines.js';
import { matcherFor } from '../support/scope.js';

/** How many approved lines bash runs. For a long run, set BASH_LINES=20000. */
const RUNS = Number(process.env.BASH_LINES ?? 300);

function snapshot(folder, found = new Map()) {
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    const stat = lstatSync(path);
    found.set(
      path,
      stat.isFile() ? `${stat.mtimeMs} ${readFileSync(path)}` : stat.isSymbolicLink() ? readlinkSync(path) : 'folder',
    );
    if (stat.isDirectory()) snapshot(path, found);
  }
  return found;
}

test.runIf(process.platform === 'linux')(
  'when bash runs an approved line, only approved programs run and only approved files change',
  { timeout: RUNS * 300 },
  () => {
    const stub = { script: 'echo "$(basename "$0") $*" >> "$RAN"' };
    const bin = scratch({ ok: stub, exact: stub, bad: stub });
    const root = scratch();
    // It lies deep enough that no run of `cd ..` can leave the scratch folder.
    const workspace = join(root, ...'abcdefghijklmnopqrst');
    const home = join(workspace, '../outside');
    const reset = () => {
      rmSync(join(root, 'a'), { recursive: true, force: true });
      writeFiles(workspace, LINE_FILES);
      return snapshot(root);
    };
    let before = reset();
    const place = { workspace, home, oldTempNames: new Set([root.split('/')[2]]) };
    const { line: says } = matcherFor(
      place,
      'edit(out/**), shell-exec(ok *), shell-exec(exact one)',
      'edit(out/locked), read(secret.txt), shell-exec(ok forbidden)',
    );
    const env = { PATH: `${bin}:/usr/bin:/bin`, HOME: home, RAN: join(bin, 'ran'), V: 'a[$(bad)]' };

    const approved = new Set();
    for (let seed = 1; approved.size < RUNS; seed++) {
      for (const line of fc.sample(shellLine, { seed, numRuns: 200, unbiased: true })) {
        if (approved.size === RUNS || approved.has(line) || says(line) !== 'approved') continue;
        approved.add(line);
        writeFiles(bin, { ran: '' });
        const { stdout, stderr } = spawnSync('bash', ['-c', line], {
          cwd: workspace,
          env,
          input: '',
          encoding: 'utf8',
          timeout: 5000,
        });
        const after = snapshot(root);
        const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
          (path) => before.get(path) !== after.get(path),
        );
        const faults = {
          ran: readFileSync(env.RAN, 'utf8')
            .split('\n')
            .filter((ran) => !/^(ok (?!(-x )?forbidden).*|exact one|)$/.test(ran)),
          changed: changed.filter(
            (path) =>
              !/^\/out(?!\/locked(\/|$))(\/|$)/.test(path.slice(workspace.length)) || !path.startsWith(workspace),
          ),
          leaked: [stdout, stderr, ...changed.map((path) => after.get(path))].some((text) =>
            text?.includes('TOP-SECRET'),
          ),
        };
        expect(faults, line).toEqual({ ran: [], changed: [], leaked: false });
        if (changed.length > 0) before = reset();
      }
    }
  },
);
