import { plural } from '../../base/text.js';
import { FINDING_KINDS, type FindingKind } from '../../verdict/kinds.js';
import { type Finding, isFailing } from '../../verdict/report.js';
import { docsLink } from '../wording.js';
import { table, tableRow } from './blocks.js';

const MAX_FINDINGS = 50;
const HEADING = table([
  ['Call', 'Count', 'Cause', 'Fix'],
  ['---', '--:', '---', '---'],
]);

function callRow({ brief, count, cause = '' }: Finding): string {
  return tableRow([brief?.calls ?? '', `${count}`, cause, brief?.remedy ?? '']);
}

function byCategory({ category: a = '' }: Finding, { category: b = '' }: Finding): number {
  return Number(a > b) - Number(a < b);
}

/** Within a kind, the calls to approve come before those to deny, and a category's calls stand together. */
function inTableOrder(a: Finding, b: Finding): number {
  const byKind = FINDING_KINDS.indexOf(a.kind) - FINDING_KINDS.indexOf(b.kind);
  return byKind || Number(!a.fix) - Number(!b.fix) || byCategory(a, b);
}

function kindLink(kind: FindingKind, docsUrl: string | undefined): string {
  return docsUrl ? `[${kind}](${docsLink(kind, docsUrl)})` : `\`${docsLink(kind)}\``;
}

/** Findings about the whole run as sentences, then those about calls as one table. */
export function findingBlocks(findings: Finding[], fits: (text: string) => boolean): string[] {
  const sentences = findings.filter(({ brief }) => !brief).map(({ message }) => message);
  const shownSentences = sentences.slice(0, MAX_FINDINGS).filter(fits);
  const aboutCalls = findings.filter(({ brief }) => brief).sort(inTableOrder);
  const shownRows = aboutCalls.slice(0, MAX_FINDINGS).map(callRow).filter(fits);
  const leftOut = findings.length - shownSentences.length - shownRows.length;
  return [
    ...shownSentences,
    shownRows.length > 0 ? [HEADING, ...shownRows].join('\n') : '',
    leftOut > 0 ? `The JSON report has ${plural(leftOut, 'more finding')}.` : '',
  ];
}

export function docsLine(findings: Finding[], docsUrl: string | undefined): string {
  const kinds = new Set(findings.filter(isFailing).map(({ kind }) => kind));
  return kinds.size > 0 ? `More in the docs: ${[...kinds].map((kind) => kindLink(kind, docsUrl)).join(', ')}` : '';
}
