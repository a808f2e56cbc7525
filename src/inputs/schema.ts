import * as z from 'zod/mini';
import { AGENTS } from '../agents/registry.js';
import { InputError } from '../base/input-error.js';
import { nearest } from '../base/spelling.js';

type Text = string | undefined;

function oneOf<T extends string>(choices: [T, ...T[]]): z.ZodMiniType<T, Text> {
  const error = ({ input }: { input?: unknown }): string => {
    const guess = choices.find((choice) => String(input).includes(choice)) ?? nearest(String(input), choices);
    return `is not one of ${choices.join(', ')}.${guess ? ` Did you mean "${guess}"?` : ''}`;
  };
  return z.pipe(
    z.transform((text: Text) => text?.toLowerCase() ?? choices[0]),
    z.enum(choices, { error }),
  );
}

function shaped(form: RegExp, error: string): z.ZodMiniType<Text, Text> {
  return z.optional(z.string().check(z.regex(form, error)));
}

const bool = z.stringbool({ error: 'is neither true nor false.' });
const flag = z._default(bool, false);
const lines = z.transform((text: Text) =>
  (text ?? '')
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean),
);

/** The inputs that have a form of their own. The first choice of each list is its default. */
export const SCHEMA = {
  agent: oneOf([AGENTS[0].id, ...AGENTS.slice(1).map(({ id }) => id)]),
  tasks: lines,
  model: shaped(/^[^\s-]\S*$/, 'is not the name of a model.'),
  'agent-version': shaped(
    /^(v?\d+\.\d+\.\d+[\w.+-]*|[a-z][a-z-]*)$/,
    'is neither an exact version, such as 1.2.3, nor a tag, such as latest.',
  ),
  sandbox: z._default(bool, true),
  'dry-run': flag,
  'log-file': lines,
  attach: oneOf(['start', 'verdict']),
  lint: flag,
  'warn-only': flag,
  'max-denials': shaped(/^0*[1-9]\d{0,8}$/, 'is not a whole number from 1 up. Leave it out for no limit.'),
  'comment-on-pr': oneOf(['never', 'on-failure', 'always']),
};

export function asksForLint({ lint }: { lint?: string }): boolean {
  return parseLeniently(SCHEMA.lint, lint) === true;
}

export function parseField<T>(form: z.ZodMiniType<T>, text: Text): T {
  const parsed = z.safeParse(form, text);
  if (!parsed.success) throw new InputError(`${JSON.stringify(text)} ${parsed.error.issues[0]?.message}`);
  return parsed.data;
}

/** For a value that is needed even when it is wrong. Validation reports the problem. */
export function parseLeniently<T>(form: z.ZodMiniType<T>, text: Text): T | undefined {
  return z.safeParse(form, text?.trim() || undefined).data;
}
