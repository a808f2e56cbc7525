import { join } from 'node:path';
import type { Json } from '../../base/json.js';
import type { FileUse, Importer } from '../importer.js';
import { pathsOf } from '../shared/tools.js';
import { homeOf } from './attach.js';
import { copilotCall } from './tools.js';

/** Copilot CLI 1.0.102 loads a subfolder's instructions once it has viewed a path there. */
function useIn({ toolName, toolArgs }: Json): FileUse | undefined {
  return toolName === 'view' ? { paths: pathsOf(copilotCall(toolName, toolArgs, [])) } : undefined;
}

export const importer: Importer = {
  // It also loads GEMINI.md and folders of rules, but follows no import there.
  files: ['AGENTS.md', 'CLAUDE.md', '.claude/CLAUDE.md', '.github/copilot-instructions.md'],
  filesWhenAttached: (_cwd, env) => [join(homeOf(env), 'copilot-instructions.md')],
  loadsSubfolders: 'always',
  useIn,
  refusal: (reason) => ({ permissionDecision: 'deny', permissionDecisionReason: reason }),
};
