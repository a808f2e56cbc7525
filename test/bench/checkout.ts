import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE = 'export const value = 1;\n'.repeat(20);

/** Fills a new repository with source files, three folders deep, and an ignore file of the usual size. */
export function writeCheckout(folder, files, filesPerFolder) {
  execFileSync('git', ['init', '-q', folder]);
  const ignored = Array.from({ length: 30 }, (_, at) => (at % 2 ? `*.ext${at}` : `output${at}/`));
  writeFileSync(join(folder, '.gitignore'), ignored.join('\n'));
  for (let at = 0; at < files / filesPerFolder; at++) {
    const inner = join(folder, `package${at % 20}`, `part${at % 200}`, `folder${at}`);
    mkdirSync(inner, { recursive: true });
    for (let file = 0; file < filesPerFolder; file++) writeFileSync(join(inner, `file${file}.ts`), SOURCE);
  }
}
