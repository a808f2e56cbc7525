import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/base/input-error.js';
import { parseScope } from '../../src/scope/grammar/scope.js';
import { parseCall } from '../../src/scope/grammar/typed-call.js';
import { createMatcher } from '../../src/scope/rules/matcher.js';
import { foresee } from '../../src/verdict/decision.js';
import { judge } from '../../src/verdict/judge.js';
import { LINE_FILES, shellLine } from '../support/lines.js';
import { layout, matcherFor } from '../support/scope.js';

const SEEDED = { seed: 20270102, numRuns: 1000 };
const place = layout(LINE_FILES);
const textOf = (...pieces) =>
  fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 2 })), { maxLength: 10 })
    .map((parts) => parts.join(''));
const SYMBOLS = [...'()[]{}*?!,;#\'"`\\/.$~-: \n'];

test('the scope parser throws nothing but an input error, and what it prints parses to the same', () => {
  const pattern = fc
    .tuple(
      fc.constantFrom('read', 'edit', 'shell-exec', 'network', 'mcp', 'other'),
      textOf(...SYMBOLS, 'src', '**', 'a.com'),
    )
    .map(([name, inner]) => `${name}(${inner})`);
  fc.assert(
    fc.property(
      fc.oneof(pattern, textOf(...SYMBOLS, 'edit', 'shell-exec(', '__proto__')),
      fc.boolean(),
      (text, generic) => {
        let scope;
        try {
          scope = parseScope({ approve: text, deny: '' }, generic);
        } catch (error) {
          if (error instanceof InputError) return;
          throw error;
        }
        expect(parseScope({ approve: scope.approve.map((entry) => entry.text).join(', ') }, generic).approve).toEqual(
          scope.approve,
        );
        for (const call of ['edit(src/a)', 'shell-exec(a b)'])
          createMatcher({ ...scope, deny: scope.approve }, place).rule(parseCall(call));
      },
    ),
    { ...SEEDED, numRuns: 5000 },
  );
});

test('any text at all gets a ruling as a shell line', () => {
  const { matcher } = matcherFor(place, 'edit, shell-exec(ok *)', 'read(secret.txt)');
  fc.assert(
    fc.property(textOf(...SYMBOLS, ...'<>|&=', 'cat ', 'cd ', 'cp ', '$(', '${', 'bash -c '), (line) => {
      expect(matcher.rule({ tool: 'Bash', actions: [{ kind: 'shell', line }] }).standing).toMatch(
        /approved|denied|unlisted/,
      );
    }),
    { ...SEEDED, numRuns: 5000 },
  );
});

test('appending an unlisted command to an approved line never leaves it approved', () => {
  const { line: says } = matcherFor(place, 'edit(out/**), shell-exec(ok *), shell-exec(exact one)');
  const approved = shellLine.filter((line) => !line.includes('#') && says(line) === 'approved');
  fc.assert(
    fc.property(
      approved,
      fc.constantFrom('; X', ' && X', ' || X', ' | X', ' & X', '\nX', '; echo $(X)', '; (X)'),
      fc.constantFrom('bad', 'make all', 'rm a.txt'),
      (line, joint, command) => {
        expect(
          says(line + joint.replace('X', command.replace('a.txt', `${place.workspace.replaceAll('\\', '/')}/a.txt`))),
        ).not.toBe('approved');
      },
    ),
    SEEDED,
  );
});

test('a pasted fix covers its denial, and loses nothing that was allowed', () => {
  const name = textOf(...SYMBOLS, 'src/', '../outside/', 'a').filter((text) => text.trim());
  const call = fc.oneof(
    shellLine.map((line) => `shell-exec(${line})`),
    fc
      .array(
        fc.constantFrom(
          'npm',
          'git',
          'run',
          '-C',
          'a.js',
          'node',
          '"a b"',
          'A=1',
          '$X',
          'x:y',
          '--flag',
          'curl',
          'a.com',
        ),
        { minLength: 1, maxLength: 6 },
      )
      .map((words) => `shell-exec(${words.join(' ')})`),
    fc
      .tuple(fc.constantFrom('read', 'edit', 'mcp', 'other', 'network'), name)
      .map(([category, target]) => `${category}(${target})`),
    fc.webUrl().map((url) => `network(${url})`),
  );
  const scope = fc.constantFrom(
    ['read'],
    ['edit'],
    ['read(src)'],
    ['shell-exec'],
    ['edit(out/**), shell-exec(ok *)', 'read(secret.txt), shell-exec(git run)'],
  );
  fc.assert(
    fc.property(scope, fc.array(call, { minLength: 1, maxLength: 4 }), ([approve, deny], calls) => {
      const { matcher } = matcherFor(place, approve, deny);
      const recorded = calls.map((text) => foresee(matcher, parseCall(text), (raw) => raw));
      const report = judge({
        mode: 'check',
        redact: String,
        matcher,
        recorded,
        ending: { failures: [], doubts: [] },
        agent: { id: 'a', name: 'A' },
      });
      const { says } = matcherFor(place, report.suggestedCategories || approve, deny);
      for (const [at, { outcome, fix }] of report.decisions.entries()) {
        // At most 20 entries are suggested.
        const isSuggested = fix && recorded[at].fixes.every((entry) => report.suggestedCategories.includes(entry));
        if (outcome === 'allowed' || isSuggested) expect(says(calls[at]), report.suggestedCategories).toBe('approved');
      }
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});
