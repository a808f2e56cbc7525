import { posix } from 'node:path';
import type { Paths } from '../../disk/paths.js';
import type { CommandPattern } from '../../grammar/command-pattern.js';
import type { ShellWord } from '../../shell/arg.js';
import { parseGitLine } from '../../shell/commands/git/git.js';
import type { CommandStep } from '../../shell/step.js';

const SCRIPT = /^[^-=:]\S*\.(sh|bash|py|[cm]?[jt]s|tsx|rb|pl|php)$/;
const PATH = /^\.{0,2}\//;

function literal(value: string): ShellWord {
  return { spelled: value, args: [{ value }] };
}

/** The one way to write a path of the checkout: from the workspace, with `./` where it could be taken for a name. */
function usualPath(word: string, isProgram: boolean, cwd: string | undefined, paths: Paths): string {
  const isPath = isProgram ? word.includes('/') : PATH.test(word) || SCRIPT.test(word);
  const joined = isPath && (cwd !== undefined || paths.isAbsolute(word)) ? paths.join(cwd ?? '', word) : undefined;
  // Only the folder is resolved: a link such as node_modules/.bin/tsc keeps its name.
  const folder = joined && paths.real(posix.dirname(joined));
  if (!folder || paths.beneath(paths.checkout, folder) === undefined) return word;
  const relative = posix.relative(paths.workspace, posix.join(folder, posix.basename(joined))) || '.';
  const isClear = /^\.\.?(\/|$)/.test(relative) || (!isProgram && SCRIPT.test(relative));
  return isClear ? relative : `./${relative}`;
}

/** The words of a git command without `-C` and the like, if it runs in the checkout and as it would without them. */
function withoutGitOptions({ words, args, cwd }: CommandStep, paths: Paths): ShellWord[] {
  const start = words.findIndex((word) => word.args[0] === args[0]);
  if (args[0]?.value !== 'git' || cwd === undefined) return words;
  const { folder, rest, isReconfigured } = parseGitLine(args.slice(1));
  const real = folder.value && paths.real(paths.join(cwd, folder.value));
  const subcommand = words.findIndex((word) => word.args[0] === rest[0]);
  const isUsual = !isReconfigured && !!real && paths.beneath(paths.checkout, real) !== undefined && subcommand > start;
  return isUsual ? [...words.slice(0, start + 1), ...words.slice(subcommand)] : words;
}

/** A command's words as an entry would usually have them, so that `./x.sh` and its full path are one thing. */
export function usualWords(step: CommandStep, paths: Paths): ShellWord[] {
  return withoutGitOptions(step, paths).map((word) => {
    const [arg, second] = word.args;
    if (arg?.value === undefined || second) return word;
    const usual = usualPath(arg.value, arg === step.args[0], step.cwd, paths);
    return usual === word.spelled || usual === arg.value ? word : literal(usual);
  });
}

/** The same for a pattern, whose paths start at the workspace. In a pattern, a script's bare name is that file. */
export function usualPattern(pattern: CommandPattern, paths: Paths): CommandPattern {
  const programAt = pattern.words.findIndex(({ text }) => !/^\w+\+?=/.test(text));
  const words = pattern.words.map((word, at) => {
    const text = at === programAt && SCRIPT.test(word.text) ? `./${word.text}`.replace(/^\.\/\//, '/') : word.text;
    return word.expands ? word : { ...word, text: usualPath(text, at === programAt, paths.workspace, paths) };
  });
  return { ...pattern, words };
}
