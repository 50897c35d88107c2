import { createHash } from "node:crypto";
import { t as canonicalJson } from "./model-json.js";
function digestOf(value) {
	return `sha256:${createHash("sha256").update(canonicalJson(value)).digest("hex")}`;
}
export { digestOf as t };
