import type { Spot } from '../../../agents/native-steps.js';
import { INPUT_NAMES } from '../../../inputs/inputs.js';
import { meantBy, wayOutOf } from '../../../inputs/other-names.js';
import { uniqueEntries } from '../../../scope/grammar/entry.js';
import { type Leg, legsOf } from '../../../workflow/expressions.js';
import type { Job, Workflow, WorkflowStep } from '../../../workflow/workflow.js';
import { type AttachingStep, governed } from './attached.js';
import { actionUse, commandUse, isOwnAction, type OwnReading, readOwnUse } from './own.js';
import { cited, type Permit, type Reading, type Remark } from './reading.js';
import { type CheckoutReader, commandsOf, viewOf } from './step-view.js';
import { mayRunAgent, readAgentCommand, readVendorAction } from './vendors.js';

/** An agent in a step, with all that it may do there in any of its runs. */
export interface AgentUse {
  agent: string;
  permit: Permit;
  spots: Map<string, Spot>;
}

/** A step that runs an agent, or is one of ours. */
export interface ReadStep {
  job: Job;
  step: WorkflowStep;
  readings: Reading[];
  /** Those that belong to no reading. */
  remarks: Remark[];
}

function isLinux({ job, resolve }: Leg): boolean {
  return !/windows|macos/i.test(resolve(JSON.stringify(job.runsOn ?? '')));
}

function unknownOwnInputs({ inputs }: WorkflowStep): Remark[] {
  const unknown = [...inputs.keys()].filter((name) => !INPUT_NAMES.some((known) => known === name));
  return unknown.map((key) => {
    const meant = meantBy(key);
    const lacking = `scopegate has no input ${cited(key)}`;
    if (!meant) return { kind: 'dead-rule', at: { key }, message: `${lacking}, so it is ignored.`, fix: 'Remove it.' };
    return { kind: 'invalid-scope', at: { key }, message: `${lacking}, so the step would stop.`, fix: wayOutOf(meant) };
  });
}

function readOwnAction(leg: Leg, checkout: CheckoutReader): OwnReading {
  const view = viewOf(leg, checkout);
  const { reading, remarks } = readOwnUse(actionUse(view), view, isLinux(leg));
  return { reading, remarks: [...remarks, ...unknownOwnInputs(leg.step)] };
}

function readScriptStep(leg: Leg, checkout: CheckoutReader): OwnReading[] {
  return commandsOf(leg, checkout).flatMap((command) => {
    const use = commandUse(command.words);
    return use
      ? readOwnUse(use, command.view, isLinux(leg))
      : readAgentCommand(command).map((reading) => ({ reading, remarks: [] }));
  });
}

function readLeg(leg: Leg, workflow: Workflow, checkout: CheckoutReader): OwnReading[] {
  if (isOwnAction(leg.step)) return [readOwnAction(leg, checkout)];
  if (leg.step.fields.has('run')) return readScriptStep(leg, checkout);
  return readVendorAction(leg, workflow.lines, checkout).map((reading) => ({ reading, remarks: [] }));
}

function readStep(job: Job, step: WorkflowStep, workflow: Workflow, checkout: CheckoutReader): ReadStep {
  const results = legsOf(job, step).flatMap((leg) => readLeg(leg, workflow, checkout));
  return {
    job,
    step,
    readings: results.flatMap(({ reading }) => reading ?? []),
    remarks: results.flatMap(({ remarks }) => remarks),
  };
}

function readJob(job: Job, workflow: Workflow, checkout: CheckoutReader): ReadStep[] {
  const concernsUs = (step: WorkflowStep): boolean =>
    isOwnAction(step) || mayRunAgent(step) || !!step.fields.get('run')?.text.includes('scopegate');
  let attachments: AttachingStep[] = [];
  return job.steps.filter(concernsUs).map((step) => {
    const read = readStep(job, step, workflow, checkout);
    if (!isOwnAction(step)) {
      const under = (reading: Reading): Reading[] => attachments.map((attachment) => governed(reading, attachment));
      return attachments.length > 0 ? { ...read, readings: read.readings.flatMap(under) } : read;
    }
    const attach = step.inputs.get('attach')?.text.trim().toLowerCase();
    if (!attach) return read;
    const condition = step.fields.get('if')?.text;
    attachments =
      attach === 'start'
        ? read.readings.map((reading) => ({ reading, condition, isForOneAgent: step.inputs.has('agent') }))
        : [];
    return { ...read, readings: [], remarks: [...read.remarks, ...read.readings.flatMap(({ remarks }) => remarks)] };
  });
}

export function inventoryOf(workflow: Workflow, checkout: CheckoutReader): ReadStep[] {
  return workflow.jobs.flatMap((job) => readJob(job, workflow, checkout));
}

/** What any of the runs may do. */
function widestOf(permits: Permit[]): Permit {
  const deniedByAll = (permits[0]?.deny ?? []).filter(({ text }) =>
    permits.every(({ deny }) => deny.some((entry) => entry.text === text)),
  );
  return {
    approve: uniqueEntries(permits.flatMap(({ approve }) => approve)),
    deny: deniedByAll,
    workspace: [...new Set(permits.flatMap(({ workspace }) => workspace ?? []))].join(', ') || undefined,
    isSandboxed: permits.every(({ isSandboxed }) => isSandboxed),
    unknown: [...new Set(permits.flatMap(({ unknown }) => unknown))],
  };
}

export function agentUsesOf({ readings }: ReadStep): AgentUse[] {
  return [...new Set(readings.map(({ agent }) => agent))].map((agent) => {
    const own = readings.filter((reading) => reading.agent === agent);
    return {
      agent,
      permit: widestOf(own.map(({ permit }) => permit)),
      spots: new Map(own.flatMap(({ spots }) => [...spots])),
    };
  });
}
