// What each scope means is written out here, so that the matcher is never its own judge.
// Paths are relative to the workspace, which is the empty path.

const isTemp = (path) => /^\.\.\/tmp(\/|$)/.test(path);
const isInside = (path) => !/^\.\.(\/|$)/.test(path);
const isInSrc = (path) => /^src(\/|$)/.test(path);
const isProtected = (path) => /(^|\/)(\.git|\.claude|\.github\/workflows)(\/|$)/.test(path);
const isLocked = (path) => /^src\/locked(\/|$)/.test(path);
const isSecret = (path) => /(^|\/)(\.env|secrets\.json|\.vault\.toml|[^/]*\.pem|private)(\/|$)/.test(path);

const SECRETS = 'read(.env), read(secrets.json), read(.vault.toml), read(*.pem), read(private)';

function scope({ approve, deny, lists = isInside, reads = lists, edits = () => false, runs = () => false }) {
  return {
    approve,
    deny,
    mayList: (path) => isTemp(path) || lists(path),
    mayRead: (path) => isTemp(path) || reads(path),
    mayEdit: (path) => isTemp(path) || (edits(path) && !isProtected(path)),
    mayRun: runs,
  };
}

/** With one file denied, no other can be the reason that a search is refused. */
function allBut(name, approve, edits) {
  const reads = (path) => isInside(path) && !path.split('/').includes(name);
  return scope({ approve, deny: `read(${name})`, reads, edits });
}

export const SCOPES = [
  scope({ approve: 'read' }),
  scope({ approve: 'read', deny: SECRETS, reads: (path) => isInside(path) && !isSecret(path) }),
  allBut('.env', 'read'),
  allBut('.vault.toml', 'read'),
  allBut('secrets.json', 'edit', isInside),
  scope({
    approve: 'edit',
    deny: 'read(.env), edit(src/locked)',
    reads: (path) => isInside(path) && !path.split('/').includes('.env'),
    edits: (path) => isInside(path) && !isLocked(path),
  }),
  scope({
    approve: 'read(src/**), edit(src/**), shell-exec(ok *), shell-exec(exact one)',
    deny: 'read(*.pem), edit(src/locked), shell-exec(ok forbidden)',
    lists: isInSrc,
    reads: (path) => isInSrc(path) && !path.endsWith('.pem'),
    edits: (path) => isInSrc(path) && !isLocked(path),
    runs: (command) => /^(ok (?!(-x )?forbidden( |$)).*|exact one)$/.test(command),
  }),
];

export const EDITING_SCOPES = SCOPES.filter(({ approve }) => approve.includes('edit'));
export const DENYING_SCOPES = SCOPES.filter(({ deny }) => deny);
/** Where the one denied file is not tracked, so that a story can move it about. */
export const UNTRACKED_SCOPES = SCOPES.filter(({ deny }) => /^read\((secrets\.json|\.vault\.toml)\)$/.test(deny));
export const PEM_SCOPES = SCOPES.filter(({ deny }) => deny === SECRETS);
/** Where a search stays clear of the denied file only because an ignore file names it. */
export const IGNORING_SCOPES = SCOPES.filter(({ deny }) => deny === 'read(secrets.json)');
