import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import { entriesOf, statOf } from '../../base/files.js';
import { checkoutFolders, checkoutTop } from '../../scope/disk/repository.js';
import type { Setup } from '../agent.js';

/** A skill, subagent or command that the checkout defines in Markdown. */
export interface Definition extends CheckoutFile {
  /** Its front matter as written, by key. */
  fields: Map<string, string>;
  body: string;
}

const MAX_DEFINITION_BYTES = 2 ** 20;

export interface CheckoutFile {
  /** Its path beneath the folder that was searched. */
  name: string;
  /** Where it really is. */
  path: string;
}

/** Where a path leads, if that exists and is inside the folder. */
export function realPathInside(folder: string, path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const real = realpathSync.native(path);
  const beneath = relative(realpathSync.native(folder), real);
  return isAbsolute(beneath) || beneath.split(sep)[0] === '..' ? undefined : real;
}

/** The files at or beneath a path of the checkout. A link counts only where it stays inside `top`. */
export function filesBeneath(top: string, start: string): CheckoutFile[] {
  const found: CheckoutFile[] = [];
  const seenFolders = new Set<string>();

  function visit(path: string, name: string): void {
    const real = realPathInside(top, path);
    if (!real || seenFolders.has(real)) return;
    const stat = statOf(real);
    if (stat?.isFile()) found.push({ name, path: real });
    if (!stat?.isDirectory()) return;
    seenFolders.add(real);
    const children = entriesOf(real).filter((entry) => entry.name !== 'node_modules' && !entry.name.startsWith('.'));
    for (const child of children) visit(join(real, child.name), posix.join(name, child.name));
  }

  visit(start, '');
  return found;
}

/**
 * The readable files of this folder in the workspace and in each folder above it, up to the top of the repository.
 * Of those that belong to the same `unit`, such as a skill, the nearest folder's are taken.
 */
export function checkoutFiles(setup: Setup, folder: string, unitOf = (name: string): string => name): CheckoutFile[] {
  const found: CheckoutFile[] = [];
  for (const level of checkoutFolders(setup.workspace)) {
    const taken = new Set(found.map(({ name }) => unitOf(name)));
    const files = filesBeneath(checkoutTop(setup.workspace), join(level, folder));
    found.push(...files.filter(({ name, path }) => !taken.has(unitOf(name)) && !setup.isReadDenied(path)));
  }
  return found;
}

export function readDefinitions(files: CheckoutFile[], isDefinition: RegExp): Definition[] {
  return files
    .filter(({ name, path }) => isDefinition.test(name) && statSync(path).size <= MAX_DEFINITION_BYTES)
    .map(({ name, path }) => {
      const text = new TextDecoder().decode(readFileSync(path)).replace(/\r\n?/g, '\n');
      const [whole = '', front = ''] = /^---[ \t]*\n(.*?)^---[ \t]*$/ms.exec(text.startsWith('---') ? text : '') ?? [];
      const blocks = front
        .split(/^(?=[^\s#-])/m)
        .map((block) => [/^[\w-]+(?=:)/.exec(block)?.[0] ?? '', block] as const);
      return { name, path, fields: new Map(blocks), body: text.slice(whole.length) };
    });
}

/**
 * The definition with only the given front-matter keys. Each value is written out again as JSON,
 * so that no trick of YAML can carry in a hook, a permission mode or an MCP server.
 */
export async function safeCopy({ fields, body }: Definition, keys: string[]): Promise<string> {
  const { parseDocument } = await import('yaml');
  const lines = keys.flatMap((key) => {
    const block = fields.get(key);
    if (block === undefined) return [];
    const document = parseDocument(block, { logLevel: 'silent' });
    // Agents accept `description: Use when: ...`, which is not YAML.
    const isPlain = document.errors.length === 0 && !/(^|\s)[&*]\w/.test(block);
    const value: unknown = isPlain ? document.toJS()[key] : block.slice(key.length + 1).trim();
    return `${key}: ${JSON.stringify(value ?? '').replace(/[\u0085\u2028\u2029]|---/g, ' ')}\n`;
  });
  return `---\n${lines.join('')}---\n${body}`;
}
