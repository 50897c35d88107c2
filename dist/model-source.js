function startOf(file) {
	return {
		file,
		start: 0,
		end: 0
	};
}
function startOfPath(path) {
	return startOf({
		path,
		text: ""
	});
}
function textOf({ file, start, end }) {
	return file.text.slice(start, end);
}
function isSameText(a, b) {
	return a === b || a.replaceAll("\r\n", "\n") === b.replaceAll("\r\n", "\n");
}
function lineBreakOf(text) {
	return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}
const lineStartsByFile = new WeakMap();
function lineStarts(file) {
	let starts = lineStartsByFile.get(file);
	if (!starts) {
		starts = [0];
		const lineBreak = /\r\n?|\n/g;
		while (lineBreak.test(file.text)) starts.push(lineBreak.lastIndex);
		lineStartsByFile.set(file, starts);
	}
	return starts;
}
function lineAt(file, offset) {
	const starts = lineStarts(file);
	let low = 0;
	for (let high = starts.length - 1; low < high;) {
		const middle = low + high + 1 >> 1;
		if (starts[middle] <= offset) low = middle;
		else high = middle - 1;
	}
	const start = starts[low];
	let end = starts[low + 1] ?? file.text.length;
	while (end > start && "\r\n".includes(file.text[end - 1])) end--;
	return {
		file,
		start,
		end,
		line: low + 1
	};
}
function positionAt(file, offset) {
	const { line, start } = lineAt(file, offset);
	return {
		line,
		column: lengthOf(file.text.slice(start, offset)) + 1
	};
}
function lengthOf(text) {
	return text.length - (text.match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0);
}
export { positionAt as a, textOf as c, lineBreakOf as i, lengthOf as n, startOf as o, lineAt as r, startOfPath as s, isSameText as t };
