import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { agentPath, checkout } from '../real-agents/play.js';
import { bareEnv, exec } from '../support/bundle.js';
import { ROOT } from '../support/files.js';

/** A repository that holds the action, so that `uses: ./` works, and this workflow. */
export function repositoryWith(workflow, files = {}) {
  const repo = checkout({ '.github/workflows/test.yml': workflow, ...files });
  for (const name of ['action.yml', 'dist', 'docs/demo'])
    cpSync(join(ROOT, name), join(repo.workspace, name), { recursive: true });
  repo.git('remote', 'add', 'origin', 'https://example.com/acme/app');
  return repo;
}

export function actionlint({ workspace }) {
  return exec('actionlint', ['-no-color'], { cwd: workspace, env: bareEnv() });
}

/** Runs the workflow with act, on this machine and with no container. */
export async function act({ workspace }, event, args = [], PATH = agentPath()) {
  const offline = ['--action-offline-mode', '--no-cache-server', '--container-daemon-socket', '-'];
  const env = bareEnv({ PATH, ACT_DISABLE_VERSION_CHECK: '1' });
  const ran = await exec('act', [event, '-P', 'ubuntu-latest=-self-hosted', ...offline, '--json', ...args], {
    cwd: workspace,
    env,
  });
  const lines = ran.stdout.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
  const of = (name) => lines.filter(({ command }) => command === name);
  return { ...ran, of, outputs: Object.fromEntries(of('set-output').map(({ name, arg }) => [name, arg])) };
}
