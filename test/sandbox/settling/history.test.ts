import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { sumOf } from '../../../src/sandbox/settling/aftermath.js';
import { wouldUndoOthersWork } from '../../../src/sandbox/settling/git-writes.js';
import { canBeCarriedOut, carryOut, startHistory } from '../../../src/sandbox/settling/history.js';
import { scratch } from '../../support/files.js';

/** A file's times move on only with each tick of the kernel. */
async function writeLater(path, text) {
  await setTimeout(15);
  writeFileSync(path, text);
}

function stage(name = 'real/file') {
  const root = scratch({ stored: 'by a command', 'real/file': 'old', link: { link: 'real' } });
  const write = { kind: 'file', path: join(root, name), stored: join(root, 'stored') };
  return { root, write, history: startHistory() };
}

describe.runIf(process.platform === 'linux')('a write that each settling meets', () => {
  test('does not undo what a file tool has written since', async () => {
    const { write, history } = stage();
    await carryOut(write, history);
    expect(readFileSync(write.path, 'utf8')).toBe('by a command');
    await writeLater(write.path, 'by a tool');
    await carryOut(write, history);
    expect(readFileSync(write.path, 'utf8')).toBe('by a tool');
  });

  test('is carried out again once a command has written it again', async () => {
    const { write, history } = stage();
    await carryOut(write, history);
    await writeLater(write.stored, 'by a later command');
    await carryOut(write, history);
    expect(readFileSync(write.path, 'utf8')).toBe('by a later command');
  });

  test('is never carried out through a link', async () => {
    const { root, write, history } = stage('link/new');
    expect(canBeCarriedOut(write, history)).toBe(false);
    await expect(carryOut(write, history)).rejects.toThrow('leads through a link');
    expect(existsSync(join(root, 'real/new'))).toBe(false);
  });

  test('still counts as carried out once a link has replaced its folder', async () => {
    const { root, write, history } = stage('folder/new');
    await carryOut(write, history);
    renameSync(join(root, 'folder'), join(root, 'moved'));
    renameSync(join(root, 'link'), join(root, 'folder'));
    expect(canBeCarriedOut(write, history)).toBe(true);
  });

  test("is not taken for another's work, as a later write from outside is", async () => {
    const { write, history } = stage();
    const scene = { history, opened: new Date(0), survey: { checkouts: [] } };
    await carryOut(write, history);
    expect(await wouldUndoOthersWork(write, scene)).toBe(false);
    await writeLater(write.path, 'by git outside');
    expect(await wouldUndoOthersWork(write, scene)).toBe(true);
  });
});

test('the blocks and changes of two settlings add up, and the later one has all the dropped writes', () => {
  const block = (path) => ({ kind: 'write', path });
  const aftermath = (paths, count) => ({
    blocks: paths.map(block),
    changed: paths,
    allChanged: paths,
    dropped: { count, folders: [] },
    withheld: [],
  });
  expect(sumOf(aftermath(['/a', '/b'], 1), aftermath(['/b', '/c'], 2))).toEqual(aftermath(['/a', '/b', '/c'], 2));
});
