import { parseJson, textsOf } from '../../../base/json.js';
import type { Fact, NativeSteps, Spot, StepView, Word } from '../../native-steps.js';
import {
  type CommandLine,
  type FlagSpec,
  folderFacts,
  names,
  promptFact,
  readFlags,
  startsNoSession,
  unknownFlags,
  unknownIn,
  wordsIn,
} from '../../shared/native/flags.js';
import { hasUnknown } from '../../shared/native/unknown-text.js';

const FLAGS: FlagSpec = {
  single:
    names(`-c --config --enable --disable -i --image -m --model --provider --local-provider -p --profile -s --sandbox -C --cd
    --add-dir -a --ask-for-approval --approval-mode --output-schema --color -o --output-last-message --base --commit --title`),
  lists: [],
  deciding: ['-s', '--sandbox'],
};
const SUBCOMMANDS = names(
  'login logout mcp mcp-server plugin app-server completion update doctor sandbox debug apply features help',
);
const BYPASS_FLAGS = ['--dangerously-bypass-approvals-and-sandbox', '--yolo', '--dangerously-auto-approve-everything'];
/** The sandbox mode that each built-in permission profile amounts to. */
const PROFILES = new Map(
  Object.entries({
    ':read-only': 'read-only',
    ':workspace': 'workspace-write',
    ':danger-full-access': 'danger-full-access',
  }),
);

const TRUSTS_PROJECT = /\btrust_level\s*=\s*["']?trusted/;
const CHECKOUT_CONFIG = '.codex/config.toml';

function unsandboxed(at: Spot, by: string): Fact[] {
  return [
    { kind: 'grant', entries: 'edit shell-exec network', at, by, remedy: 'Use the sandbox mode workspace-write.' },
  ];
}

/** Codex runs any command. Its sandbox decides what the command can reach. */
function sandboxFacts(mode: string, at: Spot): Fact[] {
  if (mode === 'danger-full-access') return unsandboxed(at, 'The mode danger-full-access');
  const isKnown = mode === 'read-only' || mode === 'workspace-write';
  const named: Fact[] = hasUnknown(mode)
    ? unknownIn(mode, at.key)
    : [{ kind: 'unknown', at, what: `the profile ${mode}`, hidesRules: true }];
  const entries = mode === 'workspace-write' ? 'edit shell-exec' : 'shell-exec';
  return [{ kind: 'sandbox' }, { kind: 'grant', entries, at, by: `The mode ${mode}` }, ...(isKnown ? [] : named)];
}

/** The lines of a config file as `-c` would give them, each with the name of its table. */
function assignmentsIn(toml: string): string[] {
  const assignments: string[] = [];
  let table = '';
  for (const line of toml.split('\n').map((written) => written.replace(/(^|\s)#.*/, '').trim())) {
    if (line.startsWith('[')) table = `${line.replace(/[[\]"\s]/g, '')}.`;
    else if (line) assignments.push(table + line);
  }
  return assignments.filter((assignment) => !assignment.startsWith('profiles.'));
}

/** Each `NAME=VALUE` of the config files and of `-c`. A later one beats an earlier. */
function settingsOf(line: CommandLine, step: StepView): string[] {
  const home = step.input('codex-home') || step.env('CODEX_HOME') || '~/.codex';
  const saved = line.has('--ignore-user-config') ? [] : assignmentsIn(step.readFile(`${home}/config.toml`) ?? '');
  const given = line.valuesOf('-c', '--config');
  // Codex reads the checkout's config only once it trusts the project.
  const isTrusted = line.has('--trust') || [...saved, ...given].some((value) => TRUSTS_PROJECT.test(value));
  return [...saved, ...(isTrusted ? assignmentsIn(step.readFile(CHECKOUT_CONFIG) ?? '') : []), ...given];
}

/** The last value of a setting, without its TOML quotes. */
function setting(settings: string[], name: string): string | undefined {
  const assignment = settings.findLast((value) => value.split('=')[0]?.trim() === name);
  return assignment?.slice(assignment.indexOf('=') + 1).replace(/^\s*["']?|["']?\s*$/g, '');
}

function extraFacts(line: CommandLine, settings: string[], key: string, writes: boolean): Fact[] {
  const opensNetwork = settings.some((value) => /network_access\s*=\s*"?true/.test(value));
  const searches = line.has('--search') || setting(settings, 'web_search') === 'live';
  const roots = setting(settings, 'sandbox_workspace_write.writable_roots')?.match(/(?<=["'])[^"',\s]+(?=["'])/g) ?? [];
  const servers = settings.flatMap((value) => /^mcp_servers\.([\w-]+)/.exec(value)?.[1] ?? []);
  const entries = [
    opensNetwork && writes ? 'network' : '',
    searches ? 'network(search)' : '',
    ...servers.map((server) => `mcp(${server})`),
  ];
  return [
    { kind: 'grant', entries: entries.join(' '), at: { key }, by: 'A flag' },
    ...folderFacts(writes ? [...line.valuesOf('--add-dir'), ...roots] : [], key),
    ...settings.flatMap((value) =>
      /^(sandbox|permissions|web_search|\ue000)/.test(value) ? unknownIn(value, key) : [],
    ),
    ...line
      .valuesOf('-p', '--profile')
      .map((name): Fact => ({ kind: 'unknown', at: { key }, what: `the profile ${name}`, hidesRules: true })),
    ...unknownFlags(line, FLAGS, key),
  ];
}

function flagFacts(line: CommandLine, settings: string[], key: string, mode: string, modeAt: Spot): Fact[] {
  const bypass = BYPASS_FLAGS.find((flag) => line.has(flag));
  const sandbox = bypass ? unsandboxed({ key, text: bypass }, bypass) : sandboxFacts(mode, modeAt);
  return [...sandbox, ...extraFacts(line, settings, key, mode === 'workspace-write')];
}

function modeOf(line: CommandLine, settings: string[]): string {
  const configured = setting(settings, 'sandbox_mode') ?? setting(settings, 'default_permissions');
  const chosen = line.valuesOf('-s', '--sandbox').at(-1) ?? configured;
  const mode = chosen && (PROFILES.get(chosen) ?? chosen);
  if (mode && (mode !== 'read-only' || line.has('-s', '--sandbox'))) return mode;
  // --approval-mode is from before `codex exec`.
  const editsUnasked = line.valuesOf('-a', '--approval-mode').some((mode) => mode.includes('auto'));
  return editsUnasked || line.has('--full-auto', '--auto-edit', '--approve-for-me') ? 'workspace-write' : 'read-only';
}

function readCommandLine(args: Word[], step: StepView): Fact[] | undefined {
  const line = readFlags(args, FLAGS);
  if (startsNoSession(line, SUBCOMMANDS)) return undefined;
  const settings = settingsOf(line, step);
  const mode = modeOf(line, settings);
  const prompt = line.operands.find(({ text }) => !/^(exec|e|review|resume|-)$/.test(text));
  return [
    ...flagFacts(line, settings, 'run', mode, { key: 'run', text: mode }),
    ...promptFact(prompt?.text, { key: 'run' }),
  ];
}

function argumentsOf(text: string): Word[] {
  const listed = text.trim().startsWith('[') ? parseJson(text) : undefined;
  if (!listed) return wordsIn(text);
  // An item that is wholly unknown may be any flag.
  return textsOf(listed).map((item) => ({ text: item, splits: item.startsWith('\ue000') }));
}

/** The action passes its own `--sandbox` last, so that beats one in codex-args. */
function readAction(step: StepView): Fact[] {
  const key = ['permission-profile', 'sandbox'].find((name) => step.input(name)) ?? 'uses';
  const chosen = step.input(key) || 'workspace-write';
  const mode = step.input('safety-strategy') === 'read-only' ? 'read-only' : (PROFILES.get(chosen) ?? chosen);
  const line = readFlags(argumentsOf(step.input('codex-args')), FLAGS);
  const promptFile = step.input('prompt-file');
  return [
    ...flagFacts(line, settingsOf(line, step), 'codex-args', mode, { key }),
    ...promptFact(step.input('prompt'), { key: 'prompt' }),
    ...promptFact(promptFile && step.readFile(promptFile), { key: 'prompt-file' }),
  ];
}

const INPUTS =
  names(`prompt prompt-file output-file openai-api-key responses-api-endpoint working-directory sandbox permission-profile
  codex-version codex-args output-schema output-schema-file model effort codex-home safety-strategy codex-user allow-users
  allow-bots allow-bot-users`);

export const nativeSteps: NativeSteps = {
  actions: [
    {
      names: ['openai/codex-action'],
      versions: [{ name: 'v1', refs: /^(main|v1(\.\d+)*)$/, inputs: INPUTS, read: readAction }],
    },
  ],
  readCommandLine,
  isGrantedByAttach: false,
};
