import { posix } from 'node:path';
import { configsWithLogin } from '../../disk/git-settings.js';
import { isLoopback } from '../../grammar/host.js';
import type { Touch } from '../../shell/behaviour.js';
import { DESCRIPTOR_PATH } from '../../shell/line/redirects.js';
import type { FileOptions } from '../files/files.js';
import type { Access } from '../files/path-fix.js';
import { weighSearch } from '../files/search.js';
import { weighHistory, weighRemoval } from '../files/trees.js';
import { weighHost } from '../hosts.js';
import { type Need, weighUnknown } from '../need.js';
import { type Approval, namesCommand, patternOf } from './approval.js';
import { spellsFile } from './approve.js';
import { bareOnly, type ShellRules } from './context.js';

type FileTouch = Extract<Touch, { path: unknown }>;

const UNKNOWN_PATH = 'a path is only known at run time; write it out';
const UNKNOWN_OPTION = 'an argument is only known at run time, and could name any file; write it out';
const UNKNOWN_GLOB = 'an unquoted expansion or a glob could list any folder; quote it, or write it out';

function accessOf({ kind }: FileTouch): Access {
  return kind === 'edit' || kind === 'remove' ? 'edit' : 'read';
}

function coverOf(touch: FileTouch, approval: Approval, { shell }: ShellRules): FileOptions {
  const pattern = patternOf(approval);
  const isSpelled = pattern && touch.path.value && spellsFile(pattern, touch.path.value);
  if (isSpelled || touch.showsPart) return { coveredBy: 'name' };
  const isCovered = (namesCommand(approval) && !touch.isExtra) || (accessOf(touch) === 'read' && shell.bareApproved);
  return isCovered ? { coveredBy: 'program' } : {};
}

/** A path that is only known at run time could be any, so it takes bare `shell-exec` as well as its own category. */
function unknownPathNeeds(touch: FileTouch, cover: FileOptions, rules: ShellRules): Need[] {
  if (touch.kind === 'name') return cover.coveredBy ? [] : [bareOnly(UNKNOWN_GLOB, rules)];
  const reason = touch.isExtra ? UNKNOWN_OPTION : UNKNOWN_PATH;
  const own = weighUnknown(rules.files.rules[accessOf(touch)], reason, { isCovered: !!cover.coveredBy });
  return cover.coveredBy ? [own] : [bareOnly(reason, rules), own];
}

/** A name may be shown if its folder may be listed, or if it may be read itself. */
function nameNeeds(path: string, cover: FileOptions, { files }: ShellRules): Need[] {
  const ofFolder = files.weighPath('read', posix.dirname(path), cover);
  const isApproved = (needs: Need[]): boolean => needs.every(({ standing }) => standing === 'approved');
  const isShown = isApproved(ofFolder) || isApproved(files.weighPath('read', path, { ...cover, keepLink: true }));
  // Showing a name is not the work that a required `read` asks for.
  return isShown ? [] : ofFolder.map((need) => ({ ...need, meets: [] }));
}

/** git runs what its repository's settings say, so those must be out of the agent's reach. */
function obeyNeeds(path: string | undefined, approval: Approval, rules: ShellRules): Need[] {
  const { files } = rules;
  const isWritable = !path || files.weighPath('edit', path).every(({ standing }) => standing === 'approved');
  // Where the scope opens those settings to edits, and names the command too, it asks for just this.
  const isAskedFor = namesCommand(approval) && !!path && files.zones.inCheckout(path);
  return isWritable && !isAskedFor ? [bareOnly('git would obey settings here that the agent can write', rules)] : [];
}

/** To show a URL with a token is to read the file that holds it. What an approved git shows is left to the sandbox. */
function remotesNeeds(top: string, cover: FileOptions, { files }: ShellRules): Need[] {
  return cover.coveredBy ? [] : configsWithLogin(top, files.paths).flatMap((file) => files.weighPath('read', file));
}

/** Using one of these touches no file, but removing or replacing it does. */
function isDevice({ kind, path, ...rest }: FileTouch): boolean {
  const replacesIt = kind === 'remove' || ('keepLink' in rest && rest.keepLink);
  return (
    !replacesIt && (DESCRIPTOR_PATH.test(path.value ?? '') || /^\/dev\/(zero|u?random|tty)$/.test(path.value ?? ''))
  );
}

function fileNeeds(touch: FileTouch, approval: Approval, rules: ShellRules): Need[] {
  const { files } = rules;
  const path = touch.path.value;
  if (touch.kind === 'obey') return obeyNeeds(path, approval, rules);
  const cover = coverOf(touch, approval, rules);
  if (path === undefined) return unknownPathNeeds(touch, cover, rules);
  if (isDevice(touch)) return [];
  switch (touch.kind) {
    case 'name':
      return nameNeeds(path, cover, rules);
    case 'search':
      return weighSearch(files, path, touch.filter, cover);
    case 'history':
      return weighHistory(files, touch.top, path, cover);
    case 'remotes':
      return remotesNeeds(path, cover, rules);
    case 'remove':
      return weighRemoval(files, path, cover);
    default:
      return files.weighPath(touch.kind, path, { ...cover, keepLink: touch.keepLink });
  }
}

export function touchNeeds(touch: Touch, approval: Approval, rules: ShellRules): Need[] {
  if (touch.kind === 'host') return [weighHost(rules.network, touch.host, !!touch.host && isLoopback(touch.host))];
  if (touch.kind !== 'hazard') return fileNeeds(touch, approval, rules);
  const isSpelled = patternOf(approval)?.words.some(({ text }) => text.toLowerCase().includes(touch.word));
  return isSpelled ? [] : [bareOnly(`"${touch.word}" can ${touch.can}`, rules)];
}
