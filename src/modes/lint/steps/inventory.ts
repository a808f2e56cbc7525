import type { Spot } from '../../../agents/native-steps.js';
import { INPUT_NAMES } from '../../../inputs/inputs.js';
import { meantBy, wayOutOf } from '../../../inputs/other-names.js';
import { uniqueEntries } from '../../../scope/grammar/entry.js';
import { inputText, type Leg, legsOf } from '../../../workflow/expressions.js';
import type { Job, Workflow, WorkflowStep } from '../../../workflow/workflow.js';
import { type AttachingStep, conditionOf, underAttached } from './attached.js';
import { mayRunAgent } from './candidates.js';
import { actionUse, commandUse, isOwnAction, type OwnReading, type Runner, readOwnUse } from './own.js';
import { cited, type Permit, type Reading, type Remark } from './reading.js';
import { type CheckoutReader, commandsOf, viewOf } from './step-view.js';
import { isVendorAction, readAgentCommand, readVendorAction } from './vendors.js';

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

function runnerOf({ job, resolve }: Leg): Runner {
  const labels = resolve(JSON.stringify(job.runsOn ?? ''));
  return { isLinux: !/windows|macos/i.test(labels), isSelfHosted: /self-hosted/i.test(labels) };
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
  const { reading, remarks } = readOwnUse(actionUse(view), view, runnerOf(leg));
  return { reading, remarks: [...remarks, ...unknownOwnInputs(leg.step)] };
}

function readScriptStep(leg: Leg, checkout: CheckoutReader): OwnReading[] {
  return commandsOf(leg, checkout).flatMap((command) => {
    const use = commandUse(command.words);
    return use
      ? readOwnUse(use, command.view, runnerOf(leg))
      : readAgentCommand(command).map((reading) => ({ reading, remarks: [] }));
  });
}

/** A vendor's action that is given one of our inputs ignores it. */
function isOurs(step: WorkflowStep): boolean {
  return isOwnAction(step) && !isVendorAction(step);
}

function readLeg(leg: Leg, workflow: Workflow, checkout: CheckoutReader): OwnReading[] {
  if (isOurs(leg.step)) return [readOwnAction(leg, checkout)];
  if (leg.step.fields.has('run')) return readScriptStep(leg, checkout);
  return readVendorAction(leg, workflow.lines, checkout).map((reading) => ({ reading, remarks: [] }));
}

function attachInputOf(leg: Leg): string {
  return isOurs(leg.step) ? inputText(leg, 'attach').trim().toLowerCase() : '';
}

/** A step of `attach` that the steps before it make fail. A composite action, or a job that uses one, shows only some of those. */
function orderRemarks(leg: Leg, attached: AttachingStep[]): Remark[] {
  const { job, step } = leg;
  const invalid = (message: string, fix: string): Remark[] => [
    { kind: 'invalid-scope', at: { key: 'attach' }, message, fix },
  ];
  const attach = attachInputOf(leg);
  if (attach === 'start' && attached.some((earlier) => !conditionOf(earlier.step))) {
    return invalid('An earlier step has attached already, and a job has one scope.', 'Remove one of the two steps.');
  }
  if (attach !== 'verdict' || attached.length > 0 || job.runsOn === undefined) return [];
  const mayHaveAttached = job.steps
    .slice(0, step.index)
    .some(({ fields }) => fields.get('uses')?.text.startsWith('./'));
  return mayHaveAttached ? [] : invalid('No earlier step of this job has attached.', 'Add one with attach: start.');
}

function readJob(job: Job, workflow: Workflow, checkout: CheckoutReader): ReadStep[] {
  const attached: AttachingStep[] = [];

  /** Steps must be read in their order, since one that attaches adds to `attached`. */
  function readStep(step: WorkflowStep): ReadStep {
    const read: ReadStep = { job, step, readings: [], remarks: [] };
    // The legs of one attaching step are not earlier steps to each other.
    const before = [...attached];
    for (const leg of legsOf(job, step)) {
      const results = readLeg(leg, workflow, checkout);
      const readings = results.flatMap(({ reading }) => reading ?? []);
      read.remarks.push(...results.flatMap(({ remarks }) => remarks), ...orderRemarks(leg, before));
      if (attachInputOf(leg) === 'start') {
        const isForOneAgent = inputText(leg, 'agent').trim() !== '';
        attached.push(...readings.map((reading) => ({ step, reading, isForOneAgent })));
        read.remarks.push(...readings.flatMap(({ remarks }) => remarks));
      } else read.readings.push(...readings.flatMap((reading) => underAttached(reading, step, before)));
    }
    return read;
  }

  return job.steps.filter((step) => mayRunAgent(job, step)).map(readStep);
}

export function inventoryOf(workflow: Workflow, checkout: CheckoutReader): ReadStep[] {
  return workflow.jobs.flatMap((job) => readJob(job, workflow, checkout));
}

const LOOSEST_FIRST = ['none', 'agent', 'ours'] as const;

/** What any of the runs may do. */
function widestOf(permits: Permit[]): Permit {
  const deniedByAll = (permits[0]?.deny ?? []).filter(({ text }) =>
    permits.every(({ deny }) => deny.some((entry) => entry.text === text)),
  );
  return {
    approve: uniqueEntries(permits.flatMap(({ approve }) => approve)),
    deny: deniedByAll,
    otherDenials: (permits[0]?.otherDenials ?? []).filter((rule) =>
      permits.every(({ otherDenials }) => otherDenials.includes(rule)),
    ),
    workspaces: [...new Set(permits.flatMap(({ workspaces }) => workspaces))],
    sandbox: LOOSEST_FIRST.find((kind) => permits.some(({ sandbox }) => sandbox === kind)) ?? 'none',
    unknown: [...new Set(permits.flatMap(({ unknown }) => unknown))],
  };
}

export function agentUsesOf({ readings }: ReadStep): AgentUse[] {
  if (readings.length <= 1) return readings.map(({ agent, permit, spots }) => ({ agent, permit, spots }));
  return [...new Set(readings.map(({ agent }) => agent))].map((agent) => {
    const own = readings.filter((reading) => reading.agent === agent);
    return {
      agent,
      permit: widestOf(own.map(({ permit }) => permit)),
      spots: new Map(own.flatMap(({ spots }) => [...spots])),
    };
  });
}
