import { NAMED_AGENTS } from '../../../agents/registry.js';
import { type Entry, uniqueEntries } from '../../../scope/grammar/entry.js';
import type { WorkflowStep } from '../../../workflow/workflow.js';
import { notApprovedBy } from '../checks/covers.js';
import { hasBare, type Lists, type Permit, type Reading, reachOfCommands, withReach } from './reading.js';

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
function allowedByBoth(scope: Entry[], { granted: own, permit }: Reading): Entry[] {
  // To the scope `sed -i` is an edit and `curl` is network, where the agent's rules see a command.
  const hasCommands = permit.sandbox === 'none' && own.approve.some(({ category }) => category === 'shell-exec');
  return scope.flatMap((entry) => {
    if (hasCommands && /^(read|edit|network)$/.test(entry.category)) return entry;
    const sameCategory = own.approve.filter(({ category }) => category === entry.category);
    const isNarrower = notApprovedBy([entry], sameCategory).length === 0;
    return isNarrower ? sameCategory : [entry];
  });
}

/** `isGranted` says that the hook can approve a call for this agent. For the others it can only refuse one. */
function grantedUnder(scope: Reading, own: Reading, isGranted: boolean): Lists {
  // What we could not resolve may allow all of the scope.
  const hasWholeScope = isGranted || own.permit.unknown.length > 0;
  const approve = hasWholeScope ? scope.granted.approve : allowedByBoth(scope.granted.approve, own);
  // A denial that the agent's own commands get around is none, so its deny list is taken from its permit.
  return { approve: uniqueEntries(approve), deny: uniqueEntries([...scope.granted.deny, ...own.permit.deny]) };
}

/** That sandbox opens its writable folders, and all of the network or none. A `network(...)` entry is a tool's, not a command's. */
function reachInAgentsSandbox({ granted }: Reading): Entry[] {
  return granted.approve.filter(({ category, text }) => category === 'edit' || text === 'network');
}

function permitUnder(scope: Permit, own: Reading, granted: Lists): Permit {
  // The agent's own sandbox takes the place of ours, so any command reaches whatever that one lets it.
  const sandbox = own.permit.sandbox === 'agent' ? 'agent' : scope.sandbox;
  const hasAgentsReach = sandbox === 'agent' && hasBare(granted.approve, 'shell-exec');
  const reach = hasAgentsReach ? reachInAgentsSandbox(own) : reachOfCommands(granted, sandbox);
  return {
    ...withReach(granted, reach),
    otherDenials: [...scope.otherDenials, ...own.permit.otherDenials],
    sandbox,
    workspaces: scope.workspaces,
    unknown: [...scope.unknown, ...(hasAgentsReach ? own.permit.unknown : [])],
  };
}

function governed(reading: Reading, step: WorkflowStep, attaching: AttachingStep): Reading {
  const scope = attaching.reading;
  const isGranted = !!NAMED_AGENTS.find(({ id }) => id === reading.agent)?.nativeSteps.isGrantedByAttach;
  const granted = grantedUnder(scope, reading, isGranted);
  const permit = permitUnder(scope.permit, reading, granted);
  const unknown = [...permit.unknown, ...doubtsOf(attaching, step)];
  return {
    ...reading,
    granted,
    permit: { ...permit, unknown },
    // The other remarks say that the agent's own rules are too wide, and the scope has narrowed those.
    remarks: reading.remarks.filter(({ kind }) => kind === 'dead-rule'),
    prompts: unknown.length > 0 ? [] : reading.prompts,
    howToAllow: (entries) =>
      scope.howToAllow(entries) + (isGranted ? '' : " The agent's own settings have to allow it too."),
    // The entries are written in the attaching step, not in this one.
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
