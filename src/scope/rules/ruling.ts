import { UNCLEAR } from '../grammar/command-pattern.js';
import type { Entry } from '../grammar/entry.js';
import { fewestEntries } from './folders.js';
import type { Fix, Match, Need, Standing } from './need.js';

/** What the scope says of one call. */
export interface Ruling {
  standing: Standing;
  /** The category that stopped the call or, when nothing did, the strongest that it uses. */
  category: string;
  /** The entry that approved or denied it in that category, where one did. */
  entry?: Entry;
  /** The entry of each part of it that is approved. */
  uses?: Entry[];
  /** Entries that together would approve it. Empty unless every unlisted part has one. */
  fixes: Entry[];
  /** Where there are none: an entry that would refuse it on purpose. */
  denyFix?: Entry;
  /** Why it is refused, where the entries alone do not show that. */
  reason?: string;
  /** Its parts that match a required entry, in their order. */
  matches: Match[];
}

const WORST_FIRST: Standing[] = ['denied', 'unlisted', 'approved'];
const STRONGEST_FIRST = ['shell-exec', 'network', 'edit', 'read'];

function entriesFor(list: Fix['list'], needs: Need[]): Entry[] {
  return needs.map(({ fix }) => (fix?.list === list ? fix.entry : undefined)).filter((entry) => !!entry);
}

function fixesOf(unlisted: Need[]): Pick<Ruling, 'fixes' | 'denyFix'> {
  const approvals = entriesFor('approve', unlisted);
  if (approvals.length === unlisted.length) return { fixes: fewestEntries(approvals) };
  const denials = entriesFor('deny', unlisted);
  return { fixes: [], denyFix: denials.find(({ pattern }) => pattern !== UNCLEAR) ?? denials[0] };
}

/** One ruling for all that a call needs. `fallback` is the category of a call that needs nothing. */
export function combine(needs: Need[], fallback: string): Ruling {
  const standing = WORST_FIRST.find((worst) => needs.some((need) => need.standing === worst)) ?? 'approved';
  const deciding = needs.filter((need) => need.standing === standing);
  const strongest = STRONGEST_FIRST.find((strong) => deciding.some((need) => need.category === strong));
  const category = strongest ?? deciding.find((need) => need.category)?.category;
  const withEntry = category ? deciding.find((need) => need.category === category && need.entry) : undefined;
  const approved = needs.filter((need) => need.standing === 'approved');
  const { fixes, denyFix } = fixesOf(standing === 'unlisted' ? deciding : []);
  return {
    standing,
    category: category ?? fallback,
    entry: withEntry?.entry,
    uses: approved.map((need) => need.entry).filter((entry) => !!entry),
    fixes,
    denyFix,
    reason: standing === 'approved' ? undefined : deciding.find((need) => need.reason)?.reason,
    matches: needs.flatMap(({ meets = [] }) => meets),
  };
}
