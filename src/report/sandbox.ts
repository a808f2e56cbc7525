import { listOf, plural, quote } from '../base/text.js';
import type { Report, SandboxSummary } from '../verdict/report.js';

const UNHELD = 'so the scope did not hold inside approved programs';

function linesWhenOn({ droppedWrites, droppedIn, withheld, isProven }: SandboxSummary & { state: 'on' }): string[] {
  if (isProven) return ["The sandbox stopped a canary's connection, its write and its search for secrets."];
  const named = (paths: string[]): string => listOf(paths.map((path) => quote(path)));
  const lines: string[] = [];
  if (droppedWrites > 0) {
    lines.push(
      `The sandbox dropped ${plural(droppedWrites, 'write')} that edit does not name, in ${named(droppedIn)}.`,
    );
  }
  if (withheld.length > 0)
    lines.push(`Commands found ${named(withheld)} empty. A read pattern that names a file opens it.`);
  return lines;
}

/** What there is to say of the sandbox. Mostly that is nothing. Agent text stands between backticks. */
export function sandboxLines({ sandbox, mode }: Report): string[] {
  if (!sandbox) return [];
  if (sandbox.state === 'on') return linesWhenOn(sandbox);
  if (sandbox.state === 'off') return [`The sandbox is off, ${UNHELD}.`];
  const cause = `The sandbox cannot start here: ${quote(sandbox.cause, 400)}.`;
  if (mode === 'dry-run')
    return [`${cause} A run that approves any shell-exec will stop, unless it sets sandbox: false.`];
  return [`${cause} The run went on without it, since the scope approves no shell-exec.`];
}
