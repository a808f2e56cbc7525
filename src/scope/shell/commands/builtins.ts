import { posix } from 'node:path';
import { isHarmlessAssignment } from '../../grammar/command-pattern.js';
import { type Arg, knownStart, MAX_EXPORTED_LENGTH, mayBeOption, positional } from '../arg.js';
import { type Behaviour, behaviourFrom, type CommandTable, type Invocation, NEEDS_SHELL_EXEC } from '../behaviour.js';
import { isInDoubt, parseArgs } from '../options.js';

const FREE: Behaviour = { needsShellExec: false };
/** Output that holds no wildcard, and no word that starts with a dash. */
export const TAME: Arg = { isTame: true };
const SAFE_SETTINGS = /^([-+][eux]+ |[-+][eux]*o (pipefail|errexit|nounset|xtrace) )+$/;
/** These can set any variable, or change what later words mean. */
const CHANGES_SHELL =
  'declare typeset local readonly unset let getopts mapfile readarray source . shopt alias enable hash';

/** `test -v 'a[$(cmd)]'` runs cmd, so neither `-v` nor a word that could be it may stand before such a name. */
function test({ args }: Invocation): Behaviour {
  const couldRun = args.some((arg, at) => {
    const { value, splits, isTame } = arg;
    const next = args[at + 1];
    const isVariableTest = value === undefined ? mayBeOption(arg) : value === '-v' || value === '-R';
    const mayHaveIndex = !!next && (positional(next) ?? '[').includes('[');
    return (splits && !isTame) || (isVariableTest && mayHaveIndex);
  });
  return { needsShellExec: couldRun };
}

/** Both `-v NAME` and the `%n` conversion assign to a variable. */
function printf({ args }: Invocation): Behaviour {
  const format = positional(args[0]?.value === '--' ? args[1] : args[0]);
  const assigns = format === undefined || format.startsWith('-v') || /%[^%a-zA-Z]*[hjlLtz]*n/.test(format);
  return assigns ? { needsShellExec: true, mayChange: 'variables' } : FREE;
}

function date({ args }: Invocation): Behaviour {
  const parsed = parseArgs('-uR -I? -d= -r< --utc --date= --iso-8601? --rfc-3339= --rfc-email', args);
  const setsClock = parsed.operands.some((operand) => !knownStart(operand).startsWith('+'));
  const isPlain = args.every(({ value = '?' }) => /^(-u|\+(%[YymdHMSFTs][:_.TZ-]?)+)$/.test(value));
  return { ...behaviourFrom(parsed, [], setsClock), prints: isPlain ? TAME : undefined };
}

function set({ args }: Invocation): Behaviour {
  const isSafe = SAFE_SETTINGS.test(args.map(({ value }) => `${value ?? '?'} `).join(''));
  return isSafe ? FREE : { needsShellExec: true, mayChange: 'variables' };
}

function read({ args }: Invocation): Behaviour {
  const parsed = parseArgs('-r -dn=', args, { stopAtOperand: true });
  const names = parsed.operands.map((operand) => positional(operand) ?? '');
  return isInDoubt(parsed) ? { needsShellExec: true, mayChange: 'variables' } : { ...FREE, assigns: names };
}

function exportVariables({ args }: Invocation): Behaviour {
  const isHarmless = ({ value = '' }: Arg): boolean =>
    isHarmlessAssignment(value) && value.length <= MAX_EXPORTED_LENGTH;
  return { needsShellExec: args.length === 0 || !args.every(isHarmless), mayChange: 'variables' };
}

/** A program that prints a part of the one name that it is given. */
function partOfName(part: (path: string) => string): (invocation: Invocation) => Behaviour {
  return ({ args: [first, second] }) => {
    const path = second ? undefined : positional(first);
    const isPlain = path !== undefined && /^[^-\n][^\n]{0,4096}$/.test(path) && !/\/\/|^\/$/.test(path);
    return { ...FREE, prints: isPlain ? { value: part(path) } : undefined };
  };
}

function all(names: string, program: (invocation: Invocation) => Behaviour): CommandTable {
  return Object.fromEntries(names.split(' ').map((name) => [name, program]));
}

/** Commands that touch no file. */
export const BUILTINS: CommandTable = {
  ...all('echo true false : exit break continue which type sleep uname expr', () => FREE),
  ...all('whoami nproc id', ({ args }) => ({ ...FREE, prints: args.length === 0 ? TAME : undefined })),
  ...all('test [', test),
  ...all(CHANGES_SHELL, () => ({ needsShellExec: true, mayChange: 'variables' })),
  ...all('pushd popd', () => ({ needsShellExec: true, mayChange: 'folder' })),
  // On macOS, `arch COMMAND` runs it.
  arch: ({ args }) => (args.length === 0 ? { ...FREE, prints: TAME } : NEEDS_SHELL_EXEC),
  cd: ({ args }) => ({ needsShellExec: args.some(({ value }) => value === undefined) }),
  pwd: ({ args, cwd }) => ({ ...FREE, prints: args.length === 0 ? { value: cwd } : undefined }),
  seq: ({ args }) => ({ ...FREE, prints: args.every(({ value = '' }) => /^\d+$/.test(value)) ? TAME : undefined }),
  basename: partOfName(posix.basename),
  dirname: partOfName(posix.dirname),
  export: exportVariables,
  printf,
  date,
  set,
  read,
};
