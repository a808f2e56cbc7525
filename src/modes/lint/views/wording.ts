import { AGENTS } from '../../../agents/registry.js';
import { plural } from '../../../base/text.js';
import { isFailing, type LintedStep, type LintKind, type LintReport, type StepPlace } from '../report.js';

export const TITLES: Record<LintKind, string> = {
  'invalid-scope': 'The step would not start',
  blanket: 'Any command may run',
  'dead-rule': 'This has no effect',
  'prompt-denied': 'The prompt needs a call that nothing allows',
  'over-ceiling': 'The step is over the ceiling',
  widened: 'The agent may do more than before',
  'wide-rule': 'This rule runs anything',
};

export function headline({ findings, errors, steps, fileCount, silenced }: LintReport): string {
  const faults = findings.filter(isFailing).length;
  const counts = [
    faults > 0 ? plural(faults, 'fault') : 'no fault',
    findings.length > faults && plural(findings.length - faults, 'warning'),
    silenced.length > 0 && `${silenced.length} silenced`,
    errors.length > 0 && `${plural(errors.length, 'file')} not read`,
  ];
  return `${plural(steps.length, 'agent step')} in ${plural(fileCount, 'workflow')}: ${counts.filter(Boolean).join(', ')}`;
}

export function fileAndLine({ file, line }: StepPlace): string {
  return `${file}:${line}`;
}

export function agentName({ agent }: LintedStep): string {
  return AGENTS.find(({ id }) => id === agent)?.name ?? 'An unknown agent';
}
