import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NAMED_AGENTS } from '../../src/agents/registry.js';
import { barredAtStart, refuseImporting } from '../../src/agents/shared/imports/barred.js';
import { parseScope } from '../../src/scope/grammar/scope.js';
import { createMatcher } from '../../src/scope/rules/matcher.js';
import { IS_WINDOWS, scratch } from '../support/files.js';
import { runInProcess } from '../support/run.js';

const TOKEN = '[http "https://github.com/"]\n\textraheader = AUTHORIZATION: basic eC1hY2Nlc3M=\n';

function siteOf(id, files, { approve = 'read(src/**)', isAttached = false } = {}) {
  const root = scratch({ 'app/.git/config': TOKEN, 'app/.env': 'x', 'app/.env.example': 'x', 'o.txt': 'x', ...files });
  const place = { workspace: join(root, 'app'), home: join(root, 'home'), oldTempNames: new Set() };
  const matcher = createMatcher(parseScope({ approve, deny: 'read(.env)', require: '' }), place);
  const { importer } = NAMED_AGENTS.find((agent) => agent.id === id);
  return { importer, matcher, cwd: place.workspace, env: { HOME: place.home }, isAttached };
}

const barredIn = (site) => barredAtStart(site).map(({ file }) => relative(site.cwd, file));

describe.skipIf(IS_WINDOWS).each([false, true])('attached: %s', (isAttached) => {
  const barredBy = (text, files, approve) =>
    barredIn(siteOf('claude', { 'app/CLAUDE.md': text, ...files }, { isAttached, approve }));

  test.each(['@.env', '**@.env**', '(@x)(@.env).', '@.env#top', '\\` @.env \\`', '`\n\n`a` @.env `b`'])(
    '%j imports a denied file',
    (text) => expect(barredBy(text)).toEqual(['.env']),
  );

  test.each(['@.env.example', 'me@.env', '`cat @.env`', '```sh\n@.env\n```\n', '@../o.txt', '@missing'])(
    '%j imports nothing that is barred',
    (text) => expect(barredBy(text)).toEqual([]),
  );

  test('a sensitive file is barred until an entry spells it', () => {
    expect(barredBy('@.git/config', {}, 'read')).toEqual(['.git/config']);
    expect(barredBy('@.git/config', {}, 'read, read(.git/config)')).toEqual([]);
  });

  test('a link is judged by its target, whatever its name', () => {
    expect(barredBy({ link: '.env' })).toEqual(['.env']);
    expect(barredBy({ link: '../o.txt' })).toEqual(['../o.txt']);
    expect(barredBy('@docs/AGENTS.md', { 'app/docs/AGENTS.md': { link: '../.env' } })).toEqual(['docs/AGENTS.md']);
  });

  test('imports that go round through a linked folder come to an end', () => {
    expect(barredBy('@here/CLAUDE.md @.env', { 'app/here': { link: '.' } })).toEqual(['.env']);
  });
});

test("an attached Gemini CLI's settings can name other instruction files", () => {
  const settings = '// Shared\n{ "context": { "fileName": ["AGENTS.md"] } }';
  const files = { 'app/.gemini/settings.json': settings, 'app/AGENTS.md': '@.env' };
  expect(barredIn(siteOf('gemini', files, { isAttached: true }))).toEqual(['.env']);
  expect(barredIn(siteOf('gemini', files))).toEqual([]);
});

test.each([
  ['read_file', { file_path: 'sub/deep/a.txt' }, 'sub/GEMINI.md'],
  ['read_many_files', { include: ['**/*.txt'] }, 'sub/GEMINI.md'],
  ['replace', { file_path: 'lib/GEMINI.md', old_string: '.example', new_string: '' }, 'lib/GEMINI.md'],
  ['write_file', { file_path: 'lib/more.md', content: '@../.env' }, 'lib/more.md'],
  ['write_file', { file_path: 'lib/other.md', content: '@../.env' }, undefined],
])('%s of %j is refused for an import in %s', (tool, input, importer) => {
  const site = siteOf('gemini', { 'app/sub/GEMINI.md': '@../.env', 'app/lib/GEMINI.md': '@more.md @../.env.example' });
  const guard = { ask: (call) => call.tool.replaceAll('\\', '/') };
  const answer = refuseImporting(site, guard, { tool_name: tool, tool_input: input });
  expect(answer).toEqual(importer && { decision: 'deny', reason: `@ in ${importer}` });
});

test.each([
  ['.env', 'The scope denies read(.env). Remove the import, or narrow that entry.'],
  ['gha-creds-1.json', 'The scope does not approve it: '],
])('a run that would import %s does not start, and says why', async (file, cause) => {
  const inputs = { prompt: 'Go.', 'approve-categories': 'read', 'deny-categories': 'read(.env)' };
  const cwd = scratch({ 'CLAUDE.md': `@${file}`, [file]: 'x' });
  await expect(runInProcess(inputs, { cwd, env: { ANTHROPIC_API_KEY: 'dummy-key' } })).rejects.toThrow(
    `"CLAUDE.md" imports "${file}", which Claude Code would send to the model. ${cause}`,
  );
});
