import { cut, inSentence, listOf, oneLine, plural, quote } from '../base/text.js';
import type { Recorded } from './decision.js';
import type { Finding, FindingKind, Mode, Report } from './report.js';

export type CallKind = Extract<
  FindingKind,
  'silent-denial' | 'refused-despite-approval' | 'ran-unapproved' | 'declared-denial'
>;

export interface AgentFacts {
  mode: Mode;
  agent: Report['agent'];
  /** The version that our tests ran on. */
  testedVersion?: string;
}

const TITLES: Record<CallKind, string> = {
  'silent-denial': 'denied',
  'refused-despite-approval': 'refused despite approval',
  'ran-unapproved': 'ran without approval',
  'declared-denial': 'denied on purpose',
};

export function finding(
  kind: FindingKind,
  title: string,
  sentences: (string | undefined | false)[],
  rest: Partial<Finding> = {},
): Finding {
  const message = [...sentences.filter(Boolean), `See docs/findings.md#${kind}`].join(' ');
  return { kind, count: 1, title: oneLine(title), message, ...rest };
}

function callsOf(group: Recorded[]): string {
  const distinct = new Map(group.map(({ decision }) => [`${decision.tool}\0${decision.target}`, decision]));
  const shown = [...distinct.values()].slice(0, 3).map(({ tool, target }, at, all) => {
    if (tool === all[at - 1]?.tool) return quote(target);
    return target && target !== tool ? `${quote(tool)} of ${quote(target)}` : quote(tool);
  });
  return listOf(shown, distinct.size);
}

function versionNote({ agent, testedVersion }: AgentFacts): string | undefined {
  if (!testedVersion) return undefined;
  const found = agent.version ? `This is ${agent.name} ${quote(agent.version)}; ` : '';
  return `${found}scopegate was tested with ${testedVersion}.`;
}

function sentencesFor(kind: CallKind, group: Recorded[], facts: AgentFacts): (string | undefined | false)[] {
  const [calls, { name }] = [callsOf(group), facts.agent];
  const { fix, reason, scope } = group[0]?.decision ?? {};
  const cause = reason && `Cause: ${quote(reason, 400)}.`;
  const adding = fix && `add ${quote(fix, 4000)} to approve-categories.`;
  // The scope of an audit grants nothing.
  const isAudit = facts.mode === 'audit';
  const allowing = isAudit
    ? `allow it in the step that ran the agent; as an entry it is ${quote(fix ?? '', 4000)}.`
    : adding;
  switch (kind) {
    case 'silent-denial':
      return [
        `${name} was denied ${calls}.`,
        adding ? `If the task needs this, ${allowing} If not, list it in deny-categories.` : cause,
        !adding && 'No entry is offered for this. If the task does not need it, list it in deny-categories.',
      ];
    case 'refused-despite-approval':
      return [
        `The scope approves ${calls}, but ${inSentence(name)} refused it, so a wider scope will not help.`,
        isAudit && 'Check the permissions of the step that ran it.',
        cause,
        versionNote(facts),
      ];
    case 'ran-unapproved': {
      const why = {
        denied: 'deny-categories lists',
        unlisted: 'the scope does not approve',
        approved: 'the guard was never asked about',
      };
      return [`${name} ran ${calls}, which ${why[scope ?? 'unlisted']}.`, adding && `If that is intended, ${adding}`];
    }
    case 'declared-denial':
      return [`${name} was denied ${calls}, as deny-categories asks.`];
  }
}

/** One finding for calls that share a cause. */
export function callFinding(kind: CallKind, group: Recorded[], facts: AgentFacts): Finding {
  const { category = '', target = '', tool = '', fix } = group[0]?.decision ?? {};
  const pattern = fix?.startsWith(`${category}(`) && !fix.includes(', ') ? fix.slice(category.length + 1, -1) : '';
  const subject = pattern || target || tool;
  const heading = `${category.charAt(0).toUpperCase()}${category.slice(1)} ${TITLES[kind]}`;
  const title = `${heading}: ${cut(subject, 80)}${group.length > 1 ? ` (${plural(group.length, 'call')})` : ''}`;
  return finding(kind, title, sentencesFor(kind, group, facts), { category, count: group.length, fix });
}
