import { type Arg, GAP, HERE, knownStart, outlineOf, positional, shiftsOthers, UNKNOWN } from '../../arg.js';
import { type Behaviour, behaviourFrom, type Effect, extra, type Invocation } from '../../behaviour.js';
import { type Parsed, parseArgs } from '../../options.js';
import { PRINTS_ENVIRONMENT, secretsInFilter } from '../scripts/jq.js';
import { ANY_HOST, contact, isSurelyText, withoutStdout } from './client.js';

/**
 * The options that mean the same under each of gh's commands. One that is missing here is no fault: the word after it
 * is then read both as its value and as an option.
 */
const SHARED = `-bqR= --repo= --json= --jq= --template= --hostname= --body= --title= --subject= --notes= --search= --state= --label=
  --assignee= --author= --reviewer= --milestone= --base= --head= --branch= --limit= --job= --add-label= --remove-label=
  --add-assignee= --remove-assignee= --add-reviewer= --remove-reviewer= --reason= --attach= --help --paginate
  --web --editor
  --body-file< --notes-file< --from-file< --env-file< --input< --recover< --output> --dir=`;
const MESSAGE = '-F< --edit-last --create-if-none';
const VIEW = '-cw -t= --comments';
const BY_COMMAND: Record<string, string> = {
  api: '-i -fFHXpt= --field= --raw-field= --header= --method= --preview= --cache= --include --silent --slurp --verbose',
  'pr comment': MESSAGE,
  'issue comment': MESSAGE,
  'pr review': '-acr -F< --approve --comment --request-changes',
  'pr create': '-df -aBHlmrt= -FT< --template< --draft --fill --fill-first --no-maintainer-edit',
  'issue create': '-almtT= -F<',
  'pr edit': '-Bmt= -F<',
  'issue edit': '-mt= -F<',
  'pr merge': '-dmrs -t= -F< --auto --admin --delete-branch --merge --rebase --squash',
  'pr close': '-d -c= --comment= --delete-branch',
  'issue close': '-cr= --comment=',
  'pr view': VIEW,
  'issue view': VIEW,
  'pr diff': '--color= --name-only --patch',
  'workflow run': '-fFr= --field= --raw-field= --ref= --json',
  'release download': '-Dp= -O> --pattern=',
  'run download': '-Dnp= --name= --pattern=',
  'repo read-file': '-o>',
  'secret set': '-f<',
  'variable set': '-f<',
  'gist edit': '-a< --add<',
  'auth status': '-t --show-token',
};
const ANY_COMMAND = '-t= -F<';
/** The commands whose operands, from this one on, are files to send. */
const SENDS_OPERANDS: Record<string, number> = {
  'gist create': 0,
  'gist edit': 1,
  'release create': 1,
  'release upload': 1,
  'alias import': 0,
  'ssh-key add': 0,
  'gpg-key add': 0,
};
const MAX_LABEL_STARTS = 8;
/** In `key=@file`, the file's text is the value. */
const MAY_NAME_FILE = /^[^=]*(=@|=$|$)/;
/** The outline of a repository that has no host. A gap stands alone, since one such as bash's own `$SHELL` holds slashes. */
const OWNER_AND_NAME = /^(\*|\w[\w-]*)(\/(\*|[\w.-]+))?$/;
/** gh pastes a host into a URL unchecked: for `github.com#.ghe.com` it contacts api.com. */
const PLAIN_HOST = /^(\w+:\/\/)?(git@)?[\w.-]+(:\d+)?(\/|$)/;

/** The command's own words, such as `pr view`. gh also takes options before and between them. */
function commandOf(args: Arg[]): string[] {
  const words = parseArgs(SHARED, args)
    .operands.slice(0, 2)
    .map((word) => positional(word) ?? '');
  if (words[0] === 'api') return ['api'];
  return words.map((word) => (word === 'new' ? 'create' : word));
}

function filesInField(field: Arg): Arg[] {
  if (field.value === undefined) return isSurelyText(field, MAY_NAME_FILE) ? [] : [UNKNOWN];
  const path = /^[^=]*=@(.*)/s.exec(field.value)?.[1];
  return path ? [{ value: path }] : [];
}

/** An attachment may have `#label` after its name, which can start at any `#`. gh expands a glob itself. */
function attachedFiles({ value }: Arg): Arg[] {
  if (value === undefined || /[*?[]/.test(value)) return [UNKNOWN];
  const labelStarts = [...value.matchAll(/#/g)].map(({ index }) => index);
  if (labelStarts.length > MAX_LABEL_STARTS) return [UNKNOWN];
  return [{ value }, ...labelStarts.map((end) => ({ value: value.slice(0, end) }))];
}

function fileEffects(command: string, parsed: Parsed, operands: Arg[]): Effect[] {
  const fields = /^(api|workflow run)$/.test(command) ? parsed.values('-F', '--field') : [];
  const sent = Object.hasOwn(SENDS_OPERANDS, command) ? operands.slice(SENDS_OPERANDS[command]) : [];
  const reads = [...fields.flatMap(filesInField), ...[...sent, ...parsed.values('--attach')].flatMap(attachedFiles)];
  const downloads = command.endsWith(' download') && !parsed.has('-O', '--output');
  const folder = parsed.values('-D', '--dir').at(-1) ?? HERE;
  return [...extra('read', reads), ...extra('edit', downloads ? [folder] : [])];
}

function secretEffects(command: string, parsed: Parsed): Effect[] {
  const printsToken =
    /^auth (token|git-credential)$/.test(command) || (command === 'auth status' && parsed.has('-t', '--show-token'));
  if (printsToken) return [{ kind: 'hazard', word: 'auth', can: 'print secrets' }];
  const formats = command === 'api' || parsed.has('--json');
  const templates = formats ? parsed.values('-t', '--template') : [];
  const printsEnvironment = templates.some(({ value = 'env' }) => /(?<![\w.])(expand)?env\b/.test(value));
  const inTemplate: Effect[] = printsEnvironment ? [PRINTS_ENVIRONMENT] : [];
  return [...parsed.values('-q', '--jq').flatMap(secretsInFilter), ...inTemplate];
}

/** gh starts these with no terminal too, and an editor such as vi then takes commands from a pipe. */
function startedPrograms(command: string, parsed: Parsed): Effect[] {
  const startsBrowser = parsed.has('--web') || (parsed.has('-w') && !/^(run (list|ls)|repo deploy-key)$/.test(command));
  const startsEditor = parsed.has('--editor') || (parsed.has('-e') && / (comment|create)$/.test(command));
  const browser: Effect[] = startsBrowser ? [{ kind: 'hazard', word: '--web', can: 'start a browser' }] : [];
  const editor: Effect[] = startsEditor ? [{ kind: 'hazard', word: '--editor', can: 'start an editor' }] : [];
  return [...browser, ...editor];
}

function mayBeUrl(operand: Arg): boolean {
  if (operand.value !== undefined) return /^\w*:\/\//.test(operand.value);
  const start = knownStart(operand).toLowerCase();
  const mayStartSo = start.startsWith('http') || 'http'.startsWith(start);
  return mayStartSo && (outlineOf(operand) ?? ':').includes(':');
}

/** A repository is OWNER/NAME, HOST/OWNER/NAME or a URL. */
function mayNameHost(repository: Arg): boolean {
  if (repository.value !== undefined) return /\/.*\/|:/.test(repository.value);
  const outline = outlineOf(repository) ?? '';
  // If it expands to no word at all, the next word takes its place.
  const mayVanish = repository.splits && !outline.replaceAll(GAP, '');
  return mayVanish || !OWNER_AND_NAME.test(outline);
}

/** An argument with as much of its start as the workflow's variables settle. */
function filledIn(arg: Arg): Arg {
  if (!arg.isTame || arg.outline === undefined) return arg;
  const [start, afterGap] = arg.outline.split(GAP);
  return afterGap === undefined ? { value: start } : { prefix: start, splits: arg.splits };
}

/** The hosts that the line names. github.com is left out, since that is where gh goes unasked. */
function hostEffects(command: string, parsed: Parsed, operands: Arg[]): Effect[] {
  const repositories = [...parsed.values('-R', '--repo'), ...(command.startsWith('repo ') ? operands.slice(0, 1) : [])];
  // An option that we do not know may have a value, which then stands among the operands.
  const targets =
    parsed.mayBeMisparsed || shiftsOthers(operands[0]) ? [...operands, ...parsed.doubtedValues] : operands.slice(0, 1);
  const urls = command.startsWith('search ') ? [] : targets.filter(mayBeUrl);
  const named = [...parsed.values('--hostname'), ...repositories.filter(mayNameHost), ...urls.map(filledIn)];
  return named
    .flatMap((place) => (PLAIN_HOST.test(knownStart(place)) ? contact(place) : ANY_HOST))
    .filter((effect) => !(effect.kind === 'host' && /^((api|www)\.)?github\.com$/.test(effect.host ?? '')));
}

export function gh({ args, repositoryAt }: Invocation): Behaviour {
  const words = commandOf(args);
  const command = words.join(' ');
  const own = Object.hasOwn(BY_COMMAND, command) ? BY_COMMAND[command] : ANY_COMMAND;
  const parsed = parseArgs(`${SHARED} ${own}`, args, { dropsEquals: true });
  const operands = parsed.operands.slice(words.length);
  const effects: Effect[] = [
    ...fileEffects(command, parsed, operands),
    ...secretEffects(command, parsed),
    ...startedPrograms(command, parsed),
    ...hostEffects(command, parsed, operands),
    ...extra('read', parsed.mayHideOption ? [UNKNOWN] : []),
    // It asks git for the repository's remotes and state.
    ...repositoryAt(HERE).obeyed.map((path): Effect => ({ kind: 'obey', path })),
  ];

  return { ...behaviourFrom(withoutStdout(parsed), effects, true), sendsArguments: true };
}
