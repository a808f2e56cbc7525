import { type Behaviour, behaviourOf, type Effect, each, type Use } from '../behaviour.js';
import { parseOptions, positional } from '../options.js';

// BSD sed always takes the word after -i as the backup suffix.
const IN_PLACE = process.platform === 'darwin' ? '-i=' : '-i?';
const SED = `-nErsuz -e= ${IN_PLACE} --in-place? --expression= --quiet --silent --regexp-extended --null-data --separate`;
const MAX_SCRIPT_LENGTH = 20_000;

/** Each character can be read in one way only, so that a script that does not match fails fast. */
const BRACKET = String.raw`\[(?:\^|(?!\^))(?:\]|(?!\]))(?:\[:\w+:\]|(?!\[[:.=])[^\]\n])*\]`;

/** A regular expression, up to its delimiter. */
function expression(delimiter: string): string {
  return String.raw`(?:\\.|${BRACKET}|(?!${delimiter})[^\n\\[])*${delimiter}`;
}

const ADDRESS = `(?:\\d+(?:~\\d+)?|\\$|/${expression('/')}I?)`;
const RANGE = `(?:${ADDRESS}(?: *, *(?:${ADDRESS}|[+~]\\d+))?)? *!? *`;
const SUBSTITUTE = `[sy]([/|#@,:!%~])${expression('\\1')}(?:\\\\.|(?!\\1)[^\\\\\\n])*\\1[gpiImM\\d]*`;
/** Every command but those that read, write or run something: `r`, `w`, `e` and their kin. */
const COMMAND = `${RANGE}(?:\\{|[aic](?=[\\\\ ])(?:\\\\[^]|[^\\n\\\\])*(?=\\n|$)|(?:[pPdDnNgGhHxl=}]|[qQ]\\d*|${SUBSTITUTE}) *(?=[;}\\n]|$))`;

function onlyTransforms(script: string): boolean {
  if (script.length > MAX_SCRIPT_LENGTH) return false;
  const next = new RegExp(`[\\s;]+|${COMMAND}`, 'y');
  while (next.lastIndex < script.length) if (!next.test(script)) return false;
  return true;
}

export function sed({ args }: Use): Behaviour {
  const parsed = parseOptions(SED, args);
  const given = parsed.values('-e', '--expression');
  const scripts = given.length > 0 ? given : parsed.operands.slice(0, 1);
  const files = given.length > 0 || parsed.has('-f', '--file') ? parsed.operands : parsed.operands.slice(1);
  // sed joins its scripts into one, so a command can go on in the next.
  const texts = scripts.map(positional);
  const safe = !texts.includes(undefined) && onlyTransforms(texts.join('\n'));
  const effects: Effect[] = each('read', files);
  const written = safe
    ? []
    : scripts.flatMap(({ value = '' }) => [...value.matchAll(/(?:^|[;{\s\d$/])[gpiI]*[wW] +(.+)/g)]);
  effects.push(
    ...each(
      'edit',
      written.map(([, value]) => ({ value })),
    ),
  );
  if (parsed.has('-i', '--in-place')) {
    const suffixes = ['', ...parsed.values('-i', '--in-place').map(({ value }) => value)];
    for (const { value } of files) {
      for (const suffix of suffixes) {
        const known = value !== undefined && suffix !== undefined && !/[*/]/.test(suffix);
        // sed replaces a link with a file, rather than writing through it.
        effects.push({ kind: 'edit', path: known ? { value: value + suffix } : {}, keepLink: true });
      }
    }
  }
  return behaviourOf(parsed, effects, !safe);
}
