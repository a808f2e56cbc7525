import { execFileSync } from 'node:child_process';
import { mkdirSync, rmdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { planMounts } from '../../src/sandbox/disk/mounts.js';
import { scratch } from '../support/files.js';
import { requireIsolation } from '../support/isolation.js';
import { IS_ROOT, open, runner } from '../support/sandbox.js';

requireIsolation();

vi.mock('../../src/sandbox/disk/mounts.js', { spy: true });

/** /etc is read-only to commands, and a throwaway to the tests. */
const newFolder = () => scratch({}, '/etc');
const mount = (folder) => execFileSync('mount', ['-t', 'tmpfs', 'other', folder]);
const unmount = (folder) => void execFileSync('umount', ['--lazy', folder]);

test.runIf(IS_ROOT)('a mount that comes or goes while the agent starts is neither a fault nor writable', async () => {
  const coming = newFolder();
  const going = newFolder();
  mount(going);
  function beforeStart() {
    unmount(going);
    mount(coming);
    onTestFinished(() => unmount(coming));
  }
  const { working } = await open(runner(), 'shell-exec', { beforeStart });
  expect(await working(['true', `touch ${coming}/x`, `touch ${going}/x`])).toEqual(['true']);
});

test.runIf(IS_ROOT)('a mount that vanishes while the disk is built is no fault', async () => {
  const folder = newFolder();
  mount(folder);
  vi.mocked(planMounts).mockImplementationOnce((...args) => {
    unmount(folder);
    // Removing the folder takes the mount from every namespace.
    rmdirSync(folder);
    mkdirSync(folder);
    return planMounts(...args);
  });
  const { working } = await open(runner(), 'shell-exec');
  expect(await working(['true', `touch ${folder}/x`])).toEqual(['true']);
});
