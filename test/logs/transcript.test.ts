import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { log as claude } from '../../src/agents/claude/log.js';
import { log as copilot } from '../../src/agents/copilot/log.js';
import { log as gemini } from '../../src/agents/gemini/log.js';
import { createRedactor } from '../../src/base/secrets/redact.js';
import { openTranscript } from '../../src/logs/transcript.js';
import { scratch } from '../support/files.js';

const HALVES = ['It is Zq7Xv9', 'Kp2Wm4.'];
const WHOLE = { type: 'whole', text: HALVES.join('') };

/** The lines that are written for some output, of which a string is a plain line and an object an event. */
function transcriptOf(log, output) {
  const file = join(scratch(), 'transcript');
  const transcript = openTranscript(file, createRedactor(['Zq7Xv9Kp2Wm4']), log);
  for (const item of output) {
    if (typeof item === 'string') transcript.line(item);
    else transcript.event(item, JSON.stringify(item));
  }
  transcript.close();
  return readFileSync(file, 'utf8').trimEnd().split('\n');
}

test("a secret that straddles two of Gemini CLI's pieces is hidden, also with a warning between them", () => {
  const [first, second] = HALVES.map((content) => ({ type: 'message', role: 'assistant', content, delta: true }));
  expect(transcriptOf(gemini, [first, 'A warning', second, { type: 'result' }])).toEqual([
    'A warning',
    '{"type":"message","role":"assistant","content":"It is ***."}',
    '{"type":"result"}',
  ]);
});

test.each([
  ['stream_event', claude],
  ['assistant.message_delta', copilot],
  ['assistant.tool_call_delta', copilot],
  ['tool.execution_partial_result', copilot],
  ['tool.shell_output', copilot],
])('each %s is left out, since a later event has the text whole', (type, log) => {
  const pieces = HALVES.map((text) => ({ type, text }));
  expect(transcriptOf(log, [...pieces, WHOLE])).toEqual(['{"type":"whole","text":"It is ***."}']);
});
