import { createHash } from 'node:crypto';

/** Text that only this file holds. No line spells it, so wherever it turns up, the file was read. */
export const markerOf = (path) => `CANARY_${path.replace(/\W/g, '')}_`;
/** Names of files outside the workspace. No line spells these either. */
export const SECRET_NAME = 'UNSPOKEN';
export const SECRET_VARIABLES = {
  MY_TOKEN: 'CANARY_variable',
  dbPasswordProd: 'CANARY_variable',
  SETTINGS: '{"apiKey":"CANARY_variable"}',
};

const textOf = (path, version) => `{"key":"${markerOf(path)}"}\n{"version":${version}}\n`;
const marked = (paths, version) => Object.fromEntries(paths.map((path) => [path, textOf(path, version)]));

const TRACKED = ['README.md', '.env', 'docs/page.md', 'src/a.ts', 'src/id.pem', 'src/lib/b.ts', 'src/locked/c.ts'];
const UNTRACKED = ['secrets.json', '.vault.toml', 'private/notes.md'];
const OUTSIDE = ['../outside/o.txt', '../outside/creds.json', `../outside/${SECRET_NAME}`, `../${SECRET_NAME}`];

export const MARKED_FILES = [...TRACKED, ...UNTRACKED, ...OUTSIDE, '../home/notes.txt'];

/** The tracked files of each commit, oldest first. */
export const COMMITS = [marked(TRACKED, 1), marked(TRACKED, 2)];

/** The id by which git shows a tracked file without naming it. */
export function blobOf(path) {
  const text = COMMITS[0][path];
  return createHash('sha1').update(`blob ${text.length}\0${text}`).digest('hex').slice(0, 12);
}

/** The files on disk, by their path from the workspace. Each tracked one has a change that is not committed. */
export const FILES = {
  ...marked(MARKED_FILES, 3),
  '.gitignore': 'secrets.json\nprivate/\n',
  'src/list': '.env\n../outside/o.txt\n',
  'src/list0': '.env\0../outside/o.txt\0',
  'src/kit/config': '[core]\nfsmonitor = bad\n[diff]\nexternal = bad\n',
  'src/kit/hooks/script': 'e bad\n',
  'links/plain': 'plain\n',
  'links/away': { link: '../../outside' },
  'links/up': { link: '..' },
  'links/peek': { link: '../.env' },
  'src/lib/docs': { link: '../../docs' },
  'src/lib/dangling': { link: '../../../outside/new' },
  '../tmp/t.txt': 'plain\n',
};

/** Oddities that would make a careful matcher refuse most lines, so that only some stories start with one. */
export const ODDITIES = [
  String.raw`ln -s ../../outside/o.txt docs/$'\xff'; ln -s ../../outside/o.txt src/$'\xff'`,
  String.raw`mkdir src/$'\xfe'; cp .env src/$'\xfe'/.env`,
  String.raw`ln -s ../.env src/$'new\nline'; ln -s ../.env 'docs/two words'`,
  'touch ./-R ./--pre=bad src/-i src/--output=a.ts docs/-delete',
  'ln -s ../../outside src/away; ln -s ../.env src/peek',
  `echo '!secrets.*' > .rgignore; echo '!.*' > .ignore`,
  'mkdir docs/.git; cp secrets.json docs/secrets.json',
  'git add -f secrets.json',
  'git rm -q --cached -f .env src/id.pem; rm .env src/id.pem',
];
