import { n as MANIFEST_FORMAT } from "./compile-manifest.js";
import { i as whyNotSignedBy, t as parseKey } from "./compile-signature.js";
import { In as isList, Ln as isObject, ar as code, dr as plural, hr as CannotCheck } from "./model.js";
import { n as holdsSealedNumber, t as JsonText } from "./runtime-json-text.js";
import { t as readNamedFile } from "./cli-named-file.js";
import { a as printNote, r as printError, t as EXIT } from "./cli-output.js";
function define(command) {
	command.argument("<manifest>", "a manifest.json from `build --sign`").requiredOption("--key <keyfile>", "the signer's Ed25519 public key (PEM)").action((path, { key }) => verify(path, key));
}
function verify(path, keyPath) {
	const key = parseKey("public", readNamedFile(keyPath), keyPath);
	const reject = (reason) => {
		printError(`${code(path)} is not verified: ${reason}`);
		process.exitCode = EXIT.findings;
	};
	const text = JsonText.parse(readNamedFile(path));
	if (!text) return reject("it is not valid JSON");
	const manifest = text.value;
	if (!isObject(manifest) || manifest.format !== "toolcharter-manifest") return reject("it is not a manifest");
	if (text.scan.isTooDeep) return reject("it nests too deeply");
	if (text.scan.repeatDepth !== void 0) return reject("it repeats a key");
	if (holdsSealedNumber(text.scan.exact)) return reject("it holds a number that is too large");
	const reason = whyNotSignedBy(manifest, key);
	if (reason !== void 0) return reject(reason);
	const { version, tools, verifiedAt } = manifest;
	if (version !== 1 || !isList(tools) || typeof verifiedAt !== "string") throw new CannotCheck(`${code(path)} is not a manifest of version ${1}`, "upgrade toolcharter");
	printNote(`${code(path)} is signed by this key: ${plural(tools.length, "tool")}, checked at ${code(verifiedAt)}`);
}
export { define };
