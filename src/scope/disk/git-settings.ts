import { childOf } from '../../base/files.js';
import type { Paths } from './paths.js';
import { fileTextOf, gitFoldersOf, settingsIn } from './repository.js';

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

export function userConfigFiles({ home }: Paths): string[] {
  return [childOf(home, '.gitconfig'), childOf(home, '.config/git/config')];
}

/** The config files from which a login can get into a remote's URL. The user's own do that with `insteadOf`. */
export function configsWithLogin(top: string, paths: Paths): string[] {
  const own = paths.join(top, `${gitFoldersOf(top).shared}/config`);
  return [own, ...userConfigFiles(paths)].filter((file) => fileTextOf(file).search(LOGIN_IN_URL) >= 0);
}

/** Whether the user's own ignore file has a `!` line, with which ripgrep may search a hidden file in any repository. */
export function userBringsBackFiles(paths: Paths): boolean {
  const named = userConfigFiles(paths).flatMap((file) => settingsIn(fileTextOf(file), 'excludesFile'));
  const files = [...named.map((path) => path.replace(/^~/, paths.home)), childOf(paths.home, '.config/git/ignore')];
  return files.some((file) => fileTextOf(file).includes('!'));
}
