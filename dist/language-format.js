import { i as lineBreakOf } from "./model-source.js";
import { a as scan } from "./language-syntax.js";
import { t as isSpaced } from "./language-spacing.js";
function childrenOf(node) {
	return Object.values(node).flat().filter((value) => typeof value === "object");
}
function* nodesIn(nodes) {
	for (const node of nodes) {
		yield node;
		yield* nodesIn(childrenOf(node));
	}
}
function touches({ start, end }, offset) {
	return start <= offset && offset <= end;
}
function nodesAt(nodes, offset) {
	const node = nodes.find(({ start, end }) => start <= offset && offset < end);
	return node ? [...nodesAt(childrenOf(node), offset), node] : [];
}
function isKeywordAt(declarations, wordStart) {
	const [innermost] = nodesAt(declarations, wordStart);
	return innermost !== void 0 && innermost.$type !== "Name" && innermost.$type !== "Identifier";
}
function formatContracts(text, syntax) {
	if (syntax.problems.length > 0) return void 0;
	const lexemes = [...scan(text)];
	const tokens = lexemes.filter(({ kind }) => kind !== "comment");
	const entries = entryStarts(syntax, tokens);
	const expanded = expandedBlocks(text, lexemes);
	const frames = [{
		outer: 0,
		inner: 0,
		isExpanded: true,
		hasEntries: true
	}];
	let output = "";
	let depth = 0;
	let index = 0;
	let brokeSinceToken = false;
	for (const [position, lexeme] of lexemes.entries()) {
		const previous = lexemes[position - 1];
		const frame = frames.at(-1);
		const token = tokens[index];
		const startsEntry = token !== void 0 && entries.has(token.start);
		const closes = isCloser(lexeme);
		const opensBody = tokens[index - 1]?.text === "{";
		frame.hasEntries ||= startsEntry;
		let breaks = previous ? Math.min(2, lineBreaksBetween(text, previous, lexeme)) : 0;
		if (previous && (closes || isOpener(previous))) breaks = Math.min(1, breaks);
		if (previous && lexeme === token) {
			if (previous.kind !== "comment" && !startsEntry && staysWith(previous, lexeme, entries)) breaks = 0;
			else if (frame.isExpanded && !brokeSinceToken && (startsEntry || closes || opensBody)) breaks = Math.max(1, breaks);
		}
		if (breaks > 0) {
			const continues = frame.hasEntries && !startsEntry && token !== void 0 && !isCloser(token);
			depth = closes ? frame.outer : frame.inner + Number(continues);
			output += "\n".repeat(breaks) + "  ".repeat(depth);
			brokeSinceToken = true;
		} else if (lexeme.kind === "comment" || previous?.kind === "comment") {
			if (previous) output += " ";
		} else if (isSpaced(tokens, index)) output += startsEntry && !["{", ","].includes(previous.text) ? "  " : " ";
		output += lexeme.text.trimEnd();
		if (lexeme !== token) continue;
		if (closes) depth = Math.min(depth, frames.pop().outer);
		if (isOpener(lexeme)) frames.push({
			outer: depth,
			inner: depth + 1,
			isExpanded: expanded.has(lexeme),
			hasEntries: false
		});
		brokeSinceToken = false;
		index++;
	}
	return (text.startsWith("﻿") ? "﻿" : "") + (output && `${output}\n`).replace(/\r\n?|\n/g, lineBreakOf(text));
}
function isOpener({ text }) {
	return text === "{" || text === "(" || text === "[";
}
function isCloser({ text }) {
	return text === "}" || text === ")" || text === "]";
}
function lineBreaksBetween(text, previous, next) {
	return text.slice(previous.start + previous.text.length, next.start).match(/\r\n?|\n/g)?.length ?? 0;
}
function staysWith(previous, token, entries) {
	if (isCloser(token)) return isOpener(previous);
	if (token.text === "{") return !isOpener(previous) && previous.text !== ",";
	return [
		",",
		":",
		"?"
	].includes(token.text) || entries.has(previous.start);
}
function expandedBlocks(text, lexemes) {
	const expanded = new Set();
	const open = [];
	for (const [position, lexeme] of lexemes.entries()) {
		if (open.length > 0 && lineBreaksBetween(text, lexemes[position - 1], lexeme) > 0) for (const brace of open) expanded.add(brace);
		if (lexeme.text === "{") open.push(lexeme);
		else if (lexeme.text === "}") open.pop();
	}
	return expanded;
}
function entryStarts({ declarations }, tokens) {
	const starts = new Set(declarations.map(({ start }) => start));
	const afterKeyword = new Set();
	for (const node of nodesIn(declarations)) {
		for (const { start } of entriesOf(node)) starts.add(start);
		if (node.$type === "Scope") for (const { start } of [...node.parents, ...node.ceilings]) afterKeyword.add(start);
	}
	for (const [index, { start }] of tokens.entries()) if (afterKeyword.has(start)) starts.add(tokens[index - 1].start);
	return starts;
}
function entriesOf(node) {
	switch (node.$type) {
		case "Tool": return node.clauses;
		case "Capability": return [...node.fields, ...node.constraints];
		case "Scope": return node.permissions;
		case "Policy": return node.rules;
		case "Test": return [...node.tools, ...node.claims];
		case "Field": return node.settings;
		case "ObjectType": return node.fields;
		case "ObjectValue": return node.entries;
		default: return [];
	}
}
export { nodesIn as a, nodesAt as i, childrenOf as n, touches as o, isKeywordAt as r, formatContracts as t };
