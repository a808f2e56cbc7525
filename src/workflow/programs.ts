import type { Word } from '../agents/native-steps.js';
import { programName } from '../scope/grammar/command-pattern.js';
import { readScript, type ScriptCommand, type ScriptSurroundings } from './script.js';

/** Programs that run the command which follows their own arguments. */
const WRAPPER =
  /^(timeout|gtimeout|env|sudo|exec|nohup|nice|stdbuf|time|xargs|retry|unbuffer|npx|bunx|pnpx|xvfb-run|setsid|op|doppler|dotenvx?|awf)$/;
/** The same, with a subcommand that says so. */
const RUNS_BY_SUBCOMMAND =
  /^((npm|pnpm|yarn|bun|mise) (exec|dlx|x)|(uv|poetry|nix|devbox|docker|podman) run|(docker|podman) exec|gh copilot|(pnpm|yarn) (claude|codex|copilot|gemini|opencode))$/;
const RUNS_TEXT = /^(\S*\/)?(bash|sh|zsh|script|su|runuser)(\.exe)?$/;
const RUNS_IN_CONTAINER = /^(docker|podman|awf)$/;
/** GitHub's agentic workflows start each agent through such a script. */
const HARNESS = /_(harness|driver)\.cjs$/;
/** A script or an interpreter, which may run what it is given. PowerShell's `$x = ...` looks the same. */
const MAY_WRAP = /^(node|bun|python3?|bash|sh|.*[/\ue000].*|.*\.sh)$/;
const TAKES_A_NAME = /^(-[upg]|--(package|user|name))$/;
const MAX_DEPTH = 3;

export interface InnerCommand extends ScriptCommand {
  /** What the job has installed on the runner does not reach it. */
  isInContainer: boolean;
}

export interface NpmProgram {
  program: string;
  npmPackage: string;
}

function isProgram({ text }: Word, { program, npmPackage }: NpmProgram): boolean {
  if (!text.includes(program)) return false;
  const unversioned = text.replace(/(?<=[^/])[@#][^/]*$/, '');
  const isPackagesScript = text.includes(`node_modules/${npmPackage}/`) && /\.[cm]?js$/.test(text);
  return programName(unversioned) === program || unversioned === npmPackage || isPackagesScript;
}

function runsAnother(words: Word[]): boolean {
  const name = programName(words[0]?.text ?? '');
  const second = words[1]?.text ?? '';
  if (name === 'command') return !second.startsWith('-');
  return WRAPPER.test(name) || RUNS_BY_SUBCOMMAND.test(`${name} ${second}`) || HARNESS.test(second);
}

/** An option, its value, a number, a variable or something unknown. */
function isWrappersArgument(text: string, previous: string): boolean {
  return previous.startsWith('-') || /^[-\d\ue000]|=/.test(text) || RUNS_BY_SUBCOMMAND.test(`${previous} ${text}`);
}

/** Whether these words are wrappers and their own arguments alone, so that the next is a command. In `sudo chmod +x` it is not. */
function leadsToCommand(words: Word[]): boolean {
  const last = words.at(-1)?.text ?? '';
  if (last === '--' || HARNESS.test(last)) return true;
  return words.every(
    ({ text }, at) => isWrappersArgument(text, words[at - 1]?.text ?? '') || runsAnother(words.slice(at, at + 2)),
  );
}

/**
 * The arguments that a command gives this program, if it runs it. Where the words before the program leave that open,
 * it takes an argument that only a run has.
 */
export function argumentsTo(wanted: NpmProgram, runArgument: RegExp, words: Word[]): Word[] | undefined {
  // In `sudo -u claude` and `npx -p PACKAGE PROGRAM`, the name is not yet the command.
  const at = words.findIndex(
    (word, index) => isProgram(word, wanted) && !TAKES_A_NAME.test(words[index - 1]?.text ?? ''),
  );
  if (at < 0) return undefined;
  const args = words.slice(words[at + 1]?.text === '--' ? at + 2 : at + 1);
  const isWrapped = runsAnother(words);
  if (at === 0 || (isWrapped && (at === 1 || leadsToCommand(words.slice(0, at))))) return args;
  const mayBeWrapped = isWrapped || MAY_WRAP.test(words[0]?.text ?? '');
  return mayBeWrapped && args.some(({ text }) => runArgument.test(text)) ? args : undefined;
}

/** The script that a command gives a shell: after `-c` or `eval`, or as its input. */
function innerScriptOf({ words, input }: ScriptCommand): string | undefined {
  if (words[0]?.text === 'eval')
    return words
      .slice(1)
      .map(({ text }) => text)
      .join(' ');
  const shellAt = words.findIndex(({ text }) => RUNS_TEXT.test(text));
  if (shellAt < 0) return undefined;
  const args = words.slice(shellAt + 1).map(({ text }) => text);
  const flagAt = args.findIndex((text) => /^-[a-z]*c$/.test(text));
  if (flagAt >= 0) return args[flagAt + 1];
  return args.every((text) => text.startsWith('-')) ? input : undefined;
}

/** `env NAME=VALUE` sets a variable for the command that it starts. */
function withEnvOperands({ words, env }: ScriptCommand): ScriptCommand['env'] {
  if (!/^(env|sudo)$/.test(words[0]?.text ?? '')) return env;
  return (name) => words.find(({ text }) => text.startsWith(`${name}=`))?.text.slice(name.length + 1) ?? env(name);
}

/** The commands, and those in the text that they give a shell, as in `bash -c '...'`. */
export function withInnerCommands(
  commands: ScriptCommand[],
  readFile: ScriptSurroundings['readFile'],
  depth = 0,
): InnerCommand[] {
  return commands.flatMap((command) => {
    const env = withEnvOperands(command);
    const isInContainer = command.words.slice(0, 3).some(({ text }) => RUNS_IN_CONTAINER.test(text));
    const script = depth < MAX_DEPTH ? innerScriptOf(command) : undefined;
    const inner = script ? withInnerCommands(readScript(script, { env, readFile }).commands, readFile, depth + 1) : [];
    return [
      { ...command, env, isInContainer },
      ...inner.map((one) => (isInContainer ? { ...one, isInContainer } : one)),
    ];
  });
}
