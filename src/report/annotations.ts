import { cut, listOf } from '../base/text.js';
import { type Finding, isFailing, type Report } from '../verdict/report.js';
import { warningsOf } from './warnings.js';
import { callCount, messageWithLink } from './wording.js';

/** The runner shows this many of each level for a step, and cuts a message at 4096 characters. */
export const MAX_ANNOTATIONS = 10;
const MAX_MESSAGE = 4000;

interface Text {
  title: string;
  message: string;
}

export interface Annotation extends Text {
  level: 'error' | 'warning' | 'notice';
}

function overflowText(rest: Finding[]): Text {
  const titles = listOf(rest.map(({ title }) => title));
  return {
    title: `${rest.length} more findings (${callCount(rest)} calls)`,
    message: `${titles}. The job summary says what to paste, and the JSON report has every finding.`,
  };
}

/** When there are too many findings, the last text sums up the rest. */
function findingTexts(findings: Finding[], docsUrl: string | undefined): Text[] {
  const shown = findings.length > MAX_ANNOTATIONS ? findings.slice(0, MAX_ANNOTATIONS - 1) : findings;
  const rest = findings.slice(shown.length);
  const texts = shown.map((finding) => ({ title: finding.title, message: messageWithLink(finding, docsUrl) }));
  return rest.length > 0 ? [...texts, overflowText(rest)] : texts;
}

function atLevel(level: Annotation['level'], texts: Text[]): Annotation[] {
  return texts
    .slice(0, MAX_ANNOTATIONS)
    .map(({ title, message }) => ({ level, title, message: cut(message, MAX_MESSAGE) }));
}

export function annotationsOf(report: Report, failsStep: boolean, docsUrl?: string): Annotation[] {
  const failing = findingTexts(report.findings.filter(isFailing), docsUrl);
  const declared = report.findings.filter((finding) => !isFailing(finding));
  const errors = failsStep ? failing : [];
  const forgiven = failsStep ? [] : failing;
  return [
    ...atLevel('error', errors),
    ...atLevel('warning', [...forgiven, ...warningsOf(report)]),
    ...atLevel('notice', findingTexts(declared, docsUrl)),
  ];
}
