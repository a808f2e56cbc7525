import { cut, listOf } from '../base/text.js';
import { type Finding, isFailing, type Report } from '../verdict/report.js';

/** The runner shows this many of each level for a step, and cuts a message at 4096 characters. */
export const MAX_ANNOTATIONS = 10;
const MAX_MESSAGE = 4000;

export interface Annotation {
  level: 'error' | 'warning' | 'notice';
  title: string;
  message: string;
}

function overflow(rest: Finding[]): Pick<Finding, 'title' | 'message'> {
  const calls = rest.reduce((sum, { count }) => sum + count, 0);
  const titles = listOf(
    rest.slice(0, 3).map(({ title }) => title),
    rest.length,
  );
  return {
    title: `${rest.length} more findings (${calls} calls)`,
    message: `${titles}. The job summary has the fix, and the JSON report has them all.`,
  };
}

export function annotationsOf(report: Report, failsStep: boolean, docsUrl = ''): Annotation[] {
  const warnings = (report.rehearsal?.entries ?? []).flatMap(({ entry, warning }) =>
    warning ? { title: `Check ${cut(entry, 80)}`, message: `${entry}: ${warning}` } : [],
  );
  const fit = (level: Annotation['level'], findings: Finding[], more: typeof warnings = []): Annotation[] => {
    const shown =
      findings.length > MAX_ANNOTATIONS
        ? [...findings.slice(0, MAX_ANNOTATIONS - 1), overflow(findings.slice(MAX_ANNOTATIONS - 1))]
        : findings;
    return [...shown, ...more].slice(0, MAX_ANNOTATIONS).map(({ title, message }) => ({
      level,
      title,
      message: cut(message.replace(/(?<= See )(?=docs\/\S+$)/, docsUrl), MAX_MESSAGE),
    }));
  };
  const failing = report.findings.filter(isFailing);
  return [
    ...fit('error', failsStep ? failing : []),
    ...fit('warning', failsStep ? [] : failing, warnings),
    ...fit(
      'notice',
      report.findings.filter((finding) => !isFailing(finding)),
    ),
  ];
}
