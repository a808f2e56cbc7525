import { expect, test } from 'vitest';
import { withUnknownAs } from '../../src/agents/shared/native/unknown-text.js';
import { readScript } from '../../src/workflow/script.js';

const read = (text) => readScript(text, { env: () => undefined, readFile: () => undefined });
const lastWords = (text) =>
  read(text)
    .commands.at(-1)
    .words.map((word) => withUnknownAs(word.text, () => '?'))
    .join(' ');

test.each([
  ['a=(-v -v)', 'run -v -v'],
  ['a=(x); a+=(y)', 'run x y'],
  ['a=(x); a=("${a[@]}" y); a=("${a[@]}" z)', 'run x y z'],
  ['if t; then a=(x); else a=(y); fi', 'run x y'],
  ['b=(x); a=("${b[@]}" y)', 'run x y'],
  ['a=("${a[@]}" y)', 'run ? y'],
])('after %j, an array gives %j', (script, words) => {
  expect(lastWords(`${script}\nrun "\${a[@]}"`)).toBe(words);
});

test('arrays that feed each other stay within the limit', () => {
  const script = `a=(x); b=(y)\n${'a=("${b[@]}"); b=("${a[@]}")\n'.repeat(200)}run "\${a[@]}"`;
  expect(lastWords(script)).toMatch(/^run (\S+ ){0,999}\?( \S+){0,999}$/);
});

test.each([
  ['a=x; a+=y', 'run xy'],
  ['a=x; a="$a y"', 'run x y'],
  ['if t; then a=x; else a=y; fi', 'run ?'],
])('after %j, a variable gives %j', (script, words) => {
  expect(lastWords(`${script}\nrun $a`)).toBe(words);
});

test.each([
  ...['>', '1>', '>|', '&>'].map((operator) => [operator, 'new\n']),
  ...['>>', '1>>', '&>>'].map((operator) => [operator, 'old\nnew\n']),
  ['2>', 'old\n'],
])('after %s, the file holds %j', (operator, content) => {
  expect(read(`echo old > f; echo new ${operator} f`).files.get('f')).toBe(content);
});
