import type { Env } from '../base/env.js';
import { unsetMatching } from '../base/env.js';
import { COMMAND_FILES } from './place.js';

const RUNNER_VARIABLES = new RegExp(`^(INPUT_.*|STATE_.*|ACTIONS_.*|${COMMAND_FILES.join('|')})$`, 'i');
/** These change what `cd`, a glob or a search means. With one of them set, the matcher would have to refuse lines. */
const SHELL_VARIABLES =
  /^(CDPATH|GLOBIGNORE|BASHOPTS|SHELLOPTS|POSIXLY_CORRECT|RIPGREP_CONFIG_PATH|GREP_OPTIONS|GIT_ICASE_PATHSPECS)$/;

export function withoutShellVariables(env: Env): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !SHELL_VARIABLES.test(name)));
}

/** The step's environment as the agent gets it. */
export function agentEnv(env: Env, workspace: string, temp: string): Env {
  const own = {
    ...withoutShellVariables(env),
    ...unsetMatching(env, RUNNER_VARIABLES),
    PWD: workspace,
    TMPDIR: temp,
    ...(process.platform === 'win32' && { TEMP: temp, TMP: temp }),
  };
  return Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined));
}

/** The guard must be reached directly, whatever proxy the step has. */
export function loopbackUnproxied(env: Env): Env {
  if (!Object.keys(env).some((name) => /^(https?|all)_proxy$/i.test(name) && env[name])) return {};
  const hosts = [env.no_proxy || env.NO_PROXY || [], '127.0.0.1'].flat().join(',');
  // `*` exempts every host already, and only while it stands alone.
  return hosts.startsWith('*,') ? {} : { NO_PROXY: hosts, no_proxy: hosts };
}
