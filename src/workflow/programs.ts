import type { Word } from '../agents/native-steps.js';
import { programName } from '../scope/grammar/command-pattern.js';
import { readScript, type ScriptCommand, type ScriptSurroundings } from './script.js';

/** Programs that run the command which follows their own arguments. */
const WRAPPER =
  /^(timeout|gtimeout|env|sudo|exec|nohup|nice|stdbuf|time|xargs|retry|unbuffer|npx|bunx|pnpx|xvfb-run|setsid|op|doppler|dotenvx?|awf)$/;
/** The same, with a subcommand that says so. */
const RUNS_BY_SUBCOMMAND =
  /^((npm|pnpm|yarn|bun|mise) (exec|dlx|x)|(uv|poetry|nix|devbox|docker) run|docker exec|gh copilot|(pnpm|yarn) (claude|codex|copilot|gemini|opencode))$/;
const RUNS_TEXT = /^(bash|sh|zsh|script|su|runuser)$/;
const MAX_DEPTH = 3;

export interface NpmProgram {
  program: string;
  npmPackage: string;
}

function isProgram({ text }: Word, { program, npmPackage }: NpmProgram): boolean {
  return programName(text) === program || text.replace(/(?<=.)@.*/, '') === npmPackage;
}

/** The arguments that a command gives this program, if it runs it. */
export function argumentsTo(wanted: NpmProgram, words: Word[]): Word[] | undefined {
  const [first = '', second = ''] = words.map(({ text }) => text);
  const name = programName(first);
  const wraps =
    WRAPPER.test(name) ||
    RUNS_BY_SUBCOMMAND.test(`${name} ${second}`) ||
    (name === 'command' && !second.startsWith('-'));
  // In `sudo npm install -g PACKAGE`, `sudo -u claude` and `npx -p PACKAGE PROGRAM`, the name is not yet the command.
  const installAt = words.findIndex(({ text }) => /^(install|i|add|which|chown|useradd|ln|rm|cp|mv)$/.test(text));
  const isCommand = (word: Word, at: number): boolean =>
    isProgram(word, wanted) && !/^(-[upg]|--(package|user|name))$/.test(words[at - 1]?.text ?? '');
  const at = (wraps ? words : words.slice(0, 1)).findIndex(isCommand);
  if (at < 0 || (installAt >= 0 && installAt < at)) return undefined;
  return words.slice(words[at + 1]?.text === '--' ? at + 2 : at + 1);
}

/** The commands, and those in the text that they give a shell, as in `bash -c '...'`. */
export function withInnerCommands(
  commands: ScriptCommand[],
  surroundings: ScriptSurroundings,
  depth = 0,
): ScriptCommand[] {
  return commands.flatMap((command) => {
    const texts = command.words.map(({ text }) => text);
    const shellAt = texts.findIndex((text) => RUNS_TEXT.test(programName(text)));
    const flagAt = shellAt < 0 ? -1 : texts.findIndex((text, at) => at > shellAt && /^-[a-z]*c$/.test(text));
    const given = texts[0] === 'eval' ? texts.slice(1).join(' ') : flagAt > 0 && texts[flagAt + 1];
    if (!given || depth === MAX_DEPTH) return command;
    const inner = { ...surroundings, env: (name: string) => command.variables.get(name) ?? surroundings.env(name) };
    return withInnerCommands(readScript(given, inner).commands, inner, depth + 1);
  });
}
