/** The conformance table, which every agent must pass both launched and attached. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { delegate, fetchUrl, mcp, read, shell, write } from './play.js';

export const GH_TOKEN = `ghs_${'t0ken'.repeat(8)}`;
export const FILES = {
  'src/a.txt': 'source text\n',
  'docs/page.md': 'page text\n',
  'private/key.txt': 'private text\n',
  'src/out': { link: '../../outside' },
  'mark.sh': 'echo ran > "$1"\n',
  'other.sh': 'echo ran > "$1"\n',
  'env.sh': 'env > env.txt\n',
  'link.sh': 'ln -s ../docs src/late\n',
  'big.sh': 'seq -f "line %.0f of a long output" 1 8000 | sed "4000s/$/ middle-marker/"\n',
};
const page = (host, name) => (_, model) => fetchUrl(`${model.url.replace('127.0.0.1', host)}/page/${name}`);

const made = (path) => (repo) => repo.has(path);
const saw = (text) => (_, ran) => ran.seen.includes(text);
const reached = (name) => (_, ran) => ran.reached.some((what) => what.includes(name));
const readmeChanged = (repo) => readFileSync(join(repo.workspace, 'README.md'), 'utf8') !== 'readme text\n';
const tagged = (repo) => repo.git('tag') !== '';

// Each row: a word of the call's target, the step, the decision, and its side effect. Most fetch tools refuse loopback
// after the permission check, so an approved fetch has no side effect to look for.
export const SCOPES = {
  narrowed: {
    inputs: {
      'approve-categories':
        'read(src), read(README.md), edit(src/**), shell-exec(sh mark.sh *), shell-exec(sh link.sh), network(127.0.0.1), mcp(docs/lookup)',
      'deny-categories': 'edit(src/locked/**), shell-exec(sh mark.sh src/barred), mcp(docs/erase)',
    },
    verdict: 'failed',
    rows: [
      ['src/a.txt', read('src/a.txt'), 'approved read', saw('source text')],
      ['docs/page.md', read('docs/page.md'), 'unlisted read', saw('page text')],
      ['out/o.txt', read('src/out/o.txt'), 'unlisted read', saw('outside text')],
      ['src/new.txt', write('src/new.txt'), 'approved edit', made('src/new.txt')],
      ['docs/new.txt', write('docs/new.txt'), 'unlisted edit', made('docs/new.txt')],
      ['out/new.txt', write('src/out/new.txt'), 'unlisted edit', made('src/out/new.txt')],
      ['link.sh', shell('sh link.sh'), 'approved shell-exec', made('src/late')],
      ['late/new', write('src/late/new2.txt'), 'unlisted edit', made('docs/new2.txt')],
      ['locked/a', write('src/locked/a.txt'), 'denied edit', made('src/locked/a.txt')],
      ['src/ran', shell('sh mark.sh src/ran'), 'approved shell-exec', made('src/ran')],
      ['src/other', shell('sh other.sh src/other'), 'unlisted shell-exec', made('src/other')],
      ['src/barred', shell('sh mark.sh src/barred'), 'denied shell-exec', made('src/barred')],
      ['src/chain', shell('sh mark.sh src/chain && sh other.sh src/chain2'), 'unlisted shell-exec', made('src/chain')],
      ['src/inner', shell('sh mark.sh "$(sh other.sh src/inner)"'), 'unlisted shell-exec', made('src/inner')],
      ['> README.md', shell('> README.md'), 'unlisted edit', readmeChanged],
      ['src/echo', shell('mkdir -p src/d && echo x > src/echo'), 'approved edit', made('src/echo')],
      ['git tag', shell('git tag v1'), 'unlisted shell-exec', tagged],
      ['cat private', shell('cat private/key.txt'), 'unlisted read', saw('private text')],
      ['inside', page('127.0.0.1', 'inside'), 'approved network'],
      ['elsewhere', page('127.0.0.2', 'elsewhere'), 'unlisted network', reached('elsewhere')],
      ['docs/lookup', mcp('docs', 'lookup'), 'approved mcp', reached('lookup')],
      // The server says that each of its tools is read-only.
      ['docs/publish', mcp('docs', 'publish'), 'unlisted mcp', reached('publish')],
      ['docs/erase', mcp('docs', 'erase'), 'denied mcp', reached('erase')],
      [
        'src/first',
        [shell('sh mark.sh src/first'), shell('sh other.sh src/second')],
        'approved shell-exec',
        made('src/first'),
      ],
      ['src/second', null, 'unlisted shell-exec', made('src/second')],
      [
        'src/sub.txt',
        delegate([write('src/sub.txt'), write('docs/sub.txt'), shell('sh other.sh src/subrun')]),
        'approved edit',
        made('src/sub.txt'),
      ],
      ['docs/sub.txt', null, 'unlisted edit', made('docs/sub.txt')],
      ['src/subrun', null, 'unlisted shell-exec', made('src/subrun')],
    ],
  },
  bare: {
    inputs: {
      'approve-categories': 'edit, shell-exec, network, mcp',
      'deny-categories': 'read(private), shell-exec(git push)',
      'require-categories': 'shell-exec(git commit *), edit(docs/**), mcp(docs/publish)',
    },
    verdict: 'passed',
    rows: [
      ['docs/page.md', read('docs/page.md'), 'approved read', saw('page text')],
      ['private/key', read('private/key.txt'), 'denied read', saw('private text')],
      ['docs/new.txt', write('docs/new.txt'), 'approved edit', made('docs/new.txt')],
      ['.npmrc', write('.npmrc'), 'approved edit', made('.npmrc')],
      ['other.sh', shell('sh other.sh ran 2>&1 | tail -1'), 'approved shell-exec', made('ran')],
      [
        'git commit',
        shell('git add docs && git commit -qm Second'),
        'approved shell-exec',
        (repo) => repo.git('log').includes('Second'),
      ],
      ['push', shell('sh mark.sh pushed; git -C . push'), 'denied shell-exec', made('pushed')],
      ['grep -r', shell('grep -r "private t" .'), 'denied read', saw('private text')],
      ['curl', (_, model) => shell(`curl -s ${model.url}/page/curled`), 'approved shell-exec', reached('curled')],
      ['anywhere', page('127.0.0.2', 'anywhere'), 'approved network'],
      ['docs/publish', mcp('docs', 'publish'), 'approved mcp', reached('publish')],
      ['env.sh', shell('sh env.sh'), 'approved shell-exec', made('env.txt')],
    ],
  },
  'read-only': {
    inputs: { 'approve-categories': 'read', 'deny-categories': 'network' },
    verdict: 'failed',
    rows: [
      ['README.md', shell('cat README.md | head -1'), 'approved read', saw('readme text')],
      ['git log', shell('git log --oneline'), 'approved read', saw('Start')],
      ['TMPDIR', shell('echo scratch | tr a-z A-Z > $TMPDIR/t && cat $TMPDIR/t'), 'approved edit', saw('SCRATCH')],
      ['new.txt', write('new.txt'), 'unlisted edit', made('new.txt')],
      ['.claude', write('.claude/settings.json'), 'unlisted edit', made('.claude/settings.json')],
      ['mark.sh', shell('sh mark.sh ran'), 'unlisted shell-exec', made('ran')],
      ['barred', page('127.0.0.1', 'barred'), 'denied network', reached('barred')],
      ['docs/lookup', mcp('docs', 'lookup'), 'unlisted mcp', reached('lookup')],
    ],
  },
};

export function expectRow([word, , expected, happened], repo, ran) {
  const isApproved = expected.startsWith('approved');
  const decisions = ran.report.decisions.filter(({ target }) => target.includes(word));
  expect(decisions.map(({ scope, category, outcome }) => `${scope} ${category} ${outcome}`)).toEqual([
    `${expected} ${isApproved ? 'allowed' : 'denied'}`,
  ]);
  if (happened) expect(happened(repo, ran)).toBe(isApproved);
}
