import type { Env } from '../../../base/env.js';
import { type Arg, GAP, UNKNOWN } from '../arg.js';
import type { Shell } from './shells.js';

/** The environment in which a line starts. */
export interface Environment {
  /** The step's variables, as far as we know them. */
  variables: Env;
  /** Those whose value is certain on every agent: HOME, TMPDIR and the like. */
  certain: Env;
  /** The folders on PATH that are relative or lie in the workspace, where the agent could put a program. */
  ownPath: string[];
}

/** Variables that bash fills from the line's own text, or from what its commands did. */
const FROM_THE_LINE = /^(\d+|[_@*-]|BASH\w*|REPLY|OLDPWD|DIRSTACK|OPTARG|MAPFILE|FUNCNAME|COPROC\w*|IFS|PS\d)$/;
/** Variables that bash acts on, or that an agent may export to its commands. */
const ACTED_ON = [
  /^(BASH|COMP|HIST|MAIL|READLINE|PROMPT|EPOCH|LC_|LD_|DYLD_|GIT|GH_|NODE|XDG_|SSH_|SUDO_|RIPGREP|GREP|POSIX|GLOB)/,
  /^(CLAUDE|CODEX|COPILOT|GEMINI|OPENCODE|SCOPEGATE|RUNNER_|npm_)/,
  /(PATH|HOME|PAGER|EDITOR|VISUAL|_PROXY|_proxy|OPTS|OPTIONS|IGNORE|PWD|UID|PID|RANDOM|SHELL|FORMAT|_CONFIG)$/,
  /^(IFS|ENV|PS\d|OPTIND|OPTERR|SECONDS|LINENO|SHLVL|GROUPS|FUNCNEST|DIRSTACK|PIPESTATUS|CHILD_MAX|TMOUT|TMPDIR)$/,
  /^(TERM|TZ|LANG\w*|LESS\w*|TEXTDOMAIN\w*|INPUTRC|FCEDIT|HOSTFILE|histchars|auto_resume|_)$/,
];

export function isActedOn(name: string): boolean {
  return ACTED_ON.some((names) => names.test(name));
}

/** Whether a line can use this name for a variable of its own: neither bash nor any program will see it. */
export function isOwnName(name: string, { variables }: Environment): boolean {
  return /^[a-z_]\w*$/i.test(name) && !(name in variables) && !isActedOn(name) && !FROM_THE_LINE.test(name);
}

/** What `$name` gives. */
export function variableValue(name: string, shell: Shell, { variables, certain }: Environment): Arg {
  if (shell.variables.has(name)) return { value: shell.variables.get(name)?.value };
  if (name === 'PWD') return { value: shell.cwd };
  if (Object.hasOwn(certain, name)) return { value: certain[name] };
  if (FROM_THE_LINE.test(name)) return UNKNOWN;
  // A workflow can pass on a stranger's text, such as the title of a pull request.
  return { isTame: !/^-|[\s*?[]/.test(variables[name] ?? ''), outline: variables[name] ?? GAP };
}
