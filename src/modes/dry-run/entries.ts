import { type LaunchOptions, serversOf } from '../../inputs/options.js';
import { lacksServer } from '../../inputs/scope-fit.js';
import { rootWarning } from '../../scope/disk/root-warning.js';
import { meaningOf, warningFor } from '../../scope/grammar/advice.js';
import { LISTS } from '../../verdict/account/entries.js';
import type { DryRun } from '../../verdict/report.js';
import type { Rules } from '../../verdict/ruled-call.js';

/** Says in words what each of the user's entries means, and warns of those that are likely mistakes. */
export function explainEntries(options: LaunchOptions, { matcher: { scope }, redact }: Rules): DryRun['entries'] {
  const servers = Object.keys(serversOf(options));
  const serverless = scope.approve.filter((entry) => lacksServer(entry, servers)).map(({ text }) => text);
  return LISTS.flatMap((list) =>
    scope[list].map((entry) => ({
      list,
      entry: redact(entry.text),
      meaning: meaningOf(entry, list === 'deny'),
      warning: serverless.includes(entry.text)
        ? 'It names no server in mcp-config, so a real run would not start.'
        : (rootWarning(entry, list === 'deny', options.workspace) ?? warningFor(entry, list === 'approve')),
    })),
  );
}
