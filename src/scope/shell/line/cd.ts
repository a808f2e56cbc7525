import { statOf } from '../../../base/files.js';
import { type Arg, positional } from '../arg.js';
import type { LineDisk } from './line-disk.js';
import { type Exits, type Shell, union } from './shells.js';

function destinationOf(args: Arg[], home: Arg): string | undefined {
  const [first = home, second] = args[0]?.value === '--' ? args.slice(1) : args;
  const path = second ? undefined : positional(first);
  return path?.startsWith('-') ? undefined : path;
}

/** Where `cd` with these arguments leaves the shell. */
export function changeFolder(shell: Shell, args: Arg[], home: Arg, disk: LineDisk): Exits {
  const path = disk.locate(shell.cwd, destinationOf(args, home));
  const movedTo = (cwd: string | undefined): Shell => ({ ...shell, cwd });
  if (path === undefined) return { ok: [movedTo(undefined)], failed: [shell] };
  // bash takes `..` by its spelling, and follows links first only when that leads nowhere.
  const { normal, real } = disk.paths;
  const logical = normal(path);
  const isFolder = !!statOf(real(logical) ?? '')?.isDirectory();
  const isCertain = isFolder && disk.surelyExists(path) && !disk.mayRemove(logical);
  const physical = path.includes('..') && !isCertain ? [movedTo(real(path))] : [];
  return { ok: union([movedTo(logical)], physical), failed: isCertain ? [] : [shell] };
}
