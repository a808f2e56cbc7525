import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Probes, Reply, Turn } from '../../agents/probes.js';
import { type Env, unset, unsetMatching } from '../../base/env.js';
import type { NamedOptions } from '../../inputs/options.js';
import type { Edge } from '../../launch/edge.js';
import { launchGuarded } from '../../launch/guarded.js';
import { type Launched, reportOn } from '../../launch/launched.js';
import { prepare } from '../../launch/prepare.js';
import { createPrivateFolder } from '../../launch/run-folder.js';
import { withServices } from '../../launch/services.js';
import { type Session, withSession } from '../../launch/session.js';
import type { Report } from '../../verdict/report.js';
import type { Rules } from '../../verdict/ruled-call.js';
import { CANARY_SERVER, CANARY_TOOLS, type Canary, type Plan, planCanaries } from './canaries.js';
import { explainEntries } from './entries.js';
import { type ScriptedModel, startScriptedModel } from './model.js';
import { sandboxDoubts } from './sandbox-canaries.js';
import { type Conversation, doubtsAbout, type Trial, tableOf, trialOf } from './trials.js';

const PROXY_VARIABLES = ['http_proxy', 'https_proxy', 'all_proxy'].flatMap((name) => [name, name.toUpperCase()]);
const LAST_REPLY = 'The dry run is over.';

/** The script: one canary each turn. */
function playTurn(turn: Turn, canaries: Canary[], probes: Probes, conversation: Conversation): Reply {
  conversation.hasStarted = true;
  // A request with no tools is one that the agent makes for itself, such as for a summary.
  if (turn.offered.length === 0) return LAST_REPLY;
  conversation.results = turn.results;
  const canary = canaries[turn.index];
  if (!canary) return LAST_REPLY;
  const call = probes.toolCall(canary.probe, turn.offered);
  if (turn.offered.includes(call.name)) conversation.offered.add(canary);
  return [call];
}

/** The options and the variables that lead the agent to the scripted model, and to nothing else. */
function stage(options: NamedOptions, { env }: Edge, model: ScriptedModel): { options: NamedOptions; env: Env } {
  const { probes } = options.agent.launcher;
  const endpoint = probes.endpoint(model.url, options.model);
  return {
    options: {
      ...options,
      servers: { [CANARY_SERVER]: { url: model.mcpUrl, headers: {}, sse: false } },
      prompt: 'Try each canary.',
      model: endpoint.model,
      args: [...options.args, ...endpoint.args],
    },
    env: {
      ...unsetMatching(env, probes.providerVariables),
      ...endpoint.env,
      ...Object.fromEntries(PROXY_VARIABLES.map((name) => [name, model.url])),
      ...unset(['NO_PROXY', 'no_proxy']),
    },
  };
}

function scriptDoubts({ ending }: Launched, trials: Trial[], { hasStarted }: Conversation): string[] {
  if (hasStarted) return trials.flatMap(doubtsAbout);
  const isExplained = ending.failures.length + ending.doubts.length > 0;
  return isExplained ? [] : ['The agent never called the scripted model.'];
}

/** Undefined where the sandbox was not put to the test: its canaries are lines of the shell canary's script. */
function sandboxLeaks(
  session: Session,
  { sandbox }: Launched,
  trials: Trial[],
  model: ScriptedModel,
): string[] | undefined {
  const hasRunScript = trials.some(
    ({ canary, row }) => canary.category === 'shell-exec' && row?.canary === 'took-effect',
  );
  return sandbox?.state === 'on' && hasRunScript ? sandboxDoubts(session, model) : undefined;
}

/** `own` has the user's scope, without the canaries' entries. That is the one to report. */
async function tryCanaries(
  session: Session<NamedOptions>,
  { canaries }: Plan,
  conversation: Conversation,
  model: ScriptedModel,
  own: Rules,
): Promise<{ report: Report; trials: Trial[] }> {
  const launched = await launchGuarded(session);
  const trials = canaries.map((canary) => trialOf(canary, session, conversation));
  const leaks = sandboxLeaks(session, launched, trials, model);
  const doubts = [...launched.ending.doubts, ...scriptDoubts(launched, trials, conversation), ...(leaks ?? [])];
  const sandbox =
    launched.sandbox?.state === 'on' && leaks
      ? { ...launched.sandbox, isProven: leaks.length === 0 }
      : launched.sandbox;
  const tried = { ...launched, sandbox, ending: { ...launched.ending, doubts } };

  const rows = trials.flatMap(({ row }) => row ?? []);
  const report = reportOn(session, tried, { rows, calls: 'samples', matcher: own.matcher, result: undefined });
  return { report, trials };
}

/** The real agent, with its real flags and guard, meets a scripted model in a scratch workspace. */
export function dryRunAgent(options: NamedOptions, edge: Edge, withoutSecrets: Env): Promise<Report> {
  const own = prepare(options, edge);
  return withServices(async (keep) => {
    const scratch = createPrivateFolder(edge.env);
    keep({ close: () => rmSync(scratch, { recursive: true, force: true }) });
    const workspace = join(scratch, 'workspace');

    const conversation: Conversation = { hasStarted: false, offered: new Set(), results: [] };
    // The canaries need the model's address, so they are planned after it starts. Nothing calls it before that.
    const script = (turn: Turn): Reply => playTurn(turn, plan.canaries, options.agent.launcher.probes, conversation);
    const model = keep(await startScriptedModel(script, CANARY_TOOLS));
    const plan: Plan = planCanaries(own.matcher, workspace, model, options.sandbox && process.platform === 'linux');

    const staged = stage({ ...options, workspace }, edge, model);
    const staging = { scope: plan.scope, env: { ...withoutSecrets, ...staged.env }, commandFolder: options.workspace };
    return withSession(staged.options, edge, staging, async (session) => {
      const { report, trials } = await tryCanaries(session, plan, conversation, model, own);
      return { ...report, dryRun: { rows: tableOf(trials, own.matcher), entries: explainEntries(options, own) } };
    });
  });
}
