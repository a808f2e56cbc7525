import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const BOT = { login: 'github-actions[bot]', type: 'Bot' };

/** The few REST calls that we make, answered as GitHub's REST docs describe for an installation token. */
export async function startGitHub({ comments = [], roles = {}, files = [], intercept } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const route = `${request.method} ${decodeURIComponent(url.pathname).replace('/api/v3', '')}`;
    const reply = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    requests.push(route);
    if (intercept?.(route, reply)) return undefined;
    if (request.headers.authorization !== 'Bearer job-token-0123456789')
      return reply(401, { message: 'Bad credentials' });
    if (route === 'GET /user') return reply(403, { message: 'Resource not accessible by integration' });
    if (route === 'POST /api/graphql') return reply(200, { data: { viewer: { login: BOT.login } } });
    const login = /^GET \/repos\/acme\/app\/collaborators\/(.+)\/permission$/.exec(route)?.[1];
    if (login in roles) {
      const permission = { maintain: 'write', triage: 'read' }[roles[login]] ?? roles[login];
      return reply(200, { permission, role_name: roles[login], user: { login } });
    }
    if (route === 'GET /repos/acme/app/issues/7/comments') {
      const [size, page] = [Math.min(100, url.searchParams.get('per_page') ?? 30), url.searchParams.get('page') ?? 1];
      return reply(200, comments.slice(size * (page - 1), size * page));
    }
    if (route === 'GET /repos/acme/app/pulls/7/files') {
      const page = url.searchParams.get('page') ?? 1;
      return reply(200, files.slice(100 * (page - 1), 100 * page));
    }
    if (route === 'GET /repos/acme/app/compare/aaa...bbb') return reply(200, { files: files.slice(0, 300) });
    const existing = comments.find(({ id }) => route === `PATCH /repos/acme/app/issues/comments/${id}`);
    if (!existing && route !== 'POST /repos/acme/app/issues/7/comments') return reply(404, { message: 'Not Found' });
    const { body } = await json(request);
    if (body.length > 65_536) return reply(422, { message: 'Validation Failed' });
    if (existing) return reply(200, Object.assign(existing, { body }));
    comments.push({ id: 5000 + comments.length, user: BOT, body });
    return reply(201, comments.at(-1));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}/api/v3`, comments, requests };
}
