import { type Arg, positional } from '../../arg.js';
import { type Behaviour, behaviourFrom, type Effect, each, type Invocation } from '../../behaviour.js';
import { parseArgs } from '../../options.js';

const JQ = `-acCejMnrRsS --raw-output --compact-output --slurp --null-input --exit-status --sort-keys --raw-input
  --join-output --ascii-output --monochrome-output --tab --stream --indent= --arg== --argjson== --slurpfile=< --rawfile=<`;
/** A word that is not a field, as `.env` is. */
const WORD_START = String.raw`(?<![a-z_])(?<!(?<![\d.])\.)`;
const READS_ENVIRONMENT = new RegExp(String.raw`${WORD_START}(env|ENV)\b`);
const LOADS_MODULE = new RegExp(String.raw`${WORD_START}(import|include|modulemeta)\b`);

export const PRINTS_ENVIRONMENT: Effect = { kind: 'hazard', word: 'env', can: 'print secrets' };

/** A filter without the text of its strings. What they interpolate stays. */
function codeOf(filter: string): string {
  /** For each parenthesis that is open, whether it began inside a string. */
  const open: boolean[] = [];
  let isInString = false;
  let code = '';
  for (const [token] of filter.matchAll(/\\.|./gs)) {
    if (token === '"') {
      isInString = !isInString;
    } else if (token === (isInString ? '\\(' : '(')) {
      open.push(isInString);
      isInString = false;
    } else if (token === ')' && !isInString) {
      isInString = open.pop() ?? false;
    }
    code += isInString ? ' ' : token;
  }
  // A comment can hold a quote, so past one we cannot tell where strings are.
  return code.includes('#') ? filter : code;
}

/** The effect of a jq filter that can print the environment. gh takes the same language. */
export function secretsInFilter(filter: Arg): Effect[] {
  const text = positional(filter);
  const isSafe = text !== undefined && !READS_ENVIRONMENT.test(codeOf(text));
  return isSafe ? [] : [PRINTS_ENVIRONMENT];
}

export function jq({ args }: Invocation): Behaviour {
  const parsed = parseArgs(JQ, args);
  const [filter = { value: '.' }, ...files] = parsed.operands;
  const loadsModule = LOADS_MODULE.test(codeOf(filter.value ?? ''));
  return behaviourFrom(parsed, [...each('read', files), ...secretsInFilter(filter)], loadsModule);
}
