import { NAMED_AGENTS } from '../../../agents/registry.js';
import { type Entry, uniqueEntries } from '../../../scope/grammar/entry.js';
import type { WorkflowStep } from '../../../workflow/workflow.js';
import { notApprovedBy } from '../checks/covers.js';
import { hasBare, type Permit, type Reading } from './reading.js';

/** A step with `attach: start`, in one leg of the matrix. Its scope governs the rest of the job, also after a verdict. */
export interface AttachingStep {
  step: WorkflowStep;
  reading: Reading;
  /** It names an agent, and leaves the others alone. */
  isForOneAgent: boolean;
}

/** The action's own comment and CI tools need no entry. */
const FREE_TOOL = /^mcp\(github_(comment|inline_comment|ci)\b/;

export function conditionOf({ fields }: WorkflowStep): string | undefined {
  return fields
    .get('if')
    ?.text.replace(/^\s*\$\{\{|\}\}\s*$/g, '')
    .trim();
}

/** Why the agent's step may run though the scope was not attached. */
function doubtsOf({ step: attaching, reading }: AttachingStep, step: WorkflowStep): string[] {
  const condition = conditionOf(attaching);
  const mayBeSkipped = condition && !/^(true|always\(\))$/.test(condition) && condition !== conditionOf(step);
  const mayFail = (attaching.fields.get('continue-on-error')?.text ?? 'false') !== 'false';
  return [
    ...(mayBeSkipped ? [`whether the scope is attached, under if: ${condition}`] : []),
    ...(mayFail ? ['whether the scope is attached, with continue-on-error'] : []),
    ...(reading.agent === 'unknown' ? ['which agent the scope is attached to'] : []),
  ];
}

/** The scope's entries, narrowed to the agent's own where those lie within them. It never has less than both allow. */
function allowedByBoth(scope: Entry[], own: Permit): Entry[] {
  // To the scope `sed -i` is an edit and `curl` is network, where the agent's rules see a command.
  const hasCommands = !own.isSandboxed && own.approve.some(({ category }) => category === 'shell-exec');
  return scope.flatMap((entry) => {
    if (hasCommands && /^(read|edit|network)$/.test(entry.category)) return entry;
    const sameCategory = own.approve.filter(({ category }) => category === entry.category);
    const isNarrower = notApprovedBy([entry], sameCategory).length === 0;
    return isNarrower ? sameCategory : [entry];
  });
}

function permitUnder(scope: Permit, own: Permit, isGranted: boolean): Permit {
  const approve = isGranted || own.unknown.length > 0 ? scope.approve : allowedByBoth(scope.approve, own);
  // The agent's own sandbox takes the place of ours, so any command reaches whatever that one lets it.
  const hasOwnReach = own.isSandboxed && hasBare(approve, 'shell-exec');
  const reached = hasOwnReach
    ? own.approve.filter(({ category, text }) => category === 'edit' || text === 'network')
    : [];
  return {
    approve: uniqueEntries([...approve, ...reached]),
    deny: uniqueEntries([...scope.deny, ...own.deny]).filter(({ text }) => !hasBare(reached, text)),
    otherDenials: [...scope.otherDenials, ...own.otherDenials],
    isSandboxed: scope.isSandboxed || own.isSandboxed,
    workspaces: scope.workspaces,
    unknown: [...scope.unknown, ...(hasOwnReach ? own.unknown : [])],
  };
}

function governed(reading: Reading, step: WorkflowStep, attaching: AttachingStep): Reading {
  const scope = attaching.reading;
  const isGranted = !!NAMED_AGENTS.find(({ id }) => id === reading.agent)?.nativeSteps.isGrantedByAttach;
  const permit = permitUnder(scope.permit, reading.permit, isGranted);
  const unknown = [...permit.unknown, ...doubtsOf(attaching, step)];
  return {
    ...reading,
    permit: { ...permit, unknown },
    remarks: reading.remarks.filter(({ kind }) => kind === 'dead-rule'),
    prompts: unknown.length > 0 ? [] : reading.prompts,
    howToAllow: (entries) =>
      scope.howToAllow(entries) + (isGranted ? '' : " The agent's own settings have to allow it too."),
    spots: new Map(),
    freeTools: reading.permit.approve.filter(({ text }) => FREE_TOOL.test(text)),
  };
}

/** A run of an agent, under each scope that the steps before it may have attached. */
export function underAttached(reading: Reading, step: WorkflowStep, attached: AttachingStep[]): Reading[] {
  const applying = attached.filter(
    ({ reading: { agent }, isForOneAgent }) => !isForOneAgent || agent === reading.agent || agent === 'unknown',
  );
  if (!reading.takesHook || applying.length === 0) return [reading];
  // A step that runs in only some legs of the matrix is taken to run in those that attach to its agent.
  const mayRunAlone = applying.length < attached.length && !conditionOf(step)?.includes('matrix.');
  return [...applying.map((attaching) => governed(reading, step, attaching)), ...(mayRunAlone ? [reading] : [])];
}
