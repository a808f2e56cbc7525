import { childOf } from '../../base/files.js';
import type { Paths } from './paths.js';
import { fileTextOf, gitFoldersOf } from './repository.js';

/** Up to version 5, actions/checkout keeps the job's token in this setting. */
const TOKEN_SETTING = /^[ \t]*extraheader\s*=.*\n?/gim;
/** The Claude action keeps its own in the remote's URL. With no password, a long user name is taken for a token. */
const LOGIN_IN_URL = /(https?:\/\/)(?:[^\s/:]*:[^\s/]*|[^\s/:]{30,})@/gi;

/** The text of a git config file, less the tokens in it. */
export function withoutTokens(config: string): string {
  return config.replace(TOKEN_SETTING, '').replace(LOGIN_IN_URL, '$1');
}

export function holdsToken(file: string): boolean {
  const config = fileTextOf(file);
  return withoutTokens(config) !== config;
}

/** The config files that hold for every repository. */
export function userConfigFiles({ home, configFolders, otherGitConfigs }: Paths): string[] {
  const inFolders = configFolders.map((folder) => childOf(folder, 'git/config'));
  return [childOf(home, '.gitconfig'), ...inFolders, ...otherGitConfigs];
}

/** A user's files are often links into a folder of dotfiles. */
function textThroughLinks(file: string, paths: Paths): string {
  return fileTextOf(paths.real(file) ?? file);
}

/** The config files from which a login can get into a remote's URL. The user's own do that with `insteadOf`. */
export function configsWithLogin(top: string, paths: Paths): string[] {
  const own = paths.join(top, `${gitFoldersOf(top).shared}/config`);
  return [own, ...userConfigFiles(paths)].filter((file) => textThroughLinks(file, paths).search(LOGIN_IN_URL) >= 0);
}

/**
 * Whether the user's own ignore file may have a `!` line, with which ripgrep searches a hidden file in any repository.
 * ripgrep finds the path in `core.excludesFile` in a way of its own, so a file that is named there always may.
 */
export function userMayBringBackFiles(paths: Paths): boolean {
  if (!userConfigFiles(paths).every(paths.isAbsolute)) return true;
  const textOf = (file: string): string => textThroughLinks(file, paths);
  const namesOwnFile = userConfigFiles(paths).some((file) => /excludesfile/i.test(textOf(file)));
  return namesOwnFile || paths.configFolders.some((folder) => textOf(childOf(folder, 'git/ignore')).includes('!'));
}
