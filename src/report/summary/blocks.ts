import { oneLine } from '../../base/text.js';

/** A pipe would end a cell even inside a code span, and a backslash before it would undo our escape. */
function inertCell(cell: string): string {
  return cell.replaceAll('\\|', '\\ |').replaceAll('|', '\\|');
}

export function tableRow(cells: string[]): string {
  return `| ${cells.map(inertCell).join(' | ')} |`;
}

export function table(rows: string[][]): string {
  return rows.map(tableRow).join('\n');
}

/** The fence is longer than any run of backticks in the lines, so none of them can close it. */
export function fenced(language: string, lines: string[]): string {
  const text = lines.map(oneLine).join('\n');
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

export function joinBlocks(blocks: string[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

/** The title is HTML, so it must hold no agent text. */
export function folded(title: string, blocks: string[]): string {
  return joinBlocks([`<details><summary>${title}</summary>`, ...blocks, '</details>']);
}

/** Returns a test that takes each text out of the room, if it fits. */
export function createRoom(bytes: number): (text: string) => boolean {
  let left = bytes;
  return (text) => {
    const size = Buffer.byteLength(`${text}\n\n`);
    if (size > left) return false;
    left -= size;
    return true;
  };
}
