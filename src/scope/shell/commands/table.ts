import type { Behaviour, CommandTable, Use } from '../behaviour.js';
import { programName } from '../pattern.js';
import { BUILTINS } from './builtins.js';
import { CLIENTS } from './clients.js';
import { find } from './find.js';
import { git } from './git.js';
import { READERS } from './readers.js';
import { SEARCHES } from './searches.js';
import { sed } from './sed.js';
import { WRAPPERS } from './wrappers.js';
import { WRITERS } from './writers.js';

const TABLE: CommandTable = {
  ...BUILTINS,
  ...READERS,
  ...SEARCHES,
  ...WRITERS,
  ...CLIENTS,
  ...WRAPPERS,
  find,
  git,
  sed,
};

export function behaviourOfProgram(program: string, use: Use): Behaviour {
  const name = programName(program);
  const behaviour = Object.hasOwn(TABLE, name) ? TABLE[name]?.(use) : undefined;
  // `./cat` could be anything, but `/bin/rm` still removes files.
  const isTheKnownOne = name === program || /^(\/usr)?\/bin\/((ba)?sh|time)$/.test(program);
  return { ...behaviour, ordinary: !behaviour || behaviour.ordinary || !isTheKnownOne };
}
