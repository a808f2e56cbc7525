import type { NamedAgent, OwnFiles } from '../agent.js';
import { attacher } from './attach/attach.js';
import { conversation } from './conversation.js';
import { importer } from './importer.js';
import { launcher } from './launch.js';
import { log } from './log.js';
import { dialect } from './native/dialect.js';
import { nativeSteps } from './native/steps.js';
import { SCRATCH } from './sessions.js';

const ownFiles: OwnFiles = {
  readable: /\/\.gemini\/tmp\/[^/]+(\/|$)/,
  writable: new RegExp(`/${SCRATCH}`, 'i'),
};

export const gemini: NamedAgent = {
  kind: 'named',
  id: 'gemini',
  name: 'Gemini CLI',
  log,
  conversation,
  ownFiles,
  importer,
  launcher,
  dialect,
  nativeSteps,
  attacher,
};
