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
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ Guard)
/* harmony export */ });
/** Runs inside OpenCode, bundled on its own. The config denies every tool, and only this plugin, once loaded, lifts that. */
async function Guard({ client, worktree }, { url, token, timeout, shellEnv }) {
    async function post(message) {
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
    await post({ event: 'hello' });
    let reported;
    return {
        config: async (config) => {
            config.permission = { '*': 'allow', question: 'deny', plan_enter: 'deny', plan_exit: 'deny' };
        },
        'chat.params': async () => {
            reported ??= client.mcp.status().then(({ data }) => post({ event: 'servers', servers: data }));
            await reported;
        },
        'shell.env': async (_, output) => {
            for (const [name, value] of Object.entries(shellEnv))
                output.env[name] = value ?? undefined;
        },
        'tool.execute.before': async (use, { args }) => {
            const { allow, reason } = await post({ event: 'before', ...use, args, worktree }).catch((error) => {
                // A subagent's errors reach no log, so this one goes to stderr too.
                const silence = `the scopegate guard did not answer: ${error}`;
                process.stderr.write(`${silence}\n`);
                throw new Error(silence);
            });
            if (allow !== true)
                throw new Error(reason);
        },
        'tool.execute.after': async (use, output) => {
            if (use.tool === 'bash' && output?.metadata?.exit !== 0)
                await post({ event: 'failed', ...use });
        },
    };
}

var __webpack_exports__Guard = __webpack_exports__.w;
export { __webpack_exports__Guard as Guard };
