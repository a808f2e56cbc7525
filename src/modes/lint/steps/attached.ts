import { NAMED_AGENTS } from '../../../agents/registry.js';
import { type Entry, uniqueEntries } from '../../../scope/grammar/entry.js';
import { notApprovedBy } from '../checks/covers.js';
import type { Reading } from './reading.js';

/** A step with `attach: start`, whose scope governs the steps after it. */
export interface AttachingStep {
  reading: Reading;
  /** Its `if`, by which it may be skipped. */
  condition?: string;
  /** It names an agent, and leaves the others alone. */
  isForOneAgent: boolean;
}

/** The scope's entries, narrowed to the agent's own where those lie within them. It never has less than both allow. */
function allowedByBoth(scope: Entry[], own: Entry[]): Entry[] {
  return scope.flatMap((entry) => {
    const sameCategory = own.filter(({ category }) => category === entry.category);
    const isNarrower = notApprovedBy([entry], sameCategory).length === 0;
    return isNarrower ? sameCategory : [entry];
  });
}

/** A vendor's step under an attached scope. */
export function governed(reading: Reading, { reading: scope, condition, isForOneAgent }: AttachingStep): Reading {
  if (isForOneAgent && scope.agent !== reading.agent) return reading;
  const isGranted = NAMED_AGENTS.find(({ id }) => id === reading.agent)?.nativeSteps.isGrantedByAttach;
  const isOwnListKnown = reading.permit.unknown.length === 0;
  const approve =
    isGranted || !isOwnListKnown ? scope.permit.approve : allowedByBoth(scope.permit.approve, reading.permit.approve);
  const unknown = [
    ...scope.permit.unknown,
    ...(condition ? [`whether the scope is attached, under if: ${condition}`] : []),
  ];
  return {
    ...reading,
    permit: {
      approve: uniqueEntries(approve),
      deny: uniqueEntries([...scope.permit.deny, ...reading.permit.deny]),
      isSandboxed: scope.permit.isSandboxed || reading.permit.isSandboxed,
      workspace: scope.permit.workspace,
      unknown,
    },
    remarks: reading.remarks.filter(({ kind }) => kind === 'dead-rule'),
    prompts: unknown.length > 0 ? [] : reading.prompts,
    howToAllow: (entries) =>
      scope.howToAllow(entries) + (isGranted ? '' : " The agent's own settings have to allow it too."),
    spots: new Map(),
    // The action's own comment tools need no entry.
    freeTools: reading.permit.approve.filter(({ text }) => /^mcp\(github_(comment|inline_comment|ci)\b/.test(text)),
  };
}
