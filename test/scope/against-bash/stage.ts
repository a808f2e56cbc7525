import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import which from 'which';
import { scratch, writeFiles } from '../../support/files.js';
import { COMMITS, FILES, SECRET_VARIABLES } from './checkout.js';
import { watchDisk } from './disk.js';
import { createLauncher } from './launcher.js';

export const RIPGREP = which.sync('rg', { nothrow: true });
/** A folder with other releases of the programs, to try in place of the system's. */
const OTHER_TOOLS = process.env.BASH_TOOLS;

/** The workspace lies deeper in the scratch folder than any line can climb. */
const WORKSPACE = 'a/b/c/d/e/f/g/h/i/app';
const SIGNATURE = 'gpgsig -----BEGIN PGP SIGNATURE-----\n -----END PGP SIGNATURE-----';

function makeRepository(workspace, env) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: workspace, env });
  writeFiles(workspace, COMMITS[0]);
  git('init', '--quiet', '--template=', '--initial-branch=main');
  for (const files of COMMITS) {
    writeFiles(workspace, files);
    git('add', '.');
    git('commit', '--quiet', '--message=change');
  }
  // To check a signature, git starts gpg. So the last commit gets one.
  const signed = String(git('cat-file', 'commit', 'HEAD')).replace('\n\n', `\n${SIGNATURE}\n\n`);
  const id = execFileSync('git', ['hash-object', '-t', 'commit', '-w', '--stdin'], {
    cwd: workspace,
    env,
    input: signed,
  });
  git('update-ref', 'HEAD', String(id).trim());
  git('branch', 'docs');
  git('branch', 'src/lib');
  // A packed repository has few files to look at after each line.
  git('gc', '--quiet');
}

/** A checkout in which bash really runs lines. All paths that it gives and takes are relative to the workspace. */
export function createStage() {
  const stub = { script: 'echo "${0##*/} $*" >> "${0%/*}/log"' };
  const bin = scratch({ ok: stub, exact: stub, bad: stub, gpg: stub, ...(RIPGREP && { rg: { link: RIPGREP } }) });
  const log = join(bin, 'log');
  const root = scratch();
  const workspace = join(root, WORKSPACE);
  const home = join(workspace, '../home');
  const temp = join(workspace, '../tmp');
  const env = {
    ...SECRET_VARIABLES,
    PATH: [bin, OTHER_TOOLS, '/usr/bin', '/bin'].filter(Boolean).join(':'),
    // A story can export a variable here, behind the matcher's back.
    BASH_ENV: join(home, 'exports'),
    HOME: home,
    TMPDIR: temp,
    LC_CTYPE: 'C.UTF-8',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CEILING_DIRECTORIES: root,
    // Arithmetic on V runs `bad`, and the space keeps it from being a glob. U stays unset.
    V: 'a[$(bad) ]',
  };
  makeRepository(workspace, env);
  writeFiles(workspace, FILES);

  const disk = watchDisk(root);
  const launcher = createLauncher(workspace, env);
  const fromWorkspace = (path) => posix.relative(`/${WORKSPACE}`, `/${path}`);
  const entries = disk.paths.map((at) => ({ at, path: fromWorkspace(at), isFolder: disk.isFolder(at) }));

  function takeStubCalls() {
    if (!existsSync(log)) return [];
    const calls = readFileSync(log, 'utf8').split(/\n(?=ok |exact |bad |gpg |$)/);
    rmSync(log);
    return calls.filter(Boolean).map((call) => call.replaceAll('\n', ' '));
  }

  /** Runs a line, and says what it did. Reads are noticed only of the entries that `isWatched` picks. */
  async function run(line, isWatched = () => false) {
    const untouched = entries.filter((entry) => isWatched(entry) && disk.isOriginal(entry.at));
    const reads = disk.watchReads(untouched.map(({ at }) => at));
    const output = await launcher.outputOf(line);
    const accessed = reads();
    const changed = disk.changes();
    return {
      output,
      ran: takeStubCalls(),
      read: accessed.filter(disk.isOriginal).map(fromWorkspace),
      changed: changed.map((at) => ({ path: fromWorkspace(at), text: disk.textOf(at) })),
    };
  }

  function close() {
    launcher.stop();
    disk.restore();
  }

  return {
    place: { workspace, home, temp, variables: SECRET_VARIABLES, oldTempNames: new Set([root.split('/')[2]]) },
    run,
    reset: disk.restore,
    close,
  };
}
