import { parseCommandPattern } from './command-pattern.js';
import type { Entry } from './entry.js';

const ONE_EACH = 'Write an entry for each.';
/** `cat secrets.*` and `go test ./...` mean what they say. */
const REGEX_OR_ELLIPSIS = /^\^|^(git|gh|npm) \w+\.\*|^(?!go ).* (\.\.\.|…)$/;
/** A name may hold a space, but hardly before a dotfile or the home folder, or after `*.pem`. */
const SPACE_BETWEEN_PATHS = / (\.\w|~\/)|\*\.\w+ /;
/** The agents' own names for the tools that have a category. */
const TOOLS_OF: Record<string, RegExp> = {
  read: /^(read|view|read_file|grep|glob)$/i,
  edit: /^(edit|write|multiedit|notebookedit|write_file|apply_patch)$/i,
  'shell-exec': /^(bash|shell|run_shell_command|exec_command)$/i,
  network: /^web_?(fetch|search)$/i,
  mcp: /^mcp__/,
};

/** A comma belongs to the command where it is quoted, or inside an option's value: `--json title,body`. */
function listsCommands(pattern: string): boolean {
  const unquoted = pattern.replace(/'[^']*'|"[^"]*"|\\./g, 'x');
  const [beforeOptions = ''] = unquoted.split(/\s-/);
  return /[,，、]/.test(beforeOptions) || /[,，、]\s+[^\s-]|\s--[\w-]+[,，、]|\*[,，、]/.test(unquoted);
}

function commandFault(pattern: string): string | undefined {
  if (parseCommandPattern(pattern).words.length === 0) {
    return 'each command of a line is matched alone. Write an entry for each command, and an edit entry for a redirect.';
  }
  if (REGEX_OR_ELLIPSIS.test(pattern)) return 'its only wildcard is "*", as in shell-exec(git push *).';
  if (listsCommands(pattern)) return `the comma would be part of one command. ${ONE_EACH} If it is, quote it.`;
  return undefined;
}

function pathFault(pattern: string): string | undefined {
  if (SPACE_BETWEEN_PATHS.test(pattern))
    return `the space would be part of one file's name. ${ONE_EACH} If it is, write [ ].`;
  const [separator] = /[,，、;|]/.exec(pattern.replace(/\{.*\}|\[[^\]]*\]/g, '')) ?? [];
  return separator && `"${separator}" would be part of one file's name. ${ONE_EACH} If it is, write [${separator}].`;
}

function serverFault(pattern: string): string | undefined {
  const [, server, tool] = /^([^/]+?)__([^/]+)$/.exec(pattern) ?? [];
  return server && `it would be the name of a server. For one tool, write mcp(${server}/${tool}).`;
}

function toolFault(pattern: string): string | undefined {
  const category = Object.keys(TOOLS_OF).find((name) => TOOLS_OF[name]?.test(pattern));
  return category && `that tool is in the category "${category}". Deny it there.`;
}

/** Why a deny entry can never match what its writer meant. Such an entry would restrict nothing, and nobody would notice. */
export function whyNeverMatches({ category, pattern }: Entry): string | undefined {
  if (pattern === undefined) return undefined;
  switch (category) {
    case 'shell-exec':
      return commandFault(pattern);
    case 'read':
    case 'edit':
      return pathFault(pattern);
    case 'mcp':
      return serverFault(pattern);
    case 'other':
      return toolFault(pattern);
    default:
      return undefined;
  }
}
