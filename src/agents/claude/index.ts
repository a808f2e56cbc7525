import type { NamedAgent, OwnFiles } from '../agent.js';
import { attacher } from './attach/attach.js';
import { conversation } from './conversation.js';
import { importer } from './importer.js';
import { launcher } from './launch.js';
import { log } from './log.js';
import { dialect } from './native/dialect.js';
import { nativeSteps } from './native/steps.js';

const ownFiles: OwnFiles = {
  readable: /\/projects\/[^/]+\/[^/]+\/tool-results(\/|$)|\/claude(-\d+)?\/[^/]+\/([^/]+\/)?tasks(\/|$)/,
  writable: /\/\.claude\/(plans|projects\/[^/]+\/memory)(\/|$)|\/claude(-\d+)?\/[^/]+\/[^/]+\/scratchpad(\/|$)/,
};

export const claude: NamedAgent = {
  kind: 'named',
  id: 'claude',
  name: 'Claude Code',
  log,
  conversation,
  ownFiles,
  importer,
  launcher,
  dialect,
  nativeSteps,
  attacher,
};
