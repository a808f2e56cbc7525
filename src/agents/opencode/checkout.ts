import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { entriesOf, statOf } from '../../base/files.js';
import { InputError } from '../../base/input-error.js';
import { checkoutFolders, checkoutTop } from '../../scope/disk/repository.js';
import type { Setup } from '../agent.js';
import { filesBeneath } from '../shared/definitions.js';
import { copyDefinitions, copySkills } from '../shared/skills.js';

export const CONFIG_FILES = ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/opencode.jsonc'];

/** A config could also spell the key `plugin` with an escape, or have OpenCode fill it in from a file or a variable. */
function mayNamePlugin(config: string): boolean {
  const listsPlugin = /"plugins?"(?!\s*:\s*\[\s*\])/.test(config);
  const escapesLetter = /\\u00[67]/.test(config);
  const fillsInKey = /\{(file|env):[^}]*\}[^"]*"\s*:/.test(config);
  return listsPlugin || escapesLetter || fillsInKey;
}

function pluginsIn(folder: string): string[] {
  const code = ['plugin', 'plugins'].flatMap((name) => {
    const plugins = join(folder, '.opencode', name);
    return entriesOf(plugins).flatMap((entry) => (/\.[cm]?[jt]s$/.test(entry.name) ? join(plugins, entry.name) : []));
  });
  const configs = CONFIG_FILES.map((name) => join(folder, name)).filter((file) => statOf(file));
  const naming = configs.filter((file) => mayNamePlugin(readFileSync(file, 'utf8')));
  const isTop = dirname(folder) === folder || statOf(join(folder, '.git'));
  return [...code, ...naming, ...(isTop ? [] : pluginsIn(dirname(folder)))];
}

/** OpenCode 1.19.5 imports a checkout's plugins whatever its flags say. */
export function refusePlugins(workspace: string): void {
  const problems = pluginsIn(workspace).map(
    (file) =>
      `OpenCode would run the checkout's plugin code from ${file}, outside the scope. Remove that file in a step before this one.`,
  );
  if (problems.length > 0) throw new InputError(...problems);
}

/** With the checkout's config off, its instruction files have to be named. */
export function instructionsToName(setup: Setup): string[] {
  const named = (name: string): string[] =>
    checkoutFolders(setup.workspace)
      .flatMap((folder) => filesBeneath(checkoutTop(setup.workspace), join(folder, name)))
      .map(({ path }) => path)
      .filter((path) => !setup.isReadDenied(path));
  return ['AGENTS.md', 'CLAUDE.md'].map(named).find(({ length }) => length > 0) ?? [];
}

/** With the checkout's config off, its skills and subagents load only as copies in the private config folder. */
export async function loadDefinitions(setup: Setup): Promise<void> {
  for (const name of ['skill', 'skills'])
    await copySkills(setup, `.opencode/${name}`, `config/opencode/${name}`, ['name', 'description']);
  for (const name of ['agent', 'agents']) {
    await copyDefinitions(setup, `.opencode/${name}`, `config/opencode/${name}`, [
      'description',
      'mode',
      'temperature',
    ]);
  }
}
