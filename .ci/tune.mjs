// Makes a chunk of the bundle quicker to load.
import { parse } from 'acorn';
import { minify } from 'terser';

/** The functions that each hold one module, in a chunk's `exports.modules = { ID: function, ... }`. */
function modulesIn(code) {
  const { body } = parse(code, { ecmaVersion: 'latest' });
  const assignments = body.flatMap((statement) => statement.expression?.expressions ?? []);
  return assignments.find(({ left }) => left?.property?.name === 'modules')?.right.properties ?? [];
}

/** V8 parses a function twice, unless parentheses say that it is about to run. That is a quarter of our loading time. */
function withEagerModules(code) {
  const textOf = ({ start, end }) => code.slice(start, end);
  let result = code;
  for (const { key, value, start, end } of modulesIn(code).toReversed()) {
    const body = value.expression ? `{${textOf(value.body)}}` : textOf(value.body);
    const eager = `${textOf(key)}:(function(${value.params.map(textOf)})${body})`;
    result = result.slice(0, start) + eager + result.slice(end);
  }
  return result;
}

/** yaml looks up these variables for each token, and would print to stdout if a job set them. */
function withoutYamlLogging(code) {
  return code.replace(/\bnode_process\.env\.LOG_(TOKENS|STREAM)\b/g, 'false');
}

export async function tuned(source) {
  // ncc keeps unused code inside a module, most of zod included, and Node would parse it at every start.
  const options = { toplevel: true, keep_fnames: true, format: { ascii_only: true } };
  const { code } = await minify(withoutYamlLogging(source), options);
  return withEagerModules(code);
}
