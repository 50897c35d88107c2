export const id = 3283;
export const ids = [3283,4209];
export const modules = {

/***/ 66590:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   baseline: () => (/* binding */ baseline),
/* harmony export */   noteLeftOut: () => (/* binding */ noteLeftOut)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _engine_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59488);
/* harmony import */ var _engine_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1601);
/* harmony import */ var _model_baseline_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(32607);
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32302);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56566);
/* harmony import */ var _workspace_baseline_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29254);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96701);
/* harmony import */ var _engine_excuses_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(67841);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38288);











async function baseline(folder, policies) {
    const workspace = new _workspace_disk_js__WEBPACK_IMPORTED_MODULE_7__.DiskWorkspace(folder);
    const { root } = workspace;
    const project = await (0,_engine_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadProject */ .g)(workspace, { root, policies });
    const recorded = await (0,_engine_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .recordBaseline */ .V)(project);
    const blind = recorded.leftOut.find(_engine_excuses_js__WEBPACK_IMPORTED_MODULE_8__/* .hidesSubjects */ .r2);
    if (blind && project.baseline.entries.length > 0) {
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotCheck */ .k_(`${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(_model_baseline_js__WEBPACK_IMPORTED_MODULE_10__/* .BASELINE_FILE */ .t)} is left as it is, since an error in ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(blind.at.file.path)} may hide findings that it covers`, 'correct what `toolcharter check` reports there, then run this again');
    }
    // A rename replaces a symbolic link instead of writing through it, and leaves no half-written file.
    const temporary = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, `.${_model_baseline_js__WEBPACK_IMPORTED_MODULE_10__/* .BASELINE_FILE */ .t}.${process.pid}`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(temporary, (0,_workspace_baseline_file_js__WEBPACK_IMPORTED_MODULE_6__/* .printBaseline */ .jo)(recorded.entries), { flag: 'wx' });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(temporary, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _model_baseline_js__WEBPACK_IMPORTED_MODULE_10__/* .BASELINE_FILE */ .t));
    (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .printNote */ .cN)(`wrote ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(_model_baseline_js__WEBPACK_IMPORTED_MODULE_10__/* .BASELINE_FILE */ .t)} with ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(recorded.entries.length, 'finding')}`);
    noteLeftOut(recorded);
}
function noteLeftOut({ leftOut }) {
    if (leftOut.length === 0)
        return;
    const rules = (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .codeList */ .E5)([...new Set(leftOut.map(({ rule }) => rule))]);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .printNote */ .cN)(`no baseline covers ${rules}, so \`toolcharter check\` still reports ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(leftOut.length, 'error')}, each with its fix`);
}


/***/ }),

/***/ 23283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/engine/baseline.js
var baseline = __webpack_require__(59488);
// EXTERNAL MODULE: ./build/engine/check.js + 11 modules
var check = __webpack_require__(46158);
// EXTERNAL MODULE: ./build/engine/load.js + 3 modules
var load = __webpack_require__(1601);
// EXTERNAL MODULE: ./build/generate/drafts.js
var generate_drafts = __webpack_require__(93040);
;// CONCATENATED MODULE: ./build/generate/workflow.js
/** The project has no public address yet. This is the one place that names it. */
const ACTION_REFERENCE = 'OWNER/toolcharter@main';
const WORKFLOW_PATH = '.github/workflows/toolcharter.yml';
/** `folder` is the checked folder, relative to the repository's root. */
function draftWorkflow(folder) {
    // Inside an expression's string literal, a folder's name cannot start an expression of its own.
    const path = folder.includes('${{') ? `\${{ '${folder.replaceAll("'", "''")}' }}` : folder;
    return `name: toolcharter

# No path filter: a required check that a filter skips stays pending for ever.
on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write # the summary comment
  checks: write # annotations past GitHub's ten for each level

jobs:
  contracts:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ${ACTION_REFERENCE}
${folder === '' ? '' : `        with:\n          path: ${JSON.stringify(path)}\n`}`;
}

// EXTERNAL MODULE: ./build/model/baseline.js
var model_baseline = __webpack_require__(32607);
// EXTERNAL MODULE: ./build/model/cannot-check.js
var cannot_check = __webpack_require__(32302);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/workspace/baseline-file.js
var baseline_file = __webpack_require__(29254);
// EXTERNAL MODULE: ./build/workspace/disk.js
var disk = __webpack_require__(96701);
// EXTERNAL MODULE: ./build/workspace/git.js
var git = __webpack_require__(82090);
// EXTERNAL MODULE: ./build/cli/baseline.js
var cli_baseline = __webpack_require__(66590);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(38288);
;// CONCATENATED MODULE: ./build/cli/init.js















async function init(folder) {
    const workspace = new disk.DiskWorkspace(folder);
    const { root } = workspace;
    const project = await (0,load/* loadProject */.g)(workspace, { root });
    // Stops here, as a check would, when there is nothing to work on.
    const { findings } = await (0,check.checkProject)(project);
    const unread = findings.find(({ rule, subject }) => rule.startsWith('input/') && subject.tool === undefined);
    if (unread && project.servers.every(({ definitions }) => definitions.length === 0))
        throw new cannot_check/* CannotCheck */.k_(unread.message, unread.help);
    const drafts = (0,generate_drafts/* draftsFor */.u)(project, workspace);
    for (const { path, text, tools } of drafts)
        create(root, path, text, `with ${(0,wording/* plural */.LS)(tools, 'contract')}`);
    if (drafts.length === 0)
        (0,output/* printNote */.cN)('no contract needed drafting');
    const prefix = (0,git/* pathInRepository */.z)(root);
    const workflow = external_node_path_.posix.join(prefix.replace(/[^/]+/g, '..'), WORKFLOW_PATH);
    create(root, workflow, draftWorkflow(prefix), `for pull requests; in it, replace ${(0,wording/* code */.aY)(ACTION_REFERENCE)} with your copy of the Action`);
    const drafted = await (0,load/* loadProject */.g)(new disk.DiskWorkspace(folder), { root });
    for (const { server, path } of drafts) {
        if (drafted.tools.some((tool) => tool.server === server && tool.contract?.at.file.path === path))
            continue;
        (0,output/* printNote */.cN)(`add ${(0,wording/* code */.aY)(path)} to the \`contracts\` of ${(0,wording/* code */.aY)(server)} under \`servers\` in \`toolcharter.yml\`, or it will not be paired`);
    }
    if (workspace.has(model_baseline/* BASELINE_FILE */.t)) {
        (0,output/* printNote */.cN)(`kept ${(0,wording/* code */.aY)(model_baseline/* BASELINE_FILE */.t)}; \`toolcharter baseline\` writes it again`);
    }
    else {
        const recorded = await (0,baseline/* recordBaseline */.V)(drafted);
        create(root, model_baseline/* BASELINE_FILE */.t, (0,baseline_file/* printBaseline */.jo)(recorded.entries), `with ${(0,wording/* plural */.LS)(recorded.entries.length, 'finding')}`);
        (0,cli_baseline.noteLeftOut)(recorded);
    }
    (0,output/* printNote */.cN)('next: review the drafts; after editing them, run `toolcharter baseline` and `toolcharter check`');
}
function create(root, path, text, note) {
    const target = (0,external_node_path_.join)(root, path);
    if ((0,external_node_fs_.lstatSync)(target, { throwIfNoEntry: false })) {
        (0,output/* printNote */.cN)(`kept ${(0,wording/* code */.aY)(path)}`);
        return;
    }
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(target), { recursive: true });
    (0,external_node_fs_.writeFileSync)(target, text, { flag: 'wx' });
    (0,output/* printNote */.cN)(`wrote ${(0,wording/* code */.aY)(path)} ${note}`);
}


/***/ }),

/***/ 59488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ recordBaseline)
/* harmony export */ });
/* harmony import */ var _model_lazy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27862);
/* harmony import */ var _workspace_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29254);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46158);
/* harmony import */ var _excuses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67841);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35041);





/** Today's findings, apart from those that a waiver covers. */
async function recordBaseline(project) {
    const { findings } = await (0,_check_js__WEBPACK_IMPORTED_MODULE_2__.checkProject)({ ...project, baseline: _workspace_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .EMPTY_BASELINE */ .G6 });
    const isRecorded = (finding) => (0,_excuses_js__WEBPACK_IMPORTED_MODULE_3__/* .mayBeBaselined */ .cz)(finding) && !finding.rule.startsWith('waiver/');
    const entries = await (0,_model_lazy_js__WEBPACK_IMPORTED_MODULE_0__/* .withLazyParts */ .n)(() => findings
        .filter(isRecorded)
        .map((finding) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .entryOf */ .Ms)(finding, (0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .factsOf */ .xS)(finding, project, project.program.policyRules))));
    return { entries, leftOut: findings.filter((finding) => finding.severity === 'error' && !isRecorded(finding)) };
}


/***/ }),

/***/ 93040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ draftsFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _workspace_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65429);
/* harmony import */ var _draft_contract_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17696);



const HEADER = `// Drafted from the server's tool definitions. Check each effect and each guessed type,
// then add the constraints that say what a tool may do.
`;
/** One new file for each server that has tools without a contract. */
function draftsFor(project, workspace) {
    const taken = new Set();
    return project.servers.flatMap((server) => {
        const uncovered = server.tools.flatMap(({ contract, definition }) => (contract || !definition ? [] : [definition]));
        if (uncovered.length === 0 || server.partlyRead.contracts)
            return [];
        const pathFor = pathPattern(project, server);
        let path = pathFor('tools');
        for (let count = 2; workspace.has(path) || taken.has(path); count++)
            path = pathFor(`tools-${count}`);
        taken.add(path);
        return [
            {
                server: server.name,
                path,
                text: [HEADER, ...uncovered.map(_draft_contract_js__WEBPACK_IMPORTED_MODULE_1__/* .draftContract */ .it)].join('\n'),
                tools: uncovered.length,
            },
        ];
    });
}
/** Where discovery will give the file to this server. */
function pathPattern({ config }, { name }) {
    const listed = config.servers?.get(name);
    if (!listed)
        return (stem) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(name, `${stem}.contracts`);
    const glob = (0,_workspace_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanPath */ .ts)(listed.contracts?.[0] ?? '.')
        .replaceAll('**/', '')
        .replace(/\/?\*\*$/, '');
    if (!glob.endsWith('.contracts'))
        return (stem) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(glob, `${stem}.contracts`);
    return (stem) => glob.includes('*')
        ? glob.replaceAll('*', stem)
        : stem === 'tools'
            ? glob
            : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(glob), `${stem}.contracts`);
}


/***/ })

};
