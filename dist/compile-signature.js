import { createPrivateKey, createPublicKey, sign, verify } from "node:crypto";
import { Fn as canonicalJson, ar as code, hr as CannotCheck, zn as own } from "./model.js";
const ALGORITHM = "Ed25519";
function parseKey(kind, pem, path) {
	const help = "make a pair with `openssl genpkey -algorithm ed25519 -out key.pem` and `openssl pkey -in key.pem -pubout -out key.pub`";
	let key;
	try {
		key = kind === "private" ? createPrivateKey({
			key: pem,
			passphrase: ""
		}) : createPublicKey(pem);
	} catch {
		throw new CannotCheck(`${code(path)} is not a ${kind} key in PEM form, without a passphrase`, help);
	}
	if (key.asymmetricKeyType !== "ed25519") throw new CannotCheck(`${code(path)} is not an ${ALGORITHM} key`, help);
	return key;
}
function signed(manifest, key, time, sources) {
	const policies = sources.map(({ name, commit }) => ({
		name,
		commit: commit ?? null
	}));
	const body = {
		...manifest,
		verifiedAt: time.toISOString(),
		policies
	};
	const value = sign(null, Buffer.from(canonicalJson(body)), key).toString("base64");
	return {
		...body,
		signature: {
			algorithm: ALGORITHM,
			value
		}
	};
}
function unsigned({ verifiedAt: _time, policies: _policies, signature: _signature, ...rest }) {
	return rest;
}
function whyNotSignedBy({ signature, ...body }, key) {
	if (signature === void 0) return "it is not signed";
	const value = own(signature, "value");
	const bytes = Buffer.from(typeof value === "string" ? value : "", "base64");
	if (canonicalJson(signature) !== canonicalJson({
		algorithm: ALGORITHM,
		value: bytes.toString("base64")
	})) return `its signature is not an ${ALGORITHM} signature in base64`;
	return verify(null, Buffer.from(canonicalJson(body)), key, bytes) ? void 0 : "it was changed after it was signed, or another key signed it";
}
export { whyNotSignedBy as i, signed as n, unsigned as r, parseKey as t };
