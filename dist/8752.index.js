export const id = 8752;
export const ids = [8752];
export const modules = {

/***/ 29598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Lv: () => (/* binding */ isList),
/* harmony export */   Vk: () => (/* binding */ sameJson),
/* harmony export */   ZV: () => (/* binding */ own),
/* harmony export */   dj: () => (/* binding */ canonicalJson)
/* harmony export */ });
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function isList(value) {
    return Array.isArray(value);
}
/** A field that the value itself has: users' names include `constructor` and `__proto__`. */
function own(value, key) {
    return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
/** Compact JSON with sorted keys. */
function canonicalJson(value) {
    if (isList(value))
        return `[${value.map(canonicalJson).join(',')}]`;
    if (!isObject(value))
        return JSON.stringify(value);
    const keys = Object.keys(value).toSorted();
    return `{${keys.map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`).join(',')}}`;
}
function sameJson(a, b) {
    return a === b || (typeof a === 'object' && typeof b === 'object' && canonicalJson(a) === canonicalJson(b));
}


/***/ }),

/***/ 28752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseConfig: () => (/* binding */ parseConfig)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/model/cannot-check.js
var cannot_check = __webpack_require__(32302);
// EXTERNAL MODULE: ./build/model/json.js
var json = __webpack_require__(29598);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/source.js
var source = __webpack_require__(33589);
// EXTERNAL MODULE: ./build/model/wording.js
var wording = __webpack_require__(56566);
;// CONCATENATED MODULE: ./build/workspace/generated/config-validator.js
// Written by `npm run generate`. Do not edit.
// @ts-nocheck

const compiled = validate10;
const schema11 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "toolcharter.yml", "type": "object", "additionalProperties": false, "properties": { "policies": { "description": "Packs, folders and `github:owner/repo/path@ref` repositories. Replaces the default, `[recommended]`.", "type": "array", "items": { "$ref": "#/definitions/text" } }, "servers": { "description": "Files to read besides those that are discovered, by server name. `{}` declares a repository with policy only.", "type": "object", "additionalProperties": { "type": "object", "additionalProperties": false, "properties": { "contracts": { "$ref": "#/definitions/paths" }, "snapshot": { "$ref": "#/definitions/path" }, "source": { "$ref": "#/definitions/paths" } } } }, "json-contracts": { "$ref": "#/definitions/paths" }, "ignore": { "$ref": "#/definitions/paths" }, "rules": { "description": "Levels by rule id, or by a prefix that ends in `*`.", "type": "object", "additionalProperties": { "enum": ["error", "warning", "notice", "off"] } }, "approvers": { "description": "GitHub logins whose approval lets a pull request widen a contract or weaken the gate.", "type": "array", "items": { "$ref": "#/definitions/text" } }, "waivers": { "type": "array", "items": { "description": "A waiver names one rule and one subject, and has a reason, an owner and an expiry.", "type": "object", "additionalProperties": false, "required": ["rule", "reason", "owner", "expires"], "properties": { "rule": { "description": "One rule id, without `*`.", "type": "string", "pattern": "^[^*]+/[^*]+$" }, "server": { "$ref": "#/definitions/text" }, "tool": { "$ref": "#/definitions/text" }, "param": { "$ref": "#/definitions/text" }, "file": { "$ref": "#/definitions/path" }, "reason": { "$ref": "#/definitions/text" }, "owner": { "$ref": "#/definitions/text" }, "expires": { "description": "The last UTC day, as YYYY-MM-DD.", "type": "string", "pattern": "^\\d{4}-\\d{2}-\\d{2}$" } }, "dependencies": { "param": ["tool"] }, "anyOf": [{ "description": "A waiver names a `tool`, a `file` or a `server`.", "required": ["tool"] }, { "required": ["file"] }, { "required": ["server"] }] } } }, "definitions": { "text": { "description": "Text that is not blank.", "type": "string", "pattern": "\\S" }, "path": { "description": "A path or glob inside the checked folder, relative to it, with `/` between folders.", "type": "string", "pattern": "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$" }, "paths": { "description": "A list of paths or globs.", "type": "array", "items": { "$ref": "#/definitions/path" } } } };
const schema12 = { "description": "Text that is not blank.", "type": "string", "pattern": "\\S" };
const schema14 = { "description": "A path or glob inside the checked folder, relative to it, with `/` between folders.", "type": "string", "pattern": "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$" };
const pattern0 = new RegExp("\\S", "u");
const pattern1 = new RegExp("^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$", "u");
const pattern4 = new RegExp("^[^*]+/[^*]+$", "u");
const pattern11 = new RegExp("^\\d{4}-\\d{2}-\\d{2}$", "u");
const schema13 = { "description": "A list of paths or globs.", "type": "array", "items": { "$ref": "#/definitions/path" } };
function validate11(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
    let vErrors = null;
    let errors = 0;
    if (errors === 0) {
        if (Array.isArray(data)) {
            var valid0 = true;
            const len0 = data.length;
            for (let i0 = 0; i0 < len0; i0++) {
                let data0 = data[i0];
                const _errs1 = errors;
                const _errs2 = errors;
                if (errors === _errs2) {
                    if (typeof data0 === "string") {
                        if (!pattern1.test(data0)) {
                            validate11.errors = [{ instancePath: instancePath + "/" + i0, schemaPath: "#/definitions/path/pattern", keyword: "pattern", params: { pattern: "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$" }, message: "must match pattern \"" + "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$" + "\"", schema: "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$", parentSchema: schema14, data: data0 }];
                            return false;
                        }
                    }
                    else {
                        validate11.errors = [{ instancePath: instancePath + "/" + i0, schemaPath: "#/definitions/path/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema14.type, parentSchema: schema14, data: data0 }];
                        return false;
                    }
                }
                var valid0 = _errs1 === errors;
                if (!valid0) {
                    break;
                }
            }
        }
        else {
            validate11.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema13.type, parentSchema: schema13, data }];
            return false;
        }
    }
    validate11.errors = vErrors;
    return errors === 0;
}
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
    let vErrors = null;
    let errors = 0;
    if (errors === 0) {
        if (data && typeof data == "object" && !Array.isArray(data)) {
            const _errs1 = errors;
            for (const key0 in data) {
                if (!(((((((key0 === "policies") || (key0 === "servers")) || (key0 === "json-contracts")) || (key0 === "ignore")) || (key0 === "rules")) || (key0 === "approvers")) || (key0 === "waivers"))) {
                    validate10.errors = [{ instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11, data }];
                    return false;
                    break;
                }
            }
            if (_errs1 === errors) {
                if (data.policies !== undefined) {
                    let data0 = data.policies;
                    const _errs2 = errors;
                    if (errors === _errs2) {
                        if (Array.isArray(data0)) {
                            var valid1 = true;
                            const len0 = data0.length;
                            for (let i0 = 0; i0 < len0; i0++) {
                                let data1 = data0[i0];
                                const _errs4 = errors;
                                const _errs5 = errors;
                                if (errors === _errs5) {
                                    if (typeof data1 === "string") {
                                        if (!pattern0.test(data1)) {
                                            validate10.errors = [{ instancePath: instancePath + "/policies/" + i0, schemaPath: "#/definitions/text/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: "must match pattern \"" + "\\S" + "\"", schema: "\\S", parentSchema: schema12, data: data1 }];
                                            return false;
                                        }
                                    }
                                    else {
                                        validate10.errors = [{ instancePath: instancePath + "/policies/" + i0, schemaPath: "#/definitions/text/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.type, parentSchema: schema12, data: data1 }];
                                        return false;
                                    }
                                }
                                var valid1 = _errs4 === errors;
                                if (!valid1) {
                                    break;
                                }
                            }
                        }
                        else {
                            validate10.errors = [{ instancePath: instancePath + "/policies", schemaPath: "#/properties/policies/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.policies.type, parentSchema: schema11.properties.policies, data: data0 }];
                            return false;
                        }
                    }
                    var valid0 = _errs2 === errors;
                }
                else {
                    var valid0 = true;
                }
                if (valid0) {
                    if (data.servers !== undefined) {
                        let data2 = data.servers;
                        const _errs7 = errors;
                        if (errors === _errs7) {
                            if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
                                for (const key1 in data2) {
                                    let data3 = data2[key1];
                                    const _errs10 = errors;
                                    if (errors === _errs10) {
                                        if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                                            const _errs12 = errors;
                                            for (const key2 in data3) {
                                                if (!(((key2 === "contracts") || (key2 === "snapshot")) || (key2 === "source"))) {
                                                    validate10.errors = [{ instancePath: instancePath + "/servers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/servers/additionalProperties/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.servers.additionalProperties, data: data3 }];
                                                    return false;
                                                    break;
                                                }
                                            }
                                            if (_errs12 === errors) {
                                                if (data3.contracts !== undefined) {
                                                    const _errs13 = errors;
                                                    if (!(validate11(data3.contracts, { instancePath: instancePath + "/servers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/contracts", parentData: data3, parentDataProperty: "contracts", rootData }))) {
                                                        vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
                                                        errors = vErrors.length;
                                                    }
                                                    var valid4 = _errs13 === errors;
                                                }
                                                else {
                                                    var valid4 = true;
                                                }
                                                if (valid4) {
                                                    if (data3.snapshot !== undefined) {
                                                        let data5 = data3.snapshot;
                                                        const _errs14 = errors;
                                                        const _errs15 = errors;
                                                        if (errors === _errs15) {
                                                            if (typeof data5 === "string") {
                                                                if (!pattern1.test(data5)) {
                                                                    validate10.errors = [{ instancePath: instancePath + "/servers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/snapshot", schemaPath: "#/definitions/path/pattern", keyword: "pattern", params: { pattern: "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$" }, message: "must match pattern \"" + "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$" + "\"", schema: "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$", parentSchema: schema14, data: data5 }];
                                                                    return false;
                                                                }
                                                            }
                                                            else {
                                                                validate10.errors = [{ instancePath: instancePath + "/servers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/snapshot", schemaPath: "#/definitions/path/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema14.type, parentSchema: schema14, data: data5 }];
                                                                return false;
                                                            }
                                                        }
                                                        var valid4 = _errs14 === errors;
                                                    }
                                                    else {
                                                        var valid4 = true;
                                                    }
                                                    if (valid4) {
                                                        if (data3.source !== undefined) {
                                                            const _errs17 = errors;
                                                            if (!(validate11(data3.source, { instancePath: instancePath + "/servers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/source", parentData: data3, parentDataProperty: "source", rootData }))) {
                                                                vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
                                                                errors = vErrors.length;
                                                            }
                                                            var valid4 = _errs17 === errors;
                                                        }
                                                        else {
                                                            var valid4 = true;
                                                        }
                                                    }
                                                }
                                            }
                                        }
                                        else {
                                            validate10.errors = [{ instancePath: instancePath + "/servers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/servers/additionalProperties/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.servers.additionalProperties.type, parentSchema: schema11.properties.servers.additionalProperties, data: data3 }];
                                            return false;
                                        }
                                    }
                                    var valid3 = _errs10 === errors;
                                    if (!valid3) {
                                        break;
                                    }
                                }
                            }
                            else {
                                validate10.errors = [{ instancePath: instancePath + "/servers", schemaPath: "#/properties/servers/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.servers.type, parentSchema: schema11.properties.servers, data: data2 }];
                                return false;
                            }
                        }
                        var valid0 = _errs7 === errors;
                    }
                    else {
                        var valid0 = true;
                    }
                    if (valid0) {
                        if (data["json-contracts"] !== undefined) {
                            const _errs18 = errors;
                            if (!(validate11(data["json-contracts"], { instancePath: instancePath + "/json-contracts", parentData: data, parentDataProperty: "json-contracts", rootData }))) {
                                vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
                                errors = vErrors.length;
                            }
                            var valid0 = _errs18 === errors;
                        }
                        else {
                            var valid0 = true;
                        }
                        if (valid0) {
                            if (data.ignore !== undefined) {
                                const _errs19 = errors;
                                if (!(validate11(data.ignore, { instancePath: instancePath + "/ignore", parentData: data, parentDataProperty: "ignore", rootData }))) {
                                    vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
                                    errors = vErrors.length;
                                }
                                var valid0 = _errs19 === errors;
                            }
                            else {
                                var valid0 = true;
                            }
                            if (valid0) {
                                if (data.rules !== undefined) {
                                    let data9 = data.rules;
                                    const _errs20 = errors;
                                    if (errors === _errs20) {
                                        if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
                                            for (const key3 in data9) {
                                                let data10 = data9[key3];
                                                const _errs23 = errors;
                                                if (!((((data10 === "error") || (data10 === "warning")) || (data10 === "notice")) || (data10 === "off"))) {
                                                    validate10.errors = [{ instancePath: instancePath + "/rules/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/rules/additionalProperties/enum", keyword: "enum", params: { allowedValues: schema11.properties.rules.additionalProperties.enum }, message: "must be equal to one of the allowed values", schema: schema11.properties.rules.additionalProperties.enum, parentSchema: schema11.properties.rules.additionalProperties, data: data10 }];
                                                    return false;
                                                }
                                                var valid6 = _errs23 === errors;
                                                if (!valid6) {
                                                    break;
                                                }
                                            }
                                        }
                                        else {
                                            validate10.errors = [{ instancePath: instancePath + "/rules", schemaPath: "#/properties/rules/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.rules.type, parentSchema: schema11.properties.rules, data: data9 }];
                                            return false;
                                        }
                                    }
                                    var valid0 = _errs20 === errors;
                                }
                                else {
                                    var valid0 = true;
                                }
                                if (valid0) {
                                    if (data.approvers !== undefined) {
                                        let data11 = data.approvers;
                                        const _errs24 = errors;
                                        if (errors === _errs24) {
                                            if (Array.isArray(data11)) {
                                                var valid7 = true;
                                                const len1 = data11.length;
                                                for (let i1 = 0; i1 < len1; i1++) {
                                                    let data12 = data11[i1];
                                                    const _errs26 = errors;
                                                    const _errs27 = errors;
                                                    if (errors === _errs27) {
                                                        if (typeof data12 === "string") {
                                                            if (!pattern0.test(data12)) {
                                                                validate10.errors = [{ instancePath: instancePath + "/approvers/" + i1, schemaPath: "#/definitions/text/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: "must match pattern \"" + "\\S" + "\"", schema: "\\S", parentSchema: schema12, data: data12 }];
                                                                return false;
                                                            }
                                                        }
                                                        else {
                                                            validate10.errors = [{ instancePath: instancePath + "/approvers/" + i1, schemaPath: "#/definitions/text/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.type, parentSchema: schema12, data: data12 }];
                                                            return false;
                                                        }
                                                    }
                                                    var valid7 = _errs26 === errors;
                                                    if (!valid7) {
                                                        break;
                                                    }
                                                }
                                            }
                                            else {
                                                validate10.errors = [{ instancePath: instancePath + "/approvers", schemaPath: "#/properties/approvers/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.approvers.type, parentSchema: schema11.properties.approvers, data: data11 }];
                                                return false;
                                            }
                                        }
                                        var valid0 = _errs24 === errors;
                                    }
                                    else {
                                        var valid0 = true;
                                    }
                                    if (valid0) {
                                        if (data.waivers !== undefined) {
                                            let data13 = data.waivers;
                                            const _errs29 = errors;
                                            if (errors === _errs29) {
                                                if (Array.isArray(data13)) {
                                                    var valid9 = true;
                                                    const len2 = data13.length;
                                                    for (let i2 = 0; i2 < len2; i2++) {
                                                        let data14 = data13[i2];
                                                        const _errs31 = errors;
                                                        const _errs33 = errors;
                                                        let valid10 = false;
                                                        const _errs34 = errors;
                                                        if (data14 && typeof data14 == "object" && !Array.isArray(data14)) {
                                                            let missing0;
                                                            if ((data14.tool === undefined) && (missing0 = "tool")) {
                                                                const err0 = { instancePath: instancePath + "/waivers/" + i2, schemaPath: "#/properties/waivers/items/anyOf/0/required", keyword: "required", params: { missingProperty: missing0 }, message: "must have required property '" + missing0 + "'", schema: schema11.properties.waivers.items.anyOf[0].required, parentSchema: schema11.properties.waivers.items.anyOf[0], data: data14 };
                                                                if (vErrors === null) {
                                                                    vErrors = [err0];
                                                                }
                                                                else {
                                                                    vErrors.push(err0);
                                                                }
                                                                errors++;
                                                            }
                                                        }
                                                        var _valid0 = _errs34 === errors;
                                                        valid10 = valid10 || _valid0;
                                                        if (!valid10) {
                                                            const _errs35 = errors;
                                                            if (data14 && typeof data14 == "object" && !Array.isArray(data14)) {
                                                                let missing1;
                                                                if ((data14.file === undefined) && (missing1 = "file")) {
                                                                    const err1 = { instancePath: instancePath + "/waivers/" + i2, schemaPath: "#/properties/waivers/items/anyOf/1/required", keyword: "required", params: { missingProperty: missing1 }, message: "must have required property '" + missing1 + "'", schema: schema11.properties.waivers.items.anyOf[1].required, parentSchema: schema11.properties.waivers.items.anyOf[1], data: data14 };
                                                                    if (vErrors === null) {
                                                                        vErrors = [err1];
                                                                    }
                                                                    else {
                                                                        vErrors.push(err1);
                                                                    }
                                                                    errors++;
                                                                }
                                                            }
                                                            var _valid0 = _errs35 === errors;
                                                            valid10 = valid10 || _valid0;
                                                            if (!valid10) {
                                                                const _errs36 = errors;
                                                                if (data14 && typeof data14 == "object" && !Array.isArray(data14)) {
                                                                    let missing2;
                                                                    if ((data14.server === undefined) && (missing2 = "server")) {
                                                                        const err2 = { instancePath: instancePath + "/waivers/" + i2, schemaPath: "#/properties/waivers/items/anyOf/2/required", keyword: "required", params: { missingProperty: missing2 }, message: "must have required property '" + missing2 + "'", schema: schema11.properties.waivers.items.anyOf[2].required, parentSchema: schema11.properties.waivers.items.anyOf[2], data: data14 };
                                                                        if (vErrors === null) {
                                                                            vErrors = [err2];
                                                                        }
                                                                        else {
                                                                            vErrors.push(err2);
                                                                        }
                                                                        errors++;
                                                                    }
                                                                }
                                                                var _valid0 = _errs36 === errors;
                                                                valid10 = valid10 || _valid0;
                                                            }
                                                        }
                                                        if (!valid10) {
                                                            const err3 = { instancePath: instancePath + "/waivers/" + i2, schemaPath: "#/properties/waivers/items/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf", schema: schema11.properties.waivers.items.anyOf, parentSchema: schema11.properties.waivers.items, data: data14 };
                                                            if (vErrors === null) {
                                                                vErrors = [err3];
                                                            }
                                                            else {
                                                                vErrors.push(err3);
                                                            }
                                                            errors++;
                                                            validate10.errors = vErrors;
                                                            return false;
                                                        }
                                                        else {
                                                            errors = _errs33;
                                                            if (vErrors !== null) {
                                                                if (_errs33) {
                                                                    vErrors.length = _errs33;
                                                                }
                                                                else {
                                                                    vErrors = null;
                                                                }
                                                            }
                                                        }
                                                        if (errors === _errs31) {
                                                            if (data14 && typeof data14 == "object" && !Array.isArray(data14)) {
                                                                let missing3;
                                                                if (((((data14.rule === undefined) && (missing3 = "rule")) || ((data14.reason === undefined) && (missing3 = "reason"))) || ((data14.owner === undefined) && (missing3 = "owner"))) || ((data14.expires === undefined) && (missing3 = "expires"))) {
                                                                    validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2, schemaPath: "#/properties/waivers/items/required", keyword: "required", params: { missingProperty: missing3 }, message: "must have required property '" + missing3 + "'", schema: schema11.properties.waivers.items.required, parentSchema: schema11.properties.waivers.items, data: data14 }];
                                                                    return false;
                                                                }
                                                                else {
                                                                    const _errs37 = errors;
                                                                    for (const key4 in data14) {
                                                                        if (!((((((((key4 === "rule") || (key4 === "server")) || (key4 === "tool")) || (key4 === "param")) || (key4 === "file")) || (key4 === "reason")) || (key4 === "owner")) || (key4 === "expires"))) {
                                                                            validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2, schemaPath: "#/properties/waivers/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties", schema: false, parentSchema: schema11.properties.waivers.items, data: data14 }];
                                                                            return false;
                                                                            break;
                                                                        }
                                                                    }
                                                                    if (_errs37 === errors) {
                                                                        let missing4;
                                                                        if (data14.param !== undefined && ((data14.tool === undefined) && (missing4 = "tool"))) {
                                                                            validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2, schemaPath: "#/properties/waivers/items/dependencies", keyword: "dependencies", params: { property: "param",
                                                                                        missingProperty: missing4,
                                                                                        depsCount: 1,
                                                                                        deps: "tool" }, message: "must have property tool when property param is present", schema: schema11.properties.waivers.items.dependencies, parentSchema: schema11.properties.waivers.items, data: data14 }];
                                                                            return false;
                                                                        }
                                                                        else {
                                                                            if (data14.rule !== undefined) {
                                                                                let data15 = data14.rule;
                                                                                const _errs38 = errors;
                                                                                if (errors === _errs38) {
                                                                                    if (typeof data15 === "string") {
                                                                                        if (!pattern4.test(data15)) {
                                                                                            validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2 + "/rule", schemaPath: "#/properties/waivers/items/properties/rule/pattern", keyword: "pattern", params: { pattern: "^[^*]+/[^*]+$" }, message: "must match pattern \"" + "^[^*]+/[^*]+$" + "\"", schema: "^[^*]+/[^*]+$", parentSchema: schema11.properties.waivers.items.properties.rule, data: data15 }];
                                                                                            return false;
                                                                                        }
                                                                                    }
                                                                                    else {
                                                                                        validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2 + "/rule", schemaPath: "#/properties/waivers/items/properties/rule/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.waivers.items.properties.rule.type, parentSchema: schema11.properties.waivers.items.properties.rule, data: data15 }];
                                                                                        return false;
                                                                                    }
                                                                                }
                                                                                var valid12 = _errs38 === errors;
                                                                            }
                                                                            else {
                                                                                var valid12 = true;
                                                                            }
                                                                            if (valid12) {
                                                                                if (data14.server !== undefined) {
                                                                                    let data16 = data14.server;
                                                                                    const _errs40 = errors;
                                                                                    const _errs41 = errors;
                                                                                    if (errors === _errs41) {
                                                                                        if (typeof data16 === "string") {
                                                                                            if (!pattern0.test(data16)) {
                                                                                                validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2 + "/server", schemaPath: "#/definitions/text/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: "must match pattern \"" + "\\S" + "\"", schema: "\\S", parentSchema: schema12, data: data16 }];
                                                                                                return false;
                                                                                            }
                                                                                        }
                                                                                        else {
                                                                                            validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2 + "/server", schemaPath: "#/definitions/text/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.type, parentSchema: schema12, data: data16 }];
                                                                                            return false;
                                                                                        }
                                                                                    }
                                                                                    var valid12 = _errs40 === errors;
                                                                                }
                                                                                else {
                                                                                    var valid12 = true;
                                                                                }
                                                                                if (valid12) {
                                                                                    if (data14.tool !== undefined) {
                                                                                        let data17 = data14.tool;
                                                                                        const _errs43 = errors;
                                                                                        const _errs44 = errors;
                                                                                        if (errors === _errs44) {
                                                                                            if (typeof data17 === "string") {
                                                                                                if (!pattern0.test(data17)) {
                                                                                                    validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2 + "/tool", schemaPath: "#/definitions/text/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: "must match pattern \"" + "\\S" + "\"", schema: "\\S", parentSchema: schema12, data: data17 }];
                                                                                                    return false;
                                                                                                }
                                                                                            }
                                                                                            else {
                                                                                                validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2 + "/tool", schemaPath: "#/definitions/text/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.type, parentSchema: schema12, data: data17 }];
                                                                                                return false;
                                                                                            }
                                                                                        }
                                                                                        var valid12 = _errs43 === errors;
                                                                                    }
                                                                                    else {
                                                                                        var valid12 = true;
                                                                                    }
                                                                                    if (valid12) {
                                                                                        if (data14.param !== undefined) {
                                                                                            let data18 = data14.param;
                                                                                            const _errs46 = errors;
                                                                                            const _errs47 = errors;
                                                                                            if (errors === _errs47) {
                                                                                                if (typeof data18 === "string") {
                                                                                                    if (!pattern0.test(data18)) {
                                                                                                        validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2 + "/param", schemaPath: "#/definitions/text/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: "must match pattern \"" + "\\S" + "\"", schema: "\\S", parentSchema: schema12, data: data18 }];
                                                                                                        return false;
                                                                                                    }
                                                                                                }
                                                                                                else {
                                                                                                    validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2 + "/param", schemaPath: "#/definitions/text/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.type, parentSchema: schema12, data: data18 }];
                                                                                                    return false;
                                                                                                }
                                                                                            }
                                                                                            var valid12 = _errs46 === errors;
                                                                                        }
                                                                                        else {
                                                                                            var valid12 = true;
                                                                                        }
                                                                                        if (valid12) {
                                                                                            if (data14.file !== undefined) {
                                                                                                let data19 = data14.file;
                                                                                                const _errs49 = errors;
                                                                                                const _errs50 = errors;
                                                                                                if (errors === _errs50) {
                                                                                                    if (typeof data19 === "string") {
                                                                                                        if (!pattern1.test(data19)) {
                                                                                                            validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2 + "/file", schemaPath: "#/definitions/path/pattern", keyword: "pattern", params: { pattern: "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$" }, message: "must match pattern \"" + "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$" + "\"", schema: "^(?![/!]|[A-Za-z]:|(.*/)?\\.\\.(/|$))[^\\\\]+$", parentSchema: schema14, data: data19 }];
                                                                                                            return false;
                                                                                                        }
                                                                                                    }
                                                                                                    else {
                                                                                                        validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2 + "/file", schemaPath: "#/definitions/path/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema14.type, parentSchema: schema14, data: data19 }];
                                                                                                        return false;
                                                                                                    }
                                                                                                }
                                                                                                var valid12 = _errs49 === errors;
                                                                                            }
                                                                                            else {
                                                                                                var valid12 = true;
                                                                                            }
                                                                                            if (valid12) {
                                                                                                if (data14.reason !== undefined) {
                                                                                                    let data20 = data14.reason;
                                                                                                    const _errs52 = errors;
                                                                                                    const _errs53 = errors;
                                                                                                    if (errors === _errs53) {
                                                                                                        if (typeof data20 === "string") {
                                                                                                            if (!pattern0.test(data20)) {
                                                                                                                validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2 + "/reason", schemaPath: "#/definitions/text/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: "must match pattern \"" + "\\S" + "\"", schema: "\\S", parentSchema: schema12, data: data20 }];
                                                                                                                return false;
                                                                                                            }
                                                                                                        }
                                                                                                        else {
                                                                                                            validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2 + "/reason", schemaPath: "#/definitions/text/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.type, parentSchema: schema12, data: data20 }];
                                                                                                            return false;
                                                                                                        }
                                                                                                    }
                                                                                                    var valid12 = _errs52 === errors;
                                                                                                }
                                                                                                else {
                                                                                                    var valid12 = true;
                                                                                                }
                                                                                                if (valid12) {
                                                                                                    if (data14.owner !== undefined) {
                                                                                                        let data21 = data14.owner;
                                                                                                        const _errs55 = errors;
                                                                                                        const _errs56 = errors;
                                                                                                        if (errors === _errs56) {
                                                                                                            if (typeof data21 === "string") {
                                                                                                                if (!pattern0.test(data21)) {
                                                                                                                    validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2 + "/owner", schemaPath: "#/definitions/text/pattern", keyword: "pattern", params: { pattern: "\\S" }, message: "must match pattern \"" + "\\S" + "\"", schema: "\\S", parentSchema: schema12, data: data21 }];
                                                                                                                    return false;
                                                                                                                }
                                                                                                            }
                                                                                                            else {
                                                                                                                validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2 + "/owner", schemaPath: "#/definitions/text/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema12.type, parentSchema: schema12, data: data21 }];
                                                                                                                return false;
                                                                                                            }
                                                                                                        }
                                                                                                        var valid12 = _errs55 === errors;
                                                                                                    }
                                                                                                    else {
                                                                                                        var valid12 = true;
                                                                                                    }
                                                                                                    if (valid12) {
                                                                                                        if (data14.expires !== undefined) {
                                                                                                            let data22 = data14.expires;
                                                                                                            const _errs58 = errors;
                                                                                                            if (errors === _errs58) {
                                                                                                                if (typeof data22 === "string") {
                                                                                                                    if (!pattern11.test(data22)) {
                                                                                                                        validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2 + "/expires", schemaPath: "#/properties/waivers/items/properties/expires/pattern", keyword: "pattern", params: { pattern: "^\\d{4}-\\d{2}-\\d{2}$" }, message: "must match pattern \"" + "^\\d{4}-\\d{2}-\\d{2}$" + "\"", schema: "^\\d{4}-\\d{2}-\\d{2}$", parentSchema: schema11.properties.waivers.items.properties.expires, data: data22 }];
                                                                                                                        return false;
                                                                                                                    }
                                                                                                                }
                                                                                                                else {
                                                                                                                    validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2 + "/expires", schemaPath: "#/properties/waivers/items/properties/expires/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema11.properties.waivers.items.properties.expires.type, parentSchema: schema11.properties.waivers.items.properties.expires, data: data22 }];
                                                                                                                    return false;
                                                                                                                }
                                                                                                            }
                                                                                                            var valid12 = _errs58 === errors;
                                                                                                        }
                                                                                                        else {
                                                                                                            var valid12 = true;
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
                                                            else {
                                                                validate10.errors = [{ instancePath: instancePath + "/waivers/" + i2, schemaPath: "#/properties/waivers/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.properties.waivers.items.type, parentSchema: schema11.properties.waivers.items, data: data14 }];
                                                                return false;
                                                            }
                                                        }
                                                        var valid9 = _errs31 === errors;
                                                        if (!valid9) {
                                                            break;
                                                        }
                                                    }
                                                }
                                                else {
                                                    validate10.errors = [{ instancePath: instancePath + "/waivers", schemaPath: "#/properties/waivers/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema11.properties.waivers.type, parentSchema: schema11.properties.waivers, data: data13 }];
                                                    return false;
                                                }
                                            }
                                            var valid0 = _errs29 === errors;
                                        }
                                        else {
                                            var valid0 = true;
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
        else {
            validate10.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema11.type, parentSchema: schema11, data }];
            return false;
        }
    }
    validate10.errors = vErrors;
    return errors === 0;
}
const validateConfig = compiled;

;// CONCATENATED MODULE: ./build/workspace/config-file.js







function parseConfig(file, defaults) {
    // YAML allows a lone CR as a line break, but the parser does not.
    const document = (0,dist/* parseDocument */.Tp)(file.text.replace(/\r(?!\n)/g, '\n'), { prettyErrors: false, logLevel: 'error' });
    const [error] = document.errors;
    if (error?.code === 'MULTIPLE_DOCS')
        throw (0,cannot_check/* configError */.Fj)({ file, start: error.pos[0], end: error.pos[1] }, 'a second YAML document starts here', 'merge the two');
    if (error)
        throw (0,cannot_check/* configError */.Fj)({ file, start: error.pos[0], end: error.pos[1] }, `not valid YAML: ${(0,wording/* code */.aY)(error.message)}`);
    const locate = locator(file, document);
    const value = config_file_valueOf(file, document) ?? {};
    if (!validateConfig(value))
        throw describe(validateConfig.errors[0], locate);
    const given = value;
    for (const [index, { expires }] of (given.waivers ?? []).entries()) {
        if (new Date(expires).toJSON()?.slice(0, 10) !== expires) {
            throw (0,cannot_check/* configError */.Fj)(locate(['waivers', index, 'expires']), `${(0,wording/* code */.aY)(expires)} is not a day of the calendar`);
        }
    }
    checkGlobs(given, locate);
    return {
        policies: given.policies ?? defaults.policies,
        servers: given.servers && new Map(Object.entries(given.servers)),
        jsonContracts: given['json-contracts'] ?? defaults.jsonContracts,
        ignore: given.ignore ?? defaults.ignore,
        rules: new Map(Object.entries(given.rules ?? {})),
        approvers: given.approvers ?? defaults.approvers,
        waivers: given.waivers ?? defaults.waivers,
        locate,
    };
}
function checkGlobs(given, locate) {
    const check = (path, globs = []) => {
        const index = globs.findIndex((glob) => (glob.match(/\*+/g)?.length ?? 0) > limits/* LIMITS */.b.globWildcards);
        if (index < 0)
            return;
        const message = `this glob has more than the limit of ${limits/* LIMITS */.b.globWildcards} wildcards`;
        throw (0,cannot_check/* configError */.Fj)(locate([...path, index]), message, 'list several simpler ones');
    };
    for (const key of ['ignore', 'policies', 'json-contracts'])
        check([key], given[key]);
    for (const [name, server] of Object.entries(given.servers ?? {}))
        for (const key of ['contracts', 'source'])
            check(['servers', name, key], server[key]);
}
function config_file_valueOf(file, document) {
    try {
        return document.toJS();
    }
    catch (error) {
        throw (0,cannot_check/* configError */.Fj)((0,source/* startOf */.GH)(file), `not valid YAML: ${(0,wording/* code */.aY)((0,cannot_check/* reasonOf */.A3)(error))}`);
    }
}
function locator(file, document) {
    return (path, part = 'value') => {
        let node = document.contents;
        let shown = node;
        for (const step of path) {
            const pair = (0,dist/* isMap */.jh)(node) ? node.items.find(({ key }) => (0,dist/* isScalar */.jn)(key) && String(key.value) === step) : undefined;
            node = (0,dist/* isSeq */.oP)(node) ? node.items[Number(step)] : pair?.value;
            shown = (part === 'key' ? pair?.key : undefined) ?? node ?? shown;
        }
        const [start = 0, end = 0] = ((0,dist/* isNode */.Ll)(shown) && shown.range) || [];
        return { file, start, end };
    };
}
function describe({ instancePath, keyword, params, parentSchema, message }, locate) {
    const path = instancePath
        .split('/')
        .slice(1)
        .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
    const what = path.length === 0 ? 'the configuration' : (0,wording/* code */.aY)(path.join('.'));
    const { additionalProperty, missingProperty, allowedValues, type } = params;
    if (additionalProperty !== undefined) {
        const keys = (0,json/* isObject */.Gv)(parentSchema?.properties) ? Object.keys(parentSchema.properties) : [];
        const help = (0,wording/* didYouMean */.au)(additionalProperty, keys) ?? `the keys here are ${(0,wording/* codeList */.E5)(keys)}`;
        return (0,cannot_check/* configError */.Fj)(locate([...path, additionalProperty], 'key'), `unknown key ${(0,wording/* code */.aY)(additionalProperty)}`, help);
    }
    const expected = { array: 'a list', object: 'a mapping', string: 'text' }[type ?? ''];
    let fault = expected ? `must be ${expected}` : (message ?? keyword);
    if (missingProperty !== undefined)
        fault = `lacks ${(0,wording/* code */.aY)(missingProperty)}`;
    if (allowedValues)
        fault = `must be ${(0,wording/* codeList */.E5)(allowedValues, 'or')}`;
    if (keyword === 'pattern' || keyword === 'not')
        fault = 'is not valid';
    const { description } = (parentSchema ?? {});
    return (0,cannot_check/* configError */.Fj)(locate(path), `${what} ${fault}`, description);
}


/***/ })

};
