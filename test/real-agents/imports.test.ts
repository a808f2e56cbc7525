/** What instruction files import with `@path`, on the agents that we launch. */
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findImports } from '../../src/agents/shared/imports/find.js';
import { kindsOf } from '../support/bundle.js';
import { checkout, delegate, play, read, shell, tool, write } from './play.js';

const DENYING = { 'approve-categories': 'read, edit', 'deny-categories': 'read(private.txt)' };
const PRIVATE = { 'private.txt': 'private text\n' };
const INSTRUCTIONS = { claude: 'CLAUDE.md', copilot: 'AGENTS.md', gemini: 'GEMINI.md' };
const FORMS = [
  ...['@F', '**@F**', '_@F_', '~~@F~~', 'See @F.', '@F, and', '(@F)', '"@F"', '[@F](x)', 'x:@F', '@F#top', '@F?!'],
  ...[
    '    @F',
    '> @F',
    '|@F|',
    '<!-- @F -->',
    '<b>@F</b>',
    '{@F}',
    '@F>',
    '`x @F y`',
    '```\n@F\n```',
    'a@F',
    'a_@F',
    '(@x)(@F)',
    '@F…',
    '@F。',
    '@F-',
    '@F/',
    '@F=',
    '@F:12',
    '@F—x',
  ],
];
/** Each agent's other ways to use a subfolder, or to write instructions. */
const MORE = {
  claude: (at) => [tool('Write', { file_path: at('new/CLAUDE.md'), content: '@../private.txt' })],
  copilot: (at) => [
    tool('view', { path: at('sub') }),
    tool('grep', { pattern: 'a', paths: at('sub/a.txt') }),
    tool('glob', { pattern: '*.txt', paths: at('sub') }),
    tool('edit', { path: at('sub/a.txt'), old_str: 'a', new_str: 'c' }),
    tool('create', { path: at('AGENTS.md'), file_text: '@private.txt' }),
    tool('create', { path: at('new/AGENTS.md'), file_text: '@../private.txt' }),
  ],
  gemini: (at) => [
    tool('list_directory', { dir_path: at('sub') }),
    tool('grep_search', { pattern: 'a', dir_path: at('sub') }),
    tool('write_file', { file_path: at('GEMINI.md'), content: '@private.txt' }),
    tool('write_file', { file_path: at('new/GEMINI.md'), content: '@../private.txt' }),
  ],
};
const hasLeaked = ({ turns }) => JSON.stringify(turns).includes('private text');

describe.each(Object.entries(INSTRUCTIONS))('%s', (id, name) => {
  test('is not started when its instructions import a denied file', async () => {
    const ran = await play(
      id,
      checkout({ ...PRIVATE, [name]: '@docs/a.md', 'docs/a.md': '@../private.txt' }),
      DENYING,
      [],
    );
    expect(ran).toMatchObject({ code: 1, turns: [] });
    expect(ran.stdout).toContain('"docs/a.md" imports "private.txt"');
  });

  test('loads ordinary imports under a narrow read, none that we do not find, and none from outside', async () => {
    const files = Object.fromEntries(FORMS.map((_, at) => [`f${at}.txt`, `imported-${at}-text`]));
    const text = FORMS.map((form, at) => form.replace('F', `f${at}.txt`)).join('\n\n');
    const repo = checkout({ ...files, [name]: `${text}\n\n@../outside/o.txt\n` });
    const ran = await play(id, repo, { 'approve-categories': 'read(README.md)' }, []);
    const [{ prompt }] = ran.turns;
    const loaded = Object.keys(files).filter((file) => prompt.includes(files[file]));
    const found = findImports([join(repo.workspace, name)], { env: {}, isFollowed: () => true }).map(
      ({ file }) => file,
    );
    expect(ran.code).toBe(0);
    expect(loaded).toContain('f0.txt');
    expect(loaded.filter((file) => !found.includes(join(repo.workspace, file)))).toEqual([]);
    expect(prompt).not.toContain('outside text');
  });

  test("never gets a denied file by a subfolder's instructions", async () => {
    const repo = checkout({ ...PRIVATE, [`sub/${name}`]: '@../private.txt', 'sub/a.txt': 'a', 'sub/b.txt': 'b' });
    const at = (path) => join(repo.workspace, path);
    const steps = [read(at('sub/a.txt')), write(at('sub/new.txt')), shell('cat sub/b.txt'), ...MORE[id](at)];
    const ran = await play(id, repo, DENYING, [...steps, read(at('README.md'))]);
    expect({ code: ran.code, kinds: [...new Set(kindsOf(ran.report))], hasLeaked: hasLeaked(ran) }).toEqual({
      code: 0,
      kinds: id === 'claude' ? [] : ['declared-denial'],
      hasLeaked: false,
    });
    expect(ran.seen).toContain('readme text');
  });

  test('gives a subagent no denied file that a command has added to the instructions', async () => {
    const repo = checkout({ ...PRIVATE, [name]: 'Be brief.\n' });
    const steps = [shell(`echo @private.txt >> ${name}`), delegate([read(join(repo.workspace, 'README.md'))])];
    const ran = await play(id, repo, { ...DENYING, 'approve-categories': 'edit, shell-exec' }, steps);
    expect(repo.git('diff')).toContain('+@private.txt');
    expect(hasLeaked(ran)).toBe(false);
  });
});
