import { ar as code } from "./model.js";
import { It as hasWeakVerb, Jt as UNDECIDED, Lt as wordsOf, Mt as OF_ACTIONS, Pt as deedOfName } from "./engine.js";
import { $t as select, Bn as each, Bt as passingOn, E as sendRequest, En as mapped, Gn as present, Gt as conditionFor, J as seeSink, Kn as whereEmpty, Kt as decide, On as thinned, Rn as blameFor, Sn as forEach, Tn as many, U as report, Un as optionsOf, Ut as compute, V as saveTo, Vn as either, W as worstOf, Wn as orElse, Wt as concreteOf, Xn as term, Xt as kindOf, Zn as ABSENT, Zt as not, ar as numberOf, b as row, d as SELF, en as truthOf, h as firstOf$1, i as isAnswer, l as EVERYTHING, lr as stringOf, n as fullNameOf, nt as paramsIn, o as isMethodOfData, rt as spellingsOf, sn as frozen, sr as primitive, tr as UNDEFINED, tt as isHandedArguments, v as option, wn as itemsOf, xn as exactly, z as readFile, zn as doubtAbout } from "./source-operations-callees.js";
import { posix } from "node:path";
function node({ file, start, end }, instruction) {
	const made = instruction;
	made.file = file;
	made.start = start;
	made.end = end;
	return made;
}
function tested(value) {
	return value.op === "call" && !value.use ? Object.assign(value, { use: "tested" }) : value;
}
function constant({ file, start, end }, value) {
	return {
		op: "constant",
		value,
		file,
		start,
		end
	};
}
function named({ file, start, end }, name) {
	return {
		op: "name",
		name,
		file,
		start,
		end
	};
}
function member({ file, start, end }, target, name, isQuiet = false) {
	return {
		op: "get",
		target,
		name,
		isQuiet,
		file,
		start,
		end
	};
}
function callOf({ file, start, end }, call) {
	const { callee, args, isNew, use } = call;
	return {
		op: "call",
		callee,
		args,
		named: call.named,
		isNew,
		use,
		isAwaited: void 0,
		file,
		start,
		end
	};
}
const called = (at, callee, ...args) => callOf(at, {
	callee,
	args
});
const declare = (at, name, value) => node(at, {
	op: "let",
	name,
	value
});
const exit = (at, to, value) => node(at, {
	op: "exit",
	to,
	value
});
function branch({ file, start, end }, test, yes, no) {
	return {
		op: "if",
		test: tested(test),
		yes,
		no,
		file,
		start,
		end
	};
}
function operate({ file, start, end }, operator, ...operands) {
	return {
		op: "operate",
		operator,
		operands: operator === "not" ? operands.map(tested) : operands,
		file,
		start,
		end
	};
}
function sequence(at, body) {
	return body.length === 1 ? body[0] : node(at, {
		op: "block",
		body
	});
}
function labelled(at, label, ...body) {
	return node(at, {
		op: "block",
		label,
		body
	});
}
function temporary({ start, end }) {
	return `<${start}:${end}>`;
}
function holding(at, value, use) {
	if (value.op === "self") return sequence(at, use(value));
	const name = temporary(value);
	return sequence(at, [declare(value, name, value), ...use(named(value, name))]);
}
const MOST_COUNTED = 15;
const FOUND = "<found>";
function filtered(m, items, test) {
	return mapped(m, items, (item, index) => {
		const verdict = test(item, index);
		if (m.request && truthOf(m, verdict) === void 0 && conditionFor(m, verdict, true)) m.request.noteEdit();
		return select(m, verdict, item, ABSENT);
	});
}
function flattened(m, items, at) {
	return items.flatMap((item) => {
		const value = present(item);
		const inner = value.kind === "list" || value.kind === "choice" && value.options.some(({ kind }) => kind === "list") ? itemsOf(m, each(value, (it) => it.kind === "list" || it.kind === "unknown" ? it : m.list(at, [it])), at) : void 0;
		if (!inner) return value.kind === "unknown" && item.kind !== "many" && value.argument === void 0 && !value.operator ? [many(value)] : [item];
		const doubt = doubtAbout(item);
		if (item.kind === "many") return inner.map((it) => many(present(it), item.cause));
		return doubt ? inner.map((it) => it.kind === "many" ? it : either([it, ABSENT], doubt)) : inner;
	});
}
function firstPassing(m, items, test, answer, otherwise) {
	const isWanted = (item, index) => truthOf(m, test(item, index)) !== false;
	const visit = (item, index) => decide(m, test(item, index), () => m.leave(FOUND, answer(item, index)), () => UNDEFINED);
	const isKnown = (item) => optionsOf(present(item)).every(({ kind }) => kind === "object");
	const isOpen = m.request && !items.every(isKnown);
	const isMatch = (item) => isKnown(item) && m.isolated(() => test(present(item), blameFor(present(item)))).every(({ value }) => truthOf(m, value));
	const matches = isOpen ? items.filter(isMatch) : [];
	return m.catching(FOUND, () => {
		forEach(m, matches.length > 0 ? matches : items, visit, isWanted);
		return otherwise;
	});
}
function somePasses(m, items, test, at) {
	return firstPassing(m, items, test, () => primitive(true, at), primitive(false, at));
}
function allPass(m, items, test, at) {
	return not(m, somePasses(m, items, (item, index) => not(m, test(item, index), at), at), at);
}
const isConstant = (item) => item.kind === "choice" ? item.options.every(isConstant) : item.kind === "primitive";
function holds(m, list, wanted, isEqual, at) {
	const items = itemsOf(m, list, at);
	const text = stringOf(wanted);
	const isText = (item) => stringOf(item) === text;
	if (text !== void 0 && items.every(isConstant)) {
		const same = items.filter((item) => item.kind === "choice" ? item.options.some(isText) : isText(item));
		const isSure = same.some(({ kind }) => kind === "primitive");
		if (isSure || same.length === 0) return primitive(isSure, at);
		if (!m.request) return either([primitive(true, at), primitive(false, at)], blameFor(same[0]));
		return somePasses(m, same, isEqual, at);
	}
	if (!(optionsOf(wanted).some(({ kind }) => kind === "unknown") || items.some(({ kind }) => kind === "many")) || items.length === 0) return somePasses(m, items, isEqual, at);
	return exactly(items.filter((item) => !doubtAbout(item))).some((item) => truthOf(m, isEqual(item))) ? primitive(true, at) : compute(m, "includes", [m.list(at, items), wanted], at);
}
function sieveOf({ element, cause }) {
	if (cause.params.length === 0 || element.kind !== "choice" || element.options.length !== 2) return [];
	const guard = element.options.includes(ABSENT) && element.guards?.[element.options.findIndex((it) => it !== ABSENT)];
	return guard ? [guard] : [];
}
function rejoined(m, piece, separator, at) {
	const [whole] = piece.kind === "unknown" && piece.operator === "element" ? piece.operands : [];
	return whole?.kind === "unknown" && kindOf(whole) === "list" ? compute(m, "join", [whole, separator], at) : piece;
}
function joined(m, items, separator, at) {
	const parts = items.flatMap((item, index) => {
		const piece = (value) => index === 0 ? value : compute(m, "concat", [separator, value], at);
		if (item.kind === "many") {
			const sieve = stringOf(separator) === "" ? sieveOf(item) : [];
			const given = sieve.length > 0 ? present(item.element) : orElse(item.element, () => primitive("", at));
			const element = each(given, (option) => rejoined(m, option, separator, at));
			return [piece(term("some", [frozen(m, element), ...sieve], at))];
		}
		if (!doubtAbout(item)) return index === 0 ? [item] : [separator, item];
		const optional = each(item, (option) => option === ABSENT ? primitive("", at) : piece(option));
		return [index === 0 ? term("some", [frozen(m, optional)], at) : optional];
	});
	return compute(m, "concat", parts, at);
}
function lengthOf(items, at) {
	const doubt = items.map(doubtAbout).find(Boolean);
	if (!doubt) return primitive(items.length, at);
	const mayBeEmpty = items.every(doubtAbout);
	const empty = mayBeEmpty ? whereEmpty(items) : void 0;
	if (!empty) return Object.assign(blameFor(doubt, at), { truth: !mayBeEmpty || void 0 });
	const others = items.length <= MOST_COUNTED && items.every(({ kind }) => kind === "choice") ? items.map((_, index) => primitive(index + 1, at)) : [Object.assign(term("length", [blameFor(doubt, at)], at), { truth: true })];
	return either([primitive(0, at), ...others], doubt, [empty]);
}
function sliced(m, items, start, end) {
	const [from, to] = [start, end].map((bound) => concreteOf(m, bound) ?? void 0);
	const isKnown = from !== UNDECIDED && to !== UNDECIDED;
	const sure = items.findIndex(doubtAbout);
	const isPlain = sure < 0 || isKnown && to === void 0 && Number(from ?? 0) >= 0 && Number(from ?? 0) <= sure;
	if (isKnown && isPlain) return items.slice(from, to);
	return thinned(items, blameFor(from === UNDECIDED ? start : end));
}
function sorted(m, items, keyOf = (item) => item) {
	const keys = items.map((item) => concreteOf(m, keyOf(present(item))));
	if (!keys.every((key) => typeof key === "string" || typeof key === "number")) return [...items];
	return [...items.keys()].toSorted((a, b) => keys[a] < keys[b] ? -1 : Number(keys[a] > keys[b])).map((index) => items[index]);
}
const WORDING = {
	read: "reads from",
	write: "writes to",
	remove: "removes from",
	send: "sends a message through",
	unknown: "calls"
};
function useService(service, deed, isGuess = false) {
	const what = `${WORDING[deed]} ${service}`;
	const act = (m, call, operands) => report(m, call, {
		medium: deed === "send" ? "message" : "store",
		what,
		deed,
		params: paramsIn(m, operands),
		isGuess
	});
	return row(act, EVERYTHING);
}
function uses(service, deed) {
	return unlessOfData(useService(service, deed));
}
function prepares(service) {
	return (m, call, callee) => (m.request && isHandedArguments(m, call) ? uses(service, "write") : NOTHING)(m, call, callee);
}
function unlessOfData(model) {
	return (m, call, callee) => {
		if (model && !isMethodOfData(m, callee, call)) return model(m, call, callee);
		const { receiver, member = "" } = callee;
		return receiver?.kind === "unknown" && m.language.method(m, receiver, member, call) || NOTHING(m, call, callee);
	};
}
const NOTHING = row(() => {});
function byName(service, judge) {
	return (m, call, callee) => {
		const name = fullNameOf(callee);
		const words = wordsOf(name);
		const isAction = words.length > 1 && call.named !== void 0 && !isAnswer(callee.receiver) || call.isAwaited || name.endsWith("Command");
		const named = judge ? judge(callee) : deedOfName(name);
		const isGuess = !named && isAction && name !== "send" && OF_ACTIONS.test(words[0] ?? "");
		const deed = named ?? (isGuess ? "write" : isAction && !judge && words.length > 1 ? "unknown" : void 0);
		const isPassing = !judge && deed === "write" && /(client|query|session|transaction)$|^put.*events$/i.test(name);
		return unlessOfData(deed && !isPassing ? useService(service, deed, isGuess || !judge && hasWeakVerb(name)) : void 0)(m, call, callee);
	};
}
const SLACK_METHOD = byName("Slack", ({ member = "" }) => {
	const name = member.replace(/_v\d$/, "").split("_").at(-1);
	if (/^(post|schedule|me)(Message|Ephemeral)$/.test(name)) return "send";
	return /^(join|leave)$/.test(name) ? "write" : /^(apiCall|call)$/.test(name) ? "unknown" : deedOfName(name);
});
const REDIS = [
	[/^(del|delete|unlink|flush(all|db)|getdel|[hx]del|[lsz]rem\w*|[lx]trim|dropindex|xgroup_?destroy)$/, "remove"],
	[/^publish$/, "send"],
	[/^(xack|x(auto)?claim|xgroup_?create|config_?set|arr(append|insert|pop))$/, "write"],
	[/^(eval(sha)?|fcall|(execute|send)_?command|call)$/, "unknown"],
	[/^([hlm]?set(nx|ex|range|bit)?|hmset|psetex|getset|append|[hz]?(incr|decr)\w*|p?expire(at)?|persist)$/, "write"],
	[/^([lr]pushx?|b?[lrsz]pop\w*|linsert|[szx]add|pfadd|geoadd|rename(nx)?|[ls]?move|copy|restore|\w+store)$/, "write"],
	[/^([hm]?get\w*|hmget|h?exists|h?keys|[hsz]?scan\w*|p?ttl|type|info|ping|dbsize|\w*(range|len|card|members)\w*)$/, "read"]
];
const REDIS_COMMAND = byName("Redis", ({ member = "" }) => REDIS.find(([pattern]) => pattern.test(member.toLowerCase()))?.[1]);
const MONGODB = [
	[/^(delete(one|many)|drop\w*|find(one|byid)and(delete|remove))$/, "remove"],
	[/^((insert|update|replace)(one|many)|bulkwrite|find(one|byid)and\w+|rename(collection)?|save|create)$/, "write"],
	[/^(create(collection|(search)?index(es)?)|updatesearchindex)$/, "write"],
	[/^(find\w*|aggregate|count\w*|estimated\w+|distinct|list\w+|indexes|stats)$/, "read"],
	[/^(run)?command/, "unknown"]
];
const MONGODB_METHOD = byName("MongoDB", ({ member = "" }) => MONGODB.find(([pattern]) => pattern.test(member.replaceAll("_", "").toLowerCase()))?.[1]);
const BROWSERS = {
	modules: ["**{playwright,patchright,puppeteer,pyppeteer}**"],
	isPartial: true,
	rows: {
		"**.{goto,Goto}": row(sendRequest, void 0, [0, "url"]),
		"**.{screenshot,pdf}": row(saveTo, firstOf$1(option(0, "path"), "path"), SELF),
		"**.{setInputFiles,set_input_files,SetInputFiles,uploadFile}": row(readFile, (_, { args }) => args.at(-1)),
		"**.{setChecked,set_checked,SetChecked}": uses("a page", "unknown"),
		"**.{abort,Abort,move,Move,set*,Set*,add*,Add*}": row(() => {})
	}
};
const SHELL = /^((ba|z|da|k|fi)?sh|cmd|powershell|pwsh)$/i;
const SHELL_OPTION = /^(-[a-z]*c|\/c|-command)$/i;
const INTERPRETER = /^(python[\d.]*|node|bun|ruby|perl|php|osascript|Rscript)$/;
const CODE_OPTION = /^(-[cepr]|--eval)$/;
const PROGRAMS = [
	[/^(ls|cat|head|tail|grep|rg|du|df|ps|wc|stat|file|which|where|whoami|uname|uptime|pwd|echo|cd|sort|jq)$/, "read"],
	[/^(rm|rmdir|shred)$/, "remove"],
	[/^(mv|cp|mkdir|touch|chmod|chown|ln|tee|p?kill|killall)$/, "write"]
];
const OF_GIT = [
	[/^(status|log|diff|show|blame|grep|describe|shortlog|(ls|rev|cat|show|for|merge|name|diff)-[\w-]+)$/, "read"],
	[/^(add|commit|push|pull|merge|rebase|reset|revert|restore|checkout|switch|cherry-pick|clone|init|mv|apply)$/, "write"],
	[/^(rm|clean)$/, "remove"]
];
const BY_OPERANDS = [
	[/^git (branch|tag)( \S+)* (-[dD]|--delete)( |$)/, "remove"],
	[/^git (stash|worktree|remote|notes) (drop|clear|remove|rm|prune)( |$)/, "remove"],
	[/^git (stash|worktree|remote|notes|submodule) (push|save|pop|apply|add|move|rename|set-url|update)( |$)/, "write"],
	[/^(find( \S+)* -delete|curl( \S+)* (-X ?|--request )DELETE)( |$)/, "remove"],
	[/^(sed( \S+)* (-i\S*|--in-place\S*)|curl( \S+)* (-X ?|--request )(PUT|PATCH))( |$)/, "write"]
];
const DRY_RUN = /^--dry-run(?!=(none|false))/;
const GIT_DRY_RUN = /^git ((add|clean|mv|push|rm)( \S+)* -[dfxXr]*n[dfxXr]*|apply(?!.* --apply)( \S+)* --(check|(num)?stat))( |$)/;
const REDIRECTS = /\s[12&]?>>?\s*(?!\/dev\/|nul\b)[^\s&>]/i;
const WRITING_SUBCOMMAND = /^(build|run|label|annotate|drain|launch|sync|pull|cp|mv|rollout|use-context|click|tap|swipe|press|fill|send-keys|new-\w+|rmi)$/;
function deedIn(table, word) {
	return table.find(([pattern]) => pattern.test(word))?.[1];
}
function deedOfSubcommand(word) {
	if (/^(test|to|as|format|convert|render|extract|download|export|load|encode|decode)\b/.test(word)) return void 0;
	return WRITING_SUBCOMMAND.test(word) ? "write" : deedOfName(word);
}
function deedOfGit(subcommand) {
	return deedIn(OF_GIT, subcommand);
}
function programIn(word) {
	return posix.basename(word.replace(/["']/g, "").replaceAll("\\", "/")).replace(/\.(exe|cmd)$/i, "");
}
function judge(command) {
	const [first = "", ...rest] = command.trim().split(/\s+/);
	const name = programIn(first);
	const known = deedIn(PROGRAMS, name);
	if (known) return {
		name,
		deed: known
	};
	const isWord = (word, place) => /^[a-z][\w-]*$/.test(word) && !/^-[Ccn]$/.test(rest[place - 1] ?? "");
	const words = rest.filter(isWord);
	const line = [name, ...rest.slice(name === "git" ? rest.findIndex(isWord) : 0)].join(" ");
	if (rest.some((word) => DRY_RUN.test(word)) || GIT_DRY_RUN.test(line)) return {
		name,
		deed: "unknown"
	};
	const deed = deedIn(BY_OPERANDS, line);
	if (deed) return {
		name: name === "git" ? `git ${words[0]}` : name,
		deed
	};
	const deedOf = name === "git" ? deedOfGit : deedOfSubcommand;
	const verbs = words.slice(0, name === "git" ? 1 : 3).filter(deedOf);
	const verb = verbs.find((word) => deedOf(word) === "read") ?? verbs[0];
	return verb ? {
		name: `${name} ${verb}`,
		deed: deedOf(verb),
		isGuess: name !== "git"
	} : {
		name,
		deed: "unknown"
	};
}
function run(m, call, line, commands) {
	const programs = commands.map((command) => programIn(command.trim().split(/\s/)[0]));
	const isKnown = (program) => !/^$|^-|[\uE000\uE001]/.test(program);
	const params = paramsIn(m, line);
	for (const program of new Set(programs)) {
		const { deed, name, isGuess } = worstOf(commands.filter((_, place) => programs[place] === program).map(judge));
		report(m, call, {
			medium: "process",
			what: isKnown(program) || deed !== "unknown" ? `runs ${code(name.replace(/[\uE000\uE001]/g, "\u2026"))}` : "runs a program",
			target: isKnown(program) ? program : void 0,
			deed,
			more: commands.some((command) => /^\s*\uE001(\s|$)/.test(command)) && program === "\uE001" ? ["exec"] : [],
			params,
			isGuess
		});
	}
}
const runCommandLine = (m, call, line) => {
	if (!line) return;
	seeSink(m, call, line, {
		sink: "shell",
		isGuess: false
	});
	const texts = spellingsOf(m, line);
	const commands = texts.flatMap((text) => text.replace(/(?<=\s)("[^"]*"|'[^']*')/g, "\uE000").split(/&&|\|\|?|;/));
	if (texts.some((text) => REDIRECTS.test(text.replace(/"[^"]*"|'[^']*'/g, "\uE000")))) report(m, call, {
		medium: "file",
		what: "redirects output to a file",
		deed: "write",
		params: paramsIn(m, line),
		isGuess: true
	});
	run(m, call, line, commands.filter((command) => command.trim()));
};
function firstOf(items) {
	const sure = items.findIndex((item) => !doubtAbout(item));
	const words = items.slice(0, sure < 0 ? void 0 : sure + 1).map(present);
	return words.length > 1 ? either(words, doubtAbout(items[0])) : words[0];
}
const SSH_TAKES_VALUE = /^-[46AaCfGgKkMNnqsTtVvXxYy]*[BbcDEeFIiJLlmOoPpQRSWw]$/;
function remoteStart(items, texts) {
	const reads = (place, pattern) => texts[place].some((text) => pattern.test(text));
	const operands = [...items.keys()].filter((place) => place > 0 && !reads(place, /^-/) && !reads(place - 1, SSH_TAKES_VALUE));
	const mayBeOption = (place, index) => items[place].kind === "many" || reads(place, /^\uE000$/) && reads(operands[index + 1] ?? 0, /^\S+@\S+$/);
	const destination = operands.findIndex((place, index) => !mayBeOption(place, index));
	return destination < 0 ? items.length : operands[destination + 1] ?? items.length;
}
const runProgram = (m, call, argv, shell) => {
	for (const given of argv ? optionsOf(argv) : []) {
		const isList = given.kind === "list" || given.kind === "unknown" && given.operator?.startsWith("split");
		const items = isList ? itemsOf(m, given, call.at) : [given];
		const words = items.map(present);
		const inShell = shell ? optionsOf(shell).map((option) => truthOf(m, option)) : [false];
		if (inShell.includes(true)) runCommandLine(m, call, isList ? joined(m, items, primitive(" ", call.at), call.at) : given);
		if (inShell.every(Boolean)) continue;
		const texts = words.map((word) => spellingsOf(m, word));
		const programs = (texts[0] ?? []).map(programIn);
		const after = (program, option) => {
			const place = texts.findIndex((spellings) => spellings.some((text) => option.test(text)));
			return place > 0 && programs.some((name) => program.test(name)) ? firstOf(items.slice(place + 1)) : void 0;
		};
		const inner = texts.findIndex((spellings, place) => place > 0 && spellings.some((text) => SHELL.test(programIn(text))) && SHELL_OPTION.test(stringOf(words[place + 1]) ?? ""));
		if (inner > 0) runCommandLine(m, call, words[inner + 2]);
		const remote = programs.includes("adb") ? words.findIndex((word) => stringOf(word) === "shell") : -1;
		if (remote > 0) seeSink(m, call, joined(m, items.slice(remote + 1), primitive(" ", call.at), call.at), {
			sink: "shell",
			isGuess: false
		});
		const isUnnamed = programs.includes("\uE000") && stringOf(words[1]) === "-c" && words.length === 3;
		const [line, source] = [after(SHELL, SHELL_OPTION), after(INTERPRETER, CODE_OPTION)];
		const start = programs.includes("ssh") ? remoteStart(items, texts) : items.length;
		if (source) runCode(m, call, source);
		else if (line ?? isUnnamed) runCommandLine(m, call, line ?? words[2]);
		else if (start < items.length) {
			runProgram(m, call, m.list(call.at, items.slice(0, start)));
			runCommandLine(m, call, joined(m, items.slice(start), primitive(" ", call.at), call.at));
		} else {
			const list = isList ? given : m.list(call.at, items);
			seeSink(m, call, list, {
				sink: "argument",
				isGuess: false
			});
			const source = given.kind === "unknown" && isList ? given.operands[0] : list;
			run(m, call, list, spellingsOf(m, source));
		}
	}
};
const signalProcess = (m, call, id, signal) => {
	const params = paramsIn(m, id);
	if (params.length > 0 && numberOf(signal) !== 0) report(m, call, {
		medium: "process",
		what: "stops a process",
		deed: "write",
		params
	});
};
const runCode = (m, call, source) => {
	if (!source) return;
	seeSink(m, call, source, {
		sink: "eval",
		isGuess: false
	});
	const isWhole = spellingsOf(m, source).some((text) => text.trim() === "\uE001");
	const params = paramsIn(m, source);
	report(m, call, {
		medium: "code",
		what: "runs code",
		deed: "unknown",
		more: isWhole ? ["exec"] : [],
		params
	});
};
const runAsCode = (m, call, source) => {
	if (paramsIn(m, source).length === 0) return;
	if (spellingsOf(m, source).some((text) => text.trim() === "\uE001")) runCode(m, call, source);
	else seeSink(m, call, source, {
		sink: "eval",
		isGuess: true
	});
};
function interpreting(source) {
	const see = row(runAsCode, source);
	return (m, call, callee) => see(m, call, callee) ?? passingOn(m, callee, call);
}
export { labelled as A, branch as C, declare as D, constant as E, sequence as F, temporary as I, named as M, node as N, exit as O, operate as P, sorted as S, called as T, holds as _, signalProcess as a, sliced as b, REDIS_COMMAND as c, prepares as d, uses as f, flattened as g, firstPassing as h, runProgram as i, member as j, holding as k, SLACK_METHOD as l, filtered as m, runCode as n, BROWSERS as o, allPass as p, runCommandLine as r, MONGODB_METHOD as s, interpreting as t, byName as u, joined as v, callOf as w, somePasses as x, lengthOf as y };
