import { shellQuote } from '../../../base/bash-text.js';
import { isRecord, type Json, recordOf } from '../../../base/json.js';
import type { Entry } from '../../../scope/grammar/entry.js';
import type { Dialect, NativeRules, Rule, RuleList, Translation } from '../../dialect.js';
import {
  commandGlob,
  commandMeaning,
  meaning,
  NEEDS_NO_ENTRY,
  oneToolOf,
  settingsFiles,
  untranslatable,
} from '../../shared/native/rules.js';
import { CONFIG_FILES } from '../checkout.js';

const NEEDS_NO_APPROVAL = /^(task|skill|todowrite|todoread|question|lsp|doom_loop|external_directory)$/;

/** One line of `permission`. Of those that match a call, the last decides. */
export interface Permission {
  rule: Rule;
  action: unknown;
}

/** In OpenCode's paths `*` crosses `/`. */
function globOf(path: string, list: RuleList): string {
  const glob = path.replace(/\/\*$/, '/**');
  const startsAnywhere = /^\*[^*/]/.test(glob) && (list === 'approve' || glob.includes('/'));
  return startsAnywhere ? `**/${glob}` : glob;
}

/** Any other name is SERVER_TOOL, or a tool of the checkout's own. */
function readOtherName(name: string, list: RuleList): Translation {
  if (NEEDS_NO_APPROVAL.test(name)) {
    return list === 'approve' ? NEEDS_NO_ENTRY : untranslatable('no entry stands for that permission');
  }
  const [, server, tool] = /^([^_]+)_(.+)$/.exec(name) ?? [];
  if (!server) return meaning({ name: 'other', pattern: name });
  return meaning({ name: 'mcp', pattern: tool === '*' ? server : `${server}/${tool}` });
}

function read({ name, pattern }: Rule, list: RuleList): Translation {
  switch (name) {
    case '*':
      return untranslatable('a scope lists what it approves, and refuses all else already');
    case 'bash':
      return commandMeaning(pattern ?? '*');
    case 'read':
    case 'edit':
      return meaning({ name, pattern: pattern && globOf(pattern, list) });
    case 'write':
    case 'patch':
      return meaning({ name: 'edit' });
    case 'grep':
    case 'glob':
    case 'list':
      return oneToolOf('read', list);
    case 'webfetch':
      return meaning({ name: 'network', pattern: pattern?.replace(/^\w+:\/\/|\/\*$/g, '') });
    case 'websearch':
    case 'codesearch':
      return meaning({ name: 'network', pattern: 'search' });
    default:
      return readOtherName(name, list);
  }
}

function write({ category, pattern }: Entry): Rule[] {
  switch (category) {
    case 'read':
    case 'edit':
      // OpenCode 1.19.5 matches no absolute path.
      return /^[/~]/.test(pattern ?? '') ? [] : [{ name: category, pattern }];
    case 'shell-exec':
      return [{ name: 'bash', pattern: pattern && commandGlob(pattern) }];
    case 'network':
      return [
        pattern === 'search' ? { name: 'websearch' } : { name: 'webfetch', pattern: pattern && `https://${pattern}/*` },
      ];
    case 'mcp':
      return pattern ? [{ name: pattern.includes('/') ? pattern.replace('/', '_') : `${pattern}_*` }] : [];
    default:
      return pattern ? [{ name: pattern }] : [];
  }
}

function spell(rules: Rule[]): string {
  const permission: Record<string, unknown> = {};
  for (const { name, pattern = '*' } of rules) permission[name] = { ...recordOf(permission[name]), [pattern]: 'allow' };
  return `OPENCODE_PERMISSION=${shellQuote(JSON.stringify(permission))}`;
}

/** The permissions in order. The older `tools` switches come first. */
export function permissionsIn({ tools, permission }: Json): Permission[] {
  const switches = Object.entries(recordOf(tools)).map(([name, isOn]) => [name, isOn ? 'allow' : 'deny'] as const);
  const byName = Object.entries(typeof permission === 'string' ? { '*': permission } : recordOf(permission));
  return [...switches, ...byName].flatMap(([name, value]) =>
    Object.entries(isRecord(value) ? value : { '*': value }).map(([pattern, action]) => ({
      rule: pattern === '*' ? { name } : { name, pattern },
      action,
    })),
  );
}

/** A tool that is denied and then allowed in part has an allow list, which the scope replaces. */
function rulesInSettings(settings: Json): NativeRules {
  const permissions = permissionsIn(settings);
  const rulesTo = (wanted: string): Rule[] =>
    permissions.filter(({ action }) => action === wanted).map(({ rule }) => rule);
  const approve = rulesTo('allow');
  const opensAllowList = ({ name, pattern }: Rule): boolean => !pattern && approve.some((rule) => rule.name === name);
  return { approve, deny: rulesTo('deny').filter((rule) => !opensAllowList(rule)) };
}

export const dialect: Dialect = {
  claims: ({ name, pattern }) => /^(bash|webfetch)$/.test(name) && pattern !== undefined,
  read,
  write,
  spell,
  rulesInSettings,
  sources: settingsFiles(CONFIG_FILES, rulesInSettings),
};
