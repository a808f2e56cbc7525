import type { Spot } from '../../../agents/native-steps.js';
import { withUnknownAs } from '../../../agents/shared/native/unknown-text.js';
import { quote } from '../../../base/text.js';
import { type Entry, entryOf, uniqueEntries } from '../../../scope/grammar/entry.js';
import type { LintKind } from '../report.js';

export interface Lists {
  /** With the `read` that a scope implies. */
  approve: Entry[];
  deny: Entry[];
}

/** What an agent may do in a step. Its lists take in what its commands can reach. */
export interface Permit extends Lists {
  /** The deny rules that no entry can spell, or that are unknown, as the workflow has them. */
  otherDenials: string[];
  /** Whose sandbox holds its commands. */
  sandbox: 'none' | 'ours' | 'agent';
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
  /** The lists as the step gives them, before the reach of commands is added. */
  granted: Lists;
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

/** Adds what any command can do, whatever the lists say. It is the last step, since reach is no grant to narrow. */
export function withReach(granted: Lists, reach: Entry[]): Lists {
  if (reach.length === 0) return granted;
  return {
    approve: uniqueEntries([...granted.approve, ...reach]),
    deny: granted.deny.filter(({ text }) => !hasBare(reach, text)),
  };
}

/** Any command, with no sandbox, can write and connect as it likes. A sandbox holds it to the lists of its owner. */
export function reachOfCommands({ approve }: Lists, sandbox: Permit['sandbox']): Entry[] {
  return sandbox === 'none' && hasBare(approve, 'shell-exec') ? [entryOf('edit'), entryOf('network')] : [];
}

/** Text of the workflow, for a message. */
export function cited(text: string, max?: number): string {
  return quote(withUnknownAs(text), max);
}

export function citedEntries(entries: Entry[]): string {
  return cited(entries.map(({ text }) => text).join(', '), 1000);
}
