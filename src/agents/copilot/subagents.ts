import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { walk } from '../../base/walk.js';
import { checkoutFolders } from '../../scope/disk/repository.js';
import type { Setup } from '../agent.js';
import type { CheckoutFile } from '../shared/definitions.js';
import { copyDefinitions } from '../shared/skills.js';

const FOLDERS = ['.claude/agents', '.github/agents'];
const BUILT_IN = /^(explore|task|general-purpose|rubber-duck|code-review|research|security-review)$/;

/** Whether a folder holds a definition, or a link that could lead to one, of which there is no copy. */
function hasUncopied(folder: string, copies: CheckoutFile[]): boolean {
  const isCopied = (path: string): boolean =>
    existsSync(path) && copies.some((copy) => copy.path === realpathSync.native(path));
  let found = false;
  walk(folder, (path, entry) => {
    if (entry.name.startsWith('.')) return 'skip';
    found ||= (entry.isSymbolicLink() || /\.md$/i.test(entry.name)) && !isCopied(path);
    return found ? 'stop' : 'enter';
  });
  return found;
}

/**
 * Copilot CLI 1.0.102 loads a checkout's custom agents even when it does not trust it, and starts their MCP servers unseen.
 * A copy in the config folder, without those servers, takes the place of each. Returns the test for an agent that is safe to use.
 */
export async function shadowSubagents(setup: Setup): Promise<(type: string) => boolean> {
  let isShadowed = true;
  for (const folder of FOLDERS) {
    const copies = await copyDefinitions(setup, folder, 'agents', ['name', 'description', 'tools', 'model']);
    isShadowed &&= !checkoutFolders(setup.workspace).some((level) => hasUncopied(join(level, folder), copies));
  }
  return (type) => isShadowed || BUILT_IN.test(type);
}
