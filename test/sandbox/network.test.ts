import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, test } from 'vitest';
import { FAR, open, runner, serve } from '../support/sandbox.js';

const hostsOf = (blocks) => [...new Set(blocks.map(({ host }) => host))];
const CLIENTS = {
  curl: (host, port) => `curl -fsS http://${host}:${port}/`,
  node: (host, port) => `node -e "fetch('http://${host}:${port}/').then((r) => r.text()).then(console.log)"`,
  python3: (host, port) =>
    `python3 -c "import socket; s = socket.create_connection(('${host}', ${port})); s.send(b'GET / HTTP/1.0\\r\\n\\r\\n'); print(s.makefile().read()[-5:])"`,
};

test.each(Object.keys(CLIENTS))(
  '%s reaches an approved host, and its try at another is blocked and named',
  async (program) => {
    const { asked, port } = await serve(0, FAR);
    const { output, run, blocks, sandbox } = await open(runner(), 'shell-exec, network(approved.test)');
    expect(await output(CLIENTS[program]('approved.test', port))).toBe('hello');
    expect(blocks).toEqual([]);

    await run(CLIENTS[program]('other.test', port));
    expect(asked).toHaveLength(1);
    expect(blocks[0]).toEqual({
      kind: 'connection',
      host: 'other.test',
      program,
      shellId: sandbox.shellStarts()[1].id,
    });
  },
);

test('a web port needs no wait, and a large download arrives whole', async () => {
  const { server } = await serve(80, FAR);
  server.removeAllListeners('request').on('request', (_, response) => response.end(Buffer.alloc(20_000_000)));
  const { output } = await open(runner(), 'shell-exec, network(*.test)');
  expect(await output('curl -fsS --connect-timeout 0.9 http://approved.test/ | wc -c')).toBe('20000000');
});

test.each([80, 6000])('a bare address on port %i is blocked and named, unless it is approved', async (port) => {
  const { asked } = await serve(port, '0.0.0.0');
  const job = runner();
  const { sandbox, run, blocks } = await open(job, 'shell-exec');
  await run(`curl -sS -m 5 http://127.9.9.9:${port}/`);
  expect({ asked, hosts: hostsOf(blocks) }).toEqual({ asked: [], hosts: ['127.9.9.9'] });
  await sandbox.close();

  const { output } = await open(job, 'shell-exec, network(127.9.9.9)');
  expect(await output(`curl -fsS http://127.9.9.9:${port}/`)).toBe('hello');
});

test('a denied host stays blocked under bare network', async () => {
  const { asked } = await serve(80, FAR);
  const { run, blocks } = await open(runner(), 'shell-exec, network', { deny: 'network(other.test)' });
  await run('curl -s approved.test; curl -s other.test');
  expect({ asked, hosts: hostsOf(blocks) }).toEqual({ asked: ['approved.test/'], hosts: ['other.test'] });
});

test('parallel calls that hide their errors are told apart', async () => {
  const { run, blocks, sandbox } = await open(runner(), 'shell-exec');
  await Promise.all(['one', 'two'].map((name) => run(`curl -s ${name}.test || true`)));
  const lineOf = (host) =>
    sandbox.shellStarts().find(({ id }) => id === blocks.find((block) => block.host === host).shellId).text;
  expect(lineOf('one.test')).toContain('one.test');
  expect(lineOf('two.test')).toContain('two.test');
});

test('what a shell is told follows its own output, and leaves its exit code alone', async () => {
  const opened = await open(runner(), 'shell-exec', {
    onBlock: ({ shellId }) => opened.sandbox.tell(shellId, 'Blocked.'),
  });
  const { code, stderr } = await opened.run('getent ahostsv4 other.test; echo own >&2; exit 7');
  expect({ code, stderr }).toEqual({ code: 7, stderr: 'own\nBlocked.\n' });
});

test("the machine's own names, and bytes that are no question, are no block", async () => {
  const { output, blocks } = await open(runner(), 'shell-exec');
  await output(
    'echo junk > /dev/udp/127.0.0.1/53; getent ahostsv4 "$HOSTNAME" app.localhost; ! getent hosts a.invalid',
  );
  expect(blocks).toEqual([]);
});

test("a blocked name is not blocked again in the domain of the machine's own name", async () => {
  const { run, blocks } = await open(runner(), 'shell-exec');
  const { stdout } = await run('echo "$HOSTNAME"; getent ahostsv4 other.test database');
  expect({ machine: stdout, hosts: hostsOf(blocks) }).toEqual({
    machine: 'runner.company.test\n',
    hosts: ['other.test', 'database'],
  });
});

describe('loopback', () => {
  test("the job's services are reached, by an /etc/hosts name too, but not a port that opens later, as the guard's does", async () => {
    const service = await serve(0, '127.0.0.1');
    const { working } = await open(runner(), 'shell-exec');
    const later = await serve(0, '127.0.0.1');
    const reachable = [`curl -fs localhost:${service.port}`, `curl -fs alias.test:${service.port}`];
    expect(await working([...reachable, `curl -fs localhost:${later.port}`])).toEqual(reachable);
  });

  test('a server from an earlier call is reached', async () => {
    const { output } = await open(runner(), 'shell-exec');
    await output(`node -e "http.createServer((_, r) => r.end('up')).listen(3000)" > /dev/null 2>&1 &`);
    expect(await output('curl -fs --retry 9 --retry-connrefused --retry-delay 1 localhost:3000')).toBe('up');
  });
});

test.each([
  ['on loopback', '127.0.0.1', '127.0.0.1'],
  ['on another machine', FAR, 'proxy.test'],
])('a company proxy %s is asked only for approved hosts', async (_, address, name) => {
  const site = await serve(0, FAR);
  const proxy = await serve(0, address);
  proxy.server.on('connect', async ({ url, headers }, socket) => {
    proxy.asked.push(`CONNECT ${url} ${headers['proxy-authorization']}`);
    const far = connect(site.port, FAR);
    await once(far, 'connect');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket
      .on('error', () => {})
      .pipe(far)
      .pipe(socket);
  });
  const env = { http_proxy: `http://me:pw@${name}:${proxy.port}` };
  const { working, blocks } = await open(runner(), 'shell-exec, network(approved.test)', { env });
  const lines = (host) => [`curl -fs http://${host}/a`, `curl -fs --proxytunnel http://${host}/b`];
  expect(await working([...lines('approved.test'), ...lines('other.test')])).toEqual(lines('approved.test'));
  expect(proxy.asked).toEqual([
    'approved.testhttp://approved.test/a',
    `CONNECT approved.test:80 Basic ${btoa('me:pw')}`,
  ]);
  expect(hostsOf(blocks)).toEqual(['other.test']);
});

test('a proxy that we cannot read is closed like any other host', async () => {
  const proxy = await serve(0, '127.0.0.1');
  let connections = 0;
  proxy.server.on('connection', () => connections++);
  const { run, blocks } = await open(runner(), 'shell-exec', {
    env: { ALL_PROXY: `socks5h://localhost:${proxy.port}` },
  });
  await run('curl -s other.test');
  expect({ connections, hosts: hostsOf(blocks) }).toEqual({ connections: 0, hosts: ['localhost'] });
});
