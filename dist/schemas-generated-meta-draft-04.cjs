exports.metaSchema = {
	"type": ["object", "boolean"],
	"properties": {
		"$id": { "type": "string" },
		"$schema": { "type": "string" },
		"$ref": { "type": "string" },
		"$comment": { "type": "string" },
		"title": { "type": "string" },
		"description": { "type": "string" },
		"default": true,
		"readOnly": { "type": "boolean" },
		"examples": {
			"type": "array",
			"items": true
		},
		"multipleOf": {
			"type": "number",
			"exclusiveMinimum": 0
		},
		"maximum": { "type": "number" },
		"exclusiveMaximum": { "type": "boolean" },
		"minimum": { "type": "number" },
		"exclusiveMinimum": { "type": "boolean" },
		"maxLength": {
			"type": "integer",
			"minimum": 0
		},
		"minLength": { "allOf": [{
			"type": "integer",
			"minimum": 0
		}, {}] },
		"pattern": { "type": "string" },
		"additionalItems": { "$ref": "#" },
		"items": { "anyOf": [{ "$ref": "#" }, {
			"type": "array",
			"minItems": 1,
			"items": { "$ref": "#" }
		}] },
		"maxItems": {
			"type": "integer",
			"minimum": 0
		},
		"minItems": { "allOf": [{
			"type": "integer",
			"minimum": 0
		}, {}] },
		"uniqueItems": { "type": "boolean" },
		"contains": { "$ref": "#" },
		"maxProperties": {
			"type": "integer",
			"minimum": 0
		},
		"minProperties": { "allOf": [{
			"type": "integer",
			"minimum": 0
		}, {}] },
		"required": {
			"type": "array",
			"items": { "type": "string" },
			"uniqueItems": true
		},
		"additionalProperties": { "$ref": "#" },
		"definitions": {
			"type": "object",
			"additionalProperties": { "$ref": "#" }
		},
		"properties": {
			"type": "object",
			"additionalProperties": { "$ref": "#" }
		},
		"patternProperties": {
			"type": "object",
			"additionalProperties": { "$ref": "#" },
			"propertyNames": {}
		},
		"dependencies": {
			"type": "object",
			"additionalProperties": { "anyOf": [{ "$ref": "#" }, {
				"type": "array",
				"items": { "type": "string" },
				"uniqueItems": true
			}] }
		},
		"propertyNames": { "$ref": "#" },
		"const": true,
		"enum": { "type": "array" },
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
		"format": { "type": "string" },
		"contentMediaType": { "type": "string" },
		"contentEncoding": { "type": "string" },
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
		"not": { "$ref": "#" }
	}
};
exports.oneLevel = {
	"type": ["object", "boolean"],
	"properties": {
		"$id": { "type": "string" },
		"$schema": { "type": "string" },
		"$ref": { "type": "string" },
		"$comment": { "type": "string" },
		"title": { "type": "string" },
		"description": { "type": "string" },
		"default": true,
		"readOnly": { "type": "boolean" },
		"examples": {
			"type": "array",
			"items": true
		},
		"multipleOf": {
			"type": "number",
			"exclusiveMinimum": 0
		},
		"maximum": { "type": "number" },
		"exclusiveMaximum": { "type": "boolean" },
		"minimum": { "type": "number" },
		"exclusiveMinimum": { "type": "boolean" },
		"maxLength": {
			"type": "integer",
			"minimum": 0
		},
		"minLength": { "allOf": [{
			"type": "integer",
			"minimum": 0
		}, {}] },
		"pattern": { "type": "string" },
		"additionalItems": { "type": ["object", "boolean"] },
		"items": { "anyOf": [{ "type": ["object", "boolean"] }, {
			"type": "array",
			"minItems": 1,
			"items": { "type": ["object", "boolean"] }
		}] },
		"maxItems": {
			"type": "integer",
			"minimum": 0
		},
		"minItems": { "allOf": [{
			"type": "integer",
			"minimum": 0
		}, {}] },
		"uniqueItems": { "type": "boolean" },
		"contains": { "type": ["object", "boolean"] },
		"maxProperties": {
			"type": "integer",
			"minimum": 0
		},
		"minProperties": { "allOf": [{
			"type": "integer",
			"minimum": 0
		}, {}] },
		"required": {
			"type": "array",
			"items": { "type": "string" },
			"uniqueItems": true
		},
		"additionalProperties": { "type": ["object", "boolean"] },
		"definitions": {
			"type": "object",
			"additionalProperties": { "type": ["object", "boolean"] }
		},
		"properties": {
			"type": "object",
			"additionalProperties": { "type": ["object", "boolean"] }
		},
		"patternProperties": {
			"type": "object",
			"additionalProperties": { "type": ["object", "boolean"] },
			"propertyNames": {}
		},
		"dependencies": {
			"type": "object",
			"additionalProperties": { "anyOf": [{ "type": ["object", "boolean"] }, {
				"type": "array",
				"items": { "type": "string" },
				"uniqueItems": true
			}] }
		},
		"propertyNames": { "type": ["object", "boolean"] },
		"const": true,
		"enum": { "type": "array" },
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
		"format": { "type": "string" },
		"contentMediaType": { "type": "string" },
		"contentEncoding": { "type": "string" },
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
		"not": { "type": ["object", "boolean"] }
	}
};
exports.form0 = validate10;
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (typeof data !== "string") {
		validate10.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "string" }
		}];
		return false;
	}
	validate10.errors = vErrors;
	return true;
}
exports.form1 = validate11;
function validate11(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	validate11.errors = null;
	return true;
}
exports.form2 = validate12;
function validate12(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (typeof data !== "boolean") {
		validate12.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "boolean" }
		}];
		return false;
	}
	validate12.errors = vErrors;
	return true;
}
exports.form3 = validate13;
function validate13(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (!Array.isArray(data)) {
		validate13.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "array" }
		}];
		return false;
	}
	validate13.errors = vErrors;
	return true;
}
exports.form4 = validate14;
function validate14(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (typeof data == "number") {
		if (data <= 0 || isNaN(data)) {
			validate14.errors = [{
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
		validate14.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "number" }
		}];
		return false;
	}
	validate14.errors = vErrors;
	return true;
}
exports.form5 = validate15;
function validate15(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (!(typeof data == "number")) {
		validate15.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "number" }
		}];
		return false;
	}
	validate15.errors = vErrors;
	return true;
}
exports.form6 = validate16;
function validate16(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (!(typeof data == "number" && !(data % 1) && !isNaN(data))) {
		validate16.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "integer" }
		}];
		return false;
	}
	if (typeof data == "number") {
		if (data < 0 || isNaN(data)) {
			validate16.errors = [{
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
	validate16.errors = vErrors;
	return true;
}
exports.form7 = validate17;
function validate17(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (!(typeof data == "number" && !(data % 1) && !isNaN(data))) {
		validate17.errors = [{
			instancePath,
			schemaPath: "#/allOf/0/type",
			keyword: "type",
			params: { type: "integer" }
		}];
		return false;
	}
	if (typeof data == "number") {
		if (data < 0 || isNaN(data)) {
			validate17.errors = [{
				instancePath,
				schemaPath: "#/allOf/0/minimum",
				keyword: "minimum",
				params: {
					comparison: ">=",
					limit: 0
				}
			}];
			return false;
		}
	}
	validate17.errors = vErrors;
	return true;
}
exports.form8 = validate18;
const schema19 = { "type": ["object", "boolean"] };
function validate18(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (!(data && typeof data == "object" && !Array.isArray(data)) && typeof data !== "boolean") {
		validate18.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: schema19.type }
		}];
		return false;
	}
	validate18.errors = vErrors;
	return true;
}
exports.form9 = validate19;
const schema20 = { "anyOf": [{ "type": ["object", "boolean"] }, {
	"type": "array",
	"minItems": 1,
	"items": { "type": ["object", "boolean"] }
}] };
function validate19(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	const _errs0 = errors;
	let valid0 = false;
	const _errs1 = errors;
	if (!(data && typeof data == "object" && !Array.isArray(data)) && typeof data !== "boolean") {
		const err0 = {
			instancePath,
			schemaPath: "#/anyOf/0/type",
			keyword: "type",
			params: { type: schema20.anyOf[0].type }
		};
		if (vErrors === null) vErrors = [err0];
		else vErrors.push(err0);
		errors++;
	}
	var _valid0 = _errs1 === errors;
	valid0 = valid0 || _valid0;
	if (!valid0) {
		const _errs3 = errors;
		if (errors === _errs3) {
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
					const len0 = data.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data0 = data[i0];
						const _errs5 = errors;
						if (!(data0 && typeof data0 == "object" && !Array.isArray(data0)) && typeof data0 !== "boolean") {
							const err2 = {
								instancePath: instancePath + "/" + i0,
								schemaPath: "#/anyOf/1/items/type",
								keyword: "type",
								params: { type: schema20.anyOf[1].items.type }
							};
							if (vErrors === null) vErrors = [err2];
							else vErrors.push(err2);
							errors++;
						}
						if (!(_errs5 === errors)) break;
					}
				}
			} else {
				const err3 = {
					instancePath,
					schemaPath: "#/anyOf/1/type",
					keyword: "type",
					params: { type: "array" }
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		var _valid0 = _errs3 === errors;
		valid0 = valid0 || _valid0;
	}
	if (!valid0) {
		const err4 = {
			instancePath,
			schemaPath: "#/anyOf",
			keyword: "anyOf",
			params: {}
		};
		if (vErrors === null) vErrors = [err4];
		else vErrors.push(err4);
		errors++;
		validate19.errors = vErrors;
		return false;
	} else {
		errors = _errs0;
		if (vErrors !== null) {
			if (_errs0) vErrors.length = _errs0;
			else vErrors = null;
		}
	}
	validate19.errors = vErrors;
	return errors === 0;
}
exports.form10 = validate20;
const emptyObj0 = Object.create(null);
function validate20(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (Array.isArray(data)) {
		var valid0 = true;
		const len0 = data.length;
		for (let i0 = 0; i0 < len0; i0++) {
			if (typeof data[i0] !== "string") {
				validate20.errors = [{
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
						validate20.errors = [{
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
		validate20.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "array" }
		}];
		return false;
	}
	validate20.errors = vErrors;
	return true;
}
exports.form11 = validate21;
const schema22 = {
	"type": "object",
	"additionalProperties": { "type": ["object", "boolean"] }
};
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
		let data0 = data[key0];
		if (!(data0 && typeof data0 == "object" && !Array.isArray(data0)) && typeof data0 !== "boolean") {
			validate21.errors = [{
				instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
				schemaPath: "#/additionalProperties/type",
				keyword: "type",
				params: { type: schema22.additionalProperties.type }
			}];
			return false;
		}
	}
	else {
		validate21.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" }
		}];
		return false;
	}
	validate21.errors = vErrors;
	return true;
}
exports.form12 = validate22;
const schema23 = {
	"type": "object",
	"additionalProperties": { "type": ["object", "boolean"] },
	"propertyNames": {}
};
function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
		let data0 = data[key0];
		if (!(data0 && typeof data0 == "object" && !Array.isArray(data0)) && typeof data0 !== "boolean") {
			validate22.errors = [{
				instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
				schemaPath: "#/additionalProperties/type",
				keyword: "type",
				params: { type: schema23.additionalProperties.type }
			}];
			return false;
		}
	}
	else {
		validate22.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" }
		}];
		return false;
	}
	validate22.errors = vErrors;
	return true;
}
exports.form13 = validate23;
const schema24 = {
	"type": "object",
	"additionalProperties": { "anyOf": [{ "type": ["object", "boolean"] }, {
		"type": "array",
		"items": { "type": "string" },
		"uniqueItems": true
	}] }
};
function validate23(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
					params: { type: schema24.additionalProperties.anyOf[0].type }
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
				validate23.errors = vErrors;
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
			validate23.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" }
			}];
			return false;
		}
	}
	validate23.errors = vErrors;
	return errors === 0;
}
exports.form14 = validate24;
function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (!Array.isArray(data)) {
		validate24.errors = [{
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "array" }
		}];
		return false;
	}
	validate24.errors = vErrors;
	return true;
}
exports.form15 = validate25;
const schema26 = { "anyOf": [{ "enum": [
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
function validate25(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
			params: { allowedValues: schema26.anyOf[0].enum }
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
								params: { allowedValues: schema26.anyOf[1].items.enum }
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
		validate25.errors = vErrors;
		return false;
	} else {
		errors = _errs0;
		if (vErrors !== null) {
			if (_errs0) vErrors.length = _errs0;
			else vErrors = null;
		}
	}
	validate25.errors = vErrors;
	return errors === 0;
}
exports.form16 = validate26;
const schema27 = {
	"type": "array",
	"minItems": 1,
	"items": { "type": ["object", "boolean"] }
};
function validate26(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	if (Array.isArray(data)) {
		if (data.length < 1) {
			validate26.errors = [{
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
					validate26.errors = [{
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/type",
						keyword: "type",
						params: { type: schema27.items.type }
					}];
					return false;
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
exports.keywords = new Map([
	["$id", exports.form0],
	["$schema", exports.form0],
	["$ref", exports.form0],
	["$comment", exports.form0],
	["title", exports.form0],
	["description", exports.form0],
	["default", exports.form1],
	["readOnly", exports.form2],
	["examples", exports.form3],
	["multipleOf", exports.form4],
	["maximum", exports.form5],
	["exclusiveMaximum", exports.form2],
	["minimum", exports.form5],
	["exclusiveMinimum", exports.form2],
	["maxLength", exports.form6],
	["minLength", exports.form7],
	["pattern", exports.form0],
	["additionalItems", exports.form8],
	["items", exports.form9],
	["maxItems", exports.form6],
	["minItems", exports.form7],
	["uniqueItems", exports.form2],
	["contains", exports.form8],
	["maxProperties", exports.form6],
	["minProperties", exports.form7],
	["required", exports.form10],
	["additionalProperties", exports.form8],
	["definitions", exports.form11],
	["properties", exports.form11],
	["patternProperties", exports.form12],
	["dependencies", exports.form13],
	["propertyNames", exports.form8],
	["const", exports.form1],
	["enum", exports.form14],
	["type", exports.form15],
	["format", exports.form0],
	["contentMediaType", exports.form0],
	["contentEncoding", exports.form0],
	["if", exports.form8],
	["then", exports.form8],
	["else", exports.form8],
	["allOf", exports.form16],
	["anyOf", exports.form16],
	["oneOf", exports.form16],
	["not", exports.form8]
]);
