import type { NamedAgent, OwnFiles } from '../agent.js';
import { attacher } from './attach.js';
import { importer } from './importer.js';
import { launcher } from './launch.js';
import { log } from './log.js';
import { dialect } from './native/dialect.js';
import { nativeSteps } from './native/steps.js';

const ownFiles: OwnFiles = {
  readable: /\/\d+-copilot-tool-output-[\w-]+\.txt$/,
  writable: /\/session-state\/[^/]+\/(files(\/|$)|plan\.md$)/,
};

export const copilot: NamedAgent = {
  kind: 'named',
  id: 'copilot',
  name: 'Copilot CLI',
  log,
  ownFiles,
  importer,
  launcher,
  dialect,
  nativeSteps,
  attacher,
};
