import { mcpActions } from '../../shared/tools.js';

/** Claude Code's own words for a refusal, at the start of a tool result. Releases before 2.1.358 often leave no other mark. */
const NEEDS_APPROVAL = [
  /^Claude requested permissions to /,
  /^Permission for this (tool use|action) (was|has been) denied/,
  /^Permission to use \S+ has been (auto-)?denied/,
  /^This (Bash )?command (requires approval|contains multiple operations|uses shell operators)/,
  /^Command contains /,
  /^[^\n]{1,4200} was blocked\. For security, Claude Code may only /,
];
const DENY_RULE = [
  /^Permission to (use \S+ with command |read |edit |write ).* has been denied\./s,
  /^File is in a directory that is denied by your permission settings/,
  /^File is covered by a Read deny rule/,
  /^WebFetch denied access to /,
];
const HOOK = /^(PreToolUse:\S+ hook error: |\S+ operation blocked by hook:|Hook PreToolUse:\S+ denied this tool)/;
/** Glob and Grep are missing from this list because newer releases leave them out by default. */
const CORE_TOOL = /^(Bash|Read|Edit|Write|NotebookEdit|WebFetch|WebSearch)$/;

export function refusalIn(text: string): 'approval' | 'rule' | 'hook' | undefined {
  if (HOOK.test(text)) return 'hook';
  if (DENY_RULE.some((wording) => wording.test(text))) return 'rule';
  return NEEDS_APPROVAL.some((wording) => wording.test(text)) ? 'approval' : undefined;
}

export function isUnavailable(text: string): boolean {
  return text.startsWith('Error: No such tool available');
}

/** Whether an unavailable tool was kept from the model, rather than invented by it. */
export function wasHidden(tool: string, text: string, servers: string[]): boolean {
  if (tool.startsWith('mcp__')) return mcpActions(tool.slice(5), '__', servers).length > 0;
  return CORE_TOOL.test(tool) || text.includes(' is disabled for this session');
}

/** Drops the advice to the model that surrounds the cause. */
export function causeIn(text: string): string {
  return text.split('What required approval: ').at(-1)?.split(' IMPORTANT: ')[0]?.trim() ?? text;
}
