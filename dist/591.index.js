export const id = 591;
export const ids = [591];
export const modules = {

/***/ 1591:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   locateScope: () => (/* binding */ locateScope)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8815);
/* harmony import */ var _scope_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3748);




const INPUT = 'approve-categories';
/** The runner calls a step with no id `__self` or `__OWNER_REPO`, and numbers further ones from `_2`. */
function stepNames(steps) {
    const counts = new Map();
    return steps.map((step) => {
        if (step.has('id'))
            return String(step.get('id'));
        const uses = String(step.get('uses') ?? 'run');
        const name = `__${uses.startsWith('.')
            ? 'self'
            : uses
                .split(/[/@]/, 2)
                .join('_')
                .replace(/[^\w-]/g, '_')}`;
        const count = (counts.get(name) ?? 0) + 1;
        counts.set(name, count);
        return count > 1 ? `${name}_${count}` : name;
    });
}
/** The `approve-categories` line of the running step, if it can be found for certain. */
function locateScope(env, value) {
    const [, repository, file] = /^([^/]+\/[^/]+)\/(\.github\/workflows\/[^/]+?\.ya?ml)@/.exec(env.GITHUB_WORKFLOW_REF ?? '') ?? [];
    const path = file && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.GITHUB_WORKSPACE ?? '.', file);
    if (!path || repository !== (env.GITHUB_REPOSITORY ?? repository) || !(0,_scope_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(path)?.isFile())
        return undefined;
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_2__/* .LineCounter */ .HN();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_2__.parseDocument)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8'), { lineCounter, logLevel: 'silent' });
    const listed = document.getIn(['jobs', env.GITHUB_JOB, 'steps']);
    if (document.errors.length > 0 || !(0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isSeq */ .oP)(listed) || !listed.items.every(yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh))
        return undefined;
    const steps = listed.items;
    const names = stepNames(steps);
    // The checkout may hold another version of the file, so the value has to agree too.
    const candidates = steps.flatMap((step, at) => {
        const inputs = step.get('with');
        const pair = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(inputs) ? inputs.items.find(({ key }) => (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isScalar */ .jn)(key) && key.value === INPUT) : undefined;
        const written = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isScalar */ .jn)(pair?.value) ? String(pair.value.value).trim() : undefined;
        const offset = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isScalar */ .jn)(pair?.key) ? pair.key.range?.[0] : undefined;
        const agrees = written === value.trim() || written?.includes('${{');
        return agrees && offset !== undefined
            ? { offset, isNamed: names[at] === env.GITHUB_ACTION, isLiteral: written === value.trim() && !step.has('id') }
            : [];
    });
    const [only, other] = candidates;
    const found = candidates.find(({ isNamed }) => isNamed) ?? (only?.isLiteral && !other ? only : undefined);
    return found && { file, startLine: lineCounter.linePos(found.offset).line };
}


/***/ })

};
