import { ar as code, hr as CannotCheck, vr as reasonOf, z as EFFECTS } from "./model.js";
import { T as ZodError, b as string, c as boolean, g as object, i as _enum, p as literal, s as array, t as date, u as int } from "./zod.js";
const [text, count] = [string(), int().nonnegative()];
const [texts, optionalText, effects] = [
	array(text),
	text.nullable(),
	array(_enum(EFFECTS))
];
const place = object({
	file: text,
	line: count
});
const inventory = object({
	version: literal(1),
	repositories: array(object({
		repository: text,
		url: text.regex(/^https?:\/\/[\w.:-]+\/[\w%.~!*'/-]*$/).nullable(),
		status: _enum([
			"passed",
			"failed",
			"unchecked"
		]),
		gaps: texts,
		errors: count,
		baselined: count
	})),
	tools: array(object({
		repository: text,
		server: text,
		name: text,
		effects,
		evidence: effects,
		handler: _enum([
			"followed",
			"partly followed",
			"not read"
		]),
		sensitivity: optionalText,
		approval: boolean(),
		claims: texts,
		enforced: boolean(),
		errors: texts,
		baselined: texts,
		waived: texts,
		source: place.nullable(),
		contract: place.nullable()
	})),
	waivers: array(object({
		repository: text,
		rule: text,
		server: optionalText,
		tool: optionalText,
		param: optionalText,
		file: optionalText,
		prompt: text.optional(),
		resource: text.optional(),
		reason: text,
		owner: text,
		expires: date(),
		source: place
	}))
});
function parseInventory(path, json) {
	try {
		return inventory.parse(JSON.parse(json));
	} catch (error) {
		const issue = error instanceof ZodError ? error.issues[0] : void 0;
		const cause = issue ? `${issue.path.join(".") || "its top level"}: ${issue.message}` : reasonOf(error);
		throw new CannotCheck(`${code(path)} is not an inventory: ${code(cause)}`, "give a folder, or a file that `toolcharter inventory --format json` wrote");
	}
}
export { parseInventory };
