export const id = 9218;
export const ids = [9218];
export const modules = {

/***/ 9218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  snapshot: () => (/* binding */ snapshot_snapshot)
});

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
;// CONCATENATED MODULE: ./build/definitions/live/differences.js



function nameOf(tool) {
    const name = (0,json/* own */.ZV)(tool, 'name');
    return typeof name === 'string' ? name : '';
}
/** A line for each difference. The order of tools and of keys is none. `redact` runs before text is shortened. */
function* differences(recorded, served, redact) {
    const show = (text) => (0,wording/* code */.aY)(redact(text));
    function* within(path, before, now) {
        const place = show(path.join('.'));
        if (before === undefined)
            yield `${place} is new: ${show(JSON.stringify(now))}`;
        else if (now === undefined)
            yield `${place} is gone`;
        else if ((0,json/* isObject */.Gv)(before) && (0,json/* isObject */.Gv)(now)) {
            for (const key of new Set([...Object.keys(before), ...Object.keys(now)])) {
                yield* within([...path, key], (0,json/* own */.ZV)(before, key), (0,json/* own */.ZV)(now, key));
            }
        }
        else if (!(0,json/* sameJson */.Vk)(before, now)) {
            const [was, is] = fromDifference(redact(JSON.stringify(before)), redact(JSON.stringify(now)));
            yield `${place} was ${(0,wording/* code */.aY)(was)} and is now ${(0,wording/* code */.aY)(is)}`;
        }
    }
    const [before, now] = [(0,collections/* groupBy */.$z)(recorded, nameOf), (0,collections/* groupBy */.$z)(served, nameOf)];
    for (const name of new Set([...before.keys(), ...now.keys()].toSorted())) {
        const [old = [], current = []] = [before.get(name), now.get(name)];
        if (old.length === 0)
            yield `+ ${show(name)} is served but not in the snapshot`;
        else if (current.length === 0)
            yield `- ${show(name)} is in the snapshot but not served`;
        else if (old.length === 1 && current.length === 1) {
            for (const line of within([], old[0], current[0]))
                yield `~ ${show(name)}: ${line}`;
        }
        else if (!(0,json/* sameJson */.Vk)(old.map(json/* canonicalJson */.dj).toSorted(), current.map(json/* canonicalJson */.dj).toSorted())) {
            yield `~ ${show(name)}: the tools of this name differ (${old.length} in the snapshot, ${current.length} served)`;
        }
    }
}
/** Drops a long shared start, so that a change at the end of a description is shown. */
function fromDifference(a, b) {
    let shared = 0;
    while (shared < a.length && a[shared] === b[shared])
        shared++;
    return shared < 80 ? [a, b] : [`…${a.slice(shared - 40)}`, `…${b.slice(shared - 40)}`];
}

// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/index.mjs + 2 modules
var dist = __webpack_require__(93638);
// EXTERNAL MODULE: ./build/model/cannot-check.js
var cannot_check = __webpack_require__(32302);
;// CONCATENATED MODULE: ./build/definitions/live/http.js


const MOST_REDIRECTS = 5;
/** No error here repeats its input, which may hold a secret. */
function httpServer(address, headerLines) {
    const url = URL.canParse(address) ? new URL(address) : undefined;
    if (!url || !['http:', 'https:'].includes(url.protocol)) {
        throw new cannot_check/* CannotCheck */.k_('`--url` must be an address that starts with `http://` or `https://`');
    }
    if (url.username || url.password) {
        throw new cannot_check/* CannotCheck */.k_('`--url` holds a user name or password', 'send an `Authorization` header with `--header`');
    }
    const headers = new Headers();
    for (const [index, line] of headerLines.entries()) {
        const [, name, value] = /^([\w!#$%&'*+.^`|~-]+):[ \t]*([!-~][\t -~]*)$/.exec(line.trim()) ?? [];
        if (!name || !value) {
            throw new cannot_check/* CannotCheck */.k_(`header ${index + 1} is not of the form \`Name: value\``, 'put it in quotes, and check that any variable in it is set');
        }
        headers.append(name, value);
    }
    return { url, headers };
}
/** Servers repeat what they were sent in their errors, at times without the scheme: the `abc` of `Bearer abc`. */
function withoutSecrets(text, { url, headers }) {
    return [...headers.values(), ...url.searchParams.values()]
        .flatMap((value) => [
        value,
        ...value.split(/[\s;,=]+/).filter((word) => word.length >= 8),
        value.replace(/^\S+ +/, ''),
    ])
        .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)])
        .filter((secret) => secret !== '')
        .toSorted((a, b) => b.length - a.length)
        .reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
}
function httpTransport({ url, headers }, watch) {
    return new dist/* StreamableHTTPClientTransport */.jS(url, {
        requestInit: { headers: Object.fromEntries(headers) },
        fetch: async (address, init) => {
            const response = await fetchWithinOrigin(new URL(address), init, watch);
            const counter = new TransformStream({
                transform: (chunk, stream) => (watch.receive(chunk.length) ? stream.enqueue(chunk) : stream.terminate()),
            });
            return new Response(response.body?.pipeThrough(counter), response);
        },
    });
}
/** `fetch` would carry a header such as `X-Api-Key` to whichever host a redirect names. */
async function fetchWithinOrigin(url, init, watch) {
    for (let next = url, redirects = 0;; redirects++) {
        const response = await fetch(next, { ...init, redirect: 'manual' });
        const location = response.headers.get('location');
        if (![307, 308].includes(response.status) || location === null || redirects === MOST_REDIRECTS)
            return response;
        await response.body?.cancel();
        next = new URL(location, next);
        if (next.origin !== url.origin) {
            watch.fail('the server redirects to another origin', 'if you trust that address, give it as `--url`');
            watch.signal.throwIfAborted();
        }
    }
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/public-CN4qhfnu.mjs + 3 modules
var public_CN4qhfnu = __webpack_require__(77562);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/src-CwK0oHtt.mjs
var src_CwK0oHtt = __webpack_require__(73750);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/model/generated/version.js
var version = __webpack_require__(31016);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/workspace/json-document.js
var json_document = __webpack_require__(86934);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/model/definition.js
var definition = __webpack_require__(66061);
// EXTERNAL MODULE: ./build/definitions/live/process-group.js
var process_group = __webpack_require__(25779);
;// CONCATENATED MODULE: ./build/definitions/live/server-process.js








const GRACE_MS = 1000;
/** A stdio server in a process group of its own. The SDK's transport stops `npx` or `sh`, but not what they started. */
class ServerProcess {
    command;
    watch;
    onmessage;
    onclose;
    #child;
    #closed;
    #stopping;
    constructor(command, watch) {
        this.command = command;
        this.watch = watch;
    }
    async start() {
        const [program = '', ...args] = this.command;
        const env = { ...process.env, [definition/* SNAPSHOT_VARIABLE */.qj]: '1' };
        const child = (this.#child = (0,external_node_child_process_.spawn)(program, args, { env, detached: process_group/* HAS_GROUPS */.m }));
        this.#closed = new Promise((resolve) => child.once('close', resolve));
        const buffer = new src_CwK0oHtt.l({ maxBufferSize: limits/* LIMITS */.b.snapshotBytes });
        child.stdout.on('data', (chunk) => {
            if (!this.watch.receive(chunk.length))
                return;
            buffer.append(chunk);
            this.#deliver(buffer);
        });
        child.stderr.setEncoding('utf8').on('data', (text) => this.watch.keepErrorOutput(text));
        // A broken pipe means that the server has gone, which `exit` reports.
        child.stdin.on('error', () => { });
        child.on('error', (error) => this.watch.fail(`cannot start ${(0,wording/* code */.aY)(program)}: ${error.message}`));
        child.on('exit', (status, signal) => {
            if (this.#stopping)
                return;
            const ending = signal ? `was ended by ${signal}` : `exited with code ${status}`;
            // Its last answer may still be in the pipe.
            void this.#drained().then(() => this.watch.fail(`the server ${ending} before it had listed its tools`));
        });
        await (0,external_node_events_.once)(child, 'spawn');
    }
    async send(message) {
        this.#child?.stdin.write((0,src_CwK0oHtt.f)(message));
    }
    close() {
        return (this.#stopping ??= this.#stop());
    }
    #deliver(buffer) {
        for (;;) {
            let message;
            try {
                message = buffer.readMessage();
            }
            catch {
                // A line of JSON that is no message, such as a log entry.
                continue;
            }
            if (!message)
                return;
            this.onmessage?.(message);
        }
    }
    #drained() {
        return Promise.race([this.#closed, (0,promises_.setTimeout)(GRACE_MS, undefined, { ref: false })]);
    }
    async #stop() {
        const child = this.#child;
        if (child?.pid !== undefined) {
            child.stdin.end();
            (0,process_group/* signalGroup */.i)(child.pid, 'SIGTERM');
            await this.#drained();
            (0,process_group/* signalGroup */.i)(child.pid, 'SIGKILL');
            for (const stream of [child.stdin, child.stdout, child.stderr])
                stream.destroy();
        }
        this.onclose?.();
    }
}

;// CONCATENATED MODULE: ./build/definitions/live/watch.js



const KEPT_CHARACTERS = 8000;
/** Watches one visit to a server: how much it sends, what it says on standard error, and the first reason to give up. */
class Watch {
    #controller = new AbortController();
    signal = this.#controller.signal;
    #bytes = 0;
    #errorOutput = '';
    /** The end of it. */
    get errorOutput() {
        return this.#errorOutput.trimEnd();
    }
    fail(message, help) {
        this.#controller.abort(new cannot_check/* CannotCheck */.k_(message, help));
    }
    /** False once the server has sent too much. */
    receive(bytes) {
        this.#bytes += bytes;
        if (this.#bytes <= limits/* LIMITS */.b.snapshotBytes)
            return true;
        this.fail(`the server sent more than the limit of ${(0,wording/* withCommas */.rX)(limits/* LIMITS */.b.snapshotBytes / 1024)} KiB`);
        return false;
    }
    keepErrorOutput(text) {
        this.#errorOutput = (this.#errorOutput + text).slice(-KEPT_CHARACTERS);
    }
}

;// CONCATENATED MODULE: ./build/definitions/live/list-tools.js












class ServerFailed extends cannot_check/* CannotCheck */.k_ {
    errorOutput;
    constructor(cause, 
    /** The end of the server's standard error. */
    errorOutput) {
        super(cause.message, cause.help);
        this.errorOutput = errorOutput;
    }
}
/** The client refuses a whole page for one invalid tool, so the tools travel past its validation under another key. */
class KeepingClient extends public_CN4qhfnu.t {
    _onresponse(response) {
        if (!('result' in response) || !(0,json/* isList */.Lv)(response.result.tools))
            return super._onresponse(response);
        super._onresponse({ ...response, result: { ...response.result, tools: [], served: response.result.tools } });
    }
}
const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Every entry of every page of `tools/list`, valid or not. */
async function listTools(server, seconds) {
    const watch = new Watch();
    const timeout = seconds * 1000;
    const timer = setTimeout(() => {
        watch.fail(`the server did not list its tools within ${(0,wording/* plural */.LS)(seconds, 'second')}`, 'if it is slow to start, raise `--timeout`');
    }, timeout);
    // The server's process group does not get the terminal's signals.
    const interrupt = (signal) => watch.fail(`interrupted by ${signal}`);
    for (const signal of INTERRUPTS)
        process.on(signal, interrupt);
    const givenUp = (0,external_node_events_.once)(watch.signal, 'abort').then(() => {
        throw watch.signal.reason;
    });
    const visit = async (mode) => {
        const client = new KeepingClient({ name: 'toolcharter', version: version/* VERSION */.x }, { versionNegotiation: { mode } });
        const transport = 'url' in server ? httpTransport(server, watch) : new ServerProcess(server.command, watch);
        try {
            return await Promise.race([
                givenUp,
                client.connect(transport, { timeout }).then(() => allPages(client, timeout)),
            ]);
        }
        finally {
            await transport.close();
        }
    };
    try {
        // A probe for 2026 goes second, since some older servers never answer it and others die of it.
        return await visit('legacy').catch((error) => {
            if (error instanceof src_CwK0oHtt.ct || (error instanceof src_CwK0oHtt.Jt && error.status < 500))
                return visit('auto');
            throw error;
        });
    }
    catch (error) {
        throw new ServerFailed(explain(watch.signal.reason ?? error, server), watch.errorOutput);
    }
    finally {
        clearTimeout(timer);
        for (const signal of INTERRUPTS)
            process.off(signal, interrupt);
    }
}
async function allPages(client, timeout) {
    const pages = [];
    const cursors = new Set();
    let params = {};
    while (pages.length < limits/* LIMITS */.b.snapshotPages) {
        const page = await client.request({ method: 'tools/list', params }, (0,schemas/* looseObject */._H3)({}), { timeout });
        const { served: tools, nextCursor } = page;
        if (!(0,json/* isList */.Lv)(tools))
            throw new cannot_check/* CannotCheck */.k_("the server's answer to `tools/list` holds no list of `tools`");
        if ((0,json_document/* nestsDeeperThan */.i)({ tools }, limits/* LIMITS */.b.jsonDepth)) {
            throw new cannot_check/* CannotCheck */.k_(`a tool nests deeper than the limit of ${limits/* LIMITS */.b.jsonDepth} levels`);
        }
        pages.push(tools);
        if (nextCursor === undefined || nextCursor === null)
            return pages.flat(1);
        if (typeof nextCursor !== 'string')
            throw new cannot_check/* CannotCheck */.k_("the server's `nextCursor` is not a string");
        if (cursors.has(nextCursor))
            throw new cannot_check/* CannotCheck */.k_("the server's pages never end: it gave the same cursor twice");
        cursors.add(nextCursor);
        params = { cursor: nextCursor };
    }
    throw new cannot_check/* CannotCheck */.k_(`the server has more than the limit of ${(0,wording/* withCommas */.rX)(limits/* LIMITS */.b.snapshotPages)} pages of tools`);
}
function explain(error, server) {
    if (error instanceof cannot_check/* CannotCheck */.k_)
        return error;
    const cause = error instanceof TypeError && error.cause ? `: ${(0,cannot_check/* reasonOf */.A3)(error.cause)}` : '';
    const reason = (0,cannot_check/* reasonOf */.A3)(error) + cause;
    const shown = (0,wording/* code */.aY)('url' in server ? withoutSecrets(reason, server) : reason, 2000);
    if (!(error instanceof src_CwK0oHtt.Jt))
        return new cannot_check/* CannotCheck */.k_(`cannot list the server's tools: ${shown}`);
    const help = [401, 403].includes(error.status) ? 'give it credentials with `--header`' : undefined;
    return new cannot_check/* CannotCheck */.k_(`the server answered with HTTP ${error.status}: ${shown}`, help);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/model/lazy.js
var lazy = __webpack_require__(27862);
// EXTERNAL MODULE: ./build/workspace/discovery.js
var discovery = __webpack_require__(3056);
// EXTERNAL MODULE: ./build/workspace/workspace.js
var workspace_workspace = __webpack_require__(31039);
// EXTERNAL MODULE: ./build/definitions/snapshot.js
var snapshot = __webpack_require__(27649);
;// CONCATENATED MODULE: ./build/definitions/live/snapshot-file.js













async function recordedTools(workspace) {
    const file = (0,workspace_workspace/* readSource */.o$)(workspace, discovery/* SNAPSHOT_FILE */.QX, limits/* LIMITS */.b.snapshotBytes);
    if ((0,workspace_workspace/* isProblem */.AN)(file))
        return file;
    const document = await (0,lazy/* withLazyParts */.n)(() => (0,json_document/* parseJson */.q)(file, 'input/snapshot'));
    if ((0,workspace_workspace/* isProblem */.AN)(document))
        return document;
    const { tools } = (0,snapshot/* partsOf */.C)(document.value);
    return (0,json/* isList */.Lv)(tools) ? tools : (0,snapshot/* readSnapshot */.R)(file).problems[0];
}
/** A tool that is as it was keeps its order of keys, which some servers shuffle from run to run. */
function writeSnapshot(folder, served, recorded) {
    const known = new Map(recorded.map((tool) => [(0,json/* canonicalJson */.dj)(tool), tool]));
    const tools = served
        .map((tool) => ({ tool, name: nameOf(tool), key: (0,json/* canonicalJson */.dj)(tool) }))
        .toSorted((a, b) => (0,collections/* compareText */.n6)(a.name, b.name) || (0,collections/* compareText */.n6)(a.key, b.key))
        .map(({ tool, key }) => known.get(key) ?? tool);
    const text = `${JSON.stringify({ tools }, null, 2)}\n`;
    if (Buffer.byteLength(text) > limits/* LIMITS */.b.snapshotBytes) {
        throw new cannot_check/* CannotCheck */.k_(`the snapshot would be larger than the limit of ${(0,wording/* withCommas */.rX)(limits/* LIMITS */.b.snapshotBytes / 1024)} KiB`);
    }
    const target = (0,external_node_path_.join)(folder, discovery/* SNAPSHOT_FILE */.QX);
    const draft = `${target}.${process.pid}.tmp`;
    try {
        (0,external_node_fs_.writeFileSync)(draft, text, { flag: 'wx', flush: true });
        (0,external_node_fs_.renameSync)(draft, target);
    }
    catch (error) {
        (0,external_node_fs_.rmSync)(draft, { force: true });
        throw new cannot_check/* CannotCheck */.k_(`cannot write ${(0,wording/* code */.aY)(discovery/* SNAPSHOT_FILE */.QX)}: ${(0,cannot_check/* reasonOf */.A3)(error)}`);
    }
}

// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(63299);
// EXTERNAL MODULE: ./build/runtime/compiled.js
var compiled = __webpack_require__(876);
// EXTERNAL MODULE: ./build/workspace/disk.js
var disk = __webpack_require__(96701);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(38288);
;// CONCATENATED MODULE: ./build/cli/snapshot.js












async function snapshot_snapshot(folders, command, flags) {
    const server = serverOf(command, flags);
    if (folders.length > 1)
        throw new cannot_check/* CannotCheck */.k_('too many arguments', "put `--` before the server's command");
    const workspace = new disk.DiskWorkspace(folders[0] ?? '.');
    const listed = await listTools(server, flags.timeout).catch((error) => {
        if (error instanceof ServerFailed && error.errorOutput) {
            (0,output/* printNote */.cN)(`the server's error output:\n${error.errorOutput.replace(/\r\n/g, '\n').replace(/^/gm, '  | ')}`);
        }
        throw error;
    });
    // A guard's entry is made from the snapshot, which would otherwise go stale at every build.
    const served = listed.map(compiled/* withoutManifest */.Iq);
    const recorded = await recordedTools(workspace);
    const tools = (0,wording/* plural */.LS)(served.length, 'tool');
    if (!flags.check) {
        writeSnapshot(workspace.root, served, (0,workspace_workspace/* isProblem */.AN)(recorded) ? [] : recorded);
        (0,output/* printNote */.cN)(`wrote ${(0,wording/* code */.aY)(discovery/* SNAPSHOT_FILE */.QX)} with ${tools}`);
        return;
    }
    const redact = (text) => ('url' in server ? withoutSecrets(text, server) : text);
    const lines = (0,workspace_workspace/* isProblem */.AN)(recorded) ? [recorded.message] : [...differences(recorded, served, redact)];
    if (lines.length === 0) {
        (0,output/* printNote */.cN)(`${(0,wording/* code */.aY)(discovery/* SNAPSHOT_FILE */.QX)} matches the ${tools} served`);
        return;
    }
    process.stdout.write((0,terminal.inertInLogs)(`${lines.join('\n')}\n`));
    (0,output/* printNote */.cN)(`${(0,wording/* code */.aY)(discovery/* SNAPSHOT_FILE */.QX)} is out of date; run this again without \`--check\` and commit the result`);
    process.exitCode = output/* EXIT */.dc.findings;
}
function serverOf(command, { url, header }) {
    if ((url === undefined) === (command[0] === undefined)) {
        throw new cannot_check/* CannotCheck */.k_('name one server', 'give either `--url URL`, or `--` and the command that starts it');
    }
    if (url !== undefined)
        return httpServer(url, header ?? []);
    if (header)
        throw new cannot_check/* CannotCheck */.k_('`--header` needs `--url`', 'a stdio server takes settings from its environment');
    return { command };
}


/***/ }),

/***/ 25779:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ signalGroup),
/* harmony export */   m: () => (/* binding */ HAS_GROUPS)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);

/** Where this holds, a `detached` child leads a process group of its own. */
const HAS_GROUPS = process.platform !== 'win32';
/** Reaches what `npx` or `sh` started, too. */
function signalGroup(leader, signal) {
    try {
        if (HAS_GROUPS)
            process.kill(-leader, signal);
        else
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('taskkill', ['/pid', String(leader), '/t', '/f']);
    }
    catch {
        // The whole group has already ended.
    }
}


/***/ }),

/***/ 876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ SOURCE_KEYS),
/* harmony export */   Iq: () => (/* binding */ withoutManifest),
/* harmony export */   e$: () => (/* binding */ MODULE_VERSION),
/* harmony export */   hh: () => (/* binding */ MANIFEST_VERSION),
/* harmony export */   mk: () => (/* binding */ MANIFEST_KEY)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29598);

/** Raised when the shape of generated modules changes, so that an old module fails to load and is not misread. */
const MODULE_VERSION = 1;
const MANIFEST_VERSION = 1;
/** The key of a tool's `_meta` under which a guarded server publishes its manifest entry. */
const MANIFEST_KEY = 'toolcharter/manifest';
/** A definition as it was before a guard published its entry, which holds that definition's digest. */
function withoutManifest(definition) {
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(definition))
        return definition;
    const { _meta: meta, ...rest } = definition;
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(meta))
        return definition;
    const { [MANIFEST_KEY]: _, ...others } = meta;
    return Object.keys(others).length === 0 ? rest : { ...definition, _meta: others };
}
/** The keys of the model that judging a call never reads. */
const SOURCE_KEYS = ['at', 'doc', 'names'];


/***/ })

};
