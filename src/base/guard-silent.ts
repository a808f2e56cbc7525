/** How each hook starts its refusal when it cannot reach the guard. OpenCode's log reader looks for these words. */
export const GUARD_SILENT = 'the scopegate guard did not answer';
