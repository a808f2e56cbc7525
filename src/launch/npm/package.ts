import { readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Command, Launcher } from '../../agents/agent.js';
import { statOf } from '../../base/files.js';
import { type Json, parseJson, recordOf, textOf } from '../../base/json.js';

/** An agent that npm installed. */
interface Installed {
  version: string;
  /** The file in its package that its command runs. */
  file: string;
}

function manifestIn(folder: string): Json {
  const file = join(folder, 'package.json');
  return recordOf(statOf(file) && parseJson(readFileSync(file, 'utf8')));
}

function versionAround(folder: string, name: string): string | undefined {
  const manifest = manifestIn(folder);
  if (manifest.name === name) return textOf(manifest.version);
  return dirname(folder) === folder ? undefined : versionAround(dirname(folder), name);
}

/** On Windows a command is a .cmd file, not a link. It lies in node_modules/.bin, or beside the global node_modules. */
function behindShim(shim: string, { program, npmPackage }: Launcher): Installed | undefined {
  const folder = dirname(shim);
  const modules = basename(folder) === '.bin' ? dirname(folder) : join(folder, 'node_modules');
  const { version, bin } = manifestIn(join(modules, npmPackage));
  const path = textOf(recordOf(bin)[program]);
  return path ? { version: textOf(version), file: join(modules, npmPackage, path) } : undefined;
}

function installedAs(program: string, launcher: Launcher): Installed | undefined {
  if (basename(program).toLowerCase() === `${launcher.program}.cmd`) return behindShim(program, launcher);
  const file = realpathSync(program);
  const version = versionAround(dirname(file), launcher.npmPackage);
  return version ? { version, file } : undefined;
}

/** The version of an agent that npm installed. Asking the program itself can take seconds. */
export function installedVersion({ program }: Command, launcher: Launcher): string | undefined {
  return installedAs(program, launcher)?.version;
}

/** An agent's script would run on the Node on PATH. That is the project's, and Gemini CLI 0.72.0 dies on Node 18. */
export function onOurNode(command: Command, launcher: Launcher): Command {
  const file = installedAs(command.program, launcher)?.file;
  const isScript = file !== undefined && /\.[cm]?js$/.test(file);
  return isScript ? { program: process.execPath, args: [file, ...command.args] } : command;
}
