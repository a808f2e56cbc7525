import type { Grants } from '../../scope/rules/grants.js';
import { TOOLS_BY_CATEGORY } from './tools.js';

function rule(fields: Record<string, unknown>): string {
  const lines = Object.entries(fields).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  return `[[rule]]\n${lines.join('')}`;
}

/** Its prompt tells the model to keep notes in this folder, whatever the scope is. */
function scratchRules(folder: string): string[] {
  const toolName = Object.keys(TOOLS_BY_CATEGORY.edit ?? {});
  const start = String.raw`\x00"file_path":"${folder.replace(/[^\w/-]/g, '.')}/`;
  return [
    rule({ toolName, argsPattern: String.raw`${start}[\w ./-]*"`, decision: 'allow', priority: 500 }),
    rule({ toolName, argsPattern: String.raw`${start}[^"]*\.\./`, decision: 'deny', priority: 600 }),
  ];
}

/** Gemini CLI 0.72.0's hook can only veto, and fails open. So the policy allows no category that the scope could not grant. */
export function policyOf({ categories, otherTools }: Grants, scratchFolder: string): string {
  const usesMcp = categories.includes('mcp');
  // Reading needs no entry, and the shell carries readers such as `cat`: only the guard can tell those apart.
  const open = Object.keys(TOOLS_BY_CATEGORY).filter(
    (category) => /^(bookkeeping|read)$/.test(category) || categories.includes(category),
  );
  const names = [
    ...open.flatMap((category) => Object.keys(TOOLS_BY_CATEGORY[category] ?? {})),
    ...(usesMcp ? ['read_mcp_resource', 'list_mcp_resources'] : []),
    ...otherTools,
  ];
  const allow = { decision: 'allow', priority: 500 };
  return [
    // A deny with argsPattern refuses at call time. The rule beneath it is never reached, and keeps every tool on offer.
    rule({
      toolName: '*',
      argsPattern: '.*',
      decision: 'deny',
      priority: 110,
      denyMessage: 'Not in approve-categories.',
    }),
    rule({ toolName: '*', decision: 'ask_user', priority: 100 }),
    rule({ toolName: names.filter((name) => name !== 'run_shell_command'), ...allow }),
    rule({
      toolName: 'run_shell_command',
      argsPattern: '.*',
      allowRedirection: true,
      allowCommandSubstitution: true,
      ...allow,
    }),
    ...(open.includes('edit') ? [] : scratchRules(scratchFolder)),
    ...(usesMcp ? [rule({ mcpName: '*', toolName: '*', ...allow })] : []),
  ].join('\n');
}
