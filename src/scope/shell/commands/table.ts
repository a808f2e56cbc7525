import { programName } from '../../grammar/command-pattern.js';
import { type Behaviour, type CommandTable, type Invocation, NEEDS_SHELL_EXEC } from '../behaviour.js';
import { BUILTINS } from './builtins.js';
import { curl } from './clients/curl.js';
import { gh } from './clients/gh.js';
import { nc, scp, ssh } from './clients/remote.js';
import { wget } from './clients/wget.js';
import { find } from './find.js';
import { git } from './git/git.js';
import { READERS } from './readers.js';
import { awk } from './scripts/awk.js';
import { jq } from './scripts/jq.js';
import { sed } from './scripts/sed.js';
import { SEARCHES } from './searches.js';
import { tellingVersion } from './versions.js';
import { WRAPPERS } from './wrappers.js';
import { WRITERS } from './writers.js';

const TABLE: CommandTable = {
  ...BUILTINS,
  ...READERS,
  ...SEARCHES,
  ...WRITERS,
  ...WRAPPERS,
  ...{ find, git, sed, awk, jq },
  ...{ curl, wget, gh, ssh, scp, nc },
};

function isKnownProgram(program: string): boolean {
  return Object.hasOwn(TABLE, programName(program));
}

/** Whether a program is there to read or write whatever files it is given. */
export function usesFiles(program: string): boolean {
  return [READERS, SEARCHES, WRITERS, { jq }].some((table) => Object.hasOwn(table, programName(program)));
}

export function behaviourOf(program: string, invocation: Invocation): Behaviour {
  const version = tellingVersion(program, invocation);
  if (version) return version;
  const name = programName(program);
  const behaviour = (isKnownProgram(name) && TABLE[name]?.(invocation)) || NEEDS_SHELL_EXEC;
  // `./cat` could be anything, but `/bin/rm` still removes files.
  const isTheKnownOne = name === program || /^(\/usr)?\/bin\/((ba)?sh|time)$/.test(program);
  return isTheKnownOne ? behaviour : { ...behaviour, needsShellExec: true, passesStatus: false, prints: undefined };
}
