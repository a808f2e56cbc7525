import type { CommandPattern } from '../../grammar/command-pattern.js';
import type { CategoryRules } from '../../grammar/scope.js';
import type { FileRules } from '../files/files.js';
import { type Need, weigh } from '../need.js';

export const SHELL_EXEC = 'shell-exec';

/** All that the scope says which bears on a shell line. */
export interface ShellRules {
  shell: CategoryRules;
  network: CategoryRules;
  files: FileRules;
  /** The variables that hold a model's key. */
  modelKeys: string[];
  isSecretVariable(name: string): boolean;
  /** The deny list has an entry for an inline script, or one that covers them all. */
  deniesInlineScripts: boolean;
  parsed(pattern: string): CommandPattern;
  /** The same, with its paths written in the usual way. */
  usual(pattern: string): CommandPattern;
}

/** Something that no pattern can name. It is no command, so it does not meet a required `shell-exec`. */
export function bareOnly(reason: string, { shell }: ShellRules): Need {
  const need = weigh(shell, { matches: () => false, fix: () => undefined });
  return need.standing === 'approved' ? { ...need, meets: [] } : { ...need, reason };
}
