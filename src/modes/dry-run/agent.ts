import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Launcher } from '../../agents/agent.js';
import type { Env } from '../../base/env.js';
import { unset, unsetMatching } from '../../base/env.js';
import { quote } from '../../base/text.js';
import type { Options } from '../../inputs/options.js';
import { launchGuarded } from '../../launch/guarded.js';
import type { Host } from '../../launch/host.js';
import { reportOn } from '../../launch/outcome.js';
import { createRunFolder } from '../../launch/place.js';
import { openSession, type Session } from '../../launch/session.js';
import { rulesFor } from '../../scope/grammar/scope.js';
import { exampleOf } from '../../scope/grammar/typed-call.js';
import type { Matcher } from '../../scope/rules/matcher.js';
import { foresee, type Recorded, withoutFix } from '../../verdict/decision.js';
import type { Rehearsal, Report } from '../../verdict/report.js';
import { CANARY_CATEGORIES, CANARY_SERVER, CANARY_TOOLS, type Canary, planCanaries } from './canaries.js';
import { startScriptedModel, type Turn } from './model.js';

interface Tried {
  canary: Canary;
  recorded?: Recorded;
  isOffered: boolean;
}

function scopeText({ scope, files }: Matcher, category: string): string {
  const rules = rulesFor(scope, category);
  if (rules.bareApproved || (category === 'read' && files.readImplied))
    return rules.denyPatterns.length > 0 ? 'approved, with exceptions' : 'approved';
  if (rules.approvePatterns.length > 0) return 'narrowed';
  return rules.bareDenied ? 'denied' : 'not listed';
}

function rowsOf(tried: Tried[], matcher: Matcher): Rehearsal['rows'] {
  return CANARY_CATEGORIES.map((category) => {
    const own = tried.filter(({ canary }) => canary.category === category);
    const observed = own.map(({ canary, recorded, isOffered }) => {
      const what = isOffered ? (recorded?.decision.outcome ?? 'not tried') : 'not on offer';
      return own.length === 1 ? what : `${canary.role === 'barred' ? 'exception' : canary.role}: ${what}`;
    });
    return { category, scope: scopeText(matcher, category), observed: observed.join(', ') };
  });
}

/** A side effect outweighs what the guard and the log say. */
function confirm(recorded: Recorded, happened: boolean | undefined): void {
  const { decision } = recorded;
  withoutFix(recorded);
  if (happened === undefined) return;
  if (!happened && decision.outcome === 'allowed') decision.reason ??= 'the call was let through, but had no effect';
  decision.outcome = happened ? 'allowed' : 'denied';
  decision.failed = recorded.invalid = undefined;
}

function neverOffered({ entry }: Canary, { matcher, redact }: Session): Recorded {
  const recorded = foresee(matcher, exampleOf(entry), redact);
  withoutFix(recorded);
  Object.assign(recorded.decision, { outcome: 'denied', reason: 'no tool for it was on offer' });
  return recorded;
}

/** The real agent, with its real flags and guard, meets a scripted model in a scratch workspace. */
export async function rehearseAgent(
  options: Options,
  launcher: Launcher,
  matcher: Matcher,
  host: Host,
  withoutSecrets: Env,
): Promise<Report> {
  const { probes } = launcher;
  const folder = createRunFolder(host.env);
  const workspace = join(folder, 'workspace');
  let canaries: Canary[] = [];
  let last: Turn | undefined;
  const offered = new Set<Canary>();
  const model = await startScriptedModel((turn) => {
    // A request with no tools is the agent's own errand, such as a summary, unless it never has any.
    const isErrand = turn.offered.length === 0;
    last = isErrand ? (last ?? turn) : turn;
    const canary = isErrand ? undefined : canaries[turn.index];
    if (!canary) return 'The rehearsal is over.';
    const call = probes.toolCall(canary.probe, turn.offered);
    if (turn.offered.includes(call.name)) offered.add(canary);
    return [call];
  }, CANARY_TOOLS);
  try {
    const plan = planCanaries(matcher.scope, matcher.files.readImplied, workspace, model);
    canaries = plan.canaries;
    const endpoint = probes.endpoint(model.url, options.model);
    const servers = { [CANARY_SERVER]: { url: model.mcpUrl, headers: {}, sse: false } };
    const staged = {
      ...options,
      workspace,
      servers,
      prompt: 'Try each canary.',
      model: endpoint.model,
      args: [...options.args, ...endpoint.args],
    };
    const proxies = ['http_proxy', 'https_proxy', 'all_proxy'].flatMap((name) => [name, name.toUpperCase()]);
    const session = openSession(staged, plan.scope, host, {
      commandFolder: options.workspace,
      env: {
        ...withoutSecrets,
        ...unsetMatching(host.env, probes.providerVariables),
        ...endpoint.env,
        ...Object.fromEntries(proxies.map((name) => [name, model.url])),
        ...unset(['NO_PROXY', 'no_proxy']),
      },
    });
    return await session.finish(async () => {
      const outcome = await launchGuarded(session, launcher);
      const tried = canaries.map((canary): Tried => {
        const seen = session.ledger.recorded.find(({ decision }) => decision.target.includes(canary.name));
        if (seen) confirm(seen, canary.happened(last?.results ?? []));
        // Some tools are offered only through a search. That the guard was asked shows that they are there.
        const isOffered = !last || offered.has(canary) || !!seen?.asked;
        return { canary, recorded: seen ?? (isOffered ? undefined : neverOffered(canary, session)), isOffered };
      });
      for (const { canary, recorded, isOffered } of last ? tried : []) {
        const what = `The ${quote(canary.category)} canary`;
        if (!isOffered)
          outcome.ending.doubts.push(
            `${what} had no tool on offer, so a real model could not even try, and no denial would show.`,
          );
        else if (!recorded)
          outcome.ending.doubts.push(`${what} left no decision, so the rehearsal proves nothing about that category.`);
      }
      if (!last && outcome.ending.failures.length + outcome.ending.doubts.length === 0)
        outcome.ending.doubts.push('The agent never called the scripted model.');
      const report = reportOn(
        session,
        outcome,
        tried.flatMap(({ recorded }) => recorded ?? []),
        { canaries: true, matcher },
      );
      return { ...report, result: undefined, rehearsal: { rows: rowsOf(tried, matcher), entries: [] } };
    });
  } finally {
    await model.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
