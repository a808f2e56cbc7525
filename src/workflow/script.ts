import { posix } from 'node:path';
import {
  type Assignment,
  type Command,
  type CommandArgument,
  parse,
  type Redirect,
  type Redirection,
  type WordPart,
} from 'unbash';
import type { Word } from '../agents/native-steps.js';
import { hasUnknown, unknownText } from '../agents/shared/native/unknown-text.js';
import { isRecord } from '../base/json.js';

/** A value that doubles on each line would otherwise fill the memory. */
const MAX_VALUE_LENGTH = 2 ** 18;
const MAX_ARRAY_LENGTH = 1000;
const PLAIN_WORD = /^[\w./:=@,+-]+$/;
const WELL_KNOWN: Record<string, string> = { HOME: '~', GITHUB_WORKSPACE: '.' };

export interface ScriptCommand {
  words: Word[];
  /** A variable that is set for this command alone, or else by the script or the step. */
  env(name: string): string | undefined;
  input: string;
}

/** What a `run:` script does, as far as its text shows. Every branch counts as taken, and nothing is run. */
export interface Script {
  commands: ScriptCommand[];
  /** The files that it writes, by normalised path. */
  files: Map<string, string>;
}

export interface ScriptSurroundings {
  env(name: string): string | undefined;
  readFile(path: string): string | undefined;
}

interface State extends Script, ScriptSurroundings {
  variables: Map<string, string>;
  arrays: Map<string, Word[]>;
}

function variableValue(name: string, source: string, state: State): string {
  const known = Object.hasOwn(WELL_KNOWN, name) ? WELL_KNOWN[name] : undefined;
  return (
    state.variables.get(name) ?? state.env(name) ?? known ?? unknownText(source === `\${${name}}` ? `$${name}` : source)
  );
}

function partText(part: WordPart, state: State): string {
  switch (part.type) {
    case 'DoubleQuoted':
    case 'LocaleString':
      return part.parts.map((child) => partText(child, state)).join('');
    case 'SimpleExpansion':
      return variableValue(part.text.slice(1), part.text, state);
    case 'ParameterExpansion':
      return part.operation || part.prefix || part.index
        ? unknownText(part.text)
        : variableValue(part.parameter, part.text, state);
    case 'CommandExpansion':
    case 'ProcessSubstitution':
      return outputOf(part.script, '', state).trim();
    default:
      return 'value' in part ? part.value : part.text;
  }
}

function textOf(word: { value: string; parts?: readonly WordPart[] } | undefined, state: State): string {
  const text = word?.parts ? word.parts.map((part) => partText(part, state)).join('') : (word?.value ?? '');
  return text.length > MAX_VALUE_LENGTH ? unknownText('a very long value') : text;
}

function splitAtSpaces(text: string): Word[] {
  return (text.match(/\S+/g) ?? []).map((word) => ({ text: word, splits: hasUnknown(word) }));
}

/** The array that a word such as `"${args[@]}"` stands for. */
function arrayNamedBy({ text }: CommandArgument): string | undefined {
  return /^"?\$\{(\w+)\[[@*]\]\}"?$/.exec(text)?.[1];
}

function wordsOf(word: CommandArgument, state: State): Word[] {
  if (word.type === 'Word' && PLAIN_WORD.test(word.text)) return [{ text: word.text, splits: false }];
  if (word.type === 'Assignment') {
    assign(word, state);
    return [];
  }
  const array = arrayNamedBy(word);
  if (array) return state.arrays.get(array) ?? [{ text: unknownText(word.text), splits: true }];
  const text = textOf(word, state);
  if (/^(\$[\w@*]+|\$\{.*\}|\$\(.*\)|"\$@")$/s.test(word.text)) return splitAtSpaces(text);
  const isQuoted = /["']/.test(word.text);
  return [{ text, splits: !isQuoted && hasUnknown(text) }];
}

/** Any branch may be the one that is taken, so an array keeps every word that it is ever given. */
function assignArray(name: string, elements: readonly CommandArgument[], state: State): void {
  const earlier = state.arrays.get(name);
  // In `args=("${args[@]}" -p)`, its own words are those that it keeps anyway.
  const added = earlier ? elements.filter((element) => arrayNamedBy(element) !== name) : elements;
  const words = [...(earlier ?? []), ...added.flatMap((element) => wordsOf(element, state))];
  state.arrays.set(name, words.length > MAX_ARRAY_LENGTH ? [{ text: unknownText(`$${name}`), splits: true }] : words);
}

/** A variable that is given another value, as in two branches, is unknown. One that is added to keeps all its parts. */
function assign({ name, value, append }: Assignment, state: State): void {
  if (value.type === 'ArrayValue') {
    assignArray(name, value.elements, state);
    return;
  }
  const earlier = state.variables.get(name) ?? state.env(name) ?? '';
  const text = (append ? earlier : '') + textOf(value, state);
  const isAddedTo = append || (value.text.includes(name) && text.includes(earlier));
  const isKnown = (!earlier || text === earlier || isAddedTo) && text.length <= MAX_VALUE_LENGTH;
  state.variables.set(name, isKnown ? text : unknownText(`$${name}`));
}

function contentOf(path: string, state: State): string {
  return state.files.get(posix.normalize(path)) ?? state.readFile(path) ?? unknownText('the content of a file');
}

function inputOf(redirect: Redirection, state: State): string | undefined {
  if (redirect.type === 'HereDoc') return textOf({ value: redirect.body.text, parts: redirect.body.parts }, state);
  if (redirect.type === 'HereString') return textOf(redirect.target, state);
  return redirect.operator === '<' ? contentOf(textOf(redirect.target, state), state) : undefined;
}

function write(path: string, text: string, appends: boolean, { files }: State): void {
  const file = posix.normalize(path);
  files.set(file, ((appends ? (files.get(file) ?? '') : '') + text).slice(0, MAX_VALUE_LENGTH));
}

function takesOutput(redirect: Redirection): redirect is Redirect {
  const { operator, descriptor } = redirect;
  const isOfOutput = !descriptor || (descriptor.type === 'FileDescriptor' && descriptor.value === 1);
  return isOfOutput && /^(&?>>?|>\|)$/.test(operator);
}

/** Returns what is left for standard output. */
function redirected(output: string, redirects: readonly Redirection[], state: State): string {
  const writes = redirects.filter(takesOutput);
  for (const { target, operator } of writes) write(textOf(target, state), output, operator.endsWith('>>'), state);
  return writes.length > 0 ? '' : output;
}

/** The target may be a file or a folder, so both are written. */
function copy(operands: string[], state: State): string {
  const [source, target, extra] = operands;
  if (!source || !target || extra || !/\.(jsonc?|toml|md|txt)$/.test(source)) return '';
  const content = contentOf(source, state);
  for (const path of [target, posix.join(target, posix.basename(source))]) write(path, content, false, state);
  return '';
}

/** The output of the few programs that scripts write prompts and settings with. */
function printed([program, ...args]: string[], input: string, state: State): string {
  const operands = args.filter((arg) => !/^-[a-z]?$/i.test(arg));
  if (program === undefined) return input;
  if (program === 'echo') return `${operands.join(' ')}\n`;
  if (program === 'printf') return `${operands.filter((arg) => !/^(%s|\\n)+$/.test(arg)).join('\n')}\n`;
  if (program === 'cat') return operands.length > 0 ? operands.map((path) => contentOf(path, state)).join('') : input;
  if (program === 'cp' || program === 'mv') return copy(operands, state);
  if (program !== 'tee') return unknownText(`the output of ${program.slice(0, 40)}`);
  for (const path of operands) write(path, input, args.includes('-a'), state);
  return input;
}

function commandOutput(command: Command, piped: string, state: State): string {
  const own = new Map<string, string>();
  for (const item of command.prefix) {
    if (item.type !== 'Assignment') continue;
    if (command.name && item.value.type === 'Word') own.set(item.name, textOf(item.value, state));
    else assign(item, state);
  }
  const words = command.name ? [command.name, ...command.args].flatMap((word) => wordsOf(word, state)) : [];
  const input =
    command.redirects.map((redirect) => inputOf(redirect, state)).findLast((text) => text !== undefined) ?? piped;
  const texts = words.map(({ text }) => text);
  const env = (name: string): string | undefined => own.get(name) ?? state.variables.get(name) ?? state.env(name);
  state.commands.push({ words, input, env });
  return redirected(printed(texts, input, state), command.redirects, state);
}

function isNodeOf<T extends { type: string }>(node: unknown, type: T['type']): node is T {
  return isRecord(node) && node.type === type;
}

function isBranch(value: unknown): boolean {
  return typeof value === 'object';
}

/** Visits every command beneath a node of the syntax tree, in the order in which they are written. */
function outputOf(node: unknown, piped: string, state: State): string {
  if (isNodeOf<Command>(node, 'Command')) return commandOutput(node, piped, state);
  if (Array.isArray(node)) return node.map((child) => outputOf(child, piped, state)).join('');
  if (!isRecord(node)) return '';
  if (node.type === 'Word') return outputOf(node.parts, '', state);
  if (node.type === 'CommandExpansion') return outputOf(node.script, '', state);
  if (node.type === 'Pipeline' && Array.isArray(node.commands)) {
    return node.commands.reduce<string>((input, command) => outputOf(command, input, state), piped);
  }
  if (node.type !== 'Redirected') return outputOf(Object.values(node).filter(isBranch), piped, state);
  return redirected(outputOf(node.command, piped, state), node.redirects as Redirection[], state);
}

export function readScript(text: string, surroundings: ScriptSurroundings): Script {
  const state: State = { ...surroundings, commands: [], files: new Map(), variables: new Map(), arrays: new Map() };
  outputOf(parse(text), '', state);
  return state;
}
