import { listOf, quote } from '../../base/text.js';
import { denyFixOf, fixesOf } from '../decision.js';
import type { Row } from '../row.js';
import { lacksTarget } from './calls.js';
import { type CallGroup, type RunFacts, reasonSentence } from './causes.js';

/** What to do about a group of calls: in sentences, and in the few words that fit a table's cell. */
export interface Remedy {
  advice: string;
  brief: string;
}

const MAX_ENTRY = 500;
const IF_NOT_NEEDED = 'If not, list it in deny-categories.';
const NO_HELP = 'A wider scope will not help';

function approval({ kind, rows: [row] }: CallGroup, { mode }: RunFacts): Remedy {
  const entries = fixesOf(row).map(({ text }) => quote(text, MAX_ENTRY));
  const all = entries.join(', ');
  const brief = `Approve ${listOf(entries)}`;
  const add = `add ${all} to approve-categories`;
  if (kind === 'ran-unapproved') {
    return { brief, advice: `If that is intended, ${add}${row.sandbox ? ', or have git ignore the file' : ''}.` };
  }
  // The scope of an audit grants nothing.
  const how = mode === 'audit' ? `allow it in the step that ran the agent (in a scope, that is ${all})` : add;
  return { brief, advice: `If the task needs this, ${how}. ${IF_NOT_NEEDED}` };
}

function versionSentence({ agent, testedVersion }: RunFacts): string {
  if (!testedVersion) return '';
  const found = agent.version ? `This is ${agent.name} ${quote(agent.version)}, and ` : '';
  return `${found}scopegate was tested with ${testedVersion}.`;
}

function despiteApproval({ rows: [row] }: CallGroup, facts: RunFacts): Remedy {
  if (row.sandbox) {
    const advice = `${NO_HELP}. If the task needs this, do it in another step, or set sandbox: false. ${IF_NOT_NEEDED}`;
    return { brief: 'Do it in another step', advice };
  }
  const check = facts.mode === 'audit' ? 'Check the permissions of the step that ran the agent.' : '';
  return { brief: NO_HELP, advice: [`${NO_HELP}.`, check, versionSentence(facts)].filter(Boolean).join(' ') };
}

/** The suggestion leaves out a deny entry that would also refuse a call that was allowed. So does the finding. */
export function offeredDenial({ rows: [row] }: CallGroup, { suggestion }: RunFacts): string | undefined {
  const entry = denyFixOf(row)?.text;
  return entry && suggestion.deny.includes(entry) ? entry : undefined;
}

function denial(entry: string, { call }: Row, { mode }: RunFacts): Remedy {
  // In an audit the cause is the agent's own refusal, so nothing else says why we would not approve the call.
  const why = mode === 'audit' && call.reason ? reasonSentence(call.reason) : undefined;
  const advice = `No entry would approve it safely. To refuse it on purpose, add ${entry} to deny-categories.`;
  return why ? { brief: `Deny ${entry}. ${why}`, advice: `${why} ${advice}` } : { brief: `Deny ${entry}`, advice };
}

function withoutApproval(group: CallGroup, facts: RunFacts): Remedy {
  const [row] = group.rows;
  const denyFix = offeredDenial(group, facts);
  const entry = denyFix && quote(denyFix, MAX_ENTRY);
  const ifNotNeeded = `If the task does not need it, ${entry ? `add ${entry} to` : 'list it in'} deny-categories.`;
  if (row.logged?.refusal?.byOtherRule) {
    const brief = `Change the hook or rule that refused it${entry ? `, or deny ${entry}` : ''}`;
    return { brief, advice: `${NO_HELP}. ${ifNotNeeded}` };
  }
  if (entry) return denial(entry, row, facts);
  if (lacksTarget(row, facts.matcher)) {
    const advice = 'The log does not say which, so there is no entry to offer. A launched or attached run shows it.';
    return { brief: 'Launch or attach to see the call', advice };
  }
  const { category, reason, denyFix: withheld } = row.call;
  // As for `/` or the home folder, where a deny entry would refuse far more than this call.
  if ((category === 'read' || category === 'edit') && reason && !withheld) {
    const advice = 'No entry would approve or deny only that. Tell the agent in the prompt where to look and work.';
    return { brief: 'Steer the agent in the prompt', advice };
  }
  return { brief: 'No safe entry to offer', advice: `There is no safe entry to offer for it. ${ifNotNeeded}` };
}

export function remedyFor(group: CallGroup, facts: RunFacts): Remedy {
  const { kind, rows } = group;
  if (kind === 'declared-denial') return { brief: 'None needed', advice: '' };
  if (kind === 'refused-despite-approval') return despiteApproval(group, facts);
  if (fixesOf(rows[0]).length > 0) return approval(group, facts);
  if (kind === 'silent-denial') return withoutApproval(group, facts);
  return { brief: 'Find out what let it through', advice: 'Find out what let it through.' };
}
