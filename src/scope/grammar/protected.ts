/** Writing here would let the agent run code, or change the rules of the next run. */
const NAMES = new Set([
  ...['.git', '.mcp.json', '.agents', '.claude', '.claude.json', '.codex', '.copilot', '.gemini'],
  ...['.opencode', 'opencode.json', 'opencode.jsonc'],
]);
const UNDER_GITHUB = new Set([
  'actions',
  'agents',
  'copilot',
  'extensions',
  'hooks',
  'lsp.json',
  'mcp.json',
  'skills',
  'workflows',
]);

/** The names in a path that bare `edit` does not cover, and that a pattern has to spell. */
export function protectedNames(path: string): string[] {
  return path
    .toLowerCase()
    .split('/')
    .filter((name, at, names) => NAMES.has(name) || (names[at - 1] === '.github' && UNDER_GITHUB.has(name)));
}

/** A protected name as people know it: `.github/workflows` for `workflows`. */
export function inFull(name: string): string {
  return UNDER_GITHUB.has(name) ? `.github/${name}` : name;
}
