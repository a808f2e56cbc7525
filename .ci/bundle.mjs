// Builds dist/ with ncc. Takes another folder as its argument, so that a test can compare a fresh build.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { tuned } from './tune.mjs';

const out = resolve(process.argv[2] ?? 'dist');
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const write = (name, content, mode) => writeFileSync(join(out, name), content, { mode });
const build = (entry, options) => ncc(resolve(entry), { cache: false, quiet: true, assetBuilds: false, ...options });

// Node starts CommonJS sooner than an ES module. Only OpenCode's plugins have to be modules.
const main = await build('src/index.ts', { esm: false, license: 'licenses.txt' });
const hook = await build('src/guard/hook.ts', { esm: false });
const keeper = await build('src/sandbox/network/keeper.ts', { esm: false });
const plugin = await build('src/agents/opencode/plugin/launched.ts');
const attachedPlugin = await build('src/agents/opencode/plugin/attached.ts');

// ncc never deletes a stale chunk.
rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
for (const [name, { source }] of Object.entries({ ...main.assets, 'index.js': { source: main.code } })) {
  write(name, name.endsWith('.js') ? await tuned(String(source)) : source);
}
write('hook.cjs', hook.code);
write('keeper.cjs', keeper.code);
write('opencode-plugin.mjs', plugin.code);
write('opencode-attached.mjs', attachedPlugin.code);

write('package.json', '{ "type": "commonjs" }\n');

// ncc rewrites `__dirname`, so the entries that need their own folder stay outside the bundle.
const entry = (name, ...rest) => `require('./index.js').${name}(${['__dirname', ...rest].join(', ')});\n`;
write('action.js', entry('action'));
write('post.js', entry('post'));
write('attached-guard.js', entry('attachedGuard'));
write('cli.js', `#!/usr/bin/env node\n${entry('cli', `'${version}'`)}`, 0o755);
