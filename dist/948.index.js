export const id = 948;
export const ids = [948,339];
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


/***/ }),

/***/ 7948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publishProblems: () => (/* binding */ publishProblems),
  publishReport: () => (/* binding */ publishReport)
});

// NAMESPACE OBJECT: ./node_modules/@actions/core/lib/platform.js
var platform_namespaceObject = {};
__webpack_require__.r(platform_namespaceObject);
__webpack_require__.d(platform_namespaceObject, {
  arch: () => (arch),
  getDetails: () => (getDetails),
  isLinux: () => (isLinux),
  isMacOS: () => (isMacOS),
  isWindows: () => (isWindows),
  platform: () => (platform)
});

// NAMESPACE OBJECT: ./node_modules/@actions/core/lib/core.js
var core_namespaceObject = {};
__webpack_require__.r(core_namespaceObject);
__webpack_require__.d(core_namespaceObject, {
  ExitCode: () => (ExitCode),
  addPath: () => (addPath),
  debug: () => (debug),
  endGroup: () => (endGroup),
  error: () => (error),
  exportVariable: () => (exportVariable),
  getBooleanInput: () => (getBooleanInput),
  getIDToken: () => (getIDToken),
  getInput: () => (getInput),
  getMultilineInput: () => (getMultilineInput),
  getState: () => (getState),
  group: () => (group),
  info: () => (info),
  isDebug: () => (isDebug),
  markdownSummary: () => (markdownSummary),
  notice: () => (notice),
  platform: () => (platform_namespaceObject),
  saveState: () => (saveState),
  setCommandEcho: () => (setCommandEcho),
  setFailed: () => (setFailed),
  setOutput: () => (setOutput),
  setSecret: () => (setSecret),
  startGroup: () => (startGroup),
  summary: () => (summary),
  toPlatformPath: () => (toPlatformPath),
  toPosixPath: () => (toPosixPath),
  toWin32Path: () => (toWin32Path),
  warning: () => (warning)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "os"
var external_os_ = __webpack_require__(857);
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/utils.js
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */
/**
 * Sanitizes an input into a string so it can be passed into issueCommand safely
 * @param input input to sanitize into a string
 */
function toCommandValue(input) {
    if (input === null || input === undefined) {
        return '';
    }
    else if (typeof input === 'string' || input instanceof String) {
        return input;
    }
    return JSON.stringify(input);
}
/**
 *
 * @param annotationProperties
 * @returns The command properties to send with the actual annotation command
 * See IssueCommandProperties: https://github.com/actions/runner/blob/main/src/Runner.Worker/ActionCommandManager.cs#L646
 */
function toCommandProperties(annotationProperties) {
    if (!Object.keys(annotationProperties).length) {
        return {};
    }
    return {
        title: annotationProperties.title,
        file: annotationProperties.file,
        line: annotationProperties.startLine,
        endLine: annotationProperties.endLine,
        col: annotationProperties.startColumn,
        endColumn: annotationProperties.endColumn
    };
}
//# sourceMappingURL=utils.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/command.js


/**
 * Issues a command to the GitHub Actions runner
 *
 * @param command - The command name to issue
 * @param properties - Additional properties for the command (key-value pairs)
 * @param message - The message to include with the command
 * @remarks
 * This function outputs a specially formatted string to stdout that the Actions
 * runner interprets as a command. These commands can control workflow behavior,
 * set outputs, create annotations, mask values, and more.
 *
 * Command Format:
 *   ::name key=value,key=value::message
 *
 * @example
 * ```typescript
 * // Issue a warning annotation
 * issueCommand('warning', {}, 'This is a warning message');
 * // Output: ::warning::This is a warning message
 *
 * // Set an environment variable
 * issueCommand('set-env', { name: 'MY_VAR' }, 'some value');
 * // Output: ::set-env name=MY_VAR::some value
 *
 * // Add a secret mask
 * issueCommand('add-mask', {}, 'secretValue123');
 * // Output: ::add-mask::secretValue123
 * ```
 *
 * @internal
 * This is an internal utility function that powers the public API functions
 * such as setSecret, warning, error, and exportVariable.
 */
function issueCommand(command, properties, message) {
    const cmd = new Command(command, properties, message);
    process.stdout.write(cmd.toString() + external_os_.EOL);
}
function issue(name, message = '') {
    issueCommand(name, {}, message);
}
const CMD_STRING = '::';
class Command {
    constructor(command, properties, message) {
        if (!command) {
            command = 'missing.command';
        }
        this.command = command;
        this.properties = properties;
        this.message = message;
    }
    toString() {
        let cmdStr = CMD_STRING + this.command;
        if (this.properties && Object.keys(this.properties).length > 0) {
            cmdStr += ' ';
            let first = true;
            for (const key in this.properties) {
                if (this.properties.hasOwnProperty(key)) {
                    const val = this.properties[key];
                    if (val) {
                        if (first) {
                            first = false;
                        }
                        else {
                            cmdStr += ',';
                        }
                        cmdStr += `${key}=${escapeProperty(val)}`;
                    }
                }
            }
        }
        cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
        return cmdStr;
    }
}
function escapeData(s) {
    return toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A');
}
function escapeProperty(s) {
    return toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A')
        .replace(/:/g, '%3A')
        .replace(/,/g, '%2C');
}
//# sourceMappingURL=command.js.map
// EXTERNAL MODULE: external "crypto"
var external_crypto_ = __webpack_require__(6982);
// EXTERNAL MODULE: external "fs"
var external_fs_ = __webpack_require__(9896);
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/file-command.js
// For internal use, subject to change.
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */




function issueFileCommand(command, message) {
    const filePath = process.env[`GITHUB_${command}`];
    if (!filePath) {
        throw new Error(`Unable to find environment variable for file command ${command}`);
    }
    if (!external_fs_.existsSync(filePath)) {
        throw new Error(`Missing file at path: ${filePath}`);
    }
    external_fs_.appendFileSync(filePath, `${toCommandValue(message)}${external_os_.EOL}`, {
        encoding: 'utf8'
    });
}
function prepareKeyValueMessage(key, value) {
    const delimiter = `ghadelimiter_${external_crypto_.randomUUID()}`;
    const convertedValue = toCommandValue(value);
    // These should realistically never happen, but just in case someone finds a
    // way to exploit uuid generation let's not allow keys or values that contain
    // the delimiter.
    if (key.includes(delimiter)) {
        throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
    }
    if (convertedValue.includes(delimiter)) {
        throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
    }
    return `${key}<<${delimiter}${external_os_.EOL}${convertedValue}${external_os_.EOL}${delimiter}`;
}
//# sourceMappingURL=file-command.js.map
// EXTERNAL MODULE: external "path"
var external_path_ = __webpack_require__(6928);
// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__(2561);
;// CONCATENATED MODULE: ./node_modules/@actions/http-client/lib/auth.js
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};
class BasicCredentialHandler {
    constructor(username, password) {
        this.username = username;
        this.password = password;
    }
    prepareRequest(options) {
        if (!options.headers) {
            throw Error('The request has no headers');
        }
        options.headers['Authorization'] = `Basic ${Buffer.from(`${this.username}:${this.password}`).toString('base64')}`;
    }
    // This handler cannot handle 401
    canHandleAuthentication() {
        return false;
    }
    handleAuthentication() {
        return __awaiter(this, void 0, void 0, function* () {
            throw new Error('not implemented');
        });
    }
}
class BearerCredentialHandler {
    constructor(token) {
        this.token = token;
    }
    // currently implements pre-authorization
    // TODO: support preAuth = false where it hooks on 401
    prepareRequest(options) {
        if (!options.headers) {
            throw Error('The request has no headers');
        }
        options.headers['Authorization'] = `Bearer ${this.token}`;
    }
    // This handler cannot handle 401
    canHandleAuthentication() {
        return false;
    }
    handleAuthentication() {
        return __awaiter(this, void 0, void 0, function* () {
            throw new Error('not implemented');
        });
    }
}
class PersonalAccessTokenCredentialHandler {
    constructor(token) {
        this.token = token;
    }
    // currently implements pre-authorization
    // TODO: support preAuth = false where it hooks on 401
    prepareRequest(options) {
        if (!options.headers) {
            throw Error('The request has no headers');
        }
        options.headers['Authorization'] = `Basic ${Buffer.from(`PAT:${this.token}`).toString('base64')}`;
    }
    // This handler cannot handle 401
    canHandleAuthentication() {
        return false;
    }
    handleAuthentication() {
        return __awaiter(this, void 0, void 0, function* () {
            throw new Error('not implemented');
        });
    }
}
//# sourceMappingURL=auth.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/oidc-utils.js
var oidc_utils_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};



class OidcClient {
    static createHttpClient(allowRetry = true, maxRetry = 10) {
        const requestOptions = {
            allowRetries: allowRetry,
            maxRetries: maxRetry
        };
        return new lib/* HttpClient */.Qq('actions/oidc-client', [new BearerCredentialHandler(OidcClient.getRequestToken())], requestOptions);
    }
    static getRequestToken() {
        const token = process.env['ACTIONS_ID_TOKEN_REQUEST_TOKEN'];
        if (!token) {
            throw new Error('Unable to get ACTIONS_ID_TOKEN_REQUEST_TOKEN env variable');
        }
        return token;
    }
    static getIDTokenUrl() {
        const runtimeUrl = process.env['ACTIONS_ID_TOKEN_REQUEST_URL'];
        if (!runtimeUrl) {
            throw new Error('Unable to get ACTIONS_ID_TOKEN_REQUEST_URL env variable');
        }
        return runtimeUrl;
    }
    static getCall(id_token_url) {
        return oidc_utils_awaiter(this, void 0, void 0, function* () {
            var _a;
            const httpclient = OidcClient.createHttpClient();
            const res = yield httpclient
                .getJson(id_token_url)
                .catch(error => {
                throw new Error(`Failed to get ID Token. \n 
        Error Code : ${error.statusCode}\n 
        Error Message: ${error.message}`);
            });
            const id_token = (_a = res.result) === null || _a === void 0 ? void 0 : _a.value;
            if (!id_token) {
                throw new Error('Response json body do not have ID Token field');
            }
            return id_token;
        });
    }
    static getIDToken(audience) {
        return oidc_utils_awaiter(this, void 0, void 0, function* () {
            try {
                // New ID Token is requested from action service
                let id_token_url = OidcClient.getIDTokenUrl();
                if (audience) {
                    const encodedAudience = encodeURIComponent(audience);
                    id_token_url = `${id_token_url}&audience=${encodedAudience}`;
                }
                debug(`ID token url is ${id_token_url}`);
                const id_token = yield OidcClient.getCall(id_token_url);
                setSecret(id_token);
                return id_token;
            }
            catch (error) {
                throw new Error(`Error message: ${error.message}`);
            }
        });
    }
}
//# sourceMappingURL=oidc-utils.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/summary.js
var summary_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const { access, appendFile, writeFile } = external_fs_.promises;
const SUMMARY_ENV_VAR = 'GITHUB_STEP_SUMMARY';
const SUMMARY_DOCS_URL = 'https://docs.github.com/actions/using-workflows/workflow-commands-for-github-actions#adding-a-job-summary';
class Summary {
    constructor() {
        this._buffer = '';
    }
    /**
     * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
     * Also checks r/w permissions.
     *
     * @returns step summary file path
     */
    filePath() {
        return summary_awaiter(this, void 0, void 0, function* () {
            if (this._filePath) {
                return this._filePath;
            }
            const pathFromEnv = process.env[SUMMARY_ENV_VAR];
            if (!pathFromEnv) {
                throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
            }
            try {
                yield access(pathFromEnv, external_fs_.constants.R_OK | external_fs_.constants.W_OK);
            }
            catch (_a) {
                throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
            }
            this._filePath = pathFromEnv;
            return this._filePath;
        });
    }
    /**
     * Wraps content in an HTML tag, adding any HTML attributes
     *
     * @param {string} tag HTML tag to wrap
     * @param {string | null} content content within the tag
     * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
     *
     * @returns {string} content wrapped in HTML element
     */
    wrap(tag, content, attrs = {}) {
        const htmlAttrs = Object.entries(attrs)
            .map(([key, value]) => ` ${key}="${value}"`)
            .join('');
        if (!content) {
            return `<${tag}${htmlAttrs}>`;
        }
        return `<${tag}${htmlAttrs}>${content}</${tag}>`;
    }
    /**
     * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
     *
     * @param {SummaryWriteOptions} [options] (optional) options for write operation
     *
     * @returns {Promise<Summary>} summary instance
     */
    write(options) {
        return summary_awaiter(this, void 0, void 0, function* () {
            const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
            const filePath = yield this.filePath();
            const writeFunc = overwrite ? writeFile : appendFile;
            yield writeFunc(filePath, this._buffer, { encoding: 'utf8' });
            return this.emptyBuffer();
        });
    }
    /**
     * Clears the summary buffer and wipes the summary file
     *
     * @returns {Summary} summary instance
     */
    clear() {
        return summary_awaiter(this, void 0, void 0, function* () {
            return this.emptyBuffer().write({ overwrite: true });
        });
    }
    /**
     * Returns the current summary buffer as a string
     *
     * @returns {string} string of summary buffer
     */
    stringify() {
        return this._buffer;
    }
    /**
     * If the summary buffer is empty
     *
     * @returns {boolen} true if the buffer is empty
     */
    isEmptyBuffer() {
        return this._buffer.length === 0;
    }
    /**
     * Resets the summary buffer without writing to summary file
     *
     * @returns {Summary} summary instance
     */
    emptyBuffer() {
        this._buffer = '';
        return this;
    }
    /**
     * Adds raw text to the summary buffer
     *
     * @param {string} text content to add
     * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
     *
     * @returns {Summary} summary instance
     */
    addRaw(text, addEOL = false) {
        this._buffer += text;
        return addEOL ? this.addEOL() : this;
    }
    /**
     * Adds the operating system-specific end-of-line marker to the buffer
     *
     * @returns {Summary} summary instance
     */
    addEOL() {
        return this.addRaw(external_os_.EOL);
    }
    /**
     * Adds an HTML codeblock to the summary buffer
     *
     * @param {string} code content to render within fenced code block
     * @param {string} lang (optional) language to syntax highlight code
     *
     * @returns {Summary} summary instance
     */
    addCodeBlock(code, lang) {
        const attrs = Object.assign({}, (lang && { lang }));
        const element = this.wrap('pre', this.wrap('code', code), attrs);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML list to the summary buffer
     *
     * @param {string[]} items list of items to render
     * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
     *
     * @returns {Summary} summary instance
     */
    addList(items, ordered = false) {
        const tag = ordered ? 'ol' : 'ul';
        const listItems = items.map(item => this.wrap('li', item)).join('');
        const element = this.wrap(tag, listItems);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML table to the summary buffer
     *
     * @param {SummaryTableCell[]} rows table rows
     *
     * @returns {Summary} summary instance
     */
    addTable(rows) {
        const tableBody = rows
            .map(row => {
            const cells = row
                .map(cell => {
                if (typeof cell === 'string') {
                    return this.wrap('td', cell);
                }
                const { header, data, colspan, rowspan } = cell;
                const tag = header ? 'th' : 'td';
                const attrs = Object.assign(Object.assign({}, (colspan && { colspan })), (rowspan && { rowspan }));
                return this.wrap(tag, data, attrs);
            })
                .join('');
            return this.wrap('tr', cells);
        })
            .join('');
        const element = this.wrap('table', tableBody);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds a collapsable HTML details element to the summary buffer
     *
     * @param {string} label text for the closed state
     * @param {string} content collapsable content
     *
     * @returns {Summary} summary instance
     */
    addDetails(label, content) {
        const element = this.wrap('details', this.wrap('summary', label) + content);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML image tag to the summary buffer
     *
     * @param {string} src path to the image you to embed
     * @param {string} alt text description of the image
     * @param {SummaryImageOptions} options (optional) addition image attributes
     *
     * @returns {Summary} summary instance
     */
    addImage(src, alt, options) {
        const { width, height } = options || {};
        const attrs = Object.assign(Object.assign({}, (width && { width })), (height && { height }));
        const element = this.wrap('img', null, Object.assign({ src, alt }, attrs));
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML section heading element
     *
     * @param {string} text heading text
     * @param {number | string} [level=1] (optional) the heading level, default: 1
     *
     * @returns {Summary} summary instance
     */
    addHeading(text, level) {
        const tag = `h${level}`;
        const allowedTag = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].includes(tag)
            ? tag
            : 'h1';
        const element = this.wrap(allowedTag, text);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML thematic break (<hr>) to the summary buffer
     *
     * @returns {Summary} summary instance
     */
    addSeparator() {
        const element = this.wrap('hr', null);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML line break (<br>) to the summary buffer
     *
     * @returns {Summary} summary instance
     */
    addBreak() {
        const element = this.wrap('br', null);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML blockquote to the summary buffer
     *
     * @param {string} text quote text
     * @param {string} cite (optional) citation url
     *
     * @returns {Summary} summary instance
     */
    addQuote(text, cite) {
        const attrs = Object.assign({}, (cite && { cite }));
        const element = this.wrap('blockquote', text, attrs);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML anchor tag to the summary buffer
     *
     * @param {string} text link text/content
     * @param {string} href hyperlink
     *
     * @returns {Summary} summary instance
     */
    addLink(text, href) {
        const element = this.wrap('a', text, { href });
        return this.addRaw(element).addEOL();
    }
}
const _summary = new Summary();
/**
 * @deprecated use `core.summary`
 */
const markdownSummary = _summary;
const summary = _summary;
//# sourceMappingURL=summary.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/path-utils.js

/**
 * toPosixPath converts the given path to the posix form. On Windows, \\ will be
 * replaced with /.
 *
 * @param pth. Path to transform.
 * @return string Posix path.
 */
function toPosixPath(pth) {
    return pth.replace(/[\\]/g, '/');
}
/**
 * toWin32Path converts the given path to the win32 form. On Linux, / will be
 * replaced with \\.
 *
 * @param pth. Path to transform.
 * @return string Win32 path.
 */
function toWin32Path(pth) {
    return pth.replace(/[/]/g, '\\');
}
/**
 * toPlatformPath converts the given path to a platform-specific path. It does
 * this by replacing instances of / and \ with the platform-specific path
 * separator.
 *
 * @param pth The path to platformize.
 * @return string The platform-specific path.
 */
function toPlatformPath(pth) {
    return pth.replace(/[/\\]/g, external_path_.sep);
}
//# sourceMappingURL=path-utils.js.map
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 3 modules
var exec = __webpack_require__(1260);
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/platform.js
var platform_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const getWindowsInfo = () => platform_awaiter(void 0, void 0, void 0, function* () {
    const { stdout: version } = yield exec.getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Version"', undefined, {
        silent: true
    });
    const { stdout: name } = yield exec.getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Caption"', undefined, {
        silent: true
    });
    return {
        name: name.trim(),
        version: version.trim()
    };
});
const getMacOsInfo = () => platform_awaiter(void 0, void 0, void 0, function* () {
    var _a, _b, _c, _d;
    const { stdout } = yield exec.getExecOutput('sw_vers', undefined, {
        silent: true
    });
    const version = (_b = (_a = stdout.match(/ProductVersion:\s*(.+)/)) === null || _a === void 0 ? void 0 : _a[1]) !== null && _b !== void 0 ? _b : '';
    const name = (_d = (_c = stdout.match(/ProductName:\s*(.+)/)) === null || _c === void 0 ? void 0 : _c[1]) !== null && _d !== void 0 ? _d : '';
    return {
        name,
        version
    };
});
const getLinuxInfo = () => platform_awaiter(void 0, void 0, void 0, function* () {
    const { stdout } = yield exec.getExecOutput('lsb_release', ['-i', '-r', '-s'], {
        silent: true
    });
    const [name, version] = stdout.trim().split('\n');
    return {
        name,
        version
    };
});
const platform = external_os_.platform();
const arch = external_os_.arch();
const isWindows = platform === 'win32';
const isMacOS = platform === 'darwin';
const isLinux = platform === 'linux';
function getDetails() {
    return platform_awaiter(this, void 0, void 0, function* () {
        return Object.assign(Object.assign({}, (yield (isWindows
            ? getWindowsInfo()
            : isMacOS
                ? getMacOsInfo()
                : getLinuxInfo()))), { platform,
            arch,
            isWindows,
            isMacOS,
            isLinux });
    });
}
//# sourceMappingURL=platform.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/core.js
var core_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};






/**
 * The code to exit an action
 */
var ExitCode;
(function (ExitCode) {
    /**
     * A code indicating that the action was successful
     */
    ExitCode[ExitCode["Success"] = 0] = "Success";
    /**
     * A code indicating that the action was a failure
     */
    ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
//-----------------------------------------------------------------------
// Variables
//-----------------------------------------------------------------------
/**
 * Sets env variable for this action and future actions in the job
 * @param name the name of the variable to set
 * @param val the value of the variable. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function exportVariable(name, val) {
    const convertedVal = toCommandValue(val);
    process.env[name] = convertedVal;
    const filePath = process.env['GITHUB_ENV'] || '';
    if (filePath) {
        return issueFileCommand('ENV', prepareKeyValueMessage(name, val));
    }
    issueCommand('set-env', { name }, convertedVal);
}
/**
 * Registers a secret which will get masked from logs
 *
 * @param secret - Value of the secret to be masked
 * @remarks
 * This function instructs the Actions runner to mask the specified value in any
 * logs produced during the workflow run. Once registered, the secret value will
 * be replaced with asterisks (***) whenever it appears in console output, logs,
 * or error messages.
 *
 * This is useful for protecting sensitive information such as:
 * - API keys
 * - Access tokens
 * - Authentication credentials
 * - URL parameters containing signatures (SAS tokens)
 *
 * Note that masking only affects future logs; any previous appearances of the
 * secret in logs before calling this function will remain unmasked.
 *
 * @example
 * ```typescript
 * // Register an API token as a secret
 * const apiToken = "abc123xyz456";
 * setSecret(apiToken);
 *
 * // Now any logs containing this value will show *** instead
 * console.log(`Using token: ${apiToken}`); // Outputs: "Using token: ***"
 * ```
 */
function setSecret(secret) {
    issueCommand('add-mask', {}, secret);
}
/**
 * Prepends inputPath to the PATH (for this action and future actions)
 * @param inputPath
 */
function addPath(inputPath) {
    const filePath = process.env['GITHUB_PATH'] || '';
    if (filePath) {
        issueFileCommand('PATH', inputPath);
    }
    else {
        issueCommand('add-path', {}, inputPath);
    }
    process.env['PATH'] = `${inputPath}${external_path_.delimiter}${process.env['PATH']}`;
}
/**
 * Gets the value of an input.
 * Unless trimWhitespace is set to false in InputOptions, the value is also trimmed.
 * Returns an empty string if the value is not defined.
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   string
 */
function getInput(name, options) {
    const val = process.env[`INPUT_${name.replace(/ /g, '_').toUpperCase()}`] || '';
    if (options && options.required && !val) {
        throw new Error(`Input required and not supplied: ${name}`);
    }
    if (options && options.trimWhitespace === false) {
        return val;
    }
    return val.trim();
}
/**
 * Gets the values of an multiline input.  Each value is also trimmed.
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   string[]
 *
 */
function getMultilineInput(name, options) {
    const inputs = getInput(name, options)
        .split('\n')
        .filter(x => x !== '');
    if (options && options.trimWhitespace === false) {
        return inputs;
    }
    return inputs.map(input => input.trim());
}
/**
 * Gets the input value of the boolean type in the YAML 1.2 "core schema" specification.
 * Support boolean input list: `true | True | TRUE | false | False | FALSE` .
 * The return value is also in boolean type.
 * ref: https://yaml.org/spec/1.2/spec.html#id2804923
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   boolean
 */
function getBooleanInput(name, options) {
    const trueValue = ['true', 'True', 'TRUE'];
    const falseValue = ['false', 'False', 'FALSE'];
    const val = getInput(name, options);
    if (trueValue.includes(val))
        return true;
    if (falseValue.includes(val))
        return false;
    throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${name}\n` +
        `Support boolean input list: \`true | True | TRUE | false | False | FALSE\``);
}
/**
 * Sets the value of an output.
 *
 * @param     name     name of the output to set
 * @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function setOutput(name, value) {
    const filePath = process.env['GITHUB_OUTPUT'] || '';
    if (filePath) {
        return issueFileCommand('OUTPUT', prepareKeyValueMessage(name, value));
    }
    process.stdout.write(external_os_.EOL);
    issueCommand('set-output', { name }, toCommandValue(value));
}
/**
 * Enables or disables the echoing of commands into stdout for the rest of the step.
 * Echoing is disabled by default if ACTIONS_STEP_DEBUG is not set.
 *
 */
function setCommandEcho(enabled) {
    issue('echo', enabled ? 'on' : 'off');
}
//-----------------------------------------------------------------------
// Results
//-----------------------------------------------------------------------
/**
 * Sets the action status to failed.
 * When the action exits it will be with an exit code of 1
 * @param message add error issue message
 */
function setFailed(message) {
    process.exitCode = ExitCode.Failure;
    error(message);
}
//-----------------------------------------------------------------------
// Logging Commands
//-----------------------------------------------------------------------
/**
 * Gets whether Actions Step Debug is on or not
 */
function isDebug() {
    return process.env['RUNNER_DEBUG'] === '1';
}
/**
 * Writes debug message to user log
 * @param message debug message
 */
function debug(message) {
    issueCommand('debug', {}, message);
}
/**
 * Adds an error issue
 * @param message error issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function error(message, properties = {}) {
    issueCommand('error', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Adds a warning issue
 * @param message warning issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function warning(message, properties = {}) {
    issueCommand('warning', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Adds a notice issue
 * @param message notice issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function notice(message, properties = {}) {
    issueCommand('notice', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Writes info to log with console.log.
 * @param message info message
 */
function info(message) {
    process.stdout.write(message + external_os_.EOL);
}
/**
 * Begin an output group.
 *
 * Output until the next `groupEnd` will be foldable in this group
 *
 * @param name The name of the output group
 */
function startGroup(name) {
    issue('group', name);
}
/**
 * End an output group.
 */
function endGroup() {
    issue('endgroup');
}
/**
 * Wrap an asynchronous function call in a group.
 *
 * Returns the same type as the function itself.
 *
 * @param name The name of the group
 * @param fn The function to wrap in the group
 */
function group(name, fn) {
    return core_awaiter(this, void 0, void 0, function* () {
        startGroup(name);
        let result;
        try {
            result = yield fn();
        }
        finally {
            endGroup();
        }
        return result;
    });
}
//-----------------------------------------------------------------------
// Wrapper action state
//-----------------------------------------------------------------------
/**
 * Saves state for current action, the state can only be retrieved by this action's post job execution.
 *
 * @param     name     name of the state to store
 * @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function saveState(name, value) {
    const filePath = process.env['GITHUB_STATE'] || '';
    if (filePath) {
        return issueFileCommand('STATE', prepareKeyValueMessage(name, value));
    }
    issueCommand('save-state', { name }, toCommandValue(value));
}
/**
 * Gets the value of an state set by this action's main execution.
 *
 * @param     name     name of the state to get
 * @returns   string
 */
function getState(name) {
    return process.env[`STATE_${name}`] || '';
}
function getIDToken(aud) {
    return core_awaiter(this, void 0, void 0, function* () {
        return yield OidcClient.getIDToken(aud);
    });
}
/**
 * Summary exports
 */

/**
 * @deprecated use core.summary
 */

/**
 * Path exports
 */

/**
 * Platform utilities exports
 */

//# sourceMappingURL=core.js.map
// EXTERNAL MODULE: ./src/verdict/report.ts
var verdict_report = __webpack_require__(9351);
// EXTERNAL MODULE: ./src/verdict/text.ts
var verdict_text = __webpack_require__(3490);
;// CONCATENATED MODULE: ./src/report/annotations.ts


/** The runner shows this many of each level for a step, and cuts a message at 4096 characters. */
const MAX_ANNOTATIONS = 10;
const MAX_MESSAGE = 4000;
function overflow(rest) {
    const calls = rest.reduce((sum, { count }) => sum + count, 0);
    const titles = (0,verdict_text/* listOf */.c3)(rest.slice(0, 3).map(({ title }) => title), rest.length);
    return {
        title: `${rest.length} more findings (${calls} calls)`,
        message: `${titles}. The job summary has the fix, and the JSON report has them all.`,
    };
}
function annotationsOf(report, failsStep, docsUrl = '') {
    const warnings = (report.rehearsal?.entries ?? []).flatMap(({ entry, warning }) => warning ? { title: `Check ${(0,verdict_text/* cut */.Jj)(entry, 80)}`, message: `${entry}: ${warning}` } : []);
    const fit = (level, findings, more = []) => {
        const shown = findings.length > MAX_ANNOTATIONS
            ? [...findings.slice(0, MAX_ANNOTATIONS - 1), overflow(findings.slice(MAX_ANNOTATIONS - 1))]
            : findings;
        return [...shown, ...more].slice(0, MAX_ANNOTATIONS).map(({ title, message }) => ({
            level,
            title,
            message: (0,verdict_text/* cut */.Jj)(message.replace(/(?<= See )(?=docs\/\S+$)/, docsUrl), MAX_MESSAGE),
        }));
    };
    const failing = report.findings.filter(verdict_report/* isFailing */.DI);
    return [
        ...fit('error', failsStep ? failing : []),
        ...fit('warning', failsStep ? [] : failing, warnings),
        ...fit('notice', report.findings.filter((finding) => !(0,verdict_report/* isFailing */.DI)(finding))),
    ];
}

// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(5594);
;// CONCATENATED MODULE: ./src/report/markdown.ts



const MAX_FINDINGS = 50;
const MAX_ROWS = 50;
function row(cells) {
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
}
/** A pipe would end a table cell even inside a code span, and a backslash before it would undo our escape. */
function codeCell(text) {
    return (0,verdict_text/* quote */.hD)(text).replaceAll('\\|', '\\ |');
}
function fenced(language, text) {
    const fence = '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
    return `${fence}${language}\n${(0,verdict_text/* oneLine */.TN)(text)}\n${fence}`;
}
function categoryTable(report) {
    const rows = (0,wording/* categoryRows */.wr)(report).map(({ category, scope, allowed, denied, isAtFault }) => {
        const bold = (text, when = true) => (isAtFault && when ? `**${text}**` : text);
        return row([bold(category), bold(scope), `${allowed}`, bold(`${denied}`, denied > 0)]);
    });
    return rows.length > 0
        ? [['| Category | Scope | Allowed | Denied |', '| --- | --- | --: | --: |', ...rows].join('\n')]
        : [];
}
function rehearsalTable({ rows }) {
    const skip = rows.some(({ task }) => task !== undefined) ? 0 : 1;
    const cells = rows
        .slice(0, MAX_ROWS)
        .map(({ task = '', category, scope, observed }) => [codeCell(task), codeCell(category), scope, observed]);
    return [['Task', 'Category', 'Scope', 'Observed'], ['---', '---', '---', '---'], ...cells]
        .map((line) => row(line.slice(skip)))
        .join('\n');
}
function rehearsalDetail({ entries }, commandLine) {
    const items = entries.map(({ list, entry, meaning, warning }) => `- ${(0,verdict_text/* quote */.hD)(entry)}: ${wording/* LIST_VERBS */.kb[list].toLowerCase()} ${meaning}.${warning ? ` ⚠️ ${warning}` : ''}`);
    return [
        `**Your entries**\n\n${items.join('\n')}`,
        ...(commandLine ? [`**Command line**\n\n${fenced('text', commandLine)}`] : []),
    ];
}
function findingItem(finding, docsUrl) {
    const { kind, count, message } = finding;
    const label = docsUrl ? `[${kind}](${docsUrl}docs/findings.md#${kind})` : kind;
    const text = docsUrl ? message.replace(/ See docs\/\S+$/, '') : message;
    return `- ${(0,verdict_report/* isFailing */.DI)(finding) ? `**${label}**` : label}${count > 1 ? ` (${count} calls)` : ''}: ${text}`;
}
/** The job summary, and the comment. Agent text appears only in code spans. */
function markdown(report, { budget, docsUrl, isWarning }) {
    const { verdict, findings, rehearsal } = report;
    const icon = verdict === 'passed' ? '✅' : verdict === 'failed' && !isWarning ? '❌' : '⚠️';
    const lead = [(0,wording/* consequence */.IY)(report), isWarning ? 'The step passes, since warn-only is set.' : '']
        .filter(Boolean)
        .join(' ');
    const head = [
        `### ${icon} ${(0,wording/* headline */.Pl)(report)}`,
        ...(lead ? [lead] : []),
        ...(rehearsal ? [rehearsalTable(rehearsal)] : categoryTable(report)),
    ];
    const fix = report.suggestedCategories
        ? ['If the task needs these calls:', fenced('yaml', (0,verdict_text/* cut */.Jj)((0,wording/* fixLine */.S$)(report), budget / 5))]
        : [];
    let room = budget - Buffer.byteLength([...head, ...fix].join('\n\n')) - 200;
    const fits = (text) => {
        room -= Buffer.byteLength(text) + 2;
        return room >= 0;
    };
    const items = findings
        .slice(0, MAX_FINDINGS)
        .map((finding) => findingItem(finding, docsUrl))
        .filter(fits);
    if (items.length < findings.length)
        items.push(`- ${findings.length - items.length} more findings are in the JSON report.`);
    const detail = rehearsal ? rehearsalDetail(rehearsal, report.commandLine).filter(fits) : [];
    return `${[...head, ...(items.length > 0 ? [items.join('\n')] : []), ...fix, ...detail].join('\n\n')}\n`;
}
/** The summary when there is no report. */
function problemsMarkdown(problems) {
    return `### ❌ scopegate could not run\n\n${problems
        .slice(0, MAX_FINDINGS)
        .map((problem) => fenced('text', problem))
        .join('\n\n')}\n`;
}

// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(7496);
// EXTERNAL MODULE: ./src/run/place.ts
var place = __webpack_require__(3734);
// EXTERNAL MODULE: ./src/run/run.ts + 1 modules
var run = __webpack_require__(9556);
// EXTERNAL MODULE: ./src/scope/input-error.ts
var input_error = __webpack_require__(1955);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/agents/json.ts
var json = __webpack_require__(1118);
// EXTERNAL MODULE: ./src/scope/paths.ts
var paths = __webpack_require__(3748);
// EXTERNAL MODULE: ./src/action/github.ts
var action_github = __webpack_require__(6339);
;// CONCATENATED MODULE: ./src/action/comment.ts





/** GitHub takes 65,536 characters. The rest is for the marker and the link. */
const COMMENT_BUDGET = 60_000;
const PAGE_SIZE = 100;
function pullRequestNumber({ GITHUB_EVENT_PATH: path }) {
    const event = (0,json/* recordOf */.zv)(path && (0,paths/* statOf */._N)(path) && (0,json/* parseJson */.qF)((0,external_node_fs_.readFileSync)(path, 'utf8')));
    const issue = (0,json/* recordOf */.zv)(event.issue);
    const [triggering, second] = (0,json/* recordsOf */.M$)((0,json/* recordOf */.zv)(event.workflow_run).pull_requests);
    return ((0,json/* recordOf */.zv)(event.pull_request).number ??
        (issue.pull_request ? issue.number : undefined) ??
        (second ? undefined : triggering?.number));
}
/** One for each workflow, job, step and matrix leg. The ref is left out, so that it stays the same across events. */
function markerFor(env, key) {
    const workflow = env.GITHUB_WORKFLOW_REF?.replace(/@(refs\/.*|[^@]*)$/, '') ?? env.GITHUB_WORKFLOW;
    const hash = (0,external_node_crypto_.createHash)('sha256')
        .update(JSON.stringify([workflow, env.GITHUB_JOB, env.GITHUB_ACTION, key]))
        .digest('hex');
    return `<!-- scopegate:${hash.slice(0, 16)} -->`;
}
/** REST names the owner of a personal token, and only GraphQL names an app. */
async function ownLogin(github) {
    const ask = (method, path, body) => github.request(method, path, body).then(json/* recordOf */.zv, () => ({}));
    const user = (0,json/* textOf */.b6)((await ask('GET', 'user')).login);
    if (user)
        return user;
    const app = (0,json/* textOf */.b6)((0,json/* recordOf */.zv)((0,json/* recordOf */.zv)((await ask('POST', 'graphql', { query: '{ viewer { login } }' })).data).viewer).login);
    return `${app.replace(/\[bot\]$/, '') || 'github-actions'}[bot]`;
}
async function findOwn(github, comments, marker) {
    let login;
    for (let page = 1;; page++) {
        const listed = (0,json/* recordsOf */.M$)(await github.request('GET', `${comments}?per_page=${PAGE_SIZE}&page=${page}`));
        for (const comment of listed.filter(({ body }) => (0,json/* textOf */.b6)(body).startsWith(marker))) {
            login ??= await ownLogin(github);
            if ((0,json/* recordOf */.zv)(comment.user).login === login)
                return comment;
        }
        if (listed.length < PAGE_SIZE)
            return undefined;
    }
}
/** Makes or updates our one comment. Returns false when the event has no pull request. */
async function postComment({ markdown, create, key, token, deadlineMs }, env) {
    const number = pullRequestNumber(env);
    if (typeof number !== 'number')
        return false;
    const marker = markerFor(env, key);
    const run = env.GITHUB_RUN_ID
        ? `\n[See the run](${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID})\n`
        : '';
    const body = `${marker}\n${markdown}${run}`;
    const github = (0,action_github.connect)(env, token, deadlineMs);
    try {
        const comments = `${github.repository}/issues/${number}/comments`;
        const own = await findOwn(github, comments, marker);
        if (own)
            await github.request('PATCH', `${github.repository}/issues/comments/${Number(own.id)}`, { body });
        else if (create)
            await github.request('POST', comments, { body });
        return true;
    }
    finally {
        github.close();
    }
}

;// CONCATENATED MODULE: ./src/action/publish.ts












/** The runner drops a summary of over 1 MiB whole. */
const SUMMARY_BUDGET = 1_000_000;
/** A cancelled step has seven seconds in all. */
const CANCELLED_DEADLINE_MS = 2000;
/** None of this may change the verdict, so a fault is a warning. */
async function attempt(what, env, work, advice = '') {
    try {
        return await work();
    }
    catch (error) {
        warning(`${what} could not be written: ${(0,run/* problemsOf */.G)(new input_error/* InputError */.dz((0,input_error/* messageOf */.bD)(error)), env).join(' ')}.${advice}`);
        return undefined;
    }
}
function writeSummary(env, text) {
    return attempt('The job summary', env, () => env.GITHUB_STEP_SUMMARY ? (0,external_node_fs_.appendFileSync)(env.GITHUB_STEP_SUMMARY, text) : undefined);
}
function setOutputs(env, outputs) {
    return attempt('The outputs', env, () => {
        for (const [name, value] of Object.entries(outputs))
            setOutput(name, value ?? '');
    });
}
function docsUrlOf({ GITHUB_SERVER_URL: server, GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref, }) {
    return server && repository && ref ? `${server}/${repository}/blob/${ref}/` : undefined;
}
async function publishReport(report, options, inputs, env) {
    const fails = (0,verdict_report/* failsStep */.ug)(report, options.warnOnly);
    const view = { docsUrl: docsUrlOf(env), isWarning: !fails && report.verdict !== 'passed' };
    process.stdout.write(['', ...(0,terminal/* terminalLines */.MJ)(report, false)].map(terminal/* logLine */.BP).join(''));
    const annotations = annotationsOf(report, fails, view.docsUrl);
    const canLocate = annotations.length > 0 && env.GITHUB_WORKFLOW_REF;
    const location = canLocate
        ? await attempt("The annotations' place", env, async () => (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(591)]).then(__webpack_require__.bind(__webpack_require__, 1591))).locateScope(env, inputs['approve-categories'] ?? ''))
        : undefined;
    for (const { level, title, message } of annotations)
        core_namespaceObject[level](message, { title, ...location });
    await writeSummary(env, markdown(report, { ...view, budget: SUMMARY_BUDGET }));
    const reportFile = await attempt('The JSON report', env, () => {
        const path = (0,external_node_path_.join)(report.transcriptFile ? (0,external_node_path_.dirname)(report.transcriptFile) : (0,place/* createRunFolder */.kg)(env), 'report.json');
        (0,external_node_fs_.writeFileSync)(path, (0,terminal/* jsonText */.s$)(report));
        return path;
    });
    // A dry run's canaries are denied on purpose.
    const denials = report.findings.some(({ kind }) => kind === 'silent-denial' || kind === 'refused-despite-approval')
        ? report.decisions
        : [];
    const counted = report.mode === 'dry-run' && options.agent.launcher ? denials.filter(({ scope }) => scope === 'approved') : denials;
    await setOutputs(env, {
        verdict: report.verdict,
        'denied-categories': (0,wording/* deniedCategories */.e1)(counted).join(','),
        'denied-count': counted.filter(verdict_report/* isFailingDenial */.gv).length,
        'suggested-categories': report.suggestedCategories,
        result: report.result,
        'report-file': reportFile,
        'transcript-file': report.transcriptFile,
    });
    if (options.commentOnPr === 'never')
        return;
    const comment = {
        markdown: markdown(report, { ...view, budget: COMMENT_BUDGET }),
        create: options.commentOnPr === 'always' || report.verdict !== 'passed',
        key: inputs['comment-key']?.trim() ?? '',
        token: inputs['github-token']?.trim() ?? '',
        deadlineMs: report.stopped === 'cancelled' ? CANCELLED_DEADLINE_MS : undefined,
    };
    const advice = ' It needs "pull-requests: write", which a pull request from a fork does not get.';
    const isPosted = await attempt('The pull request comment', env, () => postComment(comment, env), advice);
    if (isPosted === false)
        process.stdout.write((0,terminal/* logLine */.BP)('No comment: this event has no pull request.'));
}
async function publishProblems(problems, env) {
    const [shown, rest] = [problems.slice(0, MAX_ANNOTATIONS - 1), problems.slice(MAX_ANNOTATIONS - 1)];
    for (const message of rest.length > 0 ? [...shown, rest.slice(0, 20).join('\n')] : shown)
        error(message, { title: 'scopegate could not run' });
    await writeSummary(env, problemsMarkdown(problems));
    await setOutputs(env, { verdict: 'inconclusive' });
}


/***/ })

};
