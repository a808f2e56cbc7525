import { type Entry, entryOf } from '../../grammar/entry.js';
import { protectedNames } from '../../grammar/protected.js';
import { programName } from '../../shell/pattern.js';
import type { CommandStep } from '../../shell/step.js';
import type { ShellWord } from '../../shell/words.js';

const PLAIN_WORD = /^[\w@%+=:,./-]{1,200}$/;
const PLAIN_URL = /^https?:\/\/[\w@%+=:,./?&#~-]{1,200}$/;
const SUBCOMMAND = /^[a-z][\w:-]*$/;
const MAX_EXACT_WORDS = 4;
const MAX_SUBCOMMANDS = 2;
/** An entry for one of these would hand over the environment, root, or any command at all. */
export const WRAPPER =
  /^(sudo|doas|su|env|printenv|set|export|declare|typeset|eval|exec|command|builtin|xargs|trap|watch|alias)$/;
export const INTERPRETER =
  /^((ba|da|z|k|fi)?sh|pwsh|powershell|cmd|node|deno|tsx|ts-node|python[\d.]*|py|ruby|perl|php|lua|g?awk|source|\.)$/;
/** With any arguments, these can be told to run anything. An entry has to name what they run. */
export const RUNNER =
  /^(git|gh|npm|npx|pnpm|pnpx|yarn|bun|bunx|uv|uvx|pipx|poetry|bundle|docker|nohup|nice|setsid|stdbuf|timeout|time|busybox)$/;
const OPTION_WITH_VALUE = /^(-[CcRn]|--(prefix|filter|repo|workspace|with|cwd))$/;
const INTERPRETER_FLAG = /^(-[ux]|--(no|enable|experimental)-[\w-]+|run)$/;

function interpreterHead(name: string, rest: string[]): number {
  if (rest[0] === '-m' && name.startsWith('py') && rest[1]) return 3;
  const script = rest.findIndex(
    (word) => !INTERPRETER_FLAG.test(word) && !(name.endsWith('sh') && /^-[eux]+$/.test(word)),
  );
  if (name === 'node' && rest[script] === '--test') return script + 2;
  return /^(?!-|\/dev\/).*[./]/.test(rest[script] ?? '') ? script + 2 : 0;
}

/** How many of the leading words say what runs: the program and its subcommands or script. Zero when they do not. */
function headLength([program = '', ...rest]: string[]): number {
  const name = programName(program);
  if (WRAPPER.test(name)) return 0;
  if (INTERPRETER.test(name)) return interpreterHead(name, rest);
  let isOpen = RUNNER.test(name);
  let [length, count] = [1, 0];
  for (const [at, word] of rest.entries()) {
    const isOption = word.startsWith('-') || OPTION_WITH_VALUE.test(rest[at - 1] ?? '');
    if (isOpen && isOption) continue;
    // In `uv run python` and `nohup sudo`, the rest is a command of its own.
    const startsCommand = isOpen && [WRAPPER, INTERPRETER, RUNNER].some((kind) => kind.test(word)) && word !== 'exec';
    if (startsCommand && !/^(git|gh)$/.test(name))
      return headLength(rest.slice(at)) && at + 1 + headLength(rest.slice(at));
    if (!isOpen && (count >= MAX_SUBCOMMANDS || !SUBCOMMAND.test(word))) break;
    [length, count, isOpen] = [at + 2, count + 1, RUNNER.test(name) && /^(exec|dlx|x|run)$/.test(word)];
  }
  return isOpen ? 0 : length;
}

function plainText({ spelled, args: [arg, more] }: ShellWord): string | undefined {
  if (more || arg?.value !== spelled) return undefined;
  return PLAIN_WORD.test(spelled) ? spelled : PLAIN_URL.test(spelled) ? `'${spelled}'` : undefined;
}

function namesOffLimitsPath({ spelled }: ShellWord): boolean {
  return (
    !/\s/.test(spelled) &&
    (/(~|\$\{?HOME\}?)\/\./.test(spelled) || protectedNames(spelled.replace(/^.*=/, '')).length > 0)
  );
}

/** The narrowest entry for a command: itself when it is short and plain, else its program and subcommands. */
export function commandFix({ words }: Pick<CommandStep, 'words'>): Entry | undefined {
  if (words.some(namesOffLimitsPath)) return undefined;
  const texts = words.slice(0, 50).map(plainText);
  const plain = texts.slice(0, texts.includes(undefined) ? texts.indexOf(undefined) : undefined).map(String);
  const start = plain.findIndex((word) => !/^\w+\+?=/.test(word));
  const command = start < 0 ? [] : plain.slice(start);
  const head = start < 0 ? 0 : headLength(command);
  const isShort = plain.length === words.length && words.length <= MAX_EXACT_WORDS;
  const handsOver =
    head === 0 && command.some((word) => WRAPPER.test(programName(word)) || INTERPRETER.test(programName(word)));
  if (isShort && (!handsOver || /^\S+ (--version|-[vV])$/.test(command.join(' '))))
    return entryOf('shell-exec', plain.join(' '));
  return head > 0 ? entryOf('shell-exec', `${plain.slice(0, start + head).join(' ')} *`) : undefined;
}
