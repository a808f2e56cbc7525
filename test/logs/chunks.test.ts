import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chunksOf } from '../../src/logs/chunks.js';
import { createLineSplitter } from '../../src/logs/lines.js';
import { scratch } from '../support/files.js';

const LINES = Array.from({ length: 12 }, (_, at) => `${at}é`.repeat(at * 20_000));
const longFile = () => join(scratch({ log: LINES.join('\n') }), 'log');

test('lines that span chunks come out whole, though each chunk overwrites the last', async () => {
  const lines = [];
  const splitter = createLineSplitter((line) => lines.push(line));
  for await (const chunk of chunksOf(longFile(), new AbortController().signal)) splitter.write(chunk);
  splitter.end();
  expect(lines.map((line, at) => line === LINES[at])).toEqual(LINES.map(() => true));
});

test('a signal stops the reading of a file before its next chunk', async () => {
  const controller = new AbortController();
  const chunks = chunksOf(longFile(), controller.signal)[Symbol.asyncIterator]();
  await chunks.next();
  setImmediate(() => controller.abort());
  await expect(chunks.next()).rejects.toMatchObject({ name: 'AbortError' });
});
