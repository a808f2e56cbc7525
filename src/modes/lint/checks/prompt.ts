import type { Spot } from '../../../agents/native-steps.js';
import { leadingWords } from '../../../agents/shared/native/rules.js';
import { withUnknownAs } from '../../../agents/shared/native/unknown-text.js';
import { mcpTool } from '../../../agents/shared/tools.js';
import { listOf } from '../../../base/text.js';
import type { Action } from '../../../scope/call.js';
import { warningFor } from '../../../scope/grammar/advice.js';
import { type Entry, entryOf, uniqueEntries } from '../../../scope/grammar/entry.js';
import { splitList } from '../../../scope/grammar/list.js';
import { cited, hasBare, type Permit, type Reading, type Remark } from '../steps/reading.js';
import { matcherOf, notApprovedBy } from './covers.js';
import { instructionsIn, type Sentence } from './sentences.js';
import { EDIT, REVIEW, TASKS, type Task, TRIAGE } from './tasks.js';

const PROGRAMS =
  `git|gh|npm|npx|pnpm|yarn|bun|bunx|deno|node|python3?|pip3?|uv|uvx|poetry|pytest|ruff|mypy|cargo|go|make|just|mvn|gradle
  |dotnet|composer|bundle|docker|terraform|kubectl|curl|flutter|swift|mix|tsc|eslint|prettier`.replace(/\s/g, '');
const COMMAND = new RegExp(String.raw`^(?:cd \S+ && )?(?:(?:${PROGRAMS}) \S|pytest$|\./[\w/-]+(?:\.sh\b| \S))`);
const ASKS_TO_RUN =
  /\b(run|running|use|using|via|with|execute|call|invoke)\b|:\s*`|^`[^`]*`($|\s+(to|-|—))|実行|使用|运行|실행/i;
const PLAIN_COMMAND =
  /(?<=\b(?:[Rr]un|[Uu]se|using|via):? ["']?)(?:gh (?:pr|issue|run|release|label) [a-z]+|git (?:add|commit|push|checkout)|(?:npm|pnpm|yarn|cargo) (?:run [\w:-]+|test|install|build|fmt|check|clippy))\b/g;
const MCP_TOOL = /(?<=\bmcp__)[\w-]+__\w+(?![\w*])/g;
/** Each sentence is a line, and no phrase of a task reaches across a full stop. */
const BETWEEN_SENTENCES = '\n.\n';
/** Each command may go through the matcher. */
const MAX_COMMANDS = 50;

/** Something that the prompt asks for and nothing allows. */
interface Lack {
  what: string;
  fixes: Entry[];
  at: Spot;
}

function commandsIn({ text, isCode }: Sentence): string[] {
  if (isCode) return COMMAND.test(text) ? [text] : [];
  const spans = text.includes('`') && ASKS_TO_RUN.test(text) ? [...text.matchAll(/`([^`]+)`/g)] : [];
  const named = [...spans.map(([, command = '']) => command.trim()), ...(text.match(PLAIN_COMMAND) ?? [])];
  return named.filter((command) => COMMAND.test(command));
}

/** What a step may do, with its command patterns read once for all that the prompts ask. */
interface Allowance {
  permit: Permit;
  /** The words that each approved command starts with. Bare `shell-exec` has none. */
  starts: string[][];
}

function allowanceOf({ permit, freeTools = [] }: Reading): Allowance {
  const commands = permit.approve.filter(({ category }) => category === 'shell-exec');
  return {
    permit: { ...permit, approve: [...permit.approve, ...freeTools] },
    starts: commands.map(({ pattern }) => (pattern ? leadingWords(pattern) : [])),
  };
}

/** A prompt gives a command loosely, so a pattern counts if the two start alike for as far as both go. */
function mayAllow({ starts }: Allowance, command: string): boolean {
  const words = command.split(/\s+/);
  const isAlike = (word: string, at: number): boolean =>
    at >= words.length || words[at] === word || (at > 1 && !/^[a-z]+$/.test(words[at] ?? ''));
  return starts.some((start) => start.every(isAlike));
}

/** A prompt names a command, and the agent adds the arguments. */
function withAnyArguments(fix: Entry): Entry {
  if (fix.category !== 'shell-exec' || !fix.pattern || fix.pattern.endsWith('*')) return fix;
  const open = entryOf(fix.category, `${fix.pattern} *`);
  return warningFor(open, true) ? fix : open;
}

function lackOf(action: Action, what: string, permit: Permit, at: Spot): Lack[] {
  const { standing, category, fixes } = matcherOf(permit).rule({ tool: 'prompt', actions: [action] });
  // A prompt's paths and hosts are mostly placeholders, so only a missing command or tool is sure.
  const isMissing = standing === 'unlisted' && (category === 'shell-exec' || category === 'mcp');
  return isMissing ? [{ what, fixes: fixes.map(withAnyArguments), at }] : [];
}

function commandLacks(command: string, allowance: Allowance, key: string): Lack[] {
  // Each placeholder becomes a plain word, so that the line parses.
  const filled = withUnknownAs(command, () => '1').replace(/<[\w -]+>|\$\{?\w+\}?|\{\w+\}/g, '1');
  const [first = ''] = filled.replace(/^cd \S+ && /, '').split(/ [|>&;\\#]|["'[(]|\.\.\./);
  const line = first.trim();
  // Claude Code's action pushes through a script of its own.
  if (mayAllow(allowance, line) || (line.startsWith('git push') && mayAllow(allowance, 'git-push.sh'))) return [];
  const verb = /^\S+( [a-z][\w:-]*){0,2}/.exec(line)?.[0] ?? line;
  const at = { key, text: command.split(/\ue000/)[0] };
  return lackOf({ kind: 'shell', line }, `run ${cited(verb, 60)}`, allowance.permit, at);
}

function canDo(task: Task, allowance: Allowance): boolean {
  const { approve, deny } = allowance.permit;
  // An entry that names no one tool may hold any.
  const hasTool = approve.some(
    ({ category, pattern = '' }) => category === 'mcp' && (!/\/[^*]*$/.test(pattern) || task.tools.test(pattern)),
  );
  // What a script of the repository does, we cannot tell.
  const hasScript = approve.some(
    ({ category, pattern = '' }) => category === 'shell-exec' && /^((ba)?sh |\.?\/|scripts\/)/.test(pattern),
  );
  if (task !== EDIT) return hasTool || hasScript || task.commands.some((command) => mayAllow(allowance, command));
  // Whoever denies `edit` outright knows that the agent will change nothing.
  const isMeant = hasBare(deny, 'edit');
  const fixesByCommand =
    !hasBare(approve, 'shell-exec') && approve.some(({ text }) => /^shell-exec\(.*(fix|fmt|format)/.test(text));
  return isMeant || hasScript || fixesByCommand || approve.some(({ category }) => category === 'edit');
}

function toolLacks(name: string, { permit }: Allowance, key: string): Lack[] {
  const isListed = notApprovedBy(permit.approve, [entryOf('mcp', name.replace('__', '/'))]).length === 0;
  if (isListed) return [];
  const what = `use ${cited(`mcp__${name}`)}`;
  return mcpTool(name, '__', []).flatMap((action) => lackOf(action, what, permit, { key, text: name }));
}

function taskLacks(task: Task, prose: string, allowance: Allowance, key: string): Lack[] {
  const text = canDo(task, allowance) ? undefined : task.asked.exec(prose)?.[0];
  if (!text) return [];
  const fixes = splitList(task.fix).map(({ name, pattern }) => entryOf(name, pattern));
  return [{ what: task.name, fixes, at: { key, text } }];
}

function lacksIn(sentences: Sentence[], reading: Reading, key: string): Lack[] {
  const allowance = allowanceOf(reading);
  const commands = new Set(sentences.flatMap(commandsIn));
  const tools = new Set(sentences.flatMap(({ text }) => text.match(MCP_TOOL) ?? []));
  const prose = sentences.flatMap(({ text, isCode }) => (isCode ? [] : text)).join(BETWEEN_SENTENCES);
  const tasks = reading.isAnswerUnseen ? [...TASKS, REVIEW, TRIAGE] : TASKS;
  return [
    ...[...commands].slice(0, MAX_COMMANDS).flatMap((command) => commandLacks(command, allowance, key)),
    ...[...tools].slice(0, MAX_COMMANDS).flatMap((name) => toolLacks(name, allowance, key)),
    ...tasks.flatMap((task) => taskLacks(task, prose, allowance, key)),
  ];
}

/** One remark for all that the prompts ask for and nothing allows. */
export function promptDenied(reading: Reading): Remark[] {
  const { approve } = reading.permit;
  // Any command and any edit can do whatever a prompt asks for.
  if (['shell-exec', 'edit'].every((category) => hasBare(approve, category))) return [];
  const lacks = reading.prompts.flatMap(({ text, at }) => lacksIn(instructionsIn(text), reading, at.key));
  const [first] = lacks;
  if (!first) return [];
  const fixes = uniqueEntries(lacks.flatMap((lack) => lack.fixes));
  return [
    {
      kind: 'prompt-denied',
      at: first.at,
      message: `The prompt asks to ${listOf([...new Set(lacks.map(({ what }) => what))])}. Nothing allows that, so the agent will be refused.`,
      fix: fixes.length > 0 ? reading.howToAllow(fixes) : 'Allow it, or take it out of the prompt.',
    },
  ];
}
