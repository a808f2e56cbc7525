import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseOptions } from '../../src/inputs/options.js';
import { runAudit } from '../../src/modes/audit.js';
import { ROOT } from './files.js';
import { jsonOf } from './views.js';

export const FIXTURES = join(ROOT, 'test/fixtures');
/** Where the recorded runs took place. */
export const WORKSPACE = '/home/runner/work/app/app';

/** The recorded runs of one agent. `denials` happened, and `marked` of them left a mark in stdout or stderr. */
export function recordedRuns(id) {
  return readdirSync(join(FIXTURES, id)).flatMap((version) =>
    JSON.parse(readFileSync(join(FIXTURES, id, version, 'cases.json'), 'utf8')).map((run) => ({
      ...run,
      name: `${version}/${run.files[0]}`,
      paths: run.files.map((file) => join(FIXTURES, id, version, file)),
    })),
  );
}

/** The report as the views get it. */
export function auditReport(paths, inputs = {}, cwd = ROOT) {
  const options = parseOptions({ 'log-file': [paths].flat().join('\n'), ...inputs }, cwd, {});
  return runAudit(options, { env: {}, dist: join(ROOT, 'dist'), say() {} });
}

/** The report as users get it, in JSON. */
export async function audit(paths, inputs, cwd) {
  return jsonOf(await auditReport(paths, inputs, cwd));
}

export const deniedIn = ({ decisions }) => decisions.filter(({ outcome }) => outcome === 'denied');

/** A Claude Code log with these calls. Each is `[tool, input, 'allowed' or 'denied', its output]`. */
export function claudeLog(calls, result = 'Done.') {
  const events = calls.flatMap(([name, input, outcome, content = 'ok'], at) => {
    const id = `toolu_${at}`;
    const decision = { decision: outcome === 'denied' ? 'reject' : 'accept', source: 'config' };
    const block = { type: 'tool_result', tool_use_id: id, content, is_error: outcome !== 'allowed' };
    return [
      { type: 'assistant', message: { content: [{ type: 'tool_use', id, name, input }] } },
      { type: 'user', message: { content: [block] }, tool_result_meta: [{ id, permission_decision: decision }] },
    ];
  });
  const init = { type: 'system', subtype: 'init', cwd: WORKSPACE, claude_code_version: '2.1.358', session_id: 's' };
  const end = { type: 'result', subtype: 'success', is_error: false, num_turns: 1, result, permission_denials: [] };
  return [init, ...events, end].map((event) => `${JSON.stringify(event)}\n`).join('');
}
