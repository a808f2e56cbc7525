import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { yamlLines } from '../../src/report/paste.js';
import { logLine } from '../../src/report/terminal.js';
import { splitList } from '../../src/scope/grammar/list.js';

const ODD = [
  ...['a: b', 'a #b', '"a"', "it's", 'a\\b', '{a,b}', '[a]', '- a', '&a *b !c', '%a', '`a`', 'a  b', '日本語 😀'],
  ...[
    'a\nb',
    'a\r\nb',
    'a\tb',
    'a\u0085b',
    'a\u2028b',
    'a\u202eb',
    'a\ufeffb',
    'a\u007fb',
    'a\u001b[1m',
    'a\u{e0041}b',
  ],
  ...['##[error]a', 'a\n::error::b', 'a\n---\nb: "c\\'],
];

test('each entry has a line of its own', () => {
  expect(yamlLines('approve-categories', ['edit(src/**)', 'shell-exec(npm test *)'])).toEqual([
    'approve-categories: |',
    '  edit(src/**)',
    '  shell-exec(npm test *)',
  ]);
});

test.each(ODD)('an entry that holds %j parses back from the printed lines', (pattern) => {
  const entries = ['network', `edit(${pattern})`, `read(x${pattern}y)`];
  const lines = yamlLines('approve-categories', entries);
  const printed = lines.map((line) => logLine(`    ${line}`)).join('');
  const value = parse(`with:\n${printed}`).with['approve-categories'];
  expect({ lines: lines.length, items: splitList(value) }).toEqual({
    lines: 1 + entries.length,
    items: [{ name: 'network' }, { name: 'edit', pattern }, { name: 'read', pattern: `x${pattern}y` }],
  });
});

test("an entry cannot bring an expression into the user's workflow", () => {
  expect(yamlLines('deny-categories', ['shell-exec(echo ${{ secrets.KEY }})'])).toEqual([
    'deny-categories: |',
    "  shell-exec(echo ${{ '${{' }} secrets.KEY }})",
  ]);
});
