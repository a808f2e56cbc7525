import type { Ledger } from '../../verdict/ledger.js';
import type { Row } from '../../verdict/row.js';
import type { Rules } from '../../verdict/ruled-call.js';
import type { Aftermath, Block } from '../evidence.js';
import { blockRow, changeRow } from './rows.js';
import type { ShellCalls } from './shell-calls.js';

/** Puts the sandbox's evidence in the ledger. */
export interface Recorder {
  /** Returns the block's row. A repeat within one call adds nothing to the ledger. */
  block(block: Block): Row;
  /** Takes the sum of all settlings so far, and adds what is new in it. */
  aftermath(aftermath: Aftermath): void;
}

/** Of one effect, category and standing. Further ones would change no verdict. */
const MAX_ROWS = 1000;

export function createRecorder(ledger: Ledger, calls: ShellCalls, rules: Rules): Recorder {
  const groups = new Map<string, Set<string>>();
  const settled = new Set<string>();

  /** A later settling may blame another call, or none, so `record` would not know the repeat. */
  function isNew(found: Block | string): boolean {
    const key = JSON.stringify(found);
    const isKnown = settled.has(key);
    settled.add(key);
    return !isKnown;
  }

  function record(row: Row, add: Ledger['add']): Row {
    const { category, standing, target } = row.call;
    const name = `${row.sandbox?.effect} ${category} ${standing}`;
    const group = groups.get(name) ?? new Set();
    groups.set(name, group);
    const key = `${target}\0${row.sandbox?.during}`;
    if (!group.has(key) && group.size < MAX_ROWS) {
      group.add(key);
      add(row);
    }
    return row;
  }

  function rowOf(block: Block): Row {
    // The disk does not show who wrote to it.
    return blockRow(block, 'path' in block ? calls.only() : calls.callOf(block.shellId), rules);
  }

  return {
    block: (block) => record(rowOf(block), ledger.add),
    aftermath({ blocks, changed }) {
      for (const block of blocks.filter(isNew)) record(rowOf(block), ledger.addLate);
      // An MCP server runs outside the sandbox, and its writes look like a command's.
      const mayBeServer = ledger.rows.some(({ call, guard }) => call.category === 'mcp' && guard === 'allowed');
      for (const path of changed.slice(0, MAX_ROWS).filter(isNew)) {
        record(changeRow(path, calls.only(), mayBeServer, rules), ledger.addLate);
      }
    },
  };
}
