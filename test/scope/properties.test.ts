import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/base/input-error.js';
import { warningFor } from '../../src/scope/grammar/advice.js';
import { parseScope } from '../../src/scope/grammar/scope.js';
import { parseCall } from '../../src/scope/grammar/typed-call.js';
import { createMatcher } from '../../src/scope/rules/matcher.js';
import { suggest } from '../../src/scope/rules/suggestion.js';
import { layout, matcherFor } from '../support/scope.js';
import { FILES } from './against-bash/checkout.js';
import { storyFor, TOPICS } from './against-bash/lines/stories.js';

const SEEDED = { seed: 20270102, numRuns: 1000 };
const place = layout(FILES);
const topics = TOPICS.filter(({ name }) => /^(stubs|wrappers|folders|redirects|copy, then use)$/.test(name));
const shellLine = fc.nat().map((seed) => storyFor(seed, topics).lines[0]);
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

test('any text at all, as a shell line, is approved or else has something to paste', () => {
  const { matcher } = matcherFor(place, 'edit, shell-exec(ok *)');
  fc.assert(
    fc.property(textOf(...SYMBOLS, ...'<>|&=', 'cat ', 'cd ', 'cp ', '$(', '${', 'bash -c '), (line) => {
      const { standing, fixes, denyFix, reason } = matcher.rule({ tool: 'Bash', actions: [{ kind: 'shell', line }] });
      const hasWayOut = fixes.length > 0 || (!!denyFix && !!reason);
      expect({ standing, hasWayOut }).toEqual({ standing: hasWayOut ? 'unlisted' : 'approved', hasWayOut });
    }),
    { ...SEEDED, numRuns: 5000 },
  );
});

test('appending an unlisted command to an approved line never leaves it approved', () => {
  const { line: says } = matcherFor(place, 'edit(src/**), shell-exec(ok *), shell-exec(exact one)');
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

const WORDS = `npm npx git gh go uv make node python3 bash sudo env xargs find sed curl cat rm run exec install config auth token api
  pr view -C -c -e -m --flag --version a.js ./b.sh /tmp/c.py x:y A=1 PATH=. $X "a b" https://a.test/b repos/a/b/c`;
const command = fc
  .array(fc.constantFrom(...WORDS.match(/"[^"]*"|\S+/g)), { minLength: 1, maxLength: 6 })
  .map((words) => `shell-exec(${words.join(' ')})`);

test('no fix is an entry that we would warn against, or lets a secret be printed', () => {
  const { rule } = matcherFor(place, 'read');
  const printsSecrets = [
    'env',
    'printenv',
    'gh auth token',
    'gh auth status -t',
    'git credential fill',
    'git config --list',
    'set',
  ];
  fc.assert(
    fc.property(command, (call) => {
      const { fixes } = rule(call);
      const { line: says } = matcherFor(place, ['read', ...fixes.map(({ text }) => text)].join(', '));
      expect({
        warnings: fixes.flatMap((fix) => warningFor(fix, true) ?? []),
        approved: fixes.length > 0 ? printsSecrets.filter((line) => says(line) === 'approved') : [],
      }).toEqual({ warnings: [], approved: [] });
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

test('once a suggestion is pasted, the calls that it is for no longer fail, and none that was allowed is lost', () => {
  const name = textOf(...SYMBOLS, 'src/', '../outside/', 'a').filter((text) => text.trim());
  const call = fc.oneof(
    shellLine.map((line) => `shell-exec(${line})`),
    command,
    fc
      .tuple(fc.constantFrom('read', 'edit', 'mcp', 'other', 'network'), name)
      .map(([category, target]) => `${category}(${target})`),
    fc.webUrl().map((url) => `network(${url})`),
  );
  const scope = fc.constantFrom(
    ['read', ''],
    ['edit', ''],
    ['read(src)', ''],
    ['shell-exec', ''],
    ['edit(out/**), shell-exec(ok *)', 'read(secret.txt), shell-exec(git run)'],
  );
  fc.assert(
    fc.property(scope, fc.array(call, { minLength: 1, maxLength: 4 }), ([approve, deny], calls) => {
      const { matcher, rule } = matcherFor(place, approve, deny);
      const allowed = calls.filter((text) => rule(text).standing === 'approved');
      const suggestion = suggest(
        matcher,
        calls.map(rule),
        allowed.map((text) => parseCall(text)),
      );
      const pasted = (listed, added) => [listed, ...added.map(({ text }) => text)].join('\n');
      const after = matcherFor(place, pasted(approve, suggestion.approve), pasted(deny, suggestion.deny));
      const isOffered = ({ fixes, denyFix }) =>
        (fixes.length > 0 && !suggestion.omitsFixes) || suggestion.deny.some(({ text }) => text === denyFix?.text);
      expect({
        lost: allowed.filter((text) => after.rule(text).standing !== 'approved'),
        stillFailing: calls.filter((text) => isOffered(rule(text)) && after.rule(text).standing === 'unlisted'),
      }).toEqual({ lost: [], stillFailing: [] });
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});
