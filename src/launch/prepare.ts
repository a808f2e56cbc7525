import { join } from 'node:path';
import type { Agent } from '../agents/agent.js';
import { modelKeysOf } from '../agents/registry.js';
import { settingsOfServers } from '../agents/shared/mcp.js';
import { withCheckoutRules } from '../agents/shared/native/checkout-rules.js';
import { secretsIn } from '../base/secrets/names.js';
import { createRedactor, type Redact } from '../base/secrets/redact.js';
import { type Options, serversOf } from '../inputs/options.js';
import { checkDeniedServers } from '../inputs/scope-fit.js';
import { parseScope, type Scope } from '../scope/grammar/scope.js';
import type { Place } from '../scope/place.js';
import { createMatcher } from '../scope/rules/matcher.js';
import { checkRequired } from '../scope/rules/required.js';
import { judgesAllowedCalls } from '../verdict/coverage.js';
import type { Rules } from '../verdict/ruled-call.js';
import { createSample } from '../verdict/suggestion/sample.js';
import type { Edge } from './edge.js';
import { withoutShellVariables } from './environment.js';
import { pastPlaceOf, placeOf } from './place.js';
import type { RunFolder } from './run-folder.js';

export interface Redactor {
  redact: Redact;
  /** Adds a secret that is made during the run. */
  hide(secret: string): void;
}

/** What every mode works with. */
export interface Prepared extends Rules, Redactor {
  place: Place;
}

export interface Particulars {
  /** Stands in for the options' own: an audit's is parsed for the agent of its log, and a dry run's has canaries added. */
  scope?: Scope;
  runFolder?: RunFolder;
  /** For an audit: the agent that wrote the log. */
  loggedAgent?: Agent;
}

export function redactorOf(known: string[]): Redactor {
  const secrets = [...known];
  let redact = createRedactor(secrets);
  return {
    redact: (text) => redact(text),
    hide(secret) {
      if (secrets.includes(secret)) return;
      secrets.push(secret);
      redact = createRedactor(secrets);
    },
  };
}

export function redactorFor(options: Options, { env }: Edge): Redactor {
  // Only a run fills in the servers' variables.
  return redactorOf(secretsIn(env, options.mode === 'run' ? settingsOfServers(serversOf(options)) : []));
}

function scopeOf(options: Options): Scope {
  if (options.mode === 'audit') return parseScope(options.scope);
  const { agent, scope, workspace } = options;
  if (agent.kind === 'generic') return parseScope(scope, true);
  return withCheckoutRules(parseScope(scope), agent.dialect, workspace);
}

function placeFor(options: Options, { env, dist }: Edge, { runFolder, loggedAgent }: Particulars): Place {
  if (options.mode === 'audit') {
    const agentsFiles = loggedAgent?.kind === 'named' ? loggedAgent.ownFiles : undefined;
    return { ...pastPlaceOf(options.workspace), agentsFiles };
  }
  const { agent, workspace } = options;
  const launcher = agent.kind === 'named' ? agent.launcher : undefined;
  const modelKeys = launcher && modelKeysOf(launcher, { ...options, env });
  const place = { ...placeOf(workspace, withoutShellVariables(env), dist), modelKeys };
  if (!runFolder) return place;
  return {
    ...place,
    temp: runFolder.temp,
    agentsFiles: { within: runFolder.config, writable: launcher?.scratch },
    sealed: [...(place.sealed ?? []), runFolder.root],
    readable: launcher?.readable.map((name) => join(runFolder.config, name)),
  };
}

export function prepareAt(scope: Scope, place: Place, redactor: Redactor): Prepared {
  const matcher = createMatcher(scope, place);
  // An audit with no approve-categories has nothing to hold the required entries against.
  if (judgesAllowedCalls(scope)) checkRequired(matcher);
  return { place, matcher, sample: createSample(), ...redactor };
}

/** The one step that makes a run's scope, place, matcher and redactor, so that no two modes can disagree on them. */
export function prepare(
  options: Options,
  edge: Edge,
  { scope = scopeOf(options), runFolder, loggedAgent }: Particulars = {},
): Prepared {
  const place = placeFor(options, edge, { runFolder, loggedAgent });
  const prepared = prepareAt(scope, place, redactorFor(options, edge));
  if ('servers' in options) checkDeniedServers(scope, Object.keys(options.servers));
  return prepared;
}
