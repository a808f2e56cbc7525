import type { Report } from '../verdict/report.js';

const BATCH = 1000;

/** The JSON parses to the same value, but holds nothing that a runner or a terminal would act on. */
function inertJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /#(?=#\[)|[\u007f-\u009f\u2028\u2029]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The report as one line of JSON, in pieces, since its decisions can run to millions. */
export function* jsonPieces({ decisions, ...rest }: Report): Generator<string> {
  yield `${inertJson(rest).slice(0, -1)},"decisions":[`;
  for (let at = 0; at < decisions.length; at += BATCH) {
    yield (at > 0 ? ',' : '') + inertJson(decisions.slice(at, at + BATCH)).slice(1, -1);
  }
  yield ']}\n';
}
