import { listOf, quote } from '../../base/text.js';
import type { Action } from '../../scope/call.js';
import { shownPath } from '../../scope/rules/files/path-fix.js';
import type { Matcher } from '../../scope/rules/matcher.js';
import type { Row } from '../row.js';

interface Deed {
  verb: string;
  object: string;
}

const MAX_OBJECT = 120;

const VERBS: Record<Action['kind'], string> = {
  read: 'read',
  search: 'search',
  edit: 'write',
  shell: 'run',
  fetch: 'fetch',
  'web-search': 'search the web for',
  mcp: 'call',
  other: 'use',
  untargeted: 'use',
};

const UNNAMED_DEEDS: Record<string, Deed> = {
  edit: { verb: 'write', object: 'a file' },
  'shell-exec': { verb: 'run', object: 'a command' },
};

/** A named agent's log gave the kind of the call, and not what it was aimed at. */
export function lacksTarget({ call, logged }: Row, { scope }: Matcher): boolean {
  return !scope.generic && call.action === 'untargeted' && logged?.namesTarget === false;
}

/** A path in the workspace is given from there. */
export function shownTarget({ call }: Row, { files }: Matcher): string {
  if (call.edited) return call.edited.join(', ');
  return call.action === 'read' || call.action === 'search' ? shownPath(call.target, files.paths) : call.target;
}

function deedOf(row: Row, matcher: Matcher): Deed {
  const { tool, action = 'other' } = row.call;
  const unnamed = lacksTarget(row, matcher) && UNNAMED_DEEDS[row.call.category];
  if (unnamed) return unnamed;
  const target = shownTarget(row, matcher);
  if (!target || target === tool) return { verb: 'use', object: quote(tool) };
  const object = quote(target, MAX_OBJECT);
  if (action === 'untargeted') return { verb: 'use', object: `${quote(tool)} on ${object}` };
  return { verb: row.sandbox && action === 'fetch' ? 'connect to' : VERBS[action], object };
}

/** What the calls set out to do, as in "run `npm ci` and `npm test`". It names three, and counts the rest. */
export function callsPhrase(rows: Row[], matcher: Matcher): string {
  const distinct = new Map(rows.map((row) => [`${row.call.action}\0${row.call.target || row.call.tool}`, row]));
  const deeds = [...distinct.values()].slice(0, 3).map((row) => deedOf(row, matcher));
  const phrases = deeds.map(({ verb, object }, at) => (verb === deeds[at - 1]?.verb ? object : `${verb} ${object}`));
  return listOf(phrases, distinct.size);
}

/** Who it was, for what happened inside an approved command. */
export function commandPhrase({ sandbox }: Row): string {
  const { program, during, mayBeServer } = sandbox ?? {};
  if (mayBeServer) return 'a command or an MCP tool';
  if (program && during && during !== program) return `${quote(program)} (in ${quote(during, MAX_OBJECT)})`;
  const name = during ?? program;
  return name ? quote(name, MAX_OBJECT) : 'a command';
}
