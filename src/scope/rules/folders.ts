import { posix } from 'node:path';
import { type Entry, entryOf, uniqueEntries } from '../grammar/entry.js';

/** From this many files in one folder on, the entry is for the folder. */
const MANY_FILES = 3;

/** The path of an entry for a file or a folder. */
function pathOf({ category, pattern }: Entry): string | undefined {
  return category === 'read' || category === 'edit' ? pattern?.replace(/\/\*\*$/, '') : undefined;
}

/** The entry for the folder around a path of the workspace. The workspace itself is left to the bare category. */
function folderEntry(entry: Entry): Entry | undefined {
  const folder = posix.dirname(pathOf(entry) ?? '');
  return /^([/~]|\.\.?(\/|$)|[a-z]:)/i.test(folder) ? undefined : entryOf(entry.category, `${folder}/**`);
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
function entriesAbove(entry: Entry): Entry[] {
  const path = pathOf(entry) ?? '';
  const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
  const globs = folders.flatMap((folder) => (/\?[^/]*$/.test(folder) ? [`${folder}/**`] : [folder, `${folder}/**`]));
  return globs.map((glob) => entryOf(entry.category, glob));
}

function withoutCovered(entries: Entry[]): Entry[] {
  const texts = new Set(entries.map(({ text }) => text));
  return entries.filter((entry) => !entriesAbove(entry).some(({ text }) => texts.has(text)));
}

/** Fewer entries that cover as much: a folder for many files in it, and nothing that lies beneath another. */
export function fewestEntries(entries: Entry[]): Entry[] {
  return entries.length < 2 ? entries : withoutCovered(withFolders(withoutCovered(uniqueEntries(entries))));
}
