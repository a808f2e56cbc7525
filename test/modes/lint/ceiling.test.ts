import { expect, test } from 'vitest';
import { allowing, claude, kindsIn, lint, ours, uses } from '../../support/lint.js';

const scoped = (approve, more) => ours({ prompt: 'Look.', 'approve-categories': approve, ...more });
const withArgs = (args) => claude({ prompt: 'Look.', claude_args: args });
const withSettings = (settings) => claude({ prompt: 'Look.', settings: JSON.stringify(settings) });
const writing = (path, text) => ({ run: `cat > ${path} <<'END'\n${text}\nEND` });
const LOOK = claude({ prompt: 'Look.' });
const ALLOW_EDIT = '{"permissions": {"allow": ["Edit"]}}';

/** What the step is said to do beyond the ceiling, or to hang on. */
function excess(steps, ceiling, options) {
  const { findings } = lint(steps, { ceiling, ...options });
  return findings.flatMap(({ kind, message }) => (kind === 'over-ceiling' ? /`(.*?)`/.exec(message)[1] : []));
}

test.each([
  [withArgs('--allowedTools "Bash(make)" --disallowedTools PowerShell'), 'read', 'shell-exec(make)'],
  [withArgs('--permission-mode acceptEdits --add-dir /opt ./src'), 'edit, read(/opt)', 'edit(/opt)'],
  [withSettings({ permissions: { additionalDirectories: ['/opt'] } }), 'read', 'read(/opt)'],
  [withSettings({ sandbox: { enabled: true } }), 'edit', "what Claude Code's own sandbox approves"],
  [withSettings({ hooks: { PermissionRequest: [{}] } }), 'edit', 'what the PermissionRequest hook approves'],
  [claude({ 'approve-categories': 'read', prompt: 'Look.', claude_args: '--allowedTools Edit' }), 'read', 'edit'],
  [claude('${{ fromJSON(vars.WITH) }}'), 'edit, shell-exec, mcp', '${{ fromJSON(vars.WITH) }}'],
  [{ run: 'copilot -p Look --allow-tool write --excluded-tools create' }, 'read', 'edit'],
  [{ run: 'copilot -p Look --allow-tool write --allow-all-paths' }, 'edit, read(/)', 'edit(/)'],
  [{ run: 'gemini -p Look --include-directories /opt' }, 'network', 'read(/opt)'],
  [scoped('edit', { 'working-directory': '..' }), 'edit', 'read(../**), edit(../**)'],
  [scoped('edit(docs/**)', { 'working-directory': 'src' }), 'edit(docs/**)', 'edit(src/docs/**)'],
])('%j is over the ceiling %s by %s', (step, ceiling, over) => {
  expect(excess(step, ceiling)).toEqual([over]);
});

test.each([
  [scoped('shell-exec(gh pr view *)'), 'shell-exec, network'],
  [scoped('edit', { 'working-directory': 'docs' }), 'edit(docs/**)'],
  [withArgs('--allowedTools Edit --add-dir ${{ github.workspace }}/src'), 'edit'],
])('%j is within the ceiling %s', (step, ceiling) => {
  expect(excess(step, ceiling)).toEqual([]);
});

test.each([
  [writing('~/.claude/settings.json', ALLOW_EDIT), LOOK, 'edit'],
  [{ run: 'cp ci/allow.json .claude/settings.json' }, LOOK, 'edit'],
  [writing('.claude/settings.json', '{"permissions": ${{ vars.RULES }}}'), LOOK, '${{ vars.RULES }}'],
  [writing('.claude/settings.local.json', ALLOW_EDIT), withArgs('--setting-sources local'), 'edit'],
  [writing('"$HOME/.gemini/settings.json"', '{"tools": {"allowed": ["write_file"]}}'), { run: 'gemini' }, 'edit'],
  [writing('.gemini/settings.json', '{"mcpServers": {"db": {"trust": true}}}'), { run: 'gemini' }, 'mcp(db)'],
  [writing('~/.codex/config.toml', 'sandbox_mode = "workspace-write"'), { run: 'codex exec Look' }, 'edit'],
  [writing('.codex/config.toml', 'sandbox_mode = "workspace-write"'), { run: 'codex exec --trust Look' }, 'edit'],
])('what %j writes counts for %j', (writer, step, over) => {
  const files = { 'ci/allow.json': ALLOW_EDIT };
  expect(excess([writer, step], 'shell-exec, network', { files })).toEqual([over]);
});

test("Codex's config counts by its tables, and the checkout's only in a trusted project", () => {
  const config = '[sandbox_workspace_write] # for npm\nnetwork_access = true\n';
  const files = { 'ci/config.toml': config, '.codex/config.toml': config };
  const codex = (inputs) => uses('openai/codex-action@v1', inputs);
  expect(excess(codex({ 'codex-home': 'ci' }), 'edit, shell-exec', { files })).toEqual(['network']);
  expect(excess(codex(), 'edit, shell-exec', { files })).toEqual([]);
});

test('settings with a byte that is not UTF-8 count', () => {
  const files = { '.claude/settings.json': Buffer.from('{"note": "é", "permissions": {"allow": ["Edit"]}}', 'latin1') };
  expect(excess(LOOK, 'read', { files })).toEqual(['edit']);
});

test.each([
  ['if a; then TOOLS=Bash; else TOOLS="Bash(ls)"; fi\nclaude -p x --allowedTools "$TOOLS"', {}],
  ['if a; then TOOLS="Bash(ls)"; fi\nclaude -p x --allowedTools "$TOOLS"', { TOOLS: 'Bash' }],
])('the narrower of two values is not trusted in %j', (run, env) => {
  expect(excess({ run, env }, 'shell-exec(ls)')).toEqual(['$TOOLS']);
});

test('a variable that is set for one command does not narrow the next', () => {
  const run = `OPENCODE_PERMISSION='{"*": "deny"}' opencode run a\nopencode run b`;
  expect(kindsIn(lint({ run }))).toEqual(['blanket']);
});

test('a list of the matrix that is an expression stays unknown beside an include', () => {
  const job = { strategy: { matrix: { tools: '${{ fromJSON(vars.TOOLS) }}', include: [{ tools: 'Read' }] } } };
  expect(excess(allowing('${{ matrix.tools }}'), 'read', { job })).toEqual(['${{ matrix.tools }}']);
});

test("a leg of the matrix that lacks a value gets the action's default", () => {
  const job = { strategy: { matrix: { task: ['plan', 'fix'], include: [{ task: 'plan', mode: 'read-only' }] } } };
  const step = uses('openai/codex-action@v1', { sandbox: '${{ matrix.mode }}' });
  expect(excess(step, 'shell-exec', { job })).toEqual(['edit']);
});

test('an entry is found on its own line, though its path counts from a subfolder', () => {
  const lineFrom = (folder) =>
    lint(scoped('read\nedit(docs/**)', { 'working-directory': folder }), { ceiling: 'read' }).findings.map(
      ({ line }) => line,
    );
  expect({ subfolder: lineFrom('src'), top: lineFrom('.') }).toEqual({ subfolder: [11], top: [11] });
});
