import { type Arg, positional } from '../arg.js';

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

/** Whether this asks a program on PATH for its version, and for nothing else. */
export function onlyTellsVersion(program: string, args: Arg[]): boolean {
  const option = args.length === 1 ? positional(args[0]) : undefined;
  const name = program.replace(/^python3\.\d+$/, 'python3');
  return ONLY_PRINTS.has(name) && (option === '--version' || OTHER_FORMS.test(`${name} ${option}`));
}
