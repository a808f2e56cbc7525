/** Holds what instruction files import to the scope, in the same way for a launched agent and an attached one. */
import { join, relative, resolve } from 'node:path';
import type { Env } from '../../../base/env.js';
import { entriesOf, leadsToFile, leadsToFolder, upFrom } from '../../../base/files.js';
import type { Json } from '../../../base/json.js';
import type { Call } from '../../../scope/call.js';
import { checkoutFolders, checkoutTop } from '../../../scope/disk/repository.js';
import { sensitiveAt } from '../../../scope/rules/files/sensitive.js';
import type { Matcher } from '../../../scope/rules/matcher.js';
import type { Ruling } from '../../../scope/rules/ruling.js';
import { firstRefusal, type Guard } from '../../guarding.js';
import type { BarredImports, FileUse, Importer } from '../../importer.js';
import { optionalText } from '../attaching.js';
import { filesBeneath } from '../definitions.js';
import { reads } from '../tools.js';
import { findImports, type Import, type ImportSearch, realPathOf } from './find.js';

/** One process of an agent, and the scope that it runs under. */
export interface ImportSite {
  /** Absent for an agent that has no imports. */
  importer?: Importer;
  matcher: Matcher;
  cwd: string;
  env: Env;
  isAttached: boolean;
}

export function rulingOnFile({ matcher }: ImportSite, file: string): Ruling {
  return matcher.rule({ tool: '@', actions: reads(file) });
}

/** An ordinary file of the checkout is part of the instructions, and takes no entry even where `read` is narrowed. */
function isBarred(site: ImportSite, file: string): boolean {
  const { standing } = rulingOnFile(site, file);
  if (standing !== 'unlisted') return standing === 'denied';
  const { paths, zones } = site.matcher.files;
  const real = paths.real(paths.join(paths.workspace, file));
  return !real || !zones.inCheckout(real) || !!sensitiveAt(real, paths);
}

function isWithin(folder: string, path: string): boolean {
  return upFrom(path).includes(folder);
}

function foldersBeneath(folder: string): string[] {
  const children = entriesOf(folder).filter((entry) => entry.isDirectory() && entry.name !== '.git');
  return children.flatMap(({ name }) => [join(folder, name), ...foldersBeneath(join(folder, name))]);
}

/** Where the instruction files of these folders would be. Not all of them exist. */
function instructionPaths({ importer, cwd, env, isAttached }: ImportSite, folders: string[]): string[] {
  if (!importer) return [];
  const names = isAttached ? [...importer.files, ...importer.filesWhenAttached(cwd, env)] : importer.files;
  const paths = new Set(folders.flatMap((folder) => names.map((name) => resolve(folder, name))));
  const markdownBeneath = (folder: string): string[] =>
    filesBeneath('/', folder).flatMap(({ name }) => (name.endsWith('.md') ? join(folder, name) : []));
  return [...paths].flatMap((path) => (leadsToFolder(path) ? markdownBeneath(path) : path));
}

/** An instruction file that is a link brings in its target, just as an import does. */
function linkTargetsOf(files: string[]): Import[] {
  const targets = files.map((link) => ({ file: realPathOf(link), importer: link }));
  return targets.filter(({ file }) => !files.includes(file));
}

function barredAmong(site: ImportSite, files: string[], changedTexts?: ImportSearch['changedTexts']): Import[] {
  const top = checkoutTop(realPathOf(site.cwd));
  const isInCheckout = (file: string): boolean => isWithin(top, realPathOf(file));
  // With nobody to ask, no agent lets a file of the checkout import one from outside.
  const isFollowed = ({ file, importer }: Import): boolean => isInCheckout(file) || !isInCheckout(importer);
  const imports = findImports(files, { env: site.env, isFollowed, changedTexts });
  const checkoutsOwn = files.filter((file) => isWithin(top, file));
  return [...linkTargetsOf(checkoutsOwn), ...imports].filter(({ file }) => isBarred(site, file));
}

function startFolders({ cwd, isAttached }: ImportSite): string[] {
  return isAttached ? upFrom(realPathOf(cwd)) : checkoutFolders(realPathOf(cwd));
}

export function barredAtStart(site: ImportSite): Import[] {
  return barredAmong(site, instructionPaths(site, startFolders(site)).filter(leadsToFile));
}

/** The agents load a subfolder's instructions after a write, even the one that makes them or a file that they import. */
function textsAfter({ change }: FileUse, paths: string[]): ImportSearch['changedTexts'] {
  if (!change) return undefined;
  const written = paths.map(realPathOf);
  return (file) => {
    if (!written.includes(realPathOf(file))) return undefined;
    const before = optionalText(file);
    // An agent may match the old text loosely, so the new text counts by itself too.
    return [change.text, change.oldText ? before.replaceAll(change.oldText, () => change.text) : before];
  };
}

function barredByUse(site: ImportSite, use: FileUse): Import[] {
  const given = use.paths.map((path) => resolve(realPathOf(site.cwd), path));
  const paths = [...new Set([...given, ...given.map(realPathOf)])];
  const folders = [...paths.flatMap(upFrom), ...(use.isRecursive ? paths.flatMap(foldersBeneath) : [])];
  const top = checkoutTop(realPathOf(site.cwd));
  const loaded = startFolders(site);
  // The instructions that loaded at the start are looked at again only for a write, which could change them.
  const isNews = (folder: string): boolean => !!use.change || !loaded.includes(folder);
  const changedTexts = textsAfter(use, paths);
  const newFolders = folders.filter((folder) => isWithin(top, folder) && isNews(folder));
  const files = instructionPaths(site, newFolders).filter((file) => leadsToFile(file) || changedTexts?.(file));
  return barredAmong(site, files, changedTexts);
}

/** The report shows the tool's name, so that says which file to change. */
function readOf({ cwd }: ImportSite, { file, importer }: Import): Call {
  return { tool: `@ in ${relative(realPathOf(cwd), importer)}`, actions: reads(file) };
}

export function barredImports(site: ImportSite): BarredImports {
  return {
    atStart: () => barredAtStart(site).map((found) => readOf(site, found)),
    of: (use) => barredByUse(site, use).map((found) => readOf(site, found)),
    includes: (file) => isBarred(site, file),
  };
}

/** The hook's answer, if this message asks about a call that would bring in a barred file. */
export function refuseImporting(site: ImportSite, guard: Guard, message: Json): object | undefined {
  const { importer, isAttached } = site;
  const loadsSubfolders = isAttached || importer?.loadsSubfolders === 'always';
  const use = loadsSubfolders ? importer?.useIn(message) : undefined;
  const reason = use && firstRefusal(guard, barredImports(site).of(use));
  return reason ? importer?.refusal(reason) : undefined;
}
