/** The one search for what instruction files import. */
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Env } from '../../../base/env.js';
import { leadsToFile } from '../../../base/files.js';
import { inHome, optionalText } from '../attaching.js';

/** Claude Code 2.1.358 takes `**@path**` and `\ ` for a space, Copilot CLI 1.0.102 `(@path),` and Gemini CLI 0.72.0 any word. */
const MENTION = /(?<![a-z\d])@((?:\\ |\S){1,4096})/gi;
const FROM_FIRST_MARK = /[#*`<>[\](){}|"',;\\].*/;
const LAST_PUNCTUATION = /[.:!?_~]{1,9}$/;
const CODE = /^```[^`]*?^```[ \t\r]*$|`[^`\n]+`/gm;
/** With one of these, the agents no longer agree on what is code. */
const ODD_CODE = /\\`|(?<!`)``(?!`)|````|~~~/;

export interface Import {
  file: string;
  importer: string;
}

export interface ImportSearch {
  env: Env;
  /** Whether the agent would follow it. */
  isFollowed(found: Import): boolean;
  /** Each text that a file may have when it is loaded. Undefined for one that stays as it is on disk. */
  changedTexts?(file: string): string[] | undefined;
}

/** No agent imports from code. Where it is not plain which text that is, none counts as code. */
function withoutCode(text: string): string {
  const prose = text.replace(CODE, ' ');
  return ODD_CODE.test(text) || prose.includes('`') ? text : prose;
}

/** The agents end a name at different marks, so each reading counts. */
function readingsOf(word: string): string[] {
  const whole = word.replaceAll('\\ ', ' ');
  const [firstWord = ''] = word.split(' ');
  const ends = [firstWord, whole, whole.replace(/[#*].*/, ''), whole.replace(FROM_FIRST_MARK, '')];
  return ends.flatMap((name) => [name, name.replace(LAST_PUNCTUATION, '')]);
}

function namesIn(text: string): string[] {
  const words = [...withoutCode(text).matchAll(MENTION)].map(([, word = '']) => word);
  // An `@` inside a word may belong to the name, or start another import.
  const names = new Set(words.flatMap((word) => [word, ...word.split('@')]));
  return [...new Set([...names].flatMap(readingsOf))];
}

/** Where a path leads. Its last parts need not exist yet. */
export function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}

/** An agent may start from the folder of a link, or from that of its target. */
function pathsNamedIn(importer: string, { env, changedTexts }: ImportSearch): string[] {
  const texts = changedTexts?.(importer) ?? [optionalText(importer)];
  const folders = [dirname(importer), dirname(realPathOf(importer))];
  const pathsOf = (name: string): string[] =>
    name.startsWith('~/') ? [inHome(env, name.slice(2))] : folders.map((folder) => resolve(folder, name));
  return [...new Set(texts.flatMap(namesIn).flatMap(pathsOf))];
}

/** What these files import, and what that imports in turn. None of them is itself among the results. */
export function findImports(files: string[], search: ImportSearch): Import[] {
  const known = new Set(files);
  const searched = new Set<string>();
  const imports: Import[] = [];
  const willExist = (file: string): boolean => leadsToFile(file) || !!search.changedTexts?.(file);
  // The loop also visits what it adds.
  for (const importer of known) {
    // A link to a folder gives one file ever more paths.
    const place = `${realPathOf(importer)}\0${realPathOf(dirname(importer))}`;
    if (searched.has(place)) continue;
    searched.add(place);
    const named = pathsNamedIn(importer, search).filter((file) => !known.has(file) && willExist(file));
    const followed = named.map((file) => ({ file, importer })).filter(search.isFollowed);
    for (const found of followed) {
      known.add(found.file);
      imports.push(found);
    }
  }
  return imports;
}
