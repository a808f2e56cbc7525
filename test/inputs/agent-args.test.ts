import { expect, test } from 'vitest';
import { SAFE_SETTINGS, SAFE_TO_DISABLE } from '../../src/agents/codex/launch.js';
import { NAMED_AGENTS } from '../../src/agents/registry.js';
import { textOf } from '../support/docs.js';

const ROWS = textOf('docs/agents.md').split('## Arguments\n')[1].split('\n');

/** The words in backticks, for each cell that follows this one. */
function documented(firstCell) {
  const [, ...cells] = ROWS.find((row) => row.startsWith(`| ${firstCell} |`)).split(' | ');
  return cells.map((cell) => [...cell.matchAll(/`(.+?)`/g)].map(([, word]) => word).sort());
}

/** In an adapter's table, `=` marks an option with a value, and `-cm` stands for `-c` and `-m`. */
function optionsIn(words) {
  const names = words.map((word) => word.replace('=', ''));
  return names.flatMap((name) => (name.startsWith('--') ? name : [...name.slice(1)].map((one) => `-${one}`))).sort();
}

test.each(NAMED_AGENTS)('the docs list the options that $name takes', ({ name, launcher }) => {
  const words = launcher.safeOptions.split(/\s+/);
  const [withValue, withoutValue] = documented(name);
  expect({ withValue, withoutValue }).toEqual({
    withValue: optionsIn(words.filter((word) => word.endsWith('='))),
    withoutValue: optionsIn(words.filter((word) => !word.endsWith('='))),
  });
});

test('the docs list the values that Codex takes', () => {
  expect({ config: documented('`--config`')[0], disable: documented('`--disable`')[0] }).toEqual({
    config: SAFE_SETTINGS.toSorted(),
    disable: SAFE_TO_DISABLE.toSorted(),
  });
});
