import { dirname } from 'node:path';
import * as core from '@actions/core';
import type { Attachment } from '../../attach/attachment.js';
import { jobFolderOf } from '../../attach/folder.js';
import { agentsOf } from '../../attach/hooks.js';
import type { Env } from '../../base/env.js';

/** Tells the runner what the later steps need. */
export function handOver(attachment: Attachment, env: Env): void {
  const { options } = attachment;
  // Only this step's post can read its state, so no other step can mislead that one.
  core.saveState('attachment', attachment);
  if (agentsOf(options).some(({ attacher }) => attacher.shellPrelude)) {
    core.addPath(dirname(jobFolderOf(env).shell));
  }
}
