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
exports.form0 = validate10;
const schema11 = {
	"type": "object",
	"additionalProperties": { "type": ["object", "boolean"] }
};
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
		let data0 = data[key0];
		if (!(data0 && typeof data0 == "object" && !Array.isArray(data0)) && typeof data0 !== "boolean") {
			validate10.errors = [{
				instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
				schemaPath: "#/additionalProperties/type",
				keyword: "type",
				params: { type: schema11.additionalProperties.type }
			}];
			return false;
		}
	}
	else {
		validate10.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" }
		}];
		return false;
	}
	validate10.errors = vErrors;
	return true;
}
exports.form1 = validate11;
const schema12 = {
	"type": "object",
	"additionalProperties": { "anyOf": [{ "type": ["object", "boolean"] }, {
		"type": "array",
		"items": { "type": "string" },
		"uniqueItems": true
	}] }
};
const emptyObj0 = Object.create(null);
function validate11(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (errors === 0) {
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			const _errs2 = errors;
			const _errs3 = errors;
			let valid1 = false;
			const _errs4 = errors;
			if (!(data0 && typeof data0 == "object" && !Array.isArray(data0)) && typeof data0 !== "boolean") {
				const err0 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/anyOf/0/type",
					keyword: "type",
					params: { type: schema12.additionalProperties.anyOf[0].type }
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			var _valid0 = _errs4 === errors;
			valid1 = valid1 || _valid0;
			if (!valid1) {
				const _errs6 = errors;
				if (errors === _errs6) {
					if (Array.isArray(data0)) {
						var valid2 = true;
						const len0 = data0.length;
						for (let i0 = 0; i0 < len0; i0++) {
							const _errs8 = errors;
							if (typeof data0[i0] !== "string") {
								const err1 = {
									instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0,
									schemaPath: "#/additionalProperties/anyOf/1/items/type",
									keyword: "type",
									params: { type: "string" }
								};
								if (vErrors === null) vErrors = [err1];
								else vErrors.push(err1);
								errors++;
							}
							var valid2 = _errs8 === errors;
							if (!valid2) break;
						}
						if (valid2) {
							let i1 = data0.length;
							let j0;
							if (i1 > 1) {
								const indices0 = Object.create(emptyObj0);
								for (; i1--;) {
									let item0 = data0[i1];
									if (typeof item0 !== "string") continue;
									if (typeof indices0[item0] == "number") {
										j0 = indices0[item0];
										const err2 = {
											instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
											schemaPath: "#/additionalProperties/anyOf/1/uniqueItems",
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
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/anyOf/1/type",
							keyword: "type",
							params: { type: "array" }
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
				var _valid0 = _errs6 === errors;
				valid1 = valid1 || _valid0;
			}
			if (!valid1) {
				const err4 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/anyOf",
					keyword: "anyOf",
					params: {}
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
				validate11.errors = vErrors;
				return false;
			} else {
				errors = _errs3;
				if (vErrors !== null) {
					if (_errs3) vErrors.length = _errs3;
					else vErrors = null;
				}
			}
			if (!(_errs2 === errors)) break;
		}
		else {
			validate11.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" }
			}];
			return false;
		}
	}
	validate11.errors = vErrors;
	return errors === 0;
}
exports.form2 = validate12;
const pattern0 = new RegExp("^[A-Za-z_][-A-Za-z0-9._]*$", "u");
function validate12(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (typeof data === "string") {
		if (!pattern0.test(data)) {
			validate12.errors = [{
				instancePath,
				schemaPath: "#/pattern",
				keyword: "pattern",
				params: { pattern: "^[A-Za-z_][-A-Za-z0-9._]*$" }
			}];
			return false;
		}
	} else {
		validate12.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "string" }
		}];
		return false;
	}
	validate12.errors = vErrors;
	return true;
}
exports.form3 = validate13;
function validate13(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (typeof data !== "string") {
		validate13.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "string" }
		}];
		return false;
	}
	validate13.errors = vErrors;
	return true;
}
exports.form4 = validate14;
const schema15 = {
	"type": "array",
	"minItems": 1,
	"items": { "type": ["object", "boolean"] }
};
function validate14(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (Array.isArray(data)) {
		if (data.length < 1) {
			validate14.errors = [{
				instancePath,
				schemaPath: "#/minItems",
				keyword: "minItems",
				params: { limit: 1 }
			}];
			return false;
		} else {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				if (!(data0 && typeof data0 == "object" && !Array.isArray(data0)) && typeof data0 !== "boolean") {
					validate14.errors = [{
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/type",
						keyword: "type",
						params: { type: schema15.items.type }
					}];
					return false;
				}
			}
		}
	} else {
		validate14.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "array" }
		}];
		return false;
	}
	validate14.errors = vErrors;
	return true;
}
exports.form5 = validate15;
const schema16 = { "type": ["object", "boolean"] };
function validate15(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (!(data && typeof data == "object" && !Array.isArray(data)) && typeof data !== "boolean") {
		validate15.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: schema16.type }
		}];
		return false;
	}
	validate15.errors = vErrors;
	return true;
}
exports.form6 = validate16;
const schema17 = {
	"type": "object",
	"additionalProperties": { "type": ["object", "boolean"] },
	"propertyNames": {}
};
function validate16(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
		let data0 = data[key0];
		if (!(data0 && typeof data0 == "object" && !Array.isArray(data0)) && typeof data0 !== "boolean") {
			validate16.errors = [{
				instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
				schemaPath: "#/additionalProperties/type",
				keyword: "type",
				params: { type: schema17.additionalProperties.type }
			}];
			return false;
		}
	}
	else {
		validate16.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" }
		}];
		return false;
	}
	validate16.errors = vErrors;
	return true;
}
exports.form7 = validate17;
const pattern1 = new RegExp("^[^#]*#?$", "u");
function validate17(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (typeof data === "string") {
		if (!pattern1.test(data)) {
			validate17.errors = [{
				instancePath,
				schemaPath: "#/pattern",
				keyword: "pattern",
				params: { pattern: "^[^#]*#?$" }
			}];
			return false;
		}
	} else {
		validate17.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "string" }
		}];
		return false;
	}
	validate17.errors = vErrors;
	return true;
}
exports.form8 = validate18;
function validate18(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (errors === 0) {
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) {
				const _errs1 = errors;
				if (typeof key0 !== "string") {
					const err0 = {
						instancePath,
						schemaPath: "#/propertyNames/type",
						keyword: "type",
						params: { type: "string" },
						propertyName: key0
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				var valid0 = _errs1 === errors;
				if (!valid0) {
					const err1 = {
						instancePath,
						schemaPath: "#/propertyNames",
						keyword: "propertyNames",
						params: { propertyName: key0 }
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
					validate18.errors = vErrors;
					return false;
				}
			}
			if (valid0) for (const key1 in data) {
				const _errs4 = errors;
				if (typeof data[key1] !== "boolean") {
					validate18.errors = [{
						instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/additionalProperties/type",
						keyword: "type",
						params: { type: "boolean" }
					}];
					return false;
				}
				if (!(_errs4 === errors)) break;
			}
		} else {
			validate18.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" }
			}];
			return false;
		}
	}
	validate18.errors = vErrors;
	return errors === 0;
}
exports.form9 = validate19;
function validate19(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	validate19.errors = null;
	return true;
}
exports.form10 = validate20;
function validate20(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (typeof data !== "boolean") {
		validate20.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "boolean" }
		}];
		return false;
	}
	validate20.errors = vErrors;
	return true;
}
exports.form11 = validate21;
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (!Array.isArray(data)) {
		validate21.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "array" }
		}];
		return false;
	}
	validate21.errors = vErrors;
	return true;
}
exports.form12 = validate22;
const schema23 = { "anyOf": [{ "enum": [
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
}] };
const func0 = require("node:util").isDeepStrictEqual;
function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	const _errs0 = errors;
	let valid0 = false;
	const _errs1 = errors;
	if (!(data === "array" || data === "boolean" || data === "integer" || data === "null" || data === "number" || data === "object" || data === "string")) {
		const err0 = {
			instancePath,
			schemaPath: "#/anyOf/0/enum",
			keyword: "enum",
			params: { allowedValues: schema23.anyOf[0].enum }
		};
		if (vErrors === null) vErrors = [err0];
		else vErrors.push(err0);
		errors++;
	}
	var _valid0 = _errs1 === errors;
	valid0 = valid0 || _valid0;
	if (!valid0) {
		const _errs2 = errors;
		if (errors === _errs2) {
			if (Array.isArray(data)) {
				if (data.length < 1) {
					const err1 = {
						instancePath,
						schemaPath: "#/anyOf/1/minItems",
						keyword: "minItems",
						params: { limit: 1 }
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				} else {
					var valid1 = true;
					const len0 = data.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data0 = data[i0];
						const _errs4 = errors;
						if (!(data0 === "array" || data0 === "boolean" || data0 === "integer" || data0 === "null" || data0 === "number" || data0 === "object" || data0 === "string")) {
							const err2 = {
								instancePath: instancePath + "/" + i0,
								schemaPath: "#/anyOf/1/items/enum",
								keyword: "enum",
								params: { allowedValues: schema23.anyOf[1].items.enum }
							};
							if (vErrors === null) vErrors = [err2];
							else vErrors.push(err2);
							errors++;
						}
						var valid1 = _errs4 === errors;
						if (!valid1) break;
					}
					if (valid1) {
						let i1 = data.length;
						let j0;
						if (i1 > 1) {
							outer0: for (; i1--;) for (j0 = i1; j0--;) if (func0(data[i1], data[j0])) {
								const err3 = {
									instancePath,
									schemaPath: "#/anyOf/1/uniqueItems",
									keyword: "uniqueItems",
									params: {
										i: i1,
										j: j0
									}
								};
								if (vErrors === null) vErrors = [err3];
								else vErrors.push(err3);
								errors++;
								break outer0;
							}
						}
					}
				}
			} else {
				const err4 = {
					instancePath,
					schemaPath: "#/anyOf/1/type",
					keyword: "type",
					params: { type: "array" }
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
		}
		var _valid0 = _errs2 === errors;
		valid0 = valid0 || _valid0;
	}
	if (!valid0) {
		const err5 = {
			instancePath,
			schemaPath: "#/anyOf",
			keyword: "anyOf",
			params: {}
		};
		if (vErrors === null) vErrors = [err5];
		else vErrors.push(err5);
		errors++;
		validate22.errors = vErrors;
		return false;
	} else {
		errors = _errs0;
		if (vErrors !== null) {
			if (_errs0) vErrors.length = _errs0;
			else vErrors = null;
		}
	}
	validate22.errors = vErrors;
	return errors === 0;
}
exports.form13 = validate23;
function validate23(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (typeof data == "number") {
		if (data <= 0 || isNaN(data)) {
			validate23.errors = [{
				instancePath,
				schemaPath: "#/exclusiveMinimum",
				keyword: "exclusiveMinimum",
				params: {
					comparison: ">",
					limit: 0
				}
			}];
			return false;
		}
	} else {
		validate23.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "number" }
		}];
		return false;
	}
	validate23.errors = vErrors;
	return true;
}
exports.form14 = validate24;
function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (!(typeof data == "number")) {
		validate24.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "number" }
		}];
		return false;
	}
	validate24.errors = vErrors;
	return true;
}
exports.form15 = validate25;
function validate25(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (!(typeof data == "number" && !(data % 1) && !isNaN(data))) {
		validate25.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "integer" }
		}];
		return false;
	}
	if (typeof data == "number") {
		if (data < 0 || isNaN(data)) {
			validate25.errors = [{
				instancePath,
				schemaPath: "#/minimum",
				keyword: "minimum",
				params: {
					comparison: ">=",
					limit: 0
				}
			}];
			return false;
		}
	}
	validate25.errors = vErrors;
	return true;
}
exports.form16 = validate26;
function validate26(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (Array.isArray(data)) {
		var valid0 = true;
		const len0 = data.length;
		for (let i0 = 0; i0 < len0; i0++) {
			if (typeof data[i0] !== "string") {
				validate26.errors = [{
					instancePath: instancePath + "/" + i0,
					schemaPath: "#/items/type",
					keyword: "type",
					params: { type: "string" }
				}];
				return false;
			}
			var valid0 = true;
			if (!valid0) break;
		}
		if (valid0) {
			let i1 = data.length;
			let j0;
			if (i1 > 1) {
				const indices0 = Object.create(emptyObj0);
				for (; i1--;) {
					let item0 = data[i1];
					if (typeof item0 !== "string") continue;
					if (typeof indices0[item0] == "number") {
						j0 = indices0[item0];
						validate26.errors = [{
							instancePath,
							schemaPath: "#/uniqueItems",
							keyword: "uniqueItems",
							params: {
								i: i1,
								j: j0
							}
						}];
						return false;
					}
					indices0[item0] = i1;
				}
			}
		}
	} else {
		validate26.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "array" }
		}];
		return false;
	}
	validate26.errors = vErrors;
	return true;
}
exports.form17 = validate27;
function validate27(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
		let data0 = data[key0];
		if (Array.isArray(data0)) {
			var valid1 = true;
			const len0 = data0.length;
			for (let i0 = 0; i0 < len0; i0++) {
				if (typeof data0[i0] !== "string") {
					validate27.errors = [{
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0,
						schemaPath: "#/additionalProperties/items/type",
						keyword: "type",
						params: { type: "string" }
					}];
					return false;
				}
				var valid1 = true;
				if (!valid1) break;
			}
			if (valid1) {
				let i1 = data0.length;
				let j0;
				if (i1 > 1) {
					const indices0 = Object.create(emptyObj0);
					for (; i1--;) {
						let item0 = data0[i1];
						if (typeof item0 !== "string") continue;
						if (typeof indices0[item0] == "number") {
							j0 = indices0[item0];
							validate27.errors = [{
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/additionalProperties/uniqueItems",
								keyword: "uniqueItems",
								params: {
									i: i1,
									j: j0
								}
							}];
							return false;
						}
						indices0[item0] = i1;
					}
				}
			}
		} else {
			validate27.errors = [{
				instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
				schemaPath: "#/additionalProperties/type",
				keyword: "type",
				params: { type: "array" }
			}];
			return false;
		}
	}
	else {
		validate27.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" }
		}];
		return false;
	}
	validate27.errors = vErrors;
	return true;
}
exports.keywords = new Map([
	["definitions", exports.form0],
	["dependencies", exports.form1],
	["$recursiveAnchor", exports.form2],
	["$recursiveRef", exports.form3],
	["prefixItems", exports.form4],
	["items", exports.form5],
	["contains", exports.form5],
	["additionalProperties", exports.form5],
	["properties", exports.form0],
	["patternProperties", exports.form6],
	["dependentSchemas", exports.form0],
	["propertyNames", exports.form5],
	["if", exports.form5],
	["then", exports.form5],
	["else", exports.form5],
	["allOf", exports.form4],
	["anyOf", exports.form4],
	["oneOf", exports.form4],
	["not", exports.form5],
	["contentEncoding", exports.form3],
	["contentMediaType", exports.form3],
	["contentSchema", exports.form5],
	["$id", exports.form7],
	["$schema", exports.form3],
	["$ref", exports.form3],
	["$anchor", exports.form2],
	["$dynamicRef", exports.form3],
	["$dynamicAnchor", exports.form2],
	["$vocabulary", exports.form8],
	["$comment", exports.form3],
	["$defs", exports.form0],
	["format", exports.form3],
	["title", exports.form3],
	["description", exports.form3],
	["default", exports.form9],
	["deprecated", exports.form10],
	["readOnly", exports.form10],
	["writeOnly", exports.form10],
	["examples", exports.form11],
	["unevaluatedItems", exports.form5],
	["unevaluatedProperties", exports.form5],
	["type", exports.form12],
	["const", exports.form9],
	["enum", exports.form11],
	["multipleOf", exports.form13],
	["maximum", exports.form14],
	["exclusiveMaximum", exports.form14],
	["minimum", exports.form14],
	["exclusiveMinimum", exports.form14],
	["maxLength", exports.form15],
	["minLength", exports.form15],
	["pattern", exports.form3],
	["maxItems", exports.form15],
	["minItems", exports.form15],
	["uniqueItems", exports.form10],
	["maxContains", exports.form15],
	["minContains", exports.form15],
	["maxProperties", exports.form15],
	["minProperties", exports.form15],
	["required", exports.form16],
	["dependentRequired", exports.form17]
]);
