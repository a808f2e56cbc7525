import { type Json, recordOf, textOf } from '../../../base/json.js';
import type { Fact, NativeSteps, Spot, StepView, Word } from '../../native-steps.js';
import {
  type FlagSpec,
  names,
  promptFact,
  readFlags,
  startsNoSession,
  UNHOOKED,
  unknownFlags,
  unknownIn,
} from '../../shared/native/flags.js';
import { parseSettingsWithUnknown } from '../../shared/native/settings.js';
import { hasUnknown } from '../../shared/native/unknown-text.js';
import { CONFIG_FILES } from '../checkout.js';
import { type Permission, permissionsIn } from './dialect.js';

const FLAGS: FlagSpec = {
  single: names(
    '--log-level --command -s --session -m --model --agent --format -f --file --title --attach --dir --port --variant --prompt -p',
  ),
  lists: [],
  deciding: ['--agent'],
};
const HOME_CONFIGS = ['~/.config/opencode/opencode.json', '~/.config/opencode/opencode.jsonc'];
const APPROVES_WHAT_ASKS = ['--auto', '--yolo', '--dangerously-skip-permissions'];
/** What OpenCode 1.19.5 allows unless a permission says otherwise. */
const DEFAULTS = { bash: 'shell-exec', edit: 'edit', webfetch: 'network' };

/** Config that is merged into the run's, in this order. */
interface Layer {
  config: Json;
  at: Spot;
  file?: string;
}

type Placed = Permission & Omit<Layer, 'config'>;

interface Run {
  key: string;
  agent: string;
  approvesWhatAsks: boolean;
}

function layersOf(step: StepView, key: string): Layer[] {
  const files = [...HOME_CONFIGS, step.env('OPENCODE_CONFIG'), ...CONFIG_FILES].filter(Boolean);
  const fromEnv = (name: string): Json => parseSettingsWithUnknown(step.env(name)) ?? {};
  return [
    ...files.map((file) => ({ config: parseSettingsWithUnknown(step.readFile(file) ?? '') ?? {}, at: { key }, file })),
    { config: fromEnv('OPENCODE_CONFIG_CONTENT'), at: { key: 'env.OPENCODE_CONFIG_CONTENT' } },
    { config: { permission: fromEnv('OPENCODE_PERMISSION') }, at: { key: 'env.OPENCODE_PERMISSION' } },
  ];
}

/** The chosen agent's own permissions come after all the others. */
function permissionsOf(layers: Layer[], agent: string): Placed[] {
  const placed = (select: (config: Json) => Json): Placed[] =>
    layers.flatMap(({ config, ...place }) =>
      permissionsIn(select(config)).map((permission) => ({ ...permission, ...place })),
    );
  return [...placed((config) => config), ...placed((config) => recordOf(recordOf(config.agent)[agent || 'build']))];
}

function ruleFact({ rule, at, file }: Placed, list: 'approve' | 'deny'): Fact {
  return { kind: 'rule', list, rule, file, at: file ? at : { ...at, text: rule.pattern ?? rule.name } };
}

/** Only the last permission for the whole tool counts, with the patterns that follow it. */
function toolFacts(tool: string, category: string, permissions: Placed[], run: Run): Fact[] {
  const allows = ({ action }: Placed): boolean => action === 'allow' || (action === 'ask' && run.approvesWhatAsks);
  const own = permissions.filter(({ rule }) => rule.name === tool || rule.name === '*');
  const wholeAt = own.findLastIndex(({ rule }) => rule.pattern === undefined);
  const whole = own[wholeAt];
  const patterns = own
    .slice(wholeAt + 1)
    .map((permission) => ruleFact(permission, allows(permission) ? 'approve' : 'deny'));
  if (whole) return allows(whole) ? [ruleFact({ ...whole, rule: { name: tool } }, 'approve'), ...patterns] : patterns;
  const remedy = `Set OPENCODE_PERMISSION, such as {"bash": {"*": "deny", "npm test *": "allow"}}.`;
  return [{ kind: 'grant', entries: category, at: { key: run.key }, by: "OpenCode's default", remedy }, ...patterns];
}

function unknownConfig(step: StepView, permissions: Placed[], { key, agent }: Run): Fact[] {
  const unparsed = ['OPENCODE_CONFIG_CONTENT', 'OPENCODE_PERMISSION'].filter(
    (name) => !parseSettingsWithUnknown(step.env(name)),
  );
  const agentFile = ['agent', 'agents']
    .map((folder) => `.opencode/${folder}/${agent}.md`)
    .find((file) => step.readFile(file));
  const path = step.env('OPENCODE_CONFIG');
  const unread = [agentFile, path && step.readFile(path) === undefined ? path : undefined].flatMap(
    (file) => file || [],
  );
  return [
    ...unparsed.flatMap((name) => unknownIn(step.env(name), `env.${name}`)),
    ...permissions.flatMap(({ action, at }) => unknownIn(textOf(action), at.key)),
    ...unread.map(
      (file): Fact => ({ kind: 'unknown', at: { key }, what: `the permissions in ${file}`, hidesRules: true }),
    ),
  ];
}

/** OpenCode 1.19.5 skips a malformed OPENCODE_PERMISSION without a word, and then allows everything. */
function malformedVariable(step: StepView): Fact[] {
  const text = step.env('OPENCODE_PERMISSION');
  if (!text || hasUnknown(text) || parseSettingsWithUnknown(text)) return [];
  return [
    {
      kind: 'ignored',
      at: { key: 'env.OPENCODE_PERMISSION' },
      why: 'OPENCODE_PERMISSION is not a JSON object, so OpenCode skips it.',
      fix: 'Correct the JSON.',
    },
  ];
}

function configFacts(step: StepView, run: Run): Fact[] {
  const layers = layersOf(step, run.key);
  const permissions = permissionsOf(layers, run.agent);
  const unknown = unknownConfig(step, permissions, run);
  const servers = layers
    .flatMap(({ config }) => Object.keys(recordOf(config.mcp)))
    .filter((name) => /^[\w.-]+$/.test(name));
  const facts = Object.entries(DEFAULTS).flatMap(([tool, category]) => toolFacts(tool, category, permissions, run));
  return [
    // What we cannot read may turn the defaults off.
    ...facts.filter(({ kind }) => kind !== 'grant' || unknown.length === 0),
    { kind: 'grant', entries: servers.map((name) => `mcp(${name})`).join(' '), at: { key: run.key }, by: 'The config' },
    ...unknown,
    ...malformedVariable(step),
    ...(/^(|0|false)$/i.test(step.env('OPENCODE_PURE')) ? [] : [UNHOOKED]),
  ];
}

function readCommandLine(args: Word[], step: StepView): Fact[] | undefined {
  const line = readFlags(args, FLAGS);
  const [subcommand, ...message] = line.operands.map(({ text }) => text);
  const isSession =
    subcommand === 'run' ||
    (subcommand === 'github' && message[0] === 'run') ||
    (!subcommand && line.has('-p', '--prompt'));
  if (!isSession || startsNoSession(line, [])) return undefined;
  const run = {
    key: 'run',
    agent: line.valuesOf('--agent').at(-1) ?? '',
    approvesWhatAsks: line.has(...APPROVES_WHAT_ASKS),
  };
  return [
    ...configFacts(step, run),
    ...(line.has('--pure') ? [UNHOOKED] : []),
    ...unknownFlags(line, FLAGS, 'run'),
    ...promptFact(message.join(' '), { key: 'run' }),
  ];
}

function readAction(step: StepView): Fact[] {
  return [
    ...configFacts(step, { key: 'uses', agent: step.input('agent'), approvesWhatAsks: false }),
    ...unknownIn(step.input('agent'), 'agent'),
    ...promptFact(step.input('prompt'), { key: 'prompt' }),
  ];
}

const INPUTS = names('model agent share prompt use_github_token mentions variant oidc_base_url');

export const nativeSteps: NativeSteps = {
  actions: [
    {
      names: ['anomalyco/opencode/github', 'sst/opencode/github', 'sst/opencode/sdks/github'],
      versions: [
        { name: 'latest', refs: /^(latest|dev|main|(github-)?v\d+(\.\d+)*)$/, inputs: INPUTS, read: readAction },
      ],
    },
  ],
  readCommandLine,
  isGrantedByAttach: true,
};
