import type { NamedAgent, OwnFiles } from '../agent.js';
import { attacher } from './attach.js';
import { launcher } from './launch.js';
import { log } from './log.js';
import { dialect } from './native/dialect.js';
import { nativeSteps } from './native/steps.js';

const ownFiles: OwnFiles = {
  readable: /\/opencode\/(tool-output|shell)\//,
  writable: /^(\/private)?\/tmp\/opencode(\/|$)/,
};

export const opencode: NamedAgent = {
  kind: 'named',
  id: 'opencode',
  name: 'OpenCode',
  log,
  ownFiles,
  launcher,
  dialect,
  nativeSteps,
  attacher,
};
