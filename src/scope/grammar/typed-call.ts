import { InputError } from '../../base/input-error.js';
import type { Action, Call } from '../call.js';
import { CATEGORIES, isCategory, normalName } from './category.js';
import type { Entry } from './entry.js';
import { expandBraces } from './glob.js';

function actionOf(category: string, target: string): Action {
  const [server = '', ...tool] = target.split('/');
  switch (category) {
    case 'read':
    case 'edit':
      return { kind: category, path: target };
    case 'shell-exec':
      return { kind: 'shell', line: target };
    case 'network':
      return target === 'search' ? { kind: 'web-search', query: target } : { kind: 'fetch', url: target };
    case 'mcp':
      return { kind: 'mcp', server, tool: tool.join('/') || 'tool' };
    default:
      return { kind: 'other', name: target };
  }
}

/** Reads a call written like an entry, as `scopegate check` takes it: `edit(src/a.ts)`. */
export function parseCall(text: string, generic = false): Call {
  const [, name = '', target] = /^\s*([\w.:-]+)\s*(?:\((.+)\))?\s*$/s.exec(text) ?? [];
  const category = normalName(name);
  if (generic && name) return { tool: name, actions: [{ kind: 'untargeted', category, label: target ?? '' }] };
  if (!isCategory(category) || target === undefined) {
    const shown = JSON.stringify(text.slice(0, 100));
    throw new InputError(`${shown} is not a call. Write CATEGORY(TARGET), with one of ${CATEGORIES.join(', ')}.`);
  }
  return { tool: category, actions: [actionOf(category, target)] };
}

/** Some call that an entry's pattern matches. */
export function exampleOf({ category, pattern = '' }: Entry): Call {
  const isPath = category === 'read' || category === 'edit';
  const plain = isPath ? (expandBraces(pattern)?.[0] ?? '').replaceAll('?', 'x') : pattern.replace(/[ :]\*$/, '');
  return { tool: category, actions: [actionOf(category, plain.replace(/\*+/g, 'x'))] };
}
