import { quote } from '../../../base/text.js';
import type { ActionVersion, Fact, NativeSteps, StepView } from '../../native-steps.js';
import { names, promptFact, unknownIn, wordsIn } from '../../shared/native/flags.js';
import { givenSettings, listedRules } from '../../shared/native/settings.js';
import { hasUnknown } from '../../shared/native/unknown-text.js';
import {
  flagFacts,
  promptFacts,
  readClaudeFlags,
  readCommandLine,
  savedSettingsFacts,
  settingsFacts,
} from './command.js';

const SIGN_IN = 'anthropic_api_key claude_code_oauth_token use_bedrock use_vertex settings';
const BOT = `trigger_phrase assignee_trigger label_trigger base_branch branch_prefix allowed_bots additional_permissions github_token
  use_sticky_comment use_commit_signing`;
const BEFORE_V1 =
  'allowed_tools disallowed_tools model anthropic_model fallback_model mcp_config claude_env max_turns timeout_minutes';
const SINCE_V1 = `prompt claude_args use_foundry path_to_claude_code_executable path_to_bun_executable show_full_output plugins
  plugin_marketplaces anthropic_federation_rule_id anthropic_organization_id anthropic_service_account_id anthropic_workspace_id
  anthropic_oidc_audience`;
const BETA_REFS = /^(beta|v0(\.\d+)*)$/;
const V1_REFS = /^(main|v1(\.\d+)*)$/;

const inArgs = (flag: string): string => `Move it to claude_args, as ${flag}.`;
const MOVED_IN_V1 = {
  allowed_tools: inArgs('--allowedTools'),
  disallowed_tools: inArgs('--disallowedTools'),
  model: inArgs('--model'),
  anthropic_model: inArgs('--model'),
  fallback_model: inArgs('--fallback-model'),
  max_turns: inArgs('--max-turns'),
  mcp_config: inArgs('--mcp-config'),
  custom_instructions: inArgs('--append-system-prompt'),
  append_system_prompt: inArgs('--append-system-prompt'),
  system_prompt: inArgs('--system-prompt'),
  direct_prompt: 'Rename it to prompt.',
  override_prompt: 'Rename it to prompt.',
  claude_env: "Move it to the step's env.",
  timeout_minutes: "Use the step's timeout-minutes.",
  mode: 'Remove it: a step with a prompt runs it, and one without waits for a mention.',
};
const NOT_YET_IN_BETA = { claude_args: 'Put the rules in allowed_tools, or move to v1.' };

const COMMENT_TOOL = 'mcp(github_comment/update_claude_comment)';
const CI_TOOLS = 'mcp(github_ci/get_ci_status) mcp(github_ci/get_workflow_run_details) mcp(github_ci/download_job_log)';
const SIGNED_COMMITS = 'mcp(github_file_ops/commit_files) mcp(github_file_ops/delete_files)';
const COMMITS = 'shell-exec(git add *) shell-exec(git commit *) shell-exec(git rm *)';

function byDefault(...entries: string[]): Fact {
  return { kind: 'grant', entries: entries.join(' '), at: { key: 'uses' }, by: 'The action' };
}

/** The ways to commit that the action may grant. Where an expression decides, that is both. */
function commitTools(step: StepView, push: string): string {
  const signing = step.input('use_commit_signing');
  const withGit = `${COMMITS} shell-exec(${push} *)`;
  if (hasUnknown(signing)) return `${SIGNED_COMMITS} ${withGit}`;
  return signing === 'true' && !step.input('ssh_signing_key') ? SIGNED_COMMITS : withGit;
}

/** The action skips each line that is not `name: level`. */
function tokenPermissionFacts(step: StepView): Fact[] {
  const key = 'additional_permissions';
  const lines = step
    .input(key)
    .split('\n')
    .map((line) => line.trim());
  const text = lines.find((line) => /^([A-Z]|mcp__)[^:]*(\(|$)/.test(line) && !hasUnknown(line));
  if (!text) return [];
  const why = `${key} is for the GitHub token's permissions, such as "actions: read". It allows no tool.`;
  return [
    {
      kind: 'ignored',
      at: { key, text },
      why,
      fix: 'Move the tools to --allowedTools in claude_args, or to allowed_tools before v1.',
    },
  ];
}

function settingsInputFacts(step: StepView): Fact[] {
  const key = 'settings';
  return givenSettings(step.input(key), key, step, (settings, file) => settingsFacts(settings, { key }, file));
}

/** The action drops comment lines. After that, its parser takes a `#` outside quotes for a comment that runs to the very end. */
function argumentFacts(step: StepView): Fact[] {
  const key = 'claude_args';
  const words = wordsIn(step.input(key).replace(/^[ \t]*#.*/gm, ''));
  const commentAt = words.findIndex(({ text }) => /^#\S*$/.test(text));
  const lost = commentAt < 0 ? undefined : words.slice(commentAt).find(({ text }) => /^--\w/.test(text));
  const facts = flagFacts(readClaudeFlags(commentAt < 0 ? words : words.slice(0, commentAt)), key, step);
  if (!lost) return facts;
  const why = `A # after an argument ends ${key}, so ${quote(lost.text)} and all after it are dropped.`;
  return [...facts, { kind: 'ignored', at: { key, text: ' #' }, why, fix: 'Put the comment on a line of its own.' }];
}

function toolListFacts(step: StepView): Fact[] {
  const listOf = (key: string): string => step.input(key).replace(/#.*/g, '');
  return [
    ...listedRules(listOf('allowed_tools'), 'approve', 'allowed_tools'),
    ...listedRules(listOf('disallowed_tools'), 'deny', 'disallowed_tools'),
    ...settingsInputFacts(step),
    ...savedSettingsFacts(step, 'uses'),
  ];
}

/** v1 answers mentions, with tools of its own, when it has no prompt or tracks progress. With a prompt it grants nothing. */
function readV1(step: StepView): Fact[] {
  const prompt = step.input('prompt');
  const tracks = step.input('track_progress');
  const mayHaveNoPrompt = /^\s*(\ue000[\da-f]*\ue001\s*)*$/.test(prompt);
  const answersMentions = mayHaveNoPrompt || tracks === 'true' || hasUnknown(tracks);
  const isShown = ['display_report', 'show_full_output'].some((name) => step.input(name) === 'true');
  const unseen: Fact[] = isShown ? [] : [{ kind: 'answer-unseen' }];
  return [
    ...(answersMentions ? [byDefault('edit', commitTools(step, 'git-push.sh'), COMMENT_TOOL, CI_TOOLS)] : unseen),
    ...argumentFacts(step),
    ...settingsInputFacts(step),
    ...promptFacts(prompt, 'prompt', step),
    ...tokenPermissionFacts(step),
  ];
}

function betaDefaults(step: StepView): Fact {
  const mode = step.input('mode');
  if (mode === 'agent') return byDefault('edit');
  if (mode === 'experimental-review')
    return byDefault('edit', 'mcp(github_inline_comment) shell-exec(gh pr *) shell-exec(gh issue comment *)');
  const readsCi = /actions:\s*read/.test(step.input('additional_permissions'));
  return byDefault('edit', commitTools(step, 'git push'), COMMENT_TOOL, readsCi ? CI_TOOLS : '');
}

function readBeta(step: StepView): Fact[] {
  return [
    betaDefaults(step),
    ...unknownIn(step.input('mode'), 'mode'),
    ...toolListFacts(step),
    ...['direct_prompt', 'override_prompt'].flatMap((key) => promptFacts(step.input(key), key, step)),
    ...promptFact(step.input('custom_instructions'), { key: 'custom_instructions' }),
    ...tokenPermissionFacts(step),
  ];
}

function basePromptFacts(step: StepView): Fact[] {
  const file = step.input('prompt_file');
  return file
    ? promptFacts(step.readFile(file), 'prompt_file', step)
    : promptFacts(step.input('prompt'), 'prompt', step);
}

const V1: ActionVersion = {
  name: 'v1',
  refs: V1_REFS,
  inputs:
    names(`${SIGN_IN} ${BOT} ${SINCE_V1} track_progress bot_id bot_name allowed_non_write_users ssh_signing_key include_fix_links
    branch_name_template include_comments_by_actor exclude_comments_by_actor display_report classify_inline_comments`),
  successors: MOVED_IN_V1,
  read: readV1,
};
const BETA: ActionVersion = {
  name: 'beta',
  refs: BETA_REFS,
  inputs: names(
    `${SIGN_IN} ${BOT} ${BEFORE_V1} mode custom_instructions direct_prompt override_prompt experimental_allowed_domains`,
  ),
  successors: { ...NOT_YET_IN_BETA, prompt: 'Rename it to direct_prompt, or move to v1.' },
  read: readBeta,
};
const BASE_V1: ActionVersion = {
  name: 'v1',
  refs: V1_REFS,
  inputs: names(`${SIGN_IN} ${SINCE_V1} prompt_file use_node_cache`),
  successors: MOVED_IN_V1,
  read: (step) => [...argumentFacts(step), ...settingsInputFacts(step), ...basePromptFacts(step)],
};
const BASE_BETA: ActionVersion = {
  name: 'beta',
  refs: BETA_REFS,
  inputs: names(
    `${SIGN_IN} ${BEFORE_V1} prompt prompt_file system_prompt append_system_prompt experimental_slash_commands_dir use_node_cache`,
  ),
  successors: NOT_YET_IN_BETA,
  read: (step) => [...toolListFacts(step), ...basePromptFacts(step)],
};

export const nativeSteps: NativeSteps = {
  actions: [
    { names: ['anthropics/claude-code-action'], versions: [V1, BETA] },
    {
      names: ['anthropics/claude-code-base-action', 'anthropics/claude-code-action/base-action'],
      versions: [BASE_V1, BASE_BETA],
    },
  ],
  readCommandLine,
  closingTools: { edit: ['Edit', 'Write'], 'shell-exec': ['Bash'] },
  isGrantedByAttach: true,
};
