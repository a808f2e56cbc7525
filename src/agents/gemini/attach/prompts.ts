/** What Gemini CLI 0.72.0 does as it expands a prompt, which is no tool call and asks no hook. */
import { basename, join, resolve } from 'node:path';
import { shellQuote } from '../../../base/bash-text.js';
import { entriesOf, leadsToFile, statOf } from '../../../base/files.js';
import { type Json, textOf } from '../../../base/json.js';
import type { Call } from '../../../scope/call.js';
import type { AgentProcess, Hooking } from '../../attacher.js';
import { optionalText, optionValues } from '../../shared/attaching.js';
import { filesBeneath } from '../../shared/definitions.js';
import { reads, runs } from '../../shared/tools.js';

/** Our own event, which the job's shell sends. */
export const INLINE_COMMAND = 'InlineCommand';
/** It starts each command with this, and no hook. */
const COMMAND_PREFIX = 'shopt -u promptvars nullglob extglob nocaseglob dotglob; ';
const ATTACHED_FILE = /^Content from @(.+):$/gm;
const INJECTED_PATH = /@\{([^{}]+)\}/g;

/**
 * A command that starts before any gate has been asked is a `!{...}` of a slash command, so the shell asks about it.
 * Reading the command's file would not do: a `!{...}` also runs when it comes in with the text of an `@{file}`.
 */
export function shellPrelude({ lines, folder }: Hooking): string {
  const mark = `${shellQuote(join(folder, 'gemini-has-asked-'))}$PPID`;
  const prefix = shellQuote(COMMAND_PREFIX);
  return `[[ $2 = ${shellQuote(lines.gate)} ]] && : > ${mark}
if [[ $2 = ${prefix}* && ! -e ${mark} ]]; then
  line=$(printf %s "\${2#${prefix}}" | /usr/bin/base64 -w 0) || exit 2
  answer=$(printf '{"hook_event_name":"${INLINE_COMMAND}","line":"%s"}' "$line" | ${lines.gate}) || exit 2
  [[ $answer = '{}' ]] || { printf '%s\\n' "$answer" >&2; exit 2; }
fi`;
}

export function inlineCallIn({ line }: Json): Call {
  return { tool: '!', actions: runs(Buffer.from(textOf(line), 'base64').toString()) };
}

/** The files of the slash command that its prompt names. A prompt on its input is not seen, so it may name any. */
function commandFiles({ args, cwd }: AgentProcess, home: string): string[] {
  const [prompt] = [...optionValues(args, '--prompt'), ...optionValues(args, '-p')];
  if (prompt && !prompt.startsWith('/')) return [];
  const extensions = entriesOf(join(home, 'extensions')).map(({ name }) => join(home, 'extensions', name));
  const files = [home, join(cwd, '.gemini'), ...extensions]
    .flatMap((folder) => filesBeneath('/', join(folder, 'commands')))
    .filter(({ name }) => name.endsWith('.toml'));
  // A command in a folder is /folder:name, and an extension's may have a prefix too.
  const [command] = prompt?.split(/\s/) ?? [];
  const named = command ? files.filter(({ name }) => command.endsWith(basename(name, '.toml'))) : files;
  return named.map(({ path }) => path);
}

/** Of a folder, it takes every file that is not ignored. */
function readOf(path: string): Call {
  const filter = { obeyIgnoreFiles: true, followLinks: true };
  return { tool: '@', actions: leadsToFile(path) ? reads(path) : [{ kind: 'search', path, filter }] };
}

/** What it has put in the prompt: for each `@path` there, and for each `@{path}` of a slash command. */
export function readsOfPrompt(prompt: string, process: AgentProcess, home: string): Call[] {
  const injected = commandFiles(process, home).flatMap((file) => [...optionalText(file).matchAll(INJECTED_PATH)]);
  const paths = [...prompt.matchAll(ATTACHED_FILE), ...injected].map(([, name = '']) =>
    resolve(process.cwd, name.trim()),
  );
  return [...new Set(paths)].filter((path) => statOf(path)).map(readOf);
}
