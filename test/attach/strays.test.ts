import { expect, test } from 'vitest';
import { agentStartedBy } from '../../src/attach/strays.js';

test.each([
  ['/home/runner/.local/bin/claude --output-format stream-json --input-format stream-json', 'claude'],
  ['node /usr/lib/node_modules/@openai/codex/bin/codex.js exec --cd .', 'codex'],
  ['node --max-old-space-size=4096 /usr/bin/gemini --yolo --prompt Go', 'gemini'],
  ['copilot --prompt=Go', 'copilot'],
  ['opencode github run', 'opencode'],
  ['claude plugin list', undefined],
  ['codex exec --help', undefined],
  ['npm exec -p claude', undefined],
])('"%s" starts %s on a task', (line, id) => {
  expect(agentStartedBy(line.split(' '))?.id).toBe(id);
});
