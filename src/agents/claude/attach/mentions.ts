/** The files that Claude Code adds to a prompt or a skill for each `@path` there. */
import { basename, dirname, join, resolve } from 'node:path';
import type { Env } from '../../../base/env.js';
import { leadsToFile } from '../../../base/files.js';
import { checkoutFolders } from '../../../scope/disk/repository.js';
import { inHome, optionalText } from '../../shared/attaching.js';
import { filesBeneath } from '../../shared/definitions.js';

/** `@path` or `@"a path"`, as Claude Code 2.1.240 finds them. */
const MENTION = /(?<=^|[\s。、？！])@(?:"([^"]+)"|(\S+)\b)/g;
const DEFINITION = /\/(SKILL|commands\/.+)\.md$/;
const DECLARED_NAME = /^name:[ \t]*["']?([\w.-]+)/m;
/** `$ARGUMENTS`, `$1`, `$name` or `$ARGUMENTS[1]`, whose last bracket a mention leaves out at its end. */
const ARGUMENT = /\$\w+(\[\d+\]?)?/g;

export function homeOf(env: Env): string {
  return env.CLAUDE_CONFIG_DIR || inHome(env, '.claude');
}

/** The files that these names lead to. After `#`, a name can give lines. */
export function mentionedFiles(names: string[], folder: string, env: Env): string[] {
  const paths = names
    .map((name) => name.replace(/#.*/, ''))
    .map((name) => (name.startsWith('~/') ? inHome(env, name.slice(2)) : resolve(folder, name)));
  return [...new Set(paths)].filter(leadsToFile);
}

function namesIn(text: string): string[] {
  return [...text.matchAll(MENTION)].map(([, quoted, bare = '']) => quoted ?? bare);
}

export function mentionsIn(text: string, cwd: string, env: Env): string[] {
  return mentionedFiles(namesIn(text), cwd, env);
}

function definitionFiles(cwd: string, env: Env): string[] {
  const homes = [homeOf(env), ...checkoutFolders(cwd).map((folder) => join(folder, '.claude'))];
  const folders = homes.flatMap((home) => [join(home, 'skills'), join(home, 'commands')]);
  return [...folders, join(homeOf(env), 'plugins')]
    .flatMap((folder) => filesBeneath('/', folder).map(({ name }) => join(folder, name)))
    .filter((file) => DEFINITION.test(file));
}

/** Of every skill and command with this name, whatever plugin or folder it starts with, as in `plugin:name`. */
function textsOfSkill(skill: string, cwd: string, env: Env): string[] {
  const wanted = skill.split(/[/:]/).at(-1);
  return definitionFiles(cwd, env).flatMap((file) => {
    const text = optionalText(file)
      .replaceAll('${CLAUDE_SKILL_DIR}', dirname(file))
      .replaceAll('${CLAUDE_PROJECT_DIR}', cwd);
    const names = [basename(file.replace(/(\/SKILL)?\.md$/, '')), DECLARED_NAME.exec(text)?.[1]];
    return names.includes(wanted) ? [text] : [];
  });
}

/** Claude Code 2.1.240 fills in a mention such as `@$1`. It is taken to mean any of the arguments. */
export function mentionsOfSkill(skill: string, args: string, cwd: string, env: Env): string[] {
  const words = [...new Set(args.split(/[\s"']+/))];
  const filled = (name: string): string[] => words.map((word) => name.replace(ARGUMENT, () => word));
  const names = textsOfSkill(skill, cwd, env).flatMap(namesIn);
  return mentionedFiles([...names, ...names.filter((name) => name.includes('$')).flatMap(filled)], cwd, env);
}
