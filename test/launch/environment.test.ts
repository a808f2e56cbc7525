import { expect, test } from 'vitest';
import { agentEnv } from '../../src/launch/environment.js';

test.each(['ENV', 'OUTPUT', 'PATH', 'STATE', 'STEP_SUMMARY', 'ARTIFACTS', 'ARTIFACTS_LIST'])(
  "the agent is not told where the runner's GITHUB_%s file is",
  (name) => {
    const env = agentEnv({ [`GITHUB_${name}`]: '/runner/file', GITHUB_REPOSITORY: 'acme/app' }, '/app', '/temp');
    expect(Object.keys(env).filter((key) => key.startsWith('GITHUB_'))).toEqual(['GITHUB_REPOSITORY']);
  },
);
