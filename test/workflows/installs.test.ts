import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { agentPath, checkout, startModel, write } from '../real-agents/play.js';
import { bareEnv, CLI, exec } from '../support/bundle.js';
import { ROOT, scratch } from '../support/files.js';
import { FIXTURES } from '../support/logs.js';
import { DEMO_TOOL } from '../support/tool.js';

const SOURCES = {
  'npm pack': () => {
    const folder = scratch();
    return join(
      folder,
      execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: ROOT, encoding: 'utf8' }).trim(),
    );
  },
  'a git URL': () => {
    const repo = checkout();
    for (const name of ['package.json', 'package-lock.json', 'action.yml', 'dist'])
      cpSync(join(ROOT, name), join(repo.workspace, name), { recursive: true });
    repo.git('add', '-A');
    repo.git('commit', '-qm', 'Add the package');
    return `git+file://${repo.workspace}`;
  },
};

test.each(Object.keys(SOURCES))(
  'the command that %s installs runs the main job from an empty folder',
  async (source) => {
    const prefix = scratch();
    const installed = await exec('npm', ['install', '--global', '--offline', '--prefix', prefix, SOURCES[source]()], {
      cwd: scratch(),
      env: bareEnv(),
    });
    expect(installed).toMatchObject({ code: 0 });
    const scopegate = (args, env) =>
      exec(join(prefix, 'bin/scopegate'), args, { cwd: scratch(), env: bareEnv({ PATH: agentPath(), ...env }) });

    const { model, endpoint } = await startModel('claude', [write('notes.md')]);
    const ran = await scopegate(['run', '--approve-categories', 'read', '--prompt', 'Go.'], endpoint().env);
    await model.close();
    expect(ran).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('approve-categories: |\n    read\n    edit(notes.md)\n'),
    });
    expect(await scopegate(['audit', join(FIXTURES, 'claude/2.1.358/action-execution-file.json')])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('network'),
    });
    // These two load the hook client and the plugin from the installed package.
    for (const agent of ['codex', 'opencode'])
      expect(await scopegate(['dry-run', '--agent', agent, '--approve-categories', 'edit'])).toMatchObject({ code: 0 });
  },
);

test.each([
  ['edit', 1, 'failed'],
  ['edit, network', 0, 'passed'],
])('PowerShell, with redirected streams, gets the same verdict under %s', async (scope, code, verdict) => {
  const cwd = scratch();
  const line = `'' | node '${CLI}' run --json --agent generic --command '${DEMO_TOOL}' --tasks fetch-docs --approve-categories '${scope}' > out.json 2> err.txt; exit $LASTEXITCODE`;
  const ran = await exec('pwsh', ['-NoProfile', '-Command', line], {
    cwd,
    env: bareEnv({ DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1', POWERSHELL_TELEMETRY_OPTOUT: '1' }),
  });
  expect([ran.code, JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8')).verdict]).toEqual([code, verdict]);
});
