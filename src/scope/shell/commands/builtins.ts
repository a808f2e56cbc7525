import { type Behaviour, behaviourOf, type CommandTable, type Use } from '../behaviour.js';
import { parseOptions } from '../options.js';

const free = (): Behaviour => ({ ordinary: false });

/** `test -v 'a[$(cmd)]'` runs cmd, so neither `-v` nor a word that could be it may stand before such a name. */
function test({ args }: Use): Behaviour {
  const couldRun = args.some(({ value, splits }, at) => {
    const next = args[at + 1];
    const isVariableTest = value === undefined || value === '-v' || value === '-R';
    return splits || (isVariableTest && next && (next.value === undefined || next.value.includes('[')));
  });
  return { ordinary: couldRun };
}

/** Commands that need nothing from the scope. */
export const BUILTINS: CommandTable = {
  ...Object.fromEntries(['echo', 'pwd', 'true', 'false', ':', 'exit', 'which', 'sleep'].map((name) => [name, free])),
  test,
  '[': test,
  // Both `-v NAME` and the `%n` conversion assign to a variable.
  printf: ({ args }) => {
    const format = (args[0]?.value === '--' ? args[1] : args[0])?.value;
    const assigns = format === undefined || format.startsWith('-v') || /%[^%a-zA-Z]*[hjlLtz]*n/.test(format);
    return { ordinary: assigns || !!args[0]?.unordered };
  },
  date: ({ args }) => {
    const parsed = parseOptions('-uR -I? -d= -r< --utc --date= --iso-8601? --rfc-3339= --rfc-email', args);
    const setsClock = parsed.operands.some(({ value, prefix }) => !(value ?? prefix)?.startsWith('+'));
    return behaviourOf(parsed, [], setsClock);
  },
  set: ({ args }) => {
    const text = args.map(({ value }) => `${value ?? '?'} `).join('');
    return { ordinary: !/^([-+][eux]+ |[-+][eux]*o (pipefail|errexit|nounset|xtrace) )+$/.test(text) };
  },
};
