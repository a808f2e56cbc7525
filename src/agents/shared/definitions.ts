import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { walk } from '../../base/walk.js';
import type { Setup } from '../agent.js';

/** A skill, subagent or command that the checkout defines in Markdown. */
export interface Definition {
  /** Its path beneath the folder that was searched. */
  name: string;
  path: string;
  /** Its front matter as written, by key. */
  fields: Map<string, string>;
  body: string;
}

const MAX_DEFINITION_BYTES = 2 ** 20;

/** The files beneath a folder of the checkout. A link counts only where it stays inside the workspace. */
export function checkoutFiles({ workspace, matcher }: Setup, folder: string): { name: string; path: string }[] {
  const { paths } = matcher.files;
  const found: { name: string; path: string }[] = [];
  const seen = new Set<string>();
  const visit = (path: string, name: string): void => {
    const real = paths.real(paths.join(paths.workspace, path));
    if (!real || paths.beneath(paths.workspace, real) === undefined) return;
    const stat = statSync(real, { throwIfNoEntry: false });
    const isDenied = matcher.files.weighReal('read', real, { vouched: true }).standing === 'denied';
    if (stat?.isFile() && !isDenied) found.push({ name, path: real });
    if (!stat?.isDirectory() || seen.has(real)) return;
    seen.add(real);
    walk(real, (child, entry) => {
      if (entry.name !== 'node_modules' && !entry.name.startsWith('.'))
        visit(child, name ? `${name}/${entry.name}` : entry.name);
      return 'skip';
    });
  };
  visit(join(workspace, folder), '');
  return found;
}

export function readDefinitions(setup: Setup, folder: string, isDefinition: RegExp): Definition[] {
  return checkoutFiles(setup, folder)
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
