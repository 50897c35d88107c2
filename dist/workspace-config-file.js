import { t as require_dist } from "./yaml.js";
import { Er as startOf, Ln as isObject, _r as configError, ar as code, nn as LIMITS, or as codeList, sr as didYouMean, vr as reasonOf } from "./model.js";
import { C as cleanPath } from "./workspace.js";
var import_dist = require_dist();
const compiled = validate10;
const schema11 = {
	"$schema": "http://json-schema.org/draft-07/schema#",
	"title": "toolcharter.yml",
	"type": "object",
	"additionalProperties": false,
	"properties": {
		"policies": {
			"description": "Packs, folders and `github:owner/repo/path@ref` repositories. Replaces the default, `[recommended]`.",
			"type": "array",
			"items": { "$ref": "#/definitions/text" }
		},
		"servers": {
			"description": "Files to read besides those that are discovered, by server name. `{}` declares a repository with policy only.",
			"type": "object",
			"additionalProperties": {
				"type": "object",
				"additionalProperties": false,
				"properties": {
					"contracts": { "$ref": "#/definitions/paths" },
					"snapshot": { "$ref": "#/definitions/path" },
					"source": { "$ref": "#/definitions/paths" }
				}
			}
		},
		"json-contracts": { "$ref": "#/definitions/paths" },
		"ignore": { "$ref": "#/definitions/paths" },
		"rules": {
			"description": "Levels by rule id, or by a prefix that ends in `*`.",
			"type": "object",
			"additionalProperties": { "enum": [
				"error",
				"warning",
				"notice",
				"off"
			] }
		},
		"functions": {
			"description": "What functions do, where the source does not show it.",
			"type": "array",
			"items": {
				"description": "An entry has a `name`, and an `effect` or `checks`. `checks` needs a `reason`.",
				"type": "object",
				"additionalProperties": false,
				"required": ["name"],
				"properties": {
					"name": {
						"description": "A file inside the checked folder or a package, `#`, and a function or `Class.method`, as in `src/auth.ts#saveToken`.",
						"type": "string",
						"pattern": "^(?![/!\\s]|[A-Za-z]:|(.*/)?\\.\\.[/#])[^\\\\#*]+#[^\\s#.*()/]+(\\.#?[^\\s#.*()/]+)?$"
					},
					"effect": {
						"description": "Stands in for what the function does.",
						"enum": [
							"none",
							"read",
							"write",
							"destructive",
							"send",
							"ingest",
							"exec"
						]
					},
					"checks": {
						"description": "The sink for which the function's arguments and result are safe once it has returned.",
						"enum": [
							"shell",
							"argument",
							"file",
							"url",
							"sql",
							"eval"
						]
					},
					"reason": { "$ref": "#/definitions/text" }
				},
				"dependencies": { "checks": ["reason"] },
				"anyOf": [{
					"description": "An entry has an `effect`, `checks` or both.",
					"required": ["effect"]
				}, { "required": ["checks"] }]
			}
		},
		"guarded": {
			"description": "Servers that run behind the guard, where the source does not show it.",
			"type": "array",
			"items": {
				"description": "An entry names a `server`, and gives the `reason` to believe that it is guarded.",
				"type": "object",
				"additionalProperties": false,
				"required": ["server", "reason"],
				"properties": {
					"server": { "$ref": "#/definitions/text" },
					"reason": { "$ref": "#/definitions/text" }
				}
			}
		},
		"approvers": {
			"description": "GitHub logins, and teams as org/team, whose approval lets a pull request widen a contract or weaken the gate.",
			"type": "array",
			"items": { "$ref": "#/definitions/text" }
		},
		"waivers": {
			"type": "array",
			"items": {
				"description": "A waiver names one rule and one subject, and has a reason, an owner and an expiry.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"rule",
					"reason",
					"owner",
					"expires"
				],
				"properties": {
					"rule": {
						"description": "One rule id, without `*`.",
						"type": "string",
						"pattern": "^[^*]+/[^*]+$"
					},
					"server": { "$ref": "#/definitions/text" },
					"tool": { "$ref": "#/definitions/text" },
					"param": { "$ref": "#/definitions/text" },
					"file": { "$ref": "#/definitions/path" },
					"prompt": { "$ref": "#/definitions/text" },
					"resource": { "$ref": "#/definitions/text" },
					"reason": { "$ref": "#/definitions/text" },
					"owner": { "$ref": "#/definitions/text" },
					"expires": {
						"description": "The last UTC day, as YYYY-MM-DD.",
						"type": "string",
						"pattern": "^\\d{4}-\\d{2}-\\d{2}$"
					}
				},
				"dependencies": {
					"param": ["tool"],
					"prompt": ["server"],
					"resource": ["server"]
				},
				"anyOf": [
					{
						"description": "A waiver names a `tool`, a `file` or a `server`.",
						"required": ["tool"]
					},
					{ "required": ["file"] },
					{ "required": ["server"] }
				]
			}
		}
	},
	"definitions": {
		"text": {
			"description": "Text that is not blank.",
			"type": "string",
			"pattern": "\\S"
		},
		"path": {
			"description": "A path or glob inside the checked folder, relative to it, with `/` between folders.",
			"type": "string",
			"pattern": "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$"
		},
		"paths": {
			"description": "A list of paths or globs.",
			"type": "array",
			"items": { "$ref": "#/definitions/path" }
		}
	}
};
const schema12 = {
	"description": "Text that is not blank.",
	"type": "string",
	"pattern": "\\S"
};
const schema14 = {
	"description": "A path or glob inside the checked folder, relative to it, with `/` between folders.",
	"type": "string",
	"pattern": "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$"
};
const func2 = Object.prototype.hasOwnProperty;
const pattern0 = new RegExp("\\S", "u");
const pattern1 = new RegExp("^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$", "u");
const pattern3 = new RegExp("^(?![/!\\s]|[A-Za-z]:|(.*/)?\\.\\.[/#])[^\\\\#*]+#[^\\s#.*()/]+(\\.#?[^\\s#.*()/]+)?$", "u");
const pattern8 = new RegExp("^[^*]+/[^*]+$", "u");
const pattern17 = new RegExp("^\\d{4}-\\d{2}-\\d{2}$", "u");
const schema13 = {
	"description": "A list of paths or globs.",
	"type": "array",
	"items": { "$ref": "#/definitions/path" }
};
function validate11(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (Array.isArray(data)) {
		const len0 = data.length;
		for (let i0 = 0; i0 < len0; i0++) {
			let data0 = data[i0];
			if (typeof data0 === "string") {
				if (!pattern1.test(data0)) {
					validate11.errors = [{
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/definitions/path/pattern",
						keyword: "pattern",
						params: { pattern: "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$" },
						message: "must match pattern \"^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$\"",
						schema: "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$",
						parentSchema: schema14,
						data: data0
					}];
					return false;
				}
			} else {
				validate11.errors = [{
					instancePath: instancePath + "/" + i0,
					schemaPath: "#/definitions/path/type",
					keyword: "type",
					params: { type: "string" },
					message: "must be string",
					schema: schema14.type,
					parentSchema: schema14,
					data: data0
				}];
				return false;
			}
		}
	} else {
		validate11.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "array" },
			message: "must be array",
			schema: schema13.type,
			parentSchema: schema13,
			data
		}];
		return false;
	}
	validate11.errors = vErrors;
	return true;
}
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (errors === 0) {
		if (data && typeof data == "object" && !Array.isArray(data)) {
			const _errs1 = errors;
			for (const key0 in data) if (!func2.call(schema11.properties, key0)) {
				validate10.errors = [{
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties",
					schema: false,
					parentSchema: schema11,
					data
				}];
				return false;
			}
			if (_errs1 === errors) {
				if (data.policies !== void 0) {
					let data0 = data.policies;
					const _errs2 = errors;
					if (errors === _errs2) {
						if (Array.isArray(data0)) {
							const len0 = data0.length;
							for (let i0 = 0; i0 < len0; i0++) {
								let data1 = data0[i0];
								const _errs4 = errors;
								if (errors === errors) {
									if (typeof data1 === "string") {
										if (!pattern0.test(data1)) {
											validate10.errors = [{
												instancePath: instancePath + "/policies/" + i0,
												schemaPath: "#/definitions/text/pattern",
												keyword: "pattern",
												params: { pattern: "\\S" },
												message: "must match pattern \"\\S\"",
												schema: "\\S",
												parentSchema: schema12,
												data: data1
											}];
											return false;
										}
									} else {
										validate10.errors = [{
											instancePath: instancePath + "/policies/" + i0,
											schemaPath: "#/definitions/text/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string",
											schema: schema12.type,
											parentSchema: schema12,
											data: data1
										}];
										return false;
									}
								}
								if (!(_errs4 === errors)) break;
							}
						} else {
							validate10.errors = [{
								instancePath: instancePath + "/policies",
								schemaPath: "#/properties/policies/type",
								keyword: "type",
								params: { type: "array" },
								message: "must be array",
								schema: schema11.properties.policies.type,
								parentSchema: schema11.properties.policies,
								data: data0
							}];
							return false;
						}
					}
					var valid0 = _errs2 === errors;
				} else var valid0 = true;
				if (valid0) {
					if (data.servers !== void 0) {
						let data2 = data.servers;
						const _errs7 = errors;
						if (errors === _errs7) {
							if (data2 && typeof data2 == "object" && !Array.isArray(data2)) for (const key1 in data2) {
								let data3 = data2[key1];
								const _errs10 = errors;
								if (errors === _errs10) {
									if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
										const _errs12 = errors;
										for (const key2 in data3) if (!(key2 === "contracts" || key2 === "snapshot" || key2 === "source")) {
											validate10.errors = [{
												instancePath: instancePath + "/servers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
												schemaPath: "#/properties/servers/additionalProperties/additionalProperties",
												keyword: "additionalProperties",
												params: { additionalProperty: key2 },
												message: "must NOT have additional properties",
												schema: false,
												parentSchema: schema11.properties.servers.additionalProperties,
												data: data3
											}];
											return false;
										}
										if (_errs12 === errors) {
											if (data3.contracts !== void 0) {
												const _errs13 = errors;
												if (!validate11(data3.contracts, {
													instancePath: instancePath + "/servers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/contracts",
													parentData: data3,
													parentDataProperty: "contracts",
													rootData
												})) {
													vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
													errors = vErrors.length;
												}
												var valid4 = _errs13 === errors;
											} else var valid4 = true;
											if (valid4) {
												if (data3.snapshot !== void 0) {
													let data5 = data3.snapshot;
													const _errs14 = errors;
													if (errors === errors) {
														if (typeof data5 === "string") {
															if (!pattern1.test(data5)) {
																validate10.errors = [{
																	instancePath: instancePath + "/servers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/snapshot",
																	schemaPath: "#/definitions/path/pattern",
																	keyword: "pattern",
																	params: { pattern: "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$" },
																	message: "must match pattern \"^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$\"",
																	schema: "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$",
																	parentSchema: schema14,
																	data: data5
																}];
																return false;
															}
														} else {
															validate10.errors = [{
																instancePath: instancePath + "/servers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/snapshot",
																schemaPath: "#/definitions/path/type",
																keyword: "type",
																params: { type: "string" },
																message: "must be string",
																schema: schema14.type,
																parentSchema: schema14,
																data: data5
															}];
															return false;
														}
													}
													var valid4 = _errs14 === errors;
												} else var valid4 = true;
												if (valid4) {
													if (data3.source !== void 0) {
														const _errs17 = errors;
														if (!validate11(data3.source, {
															instancePath: instancePath + "/servers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/source",
															parentData: data3,
															parentDataProperty: "source",
															rootData
														})) {
															vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
															errors = vErrors.length;
														}
														var valid4 = _errs17 === errors;
													} else var valid4 = true;
												}
											}
										}
									} else {
										validate10.errors = [{
											instancePath: instancePath + "/servers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
											schemaPath: "#/properties/servers/additionalProperties/type",
											keyword: "type",
											params: { type: "object" },
											message: "must be object",
											schema: schema11.properties.servers.additionalProperties.type,
											parentSchema: schema11.properties.servers.additionalProperties,
											data: data3
										}];
										return false;
									}
								}
								if (!(_errs10 === errors)) break;
							}
							else {
								validate10.errors = [{
									instancePath: instancePath + "/servers",
									schemaPath: "#/properties/servers/type",
									keyword: "type",
									params: { type: "object" },
									message: "must be object",
									schema: schema11.properties.servers.type,
									parentSchema: schema11.properties.servers,
									data: data2
								}];
								return false;
							}
						}
						var valid0 = _errs7 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data["json-contracts"] !== void 0) {
							const _errs18 = errors;
							if (!validate11(data["json-contracts"], {
								instancePath: instancePath + "/json-contracts",
								parentData: data,
								parentDataProperty: "json-contracts",
								rootData
							})) {
								vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
								errors = vErrors.length;
							}
							var valid0 = _errs18 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.ignore !== void 0) {
								const _errs19 = errors;
								if (!validate11(data.ignore, {
									instancePath: instancePath + "/ignore",
									parentData: data,
									parentDataProperty: "ignore",
									rootData
								})) {
									vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
									errors = vErrors.length;
								}
								var valid0 = _errs19 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.rules !== void 0) {
									let data9 = data.rules;
									const _errs20 = errors;
									if (errors === _errs20) {
										if (data9 && typeof data9 == "object" && !Array.isArray(data9)) for (const key3 in data9) {
											let data10 = data9[key3];
											const _errs23 = errors;
											if (!(data10 === "error" || data10 === "warning" || data10 === "notice" || data10 === "off")) {
												validate10.errors = [{
													instancePath: instancePath + "/rules/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
													schemaPath: "#/properties/rules/additionalProperties/enum",
													keyword: "enum",
													params: { allowedValues: schema11.properties.rules.additionalProperties.enum },
													message: "must be equal to one of the allowed values",
													schema: schema11.properties.rules.additionalProperties.enum,
													parentSchema: schema11.properties.rules.additionalProperties,
													data: data10
												}];
												return false;
											}
											if (!(_errs23 === errors)) break;
										}
										else {
											validate10.errors = [{
												instancePath: instancePath + "/rules",
												schemaPath: "#/properties/rules/type",
												keyword: "type",
												params: { type: "object" },
												message: "must be object",
												schema: schema11.properties.rules.type,
												parentSchema: schema11.properties.rules,
												data: data9
											}];
											return false;
										}
									}
									var valid0 = _errs20 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.functions !== void 0) {
										let data11 = data.functions;
										const _errs24 = errors;
										if (errors === _errs24) {
											if (Array.isArray(data11)) {
												const len1 = data11.length;
												for (let i1 = 0; i1 < len1; i1++) {
													let data12 = data11[i1];
													const _errs26 = errors;
													const _errs28 = errors;
													let valid8 = false;
													const _errs29 = errors;
													if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
														let missing0;
														if (data12.effect === void 0 && (missing0 = "effect")) {
															const err0 = {
																instancePath: instancePath + "/functions/" + i1,
																schemaPath: "#/properties/functions/items/anyOf/0/required",
																keyword: "required",
																params: { missingProperty: missing0 },
																message: "must have required property '" + missing0 + "'",
																schema: schema11.properties.functions.items.anyOf[0].required,
																parentSchema: schema11.properties.functions.items.anyOf[0],
																data: data12
															};
															if (vErrors === null) vErrors = [err0];
															else vErrors.push(err0);
															errors++;
														}
													}
													var _valid0 = _errs29 === errors;
													valid8 = valid8 || _valid0;
													if (!valid8) {
														const _errs30 = errors;
														if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
															let missing1;
															if (data12.checks === void 0 && (missing1 = "checks")) {
																const err1 = {
																	instancePath: instancePath + "/functions/" + i1,
																	schemaPath: "#/properties/functions/items/anyOf/1/required",
																	keyword: "required",
																	params: { missingProperty: missing1 },
																	message: "must have required property '" + missing1 + "'",
																	schema: schema11.properties.functions.items.anyOf[1].required,
																	parentSchema: schema11.properties.functions.items.anyOf[1],
																	data: data12
																};
																if (vErrors === null) vErrors = [err1];
																else vErrors.push(err1);
																errors++;
															}
														}
														var _valid0 = _errs30 === errors;
														valid8 = valid8 || _valid0;
													}
													if (!valid8) {
														const err2 = {
															instancePath: instancePath + "/functions/" + i1,
															schemaPath: "#/properties/functions/items/anyOf",
															keyword: "anyOf",
															params: {},
															message: "must match a schema in anyOf",
															schema: schema11.properties.functions.items.anyOf,
															parentSchema: schema11.properties.functions.items,
															data: data12
														};
														if (vErrors === null) vErrors = [err2];
														else vErrors.push(err2);
														errors++;
														validate10.errors = vErrors;
														return false;
													} else {
														errors = _errs28;
														if (vErrors !== null) {
															if (_errs28) vErrors.length = _errs28;
															else vErrors = null;
														}
													}
													if (errors === _errs26) {
														if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
															let missing2;
															if (data12.name === void 0 && (missing2 = "name")) {
																validate10.errors = [{
																	instancePath: instancePath + "/functions/" + i1,
																	schemaPath: "#/properties/functions/items/required",
																	keyword: "required",
																	params: { missingProperty: missing2 },
																	message: "must have required property '" + missing2 + "'",
																	schema: schema11.properties.functions.items.required,
																	parentSchema: schema11.properties.functions.items,
																	data: data12
																}];
																return false;
															} else {
																const _errs31 = errors;
																for (const key4 in data12) if (!(key4 === "name" || key4 === "effect" || key4 === "checks" || key4 === "reason")) {
																	validate10.errors = [{
																		instancePath: instancePath + "/functions/" + i1,
																		schemaPath: "#/properties/functions/items/additionalProperties",
																		keyword: "additionalProperties",
																		params: { additionalProperty: key4 },
																		message: "must NOT have additional properties",
																		schema: false,
																		parentSchema: schema11.properties.functions.items,
																		data: data12
																	}];
																	return false;
																}
																if (_errs31 === errors) {
																	let missing3;
																	if (data12.checks !== void 0 && data12.reason === void 0 && (missing3 = "reason")) {
																		validate10.errors = [{
																			instancePath: instancePath + "/functions/" + i1,
																			schemaPath: "#/properties/functions/items/dependencies",
																			keyword: "dependencies",
																			params: {
																				property: "checks",
																				missingProperty: missing3,
																				depsCount: 1,
																				deps: "reason"
																			},
																			message: "must have property reason when property checks is present",
																			schema: schema11.properties.functions.items.dependencies,
																			parentSchema: schema11.properties.functions.items,
																			data: data12
																		}];
																		return false;
																	} else {
																		if (data12.name !== void 0) {
																			let data13 = data12.name;
																			const _errs32 = errors;
																			if (errors === _errs32) {
																				if (typeof data13 === "string") {
																					if (!pattern3.test(data13)) {
																						validate10.errors = [{
																							instancePath: instancePath + "/functions/" + i1 + "/name",
																							schemaPath: "#/properties/functions/items/properties/name/pattern",
																							keyword: "pattern",
																							params: { pattern: "^(?![/!\\s]|[A-Za-z]:|(.*/)?\\.\\.[/#])[^\\\\#*]+#[^\\s#.*()/]+(\\.#?[^\\s#.*()/]+)?$" },
																							message: "must match pattern \"^(?![/!\\s]|[A-Za-z]:|(.*/)?\\.\\.[/#])[^\\\\#*]+#[^\\s#.*()/]+(\\.#?[^\\s#.*()/]+)?$\"",
																							schema: "^(?![/!\\s]|[A-Za-z]:|(.*/)?\\.\\.[/#])[^\\\\#*]+#[^\\s#.*()/]+(\\.#?[^\\s#.*()/]+)?$",
																							parentSchema: schema11.properties.functions.items.properties.name,
																							data: data13
																						}];
																						return false;
																					}
																				} else {
																					validate10.errors = [{
																						instancePath: instancePath + "/functions/" + i1 + "/name",
																						schemaPath: "#/properties/functions/items/properties/name/type",
																						keyword: "type",
																						params: { type: "string" },
																						message: "must be string",
																						schema: schema11.properties.functions.items.properties.name.type,
																						parentSchema: schema11.properties.functions.items.properties.name,
																						data: data13
																					}];
																					return false;
																				}
																			}
																			var valid10 = _errs32 === errors;
																		} else var valid10 = true;
																		if (valid10) {
																			if (data12.effect !== void 0) {
																				let data14 = data12.effect;
																				const _errs34 = errors;
																				if (!(data14 === "none" || data14 === "read" || data14 === "write" || data14 === "destructive" || data14 === "send" || data14 === "ingest" || data14 === "exec")) {
																					validate10.errors = [{
																						instancePath: instancePath + "/functions/" + i1 + "/effect",
																						schemaPath: "#/properties/functions/items/properties/effect/enum",
																						keyword: "enum",
																						params: { allowedValues: schema11.properties.functions.items.properties.effect.enum },
																						message: "must be equal to one of the allowed values",
																						schema: schema11.properties.functions.items.properties.effect.enum,
																						parentSchema: schema11.properties.functions.items.properties.effect,
																						data: data14
																					}];
																					return false;
																				}
																				var valid10 = _errs34 === errors;
																			} else var valid10 = true;
																			if (valid10) {
																				if (data12.checks !== void 0) {
																					let data15 = data12.checks;
																					const _errs35 = errors;
																					if (!(data15 === "shell" || data15 === "argument" || data15 === "file" || data15 === "url" || data15 === "sql" || data15 === "eval")) {
																						validate10.errors = [{
																							instancePath: instancePath + "/functions/" + i1 + "/checks",
																							schemaPath: "#/properties/functions/items/properties/checks/enum",
																							keyword: "enum",
																							params: { allowedValues: schema11.properties.functions.items.properties.checks.enum },
																							message: "must be equal to one of the allowed values",
																							schema: schema11.properties.functions.items.properties.checks.enum,
																							parentSchema: schema11.properties.functions.items.properties.checks,
																							data: data15
																						}];
																						return false;
																					}
																					var valid10 = _errs35 === errors;
																				} else var valid10 = true;
																				if (valid10) {
																					if (data12.reason !== void 0) {
																						let data16 = data12.reason;
																						const _errs36 = errors;
																						if (errors === errors) {
																							if (typeof data16 === "string") {
																								if (!pattern0.test(data16)) {
																									validate10.errors = [{
																										instancePath: instancePath + "/functions/" + i1 + "/reason",
																										schemaPath: "#/definitions/text/pattern",
																										keyword: "pattern",
																										params: { pattern: "\\S" },
																										message: "must match pattern \"\\S\"",
																										schema: "\\S",
																										parentSchema: schema12,
																										data: data16
																									}];
																									return false;
																								}
																							} else {
																								validate10.errors = [{
																									instancePath: instancePath + "/functions/" + i1 + "/reason",
																									schemaPath: "#/definitions/text/type",
																									keyword: "type",
																									params: { type: "string" },
																									message: "must be string",
																									schema: schema12.type,
																									parentSchema: schema12,
																									data: data16
																								}];
																								return false;
																							}
																						}
																						var valid10 = _errs36 === errors;
																					} else var valid10 = true;
																				}
																			}
																		}
																	}
																}
															}
														} else {
															validate10.errors = [{
																instancePath: instancePath + "/functions/" + i1,
																schemaPath: "#/properties/functions/items/type",
																keyword: "type",
																params: { type: "object" },
																message: "must be object",
																schema: schema11.properties.functions.items.type,
																parentSchema: schema11.properties.functions.items,
																data: data12
															}];
															return false;
														}
													}
													if (!(_errs26 === errors)) break;
												}
											} else {
												validate10.errors = [{
													instancePath: instancePath + "/functions",
													schemaPath: "#/properties/functions/type",
													keyword: "type",
													params: { type: "array" },
													message: "must be array",
													schema: schema11.properties.functions.type,
													parentSchema: schema11.properties.functions,
													data: data11
												}];
												return false;
											}
										}
										var valid0 = _errs24 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.guarded !== void 0) {
											let data17 = data.guarded;
											const _errs39 = errors;
											if (errors === _errs39) {
												if (Array.isArray(data17)) {
													const len2 = data17.length;
													for (let i2 = 0; i2 < len2; i2++) {
														let data18 = data17[i2];
														const _errs41 = errors;
														if (errors === _errs41) {
															if (data18 && typeof data18 == "object" && !Array.isArray(data18)) {
																let missing4;
																if (data18.server === void 0 && (missing4 = "server") || data18.reason === void 0 && (missing4 = "reason")) {
																	validate10.errors = [{
																		instancePath: instancePath + "/guarded/" + i2,
																		schemaPath: "#/properties/guarded/items/required",
																		keyword: "required",
																		params: { missingProperty: missing4 },
																		message: "must have required property '" + missing4 + "'",
																		schema: schema11.properties.guarded.items.required,
																		parentSchema: schema11.properties.guarded.items,
																		data: data18
																	}];
																	return false;
																} else {
																	const _errs43 = errors;
																	for (const key5 in data18) if (!(key5 === "server" || key5 === "reason")) {
																		validate10.errors = [{
																			instancePath: instancePath + "/guarded/" + i2,
																			schemaPath: "#/properties/guarded/items/additionalProperties",
																			keyword: "additionalProperties",
																			params: { additionalProperty: key5 },
																			message: "must NOT have additional properties",
																			schema: false,
																			parentSchema: schema11.properties.guarded.items,
																			data: data18
																		}];
																		return false;
																	}
																	if (_errs43 === errors) {
																		if (data18.server !== void 0) {
																			let data19 = data18.server;
																			const _errs44 = errors;
																			if (errors === errors) {
																				if (typeof data19 === "string") {
																					if (!pattern0.test(data19)) {
																						validate10.errors = [{
																							instancePath: instancePath + "/guarded/" + i2 + "/server",
																							schemaPath: "#/definitions/text/pattern",
																							keyword: "pattern",
																							params: { pattern: "\\S" },
																							message: "must match pattern \"\\S\"",
																							schema: "\\S",
																							parentSchema: schema12,
																							data: data19
																						}];
																						return false;
																					}
																				} else {
																					validate10.errors = [{
																						instancePath: instancePath + "/guarded/" + i2 + "/server",
																						schemaPath: "#/definitions/text/type",
																						keyword: "type",
																						params: { type: "string" },
																						message: "must be string",
																						schema: schema12.type,
																						parentSchema: schema12,
																						data: data19
																					}];
																					return false;
																				}
																			}
																			var valid13 = _errs44 === errors;
																		} else var valid13 = true;
																		if (valid13) {
																			if (data18.reason !== void 0) {
																				let data20 = data18.reason;
																				const _errs47 = errors;
																				if (errors === errors) {
																					if (typeof data20 === "string") {
																						if (!pattern0.test(data20)) {
																							validate10.errors = [{
																								instancePath: instancePath + "/guarded/" + i2 + "/reason",
																								schemaPath: "#/definitions/text/pattern",
																								keyword: "pattern",
																								params: { pattern: "\\S" },
																								message: "must match pattern \"\\S\"",
																								schema: "\\S",
																								parentSchema: schema12,
																								data: data20
																							}];
																							return false;
																						}
																					} else {
																						validate10.errors = [{
																							instancePath: instancePath + "/guarded/" + i2 + "/reason",
																							schemaPath: "#/definitions/text/type",
																							keyword: "type",
																							params: { type: "string" },
																							message: "must be string",
																							schema: schema12.type,
																							parentSchema: schema12,
																							data: data20
																						}];
																						return false;
																					}
																				}
																				var valid13 = _errs47 === errors;
																			} else var valid13 = true;
																		}
																	}
																}
															} else {
																validate10.errors = [{
																	instancePath: instancePath + "/guarded/" + i2,
																	schemaPath: "#/properties/guarded/items/type",
																	keyword: "type",
																	params: { type: "object" },
																	message: "must be object",
																	schema: schema11.properties.guarded.items.type,
																	parentSchema: schema11.properties.guarded.items,
																	data: data18
																}];
																return false;
															}
														}
														if (!(_errs41 === errors)) break;
													}
												} else {
													validate10.errors = [{
														instancePath: instancePath + "/guarded",
														schemaPath: "#/properties/guarded/type",
														keyword: "type",
														params: { type: "array" },
														message: "must be array",
														schema: schema11.properties.guarded.type,
														parentSchema: schema11.properties.guarded,
														data: data17
													}];
													return false;
												}
											}
											var valid0 = _errs39 === errors;
										} else var valid0 = true;
										if (valid0) {
											if (data.approvers !== void 0) {
												let data21 = data.approvers;
												const _errs50 = errors;
												if (errors === _errs50) {
													if (Array.isArray(data21)) {
														const len3 = data21.length;
														for (let i3 = 0; i3 < len3; i3++) {
															let data22 = data21[i3];
															const _errs52 = errors;
															if (errors === errors) {
																if (typeof data22 === "string") {
																	if (!pattern0.test(data22)) {
																		validate10.errors = [{
																			instancePath: instancePath + "/approvers/" + i3,
																			schemaPath: "#/definitions/text/pattern",
																			keyword: "pattern",
																			params: { pattern: "\\S" },
																			message: "must match pattern \"\\S\"",
																			schema: "\\S",
																			parentSchema: schema12,
																			data: data22
																		}];
																		return false;
																	}
																} else {
																	validate10.errors = [{
																		instancePath: instancePath + "/approvers/" + i3,
																		schemaPath: "#/definitions/text/type",
																		keyword: "type",
																		params: { type: "string" },
																		message: "must be string",
																		schema: schema12.type,
																		parentSchema: schema12,
																		data: data22
																	}];
																	return false;
																}
															}
															if (!(_errs52 === errors)) break;
														}
													} else {
														validate10.errors = [{
															instancePath: instancePath + "/approvers",
															schemaPath: "#/properties/approvers/type",
															keyword: "type",
															params: { type: "array" },
															message: "must be array",
															schema: schema11.properties.approvers.type,
															parentSchema: schema11.properties.approvers,
															data: data21
														}];
														return false;
													}
												}
												var valid0 = _errs50 === errors;
											} else var valid0 = true;
											if (valid0) {
												if (data.waivers !== void 0) {
													let data23 = data.waivers;
													const _errs55 = errors;
													if (errors === _errs55) {
														if (Array.isArray(data23)) {
															const len4 = data23.length;
															for (let i4 = 0; i4 < len4; i4++) {
																let data24 = data23[i4];
																const _errs57 = errors;
																const _errs59 = errors;
																let valid19 = false;
																const _errs60 = errors;
																if (data24 && typeof data24 == "object" && !Array.isArray(data24)) {
																	let missing5;
																	if (data24.tool === void 0 && (missing5 = "tool")) {
																		const err3 = {
																			instancePath: instancePath + "/waivers/" + i4,
																			schemaPath: "#/properties/waivers/items/anyOf/0/required",
																			keyword: "required",
																			params: { missingProperty: missing5 },
																			message: "must have required property '" + missing5 + "'",
																			schema: schema11.properties.waivers.items.anyOf[0].required,
																			parentSchema: schema11.properties.waivers.items.anyOf[0],
																			data: data24
																		};
																		if (vErrors === null) vErrors = [err3];
																		else vErrors.push(err3);
																		errors++;
																	}
																}
																var _valid1 = _errs60 === errors;
																valid19 = valid19 || _valid1;
																if (!valid19) {
																	const _errs61 = errors;
																	if (data24 && typeof data24 == "object" && !Array.isArray(data24)) {
																		let missing6;
																		if (data24.file === void 0 && (missing6 = "file")) {
																			const err4 = {
																				instancePath: instancePath + "/waivers/" + i4,
																				schemaPath: "#/properties/waivers/items/anyOf/1/required",
																				keyword: "required",
																				params: { missingProperty: missing6 },
																				message: "must have required property '" + missing6 + "'",
																				schema: schema11.properties.waivers.items.anyOf[1].required,
																				parentSchema: schema11.properties.waivers.items.anyOf[1],
																				data: data24
																			};
																			if (vErrors === null) vErrors = [err4];
																			else vErrors.push(err4);
																			errors++;
																		}
																	}
																	var _valid1 = _errs61 === errors;
																	valid19 = valid19 || _valid1;
																	if (!valid19) {
																		const _errs62 = errors;
																		if (data24 && typeof data24 == "object" && !Array.isArray(data24)) {
																			let missing7;
																			if (data24.server === void 0 && (missing7 = "server")) {
																				const err5 = {
																					instancePath: instancePath + "/waivers/" + i4,
																					schemaPath: "#/properties/waivers/items/anyOf/2/required",
																					keyword: "required",
																					params: { missingProperty: missing7 },
																					message: "must have required property '" + missing7 + "'",
																					schema: schema11.properties.waivers.items.anyOf[2].required,
																					parentSchema: schema11.properties.waivers.items.anyOf[2],
																					data: data24
																				};
																				if (vErrors === null) vErrors = [err5];
																				else vErrors.push(err5);
																				errors++;
																			}
																		}
																		var _valid1 = _errs62 === errors;
																		valid19 = valid19 || _valid1;
																	}
																}
																if (!valid19) {
																	const err6 = {
																		instancePath: instancePath + "/waivers/" + i4,
																		schemaPath: "#/properties/waivers/items/anyOf",
																		keyword: "anyOf",
																		params: {},
																		message: "must match a schema in anyOf",
																		schema: schema11.properties.waivers.items.anyOf,
																		parentSchema: schema11.properties.waivers.items,
																		data: data24
																	};
																	if (vErrors === null) vErrors = [err6];
																	else vErrors.push(err6);
																	errors++;
																	validate10.errors = vErrors;
																	return false;
																} else {
																	errors = _errs59;
																	if (vErrors !== null) {
																		if (_errs59) vErrors.length = _errs59;
																		else vErrors = null;
																	}
																}
																if (errors === _errs57) {
																	if (data24 && typeof data24 == "object" && !Array.isArray(data24)) {
																		let missing8;
																		if (data24.rule === void 0 && (missing8 = "rule") || data24.reason === void 0 && (missing8 = "reason") || data24.owner === void 0 && (missing8 = "owner") || data24.expires === void 0 && (missing8 = "expires")) {
																			validate10.errors = [{
																				instancePath: instancePath + "/waivers/" + i4,
																				schemaPath: "#/properties/waivers/items/required",
																				keyword: "required",
																				params: { missingProperty: missing8 },
																				message: "must have required property '" + missing8 + "'",
																				schema: schema11.properties.waivers.items.required,
																				parentSchema: schema11.properties.waivers.items,
																				data: data24
																			}];
																			return false;
																		} else {
																			const _errs63 = errors;
																			for (const key6 in data24) if (!func2.call(schema11.properties.waivers.items.properties, key6)) {
																				validate10.errors = [{
																					instancePath: instancePath + "/waivers/" + i4,
																					schemaPath: "#/properties/waivers/items/additionalProperties",
																					keyword: "additionalProperties",
																					params: { additionalProperty: key6 },
																					message: "must NOT have additional properties",
																					schema: false,
																					parentSchema: schema11.properties.waivers.items,
																					data: data24
																				}];
																				return false;
																			}
																			if (_errs63 === errors) {
																				let missing9;
																				if (data24.param !== void 0 && data24.tool === void 0 && (missing9 = "tool")) {
																					validate10.errors = [{
																						instancePath: instancePath + "/waivers/" + i4,
																						schemaPath: "#/properties/waivers/items/dependencies",
																						keyword: "dependencies",
																						params: {
																							property: "param",
																							missingProperty: missing9,
																							depsCount: 1,
																							deps: "tool"
																						},
																						message: "must have property tool when property param is present",
																						schema: schema11.properties.waivers.items.dependencies,
																						parentSchema: schema11.properties.waivers.items,
																						data: data24
																					}];
																					return false;
																				} else if (data24.prompt !== void 0 && data24.server === void 0 && (missing9 = "server")) {
																					validate10.errors = [{
																						instancePath: instancePath + "/waivers/" + i4,
																						schemaPath: "#/properties/waivers/items/dependencies",
																						keyword: "dependencies",
																						params: {
																							property: "prompt",
																							missingProperty: missing9,
																							depsCount: 1,
																							deps: "server"
																						},
																						message: "must have property server when property prompt is present",
																						schema: schema11.properties.waivers.items.dependencies,
																						parentSchema: schema11.properties.waivers.items,
																						data: data24
																					}];
																					return false;
																				} else if (data24.resource !== void 0 && data24.server === void 0 && (missing9 = "server")) {
																					validate10.errors = [{
																						instancePath: instancePath + "/waivers/" + i4,
																						schemaPath: "#/properties/waivers/items/dependencies",
																						keyword: "dependencies",
																						params: {
																							property: "resource",
																							missingProperty: missing9,
																							depsCount: 1,
																							deps: "server"
																						},
																						message: "must have property server when property resource is present",
																						schema: schema11.properties.waivers.items.dependencies,
																						parentSchema: schema11.properties.waivers.items,
																						data: data24
																					}];
																					return false;
																				} else {
																					if (data24.rule !== void 0) {
																						let data25 = data24.rule;
																						const _errs64 = errors;
																						if (errors === _errs64) {
																							if (typeof data25 === "string") {
																								if (!pattern8.test(data25)) {
																									validate10.errors = [{
																										instancePath: instancePath + "/waivers/" + i4 + "/rule",
																										schemaPath: "#/properties/waivers/items/properties/rule/pattern",
																										keyword: "pattern",
																										params: { pattern: "^[^*]+/[^*]+$" },
																										message: "must match pattern \"^[^*]+/[^*]+$\"",
																										schema: "^[^*]+/[^*]+$",
																										parentSchema: schema11.properties.waivers.items.properties.rule,
																										data: data25
																									}];
																									return false;
																								}
																							} else {
																								validate10.errors = [{
																									instancePath: instancePath + "/waivers/" + i4 + "/rule",
																									schemaPath: "#/properties/waivers/items/properties/rule/type",
																									keyword: "type",
																									params: { type: "string" },
																									message: "must be string",
																									schema: schema11.properties.waivers.items.properties.rule.type,
																									parentSchema: schema11.properties.waivers.items.properties.rule,
																									data: data25
																								}];
																								return false;
																							}
																						}
																						var valid21 = _errs64 === errors;
																					} else var valid21 = true;
																					if (valid21) {
																						if (data24.server !== void 0) {
																							let data26 = data24.server;
																							const _errs66 = errors;
																							if (errors === errors) {
																								if (typeof data26 === "string") {
																									if (!pattern0.test(data26)) {
																										validate10.errors = [{
																											instancePath: instancePath + "/waivers/" + i4 + "/server",
																											schemaPath: "#/definitions/text/pattern",
																											keyword: "pattern",
																											params: { pattern: "\\S" },
																											message: "must match pattern \"\\S\"",
																											schema: "\\S",
																											parentSchema: schema12,
																											data: data26
																										}];
																										return false;
																									}
																								} else {
																									validate10.errors = [{
																										instancePath: instancePath + "/waivers/" + i4 + "/server",
																										schemaPath: "#/definitions/text/type",
																										keyword: "type",
																										params: { type: "string" },
																										message: "must be string",
																										schema: schema12.type,
																										parentSchema: schema12,
																										data: data26
																									}];
																									return false;
																								}
																							}
																							var valid21 = _errs66 === errors;
																						} else var valid21 = true;
																						if (valid21) {
																							if (data24.tool !== void 0) {
																								let data27 = data24.tool;
																								const _errs69 = errors;
																								if (errors === errors) {
																									if (typeof data27 === "string") {
																										if (!pattern0.test(data27)) {
																											validate10.errors = [{
																												instancePath: instancePath + "/waivers/" + i4 + "/tool",
																												schemaPath: "#/definitions/text/pattern",
																												keyword: "pattern",
																												params: { pattern: "\\S" },
																												message: "must match pattern \"\\S\"",
																												schema: "\\S",
																												parentSchema: schema12,
																												data: data27
																											}];
																											return false;
																										}
																									} else {
																										validate10.errors = [{
																											instancePath: instancePath + "/waivers/" + i4 + "/tool",
																											schemaPath: "#/definitions/text/type",
																											keyword: "type",
																											params: { type: "string" },
																											message: "must be string",
																											schema: schema12.type,
																											parentSchema: schema12,
																											data: data27
																										}];
																										return false;
																									}
																								}
																								var valid21 = _errs69 === errors;
																							} else var valid21 = true;
																							if (valid21) {
																								if (data24.param !== void 0) {
																									let data28 = data24.param;
																									const _errs72 = errors;
																									if (errors === errors) {
																										if (typeof data28 === "string") {
																											if (!pattern0.test(data28)) {
																												validate10.errors = [{
																													instancePath: instancePath + "/waivers/" + i4 + "/param",
																													schemaPath: "#/definitions/text/pattern",
																													keyword: "pattern",
																													params: { pattern: "\\S" },
																													message: "must match pattern \"\\S\"",
																													schema: "\\S",
																													parentSchema: schema12,
																													data: data28
																												}];
																												return false;
																											}
																										} else {
																											validate10.errors = [{
																												instancePath: instancePath + "/waivers/" + i4 + "/param",
																												schemaPath: "#/definitions/text/type",
																												keyword: "type",
																												params: { type: "string" },
																												message: "must be string",
																												schema: schema12.type,
																												parentSchema: schema12,
																												data: data28
																											}];
																											return false;
																										}
																									}
																									var valid21 = _errs72 === errors;
																								} else var valid21 = true;
																								if (valid21) {
																									if (data24.file !== void 0) {
																										let data29 = data24.file;
																										const _errs75 = errors;
																										if (errors === errors) {
																											if (typeof data29 === "string") {
																												if (!pattern1.test(data29)) {
																													validate10.errors = [{
																														instancePath: instancePath + "/waivers/" + i4 + "/file",
																														schemaPath: "#/definitions/path/pattern",
																														keyword: "pattern",
																														params: { pattern: "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$" },
																														message: "must match pattern \"^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$\"",
																														schema: "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$",
																														parentSchema: schema14,
																														data: data29
																													}];
																													return false;
																												}
																											} else {
																												validate10.errors = [{
																													instancePath: instancePath + "/waivers/" + i4 + "/file",
																													schemaPath: "#/definitions/path/type",
																													keyword: "type",
																													params: { type: "string" },
																													message: "must be string",
																													schema: schema14.type,
																													parentSchema: schema14,
																													data: data29
																												}];
																												return false;
																											}
																										}
																										var valid21 = _errs75 === errors;
																									} else var valid21 = true;
																									if (valid21) {
																										if (data24.prompt !== void 0) {
																											let data30 = data24.prompt;
																											const _errs78 = errors;
																											if (errors === errors) {
																												if (typeof data30 === "string") {
																													if (!pattern0.test(data30)) {
																														validate10.errors = [{
																															instancePath: instancePath + "/waivers/" + i4 + "/prompt",
																															schemaPath: "#/definitions/text/pattern",
																															keyword: "pattern",
																															params: { pattern: "\\S" },
																															message: "must match pattern \"\\S\"",
																															schema: "\\S",
																															parentSchema: schema12,
																															data: data30
																														}];
																														return false;
																													}
																												} else {
																													validate10.errors = [{
																														instancePath: instancePath + "/waivers/" + i4 + "/prompt",
																														schemaPath: "#/definitions/text/type",
																														keyword: "type",
																														params: { type: "string" },
																														message: "must be string",
																														schema: schema12.type,
																														parentSchema: schema12,
																														data: data30
																													}];
																													return false;
																												}
																											}
																											var valid21 = _errs78 === errors;
																										} else var valid21 = true;
																										if (valid21) {
																											if (data24.resource !== void 0) {
																												let data31 = data24.resource;
																												const _errs81 = errors;
																												if (errors === errors) {
																													if (typeof data31 === "string") {
																														if (!pattern0.test(data31)) {
																															validate10.errors = [{
																																instancePath: instancePath + "/waivers/" + i4 + "/resource",
																																schemaPath: "#/definitions/text/pattern",
																																keyword: "pattern",
																																params: { pattern: "\\S" },
																																message: "must match pattern \"\\S\"",
																																schema: "\\S",
																																parentSchema: schema12,
																																data: data31
																															}];
																															return false;
																														}
																													} else {
																														validate10.errors = [{
																															instancePath: instancePath + "/waivers/" + i4 + "/resource",
																															schemaPath: "#/definitions/text/type",
																															keyword: "type",
																															params: { type: "string" },
																															message: "must be string",
																															schema: schema12.type,
																															parentSchema: schema12,
																															data: data31
																														}];
																														return false;
																													}
																												}
																												var valid21 = _errs81 === errors;
																											} else var valid21 = true;
																											if (valid21) {
																												if (data24.reason !== void 0) {
																													let data32 = data24.reason;
																													const _errs84 = errors;
																													if (errors === errors) {
																														if (typeof data32 === "string") {
																															if (!pattern0.test(data32)) {
																																validate10.errors = [{
																																	instancePath: instancePath + "/waivers/" + i4 + "/reason",
																																	schemaPath: "#/definitions/text/pattern",
																																	keyword: "pattern",
																																	params: { pattern: "\\S" },
																																	message: "must match pattern \"\\S\"",
																																	schema: "\\S",
																																	parentSchema: schema12,
																																	data: data32
																																}];
																																return false;
																															}
																														} else {
																															validate10.errors = [{
																																instancePath: instancePath + "/waivers/" + i4 + "/reason",
																																schemaPath: "#/definitions/text/type",
																																keyword: "type",
																																params: { type: "string" },
																																message: "must be string",
																																schema: schema12.type,
																																parentSchema: schema12,
																																data: data32
																															}];
																															return false;
																														}
																													}
																													var valid21 = _errs84 === errors;
																												} else var valid21 = true;
																												if (valid21) {
																													if (data24.owner !== void 0) {
																														let data33 = data24.owner;
																														const _errs87 = errors;
																														if (errors === errors) {
																															if (typeof data33 === "string") {
																																if (!pattern0.test(data33)) {
																																	validate10.errors = [{
																																		instancePath: instancePath + "/waivers/" + i4 + "/owner",
																																		schemaPath: "#/definitions/text/pattern",
																																		keyword: "pattern",
																																		params: { pattern: "\\S" },
																																		message: "must match pattern \"\\S\"",
																																		schema: "\\S",
																																		parentSchema: schema12,
																																		data: data33
																																	}];
																																	return false;
																																}
																															} else {
																																validate10.errors = [{
																																	instancePath: instancePath + "/waivers/" + i4 + "/owner",
																																	schemaPath: "#/definitions/text/type",
																																	keyword: "type",
																																	params: { type: "string" },
																																	message: "must be string",
																																	schema: schema12.type,
																																	parentSchema: schema12,
																																	data: data33
																																}];
																																return false;
																															}
																														}
																														var valid21 = _errs87 === errors;
																													} else var valid21 = true;
																													if (valid21) {
																														if (data24.expires !== void 0) {
																															let data34 = data24.expires;
																															const _errs90 = errors;
																															if (errors === _errs90) {
																																if (typeof data34 === "string") {
																																	if (!pattern17.test(data34)) {
																																		validate10.errors = [{
																																			instancePath: instancePath + "/waivers/" + i4 + "/expires",
																																			schemaPath: "#/properties/waivers/items/properties/expires/pattern",
																																			keyword: "pattern",
																																			params: { pattern: "^\\d{4}-\\d{2}-\\d{2}$" },
																																			message: "must match pattern \"^\\d{4}-\\d{2}-\\d{2}$\"",
																																			schema: "^\\d{4}-\\d{2}-\\d{2}$",
																																			parentSchema: schema11.properties.waivers.items.properties.expires,
																																			data: data34
																																		}];
																																		return false;
																																	}
																																} else {
																																	validate10.errors = [{
																																		instancePath: instancePath + "/waivers/" + i4 + "/expires",
																																		schemaPath: "#/properties/waivers/items/properties/expires/type",
																																		keyword: "type",
																																		params: { type: "string" },
																																		message: "must be string",
																																		schema: schema11.properties.waivers.items.properties.expires.type,
																																		parentSchema: schema11.properties.waivers.items.properties.expires,
																																		data: data34
																																	}];
																																	return false;
																																}
																															}
																															var valid21 = _errs90 === errors;
																														} else var valid21 = true;
																													}
																												}
																											}
																										}
																									}
																								}
																							}
																						}
																					}
																				}
																			}
																		}
																	} else {
																		validate10.errors = [{
																			instancePath: instancePath + "/waivers/" + i4,
																			schemaPath: "#/properties/waivers/items/type",
																			keyword: "type",
																			params: { type: "object" },
																			message: "must be object",
																			schema: schema11.properties.waivers.items.type,
																			parentSchema: schema11.properties.waivers.items,
																			data: data24
																		}];
																		return false;
																	}
																}
																if (!(_errs57 === errors)) break;
															}
														} else {
															validate10.errors = [{
																instancePath: instancePath + "/waivers",
																schemaPath: "#/properties/waivers/type",
																keyword: "type",
																params: { type: "array" },
																message: "must be array",
																schema: schema11.properties.waivers.type,
																parentSchema: schema11.properties.waivers,
																data: data23
															}];
															return false;
														}
													}
													var valid0 = _errs55 === errors;
												} else var valid0 = true;
											}
										}
									}
								}
							}
						}
					}
				}
			}
		} else {
			validate10.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema11.type,
				parentSchema: schema11,
				data
			}];
			return false;
		}
	}
	validate10.errors = vErrors;
	return errors === 0;
}
const validateConfig = compiled;
function parseConfig(file, defaults) {
	const document = (0, import_dist.parseDocument)(file.text.replace(/\r(?!\n)/g, "\n"), {
		prettyErrors: false,
		logLevel: "error",
		uniqueKeys: false
	});
	const [error] = document.errors;
	if (error?.code === "MULTIPLE_DOCS") throw configError({
		file,
		start: error.pos[0],
		end: error.pos[1]
	}, "a second YAML document starts here", "merge the two");
	if (error) {
		const help = file.text.includes("\u00A0") ? "the file has a no-break space, which YAML takes for a letter" : void 0;
		throw configError({
			file,
			start: error.pos[0],
			end: error.pos[1]
		}, `not valid YAML: ${code(error.message)}`, help);
	}
	const locate = locator(file, document);
	const value = valueOf(file, document) ?? {};
	if (!validateConfig(value)) throw describe(validateConfig.errors[0], locate);
	const given = value;
	for (const [index, { expires }] of (given.waivers ?? []).entries()) if (new Date(expires).toJSON()?.slice(0, 10) !== expires) throw configError(locate([
		"waivers",
		index,
		"expires"
	]), `${code(expires)} is not a day of the calendar`);
	checkGlobs(given, locate);
	return {
		policies: given.policies ?? defaults.policies,
		servers: given.servers && new Map(Object.entries(given.servers)),
		jsonContracts: given["json-contracts"] ?? defaults.jsonContracts,
		ignore: given.ignore ?? defaults.ignore,
		rules: new Map(Object.entries(given.rules ?? {})),
		functions: functionsOf(given, locate),
		guarded: (given.guarded ?? []).map((entry, index) => ({
			...entry,
			at: locate(["guarded", index])
		})),
		approvers: given.approvers ?? defaults.approvers,
		waivers: given.waivers ?? defaults.waivers,
		locate
	};
}
function functionsOf({ functions = [] }, locate) {
	const claims = new Set();
	return functions.map((entry, index) => {
		const split = entry.name.indexOf("#");
		const [module, member] = [cleanPath(entry.name.slice(0, split)), entry.name.slice(split + 1)];
		const at = locate(["functions", index]);
		if (entry.effect !== void 0) {
			const key = `${module}#${member}`;
			if (claims.has(key)) throw configError(at, `${code(entry.name)} already has an \`effect\``, "keep one entry");
			claims.add(key);
		}
		return {
			...entry,
			module,
			member,
			at
		};
	});
}
function checkGlobs(given, locate) {
	const check = (path, globs = []) => {
		const index = globs.findIndex((glob) => (glob.match(/\*+/g)?.length ?? 0) > LIMITS.globWildcards);
		if (index < 0) return;
		const message = `this glob has more than the limit of ${LIMITS.globWildcards} wildcards`;
		throw configError(locate([...path, index]), message, "list several simpler ones");
	};
	for (const key of [
		"ignore",
		"policies",
		"json-contracts"
	]) check([key], given[key]);
	for (const [name, server] of Object.entries(given.servers ?? {})) for (const key of ["contracts", "source"]) check([
		"servers",
		name,
		key
	], server[key]);
}
function valueOf(file, document) {
	try {
		return document.toJS();
	} catch (error) {
		throw configError(startOf(file), `not valid YAML: ${code(reasonOf(error))}`);
	}
}
function indexKeys(file, document) {
	const index = new Map();
	(0, import_dist.visit)(document, { Map(_, map) {
		const pairs = new Map();
		for (const pair of map.items) {
			if (!(0, import_dist.isScalar)(pair.key)) throw configError(spanOf(file, pair.key), "a key must be text");
			const key = String(pair.key.value);
			if (pairs.has(key)) throw configError(spanOf(file, pair.key), `not valid YAML: ${code(key)} is repeated`);
			pairs.set(key, pair);
		}
		index.set(map, pairs);
	} });
	return index;
}
function spanOf(file, node) {
	const [start = 0, end = 0] = (0, import_dist.isNode)(node) && node.range || [];
	return {
		file,
		start,
		end
	};
}
function locator(file, document) {
	const keys = indexKeys(file, document);
	return (path, part = "value") => {
		let node = document.contents;
		let shown = node;
		for (const step of path) {
			const pair = (0, import_dist.isMap)(node) ? keys.get(node).get(String(step)) : void 0;
			node = (0, import_dist.isSeq)(node) ? node.items[Number(step)] : pair?.value;
			shown = (part === "key" ? pair?.key : void 0) ?? node ?? shown;
		}
		return spanOf(file, shown);
	};
}
function describe({ instancePath, keyword, params, parentSchema, message }, locate) {
	const path = instancePath.split("/").slice(1).map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
	const what = path.length === 0 ? "the configuration" : code(path.join("."));
	const { additionalProperty, missingProperty, allowedValues, type } = params;
	if (additionalProperty !== void 0) {
		const keys = isObject(parentSchema?.properties) ? Object.keys(parentSchema.properties) : [];
		const help = didYouMean(additionalProperty, keys) ?? `the keys here are ${codeList(keys)}`;
		return configError(locate([...path, additionalProperty], "key"), `unknown key ${code(additionalProperty)}`, help);
	}
	const expected = {
		array: "a list",
		object: "a mapping",
		string: "text"
	}[type ?? ""];
	let fault = expected ? `must be ${expected}` : message ?? keyword;
	if (missingProperty !== void 0) fault = `lacks ${code(missingProperty)}`;
	if (allowedValues) fault = `must be ${codeList(allowedValues, "or")}`;
	if (keyword === "pattern" || keyword === "not") fault = "is not valid";
	const { description } = parentSchema ?? {};
	return configError(locate(path), `${what} ${fault}`, description);
}
export { parseConfig };
