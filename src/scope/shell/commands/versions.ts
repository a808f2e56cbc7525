import { positional } from '../arg.js';
import type { Invocation } from '../behaviour.js';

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

/** In TMPDIR, a version manager's file can choose what answers. An .npmrc can make npm print any variable in an error. */
function mayBeSteered(name: string, { mayBeInTemp, mayFindAbove }: Invocation): boolean {
  return mayBeInTemp() || (/^np[mx]$/.test(name) && mayFindAbove('.npmrc'));
}

/** Whether this asks a program on PATH for its version, and for nothing else. */
export function onlyTellsVersion(program: string, invocation: Invocation): boolean {
  const { args } = invocation;
  const option = args.length === 1 ? positional(args[0]) : undefined;
  const name = program.replace(/^python3\.\d+$/, 'python3');
  const asksVersion = option === '--version' || OTHER_FORMS.test(`${name} ${option}`);
  return ONLY_PRINTS.has(name) && asksVersion && !mayBeSteered(name, invocation);
}
