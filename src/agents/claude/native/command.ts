import { type Json, recordOf, textOf, textsOf } from '../../../base/json.js';
import { nearest } from '../../../base/spelling.js';
import { quote } from '../../../base/text.js';
import type { RuleList } from '../../dialect.js';
import type { Fact, Spot, StepView, Word } from '../../native-steps.js';
import {
  type CommandLine,
  type FlagSpec,
  folderFacts,
  names,
  promptFact,
  readFlags,
  splitRules,
  startsNoSession,
  UNHOOKED,
  unknownFlags,
  unknownIn,
} from '../../shared/native/flags.js';
import { parseRule } from '../../shared/native/rules.js';
import { givenSettings, listedRules, parseSettingsWithUnknown, settingsRules } from '../../shared/native/settings.js';
import { hasUnknown } from '../../shared/native/unknown-text.js';
import { slashCommandIn } from '../../shared/slash-commands.js';
import { dialect } from './dialect.js';

const ALLOW_FLAGS = ['--allowedTools', '--allowed-tools'];
const DENY_FLAGS = ['--disallowedTools', '--disallowed-tools'];
const BYPASS_FLAG = '--dangerously-skip-permissions';
const FLAGS: FlagSpec = {
  single: names(`--agent --agents --append-system-prompt --append-system-prompt-file --autocompact --debug-file --effort
    --fallback-model --input-format --json-schema --max-budget-usd --max-turns --model --name -n --output-format --permission-mode
    --permission-prompts --permission-prompt-tool --plugin-dir --plugin-url --resume -r --session-id --setting-sources --settings
    --system-prompt --system-prompt-file`),
  lists: [...ALLOW_FLAGS, ...DENY_FLAGS, ...names('--add-dir --betas --file --mcp-config --tools')],
  deciding: ['--permission-mode', '--tools'],
};
const SUBCOMMANDS = names(
  'agents auth config doctor install mcp migrate-installer plugin plugins setup-token update upgrade',
);
/** The built-in tools of each category that `--tools` can leave out. */
const TOOLS_OF = {
  'shell-exec': ['Bash', 'PowerShell'],
  edit: ['Edit', 'Write', 'NotebookEdit'],
  network: ['WebFetch', 'WebSearch'],
};
/** By the names that --setting-sources takes. */
const SETTINGS_FILES = {
  user: '~/.claude/settings.json',
  project: '.claude/settings.json',
  local: '.claude/settings.local.json',
};
const ALLOWED_TOOLS_KEY = /^allowed-tools:(.*(?:\r?\n[ \t-].*)*)/m;

function modeFacts(mode: string, at: Spot, by: string): Fact[] {
  const remedy = 'Remove it, and name the commands in --allowedTools.';
  if (mode === 'bypassPermissions') return [{ kind: 'grant', entries: 'edit shell-exec network mcp', at, by, remedy }];
  if (mode === 'acceptEdits') return [{ kind: 'grant', entries: 'edit', at, by }];
  return mode === 'auto' ? [unknownApprover('auto mode', at)] : [];
}

function unknownApprover(name: string, at: Spot): Fact {
  return { kind: 'unknown', at, what: `what ${name} approves`, hidesRules: true };
}

export function settingsFacts(settings: Json, at: Spot, file?: string): Fact[] {
  const { defaultMode, additionalDirectories } = recordOf(settings.permissions);
  const mode = textOf(defaultMode);
  const { enabled, autoAllowBashIfSandboxed } = recordOf(settings.sandbox);
  const misplaced = file ? [] : ['allowedTools', 'allowed_tools', 'allow'].filter((name) => name in settings);
  return [
    ...settingsRules(dialect.rulesInSettings(settings), at, file),
    ...modeFacts(mode, file ? at : { ...at, text: mode }, `The mode ${mode}${file ? ` in ${quote(file)}` : ''}`),
    ...[mode, textOf(settings.permissions)].flatMap((text) => unknownIn(text, at.key)),
    ...folderFacts(textsOf(additionalDirectories), at.key),
    ...(enabled && autoAllowBashIfSandboxed !== false ? [unknownApprover("Claude Code's own sandbox", at)] : []),
    ...(recordOf(settings.hooks).PermissionRequest ? [unknownApprover('the PermissionRequest hook', at)] : []),
    ...misplaced.map((text): Fact => {
      return {
        kind: 'ignored',
        at: { ...at, text },
        why: `"${text}" is not a setting of Claude Code.`,
        fix: 'Move the list to permissions.allow.',
      };
    }),
  ];
}

/** The checkout's settings, and those that a step writes to the home folder, load in every run that does not turn them off. */
export function savedSettingsFacts(step: StepView, key: string, sources?: string): Fact[] {
  return Object.entries(SETTINGS_FILES).flatMap(([source, path]) => {
    const isLoaded = sources === undefined || sources.includes(source) || hasUnknown(sources);
    const settings = isLoaded ? parseSettingsWithUnknown(step.readFile(path) ?? '') : undefined;
    return settings ? settingsFacts(settings, { key }, path) : [];
  });
}

/** A slash command or a skill allows the tools that its front matter lists. */
function slashCommandFacts(command: string, key: string, step: StepView): Fact[] {
  const at = { key, text: `/${command}` };
  const paths = [`.claude/commands/${command.replaceAll(':', '/')}.md`, `.claude/skills/${command}/SKILL.md`];
  const file = paths.find((path) => step.readFile(path) !== undefined);
  if (!file) return [{ kind: 'unknown', at, what: `the tools that /${command} allows`, hidesRules: true }];
  const list = ALLOWED_TOOLS_KEY.exec(step.readFile(file) ?? '')?.[1] ?? '';
  const rules = splitRules(list).map((item) => item.replace(/^["'[-]+|["'\]]+$/g, ''));
  return settingsRules({ approve: rules.filter(Boolean).map(parseRule), deny: [] }, at, file);
}

export function promptFacts(text: string | undefined, key: string, step: StepView): Fact[] {
  const command = slashCommandIn(text ?? '') ?? '';
  return [...promptFact(text, { key }), ...(/^[\w:-]+$/.test(command) ? slashCommandFacts(command, key, step) : [])];
}

/** Outside quotes, `Bash(git add:*)` is two words, and neither is a rule. */
function isPartOfRule(value: string): boolean {
  return value.split('(').length !== value.split(')').length;
}

function readsAsProse(value: string): boolean {
  return (value.replace(/\([^()]*\)/g, '').match(/(?<=\s)[a-z]+(?=\s)/g) ?? []).length >= 2 && !value.includes('Bash(');
}

function valueFacts(value: string, flag: string, list: RuleList, key: string): Fact[] {
  const ignored = (why: string, fix: string): Fact => ({
    kind: 'ignored',
    at: { key, text: value.split('\n')[0] },
    why,
    fix,
  });
  if (readsAsProse(value)) {
    return [
      ignored(
        `${flag} takes every word up to the next flag, so it takes this text for rules.`,
        'Put the prompt first.',
      ),
    ];
  }
  const rules = splitRules(value);
  const whole = rules.filter((rule) => !isPartOfRule(rule)).flatMap((rule) => listedRules(rule, list, key));
  if (!rules.some(isPartOfRule)) return whole;
  const why = `A rule of ${flag} is cut at a space outside quotes, or lacks a parenthesis, so it never matches.`;
  return [...whole, ignored(why, 'Put the whole list in quotes, and close each parenthesis.')];
}

/** The plain words between the two ends of a rule that is cut belong to it, and are no faults of their own. */
function listFacts(line: CommandLine, flags: string[], list: RuleList, key: string): Fact[] {
  const values = line.valuesOf(...flags);
  const kept = values.some(isPartOfRule) ? values.filter((value) => /[A-Z()]|mcp__/.test(value)) : values;
  return kept.flatMap((value) => valueFacts(value, flags[0] ?? '', list, key));
}

function misspeltFlags({ flags }: CommandLine, key: string): Fact[] {
  const known = [...ALLOW_FLAGS, ...DENY_FLAGS, '--permission-mode', BYPASS_FLAG];
  return flags.flatMap(({ name }): Fact[] => {
    const meant = known.includes(name) || FLAGS.single.includes(name) ? undefined : nearest(name, known);
    return meant
      ? [{ kind: 'ignored', at: { key, text: name }, why: `Claude Code has no flag ${name}.`, fix: `Write ${meant}.` }]
      : [];
  });
}

function withheldBy(line: CommandLine): Fact[] {
  const offered = line.valuesOf('--tools').flatMap(splitRules);
  if (!line.has('--tools') || offered.includes('default')) return [];
  const missing = Object.entries(TOOLS_OF).filter(
    ([, tools]) => !tools.some((tool) => offered.some((name) => name.startsWith(tool))),
  );
  return [{ kind: 'withheld', categories: missing.map(([category]) => category) }];
}

export function readClaudeFlags(words: Word[]): CommandLine {
  return readFlags(words, FLAGS);
}

/** What Claude Code's flags say, whether they are written in a script or in an action's input. */
export function flagFacts(line: CommandLine, key: string, step: StepView): Fact[] {
  const mode = line.valuesOf('--permission-mode').at(-1) ?? '';
  const sources = line.valuesOf('--setting-sources').at(-1);
  return [
    ...listFacts(line, ALLOW_FLAGS, 'approve', key),
    ...listFacts(line, DENY_FLAGS, 'deny', key),
    ...modeFacts(mode, { key, text: mode }, `--permission-mode ${mode}`),
    ...(line.has(BYPASS_FLAG) ? modeFacts('bypassPermissions', { key, text: BYPASS_FLAG }, BYPASS_FLAG) : []),
    ...line
      .valuesOf('--settings')
      .flatMap((value) => givenSettings(value, key, step, (settings, file) => settingsFacts(settings, { key }, file))),
    ...savedSettingsFacts(step, key === 'run' ? key : 'uses', sources),
    ...folderFacts(line.valuesOf('--add-dir'), key),
    ...line.valuesOf('--permission-prompt-tool').map((tool) => unknownApprover(tool, { key, text: tool })),
    ...(line.has('--bare') ? [UNHOOKED] : []),
    ...withheldBy(line),
    ...misspeltFlags(line, key),
    ...unknownFlags(line, FLAGS, key),
  ];
}

export function readCommandLine(args: Word[], step: StepView): Fact[] | undefined {
  const line = readClaudeFlags(args);
  if (startsNoSession(line, SUBCOMMANDS)) return undefined;
  const [prompt, ...others] = line.operands;
  // There is one prompt, so a further word that is unknown may be a flag, even in quotes.
  const mayBeFlags = others.flatMap(({ text, splits }) => (splits ? [] : unknownIn(text, 'run')));
  return [...flagFacts(line, 'run', step), ...mayBeFlags, ...promptFacts(prompt?.text, 'run', step)];
}
