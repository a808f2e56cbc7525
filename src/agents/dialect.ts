import type { Json } from '../base/json.js';
import type { Entry } from '../scope/grammar/entry.js';
import type { ListItem } from '../scope/grammar/list.js';

export type RuleList = 'approve' | 'deny';

/** One of an agent's own rules, such as `Bash(npm test:*)`: a tool's name, and perhaps a pattern. */
export type Rule = ListItem;

export type NativeRules = Record<RuleList, Rule[]>;

export type Translation =
  /** With no entries, the rule is about a tool that needs none. */
  | { kind: 'entries'; entries: Entry[] }
  /** The agent takes the rule, and never matches it. `meant` is the rule that would work; where that is wider, `intent` is not. */
  | { kind: 'dead'; why: string; meant?: Rule; intent?: Translation }
  /** The rule works in the agent, and no entry says the same. */
  | { kind: 'untranslatable'; why: string };

/** A file, or a folder of files, in which a checkout keeps rules for the agent. */
export interface RuleSource {
  path: string;
  /** Throws an InputError if the text cannot be read. */
  rulesIn(text: string): NativeRules;
}

/** The language of an agent's own permission rules. */
export interface Dialect {
  /** Whether a rule is spelled as only this agent spells it. */
  claims(rule: Rule): boolean;
  /** Flags that only this agent has. They tell whose a pasted list is, when its rules do not. */
  flags?: RegExp;
  read(rule: Rule, list: RuleList): Translation;
  /** The narrowest rules that allow what an entry approves. Empty if the agent has none for it. */
  write(entry: Entry): Rule[];
  /** Allow rules as the flag or the variable that carries them. */
  spell(rules: Rule[]): string;
  /** The rules in the agent's settings. */
  rulesInSettings(settings: Json): NativeRules;
  sources: RuleSource[];
}
