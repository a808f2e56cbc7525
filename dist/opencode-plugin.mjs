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

;// CONCATENATED MODULE: ./src/agents/opencode/plugin/launched.ts
/** Runs inside OpenCode, bundled on its own. The config denies every tool, and only this plugin, once loaded, lifts that. */

async function Guard({ client, worktree }, { shellEnv, ...connection }) {
    const post = (message) => postToGuard(connection, message);
    await post({ event: 'hello' });
    let reported;
    return {
        config: async (config) => {
            config.permission = { '*': 'allow', question: 'deny', plan_enter: 'deny', plan_exit: 'deny' };
        },
        event: async ({ event }) => {
            const status = event.type === 'session.status' ? event.properties.status : undefined;
            if (status?.type === 'retry')
                process.stderr.write(`API retry ${status.attempt}: ${status.message?.split('\n')[0]}\n`);
        },
        'chat.params': async () => {
            reported ??= client.mcp.status().then(({ data }) => post({ event: 'servers', servers: data }));
            await reported;
        },
        'shell.env': async (_, output) => {
            for (const [name, value] of Object.entries(shellEnv))
                output.env[name] = value ?? undefined;
        },
        'tool.execute.before': (use, { args }) => askGuard(connection, { ...use, args, worktree }),
        'tool.execute.after': async (use, output) => {
            if (use.tool === 'bash' && output?.metadata?.exit !== 0)
                await post({ event: 'failed', ...use });
        },
    };
}

var __webpack_exports__Guard = __webpack_exports__.w;
export { __webpack_exports__Guard as Guard };
