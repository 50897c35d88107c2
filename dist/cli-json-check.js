import { posix, resolve } from "node:path";
import { a as isError, i as describeFinding, n as summaryOf, r as checkJsonFolder, t as publish } from "./json-contracts-published.js";
import { Tr as positionAt, ar as code, dr as plural, hr as CannotCheck, vr as reasonOf } from "./model.js";
import { n as renderFindings, o as tally } from "./terminal.js";
import { n as contractsOption, t as AS_JSON } from "./cli-options.js";
import { i as printJson, o as printReport, s as usesColor, t as EXIT } from "./cli-output.js";
const validateCommand = { define(command) {
	command.addOption(contractsOption()).option(...AS_JSON).action(validate);
} };
const lintCommand = { define(command) {
	command.addOption(contractsOption()).option("--strict", "fail on warnings too").option(...AS_JSON).action(lint);
} };
function validate(flags) {
	const { valid, findings } = checkFolder(flags);
	const errors = findings.filter(isError);
	conclude(flags, {
		valid,
		findings: errors
	}, errors.length === 0, () => ({ contracts: valid.map(publish).map(summaryOf) }));
}
function lint(flags) {
	const checked = checkFolder(flags);
	const { strict = false } = flags;
	const ok = strict ? checked.findings.length === 0 : !checked.findings.some(isError);
	conclude(flags, checked, ok, () => ({
		ok,
		strict,
		warnings: checked.findings.filter((finding) => !isError(finding)).map(warningOf)
	}));
}
function checkFolder({ contracts: folder, json }) {
	try {
		const checked = checkJsonFolder(folder);
		if (checked.valid.length > 0 || checked.findings.length > 0) return checked;
		throw new CannotCheck(`${code(folder)} holds no JSON contract, so nothing was checked`, "`toolcharter json init` writes some");
	} catch (error) {
		if (json) printJson({
			valid: false,
			contractsDir: resolve(folder),
			loaded: 0,
			errors: [reasonOf(error)]
		});
		throw error;
	}
}
function conclude({ contracts, json }, { valid, findings }, passes, fields) {
	process.exitCode = passes ? EXIT.passed : EXIT.findings;
	const errors = findings.filter(isError).map(describeFinding);
	if (json) {
		const isValid = errors.length === 0;
		printJson({
			valid: isValid,
			contractsDir: resolve(contracts),
			loaded: valid.length,
			...fields(),
			...!isValid && { errors }
		});
		return;
	}
	const verdict = `${passes ? "pass" : "fail"}: ${tally({
		findings,
		suppressed: []
	})}; ${plural(valid.length, "valid JSON contract")}`;
	printReport(`${renderFindings(findings, { color: usesColor() })}${verdict}\n`);
}
function warningOf({ rule, key, at, message }) {
	const { path } = at.file;
	return {
		contract: posix.basename(path, ".json"),
		path: key,
		message,
		rule,
		file: path,
		...positionAt(at.file, at.start)
	};
}
export { lintCommand, validateCommand };
