import { programName } from './pattern.js';
import type { CommandStep } from './step.js';

const PLAIN_WORD = /^[\w@%+=:,./-]{1,200}$/;
const SUBCOMMAND = /^[a-z][\w:-]*$/;
const MAX_EXACT_WORDS = 4;
const MAX_SUBCOMMANDS = 2;
/** An entry for one of these would hand over the environment, root, or any command at all. */
export const WRAPPER =
  /^(sudo|doas|su|env|printenv|set|export|declare|typeset|eval|exec|command|builtin|xargs|trap|watch|alias)$/;
export const INTERPRETER =
  /^((ba|da|z|k|fi)?sh|pwsh|powershell|cmd|node|deno|tsx|ts-node|python[\d.]*|py|ruby|perl|php|lua|g?awk|source|\.)$/;
/** These run whatever their first argument names, or can be told to run anything. */
export const RUNNER =
  /^(git|npm|npx|pnpm|pnpx|yarn|bun|bunx|uv|uvx|pipx|docker|nohup|nice|setsid|stdbuf|timeout|time|busybox)$/;

/** How many of the leading words say which program runs; zero when they do not. */
function headLength(name: string, rest: string[]): number {
  if (INTERPRETER.test(name)) {
    const [first = '', second] = rest;
    if (first === '-m' && name.startsWith('py') && second) return 3;
    const script = rest.findIndex(
      (word) => !/^(--[\w-]+|-[ux]|run)$/.test(word) || /^--(eval|print|command)$/.test(word),
    );
    return /^[^-].*[./]|^\.\//.test(rest[script] ?? '') && !rest[script]?.startsWith('/dev/') ? script + 2 : 0;
  }
  // In `git -C dir commit` and `npx -y tool`, the subcommand comes after options.
  const options = RUNNER.test(name)
    ? rest.findIndex((word, at) => !word.startsWith('-') && !/^-(C|c|-prefix)$/.test(rest[at - 1] ?? ''))
    : 0;
  if (options < 0) return 0;
  const after = rest.slice(options, options + MAX_SUBCOMMANDS);
  const count = after.findIndex((word, at) => !SUBCOMMAND.test(word) && !(at === 0 && RUNNER.test(name)));
  const subcommands = after.slice(0, count < 0 ? undefined : count);
  const endsOpen = /^(exec|dlx|x|run)$/.test(subcommands.at(-1) ?? '') && RUNNER.test(name);
  return endsOpen ? 0 : 1 + options + subcommands.length;
}

/** The narrowest entry for a command: itself when it is short and plain, else its program and subcommands. */
export function commandFix({ words, args }: CommandStep): string | undefined {
  const firstOdd = words.findIndex(
    ({ spelled, args: [arg, more] }) => more || arg?.value !== spelled || !PLAIN_WORD.test(spelled),
  );
  const plain = words.slice(0, firstOdd < 0 ? undefined : firstOdd).map((word) => word.spelled);
  const start = plain.findIndex((word) => !/^\w+\+?=/.test(word));
  const name = programName(args[0]?.value ?? '');
  if (WRAPPER.test(name)) return undefined;
  const head = start < 0 ? 0 : headLength(name, plain.slice(start + 1));
  if (INTERPRETER.test(name) && head === 0 && !/^(--version|-[vV])$/.test(plain.slice(1).join(' '))) return undefined;
  if (firstOdd < 0 && words.length <= MAX_EXACT_WORDS) return `shell-exec(${plain.join(' ')})`;
  return head > 0 ? `shell-exec(${plain.slice(0, start + head).join(' ')} *)` : undefined;
}
