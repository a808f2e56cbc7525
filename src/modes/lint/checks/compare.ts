import { posix } from 'node:path';
import type { Spot } from '../../../agents/native-steps.js';
import { listOf } from '../../../base/text.js';
import { type Entry, entryOf, uniqueEntries } from '../../../scope/grammar/entry.js';
import { type AgentUse, agentUsesOf, type ReadStep } from '../steps/inventory.js';
import { cited, citedEntries, type Permit, type Remark } from '../steps/reading.js';
import { notApprovedBy, notDeniedBy } from './covers.js';

/** An agent in one step of one version of a workflow. */
export interface PlacedUse extends AgentUse {
  read: ReadStep;
}

type Likeness = (one: PlacedUse, other: PlacedUse) => boolean;

const WHOLE_STEP: Spot = { key: 'uses' };

function spotOf([first]: Entry[], { spots }: AgentUse): Spot {
  return (first && spots.get(first.text)) ?? WHOLE_STEP;
}

function citedList(texts: string[]): string {
  return listOf(texts.map((text) => cited(text)));
}

/** A ceiling's paths count from the top of the repository. */
function fromTop(entry: Entry, workspace: string): Entry {
  const { category, pattern = '**' } = entry;
  const isRelativePath = /^(read|edit)$/.test(category) && !/^[/~]/.test(pattern);
  return isRelativePath && workspace !== '.' ? entryOf(category, posix.join(workspace, pattern)) : entry;
}

export function overCeiling(use: AgentUse, ceiling: Entry[]): Remark[] {
  const { approve, workspaces, unknown } = use.permit;
  const overOf = (entries: Entry[]): Entry[] => {
    const placed = workspaces.flatMap((workspace) => entries.map((entry) => fromTop(entry, workspace)));
    return notApprovedBy(ceiling, uniqueEntries(placed));
  };
  const over = overOf(approve);
  const remarks: Remark[] = [];
  if (over.length > 0) {
    const asWritten = approve.filter((entry) => overOf([entry]).length > 0);
    const message = `The step may do more than the ceiling allows: ${citedEntries(over)}.`;
    remarks.push({
      kind: 'over-ceiling',
      at: spotOf(asWritten, use),
      message,
      fix: `Narrow it to ${citedEntries(ceiling)}.`,
    });
  }
  if (unknown.length > 0) {
    const message = `What the step may do hangs on ${citedList(unknown)}, which is unknown, so it does not pass the ceiling.`;
    const fix =
      'Write the value out, and note the tag in a comment after a pinned commit. Or put the step under attach: start.';
    remarks.push({ kind: 'over-ceiling', at: WHOLE_STEP, message, fix });
  }
  return remarks;
}

/** How `now` allows more than `before`, in words. Empty if it allows no call that `before` did not. */
export function changesBetween(before: Permit, now: Permit): string[] {
  const gained = notApprovedBy(before.approve, now.approve);
  const lost = notDeniedBy(now.deny, before.deny);
  const lostRules = before.otherDenials.filter((rule) => !now.otherDenials.includes(rule));
  const unknown = now.unknown.filter((what) => !before.unknown.includes(what));
  const workspaces = now.workspaces.filter((folder) => !before.workspaces.includes(folder));
  const changes = [
    gained.length > 0 && `gained ${citedEntries(gained)}`,
    lost.length > 0 && `no longer denies ${citedEntries(lost)}`,
    lostRules.length > 0 && `no longer has the deny rule ${citedList(lostRules)}`,
    workspaces.length > 0 && `counts its paths from ${citedList(workspaces)}, not ${citedList(before.workspaces)}`,
    before.sandbox !== 'none' && now.sandbox === 'none' && 'lost its sandbox',
    unknown.length > 0 && `now hangs on ${citedList(unknown)}, which is unknown`,
  ];
  return changes.filter((change) => change !== false);
}

const isInSameJob: Likeness = (one, other) => one.read.job.id === other.read.job.id;
const isSameAgent: Likeness = (one, other) => one.agent === other.agent;
const allowsNoMore: Likeness = (one, other) => changesBetween(other.permit, one.permit).length === 0;
const allowsNoLess: Likeness = (one, other) => allowsNoMore(other, one);

function hasSame(field: string): Likeness {
  return (one, other) => {
    const text = one.read.step.fields.get(field)?.text;
    return text !== undefined && text === other.read.step.fields.get(field)?.text;
  };
}

/** How a step is known again after it has moved or been renamed, the surest way first. */
const LIKENESSES: Likeness[][] = [
  [isInSameJob, isSameAgent, hasSame('id')],
  [isInSameJob, isSameAgent, hasSame('name')],
  [isInSameJob, isSameAgent, allowsNoMore, allowsNoLess],
  [isInSameJob, isSameAgent, allowsNoMore],
  [isInSameJob, isSameAgent],
  [isInSameJob],
  [isSameAgent, allowsNoMore],
  [isSameAgent],
];

export function placedUses(steps: ReadStep[]): PlacedUse[] {
  return steps.flatMap((read) => agentUsesOf(read).map((use) => ({ ...use, read })));
}

/** Gives each use its counterpart in the base. No two get the same. */
export function counterparts(uses: PlacedUse[], base: PlacedUse[]): Map<PlacedUse, PlacedUse> {
  const pairs = new Map<PlacedUse, PlacedUse>();
  const free = new Set(base);
  for (const tests of LIKENESSES) {
    for (const use of uses.filter((one) => !pairs.has(one))) {
      const match = [...free].find((other) => tests.every((test) => test(use, other)));
      if (!match) continue;
      pairs.set(use, match);
      free.delete(match);
    }
  }
  return pairs;
}

export function widened(use: AgentUse, before: AgentUse | undefined): Remark[] {
  const fix = 'If that is meant, nothing is to be done.';
  if (!before) {
    const unknown = use.permit.unknown.length > 0 ? `, and whatever ${citedList(use.permit.unknown)} allows` : '';
    return [
      {
        kind: 'widened',
        at: WHOLE_STEP,
        message: `The step is new. It may do ${citedEntries(use.permit.approve)}${unknown}.`,
        fix,
      },
    ];
  }
  const changes = changesBetween(before.permit, use.permit);
  if (changes.length === 0) return [];
  const at = spotOf(notApprovedBy(before.permit.approve, use.permit.approve), use);
  return [{ kind: 'widened', at, message: `The step ${changes.join(', and ')}.`, fix }];
}
