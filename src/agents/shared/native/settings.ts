import type { Json } from '../../../base/json.js';
import type { NativeRules, RuleList } from '../../dialect.js';
import type { Fact, Spot, StepView } from '../../native-steps.js';
import { splitRules, unknownIn } from './flags.js';
import { parseRule, parseSettings } from './rules.js';
import { hasUnknown, withUnknownAs } from './unknown-text.js';

const STRING_OR_UNKNOWN = /("(?:\\.|[^"\\])*")|\ue000[\da-f]*\ue001/g;

/** The facts of a written list of rules. */
export function listedRules(text: string, list: RuleList, key: string): Fact[] {
  return splitRules(text).map((rule) => ({ kind: 'rule', list, rule: parseRule(rule), at: { key, text: rule } }));
}

/** The facts of rules from settings. `file` names the file that holds them, if the workflow itself does not. */
export function settingsRules(rules: NativeRules, at: Spot, file?: string): Fact[] {
  return (['approve', 'deny'] as const).flatMap((list) =>
    rules[list].map(
      (rule): Fact => ({
        kind: 'rule',
        list,
        rule,
        file,
        at: { ...at, text: file ? at.text : (rule.pattern ?? rule.name) },
      }),
    ),
  );
}

/** An expression may stand where a JSON value does. It becomes a string, and stays unknown. */
export function parseSettingsWithUnknown(text: string): Json | undefined {
  return parseSettings(text.replace(STRING_OR_UNKNOWN, (whole, string?: string) => string ?? `"${whole}"`));
}

/** Reads JSON that is given in place. Text that is not JSON is unknown if an expression could mend it, and else ignored. */
export function inlineSettings(text: string, key: string, read: (settings: Json) => Fact[]): Fact[] {
  const settings = parseSettingsWithUnknown(text);
  if (settings) return read(settings);
  if (hasUnknown(text)) return unknownIn(text, key);
  return [
    { kind: 'ignored', at: { key }, why: `The settings in ${key} are not a JSON object.`, fix: 'Correct the JSON.' },
  ];
}

/** Reads settings that are given in place, or by the path of their file. */
export function givenSettings(
  value: string,
  key: string,
  step: StepView,
  read: (settings: Json, file?: string) => Fact[],
): Fact[] {
  if (!value.trim()) return [];
  if (value.trim().startsWith('{')) return inlineSettings(value, key, read);
  const file = withUnknownAs(value.trim());
  const settings = parseSettingsWithUnknown(step.readFile(value.trim()) ?? '');
  return settings
    ? read(settings, file)
    : [{ kind: 'unknown', at: { key }, what: `the settings in ${file}`, hidesRules: true }];
}
