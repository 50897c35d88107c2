import { fileURLToPath as __toPath } from "node:url";
const __filename = __toPath(import.meta.url);
const __dirname = __toPath(new globalThis.URL(".", import.meta.url));
import { o as __toESM$1, t as __commonJSMin } from "./bundler-helpers.js";
import { existsSync, readFileSync } from "node:fs";
import { D as fileProblem, Er as startOf, ar as code, sn as lazy } from "./model.js";
import { st as sourceProblem } from "./source-operations-callees.js";
import { createRequire as __createRequire } from "node:module";
function __require$1() {
	const require = __createRequire(import.meta.url);
	__require$1 = () => require;
	return require;
}
var require_web_tree_sitter$1 = __commonJSMin(((exports, module) => {
	var define;
	var __dirname = import.meta.dirname;
	var __filename = import.meta.filename;
	var __create = Object.create;
	var __defProp = Object.defineProperty;
	var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
	var __getOwnPropNames = Object.getOwnPropertyNames;
	var __getProtoOf = Object.getPrototypeOf;
	var __hasOwnProp = Object.prototype.hasOwnProperty;
	var __name = (target, value) => __defProp(target, "name", {
		value,
		configurable: true
	});
	var __commonJS = (cb, mod) => function __require() {
		try {
			return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
		} catch (e) {
			throw mod = 0, e;
		}
	};
	var __export = (target, all) => {
		for (var name2 in all) __defProp(target, name2, {
			get: all[name2],
			enumerable: true
		});
	};
	var __copyProps = (to, from, except, desc) => {
		if (from && typeof from === "object" || typeof from === "function") {
			for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) __defProp(to, key, {
				get: () => from[key],
				enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable
			});
		}
		return to;
	};
	var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", {
		value: mod,
		enumerable: true
	}) : target, mod));
	var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
	var require_web_tree_sitter = __commonJS({ "lib/web-tree-sitter.cjs"(exports, module) {
		"use strict";
		var Module = (() => {
			var _scriptName = typeof document != "undefined" ? document.currentScript?.src : void 0;
			return async function(moduleArg = {}) {
				var moduleRtn;
				var Module = moduleArg;
				var ENVIRONMENT_IS_WEB = typeof window == "object";
				var ENVIRONMENT_IS_WORKER = typeof WorkerGlobalScope != "undefined";
				var ENVIRONMENT_IS_NODE = typeof process == "object" && process.versions?.node && process.type != "renderer";
				Module.currentQueryProgressCallback = null;
				Module.currentProgressCallback = null;
				Module.currentLogCallback = null;
				Module.currentParseCallback = null;
				var arguments_ = [];
				var thisProgram = "./this.program";
				var quit_ = __name((status, toThrow) => {
					throw toThrow;
				}, "quit_");
				if (typeof __filename != "undefined") _scriptName = __filename;
				else if (ENVIRONMENT_IS_WORKER) _scriptName = self.location.href;
				var scriptDirectory = "";
				function locateFile(path) {
					if (Module["locateFile"]) return Module["locateFile"](path, scriptDirectory);
					return scriptDirectory + path;
				}
				__name(locateFile, "locateFile");
				var readAsync, readBinary;
				if (ENVIRONMENT_IS_NODE) {
					var fs = __require$1()("fs");
					scriptDirectory = __dirname + "/";
					readBinary = __name((filename) => {
						filename = isFileURI(filename) ? new URL(filename) : filename;
						return fs.readFileSync(filename);
					}, "readBinary");
					readAsync = __name(async (filename, binary2 = true) => {
						filename = isFileURI(filename) ? new URL(filename) : filename;
						return fs.readFileSync(filename, binary2 ? void 0 : "utf8");
					}, "readAsync");
					if (process.argv.length > 1) thisProgram = process.argv[1].replace(/\\/g, "/");
					arguments_ = process.argv.slice(2);
					quit_ = __name((status, toThrow) => {
						process.exitCode = status;
						throw toThrow;
					}, "quit_");
				} else if (ENVIRONMENT_IS_WEB || ENVIRONMENT_IS_WORKER) {
					try {
						scriptDirectory = new URL(".", _scriptName).href;
					} catch {}
					if (ENVIRONMENT_IS_WORKER) readBinary = __name((url) => {
						var xhr = new XMLHttpRequest();
						xhr.open("GET", url, false);
						xhr.responseType = "arraybuffer";
						xhr.send(null);
						return new Uint8Array(xhr.response);
					}, "readBinary");
					readAsync = __name(async (url) => {
						if (isFileURI(url)) return new Promise((resolve, reject) => {
							var xhr = new XMLHttpRequest();
							xhr.open("GET", url, true);
							xhr.responseType = "arraybuffer";
							xhr.onload = () => {
								if (xhr.status == 200 || xhr.status == 0 && xhr.response) {
									resolve(xhr.response);
									return;
								}
								reject(xhr.status);
							};
							xhr.onerror = reject;
							xhr.send(null);
						});
						var response = await fetch(url, { credentials: "same-origin" });
						if (response.ok) return response.arrayBuffer();
						throw new Error(response.status + " : " + response.url);
					}, "readAsync");
				}
				var out = console.log.bind(console);
				var err = console.error.bind(console);
				var dynamicLibraries = [];
				var wasmBinary;
				var ABORT = false;
				var EXITSTATUS;
				var isFileURI = __name((filename) => filename.startsWith("file://"), "isFileURI");
				var readyPromiseResolve, readyPromiseReject;
				var wasmMemory;
				var HEAP8, HEAPU8, HEAP16, HEAPU16, HEAP32, HEAPU32, HEAPF32, HEAPF64;
				var HEAP64, HEAPU64;
				var HEAP_DATA_VIEW;
				var runtimeInitialized = false;
				function updateMemoryViews() {
					var b = wasmMemory.buffer;
					Module["HEAP8"] = HEAP8 = new Int8Array(b);
					Module["HEAP16"] = HEAP16 = new Int16Array(b);
					Module["HEAPU8"] = HEAPU8 = new Uint8Array(b);
					Module["HEAPU16"] = HEAPU16 = new Uint16Array(b);
					Module["HEAP32"] = HEAP32 = new Int32Array(b);
					Module["HEAPU32"] = HEAPU32 = new Uint32Array(b);
					Module["HEAPF32"] = HEAPF32 = new Float32Array(b);
					Module["HEAPF64"] = HEAPF64 = new Float64Array(b);
					Module["HEAP64"] = HEAP64 = new BigInt64Array(b);
					Module["HEAPU64"] = HEAPU64 = new BigUint64Array(b);
					Module["HEAP_DATA_VIEW"] = HEAP_DATA_VIEW = new DataView(b);
					LE_HEAP_UPDATE();
				}
				__name(updateMemoryViews, "updateMemoryViews");
				function initMemory() {
					if (Module["wasmMemory"]) wasmMemory = Module["wasmMemory"];
					else {
						var INITIAL_MEMORY = Module["INITIAL_MEMORY"] || 33554432;
						wasmMemory = new WebAssembly.Memory({
							"initial": INITIAL_MEMORY / 65536,
							"maximum": 32768
						});
					}
					updateMemoryViews();
				}
				__name(initMemory, "initMemory");
				var __RELOC_FUNCS__ = [];
				function preRun() {
					if (Module["preRun"]) {
						if (typeof Module["preRun"] == "function") Module["preRun"] = [Module["preRun"]];
						while (Module["preRun"].length) addOnPreRun(Module["preRun"].shift());
					}
					callRuntimeCallbacks(onPreRuns);
				}
				__name(preRun, "preRun");
				function initRuntime() {
					runtimeInitialized = true;
					callRuntimeCallbacks(__RELOC_FUNCS__);
					wasmExports["__wasm_call_ctors"]();
					callRuntimeCallbacks(onPostCtors);
				}
				__name(initRuntime, "initRuntime");
				function preMain() {}
				__name(preMain, "preMain");
				function postRun() {
					if (Module["postRun"]) {
						if (typeof Module["postRun"] == "function") Module["postRun"] = [Module["postRun"]];
						while (Module["postRun"].length) addOnPostRun(Module["postRun"].shift());
					}
					callRuntimeCallbacks(onPostRuns);
				}
				__name(postRun, "postRun");
				function abort(what) {
					Module["onAbort"]?.(what);
					what = "Aborted(" + what + ")";
					err(what);
					ABORT = true;
					what += ". Build with -sASSERTIONS for more info.";
					var e = new WebAssembly.RuntimeError(what);
					readyPromiseReject?.(e);
					throw e;
				}
				__name(abort, "abort");
				var wasmBinaryFile;
				function findWasmBinary() {
					return locateFile("web-tree-sitter.wasm");
				}
				__name(findWasmBinary, "findWasmBinary");
				function getBinarySync(file) {
					if (file == wasmBinaryFile && wasmBinary) return new Uint8Array(wasmBinary);
					if (readBinary) return readBinary(file);
					throw "both async and sync fetching of the wasm failed";
				}
				__name(getBinarySync, "getBinarySync");
				async function getWasmBinary(binaryFile) {
					if (!wasmBinary) try {
						var response = await readAsync(binaryFile);
						return new Uint8Array(response);
					} catch {}
					return getBinarySync(binaryFile);
				}
				__name(getWasmBinary, "getWasmBinary");
				async function instantiateArrayBuffer(binaryFile, imports) {
					try {
						var binary2 = await getWasmBinary(binaryFile);
						return await WebAssembly.instantiate(binary2, imports);
					} catch (reason) {
						err(`failed to asynchronously prepare wasm: ${reason}`);
						abort(reason);
					}
				}
				__name(instantiateArrayBuffer, "instantiateArrayBuffer");
				async function instantiateAsync(binary2, binaryFile, imports) {
					if (!binary2 && !isFileURI(binaryFile) && !ENVIRONMENT_IS_NODE) try {
						var response = fetch(binaryFile, { credentials: "same-origin" });
						return await WebAssembly.instantiateStreaming(response, imports);
					} catch (reason) {
						err(`wasm streaming compile failed: ${reason}`);
						err("falling back to ArrayBuffer instantiation");
					}
					return instantiateArrayBuffer(binaryFile, imports);
				}
				__name(instantiateAsync, "instantiateAsync");
				function getWasmImports() {
					return {
						"env": wasmImports,
						"wasi_snapshot_preview1": wasmImports,
						"GOT.mem": new Proxy(wasmImports, GOTHandler),
						"GOT.func": new Proxy(wasmImports, GOTHandler)
					};
				}
				__name(getWasmImports, "getWasmImports");
				async function createWasm() {
					function receiveInstance(instance2, module2) {
						wasmExports = instance2.exports;
						wasmExports = relocateExports(wasmExports, 1024);
						var metadata2 = getDylinkMetadata(module2);
						if (metadata2.neededDynlibs) dynamicLibraries = metadata2.neededDynlibs.concat(dynamicLibraries);
						mergeLibSymbols(wasmExports, "main");
						LDSO.init();
						loadDylibs();
						__RELOC_FUNCS__.push(wasmExports["__wasm_apply_data_relocs"]);
						assignWasmExports(wasmExports);
						return wasmExports;
					}
					__name(receiveInstance, "receiveInstance");
					function receiveInstantiationResult(result2) {
						return receiveInstance(result2["instance"], result2["module"]);
					}
					__name(receiveInstantiationResult, "receiveInstantiationResult");
					var info2 = getWasmImports();
					if (Module["instantiateWasm"]) return new Promise((resolve, reject) => {
						Module["instantiateWasm"](info2, (mod, inst) => {
							resolve(receiveInstance(mod, inst));
						});
					});
					wasmBinaryFile ??= findWasmBinary();
					return receiveInstantiationResult(await instantiateAsync(wasmBinary, wasmBinaryFile, info2));
				}
				__name(createWasm, "createWasm");
				class ExitStatus {
					static {
						__name(this, "ExitStatus");
					}
					name = "ExitStatus";
					constructor(status) {
						this.message = `Program terminated with exit(${status})`;
						this.status = status;
					}
				}
				var GOT = {};
				var currentModuleWeakSymbols = new Set([]);
				var GOTHandler = { get(obj, symName) {
					var rtn = GOT[symName];
					if (!rtn) rtn = GOT[symName] = new WebAssembly.Global({
						"value": "i32",
						"mutable": true
					});
					if (!currentModuleWeakSymbols.has(symName)) rtn.required = true;
					return rtn;
				} };
				var LE_ATOMICS_NATIVE_BYTE_ORDER = [];
				var LE_HEAP_LOAD_F32 = __name((byteOffset) => HEAP_DATA_VIEW.getFloat32(byteOffset, true), "LE_HEAP_LOAD_F32");
				var LE_HEAP_LOAD_F64 = __name((byteOffset) => HEAP_DATA_VIEW.getFloat64(byteOffset, true), "LE_HEAP_LOAD_F64");
				var LE_HEAP_LOAD_I16 = __name((byteOffset) => HEAP_DATA_VIEW.getInt16(byteOffset, true), "LE_HEAP_LOAD_I16");
				var LE_HEAP_LOAD_I32 = __name((byteOffset) => HEAP_DATA_VIEW.getInt32(byteOffset, true), "LE_HEAP_LOAD_I32");
				var LE_HEAP_LOAD_I64 = __name((byteOffset) => HEAP_DATA_VIEW.getBigInt64(byteOffset, true), "LE_HEAP_LOAD_I64");
				var LE_HEAP_LOAD_U32 = __name((byteOffset) => HEAP_DATA_VIEW.getUint32(byteOffset, true), "LE_HEAP_LOAD_U32");
				var LE_HEAP_STORE_F32 = __name((byteOffset, value) => HEAP_DATA_VIEW.setFloat32(byteOffset, value, true), "LE_HEAP_STORE_F32");
				var LE_HEAP_STORE_F64 = __name((byteOffset, value) => HEAP_DATA_VIEW.setFloat64(byteOffset, value, true), "LE_HEAP_STORE_F64");
				var LE_HEAP_STORE_I16 = __name((byteOffset, value) => HEAP_DATA_VIEW.setInt16(byteOffset, value, true), "LE_HEAP_STORE_I16");
				var LE_HEAP_STORE_I32 = __name((byteOffset, value) => HEAP_DATA_VIEW.setInt32(byteOffset, value, true), "LE_HEAP_STORE_I32");
				var LE_HEAP_STORE_I64 = __name((byteOffset, value) => HEAP_DATA_VIEW.setBigInt64(byteOffset, value, true), "LE_HEAP_STORE_I64");
				var LE_HEAP_STORE_U32 = __name((byteOffset, value) => HEAP_DATA_VIEW.setUint32(byteOffset, value, true), "LE_HEAP_STORE_U32");
				var callRuntimeCallbacks = __name((callbacks) => {
					while (callbacks.length > 0) callbacks.shift()(Module);
				}, "callRuntimeCallbacks");
				var onPostRuns = [];
				var addOnPostRun = __name((cb) => onPostRuns.push(cb), "addOnPostRun");
				var onPreRuns = [];
				var addOnPreRun = __name((cb) => onPreRuns.push(cb), "addOnPreRun");
				var UTF8Decoder = typeof TextDecoder != "undefined" ? new TextDecoder() : void 0;
				var findStringEnd = __name((heapOrArray, idx, maxBytesToRead, ignoreNul) => {
					var maxIdx = idx + maxBytesToRead;
					if (ignoreNul) return maxIdx;
					while (heapOrArray[idx] && !(idx >= maxIdx)) ++idx;
					return idx;
				}, "findStringEnd");
				var UTF8ArrayToString = __name((heapOrArray, idx = 0, maxBytesToRead, ignoreNul) => {
					var endPtr = findStringEnd(heapOrArray, idx, maxBytesToRead, ignoreNul);
					if (endPtr - idx > 16 && heapOrArray.buffer && UTF8Decoder) return UTF8Decoder.decode(heapOrArray.subarray(idx, endPtr));
					var str = "";
					while (idx < endPtr) {
						var u0 = heapOrArray[idx++];
						if (!(u0 & 128)) {
							str += String.fromCharCode(u0);
							continue;
						}
						var u1 = heapOrArray[idx++] & 63;
						if ((u0 & 224) == 192) {
							str += String.fromCharCode((u0 & 31) << 6 | u1);
							continue;
						}
						var u2 = heapOrArray[idx++] & 63;
						if ((u0 & 240) == 224) u0 = (u0 & 15) << 12 | u1 << 6 | u2;
						else u0 = (u0 & 7) << 18 | u1 << 12 | u2 << 6 | heapOrArray[idx++] & 63;
						if (u0 < 65536) str += String.fromCharCode(u0);
						else {
							var ch = u0 - 65536;
							str += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
						}
					}
					return str;
				}, "UTF8ArrayToString");
				var getDylinkMetadata = __name((binary2) => {
					var offset = 0;
					var end = 0;
					function getU8() {
						return binary2[offset++];
					}
					__name(getU8, "getU8");
					function getLEB() {
						var ret = 0;
						var mul = 1;
						while (1) {
							var byte = binary2[offset++];
							ret += (byte & 127) * mul;
							mul *= 128;
							if (!(byte & 128)) break;
						}
						return ret;
					}
					__name(getLEB, "getLEB");
					function getString() {
						var len = getLEB();
						offset += len;
						return UTF8ArrayToString(binary2, offset - len, len);
					}
					__name(getString, "getString");
					function getStringList() {
						var count2 = getLEB();
						var rtn = [];
						while (count2--) rtn.push(getString());
						return rtn;
					}
					__name(getStringList, "getStringList");
					function failIf(condition, message) {
						if (condition) throw new Error(message);
					}
					__name(failIf, "failIf");
					if (binary2 instanceof WebAssembly.Module) {
						var dylinkSection = WebAssembly.Module.customSections(binary2, "dylink.0");
						failIf(dylinkSection.length === 0, "need dylink section");
						binary2 = new Uint8Array(dylinkSection[0]);
						end = binary2.length;
					} else {
						var int32View = new Uint32Array(new Uint8Array(binary2.subarray(0, 24)).buffer);
						failIf(!(int32View[0] == 0x6d736100 || int32View[0] == 6386541), "need to see wasm magic number");
						failIf(binary2[8] !== 0, "need the dylink section to be first");
						offset = 9;
						var section_size = getLEB();
						end = offset + section_size;
						failIf(getString() !== "dylink.0");
					}
					var customSection = {
						neededDynlibs: [],
						tlsExports: new Set(),
						weakImports: new Set(),
						runtimePaths: []
					};
					var WASM_DYLINK_MEM_INFO = 1;
					var WASM_DYLINK_NEEDED = 2;
					var WASM_DYLINK_EXPORT_INFO = 3;
					var WASM_DYLINK_IMPORT_INFO = 4;
					var WASM_DYLINK_RUNTIME_PATH = 5;
					var WASM_SYMBOL_TLS = 256;
					var WASM_SYMBOL_BINDING_MASK = 3;
					var WASM_SYMBOL_BINDING_WEAK = 1;
					while (offset < end) {
						var subsectionType = getU8();
						var subsectionSize = getLEB();
						if (subsectionType === WASM_DYLINK_MEM_INFO) {
							customSection.memorySize = getLEB();
							customSection.memoryAlign = getLEB();
							customSection.tableSize = getLEB();
							customSection.tableAlign = getLEB();
						} else if (subsectionType === WASM_DYLINK_NEEDED) customSection.neededDynlibs = getStringList();
						else if (subsectionType === WASM_DYLINK_EXPORT_INFO) {
							var count = getLEB();
							while (count--) {
								var symname = getString();
								var flags2 = getLEB();
								if (flags2 & WASM_SYMBOL_TLS) customSection.tlsExports.add(symname);
							}
						} else if (subsectionType === WASM_DYLINK_IMPORT_INFO) {
							var count = getLEB();
							while (count--) {
								var modname = getString();
								var symname = getString();
								var flags2 = getLEB();
								if ((flags2 & WASM_SYMBOL_BINDING_MASK) == WASM_SYMBOL_BINDING_WEAK) customSection.weakImports.add(symname);
							}
						} else if (subsectionType === WASM_DYLINK_RUNTIME_PATH) customSection.runtimePaths = getStringList();
						else offset += subsectionSize;
					}
					return customSection;
				}, "getDylinkMetadata");
				function getValue(ptr, type = "i8") {
					if (type.endsWith("*")) type = "*";
					switch (type) {
						case "i1": return HEAP8[ptr];
						case "i8": return HEAP8[ptr];
						case "i16": return LE_HEAP_LOAD_I16((ptr >> 1) * 2);
						case "i32": return LE_HEAP_LOAD_I32((ptr >> 2) * 4);
						case "i64": return LE_HEAP_LOAD_I64((ptr >> 3) * 8);
						case "float": return LE_HEAP_LOAD_F32((ptr >> 2) * 4);
						case "double": return LE_HEAP_LOAD_F64((ptr >> 3) * 8);
						case "*": return LE_HEAP_LOAD_U32((ptr >> 2) * 4);
						default: abort(`invalid type for getValue: ${type}`);
					}
				}
				__name(getValue, "getValue");
				var newDSO = __name((name2, handle2, syms) => {
					var dso = {
						refcount: 1e400,
						name: name2,
						exports: syms,
						global: true
					};
					LDSO.loadedLibsByName[name2] = dso;
					if (handle2 != void 0) LDSO.loadedLibsByHandle[handle2] = dso;
					return dso;
				}, "newDSO");
				var LDSO = {
					loadedLibsByName: {},
					loadedLibsByHandle: {},
					init() {
						newDSO("__main__", 0, wasmImports);
					}
				};
				var ___heap_base = 82240;
				var alignMemory = __name((size, alignment) => Math.ceil(size / alignment) * alignment, "alignMemory");
				var getMemory = __name((size) => {
					if (runtimeInitialized) return _calloc(size, 1);
					var ret = ___heap_base;
					var end = ret + alignMemory(size, 16);
					___heap_base = end;
					GOT["__heap_base"].value = end;
					return ret;
				}, "getMemory");
				var isInternalSym = __name((symName) => [
					"__cpp_exception",
					"__c_longjmp",
					"__wasm_apply_data_relocs",
					"__dso_handle",
					"__tls_size",
					"__tls_align",
					"__set_stack_limits",
					"_emscripten_tls_init",
					"__wasm_init_tls",
					"__wasm_call_ctors",
					"__start_em_asm",
					"__stop_em_asm",
					"__start_em_js",
					"__stop_em_js"
				].includes(symName) || symName.startsWith("__em_js__"), "isInternalSym");
				var uleb128EncodeWithLen = __name((arr) => {
					const n = arr.length;
					return [
						n % 128 | 128,
						n >> 7,
						...arr
					];
				}, "uleb128EncodeWithLen");
				var wasmTypeCodes = {
					"i": 127,
					"p": 127,
					"j": 126,
					"f": 125,
					"d": 124,
					"e": 111
				};
				var generateTypePack = __name((types) => uleb128EncodeWithLen(Array.from(types, (type) => {
					return wasmTypeCodes[type];
				})), "generateTypePack");
				var convertJsFunctionToWasm = __name((func2, sig) => {
					var bytes = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, ...uleb128EncodeWithLen([
						1,
						96,
						...generateTypePack(sig.slice(1)),
						...generateTypePack(sig[0] === "v" ? "" : sig[0])
					]), 2, 7, 1, 1, 101, 1, 102, 0, 0, 7, 5, 1, 1, 102, 0, 0);
					var module2 = new WebAssembly.Module(bytes);
					return new WebAssembly.Instance(module2, { "e": { "f": func2 } }).exports["f"];
				}, "convertJsFunctionToWasm");
				var wasmTableMirror = [];
				var wasmTable = new WebAssembly.Table({
					"initial": 31,
					"element": "anyfunc"
				});
				var getWasmTableEntry = __name((funcPtr) => {
					var func2 = wasmTableMirror[funcPtr];
					if (!func2) wasmTableMirror[funcPtr] = func2 = wasmTable.get(funcPtr);
					return func2;
				}, "getWasmTableEntry");
				var updateTableMap = __name((offset, count) => {
					if (functionsInTableMap) for (var i2 = offset; i2 < offset + count; i2++) {
						var item = getWasmTableEntry(i2);
						if (item) functionsInTableMap.set(item, i2);
					}
				}, "updateTableMap");
				var functionsInTableMap;
				var getFunctionAddress = __name((func2) => {
					if (!functionsInTableMap) {
						functionsInTableMap = new WeakMap();
						updateTableMap(0, wasmTable.length);
					}
					return functionsInTableMap.get(func2) || 0;
				}, "getFunctionAddress");
				var freeTableIndexes = [];
				var getEmptyTableSlot = __name(() => {
					if (freeTableIndexes.length) return freeTableIndexes.pop();
					return wasmTable["grow"](1);
				}, "getEmptyTableSlot");
				var setWasmTableEntry = __name((idx, func2) => {
					wasmTable.set(idx, func2);
					wasmTableMirror[idx] = wasmTable.get(idx);
				}, "setWasmTableEntry");
				var addFunction = __name((func2, sig) => {
					var rtn = getFunctionAddress(func2);
					if (rtn) return rtn;
					var ret = getEmptyTableSlot();
					try {
						setWasmTableEntry(ret, func2);
					} catch (err2) {
						if (!(err2 instanceof TypeError)) throw err2;
						setWasmTableEntry(ret, convertJsFunctionToWasm(func2, sig));
					}
					functionsInTableMap.set(func2, ret);
					return ret;
				}, "addFunction");
				var updateGOT = __name((exports2, replace) => {
					for (var symName in exports2) {
						if (isInternalSym(symName)) continue;
						var value = exports2[symName];
						GOT[symName] ||= new WebAssembly.Global({
							"value": "i32",
							"mutable": true
						});
						if (replace || GOT[symName].value == 0) {
							if (typeof value == "function") GOT[symName].value = addFunction(value);
							else if (typeof value == "number") GOT[symName].value = value;
							else err(`unhandled export type for '${symName}': ${typeof value}`);
						}
					}
				}, "updateGOT");
				var relocateExports = __name((exports2, memoryBase2, replace) => {
					var relocated = {};
					for (var e in exports2) {
						var value = exports2[e];
						if (typeof value == "object") value = value.value;
						if (typeof value == "number") value += memoryBase2;
						relocated[e] = value;
					}
					updateGOT(relocated, replace);
					return relocated;
				}, "relocateExports");
				var isSymbolDefined = __name((symName) => {
					var existing = wasmImports[symName];
					if (!existing || existing.stub) return false;
					return true;
				}, "isSymbolDefined");
				var dynCall = __name((sig, ptr, args2 = [], promising = false) => {
					var rtn = getWasmTableEntry(ptr)(...args2);
					function convert(rtn2) {
						return rtn2;
					}
					__name(convert, "convert");
					return convert(rtn);
				}, "dynCall");
				var stackSave = __name(() => _emscripten_stack_get_current(), "stackSave");
				var stackRestore = __name((val) => __emscripten_stack_restore(val), "stackRestore");
				var createInvokeFunction = __name((sig) => (ptr, ...args2) => {
					var sp = stackSave();
					try {
						return dynCall(sig, ptr, args2);
					} catch (e) {
						stackRestore(sp);
						if (e !== e + 0) throw e;
						_setThrew(1, 0);
						if (sig[0] == "j") return 0n;
					}
				}, "createInvokeFunction");
				var resolveGlobalSymbol = __name((symName, direct = false) => {
					var sym;
					if (isSymbolDefined(symName)) sym = wasmImports[symName];
					else if (symName.startsWith("invoke_")) sym = wasmImports[symName] = createInvokeFunction(symName.split("_")[1]);
					return {
						sym,
						name: symName
					};
				}, "resolveGlobalSymbol");
				var onPostCtors = [];
				var addOnPostCtor = __name((cb) => onPostCtors.push(cb), "addOnPostCtor");
				var UTF8ToString = __name((ptr, maxBytesToRead, ignoreNul) => ptr ? UTF8ArrayToString(HEAPU8, ptr, maxBytesToRead, ignoreNul) : "", "UTF8ToString");
				var loadWebAssemblyModule = __name((binary, flags, libName, localScope, handle) => {
					var metadata = getDylinkMetadata(binary);
					function loadModule() {
						var memAlign = Math.pow(2, metadata.memoryAlign);
						var memoryBase = metadata.memorySize ? alignMemory(getMemory(metadata.memorySize + memAlign), memAlign) : 0;
						var tableBase = metadata.tableSize ? wasmTable.length : 0;
						if (handle) {
							HEAP8[handle + 8] = 1;
							LE_HEAP_STORE_U32((handle + 12 >> 2) * 4, memoryBase);
							LE_HEAP_STORE_I32((handle + 16 >> 2) * 4, metadata.memorySize);
							LE_HEAP_STORE_U32((handle + 20 >> 2) * 4, tableBase);
							LE_HEAP_STORE_I32((handle + 24 >> 2) * 4, metadata.tableSize);
						}
						if (metadata.tableSize) wasmTable.grow(metadata.tableSize);
						var moduleExports;
						function resolveSymbol(sym) {
							var resolved = resolveGlobalSymbol(sym).sym;
							if (!resolved && localScope) resolved = localScope[sym];
							if (!resolved) resolved = moduleExports[sym];
							return resolved;
						}
						__name(resolveSymbol, "resolveSymbol");
						var proxyHandler = { get(stubs, prop) {
							switch (prop) {
								case "__memory_base": return memoryBase;
								case "__table_base": return tableBase;
							}
							if (prop in wasmImports && !wasmImports[prop].stub) return wasmImports[prop];
							if (!(prop in stubs)) {
								var resolved;
								stubs[prop] = (...args2) => {
									resolved ||= resolveSymbol(prop);
									return resolved(...args2);
								};
							}
							return stubs[prop];
						} };
						var proxy = new Proxy({}, proxyHandler);
						currentModuleWeakSymbols = metadata.weakImports;
						var info = {
							"GOT.mem": new Proxy({}, GOTHandler),
							"GOT.func": new Proxy({}, GOTHandler),
							"env": proxy,
							"wasi_snapshot_preview1": proxy
						};
						function postInstantiation(module, instance) {
							updateTableMap(tableBase, metadata.tableSize);
							moduleExports = relocateExports(instance.exports, memoryBase);
							if (!flags.allowUndefined) reportUndefinedSymbols();
							function addEmAsm(addr, body) {
								var args = [];
								var arity = 0;
								for (; arity < 16; arity++) if (body.indexOf("$" + arity) != -1) args.push("$" + arity);
								else break;
								args = args.join(",");
								var func = `(${args}) => { ${body} };`;
								ASM_CONSTS[start] = eval(func);
							}
							__name(addEmAsm, "addEmAsm");
							if ("__start_em_asm" in moduleExports) {
								var start = moduleExports["__start_em_asm"];
								var stop = moduleExports["__stop_em_asm"];
								while (start < stop) {
									var jsString = UTF8ToString(start);
									addEmAsm(start, jsString);
									start = HEAPU8.indexOf(0, start) + 1;
								}
							}
							function addEmJs(name, cSig, body) {
								var jsArgs = [];
								cSig = cSig.slice(1, -1);
								if (cSig != "void") {
									cSig = cSig.split(",");
									for (var i in cSig) {
										var jsArg = cSig[i].split(" ").pop();
										jsArgs.push(jsArg.replace("*", ""));
									}
								}
								var func = `(${jsArgs}) => ${body};`;
								moduleExports[name] = eval(func);
							}
							__name(addEmJs, "addEmJs");
							for (var name in moduleExports) if (name.startsWith("__em_js__")) {
								var start = moduleExports[name];
								var jsString = UTF8ToString(start);
								var parts = jsString.split("<::>");
								addEmJs(name.replace("__em_js__", ""), parts[0], parts[1]);
								delete moduleExports[name];
							}
							var applyRelocs = moduleExports["__wasm_apply_data_relocs"];
							if (applyRelocs) {
								if (runtimeInitialized) applyRelocs();
								else __RELOC_FUNCS__.push(applyRelocs);
							}
							var init = moduleExports["__wasm_call_ctors"];
							if (init) {
								if (runtimeInitialized) init();
								else addOnPostCtor(init);
							}
							return moduleExports;
						}
						__name(postInstantiation, "postInstantiation");
						if (flags.loadAsync) return (async () => {
							var instance2;
							if (binary instanceof WebAssembly.Module) instance2 = new WebAssembly.Instance(binary, info);
							else ({module: binary, instance: instance2} = await WebAssembly.instantiate(binary, info));
							return postInstantiation(binary, instance2);
						})();
						var module = binary instanceof WebAssembly.Module ? binary : new WebAssembly.Module(binary);
						var instance = new WebAssembly.Instance(module, info);
						return postInstantiation(module, instance);
					}
					__name(loadModule, "loadModule");
					flags = {
						...flags,
						rpath: {
							parentLibPath: libName,
							paths: metadata.runtimePaths
						}
					};
					if (flags.loadAsync) return metadata.neededDynlibs.reduce((chain, dynNeeded) => chain.then(() => loadDynamicLibrary(dynNeeded, flags, localScope)), Promise.resolve()).then(loadModule);
					metadata.neededDynlibs.forEach((needed) => loadDynamicLibrary(needed, flags, localScope));
					return loadModule();
				}, "loadWebAssemblyModule");
				var mergeLibSymbols = __name((exports2, libName2) => {
					for (var [sym, exp] of Object.entries(exports2)) {
						const setImport = __name((target) => {
							if (!isSymbolDefined(target)) wasmImports[target] = exp;
						}, "setImport");
						setImport(sym);
						const main_alias = "__main_argc_argv";
						if (sym == "main") setImport(main_alias);
						if (sym == main_alias) setImport("main");
					}
				}, "mergeLibSymbols");
				var asyncLoad = __name(async (url) => {
					var arrayBuffer = await readAsync(url);
					return new Uint8Array(arrayBuffer);
				}, "asyncLoad");
				function loadDynamicLibrary(libName2, flags2 = {
					global: true,
					nodelete: true
				}, localScope2, handle2) {
					var dso = LDSO.loadedLibsByName[libName2];
					if (dso) {
						if (!flags2.global) {
							if (localScope2) Object.assign(localScope2, dso.exports);
						} else if (!dso.global) {
							dso.global = true;
							mergeLibSymbols(dso.exports, libName2);
						}
						if (flags2.nodelete && dso.refcount !== 1e400) dso.refcount = 1e400;
						dso.refcount++;
						if (handle2) LDSO.loadedLibsByHandle[handle2] = dso;
						return flags2.loadAsync ? Promise.resolve(true) : true;
					}
					dso = newDSO(libName2, handle2, "loading");
					dso.refcount = flags2.nodelete ? 1e400 : 1;
					dso.global = flags2.global;
					function loadLibData() {
						if (handle2) {
							var data = LE_HEAP_LOAD_U32((handle2 + 28 >> 2) * 4);
							var dataSize = LE_HEAP_LOAD_U32((handle2 + 32 >> 2) * 4);
							if (data && dataSize) {
								var libData = HEAP8.slice(data, data + dataSize);
								return flags2.loadAsync ? Promise.resolve(libData) : libData;
							}
						}
						var libFile = locateFile(libName2);
						if (flags2.loadAsync) return asyncLoad(libFile);
						if (!readBinary) throw new Error(`${libFile}: file not found, and synchronous loading of external files is not available`);
						return readBinary(libFile);
					}
					__name(loadLibData, "loadLibData");
					function getExports() {
						if (flags2.loadAsync) return loadLibData().then((libData) => loadWebAssemblyModule(libData, flags2, libName2, localScope2, handle2));
						return loadWebAssemblyModule(loadLibData(), flags2, libName2, localScope2, handle2);
					}
					__name(getExports, "getExports");
					function moduleLoaded(exports2) {
						if (dso.global) mergeLibSymbols(exports2, libName2);
						else if (localScope2) Object.assign(localScope2, exports2);
						dso.exports = exports2;
					}
					__name(moduleLoaded, "moduleLoaded");
					if (flags2.loadAsync) return getExports().then((exports2) => {
						moduleLoaded(exports2);
						return true;
					});
					moduleLoaded(getExports());
					return true;
				}
				__name(loadDynamicLibrary, "loadDynamicLibrary");
				var reportUndefinedSymbols = __name(() => {
					for (var [symName, entry] of Object.entries(GOT)) if (entry.value == 0) {
						var value = resolveGlobalSymbol(symName, true).sym;
						if (!value && !entry.required) continue;
						if (typeof value == "function") entry.value = addFunction(value, value.sig);
						else if (typeof value == "number") entry.value = value;
						else throw new Error(`bad export type for '${symName}': ${typeof value}`);
					}
				}, "reportUndefinedSymbols");
				var runDependencies = 0;
				var dependenciesFulfilled = null;
				var removeRunDependency = __name((id) => {
					runDependencies--;
					Module["monitorRunDependencies"]?.(runDependencies);
					if (runDependencies == 0) {
						if (dependenciesFulfilled) {
							var callback = dependenciesFulfilled;
							dependenciesFulfilled = null;
							callback();
						}
					}
				}, "removeRunDependency");
				var addRunDependency = __name((id) => {
					runDependencies++;
					Module["monitorRunDependencies"]?.(runDependencies);
				}, "addRunDependency");
				var loadDylibs = __name(async () => {
					if (!dynamicLibraries.length) {
						reportUndefinedSymbols();
						return;
					}
					addRunDependency("loadDylibs");
					for (var lib of dynamicLibraries) await loadDynamicLibrary(lib, {
						loadAsync: true,
						global: true,
						nodelete: true,
						allowUndefined: true
					});
					reportUndefinedSymbols();
					removeRunDependency("loadDylibs");
				}, "loadDylibs");
				var noExitRuntime = true;
				function setValue(ptr, value, type = "i8") {
					if (type.endsWith("*")) type = "*";
					switch (type) {
						case "i1":
							HEAP8[ptr] = value;
							break;
						case "i8":
							HEAP8[ptr] = value;
							break;
						case "i16":
							LE_HEAP_STORE_I16((ptr >> 1) * 2, value);
							break;
						case "i32":
							LE_HEAP_STORE_I32((ptr >> 2) * 4, value);
							break;
						case "i64":
							LE_HEAP_STORE_I64((ptr >> 3) * 8, BigInt(value));
							break;
						case "float":
							LE_HEAP_STORE_F32((ptr >> 2) * 4, value);
							break;
						case "double":
							LE_HEAP_STORE_F64((ptr >> 3) * 8, value);
							break;
						case "*":
							LE_HEAP_STORE_U32((ptr >> 2) * 4, value);
							break;
						default: abort(`invalid type for setValue: ${type}`);
					}
				}
				__name(setValue, "setValue");
				var ___memory_base = new WebAssembly.Global({
					"value": "i32",
					"mutable": false
				}, 1024);
				var ___stack_high = 82240;
				var ___stack_low = 16704;
				var ___stack_pointer = new WebAssembly.Global({
					"value": "i32",
					"mutable": true
				}, 82240);
				var ___table_base = new WebAssembly.Global({
					"value": "i32",
					"mutable": false
				}, 1);
				var __abort_js = __name(() => abort(""), "__abort_js");
				__abort_js.sig = "v";
				var getHeapMax = __name(() => 0x80000000, "getHeapMax");
				var growMemory = __name((size) => {
					var pages = (size - wasmMemory.buffer.byteLength + 65535) / 65536 | 0;
					try {
						wasmMemory.grow(pages);
						updateMemoryViews();
						return 1;
					} catch (e) {}
				}, "growMemory");
				var _emscripten_resize_heap = __name((requestedSize) => {
					var oldSize = HEAPU8.length;
					requestedSize >>>= 0;
					var maxHeapSize = getHeapMax();
					if (requestedSize > maxHeapSize) return false;
					for (var cutDown = 1; cutDown <= 4; cutDown *= 2) {
						var overGrownHeapSize = oldSize * (1 + .2 / cutDown);
						overGrownHeapSize = Math.min(overGrownHeapSize, requestedSize + 0x6000000);
						if (growMemory(Math.min(maxHeapSize, alignMemory(Math.max(requestedSize, overGrownHeapSize), 65536)))) return true;
					}
					return false;
				}, "_emscripten_resize_heap");
				_emscripten_resize_heap.sig = "ip";
				var _fd_close = __name((fd) => 52, "_fd_close");
				_fd_close.sig = "ii";
				var INT53_MAX = 0x20000000000000;
				var INT53_MIN = -0x20000000000000;
				var bigintToI53Checked = __name((num) => num < INT53_MIN || num > INT53_MAX ? NaN : Number(num), "bigintToI53Checked");
				function _fd_seek(fd, offset, whence, newOffset) {
					offset = bigintToI53Checked(offset);
					return 70;
				}
				__name(_fd_seek, "_fd_seek");
				_fd_seek.sig = "iijip";
				var printCharBuffers = [
					null,
					[],
					[]
				];
				var printChar = __name((stream, curr) => {
					var buffer = printCharBuffers[stream];
					if (curr === 0 || curr === 10) {
						(stream === 1 ? out : err)(UTF8ArrayToString(buffer));
						buffer.length = 0;
					} else buffer.push(curr);
				}, "printChar");
				var _fd_write = __name((fd, iov, iovcnt, pnum) => {
					var num = 0;
					for (var i2 = 0; i2 < iovcnt; i2++) {
						var ptr = LE_HEAP_LOAD_U32((iov >> 2) * 4);
						var len = LE_HEAP_LOAD_U32((iov + 4 >> 2) * 4);
						iov += 8;
						for (var j = 0; j < len; j++) printChar(fd, HEAPU8[ptr + j]);
						num += len;
					}
					LE_HEAP_STORE_U32((pnum >> 2) * 4, num);
					return 0;
				}, "_fd_write");
				_fd_write.sig = "iippp";
				function _tree_sitter_log_callback(isLexMessage, messageAddress) {
					if (Module.currentLogCallback) {
						const message = UTF8ToString(messageAddress);
						Module.currentLogCallback(message, isLexMessage !== 0);
					}
				}
				__name(_tree_sitter_log_callback, "_tree_sitter_log_callback");
				function _tree_sitter_parse_callback(inputBufferAddress, index, row, column, lengthAddress) {
					const INPUT_BUFFER_SIZE = 10240;
					const string = Module.currentParseCallback(index, {
						row,
						column
					});
					if (typeof string === "string") {
						setValue(lengthAddress, string.length, "i32");
						stringToUTF16(string, inputBufferAddress, INPUT_BUFFER_SIZE);
					} else setValue(lengthAddress, 0, "i32");
				}
				__name(_tree_sitter_parse_callback, "_tree_sitter_parse_callback");
				function _tree_sitter_progress_callback(currentOffset, hasError) {
					if (Module.currentProgressCallback) return Module.currentProgressCallback({
						currentOffset,
						hasError
					});
					return false;
				}
				__name(_tree_sitter_progress_callback, "_tree_sitter_progress_callback");
				function _tree_sitter_query_progress_callback(currentOffset) {
					if (Module.currentQueryProgressCallback) return Module.currentQueryProgressCallback({ currentOffset });
					return false;
				}
				__name(_tree_sitter_query_progress_callback, "_tree_sitter_query_progress_callback");
				var runtimeKeepaliveCounter = 0;
				var keepRuntimeAlive = __name(() => noExitRuntime || runtimeKeepaliveCounter > 0, "keepRuntimeAlive");
				var _proc_exit = __name((code) => {
					EXITSTATUS = code;
					if (!keepRuntimeAlive()) {
						Module["onExit"]?.(code);
						ABORT = true;
					}
					quit_(code, new ExitStatus(code));
				}, "_proc_exit");
				_proc_exit.sig = "vi";
				var exitJS = __name((status, implicit) => {
					EXITSTATUS = status;
					_proc_exit(status);
				}, "exitJS");
				var handleException = __name((e) => {
					if (e instanceof ExitStatus || e == "unwind") return EXITSTATUS;
					quit_(1, e);
				}, "handleException");
				var lengthBytesUTF8 = __name((str) => {
					var len = 0;
					for (var i2 = 0; i2 < str.length; ++i2) {
						var c = str.charCodeAt(i2);
						if (c <= 127) len++;
						else if (c <= 2047) len += 2;
						else if (c >= 55296 && c <= 57343) {
							len += 4;
							++i2;
						} else len += 3;
					}
					return len;
				}, "lengthBytesUTF8");
				var stringToUTF8Array = __name((str, heap, outIdx, maxBytesToWrite) => {
					if (!(maxBytesToWrite > 0)) return 0;
					var startIdx = outIdx;
					var endIdx = outIdx + maxBytesToWrite - 1;
					for (var i2 = 0; i2 < str.length; ++i2) {
						var u = str.codePointAt(i2);
						if (u <= 127) {
							if (outIdx >= endIdx) break;
							heap[outIdx++] = u;
						} else if (u <= 2047) {
							if (outIdx + 1 >= endIdx) break;
							heap[outIdx++] = 192 | u >> 6;
							heap[outIdx++] = 128 | u & 63;
						} else if (u <= 65535) {
							if (outIdx + 2 >= endIdx) break;
							heap[outIdx++] = 224 | u >> 12;
							heap[outIdx++] = 128 | u >> 6 & 63;
							heap[outIdx++] = 128 | u & 63;
						} else {
							if (outIdx + 3 >= endIdx) break;
							heap[outIdx++] = 240 | u >> 18;
							heap[outIdx++] = 128 | u >> 12 & 63;
							heap[outIdx++] = 128 | u >> 6 & 63;
							heap[outIdx++] = 128 | u & 63;
							i2++;
						}
					}
					heap[outIdx] = 0;
					return outIdx - startIdx;
				}, "stringToUTF8Array");
				var stringToUTF8 = __name((str, outPtr, maxBytesToWrite) => stringToUTF8Array(str, HEAPU8, outPtr, maxBytesToWrite), "stringToUTF8");
				var stackAlloc = __name((sz) => __emscripten_stack_alloc(sz), "stackAlloc");
				var stringToUTF8OnStack = __name((str) => {
					var size = lengthBytesUTF8(str) + 1;
					var ret = stackAlloc(size);
					stringToUTF8(str, ret, size);
					return ret;
				}, "stringToUTF8OnStack");
				var AsciiToString = __name((ptr) => {
					var str = "";
					while (1) {
						var ch = HEAPU8[ptr++];
						if (!ch) return str;
						str += String.fromCharCode(ch);
					}
				}, "AsciiToString");
				var stringToUTF16 = __name((str, outPtr, maxBytesToWrite) => {
					maxBytesToWrite ??= 0x7fffffff;
					if (maxBytesToWrite < 2) return 0;
					maxBytesToWrite -= 2;
					var startPtr = outPtr;
					var numCharsToWrite = maxBytesToWrite < str.length * 2 ? maxBytesToWrite / 2 : str.length;
					for (var i2 = 0; i2 < numCharsToWrite; ++i2) {
						var codeUnit = str.charCodeAt(i2);
						LE_HEAP_STORE_I16((outPtr >> 1) * 2, codeUnit);
						outPtr += 2;
					}
					LE_HEAP_STORE_I16((outPtr >> 1) * 2, 0);
					return outPtr - startPtr;
				}, "stringToUTF16");
				LE_ATOMICS_NATIVE_BYTE_ORDER = new Int8Array(new Int16Array([1]).buffer)[0] === 1 ? [
					((x) => x),
					((x) => x),
					void 0,
					((x) => x)
				] : [
					((x) => x),
					((x) => ((x & 65280) << 8 | (x & 255) << 24) >> 16),
					void 0,
					((x) => x >> 24 & 255 | x >> 8 & 65280 | (x & 65280) << 8 | (x & 255) << 24)
				];
				function LE_HEAP_UPDATE() {
					HEAPU16.unsigned = ((x) => x & 65535);
					HEAPU32.unsigned = ((x) => x >>> 0);
				}
				__name(LE_HEAP_UPDATE, "LE_HEAP_UPDATE");
				initMemory();
				if (Module["noExitRuntime"]) noExitRuntime = Module["noExitRuntime"];
				if (Module["print"]) out = Module["print"];
				if (Module["printErr"]) err = Module["printErr"];
				if (Module["dynamicLibraries"]) dynamicLibraries = Module["dynamicLibraries"];
				if (Module["wasmBinary"]) wasmBinary = Module["wasmBinary"];
				if (Module["arguments"]) arguments_ = Module["arguments"];
				if (Module["thisProgram"]) thisProgram = Module["thisProgram"];
				if (Module["preInit"]) {
					if (typeof Module["preInit"] == "function") Module["preInit"] = [Module["preInit"]];
					while (Module["preInit"].length > 0) Module["preInit"].shift()();
				}
				Module["setValue"] = setValue;
				Module["getValue"] = getValue;
				Module["UTF8ToString"] = UTF8ToString;
				Module["stringToUTF8"] = stringToUTF8;
				Module["lengthBytesUTF8"] = lengthBytesUTF8;
				Module["AsciiToString"] = AsciiToString;
				Module["stringToUTF16"] = stringToUTF16;
				Module["loadWebAssemblyModule"] = loadWebAssemblyModule;
				Module["LE_HEAP_STORE_I64"] = LE_HEAP_STORE_I64;
				var ASM_CONSTS = {};
				var _malloc, _calloc, _realloc, _free, _ts_range_edit, _memcmp, _ts_language_symbol_count, _ts_language_state_count, _ts_language_abi_version, _ts_language_name, _ts_language_field_count, _ts_language_next_state, _ts_language_symbol_name, _ts_language_symbol_for_name, _strncmp, _strlen, _ts_language_symbol_type, _ts_language_field_name_for_id, _ts_lookahead_iterator_new, _ts_lookahead_iterator_delete, _ts_lookahead_iterator_reset_state, _ts_lookahead_iterator_reset, _ts_lookahead_iterator_next, _ts_lookahead_iterator_current_symbol, _ts_point_edit, _ts_parser_delete, _ts_parser_reset, _ts_parser_set_language, _ts_parser_set_included_ranges, _ts_query_new, _ts_query_delete, _iswspace, _iswalnum, _ts_query_copy, _ts_query_pattern_count, _ts_query_capture_count, _ts_query_string_count, _ts_query_capture_name_for_id, _ts_query_capture_quantifier_for_id, _ts_query_string_value_for_id, _ts_query_predicates_for_pattern, _ts_query_start_byte_for_pattern, _ts_query_end_byte_for_pattern, _ts_query_is_pattern_rooted, _ts_query_is_pattern_non_local, _ts_query_is_pattern_guaranteed_at_step, _ts_query_disable_capture, _ts_query_disable_pattern, _ts_tree_copy, _ts_tree_delete, _ts_init, _ts_parser_new_wasm, _ts_parser_enable_logger_wasm, _ts_parser_parse_wasm, _ts_parser_included_ranges_wasm, _ts_language_type_is_named_wasm, _ts_language_type_is_visible_wasm, _ts_language_metadata_wasm, _ts_language_supertypes_wasm, _ts_language_subtypes_wasm, _ts_tree_root_node_wasm, _ts_tree_root_node_with_offset_wasm, _ts_tree_edit_wasm, _ts_tree_included_ranges_wasm, _ts_tree_get_changed_ranges_wasm, _ts_tree_cursor_new_wasm, _ts_tree_cursor_copy_wasm, _ts_tree_cursor_delete_wasm, _ts_tree_cursor_reset_wasm, _ts_tree_cursor_reset_to_wasm, _ts_tree_cursor_goto_first_child_wasm, _ts_tree_cursor_goto_last_child_wasm, _ts_tree_cursor_goto_first_child_for_index_wasm, _ts_tree_cursor_goto_first_child_for_position_wasm, _ts_tree_cursor_goto_next_sibling_wasm, _ts_tree_cursor_goto_previous_sibling_wasm, _ts_tree_cursor_goto_descendant_wasm, _ts_tree_cursor_goto_parent_wasm, _ts_tree_cursor_current_node_type_id_wasm, _ts_tree_cursor_current_node_state_id_wasm, _ts_tree_cursor_current_node_is_named_wasm, _ts_tree_cursor_current_node_is_missing_wasm, _ts_tree_cursor_current_node_id_wasm, _ts_tree_cursor_start_position_wasm, _ts_tree_cursor_end_position_wasm, _ts_tree_cursor_start_index_wasm, _ts_tree_cursor_end_index_wasm, _ts_tree_cursor_current_field_id_wasm, _ts_tree_cursor_current_depth_wasm, _ts_tree_cursor_current_descendant_index_wasm, _ts_tree_cursor_current_node_wasm, _ts_node_symbol_wasm, _ts_node_field_name_for_child_wasm, _ts_node_field_name_for_named_child_wasm, _ts_node_children_by_field_id_wasm, _ts_node_first_child_for_byte_wasm, _ts_node_first_named_child_for_byte_wasm, _ts_node_grammar_symbol_wasm, _ts_node_child_count_wasm, _ts_node_named_child_count_wasm, _ts_node_child_wasm, _ts_node_named_child_wasm, _ts_node_child_by_field_id_wasm, _ts_node_next_sibling_wasm, _ts_node_prev_sibling_wasm, _ts_node_next_named_sibling_wasm, _ts_node_prev_named_sibling_wasm, _ts_node_descendant_count_wasm, _ts_node_parent_wasm, _ts_node_child_with_descendant_wasm, _ts_node_descendant_for_index_wasm, _ts_node_named_descendant_for_index_wasm, _ts_node_descendant_for_position_wasm, _ts_node_named_descendant_for_position_wasm, _ts_node_start_point_wasm, _ts_node_end_point_wasm, _ts_node_start_index_wasm, _ts_node_end_index_wasm, _ts_node_to_string_wasm, _ts_node_children_wasm, _ts_node_named_children_wasm, _ts_node_descendants_of_type_wasm, _ts_node_is_named_wasm, _ts_node_has_changes_wasm, _ts_node_has_error_wasm, _ts_node_is_error_wasm, _ts_node_is_missing_wasm, _ts_node_is_extra_wasm, _ts_node_parse_state_wasm, _ts_node_next_parse_state_wasm, _ts_query_matches_wasm, _ts_query_captures_wasm, _memset, _memcpy, _memmove, _iswalpha, _iswblank, _iswdigit, _iswlower, _iswpunct, _iswupper, _iswxdigit, _memchr, _strcmp, _strncat, _strncpy, _towlower, _towupper, _setThrew, __emscripten_stack_restore, __emscripten_stack_alloc, _emscripten_stack_get_current, ___wasm_apply_data_relocs;
				function assignWasmExports(wasmExports2) {
					Module["_malloc"] = _malloc = wasmExports2["malloc"];
					Module["_calloc"] = _calloc = wasmExports2["calloc"];
					Module["_realloc"] = _realloc = wasmExports2["realloc"];
					Module["_free"] = _free = wasmExports2["free"];
					Module["_ts_range_edit"] = _ts_range_edit = wasmExports2["ts_range_edit"];
					Module["_memcmp"] = _memcmp = wasmExports2["memcmp"];
					Module["_ts_language_symbol_count"] = _ts_language_symbol_count = wasmExports2["ts_language_symbol_count"];
					Module["_ts_language_state_count"] = _ts_language_state_count = wasmExports2["ts_language_state_count"];
					Module["_ts_language_abi_version"] = _ts_language_abi_version = wasmExports2["ts_language_abi_version"];
					Module["_ts_language_name"] = _ts_language_name = wasmExports2["ts_language_name"];
					Module["_ts_language_field_count"] = _ts_language_field_count = wasmExports2["ts_language_field_count"];
					Module["_ts_language_next_state"] = _ts_language_next_state = wasmExports2["ts_language_next_state"];
					Module["_ts_language_symbol_name"] = _ts_language_symbol_name = wasmExports2["ts_language_symbol_name"];
					Module["_ts_language_symbol_for_name"] = _ts_language_symbol_for_name = wasmExports2["ts_language_symbol_for_name"];
					Module["_strncmp"] = _strncmp = wasmExports2["strncmp"];
					Module["_strlen"] = _strlen = wasmExports2["strlen"];
					Module["_ts_language_symbol_type"] = _ts_language_symbol_type = wasmExports2["ts_language_symbol_type"];
					Module["_ts_language_field_name_for_id"] = _ts_language_field_name_for_id = wasmExports2["ts_language_field_name_for_id"];
					Module["_ts_lookahead_iterator_new"] = _ts_lookahead_iterator_new = wasmExports2["ts_lookahead_iterator_new"];
					Module["_ts_lookahead_iterator_delete"] = _ts_lookahead_iterator_delete = wasmExports2["ts_lookahead_iterator_delete"];
					Module["_ts_lookahead_iterator_reset_state"] = _ts_lookahead_iterator_reset_state = wasmExports2["ts_lookahead_iterator_reset_state"];
					Module["_ts_lookahead_iterator_reset"] = _ts_lookahead_iterator_reset = wasmExports2["ts_lookahead_iterator_reset"];
					Module["_ts_lookahead_iterator_next"] = _ts_lookahead_iterator_next = wasmExports2["ts_lookahead_iterator_next"];
					Module["_ts_lookahead_iterator_current_symbol"] = _ts_lookahead_iterator_current_symbol = wasmExports2["ts_lookahead_iterator_current_symbol"];
					Module["_ts_point_edit"] = _ts_point_edit = wasmExports2["ts_point_edit"];
					Module["_ts_parser_delete"] = _ts_parser_delete = wasmExports2["ts_parser_delete"];
					Module["_ts_parser_reset"] = _ts_parser_reset = wasmExports2["ts_parser_reset"];
					Module["_ts_parser_set_language"] = _ts_parser_set_language = wasmExports2["ts_parser_set_language"];
					Module["_ts_parser_set_included_ranges"] = _ts_parser_set_included_ranges = wasmExports2["ts_parser_set_included_ranges"];
					Module["_ts_query_new"] = _ts_query_new = wasmExports2["ts_query_new"];
					Module["_ts_query_delete"] = _ts_query_delete = wasmExports2["ts_query_delete"];
					Module["_iswspace"] = _iswspace = wasmExports2["iswspace"];
					Module["_iswalnum"] = _iswalnum = wasmExports2["iswalnum"];
					Module["_ts_query_copy"] = _ts_query_copy = wasmExports2["ts_query_copy"];
					Module["_ts_query_pattern_count"] = _ts_query_pattern_count = wasmExports2["ts_query_pattern_count"];
					Module["_ts_query_capture_count"] = _ts_query_capture_count = wasmExports2["ts_query_capture_count"];
					Module["_ts_query_string_count"] = _ts_query_string_count = wasmExports2["ts_query_string_count"];
					Module["_ts_query_capture_name_for_id"] = _ts_query_capture_name_for_id = wasmExports2["ts_query_capture_name_for_id"];
					Module["_ts_query_capture_quantifier_for_id"] = _ts_query_capture_quantifier_for_id = wasmExports2["ts_query_capture_quantifier_for_id"];
					Module["_ts_query_string_value_for_id"] = _ts_query_string_value_for_id = wasmExports2["ts_query_string_value_for_id"];
					Module["_ts_query_predicates_for_pattern"] = _ts_query_predicates_for_pattern = wasmExports2["ts_query_predicates_for_pattern"];
					Module["_ts_query_start_byte_for_pattern"] = _ts_query_start_byte_for_pattern = wasmExports2["ts_query_start_byte_for_pattern"];
					Module["_ts_query_end_byte_for_pattern"] = _ts_query_end_byte_for_pattern = wasmExports2["ts_query_end_byte_for_pattern"];
					Module["_ts_query_is_pattern_rooted"] = _ts_query_is_pattern_rooted = wasmExports2["ts_query_is_pattern_rooted"];
					Module["_ts_query_is_pattern_non_local"] = _ts_query_is_pattern_non_local = wasmExports2["ts_query_is_pattern_non_local"];
					Module["_ts_query_is_pattern_guaranteed_at_step"] = _ts_query_is_pattern_guaranteed_at_step = wasmExports2["ts_query_is_pattern_guaranteed_at_step"];
					Module["_ts_query_disable_capture"] = _ts_query_disable_capture = wasmExports2["ts_query_disable_capture"];
					Module["_ts_query_disable_pattern"] = _ts_query_disable_pattern = wasmExports2["ts_query_disable_pattern"];
					Module["_ts_tree_copy"] = _ts_tree_copy = wasmExports2["ts_tree_copy"];
					Module["_ts_tree_delete"] = _ts_tree_delete = wasmExports2["ts_tree_delete"];
					Module["_ts_init"] = _ts_init = wasmExports2["ts_init"];
					Module["_ts_parser_new_wasm"] = _ts_parser_new_wasm = wasmExports2["ts_parser_new_wasm"];
					Module["_ts_parser_enable_logger_wasm"] = _ts_parser_enable_logger_wasm = wasmExports2["ts_parser_enable_logger_wasm"];
					Module["_ts_parser_parse_wasm"] = _ts_parser_parse_wasm = wasmExports2["ts_parser_parse_wasm"];
					Module["_ts_parser_included_ranges_wasm"] = _ts_parser_included_ranges_wasm = wasmExports2["ts_parser_included_ranges_wasm"];
					Module["_ts_language_type_is_named_wasm"] = _ts_language_type_is_named_wasm = wasmExports2["ts_language_type_is_named_wasm"];
					Module["_ts_language_type_is_visible_wasm"] = _ts_language_type_is_visible_wasm = wasmExports2["ts_language_type_is_visible_wasm"];
					Module["_ts_language_metadata_wasm"] = _ts_language_metadata_wasm = wasmExports2["ts_language_metadata_wasm"];
					Module["_ts_language_supertypes_wasm"] = _ts_language_supertypes_wasm = wasmExports2["ts_language_supertypes_wasm"];
					Module["_ts_language_subtypes_wasm"] = _ts_language_subtypes_wasm = wasmExports2["ts_language_subtypes_wasm"];
					Module["_ts_tree_root_node_wasm"] = _ts_tree_root_node_wasm = wasmExports2["ts_tree_root_node_wasm"];
					Module["_ts_tree_root_node_with_offset_wasm"] = _ts_tree_root_node_with_offset_wasm = wasmExports2["ts_tree_root_node_with_offset_wasm"];
					Module["_ts_tree_edit_wasm"] = _ts_tree_edit_wasm = wasmExports2["ts_tree_edit_wasm"];
					Module["_ts_tree_included_ranges_wasm"] = _ts_tree_included_ranges_wasm = wasmExports2["ts_tree_included_ranges_wasm"];
					Module["_ts_tree_get_changed_ranges_wasm"] = _ts_tree_get_changed_ranges_wasm = wasmExports2["ts_tree_get_changed_ranges_wasm"];
					Module["_ts_tree_cursor_new_wasm"] = _ts_tree_cursor_new_wasm = wasmExports2["ts_tree_cursor_new_wasm"];
					Module["_ts_tree_cursor_copy_wasm"] = _ts_tree_cursor_copy_wasm = wasmExports2["ts_tree_cursor_copy_wasm"];
					Module["_ts_tree_cursor_delete_wasm"] = _ts_tree_cursor_delete_wasm = wasmExports2["ts_tree_cursor_delete_wasm"];
					Module["_ts_tree_cursor_reset_wasm"] = _ts_tree_cursor_reset_wasm = wasmExports2["ts_tree_cursor_reset_wasm"];
					Module["_ts_tree_cursor_reset_to_wasm"] = _ts_tree_cursor_reset_to_wasm = wasmExports2["ts_tree_cursor_reset_to_wasm"];
					Module["_ts_tree_cursor_goto_first_child_wasm"] = _ts_tree_cursor_goto_first_child_wasm = wasmExports2["ts_tree_cursor_goto_first_child_wasm"];
					Module["_ts_tree_cursor_goto_last_child_wasm"] = _ts_tree_cursor_goto_last_child_wasm = wasmExports2["ts_tree_cursor_goto_last_child_wasm"];
					Module["_ts_tree_cursor_goto_first_child_for_index_wasm"] = _ts_tree_cursor_goto_first_child_for_index_wasm = wasmExports2["ts_tree_cursor_goto_first_child_for_index_wasm"];
					Module["_ts_tree_cursor_goto_first_child_for_position_wasm"] = _ts_tree_cursor_goto_first_child_for_position_wasm = wasmExports2["ts_tree_cursor_goto_first_child_for_position_wasm"];
					Module["_ts_tree_cursor_goto_next_sibling_wasm"] = _ts_tree_cursor_goto_next_sibling_wasm = wasmExports2["ts_tree_cursor_goto_next_sibling_wasm"];
					Module["_ts_tree_cursor_goto_previous_sibling_wasm"] = _ts_tree_cursor_goto_previous_sibling_wasm = wasmExports2["ts_tree_cursor_goto_previous_sibling_wasm"];
					Module["_ts_tree_cursor_goto_descendant_wasm"] = _ts_tree_cursor_goto_descendant_wasm = wasmExports2["ts_tree_cursor_goto_descendant_wasm"];
					Module["_ts_tree_cursor_goto_parent_wasm"] = _ts_tree_cursor_goto_parent_wasm = wasmExports2["ts_tree_cursor_goto_parent_wasm"];
					Module["_ts_tree_cursor_current_node_type_id_wasm"] = _ts_tree_cursor_current_node_type_id_wasm = wasmExports2["ts_tree_cursor_current_node_type_id_wasm"];
					Module["_ts_tree_cursor_current_node_state_id_wasm"] = _ts_tree_cursor_current_node_state_id_wasm = wasmExports2["ts_tree_cursor_current_node_state_id_wasm"];
					Module["_ts_tree_cursor_current_node_is_named_wasm"] = _ts_tree_cursor_current_node_is_named_wasm = wasmExports2["ts_tree_cursor_current_node_is_named_wasm"];
					Module["_ts_tree_cursor_current_node_is_missing_wasm"] = _ts_tree_cursor_current_node_is_missing_wasm = wasmExports2["ts_tree_cursor_current_node_is_missing_wasm"];
					Module["_ts_tree_cursor_current_node_id_wasm"] = _ts_tree_cursor_current_node_id_wasm = wasmExports2["ts_tree_cursor_current_node_id_wasm"];
					Module["_ts_tree_cursor_start_position_wasm"] = _ts_tree_cursor_start_position_wasm = wasmExports2["ts_tree_cursor_start_position_wasm"];
					Module["_ts_tree_cursor_end_position_wasm"] = _ts_tree_cursor_end_position_wasm = wasmExports2["ts_tree_cursor_end_position_wasm"];
					Module["_ts_tree_cursor_start_index_wasm"] = _ts_tree_cursor_start_index_wasm = wasmExports2["ts_tree_cursor_start_index_wasm"];
					Module["_ts_tree_cursor_end_index_wasm"] = _ts_tree_cursor_end_index_wasm = wasmExports2["ts_tree_cursor_end_index_wasm"];
					Module["_ts_tree_cursor_current_field_id_wasm"] = _ts_tree_cursor_current_field_id_wasm = wasmExports2["ts_tree_cursor_current_field_id_wasm"];
					Module["_ts_tree_cursor_current_depth_wasm"] = _ts_tree_cursor_current_depth_wasm = wasmExports2["ts_tree_cursor_current_depth_wasm"];
					Module["_ts_tree_cursor_current_descendant_index_wasm"] = _ts_tree_cursor_current_descendant_index_wasm = wasmExports2["ts_tree_cursor_current_descendant_index_wasm"];
					Module["_ts_tree_cursor_current_node_wasm"] = _ts_tree_cursor_current_node_wasm = wasmExports2["ts_tree_cursor_current_node_wasm"];
					Module["_ts_node_symbol_wasm"] = _ts_node_symbol_wasm = wasmExports2["ts_node_symbol_wasm"];
					Module["_ts_node_field_name_for_child_wasm"] = _ts_node_field_name_for_child_wasm = wasmExports2["ts_node_field_name_for_child_wasm"];
					Module["_ts_node_field_name_for_named_child_wasm"] = _ts_node_field_name_for_named_child_wasm = wasmExports2["ts_node_field_name_for_named_child_wasm"];
					Module["_ts_node_children_by_field_id_wasm"] = _ts_node_children_by_field_id_wasm = wasmExports2["ts_node_children_by_field_id_wasm"];
					Module["_ts_node_first_child_for_byte_wasm"] = _ts_node_first_child_for_byte_wasm = wasmExports2["ts_node_first_child_for_byte_wasm"];
					Module["_ts_node_first_named_child_for_byte_wasm"] = _ts_node_first_named_child_for_byte_wasm = wasmExports2["ts_node_first_named_child_for_byte_wasm"];
					Module["_ts_node_grammar_symbol_wasm"] = _ts_node_grammar_symbol_wasm = wasmExports2["ts_node_grammar_symbol_wasm"];
					Module["_ts_node_child_count_wasm"] = _ts_node_child_count_wasm = wasmExports2["ts_node_child_count_wasm"];
					Module["_ts_node_named_child_count_wasm"] = _ts_node_named_child_count_wasm = wasmExports2["ts_node_named_child_count_wasm"];
					Module["_ts_node_child_wasm"] = _ts_node_child_wasm = wasmExports2["ts_node_child_wasm"];
					Module["_ts_node_named_child_wasm"] = _ts_node_named_child_wasm = wasmExports2["ts_node_named_child_wasm"];
					Module["_ts_node_child_by_field_id_wasm"] = _ts_node_child_by_field_id_wasm = wasmExports2["ts_node_child_by_field_id_wasm"];
					Module["_ts_node_next_sibling_wasm"] = _ts_node_next_sibling_wasm = wasmExports2["ts_node_next_sibling_wasm"];
					Module["_ts_node_prev_sibling_wasm"] = _ts_node_prev_sibling_wasm = wasmExports2["ts_node_prev_sibling_wasm"];
					Module["_ts_node_next_named_sibling_wasm"] = _ts_node_next_named_sibling_wasm = wasmExports2["ts_node_next_named_sibling_wasm"];
					Module["_ts_node_prev_named_sibling_wasm"] = _ts_node_prev_named_sibling_wasm = wasmExports2["ts_node_prev_named_sibling_wasm"];
					Module["_ts_node_descendant_count_wasm"] = _ts_node_descendant_count_wasm = wasmExports2["ts_node_descendant_count_wasm"];
					Module["_ts_node_parent_wasm"] = _ts_node_parent_wasm = wasmExports2["ts_node_parent_wasm"];
					Module["_ts_node_child_with_descendant_wasm"] = _ts_node_child_with_descendant_wasm = wasmExports2["ts_node_child_with_descendant_wasm"];
					Module["_ts_node_descendant_for_index_wasm"] = _ts_node_descendant_for_index_wasm = wasmExports2["ts_node_descendant_for_index_wasm"];
					Module["_ts_node_named_descendant_for_index_wasm"] = _ts_node_named_descendant_for_index_wasm = wasmExports2["ts_node_named_descendant_for_index_wasm"];
					Module["_ts_node_descendant_for_position_wasm"] = _ts_node_descendant_for_position_wasm = wasmExports2["ts_node_descendant_for_position_wasm"];
					Module["_ts_node_named_descendant_for_position_wasm"] = _ts_node_named_descendant_for_position_wasm = wasmExports2["ts_node_named_descendant_for_position_wasm"];
					Module["_ts_node_start_point_wasm"] = _ts_node_start_point_wasm = wasmExports2["ts_node_start_point_wasm"];
					Module["_ts_node_end_point_wasm"] = _ts_node_end_point_wasm = wasmExports2["ts_node_end_point_wasm"];
					Module["_ts_node_start_index_wasm"] = _ts_node_start_index_wasm = wasmExports2["ts_node_start_index_wasm"];
					Module["_ts_node_end_index_wasm"] = _ts_node_end_index_wasm = wasmExports2["ts_node_end_index_wasm"];
					Module["_ts_node_to_string_wasm"] = _ts_node_to_string_wasm = wasmExports2["ts_node_to_string_wasm"];
					Module["_ts_node_children_wasm"] = _ts_node_children_wasm = wasmExports2["ts_node_children_wasm"];
					Module["_ts_node_named_children_wasm"] = _ts_node_named_children_wasm = wasmExports2["ts_node_named_children_wasm"];
					Module["_ts_node_descendants_of_type_wasm"] = _ts_node_descendants_of_type_wasm = wasmExports2["ts_node_descendants_of_type_wasm"];
					Module["_ts_node_is_named_wasm"] = _ts_node_is_named_wasm = wasmExports2["ts_node_is_named_wasm"];
					Module["_ts_node_has_changes_wasm"] = _ts_node_has_changes_wasm = wasmExports2["ts_node_has_changes_wasm"];
					Module["_ts_node_has_error_wasm"] = _ts_node_has_error_wasm = wasmExports2["ts_node_has_error_wasm"];
					Module["_ts_node_is_error_wasm"] = _ts_node_is_error_wasm = wasmExports2["ts_node_is_error_wasm"];
					Module["_ts_node_is_missing_wasm"] = _ts_node_is_missing_wasm = wasmExports2["ts_node_is_missing_wasm"];
					Module["_ts_node_is_extra_wasm"] = _ts_node_is_extra_wasm = wasmExports2["ts_node_is_extra_wasm"];
					Module["_ts_node_parse_state_wasm"] = _ts_node_parse_state_wasm = wasmExports2["ts_node_parse_state_wasm"];
					Module["_ts_node_next_parse_state_wasm"] = _ts_node_next_parse_state_wasm = wasmExports2["ts_node_next_parse_state_wasm"];
					Module["_ts_query_matches_wasm"] = _ts_query_matches_wasm = wasmExports2["ts_query_matches_wasm"];
					Module["_ts_query_captures_wasm"] = _ts_query_captures_wasm = wasmExports2["ts_query_captures_wasm"];
					Module["_memset"] = _memset = wasmExports2["memset"];
					Module["_memcpy"] = _memcpy = wasmExports2["memcpy"];
					Module["_memmove"] = _memmove = wasmExports2["memmove"];
					Module["_iswalpha"] = _iswalpha = wasmExports2["iswalpha"];
					Module["_iswblank"] = _iswblank = wasmExports2["iswblank"];
					Module["_iswdigit"] = _iswdigit = wasmExports2["iswdigit"];
					Module["_iswlower"] = _iswlower = wasmExports2["iswlower"];
					Module["_iswpunct"] = _iswpunct = wasmExports2["iswpunct"];
					Module["_iswupper"] = _iswupper = wasmExports2["iswupper"];
					Module["_iswxdigit"] = _iswxdigit = wasmExports2["iswxdigit"];
					Module["_memchr"] = _memchr = wasmExports2["memchr"];
					Module["_strcmp"] = _strcmp = wasmExports2["strcmp"];
					Module["_strncat"] = _strncat = wasmExports2["strncat"];
					Module["_strncpy"] = _strncpy = wasmExports2["strncpy"];
					Module["_towlower"] = _towlower = wasmExports2["towlower"];
					Module["_towupper"] = _towupper = wasmExports2["towupper"];
					_setThrew = wasmExports2["setThrew"];
					__emscripten_stack_restore = wasmExports2["_emscripten_stack_restore"];
					__emscripten_stack_alloc = wasmExports2["_emscripten_stack_alloc"];
					_emscripten_stack_get_current = wasmExports2["emscripten_stack_get_current"];
					___wasm_apply_data_relocs = wasmExports2["__wasm_apply_data_relocs"];
				}
				__name(assignWasmExports, "assignWasmExports");
				var wasmImports = {
					__heap_base: ___heap_base,
					__indirect_function_table: wasmTable,
					__memory_base: ___memory_base,
					__stack_high: ___stack_high,
					__stack_low: ___stack_low,
					__stack_pointer: ___stack_pointer,
					__table_base: ___table_base,
					_abort_js: __abort_js,
					emscripten_resize_heap: _emscripten_resize_heap,
					fd_close: _fd_close,
					fd_seek: _fd_seek,
					fd_write: _fd_write,
					memory: wasmMemory,
					tree_sitter_log_callback: _tree_sitter_log_callback,
					tree_sitter_parse_callback: _tree_sitter_parse_callback,
					tree_sitter_progress_callback: _tree_sitter_progress_callback,
					tree_sitter_query_progress_callback: _tree_sitter_query_progress_callback
				};
				function callMain(args2 = []) {
					var entryFunction = resolveGlobalSymbol("main").sym;
					if (!entryFunction) return;
					args2.unshift(thisProgram);
					var argc = args2.length;
					var argv = stackAlloc((argc + 1) * 4);
					var argv_ptr = argv;
					args2.forEach((arg) => {
						LE_HEAP_STORE_U32((argv_ptr >> 2) * 4, stringToUTF8OnStack(arg));
						argv_ptr += 4;
					});
					LE_HEAP_STORE_U32((argv_ptr >> 2) * 4, 0);
					try {
						var ret = entryFunction(argc, argv);
						exitJS(ret, true);
						return ret;
					} catch (e) {
						return handleException(e);
					}
				}
				__name(callMain, "callMain");
				function run(args2 = arguments_) {
					if (runDependencies > 0) {
						dependenciesFulfilled = run;
						return;
					}
					preRun();
					if (runDependencies > 0) {
						dependenciesFulfilled = run;
						return;
					}
					function doRun() {
						Module["calledRun"] = true;
						if (ABORT) return;
						initRuntime();
						preMain();
						readyPromiseResolve?.(Module);
						Module["onRuntimeInitialized"]?.();
						if (!(Module["noInitialRun"] || false)) callMain(args2);
						postRun();
					}
					__name(doRun, "doRun");
					if (Module["setStatus"]) {
						Module["setStatus"]("Running...");
						setTimeout(() => {
							setTimeout(() => Module["setStatus"](""), 1);
							doRun();
						}, 1);
					} else doRun();
				}
				__name(run, "run");
				var wasmExports = await createWasm();
				run();
				if (runtimeInitialized) moduleRtn = Module;
				else moduleRtn = new Promise((resolve, reject) => {
					readyPromiseResolve = resolve;
					readyPromiseReject = reject;
				});
				return moduleRtn;
			};
		})();
		if (typeof exports === "object" && typeof module === "object") {
			module.exports = Module;
			module.exports.default = Module;
		} else if (typeof define === "function" && define["amd"]) define([], () => Module);
	} });
	var index_exports = {};
	__export(index_exports, {
		CaptureQuantifier: () => CaptureQuantifier,
		Edit: () => Edit,
		LANGUAGE_VERSION: () => LANGUAGE_VERSION,
		Language: () => Language,
		LookaheadIterator: () => LookaheadIterator,
		MIN_COMPATIBLE_VERSION: () => MIN_COMPATIBLE_VERSION,
		Node: () => Node,
		Parser: () => Parser,
		Query: () => Query,
		Tree: () => Tree,
		TreeCursor: () => TreeCursor
	});
	module.exports = __toCommonJS(index_exports);
	var Edit = class {
		static {
			__name(this, "Edit");
		}
		startPosition;
		oldEndPosition;
		newEndPosition;
		startIndex;
		oldEndIndex;
		newEndIndex;
		constructor({ startIndex, oldEndIndex, newEndIndex, startPosition, oldEndPosition, newEndPosition }) {
			this.startIndex = startIndex >>> 0;
			this.oldEndIndex = oldEndIndex >>> 0;
			this.newEndIndex = newEndIndex >>> 0;
			this.startPosition = startPosition;
			this.oldEndPosition = oldEndPosition;
			this.newEndPosition = newEndPosition;
		}
		editPoint(point, index) {
			let newIndex = index;
			const newPoint = { ...point };
			if (index >= this.oldEndIndex) {
				newIndex = this.newEndIndex + (index - this.oldEndIndex);
				const originalRow = point.row;
				newPoint.row = this.newEndPosition.row + (point.row - this.oldEndPosition.row);
				newPoint.column = originalRow === this.oldEndPosition.row ? this.newEndPosition.column + (point.column - this.oldEndPosition.column) : point.column;
			} else if (index > this.startIndex) {
				newIndex = this.newEndIndex;
				newPoint.row = this.newEndPosition.row;
				newPoint.column = this.newEndPosition.column;
			}
			return {
				point: newPoint,
				index: newIndex
			};
		}
		editRange(range) {
			const newRange = {
				startIndex: range.startIndex,
				startPosition: { ...range.startPosition },
				endIndex: range.endIndex,
				endPosition: { ...range.endPosition }
			};
			if (range.endIndex >= this.oldEndIndex) {
				if (range.endIndex !== Number.MAX_SAFE_INTEGER) {
					newRange.endIndex = this.newEndIndex + (range.endIndex - this.oldEndIndex);
					newRange.endPosition = {
						row: this.newEndPosition.row + (range.endPosition.row - this.oldEndPosition.row),
						column: range.endPosition.row === this.oldEndPosition.row ? this.newEndPosition.column + (range.endPosition.column - this.oldEndPosition.column) : range.endPosition.column
					};
					if (newRange.endIndex < this.newEndIndex) {
						newRange.endIndex = Number.MAX_SAFE_INTEGER;
						newRange.endPosition = {
							row: Number.MAX_SAFE_INTEGER,
							column: Number.MAX_SAFE_INTEGER
						};
					}
				}
			} else if (range.endIndex > this.startIndex) {
				newRange.endIndex = this.startIndex;
				newRange.endPosition = { ...this.startPosition };
			}
			if (range.startIndex >= this.oldEndIndex) {
				newRange.startIndex = this.newEndIndex + (range.startIndex - this.oldEndIndex);
				newRange.startPosition = {
					row: this.newEndPosition.row + (range.startPosition.row - this.oldEndPosition.row),
					column: range.startPosition.row === this.oldEndPosition.row ? this.newEndPosition.column + (range.startPosition.column - this.oldEndPosition.column) : range.startPosition.column
				};
				if (newRange.startIndex < this.newEndIndex) {
					newRange.startIndex = Number.MAX_SAFE_INTEGER;
					newRange.startPosition = {
						row: Number.MAX_SAFE_INTEGER,
						column: Number.MAX_SAFE_INTEGER
					};
				}
			} else if (range.startIndex > this.startIndex) {
				newRange.startIndex = this.startIndex;
				newRange.startPosition = { ...this.startPosition };
			}
			return newRange;
		}
	};
	var SIZE_OF_SHORT = 2;
	var SIZE_OF_INT = 4;
	var SIZE_OF_CURSOR = 4 * SIZE_OF_INT;
	var SIZE_OF_NODE = 5 * SIZE_OF_INT;
	var SIZE_OF_POINT = 2 * SIZE_OF_INT;
	var SIZE_OF_RANGE = 2 * SIZE_OF_INT + 2 * SIZE_OF_POINT;
	var ZERO_POINT = {
		row: 0,
		column: 0
	};
	var INTERNAL = Symbol("INTERNAL");
	function assertInternal(x) {
		if (x !== INTERNAL) throw new Error("Illegal constructor");
	}
	__name(assertInternal, "assertInternal");
	function isPoint(point) {
		return !!point && typeof point.row === "number" && typeof point.column === "number";
	}
	__name(isPoint, "isPoint");
	function setModule(module2) {
		C = module2;
	}
	__name(setModule, "setModule");
	var C;
	function newFinalizer(handler) {
		try {
			return new FinalizationRegistry(handler);
		} catch (e) {
			console.error("Unsupported FinalizationRegistry:", e);
			return;
		}
	}
	__name(newFinalizer, "newFinalizer");
	var finalizer = newFinalizer((address) => {
		C._ts_lookahead_iterator_delete(address);
	});
	var LookaheadIterator = class {
		static {
			__name(this, "LookaheadIterator");
		}
		[0] = 0;
		language;
		positioned = false;
		constructor(internal, address, language) {
			assertInternal(internal);
			this[0] = address;
			this.language = language;
			finalizer?.register(this, address, this);
		}
		get currentTypeId() {
			return this.positioned ? C._ts_lookahead_iterator_current_symbol(this[0]) : null;
		}
		get currentType() {
			const id = this.currentTypeId;
			if (id === null) return null;
			return this.language.types[id] ?? C.UTF8ToString(C._ts_language_symbol_name(this.language[0], id));
		}
		delete() {
			finalizer?.unregister(this);
			C._ts_lookahead_iterator_delete(this[0]);
			this[0] = 0;
		}
		reset(language, stateId) {
			if (C._ts_lookahead_iterator_reset(this[0], language[0], stateId)) {
				this.language = language;
				this.positioned = false;
				return true;
			}
			return false;
		}
		resetState(stateId) {
			if (!C._ts_lookahead_iterator_reset_state(this[0], stateId)) return false;
			this.positioned = false;
			return true;
		}
		[Symbol.iterator]() {
			return { next: __name(() => {
				this.positioned = Boolean(C._ts_lookahead_iterator_next(this[0]));
				const value = this.currentType;
				return value === null ? {
					done: true,
					value: ""
				} : {
					done: false,
					value
				};
			}, "next") };
		}
	};
	function getText(tree, startIndex, endIndex, startPosition) {
		const length = endIndex - startIndex;
		let result = tree.textCallback(startIndex, startPosition);
		if (result) {
			startIndex += result.length;
			while (startIndex < endIndex) {
				const string = tree.textCallback(startIndex, startPosition);
				if (string && string.length > 0) {
					startIndex += string.length;
					result += string;
				} else break;
			}
			if (startIndex > endIndex) result = result.slice(0, length);
		}
		return result ?? "";
	}
	__name(getText, "getText");
	var finalizer2 = newFinalizer((address) => {
		C._ts_tree_delete(address);
	});
	var Tree = class _Tree {
		static {
			__name(this, "Tree");
		}
		[0] = 0;
		textCallback;
		language;
		constructor(internal, address, language, textCallback) {
			assertInternal(internal);
			this[0] = address;
			this.language = language;
			this.textCallback = textCallback;
			finalizer2?.register(this, address, this);
		}
		copy() {
			const address = C._ts_tree_copy(this[0]);
			return new _Tree(INTERNAL, address, this.language, this.textCallback);
		}
		delete() {
			finalizer2?.unregister(this);
			C._ts_tree_delete(this[0]);
			this[0] = 0;
		}
		get rootNode() {
			C._ts_tree_root_node_wasm(this[0]);
			return unmarshalNode(this);
		}
		rootNodeWithOffset(offsetBytes, offsetExtent) {
			const address = TRANSFER_BUFFER + SIZE_OF_NODE;
			C.setValue(address, offsetBytes, "i32");
			marshalPoint(address + SIZE_OF_INT, offsetExtent);
			C._ts_tree_root_node_with_offset_wasm(this[0]);
			return unmarshalNode(this);
		}
		edit(edit) {
			marshalEdit(edit);
			C._ts_tree_edit_wasm(this[0]);
		}
		walk() {
			return this.rootNode.walk();
		}
		getChangedRanges(other) {
			if (!(other instanceof _Tree)) throw new TypeError("Argument must be a Tree");
			C._ts_tree_get_changed_ranges_wasm(this[0], other[0]);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const result = new Array(count);
			if (count > 0) {
				let address = buffer;
				for (let i2 = 0; i2 < count; i2++) {
					result[i2] = unmarshalRange(address);
					address += SIZE_OF_RANGE;
				}
				C._free(buffer);
			}
			return result;
		}
		getIncludedRanges() {
			C._ts_tree_included_ranges_wasm(this[0]);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const result = new Array(count);
			if (count > 0) {
				let address = buffer;
				for (let i2 = 0; i2 < count; i2++) {
					result[i2] = unmarshalRange(address);
					address += SIZE_OF_RANGE;
				}
				C._free(buffer);
			}
			return result;
		}
	};
	var finalizer3 = newFinalizer((handles) => {
		marshalTreeCursor({ handles });
		C._ts_tree_cursor_delete_wasm(0);
	});
	var TreeCursor = class _TreeCursor {
		static {
			__name(this, "TreeCursor");
		}
		handles = [
			0,
			0,
			0,
			0
		];
		tree;
		constructor(internal, tree) {
			assertInternal(internal);
			this.tree = tree;
			unmarshalTreeCursor(this);
			finalizer3?.register(this, this.handles, this);
		}
		copy() {
			marshalTreeCursor(this);
			C._ts_tree_cursor_copy_wasm(this.tree[0]);
			return new _TreeCursor(INTERNAL, this.tree);
		}
		delete() {
			finalizer3?.unregister(this);
			marshalTreeCursor(this);
			C._ts_tree_cursor_delete_wasm(this.tree[0]);
			this.handles.fill(0);
		}
		get currentNode() {
			marshalTreeCursor(this);
			C._ts_tree_cursor_current_node_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		get currentFieldId() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_current_field_id_wasm(this.tree[0]);
		}
		get currentFieldName() {
			return this.tree.language.fields[this.currentFieldId];
		}
		get currentDepth() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_current_depth_wasm(this.tree[0]);
		}
		get currentDescendantIndex() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_current_descendant_index_wasm(this.tree[0]);
		}
		get nodeType() {
			return this.tree.language.types[this.nodeTypeId] || "ERROR";
		}
		get nodeTypeId() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_current_node_type_id_wasm(this.tree[0]);
		}
		get nodeStateId() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_current_node_state_id_wasm(this.tree[0]);
		}
		get nodeId() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_current_node_id_wasm(this.tree[0]);
		}
		get nodeIsNamed() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_current_node_is_named_wasm(this.tree[0]) === 1;
		}
		get nodeIsMissing() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_current_node_is_missing_wasm(this.tree[0]) === 1;
		}
		get nodeText() {
			marshalTreeCursor(this);
			const startIndex = C._ts_tree_cursor_start_index_wasm(this.tree[0]);
			const endIndex = C._ts_tree_cursor_end_index_wasm(this.tree[0]);
			C._ts_tree_cursor_start_position_wasm(this.tree[0]);
			const startPosition = unmarshalPoint(TRANSFER_BUFFER);
			return getText(this.tree, startIndex, endIndex, startPosition);
		}
		get startPosition() {
			marshalTreeCursor(this);
			C._ts_tree_cursor_start_position_wasm(this.tree[0]);
			return unmarshalPoint(TRANSFER_BUFFER);
		}
		get endPosition() {
			marshalTreeCursor(this);
			C._ts_tree_cursor_end_position_wasm(this.tree[0]);
			return unmarshalPoint(TRANSFER_BUFFER);
		}
		get startIndex() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_start_index_wasm(this.tree[0]);
		}
		get endIndex() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_end_index_wasm(this.tree[0]);
		}
		gotoFirstChild() {
			marshalTreeCursor(this);
			const result = C._ts_tree_cursor_goto_first_child_wasm(this.tree[0]);
			unmarshalTreeCursor(this);
			return result === 1;
		}
		gotoLastChild() {
			marshalTreeCursor(this);
			const result = C._ts_tree_cursor_goto_last_child_wasm(this.tree[0]);
			unmarshalTreeCursor(this);
			return result === 1;
		}
		gotoParent() {
			marshalTreeCursor(this);
			const result = C._ts_tree_cursor_goto_parent_wasm(this.tree[0]);
			unmarshalTreeCursor(this);
			return result === 1;
		}
		gotoNextSibling() {
			marshalTreeCursor(this);
			const result = C._ts_tree_cursor_goto_next_sibling_wasm(this.tree[0]);
			unmarshalTreeCursor(this);
			return result === 1;
		}
		gotoPreviousSibling() {
			marshalTreeCursor(this);
			const result = C._ts_tree_cursor_goto_previous_sibling_wasm(this.tree[0]);
			unmarshalTreeCursor(this);
			return result === 1;
		}
		gotoDescendant(goalDescendantIndex) {
			marshalTreeCursor(this);
			C._ts_tree_cursor_goto_descendant_wasm(this.tree[0], goalDescendantIndex);
			unmarshalTreeCursor(this);
		}
		gotoFirstChildForIndex(goalIndex) {
			marshalTreeCursor(this);
			C.setValue(TRANSFER_BUFFER + SIZE_OF_CURSOR, goalIndex, "i32");
			const result = C._ts_tree_cursor_goto_first_child_for_index_wasm(this.tree[0]);
			unmarshalTreeCursor(this);
			return result === 1;
		}
		gotoFirstChildForPosition(goalPosition) {
			marshalTreeCursor(this);
			marshalPoint(TRANSFER_BUFFER + SIZE_OF_CURSOR, goalPosition);
			const result = C._ts_tree_cursor_goto_first_child_for_position_wasm(this.tree[0]);
			unmarshalTreeCursor(this);
			return result === 1;
		}
		reset(node) {
			marshalNode(node);
			marshalTreeCursor(this, TRANSFER_BUFFER + SIZE_OF_NODE);
			C._ts_tree_cursor_reset_wasm(node.tree[0]);
			unmarshalTreeCursor(this);
			this.tree = node.tree;
		}
		resetTo(cursor) {
			marshalTreeCursor(this, TRANSFER_BUFFER);
			marshalTreeCursor(cursor, TRANSFER_BUFFER + SIZE_OF_CURSOR);
			C._ts_tree_cursor_reset_to_wasm(this.tree[0], cursor.tree[0]);
			unmarshalTreeCursor(this);
			this.tree = cursor.tree;
		}
	};
	var Node = class {
		static {
			__name(this, "Node");
		}
		[0] = 0;
		_children;
		_namedChildren;
		constructor(internal, { id, tree, startIndex, startPosition, other }) {
			assertInternal(internal);
			this[0] = other;
			this.id = id;
			this.tree = tree;
			this.startIndex = startIndex;
			this.startPosition = startPosition;
		}
		id;
		startIndex;
		startPosition;
		tree;
		get typeId() {
			marshalNode(this);
			return C._ts_node_symbol_wasm(this.tree[0]);
		}
		get grammarId() {
			marshalNode(this);
			return C._ts_node_grammar_symbol_wasm(this.tree[0]);
		}
		get type() {
			return this.tree.language.types[this.typeId] || "ERROR";
		}
		get grammarType() {
			return this.tree.language.types[this.grammarId] || "ERROR";
		}
		get isNamed() {
			marshalNode(this);
			return C._ts_node_is_named_wasm(this.tree[0]) === 1;
		}
		get isExtra() {
			marshalNode(this);
			return C._ts_node_is_extra_wasm(this.tree[0]) === 1;
		}
		get isError() {
			marshalNode(this);
			return C._ts_node_is_error_wasm(this.tree[0]) === 1;
		}
		get isMissing() {
			marshalNode(this);
			return C._ts_node_is_missing_wasm(this.tree[0]) === 1;
		}
		get hasChanges() {
			marshalNode(this);
			return C._ts_node_has_changes_wasm(this.tree[0]) === 1;
		}
		get hasError() {
			marshalNode(this);
			return C._ts_node_has_error_wasm(this.tree[0]) === 1;
		}
		get endIndex() {
			marshalNode(this);
			return C._ts_node_end_index_wasm(this.tree[0]);
		}
		get endPosition() {
			marshalNode(this);
			C._ts_node_end_point_wasm(this.tree[0]);
			return unmarshalPoint(TRANSFER_BUFFER);
		}
		get text() {
			return getText(this.tree, this.startIndex, this.endIndex, this.startPosition);
		}
		get parseState() {
			marshalNode(this);
			return C._ts_node_parse_state_wasm(this.tree[0]);
		}
		get nextParseState() {
			marshalNode(this);
			return C._ts_node_next_parse_state_wasm(this.tree[0]);
		}
		equals(other) {
			return this.tree === other.tree && this.id === other.id;
		}
		child(index) {
			marshalNode(this);
			C._ts_node_child_wasm(this.tree[0], index);
			return unmarshalNode(this.tree);
		}
		namedChild(index) {
			marshalNode(this);
			C._ts_node_named_child_wasm(this.tree[0], index);
			return unmarshalNode(this.tree);
		}
		childForFieldId(fieldId) {
			marshalNode(this);
			C._ts_node_child_by_field_id_wasm(this.tree[0], fieldId);
			return unmarshalNode(this.tree);
		}
		childForFieldName(fieldName) {
			const fieldId = this.tree.language.fields.indexOf(fieldName);
			if (fieldId !== -1) return this.childForFieldId(fieldId);
			return null;
		}
		fieldNameForChild(index) {
			marshalNode(this);
			const address = C._ts_node_field_name_for_child_wasm(this.tree[0], index);
			if (!address) return null;
			return C.AsciiToString(address);
		}
		fieldNameForNamedChild(index) {
			marshalNode(this);
			const address = C._ts_node_field_name_for_named_child_wasm(this.tree[0], index);
			if (!address) return null;
			return C.AsciiToString(address);
		}
		childrenForFieldName(fieldName) {
			const fieldId = this.tree.language.fields.indexOf(fieldName);
			if (fieldId !== -1 && fieldId !== 0) return this.childrenForFieldId(fieldId);
			return [];
		}
		childrenForFieldId(fieldId) {
			marshalNode(this);
			C._ts_node_children_by_field_id_wasm(this.tree[0], fieldId);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const result = new Array(count);
			if (count > 0) {
				let address = buffer;
				for (let i2 = 0; i2 < count; i2++) {
					result[i2] = unmarshalNode(this.tree, address);
					address += SIZE_OF_NODE;
				}
				C._free(buffer);
			}
			return result;
		}
		firstChildForIndex(index) {
			marshalNode(this);
			const address = TRANSFER_BUFFER + SIZE_OF_NODE;
			C.setValue(address, index, "i32");
			C._ts_node_first_child_for_byte_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		firstNamedChildForIndex(index) {
			marshalNode(this);
			const address = TRANSFER_BUFFER + SIZE_OF_NODE;
			C.setValue(address, index, "i32");
			C._ts_node_first_named_child_for_byte_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		get childCount() {
			marshalNode(this);
			return C._ts_node_child_count_wasm(this.tree[0]);
		}
		get namedChildCount() {
			marshalNode(this);
			return C._ts_node_named_child_count_wasm(this.tree[0]);
		}
		get firstChild() {
			return this.child(0);
		}
		get firstNamedChild() {
			return this.namedChild(0);
		}
		get lastChild() {
			return this.child(this.childCount - 1);
		}
		get lastNamedChild() {
			return this.namedChild(this.namedChildCount - 1);
		}
		get children() {
			if (!this._children) {
				marshalNode(this);
				C._ts_node_children_wasm(this.tree[0]);
				const count = C.getValue(TRANSFER_BUFFER, "i32");
				const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
				this._children = new Array(count);
				if (count > 0) {
					let address = buffer;
					for (let i2 = 0; i2 < count; i2++) {
						this._children[i2] = unmarshalNode(this.tree, address);
						address += SIZE_OF_NODE;
					}
					C._free(buffer);
				}
			}
			return this._children;
		}
		get namedChildren() {
			if (!this._namedChildren) {
				marshalNode(this);
				C._ts_node_named_children_wasm(this.tree[0]);
				const count = C.getValue(TRANSFER_BUFFER, "i32");
				const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
				this._namedChildren = new Array(count);
				if (count > 0) {
					let address = buffer;
					for (let i2 = 0; i2 < count; i2++) {
						this._namedChildren[i2] = unmarshalNode(this.tree, address);
						address += SIZE_OF_NODE;
					}
					C._free(buffer);
				}
			}
			return this._namedChildren;
		}
		descendantsOfType(types, startPosition = ZERO_POINT, endPosition = ZERO_POINT) {
			if (!Array.isArray(types)) types = [types];
			const symbols = [];
			const typesBySymbol = this.tree.language.types;
			for (let i2 = 0, n = typesBySymbol.length; i2 < n; i2++) if (types.includes(typesBySymbol[i2])) symbols.push(i2);
			if (types.includes("ERROR")) symbols.push(65535);
			const symbolsAddress = C._malloc(SIZE_OF_INT * symbols.length);
			for (let i2 = 0, n = symbols.length; i2 < n; i2++) C.setValue(symbolsAddress + i2 * SIZE_OF_INT, symbols[i2], "i32");
			marshalNode(this);
			C._ts_node_descendants_of_type_wasm(this.tree[0], symbolsAddress, symbols.length, startPosition.row, startPosition.column, endPosition.row, endPosition.column);
			const descendantCount = C.getValue(TRANSFER_BUFFER, "i32");
			const descendantAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const result = new Array(descendantCount);
			if (descendantCount > 0) {
				let address = descendantAddress;
				for (let i2 = 0; i2 < descendantCount; i2++) {
					result[i2] = unmarshalNode(this.tree, address);
					address += SIZE_OF_NODE;
				}
			}
			C._free(descendantAddress);
			C._free(symbolsAddress);
			return result;
		}
		get nextSibling() {
			marshalNode(this);
			C._ts_node_next_sibling_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		get previousSibling() {
			marshalNode(this);
			C._ts_node_prev_sibling_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		get nextNamedSibling() {
			marshalNode(this);
			C._ts_node_next_named_sibling_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		get previousNamedSibling() {
			marshalNode(this);
			C._ts_node_prev_named_sibling_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		get descendantCount() {
			marshalNode(this);
			return C._ts_node_descendant_count_wasm(this.tree[0]);
		}
		get parent() {
			marshalNode(this);
			C._ts_node_parent_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		childWithDescendant(descendant) {
			marshalNode(this);
			marshalNode(descendant, 1);
			C._ts_node_child_with_descendant_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		descendantForIndex(start2, end = start2) {
			if (typeof start2 !== "number" || typeof end !== "number") throw new Error("Arguments must be numbers");
			marshalNode(this);
			const address = TRANSFER_BUFFER + SIZE_OF_NODE;
			C.setValue(address, start2, "i32");
			C.setValue(address + SIZE_OF_INT, end, "i32");
			C._ts_node_descendant_for_index_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		namedDescendantForIndex(start2, end = start2) {
			if (typeof start2 !== "number" || typeof end !== "number") throw new Error("Arguments must be numbers");
			marshalNode(this);
			const address = TRANSFER_BUFFER + SIZE_OF_NODE;
			C.setValue(address, start2, "i32");
			C.setValue(address + SIZE_OF_INT, end, "i32");
			C._ts_node_named_descendant_for_index_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		descendantForPosition(start2, end = start2) {
			if (!isPoint(start2) || !isPoint(end)) throw new Error("Arguments must be {row, column} objects");
			marshalNode(this);
			const address = TRANSFER_BUFFER + SIZE_OF_NODE;
			marshalPoint(address, start2);
			marshalPoint(address + SIZE_OF_POINT, end);
			C._ts_node_descendant_for_position_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		namedDescendantForPosition(start2, end = start2) {
			if (!isPoint(start2) || !isPoint(end)) throw new Error("Arguments must be {row, column} objects");
			marshalNode(this);
			const address = TRANSFER_BUFFER + SIZE_OF_NODE;
			marshalPoint(address, start2);
			marshalPoint(address + SIZE_OF_POINT, end);
			C._ts_node_named_descendant_for_position_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		walk() {
			marshalNode(this);
			C._ts_tree_cursor_new_wasm(this.tree[0]);
			return new TreeCursor(INTERNAL, this.tree);
		}
		edit(edit) {
			const { point, index } = edit.editPoint(this.startPosition, this.startIndex);
			this.startPosition = point;
			this.startIndex = index;
		}
		toString() {
			marshalNode(this);
			const address = C._ts_node_to_string_wasm(this.tree[0]);
			const result = C.AsciiToString(address);
			C._free(address);
			return result;
		}
	};
	function unmarshalCaptures(query, tree, address, patternIndex, result) {
		for (let i2 = 0, n = result.length; i2 < n; i2++) {
			const captureIndex = C.getValue(address, "i32");
			address += SIZE_OF_INT;
			const node = unmarshalNode(tree, address);
			address += SIZE_OF_NODE;
			result[i2] = {
				patternIndex,
				name: query.captureNames[captureIndex],
				node
			};
		}
		return address;
	}
	__name(unmarshalCaptures, "unmarshalCaptures");
	function marshalNode(node, index = 0) {
		let address = TRANSFER_BUFFER + index * SIZE_OF_NODE;
		C.setValue(address, node.id, "i32");
		address += SIZE_OF_INT;
		C.setValue(address, node.startIndex, "i32");
		address += SIZE_OF_INT;
		C.setValue(address, node.startPosition.row, "i32");
		address += SIZE_OF_INT;
		C.setValue(address, node.startPosition.column, "i32");
		address += SIZE_OF_INT;
		C.setValue(address, node[0], "i32");
	}
	__name(marshalNode, "marshalNode");
	function unmarshalNode(tree, address = TRANSFER_BUFFER) {
		const id = C.getValue(address, "i32");
		address += SIZE_OF_INT;
		if (id === 0) return null;
		const index = C.getValue(address, "i32");
		address += SIZE_OF_INT;
		const row = C.getValue(address, "i32");
		address += SIZE_OF_INT;
		const column = C.getValue(address, "i32");
		address += SIZE_OF_INT;
		const other = C.getValue(address, "i32");
		return new Node(INTERNAL, {
			id,
			tree,
			startIndex: index,
			startPosition: {
				row,
				column
			},
			other
		});
	}
	__name(unmarshalNode, "unmarshalNode");
	function marshalTreeCursor({ handles }, address = TRANSFER_BUFFER) {
		C.setValue(address + 0 * SIZE_OF_INT, handles[0], "i32");
		C.setValue(address + 1 * SIZE_OF_INT, handles[1], "i32");
		C.setValue(address + 2 * SIZE_OF_INT, handles[2], "i32");
		C.setValue(address + 3 * SIZE_OF_INT, handles[3], "i32");
	}
	__name(marshalTreeCursor, "marshalTreeCursor");
	function unmarshalTreeCursor({ handles }) {
		handles[0] = C.getValue(TRANSFER_BUFFER + 0 * SIZE_OF_INT, "i32");
		handles[1] = C.getValue(TRANSFER_BUFFER + 1 * SIZE_OF_INT, "i32");
		handles[2] = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
		handles[3] = C.getValue(TRANSFER_BUFFER + 3 * SIZE_OF_INT, "i32");
	}
	__name(unmarshalTreeCursor, "unmarshalTreeCursor");
	function marshalPoint(address, point) {
		C.setValue(address, point.row, "i32");
		C.setValue(address + SIZE_OF_INT, point.column, "i32");
	}
	__name(marshalPoint, "marshalPoint");
	function unmarshalPoint(address) {
		return {
			row: C.getValue(address, "i32") >>> 0,
			column: C.getValue(address + SIZE_OF_INT, "i32") >>> 0
		};
	}
	__name(unmarshalPoint, "unmarshalPoint");
	function marshalRange(address, range) {
		marshalPoint(address, range.startPosition);
		address += SIZE_OF_POINT;
		marshalPoint(address, range.endPosition);
		address += SIZE_OF_POINT;
		C.setValue(address, range.startIndex, "i32");
		address += SIZE_OF_INT;
		C.setValue(address, range.endIndex, "i32");
		address += SIZE_OF_INT;
	}
	__name(marshalRange, "marshalRange");
	function unmarshalRange(address) {
		const result = {};
		result.startPosition = unmarshalPoint(address);
		address += SIZE_OF_POINT;
		result.endPosition = unmarshalPoint(address);
		address += SIZE_OF_POINT;
		result.startIndex = C.getValue(address, "i32") >>> 0;
		address += SIZE_OF_INT;
		result.endIndex = C.getValue(address, "i32") >>> 0;
		return result;
	}
	__name(unmarshalRange, "unmarshalRange");
	function marshalEdit(edit, address = TRANSFER_BUFFER) {
		marshalPoint(address, edit.startPosition);
		address += SIZE_OF_POINT;
		marshalPoint(address, edit.oldEndPosition);
		address += SIZE_OF_POINT;
		marshalPoint(address, edit.newEndPosition);
		address += SIZE_OF_POINT;
		C.setValue(address, edit.startIndex, "i32");
		address += SIZE_OF_INT;
		C.setValue(address, edit.oldEndIndex, "i32");
		address += SIZE_OF_INT;
		C.setValue(address, edit.newEndIndex, "i32");
		address += SIZE_OF_INT;
	}
	__name(marshalEdit, "marshalEdit");
	function unmarshalLanguageMetadata(address) {
		return {
			major_version: C.getValue(address, "i32"),
			minor_version: C.getValue(address += SIZE_OF_INT, "i32"),
			patch_version: C.getValue(address += SIZE_OF_INT, "i32")
		};
	}
	__name(unmarshalLanguageMetadata, "unmarshalLanguageMetadata");
	var LANGUAGE_FUNCTION_REGEX = /^tree_sitter_\w+$/;
	var Language = class _Language {
		static {
			__name(this, "Language");
		}
		[0] = 0;
		types;
		fields;
		constructor(internal, address) {
			assertInternal(internal);
			this[0] = address;
			this.types = new Array(C._ts_language_symbol_count(this[0]));
			for (let i2 = 0, n = this.types.length; i2 < n; i2++) if (C._ts_language_symbol_type(this[0], i2) < 2) this.types[i2] = C.UTF8ToString(C._ts_language_symbol_name(this[0], i2));
			this.fields = new Array(C._ts_language_field_count(this[0]) + 1);
			for (let i2 = 0, n = this.fields.length; i2 < n; i2++) {
				const fieldName = C._ts_language_field_name_for_id(this[0], i2);
				if (fieldName !== 0) this.fields[i2] = C.UTF8ToString(fieldName);
				else this.fields[i2] = null;
			}
		}
		get name() {
			const ptr = C._ts_language_name(this[0]);
			if (ptr === 0) return null;
			return C.UTF8ToString(ptr);
		}
		get abiVersion() {
			return C._ts_language_abi_version(this[0]);
		}
		get metadata() {
			C._ts_language_metadata_wasm(this[0]);
			if (C.getValue(TRANSFER_BUFFER, "i32") === 0) return null;
			return unmarshalLanguageMetadata(TRANSFER_BUFFER + SIZE_OF_INT);
		}
		get fieldCount() {
			return this.fields.length - 1;
		}
		get stateCount() {
			return C._ts_language_state_count(this[0]);
		}
		fieldIdForName(fieldName) {
			const result = this.fields.indexOf(fieldName);
			return result !== -1 ? result : null;
		}
		fieldNameForId(fieldId) {
			return this.fields[fieldId] ?? null;
		}
		idForNodeType(type, named) {
			const typeLength = C.lengthBytesUTF8(type);
			const typeAddress = C._malloc(typeLength + 1);
			C.stringToUTF8(type, typeAddress, typeLength + 1);
			const result = C._ts_language_symbol_for_name(this[0], typeAddress, typeLength, named ? 1 : 0);
			C._free(typeAddress);
			return result || null;
		}
		get nodeTypeCount() {
			return C._ts_language_symbol_count(this[0]);
		}
		nodeTypeForId(typeId) {
			const name2 = C._ts_language_symbol_name(this[0], typeId);
			return name2 ? C.UTF8ToString(name2) : null;
		}
		nodeTypeIsNamed(typeId) {
			return C._ts_language_type_is_named_wasm(this[0], typeId) ? true : false;
		}
		nodeTypeIsVisible(typeId) {
			return C._ts_language_type_is_visible_wasm(this[0], typeId) ? true : false;
		}
		get supertypes() {
			C._ts_language_supertypes_wasm(this[0]);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const result = new Array(count);
			if (count > 0) {
				let address = buffer;
				for (let i2 = 0; i2 < count; i2++) {
					result[i2] = C.getValue(address, "i16");
					address += SIZE_OF_SHORT;
				}
			}
			return result;
		}
		subtypes(supertype) {
			C._ts_language_subtypes_wasm(this[0], supertype);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const result = new Array(count);
			if (count > 0) {
				let address = buffer;
				for (let i2 = 0; i2 < count; i2++) {
					result[i2] = C.getValue(address, "i16");
					address += SIZE_OF_SHORT;
				}
			}
			return result;
		}
		nextState(stateId, typeId) {
			return C._ts_language_next_state(this[0], stateId, typeId);
		}
		lookaheadIterator(stateId) {
			const address = C._ts_lookahead_iterator_new(this[0], stateId);
			if (address) return new LookaheadIterator(INTERNAL, address, this);
			return null;
		}
		static async load(input) {
			let binary2;
			if (input instanceof Uint8Array) binary2 = input;
			else if (globalThis.process?.versions.node) binary2 = await (await import("fs/promises")).readFile(input);
			else {
				const response = await fetch(input);
				if (!response.ok) {
					const body2 = await response.text();
					throw new Error(`Language.load failed with status ${response.status}.

${body2}`);
				}
				const retryResp = response.clone();
				try {
					binary2 = await WebAssembly.compileStreaming(response);
				} catch (reason) {
					console.error("wasm streaming compile failed:", reason);
					console.error("falling back to ArrayBuffer instantiation");
					binary2 = new Uint8Array(await retryResp.arrayBuffer());
				}
			}
			const mod = await C.loadWebAssemblyModule(binary2, { loadAsync: true });
			return _Language.loadFromWasmExports(mod, { sync: false });
		}
		static loadFromWasmExports(mod, { sync }) {
			const symbolNames = Object.keys(mod);
			const functionName = symbolNames.find((key) => LANGUAGE_FUNCTION_REGEX.test(key) && !key.includes("external_scanner_"));
			if (!functionName) {
				console.log(`Couldn't find language function in Wasm file. Symbols:
${JSON.stringify(symbolNames, null, 2)}`);
				throw new Error(`Language.${sync ? "loadSync" : "load"} failed: no language function found in Wasm file`);
			}
			const languageAddress = mod[functionName]();
			return new _Language(INTERNAL, languageAddress);
		}
		static loadSync(wasmModule) {
			const mod = C.loadWebAssemblyModule(wasmModule, { loadAsync: false });
			return _Language.loadFromWasmExports(mod, { sync: true });
		}
	};
	var import_web_tree_sitter = __toESM(require_web_tree_sitter(), 1);
	var Module2 = null;
	async function initializeBinding(moduleOptions) {
		return Module2 ??= await (0, import_web_tree_sitter.default)(moduleOptions);
	}
	__name(initializeBinding, "initializeBinding");
	function checkModule() {
		return !!Module2;
	}
	__name(checkModule, "checkModule");
	var TRANSFER_BUFFER;
	var LANGUAGE_VERSION;
	var MIN_COMPATIBLE_VERSION;
	var finalizer4 = newFinalizer((addresses) => {
		C._ts_parser_delete(addresses[0]);
		C._free(addresses[1]);
	});
	var Parser = class {
		static {
			__name(this, "Parser");
		}
		[0] = 0;
		[1] = 0;
		logCallback = null;
		language = null;
		static async init(moduleOptions) {
			setModule(await initializeBinding(moduleOptions));
			TRANSFER_BUFFER = C._ts_init();
			LANGUAGE_VERSION = C.getValue(TRANSFER_BUFFER, "i32");
			MIN_COMPATIBLE_VERSION = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		}
		constructor() {
			this.initialize();
			finalizer4?.register(this, [this[0], this[1]], this);
		}
		initialize() {
			if (!checkModule()) throw new Error("cannot construct a Parser before calling `init()`");
			C._ts_parser_new_wasm();
			this[0] = C.getValue(TRANSFER_BUFFER, "i32");
			this[1] = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		}
		delete() {
			finalizer4?.unregister(this);
			C._ts_parser_delete(this[0]);
			C._free(this[1]);
			this[0] = 0;
			this[1] = 0;
		}
		setLanguage(language) {
			let address;
			if (!language) {
				address = 0;
				this.language = null;
			} else if (language.constructor === Language) {
				address = language[0];
				const version = C._ts_language_abi_version(address);
				if (version < MIN_COMPATIBLE_VERSION || LANGUAGE_VERSION < version) throw new Error(`Incompatible language version ${version}. Compatibility range ${MIN_COMPATIBLE_VERSION} through ${LANGUAGE_VERSION}.`);
				this.language = language;
			} else throw new Error("Argument must be a Language");
			C._ts_parser_set_language(this[0], address);
			return this;
		}
		parse(callback, oldTree, options) {
			if (typeof callback === "string") C.currentParseCallback = (index) => callback.slice(index);
			else if (typeof callback === "function") C.currentParseCallback = callback;
			else throw new Error("Argument must be a string or a function");
			if (options?.progressCallback) C.currentProgressCallback = options.progressCallback;
			else C.currentProgressCallback = null;
			if (this.logCallback) {
				C.currentLogCallback = this.logCallback;
				C._ts_parser_enable_logger_wasm(this[0], 1);
			} else {
				C.currentLogCallback = null;
				C._ts_parser_enable_logger_wasm(this[0], 0);
			}
			let rangeCount = 0;
			let rangeAddress = 0;
			if (options?.includedRanges) {
				rangeCount = options.includedRanges.length;
				rangeAddress = C._calloc(rangeCount, SIZE_OF_RANGE);
				let address = rangeAddress;
				for (let i2 = 0; i2 < rangeCount; i2++) {
					marshalRange(address, options.includedRanges[i2]);
					address += SIZE_OF_RANGE;
				}
			}
			const treeAddress = C._ts_parser_parse_wasm(this[0], this[1], oldTree ? oldTree[0] : 0, rangeAddress, rangeCount);
			if (!treeAddress) {
				C.currentParseCallback = null;
				C.currentLogCallback = null;
				C.currentProgressCallback = null;
				return null;
			}
			if (!this.language) throw new Error("Parser must have a language to parse");
			const result = new Tree(INTERNAL, treeAddress, this.language, C.currentParseCallback);
			C.currentParseCallback = null;
			C.currentLogCallback = null;
			C.currentProgressCallback = null;
			return result;
		}
		reset() {
			C._ts_parser_reset(this[0]);
		}
		getIncludedRanges() {
			C._ts_parser_included_ranges_wasm(this[0]);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const result = new Array(count);
			if (count > 0) {
				let address = buffer;
				for (let i2 = 0; i2 < count; i2++) {
					result[i2] = unmarshalRange(address);
					address += SIZE_OF_RANGE;
				}
				C._free(buffer);
			}
			return result;
		}
		setLogger(callback) {
			if (!callback) this.logCallback = null;
			else if (typeof callback !== "function") throw new Error("Logger callback must be a function");
			else this.logCallback = callback;
			return this;
		}
		getLogger() {
			return this.logCallback;
		}
	};
	var PREDICATE_STEP_TYPE_CAPTURE = 1;
	var PREDICATE_STEP_TYPE_STRING = 2;
	var QUERY_WORD_REGEX = /[\w-]+/g;
	var CaptureQuantifier = {
		Zero: 0,
		ZeroOrOne: 1,
		ZeroOrMore: 2,
		One: 3,
		OneOrMore: 4
	};
	var isCaptureStep = __name((step) => step.type === "capture", "isCaptureStep");
	var isStringStep = __name((step) => step.type === "string", "isStringStep");
	var QueryErrorKind = {
		Syntax: 1,
		NodeName: 2,
		FieldName: 3,
		CaptureName: 4,
		PatternStructure: 5
	};
	var QueryError = class _QueryError extends Error {
		constructor(kind, info2, index, length) {
			super(_QueryError.formatMessage(kind, info2));
			this.kind = kind;
			this.info = info2;
			this.index = index;
			this.length = length;
			this.name = "QueryError";
		}
		kind;
		info;
		index;
		length;
		static {
			__name(this, "QueryError");
		}
		static formatMessage(kind, info2) {
			switch (kind) {
				case QueryErrorKind.NodeName: return `Bad node name '${info2.word}'`;
				case QueryErrorKind.FieldName: return `Bad field name '${info2.word}'`;
				case QueryErrorKind.CaptureName: return `Bad capture name @${info2.word}`;
				case QueryErrorKind.PatternStructure: return `Bad pattern structure at offset ${info2.suffix}`;
				case QueryErrorKind.Syntax: return `Bad syntax at offset ${info2.suffix}`;
			}
		}
	};
	function parseAnyPredicate(steps, index, operator, textPredicates) {
		if (steps.length !== 3) throw new Error(`Wrong number of arguments to \`#${operator}\` predicate. Expected 2, got ${steps.length - 1}`);
		if (!isCaptureStep(steps[1])) throw new Error(`First argument of \`#${operator}\` predicate must be a capture. Got "${steps[1].value}"`);
		const isPositive = operator === "eq?" || operator === "any-eq?";
		const matchAll = !operator.startsWith("any-");
		if (isCaptureStep(steps[2])) {
			const captureName1 = steps[1].name;
			const captureName2 = steps[2].name;
			textPredicates[index].push((captures) => {
				const nodes1 = [];
				const nodes2 = [];
				for (const c of captures) {
					if (c.name === captureName1) nodes1.push(c.node);
					if (c.name === captureName2) nodes2.push(c.node);
				}
				const compare = __name((n1, n2, positive) => {
					return positive ? n1.text === n2.text : n1.text !== n2.text;
				}, "compare");
				return matchAll ? nodes1.every((n1) => nodes2.some((n2) => compare(n1, n2, isPositive))) : nodes1.some((n1) => nodes2.some((n2) => compare(n1, n2, isPositive)));
			});
		} else {
			const captureName = steps[1].name;
			const stringValue = steps[2].value;
			const matches = __name((n) => n.text === stringValue, "matches");
			const doesNotMatch = __name((n) => n.text !== stringValue, "doesNotMatch");
			textPredicates[index].push((captures) => {
				const nodes = [];
				for (const c of captures) if (c.name === captureName) nodes.push(c.node);
				const test = isPositive ? matches : doesNotMatch;
				return matchAll ? nodes.every(test) : nodes.some(test);
			});
		}
	}
	__name(parseAnyPredicate, "parseAnyPredicate");
	function parseMatchPredicate(steps, index, operator, textPredicates) {
		if (steps.length !== 3) throw new Error(`Wrong number of arguments to \`#${operator}\` predicate. Expected 2, got ${steps.length - 1}.`);
		if (steps[1].type !== "capture") throw new Error(`First argument of \`#${operator}\` predicate must be a capture. Got "${steps[1].value}".`);
		if (steps[2].type !== "string") throw new Error(`Second argument of \`#${operator}\` predicate must be a string. Got @${steps[2].name}.`);
		const isPositive = operator === "match?" || operator === "any-match?";
		const matchAll = !operator.startsWith("any-");
		const captureName = steps[1].name;
		const regex = new RegExp(steps[2].value);
		textPredicates[index].push((captures) => {
			const nodes = [];
			for (const c of captures) if (c.name === captureName) nodes.push(c.node.text);
			const test = __name((text, positive) => {
				return positive ? regex.test(text) : !regex.test(text);
			}, "test");
			if (nodes.length === 0) return !isPositive;
			return matchAll ? nodes.every((text) => test(text, isPositive)) : nodes.some((text) => test(text, isPositive));
		});
	}
	__name(parseMatchPredicate, "parseMatchPredicate");
	function parseAnyOfPredicate(steps, index, operator, textPredicates) {
		if (steps.length < 2) throw new Error(`Wrong number of arguments to \`#${operator}\` predicate. Expected at least 1. Got ${steps.length - 1}.`);
		if (steps[1].type !== "capture") throw new Error(`First argument of \`#${operator}\` predicate must be a capture. Got "${steps[1].value}".`);
		const isPositive = operator === "any-of?";
		const captureName = steps[1].name;
		const stringSteps = steps.slice(2);
		if (!stringSteps.every(isStringStep)) throw new Error(`Arguments to \`#${operator}\` predicate must be strings.".`);
		const values = stringSteps.map((s) => s.value);
		textPredicates[index].push((captures) => {
			const nodes = [];
			for (const c of captures) if (c.name === captureName) nodes.push(c.node.text);
			if (nodes.length === 0) return !isPositive;
			return nodes.every((text) => values.includes(text)) === isPositive;
		});
	}
	__name(parseAnyOfPredicate, "parseAnyOfPredicate");
	function parseIsPredicate(steps, index, operator, assertedProperties, refutedProperties) {
		if (steps.length < 2 || steps.length > 3) throw new Error(`Wrong number of arguments to \`#${operator}\` predicate. Expected 1 or 2. Got ${steps.length - 1}.`);
		if (!steps.every(isStringStep)) throw new Error(`Arguments to \`#${operator}\` predicate must be strings.".`);
		const properties = operator === "is?" ? assertedProperties : refutedProperties;
		if (!properties[index]) properties[index] = {};
		properties[index][steps[1].value] = steps[2]?.value ?? null;
	}
	__name(parseIsPredicate, "parseIsPredicate");
	function parseSetDirective(steps, index, setProperties) {
		if (steps.length < 2 || steps.length > 3) throw new Error(`Wrong number of arguments to \`#set!\` predicate. Expected 1 or 2. Got ${steps.length - 1}.`);
		if (!steps.every(isStringStep)) throw new Error(`Arguments to \`#set!\` predicate must be strings.".`);
		if (!setProperties[index]) setProperties[index] = {};
		setProperties[index][steps[1].value] = steps[2]?.value ?? null;
	}
	__name(parseSetDirective, "parseSetDirective");
	function parsePattern(index, stepType, stepValueId, captureNames, stringValues, steps, textPredicates, predicates, setProperties, assertedProperties, refutedProperties) {
		if (stepType === PREDICATE_STEP_TYPE_CAPTURE) {
			const name2 = captureNames[stepValueId];
			steps.push({
				type: "capture",
				name: name2
			});
		} else if (stepType === PREDICATE_STEP_TYPE_STRING) steps.push({
			type: "string",
			value: stringValues[stepValueId]
		});
		else if (steps.length > 0) {
			if (steps[0].type !== "string") throw new Error("Predicates must begin with a literal value");
			const operator = steps[0].value;
			switch (operator) {
				case "any-not-eq?":
				case "not-eq?":
				case "any-eq?":
				case "eq?":
					parseAnyPredicate(steps, index, operator, textPredicates);
					break;
				case "any-not-match?":
				case "not-match?":
				case "any-match?":
				case "match?":
					parseMatchPredicate(steps, index, operator, textPredicates);
					break;
				case "not-any-of?":
				case "any-of?":
					parseAnyOfPredicate(steps, index, operator, textPredicates);
					break;
				case "is?":
				case "is-not?":
					parseIsPredicate(steps, index, operator, assertedProperties, refutedProperties);
					break;
				case "set!":
					parseSetDirective(steps, index, setProperties);
					break;
				default: predicates[index].push({
					operator,
					operands: steps.slice(1)
				});
			}
			steps.length = 0;
		}
	}
	__name(parsePattern, "parsePattern");
	function indexForByteOffset(source, byteOffset) {
		return new TextEncoder().encodeInto(source, new Uint8Array(byteOffset)).read;
	}
	__name(indexForByteOffset, "indexForByteOffset");
	var finalizer5 = newFinalizer((address) => {
		C._ts_query_delete(address);
	});
	var Query = class {
		static {
			__name(this, "Query");
		}
		[0] = 0;
		exceededMatchLimit;
		textPredicates;
		source;
		captureNames;
		captureQuantifiers;
		predicates;
		setProperties;
		assertedProperties;
		refutedProperties;
		matchLimit;
		constructor(language, source) {
			const sourceLength = C.lengthBytesUTF8(source);
			const sourceAddress = C._malloc(sourceLength + 1);
			C.stringToUTF8(source, sourceAddress, sourceLength + 1);
			const address = C._ts_query_new(language[0], sourceAddress, sourceLength, TRANSFER_BUFFER, TRANSFER_BUFFER + SIZE_OF_INT);
			if (!address) {
				const errorId = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
				const errorByte = C.getValue(TRANSFER_BUFFER, "i32");
				const errorIndex = C.UTF8ToString(sourceAddress, errorByte).length;
				const suffix = source.slice(errorIndex, errorIndex + 100).split("\n")[0];
				const word = suffix.match(QUERY_WORD_REGEX)?.[0] ?? "";
				C._free(sourceAddress);
				switch (errorId) {
					case QueryErrorKind.Syntax: throw new QueryError(QueryErrorKind.Syntax, { suffix: `${errorIndex}: '${suffix}'...` }, errorIndex, 0);
					case QueryErrorKind.NodeName: throw new QueryError(errorId, { word }, errorIndex, word.length);
					case QueryErrorKind.FieldName: throw new QueryError(errorId, { word }, errorIndex, word.length);
					case QueryErrorKind.CaptureName: throw new QueryError(errorId, { word }, errorIndex, word.length);
					case QueryErrorKind.PatternStructure: throw new QueryError(errorId, { suffix: `${errorIndex}: '${suffix}'...` }, errorIndex, 0);
				}
			}
			const stringCount = C._ts_query_string_count(address);
			const captureCount = C._ts_query_capture_count(address);
			const patternCount = C._ts_query_pattern_count(address);
			const captureNames = new Array(captureCount);
			const captureQuantifiers = new Array(patternCount);
			const stringValues = new Array(stringCount);
			for (let i2 = 0; i2 < captureCount; i2++) {
				const nameAddress = C._ts_query_capture_name_for_id(address, i2, TRANSFER_BUFFER);
				const nameLength = C.getValue(TRANSFER_BUFFER, "i32");
				captureNames[i2] = C.UTF8ToString(nameAddress, nameLength);
			}
			for (let i2 = 0; i2 < patternCount; i2++) {
				const captureQuantifiersArray = new Array(captureCount);
				for (let j = 0; j < captureCount; j++) {
					const quantifier = C._ts_query_capture_quantifier_for_id(address, i2, j);
					captureQuantifiersArray[j] = quantifier;
				}
				captureQuantifiers[i2] = captureQuantifiersArray;
			}
			for (let i2 = 0; i2 < stringCount; i2++) {
				const valueAddress = C._ts_query_string_value_for_id(address, i2, TRANSFER_BUFFER);
				const nameLength = C.getValue(TRANSFER_BUFFER, "i32");
				stringValues[i2] = C.UTF8ToString(valueAddress, nameLength);
			}
			const setProperties = new Array(patternCount);
			const assertedProperties = new Array(patternCount);
			const refutedProperties = new Array(patternCount);
			const predicates = new Array(patternCount);
			const textPredicates = new Array(patternCount);
			for (let i2 = 0; i2 < patternCount; i2++) {
				const predicatesAddress = C._ts_query_predicates_for_pattern(address, i2, TRANSFER_BUFFER);
				const stepCount = C.getValue(TRANSFER_BUFFER, "i32");
				predicates[i2] = [];
				textPredicates[i2] = [];
				const steps = new Array();
				let stepAddress = predicatesAddress;
				for (let j = 0; j < stepCount; j++) {
					const stepType = C.getValue(stepAddress, "i32");
					stepAddress += SIZE_OF_INT;
					const stepValueId = C.getValue(stepAddress, "i32");
					stepAddress += SIZE_OF_INT;
					parsePattern(i2, stepType, stepValueId, captureNames, stringValues, steps, textPredicates, predicates, setProperties, assertedProperties, refutedProperties);
				}
				Object.freeze(textPredicates[i2]);
				Object.freeze(predicates[i2]);
				Object.freeze(setProperties[i2]);
				Object.freeze(assertedProperties[i2]);
				Object.freeze(refutedProperties[i2]);
			}
			C._free(sourceAddress);
			this[0] = address;
			this.captureNames = captureNames;
			this.captureQuantifiers = captureQuantifiers;
			this.textPredicates = textPredicates;
			this.source = source;
			this.predicates = predicates;
			this.setProperties = setProperties;
			this.assertedProperties = assertedProperties;
			this.refutedProperties = refutedProperties;
			this.exceededMatchLimit = false;
			finalizer5?.register(this, address, this);
		}
		delete() {
			finalizer5?.unregister(this);
			C._ts_query_delete(this[0]);
			this[0] = 0;
		}
		matches(node, options = {}) {
			const startPosition = options.startPosition ?? ZERO_POINT;
			const endPosition = options.endPosition ?? ZERO_POINT;
			const startIndex = options.startIndex ?? 0;
			const endIndex = options.endIndex ?? 0;
			const startContainingPosition = options.startContainingPosition ?? ZERO_POINT;
			const endContainingPosition = options.endContainingPosition ?? ZERO_POINT;
			const startContainingIndex = options.startContainingIndex ?? 0;
			const endContainingIndex = options.endContainingIndex ?? 0;
			const matchLimit = options.matchLimit ?? 0xffffffff;
			const maxStartDepth = options.maxStartDepth ?? 0xffffffff;
			const progressCallback = options.progressCallback;
			if (typeof matchLimit !== "number") throw new Error("Arguments must be numbers");
			this.matchLimit = matchLimit;
			if (endIndex !== 0 && startIndex > endIndex) throw new Error("`startIndex` cannot be greater than `endIndex`");
			if (endPosition !== ZERO_POINT && (startPosition.row > endPosition.row || startPosition.row === endPosition.row && startPosition.column > endPosition.column)) throw new Error("`startPosition` cannot be greater than `endPosition`");
			if (endContainingIndex !== 0 && startContainingIndex > endContainingIndex) throw new Error("`startContainingIndex` cannot be greater than `endContainingIndex`");
			if (endContainingPosition !== ZERO_POINT && (startContainingPosition.row > endContainingPosition.row || startContainingPosition.row === endContainingPosition.row && startContainingPosition.column > endContainingPosition.column)) throw new Error("`startContainingPosition` cannot be greater than `endContainingPosition`");
			if (progressCallback) C.currentQueryProgressCallback = progressCallback;
			marshalNode(node);
			C._ts_query_matches_wasm(this[0], node.tree[0], startPosition.row, startPosition.column, endPosition.row, endPosition.column, startIndex, endIndex, startContainingPosition.row, startContainingPosition.column, endContainingPosition.row, endContainingPosition.column, startContainingIndex, endContainingIndex, matchLimit, maxStartDepth);
			const rawCount = C.getValue(TRANSFER_BUFFER, "i32");
			const startAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const didExceedMatchLimit = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
			const result = new Array(rawCount);
			this.exceededMatchLimit = Boolean(didExceedMatchLimit);
			let filteredCount = 0;
			let address = startAddress;
			for (let i2 = 0; i2 < rawCount; i2++) {
				const patternIndex = C.getValue(address, "i32");
				address += SIZE_OF_INT;
				const captureCount = C.getValue(address, "i32");
				address += SIZE_OF_INT;
				const captures = new Array(captureCount);
				address = unmarshalCaptures(this, node.tree, address, patternIndex, captures);
				if (this.textPredicates[patternIndex].every((p) => p(captures))) {
					result[filteredCount] = {
						patternIndex,
						captures
					};
					const setProperties = this.setProperties[patternIndex];
					result[filteredCount].setProperties = setProperties;
					const assertedProperties = this.assertedProperties[patternIndex];
					result[filteredCount].assertedProperties = assertedProperties;
					const refutedProperties = this.refutedProperties[patternIndex];
					result[filteredCount].refutedProperties = refutedProperties;
					filteredCount++;
				}
			}
			result.length = filteredCount;
			C._free(startAddress);
			C.currentQueryProgressCallback = null;
			return result;
		}
		captures(node, options = {}) {
			const startPosition = options.startPosition ?? ZERO_POINT;
			const endPosition = options.endPosition ?? ZERO_POINT;
			const startIndex = options.startIndex ?? 0;
			const endIndex = options.endIndex ?? 0;
			const startContainingPosition = options.startContainingPosition ?? ZERO_POINT;
			const endContainingPosition = options.endContainingPosition ?? ZERO_POINT;
			const startContainingIndex = options.startContainingIndex ?? 0;
			const endContainingIndex = options.endContainingIndex ?? 0;
			const matchLimit = options.matchLimit ?? 0xffffffff;
			const maxStartDepth = options.maxStartDepth ?? 0xffffffff;
			const progressCallback = options.progressCallback;
			if (typeof matchLimit !== "number") throw new Error("Arguments must be numbers");
			this.matchLimit = matchLimit;
			if (endIndex !== 0 && startIndex > endIndex) throw new Error("`startIndex` cannot be greater than `endIndex`");
			if (endPosition !== ZERO_POINT && (startPosition.row > endPosition.row || startPosition.row === endPosition.row && startPosition.column > endPosition.column)) throw new Error("`startPosition` cannot be greater than `endPosition`");
			if (endContainingIndex !== 0 && startContainingIndex > endContainingIndex) throw new Error("`startContainingIndex` cannot be greater than `endContainingIndex`");
			if (endContainingPosition !== ZERO_POINT && (startContainingPosition.row > endContainingPosition.row || startContainingPosition.row === endContainingPosition.row && startContainingPosition.column > endContainingPosition.column)) throw new Error("`startContainingPosition` cannot be greater than `endContainingPosition`");
			if (progressCallback) C.currentQueryProgressCallback = progressCallback;
			marshalNode(node);
			C._ts_query_captures_wasm(this[0], node.tree[0], startPosition.row, startPosition.column, endPosition.row, endPosition.column, startIndex, endIndex, startContainingPosition.row, startContainingPosition.column, endContainingPosition.row, endContainingPosition.column, startContainingIndex, endContainingIndex, matchLimit, maxStartDepth);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const startAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const didExceedMatchLimit = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
			const result = new Array();
			this.exceededMatchLimit = Boolean(didExceedMatchLimit);
			const captures = new Array();
			let address = startAddress;
			for (let i2 = 0; i2 < count; i2++) {
				const patternIndex = C.getValue(address, "i32");
				address += SIZE_OF_INT;
				const captureCount = C.getValue(address, "i32");
				address += SIZE_OF_INT;
				const captureIndex = C.getValue(address, "i32");
				address += SIZE_OF_INT;
				captures.length = captureCount;
				address = unmarshalCaptures(this, node.tree, address, patternIndex, captures);
				if (this.textPredicates[patternIndex].every((p) => p(captures))) {
					const capture = captures[captureIndex];
					capture.setProperties = this.setProperties[patternIndex];
					capture.assertedProperties = this.assertedProperties[patternIndex];
					capture.refutedProperties = this.refutedProperties[patternIndex];
					result.push(capture);
				}
			}
			C._free(startAddress);
			C.currentQueryProgressCallback = null;
			return result;
		}
		predicatesForPattern(patternIndex) {
			return this.predicates[patternIndex];
		}
		disableCapture(captureName) {
			const captureNameLength = C.lengthBytesUTF8(captureName);
			const captureNameAddress = C._malloc(captureNameLength + 1);
			C.stringToUTF8(captureName, captureNameAddress, captureNameLength + 1);
			C._ts_query_disable_capture(this[0], captureNameAddress, captureNameLength);
			C._free(captureNameAddress);
		}
		disablePattern(patternIndex) {
			if (patternIndex >= this.predicates.length) throw new Error(`Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`);
			C._ts_query_disable_pattern(this[0], patternIndex);
		}
		didExceedMatchLimit() {
			return this.exceededMatchLimit;
		}
		startIndexForPattern(patternIndex) {
			if (patternIndex >= this.predicates.length) throw new Error(`Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`);
			const byteOffset = C._ts_query_start_byte_for_pattern(this[0], patternIndex);
			return indexForByteOffset(this.source, byteOffset);
		}
		endIndexForPattern(patternIndex) {
			if (patternIndex >= this.predicates.length) throw new Error(`Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`);
			const byteOffset = C._ts_query_end_byte_for_pattern(this[0], patternIndex);
			return indexForByteOffset(this.source, byteOffset);
		}
		patternCount() {
			return C._ts_query_pattern_count(this[0]);
		}
		captureIndexForName(captureName) {
			return this.captureNames.indexOf(captureName);
		}
		isPatternRooted(patternIndex) {
			return C._ts_query_is_pattern_rooted(this[0], patternIndex) === 1;
		}
		isPatternNonLocal(patternIndex) {
			return C._ts_query_is_pattern_non_local(this[0], patternIndex) === 1;
		}
		isPatternGuaranteedAtStep(index) {
			const byteOffset = C.lengthBytesUTF8(this.source.slice(0, index));
			return C._ts_query_is_pattern_guaranteed_at_step(this[0], byteOffset) === 1;
		}
	};
	0 && (module.exports = {
		CaptureQuantifier,
		Edit,
		LANGUAGE_VERSION,
		Language,
		LookaheadIterator,
		MIN_COMPATIBLE_VERSION,
		Node,
		Parser,
		Query,
		Tree,
		TreeCursor
	});
	module.exports.default = module.exports;
}));
var import_web_tree_sitter$1 = __toESM$1(require_web_tree_sitter$1(), 1);
const treeSitter = import_web_tree_sitter$1.default;
const initialised = lazy(() => treeSitter.Parser.init());
var Syntax = class Syntax {
	raw;
	source;
	quoted;
	type;
	file;
	start;
	end;
	#children;
	constructor(raw, source, quoted) {
		this.raw = raw;
		this.source = source;
		this.quoted = quoted;
		this.type = raw.type;
		this.file = quoted?.file ?? source;
		this.start = quoted?.start ?? raw.startIndex;
		this.end = quoted?.end ?? raw.endIndex;
	}
	get text() {
		return this.source.text.slice(this.raw.startIndex, this.quoted ? this.raw.endIndex : this.end);
	}
	get children() {
		return this.#children ??= this.#wrap(this.raw.namedChildren);
	}
	mapChildren(use) {
		return this.children.map((child) => {
			const result = use(child);
			child.#children = void 0;
			return result;
		});
	}
	fields(name) {
		return this.#wrap(this.raw.childrenForFieldName(name));
	}
	field(name) {
		const raw = this.raw.childForFieldName(name);
		return raw ? new Syntax(raw, this.source, this.quoted) : void 0;
	}
	descendants(types) {
		return this.#wrap(this.raw.descendantsOfType(types));
	}
	get fault() {
		let node = this.raw;
		if (!node.hasError) return void 0;
		for (let inner = node; inner; inner = node.children.find(({ hasError }) => hasError)) node = inner;
		return {
			file: this.source,
			start: node.startIndex,
			end: node.startIndex
		};
	}
	#wrap(nodes) {
		const wrapped = nodes.map((raw) => new Syntax(raw, this.source, this.quoted));
		return wrapped.every(isCode) ? wrapped : wrapped.filter(isCode);
	}
};
const isCode = ({ type }) => type !== "comment" && type !== "line_continuation";
function written({ file, start, end, text }) {
	return {
		file,
		start,
		end,
		text
	};
}
const LONGEST_PARSE_MS = 1e4;
var Grammar = class {
	name;
	#parser;
	constructor(name) {
		this.name = name;
	}
	load = lazy(async () => {
		const bundled = new URL(`${this.name}.wasm`, import.meta.url);
		const installed = new URL(`../../node_modules/${this.name}/${this.name}.wasm`, import.meta.url);
		await initialised();
		const grammar = await treeSitter.Language.load(readFileSync(existsSync(bundled) ? bundled : installed));
		this.#parser = new treeSitter.Parser().setLanguage(grammar);
	});
	parse(file, text, use, quoted) {
		const deadline = Date.now() + LONGEST_PARSE_MS;
		this.#parser.reset();
		const tree = this.#parser.parse(text, null, { progressCallback: () => Date.now() > deadline });
		if (!tree) return sourceProblem(startOf(file), "it takes too long to parse");
		try {
			return use(new Syntax(tree.rootNode, file, quoted));
		} catch (error) {
			if (!(error instanceof RangeError)) throw error;
			return fileProblem("input/limit", startOf(file), `${code(file.path)} is nested too deeply`, "simplify the file");
		} finally {
			tree.delete();
		}
	}
};
export { written as n, Grammar as t };
