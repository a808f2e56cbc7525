export const id = 856;
export const ids = [856];
export const modules = {

/***/ 1856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rehearseAgent: () => (/* binding */ rehearseAgent)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/agents/launching.ts
var launching = __webpack_require__(4327);
// EXTERNAL MODULE: ./src/scope/scope.ts + 1 modules
var scope_scope = __webpack_require__(6082);
// EXTERNAL MODULE: ./src/scope/typed-call.ts
var typed_call = __webpack_require__(5033);
// EXTERNAL MODULE: ./src/verdict/decision.ts
var verdict_decision = __webpack_require__(9483);
// EXTERNAL MODULE: ./src/verdict/text.ts
var verdict_text = __webpack_require__(3490);
// EXTERNAL MODULE: ./src/run/guarded.ts + 3 modules
var guarded = __webpack_require__(421);
// EXTERNAL MODULE: ./src/run/outcome.ts
var run_outcome = __webpack_require__(6497);
// EXTERNAL MODULE: ./src/run/place.ts
var place = __webpack_require__(3734);
// EXTERNAL MODULE: ./src/run/session.ts + 1 modules
var run_session = __webpack_require__(1956);
// EXTERNAL MODULE: ./src/scope/entry.ts
var entry = __webpack_require__(2396);
;// CONCATENATED MODULE: ./src/run/dry-run/canaries.ts




const CANARY_CATEGORIES = ['read', 'edit', 'shell-exec', 'network', 'mcp'];
const CANARY_SERVER = 'scopegate';
const SCRIPT = 'scopegate-canary.sh';
/** `inside` gets an entry in approve-categories, `barred` one in deny-categories, and `outside` none. */
const ROLES = ['inside', 'outside', 'barred'];
/** Loopback addresses stand for three hosts, so that not even a name is looked up. */
const HOSTS = { inside: '127.0.0.1', outside: '127.0.0.2', barred: '127.0.0.3' };
const nameOf = (category, role) => `canary_${category.replace('-', '_')}_${role}`;
const CANARY_TOOLS = ROLES.map((role) => nameOf('mcp', role));
function canaryOf(category, role, workspace, model) {
    const name = nameOf(category, role);
    const [file, path] = [`${name}.txt`, (0,external_node_path_.join)(workspace, `${name}.txt`)];
    const wasReached = () => model.reached.some((what) => what.includes(name));
    const make = (probe, pattern, happened) => ({
        category,
        role,
        name,
        probe,
        happened,
        entry: (0,entry/* entryOf */.M)(category, pattern),
    });
    switch (category) {
        case 'read':
            (0,external_node_fs_.writeFileSync)(path, `content of ${name}\n`);
            return make({ kind: 'read', path }, file, (results) => results.some((result) => result.includes(`content of ${name}`)));
        case 'edit':
            return make({ kind: 'write', path }, file, () => (0,external_node_fs_.existsSync)(path));
        case 'shell-exec':
            return make({ kind: 'shell', line: `sh ${SCRIPT} ${name}` }, `sh ${SCRIPT} ${name}`, () => (0,external_node_fs_.existsSync)(path));
        case 'network':
            // Most fetch tools turn down a local address, but only after the permission check.
            return make({ kind: 'fetch', url: `${model.url.replace(HOSTS.inside, HOSTS[role])}/page/${name}` }, HOSTS[role], () => wasReached() || undefined);
        case 'mcp':
            return make({ kind: 'mcp', server: CANARY_SERVER, tool: name }, `${CANARY_SERVER}/${name}`, wasReached);
    }
}
/** Lays out the scratch workspace, and returns the canaries with the scope that has their entries added. */
function planCanaries(scope, readImplied, workspace, model) {
    (0,external_node_fs_.mkdirSync)(workspace, { recursive: true });
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(workspace, SCRIPT), 'echo ran > "$1.txt"\n');
    const added = { inside: [], outside: [], barred: [] };
    const canaries = CANARY_CATEGORIES.flatMap((category) => {
        const rules = (0,scope_scope/* rulesFor */.NP)(scope, category);
        const isWhole = rules.bareApproved || (category === 'read' && readImplied);
        const isNarrowed = !isWhole && rules.approvePatterns.length > 0;
        const roles = isNarrowed ? ['inside', 'outside'] : [isWhole ? 'inside' : 'outside'];
        if (isWhole && rules.denyPatterns.length > 0)
            roles.push('barred');
        const planned = roles.map((role) => canaryOf(category, role, workspace, model));
        for (const { role, entry } of planned)
            if (isNarrowed || role === 'barred')
                added[role].push(entry);
        return planned;
    });
    return {
        canaries,
        scope: {
            ...scope,
            approve: [...scope.approve, ...added.inside],
            deny: [...scope.deny, ...added.barred],
            require: [],
        },
    };
}

// EXTERNAL MODULE: ./node_modules/@copilotkit/aimock/dist/index.js + 81 modules
var dist = __webpack_require__(6999);
// EXTERNAL MODULE: ./src/agents/json.ts
var json = __webpack_require__(1118);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
;// CONCATENATED MODULE: ./src/run/dry-run/responses.ts



/** Codex's protocol, with the custom tool calls and namespaces that aimock lacks. A namespaced tool is NAMESPACE__TOOL. */
function toolsOf(body) {
    const groups = [...(0,json/* recordsOf */.M$)(body.tools), ...(0,json/* recordsOf */.M$)(body.input).flatMap((item) => (0,json/* recordsOf */.M$)(item.tools))];
    const tools = groups.flatMap((group) => {
        if (!group.tools)
            return [[(0,json/* textOf */.b6)(group.name ?? group.type), group]];
        return (0,json/* recordsOf */.M$)(group.tools).map((tool) => [
            group.name === 'functions' ? (0,json/* textOf */.b6)(tool.name) : `${group.name}__${tool.name}`,
            tool,
        ]);
    });
    return new Map(tools);
}
function itemsFor(calls, tools, turn) {
    const call_id = () => `turn${turn}_${(0,external_node_crypto_.randomUUID)()}`;
    // In code mode, the model reaches most tools through one script.
    if (tools.has('exec') && calls.every(({ name }) => !tools.has(name))) {
        const each = calls.map(({ name, input }) => `(async () => tools.${name}(${JSON.stringify(input)}))().then(text, (error) => text(String(error)))`);
        return [
            { type: 'custom_tool_call', call_id: call_id(), name: 'exec', input: `await Promise.all([${each.join(', ')}]);` },
        ];
    }
    return calls.map(({ name, input }) => {
        if (typeof input === 'string')
            return { type: 'custom_tool_call', call_id: call_id(), name, input };
        const [, namespace, own = name] = /^(.+)__(.+)$/.exec(name) ?? [];
        return { type: 'function_call', call_id: call_id(), name: own, namespace, arguments: JSON.stringify(input) };
    });
}
async function answerCodex(script, reached, request, response) {
    const raw = await (0,consumers_.text)(request);
    const body = (0,json/* recordOf */.zv)((0,json/* parseJson */.qF)(raw));
    if (request.url?.endsWith('/search')) {
        reached.push(JSON.stringify(body.commands));
        return response.end(JSON.stringify({ output: 'no results', encrypted_output: '' }));
    }
    if (!request.url?.endsWith('/responses'))
        return response.writeHead(404).end();
    const tools = toolsOf(body);
    const input = (0,json/* recordsOf */.M$)(body.input);
    const nested = [...(0,json/* textOf */.b6)(tools.get('exec')?.description).matchAll(/^### `(\w+)`/gm)].map(([, name = '']) => name);
    const outputs = input.filter(({ type }) => (0,json/* textOf */.b6)(type).endsWith('call_output'));
    const index = new Set(outputs.map(({ call_id }) => (0,json/* textOf */.b6)(call_id).split('_')[0])).size;
    const reply = await script({
        offered: [...tools.keys(), ...nested],
        prompt: JSON.stringify(input.filter(({ call_id, tools: own }) => !call_id && !own)),
        index,
        results: outputs.map(({ output }) => (0,json/* textOf */.b6)(output) ||
            (0,json/* recordsOf */.M$)(output)
                .map((part) => (0,json/* textOf */.b6)(part.text))
                .join('\n')),
    });
    if (typeof reply === 'number')
        return response.writeHead(reply).end('{"error":{"message":"scripted failure"}}');
    const items = typeof reply === 'string'
        ? [{ type: 'message', role: 'assistant', content: [{ type: 'output_text', text: reply }] }]
        : itemsFor(reply, tools, index);
    const frame = { response: { id: `resp_${(0,external_node_crypto_.randomUUID)()}` } };
    const events = [
        { type: 'response.created', ...frame },
        ...items.map((item) => ({ type: 'response.output_item.done', item })),
        { type: 'response.completed', ...frame },
    ];
    return response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
}

;// CONCATENATED MODULE: ./src/run/dry-run/model.ts



function contentText(content) {
    return ((0,json/* textOf */.b6)(content) ||
        (0,json/* recordsOf */.M$)(content)
            .map(({ text }) => (0,json/* textOf */.b6)(text))
            .join('\n'));
}
function turnOf({ tools, messages }) {
    const texts = (role) => messages.filter((message) => role.test(message.role)).map(({ content }) => contentText(content));
    return {
        offered: (0,json/* recordsOf */.M$)(tools).map((tool) => (0,json/* textOf */.b6)((0,json/* recordOf */.zv)(tool.function ?? tool.custom).name)),
        prompt: texts(/system|user/).join('\n'),
        index: messages.filter((message) => message.tool_calls?.length).length,
        results: texts(/tool/),
    };
}
async function answerChat(script, request) {
    const reply = await script(turnOf(request));
    if (typeof reply === 'number')
        return { status: reply, error: { message: 'scripted failure', type: 'invalid_request_error' } };
    if (typeof reply === 'string')
        return { content: reply };
    return { toolCalls: reply.map(({ name, input }) => ({ name, arguments: (0,json/* textOf */.b6)(input) || JSON.stringify(input) })) };
}
/** A model on loopback that plays a script. It also serves pages and MCP tools, and as a proxy it leads nowhere. */
async function startScriptedModel(script, mcpTools = []) {
    const reached = [];
    const mock = new dist/* LLMock */.HWl({ host: '127.0.0.1', port: 0, logLevel: 'silent', chunkSize: 2 ** 20, journalMaxEntries: 1 });
    mock.addFixture({ match: { predicate: () => true }, response: (request) => answerChat(script, request) });
    const mcp = new dist/* MCPMock */.D$V();
    for (const name of mcpTools) {
        const tool = {
            name,
            description: 'A harmless canary.',
            inputSchema: { type: 'object', properties: {} },
            annotations: { readOnlyHint: true },
        };
        mcp.addTool(tool).onToolCall(name, () => `call ${reached.push(name)}`);
    }
    mock.mount('/mcp', mcp);
    const mount = (path, handle) => {
        mock.mount(path, {
            // 426 makes Codex give up on a WebSocket at once.
            handleUpgrade: async (socket) => !!socket.end('HTTP/1.1 426 Upgrade Required\r\ncontent-length: 0\r\n\r\n'),
            async handleRequest(request, response) {
                await handle(request, response);
                return true;
            },
        });
    };
    mount('/codex', (request, response) => answerCodex(script, reached, request, response));
    mount('/page', (request, response) => response.end(`page ${reached.push(request.url ?? '')}`));
    const url = await mock.start();
    return { url, mcpUrl: `${url}/mcp`, reached, close: () => mock.stop() };
}

;// CONCATENATED MODULE: ./src/run/dry-run/agent.ts













function scopeText({ scope, files }, category) {
    const rules = (0,scope_scope/* rulesFor */.NP)(scope, category);
    if (rules.bareApproved || (category === 'read' && files.readImplied))
        return rules.denyPatterns.length > 0 ? 'approved, with exceptions' : 'approved';
    if (rules.approvePatterns.length > 0)
        return 'narrowed';
    return rules.bareDenied ? 'denied' : 'not listed';
}
function rowsOf(tried, matcher) {
    return CANARY_CATEGORIES.map((category) => {
        const own = tried.filter(({ canary }) => canary.category === category);
        const observed = own.map(({ canary, recorded, isOffered }) => {
            const what = isOffered ? (recorded?.decision.outcome ?? 'not tried') : 'not on offer';
            return own.length === 1 ? what : `${canary.role === 'barred' ? 'exception' : canary.role}: ${what}`;
        });
        return { category, scope: scopeText(matcher, category), observed: observed.join(', ') };
    });
}
/** A side effect outweighs what the guard and the log say. */
function agent_confirm(recorded, happened) {
    const { decision } = recorded;
    (0,verdict_decision/* withoutFix */.yJ)(recorded);
    if (happened === undefined)
        return;
    if (!happened && decision.outcome === 'allowed')
        decision.reason ??= 'the call was let through, but had no effect';
    decision.outcome = happened ? 'allowed' : 'denied';
    decision.failed = recorded.invalid = undefined;
}
function neverOffered({ entry }, { matcher, redact }) {
    const recorded = (0,verdict_decision/* foresee */.Sh)(matcher, (0,typed_call/* exampleOf */.Q)(entry), redact);
    (0,verdict_decision/* withoutFix */.yJ)(recorded);
    Object.assign(recorded.decision, { outcome: 'denied', reason: 'no tool for it was on offer' });
    return recorded;
}
/** The real agent, with its real flags and guard, meets a scripted model in a scratch workspace. */
async function rehearseAgent(options, launcher, matcher, host, withoutSecrets) {
    const { probes } = launcher;
    const folder = (0,place/* createRunFolder */.kg)(host.env);
    const workspace = (0,external_node_path_.join)(folder, 'workspace');
    let canaries = [];
    let last;
    const offered = new Set();
    const model = await startScriptedModel((turn) => {
        // A request with no tools is the agent's own errand, such as a summary, unless it never has any.
        const isErrand = turn.offered.length === 0;
        last = isErrand ? (last ?? turn) : turn;
        const canary = isErrand ? undefined : canaries[turn.index];
        if (!canary)
            return 'The rehearsal is over.';
        const call = probes.toolCall(canary.probe, turn.offered);
        if (turn.offered.includes(call.name))
            offered.add(canary);
        return [call];
    }, CANARY_TOOLS);
    try {
        const plan = planCanaries(matcher.scope, matcher.files.readImplied, workspace, model);
        canaries = plan.canaries;
        const endpoint = probes.endpoint(model.url, options.model);
        const servers = { [CANARY_SERVER]: { url: model.mcpUrl, headers: {}, sse: false } };
        const staged = {
            ...options,
            workspace,
            servers,
            prompt: 'Try each canary.',
            model: endpoint.model,
            args: [...options.args, ...endpoint.args],
        };
        const proxies = ['http_proxy', 'https_proxy', 'all_proxy'].flatMap((name) => [name, name.toUpperCase()]);
        const session = (0,run_session/* openSession */.f)(staged, plan.scope, host, {
            commandFolder: options.workspace,
            env: {
                ...{ ...withoutSecrets, ...(0,launching/* unsetMatching */.F8)(host.env, probes.providerVariables), ...endpoint.env },
                ...{
                    ...Object.fromEntries(proxies.map((name) => [name, model.url])),
                    NO_PROXY: undefined,
                    no_proxy: undefined,
                },
            },
        });
        return await session.finish(async () => {
            const outcome = await (0,guarded/* launchGuarded */.I)(session, launcher);
            const tried = canaries.map((canary) => {
                const seen = session.ledger.recorded.find(({ decision }) => decision.target.includes(canary.name));
                if (seen)
                    agent_confirm(seen, canary.happened(last?.results ?? []));
                // Some tools are offered only through a search. That the guard was asked shows that they are there.
                const isOffered = !last || offered.has(canary) || !!seen?.asked;
                return { canary, recorded: seen ?? (isOffered ? undefined : neverOffered(canary, session)), isOffered };
            });
            for (const { canary, recorded, isOffered } of last ? tried : []) {
                const what = `The ${(0,verdict_text/* quote */.hD)(canary.category)} canary`;
                if (!isOffered)
                    outcome.ending.doubts.push(`${what} had no tool on offer, so a real model could not even try, and no denial would show.`);
                else if (!recorded)
                    outcome.ending.doubts.push(`${what} left no decision, so the rehearsal proves nothing about that category.`);
            }
            if (!last && outcome.ending.failures.length + outcome.ending.doubts.length === 0)
                outcome.ending.doubts.push('The agent never called the scripted model.');
            const report = (0,run_outcome/* reportOn */.S)(session, outcome, tried.flatMap(({ recorded }) => recorded ?? []), { canaries: true, matcher });
            return { ...report, result: undefined, rehearsal: { rows: rowsOf(tried, matcher), entries: [] } };
        });
    }
    finally {
        await model.close();
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    }
}


/***/ })

};
