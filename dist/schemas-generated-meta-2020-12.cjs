exports.metaSchema = {
	"type": ["object", "boolean"],
	"properties": {
		"definitions": {
			"type": "object",
			"additionalProperties": { "$ref": "#" }
		},
		"dependencies": {
			"type": "object",
			"additionalProperties": { "anyOf": [{ "$ref": "#" }, {
				"type": "array",
				"items": { "type": "string" },
				"uniqueItems": true
			}] }
		},
		"$recursiveAnchor": {
			"type": "string",
			"pattern": "^[A-Za-z_][-A-Za-z0-9._]*$"
		},
		"$recursiveRef": { "type": "string" },
		"prefixItems": {
			"type": "array",
			"minItems": 1,
			"items": { "$ref": "#" }
		},
		"items": { "$ref": "#" },
		"contains": { "$ref": "#" },
		"additionalProperties": { "$ref": "#" },
		"properties": {
			"type": "object",
			"additionalProperties": { "$ref": "#" }
		},
		"patternProperties": {
			"type": "object",
			"additionalProperties": { "$ref": "#" },
			"propertyNames": {}
		},
		"dependentSchemas": {
			"type": "object",
			"additionalProperties": { "$ref": "#" }
		},
		"propertyNames": { "$ref": "#" },
		"if": { "$ref": "#" },
		"then": { "$ref": "#" },
		"else": { "$ref": "#" },
		"allOf": {
			"type": "array",
			"minItems": 1,
			"items": { "$ref": "#" }
		},
		"anyOf": {
			"type": "array",
			"minItems": 1,
			"items": { "$ref": "#" }
		},
		"oneOf": {
			"type": "array",
			"minItems": 1,
			"items": { "$ref": "#" }
		},
		"not": { "$ref": "#" },
		"contentEncoding": { "type": "string" },
		"contentMediaType": { "type": "string" },
		"contentSchema": { "$ref": "#" },
		"$id": {
			"type": "string",
			"pattern": "^[^#]*#?$"
		},
		"$schema": { "type": "string" },
		"$ref": { "type": "string" },
		"$anchor": {
			"type": "string",
			"pattern": "^[A-Za-z_][-A-Za-z0-9._]*$"
		},
		"$dynamicRef": { "type": "string" },
		"$dynamicAnchor": {
			"type": "string",
			"pattern": "^[A-Za-z_][-A-Za-z0-9._]*$"
		},
		"$vocabulary": {
			"type": "object",
			"propertyNames": { "type": "string" },
			"additionalProperties": { "type": "boolean" }
		},
		"$comment": { "type": "string" },
		"$defs": {
			"type": "object",
			"additionalProperties": { "$ref": "#" }
		},
		"format": { "type": "string" },
		"title": { "type": "string" },
		"description": { "type": "string" },
		"default": true,
		"deprecated": { "type": "boolean" },
		"readOnly": { "type": "boolean" },
		"writeOnly": { "type": "boolean" },
		"examples": {
			"type": "array",
			"items": true
		},
		"unevaluatedItems": { "$ref": "#" },
		"unevaluatedProperties": { "$ref": "#" },
		"type": { "anyOf": [{ "enum": [
			"array",
			"boolean",
			"integer",
			"null",
			"number",
			"object",
			"string"
		] }, {
			"type": "array",
			"items": { "enum": [
				"array",
				"boolean",
				"integer",
				"null",
				"number",
				"object",
				"string"
			] },
			"minItems": 1,
			"uniqueItems": true
		}] },
		"const": true,
		"enum": {
			"type": "array",
			"items": true
		},
		"multipleOf": {
			"type": "number",
			"exclusiveMinimum": 0
		},
		"maximum": { "type": "number" },
		"exclusiveMaximum": { "type": "number" },
		"minimum": { "type": "number" },
		"exclusiveMinimum": { "type": "number" },
		"maxLength": {
			"type": "integer",
			"minimum": 0
		},
		"minLength": {
			"type": "integer",
			"minimum": 0
		},
		"pattern": { "type": "string" },
		"maxItems": {
			"type": "integer",
			"minimum": 0
		},
		"minItems": {
			"type": "integer",
			"minimum": 0
		},
		"uniqueItems": { "type": "boolean" },
		"maxContains": {
			"type": "integer",
			"minimum": 0
		},
		"minContains": {
			"type": "integer",
			"minimum": 0
		},
		"maxProperties": {
			"type": "integer",
			"minimum": 0
		},
		"minProperties": {
			"type": "integer",
			"minimum": 0
		},
		"required": {
			"type": "array",
			"items": { "type": "string" },
			"uniqueItems": true
		},
		"dependentRequired": {
			"type": "object",
			"additionalProperties": {
				"type": "array",
				"items": { "type": "string" },
				"uniqueItems": true
			}
		}
	}
};
exports.oneLevel = {
	"type": ["object", "boolean"],
	"properties": {
		"definitions": {
			"type": "object",
			"additionalProperties": { "type": ["object", "boolean"] }
		},
		"dependencies": {
			"type": "object",
			"additionalProperties": { "anyOf": [{ "type": ["object", "boolean"] }, {
				"type": "array",
				"items": { "type": "string" },
				"uniqueItems": true
			}] }
		},
		"$recursiveAnchor": {
			"type": "string",
			"pattern": "^[A-Za-z_][-A-Za-z0-9._]*$"
		},
		"$recursiveRef": { "type": "string" },
		"prefixItems": {
			"type": "array",
			"minItems": 1,
			"items": { "type": ["object", "boolean"] }
		},
		"items": { "type": ["object", "boolean"] },
		"contains": { "type": ["object", "boolean"] },
		"additionalProperties": { "type": ["object", "boolean"] },
		"properties": {
			"type": "object",
			"additionalProperties": { "type": ["object", "boolean"] }
		},
		"patternProperties": {
			"type": "object",
			"additionalProperties": { "type": ["object", "boolean"] },
			"propertyNames": {}
		},
		"dependentSchemas": {
			"type": "object",
			"additionalProperties": { "type": ["object", "boolean"] }
		},
		"propertyNames": { "type": ["object", "boolean"] },
		"if": { "type": ["object", "boolean"] },
		"then": { "type": ["object", "boolean"] },
		"else": { "type": ["object", "boolean"] },
		"allOf": {
			"type": "array",
			"minItems": 1,
			"items": { "type": ["object", "boolean"] }
		},
		"anyOf": {
			"type": "array",
			"minItems": 1,
			"items": { "type": ["object", "boolean"] }
		},
		"oneOf": {
			"type": "array",
			"minItems": 1,
			"items": { "type": ["object", "boolean"] }
		},
		"not": { "type": ["object", "boolean"] },
		"contentEncoding": { "type": "string" },
		"contentMediaType": { "type": "string" },
		"contentSchema": { "type": ["object", "boolean"] },
		"$id": {
			"type": "string",
			"pattern": "^[^#]*#?$"
		},
		"$schema": { "type": "string" },
		"$ref": { "type": "string" },
		"$anchor": {
			"type": "string",
			"pattern": "^[A-Za-z_][-A-Za-z0-9._]*$"
		},
		"$dynamicRef": { "type": "string" },
		"$dynamicAnchor": {
			"type": "string",
			"pattern": "^[A-Za-z_][-A-Za-z0-9._]*$"
		},
		"$vocabulary": {
			"type": "object",
			"propertyNames": { "type": "string" },
			"additionalProperties": { "type": "boolean" }
		},
		"$comment": { "type": "string" },
		"$defs": {
			"type": "object",
			"additionalProperties": { "type": ["object", "boolean"] }
		},
		"format": { "type": "string" },
		"title": { "type": "string" },
		"description": { "type": "string" },
		"default": true,
		"deprecated": { "type": "boolean" },
		"readOnly": { "type": "boolean" },
		"writeOnly": { "type": "boolean" },
		"examples": {
			"type": "array",
			"items": true
		},
		"unevaluatedItems": { "type": ["object", "boolean"] },
		"unevaluatedProperties": { "type": ["object", "boolean"] },
		"type": { "anyOf": [{ "enum": [
			"array",
			"boolean",
			"integer",
			"null",
			"number",
			"object",
			"string"
		] }, {
			"type": "array",
			"items": { "enum": [
				"array",
				"boolean",
				"integer",
				"null",
				"number",
				"object",
				"string"
			] },
			"minItems": 1,
			"uniqueItems": true
		}] },
		"const": true,
		"enum": {
			"type": "array",
			"items": true
		},
		"multipleOf": {
			"type": "number",
			"exclusiveMinimum": 0
		},
		"maximum": { "type": "number" },
		"exclusiveMaximum": { "type": "number" },
		"minimum": { "type": "number" },
		"exclusiveMinimum": { "type": "number" },
		"maxLength": {
			"type": "integer",
			"minimum": 0
		},
		"minLength": {
			"type": "integer",
			"minimum": 0
		},
		"pattern": { "type": "string" },
		"maxItems": {
			"type": "integer",
			"minimum": 0
		},
		"minItems": {
			"type": "integer",
			"minimum": 0
		},
		"uniqueItems": { "type": "boolean" },
		"maxContains": {
			"type": "integer",
			"minimum": 0
		},
		"minContains": {
			"type": "integer",
			"minimum": 0
		},
		"maxProperties": {
			"type": "integer",
			"minimum": 0
		},
		"minProperties": {
			"type": "integer",
			"minimum": 0
		},
		"required": {
			"type": "array",
			"items": { "type": "string" },
			"uniqueItems": true
		},
		"dependentRequired": {
			"type": "object",
			"additionalProperties": {
				"type": "array",
				"items": { "type": "string" },
				"uniqueItems": true
			}
		}
	}
};
exports.isValid = validate10;
const schema11 = {
	"type": ["object", "boolean"],
	"properties": {
		"definitions": {
			"type": "object",
			"additionalProperties": { "type": ["object", "boolean"] }
		},
		"dependencies": {
			"type": "object",
			"additionalProperties": { "anyOf": [{ "type": ["object", "boolean"] }, {
				"type": "array",
				"items": { "type": "string" },
				"uniqueItems": true
			}] }
		},
		"$recursiveAnchor": {
			"type": "string",
			"pattern": "^[A-Za-z_][-A-Za-z0-9._]*$"
		},
		"$recursiveRef": { "type": "string" },
		"prefixItems": {
			"type": "array",
			"minItems": 1,
			"items": { "type": ["object", "boolean"] }
		},
		"items": { "type": ["object", "boolean"] },
		"contains": { "type": ["object", "boolean"] },
		"additionalProperties": { "type": ["object", "boolean"] },
		"properties": {
			"type": "object",
			"additionalProperties": { "type": ["object", "boolean"] }
		},
		"patternProperties": {
			"type": "object",
			"additionalProperties": { "type": ["object", "boolean"] },
			"propertyNames": {}
		},
		"dependentSchemas": {
			"type": "object",
			"additionalProperties": { "type": ["object", "boolean"] }
		},
		"propertyNames": { "type": ["object", "boolean"] },
		"if": { "type": ["object", "boolean"] },
		"then": { "type": ["object", "boolean"] },
		"else": { "type": ["object", "boolean"] },
		"allOf": {
			"type": "array",
			"minItems": 1,
			"items": { "type": ["object", "boolean"] }
		},
		"anyOf": {
			"type": "array",
			"minItems": 1,
			"items": { "type": ["object", "boolean"] }
		},
		"oneOf": {
			"type": "array",
			"minItems": 1,
			"items": { "type": ["object", "boolean"] }
		},
		"not": { "type": ["object", "boolean"] },
		"contentEncoding": { "type": "string" },
		"contentMediaType": { "type": "string" },
		"contentSchema": { "type": ["object", "boolean"] },
		"$id": {
			"type": "string",
			"pattern": "^[^#]*#?$"
		},
		"$schema": { "type": "string" },
		"$ref": { "type": "string" },
		"$anchor": {
			"type": "string",
			"pattern": "^[A-Za-z_][-A-Za-z0-9._]*$"
		},
		"$dynamicRef": { "type": "string" },
		"$dynamicAnchor": {
			"type": "string",
			"pattern": "^[A-Za-z_][-A-Za-z0-9._]*$"
		},
		"$vocabulary": {
			"type": "object",
			"propertyNames": { "type": "string" },
			"additionalProperties": { "type": "boolean" }
		},
		"$comment": { "type": "string" },
		"$defs": {
			"type": "object",
			"additionalProperties": { "type": ["object", "boolean"] }
		},
		"format": { "type": "string" },
		"title": { "type": "string" },
		"description": { "type": "string" },
		"default": true,
		"deprecated": { "type": "boolean" },
		"readOnly": { "type": "boolean" },
		"writeOnly": { "type": "boolean" },
		"examples": {
			"type": "array",
			"items": true
		},
		"unevaluatedItems": { "type": ["object", "boolean"] },
		"unevaluatedProperties": { "type": ["object", "boolean"] },
		"type": { "anyOf": [{ "enum": [
			"array",
			"boolean",
			"integer",
			"null",
			"number",
			"object",
			"string"
		] }, {
			"type": "array",
			"items": { "enum": [
				"array",
				"boolean",
				"integer",
				"null",
				"number",
				"object",
				"string"
			] },
			"minItems": 1,
			"uniqueItems": true
		}] },
		"const": true,
		"enum": {
			"type": "array",
			"items": true
		},
		"multipleOf": {
			"type": "number",
			"exclusiveMinimum": 0
		},
		"maximum": { "type": "number" },
		"exclusiveMaximum": { "type": "number" },
		"minimum": { "type": "number" },
		"exclusiveMinimum": { "type": "number" },
		"maxLength": {
			"type": "integer",
			"minimum": 0
		},
		"minLength": {
			"type": "integer",
			"minimum": 0
		},
		"pattern": { "type": "string" },
		"maxItems": {
			"type": "integer",
			"minimum": 0
		},
		"minItems": {
			"type": "integer",
			"minimum": 0
		},
		"uniqueItems": { "type": "boolean" },
		"maxContains": {
			"type": "integer",
			"minimum": 0
		},
		"minContains": {
			"type": "integer",
			"minimum": 0
		},
		"maxProperties": {
			"type": "integer",
			"minimum": 0
		},
		"minProperties": {
			"type": "integer",
			"minimum": 0
		},
		"required": {
			"type": "array",
			"items": { "type": "string" },
			"uniqueItems": true
		},
		"dependentRequired": {
			"type": "object",
			"additionalProperties": {
				"type": "array",
				"items": { "type": "string" },
				"uniqueItems": true
			}
		}
	}
};
const emptyObj0 = Object.create(null);
const pattern0 = new RegExp("^[A-Za-z_][-A-Za-z0-9._]*$", "u");
const pattern1 = new RegExp("^[^#]*#?$", "u");
const func0 = require("node:util").isDeepStrictEqual;
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!(data && typeof data == "object" && !Array.isArray(data)) && typeof data !== "boolean") {
		validate10.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: schema11.type }
		}];
		return false;
	}
	if (errors === 0) {
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.definitions !== void 0) {
				let data0 = data.definitions;
				const _errs1 = errors;
				if (errors === _errs1) {
					if (data0 && typeof data0 == "object" && !Array.isArray(data0)) for (const key0 in data0) {
						let data1 = data0[key0];
						const _errs4 = errors;
						if (!(data1 && typeof data1 == "object" && !Array.isArray(data1)) && typeof data1 !== "boolean") {
							validate10.errors = [{
								instancePath: instancePath + "/definitions/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/definitions/additionalProperties/type",
								keyword: "type",
								params: { type: schema11.properties.definitions.additionalProperties.type }
							}];
							return false;
						}
						if (!(_errs4 === errors)) break;
					}
					else {
						validate10.errors = [{
							instancePath: instancePath + "/definitions",
							schemaPath: "#/properties/definitions/type",
							keyword: "type",
							params: { type: "object" }
						}];
						return false;
					}
				}
				var valid0 = _errs1 === errors;
			} else var valid0 = true;
			if (valid0) {
				if (data.dependencies !== void 0) {
					let data2 = data.dependencies;
					const _errs6 = errors;
					if (errors === _errs6) {
						if (data2 && typeof data2 == "object" && !Array.isArray(data2)) for (const key1 in data2) {
							let data3 = data2[key1];
							const _errs9 = errors;
							const _errs10 = errors;
							let valid3 = false;
							const _errs11 = errors;
							if (!(data3 && typeof data3 == "object" && !Array.isArray(data3)) && typeof data3 !== "boolean") {
								const err0 = {
									instancePath: instancePath + "/dependencies/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/dependencies/additionalProperties/anyOf/0/type",
									keyword: "type",
									params: { type: schema11.properties.dependencies.additionalProperties.anyOf[0].type }
								};
								if (vErrors === null) vErrors = [err0];
								else vErrors.push(err0);
								errors++;
							}
							var _valid0 = _errs11 === errors;
							valid3 = valid3 || _valid0;
							if (!valid3) {
								const _errs13 = errors;
								if (errors === _errs13) {
									if (Array.isArray(data3)) {
										var valid4 = true;
										const len0 = data3.length;
										for (let i0 = 0; i0 < len0; i0++) {
											const _errs15 = errors;
											if (typeof data3[i0] !== "string") {
												const err1 = {
													instancePath: instancePath + "/dependencies/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0,
													schemaPath: "#/properties/dependencies/additionalProperties/anyOf/1/items/type",
													keyword: "type",
													params: { type: "string" }
												};
												if (vErrors === null) vErrors = [err1];
												else vErrors.push(err1);
												errors++;
											}
											var valid4 = _errs15 === errors;
											if (!valid4) break;
										}
										if (valid4) {
											let i1 = data3.length;
											let j0;
											if (i1 > 1) {
												const indices0 = Object.create(emptyObj0);
												for (; i1--;) {
													let item0 = data3[i1];
													if (typeof item0 !== "string") continue;
													if (typeof indices0[item0] == "number") {
														j0 = indices0[item0];
														const err2 = {
															instancePath: instancePath + "/dependencies/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
															schemaPath: "#/properties/dependencies/additionalProperties/anyOf/1/uniqueItems",
															keyword: "uniqueItems",
															params: {
																i: i1,
																j: j0
															}
														};
														if (vErrors === null) vErrors = [err2];
														else vErrors.push(err2);
														errors++;
														break;
													}
													indices0[item0] = i1;
												}
											}
										}
									} else {
										const err3 = {
											instancePath: instancePath + "/dependencies/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
											schemaPath: "#/properties/dependencies/additionalProperties/anyOf/1/type",
											keyword: "type",
											params: { type: "array" }
										};
										if (vErrors === null) vErrors = [err3];
										else vErrors.push(err3);
										errors++;
									}
								}
								var _valid0 = _errs13 === errors;
								valid3 = valid3 || _valid0;
							}
							if (!valid3) {
								const err4 = {
									instancePath: instancePath + "/dependencies/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/dependencies/additionalProperties/anyOf",
									keyword: "anyOf",
									params: {}
								};
								if (vErrors === null) vErrors = [err4];
								else vErrors.push(err4);
								errors++;
								validate10.errors = vErrors;
								return false;
							} else {
								errors = _errs10;
								if (vErrors !== null) {
									if (_errs10) vErrors.length = _errs10;
									else vErrors = null;
								}
							}
							if (!(_errs9 === errors)) break;
						}
						else {
							validate10.errors = [{
								instancePath: instancePath + "/dependencies",
								schemaPath: "#/properties/dependencies/type",
								keyword: "type",
								params: { type: "object" }
							}];
							return false;
						}
					}
					var valid0 = _errs6 === errors;
				} else var valid0 = true;
				if (valid0) {
					if (data.$recursiveAnchor !== void 0) {
						let data5 = data.$recursiveAnchor;
						const _errs17 = errors;
						if (errors === _errs17) {
							if (typeof data5 === "string") {
								if (!pattern0.test(data5)) {
									validate10.errors = [{
										instancePath: instancePath + "/$recursiveAnchor",
										schemaPath: "#/properties/%24recursiveAnchor/pattern",
										keyword: "pattern",
										params: { pattern: "^[A-Za-z_][-A-Za-z0-9._]*$" }
									}];
									return false;
								}
							} else {
								validate10.errors = [{
									instancePath: instancePath + "/$recursiveAnchor",
									schemaPath: "#/properties/%24recursiveAnchor/type",
									keyword: "type",
									params: { type: "string" }
								}];
								return false;
							}
						}
						var valid0 = _errs17 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.$recursiveRef !== void 0) {
							const _errs19 = errors;
							if (typeof data.$recursiveRef !== "string") {
								validate10.errors = [{
									instancePath: instancePath + "/$recursiveRef",
									schemaPath: "#/properties/%24recursiveRef/type",
									keyword: "type",
									params: { type: "string" }
								}];
								return false;
							}
							var valid0 = _errs19 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.prefixItems !== void 0) {
								let data7 = data.prefixItems;
								const _errs21 = errors;
								if (errors === _errs21) {
									if (Array.isArray(data7)) {
										if (data7.length < 1) {
											validate10.errors = [{
												instancePath: instancePath + "/prefixItems",
												schemaPath: "#/properties/prefixItems/minItems",
												keyword: "minItems",
												params: { limit: 1 }
											}];
											return false;
										} else {
											const len1 = data7.length;
											for (let i2 = 0; i2 < len1; i2++) {
												let data8 = data7[i2];
												const _errs23 = errors;
												if (!(data8 && typeof data8 == "object" && !Array.isArray(data8)) && typeof data8 !== "boolean") {
													validate10.errors = [{
														instancePath: instancePath + "/prefixItems/" + i2,
														schemaPath: "#/properties/prefixItems/items/type",
														keyword: "type",
														params: { type: schema11.properties.prefixItems.items.type }
													}];
													return false;
												}
												if (!(_errs23 === errors)) break;
											}
										}
									} else {
										validate10.errors = [{
											instancePath: instancePath + "/prefixItems",
											schemaPath: "#/properties/prefixItems/type",
											keyword: "type",
											params: { type: "array" }
										}];
										return false;
									}
								}
								var valid0 = _errs21 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.items !== void 0) {
									let data9 = data.items;
									const _errs25 = errors;
									if (!(data9 && typeof data9 == "object" && !Array.isArray(data9)) && typeof data9 !== "boolean") {
										validate10.errors = [{
											instancePath: instancePath + "/items",
											schemaPath: "#/properties/items/type",
											keyword: "type",
											params: { type: schema11.properties.items.type }
										}];
										return false;
									}
									var valid0 = _errs25 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.contains !== void 0) {
										let data10 = data.contains;
										const _errs27 = errors;
										if (!(data10 && typeof data10 == "object" && !Array.isArray(data10)) && typeof data10 !== "boolean") {
											validate10.errors = [{
												instancePath: instancePath + "/contains",
												schemaPath: "#/properties/contains/type",
												keyword: "type",
												params: { type: schema11.properties.contains.type }
											}];
											return false;
										}
										var valid0 = _errs27 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.additionalProperties !== void 0) {
											let data11 = data.additionalProperties;
											const _errs29 = errors;
											if (!(data11 && typeof data11 == "object" && !Array.isArray(data11)) && typeof data11 !== "boolean") {
												validate10.errors = [{
													instancePath: instancePath + "/additionalProperties",
													schemaPath: "#/properties/additionalProperties/type",
													keyword: "type",
													params: { type: schema11.properties.additionalProperties.type }
												}];
												return false;
											}
											var valid0 = _errs29 === errors;
										} else var valid0 = true;
										if (valid0) {
											if (data.properties !== void 0) {
												let data12 = data.properties;
												const _errs31 = errors;
												if (errors === _errs31) {
													if (data12 && typeof data12 == "object" && !Array.isArray(data12)) for (const key2 in data12) {
														let data13 = data12[key2];
														const _errs34 = errors;
														if (!(data13 && typeof data13 == "object" && !Array.isArray(data13)) && typeof data13 !== "boolean") {
															validate10.errors = [{
																instancePath: instancePath + "/properties/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
																schemaPath: "#/properties/properties/additionalProperties/type",
																keyword: "type",
																params: { type: schema11.properties.properties.additionalProperties.type }
															}];
															return false;
														}
														if (!(_errs34 === errors)) break;
													}
													else {
														validate10.errors = [{
															instancePath: instancePath + "/properties",
															schemaPath: "#/properties/properties/type",
															keyword: "type",
															params: { type: "object" }
														}];
														return false;
													}
												}
												var valid0 = _errs31 === errors;
											} else var valid0 = true;
											if (valid0) {
												if (data.patternProperties !== void 0) {
													let data14 = data.patternProperties;
													const _errs36 = errors;
													if (errors === _errs36) {
														if (data14 && typeof data14 == "object" && !Array.isArray(data14)) for (const key3 in data14) {
															let data15 = data14[key3];
															const _errs39 = errors;
															if (!(data15 && typeof data15 == "object" && !Array.isArray(data15)) && typeof data15 !== "boolean") {
																validate10.errors = [{
																	instancePath: instancePath + "/patternProperties/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
																	schemaPath: "#/properties/patternProperties/additionalProperties/type",
																	keyword: "type",
																	params: { type: schema11.properties.patternProperties.additionalProperties.type }
																}];
																return false;
															}
															if (!(_errs39 === errors)) break;
														}
														else {
															validate10.errors = [{
																instancePath: instancePath + "/patternProperties",
																schemaPath: "#/properties/patternProperties/type",
																keyword: "type",
																params: { type: "object" }
															}];
															return false;
														}
													}
													var valid0 = _errs36 === errors;
												} else var valid0 = true;
												if (valid0) {
													if (data.dependentSchemas !== void 0) {
														let data16 = data.dependentSchemas;
														const _errs41 = errors;
														if (errors === _errs41) {
															if (data16 && typeof data16 == "object" && !Array.isArray(data16)) for (const key4 in data16) {
																let data17 = data16[key4];
																const _errs44 = errors;
																if (!(data17 && typeof data17 == "object" && !Array.isArray(data17)) && typeof data17 !== "boolean") {
																	validate10.errors = [{
																		instancePath: instancePath + "/dependentSchemas/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
																		schemaPath: "#/properties/dependentSchemas/additionalProperties/type",
																		keyword: "type",
																		params: { type: schema11.properties.dependentSchemas.additionalProperties.type }
																	}];
																	return false;
																}
																if (!(_errs44 === errors)) break;
															}
															else {
																validate10.errors = [{
																	instancePath: instancePath + "/dependentSchemas",
																	schemaPath: "#/properties/dependentSchemas/type",
																	keyword: "type",
																	params: { type: "object" }
																}];
																return false;
															}
														}
														var valid0 = _errs41 === errors;
													} else var valid0 = true;
													if (valid0) {
														if (data.propertyNames !== void 0) {
															let data18 = data.propertyNames;
															const _errs46 = errors;
															if (!(data18 && typeof data18 == "object" && !Array.isArray(data18)) && typeof data18 !== "boolean") {
																validate10.errors = [{
																	instancePath: instancePath + "/propertyNames",
																	schemaPath: "#/properties/propertyNames/type",
																	keyword: "type",
																	params: { type: schema11.properties.propertyNames.type }
																}];
																return false;
															}
															var valid0 = _errs46 === errors;
														} else var valid0 = true;
														if (valid0) {
															if (data.if !== void 0) {
																let data19 = data.if;
																const _errs48 = errors;
																if (!(data19 && typeof data19 == "object" && !Array.isArray(data19)) && typeof data19 !== "boolean") {
																	validate10.errors = [{
																		instancePath: instancePath + "/if",
																		schemaPath: "#/properties/if/type",
																		keyword: "type",
																		params: { type: schema11.properties.if.type }
																	}];
																	return false;
																}
																var valid0 = _errs48 === errors;
															} else var valid0 = true;
															if (valid0) {
																if (data.then !== void 0) {
																	let data20 = data.then;
																	const _errs50 = errors;
																	if (!(data20 && typeof data20 == "object" && !Array.isArray(data20)) && typeof data20 !== "boolean") {
																		validate10.errors = [{
																			instancePath: instancePath + "/then",
																			schemaPath: "#/properties/then/type",
																			keyword: "type",
																			params: { type: schema11.properties.then.type }
																		}];
																		return false;
																	}
																	var valid0 = _errs50 === errors;
																} else var valid0 = true;
																if (valid0) {
																	if (data.else !== void 0) {
																		let data21 = data.else;
																		const _errs52 = errors;
																		if (!(data21 && typeof data21 == "object" && !Array.isArray(data21)) && typeof data21 !== "boolean") {
																			validate10.errors = [{
																				instancePath: instancePath + "/else",
																				schemaPath: "#/properties/else/type",
																				keyword: "type",
																				params: { type: schema11.properties.else.type }
																			}];
																			return false;
																		}
																		var valid0 = _errs52 === errors;
																	} else var valid0 = true;
																	if (valid0) {
																		if (data.allOf !== void 0) {
																			let data22 = data.allOf;
																			const _errs54 = errors;
																			if (errors === _errs54) {
																				if (Array.isArray(data22)) {
																					if (data22.length < 1) {
																						validate10.errors = [{
																							instancePath: instancePath + "/allOf",
																							schemaPath: "#/properties/allOf/minItems",
																							keyword: "minItems",
																							params: { limit: 1 }
																						}];
																						return false;
																					} else {
																						const len2 = data22.length;
																						for (let i3 = 0; i3 < len2; i3++) {
																							let data23 = data22[i3];
																							const _errs56 = errors;
																							if (!(data23 && typeof data23 == "object" && !Array.isArray(data23)) && typeof data23 !== "boolean") {
																								validate10.errors = [{
																									instancePath: instancePath + "/allOf/" + i3,
																									schemaPath: "#/properties/allOf/items/type",
																									keyword: "type",
																									params: { type: schema11.properties.allOf.items.type }
																								}];
																								return false;
																							}
																							if (!(_errs56 === errors)) break;
																						}
																					}
																				} else {
																					validate10.errors = [{
																						instancePath: instancePath + "/allOf",
																						schemaPath: "#/properties/allOf/type",
																						keyword: "type",
																						params: { type: "array" }
																					}];
																					return false;
																				}
																			}
																			var valid0 = _errs54 === errors;
																		} else var valid0 = true;
																		if (valid0) {
																			if (data.anyOf !== void 0) {
																				let data24 = data.anyOf;
																				const _errs58 = errors;
																				if (errors === _errs58) {
																					if (Array.isArray(data24)) {
																						if (data24.length < 1) {
																							validate10.errors = [{
																								instancePath: instancePath + "/anyOf",
																								schemaPath: "#/properties/anyOf/minItems",
																								keyword: "minItems",
																								params: { limit: 1 }
																							}];
																							return false;
																						} else {
																							const len3 = data24.length;
																							for (let i4 = 0; i4 < len3; i4++) {
																								let data25 = data24[i4];
																								const _errs60 = errors;
																								if (!(data25 && typeof data25 == "object" && !Array.isArray(data25)) && typeof data25 !== "boolean") {
																									validate10.errors = [{
																										instancePath: instancePath + "/anyOf/" + i4,
																										schemaPath: "#/properties/anyOf/items/type",
																										keyword: "type",
																										params: { type: schema11.properties.anyOf.items.type }
																									}];
																									return false;
																								}
																								if (!(_errs60 === errors)) break;
																							}
																						}
																					} else {
																						validate10.errors = [{
																							instancePath: instancePath + "/anyOf",
																							schemaPath: "#/properties/anyOf/type",
																							keyword: "type",
																							params: { type: "array" }
																						}];
																						return false;
																					}
																				}
																				var valid0 = _errs58 === errors;
																			} else var valid0 = true;
																			if (valid0) {
																				if (data.oneOf !== void 0) {
																					let data26 = data.oneOf;
																					const _errs62 = errors;
																					if (errors === _errs62) {
																						if (Array.isArray(data26)) {
																							if (data26.length < 1) {
																								validate10.errors = [{
																									instancePath: instancePath + "/oneOf",
																									schemaPath: "#/properties/oneOf/minItems",
																									keyword: "minItems",
																									params: { limit: 1 }
																								}];
																								return false;
																							} else {
																								const len4 = data26.length;
																								for (let i5 = 0; i5 < len4; i5++) {
																									let data27 = data26[i5];
																									const _errs64 = errors;
																									if (!(data27 && typeof data27 == "object" && !Array.isArray(data27)) && typeof data27 !== "boolean") {
																										validate10.errors = [{
																											instancePath: instancePath + "/oneOf/" + i5,
																											schemaPath: "#/properties/oneOf/items/type",
																											keyword: "type",
																											params: { type: schema11.properties.oneOf.items.type }
																										}];
																										return false;
																									}
																									if (!(_errs64 === errors)) break;
																								}
																							}
																						} else {
																							validate10.errors = [{
																								instancePath: instancePath + "/oneOf",
																								schemaPath: "#/properties/oneOf/type",
																								keyword: "type",
																								params: { type: "array" }
																							}];
																							return false;
																						}
																					}
																					var valid0 = _errs62 === errors;
																				} else var valid0 = true;
																				if (valid0) {
																					if (data.not !== void 0) {
																						let data28 = data.not;
																						const _errs66 = errors;
																						if (!(data28 && typeof data28 == "object" && !Array.isArray(data28)) && typeof data28 !== "boolean") {
																							validate10.errors = [{
																								instancePath: instancePath + "/not",
																								schemaPath: "#/properties/not/type",
																								keyword: "type",
																								params: { type: schema11.properties.not.type }
																							}];
																							return false;
																						}
																						var valid0 = _errs66 === errors;
																					} else var valid0 = true;
																					if (valid0) {
																						if (data.contentEncoding !== void 0) {
																							const _errs68 = errors;
																							if (typeof data.contentEncoding !== "string") {
																								validate10.errors = [{
																									instancePath: instancePath + "/contentEncoding",
																									schemaPath: "#/properties/contentEncoding/type",
																									keyword: "type",
																									params: { type: "string" }
																								}];
																								return false;
																							}
																							var valid0 = _errs68 === errors;
																						} else var valid0 = true;
																						if (valid0) {
																							if (data.contentMediaType !== void 0) {
																								const _errs70 = errors;
																								if (typeof data.contentMediaType !== "string") {
																									validate10.errors = [{
																										instancePath: instancePath + "/contentMediaType",
																										schemaPath: "#/properties/contentMediaType/type",
																										keyword: "type",
																										params: { type: "string" }
																									}];
																									return false;
																								}
																								var valid0 = _errs70 === errors;
																							} else var valid0 = true;
																							if (valid0) {
																								if (data.contentSchema !== void 0) {
																									let data31 = data.contentSchema;
																									const _errs72 = errors;
																									if (!(data31 && typeof data31 == "object" && !Array.isArray(data31)) && typeof data31 !== "boolean") {
																										validate10.errors = [{
																											instancePath: instancePath + "/contentSchema",
																											schemaPath: "#/properties/contentSchema/type",
																											keyword: "type",
																											params: { type: schema11.properties.contentSchema.type }
																										}];
																										return false;
																									}
																									var valid0 = _errs72 === errors;
																								} else var valid0 = true;
																								if (valid0) {
																									if (data.$id !== void 0) {
																										let data32 = data.$id;
																										const _errs74 = errors;
																										if (errors === _errs74) {
																											if (typeof data32 === "string") {
																												if (!pattern1.test(data32)) {
																													validate10.errors = [{
																														instancePath: instancePath + "/$id",
																														schemaPath: "#/properties/%24id/pattern",
																														keyword: "pattern",
																														params: { pattern: "^[^#]*#?$" }
																													}];
																													return false;
																												}
																											} else {
																												validate10.errors = [{
																													instancePath: instancePath + "/$id",
																													schemaPath: "#/properties/%24id/type",
																													keyword: "type",
																													params: { type: "string" }
																												}];
																												return false;
																											}
																										}
																										var valid0 = _errs74 === errors;
																									} else var valid0 = true;
																									if (valid0) {
																										if (data.$schema !== void 0) {
																											const _errs76 = errors;
																											if (typeof data.$schema !== "string") {
																												validate10.errors = [{
																													instancePath: instancePath + "/$schema",
																													schemaPath: "#/properties/%24schema/type",
																													keyword: "type",
																													params: { type: "string" }
																												}];
																												return false;
																											}
																											var valid0 = _errs76 === errors;
																										} else var valid0 = true;
																										if (valid0) {
																											if (data.$ref !== void 0) {
																												const _errs78 = errors;
																												if (typeof data.$ref !== "string") {
																													validate10.errors = [{
																														instancePath: instancePath + "/$ref",
																														schemaPath: "#/properties/%24ref/type",
																														keyword: "type",
																														params: { type: "string" }
																													}];
																													return false;
																												}
																												var valid0 = _errs78 === errors;
																											} else var valid0 = true;
																											if (valid0) {
																												if (data.$anchor !== void 0) {
																													let data35 = data.$anchor;
																													const _errs80 = errors;
																													if (errors === _errs80) {
																														if (typeof data35 === "string") {
																															if (!pattern0.test(data35)) {
																																validate10.errors = [{
																																	instancePath: instancePath + "/$anchor",
																																	schemaPath: "#/properties/%24anchor/pattern",
																																	keyword: "pattern",
																																	params: { pattern: "^[A-Za-z_][-A-Za-z0-9._]*$" }
																																}];
																																return false;
																															}
																														} else {
																															validate10.errors = [{
																																instancePath: instancePath + "/$anchor",
																																schemaPath: "#/properties/%24anchor/type",
																																keyword: "type",
																																params: { type: "string" }
																															}];
																															return false;
																														}
																													}
																													var valid0 = _errs80 === errors;
																												} else var valid0 = true;
																												if (valid0) {
																													if (data.$dynamicRef !== void 0) {
																														const _errs82 = errors;
																														if (typeof data.$dynamicRef !== "string") {
																															validate10.errors = [{
																																instancePath: instancePath + "/$dynamicRef",
																																schemaPath: "#/properties/%24dynamicRef/type",
																																keyword: "type",
																																params: { type: "string" }
																															}];
																															return false;
																														}
																														var valid0 = _errs82 === errors;
																													} else var valid0 = true;
																													if (valid0) {
																														if (data.$dynamicAnchor !== void 0) {
																															let data37 = data.$dynamicAnchor;
																															const _errs84 = errors;
																															if (errors === _errs84) {
																																if (typeof data37 === "string") {
																																	if (!pattern0.test(data37)) {
																																		validate10.errors = [{
																																			instancePath: instancePath + "/$dynamicAnchor",
																																			schemaPath: "#/properties/%24dynamicAnchor/pattern",
																																			keyword: "pattern",
																																			params: { pattern: "^[A-Za-z_][-A-Za-z0-9._]*$" }
																																		}];
																																		return false;
																																	}
																																} else {
																																	validate10.errors = [{
																																		instancePath: instancePath + "/$dynamicAnchor",
																																		schemaPath: "#/properties/%24dynamicAnchor/type",
																																		keyword: "type",
																																		params: { type: "string" }
																																	}];
																																	return false;
																																}
																															}
																															var valid0 = _errs84 === errors;
																														} else var valid0 = true;
																														if (valid0) {
																															if (data.$vocabulary !== void 0) {
																																let data38 = data.$vocabulary;
																																const _errs86 = errors;
																																if (errors === _errs86) {
																																	if (data38 && typeof data38 == "object" && !Array.isArray(data38)) {
																																		for (const key5 in data38) {
																																			const _errs88 = errors;
																																			if (typeof key5 !== "string") {
																																				const err5 = {
																																					instancePath: instancePath + "/$vocabulary",
																																					schemaPath: "#/properties/%24vocabulary/propertyNames/type",
																																					keyword: "type",
																																					params: { type: "string" },
																																					propertyName: key5
																																				};
																																				if (vErrors === null) vErrors = [err5];
																																				else vErrors.push(err5);
																																				errors++;
																																			}
																																			var valid13 = _errs88 === errors;
																																			if (!valid13) {
																																				const err6 = {
																																					instancePath: instancePath + "/$vocabulary",
																																					schemaPath: "#/properties/%24vocabulary/propertyNames",
																																					keyword: "propertyNames",
																																					params: { propertyName: key5 }
																																				};
																																				if (vErrors === null) vErrors = [err6];
																																				else vErrors.push(err6);
																																				errors++;
																																				validate10.errors = vErrors;
																																				return false;
																																			}
																																		}
																																		if (valid13) for (const key6 in data38) {
																																			const _errs91 = errors;
																																			if (typeof data38[key6] !== "boolean") {
																																				validate10.errors = [{
																																					instancePath: instancePath + "/$vocabulary/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
																																					schemaPath: "#/properties/%24vocabulary/additionalProperties/type",
																																					keyword: "type",
																																					params: { type: "boolean" }
																																				}];
																																				return false;
																																			}
																																			if (!(_errs91 === errors)) break;
																																		}
																																	} else {
																																		validate10.errors = [{
																																			instancePath: instancePath + "/$vocabulary",
																																			schemaPath: "#/properties/%24vocabulary/type",
																																			keyword: "type",
																																			params: { type: "object" }
																																		}];
																																		return false;
																																	}
																																}
																																var valid0 = _errs86 === errors;
																															} else var valid0 = true;
																															if (valid0) {
																																if (data.$comment !== void 0) {
																																	const _errs93 = errors;
																																	if (typeof data.$comment !== "string") {
																																		validate10.errors = [{
																																			instancePath: instancePath + "/$comment",
																																			schemaPath: "#/properties/%24comment/type",
																																			keyword: "type",
																																			params: { type: "string" }
																																		}];
																																		return false;
																																	}
																																	var valid0 = _errs93 === errors;
																																} else var valid0 = true;
																																if (valid0) {
																																	if (data.$defs !== void 0) {
																																		let data41 = data.$defs;
																																		const _errs95 = errors;
																																		if (errors === _errs95) {
																																			if (data41 && typeof data41 == "object" && !Array.isArray(data41)) for (const key7 in data41) {
																																				let data42 = data41[key7];
																																				const _errs98 = errors;
																																				if (!(data42 && typeof data42 == "object" && !Array.isArray(data42)) && typeof data42 !== "boolean") {
																																					validate10.errors = [{
																																						instancePath: instancePath + "/$defs/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),
																																						schemaPath: "#/properties/%24defs/additionalProperties/type",
																																						keyword: "type",
																																						params: { type: schema11.properties.$defs.additionalProperties.type }
																																					}];
																																					return false;
																																				}
																																				if (!(_errs98 === errors)) break;
																																			}
																																			else {
																																				validate10.errors = [{
																																					instancePath: instancePath + "/$defs",
																																					schemaPath: "#/properties/%24defs/type",
																																					keyword: "type",
																																					params: { type: "object" }
																																				}];
																																				return false;
																																			}
																																		}
																																		var valid0 = _errs95 === errors;
																																	} else var valid0 = true;
																																	if (valid0) {
																																		if (data.format !== void 0) {
																																			const _errs100 = errors;
																																			if (typeof data.format !== "string") {
																																				validate10.errors = [{
																																					instancePath: instancePath + "/format",
																																					schemaPath: "#/properties/format/type",
																																					keyword: "type",
																																					params: { type: "string" }
																																				}];
																																				return false;
																																			}
																																			var valid0 = _errs100 === errors;
																																		} else var valid0 = true;
																																		if (valid0) {
																																			if (data.title !== void 0) {
																																				const _errs102 = errors;
																																				if (typeof data.title !== "string") {
																																					validate10.errors = [{
																																						instancePath: instancePath + "/title",
																																						schemaPath: "#/properties/title/type",
																																						keyword: "type",
																																						params: { type: "string" }
																																					}];
																																					return false;
																																				}
																																				var valid0 = _errs102 === errors;
																																			} else var valid0 = true;
																																			if (valid0) {
																																				if (data.description !== void 0) {
																																					const _errs104 = errors;
																																					if (typeof data.description !== "string") {
																																						validate10.errors = [{
																																							instancePath: instancePath + "/description",
																																							schemaPath: "#/properties/description/type",
																																							keyword: "type",
																																							params: { type: "string" }
																																						}];
																																						return false;
																																					}
																																					var valid0 = _errs104 === errors;
																																				} else var valid0 = true;
																																				if (valid0) {
																																					if (data.deprecated !== void 0) {
																																						const _errs106 = errors;
																																						if (typeof data.deprecated !== "boolean") {
																																							validate10.errors = [{
																																								instancePath: instancePath + "/deprecated",
																																								schemaPath: "#/properties/deprecated/type",
																																								keyword: "type",
																																								params: { type: "boolean" }
																																							}];
																																							return false;
																																						}
																																						var valid0 = _errs106 === errors;
																																					} else var valid0 = true;
																																					if (valid0) {
																																						if (data.readOnly !== void 0) {
																																							const _errs108 = errors;
																																							if (typeof data.readOnly !== "boolean") {
																																								validate10.errors = [{
																																									instancePath: instancePath + "/readOnly",
																																									schemaPath: "#/properties/readOnly/type",
																																									keyword: "type",
																																									params: { type: "boolean" }
																																								}];
																																								return false;
																																							}
																																							var valid0 = _errs108 === errors;
																																						} else var valid0 = true;
																																						if (valid0) {
																																							if (data.writeOnly !== void 0) {
																																								const _errs110 = errors;
																																								if (typeof data.writeOnly !== "boolean") {
																																									validate10.errors = [{
																																										instancePath: instancePath + "/writeOnly",
																																										schemaPath: "#/properties/writeOnly/type",
																																										keyword: "type",
																																										params: { type: "boolean" }
																																									}];
																																									return false;
																																								}
																																								var valid0 = _errs110 === errors;
																																							} else var valid0 = true;
																																							if (valid0) {
																																								if (data.examples !== void 0) {
																																									const _errs112 = errors;
																																									if (errors === _errs112) {
																																										if (!Array.isArray(data.examples)) {
																																											validate10.errors = [{
																																												instancePath: instancePath + "/examples",
																																												schemaPath: "#/properties/examples/type",
																																												keyword: "type",
																																												params: { type: "array" }
																																											}];
																																											return false;
																																										}
																																									}
																																									var valid0 = _errs112 === errors;
																																								} else var valid0 = true;
																																								if (valid0) {
																																									if (data.unevaluatedItems !== void 0) {
																																										let data50 = data.unevaluatedItems;
																																										const _errs114 = errors;
																																										if (!(data50 && typeof data50 == "object" && !Array.isArray(data50)) && typeof data50 !== "boolean") {
																																											validate10.errors = [{
																																												instancePath: instancePath + "/unevaluatedItems",
																																												schemaPath: "#/properties/unevaluatedItems/type",
																																												keyword: "type",
																																												params: { type: schema11.properties.unevaluatedItems.type }
																																											}];
																																											return false;
																																										}
																																										var valid0 = _errs114 === errors;
																																									} else var valid0 = true;
																																									if (valid0) {
																																										if (data.unevaluatedProperties !== void 0) {
																																											let data51 = data.unevaluatedProperties;
																																											const _errs116 = errors;
																																											if (!(data51 && typeof data51 == "object" && !Array.isArray(data51)) && typeof data51 !== "boolean") {
																																												validate10.errors = [{
																																													instancePath: instancePath + "/unevaluatedProperties",
																																													schemaPath: "#/properties/unevaluatedProperties/type",
																																													keyword: "type",
																																													params: { type: schema11.properties.unevaluatedProperties.type }
																																												}];
																																												return false;
																																											}
																																											var valid0 = _errs116 === errors;
																																										} else var valid0 = true;
																																										if (valid0) {
																																											if (data.type !== void 0) {
																																												let data52 = data.type;
																																												const _errs118 = errors;
																																												const _errs119 = errors;
																																												let valid16 = false;
																																												const _errs120 = errors;
																																												if (!(data52 === "array" || data52 === "boolean" || data52 === "integer" || data52 === "null" || data52 === "number" || data52 === "object" || data52 === "string")) {
																																													const err7 = {
																																														instancePath: instancePath + "/type",
																																														schemaPath: "#/properties/type/anyOf/0/enum",
																																														keyword: "enum",
																																														params: { allowedValues: schema11.properties.type.anyOf[0].enum }
																																													};
																																													if (vErrors === null) vErrors = [err7];
																																													else vErrors.push(err7);
																																													errors++;
																																												}
																																												var _valid1 = _errs120 === errors;
																																												valid16 = valid16 || _valid1;
																																												if (!valid16) {
																																													const _errs121 = errors;
																																													if (errors === _errs121) {
																																														if (Array.isArray(data52)) {
																																															if (data52.length < 1) {
																																																const err8 = {
																																																	instancePath: instancePath + "/type",
																																																	schemaPath: "#/properties/type/anyOf/1/minItems",
																																																	keyword: "minItems",
																																																	params: { limit: 1 }
																																																};
																																																if (vErrors === null) vErrors = [err8];
																																																else vErrors.push(err8);
																																																errors++;
																																															} else {
																																																var valid17 = true;
																																																const len5 = data52.length;
																																																for (let i6 = 0; i6 < len5; i6++) {
																																																	let data53 = data52[i6];
																																																	const _errs123 = errors;
																																																	if (!(data53 === "array" || data53 === "boolean" || data53 === "integer" || data53 === "null" || data53 === "number" || data53 === "object" || data53 === "string")) {
																																																		const err9 = {
																																																			instancePath: instancePath + "/type/" + i6,
																																																			schemaPath: "#/properties/type/anyOf/1/items/enum",
																																																			keyword: "enum",
																																																			params: { allowedValues: schema11.properties.type.anyOf[1].items.enum }
																																																		};
																																																		if (vErrors === null) vErrors = [err9];
																																																		else vErrors.push(err9);
																																																		errors++;
																																																	}
																																																	var valid17 = _errs123 === errors;
																																																	if (!valid17) break;
																																																}
																																																if (valid17) {
																																																	let i7 = data52.length;
																																																	let j1;
																																																	if (i7 > 1) {
																																																		outer0: for (; i7--;) for (j1 = i7; j1--;) if (func0(data52[i7], data52[j1])) {
																																																			const err10 = {
																																																				instancePath: instancePath + "/type",
																																																				schemaPath: "#/properties/type/anyOf/1/uniqueItems",
																																																				keyword: "uniqueItems",
																																																				params: {
																																																					i: i7,
																																																					j: j1
																																																				}
																																																			};
																																																			if (vErrors === null) vErrors = [err10];
																																																			else vErrors.push(err10);
																																																			errors++;
																																																			break outer0;
																																																		}
																																																	}
																																																}
																																															}
																																														} else {
																																															const err11 = {
																																																instancePath: instancePath + "/type",
																																																schemaPath: "#/properties/type/anyOf/1/type",
																																																keyword: "type",
																																																params: { type: "array" }
																																															};
																																															if (vErrors === null) vErrors = [err11];
																																															else vErrors.push(err11);
																																															errors++;
																																														}
																																													}
																																													var _valid1 = _errs121 === errors;
																																													valid16 = valid16 || _valid1;
																																												}
																																												if (!valid16) {
																																													const err12 = {
																																														instancePath: instancePath + "/type",
																																														schemaPath: "#/properties/type/anyOf",
																																														keyword: "anyOf",
																																														params: {}
																																													};
																																													if (vErrors === null) vErrors = [err12];
																																													else vErrors.push(err12);
																																													errors++;
																																													validate10.errors = vErrors;
																																													return false;
																																												} else {
																																													errors = _errs119;
																																													if (vErrors !== null) {
																																														if (_errs119) vErrors.length = _errs119;
																																														else vErrors = null;
																																													}
																																												}
																																												var valid0 = _errs118 === errors;
																																											} else var valid0 = true;
																																											if (valid0) {
																																												if (data.enum !== void 0) {
																																													const _errs124 = errors;
																																													if (errors === _errs124) {
																																														if (!Array.isArray(data.enum)) {
																																															validate10.errors = [{
																																																instancePath: instancePath + "/enum",
																																																schemaPath: "#/properties/enum/type",
																																																keyword: "type",
																																																params: { type: "array" }
																																															}];
																																															return false;
																																														}
																																													}
																																													var valid0 = _errs124 === errors;
																																												} else var valid0 = true;
																																												if (valid0) {
																																													if (data.multipleOf !== void 0) {
																																														let data55 = data.multipleOf;
																																														const _errs126 = errors;
																																														if (errors === _errs126) {
																																															if (typeof data55 == "number") {
																																																if (data55 <= 0 || isNaN(data55)) {
																																																	validate10.errors = [{
																																																		instancePath: instancePath + "/multipleOf",
																																																		schemaPath: "#/properties/multipleOf/exclusiveMinimum",
																																																		keyword: "exclusiveMinimum",
																																																		params: {
																																																			comparison: ">",
																																																			limit: 0
																																																		}
																																																	}];
																																																	return false;
																																																}
																																															} else {
																																																validate10.errors = [{
																																																	instancePath: instancePath + "/multipleOf",
																																																	schemaPath: "#/properties/multipleOf/type",
																																																	keyword: "type",
																																																	params: { type: "number" }
																																																}];
																																																return false;
																																															}
																																														}
																																														var valid0 = _errs126 === errors;
																																													} else var valid0 = true;
																																													if (valid0) {
																																														if (data.maximum !== void 0) {
																																															const _errs128 = errors;
																																															if (!(typeof data.maximum == "number")) {
																																																validate10.errors = [{
																																																	instancePath: instancePath + "/maximum",
																																																	schemaPath: "#/properties/maximum/type",
																																																	keyword: "type",
																																																	params: { type: "number" }
																																																}];
																																																return false;
																																															}
																																															var valid0 = _errs128 === errors;
																																														} else var valid0 = true;
																																														if (valid0) {
																																															if (data.exclusiveMaximum !== void 0) {
																																																const _errs130 = errors;
																																																if (!(typeof data.exclusiveMaximum == "number")) {
																																																	validate10.errors = [{
																																																		instancePath: instancePath + "/exclusiveMaximum",
																																																		schemaPath: "#/properties/exclusiveMaximum/type",
																																																		keyword: "type",
																																																		params: { type: "number" }
																																																	}];
																																																	return false;
																																																}
																																																var valid0 = _errs130 === errors;
																																															} else var valid0 = true;
																																															if (valid0) {
																																																if (data.minimum !== void 0) {
																																																	const _errs132 = errors;
																																																	if (!(typeof data.minimum == "number")) {
																																																		validate10.errors = [{
																																																			instancePath: instancePath + "/minimum",
																																																			schemaPath: "#/properties/minimum/type",
																																																			keyword: "type",
																																																			params: { type: "number" }
																																																		}];
																																																		return false;
																																																	}
																																																	var valid0 = _errs132 === errors;
																																																} else var valid0 = true;
																																																if (valid0) {
																																																	if (data.exclusiveMinimum !== void 0) {
																																																		const _errs134 = errors;
																																																		if (!(typeof data.exclusiveMinimum == "number")) {
																																																			validate10.errors = [{
																																																				instancePath: instancePath + "/exclusiveMinimum",
																																																				schemaPath: "#/properties/exclusiveMinimum/type",
																																																				keyword: "type",
																																																				params: { type: "number" }
																																																			}];
																																																			return false;
																																																		}
																																																		var valid0 = _errs134 === errors;
																																																	} else var valid0 = true;
																																																	if (valid0) {
																																																		if (data.maxLength !== void 0) {
																																																			let data60 = data.maxLength;
																																																			const _errs136 = errors;
																																																			if (!(typeof data60 == "number" && !(data60 % 1) && !isNaN(data60))) {
																																																				validate10.errors = [{
																																																					instancePath: instancePath + "/maxLength",
																																																					schemaPath: "#/properties/maxLength/type",
																																																					keyword: "type",
																																																					params: { type: "integer" }
																																																				}];
																																																				return false;
																																																			}
																																																			if (errors === _errs136) {
																																																				if (typeof data60 == "number") {
																																																					if (data60 < 0 || isNaN(data60)) {
																																																						validate10.errors = [{
																																																							instancePath: instancePath + "/maxLength",
																																																							schemaPath: "#/properties/maxLength/minimum",
																																																							keyword: "minimum",
																																																							params: {
																																																								comparison: ">=",
																																																								limit: 0
																																																							}
																																																						}];
																																																						return false;
																																																					}
																																																				}
																																																			}
																																																			var valid0 = _errs136 === errors;
																																																		} else var valid0 = true;
																																																		if (valid0) {
																																																			if (data.minLength !== void 0) {
																																																				let data61 = data.minLength;
																																																				const _errs138 = errors;
																																																				if (!(typeof data61 == "number" && !(data61 % 1) && !isNaN(data61))) {
																																																					validate10.errors = [{
																																																						instancePath: instancePath + "/minLength",
																																																						schemaPath: "#/properties/minLength/type",
																																																						keyword: "type",
																																																						params: { type: "integer" }
																																																					}];
																																																					return false;
																																																				}
																																																				if (errors === _errs138) {
																																																					if (typeof data61 == "number") {
																																																						if (data61 < 0 || isNaN(data61)) {
																																																							validate10.errors = [{
																																																								instancePath: instancePath + "/minLength",
																																																								schemaPath: "#/properties/minLength/minimum",
																																																								keyword: "minimum",
																																																								params: {
																																																									comparison: ">=",
																																																									limit: 0
																																																								}
																																																							}];
																																																							return false;
																																																						}
																																																					}
																																																				}
																																																				var valid0 = _errs138 === errors;
																																																			} else var valid0 = true;
																																																			if (valid0) {
																																																				if (data.pattern !== void 0) {
																																																					const _errs140 = errors;
																																																					if (typeof data.pattern !== "string") {
																																																						validate10.errors = [{
																																																							instancePath: instancePath + "/pattern",
																																																							schemaPath: "#/properties/pattern/type",
																																																							keyword: "type",
																																																							params: { type: "string" }
																																																						}];
																																																						return false;
																																																					}
																																																					var valid0 = _errs140 === errors;
																																																				} else var valid0 = true;
																																																				if (valid0) {
																																																					if (data.maxItems !== void 0) {
																																																						let data63 = data.maxItems;
																																																						const _errs142 = errors;
																																																						if (!(typeof data63 == "number" && !(data63 % 1) && !isNaN(data63))) {
																																																							validate10.errors = [{
																																																								instancePath: instancePath + "/maxItems",
																																																								schemaPath: "#/properties/maxItems/type",
																																																								keyword: "type",
																																																								params: { type: "integer" }
																																																							}];
																																																							return false;
																																																						}
																																																						if (errors === _errs142) {
																																																							if (typeof data63 == "number") {
																																																								if (data63 < 0 || isNaN(data63)) {
																																																									validate10.errors = [{
																																																										instancePath: instancePath + "/maxItems",
																																																										schemaPath: "#/properties/maxItems/minimum",
																																																										keyword: "minimum",
																																																										params: {
																																																											comparison: ">=",
																																																											limit: 0
																																																										}
																																																									}];
																																																									return false;
																																																								}
																																																							}
																																																						}
																																																						var valid0 = _errs142 === errors;
																																																					} else var valid0 = true;
																																																					if (valid0) {
																																																						if (data.minItems !== void 0) {
																																																							let data64 = data.minItems;
																																																							const _errs144 = errors;
																																																							if (!(typeof data64 == "number" && !(data64 % 1) && !isNaN(data64))) {
																																																								validate10.errors = [{
																																																									instancePath: instancePath + "/minItems",
																																																									schemaPath: "#/properties/minItems/type",
																																																									keyword: "type",
																																																									params: { type: "integer" }
																																																								}];
																																																								return false;
																																																							}
																																																							if (errors === _errs144) {
																																																								if (typeof data64 == "number") {
																																																									if (data64 < 0 || isNaN(data64)) {
																																																										validate10.errors = [{
																																																											instancePath: instancePath + "/minItems",
																																																											schemaPath: "#/properties/minItems/minimum",
																																																											keyword: "minimum",
																																																											params: {
																																																												comparison: ">=",
																																																												limit: 0
																																																											}
																																																										}];
																																																										return false;
																																																									}
																																																								}
																																																							}
																																																							var valid0 = _errs144 === errors;
																																																						} else var valid0 = true;
																																																						if (valid0) {
																																																							if (data.uniqueItems !== void 0) {
																																																								const _errs146 = errors;
																																																								if (typeof data.uniqueItems !== "boolean") {
																																																									validate10.errors = [{
																																																										instancePath: instancePath + "/uniqueItems",
																																																										schemaPath: "#/properties/uniqueItems/type",
																																																										keyword: "type",
																																																										params: { type: "boolean" }
																																																									}];
																																																									return false;
																																																								}
																																																								var valid0 = _errs146 === errors;
																																																							} else var valid0 = true;
																																																							if (valid0) {
																																																								if (data.maxContains !== void 0) {
																																																									let data66 = data.maxContains;
																																																									const _errs148 = errors;
																																																									if (!(typeof data66 == "number" && !(data66 % 1) && !isNaN(data66))) {
																																																										validate10.errors = [{
																																																											instancePath: instancePath + "/maxContains",
																																																											schemaPath: "#/properties/maxContains/type",
																																																											keyword: "type",
																																																											params: { type: "integer" }
																																																										}];
																																																										return false;
																																																									}
																																																									if (errors === _errs148) {
																																																										if (typeof data66 == "number") {
																																																											if (data66 < 0 || isNaN(data66)) {
																																																												validate10.errors = [{
																																																													instancePath: instancePath + "/maxContains",
																																																													schemaPath: "#/properties/maxContains/minimum",
																																																													keyword: "minimum",
																																																													params: {
																																																														comparison: ">=",
																																																														limit: 0
																																																													}
																																																												}];
																																																												return false;
																																																											}
																																																										}
																																																									}
																																																									var valid0 = _errs148 === errors;
																																																								} else var valid0 = true;
																																																								if (valid0) {
																																																									if (data.minContains !== void 0) {
																																																										let data67 = data.minContains;
																																																										const _errs150 = errors;
																																																										if (!(typeof data67 == "number" && !(data67 % 1) && !isNaN(data67))) {
																																																											validate10.errors = [{
																																																												instancePath: instancePath + "/minContains",
																																																												schemaPath: "#/properties/minContains/type",
																																																												keyword: "type",
																																																												params: { type: "integer" }
																																																											}];
																																																											return false;
																																																										}
																																																										if (errors === _errs150) {
																																																											if (typeof data67 == "number") {
																																																												if (data67 < 0 || isNaN(data67)) {
																																																													validate10.errors = [{
																																																														instancePath: instancePath + "/minContains",
																																																														schemaPath: "#/properties/minContains/minimum",
																																																														keyword: "minimum",
																																																														params: {
																																																															comparison: ">=",
																																																															limit: 0
																																																														}
																																																													}];
																																																													return false;
																																																												}
																																																											}
																																																										}
																																																										var valid0 = _errs150 === errors;
																																																									} else var valid0 = true;
																																																									if (valid0) {
																																																										if (data.maxProperties !== void 0) {
																																																											let data68 = data.maxProperties;
																																																											const _errs152 = errors;
																																																											if (!(typeof data68 == "number" && !(data68 % 1) && !isNaN(data68))) {
																																																												validate10.errors = [{
																																																													instancePath: instancePath + "/maxProperties",
																																																													schemaPath: "#/properties/maxProperties/type",
																																																													keyword: "type",
																																																													params: { type: "integer" }
																																																												}];
																																																												return false;
																																																											}
																																																											if (errors === _errs152) {
																																																												if (typeof data68 == "number") {
																																																													if (data68 < 0 || isNaN(data68)) {
																																																														validate10.errors = [{
																																																															instancePath: instancePath + "/maxProperties",
																																																															schemaPath: "#/properties/maxProperties/minimum",
																																																															keyword: "minimum",
																																																															params: {
																																																																comparison: ">=",
																																																																limit: 0
																																																															}
																																																														}];
																																																														return false;
																																																													}
																																																												}
																																																											}
																																																											var valid0 = _errs152 === errors;
																																																										} else var valid0 = true;
																																																										if (valid0) {
																																																											if (data.minProperties !== void 0) {
																																																												let data69 = data.minProperties;
																																																												const _errs154 = errors;
																																																												if (!(typeof data69 == "number" && !(data69 % 1) && !isNaN(data69))) {
																																																													validate10.errors = [{
																																																														instancePath: instancePath + "/minProperties",
																																																														schemaPath: "#/properties/minProperties/type",
																																																														keyword: "type",
																																																														params: { type: "integer" }
																																																													}];
																																																													return false;
																																																												}
																																																												if (errors === _errs154) {
																																																													if (typeof data69 == "number") {
																																																														if (data69 < 0 || isNaN(data69)) {
																																																															validate10.errors = [{
																																																																instancePath: instancePath + "/minProperties",
																																																																schemaPath: "#/properties/minProperties/minimum",
																																																																keyword: "minimum",
																																																																params: {
																																																																	comparison: ">=",
																																																																	limit: 0
																																																																}
																																																															}];
																																																															return false;
																																																														}
																																																													}
																																																												}
																																																												var valid0 = _errs154 === errors;
																																																											} else var valid0 = true;
																																																											if (valid0) {
																																																												if (data.required !== void 0) {
																																																													let data70 = data.required;
																																																													const _errs156 = errors;
																																																													if (errors === _errs156) {
																																																														if (Array.isArray(data70)) {
																																																															var valid19 = true;
																																																															const len6 = data70.length;
																																																															for (let i8 = 0; i8 < len6; i8++) {
																																																																const _errs158 = errors;
																																																																if (typeof data70[i8] !== "string") {
																																																																	validate10.errors = [{
																																																																		instancePath: instancePath + "/required/" + i8,
																																																																		schemaPath: "#/properties/required/items/type",
																																																																		keyword: "type",
																																																																		params: { type: "string" }
																																																																	}];
																																																																	return false;
																																																																}
																																																																var valid19 = _errs158 === errors;
																																																																if (!valid19) break;
																																																															}
																																																															if (valid19) {
																																																																let i9 = data70.length;
																																																																let j2;
																																																																if (i9 > 1) {
																																																																	const indices1 = Object.create(emptyObj0);
																																																																	for (; i9--;) {
																																																																		let item1 = data70[i9];
																																																																		if (typeof item1 !== "string") continue;
																																																																		if (typeof indices1[item1] == "number") {
																																																																			j2 = indices1[item1];
																																																																			validate10.errors = [{
																																																																				instancePath: instancePath + "/required",
																																																																				schemaPath: "#/properties/required/uniqueItems",
																																																																				keyword: "uniqueItems",
																																																																				params: {
																																																																					i: i9,
																																																																					j: j2
																																																																				}
																																																																			}];
																																																																			return false;
																																																																		}
																																																																		indices1[item1] = i9;
																																																																	}
																																																																}
																																																															}
																																																														} else {
																																																															validate10.errors = [{
																																																																instancePath: instancePath + "/required",
																																																																schemaPath: "#/properties/required/type",
																																																																keyword: "type",
																																																																params: { type: "array" }
																																																															}];
																																																															return false;
																																																														}
																																																													}
																																																													var valid0 = _errs156 === errors;
																																																												} else var valid0 = true;
																																																												if (valid0) {
																																																													if (data.dependentRequired !== void 0) {
																																																														let data72 = data.dependentRequired;
																																																														const _errs160 = errors;
																																																														if (errors === _errs160) {
																																																															if (data72 && typeof data72 == "object" && !Array.isArray(data72)) for (const key8 in data72) {
																																																																let data73 = data72[key8];
																																																																const _errs163 = errors;
																																																																if (errors === _errs163) {
																																																																	if (Array.isArray(data73)) {
																																																																		var valid22 = true;
																																																																		const len7 = data73.length;
																																																																		for (let i10 = 0; i10 < len7; i10++) {
																																																																			const _errs165 = errors;
																																																																			if (typeof data73[i10] !== "string") {
																																																																				validate10.errors = [{
																																																																					instancePath: instancePath + "/dependentRequired/" + key8.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i10,
																																																																					schemaPath: "#/properties/dependentRequired/additionalProperties/items/type",
																																																																					keyword: "type",
																																																																					params: { type: "string" }
																																																																				}];
																																																																				return false;
																																																																			}
																																																																			var valid22 = _errs165 === errors;
																																																																			if (!valid22) break;
																																																																		}
																																																																		if (valid22) {
																																																																			let i11 = data73.length;
																																																																			let j3;
																																																																			if (i11 > 1) {
																																																																				const indices2 = Object.create(emptyObj0);
																																																																				for (; i11--;) {
																																																																					let item2 = data73[i11];
																																																																					if (typeof item2 !== "string") continue;
																																																																					if (typeof indices2[item2] == "number") {
																																																																						j3 = indices2[item2];
																																																																						validate10.errors = [{
																																																																							instancePath: instancePath + "/dependentRequired/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),
																																																																							schemaPath: "#/properties/dependentRequired/additionalProperties/uniqueItems",
																																																																							keyword: "uniqueItems",
																																																																							params: {
																																																																								i: i11,
																																																																								j: j3
																																																																							}
																																																																						}];
																																																																						return false;
																																																																					}
																																																																					indices2[item2] = i11;
																																																																				}
																																																																			}
																																																																		}
																																																																	} else {
																																																																		validate10.errors = [{
																																																																			instancePath: instancePath + "/dependentRequired/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),
																																																																			schemaPath: "#/properties/dependentRequired/additionalProperties/type",
																																																																			keyword: "type",
																																																																			params: { type: "array" }
																																																																		}];
																																																																		return false;
																																																																	}
																																																																}
																																																																if (!(_errs163 === errors)) break;
																																																															}
																																																															else {
																																																																validate10.errors = [{
																																																																	instancePath: instancePath + "/dependentRequired",
																																																																	schemaPath: "#/properties/dependentRequired/type",
																																																																	keyword: "type",
																																																																	params: { type: "object" }
																																																																}];
																																																																return false;
																																																															}
																																																														}
																																																														var valid0 = _errs160 === errors;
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
			}
		}
	}
	validate10.errors = vErrors;
	return errors === 0;
}
