/** `@path` in an instruction file adds that file to the conversation, with no tool call. */
import type { Env } from '../base/env.js';
import type { Json } from '../base/json.js';
import type { Call } from '../scope/call.js';

/** What an adapter states about an agent that follows such imports. */
export interface Importer {
  /** The files of a folder whose imports it follows. A folder stands for the Markdown files beneath it. */
  files: string[];
  /** Further ones, where it runs with its own home and the checkout's settings. These may be absolute. */
  filesWhenAttached(cwd: string, env: Env): string[];
  /** A subfolder's files load once a call uses a path beneath it. Some agents do not do that as we launch them. */
  loadsSubfolders: 'always' | 'when-attached';
  /** The call that a message of its hook asks about, if that can make it load instructions. */
  useIn(message: Json): FileUse | undefined;
  /** The hook's answer that refuses that call. */
  refusal(reason: string): object;
}

/** Its paths are as the call gives them. */
export interface FileUse {
  paths: string[];
  /** It may use any file beneath them. */
  isRecursive?: boolean;
  /** What it writes to them. */
  change?: Change;
}

export interface Change {
  text: string;
  /** Empty where it replaces no part of the file. */
  oldText: string;
}

/** Finds the imports that must not reach the model. Each is given as a read, which the guard will refuse. */
export interface BarredImports {
  atStart(): Call[];
  /** Those of the subfolders that hold these paths. */
  of(use: FileUse): Call[];
  includes(file: string): boolean;
}
