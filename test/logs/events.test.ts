import { expect, test } from 'vitest';
import { createEventParser } from '../../src/logs/events.js';

function parsed(log) {
  const seen = { types: [], texts: [], faults: [] };
  const parser = createEventParser('the log', {
    event: ({ type }) => seen.types.push(type),
    text: (line) => seen.texts.push(line),
    fault: (why) => seen.faults.push(why),
  });
  for (const byte of Buffer.from(log)) parser.write(Buffer.of(byte));
  parser.end();
  return seen;
}

test.each([
  ['JSON lines', '{"type":"é"}\n{"type":"b"}', []],
  ['an array on one line', '[{"type":"é"},{"type":"b"}]', []],
  ['a pretty array', JSON.stringify([{ type: 'é' }, { type: 'b' }], null, 2), []],
  ['events after a prompt', 'wait... {"type":"é"}\n{"type":"b"}\ndone', ['done']],
  ["Node's print of an object", '{"type":"é"}\n{\n  a: 1\n}\n{"type":"b"}', ['{', 'a: 1', '}']],
])('%s, one byte at a time, is read without a fault', (_, log, texts) => {
  expect(parsed(log)).toEqual({ types: ['é', 'b'], texts, faults: [] });
});

test.each([
  ['{"type":"a"}\n{"type":', 2],
  ['[\n{"type":"a"},', 2],
  ['{"type":"a"}\n{\n  "type": "b",', 3],
])('%j is cut off at line %i', (log, line) => {
  expect(parsed(log)).toMatchObject({
    types: ['a'],
    faults: [`Line ${line} of the log is cut off or is not valid JSON.`],
  });
});
