import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Setup } from '../agent.js';
import { checkoutFiles, type Definition, readDefinitions, safeCopy } from './definitions.js';
import { writeConfig } from './launching.js';

/** Copies the checkout's Markdown definitions from one folder to a folder of the config folder, keeping only `keys`. */
export async function copyDefinitions(setup: Setup, from: string, to: string, keys: string[]): Promise<Definition[]> {
  const definitions = readDefinitions(checkoutFiles(setup, from), /\.md$/);
  for (const definition of definitions)
    writeConfig(setup.configFolder, join(to, definition.name), await safeCopy(definition, keys));
  return definitions;
}

/** The same for skills. Their other files are linked, not copied, so that the scope applies to them as to the originals. */
export async function copySkills(setup: Setup, from: string, to: string, keys: string[]): Promise<Definition[]> {
  const files = checkoutFiles(setup, from, (name) => name.split('/')[0] ?? name);
  const skills = readDefinitions(files, /^[^/]+\/SKILL\.md$/);
  for (const skill of skills) {
    const body = skill.body.replaceAll('${CLAUDE_SKILL_DIR}', dirname(skill.path));
    writeConfig(setup.configFolder, join(to, skill.name), await safeCopy({ ...skill, body }, keys));
  }
  for (const { name, path } of skills.length > 0 ? files : []) {
    if (/(^|\/)skill\.md$|^[^/]*$/i.test(name)) continue;
    const link = join(setup.configFolder, to, name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(path, link);
  }
  return skills;
}
