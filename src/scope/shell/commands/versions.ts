import { positional } from '../arg.js';
import { type Behaviour, extra, type Invocation } from '../behaviour.js';

/**
 * The programs that are known to print their version and stop. Others ignore the option, or first run what a file of the
 * checkout chooses: `go` obeys go.mod, `yarn` its .yarnrc, and each program of rustup's obeys rust-toolchain.toml. `groovy`
 * loads the classes that META-INF names.
 */
const ONLY_PRINTS = new Set(
  `node npm npx deno bun tsc python python3 pip pip3 uv ruby perl php java javac lua cc gcc g++ clang make cmake
   bash git gh jq rg grep sed awk find curl wget docker`.split(/\s+/),
);
/** The programs that have another way to ask. */
const OTHER_FORMS = /^((node|npm|ruby|php|perl) -v|python3? -V|javac? -version)$/;

/** A version manager's stand-in for the program prints what it cannot use of its file, which may be a link. */
const VERSION_FILES = [
  ...['python', 'ruby', 'node', 'java', 'perl', 'php', 'lua', 'bun', 'deno'].map((name) => `.${name}-version`),
  ...['.nvmrc', '.tool-versions', 'mise.toml', '.mise.toml'],
];

/** In TMPDIR, a version manager's file can choose what answers. An .npmrc can make npm print any variable in an error. */
function mayBeSteered(name: string, { mayBeInTemp, findAbove }: Invocation): boolean {
  return mayBeInTemp() || (/^np[mx]$/.test(name) && findAbove(['.npmrc']).length > 0);
}

/** The behaviour of a program on PATH, if it is asked for its version and for nothing else. */
export function tellingVersion(program: string, invocation: Invocation): Behaviour | undefined {
  const { args } = invocation;
  const option = args.length === 1 ? positional(args[0]) : undefined;
  const name = program.replace(/^python3\.\d+$/, 'python3');
  const asksVersion = option === '--version' || OTHER_FORMS.test(`${name} ${option}`);
  if (!ONLY_PRINTS.has(name) || !asksVersion || mayBeSteered(name, invocation)) return undefined;
  return { needsShellExec: false, effects: extra('read', invocation.findAbove(VERSION_FILES)) };
}
