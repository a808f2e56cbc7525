import { cut, oneLine } from '../../base/text.js';
import type { Action } from '../../scope/call.js';
import { shownPath } from '../../scope/rules/files/path-fix.js';
import type { Row } from '../../verdict/row.js';
import { needingPrivilege, type Rules, ruleOn } from '../../verdict/ruled-call.js';
import type { Block } from '../evidence.js';
import { connectionTo } from '../grants.js';

const MAX_PROGRAM = 100;

function actionOf(block: Block): Action {
  switch (block.kind) {
    case 'connection':
      return connectionTo(block.host);
    case 'write':
      return { kind: 'edit', path: block.path };
    case 'read':
      return { kind: 'read', path: block.path };
    case 'privilege':
      return { kind: 'shell', line: block.line };
  }
}

function rowOf(action: Action, evidence: NonNullable<Row['sandbox']>, during: Row | undefined, rules: Rules): Row {
  const shown = 'path' in action ? { ...action, path: shownPath(action.path, rules.matcher.files.paths) } : action;
  const call = ruleOn({ tool: during?.call.tool ?? 'shell', actions: [shown] }, rules);
  // What a program does on the side is not the work that require-categories asks for.
  return {
    call: { ...call, matches: undefined },
    guard: 'not-involved',
    sandbox: { ...evidence, during: during?.call.target },
  };
}

/** `during` is the shell call that the block happened in. */
export function blockRow(block: Block, during: Row | undefined, rules: Rules): Row {
  const program = block.program && cut(rules.redact(block.program), MAX_PROGRAM);
  const row = rowOf(actionOf(block), { effect: 'blocked', program }, during, rules);
  return block.kind === 'privilege' ? { ...row, call: needingPrivilege(row.call, program) } : row;
}

/** Where an MCP server may have made the change, no shell call is blamed. */
export function changeRow(path: string, during: Row | undefined, mayBeServer: boolean, rules: Rules): Row {
  return rowOf({ kind: 'edit', path }, { effect: 'changed', mayBeServer }, mayBeServer ? undefined : during, rules);
}

/** What the model is told, since the program only says that a name or a connection failed. */
export function noticeOf({ call }: Row): string {
  const why = call.standing === 'denied' ? 'deny-categories rules it out' : 'approve-categories does not list it';
  const advice = 'Do not reach for it another way. Carry on with what is allowed, and say what you could not do.';
  return oneLine(`scopegate blocked a connection to ${call.target}: ${why}. ${advice}`);
}
