import { lstatSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { ar as code, hr as CannotCheck } from "./model.js";
import { n as writeFile } from "./workspace.js";
import { n as contractsOption, t as AS_JSON } from "./cli-options.js";
import { a as printNote, i as printJson } from "./cli-output.js";
const crash = {
	title: "Export to CSV freezes on large tables",
	impact: "blocks_work",
	steps: ["Open a table with over 50,000 rows", "Choose Export, then CSV"],
	version: "4.2.1"
};
const STARTERS = {
	"bug-report": {
		description: "A bug report, from what a user wrote.",
		rules: ["List only steps that the user describes.", "Set version to null unless the user names one."],
		schema: {
			type: "object",
			additionalProperties: false,
			required: [
				"title",
				"impact",
				"steps",
				"version"
			],
			properties: {
				title: {
					type: "string",
					minLength: 1,
					maxLength: 80
				},
				impact: { enum: [
					"cosmetic",
					"has_workaround",
					"blocks_work",
					"loses_data"
				] },
				steps: {
					type: "array",
					items: { type: "string" },
					maxItems: 20
				},
				version: {
					type: ["string", "null"],
					pattern: "^\\d+(\\.\\d+)*$"
				}
			}
		},
		examples: [{
			input: "Since 4.2.1, Export > CSV freezes on any table over 50,000 rows. I can't send my report.",
			output: crash
		}],
		operations: { edit: {
			rules: ["Keep the steps in the order in which they happen."],
			examples: [{
				currentJson: crash,
				input: "Exporting to Excel works, so they can get by.",
				output: {
					...crash,
					impact: "has_workaround"
				}
			}]
		} }
	},
	"calendar-event": {
		description: "A calendar event, from a request to meet.",
		rules: [
			"Work out relative dates from context.now, in its time zone.",
			"An event lasts 30 minutes unless the request says otherwise.",
			"Invite only addresses that the request gives."
		],
		schema: {
			type: "object",
			additionalProperties: false,
			required: [
				"title",
				"start",
				"minutes",
				"guests"
			],
			properties: {
				title: {
					type: "string",
					minLength: 1,
					maxLength: 120
				},
				start: {
					type: "string",
					format: "date-time"
				},
				minutes: {
					type: "integer",
					minimum: 5,
					maximum: 1440
				},
				guests: {
					type: "array",
					items: {
						type: "string",
						format: "email"
					},
					uniqueItems: true
				},
				place: { type: "string" }
			}
		},
		examples: [{
			input: "Budget review with finance@example.com on 3 March 2027 at 14:00 UTC, for an hour, in room 2.",
			output: {
				title: "Budget review",
				start: "2027-03-03T14:00:00Z",
				minutes: 60,
				guests: ["finance@example.com"],
				place: "Room 2"
			}
		}]
	}
};
function define(command) {
	command.addOption(contractsOption()).option("--force", "overwrite files of the same names").option(...AS_JSON).action(init);
}
function init({ contracts: folder, force = false, json }) {
	const copied = [];
	const skipped = [];
	if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) throw new CannotCheck(`${code(folder)} is not a folder`, "name a folder with `--contracts`");
	for (const [name, contract] of Object.entries(STARTERS)) {
		const file = `${name}.json`;
		const path = join(folder, file);
		const entry = lstatSync(path, { throwIfNoEntry: false });
		if (force && entry?.isSymbolicLink()) rmSync(path);
		const isKept = entry !== void 0 && !force;
		if (!isKept) writeFile(path, `${JSON.stringify(contract, null, 2)}\n`);
		(isKept ? skipped : copied).push(file);
		if (!json) printNote(isKept ? `kept ${code(path)}; \`--force\` overwrites it` : `wrote ${code(path)}`);
	}
	if (json) printJson({
		initialized: true,
		force,
		contractsDir: resolve(folder),
		copied,
		skipped
	});
}
export { define };
