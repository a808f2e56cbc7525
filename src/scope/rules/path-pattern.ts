import { expandHome, type Paths } from '../disk/paths.js';
import { expandBraces, hasWildcard, pathTest } from '../grammar/glob.js';

export interface PathPattern {
  /** The folders or files that its leading, wildcard-free names lead to. */
  bases: string[];
  /** With `whole`, the pattern must cover everything beneath the path too. `spelled` are names that it must hold. */
  matches(path: string, options?: { whole?: boolean; spelled?: string[] }): boolean;
}

interface Alternative {
  base: string;
  names: string[];
  coversBeneath: boolean;
  test(names: string[]): boolean;
}

function alternativesOf(paths: Paths, glob: string, list: 'approve' | 'deny'): Alternative[] {
  const typed = expandHome(paths, paths.windows ? glob.replaceAll('\\', '/') : glob);
  const names = typed.replace(/(?<=.)\/$/, '').split('/');
  const fixed = names.findIndex(hasWildcard);
  const baseNames = fixed < 0 ? names : names.slice(0, fixed);
  const base = paths.normal(paths.join(paths.workspace, baseNames.join('/') || (typed.startsWith('/') ? '/' : '.')));
  const wild = names.slice(baseNames.length);
  const last = names.at(-1) ?? '';
  // `src/*` and `*.md` approve those names alone, but deny whatever lies beneath them too.
  const coversBeneath = list === 'deny' || last === '**' || typed.endsWith('/') || !/[*?]/.test(last);
  const alternative = (from: string, rest: string[]): Alternative => ({
    base: from,
    names: names.map((name) => name.toLowerCase()),
    coversBeneath,
    test: pathTest([...rest.map(paths.fold), ...(coversBeneath ? ['**'] : [])]),
  });

  // A link that the checkout holds must not widen an approval. Elsewhere (/tmp on macOS) the link is what was meant.
  const followBase = list === 'deny' || paths.beneath(paths.workspace, base) === undefined;
  const bases = new Set([base, followBase ? (paths.real(base) ?? base) : base]);
  const found = [...bases].map((from) => alternative(from, wild));
  if (list === 'deny' && names.length === 1 && !/^\.\.?$/.test(last)) {
    found.push(alternative(paths.workspace, ['**', last]), alternative('', ['**', last]));
  }
  return found;
}

export function compilePathPattern(paths: Paths, glob: string, list: 'approve' | 'deny'): PathPattern {
  const alternatives = (expandBraces(glob) ?? []).flatMap((one) => alternativesOf(paths, one, list));
  const restOf = (base: string, path: string): string | undefined => {
    if (base) return paths.beneath(base, path);
    // With no base the name counts anywhere else, but the folders above the workspace are not its files.
    return paths.beneath(paths.workspace, path) === undefined ? path : undefined;
  };
  return {
    bases: alternatives.flatMap(({ base }) => base || []),
    matches: (path, { whole = false, spelled = [] } = {}) =>
      alternatives.some(({ base, names, coversBeneath, test }) => {
        const rest = restOf(base, path);
        if (rest === undefined || (whole && !coversBeneath)) return false;
        return test(paths.fold(rest).split('/').filter(Boolean)) && spelled.every((name) => names.includes(name));
      }),
  };
}
