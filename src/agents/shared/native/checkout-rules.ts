import { readFileSync, statSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { InputError, messageOf } from '../../../base/input-error.js';
import { checkoutFolders, checkoutTop } from '../../../scope/disk/repository.js';
import { type Entry, entryOf, uniqueEntries } from '../../../scope/grammar/entry.js';
import type { CheckoutRule, Scope } from '../../../scope/grammar/scope.js';
import type { Dialect, Rule, RuleSource } from '../../dialect.js';
import { filesBeneath } from '../definitions.js';
import { intentOf, ruleText } from './rules.js';

const MAX_FILE_BYTES = 2 ** 20;

/** A path in a rule from a folder above counts from that folder. An agent may count it from the workspace, so both are denied. */
function fromBothFolders(entry: Entry, wayUp: string): Entry[] {
  const { category, pattern = '' } = entry;
  const isRelativePath = /^(read|edit)$/.test(category) && /^[^/~].*\//.test(pattern);
  return wayUp && isRelativePath ? [entry, entryOf(category, posix.join(wayUp, pattern))] : [entry];
}

function translated(dialect: Dialect, rule: Rule, file: string, wayUp: string): CheckoutRule {
  const translation = intentOf(dialect, rule, 'deny');
  const origin = { file, rule: ruleText(rule) };
  if (translation.kind !== 'entries') return { ...origin, entries: [], notHonoured: translation.why };
  return { ...origin, entries: translation.entries.flatMap((entry) => fromBothFolders(entry, wayUp)) };
}

function readRules(source: RuleSource, path: string): Rule[] {
  if (statSync(path).size > MAX_FILE_BYTES) throw new InputError('it is over 1 MiB');
  return source.rulesIn(new TextDecoder().decode(readFileSync(path))).deny;
}

/** The deny rules that the checkout holds for this agent, in the workspace and up to the top of its repository. */
function checkoutRulesOf(dialect: Dialect, workspace: string): CheckoutRule[] {
  return checkoutFolders(workspace).flatMap((folder) => {
    const wayUp = relative(workspace, folder).replaceAll(sep, '/');
    return dialect.sources.flatMap((source) =>
      filesBeneath(checkoutTop(workspace), join(folder, source.path)).flatMap(({ name, path }) => {
        const file = posix.join(wayUp, source.path, name);
        try {
          return readRules(source, path).map((rule) => translated(dialect, rule, file, wayUp));
        } catch (error) {
          return { file, entries: [], notHonoured: messageOf(error) };
        }
      }),
    );
  });
}

/** As in the agent, a whole category that the checkout denies is denied, even if the workflow approves it bare. */
export function withCheckoutRules(scope: Scope, dialect: Dialect, workspace: string): Scope {
  const checkoutRules = checkoutRulesOf(dialect, workspace);
  if (checkoutRules.length === 0) return scope;
  const own = new Set(scope.deny.map(({ text }) => text));
  const entries = checkoutRules.flatMap(({ file, entries }) => entries.map((entry) => ({ ...entry, origin: file })));
  return {
    ...scope,
    checkoutRules,
    deny: [...scope.deny, ...uniqueEntries(entries).filter(({ text }) => !own.has(text))],
  };
}
