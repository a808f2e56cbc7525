import { cut, listOf, plural, quote } from '../base/text.js';
import type { ShownCheckoutRule } from '../verdict/account/entries.js';
import type { Report } from '../verdict/report.js';
import { reasonPhrase } from '../verdict/wording/causes.js';

const MAX_RULES = 20;

/** An audit's fix in the agent's own rules: a sentence, and the line to paste under it. */
export function nativePastes({ nativeFix, agent }: Report): { lead: string; lines: string[] }[] {
  if (!nativeFix?.setting) return [];
  const lacking = nativeFix.untranslated.map((entry) => quote(entry));
  const rest = lacking.length > 0 ? ` (it has no narrow rule for ${listOf(lacking)})` : '';
  return [{ lead: `In ${agent.name}'s own rules${rest}, add:`, lines: [nativeFix.setting] }];
}

function honouredLine(file: string, rules: ShownCheckoutRule[]): string {
  const entries = [...new Set(rules.filter((rule) => rule.file === file).flatMap((rule) => rule.entries))];
  const shown = entries.slice(0, MAX_RULES).map((entry) => quote(entry));
  if (entries.length > shown.length) shown.push(`${entries.length - shown.length} more`);
  return `Denied by the checkout's ${quote(file)}: ${shown.join(', ')}.`;
}

function notHonouredLine({ file, rule, notHonoured = '' }: ShownCheckoutRule): string {
  const what =
    rule === undefined ? `The deny rules in ${quote(file)} are` : `The deny rule ${quote(rule)} in ${quote(file)} is`;
  return `${what} not enforced: ${reasonPhrase(cut(notHonoured, 300))}. Say it in deny-categories if you can.`;
}

/** What became of the checkout's own deny rules. */
export function checkoutRuleLines({ checkoutRules = [] }: Report): string[] {
  const honoured = checkoutRules.filter(({ entries }) => entries.length > 0);
  const others = checkoutRules.filter(({ notHonoured }) => notHonoured);
  const leftOut = others.length - MAX_RULES;
  return [
    ...[...new Set(honoured.map(({ file }) => file))].map((file) => honouredLine(file, honoured)),
    ...others.slice(0, MAX_RULES).map(notHonouredLine),
    ...(leftOut > 0
      ? [`The JSON report names ${plural(leftOut, 'more rule')} of the checkout that we cannot enforce.`]
      : []),
  ];
}
