import { describe, expect, test } from 'vitest';
import { createRedactor } from '../../../src/base/secrets/redact.js';

const SECRET = "Zq7X~v9/Kp 2W(m4)?>é&'Tt8Rr5>>>???Dummy";
const redact = createRedactor([SECRET]);
const inLog = (text) => JSON.stringify({ output: text });
const unicodeEscape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

describe.each(['base64', 'base64url'])('in %s', (encoding) => {
  const encoded = (offset) => Buffer.from(`${'u'.repeat(offset)}${SECRET}, and more`).toString(encoding);

  test.each([0, 1, 2])('a secret after %i bytes is hidden', (offset) => {
    expect(redact(encoded(offset))).toMatch(/^.{0,3}\*\*\*.{13,18}$/);
  });

  test.each(['\n', '\r\n', '\n    '])('a secret is hidden wherever %j wraps it, in a log too', (lineBreak) => {
    for (let offset = 0; offset < 60; offset++) {
      const wrapped = encoded(offset).replace(/.{64}(?=.)/g, `$&${lineBreak}`);
      const hidden = redact(encoded(offset));
      expect(redact(wrapped).replace(/\s/g, '')).toBe(hidden);
      expect(JSON.parse(redact(inLog(wrapped))).output.replace(/\s/g, '')).toBe(hidden);
    }
  });
});

test.each([
  ['as it is', SECRET],
  ['in a URL', encodeURIComponent(SECRET)],
  ['in a form', new URLSearchParams({ v: SECRET }).toString().slice(2)],
  ["by Python's quote", 'Zq7X~v9/Kp%202W%28m4%29%3F%3E%C3%A9%26%27Tt8Rr5%3E%3E%3E%3F%3F%3FDummy'],
  ['by curl', 'Zq7X~v9%2FKp+2W%28m4%29%3F%3E%C3%A9%26%27Tt8Rr5%3E%3E%3E%3F%3F%3FDummy'],
  ['with some \\u escapes', SECRET.replace(/[é&>]/g, unicodeEscape)],
  ['in \\u escapes alone', SECRET.replace(/./g, unicodeEscape)],
  ['with escaped slashes', SECRET.replace('/', '\\/')],
])('a secret written %s is hidden, in a log too', (_, written) => {
  expect(redact(`a ${written} b`)).toBe('a *** b');
  expect(redact(inLog(`a ${written} b`))).toBe(inLog('a *** b'));
});

test('a long installation token is hidden whole, by its shape', () => {
  const token = `ghs_12345_${'made-up_'.repeat(30)}.${'made-up_'.repeat(30)}.end`;
  expect(redact(`https://x:${token}@example.com and ${token}.`)).toBe('https://x:***@example.com and ***.');
});

test.each([
  ['MY_TOKEN=made_up_1234 mytool add', 'MY_TOKEN=*** mytool add'],
  ['export dbPassword="made \\" up"; ls', 'export dbPassword=***; ls'],
  ["API_KEY='made up'\\''s' A=plainly DB_PASS=$'made up' run", 'API_KEY=*** A=plainly DB_PASS=*** run'],
  ['API_KEY=made\\ up"1234" run', 'API_KEY=*** run'],
  ['docker run -e "DB_PASSWORD=made up" app', 'docker run -e "DB_PASSWORD=***" app'],
  ['sh -c "API_KEY=made_up npm test"', 'sh -c "API_KEY=*** npm test"'],
  ['sh -c "env API_KEY=\\"made up\\" npm test"', 'sh -c "env API_KEY=*** npm test"'],
  ['tool --env=API_KEY=made_up --api-token=made_up', 'tool --env=API_KEY=*** --api-token=***'],
  ['curl https://example.com/?access_token=made_up&page=2', 'curl https://example.com/?access_token=***&page=2'],
  ['A=1\nSECRET=made_up\nB=2', 'A=1\nSECRET=***\nB=2'],
  ['API_KEY="made_up_and_cut', 'API_KEY=***'],
])('the secret typed into %j is hidden, in a log too', (line, hidden) => {
  expect(redact(line)).toBe(hidden);
  expect(redact(inLog(line))).toBe(inLog(hidden));
});

test.each([
  'GH_TOKEN=$OTHER_TOKEN gh pr view',
  'GH_TOKEN="$(cat token.txt)" gh pr view',
  'grep "API_KEY=" .env.example && echo "found"',
  'MAX_OUTPUT_TOKENS=1000000 PWD=/home/runner KEYBOARD=dvorak USE_KEY=true run',
  'sorted(rows, key=lambda row: row.id); token=read_token(); secret==expected',
  'gh api -F key=@deploy.pub',
  'src/components/navigation\nsrc/components/footer \\u00e9',
])('%j holds no secret, and stays as it is', (line) => {
  expect(redact(line)).toBe(line);
  expect(redact(inLog(line))).toBe(inLog(line));
});

// Each would outlast the test's time limit, or overflow a stack, if the work grew faster than the text.
test.each(['a', '\\', '=', 'KEY=', 'KEY=$a', `KEY=\\"`, ` "KEY='`, 'ghs_.', 'aaaaaaaaaaaaaaaaaaaa\n'])(
  'a secret is found after a megabyte of %j',
  (unit) => {
    const text = `${unit.repeat(2 ** 20 / unit.length)} ; ${SECRET}`;
    expect(redact(text)).not.toContain('Dummy');
    expect(JSON.parse(redact(inLog(text))).output).not.toContain('Dummy');
  },
);

test.each([
  [
    'origin https://x-access-token:0a1b2c3d4e@github.com/a/b (push)',
    'origin https://x-access-token:***@github.com/a/b (push)',
  ],
  ['{"url":"http://:p%40ssword@host"}', '{"url":"http://:***@host"}'],
  ['https://x-access-token:$GH_TOKEN@github.com', 'https://x-access-token:$GH_TOKEN@github.com'],
  ['https://registry.test:8443/@scope/name', 'https://registry.test:8443/@scope/name'],
])("a URL's password is hidden, and nothing else of it: %s", (text, expected) => {
  expect(redact(text)).toBe(expected);
});
