import { join } from 'node:path';
import { runAction } from './bundle.js';
import { ROOT, scratch } from './files.js';

export const DEMO_TOOL = `node "${join(ROOT, 'docs/demo/tool.mjs').replaceAll('\\', '/')}"`;

/** Runs the action on a generic tool with this source, in which `decide` prints a decision. */
export function runTool(source, inputs = {}, options = {}) {
  const prelude = `const decide = (category, approved, more) => console.log(JSON.stringify({ category, approved, ...more }));\n`;
  const cwd = scratch({ 'tool.cjs': prelude + source });
  return runAction(
    { agent: 'generic', command: 'node tool.cjs', 'approve-categories': 'edit', ...inputs },
    { cwd, ...options },
  );
}
