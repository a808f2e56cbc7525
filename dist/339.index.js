export const id = 339;
export const ids = [339];
export const modules = {

/***/ 6339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _actions_http_client__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2561);
/* harmony import */ var _agents_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1118);


const TIMEOUT_MS = 10_000;
/** A small REST client. It follows the runner's proxy settings and GITHUB_API_URL. `deadline` bounds all its requests together. */
function connect(env, token, deadlineMs = 3 * TIMEOUT_MS) {
    const base = (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, '');
    const client = new _actions_http_client__WEBPACK_IMPORTED_MODULE_0__/* .HttpClient */ .Qq('scopegate', [], { socketTimeout: TIMEOUT_MS, allowRedirects: false, keepAlive: true });
    const headers = {
        authorization: `Bearer ${token}`,
        accept: 'application/vnd.github+json',
        'content-type': 'application/json',
        'x-github-api-version': '2022-11-28',
    };
    const deadline = Date.now() + deadlineMs;
    async function send(method, path, body) {
        if (!token)
            throw new Error('github-token is empty');
        const url = path === 'graphql' ? `${base.replace(/\/v3$/, '')}/graphql` : `${base}/${path}`;
        const response = await client.request(method, url, body ? JSON.stringify(body) : null, headers);
        const reply = (0,_agents_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(await response.readBody());
        const status = response.message.statusCode ?? 0;
        if (status >= 200 && status < 300)
            return reply;
        throw new Error(`GitHub answered ${status} ${(0,_agents_json_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_agents_json_js__WEBPACK_IMPORTED_MODULE_1__/* .recordOf */ .zv)(reply).message)}`.trim());
    }
    return {
        repository: `repos/${env.GITHUB_REPOSITORY}`,
        request(method, path, body) {
            let timer;
            const late = new Promise((_, reject) => {
                timer = setTimeout(reject, Math.min(TIMEOUT_MS, deadline - Date.now()), new Error('GitHub did not answer in time'));
            });
            return Promise.race([send(method, path, body), late]).finally(() => clearTimeout(timer));
        },
        close: () => client.dispose(),
    };
}


/***/ })

};
