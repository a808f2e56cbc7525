import { type Arg, positional } from '../arg.js';

/** Before they answer, these run code or a toolchain that a file of the checkout chooses. */
const STARTS_FROM_CHECKOUT = new Set(
  `yarn pnpm pnpx corepack cargo rustc rustdoc rustfmt rustup mvn gradle sbt lein mix bazel bazelisk buck2 bundle rails rake
   rspec rubocop composer pytest tox nox flake8 pylint gulp grunt nx turbo ng tsx ts-node vagrant mise direnv`.split(
    /\s+/,
  ),
);
/** These take `--version` for a file, a command or a name. */
const TAKES_NO_OPTION = /^(source|\.|eval|exec|cd|pushd|popd|exit|let|export|read|trap)$/;
/** The programs that have another way to ask. */
const OTHER_FORMS = /^((node|npm|ruby|php|perl) -v|python[\d.]* -V|javac? -version|go version)$/;

/** Whether this asks a program on PATH for its version, and for nothing else. */
export function onlyTellsVersion(program: string, args: Arg[]): boolean {
  const option = args.length === 1 ? positional(args[0]) : undefined;
  if (option !== '--version' && !OTHER_FORMS.test(`${program} ${option}`)) return false;
  return /^[a-z][a-z\d_.+-]*$/.test(program) && !STARTS_FROM_CHECKOUT.has(program) && !TAKES_NO_OPTION.test(program);
}
