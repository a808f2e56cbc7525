import type { Call } from '../scope/call.js';
import type { Row } from './row.js';

/** The rows that the report is made of. */
export interface RowList {
  rows: readonly Row[];
  add(row: Row): void;
  /**
   * Adds the row of a call that the guard has answered. If it refused the call as malformed, that stays a denial only
   * until the model calls the same tool with valid input.
   */
  addAnswered(row: Row, call: Call): void;
}

/** The model left out the field that tells the call's target. */
function isMalformed({ actions }: Call): boolean {
  return actions.some((action) => action.kind === 'untargeted' && !action.label);
}

export function createRowList(): RowList {
  const rows: Row[] = [];
  /** The refused malformed calls of each tool. */
  const withdrawable = new Map<string, Row[]>();
  return {
    rows,
    add: (row) => void rows.push(row),
    addAnswered(row, call) {
      const earlier = withdrawable.get(call.tool) ?? [];
      rows.push(row);
      if (!isMalformed(call)) {
        for (const withdrawn of earlier) rows.splice(rows.indexOf(withdrawn), 1);
        withdrawable.delete(call.tool);
      } else if (row.guard === 'refused') {
        row.mayBeWithdrawn = true;
        withdrawable.set(call.tool, [...earlier, row]);
      }
    },
  };
}
