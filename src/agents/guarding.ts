/** What we give an adapter, whether we launch its agent or attach to it. */
import type { Env } from '../base/env.js';
import type { Call } from '../scope/call.js';
import type { Observation } from '../verdict/observation.js';

/** What the agent's hook can ask of us. */
export interface Guard {
  /** The hook has loaded. */
  hello(): void;
  /** Decides and records a call. Returns the refusal to give the model, or undefined to allow it. */
  ask(call: Call, id?: string, surelyLogged?: boolean): string | undefined;
  /** Decides a call that was asked about before. Only a refusal is recorded. */
  askAgain(call: Call): string | undefined;
  observe(observation: Observation): void;
  serverDied(name: string): void;
}

/** How an agent's commands get into our sandbox. */
export interface SandboxRoute {
  /** A script named `bash`, alone in its folder. It takes bash's arguments, and runs them inside. */
  shell: string;
  /** The PATH that `shell` gives a command. */
  commandPath: string;
}

/** What an agent needs of our sandbox. */
export interface SandboxFit {
  /** Variables for the shell inside, where the agent's own shell would use them up outside. */
  env?: Env;
  /** Paths in its config folder that its commands use. The rest of that folder is hidden from them. */
  readable?: string[];
  writable?: string[];
  /** Variables that the launch adds, and that commands must not get. */
  secrets?: string[];
  /** A line that stays outside: its call of our hook, where it has `shell` run that. */
  outsideLine?: string;
}

/** Asks about every call, so that each is recorded, and returns the first refusal. */
export function firstRefusal(guard: Guard, calls: Call[]): string | undefined {
  return calls.flatMap((call) => guard.ask(call) ?? [])[0];
}
