import { once } from "node:events";
import { In as isList, Ln as isObject$1, M as Recent, ar as code, hr as CannotCheck, nn as LIMITS, vr as reasonOf, zn as own } from "./model.js";
import { isIP } from "node:net";
import { createServer } from "node:http";
import { setTimeout as setTimeout$1 } from "node:timers/promises";
import { t as JsonText } from "./runtime-json-text.js";
import { a as callerOf, s as showsForms } from "./runtime-guard.js";
import { a as asOneLine, c as INTERNAL_ERROR, d as overLimit, l as INVALID_REQUEST, o as drained, t as Relay, u as errorReply } from "./runtime-relay-relay.js";
import { urlToHttpOptions } from "node:url";
import { t as require_undici } from "./undici.js";
import { StringDecoder } from "node:string_decoder";
import { t as createParser } from "./eventsource-parser.js";
import { randomUUID } from "node:crypto";
import { n as STOP_SIGNALS } from "./runtime-relay-process-group.js";
import { t as readNamedFile } from "./cli-named-file.js";
const encoder = new TextEncoder(), decoder = new TextDecoder(), strictDecoder = new TextDecoder("utf-8", { fatal: !0 });
function concat(...buffers) {
	const size = buffers.reduce((acc, { length }) => acc + length, 0), buf = new Uint8Array(size);
	let i = 0;
	for (const buffer of buffers) buf.set(buffer, i), i += buffer.length;
	return buf;
}
const NON_ASCII = /[^\x00-\x7f]/;
function encode(string) {
	if (typeof string == "string" && string.length >= 128) {
		if (NON_ASCII.test(string)) throw new TypeError("non-ASCII string encountered in encode()");
		return encoder.encode(string);
	}
	const bytes = new Uint8Array(string.length);
	for (let i = 0; i < string.length; i++) {
		const code = string.charCodeAt(i);
		if (code > 127) throw new TypeError("non-ASCII string encountered in encode()");
		bytes[i] = code;
	}
	return bytes;
}
function decodeBase64(encoded, url = !1) {
	if (Uint8Array.fromBase64) return Uint8Array.fromBase64(encoded, { alphabet: url ? "base64url" : "base64" });
	if (url) {
		if (encoded.includes("+") || encoded.includes("/")) throw new TypeError("Invalid base64url");
		encoded = encoded.replace(/-/g, "+").replace(/_/g, "/");
	}
	const binary = atob(encoded), bytes = new Uint8Array(binary.length);
	for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
	return bytes;
}
var JOSEError = class extends Error {
	static code = "ERR_JOSE_GENERIC";
	code = "ERR_JOSE_GENERIC";
	constructor(message, options) {
		super(message, options), this.name = this.constructor.name, Error.captureStackTrace?.(this, this.constructor);
	}
};
var JWTClaimValidationFailed = class extends JOSEError {
	static code = "ERR_JWT_CLAIM_VALIDATION_FAILED";
	code = "ERR_JWT_CLAIM_VALIDATION_FAILED";
	claim;
	reason;
	payload;
	constructor(message, payload, claim = "unspecified", reason = "unspecified") {
		super(message, { cause: {
			claim,
			reason,
			payload
		} }), this.claim = claim, this.reason = reason, this.payload = payload;
	}
};
var JWTExpired = class extends JOSEError {
	static code = "ERR_JWT_EXPIRED";
	code = "ERR_JWT_EXPIRED";
	claim;
	reason;
	payload;
	constructor(message, payload, claim = "unspecified", reason = "unspecified") {
		super(message, { cause: {
			claim,
			reason,
			payload
		} }), this.claim = claim, this.reason = reason, this.payload = payload;
	}
};
var JOSEAlgNotAllowed = class extends JOSEError {
	static code = "ERR_JOSE_ALG_NOT_ALLOWED";
	code = "ERR_JOSE_ALG_NOT_ALLOWED";
};
var JOSENotSupported = class extends JOSEError {
	static code = "ERR_JOSE_NOT_SUPPORTED";
	code = "ERR_JOSE_NOT_SUPPORTED";
};
var JWSInvalid = class extends JOSEError {
	static code = "ERR_JWS_INVALID";
	code = "ERR_JWS_INVALID";
};
var JWTInvalid = class extends JOSEError {
	static code = "ERR_JWT_INVALID";
	code = "ERR_JWT_INVALID";
};
var JWKSInvalid = class extends JOSEError {
	static code = "ERR_JWKS_INVALID";
	code = "ERR_JWKS_INVALID";
};
var JWKSNoMatchingKey = class extends JOSEError {
	static code = "ERR_JWKS_NO_MATCHING_KEY";
	code = "ERR_JWKS_NO_MATCHING_KEY";
	constructor(message = "no applicable key found in the JSON Web Key Set", options) {
		super(message, options);
	}
};
var JWKSMultipleMatchingKeys = class extends JOSEError {
	[Symbol.asyncIterator] = async function* () {};
	static code = "ERR_JWKS_MULTIPLE_MATCHING_KEYS";
	code = "ERR_JWKS_MULTIPLE_MATCHING_KEYS";
	constructor(message = "multiple matching keys found in the JSON Web Key Set", options) {
		super(message, options);
	}
};
var JWKSTimeout = class extends JOSEError {
	static code = "ERR_JWKS_TIMEOUT";
	code = "ERR_JWKS_TIMEOUT";
	constructor(message = "request timed out", options) {
		super(message, options);
	}
};
var JWSSignatureVerificationFailed = class extends JOSEError {
	static code = "ERR_JWS_SIGNATURE_VERIFICATION_FAILED";
	code = "ERR_JWS_SIGNATURE_VERIFICATION_FAILED";
	constructor(message = "signature verification failed", options) {
		super(message, options);
	}
};
const invalid = "The input to be decoded is not correctly encoded.";
function decode(input) {
	try {
		return decodeBase64(typeof input == "string" ? input : decoder.decode(input), !0);
	} catch (cause) {
		throw new TypeError(invalid, { cause });
	}
}
function isObject(input) {
	if (typeof input != "object" || input === null || Object.prototype.toString.call(input) !== "[object Object]") return !1;
	const prototype = Object.getPrototypeOf(input);
	return prototype === null || Object.getPrototypeOf(prototype) === null;
}
function isJwkSet(input) {
	return isObject(input) && Array.isArray(input.keys) && Array.from(input.keys).every(isObject);
}
function isDisjoint(...headers) {
	const parameters = new Set();
	for (const header of headers) if (header) for (const parameter of Object.keys(header)) {
		if (parameters.has(parameter)) return !1;
		parameters.add(parameter);
	}
	return !0;
}
function decodeBase64url(value, label, ErrorClass) {
	try {
		return decode(value);
	} catch (cause) {
		throw new ErrorClass(`Failed to base64url decode the ${label}`, { cause });
	}
}
function encodeAsciiMember(value, label, ErrorClass) {
	try {
		return encode(value);
	} catch (cause) {
		throw new ErrorClass(`The ${label} is not a valid base64url string`, { cause });
	}
}
function parseJoseHeader(encodedProtectedHeader, ErrorClass, message) {
	let parsed;
	try {
		parsed = JSON.parse(strictDecoder.decode(decode(encodedProtectedHeader)));
	} catch (cause) {
		throw new ErrorClass(message, { cause });
	}
	if (!isObject(parsed)) throw new ErrorClass(message);
	return parsed;
}
const JWS_RECOGNIZED = {
	__proto__: null,
	b64: !0
};
function validateAlgorithms(option, algorithms) {
	if (algorithms !== void 0 && (!Array.isArray(algorithms) || algorithms.some((s) => typeof s != "string"))) throw new TypeError(`"${option}" option must be an array of strings`);
	return algorithms === void 0 ? void 0 : new Set(algorithms);
}
function validateCrit(Err, recognizedDefault, recognizedOption, protectedHeader, joseHeader) {
	if (joseHeader.crit !== void 0 && protectedHeader?.crit === void 0) throw new Err("\"crit\" (Critical) Header Parameter MUST be integrity protected");
	if (!protectedHeader || protectedHeader.crit === void 0) return [];
	if (!Array.isArray(protectedHeader.crit) || protectedHeader.crit.length === 0 || protectedHeader.crit.some((input) => typeof input != "string" || input.length === 0)) throw new Err("\"crit\" (Critical) Header Parameter MUST be an array of non-empty strings when present");
	const recognized = recognizedOption === void 0 ? recognizedDefault : {
		__proto__: null,
		...recognizedOption,
		...recognizedDefault
	};
	for (const parameter of protectedHeader.crit) {
		if (!(parameter in recognized)) throw new JOSENotSupported(`Extension Header Parameter "${parameter}" is not recognized`);
		if (!Object.hasOwn(joseHeader, parameter) || joseHeader[parameter] === void 0) throw new Err(`Extension Header Parameter "${parameter}" is missing`);
		if (recognized[parameter] && (!Object.hasOwn(protectedHeader, parameter) || protectedHeader[parameter] === void 0)) throw new Err(`Extension Header Parameter "${parameter}" MUST be integrity protected`);
	}
	return protectedHeader.crit;
}
function validateB64(protectedHeader, extensions) {
	if (extensions.includes("b64")) {
		const b64 = protectedHeader.b64;
		if (typeof b64 != "boolean") throw new JWSInvalid("The \"b64\" (base64url-encode payload) Header Parameter must be a boolean");
		return b64;
	}
	return !0;
}
const tag = (key) => key[Symbol.toStringTag], jwkMatchesOp = (entry, key, usage) => {
	const { alg } = entry;
	if (key.use !== void 0) {
		const expected = usage === "sign" || usage === "verify" ? "sig" : "enc";
		if (key.use !== expected) throw new TypeError(`Invalid key for this operation, its "use" must be "${expected}" when present`);
	}
	if (key.kty === "AKP" && key.alg === void 0) throw new TypeError("missing \"alg\" (Algorithm) Parameter value");
	if (key.alg !== void 0 && key.alg !== alg) throw new TypeError(`Invalid key for this operation, its "alg" must be "${alg}" when present`);
	if (Array.isArray(key.key_ops)) {
		const expectedKeyOp = usage === "encrypt" || usage === "decrypt" ? entry.ops?.[usage === "encrypt" ? 0 : 1] : usage;
		if (expectedKeyOp && !key.key_ops.includes(expectedKeyOp)) throw new TypeError(`Invalid key for this operation, its "key_ops" must include "${expectedKeyOp}" when present`);
	}
};
async function prepareKey(entry, key, usage) {
	const { alg, secret } = entry, requiresPrivateKey = usage === "decrypt" || usage === "sign";
	if (secret && key instanceof Uint8Array) return key;
	let normalized, keyObject;
	if (isObject(key)) {
		if (normalized = normalizeJwk(key), typeof normalized.kty != "string") throw invalidKeyType(alg, key, secret);
		if (!(secret ? normalized.kty === "oct" && typeof normalized.k == "string" : normalized.kty !== "oct" && (requiresPrivateKey ? normalized.kty === "AKP" && typeof normalized.priv == "string" || typeof normalized.d == "string" : normalized.d === void 0 && normalized.priv === void 0))) throw new TypeError(secret ? "JSON Web Key for symmetric algorithms must have JWK \"kty\" (Key Type) equal to \"oct\" and the JWK \"k\" (Key Value) present" : `JSON Web Key for this operation must be a ${requiresPrivateKey ? "private" : "public"} JWK`);
		if (jwkMatchesOp(entry, normalized, usage), normalized.kty === "oct") return decode(normalized.k);
		if (!Object.isFrozen(key)) {
			const { key_ops } = key;
			Array.isArray(key_ops) && Object.freeze(key_ops), Object.freeze(key);
		}
	} else {
		if (!isKeyLike(key)) throw invalidKeyType(alg, key, secret);
		const expectedType = secret ? "secret" : requiresPrivateKey ? "private" : "public";
		if (key.type !== expectedType && (secret || [
			"secret",
			"public",
			"private"
		].includes(key.type))) throw new TypeError(`${tag(key)} instances must be of type "${expectedType}" for the ${alg} algorithm`);
		if (isCryptoKey(key)) return key;
		if (keyObject = key, keyObject.type === "secret") return keyObject.export();
	}
	cache ||= new WeakMap();
	const cacheKey = key;
	let cached = cache.get(cacheKey);
	if (cached?.[alg]) return cached[alg];
	if (cached || cache.set(cacheKey, cached = {}), keyObject && typeof keyObject.toCryptoKey == "function") {
		const isPublic = keyObject.type === "public", crv = nist[keyObject.asymmetricKeyDetails?.namedCurve], params = entry.resolve?.({
			crv,
			asymmetricKeyType: keyObject.asymmetricKeyType
		}) ?? entry.subtle;
		return cached[alg] = keyObject.toCryptoKey(params, isPublic, entry.usages[isPublic ? 0 : 1]);
	}
	return normalized ??= keyObject.export({ format: "jwk" }), normalized.alg = alg, cached[alg] = await jwkToKey(entry, normalized);
}
let cache;
const nist = {
	__proto__: null,
	prime256v1: "P-256",
	secp384r1: "P-384",
	secp521r1: "P-521"
};
const isCryptoKey = (key) => {
	if (key?.[Symbol.toStringTag] === "CryptoKey") return !0;
	try {
		return key instanceof CryptoKey;
	} catch {
		return !1;
	}
}, isKeyObject = (key) => key?.[Symbol.toStringTag] === "KeyObject", isKeyLike = (key) => isCryptoKey(key) || isKeyObject(key);
function message(msg, actual, ...types) {
	if (types.length > 2) {
		const last = types.pop();
		msg += `one of type ${types.join(", ")}, or ${last}.`;
	} else types.length === 2 ? msg += `one of type ${types[0]} or ${types[1]}.` : msg += `of type ${types[0]}.`;
	return actual == null ? msg += ` Received ${actual}` : typeof actual == "function" && actual.name ? msg += ` Received function ${actual.name}` : typeof actual == "object" && actual != null && actual.constructor?.name && (msg += ` Received an instance of ${actual.constructor.name}`), msg;
}
function invalidKeyType(alg, actual, secret) {
	const types = [
		"CryptoKey",
		"KeyObject",
		"JSON Web Key"
	];
	return secret && types.push("Uint8Array"), new TypeError(message(`Key for the ${alg} algorithm must be `, actual, ...types));
}
const unusable = (name, prop = "algorithm.name") => new TypeError(`CryptoKey does not support this operation, its ${prop} must be ${name}`);
function checkUsage(key, usage) {
	if (usage && !key.usages.includes(usage)) throw new TypeError(`CryptoKey does not support this operation, its usages must include ${usage}.`);
}
function checkModulusLength(alg, key) {
	const { modulusLength } = key.algorithm;
	if (typeof modulusLength != "number" || modulusLength < 2048) throw new TypeError(`${alg} requires key modulusLength to be 2048 bits or larger`);
}
function checkCryptoKey(key, expected, usage) {
	const algorithm = key.algorithm;
	if (algorithm.name !== expected.name) throw unusable(expected.name);
	if (expected.hash && algorithm.hash?.name !== expected.hash) throw unusable(expected.hash, "algorithm.hash");
	if (expected.namedCurve && algorithm.namedCurve !== expected.namedCurve) throw unusable(expected.namedCurve, "algorithm.namedCurve");
	if (expected.length !== void 0 && algorithm.length !== expected.length) throw unusable(expected.length, "algorithm.length");
	checkUsage(key, usage);
}
function snapshotJwk(jwk) {
	return {
		__proto__: null,
		...jwk
	};
}
function normalizeJwk(jwk) {
	const normalized = snapshotJwk(jwk);
	if (normalized.ext !== void 0 && typeof normalized.ext != "boolean") throw new TypeError("\"ext\" (Extractable) Parameter must be a boolean");
	if (normalized.key_ops !== void 0) {
		const value = normalized.key_ops, keyOps = Array.isArray(value) ? [...value] : void 0;
		if (!keyOps || keyOps.some((operation) => typeof operation != "string") || new Set(keyOps).size !== keyOps.length) throw new TypeError("\"key_ops\" (Key Operations) Parameter must be an array of unique strings");
		normalized.key_ops = keyOps;
	}
	return normalized;
}
async function jwkToKey(entry, jwk, extractable) {
	if (!entry.kty.includes(jwk.kty)) throw new JOSENotSupported("Invalid or unsupported JWK \"alg\" (Algorithm) Parameter value");
	const algorithm = entry.resolve?.({
		kty: jwk.kty,
		crv: jwk.crv
	}) ?? entry.subtle, isPrivate = !!(jwk.d || jwk.priv), keyData = {
		...jwk,
		ext: extractable ?? jwk.ext
	};
	return keyData.kty !== "AKP" && delete keyData.alg, delete keyData.use, crypto.subtle.importKey("jwk", keyData, algorithm, keyData.ext ?? !isPrivate, jwk.key_ops ?? entry.usages[isPrivate ? 1 : 0]);
}
async function rawKey(key, expected, usage, extractable = !1) {
	return key instanceof Uint8Array && (key = await crypto.subtle.importKey("raw", key, expected, extractable, [usage])), checkCryptoKey(key, expected, usage), key;
}
function table(entries) {
	const out = { __proto__: null };
	for (const alg in entries) out[alg] = {
		...entries[alg],
		alg
	};
	return out;
}
const sig = [["verify"], ["sign"]];
function hmac(bits) {
	const subtle = {
		name: "HMAC",
		hash: `SHA-${bits}`
	};
	return {
		kty: ["oct"],
		secret: !0,
		subtle,
		signing: subtle,
		usages: sig
	};
}
function rsa(bits, saltLength) {
	const subtle = {
		name: saltLength ? "RSA-PSS" : "RSASSA-PKCS1-v1_5",
		hash: `SHA-${bits}`
	};
	return {
		kty: ["RSA"],
		subtle,
		signing: saltLength ? {
			...subtle,
			saltLength
		} : subtle,
		usages: sig,
		minRsaBits: 2048
	};
}
function ecdsa(crv, bits) {
	return {
		kty: ["EC"],
		crv,
		rawKeyFormats: ["raw"],
		subtle: {
			name: "ECDSA",
			namedCurve: crv
		},
		signing: {
			name: "ECDSA",
			hash: `SHA-${bits}`
		},
		usages: sig
	};
}
function eddsa() {
	const subtle = { name: "Ed25519" };
	return {
		kty: ["OKP"],
		crv: "Ed25519",
		rawKeyFormats: ["raw"],
		subtle,
		signing: subtle,
		usages: sig
	};
}
function mldsa(parameterSet) {
	const subtle = { name: `ML-DSA-${parameterSet}` };
	return {
		kty: ["AKP"],
		rawKeyFormats: ["raw-public", "raw-seed"],
		subtle,
		signing: subtle,
		usages: sig
	};
}
const JWS = table({
	HS256: hmac(256),
	HS384: hmac(384),
	HS512: hmac(512),
	RS256: rsa(256),
	RS384: rsa(384),
	RS512: rsa(512),
	PS256: rsa(256, 32),
	PS384: rsa(384, 48),
	PS512: rsa(512, 64),
	ES256: ecdsa("P-256", 256),
	ES384: ecdsa("P-384", 384),
	ES512: ecdsa("P-521", 512),
	EdDSA: eddsa(),
	Ed25519: eddsa(),
	"ML-DSA-44": mldsa(44),
	"ML-DSA-65": mldsa(65),
	"ML-DSA-87": mldsa(87)
});
function jwsAlgorithm(alg) {
	const entry = typeof alg == "string" ? JWS[alg] : void 0;
	if (!entry) throw new JOSENotSupported(`alg ${alg} is not supported either by JOSE or your javascript runtime`);
	return entry;
}
function prepareVerify(options) {
	return [options && validateAlgorithms("algorithms", options.algorithms), options?.crit];
}
function parseProtectedHeader(encodedProtectedHeader) {
	return encodedProtectedHeader === void 0 ? {} : parseJoseHeader(encodedProtectedHeader, JWSInvalid, "JWS Protected Header is invalid");
}
function encodeCompactUnencodedPayload(payload) {
	try {
		return encode(payload);
	} catch (cause) {
		throw new JWSInvalid("JWS Compact Serialization payload must use only ASCII characters", { cause });
	}
}
async function verifySignature(jws, shared, key, encodeUnencodedPayload, parsedProtected) {
	const { protected: encodedProtectedHeader, header, payload: inputPayload } = jws, protectedHeader = parsedProtected ?? parseProtectedHeader(encodedProtectedHeader);
	if (!isDisjoint(protectedHeader, header)) throw new JWSInvalid("JWS Protected and JWS Unprotected Header Parameter names must be disjoint");
	const joseHeader = {
		...protectedHeader,
		...header
	}, b64 = validateB64(protectedHeader, validateCrit(JWSInvalid, JWS_RECOGNIZED, shared[1], protectedHeader, joseHeader)), { alg } = joseHeader;
	if (typeof alg != "string" || !alg) throw new JWSInvalid("JWS \"alg\" (Algorithm) Header Parameter missing or invalid");
	if (shared[0] && !shared[0].has(alg)) throw new JOSEAlgNotAllowed("\"alg\" (Algorithm) Header Parameter value not allowed");
	if (b64) {
		if (typeof inputPayload != "string") throw new JWSInvalid("JWS Payload must be a string");
	} else if (typeof inputPayload != "string" && !(inputPayload instanceof Uint8Array)) throw new JWSInvalid("JWS Payload must be a string or an Uint8Array instance");
	const signingPayload = b64 || typeof inputPayload != "string" ? inputPayload : encodeUnencodedPayload(inputPayload);
	let resolvedKey = !1;
	typeof key == "function" && (key = await key(structuredClone(protectedHeader), structuredClone(jws)), resolvedKey = !0);
	const entry = jwsAlgorithm(alg), signingInput = concat(encodedProtectedHeader !== void 0 ? encode(encodedProtectedHeader) : new Uint8Array(), encode("."), typeof signingPayload == "string" ? shared[2] ??= encodeAsciiMember(signingPayload, "payload", JWSInvalid) : signingPayload), signature = decodeBase64url(jws.signature, "signature", JWSInvalid), verificationKey = await prepareKey(entry, key, "verify"), cryptoKey = await rawKey(verificationKey, entry.subtle, "verify");
	entry.minRsaBits && checkModulusLength(entry.alg, cryptoKey);
	let verified = !1;
	try {
		verified = await crypto.subtle.verify(entry.signing, cryptoKey, signature, signingInput);
	} catch (cause) {
		throw new JWSSignatureVerificationFailed(void 0, { cause });
	}
	if (!verified) throw new JWSSignatureVerificationFailed();
	const result = { payload: typeof signingPayload == "string" ? decodeBase64url(signingPayload, "payload", JWSInvalid) : signingPayload };
	return encodedProtectedHeader !== void 0 && (result.protectedHeader = protectedHeader), header !== void 0 && (result.unprotectedHeader = header), resolvedKey ? [{
		...result,
		key: verificationKey
	}, b64] : [result, b64];
}
async function verifyCompact(jws, shared, key) {
	if (jws instanceof Uint8Array && (jws = decoder.decode(jws)), typeof jws != "string") throw new JWSInvalid("Compact JWS must be a string or Uint8Array");
	const { 0: protectedHeader, 1: payload, 2: signature, length } = jws.split(".");
	if (length !== 3) throw new JWSInvalid("Invalid Compact JWS");
	return verifySignature({
		payload,
		protected: protectedHeader,
		signature
	}, shared, key, encodeCompactUnencodedPayload);
}
const epoch = (date) => Math.floor(date.getTime() / 1e3), multipliers = {
	s: 1,
	m: 60,
	h: 3600,
	d: 86400,
	w: 604800,
	y: 31557600
}, REGEX = /^(\+|\-)? ?(\d+|\d+\.\d+) ?(seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)(?: (ago|from now))?$/i, checkFailed = "check_failed";
function invalidDuration() {
	throw new TypeError("Invalid time period format");
}
function secs(str) {
	typeof str != "string" && invalidDuration();
	const matched = REGEX.exec(str);
	(!matched || matched[4] && matched[1]) && invalidDuration();
	const value = parseFloat(matched[2]), durationSeconds = Math.round(value * multipliers[matched[3][0].toLowerCase()]);
	return Number.isFinite(durationSeconds) || invalidDuration(), matched[1] === "-" || matched[4]?.toLowerCase() === "ago" ? -durationSeconds : durationSeconds;
}
function validateInput(label, input) {
	if (!Number.isFinite(input)) throw new TypeError(`Invalid ${label} input`);
	return input;
}
const normalizeTyp = (value) => {
	const normalized = value.toLowerCase();
	return value.includes("/") ? normalized : `application/${normalized}`;
}, checkAudiencePresence = (audPayload, audOption) => {
	if (typeof audOption == "string") audOption = [audOption];
	else if (!Array.isArray(audOption)) return !1;
	return typeof audPayload == "string" ? audOption.includes(audPayload) : Array.isArray(audPayload) ? audOption.some((aud) => typeof aud == "string" && audPayload.includes(aud)) : !1;
};
function validateNumericDate(claimsSet, claim, required = !1) {
	const value = claimsSet[claim];
	if (!(value === void 0 && !required)) {
		if (typeof value != "number") throw new JWTClaimValidationFailed(`"${claim}" claim must be a number`, claimsSet, claim, "invalid");
		return value;
	}
}
function unexpectedClaim(claimsSet, claim) {
	throw new JWTClaimValidationFailed(`unexpected "${claim}" claim value`, claimsSet, claim, checkFailed);
}
function validateClaimsSet(protectedHeader, claimsSetBytes, options = {}) {
	let claimsSet;
	try {
		claimsSet = JSON.parse(strictDecoder.decode(claimsSetBytes));
	} catch (cause) {
		throw new JWTInvalid("JWT Claims Set must be a top-level JSON object", { cause });
	}
	if (!isObject(claimsSet)) throw new JWTInvalid("JWT Claims Set must be a top-level JSON object");
	const { typ } = options;
	if (typ !== void 0 && (typeof protectedHeader.typ != "string" || normalizeTyp(protectedHeader.typ) !== normalizeTyp(typ))) throw new JWTClaimValidationFailed("unexpected \"typ\" JWT header value", claimsSet, "typ", checkFailed);
	const { requiredClaims = [], issuer, subject, audience, maxTokenAge } = options, presenceCheck = [...requiredClaims];
	maxTokenAge !== void 0 && presenceCheck.push("iat"), audience !== void 0 && presenceCheck.push("aud"), subject !== void 0 && presenceCheck.push("sub"), issuer !== void 0 && presenceCheck.push("iss");
	for (const claim of new Set(presenceCheck.reverse())) if (!Object.hasOwn(claimsSet, claim)) throw new JWTClaimValidationFailed(`missing required "${claim}" claim`, claimsSet, claim, "missing");
	issuer !== void 0 && !(Array.isArray(issuer) ? issuer : [issuer]).includes(claimsSet.iss) && unexpectedClaim(claimsSet, "iss"), subject !== void 0 && claimsSet.sub !== subject && unexpectedClaim(claimsSet, "sub"), audience !== void 0 && !checkAudiencePresence(claimsSet.aud, audience) && unexpectedClaim(claimsSet, "aud");
	const { clockTolerance } = options;
	let tolerance = 0;
	if (typeof clockTolerance == "string") tolerance = secs(clockTolerance);
	else if (clockTolerance !== void 0) {
		if (typeof clockTolerance != "number") throw new TypeError("Invalid clockTolerance option type");
		tolerance = clockTolerance;
	}
	if (validateInput("clockTolerance option", tolerance), tolerance < 0) throw new TypeError("Invalid clockTolerance option input");
	const { currentDate } = options, now = validateInput("currentDate option", epoch(currentDate === void 0 ? new Date() : currentDate)), iat = validateNumericDate(claimsSet, "iat", maxTokenAge !== void 0), nbf = validateNumericDate(claimsSet, "nbf");
	if (nbf !== void 0 && nbf > now + tolerance) throw new JWTClaimValidationFailed("\"nbf\" claim timestamp check failed", claimsSet, "nbf", checkFailed);
	const exp = validateNumericDate(claimsSet, "exp");
	if (exp !== void 0 && exp <= now - tolerance) throw new JWTExpired("\"exp\" claim timestamp check failed", claimsSet, "exp", checkFailed);
	if (maxTokenAge !== void 0) {
		const age = now - iat, max = validateInput("maxTokenAge option", typeof maxTokenAge == "number" ? maxTokenAge : secs(maxTokenAge));
		if (max < 0) throw new TypeError("Invalid maxTokenAge option input");
		if (age - tolerance > max) throw new JWTExpired("\"iat\" claim timestamp check failed (too far in the past)", claimsSet, "iat", checkFailed);
		if (age < -tolerance) throw new JWTClaimValidationFailed("\"iat\" claim timestamp check failed (it should be in the past)", claimsSet, "iat", checkFailed);
	}
	return claimsSet;
}
async function jwtVerify(jwt, key, options) {
	const [verified, b64] = await verifyCompact(jwt, prepareVerify(options), key);
	if (!b64) throw new JWTInvalid("JWTs MUST NOT use unencoded payload");
	const payload = validateClaimsSet(verified.protectedHeader, verified.payload, options);
	return {
		...verified,
		payload
	};
}
function isUsableJWK(jwk, entry, alg, kid) {
	const { kty, key_ops: keyOps, ext, kid: jwkKid, alg: jwkAlg, use, crv } = jwk;
	return (ext === void 0 || typeof ext == "boolean") && (keyOps === void 0 || Array.isArray(keyOps) && keyOps.every((operation, index) => typeof operation == "string" && keyOps.indexOf(operation) === index) && keyOps.includes("verify")) && entry.kty.includes(kty) && (kid === void 0 || typeof kid == "string" && kid === jwkKid) && (jwkAlg === void 0 ? kty !== "AKP" : alg === jwkAlg) && (use === void 0 || use === "sig") && (!entry.crv || crv === entry.crv);
}
async function importWithAlgCache(cache, jwk, entry) {
	const cached = cache.get(jwk) || cache.set(jwk, {}).get(jwk), { alg } = entry;
	if (cached[alg] === void 0) {
		const pending = jwkToKey(entry, jwk, !0).then((key) => {
			if (key.type !== "public") throw new JWKSInvalid("JSON Web Key Set members must be public keys");
			return cached[alg] = key, key;
		}).catch((error) => {
			throw cached[alg] === pending && delete cached[alg], error;
		});
		cached[alg] = pending;
	}
	return cached[alg];
}
function createLocalJWKSet(jwks) {
	let snapshot;
	try {
		snapshot = structuredClone(jwks);
	} catch (cause) {
		throw new JWKSInvalid("JSON Web Key Set malformed", { cause });
	}
	if (!isJwkSet(snapshot)) throw new JWKSInvalid("JSON Web Key Set malformed");
	const metadata = snapshot.keys.map((jwk) => {
		const normalized = snapshotJwk(jwk);
		return Array.isArray(normalized.key_ops) && (normalized.key_ops = [...normalized.key_ops]), normalized;
	}), cached = new WeakMap();
	return Object.defineProperty(async (protectedHeader, token) => {
		const { alg, kid } = {
			...protectedHeader,
			...token?.header
		}, entry = typeof alg == "string" ? JWS[alg] : void 0;
		if (!entry || entry.secret) throw new JOSENotSupported("Unsupported \"alg\" value for a JSON Web Key Set");
		const candidates = snapshot.keys.filter((_, index) => isUsableJWK(metadata[index], entry, alg, kid)), { 0: jwk, length } = candidates;
		if (!length) throw new JWKSNoMatchingKey();
		if (length !== 1) {
			const error = new JWKSMultipleMatchingKeys();
			throw error[Symbol.asyncIterator] = async function* () {
				for (const jwk2 of candidates) try {
					yield await importWithAlgCache(cached, jwk2, entry);
				} catch {}
			}, error;
		}
		return importWithAlgCache(cached, jwk, entry);
	}, "jwks", { value: () => structuredClone(snapshot) });
}
function isCloudflareWorkers() {
	return typeof WebSocketPair < "u" || typeof navigator < "u" && navigator.userAgent === "Cloudflare-Workers" || typeof EdgeRuntime < "u" && EdgeRuntime === "vercel";
}
let USER_AGENT;
(typeof navigator > "u" || !navigator.userAgent?.startsWith?.("Mozilla/5.0 ")) && (USER_AGENT = "jose/v6.3.1");
const customFetch = Symbol();
async function fetchJwks(url, headers, signal, fetchImpl = fetch) {
	const response = await fetchImpl(url, {
		method: "GET",
		signal,
		redirect: "manual",
		headers
	}).catch((err) => {
		throw err.name === "TimeoutError" ? new JWKSTimeout(void 0, { cause: err }) : err;
	});
	if (response.status !== 200) throw new JOSEError("Expected 200 OK from the JSON Web Key Set HTTP response");
	try {
		return await response.json();
	} catch (cause) {
		throw signal.aborted ? new JWKSTimeout(void 0, { cause }) : new JOSEError("Failed to parse the JSON Web Key Set HTTP response as JSON", { cause });
	}
}
const jwksCache = Symbol();
function isFreshFor(timestamp, duration) {
	return Number.isFinite(timestamp) && Date.now() < timestamp + duration;
}
function validateDuration(value, fallback, option) {
	if (Number.isNaN(value)) throw new TypeError(`"${option}" option must not be NaN`);
	if (typeof value == "number" && value < 0) throw new TypeError(`"${option}" option must not be negative`);
	return typeof value == "number" ? value : fallback;
}
function createRemoteJWKSet(url, options) {
	if (!(url instanceof URL)) throw new TypeError("url must be an instance of URL");
	const href = new URL(url.href).href, opts = options ?? {}, timeoutOption = opts.timeoutDuration;
	if (typeof timeoutOption == "number" && (!Number.isInteger(timeoutOption) || timeoutOption < 0)) throw new TypeError("\"timeoutDuration\" option must be a non-negative integer");
	const timeoutDuration = typeof timeoutOption == "number" ? timeoutOption : 5e3, cooldownDuration = validateDuration(opts.cooldownDuration, 3e4, "cooldownDuration"), cacheMaxAge = validateDuration(opts.cacheMaxAge, 6e5, "cacheMaxAge"), headers = new Headers(opts.headers);
	USER_AGENT && !headers.has("User-Agent") && headers.set("User-Agent", USER_AGENT), headers.has("accept") || headers.set("accept", "application/json, application/jwk-set+json");
	const fetchImpl = opts[customFetch], cache = opts[jwksCache];
	let jwksTimestamp, pendingFetch, reloadSequence = 0, appliedSequence = 0, local;
	if (cache && typeof cache == "object") {
		const { uat, jwks } = cache;
		isFreshFor(uat, cacheMaxAge) && isJwkSet(jwks) && (jwksTimestamp = uat, local = createLocalJWKSet(jwks));
	}
	const reload = async () => {
		if (pendingFetch && isCloudflareWorkers() && (pendingFetch = void 0), !pendingFetch) {
			const sequence = ++reloadSequence, current = pendingFetch = fetchJwks(href, headers, AbortSignal.timeout(timeoutDuration), fetchImpl).then((json) => {
				const next = createLocalJWKSet(json);
				if (sequence <= appliedSequence) return;
				local = next;
				const updatedAt = Date.now();
				cache && (cache.uat = updatedAt, cache.jwks = json), jwksTimestamp = updatedAt, appliedSequence = sequence;
			}).finally(() => {
				pendingFetch === current && (pendingFetch = void 0);
			});
		}
		await pendingFetch;
	};
	return Object.defineProperties(async (protectedHeader, token) => {
		(!local || !isFreshFor(jwksTimestamp, cacheMaxAge)) && await reload();
		try {
			return await local(protectedHeader, token);
		} catch (err) {
			if (err instanceof JWKSNoMatchingKey && !isFreshFor(jwksTimestamp, cooldownDuration)) return await reload(), local(protectedHeader, token);
			throw err;
		}
	}, {
		coolingDown: {
			get: () => isFreshFor(jwksTimestamp, cooldownDuration),
			enumerable: !0
		},
		fresh: {
			get: () => isFreshFor(jwksTimestamp, cacheMaxAge),
			enumerable: !0
		},
		reload: {
			value: reload,
			enumerable: !0
		},
		reloading: {
			get: () => !!pendingFetch,
			enumerable: !0
		},
		jwks: {
			value: () => local?.jwks(),
			enumerable: !0
		}
	});
}
function isLoopback(hostname) {
	return hostname === "localhost" || hostname === "[::1]" || /^127(\.\d+){3}$/.test(hostname);
}
function whyShutOut({ host = "", origin }, access) {
	const [, name, address] = /^(?:([\w.-]+)|\[([\da-f:.]+)\])(?::\d{1,5})?$/.exec(host.toLowerCase()) ?? [];
	if (!(name === "localhost" || access.allowedHosts.includes(name) || isIP(name ?? address ?? "") !== 0)) return "the `Host` is not one that `--allow-host` names";
	if (origin === void 0 || access.allowedOrigins.includes(origin)) return void 0;
	return isLoopback(URL.parse(origin)?.hostname ?? "") ? void 0 : "the `Origin` is not one that `--allow-origin` names";
}
function ownHeaders({ headers: { origin } }) {
	if (origin === void 0) return {};
	return {
		"access-control-allow-origin": origin,
		"access-control-expose-headers": "www-authenticate",
		vary: "origin"
	};
}
function sendJson(response, status, headers, json) {
	headers["content-type"] = "application/json";
	headers["content-length"] = Buffer.byteLength(json);
	response.writeHead(status, headers).end(json);
}
var Denial = class {
	status;
	reason;
	headers;
	code;
	constructor(status, reason, headers = {}, code = status < 500 ? INVALID_REQUEST : INTERNAL_ERROR) {
		this.status = status;
		this.reason = reason;
		this.headers = headers;
		this.code = code;
	}
	send(response, headers) {
		sendJson(response, this.status, {
			...headers,
			...this.headers
		}, JSON.stringify(errorReply(null, this.code, this.reason)));
	}
};
var import_undici = require_undici();
const MOST_UNREAD_BYTES = 65536;
var Answer = class {
	#head;
	#parts = [];
	#unreadBytes = 0;
	#isComplete = false;
	#error;
	#wake;
	#resume;
	#abort;
	async head() {
		while (!this.#head) await this.#change();
		return this.#head;
	}
	async read() {
		while (this.#parts.length === 0 && !this.#isComplete) await this.#change();
		const [parts, wasFull] = [this.#parts, this.#unreadBytes > MOST_UNREAD_BYTES];
		[this.#parts, this.#unreadBytes] = [[], 0];
		if (wasFull && !this.#isComplete) this.#resume();
		return parts.length > 1 ? Buffer.concat(parts) : parts[0];
	}
	async body(mostBytes) {
		const parts = [];
		for (let part, room = mostBytes; part = await this.read(); parts.push(part)) {
			if ((room -= part.length) >= 0) continue;
			this.hangUp();
			return;
		}
		return parts.length === 1 ? parts[0] : Buffer.concat(parts);
	}
	hangUp() {
		if (this.#isComplete || this.#error) return;
		this.onError(new Error("the guard hung up"));
		this.#abort?.(this.#error);
	}
	onConnect(abort) {
		this.#abort = abort;
		if (this.#error) abort(this.#error);
	}
	onHeaders(status, raw, resume) {
		if (status < 200) return true;
		const headers = {};
		for (let at = 0; at < raw.length; at += 2) {
			const [name, value] = [raw[at].toString("latin1").toLowerCase(), raw[at + 1].toString("latin1")];
			if (name === "set-cookie") (headers["set-cookie"] ??= []).push(value);
			else headers[name] = Object.hasOwn(headers, name) ? `${headers[name]}, ${value}` : value;
		}
		[this.#head, this.#resume] = [{
			status,
			headers
		}, resume];
		this.#wake?.();
		return true;
	}
	onData(part) {
		this.#parts.push(part);
		this.#wake?.();
		return (this.#unreadBytes += part.length) <= MOST_UNREAD_BYTES;
	}
	onComplete() {
		this.#isComplete = true;
		this.#wake?.();
	}
	onError(error) {
		this.#error ??= error;
		this.#wake?.();
	}
	#change() {
		return this.#error ? Promise.reject(this.#error) : new Promise((resolve) => this.#wake = resolve);
	}
};
const NOT_PASSED = new Set([
	"connection",
	"content-encoding",
	"content-length",
	"expect",
	"host",
	"keep-alive",
	"proxy-authenticate",
	"proxy-authorization",
	"proxy-connection",
	"te",
	"trailer",
	"transfer-encoding",
	"upgrade"
]);
const IDLE_MILLISECONDS = 1500;
function passedHeaders({ headers }) {
	const passed = {};
	for (const name in headers) if (!NOT_PASSED.has(name)) passed[name] = headers[name];
	return passed;
}
function publicOriginOf({ headers }) {
	return `${headers["x-forwarded-proto"] === "https" ? "https" : "http"}://${headers.host}`;
}
function mediaTypeOf({ headers }) {
	return headers["content-type"]?.split(";", 1)[0].trim().toLowerCase();
}
var Upstream = class {
	url;
	#pool;
	#login;
	constructor(url) {
		this.url = url;
		this.#pool = new import_undici.Pool(url.origin, {
			headersTimeout: 0,
			bodyTimeout: 0,
			keepAliveTimeout: IDLE_MILLISECONDS
		});
		const { auth } = urlToHttpOptions(url);
		this.#login = auth ? `Basic ${Buffer.from(auth).toString("base64")}` : void 0;
	}
	pathFor(query) {
		const { pathname, search, searchParams } = this.url;
		if (!query) return pathname + search;
		const added = [...new URLSearchParams(query)].filter(([name]) => !searchParams.has(name));
		return `${pathname}?${new URLSearchParams([...searchParams, ...added]).toString()}`;
	}
	send(method, path, headers, json) {
		if (this.#login) headers.authorization ??= this.#login;
		headers["accept-encoding"] = "identity";
		if (json !== void 0) headers["content-type"] = "application/json";
		const answer = new Answer();
		this.#pool.dispatch({
			method,
			path,
			headers,
			body: json
		}, answer);
		return answer;
	}
	asSeenBy(client, text) {
		return text.replace(/https?:\/\/[^/\s"?#]+/g, (origin) => origin === this.url.origin ? publicOriginOf(client) : origin);
	}
	close() {
		return this.#pool.destroy();
	}
};
const RESOURCE_METADATA = "/.well-known/oauth-protected-resource";
const DOCUMENTS = [
	RESOURCE_METADATA,
	"/.well-known/oauth-authorization-server",
	"/.well-known/openid-configuration"
];
const MOST_BYTES = 1048576;
const MOST_MILLISECONDS = 3e4;
const endpointOf = ({ url }) => url.pathname.replace(/\/$/, "");
function isDiscovery(path, upstream) {
	return DOCUMENTS.some((document) => [document, document + endpointOf(upstream)].includes(path.replace(/\/$/, "")));
}
function metadataUrlFor(request, upstream) {
	return publicOriginOf(request) + RESOURCE_METADATA + endpointOf(upstream);
}
async function passDiscovery(request, response, path, upstream, issuer) {
	const sent = upstream.send(request.method, path, passedHeaders(request));
	const timer = setTimeout(() => sent.hangUp(), MOST_MILLISECONDS);
	response.once("close", () => (clearTimeout(timer), sent.hangUp()));
	const answer = await sent.head();
	const body = await sent.body(MOST_BYTES);
	if (!body) throw new Denial(502, "the server's OAuth metadata is too long");
	const isAboutResource = request.method === "GET" && path.startsWith(RESOURCE_METADATA);
	const metadata = answer.status === 200 ? JsonText.parse(body.toString())?.value : void 0;
	if (isAboutResource && isObject$1(metadata) && typeof metadata.resource === "string") {
		const resource = upstream.asSeenBy(request, metadata.resource);
		sendJson(response, 200, passedHeaders(answer), JSON.stringify({
			...metadata,
			resource
		}));
	} else if (isAboutResource && issuer !== void 0) {
		const resource = publicOriginOf(request) + upstream.url.pathname;
		sendJson(response, 200, ownHeaders(request), JSON.stringify({
			resource,
			authorization_servers: [issuer]
		}));
	} else response.writeHead(answer.status, passedHeaders(answer)).end(body);
}
const SESSION_HEADER = "mcp-session-id";
const OWN_PREFIX = "toolcharter-";
function isOwnSession({ id }) {
	return id?.startsWith(OWN_PREFIX) ?? false;
}
var Sessions = class {
	options;
	#byId = new Recent();
	#byEvent = new Recent();
	constructor(options) {
		this.options = options;
	}
	of(headers, caller) {
		const id = headers[SESSION_HEADER];
		const known = id === void 0 ? this.#byEvent.get(headers["last-event-id"]) : this.#byId.get(id);
		if (known && known.caller !== caller) throw new Denial(404, "the session belongs to another caller");
		const session = known ?? {
			relay: new Relay(this.options),
			caller,
			id
		};
		if (id === void 0) return session;
		if (!known) {
			session.relay.open.hasLostTrack = true;
			session.relay.clientCapabilities = { elicitation: {} };
		}
		this.#byId.set(id, session);
		return session;
	}
	observe(session, method, status, headers) {
		if (session.id !== void 0) {
			if (method === "DELETE" ? status < 300 || isOwnSession(session) : status === 404) this.#byId.delete(session.id);
		} else if (status < 300) {
			if (showsForms(session.relay.clientCapabilities) && this.options.guard.asksForApproval) headers[SESSION_HEADER] ??= OWN_PREFIX + randomUUID();
			const id = headers[SESSION_HEADER];
			if (id !== void 0 && !this.#byId.has(id)) this.#byId.set(id, {
				...session,
				id
			});
		}
	}
	noteEvent(session, eventId) {
		if (session.id === void 0) this.#byEvent.set(eventId, session);
	}
};
const STATUSES = {
	answered: 200,
	rejected: 400,
	failed: 502
};
const WITHDRAWAL_MILLISECONDS = 1e4;
const TOO_LONG = `a message from the server ${overLimit(LIMITS.messageBytes)}`;
var Rubbish = class extends Error {};
var Passage = class {
	request;
	response;
	path;
	session;
	route;
	#answer;
	#head;
	#lastEventId;
	constructor(request, response, path, session, route) {
		this.request = request;
		this.response = response;
		this.path = path;
		this.session = session;
		this.route = route;
		response.on("close", () => {
			session.relay.abandon(this, this.#lastEventId);
			this.#answer?.hangUp();
		});
	}
	get awaitsReplies() {
		return this.session.relay.open.awaitsReplies(this);
	}
	toServer(json) {
		if (this.#isOver) return this.session.relay.abandon(this);
		this.#answer = this.#send(this.request.method, json);
		this.#read(this.#answer).catch((error) => this.#failFrom(error));
	}
	toClient(json, eventId) {
		if (this.#isOver) return;
		if (this.response.headersSent) this.#write(`${idLine(eventId)}event: message\ndata: ${asOneLine(json)}\n\n`);
		else sendJson(this.response, this.#head?.status ?? 200, this.#head?.headers ?? ownHeaders(this.request), json);
	}
	ask(json) {
		this.#startStream(ownHeaders(this.request));
		this.toClient(json);
	}
	conclude(json, ending) {
		const { request, response } = this;
		if (this.#isOver) return;
		if (response.headersSent) {
			if (json !== void 0) this.toClient(json);
			if (!this.awaitsReplies) response.end();
		} else if (json !== void 0) sendJson(response, STATUSES[ending], ownHeaders(request), json);
		else response.writeHead(ending === "answered" ? 202 : STATUSES[ending], ownHeaders(request)).end();
	}
	withdraw(json) {
		if (this.session.id === void 0) return;
		const sent = this.#send("POST", json, { accept: "application/json, text/event-stream" });
		setTimeout(() => sent.hangUp(), WITHDRAWAL_MILLISECONDS).unref();
	}
	fail(reason) {
		this.session.relay.failAll(this, reason);
		if (this.#isOver) return;
		if (this.response.headersSent) this.response.end();
		else this.conclude(JSON.stringify(errorReply(null, INTERNAL_ERROR, reason)), "failed");
	}
	get #isOver() {
		return this.response.writableEnded || this.response.destroyed;
	}
	#send(method, json, more) {
		const headers = Object.assign(passedHeaders(this.request), more);
		if (isOwnSession(this.session)) delete headers[SESSION_HEADER];
		return this.route.upstream.send(method, this.path, headers, json);
	}
	#failFrom(error) {
		if (this.#isOver) return;
		const cause = /^E[A-Z_]+$/.exec(error.code ?? "")?.[0] ?? reasonOf(error);
		const reason = error instanceof Rubbish ? error.message : `the connection to the server failed (${cause})`;
		this.route.note(reason);
		this.fail(reason);
	}
	async #read(answer) {
		const { request, response, session, route } = this;
		const head = await answer.head();
		const { status } = head;
		const headers = passedHeaders(head);
		if (status >= 300 && status < 400) {
			const target = code(head.headers.location?.split("?", 1)[0] ?? "");
			route.note(`the server redirects to ${target}; give its own address as \`--url\``);
			return this.fail("the server answered with a redirect, which would lead round the guard");
		}
		if (status > 599) throw new Rubbish(`the server answered with the status ${status}`);
		if ((head.headers["content-encoding"] ?? "identity") !== "identity") throw new Rubbish("the server's answer is compressed, though the guard asked for it plain");
		route.sessions.observe(session, request.method, status, headers);
		if (status < 300 && mediaTypeOf(head) === "text/event-stream") return this.#readEvents(answer, headers);
		const body = await answer.body(LIMITS.messageBytes);
		if (!body) throw new Rubbish(TOO_LONG);
		const text = body.toString().trim();
		const { open, replies } = session.relay;
		if (status < 300) {
			this.#head = {
				status,
				headers
			};
			if (/^[[{]/.test(text)) await replies.take(text, this);
			if (this.#isOver) return;
			if (open.awaited(this).length > 0) throw new Rubbish("the server's answer holds no JSON-RPC reply");
			if (!response.headersSent) response.writeHead(status, headers);
			response.end();
			return;
		}
		const reason = `the server answered with the status ${status}`;
		if (response.headersSent || /"result"\s*:/.test(text)) throw new Rubbish(reason);
		for (const unanswered of open.awaited(this)) open.release(unanswered);
		if (status >= 500) open.hasLostTrack = true;
		const challenge = head.headers["www-authenticate"];
		if (challenge !== void 0) headers["www-authenticate"] = route.upstream.asSeenBy(request, challenge);
		response.writeHead(status, headers).end(body);
	}
	async #readEvents(answer, headers) {
		const { response, session, route } = this;
		const { open, replies } = session.relay;
		this.#startStream(headers);
		const items = [];
		const parser = createParser({
			maxBufferSize: LIMITS.messageBytes,
			onEvent: (event) => items.push(event),
			onRetry: (milliseconds) => items.push(`retry: ${milliseconds}\n\n`),
			onComment: () => items.push(":\n\n"),
			onError: ({ type }) => {
				if (type === "max-buffer-size-exceeded") throw new Rubbish(TOO_LONG);
			}
		});
		const decoder = new StringDecoder();
		for (let chunk; chunk = await answer.read();) {
			parser.feed(decoder.write(chunk));
			for (const item of items.splice(0)) {
				if (typeof item === "string") {
					this.#write(item);
					continue;
				}
				const { id, event = "message", data } = item;
				if (id) route.sessions.noteEvent(session, this.#lastEventId = id);
				if (event === "message" && data.trim() !== "") await replies.take(data, this, id);
				else if (id) this.#write(`${idLine(id)}data: \n\n`);
			}
			if (response.writableNeedDrain) await drained(response);
		}
		if (!(this.#lastEventId !== void 0 || this.request.method === "GET") && open.awaited(this).length > 0) throw new Rubbish("the server's stream ended without a reply");
		response.end();
	}
	#startStream(headers) {
		const { response } = this;
		if (response.headersSent || this.#isOver) return;
		response.writeHead(200, {
			"cache-control": "no-cache",
			...headers,
			"content-type": "text/event-stream"
		});
		setImmediate(() => this.#isOver || response.flushHeaders());
	}
	#write(text) {
		if (!this.#isOver) this.response.write(text);
	}
};
function idLine(eventId) {
	return eventId ? `id: ${eventId}\n` : "";
}
const METHODS = [
	"POST",
	"GET",
	"DELETE",
	"OPTIONS"
];
const HEADER_MISMATCH = -32020;
const LAST_REPLIES_MILLISECONDS = 1e4;
var HttpGuard = class {
	options;
	#server = createServer((request, response) => void this.#serve(request, response));
	#route;
	#connections = new Map();
	constructor(options) {
		this.options = options;
		this.#route = {
			upstream: new Upstream(options.url),
			sessions: new Sessions(options),
			note: options.note
		};
		this.#server.on("connection", (socket) => {
			const connection = { queued: 0 };
			this.#connections.set(socket, connection);
			socket.once("close", () => this.#connections.delete(socket));
			socket.on("resume", () => connection.queued > 0 && socket.pause());
		});
	}
	async listen(host, port) {
		await once(this.#server.listen(port, host), "listening").catch((error) => {
			throw new CannotCheck(`the guard cannot listen on ${code(`${host}:${port}`)} (${error.code})`);
		});
		const bound = this.#server.address();
		return `http://${bound.family === "IPv6" ? `[${bound.address}]` : bound.address}:${bound.port}${this.options.url.pathname}`;
	}
	async close() {
		this.#server.close();
		const passages = () => [...this.#connections.values()].flatMap(({ passage }) => passage ?? []);
		const ends = passages().flatMap(({ awaitsReplies, response }) => awaitsReplies ? once(response, "close") : []);
		await Promise.race([Promise.allSettled(ends), setTimeout$1(LAST_REPLIES_MILLISECONDS, void 0, { ref: false })]);
		for (const passage of passages()) passage.fail("the guard was stopped before the server answered");
		await setTimeout$1(0);
		this.#server.closeAllConnections();
		await this.#route.upstream.close();
	}
	async #serve(request, response) {
		const connection = this.#connections.get(request.socket);
		if (!response.socket) await turnOf(response, request.socket, connection);
		const shutOut = whyShutOut(request.headers, this.options);
		try {
			if (shutOut !== void 0) throw new Denial(403, shutOut);
			await this.#pass(request, response, connection);
		} catch (error) {
			if (response.destroyed) return;
			const denial = error instanceof Denial ? error : new Denial(502, `the request failed: ${reasonOf(error)}`);
			if (denial.status !== 404) this.options.note(`answered a request with ${denial.status}: ${denial.reason}`);
			if (response.headersSent) response.destroy();
			else denial.send(response, shutOut === void 0 ? ownHeaders(request) : {});
		}
	}
	async #pass(request, response, connection) {
		const { upstream, sessions } = this.#route;
		const { method = "", headers } = request;
		const [path = "", query] = request.url.split(/\?(.*)/s, 2);
		if (path !== upstream.url.pathname) {
			if (!isDiscovery(path, upstream) || method !== "GET" && method !== "OPTIONS") throw new Denial(404, `the endpoint is ${code(upstream.url.pathname)}`);
			return passDiscovery(request, response, path, upstream, this.options.tokens?.issuer);
		}
		if (!METHODS.includes(method)) throw new Denial(405, "the method is not allowed", { allow: METHODS.join(", ") });
		const { tokens } = this.options;
		const authInfo = tokens && method !== "OPTIONS" ? await authenticate(request, tokens, upstream) : void 0;
		const json = method === "POST" ? await messageOf(request) : void 0;
		if (response.destroyed) return;
		const session = sessions.of(method === "OPTIONS" ? {} : headers, callerOf({ authInfo }));
		const passage = new Passage(request, response, upstream.pathFor(query), session, this.#route);
		connection.passage = passage;
		if (method === "POST") return session.relay.fromClient(json, passage, authInfo);
		const resumed = headers["last-event-id"];
		if (method === "GET" && typeof resumed === "string") session.relay.open.resume(resumed, passage);
		passage.toServer();
	}
};
async function turnOf(response, socket, connection) {
	connection.queued++;
	socket.pause();
	await new Promise((resolve) => response.once("socket", resolve));
	if (--connection.queued === 0) socket.resume();
}
async function authenticate(request, tokens, upstream) {
	const [, token] = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "") ?? [];
	const verdict = token === void 0 ? {
		status: 401,
		reason: "the request has no bearer token"
	} : await tokens.verify(token);
	if ("token" in verdict) return verdict;
	const challenge = `Bearer ${token === void 0 ? "" : "error=\"invalid_token\", "}resource_metadata="${metadataUrlFor(request, upstream)}"`;
	throw new Denial(verdict.status, verdict.reason, verdict.status === 401 ? { "www-authenticate": challenge } : {});
}
async function messageOf(request) {
	const { headers } = request;
	if (mediaTypeOf(request) !== "application/json" || (headers["content-encoding"] ?? "identity") !== "identity") throw new Denial(415, "the body must be `application/json`, and not compressed");
	const body = await bodyOf(request, LIMITS.requestBodyBytes);
	if (!body) throw new Denial(413, `the body ${overLimit(LIMITS.requestBodyBytes)}`);
	const json = JsonText.parse(body.toString().trim());
	const method = own(json?.value, "method");
	const differs = (header, value) => headers[header] !== void 0 && decoded(headers[header]) !== value;
	if (json && (differs("mcp-method", method) || method === "tools/call" && differs("mcp-name", own(own(json.value, "params"), "name")))) throw new Denial(400, "`Mcp-Method` or `Mcp-Name` does not match the body", {}, HEADER_MISMATCH);
	return json;
}
function bodyOf(message, mostBytes) {
	return new Promise((resolve, reject) => {
		const parts = [];
		let room = Number(message.headers["content-length"]) > mostBytes ? -1 : mostBytes;
		if (room < 0) resolve(void 0);
		message.on("data", (part) => (room -= part.length) < 0 ? resolve(void 0) : parts.push(part));
		message.on("end", () => resolve(Buffer.concat(parts))).on("error", reject);
	});
}
function decoded(header) {
	const [, base64] = /^=\?base64\?(.*)\?=$/.exec(header) ?? [];
	return base64 === void 0 ? header : Buffer.from(base64, "base64").toString();
}
const CLOCK_TOLERANCE_SECONDS = 5;
function tokenVerifier(keys, issuer, audience) {
	const keySet = keys instanceof URL ? createRemoteJWKSet(keys) : createLocalJWKSet(keys);
	const demands = {
		issuer,
		audience,
		requiredClaims: ["exp"],
		clockTolerance: CLOCK_TOLERANCE_SECONDS
	};
	return {
		issuer,
		verify: (token) => jwtVerify(token, keySet, demands).then(({ payload }) => authInfoOf(token, payload), rejectionOf)
	};
}
function authInfoOf(token, { scope, scp, client_id: client, azp, sub }) {
	const isText = (value) => typeof value === "string";
	const granted = scope ?? scp;
	return {
		token,
		scopes: isText(granted) ? granted.split(" ") : Array.isArray(granted) ? granted.filter(isText) : [],
		clientId: [client, azp].find(isText) ?? "",
		extra: { sub }
	};
}
function rejectionOf(error) {
	return error instanceof JOSEError && !/^ERR_(JOSE_GENERIC|JWKS_TIMEOUT|JWKS_INVALID)$/.test(error.code) ? {
		status: 401,
		reason: `the token is refused: ${error.message}`
	} : {
		status: 503,
		reason: `the keys of \`--jwks\` cannot be used: ${reasonOf(error)}`
	};
}
async function guardHttp(flags, options, announce) {
	const url = webAddress("--url", flags.url);
	const { host, port } = addressOf(flags.listen);
	const tokens = verifierOf(flags);
	const proxy = new HttpGuard({
		...options,
		url,
		tokens,
		allowedHosts: [host, ...(flags.allowHost ?? []).map(hostNameOf)],
		allowedOrigins: (flags.allowOrigin ?? []).map((origin) => webAddress("--allow-origin", origin).origin)
	});
	const address = await proxy.listen(host, port);
	announce(`${code(url.origin + url.pathname)} at ${address}, ${tokens ? "verifying tokens" : "leaving tokens to the server"}`);
	const stopped = new AbortController();
	await Promise.race(STOP_SIGNALS.map((signal) => once(process, signal, stopped)));
	stopped.abort();
	await proxy.close();
}
function webAddress(flag, text) {
	const url = URL.parse(text);
	if (url?.protocol === "http:" || url?.protocol === "https:") return url;
	throw new CannotCheck(`${code(flag)} takes an address that starts with \`http://\` or \`https://\``);
}
function addressOf(listen) {
	const [, name, address, port] = /^(?:([\w.-]+):|\[([\da-f:.]+)\]:|:)?(\d{1,5})$/.exec(listen.toLowerCase()) ?? [];
	if (!(Number(port) <= 65535)) throw new CannotCheck(`${code(listen)} is no address to listen on`, "give `PORT`, or `HOST:PORT` as in `0.0.0.0:8080`");
	return {
		host: name ?? address ?? "127.0.0.1",
		port: Number(port)
	};
}
function hostNameOf(text) {
	const [, name] = /^([\w.-]+)(:\d+)?$/.exec(text.toLowerCase()) ?? [];
	if (name !== void 0) return name;
	throw new CannotCheck(`${code(text)} is no host name`, "give `--allow-host` a name such as `mcp.example.com`");
}
function verifierOf({ jwks, issuer, audience }) {
	if ((jwks ?? issuer ?? audience) === void 0) return void 0;
	if (!jwks || !issuer || !audience) throw new CannotCheck("`--jwks`, `--issuer` and `--audience` must be given together");
	return tokenVerifier(/^https?:/i.test(jwks) ? keysAt(webAddress("--jwks", jwks)) : keysIn(jwks), issuer, audience);
}
function keysAt(url) {
	if (url.protocol === "https:" || isLoopback(url.hostname)) return url;
	throw new CannotCheck("keys that come over plain HTTP could be swapped on the way", "give `--jwks` an `https://` address or a file");
}
function keysIn(path) {
	const keySet = JsonText.parse(readNamedFile(path))?.value;
	const keys = own(keySet, "keys");
	if (isList(keys) && keys.length > 0 && keys.every(isObject$1)) return keySet;
	throw new CannotCheck(`${code(path)} is no JSON Web Key Set`, "it must hold `{ \"keys\": [...] }`, with at least one key");
}
export { guardHttp };
