// What the fields of an Arg promise, held against the values that bash really gave.
import { isDeepStrictEqual } from 'node:util';
import { GAP, mayBeOption, outlineOf } from '../../../../src/scope/shell/arg.js';
import { STEP_VARIABLES } from './samples.js';

const isOption = (value) => value.startsWith('-') && value !== '-';

function fitsOutline(text, outline) {
  const literals = outline.split(GAP).map((literal) => literal.replace(/\W/g, '\\$&'));
  return new RegExp(`^${literals.join('.*')}$`, 's').test(text);
}

function claimsOfKnown(args, values) {
  const inOrder = (list) => (args.some(({ unordered }) => unordered) ? list.toSorted() : list);
  return { 'has these values': isDeepStrictEqual(inOrder(args.map(({ value }) => value)), inOrder(values)) };
}

function claimsOfUnknown(arg, values) {
  const outline = outlineOf(arg);
  return {
    'does not split': arg.splits || values.length === 1,
    'starts with its prefix': (values[0] ?? '').startsWith(arg.prefix ?? ''),
    'cannot be an option': mayBeOption(arg) || !values.some(isOption),
    'fits its outline': outline === undefined || fitsOutline(values.join(' '), outline),
  };
}

function claimsOfArgs(args, values) {
  if (args.every(({ value }) => value !== undefined)) return claimsOfKnown(args, values);
  // Where braces give several words and one is unknown, we cannot tell which values are whose.
  return args.length === 1 ? claimsOfUnknown(args[0], values) : {};
}

/** The claims that our reading of a `show` command makes, and that bash proves wrong. */
export function falseClaims({ args, steps, mayFail }, { values, withoutGlobs }) {
  if (!values) return mayFail ? [] : ['cannot fail'];
  const notesName = steps.some(({ touches }) => touches.some(({ kind }) => kind === 'name'));
  const notesSecret = steps.some(({ variables }) => variables.includes('SECRET'));
  const claims = {
    ...claimsOfArgs(args, values),
    'shows no name on disk': notesName || isDeepStrictEqual(values, withoutGlobs),
    'shows no secret': notesSecret || !values.join('').includes(STEP_VARIABLES.SECRET),
  };
  return Object.keys(claims).filter((claim) => !claims[claim]);
}
