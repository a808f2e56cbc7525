import type { RuleList } from '../../dialect.js';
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
  wordsIn,
} from '../../shared/native/flags.js';
import { listedRules } from '../../shared/native/settings.js';
import { hasUnknown } from '../../shared/native/unknown-text.js';

const FLAGS: FlagSpec = {
  single:
    names(`-p --prompt -i --interactive --model --reasoning-effort --context --agent -n --name --session-id -C --log-dir
    --log-level --stream --output-format --share --add-dir --attachment --disable-mcp-server --add-github-mcp-toolset
    --add-github-mcp-tool --plugin-dir --additional-mcp-config --max-autopilot-continues --mode --max-ai-credits --config-dir`),
  lists: names('--allow-tool --deny-tool --allow-url --deny-url --available-tools --excluded-tools --secret-env-vars'),
  deciding: ['--available-tools', '--excluded-tools'],
};
const BLANKET_FLAGS = ['--allow-all-tools', '--allow-all', '--yolo'];
const ALL_PATHS_FLAGS = ['--allow-all-paths', '--allow-all', '--yolo'];
const TOOLS_OF = { 'shell-exec': ['bash'], edit: ['create', 'edit', 'apply_patch'], network: ['web_fetch'] };

function everything(at: Spot, by: string, remedy: string): Fact {
  return { kind: 'grant', entries: 'edit shell-exec network mcp', at, by, remedy };
}

function urlRules(urls: string[], list: RuleList, key: string): Fact[] {
  return urls
    .flatMap(splitRules)
    .map((url) => ({ kind: 'rule', list, rule: { name: 'url', pattern: url }, at: { key, text: url } }));
}

function withheldBy(available: string[], excluded: string[]): Fact {
  const [only, never] = [available.flatMap(splitRules), excluded.flatMap(splitRules)];
  const isOffered = (tool: string): boolean =>
    !never.includes(tool) && (only.length === 0 || only.includes(tool) || (tool === 'bash' && only.includes('shell')));
  const missing = Object.entries(TOOLS_OF).filter(([, tools]) => !tools.some(isOffered));
  return { kind: 'withheld', categories: missing.map(([category]) => category) };
}

function flagFacts(words: Word[], key: string, step: StepView): Fact[] {
  const line = readFlags(words, FLAGS);
  const remedy = "Remove it, and name the commands in --allow-tool='shell(...)'.";
  const variable = step.env('COPILOT_ALLOW_ALL');
  const grantsIf = (flag: string, entries: string): Fact[] =>
    line.has(flag) ? [{ kind: 'grant', entries, at: { key, text: flag }, by: flag }] : [];
  return [
    ...BLANKET_FLAGS.filter((flag) => line.has(flag)).map((flag) => everything({ key, text: flag }, flag, remedy)),
    ...(/^(1|true)$/i.test(variable)
      ? [everything({ key: 'env.COPILOT_ALLOW_ALL' }, 'COPILOT_ALLOW_ALL', remedy)]
      : []),
    ...unknownIn(variable, 'env.COPILOT_ALLOW_ALL'),
    ...grantsIf('--allow-all-urls', 'network'),
    ...folderFacts([...line.valuesOf('--add-dir'), ...(line.has(...ALL_PATHS_FLAGS) ? ['/'] : [])], key),
    ...line.valuesOf('--allow-tool').flatMap((value) => listedRules(value, 'approve', key)),
    ...line.valuesOf('--deny-tool').flatMap((value) => listedRules(value, 'deny', key)),
    ...urlRules(line.valuesOf('--allow-url'), 'approve', key),
    ...urlRules(line.valuesOf('--deny-url'), 'deny', key),
    withheldBy(line.valuesOf('--available-tools'), line.valuesOf('--excluded-tools')),
    ...unknownFlags(line, FLAGS, key),
    ...promptFact(line.valuesOf('-p', '--prompt', '-i', '--interactive')[0], { key }),
  ];
}

function readCommandLine(args: Word[], step: StepView): Fact[] | undefined {
  const line = readFlags(args, FLAGS);
  // The prompt is a flag's value, so a plain word is a subcommand: its own, or one of AWS's program of the same name.
  const hasSubcommand = /^[a-z]+$/.test(line.operands[0]?.text ?? '') && !line.has('-p', '--prompt');
  return hasSubcommand || startsNoSession(line, []) ? undefined : flagFacts(args, 'run', step);
}

/** Every tool is allowed unless allow-all-tools is turned off. */
function allowAllFacts(step: StepView): Fact[] {
  const key = 'allow-all-tools';
  const value = step.input(key);
  const remedy = `Set ${key}: false, and name the commands in allowed-tools.`;
  if (hasUnknown(value)) return unknownIn(value, key);
  if (!value) return [everything({ key: 'uses' }, `The default ${key}: true`, remedy)];
  return value === 'true' ? [everything({ key }, `${key}: true`, remedy)] : [];
}

function readAction(step: StepView): Fact[] {
  const grantsIf = (key: string, entries: string): Fact[] => [
    ...unknownIn(step.input(key), key),
    { kind: 'grant', entries: step.input(key) === 'true' ? entries : '', at: { key }, by: key },
  ];
  return [
    ...allowAllFacts(step),
    ...grantsIf('allow-all-urls', 'network'),
    ...unknownIn(step.input('allow-all-paths'), 'allow-all-paths'),
    ...folderFacts(step.input('allow-all-paths') === 'true' ? ['/'] : [], 'allow-all-paths'),
    ...folderFacts(splitRules(step.input('additional-directories')), 'additional-directories'),
    ...listedRules(step.input('allowed-tools'), 'approve', 'allowed-tools'),
    ...listedRules(step.input('denied-tools'), 'deny', 'denied-tools'),
    ...urlRules([step.input('allowed-urls')], 'approve', 'allowed-urls'),
    ...urlRules([step.input('denied-urls')], 'deny', 'denied-urls'),
    withheldBy([step.input('available-tools')], [step.input('excluded-tools')]),
    ...['available-tools', 'excluded-tools'].flatMap((key) => unknownIn(step.input(key), key)),
    ...flagFacts(wordsIn(step.input('options')), 'options', step),
    ...promptFact(step.input('prompt'), { key: 'prompt' }),
  ];
}

function version(name: string, refs: RegExp, inputs: string): ActionVersion {
  const always = `prompt mcp-config copilot-config log-level allow-all-tools denied-tools copilot-version model additional-directories
    disable-mcp-servers resume-session upload-artifact`;
  return { name, refs, inputs: names(`${always} ${inputs}`), read: readAction };
}

const SINCE_V2 = 'copilot-token repo-token allowed-tools enable-all-github-mcp-tools agent options';
const SINCE_V3 = `autopilot max-turns no-ask-user silent allowed-urls denied-urls disable-builtin-mcps add-github-mcp-tools
  add-github-mcp-toolsets reasoning-effort output-format experimental share share-gist fail-on-error secret-env-vars allow-all-urls
  allow-all-paths context attachments available-tools excluded-tools enable-memory additional-mcp-config mode session-id name
  disallow-temp-dir plugin-dir`;

export const nativeSteps: NativeSteps = {
  actions: [
    {
      names: ['austenstone/copilot-cli'],
      versions: [
        version('v3 or later', /^(main|v[34](\.\d+)*)$/, `${SINCE_V2} ${SINCE_V3}`),
        version('v2', /^v2(\.\d+)*$/, SINCE_V2),
        version('v1', /^v1(\.\d+)*$/, 'github-token no-color screen-reader show-banner cache-cli github-mcp-toolsets'),
      ],
    },
  ],
  readCommandLine,
  isGrantedByAttach: false,
};
