import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';

/** A time long past. Linux notes a read of a file whose access time is this old, also under `relatime`. */
const LONG_AGO = 1_000_000_000;

/** `cp -rL` of a folder that links to its copy nests deeper than Node can walk or remove. */
const isRunaway = (path) => path.length > 200;

/** Watches and restores the tree under `root`. Its paths are Latin-1, which keeps names that are not UTF-8 whole. */
export function watchDisk(root) {
  const prefix = Buffer.from(`${root}/`).toString('latin1');
  const bytesOf = (path) => Buffer.from(prefix + path, 'latin1');
  const statOf = (path) => fs.lstatSync(bytesOf(path));

  /** Maps each path, parents first, to a text that any change to it alters. */
  function snapshot(folder = '', found = new Map()) {
    for (const name of fs.readdirSync(bytesOf(folder), 'latin1')) {
      const path = folder + name;
      const stat = statOf(path);
      if (stat.isFile()) found.set(path, `file ${stat.mode} ${stat.size} ${stat.mtimeMs}`);
      else if (stat.isSymbolicLink()) found.set(path, `link ${fs.readlinkSync(bytesOf(path), 'latin1')}`);
      else found.set(path, `folder ${stat.mode}`);
      if (stat.isDirectory() && !isRunaway(path)) snapshot(`${path}/`, found);
    }
    return found;
  }

  /** Returns the function that makes the entry again. Each file gets a time of its own, so no two look alike. */
  function remember(path, index) {
    const at = bytesOf(path);
    const stat = statOf(path);
    if (stat.isDirectory()) return () => fs.mkdirSync(at, { mode: stat.mode });
    if (stat.isSymbolicLink()) {
      const target = fs.readlinkSync(at);
      return () => fs.symlinkSync(target, at);
    }
    const content = fs.readFileSync(at);
    const backdate = () => fs.utimesSync(at, LONG_AGO, LONG_AGO + index);
    backdate();
    return () => {
      fs.writeFileSync(at, content, { mode: stat.mode });
      backdate();
    };
  }

  const makers = new Map([...snapshot().keys()].map((path, index) => [path, remember(path, index)]));
  const original = snapshot();
  let current = original;

  return {
    paths: [...original.keys()],
    isFolder: (path) => original.get(path)?.startsWith('folder'),
    isOriginal: (path) => current.get(path) === original.get(path),
    textOf: (path) => (current.get(path)?.startsWith('file') ? fs.readFileSync(bytesOf(path), 'latin1') : ''),

    /** Returns the function that tells which of these paths were read since. */
    watchReads(paths) {
      for (const path of paths) fs.utimesSync(bytesOf(path), LONG_AGO, statOf(path).mtime);
      const wasRead = (path) => fs.existsSync(bytesOf(path)) && statOf(path).atimeMs !== LONG_AGO * 1000;
      return () => paths.filter(wasRead);
    },

    /** The paths that were made, changed or removed since the last call. */
    changes() {
      const before = current;
      current = snapshot();
      return differences(before, current);
    },

    restore() {
      const changed = differences(original, current);
      for (const path of changed.filter(isRunaway)) execFileSync('rm', ['-rf', path], { cwd: root });
      for (const path of changed.filter((one) => current.has(one)).reverse()) {
        fs.rmSync(bytesOf(path), { recursive: true, force: true });
      }
      for (const [path, make] of makers) {
        if (changed.some((one) => path === one || path.startsWith(`${one}/`))) make();
      }
      current = original;
    },
  };
}

function differences(before, after) {
  const gone = [...before.keys()].filter((path) => !after.has(path));
  return [...gone, ...[...after.keys()].filter((path) => before.get(path) !== after.get(path))];
}
