export const id = 6281;
export const ids = [6281];
export const modules = {

/***/ 58252:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  guard: () => (/* binding */ guard_guard)
});

// EXTERNAL MODULE: ./build/engine/findings.js
var findings = __webpack_require__(81673);
// EXTERNAL MODULE: ./build/engine/load.js + 3 modules
var load = __webpack_require__(1601);
// EXTERNAL MODULE: ./build/generate/guarded-tools.js
var guarded_tools = __webpack_require__(60432);
// EXTERNAL MODULE: ./build/model/cannot-check.js
var cannot_check = __webpack_require__(32302);
// EXTERNAL MODULE: ./build/model/lazy.js
var lazy = __webpack_require__(27862);
// EXTERNAL MODULE: ./build/model/source.js
var source = __webpack_require__(33589);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
// EXTERNAL MODULE: ./build/rules/contract/index.js + 16 modules
var contract = __webpack_require__(77878);
// EXTERNAL MODULE: ./build/runtime/contracts.js + 3 modules
var contracts = __webpack_require__(81613);
// EXTERNAL MODULE: ./build/runtime/guard.js
var guard = __webpack_require__(96122);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
;// CONCATENATED MODULE: ./build/runtime/relay/lines.js
const TOO_LONG = Symbol('too long');
const LINE_FEED = 0x0a;
/** The lines of a stream that are not blank. One past the limit is reported at once, and is never held in memory. */
async function* linesOf(stream, mostBytes) {
    let parts = [];
    let bytes = 0;
    const finishLine = () => {
        const line = Buffer.concat(parts).toString().trim();
        [parts, bytes] = [[], 0];
        return line === '' ? [] : [line];
    };
    for await (const chunk of stream) {
        for (let start = 0; start < chunk.length;) {
            const feed = chunk.indexOf(LINE_FEED, start);
            const end = feed < 0 ? chunk.length : feed;
            const wasTooLong = bytes > mostBytes;
            bytes += end - start;
            if (bytes <= mostBytes)
                parts.push(chunk.subarray(start, end));
            else if (!wasTooLong) {
                parts = [];
                yield TOO_LONG;
            }
            if (feed >= 0)
                yield* finishLine();
            start = end + 1;
        }
    }
    yield* finishLine();
}
/**
 * Valid JSON as one line for every reader. Python's and Node's line readers also break at CR or U+2028, and would find
 * a second message inside the one that was judged. The meaning stays: CR can only be white space, the rest only text.
 */
function asOneLine(json) {
    const escaped = json.replace(/[\r\u0085\u2028\u2029]/g, (character) => character === '\r' ? ' ' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
    return `${escaped}\n`;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/model/json.js
var model_json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/runtime/approval.js
var approval = __webpack_require__(3564);
;// CONCATENATED MODULE: ./build/runtime/relay/framing.js
// A message passes only if the server's parser, whichever it is, must read it as the guard does.


const MESSAGE_KEYS = ['id', 'method', 'params', 'result', 'error'];
const CALL_KEYS = ['name', 'arguments', 'task'];
const GUARDED_METHODS = ['tools/call', 'tools/list'];
/** Go matches keys without regard to case, and C ends them at a NUL. */
function loosely(text) {
    return text
        .replace(/\0.*/s, '')
        .toUpperCase()
        .toLowerCase()
        .replace(/[\s_-]/g, '');
}
function imitates(text, words) {
    return !words.includes(text) && words.includes(loosely(text));
}
function isGuarded(message) {
    return GUARDED_METHODS.includes((0,model_json/* own */.ZV)(message, 'method'));
}
function isRequest(message) {
    return (0,model_json/* own */.ZV)(message, 'method') !== undefined && (0,model_json/* own */.ZV)(message, 'id') !== undefined;
}
/** Tells requests apart. Ids that a JavaScript server would round to one number have one key. */
function keyOfId(id) {
    return typeof id === 'string' || Number.isFinite(id) ? JSON.stringify(id) : undefined;
}
/** Why a client's line is not passed on. */
function framingFault({ value, scan }) {
    const isBatch = (0,model_json/* isList */.Lv)(value);
    const messages = isBatch ? value : [value];
    const hasGuarded = messages.some(isGuarded);
    if (isBatch && hasGuarded)
        return '`tools/call` and `tools/list` must be sent alone, not in a batch';
    if (scan.repeatDepth !== undefined && (hasGuarded || scan.repeatDepth <= (isBatch ? 2 : 1))) {
        return 'the message repeats a key';
    }
    if (hasGuarded && scan.isTooDeep)
        return `the message nests deeper than the limit of ${limits/* LIMITS */.b.jsonDepth} levels`;
    return messages.map(messageFault).find((fault) => fault !== undefined);
}
function messageFault(message) {
    if (!(0,model_json/* isObject */.Gv)(message))
        return 'a message must be an object';
    const { id, method, params } = message;
    if (method !== undefined && typeof method !== 'string')
        return 'the method must be a string';
    const isCall = method === 'tools/call';
    if (Object.keys(message).some((key) => imitates(key, MESSAGE_KEYS)) ||
        (method !== undefined && imitates(method, GUARDED_METHODS)) ||
        (isCall && (0,model_json/* isObject */.Gv)(params) && Object.keys(params).some((key) => imitates(key, CALL_KEYS)))) {
        return 'a key or the method is misspelt in a way that some servers overlook';
    }
    if ((isGuarded(message) || isRequest(message)) && keyOfId(id) === undefined) {
        return 'a request needs an id that is a string or a number';
    }
    return isCall && typeof (0,model_json/* own */.ZV)(params, 'name') !== 'string' ? 'a call must name its tool' : undefined;
}

// EXTERNAL MODULE: ./build/runtime/json-text.js
var json_text = __webpack_require__(56581);
;// CONCATENATED MODULE: ./build/runtime/relay/relay.js







const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const INTERNAL_ERROR = -32603;
const PROTOCOL_VERSION_KEY = 'io.modelcontextprotocol/protocolVersion';
/** Stands between one client and one server. Only `tools/list` and `tools/call` are changed or held back. */
class Relay {
    guard;
    ends;
    /** The client's requests that have had no reply, by the key of their id. */
    #open = new Map();
    /** The calls that have not reached the server yet. */
    #held = new Map();
    #questions = new Map();
    #questionPrefix = `toolcharter-${(0,external_node_crypto_.randomUUID)()}-`;
    #questionCount = 0;
    #clientCapabilities;
    constructor(guard, ends) {
        this.guard = guard;
        this.ends = ends;
    }
    /** Resolves once the line is passed on, refused, or waiting for a person, so that messages keep their order. */
    async fromClient(line) {
        const json = json_text/* JsonText */.kB.parse(line);
        if (!json)
            return this.refuseLine('the line is not JSON');
        const messages = (0,model_json/* isList */.Lv)(json.value) ? json.value : [json.value];
        const keys = messages.filter(isRequest).map(({ id }) => keyOfId(id));
        const isReused = new Set(keys).size < keys.length || keys.some((key) => this.#open.has(key));
        const fault = framingFault(json) ?? (isReused ? 'an open request has the same id' : undefined);
        if (fault !== undefined)
            return this.#refuseMessages(json, fault);
        for (const key of keys)
            this.#open.set(key, undefined);
        const { id, method, params, result } = (0,model_json/* isObject */.Gv)(json.value) ? json.value : {};
        if (method === 'tools/call')
            return new Promise((proceed) => void this.#call(json, keys[0], proceed));
        if (method === undefined && typeof id === 'string' && id.startsWith(this.#questionPrefix)) {
            this.#questions.get(id)?.(result);
            // The rest of that call's judging takes no more than this turn of the event loop.
            return (0,promises_.setImmediate)();
        }
        if (method === 'tools/list')
            this.#open.set(keys[0], (reply) => this.#list(reply));
        if (method === 'initialize')
            this.#clientCapabilities = (0,model_json/* own */.ZV)(params, 'capabilities');
        if (method === 'notifications/cancelled')
            this.#held.get(keyOfId((0,model_json/* own */.ZV)(params, 'requestId')) ?? '')?.abort();
        this.ends.toServer(line);
    }
    fromServer(line) {
        const json = json_text/* JsonText */.kB.parse(line);
        if (!json)
            return this.ends.note(`the server wrote a line that is not JSON: ${line}`);
        const isBatch = (0,model_json/* isList */.Lv)(json.value);
        const replies = (isBatch ? json.value : [json.value]).filter(isReply);
        const keys = replies.map(({ id }) => keyOfId(id) ?? '');
        // A client may match ids loosely, so a stray result could be taken for a list that was never filtered.
        const isStray = replies.some((reply, at) => reply.result !== undefined && !this.#awaitsReply(keys[at]));
        const handlers = keys.map((key) => this.#open.get(key));
        if (isStray || (isBatch && handlers.some(Boolean))) {
            return this.ends.note('dropped a reply from the server that answers no open request');
        }
        for (const key of keys)
            if (this.#awaitsReply(key))
                this.#open.delete(key);
        if (handlers[0])
            handlers[0](json);
        else
            this.ends.toClient(line);
    }
    refuseLine(reason) {
        this.ends.note(`refused a line from the client: ${reason}`);
        this.ends.toClient((0,json_text/* writeJson */.GF)(errorReply(null, PARSE_ERROR, reason)));
    }
    awaitsReplies() {
        return this.#open.size > this.#held.size;
    }
    #awaitsReply(key) {
        return this.#open.has(key) && !this.#held.has(key);
    }
    #refuseMessages({ value, scan: { exact } }, reason) {
        this.ends.note(`refused a message from the client: ${reason}`);
        const exactMessages = (0,model_json/* isList */.Lv)(exact) ? exact : [exact];
        const replies = ((0,model_json/* isList */.Lv)(value) ? value : [value]).flatMap((message, at) => {
            if ((0,model_json/* isObject */.Gv)(message) && !isRequest(message))
                return [];
            // Under an open request's id, this would pass for that request's reply.
            const key = keyOfId((0,model_json/* own */.ZV)(message, 'id'));
            const id = key === undefined || this.#open.has(key) ? null : (0,model_json/* own */.ZV)(exactMessages[at], 'id');
            return [errorReply(id, INVALID_REQUEST, reason)];
        });
        if (replies[0])
            this.ends.toClient((0,json_text/* writeJson */.GF)((0,model_json/* isList */.Lv)(value) ? replies : replies[0]));
    }
    #list({ scan: { exact, isTooDeep } }) {
        const reply = exact;
        if (isTooDeep)
            this.ends.toClient((0,json_text/* writeJson */.GF)(errorReply(reply.id, INTERNAL_ERROR, 'the list nests too deeply')));
        else
            this.ends.toClient((0,json_text/* writeJson */.GF)({ ...reply, ...(reply.result && { result: this.guard.list(reply.result) }) }));
    }
    async #call(json, key, proceed) {
        const request = json.scan.exact;
        const params = request.params;
        const { name, arguments: values = {}, task, inputResponses, requestState, _meta: meta } = params;
        const hasRounds = (0,model_json/* own */.ZV)(meta, PROTOCOL_VERSION_KEY) !== undefined;
        const cancellation = new AbortController();
        this.#held.set(key, cancellation);
        let reply;
        const exchange = {
            call: { tool: name, arguments: values },
            isTask: task !== undefined,
            signal: cancellation.signal,
            clientCapabilities: hasRounds ? (0,model_json/* own */.ZV)(meta, guard/* CLIENT_CAPABILITIES_KEY */.X) : this.#clientCapabilities,
            round: hasRounds ? { inputResponses, requestState } : undefined,
            elicit: (form) => (proceed(), this.#elicit(form, cancellation.signal)),
            run: async (withoutAnswers) => {
                const { inputResponses: _, ...others } = params;
                this.#held.delete(key);
                // Written afresh from what was judged: `1.0` and `\u0061` reach the server as the guard read them.
                this.ends.toServer((0,json_text/* writeJson */.GF)(withoutAnswers ? { ...request, params: others } : request));
                proceed();
                reply = await new Promise((resolve) => this.#open.set(key, resolve));
                const result = (0,model_json/* own */.ZV)(reply.value, 'result');
                if (result === undefined)
                    throw new Error('the server answered with an error');
                return result;
            },
        };
        const inexact = inexactNumbers(values);
        const result = inexact.length > 0
            ? this.guard.refusal(exchange.call.tool, inexact)
            : await this.guard.call(exchange).catch(() => undefined);
        if (this.#held.delete(key))
            this.#open.delete(key);
        if (reply && result === (0,model_json/* own */.ZV)(reply.value, 'result'))
            this.ends.toClient(unambiguous(reply));
        else if (result !== undefined && !cancellation.signal.aborted) {
            const complete = hasRounds ? { resultType: 'complete', ...result } : result;
            this.ends.toClient((0,json_text/* writeJson */.GF)({ jsonrpc: '2.0', id: request.id, result: complete }));
        }
        proceed();
    }
    async #elicit(params, cancellation) {
        const id = `${this.#questionPrefix}${++this.#questionCount}`;
        const withdraw = () => {
            if (!this.#questions.has(id))
                return;
            this.ends.toClient((0,json_text/* writeJson */.GF)({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: id } }));
            this.#questions.get(id)(undefined);
        };
        const timer = setTimeout(withdraw, approval/* APPROVAL_MILLISECONDS */.X1).unref();
        cancellation.addEventListener('abort', withdraw);
        this.ends.toClient((0,json_text/* writeJson */.GF)({ jsonrpc: '2.0', id, method: 'elicitation/create', params }));
        const answer = await new Promise((resolve) => this.#questions.set(id, resolve));
        this.#questions.delete(id);
        clearTimeout(timer);
        return answer;
    }
}
function isReply(message) {
    return (0,model_json/* own */.ZV)(message, 'result') !== undefined || ((0,model_json/* isObject */.Gv)(message) && message.method === undefined);
}
function errorReply(id, code, message) {
    return { jsonrpc: '2.0', id, error: { code, message } };
}
/** As it came, unless a repeated key could show the client another result than the one that was judged. */
function unambiguous({ text, scan }) {
    return scan.repeatDepth === undefined || scan.isTooDeep ? text : (0,json_text/* writeJson */.GF)(scan.exact);
}
/** Such a number can be neither judged as it is nor rounded without changing the call. */
function inexactNumbers(values) {
    const message = 'it holds a number too large to be judged exactly; send it as a string';
    return Object.entries((0,model_json/* isObject */.Gv)(values) ? values : { '': values })
        .filter(([, value]) => (0,json_text/* holdsSealedNumber */.AT)(value))
        .map(([parameter]) => ({ parameter, constraint: 'type', message }));
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/definitions/live/process-group.js
var process_group = __webpack_require__(25779);
;// CONCATENATED MODULE: ./build/runtime/relay/server-group.js






/** How long a server has for each step of its shutdown, as the official client gives it. */
const GRACE_MILLISECONDS = 2000;
/** A stdio server with all the processes that it starts. None of them outlives the guard. */
class ServerGroup {
    leader;
    exitCode;
    #watchdog;
    #isStopping = false;
    constructor(leader) {
        this.leader = leader;
        this.exitCode = new Promise((resolve) => leader.once('exit', (status, signal) => resolve(status ?? 128 + external_node_os_.constants.signals[signal])));
        leader.once('exit', () => this.#isStopping || this.stop('SIGTERM'));
        // A server that has closed its input is about to say why, by its exit code.
        leader.stdin.on('error', () => { });
        this.#watchdog = process_group/* HAS_GROUPS */.m ? watchdogFor(leader.pid) : undefined;
    }
    static async start([command, ...args]) {
        const leader = (0,external_node_child_process_.spawn)(command, args, { stdio: ['pipe', 'pipe', 'inherit'], detached: process_group/* HAS_GROUPS */.m });
        if (leader.pid !== undefined)
            return new ServerGroup(leader);
        const [error] = (await (0,external_node_events_.once)(leader, 'error'));
        throw new cannot_check/* CannotCheck */.k_(`${(0,wording/* code */.aY)(command)} cannot be started (${error.code})`);
    }
    /** Kills the group if the signal does not end it. */
    stop = (signal) => {
        this.#isStopping = true;
        (0,process_group/* signalGroup */.i)(this.leader.pid, signal);
        setTimeout(() => (0,process_group/* signalGroup */.i)(this.leader.pid, 'SIGKILL'), GRACE_MILLISECONDS).unref();
    };
    killRest() {
        (0,process_group/* signalGroup */.i)(this.leader.pid, 'SIGKILL');
        this.#watchdog?.kill();
        this.leader.stdout.destroy();
    }
}
/** SIGKILL cannot be passed on. This shell's input ends when the guard does, however that comes about. */
function watchdogFor(leader) {
    const script = `read line; kill -s KILL -- -${leader}`;
    // An image without a shell goes without it: there the container ends with the guard.
    return (0,external_node_child_process_.spawn)('/bin/sh', ['-c', script], { stdio: ['pipe', 'ignore', 'ignore'], detached: true }).on('error', () => { });
}

;// CONCATENATED MODULE: ./build/runtime/relay/stdio.js








const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** A child of the server may hold the pipe open after the server has ended. */
const LAST_OUTPUT_MILLISECONDS = 1000;
/** How long the requests that came before the end of input may still take. */
const LAST_REPLIES_MILLISECONDS = 60_000;
const OVER_LIMIT = `is longer than the limit of ${(0,wording/* withCommas */.rX)(limits/* LIMITS */.b.messageBytes / 1024)} KiB`;
/** Runs a stdio server behind a guard, on this process's own standard streams, and gives the server's exit code. */
async function relayStdio(guard, command, note) {
    const group = await ServerGroup.start(command);
    const { leader: server, stop } = group;
    for (const signal of SIGNALS)
        process.on(signal, stop);
    const ended = new AbortController();
    const relay = new Relay(guard, {
        toClient: (json) => process.stdout.write(asOneLine(json)),
        toServer: (json) => server.stdin.write(asOneLine(json)),
        note,
    });
    const pump = async (source, target, take) => {
        for await (const line of linesOf(source, limits/* LIMITS */.b.messageBytes)) {
            await take(line);
            if (target.writableNeedDrain)
                await (0,external_node_events_.once)(target, 'drain', { signal: ended.signal }).catch(() => { });
        }
    };
    let failure;
    const fail = (error) => {
        if (ended.signal.aborted)
            return;
        failure = error;
        server.stdin.destroy();
        stop('SIGTERM');
    };
    const shutDown = async () => {
        server.stdin.end();
        const deadline = Date.now() + LAST_REPLIES_MILLISECONDS;
        do
            await (0,promises_.setTimeout)(GRACE_MILLISECONDS, undefined, { signal: ended.signal });
        while (relay.awaitsReplies() && Date.now() < deadline);
        stop('SIGTERM');
    };
    pump(process.stdin, server.stdin, (line) => line === TOO_LONG ? relay.refuseLine(`the line ${OVER_LIMIT}`) : relay.fromClient(line))
        .then(shutDown)
        .catch(fail);
    let relayed = 0;
    const output = pump(server.stdout, process.stdout, (line) => {
        // Nothing tells which request it answers, and the client would wait for ever.
        if (line === TOO_LONG)
            throw new cannot_check/* CannotCheck */.k_(`a message from the server ${OVER_LIMIT}`);
        relay.fromServer(line);
        relayed++;
        // Lets a result be judged and sent before the message that follows it.
        return (0,promises_.setImmediate)();
    }).catch(fail);
    const exitCode = await group.exitCode;
    ended.abort();
    // A slow client still gets all that the server wrote.
    for (let before = -1; before < relayed;) {
        before = relayed;
        await Promise.race([output, (0,promises_.setTimeout)(LAST_OUTPUT_MILLISECONDS, undefined, { ref: false })]);
    }
    process.stdin.destroy();
    group.killRest();
    for (const name of SIGNALS)
        process.off(name, stop);
    if (failure)
        throw failure;
    return exitCode;
}

// EXTERNAL MODULE: ./build/workspace/disk.js
var disk = __webpack_require__(96701);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/print.js
var print = __webpack_require__(64505);
// EXTERNAL MODULE: ./build/model/type.js
var model_type = __webpack_require__(7716);
// EXTERNAL MODULE: ./build/runtime/typed-values.js
var typed_values = __webpack_require__(56782);
;// CONCATENATED MODULE: ./build/cli/guard-host.js







/** A misspelt flag would only show later, as refused calls, so it is reported now. No message repeats a value. */
function hostFromFlags(tools, flags, note) {
    const { field = [], fieldEnv = [], scope: scopes = [], relativeTo } = flags;
    const required = [...new Set(tools.flatMap((tool) => tool.scopes.flat().map(({ name }) => name)))];
    // As in a token, a scope that no tool needs grants nothing.
    for (const scope of scopes.filter((name) => !required.includes(name))) {
        note([`no tool requires the scope ${(0,wording/* code */.aY)(scope)}`, (0,wording/* didYouMean */.au)(scope, required)].filter(Boolean).join('; '));
    }
    const fields = new Map(tools.flatMap((tool) => tool.fields).map((one) => [`${one.capability}.${one.name}`, one]));
    const assign = (assignment, fromEnvironment) => {
        const [, key, given] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
        if (key === undefined || given === undefined)
            throw new cannot_check/* CannotCheck */.k_('a field is given as `Capability.field=value`');
        const declared = fields.get(key);
        if (!declared)
            throw unknownField(key, [...fields.keys()]);
        if (!fromEnvironment && (0,typed_values/* holdsMeaning */.yC)(declared.type, 'secret')) {
            throw new cannot_check/* CannotCheck */.k_(`${(0,wording/* code */.aY)(key)} is a secret, and other users can see a command line`, 'use `--field-env`');
        }
        const text = fromEnvironment ? process.env[given] : given;
        if (text === undefined)
            throw new cannot_check/* CannotCheck */.k_(`the environment variable given for ${(0,wording/* code */.aY)(key)} is not set`);
        return { ...declared, value: guard_host_valueOf(key, declared.type, text) };
    };
    const assigned = [...field.map((text) => assign(text, false)), ...fieldEnv.map((text) => assign(text, true))];
    const capabilities = Object.fromEntries(Array.from((0,collections/* groupBy */.$z)(assigned, ({ capability }) => capability), ([capability, values]) => [capability, Object.fromEntries(values.map(({ name, value }) => [name, value]))]));
    return { capabilities, scopes, relativeTo };
}
function guard_host_valueOf(key, type, text) {
    const isText = (0,model_type/* membersOf */.lS)(type).some((member) => member.kind === 'string' || (member.kind === 'literal' && member.value === text));
    const value = isText ? text : json_text/* JsonText */.kB.parse(text)?.value;
    if (value === undefined)
        throw new cannot_check/* CannotCheck */.k_(`${(0,wording/* code */.aY)(key)} takes ${(0,wording/* code */.aY)((0,print/* printType */.OC)(type))}, written as JSON`);
    return value;
}
function unknownField(name, known) {
    const listing = known.length > 0 ? `the choices are ${(0,wording/* codeList */.E5)(known)}` : undefined;
    return new cannot_check/* CannotCheck */.k_(`no tool takes the field ${(0,wording/* code */.aY)(name)} from the host`, (0,wording/* didYouMean */.au)(name, known) ?? listing);
}

// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(38288);
;// CONCATENATED MODULE: ./build/cli/guard.js














async function guard_guard([folder = '.', ...more], [program, ...args], flags) {
    if (!program || more.length > 0) {
        throw new cannot_check/* CannotCheck */.k_('the command that starts the server must follow `--`', 'as in `toolcharter guard -- node server.js`');
    }
    const workspace = new disk.DiskWorkspace(folder);
    const project = await (0,load/* loadProject */.g)(workspace, { root: workspace.root, policies: flags.policy });
    const tools = toolsOfServer(project, flags.server);
    const errors = await contractErrors(project, tools[0]?.server);
    if (errors.length > 0) {
        for (const { rule, at, message, help } of errors) {
            (0,output/* printError */.yJ)(`${at.file.path}:${(0,source/* positionAt */.t$)(at.file, at.start).line}: ${message} (${rule})`, help);
        }
        (0,output/* printError */.yJ)('the server was not started, since its contracts cannot be enforced');
        process.exitCode = output/* EXIT */.dc.findings;
        return;
    }
    const note = (text) => (0,output/* printNote */.cN)(`toolcharter: ${text}`);
    if (tools.length === 0)
        note(`${(0,wording/* code */.aY)(folder)} has no tool contract, so every tool is hidden`);
    const compiled = (0,guarded_tools/* guardedTools */.O)(project, tools);
    const enforced = new guard/* Guard */.w([await (0,contracts/* loadContracts */.Y)(compiled)], {
        ...hostFromFlags(compiled.tools, flags, note),
        onViolation: (tool, [first]) => note(`refused ${(0,wording/* code */.aY)(tool)} by ${(0,wording/* code */.aY)(first.constraint)}: ${first.message}`),
    });
    process.exitCode = await relayStdio(enforced, [program, ...args], note);
}
function toolsOfServer({ program, tools }, named) {
    const names = [...program.contracts.keys()];
    // The folder's own server is meant, not an example below it.
    const server = named ?? names.find((name) => name === '.');
    if (server === undefined ? names.length > 1 : !names.includes(server)) {
        throw new cannot_check/* CannotCheck */.k_(server === undefined ? 'several servers have contracts here' : `the server ${(0,wording/* code */.aY)(server)} has no contracts`, names.length > 0 ? `give \`--server\` one of ${(0,wording/* codeList */.E5)(names, 'or')}` : undefined);
    }
    return tools.filter(guarded_tools/* isContracted */.E).filter((tool) => server === undefined || tool.server === server);
}
/** Neither the configuration nor a waiver can make a contract that has an error enforceable. */
async function contractErrors(project, server) {
    const unread = project.problems.filter(({ rule, at }) => rule.startsWith('input/') && at.file.path.endsWith('.contracts'));
    const errors = await (0,lazy/* withLazyParts */.n)(() => [
        ...unread.flatMap((problem) => (0,findings/* findingsOf */.W)(problem.rule, 'error', [problem])),
        ...contract/* contractRules */.k.flatMap((rule) => rule.severity === 'error' ? (0,findings/* findingsOf */.W)(rule.id, 'error', rule.check(project)) : []),
    ]);
    const isOwn = ({ subject }) => !server || (subject.server ?? server) === server;
    const own = errors.filter(isOwn);
    // A tool may be broken by a declaration in another server's file.
    const isBroken = project.tools.some((tool) => tool.server === server && tool.contract?.broken);
    return (0,findings/* inReadingOrder */.g)(own.length === 0 && isBroken ? errors : own);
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

/***/ 81673:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ findingsOf),
/* harmony export */   g: () => (/* binding */ inReadingOrder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);


/** Gives each violation its rule, level and fingerprint. Equal ones are numbered, so that no two share a fingerprint. */
function findingsOf(rule, severity, violations) {
    const counts = new Map();
    return Array.from(violations, (violation) => {
        const { server, tool, param, file } = violation.subject;
        const identity = JSON.stringify([rule, server, tool, param, file, violation.key]);
        const count = counts.get(identity) ?? 0;
        counts.set(identity, count + 1);
        const fingerprint = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${identity}${count}`).digest('hex').slice(0, 32);
        return { ...violation, rule, severity, fingerprint };
    });
}
function inReadingOrder(findings) {
    return findings.toSorted((a, b) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.at.file.path, b.at.file.path) || a.at.start - b.at.start || (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.rule, b.rule));
}


/***/ }),

/***/ 60432:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ isContracted),
/* harmony export */   O: () => (/* binding */ guardedTools)
/* harmony export */ });
/* harmony import */ var _json_contracts_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76107);
/* harmony import */ var _model_level_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63708);
/* harmony import */ var _runtime_compiled_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(876);
/* harmony import */ var _runtime_needs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95866);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17821);





function isContracted(tool) {
    return tool.contract !== undefined;
}
/** All that the guard needs for some tools of one server. Their contracts have no errors. */
function guardedTools(project, contracted) {
    const schemas = new Map();
    let readsLabels = false;
    const tools = contracted.map((tool) => {
        const { name, approval, sensitivity, scopes, performs, params, enforces, returns, capabilities } = tool.contract;
        const fields = capabilities.flatMap((capability) => capability.fields.flatMap((field) => field.value ? [] : [{ capability: capability.name, name: field.name, type: field.type }]));
        const judged = { name, approval, sensitivity, scopes, performs, params, enforces, returns: returns?.type, fields };
        const { types, expressions } = (0,_runtime_needs_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOfTool */ .ul)(judged);
        readsLabels ||= [...expressions].some((part) => part.kind === 'fact' && part.name !== 'user');
        const ownSchemas = new Map();
        for (const type of types) {
            if (type.kind !== 'json' || type.contract === undefined)
                continue;
            const schema = (0,_json_contracts_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaNamed */ .NJ)(project.jsonContracts, type.contract);
            if (schema !== undefined)
                for (const map of [schemas, ownSchemas])
                    map.set(type.contract, schema);
        }
        return { ...judged, manifest: (0,_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .manifestEntry */ .m6)(tool, expressions, ownSchemas) };
    });
    return {
        version: _runtime_compiled_js__WEBPACK_IMPORTED_MODULE_4__/* .MODULE_VERSION */ .e$,
        tools,
        levels: readsLabels ? levelsSeenFrom(project, contracted[0]) : [],
        schemas: Array.from(schemas, ([name, schema]) => ({ name, schema })),
    };
}
/** Of two declarations of a name, the nearer counts, as in a contract. */
function levelsSeenFrom({ program }, { server, contract }) {
    const nearestLast = [
        ...program.levels,
        ...program.levels.filter((declared) => declared.server === server),
        ...program.levels.filter(({ at }) => at.file === contract.at.file),
    ];
    const levels = new Map(_model_level_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_SCALE */ .$Y.map((name) => [name, { name, scale: _model_level_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_SCALE */ .$Y }]));
    for (const { name, level } of nearestLast)
        levels.set(name, level);
    return Array.from(levels, ([name, level]) => ({ name, level }));
}


/***/ }),

/***/ 17821:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ manifestOf),
/* harmony export */   Sn: () => (/* binding */ MANIFEST_FORMAT),
/* harmony export */   h1: () => (/* binding */ MANIFEST_FILE),
/* harmony export */   m6: () => (/* binding */ manifestEntry)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13836);
/* harmony import */ var _model_print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64505);
/* harmony import */ var _runtime_compiled_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(876);




const MANIFEST_FILE = 'manifest.json';
const MANIFEST_FORMAT = 'toolcharter-manifest';
function manifestOf(entries) {
    const tools = entries.toSorted((a, b) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.server, b.server) || (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.name, b.name));
    return { format: MANIFEST_FORMAT, version: _runtime_compiled_js__WEBPACK_IMPORTED_MODULE_3__/* .MANIFEST_VERSION */ .hh, tools };
}
/** `reached` is all that judging the tool can evaluate, and `schemas` those of its `json("name")` types. */
function manifestEntry({ server, contract, definition }, reached, schemas) {
    return {
        server,
        name: contract.name,
        description: contract.doc ?? null,
        effects: contract.effect?.effects ?? [],
        sensitivity: contract.sensitivity?.name ?? null,
        scopes: contract.scopes.map((group) => group.map(({ name }) => name)),
        approval: contract.approval,
        capabilities: contract.capabilities.map((capability) => ({
            name: capability.name,
            description: capability.doc ?? null,
            constraints: capability.constraints.map(({ name, doc, body }) => ({
                name,
                description: doc ?? null,
                condition: (0,_model_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printExpression */ .W9)(body),
                applied: reached.has(body),
            })),
        })),
        digest: {
            contract: (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)([withoutSource(contract), Object.fromEntries(schemas)]),
            definition: definition ? (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)((0,_runtime_compiled_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutManifest */ .Iq)(definition.json)) : null,
        },
    };
}
function withoutSource(contract) {
    const dropped = new Set([..._runtime_compiled_js__WEBPACK_IMPORTED_MODULE_3__/* .SOURCE_KEYS */ .F8, 'extent']);
    return JSON.parse(JSON.stringify(contract, (key, value) => (dropped.has(key) ? undefined : value)));
}


/***/ }),

/***/ 96616:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ defineRule),
/* harmony export */   a: () => (/* binding */ defineReadingRule)
/* harmony export */ });
function defineRule(rule) {
    return rule;
}
/** A rule whose violations are met while files are read. */
function defineReadingRule(info) {
    return { ...info, check: ({ problems }) => problems.filter(({ rule }) => rule === info.id) };
}


/***/ }),

/***/ 56581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ holdsSealedNumber),
/* harmony export */   GF: () => (/* binding */ writeJson),
/* harmony export */   kB: () => (/* binding */ JsonText)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);


/** A number that JavaScript would change travels as a string that starts with this, which no peer can guess. */
const SEAL = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
const SEALED = new RegExp(`"${SEAL}([^"]+)"`, 'g');
/** JSON text, with what `JSON.parse` hides and another parser may read differently. */
class JsonText {
    text;
    value;
    #scan;
    constructor(text, value) {
        this.text = text;
        this.value = value;
    }
    static parse(text) {
        try {
            return new JsonText(text, JSON.parse(text));
        }
        catch {
            return undefined;
        }
    }
    get scan() {
        return (this.#scan ??= scan(this));
    }
}
function writeJson(value) {
    return JSON.stringify(value).replace(SEALED, '$1');
}
function holdsSealedNumber(value) {
    return JSON.stringify(value).includes(SEAL);
}
/** A fraction is a double to nearly every parser. An integer is not, so it must come back with the same digits. */
function isInexact(token) {
    const number = Number(token);
    return /^-?\d+$/.test(token) ? !Number.isSafeInteger(number) && String(number) !== token : !Number.isFinite(number);
}
/** The text is valid JSON. Nothing here recurses, so no depth and no length of string overflows the stack. */
function scan({ text, value }) {
    const token = /["{}[\]]|-?\d[\d.eE+-]*/g;
    const colon = /\s*:/y;
    const keys = [];
    const pieces = [];
    let copied = 0;
    let repeatDepth;
    let isTooDeep = false;
    for (let match = token.exec(text); match; match = token.exec(text)) {
        const { 0: found, index } = match;
        if (found === '{' || found === '[') {
            if (keys.push(undefined) > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.jsonDepth)
                isTooDeep = true;
        }
        else if (found === '}' || found === ']') {
            keys.pop();
        }
        else if (found === '"') {
            colon.lastIndex = token.lastIndex = endOfString(text, index);
            if (!colon.test(text))
                continue;
            const seen = (keys[keys.length - 1] ??= new Set());
            const key = JSON.parse(text.slice(index, token.lastIndex));
            if (seen.has(key))
                repeatDepth = Math.min(repeatDepth ?? Infinity, keys.length);
            seen.add(key);
        }
        else if (isInexact(found)) {
            pieces.push(text.slice(copied, index), `"${SEAL}${found}"`);
            copied = token.lastIndex;
        }
    }
    const exact = copied === 0 ? value : JSON.parse(pieces.join('') + text.slice(copied));
    return { repeatDepth, isTooDeep, exact };
}
function endOfString(text, start) {
    let offset = start + 1;
    while (text[offset] !== '"')
        offset += text[offset] === '\\' ? 2 : 1;
    return offset + 1;
}


/***/ })

};
