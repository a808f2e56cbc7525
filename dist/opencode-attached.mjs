/******/ // The require scope
/******/ var __nccwpck_require__ = {};
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  w: () => (/* binding */ Guard)
});

;// CONCATENATED MODULE: ./src/base/json.ts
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

;// CONCATENATED MODULE: ./src/verdict/observation.ts
/** Starts every refusal that the guard gives, so that its echo in a log is known for ours. */
const REFUSAL_MARK = 'scopegate refused this call';
/** Starts the refusal that a hook gives by itself when it cannot reach the guard. */
const NO_ANSWER_MARK = 'the scopegate guard did not answer';
/** What an observation has in common with the others of its call, if anything. */
function callKeyOf({ id, twinKey }) {
    return id || twinKey;
}
/** An ending in which the agent did not fail. */
function endingWith(doubts) {
    return { failures: [], doubts };
}

;// CONCATENATED MODULE: ./src/agents/opencode/plugin/client.ts
/** How our plugins reach the guard from inside OpenCode. */

async function postToGuard({ url, token, timeout }, message) {
    const response = await fetch(url, {
        method: 'POST',
        headers: { Authorization: `Bearer ${token}` },
        body: JSON.stringify(message),
        signal: AbortSignal.timeout(timeout),
    });
    if (!response.ok)
        throw new Error(`the scopegate guard answered ${response.status}`);
    return (await response.json());
}
/** Throws unless the guard allows the call. */
async function askGuard(connection, use) {
    const { allow, reason } = await postToGuard(connection, { event: 'before', ...use }).catch((error) => {
        // A subagent's errors reach no log, so this one goes to stderr too.
        const silence = `${NO_ANSWER_MARK}: ${error}`;
        process.stderr.write(`${silence}\n`);
        throw new Error(silence);
    });
    if (allow !== true)
        throw new Error(reason);
}

;// CONCATENATED MODULE: ./src/agents/opencode/plugin/attached.ts
/** Runs inside an OpenCode that someone else started. It asks before each call, and passes on what the log would hold. */


/** OpenCode 1.19.5 asks about these unless a rule says otherwise. */
const ASKED_BY_DEFAULT = ['external_directory', 'read'];
/** Nobody can answer a question, and the guard has ruled by then. Deny rules stay. */
function withoutQuestions(rule) {
    if (!isRecord(rule))
        return rule === 'ask' ? 'allow' : rule;
    return Object.fromEntries(Object.entries(rule).map(([key, inner]) => [key, withoutQuestions(inner)]));
}
function liftQuestions(config) {
    const own = typeof config.permission === 'string' ? { '*': config.permission } : recordOf(config.permission);
    // The last rule that matches wins, so ours come first.
    const defaults = ASKED_BY_DEFAULT.filter((name) => !(name in own)).map((name) => [name, 'allow']);
    config.permission = withoutQuestions({ ...Object.fromEntries(defaults), ...own });
    for (const agent of Object.values(recordOf(config.agent)).filter(isRecord)) {
        if (agent.permission)
            agent.permission = withoutQuestions(agent.permission);
    }
}
/** The type under which `opencode run --format json` would print this part, if it would. */
function loggedTypeOf({ type, state, time }) {
    if (type === 'tool')
        return /^(completed|error)$/.test(textOf(recordOf(state).status)) ? 'tool_use' : undefined;
    if (type === 'text')
        return recordOf(time).end ? 'text' : undefined;
    return type === 'step-start' || type === 'step-finish' ? type.replace('-', '_') : undefined;
}
async function Guard({ worktree }, given) {
    const connection = { ...given, url: `${given.url}/${process.pid}/${process.pid}` };
    const parents = new Map();
    const mainOf = (session) => (parents.has(session) ? mainOf(parents.get(session)) : session);
    let servers = [];
    // If a plugin throws as it loads, OpenCode drops it and carries on. A message that is lost leaves the run unfinished.
    let sent = postToGuard(connection, { event: 'loaded' }).catch(() => { });
    function tell(session, message) {
        const whole = { ...message, mainSession: mainOf(session), servers };
        sent = sent.then(() => postToGuard(connection, whole)).catch(() => { });
        return sent;
    }
    function partChanged(part) {
        const type = loggedTypeOf(part);
        const tellsOfRun = type === 'tool_use' || !parents.has(part.sessionID);
        if (type && tellsOfRun)
            tell(part.sessionID, { event: 'logged', type, part });
    }
    function onEvent(type, { info, part, sessionID, error }) {
        const { id, parentID } = recordOf(info);
        if (type === 'session.created' && parentID)
            parents.set(id, parentID);
        if (type === 'message.part.updated')
            partChanged(recordOf(part));
        if (!sessionID || parents.has(sessionID))
            return;
        if (type === 'session.error')
            tell(sessionID, { event: 'logged', type: 'error', error });
        if (type === 'session.idle')
            tell(sessionID, { event: 'idle' });
    }
    return {
        config: async (config) => {
            servers = Object.keys(recordOf(config.mcp));
            liftQuestions(config);
        },
        'chat.message': ({ sessionID }) => tell(sessionID, { event: 'prompt' }),
        event: async ({ event }) => onEvent(textOf(event.type), recordOf(event.properties)),
        'tool.execute.before': (use, { args }) => askGuard(connection, { ...use, args, worktree, mainSession: mainOf(use.sessionID), servers }),
        dispose: () => sent,
    };
}

var __webpack_exports__Guard = __webpack_exports__.w;
export { __webpack_exports__Guard as Guard };
