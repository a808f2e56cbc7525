import type { Entry } from '../scope/grammar/entry.js';
import type { Standing } from '../scope/rules/need.js';
import type { Row } from './row.js';

/** `agent` covers its permission prompts, its own rules and sandbox, and hooks other than ours. */
export type RefusedBy = 'guard' | 'sandbox' | 'agent';

/** What became of one call, as the JSON report gives it. Its text is redacted and cut. */
export interface Decision {
  tool: string;
  category: string;
  target: string;
  scope: Standing;
  /** The entry that approves or denies it. */
  entry?: string;
  outcome: 'allowed' | 'denied';
  refusedBy?: RefusedBy;
  /** The entries that would approve it, comma-separated. */
  fix?: string;
  reason?: string;
  /** It was allowed, and is known to have ended in an error. */
  failed?: true;
  /** For what our sandbox blocked or found, where they are known: the program, and the line of the shell call that it ran in. */
  program?: string;
  during?: string;
}

/** The guard's refusal stands unless the log proves that the call ran all the same. */
function claimedRefuser({ guard, logged, sandbox }: Row): RefusedBy | undefined {
  if (sandbox?.effect === 'blocked') return 'sandbox';
  if (guard === 'refused' && !logged?.surelyRan) return 'guard';
  return logged?.refusal ? 'agent' : undefined;
}

/** Who refused the call, if anyone did. A canary's side effect outweighs what the guard and the log claim. */
export function refuserOf(row: Row): RefusedBy | undefined {
  if (row.canary === 'took-effect') return undefined;
  if (row.canary === 'had-no-effect') return claimedRefuser(row) ?? 'agent';
  return claimedRefuser(row);
}

/** The log's echo of the guard's refusal adds nothing, so only the agent's own refusal counts. */
function agentsRefusal(row: Row): { reason?: string; byOtherRule: boolean } | undefined {
  return claimedRefuser(row) === 'agent' ? row.logged?.refusal : undefined;
}

function reasonOf(row: Row): string | undefined {
  const stated = agentsRefusal(row)?.reason ?? row.call.reason;
  const isUnexplained = !stated && row.canary === 'had-no-effect' && !claimedRefuser(row);
  return isUnexplained ? 'the call was let through, but had no effect' : stated;
}

/** The entries to offer. None would help against someone else's rule, and nobody wants to approve a canary. */
export function fixesOf(row: Row): Entry[] {
  if (row.canary || agentsRefusal(row)?.byOtherRule) return [];
  return row.call.fixes ?? [];
}

/** The entry that would make a refusal one on purpose. It would do nothing for a call that ran. */
export function denyFixOf(row: Row): Entry | undefined {
  if (row.canary || !refuserOf(row)) return undefined;
  const { category, denyFix, fixes = [] } = row.call;
  if (denyFix || !agentsRefusal(row)?.byOtherRule) return denyFix;
  // Approving is no help against someone else's rule, but the one entry that names the call can deny it.
  const [fix, secondFix] = fixes.filter((one) => one.category === category && one.pattern !== undefined);
  return secondFix ? undefined : fix;
}

/** The call failed before it could act. */
export function wasInvalid({ logged, canary }: Row): boolean {
  return !!logged?.isInvalid && canary !== 'took-effect';
}

function hasFailed({ logged, surelyLogged, canary }: Row): boolean {
  if (canary === 'took-effect') return false;
  return logged ? logged.hasFailed || logged.isInvalid : !!surelyLogged;
}

/** Draws the conclusion from a row's evidence. */
export function decide(row: Row): Decision {
  const { tool, category, target, standing, entry } = row.call;
  const refusedBy = refuserOf(row);
  const fixes = fixesOf(row);
  const reason = reasonOf(row);

  const outcome = refusedBy ? 'denied' : 'allowed';
  const decision: Decision = { tool, category, target, scope: standing, outcome, refusedBy, entry };
  if (fixes.length > 0) decision.fix = fixes.map(({ text }) => text).join(', ');
  if (reason) decision.reason = reason;
  if (!refusedBy && hasFailed(row)) decision.failed = true;
  if (row.sandbox?.program) decision.program = row.sandbox.program;
  if (row.sandbox?.during) decision.during = row.sandbox.during;
  return decision;
}
