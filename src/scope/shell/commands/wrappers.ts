import { isHarmlessAssignment } from '../../grammar/command-pattern.js';
import { type Arg, knownStart, positional, shiftsOthers, UNKNOWN, UNKNOWN_LIST } from '../arg.js';
import { type Behaviour, type CommandTable, type Invocation, NEEDS_SHELL_EXEC, type Program } from '../behaviour.js';
import type { OptionSpec } from '../option-spec.js';
import { isInDoubt, type Parsed, parseArgs } from '../options.js';

const RUNS_UNKNOWN: Behaviour = { needsShellExec: true, runs: [undefined] };
/** Where sh is dash, expansions, globs and braces can mean something else, and `a &>f b` runs b. */
const BASH_ALONE = /[$`*?[{~]|&>|\(\(|\+=|\d\d[<>]|\b(time|function|coproc|select)\b/;
/** To `env`, any word with `=` is an assignment, even `./a=b`, and `-` empties the environment. */
const ENV_SETTING = /=|^-$/;

/** Parses the options before a command. */
function parseOwn(spec: OptionSpec, args: Arg[]): Parsed {
  return parseArgs(spec, args, { stopAtOperand: true });
}

/** A program that runs the command after its own options and `skip` operands, and changes nothing about it. */
function transparent(spec: OptionSpec, skip = 0): Program {
  return ({ args }) => {
    const parsed = parseOwn(spec, args);
    if (parsed.mayBeMisparsed || parsed.operands.slice(0, skip).some(shiftsOthers)) return RUNS_UNKNOWN;
    const command = parsed.operands.slice(skip);
    if (command.length === 0) return NEEDS_SHELL_EXEC;
    const isPlain = !isInDoubt(parsed);
    return { needsShellExec: !isPlain, passesStatus: isPlain, runs: [command] };
  };
}

/** A program that runs the command after its own options and any assignments, in a way of its own. */
function wrapper(spec: OptionSpec, assignment = /^\w+=/): Program {
  return ({ args }) => {
    const parsed = parseOwn(spec, args);
    if (parsed.mayBeMisparsed) return RUNS_UNKNOWN;
    const start = parsed.operands.findIndex((operand) => !assignment.test(knownStart(operand)));
    return { needsShellExec: true, runs: start < 0 ? [] : [parsed.operands.slice(start)] };
  };
}

function passingStatus(program: Program): Program {
  return (invocation) => ({ ...program(invocation), passesStatus: true });
}

function env(invocation: Invocation): Behaviour {
  const behaviour = wrapper('-0i -u= --unset= --ignore-environment', ENV_SETTING)(invocation);
  const [command] = behaviour.runs ?? [];
  const own = Array.isArray(command) ? invocation.args.slice(0, -command.length) : [];
  const isHarmless = own.length > 0 && own.every(({ value = '' }) => isHarmlessAssignment(value));
  const exports = own.flatMap((arg) => /^\w+(?==)/.exec(knownStart(arg)) ?? []);
  return { ...behaviour, needsShellExec: !isHarmless, passesStatus: isHarmless, exports };
}

/** `builtin` and `command` run what follows in the same shell. */
function inSameShell(invocation: Invocation): Behaviour {
  const behaviour = wrapper('-p')(invocation);
  const mayMove = invocation.args.some(({ value }) => value === undefined || /^(cd|pushd|popd|eval)$/.test(value));
  return { ...behaviour, mayChange: mayMove ? 'folder' : 'variables' };
}

function commandBuiltin(invocation: Invocation): Behaviour {
  const onlyLooksUp = /^-[vV]$/.test(positional(invocation.args[0]) ?? '');
  return onlyLooksUp ? { needsShellExec: false } : { ...inSameShell(invocation), passesStatus: true };
}

function lineOf(args: Arg[]): string | undefined {
  return args.every(({ value }) => value !== undefined) ? args.map(({ value }) => value).join(' ') : undefined;
}

/** What looks like the script's file may be `+e`, or the value of an option that we do not know, with `-c` still to come. */
function mayHideScriptOption(parsed: Parsed): boolean {
  const [first, ...rest] = parsed.operands;
  const mayBeNoFile = isInDoubt(parsed) || !!first?.value?.startsWith('+');
  return mayBeNoFile && rest.some(({ value }) => /^-[a-z]*c/i.test(value ?? ''));
}

/** `readsLikeBash` says whether this shell gives a script the meaning that bash does. */
function shell(readsLikeBash: (script: string) => boolean): Program {
  return ({ args }) => {
    const parsed = parseOwn('-celux -oO= --login --noprofile --norc', args);
    const [first] = parsed.operands;
    if (!parsed.has('-c')) {
      const readsInput = parsed.has('-s') || /^(-|\/dev\/.*)?$/.test(first?.value ?? '');
      const mayRunText = (readsInput && !parsed.has('--version')) || mayHideScriptOption(parsed);
      return mayRunText ? RUNS_UNKNOWN : NEEDS_SHELL_EXEC;
    }
    const script = positional(first);
    // An operand that starts with a plus is one more option.
    if (script === undefined || script.startsWith('+')) return RUNS_UNKNOWN;
    const hasPlainOptions = !isInDoubt(parsed) && parsed.values('-o', '-O').every(({ value }) => value === 'pipefail');
    const isPlain = hasPlainOptions && readsLikeBash(script);
    return { needsShellExec: !isPlain, passesStatus: isPlain, runs: [script] };
  };
}

function xargs({ args }: Invocation): Behaviour {
  const parsed = parseOwn('-0rtx -dEILnPs= --null --no-run-if-empty --delimiter= --max-args= --max-procs=', args);
  const marker = parsed.values('-I').at(-1);
  if (parsed.mayBeMisparsed || (marker && marker.value === undefined)) return RUNS_UNKNOWN;
  const filled = (arg: Arg): Arg => (arg.value?.includes(marker?.value ?? '') ? UNKNOWN : arg);
  const command = marker ? parsed.operands.map(filled) : [...parsed.operands, UNKNOWN_LIST];
  return { needsShellExec: true, runs: parsed.operands.length > 0 ? [command] : [] };
}

function su({ args }: Invocation): Behaviour {
  const lines = parseArgs('-lm -cs= --command=', args).values('-c', '--command');
  return { needsShellExec: true, runs: lines.map(positional), runsElsewhere: true };
}

function trap({ args }: Invocation): Behaviour {
  const line = lineOf(parseOwn('', args).operands.slice(0, 1));
  return { needsShellExec: true, runs: [line], runsElsewhere: true, mayChange: 'variables' };
}

/** Commands that start another. */
export const WRAPPERS: CommandTable = {
  timeout: transparent('-v -ks= --foreground --preserve-status --kill-after= --signal=', 1),
  time: transparent('-pv -f='),
  bash: shell(() => true),
  sh: shell((script) => !BASH_ALONE.test(script)),
  dash: shell(() => false),
  zsh: shell(() => false),
  sudo: wrapper('-AbEHknS -gpu= --user= --group= --preserve-env? --non-interactive'),
  doas: wrapper('-n -u='),
  nice: passingStatus(wrapper('-# -n= --adjustment=')),
  stdbuf: passingStatus(wrapper('-eio=')),
  setsid: wrapper('-cfw'),
  exec: passingStatus(wrapper('-cl -a=')),
  nohup: passingStatus(wrapper('')),
  busybox: wrapper(''),
  builtin: inSameShell,
  command: commandBuiltin,
  eval: ({ args }) => ({ needsShellExec: true, runs: [lineOf(args)], mayChange: 'folder' }),
  watch: ({ args }) => ({ needsShellExec: true, runs: [lineOf(parseOwn('-n=', args).operands)] }),
  env,
  su,
  trap,
  xargs,
};
