import type { Behaviour, CommandTable, Use } from '../behaviour.js';
import { type OptionSpec, parseOptions, positional } from '../options.js';
import { type Arg, UNKNOWN } from '../words.js';

/** A program that runs the command after its own options and `skip` operands. */
function wrapper(spec: OptionSpec, { skip = 0, seenThrough = false } = {}): (use: Use) => Behaviour {
  return ({ args }) => {
    const parsed = parseOptions(spec, args, true);
    const ordinary = !seenThrough || parsed.unsafe;
    if (parsed.strange || parsed.operands.slice(0, skip).some((arg) => arg.splits || arg.unordered)) {
      return { ordinary: true, runs: [undefined] };
    }
    const start = parsed.operands.findIndex(
      ({ value, prefix }, at) => at >= skip && (seenThrough || !/^(\w+=|-$)/.test(value ?? prefix ?? '')),
    );
    return start < 0 ? { ordinary: true } : { ordinary, runs: [parsed.operands.slice(start)] };
  };
}

function lineOf(args: Arg[]): string | undefined {
  return args.every(({ value }) => value !== undefined) ? args.map(({ value }) => value).join(' ') : undefined;
}

/** `readsLikeBash` says whether this shell gives a script the meaning that bash does. */
function shell(readsLikeBash: (script: string) => boolean): (use: Use) => Behaviour {
  return ({ args, piped }) => {
    const parsed = parseOptions('-celux -oO= --login --noprofile --norc', args, true);
    if (!parsed.has('-c')) {
      const readsInput = parsed.has('-s') || /^(-|\/dev\/.*)?$/.test(parsed.operands[0]?.value ?? '');
      return { ordinary: true, runs: readsInput && (piped || parsed.operands.length > 0) ? [undefined] : [] };
    }
    const script = positional(parsed.operands[0]);
    const plainOptions = !parsed.unsafe && parsed.values('-o', '-O').every(({ value }) => value === 'pipefail');
    const isPlain = plainOptions && script !== undefined && !script.startsWith('+') && readsLikeBash(script);
    return { ordinary: !isPlain, runs: script?.startsWith('+') ? [undefined] : [script] };
  };
}

const plainly = wrapper('');

export const WRAPPERS: CommandTable = {
  timeout: wrapper('-v -ks= --foreground --preserve-status --kill-after= --signal=', { skip: 1, seenThrough: true }),
  time: wrapper('-pv -f=', { seenThrough: true }),
  bash: shell(() => true),
  // Where sh is dash, `a &>f b` runs b, and braces, `[[` and `$'` mean something else.
  sh: shell((script) => !/&>|\$['"[]|\[\[|\(\(|\{|\[\^/.test(script)),
  dash: shell(() => false),
  zsh: shell(() => false),
  sudo: wrapper('-AbEHknS -gpu= --user= --group= --preserve-env? --non-interactive'),
  su: ({ args }) => ({
    ordinary: true,
    runs: parseOptions('-lm -cs= --command=', args).values('-c', '--command').map(positional),
    elsewhere: true,
  }),
  doas: wrapper('-n -u='),
  env: wrapper('-0i -u= --unset= --ignore-environment'),
  nice: wrapper('-# -n= --adjustment='),
  stdbuf: wrapper('-eio='),
  setsid: wrapper('-cfw'),
  exec: wrapper('-cl -a='),
  nohup: plainly,
  builtin: plainly,
  busybox: plainly,
  command: (use) => (/^-[vV]$/.test(use.args[0]?.value ?? '') ? { ordinary: false } : wrapper('-p')(use)),
  eval: ({ args }) => ({ ordinary: true, runs: [lineOf(args)] }),
  watch: ({ args }) => ({ ordinary: true, runs: [lineOf(parseOptions('-n=', args, true).operands)] }),
  trap: ({ args }) => ({
    ordinary: true,
    runs: [lineOf(parseOptions('', args, true).operands.slice(0, 1))],
    elsewhere: true,
  }),
  xargs: ({ args }) => {
    const parsed = parseOptions(
      '-0rtx -dEILnPs= --null --no-run-if-empty --delimiter= --max-args= --max-procs=',
      args,
      true,
    );
    const marker = parsed.values('-I').at(-1);
    if (parsed.strange || (marker && marker.value === undefined)) return { ordinary: true, runs: [undefined] };
    const command = marker
      ? parsed.operands.map((arg) => (arg.value?.includes(marker.value ?? '') ? {} : arg))
      : [...parsed.operands, UNKNOWN];
    return { ordinary: true, runs: parsed.operands.length > 0 ? [command] : [] };
  },
};
