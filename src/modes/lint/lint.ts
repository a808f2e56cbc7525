import { dirname, join, resolve } from 'node:path';
import { withUnknownAs } from '../../agents/shared/native/unknown-text.js';
import type { Env } from '../../base/env.js';
import { collect, type Problem } from '../../base/input-error.js';
import { secretsIn } from '../../base/secrets/names.js';
import { createRedactor, type Redact } from '../../base/secrets/redact.js';
import { cut } from '../../base/text.js';
import { readTextFile } from '../../inputs/input-files.js';
import type { Entry } from '../../scope/grammar/entry.js';
import { parseWorkflow, type Workflow } from '../../workflow/workflow.js';
import { counterparts, overCeiling, type PlacedUse, placedUses, widened } from './checks/compare.js';
import { promptDenied } from './checks/prompt.js';
import { checkoutAt, filesToLint, pathFrom, repositoryTopOf, type Tree, treeAt } from './files.js';
import { localActionsOf } from './local-actions.js';
import type { LintOptions } from './options.js';
import { isSilenced, lineOf } from './placing.js';
import { LINT_KINDS, type LintedStep, type LintFinding, type LintReport, verdictOf } from './report.js';
import { inventoryOf, type ReadStep } from './steps/inventory.js';
import type { Remark } from './steps/reading.js';
import type { CheckoutReader } from './steps/step-view.js';

const MAX_MESSAGE = 4000;

interface Repository {
  root: string;
  checkout: CheckoutReader;
  base?: Tree;
}

/** One workflow that could be read. */
interface Linted {
  file: string;
  workflow: Workflow;
  steps: ReadStep[];
  uses: PlacedUse[];
  /** Where there is a base: the counterpart there of each use that has one. */
  before?: Map<PlacedUse, PlacedUse>;
}

interface Found {
  finding: LintFinding;
  isSilenced: boolean;
}

/** A workflow that the base cannot parse ran nothing there. */
function usesAt(base: Tree, path: string): PlacedUse[] {
  const workflow = collect([], undefined, () => parseWorkflow(base.read(path) ?? ''));
  return workflow ? placedUses(inventoryOf(workflow, base.read)) : [];
}

/** A file that the base lacks may have been renamed, so it is compared with those that are gone. */
function baseUsesOf(path: string, checkout: CheckoutReader, base: Tree): PlacedUse[] {
  if (base.read(path) !== undefined) return usesAt(base, path);
  const gone = base.workflows().filter((other) => checkout(other) === undefined);
  return gone.flatMap((other) => usesAt(base, other));
}

function readFile(file: string, path: string, { root, checkout, base }: Repository): Linted {
  const workflow = parseWorkflow(readTextFile(path));
  const steps = inventoryOf(workflow, checkout);
  const uses = placedUses(steps);
  const before =
    base && uses.length > 0 ? counterparts(uses, baseUsesOf(pathFrom(root, path), checkout, base)) : undefined;
  return { file, workflow, steps, uses, before };
}

function remarksOn(read: ReadStep, { uses, before }: Linted, ceiling: Entry[] | undefined): Remark[] {
  const own = uses.filter((use) => use.read === read);
  const remarks = [
    ...read.remarks,
    ...read.readings.flatMap((reading) => [...reading.remarks, ...promptDenied(reading)]),
    ...own.flatMap((use) => (before ? widened(use, before.get(use)) : [])),
    ...own.flatMap((use) => (ceiling ? overCeiling(use, ceiling) : [])),
  ];
  // The legs of a matrix mostly say the same.
  return [...new Map(remarks.map((remark) => [remark.message, remark])).values()];
}

function findingsIn(linted: Linted, ceiling: Entry[] | undefined, show: Redact): Found[] {
  const { file, workflow, steps } = linted;
  const found = steps.flatMap((read) =>
    remarksOn(read, linted, ceiling).map(({ kind, at, message, fix }) => ({
      finding: {
        kind,
        file,
        line: lineOf(workflow, read, at),
        job: read.job.id,
        step: read.step.index,
        message: show(message),
        fix: show(fix),
      },
      isSilenced: isSilenced(workflow, read, at, kind),
    })),
  );
  const rankOf = ({ kind }: LintFinding): number => LINT_KINDS.indexOf(kind);
  return found.sort((a, b) => a.finding.line - b.finding.line || rankOf(a.finding) - rankOf(b.finding));
}

function stepsIn({ file, uses }: Linted, show: Redact): LintedStep[] {
  const texts = (entries: Entry[]): string[] => entries.map(({ text }) => show(text));
  return uses.map(({ read: { job, step }, agent, permit }) => ({
    file,
    job: job.id,
    step: step.index,
    line: step.line,
    agent,
    approve: texts(permit.approve),
    deny: texts(permit.deny),
    sandbox: permit.sandbox !== 'none',
    unknown: permit.unknown.map(show),
  }));
}

/** Gives the repository that a file belongs to. The files of a folder share one, which reads each setting once. */
function repositoryFinder(base: string | undefined): (path: string) => Repository {
  const byFolder = new Map<string, Repository>();
  return (path) => {
    const known = byFolder.get(dirname(path));
    if (known) return known;
    const root = repositoryTopOf(path);
    const repository = { root, checkout: checkoutAt(root), base: base ? treeAt(root, base) : undefined };
    byFolder.set(dirname(path), repository);
    return repository;
  };
}

/** Reads workflows, and says what each agent in them may do and what is wrong with that. Nothing in them is run. */
export function runLint(options: LintOptions, cwd: string, env: Env): LintReport {
  const redact = createRedactor(secretsIn(env));
  const show = (text: string): string => cut(redact(withUnknownAs(text)), MAX_MESSAGE);
  const repositoryOf = repositoryFinder(options.base);
  const files = new Set(filesToLint(options, cwd));
  const problems: Problem[] = [];
  const steps: LintedStep[] = [];
  const found: Found[] = [];
  // The set grows by the actions that its files use.
  for (const file of files) {
    const path = resolve(cwd, file);
    const repository = repositoryOf(path);
    const linted = collect(problems, file, () => readFile(file, path, repository));
    if (!linted) continue;
    steps.push(...stepsIn(linted, show));
    found.push(...findingsIn(linted, options.ceiling, show));
    // Someone who names files gets only those.
    const actions = options.files.length === 0 ? localActionsOf(linted.workflow, repository.checkout) : [];
    for (const action of actions) files.add(pathFrom(cwd, join(repository.root, action)));
  }

  const findings = found.filter((one) => !one.isSilenced).map(({ finding }) => finding);
  const errors = problems.map(({ input = '', message }) => ({ file: input, message: show(message) }));
  return {
    verdict: verdictOf(findings, errors),
    fileCount: files.size,
    steps,
    findings,
    silenced: found.filter((one) => one.isSilenced).map(({ finding }) => finding),
    errors,
  };
}
