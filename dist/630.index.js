export const id = 630;
export const ids = [630];
export const modules = {

/***/ 4630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(7496);
// EXTERNAL MODULE: ./src/run/inputs.ts
var run_inputs = __webpack_require__(4280);
// EXTERNAL MODULE: ./src/run/options.ts + 1 modules
var run_options = __webpack_require__(5536);
// EXTERNAL MODULE: ./src/run/run.ts + 1 modules
var run = __webpack_require__(9556);
// EXTERNAL MODULE: ./src/verdict/report.ts
var verdict_report = __webpack_require__(9351);
// EXTERNAL MODULE: ./src/agents/json.ts
var json = __webpack_require__(1118);
// EXTERNAL MODULE: ./src/scope/input-error.ts
var input_error = __webpack_require__(1955);
;// CONCATENATED MODULE: ./src/action/actor.ts


/** Events that anyone can trigger, in a job that has the repository's secrets. */
const OPEN_EVENTS = /^(issues|issue_comment|pull_request_target|pull_request_review(_comment)?|discussion(_comment)?|commit_comment|workflow_run|fork|watch)$/;
function allowedUsers(text = '') {
    const list = text
        .replace(/#.*/g, '')
        .trim()
        .replace(/^\[(.*)\]$/s, '$1');
    const logins = list
        .split(/[\s,;，"']+/)
        .filter((word) => word && word !== '-')
        .map((word) => word.replace(/^@/, '').toLowerCase());
    const bad = logins.filter((login) => !/^(\*|[\w-]+(\[bot\])?)$/.test(login));
    if (bad.length > 0)
        throw new input_error/* InputError */.dz(...bad.map((login) => `allow-users: "${login}" is not a login, such as octocat or dependabot[bot], nor *.`));
    return logins;
}
/** Keeps a stranger from setting the agent going. In doubt, the run does not start. */
async function checkActor({ mode, agent }, inputs, env) {
    const allowed = allowedUsers(inputs['allow-users']);
    const { GITHUB_EVENT_NAME: event = '', GITHUB_ACTOR: actor = '' } = env;
    // A generic tool's dry run starts the user's own command.
    const startsNothing = mode === 'audit' || (mode === 'dry-run' && agent.launcher);
    if (startsNothing || !OPEN_EVENTS.test(event) || allowed.includes('*') || allowed.includes(actor.toLowerCase()))
        return;
    const refusal = (why) => new input_error/* InputError */.dz(`The agent was not started: anyone can trigger ${event}, and ${why}. To let this user start it, add the login to allow-users.`);
    if (!actor)
        throw refusal('GITHUB_ACTOR is not set');
    const github = (await Promise.all(/* import() */[__webpack_require__.e(942), __webpack_require__.e(339)]).then(__webpack_require__.bind(__webpack_require__, 6339))).connect(env, inputs['github-token']?.trim() ?? '');
    const reply = await github
        .request('GET', `${github.repository}/collaborators/${encodeURIComponent(actor)}/permission`)
        .catch((error) => {
        throw refusal(`the access of "${actor}" could not be checked (${(0,input_error/* messageOf */.bD)(error)})`);
    })
        .finally(github.close);
    // The maintain role is given as write here, and triage as read.
    const { permission } = (0,json/* recordOf */.zv)(reply);
    if (permission !== 'admin' && permission !== 'write')
        throw refusal(`"${actor}" has no write access to this repository`);
}

;// CONCATENATED MODULE: ./src/action/main.ts






/** @actions/core takes as long to load as Node does to start, so it loads while the agent works. */
const publisher = () => Promise.all(/* import() */[__webpack_require__.e(942), __webpack_require__.e(260), __webpack_require__.e(948)]).then(__webpack_require__.bind(__webpack_require__, 7948));
async function main(dist) {
    const { env, stdout } = process;
    // Until there is a verdict, no way out is a pass.
    process.exitCode = 1;
    stdout.on('error', () => { });
    const inputs = Object.fromEntries(run_inputs/* INPUT_NAMES */.Q.map((name) => [name, env[`INPUT_${name.toUpperCase()}`]]));
    try {
        const options = (0,run_options/* parseOptions */.A)(inputs, env.GITHUB_WORKSPACE || process.cwd(), env);
        await checkActor(options, inputs, env);
        const say = (line) => void stdout.write((0,terminal/* logLine */.BP)(line));
        const report = await (0,run/* run */.e)(options, { env, dist, say, onStarted: () => setImmediate(publisher) });
        await (await publisher()).publishReport(report, options, inputs, env);
        process.exitCode = (0,verdict_report/* failsStep */.ug)(report, options.warnOnly) ? 1 : 0;
    }
    catch (error) {
        await (await publisher()).publishProblems((0,run/* problemsOf */.G)(error, env), env);
    }
}


/***/ })

};
