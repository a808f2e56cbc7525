import { expect, test } from 'vitest';
import { parseScope } from '../../../src/scope/grammar/scope.js';
import { fewestEntries } from '../../../src/scope/rules/folders.js';

const fewest = (approve) =>
  fewestEntries(parseScope({ approve }).approve)
    .map(({ text }) => text)
    .join(', ');

test.each([
  ['edit(src/new.js), edit, network(a.test), network', 'edit, network'],
  ['shell-exec(npm test), shell-exec(npm test *)', 'shell-exec(npm test *)'],
  ['edit(../../docs/a), edit(../../docs/b), edit(../../docs/c)', 'edit(../../docs/**)'],
])('%s is as much as %s', (entries, expected) => {
  expect(fewest(entries)).toBe(expected);
});

test.each([
  'edit, edit(../a), edit(/opt/a), edit(.github/workflows/a.yml)',
  'shell-exec, shell-exec(chmod *)',
  'edit(../../a), edit(../../b), edit(../../c)',
])('nothing can be left out of %s', (entries) => {
  expect(fewest(entries)).toBe(entries);
});
