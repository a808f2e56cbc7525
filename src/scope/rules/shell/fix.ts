import { isSecretName } from '../../../base/secrets/names.js';
import { protectedNames } from '../../grammar/protected.js';
import type { ShellWord } from '../../shell/arg.js';
import { isActedOn } from '../../shell/line/variables.js';
import type { Risk } from '../../shell/verbs/roles.js';
import { type Verb, verbOf, type Words } from '../../shell/verbs/verb.js';
import { approving, denying, type Fix } from '../need.js';
import { SHELL_EXEC } from './context.js';

/** What to do about a command that is not approved, and why where that is not to approve it. */
export interface Advice {
  fix?: Fix;
  reason?: string;
  /** It runs code that the line holds, or that the agent has just written. */
  isInlineScript?: boolean;
}

const PLAIN_WORD = /^[\w@%+=:,./^~-]{1,200}$/;
const URL = /^https?:\/\/[\w.-]+(:\d+)?(?=\/|$)/;
const API_PATH = /^\/?repos\/[\w.{}-]+\/[\w.{}-]+(\/[a-z-]+)?/;
/** A deny entry for one of these would also refuse a use that needs no entry, such as `set -e`. */
const HAS_FREE_USES = /^(set|command|env|time|timeout|sh|bash|git config)( |$)/;
const MAX_WORDS = 50;
const MAX_EXACT_WORDS = 5;
const REASONS: Record<Risk | 'script', string> = {
  script: 'it runs a script that is not in the checkout, so approving it would approve any code',
  commands: 'it can run any other command',
  root: 'it runs with the rights of root',
  packages: 'it installs a package that the project does not list, and runs its code',
  secrets: 'it can print secrets',
  files: 'it has an option that scopegate does not know, and can reach any file',
  requests: 'it can send any request',
};

function plainText({ spelled, args: [arg, second] }: ShellWord): string | undefined {
  const text = second ? undefined : arg?.value;
  // A glob that has one match today may have others tomorrow.
  return text !== undefined && PLAIN_WORD.test(text) && !text.startsWith('~') && !/[*?[]/.test(spelled)
    ? text
    : undefined;
}

function namesOffLimitsPath({ spelled }: ShellWord): boolean {
  if (/\s/.test(spelled)) return false;
  return /(~|\$\{?HOME\}?)\/\.|^\/proc\//.test(spelled) || protectedNames(spelled.replace(/^.*=/, '')).length > 0;
}

/** A variable such as PATH or NODE_OPTIONS changes what runs, and a secret must not be copied into an entry. */
function assignsTooMuch({ spelled }: ShellWord): boolean {
  const name = /^(\w+)\+?=/.exec(spelled)?.[1];
  return name !== undefined && (isSecretName(name) || (isActedOn(name) && name !== 'PYTHONPATH'));
}

function entryText(words: Words): string {
  return words.map((word) => word ?? '*').join(' ');
}

/** For a client: its words up to the URL, and of that the host or the part of the repository. */
function requestFix(words: ShellWord[], texts: Words, { length }: Verb): Fix | undefined {
  const starts = words.map(({ args: [arg] }, at) =>
    at < length ? undefined : (URL.exec(arg?.value ?? '') ?? API_PATH.exec(arg?.value ?? '')),
  );
  const at = starts.findIndex(Boolean);
  const start = starts[at];
  if (!start || words.slice(0, at).some(({ args }) => args.length !== 1 || args[0]?.splits)) return undefined;
  const goesOn = start.input.length > start[0].length;
  const target = goesOn ? `${start[0]}${start.input.charAt(start[0].length)}*` : start[0];
  return approving(SHELL_EXEC, `${entryText(texts.slice(0, at))} ${/[{?]/.test(target) ? `'${target}'` : target} *`);
}

function openAdvice(words: ShellWord[], texts: Words, verb: Verb & { kind: 'open' }): Advice {
  const forRequests = verb.risk === 'requests' ? requestFix(words, texts, verb) : undefined;
  const isShort = words.length <= MAX_EXACT_WORDS && !texts.includes(undefined);
  const fix =
    forRequests ?? (isShort && verb.risk !== 'requests' ? approving(SHELL_EXEC, entryText(texts)) : undefined);
  return fix ? { fix } : { reason: 'no short entry would approve it and nothing more' };
}

function unwiseAdvice(texts: Words, { length, risk }: Verb & { kind: 'unwise' }): Advice {
  const start = texts.findIndex((text) => !/^\w+\+?=/.test(text ?? ''));
  const head = texts.slice(start, length).map((text) => text?.replace(/^((?:\/private)?\/tmp)\/.*/, '$1/*'));
  // A deny pattern finds its options in any position, and its program wherever that lies.
  const words = head.filter((text, at) => at === head.length - 1 || !text?.startsWith('-'));
  const isUsable = words.length > 0 && !words.includes(undefined) && !words[0]?.includes('*');
  // With no option or folder in it, an interpreter's entry would cover every script.
  const coversEveryScript = risk === 'script' && !/^-|\//.test(words.at(-1) ?? '');
  const isNarrow = !coversEveryScript && !HAS_FREE_USES.test(entryText(words));
  const rest = risk === 'packages' ? '* *' : '*';
  return {
    fix: isUsable && isNarrow ? denying(SHELL_EXEC, `${entryText(words)} ${rest}`) : undefined,
    reason: REASONS[risk],
    isInlineScript: risk === 'script',
  };
}

/** The entry for a command's verb, such as `gh pr view *`, or else the one that refuses it on purpose. */
export function adviceOn(words: ShellWord[]): Advice {
  const texts = words.slice(0, MAX_WORDS).map(plainText);
  const verb = verbOf(texts);
  if (verb.kind === 'unknown') return { reason: REASONS.commands };
  if (verb.kind === 'unwise') return unwiseAdvice(texts, verb);
  const isGit = texts[0] === 'git';
  if (!isGit && words.some(namesOffLimitsPath)) return { reason: 'it names a protected or private path' };
  const assigns = words.slice(0, verb.kind === 'open' ? words.length : verb.length).some(assignsTooMuch);
  if (assigns) return { reason: 'it sets a variable that holds a secret, or that changes what runs' };
  if (verb.kind === 'open') return openAdvice(words, texts, verb);
  const head = texts.slice(0, verb.length);
  if (head.includes(undefined)) return { reason: 'what it runs is only known at run time' };
  const hasArguments = words.length > head.length;
  return { fix: approving(SHELL_EXEC, entryText(hasArguments ? [...head, '*'] : head)) };
}
