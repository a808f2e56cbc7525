import type { NamedAgent } from '../../../agents/agent.js';
import type { ActionVersion, Fact, StepView, VendorAction } from '../../../agents/native-steps.js';
import { NAMED_AGENTS } from '../../../agents/registry.js';
import { promptFact, UNHOOKED } from '../../../agents/shared/native/flags.js';
import { hasUnknown } from '../../../agents/shared/native/unknown-text.js';
import type { Leg } from '../../../workflow/expressions.js';
import { argumentsTo } from '../../../workflow/programs.js';
import type { WorkflowStep } from '../../../workflow/workflow.js';
import { ignoredInputs } from './ignored-inputs.js';
import { readFacts } from './native.js';
import type { Reading, Remark } from './reading.js';
import { type CheckoutReader, type StepCommand, viewOf } from './step-view.js';

const COMMIT = /^[\da-f]{7,40}$/;
/** Dependabot, Renovate, pinact and ratchet all note the tag beside a pinned commit. */
const VERSION_COMMENT = /\s#(?:.*?[\s@=])??(v?\d+(?:\.\d+)*|beta|main|latest)(?![\w.])/;

interface Used {
  agent: NamedAgent;
  action: VendorAction;
  name: string;
  ref: string;
}

function actionOf(step: WorkflowStep): Used | undefined {
  const [name = '', ref = ''] = step.fields.get('uses')?.text.trim().toLowerCase().split('@') ?? [];
  for (const agent of NAMED_AGENTS) {
    const action = agent.nativeSteps.actions.find(({ names }) => names.includes(name));
    if (action) return { agent, action, name, ref };
  }
  return undefined;
}

export function isVendorAction(step: WorkflowStep): boolean {
  return !!actionOf(step);
}

/** A settings file whose content an earlier step computes, or that cannot be read. */
function noteComputedFiles(view: StepView, read: (view: StepView) => Fact[] | undefined): Fact[] | undefined {
  const computed: Fact[] = [];
  function readFile(path: string): string | undefined {
    const text = view.readFile(path);
    const isComputed = /\.(jsonc?|toml)$/.test(path) && hasUnknown(text?.trim().charAt(0) ?? '');
    if (isComputed)
      computed.push({ kind: 'unknown', at: { key: 'uses' }, what: `the content of ${path}`, hidesRules: true });
    return text;
  }
  return read({ ...view, readFile })?.concat(computed);
}

/** A later step may show what the agent said. It finds that by the step's id, or by the name of the action's log. */
function isOutputUsed({ job, step }: Leg): boolean {
  const id = step.fields.get('id')?.text;
  const later = job.steps
    .slice(step.index + 1)
    .flatMap(({ fields, inputs, env }) => [...fields.values(), ...inputs.values(), ...env.values()]);
  return [...later, ...job.outputs.values()].some(
    ({ text }) => text.includes(`steps.${id}.outputs`) || text.includes('-execution-output'),
  );
}

function readVersion(version: ActionVersion, used: Used, leg: Leg, checkout: CheckoutReader): Reading {
  const ignored = ignoredInputs(leg.step, `${used.name} ${version.name}`, version);
  const view = viewOf(leg, checkout);
  const input = (name: string): string => (version.inputs.includes(name) ? view.input(name) : '');
  const facts = noteComputedFiles({ ...view, input }, version.read) ?? [];
  const shown = isOutputUsed(leg) ? facts.filter(({ kind }) => kind !== 'answer-unseen') : facts;
  const reading = readFacts([...ignored, ...shown], used.agent);
  // The list in an ignored input is the fault. That the prompt then lacks its tools follows from it.
  return ignored.some(({ at }) => /tools$/.test(at.key)) ? { ...reading, prompts: [] } : reading;
}

/** With the version unknown, the step may do what any version lets it, and only a fault under all of them is one. */
function readEveryVersion(used: Used, leg: Leg, checkout: CheckoutReader): Reading[] {
  const { versions } = used.action;
  const fitting = versions.filter(({ inputs }) => [...leg.step.inputs.keys()].every((name) => inputs.includes(name)));
  const readings = (fitting.length > 0 ? fitting : versions).map((version) =>
    readVersion(version, used, leg, checkout),
  );
  // A tag or a branch that we do not know may be a later version, with inputs of its own.
  const mayBeLater = fitting.length === 0 && !COMMIT.test(used.ref);
  const isCertain = ({ kind, at }: Remark): boolean =>
    !mayBeLater &&
    readings.every(({ remarks }) => remarks.some((other) => other.kind === kind && other.at.key === at.key));
  return readings.map((reading, at) => ({
    ...reading,
    permit: { ...reading.permit, unknown: [`the version of ${used.name}@${used.ref}`, ...reading.permit.unknown] },
    // A certain remark is the same in each reading, so the first speaks for all.
    remarks: at === 0 ? reading.remarks.filter(isCertain) : [],
    prompts: readings.length === 1 && !mayBeLater ? reading.prompts : [],
  }));
}

function readAction(used: Used, leg: Leg, usesLine: string, checkout: CheckoutReader): Reading[] {
  const tag = COMMIT.test(used.ref) ? (VERSION_COMMENT.exec(usesLine)?.[1] ?? '') : used.ref;
  const version = used.action.versions.find(({ refs }) => refs.test(tag.replace(/^(?=\d)/, 'v')));
  return version ? [readVersion(version, used, leg, checkout)] : readEveryVersion(used, leg, checkout);
}

/** The run of an agent, if this command of a script starts one. */
export function readAgentCommand({ words, input, view, isInContainer }: StepCommand): Reading[] {
  return NAMED_AGENTS.flatMap((agent) => {
    const args = argumentsTo(agent.launcher, agent.attacher.runArgument, words);
    const facts = args && noteComputedFiles(view, (step) => agent.nativeSteps.readCommandLine(args, step));
    if (!facts) return [];
    const unhooked = isInContainer ? [UNHOOKED] : [];
    return readFacts([...facts, ...unhooked, ...promptFact(input, { key: 'run' })], agent);
  });
}

/** The runs of an agent, if the step uses a vendor's action. */
export function readVendorAction(leg: Leg, lines: string[], checkout: CheckoutReader): Reading[] {
  const used = actionOf(leg.step);
  const usesLine = lines[(leg.step.fields.get('uses')?.line ?? 0) - 1] ?? '';
  return used ? readAction(used, leg, usesLine, checkout) : [];
}
