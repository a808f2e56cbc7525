import { execFileSync } from 'node:child_process';

/** Each line runs twice, the second time with globs turned off. `show` ends its arguments with a mark. */
const LOOP = String.raw`show() { local arg; for arg; do printf '%s\0' "$arg"; done; printf 'SHOWN'; }
while IFS= read -rd '' line; do
  unset z; set +f; eval "$line"; printf 'NEXT RUN'
  unset z; set -f; eval "$line"; printf 'NEXT LINE'
done`;

/** Undefined where the expansion failed, so that `show` did not run. */
function argumentsIn(output) {
  return output.endsWith('SHOWN') ? output.split('\0').slice(0, -1) : undefined;
}

/** What one bash gives `show` in each line: its `values`, and what they are `withoutGlobs`. */
export function expandInBash(lines, { cwd, env }) {
  const input = lines.map((line) => `${line}\0`).join('');
  const options = { cwd, env, input, encoding: 'utf8', stdio: ['pipe', 'pipe', 'ignore'], maxBuffer: 2 ** 28 };
  const outputs = execFileSync('bash', ['--norc', '-c', LOOP], options).split('NEXT LINE');
  return lines.map((_, at) => {
    const [values, withoutGlobs] = outputs[at].split('NEXT RUN').map(argumentsIn);
    return { values, withoutGlobs };
  });
}
