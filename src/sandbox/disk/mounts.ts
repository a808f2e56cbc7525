import { chmodSync, copyFileSync, mkdirSync, type Stats, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { statOf, upFrom } from '../../base/files.js';
import { type Cover, coverAt, isSystemFolder } from './cover.js';
import type { Mounted } from './mount-table.js';
import { isWithin } from './paths.js';

/** A cover that keeps writes aside. */
export interface Layer {
  path: string;
  /** The file or folder of ours that takes them. */
  store: string;
  /** What we put in the store ourselves, as places to mount on. */
  placeholders: Set<string>;
}

export interface MountPlan {
  /** With this, one run of `mount` builds everything. */
  fstab: string;
  layers: Layer[];
}

/** Where the sandbox's disk is put together, beneath its folder. */
export const ROOT = 'root';
const DEVICES = ['null', 'zero', 'full', 'random', 'urandom', 'tty'];
/** Root can write these with no special rights, and they act on the whole machine. */
const KERNEL_SWITCHES = ['/proc/sys', '/proc/sysrq-trigger', '/proc/irq', '/proc/bus'];
const DEVICE_LINKS = { fd: '/proc/self/fd', ptmx: 'pts/ptmx', stdin: 'fd/0', stdout: 'fd/1', stderr: 'fd/2' };

function row(source: string, target: string, type: string, options: string): string {
  const escaped = (path: string): string =>
    path.replace(/[ \t\n\r\\#]/g, (char) => `\\${char.charCodeAt(0).toString(8).padStart(3, '0')}`);
  return `${escaped(source)} ${escaped(target)} ${type} ${options} 0 0\n`;
}

/** Makes the bind of `source` at `target` read-only. The kernel refuses to drop `nosuid` and its kin, so they are said again. */
function readOnlyRows(source: string, target: string, mounts: Mounted[]): string[] {
  const [around] = upFrom(source).flatMap((folder) => mounts.filter(({ path }) => path === folder));
  const beneath = mounts.filter(({ path }) => path !== source && isWithin(source, path));
  return [{ path: source, options: around?.options ?? [] }, ...beneath]
    .filter(({ options }) => !options.includes('ro'))
    .map(({ path, options }) => {
      const kept = options.filter((option) => /^(no|rel)/.test(option));
      return row('none', join(target, relative(source, path)), 'none', ['remount', 'bind', 'ro', ...kept].join(','));
    });
}

/** The real disk, read-only, with a /dev and a /proc of its own. */
function baseRows(folder: string, mounts: Mounted[]): string[] {
  const root = join(folder, ROOT);
  const dev = join(folder, 'dev');
  for (const path of [root, join(dev, 'pts'), join(dev, 'shm')]) mkdirSync(path, { recursive: true });
  for (const name of DEVICES) writeFileSync(join(dev, name), '');
  for (const [name, target] of Object.entries(DEVICE_LINKS)) symlinkSync(target, join(dev, name));
  // These three get mounts of their own, so what lies beneath them now is out of reach.
  const kept = mounts.filter(({ path }) => !/^\/(proc|dev|run)(\/|$)/.test(path));
  return [
    row('/', root, 'none', 'rbind'),
    ...readOnlyRows('/', root, kept),
    row(dev, `${root}/dev`, 'none', 'bind'),
    ...DEVICES.map((name) => row(`/dev/${name}`, `${root}/dev/${name}`, 'none', 'bind,nofail')),
    row('devpts', `${root}/dev/pts`, 'devpts', 'newinstance,ptmxmode=0666'),
    row('shm', `${root}/dev/shm`, 'tmpfs', 'nosuid,nodev'),
    row('proc', `${root}/proc`, 'proc', 'nosuid,nodev,noexec'),
    ...KERNEL_SWITCHES.filter(statOf).map((path) => row(root + path, root + path, 'none', 'bind,ro')),
  ];
}

/** Makes in an empty folder the place on which a deeper cover is mounted. */
function makePlaceholder(layer: Layer, cover: Cover): void {
  const place = layer.store + cover.path.slice(layer.path.length);
  mkdirSync(dirname(place), { recursive: true });
  if (cover.kind === 'link') symlinkSync(cover.target, place);
  else if (statOf(cover.path)?.isDirectory()) mkdirSync(place, { recursive: true });
  else writeFileSync(place, '');
  for (const path of upFrom(cover.path)) layer.placeholders.add(path);
}

/** Makes the file or folder of ours that takes a cover's writes. */
function makeStore(store: string, cover: Cover, real: Stats | undefined): void {
  if (real?.isDirectory()) {
    mkdirSync(store);
    chmodSync(store, real.mode | 0o700);
  } else if (cover.kind === 'throwaway') {
    copyFileSync(cover.path, store);
  } else if (cover.kind === 'text') {
    writeFileSync(store, cover.text, { mode: 0o755 });
  } else {
    writeFileSync(store, '');
  }
  // writes.ts tells a read or a write by a time that is no longer zero.
  utimesSync(store, 0, 0);
}

/** An overlay's options cannot hold every character, so they name only short paths of our own, from `folder`. */
function overlayRow(folder: string, { path, store }: Layer): string {
  const name = relative(folder, store);
  symlinkSync(path, `${store}.lower`);
  mkdirSync(`${store}.work`);
  const options = `userxattr,volatile,lowerdir=${name}.lower,upperdir=${name},workdir=${name}.work`;
  return row('overlay', join(folder, ROOT) + path, 'overlay', options);
}

/** A throwaway folder is an overlay on the real one. Any other layer is its store, mounted in the real one's place. */
function layerRows(folder: string, cover: Cover, layer: Layer, mounts: Mounted[]): string[] {
  const { path, store } = layer;
  const real = statOf(path);
  makeStore(store, cover, real);
  if (cover.kind === 'throwaway' && real?.isDirectory()) return [overlayRow(folder, layer)];
  const target = join(folder, ROOT) + path;
  const isReadOnly = cover.kind === 'text' || isSystemFolder(path);
  return [row(store, target, 'none', 'bind'), ...(isReadOnly ? readOnlyRows(store, target, mounts) : [])];
}

/** Makes the sandbox's own files in `folder`, and says how to mount them. `covers` must come outermost first. */
export function planMounts(folder: string, covers: Map<string, Cover>, mounts: Mounted[]): MountPlan {
  const root = join(folder, ROOT);
  const layers = new Map<string, Layer>();
  mkdirSync(join(folder, 'layers'));

  function rowsOf(cover: Cover, at: number): string[] {
    const { path, kind } = cover;
    const above = path === '/' ? undefined : coverAt(covers, dirname(path));
    const emptyFolder = above?.kind === 'empty' && layers.get(above.path);
    if (emptyFolder) makePlaceholder(emptyFolder, cover);
    if (kind === 'link') return [];
    const bind = row(path, root + path, 'none', 'rbind');
    if (kind === 'real') return [bind];
    if (kind === 'read-only') return [bind, ...readOnlyRows(path, root + path, mounts)];
    const layer: Layer = { path, store: join(folder, 'layers', `${at}`), placeholders: new Set() };
    layers.set(path, layer);
    return layerRows(folder, cover, layer, mounts);
  }

  const rows = [...baseRows(folder, mounts), ...[...covers.values()].flatMap(rowsOf)];
  return { fstab: rows.join(''), layers: [...layers.values()] };
}
