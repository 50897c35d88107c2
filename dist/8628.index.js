export const id = 8628;
export const ids = [8628,9665,8351];
export const modules = {

/***/ 48628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./build/engine/check.js + 11 modules
var check = __webpack_require__(46158);
// EXTERNAL MODULE: ./build/model/cannot-check.js
var cannot_check = __webpack_require__(32302);
// EXTERNAL MODULE: ./build/model/report.js
var model_report = __webpack_require__(53938);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/report/json.js
var json = __webpack_require__(9665);
// EXTERNAL MODULE: ./build/report/markdown.js + 1 modules
var report_markdown = __webpack_require__(68351);
// EXTERNAL MODULE: ./build/report/sarif.js
var sarif = __webpack_require__(35150);
// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(63299);
// EXTERNAL MODULE: ./build/workspace/base.js
var workspace_base = __webpack_require__(3657);
// EXTERNAL MODULE: ./build/workspace/disk.js
var disk = __webpack_require__(96701);
// EXTERNAL MODULE: ./build/workspace/git.js
var git = __webpack_require__(82090);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 3 modules
var github = __webpack_require__(60722);
// EXTERNAL MODULE: ./build/model/source.js
var source = __webpack_require__(33589);
// EXTERNAL MODULE: ./build/report/summary.js
var summary = __webpack_require__(74611);
// EXTERNAL MODULE: ./build/model/json.js
var model_json = __webpack_require__(29598);
;// CONCATENATED MODULE: ./build/action/github.js





const TIMEOUT_MS = 30_000;
function octokitFor(token) {
    if (token === '')
        throw new Error('the input `github-token` is empty');
    const octokit = (0,github/* getOctokit */.Q)(token);
    octokit.hook.before('request', (options) => {
        options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
    });
    return octokit;
}
/** The commit that annotations and links refer to: a pull request's own head, not its test merge. */
function headSha() {
    const sha = (0,model_json/* own */.ZV)((0,model_json/* own */.ZV)(github/* context */._.payload.pull_request, 'head'), 'sha');
    return typeof sha === 'string' ? sha : github/* context */._.sha;
}
function linkToLine(path, line) {
    const escaped = path.split('/').map(encodeURIComponent).join('/').replaceAll('(', '%28').replaceAll(')', '%29');
    return `${github/* context */._.serverUrl}/${github/* context */._.repo.owner}/${github/* context */._.repo.repo}/blob/${headSha()}/${escaped}#L${line}`;
}
/** Publishing never changes the verdict: a failure is a warning with advice. */
async function tryToPublish(what, permission, work) {
    try {
        await work();
    }
    catch (error) {
        const isRefused = error instanceof Error && 'status' in error && (error.status === 403 || error.status === 404);
        const advice = isRefused ? ` Give the job \`${permission}: write\`; a pull request from a fork never has it.` : '';
        (0,core.warning)(`Could not ${what}: ${(0,wording/* visible */.RK)((0,cannot_check/* reasonOf */.A3)(error))}.${advice} The verdict is not affected; see the job summary.`);
    }
}

;// CONCATENATED MODULE: ./build/action/annotations.js








/** GitHub shows ten of each level for a step. Two warnings are kept back for our own. */
const COMMAND_CAPS = { error: 10, warning: 8, notice: 10 };
const PER_REQUEST = 50;
/** Twenty requests, well inside the rate limits. */
const MOST_IN_CHECK_RUN = 1000;
const LONGEST_MESSAGE = 4000;
function annotationOf(finding, folder) {
    const { at, rule, severity, snippet } = finding;
    const [start, end] = [(0,source/* positionAt */.t$)(at.file, at.start), (0,source/* positionAt */.t$)(at.file, at.end)];
    const lines = [...(0,summary/* linesOf */.Dx)(finding), ...(snippet ? [snippet.text] : [])];
    return {
        severity,
        title: rule,
        message: lines.join('\n').slice(0, LONGEST_MESSAGE),
        path: external_node_path_.posix.join(folder, at.file.path),
        line: start.line,
        columns: end.line === start.line && end.column > start.column ? { start: start.column, end: end.column - 1 } : undefined,
    };
}
/** Annotates each finding once, new ones first. `folder` is the checked folder's path in the repository. Gives the number left out. */
async function annotate(findings, folder, token) {
    const room = { ...COMMAND_CAPS };
    const overflow = [];
    let annotated = 0;
    for (const finding of (0,report_markdown/* newFirst */.$)(findings)) {
        // Head has no line of a deleted or outside file. A command can do without one; a check run cannot.
        const hasLine = !finding.at.file.outside;
        if (room[finding.severity]-- <= 0) {
            if (hasLine)
                overflow.push(finding);
            continue;
        }
        const { severity, title, message, path, line, columns } = annotationOf(finding, folder);
        const place = { file: path, startLine: line, startColumn: columns?.start, endColumn: columns?.end };
        core[severity](message, { title, ...(hasLine && place) });
        annotated++;
    }
    if (overflow.length > 0) {
        const errorsFirst = overflow.toSorted((a, b) => Number(a.status === 'existing') - Number(b.status === 'existing') ||
            Number(b.severity === 'error') - Number(a.severity === 'error'));
        const annotations = errorsFirst.slice(0, MOST_IN_CHECK_RUN).map((finding) => annotationOf(finding, folder));
        await tryToPublish('add the remaining annotations', 'checks', async () => {
            for await (const count of sendThroughCheckRun(annotations, token))
                annotated += count;
        });
    }
    return findings.length - annotated;
}
/** Updates append, so a request is never retried. Yields the size of each batch that arrived. */
async function* sendThroughCheckRun(annotations, token) {
    const { checks } = octokitFor(token).rest;
    let id;
    for (let first = 0; first < annotations.length; first += PER_REQUEST) {
        const batch = annotations.slice(first, first + PER_REQUEST);
        const output = {
            title: (0,wording/* plural */.LS)(annotations.length, 'more annotation'),
            summary: `These did not fit the job's own annotations. The verdict is that of the job \`${github/* context */._.job}\`.`,
            annotations: batch.map(({ severity, title, message, path, line, columns }) => ({
                path,
                start_line: line,
                end_line: line,
                start_column: columns?.start,
                end_column: columns?.end,
                annotation_level: severity === 'error' ? 'failure' : severity,
                title,
                message,
            })),
        };
        if (id === undefined) {
            const name = `toolcharter annotations (${github/* context */._.job})`;
            id = Number((await checks.create({
                ...github/* context */._.repo,
                name,
                head_sha: headSha(),
                status: 'completed',
                conclusion: 'neutral',
                output,
            })).data.id);
        }
        else {
            await checks.update({ ...github/* context */._.repo, check_run_id: id, output });
        }
        yield batch.length;
    }
}

;// CONCATENATED MODULE: ./build/action/base.js






/** The last is git's own number for the whole history. */
const DEPTHS = [100, 2000, 2_147_483_647];
/** The commit that the event compares with, fetched if need be. Undefined for an event that has none. */
function findBase(origin) {
    const { eventName, payload } = github/* context */._;
    if (payload.pull_request)
        return pullRequestBase(origin, payload.pull_request);
    if (eventName !== 'merge_group' && eventName !== 'push')
        return undefined;
    const before = (0,model_json/* own */.ZV)(payload, 'before') ?? '0';
    // A new branch or tag has nothing before it.
    if (eventName === 'push' && typeof before === 'string' && /^0+$/.test(before))
        return undefined;
    const base = shaOf(eventName === 'push' ? before : (0,model_json/* own */.ZV)((0,model_json/* own */.ZV)(payload, 'merge_group'), 'base_sha'));
    try {
        origin.need(base);
        return base;
    }
    catch (error) {
        // What a forced push replaced may be gone for good. Without a base, every finding counts.
        if ((0,model_json/* own */.ZV)(payload, 'forced') === true)
            return undefined;
        throw error;
    }
}
function shaOf(value) {
    if (typeof value === 'string' && /^[0-9a-f]{40,64}$/.test(value))
        return value;
    throw new cannot_check/* CannotCheck */.k_(`the ${(0,wording/* code */.aY)(github/* context */._.eventName)} event does not name the commits to compare`, 'give the event that GitHub would send');
}
function pullRequestBase(origin, pull) {
    const { root } = origin;
    const [base, head] = [shaOf((0,model_json/* own */.ZV)((0,model_json/* own */.ZV)(pull, 'base'), 'sha')), shaOf((0,model_json/* own */.ZV)((0,model_json/* own */.ZV)(pull, 'head'), 'sha'))];
    // A shallow clone hides a commit's parents from everything but `cat-file`.
    const { ok, stdout, stderr } = (0,git/* git */.$)(root, ['cat-file', 'commit', 'HEAD']);
    if (!ok) {
        throw new cannot_check/* CannotCheck */.k_(`the base cannot be found, since git cannot read the checkout: ${(0,wording/* code */.aY)(stderr, 400)}`, 'run `actions/checkout` first, on a runner that has git');
    }
    const [headers = ''] = stdout.toString().split('\n\n');
    const [first, second] = [...headers.matchAll(/^parent (\w+)$/gm)].map(([, sha]) => sha);
    const checkedOut = (0,workspace_base.commitOf)(root, 'HEAD');
    const isTestMerge = github/* context */._.eventName !== 'pull_request_target' && checkedOut === github/* context */._.sha && checkedOut !== head;
    // The event's `base.sha` can lag behind the first parent, which would make others' changes look like this one's.
    if (second !== undefined && (second === head || isTestMerge)) {
        origin.need(first);
        return first;
    }
    const forkPoint = () => {
        const found = (0,git/* git */.$)(root, ['merge-base', base, 'HEAD']);
        return found.ok && (0,git/* git */.$)(root, ['merge-base', '--is-ancestor', head, 'HEAD']).ok
            ? found.stdout.toString().trim()
            : undefined;
    };
    let commit = forkPoint();
    for (const depth of DEPTHS) {
        if (commit !== undefined)
            break;
        origin.fetch([base, head], depth);
        commit = forkPoint();
    }
    if (commit !== undefined)
        return commit;
    throw new cannot_check/* CannotCheck */.k_('the checkout is not of this pull request, so nothing of it would be checked', 'use the `pull_request` event, and `actions/checkout` without `ref`');
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/action/comment.js



/** GitHub's limit is 65,536 characters; this leaves room for the marker. */
const COMMENT_BYTES = 65_000;
/** One comment for each workflow, job and checked folder. */
function markerFor(path) {
    const digest = (0,external_node_crypto_.createHash)('sha256')
        .update(JSON.stringify([github/* context */._.workflow, github/* context */._.job, path]))
        .digest('hex');
    return `<!-- toolcharter:${digest.slice(0, 16)} -->`;
}
async function publishComment(markdown, hasFailed, { comment, token, path }) {
    const number = github/* context */._.payload.pull_request?.number;
    if (number === undefined || comment === 'never')
        return;
    await tryToPublish('post the comment', 'pull-requests', async () => {
        const octokit = octokitFor(token);
        const { issues } = octokit.rest;
        const marker = markerFor(path);
        // Anyone can paste a marker, so the author must match too. `GET /user` refuses an App's token; this does not.
        const { viewer } = await octokit.graphql('query { viewer { login } }');
        const comments = await octokit.paginate(issues.listComments, {
            ...github/* context */._.repo,
            issue_number: number,
            per_page: 100,
        });
        const ours = comments.find(({ user, body }) => user?.login === viewer.login && body?.startsWith(marker));
        const body = `${marker}\n${markdown}`;
        if (ours) {
            if (ours.body !== body)
                await issues.updateComment({ ...github/* context */._.repo, comment_id: Number(ours.id), body });
        }
        else if (comment === 'always' || hasFailed) {
            await issues.createComment({ ...github/* context */._.repo, issue_number: number, body });
        }
    });
}

;// CONCATENATED MODULE: ./build/action/fetch.js





/** Git gives up on a connection that carries nothing for a minute. */
const STALL = { GIT_HTTP_LOW_SPEED_LIMIT: '1', GIT_HTTP_LOW_SPEED_TIME: '60' };
/** The checkout's `origin`, and the token that may read it. */
class Origin {
    root;
    token;
    constructor(root, token) {
        this.root = root;
        this.token = token;
    }
    get isShallow() {
        return (0,git/* git */.$)(this.root, ['rev-parse', '--is-shallow-repository']).stdout.toString().trim() === 'true';
    }
    need(commit) {
        if ((0,workspace_base.commitOf)(this.root, commit) === undefined)
            this.fetch([commit], 1);
    }
    /** A full clone stays full, whatever the depth. */
    fetch(commits, depth) {
        const quiet = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', '--no-filter'];
        const args = ['fetch', ...quiet, ...(this.isShallow ? [`--depth=${depth}`] : []), 'origin', ...commits];
        const credentials = Buffer.from(`x-access-token:${this.token}`).toString('base64');
        const first = (0,git/* git */.$)(this.root, args, { env: { ...STALL, ...(this.token !== '' && withHeader(credentials)) } });
        // The checkout may have kept credentials that reach further than ours.
        if (first.ok || (this.token !== '' && (0,git/* git */.$)(this.root, args, { env: STALL }).ok))
            return;
        const cause = this.token === '' ? first.stderr : first.stderr.replaceAll(credentials, '***').replaceAll(this.token, '***');
        throw new cannot_check/* CannotCheck */.k_(`the commit ${(0,wording/* code */.aY)(commits[0])} could not be fetched from \`origin\`: ${(0,wording/* code */.aY)(cause, 400)}`, 'run `actions/checkout` first, and give the job `contents: read`; or check out with `fetch-depth: 0`');
    }
}
/** Through the environment, so that it is in no command line and no file, and for this server alone. */
function withHeader(credentials) {
    const key = `http.${github/* context */._.serverUrl.replace(/\/$/, '')}/.extraheader`;
    const count = Number(process.env.GIT_CONFIG_COUNT) || 0;
    return {
        GIT_CONFIG_COUNT: String(count + 2),
        // An empty value drops the header that the checkout kept; GitHub refuses a request with two.
        [`GIT_CONFIG_KEY_${count}`]: key,
        [`GIT_CONFIG_VALUE_${count}`]: '',
        [`GIT_CONFIG_KEY_${count + 1}`]: key,
        [`GIT_CONFIG_VALUE_${count + 1}`]: `Authorization: basic ${credentials}`,
    };
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(77551);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/workspace/revision.js
var revision = __webpack_require__(60253);
// EXTERNAL MODULE: ./build/workspace/workspace.js
var workspace = __webpack_require__(31039);
;// CONCATENATED MODULE: ./build/action/head-lines.js
// GitHub reads the lines of annotations and links against a pull request's head, but its test merge is checked out.









/** Past this the lines stay as they are, which keeps the work bounded. */
const MOST_EDITS = 5000;
/** The report with its places in the head commit. The verdict does not hang on this, so a failure changes nothing. */
function atHeadLines(report, origin, folder) {
    const all = [...report.findings, ...report.suppressed];
    const head = headSha();
    if (report.base === undefined || all.length === 0 || (0,workspace_base.commitOf)(origin.root, 'HEAD') === head)
        return report;
    try {
        origin.need(head);
        const workspace = new revision/* RevisionWorkspace */.$(new revision/* Revision */.A(origin.root, head), folder);
        workspace.preload([...new Set(all.map(({ at }) => at.file.path))]);
        const moverFor = (0,collections/* memoised */.QC)((file) => moverOf(file, workspace));
        const moved = (finding) => ({ ...finding, at: moverFor(finding.at.file)(finding.at) });
        return { ...report, findings: report.findings.map(moved), suppressed: report.suppressed.map(moved) };
    }
    catch (error) {
        if (error instanceof cannot_check/* CannotCheck */.k_)
            return report;
        throw error;
    }
}
function linesOf(text) {
    return text.split(/(?<=\n)/);
}
function moverOf(merged, head) {
    if (merged.outside || merged.text === '')
        return (span) => span;
    const file = (0,workspace/* readSource */.o$)(head, merged.path, limits/* LIMITS */.b.snapshotBytes);
    // The file came from the base branch, or from a build: head has no line of it to point at.
    if ((0,workspace/* isProblem */.AN)(file))
        return (span) => ({ ...span, file: { ...merged, outside: true } });
    if ((0,source/* isSameText */.cZ)(merged.text, file.text))
        return (span) => span;
    const [from, to] = [linesOf(merged.text), linesOf(file.text)];
    const trimmed = (lines) => lines.map((line) => line.trimEnd());
    const parts = (0,array/* diffArrays */.E)(trimmed(from), trimmed(to), { maxEditLength: MOST_EDITS });
    if (!parts)
        return (span) => span;
    // For each line of the merge, where it starts in head; one that head lacks gets the place where it would stand.
    const places = [];
    let [line, offset] = [0, 0];
    for (const { count, added, removed } of parts) {
        for (let step = 0; step < count; step++) {
            if (!added)
                places.push({ offset: Math.min(offset, Math.max(0, file.text.length - 1)), isThere: !removed });
            if (!removed)
                offset += to[line++].length;
        }
    }
    return ({ start, end }) => {
        const own = (0,source/* lineAt */.mh)(merged, start);
        const place = places[own.line - 1] ?? places.at(-1);
        const inHead = (position) => place.offset + (place.isThere ? Math.min(position, own.end) - own.start : 0);
        return { file, start: inHead(start), end: inHead(end) };
    };
}

;// CONCATENATED MODULE: ./build/action/inputs.js




/** The first choice is the default. */
function choice(name, choices) {
    const value = (0,core.getInput)(name) || choices[0];
    if ((0,collections/* isOneOf */.EK)(choices, value))
        return value;
    throw new cannot_check/* CannotCheck */.k_(`the input ${(0,wording/* code */.aY)(name)} is ${(0,wording/* code */.aY)(value)}`, `use ${(0,wording/* codeList */.E5)(choices, 'or')}`);
}
/** One entry a line, or separated by commas. */
function list(name) {
    return (0,core.getInput)(name)
        .split(/[\n,]/)
        .map((entry) => entry.trim())
        .filter(Boolean);
}
function readInputs() {
    return {
        token: (0,core.getInput)('github-token'),
        policyToken: (0,core.getInput)('policy-token') || (0,core.getInput)('github-token'),
        sarifFile: (0,core.getInput)('sarif-file'),
        path: (0,core.getInput)('path') || '.',
        policies: list('policy'),
        approvers: list('approvers').flatMap((entry) => entry.split(/\s+/)),
        failOn: choice('fail-on', ['error', 'warning', 'never']),
        onlyNew: choice('only-new', ['false', 'true']) === 'true',
        comment: choice('comment', ['always', 'on-failure', 'never']),
    };
}

// EXTERNAL MODULE: ./build/model/config.js
var config = __webpack_require__(69102);
;// CONCATENATED MODULE: ./build/action/review.js







/** A comment leaves its author's earlier verdict standing. */
const VERDICTS = new Set(['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED']);
/** Undefined unless the event is a pull request's. */
function reviewOf({ approvers, token }) {
    const pull = github/* context */._.payload.pull_request;
    if (!pull)
        return undefined;
    const author = (0,model_json/* own */.ZV)((0,model_json/* own */.ZV)(pull, 'user'), 'login');
    return {
        author: typeof author === 'string' ? author : '',
        approvers,
        approvedBy: (logins) => firstApproval(logins, pull.number, token).catch((error) => {
            (0,core.warning)(`Could not read the reviews, so no approval counts: ${(0,wording/* visible */.RK)((0,cannot_check/* reasonOf */.A3)(error))}. Give the job \`pull-requests: read\`, and run it again.`);
            return undefined;
        }),
    };
}
async function firstApproval(logins, number, token) {
    const octokit = octokitFor(token);
    const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, {
        ...github/* context */._.repo,
        pull_number: number,
        per_page: 100,
    });
    for (const login of logins) {
        const last = reviews.findLast(({ user, state }) => user && (0,config/* loginOf */.D)(user.login) === login && VERDICTS.has(state));
        if (last?.state !== 'APPROVED' || last.commit_id !== headSha())
            continue;
        // Anyone can review a public repository, also under a login that a listed approver has given up.
        const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({
            ...github/* context */._.repo,
            username: last.user.login,
        });
        if (['admin', 'maintain', 'write'].includes(data.permission))
            return last.user.login;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/action/main.js























/** GitHub drops a summary over 1 MiB whole. */
const SUMMARY_BYTES = 1_000_000;
// The exit code is set directly: `setFailed` would use up one of the ten error annotations.
async function main() {
    let inputs;
    try {
        inputs = readInputs();
        const workspace = new disk.DiskWorkspace(inputs.path);
        const { root } = workspace;
        const origin = new Origin(root, inputs.token);
        const [base, review] = [findBase(origin), reviewOf(inputs)];
        const report = await (0,check.check)(workspace, {
            root,
            base: base === undefined ? undefined : (0,workspace_base.baseAt)(root, base),
            review,
            headGateOnly: review === undefined,
            onlyNew: inputs.onlyNew,
            policies: inputs.policies,
            policyToken: inputs.policyToken,
            failOn: inputs.failOn,
        });
        process.exitCode = report.verdict === 'pass' ? 0 : 1;
        await publishReport(report, origin, inputs);
    }
    catch (error) {
        process.exitCode = 2;
        await publishFailure((0,cannot_check/* reasonOf */.A3)(error), error instanceof cannot_check/* CannotCheck */.k_ ? error.help : undefined, inputs);
    }
}
async function publishReport(report, origin, inputs) {
    const folder = (0,git/* pathInRepository */.z)(origin.root);
    process.stdout.write((0,terminal.renderTerminal)(report, { color: !process.env.NO_COLOR }));
    const reportFile = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(process.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), 'toolcharter-')), 'report.json');
    (0,external_node_fs_.writeFileSync)(reportFile, (0,json.renderJson)(report));
    if (inputs.sarifFile !== '')
        writeSarif(inputs.sarifFile, (0,sarif.renderSarif)(report, { folder }));
    core.setOutput('verdict', report.verdict);
    core.setOutput('errors', (0,model_report/* countOf */.p)(report.findings, 'error'));
    core.setOutput('warnings', (0,model_report/* countOf */.p)(report.findings, 'warning'));
    core.setOutput('report-file', reportFile);
    const atHead = atHeadLines(report, origin, folder);
    const leftOut = await annotate(atHead.findings, folder, inputs.token);
    const options = {
        linkTo: (path, line) => linkToLine(external_node_path_.posix.join(folder, path), line),
        footnotes: leftOut > 0 ? [`${(0,wording/* plural */.LS)(leftOut, 'finding')} could not be annotated on the lines.`] : [],
    };
    await writeSummary((0,report_markdown.renderMarkdown)(atHead, { ...options, maxBytes: SUMMARY_BYTES }));
    await publishComment((0,report_markdown.renderMarkdown)(atHead, { ...options, maxBytes: COMMENT_BYTES }), report.verdict === 'fail', inputs);
}
function writeSarif(path, sarif) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, sarif);
    }
    catch (error) {
        throw new cannot_check/* CannotCheck */.k_(`${(0,wording/* code */.aY)(path)} cannot be written: ${(0,cannot_check/* reasonOf */.A3)(error)}`, 'check the input `sarif-file`');
    }
}
/** The comment is updated too, so that an earlier pass does not stand beside a check that could not look. */
async function publishFailure(message, help, inputs) {
    core.error([message, ...(help === undefined ? [] : [`help: ${help}`])].map(wording/* visible */.RK).join('\n'), {
        title: 'toolcharter could not check',
    });
    core.setOutput('verdict', 'fail');
    const markdown = (0,report_markdown/* renderFailure */.z)(message, help);
    await writeSummary(markdown);
    if (inputs)
        await publishComment(markdown, true, inputs);
}
async function writeSummary(markdown) {
    if (process.env.GITHUB_STEP_SUMMARY)
        await core.summary.addRaw(markdown).write();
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

/***/ 9665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderJson: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33589);

const FORMAT_VERSION = 1;
function renderJson(report) {
    const { verdict, base, approval, counts, passedOver, policySources, policies } = report;
    const findings = report.findings.map(findingAsJson);
    const suppressed = report.suppressed.map((finding) => ({
        ...findingAsJson(finding),
        suppressedBy: finding.suppressedBy,
        justification: finding.justification,
    }));
    return `${JSON.stringify({ version: FORMAT_VERSION, verdict, base, approval, counts, passedOver, policySources, policies, findings, suppressed }, null, 2)}\n`;
}
function findingAsJson(finding) {
    const { rule, severity, message, help, because, subject, at, witness, snippet, status, fingerprint } = finding;
    return {
        rule,
        severity,
        message,
        help,
        because,
        server: subject.server,
        tool: subject.tool,
        param: subject.param,
        file: at.file.path,
        ...(0,_model_source_js__WEBPACK_IMPORTED_MODULE_0__/* .positionAt */ .t$)(at.file, at.start),
        related: (finding.related ?? []).map(({ at: { file, start }, label }) => ({
            file: file.path,
            line: (0,_model_source_js__WEBPACK_IMPORTED_MODULE_0__/* .positionAt */ .t$)(file, start).line,
            label,
        })),
        witness,
        snippet: snippet?.text,
        status,
        fingerprint,
    };
}


/***/ }),

/***/ 68351:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ newFirst),
  z: () => (/* binding */ renderFailure),
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./build/model/source.js
var source = __webpack_require__(33589);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
;// CONCATENATED MODULE: ./build/report/changes-table.js

/** What a security reviewer most needs comes first. */
const KINDS = new Map([
    ['change/escapes-policy', 'Escapes policy'],
    ['change/gate-weakened', 'Gate'],
    ['change/widened', 'Widened'],
    ['change/unproven', 'Unproven'],
    ['change/added', 'Added'],
    ['change/description', 'Text'],
    ['change/breaking', 'Breaking'],
    ['change/narrowed', 'Narrowed'],
]);
const ORDER = [...KINDS.keys()];
const LONGEST_EXAMPLE = 80;
const TABLE_HEAD = '| Kind | Where | Change | Example |\n|---|---|---|---|\n';
/** Also those that a waiver or an approval covers: they are changes all the same. */
function changesIn({ findings, suppressed }) {
    return [...findings, ...suppressed]
        .filter(({ rule }) => KINDS.has(rule))
        .toSorted((a, b) => ORDER.indexOf(a.rule) - ORDER.indexOf(b.rule));
}
function changeRow(change, icon, linked) {
    const { rule, subject, at, brief, message, witness } = change;
    const { server, tool, param, file } = subject;
    const name = tool === undefined ? (file ?? server) : param === undefined ? tool : `${tool}.${param}`;
    const home = tool !== undefined && server !== '.' ? ` in ${(0,wording/* code */.aY)(server)}` : '';
    const kind = KINDS.get(rule);
    const cells = [
        'suppressedBy' in change
            ? `${kind} (${change.suppressedBy === 'approval' ? 'approved' : 'waived'})`
            : `${icon} ${kind}`,
        linked((0,wording/* code */.aY)(name), at) + home,
        brief ?? message,
        witness === undefined ? '' : (0,wording/* code */.aY)(JSON.stringify(witness), LONGEST_EXAMPLE),
    ];
    return `| ${cells.map(withoutPipes).join(' | ')} |\n`;
}
/** A pipe ends a cell even inside a code span. After a backslash, renderers disagree on how to escape one. */
function withoutPipes(cell) {
    return cell.replace(/(\\?)\|/g, (_, backslash) => (backslash ? '\\\\u{7C}' : '\\|'));
}

// EXTERNAL MODULE: ./build/report/summary.js
var summary = __webpack_require__(74611);
;// CONCATENATED MODULE: ./build/report/markdown.js




const ICONS = { error: '❌', warning: '⚠️', notice: 'ℹ️' };
const LONGEST_SNIPPET = 4000;
function renderMarkdown(report, options = {}) {
    const terms = (0,summary/* termsOf */.fd)(report).map((term) => `${term[0].toUpperCase()}${term.slice(1)}.\n\n`);
    const head = `## ${report.verdict === 'pass' ? '✅ toolcharter passed' : '❌ toolcharter failed'}: ${(0,summary/* tally */.N4)(report)}\n\n${terms.join('')}`;
    const foot = footer(report, options.footnotes ?? []);
    const ofLevel = (severity) => newFirst(report.findings.filter((finding) => finding.severity === severity)).map((finding) => () => findingEntry(finding, options));
    const sections = [
        {
            open: `### Changes\n\n${TABLE_HEAD}`,
            entries: changesIn(report).map((change) => () => changeRow(change, ICONS[change.severity], (label, at) => linked(label, at, options))),
            share: 0.5,
        },
        { open: '### Errors\n\n', entries: ofLevel('error') },
        { open: '### Warnings\n\n', entries: ofLevel('warning') },
        folded('Notices', ofLevel('notice')),
        folded('Waived or baselined', report.suppressed
            .filter(({ suppressedBy }) => suppressedBy !== 'approval')
            .map(({ rule, message, suppressedBy, justification }) => () => {
            return `- ${(0,wording/* code */.aY)(rule)}: ${message} (${suppressedBy}${justification === undefined ? '' : `: ${(0,wording/* code */.aY)(justification)}`})\n`;
        })),
        folded('Policy rules', report.policies.map(({ rule, matched }) => () => `- ${(0,wording/* code */.aY)(rule)} matched ${(0,wording/* plural */.LS)(matched, 'subject')}\n`)),
    ];
    return (head + fitted(sections, (options.maxBytes ?? Number.POSITIVE_INFINITY) - Buffer.byteLength(head + foot)) + foot);
}
function renderFailure(message, help) {
    return `## ❌ toolcharter could not check\n\n${fenced('text', help === undefined ? message : `${message}\nhelp: ${help}`)}\n`;
}
function newFirst(findings) {
    return findings.toSorted((a, b) => Number(a.status === 'existing') - Number(b.status === 'existing'));
}
function folded(title, entries) {
    return { open: `<details><summary>${title} (${entries.length})</summary>\n\n`, entries, close: '</details>\n\n' };
}
/** Earlier sections take what room they need; later ones keep their headings. */
function fitted(sections, maxBytes) {
    const RESERVED_PER_SECTION = 250;
    let room = maxBytes - sections.length * RESERVED_PER_SECTION;
    let text = '';
    for (const { open, entries, close = '', share = 1 } of sections) {
        if (entries.length === 0)
            continue;
        const keptBack = Number.isFinite(room) ? room * (1 - share) : 0;
        text += open;
        for (const [index, entry] of entries.entries()) {
            const rendered = entry();
            if (Buffer.byteLength(rendered) > room - keptBack) {
                text += `\n… and ${(0,wording/* plural */.LS)(entries.length - index, 'more', 'more')}; the job's log and report file have them all.\n`;
                break;
            }
            room -= Buffer.byteLength(rendered);
            text += rendered;
        }
        text += `\n${close}`;
    }
    return text;
}
function linked(label, { file, start }, { linkTo }) {
    return linkTo && !file.outside ? `[${label}](${linkTo(file.path, (0,source/* positionAt */.t$)(file, start).line)})` : label;
}
function place(at, options) {
    return linked((0,wording/* code */.aY)(`${at.file.path}:${(0,source/* positionAt */.t$)(at.file, at.start).line}`), at, options);
}
function findingEntry(finding, options) {
    const { rule, severity, message, help, because, witness, snippet, at, status } = finding;
    const lines = [
        `${ICONS[severity]} **${message}**`,
        [place(at, options), (0,wording/* code */.aY)(rule), ...(status ? [status] : [])].join(' · '),
        ...(witness === undefined ? [] : [`Example: ${(0,wording/* code */.aY)(JSON.stringify(witness))}`]),
        ...(because === undefined ? [] : [`Why: ${(0,wording/* code */.aY)(because)}`]),
        `Fix: ${help}`,
    ];
    const block = snippet ? `\n\n${fenced(snippet.language, snippet.text).replace(/^/gm, '  ')}` : '';
    return `- ${lines.join('\\\n  ')}${block}\n`;
}
function fenced(language, text) {
    const cut = text.length > LONGEST_SNIPPET ? `${text.slice(0, LONGEST_SNIPPET)}\n…` : text;
    const body = cut.trimEnd().split('\n').map(wording/* visible */.RK).join('\n');
    const fence = '`'.repeat(Math.max(3, (0,wording/* longestBacktickRun */.Az)(body) + 1));
    return `${fence}${language}\n${body}\n${fence}`;
}
function footer(report, footnotes) {
    const sources = (0,summary/* policySourceNames */.A0)(report).slice(0, 20).join(', ');
    const passedOver = (0,summary/* whatWasPassedOver */.Gj)(report);
    const sentences = [
        `Checked ${(0,summary/* whatWasChecked */.hI)(report)} against ${(0,wording/* plural */.LS)(report.policies.length, 'policy rule')}${sources && ` (with ${sources})`}.`,
        ...(report.base === undefined ? [] : [`Compared with ${(0,wording/* code */.aY)(report.base.slice(0, 12))}.`]),
        ...(passedOver === undefined ? [] : [`Passed over ${passedOver}.`]),
        ...footnotes,
    ];
    return `---\n\n${sentences.join(' ')}\n`;
}


/***/ }),

/***/ 35150:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_generated_version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31016);
/* harmony import */ var _model_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33589);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10163);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74611);






// Code scanning's limits.
const MOST_RESULTS = 25_000;
const LONGEST_DESCRIPTION = 1000;
const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };
/** Waived and baselined findings are left out, since code scanning would open alerts for them. */
function renderSarif(report, { folder = '' }) {
    const errorsFirst = (a, b) => Number(b.severity === 'error') - Number(a.severity === 'error');
    const findings = report.findings.toSorted(errorsFirst).slice(0, MOST_RESULTS);
    const examples = [...new Map(findings.map((finding) => [finding.rule, finding])).values()];
    const indexes = new Map(examples.map(({ rule }, index) => [rule, index]));
    const results = findings.map((finding) => ({
        ruleId: finding.rule,
        ruleIndex: indexes.get(finding.rule),
        level: LEVELS[finding.severity],
        message: { text: withoutLinks((0,_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)(finding).join('\n')) },
        locations: [{ physicalLocation: locationOf(finding.at, folder) }],
        relatedLocations: (finding.related ?? [])
            .filter(({ at }) => !at.file.outside)
            .map(({ at, label }, id) => ({ id, physicalLocation: locationOf(at, folder), message: { text: label } })),
        partialFingerprints: { primaryLocationLineHash: `${finding.fingerprint}:1` },
        baselineState: finding.status && (finding.status === 'new' ? 'new' : 'unchanged'),
    }));
    const run = {
        tool: { driver: { name: 'toolcharter', semanticVersion: _model_generated_version_js__WEBPACK_IMPORTED_MODULE_5__/* .VERSION */ .x, rules: examples.map(descriptorOf) } },
        columnKind: 'unicodeCodePoints',
        results,
    };
    return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, null, 2)}\n`;
}
/** `[text](target)` is a link even in SARIF's plain text. */
function withoutLinks(text) {
    return text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text;
}
function descriptorOf({ rule: id, severity, because }) {
    const builtin = _rules_index_js__WEBPACK_IMPORTED_MODULE_3__/* .allRules */ .V.find((rule) => rule.id === id);
    const summary = builtin?.summary ?? `The policy rule ${id} is not met.`;
    const explanation = builtin?.explanation ?? withoutLinks((0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)(because ?? summary));
    return {
        id,
        shortDescription: { text: summary },
        fullDescription: { text: explanation.slice(0, LONGEST_DESCRIPTION) },
        help: { text: explanation },
        defaultConfiguration: { level: LEVELS[builtin?.severity ?? severity] },
        properties: { tags: ['mcp', id.split('/')[0]] },
    };
}
function locationOf({ file, start, end }, folder) {
    const [from, to] = [(0,_model_source_js__WEBPACK_IMPORTED_MODULE_1__/* .positionAt */ .t$)(file, start), (0,_model_source_js__WEBPACK_IMPORTED_MODULE_1__/* .positionAt */ .t$)(file, end)];
    const path = file.outside ? file.path : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, file.path);
    return {
        artifactLocation: { uri: path.split('/').map(encodeURIComponent).join('/') },
        region: { startLine: from.line, startColumn: from.column, endLine: to.line, endColumn: to.column },
    };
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

/***/ 3657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   baseAt: () => (/* binding */ baseAt),
/* harmony export */   commitOf: () => (/* binding */ commitOf),
/* harmony export */   mergeBase: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32302);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59227);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56566);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82090);
/* harmony import */ var _revision_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60253);






/** The full id of a commit that this clone has. */
function commitOf(folder, ref) {
    const { ok, stdout } = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$)(folder, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
    return ok ? stdout.toString().trim() : undefined;
}
function mergeBase(root, ref) {
    const shallow = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$)(root, ['rev-parse', '--is-shallow-repository']);
    if (!shallow.ok) {
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`the base ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(ref)} cannot be read: ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(shallow.stderr)}`, 'a base needs git, and a folder inside a repository');
    }
    const commit = commitOf(root, ref);
    if (commit === undefined) {
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`the base ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(ref)} is not a commit of this clone`, 'fetch it first; after `git fetch origin main`, use `--base origin/main`');
    }
    const { ok, stdout } = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$)(root, ['merge-base', commit, 'HEAD']);
    if (ok)
        return stdout.toString().trim();
    throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`the base ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(ref)} and \`HEAD\` have no commit in common in this clone`, shallow.stdout.toString().trim() === 'true'
        ? 'the clone is shallow; deepen it with `git fetch --unshallow`'
        : 'name the branch that this one started from');
}
/** `root` is the checked folder on disk. */
function baseAt(root, commit) {
    const revision = new _revision_js__WEBPACK_IMPORTED_MODULE_4__/* .Revision */ .A(root, commit);
    const folder = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .pathInRepository */ .z)(root);
    const here = new _revision_js__WEBPACK_IMPORTED_MODULE_4__/* .RevisionWorkspace */ .$(revision, folder);
    const former = folder !== '' && here.list().length === 0 ? formerFolder(root, folder, commit) : undefined;
    return {
        commit,
        workspace: former === undefined ? here : new _revision_js__WEBPACK_IMPORTED_MODULE_4__/* .RevisionWorkspace */ .$(revision, former),
        folderAt(other) {
            const way = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, other);
            const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, way.split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep).join('/'));
            return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(way) || /^\.\.(\/|$)/.test(path) ? undefined : new _revision_js__WEBPACK_IMPORTED_MODULE_4__/* .RevisionWorkspace */ .$(revision, path);
        },
        changedPaths: () => [
            ...fieldsOf(root, ['diff', '-z', '--name-only', '--no-renames', '--no-relative', commit, '--']),
            ...fieldsOf(root, ['ls-files', '-z', '--others', '--exclude-standard', '--full-name', ':/']),
        ],
    };
}
/** Where most files of a folder came from, if it was moved as a whole. */
function formerFolder(root, folder, commit) {
    const fields = fieldsOf(root, [
        'diff',
        '-z',
        '--name-status',
        '-M',
        '--diff-filter=R',
        '--no-relative',
        commit,
        '--',
    ]);
    const origins = [];
    for (let index = 0; index < fields.length; index += 3) {
        const [from, to] = [`/${fields[index + 1]}`, fields[index + 2]];
        const inside = to.slice(folder.length);
        if (to.startsWith(`${folder}/`) && from.endsWith(inside))
            origins.push(from.slice(1, -inside.length));
    }
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(origins, (origin) => origin)].toSorted(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
function fieldsOf(root, args) {
    const { ok, stdout, stderr } = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$)(root, args);
    if (!ok)
        throw new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`the base cannot be compared with the checkout: ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(stderr)}`);
    return stdout.toString().split('\0').slice(0, -1);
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


/***/ }),

/***/ 60253:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ RevisionWorkspace),
/* harmony export */   A: () => (/* binding */ Revision)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32302);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69688);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56566);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82090);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65429);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31039);







const LINK = '120000';
/** As Linux allows. */
const MOST_LINKS = 40;
/** The files of a whole commit, read from git's object store. Paths start at the repository's root. */
class Revision {
    folder;
    commit;
    entries = new Map();
    #blobs = new Map();
    /** `folder` is any folder of the checkout. */
    constructor(folder, commit) {
        this.folder = folder;
        this.commit = commit;
        for (const line of this.#git(['ls-tree', '-r', '-z', '--full-tree', commit]).toString().split('\0')) {
            const [, mode, id, path] = /^(\d+) blob (\w+)\t(.*)$/s.exec(line) ?? [];
            if (path !== undefined)
                this.entries.set(path, { mode: mode, id: id });
        }
    }
    /** Reads many files with two processes. One that is past `maxBytes` is left where it is. */
    load(paths, maxBytes) {
        const wanted = new Set(paths.flatMap((path) => this.entries.get(path)?.id ?? []));
        const ids = [...wanted].filter((id) => !this.#blobs.has(id));
        if (ids.length === 0)
            return;
        const headers = this.#git(['cat-file', '--batch-check'], ids).toString().trimEnd().split('\n');
        const sized = headers.map((header, index) => ({ id: ids[index], size: Number(header.split(' ')[2]) }));
        if (sized.some(({ size }) => Number.isNaN(size)))
            throw this.#outOfReach('some of its files are not in this clone');
        const blobs = sized.filter(({ size }) => size <= maxBytes);
        const output = this.#git(['cat-file', '--batch'], blobs.map(({ id }) => id));
        let offset = 0;
        for (const { id, size } of blobs) {
            const start = output.indexOf('\n', offset) + 1;
            this.#blobs.set(id, output.subarray(start, start + size));
            offset = start + size + 1;
        }
    }
    read(path, maxBytes) {
        this.load([path], maxBytes);
        const blob = this.#blobs.get(this.entries.get(path).id);
        if (!blob || blob.length > maxBytes)
            throw new _workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .TooLarge */ .MF();
        return blob;
    }
    /** Follows symbolic links as a file system would. What it gives need not exist. */
    realPath(path) {
        const real = [];
        const steps = path.split('/');
        for (let links = 0, step = steps.shift(); step !== undefined; step = steps.shift()) {
            if (step === '' || step === '.')
                continue;
            if (step === '..') {
                if (real.pop() === undefined)
                    throw new Error('it is a symbolic link that leaves the checkout');
                continue;
            }
            const here = [...real, step].join('/');
            if (this.entries.get(here)?.mode !== LINK) {
                real.push(step);
                continue;
            }
            if (++links > MOST_LINKS)
                throw new Error('it is a loop of symbolic links');
            const target = this.read(here, _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.configBytes).toString();
            if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(target))
                throw new Error('it is a symbolic link that leaves the checkout');
            steps.unshift(...target.split('/'));
        }
        return real.join('/');
    }
    #git(args, lines = []) {
        const { ok, stdout, stderr } = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(this.folder, args, { input: lines.map((line) => `${line}\n`).join('') });
        if (!ok)
            throw this.#outOfReach((0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(stderr));
        return stdout;
    }
    #outOfReach(cause) {
        return new _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`the commit ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(this.commit)} cannot be read: ${cause}`, 'fetch it in full, without a `--filter`');
    }
}
/** One folder of a commit. A folder that the commit lacks is empty. */
class RevisionWorkspace {
    revision;
    folder;
    #files;
    /** `folder` is relative to the repository's root. */
    constructor(revision, folder) {
        this.revision = revision;
        this.folder = folder;
    }
    list() {
        return (this.#files ??= this.#under('.'));
    }
    match(globs) {
        // As on disk, a glob may start beyond a link to a folder, but never walks through one.
        const candidates = globs.map(_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .globBase */ .EI).flatMap((base) => {
            if (this.has(base))
                return [base];
            return this.#under(base || '.').filter((path) => !/(^|\/)node_modules\//.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${base}`, `/${path}`)));
        });
        return [...new Set(candidates)].filter((0,_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .globMatcher */ .fU)(globs)).toSorted();
    }
    has(path) {
        const folder = this.#realFolder(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path));
        return folder !== undefined && this.revision.entries.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
    }
    preload(paths) {
        this.revision.load(paths.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(this.folder, path)), _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.snapshotBytes);
    }
    read(path, maxBytes) {
        const real = this.revision.realPath(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(this.folder, path));
        if (!this.revision.entries.has(real))
            throw new Error('it does not exist, or is a symbolic link to nothing');
        return this.revision.read(real, maxBytes);
    }
    #realFolder(folder) {
        try {
            return this.revision.realPath(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(this.folder, folder));
        }
        catch (error) {
            if (error instanceof _model_cannot_check_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_)
                throw error;
            return undefined;
        }
    }
    #under(folder) {
        const real = this.#realFolder(folder);
        if (real === undefined)
            return [];
        const [from, to] = [real === '' ? '' : `${real}/`, folder === '.' ? '' : `${folder}/`];
        return [...this.revision.entries.keys()]
            .filter((path) => path.startsWith(from))
            .map((path) => to + path.slice(from.length))
            .toSorted();
    }
}


/***/ })

};
