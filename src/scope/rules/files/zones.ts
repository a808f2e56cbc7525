import type { Paths } from '../../disk/paths.js';
import type { Place } from '../../place.js';

/** The parts of the disk that mean something whatever the scope says. Each test takes a resolved path. */
export interface Zones {
  inWorkspace(path: string): boolean;
  /** The workspace, and the rest of the repository that it is a folder of. */
  inCheckout(path: string): boolean;
  /** The agent's private TMPDIR, which it can always use. */
  inTemp(path: string): boolean;
  /** Where the agent spills long output. */
  isAlwaysReadable(path: string): boolean;
  /** Where the agent's own prompt or results send the model. */
  isAgentsOwn(path: string, access: 'read' | 'edit'): boolean;
  /** With `whole`, also a folder that holds something sealed. */
  isSealed(path: string, whole: boolean): boolean;
  /** Beneath a name in /tmp that is new in this run. */
  isScratch(path: string): boolean;
  /** /tmp, with its links resolved. */
  sharedTemp: string;
}

export function zonesOf(place: Place, paths: Paths): Zones {
  const resolved = (given: string[] = []): string[] =>
    given.flatMap((path) => paths.real(paths.join(paths.workspace, path)) ?? []);
  const holds = (folder: string, path: string): boolean => paths.beneath(folder, path) !== undefined;
  const temp = resolved(place.temp ? [place.temp] : []);
  const readable = resolved(place.readable);
  const sealed = resolved(place.sealed);
  const sharedTemp = paths.real('/tmp') ?? '/tmp';
  const { readable: spilled, writable, within } = place.agentsFiles ?? {};
  const [agentsFolder] = resolved(within ? [within] : []);

  function isAgentsOwn(path: string, access: 'read' | 'edit'): boolean {
    const name = agentsFolder ? paths.beneath(agentsFolder, path) : path;
    if (name === undefined || !(writable?.test(name) || (access === 'read' && spilled?.test(name)))) return false;
    // With no folder to anchor it, the same name in the checkout is the user's file.
    return !!agentsFolder || !holds(paths.checkout, path);
  }

  return {
    isAgentsOwn,
    sharedTemp,
    inWorkspace: (path) => holds(paths.workspace, path),
    inCheckout: (path) => holds(paths.checkout, path),
    inTemp: (path) => temp.some((folder) => holds(folder, path)),
    isAlwaysReadable: (path) => readable.some((folder) => holds(folder, path)),
    isSealed: (path, whole) => sealed.some((one) => holds(one, path) || (whole && holds(path, one))),
    isScratch(path) {
      const name = paths.beneath(sharedTemp, path)?.split('/')[0];
      // Our own folders are new too, but no scratch space.
      return !!name && !place.oldTempNames.has(name) && !name.startsWith('scopegate-') && !holds(paths.checkout, path);
    },
  };
}
