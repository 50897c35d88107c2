import { r as isObject } from "./model-json.js";
const MANIFEST_KEY = "toolcharter/manifest";
function withoutManifest(definition) {
	if (!isObject(definition)) return definition;
	const { _meta: meta, ...rest } = definition;
	if (!isObject(meta)) return definition;
	const { [MANIFEST_KEY]: _, ...others } = meta;
	return Object.keys(others).length === 0 ? rest : {
		...definition,
		_meta: others
	};
}
const SOURCE_KEYS = [
	"at",
	"doc",
	"names"
];
export { SOURCE_KEYS as n, withoutManifest as r, MANIFEST_KEY as t };
