import type { Spot } from '../../../agents/native-steps.js';
import { withUnknownAs } from '../../../agents/shared/native/unknown-text.js';
import { quote } from '../../../base/text.js';
import { type Entry, entryOf, uniqueEntries } from '../../../scope/grammar/entry.js';
import type { LintKind } from '../report.js';

/** What an agent may do in a step. */
export interface Permit {
  /** With the `read` that a scope implies. */
  approve: Entry[];
  deny: Entry[];
  /** The deny rules that no entry can spell, or that are unknown, as the workflow has them. */
  otherDenials: string[];
  isSandboxed: boolean;
  /** The folders that its paths count from. That is `.`, unless a scopegate step names another. */
  workspaces: string[];
  /** What we could not resolve, as the workflow spells it. */
  unknown: string[];
}

/** A finding that has no line yet. */
export interface Remark {
  kind: LintKind;
  at: Spot;
  message: string;
  fix: string;
}

export interface Prompt {
  at: Spot;
  text: string;
}

/** One run of an agent: in one leg of a matrix, by one command of a script, under one version of an action. */
export interface Reading {
  agent: string;
  permit: Permit;
  remarks: Remark[];
  /** Empty when something unknown may allow what they ask for. */
  prompts: Prompt[];
  /** Nobody will read the agent's last message. */
  isAnswerUnseen: boolean;
  /** An attached scope would govern it. */
  takesHook: boolean;
  /** Says how to allow these entries in this step. */
  howToAllow(entries: Entry[]): string;
  /** Where each approved entry is written, by its text. */
  spots: Map<string, Spot>;
  /** Tools that it has besides, and that need no entry. */
  freeTools?: Entry[];
}

export function hasBare(entries: Entry[], category: string): boolean {
  return entries.some(({ text }) => text === category);
}

/** Any command, with no sandbox, can write and connect as it likes. */
export function withReachOfCommands(permit: Permit): Permit {
  if (permit.isSandboxed || !hasBare(permit.approve, 'shell-exec')) return permit;
  const reached = ['edit', 'network'];
  const approve = uniqueEntries([...permit.approve, ...reached.map((category) => entryOf(category))]);
  return { ...permit, approve, deny: permit.deny.filter(({ text }) => !reached.includes(text)) };
}

/** Text of the workflow, for a message. */
export function cited(text: string, max?: number): string {
  return quote(withUnknownAs(text), max);
}

export function citedEntries(entries: Entry[]): string {
  return cited(entries.map(({ text }) => text).join(', '), 1000);
}
