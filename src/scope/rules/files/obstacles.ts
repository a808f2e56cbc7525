import { childOf, entriesOf, isUndecodable } from '../../../base/files.js';
import { keepListings } from '../../disk/listings.js';

/** Something in a folder that can stop a content search. */
export interface Obstacle {
  kind: 'denied file' | 'link' | 'undecodable file' | 'undecodable folder';
  path: string;
}

interface Listing {
  folders: string[];
  obstacles: Obstacle[];
}

/**
 * Yields the obstacles beneath a root, one folder at a time. It may pass over a folder that the search does not enter,
 * but need not, so the caller still has to ask whether the search gets to each obstacle.
 */
export type FindObstacles = (root: string, isEntered: (folder: string) => boolean) => Iterable<Obstacle[]>;

function listingOf(folder: string, isDenied: (file: string) => boolean): Listing {
  const listing: Listing = { folders: [], obstacles: [] };
  for (const entry of entriesOf(folder)) {
    const path = childOf(folder, entry.name);
    const undecodable = entry.isDirectory() ? 'undecodable folder' : 'undecodable file';
    if (isUndecodable(entry.name)) listing.obstacles.push({ kind: undecodable, path });
    else if (entry.isDirectory()) listing.folders.push(path);
    else if (entry.isSymbolicLink()) listing.obstacles.push({ kind: 'link', path });
    else if (isDenied(path)) listing.obstacles.push({ kind: 'denied file', path });
  }
  return listing;
}

/** Each folder is listed once, and again only when it has changed. */
export function createObstacleFinder(isDenied: (file: string) => boolean): FindObstacles {
  const listings = keepListings((folder) => listingOf(folder, isDenied));
  return function* (root, isEntered) {
    const pending = [root];
    for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
      const { folders, obstacles } = listings.of(folder);
      yield obstacles;
      // Going by the ignore files costs more than a second look at a known folder.
      for (const inner of folders) if (listings.has(inner) || isEntered(inner)) pending.push(inner);
    }
  };
}
