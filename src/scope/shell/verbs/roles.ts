/** What a pattern that leaves a program's arguments open would let an agent do. */
export type Risk = 'commands' | 'root' | 'packages' | 'secrets' | 'files' | 'requests';

/** A program whose first operands say what it does. */
export interface Tool {
  kind: 'tool';
  /** The subcommands that need one more word to say so, as `npm run` does. */
  groups?: RegExp;
  /** Those that run the command that follows. */
  launches?: RegExp;
  /** Those that run the script that follows. */
  interprets?: RegExp;
  /** Those that no entry should leave open. */
  risks?: Partial<Record<Risk, RegExp>>;
}

export type Role =
  | Tool
  /** It runs the command that follows, in much the same way. */
  | { kind: 'launcher' }
  /** It runs a script from a file, from an option or from its input. */
  | { kind: 'interpreter' }
  /** No word of its line narrows the risk. With `isUnwise`, not even the whole line does. */
  | { kind: 'risky'; risk: Risk; isUnwise: boolean }
  /** It has no subcommands, and does one job on what it is given. */
  | { kind: 'plain' };

const INSTALLS = /^(install|i|in|add|get|require|update|upgrade|up|remove|uninstall|inject|create|init)$/;
const NODE_PACKAGES: Tool = {
  kind: 'tool',
  groups: /^(run|run-script|workspace|config|cache)$/,
  launches: /^(exec|dlx|x)$/,
  risks: { packages: INSTALLS, secrets: /^(token|config|get)$/, commands: /^(explore|pkg|set)$/ },
};
const PYTHON_PROJECT: Tool = {
  kind: 'tool',
  groups: /^(pip|tool|python|env)$/,
  launches: /^(run|exec|x|tool run)$/,
  risks: { packages: /^((pip|tool) )?(install|add|remove|update|upgrade|inject|\*)$/ },
};
const PACKAGES: Tool = { kind: 'tool', launches: /^exec$/, risks: { packages: INSTALLS } };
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
  groups: /^(?!(api|status|browse|version)$)/,
  risks: { secrets: /^auth (?!status$)/, commands: /^(alias|ext\w*|codespace|cs|config|copilot) /, requests: /^api$/ },
};
const CONTAINERS: Tool = {
  kind: 'tool',
  groups: /^(compose|image|container|buildx)$/,
  risks: { root: /^(container |compose )?(run|exec|create)$/ },
};
const CLOUD: Tool = {
  kind: 'tool',
  groups: /^/,
  risks: { secrets: /^(auth|configure|sts|secretsmanager|secrets|keyvault|account|ecr|config view|get secrets?)\b/ },
};

const ROLES: [string, Role][] = [
  ['nohup nice setsid stdbuf timeout time busybox env npx pnpx bunx uvx cross-env xvfb-run', { kind: 'launcher' }],
  [
    'sh bash dash zsh ksh fish pwsh powershell cmd source . node tsx ts-node python py ruby perl php lua rscript groovy',
    { kind: 'interpreter' },
  ],
  ['npm pnpm yarn', NODE_PACKAGES],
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
  ['make gmake just task rake gradle gradlew mvn mvnw dotnet swift terraform helm', { kind: 'tool' }],
  ['git', GIT],
  ['gh', GH],
  ['docker podman', CONTAINERS],
  ['aws gcloud az kubectl', CLOUD],
  ['sudo doas su', { kind: 'risky', risk: 'root', isUnwise: true }],
  ['eval exec command builtin xargs parallel trap watch alias', { kind: 'risky', risk: 'commands', isUnwise: true }],
  ['printenv set declare typeset local readonly compgen', { kind: 'risky', risk: 'secrets', isUnwise: true }],
  [
    'find sed awk gawk rg tar zip rsync vi vim ed less sqlite3 ssh export',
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
