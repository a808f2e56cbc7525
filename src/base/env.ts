export type Env = Record<string, string | undefined>;

/** The step's own values of variables that we set for the agent, for giving them back to its commands. */
export function originalsOf(own: Env, env: Env): Env {
  return Object.fromEntries(Object.keys(own).map((name) => [name, env[name]]));
}

export function unset(names: string[]): Env {
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

export function unsetMatching(env: Env, names: RegExp): Env {
  return unset(Object.keys(env).filter((name) => names.test(name)));
}

export function anySet(env: Env, names: string[]): boolean {
  return names.some((name) => env[name]?.trim());
}
