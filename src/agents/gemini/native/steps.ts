import { isRecord, type Json, recordOf, textsOf } from '../../../base/json.js';
import type { ActionVersion, Fact, NativeSteps, Spot, StepView, Word } from '../../native-steps.js';
import {
  type FlagSpec,
  folderFacts,
  names,
  promptFact,
  readFlags,
  splitRules,
  startsNoSession,
  unknownFlags,
  unknownIn,
} from '../../shared/native/flags.js';
import { parseRule } from '../../shared/native/rules.js';
import { inlineSettings, listedRules, parseSettingsWithUnknown, settingsRules } from '../../shared/native/settings.js';
import { hasUnknown } from '../../shared/native/unknown-text.js';
import { dialect } from './dialect.js';

const SETTINGS_FILE = '.gemini/settings.json';
const HOME_SETTINGS_FILE = `~/${SETTINGS_FILE}`;
const FLAGS: FlagSpec = {
  single: names(
    '-m --model -p --prompt -i --prompt-interactive --approval-mode -r --resume --session-id -o --output-format',
  ),
  lists: names(
    '--allowed-tools --policy --admin-policy --allowed-mcp-server-names -e --extensions --include-directories',
  ),
  deciding: ['--approval-mode'],
};
const SUBCOMMANDS = names('mcp extensions extension skills skill hooks hook gemma models');
const AUTO_EDIT = 'edit network';
/** Gemini CLI 0.72.0 no longer reads these settings. */
const FORMER_KEYS = { coreTools: 'core', excludeTools: 'exclude' };

/** How a run comes to approve every tool that it has. */
interface Yolo {
  at: Spot;
  by: string;
}

interface Run {
  yolo?: Yolo;
  /** It installs a version that is named by number or by an expression, which may be one that reads the former keys. */
  isPinned: boolean;
}

/** The servers whose tools run unasked: the trusted ones, and with --yolo all. */
function serverEntries({ mcpServers }: Json, isYolo: boolean): string[] {
  return Object.entries(recordOf(mcpServers)).flatMap(([server, config]) => {
    if (!isYolo && !recordOf(config).trust) return [];
    const tools = textsOf(recordOf(config).includeTools);
    const patterns = tools.length > 0 ? tools.map((tool) => `${server}/${tool}`) : [server];
    return patterns.filter((pattern) => /^[\w./-]+$/.test(pattern)).map((pattern) => `mcp(${pattern})`);
  });
}

function formerKeyFacts(settings: Json, key: string): Fact[] {
  return Object.entries(FORMER_KEYS)
    .filter(([former]) => former in settings)
    .map(([text, current]) => ({
      kind: 'ignored',
      at: { key, text },
      why: `Gemini CLI no longer reads "${text}", so that list has no effect.`,
      fix: `Move it to "tools": {"${current}": [...]}.`,
    }));
}

/** With `tools.core`, the agent has the listed tools and no others. They run unasked. */
function settingsFacts(written: Json, { yolo, isPinned }: Run, at: Spot, file?: string): Fact[] {
  const settings = isPinned ? written : { ...written, coreTools: undefined, excludeTools: undefined };
  const core = recordOf(settings.tools).core ?? settings.coreTools;
  const { approve, deny } = dialect.rulesInSettings(settings);
  const facts = [
    ...settingsRules({ approve: core ? textsOf(core).map(parseRule) : approve, deny }, at, file),
    ...(isPinned || file ? [] : formerKeyFacts(written, at.key)),
    ...textsOf(settings.tools).flatMap((text) => unknownIn(text, at.key)),
  ];
  const servers = serverEntries(settings, !!yolo);
  if (!yolo) {
    const editsUnasked = recordOf(settings.general).defaultApprovalMode === 'auto_edit';
    const defaults = core ? [] : ['network(search)', editsUnasked ? AUTO_EDIT : ''];
    return [...facts, { kind: 'grant', entries: [...defaults, ...servers].join(' '), at, by: 'Gemini CLI' }];
  }
  const entries = [core ? '' : 'edit shell-exec network', ...servers].join(' ');
  const remedy = 'List the tools in the setting tools.core, such as "run_shell_command(npm test)".';
  return [...facts, { kind: 'grant', entries, ...yolo, remedy }];
}

function savedSettings(step: StepView, path: string): Json | undefined {
  return parseSettingsWithUnknown(step.readFile(path) ?? '');
}

/** The settings of the home folder hold where those of the workspace do not say otherwise. */
function overHomeSettings(settings: Json, step: StepView): Json {
  const home = savedSettings(step, HOME_SETTINGS_FILE) ?? {};
  const merged = Object.keys(home)
    .filter((name) => isRecord(home[name]) && isRecord(settings[name]))
    .map((name) => [name, { ...recordOf(home[name]), ...recordOf(settings[name]) }]);
  return { ...home, ...settings, ...Object.fromEntries(merged) };
}

function checkoutFacts(step: StepView, run: Run, key: string): Fact[] {
  const settings = savedSettings(step, SETTINGS_FILE);
  const file = settings ? SETTINGS_FILE : HOME_SETTINGS_FILE;
  return settingsFacts(overHomeSettings(settings ?? {}, step), run, { key }, file);
}

/** `-yp` is `-y -p`. */
function unclustered(word: Word): Word[] {
  return /^-[a-z]{2,4}$/.test(word.text)
    ? [...word.text.slice(1)].map((letter) => ({ ...word, text: `-${letter}` }))
    : [word];
}

function readCommandLine(args: Word[], step: StepView): Fact[] | undefined {
  const line = readFlags(args.flatMap(unclustered), FLAGS);
  if (startsNoSession(line, SUBCOMMANDS) || line.has('--list-extensions', '--list-models')) return undefined;
  const key = 'run';
  const mode = line.valuesOf('--approval-mode').at(-1);
  const by = mode === 'yolo' ? '--approval-mode yolo' : ['--yolo', '-y'].find((flag) => line.has(flag));
  const yolo = by ? { at: { key, text: by.split(' ').at(-1) }, by } : undefined;
  return [
    ...checkoutFacts(step, { yolo, isPinned: false }, key),
    {
      kind: 'grant',
      entries: mode === 'auto_edit' ? AUTO_EDIT : '',
      at: { key, text: mode },
      by: 'The mode auto_edit',
    },
    ...line.valuesOf('--allowed-tools').flatMap((value) => listedRules(value, 'approve', key)),
    ...line.valuesOf('--policy', '--admin-policy').map((text): Fact => {
      return { kind: 'unknown', at: { key, text }, what: `the policy in ${text}`, hidesRules: true };
    }),
    ...folderFacts(line.valuesOf('--include-directories').flatMap(splitRules), key),
    ...unknownFlags(line, FLAGS, key),
    ...promptFact(line.valuesOf('-p', '--prompt')[0] ?? line.operands[0]?.text, { key }),
  ];
}

/** The action passes --yolo, and writes its settings input over the checkout's file. */
function actionReader(settingsKey: string, versionKey: string): ActionVersion['read'] {
  return (step) => {
    const yolo = { at: { key: 'uses' }, by: 'With no tools.core, the --yolo that the action passes' };
    const version = step.input(versionKey);
    const run = { yolo, isPinned: /^v?\d/.test(version) || hasUnknown(version) };
    const text = step.input(settingsKey);
    const read = (settings: Json): Fact[] => [
      ...settingsFacts(overHomeSettings(settings, step), run, { key: settingsKey }),
      ...(Object.keys(FORMER_KEYS).some((key) => key in settings) ? unknownIn(version, versionKey) : []),
    ];
    return [
      ...(text.trim() ? inlineSettings(text, settingsKey, read) : checkoutFacts(step, run, 'uses')),
      ...promptFact(step.input('prompt'), { key: 'prompt' }),
    ];
  };
}

const RUN_GEMINI_CLI: ActionVersion = {
  name: 'v0',
  refs: /^(main|v0(\.\d+)*)$/,
  inputs:
    names(`prompt settings gemini_api_key google_api_key gcp_project_id gcp_location gcp_workload_identity_provider
    gcp_service_account gcp_token_format gcp_access_token_scopes use_vertex_ai use_gemini_code_assist gemini_cli_version gemini_debug
    gemini_model extensions upload_artifacts use_pnpm workflow_name github_pr_number github_issue_number`),
  successors: {
    settings_json: 'Rename it to settings.',
    version: 'Rename it to gemini_cli_version.',
    model: 'Rename it to gemini_model.',
  },
  read: actionReader('settings', 'gemini_cli_version'),
};
/** The predecessor is archived, and has no tags. */
const GEMINI_CLI_ACTION: ActionVersion = {
  name: 'main',
  refs: /^main$/,
  inputs: names('prompt gemini_api_key otlp_gcp_wif_provider otlp_google_cloud_project settings_json version'),
  read: actionReader('settings_json', 'version'),
};

export const nativeSteps: NativeSteps = {
  actions: [
    { names: ['google-github-actions/run-gemini-cli'], versions: [RUN_GEMINI_CLI] },
    { names: ['google-gemini/gemini-cli-action'], versions: [GEMINI_CLI_ACTION] },
  ],
  readCommandLine,
  isGrantedByAttach: false,
};
