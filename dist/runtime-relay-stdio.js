import { o as __toESM } from "./bundler-helpers.js";
import { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setTimeout as setTimeout$1 } from "node:timers/promises";
import { In as isList, ar as code, hr as CannotCheck, nn as LIMITS } from "./model.js";
import { t as JsonText } from "./runtime-json-text.js";
import { d as overLimit, i as TOO_LONG, n as isRequest, o as drained, r as LineSplitter, s as lineWriter, t as Relay } from "./runtime-relay-relay.js";
import { n as STOP_SIGNALS, r as signalGroup, t as HAS_GROUPS } from "./runtime-relay-process-group.js";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { t as require_cross_spawn } from "./cross-spawn.js";
var import_cross_spawn = __toESM(require_cross_spawn(), 1);
const GRACE_MILLISECONDS = 2e3;
var ServerGroup = class ServerGroup {
	leader;
	exitCode;
	#watchdog;
	#isStopping = false;
	constructor(leader, command) {
		this.leader = leader;
		this.exitCode = new Promise((resolve, reject) => {
			leader.once("exit", (status, signal) => resolve(status ?? 128 + constants.signals[signal]));
			leader.once("error", (error) => reject(notStarted(command, error)));
		});
		leader.once("exit", () => this.#isStopping || this.stop("SIGTERM"));
		leader.stdin.on("error", () => {});
		this.#watchdog = HAS_GROUPS ? watchdogFor(leader.pid) : void 0;
	}
	static async start([command, ...args]) {
		const leader = (0, import_cross_spawn.default)(command, args, {
			stdio: [
				"pipe",
				"pipe",
				"inherit"
			],
			detached: HAS_GROUPS
		});
		if (leader.pid !== void 0) return new ServerGroup(leader, command);
		const [error] = await once(leader, "error");
		throw notStarted(command, error);
	}
	stop = (signal) => {
		this.#isStopping = true;
		signalGroup(this.leader.pid, signal);
		setTimeout(() => signalGroup(this.leader.pid, "SIGKILL"), GRACE_MILLISECONDS).unref();
	};
	killRest() {
		signalGroup(this.leader.pid, "SIGKILL");
		this.#watchdog?.kill();
		this.leader.stdout.destroy();
	}
};
function notStarted(command, { code: cause }) {
	return new CannotCheck(`${code(command)} cannot be started (${cause})`);
}
function watchdogFor(leader) {
	const script = `read line; kill -s KILL -- -${leader}`;
	return spawn("/bin/sh", ["-c", script], {
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		],
		detached: true
	}).on("error", () => {});
}
const LAST_OUTPUT_MILLISECONDS = 1e3;
const LAST_REPLIES_MILLISECONDS = 6e4;
const FIRST_WORD_MILLISECONDS = 5e3;
const SILENT = "warning: the server has not spoken MCP on its standard output; if it serves HTTP, that is not guarded: use `--url` and `--listen`";
async function relayStdio(command, options) {
	const group = await ServerGroup.start(command);
	const { leader: server, stop } = group;
	for (const signal of STOP_SIGNALS) process.on(signal, stop);
	const ended = new AbortController();
	const relay = new Relay(options);
	const [toClient, toServer] = [lineWriter(process.stdout), lineWriter(server.stdin)];
	const ends = {
		toClient,
		toServer,
		ask: toClient,
		withdraw: toServer,
		conclude: (json) => json && toClient(json)
	};
	let hasWarned = false;
	const warnIfSilent = () => {
		if (!relay.replies.hasSpoken && !hasWarned) options.note(SILENT);
		hasWarned = true;
	};
	setTimeout(warnIfSilent, FIRST_WORD_MILLISECONDS).unref();
	let failure;
	const fail = (error) => {
		if (ended.signal.aborted) return;
		failure = error;
		server.stdin.destroy();
		stop("SIGTERM");
	};
	const shutDown = async () => {
		await setTimeout$1(0);
		server.stdin.end();
		const deadline = Date.now() + LAST_REPLIES_MILLISECONDS;
		do
			await setTimeout$1(GRACE_MILLISECONDS, void 0, { signal: ended.signal });
		while (relay.open.awaitsReplies() && Date.now() < deadline);
		stop("SIGTERM");
	};
	const fromClient = (line) => {
		if (line === TOO_LONG) return relay.refuseText(`the line ${overLimit(LIMITS.messageBytes)}`, ends);
		const json = JsonText.parse(line);
		const room = json && (isRequest(json.value) || isList(json.value)) ? relay.open.room() : void 0;
		return room ? room.then(() => relay.fromClient(json, ends)) : relay.fromClient(json, ends);
	};
	pump(process.stdin, [server.stdin, process.stdout], fromClient).then(shutDown).catch(fail);
	let relayed = 0;
	const output = pump(server.stdout, [process.stdout], (line) => {
		if (line === TOO_LONG) throw new CannotCheck(`a message from the server ${overLimit(LIMITS.messageBytes)}`);
		relayed++;
		return relay.replies.take(line, ends);
	}).catch(fail);
	try {
		const exitCode = await group.exitCode;
		ended.abort();
		for (let before = -1; before < relayed;) {
			before = relayed;
			await Promise.race([output, setTimeout$1(LAST_OUTPUT_MILLISECONDS, void 0, { ref: false })]);
			await drained(process.stdout);
		}
		if (failure) throw failure;
		if (exitCode === 0 || exitCode > 128) warnIfSilent();
		return exitCode;
	} finally {
		ended.abort();
		process.stdin.destroy();
		relay.failAll(ends, "the server ended before it answered");
		group.killRest();
		for (const name of STOP_SIGNALS) process.off(name, stop);
	}
}
function pump(source, targets, take) {
	const splitter = new LineSplitter(LIMITS.messageBytes);
	const takeAll = async (lines) => {
		for (const line of lines) {
			if (source.destroyed && !source.readableEnded) return;
			const taken = take(line);
			if (taken) await taken;
		}
		for (const target of targets) if (target.writableNeedDrain) await drained(target);
	};
	const sink = new Writable({
		write: (chunk, _, done) => void takeAll(splitter.push(chunk)).then(() => done(), done),
		final: (done) => void takeAll(splitter.end()).then(() => done(), done)
	});
	return pipeline(source, sink);
}
export { relayStdio };
