import { describe, expect, test } from 'vitest';
import { warningFor } from '../../src/scope/grammar/advice.js';
import { parseScope } from '../../src/scope/grammar/scope.js';
import { checkRequired } from '../../src/scope/rules/required.js';
import { layout, matcherFor } from '../support/scope.js';

const entries = (approve, generic) => parseScope({ approve }, generic).approve.map(({ text }) => text);

describe('a list', () => {
  test.each([
    'edit, shell-exec(npm test *), network',
    'edit shell-exec(npm test *) network',
    'edit;shell-exec( npm test * );network;',
    '\ufeff- Edit   # files\r\n- SHELL_EXEC(npm test *)\r\n\r\n- "network"\r\n',
    '* edit\n* shell-exec (npm test *)\n* network',
    `["edit", 'shell-exec(npm test *)', "network"]`,
    'edit, shell-exec("npm test *"), network',
    'edit，shell-exec（npm test *）、network',
    '“edit”,\u00a0`shell-exec(npm test *)`,\tnetwork, edit',
  ])('is read as people type it: %j', (text) => {
    expect(entries(text)).toEqual(['edit', 'shell-exec(npm test *)', 'network']);
  });

  test.each([`shell-exec(echo a, b; # c)`, `shell-exec(echo ")" '(')`, `edit(it's (new).md)`, 'edit(src/{a,b}/**)'])(
    'keeps %s whole',
    (text) => {
      expect(entries(text)).toEqual([text]);
    },
  );

  test('tidies hosts and quoted globs', () => {
    expect(entries('network(https://Docs.Example.com/), network(bücher.example), edit("src/**")')).toEqual([
      'network(docs.example.com)',
      'network(xn--bcher-kva.example)',
      'edit(src/**)',
    ]);
  });

  test.each([
    [
      'github(get_issue)',
      'approve-categories: "github" is not a category. Choose from read, edit, shell-exec, network, mcp, other. For an MCP tool, write mcp(github/get_issue).',
    ],
    ['shell', 'approve-categories: "shell" is not a category. Did you mean "shell-exec"?'],
    ['netwrok', 'Did you mean "network"?'],
    ['Bash(npm test)', 'Did you mean "shell-exec"?'],
    ['zzzzzz', 'Choose from read, edit'],
    ...['all', '*', 'true', 'YOLO', 'edit, *'].map((text) => [text, 'blanket']),
    ['other', 'needs the name of a tool'],
    ['other(*)', 'expected the name of one tool'],
    ['edit(src', 'never closed'],
    ['edit)', 'no category before it'],
    ['edit()', 'the pattern is empty'],
    ['edit(!src)', 'cannot be negated'],
    ['edit(src/**, docs/**)', 'an entry holds one glob'],
    ['edit(docs/** package.json)', 'an entry holds one glob'],
    ['edit(*a*a*a*a*a*a*b)', 'at most 3 "*"'],
    ['edit({a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b})', 'more than 256 globs'],
    ['shell-exec(*)', 'write "shell-exec"'],
    ['network(*)', 'write "network"'],
    ['network(example.com/docs)', 'Write network(example.com)'],
    ['network(example.com:8080)', 'Write network(example.com)'],
    ['network(a.com, b.com)', 'expected one host'],
    ['mcp(mcp__github__get_issue)', 'server/tool'],
    ['# nothing', 'the list has no entry'],
    ['edit '.repeat(20_000), 'over 65536 characters'],
  ])('refuses %.40j', (text, message) => {
    expect(() => entries(text)).toThrow(message);
  });

  test('has all its problems listed together', () => {
    expect(() => parseScope({ approve: 'edit, shell', deny: 'edit, web' })).toThrow(/"shell".*\n.*"web".*\n.*in both/);
  });

  test('for a generic tool takes any name, and no pattern', () => {
    expect(entries('Edit, db_write, other', true)).toEqual(['edit', 'db_write', 'other']);
    expect(() => entries('edit(src)', true)).toThrow('takes none');
    expect(() => entries('all', true)).toThrow('blanket');
  });
});

describe('a required entry', () => {
  const place = layout();
  const check = (approve, require, deny) => () => checkRequired(matcherFor(place, approve, deny, require).matcher);
  test.each([
    ['edit', 'edit(docs/**)'],
    ['edit(docs/a.md)', 'edit(docs/**)'],
    ['edit(docs/**)', 'edit'],
    ['network', 'read'],
    ['read', 'shell-exec(git diff *)'],
    ['shell-exec(gh *)', 'shell-exec(gh pr comment *)'],
    ['mcp(github)', 'mcp(github/create_*)'],
  ])('is accepted when %s could meet %s', (approve, require) => {
    expect(check(approve, require)).not.toThrow();
  });

  test.each([
    ['read', 'edit'],
    ['edit(src/**)', 'edit(docs/**)'],
    ['shell-exec(npm test)', 'shell-exec(gh pr comment *)'],
    ['shell-exec', 'shell-exec(git push)', 'shell-exec(git push)'],
  ])('is an input error when %s cannot meet %s', (approve, require, deny) => {
    expect(check(approve, require, deny)).toThrow(`nothing approves "${require}"`);
  });
});

describe('advice on an entry', () => {
  const warning = (text) => warningFor(parseScope({ approve: text }).approve[0], true);
  test.each(['bash *', 'npx *', 'python3 -c *', 'sudo *', 'git *', 'npm exec *', 'curl *'])(
    'says that shell-exec(%s) gives more than it seems to',
    (pattern) => {
      expect(warning(`shell-exec(${pattern})`)).toContain('gives more');
    },
  );
  test.each(['a && b', 'a | b', 'a > f'])('says that shell-exec(%s) can never match', (pattern) => {
    expect(warning(`shell-exec(${pattern})`)).toContain('never match');
  });
  test.each([
    'shell-exec(npm test *)',
    'shell-exec(npx prettier *)',
    'shell-exec(bash build.sh *)',
    'edit(src/**)',
    'edit',
  ])('is silent on %s', (entry) => {
    expect(warning(entry)).toBeUndefined();
  });
});
