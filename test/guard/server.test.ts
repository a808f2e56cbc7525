import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { startGuardServer } from '../../src/guard/server.js';
import { exec } from '../support/bundle.js';
import { ROOT, scratch } from '../support/files.js';

const faults = [];
const asked = [];
const server = await startGuardServer(
  (message) => ({ echo: message.id, count: asked.push(message) }),
  (error) => faults.push(error),
);
const { url, token } = server.endpoint;
afterAll(server.close);

const post = (body, authorization = `Bearer ${token}`) =>
  fetch(url, { method: 'POST', body, headers: { authorization } });
const hook = (endpoint, input = '{"id":"é"}') =>
  exec(process.execPath, [join(ROOT, 'dist/hook.cjs'), join(scratch({ endpoint }), 'endpoint')], { input });

test('the guard refuses a wrong token, and decides nothing', async () => {
  const replies = await Promise.all(
    ['', 'Bearer x', `Bearer ${'0'.repeat(token.length)}`].map((given) => post('{}', given)),
  );
  expect({ statuses: replies.map(({ status }) => status), asked }).toEqual({ statuses: [401, 401, 401], asked: [] });
});

test('the guard holds 200 calls at once', async () => {
  const ids = [...Array(200).keys()];
  expect(await Promise.all(ids.map(async (id) => (await (await post(JSON.stringify({ id }))).json()).echo))).toEqual(
    ids,
  );
});

test('a message that it cannot read is refused and reported', async () => {
  expect({ status: (await post('{')).status, faults: faults.length }).toEqual({ status: 500, faults: 1 });
});

test('the hook client passes a large call on, and prints the answer', async () => {
  const ran = await hook({ url, token }, JSON.stringify({ id: 'é', content: 'x'.repeat(5_000_000) }));
  expect({ code: ran.code, echo: JSON.parse(ran.stdout).echo }).toEqual({ code: 0, echo: 'é' });
});

test.each([
  ['a wrong token', async () => ({ url, token: 'wrong' })],
  ['a guard that is gone', async () => ({ url: 'http://127.0.0.1:9/', token })],
  ['a broken settings file', async () => '{'],
  [
    'an answer that is not JSON',
    async () => {
      const other = createServer((_, response) => response.end('ok'))
        .listen(0, '127.0.0.1')
        .unref();
      await once(other, 'listening');
      return { url: `http://127.0.0.1:${other.address().port}/`, token };
    },
  ],
])('the hook client exits 2 with a message on %s', async (_, endpoint) => {
  expect(await hook(await endpoint())).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('did not answer'),
  });
});
