export const id = 105;
export const ids = [105];
export const modules = {

/***/ 4105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(7496);
// EXTERNAL MODULE: ./src/scope/input-error.ts
var input_error = __webpack_require__(1955);
// EXTERNAL MODULE: ./src/scope/matcher.ts + 21 modules
var scope_matcher = __webpack_require__(1418);
// EXTERNAL MODULE: ./src/scope/required.ts
var required = __webpack_require__(8911);
// EXTERNAL MODULE: ./src/scope/scope.ts + 1 modules
var scope_scope = __webpack_require__(6082);
// EXTERNAL MODULE: ./src/scope/typed-call.ts
var typed_call = __webpack_require__(5033);
// EXTERNAL MODULE: ./src/verdict/decision.ts
var decision = __webpack_require__(9483);
// EXTERNAL MODULE: ./src/verdict/judge.ts + 1 modules
var judge = __webpack_require__(200);
// EXTERNAL MODULE: ./src/run/place.ts
var place = __webpack_require__(3734);
// EXTERNAL MODULE: ./src/run/redact.ts
var run_redact = __webpack_require__(8552);
;// CONCATENATED MODULE: ./src/run/check.ts









/** Says what the scope does with each call. Nothing runs. */
function runCheck({ agent, scope: text, workspace, args }, typed, { env, dist }) {
    const scope = (0,scope_scope/* parseScope */.Sk)(text, !agent.launcher);
    const problems = typed.length > 0 ? [] : [`check needs a call, such as 'shell-exec(npm test)'.`];
    const calls = typed.flatMap((call) => (0,input_error/* collect */.Fo)(problems, '', () => (0,typed_call/* parseCall */.M)(call, scope.generic)) ?? []);
    if (problems.length > 0)
        throw new input_error/* InputError */.dz(...problems);
    const matcher = (0,scope_matcher/* createMatcher */.P)(scope, {
        ...(0,place/* placeOf */.$t)(workspace, env, dist),
        modelKeys: agent.launcher?.modelKeys(args, env),
    });
    (0,required/* checkRequired */.m)(matcher);
    const redact = (0,run_redact/* createRedactor */.lY)((0,run_redact/* secretsIn */.VY)(env));
    const recorded = calls.map((call) => (0,decision/* foresee */.Sh)(matcher, call, redact));
    return (0,judge/* judge */.S)({
        mode: 'check',
        matcher,
        recorded,
        ending: { failures: [], doubts: [] },
        agent: { id: agent.id, name: agent.name },
    });
}

// EXTERNAL MODULE: ./src/run/options.ts + 1 modules
var run_options = __webpack_require__(5536);
// EXTERNAL MODULE: ./src/run/run.ts + 1 modules
var run = __webpack_require__(9556);
// EXTERNAL MODULE: ./src/verdict/report.ts
var verdict_report = __webpack_require__(9351);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/run/inputs.ts
var inputs = __webpack_require__(4280);
// EXTERNAL MODULE: ./src/scope/category.ts
var category = __webpack_require__(7830);
;// CONCATENATED MODULE: ./src/cli/arguments.ts




const COMMANDS = ['run', 'dry-run', 'audit', 'check'];
const ACTION_ONLY = ['comment-on-pr', 'comment-key', 'github-token', 'allow-users'];
const OPTIONS = inputs/* INPUT_NAMES */.Q.filter((name) => !ACTION_ONLY.includes(name));
const FLAGS = ['dry-run', 'warn-only', 'json', 'help', 'version'];
/** Giving one of these again adds a line to it. */
const LISTS = /-categories$|^(tasks|log-file|agent-args)$/;
const HELP = `Run an AI coding agent under an explicit scope, and fail when a tool call is silently denied.

Usage:
  scopegate run [options]            Launch the agent, and judge its calls
  scopegate dry-run [options]        Rehearse the scope on the real agent, with no key
  scopegate audit FILE... [options]  Judge the logs of another run; - is stdin
  scopegate check CALL... [options]  Say what the scope does with each call

Options:
${OPTIONS.map((name) => `  --${name.padEnd(20)} ${inputs/* INPUTS */.m[name]}`).join('\n')}
  --json                 Print the report alone on stdout
  --help, --version

Example:
  scopegate check --approve-categories edit 'shell-exec(npm test | tee out.txt)'

Exit code: 0 passed, 1 failed, 2 inconclusive or bad input.
`;
function didYouMean(name, known, prefix = '') {
    const guess = (0,category/* nearest */.pA)(name, known) ?? known.find((one) => name.length > 2 && one.startsWith(name));
    return guess ? `Did you mean "${prefix}${guess}"?` : 'See scopegate --help.';
}
function parseArguments(argv) {
    const names = [...new Set([...OPTIONS, ...FLAGS])];
    const options = Object.fromEntries(names.map((name) => [name, { type: FLAGS.includes(name) ? 'boolean' : 'string' }]));
    // `--warn-only true` is how the input is written in a workflow.
    const args = argv
        .join('\0')
        .replace(/(?<=(?:^|\0)--(?:warn-only|dry-run))\0(?=(true|false)(\0|$))/gi, '=')
        .split('\0');
    // Not strict, so that a value may start with a dash, as that of --agent-args does.
    const { tokens, positionals } = (0,external_node_util_.parseArgs)({
        args: argv.length > 0 ? args : [],
        options,
        strict: false,
        tokens: true,
    });
    const values = {};
    const problems = [];
    for (const token of tokens) {
        if (token.kind !== 'option')
            continue;
        const name = { h: 'help', v: 'version', V: 'version' }[token.name] ?? token.name;
        const isSwallowed = !token.inlineValue && name !== 'agent-args' && names.includes(/^--([\w-]+)/.exec(token.value ?? '')?.[1] ?? '');
        if (!names.includes(name))
            problems.push(`${token.rawName} is not an option. ${didYouMean(name, names, '--')}`);
        else if (!FLAGS.includes(name) && (token.value === undefined || isSwallowed))
            problems.push(`${token.rawName} needs a value.`);
        else if (name in values && !LISTS.test(name) && !FLAGS.includes(name))
            problems.push(`${token.rawName} is given twice.`);
        else
            values[name] = [LISTS.test(name) ? (values[name] ?? []) : [], token.value ?? 'true'].flat().join('\n');
    }
    const [command = '', ...operands] = positionals;
    const parsed = {
        command,
        operands,
        inputs: values,
        json: 'json' in values,
        help: 'help' in values || command === 'help',
        version: 'version' in values,
    };
    if (parsed.help || parsed.version)
        return parsed;
    if (!COMMANDS.includes(command))
        problems.push(command
            ? `"${command}" is not a command. ${didYouMean(command, COMMANDS)}`
            : `Give a command: ${COMMANDS.join(', ')}. See scopegate --help.`);
    else if (command === 'audit')
        values['log-file'] = [values['log-file'] ?? [], operands].flat().join('\n');
    else if (command !== 'check' && operands.length > 0 && problems.length === 0)
        problems.push(`"${operands[0]}" is not an option. Quote a value that has spaces in it.`);
    if (command === 'audit' && !values['log-file']?.trim())
        problems.push('audit needs a log file, or - for stdin.');
    if (command === 'dry-run')
        values['dry-run'] = 'true';
    if (problems.length > 0)
        throw new input_error/* InputError */.dz(...problems);
    return parsed;
}

;// CONCATENATED MODULE: ./src/cli/main.ts






async function execute(dist, version) {
    const { env, stdout, stderr } = process;
    const { command, operands, inputs, json, ...asked } = parseArguments(process.argv.slice(2));
    if (asked.help || asked.version) {
        stdout.write(asked.help ? HELP : `${version}\n`);
        return 0;
    }
    const options = (0,run_options/* parseOptions */.A)(inputs, process.cwd(), env, command === 'check');
    const host = { env, dist, say: (line) => void stderr.write((0,terminal/* logLine */.BP)(line)) };
    const report = command === 'check' ? runCheck(options, operands, host) : await (0,run/* run */.e)(options, host);
    if (report.transcriptFile)
        host.say(`Transcript: ${report.transcriptFile}`);
    stdout.write(json ? (0,terminal/* jsonText */.s$)(report) : (0,terminal/* terminalLines */.MJ)(report).map(terminal/* logLine */.BP).join(''));
    if (!(0,verdict_report/* failsStep */.ug)(report, options.warnOnly))
        return 0;
    return report.verdict === 'failed' ? 1 : 2;
}
async function main(dist, version) {
    // Until there is a verdict, no way out is a pass. A closed pipe does not change it.
    process.exitCode = 2;
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => { });
    try {
        process.exitCode = await execute(dist, version);
    }
    catch (error) {
        for (const problem of (0,run/* problemsOf */.G)(error, process.env))
            process.stderr.write((0,terminal/* logLine */.BP)(`error: ${problem}`));
    }
}


/***/ })

};
