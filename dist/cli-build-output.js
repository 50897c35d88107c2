import { existsSync, lstatSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import { i as planBuild, n as folded, o as sourceOfModule, r as folderOfModule } from "./compile-build-plan.js";
import { n as MANIFEST_FORMAT, t as MANIFEST_FILE } from "./compile-manifest.js";
import { n as signed, r as unsigned } from "./compile-signature.js";
import { Bn as sameJson, Ln as isObject, ar as code, hr as CannotCheck } from "./model.js";
import { t as JsonText } from "./runtime-json-text.js";
import { n as writeFile, t as DiskWorkspace } from "./workspace.js";
import { t as readNamedFile } from "./cli-named-file.js";
const UNSIGNED = "the manifest has changed and is no longer signed; sign it again with `toolcharter build --sign`";
function planOutput(out, project, key) {
	const plan = planBuild(project);
	const changes = moduleChanges(out, plan);
	const manifestPath = join(out, MANIFEST_FILE);
	const oldManifest = manifestAt(manifestPath);
	if (key || !oldManifest || !sameJson(unsigned(oldManifest), plan.manifest)) {
		const manifest = key ? signed(plan.manifest, key, new Date(), project.policySources) : plan.manifest;
		changes.set(manifestPath, `${JSON.stringify(manifest, null, 2)}\n`);
	}
	return {
		changes,
		losesSignature: !key && oldManifest?.signature !== void 0 && changes.has(manifestPath)
	};
}
function writeOrRemove(path, text) {
	if (text === void 0) rmSync(path);
	else writeFile(path, text);
}
function moduleChanges(out, { modules }) {
	const changes = new Map();
	for (const path of existsSync(out) ? new DiskWorkspace(out).match(["**/*.contracts.ts"]) : []) {
		const target = join(out, path);
		const source = !modules.has(path) && lstatSync(target).isFile() ? sourceOfModule(readNamedFile(target)) : void 0;
		if (source !== void 0 && [".", folderOfModule(source)].includes(posix.dirname(path))) changes.set(target, void 0);
	}
	const removed = new Set(Array.from(changes.keys(), folded));
	for (const [path, text] of modules) {
		const target = join(out, path);
		const old = textAt(target);
		if (old !== void 0 && sourceOfModule(old) === void 0) refuseToOverwrite(target);
		if (old !== text || removed.has(folded(target))) changes.set(target, text);
	}
	return changes;
}
function manifestAt(path) {
	const text = textAt(path);
	if (text === void 0) return void 0;
	if (!text.includes(`"${"toolcharter-manifest"}"`)) refuseToOverwrite(path);
	const json = JsonText.parse(text);
	return json && isObject(json.value) && !json.scan.isTooDeep && json.scan.repeatDepth === void 0 ? json.value : {};
}
function textAt(path) {
	const entry = lstatSync(path, { throwIfNoEntry: false });
	if (entry && !entry.isFile()) refuseToOverwrite(path);
	return entry?.size ? readNamedFile(path) : void 0;
}
function refuseToOverwrite(path) {
	throw new CannotCheck(`${code(path)} was not written by \`toolcharter build\``, "move it, or choose another `--out`");
}
export { writeOrRemove as i, planOutput as n, textAt as r, UNSIGNED as t };
