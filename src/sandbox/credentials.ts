import { join } from 'node:path';
import { entriesOf } from '../base/files.js';

const IN_HOME = [
  ...['.ssh', '.gnupg', '.aws', '.azure', '.kube', '.docker/config.json', '.config/gcloud', '.config/gh'],
  ...['.netrc', '.git-credentials', '.npmrc', '.pypirc', '.cargo/credentials.toml', '.gem/credentials'],
  ...['.claude/.credentials.json', '.codex/auth.json', '.gemini/oauth_creds.json', '.local/share/opencode/auth.json'],
];
/** google-github-actions/auth leaves its key in the workspace. */
const IN_WORKSPACE = /^gha-creds-.*\.json$/;

/** Where tools usually keep their logins. */
export function credentialStores(workspace: string, home: string): string[] {
  const inWorkspace = entriesOf(workspace).filter(({ name }) => IN_WORKSPACE.test(name));
  return [...IN_HOME.map((name) => join(home, name)), ...inWorkspace.map(({ name }) => join(workspace, name))];
}
