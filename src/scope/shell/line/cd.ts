import { type Arg, positional } from '../arg.js';
import type { LineDisk } from '../line-disk.js';
import { type Exits, type Shell, union, withVariable } from './shells.js';

function destinationOf(args: Arg[], variable: (name: string) => Arg): string | undefined {
  const [first = variable('HOME'), second] = args[0]?.value === '--' ? args.slice(1) : args;
  const path = second ? undefined : positional(first);
  if (path === '-') return variable('OLDPWD').value;
  return path?.startsWith('-') ? undefined : path;
}

/** Where `cd` with these arguments leaves the shell. */
export function changeFolder(shell: Shell, args: Arg[], variable: (name: string) => Arg, disk: LineDisk): Exits {
  const path = disk.locate(shell.cwd, destinationOf(args, variable));
  const movedTo = (cwd: string | undefined): Shell => ({ ...withVariable(shell, 'OLDPWD', shell.cwd), cwd });
  if (path === undefined) return { ok: [movedTo(undefined)], failed: [shell, movedTo(undefined)] };
  // bash takes `..` by its spelling if each folder on that way exists, and otherwise follows links first. Both count.
  const { normal, real } = disk.paths;
  const logical = normal(path);
  const physical = path.includes('..') ? real(path) : logical;
  const isCertain = physical === logical && disk.canSurelyEnter(logical) && disk.surelyExists(path);
  const ok = union([movedTo(logical), movedTo(physical)]);
  // `cd -` prints the folder after it has moved, and fails if it cannot print.
  const movedButFailed = args.some(({ value }) => value === '-') ? ok : [];
  return { ok, failed: union(isCertain ? [] : [shell], movedButFailed) };
}
