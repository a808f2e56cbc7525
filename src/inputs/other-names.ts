import { distance } from 'fastest-levenshtein';
import { INPUT_NAMES, type InputName } from './inputs.js';

/** Where the value of an input that we do not have belongs. */
export type Meant =
  { kind: 'input'; name: InputName } | { kind: 'variable'; name: string } | { kind: 'nowhere'; why: string };

/**
 * What else our inputs get called. The vendors' names are those of claude-code-action, codex-action, run-gemini-cli,
 * copilot-cli and OpenCode's action. As everywhere in this file, a name is in lower case, with no `-` or `_`.
 */
const ALIASES: Partial<Record<InputName, RegExp>> = {
  'approve-categories':
    /^(approved?|allow(ed)?)(categor(y|ies)|tools?|list|commands?|urls)?$|^(categories|(core|available)tools)$/,
  'deny-categories':
    /^(deny|denied|disallow(ed)?|block(ed)?|forbid(den)?)(categor(y|ies)|tools?|list|commands?|urls)?$|^excluded?(categories|tools)$/,
  'require-categories': /^required?(categor(y|ies)|tools?|commands?)?$/,
  prompt: /^(direct|override)prompt$/,
  model: /^(anthropic|gemini)model$/,
  'agent-args':
    /^(claude|codex|copilot|gemini|opencode|extra)args$|^(maxturns|effort|variant|fallbackmodel|outputschema(file)?|(append)?systemprompt|custominstructions)$/,
  'working-directory': /^(workdir|workingdir|cwd)$/,
  command: /^pathtoclaudecodeexecutable$/,
  'agent-version': /^(claude(code)?|codex|copilot|gemini(cli)?|opencode)version$/,
  'mcp-config': /^mcp(servers|configfile)$/,
  'log-file': /^executionfile$/,
  'comment-on-pr': /^(usestickycomment|trackprogress|prcomment)$/,
  'allow-users': /^allow(ed)?(bots|botusers|nonwriteusers)$/,
};

/** The vendors take these as inputs, and the agents read them from the environment. */
const VARIABLES: Record<string, string> = {
  anthropicapikey: 'ANTHROPIC_API_KEY',
  claudecodeoauthtoken: 'CLAUDE_CODE_OAUTH_TOKEN',
  anthropicfederationruleid: 'ANTHROPIC_FEDERATION_RULE_ID',
  anthropicorganizationid: 'ANTHROPIC_ORGANIZATION_ID',
  anthropicserviceaccountid: 'ANTHROPIC_SERVICE_ACCOUNT_ID',
  anthropicworkspaceid: 'ANTHROPIC_WORKSPACE_ID',
  usebedrock: 'CLAUDE_CODE_USE_BEDROCK',
  usevertex: 'CLAUDE_CODE_USE_VERTEX',
  usefoundry: 'CLAUDE_CODE_USE_FOUNDRY',
  openaiapikey: 'OPENAI_API_KEY',
  responsesapiendpoint: 'OPENAI_BASE_URL',
  geminiapikey: 'GEMINI_API_KEY',
  googleapikey: 'GOOGLE_API_KEY',
  usevertexai: 'GOOGLE_GENAI_USE_VERTEXAI',
  usegeminicodeassist: 'GOOGLE_GENAI_USE_GCA',
  gcpprojectid: 'GOOGLE_CLOUD_PROJECT',
  gcplocation: 'GOOGLE_CLOUD_LOCATION',
};

const WITHOUT_COUNTERPART: { names: RegExp; why: string }[] = [
  {
    names:
      /^(settings|safetystrategy|codexuser|codexhome|permissionmode|restrictuntrustedprs|plugins|pluginmarketplaces|extensions)$/,
    why: 'scopegate configures the agent itself. Say what may run in approve-categories and deny-categories.',
  },
  {
    names: /^(triggerphrase|assigneetrigger|labeltrigger|mentions|allowforkprs)$/,
    why: 'The step runs whenever it is reached. Give it an "if" condition.',
  },
  { names: /^timeoutminutes$/, why: 'Set timeout-minutes on the step, beside "with".' },
  { names: /^claudeenv$/, why: "Set the variables in the step's env." },
  {
    names: /^(additionalpermissions|usegithubtoken)$/,
    why: "Set the job's permissions, and GH_TOKEN in the step's env.",
  },
  {
    names: /^(anthropicoidcaudience|gcp(serviceaccount|workloadidentityprovider|tokenformat|accesstokenscopes))$/,
    why: 'Sign in to the provider in an earlier step.',
  },
  {
    names: /^(basebranch|branchprefix|branchnametemplate|usecommitsigning|sshsigningkey|botid|botname)$/,
    why: 'scopegate makes no branch and no commit. Do that in a later step.',
  },
  {
    names: /^((in|ex)cludecommentsbyactor|classifyinlinecomments|includefixlinks|github(pr|issue)number)$/,
    why: 'The agent is told only what the prompt says.',
  },
  {
    names: /^(outputfile|showfulloutput|displayreport|uploadartifacts|geminidebug)$/,
    why: 'Use the outputs result, report-file and transcript-file.',
  },
];

/** These are a letter or two from an input of ours, but workflows have their own INPUT_MODE and the like in `env`. */
const ORDINARY_WORDS = ['mode', 'comment', 'task', 'tags', 'event', 'models', 'module', 'label', 'level'];

function plain(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '');
}

function misspeltInput(name: string): InputName | undefined {
  if (ORDINARY_WORDS.includes(name)) return undefined;
  const slips = name.length > 12 ? 3 : 2;
  const close = INPUT_NAMES.map((input) => ({ input, gap: distance(name, plain(input)) }))
    .filter(({ input, gap }) => gap <= slips && (gap < 2 || name[0] === input[0]))
    .sort((a, b) => a.gap - b.gap);
  return close[0]?.input;
}

/** What someone meant who gave an input of this name. Undefined when it is like none of ours, and no vendor's. */
export function meantBy(given: string): Meant | undefined {
  const name = plain(given).slice(0, 64);
  const variable = Object.hasOwn(VARIABLES, name) ? VARIABLES[name] : undefined;
  if (variable) return { kind: 'variable', name: variable };
  const foreign = WITHOUT_COUNTERPART.find(({ names }) => names.test(name));
  if (foreign) return { kind: 'nowhere', why: foreign.why };
  const input = INPUT_NAMES.find((ours) => ALIASES[ours]?.test(name)) ?? misspeltInput(name);
  return input && { kind: 'input', name: input };
}

/** The way out, as a sentence. The CLI gives `--` as the prefix. */
export function wayOutOf(meant: Meant, prefix = ''): string {
  switch (meant.kind) {
    case 'input':
      return `Did you mean "${prefix}${meant.name}"?`;
    case 'variable':
      return `Set ${meant.name} in the ${prefix ? 'environment' : "step's env"} instead.`;
    case 'nowhere':
      return meant.why;
  }
}
