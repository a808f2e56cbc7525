export const id = 566;
export const ids = [566];
export const modules = {

/***/ 4566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runDryRun: () => (/* binding */ runDryRun)
});

// EXTERNAL MODULE: ./src/agents/launching.ts
var launching = __webpack_require__(4327);
// EXTERNAL MODULE: ./src/scope/protected.ts
var scope_protected = __webpack_require__(4954);
// EXTERNAL MODULE: ./src/scope/shell/fix.ts
var fix = __webpack_require__(2802);
// EXTERNAL MODULE: ./src/scope/shell/pattern.ts
var shell_pattern = __webpack_require__(9219);
;// CONCATENATED MODULE: ./src/scope/advice.ts



const BARE = {
    read: 'read any file in the workspace',
    edit: "change any file in the workspace but .git and agents' config, and use new files in /tmp",
    'shell-exec': 'run any command',
    network: 'fetch from any host, and search the web',
    mcp: 'use every tool of every configured MCP server',
};
/** What an entry covers, in words. */
function meaningOf({ category, pattern }, isDeny) {
    if (pattern === undefined)
        return Object.hasOwn(BARE, category) ? (BARE[category] ?? '') : "use the tool's own category of this name";
    if (category === 'shell-exec') {
        const { moreArguments, anySuffix } = (0,shell_pattern/* parseCommandPattern */.R4)(pattern);
        if (isDeny)
            return 'run this command, with any further arguments and its options in any order';
        return moreArguments
            ? `run this command with any arguments${anySuffix ? ' or a :suffix' : ''}`
            : 'run exactly this command';
    }
    if (category === 'network') {
        if (pattern === 'search')
            return 'search the web';
        return pattern.startsWith('*.')
            ? 'fetch from subdomains of this host, but not from the host itself'
            : 'fetch from this host, on any port';
    }
    if (category === 'mcp')
        return pattern.includes('/') ? 'use the matching tools of this server' : 'use every tool of this server';
    if (category === 'other')
        return 'use this tool';
    const where = isDeny && !pattern.includes('/') ? 'files of this name, at any depth' : 'the files that match';
    return `${category === 'read' ? 'read' : 'change'} ${where}`;
}
function commandWarning(pattern, isApproval) {
    const { words, moreArguments } = (0,shell_pattern/* parseCommandPattern */.R4)(pattern);
    if (words.length === 0)
        return 'It can never match: each command of a line is matched alone, so give each its own entry, and a redirect an edit entry.';
    const [program = '', ...rest] = words.map((word) => word.text);
    const name = (0,shell_pattern/* programName */.kX)(program);
    const namesNothing = rest.every((word) => /^(-.*|\*|exec|dlx|x)$/.test(word));
    const startsOthers = fix/* INTERPRETER */.dg.test(name) ||
        fix/* RUNNER */.zK.test(name) ||
        fix/* WRAPPER */.ov.test(name) ||
        /^(find|sed|make)$/.test(name) ||
        name.includes('*');
    const isOpen = moreArguments || rest.includes('*');
    if (!isApproval || !isOpen || !namesNothing)
        return undefined;
    if (startsOthers)
        return 'It gives more than it seems to: this program can run any other, so it is as wide as bare shell-exec.';
    if (/^(curl|wget|ssh|scp|nc)$/.test(name))
        return 'It gives more than it seems to: this program can then reach any host, with no network entry.';
    if (/^(rm|mv|cp|tee|cat)$/.test(name))
        return 'It gives more than it seems to: this program can then reach any file, outside the workspace too.';
    return undefined;
}
/** Points out an entry that gives more than it seems to, or can never match. */
function warningFor({ category, pattern }, isApproval) {
    if (pattern === undefined)
        return undefined;
    if (category === 'shell-exec')
        return commandWarning(pattern, isApproval);
    if (!isApproval)
        return undefined;
    if (category === 'edit' && (0,scope_protected/* protectedNames */.P)(pattern).length > 0)
        return 'It gives more than it seems to: files there can make git or an agent run commands.';
    if (/^(read|edit)$/.test(category) && /^(\/|~\/?)(\*\*)?$/.test(pattern))
        return 'It gives more than it seems to: that includes credentials outside the workspace.';
    return undefined;
}

// EXTERNAL MODULE: ./src/scope/matcher.ts + 21 modules
var scope_matcher = __webpack_require__(1418);
// EXTERNAL MODULE: ./src/scope/secrets.ts
var secrets = __webpack_require__(7737);
// EXTERNAL MODULE: ./src/run/live.ts
var live = __webpack_require__(7527);
// EXTERNAL MODULE: ./src/run/place.ts
var place = __webpack_require__(3734);
// EXTERNAL MODULE: ./src/agents/generic/log.ts
var log = __webpack_require__(5858);
// EXTERNAL MODULE: ./src/run/outcome.ts
var run_outcome = __webpack_require__(6497);
// EXTERNAL MODULE: ./src/run/session.ts + 1 modules
var run_session = __webpack_require__(1956);
// EXTERNAL MODULE: ./src/run/tasks.ts + 1 modules
var tasks = __webpack_require__(8517);
;// CONCATENATED MODULE: ./src/run/dry-run/tool.ts




const SCOPE_TEXT = { approved: 'approved', denied: 'denied', unlisted: 'not listed' };
const NO_ECHO = 'The tool does not echo "unattendedApprove" in its decisions, so it may be ignoring --unattended-approve, and would then refuse an approved task for want of a TTY.';
/** A generic tool is started with nothing approved. Its denials show each task's category, which is then held against the scope. */
async function rehearseTool(options, scope, host, withoutSecrets) {
    const session = (0,run_session/* openSession */.f)(options, scope, host, { env: withoutSecrets });
    const rows = [];
    let [echoes, decisions] = [0, 0];
    function onTask(task, recorded) {
        for (const { decision } of recorded) {
            const ran = decision.outcome === 'allowed';
            if (decision.scope === 'approved')
                Object.assign(decision, { outcome: 'allowed', reason: undefined });
            const observed = ran ? 'ran with nothing approved' : `would be ${decision.outcome}`;
            rows.push({
                task: task && session.redact(task),
                category: decision.category,
                scope: SCOPE_TEXT[decision.scope],
                observed,
            });
        }
    }
    return session.finish(async () => {
        const outcome = await (0,tasks/* launchTasks */.q)(session, [], {
            onTask,
            onEvent(event) {
                if (!(0,log/* isDecision */.p)(event))
                    return;
                decisions++;
                if (event.unattendedApprove !== undefined)
                    echoes++;
            },
        });
        if (rows.length > 0 && (echoes === 0 || echoes < decisions))
            outcome.ending.doubts.push(NO_ECHO);
        return {
            ...(0,run_outcome/* reportOn */.S)(session, outcome, session.ledger.recorded),
            result: undefined,
            rehearsal: { rows, entries: [] },
        };
    });
}

;// CONCATENATED MODULE: ./src/run/dry-run/dry-run.ts







function explainEntries(options, scope) {
    const unconfigured = (0,live/* unconfiguredServers */.K)(options, scope).map((pattern) => `mcp(${pattern})`);
    return ['approve', 'deny', 'require'].flatMap((list) => scope[list].map((entry) => ({
        list,
        entry: entry.text,
        meaning: meaningOf(entry, list === 'deny'),
        warning: unconfigured.includes(entry.text)
            ? 'It names no server in mcp-config, so a real run would not start.'
            : warningFor(entry, list === 'approve'),
    })));
}
async function runDryRun(options, scope, host) {
    const { launcher } = options.agent;
    const withoutSecrets = (0,launching/* unset */.wC)(Object.keys(host.env).filter((name) => (0,secrets/* isSecretName */.e)(name) && !name.startsWith('GIT_CONFIG_')));
    const matcher = (0,scope_matcher/* createMatcher */.P)(scope, (0,place/* placeOf */.$t)(options.workspace, host.env, host.dist));
    const report = launcher
        ? await (await Promise.all(/* import() */[__webpack_require__.e(999), __webpack_require__.e(856)]).then(__webpack_require__.bind(__webpack_require__, 1856))).rehearseAgent(options, launcher, matcher, host, withoutSecrets)
        : await rehearseTool(options, scope, host, withoutSecrets);
    return { ...report, rehearsal: { rows: report.rehearsal?.rows ?? [], entries: explainEntries(options, scope) } };
}


/***/ })

};
