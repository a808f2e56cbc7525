import { type Arg, positional, UNKNOWN } from '../../arg.js';
import { type Behaviour, behaviourFrom, type Effect, each, extra, type Invocation } from '../../behaviour.js';
import type { Parsed } from '../../options.js';
import { parseUtility } from '../utility.js';

// BSD sed always takes the word after -i as the backup suffix.
const IN_PLACE = process.platform === 'darwin' ? '-i=' : '-i?';
const SED = `-nErsuz -e= ${IN_PLACE} --in-place? --expression= --quiet --silent --regexp-extended --null-data --separate`;
const MAX_SCRIPT_LENGTH = 20_000;

// In these expressions each character can be read in one way only, so that a script that does not match fails fast.
const BRACKET = String.raw`\[(?:\^|(?!\^))(?:\]|(?!\]))(?:\[:\w+:\]|(?!\[[:.=])[^\]\n])*\]`;

/** A regular expression up to its delimiter, which may stand inside brackets. */
function expressionUpTo(delimiter: string): string {
  return String.raw`(?:\\.|${BRACKET}|(?!${delimiter})[^\n\\[])*${delimiter}`;
}

/** Text up to its delimiter, in which brackets mean nothing. */
function textUpTo(delimiter: string): string {
  return String.raw`(?:\\.|(?!${delimiter})[^\\\n])*${delimiter}`;
}

/** `7`, `0~2`, `$` or `/a/I` */
const ADDRESS = String.raw`(?:\d+(?:~\d+)?|\$|/${expressionUpTo('/')}I?)`;
/** Nothing, `7`, `/a/,$` or `3,+2!` */
const RANGE = String.raw`(?:${ADDRESS}(?: *, *(?:${ADDRESS}|[+~]\d+))?)? *!? *`;
/** `s/a/b/g`, with no flag that writes or runs */
const SUBSTITUTE = String.raw`s(?<s>[/|#@,:!%~])${expressionUpTo(String.raw`\k<s>`)}${textUpTo(String.raw`\k<s>`)}[gpiImM\d]*`;
/** `y/ab/cd/` */
const TRANSLITERATE = `y(?<y>[/|#@,:!%~])${textUpTo(String.raw`\k<y>`).repeat(2)}`;
/** One of those, or a command of one letter, up to the end of the command */
const SIMPLE = String.raw`(?:[pPdDnNgGhHxl=}]|[qQ]\d*|${SUBSTITUTE}|${TRANSLITERATE}) *(?=[;}\n]|$)`;
/** `a text` or `i\`, which takes the rest of the line and any continued ones */
const ADD_TEXT = String.raw`[aic](?=[\\ ])(?:\\[^]|[^\n\\])*(?=\n|$)`;
/** Every command but those that read, write or run something: `r`, `w`, `e` and their kin. */
const COMMAND = String.raw`[\s;]+|${RANGE}(?:\{|${ADD_TEXT}|${SIMPLE})`;

/** A form that the grammar lacks only makes sed an ordinary command. test/scope/against-bash checks those that it has. */
function onlyTransforms(script: string): boolean {
  if (script.length > MAX_SCRIPT_LENGTH) return false;
  const next = new RegExp(COMMAND, 'y');
  while (next.lastIndex < script.length) {
    if (!next.test(script)) return false;
  }
  return true;
}

/** The files that a script that does more seems to write, so that the scope still has its say in them. */
function writtenBy({ value = '' }: Arg): Arg[] {
  return [...value.matchAll(/(?:^|[;{\s\d$/])[gpiI]*[wW] +(.+)/g)].map(([, path]) => ({ value: path }));
}

/** sed puts a new file in the place of the old one, which it moves to the backup's name. Neither follows a link. */
function inPlaceEffects(file: Arg, parsed: Parsed): Effect[] {
  const suffixes = parsed.values('-i', '--in-place').filter(({ value }) => value !== '');
  const backups = suffixes.map(({ value: suffix }): Effect => {
    const isKnown = file.value !== undefined && suffix !== undefined && !/[*/]/.test(suffix);
    const path = isKnown ? { value: file.value + suffix } : UNKNOWN;
    return { kind: 'copy', from: file, path, lands: 'at', tree: true, replaces: true };
  });
  return [{ kind: 'edit', path: file, keepLink: true }, ...backups];
}

export function sed({ args }: Invocation): Behaviour {
  const parsed = parseUtility(SED, args);
  const given = parsed.values('-e', '--expression');
  const scripts = given.length > 0 ? given : parsed.operands.slice(0, 1);
  const files = given.length > 0 || parsed.has('-f', '--file') ? parsed.operands : parsed.operands.slice(1);
  // sed joins its scripts into one, so a command can go on in the next.
  const texts = scripts.map(positional);
  const isPlain = !texts.includes(undefined) && onlyTransforms(texts.join('\n'));
  const effects = [
    ...each('read', files),
    ...extra('edit', isPlain ? [] : scripts.flatMap(writtenBy)),
    ...(parsed.has('-i', '--in-place') ? files.flatMap((file) => inPlaceEffects(file, parsed)) : []),
  ];
  return behaviourFrom(parsed, effects, !isPlain);
}
