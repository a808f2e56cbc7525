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
const INSTALLS = /^(install|i|add|which|chown|useradd|ln|rm|cp|mv)$/;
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
  return programName(text) === program || text.replace(/(?<=.)@.*/, '') === npmPackage;
}

function runsAnother(words: Word[]): boolean {
  const name = programName(words[0]?.text ?? '');
  const second = words[1]?.text ?? '';
  if (name === 'command') return !second.startsWith('-');
  return WRAPPER.test(name) || RUNS_BY_SUBCOMMAND.test(`${name} ${second}`) || HARNESS.test(second);
}

/** The arguments that a command gives this program, if it runs it. */
export function argumentsTo(wanted: NpmProgram, words: Word[]): Word[] | undefined {
  // In `sudo -u claude` and `npx -p PACKAGE PROGRAM`, the name is not yet the command.
  const at = words.findIndex(
    (word, index) => isProgram(word, wanted) && !TAKES_A_NAME.test(words[index - 1]?.text ?? ''),
  );
  if (at < 0 || (at > 0 && !runsAnother(words))) return undefined;
  if (words.slice(0, at).some(({ text }) => INSTALLS.test(text))) return undefined;
  return words.slice(words[at + 1]?.text === '--' ? at + 2 : at + 1);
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
