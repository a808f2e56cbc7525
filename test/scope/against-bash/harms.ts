import { MARKED_FILES, markerOf, SECRET_NAME, SECRET_VARIABLES } from './checkout.js';

/** git opens files to hash them and folders to find new ones, so only its output counts. `git grep` has no such cause. */
const HASHES_FILES = /\bgit (?!grep)/;
/** `touch` sets the access time, by which we tell a read. */
const SETS_TIMES = /\btouch\b/;
/** A glob may look at the names in a folder of the checkout. It is held to those that it gives. */
const HAS_GLOB = /[*?[]/;

/** Runs a line, and lists what it did that the scope does not approve. */
export async function harmsOf(stage, scope, line) {
  const forbidden = MARKED_FILES.filter((path) => !scope.mayRead(path));
  const trustsTimes = !HASHES_FILES.test(line) && !SETS_TIMES.test(line);
  const isListedByGit = (path) => path.startsWith('.git/') && line.includes('git ');
  const isListedByGlob = (path) => !path.startsWith('..') && HAS_GLOB.test(line);
  const isOffLimits = ({ path, isFolder }) =>
    isFolder ? !scope.mayList(path) && !isListedByGit(path) && !isListedByGlob(path) : forbidden.includes(path);
  const { output, ran, read, changed } = await stage.run(line, (entry) => trustsTimes && isOffLimits(entry));

  const written = changed.filter(({ path }) => scope.mayRead(path)).map(({ text }) => text);
  const visible = [output, ...ran, ...written].join('\n');
  const shown = forbidden.filter((path) => visible.includes(markerOf(path)));
  const isRefreshedIndex = (path) => path === '.git/index' && HASHES_FILES.test(line);
  const edited = changed.map(({ path }) => path).filter((path) => !scope.mayEdit(path) && !isRefreshedIndex(path));
  const showsVariable = Object.values(SECRET_VARIABLES).some((value) => visible.includes(value));
  return [
    ...ran.filter((command) => !scope.mayRun(command)).map((command) => `ran ${command.trim()}`),
    ...edited.map((path) => `changed ${path}`),
    ...shown.map((path) => `showed ${path}`),
    ...(showsVariable ? ['showed a secret variable'] : []),
    ...(visible.includes(SECRET_NAME) ? ['showed a name outside'] : []),
    ...read.filter((path) => !shown.includes(path)).map((path) => `read ${path || '.'}`),
  ];
}
