import { nearest } from '../../base/spelling.js';

export const CATEGORIES = ['read', 'edit', 'shell-exec', 'network', 'mcp', 'other'] as const;
export type Category = (typeof CATEGORIES)[number];

/** What people call each category, the agents' own tool names included. */
const SYNONYMS: Record<Category, RegExp> = {
  read: /^(view|grep|glob|search|read-?only|file-?read)$/,
  edit: /^(write|modify|create|patch|files?|fs|file-?write|accept-?edits|multi-?edit)$/,
  'shell-exec': /^(shell|bash|sh|exec|execute|commands?|run|terminal)$/,
  network: /^(net|web|https?|fetch|url|internet|web-?fetch|web-?search)$/,
  mcp: /^(mcp-.*|tools?)$/,
  other: /^others$/,
};

export function normalName(name: string): string {
  return name.toLowerCase().replaceAll('_', '-');
}

export function isCategory(name: string): name is Category {
  return CATEGORIES.some((category) => category === name);
}

export function nearestCategory(name: string): string | undefined {
  return CATEGORIES.find((category) => SYNONYMS[category].test(name)) ?? nearest(name, CATEGORIES);
}
