export const id = 1428;
export const ids = [1428];
export const modules = {

/***/ 31428:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/model/cannot-check.js
var cannot_check = __webpack_require__(32302);
// EXTERNAL MODULE: ./build/model/generated/version.js
var version = __webpack_require__(31016);
;// CONCATENATED MODULE: ./build/cli/options.js

function folderArgument() {
    return new esm/* Argument */.ef('[dir]', 'the folder to work in').default('.');
}
function policyOption() {
    return new esm/* Option */.c$('--policy <source>', 'also apply a pack, a folder or github:owner/repo/path@ref; may repeat').argParser(repeated);
}
function repeated(value, earlier) {
    return [...(earlier ?? []), value];
}
/** Commander drops the `--`, which alone tells a folder from a program. */
function splitAtCommand(args, operands) {
    const command = args.includes('--') ? args.slice(args.indexOf('--') + 1) : [];
    return { folders: operands.slice(0, operands.length - command.length), command };
}

;// CONCATENATED MODULE: ./build/cli/commands/baseline.js

function addBaseline(program) {
    program
        .command('baseline')
        .description("record today's findings in toolcharter-baseline.json, so that only new ones fail")
        .addArgument(folderArgument())
        .addOption(policyOption())
        .action(async (folder, { policy }) => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(7551), __webpack_require__.e(8186), __webpack_require__.e(8667), __webpack_require__.e(270), __webpack_require__.e(580), __webpack_require__.e(7878), __webpack_require__.e(163), __webpack_require__.e(1601), __webpack_require__.e(6158), __webpack_require__.e(4209)]).then(__webpack_require__.bind(__webpack_require__, 66590))).baseline(folder, policy));
}

;// CONCATENATED MODULE: ./build/cli/commands/build.js


function addBuild(program) {
    program
        .command('build')
        .description('run the check, then write validators and a manifest')
        .addArgument(folderArgument())
        .option('--out <dir>', 'where to write (default: generated/ in the folder)')
        .addOption(new esm/* Option */.c$('--check', 'write nothing; fail if what is there is stale').conflicts('sign'))
        .option('--sign <keyfile>', 'sign the manifest with this Ed25519 private key (PEM)')
        .addOption(policyOption())
        .action(async (folder, flags) => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(7551), __webpack_require__.e(8186), __webpack_require__.e(8667), __webpack_require__.e(270), __webpack_require__.e(580), __webpack_require__.e(7878), __webpack_require__.e(163), __webpack_require__.e(1601), __webpack_require__.e(6158), __webpack_require__.e(3219)]).then(__webpack_require__.bind(__webpack_require__, 3219))).build(folder, flags));
}

;// CONCATENATED MODULE: ./build/report/formats.js
/** By the name that `--format` takes. Each loads only when it is asked for. */
const FORMATS = {
    text: async () => (await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 63299))).renderTerminal,
    json: async () => (await __webpack_require__.e(/* import() */ 9665).then(__webpack_require__.bind(__webpack_require__, 9665))).renderJson,
    markdown: async () => {
        const { renderMarkdown } = await __webpack_require__.e(/* import() */ 8351).then(__webpack_require__.bind(__webpack_require__, 68351));
        return (report) => renderMarkdown(report);
    },
    sarif: async () => (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(8186), __webpack_require__.e(8667), __webpack_require__.e(270), __webpack_require__.e(7878), __webpack_require__.e(163), __webpack_require__.e(2389)]).then(__webpack_require__.bind(__webpack_require__, 35150))).renderSarif,
    gitlab: async () => (await __webpack_require__.e(/* import() */ 6848).then(__webpack_require__.bind(__webpack_require__, 66848))).renderGitLab,
};

// EXTERNAL MODULE: ./build/workspace/git.js
var git = __webpack_require__(82090);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(38288);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
;// CONCATENATED MODULE: ./build/cli/short-run.js

/** A check is over before most optimised code repays its compilation, which took a third of the CPU on Node 20. */
function tuneForShortRun() {
    (0,external_node_v8_.setFlagsFromString)('--no-turbo-inlining');
    // Later versions of V8 do not have this flag, and wait longer by themselves.
    if (process.versions.v8.startsWith('11.'))
        (0,external_node_v8_.setFlagsFromString)('--interrupt-budget=500000');
}

;// CONCATENATED MODULE: ./build/cli/commands/check.js







function addCheck(program) {
    program
        .command('check')
        .description('check contracts against policy and the real tool definitions')
        .addArgument(folderArgument())
        .option('--base <ref>', 'compare with the merge base of this branch or commit, and apply its gate too')
        .option('--only-new', 'let findings that the base already has pass')
        .addOption(policyOption())
        .addOption(new esm/* Option */.c$('--format <format>', 'how to print the report').choices(Object.keys(FORMATS)).default('text'))
        .addOption(new esm/* Option */.c$('--fail-on <level>', 'the lowest level that fails the check')
        .choices(['error', 'warning', 'never'])
        .default('error'))
        .action(run);
}
async function run(folder, { base: ref, onlyNew, policy, format, failOn }) {
    if (onlyNew && ref === undefined)
        throw new cannot_check/* CannotCheck */.k_('`--only-new` needs a base', 'add `--base REF`');
    tuneForShortRun();
    const [{ check }, { DiskWorkspace }, { baseAt, mergeBase }, render] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(7551), __webpack_require__.e(8186), __webpack_require__.e(8667), __webpack_require__.e(270), __webpack_require__.e(580), __webpack_require__.e(7878), __webpack_require__.e(163), __webpack_require__.e(1601), __webpack_require__.e(6158)]).then(__webpack_require__.bind(__webpack_require__, 46158)),
        Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(6701)]).then(__webpack_require__.bind(__webpack_require__, 96701)),
        Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3657)]).then(__webpack_require__.bind(__webpack_require__, 3657)),
        FORMATS[format](),
    ]);
    const workspace = new DiskWorkspace(folder);
    const { root } = workspace;
    const base = ref === undefined ? undefined : baseAt(root, mergeBase(root, ref));
    const report = await check(workspace, { root, policies: policy, failOn, base, onlyNew });
    process.stdout.write(render(report, {
        color: (0,output/* usesColor */.cr)(),
        folder: /sarif|gitlab/.test(format) ? (0,git/* pathInRepository */.z)(root) : undefined,
    }));
    process.exitCode = report.verdict === 'pass' ? output/* EXIT */.dc.passed : output/* EXIT */.dc.findings;
}

;// CONCATENATED MODULE: ./build/cli/commands/explain.js
function addExplain(program) {
    program
        .command('explain')
        .description("print a rule's page, or list the rules")
        .argument('[rule]', 'a rule id, such as drift/optional or policy/recommended/approval')
        .action(async (id) => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(7551), __webpack_require__.e(8186), __webpack_require__.e(8667), __webpack_require__.e(270), __webpack_require__.e(580), __webpack_require__.e(7878), __webpack_require__.e(163), __webpack_require__.e(1601), __webpack_require__.e(4538)]).then(__webpack_require__.bind(__webpack_require__, 64538))).explain(id));
}

;// CONCATENATED MODULE: ./build/cli/commands/format.js

function addFormat(program) {
    program
        .command('format')
        .description('lay out the .contracts files; comments are kept')
        .addArgument(folderArgument())
        .option('--check', 'write nothing; list the files that would change, and fail if there are any')
        .action(async (folder, flags) => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(9904), __webpack_require__.e(3476), __webpack_require__.e(8334), __webpack_require__.e(5572)]).then(__webpack_require__.bind(__webpack_require__, 48714))).format(folder, flags));
}

;// CONCATENATED MODULE: ./build/cli/commands/guard.js

function addGuard(program, args) {
    program
        .command('guard')
        .description('run a stdio server behind its contracts')
        .usage('[dir] [options] -- COMMAND...')
        .addArgument(folderArgument())
        .argument('[command...]', 'after `--`: starts the server')
        .option('--field <Capability.field=value>', "give a capability's field its value; may repeat", repeated)
        .option('--field-env <Capability.field=NAME>', 'the same, from an environment variable; may repeat', repeated)
        .option('--scope <name>', 'grant a scope; may repeat', repeated)
        .option('--relative-to <dir>', 'where the server opens relative paths (default: the working directory)')
        .option('--server <name>', 'whose contracts apply, if the folder holds several servers')
        .addOption(policyOption())
        .action(async (_folder, _command, flags, { args: operands }) => {
        const { folders, command } = splitAtCommand(args, operands);
        await (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(8186), __webpack_require__.e(8667), __webpack_require__.e(580), __webpack_require__.e(7878), __webpack_require__.e(1601), __webpack_require__.e(6590), __webpack_require__.e(6281)]).then(__webpack_require__.bind(__webpack_require__, 58252))).guard(folders, command, flags);
    });
}

;// CONCATENATED MODULE: ./build/cli/commands/init.js

function addInit(program) {
    program
        .command('init')
        .description('draft contracts for the tools that have none, a workflow and a baseline; overwrites nothing')
        .addArgument(folderArgument())
        .action(async (folder) => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(7551), __webpack_require__.e(8186), __webpack_require__.e(8667), __webpack_require__.e(270), __webpack_require__.e(580), __webpack_require__.e(7878), __webpack_require__.e(163), __webpack_require__.e(1601), __webpack_require__.e(6158), __webpack_require__.e(3283)]).then(__webpack_require__.bind(__webpack_require__, 23283))).init(folder));
}

;// CONCATENATED MODULE: ./build/cli/commands/json.js

const AS_JSON = ['--json', 'print the result as JSON'];
function addJson(program) {
    const json = program.command('json').description('validate, lint, start and serve a folder of JSON Contracts');
    const command = (name, description) => json
        .command(name)
        .description(description)
        .addOption(new esm/* Option */.c$('-c, --contracts <dir>', 'the folder of contracts')
        .env('JSON_CONTRACTS_DIR')
        .default('json-contracts'));
    command('validate', 'report the errors of every contract')
        .option(...AS_JSON)
        .action(async (flags) => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(270), __webpack_require__.e(8568)]).then(__webpack_require__.bind(__webpack_require__, 63686))).validate(flags));
    command('lint', 'report errors and warnings')
        .option('--strict', 'fail on warnings too')
        .option(...AS_JSON)
        .action(async (flags) => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(270), __webpack_require__.e(8568)]).then(__webpack_require__.bind(__webpack_require__, 63686))).lint(flags));
    command('init', 'write starter contracts')
        .option('--force', 'overwrite files of the same names')
        .option(...AS_JSON)
        .action(async (flags) => (await __webpack_require__.e(/* import() */ 9376).then(__webpack_require__.bind(__webpack_require__, 49376))).init(flags));
    command('serve', 'run the stdio MCP server')
        .addHelpText('after', `
Environment:
  WATCH_CONTRACTS          reload when a file changes (default: true)
  ALLOW_INVALID_CONTRACTS  skip invalid files instead of refusing to start (default: false)`)
        .action(async (flags) => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3889), __webpack_require__.e(1403), __webpack_require__.e(8186), __webpack_require__.e(8667), __webpack_require__.e(270), __webpack_require__.e(6590), __webpack_require__.e(5605)]).then(__webpack_require__.bind(__webpack_require__, 15605))).serve(flags));
}

;// CONCATENATED MODULE: ./build/cli/commands/lsp.js

function addLsp(program) {
    program
        .command('lsp')
        .description('run the language server for an editor')
        .option('--stdio', 'talk over standard input and output, the only transport')
        // Clients add this by convention, and vscode-languageserver reads it to end when they do.
        .addOption(new esm/* Option */.c$('--clientProcessId <id>').hideHelp())
        .action(async () => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(7551), __webpack_require__.e(9904), __webpack_require__.e(2824), __webpack_require__.e(8186), __webpack_require__.e(8667), __webpack_require__.e(270), __webpack_require__.e(580), __webpack_require__.e(7878), __webpack_require__.e(163), __webpack_require__.e(1601), __webpack_require__.e(6158), __webpack_require__.e(3476), __webpack_require__.e(8334), __webpack_require__.e(8089), __webpack_require__.e(8362)]).then(__webpack_require__.bind(__webpack_require__, 88362))).serve());
}

;// CONCATENATED MODULE: ./build/cli/commands/tools.js

function addTools(program) {
    program
        .command('tools')
        .description('print the tool definitions that were read, as JSON')
        .addArgument(folderArgument())
        .action(async (folder) => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(8186), __webpack_require__.e(580), __webpack_require__.e(7894)]).then(__webpack_require__.bind(__webpack_require__, 37894))).tools(folder));
}

;// CONCATENATED MODULE: ./build/cli/commands/snapshot.js


const LONGEST_TIMEOUT = 3600;
function seconds(text) {
    const value = Number(text);
    if (value > 0 && value <= LONGEST_TIMEOUT)
        return value;
    throw new esm/* InvalidArgumentError */.Di(`It must be a number of seconds, at most ${LONGEST_TIMEOUT}.`);
}
function addSnapshot(program, args) {
    program
        .command('snapshot')
        .description('write mcp-tools.json from a running server, or check that it is current')
        .usage('[dir] [options] (--url URL | -- COMMAND...)')
        .addArgument(folderArgument())
        .argument('[command...]', 'after `--`: starts a stdio server')
        .option('--check', 'write nothing; fail if the file differs from what is served')
        .option('--url <url>', 'a Streamable HTTP server')
        .option('-H, --header <header>', 'send `Name: value` to it; may repeat', repeated)
        .option('--timeout <seconds>', 'how long the server has to list its tools', seconds, 20)
        .action(async (_folder, _command, flags, { args: operands }) => {
        const { folders, command } = splitAtCommand(args, operands);
        await (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3889), __webpack_require__.e(3638), __webpack_require__.e(8186), __webpack_require__.e(580), __webpack_require__.e(9218)]).then(__webpack_require__.bind(__webpack_require__, 9218))).snapshot(folders, command, flags);
    });
}

;// CONCATENATED MODULE: ./build/cli/commands/verify.js
function addVerify(program) {
    program
        .command('verify')
        .description("check a manifest's signature")
        .argument('<manifest>', 'a manifest.json from `build --sign`')
        .requiredOption('--key <keyfile>', "the signer's Ed25519 public key (PEM)")
        .action(async (path, { key }) => (await __webpack_require__.e(/* import() */ 8712).then(__webpack_require__.bind(__webpack_require__, 58712))).verify(path, key));
}

;// CONCATENATED MODULE: ./build/cli/main.js
















async function main(args) {
    const program = new esm/* Command */.uB('toolcharter')
        .description('Contracts for MCP tools: checked in pull requests, enforced at run time.')
        .version(version/* VERSION */.x)
        .enablePositionalOptions()
        .exitOverride()
        .addHelpText('after', '\nExit codes: 0 passed, 1 findings, 2 could not check.');
    addCheck(program);
    addInit(program);
    addBaseline(program);
    addExplain(program);
    addSnapshot(program, args);
    addTools(program);
    addBuild(program);
    addVerify(program);
    addGuard(program, args);
    addJson(program);
    addFormat(program);
    addLsp(program);
    // `toolcharter check | head` closes the pipe early; the verdict stands.
    process.stdout.on('error', () => { });
    try {
        await program.parseAsync(args, { from: 'user' });
    }
    catch (error) {
        process.exitCode = error instanceof esm/* CommanderError */.b7 && error.exitCode === 0 ? output/* EXIT */.dc.passed : output/* EXIT */.dc.couldNotCheck;
        if (error instanceof cannot_check/* CannotCheck */.k_)
            (0,output/* printError */.yJ)(error.message, error.help);
        else if (!(error instanceof esm/* CommanderError */.b7))
            (0,output/* printError */.yJ)((0,cannot_check/* reasonOf */.A3)(error), 'set TOOLCHARTER_DEBUG=1 to see where this arose');
        if (process.env.TOOLCHARTER_DEBUG)
            console.error(error);
    }
}


/***/ }),

/***/ 38288:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q2: () => (/* binding */ printJson),
/* harmony export */   cN: () => (/* binding */ printNote),
/* harmony export */   cr: () => (/* binding */ usesColor),
/* harmony export */   dc: () => (/* binding */ EXIT),
/* harmony export */   yJ: () => (/* binding */ printError)
/* harmony export */ });
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56566);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63299);


const EXIT = { passed: 0, findings: 1, couldNotCheck: 2 };
function usesColor() {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    if (FORCE_COLOR)
        return FORCE_COLOR !== '0';
    return !NO_COLOR && process.stdout.isTTY && TERM !== 'dumb';
}
/** Reports go to standard output; all else goes here. */
function printNote(text) {
    process.stderr.write((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__.inertInLogs)(`${text.split('\n').map(_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK).join('\n')}\n`));
}
function printJson(value) {
    process.stdout.write(`${JSON.stringify(value, null, 2)}\n`.replaceAll('##[', '##\\u005b'));
}
function printError(message, help) {
    printNote(`error: ${message}${help === undefined ? '' : `\n  = help: ${help}`}`);
}


/***/ }),

/***/ 32302:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   Fj: () => (/* binding */ configError),
/* harmony export */   LL: () => (/* binding */ Unreachable),
/* harmony export */   k_: () => (/* binding */ CannotCheck)
/* harmony export */ });
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33589);

/** The run cannot give a verdict: exit code 2. The message is for the user and names the cause. */
class CannotCheck extends Error {
    help;
    at;
    constructor(message, help, at) {
        super(message);
        this.help = help;
        this.at = at;
    }
}
/** A remote source did not answer, or refused to. Nothing is known of what it holds. */
class Unreachable extends CannotCheck {
}
function configError(at, message, help) {
    const { line, column } = (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .positionAt */ .t$)(at.file, at.start);
    return new CannotCheck(`${at.file.path}:${line}:${column}: ${message}`, help, at);
}
function reasonOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 31016:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
// Written by `npm run generate`. Do not edit.
const VERSION = '0.1.0';


/***/ }),

/***/ 53938:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ countOf)
/* harmony export */ });
function countOf(findings, severity) {
    return findings.filter((finding) => finding.severity === severity).length;
}


/***/ }),

/***/ 33589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GH: () => (/* binding */ startOf),
/* harmony export */   Y5: () => (/* binding */ lengthOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   cZ: () => (/* binding */ isSameText),
/* harmony export */   dG: () => (/* binding */ startOfPath),
/* harmony export */   mh: () => (/* binding */ lineAt),
/* harmony export */   n_: () => (/* binding */ lineBreakOf),
/* harmony export */   t$: () => (/* binding */ positionAt)
/* harmony export */ });
function startOf(file) {
    return { file, start: 0, end: 0 };
}
/** For a file whose text could not be read. */
function startOfPath(path) {
    return startOf({ path, text: '' });
}
function textOf({ file, start, end }) {
    return file.text.slice(start, end);
}
/** Git may check a file out with other line breaks than it stores. */
function isSameText(a, b) {
    return a === b || a.replaceAll('\r\n', '\n') === b.replaceAll('\r\n', '\n');
}
/** The kind of line break that a text uses first. */
function lineBreakOf(text) {
    return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}
const lineStartsByFile = new WeakMap();
function lineStarts(file) {
    let starts = lineStartsByFile.get(file);
    if (!starts) {
        starts = [0];
        const lineBreak = /\r\n?|\n/g;
        while (lineBreak.test(file.text))
            starts.push(lineBreak.lastIndex);
        lineStartsByFile.set(file, starts);
    }
    return starts;
}
/** The line that holds an offset, without its line break. */
function lineAt(file, offset) {
    const starts = lineStarts(file);
    let low = 0;
    for (let high = starts.length - 1; low < high;) {
        const middle = (low + high + 1) >> 1;
        if (starts[middle] <= offset)
            low = middle;
        else
            high = middle - 1;
    }
    const start = starts[low];
    let end = starts[low + 1] ?? file.text.length;
    while (end > start && '\r\n'.includes(file.text[end - 1]))
        end--;
    return { file, start, end, line: low + 1 };
}
function positionAt(file, offset) {
    const { line, start } = lineAt(file, offset);
    return { line, column: lengthOf(file.text.slice(start, offset)) + 1 };
}
/** In code points, as JSON Schema and our columns count. */
function lengthOf(text) {
    return text.length - (text.match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0);
}


/***/ }),

/***/ 56566:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ longestBacktickRun),
/* harmony export */   E5: () => (/* binding */ codeList),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   kp: () => (/* binding */ closest),
/* harmony export */   rX: () => (/* binding */ withCommas)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const LONGEST_CODE = 200;
/** Spells out characters that would be invisible, break the line or steer a terminal. */
function visible(text) {
    return text.replace(UNSEEN, (character) => {
        if (character === '\n')
            return '\\n';
        return `\\u{${character.codePointAt(0).toString(16).toUpperCase()}}`;
    });
}
/** Text from a checked file, as a Markdown code span that it cannot break out of. */
function code(text, longest = LONGEST_CODE) {
    const shown = visible(text.length > longest ? `${text.slice(0, longest)}…` : text) || '""';
    const fence = '`'.repeat(longestBacktickRun(shown) + 1);
    return fence.length > 1 ? `${fence} ${shown} ${fence}` : `\`${shown}\``;
}
function longestBacktickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
/** "`a`, `b` or `c`" */
function codeList(texts, conjunction = 'and', most = 12) {
    const shown = texts.slice(0, most).map((text) => code(text));
    if (texts.length > most)
        shown.push(`${texts.length - most} more`);
    const last = shown.pop() ?? '';
    return shown.length === 0 ? last : `${shown.join(', ')} ${conjunction} ${last}`;
}
function plural(count, noun, nouns = `${noun}s`) {
    return `${withCommas(count)} ${count === 1 ? noun : nouns}`;
}
function withCommas(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** Two letters that changed places are one slip, not two. */
function editsBetween(a, b) {
    const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a, b);
    return edits === 2 && a.split('').toSorted().join('') === b.split('').toSorted().join('') ? 1 : edits;
}
/** The candidate that a name is most likely a misspelling of. */
function closest(name, candidates) {
    let best;
    let bestDistance = Math.min(3, Math.floor(name.length / 3)) + 1;
    for (const candidate of candidates) {
        if (candidate === name || Math.abs(candidate.length - name.length) >= bestDistance)
            continue;
        const edits = editsBetween(name.toLowerCase(), candidate.toLowerCase());
        if (edits < bestDistance)
            [best, bestDistance] = [candidate, edits];
    }
    return best;
}
function didYouMean(name, candidates) {
    const match = closest(name, candidates);
    return match === undefined ? undefined : `did you mean ${code(match)}?`;
}


/***/ }),

/***/ 74611:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A0: () => (/* binding */ policySourceNames),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Gj: () => (/* binding */ whatWasPassedOver),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   fd: () => (/* binding */ termsOf),
/* harmony export */   h$: () => (/* binding */ notesOf),
/* harmony export */   hI: () => (/* binding */ whatWasChecked)
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53938);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56566);


function tally({ findings, suppressed }) {
    const counts = ['error', 'warning', 'notice'].flatMap((severity) => {
        const count = (0,_model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .countOf */ .p)(findings, severity);
        return count > 0 ? [(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(count, severity)] : [];
    });
    if (counts.length === 0)
        counts.push('no findings');
    const approved = suppressed.filter(({ suppressedBy }) => suppressedBy === 'approval').length;
    if (suppressed.length > approved)
        counts.push(`${suppressed.length - approved} waived or baselined`);
    if (approved > 0)
        counts.push(`${approved} approved`);
    return counts.join(', ');
}
/** What the verdict hangs on besides the findings' levels, as clauses. */
function termsOf({ findings, onlyNew, approval }) {
    const existing = onlyNew ? findings.filter(({ status }) => status === 'existing').length : 0;
    const terms = existing > 0 ? [`only new findings count, which leaves out ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(existing)}`] : [];
    if (approval?.by !== undefined)
        terms.push(`approved by ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(approval.by)}`);
    else if (approval)
        terms.push(`needs the approval of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .codeList */ .E5)(approval.approvers, 'or')}`);
    return terms;
}
function whatWasChecked({ counts }) {
    const parts = [];
    if (counts.servers > 0 || counts.jsonContracts === 0) {
        parts.push(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(counts.tools, 'tool')} and ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(counts.contracts, 'contract')} in ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(counts.servers, 'server')}`);
    }
    if (counts.jsonContracts > 0)
        parts.push((0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(counts.jsonContracts, 'JSON contract'));
    return parts.join(', and ');
}
function whatWasPassedOver({ passedOver: { byFolder, byIgnore } }) {
    const parts = [];
    if (byFolder > 0)
        parts.push(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(byFolder, 'file')} in fixture or dependency folders`);
    if (byIgnore > 0)
        parts.push(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(byIgnore, 'file')} under \`ignore\``);
    return parts.length > 0 ? parts.join(' and ') : undefined;
}
function policySourceNames({ policySources }) {
    return policySources.map(({ name, commit }) => commit === undefined ? (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name) : `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)} at ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(commit)}`);
}
/** The lines that follow a finding's message wherever it is plain text. */
function notesOf({ witness, because, help }) {
    return [
        ...(witness === undefined ? [] : [['example', (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(JSON.stringify(witness))]]),
        ...(because === undefined ? [] : [['because', (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(because)]]),
        ['help', help],
    ];
}
function linesOf(finding) {
    return [finding.message, ...notesOf(finding).map(([label, text]) => `${label}: ${text}`)];
}


/***/ }),

/***/ 63299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inertInLogs: () => (/* binding */ inertInLogs),
/* harmony export */   renderFindings: () => (/* binding */ renderFindings),
/* harmony export */   renderTerminal: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57336);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33589);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56566);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74611);




const CONTEXT = 60;
const LONGEST_MARK = 80;
function renderTerminal(report, { color }) {
    const colors = picocolors__WEBPACK_IMPORTED_MODULE_3__.createColors(color);
    const blocks = report.findings.map((finding) => renderFinding(finding, colors));
    const waived = report.suppressed.filter(({ suppressedBy }) => suppressedBy !== 'baseline');
    if (waived.length > 0) {
        blocks.push(waived
            .map(({ rule, message, suppressedBy, justification = '' }) => colors.dim(`${suppressedBy === 'waiver' ? 'waived' : 'approved'}[${rule}]: ${message} (${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(justification)})`))
            .join('\n'));
    }
    const passedOver = (0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .whatWasPassedOver */ .Gj)(report);
    const sources = (0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .policySourceNames */ .A0)(report).join(', ');
    const verdict = report.verdict === 'pass' ? colors.green('pass') : colors.red('fail');
    const rules = `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(report.policies.length, 'policy rule')}${sources && ` (with ${sources})`}`;
    blocks.push([
        `${colors.bold(verdict)}: ${[(0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(report), ...(0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .termsOf */ .fd)(report)].join('; ')}`,
        colors.dim(`checked ${(0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .whatWasChecked */ .hI)(report)} against ${rules}${passedOver ? `; passed over ${passedOver}` : ''}`),
    ].join('\n'));
    return inertInLogs(`${blocks.join('\n\n')}\n`);
}
/** Findings alone, each followed by a blank line. */
function renderFindings(findings, { color }) {
    const colors = picocolors__WEBPACK_IMPORTED_MODULE_3__.createColors(color);
    return inertInLogs(findings.map((finding) => `${renderFinding(finding, colors)}\n\n`).join(''));
}
/** CI runners obey `::command::` at the start of a line, and `##[command]` anywhere in one. */
function inertInLogs(text) {
    return text.replaceAll('##[', '##\\[').replace(/^([^\S\n]*)::/gm, '$1\\::');
}
function renderFinding(finding, colors) {
    const paints = { error: colors.red, warning: colors.yellow, notice: colors.cyan };
    const paint = paints[finding.severity];
    const places = [{ at: finding.at, label: '' }, ...(finding.related ?? [])];
    const width = Math.max(...places.map(({ at }) => String((0,_model_source_js__WEBPACK_IMPORTED_MODULE_0__/* .lineAt */ .mh)(at.file, at.start).line).length));
    const margin = ' '.repeat(width);
    const status = finding.status === 'existing' ? colors.dim(' (existing)') : '';
    const lines = [
        `${colors.bold(paint(`${finding.severity}[${finding.rule}]`))}: ${colors.bold(finding.message)}${status}`,
    ];
    for (const [index, { at, label }] of places.entries()) {
        const { line, column } = (0,_model_source_js__WEBPACK_IMPORTED_MODULE_0__/* .positionAt */ .t$)(at.file, at.start);
        lines.push(`${margin}${colors.blue(index === 0 ? '-->' : '...')} ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(at.file.path)}:${line}:${column}`);
        // An empty span stands for a whole file, or for a line that must not be shown.
        if (at.end === at.start)
            continue;
        const { text, indent, marks } = excerptOf(at);
        const underline = (index === 0 ? paint : colors.blue)(`${'^'.repeat(marks)} ${label}`.trimEnd());
        lines.push(`${colors.blue(`${String(line).padStart(width)} |`)} ${text}`, `${margin} ${colors.blue('|')} ${' '.repeat(indent)}${underline}`);
    }
    for (const [label, text] of (0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .notesOf */ .h$)(finding))
        lines.push(`${margin} ${colors.blue('=')} ${colors.bold(label)}: ${text}`);
    for (const line of finding.snippet?.text.trimEnd().split('\n') ?? [])
        lines.push(`${margin}     ${shown(line)}`);
    return lines.join('\n');
}
function shown(text) {
    return (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(text.replaceAll('\t', '  '));
}
/** Cells in a terminal: East Asian letters and emoji take two, combining marks none. */
function cellsOf(text) {
    return text
        .replace(/\p{M}/gu, '')
        .replace(/[\p{sc=Han}\p{sc=Hangul}\u3000-\u30FF\uFF01-\uFF60\p{Emoji_Presentation}]/gu, '..')
        .replace(/[^]/gu, '.').length;
}
/** A minified file is one long line, so only the part round the span is shown. */
function excerptOf({ file, start, end }) {
    const line = (0,_model_source_js__WEBPACK_IMPORTED_MODULE_0__/* .lineAt */ .mh)(file, start);
    const markEnd = Math.max(start, Math.min(end, line.end, start + LONGEST_MARK));
    const [from, to] = [Math.max(line.start, start - CONTEXT), Math.min(line.end, markEnd + 2 * CONTEXT)];
    const before = `${from > line.start ? '…' : ''}${shown(file.text.slice(from, start))}`;
    const marked = shown(file.text.slice(start, markEnd));
    const after = `${shown(file.text.slice(markEnd, to))}${to < line.end ? '…' : ''}`;
    return { text: `${before}${marked}${after}`.trimEnd(), indent: cellsOf(before), marks: Math.max(1, cellsOf(marked)) };
}


/***/ }),

/***/ 82090:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ git),
/* harmony export */   z: () => (/* binding */ pathInRepository)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);

function git(folder, args, { input, env } = {}) {
    // A repository's own configuration could name a program as its file monitor.
    const run = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', ['-c', 'core.fsmonitor=false', ...args], {
        cwd: folder,
        input,
        env: { ...process.env, LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', ...env },
        maxBuffer: Number.POSITIVE_INFINITY,
    });
    if (run.error)
        return { ok: false, stdout: Buffer.alloc(0), stderr: run.error.message };
    return { ok: run.status === 0, stdout: run.stdout, stderr: run.stderr.toString().trim() };
}
/** The folder's path inside its repository; empty at the root, and outside git. */
function pathInRepository(folder) {
    const { ok, stdout } = git(folder, ['rev-parse', '--show-prefix']);
    return ok ? stdout.toString().replace(/\/?\n$/, '') : '';
}


/***/ })

};
