import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launcher } from '../../../src/agents/gemini/launch.js';
import { installedVersion, onOurNode } from '../../../src/launch/npm/package.js';
import { scratch } from '../../support/files.js';

const PACKAGE = 'node_modules/@google/gemini-cli';
const FILES = {
  [`${PACKAGE}/package.json`]: { name: '@google/gemini-cli', version: '1.2.3', bin: { gemini: 'bundle/gemini.js' } },
  [`${PACKAGE}/bundle/gemini.js`]: '',
};

test.each([
  ['a global install on Windows', 'gemini.CMD'],
  ['a local install on Windows', 'node_modules/.bin/gemini.cmd'],
])('the version and the script are found behind the shim of %s', (_, shim) => {
  const root = scratch({ ...FILES, [shim]: '@ECHO off' });
  const command = { program: join(root, shim), args: ['-m', 'x'] };
  expect({ version: installedVersion(command, launcher), started: onOurNode(command, launcher) }).toEqual({
    version: '1.2.3',
    started: { program: process.execPath, args: [join(root, PACKAGE, 'bundle/gemini.js'), '-m', 'x'] },
  });
});

test.each(['wrapper.js', 'wrapper.cmd'])("a user's own %s has no version, and is started as it is", (name) => {
  const command = { program: join(scratch({ ...FILES, [name]: '' }), name), args: [] };
  expect({ version: installedVersion(command, launcher), started: onOurNode(command, launcher) }).toEqual({
    version: undefined,
    started: command,
  });
});
