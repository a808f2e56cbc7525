import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/files.js';
import { FIXTURES, WORKSPACE } from '../support/logs.js';

const recorded = readFileSync(join(FIXTURES, 'claude/2.1.358/seed-accept-edits-webfetch.stdout.jsonl'), 'utf8')
  .trim()
  .split('\n');
const [use, result] = recorded.slice(1, 3).map((line) => JSON.parse(line));
/** Real source text, with quotes, line breaks and now and then a character beyond ASCII. */
const TEXT = ['src/logs/events.ts', 'src/verdict/judge.ts', 'src/report/markdown.ts', 'src/inputs/validate.ts']
  .map((file) => readFileSync(join(ROOT, file), 'utf8'))
  .join('');

function callOf(at, output) {
  const file_path = `${WORKSPACE}/src/module${at % 97}/file${at % 1009}.ts`;
  if (at % 3 === 0) return ['Read', { file_path }, { type: 'text', file: { filePath: file_path, content: output } }];
  if (at % 3 === 1)
    return ['Bash', { command: `npm test -- --grep case${at} 2>&1 | tail -20` }, { stdout: output, stderr: '' }];
  return [
    'Edit',
    { file_path, old_string: output.slice(0, 80), new_string: output.slice(-80) },
    { filePath: file_path },
  ];
}

/** Writes a Claude Code log of about this size, from a recorded run's events. It has one denial, near its end. */
export function writeLog(path, megabytes, meanOutput) {
  const file = openSync(path, 'w');
  let size = writeSync(file, `${recorded[0]}\n`);
  for (let at = 0; size < megabytes * 1e6; at++) {
    const [id, start] = [`toolu_${String(at).padStart(24, '0')}`, (at * 7919) % (TEXT.length - 2 * meanOutput)];
    const content = TEXT.slice(start, start + ((at * 104_729) % (2 * meanOutput)));
    const [name, input, details] = callOf(at, content);
    const asked = { ...use, message: { ...use.message, content: [{ type: 'tool_use', id, name, input }] } };
    const message = { role: 'user', content: [{ tool_use_id: id, type: 'tool_result', content }] };
    const answered = {
      ...result,
      message,
      tool_use_result: details,
      tool_result_meta: [{ ...result.tool_result_meta[0], id }],
    };
    size += writeSync(file, `${JSON.stringify(asked)}\n${JSON.stringify(answered)}\n`);
  }
  writeSync(file, `${recorded.slice(3).join('\n')}\n`);
  closeSync(file);
}
