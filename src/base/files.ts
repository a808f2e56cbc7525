import { accessSync, constants, type Dirent, lstatSync, readdirSync, type Stats, statSync } from 'node:fs';
import { dirname, posix } from 'node:path';

export function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Unlike `statOf`, this follows a link at the end of the path. */
function targetStatOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function leadsToFile(path: string): boolean {
  return !!targetStatOf(path)?.isFile();
}

export function leadsToFolder(path: string): boolean {
  return !!targetStatOf(path)?.isDirectory();
}

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

export function canEnter(folder: string): boolean {
  try {
    accessSync(`${folder}/.`, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function childOf(folder: string, name: string): string {
  return folder.endsWith('/') ? folder + name : `${folder}/${name}`;
}

/** The path, and then each folder above it. */
export function upFrom(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...upFrom(dirname(path))];
}

/** The path itself if it is a folder, else the nearest folder above it that exists. */
export function nearestFolder(path: string): string {
  return statOf(path)?.isDirectory() || posix.dirname(path) === path ? path : nearestFolder(posix.dirname(path));
}

/** Whether a name on disk may not be UTF-8. Node then gives it with U+FFFD in it, and can no longer find it. */
export function isUndecodable(name: string): boolean {
  return /[\ufffd\p{Cs}]/u.test(name);
}
