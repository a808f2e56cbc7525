import { expect, test } from 'vitest';
import { agentStartedBy, watchStrays } from '../../src/attach/strays.js';
import { scratch } from '../support/files.js';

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

/** A machine on which 1 and 2 ran before we attached. Each process is a line and its parent. */
function machine(processes) {
  const running = { 1: ['init'], 2: ['claude -p Old', 1], ...processes };
  const ancestorsOf = (pid) => (running[pid][1] ? [running[pid][1], ...ancestorsOf(running[pid][1])] : []);
  const table = {
    listProcesses: () => Object.keys(running).map(Number),
    argsOf: (pid) => running[pid][0].split(' '),
    ancestorsOf,
  };
  const watch = watchStrays({ HOME: scratch() }, { time: 0, processes: [1, 2] }, table);
  function strays() {
    watch.look();
    return watch.strays(new Set()).map(({ id }) => id);
  }
  return { running, vouch: watch.vouch, strays };
}

test('an agent is one stray, with all beneath it, until its hook calls', () => {
  const { vouch, strays } = machine({ 3: ['bash', 1], 4: ['node codex.js exec', 3], 5: ['codex exec', 4] });
  expect(strays()).toEqual(['codex']);
  expect(vouch(5)).toEqual([5, 4, 3]);
  expect(strays()).toEqual([]);
});

test('what runs beneath a hooked process is no stray, whatever that process is called', () => {
  const { running, vouch, strays } = machine({ 3: ['node action.js', 1] });
  vouch(3);
  running[4] = ['claude -p Go', 3];
  expect(strays()).toEqual([]);
});

test('a shell that started a hooked agent is a stray once it becomes another', () => {
  const { running, vouch, strays } = machine({ 3: ['bash', 1], 4: ['claude -p Go', 3] });
  vouch(4);
  running[3] = ['gemini --yolo', 1];
  expect(strays()).toEqual(['gemini']);
});

test('an agent that gets the id of an older process is a stray', () => {
  const { running, strays } = machine({});
  delete running[2];
  expect(strays()).toEqual([]);
  running[2] = ['claude -p New', 1];
  expect(strays()).toEqual(['claude']);
});
