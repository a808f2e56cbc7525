import { posix } from 'node:path';
import { type Entry, entryOf, uniqueEntries } from '../grammar/entry.js';
import { protectedNames } from '../grammar/protected.js';

/** From this many files in one folder on, the entry is for the folder. */
const MANY_FILES = 3;
const ABSOLUTE = /^([/~]|[a-z]:)/i;
const WORKSPACE_OR_ABOVE = /^\.\.?(\/\.\.)*$/;

/** The path of an entry for a file or a folder. */
function pathOf({ category, pattern }: Entry): string | undefined {
  return category === 'read' || category === 'edit' ? pattern?.replace(/\/\*\*$/, '') : undefined;
}

/** The entry for the folder around a path of the checkout, unless that folder holds the whole workspace. */
function folderEntry(entry: Entry): Entry | undefined {
  const folder = posix.dirname(pathOf(entry) ?? '');
  const isTooWide = ABSOLUTE.test(folder) || WORKSPACE_OR_ABOVE.test(folder);
  return isTooWide ? undefined : entryOf(entry.category, `${folder}/**`);
}

function withFolders(entries: Entry[]): Entry[] {
  const counts = new Map<string | undefined, number>();
  for (const folder of entries.map(folderEntry)) counts.set(folder?.text, (counts.get(folder?.text) ?? 0) + 1);
  const merged = entries.map((entry) => {
    const folder = folderEntry(entry);
    return folder && (counts.get(folder.text) ?? 0) >= MANY_FILES ? folder : entry;
  });
  const fewer = uniqueEntries(merged);
  return fewer.length < entries.length ? withFolders(fewer) : fewer;
}

/** The entries that would cover this one's path from above. A name with a wildcard covers nothing beneath it. */
function entriesAbove(category: string, path: string): Entry[] {
  const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
  const globs = folders.flatMap((folder) => (/\?[^/]*$/.test(folder) ? [`${folder}/**`] : [folder, `${folder}/**`]));
  return globs.map((glob) => entryOf(category, glob));
}

/** The other entries that cover all that this one does. */
function widerEntries(entry: Entry): Entry[] {
  const { category, pattern } = entry;
  if (pattern === undefined || category === 'other') return [];
  // A command's pattern also covers its files, which the bare category does not.
  if (category === 'shell-exec') return [entryOf(category, `${pattern} *`)];
  const path = pathOf(entry);
  if (path === undefined) return [entryOf(category)];
  const isPastBare = ABSOLUTE.test(path) || path.startsWith('..') || protectedNames(path).length > 0;
  return [...entriesAbove(category, path), ...(isPastBare ? [] : [entryOf(category)])];
}

function withoutCovered(entries: Entry[]): Entry[] {
  const texts = new Set(entries.map(({ text }) => text));
  return entries.filter((entry) => !widerEntries(entry).some(({ text }) => texts.has(text)));
}

/** Fewer entries that cover as much: a folder for many files in it, and nothing that another covers. */
export function fewestEntries(entries: Entry[]): Entry[] {
  return entries.length < 2 ? entries : withoutCovered(withFolders(withoutCovered(uniqueEntries(entries))));
}
