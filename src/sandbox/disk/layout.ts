import { dirname, isAbsolute, join } from 'node:path';
import type { Env } from '../../base/env.js';
import { entriesOf, nearestFolder, statOf, upFrom } from '../../base/files.js';
import type { RunFolders, SandboxGrants } from '../grants.js';
import { type Cover, coversOf } from './cover.js';
import { existing, isWithin, outermost } from './paths.js';
import type { Survey } from './survey.js';

export interface LayoutRequest {
  grants: SandboxGrants;
  run: RunFolders;
  env: Env;
  survey: Survey;
}

/** Variables such as GOMODCACHE, CARGO_HOME and npm_config_cache, which move what tools write out of the home folder. */
const CACHE_VARIABLE =
  /cache|^(RUNNER_TEMP|GOPATH|GOBIN|VIRTUAL_ENV|CONDA_PREFIX|CARGO_TARGET_DIR|PLAYWRIGHT_BROWSERS_PATH|NUGET_PACKAGES)$|^(XDG_\w+|CARGO|RUSTUP|GRADLE_USER|PNPM|COREPACK|GEM|PIPX|DOTNET_CLI)_HOME$/i;
const SHARED_TEMP = '/tmp';
/** Each takes a mount. With more, /tmp is a throwaway, and its new files become real when the run ends. */
const MAX_OLD_TEMP_NAMES = 300;

function cacheCovers({ grants, env, survey }: LayoutRequest): Cover[] {
  const named = Object.entries(env).flatMap(([name, value = '']) =>
    CACHE_VARIABLE.test(name) && isAbsolute(value) ? nearestFolder(value) : [],
  );
  // A package of a monorepo builds into the repository's top.
  const tops = survey.repositories.map(({ top }) => top);
  return coversOf('throwaway', existing([grants.home, SHARED_TEMP, '/var/tmp', ...named, ...tops]));
}

/** Bare `edit` covers new names in /tmp, which the agent's file tools must see too. It does not cover the old ones. */
function sharedTempCovers({ grants }: LayoutRequest): Cover[] {
  const [temp] = existing([SHARED_TEMP]);
  if (!temp || !grants.writesSharedTemp) return [];
  const old = entriesOf(temp).filter((entry) => entry.isDirectory() || entry.isFile());
  if (old.length > MAX_OLD_TEMP_NAMES) return [];
  const covers = old.map((entry): Cover => {
    const path = join(temp, entry.name);
    // An overlay takes no write beneath a folder of another user's.
    const isOwnFolder = entry.isDirectory() && statOf(path)?.uid === process.getuid?.();
    return { path, kind: isOwnFolder ? 'throwaway' : 'read-only' };
  });
  return [{ path: temp, kind: 'real' }, ...covers];
}

/** A folder outside that `edit` covers as a whole is real. Where it covers only some files, those are copied out at the end. */
function editCovers({ grants }: LayoutRequest): Cover[] {
  return grants.editBases
    .filter((base) => !isWithin(grants.workspace, base) && !statOf(base)?.isSymbolicLink())
    .flatMap((base) => {
      const isWholeFolder = statOf(base)?.isDirectory() && grants.mayEdit(base, true);
      return coversOf(isWholeFolder ? 'real' : 'throwaway', existing([nearestFolder(base)]));
    });
}

/** Unless `edit` opens them, git's folders are throwaways, so no planted hook or config is real. Objects are mere data, and large. */
function gitCovers({ grants, survey }: LayoutRequest): Cover[] {
  return survey.repositories.flatMap(({ gitFolder, commonFolder }) => {
    if (grants.mayEdit(commonFolder, true)) return coversOf('real', [commonFolder]);
    const objects = grants.writesRepository ? existing([join(commonFolder, 'objects')]) : [];
    // `objects/info` can name other object stores, so it is not mere data.
    const alternates = existing(objects.map((folder) => join(folder, 'info')));
    return [...coversOf('throwaway', [commonFolder, gitFolder, ...alternates]), ...coversOf('real', objects)];
  });
}

/** Renaming a folder could move a denied file out from under its pattern. A folder that is a mount cannot be renamed. */
function pinnedFolders({ grants, survey }: LayoutRequest): Cover[] {
  const { workspace } = grants;
  if (!grants.writesWorkspace) return [];
  const foldersAbove = (path: string): string[] =>
    upFrom(dirname(path)).filter((folder) => folder !== workspace && isWithin(workspace, folder));
  const staysDenied = (path: string, renamed: string): boolean =>
    grants.isReadDenied(`${renamed}-moved${path.slice(renamed.length)}`);
  const folders = survey.denied.flatMap((path) => foldersAbove(path).filter((folder) => !staysDenied(path, folder)));
  return coversOf('real', folders);
}

function outside(folders: string[], covers: Cover[]): Cover[] {
  return covers.filter(({ path }) => !folders.some((folder) => isWithin(folder, path)));
}

/** Where commands can write. Within a real folder their writes must stay real, so no cache there is a throwaway. */
function writableCovers(request: LayoutRequest): Cover[] {
  const { workspace, writesWorkspace } = request.grants;
  const edits = editCovers(request);
  const realEdits = edits.filter(({ kind }) => kind === 'real');
  const realFolders = [workspace, ...realEdits.map(({ path }) => path)];
  return [
    ...outside(realFolders, [...cacheCovers(request), ...sharedTempCovers(request), ...edits]),
    ...realEdits,
    ...coversOf(writesWorkspace ? 'real' : 'read-only', [workspace]),
  ];
}

/**
 * What commands must not change, though it may lie where they can write. A deeper cover holds over a shallower one, so a
 * `real` one beneath any of these paths would open it again. Only the workspace and git's objects are meant to be so, and a folder that
 * `editCovers` has found approved as a whole, which the matcher never says of one beneath a sealed or denied path.
 */
function protectingCovers(request: LayoutRequest): Cover[] {
  const { grants, survey } = request;
  const deniedOutside = grants.deniedEditBases.filter(
    (base) => !isWithin(grants.workspace, base) && !grants.mayEdit(base),
  );
  const unchanged = [...survey.guarded, ...existing([...grants.sealed, ...deniedOutside])];
  // Nothing that is renamed inside these is real, so a folder there needs no pin. One around the workspace does not count,
  // since the workspace's own cover is deeper.
  const unchangedInWorkspace = unchanged.filter((path) => isWithin(grants.workspace, path));
  return [
    ...outside(unchangedInWorkspace, pinnedFolders(request)),
    ...coversOf('throwaway', unchanged),
    ...gitCovers(request),
  ];
}

/** What the scope makes of the disk. The order matters: of two covers for one path, the later holds. */
export function layOut(request: LayoutRequest): Cover[] {
  const { run, survey } = request;
  const hidden = [...outermost([...survey.hidden]), run.root];
  return [
    // Docker, systemd, D-Bus and the name service cache all listen in /run.
    ...coversOf('empty', existing(['/run'])),
    // A cover beneath a hidden folder would show that part of it again. Only the run's own, below, are meant to.
    ...outside(hidden, [...writableCovers(request), ...protectingCovers(request)]),
    ...coversOf('empty', hidden),
    ...coversOf('read-only', existing(run.readable)),
    ...coversOf('real', existing(run.writable)),
  ];
}
