import { annotationsOf } from '../../src/report/annotations.js';
import { jsonPieces } from '../../src/report/json.js';
import { markdown } from '../../src/report/markdown.js';
import { terminalLines } from '../../src/report/terminal.js';
import { failsStep } from '../../src/verdict/report.js';
import { portable, readableJson } from './snapshots.js';

const docsUrl = 'https://github.com/acme/scopegate/blob/v1/';

export const jsonOf = (report) => JSON.parse([...jsonPieces(report)].join(''));

/** Every view of a report, as one text. */
export function viewsOf(report) {
  const views = {
    Summary: markdown(report, { budget: 60_000, docsUrl }).trimEnd(),
    Annotations: annotationsOf(report, failsStep(report, false), docsUrl)
      .map(({ level, title, message }) => `${level}: ${title}\n  ${message}`)
      .join('\n'),
    Terminal: terminalLines(report).join('\n'),
    JSON: readableJson(jsonOf(report)),
  };
  const sections = Object.entries(views).map(([name, text]) => `==== ${name}\n${text}\n`);
  return portable(sections.join('\n'));
}
