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
exports.isValid = validate10;
const schema11 = {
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
const emptyObj0 = Object.create(null);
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
			if (data.$id !== void 0) {
				const _errs1 = errors;
				if (typeof data.$id !== "string") {
					validate10.errors = [{
						instancePath: instancePath + "/$id",
						schemaPath: "#/properties/%24id/type",
						keyword: "type",
						params: { type: "string" }
					}];
					return false;
				}
				var valid0 = _errs1 === errors;
			} else var valid0 = true;
			if (valid0) {
				if (data.$schema !== void 0) {
					const _errs3 = errors;
					if (typeof data.$schema !== "string") {
						validate10.errors = [{
							instancePath: instancePath + "/$schema",
							schemaPath: "#/properties/%24schema/type",
							keyword: "type",
							params: { type: "string" }
						}];
						return false;
					}
					var valid0 = _errs3 === errors;
				} else var valid0 = true;
				if (valid0) {
					if (data.$ref !== void 0) {
						const _errs5 = errors;
						if (typeof data.$ref !== "string") {
							validate10.errors = [{
								instancePath: instancePath + "/$ref",
								schemaPath: "#/properties/%24ref/type",
								keyword: "type",
								params: { type: "string" }
							}];
							return false;
						}
						var valid0 = _errs5 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.$comment !== void 0) {
							const _errs7 = errors;
							if (typeof data.$comment !== "string") {
								validate10.errors = [{
									instancePath: instancePath + "/$comment",
									schemaPath: "#/properties/%24comment/type",
									keyword: "type",
									params: { type: "string" }
								}];
								return false;
							}
							var valid0 = _errs7 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.title !== void 0) {
								const _errs9 = errors;
								if (typeof data.title !== "string") {
									validate10.errors = [{
										instancePath: instancePath + "/title",
										schemaPath: "#/properties/title/type",
										keyword: "type",
										params: { type: "string" }
									}];
									return false;
								}
								var valid0 = _errs9 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.description !== void 0) {
									const _errs11 = errors;
									if (typeof data.description !== "string") {
										validate10.errors = [{
											instancePath: instancePath + "/description",
											schemaPath: "#/properties/description/type",
											keyword: "type",
											params: { type: "string" }
										}];
										return false;
									}
									var valid0 = _errs11 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.readOnly !== void 0) {
										const _errs13 = errors;
										if (typeof data.readOnly !== "boolean") {
											validate10.errors = [{
												instancePath: instancePath + "/readOnly",
												schemaPath: "#/properties/readOnly/type",
												keyword: "type",
												params: { type: "boolean" }
											}];
											return false;
										}
										var valid0 = _errs13 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.examples !== void 0) {
											const _errs15 = errors;
											if (errors === _errs15) {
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
											var valid0 = _errs15 === errors;
										} else var valid0 = true;
										if (valid0) {
											if (data.multipleOf !== void 0) {
												let data8 = data.multipleOf;
												const _errs17 = errors;
												if (errors === _errs17) {
													if (typeof data8 == "number") {
														if (data8 <= 0 || isNaN(data8)) {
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
												var valid0 = _errs17 === errors;
											} else var valid0 = true;
											if (valid0) {
												if (data.maximum !== void 0) {
													const _errs19 = errors;
													if (!(typeof data.maximum == "number")) {
														validate10.errors = [{
															instancePath: instancePath + "/maximum",
															schemaPath: "#/properties/maximum/type",
															keyword: "type",
															params: { type: "number" }
														}];
														return false;
													}
													var valid0 = _errs19 === errors;
												} else var valid0 = true;
												if (valid0) {
													if (data.exclusiveMaximum !== void 0) {
														const _errs21 = errors;
														if (typeof data.exclusiveMaximum !== "boolean") {
															validate10.errors = [{
																instancePath: instancePath + "/exclusiveMaximum",
																schemaPath: "#/properties/exclusiveMaximum/type",
																keyword: "type",
																params: { type: "boolean" }
															}];
															return false;
														}
														var valid0 = _errs21 === errors;
													} else var valid0 = true;
													if (valid0) {
														if (data.minimum !== void 0) {
															const _errs23 = errors;
															if (!(typeof data.minimum == "number")) {
																validate10.errors = [{
																	instancePath: instancePath + "/minimum",
																	schemaPath: "#/properties/minimum/type",
																	keyword: "type",
																	params: { type: "number" }
																}];
																return false;
															}
															var valid0 = _errs23 === errors;
														} else var valid0 = true;
														if (valid0) {
															if (data.exclusiveMinimum !== void 0) {
																const _errs25 = errors;
																if (typeof data.exclusiveMinimum !== "boolean") {
																	validate10.errors = [{
																		instancePath: instancePath + "/exclusiveMinimum",
																		schemaPath: "#/properties/exclusiveMinimum/type",
																		keyword: "type",
																		params: { type: "boolean" }
																	}];
																	return false;
																}
																var valid0 = _errs25 === errors;
															} else var valid0 = true;
															if (valid0) {
																if (data.maxLength !== void 0) {
																	let data13 = data.maxLength;
																	const _errs27 = errors;
																	if (!(typeof data13 == "number" && !(data13 % 1) && !isNaN(data13))) {
																		validate10.errors = [{
																			instancePath: instancePath + "/maxLength",
																			schemaPath: "#/properties/maxLength/type",
																			keyword: "type",
																			params: { type: "integer" }
																		}];
																		return false;
																	}
																	if (errors === _errs27) {
																		if (typeof data13 == "number") {
																			if (data13 < 0 || isNaN(data13)) {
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
																	var valid0 = _errs27 === errors;
																} else var valid0 = true;
																if (valid0) {
																	if (data.minLength !== void 0) {
																		let data14 = data.minLength;
																		const _errs29 = errors;
																		const _errs30 = errors;
																		if (!(typeof data14 == "number" && !(data14 % 1) && !isNaN(data14))) {
																			validate10.errors = [{
																				instancePath: instancePath + "/minLength",
																				schemaPath: "#/properties/minLength/allOf/0/type",
																				keyword: "type",
																				params: { type: "integer" }
																			}];
																			return false;
																		}
																		if (errors === _errs30) {
																			if (typeof data14 == "number") {
																				if (data14 < 0 || isNaN(data14)) {
																					validate10.errors = [{
																						instancePath: instancePath + "/minLength",
																						schemaPath: "#/properties/minLength/allOf/0/minimum",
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
																		var valid0 = _errs29 === errors;
																	} else var valid0 = true;
																	if (valid0) {
																		if (data.pattern !== void 0) {
																			const _errs32 = errors;
																			if (typeof data.pattern !== "string") {
																				validate10.errors = [{
																					instancePath: instancePath + "/pattern",
																					schemaPath: "#/properties/pattern/type",
																					keyword: "type",
																					params: { type: "string" }
																				}];
																				return false;
																			}
																			var valid0 = _errs32 === errors;
																		} else var valid0 = true;
																		if (valid0) {
																			if (data.additionalItems !== void 0) {
																				let data16 = data.additionalItems;
																				const _errs34 = errors;
																				if (!(data16 && typeof data16 == "object" && !Array.isArray(data16)) && typeof data16 !== "boolean") {
																					validate10.errors = [{
																						instancePath: instancePath + "/additionalItems",
																						schemaPath: "#/properties/additionalItems/type",
																						keyword: "type",
																						params: { type: schema11.properties.additionalItems.type }
																					}];
																					return false;
																				}
																				var valid0 = _errs34 === errors;
																			} else var valid0 = true;
																			if (valid0) {
																				if (data.items !== void 0) {
																					let data17 = data.items;
																					const _errs36 = errors;
																					const _errs37 = errors;
																					let valid2 = false;
																					const _errs38 = errors;
																					if (!(data17 && typeof data17 == "object" && !Array.isArray(data17)) && typeof data17 !== "boolean") {
																						const err0 = {
																							instancePath: instancePath + "/items",
																							schemaPath: "#/properties/items/anyOf/0/type",
																							keyword: "type",
																							params: { type: schema11.properties.items.anyOf[0].type }
																						};
																						if (vErrors === null) vErrors = [err0];
																						else vErrors.push(err0);
																						errors++;
																					}
																					var _valid0 = _errs38 === errors;
																					valid2 = valid2 || _valid0;
																					if (!valid2) {
																						const _errs40 = errors;
																						if (errors === _errs40) {
																							if (Array.isArray(data17)) {
																								if (data17.length < 1) {
																									const err1 = {
																										instancePath: instancePath + "/items",
																										schemaPath: "#/properties/items/anyOf/1/minItems",
																										keyword: "minItems",
																										params: { limit: 1 }
																									};
																									if (vErrors === null) vErrors = [err1];
																									else vErrors.push(err1);
																									errors++;
																								} else {
																									const len0 = data17.length;
																									for (let i0 = 0; i0 < len0; i0++) {
																										let data18 = data17[i0];
																										const _errs42 = errors;
																										if (!(data18 && typeof data18 == "object" && !Array.isArray(data18)) && typeof data18 !== "boolean") {
																											const err2 = {
																												instancePath: instancePath + "/items/" + i0,
																												schemaPath: "#/properties/items/anyOf/1/items/type",
																												keyword: "type",
																												params: { type: schema11.properties.items.anyOf[1].items.type }
																											};
																											if (vErrors === null) vErrors = [err2];
																											else vErrors.push(err2);
																											errors++;
																										}
																										if (!(_errs42 === errors)) break;
																									}
																								}
																							} else {
																								const err3 = {
																									instancePath: instancePath + "/items",
																									schemaPath: "#/properties/items/anyOf/1/type",
																									keyword: "type",
																									params: { type: "array" }
																								};
																								if (vErrors === null) vErrors = [err3];
																								else vErrors.push(err3);
																								errors++;
																							}
																						}
																						var _valid0 = _errs40 === errors;
																						valid2 = valid2 || _valid0;
																					}
																					if (!valid2) {
																						const err4 = {
																							instancePath: instancePath + "/items",
																							schemaPath: "#/properties/items/anyOf",
																							keyword: "anyOf",
																							params: {}
																						};
																						if (vErrors === null) vErrors = [err4];
																						else vErrors.push(err4);
																						errors++;
																						validate10.errors = vErrors;
																						return false;
																					} else {
																						errors = _errs37;
																						if (vErrors !== null) {
																							if (_errs37) vErrors.length = _errs37;
																							else vErrors = null;
																						}
																					}
																					var valid0 = _errs36 === errors;
																				} else var valid0 = true;
																				if (valid0) {
																					if (data.maxItems !== void 0) {
																						let data19 = data.maxItems;
																						const _errs44 = errors;
																						if (!(typeof data19 == "number" && !(data19 % 1) && !isNaN(data19))) {
																							validate10.errors = [{
																								instancePath: instancePath + "/maxItems",
																								schemaPath: "#/properties/maxItems/type",
																								keyword: "type",
																								params: { type: "integer" }
																							}];
																							return false;
																						}
																						if (errors === _errs44) {
																							if (typeof data19 == "number") {
																								if (data19 < 0 || isNaN(data19)) {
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
																						var valid0 = _errs44 === errors;
																					} else var valid0 = true;
																					if (valid0) {
																						if (data.minItems !== void 0) {
																							let data20 = data.minItems;
																							const _errs46 = errors;
																							const _errs47 = errors;
																							if (!(typeof data20 == "number" && !(data20 % 1) && !isNaN(data20))) {
																								validate10.errors = [{
																									instancePath: instancePath + "/minItems",
																									schemaPath: "#/properties/minItems/allOf/0/type",
																									keyword: "type",
																									params: { type: "integer" }
																								}];
																								return false;
																							}
																							if (errors === _errs47) {
																								if (typeof data20 == "number") {
																									if (data20 < 0 || isNaN(data20)) {
																										validate10.errors = [{
																											instancePath: instancePath + "/minItems",
																											schemaPath: "#/properties/minItems/allOf/0/minimum",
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
																							var valid0 = _errs46 === errors;
																						} else var valid0 = true;
																						if (valid0) {
																							if (data.uniqueItems !== void 0) {
																								const _errs49 = errors;
																								if (typeof data.uniqueItems !== "boolean") {
																									validate10.errors = [{
																										instancePath: instancePath + "/uniqueItems",
																										schemaPath: "#/properties/uniqueItems/type",
																										keyword: "type",
																										params: { type: "boolean" }
																									}];
																									return false;
																								}
																								var valid0 = _errs49 === errors;
																							} else var valid0 = true;
																							if (valid0) {
																								if (data.contains !== void 0) {
																									let data22 = data.contains;
																									const _errs51 = errors;
																									if (!(data22 && typeof data22 == "object" && !Array.isArray(data22)) && typeof data22 !== "boolean") {
																										validate10.errors = [{
																											instancePath: instancePath + "/contains",
																											schemaPath: "#/properties/contains/type",
																											keyword: "type",
																											params: { type: schema11.properties.contains.type }
																										}];
																										return false;
																									}
																									var valid0 = _errs51 === errors;
																								} else var valid0 = true;
																								if (valid0) {
																									if (data.maxProperties !== void 0) {
																										let data23 = data.maxProperties;
																										const _errs53 = errors;
																										if (!(typeof data23 == "number" && !(data23 % 1) && !isNaN(data23))) {
																											validate10.errors = [{
																												instancePath: instancePath + "/maxProperties",
																												schemaPath: "#/properties/maxProperties/type",
																												keyword: "type",
																												params: { type: "integer" }
																											}];
																											return false;
																										}
																										if (errors === _errs53) {
																											if (typeof data23 == "number") {
																												if (data23 < 0 || isNaN(data23)) {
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
																										var valid0 = _errs53 === errors;
																									} else var valid0 = true;
																									if (valid0) {
																										if (data.minProperties !== void 0) {
																											let data24 = data.minProperties;
																											const _errs55 = errors;
																											const _errs56 = errors;
																											if (!(typeof data24 == "number" && !(data24 % 1) && !isNaN(data24))) {
																												validate10.errors = [{
																													instancePath: instancePath + "/minProperties",
																													schemaPath: "#/properties/minProperties/allOf/0/type",
																													keyword: "type",
																													params: { type: "integer" }
																												}];
																												return false;
																											}
																											if (errors === _errs56) {
																												if (typeof data24 == "number") {
																													if (data24 < 0 || isNaN(data24)) {
																														validate10.errors = [{
																															instancePath: instancePath + "/minProperties",
																															schemaPath: "#/properties/minProperties/allOf/0/minimum",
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
																											var valid0 = _errs55 === errors;
																										} else var valid0 = true;
																										if (valid0) {
																											if (data.required !== void 0) {
																												let data25 = data.required;
																												const _errs58 = errors;
																												if (errors === _errs58) {
																													if (Array.isArray(data25)) {
																														var valid6 = true;
																														const len1 = data25.length;
																														for (let i1 = 0; i1 < len1; i1++) {
																															const _errs60 = errors;
																															if (typeof data25[i1] !== "string") {
																																validate10.errors = [{
																																	instancePath: instancePath + "/required/" + i1,
																																	schemaPath: "#/properties/required/items/type",
																																	keyword: "type",
																																	params: { type: "string" }
																																}];
																																return false;
																															}
																															var valid6 = _errs60 === errors;
																															if (!valid6) break;
																														}
																														if (valid6) {
																															let i2 = data25.length;
																															let j0;
																															if (i2 > 1) {
																																const indices0 = Object.create(emptyObj0);
																																for (; i2--;) {
																																	let item0 = data25[i2];
																																	if (typeof item0 !== "string") continue;
																																	if (typeof indices0[item0] == "number") {
																																		j0 = indices0[item0];
																																		validate10.errors = [{
																																			instancePath: instancePath + "/required",
																																			schemaPath: "#/properties/required/uniqueItems",
																																			keyword: "uniqueItems",
																																			params: {
																																				i: i2,
																																				j: j0
																																			}
																																		}];
																																		return false;
																																	}
																																	indices0[item0] = i2;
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
																												var valid0 = _errs58 === errors;
																											} else var valid0 = true;
																											if (valid0) {
																												if (data.additionalProperties !== void 0) {
																													let data27 = data.additionalProperties;
																													const _errs62 = errors;
																													if (!(data27 && typeof data27 == "object" && !Array.isArray(data27)) && typeof data27 !== "boolean") {
																														validate10.errors = [{
																															instancePath: instancePath + "/additionalProperties",
																															schemaPath: "#/properties/additionalProperties/type",
																															keyword: "type",
																															params: { type: schema11.properties.additionalProperties.type }
																														}];
																														return false;
																													}
																													var valid0 = _errs62 === errors;
																												} else var valid0 = true;
																												if (valid0) {
																													if (data.definitions !== void 0) {
																														let data28 = data.definitions;
																														const _errs64 = errors;
																														if (errors === _errs64) {
																															if (data28 && typeof data28 == "object" && !Array.isArray(data28)) for (const key0 in data28) {
																																let data29 = data28[key0];
																																const _errs67 = errors;
																																if (!(data29 && typeof data29 == "object" && !Array.isArray(data29)) && typeof data29 !== "boolean") {
																																	validate10.errors = [{
																																		instancePath: instancePath + "/definitions/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
																																		schemaPath: "#/properties/definitions/additionalProperties/type",
																																		keyword: "type",
																																		params: { type: schema11.properties.definitions.additionalProperties.type }
																																	}];
																																	return false;
																																}
																																if (!(_errs67 === errors)) break;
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
																														var valid0 = _errs64 === errors;
																													} else var valid0 = true;
																													if (valid0) {
																														if (data.properties !== void 0) {
																															let data30 = data.properties;
																															const _errs69 = errors;
																															if (errors === _errs69) {
																																if (data30 && typeof data30 == "object" && !Array.isArray(data30)) for (const key1 in data30) {
																																	let data31 = data30[key1];
																																	const _errs72 = errors;
																																	if (!(data31 && typeof data31 == "object" && !Array.isArray(data31)) && typeof data31 !== "boolean") {
																																		validate10.errors = [{
																																			instancePath: instancePath + "/properties/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
																																			schemaPath: "#/properties/properties/additionalProperties/type",
																																			keyword: "type",
																																			params: { type: schema11.properties.properties.additionalProperties.type }
																																		}];
																																		return false;
																																	}
																																	if (!(_errs72 === errors)) break;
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
																															var valid0 = _errs69 === errors;
																														} else var valid0 = true;
																														if (valid0) {
																															if (data.patternProperties !== void 0) {
																																let data32 = data.patternProperties;
																																const _errs74 = errors;
																																if (errors === _errs74) {
																																	if (data32 && typeof data32 == "object" && !Array.isArray(data32)) for (const key2 in data32) {
																																		let data33 = data32[key2];
																																		const _errs77 = errors;
																																		if (!(data33 && typeof data33 == "object" && !Array.isArray(data33)) && typeof data33 !== "boolean") {
																																			validate10.errors = [{
																																				instancePath: instancePath + "/patternProperties/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
																																				schemaPath: "#/properties/patternProperties/additionalProperties/type",
																																				keyword: "type",
																																				params: { type: schema11.properties.patternProperties.additionalProperties.type }
																																			}];
																																			return false;
																																		}
																																		if (!(_errs77 === errors)) break;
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
																																var valid0 = _errs74 === errors;
																															} else var valid0 = true;
																															if (valid0) {
																																if (data.dependencies !== void 0) {
																																	let data34 = data.dependencies;
																																	const _errs79 = errors;
																																	if (errors === _errs79) {
																																		if (data34 && typeof data34 == "object" && !Array.isArray(data34)) for (const key3 in data34) {
																																			let data35 = data34[key3];
																																			const _errs82 = errors;
																																			const _errs83 = errors;
																																			let valid12 = false;
																																			const _errs84 = errors;
																																			if (!(data35 && typeof data35 == "object" && !Array.isArray(data35)) && typeof data35 !== "boolean") {
																																				const err5 = {
																																					instancePath: instancePath + "/dependencies/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
																																					schemaPath: "#/properties/dependencies/additionalProperties/anyOf/0/type",
																																					keyword: "type",
																																					params: { type: schema11.properties.dependencies.additionalProperties.anyOf[0].type }
																																				};
																																				if (vErrors === null) vErrors = [err5];
																																				else vErrors.push(err5);
																																				errors++;
																																			}
																																			var _valid1 = _errs84 === errors;
																																			valid12 = valid12 || _valid1;
																																			if (!valid12) {
																																				const _errs86 = errors;
																																				if (errors === _errs86) {
																																					if (Array.isArray(data35)) {
																																						var valid13 = true;
																																						const len2 = data35.length;
																																						for (let i3 = 0; i3 < len2; i3++) {
																																							const _errs88 = errors;
																																							if (typeof data35[i3] !== "string") {
																																								const err6 = {
																																									instancePath: instancePath + "/dependencies/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i3,
																																									schemaPath: "#/properties/dependencies/additionalProperties/anyOf/1/items/type",
																																									keyword: "type",
																																									params: { type: "string" }
																																								};
																																								if (vErrors === null) vErrors = [err6];
																																								else vErrors.push(err6);
																																								errors++;
																																							}
																																							var valid13 = _errs88 === errors;
																																							if (!valid13) break;
																																						}
																																						if (valid13) {
																																							let i4 = data35.length;
																																							let j1;
																																							if (i4 > 1) {
																																								const indices1 = Object.create(emptyObj0);
																																								for (; i4--;) {
																																									let item1 = data35[i4];
																																									if (typeof item1 !== "string") continue;
																																									if (typeof indices1[item1] == "number") {
																																										j1 = indices1[item1];
																																										const err7 = {
																																											instancePath: instancePath + "/dependencies/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
																																											schemaPath: "#/properties/dependencies/additionalProperties/anyOf/1/uniqueItems",
																																											keyword: "uniqueItems",
																																											params: {
																																												i: i4,
																																												j: j1
																																											}
																																										};
																																										if (vErrors === null) vErrors = [err7];
																																										else vErrors.push(err7);
																																										errors++;
																																										break;
																																									}
																																									indices1[item1] = i4;
																																								}
																																							}
																																						}
																																					} else {
																																						const err8 = {
																																							instancePath: instancePath + "/dependencies/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
																																							schemaPath: "#/properties/dependencies/additionalProperties/anyOf/1/type",
																																							keyword: "type",
																																							params: { type: "array" }
																																						};
																																						if (vErrors === null) vErrors = [err8];
																																						else vErrors.push(err8);
																																						errors++;
																																					}
																																				}
																																				var _valid1 = _errs86 === errors;
																																				valid12 = valid12 || _valid1;
																																			}
																																			if (!valid12) {
																																				const err9 = {
																																					instancePath: instancePath + "/dependencies/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
																																					schemaPath: "#/properties/dependencies/additionalProperties/anyOf",
																																					keyword: "anyOf",
																																					params: {}
																																				};
																																				if (vErrors === null) vErrors = [err9];
																																				else vErrors.push(err9);
																																				errors++;
																																				validate10.errors = vErrors;
																																				return false;
																																			} else {
																																				errors = _errs83;
																																				if (vErrors !== null) {
																																					if (_errs83) vErrors.length = _errs83;
																																					else vErrors = null;
																																				}
																																			}
																																			if (!(_errs82 === errors)) break;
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
																																	var valid0 = _errs79 === errors;
																																} else var valid0 = true;
																																if (valid0) {
																																	if (data.propertyNames !== void 0) {
																																		let data37 = data.propertyNames;
																																		const _errs90 = errors;
																																		if (!(data37 && typeof data37 == "object" && !Array.isArray(data37)) && typeof data37 !== "boolean") {
																																			validate10.errors = [{
																																				instancePath: instancePath + "/propertyNames",
																																				schemaPath: "#/properties/propertyNames/type",
																																				keyword: "type",
																																				params: { type: schema11.properties.propertyNames.type }
																																			}];
																																			return false;
																																		}
																																		var valid0 = _errs90 === errors;
																																	} else var valid0 = true;
																																	if (valid0) {
																																		if (data.enum !== void 0) {
																																			const _errs92 = errors;
																																			if (!Array.isArray(data.enum)) {
																																				validate10.errors = [{
																																					instancePath: instancePath + "/enum",
																																					schemaPath: "#/properties/enum/type",
																																					keyword: "type",
																																					params: { type: "array" }
																																				}];
																																				return false;
																																			}
																																			var valid0 = _errs92 === errors;
																																		} else var valid0 = true;
																																		if (valid0) {
																																			if (data.type !== void 0) {
																																				let data39 = data.type;
																																				const _errs94 = errors;
																																				const _errs95 = errors;
																																				let valid15 = false;
																																				const _errs96 = errors;
																																				if (!(data39 === "array" || data39 === "boolean" || data39 === "integer" || data39 === "null" || data39 === "number" || data39 === "object" || data39 === "string")) {
																																					const err10 = {
																																						instancePath: instancePath + "/type",
																																						schemaPath: "#/properties/type/anyOf/0/enum",
																																						keyword: "enum",
																																						params: { allowedValues: schema11.properties.type.anyOf[0].enum }
																																					};
																																					if (vErrors === null) vErrors = [err10];
																																					else vErrors.push(err10);
																																					errors++;
																																				}
																																				var _valid2 = _errs96 === errors;
																																				valid15 = valid15 || _valid2;
																																				if (!valid15) {
																																					const _errs97 = errors;
																																					if (errors === _errs97) {
																																						if (Array.isArray(data39)) {
																																							if (data39.length < 1) {
																																								const err11 = {
																																									instancePath: instancePath + "/type",
																																									schemaPath: "#/properties/type/anyOf/1/minItems",
																																									keyword: "minItems",
																																									params: { limit: 1 }
																																								};
																																								if (vErrors === null) vErrors = [err11];
																																								else vErrors.push(err11);
																																								errors++;
																																							} else {
																																								var valid16 = true;
																																								const len3 = data39.length;
																																								for (let i5 = 0; i5 < len3; i5++) {
																																									let data40 = data39[i5];
																																									const _errs99 = errors;
																																									if (!(data40 === "array" || data40 === "boolean" || data40 === "integer" || data40 === "null" || data40 === "number" || data40 === "object" || data40 === "string")) {
																																										const err12 = {
																																											instancePath: instancePath + "/type/" + i5,
																																											schemaPath: "#/properties/type/anyOf/1/items/enum",
																																											keyword: "enum",
																																											params: { allowedValues: schema11.properties.type.anyOf[1].items.enum }
																																										};
																																										if (vErrors === null) vErrors = [err12];
																																										else vErrors.push(err12);
																																										errors++;
																																									}
																																									var valid16 = _errs99 === errors;
																																									if (!valid16) break;
																																								}
																																								if (valid16) {
																																									let i6 = data39.length;
																																									let j2;
																																									if (i6 > 1) {
																																										outer0: for (; i6--;) for (j2 = i6; j2--;) if (func0(data39[i6], data39[j2])) {
																																											const err13 = {
																																												instancePath: instancePath + "/type",
																																												schemaPath: "#/properties/type/anyOf/1/uniqueItems",
																																												keyword: "uniqueItems",
																																												params: {
																																													i: i6,
																																													j: j2
																																												}
																																											};
																																											if (vErrors === null) vErrors = [err13];
																																											else vErrors.push(err13);
																																											errors++;
																																											break outer0;
																																										}
																																									}
																																								}
																																							}
																																						} else {
																																							const err14 = {
																																								instancePath: instancePath + "/type",
																																								schemaPath: "#/properties/type/anyOf/1/type",
																																								keyword: "type",
																																								params: { type: "array" }
																																							};
																																							if (vErrors === null) vErrors = [err14];
																																							else vErrors.push(err14);
																																							errors++;
																																						}
																																					}
																																					var _valid2 = _errs97 === errors;
																																					valid15 = valid15 || _valid2;
																																				}
																																				if (!valid15) {
																																					const err15 = {
																																						instancePath: instancePath + "/type",
																																						schemaPath: "#/properties/type/anyOf",
																																						keyword: "anyOf",
																																						params: {}
																																					};
																																					if (vErrors === null) vErrors = [err15];
																																					else vErrors.push(err15);
																																					errors++;
																																					validate10.errors = vErrors;
																																					return false;
																																				} else {
																																					errors = _errs95;
																																					if (vErrors !== null) {
																																						if (_errs95) vErrors.length = _errs95;
																																						else vErrors = null;
																																					}
																																				}
																																				var valid0 = _errs94 === errors;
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
																																					if (data.contentMediaType !== void 0) {
																																						const _errs102 = errors;
																																						if (typeof data.contentMediaType !== "string") {
																																							validate10.errors = [{
																																								instancePath: instancePath + "/contentMediaType",
																																								schemaPath: "#/properties/contentMediaType/type",
																																								keyword: "type",
																																								params: { type: "string" }
																																							}];
																																							return false;
																																						}
																																						var valid0 = _errs102 === errors;
																																					} else var valid0 = true;
																																					if (valid0) {
																																						if (data.contentEncoding !== void 0) {
																																							const _errs104 = errors;
																																							if (typeof data.contentEncoding !== "string") {
																																								validate10.errors = [{
																																									instancePath: instancePath + "/contentEncoding",
																																									schemaPath: "#/properties/contentEncoding/type",
																																									keyword: "type",
																																									params: { type: "string" }
																																								}];
																																								return false;
																																							}
																																							var valid0 = _errs104 === errors;
																																						} else var valid0 = true;
																																						if (valid0) {
																																							if (data.if !== void 0) {
																																								let data44 = data.if;
																																								const _errs106 = errors;
																																								if (!(data44 && typeof data44 == "object" && !Array.isArray(data44)) && typeof data44 !== "boolean") {
																																									validate10.errors = [{
																																										instancePath: instancePath + "/if",
																																										schemaPath: "#/properties/if/type",
																																										keyword: "type",
																																										params: { type: schema11.properties.if.type }
																																									}];
																																									return false;
																																								}
																																								var valid0 = _errs106 === errors;
																																							} else var valid0 = true;
																																							if (valid0) {
																																								if (data.then !== void 0) {
																																									let data45 = data.then;
																																									const _errs108 = errors;
																																									if (!(data45 && typeof data45 == "object" && !Array.isArray(data45)) && typeof data45 !== "boolean") {
																																										validate10.errors = [{
																																											instancePath: instancePath + "/then",
																																											schemaPath: "#/properties/then/type",
																																											keyword: "type",
																																											params: { type: schema11.properties.then.type }
																																										}];
																																										return false;
																																									}
																																									var valid0 = _errs108 === errors;
																																								} else var valid0 = true;
																																								if (valid0) {
																																									if (data.else !== void 0) {
																																										let data46 = data.else;
																																										const _errs110 = errors;
																																										if (!(data46 && typeof data46 == "object" && !Array.isArray(data46)) && typeof data46 !== "boolean") {
																																											validate10.errors = [{
																																												instancePath: instancePath + "/else",
																																												schemaPath: "#/properties/else/type",
																																												keyword: "type",
																																												params: { type: schema11.properties.else.type }
																																											}];
																																											return false;
																																										}
																																										var valid0 = _errs110 === errors;
																																									} else var valid0 = true;
																																									if (valid0) {
																																										if (data.allOf !== void 0) {
																																											let data47 = data.allOf;
																																											const _errs112 = errors;
																																											if (errors === _errs112) {
																																												if (Array.isArray(data47)) {
																																													if (data47.length < 1) {
																																														validate10.errors = [{
																																															instancePath: instancePath + "/allOf",
																																															schemaPath: "#/properties/allOf/minItems",
																																															keyword: "minItems",
																																															params: { limit: 1 }
																																														}];
																																														return false;
																																													} else {
																																														const len4 = data47.length;
																																														for (let i7 = 0; i7 < len4; i7++) {
																																															let data48 = data47[i7];
																																															const _errs114 = errors;
																																															if (!(data48 && typeof data48 == "object" && !Array.isArray(data48)) && typeof data48 !== "boolean") {
																																																validate10.errors = [{
																																																	instancePath: instancePath + "/allOf/" + i7,
																																																	schemaPath: "#/properties/allOf/items/type",
																																																	keyword: "type",
																																																	params: { type: schema11.properties.allOf.items.type }
																																																}];
																																																return false;
																																															}
																																															if (!(_errs114 === errors)) break;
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
																																											var valid0 = _errs112 === errors;
																																										} else var valid0 = true;
																																										if (valid0) {
																																											if (data.anyOf !== void 0) {
																																												let data49 = data.anyOf;
																																												const _errs116 = errors;
																																												if (errors === _errs116) {
																																													if (Array.isArray(data49)) {
																																														if (data49.length < 1) {
																																															validate10.errors = [{
																																																instancePath: instancePath + "/anyOf",
																																																schemaPath: "#/properties/anyOf/minItems",
																																																keyword: "minItems",
																																																params: { limit: 1 }
																																															}];
																																															return false;
																																														} else {
																																															const len5 = data49.length;
																																															for (let i8 = 0; i8 < len5; i8++) {
																																																let data50 = data49[i8];
																																																const _errs118 = errors;
																																																if (!(data50 && typeof data50 == "object" && !Array.isArray(data50)) && typeof data50 !== "boolean") {
																																																	validate10.errors = [{
																																																		instancePath: instancePath + "/anyOf/" + i8,
																																																		schemaPath: "#/properties/anyOf/items/type",
																																																		keyword: "type",
																																																		params: { type: schema11.properties.anyOf.items.type }
																																																	}];
																																																	return false;
																																																}
																																																if (!(_errs118 === errors)) break;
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
																																												var valid0 = _errs116 === errors;
																																											} else var valid0 = true;
																																											if (valid0) {
																																												if (data.oneOf !== void 0) {
																																													let data51 = data.oneOf;
																																													const _errs120 = errors;
																																													if (errors === _errs120) {
																																														if (Array.isArray(data51)) {
																																															if (data51.length < 1) {
																																																validate10.errors = [{
																																																	instancePath: instancePath + "/oneOf",
																																																	schemaPath: "#/properties/oneOf/minItems",
																																																	keyword: "minItems",
																																																	params: { limit: 1 }
																																																}];
																																																return false;
																																															} else {
																																																const len6 = data51.length;
																																																for (let i9 = 0; i9 < len6; i9++) {
																																																	let data52 = data51[i9];
																																																	const _errs122 = errors;
																																																	if (!(data52 && typeof data52 == "object" && !Array.isArray(data52)) && typeof data52 !== "boolean") {
																																																		validate10.errors = [{
																																																			instancePath: instancePath + "/oneOf/" + i9,
																																																			schemaPath: "#/properties/oneOf/items/type",
																																																			keyword: "type",
																																																			params: { type: schema11.properties.oneOf.items.type }
																																																		}];
																																																		return false;
																																																	}
																																																	if (!(_errs122 === errors)) break;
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
																																													var valid0 = _errs120 === errors;
																																												} else var valid0 = true;
																																												if (valid0) {
																																													if (data.not !== void 0) {
																																														let data53 = data.not;
																																														const _errs124 = errors;
																																														if (!(data53 && typeof data53 == "object" && !Array.isArray(data53)) && typeof data53 !== "boolean") {
																																															validate10.errors = [{
																																																instancePath: instancePath + "/not",
																																																schemaPath: "#/properties/not/type",
																																																keyword: "type",
																																																params: { type: schema11.properties.not.type }
																																															}];
																																															return false;
																																														}
																																														var valid0 = _errs124 === errors;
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
	validate10.errors = vErrors;
	return errors === 0;
}
