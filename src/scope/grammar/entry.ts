import { InputError } from '../../base/input-error.js';
import { CATEGORIES, type Category, isCategory, nearestCategory, normalName } from './category.js';
import { parseCommandPattern } from './command-pattern.js';
import { checkGlob } from './glob.js';
import { hostPattern } from './host.js';
import type { ListItem } from './list.js';

export interface Entry {
  /** One of CATEGORIES, or a generic tool's own name. */
  category: string;
  pattern?: string;
  /** The entry as we print it. It parses back to the same entry. */
  text: string;
  /** The checkout's file that it comes from, where it is not from an input. */
  origin?: string;
}

const BLANKETS = /^(all|\*+|true|yes|yolo|any|everything|bypass-?permissions)$/;

function unquoted(pattern: string): string {
  return /^(["'`])(.*)\1$/s.exec(pattern)?.[2]?.trim() ?? pattern;
}

function matching(expression: RegExp, expected: string): (pattern: string) => string {
  return (pattern) => {
    if (!expression.test(pattern)) throw new InputError(`expected ${expected}.`);
    return pattern;
  };
}

/** Checks a pattern and returns its plain form. */
const PATTERNS: Record<Category, (pattern: string) => string> = {
  read: checkGlob,
  edit: checkGlob,
  'shell-exec': (pattern) => parseCommandPattern(pattern).text,
  network: hostPattern,
  mcp: matching(/^(?!mcp__)[\w.*-]+(\/[\w.*-]+)?$/, 'a server or server/tool, such as mcp(github/get_issue)'),
  other: matching(/^[\w.:-][\w.:*-]*$/, 'the name of one tool, such as other(EnterWorktree)'),
};

export function entryOf(category: string, pattern?: string): Entry {
  return { category, pattern, text: pattern === undefined ? category : `${category}(${pattern})` };
}

export function uniqueEntries(entries: Entry[]): Entry[] {
  return [...new Map(entries.map((entry) => [entry.text, entry])).values()];
}

function genericEntry({ name, pattern }: ListItem): Entry {
  if (pattern !== undefined) {
    throw new InputError(`"${name}(${pattern})" has a pattern, but a generic tool takes none. Write "${name}".`);
  }
  if (!/^\w[\w.:-]*$/.test(name))
    throw new InputError(`"${name}" is not a category name: use letters, digits and "-".`);
  return entryOf(isCategory(normalName(name)) ? normalName(name) : name);
}

function categoryHint({ name, pattern = '' }: ListItem): string {
  const guess = nearestCategory(normalName(name));
  if (guess) return `Did you mean "${guess}"?`;
  // Copilot CLI writes an MCP tool as `SERVER(TOOL)`.
  const asTool = /^\w+$/.test(pattern) ? ` For an MCP tool, write mcp(${name}/${pattern}).` : '';
  return `Choose from ${CATEGORIES.join(', ')}.${asTool}`;
}

export function parseEntry(item: ListItem, generic: boolean): Entry {
  const category = normalName(item.name);
  const choices = CATEGORIES.join(', ');
  if (BLANKETS.test(category)) {
    throw new InputError(`"${item.name}" would be a blanket, and there is none. List what the task needs: ${choices}.`);
  }
  if (generic) return genericEntry(item);
  if (!isCategory(category)) throw new InputError(`"${item.name}" is not a category. ${categoryHint(item)}`);
  if (item.pattern === undefined) {
    if (category === 'other') throw new InputError('"other" needs the name of a tool, such as other(EnterWorktree).');
    return entryOf(category);
  }
  // Quotes inside a command are its own. Those around all of it are not.
  const isQuotedCommand = /^("[^"]*"|'[^']*'|`[^`]*`)$/.test(item.pattern) && /^.[\w./-]+( |.$)/.test(item.pattern);
  const pattern = category !== 'shell-exec' || isQuotedCommand ? unquoted(item.pattern) : item.pattern;
  try {
    if (!pattern) throw new InputError(`the pattern is empty. For the whole category, write "${category}".`);
    return entryOf(category, PATTERNS[category](pattern));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`"${category}(${item.pattern})": ${error.message}`) : error;
  }
}
