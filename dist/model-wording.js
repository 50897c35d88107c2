const peq = new Uint32Array(65536);
const myers_32 = (a, b) => {
	const n = a.length;
	const m = b.length;
	const lst = 1 << n - 1;
	let pv = -1;
	let mv = 0;
	let sc = n;
	let i = n;
	while (i--) peq[a.charCodeAt(i)] |= 1 << i;
	for (i = 0; i < m; i++) {
		let eq = peq[b.charCodeAt(i)];
		const xv = eq | mv;
		eq |= (eq & pv) + pv ^ pv;
		mv |= ~(eq | pv);
		pv &= eq;
		if (mv & lst) sc++;
		if (pv & lst) sc--;
		mv = mv << 1 | 1;
		pv = pv << 1 | ~(xv | mv);
		mv &= xv;
	}
	i = n;
	while (i--) peq[a.charCodeAt(i)] = 0;
	return sc;
};
const myers_x = (b, a) => {
	const n = a.length;
	const m = b.length;
	const mhc = [];
	const phc = [];
	const hsize = Math.ceil(n / 32);
	const vsize = Math.ceil(m / 32);
	for (let i = 0; i < hsize; i++) {
		phc[i] = -1;
		mhc[i] = 0;
	}
	let j = 0;
	for (; j < vsize - 1; j++) {
		let mv = 0;
		let pv = -1;
		const start = j * 32;
		const vlen = Math.min(32, m) + start;
		for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
		for (let i = 0; i < n; i++) {
			const eq = peq[a.charCodeAt(i)];
			const pb = phc[i / 32 | 0] >>> i & 1;
			const mb = mhc[i / 32 | 0] >>> i & 1;
			const xv = eq | mv;
			const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
			let ph = mv | ~(xh | pv);
			let mh = pv & xh;
			if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
			if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
			ph = ph << 1 | pb;
			mh = mh << 1 | mb;
			pv = mh | ~(xv | ph);
			mv = ph & xv;
		}
		for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
	}
	let mv = 0;
	let pv = -1;
	const start = j * 32;
	const vlen = Math.min(32, m - start) + start;
	for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
	let score = m;
	for (let i = 0; i < n; i++) {
		const eq = peq[a.charCodeAt(i)];
		const pb = phc[i / 32 | 0] >>> i & 1;
		const mb = mhc[i / 32 | 0] >>> i & 1;
		const xv = eq | mv;
		const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
		let ph = mv | ~(xh | pv);
		let mh = pv & xh;
		score += ph >>> m - 1 & 1;
		score -= mh >>> m - 1 & 1;
		if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
		if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
		ph = ph << 1 | pb;
		mh = mh << 1 | mb;
		pv = mh | ~(xv | ph);
		mv = ph & xv;
	}
	for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
	return score;
};
const distance = (a, b) => {
	if (a.length < b.length) {
		const tmp = b;
		b = a;
		a = tmp;
	}
	if (b.length === 0) return a.length;
	if (a.length <= 32) return myers_32(a, b);
	return myers_x(a, b);
};
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const LONGEST_CODE = 200;
function visible(text) {
	return text.replace(UNSEEN, (character) => {
		if (character === "\n") return "\\n";
		return `\\u{${character.codePointAt(0).toString(16).toUpperCase()}}`;
	});
}
function code(text, longest = LONGEST_CODE) {
	const shown = visible(text.length > longest ? `${text.slice(0, longest)}…` : text) || "\"\"";
	const fence = "`".repeat(longestBacktickRun(shown) + 1);
	return fence.length > 1 ? `${fence} ${shown} ${fence}` : `\`${shown}\``;
}
function longestBacktickRun(text) {
	return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
function codeList(texts, conjunction = "and", most = 12) {
	const shown = texts.slice(0, most).map((text) => code(text));
	if (texts.length > most) shown.push(`${texts.length - most} more`);
	const last = shown.pop() ?? "";
	return shown.length === 0 ? last : `${shown.join(", ")} ${conjunction} ${last}`;
}
function plural(count, noun, nouns = `${noun}s`) {
	return `${withCommas(count)} ${count === 1 ? noun : nouns}`;
}
function withCommas(count) {
	return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function oneLine(text) {
	return text.replace(/\s+/g, " ").trim();
}
function editsBetween(a, b) {
	const edits = distance(a, b);
	return edits === 2 && a.split("").toSorted().join("") === b.split("").toSorted().join("") ? 1 : edits;
}
function closest(name, candidates) {
	let best;
	let bestDistance = Math.min(3, Math.floor(name.length / 3)) + 1;
	for (const candidate of candidates) {
		if (candidate === name || Math.abs(candidate.length - name.length) >= bestDistance) continue;
		const edits = editsBetween(name.toLowerCase(), candidate.toLowerCase());
		if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
	}
	return best;
}
function didYouMean(name, candidates) {
	const match = closest(name, candidates);
	return match === void 0 ? void 0 : `did you mean ${code(match)}?`;
}
function inUrl(path) {
	return path.split("/").map(encodeURIComponent).join("/").replaceAll("(", "%28").replaceAll(")", "%29");
}
export { inUrl as a, plural as c, distance as d, didYouMean as i, visible as l, code as n, longestBacktickRun as o, codeList as r, oneLine as s, closest as t, withCommas as u };
