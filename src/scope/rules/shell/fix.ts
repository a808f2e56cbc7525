import { isSecretName } from '../../../base/secrets/names.js';
import { protectedNames } from '../../grammar/protected.js';
import type { ShellWord } from '../../shell/arg.js';
import { isActedOn } from '../../shell/line/variables.js';
import type { Words } from '../../shell/verbs/operands.js';
import type { Risk } from '../../shell/verbs/roles.js';
import { MAX_WORDS, type Verb, verbOf } from '../../shell/verbs/verb.js';
import { approving, denying, type Fix } from '../need.js';
import { SHELL_EXEC } from './context.js';

/** What to do about a command that is not approved. `reason` says why no entry to approve it is offered. */
export interface Advice {
  fix?: Fix;
  reason?: string;
  /** It runs code that the line holds, or that the agent has just written. */
  isInlineScript?: boolean;
}

const PLAIN_WORD = /^[\w@%+=:,./^~-]{1,200}$/;
/** A setting such as `RUSTFLAGS=-D warnings` or `-Dtest=A#b`, or Python's `.[dev]`. An entry has these in quotes. */
const QUOTABLE_WORD = /^([\w.-]{1,50}=[\w@%+=:./^# -]{1,100}|\.\[[\w-]+(,[\w-]+)*\])$/;
/** The one substitution that is part of how people write a build. */
const JOB_COUNT = /^(-j|--jobs=)?\$\(nproc\)$/;
/** As `~/.cargo/bin/cargo`. */
const INSTALLED_PROGRAM = /\/\.[\w-]+\/bin\/\w[\w.-]*$/;
const NODE_INSTALL = /^(npm|pnpm|yarn|bun) (install|i)$/;
const URL = /^(https?:\/\/[\w.-]+|localhost|127\.0\.0\.1)(:\d+)?(?=\/|$)/;
const API_PATH = /^\/?repos\/[\w.{}-]+\/[\w.{}-]+(\/[a-z-]+)?/;
/** A deny entry for one of these would also refuse a use that needs no entry, such as `set -e`. */
const HAS_FREE_USES = /^(set|command|env|time|timeout|sh|bash|git config)( |$)/;
const MAX_EXACT_ARGUMENTS = 4;
const NO_SHORT_ENTRY = 'no short entry would approve it and nothing more';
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
  if (JOB_COUNT.test(spelled)) return spelled;
  if (!second && QUOTABLE_WORD.test(arg?.value ?? '')) return arg?.value;
  // A glob that has one match today may have others tomorrow.
  const isGlob = /[*?[]/.test(spelled);
  const text = second || isGlob ? undefined : arg?.value;
  return text !== undefined && PLAIN_WORD.test(text) && !text.startsWith('~') ? text : undefined;
}

function namesOffLimitsPath({ spelled }: ShellWord): boolean {
  if (/\s/.test(spelled)) return false;
  const isPrivate = /(~|\$\{?HOME\}?)\/\.|^\/proc\//.test(spelled.replace(INSTALLED_PROGRAM, ''));
  return isPrivate || protectedNames(spelled.replace(/^.*=/, '')).length > 0;
}

/** A variable such as PATH or NODE_OPTIONS changes what runs, and a secret must not be copied into an entry. */
function assignsTooMuch({ spelled }: ShellWord): boolean {
  const name = /^(\w+)\+?=/.exec(spelled)?.[1];
  return name !== undefined && (isSecretName(name) || (isActedOn(name) && name !== 'PYTHONPATH'));
}

function entryWord(word = '*'): string {
  const needsQuotes = QUOTABLE_WORD.test(word) && !PLAIN_WORD.test(word);
  const valueAt = word.indexOf('=') + 1;
  return needsQuotes ? `${word.slice(0, valueAt)}'${word.slice(valueAt)}'` : word;
}

function entryText(words: Words): string {
  return words.map(entryWord).join(' ');
}

/** The pattern for a URL or an API path: `https://a.test/*`, or `repos/OWNER/NAME/issues/*`. Undefined for other words. */
function requestPattern({ args: [arg] }: ShellWord): string | undefined {
  const target = arg?.value ?? '';
  const [start] = URL.exec(target) ?? API_PATH.exec(target) ?? [];
  if (start === undefined) return undefined;
  const separator = target.charAt(start.length);
  const pattern = separator ? `${start}${separator}*` : start;
  return /[{?]/.test(pattern) ? `'${pattern}'` : pattern;
}

function isOneArgument({ args }: ShellWord): boolean {
  return args.length === 1 && !args[0]?.splits;
}

/** For a client: its words up to the first URL, and the pattern for that. */
function requestFix(words: ShellWord[], texts: Words, verb: Verb): Fix | undefined {
  const patterns = words.map((word, at) => (at < verb.length ? undefined : requestPattern(word)));
  const urlAt = patterns.findIndex(Boolean);
  if (urlAt < 0 || !words.slice(0, urlAt).every(isOneArgument)) return undefined;
  return approving(SHELL_EXEC, `${entryText(texts.slice(0, urlAt))} ${patterns[urlAt]} *`);
}

/** The entry for this very command, if that is short and plain. */
function exactFix(texts: Words, verb: Verb): Fix | undefined {
  const isShort = texts.length - verb.length <= MAX_EXACT_ARGUMENTS && !texts.includes(undefined);
  return isShort ? approving(SHELL_EXEC, entryText(texts)) : undefined;
}

/** A long option of npm and its kin cannot name a package, as one of pip's can. So one entry serves for them all. */
function installFix(texts: Words, verb: Verb): Fix | undefined {
  const options = texts.slice(verb.length);
  const hasOnlyLongOptions = options.every((option) => option?.startsWith('--'));
  if (!NODE_INSTALL.test(entryText(texts.slice(0, verb.length))) || !hasOnlyLongOptions) return undefined;
  return exactFix([...texts.slice(0, verb.length), ...options.map(() => '--*')], verb);
}

function openAdvice(words: ShellWord[], texts: Words, verb: Verb & { kind: 'open' }): Advice {
  const fix =
    verb.risk === 'requests' ? requestFix(words, texts, verb) : (installFix(texts, verb) ?? exactFix(texts, verb));
  return fix ? { fix } : { reason: NO_SHORT_ENTRY };
}

/** The words of a verb that a deny entry needs: `CI=1 npm --silent install` gives `npm install`. */
function wordsToDeny(texts: Words, verb: Verb): Words {
  const programAt = texts.findIndex((text) => !/^\w+\+?=/.test(text ?? ''));
  // A model picks a new name in /tmp each time.
  const head = texts.slice(programAt, verb.length).map((text) => text?.replace(/^((?:\/private)?\/tmp)\/.*/, '$1/*'));
  // A deny pattern skips options, so only one that ends the verb is needed, as in `node -e`.
  return head.filter((text, at) => at === head.length - 1 || !text?.startsWith('-'));
}

/** The entry that refuses a verb on purpose, unless it would refuse harmless commands too. */
function denyFix(texts: Words, verb: Verb & { kind: 'unwise' }): Fix | undefined {
  const words = wordsToDeny(texts, verb);
  if (words.length === 0 || words.includes(undefined) || words[0]?.includes('*')) return undefined;
  // With no option or folder in it, an interpreter's entry would cover every script.
  const coversEveryScript = verb.risk === 'script' && !/^-|\//.test(words.at(-1) ?? '');
  if (coversEveryScript || HAS_FREE_USES.test(entryText(words))) return undefined;
  // The first `*` must match a package, which leaves a plain `npm install` alone.
  const rest = verb.risk === 'packages' ? '* *' : '*';
  return denying(SHELL_EXEC, `${entryText(words)} ${rest}`);
}

/** The entry for a command's verb, such as `gh pr view *`, or else the one that refuses it on purpose. */
export function adviceOn(words: ShellWord[]): Advice {
  const texts = words.slice(0, MAX_WORDS).map(plainText);
  const verb = verbOf(texts);
  if (entryText(texts) === 'env') return { reason: REASONS.secrets };
  if (verb.kind === 'unknown') return { reason: REASONS.commands };
  if (verb.kind === 'unwise') {
    return { fix: denyFix(texts, verb), reason: REASONS[verb.risk], isInlineScript: verb.risk === 'script' };
  }
  const isGit = texts[0] === 'git';
  if (!isGit && words.some(namesOffLimitsPath)) return { reason: 'it names a protected or private path' };
  const assigns = words.slice(0, verb.kind === 'open' ? words.length : verb.length).some(assignsTooMuch);
  if (assigns) return { reason: 'it sets a variable that holds a secret, or that changes what runs' };
  if (verb.kind === 'open') return openAdvice(words, texts, verb);
  const head = texts.slice(0, verb.length);
  if (head.includes(undefined)) return { reason: NO_SHORT_ENTRY };
  const hasArguments = words.length > head.length;
  return { fix: approving(SHELL_EXEC, entryText(hasArguments ? [...head, '*'] : head)) };
}
