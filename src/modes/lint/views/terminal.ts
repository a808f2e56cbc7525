import { inertJson } from '../../../report/json.js';
import type { LintedStep, LintFinding, LintReport } from '../report.js';
import { agentName, fileAndLine, headline } from './wording.js';

function stepLines(step: LintedStep): string[] {
  const { job, approve, deny, unknown, sandbox } = step;
  const lists = { 'approve-categories': approve, 'deny-categories': deny, unknown };
  return [
    `${fileAndLine(step)}: ${agentName(step)}, in job ${job}${sandbox ? ', in a sandbox' : ''}`,
    ...Object.entries(lists).flatMap(([name, items]) => (items.length > 0 ? `  ${name}: ${items.join(', ')}` : [])),
  ];
}

function findingLines(finding: LintFinding): string[] {
  return [`${fileAndLine(finding)}: [${finding.kind}] ${finding.message}`, `  Fix: ${finding.fix}`];
}

/** The report as plain lines, with the verdict last. */
export function lintLines(report: LintReport): string[] {
  const sections = [
    ...report.steps.map(stepLines),
    ...report.findings.map(findingLines),
    report.errors.map(({ file, message }) => `${file}: error: ${message}`),
    [`${report.verdict.toUpperCase()}: ${headline(report)}.`],
  ];
  return sections.filter(({ length }) => length > 0).flatMap((lines, at) => (at > 0 ? ['', ...lines] : lines));
}

/** Version 1 of the lint's public format. Fields may be added, and each keeps its name and meaning. */
export function lintJson({ verdict, steps, findings, silenced, errors }: LintReport): string {
  return `${inertJson({ version: 1, verdict, steps, findings, silenced, errors })}\n`;
}
