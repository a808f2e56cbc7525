import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');
export const IS_WINDOWS = process.platform === 'win32';

const made = [];

export function removeScratch() {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** Writes files by path. A value is text, `{ link }`, `{ script }`, or anything else as JSON. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (typeof content === 'string' || Buffer.isBuffer(content)) writeFileSync(path, content);
    else if (content.link) symlinkSync(content.link, path);
    else if (content.script) writeFileSync(path, `#!/bin/bash\n${content.script}\n`, { mode: 0o755 });
    else writeFileSync(path, JSON.stringify(content));
  }
}

/** A new folder, which is removed after the file's tests. */
export function scratch(files = {}, parent = tmpdir()) {
  const folder = realpathSync.native(mkdtempSync(join(parent, 'test-')));
  made.push(folder);
  writeFiles(folder, files);
  return folder;
}

export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) =>
      join(entry.parentPath, entry.name)
        .slice(folder.length + 1)
        .replaceAll('\\', '/'),
    )
    .sort();
}
