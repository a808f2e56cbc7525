import { expect, test } from 'vitest';
import { parseTypedScope } from '../../../src/agents/pasted.js';
import { parseScope } from '../../../src/scope/grammar/scope.js';

function problemsOf(text) {
  try {
    parseTypedScope(text, false);
    return [];
  } catch (error) {
    return error.message.split('\n');
  }
}

const translationOf = (text) => problemsOf(text)[0].split('Write: ')[1];

test.each([
  ['Bash(npm test:*)', 'shell-exec(npm test *)'],
  ['Bash(npm test)', 'shell-exec(npm test)'],
  ['Bash(cargo fmt*)', 'shell-exec(cargo fmt* *)'],
  ['Bash', 'shell-exec'],
  ['Bash(*)', 'shell-exec'],
  ['mcp__github__get_issue', 'mcp(github/get_issue)'],
  ['mcp__github__*', 'mcp(github)'],
  ['WebFetch(domain:docs.example.com)', 'network(docs.example.com)'],
  ['WebFetch(https://docs.example.com/a)', 'network(docs.example.com)'],
  ['WebSearch', 'network(search)'],
  ['Write(/src/*)', 'edit(src/**)'],
  ['Write(*.md)', 'edit(**/*.md)'],
  ['Write(//opt/out/**)', 'edit(/opt/out/**)'],
  ['run_shell_command(git)', 'shell-exec(git *)'],
  ['ShellTool(npm test)', 'shell-exec(npm test *)'],
  ['write_file', 'edit'],
  ['shell(git:*)', 'shell-exec(git *)'],
  ['shell(npm run test:*)', 'shell-exec(npm run test *)'],
  ['url(https://*.example.com)', 'network(*.example.com)'],
  [
    'prefix_rule(pattern=["git", ["push", "pull"]], decision="allow")',
    'shell-exec(git push *), shell-exec(git pull *)',
  ],
  ['Read,Grep,Edit,Write,TodoWrite,Bash(gh pr view:*)', 'read, edit, shell-exec(gh pr view *)'],
  ['Read(src/**), Bash(make)', 'read, shell-exec(make)'],
  ['edit(docs/**), Bash(make)', 'edit(docs/**), shell-exec(make)'],
  ['--allowedTools "Edit,Bash(npm test:*)"', 'edit, shell-exec(npm test *)'],
  ['--allowedTools Edit Read', 'edit, read'],
  ['allowed_tools: "Edit,Bash(make)"', 'edit, shell-exec(make)'],
  ['[\r\n  "Bash(make)",\r\n  "WebSearch",\r\n]', 'shell-exec(make), network(search)'],
  ['- Bash(make)\n- Glob # to look around\n', 'shell-exec(make), read'],
  ['"allow": ["Bash(make)"]', 'shell-exec(make)'],
  ['{"tools": {"core": ["read_file", "run_shell_command(echo)"]}}', 'read, shell-exec(echo *)'],
  [
    "--allow-tool='shell(git:*)' \\\n  --allow-tool write --allow-url=a.test",
    'shell-exec(git *), edit, network(a.test)',
  ],
  ["--allow-tool='github(get_issue)' --allow-tool=write", 'mcp(github/get_issue), edit'],
  ['{"permission": {"edit": "allow", "bash": {"*": "deny", "git log *": "allow"}}}', 'edit, shell-exec(git log *)'],
])('%j is refused with its translation, %s', (approve, expected) => {
  expect(translationOf({ approve })).toBe(expected);
  expect(
    parseScope({ approve: expected })
      .approve.map(({ text }) => text)
      .join(', '),
  ).toBe(expected);
});

test('the error names the input, the rule and the agent, and leaves other inputs their own problems', () => {
  expect(problemsOf({ approve: 'Bash(npm test:*)', require: 'edti' })).toEqual([
    `approve-categories: "Bash(npm test:*)" is one of Claude Code's own rules. Write: shell-exec(npm test *)`,
    'require-categories: "edti" is not a category. Did you mean "edit"?',
  ]);
});

test.each([
  '{"permissions": {"allow": ["Bash(make)"], "deny": ["Bash(rm:*)"]}}',
  '--allowedTools "Bash(make)" --disallowedTools "Bash(rm:*)"',
])('the deny rules in %s are never offered as approvals', (approve) => {
  expect(problemsOf({ approve }).map((problem) => problem.split('rules. ')[1])).toEqual([
    'Write: shell-exec(make)',
    'In deny-categories, write: shell-exec(rm *)',
  ]);
});

test('a rule with no translation is named beside the others', () => {
  expect(problemsOf({ approve: 'read', deny: 'Bash(*prod*), Bash(rm:*)' })).toEqual([
    "deny-categories: these are Claude Code's own rules. Write: shell-exec(rm *)",
    'deny-categories: "Bash(*prod*)" has no translation: an entry starts with the name of a program.',
  ]);
});

test('a long list is translated whole, in several messages', () => {
  const names = Array.from({ length: 100 }, (_, at) => `make target${at}`);
  const problems = problemsOf({ approve: names.map((name) => `Bash(${name})`).join(',') });
  expect(problems.join().match(/(?<=shell-exec\()[^)]+/g)).toEqual(names);
});

test('a word that is only a guess at a category still gets the guess', () => {
  expect(problemsOf({ approve: 'shell' })).toEqual([
    'approve-categories: "shell" is not a category. Did you mean "shell-exec"?',
  ]);
});
