import { warningFor } from '../../../scope/grammar/advice.js';
import { type Entry, uniqueEntries } from '../../../scope/grammar/entry.js';
import { MAX_FIXES } from '../../../scope/rules/suggestion.js';
import { fixesOf } from '../../../verdict/decision.js';
import type { NativeFix } from '../../../verdict/report.js';
import type { Row } from '../../../verdict/row.js';
import type { Dialect, Rule } from '../../dialect.js';
import { meaning, parseRule, ruleText } from './rules.js';

function entriesOf(rule: Rule): Entry[] {
  const translation = meaning(rule);
  return translation.kind === 'entries' ? translation.entries : [];
}

/** What the agent's own list lacks for a call: the scope's fix, or the entry that approves the call already. */
function entriesNeeded(row: Row): Entry[] {
  const { standing, entry, action, target } = row.call;
  if (row.logged?.refusal?.byOtherRule) return [];
  const entries = standing === 'approved' && entry ? entriesOf(parseRule(entry)) : fixesOf(row);
  // To the scope `rm x` is an edit and `ls` a read, and to the agent each is a command.
  const isForFiles = entries.length > 0 && entries.every(({ category }) => category === 'read' || category === 'edit');
  const isFileCommand = isForFiles && action === 'shell' && /^\w[\w ./-]*$/.test(target);
  return isFileCommand ? entriesOf({ name: 'shell-exec', pattern: target }) : entries;
}

/** An agent's rule can be wider than the entry. One that would run anything is not offered. */
function safeRules(entry: Entry, dialect: Dialect): Rule[] {
  const rules = dialect.write(entry);
  const granted = rules.flatMap((rule) => {
    const translation = dialect.read(rule, 'approve');
    return translation.kind === 'entries' ? translation.entries : [];
  });
  const isWide = granted.some((one) => one.text !== entry.text && warningFor(one, true));
  return isWide ? [] : rules;
}

/** Puts entries in the agent's own rules. Undefined if there are no entries. */
export function nativeFixFor(entries: Entry[], dialect: Dialect): NativeFix | undefined {
  if (entries.length === 0) return undefined;
  const written = uniqueEntries(entries)
    .slice(0, MAX_FIXES)
    .map((entry) => ({ entry, rules: safeRules(entry, dialect) }));
  const rules = new Map(written.flatMap((one) => one.rules).map((rule) => [ruleText(rule), rule]));
  return {
    rules: [...rules.keys()],
    setting: rules.size > 0 ? dialect.spell([...rules.values()]) : '',
    untranslated: written.filter((one) => one.rules.length === 0).map(({ entry }) => entry.text),
  };
}

/** What to add to the agent's own list, so that it would no longer refuse these calls. */
export function nativeFixOf(denials: Row[], dialect: Dialect): NativeFix | undefined {
  const entries = denials.flatMap(entriesNeeded);
  return nativeFixFor(entries, dialect);
}
