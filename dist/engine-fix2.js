import { c as checkProject, d as leftToAPerson, m as loadProject, ot as applyFixes, st as compatibleFixes } from "./engine.js";
import { br as isWithin, gt as contractMeaning, it as toolKey, nn as LIMITS, tr as automaticFixOf } from "./model.js";
import { n as withTexts } from "./workspace-memory.js";
const MOST_ROUNDS = 40;
async function planFix(workspace, given = {}) {
	const options = {
		parseCache: new Map(),
		definitionsCache: new Map(),
		policyCache: {},
		...given
	};
	const load = (texts) => loadProject(withTexts(workspace, texts), options);
	const refused = new Set();
	const nameOf = ({ title, edits }) => `${edits[0].at.file.path} ${title}`;
	const extend = async (start, sound, fixes) => {
		const made = [...sound.made, ...fixes];
		const texts = new Map([...start.texts, ...applyFixes(made.slice(start.made.length))]);
		const project = await load(texts);
		const isSound = (fix) => isPaired(project, fix) && movesUnchanged(start.project, project, fix);
		if (project.problems.length <= start.project.problems.length && fixes.every(isSound)) return {
			texts,
			project,
			made
		};
		if (fixes.length === 1) {
			refused.add(nameOf(fixes[0]));
			return sound;
		}
		const half = fixes.length >> 1;
		return extend(start, await extend(start, sound, fixes.slice(0, half)), fixes.slice(half));
	};
	let state = {
		texts: new Map(),
		project: await load(new Map()),
		made: []
	};
	let madeBeforeRetry = 0;
	for (let round = 0;; round++) {
		const report = await checkProject(state.project);
		const isOpen = (fix) => !refused.has(nameOf(fix)) && !fix.edits.some(({ at, createsFile }) => createsFile && workspace.has(at.file.path));
		const offered = inServedOrder(report, state.project);
		if (!offered.some(isOpen) && state.made.length > madeBeforeRetry) {
			refused.clear();
			madeBeforeRetry = state.made.length;
		}
		const fixes = compatibleFixes(offered.filter(isOpen));
		if (fixes.length === 0 || round === MOST_ROUNDS) {
			const findings = report.findings.map(leftToAPerson);
			const changes = [...state.texts].map(([path, text]) => changeOf(workspace, path, text));
			return {
				fixes: state.made,
				changes,
				project: state.project,
				report: {
					...report,
					findings
				}
			};
		}
		state = await extend(state, state, fixes);
	}
}
function inServedOrder({ findings }, { tools }) {
	const places = new Map(tools.map(({ server, name }, index) => [toolKey({
		server,
		tool: name
	}), index]));
	const placeOf = ({ subject }) => places.get(toolKey(subject)) ?? 0;
	return findings.toSorted((a, b) => placeOf(a) - placeOf(b)).flatMap((finding) => automaticFixOf(finding) ?? []);
}
function isPaired({ tools }, { edits }) {
	const path = edits.find(({ createsFile }) => createsFile)?.at.file.path;
	return path === void 0 || tools.some(({ contract, definition }) => definition && contract?.at.file.path === path);
}
function movesUnchanged(before, after, { edits }) {
	if (edits.every(({ at }) => at.file === edits[0].at.file) || edits.every(({ text }) => text === "")) return true;
	const moved = before.tools.find(({ contract }) => contract && edits.some(({ at }) => isWithin(contract.extent, at)));
	if (!moved) return true;
	const paths = edits.flatMap(({ at, text }) => text === "" ? [] : at.file.path);
	return after.tools.some(({ name, contract }) => name === moved.name && contract && paths.includes(contract.at.file.path) && contractMeaning(contract) === contractMeaning(moved.contract));
}
function changeOf(workspace, path, text) {
	if (!workspace.has(path)) return {
		path,
		after: text
	};
	const before = Buffer.from(workspace.read(path, LIMITS.snapshotBytes)).toString();
	return {
		path,
		before,
		after: before.startsWith("\uFEFF") ? `\uFEFF${text}` : text
	};
}
export { planFix as n, changeOf as t };
