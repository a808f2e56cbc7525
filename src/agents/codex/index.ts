import type { NamedAgent, OwnFiles } from '../agent.js';
import { attacher } from './attach/attach.js';
import { conversation } from './conversation.js';
import { launcher } from './launch.js';
import { log } from './log.js';
import { dialect } from './native/dialect.js';
import { nativeSteps } from './native/steps.js';

const ownFiles: OwnFiles = { readable: /\/\.codex\/skills\// };

export const codex: NamedAgent = {
  kind: 'named',
  id: 'codex',
  name: 'Codex',
  log,
  conversation,
  ownFiles,
  launcher,
  dialect,
  nativeSteps,
  attacher,
};
