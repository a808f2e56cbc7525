/** What a pattern that leaves a program's arguments open would let an agent do. */
export type Risk = 'commands' | 'root' | 'packages' | 'secrets' | 'files' | 'requests';

/** A program whose first operands say what it does. */
export interface Tool {
  kind: 'tool';
  /** The subcommands that need one more word to say so, as `npm run` does. */
  groups?: RegExp;
  /** Those that only choose where the subcommand after them runs, as `yarn workspace app` does. */
  selects?: RegExp;
  /** Those that run the command that follows. */
  launches?: RegExp;
  /** Those that run the script that follows. */
  interprets?: RegExp;
  /** Those that no entry should leave open. */
  risks?: Partial<Record<Risk, RegExp>>;
  /** Its short options that take a value, where they are not the usual ones. */
  shortWithValue?: RegExp;
  /** Those of an install, where any other operand is a package. */
  installValues?: RegExp;
}

/** A program that runs a script from a file, from an option or from its input. Any option not listed may hold one. */
export interface Interpreter {
  kind: 'interpreter';
  /** The options that may stand before the script's name. */
  flags?: RegExp;
  /** The same, for those that take a value. */
  withValue?: RegExp;
  /** The options under which it only checks the files that follow. */
  checks?: RegExp;
}

export type Role =
  | Tool
  /** It runs the command that follows, in much the same way. */
  | { kind: 'launcher' }
  | Interpreter
  /** No word of its line narrows the risk. With `isUnwise`, not even the whole line does. */
  | { kind: 'risky'; risk: Risk; isUnwise: boolean }
  /** It has no subcommands, and does one job on what it is given. */
  | { kind: 'plain' };

const INSTALLS = /^(install|i|in|add|get|require|update|upgrade|up|remove|uninstall|inject|create|init)$/;
const NODE_PACKAGES: Tool = {
  kind: 'tool',
  groups: /^(run|run-script|workspaces?|config|cache)$/,
  selects: /^(workspace \S+|workspaces foreach)$/,
  launches: /^(exec|dlx|x)$/,
  risks: { packages: INSTALLS, secrets: /^(token|config|get)$/, commands: /^(explore|pkg|set)$/ },
  installValues: /^-[CF]$/,
};
const PYTHON_PROJECT: Tool = {
  kind: 'tool',
  groups: /^(pip|tool|python|env)$/,
  launches: /^(run|exec|x|tool run)$/,
  risks: { packages: /^((pip|tool) )?(install|add|remove|update|upgrade|inject|\*)$/, secrets: /^config$/ },
  installValues: /^-[rceEG]$/,
};
const PACKAGES: Tool = {
  kind: 'tool',
  launches: /^exec$/,
  risks: { packages: INSTALLS, secrets: /^config$/ },
  installValues: /^-[rcej]$/,
};
/** They take several targets, and `clean` is seldom the one that matters. */
const BUILDS: Tool = { kind: 'tool', groups: /^clean$/, shortWithValue: /^-[Cf]$/ };
const DOTNET: Tool = {
  kind: 'tool',
  groups: /^(add|package|tool|workload|nuget|ef|ef \S+)$/,
  risks: {
    packages: /^(add (?!reference$)\S+|(package|tool|workload) (add|install|update))$/,
    secrets: /^user-secrets$/,
  },
};
const TERRAFORM: Tool = {
  kind: 'tool',
  groups: /^(state|workspace)$/,
  risks: { secrets: /^(output|console|state pull)$/ },
};
const GIT: Tool = {
  kind: 'tool',
  groups: /^(remote|worktree|submodule|bisect|config|notes)$/,
  risks: {
    commands:
      /^(config (?!user\.)\S+|(bisect|submodule) (run|foreach|\*)|filter-branch|difftool|mergetool|send-email|daemon)$/,
    secrets: /^(credential\S*|var)$/,
  },
};
const GH: Tool = {
  kind: 'tool',
  groups: /^(?!(api|status|browse|version)$)\S+$/,
  risks: { secrets: /^auth (?!status$)/, commands: /^(alias|ext\w*|codespace|cs|config|copilot) /, requests: /^api$/ },
};
const CONTAINERS: Tool = {
  kind: 'tool',
  groups: /^(compose|image|container|buildx)$/,
  risks: { root: /^(container |compose )?(run|exec|create)$/ },
  shortWithValue: /^-[cfpH]$/,
};
const CLOUD: Tool = {
  kind: 'tool',
  groups: /^\S+$/,
  risks: {
    secrets:
      /^(auth|configure|sts|secretsmanager|secrets|keyvault|account|ecr|config view|get secrets?|ssm get)\b| (keys|credentials?)$/,
    commands: /^(exec|debug)$/,
  },
};
/** Their groups nest to any depth, and end in an action. */
const NESTED_CLOUD: Tool = {
  ...CLOUD,
  groups: /^(?!.*\b(list|show|describe|read|ls|cp|create|update|delete|deploy|submit|login|version)$)/,
};

const NODE: Interpreter = {
  kind: 'interpreter',
  flags: /^--(run|watch|expose-gc|transpile-only|(env-file|conditions|import|require|loader)=[\w@./-]+)$/,
  withValue: /^(-r|--(env-file|conditions|import|require|loader))$/,
  checks: /^-c$/,
};

const ROLES: [string, Role][] = [
  [
    'nohup nice setsid stdbuf timeout time busybox env npx pnpx bunx uvx cross-env xvfb-run strace valgrind',
    { kind: 'launcher' },
  ],
  ['sh bash dash zsh ksh', { kind: 'interpreter', flags: /^-[enuvx]+$/, withValue: /^-[eux]*o$/ }],
  ['pwsh powershell', { kind: 'interpreter', flags: /^-(File|NoProfile|NoLogo|NonInteractive)$/i }],
  ['node tsx ts-node', NODE],
  ['python py', { kind: 'interpreter', flags: /^-([bBEIOqsSu]+|[WX].+)$/, withValue: /^-[WX]$/ }],
  ['ruby', { kind: 'interpreter', flags: /^-(w|I.+)$/, withValue: /^-I$/, checks: /^-w?c$/ }],
  ['perl', { kind: 'interpreter', flags: /^-([cw]+|I.+)$/, withValue: /^-I$/ }],
  ['php', { kind: 'interpreter', checks: /^-l$/ }],
  ['java', { kind: 'interpreter', flags: /^-(jar|ea|D.+|Xm.+)$/, withValue: /^-(cp|classpath)$/ }],
  ['fish cmd source . lua rscript groovy julia elixir', { kind: 'interpreter', flags: /^--project(=.*)?$/ }],
  ['npm', { ...NODE_PACKAGES, shortWithValue: /^-[Ccw]$/, installValues: /^-[Cw]$/ }],
  ['pnpm yarn', NODE_PACKAGES],
  ['bun', { ...NODE_PACKAGES, groups: undefined, interprets: /^run$/ }],
  [
    'deno',
    { kind: 'tool', groups: /^task$/, interprets: /^run$/, risks: { packages: INSTALLS, commands: /^(eval|repl)$/ } },
  ],
  ['uv poetry pipx pipenv pdm hatch rye conda mamba micromamba', PYTHON_PROJECT],
  ['mise', { ...PYTHON_PROJECT, groups: /^run$/, launches: /^(exec|x)$/ }],
  ['pip gem bundle composer brew apt apt-get apk dnf yum snap choco winget corepack', PACKAGES],
  ['go', { kind: 'tool', groups: /^(mod|tool|work)$/, interprets: /^run$/, risks: { packages: /^(get|install)$/ } }],
  ['cargo', { kind: 'tool', risks: { packages: /^(install|add)$/ } }],
  ['rustup', { kind: 'tool', groups: /^(run|component|target|toolchain)$/, launches: /^run \S+$/ }],
  ['direnv', { kind: 'tool', groups: /^exec$/, launches: /^exec \S+$/ }],
  ['make gmake just task rake sbt bazel swift', BUILDS],
  ['gradle gradlew', { ...BUILDS, shortWithValue: /^-[px]$/ }],
  ['mvn mvnw', { ...BUILDS, shortWithValue: /^-([fsPT]|pl)$/, risks: { commands: /^(clean )?exec:exec$/ } }],
  ['mix', { kind: 'tool', interprets: /^run$/, risks: { commands: /^(eval|cmd)$/ } }],
  [
    'rails',
    { kind: 'tool', interprets: /^(runner|r)$/, risks: { commands: /^(console|c)$/, secrets: /^credentials:/ } },
  ],
  ['dotnet', DOTNET],
  ['terraform tofu', TERRAFORM],
  ['helm', { kind: 'tool', groups: /^(repo|dependency|plugin)$/, risks: { packages: /^plugin install$/ } }],
  ['git', GIT],
  ['gh', GH],
  ['docker podman docker-compose', CONTAINERS],
  ['aws kubectl', CLOUD],
  ['gcloud az', NESTED_CLOUD],
  ['sudo doas su', { kind: 'risky', risk: 'root', isUnwise: true }],
  ['eval exec command builtin xargs parallel trap watch alias', { kind: 'risky', risk: 'commands', isUnwise: true }],
  ['printenv set declare typeset local readonly compgen vault', { kind: 'risky', risk: 'secrets', isUnwise: true }],
  [
    'find sed awk gawk rg tar zip rsync vi vim ed less sqlite3 ssh export nix nix-shell',
    { kind: 'risky', risk: 'commands', isUnwise: false },
  ],
  ['curl wget scp nc', { kind: 'risky', risk: 'requests', isUnwise: false }],
  [
    'ln dd install chown truncate shred unzip gzip gunzip patch strings yq iconv openssl',
    { kind: 'risky', risk: 'files', isUnwise: false },
  ],
  [
    'tsc eslint prettier jest vitest mocha pytest mypy black isort flake8 pylint gofmt rustfmt shellcheck rspec rubocop man',
    { kind: 'plain' },
  ],
];

const BY_NAME = new Map(ROLES.flatMap(([names, role]) => names.split(' ').map((name) => [name, role] as const)));

/** The role of a program, whatever version its name ends in. Undefined for one that we do not know. */
export function roleOf(name: string): Role | undefined {
  return BY_NAME.get(name) ?? BY_NAME.get(name.replace(/^(python|pip|ruby|php|lua)[\d.]+$/, '$1'));
}
