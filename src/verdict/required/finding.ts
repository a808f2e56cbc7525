import { cut, inSentence, quote } from '../../base/text.js';
import type { Entry } from '../../scope/grammar/entry.js';
import { finding } from '../findings.js';
import type { Finding, Report } from '../report.js';
import type { Rules } from '../ruled-call.js';

import { type Deciding, isDecidedByLast } from './attempts.js';

type Facts = Pick<Report, 'agent' | 'mode'> & Rules;

function whyUnproved({ why, row }: Deciding & { result: 'unproved' }): string {
  const line = quote(row.call.target);
  switch (why) {
    case 'hidden-by-success':
      return `${line} can succeed without it`;
    case 'hidden-by-failure':
      return `${line} failed, and the log does not show which part did`;
    case 'no-status':
      return `the log does not show the exit status of ${line}`;
  }
}

function whyMissing(required: Entry, deciding: Deciding | undefined, { agent }: Facts): string {
  if (!deciding) return `${inSentence(agent.name)} made no matching call`;
  const line = quote(deciding.row.call.target);
  if (deciding.result === 'never-ended') return `it had not ended when the run did, in ${line}`;
  if (deciding.result !== 'failed') return `it never ran, in ${line}`;
  if (!isDecidedByLast(required)) return 'every matching call ended in an error';
  return `its last run ${deciding.status ? `exited with ${deciding.status}` : 'ended in an error'}, in ${line}`;
}

/** The finding for a required entry, unless it is proved to be met. */
export function requiredFinding(required: Entry, deciding: Deciding | undefined, facts: Facts): Finding[] {
  if (deciding?.result === 'succeeded') return [];
  const entry = facts.redact(required.text);
  const demand = `require-categories asks for ${quote(entry)}`;
  if (deciding?.result === 'unproved') {
    const launch = facts.mode === 'audit' ? ', or let scopegate launch the agent' : '';
    const message = `${demand}, but ${whyUnproved(deciding)}. Ask for it in the prompt as a command on its own${launch}.`;
    return [finding('inconclusive', `Required call not proved: ${cut(entry, 200)}`, message, required.category)];
  }
  const message = `${demand}, but ${whyMissing(required, deciding, facts)}.`;
  return [finding('missing-required', `Required call missing: ${cut(entry, 200)}`, message, required.category)];
}
