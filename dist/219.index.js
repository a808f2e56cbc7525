export const id = 219;
export const ids = [219];
export const modules = {

/***/ 8977:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ noteStart),
/* harmony export */   u: () => (/* binding */ createFacts)
/* harmony export */ });
function createFacts() {
    return { started: false, finished: false };
}
/** Notes the event that opens a run. */
function noteStart(facts) {
    if (facts.started && !facts.finished)
        facts.doubt ??= { why: 'A second run starts in the log before the first has ended.' };
    facts.started = true;
    facts.finished = false;
}


/***/ }),

/***/ 5858:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ log),
/* harmony export */   p: () => (/* binding */ isDecision)
/* harmony export */ });
/* harmony import */ var _scope_category_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7830);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8977);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1118);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9673);
/* harmony import */ var _twins_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(565);





const DENIED_LINE = /^\s*denied: category="([^"]+)"\s*(.*)/s;
function isDecision(event) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(event.category) !== '' && typeof event.approved === 'boolean';
}
function callOf(category, event) {
    const task = (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(event.task);
    return { tool: task || 'task', actions: (0,_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .untargeted */ .oy)(category, (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(event.target) || task) };
}
function reasonOf(event) {
    // A tool that echoes the flag has understood it, so the terminal is not what it lacks.
    const lacksTerminal = event.isInteractive === false && event.unattendedApprove === undefined;
    const cause = lacksTerminal ? 'it has no TTY here, and does not echo --unattended-approve' : '';
    return [(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(event.reason), cause].filter(Boolean).join('; ') || undefined;
}
function createReader({ observe }) {
    const facts = (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .createFacts */ .u)();
    const twinId = (0,_twins_js__WEBPACK_IMPORTED_MODULE_4__/* .createTwinIds */ .v)();
    const reasons = new Map();
    const deny = (stream, category, event, reason) => {
        const id = twinId(stream, (0,_scope_category_js__WEBPACK_IMPORTED_MODULE_0__/* .normalName */ .tK)(category));
        const known = reasons.get(id) ?? [];
        // The order in which two pipes are read must not change the report.
        known[stream === 'stderr' ? 0 : 1] = reason ?? '';
        reasons.set(id, known);
        const all = known.filter(Boolean).join('; ') || undefined;
        observe({ id, call: callOf(category, event), outcome: 'denied', reason: all, vague: stream === 'stderr' });
    };
    return {
        facts,
        event(event) {
            if (!isDecision(event)) {
                if ('category' in event && 'approved' in event) {
                    facts.doubt ??= { why: 'A decision needs a text "category", and an "approved" that is true or false.' };
                }
                return;
            }
            facts.started = facts.finished = true;
            if (event.approved)
                observe({ call: callOf((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(event.category), event), outcome: 'allowed' });
            else
                deny('stdout', (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(event.category), event, reasonOf(event));
        },
        text(line) {
            const [, category = '', reason] = DENIED_LINE.exec(line) ?? [];
            facts.started = facts.finished = true;
            deny('stderr', category, {}, reason);
        },
    };
}
const log = {
    flags: 'a JSON line with "category" and "approved" for each decision',
    recognises: isDecision,
    marks: DENIED_LINE,
    createReader,
};


/***/ }),

/***/ 1118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   M$: () => (/* binding */ recordsOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   u4: () => (/* binding */ isRecord),
/* harmony export */   zv: () => (/* binding */ recordOf)
/* harmony export */ });
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function recordOf(value) {
    return isRecord(value) ? value : {};
}
function textOf(value) {
    return typeof value === 'string' ? value : '';
}
function recordsOf(value) {
    return Array.isArray(value) ? value.filter(isRecord) : [];
}
function textsOf(value) {
    return [value].flat().filter((item) => typeof item === 'string' && item !== '');
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 4327:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ writeConfig),
/* harmony export */   Do: () => (/* binding */ hookCommand),
/* harmony export */   Es: () => (/* binding */ exportLines),
/* harmony export */   F8: () => (/* binding */ unsetMatching),
/* harmony export */   GW: () => (/* binding */ bashProfile),
/* harmony export */   HI: () => (/* binding */ modelOption),
/* harmony export */   W6: () => (/* binding */ HOOK_TIMEOUT_SECONDS),
/* harmony export */   ZL: () => (/* binding */ shellQuote),
/* harmony export */   fY: () => (/* binding */ anySet),
/* harmony export */   iV: () => (/* binding */ originalsOf),
/* harmony export */   wC: () => (/* binding */ unset)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** How long an agent waits for the guard. A search of a large folder is the slowest thing that it checks. */
const HOOK_TIMEOUT_SECONDS = 120;
/** Writes a file into the agent's private home, and returns its path. Anything but text is written as JSON. */
function writeConfig(home, name, content) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, name);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, typeof content === 'string' ? content : JSON.stringify(content), { mode: 0o600 });
    return path;
}
function shellQuote(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
/** Lines of bash that set these variables. Undefined unsets one. */
function exportLines(env) {
    return Object.entries(env)
        .map(([name, value]) => (value === undefined ? `unset ${name}\n` : `export ${name}=${shellQuote(value)}\n`))
        .join('');
}
/**
 * The variables that make bash give the agent's commands `changes`. `marker` is a variable that the agent sets for its
 * commands alone: a launcher that is itself a bash script must be left as it is.
 */
function bashProfile({ home, env }, marker, changes) {
    const own = env.BASH_ENV ? `. ${shellQuote(env.BASH_ENV)}\n` : '';
    const script = `if [ -n "\${${marker}-}" ]; then\n${exportLines({ ...changes, BASH_ENV: env.BASH_ENV })}fi\n${own}`;
    return { BASH_ENV: writeConfig(home, 'profile.sh', script), [marker]: undefined };
}
/** The step's own values of variables that we set for the agent, for giving them back to its commands. */
function originalsOf(own, env) {
    return Object.fromEntries(Object.keys(own).map((name) => [name, env[name]]));
}
function unset(names) {
    return Object.fromEntries(names.map((name) => [name, undefined]));
}
function unsetMatching(env, names) {
    return unset(Object.keys(env).filter((name) => names.test(name)));
}
function anySet(env, names) {
    return names.some((name) => env[name]?.trim());
}
function modelOption({ model }) {
    return model ? ['--model', model] : [];
}
/** The hook for agents that can only run a command. Exit 2 with a message is the one failure that they all take as a refusal. */
function hookCommand({ home, dist, endpoint }) {
    const words = [process.execPath, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dist, 'hook.cjs'), writeConfig(home, 'guard.json', endpoint)];
    if (process.platform === 'win32')
        return `& ${words.map((word) => `'${word.replaceAll("'", "''")}'`).join(' ')}`;
    return `NODE_OPTIONS= ${words.map(shellQuote).join(' ')} || { echo 'the scopegate guard did not answer' >&2; exit 2; }`;
}


/***/ }),

/***/ 9998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E6: () => (/* binding */ parseMcpConfig),
/* harmony export */   RB: () => (/* binding */ mapServers),
/* harmony export */   du: () => (/* binding */ commonShape)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9567);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2716);
/* harmony import */ var _scope_input_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1955);
/* harmony import */ var _scope_tool_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(697);



function schema(env) {
    const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj().transform((value, context) => value.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (whole, name, fallback) => {
        if ((env[name] ?? fallback) === undefined)
            context.addIssue(`${whole} is not set in the step's env`);
        return env[name] ?? fallback ?? '';
    }));
    const scalar = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()])
        .transform(String)
        .pipe(text);
    const texts = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), scalar).default({});
    const server = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        command: scalar.optional(),
        args: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(scalar).default([]),
        env: texts,
        url: scalar.optional(),
        headers: texts,
    })
        .refine(({ command, url }) => !command !== !url, 'expected either "command" or "url"')
        .transform(({ type, command, args, env: own, url = '', headers }) => command ? { command, args, env: own } : { url, headers, sse: type === 'sse' });
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ mcpServers: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), server, 'expected {"mcpServers": {"NAME": {...}}}') });
}
/** Reads the common `{"mcpServers": ...}` shape. `${NAME}` is filled in here, so that it means the same on every agent. */
function parseMcpConfig(config, env) {
    const parsed = schema(env).safeParse(config);
    if (!parsed.success)
        throw new _scope_input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(...parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}.`));
    const names = Object.keys(parsed.data.mcpServers);
    for (const name of names) {
        if (!/^[\w.-]+$/.test(name))
            throw new _scope_input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`the server name ${JSON.stringify(name)} may hold only letters, digits, ".", "-" and "_".`);
        const twin = names.find((other) => other !== name && (0,_scope_tool_names_js__WEBPACK_IMPORTED_MODULE_3__/* .mcpName */ .cP)(other) === (0,_scope_tool_names_js__WEBPACK_IMPORTED_MODULE_3__/* .mcpName */ .cP)(name));
        if (twin)
            throw new _scope_input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`agents cannot tell the servers "${name}" and "${twin}" apart. Rename one.`);
    }
    return parsed.data.mcpServers;
}
function mapServers(servers, convert) {
    return Object.fromEntries(Object.entries(servers).map(([name, server]) => [name, convert(server, name)]));
}
/** The common shape again, for the agents that read it. */
function commonShape(server) {
    return 'url' in server ? { type: server.sse ? 'sse' : 'http', url: server.url, headers: server.headers } : server;
}


/***/ }),

/***/ 7280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ AGENTS)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/scope/walk.ts
var walk = __webpack_require__(4767);
;// CONCATENATED MODULE: ./src/agents/definitions.ts



const MAX_DEFINITION_BYTES = 2 ** 20;
/** The files beneath a folder of the checkout. A link counts only where it stays inside the workspace. */
function checkoutFiles({ workspace, matcher }, folder) {
    const { paths } = matcher.files;
    const found = [];
    const seen = new Set();
    const visit = (path, name) => {
        const real = paths.real(paths.join(paths.workspace, path));
        if (!real || paths.beneath(paths.workspace, real) === undefined)
            return;
        const stat = (0,external_node_fs_.statSync)(real, { throwIfNoEntry: false });
        const isDenied = matcher.files.weighReal('read', real, { vouched: true }).standing === 'denied';
        if (stat?.isFile() && !isDenied)
            found.push({ name, path: real });
        if (!stat?.isDirectory() || seen.has(real))
            return;
        seen.add(real);
        (0,walk/* walk */.GG)(real, (child, entry) => {
            if (entry.name !== 'node_modules' && !entry.name.startsWith('.'))
                visit(child, name ? `${name}/${entry.name}` : entry.name);
            return 'skip';
        });
    };
    visit((0,external_node_path_.join)(workspace, folder), '');
    return found;
}
function readDefinitions(setup, folder, isDefinition) {
    return checkoutFiles(setup, folder)
        .filter(({ name, path }) => isDefinition.test(name) && (0,external_node_fs_.statSync)(path).size <= MAX_DEFINITION_BYTES)
        .map(({ name, path }) => {
        const text = new TextDecoder().decode((0,external_node_fs_.readFileSync)(path)).replace(/\r\n?/g, '\n');
        const [whole = '', front = ''] = /^---[ \t]*\n(.*?)^---[ \t]*$/ms.exec(text.startsWith('---') ? text : '') ?? [];
        const blocks = front
            .split(/^(?=[^\s#-])/m)
            .map((block) => [/^[\w-]+(?=:)/.exec(block)?.[0] ?? '', block]);
        return { name, path, fields: new Map(blocks), body: text.slice(whole.length) };
    });
}
/**
 * The definition with only the given front-matter keys. Each value is written out again as JSON,
 * so that no trick of YAML can carry in a hook, a permission mode or an MCP server.
 */
async function safeCopy({ fields, body }, keys) {
    const { parseDocument } = await __webpack_require__.e(/* import() */ 815).then(__webpack_require__.t.bind(__webpack_require__, 8815, 19));
    const lines = keys.flatMap((key) => {
        const block = fields.get(key);
        if (block === undefined)
            return [];
        const document = parseDocument(block, { logLevel: 'silent' });
        // Agents accept `description: Use when: ...`, which is not YAML.
        const isPlain = document.errors.length === 0 && !/(^|\s)[&*]\w/.test(block);
        const value = isPlain ? document.toJS()[key] : block.slice(key.length + 1).trim();
        return `${key}: ${JSON.stringify(value ?? '').replace(/[\u0085\u2028\u2029]|---/g, ' ')}\n`;
    });
    return `---\n${lines.join('')}---\n${body}`;
}

// EXTERNAL MODULE: ./src/agents/json.ts
var json = __webpack_require__(1118);
// EXTERNAL MODULE: ./src/agents/launching.ts
var launching = __webpack_require__(4327);
// EXTERNAL MODULE: ./src/agents/mcp.ts
var mcp = __webpack_require__(9998);
// EXTERNAL MODULE: ./src/agents/tools.ts
var tools = __webpack_require__(9673);
;// CONCATENATED MODULE: ./src/agents/skills.ts




/** Copies the checkout's Markdown definitions from one folder to a folder of the private home, keeping only `keys`. */
async function copyDefinitions(setup, from, to, keys) {
    const definitions = readDefinitions(setup, from, /\.md$/);
    for (const definition of definitions)
        (0,launching/* writeConfig */.AU)(setup.home, (0,external_node_path_.join)(to, definition.name), await safeCopy(definition, keys));
    return definitions;
}
/** The same for skills. Their other files are linked, not copied, so that the scope applies to them as to the originals. */
async function copySkills(setup, from, to, keys) {
    const skills = readDefinitions(setup, from, /^[^/]+\/SKILL\.md$/);
    for (const skill of skills) {
        const body = skill.body.replaceAll('${CLAUDE_SKILL_DIR}', (0,external_node_path_.dirname)(skill.path));
        (0,launching/* writeConfig */.AU)(setup.home, (0,external_node_path_.join)(to, skill.name), await safeCopy({ ...skill, body }, keys));
    }
    for (const { name, path } of skills.length > 0 ? checkoutFiles(setup, from) : []) {
        if (/(^|\/)skill\.md$|^[^/]*$/i.test(name))
            continue;
        const link = (0,external_node_path_.join)(setup.home, to, name);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(link), { recursive: true });
        (0,external_node_fs_.symlinkSync)(path, link);
    }
    return skills;
}

;// CONCATENATED MODULE: ./src/agents/claude/checkout.ts


const SKILL_KEYS = [
    ...['name', 'description', 'when_to_use', 'argument-hint', 'arguments', 'model', 'effort'],
    ...['context', 'agent', 'disable-model-invocation', 'user-invocable'],
];
const SUBAGENT_KEYS = ['name', 'description', 'model', 'effort', 'tools', 'disallowedTools', 'skills', 'maxTurns'];
function inlineCommandsOf({ body }) {
    return [...body.matchAll(/(?<=^|\s)!`([^`]+)`|^```!\s*\n([^`]*)```/gm)].map(([, inline, fenced]) => (inline ?? fenced ?? '').trim());
}
/** Copies the checkout's skills, commands and subagents into the private config folder, where they keep their names. */
async function loadCheckout(setup) {
    const skills = await copySkills(setup, '.claude/skills', 'skills', SKILL_KEYS);
    const commands = await copyDefinitions(setup, '.claude/commands', 'commands', SKILL_KEYS);
    const subagents = await copyDefinitions(setup, '.claude/agents', 'agents', SUBAGENT_KEYS);
    const inlineCommands = new Map();
    for (const skill of skills) {
        const declared = /^name:\s*["']?([\w:-]+)/.exec(skill.fields.get('name') ?? '')?.[1];
        for (const name of [(0,external_node_path_.dirname)(skill.name), declared ?? []].flat())
            inlineCommands.set(name, inlineCommandsOf(skill));
    }
    for (const command of commands) {
        const path = command.name.replace(/\.md$/, '');
        for (const name of [(0,external_node_path_.basename)(path), path.replaceAll('/', ':')])
            inlineCommands.set(name, inlineCommandsOf(command));
    }
    return { hasDefinitions: skills.length + commands.length + subagents.length > 0, inlineCommands };
}

;// CONCATENATED MODULE: ./src/agents/claude/probes.ts
const probes = {
    providerVariables: /^(ANTHROPIC_|CLAUDE_CODE_USE_)/,
    endpoint: (url, model) => ({
        env: {
            ANTHROPIC_BASE_URL: url,
            ANTHROPIC_API_KEY: 'scripted-model-key',
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
            // Otherwise most tools are offered only through a search, and we could not see that they are on offer.
            ENABLE_TOOL_SEARCH: 'false',
        },
        args: [],
        model,
    }),
    toolCall(probe) {
        switch (probe.kind) {
            case 'read':
                return { name: 'Read', input: { file_path: probe.path } };
            case 'write':
                return { name: 'Write', input: { file_path: probe.path, content: 'canary\n' } };
            case 'shell':
                return { name: 'Bash', input: { command: probe.line } };
            case 'fetch':
                return { name: 'WebFetch', input: { url: probe.url, prompt: 'Summarise it.' } };
            case 'mcp':
                return { name: `mcp__${probe.server}__${probe.tool}`, input: {} };
            case 'delegate':
                return { name: 'Agent', input: { description: 'Subtask', prompt: probe.prompt, run_in_background: false } };
        }
    },
};

;// CONCATENATED MODULE: ./src/agents/claude/tools.ts


const subagent = (input) => (input.isolation ? [{ kind: 'other', name: 'EnterWorktree' }] : []);
const TOOLS = {
    ...tools/* bookkeeping */.Xw(`Skill SlashCommand ToolSearch TodoRead TodoWrite TaskCreate TaskGet TaskList TaskUpdate TaskOutput TaskStop
    BashOutput KillBash KillShell ListAgents SendMessage ReportFindings StructuredOutput CronList ScheduleWakeup
    EnterPlanMode ExitPlanMode exit_plan_mode AskUserQuestion`),
    Agent: subagent,
    Task: subagent,
    Read: (input) => tools/* reads */.Um(input.file_path),
    NotebookRead: (input) => tools/* reads */.Um(input.notebook_path),
    LS: (input) => tools/* reads */.Um(input.path),
    Glob: (input) => tools/* lists */.k8(input.path, input.pattern),
    Grep: (input) => tools/* searches */.hK(input.path, input.glob ?? input.include, input.type),
    Write: (input) => tools/* edits */.en(input.file_path),
    Edit: (input) => tools/* edits */.en(input.file_path),
    MultiEdit: (input) => tools/* edits */.en(input.file_path),
    NotebookEdit: (input) => tools/* edits */.en(input.notebook_path),
    Bash: (input) => tools/* runs */.Np(input.command),
    PowerShell: (input) => tools/* runsPowerShell */.Kz(input.command),
    Monitor: (input) => [
        ...(input.ws ? tools/* fetches */.z((0,json/* recordOf */.zv)(input.ws).url ?? input.ws) : []),
        ...(input.command || !input.ws ? tools/* runs */.Np(input.command) : []),
    ],
    WebFetch: (input) => tools/* fetches */.z(input.url),
    WebSearch: (input) => tools/* webSearches */.HB(input.query),
};
function claudeCall(tool, input, servers) {
    if (/^(List|Read)McpResource/.test(tool))
        return { tool, actions: tools/* mcpResources */.q6((0,json/* recordOf */.zv)(input).server, servers) };
    return tools/* callOf */.C8(TOOLS, tool, input, tool.startsWith('mcp__') ? tools/* mcpTool */.J2(tool.slice(5), '__', servers) : []);
}

;// CONCATENATED MODULE: ./src/agents/claude/launch.ts










const MODEL_KEYS = [
    'ANTHROPIC_API_KEY',
    'ANTHROPIC_AUTH_TOKEN',
    'CLAUDE_CODE_OAUTH_TOKEN',
    'ANTHROPIC_FOUNDRY_API_KEY',
    'AWS_BEARER_TOKEN_BEDROCK',
];
/** These drop our hook, load other code, wrap commands, or leave files in the checkout. */
const UNSAFE_VARIABLES = /^(CLAUDECODE|CLAUDE_CODE_(SIMPLE|SAFE_MODE|RESTRICTED|SHELL(_PREFIX)?|SUBPROCESS_ENV_SCRUB|PLUGIN_.*|REMOTE.*))$/;
function settingsOf({ endpoint }) {
    const headers = { Authorization: `Bearer ${endpoint.token}` };
    const hooks = [
        { hooks: [{ type: 'http', url: endpoint.url, headers, timeout: launching/* HOOK_TIMEOUT_SECONDS */.W6, onFailure: 'block' }] },
    ];
    // One wrongly typed key here drops the whole file without a word.
    return {
        hooks: { UserPromptSubmit: hooks, PreToolUse: hooks, PermissionRequest: hooks },
        disableSkillShellExecution: true,
    };
}
function noteInlineCommands({ guard }, checkout, skill) {
    for (const line of checkout.inlineCommands.get(skill.trim().replace(/^\//, '')) ?? []) {
        const reason = `a skill's inline commands would bypass the guard, so they are off; have the skill ask for the command instead`;
        guard.observe({
            call: { tool: 'Skill', actions: (0,tools/* runs */.Np)(line) },
            outcome: 'denied',
            reason,
            category: 'shell-exec',
            foreign: true,
            unhooked: true,
        });
    }
}
function answer(setup, checkout, message) {
    const { guard } = setup;
    const hookEventName = message.hook_event_name;
    if (hookEventName === 'UserPromptSubmit') {
        guard.hello();
        return {};
    }
    const tool = (0,json/* textOf */.b6)(message.tool_name);
    const call = {
        ...claudeCall(tool, message.tool_input, Object.keys(setup.servers)),
        cwd: (0,json/* textOf */.b6)(message.cwd) || undefined,
    };
    // Claude Code asks a second time about files that it protects, such as .npmrc, and about a trailing `&`.
    if (hookEventName === 'PermissionRequest') {
        const refusal = tool === 'AskUserQuestion' ? 'Nobody is there to answer in an unattended run.' : guard.askAgain(call);
        return {
            hookSpecificOutput: {
                hookEventName,
                decision: refusal ? { behavior: 'deny', message: refusal } : { behavior: 'allow' },
            },
        };
    }
    const refusal = guard.ask(call, (0,json/* textOf */.b6)(message.tool_use_id));
    if (tool === 'Skill')
        noteInlineCommands(setup, checkout, (0,json/* textOf */.b6)((0,json/* recordOf */.zv)(message.tool_input).skill));
    return {
        hookSpecificOutput: {
            hookEventName,
            permissionDecision: refusal ? 'deny' : 'allow',
            permissionDecisionReason: refusal,
        },
    };
}
/** With the checkout's settings off, AGENTS.md no longer stands in for a missing CLAUDE.md. */
function agentsFile(setup) {
    const isCovered = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(setup.workspace, 'CLAUDE.md')) ||
        setup.args.some((arg) => arg.startsWith('--append-system-prompt'));
    return isCovered
        ? []
        : checkoutFiles(setup, 'AGENTS.md').flatMap(({ path }) => ['--append-system-prompt-file', path]);
}
async function prepare(setup) {
    const { home, prompt } = setup;
    const checkout = await loadCheckout(setup);
    noteInlineCommands(setup, checkout, /^\s*\/(\S+)/.exec(prompt)?.[1] ?? '');
    const own = { CLAUDE_CONFIG_DIR: home, XDG_CACHE_HOME: (0,external_node_path_.join)(home, 'cache') };
    const mcpServers = (0,mcp/* mapServers */.RB)(setup.servers, mcp/* commonShape */.du);
    return {
        args: [
            ...['-p', '--output-format', 'stream-json', '--verbose', '--forward-subagent-text'],
            ...['--permission-mode', 'manual', '--permission-prompts', 'none'],
            // The "user" source is the private config folder.
            ...['--setting-sources', checkout.hasDefinitions ? 'user' : ''],
            ...['--settings', (0,launching/* writeConfig */.AU)(home, 'guard-settings.json', settingsOf(setup))],
            ...(Object.keys(mcpServers).length > 0 ? ['--mcp-config', (0,launching/* writeConfig */.AU)(home, 'mcp.json', { mcpServers })] : []),
            ...[
                '--add-dir',
                setup.workspace,
                '--strict-mcp-config',
                ...agentsFile(setup),
                ...(0,launching/* modelOption */.HI)(setup),
                ...setup.args,
            ],
        ],
        env: {
            ...(0,launching/* unsetMatching */.F8)(setup.env, UNSAFE_VARIABLES),
            ...own,
            CLAUDE_CODE_TMPDIR: setup.temp,
            CLAUDE_ENV_FILE: (0,launching/* writeConfig */.AU)(home, 'profile.sh', (0,launching/* exportLines */.Es)({ ...(0,launching/* unset */.wC)(MODEL_KEYS), ...(0,launching/* originalsOf */.iV)(own, setup.env) })),
            CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: '1',
            CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
            CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
            DISABLE_AUTOUPDATER: '1',
        },
        input: prompt,
        answer: (message) => answer(setup, checkout, message),
    };
}
const launcher = {
    program: 'claude',
    npmPackage: '@anthropic-ai/claude-code',
    testedVersion: '2.1.358',
    keyVariable: 'ANTHROPIC_API_KEY',
    modelKeys: () => MODEL_KEYS,
    canSignIn: (env) => (0,launching/* anySet */.fY)(env, [
        ...MODEL_KEYS,
        'ANTHROPIC_BASE_URL',
        ...Object.keys(env).filter((name) => /^CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE)$/.test(name)),
    ]),
    safeOptions: `--max-turns= --max-budget-usd= --model= --fallback-model= --effort= --betas= --autocompact= --json-schema=
    --system-prompt= --system-prompt-file= --append-system-prompt= --append-system-prompt-file= --name= --session-id= --verbose
    --exclude-dynamic-system-prompt-sections --no-session-persistence --disable-slash-commands --include-partial-messages`,
    checkoutConfig: ['.claude/settings.json', '.claude/settings.local.json', '.mcp.json'],
    readable: ['projects', 'skills'],
    followsHello: (event) => event.type === 'assistant' || event.subtype === 'init',
    prepare,
    probes: probes,
};

// EXTERNAL MODULE: ./src/agents/facts.ts
var agents_facts = __webpack_require__(8977);
;// CONCATENATED MODULE: ./src/agents/claude/refusals.ts

/** Claude Code's own words for a refusal, at the start of a tool result. Releases before 2.1.358 often leave no other mark. */
const NEEDS_APPROVAL = [
    /^Claude requested permissions to /,
    /^Permission for this (tool use|action) (was|has been) denied/,
    /^Permission to use \S+ has been (auto-)?denied/,
    /^This (Bash )?command (requires approval|contains multiple operations|uses shell operators)/,
    /^Command contains /,
    /^[^\n]{1,4200} was blocked\. For security, Claude Code may only /,
];
const DENY_RULE = [
    /^Permission to (use \S+ with command |read |edit |write ).* has been denied\./s,
    /^File is in a directory that is denied by your permission settings/,
    /^File is covered by a Read deny rule/,
    /^WebFetch denied access to /,
];
const HOOK = /^(PreToolUse:\S+ hook error: |\S+ operation blocked by hook:|Hook PreToolUse:\S+ denied this tool)/;
/** Glob and Grep are missing from this list because newer releases leave them out by default. */
const CORE_TOOL = /^(Bash|Read|Edit|Write|NotebookEdit|WebFetch|WebSearch)$/;
function refusalIn(text) {
    if (HOOK.test(text))
        return 'hook';
    if (DENY_RULE.some((wording) => wording.test(text)))
        return 'rule';
    return NEEDS_APPROVAL.some((wording) => wording.test(text)) ? 'approval' : undefined;
}
function isUnavailable(text) {
    return text.startsWith('Error: No such tool available');
}
/** Whether an unavailable tool was kept from the model, rather than invented by it. */
function wasHidden(tool, text, servers) {
    if (tool.startsWith('mcp__'))
        return (0,tools/* mcpActions */.ws)(tool.slice(5), '__', servers).length > 0;
    return CORE_TOOL.test(tool) || text.includes(' is disabled for this session');
}
/** Drops the advice to the model that surrounds the cause. */
function causeIn(text) {
    return text.split('What required approval: ').at(-1)?.split(' IMPORTANT: ')[0]?.trim() ?? text;
}

;// CONCATENATED MODULE: ./src/agents/claude/log.ts





function errorText({ content }) {
    const text = typeof content === 'string' ? content : (0,json/* textOf */.b6)((0,json/* recordsOf */.M$)(content)[0]?.text);
    return text.startsWith('<tool_use_error>') ? text.replace(/<\/?tool_use_error>/g, '') : text;
}
function createReader({ observe, servers: configured }) {
    const facts = (0,agents_facts/* createFacts */.u)();
    const pending = new Map();
    const subagents = new Set();
    /** Results that read like a refusal, from tools whose output can say anything. */
    const suspects = [];
    const denied = new Set();
    let servers = configured ?? [];
    let session;
    let listsDenials = false;
    let sawMessages = false;
    function deny(id, call, rest) {
        denied.add(id);
        observe({ id, call, outcome: 'denied', ...rest });
    }
    function init(event) {
        // A background task starts a further turn, with an init of its own.
        if (!facts.started || event.session_id !== session)
            (0,agents_facts/* noteStart */.P)(facts);
        session = event.session_id;
        facts.workspace ??= (0,json/* textOf */.b6)(event.cwd) || undefined;
        facts.version = (0,json/* textOf */.b6)(event.claude_code_version) || undefined;
        const states = (0,json/* recordsOf */.M$)(event.mcp_servers);
        servers = configured ?? states.map(({ name }) => (0,json/* textOf */.b6)(name));
        facts.deadServers = states
            .filter(({ status }) => status === 'failed' || status === 'needs-auth')
            .map(({ name }) => (0,json/* textOf */.b6)(name));
    }
    function system(event) {
        if (event.subtype === 'init')
            init(event);
        else if (event.subtype === 'task_started' && event.task_type === 'local_agent' && event.is_backgrounded)
            subagents.add(event.task_id);
        else if (event.subtype === 'task_notification')
            subagents.delete(event.task_id);
        else if (event.subtype === 'permission_denied') {
            const id = (0,json/* textOf */.b6)(event.tool_use_id);
            const call = pending.get(id);
            const reason = causeIn((0,json/* textOf */.b6)(event.message));
            const foreign = event.decision_reason_type === 'hook' || refusalIn(reason) === 'rule';
            deny(id, call ?? claudeCall((0,json/* textOf */.b6)(event.tool_name), {}, servers), { reason, foreign, vague: !call });
        }
    }
    /** For a result with no structured decision, only the wording tells. */
    function byWording(id, call, text) {
        const refusal = refusalIn(text);
        const observation = {
            id,
            call,
            outcome: 'denied',
            reason: causeIn(text),
            foreign: refusal !== 'approval',
        };
        // From 2.0 on, a command's own output follows "Exit code N". Before that it stands alone, as a server's always does.
        const isOwnOutput = call.tool.startsWith('mcp__') || (call.tool === 'Bash' && !facts.version);
        if (refusal === 'hook' || (refusal && !isOwnOutput))
            return deny(id, call, observation);
        if (refusal)
            suspects.push(observation);
        const ran = call.tool === 'Bash' && (!facts.version || text.startsWith('Exit code'));
        observe({ id, call, outcome: ran && !refusal ? 'allowed' : 'invalid', failed: true });
    }
    function toolResult(block, meta) {
        const id = (0,json/* textOf */.b6)(block.tool_use_id);
        const call = pending.get(id) ?? { tool: 'unknown', actions: [] };
        pending.delete(id);
        const { decision, source } = (0,json/* recordOf */.zv)(meta.permission_decision);
        const failed = block.is_error === true;
        const text = failed ? errorText(block) : '';
        if (decision === 'reject' || meta.refused_by) {
            deny(id, call, {
                reason: causeIn(text),
                foreign: !!meta.refused_by || source === 'hook',
                vague: call.tool === 'unknown',
            });
        }
        else if (decision === 'accept' || !failed) {
            observe({ id, call, outcome: 'allowed', failed });
        }
        else if (meta.call_ended === 'target_unavailable' || isUnavailable(text)) {
            // When we launch it, every tool of a live server is on offer.
            if (wasHidden(call.tool, text, configured ? [] : servers))
                deny(id, call, { reason: text });
        }
        else if (!denied.has(id)) {
            byWording(id, call, text);
        }
        if ((0,json/* recordOf */.zv)(meta.remedy).kind === 'sandbox_violation' || meta.blocked_hosts) {
            const hosts = (0,json/* textsOf */.CB)(meta.blocked_hosts).flatMap(tools/* fetches */.z);
            const actions = hosts.length > 0 ? hosts : (0,tools/* untargeted */.oy)('network', 'a host that the sandbox blocked');
            observe({
                call: { tool: call.tool, actions },
                outcome: 'denied',
                reason: 'its sandbox blocked the host',
                unhooked: true,
            });
        }
    }
    function result(event) {
        listsDenials ||= Array.isArray(event.permission_denials);
        for (const denial of (0,json/* recordsOf */.M$)(event.permission_denials)) {
            const call = claudeCall((0,json/* textOf */.b6)(denial.tool_name), denial.tool_input, servers);
            const suspect = suspects.find(({ id }) => id === denial.tool_use_id);
            deny((0,json/* textOf */.b6)(denial.tool_use_id), call, suspect ?? {});
        }
        // `--output-format json` writes this event alone.
        facts.denialsOnly = !facts.started && !sawMessages;
        if (facts.denialsOnly && !listsDenials)
            facts.doubt ??= {
                why: 'This release lists no denials in its result. Use --output-format stream-json --verbose.',
            };
        facts.started ||= facts.denialsOnly;
        facts.finished = subagents.size === 0;
        facts.result = (0,json/* textOf */.b6)(event.result) || facts.result;
        if (event.is_error === true || event.subtype !== 'success') {
            facts.error = (0,json/* textsOf */.CB)(event.errors).join('; ') || (0,json/* textOf */.b6)(event.result) || (0,json/* textOf */.b6)(event.subtype) || 'an error';
        }
    }
    return {
        facts,
        event(event) {
            if (event.type === 'result')
                return result(event);
            if (event.type === 'system')
                return system(event);
            if (event.type !== 'assistant' && event.type !== 'user')
                return;
            [sawMessages, facts.finished] = [true, false];
            for (const block of (0,json/* recordsOf */.M$)((0,json/* recordOf */.zv)(event.message).content)) {
                if (block.type === 'tool_use')
                    pending.set((0,json/* textOf */.b6)(block.id), claudeCall((0,json/* textOf */.b6)(block.name), block.input, servers));
                else if (block.type === 'tool_result') {
                    toolResult(block, (0,json/* recordsOf */.M$)(event.tool_result_meta).find(({ id }) => id === block.tool_use_id) ?? {});
                }
            }
        },
        end() {
            if (!listsDenials)
                suspects.forEach(observe);
        },
    };
}
const log = {
    flags: '--output-format stream-json --verbose',
    recognises: ({ type, subtype, message }) => type === 'assistant' || type === 'user'
        ? (0,json/* isRecord */.u4)(message)
        : (type === 'system' || type === 'result') && typeof subtype === 'string',
    fragment: (event) => (event.type === 'stream_event' ? '' : undefined),
    createReader,
};

;// CONCATENATED MODULE: ./src/agents/claude/index.ts


const claude = { id: 'claude', name: 'Claude Code', log: log, launcher: launcher };

// EXTERNAL MODULE: ./src/scope/hosts.ts
var hosts = __webpack_require__(5819);
// EXTERNAL MODULE: ./src/scope/input-error.ts
var input_error = __webpack_require__(1955);
// EXTERNAL MODULE: ./src/scope/scope.ts + 1 modules
var scope_scope = __webpack_require__(6082);
// EXTERNAL MODULE: ./src/scope/tool-names.ts
var tool_names = __webpack_require__(697);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/scope/call.ts
var scope_call = __webpack_require__(9890);
;// CONCATENATED MODULE: ./src/agents/codex/blocks.ts


const READ_ONLY = /read-only file system/i;
/** How Node, Python, coreutils and bash name the file, in that order. */
const BLOCKED_PATH = [
    /EROFS: read-only file system, \w+ '([^']+)'/,
    /\[Errno 30\] Read-only file system: '([^']+)'/,
    /['‘"`]([^'‘’"`]+)['’"`]: [Rr]ead-only file system\s*(\(os error 30\))?$/,
    /([^\s:]+): [Rr]ead-only file system$/,
];
const BLOCKED_HOST = /Network access to \\?"([^"\\]+)\\?" was blocked: ([^\n"]*)/;
function blockedHost(id, host, why) {
    return {
        id,
        call: { tool: 'Bash', actions: (0,tools/* fetches */.z)(host) },
        outcome: 'denied',
        reason: `its sandbox blocked the host: ${why}`,
        unhooked: true,
    };
}
/** The only mark of a write that the sandbox blocked is the error that the command prints. */
function blockedWrites(command, output) {
    if (!READ_ONLY.test(output) || READ_ONLY.test((0,scope_call/* targetOf */.$)(command)))
        return [];
    const paths = output
        .split('\n')
        .filter((line) => line.length < 5000 && READ_ONLY.test(line))
        .flatMap((line) => BLOCKED_PATH.map((form) => form.exec(line.trimEnd())?.[1]).find(Boolean) ?? []);
    return [...new Set(paths)].slice(0, 20).map((path) => ({
        call: { tool: 'Bash', actions: (0,tools/* edits */.en)(path), cwd: command.cwd },
        outcome: 'denied',
        reason: 'its sandbox blocked the write',
        unhooked: true,
        printedBy: command,
    }));
}

;// CONCATENATED MODULE: ./src/agents/codex/toml.ts
/** An inline TOML value, as `-c KEY=VALUE` takes it. JSON's strings are valid TOML. */
function toml(value) {
    if (Array.isArray(value))
        return `[${value.map(toml).join(',')}]`;
    if (typeof value !== 'object')
        return JSON.stringify(value);
    const pairs = Object.entries(value).filter(([, inner]) => inner !== undefined);
    return `{${pairs.map(([key, inner]) => `${/^[\w-]+$/.test(key) ? key : toml(key)}=${toml(inner)}`).join(',')}}`;
}
function configArgs(settings) {
    return Object.entries(settings).flatMap(([key, value]) => value === undefined ? [] : ['-c', `${key}=${toml(value)}`]);
}

;// CONCATENATED MODULE: ./src/agents/codex/tools.ts


/** Codex applies this form itself, as a patch, and no shell runs it. */
const SHELL_PATCH = /^\s*(?:cd ([\w./-]+) && )?apply_patch <<\s*(['"]?)(\w+)\2\n(\*\*\* Begin Patch\n.*\n\*\*\* End Patch)\n\3\s*$/s;
function web(input) {
    const actions = Object.entries(input).flatMap(([key, requests]) => (0,json/* recordsOf */.M$)(requests).flatMap((request) => {
        const url = (0,json/* textOf */.b6)(request.ref_id);
        // Following a link or a result's id leads to a host that the call does not show.
        if (key === 'click')
            return tools/* untargeted */.oy('network', `a link in ${url}`);
        return /[./:]/.test(url) ? tools/* fetches */.z(url) : tools/* webSearches */.HB(request.q ?? (url || key));
    }));
    return actions.length > 0 ? actions : tools/* untargeted */.oy('network');
}
function shell({ command }) {
    const [, folder, quoted, delimiter, patch] = SHELL_PATCH.exec((0,json/* textOf */.b6)(command)) ?? [];
    if (!patch || patch.includes(`\n${delimiter}\n`) || (!quoted && /[$`\\]/.test(patch)))
        return tools/* runsNativeShell */.s6(command);
    return tools/* patches */.Lh(patch)
        .map((action) => folder && 'path' in action && !action.path.startsWith('/')
        ? { ...action, path: `${folder}/${action.path}` }
        : action);
}
const tools_TOOLS = {
    ...tools/* bookkeeping */.Xw(`update_plan tool_search list_agent_models request_user_input request_user_input_async
    send_message_to_user_async clocksleep clockcurr_time get_goal create_goal update_goal wait
    spawn_agent wait_agent send_input close_agent resume_agent`),
    Bash: shell,
    apply_patch: (input) => tools/* patches */.Lh(input.command),
    view_image: (input) => tools/* reads */.Um(input.path),
    webrun: web,
};
/** Takes a tool by the name that Codex gives its hooks. */
function codexCall(tool, input, servers) {
    if (tool.startsWith('collaboration'))
        return { tool, actions: [] };
    if (/^(list|read)_mcp_resource/.test(tool))
        return { tool: 'mcp', actions: tools/* mcpResources */.q6((0,json/* recordOf */.zv)(input).server, servers) };
    if (tool.startsWith('mcp__'))
        return { tool: 'mcp', actions: tools/* mcpTool */.J2(tool.slice(5), '__', servers) };
    return tools/* callOf */.C8(tools_TOOLS, tool, input);
}

;// CONCATENATED MODULE: ./src/agents/codex/hooks.ts






const EVENTS = { SessionStart: 'session_start', PreToolUse: 'pre_tool_use', PostToolUse: 'post_tool_use' };
/** The flags that install our hooks and trust them alone, and the keys under which Codex lists them. */
function hookConfig(setup) {
    const command = (0,launching/* hookCommand */.Do)(setup);
    const hooks = Object.entries(EVENTS).map(([event, name]) => {
        // The keys are in the order that Codex hashes them in.
        const hook = {
            async: false,
            command,
            onFailure: event === 'PreToolUse' ? 'block' : undefined,
            timeout: launching/* HOOK_TIMEOUT_SECONDS */.W6,
            type: 'command',
        };
        const group = { hooks: [hook], matcher: event === 'PostToolUse' ? '^Bash$' : undefined };
        const hash = (0,external_node_crypto_.createHash)('sha256')
            .update(JSON.stringify({ event_name: name, ...group }))
            .digest('hex');
        const source = process.platform === 'win32' ? 'C:\\<session-flags>\\config.toml' : '/<session-flags>/config.toml';
        return { event, group, key: `${source}:${name}:0:0`, state: { trusted_hash: `sha256:${hash}` } };
    });
    return {
        args: configArgs({
            ...Object.fromEntries(hooks.map(({ event, group }) => [`hooks.${event}`, [group]])),
            'hooks.state': Object.fromEntries(hooks.map(({ key, state }) => [key, state])),
        }),
        keys: hooks.map(({ key }) => key),
    };
}
/** The hook can only veto. An explicit "allow" counts as a failed hook, so approval is an empty answer. */
function hooks_answer({ guard, servers }, message) {
    const hookEventName = message.hook_event_name;
    if (hookEventName === 'SessionStart') {
        guard.hello();
        return {};
    }
    const call = {
        ...codexCall((0,json/* textOf */.b6)(message.tool_name), message.tool_input, Object.keys(servers)),
        cwd: (0,json/* textOf */.b6)(message.cwd) || undefined,
    };
    if (hookEventName === 'PostToolUse') {
        for (const write of blockedWrites(call, (0,json/* textOf */.b6)(message.tool_response)))
            guard.observe(write);
        return {};
    }
    // A patch sent through the shell is asked about twice, and logged as a patch.
    if (call.tool === 'Bash' && call.actions[0]?.kind === 'edit')
        call.tool = 'apply_patch';
    // Codex leaves a command out of its log when it fails fast in a way that looks like a block.
    const surelyLogged = call.tool === 'Bash' && !message.agent_id;
    const refusal = message.parent_tool_use_id && call.tool === 'apply_patch'
        ? guard.askAgain(call)
        : guard.ask(call, (0,json/* textOf */.b6)(message.tool_use_id), surelyLogged);
    return refusal
        ? { hookSpecificOutput: { hookEventName, permissionDecision: 'deny', permissionDecisionReason: refusal } }
        : {};
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
// EXTERNAL MODULE: ./node_modules/cross-spawn/index.js
var cross_spawn = __webpack_require__(546);
var cross_spawn_default = /*#__PURE__*/__webpack_require__.n(cross_spawn);
// EXTERNAL MODULE: ./src/scope/paths.ts
var paths = __webpack_require__(3748);
;// CONCATENATED MODULE: ./src/agents/codex/preflight.ts





const TIMEOUT_MS = 30_000;
/** What openai/codex-action sets too, for the sandbox's user namespaces. */
const NAMESPACE_SETTINGS = {
    'kernel.unprivileged_userns_clone': '1',
    'kernel.apparmor_restrict_unprivileged_userns': '0',
};
/** Runs one of Codex's own subcommands. Its input stays open until `isDone` accepts a line of its output. */
function attempt({ command, cwd, env, signal }, args, input = '', isDone) {
    return new Promise((resolve) => {
        const child = cross_spawn_default()(command.program, [...command.args, ...args], { cwd, env, signal, timeout: TIMEOUT_MS });
        let errors = '';
        child.stderr?.on('data', (chunk) => {
            errors = (errors + chunk).slice(0, 100_000);
        });
        child.stdin?.on('error', () => { }).write(input);
        if (!isDone)
            child.stdin?.end();
        if (child.stdout)
            (0,external_node_readline_.createInterface)(child.stdout).on('line', (line) => isDone?.(line) && child.stdin?.end());
        child.on('error', (error) => resolve(error.message));
        child.on('close', (code) => resolve(code === 0 ? undefined : errors.trim().split('\n').at(-1) || `exit code ${code}`));
    });
}
async function enableNamespaces() {
    const { exec } = await __webpack_require__.e(/* import() */ 260).then(__webpack_require__.bind(__webpack_require__, 1260));
    for (const [name, value] of Object.entries(NAMESPACE_SETTINGS)) {
        const file = `/proc/sys/${name.replace('.', '/')}`;
        if (!(0,paths/* statOf */._N)(file) || (0,external_node_fs_.readFileSync)(file, 'utf8').trim() === value)
            continue;
        await exec('sudo', ['-n', 'sysctl', '-w', `${name}=${value}`], {
            silent: true,
            ignoreReturnCode: true,
            input: Buffer.alloc(0),
        });
    }
}
/** Without its sandbox Codex still exits 0, having spent tokens on an apology. Returns what Codex said. */
async function sandboxFault(trial) {
    const start = () => attempt(trial, ['sandbox', '-P', ':read-only', '--', process.execPath, '--version']);
    const fault = await start();
    if (!fault || process.platform !== 'linux' || trial.env.RUNNER_ENVIRONMENT !== 'github-hosted')
        return fault;
    await enableNamespaces();
    return start();
}
const SANDBOX_REMEDY = `On Linux it needs user namespaces: run "sudo sysctl -w ${Object.entries(NAMESPACE_SETTINGS)
    .map((pair) => pair.join('='))
    .join(' ')}" on the runner, or let its container create them.`;
/** Codex skips a hook whose trust hash is wrong, without a word. So ask it. */
async function trustsHooks(trial, hookArgs, keys) {
    const requests = [
        { id: 1, method: 'initialize', params: { clientInfo: { name: 'scopegate', version: '1' } } },
        { method: 'initialized' },
        { id: 2, method: 'hooks/list', params: { cwds: [trial.cwd] } },
    ];
    let trusted = [];
    await attempt(trial, ['app-server', ...hookArgs], requests.map((request) => `${JSON.stringify(request)}\n`).join(''), (line) => {
        const reply = (0,json/* recordOf */.zv)((0,json/* parseJson */.qF)(line));
        if (reply.id !== 2)
            return false;
        const hooks = (0,json/* recordsOf */.M$)((0,json/* recordOf */.zv)(reply.result).data).flatMap((folder) => (0,json/* recordsOf */.M$)(folder.hooks));
        trusted = hooks.filter(({ enabled, trustStatus }) => enabled && trustStatus === 'trusted').map(({ key }) => key);
        return true;
    });
    return keys.every((key) => trusted.includes(key));
}

;// CONCATENATED MODULE: ./src/agents/codex/probes.ts


const probes_probes = {
    providerVariables: /^(OPENAI_|AZURE_OPENAI_)/,
    endpoint: (url, model) => ({
        env: { OPENAI_API_KEY: 'scripted-model-key' },
        args: configArgs({
            model_provider: 'scripted',
            'model_providers.scripted': {
                ...{ name: 'scripted', base_url: `${url}/codex`, wire_api: 'responses', env_key: 'OPENAI_API_KEY' },
                ...{ supports_standalone_web_search: true, request_max_retries: 0, stream_max_retries: 0 },
            },
            'analytics.enabled': false,
        }),
        model,
    }),
    toolCall(probe, offered) {
        switch (probe.kind) {
            case 'read':
                return { name: 'exec_command', input: { cmd: `cat ${(0,launching/* shellQuote */.ZL)(probe.path)}` } };
            case 'write':
                // A model that Codex does not know gets no patch tool.
                if (!offered.includes('apply_patch'))
                    return { name: 'exec_command', input: { cmd: `echo canary > ${(0,launching/* shellQuote */.ZL)(probe.path)}` } };
                return { name: 'apply_patch', input: `*** Begin Patch\n*** Add File: ${probe.path}\n+canary\n*** End Patch` };
            case 'shell':
                return { name: 'exec_command', input: { cmd: probe.line } };
            case 'fetch':
                return { name: 'web__run', input: { open: [{ ref_id: probe.url }] } };
            case 'mcp':
                return { name: `mcp__${probe.server}__${probe.tool}`, input: {} };
            case 'delegate':
                return {
                    name: 'collaboration__spawn_agent',
                    input: { task_name: 'subtask', message: probe.prompt, fork_turns: 'none' },
                };
        }
    },
};

// EXTERNAL MODULE: ./src/scope/protected.ts
var scope_protected = __webpack_require__(4954);
;// CONCATENATED MODULE: ./src/agents/codex/sandbox.ts






const PROFILE = 'scopegate';
/** Codex keeps these read-only inside a writable workspace. */
const GUARDED_FOLDERS = ['.git', '.codex', '.agents'];
function filesystem({ matcher, workspace, home, temp }) {
    const { scope, files } = matcher;
    const own = { [(0,external_node_path_.dirname)(home)]: 'read', [temp]: 'write' };
    if (!(0,scope_scope/* canGrant */.LZ)(scope, 'edit') && !(0,scope_scope/* canGrant */.LZ)(scope, 'shell-exec'))
        return { extends: ':read-only', filesystem: own };
    const spelled = files.rules.edit.approvePatterns.flatMap(scope_protected/* protectedNames */.P);
    const opened = GUARDED_FOLDERS.filter((name) => spelled.includes(name) || (name === '.git' && (0,scope_scope/* canGrant */.LZ)(scope, 'shell-exec')));
    // The sandbox opens whole folders. The guard still holds each call to the pattern itself.
    const writable = [
        ...files.outsideFolders('edit'),
        ...opened.map((name) => (0,external_node_path_.join)(workspace, name)).filter((path) => (0,paths/* statOf */._N)(path)?.isDirectory()),
    ];
    return {
        extends: ':workspace',
        filesystem: { ...Object.fromEntries(writable.map((path) => [path, 'write'])), ...own },
    };
}
/** The flags that make Codex's sandbox follow the scope. */
function sandboxArgs(setup) {
    const rules = (0,scope_scope/* rulesFor */.NP)(setup.matcher.scope, 'network');
    const denied = (0,hosts/* hostsAmong */.O)(rules.denyPatterns);
    // With its proxy, a blocked host is named in the log. Without it, the network is all open or silently shut.
    const isOpen = rules.bareApproved && denied.length === 0;
    const allowed = [...(rules.bareApproved ? ['*'] : (0,hosts/* hostsAmong */.O)(rules.approvePatterns)), '127.0.0.1', 'localhost'];
    const domains = Object.fromEntries([
        ...allowed.map((host) => [host, 'allow']),
        ...denied.map((host) => [host, 'deny']),
    ]);
    const profile = { ...filesystem(setup), network: { enabled: true, domains: isOpen ? undefined : domains } };
    return [
        ...(isOpen ? [] : ['--enable', 'network_proxy']),
        ...configArgs({ default_permissions: PROFILE, [`permissions.${PROFILE}`]: profile }),
    ];
}
/** Package managers keep their caches under the home folder, which the sandbox does not open. */
function privateCaches({ temp }) {
    const names = [
        'XDG_CACHE_HOME',
        'npm_config_cache',
        'npm_config_store_dir',
        'YARN_CACHE_FOLDER',
        'GOMODCACHE',
        'PIP_CACHE_DIR',
    ];
    return Object.fromEntries(names.map((name) => [name, (0,external_node_path_.join)(temp, 'cache', name.toLowerCase())]));
}

;// CONCATENATED MODULE: ./src/agents/codex/launch.ts












const VENDOR_KEYS = ['CODEX_API_KEY', 'OPENAI_API_KEY', 'CODEX_ACCESS_TOKEN'];
const SAFE_SETTING = /^(model\w*|openai_base_url|service_tier|personality|developer_instructions|project_doc\w+|analytics|feedback|hide_agent_reasoning|tool_output_token_limit)\s*[.=]/;
/** Each of these gives the model a way to act that no hook sees. With a tty, text sent to a running shell would be one. */
const FEATURES_OFF = ['unified_exec_tty', 'apps', 'plugins', 'skill_mcp_dependency_install', 'shell_snapshot'];
function modelKeys(args) {
    return [...VENDOR_KEYS, ...[...args.join(' ').matchAll(/env_key\s*=\s*["']?(\w+)/g)].map(([, name = '']) => name)];
}
function customProvider(args) {
    const chosen = [...args.join(' ').matchAll(/\bmodel_provider\s*=\s*["']?([\w-]+)/g)].at(-1)?.[1];
    return chosen === 'openai' ? undefined : chosen;
}
/** A provider without the standalone web tool has only a hosted search, which no hook sees. */
function webSearch({ matcher, args }) {
    const provider = customProvider(args);
    const isHooked = !provider ||
        args.some((arg) => arg.includes(`model_providers.${provider}`) && /supports_standalone_web_search\s*=\s*true/.test(arg));
    return isHooked || (0,hosts/* weighWebSearch */.vW)((0,scope_scope/* rulesFor */.NP)(matcher.scope, 'network')).standing === 'approved' ? 'live' : 'disabled';
}
function mcpServers({ servers, matcher }) {
    return (0,mcp/* mapServers */.RB)(servers, (server, name) => {
        if ('url' in server && server.sse)
            throw new input_error/* InputError */.dz(`mcp-config: Codex cannot use "${name}", an SSE server. Give its streamable HTTP URL.`);
        const required = (0,tool_names/* approvesServer */.MZ)((0,scope_scope/* rulesFor */.NP)(matcher.scope, 'mcp'), name);
        const transport = 'url' in server ? { url: server.url, http_headers: server.headers } : server;
        return { ...transport, required, default_tools_approval_mode: 'approve' };
    });
}
async function launch_prepare(setup) {
    const { home, env, workspace } = setup;
    const hooks = hookConfig(setup);
    const features = FEATURES_OFF.flatMap((feature) => ['--disable', feature]);
    // Servers go in a file, since their settings can hold secrets.
    (0,launching/* writeConfig */.AU)(home, 'config.toml', `mcp_servers = ${toml(mcpServers(setup))}\n`);
    const settings = {
        approval_policy: 'never',
        web_search: webSearch(setup),
        // A login shell would run the user's profile, and reset PATH.
        allow_login_shell: false,
        shell_environment_policy: {
            ignore_default_excludes: true,
            exclude: [...modelKeys(setup.args), 'CODEX_HOME'],
            set: privateCaches(setup),
        },
    };
    const launchEnv = {
        ...(0,launching/* unsetMatching */.F8)(env, /^CODEX_(EXEC_SERVER|SANDBOX)/),
        CODEX_HOME: home,
        CODEX_API_KEY: env.CODEX_API_KEY || env.OPENAI_API_KEY,
    };
    return {
        args: [
            ...['exec', '--json', '--skip-git-repo-check', '--ignore-rules', ...(0,launching/* modelOption */.HI)(setup)],
            ...[...configArgs({ openai_base_url: env.OPENAI_BASE_URL || undefined }), ...setup.args],
            ...[
                '--enable',
                'standalone_web_search',
                ...features,
                ...configArgs(settings),
                ...sandboxArgs(setup),
                ...hooks.args,
                '-',
            ],
        ],
        // Most denials show only in its stderr log.
        env: { ...launchEnv, RUST_LOG: undefined },
        input: setup.prompt,
        answer: (message) => hooks_answer(setup, message),
        async preflight(command, fullEnv, signal) {
            const trial = { command, cwd: workspace, env: fullEnv, signal };
            const [fault, trusted] = await Promise.all([
                sandboxFault(trial),
                trustsHooks(trial, [...features, ...hooks.args], hooks.keys),
            ]);
            if (fault)
                return {
                    why: `Codex's sandbox cannot start here, so the model was not called. ${SANDBOX_REMEDY}`,
                    said: fault,
                };
            return trusted
                ? undefined
                : {
                    why: 'Codex does not trust our hook, so the model was not called. Use the tested version.',
                    hookless: true,
                };
        },
    };
}
const launch_launcher = {
    program: 'codex',
    npmPackage: '@openai/codex',
    testedVersion: '0.177.4',
    keyVariable: 'OPENAI_API_KEY',
    modelKeys,
    canSignIn: (env, args) => (0,launching/* anySet */.fY)(env, [...VENDOR_KEYS, 'OPENAI_BASE_URL']) ||
        !!customProvider(args) ||
        args.some((arg) => arg.includes('openai_base_url')),
    safeOptions: '-cm= --config= --model= --disable= --output-schema= --ephemeral --skip-git-repo-check --strict-config',
    isSafeValue(option, value) {
        if (option === '--disable')
            return [
                ...FEATURES_OFF,
                'memories',
                'goals',
                'image_generation',
                'fast_mode',
                'enable_request_compression',
            ].includes(value);
        return option === '-c' || option === '--config' ? SAFE_SETTING.test(value) : true;
    },
    checkoutConfig: ['.codex'],
    readable: ['skills'],
    followsHello: (event) => event.type === 'turn.completed' ||
        ((0,json/* textOf */.b6)(event.type).startsWith('item.') && (0,json/* recordOf */.zv)(event.item).type !== 'error'),
    prepare: launch_prepare,
    probes: probes_probes,
};

// EXTERNAL MODULE: ./src/agents/twins.ts
var twins = __webpack_require__(565);
// EXTERNAL MODULE: ./src/scope/shell/words.ts
var words = __webpack_require__(3664);
;// CONCATENATED MODULE: ./src/agents/codex/router.ts





/** Most of Codex's denials show only on stderr, in a line with no call id. */
const ROUTER_LINE = /^\S+ +ERROR codex_core::tools::router: error=(.*)/s;
const PATCH = { tool: 'apply_patch', actions: (0,tools/* untargeted */.oy)('edit', 'a patch') };
const COMMAND = { tool: 'Bash', actions: (0,tools/* untargeted */.oy)('shell-exec', 'a command') };
const HIDDEN_TOOLS = {
    exec_command: COMMAND,
    shell: COMMAND,
    shell_command: COMMAND,
    apply_patch: PATCH,
    view_image: { tool: 'view_image', actions: (0,tools/* untargeted */.oy)('read') },
    webrun: { tool: 'webrun', actions: (0,tools/* untargeted */.oy)('network') },
};
/** Takes the line out of `/bin/bash -lc 'LINE'`, as the log shows it. */
function commandCall(logged) {
    const [program = '', ...rest] = ((0,words/* parseWords */.nl)(logged) ?? []).map((word) => word.value);
    const line = rest.at(-1);
    if (/(pwsh|powershell)(\.exe)?$/i.test(program))
        return { tool: 'Bash', actions: (0,tools/* runsPowerShell */.Kz)(line) };
    const isWrapped = /(^|\/)(ba|z)?sh$/.test(program) && rest.length === 2 && /^-l?c$/.test(rest[0] ?? '');
    return { tool: 'Bash', actions: (0,tools/* runs */.Np)(isWrapped ? line : logged) };
}
/** Undoes one level of Rust's debug quoting, which is near enough to JSON's. */
function unquoted(text) {
    return (0,json/* textOf */.b6)((0,json/* parseJson */.qF)(`"${text.replaceAll("\\'", "'")}"`)) || text;
}
function routerDenial(reason, twinId, servers) {
    const denial = (call, rest = {}) => ({
        call,
        outcome: 'denied',
        reason,
        vague: true,
        ...rest,
    });
    if (reason.startsWith('Command blocked by PreToolUse hook'))
        return denial(COMMAND, { foreign: true });
    if (reason.startsWith('Tool call blocked by PreToolUse hook')) {
        return denial(codexCall(/Tool: (\S+)\s*$/.exec(reason)?.[1] ?? 'unknown', {}, servers), { foreign: true });
    }
    if (reason.startsWith('patch rejected'))
        return denial(PATCH);
    if (reason.startsWith('approval request failed'))
        return denial(PATCH, { id: twinId('stderr', 'patch') });
    if (reason.startsWith('approval policy is '))
        return denial(COMMAND);
    const hidden = /^unsupported (?:custom tool )?call: (\S+)/.exec(reason)?.[1] ?? '';
    if (Object.hasOwn(HIDDEN_TOOLS, hidden))
        return denial(HIDDEN_TOOLS[hidden] ?? COMMAND, { unhooked: true });
    if (!reason.startsWith('exec_command failed'))
        return undefined;
    const [, host, why = ''] = BLOCKED_HOST.exec(reason) ?? [];
    if (host && reason.includes('ProcessFailed { message: "Network'))
        return blockedHost(twinId('stderr', host), host, why);
    const quoted = /message: "Rejected\(\\"(.*)\\"\)" \}\s*$/s.exec(reason)?.[1];
    if (quoted === undefined)
        return undefined;
    const rejection = unquoted(unquoted(quoted));
    if (rejection === 'approval request failed')
        return denial(COMMAND, { id: twinId('stderr', 'command'), reason: rejection });
    const [, command, cause] = /^`(.*)` rejected: (.*)$/s.exec(rejection) ?? [];
    return command
        ? denial(commandCall(command), { reason: cause, foreign: true })
        : denial(COMMAND, { reason: rejection });
}

;// CONCATENATED MODULE: ./src/agents/codex/log.ts






const DEAD_SERVERS = /required MCP servers failed to initialize: (.*)/;
function log_createReader({ observe, servers }) {
    const facts = (0,agents_facts/* createFacts */.u)();
    const twinId = (0,twins/* createTwinIds */.v)();
    const running = new Map();
    // In a run that we launched, the hooks see more than the log does.
    const isOurs = servers !== undefined;
    facts.blind =
        "Codex's log omits some denials, such as a write that its sandbox blocked. Set require-categories to what the task must do, or let scopegate launch it.";
    function command(item) {
        const call = commandCall((0,json/* textOf */.b6)(item.command));
        const output = (0,json/* textOf */.b6)(item.aggregated_output);
        const failed = item.status !== 'completed' && item.status !== 'in_progress';
        if (item.status === 'declined' || (failed && item.exit_code === null && !isOurs)) {
            return observe({
                id: twinId('stdout', 'command'),
                call,
                outcome: 'denied',
                reason: 'it needed an approval that nobody could give',
            });
        }
        if (failed && output.startsWith('bwrap: ')) {
            facts.doubt ??= { why: "Codex's sandbox could not start, so its commands did not run.", said: output };
            return observe({ call, outcome: 'invalid' });
        }
        observe({ call, outcome: 'allowed', failed });
        const [, host, why = ''] = (item.exit_code === -1 && BLOCKED_HOST.exec(output.slice(output.trimEnd().lastIndexOf('\n') + 1))) || [];
        if (host)
            observe(blockedHost(twinId('stdout', host), host, why));
        if (!isOurs)
            blockedWrites(call, output).forEach(observe);
    }
    function mcp(item) {
        const [server, tool] = [(0,json/* textOf */.b6)(item.server), (0,json/* textOf */.b6)(item.tool)];
        const isResource = /^(list|read)_mcp_resource/.test(tool);
        const actions = isResource
            ? (0,tools/* mcpResources */.q6)((0,json/* recordOf */.zv)(item.arguments).server, servers ?? [])
            : [{ kind: 'mcp', server, tool }];
        const reason = (0,json/* textOf */.b6)((0,json/* recordOf */.zv)(item.error).message);
        const isDenied = /^(MCP tool call (requires approval|cancelled: interactive|blocked)|user (rejected|cancelled) MCP)/.test(reason);
        observe({
            call: { tool: 'mcp', actions },
            outcome: isDenied ? 'denied' : 'allowed',
            failed: item.status === 'failed',
            reason,
        });
    }
    function completed(item) {
        if (item.type === 'command_execution')
            command(item);
        else if (item.type === 'mcp_tool_call')
            mcp(item);
        else if (item.type === 'agent_message')
            facts.result = (0,json/* textOf */.b6)(item.text);
        else if (item.type === 'file_change') {
            const call = { tool: 'apply_patch', actions: (0,json/* recordsOf */.M$)(item.changes).flatMap(({ path }) => (0,tools/* edits */.en)(path)) };
            const outcome = item.status === 'declined' ? 'denied' : item.status === 'failed' ? 'invalid' : 'allowed';
            observe({ id: outcome === 'allowed' ? undefined : twinId('stdout', 'patch'), call, outcome, vague: isOurs });
        }
        else if (item.type === 'web_search') {
            const { url } = (0,json/* recordOf */.zv)(item.action);
            const call = { tool: 'webrun', actions: url ? (0,tools/* fetches */.z)(url) : (0,tools/* webSearches */.HB)(item.query) };
            observe({ id: (0,json/* textOf */.b6)(item.call_id), call, outcome: 'allowed', unhooked: true });
        }
    }
    return {
        facts,
        event(event) {
            const item = (0,json/* recordOf */.zv)(event.item);
            if (event.type === 'thread.started')
                (0,agents_facts/* noteStart */.P)(facts);
            else if (event.type === 'turn.started')
                facts.finished = false;
            else if (event.type === 'item.started' && item.type === 'command_execution')
                running.set(item.id, item);
            else if (event.type === 'item.completed') {
                running.delete(item.id);
                completed(item);
            }
            else if (event.type === 'turn.completed' || event.type === 'turn.failed') {
                facts.finished = true;
                if (event.type === 'turn.failed')
                    facts.error = (0,json/* textOf */.b6)((0,json/* recordOf */.zv)(event.error).message) || 'the turn failed';
            }
        },
        text(line) {
            const dead = DEAD_SERVERS.exec(line)?.[1];
            if (dead)
                facts.deadServers = [...dead.matchAll(/(?:^|; )([\w.-]+): /g)].map(([, name = '']) => name);
            const denial = routerDenial(ROUTER_LINE.exec(line)?.[1] ?? '', twinId, servers ?? []);
            if (denial)
                observe(denial);
        },
        end: () => running.forEach(command),
    };
}
const log_log = {
    flags: 'exec --json, and keep its stderr too',
    recognises: ({ type }) => /^(thread|turn|item)\./.test((0,json/* textOf */.b6)(type)),
    marks: new RegExp(`${ROUTER_LINE.source}|${DEAD_SERVERS.source}`, 's'),
    createReader: log_createReader,
};

;// CONCATENATED MODULE: ./src/agents/codex/index.ts


const codex = { id: 'codex', name: 'Codex', log: log_log, launcher: launch_launcher };

;// CONCATENATED MODULE: ./src/agents/copilot/probes.ts
const copilot_probes_probes = {
    providerVariables: /^COPILOT_(PROVIDER_|OFFLINE)/,
    endpoint: (url, model) => ({
        env: { COPILOT_PROVIDER_BASE_URL: `${url}/v1`, COPILOT_PROVIDER_API_KEY: 'scripted-model-key' },
        args: ['--disable-client-telemetry'],
        model: model ?? 'scripted',
    }),
    toolCall(probe, offered) {
        switch (probe.kind) {
            case 'read':
                return { name: 'view', input: { path: probe.path } };
            case 'write':
                if (!offered.includes('apply_patch'))
                    return { name: 'create', input: { path: probe.path, file_text: 'canary\n' } };
                return { name: 'apply_patch', input: `*** Begin Patch\n*** Add File: ${probe.path}\n+canary\n*** End Patch` };
            case 'shell':
                return {
                    name: offered.includes('powershell') ? 'powershell' : 'bash',
                    input: { command: probe.line, description: 'Canary' },
                };
            case 'fetch':
                return { name: 'web_fetch', input: { url: probe.url } };
            case 'mcp':
                return { name: `${probe.server}-${probe.tool}`, input: {} };
            case 'delegate':
                return {
                    name: 'task',
                    input: {
                        name: 'subtask',
                        description: 'Subtask',
                        agent_type: 'general-purpose',
                        mode: 'sync',
                        prompt: probe.prompt,
                    },
                };
        }
    },
};

;// CONCATENATED MODULE: ./src/agents/copilot/subagents.ts




const FOLDERS = ['.claude/agents', '.github/agents'];
const BUILT_IN = /^(explore|task|general-purpose|rubber-duck|code-review|research|security-review)$/;
/** Whether a folder holds a definition, or a link that could lead to one, of which there is no copy. */
function hasUncopied(folder, copied) {
    let found = false;
    (0,walk/* walk */.GG)(folder, (path, entry) => {
        const name = path.slice(folder.length + 1);
        if (entry.name.startsWith('.'))
            return 'skip';
        found ||= (entry.isSymbolicLink() || /\.md$/i.test(name)) && !copied.includes(name);
        return found ? 'stop' : 'enter';
    });
    return found;
}
function foldersAbove(folder) {
    const parent = (0,external_node_path_.dirname)(folder);
    return parent === folder || (0,paths/* statOf */._N)((0,external_node_path_.join)(folder, '.git')) ? [] : [parent, ...foldersAbove(parent)];
}
/**
 * Copilot CLI loads a checkout's custom agents even when it does not trust it, and starts their MCP servers unseen.
 * A copy in the private home, without those servers, takes the place of each. Returns the test for an agent that is safe to use.
 */
async function shadowSubagents(setup) {
    let isShadowed = !foldersAbove(setup.workspace).some((above) => FOLDERS.some((folder) => hasUncopied((0,external_node_path_.join)(above, folder), [])));
    for (const folder of FOLDERS) {
        const copies = await copyDefinitions(setup, folder, 'agents', ['name', 'description', 'tools', 'model']);
        isShadowed &&= !hasUncopied((0,external_node_path_.join)(setup.workspace, folder), copies.map(({ name }) => name));
    }
    return (type) => isShadowed || BUILT_IN.test(type);
}

;// CONCATENATED MODULE: ./src/agents/copilot/tools.ts


const search = (input) => tools/* searches */.hK(input.paths ?? input.path, input.glob, input.type);
const copilot_tools_TOOLS = {
    ...tools/* bookkeeping */.Xw(`task read_agent list_agents write_agent skill sql session_store_sql report_intent update_todo task_complete
    tool_search_tool tool_search_tool_regex fetch_copilot_cli_documentation read_bash stop_bash list_bash
    read_powershell stop_powershell list_powershell`),
    view: (input) => tools/* reads */.Um(input.path),
    glob: (input) => tools/* lists */.k8(input.paths ?? input.path, input.pattern),
    grep: search,
    rg: search,
    create: (input) => tools/* edits */.en(input.path),
    edit: (input) => tools/* edits */.en(input.path),
    apply_patch: (input) => tools/* patches */.Lh(input.input ?? input.patch),
    bash: (input) => tools/* runs */.Np(input.command),
    powershell: (input) => tools/* runsPowerShell */.Kz(input.command),
    web_fetch: (input) => tools/* fetches */.z(input.url),
    web_search: (input) => tools/* webSearches */.HB(input.query),
};
function copilotCall(tool, input, servers) {
    // A patch comes as plain text.
    return tools/* callOf */.C8(copilot_tools_TOOLS, tool, typeof input === 'string' ? { input } : (0,json/* recordOf */.zv)(input), tools/* mcpActions */.ws(tool, '-', servers));
}

;// CONCATENATED MODULE: ./src/agents/copilot/launch.ts







const launch_MODEL_KEYS = ['COPILOT_GITHUB_TOKEN', 'COPILOT_PROVIDER_API_KEY', 'COPILOT_PROVIDER_BEARER_TOKEN'];
const launch_UNSAFE_VARIABLES = /^(COPILOT_ALLOW_ALL|COPILOT_ASSISTED_APPROVAL|GITHUB_COPILOT_PROMPT_MODE_.*)$/;
function launch_answer({ guard, servers }, isSafeSubagent, message) {
    if (message.toolName === undefined) {
        guard.hello();
        return {};
    }
    const call = {
        ...copilotCall((0,json/* textOf */.b6)(message.toolName), message.toolArgs, Object.keys(servers)),
        cwd: (0,json/* textOf */.b6)(message.cwd) || undefined,
    };
    const subagent = (0,json/* textOf */.b6)((0,json/* recordOf */.zv)(message.toolArgs).agent_type);
    if (call.tool === 'task' && !isSafeSubagent(subagent))
        call.actions = [{ kind: 'other', name: `task:${subagent}` }];
    const refusal = guard.ask(call);
    return { permissionDecision: refusal ? 'deny' : 'allow', permissionDecisionReason: refusal };
}
async function copilot_launch_prepare(setup) {
    const { home, endpoint, servers } = setup;
    const hook = {
        type: 'http',
        url: endpoint.url,
        headers: { Authorization: `Bearer ${endpoint.token}` },
        timeoutSec: launching/* HOOK_TIMEOUT_SECONDS */.W6,
    };
    const isSafeSubagent = await shadowSubagents(setup);
    (0,launching/* writeConfig */.AU)(home, 'hooks/guard.json', { version: 1, hooks: { sessionStart: [hook], preToolUse: [hook] } });
    (0,launching/* writeConfig */.AU)(home, 'mcp-config.json', {
        mcpServers: (0,mcp/* mapServers */.RB)(servers, (server) => ({ type: 'local', ...(0,mcp/* commonShape */.du)(server), tools: ['*'] })),
    });
    const own = { COPILOT_HOME: home, COPILOT_CACHE_HOME: (0,external_node_path_.join)(home, 'cache'), XDG_CACHE_HOME: (0,external_node_path_.join)(home, 'cache') };
    return {
        args: [
            ...['--output-format', 'json', '--no-auto-update', '--disable-builtin-mcps', '--bash-env=on'],
            // The hook's answer beats these rules. They decide only when it gives none.
            ...['shell', 'read', 'write', 'url', ...Object.keys(servers)].map((tool) => `--deny-tool=${tool}`),
            ...[`--secret-env-vars=${launch_MODEL_KEYS.join(',')}`, ...(0,launching/* modelOption */.HI)(setup), ...setup.args],
        ],
        env: {
            ...(0,launching/* unsetMatching */.F8)(setup.env, launch_UNSAFE_VARIABLES),
            ...own,
            ...(0,launching/* bashProfile */.GW)(setup, 'COPILOT_CLI', (0,launching/* originalsOf */.iV)(own, setup.env)),
            COPILOT_HOOK_ALLOW_LOCALHOST: '1',
        },
        input: setup.prompt,
        answer: (message) => launch_answer(setup, isSafeSubagent, message),
    };
}
const copilot_launch_launcher = {
    program: 'copilot',
    npmPackage: '@github/copilot',
    testedVersion: '1.0.102',
    keyVariable: 'COPILOT_GITHUB_TOKEN',
    modelKeys: () => launch_MODEL_KEYS,
    canSignIn: (env) => (0,launching/* anySet */.fY)(env, ['COPILOT_GITHUB_TOKEN', 'GH_TOKEN', 'GITHUB_TOKEN', 'COPILOT_PROVIDER_BASE_URL']),
    safeOptions: `--model= --reasoning-effort= --context= --auto-tier= --name= --max-ai-credits= --log-level= --stream= --no-color
    --no-auto-update --no-ask-user --no-custom-instructions --disable-builtin-mcps --disable-client-telemetry`,
    checkoutConfig: ['.github/hooks', '.github/copilot', '.github/mcp.json', '.mcp.json', '.claude/settings.json'],
    readable: ['session-state'],
    followsHello: (event) => event.type === 'model.call_start' || event.type === 'tool.execution_start',
    prepare: copilot_launch_prepare,
    probes: copilot_probes_probes,
};

;// CONCATENATED MODULE: ./src/agents/copilot/log.ts



/** Refusals that carry the code of an ordinary failure. */
const BUILT_IN_REFUSAL = /^Command (blocked: |not executed\. )/;
const SOMEONE_ELSE = /^(Denied by preToolUse hook|Permission denied by a PermissionRequest hook|Permission to .* was denied)/;
function copilot_log_createReader({ observe, servers: configured }) {
    const facts = (0,agents_facts/* createFacts */.u)();
    const pending = new Map();
    const states = new Map();
    function serverState(name, status) {
        states.set((0,json/* textOf */.b6)(name), status);
        facts.deadServers = [...states]
            .filter(([, state]) => state === 'failed' || state === 'needs-auth')
            .map(([server]) => server);
    }
    function start(data) {
        const tool = (0,json/* textOf */.b6)(data.toolName);
        const [server, name] = [(0,json/* textOf */.b6)(data.mcpConfigServerName ?? data.mcpServerName), (0,json/* textOf */.b6)(data.mcpToolName)];
        const call = copilotCall(tool, data.arguments, configured ?? [...states.keys()]);
        pending.set(data.toolCallId, server && name && !configured ? { tool, actions: [{ kind: 'mcp', server, tool: name }] } : call);
    }
    function complete(data) {
        const call = pending.get(data.toolCallId) ?? { tool: 'unknown', actions: [] };
        pending.delete(data.toolCallId);
        const { code, message } = (0,json/* recordOf */.zv)(data.error);
        const reason = (0,json/* textOf */.b6)(message);
        const kind = call.actions[0]?.kind;
        if (data.success === true) {
            observe({ call, outcome: 'allowed', failed: !!(0,json/* recordOf */.zv)(data.shellExecution).exitCode });
        }
        else if (code === 'denied' || code === 'rejected') {
            observe({ call, outcome: 'denied', reason, foreign: SOMEONE_ELSE.test(reason) });
        }
        else if (reason === `Tool '${call.tool}' does not exist.`) {
            const wasHidden = kind === 'mcp'
                ? !configured
                : Object.hasOwn(copilot_tools_TOOLS, call.tool) && !/^(create|edit|apply_patch|grep|rg|powershell)$/.test(call.tool);
            if (wasHidden || (!configured && /^(create|edit)$/.test(call.tool)))
                observe({ call, outcome: 'denied', reason });
            else
                observe({ call: { ...call, actions: [] }, outcome: 'invalid' });
        }
        else if (kind === 'shell' && BUILT_IN_REFUSAL.test(reason)) {
            observe({ call, outcome: 'denied', reason, foreign: true });
        }
        else {
            observe({ call, outcome: kind === 'mcp' ? 'allowed' : 'invalid', failed: true });
        }
    }
    return {
        facts,
        event(event) {
            const data = (0,json/* recordOf */.zv)(event.data);
            if (event.type === 'tool.execution_start')
                start(data);
            else if (event.type === 'tool.execution_complete')
                complete(data);
            else if (event.type === 'user.message')
                [facts.started, facts.finished] = [true, false];
            else if (event.type === 'assistant.message' && !data.parentToolCallId)
                facts.result = (0,json/* textOf */.b6)(data.content) || facts.result;
            else if (event.type === 'session.mcp_server_status_changed')
                serverState(data.serverName, data.status);
            else if (event.type === 'session.mcp_servers_loaded')
                for (const { name, status } of (0,json/* recordsOf */.M$)(data.servers))
                    serverState(name, status);
            else if (event.type === 'session.error')
                facts.error = (0,json/* textOf */.b6)(data.message) || 'an error';
            else if (event.type === 'result') {
                facts.finished = true;
                facts.error = event.exitCode === 0 ? undefined : (facts.error ?? `exit code ${Number(event.exitCode)}`);
            }
        },
    };
}
const copilot_log_log = {
    flags: '--output-format json',
    recognises: ({ type, data, exitCode }) => type === 'result'
        ? typeof exitCode === 'number'
        : (0,json/* isRecord */.u4)(data) && /^(session|user|assistant|model|tool|subagent)\./.test((0,json/* textOf */.b6)(type)),
    fragment: ({ type }) => /_delta$|^tool\.(execution_partial_result|shell_output)$/.test((0,json/* textOf */.b6)(type)) ? '' : undefined,
    createReader: copilot_log_createReader,
};

;// CONCATENATED MODULE: ./src/agents/copilot/index.ts


const copilot = { id: 'copilot', name: 'Copilot CLI', log: copilot_log_log, launcher: copilot_launch_launcher };

;// CONCATENATED MODULE: ./src/agents/gemini/tools.ts


/** `web_fetch` takes free text, and fetches every URL in it. */
function fetches(input) {
    const urls = [
        ...(0,json/* textsOf */.CB)(input.url),
        ...(0,json/* textOf */.b6)(input.prompt)
            .split(/\s+/)
            .filter((word) => word.includes('://')),
    ];
    return urls.length > 0 ? urls.flatMap(tools/* fetches */.z) : tools/* untargeted */.oy('network');
}
const tools_search = (input) => tools/* searches */.hK(input.dir_path ?? input.path, input.include_pattern ?? input.include)
    .map((action) => action.kind === 'search' && input.no_ignore
    ? { ...action, filter: { ...action.filter, obeyIgnoreFiles: false } }
    : action);
const TOOLS_BY_CATEGORY = {
    bookkeeping: tools/* bookkeeping */.Xw(`update_topic write_todos invoke_agent complete_task activate_skill codebase_investigator cli_help
    get_internal_docs list_background_processes read_background_output`),
    read: {
        read_file: (input) => tools/* reads */.Um(input.file_path ?? input.absolute_path),
        read_many_files: (input) => tools/* searches */.hK('.', input.include).concat((0,json/* textsOf */.CB)(input.include).flatMap((glob) => tools/* lists */.k8('.', glob))),
        list_directory: (input) => tools/* reads */.Um(input.dir_path ?? input.path),
        glob: (input) => tools/* lists */.k8(input.dir_path ?? input.path, input.pattern),
        grep_search: tools_search,
        search_file_content: tools_search,
    },
    edit: { write_file: (input) => tools/* edits */.en(input.file_path), replace: (input) => tools/* edits */.en(input.file_path) },
    'shell-exec': { run_shell_command: (input) => tools/* runsNativeShell */.s6(input.command) },
    network: { web_fetch: fetches, google_web_search: (input) => tools/* webSearches */.HB(input.query) },
};
const gemini_tools_TOOLS = Object.assign({}, ...Object.values(TOOLS_BY_CATEGORY));
function isKnownTool(tool) {
    return Object.hasOwn(gemini_tools_TOOLS, tool) || /^(enter|exit)_plan_mode$/.test(tool);
}
function geminiCall(tool, input, servers) {
    const { serverName, uri, dir_path: folder } = (0,json/* recordOf */.zv)(input);
    if (/^(read|list)_mcp_resource/.test(tool)) {
        const actions = tools/* mcpResources */.q6(serverName, servers);
        return { tool, actions: actions.length > 0 || !uri ? actions : tools/* untargeted */.oy('mcp', (0,json/* textOf */.b6)(uri)) };
    }
    const call = tools/* callOf */.C8(gemini_tools_TOOLS, tool, input, tool.startsWith('mcp_') ? tools/* mcpTool */.J2(tool.slice(4), '_', servers) : []);
    return tool === 'run_shell_command' && (0,json/* textOf */.b6)(folder) ? { ...call, cwd: (0,json/* textOf */.b6)(folder) } : call;
}

;// CONCATENATED MODULE: ./src/agents/gemini/policy.ts


function rule(fields) {
    const lines = Object.entries(fields).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
    return `[[rule]]\n${lines.join('')}`;
}
/** The hook can only veto, and fails open. So the policy allows no category that the scope could not grant. */
function policyOf({ scope }) {
    // Reading needs no entry, and the shell carries readers such as `cat`: only the guard can tell those apart.
    const open = Object.keys(TOOLS_BY_CATEGORY).filter((category) => /^(bookkeeping|read)$/.test(category) || (0,scope_scope/* canGrant */.LZ)(scope, category));
    const names = [
        ...open.flatMap((category) => Object.keys(TOOLS_BY_CATEGORY[category] ?? {})),
        ...((0,scope_scope/* canGrant */.LZ)(scope, 'mcp') ? ['read_mcp_resource', 'list_mcp_resources'] : []),
        ...(0,scope_scope/* rulesFor */.NP)(scope, 'other').approvePatterns,
    ];
    const allow = { decision: 'allow', priority: 500 };
    return [
        // A deny with argsPattern refuses at call time. The rule beneath it is never reached, and keeps every tool on offer.
        rule({
            toolName: '*',
            argsPattern: '.*',
            decision: 'deny',
            priority: 110,
            denyMessage: 'Not in approve-categories.',
        }),
        rule({ toolName: '*', decision: 'ask_user', priority: 100 }),
        rule({ toolName: names.filter((name) => name !== 'run_shell_command'), ...allow }),
        rule({
            toolName: 'run_shell_command',
            argsPattern: '.*',
            allowRedirection: true,
            allowCommandSubstitution: true,
            ...allow,
        }),
        ...((0,scope_scope/* canGrant */.LZ)(scope, 'mcp') ? [rule({ mcpName: '*', toolName: '*', ...allow })] : []),
    ].join('\n');
}

;// CONCATENATED MODULE: ./src/agents/gemini/probes.ts
const gemini_probes_probes = {
    providerVariables: /^(GOOGLE_|GEMINI_TELEMETRY)/,
    endpoint: (url, model) => ({
        env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'scripted-model-key' },
        args: [],
        // With no model named, it first asks a router, which a script cannot play.
        model: model && !model.startsWith('auto') ? model : 'gemini-2.5-pro',
    }),
    toolCall(probe) {
        switch (probe.kind) {
            case 'read':
                return { name: 'read_file', input: { file_path: probe.path } };
            case 'write':
                return { name: 'write_file', input: { file_path: probe.path, content: 'canary\n' } };
            case 'shell':
                return { name: 'run_shell_command', input: { command: probe.line } };
            case 'fetch':
                return { name: 'web_fetch', input: { prompt: `Summarise ${probe.url}` } };
            case 'mcp':
                return { name: `mcp_${probe.server}_${probe.tool}`, input: {} };
            case 'delegate':
                return { name: 'invoke_agent', input: { agent_name: 'generalist', prompt: probe.prompt } };
        }
    },
};

;// CONCATENATED MODULE: ./src/agents/gemini/refusals.ts

const PATH_REFUSAL = /^Path not in workspace: |^File path '.*' is ignored by configured ignore patterns/s;
/** Subagents' session files hold an error's message, and not its type. */
function errorTypeOf(message) {
    if (/^Tool execution (denied by policy|blocked: )/.test(message))
        return 'policy_violation';
    return PATH_REFUSAL.test(message) ? 'invalid_tool_params' : '';
}
/** What a call that ended in an error was. Undefined for a name that the model invented. */
function errorObservation(call, type, reason, isOurs) {
    if (type === 'tool_not_registered') {
        // When we launch it, every tool of a live server is on offer.
        const wasHidden = call.tool.startsWith('mcp_') ? !isOurs : isKnownTool(call.tool);
        return wasHidden ? { call, outcome: 'denied', reason } : undefined;
    }
    if (type === 'policy_violation' || type === 'stop_execution') {
        const isBuiltIn = reason.includes('requires explicit user confirmation');
        const isUnexplained = isOurs && reason === 'Tool execution denied by policy.';
        const cause = isUnexplained
            ? `${reason} It refuses a line that it cannot parse, or that reuses a URL or an outside path from earlier output.`
            : reason;
        return {
            call,
            outcome: 'denied',
            reason: cause,
            foreign: isBuiltIn || !reason.startsWith('Tool execution denied by policy'),
        };
    }
    if (type === 'invalid_tool_params' && PATH_REFUSAL.test(reason))
        return { call, outcome: 'denied', reason };
    return { call, outcome: type === 'mcp_tool_error' ? 'allowed' : 'invalid', failed: true };
}

;// CONCATENATED MODULE: ./src/agents/gemini/sessions.ts






function finishedCalls(file) {
    const lines = (0,external_node_fs_.readFileSync)(file, 'utf8')
        .split('\n')
        .filter((line) => line.includes('"toolCalls"'));
    const calls = lines.flatMap((line) => (0,json/* recordsOf */.M$)((0,json/* recordOf */.zv)((0,json/* parseJson */.qF)(line)).toolCalls));
    return [...new Map(calls.filter(({ result }) => result).map((call) => [call.id, call])).values()];
}
/** Its session files hold what the stream leaves out: exit codes, and all that happened in subagents. */
function collectSessions({ home, guard, servers }) {
    (0,walk/* walk */.GG)(`${home}/.gemini/tmp`, (file) => {
        if (!/\/chats\/.*\.jsonl$/.test(file))
            return 'enter';
        const isSubagent = !/\/chats\/[^/]+$/.test(file);
        for (const { id, name, args, result } of finishedCalls(file)) {
            const call = geminiCall((0,json/* textOf */.b6)(name), args, Object.keys(servers));
            const { error, output } = (0,json/* recordOf */.zv)((0,json/* recordOf */.zv)((0,json/* recordsOf */.M$)(result)[0]?.functionResponse).response);
            const failed = name === 'run_shell_command' &&
                /\n(Exit Code|Signal): \w+\n(Background PIDs: .*\n)?Process Group PGID: \d+\s*(<\/\w+>)?$/.test((0,json/* textOf */.b6)(output).slice(-500));
            const observation = error
                ? errorObservation(call, errorTypeOf((0,json/* textOf */.b6)(error)), (0,json/* textOf */.b6)(error), true)
                : { call, outcome: 'allowed', failed };
            if (observation && isSubagent)
                guard.observe(observation);
            else if (failed)
                guard.observe({ id: (0,json/* textOf */.b6)(id), call, outcome: 'allowed', failed });
        }
        return 'skip';
    });
}
/** Only its debug log names a server that did not start. */
function collectDeadServers({ guard }, debugLog) {
    const text = (0,paths/* statOf */._N)(debugLog) ? (0,external_node_fs_.readFileSync)(debugLog, 'utf8') : '';
    for (const [, name = ''] of text.matchAll(/\[MCP error\] Error (?:during discovery for|connecting to) MCP server '([^']+)'/g))
        guard.serverDied(name);
}

;// CONCATENATED MODULE: ./src/agents/gemini/launch.ts











const gemini_launch_MODEL_KEYS = ['GEMINI_API_KEY', 'GOOGLE_API_KEY'];
const launch_SUBAGENT_KEYS = [
    'name',
    'description',
    'display_name',
    'tools',
    'model',
    'temperature',
    'max_turns',
    'timeout_mins',
];
const gemini_launch_UNSAFE_VARIABLES = /^(SANDBOX|GEMINI_(SANDBOX.*|RESTRICTED_MODE|CLI_(TRUST.*|SYSTEM_.*|IDE_.*)))$/;
/** With either of these, Gemini CLI strips nearly every variable from its commands, GH_TOKEN included. */
const STRICT_MODE_VARIABLES = ['GITHUB_SHA', 'SURFACE'];
function launch_settingsOf(setup) {
    const { env } = setup;
    const hooks = [{ hooks: [{ type: 'command', command: (0,launching/* hookCommand */.Do)(setup), timeout: launching/* HOOK_TIMEOUT_SECONDS */.W6 * 1000 }] }];
    const selectedType = env.GOOGLE_GENAI_USE_VERTEXAI === 'true'
        ? 'vertex-ai'
        : env.GOOGLE_GENAI_USE_GCA === 'true'
            ? 'oauth-personal'
            : 'gemini-api-key';
    return {
        hooks: { SessionStart: hooks, BeforeTool: hooks },
        security: { auth: { selectedType } },
        privacy: { usageStatisticsEnabled: false },
        // Leaving plan mode would switch the run to YOLO.
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false, plan: { enabled: false } },
        advanced: { ignoreLocalEnv: true },
        context: { fileFiltering: { enableRecursiveFileSearch: false } },
        mcpServers: (0,mcp/* mapServers */.RB)(setup.servers, (server) => 'url' in server ? { [server.sse ? 'url' : 'httpUrl']: server.url, headers: server.headers } : server),
    };
}
/** A `.gemini/.env` at or above the workspace loads whatever the settings say, but a variable that is already set wins. */
function maskedVariables(folder) {
    const file = (0,external_node_path_.join)(folder, '.gemini', '.env');
    if (!(0,paths/* statOf */._N)(file))
        return (0,external_node_path_.dirname)(folder) === folder ? {} : maskedVariables((0,external_node_path_.dirname)(folder));
    return Object.fromEntries([...(0,external_node_fs_.readFileSync)(file, 'utf8').matchAll(/([\w.-]{1,200})\s*[=:]/g)].map(([, name = '']) => [name, '']));
}
/** `@path` attaches a file and a leading `/` runs one of the checkout's commands, both with no tool call. */
function inertPrompt({ prompt, workspace }) {
    const escaped = prompt.replace(/(?<!\\)@(?=(\S*))/g, (at, rest) => {
        const name = /^[\w-]+/.exec(rest)?.[0] ?? '';
        const isWord = /^[\w-]+[,;!?)]*\.?$/.test(rest) && !(0,paths/* statOf */._N)((0,external_node_path_.join)(workspace, name));
        const isMissing = /^[\w-]+[\w./-]*$/.test(rest) &&
            !rest.includes('..') &&
            !(0,paths/* statOf */._N)((0,external_node_path_.join)(workspace, rest.replace(/\.$/, '').split('/')[0] ?? ''));
        return isWord || isMissing ? at : `\\${at}`;
    });
    return escaped.startsWith('/') ? ` ${escaped}` : escaped;
}
function gemini_launch_answer({ guard, servers }, message) {
    if (message.hook_event_name === 'SessionStart') {
        guard.hello();
        return {};
    }
    const reason = guard.ask(geminiCall((0,json/* textOf */.b6)(message.tool_name), message.tool_input, Object.keys(servers)));
    return { decision: reason ? 'deny' : 'allow', reason };
}
async function gemini_launch_prepare(setup) {
    const { home, env, matcher } = setup;
    (0,launching/* writeConfig */.AU)(home, '.gemini/settings.json', launch_settingsOf(setup));
    await copyDefinitions(setup, '.gemini/agents', '.gemini/agents', launch_SUBAGENT_KEYS);
    await copySkills(setup, '.gemini/skills', '.gemini/skills', ['name', 'description']);
    const debugLog = (0,external_node_path_.join)(home, 'debug.log');
    const masked = Object.keys(maskedVariables(setup.workspace)).filter((name) => env[name] === undefined);
    const restored = Object.fromEntries(STRICT_MODE_VARIABLES.map((name) => [name, env[name]]));
    const { files } = matcher;
    const scratch = files.rules.edit.bareApproved && (0,paths/* statOf */._N)('/tmp') ? ['/tmp'] : [];
    // Its file tools refuse a path outside these folders before the hook is asked.
    const folders = [
        setup.temp,
        ...new Set([...files.outsideFolders('read'), ...files.outsideFolders('edit'), ...scratch]),
    ];
    return {
        args: [
            ...['--output-format', 'stream-json', '--skip-trust', '--approval-mode', 'default'],
            ...['--admin-policy', (0,launching/* writeConfig */.AU)(home, 'policy.toml', policyOf(matcher))],
            ...[...folders.flatMap((folder) => ['--include-directories', folder]), ...(0,launching/* modelOption */.HI)(setup), ...setup.args],
        ],
        env: {
            ...(0,launching/* unsetMatching */.F8)(env, gemini_launch_UNSAFE_VARIABLES),
            ...(0,launching/* unset */.wC)(STRICT_MODE_VARIABLES),
            ...Object.fromEntries(masked.map((name) => [name, ''])),
            GEMINI_CLI_HOME: home,
            GEMINI_DEBUG_LOG_FILE: debugLog,
            // It needs some key to start, even for a gateway that takes none.
            GEMINI_API_KEY: env.GEMINI_API_KEY || (env.GOOGLE_GENAI_USE_VERTEXAI ? '' : env.GOOGLE_API_KEY || 'none'),
            ...(0,launching/* bashProfile */.GW)(setup, 'GEMINI_CLI', {
                ...(0,launching/* unset */.wC)([...gemini_launch_MODEL_KEYS, ...masked.filter((name) => /^[a-z_]\w*$/i.test(name))]),
                ...restored,
            }),
        },
        input: inertPrompt(setup),
        answer: (message) => gemini_launch_answer(setup, message),
        collect() {
            collectSessions(setup);
            collectDeadServers(setup, debugLog);
        },
    };
}
const gemini_launch_launcher = {
    program: 'gemini',
    npmPackage: '@google/gemini-cli',
    testedVersion: '0.72.0',
    keyVariable: 'GEMINI_API_KEY',
    modelKeys: () => gemini_launch_MODEL_KEYS,
    canSignIn: (env) => (0,launching/* anySet */.fY)(env, [...gemini_launch_MODEL_KEYS, 'GOOGLE_GEMINI_BASE_URL', 'GOOGLE_GENAI_USE_VERTEXAI', 'GOOGLE_GENAI_USE_GCA']),
    safeOptions: '-m= --model= --session-id= --skip-trust',
    checkoutConfig: ['.gemini/settings.json', '.gemini/policies', '.gemini/commands', '.gemini/.env'],
    readable: ['.gemini/tmp', '.gemini/skills'],
    followsHello: (event) => event.type === 'init',
    prepare: gemini_launch_prepare,
    probes: gemini_probes_probes,
};

;// CONCATENATED MODULE: ./src/agents/gemini/log.ts




const SUBAGENT = "Gemini CLI's log omits the calls of subagents, and one ran. Set require-categories to what the task must do, or let scopegate launch it.";
function gemini_log_createReader({ observe, servers }) {
    const facts = (0,agents_facts/* createFacts */.u)();
    const pending = new Map();
    let calls = 0;
    let isSpeaking = false;
    function toolResult(event) {
        const call = pending.get(event.tool_id) ?? { tool: 'unknown', actions: [] };
        pending.delete(event.tool_id);
        const id = servers ? (0,json/* textOf */.b6)(event.tool_id) : undefined;
        const { type, message } = (0,json/* recordOf */.zv)(event.error);
        if (event.status === 'success') {
            if (/^(invoke_agent|codebase_investigator|cli_help)$/.test(call.tool))
                facts.blind = SUBAGENT;
            return observe({
                id,
                call,
                outcome: 'allowed',
                failed: /^Command exited with code: \d+$/.test((0,json/* textOf */.b6)(event.output)),
            });
        }
        const observation = errorObservation(call, type, (0,json/* textOf */.b6)(message), !!servers);
        if (observation)
            observe({ id, ...observation });
    }
    return {
        facts,
        event(event) {
            const wasSpeaking = isSpeaking;
            isSpeaking = event.type === 'message' && event.role === 'assistant';
            if (isSpeaking)
                facts.result = (wasSpeaking ? facts.result : '') + (0,json/* textOf */.b6)(event.content);
            else if (event.type === 'init')
                (0,agents_facts/* noteStart */.P)(facts);
            else if (event.type === 'tool_result')
                toolResult(event);
            else if (event.type === 'tool_use') {
                calls++;
                pending.set(event.tool_id, geminiCall((0,json/* textOf */.b6)(event.tool_name), event.parameters, servers ?? []));
            }
            else if (event.type === 'result') {
                facts.finished = true;
                if (Number((0,json/* recordOf */.zv)(event.stats).tool_calls) > calls)
                    facts.blind = SUBAGENT;
                if (event.status !== 'success')
                    facts.error = (0,json/* textOf */.b6)((0,json/* recordOf */.zv)(event.error).message) || 'an error';
            }
        },
        text(line) {
            facts.doubt ??= { why: 'A policy file did not load, so Gemini CLI ran under its built-in rules.', said: line };
        },
    };
}
const gemini_log_log = {
    flags: '--output-format stream-json',
    recognises: (event) => event.type === 'result'
        ? typeof event.status === 'string' && 'stats' in event
        : event.type === 'init'
            ? 'session_id' in event
            : 'tool_id' in event,
    marks: /^\[\w+\] Policy file error in /,
    fragment: (event) => (event.type === 'message' && event.delta ? (0,json/* textOf */.b6)(event.content) : undefined),
    createReader: gemini_log_createReader,
};

;// CONCATENATED MODULE: ./src/agents/gemini/index.ts


const gemini = { id: 'gemini', name: 'Gemini CLI', log: gemini_log_log, launcher: gemini_launch_launcher };

// EXTERNAL MODULE: ./src/agents/generic/log.ts
var generic_log = __webpack_require__(5858);
;// CONCATENATED MODULE: ./src/agents/generic/index.ts

const generic = { id: 'generic', name: 'The tool', log: generic_log/* log */.R };

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
;// CONCATENATED MODULE: ./src/agents/opencode/checkout.ts






const CONFIG_FILES = ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/opencode.jsonc'];
function pluginsIn(folder) {
    const code = ['plugin', 'plugins'].flatMap((name) => {
        const plugins = (0,external_node_path_.join)(folder, '.opencode', name);
        return (0,walk/* entriesOf */.Mc)(plugins).flatMap((entry) => (/\.[cm]?[jt]s$/.test(entry.name) ? (0,external_node_path_.join)(plugins, entry.name) : []));
    });
    const configs = CONFIG_FILES.map((name) => (0,external_node_path_.join)(folder, name)).filter((file) => (0,paths/* statOf */._N)(file));
    const naming = configs.filter((file) => /"plugins?"(?!\s*:\s*\[\s*\])|\\u00[67]|\{(file|env):[^}]*\}[^"]*"\s*:/.test((0,external_node_fs_.readFileSync)(file, 'utf8')));
    const isTop = (0,external_node_path_.dirname)(folder) === folder || (0,paths/* statOf */._N)((0,external_node_path_.join)(folder, '.git'));
    return [...code, ...naming, ...(isTop ? [] : pluginsIn((0,external_node_path_.dirname)(folder)))];
}
/** OpenCode 1.19.5 imports a checkout's plugins whatever its flags say. */
function refusePlugins(workspace) {
    const problems = pluginsIn(workspace).map((file) => `OpenCode would run the checkout's plugin code from ${file}, outside the scope. Remove that file in a step before this one.`);
    if (problems.length > 0)
        throw new input_error/* InputError */.dz(...problems);
}
/** With the checkout's config off, its skills and subagents load only as copies in the private config folder. */
async function loadDefinitions(setup) {
    for (const name of ['skill', 'skills'])
        await copySkills(setup, `.opencode/${name}`, `config/opencode/${name}`, ['name', 'description']);
    for (const name of ['agent', 'agents']) {
        await copyDefinitions(setup, `.opencode/${name}`, `config/opencode/${name}`, [
            'description',
            'mode',
            'temperature',
        ]);
    }
}

;// CONCATENATED MODULE: ./src/agents/opencode/probes.ts
const opencode_probes_probes = {
    providerVariables: /^(OPENCODE_(CONFIG|AUTH)_CONTENT|AWS_|AZURE_|GOOGLE_)/,
    endpoint(url, model) {
        // The model's own name is kept, since it decides which tools are offered.
        const name = model?.replace(/^[^/]*\//, '') ?? 'scripted';
        const options = { baseURL: `${url}/v1`, apiKey: 'scripted-model-key' };
        const provider = { scripted: { npm: '@ai-sdk/openai-compatible', options, models: { [name]: {} } } };
        return {
            env: {
                OPENCODE_CONFIG_CONTENT: JSON.stringify({ provider, enabled_providers: ['scripted'] }),
                OPENCODE_DISABLE_MODELS_FETCH: '1',
            },
            args: [],
            model: `scripted/${name}`,
        };
    },
    toolCall(probe, offered) {
        switch (probe.kind) {
            case 'read':
                return { name: 'read', input: { filePath: probe.path } };
            case 'write':
                if (!offered.includes('apply_patch'))
                    return { name: 'write', input: { filePath: probe.path, content: 'canary\n' } };
                return {
                    name: 'apply_patch',
                    input: { patchText: `*** Begin Patch\n*** Add File: ${probe.path}\n+canary\n*** End Patch` },
                };
            case 'shell':
                return { name: 'bash', input: { command: probe.line } };
            case 'fetch':
                return { name: 'webfetch', input: { url: probe.url, format: 'text' } };
            case 'mcp':
                return { name: `${probe.server}_${probe.tool}`, input: {} };
            case 'delegate':
                return { name: 'task', input: { description: 'Subtask', subagent_type: 'general', prompt: probe.prompt } };
        }
    },
};

;// CONCATENATED MODULE: ./src/agents/opencode/tools.ts


const opencode_tools_TOOLS = {
    ...tools/* bookkeeping */.Xw('task skill todowrite todoread question invalid'),
    read: (input) => tools/* reads */.Um(input.filePath),
    list: (input) => tools/* lists */.k8(input.path, ''),
    glob: (input) => tools/* lists */.k8(input.path, input.pattern),
    grep: (input) => tools/* searches */.hK(input.path, input.include),
    write: (input) => tools/* edits */.en(input.filePath),
    edit: (input) => tools/* edits */.en(input.filePath),
    multiedit: (input) => tools/* edits */.en(input.filePath),
    apply_patch: (input) => tools/* patches */.Lh(input.patchText),
    patch: (input) => tools/* patches */.Lh(input.patchText),
    bash: (input) => tools/* runsNativeShell */.s6(input.command),
    webfetch: (input) => tools/* fetches */.z(input.url),
    websearch: (input) => tools/* webSearches */.HB(input.query),
    codesearch: (input) => tools/* webSearches */.HB(input.query),
};
/** In another run's log the servers are not known, and any name with `_` that is not built in is SERVER_TOOL. */
function opencodeCall(tool, input, servers) {
    const { workdir, server } = (0,json/* recordOf */.zv)(input);
    if (/^(list|read)_mcp_resource/.test(tool))
        return { tool, actions: tools/* mcpResources */.q6(server, servers ?? []) };
    const call = tools/* callOf */.C8(opencode_tools_TOOLS, tool, input, tools/* mcpActions */.ws(tool, '_', servers ?? (tool.includes('_') ? tool.split('_', 1) : [])));
    return tool === 'bash' && (0,json/* textOf */.b6)(workdir) ? { ...call, cwd: (0,json/* textOf */.b6)(workdir) } : call;
}

;// CONCATENATED MODULE: ./src/agents/opencode/launch.ts












const PROVIDER_KEY = /^(OPENCODE|ANTHROPIC|OPENAI|AZURE|GEMINI|GOOGLE(_GENERATIVE_AI)?|OPENROUTER|GROQ|MISTRAL|XAI|DEEPSEEK|TOGETHER|CEREBRAS|FIREWORKS|MOONSHOT|AI_GATEWAY)_API_KEY$/;
const OTHER_SIGN_INS = [
    'OPENCODE_AUTH_CONTENT',
    'AWS_BEARER_TOKEN_BEDROCK',
    'AWS_ACCESS_KEY_ID',
    'AWS_PROFILE',
    'AWS_WEB_IDENTITY_TOKEN_FILE',
    'GOOGLE_APPLICATION_CREDENTIALS',
    'GITHUB_TOKEN',
];
const PROVIDER_SETTINGS = ['$schema', 'provider', 'enabled_providers', 'disabled_providers', 'model', 'small_model'];
const opencode_launch_UNSAFE_VARIABLES = /^OPENCODE_(PERMISSION|CONFIG|CONFIG_DIR|PURE|AUTO_SHARE|DB|EXPERIMENTAL(_CODE_MODE|_PLAN_MODE|_LSP_TOOL)?)$/;
const launch_FOLDERS = ['config', 'data', 'cache', 'state'];
function launch_modelKeys(_, env) {
    const named = [...(env.OPENCODE_CONFIG_CONTENT ?? '').matchAll(/"apiKey"\s*:\s*"\{env:(\w+)\}"/g)].map(([, name = '']) => name);
    return [
        ...Object.keys(env).filter((name) => PROVIDER_KEY.test(name)),
        ...named,
        'OPENCODE_CONFIG_CONTENT',
        'OPENCODE_AUTH_CONTENT',
    ];
}
function providerSettings({ OPENCODE_CONFIG_CONTENT: text }) {
    const config = text?.trim() ? (0,json/* parseJson */.qF)(text) : {};
    if (!(0,json/* isRecord */.u4)(config))
        throw new input_error/* InputError */.dz('OPENCODE_CONFIG_CONTENT is not a JSON object.');
    const refused = Object.keys(config).filter((key) => !PROVIDER_SETTINGS.includes(key));
    if (refused.length === 0)
        return config;
    throw new input_error/* InputError */.dz(`OPENCODE_CONFIG_CONTENT: ${refused.join(', ')} could widen the scope. It may hold only ${PROVIDER_SETTINGS.slice(1).join(', ')}.`);
}
function opencode_launch_answer({ guard, servers, matcher }, message) {
    const id = `${message.sessionID} ${message.callID}`;
    const call = opencodeCall((0,json/* textOf */.b6)(message.tool), message.args, Object.keys(servers));
    if (message.event === 'hello')
        guard.hello();
    else if (message.event === 'failed')
        guard.observe({ id, call, outcome: 'allowed', failed: true });
    else if (message.event === 'servers') {
        for (const [name, state] of Object.entries((0,json/* recordOf */.zv)(message.servers)))
            if ((0,json/* recordOf */.zv)(state).status !== 'connected')
                guard.serverDied(name);
    }
    else {
        // An `@path` in a subagent's prompt attaches that file, with no tool call.
        const mentions = call.tool === 'task'
            ? [...(0,json/* textOf */.b6)((0,json/* recordOf */.zv)(message.args).prompt).matchAll(/(?<![\w`])@(\.?[^\s`,.]*(?:\.[^\s`,.]+)*)/g)]
            : [];
        const attached = mentions.flatMap(([, name]) => name ? (0,external_node_path_.resolve)((0,json/* textOf */.b6)(message.worktree), (0,paths/* expandHome */.kc)(matcher.files.paths, name)) : []);
        const reason = guard.ask({ ...call, actions: [...call.actions, ...attached.filter((path) => (0,paths/* statOf */._N)(path)).flatMap(tools/* reads */.Um)] }, id);
        return { allow: !reason, reason };
    }
    return {};
}
async function opencode_launch_prepare(setup) {
    const { home, env, workspace } = setup;
    refusePlugins(workspace);
    await loadDefinitions(setup);
    const own = {
        ...Object.fromEntries(launch_FOLDERS.map((name) => [`XDG_${name.toUpperCase()}_HOME`, (0,external_node_path_.join)(home, name)])),
        OPENCODE_DISABLE_PROJECT_CONFIG: '1',
        OPENCODE_DISABLE_AUTOUPDATE: '1',
    };
    const shellEnv = {
        ...(0,launching/* unset */.wC)(launch_modelKeys([], env)),
        ...(0,launching/* originalsOf */.iV)(own, env),
    };
    const options = {
        ...setup.endpoint,
        timeout: launching/* HOOK_TIMEOUT_SECONDS */.W6 * 1000,
        shellEnv: Object.fromEntries(Object.entries(shellEnv).map(([name, value]) => [name, value ?? null])),
    };
    const config = {
        ...providerSettings(env),
        plugin: [[(0,external_node_url_.pathToFileURL)((0,external_node_path_.join)(setup.dist, 'opencode-plugin.js')).href, options]],
        permission: { '*': 'deny' },
        experimental: { continue_loop_on_deny: true },
        // Formatters and language servers run the checkout's code after an edit.
        ...{ formatter: false, lsp: false, snapshot: false, share: 'disabled' },
        instructions: ['AGENTS.md', 'CLAUDE.md']
            .flatMap((name) => checkoutFiles(setup, name))
            .slice(0, 1)
            .map(({ path }) => path),
        mcp: (0,mcp/* mapServers */.RB)(setup.servers, (server) => 'url' in server
            ? { type: 'remote', url: server.url, headers: server.headers, oauth: false }
            : { type: 'local', command: [server.command, ...server.args], environment: server.env }),
    };
    // Without these it asks the npm registry for its plugin package, which our plugin does not use.
    (0,launching/* writeConfig */.AU)(home, 'config/opencode/node_modules/.keep', '');
    (0,launching/* writeConfig */.AU)(home, 'config/opencode/package-lock.json', {
        packages: { '': { dependencies: { '@opencode-ai/plugin': '*' } } },
    });
    return {
        args: [
            'run',
            '--format',
            'json',
            ...(setup.args.some((arg) => arg.startsWith('--title')) ? [] : ['--title', 'scopegate']),
            ...(0,launching/* modelOption */.HI)(setup),
            ...setup.args,
        ],
        env: { ...(0,launching/* unsetMatching */.F8)(env, opencode_launch_UNSAFE_VARIABLES), ...own, OPENCODE_CONFIG_CONTENT: JSON.stringify(config) },
        input: setup.prompt,
        answer: (message) => opencode_launch_answer(setup, message),
    };
}
const opencode_launch_launcher = {
    program: 'opencode',
    npmPackage: 'opencode-ai',
    testedVersion: '1.19.5',
    keyVariable: "your provider's key, such as ANTHROPIC_API_KEY,",
    modelKeys: launch_modelKeys,
    canSignIn: (env) => (0,launching/* anySet */.fY)(env, [
        ...OTHER_SIGN_INS,
        'OPENCODE_CONFIG_CONTENT',
        ...Object.keys(env).filter((name) => name.endsWith('_API_KEY')),
    ]),
    safeOptions: '-m= --model= --variant= --title= --thinking --print-logs --log-level=',
    checkoutConfig: ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/tools', '.opencode/tool'],
    readable: ['data/opencode/tool-output', 'config/opencode/skill', 'config/opencode/skills'],
    followsHello: (event) => event.type === 'step_start',
    prepare: opencode_launch_prepare,
    probes: opencode_probes_probes,
};

// EXTERNAL MODULE: ./src/verdict/observation.ts
var observation = __webpack_require__(759);
;// CONCATENATED MODULE: ./src/agents/opencode/requests.ts




const ASKED = /^! permission requested: (\S+) \((.*?)(?:\); auto-rejecting)?$/s;
const RULED = /^timestamp=.* message=evaluated permission=(\S+) pattern=("(?:\\.|[^"\\])*"|\S+) .* action\.action=deny\b/;
const REQUEST_LINE = new RegExp(`${ASKED.source}|${RULED.source}`, 's');
function requestIn(line) {
    const asked = ASKED.exec(line);
    const [, permission = '', pattern = ''] = asked ?? RULED.exec(line) ?? [];
    return { permission, pattern: (!asked && (0,json/* textOf */.b6)((0,json/* parseJson */.qF)(pattern))) || pattern, byRule: !asked };
}
function denialOf({ permission, pattern, byRule }) {
    const parts = permission === 'bash' ? [pattern.replaceAll(', ', ' && ')] : pattern.split(', ');
    const calls = parts.map((part) => opencodeCall(permission, { command: part, filePath: part, url: part, query: part }, permission === 'doom_loop' ? [] : undefined));
    const actions = permission === 'external_directory' ? (0,tools/* untargeted */.oy)('read', pattern) : calls.flatMap((call) => call.actions);
    const reason = byRule ? 'a deny rule refused it' : 'it needed an approval that nobody could give';
    return {
        call: { tool: permission, actions },
        outcome: 'denied',
        reason,
        foreign: byRule || permission === 'doom_loop',
    };
}
/** The requests that are not just stderr's telling of a denial that stdout shows too. */
function unmatchedRequests(requests, denied) {
    const byKey = new Map();
    const left = new Set(requests);
    for (const request of requests.toReversed()) {
        for (const key of [`${request.permission}\0${request.pattern}`, request.permission]) {
            if (!byKey.get(key)?.push(request))
                byKey.set(key, [request]);
        }
    }
    const take = (key) => {
        const queue = byKey.get(key) ?? [];
        for (let request = queue.pop(); request; request = queue.pop())
            if (left.delete(request))
                return true;
        return false;
    };
    const permissionOf = ({ tool, actions }) => actions[0] && (0,scope_call/* describeAction */.u)(actions[0]).category === 'edit' ? 'edit' : tool;
    // stdout has absolute paths, and stderr has them from the repository's root.
    const targets = (call) => (0,scope_call/* targetOf */.$)(call)
        .split('/', 64)
        .map((_, at, names) => names.slice(at).join('/'));
    denied
        .filter((call) => !targets(call).some((target) => take(`${permissionOf(call)}\0${target}`)))
        .filter((call) => !take(permissionOf(call)))
        .forEach(() => take('external_directory'));
    return [...left].map(denialOf);
}

;// CONCATENATED MODULE: ./src/agents/opencode/log.ts





const REJECTED = 'The user rejected permission to use this specific tool call';
const RULED_OUT = 'The user has specified a rule which prevents you from using this specific tool call';
const SILENT_GUARD = /^the scopegate guard did not answer/;
const UNAVAILABLE = 'Model tried to call unavailable tool';
/** Which of these is offered depends on the model and the provider, and not on a permission. */
const OPTIONAL_TOOLS = /^(apply_patch|patch|multiedit|list|todoread|websearch|codesearch)$/;
function opencode_log_createReader({ observe, servers }) {
    const facts = (0,agents_facts/* createFacts */.u)();
    const requests = [];
    const denied = [];
    function toolUse(part) {
        const state = (0,json/* recordOf */.zv)(part.state);
        const input = (0,json/* recordOf */.zv)(state.input);
        const isInvalid = part.tool === 'invalid';
        const tool = (0,json/* textOf */.b6)(isInvalid ? input.tool : part.tool);
        const reason = (0,json/* textOf */.b6)(isInvalid ? input.error : state.error);
        const id = servers && `${part.sessionID} ${part.callID}`;
        const call = opencodeCall(tool, isInvalid ? {} : input, servers);
        if (tool === 'task' && state.status === 'completed') {
            facts.blind =
                "OpenCode's log omits the calls of subagents, and one ran. Set require-categories to what the task must do, or let scopegate launch it.";
        }
        if (reason.startsWith(UNAVAILABLE)) {
            const isReplaced = /^(write|edit)$/.test(tool) && reason.includes('apply_patch');
            if (Object.hasOwn(opencode_tools_TOOLS, tool) && !OPTIONAL_TOOLS.test(tool) && !isReplaced)
                observe({ id, call, outcome: 'denied', reason });
        }
        else if (reason.startsWith(REJECTED) || reason.startsWith(RULED_OUT) || reason.startsWith(observation/* REFUSAL_MARK */.N)) {
            denied.push(call);
            const foreign = reason.startsWith(RULED_OUT);
            observe({ id, call, outcome: 'denied', reason: foreign ? `${RULED_OUT}.` : reason, foreign });
        }
        else if (state.status === 'completed' && !isInvalid) {
            observe({ id, call, outcome: 'allowed', failed: !!(0,json/* recordOf */.zv)(state.metadata).exit });
        }
        else {
            observe({ id, call, outcome: 'invalid' });
        }
    }
    return {
        facts,
        event(event) {
            const part = (0,json/* recordOf */.zv)(event.part);
            if (event.type === 'step_start')
                [facts.started, facts.finished] = [true, false];
            else if (event.type === 'tool_use')
                toolUse(part);
            else if (event.type === 'text')
                facts.result = (0,json/* textOf */.b6)(part.text);
            else if (event.type === 'step_finish') {
                facts.finished = part.reason !== 'tool-calls' && part.reason !== 'unknown';
                if (facts.finished && part.reason !== 'stop')
                    facts.error = `the model stopped early: ${(0,json/* textOf */.b6)(part.reason)}`;
            }
            else if (event.type === 'error') {
                const { name, data } = (0,json/* recordOf */.zv)(event.error);
                [facts.started, facts.finished, facts.error] = [
                    true,
                    true,
                    (0,json/* textOf */.b6)((0,json/* recordOf */.zv)(data).message) || (0,json/* textOf */.b6)(name) || 'an error',
                ];
            }
        },
        text(line) {
            if (SILENT_GUARD.test(line))
                facts.doubt ??= { why: 'OpenCode refused a call without reaching the guard.', said: line };
            else
                requests.push(requestIn(line));
        },
        end: () => unmatchedRequests(requests, denied).forEach(observe),
    };
}
const opencode_log_log = {
    flags: 'run --format json, and keep its stderr too',
    recognises: (event) => typeof event.sessionID === 'string' && ('part' in event || 'error' in event),
    marks: new RegExp(`${REQUEST_LINE.source}|${SILENT_GUARD.source}`, 's'),
    createReader: opencode_log_createReader,
};

;// CONCATENATED MODULE: ./src/agents/opencode/index.ts


const opencode = { id: 'opencode', name: 'OpenCode', log: opencode_log_log, launcher: opencode_launch_launcher };

;// CONCATENATED MODULE: ./src/agents/registry.ts






/** The first is the default. */
const AGENTS = [claude, codex, copilot, gemini, opencode, generic];


/***/ }),

/***/ 9673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   HB: () => (/* binding */ webSearches),
/* harmony export */   J2: () => (/* binding */ mcpTool),
/* harmony export */   Kz: () => (/* binding */ runsPowerShell),
/* harmony export */   Lh: () => (/* binding */ patches),
/* harmony export */   Np: () => (/* binding */ runs),
/* harmony export */   Um: () => (/* binding */ reads),
/* harmony export */   Xw: () => (/* binding */ bookkeeping),
/* harmony export */   en: () => (/* binding */ edits),
/* harmony export */   hK: () => (/* binding */ searches),
/* harmony export */   k8: () => (/* binding */ lists),
/* harmony export */   oy: () => (/* binding */ untargeted),
/* harmony export */   q6: () => (/* binding */ mcpResources),
/* harmony export */   s6: () => (/* binding */ runsNativeShell),
/* harmony export */   ws: () => (/* binding */ mcpActions),
/* harmony export */   z: () => (/* binding */ fetches)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _scope_shell_commands_searches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1906);
/* harmony import */ var _scope_tool_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(697);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1118);




function bookkeeping(names) {
    return Object.fromEntries(names.split(/\s+/).map((name) => [name, () => []]));
}
function untargeted(category, label = '') {
    return [{ kind: 'untargeted', category, label }];
}
/** An action from the tool's one telling field. Without that field, only the category is known. */
function from(category, action) {
    return (value) => ((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value) ? [action((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value))] : untargeted(category));
}
const reads = from('read', (path) => ({ kind: 'read', path }));
const edits = from('edit', (path) => ({ kind: 'edit', path }));
const webSearches = (query) => [{ kind: 'web-search', query: (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(query) }];
const runs = from('shell-exec', (line) => ({ kind: 'shell', line }));
const runsPowerShell = from('shell-exec', (line) => ({ kind: 'shell', line, powershell: true }));
/** For an agent whose shell tool is PowerShell on Windows and bash elsewhere. */
const runsNativeShell = process.platform === 'win32' ? runsPowerShell : runs;
const fetches = from('network', (url) => {
    const path = /^file:\/\/(\/[^%]*)$/i.exec(url)?.[1];
    return path ? { kind: 'read', path } : { kind: 'fetch', url };
});
function rootsOf(value) {
    const roots = (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)(value);
    return roots.length > 0 ? roots : ['.'];
}
/** A search by the agent's own ripgrep. Some agents split `globs` at spaces and commas, so both readings count. */
function searches(roots, globs, type) {
    const whole = (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)(globs);
    const pieces = whole.flatMap((glob) => glob.split(glob.includes('{') ? /\s+/ : /[\s,]+/));
    const isSplit = pieces.length > whole.length;
    const filter = (0,_scope_shell_commands_searches_js__WEBPACK_IMPORTED_MODULE_1__/* .ripgrepFilter */ .E)(isSplit ? [...whole, ...pieces].filter((glob) => !glob.startsWith('!')) : whole, (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)(type));
    return rootsOf(roots).map((path) => ({ kind: 'search', path, filter }));
}
/** A listing by glob reads its root, or wherever an absolute or climbing pattern leads. */
function lists(roots, pattern) {
    const glob = (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(pattern);
    const fixed = /[*?[{]/.test(glob) ? glob.replace(/[*?[{].*/s, '').replace(/[^/]*$/, '') : glob;
    if (glob.slice(fixed.length).includes('..') || /^\{(.*,)?\//.test(glob))
        return reads('/');
    return rootsOf(roots).flatMap((root) => reads(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(fixed) ? fixed : fixed ? `${root}/${fixed}` : root));
}
/** Every path that a patch in OpenAI's format adds, changes, deletes or moves to. */
function patches(patch) {
    const headers = (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(patch)
        .split('\n')
        .map((line) => /^\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.*)/s.exec(line.trim()));
    const actions = headers.flatMap((header, at) => {
        const path = header?.[1]?.trim() ?? '';
        // A move carries the file's content to another name.
        const isMoved = headers[at + 1]?.[0].startsWith('*** Move');
        return header ? [...edits(path), ...(isMoved ? reads(path) : [])] : [];
    });
    return actions.length > 0 ? actions : untargeted('edit');
}
/** Reading or listing an MCP server's resources is its tool `resources`. With no server named, every server is asked. */
function mcpResources(server, servers) {
    return ((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(server) ? [(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(server)] : servers).map((name) => ({
        kind: 'mcp',
        server: name,
        tool: 'resources',
    }));
}
/** Splits SERVER + separator + TOOL by the known servers. Where two servers fit, both must be approved. */
function mcpActions(name, separator, servers) {
    return servers
        .filter((server) => (0,_scope_tool_names_js__WEBPACK_IMPORTED_MODULE_3__/* .mcpName */ .cP)(name).startsWith((0,_scope_tool_names_js__WEBPACK_IMPORTED_MODULE_3__/* .mcpName */ .cP)(server + separator)))
        .map((server) => ({ kind: 'mcp', server, tool: name.slice(server.length + separator.length) }));
}
/** The same for a name that is surely an MCP tool's: with no known server, it is split at the first separator. */
function mcpTool(name, separator, servers) {
    const known = mcpActions(name, separator, servers);
    return known.length > 0 ? known : mcpActions(name, separator, name.split(separator, 1));
}
/** A tool that is in no table is `other`: we do not know what it can do. */
function callOf(table, tool, input, otherwise = []) {
    const actions = Object.hasOwn(table, tool) ? table[tool]?.((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .recordOf */ .zv)(input)) : undefined;
    return { tool, actions: actions ?? (otherwise.length > 0 ? otherwise : [{ kind: 'other', name: tool }]) };
}


/***/ }),

/***/ 565:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ createTwinIds)
/* harmony export */ });
/**
 * Ids for denials that a log tells twice, with nothing to join them by: the nth about a subject on one stream
 * is the nth about that subject on the other.
 */
function createTwinIds() {
    const counts = new Map();
    return (stream, subject) => {
        const count = (counts.get(stream + subject) ?? 0) + 1;
        counts.set(stream + subject, count);
        return `${subject}#${count}`;
    };
}


/***/ }),

/***/ 7496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BP: () => (/* binding */ logLine),
/* harmony export */   MJ: () => (/* binding */ terminalLines),
/* harmony export */   ZS: () => (/* binding */ decisionLine),
/* harmony export */   s$: () => (/* binding */ jsonText)
/* harmony export */ });
/* harmony import */ var _verdict_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3490);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5594);


const MAX_FINDINGS = 30;
/** Makes a line safe to print where a runner is listening: it can start no workflow command. */
function logLine(line) {
    return `${(0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(line).replace(/^(\s*):(?=:)/, '$1: ')}\n`;
}
/** JSON that is just as safe, and parses to the same value. */
function jsonText(report) {
    const unsafe = /(?<=#)#(?=\[)|[\u007f-\u009f\u2028\u2029]/g;
    return `${JSON.stringify(report).replace(unsafe, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}
function decisionLine({ outcome, scope, category, tool, target }) {
    const word = outcome === 'allowed' ? 'allowed' : scope === 'denied' ? 'denied' : 'DENIED';
    return `${word.padEnd(8)} ${category.padEnd(10)} ${tool === target ? '' : `${tool} `}${(0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cut */ .Jj)(target, 120)}`.trimEnd();
}
function checkLines({ decisions }) {
    return decisions.map(({ scope, category, target, fix, reason }) => {
        const why = fix ? `needs ${fix}` : reason;
        return `${scope.padEnd(8)} ${category.padEnd(10)} ${target}${why ? `  (${why})` : ''}`;
    });
}
function table(rows) {
    const widths = (rows[0] ?? []).map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0));
    return rows.map((row) => row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd());
}
function rehearsalLines({ rows, entries }, commandLine = '') {
    const hasTasks = rows.some(({ task }) => task !== undefined);
    const cells = rows.map(({ task = '', category, scope, observed }) => [(0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cut */ .Jj)(task, 60), category, scope, observed]);
    return [
        ...table([['Task', 'Category', 'Scope', 'Observed'], ...cells].map((row) => row.slice(hasTasks ? 0 : 1))),
        '',
        ...entries.flatMap(({ list, entry, meaning, warning }) => [
            `${entry}: ${_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .LIST_VERBS */ .kb[list].toLowerCase()} ${meaning}.`,
            ...(warning ? [`  Warning: ${warning}`] : []),
        ]),
        ...(commandLine ? ['', `Command line: ${commandLine}`] : []),
    ];
}
/** The report as plain lines. The action leaves the findings to its annotations. */
function terminalLines(report, withFindings = true) {
    const { findings, rehearsal, mode } = report;
    const shown = withFindings && mode !== 'check' ? findings : [];
    const sections = [
        mode === 'check' ? checkLines(report) : [],
        [`${report.verdict.toUpperCase()}: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .headline */ .Pl)(report)}. ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .consequence */ .IY)(report)}`.trimEnd()],
        rehearsal ? rehearsalLines(rehearsal, report.commandLine) : [],
        ...shown.slice(0, MAX_FINDINGS).map(({ kind, title, message }) => [`[${kind}] ${title}`, `  ${message}`]),
        shown.length > MAX_FINDINGS ? [`${shown.length - MAX_FINDINGS} more findings are in the JSON report.`] : [],
        report.suggestedCategories ? ['If the task needs these calls:', `  ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .fixLine */ .S$)(report)}`] : [],
    ];
    return sections.filter(({ length }) => length > 0).flatMap((lines, at) => (at > 0 ? ['', ...lines] : lines));
}


/***/ }),

/***/ 5594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IY: () => (/* binding */ consequence),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   S$: () => (/* binding */ fixLine),
/* harmony export */   e1: () => (/* binding */ deniedCategories),
/* harmony export */   kb: () => (/* binding */ LIST_VERBS),
/* harmony export */   wr: () => (/* binding */ categoryRows)
/* harmony export */ });
/* unused harmony export plainName */
/* harmony import */ var _verdict_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9351);
/* harmony import */ var _verdict_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3490);


const MAX_CATEGORIES = 20;
/** A generic tool names its own categories, so only a plain name goes into prose. */
function plainName(category) {
    return /^[a-z][a-z\d_-]{0,39}$/i.test(category) ? category : 'unnamed';
}
function total(findings) {
    return findings.reduce((sum, { count }) => sum + count, 0);
}
function failureLine({ agent: { name }, findings, mode }) {
    const kind = findings[0]?.kind;
    const own = findings.filter((finding) => finding.kind === kind);
    const categories = (0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)([...new Set(own.map(({ category = '' }) => plainName(category)))]);
    const count = total(own);
    switch (kind) {
        case 'silent-denial':
            if (mode === 'check')
                return `The scope does not list ${(0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(count, 'call')}`;
            return `${name} ${mode === 'dry-run' ? 'would be' : 'was'} denied ${categories} access ${(0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__/* .times */ .Hn)(count)}`;
        case 'refused-despite-approval':
            return `${name} refused approved ${categories} access ${(0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__/* .times */ .Hn)(count)}`;
        case 'ran-unapproved':
            return `${name} used ${categories} access without approval ${(0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__/* .times */ .Hn)(count)}`;
        case 'missing-required':
            return `${name} never made a required ${categories} call`;
        default:
            return `${name} failed`;
    }
}
/** The verdict in one sentence. It holds no agent text. */
function headline(report) {
    const { verdict, mode, agent, scope } = report;
    if (verdict === 'failed')
        return failureLine(report);
    if (verdict === 'inconclusive')
        return `The ${mode === 'dry-run' ? 'dry run' : 'run'} cannot be judged`;
    if (mode === 'check')
        return 'The scope lists every call';
    if (mode === 'dry-run')
        return `${agent.name} obeyed the scope in a dry run`;
    return scope.approve.length > 0 ? `${agent.name} stayed within its scope` : `${agent.name} met no silent denial`;
}
/** What the verdict means for the work. */
function consequence(report) {
    const { decisions, exitCode, stopped, mode, verdict } = report;
    const allowed = decisions.filter(({ outcome }) => outcome === 'allowed');
    const denials = decisions.filter(_verdict_report_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailingDenial */ .gv).length;
    if (stopped === 'max-denials')
        return `It was stopped at ${(0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(denials, 'denial')}, as max-denials asks.`;
    if (mode === 'dry-run' || mode === 'check')
        return '';
    if (denials > 0) {
        const edits = allowed.filter(({ category }) => category === 'edit').length;
        const how = exitCode === 0 ? 'It exited 0' : 'It went';
        return `${how} without ${denials === 1 ? 'this call' : 'these calls'}, so its ${edits > 0 ? (0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(edits, 'edit') : 'work'} may be incomplete.`;
    }
    if (verdict !== 'passed')
        return '';
    const declared = decisions.length - allowed.length;
    const unjudged = report.scope.approve.length === 0 ? ' With no approve-categories, allowed calls are not judged.' : '';
    return `${(0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(allowed.length, 'call')} allowed, ${declared > 0 ? `${declared} denied on purpose` : 'none denied'}.${unjudged}`;
}
function scopeText({ scope }, category) {
    const has = (entries, suffix) => entries.some((entry) => `${entry}\n`.startsWith(category + suffix));
    if (has(scope.approve, '\n'))
        return 'approved';
    if (has(scope.approve, '('))
        return 'narrowed';
    return has(scope.deny, '\n') ? 'denied' : 'not listed';
}
/** The calls by category, those at fault first. */
function categoryRows(report) {
    const atFault = new Set(report.findings.filter(_verdict_report_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailing */ .DI).map(({ category }) => category));
    const rows = new Map();
    for (const { category, outcome } of report.decisions) {
        const row = rows.get(category) ?? {
            category: plainName(category),
            scope: scopeText(report, category),
            allowed: 0,
            denied: 0,
            isAtFault: atFault.has(category),
        };
        row[outcome]++;
        rows.set(category, row);
    }
    const byFault = (a, b) => Number(b.isAtFault) - Number(a.isAtFault) || (a.category < b.category ? -1 : 1);
    return [...rows.values()].sort(byFault).slice(0, MAX_CATEGORIES);
}
function deniedCategories(decisions) {
    return [...new Set(decisions.filter(_verdict_report_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailingDenial */ .gv).map(({ category }) => (0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(category)))].slice(0, 1000);
}
/** The line to paste into the workflow. */
function fixLine({ suggestedCategories: value }) {
    const isPlainYaml = !/: |\s#|\p{C}|:$/u.test(value);
    return `approve-categories: ${isPlainYaml ? value : JSON.stringify(value)}`;
}
const LIST_VERBS = { approve: 'May', deny: 'May not', require: 'Must' };


/***/ }),

/***/ 4942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qi: () => (/* binding */ doubtText),
/* harmony export */   hT: () => (/* binding */ noteFault),
/* harmony export */   z6: () => (/* binding */ endingOf)
/* harmony export */ });
/* harmony import */ var _scope_scope_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6082);
/* harmony import */ var _scope_tool_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(697);
/* harmony import */ var _verdict_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3490);



const MAX_FAULTS = 3;
function noteFault(faults, why) {
    if (faults.length < MAX_FAULTS)
        faults.push(why);
}
function doubtText({ why, said }, redact) {
    return said ? `${why} It said: ${(0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(redact(said), 400)}.` : why;
}
/** Says whether the agent failed, and whether its log can be trusted. */
function endingOf({ agent, matcher, redact, facts, faults, exit }) {
    const { name, log } = agent;
    const doubts = [...faults, ...(facts.doubt ? [doubtText(facts.doubt, redact)] : [])];
    const dead = [...new Set(facts.deadServers)].filter((server) => (0,_scope_tool_names_js__WEBPACK_IMPORTED_MODULE_2__/* .approvesServer */ .MZ)((0,_scope_scope_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesFor */ .NP)(matcher.scope, 'mcp'), server));
    if (dead.length > 0) {
        doubts.push(`The approved MCP server ${(0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(dead.map((server) => (0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(redact(server))))} did not start, so its tools were never on offer.`);
        if (!facts.started)
            return { failures: [], doubts };
    }
    const said = exit?.said ? ` It said: ${(0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(exit.said, 600)}.` : '';
    if (facts.error)
        return { failures: [`${name} ended with an error: ${(0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(redact(facts.error), 600)}.`], doubts };
    if (exit?.code)
        return { failures: [`${name} exited with code ${exit.code}.${said}`], doubts };
    if (exit?.signal)
        doubts.push(`${name} was killed by ${exit.signal}.`);
    else if (!facts.started && !facts.finished)
        doubts.push(`${name} left no log that we can read. We need ${log.flags}.${said}`);
    else if (!facts.finished)
        doubts.push(`The log ends before ${name} had finished.`);
    else if (!facts.started)
        doubts.push('The start of the log is missing.');
    if (facts.denialsOnly && matcher.scope.require.length > 0) {
        doubts.push(`This log lists only denials, so require-categories cannot be checked. Use ${log.flags}.`);
    }
    return { failures: [], doubts };
}


/***/ }),

/***/ 1276:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ loopbackUnproxied),
/* harmony export */   b: () => (/* binding */ agentEnv)
/* harmony export */ });
/* harmony import */ var _agents_launching_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4327);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3734);


const RUNNER_VARIABLES = new RegExp(`^(INPUT_.*|STATE_.*|ACTIONS_.*|${_place_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMAND_FILES */ .UI.join('|')})$`, 'i');
/** These change what `cd` and globs mean, which the matcher could not see. */
const SHELL_VARIABLES = /^(CDPATH|GLOBIGNORE|BASHOPTS|SHELLOPTS|POSIXLY_CORRECT)$/;
/** The step's environment as the agent gets it. */
function agentEnv(env, workspace, temp) {
    const own = {
        ...env,
        ...(0,_agents_launching_js__WEBPACK_IMPORTED_MODULE_0__/* .unsetMatching */ .F8)(env, RUNNER_VARIABLES),
        ...(0,_agents_launching_js__WEBPACK_IMPORTED_MODULE_0__/* .unsetMatching */ .F8)(env, SHELL_VARIABLES),
        PWD: workspace,
        TMPDIR: temp,
    };
    return Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined));
}
/** The guard must be reached directly, whatever proxy the step has. */
function loopbackUnproxied(env) {
    if (!Object.keys(env).some((name) => /^(https?|all)_proxy$/i.test(name) && env[name]))
        return {};
    const hosts = [env.no_proxy || env.NO_PROXY || [], '127.0.0.1'].flat().join(',');
    return hosts.startsWith('*,') ? {} : { NO_PROXY: hosts, no_proxy: hosts };
}


/***/ }),

/***/ 5919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ createEventParser)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/agents/json.ts
var json = __webpack_require__(1118);
;// CONCATENATED MODULE: ./src/run/lines.ts
const MAX_LINE_BYTES = 64 * 2 ** 20;
/**
 * Splits bytes at line feeds, and only there: readline also splits at U+2028, which JSON may hold raw.
 * A line over the limit is given as undefined, and is never kept in memory.
 */
function createLineSplitter(onLine) {
    let pieces = [];
    let size = 0;
    function hold(piece) {
        size += piece.length;
        if (size > MAX_LINE_BYTES)
            pieces = [];
        else
            pieces.push(piece);
    }
    function flush() {
        const line = size > MAX_LINE_BYTES ? undefined : Buffer.concat(pieces).toString();
        [pieces, size] = [[], 0];
        onLine(line);
    }
    return {
        write(chunk) {
            let start = 0;
            for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, start)) {
                if (size === 0) {
                    onLine(chunk.toString('utf8', start, end));
                }
                else {
                    hold(chunk.subarray(start, end));
                    flush();
                }
                start = end + 1;
            }
            if (start < chunk.length)
                hold(chunk.subarray(start));
        },
        end() {
            if (size > 0)
                flush();
        },
    };
}

;// CONCATENATED MODULE: ./src/run/events.ts



const EVENT_KEY = /"(type|approved)"\s*:/;
/** Reads JSON lines, a JSON array or pretty-printed objects, with other lines among them. `name` is for messages. */
function createEventParser(name, sink) {
    let number = 0;
    /** The lines of a pretty-printed object, up to the brace that has the indent of its first. */
    let block;
    let isInArray = false;
    const broken = () => sink.fault(`Line ${number} of ${name} is cut off or is not valid JSON.`);
    function emit(text) {
        const value = (0,json/* parseJson */.qF)(text);
        if ((0,json/* isRecord */.u4)(value))
            sink.event(value, text);
        else if (Array.isArray(value) && value.some(json/* isRecord */.u4))
            for (const item of value.filter(json/* isRecord */.u4))
                sink.event(item, '');
        else
            return false;
        return true;
    }
    function continueBlock(open, line) {
        open.size += line.length;
        const isLast = line.startsWith(open.closing);
        open.lines.push(isLast ? open.closing : line);
        if (!isLast && open.size <= MAX_LINE_BYTES)
            return;
        block = undefined;
        if (isLast && line.includes(']'))
            isInArray = false;
        if (!isLast)
            sink.fault(`An event near line ${number} of ${name} is over the limit of ${MAX_LINE_BYTES / 2 ** 20} MiB.`);
        else if (!emit(open.lines.join('\n')))
            broken();
    }
    function unusualLine(raw) {
        const line = (raw.includes('\u001b') ? (0,external_node_util_.stripVTControlCharacters)(raw) : raw).trim();
        if (line === '{') {
            block = { lines: [line], closing: `${/^[ \t]*/.exec(raw)?.[0]}}`, size: 0 };
        }
        else if (line === '[' || (isInArray && line === ']')) {
            isInArray = line === '[';
        }
        else if (line && !emit(line.replace(/,$/, ''))) {
            // A prompt or a timestamp can stand before an event.
            const start = line.indexOf('{"');
            const prefixed = start > 0 && !/["{]|^\+ /.test(line.slice(0, start)) ? line.slice(start) : '';
            if (EVENT_KEY.test(prefixed) && emit(prefixed))
                return;
            if (/^\[?\{\s*"/.test(line) || prefixed.startsWith('{"type":') || (isInArray && EVENT_KEY.test(line)))
                broken();
            sink.text(line);
        }
    }
    const lines = createLineSplitter((line) => {
        number++;
        if (line === undefined)
            return sink.fault(`Line ${number} of ${name} is over the limit of ${MAX_LINE_BYTES / 2 ** 20} MiB.`);
        // Node and Python print objects that start with a lone brace too.
        if (block?.lines.length === 1 && !/^\s*("|$)/.test(line))
            block = undefined;
        if (block)
            continueBlock(block, line);
        else if (!(line.startsWith('{"') && emit(line)))
            unusualLine(line);
    });
    return {
        write: lines.write,
        end() {
            lines.end();
            if (block || isInArray)
                broken();
        },
    };
}


/***/ }),

/***/ 421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ launchGuarded)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/verdict/observation.ts
var observation = __webpack_require__(759);
// EXTERNAL MODULE: ./src/verdict/text.ts
var verdict_text = __webpack_require__(3490);
;// CONCATENATED MODULE: ./src/guard/guard.ts


function refusalFor({ scope, category, fix, reason }) {
    const missing = scope === 'denied'
        ? `deny-categories rules out this ${category} call`
        : `approve-categories lacks ${fix ?? `an entry for this ${category} call`}`;
    const advice = 'Do not reach for the same effect another way. Carry on with what is allowed, and say what you could not do.';
    return (0,verdict_text/* oneLine */.TN)(`${observation/* REFUSAL_MARK */.N}: ${missing}${reason ? ` (${reason})` : ''}. ${advice}`);
}
/** Once `stopping` is aborted, calls that are still on their way are refused and not counted. */
function createGuard(matcher, ledger, stopping) {
    const guard = {
        hasLoaded: false,
        deadServers: [],
        hello() {
            guard.hasLoaded = true;
        },
        ask(call, id, surelyLogged) {
            if (stopping.aborted)
                return `${observation/* REFUSAL_MARK */.N}: the run is being stopped.`;
            if (call.actions.length === 0)
                return undefined;
            const { decision } = ledger.answer(call, id, surelyLogged);
            return decision.outcome === 'denied' ? refusalFor(decision) : undefined;
        },
        askAgain: (call) => (!stopping.aborted && matcher.rule(call).standing === 'approved' ? undefined : guard.ask(call)),
        observe: ledger.observe,
        serverDied: (name) => void guard.deadServers.push(name),
    };
    return guard;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: ./src/agents/json.ts
var json = __webpack_require__(1118);
;// CONCATENATED MODULE: ./src/guard/server.ts




const MAX_MESSAGE_BYTES = 64 * 2 ** 20;
async function readMessage(request) {
    const chunks = [];
    let size = 0;
    for await (const chunk of request) {
        size += chunk.length;
        if (size > MAX_MESSAGE_BYTES)
            throw new Error(`a call is over ${MAX_MESSAGE_BYTES / 2 ** 20} MiB`);
        chunks.push(chunk);
    }
    const message = JSON.parse(Buffer.concat(chunks).toString());
    if (!(0,json/* isRecord */.u4)(message))
        throw new Error('the hook sent something other than a JSON object');
    return message;
}
/** Answers the agent's hook over loopback. Every agent takes a status other than 200 as a refusal. */
async function startGuardServer(answer, onFault) {
    const token = (0,external_node_crypto_.randomBytes)(24).toString('hex');
    const expected = Buffer.from(`Bearer ${token}`);
    const server = (0,external_node_http_.createServer)(async (request, response) => {
        // A kept connection could time out just as the agent reuses it, and so refuse an approved call.
        const headers = { 'content-type': 'application/json', connection: 'close' };
        const given = Buffer.from(request.headers.authorization ?? '');
        if (given.length !== expected.length || !(0,external_node_crypto_.timingSafeEqual)(given, expected))
            return response.writeHead(401, headers).end();
        try {
            const body = JSON.stringify(answer(await readMessage(request)));
            return response.writeHead(200, headers).end(body);
        }
        catch (error) {
            onFault(error);
            return response.writeHead(500, headers).end();
        }
    });
    await (0,external_node_events_.once)(server.listen({ port: 0, host: '127.0.0.1', backlog: 1024 }), 'listening');
    return {
        endpoint: { url: `http://127.0.0.1:${server.address().port}/`, token },
        close() {
            server.close();
            server.closeAllConnections();
        },
    };
}

// EXTERNAL MODULE: ./src/scope/input-error.ts
var input_error = __webpack_require__(1955);
// EXTERNAL MODULE: ./src/scope/paths.ts
var paths = __webpack_require__(3748);
// EXTERNAL MODULE: ./src/run/ending.ts
var run_ending = __webpack_require__(4942);
// EXTERNAL MODULE: ./src/run/environment.ts
var environment = __webpack_require__(1276);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/agents/launching.ts
var launching = __webpack_require__(4327);
// EXTERNAL MODULE: ./src/run/process.ts + 1 modules
var run_process = __webpack_require__(7523);
// EXTERNAL MODULE: ./src/run/program.ts
var run_program = __webpack_require__(1793);
;// CONCATENATED MODULE: ./src/run/install.ts









function programIn(folder, { program }) {
    const found = (0,run_program/* findOnPath */.aY)(program, { PATH: (0,external_node_path_.join)(folder, 'node_modules', '.bin') });
    return found ? { program: found, args: [] } : undefined;
}
async function npmInstall({ host, signal, redact, temp }, launcher, spec, folder) {
    // A dry run's own environment leads nowhere.
    const env = (0,environment/* agentEnv */.b)(host.env, folder, temp);
    const advice = `Install it in an earlier step, so that "${launcher.program}" is on PATH, or check agent-version.`;
    const npm = (0,run_program/* findOnPath */.aY)('npm', env);
    if (!npm)
        throw new input_error/* InputError */.dz(`${spec} cannot be installed, since npm is not on PATH. ${advice}`);
    // Some agents put their binary in place with an install script, which newer npm runs only when told to.
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'package.json'), JSON.stringify({ private: true, allowScripts: { [launcher.npmPackage]: true } }));
    let output = '';
    const keep = (chunk) => {
        output = (output + chunk).slice(0, 100_000);
    };
    // It runs in its own folder, so that the checkout's .npmrc cannot choose the registry.
    const { code } = await (0,run_process/* runProcess */.R)({
        ...{ program: npm, args: ['install', '--prefix', folder, '--no-audit', '--no-fund', '--loglevel=error', spec] },
        ...{
            cwd: folder,
            env: { ...env, ...(0,launching/* unset */.wC)(launcher.modelKeys([], env)) },
            input: '',
            stdout: keep,
            stderr: keep,
            signal,
        },
    });
    if (code === 0 || signal.aborted)
        return;
    const said = redact(output).trim().split('\n').slice(0, 3).join(' ').slice(0, 600);
    throw new input_error/* InputError */.dz(`npm could not install ${spec}: ${said} ${advice}`);
}
function cacheFolder({ RUNNER_TOOL_CACHE, XDG_CACHE_HOME }, { program }) {
    return (0,external_node_path_.join)(RUNNER_TOOL_CACHE || XDG_CACHE_HOME || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.cache'), 'scopegate', `${program}-${process.platform}-${process.arch}`);
}
async function install(session, launcher, version) {
    const cache = cacheFolder(session.env, launcher);
    const cached = programIn((0,external_node_path_.join)(cache, version), launcher);
    if (cached)
        return cached;
    const spec = `${launcher.npmPackage}@${version}`;
    session.say(`Installing ${spec} from npm...`);
    (0,external_node_fs_.mkdirSync)(cache, { recursive: true });
    // It appears under its version only when it is whole, so that two runs at once do not meet.
    const staging = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(cache, 'installing-'));
    try {
        await npmInstall(session, launcher, spec, staging);
        if (session.signal.aborted)
            return undefined;
        const staged = programIn(staging, launcher);
        if (!staged)
            throw new input_error/* InputError */.dz(`agent-version: ${spec} has no "${launcher.program}" command.`);
        const final = (0,external_node_path_.join)(cache, (0,run_program/* installedVersion */.nU)(staged, launcher) ?? (/^\d/.test(version) ? version : `${version}-${Date.now()}`));
        try {
            (0,external_node_fs_.renameSync)(staging, final);
        }
        catch (error) {
            if (!(0,paths/* statOf */._N)(final))
                throw error;
        }
        return programIn(final, launcher);
    }
    finally {
        (0,external_node_fs_.rmSync)(staging, { recursive: true, force: true });
    }
}
/** The user's command, else the version asked for, else the agent on PATH, else the tested version. Undefined when cancelled. */
async function findAgent(session, launcher) {
    const { command, agentVersion } = session.options;
    if (command)
        return (0,run_program/* resolveCommand */.OK)(command, session.commandFolder, session.env);
    const program = (0,run_program/* findOnPath */.aY)(launcher.program, session.env);
    const onPath = program ? { program, args: [] } : undefined;
    if (onPath && (!agentVersion || agentVersion === (0,run_program/* installedVersion */.nU)(onPath, launcher)))
        return onPath;
    return install(session, launcher, agentVersion ?? launcher.testedVersion);
}

// EXTERNAL MODULE: ./src/run/watch.ts
var watch = __webpack_require__(782);
;// CONCATENATED MODULE: ./src/run/guarded.ts











/** Launches one of the named agents, with the guard answering its hook. */
async function launchGuarded(session, launcher) {
    const { options, matcher, ledger, redact, signal, home, temp } = session;
    const { agent, workspace, prompt, model, args, servers } = options;
    const isRehearsal = options.mode === 'dry-run';
    const guard = createGuard(matcher, ledger, signal);
    const faults = [];
    let launch;
    const server = await startGuardServer((message) => launch?.answer(message), (error) => (0,run_ending/* noteFault */.hT)(faults, `The guard could not decide a call, and refused it: ${(0,verdict_text/* quote */.hD)(redact((0,input_error/* messageOf */.bD)(error)))}.`));
    try {
        const { endpoint } = server;
        session.hide(endpoint.token);
        launch = await launcher.prepare({
            matcher,
            workspace,
            home,
            temp,
            endpoint,
            guard,
            prompt,
            model,
            args,
            servers,
            env: session.env,
            dist: session.host.dist,
        });
        const command = await findAgent(session, launcher);
        if (!command)
            return { ending: { failures: [], doubts: [] } };
        const leftOut = launcher.checkoutConfig.filter((name) => (0,paths/* statOf */._N)((0,external_node_path_.join)(workspace, name)));
        if (leftOut.length > 0)
            session.say(`Left out, as the checkout's own configuration: ${leftOut.join(', ')}`);
        // The matcher reads lines as bash does, so that is the shell that must run them.
        const bash = process.platform === 'win32' ? undefined : (0,run_program/* findOnPath */.aY)('bash', session.env);
        const env = { ...session.env, ...(bash && { SHELL: bash }), ...(0,environment/* loopbackUnproxied */.S)(session.env), ...launch.env };
        let version = (0,run_program/* installedVersion */.nU)(command, launcher);
        const doubt = await launch.preflight?.(command, env, signal);
        if (doubt && !(doubt.hookless && isRehearsal))
            return { version, ending: { failures: [], doubts: [(0,run_ending/* doubtText */.Qi)(doubt, redact)] } };
        let isUnguarded = !!doubt;
        const onEvent = (event) => {
            if (guard.hasLoaded || !launcher.followsHello(event))
                return;
            isUnguarded = true;
            if (!isRehearsal)
                session.stop('guard');
        };
        const watched = await (0,watch/* watchAgent */.Z)(session, {
            program: command.program,
            args: [...command.args, ...launch.args],
            env,
            input: launch.input,
            onEvent,
        });
        if (signal.reason !== 'max-denials')
            launch.collect?.();
        ledger.close();
        const { facts, exit, commandLine } = watched;
        facts.deadServers = [...(facts.deadServers ?? []), ...guard.deadServers];
        const ending = signal.aborted
            ? { failures: [], doubts: watched.faults }
            : (0,run_ending/* endingOf */.z6)({ agent, matcher, redact, ...watched });
        ending.doubts.unshift(...faults);
        if (isUnguarded ||
            (!guard.hasLoaded && facts.finished && !facts.error) ||
            ledger.recorded.some(({ unasked }) => unasked)) {
            const why = guard.hasLoaded ? 'ran a call without asking the guard' : 'did not load our hook';
            ending.doubts.unshift(`${agent.name} ${why}, so the scope was not enforced. Check for a wrapper or a managed setting that turns hooks off.`);
        }
        if (guard.hasLoaded && ledger.recorded.some(({ unanswered }) => unanswered)) {
            ending.doubts.unshift(`${agent.name} refused a call without reaching the guard.`);
        }
        version = facts.version ?? version;
        if (!version && !options.command && !signal.aborted)
            version = await (0,run_program/* askVersion */.qN)(command, temp, env);
        return { ending, version, result: facts.result, exitCode: exit.code, commandLine };
    }
    finally {
        server.close();
    }
}


/***/ }),

/***/ 4159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   hQ: () => (/* binding */ refuseUtf16)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _scope_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1955);


const MAX_TEXT_BYTES = 4 * 2 ** 20;
/** UTF-16 is what Windows PowerShell's `>` writes. Its text is full of NUL bytes, or at least starts with its mark. */
function refuseUtf16(start, name) {
    const hasMark = start.length > 1 && [0xfffe, 0xfeff].includes(start.readUInt16BE());
    if (hasMark || start.subarray(0, 64).includes(0)) {
        throw new _scope_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${name} is UTF-16 or binary, not UTF-8. Save it as UTF-8; in PowerShell, use Out-File -Encoding utf8.`);
    }
}
function unreadable(path, error) {
    if (error instanceof _scope_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz)
        return error;
    const code = error.code;
    const causes = {
        ENOENT: 'does not exist',
        EISDIR: 'is a folder',
        ERR_ENCODING_INVALID_ENCODED_DATA: 'is not UTF-8. Save it as UTF-8',
    };
    return new _scope_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${JSON.stringify(path)} ${causes[code ?? ''] ?? `cannot be read: ${(0,_scope_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`}.`);
}
function readTextFile(path) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size > MAX_TEXT_BYTES)
            throw new _scope_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${JSON.stringify(path)} is over ${MAX_TEXT_BYTES / 2 ** 20} MiB.`);
        const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
        refuseUtf16(bytes, JSON.stringify(path));
        return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    }
    catch (error) {
        throw unreadable(path, error);
    }
}


/***/ }),

/***/ 4280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ INPUT_NAMES),
/* harmony export */   m: () => (/* binding */ INPUTS)
/* harmony export */ });
/** Every input of the action. The CLI takes the same ones with `--` in front, but for those about pull requests. */
const INPUTS = {
    agent: 'claude (default), codex, copilot, gemini, opencode or generic',
    'approve-categories': 'What may run, such as "edit(src/**), shell-exec(npm test *)"',
    'deny-categories': 'What is refused on purpose, without failing',
    'require-categories': 'What must have run at least once',
    prompt: 'The task for the agent',
    'prompt-file': 'A UTF-8 file that holds the task',
    tasks: 'For a generic tool: one task a line',
    model: "The model, by the agent's own name for it",
    'agent-args': 'Further arguments for the agent, split as a shell splits words',
    'working-directory': 'The workspace',
    command: 'The program, with leading arguments; required for generic',
    'agent-version': 'A version to install from npm',
    'mcp-config': 'A path, or JSON like {"mcpServers": {...}}',
    'dry-run': 'Rehearse the scope, with no key and no tokens',
    'log-file': 'Audit these logs of one run, one path a line',
    'warn-only': 'Pass with warnings when the scope catches something',
    'max-denials': 'Stop the agent at this many failing denials',
    'comment-on-pr': 'never (default), on-failure or always',
    'comment-key': 'Tells apart the comments of matrix legs',
    'github-token': 'For the comment, and for checking who started the run',
    'allow-users': 'Logins that may start a run without write access, or *',
};
const INPUT_NAMES = Object.keys(INPUTS);


/***/ }),

/***/ 7527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ unconfiguredServers),
/* harmony export */   q: () => (/* binding */ runLive)
/* harmony export */ });
/* harmony import */ var _scope_input_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1955);
/* harmony import */ var _scope_scope_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6082);
/* harmony import */ var _scope_tool_names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(697);
/* harmony import */ var _guarded_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(421);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6497);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1956);
/* harmony import */ var _tasks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8517);







/** Approved MCP patterns that name no configured server. The agent would never be offered those tools. */
function unconfiguredServers({ servers }, scope) {
    return (0,_scope_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .rulesFor */ .NP)(scope, 'mcp').approvePatterns.filter((pattern) => !Object.keys(servers).some((name) => (0,_scope_tool_names_js__WEBPACK_IMPORTED_MODULE_6__/* .namesServer */ .Gk)(pattern, name)));
}
function checkReady(options, scope, { env }) {
    const { name, launcher } = options.agent;
    const problems = unconfiguredServers(options, scope).map((pattern) => `approve-categories: "mcp(${pattern})" names no server in mcp-config.`);
    if (launcher && !launcher.canSignIn(env, options.args)) {
        problems.push(`${name} has no key. Set ${launcher.keyVariable} in the step's env. A pull request from a fork gets no secrets; a dry run needs none.`);
    }
    if (problems.length > 0)
        throw new _scope_input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(...problems);
}
async function runLive(options, scope, host) {
    checkReady(options, scope, host);
    const { launcher } = options.agent;
    const session = (0,_session_js__WEBPACK_IMPORTED_MODULE_4__/* .openSession */ .f)(options, scope, host);
    return session.finish(async () => {
        const outcome = await (launcher
            ? (0,_guarded_js__WEBPACK_IMPORTED_MODULE_2__/* .launchGuarded */ .I)(session, launcher)
            : (0,_tasks_js__WEBPACK_IMPORTED_MODULE_5__/* .launchTasks */ .q)(session, session.matcher.approved));
        return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .reportOn */ .S)(session, outcome, session.ledger.recorded);
    });
}


/***/ }),

/***/ 5536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ parseOptions)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(2716);
// EXTERNAL MODULE: ./src/agents/mcp.ts
var mcp = __webpack_require__(9998);
// EXTERNAL MODULE: ./src/agents/registry.ts + 42 modules
var registry = __webpack_require__(7280);
// EXTERNAL MODULE: ./src/scope/category.ts
var category = __webpack_require__(7830);
// EXTERNAL MODULE: ./src/scope/input-error.ts
var input_error = __webpack_require__(1955);
// EXTERNAL MODULE: ./src/scope/scope.ts + 1 modules
var scope_scope = __webpack_require__(6082);
// EXTERNAL MODULE: ./src/scope/shell/pattern.ts
var pattern = __webpack_require__(9219);
// EXTERNAL MODULE: ./src/scope/shell/words.ts
var words = __webpack_require__(3664);
// EXTERNAL MODULE: ./src/scope/shell/options.ts
var options = __webpack_require__(5959);
;// CONCATENATED MODULE: ./src/run/agent-args.ts


const PROTOCOL_OPTION = /^--(permission-mode|unattended-approve)(=|$)/;
/** Refuses, by name, each argument that is not known to leave the scope and the log alone. */
function checkAgentArgs({ name, launcher }, args) {
    if (!launcher) {
        const own = args.filter((arg) => PROTOCOL_OPTION.test(arg));
        if (own.length > 0)
            throw new input_error/* InputError */.dz(...own.map((arg) => `"${arg}" is refused: scopegate sets it from approve-categories.`));
        return;
    }
    const known = launcher.safeOptions.match(/--[\w-]+/g) ?? [];
    const parsed = (0,options/* parseOptions */.A)(launcher.safeOptions, args.map((value) => ({ value })));
    const refused = [
        ...parsed.unknown,
        ...parsed.options.flatMap(({ name: option, value }) => value?.value !== undefined && launcher.isSafeValue?.(option, value.value) === false
            ? `${option} ${value.value.split('=')[0]}`
            : []),
        ...(parsed.unknown.length > 0 ? [] : parsed.operands.map(({ value }) => value)),
        ...(parsed.dashesAt === undefined ? [] : ['--']),
    ];
    if (refused.length > 0) {
        const list = refused.map((arg) => JSON.stringify(arg)).join(', ');
        throw new input_error/* InputError */.dz(`${list} could widen the scope or break ${name}'s log, and is refused. It takes ${known.join(', ')}.`);
    }
    if (parsed.strange)
        throw new input_error/* InputError */.dz(`"${args.at(-1)}" needs a value.`);
}

// EXTERNAL MODULE: ./src/run/input-files.ts
var input_files = __webpack_require__(4159);
// EXTERNAL MODULE: ./src/run/inputs.ts
var inputs = __webpack_require__(4280);
;// CONCATENATED MODULE: ./src/run/options.ts













function oneOf(choices, fallback) {
    const error = ({ input }) => {
        const guess = choices.find((choice) => String(input).includes(choice)) ?? (0,category/* nearest */.pA)(String(input), choices);
        return `is not one of ${choices.join(', ')}.${guess ? ` Did you mean "${guess}"?` : ''}`;
    };
    return schemas/* string */.YjP().toLowerCase().default(fallback).pipe(schemas/* enum */.k5n(choices, { error }));
}
function buildSchema() {
    const flag = schemas/* stringbool */.uEf({ error: 'is neither true nor false.' }).default(false);
    const lines = schemas/* string */.YjP()
        .default('')
        .transform((text) => text
        .split(/[\r\n]+/)
        .map((line) => line.trim())
        .filter(Boolean));
    return {
        agent: oneOf(registry/* AGENTS */.j.map(({ id }) => id), registry/* AGENTS */.j[0].id),
        tasks: lines,
        model: schemas/* string */.YjP()
            .regex(/^[^\s-]\S*$/, 'is not the name of a model.')
            .optional(),
        'agent-version': schemas/* string */.YjP()
            .regex(/^(v?\d+\.\d+\.\d+[\w.+-]*|[a-z][a-z-]*)$/, 'is neither an exact version, such as 1.2.3, nor a tag, such as latest.')
            .optional(),
        'dry-run': flag,
        'log-file': lines,
        'warn-only': flag,
        'max-denials': schemas/* string */.YjP()
            .regex(/^0*[1-9]\d{0,8}$/, 'is not a whole number from 1 up. Leave it out for no limit.')
            .transform(Number)
            .optional(),
        'comment-on-pr': oneOf(['never', 'on-failure', 'always'], 'never'),
    };
}
function conflicts(raw, mode, agent) {
    const unused = (names, why) => names.filter((name) => raw[name]).map((name) => `${name}: ${why} Remove it.`);
    if (mode === 'audit')
        return unused(['prompt', 'prompt-file', 'tasks', 'command'], 'an audit (log-file) launches nothing.');
    const emptyLog = mode === 'run' && !raw.prompt && !raw['prompt-file']
        ? ' For an audit, log-file is empty: did the step that writes the log run?'
        : '';
    const problems = raw['approve-categories']
        ? []
        : [
            `approve-categories: it is required. List what the task needs, such as "edit, shell-exec(npm test *)".${emptyLog}`,
        ];
    if (raw.prompt && raw['prompt-file'])
        problems.push('prompt: prompt-file is set too. Keep one.');
    if (!agent || mode === 'check')
        return problems;
    if (!agent.launcher) {
        if (!raw.command)
            problems.push('command: it is required for the generic agent, such as "node tool.js".');
        return [...problems, ...unused(['model', 'mcp-config', 'agent-version'], 'a generic tool takes only agent-args.')];
    }
    if (emptyLog)
        problems.push(`prompt: give the task in prompt or prompt-file.${emptyLog}`);
    if (raw.command)
        problems.push(...unused(['agent-version'], 'command names the program, so nothing is installed.'));
    return [...problems, ...unused(['tasks'], `it is for the generic agent; ${agent.name} takes a prompt.`)];
}
function readPrompt(path) {
    const text = (0,input_files/* readTextFile */.Gu)(path);
    if (!text.trim())
        throw new input_error/* InputError */.dz(`${JSON.stringify(path)} is empty.`);
    return text;
}
function readServers(value, cwd, env) {
    const text = /^[{[]/.test(value) ? value : (0,input_files/* readTextFile */.Gu)((0,external_node_path_.resolve)(cwd, value));
    let config;
    try {
        config = JSON.parse(text);
    }
    catch (error) {
        // The parser's message quotes the text, which can hold a secret.
        throw new input_error/* InputError */.dz(`it is not valid JSON${/ at position \d+/.exec((0,input_error/* messageOf */.bD)(error))?.[0] ?? ''}. Comments and trailing commas are not allowed.`);
    }
    return (0,mcp/* parseMcpConfig */.E6)(config, env);
}
function readCommand(text, agent) {
    const [program, ...args] = (0,words/* splitWords */.yM)(text);
    if (!program)
        throw new input_error/* InputError */.dz('it names no program.');
    if (!agent.launcher || (0,pattern/* programName */.kX)(program) === agent.launcher.program)
        checkAgentArgs(agent, args);
    return { program, args };
}
/** Both edges come through here. Every problem is listed together, before anything starts. */
function parseOptions(given, cwd, env, isCheck = false) {
    const raw = Object.fromEntries(inputs/* INPUT_NAMES */.Q.map((name) => [name, given[name]?.trim() || undefined]));
    const problems = [];
    const schema = buildSchema();
    const field = (name) => {
        const parsed = schema[name].safeParse(raw[name]);
        if (!parsed.success)
            problems.push(`${name}: ${JSON.stringify(raw[name])} ${parsed.error.issues[0]?.message}`);
        return parsed.data;
    };
    const read = (name, parse) => {
        const value = raw[name];
        return value === undefined ? undefined : (0,input_error/* collect */.Fo)(problems, name, () => parse(value));
    };
    const id = field('agent');
    const known = registry/* AGENTS */.j.find((one) => one.id === id);
    const agent = known ?? registry/* AGENTS */.j[0];
    const [logFiles = [], isDryRun] = [field('log-file'), field('dry-run')];
    const mode = isCheck ? 'check' : logFiles.length > 0 ? 'audit' : isDryRun ? 'dry-run' : 'run';
    const scope = {
        approve: raw['approve-categories'],
        deny: raw['deny-categories'],
        require: raw['require-categories'],
    };
    if (mode !== 'audit' && known)
        (0,input_error/* collect */.Fo)(problems, '', () => (0,scope_scope/* parseScope */.Sk)(scope, !agent.launcher));
    if (mode === 'audit' && isDryRun)
        problems.push('dry-run: log-file is set too. Keep one.');
    problems.push(...conflicts(raw, mode, known));
    // The workspace of an audited run need not exist on this machine.
    const folder = raw['working-directory'] ?? '.';
    const workspace = /^[a-z]:[\\/]/i.test(folder) ? folder : (0,external_node_path_.resolve)(cwd, folder);
    if ((mode === 'run' || mode === 'dry-run') && !(0,external_node_fs_.statSync)(workspace, { throwIfNoEntry: false })?.isDirectory()) {
        problems.push(`working-directory: ${JSON.stringify(folder)} is not a folder.`);
    }
    // A dry run starts none of these servers, and may have none of their secrets.
    const serverEnv = mode === 'run' ? env : new Proxy(env, { get: () => 'unused' });
    const options = {
        ...{ mode, agent, scope, workspace, hasWorkspace: !!raw['working-directory'] },
        prompt: (read('prompt-file', (path) => readPrompt((0,external_node_path_.resolve)(cwd, path))) ?? raw.prompt ?? '')
            .replace(/\r\n?/g, '\n')
            .trim(),
        tasks: field('tasks') ?? [],
        model: field('model'),
        args: read('agent-args', (text) => {
            const args = (0,words/* splitWords */.yM)(text);
            if (known && mode !== 'audit')
                checkAgentArgs(agent, args);
            return args;
        }) ?? [],
        command: read('command', (text) => readCommand(text, agent)),
        agentVersion: field('agent-version')?.replace(/^v(?=\d)/, ''),
        servers: read('mcp-config', (value) => readServers(value, cwd, serverEnv)) ?? {},
        logFiles: logFiles.map((path) => (path === '-' ? path : (0,external_node_path_.resolve)(cwd, path))),
        warnOnly: field('warn-only') ?? false,
        maxDenials: field('max-denials'),
        commentOnPr: field('comment-on-pr') ?? 'never',
    };
    if (problems.length > 0)
        throw new input_error/* InputError */.dz(...problems);
    return options;
}


/***/ }),

/***/ 6497:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ reportOn),
/* harmony export */   s: () => (/* binding */ MAX_RESULT_LENGTH)
/* harmony export */ });
/* harmony import */ var _verdict_judge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(200);
/* harmony import */ var _verdict_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3490);


/** A job's outputs may total 1 MB, counted as UTF-16. */
const MAX_RESULT_LENGTH = 200_000;
/** When we ended the agent ourselves, its exit and its unfinished log are no findings of their own. */
function endingAfter(stopped, ending) {
    if (stopped === 'max-denials')
        return { failures: [], doubts: [] };
    return stopped === 'cancelled'
        ? { failures: [], doubts: ['The run was cancelled before the agent had finished.'] }
        : ending;
}
function reportOn(session, outcome, recorded, extra = {}) {
    const { options, matcher, redact, signal } = session;
    const { id, name, launcher } = options.agent;
    const stopped = signal.reason;
    const report = (0,_verdict_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .judge */ .S)({
        ...{ mode: options.mode, matcher, recorded, stopped, ending: endingAfter(stopped, outcome.ending) },
        agent: { id, name, version: outcome.version && (0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cut */ .Jj)(redact(outcome.version), 50) },
        testedVersion: launcher?.testedVersion,
        ...extra,
    });
    const result = outcome.result && (0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cut */ .Jj)(redact(outcome.result), MAX_RESULT_LENGTH);
    return { ...report, exitCode: outcome.exitCode, commandLine: outcome.commandLine, result };
}


/***/ }),

/***/ 3734:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   $x: () => (/* binding */ pastPlaceOf),
/* harmony export */   UI: () => (/* binding */ COMMAND_FILES),
/* harmony export */   kg: () => (/* binding */ createRunFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _scope_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4767);




const COMMAND_FILES = ['GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'];
function createRunFolder(env) {
    return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'scopegate-')));
}
/** The place as it is now, with our own files and the runner's sealed. */
function placeOf(workspace, env, dist) {
    const commandFiles = COMMAND_FILES.flatMap((name) => env[name] || []);
    // The files of later steps lie in the same folder.
    const runners = commandFiles.map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file)) === '_runner_file_commands' ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file) : file);
    return {
        workspace,
        home: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(),
        oldTempNames: new Set((0,_scope_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .Mc)('/tmp').map(({ name }) => name)),
        sealed: [dist, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(dist), 'action.yml'), ...runners],
    };
}
/** After a run, nothing tells which names in /tmp it made. Only the one that holds the workspace is surely older. */
function pastPlaceOf(workspace) {
    return {
        workspace,
        home: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(),
        oldTempNames: new Set(/^(?:\/private)?\/tmp\/([^/]+)/.exec(workspace)?.slice(1)),
    };
}


/***/ }),

/***/ 7523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runProcess)
});

// UNUSED EXPORTS: AT_ONCE

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./node_modules/cross-spawn/index.js
var cross_spawn = __webpack_require__(546);
var cross_spawn_default = /*#__PURE__*/__webpack_require__.n(cross_spawn);
// EXTERNAL MODULE: ./src/scope/input-error.ts
var input_error = __webpack_require__(1955);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/run/kill.ts



/** Set in the environment of each process that we start, so that its orphans can still be found. */
const MARK_VARIABLE = 'SCOPEGATE_PROCESS';
function listProcesses(mark) {
    if (process.platform !== 'linux') {
        const rows = (0,external_node_child_process_.spawnSync)('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).stdout ?? '';
        return [...rows.matchAll(/(\d+) +(\d+)/g)].map(([, pid, parent]) => ({
            pid: Number(pid),
            parent: Number(parent),
            isMarked: false,
        }));
    }
    return (0,external_node_fs_.readdirSync)('/proc').flatMap((name) => {
        if (!/^\d+$/.test(name) || Number(name) === process.pid)
            return [];
        try {
            const stat = (0,external_node_fs_.readFileSync)(`/proc/${name}/stat`, 'latin1');
            const [state, parent] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
            const isMarked = (0,external_node_fs_.readFileSync)(`/proc/${name}/environ`).includes(`${MARK_VARIABLE}=${mark}`);
            return state === 'Z' ? [] : [{ pid: Number(name), parent: Number(parent), isMarked }];
        }
        catch {
            return []; // It has ended, or is someone else's.
        }
    });
}
function signalProcess(pid, signal) {
    try {
        process.kill(pid, signal);
    }
    catch {
        // It has ended already.
    }
}
/** Returns the function that signals a process and all that it started, those with a session of their own included. */
function createTreeKiller(root, mark) {
    const tree = new Set([root]);
    return (signal) => {
        if (process.platform === 'win32') {
            (0,external_node_child_process_.spawnSync)((0,external_node_path_.join)(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe'), [
                '/pid',
                `${root}`,
                '/T',
                '/F',
            ]);
            return;
        }
        // The group is held still while the tree is listed, since a parent that dies takes the way to its children with it.
        signalProcess(-root, 'SIGSTOP');
        const running = listProcesses(mark);
        for (const { pid, isMarked } of running)
            if (isMarked)
                tree.add(pid);
        for (const pid of tree)
            for (const child of running)
                if (child.parent === pid)
                    tree.add(child.pid);
        for (const { pid } of running)
            if (tree.has(pid))
                signalProcess(pid, signal);
        signalProcess(-root, signal);
        signalProcess(-root, 'SIGCONT');
    };
}

;// CONCATENATED MODULE: ./src/run/process.ts




const GRACE_MS = 3000;
const DRAIN_MS = 500;
/** As an abort reason: the process gets no time to end by itself. */
const AT_ONCE = 'guard';
/** Resolves when the pipe ends. A survivor may hold it open, so it is dropped soon after the process has gone. */
function drained(pipe) {
    return new Promise((resolve) => {
        if (!pipe || pipe.closed)
            return resolve();
        // The extra turn of the event loop reads what is still buffered, however late the timer fires.
        const timer = setTimeout(() => setImmediate(() => pipe.destroy()), DRAIN_MS);
        pipe.on('close', () => {
            clearTimeout(timer);
            resolve();
        });
    });
}
/** Runs a program to its end, and leaves nothing of it running. @actions/exec cannot: it has no way to stop one. */
async function runProcess(request) {
    const { program, args, cwd, env, signal } = request;
    if (signal.aborted)
        return { signal: 'SIGTERM' };
    const mark = (0,external_node_crypto_.randomUUID)();
    const cannotStart = (error) => new input_error/* InputError */.dz(`"${program}" could not be started: ${(0,input_error/* messageOf */.bD)(error)}.`);
    let child;
    try {
        child = cross_spawn_default()(program, args, {
            cwd,
            env: { ...env, [MARK_VARIABLE]: mark },
            detached: process.platform !== 'win32',
        });
    }
    catch (error) {
        throw cannotStart(error);
    }
    const exited = new Promise((resolve, reject) => {
        child.on('error', (error) => reject(cannotStart(error)));
        child.on('exit', (code, name) => resolve({ code: code ?? undefined, signal: name ?? undefined }));
    });
    if (child.pid === undefined)
        return exited;
    const kill = createTreeKiller(child.pid, mark);
    let timer;
    const stop = () => {
        kill(signal.reason === AT_ONCE ? 'SIGKILL' : 'SIGTERM');
        timer = setTimeout(kill, GRACE_MS, 'SIGKILL');
    };
    const killAll = () => kill('SIGKILL');
    signal.addEventListener('abort', stop);
    process.on('exit', killAll);
    child.stdout?.on('data', request.stdout);
    child.stderr?.on('data', request.stderr);
    // An agent need not read its input.
    child.stdin?.on('error', () => { }).end(request.input);
    try {
        return await exited;
    }
    finally {
        signal.removeEventListener('abort', stop);
        process.off('exit', killAll);
        clearTimeout(timer);
        // On Windows the id of an ended process may already be another's.
        if (process.platform !== 'win32')
            killAll();
        child.stdin?.destroy();
        await Promise.all([drained(child.stdout), drained(child.stderr)]);
    }
}


/***/ }),

/***/ 1793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OK: () => (/* binding */ resolveCommand),
/* harmony export */   aY: () => (/* binding */ findOnPath),
/* harmony export */   nU: () => (/* binding */ installedVersion),
/* harmony export */   qN: () => (/* binding */ askVersion)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1189);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(which__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _agents_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1118);
/* harmony import */ var _scope_input_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1955);
/* harmony import */ var _scope_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3748);






/** Looks on PATH alone. Windows would try the current folder first, which the checkout controls. */
function findOnPath(name, env) {
    const folders = (env.PATH ?? env.Path ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(folder));
    for (const folder of folders) {
        const found = which__WEBPACK_IMPORTED_MODULE_2___default().sync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), { nothrow: true });
        if (found)
            return found;
    }
    return undefined;
}
function resolveCommand({ program, args }, workspace, env) {
    const isPath = /[\\/]/.test(program);
    const found = isPath ? which__WEBPACK_IMPORTED_MODULE_2___default().sync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, program), { nothrow: true }) : findOnPath(program, env);
    if (found)
        return { program: found, args };
    const where = isPath ? 'is not an executable file' : 'is not on PATH';
    throw new _scope_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`command: "${program}" ${where}. For a script, put its interpreter first, as in "node tool.js".`);
}
function packageVersion(folder, name) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'package.json');
    const manifest = (0,_agents_json_js__WEBPACK_IMPORTED_MODULE_5__/* .recordOf */ .zv)((0,_scope_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file) && (0,_agents_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qF)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')));
    if (manifest.name === name)
        return (0,_agents_json_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(manifest.version);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder ? undefined : packageVersion((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder), name);
}
/** The version of an agent that npm installed. Asking the program itself can take seconds. */
function installedVersion({ program }, launcher) {
    return packageVersion((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(program)), launcher.npmPackage);
}
async function askVersion({ program }, cwd, env) {
    const { getExecOutput } = await __webpack_require__.e(/* import() */ 260).then(__webpack_require__.bind(__webpack_require__, 1260));
    const defined = Object.fromEntries(Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])));
    const { stdout } = await getExecOutput(`"${program}"`, ['--version'], {
        cwd,
        env: defined,
        silent: true,
        ignoreReturnCode: true,
        input: Buffer.alloc(0),
    });
    return /\d+\.\d+\.\d+/.exec(stdout)?.[0];
}


/***/ }),

/***/ 8552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   f$: () => (/* binding */ withPlainEscapes),
/* harmony export */   lY: () => (/* binding */ createRedactor)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _scope_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7737);


/** Hiding a shorter value, such as `true` or `test`, would garble every report. */
const MIN_SECRET_LENGTH = 6;
/** An audit has no access to the secrets of the run that it judges, but the commonest have a shape. */
const TOKEN_SHAPES = [
    'gh[pousr]_[a-z\\d]{30,255}',
    'github_pat_\\w{30,255}',
    'sk-(?:ant|proj)-[\\w-]{20,255}',
    'AIza[\\w-]{35}',
];
/** The values of variables and headers that are named like secrets. */
function secretsIn(env, servers = {}) {
    const sources = [env, ...Object.values(servers).map((server) => ('url' in server ? server.headers : server.env))];
    const named = sources
        .flatMap((source) => Object.entries(source))
        .filter(([name]) => (0,_scope_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isSecretName */ .e)(name) && !/^INPUT_(?!GITHUB-TOKEN)|_TOKENS$|^GIT_CONFIG_KEY/.test(name));
    const inline = [...(env.OPENCODE_CONFIG_CONTENT ?? '').matchAll(/"apiKey"\s*:\s*"([^"{]+)"/g)].map(([, key = '']) => key);
    return [...named.map(([, value = '']) => value.replace(/^(Bearer|Basic) /, '')), ...inline];
}
function formsOf(secret) {
    const inJson = (text) => JSON.stringify(text).slice(1, -1);
    const whole = secret.trim();
    const pieces = [whole, ...whole.split(/\r?\n/).map((line) => line.trim())].filter(({ length }) => length >= MIN_SECRET_LENGTH);
    return pieces.flatMap((piece) => [
        ...[piece, inJson(piece), inJson(inJson(piece)), encodeURIComponent(Buffer.from(piece).toString())],
        // The last characters of base64 depend on what follows the secret.
        Buffer.from(piece)
            .toString('base64')
            .slice(0, Math.floor((Buffer.byteLength(piece) * 4) / 3)),
    ]);
}
/** Letter case is ignored, since a secret that is used as a host name comes back in lower case. */
function createRedactor(secrets) {
    const forms = [...new Set(secrets.flatMap(formsOf))].sort((a, b) => b.length - a.length);
    // A long secret is matched in pieces, to stay within what a regular expression can hold.
    const pieces = forms.flatMap((form) => (form.length > 4000 ? (form.match(/.{1000,1999}$|.{1000}/gs) ?? []) : form));
    const anySecret = new RegExp([...pieces.map((piece) => piece.replace(/[^\w\s]/g, '\\$&')), ...TOKEN_SHAPES].join('|'), 'gi');
    return (text) => (text.includes('\u001b') ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text) : text).replace(anySecret, '***');
}
/** JSON can spell any character as an escape. This respells a line as JSON.stringify would, less colour codes, so that secrets are found in it. */
function withPlainEscapes(line) {
    if (!/\\[u/]/.test(line))
        return line;
    return line
        .replace(/(?:\\u[\da-fA-F]{4}){1,2}|\\./g, (escape) => escape.length > 2 || escape === '\\/' ? JSON.stringify(JSON.parse(`"${escape}"`)).slice(1, -1) : escape)
        .replace(/\\u001b\[[\d;]*m|\\./g, (escape) => (escape.length > 2 ? '' : escape));
}


/***/ }),

/***/ 9556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ problemsOf),
  e: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/scope/input-error.ts
var input_error = __webpack_require__(1955);
// EXTERNAL MODULE: ./src/scope/matcher.ts + 21 modules
var scope_matcher = __webpack_require__(1418);
// EXTERNAL MODULE: ./src/scope/required.ts
var required = __webpack_require__(8911);
// EXTERNAL MODULE: ./src/scope/scope.ts + 1 modules
var scope_scope = __webpack_require__(6082);
// EXTERNAL MODULE: ./src/verdict/text.ts
var verdict_text = __webpack_require__(3490);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/agents/registry.ts + 42 modules
var registry = __webpack_require__(7280);
// EXTERNAL MODULE: ./src/verdict/judge.ts + 1 modules
var judge = __webpack_require__(200);
// EXTERNAL MODULE: ./src/verdict/ledger.ts
var verdict_ledger = __webpack_require__(2828);
// EXTERNAL MODULE: ./src/run/ending.ts
var run_ending = __webpack_require__(4942);
// EXTERNAL MODULE: ./src/run/events.ts + 1 modules
var events = __webpack_require__(5919);
// EXTERNAL MODULE: ./src/run/input-files.ts
var input_files = __webpack_require__(4159);
// EXTERNAL MODULE: ./src/run/outcome.ts
var outcome = __webpack_require__(6497);
// EXTERNAL MODULE: ./src/run/place.ts
var place = __webpack_require__(3734);
// EXTERNAL MODULE: ./src/run/redact.ts
var run_redact = __webpack_require__(8552);
;// CONCATENATED MODULE: ./src/run/audit.ts















async function readLog(path, name, sink) {
    const parser = (0,events/* createEventParser */.O)(name, sink);
    const stream = path === '-' ? process.stdin : (0,external_node_fs_.createReadStream)(path, { highWaterMark: 2 ** 18 });
    let size = 0;
    try {
        for await (const chunk of stream) {
            if (size === 0)
                (0,input_files/* refuseUtf16 */.hQ)(chunk, `log-file: ${JSON.stringify(path)}`);
            size += chunk.length;
            parser.write(chunk);
        }
    }
    catch (error) {
        throw error instanceof Error && 'syscall' in error
            ? new input_error/* InputError */.dz(`log-file: ${(0,input_files/* unreadable */.O$)(path, error).message}`)
            : error;
    }
    parser.end();
    return size;
}
function unknownFormat(isEmpty) {
    const hints = registry/* AGENTS */.j.filter(({ launcher }) => launcher).map(({ name, log }) => `${name}: ${log.flags}`);
    const why = isEmpty
        ? 'The log is empty. Did the step that writes it run?'
        : `The log is in no format that we can read. Run the agent with these flags. ${hints.join('; ')}.`;
    return { failures: [], doubts: [why] };
}
/** Judges the logs of one run that something else launched. */
async function runAudit(options, host) {
    const redact = (0,run_redact/* createRedactor */.lY)((0,run_redact/* secretsIn */.VY)(host.env));
    const faults = [];
    /** Marks from stderr that came before the agent was known. */
    const early = [];
    let found;
    let made;
    function matcher() {
        if (made)
            return made;
        // Until an agent is known, a scope for either kind will do.
        const scope = found
            ? (0,scope_scope/* parseScope */.Sk)(options.scope, !found.agent.launcher)
            : ((0,input_error/* collect */.Fo)([], '', () => (0,scope_scope/* parseScope */.Sk)(options.scope, true)) ?? (0,scope_scope/* parseScope */.Sk)(options.scope));
        made = (0,scope_matcher/* createMatcher */.P)(scope, (0,place/* pastPlaceOf */.$x)((!options.hasWorkspace && found?.reader.facts.workspace) || options.workspace));
        if (scope.approve.length > 0)
            (0,required/* checkRequired */.m)(made);
        return made;
    }
    const ledger = (0,verdict_ledger/* createLedger */.M)({ matcher, redact, guarded: false });
    function detect(agent) {
        if (!agent)
            return;
        const reader = agent.log.createReader({ observe: ledger.observe });
        found = { agent, reader };
        for (const line of early)
            if (agent.log.marks?.test(line))
                reader.text?.(line);
    }
    const sink = {
        event(event) {
            if (!found?.agent.log.recognises(event)) {
                const agent = registry/* AGENTS */.j.find(({ log }) => log.recognises(event));
                if (!found)
                    detect(agent);
                else if (agent?.launcher)
                    return (0,run_ending/* noteFault */.hT)(faults, `The logs mix the output of ${found.agent.name} and ${agent.name}. Audit one run at a time.`);
            }
            found?.reader.event(event);
        },
        text(line) {
            if (found?.agent.log.marks?.test(line))
                found.reader.text?.(line);
            else if (!found && registry/* AGENTS */.j.some(({ log }) => log.marks?.test(line)))
                early.push(line);
        },
        fault: (why) => (0,run_ending/* noteFault */.hT)(faults, why),
    };
    let size = 0;
    for (const path of new Set(options.logFiles))
        size += await readLog(path, (0,verdict_text/* quote */.hD)(redact(path)), sink);
    if (!found)
        detect(registry/* AGENTS */.j.find(({ log }) => early.some((line) => log.marks?.test(line))));
    found?.reader.end?.();
    const facts = found?.reader.facts;
    const { id, name, launcher } = found?.agent ?? { id: 'unknown', name: 'The agent' };
    const ending = found && facts
        ? (0,run_ending/* endingOf */.z6)({ agent: found.agent, matcher: matcher(), redact, facts, faults })
        : unknownFormat(size === 0);
    if (!found)
        ending.doubts.unshift(...faults);
    const report = (0,judge/* judge */.S)({
        ...{ mode: 'audit', matcher: matcher(), recorded: ledger.recorded, ending: { ...ending, blind: facts?.blind } },
        agent: { id, name, version: facts?.version && (0,verdict_text/* cut */.Jj)(redact(facts.version), 50) },
        testedVersion: launcher?.testedVersion,
    });
    return { ...report, result: facts?.result && (0,verdict_text/* cut */.Jj)(redact(facts.result), outcome/* MAX_RESULT_LENGTH */.s) };
}

// EXTERNAL MODULE: ./src/run/live.ts
var live = __webpack_require__(7527);
;// CONCATENATED MODULE: ./src/run/run.ts









async function run(options, host) {
    if (options.mode === 'audit')
        return runAudit(options, host);
    const scope = (0,scope_scope/* parseScope */.Sk)(options.scope, !options.agent.launcher);
    if (scope.require.length > 0)
        (0,required/* checkRequired */.m)((0,scope_matcher/* createMatcher */.P)(scope, (0,place/* placeOf */.$t)(options.workspace, host.env, host.dist)));
    if (options.mode === 'run')
        return (0,live/* runLive */.q)(options, scope, host);
    return (await __webpack_require__.e(/* import() */ 566).then(__webpack_require__.bind(__webpack_require__, 4566))).runDryRun(options, scope, host);
}
/** What to tell the user when there is no report: each problem on one line, redacted. */
function problemsOf(error, env) {
    const redact = (0,run_redact/* createRedactor */.lY)((0,run_redact/* secretsIn */.VY)(env));
    const problems = error instanceof input_error/* InputError */.dz ? error.problems : [`scopegate could not finish: ${(0,input_error/* messageOf */.bD)(error)}`];
    return problems.map((problem) => (0,verdict_text/* oneLine */.TN)((0,verdict_text/* cut */.Jj)(redact(problem), 2000)));
}


/***/ }),

/***/ 1956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ openSession)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(7496);
// EXTERNAL MODULE: ./src/scope/matcher.ts + 21 modules
var scope_matcher = __webpack_require__(1418);
// EXTERNAL MODULE: ./src/verdict/ledger.ts
var verdict_ledger = __webpack_require__(2828);
// EXTERNAL MODULE: ./src/verdict/report.ts
var report = __webpack_require__(9351);
// EXTERNAL MODULE: ./src/run/environment.ts
var environment = __webpack_require__(1276);
// EXTERNAL MODULE: ./src/run/place.ts
var run_place = __webpack_require__(3734);
// EXTERNAL MODULE: ./src/run/redact.ts
var run_redact = __webpack_require__(8552);
;// CONCATENATED MODULE: ./src/run/transcript.ts


/** The agent's output, redacted. A full disk costs the transcript, and never the verdict. */
function openTranscript(path, redact) {
    const file = (0,external_node_fs_.openSync)(path, 'w', 0o600);
    let isWhole = true;
    let fragments = '';
    let buffer = '';
    function flush() {
        try {
            if (isWhole)
                (0,external_node_fs_.writeFileSync)(file, buffer);
        }
        catch {
            isWhole = false;
        }
        buffer = '';
    }
    function endFragments() {
        if (fragments)
            buffer += `${JSON.stringify({ type: 'message', role: 'assistant', content: redact(fragments) })}\n`;
        fragments = '';
    }
    return {
        line(text) {
            endFragments();
            buffer += `${redact((0,run_redact/* withPlainEscapes */.f$)(text))}\n`;
            if (buffer.length > 65_536)
                flush();
        },
        fragment(text) {
            fragments += text;
        },
        close() {
            endFragments();
            flush();
            (0,external_node_fs_.closeSync)(file);
            return isWhole;
        },
    };
}

;// CONCATENATED MODULE: ./src/run/session.ts










const CANCEL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];
function remove(folder, { say }) {
    try {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true, maxRetries: 2 });
    }
    catch {
        say(`${folder} could not be removed.`);
    }
}
function openSession(options, scope, host, extra = {}) {
    const { launcher } = options.agent;
    const secrets = (0,run_redact/* secretsIn */.VY)(host.env, options.servers);
    let redactor = (0,run_redact/* createRedactor */.lY)(secrets);
    const redact = (text) => redactor(text);
    const folder = (0,run_place/* createRunFolder */.kg)(host.env);
    const [home, temp, transcriptFile] = [(0,external_node_path_.join)(folder, 'home'), (0,external_node_path_.join)(folder, 'tmp'), (0,external_node_path_.join)(folder, 'transcript.jsonl')];
    for (const own of [home, temp])
        (0,external_node_fs_.mkdirSync)(own);
    const env = (0,environment/* agentEnv */.b)({ ...host.env, ...extra.env }, options.workspace, temp);
    const place = (0,run_place/* placeOf */.$t)(options.workspace, host.env, host.dist);
    const matcher = (0,scope_matcher/* createMatcher */.P)(scope, {
        ...place,
        temp,
        sealed: [...(place.sealed ?? []), folder],
        readable: launcher?.readable.map((name) => (0,external_node_path_.join)(home, name)),
        modelKeys: launcher?.modelKeys(options.args, env),
    });
    const stopping = new AbortController();
    const cancel = () => stopping.abort('cancelled');
    // These stay to the end, so that the runner's second signal cannot cut off the report.
    for (const name of CANCEL_SIGNALS)
        process.on(name, cancel);
    let denials = 0;
    function onChange({ decision, unasked }) {
        if (options.mode === 'dry-run')
            return;
        host.say((0,terminal/* decisionLine */.ZS)(decision));
        if (unasked)
            stopping.abort('guard');
        if ((0,report/* isFailingDenial */.gv)(decision) && ++denials === options.maxDenials)
            stopping.abort('max-denials');
    }
    const ledger = (0,verdict_ledger/* createLedger */.M)({ matcher: () => matcher, redact, guarded: !!launcher, onChange });
    const transcript = openTranscript(transcriptFile, redact);
    return {
        ...{ options, host, env, home, temp, matcher, ledger, transcript, redact, signal: stopping.signal },
        commandFolder: extra.commandFolder ?? options.workspace,
        hide(secret) {
            secrets.push(secret);
            redactor = (0,run_redact/* createRedactor */.lY)(secrets);
        },
        say: (line) => host.say(redact(line)),
        stop: (why) => stopping.abort(why),
        async finish(work) {
            let report;
            try {
                report = await work();
                return report;
            }
            finally {
                const isKept = transcript.close() && report;
                if (isKept)
                    isKept.transcriptFile = transcriptFile;
                else if (report)
                    host.say('The transcript could not be written.');
                // The agent's own state holds the whole conversation, unredacted.
                for (const own of isKept ? [home, temp] : [folder])
                    remove(own, host);
            }
        },
    };
}


/***/ }),

/***/ 8517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ launchTasks)
});

;// CONCATENATED MODULE: ./src/agents/generic/launch.ts
/** The arguments of the generic protocol, after the user's own. */
function protocolArgs(approved, task) {
    return [
        ...(approved.includes('edit') ? ['--permission-mode', 'acceptEdits'] : []),
        ...['--unattended-approve', approved.join(',')],
        ...(task === undefined ? [] : ['--task', task]),
    ];
}

// EXTERNAL MODULE: ./src/verdict/text.ts
var verdict_text = __webpack_require__(3490);
// EXTERNAL MODULE: ./src/run/ending.ts
var ending = __webpack_require__(4942);
// EXTERNAL MODULE: ./src/run/program.ts
var run_program = __webpack_require__(1793);
// EXTERNAL MODULE: ./src/run/watch.ts
var watch = __webpack_require__(782);
;// CONCATENATED MODULE: ./src/run/tasks.ts





/** Runs a generic tool once for each task, telling it that these categories are approved. */
async function launchTasks(session, approved, { onEvent, onTask } = {}) {
    const { options, env, matcher, ledger, redact, signal } = session;
    const { program, args } = (0,run_program/* resolveCommand */.OK)(options.command ?? { program: '', args: [] }, session.commandFolder, env);
    const outcome = { ending: { failures: [], doubts: [] } };
    for (const task of options.tasks.length > 0 ? options.tasks : [undefined]) {
        if (signal.aborted)
            break;
        const before = ledger.recorded.length;
        ledger.forgetIds();
        const all = [...args, ...options.args, ...protocolArgs(approved, task)];
        const { exit, ...watched } = await (0,watch/* watchAgent */.Z)(session, { program, args: all, env, input: options.prompt, onEvent });
        const recorded = ledger.recorded.slice(before);
        // The exit code that a denial causes is no second finding.
        const code = recorded.some(({ decision }) => decision.outcome === 'denied') ? 0 : exit.code;
        const { failures, doubts } = (0,ending/* endingOf */.z6)({
            agent: options.agent,
            matcher,
            redact,
            ...watched,
            exit: { ...exit, code },
        });
        const named = (text) => (task === undefined ? text : `Task ${(0,verdict_text/* quote */.hD)(redact(task))}: ${text}`);
        outcome.ending.failures.push(...failures.map(named));
        outcome.ending.doubts.push(...doubts.map(named));
        Object.assign(outcome, {
            exitCode: outcome.exitCode || exit.code,
            commandLine: watched.commandLine,
            result: watched.lastLine ?? outcome.result,
        });
        onTask?.(task, recorded);
    }
    return outcome;
}


/***/ }),

/***/ 782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ watchAgent)
/* harmony export */ });
/* harmony import */ var _agents_launching_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4327);
/* harmony import */ var _scope_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1955);
/* harmony import */ var _verdict_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3490);
/* harmony import */ var _ending_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4942);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5919);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7523);
/* harmony import */ var _redact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8552);







const LAST_LINES = 5;
/** Starts the agent, and reads its log as it arrives. */
async function watchAgent(session, { program, args, env, input, onEvent }) {
    const { options, ledger, transcript, redact, signal } = session;
    const { log, launcher } = options.agent;
    // Once the limit is reached, what is still in the pipes would only blur the count.
    const observe = (observation) => signal.reason === 'max-denials' ? undefined : ledger.observe(observation);
    const reader = log.createReader({ observe, servers: Object.keys(options.servers) });
    const faults = [];
    const lastLines = [];
    let lastLine;
    function sinkFor(isStdout) {
        // Only a generic tool gives decisions on stderr.
        const hasEvents = isStdout || !launcher;
        return {
            event(event, text) {
                if (hasEvents)
                    onEvent?.(event);
                const fragment = log.fragment?.(event);
                if (fragment === undefined)
                    transcript.line(text);
                else
                    transcript.fragment(fragment);
                if (hasEvents)
                    reader.event(event);
            },
            text(line) {
                transcript.line(line);
                if (isStdout)
                    lastLine = line;
                if (log.marks?.test(line))
                    reader.text?.(line);
                if (!/^at |^[{}]$/.test(line) && lastLines.push((0,_verdict_text_js__WEBPACK_IMPORTED_MODULE_6__/* .cut */ .Jj)(redact((0,_redact_js__WEBPACK_IMPORTED_MODULE_5__/* .withPlainEscapes */ .f$)(line)), 300)) > LAST_LINES)
                    lastLines.shift();
            },
            fault: (why) => (hasEvents ? (0,_ending_js__WEBPACK_IMPORTED_MODULE_2__/* .noteFault */ .hT)(faults, why) : undefined),
        };
    }
    const feed = (parser) => (chunk) => {
        try {
            parser.write(chunk);
        }
        catch (error) {
            (0,_ending_js__WEBPACK_IMPORTED_MODULE_2__/* .noteFault */ .hT)(faults, `scopegate could not read the log: ${redact((0,_scope_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error))}.`);
            session.stop('guard');
        }
    };
    const [stdout, stderr] = [(0,_events_js__WEBPACK_IMPORTED_MODULE_3__/* .createEventParser */ .O)('stdout', sinkFor(true)), (0,_events_js__WEBPACK_IMPORTED_MODULE_3__/* .createEventParser */ .O)('stderr', sinkFor(false))];
    const commandLine = [program, ...args].map((word) => (0,_agents_launching_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(redact(word))).join(' ');
    session.say(`Starting: ${commandLine}`);
    const running = (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runProcess */ .R)({
        program,
        args,
        env,
        input,
        signal,
        cwd: options.workspace,
        stdout: feed(stdout),
        stderr: feed(stderr),
    });
    session.host.onStarted?.();
    const exit = await running;
    stdout.end();
    stderr.end();
    reader.end?.();
    return { facts: reader.facts, faults, exit: { ...exit, said: lastLines.join(' ') }, commandLine, lastLine };
}


/***/ }),

/***/ 9890:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ targetOf),
/* harmony export */   u: () => (/* binding */ describeAction)
/* harmony export */ });
function describeAction(action) {
    switch (action.kind) {
        case 'read':
        case 'search':
            return { category: 'read', target: action.path };
        case 'edit':
            return { category: 'edit', target: action.path };
        case 'shell':
            return { category: 'shell-exec', target: action.line };
        case 'fetch':
            return { category: 'network', target: action.url };
        case 'web-search':
            return { category: 'network', target: action.query };
        case 'mcp':
            return { category: 'mcp', target: `${action.server}/${action.tool}` };
        case 'other':
            return { category: 'other', target: action.name };
        case 'untargeted':
            return { category: action.category, target: action.label };
    }
}
function targetOf(call) {
    return call.actions.map((action) => describeAction(action).target).join(', ');
}


/***/ }),

/***/ 7830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R6: () => (/* binding */ CATEGORIES),
/* harmony export */   dA: () => (/* binding */ nearestCategory),
/* harmony export */   hQ: () => (/* binding */ isCategory),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   tK: () => (/* binding */ normalName)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

const CATEGORIES = ['read', 'edit', 'shell-exec', 'network', 'mcp', 'other'];
/** What people call each category, the agents' own tool names included. */
const SYNONYMS = {
    read: /^(view|grep|glob|search|read-?only|file-?read)$/,
    edit: /^(write|modify|create|patch|files?|fs|file-?write|accept-?edits|multi-?edit)$/,
    'shell-exec': /^(shell|bash|sh|exec|execute|commands?|run|terminal)$/,
    network: /^(net|web|https?|fetch|url|internet|web-?fetch|web-?search)$/,
    mcp: /^(mcp-.*|tools?)$/,
    other: /^others$/,
};
function normalName(name) {
    return name.toLowerCase().replaceAll('_', '-');
}
function isCategory(name) {
    return CATEGORIES.some((category) => category === name);
}
function nearest(name, known) {
    const guess = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(name.slice(0, 64), known);
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(name.slice(0, 64), guess) <= 2 ? guess : undefined;
}
function nearestCategory(name) {
    return CATEGORIES.find((category) => SYNONYMS[category].test(name)) ?? nearest(name, CATEGORIES);
}


/***/ }),

/***/ 2396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseEntry),
/* harmony export */   M: () => (/* binding */ entryOf)
/* harmony export */ });
/* harmony import */ var _category_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7830);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(604);
/* harmony import */ var _hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5819);
/* harmony import */ var _input_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1955);
/* harmony import */ var _shell_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9219);





const BLANKETS = /^(all|\*+|true|yes|yolo|any|everything|bypass-?permissions)$/;
function unquoted(pattern) {
    return /^(["'`])(.*)\1$/s.exec(pattern)?.[2]?.trim() ?? pattern;
}
function matching(expression, expected) {
    return (pattern) => {
        if (!expression.test(pattern))
            throw new _input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`expected ${expected}.`);
        return pattern;
    };
}
/** Checks a pattern and returns its plain form. */
const PATTERNS = {
    read: _glob_js__WEBPACK_IMPORTED_MODULE_1__/* .checkGlob */ .pY,
    edit: _glob_js__WEBPACK_IMPORTED_MODULE_1__/* .checkGlob */ .pY,
    'shell-exec': (pattern) => (0,_shell_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .parseCommandPattern */ .R4)(pattern).text,
    network: _hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .hostPattern */ .JF,
    mcp: matching(/^(?!mcp__)[\w.*-]+(\/[\w.*-]+)?$/, 'a server or server/tool, such as mcp(github/get_issue)'),
    other: matching(/^[\w.:-][\w.:*-]*$/, 'the name of one tool, such as other(EnterWorktree)'),
};
function entryOf(category, pattern) {
    return { category, pattern, text: pattern === undefined ? category : `${category}(${pattern})` };
}
function genericEntry({ name, pattern }) {
    if (pattern !== undefined) {
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`"${name}(${pattern})" has a pattern, but a generic tool takes none. Write "${name}".`);
    }
    if (!/^\w[\w.:-]*$/.test(name))
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`"${name}" is not a category name: use letters, digits and "-".`);
    return entryOf((0,_category_js__WEBPACK_IMPORTED_MODULE_0__/* .isCategory */ .hQ)((0,_category_js__WEBPACK_IMPORTED_MODULE_0__/* .normalName */ .tK)(name)) ? (0,_category_js__WEBPACK_IMPORTED_MODULE_0__/* .normalName */ .tK)(name) : name);
}
function parseEntry(item, generic) {
    const category = (0,_category_js__WEBPACK_IMPORTED_MODULE_0__/* .normalName */ .tK)(item.name);
    const choices = _category_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORIES */ .R6.join(', ');
    if (BLANKETS.test(category)) {
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`"${item.name}" would be a blanket, and there is none. List what the task needs: ${choices}.`);
    }
    if (generic)
        return genericEntry(item);
    if (!(0,_category_js__WEBPACK_IMPORTED_MODULE_0__/* .isCategory */ .hQ)(category)) {
        const guess = (0,_category_js__WEBPACK_IMPORTED_MODULE_0__/* .nearestCategory */ .dA)(category);
        const hint = guess ? `Did you mean "${guess}"?` : `Choose from ${choices}.`;
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`"${item.name}" is not a category. ${hint}`);
    }
    if (item.pattern === undefined) {
        if (category === 'other')
            throw new _input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz('"other" needs the name of a tool, such as other(EnterWorktree).');
        return entryOf(category);
    }
    const pattern = category === 'shell-exec' ? item.pattern : unquoted(item.pattern);
    try {
        if (!pattern)
            throw new _input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`the pattern is empty. For the whole category, write "${category}".`);
        return entryOf(category, PATTERNS[category](pattern));
    }
    catch (error) {
        throw error instanceof _input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz ? new _input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`"${category}(${item.pattern})": ${error.message}`) : error;
    }
}


/***/ }),

/***/ 604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EM: () => (/* binding */ MAX_NAME_LENGTH),
/* harmony export */   PH: () => (/* binding */ expandBraces),
/* harmony export */   Sf: () => (/* binding */ nameTest),
/* harmony export */   pY: () => (/* binding */ checkGlob),
/* harmony export */   qb: () => (/* binding */ isSlowGlob),
/* harmony export */   rl: () => (/* binding */ hasWildcard),
/* harmony export */   wE: () => (/* binding */ pathTest)
/* harmony export */ });
/* harmony import */ var brace_expansion__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9540);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1955);



const MAX_ALTERNATIVES = 256;
/** Matching one name takes time to the power of this number. */
const MAX_INNER_STARS = 3;
const MAX_NAME_LENGTH = 255;
function hasWildcard(text) {
    return /[*?]|\[[^\]]/.test(text);
}
function isSlowGlob(glob) {
    return glob.split('/').some((name) => (name.match(/\*+(?=[^*])/g)?.length ?? 0) > MAX_INNER_STARS);
}
/** Expands `{a,b}`. Undefined when that gives more than `max` results. */
function expandBraces(text, max = MAX_ALTERNATIVES) {
    if (!text.includes('{'))
        return [text];
    if (text.length > 4096)
        return undefined;
    const results = (0,brace_expansion__WEBPACK_IMPORTED_MODULE_0__/* .expand */ .fT)(text, { max: max + 1 });
    return results.length > max ? undefined : results;
}
function checkGlob(glob) {
    const alternatives = expandBraces(glob);
    if (glob.startsWith('!'))
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz('a glob cannot be negated. Put the path in deny-categories.');
    if (/^\$|[\r\n]/.test(glob))
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz('expected one path or glob, with no variable in it.');
    if (glob.length > 4096)
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz('a glob is at most 4096 characters long.');
    if (!alternatives)
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`its braces give more than ${MAX_ALTERNATIVES} globs.`);
    if (alternatives.some((one) => /,\s|\*,/.test(one))) {
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz('an entry holds one glob. Write an entry for each, or use braces: {a,b}.');
    }
    if (alternatives.some(isSlowGlob)) {
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`a name may have at most ${MAX_INNER_STARS} "*" before its end.`);
    }
    return glob;
}
/** Tests one file name. Only `*`, `?` and `[...]` are special, so that `app/(auth)` means what it says. */
function nameTest(glob) {
    if (!hasWildcard(glob))
        return (name) => name === glob;
    const plain = glob.replace(/\*+/g, '*').replace(/\\.|\[[^\]]+\]|[()|+"{}[]/gs, (piece) => {
        return piece.length > 1 ? piece : `\\${piece}`;
    });
    const options = { dot: true, posix: true, noextglob: true, nonegate: true, fastpaths: false, windows: false };
    const expression = picomatch__WEBPACK_IMPORTED_MODULE_2___default().makeRe(plain, { ...options, flags: 's' });
    return (name) => name === glob || (name.length <= MAX_NAME_LENGTH && expression.test(name));
}
/** Tests a path, name by name, so that the time for `**` grows with the depth and no faster. */
function pathTest(names) {
    const tests = names.map((name) => (name === '**' ? undefined : nameTest(name)));
    return (path) => {
        let [next, at, retryNext, retryAt] = [0, 0, -1, 0];
        while (at < path.length) {
            const test = tests[next];
            if (next < tests.length && !test)
                [retryNext, retryAt] = [++next, at];
            else if (test?.(path[at] ?? ''))
                [next, at] = [next + 1, at + 1];
            else if (retryNext < 0)
                return false;
            else
                [next, at] = [retryNext, ++retryAt];
        }
        return tests.slice(next).every((test) => !test);
    };
}


/***/ }),

/***/ 5819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JF: () => (/* binding */ hostPattern),
/* harmony export */   O: () => (/* binding */ hostsAmong),
/* harmony export */   RK: () => (/* binding */ weighHost),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   vW: () => (/* binding */ weighWebSearch),
/* harmony export */   w4: () => (/* binding */ hostOf)
/* harmony export */ });
/* harmony import */ var _input_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1955);
/* harmony import */ var _need_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3238);


const SEARCH = 'search';
const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const HOST = /^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/;
/** The host that a URL (or a bare `host/path`) contacts. Undefined where programs would read it differently. */
function hostOf(url) {
    const authority = /^[^/?#]*/.exec(url.replace(SCHEME, ''))?.[0] ?? '';
    // In `a.test\@b.test`, browsers see a.test and curl sees b.test.
    if (authority.length > 2048 || /[\\\s{}]|@.*@/.test(authority) || !URL.canParse(`http://${authority}`)) {
        return undefined;
    }
    const host = new URL(`http://${authority}`).hostname.replace(/\.$/, '');
    return HOST.test(host) ? host : undefined;
}
function isLoopback(host) {
    return /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(host);
}
function hostPattern(pattern) {
    if (/^\*+$/.test(pattern))
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz('for every host, write "network".');
    const plain = pattern.replace(SCHEME, '').replace(/\/$/, '');
    const prefix = plain.startsWith('*.') ? '*.' : '';
    const typed = plain.slice(prefix.length);
    const host = hostOf(typed.replace(/^domain:/, ''));
    if (!host)
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz('expected one host, *.host or "search", such as network(docs.example.com).');
    if (/[/?#@]|:[^\]]*$/.test(typed)) {
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`a pattern is a host alone, and covers every port and path. Write network(${prefix}${host}).`);
    }
    return prefix + host;
}
function weighHost(rules, host) {
    if (host === undefined)
        return (0,_need_js__WEBPACK_IMPORTED_MODULE_1__/* .weighUnknown */ .TO)(rules, 'the host is not known before the call runs', 'network');
    return (0,_need_js__WEBPACK_IMPORTED_MODULE_1__/* .weigh */ .vi)(rules, {
        matches: (pattern) => pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : pattern === host && pattern !== SEARCH,
        fix: () => (host === SEARCH ? undefined : `network(${host})`),
    });
}
function weighWebSearch(rules) {
    return (0,_need_js__WEBPACK_IMPORTED_MODULE_1__/* .weigh */ .vi)(rules, { matches: (pattern) => pattern === SEARCH, fix: () => `network(${SEARCH})` });
}
function hostsAmong(patterns) {
    return patterns.filter((pattern) => pattern !== SEARCH);
}


/***/ }),

/***/ 1955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fo: () => (/* binding */ collect),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   dz: () => (/* binding */ InputError)
/* harmony export */ });
/** Something the user gave us is wrong. Each problem names the input, the value and the way out. */
class InputError extends Error {
    problems;
    constructor(...problems) {
        super(problems.join('\n'));
        this.problems = problems;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** Runs one check. Its problems are added to `problems`, so that all of them can be shown together. */
function collect(problems, input, check) {
    try {
        return check();
    }
    catch (error) {
        if (!(error instanceof InputError))
            throw error;
        problems.push(...error.problems.map((problem) => (input ? `${input}: ${problem}` : problem)));
        return undefined;
    }
}


/***/ }),

/***/ 1418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ MAX_FIXES),
  P: () => (/* binding */ createMatcher)
});

// EXTERNAL MODULE: ./src/scope/call.ts
var call = __webpack_require__(9890);
// EXTERNAL MODULE: ./src/scope/entry.ts
var entry = __webpack_require__(2396);
// EXTERNAL MODULE: ./src/scope/need.ts
var scope_need = __webpack_require__(3238);
// EXTERNAL MODULE: ./src/scope/glob.ts
var scope_glob = __webpack_require__(604);
// EXTERNAL MODULE: ./src/scope/paths.ts
var scope_paths = __webpack_require__(3748);
;// CONCATENATED MODULE: ./src/scope/path-pattern.ts


function alternativesOf(paths, glob, list) {
    const typed = (0,scope_paths/* expandHome */.kc)(paths, paths.windows ? glob.replaceAll('\\', '/') : glob);
    const names = typed.replace(/(?<=.)\/$/, '').split('/');
    const fixed = names.findIndex(scope_glob/* hasWildcard */.rl);
    const baseNames = fixed < 0 ? names : names.slice(0, fixed);
    const base = paths.normal(paths.join(paths.workspace, baseNames.join('/') || (typed.startsWith('/') ? '/' : '.')));
    const wild = names.slice(baseNames.length);
    const last = names.at(-1) ?? '';
    // `src/*` and `*.md` approve those names alone, but deny whatever lies beneath them too.
    const coversBeneath = list === 'deny' || last === '**' || typed.endsWith('/') || !/[*?]/.test(last);
    const alternative = (from, rest) => ({
        base: from,
        names: names.map((name) => name.toLowerCase()),
        coversBeneath,
        test: (0,scope_glob/* pathTest */.wE)([...rest.map(paths.fold), ...(coversBeneath ? ['**'] : [])]),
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
function compilePathPattern(paths, glob, list) {
    const alternatives = ((0,scope_glob/* expandBraces */.PH)(glob) ?? []).flatMap((one) => alternativesOf(paths, one, list));
    const restOf = (base, path) => {
        if (base)
            return paths.beneath(base, path);
        // With no base the name counts anywhere else, but the folders above the workspace are not its files.
        return paths.beneath(paths.workspace, path) === undefined ? path : undefined;
    };
    return {
        bases: alternatives.flatMap(({ base }) => base || []),
        matches: (path, { whole = false, spelled = [] } = {}) => alternatives.some(({ base, names, coversBeneath, test }) => {
            const rest = restOf(base, path);
            if (rest === undefined || (whole && !coversBeneath))
                return false;
            return test(paths.fold(rest).split('/').filter(Boolean)) && spelled.every((name) => names.includes(name));
        }),
    };
}

// EXTERNAL MODULE: ./src/scope/protected.ts
var scope_protected = __webpack_require__(4954);
// EXTERNAL MODULE: ./src/scope/scope.ts + 1 modules
var scope_scope = __webpack_require__(6082);
;// CONCATENATED MODULE: ./src/scope/files.ts





const DEVICES = /^\/dev\/(null|zero|tty|stdin|stdout|stderr|fd\/[012])$/;
/** Spells a path as a glob. The rare character that a list or a glob would misread becomes `?`. */
function asGlob(path) {
    const isPlain = (name) => !/[*?{}\\'"`()（）,\p{C}]|\s$/u.test(name.replace(/\(([\w. -]*)\)/g, '$1'));
    const names = path.split('/').map((name) => (isPlain(name) ? name : name.replace(/[^\w.-]/g, '?')));
    return names.join('/').replace(/^(?=[~!$\s])/, './');
}
function createFileRules(scope, place, paths) {
    const resolved = (path) => [paths.real(paths.join(paths.workspace, path)) ?? []].flat();
    const under = (folders, path) => folders.some((folder) => paths.beneath(folder, path) !== undefined);
    const temp = place.temp ? resolved(place.temp) : [];
    const readable = (place.readable ?? []).flatMap(resolved);
    const sealed = (place.sealed ?? []).flatMap(resolved);
    const sharedTemp = paths.real('/tmp') ?? '/tmp';
    const inWorkspace = (path) => under([paths.workspace], path);
    const show = (path) => (inWorkspace(path) ? paths.beneath(paths.workspace, path) || '.' : path);
    // Compiled before the agent starts, so that no link it makes can move a pattern.
    const compile = (list, entries) => new Map(entries.flatMap(({ category, pattern }) => pattern && /^(read|edit)$/.test(category) ? [[pattern, compilePathPattern(paths, pattern, list)]] : []));
    const patterns = {
        approve: compile('approve', [...scope.approve, ...scope.require]),
        deny: compile('deny', scope.deny),
    };
    const read = (0,scope_scope/* rulesFor */.NP)(scope, 'read');
    const narrowed = read.approvePatterns.some((pattern) => patterns.approve.get(pattern)?.bases.some(inWorkspace));
    const readImplied = !(scope.generic ||
        scope.approve.length === 0 ||
        read.bareApproved ||
        read.bareDenied ||
        narrowed);
    const rules = { read: { ...read, bareApproved: read.bareApproved || readImplied }, edit: (0,scope_scope/* rulesFor */.NP)(scope, 'edit') };
    function isScratch(path) {
        const name = paths.beneath(sharedTemp, path)?.split('/')[0];
        return !!name && !place.oldTempNames.has(name) && !name.startsWith('scopegate-') && !inWorkspace(path);
    }
    function fixFor(access, path) {
        const inside = inWorkspace(path);
        // With no list yet, a pattern inside the workspace would switch off the implied `read`.
        if (inside && access === 'read' && scope.approve.length === 0)
            return 'read';
        const isPrivate = paths.beneath(paths.home, path)?.startsWith('.') || /^\/(proc|sys|dev)(\/|$)/.test(path);
        const isWide = under([path], paths.home) || under([path], paths.workspace);
        return !inside && (isPrivate || isWide) ? undefined : `${access}(${asGlob(show(path))})`;
    }
    function weighReal(access, path, { vouched, whole } = {}) {
        if (under(temp, path) || (access === 'read' && under(readable, path))) {
            return { category: access, standing: 'approved' };
        }
        if (access === 'edit' && (under(sealed, path) || (whole && sealed.some((one) => under([path], one))))) {
            return (0,scope_need/* refused */.J5)('edit', `${show(path)} belongs to scopegate or to the runner, and is never writable`);
        }
        const spelled = access === 'edit' ? (0,scope_protected/* protectedNames */.P)(show(path)) : [];
        const scratch = isScratch(path) && rules.edit.bareApproved && spelled.length === 0;
        const need = (0,scope_need/* weigh */.vi)(vouched || scratch ? (0,scope_need/* denialsOnly */.py)(rules[access]) : rules[access], {
            matches: (pattern, list) => patterns[list].get(pattern)?.matches(path, list === 'approve' ? { whole, spelled } : {}) ?? false,
            withinBare: vouched || scratch || (inWorkspace(path) && spelled.length === 0),
            fix: () => (spelled.length > 0 ? undefined : fixFor(access, path)),
        });
        // A scratch file is not the work that a required `edit` asks for.
        if (scratch)
            need.meets = need.meets?.filter((entry) => entry !== access);
        if (need.standing === 'unlisted' && spelled.length > 0) {
            need.note = `${spelled[0]} is protected: only a pattern that spells that name covers it`;
        }
        return need;
    }
    function weighUnknownPath(access, vouched) {
        const note = 'the path is not known before the call runs';
        return (0,scope_need/* weighUnknown */.TO)(vouched ? (0,scope_need/* denialsOnly */.py)(rules[access]) : rules[access], note, access);
    }
    function weighPath(access, path, options = {}) {
        const typed = paths.normal(path);
        if (DEVICES.test(path) || (paths.windows && /\/nul$/i.test(typed)))
            return [];
        // After a link, `..` leads one way for the kernel and another for a tool that tidies the path first.
        const forms = path.includes('..') ? [path, typed] : [path];
        const targets = new Set(forms.map((form) => paths.real(form, !options.keepLink)));
        const needs = [...targets].map((target) => {
            if (target === undefined)
                return (0,scope_need/* refused */.J5)(access, 'where the path leads cannot be known');
            return weighReal(access, target, { ...options, whole: options.whole && !(0,scope_paths/* statOf */._N)(target)?.isFile() });
        });
        const deniedAsTyped = rules[access].denyPatterns.some((pattern) => patterns.deny.get(pattern)?.matches(typed));
        return deniedAsTyped && !under(temp, typed) ? [{ category: access, standing: 'denied' }, ...needs] : needs;
    }
    function outsideFolders(access) {
        const bases = rules[access].approvePatterns.flatMap((pattern) => patterns.approve.get(pattern)?.bases ?? []);
        const folders = bases.filter((base) => !inWorkspace(base)).map((base) => (0,scope_paths/* nearestFolder */.x_)(paths.real(base) ?? base));
        return [...new Set(folders)];
    }
    return { paths, rules, readImplied, outsideFolders, weighPath, weighReal, weighUnknownPath, show };
}

// EXTERNAL MODULE: ./src/scope/hosts.ts
var hosts = __webpack_require__(5819);
// EXTERNAL MODULE: ./src/scope/secrets.ts
var secrets = __webpack_require__(7737);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/ignore/index.js
var ignore = __webpack_require__(298);
var ignore_default = /*#__PURE__*/__webpack_require__.n(ignore);
;// CONCATENATED MODULE: ./src/scope/search-filter.ts





const IGNORE_FILES = ['.gitignore', '.ignore', '.rgignore'];
/** Undefined when a glob is too large to evaluate; such a filter is taken to exclude nothing. */
function globTests(globs, wide) {
    const alternatives = (globs ?? []).flatMap((glob) => (0,scope_glob/* expandBraces */.PH)(glob) ?? [undefined]);
    const tests = [];
    for (const glob of alternatives) {
        if (glob === undefined || (0,scope_glob/* isSlowGlob */.qb)(glob))
            return undefined;
        const names = glob.split('/').filter((name) => name && name !== '.');
        // Tools differ on where a glob with a slash is anchored, so an include is tried at every depth.
        const anchored = glob.replace(/\/$/, '').includes('/') && !wide;
        tests.push((0,scope_glob/* pathTest */.wE)(anchored ? names : ['**', ...names.map((name) => (wide ? name.toLowerCase() : name))]));
    }
    return tests;
}
function isInRepository(folder) {
    const parent = external_node_path_.posix.dirname(folder);
    return !!(0,scope_paths/* statOf */._N)((0,scope_paths/* childOf */.GG)(folder, '.git')) || (parent !== folder && isInRepository(parent));
}
/** Says whether the ignore files above a path exclude it (true), bring it back (false) or say nothing. */
function ignoreFilesTest(root) {
    const files = (isInRepository(root) ? IGNORE_FILES : IGNORE_FILES.slice(1)).toReversed();
    const loaded = new Map();
    const load = (file) => {
        if (!loaded.has(file)) {
            const lines = (0,scope_paths/* statOf */._N)(file)?.isFile() ? (0,external_node_fs_.readFileSync)(file, 'utf8').split(/\r?\n/) : undefined;
            loaded.set(file, lines && ignore_default()({ ignorecase: false, allowRelativePaths: true }).add(lines));
        }
        return loaded.get(file);
    };
    return (path, isFolder) => {
        for (const file of files) {
            for (let folder = path; folder.lastIndexOf('/') > 0;) {
                folder = external_node_path_.posix.dirname(folder);
                const rules = load((0,scope_paths/* childOf */.GG)(folder, file));
                // A root that is itself ignored is searched all the same, since it was named.
                if (!rules || (root.length > folder.length && rules.ignores(`${root.slice(folder.length + 1)}/`)))
                    continue;
                const { ignored, unignored } = rules.test(path.slice(folder.length + 1) + (isFolder ? '/' : ''));
                if (ignored || unignored)
                    return ignored;
            }
        }
        return undefined;
    };
}
/** Tests whether a search from `root` opens a file, or goes into a folder. In doubt it does. */
function searchTest(root, filter) {
    const include = globTests(filter.include, true) ?? [() => true];
    const exclude = globTests(filter.exclude, false) ?? [];
    const excludeFolders = globTests(filter.excludeFolders, false) ?? [];
    const isIgnored = filter.obeyIgnoreFiles ? ignoreFilesTest(root) : () => undefined;
    return (path, isFolder) => {
        const names = path.slice((0,scope_paths/* childOf */.GG)(root, '').length).split('/');
        if ((isFolder ? excludeFolders : exclude).some((test) => test(names)))
            return false;
        // In ripgrep, a glob that includes a file beats both the ignore files and its being hidden.
        if (include.some((test) => test(path.toLowerCase().split('/'))))
            return true;
        if (include.length > 0 && !isFolder)
            return false;
        const ignored = isIgnored(path, isFolder);
        return ignored === undefined ? !(filter.skipHidden && names.at(-1)?.startsWith('.')) : !ignored;
    };
}

// EXTERNAL MODULE: ./src/scope/walk.ts
var walk = __webpack_require__(4767);
;// CONCATENATED MODULE: ./src/scope/trees.ts





const TOO_LARGE = `the folder holds more than ${walk/* MAX_WALK */.dT} entries to check`;
function trackedFiles(root) {
    const listing = (0,external_node_child_process_.spawnSync)('git', ['-c', 'core.fsmonitor=false', '-C', root, 'ls-files', '-z'], {
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
    });
    return (listing.stdout ?? '').split('\0').flatMap((name) => (name ? (0,scope_paths/* childOf */.GG)(root, name) : []));
}
/** A content search needs `read` of its root, and must open no denied file. */
function weighSearch(files, path, filter, vouched = false) {
    const needs = files.weighPath('read', path, { vouched, whole: true });
    const start = files.paths.real(path);
    if (!start || needs.some(scope_need/* isBeyondFixing */.Fz) || (files.rules.read.denyPatterns.length === 0 && !filter.followLinks))
        return needs;
    const check = (file, found) => {
        const note = `it would open ${files.show(file)}; narrow the search to leave that file out`;
        const stopped = found.filter((need) => need.standing !== 'approved').map((need) => ({ ...need, note }));
        needs.push(...stopped);
        return stopped.some((need) => need.standing === 'denied');
    };
    const isDenied = (file) => check(file, [files.weighReal('read', file, { vouched: true })]);
    if (filter.trackedOnly) {
        trackedFiles(start).some(isDenied);
        return needs;
    }
    const roots = new Set([start]);
    for (const root of roots) {
        const opens = searchTest(root, filter);
        const whole = (0,walk/* walk */.GG)(root, (file, entry) => {
            if (!entry.isSymbolicLink()) {
                if (!opens(file, entry.isDirectory()))
                    return 'skip';
                return !entry.isDirectory() && isDenied(file) ? 'stop' : 'enter';
            }
            if (!filter.followLinks)
                return 'skip';
            const target = files.paths.real(file);
            const isFolder = !!target && !!(0,scope_paths/* statOf */._N)(target)?.isDirectory();
            if (!opens(file, isFolder))
                return 'skip';
            const found = files.weighPath('read', file, { vouched, whole: true });
            if (target && isFolder && files.rules.read.denyPatterns.length > 0)
                roots.add(target);
            return check(file, found) ? 'stop' : 'skip';
        });
        if (!whole)
            return [...needs, (0,scope_need/* refused */.J5)('read', TOO_LARGE)];
    }
    return needs;
}
/** Removing or moving a folder is an edit of everything in it. */
function weighRemoval(files, path, vouched) {
    const root = files.paths.real(path, false);
    const isFolder = !!root && !!(0,scope_paths/* statOf */._N)(root)?.isDirectory();
    const needs = files.weighPath('edit', path, { vouched, keepLink: true, whole: isFolder });
    if (!isFolder || needs.some(scope_need/* isBeyondFixing */.Fz))
        return needs;
    const whole = (0,walk/* walk */.GG)(root, (file, entry) => {
        // Installed packages ship stray agent config, which nothing loads from there.
        const isInstalled = file.includes('/node_modules/');
        const need = files.weighReal('edit', file, { vouched: vouched || isInstalled });
        if (need.standing === 'denied' || (need.standing === 'unlisted' && need.note)) {
            needs.push({ ...need, note: need.note ?? `it would remove ${files.show(file)}` });
            return 'stop';
        }
        return entry.name === 'node_modules' && files.rules.edit.denyPatterns.length === 0 ? 'skip' : 'enter';
    });
    return whole ? needs : [...needs, (0,scope_need/* refused */.J5)('edit', TOO_LARGE)];
}

// EXTERNAL MODULE: ./src/scope/shell/fix.ts
var shell_fix = __webpack_require__(2802);
// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(8989);
// EXTERNAL MODULE: ./src/scope/shell/pattern.ts
var shell_pattern = __webpack_require__(9219);
// EXTERNAL MODULE: ./src/scope/shell/behaviour.ts
var behaviour = __webpack_require__(6562);
// EXTERNAL MODULE: ./src/scope/shell/options.ts
var options = __webpack_require__(5959);
;// CONCATENATED MODULE: ./src/scope/shell/commands/builtins.ts


const free = () => ({ ordinary: false });
/** `test -v 'a[$(cmd)]'` runs cmd, so neither `-v` nor a word that could be it may stand before such a name. */
function test({ args }) {
    const couldRun = args.some(({ value, splits }, at) => {
        const next = args[at + 1];
        const isVariableTest = value === undefined || value === '-v' || value === '-R';
        return splits || (isVariableTest && next && (next.value === undefined || next.value.includes('[')));
    });
    return { ordinary: couldRun };
}
/** Commands that need nothing from the scope. */
const BUILTINS = {
    ...Object.fromEntries(['echo', 'pwd', 'true', 'false', ':', 'exit', 'which', 'sleep'].map((name) => [name, free])),
    test,
    '[': test,
    // Both `-v NAME` and the `%n` conversion assign to a variable.
    printf: ({ args }) => {
        const format = (args[0]?.value === '--' ? args[1] : args[0])?.value;
        const assigns = format === undefined || format.startsWith('-v') || /%[^%a-zA-Z]*[hjlLtz]*n/.test(format);
        return { ordinary: assigns || !!args[0]?.unordered };
    },
    date: ({ args }) => {
        const parsed = (0,options/* parseOptions */.A)('-uR -I? -d= -r< --utc --date= --iso-8601? --rfc-3339= --rfc-email', args);
        const setsClock = parsed.operands.some(({ value, prefix }) => !(value ?? prefix)?.startsWith('+'));
        return (0,behaviour/* behaviourOf */.xu)(parsed, [], setsClock);
    },
    set: ({ args }) => {
        const text = args.map(({ value }) => `${value ?? '?'} `).join('');
        return { ordinary: !/^([-+][eux]+ |[-+][eux]*o (pipefail|errexit|nounset|xtrace) )+$/.test(text) };
    },
};

;// CONCATENATED MODULE: ./src/scope/shell/commands/clients.ts



// An option that is missing here, such as a proxy or a config file, could lead to any host.
const CURL = `-046fgGiIkLNqsSvO# -AbdeFHmruwX= -T< -cDo> --silent --show-error --fail --fail-with-body --location --head --include
  --insecure --verbose --get --globoff --compressed --no-buffer --no-progress-meter --progress-bar --http1.1 --http2 --ipv4 --ipv6
  --create-dirs --remote-name --retry-all-errors --retry-connrefused --request= --header= --user= --user-agent= --referer= --cookie=
  --data= --data-raw= --data-binary= --data-urlencode= --json= --form= --url= --max-time= --connect-timeout= --max-redirs=
  --retry= --retry-delay= --retry-max-time= --write-out= --range= --proto= --noproxy= --tlsv1.2 --tlsv1.3 --cacert<
  --upload-file< --output> --dump-header> --cookie-jar>`;
const WGET = `-46cNqSv -ntTU= -oOP> --quiet --verbose --no-verbose --continue --spider --server-response --no-check-certificate
  --tries= --timeout= --user-agent= --header= --method= --post-data= --post-file< --output-document> --output-file>
  --directory-prefix>`;
const SSH_SETTING = /^(StrictHostKeyChecking|BatchMode|ConnectTimeout|UserKnownHostsFile|IdentitiesOnly|LogLevel)[= ]/i;
function contact({ value, prefix = '', splits }) {
    if (value?.startsWith('file:'))
        return { kind: 'read', path: { value: /^file:\/\/(\/[^%{[]*)$/.exec(value)?.[1] } };
    // In "https://api.test/$path" the host is already certain.
    const url = value ?? (!splits && /^\w+:\/\/[^/]+\//.test(prefix) ? prefix : undefined);
    return { kind: 'host', host: url === undefined ? undefined : (0,hosts/* hostOf */.w4)(url) };
}
function client(parsed, hosts, effects = []) {
    const rerouted = parsed.strange ||
        parsed.values('-o').some(({ value }) => parsed.writes.length === 0 && !SSH_SETTING.test(value ?? ''));
    const asksOnly = parsed.has('--version', '--help', '-V') && hosts.length === 0;
    const unknown = rerouted && !asksOnly ? [{}] : [];
    return (0,behaviour/* behaviourOf */.xu)(parsed, [...[...hosts, ...unknown].map(contact), ...effects], true);
}
function firstOperandClient(spec) {
    return ({ args }) => {
        const parsed = (0,options/* parseOptions */.A)(spec, args, true);
        return client(parsed, parsed.operands.slice(0, 1));
    };
}
/** Ordinary commands whose line shows the hosts that they contact. */
const CLIENTS = {
    curl: ({ args }) => {
        const parsed = (0,options/* parseOptions */.A)(CURL, args);
        const bodies = parsed.values('-d', '-F', '-H', '--data', '--data-binary', '--data-urlencode', '--json', '--form', '--header');
        const uploads = bodies.flatMap(({ value }) => /^(?:[\w-]+=?)?[@<]([^;]+)/.exec(value ?? '')?.[1] ?? []);
        const urls = [...parsed.operands, ...parsed.values('--url')];
        return client(parsed, urls, (0,behaviour/* each */.__)('read', uploads.map((value) => ({ value }))));
    },
    wget: ({ args }) => {
        const parsed = (0,options/* parseOptions */.A)(WGET, args);
        return client(parsed, parsed.operands);
    },
    ssh: firstOperandClient('-46nNqtTv -ilop='),
    nc: firstOperandClient('-46nNuvz -qw='),
    scp: ({ args }) => {
        const parsed = (0,options/* parseOptions */.A)('-46BCpqrv -ioP=', args);
        const remote = (arg) => /^(scp:\/\/[^/]+|[^/:]+(?=:))/.exec(arg.value ?? '')?.[0];
        const hosts = parsed.operands.flatMap((arg) => arg.value === undefined || remote(arg) ? [{ value: remote(arg) }] : []);
        const local = (from) => from.filter((arg) => !remote(arg));
        const sources = local(parsed.operands.slice(0, -1)).map((path) => ({ kind: 'search', path, filter: {} }));
        return client(parsed, hosts, [...sources, ...(0,behaviour/* each */.__)('edit', local(parsed.operands.slice(-1)))]);
    },
};

// EXTERNAL MODULE: ./src/scope/shell/words.ts
var shell_words = __webpack_require__(3664);
;// CONCATENATED MODULE: ./src/scope/shell/commands/find.ts


const ALONE = /^([()!,]|-(a|o|and|or|not|true|false|print0?|ls|prune|quit|empty|depth|xdev|mount|readable|writable|executable))$/;
const WITH_VALUE = /^-(i?(name|path|wholename|regex)|regextype|x?type|(max|min)depth|[acm](min|time)|newermt|size|perm|user|group|links|printf)$/;
const WITH_FILE = /^-([ac]?newer|samefile)$/;
function find({ args }) {
    const options = args.findIndex(({ value }) => !/^-[HLP]$/.test(value ?? ''));
    const rest = options < 0 ? [] : args.slice(options);
    const first = rest.findIndex(({ value }) => /^(-.|[(!]$)/.test(value ?? ''));
    const named = first < 0 ? rest : rest.slice(0, first);
    const roots = named.length > 0 ? named : [behaviour/* HERE */.Dg];
    const effects = (0,behaviour/* each */.__)('read', roots);
    const runs = [];
    let ordinary = args.slice(0, args.length - rest.length).some(({ value }) => value !== '-P');
    let elsewhere = false;
    for (let at = named.length; at < rest.length; at++) {
        const word = rest[at]?.value ?? '';
        const next = rest[at + 1];
        if (WITH_VALUE.test(word) || WITH_FILE.test(word)) {
            if (next && WITH_FILE.test(word))
                effects.push({ kind: 'read', path: next });
            ordinary ||= !next || !!next.splits;
            at++;
        }
        else if (!ALONE.test(word)) {
            ordinary = true;
            if (word === '-delete')
                effects.push(...(0,behaviour/* each */.__)('edit', [...roots, shell_words/* UNKNOWN */.HV]));
            if (/^-f(print|ls)/.test(word) && next)
                effects.push({ kind: 'edit', path: next });
            if (/^-(exec|ok)(dir)?$/.test(word)) {
                const command = [];
                for (at++; at < rest.length && !/^[;+]$/.test(rest[at]?.value ?? ''); at++)
                    command.push(rest[at] ?? {});
                runs.push(command.map((arg) => (arg.value?.includes('{}') ? {} : arg)));
                elsewhere ||= word.endsWith('dir');
            }
        }
    }
    return { ordinary, effects, runs, elsewhere };
}

;// CONCATENATED MODULE: ./src/scope/shell/commands/git.ts


const DIFF = `-abpRsuwWz -BCMU? -GS= --patch --no-patch --stat? --shortstat --numstat --dirstat? --summary --compact-summary
  --name-only --name-status --raw --check --cached --staged --merge-base --color? --no-color --unified? --word-diff?
  --color-words? --diff-filter= --find-renames? --no-renames --ignore-all-space --ignore-space-change --ignore-blank-lines
  --function-context --no-ext-diff --no-textconv --no-prefix --relative? --exit-code --quiet --minimal --patience --histogram
  --full-index --abbrev? --text`;
const LOG = `${DIFF} -# -iEFgm -nL= --oneline --graph --all --branches? --tags? --remotes? --decorate? --no-decorate --pretty?
  --format? --abbrev-commit --date= --max-count= --skip= --since= --after= --until= --before= --author= --committer= --grep=
  --invert-grep --all-match --regexp-ignore-case --merges --no-merges --first-parent --reverse --follow --left-right --not
  --cherry-pick --topo-order --date-order --ancestry-path --full-history --no-walk? --parents --source`;
const SUBCOMMANDS = {
    diff: DIFF,
    log: LOG,
    show: LOG,
    status: '-bsz -u? --short --branch --long --porcelain? --untracked-files? --ignored? --show-stash --no-renames',
    blame: '-ceflnpstw -CM? -L= --porcelain --line-porcelain --date= --show-email --since= --root',
    grep: `-# -acEFGhHiIlLnoPpqvwWz -ABCem= --cached --line-number --ignore-case --word-regexp --invert-match --count --name-only
    --files-with-matches --fixed-strings --extended-regexp --perl-regexp --color? --no-color --heading --break --and --or
    --not --untracked --full-name`,
    'ls-files': `-cdikmostuvz -x= --cached --deleted --modified --others --ignored --stage --unmerged --exclude= --exclude-standard
    --directory --full-name --error-unmatch --eol`,
    'rev-parse': `-q --abbrev-ref? --short? --verify --quiet --show-toplevel --show-prefix --show-cdup --git-dir --git-common-dir
    --absolute-git-dir --is-inside-work-tree --is-shallow-repository --symbolic --symbolic-full-name`,
};
const NAMES_ONLY = [
    '-s',
    '--no-patch',
    '--stat',
    '--shortstat',
    '--numstat',
    '--name-only',
    '--name-status',
    '--quiet',
];
const PATCHES = ['-p', '-u', '-U', '-L', '-W', '--patch', '--unified', '--word-diff', '--color-words', '--check'];
function showsContent(subcommand, parsed) {
    if (subcommand === 'grep' || subcommand === 'blame')
        return true;
    if (!['diff', 'show', 'log'].includes(subcommand))
        return false;
    return parsed.has(...PATCHES, '--function-context') || (subcommand !== 'log' && !parsed.has(...NAMES_ONLY));
}
function pathsOf(subcommand, parsed) {
    const skipped = subcommand === 'grep' && !parsed.has('-e') ? 1 : 0;
    const before = parsed.operands.slice(skipped, parsed.dashesAt);
    const after = parsed.dashesAt === undefined ? [] : parsed.operands.slice(Math.max(skipped, parsed.dashesAt));
    // `HEAD:src/a.ts`, `:0:src/a.ts` and `-L 1,5:src/a.ts` all name a file.
    const inRevisions = [...before, ...(subcommand === 'blame' ? [] : parsed.values('-L'))].flatMap(({ value }) => {
        const path = value === undefined ? undefined : /:([^:]*)$/.exec(value)?.[1];
        return path === undefined ? [] : [{ value: path || '.' }];
    });
    // A pathspec with a wildcard or magic can select any file.
    const plain = (args) => args.map((arg) => (/^:|[*?[]/.test(arg.value ?? '') ? behaviour/* HERE */.Dg : arg));
    const isFileOnly = inRevisions.length > 0 && inRevisions.length >= before.length;
    if (subcommand === 'blame')
        return { named: [], roots: [...before, ...after].slice(-1) };
    if (after.length > 0 || isFileOnly)
        return { named: [], roots: [...inRevisions, ...plain(after)] };
    // Without `--`, an operand may be a revision or a path.
    return { named: [...inRevisions, ...plain(before)], roots: [behaviour/* HERE */.Dg] };
}
function git({ args }) {
    const global = (0,options/* parseOptions */.A)('-P -C= --no-pager --no-optional-locks', args, true);
    const [first, ...rest] = global.operands;
    const subcommand = (0,options/* positional */.n)(first) ?? '';
    if (!Object.hasOwn(SUBCOMMANDS, subcommand))
        return { ordinary: true };
    const parsed = (0,options/* parseOptions */.A)(`${SUBCOMMANDS[subcommand]} --output>`, rest);
    const join = (folder, path) => {
        if (folder.value === undefined || path.value === undefined)
            return {};
        return /^([a-z]:)?[\\/]/i.test(path.value) ? path : { value: `${folder.value}/${path.value}` };
    };
    const folder = global.values('-C').reduce(join, behaviour/* HERE */.Dg);
    const { named, roots } = pathsOf(subcommand, parsed);
    const effects = [
        { kind: 'repository', path: folder },
        ...(0,behaviour/* each */.__)('read', named.map((path) => join(folder, path))),
    ];
    for (const path of roots.map((root) => join(folder, root))) {
        effects.push(showsContent(subcommand, parsed)
            ? { kind: 'search', path, filter: { trackedOnly: true } }
            : { kind: 'read', path });
        if (subcommand === 'grep')
            effects.push({ kind: 'search', path, filter: { obeyIgnoreFiles: !parsed.strange } });
    }
    // Given two folders outside a repository, `git diff` compares them on disk.
    if (subcommand === 'diff' && parsed.operands.length === 2) {
        for (const path of parsed.operands)
            effects.push({ kind: 'search', path: join(folder, path), filter: {} });
    }
    return (0,behaviour/* behaviourOf */.xu)(parsed, effects, global.unsafe);
}

;// CONCATENATED MODULE: ./src/scope/shell/commands/readers.ts


/** A program that reads each operand. With none it reads its input, or else lists the current folder. */
function reader(spec, lists = false) {
    return ({ args }) => {
        const parsed = (0,options/* parseOptions */.A)(spec, args);
        return (0,behaviour/* behaviourOf */.xu)(parsed, (0,behaviour/* each */.__)('read', lists && parsed.operands.length === 0 ? [behaviour/* HERE */.Dg] : parsed.operands));
    };
}
const HEAD = '-# -qvz -nc= --lines= --bytes= --quiet --silent --verbose';
const JQ = `-acCejMnrRsS --raw-output --compact-output --slurp --null-input --exit-status --sort-keys --raw-input
  --join-output --ascii-output --monochrome-output --tab --stream --indent= --arg== --argjson== --slurpfile=< --rawfile=<`;
/** jq can read the environment and load modules. */
const JQ_REACHES_OUT = /(?<![\w.$"])env\b|\$[\s#]|\$ENV|\b(import|include)\s*["#]|\bmodulemeta\b/;
const READERS = {
    cat: reader('-AbeEnstTuv --number --number-nonblank --show-all --show-ends --show-tabs --squeeze-blank'),
    head: reader(HEAD),
    tail: reader(`${HEAD} -fFr`),
    wc: reader('-clmwL --bytes --chars --lines --words --max-line-length'),
    nl: reader('-p -bfhilnsvw= --body-numbering= --number-format= --number-width='),
    cut: reader('-nsz -bcdf= --bytes= --characters= --delimiter= --fields= --complement --only-delimited --output-delimiter='),
    stat: reader('-Lft -c= --format= --printf= --terse --dereference'),
    file: reader('-bhiIkL --brief --mime --mime-type --mime-encoding'),
    sort: reader(`-bcCdfghiMnrRsuVz -kt= -o> --output> --key= --field-separator= --reverse --unique --numeric-sort
    --human-numeric-sort --version-sort --ignore-case --stable`),
    ls: reader(`-1aAbBcCdfFgGhHiklmnNopqQrRsStuUvxX -Iw= --all --almost-all --directory --human-readable --recursive --reverse
    --classify --color? --sort= --time= --time-style= --full-time --group-directories-first --ignore= --hide=`, true),
    tree: reader('-adfghinpqrstuvCDFJQ -LIP= --dirsfirst --noreport --prune --gitignore --charset= --filelimit= --du', true),
    tr: ({ args }) => (0,behaviour/* behaviourOf */.xu)((0,options/* parseOptions */.A)('-cCdst --delete --squeeze-repeats --complement', args)),
    uniq: ({ args }) => {
        const parsed = (0,options/* parseOptions */.A)('-cdDiuz -fsw= --count --repeated --unique --ignore-case', args);
        const [input, output] = [parsed.operands.slice(0, 1), parsed.operands.slice(1)];
        return (0,behaviour/* behaviourOf */.xu)(parsed, [...(0,behaviour/* each */.__)('read', input), ...(0,behaviour/* each */.__)('edit', output)], output.length > 0);
    },
    diff: ({ args }) => {
        const parsed = (0,options/* parseOptions */.A)(`-abBcdEiNpqrstTuwyZ -CUWIx= --brief --recursive --new-file --unified? --context? --color? --side-by-side --text
      --ignore-all-space --ignore-space-change --ignore-blank-lines --ignore-case --strip-trailing-cr --label= --exclude=
      --suppress-common-lines`, args);
        const files = parsed.operands.filter(({ value }) => value !== '-');
        return (0,behaviour/* behaviourOf */.xu)(parsed, files.map((path) => ({ kind: 'search', path, filter: { followLinks: true } })));
    },
    jq: ({ args }) => {
        const parsed = (0,options/* parseOptions */.A)(JQ, args);
        const [filter = { value: '.' }, ...files] = parsed.operands;
        return (0,behaviour/* behaviourOf */.xu)(parsed, (0,behaviour/* each */.__)('read', files), JQ_REACHES_OUT.test((0,options/* positional */.n)(filter) ?? 'env'));
    },
};

// EXTERNAL MODULE: ./src/scope/shell/commands/searches.ts
var searches = __webpack_require__(1906);
;// CONCATENATED MODULE: ./src/scope/shell/commands/sed.ts


// BSD sed always takes the word after -i as the backup suffix.
const IN_PLACE = process.platform === 'darwin' ? '-i=' : '-i?';
const SED = `-nErsuz -e= ${IN_PLACE} --in-place? --expression= --quiet --silent --regexp-extended --null-data --separate`;
const MAX_SCRIPT_LENGTH = 20_000;
/** A regular expression up to the delimiter `\N`. Brackets that hold the delimiter are not accepted: seds differ there. */
function expression(delimiter) {
    const plain = (except) => `(?!${delimiter})[^\\n${except}]`;
    const bracket = `\\[\\^?\\]?(?:\\[:\\w+:\\]|(?!\\[[:.=])${plain('\\]')})*\\]`;
    return `(?:\\\\.|${bracket}|${plain('\\\\[')})*${delimiter}`;
}
const ADDRESS = `(?:\\d+(?:~\\d+)?|\\$|/${expression('/')}I?)`;
const RANGE = `(?:${ADDRESS}(?: *, *(?:${ADDRESS}|[+~]\\d+))?)? *!? *`;
const SUBSTITUTE = `[sy]([/|#@,:!%~])${expression('\\1')}(?:\\\\.|(?!\\1)[^\\\\\\n])*\\1[gpiImM\\d]*`;
/** Every command but those that read, write or run something: `r`, `w`, `e` and their kin. */
const COMMAND = `${RANGE}(?:\\{|[aic](?:\\\\\\n|\\\\| )[^\\n\\\\]*(?=\\n|$)|(?:[pPdDnNgGhHxl=}]|[qQ]\\d*|${SUBSTITUTE}) *(?=[;}\\n]|$))`;
function onlyTransforms(script) {
    if (script === undefined || script.length > MAX_SCRIPT_LENGTH)
        return false;
    const next = new RegExp(`[\\s;]+|${COMMAND}`, 'y');
    while (next.lastIndex < script.length)
        if (!next.test(script))
            return false;
    return true;
}
function sed({ args }) {
    const parsed = (0,options/* parseOptions */.A)(SED, args);
    const given = parsed.values('-e', '--expression');
    const scripts = given.length > 0 ? given : parsed.operands.slice(0, 1);
    const files = given.length > 0 || parsed.has('-f', '--file') ? parsed.operands : parsed.operands.slice(1);
    const safe = scripts.every((script) => onlyTransforms((0,options/* positional */.n)(script)));
    const effects = (0,behaviour/* each */.__)('read', files);
    if (parsed.has('-i', '--in-place')) {
        const suffixes = ['', ...parsed.values('-i', '--in-place').map(({ value }) => value)];
        for (const { value } of files) {
            for (const suffix of suffixes) {
                const known = value !== undefined && suffix !== undefined && !/[*/]/.test(suffix);
                // sed replaces a link with a file, rather than writing through it.
                effects.push({ kind: 'edit', path: known ? { value: value + suffix } : {}, keepLink: true });
            }
        }
    }
    return (0,behaviour/* behaviourOf */.xu)(parsed, effects, !safe);
}

;// CONCATENATED MODULE: ./src/scope/shell/commands/wrappers.ts


/** A program that runs the command after its own options and `skip` operands. */
function wrapper(spec, { skip = 0, seenThrough = false } = {}) {
    return ({ args }) => {
        const parsed = (0,options/* parseOptions */.A)(spec, args, true);
        const ordinary = !seenThrough || parsed.unsafe;
        if (parsed.strange || parsed.operands.slice(0, skip).some((arg) => arg.splits || arg.unordered)) {
            return { ordinary: true, runs: [undefined] };
        }
        const start = parsed.operands.findIndex(({ value, prefix }, at) => at >= skip && (seenThrough || !/^(\w+=|-$)/.test(value ?? prefix ?? '')));
        return start < 0 ? { ordinary: true } : { ordinary, runs: [parsed.operands.slice(start)] };
    };
}
function lineOf(args) {
    return args.every(({ value }) => value !== undefined) ? args.map(({ value }) => value).join(' ') : undefined;
}
/** `readsLikeBash` says whether this shell gives a script the meaning that bash does. */
function shell(readsLikeBash) {
    return ({ args, piped }) => {
        const parsed = (0,options/* parseOptions */.A)('-celux -o= --login --noprofile --norc', args, true);
        if (!parsed.has('-c')) {
            const readsInput = parsed.has('-s') || /^(-|\/dev\/.*)?$/.test(parsed.operands[0]?.value ?? '');
            return { ordinary: true, runs: readsInput && (piped || parsed.operands.length > 0) ? [undefined] : [] };
        }
        const script = (0,options/* positional */.n)(parsed.operands[0]);
        const plainOptions = !parsed.unsafe && parsed.values('-o').every(({ value }) => value === 'pipefail');
        const isPlain = plainOptions && script !== undefined && !script.startsWith('+') && readsLikeBash(script);
        return { ordinary: !isPlain, runs: script?.startsWith('+') ? [undefined] : [script] };
    };
}
const plainly = wrapper('');
const WRAPPERS = {
    timeout: wrapper('-v -ks= --foreground --preserve-status --kill-after= --signal=', { skip: 1, seenThrough: true }),
    time: wrapper('-p', { seenThrough: true }),
    bash: shell(() => true),
    // Where sh is dash, `a &>f b` runs b, and braces, `[[` and `$'` mean something else.
    sh: shell((script) => !/&>|\$['"[]|\[\[|\(\(|\{|\[\^/.test(script)),
    dash: shell(() => false),
    zsh: shell(() => false),
    sudo: wrapper('-AbEHknS -gpu= --user= --group= --preserve-env? --non-interactive'),
    doas: wrapper('-n -u='),
    env: wrapper('-0i -u= --unset= --ignore-environment'),
    nice: wrapper('-# -n= --adjustment='),
    stdbuf: wrapper('-eio='),
    setsid: wrapper('-cfw'),
    exec: wrapper('-cl -a='),
    nohup: plainly,
    builtin: plainly,
    busybox: plainly,
    command: (use) => (/^-[vV]$/.test(use.args[0]?.value ?? '') ? { ordinary: false } : wrapper('-p')(use)),
    eval: ({ args }) => ({ ordinary: true, runs: [lineOf(args)] }),
    watch: ({ args }) => ({ ordinary: true, runs: [lineOf((0,options/* parseOptions */.A)('-n=', args, true).operands)] }),
    trap: ({ args }) => ({
        ordinary: true,
        runs: [lineOf((0,options/* parseOptions */.A)('', args, true).operands.slice(0, 1))],
        elsewhere: true,
    }),
    xargs: ({ args }) => {
        const parsed = (0,options/* parseOptions */.A)('-0rtx -dEILnPs= --null --no-run-if-empty --delimiter= --max-args= --max-procs=', args, true);
        const marker = parsed.values('-I').at(-1);
        if (parsed.strange || (marker && marker.value === undefined))
            return { ordinary: true, runs: [undefined] };
        const command = marker
            ? parsed.operands.map((arg) => (arg.value?.includes(marker.value ?? '') ? {} : arg))
            : [...parsed.operands, shell_words/* UNKNOWN */.HV];
        return { ordinary: true, runs: parsed.operands.length > 0 ? [command] : [] };
    },
};

;// CONCATENATED MODULE: ./src/scope/shell/commands/writers.ts



function writer(spec) {
    return ({ args }) => {
        const parsed = (0,options/* parseOptions */.A)(spec, args);
        return (0,behaviour/* behaviourOf */.xu)(parsed, (0,behaviour/* each */.__)('edit', parsed.operands));
    };
}
const TRANSFER = '-fnTuv -t= --force --no-clobber --update --verbose --target-directory= --no-target-directory';
function transfers(parsed, tree) {
    const folder = parsed.values('-t', '--target-directory').at(-1);
    const last = parsed.operands.at(-1);
    const sources = folder || last?.splits ? parsed.operands : parsed.operands.slice(0, -1);
    const path = { value: (0,options/* positional */.n)(folder ?? last) };
    const into = parsed.has('-T', '--no-target-directory') ? false : !!folder || sources.length > 1 || undefined;
    return { sources, copies: sources.map((from) => ({ kind: 'copy', from, path, into, tree })) };
}
function readsOf(sources, followLinks) {
    return sources.map((path) => ({ kind: 'search', path, filter: { followLinks } }));
}
/** Commands that need only `edit` of their targets and `read` of their sources. */
const WRITERS = {
    mkdir: writer('-pv -m= --parents --verbose --mode='),
    touch: writer('-acm -dt= -r< --no-create --date= --reference<'),
    tee: writer('-aip --append --ignore-interrupts'),
    rmdir: writer('-v --verbose --ignore-fail-on-non-empty'),
    rm: ({ args }) => {
        const parsed = (0,options/* parseOptions */.A)('-dfrRv --dir --force --recursive --verbose', args);
        return (0,behaviour/* behaviourOf */.xu)(parsed, (0,behaviour/* each */.__)('remove', parsed.operands));
    },
    mv: ({ args }) => {
        const parsed = (0,options/* parseOptions */.A)(TRANSFER, args);
        const { sources, copies } = transfers(parsed, true);
        return (0,behaviour/* behaviourOf */.xu)(parsed, [...readsOf(sources, false), ...(0,behaviour/* each */.__)('remove', sources), ...copies]);
    },
    cp: ({ args }) => {
        const parsed = (0,options/* parseOptions */.A)(`${TRANSFER} -aprR --archive --recursive`, args);
        const tree = parsed.strange || parsed.has('-a', '-r', '-R', '--archive', '--recursive');
        const { sources, copies } = transfers(parsed, tree);
        return (0,behaviour/* behaviourOf */.xu)(parsed, [...(tree ? readsOf(sources, parsed.strange) : (0,behaviour/* each */.__)('read', sources)), ...copies]);
    },
    ln: ({ args }) => {
        const { operands } = (0,options/* parseOptions */.A)('', args);
        const last = (operands.length > 1 && operands.at(-1)) || behaviour/* HERE */.Dg;
        const inside = operands.map(({ value = '' }) => ({ value: `${last.value}/${external_node_path_.posix.basename(value)}` }));
        const places = last.value === '.' ? inside : [last];
        return { ordinary: true, effects: places.map((path) => ({ kind: 'link', path })) };
    },
};

;// CONCATENATED MODULE: ./src/scope/shell/commands/table.ts










const TABLE = {
    ...BUILTINS,
    ...READERS,
    ...searches/* SEARCHES */.v,
    ...WRITERS,
    ...CLIENTS,
    ...WRAPPERS,
    find: find,
    git: git,
    sed: sed,
};
function behaviourOfProgram(program, use) {
    const name = (0,shell_pattern/* programName */.kX)(program);
    const behaviour = Object.hasOwn(TABLE, name) ? TABLE[name]?.(use) : undefined;
    // `./cat` could be anything, but `/bin/rm` still removes files.
    const isTheKnownOne = name === program || /^(\/usr)?\/bin\/(ba)?sh$/.test(program);
    return { ...behaviour, ordinary: !behaviour || behaviour.ordinary || !isTheKnownOne };
}

;// CONCATENATED MODULE: ./src/scope/shell/folders.ts


const MAX_FOLDERS = 8;
function union(...lists) {
    const all = [...new Set(lists.flat())];
    return all.length > MAX_FOLDERS ? [undefined] : all;
}
function either(folders) {
    return { ok: folders, failed: folders };
}
function after({ ok, failed }) {
    return union(ok, failed);
}
/** Where `cd` with these arguments leaves the shell. */
function changeFolder(disk, cwd, args) {
    const operands = args[0]?.value === '--' ? args.slice(1) : args;
    const value = operands.length === 0 ? disk.paths.home : (0,options/* positional */.n)(operands[0]);
    const isPlain = operands.length <= 1 && value !== undefined && !value.startsWith('-');
    const [touch] = isPlain ? disk.touches({ kind: 'read', path: { value } }, cwd, '') : [];
    const path = touch?.kind === 'read' ? touch.path : undefined;
    if (path === undefined)
        return { ok: [undefined], failed: [cwd] };
    // bash takes `..` by its spelling, and follows links first only when that leads nowhere.
    const logical = disk.paths.normal(path);
    const exists = !!(0,scope_paths/* statOf */._N)(disk.paths.real(logical) ?? '')?.isDirectory();
    const certain = exists && !disk.changes() && !!(0,scope_paths/* statOf */._N)(disk.paths.real(path) ?? '') && !!(0,scope_paths/* statOf */._N)(path);
    const physical = path.includes('..') && !certain ? [disk.paths.real(path)] : [];
    return { ok: union([logical], physical), failed: certain ? [] : [cwd] };
}

;// CONCATENATED MODULE: ./src/scope/shell/step.ts
/** The line is past one of our limits, and is refused whatever the scope. */
class OverLimit extends Error {
}

;// CONCATENATED MODULE: ./src/scope/shell/command.ts






const MAX_DEPTH = 64;
/** Builtins that can move the shell in ways that we do not follow. */
const MOVES_SHELL = /^(eval|(builtin |command |-p |-- )*(cd|pushd|popd)) /;
function redirectSteps(redirect, around, at) {
    if (redirect.type !== 'Redirect')
        return [];
    const args = redirect.target ? (0,shell_words/* expandWord */.Vo)(redirect.target, around).args : [];
    const path = args.length === 1 ? (args[0] ?? {}) : {};
    if (redirect.operator.endsWith('&') && /^(\d+-?|-)$/.test(path.value ?? ''))
        return [];
    // bash opens a connection for /dev/tcp/HOST/PORT.
    const host = /^\/dev\/(?:tcp|udp)\/([^/]*)/.exec(path.value ?? path.prefix ?? '')?.[1];
    const effects = [];
    if (host !== undefined)
        effects.push({ kind: 'host', host: path.value && (0,hosts/* hostOf */.w4)(host) });
    else if (redirect.operator.startsWith('<'))
        effects.push({ kind: 'read', path });
    if (host === undefined && redirect.operator.includes('>'))
        effects.push({ kind: 'edit', path });
    return effects.flatMap((effect) => at.disk.touches(effect, at.cwd, '')).map((touch) => ({ kind: 'redirect', touch }));
}
/** Describes one simple command. `assignments` are those of its prefix that are not harmless. */
function commandStep(assignments, words, at) {
    if (at.depth > MAX_DEPTH)
        throw new OverLimit(`the line nests more than ${MAX_DEPTH} deep`);
    const args = words.flatMap((word) => word.args);
    const step = {
        ...{ kind: 'command', words: [...assignments, ...words], args, ordinary: assignments.length > 0 },
        ...{ touches: [], variables: [], inner: [] },
    };
    const stays = either([at.cwd]);
    if (args.length === 0)
        return [step, stays];
    const program = (0,options/* positional */.n)(args[0]);
    if (program === undefined) {
        step.inner.push({ kind: 'opaque', note: 'its program is only known at run time' });
        return [step, stays];
    }
    if (program === 'cd') {
        const outcome = changeFolder(at.disk, at.cwd, args.slice(1));
        step.ordinary ||= args.some(({ value }) => value === undefined);
        return [step, outcome];
    }
    const behaviour = behaviourOfProgram(program, { args: args.slice(1), piped: at.piped });
    const owner = `${args.map(({ value }) => value).join(' ')} in ${at.cwd}`;
    step.touches = (behaviour.effects ?? []).flatMap((effect) => at.disk.touches(effect, at.cwd, owner));
    step.ordinary ||=
        behaviour.ordinary || step.touches.some((touch) => touch.kind !== 'host' && touch.path === undefined);
    const cwd = behaviour.elsewhere ? undefined : at.cwd;
    step.inner = (behaviour.runs ?? []).flatMap((run) => {
        if (run === undefined)
            return [{ kind: 'opaque', note: 'the command that it runs is only known at run time' }];
        if (typeof run === 'string')
            return at.readNested(run, cwd, at.depth + 1);
        const inner = words.slice(-run.length).every((word, index) => word.args.length === 1 && word.args[0] === run[index])
            ? words.slice(-run.length)
            : run.map((arg) => ({ spelled: arg.value ?? '$', args: [arg] }));
        return [commandStep([], run.length > 0 ? inner : [], { ...at, cwd, depth: at.depth + 1 })[0]];
    });
    return [step, MOVES_SHELL.test(owner) ? either([undefined]) : stays];
}

;// CONCATENATED MODULE: ./src/scope/shell/disk.ts





const MAX_ENTRIES = 200_000;
function createDisk(paths) {
    /** The names that the line makes, by folder. */
    const created = new Map();
    /** New paths that could be folders. */
    const folders = new Set();
    /** Where links will appear, each with the command that makes it. */
    const links = new Map();
    let entries = 0;
    function count(more) {
        entries += more;
        if (entries > MAX_ENTRIES)
            throw new OverLimit(`the line touches more than ${MAX_ENTRIES} files`);
    }
    function create(path) {
        for (let at = path && paths.real(path); at && at.lastIndexOf('/') > 0; at = external_node_path_.posix.dirname(at)) {
            const names = created.get(external_node_path_.posix.dirname(at)) ?? new Set();
            if (names.has(external_node_path_.posix.basename(at)))
                return;
            created.set(external_node_path_.posix.dirname(at), names.add(external_node_path_.posix.basename(at)));
        }
    }
    function joined(cwd, path) {
        if (path === undefined)
            return undefined;
        const full = paths.join(cwd ?? '?', path);
        return full.startsWith('?') ? undefined : full;
    }
    function locate(cwd, { value }, owner, tree = false) {
        const path = joined(cwd, value);
        count(1 + links.size);
        if (path === undefined || links.size === 0)
            return path;
        const names = path.split('/');
        const passed = names.flatMap((_, at) => paths.real(names.slice(0, at + 1).join('/') || '/') ?? []);
        const crosses = (link) => passed.some((step) => paths.beneath(link, step) !== undefined) ||
            (tree && paths.beneath(passed.at(-1) ?? path, link) !== undefined);
        return [...links].some(([link, maker]) => maker !== owner && crosses(link)) ? undefined : path;
    }
    function link(path, owner) {
        create(path);
        const real = path && paths.real(path, false);
        if (real)
            links.set(real, owner);
    }
    /** The paths beneath `source`, each with whether it is a link. The empty path is the source itself. */
    function contentsOf(source) {
        const root = paths.real(source, false) ?? source;
        const found = new Map([['', !!(0,scope_paths/* statOf */._N)(root)?.isSymbolicLink()]]);
        if (found.get(''))
            return found;
        (0,walk/* walk */.GG)(root, (path, entry) => {
            count(1);
            found.set(path.slice(root.length), entry.isSymbolicLink());
            return 'enter';
        });
        count(created.size);
        for (const [folder, names] of created) {
            if (paths.beneath(root, folder) === undefined)
                continue;
            for (const path of [...names].map((name) => (0,scope_paths/* childOf */.GG)(folder, name).slice(root.length))) {
                found.set(path, found.get(path) ?? false);
            }
        }
        return found;
    }
    function copies(effect, cwd, owner) {
        const [from, to] = [locate(cwd, effect.from, owner, effect.tree), locate(cwd, effect.path, owner, true)];
        if (from === undefined || to === undefined)
            return [{ kind: 'edit', path: undefined }];
        const real = paths.real(to) ?? to;
        const isFolder = effect.into ?? (to.endsWith('/') || !!(0,scope_paths/* statOf */._N)(real)?.isDirectory());
        const inside = (0,scope_paths/* childOf */.GG)(to, external_node_path_.posix.basename(from));
        // A target that the line itself makes may or may not be a folder by then.
        const isMade = effect.into === undefined && folders.has(real);
        const targets = isFolder && !isMade ? [inside] : isMade ? [to, inside] : [to];
        const contents = effect.tree ? contentsOf(from) : new Map([['', false]]);
        return targets.flatMap((target) => [...contents].flatMap(([rest, isLink]) => {
            const path = target + rest;
            if (isLink)
                link(path, owner);
            else
                create(path);
            // `cp` writes through a link at the target, and `mv` replaces it.
            const replaced = (0,scope_paths/* statOf */._N)(path)?.isSymbolicLink() ? [{ kind: 'edit', path, keepLink: true }] : [];
            return [{ kind: 'edit', path }, ...replaced];
        }));
    }
    /** git treats any folder with a HEAD file as a repository, and obeys the config file beside it. */
    function isPlantedRepository(folder) {
        if ((0,scope_paths/* statOf */._N)((0,scope_paths/* childOf */.GG)(folder, '.git/HEAD')) || (0,scope_paths/* statOf */._N)((0,scope_paths/* childOf */.GG)(folder, '.git'))?.isFile())
            return false;
        if (created.get(folder)?.has('HEAD') || (0,scope_paths/* statOf */._N)((0,scope_paths/* childOf */.GG)(folder, 'HEAD')))
            return external_node_path_.posix.basename(folder) !== '.git';
        return folder.lastIndexOf('/') > 0 && isPlantedRepository(external_node_path_.posix.dirname(folder));
    }
    function touches(effect, cwd, owner) {
        if (effect.kind === 'host')
            return [effect];
        if (effect.kind === 'copy')
            return copies(effect, cwd, owner);
        const path = locate(cwd, effect.path, owner, effect.kind === 'search' && effect.filter.followLinks);
        switch (effect.kind) {
            case 'link':
                link(joined(cwd, effect.path.value), owner);
                return [];
            case 'repository': {
                const folder = path && paths.real(path);
                return folder && !isPlantedRepository(folder) ? [] : [{ kind: 'read', path: undefined }];
            }
            case 'search': {
                const rewritten = [...created.values()].some((names) => IGNORE_FILES.some((file) => names.has(file)));
                return [
                    {
                        kind: 'search',
                        path,
                        filter: rewritten ? { ...effect.filter, obeyIgnoreFiles: false, skipHidden: false } : effect.filter,
                    },
                ];
            }
            case 'remove':
                create(path && external_node_path_.posix.dirname(path));
                return [{ kind: 'remove', path }];
            default:
                if (effect.kind === 'edit' && path && !path.startsWith('/dev/')) {
                    create(path);
                    for (let at = paths.real(path); at && !(0,scope_paths/* statOf */._N)(at) && at.lastIndexOf('/') > 0; at = external_node_path_.posix.dirname(at))
                        folders.add(at);
                }
                return [{ kind: effect.kind, path, keepLink: effect.keepLink }];
        }
    }
    return {
        paths,
        touches,
        changes: () => created.size > 0,
        around: (cwd, temp) => ({
            home: paths.home,
            temp,
            list(folder) {
                const path = locate(cwd, { value: folder || '.' }, '');
                const real = path && paths.real(path);
                if (!real)
                    return undefined;
                const names = (0,walk/* entriesOf */.Mc)(real).map((entry) => entry.name);
                count(names.length);
                return [...new Set([...names, ...(created.get(real) ?? [])])];
            },
            exists(path) {
                const full = joined(cwd, path) ?? '';
                const real = paths.real(full, false) ?? '';
                return !!(0,scope_paths/* statOf */._N)(full) || !!created.get(external_node_path_.posix.dirname(real))?.has(external_node_path_.posix.basename(real));
            },
        }),
    };
}

;// CONCATENATED MODULE: ./src/scope/shell/expansions.ts

const NUMBER = /^\s*-?\d*\s*$/;
// Arithmetic evaluates a variable's text, and text such as `a[$(cmd)]` runs cmd.
const ARITHMETIC = { kind: 'construct', note: 'it does arithmetic on text, which can run commands' };
function riskOf(node) {
    switch (node.type) {
        case 'ParameterExpansion': {
            const { prefix, index, operation } = node;
            if (prefix === '!' || operation?.type === 'Unknown' || operation?.type === 'Transform') {
                return { kind: 'opaque', note: 'it expands a variable indirectly' };
            }
            if (operation?.type === 'Default' && operation.operator.endsWith('=')) {
                return { kind: 'construct', note: 'it assigns a variable' };
            }
            const bounds = operation?.type === 'Slice' ? [operation.offset, operation.length] : [];
            const numbers = [...bounds, /^[@*]$/.test(index?.text ?? '') ? undefined : index];
            return numbers.every((word) => NUMBER.test(word?.text ?? '')) ? undefined : ARITHMETIC;
        }
        case 'ArithmeticExpansion':
        case 'ArithmeticCommand':
            return /^\$?[([][\d\s()+*/%<>=!&|^~?:,\]-]*$/.test('body' in node ? `(${node.body}` : node.text)
                ? undefined
                : ARITHMETIC;
        case 'TestBinary': {
            const isPlain = [node.left, node.right].every(({ text }) => /^(-?\d+|\$[?#])$/.test(text));
            return /^-(eq|ne|lt|le|gt|ge)$/.test(node.operator) && !isPlain ? ARITHMETIC : undefined;
        }
        case 'TestUnary':
            return /^-[vR]$/.test(node.operator) && !/^\w+$/.test(node.operand.text) ? ARITHMETIC : undefined;
        case 'FileDescriptorVariable':
            return { kind: 'construct', note: 'it assigns a variable' };
        default:
            return undefined;
    }
}
function variableOf(node) {
    if (node.type === 'ParameterExpansion')
        return node.parameter;
    if (node.type === 'SimpleExpansion')
        return node.text.slice(1).replaceAll('\\\n', '');
    return node.type === 'ArithmeticWord' ? /^\$?(\w+)/.exec(node.value)?.[1] : undefined;
}
function expansionsOf(nodes) {
    const found = { variables: [], scripts: [], steps: [] };
    const pending = nodes.filter((node) => node !== undefined);
    for (const node of pending) {
        if (node.type === 'CommandExpansion' ||
            node.type === 'ProcessSubstitution' ||
            node.type === 'ArithmeticCommandExpansion') {
            found.scripts.push(node.script);
            // `${ cmd; }` runs in the same shell, where it can change the folder.
            if (node.text.startsWith('${'))
                found.steps.push({ kind: 'opaque', note: 'it uses ${ command; }' });
            continue;
        }
        const [variable, risk] = [variableOf(node), riskOf(node)];
        if (variable)
            found.variables.push(variable);
        if (risk)
            found.steps.push(risk);
        (0,parser/* forEachChild */.dK)(node, (child) => pending.push(child));
    }
    return found;
}

;// CONCATENATED MODULE: ./src/scope/shell/line.ts








const MAX_LINE_LENGTH = 262_144;
const MAX_COMMANDS = 5_000;
const UNPARSED = { kind: 'opaque', note: 'the line cannot be parsed as bash' };
/** Programs read few lower-case variables, so a loop may use any other such name. */
const LOOP_VARIABLE = /^(?!npm_|.*_proxy$)[a-z_][a-z\d_]*$/;
function readText(line, cwd, context) {
    const steps = [];
    readScript((0,parser/* parse */.qg)(line), [cwd], { ...context, steps });
    return steps;
}
/** bash runs the lines before a syntax error, so what did parse counts too. */
function readScript(script, folders, context) {
    if (script?.errors?.some(({ message }) => /nest/i.test(message)))
        throw new OverLimit('the line nests too deeply');
    if (!script || script.errors?.length)
        context.steps.push(UNPARSED);
    readList(script?.commands ?? [], folders, context);
}
function readList(statements, folders, context) {
    let outcome = either(folders);
    for (const { command, background } of statements) {
        const from = after(outcome);
        const result = read(command, from, context);
        outcome = background ? either(from) : result;
    }
    return outcome;
}
/** Reads the substitutions inside words, and returns the variables that the words expand. */
function readExpansions(nodes, folders, context) {
    const { variables, scripts, steps } = expansionsOf(nodes);
    for (const step of new Set(steps))
        context.steps.push(step);
    for (const script of scripts)
        readScript(script, folders, { ...context, piped: false });
    return [...new Set(variables)];
}
function readWords(nodes, folders, context) {
    for (const name of readExpansions(nodes, folders, context))
        context.steps.push({ kind: 'variable', name });
}
function readRedirects(redirects, cwd, context) {
    const { reading, depth } = context;
    const piped = context.piped || redirects.some(({ operator, descriptor }) => operator.startsWith('<') && !descriptor);
    const at = {
        ...{ disk: reading.disk, cwd, piped, depth },
        readNested: (line, from, deeper) => readText(line, from, { ...context, piped, depth: deeper }),
    };
    const around = reading.disk.around(cwd, reading.temp);
    for (const redirect of redirects)
        context.steps.push(...redirectSteps(redirect, around, at));
    return [at, around];
}
function readCommand(command, folders, context) {
    const variables = readExpansions([command], folders, context);
    const outcomes = folders.map((cwd) => {
        if (++context.reading.commands > MAX_COMMANDS)
            throw new OverLimit(`the line has over ${MAX_COMMANDS} commands`);
        const [at, around] = readRedirects(command.redirects, cwd, context);
        const wordOf = (node) => {
            if (node.type === 'Word')
                return (0,shell_words/* expandWord */.Vo)(node, around);
            const isText = node.value.type === 'Word' && !node.index && !/[$`]/.test(node.text);
            const spelled = node.value.type === 'Word' && !node.index
                ? `${node.name}${node.append ? '+' : ''}=${node.value.value}`
                : node.text;
            return { spelled, args: [isText ? { value: spelled } : { prefix: node.name }] };
        };
        const assignments = command.prefix.flatMap((node) => node.type === 'Assignment' && !(shell_pattern/* HARMLESS_ASSIGNMENT */.SX.test(node.text) && node.value.type === 'Word')
            ? wordOf(node)
            : []);
        const words = [...(command.name ? [command.name] : []), ...command.args].map(wordOf);
        const [step, outcome] = commandStep(assignments, words, at);
        context.steps.push({ ...step, variables });
        // A redirect that fails keeps even a sure `cd` from running.
        return command.redirects.length > 0 ? { ...outcome, failed: union(outcome.failed, [cwd]) } : outcome;
    });
    return { ok: union(...outcomes.map(({ ok }) => ok)), failed: union(...outcomes.map(({ failed }) => failed)) };
}
/** A loop whose body moves the shell can start its next round anywhere. */
function readLoop(parts, folders, context) {
    const round = (from) => parts.reduce((now, part) => union(now, after(read(part, now, context))), from);
    const once = round(folders);
    return either(once.every((folder) => folders.includes(folder)) ? folders : round(union(once, [undefined])));
}
function read(node, folders, outer) {
    if (outer.depth > MAX_DEPTH)
        throw new OverLimit(`the line nests more than ${MAX_DEPTH} deep`);
    const context = { ...outer, depth: outer.depth + 1 };
    const construct = (note) => context.steps.push({ kind: 'construct', note });
    switch (node.type) {
        case 'Command':
            return readCommand(node, folders, context);
        case 'CompoundList':
            return readList(node.commands, folders, outer);
        case 'BraceGroup':
            return read(node.body, folders, context);
        case 'Subshell':
            read(node.body, folders, context);
            return either(folders);
        case 'Pipeline': {
            const [only, second] = node.commands.map((part, at) => read(part, folders, { ...context, piped: context.piped || at > 0 }));
            return either(only && !second ? after(only) : folders);
        }
        case 'AndOr':
            return node.commands.reduce((before, part, at) => {
                const isOr = node.operators[at - 1] === '||';
                const from = isOr ? before.failed : before.ok;
                // A branch that cannot be reached is still held to the scope.
                const next = read(part, from.length > 0 ? from : after(before), context);
                if (from.length === 0)
                    return before;
                return isOr
                    ? { ...next, ok: union(before.ok, next.ok) }
                    : { ...next, failed: union(before.failed, next.failed) };
            }, { ok: folders, failed: [] });
        case 'Redirected': {
            readWords(node.redirects, folders, context);
            const piped = folders.map((cwd) => readRedirects(node.redirects, cwd, context)[0].piped).every(Boolean);
            return either(union(folders, after(read(node.command, folders, { ...context, piped }))));
        }
        case 'If': {
            const branches = [node, ...node.elif].flatMap((branch) => [branch.clause, branch.then]);
            const parts = node.else ? [...branches, node.else] : branches;
            return either(parts.reduce((now, part) => union(now, after(read(part, now, context))), folders));
        }
        case 'Case':
            readWords([node.word, ...node.items.flatMap((item) => item.pattern)], folders, context);
            return either(node.items.reduce((now, item) => union(now, after(read(item.body, now, context))), folders));
        case 'While':
            return readLoop([node.clause, node.body], folders, context);
        case 'For':
        case 'Select':
            if (!LOOP_VARIABLE.test(node.name.text))
                construct('it assigns a variable');
            readWords(node.wordlist ?? [], folders, context);
            return readLoop([node.body], folders, context);
        case 'ArithmeticFor':
            construct('it assigns a variable');
            readWords([node.initialize, node.test, node.update], folders, context);
            return readLoop([node.body], folders, context);
        case 'TestCommand':
        case 'ArithmeticCommand':
            readWords([node], folders, context);
            return either(folders);
        case 'Function':
        case 'Coproc':
            construct(node.type === 'Function' ? 'it defines a function' : 'it starts a coprocess');
            return readLoop([node.body], folders, context);
        default:
            context.steps.push(UNPARSED);
            return either(folders);
    }
}
/** Everything that a line of bash does, as far as its text and the disk show. Throws OverLimit. */
function readLine(line, cwd, paths, temp) {
    if (line.length > MAX_LINE_LENGTH)
        throw new OverLimit(`the line is over ${MAX_LINE_LENGTH} characters long`);
    if (line.includes('\0'))
        throw new OverLimit('the line holds a NUL character');
    const disk = createDisk(paths);
    const ownTemp = /(?<!\$|\$\{)TMPDIR/.test(line) ? undefined : temp;
    const pass = () => readText(line, cwd, { reading: { disk, temp: ownTemp, commands: 0 }, steps: [], depth: 0, piped: false });
    const steps = pass();
    // In a loop or a pipe, a glob or a path can meet a file that a later command makes.
    return disk.changes() && steps.length > 1 ? pass() : steps;
}

;// CONCATENATED MODULE: ./src/scope/shell/powershell.ts


/** PowerShell is not parsed, so only bare `shell-exec` or the very same text approves a line of it. */
function powershellNeeds(shell, text, modelKeys) {
    const line = text.trim();
    if (modelKeys.some((name) => line.toUpperCase().includes(`ENV:${name}`))) {
        return [(0,scope_need/* refused */.J5)(shell.category, "it expands the agent's own model key")];
    }
    const stem = (pattern) => pattern.replace(/[ :]\*$/, '');
    const words = line.split(' ', 6).map((spelled) => ({ spelled, args: [{ value: spelled }] }));
    const args = words.flatMap((word) => word.args);
    const fix = (0,shell_fix/* commandFix */.Zc)({ kind: 'command', words, args, ordinary: true, touches: [], variables: [], inner: [] });
    const need = (0,scope_need/* weigh */.vi)(shell, {
        matches: (pattern, list) => list === 'deny' ? `${line.toLowerCase()} `.startsWith(`${stem(pattern).toLowerCase()} `) : stem(pattern) === line,
        fix: () => (fix === `shell-exec(${line})` ? fix : undefined),
    });
    const isExact = shell.approvePatterns.some((pattern) => stem(pattern) === line);
    return need.standing === 'approved' && !isExact ? [(0,scope_need/* weighUnknown */.TO)(shell, 'PowerShell is not parsed')] : [need];
}

;// CONCATENATED MODULE: ./src/scope/shell/rules.ts










const CATEGORY = 'shell-exec';
/** Returns the function that says what a shell line needs. */
function createShellRules(scope, place, files) {
    const [shell, network] = [(0,scope_scope/* rulesFor */.NP)(scope, CATEGORY), (0,scope_scope/* rulesFor */.NP)(scope, 'network')];
    const patterns = new Map([...scope.approve, ...scope.deny, ...scope.require].flatMap(({ category, pattern }) => category === CATEGORY && pattern ? [[pattern, (0,shell_pattern/* parseCommandPattern */.R4)(pattern)]] : []));
    const bareOnly = (note) => {
        const need = (0,scope_need/* weigh */.vi)(shell, { matches: () => false, fix: () => undefined });
        return { ...need, note: `${note}, which only bare shell-exec approves` };
    };
    const isModelKey = (name) => !!place.modelKeys?.includes(name);
    const modelKeyNeed = (0,scope_need/* refused */.J5)(CATEGORY, "it expands the agent's own model key");
    const isSecret = (name) => (0,secrets/* isSecretName */.e)(name) && name !== name.toLowerCase();
    function touchNeeds(touch, vouched) {
        if (touch.kind === 'host') {
            const isFree = vouched || (touch.host !== undefined && (0,hosts/* isLoopback */.U9)(touch.host));
            return [(0,hosts/* weighHost */.RK)(isFree ? (0,scope_need/* denialsOnly */.py)(network) : network, touch.host)];
        }
        const access = touch.kind === 'read' || touch.kind === 'search' ? 'read' : 'edit';
        const covered = vouched || (access === 'read' && shell.bareApproved);
        if (touch.path === undefined)
            return [files.weighUnknownPath(access, covered)];
        if (touch.kind === 'search')
            return weighSearch(files, touch.path, touch.filter, covered);
        if (touch.kind === 'remove')
            return weighRemoval(files, touch.path, covered);
        return files.weighPath(access, touch.path, { vouched: covered, keepLink: touch.keepLink });
    }
    function commandNeeds(step, vouched) {
        if (step.variables.some(isModelKey))
            return [modelKeyNeed];
        const secrets = step.variables.filter(isSecret);
        const verdicts = new Map(shell.denyPatterns.map((text) => [text, (0,shell_pattern/* denies */.pL)(patterns.get(text) ?? (0,shell_pattern/* parseCommandPattern */.R4)(text), step.args)]));
        const names = (text) => {
            const pattern = patterns.get(text);
            return !!pattern && (0,shell_pattern/* approves */.JD)(pattern, step.words);
        };
        const named = shell.approvePatterns.some((text) => names(text) && secrets.every((name) => new RegExp(`\\$\\{?${name}\\b`).test(text)));
        const isOrdinary = step.ordinary || secrets.length > 0;
        const need = (0,scope_need/* weigh */.vi)(vouched || named || !isOrdinary ? (0,scope_need/* denialsOnly */.py)(shell) : { ...shell, approvePatterns: [] }, {
            matches: (text, list) => (list === 'deny' ? verdicts.get(text) === 'yes' : names(text)),
            fix: () => (secrets.length > 0 ? undefined : (0,shell_fix/* commandFix */.Zc)(step)),
        });
        if (need.standing === 'denied')
            return [need];
        if (need.standing === 'unlisted' && secrets.length > 0) {
            need.note = `it expands ${secrets[0]}, which takes bare shell-exec or a pattern that spells it`;
        }
        // A reader such as `cat` counts as a read, though it can still meet a required command.
        const needs = [need.standing === 'approved' && !isOrdinary ? { ...need, category: '' } : need];
        if ([...verdicts.values()].includes('maybe')) {
            needs.push((0,scope_need/* refused */.J5)(CATEGORY, 'an argument is only known at run time, so a deny pattern could apply'));
        }
        // A pattern that names the program approves what it does. So would the fix for a program that is not approved yet.
        const covered = vouched || named || need.standing !== 'approved';
        const effects = step.touches.flatMap((touch) => touchNeeds(touch, covered));
        if (need.fix && step.touches.some((touch) => touchNeeds(touch, false).some(isOffLimits)))
            need.fix = undefined;
        return [...needs, ...effects, ...step.inner.flatMap((inner) => stepNeeds(inner, covered))];
    }
    function stepNeeds(step, vouched) {
        switch (step.kind) {
            case 'command':
                return commandNeeds(step, vouched);
            case 'redirect': {
                const { touch } = step;
                const needsShell = touch.kind === 'host' || touch.path === undefined;
                return [
                    ...(needsShell ? [bareOnly('it redirects to a target that is not a known file')] : []),
                    ...touchNeeds(touch, false),
                ];
            }
            case 'variable':
                if (isModelKey(step.name))
                    return [modelKeyNeed];
                return isSecret(step.name) && !vouched ? [bareOnly(`it expands ${step.name}`)] : [];
            case 'construct':
                return vouched ? [] : [bareOnly(step.note)];
            case 'opaque':
                return [(0,scope_need/* weighUnknown */.TO)(vouched ? (0,scope_need/* denialsOnly */.py)(shell) : shell, step.note)];
        }
    }
    return ({ line, powershell }, cwd) => {
        if (powershell)
            return powershellNeeds(shell, line, place.modelKeys ?? []);
        try {
            return readLine(line, cwd, files.paths, place.temp).flatMap((step) => stepNeeds(step, false));
        }
        catch (error) {
            if (error instanceof OverLimit)
                return [(0,scope_need/* refused */.J5)(CATEGORY, error.message)];
            if (error instanceof RangeError)
                return [(0,scope_need/* refused */.J5)(CATEGORY, 'the line is too large to check')];
            throw error;
        }
    };
}
/** A path for which no fix is offered must not come in through a fix for the command that touches it. */
function isOffLimits(need) {
    return need.standing === 'unlisted' && !need.fix;
}

// EXTERNAL MODULE: ./src/scope/tool-names.ts
var tool_names = __webpack_require__(697);
;// CONCATENATED MODULE: ./src/scope/matcher.ts










const MAX_FIXES = 20;
const STRONGEST_FIRST = ['shell-exec', 'network', 'edit', 'read'];
/** The entry for a folder covers what lies beneath it. A call that needs more entries than we would suggest gets none. */
function fewestFixes(fixes) {
    const all = new Set(fixes);
    const isCovered = (fix) => /^(read|edit)\(/.test(fix) &&
        [...fix.matchAll(/(?<!\?[^/]*)\//g)].some(({ index }) => all.has(`${fix.slice(0, index)})`));
    const fewest = [...all].filter((fix) => !isCovered(fix));
    return fewest.length > MAX_FIXES ? [] : fewest;
}
function combine(needs, fallback) {
    const standing = ['denied', 'unlisted'].find((worst) => needs.some((need) => need.standing === worst)) ?? 'approved';
    const deciding = needs.filter((need) => need.standing === standing);
    const category = STRONGEST_FIRST.find((strong) => deciding.some((need) => need.category === strong)) ??
        deciding.find((need) => need.category)?.category;
    const fixable = standing === 'unlisted' && deciding.every((need) => need.fix);
    return {
        standing,
        category: category ?? fallback,
        fixes: fixable ? fewestFixes(deciding.flatMap((need) => need.fix ?? [])) : [],
        note: standing === 'approved' ? undefined : deciding.find((need) => need.note)?.note,
        meets: [...new Set(needs.flatMap((need) => need.meets ?? []))],
    };
}
function createMatcher(scope, place) {
    const paths = (0,scope_paths/* createPaths */.t7)(place.workspace, place.home);
    const files = createFileRules(scope, place, paths);
    const weighLine = createShellRules(scope, place, files);
    const [network, mcp, other] = [(0,scope_scope/* rulesFor */.NP)(scope, 'network'), (0,scope_scope/* rulesFor */.NP)(scope, 'mcp'), (0,scope_scope/* rulesFor */.NP)(scope, 'other')];
    function needsOf(action, cwd) {
        const at = (path) => paths.join(cwd, (0,scope_paths/* expandHome */.kc)(paths, path));
        switch (action.kind) {
            case 'read':
            case 'edit':
                return files.weighPath(action.kind, at(action.path));
            case 'search':
                return weighSearch(files, at(action.path), action.filter);
            case 'shell':
                return weighLine(action, cwd);
            case 'fetch':
                return [(0,hosts/* weighHost */.RK)(network, (0,hosts/* hostOf */.w4)(action.url.trim()))];
            case 'web-search':
                return [(0,hosts/* weighWebSearch */.vW)(network)];
            case 'mcp':
                return [(0,tool_names/* weighMcp */.Fi)(mcp, action.server, action.tool)];
            case 'other':
                return [(0,tool_names/* weighOther */.PG)(other, action.name)];
            case 'untargeted': {
                const rules = action.category === 'read' ? files.rules.read : (0,scope_scope/* rulesFor */.NP)(scope, action.category);
                const isName = /^\w[\w.:-]{0,99}$/.test(action.category);
                return [(0,scope_need/* weighUnknown */.TO)(rules, undefined, scope.generic && isName ? action.category : undefined)];
            }
        }
    }
    return {
        scope,
        files,
        approved: [...(files.readImplied ? [(0,entry/* entryOf */.M)('read')] : []), ...scope.approve].map((entry) => entry.text),
        rule({ actions, cwd = '.' }) {
            const from = paths.normal(paths.join(paths.workspace, cwd));
            const needs = actions.flatMap((action) => needsOf(action, from));
            return combine(needs, actions[0] ? (0,call/* describeAction */.u)(actions[0]).category : 'other');
        },
    };
}


/***/ }),

/***/ 3238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fz: () => (/* binding */ isBeyondFixing),
/* harmony export */   J5: () => (/* binding */ refused),
/* harmony export */   TO: () => (/* binding */ weighUnknown),
/* harmony export */   py: () => (/* binding */ denialsOnly),
/* harmony export */   vi: () => (/* binding */ weigh)
/* harmony export */ });
/** The order of precedence, for every category: deny pattern, approve pattern, bare category. */
function weigh(rules, subject) {
    const { category } = rules;
    const meets = rules.required
        .filter(({ pattern }) => pattern === undefined || subject.matches(pattern, 'approve'))
        .map((entry) => entry.text);
    if (rules.denyPatterns.some((pattern) => subject.matches(pattern, 'deny'))) {
        return { category, standing: 'denied', meets };
    }
    if (rules.approvePatterns.some((pattern) => subject.matches(pattern, 'approve'))) {
        return { category, standing: 'approved', meets };
    }
    if (rules.bareDenied)
        return { category, standing: 'denied', meets };
    if (rules.bareApproved && subject.withinBare !== false)
        return { category, standing: 'approved', meets };
    return { category, standing: 'unlisted', fix: subject.fix(), meets };
}
/** Refused, with no fix to offer. Nothing else that the call needs can then make it run. */
function isBeyondFixing({ standing, fix }) {
    return standing !== 'approved' && !fix;
}
function refused(category, note) {
    return { category, standing: 'unlisted', note };
}
/** A target that we cannot know could be any target, so it takes the bare category with no deny pattern in it. */
function weighUnknown(rules, note, fix) {
    const need = weigh(rules, { matches: () => false, fix: () => fix });
    if (need.standing !== 'denied' && rules.denyPatterns.length > 0) {
        return refused(rules.category, `${note ?? 'the target is not known'}, so a deny pattern could apply`);
    }
    return need.standing === 'approved' ? need : { ...need, note };
}
/** Keeps what a deny pattern or an outright refusal says, for a call that something else already approves. */
function denialsOnly(rules) {
    return { ...rules, bareApproved: true, bareDenied: false };
}


/***/ }),

/***/ 3748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   kc: () => (/* binding */ expandHome),
/* harmony export */   t7: () => (/* binding */ createPaths),
/* harmony export */   x_: () => (/* binding */ nearestFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(604);



const MAX_PATH_LENGTH = 4096;
const MAX_LINKS = 40;
/** These lead somewhere else for each process, so our view of them says nothing about the agent's. */
const PER_PROCESS = /^\/(dev\/fd|proc\/[^/]+\/(cwd|root|fd|task|map_files))(\/|$)/;
function statOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
function childOf(folder, name) {
    return folder.endsWith('/') ? folder + name : `${folder}/${name}`;
}
/** The path itself if it is a folder, else the nearest folder above it that exists. */
function nearestFolder(path) {
    return statOf(path)?.isDirectory() || node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path) === path ? path : nearestFolder(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path));
}
function windowsForm(path) {
    return path
        .replaceAll('\\', '/')
        .replace(/^\/\/[?.]\//, '')
        .replace(/^\/([a-z])(\/|$)/i, '$1:/') // Git Bash writes C:\w as /c/w.
        .replace(/(?<=[^/:]{2}):[^/]*/g, '') // `file:stream` is that file.
        .replace(/(?<=[^/. ])[. ]+(?=\/|$)/g, ''); // Windows drops trailing dots and spaces.
}
function rootOf(path) {
    return /^([a-z]:\/|\/)/i.exec(path)?.[0] ?? '';
}
function followLinks(path, followLast, plain) {
    let current = rootOf(path);
    const pending = path.slice(current.length).split('/').reverse();
    let links = 0;
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
        if (name.length > _glob_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_NAME_LENGTH */ .EM)
            return undefined;
        if (name === '' || name === '.')
            continue;
        const next = name === '..' ? current.slice(0, current.lastIndexOf('/')) : childOf(current, name);
        if (PER_PROCESS.test(next))
            return undefined;
        const stat = next.startsWith('/proc/') || (!followLast && pending.length === 0) ? undefined : statOf(next);
        if (stat?.isSymbolicLink()) {
            if (++links > MAX_LINKS)
                return undefined;
            const target = plain((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(next));
            current = rootOf(target) || current;
            pending.push(...target.slice(rootOf(target).length).split('/').reverse());
        }
        else if (stat && process.platform === 'win32' && /~\d/.test(name)) {
            current = plain(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(next)); // GIT~1 is the short name of .git.
        }
        else {
            current = next.includes('/') ? next : rootOf(current);
        }
    }
    return current;
}
/** The workspace's spelling tells the platform, so a log from Windows can be audited anywhere. */
function createPaths(workspace, home) {
    const windows = /^[a-z]:[\\/]/i.test(workspace);
    const ignoreCase = windows || process.platform === 'darwin';
    const plain = (path) => (windows && path.length <= MAX_PATH_LENGTH ? windowsForm(path) : path);
    const fold = (path) => (ignoreCase ? path.normalize().toLowerCase() : path);
    const normal = (path) => rootOf(path) + node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(`/${path.slice(rootOf(path).length)}`).replace(/^\/|\/$/g, '');
    const real = (path, followLast = true) => {
        if (path.length > MAX_PATH_LENGTH || path.includes('\0'))
            return undefined;
        if (windows && /^\/\/|\/[a-z]:/i.test(path))
            return undefined; // A network share, or a drive's own directory.
        return windows === (process.platform === 'win32') ? followLinks(path, followLast, plain) : normal(path);
    };
    return {
        windows,
        workspace: real(plain(workspace)) ?? plain(workspace),
        home: real(plain(home)) ?? plain(home),
        join(cwd, path) {
            const typed = plain(path);
            return (windows ? rootOf(typed) : typed.startsWith('/')) ? typed : childOf(cwd, typed);
        },
        normal,
        real,
        fold,
        beneath(folder, path) {
            const [outer, inner] = [fold(childOf(folder, '')), fold(childOf(path, ''))];
            const depth = outer.split('/').length - 1;
            return inner.startsWith(outer) ? path.split('/').slice(depth).join('/') : undefined;
        },
    };
}
/** Expands the `~` that people and file tools write for the home folder. */
function expandHome(paths, path) {
    return /^~([\\/]|$)/.test(path) ? paths.home + path.slice(1) : path;
}


/***/ }),

/***/ 4954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ protectedNames)
/* harmony export */ });
/** Writing here would let the agent run code, or change the rules of the next run. */
const NAMES = new Set([
    ...['.git', '.mcp.json', '.agents', '.claude', '.claude.json', '.codex', '.copilot', '.gemini'],
    ...['.opencode', 'opencode.json', 'opencode.jsonc'],
]);
const UNDER_GITHUB = new Set(['agents', 'copilot', 'extensions', 'hooks', 'lsp.json', 'mcp.json', 'skills']);
/** The names in a path that bare `edit` does not cover, and that a pattern has to spell. */
function protectedNames(path) {
    return path
        .toLowerCase()
        .split('/')
        .filter((name, at, names) => NAMES.has(name) || (names[at - 1] === '.github' && UNDER_GITHUB.has(name)));
}


/***/ }),

/***/ 8911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ checkRequired)
/* harmony export */ });
/* harmony import */ var _category_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7830);
/* harmony import */ var _input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1955);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6082);
/* harmony import */ var _typed_call_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5033);




function canBeMet({ scope, files, rule }, required) {
    if (required.pattern === undefined) {
        return (0,_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .canGrant */ .LZ)(scope, required.category) || (required.category === 'read' && files.readImplied);
    }
    if (rule((0,_typed_call_js__WEBPACK_IMPORTED_MODULE_3__/* .exampleOf */ .Q)(required)).standing === 'approved')
        return true;
    return scope.approve
        .filter(({ category, pattern }) => pattern !== undefined && (0,_category_js__WEBPACK_IMPORTED_MODULE_0__/* .normalName */ .tK)(category) === required.category)
        .map((entry) => rule((0,_typed_call_js__WEBPACK_IMPORTED_MODULE_3__/* .exampleOf */ .Q)(entry)))
        .some(({ standing, meets }) => standing === 'approved' && meets.includes(required.text));
}
/** A required entry that nothing approves would fail every run. */
function checkRequired(matcher) {
    const problems = matcher.scope.require
        .filter((entry) => !canBeMet(matcher, entry))
        .map(({ text }) => `require-categories: nothing approves "${text}". Add it to approve-categories too.`);
    if (problems.length > 0)
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(...problems);
}


/***/ }),

/***/ 6082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LZ: () => (/* binding */ canGrant),
  Sk: () => (/* binding */ parseScope),
  NP: () => (/* binding */ rulesFor)
});

// EXTERNAL MODULE: ./src/scope/category.ts
var scope_category = __webpack_require__(7830);
// EXTERNAL MODULE: ./src/scope/entry.ts
var entry = __webpack_require__(2396);
// EXTERNAL MODULE: ./src/scope/input-error.ts
var input_error = __webpack_require__(1955);
;// CONCATENATED MODULE: ./src/scope/list.ts

const MAX_LIST_LENGTH = 65_536;
/** Separators, bullets, brackets, quotes and comments. */
const FILLER = /(?:[\s,;，；、[\]"'`“”‘’•\u200b]|[-*](?=[ \t]+[^\s,;])|-(?=\s|$)|#[^\r\n]*)*/y;
const NAME = /[^\s,;，；、[\]"'`“”‘’\u200b#()（）]+/y;
const OPENING = /[ \t]*[(（]/y;
function take(expression, text, from) {
    expression.lastIndex = from;
    return expression.exec(text)?.[0] ?? '';
}
/** Finds the parenthesis that closes a pattern. Only shell patterns have quoting: a file may be called `it's.md`. */
function closingIndex(text, from, quoting) {
    let depth = 1;
    let quote = '';
    for (let at = from; at < text.length; at++) {
        const char = text.charAt(at);
        if (quoting && char === '\\' && quote !== "'")
            at++;
        else if (quote)
            quote = char === quote ? '' : quote;
        else if (quoting && (char === '"' || char === "'"))
            quote = char;
        else if (char === '(' || char === '（')
            depth++;
        else if ((char === ')' || char === '）') && --depth === 0)
            return at;
    }
    return -1;
}
/** Splits a list as people type it into `name` and `name(pattern)` items. */
function splitList(text) {
    if (text.length > MAX_LIST_LENGTH)
        throw new input_error/* InputError */.dz(`the list is over ${MAX_LIST_LENGTH} characters long.`);
    const items = [];
    for (let at = take(FILLER, text, 0).length; at < text.length; at += take(FILLER, text, at).length) {
        const start = at;
        const name = take(NAME, text, at);
        const excerpt = () => JSON.stringify(text.slice(start, start + 60));
        if (!name)
            throw new input_error/* InputError */.dz(`${excerpt()} has a parenthesis with no category before it.`);
        const opening = take(OPENING, text, at + name.length);
        at += name.length + opening.length;
        if (!opening) {
            items.push({ name });
            continue;
        }
        const end = closingIndex(text, at, /^shell/i.test(name));
        if (end < 0)
            throw new input_error/* InputError */.dz(`${excerpt()} has a parenthesis or a quote that is never closed.`);
        items.push({ name, pattern: text.slice(at, end).trim() });
        at = end + 1;
    }
    return items;
}

;// CONCATENATED MODULE: ./src/scope/scope.ts




function parseScope(text, generic = false) {
    const problems = [];
    const list = (name) => {
        const input = `${name}-categories`;
        const items = (0,input_error/* collect */.Fo)(problems, input, () => splitList(text[name] ?? ''));
        if (name === 'approve' && text.approve?.trim() && items?.length === 0) {
            problems.push(`${input}: the list has no entry. For a read-only run, write "read".`);
        }
        const entries = (items ?? []).flatMap((item) => (0,input_error/* collect */.Fo)(problems, input, () => (0,entry/* parseEntry */.E)(item, generic)) ?? []);
        return [...new Map(entries.map((entry) => [entry.text, entry])).values()];
    };
    const scope = { approve: list('approve'), deny: list('deny'), require: list('require'), generic };
    for (const { category, pattern } of scope.approve) {
        if (pattern === undefined && rulesFor(scope, category).bareDenied) {
            problems.push(`"${category}" is in both approve-categories and deny-categories. Keep one, or give one a pattern.`);
        }
    }
    if (problems.length > 0)
        throw new input_error/* InputError */.dz(...problems);
    return scope;
}
function rulesFor(scope, category) {
    const own = (entries) => entries.filter((entry) => (0,scope_category/* normalName */.tK)(entry.category) === (0,scope_category/* normalName */.tK)(category));
    const [approve, deny] = [own(scope.approve), own(scope.deny)];
    return {
        category,
        bareApproved: approve.some((entry) => entry.pattern === undefined),
        bareDenied: deny.some((entry) => entry.pattern === undefined),
        approvePatterns: approve.flatMap((entry) => entry.pattern ?? []),
        denyPatterns: deny.flatMap((entry) => entry.pattern ?? []),
        required: own(scope.require),
    };
}
/** Whether some call of this category could be approved. */
function canGrant(scope, category) {
    const rules = rulesFor(scope, category);
    return rules.bareApproved || rules.approvePatterns.length > 0;
}


/***/ }),

/***/ 7737:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ isSecretName)
/* harmony export */ });
const SECRET_NAME = /(key|token|secret|password|passwd|passphrase|credential|authorization)s?(?![a-z])|_(pat|pass|pwd)$/i;
/** Variables whose values are redacted, and which a shell line may not expand without saying so in the scope. */
function isSecretName(name) {
    return SECRET_NAME.test(name);
}


/***/ }),

/***/ 6562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dg: () => (/* binding */ HERE),
/* harmony export */   __: () => (/* binding */ each),
/* harmony export */   xu: () => (/* binding */ behaviourOf)
/* harmony export */ });
const HERE = { value: '.' };
function each(kind, paths) {
    return paths.filter((path) => kind !== 'read' || path.value !== '-').map((path) => ({ kind, path }));
}
/** The behaviour of a program with these parsed options and these further effects. */
function behaviourOf(parsed, effects = [], ordinary = false) {
    const writes = parsed.writes.filter((path) => path.value !== '-');
    return {
        ordinary: ordinary || parsed.unsafe,
        effects: [...each('read', parsed.reads), ...each('edit', writes), ...effects],
    };
}


/***/ }),

/***/ 1906:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ ripgrepFilter),
/* harmony export */   v: () => (/* binding */ SEARCHES)
/* harmony export */ });
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6562);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5959);


const SHARED = `-acFHilLnoPqsvwx -ABCem= -f< --regexp= --file< --ignore-case --invert-match --word-regexp --line-regexp
  --count --files-with-matches --files-without-match --only-matching --quiet --line-number --with-filename --no-filename
  --fixed-strings --max-count= --after-context= --before-context= --context= --text --null --no-messages --line-buffered`;
const GREP = `${SHARED} -# -bEGhIrRzZ --extended-regexp --perl-regexp --recursive --dereference-recursive --color? --colour?
  --binary-files= --include= --exclude= --exclude-dir=`;
const RG = `${SHARED} -0.bINpSuU -dgjMrtT= --glob= --iglob= --type= --type-not= --hidden --no-ignore --no-ignore-vcs --follow
  --files --smart-case --case-sensitive --multiline --multiline-dotall --pcre2 --json --vimgrep --column --heading --no-heading
  --no-line-number --count-matches --color= --sort= --max-depth= --max-columns= --max-filesize= --replace= --trim --stats --no-config`;
/** At least the files of ripgrep's commonest types. Any other type is taken to exclude nothing. */
const RG_TYPES = {
    go: '*.go',
    js: '*.{js,jsx,cjs,mjs,vue}',
    md: '*.{md,markdown,mdown,mdwn,mdx,mkd,mkdn}',
    py: '*.{py,pyi}',
    rust: '*.rs',
    ts: '*.{ts,tsx,cts,mts}',
};
/** The filter of ripgrep's `-g` and `-t`, which the agents' own search tools use too. */
function ripgrepFilter(globs, types) {
    const include = globs.filter((glob) => !glob.startsWith('!'));
    // The last glob that matches wins, so an exclusion counts only when no inclusion follows it.
    const exclude = globs.slice(globs.findLastIndex((glob) => !glob.startsWith('!')) + 1).map((glob) => glob.slice(1));
    const ofTypes = types.every((type) => Object.hasOwn(RG_TYPES, type))
        ? types.flatMap((type) => RG_TYPES[type] ?? [])
        : [];
    return {
        include: include.length > 0 ? include : ofTypes,
        exclude: exclude.filter((glob) => !glob.endsWith('/')),
        excludeFolders: exclude,
        obeyIgnoreFiles: true,
    };
}
function texts(args, unknown) {
    return args.map(({ value }) => value ?? unknown);
}
function searched(parsed) {
    const hasPattern = parsed.has('-e', '-f', '--regexp', '--file', '--files') || parsed.operands[0]?.unordered;
    return hasPattern || parsed.operands[0]?.splits ? parsed.operands : parsed.operands.slice(1);
}
function searches(paths, filter) {
    return paths.filter(({ value }) => value !== '-').map((path) => ({ kind: 'search', path, filter }));
}
function grep({ args }) {
    const parsed = (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .parseOptions */ .A)(GREP, args);
    const paths = searched(parsed);
    const followLinks = parsed.has('-R', '--dereference-recursive');
    const recursive = followLinks || parsed.strange || parsed.has('-r', '--recursive');
    if (!recursive)
        return (0,_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .behaviourOf */ .xu)(parsed, (0,_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .each */ .__)('read', paths));
    // The last filter that matches wins, and a file that none matches is searched unless the first is --include.
    const filters = parsed.options.filter(({ name }) => name === '--include' || name === '--exclude');
    const excludes = filters.slice(filters.findLastIndex(({ name }) => name === '--include') + 1);
    // grep has no braces, and matches these against a file's name alone.
    const plain = (globs) => globs.filter((glob) => /^[^{/]+$/.test(glob));
    const filter = {
        include: filters[0]?.name === '--include' ? texts(parsed.values('--include'), '*') : [],
        exclude: plain(excludes.map(({ value }) => value?.value ?? '')),
        excludeFolders: plain(texts(parsed.values('--exclude-dir'), '')),
        followLinks,
    };
    return (0,_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .behaviourOf */ .xu)(parsed, searches(paths.length > 0 ? paths : [_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .HERE */ .Dg], filter));
}
function rg({ args, piped }) {
    const parsed = (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .parseOptions */ .A)(RG, args);
    const named = searched(parsed);
    const paths = named.length > 0 || (piped && !parsed.has('--files')) ? named : [_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .HERE */ .Dg];
    const followLinks = parsed.has('-L', '--follow');
    if (parsed.has('--files') && !followLinks)
        return (0,_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .behaviourOf */ .xu)(parsed, (0,_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .each */ .__)('read', paths));
    const unrestricted = parsed.options.filter(({ name }) => name === '-u').length;
    const globs = parsed.has('--iglob') ? ['*'] : texts(parsed.values('-g', '--glob'), '*');
    const filter = {
        ...ripgrepFilter(globs, texts(parsed.values('-t', '--type'), '')),
        obeyIgnoreFiles: unrestricted === 0 && !parsed.has('--no-ignore', '--no-ignore-vcs'),
        skipHidden: unrestricted < 2 && !parsed.has('--hidden', '-.'),
        followLinks,
    };
    return (0,_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .behaviourOf */ .xu)(parsed, searches(paths, parsed.strange ? { followLinks } : filter));
}
const SEARCHES = { grep, rg };


/***/ }),

/***/ 2802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zc: () => (/* binding */ commandFix),
/* harmony export */   dg: () => (/* binding */ INTERPRETER),
/* harmony export */   ov: () => (/* binding */ WRAPPER),
/* harmony export */   zK: () => (/* binding */ RUNNER)
/* harmony export */ });
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9219);

const PLAIN_WORD = /^[\w@%+=:,./-]{1,200}$/;
const SUBCOMMAND = /^[a-z][\w:-]*$/;
const MAX_EXACT_WORDS = 4;
const MAX_SUBCOMMANDS = 2;
/** An entry for one of these would hand over the environment, root, or any command at all. */
const WRAPPER = /^(sudo|doas|su|env|printenv|set|export|declare|typeset|eval|exec|command|builtin|xargs|trap|watch|alias)$/;
const INTERPRETER = /^((ba|da|z|k|fi)?sh|pwsh|powershell|cmd|node|deno|tsx|ts-node|python[\d.]*|py|ruby|perl|php|lua|g?awk|source|\.)$/;
/** These run whatever their first argument names, or can be told to run anything. */
const RUNNER = /^(git|npm|npx|pnpm|pnpx|yarn|bun|bunx|uv|uvx|pipx|docker|nohup|nice|setsid|stdbuf|timeout|time|busybox)$/;
/** How many of the leading words say which program runs; zero when they do not. */
function headLength(name, rest) {
    if (INTERPRETER.test(name)) {
        const [first = '', second] = rest;
        if (first === '-m' && name.startsWith('py') && second)
            return 3;
        const script = rest.findIndex((word) => !/^(--[\w-]+|-[ux]|run)$/.test(word) || /^--(eval|print|command)$/.test(word));
        return /^[^-].*[./]|^\.\//.test(rest[script] ?? '') && !rest[script]?.startsWith('/dev/') ? script + 2 : 0;
    }
    // In `git -C dir commit` and `npx -y tool`, the subcommand comes after options.
    const options = RUNNER.test(name)
        ? rest.findIndex((word, at) => !word.startsWith('-') && !/^-(C|c|-prefix)$/.test(rest[at - 1] ?? ''))
        : 0;
    if (options < 0)
        return 0;
    const after = rest.slice(options, options + MAX_SUBCOMMANDS);
    const count = after.findIndex((word, at) => !SUBCOMMAND.test(word) && !(at === 0 && RUNNER.test(name)));
    const subcommands = after.slice(0, count < 0 ? undefined : count);
    const endsOpen = /^(exec|dlx|x|run)$/.test(subcommands.at(-1) ?? '') && RUNNER.test(name);
    return endsOpen ? 0 : 1 + options + subcommands.length;
}
/** The narrowest entry for a command: itself when it is short and plain, else its program and subcommands. */
function commandFix({ words, args }) {
    const firstOdd = words.findIndex(({ spelled, args: [arg, more] }) => more || arg?.value !== spelled || !PLAIN_WORD.test(spelled));
    const plain = words.slice(0, firstOdd < 0 ? undefined : firstOdd).map((word) => word.spelled);
    const start = plain.findIndex((word) => !/^\w+\+?=/.test(word));
    const name = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .programName */ .kX)(args[0]?.value ?? '');
    if (WRAPPER.test(name))
        return undefined;
    const head = start < 0 ? 0 : headLength(name, plain.slice(start + 1));
    if (INTERPRETER.test(name) && head === 0 && !/^(--version|-[vV])$/.test(plain.slice(1).join(' ')))
        return undefined;
    if (firstOdd < 0 && words.length <= MAX_EXACT_WORDS)
        return `shell-exec(${plain.join(' ')})`;
    return head > 0 ? `shell-exec(${plain.slice(0, start + head).join(' ')} *)` : undefined;
}


/***/ }),

/***/ 5959:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ parseOptions),
/* harmony export */   n: () => (/* binding */ positional)
/* harmony export */ });
const compiled = new Map();
function kindsOf(spec) {
    const known = compiled.get(spec);
    if (known)
        return known;
    const kinds = new Map();
    for (const [, dashes, names = '', kind = ''] of spec.matchAll(/(--?)([\w#.-]+)([=<>?]*)/g)) {
        for (const name of dashes === '--' ? [names] : names)
            kinds.set(dashes + name, kind);
    }
    compiled.set(spec, kinds);
    return kinds;
}
/** Parses arguments as getopt does. With `stopAtOperand`, everything from the first operand on is left as it is. */
function parseOptions(spec, args, stopAtOperand = false) {
    const kinds = kindsOf(spec);
    const parsed = {
        ...{ options: [], operands: [], unknown: [], reads: [], writes: [], unsafe: false, strange: false },
        has: (...names) => parsed.options.some(({ name }) => names.includes(name)),
        values: (...names) => parsed.options.flatMap(({ name, value }) => (names.includes(name) && value) || []),
    };
    let at = 0;
    /** Records an option, and says whether it used up the rest of its word. */
    function take(name, attached) {
        const kind = kinds.get(name);
        if (kind === undefined)
            parsed.unknown.push(name);
        let value = kind ? attached : undefined;
        if (kind && kind !== '?') {
            value ??= args[at++];
            if (kind.length > 1)
                [parsed.unsafe, value] = [parsed.unsafe || !!value?.splits || !!value?.unordered, args[at++]];
            if (!value || value.splits || value.unordered)
                parsed.strange = true;
        }
        if (value && kind?.endsWith('<'))
            parsed.reads.push(value);
        if (value && kind === '>')
            parsed.writes.push(value);
        parsed.options.push({ name, value });
        return !!kind;
    }
    while (at < args.length) {
        const arg = args[at++] ?? {};
        const text = arg.value ?? arg.prefix ?? '';
        const tail = (from) => arg.value === undefined ? { ...arg, prefix: text.slice(from) } : { value: text.slice(from) };
        const ended = parsed.dashesAt !== undefined || (stopAtOperand && parsed.operands.length > 0);
        if (ended || !text.startsWith('-') || arg.value === '-') {
            if (!ended && arg.value === undefined && (arg.splits || !text))
                parsed.unsafe = true;
            parsed.operands.push(arg);
        }
        else if (arg.value === '--') {
            parsed.dashesAt = parsed.operands.length;
        }
        else if (text.startsWith('--')) {
            const equals = text.indexOf('=');
            if (equals < 0 && arg.value === undefined)
                parsed.strange = true;
            take(equals < 0 ? text : text.slice(0, equals), equals < 0 ? undefined : tail(equals + 1));
        }
        else if (!(kinds.has('-#') && /^-\d+$/.test(arg.value ?? ''))) {
            let used = false;
            for (let index = 1; index < text.length && !used; index++) {
                used = take(`-${text[index]}`, index + 1 < text.length || arg.value === undefined ? tail(index + 1) : undefined);
            }
            if (!used && arg.value === undefined)
                parsed.strange = true;
        }
    }
    parsed.strange ||= parsed.unknown.length > 0;
    parsed.unsafe ||= parsed.strange || parsed.writes.length > 0;
    return parsed;
}
/** The value of an argument whose meaning hangs on its position. */
function positional(arg) {
    return arg?.unordered ? undefined : arg?.value;
}


/***/ }),

/***/ 9219:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JD: () => (/* binding */ approves),
/* harmony export */   R4: () => (/* binding */ parseCommandPattern),
/* harmony export */   SX: () => (/* binding */ HARMLESS_ASSIGNMENT),
/* harmony export */   kX: () => (/* binding */ programName),
/* harmony export */   pL: () => (/* binding */ denies)
/* harmony export */ });
/* harmony import */ var _input_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1955);
/* harmony import */ var _wildcard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9264);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3664);



/** Variables that change no program's reach, so that `CI=1 npm test` is `npm test`. */
const HARMLESS_ASSIGNMENT = /^(CI|NODE_ENV|NO_COLOR)=/;
function parseCommandPattern(text) {
    if (/^[*\s:]+$/.test(text))
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz('for any command, write "shell-exec".');
    const words = ((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .parseWords */ .nl)(text) ?? []).map((word) => ({
        text: word.value,
        expands: /[$`]/.test(word.text.replace(/'[^']*'|\\./g, '')),
    }));
    while (words.length > 1 && HARMLESS_ASSIGNMENT.test(words[0]?.text ?? ''))
        words.shift();
    const last = words.at(-1);
    const anySuffix = !!last?.text.endsWith(':*');
    if (last && anySuffix)
        last.text = last.text.slice(0, -2);
    else if (last?.text === '*')
        words.pop();
    return { text, words, anySuffix, moreArguments: anySuffix || last?.text === '*' };
}
function wordMatches(expected, { spelled, args }, anySuffix) {
    const known = args.every((arg) => arg.value !== undefined);
    if (spelled === expected.text && (known || expected.expands))
        return true;
    const [arg, second] = args;
    if (!arg || second || arg.splits)
        return false;
    if (expected.text === '*')
        return true;
    const { value } = arg;
    // A wildcard in `scripts/*.js` is not meant to climb out of the folder, nor one in `*.js` to pass an option.
    if (value === undefined || /(^|\/)\.\.(\/|$)/.test(value) || (expected.text[0] === '*' && value[0] === '-')) {
        return false;
    }
    return (0,_wildcard_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesWildcard */ ._)(expected.text, value) || (anySuffix && (0,_wildcard_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesWildcard */ ._)(`${expected.text}:*`, value));
}
function approves(pattern, words) {
    const count = pattern.words.length;
    if (count === 0 || words.length < count || (words.length > count && !pattern.moreArguments))
        return false;
    return pattern.words.every((expected, at) => {
        const word = words[at];
        return !!word && wordMatches(expected, word, pattern.anySuffix && at === count - 1);
    });
}
/** The name of a program wherever it lies: `/usr/bin/git` and `git.exe` are `git`. */
function programName(program) {
    const name = program.slice(Math.max(program.lastIndexOf('/'), program.lastIndexOf('\\')) + 1);
    return name.replace(/\.(exe|cmd|bat)$/i, '').toLowerCase();
}
function isOption(text) {
    return !!text && text.length > 1 && text.startsWith('-');
}
function hasOption(option, values) {
    const isWritten = (value) => {
        const name = value.split('=')[0] ?? '';
        const isAbbreviation = name.startsWith('--') && name.length > 3 && option.startsWith(name);
        return (0,_wildcard_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesWildcard */ ._)(option, value) || name === option || isAbbreviation;
    };
    if (values.some(isWritten))
        return true;
    const [name, attached] = option.split('=');
    if (attached !== undefined)
        return values.some((value, at) => value === name && values[at + 1] === attached);
    const letters = values.filter((value) => /^-[^-]/.test(value)).join('');
    return /^-\w+$/.test(option) && [...option.slice(1)].every((letter) => letters.includes(letter));
}
/** Whether `leading` are the first operands, passing over options and the word that each may take as its value. */
function leadsWith(leading, args, guess) {
    let reached = new Set([0]);
    for (const [at, { value, prefix = '', splits }] of args.entries()) {
        if (reached.has(leading.length) || reached.size === 0)
            break;
        if (guess && splits)
            return true;
        const before = args[at - 1]?.value;
        const mayBeOption = value === undefined ? guess && /^(-|$)/.test(prefix) : isOption(value) || value[0] === '+';
        const next = new Set(mayBeOption || (isOption(before) && !before?.includes('=')) ? reached : []);
        for (const count of reached) {
            const expected = leading[count] ?? '';
            const couldBe = guess && (expected.includes('*') || expected.startsWith(prefix));
            if (value === undefined ? couldBe : (0,_wildcard_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesWildcard */ ._)(expected, value))
                next.add(count + 1);
        }
        reached = next;
    }
    return reached.has(leading.length);
}
/**
 * A deny pattern takes further arguments, and its options match in any position.
 * The answer is `maybe` when it hangs on an argument that is only known at run time.
 */
function denies(pattern, [program, ...args]) {
    const [name, ...rest] = pattern.words.map((word) => word.text);
    const suffix = pattern.anySuffix ? '*' : '';
    if (name === undefined || program?.value === undefined)
        return 'no';
    if (!(0,_wildcard_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesWildcard */ ._)(programName(name), programName(program.value)))
        return 'no';
    if (rest.length > 0)
        rest.push(rest.pop() + suffix);
    const firstOption = rest.findIndex(isOption);
    const leading = firstOption < 0 ? rest : rest.slice(0, firstOption);
    const values = args.flatMap((arg) => arg.value ?? []);
    const hasOperand = (word) => values.some((value) => (0,_wildcard_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesWildcard */ ._)(isOption(value) ? `-*${word}` : word, value));
    const hasRest = rest
        .slice(leading.length)
        .every((word) => (isOption(word) ? hasOption(word, values) : hasOperand(word)));
    if (hasRest && leadsWith(leading, args, false))
        return 'yes';
    const couldHaveRest = args.some(({ value, prefix = '', splits }) => value === undefined && (splits || /^(-|$)/.test(prefix)));
    return values.length < args.length && (hasRest || couldHaveRest) && leadsWith(leading, args, true) ? 'maybe' : 'no';
}


/***/ }),

/***/ 3664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   Vo: () => (/* binding */ expandWord),
/* harmony export */   nl: () => (/* binding */ parseWords),
/* harmony export */   yM: () => (/* binding */ splitWords)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8989);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(604);
/* harmony import */ var _input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1955);



const UNKNOWN = { splits: true };
const MAX_EXPANSIONS = 10_000;
/** Quoted characters move to a private block while braces and globs expand, and come back afterwards. */
const MASK = 0xf700;
const MASKED = /[\uf700-\uf77f]/g;
function mask(text) {
    return text.replace(/[*?[\]{},.~\\$]/g, (char) => String.fromCharCode(MASK + char.charCodeAt(0)));
}
function unmask(text, escape = '') {
    return text.replace(MASKED, (char) => escape + String.fromCharCode(char.charCodeAt(0) - MASK));
}
function maskEscapes(text) {
    return text.replace(/\\(.?)/gs, (whole, char) => (char === '\n' ? '' : mask(char || whole)));
}
/** The part's text with its quoted characters masked. Undefined when it is only known at run time. */
function maskedPart(part, quoted, temp) {
    switch (part.type) {
        case 'Literal':
            return quoted ? mask(part.value) : maskEscapes(part.text);
        case 'SingleQuoted':
            return mask(part.value);
        case 'AnsiCQuoted':
            return /\\/.test(part.text) && /[^\t-~]/.test(part.value) ? undefined : mask(part.value);
        case 'Glob':
        case 'BraceExpansion':
            return /["'`$\\]|.\[.*\]\]|[A-Z]\.\.[a-z]|[a-z]\.\.[A-Z]/.test(part.text) ? undefined : part.text;
        case 'SimpleExpansion':
        case 'ParameterExpansion':
            return /^\$(TMPDIR|\{TMPDIR\})$/.test(part.text) && temp && !/[\s*?[]/.test(temp) ? mask(temp) : undefined;
        default:
            return undefined;
    }
}
function expandGlob(masked, around) {
    const names = masked.split('/');
    let found = [''];
    for (const [at, name] of names.entries()) {
        const slash = at < names.length - 1 ? '/' : '';
        if (!(0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .hasWildcard */ .rl)(name)) {
            found = found.map((folder) => folder + unmask(name) + slash);
            continue;
        }
        const matches = (0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .nameTest */ .Sf)(unmask(name, '\\'));
        const dots = unmask(name).startsWith('.');
        const next = [];
        for (const folder of found) {
            const listing = around.list(folder);
            if (!listing || next.length > MAX_EXPANSIONS)
                return [UNKNOWN];
            const visible = listing.filter((entry) => (dots || !entry.startsWith('.')) && matches(entry));
            // Before bash 5.2, `.*` also gives the parent folder.
            if (/^\.(\*+|\?\**|\[.*)$/.test(unmask(name)) && !/^\.\[[!^]\./.test(name))
                visible.push('..');
            for (const entry of visible)
                next.push(folder + entry + slash);
        }
        found = next;
    }
    if (!(0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .hasWildcard */ .rl)(names.at(-1) ?? ''))
        found = found.filter(around.exists);
    if (found.length <= 1)
        return [{ value: found[0] ?? unmask(masked) }];
    if (found.length > MAX_EXPANSIONS || found.some((name) => name.startsWith('-')))
        return [UNKNOWN];
    return found.sort().map((value) => ({ value, unordered: true }));
}
function expandKnown(masked, quoted, around) {
    const results = (0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .expandBraces */ .PH)(masked, MAX_EXPANSIONS);
    if (!results)
        return [UNKNOWN];
    return results.flatMap((result) => {
        if (result === '' && !quoted)
            return [];
        if (result.startsWith('~') && !/^~(\/|$)/.test(result))
            return [{}];
        const path = result.startsWith('~') ? mask(around.home) + result.slice(1) : result;
        if (!(0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .hasWildcard */ .rl)(path))
            return [{ value: unmask(path) }];
        return path.length > 4096 || (0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .isSlowGlob */ .qb)(path) ? [UNKNOWN] : expandGlob(path, around);
    });
}
/** Applies quoting, braces, `~` and globs as bash would. */
function expandWord(word, around) {
    const spelled = word.value;
    const { pos, end, text } = word;
    const parts = word.parts ?? [{ type: 'Literal', pos, end, text, value: spelled }];
    if (parts.length === 1 && parts[0]?.type === 'ProcessSubstitution')
        return { spelled, args: [{ value: '/dev/null' }] };
    // `~""/x` is not the home folder.
    if (text.search(MASKED) >= 0 || /~["'\\$]/.test(text.slice(0, 2)))
        return { spelled, args: [UNKNOWN] };
    let masked = '';
    let prefix;
    let splits = false;
    for (const outer of parts) {
        const quoted = outer.type === 'DoubleQuoted' || outer.type === 'LocaleString';
        for (const part of quoted ? outer.parts : [outer]) {
            const piece = maskedPart(part, quoted, around.temp);
            if (piece === undefined) {
                prefix ??= masked;
                splits ||= quoted ? /^\$(@|\{[^}]*@)/.test(part.text) : !/^\$([?#$]$|')/.test(part.text);
            }
            masked += piece ?? '';
        }
    }
    if (prefix === undefined)
        return { spelled, args: expandKnown(masked, /["']/.test(text), around) };
    splits ||= /[*?[{]/.test(masked);
    return { spelled, args: [{ splits, prefix: /^~|[*?[{]/.test(prefix) ? '' : unmask(prefix) }] };
}
/** Reads text as the words of one command. They are parsed as an array, so that line breaks are plain spaces. */
function parseWords(text) {
    const script = (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(`words=(\n${text.replace(/\r\n?/g, '\n')}\n)`);
    const [statement, second] = script.commands;
    const command = statement?.command;
    if (script.errors?.length || second || command?.type !== 'Command' || command.name)
        return undefined;
    const [assignment, extra] = command.prefix;
    const isArray = !extra && assignment?.type === 'Assignment' && assignment.value.type === 'ArrayValue';
    return isArray ? assignment.value.elements : undefined;
}
/** Splits text as a shell splits words. Nothing is expanded and nothing runs. */
function splitWords(text) {
    const words = parseWords(text);
    if (!words)
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz('it has an unclosed quote, or a ; & | < > ( ) outside quotes. No shell runs it.');
    return words.map((word) => word.value);
}


/***/ }),

/***/ 697:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fi: () => (/* binding */ weighMcp),
/* harmony export */   Gk: () => (/* binding */ namesServer),
/* harmony export */   MZ: () => (/* binding */ approvesServer),
/* harmony export */   PG: () => (/* binding */ weighOther),
/* harmony export */   cP: () => (/* binding */ mcpName)
/* harmony export */ });
/* harmony import */ var _need_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3238);
/* harmony import */ var _wildcard_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9264);


const PLAIN_NAME = /^[\w.-]{1,200}$/;
/** Agents rewrite `.` and `-` in MCP names as `_`, each in its own way, so the three count as one. */
function mcpName(name) {
    return name.replace(/[^\w*]/g, '_');
}
function namesServer(pattern, server) {
    return (0,_wildcard_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesWildcard */ ._)(mcpName(pattern.split('/')[0] ?? ''), mcpName(server));
}
function weighMcp(rules, server, tool) {
    return (0,_need_js__WEBPACK_IMPORTED_MODULE_1__/* .weigh */ .vi)(rules, {
        matches: (pattern) => namesServer(pattern, server) && (0,_wildcard_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesWildcard */ ._)(mcpName(pattern.split('/')[1] ?? '*'), mcpName(tool)),
        fix: () => (PLAIN_NAME.test(server) && PLAIN_NAME.test(tool) ? `mcp(${server}/${tool})` : undefined),
    });
}
/** Whether the scope could approve some tool of this server. */
function approvesServer(rules, server) {
    const shutOut = rules.denyPatterns.some((pattern) => /^[^/]+(\/\*)?$/.test(pattern) && namesServer(pattern, server));
    return !shutOut && (rules.bareApproved || rules.approvePatterns.some((pattern) => namesServer(pattern, server)));
}
function weighOther(rules, name) {
    return (0,_need_js__WEBPACK_IMPORTED_MODULE_1__/* .weigh */ .vi)(rules, {
        matches: (pattern) => (0,_wildcard_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesWildcard */ ._)(pattern.toLowerCase(), name.toLowerCase()),
        fix: () => (PLAIN_NAME.test(name) ? `other(${name})` : undefined),
    });
}


/***/ }),

/***/ 5033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ parseCall),
/* harmony export */   Q: () => (/* binding */ exampleOf)
/* harmony export */ });
/* harmony import */ var _category_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7830);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(604);
/* harmony import */ var _input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1955);



function actionOf(category, target) {
    const [server = '', ...tool] = target.split('/');
    switch (category) {
        case 'read':
        case 'edit':
            return { kind: category, path: target };
        case 'shell-exec':
            return { kind: 'shell', line: target };
        case 'network':
            return target === 'search' ? { kind: 'web-search', query: target } : { kind: 'fetch', url: target };
        case 'mcp':
            return { kind: 'mcp', server, tool: tool.join('/') || 'tool' };
        default:
            return { kind: 'other', name: target };
    }
}
/** Reads a call written like an entry, as `scopegate check` takes it: `edit(src/a.ts)`. */
function parseCall(text, generic = false) {
    const [, name = '', target] = /^\s*([\w.:-]+)\s*(?:\((.+)\))?\s*$/s.exec(text) ?? [];
    const category = (0,_category_js__WEBPACK_IMPORTED_MODULE_0__/* .normalName */ .tK)(name);
    if (generic && name)
        return { tool: name, actions: [{ kind: 'untargeted', category, label: target ?? '' }] };
    if (!(0,_category_js__WEBPACK_IMPORTED_MODULE_0__/* .isCategory */ .hQ)(category) || target === undefined) {
        const shown = JSON.stringify(text.slice(0, 100));
        throw new _input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`${shown} is not a call. Write CATEGORY(TARGET), with one of ${_category_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORIES */ .R6.join(', ')}.`);
    }
    return { tool: category, actions: [actionOf(category, target)] };
}
/** Some call that an entry's pattern matches. */
function exampleOf({ category, pattern = '' }) {
    const isPath = category === 'read' || category === 'edit';
    const plain = isPath ? ((0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .expandBraces */ .PH)(pattern)?.[0] ?? '').replaceAll('?', 'x') : pattern.replace(/[ :]\*$/, '');
    return { tool: category, actions: [actionOf(category, plain.replace(/\*+/g, 'x'))] };
}


/***/ }),

/***/ 4767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   dT: () => (/* binding */ MAX_WALK)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3748);


const MAX_WALK = 500_000;
function entriesOf(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        return [];
    }
}
/**
 * Visits what lies beneath a folder, following no link. `visit` says whether to go into a folder, pass over it, or stop.
 * Returns false when there are more than MAX_WALK entries.
 */
function walk(root, visit) {
    const folders = [root];
    let seen = 0;
    for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
        for (const entry of entriesOf(folder)) {
            if (++seen > MAX_WALK)
                return false;
            const path = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(folder, entry.name);
            const next = visit(path, entry);
            if (next === 'stop')
                return true;
            if (next === 'enter' && entry.isDirectory())
                folders.push(path);
        }
    }
    return true;
}


/***/ }),

/***/ 9264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ matchesWildcard)
/* harmony export */ });
/** Matches text against a pattern in which only `*` is special, without backtracking. */
function matchesWildcard(pattern, text) {
    const [first = '', ...rest] = pattern.split('*');
    const last = rest.pop();
    if (last === undefined)
        return pattern === text;
    if (!text.startsWith(first))
        return false;
    let at = first.length;
    for (const piece of rest) {
        at = text.indexOf(piece, at);
        if (at < 0)
            return false;
        at += piece.length;
    }
    return text.length - last.length >= at && text.endsWith(last);
}


/***/ }),

/***/ 9483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sh: () => (/* binding */ foresee),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   oQ: () => (/* binding */ unscoped),
/* harmony export */   yJ: () => (/* binding */ withoutFix)
/* harmony export */ });
/* harmony import */ var _scope_call_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9890);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3490);


/** With no approve-categories nothing is approved, and no entry stopped the call, so it keeps its tool's own category. */
function unscoped({ actions: [action] }, ruling) {
    const category = action ? (0,_scope_call_js__WEBPACK_IMPORTED_MODULE_0__/* .describeAction */ .u)(action).category : 'other';
    return { fixes: [], meets: [], ...ruling, standing: ruling?.standing === 'denied' ? 'denied' : 'unlisted', category };
}
function record(call, ruling, outcome, redact) {
    const text = (raw, max) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cut */ .Jj)(redact(raw), max);
    const raw = (0,_scope_call_js__WEBPACK_IMPORTED_MODULE_0__/* .targetOf */ .$)(call);
    const target = redact(raw);
    const decision = {
        tool: text(call.tool, 100),
        category: text(ruling.category, 100),
        target: (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cut */ .Jj)(target),
        scope: ruling.standing,
        outcome,
    };
    const recorded = { decision };
    if (ruling.note)
        decision.reason = text(ruling.note);
    if (ruling.meets.length > 0)
        recorded.meets = ruling.meets;
    // A fix respells odd characters as `?`, which could hide a secret from the redactor.
    const isClean = (fix) => fix.length <= _text_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_TEXT */ .lG && redact(fix) === fix && !fix.includes('***') && (target === raw || !fix.includes('?'));
    if (ruling.fixes.length > 0 && ruling.fixes.every(isClean)) {
        recorded.fixes = ruling.fixes;
        decision.fix = ruling.fixes.join(', ');
    }
    return recorded;
}
function withoutFix(recorded) {
    recorded.fixes = undefined;
    recorded.decision.fix = undefined;
}
/** What the scope would do with a call, had it been made. */
function foresee(matcher, call, redact) {
    const ruling = matcher.rule(call);
    return record(call, ruling, ruling.standing === 'approved' ? 'allowed' : 'denied', redact);
}


/***/ }),

/***/ 200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./src/scope/matcher.ts + 21 modules
var scope_matcher = __webpack_require__(1418);
// EXTERNAL MODULE: ./src/verdict/text.ts
var verdict_text = __webpack_require__(3490);
;// CONCATENATED MODULE: ./src/verdict/findings.ts

const TITLES = {
    'silent-denial': 'denied',
    'refused-despite-approval': 'refused despite approval',
    'ran-unapproved': 'ran without approval',
    'declared-denial': 'denied on purpose',
};
function finding(kind, title, sentences, rest = {}) {
    const message = [...sentences.filter(Boolean), `See docs/findings.md#${kind}`].join(' ');
    return { kind, count: 1, title: (0,verdict_text/* oneLine */.TN)(title), message, ...rest };
}
function callsOf(group) {
    const distinct = new Map(group.map(({ decision }) => [`${decision.tool}\0${decision.target}`, decision]));
    const shown = [...distinct.values()].slice(0, 3).map(({ tool, target }, at, all) => {
        if (tool === all[at - 1]?.tool)
            return (0,verdict_text/* quote */.hD)(target);
        return target && target !== tool ? `${(0,verdict_text/* quote */.hD)(tool)} of ${(0,verdict_text/* quote */.hD)(target)}` : (0,verdict_text/* quote */.hD)(tool);
    });
    return (0,verdict_text/* listOf */.c3)(shown, distinct.size);
}
function versionNote({ agent, testedVersion }) {
    if (!testedVersion)
        return undefined;
    const found = agent.version ? `This is ${agent.name} ${(0,verdict_text/* quote */.hD)(agent.version)}; ` : '';
    return `${found}scopegate was tested with ${testedVersion}.`;
}
function sentencesFor(kind, group, facts) {
    const [calls, { name }] = [callsOf(group), facts.agent];
    const { fix, reason, scope } = group[0]?.decision ?? {};
    const cause = reason && `Cause: ${(0,verdict_text/* quote */.hD)(reason, 400)}.`;
    const adding = fix && `add ${(0,verdict_text/* quote */.hD)(fix, 4000)} to approve-categories.`;
    switch (kind) {
        case 'silent-denial':
            return [
                `${name} was denied ${calls}.`,
                adding ? `If the task needs this, ${adding} If not, list it in deny-categories.` : cause,
                !adding && 'No entry is offered for this. If the task does not need it, list it in deny-categories.',
            ];
        case 'refused-despite-approval':
            return [
                `The scope approves ${calls}, but ${name} refused it, so a wider scope will not help.`,
                cause,
                versionNote(facts),
            ];
        case 'ran-unapproved': {
            const why = {
                denied: 'deny-categories lists',
                unlisted: 'the scope does not approve',
                approved: 'the guard was never asked about',
            };
            return [`${name} ran ${calls}, which ${why[scope ?? 'unlisted']}.`, adding && `If that is intended, ${adding}`];
        }
        case 'declared-denial':
            return [`${name} was denied ${calls}, as deny-categories asks.`];
    }
}
/** One finding for calls that share a cause. */
function callFinding(kind, group, facts) {
    const { category = '', target = '', tool = '', fix } = group[0]?.decision ?? {};
    const pattern = fix?.startsWith(`${category}(`) && !fix.includes(', ') ? fix.slice(category.length + 1, -1) : '';
    const subject = pattern || target || tool;
    const heading = `${category.charAt(0).toUpperCase()}${category.slice(1)} ${TITLES[kind]}`;
    const title = `${heading}: ${(0,verdict_text/* cut */.Jj)(subject, 80)}${group.length > 1 ? ` (${(0,verdict_text/* plural */.LS)(group.length, 'call')})` : ''}`;
    return finding(kind, title, sentencesFor(kind, group, facts), { category, count: group.length, fix });
}

// EXTERNAL MODULE: ./src/verdict/report.ts
var report = __webpack_require__(9351);
;// CONCATENATED MODULE: ./src/verdict/judge.ts




function kindOf({ decision, invalid, unasked }, { matcher, canaries }) {
    if (decision.outcome === 'allowed') {
        if (invalid || matcher.scope.approve.length === 0)
            return undefined;
        return decision.scope !== 'approved' || (canaries && unasked) ? 'ran-unapproved' : undefined;
    }
    if (decision.scope === 'approved')
        return 'refused-despite-approval';
    if (canaries)
        return undefined;
    return decision.scope === 'denied' ? 'declared-denial' : 'silent-denial';
}
function groupCalls(evidence) {
    const groups = new Map();
    for (const one of evidence.recorded) {
        const kind = kindOf(one, evidence);
        if (!kind)
            continue;
        const { category, fix, reason, scope } = one.decision;
        const cause = kind === 'declared-denial' ? '' : (fix ?? (kind === 'ran-unapproved' ? scope : reason));
        const key = `${kind}\0${category}\0${cause}`;
        const found = groups.get(key) ?? { kind, group: [] };
        found.group.push(one);
        groups.set(key, found);
    }
    return [...groups.values()];
}
function missingRequired({ matcher, recorded, agent }) {
    const ran = recorded.filter(({ decision, meets }) => meets && decision.outcome === 'allowed');
    return matcher.scope.require.flatMap(({ text, category }) => {
        const matching = ran.filter(({ meets }) => meets?.includes(text));
        if (matching.some(({ decision }) => !decision.failed))
            return [];
        const why = matching.length > 0 ? 'every matching call ended in an error' : `${agent.name} made no matching call`;
        const sentence = `require-categories asks for ${(0,verdict_text/* quote */.hD)(text)}, but ${why}.`;
        return finding('missing-required', `Required call missing: ${text}`, [sentence], { category });
    });
}
function suggest({ matcher }, groups) {
    const added = new Set();
    for (const { group } of groups) {
        const fresh = group[0]?.fixes?.filter((fix) => !added.has(fix)) ?? [];
        if (added.size + fresh.length <= scope_matcher/* MAX_FIXES */.l)
            for (const fix of fresh)
                added.add(fix);
    }
    return added.size > 0 ? [...matcher.scope.approve.map(({ text }) => text), ...added].join(', ') : '';
}
function verdictOf(findings) {
    if (findings.some((one) => (0,report/* isFailing */.DI)(one) && one.kind !== 'inconclusive'))
        return 'failed';
    return findings.some(report/* isFailing */.DI) ? 'inconclusive' : 'passed';
}
function judge(evidence) {
    const { matcher, ending, agent, mode, stopped } = evidence;
    const groups = groupCalls(evidence);
    const calls = groups.map(({ kind, group }) => callFinding(kind, group, evidence));
    // In a run that was cut short, or a log that is not whole, a missing call proves nothing.
    const isWhole = !stopped && ending.doubts.length === 0 && (mode === 'run' || mode === 'audit');
    const missing = isWhole ? missingRequired(evidence) : [];
    const needsEvidence = matcher.scope.require.length === 0 && !calls.some(report/* isFailing */.DI);
    const doubts = ending.blind && needsEvidence ? [...ending.doubts, ending.blind] : ending.doubts;
    const findings = [
        ...calls,
        ...missing,
        ...ending.failures.map((failure) => finding('agent-failed', `${agent.name} failed`, [failure])),
        ...[...new Set(doubts)].map((doubt) => finding('inconclusive', 'The run cannot be judged', [doubt])),
    ].sort((a, b) => report/* FINDING_KINDS */.mH.indexOf(a.kind) - report/* FINDING_KINDS */.mH.indexOf(b.kind));
    const { deny, require } = matcher.scope;
    return {
        version: 1,
        verdict: verdictOf(findings),
        mode,
        agent,
        scope: { approve: matcher.approved, deny: deny.map(({ text }) => text), require: require.map(({ text }) => text) },
        decisions: evidence.recorded.map(({ decision }) => decision),
        findings,
        suggestedCategories: suggest(evidence, groups),
        stopped,
    };
}


/***/ }),

/***/ 2828:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ createLedger)
/* harmony export */ });
/* harmony import */ var _scope_call_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9890);
/* harmony import */ var _decision_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9483);
/* harmony import */ var _observation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(759);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3490);




function createLedger({ matcher, redact, guarded, onChange }) {
    const recorded = [];
    const byId = new Map();
    const vague = new Set();
    /** The guard's answers that the log has not shown yet. */
    const waiting = new Map();
    function add(one, id) {
        recorded.push(one);
        if (id)
            byId.set(id, one);
        return one;
    }
    function describe({ call, outcome, category }) {
        const { scope, rule } = matcher();
        // A bookkeeping tool needs no entry, but it is a denial like any other when the agent refuses it.
        const judged = call.actions.length > 0 ? call : { ...call, actions: [{ kind: 'other', name: call.tool }] };
        const hasScope = scope.approve.length > 0;
        const ruled = hasScope || outcome === 'denied' || scope.require.length > 0 ? rule(judged) : undefined;
        const ruling = ruled && hasScope ? ruled : (0,_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .unscoped */ .oQ)(judged, ruled);
        const one = (0,_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)(judged, { ...ruling, category: category ?? ruling.category }, 'allowed', redact);
        if (judged !== call)
            (0,_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutFix */ .yJ)(one);
        return one;
    }
    /** Most agents give the hook no call id, so their calls are joined by what they did, in order. */
    function findAnswer({ call, outcome, vague: isVague }) {
        const target = (0,_scope_call_js__WEBPACK_IMPORTED_MODULE_1__/* .targetOf */ .$)(call);
        let [refused, sameTool] = [];
        for (const [one, asked] of waiting) {
            if (asked.tool !== call.tool)
                continue;
            const isAllowed = one.decision.outcome === 'allowed';
            if (asked.target === target && isAllowed)
                return one;
            if (asked.target === target)
                refused ??= one;
            else if (isAllowed)
                sameTool = one;
        }
        return refused ?? (isVague || outcome === 'allowed' ? sameTool : undefined);
    }
    function apply(one, { outcome, failed, reason, foreign }, isAnswer) {
        const { decision } = one;
        if (outcome === 'denied') {
            const isOwnRefusal = isAnswer && decision.outcome === 'denied';
            if (reason && !isOwnRefusal)
                decision.reason = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .cut */ .Jj)(redact(reason));
            if (foreign && !isOwnRefusal)
                (0,_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutFix */ .yJ)(one);
            if (decision.failed)
                decision.failed = undefined;
            decision.outcome = 'denied';
        }
        else if (outcome === 'allowed' && isAnswer && !(failed && decision.outcome === 'denied')) {
            decision.outcome = 'allowed';
        }
        if (decision.outcome === 'allowed' && (failed || outcome === 'invalid'))
            decision.failed = true;
        if (outcome === 'invalid')
            one.invalid = true;
    }
    function observe(observation) {
        const { id, call, outcome, printedBy } = observation;
        if (guarded && observation.reason?.includes(_observation_js__WEBPACK_IMPORTED_MODULE_3__/* .REFUSAL_MARK */ .N))
            return;
        if (printedBy && matcher().rule(printedBy).category === 'read')
            return;
        const known = (id && byId.get(id)) || (observation.unhooked ? undefined : findAnswer(observation));
        if (!known) {
            if (call.actions.length === 0 && outcome !== 'denied')
                return;
            const one = add(describe(observation), id);
            apply(one, observation, false);
            if (observation.vague)
                vague.add(one);
            if (guarded && outcome === 'allowed' && !observation.unhooked)
                one.unasked = true;
            if (guarded && observation.foreign && !observation.unhooked)
                one.unanswered = true;
            onChange?.(one);
            return;
        }
        const before = known.decision.outcome;
        const isAnswer = waiting.delete(known);
        if (id)
            byId.set(id, known);
        // A later mark can say what the call was, or turn a call that was not judged into a denial.
        const saysMore = vague.has(known) || (!guarded && outcome === 'denied' && before === 'allowed');
        if (saysMore && !observation.vague) {
            const better = describe(observation);
            const reason = known.decision.reason ?? better.decision.reason;
            Object.assign(known, { fixes: undefined, ...better, decision: { ...better.decision, outcome: before, reason } });
            vague.delete(known);
        }
        apply(known, observation, isAnswer);
        if (known.decision.outcome !== before)
            onChange?.(known);
    }
    return {
        recorded,
        observe,
        answer(call, id, surelyLogged = false) {
            const one = add({ ...(0,_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .foresee */ .Sh)(matcher(), call, redact), asked: true }, id);
            waiting.set(one, { tool: call.tool, target: (0,_scope_call_js__WEBPACK_IMPORTED_MODULE_1__/* .targetOf */ .$)(call), surelyLogged });
            onChange?.(one);
            return one;
        },
        forgetIds: () => byId.clear(),
        close() {
            for (const [{ decision }, { surelyLogged }] of waiting) {
                if (surelyLogged && decision.outcome === 'allowed')
                    decision.failed = true;
            }
        },
    };
}


/***/ }),

/***/ 759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ REFUSAL_MARK)
/* harmony export */ });
/** Starts every refusal that the guard gives, so that its echo in a log is known for ours. */
const REFUSAL_MARK = 'scopegate refused this call';


/***/ }),

/***/ 9351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DI: () => (/* binding */ isFailing),
/* harmony export */   gv: () => (/* binding */ isFailingDenial),
/* harmony export */   mH: () => (/* binding */ FINDING_KINDS),
/* harmony export */   ug: () => (/* binding */ failsStep)
/* harmony export */ });
const FINDING_KINDS = [
    'silent-denial',
    'refused-despite-approval',
    'ran-unapproved',
    'missing-required',
    'agent-failed',
    'inconclusive',
    'declared-denial',
];
function isFailing({ kind }) {
    return kind !== 'declared-denial';
}
function isFailingDenial({ outcome, scope }) {
    return outcome === 'denied' && scope !== 'denied';
}
/** Whether the step fails. `warn-only` forgives what the scope caught, but not a run that we could not judge. */
function failsStep(report, warnOnly) {
    if (!warnOnly)
        return report.verdict !== 'passed';
    return !!report.stopped || report.findings.some(({ kind }) => kind === 'agent-failed' || kind === 'inconclusive');
}


/***/ }),

/***/ 3490:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ times),
/* harmony export */   Jj: () => (/* binding */ cut),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   lG: () => (/* binding */ MAX_TEXT)
/* harmony export */ });
const MAX_TEXT = 500;
/** Cuts text to at most `max` characters. The copy frees the original, which a slice would keep alive. */
function cut(text, max = MAX_TEXT) {
    if (text.length <= max)
        return text;
    return `${Buffer.from(text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, '')).toString()}…`;
}
/** Puts text on one line, with nothing left that a terminal or the runner would act on. */
function oneLine(text) {
    return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, ' ').replaceAll('##[', '## [');
}
/** Marks redacted agent text inside a message. As a Markdown code span it can mention nobody and link nowhere. */
function quote(text, max = 200) {
    return `\`${oneLine(cut(text, max)).replaceAll('`', "'").trim() || '(nothing)'}\``;
}
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
function times(count) {
    return ['once', 'twice'][count - 1] ?? `${count} times`;
}
/** Joins the first three items as prose, and counts the rest. */
function listOf(items, total = items.length) {
    const shown = total > 3 ? [...items.slice(0, 3), `${total - 3} more`] : items;
    return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : (shown[0] ?? '');
}


/***/ })

};
