import { n as code, r as codeList, t as closest, u as withCommas } from "./model-wording.js";
import { t as LIMITS } from "./model-limits.js";
import { t as fileProblem } from "./model-finding.js";
import { a as scan, c as isAstNode, n as moved, o as reflection$1, s as AbstractAstReflection, t as detach } from "./language-syntax.js";
var StreamImpl = class StreamImpl {
	constructor(startFn, nextFn) {
		this.startFn = startFn;
		this.nextFn = nextFn;
	}
	iterator() {
		const iterator = {
			state: this.startFn(),
			next: () => this.nextFn(iterator.state),
			[Symbol.iterator]: () => iterator
		};
		return iterator;
	}
	[Symbol.iterator]() {
		return this.iterator();
	}
	isEmpty() {
		const iterator = this.iterator();
		return Boolean(iterator.next().done);
	}
	count() {
		const iterator = this.iterator();
		let count = 0;
		let next = iterator.next();
		while (!next.done) {
			count++;
			next = iterator.next();
		}
		return count;
	}
	toArray() {
		const result = [];
		const iterator = this.iterator();
		let next;
		do {
			next = iterator.next();
			if (next.value !== void 0) result.push(next.value);
		} while (!next.done);
		return result;
	}
	toSet() {
		return new Set(this);
	}
	toMap(keyFn, valueFn) {
		const entryStream = this.map((element) => [keyFn ? keyFn(element) : element, valueFn ? valueFn(element) : element]);
		return new Map(entryStream);
	}
	toString() {
		return this.join();
	}
	concat(other) {
		return new StreamImpl(() => ({
			first: this.startFn(),
			firstDone: false,
			iterator: other[Symbol.iterator]()
		}), (state) => {
			let result;
			if (!state.firstDone) {
				do {
					result = this.nextFn(state.first);
					if (!result.done) return result;
				} while (!result.done);
				state.firstDone = true;
			}
			do {
				result = state.iterator.next();
				if (!result.done) return result;
			} while (!result.done);
			return DONE_RESULT;
		});
	}
	join(separator = ",") {
		const iterator = this.iterator();
		let value = "";
		let result;
		let addSeparator = false;
		do {
			result = iterator.next();
			if (!result.done) {
				if (addSeparator) value += separator;
				value += toString$1(result.value);
			}
			addSeparator = true;
		} while (!result.done);
		return value;
	}
	indexOf(searchElement, fromIndex = 0) {
		const iterator = this.iterator();
		let index = 0;
		let next = iterator.next();
		while (!next.done) {
			if (index >= fromIndex && next.value === searchElement) return index;
			next = iterator.next();
			index++;
		}
		return -1;
	}
	every(predicate) {
		const iterator = this.iterator();
		let next = iterator.next();
		while (!next.done) {
			if (!predicate(next.value)) return false;
			next = iterator.next();
		}
		return true;
	}
	some(predicate) {
		const iterator = this.iterator();
		let next = iterator.next();
		while (!next.done) {
			if (predicate(next.value)) return true;
			next = iterator.next();
		}
		return false;
	}
	forEach(callbackfn) {
		const iterator = this.iterator();
		let index = 0;
		let next = iterator.next();
		while (!next.done) {
			callbackfn(next.value, index);
			next = iterator.next();
			index++;
		}
	}
	map(callbackfn) {
		return new StreamImpl(this.startFn, (state) => {
			const { done, value } = this.nextFn(state);
			if (done) return DONE_RESULT;
			else return {
				done: false,
				value: callbackfn(value)
			};
		});
	}
	filter(predicate) {
		return new StreamImpl(this.startFn, (state) => {
			let result;
			do {
				result = this.nextFn(state);
				if (!result.done && predicate(result.value)) return result;
			} while (!result.done);
			return DONE_RESULT;
		});
	}
	nonNullable() {
		return this.filter((e) => e !== void 0 && e !== null);
	}
	reduce(callbackfn, initialValue) {
		const iterator = this.iterator();
		let previousValue = initialValue;
		let next = iterator.next();
		while (!next.done) {
			if (previousValue === void 0) previousValue = next.value;
			else previousValue = callbackfn(previousValue, next.value);
			next = iterator.next();
		}
		return previousValue;
	}
	reduceRight(callbackfn, initialValue) {
		return this.recursiveReduce(this.iterator(), callbackfn, initialValue);
	}
	recursiveReduce(iterator, callbackfn, initialValue) {
		const next = iterator.next();
		if (next.done) return initialValue;
		const previousValue = this.recursiveReduce(iterator, callbackfn, initialValue);
		if (previousValue === void 0) return next.value;
		return callbackfn(previousValue, next.value);
	}
	find(predicate) {
		const iterator = this.iterator();
		let next = iterator.next();
		while (!next.done) {
			if (predicate(next.value)) return next.value;
			next = iterator.next();
		}
	}
	findIndex(predicate) {
		const iterator = this.iterator();
		let index = 0;
		let next = iterator.next();
		while (!next.done) {
			if (predicate(next.value)) return index;
			next = iterator.next();
			index++;
		}
		return -1;
	}
	includes(searchElement) {
		const iterator = this.iterator();
		let next = iterator.next();
		while (!next.done) {
			if (next.value === searchElement) return true;
			next = iterator.next();
		}
		return false;
	}
	flatMap(callbackfn) {
		return new StreamImpl(() => ({ this: this.startFn() }), (state) => {
			do {
				if (state.iterator) {
					const next = state.iterator.next();
					if (next.done) state.iterator = void 0;
					else return next;
				}
				const { done, value } = this.nextFn(state.this);
				if (!done) {
					const mapped = callbackfn(value);
					if (isIterable(mapped)) state.iterator = mapped[Symbol.iterator]();
					else return {
						done: false,
						value: mapped
					};
				}
			} while (state.iterator);
			return DONE_RESULT;
		});
	}
	flat(depth) {
		if (depth === void 0) depth = 1;
		if (depth <= 0) return this;
		const stream = depth > 1 ? this.flat(depth - 1) : this;
		return new StreamImpl(() => ({ this: stream.startFn() }), (state) => {
			do {
				if (state.iterator) {
					const next = state.iterator.next();
					if (next.done) state.iterator = void 0;
					else return next;
				}
				const { done, value } = stream.nextFn(state.this);
				if (!done) {
					if (isIterable(value)) state.iterator = value[Symbol.iterator]();
					else return {
						done: false,
						value
					};
				}
			} while (state.iterator);
			return DONE_RESULT;
		});
	}
	head() {
		const result = this.iterator().next();
		if (result.done) return;
		return result.value;
	}
	tail(skipCount = 1) {
		return new StreamImpl(() => {
			const state = this.startFn();
			for (let i = 0; i < skipCount; i++) if (this.nextFn(state).done) return state;
			return state;
		}, this.nextFn);
	}
	limit(maxSize) {
		return new StreamImpl(() => ({
			size: 0,
			state: this.startFn()
		}), (state) => {
			state.size++;
			if (state.size > maxSize) return DONE_RESULT;
			return this.nextFn(state.state);
		});
	}
	distinct(by) {
		return new StreamImpl(() => ({
			set: new Set(),
			internalState: this.startFn()
		}), (state) => {
			let result;
			do {
				result = this.nextFn(state.internalState);
				if (!result.done) {
					const value = by ? by(result.value) : result.value;
					if (!state.set.has(value)) {
						state.set.add(value);
						return result;
					}
				}
			} while (!result.done);
			return DONE_RESULT;
		});
	}
	exclude(other, key) {
		const otherKeySet = new Set();
		for (const item of other) {
			const value = key ? key(item) : item;
			otherKeySet.add(value);
		}
		return this.filter((e) => {
			const ownKey = key ? key(e) : e;
			return !otherKeySet.has(ownKey);
		});
	}
};
function toString$1(item) {
	if (typeof item === "string") return item;
	if (typeof item === "undefined") return "undefined";
	if (typeof item.toString === "function") return item.toString();
	return Object.prototype.toString.call(item);
}
function isIterable(obj) {
	return !!obj && typeof obj[Symbol.iterator] === "function";
}
const EMPTY_STREAM = new StreamImpl(() => void 0, () => DONE_RESULT);
const DONE_RESULT = Object.freeze({
	done: true,
	value: void 0
});
function stream(...collections) {
	if (collections.length === 1) {
		const collection = collections[0];
		if (collection instanceof StreamImpl) return collection;
		if (isIterable(collection)) return new StreamImpl(() => collection[Symbol.iterator](), (iterator) => iterator.next());
		if (typeof collection.length === "number") return new StreamImpl(() => ({ index: 0 }), (state) => {
			if (state.index < collection.length) return {
				done: false,
				value: collection[state.index++]
			};
			else return DONE_RESULT;
		});
	}
	if (collections.length > 1) return new StreamImpl(() => ({
		collIndex: 0,
		arrIndex: 0
	}), (state) => {
		do {
			if (state.iterator) {
				const next = state.iterator.next();
				if (!next.done) return next;
				state.iterator = void 0;
			}
			if (state.array) {
				if (state.arrIndex < state.array.length) return {
					done: false,
					value: state.array[state.arrIndex++]
				};
				state.array = void 0;
				state.arrIndex = 0;
			}
			if (state.collIndex < collections.length) {
				const collection = collections[state.collIndex++];
				if (isIterable(collection)) state.iterator = collection[Symbol.iterator]();
				else if (collection && typeof collection.length === "number") state.array = collection;
			}
		} while (state.iterator || state.array || state.collIndex < collections.length);
		return DONE_RESULT;
	});
	return EMPTY_STREAM;
}
var TreeStreamImpl = class extends StreamImpl {
	constructor(root, children, options) {
		super(() => ({
			iterators: options?.includeRoot ? [[root][Symbol.iterator]()] : [children(root)[Symbol.iterator]()],
			pruned: false
		}), (state) => {
			if (state.pruned) {
				state.iterators.pop();
				state.pruned = false;
			}
			while (state.iterators.length > 0) {
				const next = state.iterators[state.iterators.length - 1].next();
				if (next.done) state.iterators.pop();
				else {
					state.iterators.push(children(next.value)[Symbol.iterator]());
					return next;
				}
			}
			return DONE_RESULT;
		});
	}
	iterator() {
		const iterator = {
			state: this.startFn(),
			next: () => this.nextFn(iterator.state),
			prune: () => {
				iterator.state.pruned = true;
			},
			[Symbol.iterator]: () => iterator
		};
		return iterator;
	}
};
var Reduction;
(function(Reduction) {
	function sum(stream) {
		return stream.reduce((a, b) => a + b, 0);
	}
	Reduction.sum = sum;
	function product(stream) {
		return stream.reduce((a, b) => a * b, 0);
	}
	Reduction.product = product;
	function min(stream) {
		return stream.reduce((a, b) => Math.min(a, b));
	}
	Reduction.min = min;
	function max(stream) {
		return stream.reduce((a, b) => Math.max(a, b));
	}
	Reduction.max = max;
})(Reduction || (Reduction = {}));
function linkContentToContainer(node, options = {}) {
	const deep = options.deep === true;
	for (const name in node) {
		if (name.charCodeAt(0) === 36 || !Object.prototype.hasOwnProperty.call(node, name)) continue;
		const value = node[name];
		if (Array.isArray(value)) for (let index = 0; index < value.length; index++) {
			const item = value[index];
			if (isAstNode(item)) {
				item.$container = node;
				item.$containerProperty = name;
				item.$containerIndex = index;
				if (deep) linkContentToContainer(item, options);
			}
		}
		else if (isAstNode(value)) {
			value.$container = node;
			value.$containerProperty = name;
			if (deep) linkContentToContainer(value, options);
		}
	}
}
function getContainerOfType(node, typePredicate) {
	let item = node;
	while (item) {
		if (typePredicate(item)) return item;
		item = item.$container;
	}
}
function streamContents(node, options) {
	if (!node) throw new Error("Node must be an AstNode.");
	const range = options?.range;
	return new StreamImpl(() => ({
		keys: Object.keys(node),
		keyIndex: 0,
		arrayIndex: 0
	}), (state) => {
		while (state.keyIndex < state.keys.length) {
			const property = state.keys[state.keyIndex];
			if (!property.startsWith("$")) {
				const value = node[property];
				if (isAstNode(value)) {
					state.keyIndex++;
					if (isAstNodeInRange(value, range)) return {
						done: false,
						value
					};
				} else if (Array.isArray(value)) {
					while (state.arrayIndex < value.length) {
						const element = value[state.arrayIndex++];
						if (isAstNode(element) && isAstNodeInRange(element, range)) return {
							done: false,
							value: element
						};
					}
					state.arrayIndex = 0;
				}
			}
			state.keyIndex++;
		}
		return DONE_RESULT;
	});
}
function streamAllContents(root, options) {
	if (!root) throw new Error("Root node must be an AstNode.");
	return new TreeStreamImpl(root, (node) => streamContents(node, options));
}
function isAstNodeInRange(astNode, range) {
	if (!range) return true;
	const nodeRange = astNode.$cstNode?.range;
	if (!nodeRange) return false;
	return inRange(nodeRange, range);
}
function assignMandatoryProperties(reflection, node) {
	const typeMetaData = reflection.getTypeMetaData(node.$type);
	const genericNode = node;
	const properties = typeMetaData.properties;
	for (const key in properties) {
		if (!Object.prototype.hasOwnProperty.call(properties, key)) continue;
		const property = properties[key];
		if (property.defaultValue !== void 0 && genericNode[property.name] === void 0) genericNode[property.name] = copyDefaultValue(property.defaultValue);
	}
}
function copyDefaultValue(propertyType) {
	if (Array.isArray(propertyType)) return [...propertyType.map(copyDefaultValue)];
	else return propertyType;
}
const AbstractElement = {
	$type: "AbstractElement",
	cardinality: "cardinality"
};
const AbstractParserRule = { $type: "AbstractParserRule" };
function isAbstractParserRule(item) {
	return reflection.isInstance(item, AbstractParserRule.$type);
}
const AbstractRule = { $type: "AbstractRule" };
const AbstractType = { $type: "AbstractType" };
const Action = {
	$type: "Action",
	cardinality: "cardinality",
	feature: "feature",
	inferredType: "inferredType",
	operator: "operator",
	type: "type"
};
function isAction(item) {
	return reflection.isInstance(item, Action.$type);
}
const Alternatives = {
	$type: "Alternatives",
	cardinality: "cardinality",
	elements: "elements"
};
function isAlternatives(item) {
	return reflection.isInstance(item, Alternatives.$type);
}
const ArrayLiteral = {
	$type: "ArrayLiteral",
	elements: "elements"
};
const ArrayType = {
	$type: "ArrayType",
	elementType: "elementType"
};
const Assignment = {
	$type: "Assignment",
	cardinality: "cardinality",
	feature: "feature",
	operator: "operator",
	predicate: "predicate",
	terminal: "terminal"
};
function isAssignment(item) {
	return reflection.isInstance(item, Assignment.$type);
}
const BooleanLiteral = {
	$type: "BooleanLiteral",
	true: "true"
};
function isBooleanLiteral(item) {
	return reflection.isInstance(item, BooleanLiteral.$type);
}
const CharacterRange = {
	$type: "CharacterRange",
	cardinality: "cardinality",
	left: "left",
	lookahead: "lookahead",
	parenthesized: "parenthesized",
	right: "right"
};
function isCharacterRange(item) {
	return reflection.isInstance(item, CharacterRange.$type);
}
const Condition = { $type: "Condition" };
const Conjunction = {
	$type: "Conjunction",
	left: "left",
	right: "right"
};
function isConjunction(item) {
	return reflection.isInstance(item, Conjunction.$type);
}
const CrossReference = {
	$type: "CrossReference",
	cardinality: "cardinality",
	deprecatedSyntax: "deprecatedSyntax",
	isMulti: "isMulti",
	terminal: "terminal",
	type: "type"
};
function isCrossReference(item) {
	return reflection.isInstance(item, CrossReference.$type);
}
const Disjunction = {
	$type: "Disjunction",
	left: "left",
	right: "right"
};
function isDisjunction(item) {
	return reflection.isInstance(item, Disjunction.$type);
}
const EndOfFile = {
	$type: "EndOfFile",
	cardinality: "cardinality"
};
function isEndOfFile(item) {
	return reflection.isInstance(item, EndOfFile.$type);
}
const Grammar = {
	$type: "Grammar",
	imports: "imports",
	interfaces: "interfaces",
	isDeclared: "isDeclared",
	name: "name",
	rules: "rules",
	types: "types"
};
const GrammarImport = {
	$type: "GrammarImport",
	path: "path"
};
const Group = {
	$type: "Group",
	cardinality: "cardinality",
	elements: "elements",
	guardCondition: "guardCondition",
	predicate: "predicate"
};
function isGroup(item) {
	return reflection.isInstance(item, Group.$type);
}
const InferredType = {
	$type: "InferredType",
	name: "name"
};
function isInferredType(item) {
	return reflection.isInstance(item, InferredType.$type);
}
const InfixRule = {
	$type: "InfixRule",
	call: "call",
	dataType: "dataType",
	inferredType: "inferredType",
	name: "name",
	operators: "operators",
	parameters: "parameters",
	returnType: "returnType"
};
function isInfixRule(item) {
	return reflection.isInstance(item, InfixRule.$type);
}
const InfixRuleOperatorList = {
	$type: "InfixRuleOperatorList",
	associativity: "associativity",
	operators: "operators"
};
const InfixRuleOperators = {
	$type: "InfixRuleOperators",
	precedences: "precedences"
};
const Interface = {
	$type: "Interface",
	attributes: "attributes",
	name: "name",
	superTypes: "superTypes"
};
function isInterface(item) {
	return reflection.isInstance(item, Interface.$type);
}
const Keyword = {
	$type: "Keyword",
	cardinality: "cardinality",
	predicate: "predicate",
	value: "value"
};
function isKeyword(item) {
	return reflection.isInstance(item, Keyword.$type);
}
const NamedArgument = {
	$type: "NamedArgument",
	calledByName: "calledByName",
	parameter: "parameter",
	value: "value"
};
const NegatedToken = {
	$type: "NegatedToken",
	cardinality: "cardinality",
	lookahead: "lookahead",
	parenthesized: "parenthesized",
	terminal: "terminal"
};
function isNegatedToken(item) {
	return reflection.isInstance(item, NegatedToken.$type);
}
const Negation = {
	$type: "Negation",
	value: "value"
};
function isNegation(item) {
	return reflection.isInstance(item, Negation.$type);
}
const NumberLiteral = {
	$type: "NumberLiteral",
	value: "value"
};
const Parameter = {
	$type: "Parameter",
	name: "name"
};
const ParameterReference = {
	$type: "ParameterReference",
	parameter: "parameter"
};
function isParameterReference(item) {
	return reflection.isInstance(item, ParameterReference.$type);
}
const ParserRule = {
	$type: "ParserRule",
	dataType: "dataType",
	definition: "definition",
	entry: "entry",
	fragment: "fragment",
	inferredType: "inferredType",
	name: "name",
	parameters: "parameters",
	returnType: "returnType"
};
function isParserRule(item) {
	return reflection.isInstance(item, ParserRule.$type);
}
const ReferenceType = {
	$type: "ReferenceType",
	isMulti: "isMulti",
	referenceType: "referenceType"
};
const RegexToken = {
	$type: "RegexToken",
	cardinality: "cardinality",
	lookahead: "lookahead",
	parenthesized: "parenthesized",
	regex: "regex"
};
function isRegexToken(item) {
	return reflection.isInstance(item, RegexToken.$type);
}
const ReturnType = {
	$type: "ReturnType",
	name: "name"
};
function isReturnType(item) {
	return reflection.isInstance(item, ReturnType.$type);
}
const RuleCall = {
	$type: "RuleCall",
	arguments: "arguments",
	cardinality: "cardinality",
	predicate: "predicate",
	rule: "rule"
};
function isRuleCall(item) {
	return reflection.isInstance(item, RuleCall.$type);
}
const SimpleType = {
	$type: "SimpleType",
	primitiveType: "primitiveType",
	stringType: "stringType",
	typeRef: "typeRef"
};
function isSimpleType(item) {
	return reflection.isInstance(item, SimpleType.$type);
}
const StringLiteral = {
	$type: "StringLiteral",
	value: "value"
};
const TerminalAlternatives = {
	$type: "TerminalAlternatives",
	cardinality: "cardinality",
	elements: "elements",
	lookahead: "lookahead",
	parenthesized: "parenthesized"
};
function isTerminalAlternatives(item) {
	return reflection.isInstance(item, TerminalAlternatives.$type);
}
const TerminalElement = {
	$type: "TerminalElement",
	cardinality: "cardinality",
	lookahead: "lookahead",
	parenthesized: "parenthesized"
};
const TerminalGroup = {
	$type: "TerminalGroup",
	cardinality: "cardinality",
	elements: "elements",
	lookahead: "lookahead",
	parenthesized: "parenthesized"
};
function isTerminalGroup(item) {
	return reflection.isInstance(item, TerminalGroup.$type);
}
const TerminalRule = {
	$type: "TerminalRule",
	definition: "definition",
	fragment: "fragment",
	hidden: "hidden",
	name: "name",
	type: "type"
};
function isTerminalRule(item) {
	return reflection.isInstance(item, TerminalRule.$type);
}
const TerminalRuleCall = {
	$type: "TerminalRuleCall",
	cardinality: "cardinality",
	lookahead: "lookahead",
	parenthesized: "parenthesized",
	rule: "rule"
};
function isTerminalRuleCall(item) {
	return reflection.isInstance(item, TerminalRuleCall.$type);
}
const Type = {
	$type: "Type",
	name: "name",
	type: "type"
};
function isType(item) {
	return reflection.isInstance(item, Type.$type);
}
const TypeAttribute = {
	$type: "TypeAttribute",
	defaultValue: "defaultValue",
	isOptional: "isOptional",
	name: "name",
	type: "type"
};
const TypeDefinition = { $type: "TypeDefinition" };
const UnionType = {
	$type: "UnionType",
	types: "types"
};
const UnorderedGroup = {
	$type: "UnorderedGroup",
	cardinality: "cardinality",
	elements: "elements"
};
function isUnorderedGroup(item) {
	return reflection.isInstance(item, UnorderedGroup.$type);
}
const UntilToken = {
	$type: "UntilToken",
	cardinality: "cardinality",
	lookahead: "lookahead",
	parenthesized: "parenthesized",
	terminal: "terminal"
};
function isUntilToken(item) {
	return reflection.isInstance(item, UntilToken.$type);
}
const ValueLiteral = { $type: "ValueLiteral" };
const Wildcard = {
	$type: "Wildcard",
	cardinality: "cardinality",
	lookahead: "lookahead",
	parenthesized: "parenthesized"
};
function isWildcard(item) {
	return reflection.isInstance(item, Wildcard.$type);
}
var LangiumGrammarAstReflection = class extends AbstractAstReflection {
	constructor() {
		super(...arguments);
		this.types = {
			AbstractElement: {
				name: AbstractElement.$type,
				properties: { cardinality: {
					name: AbstractElement.cardinality,
					optional: true
				} },
				superTypes: []
			},
			AbstractParserRule: {
				name: AbstractParserRule.$type,
				properties: {},
				superTypes: [AbstractRule.$type, AbstractType.$type]
			},
			AbstractRule: {
				name: AbstractRule.$type,
				properties: {},
				superTypes: []
			},
			AbstractType: {
				name: AbstractType.$type,
				properties: {},
				superTypes: []
			},
			Action: {
				name: Action.$type,
				properties: {
					cardinality: {
						name: Action.cardinality,
						optional: true
					},
					feature: {
						name: Action.feature,
						optional: true
					},
					inferredType: {
						name: Action.inferredType,
						optional: true
					},
					operator: {
						name: Action.operator,
						optional: true
					},
					type: {
						name: Action.type,
						referenceType: AbstractType.$type,
						optional: true
					}
				},
				superTypes: [AbstractElement.$type]
			},
			Alternatives: {
				name: Alternatives.$type,
				properties: {
					cardinality: {
						name: Alternatives.cardinality,
						optional: true
					},
					elements: {
						name: Alternatives.elements,
						defaultValue: []
					}
				},
				superTypes: [AbstractElement.$type]
			},
			ArrayLiteral: {
				name: ArrayLiteral.$type,
				properties: { elements: {
					name: ArrayLiteral.elements,
					defaultValue: []
				} },
				superTypes: [ValueLiteral.$type]
			},
			ArrayType: {
				name: ArrayType.$type,
				properties: { elementType: { name: ArrayType.elementType } },
				superTypes: [TypeDefinition.$type]
			},
			Assignment: {
				name: Assignment.$type,
				properties: {
					cardinality: {
						name: Assignment.cardinality,
						optional: true
					},
					feature: { name: Assignment.feature },
					operator: { name: Assignment.operator },
					predicate: {
						name: Assignment.predicate,
						optional: true
					},
					terminal: { name: Assignment.terminal }
				},
				superTypes: [AbstractElement.$type]
			},
			BooleanLiteral: {
				name: BooleanLiteral.$type,
				properties: { true: {
					name: BooleanLiteral.true,
					defaultValue: false
				} },
				superTypes: [Condition.$type, ValueLiteral.$type]
			},
			CharacterRange: {
				name: CharacterRange.$type,
				properties: {
					cardinality: {
						name: CharacterRange.cardinality,
						optional: true
					},
					left: { name: CharacterRange.left },
					lookahead: {
						name: CharacterRange.lookahead,
						optional: true
					},
					parenthesized: {
						name: CharacterRange.parenthesized,
						defaultValue: false,
						optional: true
					},
					right: {
						name: CharacterRange.right,
						optional: true
					}
				},
				superTypes: [TerminalElement.$type]
			},
			Condition: {
				name: Condition.$type,
				properties: {},
				superTypes: []
			},
			Conjunction: {
				name: Conjunction.$type,
				properties: {
					left: { name: Conjunction.left },
					right: { name: Conjunction.right }
				},
				superTypes: [Condition.$type]
			},
			CrossReference: {
				name: CrossReference.$type,
				properties: {
					cardinality: {
						name: CrossReference.cardinality,
						optional: true
					},
					deprecatedSyntax: {
						name: CrossReference.deprecatedSyntax,
						defaultValue: false
					},
					isMulti: {
						name: CrossReference.isMulti,
						defaultValue: false
					},
					terminal: {
						name: CrossReference.terminal,
						optional: true
					},
					type: {
						name: CrossReference.type,
						referenceType: AbstractType.$type
					}
				},
				superTypes: [AbstractElement.$type]
			},
			Disjunction: {
				name: Disjunction.$type,
				properties: {
					left: { name: Disjunction.left },
					right: { name: Disjunction.right }
				},
				superTypes: [Condition.$type]
			},
			EndOfFile: {
				name: EndOfFile.$type,
				properties: { cardinality: {
					name: EndOfFile.cardinality,
					optional: true
				} },
				superTypes: [AbstractElement.$type]
			},
			Grammar: {
				name: Grammar.$type,
				properties: {
					imports: {
						name: Grammar.imports,
						defaultValue: []
					},
					interfaces: {
						name: Grammar.interfaces,
						defaultValue: []
					},
					isDeclared: {
						name: Grammar.isDeclared,
						defaultValue: false
					},
					name: {
						name: Grammar.name,
						optional: true
					},
					rules: {
						name: Grammar.rules,
						defaultValue: []
					},
					types: {
						name: Grammar.types,
						defaultValue: []
					}
				},
				superTypes: []
			},
			GrammarImport: {
				name: GrammarImport.$type,
				properties: { path: { name: GrammarImport.path } },
				superTypes: []
			},
			Group: {
				name: Group.$type,
				properties: {
					cardinality: {
						name: Group.cardinality,
						optional: true
					},
					elements: {
						name: Group.elements,
						defaultValue: []
					},
					guardCondition: {
						name: Group.guardCondition,
						optional: true
					},
					predicate: {
						name: Group.predicate,
						optional: true
					}
				},
				superTypes: [AbstractElement.$type]
			},
			InferredType: {
				name: InferredType.$type,
				properties: { name: { name: InferredType.name } },
				superTypes: [AbstractType.$type]
			},
			InfixRule: {
				name: InfixRule.$type,
				properties: {
					call: { name: InfixRule.call },
					dataType: {
						name: InfixRule.dataType,
						optional: true
					},
					inferredType: {
						name: InfixRule.inferredType,
						optional: true
					},
					name: { name: InfixRule.name },
					operators: { name: InfixRule.operators },
					parameters: {
						name: InfixRule.parameters,
						defaultValue: []
					},
					returnType: {
						name: InfixRule.returnType,
						referenceType: AbstractType.$type,
						optional: true
					}
				},
				superTypes: [AbstractParserRule.$type]
			},
			InfixRuleOperatorList: {
				name: InfixRuleOperatorList.$type,
				properties: {
					associativity: {
						name: InfixRuleOperatorList.associativity,
						optional: true
					},
					operators: {
						name: InfixRuleOperatorList.operators,
						defaultValue: []
					}
				},
				superTypes: []
			},
			InfixRuleOperators: {
				name: InfixRuleOperators.$type,
				properties: { precedences: {
					name: InfixRuleOperators.precedences,
					defaultValue: []
				} },
				superTypes: []
			},
			Interface: {
				name: Interface.$type,
				properties: {
					attributes: {
						name: Interface.attributes,
						defaultValue: []
					},
					name: { name: Interface.name },
					superTypes: {
						name: Interface.superTypes,
						defaultValue: [],
						referenceType: AbstractType.$type
					}
				},
				superTypes: [AbstractType.$type]
			},
			Keyword: {
				name: Keyword.$type,
				properties: {
					cardinality: {
						name: Keyword.cardinality,
						optional: true
					},
					predicate: {
						name: Keyword.predicate,
						optional: true
					},
					value: { name: Keyword.value }
				},
				superTypes: [AbstractElement.$type]
			},
			NamedArgument: {
				name: NamedArgument.$type,
				properties: {
					calledByName: {
						name: NamedArgument.calledByName,
						defaultValue: false
					},
					parameter: {
						name: NamedArgument.parameter,
						referenceType: Parameter.$type,
						optional: true
					},
					value: { name: NamedArgument.value }
				},
				superTypes: []
			},
			NegatedToken: {
				name: NegatedToken.$type,
				properties: {
					cardinality: {
						name: NegatedToken.cardinality,
						optional: true
					},
					lookahead: {
						name: NegatedToken.lookahead,
						optional: true
					},
					parenthesized: {
						name: NegatedToken.parenthesized,
						defaultValue: false,
						optional: true
					},
					terminal: { name: NegatedToken.terminal }
				},
				superTypes: [TerminalElement.$type]
			},
			Negation: {
				name: Negation.$type,
				properties: { value: { name: Negation.value } },
				superTypes: [Condition.$type]
			},
			NumberLiteral: {
				name: NumberLiteral.$type,
				properties: { value: { name: NumberLiteral.value } },
				superTypes: [ValueLiteral.$type]
			},
			Parameter: {
				name: Parameter.$type,
				properties: { name: { name: Parameter.name } },
				superTypes: []
			},
			ParameterReference: {
				name: ParameterReference.$type,
				properties: { parameter: {
					name: ParameterReference.parameter,
					referenceType: Parameter.$type
				} },
				superTypes: [Condition.$type]
			},
			ParserRule: {
				name: ParserRule.$type,
				properties: {
					dataType: {
						name: ParserRule.dataType,
						optional: true
					},
					definition: { name: ParserRule.definition },
					entry: {
						name: ParserRule.entry,
						defaultValue: false
					},
					fragment: {
						name: ParserRule.fragment,
						defaultValue: false
					},
					inferredType: {
						name: ParserRule.inferredType,
						optional: true
					},
					name: { name: ParserRule.name },
					parameters: {
						name: ParserRule.parameters,
						defaultValue: []
					},
					returnType: {
						name: ParserRule.returnType,
						referenceType: AbstractType.$type,
						optional: true
					}
				},
				superTypes: [AbstractParserRule.$type]
			},
			ReferenceType: {
				name: ReferenceType.$type,
				properties: {
					isMulti: {
						name: ReferenceType.isMulti,
						defaultValue: false
					},
					referenceType: { name: ReferenceType.referenceType }
				},
				superTypes: [TypeDefinition.$type]
			},
			RegexToken: {
				name: RegexToken.$type,
				properties: {
					cardinality: {
						name: RegexToken.cardinality,
						optional: true
					},
					lookahead: {
						name: RegexToken.lookahead,
						optional: true
					},
					parenthesized: {
						name: RegexToken.parenthesized,
						defaultValue: false,
						optional: true
					},
					regex: { name: RegexToken.regex }
				},
				superTypes: [TerminalElement.$type]
			},
			ReturnType: {
				name: ReturnType.$type,
				properties: { name: { name: ReturnType.name } },
				superTypes: []
			},
			RuleCall: {
				name: RuleCall.$type,
				properties: {
					arguments: {
						name: RuleCall.arguments,
						defaultValue: []
					},
					cardinality: {
						name: RuleCall.cardinality,
						optional: true
					},
					predicate: {
						name: RuleCall.predicate,
						optional: true
					},
					rule: {
						name: RuleCall.rule,
						referenceType: AbstractRule.$type
					}
				},
				superTypes: [AbstractElement.$type]
			},
			SimpleType: {
				name: SimpleType.$type,
				properties: {
					primitiveType: {
						name: SimpleType.primitiveType,
						optional: true
					},
					stringType: {
						name: SimpleType.stringType,
						optional: true
					},
					typeRef: {
						name: SimpleType.typeRef,
						referenceType: AbstractType.$type,
						optional: true
					}
				},
				superTypes: [TypeDefinition.$type]
			},
			StringLiteral: {
				name: StringLiteral.$type,
				properties: { value: { name: StringLiteral.value } },
				superTypes: [ValueLiteral.$type]
			},
			TerminalAlternatives: {
				name: TerminalAlternatives.$type,
				properties: {
					cardinality: {
						name: TerminalAlternatives.cardinality,
						optional: true
					},
					elements: {
						name: TerminalAlternatives.elements,
						defaultValue: []
					},
					lookahead: {
						name: TerminalAlternatives.lookahead,
						optional: true
					},
					parenthesized: {
						name: TerminalAlternatives.parenthesized,
						defaultValue: false,
						optional: true
					}
				},
				superTypes: [TerminalElement.$type]
			},
			TerminalElement: {
				name: TerminalElement.$type,
				properties: {
					cardinality: {
						name: TerminalElement.cardinality,
						optional: true
					},
					lookahead: {
						name: TerminalElement.lookahead,
						optional: true
					},
					parenthesized: {
						name: TerminalElement.parenthesized,
						defaultValue: false,
						optional: true
					}
				},
				superTypes: [AbstractElement.$type]
			},
			TerminalGroup: {
				name: TerminalGroup.$type,
				properties: {
					cardinality: {
						name: TerminalGroup.cardinality,
						optional: true
					},
					elements: {
						name: TerminalGroup.elements,
						defaultValue: []
					},
					lookahead: {
						name: TerminalGroup.lookahead,
						optional: true
					},
					parenthesized: {
						name: TerminalGroup.parenthesized,
						defaultValue: false,
						optional: true
					}
				},
				superTypes: [TerminalElement.$type]
			},
			TerminalRule: {
				name: TerminalRule.$type,
				properties: {
					definition: { name: TerminalRule.definition },
					fragment: {
						name: TerminalRule.fragment,
						defaultValue: false
					},
					hidden: {
						name: TerminalRule.hidden,
						defaultValue: false
					},
					name: { name: TerminalRule.name },
					type: {
						name: TerminalRule.type,
						optional: true
					}
				},
				superTypes: [AbstractRule.$type]
			},
			TerminalRuleCall: {
				name: TerminalRuleCall.$type,
				properties: {
					cardinality: {
						name: TerminalRuleCall.cardinality,
						optional: true
					},
					lookahead: {
						name: TerminalRuleCall.lookahead,
						optional: true
					},
					parenthesized: {
						name: TerminalRuleCall.parenthesized,
						defaultValue: false,
						optional: true
					},
					rule: {
						name: TerminalRuleCall.rule,
						referenceType: TerminalRule.$type
					}
				},
				superTypes: [TerminalElement.$type]
			},
			Type: {
				name: Type.$type,
				properties: {
					name: { name: Type.name },
					type: { name: Type.type }
				},
				superTypes: [AbstractType.$type]
			},
			TypeAttribute: {
				name: TypeAttribute.$type,
				properties: {
					defaultValue: {
						name: TypeAttribute.defaultValue,
						optional: true
					},
					isOptional: {
						name: TypeAttribute.isOptional,
						defaultValue: false
					},
					name: { name: TypeAttribute.name },
					type: { name: TypeAttribute.type }
				},
				superTypes: []
			},
			TypeDefinition: {
				name: TypeDefinition.$type,
				properties: {},
				superTypes: []
			},
			UnionType: {
				name: UnionType.$type,
				properties: { types: {
					name: UnionType.types,
					defaultValue: []
				} },
				superTypes: [TypeDefinition.$type]
			},
			UnorderedGroup: {
				name: UnorderedGroup.$type,
				properties: {
					cardinality: {
						name: UnorderedGroup.cardinality,
						optional: true
					},
					elements: {
						name: UnorderedGroup.elements,
						defaultValue: []
					}
				},
				superTypes: [AbstractElement.$type]
			},
			UntilToken: {
				name: UntilToken.$type,
				properties: {
					cardinality: {
						name: UntilToken.cardinality,
						optional: true
					},
					lookahead: {
						name: UntilToken.lookahead,
						optional: true
					},
					parenthesized: {
						name: UntilToken.parenthesized,
						defaultValue: false,
						optional: true
					},
					terminal: { name: UntilToken.terminal }
				},
				superTypes: [TerminalElement.$type]
			},
			ValueLiteral: {
				name: ValueLiteral.$type,
				properties: {},
				superTypes: []
			},
			Wildcard: {
				name: Wildcard.$type,
				properties: {
					cardinality: {
						name: Wildcard.cardinality,
						optional: true
					},
					lookahead: {
						name: Wildcard.lookahead,
						optional: true
					},
					parenthesized: {
						name: Wildcard.parenthesized,
						defaultValue: false,
						optional: true
					}
				},
				superTypes: [TerminalElement.$type]
			}
		};
	}
};
const reflection = new LangiumGrammarAstReflection();
function isValidTokenRange(token) {
	const { startOffset, endOffset } = token;
	return typeof startOffset === "number" && Number.isFinite(startOffset) && startOffset >= 0 && typeof endOffset === "number" && Number.isFinite(endOffset) && endOffset >= startOffset;
}
var RangeComparison;
(function(RangeComparison) {
	RangeComparison[RangeComparison["Before"] = 0] = "Before";
	RangeComparison[RangeComparison["After"] = 1] = "After";
	RangeComparison[RangeComparison["OverlapFront"] = 2] = "OverlapFront";
	RangeComparison[RangeComparison["OverlapBack"] = 3] = "OverlapBack";
	RangeComparison[RangeComparison["Inside"] = 4] = "Inside";
	RangeComparison[RangeComparison["Outside"] = 5] = "Outside";
})(RangeComparison || (RangeComparison = {}));
function compareRange(range, to) {
	if (range.end.line < to.start.line || range.end.line === to.start.line && range.end.character <= to.start.character) return RangeComparison.Before;
	else if (range.start.line > to.end.line || range.start.line === to.end.line && range.start.character >= to.end.character) return RangeComparison.After;
	const startInside = range.start.line > to.start.line || range.start.line === to.start.line && range.start.character >= to.start.character;
	const endInside = range.end.line < to.end.line || range.end.line === to.end.line && range.end.character <= to.end.character;
	if (startInside && endInside) return RangeComparison.Inside;
	else if (startInside) return RangeComparison.OverlapBack;
	else if (endInside) return RangeComparison.OverlapFront;
	else return RangeComparison.Outside;
}
function inRange(range, to) {
	return compareRange(range, to) > RangeComparison.After;
}
var ErrorWithLocation = class extends Error {
	constructor(node, message) {
		const msg = typeof message === "string" ? message : message();
		super(node ? `${msg} at ${node.range.start.line}:${node.range.start.character}` : msg);
	}
};
function assertUnreachable(_, message = "Error: Got unexpected value.") {
	throw new Error(typeof message === "string" ? message : message());
}
function cc(char) {
	return char.charCodeAt(0);
}
function insertToSet(item, set) {
	if (Array.isArray(item)) item.forEach(function(subItem) {
		set.push(subItem);
	});
	else set.push(item);
}
function addFlag(flagObj, flagKey) {
	if (flagObj[flagKey] === true) throw "duplicate flag " + flagKey;
	flagObj[flagKey];
	flagObj[flagKey] = true;
}
function ASSERT_EXISTS(obj) {
	if (obj === void 0) throw Error("Internal Error - Should never get here!");
	return true;
}
function ASSERT_NEVER_REACH_HERE() {
	throw Error("Internal Error - Should never get here!");
}
function isCharacter(obj) {
	return obj["type"] === "Character";
}
const digitsCharCodes = [];
for (let i = cc("0"); i <= cc("9"); i++) digitsCharCodes.push(i);
const wordCharCodes = [cc("_")].concat(digitsCharCodes);
for (let i = cc("a"); i <= cc("z"); i++) wordCharCodes.push(i);
for (let i = cc("A"); i <= cc("Z"); i++) wordCharCodes.push(i);
const whitespaceCodes = [
	cc(" "),
	cc("\f"),
	cc("\n"),
	cc("\r"),
	cc("	"),
	cc("\v"),
	cc("	"),
	cc("\xA0"),
	cc(" "),
	cc(" "),
	cc(" "),
	cc(" "),
	cc(" "),
	cc(" "),
	cc(" "),
	cc(" "),
	cc(" "),
	cc(" "),
	cc(" "),
	cc(" "),
	cc("\u2028"),
	cc("\u2029"),
	cc(" "),
	cc(" "),
	cc("　"),
	cc("﻿")
];
const hexDigitPattern = /[0-9a-fA-F]/;
const decimalPattern = /[0-9]/;
const decimalPatternNoZero = /[1-9]/;
var RegExpParser = class {
	constructor() {
		this.idx = 0;
		this.input = "";
		this.groupIdx = 0;
	}
	saveState() {
		return {
			idx: this.idx,
			input: this.input,
			groupIdx: this.groupIdx
		};
	}
	restoreState(newState) {
		this.idx = newState.idx;
		this.input = newState.input;
		this.groupIdx = newState.groupIdx;
	}
	pattern(input) {
		this.idx = 0;
		this.input = input;
		this.groupIdx = 0;
		this.consumeChar("/");
		const value = this.disjunction();
		this.consumeChar("/");
		const flags = {
			type: "Flags",
			loc: {
				begin: this.idx,
				end: input.length
			},
			global: false,
			ignoreCase: false,
			multiLine: false,
			unicode: false,
			sticky: false
		};
		while (this.isRegExpFlag()) switch (this.popChar()) {
			case "g":
				addFlag(flags, "global");
				break;
			case "i":
				addFlag(flags, "ignoreCase");
				break;
			case "m":
				addFlag(flags, "multiLine");
				break;
			case "u":
				addFlag(flags, "unicode");
				break;
			case "y": addFlag(flags, "sticky");
		}
		if (this.idx !== this.input.length) throw Error("Redundant input: " + this.input.substring(this.idx));
		return {
			type: "Pattern",
			flags,
			value,
			loc: this.loc(0)
		};
	}
	disjunction() {
		const alts = [];
		const begin = this.idx;
		alts.push(this.alternative());
		while (this.peekChar() === "|") {
			this.consumeChar("|");
			alts.push(this.alternative());
		}
		return {
			type: "Disjunction",
			value: alts,
			loc: this.loc(begin)
		};
	}
	alternative() {
		const terms = [];
		const begin = this.idx;
		while (this.isTerm()) terms.push(this.term());
		return {
			type: "Alternative",
			value: terms,
			loc: this.loc(begin)
		};
	}
	term() {
		if (this.isAssertion()) return this.assertion();
		else return this.atom();
	}
	assertion() {
		const begin = this.idx;
		switch (this.popChar()) {
			case "^": return {
				type: "StartAnchor",
				loc: this.loc(begin)
			};
			case "$": return {
				type: "EndAnchor",
				loc: this.loc(begin)
			};
			case "\\":
				switch (this.popChar()) {
					case "b": return {
						type: "WordBoundary",
						loc: this.loc(begin)
					};
					case "B": return {
						type: "NonWordBoundary",
						loc: this.loc(begin)
					};
				}
				throw Error("Invalid Assertion Escape");
			case "(":
				this.consumeChar("?");
				let type;
				switch (this.popChar()) {
					case "=":
						type = "Lookahead";
						break;
					case "!":
						type = "NegativeLookahead";
						break;
					case "<": switch (this.popChar()) {
						case "=":
							type = "Lookbehind";
							break;
						case "!": type = "NegativeLookbehind";
					}
				}
				ASSERT_EXISTS(type);
				const disjunction = this.disjunction();
				this.consumeChar(")");
				return {
					type,
					value: disjunction,
					loc: this.loc(begin)
				};
		}
		return ASSERT_NEVER_REACH_HERE();
	}
	quantifier(isBacktracking = false) {
		let range = void 0;
		const begin = this.idx;
		switch (this.popChar()) {
			case "*":
				range = {
					atLeast: 0,
					atMost: 1e400
				};
				break;
			case "+":
				range = {
					atLeast: 1,
					atMost: 1e400
				};
				break;
			case "?":
				range = {
					atLeast: 0,
					atMost: 1
				};
				break;
			case "{":
				const atLeast = this.integerIncludingZero();
				switch (this.popChar()) {
					case "}":
						range = {
							atLeast,
							atMost: atLeast
						};
						break;
					case ",":
						let atMost;
						if (this.isDigit()) {
							atMost = this.integerIncludingZero();
							range = {
								atLeast,
								atMost
							};
						} else range = {
							atLeast,
							atMost: 1e400
						};
						this.consumeChar("}");
				}
				if (isBacktracking === true && range === void 0) return;
				ASSERT_EXISTS(range);
		}
		if (isBacktracking === true && range === void 0) return;
		if (ASSERT_EXISTS(range)) {
			if (this.peekChar(0) === "?") {
				this.consumeChar("?");
				range.greedy = false;
			} else range.greedy = true;
			range.type = "Quantifier";
			range.loc = this.loc(begin);
			return range;
		}
	}
	atom() {
		let atom;
		const begin = this.idx;
		switch (this.peekChar()) {
			case ".":
				atom = this.dotAll();
				break;
			case "\\":
				atom = this.atomEscape();
				break;
			case "[":
				atom = this.characterClass();
				break;
			case "(": atom = this.group();
		}
		if (atom === void 0 && this.isPatternCharacter()) atom = this.patternCharacter();
		if (ASSERT_EXISTS(atom)) {
			atom.loc = this.loc(begin);
			if (this.isQuantifier()) atom.quantifier = this.quantifier();
			return atom;
		}
		return ASSERT_NEVER_REACH_HERE();
	}
	dotAll() {
		this.consumeChar(".");
		return {
			type: "Set",
			complement: true,
			value: [
				cc("\n"),
				cc("\r"),
				cc("\u2028"),
				cc("\u2029")
			]
		};
	}
	atomEscape() {
		this.consumeChar("\\");
		switch (this.peekChar()) {
			case "1":
			case "2":
			case "3":
			case "4":
			case "5":
			case "6":
			case "7":
			case "8":
			case "9": return this.decimalEscapeAtom();
			case "d":
			case "D":
			case "s":
			case "S":
			case "w":
			case "W": return this.characterClassEscape();
			case "f":
			case "n":
			case "r":
			case "t":
			case "v": return this.controlEscapeAtom();
			case "c": return this.controlLetterEscapeAtom();
			case "0": return this.nulCharacterAtom();
			case "x": return this.hexEscapeSequenceAtom();
			case "u": return this.regExpUnicodeEscapeSequenceAtom();
			default: return this.identityEscapeAtom();
		}
	}
	decimalEscapeAtom() {
		return {
			type: "GroupBackReference",
			value: this.positiveInteger()
		};
	}
	characterClassEscape() {
		let set;
		let complement = false;
		switch (this.popChar()) {
			case "d":
				set = digitsCharCodes;
				break;
			case "D":
				set = digitsCharCodes;
				complement = true;
				break;
			case "s":
				set = whitespaceCodes;
				break;
			case "S":
				set = whitespaceCodes;
				complement = true;
				break;
			case "w":
				set = wordCharCodes;
				break;
			case "W":
				set = wordCharCodes;
				complement = true;
		}
		if (ASSERT_EXISTS(set)) return {
			type: "Set",
			value: set,
			complement
		};
		return ASSERT_NEVER_REACH_HERE();
	}
	controlEscapeAtom() {
		let escapeCode;
		switch (this.popChar()) {
			case "f":
				escapeCode = cc("\f");
				break;
			case "n":
				escapeCode = cc("\n");
				break;
			case "r":
				escapeCode = cc("\r");
				break;
			case "t":
				escapeCode = cc("	");
				break;
			case "v": escapeCode = cc("\v");
		}
		if (ASSERT_EXISTS(escapeCode)) return {
			type: "Character",
			value: escapeCode
		};
		return ASSERT_NEVER_REACH_HERE();
	}
	controlLetterEscapeAtom() {
		this.consumeChar("c");
		const letter = this.popChar();
		if (/[a-zA-Z]/.test(letter) === false) throw Error("Invalid ");
		return {
			type: "Character",
			value: letter.toUpperCase().charCodeAt(0) - 64
		};
	}
	nulCharacterAtom() {
		this.consumeChar("0");
		return {
			type: "Character",
			value: cc("\0")
		};
	}
	hexEscapeSequenceAtom() {
		this.consumeChar("x");
		return this.parseHexDigits(2);
	}
	regExpUnicodeEscapeSequenceAtom() {
		this.consumeChar("u");
		return this.parseHexDigits(4);
	}
	identityEscapeAtom() {
		return {
			type: "Character",
			value: cc(this.popChar())
		};
	}
	classPatternCharacterAtom() {
		switch (this.peekChar()) {
			case "\n":
			case "\r":
			case "\u2028":
			case "\u2029":
			case "\\":
			case "]": throw Error("TBD");
			default: return {
				type: "Character",
				value: cc(this.popChar())
			};
		}
	}
	characterClass() {
		const set = [];
		let complement = false;
		this.consumeChar("[");
		if (this.peekChar(0) === "^") {
			this.consumeChar("^");
			complement = true;
		}
		while (this.isClassAtom()) {
			const from = this.classAtom();
			from.type;
			if (isCharacter(from) && this.isRangeDash()) {
				this.consumeChar("-");
				const to = this.classAtom();
				to.type;
				if (isCharacter(to)) {
					if (to.value < from.value) throw Error("Range out of order in character class");
					set.push({
						from: from.value,
						to: to.value
					});
				} else {
					insertToSet(from.value, set);
					set.push(cc("-"));
					insertToSet(to.value, set);
				}
			} else insertToSet(from.value, set);
		}
		this.consumeChar("]");
		return {
			type: "Set",
			complement,
			value: set
		};
	}
	classAtom() {
		switch (this.peekChar()) {
			case "]":
			case "\n":
			case "\r":
			case "\u2028":
			case "\u2029": throw Error("TBD");
			case "\\": return this.classEscape();
			default: return this.classPatternCharacterAtom();
		}
	}
	classEscape() {
		this.consumeChar("\\");
		switch (this.peekChar()) {
			case "b":
				this.consumeChar("b");
				return {
					type: "Character",
					value: cc("\b")
				};
			case "d":
			case "D":
			case "s":
			case "S":
			case "w":
			case "W": return this.characterClassEscape();
			case "f":
			case "n":
			case "r":
			case "t":
			case "v": return this.controlEscapeAtom();
			case "c": return this.controlLetterEscapeAtom();
			case "0": return this.nulCharacterAtom();
			case "x": return this.hexEscapeSequenceAtom();
			case "u": return this.regExpUnicodeEscapeSequenceAtom();
			default: return this.identityEscapeAtom();
		}
	}
	group() {
		let capturing = true;
		this.consumeChar("(");
		switch (this.peekChar(0)) {
			case "?":
				this.consumeChar("?");
				this.consumeChar(":");
				capturing = false;
				break;
			default: this.groupIdx++;
		}
		const value = this.disjunction();
		this.consumeChar(")");
		const groupAst = {
			type: "Group",
			capturing,
			value
		};
		if (capturing) groupAst["idx"] = this.groupIdx;
		return groupAst;
	}
	positiveInteger() {
		let number = this.popChar();
		if (decimalPatternNoZero.test(number) === false) throw Error("Expecting a positive integer");
		while (decimalPattern.test(this.peekChar(0))) number += this.popChar();
		return parseInt(number, 10);
	}
	integerIncludingZero() {
		let number = this.popChar();
		if (decimalPattern.test(number) === false) throw Error("Expecting an integer");
		while (decimalPattern.test(this.peekChar(0))) number += this.popChar();
		return parseInt(number, 10);
	}
	patternCharacter() {
		const nextChar = this.popChar();
		switch (nextChar) {
			case "\n":
			case "\r":
			case "\u2028":
			case "\u2029":
			case "^":
			case "$":
			case "\\":
			case ".":
			case "*":
			case "+":
			case "?":
			case "(":
			case ")":
			case "[":
			case "|": throw Error("TBD");
			default: return {
				type: "Character",
				value: cc(nextChar)
			};
		}
	}
	isRegExpFlag() {
		switch (this.peekChar(0)) {
			case "g":
			case "i":
			case "m":
			case "u":
			case "y": return true;
			default: return false;
		}
	}
	isRangeDash() {
		return this.peekChar() === "-" && this.isClassAtom(1);
	}
	isDigit() {
		return decimalPattern.test(this.peekChar(0));
	}
	isClassAtom(howMuch = 0) {
		switch (this.peekChar(howMuch)) {
			case "]":
			case "\n":
			case "\r":
			case "\u2028":
			case "\u2029": return false;
			default: return true;
		}
	}
	isTerm() {
		return this.isAtom() || this.isAssertion();
	}
	isAtom() {
		if (this.isPatternCharacter()) return true;
		switch (this.peekChar(0)) {
			case ".":
			case "\\":
			case "[":
			case "(": return true;
			default: return false;
		}
	}
	isAssertion() {
		switch (this.peekChar(0)) {
			case "^":
			case "$": return true;
			case "\\": switch (this.peekChar(1)) {
				case "b":
				case "B": return true;
				default: return false;
			}
			case "(": return this.peekChar(1) === "?" && (this.peekChar(2) === "=" || this.peekChar(2) === "!" || this.peekChar(2) === "<" && (this.peekChar(3) === "=" || this.peekChar(3) === "!"));
			default: return false;
		}
	}
	isQuantifier() {
		const prevState = this.saveState();
		try {
			return this.quantifier(true) !== void 0;
		} catch (e) {
			return false;
		} finally {
			this.restoreState(prevState);
		}
	}
	isPatternCharacter() {
		switch (this.peekChar()) {
			case "^":
			case "$":
			case "\\":
			case ".":
			case "*":
			case "+":
			case "?":
			case "(":
			case ")":
			case "[":
			case "|":
			case "/":
			case "\n":
			case "\r":
			case "\u2028":
			case "\u2029": return false;
			default: return true;
		}
	}
	parseHexDigits(howMany) {
		let hexString = "";
		for (let i = 0; i < howMany; i++) {
			const hexChar = this.popChar();
			if (hexDigitPattern.test(hexChar) === false) throw Error("Expecting a HexDecimal digits");
			hexString += hexChar;
		}
		return {
			type: "Character",
			value: parseInt(hexString, 16)
		};
	}
	peekChar(howMuch = 0) {
		return this.input[this.idx + howMuch];
	}
	popChar() {
		const nextChar = this.peekChar(0);
		this.consumeChar(void 0);
		return nextChar;
	}
	consumeChar(char) {
		if (char !== void 0 && this.input[this.idx] !== char) throw Error("Expected: '" + char + "' but found: '" + this.input[this.idx] + "' at offset: " + this.idx);
		if (this.idx >= this.input.length) throw Error("Unexpected end of input");
		this.idx++;
	}
	loc(begin) {
		return {
			begin,
			end: this.idx
		};
	}
};
var BaseRegExpVisitor = class {
	visitChildren(node) {
		for (const key in node) {
			const child = node[key];
			if (node.hasOwnProperty(key)) {
				if (child.type !== void 0) this.visit(child);
				else if (Array.isArray(child)) child.forEach((subChild) => {
					this.visit(subChild);
				}, this);
			}
		}
	}
	visit(node) {
		switch (node.type) {
			case "Pattern":
				this.visitPattern(node);
				break;
			case "Flags":
				this.visitFlags(node);
				break;
			case "Disjunction":
				this.visitDisjunction(node);
				break;
			case "Alternative":
				this.visitAlternative(node);
				break;
			case "StartAnchor":
				this.visitStartAnchor(node);
				break;
			case "EndAnchor":
				this.visitEndAnchor(node);
				break;
			case "WordBoundary":
				this.visitWordBoundary(node);
				break;
			case "NonWordBoundary":
				this.visitNonWordBoundary(node);
				break;
			case "Lookahead":
				this.visitLookahead(node);
				break;
			case "NegativeLookahead":
				this.visitNegativeLookahead(node);
				break;
			case "Lookbehind":
				this.visitLookbehind(node);
				break;
			case "NegativeLookbehind":
				this.visitNegativeLookbehind(node);
				break;
			case "Character":
				this.visitCharacter(node);
				break;
			case "Set":
				this.visitSet(node);
				break;
			case "Group":
				this.visitGroup(node);
				break;
			case "GroupBackReference":
				this.visitGroupBackReference(node);
				break;
			case "Quantifier": this.visitQuantifier(node);
		}
		this.visitChildren(node);
	}
	visitPattern(node) {}
	visitFlags(node) {}
	visitDisjunction(node) {}
	visitAlternative(node) {}
	visitStartAnchor(node) {}
	visitEndAnchor(node) {}
	visitWordBoundary(node) {}
	visitNonWordBoundary(node) {}
	visitLookahead(node) {}
	visitNegativeLookahead(node) {}
	visitLookbehind(node) {}
	visitNegativeLookbehind(node) {}
	visitCharacter(node) {}
	visitSet(node) {}
	visitGroup(node) {}
	visitGroupBackReference(node) {}
	visitQuantifier(node) {}
};
new RegExpParser();
var TerminalRegExpVisitor = class extends BaseRegExpVisitor {
	constructor() {
		super(...arguments);
		this.isStarting = true;
		this.endRegexpStack = [];
		this.multiline = false;
	}
	get endRegex() {
		return this.endRegexpStack.join("");
	}
	reset(regex) {
		this.multiline = false;
		this.regex = regex;
		this.startRegexp = "";
		this.isStarting = true;
		this.endRegexpStack = [];
	}
	visitGroup(node) {
		if (node.quantifier) {
			this.isStarting = false;
			this.endRegexpStack = [];
		}
	}
	visitCharacter(node) {
		const char = String.fromCharCode(node.value);
		if (!this.multiline && char === "\n") this.multiline = true;
		if (node.quantifier) {
			this.isStarting = false;
			this.endRegexpStack = [];
		} else {
			const escapedChar = escapeRegExp(char);
			this.endRegexpStack.push(escapedChar);
			if (this.isStarting) this.startRegexp += escapedChar;
		}
	}
	visitSet(node) {
		if (!this.multiline) {
			const set = this.regex.substring(node.loc.begin, node.loc.end);
			const regex = new RegExp(set);
			this.multiline = Boolean("\n".match(regex));
		}
		if (node.quantifier) {
			this.isStarting = false;
			this.endRegexpStack = [];
		} else {
			const set = this.regex.substring(node.loc.begin, node.loc.end);
			this.endRegexpStack.push(set);
			if (this.isStarting) this.startRegexp += set;
		}
	}
	visitChildren(node) {
		if (node.type === "Group") {
			if (node.quantifier) return;
		}
		super.visitChildren(node);
	}
};
new TerminalRegExpVisitor();
const whitespaceCharacters = "\f\n\r	\v \xA0            \u2028\u2029  　﻿".split("");
function isWhitespace(value) {
	const regexp = typeof value === "string" ? new RegExp(value) : value;
	return whitespaceCharacters.some((ws) => regexp.test(ws));
}
function escapeRegExp(value) {
	return value.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function partialMatches(regex, input) {
	const partial = partialRegExp(regex);
	const match = input.match(partial);
	return !!match && match[0].length > 0;
}
function partialRegExp(regex) {
	if (typeof regex === "string") regex = new RegExp(regex);
	const re = regex, source = regex.source;
	let i = 0;
	function process() {
		let result = "", tmp;
		function appendRaw(nbChars) {
			result += source.substr(i, nbChars);
			i += nbChars;
		}
		function appendOptional(nbChars) {
			result += "(?:" + source.substr(i, nbChars) + "|$)";
			i += nbChars;
		}
		while (i < source.length) switch (source[i]) {
			case "\\":
				switch (source[i + 1]) {
					case "c":
						appendOptional(3);
						break;
					case "x":
						appendOptional(4);
						break;
					case "u":
						if (re.unicode) {
							if (source[i + 2] === "{") appendOptional(source.indexOf("}", i) - i + 1);
							else appendOptional(6);
						} else appendOptional(2);
						break;
					case "p":
					case "P":
						if (re.unicode) appendOptional(source.indexOf("}", i) - i + 1);
						else appendOptional(2);
						break;
					case "k":
						appendOptional(source.indexOf(">", i) - i + 1);
						break;
					default: appendOptional(2);
				}
				break;
			case "[":
				tmp = /\[(?:\\.|.)*?\]/g;
				tmp.lastIndex = i;
				tmp = tmp.exec(source) || [];
				appendOptional(tmp[0].length);
				break;
			case "|":
			case "^":
			case "$":
			case "*":
			case "+":
			case "?":
				appendRaw(1);
				break;
			case "{":
				tmp = /\{\d+,?\d*\}/g;
				tmp.lastIndex = i;
				tmp = tmp.exec(source);
				if (tmp) appendRaw(tmp[0].length);
				else appendOptional(1);
				break;
			case "(":
				if (source[i + 1] === "?") switch (source[i + 2]) {
					case ":":
						result += "(?:";
						i += 3;
						result += process() + "|$)";
						break;
					case "=":
						result += "(?=";
						i += 3;
						result += process() + ")";
						break;
					case "!":
						tmp = i;
						i += 3;
						process();
						result += source.substr(tmp, i - tmp);
						break;
					case "<": switch (source[i + 3]) {
						case "=":
						case "!":
							tmp = i;
							i += 4;
							process();
							result += source.substr(tmp, i - tmp);
							break;
						default:
							appendRaw(source.indexOf(">", i) - i + 1);
							result += process() + "|$)";
					}
				}
				else {
					appendRaw(1);
					result += process() + "|$)";
				}
				break;
			case ")":
				++i;
				return result;
			default: appendOptional(1);
		}
		return result;
	}
	return new RegExp(process(), regex.flags);
}
function getEntryRule(grammar) {
	return grammar.rules.find((e) => isParserRule(e) && e.entry);
}
function getHiddenRules(grammar) {
	return grammar.rules.filter((e) => isTerminalRule(e) && e.hidden);
}
function getAllReachableRules(grammar, allTerminals) {
	const ruleNames = new Set();
	const entryRule = getEntryRule(grammar);
	if (!entryRule) return new Set(grammar.rules);
	const topMostRules = [entryRule].concat(getHiddenRules(grammar));
	for (const rule of topMostRules) ruleDfs(rule, ruleNames, allTerminals);
	const rules = new Set();
	for (const rule of grammar.rules) if (ruleNames.has(rule.name) || isTerminalRule(rule) && rule.hidden) rules.add(rule);
	return rules;
}
function ruleDfs(rule, visitedSet, allTerminals) {
	visitedSet.add(rule.name);
	streamAllContents(rule).forEach((node) => {
		if (isRuleCall(node) || allTerminals && isTerminalRuleCall(node)) {
			const refRule = node.rule.ref;
			if (refRule && !visitedSet.has(refRule.name)) ruleDfs(refRule, visitedSet, allTerminals);
		}
	});
}
function findNameAssignment(type) {
	let startNode = type;
	if (isInferredType(startNode)) {
		if (isAction(startNode.$container)) startNode = startNode.$container.$container;
		else if (isAbstractParserRule(startNode.$container)) startNode = startNode.$container;
		else assertUnreachable(startNode.$container);
	}
	return findNameAssignmentInternal(type, startNode, new Map());
}
function findNameAssignmentInternal(type, startNode, cache) {
	function go(node, refType) {
		let childAssignment = void 0;
		if (!getContainerOfType(node, isAssignment)) childAssignment = findNameAssignmentInternal(refType, refType, cache);
		cache.set(type, childAssignment);
		return childAssignment;
	}
	if (cache.has(type)) return cache.get(type);
	cache.set(type, void 0);
	for (const node of streamAllContents(startNode)) if (isAssignment(node) && node.feature.toLowerCase() === "name") {
		cache.set(type, node);
		return node;
	} else if (isRuleCall(node) && isParserRule(node.rule.ref)) return go(node, node.rule.ref);
	else if (isSimpleType(node) && node.typeRef?.ref) return go(node, node.typeRef.ref);
}
function isOptionalCardinality(cardinality, element) {
	return cardinality === "?" || cardinality === "*" || isGroup(element) && Boolean(element.guardCondition);
}
function isArrayCardinality(cardinality) {
	return cardinality === "*" || cardinality === "+";
}
function isDataTypeRule(rule) {
	return isDataTypeRuleInternal(rule, new Set());
}
function isDataTypeRuleInternal(rule, visited) {
	if (visited.has(rule)) return true;
	else visited.add(rule);
	for (const node of streamAllContents(rule)) if (isRuleCall(node)) {
		if (!node.rule.ref) return false;
		if (isParserRule(node.rule.ref) && !isDataTypeRuleInternal(node.rule.ref, visited)) return false;
		if (isInfixRule(node.rule.ref)) return false;
	} else if (isAssignment(node)) return false;
	else if (isAction(node)) return false;
	return Boolean(rule.definition);
}
function getExplicitRuleType(rule) {
	if (isTerminalRule(rule)) return;
	if (rule.inferredType) return rule.inferredType.name;
	else if (rule.dataType) return rule.dataType;
	else if (rule.returnType) {
		const refType = rule.returnType.ref;
		if (refType) return refType.name;
	}
}
function getTypeName(type) {
	if (isAbstractParserRule(type)) return isParserRule(type) && isDataTypeRule(type) ? type.name : getExplicitRuleType(type) ?? type.name;
	else if (isInterface(type) || isType(type) || isReturnType(type)) return type.name;
	else if (isAction(type)) {
		const actionType = getActionType(type);
		if (actionType) return actionType;
	} else if (isInferredType(type)) return type.name;
	throw new Error("Cannot get name of Unknown Type");
}
function getActionType(action) {
	if (action.inferredType) return action.inferredType.name;
	else if (action.type?.ref) return getTypeName(action.type.ref);
}
function terminalRegex(terminalRule) {
	const flags = {
		s: false,
		i: false,
		u: false
	};
	const source = abstractElementToRegex(terminalRule.definition, flags);
	const flagText = Object.entries(flags).filter(([, value]) => value).map(([name]) => name).join("");
	return new RegExp(source, flagText);
}
const WILDCARD = /[\s\S]/.source;
function abstractElementToRegex(element, flags) {
	if (isTerminalAlternatives(element)) return terminalAlternativesToRegex(element);
	else if (isTerminalGroup(element)) return terminalGroupToRegex(element);
	else if (isCharacterRange(element)) return characterRangeToRegex(element);
	else if (isTerminalRuleCall(element)) {
		const rule = element.rule.ref;
		if (!rule) throw new Error("Missing rule reference.");
		return withCardinality(abstractElementToRegex(rule.definition), {
			cardinality: element.cardinality,
			lookahead: element.lookahead,
			parenthesized: element.parenthesized
		});
	} else if (isNegatedToken(element)) return negateTokenToRegex(element);
	else if (isUntilToken(element)) return untilTokenToRegex(element);
	else if (isRegexToken(element)) {
		const lastSlash = element.regex.lastIndexOf("/");
		const source = element.regex.substring(1, lastSlash);
		const regexFlags = element.regex.substring(lastSlash + 1);
		if (flags) {
			flags.i = regexFlags.includes("i");
			flags.s = regexFlags.includes("s");
			flags.u = regexFlags.includes("u");
		}
		return withCardinality(source, {
			cardinality: element.cardinality,
			lookahead: element.lookahead,
			parenthesized: element.parenthesized,
			wrap: false
		});
	} else if (isWildcard(element)) return withCardinality(WILDCARD, {
		cardinality: element.cardinality,
		lookahead: element.lookahead,
		parenthesized: element.parenthesized
	});
	else throw new Error(`Invalid terminal element: ${element?.$type}, ${element?.$cstNode?.text}`);
}
function terminalAlternativesToRegex(alternatives) {
	return withCardinality(alternatives.elements.map((e) => abstractElementToRegex(e)).join("|"), {
		cardinality: alternatives.cardinality,
		lookahead: alternatives.lookahead,
		parenthesized: alternatives.parenthesized,
		wrap: false
	});
}
function terminalGroupToRegex(group) {
	return withCardinality(group.elements.map((e) => abstractElementToRegex(e)).join(""), {
		cardinality: group.cardinality,
		lookahead: group.lookahead,
		parenthesized: group.parenthesized,
		wrap: false
	});
}
function untilTokenToRegex(until) {
	return withCardinality(`${WILDCARD}*?${abstractElementToRegex(until.terminal)}`, {
		cardinality: until.cardinality,
		lookahead: until.lookahead,
		parenthesized: until.parenthesized
	});
}
function negateTokenToRegex(negate) {
	return withCardinality(`(?!${abstractElementToRegex(negate.terminal)})${WILDCARD}*?`, {
		cardinality: negate.cardinality,
		lookahead: negate.lookahead,
		parenthesized: negate.parenthesized
	});
}
function characterRangeToRegex(range) {
	if (range.right) return withCardinality(`[${keywordToRegex(range.left)}-${keywordToRegex(range.right)}]`, {
		cardinality: range.cardinality,
		lookahead: range.lookahead,
		parenthesized: range.parenthesized,
		wrap: false
	});
	return withCardinality(keywordToRegex(range.left), {
		cardinality: range.cardinality,
		lookahead: range.lookahead,
		parenthesized: range.parenthesized,
		wrap: false
	});
}
function keywordToRegex(keyword) {
	return escapeRegExp(keyword.value);
}
function withCardinality(regex, options) {
	if (options.parenthesized || options.lookahead || options.wrap !== false) regex = `(${options.lookahead ?? (options.parenthesized ? "" : "?:")}${regex})`;
	if (options.cardinality) return `${regex}${options.cardinality}`;
	return regex;
}
function PRINT_ERROR(msg) {
	if (console && console.error) console.error(`Error: ${msg}`);
}
function PRINT_WARNING(msg) {
	if (console && console.warn) console.warn(`Warning: ${msg}`);
}
function timer(func) {
	const start = new Date().getTime();
	const val = func();
	return {
		time: new Date().getTime() - start,
		value: val
	};
}
function toFastProperties(toBecomeFast) {
	function FakeConstructor() {}
	FakeConstructor.prototype = toBecomeFast;
	const fakeInstance = new FakeConstructor();
	function fakeAccess() {
		return typeof fakeInstance.bar;
	}
	fakeAccess();
	fakeAccess();
	return toBecomeFast;
}
function tokenLabel$1(tokType) {
	if (hasTokenLabel$1(tokType)) return tokType.LABEL;
	else return tokType.name;
}
function hasTokenLabel$1(obj) {
	return typeof obj.LABEL === "string" && obj.LABEL !== "";
}
var AbstractProduction = class {
	get definition() {
		return this._definition;
	}
	set definition(value) {
		this._definition = value;
	}
	constructor(_definition) {
		this._definition = _definition;
	}
	accept(visitor) {
		visitor.visit(this);
		this.definition.forEach((prod) => {
			prod.accept(visitor);
		});
	}
};
var NonTerminal = class extends AbstractProduction {
	constructor(options) {
		super([]);
		this.idx = 1;
		Object.assign(this, pickOnlyDefined(options));
	}
	set definition(definition) {}
	get definition() {
		if (this.referencedRule !== void 0) return this.referencedRule.definition;
		return [];
	}
	accept(visitor) {
		visitor.visit(this);
	}
};
var Rule = class extends AbstractProduction {
	constructor(options) {
		super(options.definition);
		this.orgText = "";
		Object.assign(this, pickOnlyDefined(options));
	}
};
var Alternative = class extends AbstractProduction {
	constructor(options) {
		super(options.definition);
		this.ignoreAmbiguities = false;
		Object.assign(this, pickOnlyDefined(options));
	}
};
var Option = class extends AbstractProduction {
	constructor(options) {
		super(options.definition);
		this.idx = 1;
		Object.assign(this, pickOnlyDefined(options));
	}
};
var RepetitionMandatory = class extends AbstractProduction {
	constructor(options) {
		super(options.definition);
		this.idx = 1;
		Object.assign(this, pickOnlyDefined(options));
	}
};
var RepetitionMandatoryWithSeparator = class extends AbstractProduction {
	constructor(options) {
		super(options.definition);
		this.idx = 1;
		Object.assign(this, pickOnlyDefined(options));
	}
};
var Repetition = class extends AbstractProduction {
	constructor(options) {
		super(options.definition);
		this.idx = 1;
		Object.assign(this, pickOnlyDefined(options));
	}
};
var RepetitionWithSeparator = class extends AbstractProduction {
	constructor(options) {
		super(options.definition);
		this.idx = 1;
		Object.assign(this, pickOnlyDefined(options));
	}
};
var Alternation = class extends AbstractProduction {
	get definition() {
		return this._definition;
	}
	set definition(value) {
		this._definition = value;
	}
	constructor(options) {
		super(options.definition);
		this.idx = 1;
		this.ignoreAmbiguities = false;
		this.hasPredicates = false;
		Object.assign(this, pickOnlyDefined(options));
	}
};
var Terminal = class {
	constructor(options) {
		this.idx = 1;
		Object.assign(this, pickOnlyDefined(options));
	}
	accept(visitor) {
		visitor.visit(this);
	}
};
function serializeGrammar(topRules) {
	return topRules.map(serializeProduction);
}
function serializeProduction(node) {
	function convertDefinition(definition) {
		return definition.map(serializeProduction);
	}
	if (node instanceof NonTerminal) {
		const serializedNonTerminal = {
			type: "NonTerminal",
			name: node.nonTerminalName,
			idx: node.idx
		};
		if (typeof node.label === "string") serializedNonTerminal.label = node.label;
		return serializedNonTerminal;
	} else if (node instanceof Alternative) return {
		type: "Alternative",
		definition: convertDefinition(node.definition)
	};
	else if (node instanceof Option) return {
		type: "Option",
		idx: node.idx,
		definition: convertDefinition(node.definition)
	};
	else if (node instanceof RepetitionMandatory) return {
		type: "RepetitionMandatory",
		idx: node.idx,
		definition: convertDefinition(node.definition)
	};
	else if (node instanceof RepetitionMandatoryWithSeparator) return {
		type: "RepetitionMandatoryWithSeparator",
		idx: node.idx,
		separator: serializeProduction(new Terminal({ terminalType: node.separator })),
		definition: convertDefinition(node.definition)
	};
	else if (node instanceof RepetitionWithSeparator) return {
		type: "RepetitionWithSeparator",
		idx: node.idx,
		separator: serializeProduction(new Terminal({ terminalType: node.separator })),
		definition: convertDefinition(node.definition)
	};
	else if (node instanceof Repetition) return {
		type: "Repetition",
		idx: node.idx,
		definition: convertDefinition(node.definition)
	};
	else if (node instanceof Alternation) return {
		type: "Alternation",
		idx: node.idx,
		definition: convertDefinition(node.definition)
	};
	else if (node instanceof Terminal) {
		const serializedTerminal = {
			type: "Terminal",
			name: node.terminalType.name,
			label: tokenLabel$1(node.terminalType),
			idx: node.idx
		};
		if (typeof node.label === "string") serializedTerminal.terminalLabel = node.label;
		const pattern = node.terminalType.PATTERN;
		if (node.terminalType.PATTERN) serializedTerminal.pattern = pattern instanceof RegExp ? pattern.source : pattern;
		return serializedTerminal;
	} else if (node instanceof Rule) return {
		type: "Rule",
		name: node.name,
		orgText: node.orgText,
		definition: convertDefinition(node.definition)
	};
	else throw Error("non exhaustive match");
}
function pickOnlyDefined(obj) {
	return Object.fromEntries(Object.entries(obj).filter(([, v]) => v !== void 0));
}
var GAstVisitor = class {
	visit(node) {
		const nodeAny = node;
		switch (nodeAny.constructor) {
			case NonTerminal: return this.visitNonTerminal(nodeAny);
			case Alternative: return this.visitAlternative(nodeAny);
			case Option: return this.visitOption(nodeAny);
			case RepetitionMandatory: return this.visitRepetitionMandatory(nodeAny);
			case RepetitionMandatoryWithSeparator: return this.visitRepetitionMandatoryWithSeparator(nodeAny);
			case RepetitionWithSeparator: return this.visitRepetitionWithSeparator(nodeAny);
			case Repetition: return this.visitRepetition(nodeAny);
			case Alternation: return this.visitAlternation(nodeAny);
			case Terminal: return this.visitTerminal(nodeAny);
			case Rule: return this.visitRule(nodeAny);
			default: throw Error("non exhaustive match");
		}
	}
	visitNonTerminal(node) {}
	visitAlternative(node) {}
	visitOption(node) {}
	visitRepetition(node) {}
	visitRepetitionMandatory(node) {}
	visitRepetitionMandatoryWithSeparator(node) {}
	visitRepetitionWithSeparator(node) {}
	visitAlternation(node) {}
	visitTerminal(node) {}
	visitRule(node) {}
};
function isSequenceProd(prod) {
	return prod instanceof Alternative || prod instanceof Option || prod instanceof Repetition || prod instanceof RepetitionMandatory || prod instanceof RepetitionMandatoryWithSeparator || prod instanceof RepetitionWithSeparator || prod instanceof Terminal || prod instanceof Rule;
}
function isOptionalProd(prod, alreadyVisited = []) {
	if (prod instanceof Option || prod instanceof Repetition || prod instanceof RepetitionWithSeparator) return true;
	if (prod instanceof Alternation) return prod.definition.some((subProd) => {
		return isOptionalProd(subProd, alreadyVisited);
	});
	else if (prod instanceof NonTerminal && alreadyVisited.includes(prod)) return false;
	else if (prod instanceof AbstractProduction) {
		if (prod instanceof NonTerminal) alreadyVisited.push(prod);
		return prod.definition.every((subProd) => {
			return isOptionalProd(subProd, alreadyVisited);
		});
	} else return false;
}
function isBranchingProd(prod) {
	return prod instanceof Alternation;
}
function getProductionDslName$1(prod) {
	if (prod instanceof NonTerminal) return "SUBRULE";
	else if (prod instanceof Option) return "OPTION";
	else if (prod instanceof Alternation) return "OR";
	else if (prod instanceof RepetitionMandatory) return "AT_LEAST_ONE";
	else if (prod instanceof RepetitionMandatoryWithSeparator) return "AT_LEAST_ONE_SEP";
	else if (prod instanceof RepetitionWithSeparator) return "MANY_SEP";
	else if (prod instanceof Repetition) return "MANY";
	else if (prod instanceof Terminal) return "CONSUME";
	else throw Error("non exhaustive match");
}
var RestWalker = class {
	walk(prod, prevRest = []) {
		prod.definition.forEach((subProd, index) => {
			const currRest = prod.definition.slice(index + 1);
			if (subProd instanceof NonTerminal) this.walkProdRef(subProd, currRest, prevRest);
			else if (subProd instanceof Terminal) this.walkTerminal(subProd, currRest, prevRest);
			else if (subProd instanceof Alternative) this.walkFlat(subProd, currRest, prevRest);
			else if (subProd instanceof Option) this.walkOption(subProd, currRest, prevRest);
			else if (subProd instanceof RepetitionMandatory) this.walkAtLeastOne(subProd, currRest, prevRest);
			else if (subProd instanceof RepetitionMandatoryWithSeparator) this.walkAtLeastOneSep(subProd, currRest, prevRest);
			else if (subProd instanceof RepetitionWithSeparator) this.walkManySep(subProd, currRest, prevRest);
			else if (subProd instanceof Repetition) this.walkMany(subProd, currRest, prevRest);
			else if (subProd instanceof Alternation) this.walkOr(subProd, currRest, prevRest);
			else throw Error("non exhaustive match");
		});
	}
	walkTerminal(terminal, currRest, prevRest) {}
	walkProdRef(refProd, currRest, prevRest) {}
	walkFlat(flatProd, currRest, prevRest) {
		const fullOrRest = currRest.concat(prevRest);
		this.walk(flatProd, fullOrRest);
	}
	walkOption(optionProd, currRest, prevRest) {
		const fullOrRest = currRest.concat(prevRest);
		this.walk(optionProd, fullOrRest);
	}
	walkAtLeastOne(atLeastOneProd, currRest, prevRest) {
		const fullAtLeastOneRest = [new Option({ definition: atLeastOneProd.definition })].concat(currRest, prevRest);
		this.walk(atLeastOneProd, fullAtLeastOneRest);
	}
	walkAtLeastOneSep(atLeastOneSepProd, currRest, prevRest) {
		const fullAtLeastOneSepRest = restForRepetitionWithSeparator(atLeastOneSepProd, currRest, prevRest);
		this.walk(atLeastOneSepProd, fullAtLeastOneSepRest);
	}
	walkMany(manyProd, currRest, prevRest) {
		const fullManyRest = [new Option({ definition: manyProd.definition })].concat(currRest, prevRest);
		this.walk(manyProd, fullManyRest);
	}
	walkManySep(manySepProd, currRest, prevRest) {
		const fullManySepRest = restForRepetitionWithSeparator(manySepProd, currRest, prevRest);
		this.walk(manySepProd, fullManySepRest);
	}
	walkOr(orProd, currRest, prevRest) {
		const fullOrRest = currRest.concat(prevRest);
		orProd.definition.forEach((alt) => {
			const prodWrapper = new Alternative({ definition: [alt] });
			this.walk(prodWrapper, fullOrRest);
		});
	}
};
function restForRepetitionWithSeparator(repSepProd, currRest, prevRest) {
	return [new Option({ definition: [new Terminal({ terminalType: repSepProd.separator })].concat(repSepProd.definition) })].concat(currRest, prevRest);
}
function first(prod) {
	if (prod instanceof NonTerminal) return first(prod.referencedRule);
	else if (prod instanceof Terminal) return firstForTerminal(prod);
	else if (isSequenceProd(prod)) return firstForSequence(prod);
	else if (isBranchingProd(prod)) return firstForBranching(prod);
	else throw Error("non exhaustive match");
}
function firstForSequence(prod) {
	let firstSet = [];
	const seq = prod.definition;
	let nextSubProdIdx = 0;
	let hasInnerProdsRemaining = seq.length > nextSubProdIdx;
	let currSubProd;
	let isLastInnerProdOptional = true;
	while (hasInnerProdsRemaining && isLastInnerProdOptional) {
		currSubProd = seq[nextSubProdIdx];
		isLastInnerProdOptional = isOptionalProd(currSubProd);
		firstSet = firstSet.concat(first(currSubProd));
		nextSubProdIdx = nextSubProdIdx + 1;
		hasInnerProdsRemaining = seq.length > nextSubProdIdx;
	}
	return [...new Set(firstSet)];
}
function firstForBranching(prod) {
	const allAlternativesFirsts = prod.definition.map((innerProd) => {
		return first(innerProd);
	});
	return [...new Set(allAlternativesFirsts.flat())];
}
function firstForTerminal(terminal) {
	return [terminal.terminalType];
}
const IN = "_~IN~_";
var ResyncFollowsWalker = class extends RestWalker {
	constructor(topProd) {
		super();
		this.topProd = topProd;
		this.follows = {};
	}
	startWalking() {
		this.walk(this.topProd);
		return this.follows;
	}
	walkTerminal(terminal, currRest, prevRest) {}
	walkProdRef(refProd, currRest, prevRest) {
		const followName = buildBetweenProdsFollowPrefix(refProd.referencedRule, refProd.idx) + this.topProd.name;
		const t_in_topProd_follows = first(new Alternative({ definition: currRest.concat(prevRest) }));
		this.follows[followName] = t_in_topProd_follows;
	}
};
function computeAllProdsFollows(topProductions) {
	const reSyncFollows = {};
	topProductions.forEach((topProd) => {
		const currRefsFollow = new ResyncFollowsWalker(topProd).startWalking();
		Object.assign(reSyncFollows, currRefsFollow);
	});
	return reSyncFollows;
}
function buildBetweenProdsFollowPrefix(inner, occurenceInParent) {
	return inner.name + occurenceInParent + IN;
}
let regExpAstCache = {};
const regExpParser = new RegExpParser();
function getRegExpAst(regExp) {
	const regExpStr = regExp.toString();
	if (regExpAstCache.hasOwnProperty(regExpStr)) return regExpAstCache[regExpStr];
	else {
		const regExpAst = regExpParser.pattern(regExpStr);
		regExpAstCache[regExpStr] = regExpAst;
		return regExpAst;
	}
}
function clearRegExpParserCache() {
	regExpAstCache = {};
}
const complementErrorMessage = "Complement Sets are not supported for first char optimization";
const failedOptimizationPrefixMsg = "Unable to use \"first char\" lexer optimizations:\n";
function getOptimizedStartCodesIndices(regExp, ensureOptimizations = false) {
	try {
		const ast = getRegExpAst(regExp);
		return firstCharOptimizedIndices(ast.value, {}, ast.flags.ignoreCase);
	} catch (e) {
		if (e.message === complementErrorMessage) {
			if (ensureOptimizations) PRINT_WARNING(`${failedOptimizationPrefixMsg}\tUnable to optimize: < ${regExp.toString()} >\n	Complement Sets cannot be automatically optimized.
	This will disable the lexer's first char optimizations.
	See: https://chevrotain.io/docs/guide/resolving_lexer_errors.html#COMPLEMENT for details.`);
		} else {
			let msgSuffix = "";
			if (ensureOptimizations) msgSuffix = "\n	This will disable the lexer's first char optimizations.\n	See: https://chevrotain.io/docs/guide/resolving_lexer_errors.html#REGEXP_PARSING for details.";
			PRINT_ERROR(`${failedOptimizationPrefixMsg}\n\tFailed parsing: < ${regExp.toString()} >\n\tUsing the @chevrotain/regexp-to-ast library\n	Please open an issue at: https://github.com/chevrotain/chevrotain/issues` + msgSuffix);
		}
	}
	return [];
}
function firstCharOptimizedIndices(ast, result, ignoreCase) {
	switch (ast.type) {
		case "Disjunction":
			for (let i = 0; i < ast.value.length; i++) firstCharOptimizedIndices(ast.value[i], result, ignoreCase);
			break;
		case "Alternative":
			const terms = ast.value;
			for (let i = 0; i < terms.length; i++) {
				const term = terms[i];
				switch (term.type) {
					case "EndAnchor":
					case "GroupBackReference":
					case "Lookahead":
					case "NegativeLookahead":
					case "Lookbehind":
					case "NegativeLookbehind":
					case "StartAnchor":
					case "WordBoundary":
					case "NonWordBoundary": continue;
				}
				const atom = term;
				switch (atom.type) {
					case "Character":
						addOptimizedIdxToResult(atom.value, result, ignoreCase);
						break;
					case "Set":
						if (atom.complement === true) throw Error(complementErrorMessage);
						atom.value.forEach((code) => {
							if (typeof code === "number") addOptimizedIdxToResult(code, result, ignoreCase);
							else {
								const range = code;
								if (ignoreCase === true) for (let rangeCode = range.from; rangeCode <= range.to; rangeCode++) addOptimizedIdxToResult(rangeCode, result, ignoreCase);
								else {
									for (let rangeCode = range.from; rangeCode <= range.to && rangeCode < 256; rangeCode++) addOptimizedIdxToResult(rangeCode, result, ignoreCase);
									if (range.to >= 256) {
										const minUnOptVal = range.from >= 256 ? range.from : 256;
										const maxUnOptVal = range.to;
										const minOptIdx = charCodeToOptimizedIndex(minUnOptVal);
										const maxOptIdx = charCodeToOptimizedIndex(maxUnOptVal);
										for (let currOptIdx = minOptIdx; currOptIdx <= maxOptIdx; currOptIdx++) result[currOptIdx] = currOptIdx;
									}
								}
							}
						});
						break;
					case "Group":
						firstCharOptimizedIndices(atom.value, result, ignoreCase);
						break;
					default: throw Error("Non Exhaustive Match");
				}
				const isOptionalQuantifier = atom.quantifier !== void 0 && atom.quantifier.atLeast === 0;
				if (atom.type === "Group" && isWholeOptional(atom) === false || atom.type !== "Group" && isOptionalQuantifier === false) break;
			}
			break;
		default: throw Error("non exhaustive match!");
	}
	return Object.values(result);
}
function addOptimizedIdxToResult(code, result, ignoreCase) {
	const optimizedCharIdx = charCodeToOptimizedIndex(code);
	result[optimizedCharIdx] = optimizedCharIdx;
	if (ignoreCase === true) handleIgnoreCase(code, result);
}
function handleIgnoreCase(code, result) {
	const char = String.fromCharCode(code);
	const upperChar = char.toUpperCase();
	if (upperChar !== char) {
		const optimizedCharIdx = charCodeToOptimizedIndex(upperChar.charCodeAt(0));
		result[optimizedCharIdx] = optimizedCharIdx;
	} else {
		const lowerChar = char.toLowerCase();
		if (lowerChar !== char) {
			const optimizedCharIdx = charCodeToOptimizedIndex(lowerChar.charCodeAt(0));
			result[optimizedCharIdx] = optimizedCharIdx;
		}
	}
}
function findCode(setNode, targetCharCodes) {
	return setNode.value.find((codeOrRange) => {
		if (typeof codeOrRange === "number") return targetCharCodes.includes(codeOrRange);
		else {
			const range = codeOrRange;
			return targetCharCodes.find((targetCode) => range.from <= targetCode && targetCode <= range.to) !== void 0;
		}
	});
}
function isWholeOptional(ast) {
	const quantifier = ast.quantifier;
	if (quantifier && quantifier.atLeast === 0) return true;
	if (!ast.value) return false;
	return Array.isArray(ast.value) ? ast.value.every(isWholeOptional) : isWholeOptional(ast.value);
}
var CharCodeFinder = class extends BaseRegExpVisitor {
	constructor(targetCharCodes) {
		super();
		this.targetCharCodes = targetCharCodes;
		this.found = false;
	}
	visitChildren(node) {
		if (this.found === true) return;
		switch (node.type) {
			case "Lookahead":
				this.visitLookahead(node);
				return;
			case "NegativeLookahead":
				this.visitNegativeLookahead(node);
				return;
			case "Lookbehind":
				this.visitLookbehind(node);
				return;
			case "NegativeLookbehind":
				this.visitNegativeLookbehind(node);
				return;
		}
		super.visitChildren(node);
	}
	visitCharacter(node) {
		if (this.targetCharCodes.includes(node.value)) this.found = true;
	}
	visitSet(node) {
		if (node.complement) {
			if (findCode(node, this.targetCharCodes) === void 0) this.found = true;
		} else if (findCode(node, this.targetCharCodes) !== void 0) this.found = true;
	}
};
function canMatchCharCode(charCodes, pattern) {
	if (pattern instanceof RegExp) {
		const ast = getRegExpAst(pattern);
		const charCodeFinder = new CharCodeFinder(charCodes);
		charCodeFinder.visit(ast);
		return charCodeFinder.found;
	} else {
		for (const char of pattern) {
			const charCode = char.charCodeAt(0);
			if (charCodes.includes(charCode)) return true;
		}
		return false;
	}
}
const PATTERN = "PATTERN";
const DEFAULT_MODE = "defaultMode";
function analyzeTokenTypes(tokenTypes, options) {
	options = Object.assign({
		safeMode: false,
		positionTracking: "full",
		lineTerminatorCharacters: ["\r", "\n"],
		tracer: (msg, action) => action()
	}, options);
	const tracer = options.tracer;
	tracer("initCharCodeToOptimizedIndexMap", () => {
		initCharCodeToOptimizedIndexMap();
	});
	let onlyRelevantTypes;
	tracer("Reject Lexer.NA", () => {
		onlyRelevantTypes = tokenTypes.filter((currType) => {
			return currType[PATTERN] !== Lexer.NA;
		});
	});
	let hasCustom = false;
	let allTransformedPatterns;
	tracer("Transform Patterns", () => {
		hasCustom = false;
		allTransformedPatterns = onlyRelevantTypes.map((currType) => {
			const currPattern = currType[PATTERN];
			if (currPattern instanceof RegExp) {
				const regExpSource = currPattern.source;
				if (regExpSource.length === 1 && regExpSource !== "^" && regExpSource !== "$" && regExpSource !== "." && !currPattern.ignoreCase) return regExpSource;
				else if (regExpSource.length === 2 && regExpSource[0] === "\\" && ![
					"d",
					"D",
					"s",
					"S",
					"t",
					"r",
					"n",
					"t",
					"0",
					"c",
					"b",
					"B",
					"f",
					"v",
					"w",
					"W"
				].includes(regExpSource[1])) return regExpSource[1];
				else return addStickyFlag(currPattern);
			} else if (typeof currPattern === "function") {
				hasCustom = true;
				return { exec: currPattern };
			} else if (typeof currPattern === "object") {
				hasCustom = true;
				return currPattern;
			} else if (typeof currPattern === "string") {
				if (currPattern.length === 1) return currPattern;
				else {
					const escapedRegExpString = currPattern.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
					return addStickyFlag(new RegExp(escapedRegExpString));
				}
			} else throw Error("non exhaustive match");
		});
	});
	let patternIdxToType;
	let patternIdxToGroup;
	let patternIdxToLongerAltIdxArr;
	let patternIdxToPushMode;
	let patternIdxToPopMode;
	tracer("misc mapping", () => {
		patternIdxToType = onlyRelevantTypes.map((currType) => currType.tokenTypeIdx);
		patternIdxToGroup = onlyRelevantTypes.map((clazz) => {
			const groupName = clazz.GROUP;
			if (groupName === Lexer.SKIPPED) return;
			else if (typeof groupName === "string") return groupName;
			else if (groupName === void 0) return false;
			else throw Error("non exhaustive match");
		});
		patternIdxToLongerAltIdxArr = onlyRelevantTypes.map((clazz) => {
			const longerAltType = clazz.LONGER_ALT;
			if (longerAltType) return Array.isArray(longerAltType) ? longerAltType.map((type) => onlyRelevantTypes.indexOf(type)) : [onlyRelevantTypes.indexOf(longerAltType)];
		});
		patternIdxToPushMode = onlyRelevantTypes.map((clazz) => clazz.PUSH_MODE);
		patternIdxToPopMode = onlyRelevantTypes.map((clazz) => Object.hasOwn(clazz, "POP_MODE"));
	});
	let patternIdxToCanLineTerminator;
	tracer("Line Terminator Handling", () => {
		const lineTerminatorCharCodes = getCharCodes(options.lineTerminatorCharacters);
		patternIdxToCanLineTerminator = onlyRelevantTypes.map((tokType) => false);
		if (options.positionTracking !== "onlyOffset") patternIdxToCanLineTerminator = onlyRelevantTypes.map((tokType) => {
			if (Object.hasOwn(tokType, "LINE_BREAKS")) return !!tokType.LINE_BREAKS;
			else return checkLineBreaksIssues(tokType, lineTerminatorCharCodes) === false && canMatchCharCode(lineTerminatorCharCodes, tokType.PATTERN);
		});
	});
	let patternIdxToIsCustom;
	let patternIdxToShort;
	let emptyGroups;
	let patternIdxToConfig;
	tracer("Misc Mapping #2", () => {
		patternIdxToIsCustom = onlyRelevantTypes.map(isCustomPattern);
		patternIdxToShort = allTransformedPatterns.map(isShortPattern);
		emptyGroups = onlyRelevantTypes.reduce((acc, clazz) => {
			const groupName = clazz.GROUP;
			if (typeof groupName === "string" && !(groupName === Lexer.SKIPPED)) acc[groupName] = [];
			return acc;
		}, {});
		patternIdxToConfig = allTransformedPatterns.map((x, idx) => {
			const asciiClass = patternIdxToGroup[idx] === void 0 && patternIdxToLongerAltIdxArr[idx] === void 0 ? getAsciiClass(onlyRelevantTypes[idx].PATTERN) : void 0;
			return {
				pattern: allTransformedPatterns[idx],
				asciiClass,
				longerAlt: patternIdxToLongerAltIdxArr[idx],
				canLineTerminator: patternIdxToCanLineTerminator[idx],
				matchType: asciiClass !== void 0 ? 3 : patternIdxToShort[idx] !== false ? 0 : patternIdxToIsCustom[idx] ? 1 : 2,
				short: patternIdxToShort[idx],
				group: patternIdxToGroup[idx],
				push: patternIdxToPushMode[idx],
				pop: patternIdxToPopMode[idx],
				tokenTypeIdx: patternIdxToType[idx],
				tokenType: onlyRelevantTypes[idx]
			};
		});
	});
	let canBeOptimized = true;
	let charCodeToPatternIdxToConfig = [];
	if (!options.safeMode) tracer("First Char Optimization", () => {
		charCodeToPatternIdxToConfig = onlyRelevantTypes.reduce((result, currTokType, idx) => {
			if (typeof currTokType.PATTERN === "string") addToMapOfArrays(result, charCodeToOptimizedIndex(currTokType.PATTERN.charCodeAt(0)), patternIdxToConfig[idx]);
			else if (Array.isArray(currTokType.START_CHARS_HINT)) {
				let lastOptimizedIdx;
				currTokType.START_CHARS_HINT.forEach((charOrInt) => {
					const currOptimizedIdx = charCodeToOptimizedIndex(typeof charOrInt === "string" ? charOrInt.charCodeAt(0) : charOrInt);
					if (lastOptimizedIdx !== currOptimizedIdx) {
						lastOptimizedIdx = currOptimizedIdx;
						addToMapOfArrays(result, currOptimizedIdx, patternIdxToConfig[idx]);
					}
				});
			} else if (currTokType.PATTERN instanceof RegExp) {
				if (currTokType.PATTERN.unicode) {
					canBeOptimized = false;
					if (options.ensureOptimizations) PRINT_ERROR(`${failedOptimizationPrefixMsg}\tUnable to analyze < ${currTokType.PATTERN.toString()} > pattern.\n	The regexp unicode flag is not currently supported by the regexp-to-ast library.
	This will disable the lexer's first char optimizations.
	For details See: https://chevrotain.io/docs/guide/resolving_lexer_errors.html#UNICODE_OPTIMIZE`);
				} else {
					const optimizedCodes = getOptimizedStartCodesIndices(currTokType.PATTERN, options.ensureOptimizations);
					if (optimizedCodes.length === 0) canBeOptimized = false;
					optimizedCodes.forEach((code) => {
						addToMapOfArrays(result, code, patternIdxToConfig[idx]);
					});
				}
			} else {
				if (options.ensureOptimizations) PRINT_ERROR(`${failedOptimizationPrefixMsg}\tTokenType: <${currTokType.name}> is using a custom token pattern without providing <start_chars_hint> parameter.\n	This will disable the lexer's first char optimizations.
	For details See: https://chevrotain.io/docs/guide/resolving_lexer_errors.html#CUSTOM_OPTIMIZE`);
				canBeOptimized = false;
			}
			return result;
		}, []);
	});
	return {
		emptyGroups,
		patternIdxToConfig,
		charCodeToPatternIdxToConfig,
		hasCustom,
		canBeOptimized
	};
}
function getAsciiClass(pattern) {
	var _a, _b;
	if (!(pattern instanceof RegExp) || pattern.flags !== "") return;
	let ast;
	try {
		ast = getRegExpAst(pattern);
	} catch (_c) {
		return;
	}
	if (ast.value.value.length !== 1 || ast.value.value[0].value.length !== 1) return;
	let atom = ast.value.value[0].value[0];
	let quantifier;
	while (atom.type === "Group") {
		if (atom.capturing || atom.quantifier !== void 0 && quantifier !== void 0 || atom.value.value.length !== 1 || atom.value.value[0].value.length !== 1) return;
		quantifier = (_a = atom.quantifier) !== null && _a !== void 0 ? _a : quantifier;
		atom = atom.value.value[0].value[0];
	}
	if (atom.type !== "Set" || atom.complement || atom.quantifier !== void 0 && quantifier !== void 0) return;
	quantifier = (_b = atom.quantifier) !== null && _b !== void 0 ? _b : quantifier;
	if ((quantifier === null || quantifier === void 0 ? void 0 : quantifier.atLeast) !== 1 || quantifier.atMost !== 1e400 || !quantifier.greedy) return;
	const result = new Uint8Array(128);
	for (const item of atom.value) {
		const from = typeof item === "number" ? item : item.from;
		const to = typeof item === "number" ? item : item.to;
		if (from < 0 || to >= result.length) return;
		result.fill(1, from, to + 1);
	}
	return result;
}
function validatePatterns(tokenTypes, validModesNames) {
	let errors = [];
	const missingResult = findMissingPatterns(tokenTypes);
	errors = errors.concat(missingResult.errors);
	const invalidResult = findInvalidPatterns(missingResult.valid);
	const validTokenTypes = invalidResult.valid;
	errors = errors.concat(invalidResult.errors);
	errors = errors.concat(validateRegExpPattern(validTokenTypes));
	errors = errors.concat(findInvalidGroupType(validTokenTypes));
	errors = errors.concat(findModesThatDoNotExist(validTokenTypes, validModesNames));
	errors = errors.concat(findUnreachablePatterns(validTokenTypes));
	return errors;
}
function validateRegExpPattern(tokenTypes) {
	let errors = [];
	const withRegExpPatterns = tokenTypes.filter((currTokType) => currTokType[PATTERN] instanceof RegExp);
	errors = errors.concat(findEndOfInputAnchor(withRegExpPatterns));
	errors = errors.concat(findStartOfInputAnchor(withRegExpPatterns));
	errors = errors.concat(findUnsupportedFlags(withRegExpPatterns));
	errors = errors.concat(findDuplicatePatterns(withRegExpPatterns));
	errors = errors.concat(findEmptyMatchRegExps(withRegExpPatterns));
	return errors;
}
function findMissingPatterns(tokenTypes) {
	const tokenTypesWithMissingPattern = tokenTypes.filter((currType) => {
		return !Object.hasOwn(currType, PATTERN);
	});
	return {
		errors: tokenTypesWithMissingPattern.map((currType) => {
			return {
				message: "Token Type: ->" + currType.name + "<- missing static 'PATTERN' property",
				type: LexerDefinitionErrorType.MISSING_PATTERN,
				tokenTypes: [currType]
			};
		}),
		valid: tokenTypes.filter((x) => !tokenTypesWithMissingPattern.includes(x))
	};
}
function findInvalidPatterns(tokenTypes) {
	const tokenTypesWithInvalidPattern = tokenTypes.filter((currType) => {
		const pattern = currType[PATTERN];
		return !(pattern instanceof RegExp) && !(typeof pattern === "function") && !Object.hasOwn(pattern, "exec") && !(typeof pattern === "string");
	});
	return {
		errors: tokenTypesWithInvalidPattern.map((currType) => {
			return {
				message: "Token Type: ->" + currType.name + "<- static 'PATTERN' can only be a RegExp, a Function matching the {CustomPatternMatcherFunc} type or an Object matching the {ICustomPattern} interface.",
				type: LexerDefinitionErrorType.INVALID_PATTERN,
				tokenTypes: [currType]
			};
		}),
		valid: tokenTypes.filter((x) => !tokenTypesWithInvalidPattern.includes(x))
	};
}
const end_of_input = /[^\\][$]/;
function findEndOfInputAnchor(tokenTypes) {
	class EndAnchorFinder extends BaseRegExpVisitor {
		constructor() {
			super(...arguments);
			this.found = false;
		}
		visitEndAnchor(node) {
			this.found = true;
		}
	}
	return tokenTypes.filter((currType) => {
		const pattern = currType.PATTERN;
		try {
			const regexpAst = getRegExpAst(pattern);
			const endAnchorVisitor = new EndAnchorFinder();
			endAnchorVisitor.visit(regexpAst);
			return endAnchorVisitor.found;
		} catch (e) {
			return end_of_input.test(pattern.source);
		}
	}).map((currType) => {
		return {
			message: "Unexpected RegExp Anchor Error:\n	Token Type: ->" + currType.name + "<- static 'PATTERN' cannot contain end of input anchor '$'\n	See chevrotain.io/docs/guide/resolving_lexer_errors.html#ANCHORS	for details.",
			type: LexerDefinitionErrorType.EOI_ANCHOR_FOUND,
			tokenTypes: [currType]
		};
	});
}
function findEmptyMatchRegExps(tokenTypes) {
	return tokenTypes.filter((currType) => {
		return currType.PATTERN.test("");
	}).map((currType) => {
		return {
			message: "Token Type: ->" + currType.name + "<- static 'PATTERN' must not match an empty string",
			type: LexerDefinitionErrorType.EMPTY_MATCH_PATTERN,
			tokenTypes: [currType]
		};
	});
}
const start_of_input = /[^\\[][\^]|^\^/;
function findStartOfInputAnchor(tokenTypes) {
	class StartAnchorFinder extends BaseRegExpVisitor {
		constructor() {
			super(...arguments);
			this.found = false;
		}
		visitStartAnchor(node) {
			this.found = true;
		}
	}
	return tokenTypes.filter((currType) => {
		const pattern = currType.PATTERN;
		try {
			const regexpAst = getRegExpAst(pattern);
			const startAnchorVisitor = new StartAnchorFinder();
			startAnchorVisitor.visit(regexpAst);
			return startAnchorVisitor.found;
		} catch (e) {
			return start_of_input.test(pattern.source);
		}
	}).map((currType) => {
		return {
			message: "Unexpected RegExp Anchor Error:\n	Token Type: ->" + currType.name + "<- static 'PATTERN' cannot contain start of input anchor '^'\n	See https://chevrotain.io/docs/guide/resolving_lexer_errors.html#ANCHORS	for details.",
			type: LexerDefinitionErrorType.SOI_ANCHOR_FOUND,
			tokenTypes: [currType]
		};
	});
}
function findUnsupportedFlags(tokenTypes) {
	return tokenTypes.filter((currType) => {
		const pattern = currType[PATTERN];
		return pattern instanceof RegExp && (pattern.multiline || pattern.global);
	}).map((currType) => {
		return {
			message: "Token Type: ->" + currType.name + "<- static 'PATTERN' may NOT contain global('g') or multiline('m')",
			type: LexerDefinitionErrorType.UNSUPPORTED_FLAGS_FOUND,
			tokenTypes: [currType]
		};
	});
}
function findDuplicatePatterns(tokenTypes) {
	const found = [];
	let identicalPatterns = tokenTypes.map((outerType) => {
		return tokenTypes.reduce((result, innerType) => {
			if (outerType.PATTERN.source === innerType.PATTERN.source && !found.includes(innerType) && innerType.PATTERN !== Lexer.NA) {
				found.push(innerType);
				result.push(innerType);
				return result;
			}
			return result;
		}, []);
	});
	identicalPatterns = identicalPatterns.filter(Boolean);
	return identicalPatterns.filter((currIdenticalSet) => {
		return currIdenticalSet.length > 1;
	}).map((setOfIdentical) => {
		const tokenTypeNames = setOfIdentical.map((currType) => {
			return currType.name;
		});
		return {
			message: `The same RegExp pattern ->${setOfIdentical[0].PATTERN}<-has been used in all of the following Token Types: ${tokenTypeNames.join(", ")} <-`,
			type: LexerDefinitionErrorType.DUPLICATE_PATTERNS_FOUND,
			tokenTypes: setOfIdentical
		};
	});
}
function findInvalidGroupType(tokenTypes) {
	return tokenTypes.filter((clazz) => {
		if (!Object.hasOwn(clazz, "GROUP")) return false;
		const group = clazz.GROUP;
		return group !== Lexer.SKIPPED && group !== Lexer.NA && !(typeof group === "string");
	}).map((currType) => {
		return {
			message: "Token Type: ->" + currType.name + "<- static 'GROUP' can only be Lexer.SKIPPED/Lexer.NA/A String",
			type: LexerDefinitionErrorType.INVALID_GROUP_TYPE_FOUND,
			tokenTypes: [currType]
		};
	});
}
function findModesThatDoNotExist(tokenTypes, validModes) {
	return tokenTypes.filter((clazz) => {
		return clazz.PUSH_MODE !== void 0 && !validModes.includes(clazz.PUSH_MODE);
	}).map((tokType) => {
		return {
			message: `Token Type: ->${tokType.name}<- static 'PUSH_MODE' value cannot refer to a Lexer Mode ->${tokType.PUSH_MODE}<-which does not exist`,
			type: LexerDefinitionErrorType.PUSH_MODE_DOES_NOT_EXIST,
			tokenTypes: [tokType]
		};
	});
}
function findUnreachablePatterns(tokenTypes) {
	const errors = [];
	const canBeTested = tokenTypes.reduce((result, tokType, idx) => {
		const pattern = tokType.PATTERN;
		if (pattern === Lexer.NA) return result;
		if (typeof pattern === "string") result.push({
			str: pattern,
			idx,
			tokenType: tokType
		});
		else if (pattern instanceof RegExp && noMetaChar(pattern)) result.push({
			str: pattern.source,
			idx,
			tokenType: tokType
		});
		return result;
	}, []);
	tokenTypes.forEach((aTokType, aIdx) => {
		canBeTested.forEach(({ str: bStr, idx: bIdx, tokenType: bTokType }) => {
			if (aIdx < bIdx && tryToMatchStrToPattern(bStr, aTokType.PATTERN)) {
				const msg = `Token: ->${bTokType.name}<- can never be matched.\nBecause it appears AFTER the Token Type ->${aTokType.name}<-in the lexer's definition.\nSee https://chevrotain.io/docs/guide/resolving_lexer_errors.html#UNREACHABLE`;
				errors.push({
					message: msg,
					type: LexerDefinitionErrorType.UNREACHABLE_PATTERN,
					tokenTypes: [aTokType, bTokType]
				});
			}
		});
	});
	return errors;
}
function tryToMatchStrToPattern(str, pattern) {
	if (pattern instanceof RegExp) {
		if (usesLookAheadOrBehind(pattern)) return false;
		const regExpArray = pattern.exec(str);
		return regExpArray !== null && regExpArray.index === 0;
	} else if (typeof pattern === "function") return pattern(str, 0, [], {});
	else if (Object.hasOwn(pattern, "exec")) return pattern.exec(str, 0, [], {});
	else if (typeof pattern === "string") return pattern === str;
	else throw Error("non exhaustive match");
}
function noMetaChar(regExp) {
	return [
		".",
		"\\",
		"[",
		"]",
		"|",
		"^",
		"$",
		"(",
		")",
		"?",
		"*",
		"+",
		"{"
	].find((char) => regExp.source.indexOf(char) !== -1) === void 0;
}
function usesLookAheadOrBehind(regExp) {
	return /(\(\?=)|(\(\?!)|(\(\?<=)|(\(\?<!)/.test(regExp.source);
}
function addStickyFlag(pattern) {
	const flags = pattern.ignoreCase ? "iy" : "y";
	return new RegExp(`${pattern.source}`, flags);
}
function performRuntimeChecks(lexerDefinition, trackLines, lineTerminatorCharacters) {
	const errors = [];
	if (!Object.hasOwn(lexerDefinition, "defaultMode")) errors.push({
		message: "A MultiMode Lexer cannot be initialized without a <defaultMode> property in its definition\n",
		type: LexerDefinitionErrorType.MULTI_MODE_LEXER_WITHOUT_DEFAULT_MODE
	});
	if (!Object.hasOwn(lexerDefinition, "modes")) errors.push({
		message: "A MultiMode Lexer cannot be initialized without a <modes> property in its definition\n",
		type: LexerDefinitionErrorType.MULTI_MODE_LEXER_WITHOUT_MODES_PROPERTY
	});
	if (Object.hasOwn(lexerDefinition, "modes") && Object.hasOwn(lexerDefinition, "defaultMode") && !Object.hasOwn(lexerDefinition.modes, lexerDefinition.defaultMode)) errors.push({
		message: `A MultiMode Lexer cannot be initialized with a ${DEFAULT_MODE}: <${lexerDefinition.defaultMode}>which does not exist\n`,
		type: LexerDefinitionErrorType.MULTI_MODE_LEXER_DEFAULT_MODE_VALUE_DOES_NOT_EXIST
	});
	if (Object.hasOwn(lexerDefinition, "modes")) Object.keys(lexerDefinition.modes).forEach((currModeName) => {
		const currModeValue = lexerDefinition.modes[currModeName];
		currModeValue.forEach((currTokType, currIdx) => {
			if (currTokType === void 0) errors.push({
				message: `A Lexer cannot be initialized using an undefined Token Type. Mode:<${currModeName}> at index: <${currIdx}>\n`,
				type: LexerDefinitionErrorType.LEXER_DEFINITION_CANNOT_CONTAIN_UNDEFINED
			});
			else if (Object.hasOwn(currTokType, "LONGER_ALT")) (Array.isArray(currTokType.LONGER_ALT) ? currTokType.LONGER_ALT : [currTokType.LONGER_ALT]).forEach((currLongerAlt) => {
				if (currLongerAlt !== void 0 && !currModeValue.includes(currLongerAlt)) errors.push({
					message: `A MultiMode Lexer cannot be initialized with a longer_alt <${currLongerAlt.name}> on token <${currTokType.name}> outside of mode <${currModeName}>\n`,
					type: LexerDefinitionErrorType.MULTI_MODE_LEXER_LONGER_ALT_NOT_IN_CURRENT_MODE
				});
			});
		});
	});
	return errors;
}
function performWarningRuntimeChecks(lexerDefinition, trackLines, lineTerminatorCharacters) {
	const warnings = [];
	let hasAnyLineBreak = false;
	const concreteTokenTypes = Object.values(lexerDefinition.modes || {}).flat().filter(Boolean).filter((currType) => currType[PATTERN] !== Lexer.NA);
	const terminatorCharCodes = getCharCodes(lineTerminatorCharacters);
	if (trackLines) concreteTokenTypes.forEach((tokType) => {
		const currIssue = checkLineBreaksIssues(tokType, terminatorCharCodes);
		if (currIssue !== false) {
			const warningDescriptor = {
				message: buildLineBreakIssueMessage(tokType, currIssue),
				type: currIssue.issue,
				tokenType: tokType
			};
			warnings.push(warningDescriptor);
		} else if (Object.hasOwn(tokType, "LINE_BREAKS")) {
			if (tokType.LINE_BREAKS === true) hasAnyLineBreak = true;
		} else if (canMatchCharCode(terminatorCharCodes, tokType.PATTERN)) hasAnyLineBreak = true;
	});
	if (trackLines && !hasAnyLineBreak) warnings.push({
		message: "Warning: No LINE_BREAKS Found.\n	This Lexer has been defined to track line and column information,\n	But none of the Token Types can be identified as matching a line terminator.\n	See https://chevrotain.io/docs/guide/resolving_lexer_errors.html#LINE_BREAKS \n	for details.",
		type: LexerDefinitionErrorType.NO_LINE_BREAKS_FLAGS
	});
	return warnings;
}
function isCustomPattern(tokenType) {
	const pattern = tokenType.PATTERN;
	if (pattern instanceof RegExp) return false;
	else if (typeof pattern === "function") return true;
	else if (Object.hasOwn(pattern, "exec")) return true;
	else if (typeof pattern === "string") return false;
	else throw Error("non exhaustive match");
}
function isShortPattern(pattern) {
	if (typeof pattern === "string" && pattern.length === 1) return pattern.charCodeAt(0);
	else return false;
}
const LineTerminatorOptimizedTester = {
	test: function(text) {
		const len = text.length;
		for (let i = this.lastIndex; i < len; i++) {
			const c = text.charCodeAt(i);
			if (c === 10) {
				this.lastIndex = i + 1;
				return true;
			} else if (c === 13) {
				if (text.charCodeAt(i + 1) === 10) this.lastIndex = i + 2;
				else this.lastIndex = i + 1;
				return true;
			}
		}
		return false;
	},
	lastIndex: 0
};
function checkLineBreaksIssues(tokType, lineTerminatorCharCodes) {
	if (Object.hasOwn(tokType, "LINE_BREAKS")) return false;
	else if (tokType.PATTERN instanceof RegExp) {
		try {
			canMatchCharCode(lineTerminatorCharCodes, tokType.PATTERN);
		} catch (e) {
			return {
				issue: LexerDefinitionErrorType.IDENTIFY_TERMINATOR,
				errMsg: e.message
			};
		}
		return false;
	} else if (typeof tokType.PATTERN === "string") return false;
	else if (isCustomPattern(tokType)) return { issue: LexerDefinitionErrorType.CUSTOM_LINE_BREAK };
	else throw Error("non exhaustive match");
}
function buildLineBreakIssueMessage(tokType, details) {
	if (details.issue === LexerDefinitionErrorType.IDENTIFY_TERMINATOR) return `Warning: unable to identify line terminator usage in pattern.
\tThe problem is in the <${tokType.name}> Token Type\n\t Root cause: ${details.errMsg}.\n	For details See: https://chevrotain.io/docs/guide/resolving_lexer_errors.html#IDENTIFY_TERMINATOR`;
	else if (details.issue === LexerDefinitionErrorType.CUSTOM_LINE_BREAK) return `Warning: A Custom Token Pattern should specify the <line_breaks> option.
\tThe problem is in the <${tokType.name}> Token Type\n	For details See: https://chevrotain.io/docs/guide/resolving_lexer_errors.html#CUSTOM_LINE_BREAK`;
	else throw Error("non exhaustive match");
}
function getCharCodes(charsOrCodes) {
	return charsOrCodes.map((numOrString) => {
		if (typeof numOrString === "string") return numOrString.charCodeAt(0);
		else return numOrString;
	});
}
function addToMapOfArrays(map, key, value) {
	if (map[key] === void 0) map[key] = [value];
	else map[key].push(value);
}
let charCodeToOptimizedIdxMap = [];
function charCodeToOptimizedIndex(charCode) {
	return charCode < 256 ? charCode : charCodeToOptimizedIdxMap[charCode];
}
function initCharCodeToOptimizedIndexMap() {
	if (charCodeToOptimizedIdxMap.length === 0) {
		charCodeToOptimizedIdxMap = new Array(65536);
		for (let i = 0; i < 65536; i++) charCodeToOptimizedIdxMap[i] = i > 255 ? 255 + ~~(i / 255) : i;
	}
}
function tokenStructuredMatcher(tokInstance, tokConstructor) {
	const instanceType = tokInstance.tokenTypeIdx;
	if (instanceType === tokConstructor.tokenTypeIdx) return true;
	else return tokConstructor.isParent === true && tokConstructor.categoryMatchesMap[instanceType] === true;
}
function tokenStructuredMatcherNoCategories(token, tokType) {
	return token.tokenTypeIdx === tokType.tokenTypeIdx;
}
let tokenShortNameIdx = 1;
const tokenIdxToClass = {};
function augmentTokenTypes(tokenTypes) {
	const tokenTypesAndParents = expandCategories(tokenTypes);
	assignTokenDefaultProps(tokenTypesAndParents);
	assignCategoriesMapProp(tokenTypesAndParents);
	assignCategoriesTokensProp(tokenTypesAndParents);
	tokenTypesAndParents.forEach((tokType) => {
		tokType.isParent = tokType.categoryMatches.length > 0;
	});
}
function expandCategories(tokenTypes) {
	let result = [...tokenTypes];
	let categories = tokenTypes;
	let searching = true;
	while (searching) {
		categories = categories.map((currTokType) => currTokType.CATEGORIES).flat().filter(Boolean);
		const newCategories = categories.filter((x) => !result.includes(x));
		result = result.concat(newCategories);
		if (newCategories.length === 0) searching = false;
		else categories = newCategories;
	}
	return result;
}
function assignTokenDefaultProps(tokenTypes) {
	tokenTypes.forEach((currTokType) => {
		if (!hasShortKeyProperty(currTokType)) {
			tokenIdxToClass[tokenShortNameIdx] = currTokType;
			currTokType.tokenTypeIdx = tokenShortNameIdx++;
		}
		if (hasCategoriesProperty(currTokType) && !Array.isArray(currTokType.CATEGORIES)) currTokType.CATEGORIES = [currTokType.CATEGORIES];
		if (!hasCategoriesProperty(currTokType)) currTokType.CATEGORIES = [];
		if (!hasExtendingTokensTypesProperty(currTokType)) currTokType.categoryMatches = [];
		if (!hasExtendingTokensTypesMapProperty(currTokType)) currTokType.categoryMatchesMap = {};
	});
}
function assignCategoriesTokensProp(tokenTypes) {
	tokenTypes.forEach((currTokType) => {
		currTokType.categoryMatches = [];
		Object.keys(currTokType.categoryMatchesMap).forEach((key) => {
			currTokType.categoryMatches.push(tokenIdxToClass[key].tokenTypeIdx);
		});
	});
}
function assignCategoriesMapProp(tokenTypes) {
	tokenTypes.forEach((currTokType) => {
		singleAssignCategoriesToksMap([], currTokType);
	});
}
function singleAssignCategoriesToksMap(path, nextNode) {
	path.forEach((pathNode) => {
		nextNode.categoryMatchesMap[pathNode.tokenTypeIdx] = true;
	});
	nextNode.CATEGORIES.forEach((nextCategory) => {
		const newPath = path.concat(nextNode);
		if (!newPath.includes(nextCategory)) singleAssignCategoriesToksMap(newPath, nextCategory);
	});
}
function hasShortKeyProperty(tokType) {
	return Object.hasOwn(tokType !== null && tokType !== void 0 ? tokType : {}, "tokenTypeIdx");
}
function hasCategoriesProperty(tokType) {
	return Object.hasOwn(tokType !== null && tokType !== void 0 ? tokType : {}, "CATEGORIES");
}
function hasExtendingTokensTypesProperty(tokType) {
	return Object.hasOwn(tokType !== null && tokType !== void 0 ? tokType : {}, "categoryMatches");
}
function hasExtendingTokensTypesMapProperty(tokType) {
	return Object.hasOwn(tokType !== null && tokType !== void 0 ? tokType : {}, "categoryMatchesMap");
}
function isTokenType(tokType) {
	return Object.hasOwn(tokType !== null && tokType !== void 0 ? tokType : {}, "tokenTypeIdx");
}
const defaultLexerErrorProvider = {
	buildUnableToPopLexerModeMessage(token) {
		return `Unable to pop Lexer Mode after encountering Token ->${token.image}<- The Mode Stack is empty`;
	},
	buildUnexpectedCharactersMessage(fullText, startOffset, length, line, column, mode) {
		return `unexpected character: ->${fullText.charAt(startOffset)}<- at offset: ${startOffset}, skipped ${length} characters.`;
	}
};
var LexerDefinitionErrorType;
(function(LexerDefinitionErrorType) {
	LexerDefinitionErrorType[LexerDefinitionErrorType["MISSING_PATTERN"] = 0] = "MISSING_PATTERN";
	LexerDefinitionErrorType[LexerDefinitionErrorType["INVALID_PATTERN"] = 1] = "INVALID_PATTERN";
	LexerDefinitionErrorType[LexerDefinitionErrorType["EOI_ANCHOR_FOUND"] = 2] = "EOI_ANCHOR_FOUND";
	LexerDefinitionErrorType[LexerDefinitionErrorType["UNSUPPORTED_FLAGS_FOUND"] = 3] = "UNSUPPORTED_FLAGS_FOUND";
	LexerDefinitionErrorType[LexerDefinitionErrorType["DUPLICATE_PATTERNS_FOUND"] = 4] = "DUPLICATE_PATTERNS_FOUND";
	LexerDefinitionErrorType[LexerDefinitionErrorType["INVALID_GROUP_TYPE_FOUND"] = 5] = "INVALID_GROUP_TYPE_FOUND";
	LexerDefinitionErrorType[LexerDefinitionErrorType["PUSH_MODE_DOES_NOT_EXIST"] = 6] = "PUSH_MODE_DOES_NOT_EXIST";
	LexerDefinitionErrorType[LexerDefinitionErrorType["MULTI_MODE_LEXER_WITHOUT_DEFAULT_MODE"] = 7] = "MULTI_MODE_LEXER_WITHOUT_DEFAULT_MODE";
	LexerDefinitionErrorType[LexerDefinitionErrorType["MULTI_MODE_LEXER_WITHOUT_MODES_PROPERTY"] = 8] = "MULTI_MODE_LEXER_WITHOUT_MODES_PROPERTY";
	LexerDefinitionErrorType[LexerDefinitionErrorType["MULTI_MODE_LEXER_DEFAULT_MODE_VALUE_DOES_NOT_EXIST"] = 9] = "MULTI_MODE_LEXER_DEFAULT_MODE_VALUE_DOES_NOT_EXIST";
	LexerDefinitionErrorType[LexerDefinitionErrorType["LEXER_DEFINITION_CANNOT_CONTAIN_UNDEFINED"] = 10] = "LEXER_DEFINITION_CANNOT_CONTAIN_UNDEFINED";
	LexerDefinitionErrorType[LexerDefinitionErrorType["SOI_ANCHOR_FOUND"] = 11] = "SOI_ANCHOR_FOUND";
	LexerDefinitionErrorType[LexerDefinitionErrorType["EMPTY_MATCH_PATTERN"] = 12] = "EMPTY_MATCH_PATTERN";
	LexerDefinitionErrorType[LexerDefinitionErrorType["NO_LINE_BREAKS_FLAGS"] = 13] = "NO_LINE_BREAKS_FLAGS";
	LexerDefinitionErrorType[LexerDefinitionErrorType["UNREACHABLE_PATTERN"] = 14] = "UNREACHABLE_PATTERN";
	LexerDefinitionErrorType[LexerDefinitionErrorType["IDENTIFY_TERMINATOR"] = 15] = "IDENTIFY_TERMINATOR";
	LexerDefinitionErrorType[LexerDefinitionErrorType["CUSTOM_LINE_BREAK"] = 16] = "CUSTOM_LINE_BREAK";
	LexerDefinitionErrorType[LexerDefinitionErrorType["MULTI_MODE_LEXER_LONGER_ALT_NOT_IN_CURRENT_MODE"] = 17] = "MULTI_MODE_LEXER_LONGER_ALT_NOT_IN_CURRENT_MODE";
})(LexerDefinitionErrorType || (LexerDefinitionErrorType = {}));
const DEFAULT_LEXER_CONFIG = {
	deferDefinitionErrorsHandling: false,
	positionTracking: "full",
	lineTerminatorsPattern: /\n|\r\n?/g,
	lineTerminatorCharacters: ["\n", "\r"],
	ensureOptimizations: false,
	safeMode: false,
	errorMessageProvider: defaultLexerErrorProvider,
	traceInitPerf: false,
	skipValidations: false,
	recoveryEnabled: true
};
Object.freeze(DEFAULT_LEXER_CONFIG);
var Lexer = class {
	constructor(lexerDefinition, config = DEFAULT_LEXER_CONFIG) {
		this.lexerDefinition = lexerDefinition;
		this.lexerDefinitionErrors = [];
		this.lexerDefinitionWarning = [];
		this.patternIdxToConfig = {};
		this.charCodeToPatternIdxToConfig = {};
		this.modes = [];
		this.emptyGroups = {};
		this.cachedGroupKeys = [];
		this.trackStartLines = true;
		this.trackEndLines = true;
		this.hasCustom = false;
		this.canModeBeOptimized = {};
		this.TRACE_INIT = (phaseDesc, phaseImpl) => {
			if (this.traceInitPerf === true) {
				this.traceInitIndent++;
				const indent = new Array(this.traceInitIndent + 1).join("	");
				if (this.traceInitIndent < this.traceInitMaxIdent) console.log(`${indent}--> <${phaseDesc}>`);
				const { time, value } = timer(phaseImpl);
				const traceMethod = time > 10 ? console.warn : console.log;
				if (this.traceInitIndent < this.traceInitMaxIdent) traceMethod(`${indent}<-- <${phaseDesc}> time: ${time}ms`);
				this.traceInitIndent--;
				return value;
			} else return phaseImpl();
		};
		if (typeof config === "boolean") throw Error("The second argument to the Lexer constructor is now an ILexerConfig Object.\na boolean 2nd argument is no longer supported");
		this.config = Object.assign({}, DEFAULT_LEXER_CONFIG, config);
		const traceInitVal = this.config.traceInitPerf;
		if (traceInitVal === true) {
			this.traceInitMaxIdent = 1e400;
			this.traceInitPerf = true;
		} else if (typeof traceInitVal === "number") {
			this.traceInitMaxIdent = traceInitVal;
			this.traceInitPerf = true;
		}
		this.traceInitIndent = -1;
		this.TRACE_INIT("Lexer Constructor", () => {
			let actualDefinition;
			let hasOnlySingleMode = true;
			this.TRACE_INIT("Lexer Config handling", () => {
				if (this.config.lineTerminatorsPattern === DEFAULT_LEXER_CONFIG.lineTerminatorsPattern) this.config.lineTerminatorsPattern = LineTerminatorOptimizedTester;
				else if (this.config.lineTerminatorCharacters === DEFAULT_LEXER_CONFIG.lineTerminatorCharacters) throw Error("Error: Missing <lineTerminatorCharacters> property on the Lexer config.\n	For details See: https://chevrotain.io/docs/guide/resolving_lexer_errors.html#MISSING_LINE_TERM_CHARS");
				if (config.safeMode && config.ensureOptimizations) throw Error("\"safeMode\" and \"ensureOptimizations\" flags are mutually exclusive.");
				this.trackStartLines = /full|onlyStart/i.test(this.config.positionTracking);
				this.trackEndLines = /full/i.test(this.config.positionTracking);
				if (Array.isArray(lexerDefinition)) actualDefinition = {
					modes: { defaultMode: [...lexerDefinition] },
					defaultMode: DEFAULT_MODE
				};
				else {
					hasOnlySingleMode = false;
					actualDefinition = Object.assign({}, lexerDefinition);
				}
			});
			if (this.config.skipValidations === false) {
				this.TRACE_INIT("performRuntimeChecks", () => {
					this.lexerDefinitionErrors = this.lexerDefinitionErrors.concat(performRuntimeChecks(actualDefinition, this.trackStartLines, this.config.lineTerminatorCharacters));
				});
				this.TRACE_INIT("performWarningRuntimeChecks", () => {
					this.lexerDefinitionWarning = this.lexerDefinitionWarning.concat(performWarningRuntimeChecks(actualDefinition, this.trackStartLines, this.config.lineTerminatorCharacters));
				});
			}
			actualDefinition.modes = actualDefinition.modes ? actualDefinition.modes : {};
			Object.entries(actualDefinition.modes).forEach(([currModeName, currModeValue]) => {
				actualDefinition.modes[currModeName] = currModeValue.filter((currTokType) => currTokType !== void 0);
			});
			const allModeNames = Object.keys(actualDefinition.modes);
			Object.entries(actualDefinition.modes).forEach(([currModName, currModDef]) => {
				this.TRACE_INIT(`Mode: <${currModName}> processing`, () => {
					this.modes.push(currModName);
					if (this.config.skipValidations === false) this.TRACE_INIT(`validatePatterns`, () => {
						this.lexerDefinitionErrors = this.lexerDefinitionErrors.concat(validatePatterns(currModDef, allModeNames));
					});
					if (this.lexerDefinitionErrors.length === 0) {
						augmentTokenTypes(currModDef);
						let currAnalyzeResult;
						this.TRACE_INIT(`analyzeTokenTypes`, () => {
							currAnalyzeResult = analyzeTokenTypes(currModDef, {
								lineTerminatorCharacters: this.config.lineTerminatorCharacters,
								positionTracking: config.positionTracking,
								ensureOptimizations: config.ensureOptimizations,
								safeMode: config.safeMode,
								tracer: this.TRACE_INIT
							});
						});
						this.patternIdxToConfig[currModName] = currAnalyzeResult.patternIdxToConfig;
						this.charCodeToPatternIdxToConfig[currModName] = currAnalyzeResult.charCodeToPatternIdxToConfig;
						this.emptyGroups = Object.assign({}, this.emptyGroups, currAnalyzeResult.emptyGroups);
						this.hasCustom = currAnalyzeResult.hasCustom || this.hasCustom;
						this.canModeBeOptimized[currModName] = currAnalyzeResult.canBeOptimized;
					}
				});
			});
			this.defaultMode = actualDefinition.defaultMode;
			this.cachedGroupKeys = Object.keys(this.emptyGroups);
			if (this.lexerDefinitionErrors.length > 0 && !this.config.deferDefinitionErrorsHandling) {
				const allErrMessagesString = this.lexerDefinitionErrors.map((error) => {
					return error.message;
				}).join("-----------------------\n");
				throw new Error("Errors detected in definition of Lexer:\n" + allErrMessagesString);
			}
			this.lexerDefinitionWarning.forEach((warningDescriptor) => {
				PRINT_WARNING(warningDescriptor.message);
			});
			this.TRACE_INIT("Choosing sub-methods implementations", () => {
				if (hasOnlySingleMode) this.handleModes = () => {};
				if (this.trackStartLines === false) this.computeNewColumn = (x) => x;
				if (this.trackEndLines === false) this.updateTokenEndLineColumnLocation = () => {};
				if (/full/i.test(this.config.positionTracking)) this.createTokenInstance = this.createFullToken;
				else if (/onlyStart/i.test(this.config.positionTracking)) this.createTokenInstance = this.createStartOnlyToken;
				else if (/onlyOffset/i.test(this.config.positionTracking)) this.createTokenInstance = this.createOffsetOnlyToken;
				else throw Error(`Invalid <positionTracking> config option: "${this.config.positionTracking}"`);
				if (this.hasCustom) {
					this.addToken = this.addTokenUsingPush;
					this.handlePayload = this.handlePayloadWithCustom;
				} else {
					this.addToken = this.addTokenUsingMemberAccess;
					this.handlePayload = this.handlePayloadNoCustom;
				}
			});
			this.TRACE_INIT("Failed Optimization Warnings", () => {
				const unOptimizedModes = Object.entries(this.canModeBeOptimized).reduce((cannotBeOptimized, [modeName, canBeOptimized]) => {
					if (canBeOptimized === false) cannotBeOptimized.push(modeName);
					return cannotBeOptimized;
				}, []);
				if (config.ensureOptimizations && unOptimizedModes.length > 0) throw Error(`Lexer Modes: < ${unOptimizedModes.join(", ")} > cannot be optimized.\n	 Disable the "ensureOptimizations" lexer config flag to silently ignore this and run the lexer in an un-optimized mode.
	 Or inspect the console log for details on how to resolve these issues.`);
			});
			this.TRACE_INIT("clearRegExpParserCache", () => {
				clearRegExpParserCache();
			});
			this.TRACE_INIT("toFastProperties", () => {
				toFastProperties(this);
			});
		});
	}
	tokenize(text, initialMode = this.defaultMode) {
		if (this.lexerDefinitionErrors.length > 0) {
			const allErrMessagesString = this.lexerDefinitionErrors.map((error) => {
				return error.message;
			}).join("-----------------------\n");
			throw new Error("Unable to Tokenize because Errors detected in definition of Lexer:\n" + allErrMessagesString);
		}
		return this.tokenizeInternal(text, initialMode);
	}
	tokenizeInternal(text, initialMode) {
		let i, j, k, matchAltImage, longerAlt, matchedImage, payload, altPayload, imageLength, group, tokType, newToken, errLength, msg, match;
		const orgText = text;
		const orgLength = orgText.length;
		let offset = 0;
		let matchedTokensIndex = 0;
		const guessedNumberOfTokens = this.hasCustom ? 0 : Math.floor(text.length / 10);
		const matchedTokens = new Array(guessedNumberOfTokens);
		const errors = [];
		let line = this.trackStartLines ? 1 : void 0;
		let column = this.trackStartLines ? 1 : void 0;
		const groups = {};
		for (let gi = 0; gi < this.cachedGroupKeys.length; gi++) groups[this.cachedGroupKeys[gi]] = [];
		const trackLines = this.trackStartLines;
		const lineTerminatorPattern = this.config.lineTerminatorsPattern;
		let currModePatternsLength = 0;
		let patternIdxToConfig = [];
		let currCharCodeToPatternIdxToConfig = [];
		const modeStack = [];
		const emptyArray = [];
		Object.freeze(emptyArray);
		let isOptimizedMode = false;
		const pop_mode = (popToken) => {
			if (modeStack.length === 1 && popToken.tokenType.PUSH_MODE === void 0) {
				const msg = this.config.errorMessageProvider.buildUnableToPopLexerModeMessage(popToken);
				errors.push({
					offset: popToken.startOffset,
					line: popToken.startLine,
					column: popToken.startColumn,
					length: popToken.image.length,
					message: msg
				});
			} else {
				modeStack.pop();
				const newMode = modeStack.at(-1);
				patternIdxToConfig = this.patternIdxToConfig[newMode];
				currCharCodeToPatternIdxToConfig = this.charCodeToPatternIdxToConfig[newMode];
				currModePatternsLength = patternIdxToConfig.length;
				const modeCanBeOptimized = this.canModeBeOptimized[newMode] && this.config.safeMode === false;
				if (currCharCodeToPatternIdxToConfig && modeCanBeOptimized) isOptimizedMode = true;
				else isOptimizedMode = false;
			}
		};
		function push_mode(newMode) {
			modeStack.push(newMode);
			currCharCodeToPatternIdxToConfig = this.charCodeToPatternIdxToConfig[newMode];
			patternIdxToConfig = this.patternIdxToConfig[newMode];
			currModePatternsLength = patternIdxToConfig.length;
			const modeCanBeOptimized = this.canModeBeOptimized[newMode] && this.config.safeMode === false;
			if (currCharCodeToPatternIdxToConfig && modeCanBeOptimized) isOptimizedMode = true;
			else isOptimizedMode = false;
		}
		push_mode.call(this, initialMode);
		let currConfig;
		const recoveryEnabled = this.config.recoveryEnabled;
		while (offset < orgLength) {
			matchedImage = null;
			imageLength = -1;
			const nextCharCode = orgText.charCodeAt(offset);
			let chosenPatternIdxToConfig;
			if (isOptimizedMode) {
				const optimizedCharIdx = charCodeToOptimizedIndex(nextCharCode);
				const possiblePatterns = currCharCodeToPatternIdxToConfig[optimizedCharIdx];
				chosenPatternIdxToConfig = possiblePatterns !== void 0 ? possiblePatterns : emptyArray;
			} else chosenPatternIdxToConfig = patternIdxToConfig;
			const chosenPatternsLength = chosenPatternIdxToConfig.length;
			for (i = 0; i < chosenPatternsLength; i++) {
				currConfig = chosenPatternIdxToConfig[i];
				const currPattern = currConfig.pattern;
				payload = null;
				switch (currConfig.matchType) {
					case 0:
						if (nextCharCode === currConfig.short) {
							imageLength = 1;
							matchedImage = currPattern;
						}
						break;
					case 1:
						match = currPattern.exec(orgText, offset, matchedTokens, groups);
						if (match !== null) {
							matchedImage = match[0];
							imageLength = matchedImage.length;
							if (match.payload !== void 0) payload = match.payload;
						} else matchedImage = null;
						break;
					case 3: {
						const asciiClass = currConfig.asciiClass;
						if (asciiClass[nextCharCode] !== 1) {
							currPattern.lastIndex = 0;
							break;
						}
						let endOffset = offset + 1;
						while (asciiClass[orgText.charCodeAt(endOffset)] === 1) endOffset++;
						imageLength = endOffset - offset;
						currPattern.lastIndex = endOffset;
						break;
					}
					case 2:
						currPattern.lastIndex = offset;
						imageLength = this.matchLength(currPattern, text, offset);
				}
				if (imageLength !== -1) {
					longerAlt = currConfig.longerAlt;
					if (longerAlt !== void 0) {
						matchedImage = text.substring(offset, offset + imageLength);
						const longerAltLength = longerAlt.length;
						for (k = 0; k < longerAltLength; k++) {
							const longerAltConfig = patternIdxToConfig[longerAlt[k]];
							const longerAltPattern = longerAltConfig.pattern;
							altPayload = null;
							if (longerAltConfig.matchType === 1) {
								match = longerAltPattern.exec(orgText, offset, matchedTokens, groups);
								if (match !== null) {
									matchAltImage = match[0];
									if (match.payload !== void 0) altPayload = match.payload;
								} else matchAltImage = null;
							} else {
								longerAltPattern.lastIndex = offset;
								matchAltImage = this.match(longerAltPattern, text, offset);
							}
							if (matchAltImage && matchAltImage.length > matchedImage.length) {
								matchedImage = matchAltImage;
								imageLength = matchAltImage.length;
								payload = altPayload;
								currConfig = longerAltConfig;
								break;
							}
						}
					}
					break;
				}
			}
			if (imageLength !== -1) {
				group = currConfig.group;
				if (group !== void 0) {
					matchedImage = matchedImage !== null ? matchedImage : text.substring(offset, offset + imageLength);
					tokType = currConfig.tokenTypeIdx;
					newToken = this.createTokenInstance(matchedImage, offset, tokType, currConfig.tokenType, line, column, imageLength);
					this.handlePayload(newToken, payload);
					if (group === false) matchedTokensIndex = this.addToken(matchedTokens, matchedTokensIndex, newToken);
					else groups[group].push(newToken);
				}
				if (trackLines === true && currConfig.canLineTerminator === true) {
					let numOfLTsInMatch = 0;
					let foundTerminator;
					let lastLTEndOffset;
					lineTerminatorPattern.lastIndex = 0;
					do {
						matchedImage = matchedImage !== null ? matchedImage : text.substring(offset, offset + imageLength);
						foundTerminator = lineTerminatorPattern.test(matchedImage);
						if (foundTerminator === true) {
							lastLTEndOffset = lineTerminatorPattern.lastIndex - 1;
							numOfLTsInMatch++;
						}
					} while (foundTerminator === true);
					if (numOfLTsInMatch !== 0) {
						line = line + numOfLTsInMatch;
						column = imageLength - lastLTEndOffset;
						this.updateTokenEndLineColumnLocation(newToken, group, lastLTEndOffset, numOfLTsInMatch, line, column, imageLength);
					} else column = this.computeNewColumn(column, imageLength);
				} else column = this.computeNewColumn(column, imageLength);
				offset = offset + imageLength;
				this.handleModes(currConfig, pop_mode, push_mode, newToken);
			} else {
				const errorStartOffset = offset;
				const errorLine = line;
				const errorColumn = column;
				let foundResyncPoint = recoveryEnabled === false;
				while (foundResyncPoint === false && offset < orgLength) {
					offset++;
					for (j = 0; j < currModePatternsLength; j++) {
						const currConfig = patternIdxToConfig[j];
						const currPattern = currConfig.pattern;
						switch (currConfig.matchType) {
							case 0:
								if (orgText.charCodeAt(offset) === currConfig.short) foundResyncPoint = true;
								break;
							case 1:
								foundResyncPoint = currPattern.exec(orgText, offset, matchedTokens, groups) !== null;
								break;
							case 3:
							case 2:
								currPattern.lastIndex = offset;
								foundResyncPoint = currPattern.exec(text) !== null;
						}
						if (foundResyncPoint === true) break;
					}
				}
				errLength = offset - errorStartOffset;
				column = this.computeNewColumn(column, errLength);
				msg = this.config.errorMessageProvider.buildUnexpectedCharactersMessage(orgText, errorStartOffset, errLength, errorLine, errorColumn, modeStack.at(-1));
				errors.push({
					offset: errorStartOffset,
					line: errorLine,
					column: errorColumn,
					length: errLength,
					message: msg
				});
				if (recoveryEnabled === false) break;
			}
		}
		if (!this.hasCustom) matchedTokens.length = matchedTokensIndex;
		return {
			tokens: matchedTokens,
			groups,
			errors
		};
	}
	handleModes(config, pop_mode, push_mode, newToken) {
		if (config.pop === true) {
			const pushMode = config.push;
			pop_mode(newToken);
			if (pushMode !== void 0) push_mode.call(this, pushMode);
		} else if (config.push !== void 0) push_mode.call(this, config.push);
	}
	updateTokenEndLineColumnLocation(newToken, group, lastLTIdx, numOfLTsInMatch, line, column, imageLength) {
		let lastCharIsLT, fixForEndingInLT;
		if (group !== void 0) {
			lastCharIsLT = lastLTIdx === imageLength - 1;
			fixForEndingInLT = lastCharIsLT ? -1 : 0;
			if (!(numOfLTsInMatch === 1 && lastCharIsLT === true)) {
				newToken.endLine = line + fixForEndingInLT;
				newToken.endColumn = column - 1 + -fixForEndingInLT;
			}
		}
	}
	computeNewColumn(oldColumn, imageLength) {
		return oldColumn + imageLength;
	}
	createOffsetOnlyToken(image, startOffset, tokenTypeIdx, tokenType) {
		return {
			image,
			startOffset,
			tokenTypeIdx,
			tokenType
		};
	}
	createStartOnlyToken(image, startOffset, tokenTypeIdx, tokenType, startLine, startColumn) {
		return {
			image,
			startOffset,
			startLine,
			startColumn,
			tokenTypeIdx,
			tokenType
		};
	}
	createFullToken(image, startOffset, tokenTypeIdx, tokenType, startLine, startColumn, imageLength) {
		return {
			image,
			startOffset,
			endOffset: startOffset + imageLength - 1,
			startLine,
			endLine: startLine,
			startColumn,
			endColumn: startColumn + imageLength - 1,
			tokenTypeIdx,
			tokenType
		};
	}
	addTokenUsingPush(tokenVector, index, tokenToAdd) {
		tokenVector.push(tokenToAdd);
		return index;
	}
	addTokenUsingMemberAccess(tokenVector, index, tokenToAdd) {
		tokenVector[index] = tokenToAdd;
		index++;
		return index;
	}
	handlePayloadNoCustom(token, payload) {}
	handlePayloadWithCustom(token, payload) {
		if (payload !== null) token.payload = payload;
	}
	match(pattern, text, offset) {
		if (pattern.test(text) === true) return text.substring(offset, pattern.lastIndex);
		return null;
	}
	matchLength(pattern, text, offset) {
		if (pattern.test(text) === true) return pattern.lastIndex - offset;
		return -1;
	}
};
Lexer.SKIPPED = "This marks a skipped Token pattern, this means each token identified by it will be consumed and then thrown into oblivion, this can be used to for example to completely ignore whitespace.";
Lexer.NA = /NOT_APPLICABLE/;
function tokenLabel(tokType) {
	if (hasTokenLabel(tokType)) return tokType.LABEL;
	else return tokType.name;
}
function hasTokenLabel(obj) {
	return typeof obj.LABEL === "string" && obj.LABEL !== "";
}
const PARENT = "parent";
const CATEGORIES = "categories";
const LABEL = "label";
const GROUP = "group";
const PUSH_MODE = "push_mode";
const POP_MODE = "pop_mode";
const LONGER_ALT = "longer_alt";
const LINE_BREAKS = "line_breaks";
const START_CHARS_HINT = "start_chars_hint";
function createToken(config) {
	return createTokenInternal(config);
}
function createTokenInternal(config) {
	const pattern = config.pattern;
	const tokenType = {};
	tokenType.name = config.name;
	if (pattern !== void 0) tokenType.PATTERN = pattern;
	if (Object.hasOwn(config, PARENT)) throw "The parent property is no longer supported.\nSee: https://github.com/chevrotain/chevrotain/issues/564#issuecomment-349062346 for details.";
	if (Object.hasOwn(config, CATEGORIES)) tokenType.CATEGORIES = config[CATEGORIES];
	augmentTokenTypes([tokenType]);
	if (Object.hasOwn(config, LABEL)) tokenType.LABEL = config[LABEL];
	if (Object.hasOwn(config, GROUP)) tokenType.GROUP = config[GROUP];
	if (Object.hasOwn(config, POP_MODE)) tokenType.POP_MODE = config[POP_MODE];
	if (Object.hasOwn(config, PUSH_MODE)) tokenType.PUSH_MODE = config[PUSH_MODE];
	if (Object.hasOwn(config, LONGER_ALT)) tokenType.LONGER_ALT = config[LONGER_ALT];
	if (Object.hasOwn(config, LINE_BREAKS)) tokenType.LINE_BREAKS = config[LINE_BREAKS];
	if (Object.hasOwn(config, START_CHARS_HINT)) tokenType.START_CHARS_HINT = config[START_CHARS_HINT];
	return tokenType;
}
const EOF = createToken({
	name: "EOF",
	pattern: Lexer.NA
});
augmentTokenTypes([EOF]);
function createTokenInstance(tokType, image, startOffset, endOffset, startLine, endLine, startColumn, endColumn) {
	return {
		image,
		startOffset,
		endOffset,
		startLine,
		endLine,
		startColumn,
		endColumn,
		tokenTypeIdx: tokType.tokenTypeIdx,
		tokenType: tokType
	};
}
function tokenMatcher(token, tokType) {
	return tokenStructuredMatcher(token, tokType);
}
const defaultParserErrorProvider = {
	buildMismatchTokenMessage({ expected, actual, previous, ruleName }) {
		return `Expecting ${hasTokenLabel(expected) ? `--> ${tokenLabel(expected)} <--` : `token of type --> ${expected.name} <--`} but found --> '${actual.image}' <--`;
	},
	buildNotAllInputParsedMessage({ firstRedundant, ruleName }) {
		return "Redundant input, expecting EOF but found: " + firstRedundant.image;
	},
	buildNoViableAltMessage({ expectedPathsPerAlt, actual, previous, customUserDescription, ruleName }) {
		const errPrefix = "Expecting: ";
		const errSuffix = "\nbut found: '" + actual[0].image + "'";
		if (customUserDescription) return errPrefix + customUserDescription + errSuffix;
		else return `Expecting: one of these possible Token sequences:\n${expectedPathsPerAlt.reduce((result, currAltPaths) => result.concat(currAltPaths), []).map((currPath) => `[${currPath.map((currTokenType) => tokenLabel(currTokenType)).join(", ")}]`).map((itemMsg, idx) => `  ${idx + 1}. ${itemMsg}`).join("\n")}` + errSuffix;
	},
	buildEarlyExitMessage({ expectedIterationPaths, actual, customUserDescription, ruleName }) {
		const errPrefix = "Expecting: ";
		const errSuffix = "\nbut found: '" + actual[0].image + "'";
		if (customUserDescription) return errPrefix + customUserDescription + errSuffix;
		else return `Expecting: expecting at least one iteration which starts with one of these possible Token sequences::\n  <${expectedIterationPaths.map((currPath) => `[${currPath.map((currTokenType) => tokenLabel(currTokenType)).join(",")}]`).join(" ,")}>` + errSuffix;
	}
};
Object.freeze(defaultParserErrorProvider);
const defaultGrammarResolverErrorProvider = { buildRuleNotFoundError(topLevelRule, undefinedRule) {
	return "Invalid grammar, reference to a rule which is not defined: ->" + undefinedRule.nonTerminalName + "<-\ninside top level rule: ->" + topLevelRule.name + "<-";
} };
const defaultGrammarValidatorErrorProvider = {
	buildDuplicateFoundError(topLevelRule, duplicateProds) {
		function getExtraProductionArgument(prod) {
			if (prod instanceof Terminal) return prod.terminalType.name;
			else if (prod instanceof NonTerminal) return prod.nonTerminalName;
			else return "";
		}
		const topLevelName = topLevelRule.name;
		const duplicateProd = duplicateProds[0];
		const index = duplicateProd.idx;
		const dslName = getProductionDslName$1(duplicateProd);
		const extraArgument = getExtraProductionArgument(duplicateProd);
		let msg = `->${dslName}${index > 0 ? index : ""}<- ${extraArgument ? `with argument: ->${extraArgument}<-` : ""}
                  appears more than once (${duplicateProds.length} times) in the top level rule: ->${topLevelName}<-.                  
                  For further details see: https://chevrotain.io/docs/FAQ.html#NUMERICAL_SUFFIXES 
                  `;
		msg = msg.replace(/[ \t]+/g, " ");
		msg = msg.replace(/\s\s+/g, "\n");
		return msg;
	},
	buildNamespaceConflictError(rule) {
		return `Namespace conflict found in grammar.\nThe grammar has both a Terminal(Token) and a Non-Terminal(Rule) named: <${rule.name}>.\nTo resolve this make sure each Terminal and Non-Terminal names are unique\nThis is easy to accomplish by using the convention that Terminal names start with an uppercase letter\nand Non-Terminal names start with a lower case letter.`;
	},
	buildAlternationPrefixAmbiguityError(options) {
		const pathMsg = options.prefixPath.map((currTok) => tokenLabel(currTok)).join(", ");
		const occurrence = options.alternation.idx === 0 ? "" : options.alternation.idx;
		return `Ambiguous alternatives: <${options.ambiguityIndices.join(" ,")}> due to common lookahead prefix\nin <OR${occurrence}> inside <${options.topLevelRule.name}> Rule,\n<${pathMsg}> may appears as a prefix path in all these alternatives.\nSee: https://chevrotain.io/docs/guide/resolving_grammar_errors.html#COMMON_PREFIX\nFor Further details.`;
	},
	buildAlternationAmbiguityError(options) {
		const occurrence = options.alternation.idx === 0 ? "" : options.alternation.idx;
		const isEmptyPath = options.prefixPath.length === 0;
		let currMessage = `Ambiguous Alternatives Detected: <${options.ambiguityIndices.join(" ,")}> in <OR${occurrence}> inside <${options.topLevelRule.name}> Rule,\n`;
		if (isEmptyPath) currMessage += "These alternatives are all empty (match no tokens), making them indistinguishable.\nOnly the last alternative may be empty.\n";
		else {
			const pathMsg = options.prefixPath.map((currtok) => tokenLabel(currtok)).join(", ");
			currMessage += `<${pathMsg}> may appears as a prefix path in all these alternatives.\n`;
		}
		currMessage += "See: https://chevrotain.io/docs/guide/resolving_grammar_errors.html#AMBIGUOUS_ALTERNATIVES\nFor Further details.";
		return currMessage;
	},
	buildEmptyRepetitionError(options) {
		let dslName = getProductionDslName$1(options.repetition);
		if (options.repetition.idx !== 0) dslName += options.repetition.idx;
		return `The repetition <${dslName}> within Rule <${options.topLevelRule.name}> can never consume any tokens.\nThis could lead to an infinite loop.`;
	},
	buildTokenNameError(options) {
		return "deprecated";
	},
	buildEmptyAlternationError(options) {
		return `Ambiguous empty alternative: <${options.emptyChoiceIdx + 1}> in <OR${options.alternation.idx}> inside <${options.topLevelRule.name}> Rule.\nOnly the last alternative may be an empty alternative.`;
	},
	buildTooManyAlternativesError(options) {
		return `An Alternation cannot have more than 256 alternatives:\n<OR${options.alternation.idx}> inside <${options.topLevelRule.name}> Rule.\n has ${options.alternation.definition.length + 1} alternatives.`;
	},
	buildLeftRecursionError(options) {
		const ruleName = options.topLevelRule.name;
		return `Left Recursion found in grammar.\nrule: <${ruleName}> can be invoked from itself (directly or indirectly)\nwithout consuming any Tokens. The grammar path that causes this is: \n ${`${ruleName} --> ${options.leftRecursionPath.map((currRule) => currRule.name).concat([ruleName]).join(" --> ")}`}\n To fix this refactor your grammar to remove the left recursion.\nsee: https://en.wikipedia.org/wiki/LL_parser#Left_factoring.`;
	},
	buildInvalidRuleNameError(options) {
		return "deprecated";
	},
	buildDuplicateRuleNameError(options) {
		let ruleName;
		if (options.topLevelRule instanceof Rule) ruleName = options.topLevelRule.name;
		else ruleName = options.topLevelRule;
		return `Duplicate definition, rule: ->${ruleName}<- is already defined in the grammar: ->${options.grammarName}<-`;
	}
};
function resolveGrammar$1(topLevels, errMsgProvider) {
	const refResolver = new GastRefResolverVisitor(topLevels, errMsgProvider);
	refResolver.resolveRefs();
	return refResolver.errors;
}
var GastRefResolverVisitor = class extends GAstVisitor {
	constructor(nameToTopRule, errMsgProvider) {
		super();
		this.nameToTopRule = nameToTopRule;
		this.errMsgProvider = errMsgProvider;
		this.errors = [];
	}
	resolveRefs() {
		Object.values(this.nameToTopRule).forEach((prod) => {
			this.currTopLevel = prod;
			prod.accept(this);
		});
	}
	visitNonTerminal(node) {
		const ref = this.nameToTopRule[node.nonTerminalName];
		if (!ref) {
			const msg = this.errMsgProvider.buildRuleNotFoundError(this.currTopLevel, node);
			this.errors.push({
				message: msg,
				type: ParserDefinitionErrorType.UNRESOLVED_SUBRULE_REF,
				ruleName: this.currTopLevel.name,
				unresolvedRefName: node.nonTerminalName
			});
		} else node.referencedRule = ref;
	}
};
var AbstractNextPossibleTokensWalker = class extends RestWalker {
	constructor(topProd, path) {
		super();
		this.topProd = topProd;
		this.path = path;
		this.possibleTokTypes = [];
		this.nextProductionName = "";
		this.nextProductionOccurrence = 0;
		this.found = false;
		this.isAtEndOfPath = false;
	}
	startWalking() {
		this.found = false;
		if (this.path.ruleStack[0] !== this.topProd.name) throw Error("The path does not start with the walker's top Rule!");
		this.ruleStack = [...this.path.ruleStack].reverse();
		this.occurrenceStack = [...this.path.occurrenceStack].reverse();
		this.ruleStack.pop();
		this.occurrenceStack.pop();
		this.updateExpectedNext();
		this.walk(this.topProd);
		return this.possibleTokTypes;
	}
	walk(prod, prevRest = []) {
		if (!this.found) super.walk(prod, prevRest);
	}
	walkProdRef(refProd, currRest, prevRest) {
		if (refProd.referencedRule.name === this.nextProductionName && refProd.idx === this.nextProductionOccurrence) {
			const fullRest = currRest.concat(prevRest);
			this.updateExpectedNext();
			this.walk(refProd.referencedRule, fullRest);
		}
	}
	updateExpectedNext() {
		if (this.ruleStack.length === 0) {
			this.nextProductionName = "";
			this.nextProductionOccurrence = 0;
			this.isAtEndOfPath = true;
		} else {
			this.nextProductionName = this.ruleStack.pop();
			this.nextProductionOccurrence = this.occurrenceStack.pop();
		}
	}
};
var NextAfterTokenWalker = class extends AbstractNextPossibleTokensWalker {
	constructor(topProd, path) {
		super(topProd, path);
		this.path = path;
		this.nextTerminalName = "";
		this.nextTerminalOccurrence = 0;
		this.nextTerminalName = this.path.lastTok.name;
		this.nextTerminalOccurrence = this.path.lastTokOccurrence;
	}
	walkTerminal(terminal, currRest, prevRest) {
		if (this.isAtEndOfPath && terminal.terminalType.name === this.nextTerminalName && terminal.idx === this.nextTerminalOccurrence && !this.found) {
			const restProd = new Alternative({ definition: currRest.concat(prevRest) });
			this.possibleTokTypes = first(restProd);
			this.found = true;
		}
	}
};
var AbstractNextTerminalAfterProductionWalker = class extends RestWalker {
	constructor(topRule, occurrence) {
		super();
		this.topRule = topRule;
		this.occurrence = occurrence;
		this.result = {
			token: void 0,
			occurrence: void 0,
			isEndOfRule: void 0
		};
	}
	startWalking() {
		this.walk(this.topRule);
		return this.result;
	}
};
var NextTerminalAfterManyWalker = class extends AbstractNextTerminalAfterProductionWalker {
	walkMany(manyProd, currRest, prevRest) {
		if (manyProd.idx === this.occurrence) {
			const firstAfterMany = currRest.concat(prevRest)[0];
			this.result.isEndOfRule = firstAfterMany === void 0;
			if (firstAfterMany instanceof Terminal) {
				this.result.token = firstAfterMany.terminalType;
				this.result.occurrence = firstAfterMany.idx;
			}
		} else super.walkMany(manyProd, currRest, prevRest);
	}
};
var NextTerminalAfterManySepWalker = class extends AbstractNextTerminalAfterProductionWalker {
	walkManySep(manySepProd, currRest, prevRest) {
		if (manySepProd.idx === this.occurrence) {
			const firstAfterManySep = currRest.concat(prevRest)[0];
			this.result.isEndOfRule = firstAfterManySep === void 0;
			if (firstAfterManySep instanceof Terminal) {
				this.result.token = firstAfterManySep.terminalType;
				this.result.occurrence = firstAfterManySep.idx;
			}
		} else super.walkManySep(manySepProd, currRest, prevRest);
	}
};
var NextTerminalAfterAtLeastOneWalker = class extends AbstractNextTerminalAfterProductionWalker {
	walkAtLeastOne(atLeastOneProd, currRest, prevRest) {
		if (atLeastOneProd.idx === this.occurrence) {
			const firstAfterAtLeastOne = currRest.concat(prevRest)[0];
			this.result.isEndOfRule = firstAfterAtLeastOne === void 0;
			if (firstAfterAtLeastOne instanceof Terminal) {
				this.result.token = firstAfterAtLeastOne.terminalType;
				this.result.occurrence = firstAfterAtLeastOne.idx;
			}
		} else super.walkAtLeastOne(atLeastOneProd, currRest, prevRest);
	}
};
var NextTerminalAfterAtLeastOneSepWalker = class extends AbstractNextTerminalAfterProductionWalker {
	walkAtLeastOneSep(atleastOneSepProd, currRest, prevRest) {
		if (atleastOneSepProd.idx === this.occurrence) {
			const firstAfterfirstAfterAtLeastOneSep = currRest.concat(prevRest)[0];
			this.result.isEndOfRule = firstAfterfirstAfterAtLeastOneSep === void 0;
			if (firstAfterfirstAfterAtLeastOneSep instanceof Terminal) {
				this.result.token = firstAfterfirstAfterAtLeastOneSep.terminalType;
				this.result.occurrence = firstAfterfirstAfterAtLeastOneSep.idx;
			}
		} else super.walkAtLeastOneSep(atleastOneSepProd, currRest, prevRest);
	}
};
function possiblePathsFrom(targetDef, maxLength, currPath = []) {
	currPath = [...currPath];
	let result = [];
	let i = 0;
	function remainingPathWith(nextDef) {
		return nextDef.concat(targetDef.slice(i + 1));
	}
	function getAlternativesForProd(definition) {
		const alternatives = possiblePathsFrom(remainingPathWith(definition), maxLength, currPath);
		return result.concat(alternatives);
	}
	while (currPath.length < maxLength && i < targetDef.length) {
		const prod = targetDef[i];
		if (prod instanceof Alternative) return getAlternativesForProd(prod.definition);
		else if (prod instanceof NonTerminal) return getAlternativesForProd(prod.definition);
		else if (prod instanceof Option) result = getAlternativesForProd(prod.definition);
		else if (prod instanceof RepetitionMandatory) return getAlternativesForProd(prod.definition.concat([new Repetition({ definition: prod.definition })]));
		else if (prod instanceof RepetitionMandatoryWithSeparator) return getAlternativesForProd([new Alternative({ definition: prod.definition }), new Repetition({ definition: [new Terminal({ terminalType: prod.separator })].concat(prod.definition) })]);
		else if (prod instanceof RepetitionWithSeparator) result = getAlternativesForProd(prod.definition.concat([new Repetition({ definition: [new Terminal({ terminalType: prod.separator })].concat(prod.definition) })]));
		else if (prod instanceof Repetition) result = getAlternativesForProd(prod.definition.concat([new Repetition({ definition: prod.definition })]));
		else if (prod instanceof Alternation) {
			prod.definition.forEach((currAlt) => {
				if (currAlt.definition.length !== 0) result = getAlternativesForProd(currAlt.definition);
			});
			return result;
		} else if (prod instanceof Terminal) currPath.push(prod.terminalType);
		else throw Error("non exhaustive match");
		i++;
	}
	result.push({
		partialPath: currPath,
		suffixDef: targetDef.slice(i)
	});
	return result;
}
function nextPossibleTokensAfter(initialDef, tokenVector, tokMatcher, maxLookAhead) {
	const EXIT_NON_TERMINAL = "EXIT_NONE_TERMINAL";
	const EXIT_NON_TERMINAL_ARR = [EXIT_NON_TERMINAL];
	const EXIT_ALTERNATIVE = "EXIT_ALTERNATIVE";
	let foundCompletePath = false;
	const tokenVectorLength = tokenVector.length;
	const minimalAlternativesIndex = tokenVectorLength - maxLookAhead - 1;
	const result = [];
	const possiblePaths = [];
	possiblePaths.push({
		idx: -1,
		def: initialDef,
		ruleStack: [],
		occurrenceStack: []
	});
	while (possiblePaths.length !== 0) {
		const currPath = possiblePaths.pop();
		if (currPath === EXIT_ALTERNATIVE) {
			if (foundCompletePath && possiblePaths.at(-1).idx <= minimalAlternativesIndex) possiblePaths.pop();
			continue;
		}
		const currDef = currPath.def;
		const currIdx = currPath.idx;
		const currRuleStack = currPath.ruleStack;
		const currOccurrenceStack = currPath.occurrenceStack;
		if (currDef.length === 0) continue;
		const prod = currDef[0];
		if (prod === EXIT_NON_TERMINAL) {
			const nextPath = {
				idx: currIdx,
				def: currDef.slice(1),
				ruleStack: currRuleStack.slice(0, -1),
				occurrenceStack: currOccurrenceStack.slice(0, -1)
			};
			possiblePaths.push(nextPath);
		} else if (prod instanceof Terminal) {
			if (currIdx < tokenVectorLength - 1) {
				const nextIdx = currIdx + 1;
				if (tokMatcher(tokenVector[nextIdx], prod.terminalType)) {
					const nextPath = {
						idx: nextIdx,
						def: currDef.slice(1),
						ruleStack: currRuleStack,
						occurrenceStack: currOccurrenceStack
					};
					possiblePaths.push(nextPath);
				}
			} else if (currIdx === tokenVectorLength - 1) {
				result.push({
					nextTokenType: prod.terminalType,
					nextTokenOccurrence: prod.idx,
					ruleStack: currRuleStack,
					occurrenceStack: currOccurrenceStack
				});
				foundCompletePath = true;
			} else throw Error("non exhaustive match");
		} else if (prod instanceof NonTerminal) {
			const newRuleStack = [...currRuleStack];
			newRuleStack.push(prod.nonTerminalName);
			const newOccurrenceStack = [...currOccurrenceStack];
			newOccurrenceStack.push(prod.idx);
			const nextPath = {
				idx: currIdx,
				def: prod.definition.concat(EXIT_NON_TERMINAL_ARR, currDef.slice(1)),
				ruleStack: newRuleStack,
				occurrenceStack: newOccurrenceStack
			};
			possiblePaths.push(nextPath);
		} else if (prod instanceof Option) {
			const nextPathWithout = {
				idx: currIdx,
				def: currDef.slice(1),
				ruleStack: currRuleStack,
				occurrenceStack: currOccurrenceStack
			};
			possiblePaths.push(nextPathWithout);
			possiblePaths.push(EXIT_ALTERNATIVE);
			const nextPathWith = {
				idx: currIdx,
				def: prod.definition.concat(currDef.slice(1)),
				ruleStack: currRuleStack,
				occurrenceStack: currOccurrenceStack
			};
			possiblePaths.push(nextPathWith);
		} else if (prod instanceof RepetitionMandatory) {
			const secondIteration = new Repetition({
				definition: prod.definition,
				idx: prod.idx
			});
			const nextPath = {
				idx: currIdx,
				def: prod.definition.concat([secondIteration], currDef.slice(1)),
				ruleStack: currRuleStack,
				occurrenceStack: currOccurrenceStack
			};
			possiblePaths.push(nextPath);
		} else if (prod instanceof RepetitionMandatoryWithSeparator) {
			const secondIteration = new Repetition({
				definition: [new Terminal({ terminalType: prod.separator })].concat(prod.definition),
				idx: prod.idx
			});
			const nextPath = {
				idx: currIdx,
				def: prod.definition.concat([secondIteration], currDef.slice(1)),
				ruleStack: currRuleStack,
				occurrenceStack: currOccurrenceStack
			};
			possiblePaths.push(nextPath);
		} else if (prod instanceof RepetitionWithSeparator) {
			const nextPathWithout = {
				idx: currIdx,
				def: currDef.slice(1),
				ruleStack: currRuleStack,
				occurrenceStack: currOccurrenceStack
			};
			possiblePaths.push(nextPathWithout);
			possiblePaths.push(EXIT_ALTERNATIVE);
			const nthRepetition = new Repetition({
				definition: [new Terminal({ terminalType: prod.separator })].concat(prod.definition),
				idx: prod.idx
			});
			const nextPathWith = {
				idx: currIdx,
				def: prod.definition.concat([nthRepetition], currDef.slice(1)),
				ruleStack: currRuleStack,
				occurrenceStack: currOccurrenceStack
			};
			possiblePaths.push(nextPathWith);
		} else if (prod instanceof Repetition) {
			const nextPathWithout = {
				idx: currIdx,
				def: currDef.slice(1),
				ruleStack: currRuleStack,
				occurrenceStack: currOccurrenceStack
			};
			possiblePaths.push(nextPathWithout);
			possiblePaths.push(EXIT_ALTERNATIVE);
			const nthRepetition = new Repetition({
				definition: prod.definition,
				idx: prod.idx
			});
			const nextPathWith = {
				idx: currIdx,
				def: prod.definition.concat([nthRepetition], currDef.slice(1)),
				ruleStack: currRuleStack,
				occurrenceStack: currOccurrenceStack
			};
			possiblePaths.push(nextPathWith);
		} else if (prod instanceof Alternation) for (let i = prod.definition.length - 1; i >= 0; i--) {
			const currAltPath = {
				idx: currIdx,
				def: prod.definition[i].definition.concat(currDef.slice(1)),
				ruleStack: currRuleStack,
				occurrenceStack: currOccurrenceStack
			};
			possiblePaths.push(currAltPath);
			possiblePaths.push(EXIT_ALTERNATIVE);
		}
		else if (prod instanceof Alternative) possiblePaths.push({
			idx: currIdx,
			def: prod.definition.concat(currDef.slice(1)),
			ruleStack: currRuleStack,
			occurrenceStack: currOccurrenceStack
		});
		else if (prod instanceof Rule) possiblePaths.push(expandTopLevelRule(prod, currIdx, currRuleStack, currOccurrenceStack));
		else throw Error("non exhaustive match");
	}
	return result;
}
function expandTopLevelRule(topRule, currIdx, currRuleStack, currOccurrenceStack) {
	const newRuleStack = [...currRuleStack];
	newRuleStack.push(topRule.name);
	const newCurrOccurrenceStack = [...currOccurrenceStack];
	newCurrOccurrenceStack.push(1);
	return {
		idx: currIdx,
		def: topRule.definition,
		ruleStack: newRuleStack,
		occurrenceStack: newCurrOccurrenceStack
	};
}
var PROD_TYPE;
(function(PROD_TYPE) {
	PROD_TYPE[PROD_TYPE["OPTION"] = 0] = "OPTION";
	PROD_TYPE[PROD_TYPE["REPETITION"] = 1] = "REPETITION";
	PROD_TYPE[PROD_TYPE["REPETITION_MANDATORY"] = 2] = "REPETITION_MANDATORY";
	PROD_TYPE[PROD_TYPE["REPETITION_MANDATORY_WITH_SEPARATOR"] = 3] = "REPETITION_MANDATORY_WITH_SEPARATOR";
	PROD_TYPE[PROD_TYPE["REPETITION_WITH_SEPARATOR"] = 4] = "REPETITION_WITH_SEPARATOR";
	PROD_TYPE[PROD_TYPE["ALTERNATION"] = 5] = "ALTERNATION";
})(PROD_TYPE || (PROD_TYPE = {}));
function getProdType$1(prod) {
	if (prod instanceof Option || prod === "Option") return PROD_TYPE.OPTION;
	else if (prod instanceof Repetition || prod === "Repetition") return PROD_TYPE.REPETITION;
	else if (prod instanceof RepetitionMandatory || prod === "RepetitionMandatory") return PROD_TYPE.REPETITION_MANDATORY;
	else if (prod instanceof RepetitionMandatoryWithSeparator || prod === "RepetitionMandatoryWithSeparator") return PROD_TYPE.REPETITION_MANDATORY_WITH_SEPARATOR;
	else if (prod instanceof RepetitionWithSeparator || prod === "RepetitionWithSeparator") return PROD_TYPE.REPETITION_WITH_SEPARATOR;
	else if (prod instanceof Alternation || prod === "Alternation") return PROD_TYPE.ALTERNATION;
	else throw Error("non exhaustive match");
}
function getLookaheadPaths(options) {
	const { occurrence, rule, prodType, maxLookahead } = options;
	const type = getProdType$1(prodType);
	if (type === PROD_TYPE.ALTERNATION) return getLookaheadPathsForOr(occurrence, rule, maxLookahead);
	else return getLookaheadPathsForOptionalProd(occurrence, rule, type, maxLookahead);
}
function buildLookaheadFuncForOr(occurrence, ruleGrammar, maxLookahead, hasPredicates, dynamicTokensEnabled, laFuncBuilder) {
	const lookAheadPaths = getLookaheadPathsForOr(occurrence, ruleGrammar, maxLookahead);
	return laFuncBuilder(lookAheadPaths, hasPredicates, areTokenCategoriesNotUsed(lookAheadPaths) ? tokenStructuredMatcherNoCategories : tokenStructuredMatcher, dynamicTokensEnabled);
}
function buildLookaheadFuncForOptionalProd(occurrence, ruleGrammar, k, dynamicTokensEnabled, prodType, lookaheadBuilder) {
	const lookAheadPaths = getLookaheadPathsForOptionalProd(occurrence, ruleGrammar, prodType, k);
	const tokenMatcher = areTokenCategoriesNotUsed(lookAheadPaths) ? tokenStructuredMatcherNoCategories : tokenStructuredMatcher;
	return lookaheadBuilder(lookAheadPaths[0], tokenMatcher, dynamicTokensEnabled);
}
function buildAlternativesLookAheadFunc(alts, hasPredicates, tokenMatcher, dynamicTokensEnabled) {
	const numOfAlts = alts.length;
	const areAllOneTokenLookahead = alts.every((currAlt) => {
		return currAlt.every((currPath) => {
			return currPath.length === 1;
		});
	});
	if (hasPredicates) return function(orAlts) {
		const predicates = orAlts.map((currAlt) => currAlt.GATE);
		for (let t = 0; t < numOfAlts; t++) {
			const currAlt = alts[t];
			const currNumOfPaths = currAlt.length;
			const currPredicate = predicates[t];
			if (currPredicate !== void 0 && currPredicate.call(this) === false) continue;
			nextPath: for (let j = 0; j < currNumOfPaths; j++) {
				const currPath = currAlt[j];
				const currPathLength = currPath.length;
				for (let i = 0; i < currPathLength; i++) if (tokenMatcher(this.LA_FAST(i + 1), currPath[i]) === false) continue nextPath;
				return t;
			}
		}
	};
	else if (areAllOneTokenLookahead && !dynamicTokensEnabled) {
		const choiceToAlt = alts.map((currAlt) => {
			return currAlt.flat();
		}).reduce((result, currAlt, idx) => {
			currAlt.forEach((currTokType) => {
				if (!(currTokType.tokenTypeIdx in result)) result[currTokType.tokenTypeIdx] = idx;
				currTokType.categoryMatches.forEach((currExtendingType) => {
					if (!Object.hasOwn(result, currExtendingType)) result[currExtendingType] = idx;
				});
			});
			return result;
		}, {});
		return function() {
			const nextToken = this.LA_FAST(1);
			return choiceToAlt[nextToken.tokenTypeIdx];
		};
	} else return function() {
		for (let t = 0; t < numOfAlts; t++) {
			const currAlt = alts[t];
			const currNumOfPaths = currAlt.length;
			nextPath: for (let j = 0; j < currNumOfPaths; j++) {
				const currPath = currAlt[j];
				const currPathLength = currPath.length;
				for (let i = 0; i < currPathLength; i++) if (tokenMatcher(this.LA_FAST(i + 1), currPath[i]) === false) continue nextPath;
				return t;
			}
		}
	};
}
function buildSingleAlternativeLookaheadFunction(alt, tokenMatcher, dynamicTokensEnabled) {
	const areAllOneTokenLookahead = alt.every((currPath) => {
		return currPath.length === 1;
	});
	const numOfPaths = alt.length;
	if (areAllOneTokenLookahead && !dynamicTokensEnabled) {
		const singleTokensTypes = alt.flat();
		if (singleTokensTypes.length === 1 && singleTokensTypes[0].categoryMatches.length === 0) {
			const expectedTokenUniqueKey = singleTokensTypes[0].tokenTypeIdx;
			return function() {
				return this.LA_FAST(1).tokenTypeIdx === expectedTokenUniqueKey;
			};
		} else {
			const choiceToAlt = singleTokensTypes.reduce((result, currTokType, idx) => {
				result[currTokType.tokenTypeIdx] = true;
				currTokType.categoryMatches.forEach((currExtendingType) => {
					result[currExtendingType] = true;
				});
				return result;
			}, []);
			return function() {
				const nextToken = this.LA_FAST(1);
				return choiceToAlt[nextToken.tokenTypeIdx] === true;
			};
		}
	} else return function() {
		nextPath: for (let j = 0; j < numOfPaths; j++) {
			const currPath = alt[j];
			const currPathLength = currPath.length;
			for (let i = 0; i < currPathLength; i++) if (tokenMatcher(this.LA_FAST(i + 1), currPath[i]) === false) continue nextPath;
			return true;
		}
		return false;
	};
}
var RestDefinitionFinderWalker = class extends RestWalker {
	constructor(topProd, targetOccurrence, targetProdType) {
		super();
		this.topProd = topProd;
		this.targetOccurrence = targetOccurrence;
		this.targetProdType = targetProdType;
	}
	startWalking() {
		this.walk(this.topProd);
		return this.restDef;
	}
	checkIsTarget(node, expectedProdType, currRest, prevRest) {
		if (node.idx === this.targetOccurrence && this.targetProdType === expectedProdType) {
			this.restDef = currRest.concat(prevRest);
			return true;
		}
		return false;
	}
	walkOption(optionProd, currRest, prevRest) {
		if (!this.checkIsTarget(optionProd, PROD_TYPE.OPTION, currRest, prevRest)) super.walkOption(optionProd, currRest, prevRest);
	}
	walkAtLeastOne(atLeastOneProd, currRest, prevRest) {
		if (!this.checkIsTarget(atLeastOneProd, PROD_TYPE.REPETITION_MANDATORY, currRest, prevRest)) super.walkOption(atLeastOneProd, currRest, prevRest);
	}
	walkAtLeastOneSep(atLeastOneSepProd, currRest, prevRest) {
		if (!this.checkIsTarget(atLeastOneSepProd, PROD_TYPE.REPETITION_MANDATORY_WITH_SEPARATOR, currRest, prevRest)) super.walkOption(atLeastOneSepProd, currRest, prevRest);
	}
	walkMany(manyProd, currRest, prevRest) {
		if (!this.checkIsTarget(manyProd, PROD_TYPE.REPETITION, currRest, prevRest)) super.walkOption(manyProd, currRest, prevRest);
	}
	walkManySep(manySepProd, currRest, prevRest) {
		if (!this.checkIsTarget(manySepProd, PROD_TYPE.REPETITION_WITH_SEPARATOR, currRest, prevRest)) super.walkOption(manySepProd, currRest, prevRest);
	}
};
var InsideDefinitionFinderVisitor = class extends GAstVisitor {
	constructor(targetOccurrence, targetProdType, targetRef) {
		super();
		this.targetOccurrence = targetOccurrence;
		this.targetProdType = targetProdType;
		this.targetRef = targetRef;
		this.result = [];
	}
	checkIsTarget(node, expectedProdName) {
		if (node.idx === this.targetOccurrence && this.targetProdType === expectedProdName && (this.targetRef === void 0 || node === this.targetRef)) this.result = node.definition;
	}
	visitOption(node) {
		this.checkIsTarget(node, PROD_TYPE.OPTION);
	}
	visitRepetition(node) {
		this.checkIsTarget(node, PROD_TYPE.REPETITION);
	}
	visitRepetitionMandatory(node) {
		this.checkIsTarget(node, PROD_TYPE.REPETITION_MANDATORY);
	}
	visitRepetitionMandatoryWithSeparator(node) {
		this.checkIsTarget(node, PROD_TYPE.REPETITION_MANDATORY_WITH_SEPARATOR);
	}
	visitRepetitionWithSeparator(node) {
		this.checkIsTarget(node, PROD_TYPE.REPETITION_WITH_SEPARATOR);
	}
	visitAlternation(node) {
		this.checkIsTarget(node, PROD_TYPE.ALTERNATION);
	}
};
function initializeArrayOfArrays(size) {
	const result = new Array(size);
	for (let i = 0; i < size; i++) result[i] = [];
	return result;
}
function pathToHashKeys(path) {
	let keys = [""];
	for (let i = 0; i < path.length; i++) {
		const tokType = path[i];
		const longerKeys = [];
		for (let j = 0; j < keys.length; j++) {
			const currShorterKey = keys[j];
			longerKeys.push(currShorterKey + "_" + tokType.tokenTypeIdx);
			for (let t = 0; t < tokType.categoryMatches.length; t++) {
				const categoriesKeySuffix = "_" + tokType.categoryMatches[t];
				longerKeys.push(currShorterKey + categoriesKeySuffix);
			}
		}
		keys = longerKeys;
	}
	return keys;
}
function isUniquePrefixHash(altKnownPathsKeys, searchPathKeys, idx) {
	for (let currAltIdx = 0; currAltIdx < altKnownPathsKeys.length; currAltIdx++) {
		if (currAltIdx === idx) continue;
		const otherAltKnownPathsKeys = altKnownPathsKeys[currAltIdx];
		for (let searchIdx = 0; searchIdx < searchPathKeys.length; searchIdx++) if (otherAltKnownPathsKeys[searchPathKeys[searchIdx]] === true) return false;
	}
	return true;
}
function lookAheadSequenceFromAlternatives(altsDefs, k) {
	const partialAlts = altsDefs.map((currAlt) => possiblePathsFrom([currAlt], 1));
	const finalResult = initializeArrayOfArrays(partialAlts.length);
	const altsHashes = partialAlts.map((currAltPaths) => {
		const dict = {};
		currAltPaths.forEach((item) => {
			pathToHashKeys(item.partialPath).forEach((currKey) => {
				dict[currKey] = true;
			});
		});
		return dict;
	});
	let newData = partialAlts;
	for (let pathLength = 1; pathLength <= k; pathLength++) {
		const currDataset = newData;
		newData = initializeArrayOfArrays(currDataset.length);
		for (let altIdx = 0; altIdx < currDataset.length; altIdx++) {
			const currAltPathsAndSuffixes = currDataset[altIdx];
			for (let currPathIdx = 0; currPathIdx < currAltPathsAndSuffixes.length; currPathIdx++) {
				const currPathPrefix = currAltPathsAndSuffixes[currPathIdx].partialPath;
				const suffixDef = currAltPathsAndSuffixes[currPathIdx].suffixDef;
				const prefixKeys = pathToHashKeys(currPathPrefix);
				if (isUniquePrefixHash(altsHashes, prefixKeys, altIdx) || suffixDef.length === 0 || currPathPrefix.length === k) {
					const currAltResult = finalResult[altIdx];
					if (containsPath(currAltResult, currPathPrefix) === false) {
						currAltResult.push(currPathPrefix);
						for (let j = 0; j < prefixKeys.length; j++) {
							const currKey = prefixKeys[j];
							altsHashes[altIdx][currKey] = true;
						}
					}
				} else {
					const newPartialPathsAndSuffixes = possiblePathsFrom(suffixDef, pathLength + 1, currPathPrefix);
					newData[altIdx] = newData[altIdx].concat(newPartialPathsAndSuffixes);
					newPartialPathsAndSuffixes.forEach((item) => {
						pathToHashKeys(item.partialPath).forEach((key) => {
							altsHashes[altIdx][key] = true;
						});
					});
				}
			}
		}
	}
	return finalResult;
}
function getLookaheadPathsForOr(occurrence, ruleGrammar, k, orProd) {
	const visitor = new InsideDefinitionFinderVisitor(occurrence, PROD_TYPE.ALTERNATION, orProd);
	ruleGrammar.accept(visitor);
	return lookAheadSequenceFromAlternatives(visitor.result, k);
}
function getLookaheadPathsForOptionalProd(occurrence, ruleGrammar, prodType, k) {
	const insideDefVisitor = new InsideDefinitionFinderVisitor(occurrence, prodType);
	ruleGrammar.accept(insideDefVisitor);
	const insideDef = insideDefVisitor.result;
	const afterDef = new RestDefinitionFinderWalker(ruleGrammar, occurrence, prodType).startWalking();
	return lookAheadSequenceFromAlternatives([new Alternative({ definition: insideDef }), new Alternative({ definition: afterDef })], k);
}
function containsPath(alternative, searchPath) {
	compareOtherPath: for (let i = 0; i < alternative.length; i++) {
		const otherPath = alternative[i];
		if (otherPath.length !== searchPath.length) continue;
		for (let j = 0; j < otherPath.length; j++) {
			const searchTok = searchPath[j];
			const otherTok = otherPath[j];
			if ((searchTok === otherTok || otherTok.categoryMatchesMap[searchTok.tokenTypeIdx] !== void 0) === false) continue compareOtherPath;
		}
		return true;
	}
	return false;
}
function isStrictPrefixOfPath(prefix, other) {
	return prefix.length < other.length && prefix.every((tokType, idx) => {
		const otherTokType = other[idx];
		return tokType === otherTokType || otherTokType.categoryMatchesMap[tokType.tokenTypeIdx];
	});
}
function areTokenCategoriesNotUsed(lookAheadPaths) {
	return lookAheadPaths.every((singleAltPaths) => singleAltPaths.every((singlePath) => singlePath.every((token) => token.categoryMatches.length === 0)));
}
function validateLookahead(options) {
	return options.lookaheadStrategy.validate({
		rules: options.rules,
		tokenTypes: options.tokenTypes,
		grammarName: options.grammarName
	}).map((errorMessage) => Object.assign({ type: ParserDefinitionErrorType.CUSTOM_LOOKAHEAD_VALIDATION }, errorMessage));
}
function validateGrammar$1(topLevels, tokenTypes, errMsgProvider, grammarName) {
	const duplicateErrors = topLevels.flatMap((currTopLevel) => validateDuplicateProductions(currTopLevel, errMsgProvider));
	const termsNamespaceConflictErrors = checkTerminalAndNoneTerminalsNameSpace(topLevels, tokenTypes, errMsgProvider);
	const tooManyAltsErrors = topLevels.flatMap((curRule) => validateTooManyAlts(curRule, errMsgProvider));
	const duplicateRulesError = topLevels.flatMap((curRule) => validateRuleDoesNotAlreadyExist(curRule, topLevels, grammarName, errMsgProvider));
	return duplicateErrors.concat(termsNamespaceConflictErrors, tooManyAltsErrors, duplicateRulesError);
}
function validateDuplicateProductions(topLevelRule, errMsgProvider) {
	const collectorVisitor = new OccurrenceValidationCollector();
	topLevelRule.accept(collectorVisitor);
	const allRuleProductions = collectorVisitor.allProductions;
	const productionGroups = Object.groupBy(allRuleProductions, identifyProductionForDuplicates);
	const duplicates = Object.fromEntries(Object.entries(productionGroups).filter(([_k, currGroup]) => currGroup.length > 1));
	return Object.values(duplicates).map((currDuplicates) => {
		const firstProd = currDuplicates[0];
		const msg = errMsgProvider.buildDuplicateFoundError(topLevelRule, currDuplicates);
		const dslName = getProductionDslName$1(firstProd);
		const defError = {
			message: msg,
			type: ParserDefinitionErrorType.DUPLICATE_PRODUCTIONS,
			ruleName: topLevelRule.name,
			dslName,
			occurrence: firstProd.idx
		};
		const param = getExtraProductionArgument(firstProd);
		if (param) defError.parameter = param;
		return defError;
	});
}
function identifyProductionForDuplicates(prod) {
	return `${getProductionDslName$1(prod)}_#_${prod.idx}_#_${getExtraProductionArgument(prod)}`;
}
function getExtraProductionArgument(prod) {
	if (prod instanceof Terminal) return prod.terminalType.name;
	else if (prod instanceof NonTerminal) return prod.nonTerminalName;
	else return "";
}
var OccurrenceValidationCollector = class extends GAstVisitor {
	constructor() {
		super(...arguments);
		this.allProductions = [];
	}
	visitNonTerminal(subrule) {
		this.allProductions.push(subrule);
	}
	visitOption(option) {
		this.allProductions.push(option);
	}
	visitRepetitionWithSeparator(manySep) {
		this.allProductions.push(manySep);
	}
	visitRepetitionMandatory(atLeastOne) {
		this.allProductions.push(atLeastOne);
	}
	visitRepetitionMandatoryWithSeparator(atLeastOneSep) {
		this.allProductions.push(atLeastOneSep);
	}
	visitRepetition(many) {
		this.allProductions.push(many);
	}
	visitAlternation(or) {
		this.allProductions.push(or);
	}
	visitTerminal(terminal) {
		this.allProductions.push(terminal);
	}
};
function validateRuleDoesNotAlreadyExist(rule, allRules, className, errMsgProvider) {
	const errors = [];
	if (allRules.reduce((result, curRule) => {
		if (curRule.name === rule.name) return result + 1;
		return result;
	}, 0) > 1) {
		const errMsg = errMsgProvider.buildDuplicateRuleNameError({
			topLevelRule: rule,
			grammarName: className
		});
		errors.push({
			message: errMsg,
			type: ParserDefinitionErrorType.DUPLICATE_RULE_NAME,
			ruleName: rule.name
		});
	}
	return errors;
}
function validateRuleIsOverridden(ruleName, definedRulesNames, className) {
	const errors = [];
	let errMsg;
	if (!definedRulesNames.includes(ruleName)) {
		errMsg = `Invalid rule override, rule: ->${ruleName}<- cannot be overridden in the grammar: ->${className}<-as it is not defined in any of the super grammars `;
		errors.push({
			message: errMsg,
			type: ParserDefinitionErrorType.INVALID_RULE_OVERRIDE,
			ruleName
		});
	}
	return errors;
}
function validateNoLeftRecursion(topRule, currRule, errMsgProvider, path = []) {
	const errors = [];
	const nextNonTerminals = getFirstNoneTerminal(currRule.definition);
	if (nextNonTerminals.length === 0) return [];
	else {
		const ruleName = topRule.name;
		if (nextNonTerminals.includes(topRule)) errors.push({
			message: errMsgProvider.buildLeftRecursionError({
				topLevelRule: topRule,
				leftRecursionPath: path
			}),
			type: ParserDefinitionErrorType.LEFT_RECURSION,
			ruleName
		});
		const excluded = path.concat([topRule]);
		const errorsFromNextSteps = nextNonTerminals.filter((x) => !excluded.includes(x)).flatMap((currRefRule) => {
			const newPath = [...path];
			newPath.push(currRefRule);
			return validateNoLeftRecursion(topRule, currRefRule, errMsgProvider, newPath);
		});
		return errors.concat(errorsFromNextSteps);
	}
}
function getFirstNoneTerminal(definition) {
	let result = [];
	if (definition.length === 0) return result;
	const firstProd = definition[0];
	if (firstProd instanceof NonTerminal) result.push(firstProd.referencedRule);
	else if (firstProd instanceof Alternative || firstProd instanceof Option || firstProd instanceof RepetitionMandatory || firstProd instanceof RepetitionMandatoryWithSeparator || firstProd instanceof RepetitionWithSeparator || firstProd instanceof Repetition) result = result.concat(getFirstNoneTerminal(firstProd.definition));
	else if (firstProd instanceof Alternation) result = firstProd.definition.map((currSubDef) => getFirstNoneTerminal(currSubDef.definition)).flat();
	else if (firstProd instanceof Terminal) {} else throw Error("non exhaustive match");
	const isFirstOptional = isOptionalProd(firstProd);
	const hasMore = definition.length > 1;
	if (isFirstOptional && hasMore) {
		const rest = definition.slice(1);
		return result.concat(getFirstNoneTerminal(rest));
	} else return result;
}
var OrCollector = class extends GAstVisitor {
	constructor() {
		super(...arguments);
		this.alternations = [];
	}
	visitAlternation(node) {
		this.alternations.push(node);
	}
};
function validateEmptyOrAlternative(topLevelRule, errMsgProvider) {
	const orCollector = new OrCollector();
	topLevelRule.accept(orCollector);
	return orCollector.alternations.flatMap((currOr) => {
		return currOr.definition.slice(0, -1).flatMap((currAlternative, currAltIdx) => {
			if (nextPossibleTokensAfter([currAlternative], [], tokenStructuredMatcher, 1).length === 0) return [{
				message: errMsgProvider.buildEmptyAlternationError({
					topLevelRule,
					alternation: currOr,
					emptyChoiceIdx: currAltIdx
				}),
				type: ParserDefinitionErrorType.NONE_LAST_EMPTY_ALT,
				ruleName: topLevelRule.name,
				occurrence: currOr.idx,
				alternative: currAltIdx + 1
			}];
			else return [];
		});
	});
}
function validateAmbiguousAlternationAlternatives(topLevelRule, globalMaxLookahead, errMsgProvider) {
	const orCollector = new OrCollector();
	topLevelRule.accept(orCollector);
	let ors = orCollector.alternations;
	ors = ors.filter((currOr) => currOr.ignoreAmbiguities !== true);
	return ors.flatMap((currOr) => {
		const alternatives = getLookaheadPathsForOr(currOr.idx, topLevelRule, currOr.maxLookahead || globalMaxLookahead, currOr);
		const altsAmbiguityErrors = checkAlternativesAmbiguities(alternatives, currOr, topLevelRule, errMsgProvider);
		const altsPrefixAmbiguityErrors = checkPrefixAlternativesAmbiguities(alternatives, currOr, topLevelRule, errMsgProvider);
		return altsAmbiguityErrors.concat(altsPrefixAmbiguityErrors);
	});
}
var RepetitionCollector = class extends GAstVisitor {
	constructor() {
		super(...arguments);
		this.allProductions = [];
	}
	visitRepetitionWithSeparator(manySep) {
		this.allProductions.push(manySep);
	}
	visitRepetitionMandatory(atLeastOne) {
		this.allProductions.push(atLeastOne);
	}
	visitRepetitionMandatoryWithSeparator(atLeastOneSep) {
		this.allProductions.push(atLeastOneSep);
	}
	visitRepetition(many) {
		this.allProductions.push(many);
	}
};
function validateTooManyAlts(topLevelRule, errMsgProvider) {
	const orCollector = new OrCollector();
	topLevelRule.accept(orCollector);
	return orCollector.alternations.flatMap((currOr) => {
		if (currOr.definition.length > 255) return [{
			message: errMsgProvider.buildTooManyAlternativesError({
				topLevelRule,
				alternation: currOr
			}),
			type: ParserDefinitionErrorType.TOO_MANY_ALTS,
			ruleName: topLevelRule.name,
			occurrence: currOr.idx
		}];
		else return [];
	});
}
function validateSomeNonEmptyLookaheadPath(topLevelRules, maxLookahead, errMsgProvider) {
	const errors = [];
	topLevelRules.forEach((currTopRule) => {
		const collectorVisitor = new RepetitionCollector();
		currTopRule.accept(collectorVisitor);
		collectorVisitor.allProductions.forEach((currProd) => {
			const prodType = getProdType$1(currProd);
			const actualMaxLookahead = currProd.maxLookahead || maxLookahead;
			if (getLookaheadPathsForOptionalProd(currProd.idx, currTopRule, prodType, actualMaxLookahead)[0].flat().length === 0) {
				const errMsg = errMsgProvider.buildEmptyRepetitionError({
					topLevelRule: currTopRule,
					repetition: currProd
				});
				errors.push({
					message: errMsg,
					type: ParserDefinitionErrorType.NO_NON_EMPTY_LOOKAHEAD,
					ruleName: currTopRule.name
				});
			}
		});
	});
	return errors;
}
function checkAlternativesAmbiguities(alternatives, alternation, rule, errMsgProvider) {
	const foundAmbiguousPaths = [];
	return alternatives.reduce((result, currAlt, currAltIdx) => {
		if (alternation.definition[currAltIdx].ignoreAmbiguities === true) return result;
		currAlt.forEach((currPath) => {
			const altsCurrPathAppearsIn = [currAltIdx];
			alternatives.forEach((currOtherAlt, currOtherAltIdx) => {
				if (currAltIdx !== currOtherAltIdx && containsPath(currOtherAlt, currPath) && alternation.definition[currOtherAltIdx].ignoreAmbiguities !== true) altsCurrPathAppearsIn.push(currOtherAltIdx);
			});
			if (altsCurrPathAppearsIn.length > 1 && !containsPath(foundAmbiguousPaths, currPath)) {
				foundAmbiguousPaths.push(currPath);
				result.push({
					alts: altsCurrPathAppearsIn,
					path: currPath
				});
			}
		});
		return result;
	}, []).map((currAmbDescriptor) => {
		const ambgIndices = currAmbDescriptor.alts.map((currAltIdx) => currAltIdx + 1);
		return {
			message: errMsgProvider.buildAlternationAmbiguityError({
				topLevelRule: rule,
				alternation,
				ambiguityIndices: ambgIndices,
				prefixPath: currAmbDescriptor.path
			}),
			type: ParserDefinitionErrorType.AMBIGUOUS_ALTS,
			ruleName: rule.name,
			occurrence: alternation.idx,
			alternatives: currAmbDescriptor.alts
		};
	});
}
function checkPrefixAlternativesAmbiguities(alternatives, alternation, rule, errMsgProvider) {
	const pathsAndIndices = alternatives.reduce((result, currAlt, idx) => {
		const currPathsAndIdx = currAlt.map((currPath) => {
			return {
				idx,
				path: currPath
			};
		});
		return result.concat(currPathsAndIdx);
	}, []);
	return pathsAndIndices.flatMap((currPathAndIdx) => {
		if (alternation.definition[currPathAndIdx.idx].ignoreAmbiguities === true) return [];
		const targetIdx = currPathAndIdx.idx;
		const targetPath = currPathAndIdx.path;
		return pathsAndIndices.filter((searchPathAndIdx) => {
			return alternation.definition[searchPathAndIdx.idx].ignoreAmbiguities !== true && searchPathAndIdx.idx < targetIdx && isStrictPrefixOfPath(searchPathAndIdx.path, targetPath);
		}).map((currAmbPathAndIdx) => {
			const ambgIndices = [currAmbPathAndIdx.idx + 1, targetIdx + 1];
			const occurrence = alternation.idx === 0 ? "" : alternation.idx;
			return {
				message: errMsgProvider.buildAlternationPrefixAmbiguityError({
					topLevelRule: rule,
					alternation,
					ambiguityIndices: ambgIndices,
					prefixPath: currAmbPathAndIdx.path
				}),
				type: ParserDefinitionErrorType.AMBIGUOUS_PREFIX_ALTS,
				ruleName: rule.name,
				occurrence,
				alternatives: ambgIndices
			};
		});
	});
}
function checkTerminalAndNoneTerminalsNameSpace(topLevels, tokenTypes, errMsgProvider) {
	const errors = [];
	const tokenNames = tokenTypes.map((currToken) => currToken.name);
	topLevels.forEach((currRule) => {
		const currRuleName = currRule.name;
		if (tokenNames.includes(currRuleName)) {
			const errMsg = errMsgProvider.buildNamespaceConflictError(currRule);
			errors.push({
				message: errMsg,
				type: ParserDefinitionErrorType.CONFLICT_TOKENS_RULES_NAMESPACE,
				ruleName: currRuleName
			});
		}
	});
	return errors;
}
function resolveGrammar(options) {
	const actualOptions = Object.assign({ errMsgProvider: defaultGrammarResolverErrorProvider }, options);
	const topRulesTable = {};
	options.rules.forEach((rule) => {
		topRulesTable[rule.name] = rule;
	});
	return resolveGrammar$1(topRulesTable, actualOptions.errMsgProvider);
}
function validateGrammar(options) {
	var _a;
	const errMsgProvider = (_a = options.errMsgProvider) !== null && _a !== void 0 ? _a : defaultGrammarValidatorErrorProvider;
	return validateGrammar$1(options.rules, options.tokenTypes, errMsgProvider, options.grammarName);
}
const MISMATCHED_TOKEN_EXCEPTION = "MismatchedTokenException";
const NO_VIABLE_ALT_EXCEPTION = "NoViableAltException";
const EARLY_EXIT_EXCEPTION = "EarlyExitException";
const NOT_ALL_INPUT_PARSED_EXCEPTION = "NotAllInputParsedException";
const RECOGNITION_EXCEPTION_NAMES = [
	MISMATCHED_TOKEN_EXCEPTION,
	NO_VIABLE_ALT_EXCEPTION,
	EARLY_EXIT_EXCEPTION,
	NOT_ALL_INPUT_PARSED_EXCEPTION
];
Object.freeze(RECOGNITION_EXCEPTION_NAMES);
function isRecognitionException(error) {
	return RECOGNITION_EXCEPTION_NAMES.includes(error.name);
}
var RecognitionException = class extends Error {
	constructor(message, token) {
		super(message);
		this.token = token;
		this.resyncedTokens = [];
		Object.setPrototypeOf(this, new.target.prototype);
		if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
	}
};
var MismatchedTokenException = class extends RecognitionException {
	constructor(message, token, previousToken) {
		super(message, token);
		this.previousToken = previousToken;
		this.name = MISMATCHED_TOKEN_EXCEPTION;
	}
};
var NoViableAltException = class extends RecognitionException {
	constructor(message, token, previousToken) {
		super(message, token);
		this.previousToken = previousToken;
		this.name = NO_VIABLE_ALT_EXCEPTION;
	}
};
var NotAllInputParsedException = class extends RecognitionException {
	constructor(message, token) {
		super(message, token);
		this.name = NOT_ALL_INPUT_PARSED_EXCEPTION;
	}
};
var EarlyExitException = class extends RecognitionException {
	constructor(message, token, previousToken) {
		super(message, token);
		this.previousToken = previousToken;
		this.name = EARLY_EXIT_EXCEPTION;
	}
};
const EOF_FOLLOW_KEY = {};
const IN_RULE_RECOVERY_EXCEPTION = "InRuleRecoveryException";
var InRuleRecoveryException = class extends Error {
	constructor(message) {
		super(message);
		this.name = IN_RULE_RECOVERY_EXCEPTION;
	}
};
var Recoverable = class {
	initRecoverable(config) {
		this.firstAfterRepMap = [];
		this.resyncFollows = {};
		this.recoveryEnabled = Object.hasOwn(config, "recoveryEnabled") ? config.recoveryEnabled : DEFAULT_PARSER_CONFIG.recoveryEnabled;
		if (this.recoveryEnabled) this.attemptInRepetitionRecovery = attemptInRepetitionRecovery;
	}
	getTokenToInsert(tokType) {
		const tokToInsert = createTokenInstance(tokType, "", -1, -1, -1, -1, -1, -1);
		tokToInsert.isInsertedInRecovery = true;
		return tokToInsert;
	}
	canTokenTypeBeInsertedInRecovery(tokType) {
		return true;
	}
	canTokenTypeBeDeletedInRecovery(tokType) {
		return true;
	}
	tryInRepetitionRecovery(grammarRule, grammarRuleArgs, lookAheadFunc, expectedTokType) {
		const reSyncTokType = this.findReSyncTokenType();
		const savedLexerState = this.exportLexerState();
		const resyncedTokens = [];
		let passedResyncPoint = false;
		const nextTokenWithoutResync = this.LA_FAST(1);
		let currToken = this.LA_FAST(1);
		const generateErrorMessage = () => {
			const previousToken = this.LA(0);
			const error = new MismatchedTokenException(this.errorMessageProvider.buildMismatchTokenMessage({
				expected: expectedTokType,
				actual: nextTokenWithoutResync,
				previous: previousToken,
				ruleName: this.getCurrRuleFullName()
			}), nextTokenWithoutResync, this.LA(0));
			error.resyncedTokens = resyncedTokens.slice(0, -1);
			this.SAVE_ERROR(error);
		};
		while (!passedResyncPoint) if (this.tokenMatcher(currToken, expectedTokType)) {
			generateErrorMessage();
			return;
		} else if (lookAheadFunc.call(this)) {
			generateErrorMessage();
			grammarRule.apply(this, grammarRuleArgs);
			return;
		} else if (this.tokenMatcher(currToken, reSyncTokType)) passedResyncPoint = true;
		else {
			currToken = this.SKIP_TOKEN();
			this.addToResyncTokens(currToken, resyncedTokens);
		}
		this.importLexerState(savedLexerState);
	}
	shouldInRepetitionRecoveryBeTried(expectTokAfterLastMatch, nextTokIdx, notStuck) {
		if (notStuck === false) return false;
		if (this.tokenMatcher(this.LA_FAST(1), expectTokAfterLastMatch)) return false;
		if (this.isBackTracking()) return false;
		if (this.canPerformInRuleRecovery(expectTokAfterLastMatch, this.getFollowsForInRuleRecovery(expectTokAfterLastMatch, nextTokIdx))) return false;
		return true;
	}
	getNextPossibleTokenTypes(grammarPath) {
		const topRuleName = grammarPath.ruleStack[0];
		return new NextAfterTokenWalker(this.getGAstProductions()[topRuleName], grammarPath).startWalking();
	}
	getFollowsForInRuleRecovery(tokType, tokIdxInRule) {
		const grammarPath = this.getCurrentGrammarPath(tokType, tokIdxInRule);
		return this.getNextPossibleTokenTypes(grammarPath);
	}
	tryInRuleRecovery(expectedTokType, follows) {
		if (this.canRecoverWithSingleTokenInsertion(expectedTokType, follows)) return this.getTokenToInsert(expectedTokType);
		if (this.canRecoverWithSingleTokenDeletion(expectedTokType)) {
			const nextTok = this.SKIP_TOKEN();
			this.consumeToken();
			return nextTok;
		}
		throw new InRuleRecoveryException("sad sad panda");
	}
	canPerformInRuleRecovery(expectedToken, follows) {
		return this.canRecoverWithSingleTokenInsertion(expectedToken, follows) || this.canRecoverWithSingleTokenDeletion(expectedToken);
	}
	canRecoverWithSingleTokenInsertion(expectedTokType, follows) {
		if (!this.canTokenTypeBeInsertedInRecovery(expectedTokType)) return false;
		if (follows.length === 0) return false;
		const mismatchedTok = this.LA_FAST(1);
		return follows.find((possibleFollowsTokType) => {
			return this.tokenMatcher(mismatchedTok, possibleFollowsTokType);
		}) !== void 0;
	}
	canRecoverWithSingleTokenDeletion(expectedTokType) {
		if (!this.canTokenTypeBeDeletedInRecovery(expectedTokType)) return false;
		return this.tokenMatcher(this.LA(2), expectedTokType);
	}
	isInCurrentRuleReSyncSet(tokenTypeIdx) {
		const followKey = this.getCurrFollowKey();
		return this.getFollowSetFromFollowKey(followKey).includes(tokenTypeIdx);
	}
	findReSyncTokenType() {
		const allPossibleReSyncTokTypes = this.flattenFollowSet();
		let nextToken = this.LA_FAST(1);
		let k = 2;
		while (true) {
			const foundMatch = allPossibleReSyncTokTypes.find((resyncTokType) => {
				return tokenMatcher(nextToken, resyncTokType);
			});
			if (foundMatch !== void 0) return foundMatch;
			nextToken = this.LA(k);
			k++;
		}
	}
	getCurrFollowKey() {
		if (this.RULE_STACK_IDX === 0) return EOF_FOLLOW_KEY;
		const currRuleShortName = this.currRuleShortName;
		const currRuleIdx = this.getLastExplicitRuleOccurrenceIndex();
		const prevRuleShortName = this.getPreviousExplicitRuleShortName();
		return {
			ruleName: this.shortRuleNameToFullName(currRuleShortName),
			idxInCallingRule: currRuleIdx,
			inRule: this.shortRuleNameToFullName(prevRuleShortName)
		};
	}
	buildFullFollowKeyStack() {
		const explicitRuleStack = this.RULE_STACK;
		const explicitOccurrenceStack = this.RULE_OCCURRENCE_STACK;
		const len = this.RULE_STACK_IDX + 1;
		const result = new Array(len);
		for (let idx = 0; idx < len; idx++) if (idx === 0) result[idx] = EOF_FOLLOW_KEY;
		else result[idx] = {
			ruleName: this.shortRuleNameToFullName(explicitRuleStack[idx]),
			idxInCallingRule: explicitOccurrenceStack[idx],
			inRule: this.shortRuleNameToFullName(explicitRuleStack[idx - 1])
		};
		return result;
	}
	flattenFollowSet() {
		return this.buildFullFollowKeyStack().map((currKey) => {
			return this.getFollowSetFromFollowKey(currKey);
		}).flat();
	}
	getFollowSetFromFollowKey(followKey) {
		if (followKey === EOF_FOLLOW_KEY) return [EOF];
		const followName = followKey.ruleName + followKey.idxInCallingRule + IN + followKey.inRule;
		return this.resyncFollows[followName];
	}
	addToResyncTokens(token, resyncTokens) {
		if (!this.tokenMatcher(token, EOF)) resyncTokens.push(token);
		return resyncTokens;
	}
	reSyncTo(tokType) {
		const resyncedTokens = [];
		let nextTok = this.LA_FAST(1);
		while (this.tokenMatcher(nextTok, tokType) === false) {
			nextTok = this.SKIP_TOKEN();
			this.addToResyncTokens(nextTok, resyncedTokens);
		}
		return resyncedTokens.slice(0, -1);
	}
	attemptInRepetitionRecovery(prodFunc, args, lookaheadFunc, dslMethodIdx, prodOccurrence, nextToksWalker, notStuck) {}
	getCurrentGrammarPath(tokType, tokIdxInRule) {
		return {
			ruleStack: this.getHumanReadableRuleStack(),
			occurrenceStack: this.RULE_OCCURRENCE_STACK.slice(0, this.RULE_OCCURRENCE_STACK_IDX + 1),
			lastTok: tokType,
			lastTokOccurrence: tokIdxInRule
		};
	}
	getHumanReadableRuleStack() {
		const len = this.RULE_STACK_IDX + 1;
		const result = new Array(len);
		for (let i = 0; i < len; i++) result[i] = this.shortRuleNameToFullName(this.RULE_STACK[i]);
		return result;
	}
};
function attemptInRepetitionRecovery(prodFunc, args, lookaheadFunc, dslMethodIdx, prodOccurrence, nextToksWalker, notStuck) {
	var _a;
	var _b, _c;
	const key = dslMethodIdx | prodOccurrence;
	const ruleCache = (_a = (_b = this.firstAfterRepMap)[_c = this.currRuleShortName]) !== null && _a !== void 0 ? _a : _b[_c] = [];
	let firstAfterRepInfo = ruleCache[key];
	if (firstAfterRepInfo === void 0) {
		const currRuleName = this.getCurrRuleFullName();
		firstAfterRepInfo = new nextToksWalker(this.getGAstProductions()[currRuleName], prodOccurrence).startWalking();
		ruleCache[key] = firstAfterRepInfo;
	}
	let expectTokAfterLastMatch = firstAfterRepInfo.token;
	let nextTokIdx = firstAfterRepInfo.occurrence;
	const isEndOfRule = firstAfterRepInfo.isEndOfRule;
	if (this.RULE_STACK_IDX === 0 && isEndOfRule && expectTokAfterLastMatch === void 0) {
		expectTokAfterLastMatch = EOF;
		nextTokIdx = 1;
	}
	if (expectTokAfterLastMatch === void 0 || nextTokIdx === void 0) return;
	if (this.shouldInRepetitionRecoveryBeTried(expectTokAfterLastMatch, nextTokIdx, notStuck)) this.tryInRepetitionRecovery(prodFunc, args, lookaheadFunc, expectTokAfterLastMatch);
}
const AT_LEAST_ONE_IDX = 1024;
const MANY_SEP_IDX = 1280;
const AT_LEAST_ONE_SEP_IDX = 1536;
var LLkLookaheadStrategy = class {
	constructor(options) {
		var _a;
		this.maxLookahead = (_a = options === null || options === void 0 ? void 0 : options.maxLookahead) !== null && _a !== void 0 ? _a : DEFAULT_PARSER_CONFIG.maxLookahead;
	}
	validate(options) {
		const leftRecursionErrors = this.validateNoLeftRecursion(options.rules);
		if (leftRecursionErrors.length === 0) {
			const emptyAltErrors = this.validateEmptyOrAlternatives(options.rules);
			const ambiguousAltsErrors = this.validateAmbiguousAlternationAlternatives(options.rules, this.maxLookahead);
			const emptyRepetitionErrors = this.validateSomeNonEmptyLookaheadPath(options.rules, this.maxLookahead);
			return [
				...leftRecursionErrors,
				...emptyAltErrors,
				...ambiguousAltsErrors,
				...emptyRepetitionErrors
			];
		}
		return leftRecursionErrors;
	}
	validateNoLeftRecursion(rules) {
		return rules.flatMap((currTopRule) => validateNoLeftRecursion(currTopRule, currTopRule, defaultGrammarValidatorErrorProvider));
	}
	validateEmptyOrAlternatives(rules) {
		return rules.flatMap((currTopRule) => validateEmptyOrAlternative(currTopRule, defaultGrammarValidatorErrorProvider));
	}
	validateAmbiguousAlternationAlternatives(rules, maxLookahead) {
		return rules.flatMap((currTopRule) => validateAmbiguousAlternationAlternatives(currTopRule, maxLookahead, defaultGrammarValidatorErrorProvider));
	}
	validateSomeNonEmptyLookaheadPath(rules, maxLookahead) {
		return validateSomeNonEmptyLookaheadPath(rules, maxLookahead, defaultGrammarValidatorErrorProvider);
	}
	buildLookaheadForAlternation(options) {
		return buildLookaheadFuncForOr(options.prodOccurrence, options.rule, options.maxLookahead, options.hasPredicates, options.dynamicTokensEnabled, buildAlternativesLookAheadFunc);
	}
	buildLookaheadForOptional(options) {
		return buildLookaheadFuncForOptionalProd(options.prodOccurrence, options.rule, options.maxLookahead, options.dynamicTokensEnabled, getProdType$1(options.prodType), buildSingleAlternativeLookaheadFunction);
	}
};
var LooksAhead = class {
	initLooksAhead(config) {
		this.dynamicTokensEnabled = Object.hasOwn(config, "dynamicTokensEnabled") ? config.dynamicTokensEnabled : DEFAULT_PARSER_CONFIG.dynamicTokensEnabled;
		this.maxLookahead = Object.hasOwn(config, "maxLookahead") ? config.maxLookahead : DEFAULT_PARSER_CONFIG.maxLookahead;
		this.lookaheadStrategy = Object.hasOwn(config, "lookaheadStrategy") ? config.lookaheadStrategy : new LLkLookaheadStrategy({ maxLookahead: this.maxLookahead });
		this.lookAheadFuncsCache = [];
		this.currRuleLookaheadFuncs = [];
	}
	preComputeLookaheadFunctions(rules) {
		rules.forEach((currRule) => {
			this.TRACE_INIT(`${currRule.name} Rule Lookahead`, () => {
				const { alternation, repetition, option, repetitionMandatory, repetitionMandatoryWithSeparator, repetitionWithSeparator } = collectMethods(currRule);
				alternation.forEach((currProd) => {
					const prodIdx = currProd.idx === 0 ? "" : currProd.idx;
					this.TRACE_INIT(`${getProductionDslName$1(currProd)}${prodIdx}`, () => {
						const laFunc = this.lookaheadStrategy.buildLookaheadForAlternation({
							prodOccurrence: currProd.idx,
							rule: currRule,
							maxLookahead: currProd.maxLookahead || this.maxLookahead,
							hasPredicates: currProd.hasPredicates,
							dynamicTokensEnabled: this.dynamicTokensEnabled
						});
						this.setLaFuncCache(this.fullRuleNameToShort[currRule.name], 256 | currProd.idx, laFunc);
					});
				});
				repetition.forEach((currProd) => {
					this.computeLookaheadFunc(currRule, currProd.idx, 768, "Repetition", currProd.maxLookahead, getProductionDslName$1(currProd));
				});
				option.forEach((currProd) => {
					this.computeLookaheadFunc(currRule, currProd.idx, 512, "Option", currProd.maxLookahead, getProductionDslName$1(currProd));
				});
				repetitionMandatory.forEach((currProd) => {
					this.computeLookaheadFunc(currRule, currProd.idx, AT_LEAST_ONE_IDX, "RepetitionMandatory", currProd.maxLookahead, getProductionDslName$1(currProd));
				});
				repetitionMandatoryWithSeparator.forEach((currProd) => {
					this.computeLookaheadFunc(currRule, currProd.idx, AT_LEAST_ONE_SEP_IDX, "RepetitionMandatoryWithSeparator", currProd.maxLookahead, getProductionDslName$1(currProd));
				});
				repetitionWithSeparator.forEach((currProd) => {
					this.computeLookaheadFunc(currRule, currProd.idx, MANY_SEP_IDX, "RepetitionWithSeparator", currProd.maxLookahead, getProductionDslName$1(currProd));
				});
			});
		});
	}
	computeLookaheadFunc(rule, prodOccurrence, prodKey, prodType, prodMaxLookahead, dslMethodName) {
		this.TRACE_INIT(`${dslMethodName}${prodOccurrence === 0 ? "" : prodOccurrence}`, () => {
			const laFunc = this.lookaheadStrategy.buildLookaheadForOptional({
				prodOccurrence,
				rule,
				maxLookahead: prodMaxLookahead || this.maxLookahead,
				dynamicTokensEnabled: this.dynamicTokensEnabled,
				prodType
			});
			this.setLaFuncCache(this.fullRuleNameToShort[rule.name], prodKey | prodOccurrence, laFunc);
		});
	}
	setLaFuncCache(ruleIdx, key, value) {
		let ruleLookaheadFuncs = this.lookAheadFuncsCache[ruleIdx];
		if (ruleLookaheadFuncs === void 0) {
			ruleLookaheadFuncs = [];
			this.lookAheadFuncsCache[ruleIdx] = ruleLookaheadFuncs;
		}
		ruleLookaheadFuncs[key] = value;
	}
};
var DslMethodsCollectorVisitor = class extends GAstVisitor {
	constructor() {
		super(...arguments);
		this.dslMethods = {
			option: [],
			alternation: [],
			repetition: [],
			repetitionWithSeparator: [],
			repetitionMandatory: [],
			repetitionMandatoryWithSeparator: []
		};
	}
	reset() {
		this.dslMethods = {
			option: [],
			alternation: [],
			repetition: [],
			repetitionWithSeparator: [],
			repetitionMandatory: [],
			repetitionMandatoryWithSeparator: []
		};
	}
	visitOption(option) {
		this.dslMethods.option.push(option);
	}
	visitRepetitionWithSeparator(manySep) {
		this.dslMethods.repetitionWithSeparator.push(manySep);
	}
	visitRepetitionMandatory(atLeastOne) {
		this.dslMethods.repetitionMandatory.push(atLeastOne);
	}
	visitRepetitionMandatoryWithSeparator(atLeastOneSep) {
		this.dslMethods.repetitionMandatoryWithSeparator.push(atLeastOneSep);
	}
	visitRepetition(many) {
		this.dslMethods.repetition.push(many);
	}
	visitAlternation(or) {
		this.dslMethods.alternation.push(or);
	}
};
const collectorVisitor = new DslMethodsCollectorVisitor();
function collectMethods(rule) {
	collectorVisitor.reset();
	rule.accept(collectorVisitor);
	const dslMethods = collectorVisitor.dslMethods;
	collectorVisitor.reset();
	return dslMethods;
}
function setNodeLocationOnlyOffset(currNodeLocation, newLocationInfo) {
	if (currNodeLocation.startOffset === -1) {
		currNodeLocation.startOffset = newLocationInfo.startOffset;
		currNodeLocation.endOffset = newLocationInfo.endOffset;
	} else if (currNodeLocation.endOffset < newLocationInfo.endOffset === true) currNodeLocation.endOffset = newLocationInfo.endOffset;
}
function setNodeLocationFull(currNodeLocation, newLocationInfo) {
	if (currNodeLocation.startOffset === -1) {
		currNodeLocation.startOffset = newLocationInfo.startOffset;
		currNodeLocation.startColumn = newLocationInfo.startColumn;
		currNodeLocation.startLine = newLocationInfo.startLine;
		currNodeLocation.endOffset = newLocationInfo.endOffset;
		currNodeLocation.endColumn = newLocationInfo.endColumn;
		currNodeLocation.endLine = newLocationInfo.endLine;
	} else if (currNodeLocation.endOffset < newLocationInfo.endOffset === true) {
		currNodeLocation.endOffset = newLocationInfo.endOffset;
		currNodeLocation.endColumn = newLocationInfo.endColumn;
		currNodeLocation.endLine = newLocationInfo.endLine;
	}
}
function addTerminalToCst(node, token, tokenTypeName) {
	if (node.children[tokenTypeName] === void 0) node.children[tokenTypeName] = [token];
	else node.children[tokenTypeName].push(token);
}
function addNoneTerminalToCst(node, ruleName, ruleResult) {
	if (node.children[ruleName] === void 0) node.children[ruleName] = [ruleResult];
	else node.children[ruleName].push(ruleResult);
}
const NAME = "name";
function defineNameProp(obj, nameValue) {
	Object.defineProperty(obj, NAME, {
		enumerable: false,
		configurable: true,
		writable: false,
		value: nameValue
	});
}
function defaultVisit(ctx, param) {
	const childrenNames = Object.keys(ctx);
	const childrenNamesLength = childrenNames.length;
	for (let i = 0; i < childrenNamesLength; i++) {
		const currChildArray = ctx[childrenNames[i]];
		const currChildArrayLength = currChildArray.length;
		for (let j = 0; j < currChildArrayLength; j++) {
			const currChild = currChildArray[j];
			if (currChild.tokenTypeIdx === void 0) this[currChild.name](currChild.children, param);
		}
	}
}
function createBaseSemanticVisitorConstructor(grammarName, ruleNames) {
	const derivedConstructor = function() {};
	defineNameProp(derivedConstructor, grammarName + "BaseSemantics");
	derivedConstructor.prototype = {
		visit: function(cstNode, param) {
			if (Array.isArray(cstNode)) cstNode = cstNode[0];
			if (cstNode === void 0) return;
			return this[cstNode.name](cstNode.children, param);
		},
		validateVisitor: function() {
			const semanticDefinitionErrors = validateVisitor(this, ruleNames);
			if (semanticDefinitionErrors.length !== 0) {
				const errorMessages = semanticDefinitionErrors.map((currDefError) => currDefError.msg);
				throw Error(`Errors Detected in CST Visitor <${this.constructor.name}>:\n\t${errorMessages.join("\n\n").replace(/\n/g, "\n	")}`);
			}
		}
	};
	derivedConstructor.prototype.constructor = derivedConstructor;
	derivedConstructor._RULE_NAMES = ruleNames;
	return derivedConstructor;
}
function createBaseVisitorConstructorWithDefaults(grammarName, ruleNames, baseConstructor) {
	const derivedConstructor = function() {};
	defineNameProp(derivedConstructor, grammarName + "BaseSemanticsWithDefaults");
	const withDefaultsProto = Object.create(baseConstructor.prototype);
	ruleNames.forEach((ruleName) => {
		withDefaultsProto[ruleName] = defaultVisit;
	});
	derivedConstructor.prototype = withDefaultsProto;
	derivedConstructor.prototype.constructor = derivedConstructor;
	return derivedConstructor;
}
var CstVisitorDefinitionError;
(function(CstVisitorDefinitionError) {
	CstVisitorDefinitionError[CstVisitorDefinitionError["REDUNDANT_METHOD"] = 0] = "REDUNDANT_METHOD";
	CstVisitorDefinitionError[CstVisitorDefinitionError["MISSING_METHOD"] = 1] = "MISSING_METHOD";
})(CstVisitorDefinitionError || (CstVisitorDefinitionError = {}));
function validateVisitor(visitorInstance, ruleNames) {
	return validateMissingCstMethods(visitorInstance, ruleNames);
}
function validateMissingCstMethods(visitorInstance, ruleNames) {
	return ruleNames.filter((currRuleName) => {
		return typeof visitorInstance[currRuleName] === "function" === false;
	}).map((currRuleName) => {
		return {
			msg: `Missing visitor method: <${currRuleName}> on ${visitorInstance.constructor.name} CST Visitor.`,
			type: CstVisitorDefinitionError.MISSING_METHOD,
			methodName: currRuleName
		};
	}).filter(Boolean);
}
var TreeBuilder = class {
	initTreeBuilder(config) {
		this.CST_STACK = [];
		this.outputCst = config.outputCst;
		this.nodeLocationTracking = Object.hasOwn(config, "nodeLocationTracking") ? config.nodeLocationTracking : DEFAULT_PARSER_CONFIG.nodeLocationTracking;
		if (!this.outputCst) {
			this.cstInvocationStateUpdate = () => {};
			this.cstFinallyStateUpdate = () => {};
			this.cstPostTerminal = () => {};
			this.cstPostNonTerminal = () => {};
			this.cstPostRule = () => {};
		} else if (/full/i.test(this.nodeLocationTracking)) {
			if (this.recoveryEnabled) {
				this.setNodeLocationFromToken = setNodeLocationFull;
				this.setNodeLocationFromNode = setNodeLocationFull;
				this.cstPostRule = () => {};
				this.setInitialNodeLocation = this.setInitialNodeLocationFullRecovery;
			} else {
				this.setNodeLocationFromToken = () => {};
				this.setNodeLocationFromNode = () => {};
				this.cstPostRule = this.cstPostRuleFull;
				this.setInitialNodeLocation = this.setInitialNodeLocationFullRegular;
			}
		} else if (/onlyOffset/i.test(this.nodeLocationTracking)) {
			if (this.recoveryEnabled) {
				this.setNodeLocationFromToken = setNodeLocationOnlyOffset;
				this.setNodeLocationFromNode = setNodeLocationOnlyOffset;
				this.cstPostRule = () => {};
				this.setInitialNodeLocation = this.setInitialNodeLocationOnlyOffsetRecovery;
			} else {
				this.setNodeLocationFromToken = () => {};
				this.setNodeLocationFromNode = () => {};
				this.cstPostRule = this.cstPostRuleOnlyOffset;
				this.setInitialNodeLocation = this.setInitialNodeLocationOnlyOffsetRegular;
			}
		} else if (/none/i.test(this.nodeLocationTracking)) {
			this.setNodeLocationFromToken = () => {};
			this.setNodeLocationFromNode = () => {};
			this.cstPostRule = () => {};
			this.setInitialNodeLocation = () => {};
		} else throw Error(`Invalid <nodeLocationTracking> config option: "${config.nodeLocationTracking}"`);
	}
	setInitialNodeLocationOnlyOffsetRecovery(cstNode) {
		cstNode.location = {
			startOffset: -1,
			endOffset: -1
		};
	}
	setInitialNodeLocationOnlyOffsetRegular(cstNode) {
		cstNode.location = {
			startOffset: this.LA_FAST(1).startOffset,
			endOffset: -1
		};
	}
	setInitialNodeLocationFullRecovery(cstNode) {
		cstNode.location = {
			startOffset: -1,
			startLine: -1,
			startColumn: -1,
			endOffset: -1,
			endLine: -1,
			endColumn: -1
		};
	}
	setInitialNodeLocationFullRegular(cstNode) {
		const nextToken = this.LA_FAST(1);
		cstNode.location = {
			startOffset: nextToken.startOffset,
			startLine: nextToken.startLine,
			startColumn: nextToken.startColumn,
			endOffset: -1,
			endLine: -1,
			endColumn: -1
		};
	}
	cstInvocationStateUpdate(fullRuleName) {
		const cstNode = {
			name: fullRuleName,
			children: Object.create(null)
		};
		this.setInitialNodeLocation(cstNode);
		this.CST_STACK.push(cstNode);
	}
	cstFinallyStateUpdate() {
		this.CST_STACK.pop();
	}
	cstPostRuleFull(ruleCstNode) {
		const prevToken = this.LA(0);
		const loc = ruleCstNode.location;
		if (loc.startOffset !== -1 && loc.startOffset <= prevToken.startOffset === true) {
			loc.endOffset = prevToken.endOffset;
			loc.endLine = prevToken.endLine;
			loc.endColumn = prevToken.endColumn;
		} else {
			loc.startOffset = -1;
			loc.startLine = -1;
			loc.startColumn = -1;
		}
	}
	cstPostRuleOnlyOffset(ruleCstNode) {
		const prevToken = this.LA(0);
		const loc = ruleCstNode.location;
		if (loc.startOffset !== -1 && loc.startOffset <= prevToken.startOffset === true) loc.endOffset = prevToken.endOffset;
		else loc.startOffset = -1;
	}
	cstPostTerminal(key, consumedToken) {
		const rootCst = this.CST_STACK[this.CST_STACK.length - 1];
		addTerminalToCst(rootCst, consumedToken, key);
		this.setNodeLocationFromToken(rootCst.location, consumedToken);
	}
	cstPostNonTerminal(ruleCstResult, ruleName) {
		const preCstNode = this.CST_STACK[this.CST_STACK.length - 1];
		addNoneTerminalToCst(preCstNode, ruleName, ruleCstResult);
		this.setNodeLocationFromNode(preCstNode.location, ruleCstResult.location);
	}
	get currCSTNode() {
		const mixedIn = this;
		return mixedIn.CST_STACK[mixedIn.CST_STACK.length - 1];
	}
	getBaseCstVisitorConstructor() {
		if (this.baseCstVisitorConstructor === void 0) {
			const newBaseCstVisitorConstructor = createBaseSemanticVisitorConstructor(this.className, Object.keys(this.gastProductionsCache));
			this.baseCstVisitorConstructor = newBaseCstVisitorConstructor;
			return newBaseCstVisitorConstructor;
		}
		return this.baseCstVisitorConstructor;
	}
	getBaseCstVisitorConstructorWithDefaults() {
		if (this.baseCstVisitorWithDefaultsConstructor === void 0) {
			const newConstructor = createBaseVisitorConstructorWithDefaults(this.className, Object.keys(this.gastProductionsCache), this.getBaseCstVisitorConstructor());
			this.baseCstVisitorWithDefaultsConstructor = newConstructor;
			return newConstructor;
		}
		return this.baseCstVisitorWithDefaultsConstructor;
	}
	getPreviousExplicitRuleShortName() {
		return this.RULE_STACK[this.RULE_STACK_IDX - 1];
	}
	getLastExplicitRuleOccurrenceIndex() {
		return this.RULE_OCCURRENCE_STACK[this.RULE_OCCURRENCE_STACK_IDX];
	}
};
var LexerAdapter = class {
	initLexerAdapter() {
		this.tokVector = [];
		this.tokVectorLength = 0;
		this.currIdx = -1;
	}
	set input(newInput) {
		if (this.selfAnalysisDone !== true) throw Error(`Missing <performSelfAnalysis> invocation at the end of the Parser's constructor.`);
		this.reset();
		this.tokVector = newInput;
		this.tokVectorLength = newInput.length;
	}
	get input() {
		return this.tokVector;
	}
	SKIP_TOKEN() {
		if (this.currIdx <= this.tokVectorLength - 2) {
			this.consumeToken();
			return this.LA_FAST(1);
		} else return END_OF_FILE;
	}
	LA_FAST(howMuch) {
		const soughtIdx = this.currIdx + howMuch;
		return this.tokVector[soughtIdx];
	}
	LA(howMuch) {
		const soughtIdx = this.currIdx + howMuch;
		if (soughtIdx < 0 || this.tokVectorLength <= soughtIdx) return END_OF_FILE;
		else return this.tokVector[soughtIdx];
	}
	consumeToken() {
		this.currIdx++;
	}
	exportLexerState() {
		return this.currIdx;
	}
	importLexerState(newState) {
		this.currIdx = newState;
	}
	resetLexerState() {
		this.currIdx = -1;
	}
	moveToTerminatedState() {
		this.currIdx = this.tokVectorLength - 1;
	}
	getLexerPosition() {
		return this.exportLexerState();
	}
};
var RecognizerApi = class {
	ACTION(impl) {
		return impl.call(this);
	}
	consume(idx, tokType, options) {
		return this.consumeInternal(tokType, idx, options);
	}
	subrule(idx, ruleToCall, options) {
		return this.subruleInternal(ruleToCall, idx, options);
	}
	option(idx, actionORMethodDef) {
		return this.optionInternal(actionORMethodDef, idx);
	}
	or(idx, altsOrOpts) {
		return this.orInternal(altsOrOpts, idx);
	}
	many(idx, actionORMethodDef) {
		return this.manyInternal(idx, actionORMethodDef);
	}
	atLeastOne(idx, actionORMethodDef) {
		return this.atLeastOneInternal(idx, actionORMethodDef);
	}
	CONSUME(tokType, options) {
		return this.consumeInternal(tokType, 0, options);
	}
	CONSUME1(tokType, options) {
		return this.consumeInternal(tokType, 1, options);
	}
	CONSUME2(tokType, options) {
		return this.consumeInternal(tokType, 2, options);
	}
	CONSUME3(tokType, options) {
		return this.consumeInternal(tokType, 3, options);
	}
	CONSUME4(tokType, options) {
		return this.consumeInternal(tokType, 4, options);
	}
	CONSUME5(tokType, options) {
		return this.consumeInternal(tokType, 5, options);
	}
	CONSUME6(tokType, options) {
		return this.consumeInternal(tokType, 6, options);
	}
	CONSUME7(tokType, options) {
		return this.consumeInternal(tokType, 7, options);
	}
	CONSUME8(tokType, options) {
		return this.consumeInternal(tokType, 8, options);
	}
	CONSUME9(tokType, options) {
		return this.consumeInternal(tokType, 9, options);
	}
	SUBRULE(ruleToCall, options) {
		return this.subruleInternal(ruleToCall, 0, options);
	}
	SUBRULE1(ruleToCall, options) {
		return this.subruleInternal(ruleToCall, 1, options);
	}
	SUBRULE2(ruleToCall, options) {
		return this.subruleInternal(ruleToCall, 2, options);
	}
	SUBRULE3(ruleToCall, options) {
		return this.subruleInternal(ruleToCall, 3, options);
	}
	SUBRULE4(ruleToCall, options) {
		return this.subruleInternal(ruleToCall, 4, options);
	}
	SUBRULE5(ruleToCall, options) {
		return this.subruleInternal(ruleToCall, 5, options);
	}
	SUBRULE6(ruleToCall, options) {
		return this.subruleInternal(ruleToCall, 6, options);
	}
	SUBRULE7(ruleToCall, options) {
		return this.subruleInternal(ruleToCall, 7, options);
	}
	SUBRULE8(ruleToCall, options) {
		return this.subruleInternal(ruleToCall, 8, options);
	}
	SUBRULE9(ruleToCall, options) {
		return this.subruleInternal(ruleToCall, 9, options);
	}
	OPTION(actionORMethodDef) {
		return this.optionInternal(actionORMethodDef, 0);
	}
	OPTION1(actionORMethodDef) {
		return this.optionInternal(actionORMethodDef, 1);
	}
	OPTION2(actionORMethodDef) {
		return this.optionInternal(actionORMethodDef, 2);
	}
	OPTION3(actionORMethodDef) {
		return this.optionInternal(actionORMethodDef, 3);
	}
	OPTION4(actionORMethodDef) {
		return this.optionInternal(actionORMethodDef, 4);
	}
	OPTION5(actionORMethodDef) {
		return this.optionInternal(actionORMethodDef, 5);
	}
	OPTION6(actionORMethodDef) {
		return this.optionInternal(actionORMethodDef, 6);
	}
	OPTION7(actionORMethodDef) {
		return this.optionInternal(actionORMethodDef, 7);
	}
	OPTION8(actionORMethodDef) {
		return this.optionInternal(actionORMethodDef, 8);
	}
	OPTION9(actionORMethodDef) {
		return this.optionInternal(actionORMethodDef, 9);
	}
	OR(altsOrOpts) {
		return this.orInternal(altsOrOpts, 0);
	}
	OR1(altsOrOpts) {
		return this.orInternal(altsOrOpts, 1);
	}
	OR2(altsOrOpts) {
		return this.orInternal(altsOrOpts, 2);
	}
	OR3(altsOrOpts) {
		return this.orInternal(altsOrOpts, 3);
	}
	OR4(altsOrOpts) {
		return this.orInternal(altsOrOpts, 4);
	}
	OR5(altsOrOpts) {
		return this.orInternal(altsOrOpts, 5);
	}
	OR6(altsOrOpts) {
		return this.orInternal(altsOrOpts, 6);
	}
	OR7(altsOrOpts) {
		return this.orInternal(altsOrOpts, 7);
	}
	OR8(altsOrOpts) {
		return this.orInternal(altsOrOpts, 8);
	}
	OR9(altsOrOpts) {
		return this.orInternal(altsOrOpts, 9);
	}
	MANY(actionORMethodDef) {
		this.manyInternal(0, actionORMethodDef);
	}
	MANY1(actionORMethodDef) {
		this.manyInternal(1, actionORMethodDef);
	}
	MANY2(actionORMethodDef) {
		this.manyInternal(2, actionORMethodDef);
	}
	MANY3(actionORMethodDef) {
		this.manyInternal(3, actionORMethodDef);
	}
	MANY4(actionORMethodDef) {
		this.manyInternal(4, actionORMethodDef);
	}
	MANY5(actionORMethodDef) {
		this.manyInternal(5, actionORMethodDef);
	}
	MANY6(actionORMethodDef) {
		this.manyInternal(6, actionORMethodDef);
	}
	MANY7(actionORMethodDef) {
		this.manyInternal(7, actionORMethodDef);
	}
	MANY8(actionORMethodDef) {
		this.manyInternal(8, actionORMethodDef);
	}
	MANY9(actionORMethodDef) {
		this.manyInternal(9, actionORMethodDef);
	}
	MANY_SEP(options) {
		this.manySepFirstInternal(0, options);
	}
	MANY_SEP1(options) {
		this.manySepFirstInternal(1, options);
	}
	MANY_SEP2(options) {
		this.manySepFirstInternal(2, options);
	}
	MANY_SEP3(options) {
		this.manySepFirstInternal(3, options);
	}
	MANY_SEP4(options) {
		this.manySepFirstInternal(4, options);
	}
	MANY_SEP5(options) {
		this.manySepFirstInternal(5, options);
	}
	MANY_SEP6(options) {
		this.manySepFirstInternal(6, options);
	}
	MANY_SEP7(options) {
		this.manySepFirstInternal(7, options);
	}
	MANY_SEP8(options) {
		this.manySepFirstInternal(8, options);
	}
	MANY_SEP9(options) {
		this.manySepFirstInternal(9, options);
	}
	AT_LEAST_ONE(actionORMethodDef) {
		this.atLeastOneInternal(0, actionORMethodDef);
	}
	AT_LEAST_ONE1(actionORMethodDef) {
		return this.atLeastOneInternal(1, actionORMethodDef);
	}
	AT_LEAST_ONE2(actionORMethodDef) {
		this.atLeastOneInternal(2, actionORMethodDef);
	}
	AT_LEAST_ONE3(actionORMethodDef) {
		this.atLeastOneInternal(3, actionORMethodDef);
	}
	AT_LEAST_ONE4(actionORMethodDef) {
		this.atLeastOneInternal(4, actionORMethodDef);
	}
	AT_LEAST_ONE5(actionORMethodDef) {
		this.atLeastOneInternal(5, actionORMethodDef);
	}
	AT_LEAST_ONE6(actionORMethodDef) {
		this.atLeastOneInternal(6, actionORMethodDef);
	}
	AT_LEAST_ONE7(actionORMethodDef) {
		this.atLeastOneInternal(7, actionORMethodDef);
	}
	AT_LEAST_ONE8(actionORMethodDef) {
		this.atLeastOneInternal(8, actionORMethodDef);
	}
	AT_LEAST_ONE9(actionORMethodDef) {
		this.atLeastOneInternal(9, actionORMethodDef);
	}
	AT_LEAST_ONE_SEP(options) {
		this.atLeastOneSepFirstInternal(0, options);
	}
	AT_LEAST_ONE_SEP1(options) {
		this.atLeastOneSepFirstInternal(1, options);
	}
	AT_LEAST_ONE_SEP2(options) {
		this.atLeastOneSepFirstInternal(2, options);
	}
	AT_LEAST_ONE_SEP3(options) {
		this.atLeastOneSepFirstInternal(3, options);
	}
	AT_LEAST_ONE_SEP4(options) {
		this.atLeastOneSepFirstInternal(4, options);
	}
	AT_LEAST_ONE_SEP5(options) {
		this.atLeastOneSepFirstInternal(5, options);
	}
	AT_LEAST_ONE_SEP6(options) {
		this.atLeastOneSepFirstInternal(6, options);
	}
	AT_LEAST_ONE_SEP7(options) {
		this.atLeastOneSepFirstInternal(7, options);
	}
	AT_LEAST_ONE_SEP8(options) {
		this.atLeastOneSepFirstInternal(8, options);
	}
	AT_LEAST_ONE_SEP9(options) {
		this.atLeastOneSepFirstInternal(9, options);
	}
	RULE(name, implementation, config = DEFAULT_RULE_CONFIG) {
		if (this.definedRulesNames.includes(name)) {
			const error = {
				message: defaultGrammarValidatorErrorProvider.buildDuplicateRuleNameError({
					topLevelRule: name,
					grammarName: this.className
				}),
				type: ParserDefinitionErrorType.DUPLICATE_RULE_NAME,
				ruleName: name
			};
			this.definitionErrors.push(error);
		}
		this.definedRulesNames.push(name);
		const ruleImplementation = this.defineRule(name, implementation, config);
		this[name] = ruleImplementation;
		return ruleImplementation;
	}
	OVERRIDE_RULE(name, impl, config = DEFAULT_RULE_CONFIG) {
		const ruleErrors = validateRuleIsOverridden(name, this.definedRulesNames, this.className);
		this.definitionErrors = this.definitionErrors.concat(ruleErrors);
		const ruleImplementation = this.defineRule(name, impl, config);
		this[name] = ruleImplementation;
		return ruleImplementation;
	}
	BACKTRACK(grammarRule, args) {
		var _a;
		const ruleToCall = (_a = grammarRule.coreRule) !== null && _a !== void 0 ? _a : grammarRule;
		return function() {
			this.isBackTrackingStack.push(1);
			const orgState = this.saveRecogState();
			try {
				ruleToCall.apply(this, args);
				return true;
			} catch (e) {
				if (isRecognitionException(e)) return false;
				else throw e;
			} finally {
				this.reloadRecogState(orgState);
				this.isBackTrackingStack.pop();
			}
		};
	}
	getGAstProductions() {
		return this.gastProductionsCache;
	}
	getSerializedGastProductions() {
		return serializeGrammar(Object.values(this.gastProductionsCache));
	}
};
var RecognizerEngine = class {
	initRecognizerEngine(tokenVocabulary, config) {
		this.className = this.constructor.name;
		this.shortRuleNameToFull = [];
		this.fullRuleNameToShort = {};
		this.ruleShortNameIdx = 0;
		this.tokenMatcher = tokenStructuredMatcherNoCategories;
		this.subruleIdx = 0;
		this.currRuleShortName = -1;
		this.definedRulesNames = [];
		this.tokensMap = {};
		this.isBackTrackingStack = [];
		this.RULE_STACK = [];
		this.RULE_STACK_IDX = -1;
		this.RULE_OCCURRENCE_STACK = [];
		this.RULE_OCCURRENCE_STACK_IDX = -1;
		this.gastProductionsCache = {};
		if (Object.hasOwn(config, "serializedGrammar")) throw Error("The Parser's configuration can no longer contain a <serializedGrammar> property.\n	See: https://chevrotain.io/docs/changes/BREAKING_CHANGES.html#_6-0-0\n	For Further details.");
		if (Array.isArray(tokenVocabulary)) {
			if (tokenVocabulary.length === 0) throw Error("A Token Vocabulary cannot be empty.\n	Note that the first argument for the parser constructor\n	is no longer a Token vector (since v4.0).");
			if (typeof tokenVocabulary[0].startOffset === "number") throw Error("The Parser constructor no longer accepts a token vector as the first argument.\n	See: https://chevrotain.io/docs/changes/BREAKING_CHANGES.html#_4-0-0\n	For Further details.");
		}
		if (Array.isArray(tokenVocabulary)) this.tokensMap = tokenVocabulary.reduce((acc, tokType) => {
			acc[tokType.name] = tokType;
			return acc;
		}, {});
		else if (Object.hasOwn(tokenVocabulary, "modes") && Object.values(tokenVocabulary.modes).flat().every(isTokenType)) {
			const allTokenTypes = Object.values(tokenVocabulary.modes).flat();
			const uniqueTokens = [...new Set(allTokenTypes)];
			this.tokensMap = uniqueTokens.reduce((acc, tokType) => {
				acc[tokType.name] = tokType;
				return acc;
			}, {});
		} else if (typeof tokenVocabulary === "object" && tokenVocabulary !== null) this.tokensMap = Object.assign({}, tokenVocabulary);
		else throw new Error("<tokensDictionary> argument must be An Array of Token constructors, A dictionary of Token constructors or an IMultiModeLexerDefinition");
		this.tokensMap["EOF"] = EOF;
		const noTokenCategoriesUsed = (Object.hasOwn(tokenVocabulary, "modes") ? Object.values(tokenVocabulary.modes).flat() : Object.values(tokenVocabulary)).every((tokenConstructor) => {
			var _a;
			return ((_a = tokenConstructor.categoryMatches) === null || _a === void 0 ? void 0 : _a.length) == 0;
		});
		this.tokenMatcher = noTokenCategoriesUsed ? tokenStructuredMatcherNoCategories : tokenStructuredMatcher;
		augmentTokenTypes(Object.values(this.tokensMap));
	}
	defineRule(ruleName, impl, config) {
		if (this.selfAnalysisDone) throw Error(`Grammar rule <${ruleName}> may not be defined after the 'performSelfAnalysis' method has been called'\nMake sure that all grammar rule definitions are done before 'performSelfAnalysis' is called.`);
		const resyncEnabled = Object.hasOwn(config, "resyncEnabled") ? config.resyncEnabled : DEFAULT_RULE_CONFIG.resyncEnabled;
		const recoveryValueFunc = Object.hasOwn(config, "recoveryValueFunc") ? config.recoveryValueFunc : DEFAULT_RULE_CONFIG.recoveryValueFunc;
		const shortName = this.ruleShortNameIdx++;
		this.shortRuleNameToFull[shortName] = ruleName;
		this.fullRuleNameToShort[ruleName] = shortName;
		let coreRuleFunction;
		if (this.outputCst === true) coreRuleFunction = function invokeRuleWithTry(...args) {
			try {
				this.ruleInvocationStateUpdate(shortName, ruleName, this.subruleIdx);
				impl.apply(this, args);
				const cst = this.CST_STACK[this.CST_STACK.length - 1];
				this.cstPostRule(cst);
				return cst;
			} catch (e) {
				return this.invokeRuleCatch(e, resyncEnabled, recoveryValueFunc);
			} finally {
				this.ruleFinallyStateUpdate();
			}
		};
		else coreRuleFunction = function invokeRuleWithTryCst(...args) {
			try {
				this.ruleInvocationStateUpdate(shortName, ruleName, this.subruleIdx);
				return impl.apply(this, args);
			} catch (e) {
				return this.invokeRuleCatch(e, resyncEnabled, recoveryValueFunc);
			} finally {
				this.ruleFinallyStateUpdate();
			}
		};
		return Object.assign(function rootRule(...args) {
			this.onBeforeParse(ruleName);
			try {
				return coreRuleFunction.apply(this, args);
			} finally {
				this.onAfterParse(ruleName);
			}
		}, {
			ruleName,
			originalGrammarAction: impl,
			coreRule: coreRuleFunction
		});
	}
	invokeRuleCatch(e, resyncEnabledConfig, recoveryValueFunc) {
		const isFirstInvokedRule = this.RULE_STACK_IDX === 0;
		const reSyncEnabled = resyncEnabledConfig && !this.isBackTracking() && this.recoveryEnabled;
		if (isRecognitionException(e)) {
			const recogError = e;
			if (reSyncEnabled) {
				const reSyncTokType = this.findReSyncTokenType();
				if (this.isInCurrentRuleReSyncSet(reSyncTokType)) {
					recogError.resyncedTokens = this.reSyncTo(reSyncTokType);
					if (this.outputCst) {
						const partialCstResult = this.CST_STACK[this.CST_STACK.length - 1];
						partialCstResult.recoveredNode = true;
						return partialCstResult;
					} else return recoveryValueFunc(e);
				} else {
					if (this.outputCst) {
						const partialCstResult = this.CST_STACK[this.CST_STACK.length - 1];
						partialCstResult.recoveredNode = true;
						recogError.partialCstResult = partialCstResult;
					}
					throw recogError;
				}
			} else if (isFirstInvokedRule) {
				this.moveToTerminatedState();
				return recoveryValueFunc(e);
			} else throw recogError;
		} else throw e;
	}
	optionInternal(actionORMethodDef, occurrence) {
		const key = 512 | occurrence;
		return this.optionInternalLogic(actionORMethodDef, occurrence, key);
	}
	optionInternalLogic(actionORMethodDef, occurrence, key) {
		let lookAheadFunc = this.currRuleLookaheadFuncs[key];
		let action;
		if (typeof actionORMethodDef !== "function") {
			action = actionORMethodDef.DEF;
			const predicate = actionORMethodDef.GATE;
			if (predicate !== void 0) {
				const orgLookaheadFunction = lookAheadFunc;
				lookAheadFunc = () => {
					return predicate.call(this) && orgLookaheadFunction.call(this);
				};
			}
		} else action = actionORMethodDef;
		if (lookAheadFunc.call(this) === true) return action.call(this);
	}
	atLeastOneInternal(prodOccurrence, actionORMethodDef) {
		const key = AT_LEAST_ONE_IDX | prodOccurrence;
		return this.atLeastOneInternalLogic(prodOccurrence, actionORMethodDef, key);
	}
	atLeastOneInternalLogic(prodOccurrence, actionORMethodDef, key) {
		let lookAheadFunc = this.currRuleLookaheadFuncs[key];
		let action;
		if (typeof actionORMethodDef !== "function") {
			action = actionORMethodDef.DEF;
			const predicate = actionORMethodDef.GATE;
			if (predicate !== void 0) {
				const orgLookaheadFunction = lookAheadFunc;
				lookAheadFunc = () => {
					return predicate.call(this) && orgLookaheadFunction.call(this);
				};
			}
		} else action = actionORMethodDef;
		if (lookAheadFunc.call(this) === true) {
			let notStuck = this.doSingleRepetition(action);
			while (lookAheadFunc.call(this) === true && notStuck === true) notStuck = this.doSingleRepetition(action);
		} else throw this.raiseEarlyExitException(prodOccurrence, PROD_TYPE.REPETITION_MANDATORY, actionORMethodDef.ERR_MSG);
		this.attemptInRepetitionRecovery(this.atLeastOneInternal, [prodOccurrence, actionORMethodDef], lookAheadFunc, AT_LEAST_ONE_IDX, prodOccurrence, NextTerminalAfterAtLeastOneWalker);
	}
	atLeastOneSepFirstInternal(prodOccurrence, options) {
		const key = AT_LEAST_ONE_SEP_IDX | prodOccurrence;
		this.atLeastOneSepFirstInternalLogic(prodOccurrence, options, key);
	}
	atLeastOneSepFirstInternalLogic(prodOccurrence, options, key) {
		const action = options.DEF;
		const separator = options.SEP;
		if (this.currRuleLookaheadFuncs[key].call(this) === true) {
			action.call(this);
			const separatorLookAheadFunc = () => {
				return this.tokenMatcher(this.LA_FAST(1), separator);
			};
			while (this.tokenMatcher(this.LA_FAST(1), separator) === true) {
				this.CONSUME(separator);
				action.call(this);
			}
			this.attemptInRepetitionRecovery(this.repetitionSepSecondInternal, [
				prodOccurrence,
				separator,
				separatorLookAheadFunc,
				action,
				NextTerminalAfterAtLeastOneSepWalker
			], separatorLookAheadFunc, AT_LEAST_ONE_SEP_IDX, prodOccurrence, NextTerminalAfterAtLeastOneSepWalker);
		} else throw this.raiseEarlyExitException(prodOccurrence, PROD_TYPE.REPETITION_MANDATORY_WITH_SEPARATOR, options.ERR_MSG);
	}
	manyInternal(prodOccurrence, actionORMethodDef) {
		const key = 768 | prodOccurrence;
		return this.manyInternalLogic(prodOccurrence, actionORMethodDef, key);
	}
	manyInternalLogic(prodOccurrence, actionORMethodDef, key) {
		let lookaheadFunction = this.currRuleLookaheadFuncs[key];
		let action;
		if (typeof actionORMethodDef !== "function") {
			action = actionORMethodDef.DEF;
			const predicate = actionORMethodDef.GATE;
			if (predicate !== void 0) {
				const orgLookaheadFunction = lookaheadFunction;
				lookaheadFunction = () => {
					return predicate.call(this) && orgLookaheadFunction.call(this);
				};
			}
		} else action = actionORMethodDef;
		let notStuck = true;
		while (lookaheadFunction.call(this) === true && notStuck === true) notStuck = this.doSingleRepetition(action);
		this.attemptInRepetitionRecovery(this.manyInternal, [prodOccurrence, actionORMethodDef], lookaheadFunction, 768, prodOccurrence, NextTerminalAfterManyWalker, notStuck);
	}
	manySepFirstInternal(prodOccurrence, options) {
		const key = MANY_SEP_IDX | prodOccurrence;
		this.manySepFirstInternalLogic(prodOccurrence, options, key);
	}
	manySepFirstInternalLogic(prodOccurrence, options, key) {
		const action = options.DEF;
		const separator = options.SEP;
		if (this.currRuleLookaheadFuncs[key].call(this) === true) {
			action.call(this);
			const separatorLookAheadFunc = () => {
				return this.tokenMatcher(this.LA_FAST(1), separator);
			};
			while (this.tokenMatcher(this.LA_FAST(1), separator) === true) {
				this.CONSUME(separator);
				action.call(this);
			}
			this.attemptInRepetitionRecovery(this.repetitionSepSecondInternal, [
				prodOccurrence,
				separator,
				separatorLookAheadFunc,
				action,
				NextTerminalAfterManySepWalker
			], separatorLookAheadFunc, MANY_SEP_IDX, prodOccurrence, NextTerminalAfterManySepWalker);
		}
	}
	repetitionSepSecondInternal(prodOccurrence, separator, separatorLookAheadFunc, action, nextTerminalAfterWalker) {
		while (separatorLookAheadFunc()) {
			this.CONSUME(separator);
			action.call(this);
		}
		this.attemptInRepetitionRecovery(this.repetitionSepSecondInternal, [
			prodOccurrence,
			separator,
			separatorLookAheadFunc,
			action,
			nextTerminalAfterWalker
		], separatorLookAheadFunc, AT_LEAST_ONE_SEP_IDX, prodOccurrence, nextTerminalAfterWalker);
	}
	doSingleRepetition(action) {
		const beforeIteration = this.getLexerPosition();
		action.call(this);
		return this.getLexerPosition() > beforeIteration;
	}
	orInternal(altsOrOpts, occurrence) {
		const key = 256 | occurrence;
		const alts = Array.isArray(altsOrOpts) ? altsOrOpts : altsOrOpts.DEF;
		const altIdxToTake = this.currRuleLookaheadFuncs[key].call(this, alts);
		if (altIdxToTake !== void 0) return alts[altIdxToTake].ALT.call(this);
		this.raiseNoAltException(occurrence, altsOrOpts.ERR_MSG);
	}
	ruleFinallyStateUpdate() {
		this.RULE_STACK_IDX--;
		this.RULE_OCCURRENCE_STACK_IDX--;
		if (this.RULE_STACK_IDX >= 0) {
			this.currRuleShortName = this.RULE_STACK[this.RULE_STACK_IDX];
			this.currRuleLookaheadFuncs = this.lookAheadFuncsCache[this.currRuleShortName];
		}
		this.cstFinallyStateUpdate();
	}
	subruleInternal(ruleToCall, idx, options) {
		let ruleResult;
		try {
			const args = options !== void 0 ? options.ARGS : void 0;
			this.subruleIdx = idx;
			ruleResult = ruleToCall.coreRule.apply(this, args);
			this.cstPostNonTerminal(ruleResult, options !== void 0 && options.LABEL !== void 0 ? options.LABEL : ruleToCall.ruleName);
			return ruleResult;
		} catch (e) {
			throw this.subruleInternalError(e, options, ruleToCall.ruleName);
		}
	}
	subruleInternalError(e, options, ruleName) {
		if (isRecognitionException(e) && e.partialCstResult !== void 0) {
			this.cstPostNonTerminal(e.partialCstResult, options !== void 0 && options.LABEL !== void 0 ? options.LABEL : ruleName);
			delete e.partialCstResult;
		}
		throw e;
	}
	consumeInternal(tokType, idx, options) {
		let consumedToken;
		try {
			const nextToken = this.LA_FAST(1);
			if (this.tokenMatcher(nextToken, tokType) === true) {
				this.consumeToken();
				consumedToken = nextToken;
			} else this.consumeInternalError(tokType, nextToken, options);
		} catch (eFromConsumption) {
			consumedToken = this.consumeInternalRecovery(tokType, idx, eFromConsumption);
		}
		this.cstPostTerminal(options !== void 0 && options.LABEL !== void 0 ? options.LABEL : tokType.name, consumedToken);
		return consumedToken;
	}
	consumeInternalError(tokType, nextToken, options) {
		let msg;
		const previousToken = this.LA(0);
		if (options !== void 0 && options.ERR_MSG) msg = options.ERR_MSG;
		else msg = this.errorMessageProvider.buildMismatchTokenMessage({
			expected: tokType,
			actual: nextToken,
			previous: previousToken,
			ruleName: this.getCurrRuleFullName()
		});
		throw this.SAVE_ERROR(new MismatchedTokenException(msg, nextToken, previousToken));
	}
	consumeInternalRecovery(tokType, idx, eFromConsumption) {
		if (this.recoveryEnabled && eFromConsumption.name === "MismatchedTokenException" && !this.isBackTracking()) {
			const follows = this.getFollowsForInRuleRecovery(tokType, idx);
			try {
				return this.tryInRuleRecovery(tokType, follows);
			} catch (eFromInRuleRecovery) {
				if (eFromInRuleRecovery.name === "InRuleRecoveryException") throw eFromConsumption;
				else throw eFromInRuleRecovery;
			}
		} else throw eFromConsumption;
	}
	saveRecogState() {
		const savedErrors = this.errors;
		const savedRuleStack = this.RULE_STACK.slice(0, this.RULE_STACK_IDX + 1);
		return {
			errors: savedErrors,
			lexerState: this.exportLexerState(),
			RULE_STACK: savedRuleStack,
			CST_STACK: this.CST_STACK
		};
	}
	reloadRecogState(newState) {
		this.errors = newState.errors;
		this.importLexerState(newState.lexerState);
		const saved = newState.RULE_STACK;
		for (let i = 0; i < saved.length; i++) this.RULE_STACK[i] = saved[i];
		this.RULE_STACK_IDX = saved.length - 1;
		if (this.RULE_STACK_IDX >= 0) {
			this.currRuleShortName = this.RULE_STACK[this.RULE_STACK_IDX];
			this.currRuleLookaheadFuncs = this.lookAheadFuncsCache[this.currRuleShortName];
		}
	}
	ruleInvocationStateUpdate(shortName, fullName, idxInCallingRule) {
		this.RULE_OCCURRENCE_STACK[++this.RULE_OCCURRENCE_STACK_IDX] = idxInCallingRule;
		this.RULE_STACK[++this.RULE_STACK_IDX] = shortName;
		this.currRuleShortName = shortName;
		this.currRuleLookaheadFuncs = this.lookAheadFuncsCache[shortName];
		this.cstInvocationStateUpdate(fullName);
	}
	isBackTracking() {
		return this.isBackTrackingStack.length !== 0;
	}
	getCurrRuleFullName() {
		const shortName = this.currRuleShortName;
		return this.shortRuleNameToFull[shortName];
	}
	shortRuleNameToFullName(shortName) {
		return this.shortRuleNameToFull[shortName];
	}
	isAtEndOfInput() {
		return this.tokenMatcher(this.LA(1), EOF);
	}
	reset() {
		this.resetLexerState();
		this.subruleIdx = 0;
		this.currRuleShortName = -1;
		this.currRuleLookaheadFuncs = [];
		this.isBackTrackingStack = [];
		this.errors = [];
		this.RULE_STACK_IDX = -1;
		this.RULE_OCCURRENCE_STACK_IDX = -1;
		this.CST_STACK = [];
	}
	onBeforeParse(ruleName) {
		for (let i = 0; i < this.maxLookahead + 1; i++) this.tokVector.push(END_OF_FILE);
	}
	onAfterParse(ruleName) {
		if (this.isAtEndOfInput() === false) {
			const firstRedundantTok = this.LA(1);
			const errMsg = this.errorMessageProvider.buildNotAllInputParsedMessage({
				firstRedundant: firstRedundantTok,
				ruleName: this.getCurrRuleFullName()
			});
			this.SAVE_ERROR(new NotAllInputParsedException(errMsg, firstRedundantTok));
		}
		while (this.tokVector.at(-1) === END_OF_FILE) this.tokVector.pop();
	}
};
var ErrorHandler = class {
	initErrorHandler(config) {
		this._errors = [];
		this.errorMessageProvider = Object.hasOwn(config, "errorMessageProvider") ? config.errorMessageProvider : DEFAULT_PARSER_CONFIG.errorMessageProvider;
	}
	SAVE_ERROR(error) {
		if (isRecognitionException(error)) {
			error.context = {
				ruleStack: this.getHumanReadableRuleStack(),
				ruleOccurrenceStack: this.RULE_OCCURRENCE_STACK.slice(0, this.RULE_OCCURRENCE_STACK_IDX + 1)
			};
			this._errors.push(error);
			return error;
		} else throw Error("Trying to save an Error which is not a RecognitionException");
	}
	get errors() {
		return [...this._errors];
	}
	set errors(newErrors) {
		this._errors = newErrors;
	}
	raiseEarlyExitException(occurrence, prodType, userDefinedErrMsg) {
		const ruleName = this.getCurrRuleFullName();
		const insideProdPaths = getLookaheadPathsForOptionalProd(occurrence, this.getGAstProductions()[ruleName], prodType, this.maxLookahead)[0];
		const actualTokens = [];
		for (let i = 1; i <= this.maxLookahead; i++) actualTokens.push(this.LA(i));
		const msg = this.errorMessageProvider.buildEarlyExitMessage({
			expectedIterationPaths: insideProdPaths,
			actual: actualTokens,
			previous: this.LA(0),
			customUserDescription: userDefinedErrMsg,
			ruleName
		});
		throw this.SAVE_ERROR(new EarlyExitException(msg, this.LA(1), this.LA(0)));
	}
	raiseNoAltException(occurrence, errMsgTypes) {
		const ruleName = this.getCurrRuleFullName();
		const lookAheadPathsPerAlternative = getLookaheadPathsForOr(occurrence, this.getGAstProductions()[ruleName], this.maxLookahead);
		const actualTokens = [];
		for (let i = 1; i <= this.maxLookahead; i++) actualTokens.push(this.LA(i));
		const previousToken = this.LA(0);
		const errMsg = this.errorMessageProvider.buildNoViableAltMessage({
			expectedPathsPerAlt: lookAheadPathsPerAlternative,
			actual: actualTokens,
			previous: previousToken,
			customUserDescription: errMsgTypes,
			ruleName: this.getCurrRuleFullName()
		});
		throw this.SAVE_ERROR(new NoViableAltException(errMsg, this.LA(1), previousToken));
	}
};
const RECORDING_NULL_OBJECT = { description: "This Object indicates the Parser is during Recording Phase" };
Object.freeze(RECORDING_NULL_OBJECT);
const HANDLE_SEPARATOR = true;
const MAX_METHOD_IDX = 255;
const RFT = createToken({
	name: "RECORDING_PHASE_TOKEN",
	pattern: Lexer.NA
});
augmentTokenTypes([RFT]);
const RECORDING_PHASE_TOKEN = createTokenInstance(RFT, "This IToken indicates the Parser is in Recording Phase\n	See: https://chevrotain.io/docs/guide/internals.html#grammar-recording for details", -1, -1, -1, -1, -1, -1);
Object.freeze(RECORDING_PHASE_TOKEN);
const RECORDING_PHASE_CSTNODE = {
	name: "This CSTNode indicates the Parser is in Recording Phase\n	See: https://chevrotain.io/docs/guide/internals.html#grammar-recording for details",
	children: {}
};
var GastRecorder = class {
	initGastRecorder(config) {
		this.recordingProdStack = [];
		this.RECORDING_PHASE = false;
	}
	enableRecording() {
		this.RECORDING_PHASE = true;
		this.TRACE_INIT("Enable Recording", () => {
			for (let i = 0; i < 10; i++) {
				const idx = i > 0 ? i : "";
				this[`CONSUME${idx}`] = function(arg1, arg2) {
					return this.consumeInternalRecord(arg1, i, arg2);
				};
				this[`SUBRULE${idx}`] = function(arg1, arg2) {
					return this.subruleInternalRecord(arg1, i, arg2);
				};
				this[`OPTION${idx}`] = function(arg1) {
					return this.optionInternalRecord(arg1, i);
				};
				this[`OR${idx}`] = function(arg1) {
					return this.orInternalRecord(arg1, i);
				};
				this[`MANY${idx}`] = function(arg1) {
					this.manyInternalRecord(i, arg1);
				};
				this[`MANY_SEP${idx}`] = function(arg1) {
					this.manySepFirstInternalRecord(i, arg1);
				};
				this[`AT_LEAST_ONE${idx}`] = function(arg1) {
					this.atLeastOneInternalRecord(i, arg1);
				};
				this[`AT_LEAST_ONE_SEP${idx}`] = function(arg1) {
					this.atLeastOneSepFirstInternalRecord(i, arg1);
				};
			}
			this[`consume`] = function(idx, arg1, arg2) {
				return this.consumeInternalRecord(arg1, idx, arg2);
			};
			this[`subrule`] = function(idx, arg1, arg2) {
				return this.subruleInternalRecord(arg1, idx, arg2);
			};
			this[`option`] = function(idx, arg1) {
				return this.optionInternalRecord(arg1, idx);
			};
			this[`or`] = function(idx, arg1) {
				return this.orInternalRecord(arg1, idx);
			};
			this[`many`] = function(idx, arg1) {
				this.manyInternalRecord(idx, arg1);
			};
			this[`atLeastOne`] = function(idx, arg1) {
				this.atLeastOneInternalRecord(idx, arg1);
			};
			this.ACTION = this.ACTION_RECORD;
			this.BACKTRACK = this.BACKTRACK_RECORD;
			this.LA = this.LA_RECORD;
		});
	}
	disableRecording() {
		this.RECORDING_PHASE = false;
		this.TRACE_INIT("Deleting Recording methods", () => {
			const that = this;
			for (let i = 0; i < 10; i++) {
				const idx = i > 0 ? i : "";
				delete that[`CONSUME${idx}`];
				delete that[`SUBRULE${idx}`];
				delete that[`OPTION${idx}`];
				delete that[`OR${idx}`];
				delete that[`MANY${idx}`];
				delete that[`MANY_SEP${idx}`];
				delete that[`AT_LEAST_ONE${idx}`];
				delete that[`AT_LEAST_ONE_SEP${idx}`];
			}
			delete that[`consume`];
			delete that[`subrule`];
			delete that[`option`];
			delete that[`or`];
			delete that[`many`];
			delete that[`atLeastOne`];
			delete that.ACTION;
			delete that.BACKTRACK;
			delete that.LA;
		});
	}
	ACTION_RECORD(impl) {}
	BACKTRACK_RECORD(grammarRule, args) {
		return () => true;
	}
	LA_RECORD(howMuch) {
		return END_OF_FILE;
	}
	topLevelRuleRecord(name, def) {
		try {
			const newTopLevelRule = new Rule({
				definition: [],
				name
			});
			newTopLevelRule.name = name;
			this.recordingProdStack.push(newTopLevelRule);
			def.call(this);
			this.recordingProdStack.pop();
			return newTopLevelRule;
		} catch (originalError) {
			if (originalError.KNOWN_RECORDER_ERROR !== true) try {
				originalError.message = originalError.message + "\n	 This error was thrown during the \"grammar recording phase\" For more info see:\n	https://chevrotain.io/docs/guide/internals.html#grammar-recording";
			} catch (mutabilityError) {
				throw originalError;
			}
			throw originalError;
		}
	}
	optionInternalRecord(actionORMethodDef, occurrence) {
		return recordProd.call(this, Option, actionORMethodDef, occurrence);
	}
	atLeastOneInternalRecord(occurrence, actionORMethodDef) {
		recordProd.call(this, RepetitionMandatory, actionORMethodDef, occurrence);
	}
	atLeastOneSepFirstInternalRecord(occurrence, options) {
		recordProd.call(this, RepetitionMandatoryWithSeparator, options, occurrence, HANDLE_SEPARATOR);
	}
	manyInternalRecord(occurrence, actionORMethodDef) {
		recordProd.call(this, Repetition, actionORMethodDef, occurrence);
	}
	manySepFirstInternalRecord(occurrence, options) {
		recordProd.call(this, RepetitionWithSeparator, options, occurrence, HANDLE_SEPARATOR);
	}
	orInternalRecord(altsOrOpts, occurrence) {
		return recordOrProd.call(this, altsOrOpts, occurrence);
	}
	subruleInternalRecord(ruleToCall, occurrence, options) {
		assertMethodIdxIsValid(occurrence);
		if (!ruleToCall || !Object.hasOwn(ruleToCall, "ruleName")) {
			const error = new Error(`<SUBRULE${getIdxSuffix(occurrence)}> argument is invalid expecting a Parser method reference but got: <${JSON.stringify(ruleToCall)}>\n inside top level rule: <${this.recordingProdStack[0].name}>`);
			error.KNOWN_RECORDER_ERROR = true;
			throw error;
		}
		const prevProd = this.recordingProdStack.at(-1);
		const newNoneTerminal = new NonTerminal({
			idx: occurrence,
			nonTerminalName: ruleToCall.ruleName,
			label: options === null || options === void 0 ? void 0 : options.LABEL,
			referencedRule: void 0
		});
		prevProd.definition.push(newNoneTerminal);
		return this.outputCst ? RECORDING_PHASE_CSTNODE : RECORDING_NULL_OBJECT;
	}
	consumeInternalRecord(tokType, occurrence, options) {
		assertMethodIdxIsValid(occurrence);
		if (!hasShortKeyProperty(tokType)) {
			const error = new Error(`<CONSUME${getIdxSuffix(occurrence)}> argument is invalid expecting a TokenType reference but got: <${JSON.stringify(tokType)}>\n inside top level rule: <${this.recordingProdStack[0].name}>`);
			error.KNOWN_RECORDER_ERROR = true;
			throw error;
		}
		const prevProd = this.recordingProdStack.at(-1);
		const newNoneTerminal = new Terminal({
			idx: occurrence,
			terminalType: tokType,
			label: options === null || options === void 0 ? void 0 : options.LABEL
		});
		prevProd.definition.push(newNoneTerminal);
		return RECORDING_PHASE_TOKEN;
	}
};
function recordProd(prodConstructor, mainProdArg, occurrence, handleSep = false) {
	assertMethodIdxIsValid(occurrence);
	const prevProd = this.recordingProdStack.at(-1);
	const grammarAction = typeof mainProdArg === "function" ? mainProdArg : mainProdArg.DEF;
	const newProd = new prodConstructor({
		definition: [],
		idx: occurrence
	});
	if (handleSep) newProd.separator = mainProdArg.SEP;
	if (Object.hasOwn(mainProdArg, "MAX_LOOKAHEAD")) newProd.maxLookahead = mainProdArg.MAX_LOOKAHEAD;
	this.recordingProdStack.push(newProd);
	grammarAction.call(this);
	prevProd.definition.push(newProd);
	this.recordingProdStack.pop();
	return RECORDING_NULL_OBJECT;
}
function recordOrProd(mainProdArg, occurrence) {
	assertMethodIdxIsValid(occurrence);
	const prevProd = this.recordingProdStack.at(-1);
	const hasOptions = Array.isArray(mainProdArg) === false;
	const alts = hasOptions === false ? mainProdArg : mainProdArg.DEF;
	const newOrProd = new Alternation({
		definition: [],
		idx: occurrence,
		ignoreAmbiguities: hasOptions && mainProdArg.IGNORE_AMBIGUITIES === true
	});
	if (Object.hasOwn(mainProdArg, "MAX_LOOKAHEAD")) newOrProd.maxLookahead = mainProdArg.MAX_LOOKAHEAD;
	newOrProd.hasPredicates = alts.some((currAlt) => typeof currAlt.GATE === "function");
	prevProd.definition.push(newOrProd);
	alts.forEach((currAlt) => {
		const currAltFlat = new Alternative({ definition: [] });
		newOrProd.definition.push(currAltFlat);
		if (Object.hasOwn(currAlt, "IGNORE_AMBIGUITIES")) currAltFlat.ignoreAmbiguities = currAlt.IGNORE_AMBIGUITIES;
		else if (Object.hasOwn(currAlt, "GATE")) currAltFlat.ignoreAmbiguities = true;
		this.recordingProdStack.push(currAltFlat);
		currAlt.ALT.call(this);
		this.recordingProdStack.pop();
	});
	return RECORDING_NULL_OBJECT;
}
function getIdxSuffix(idx) {
	return idx === 0 ? "" : `${idx}`;
}
function assertMethodIdxIsValid(idx) {
	if (idx < 0 || idx > MAX_METHOD_IDX) {
		const error = new Error(`Invalid DSL Method idx value: <${idx}>\n\tIdx value must be a none negative value smaller than 256`);
		error.KNOWN_RECORDER_ERROR = true;
		throw error;
	}
}
var PerformanceTracer = class {
	initPerformanceTracer(config) {
		if (Object.hasOwn(config, "traceInitPerf")) {
			const userTraceInitPerf = config.traceInitPerf;
			const traceIsNumber = typeof userTraceInitPerf === "number";
			this.traceInitMaxIdent = traceIsNumber ? userTraceInitPerf : 1e400;
			this.traceInitPerf = traceIsNumber ? userTraceInitPerf > 0 : userTraceInitPerf;
		} else {
			this.traceInitMaxIdent = 0;
			this.traceInitPerf = DEFAULT_PARSER_CONFIG.traceInitPerf;
		}
		this.traceInitIndent = -1;
	}
	TRACE_INIT(phaseDesc, phaseImpl) {
		if (this.traceInitPerf === true) {
			this.traceInitIndent++;
			const indent = new Array(this.traceInitIndent + 1).join("	");
			if (this.traceInitIndent < this.traceInitMaxIdent) console.log(`${indent}--> <${phaseDesc}>`);
			const { time, value } = timer(phaseImpl);
			const traceMethod = time > 10 ? console.warn : console.log;
			if (this.traceInitIndent < this.traceInitMaxIdent) traceMethod(`${indent}<-- <${phaseDesc}> time: ${time}ms`);
			this.traceInitIndent--;
			return value;
		} else return phaseImpl();
	}
};
function applyMixins(derivedCtor, baseCtors) {
	baseCtors.forEach((baseCtor) => {
		const baseProto = baseCtor.prototype;
		Object.getOwnPropertyNames(baseProto).forEach((propName) => {
			if (propName === "constructor") return;
			const basePropDescriptor = Object.getOwnPropertyDescriptor(baseProto, propName);
			if (basePropDescriptor && (basePropDescriptor.get || basePropDescriptor.set)) Object.defineProperty(derivedCtor.prototype, propName, basePropDescriptor);
			else derivedCtor.prototype[propName] = baseCtor.prototype[propName];
		});
	});
}
const END_OF_FILE = createTokenInstance(EOF, "", -1, -1, -1, -1, -1, -1);
Object.freeze(END_OF_FILE);
const DEFAULT_PARSER_CONFIG = Object.freeze({
	recoveryEnabled: false,
	maxLookahead: 3,
	dynamicTokensEnabled: false,
	outputCst: true,
	errorMessageProvider: defaultParserErrorProvider,
	nodeLocationTracking: "none",
	traceInitPerf: false,
	skipValidations: false
});
const DEFAULT_RULE_CONFIG = Object.freeze({
	recoveryValueFunc: () => void 0,
	resyncEnabled: true
});
var ParserDefinitionErrorType;
(function(ParserDefinitionErrorType) {
	ParserDefinitionErrorType[ParserDefinitionErrorType["INVALID_RULE_NAME"] = 0] = "INVALID_RULE_NAME";
	ParserDefinitionErrorType[ParserDefinitionErrorType["DUPLICATE_RULE_NAME"] = 1] = "DUPLICATE_RULE_NAME";
	ParserDefinitionErrorType[ParserDefinitionErrorType["INVALID_RULE_OVERRIDE"] = 2] = "INVALID_RULE_OVERRIDE";
	ParserDefinitionErrorType[ParserDefinitionErrorType["DUPLICATE_PRODUCTIONS"] = 3] = "DUPLICATE_PRODUCTIONS";
	ParserDefinitionErrorType[ParserDefinitionErrorType["UNRESOLVED_SUBRULE_REF"] = 4] = "UNRESOLVED_SUBRULE_REF";
	ParserDefinitionErrorType[ParserDefinitionErrorType["LEFT_RECURSION"] = 5] = "LEFT_RECURSION";
	ParserDefinitionErrorType[ParserDefinitionErrorType["NONE_LAST_EMPTY_ALT"] = 6] = "NONE_LAST_EMPTY_ALT";
	ParserDefinitionErrorType[ParserDefinitionErrorType["AMBIGUOUS_ALTS"] = 7] = "AMBIGUOUS_ALTS";
	ParserDefinitionErrorType[ParserDefinitionErrorType["CONFLICT_TOKENS_RULES_NAMESPACE"] = 8] = "CONFLICT_TOKENS_RULES_NAMESPACE";
	ParserDefinitionErrorType[ParserDefinitionErrorType["INVALID_TOKEN_NAME"] = 9] = "INVALID_TOKEN_NAME";
	ParserDefinitionErrorType[ParserDefinitionErrorType["NO_NON_EMPTY_LOOKAHEAD"] = 10] = "NO_NON_EMPTY_LOOKAHEAD";
	ParserDefinitionErrorType[ParserDefinitionErrorType["AMBIGUOUS_PREFIX_ALTS"] = 11] = "AMBIGUOUS_PREFIX_ALTS";
	ParserDefinitionErrorType[ParserDefinitionErrorType["TOO_MANY_ALTS"] = 12] = "TOO_MANY_ALTS";
	ParserDefinitionErrorType[ParserDefinitionErrorType["CUSTOM_LOOKAHEAD_VALIDATION"] = 13] = "CUSTOM_LOOKAHEAD_VALIDATION";
})(ParserDefinitionErrorType || (ParserDefinitionErrorType = {}));
function EMPTY_ALT(value = void 0) {
	return function() {
		return value;
	};
}
var Parser = class Parser {
	static performSelfAnalysis(parserInstance) {
		throw Error("The **static** `performSelfAnalysis` method has been deprecated.	\nUse the **instance** method with the same name instead.");
	}
	performSelfAnalysis() {
		this.TRACE_INIT("performSelfAnalysis", () => {
			let defErrorsMsgs;
			this.selfAnalysisDone = true;
			const className = this.className;
			this.TRACE_INIT("toFastProps", () => {
				toFastProperties(this);
			});
			this.TRACE_INIT("Grammar Recording", () => {
				try {
					this.enableRecording();
					this.definedRulesNames.forEach((currRuleName) => {
						const originalGrammarAction = this[currRuleName]["originalGrammarAction"];
						let recordedRuleGast;
						this.TRACE_INIT(`${currRuleName} Rule`, () => {
							recordedRuleGast = this.topLevelRuleRecord(currRuleName, originalGrammarAction);
						});
						this.gastProductionsCache[currRuleName] = recordedRuleGast;
					});
				} finally {
					this.disableRecording();
				}
			});
			let resolverErrors = [];
			this.TRACE_INIT("Grammar Resolving", () => {
				resolverErrors = resolveGrammar({ rules: Object.values(this.gastProductionsCache) });
				this.definitionErrors = this.definitionErrors.concat(resolverErrors);
			});
			this.TRACE_INIT("Grammar Validations", () => {
				if (resolverErrors.length === 0 && this.skipValidations === false) {
					const validationErrors = validateGrammar({
						rules: Object.values(this.gastProductionsCache),
						tokenTypes: Object.values(this.tokensMap),
						errMsgProvider: defaultGrammarValidatorErrorProvider,
						grammarName: className
					});
					const lookaheadValidationErrors = validateLookahead({
						lookaheadStrategy: this.lookaheadStrategy,
						rules: Object.values(this.gastProductionsCache),
						tokenTypes: Object.values(this.tokensMap),
						grammarName: className
					});
					this.definitionErrors = this.definitionErrors.concat(validationErrors, lookaheadValidationErrors);
				}
			});
			if (this.definitionErrors.length === 0) {
				if (this.recoveryEnabled) this.TRACE_INIT("computeAllProdsFollows", () => {
					const allFollows = computeAllProdsFollows(Object.values(this.gastProductionsCache));
					this.resyncFollows = allFollows;
				});
				this.TRACE_INIT("ComputeLookaheadFunctions", () => {
					var _a, _b;
					(_b = (_a = this.lookaheadStrategy).initialize) === null || _b === void 0 || _b.call(_a, { rules: Object.values(this.gastProductionsCache) });
					this.preComputeLookaheadFunctions(Object.values(this.gastProductionsCache));
				});
			}
			if (!Parser.DEFER_DEFINITION_ERRORS_HANDLING && this.definitionErrors.length !== 0) {
				defErrorsMsgs = this.definitionErrors.map((defError) => defError.message);
				throw new Error(`Parser Definition Errors detected:\n ${defErrorsMsgs.join("\n-------------------------------\n")}`);
			}
		});
	}
	constructor(tokenVocabulary, config) {
		this.definitionErrors = [];
		this.selfAnalysisDone = false;
		const that = this;
		that.initErrorHandler(config);
		that.initLexerAdapter();
		that.initLooksAhead(config);
		that.initRecognizerEngine(tokenVocabulary, config);
		that.initRecoverable(config);
		that.initTreeBuilder(config);
		that.initGastRecorder(config);
		that.initPerformanceTracer(config);
		if (Object.hasOwn(config, "ignoredIssues")) throw new Error("The <ignoredIssues> IParserConfig property has been deprecated.\n	Please use the <IGNORE_AMBIGUITIES> flag on the relevant DSL method instead.\n	See: https://chevrotain.io/docs/guide/resolving_grammar_errors.html#IGNORING_AMBIGUITIES\n	For further details.");
		this.skipValidations = Object.hasOwn(config, "skipValidations") ? config.skipValidations : DEFAULT_PARSER_CONFIG.skipValidations;
	}
};
Parser.DEFER_DEFINITION_ERRORS_HANDLING = false;
applyMixins(Parser, [
	Recoverable,
	LooksAhead,
	TreeBuilder,
	LexerAdapter,
	RecognizerEngine,
	RecognizerApi,
	ErrorHandler,
	GastRecorder,
	PerformanceTracer
]);
var EmbeddedActionsParser = class extends Parser {
	constructor(tokenVocabulary, config = DEFAULT_PARSER_CONFIG) {
		const configClone = Object.assign({}, config);
		configClone.outputCst = false;
		super(tokenVocabulary, configClone);
	}
};
function arrayMap(array, iteratee) {
	var index = -1, length = array == null ? 0 : array.length, result = Array(length);
	while (++index < length) result[index] = iteratee(array[index], index, array);
	return result;
}
function listCacheClear() {
	this.__data__ = [];
	this.size = 0;
}
function eq(value, other) {
	return value === other || value !== value && other !== other;
}
function assocIndexOf(array, key) {
	var length = array.length;
	while (length--) if (eq(array[length][0], key)) return length;
	return -1;
}
var splice = Array.prototype.splice;
function listCacheDelete(key) {
	var data = this.__data__, index = assocIndexOf(data, key);
	if (index < 0) return false;
	if (index == data.length - 1) data.pop();
	else splice.call(data, index, 1);
	--this.size;
	return true;
}
function listCacheGet(key) {
	var data = this.__data__, index = assocIndexOf(data, key);
	return index < 0 ? void 0 : data[index][1];
}
function listCacheHas(key) {
	return assocIndexOf(this.__data__, key) > -1;
}
function listCacheSet(key, value) {
	var data = this.__data__, index = assocIndexOf(data, key);
	if (index < 0) {
		++this.size;
		data.push([key, value]);
	} else data[index][1] = value;
	return this;
}
function ListCache(entries) {
	var index = -1, length = entries == null ? 0 : entries.length;
	this.clear();
	while (++index < length) {
		var entry = entries[index];
		this.set(entry[0], entry[1]);
	}
}
ListCache.prototype.clear = listCacheClear;
ListCache.prototype["delete"] = listCacheDelete;
ListCache.prototype.get = listCacheGet;
ListCache.prototype.has = listCacheHas;
ListCache.prototype.set = listCacheSet;
function stackClear() {
	this.__data__ = new ListCache();
	this.size = 0;
}
function stackDelete(key) {
	var data = this.__data__, result = data["delete"](key);
	this.size = data.size;
	return result;
}
function stackGet(key) {
	return this.__data__.get(key);
}
function stackHas(key) {
	return this.__data__.has(key);
}
var freeGlobal = typeof global == "object" && global && global.Object === Object && global;
var freeSelf = typeof self == "object" && self && self.Object === Object && self;
var root = freeGlobal || freeSelf || Function("return this")();
var Symbol$1 = root.Symbol;
var objectProto$3 = Object.prototype;
var hasOwnProperty$9 = objectProto$3.hasOwnProperty;
var nativeObjectToString$1 = objectProto$3.toString;
var symToStringTag$1 = Symbol$1 ? Symbol$1.toStringTag : void 0;
function getRawTag(value) {
	var isOwn = hasOwnProperty$9.call(value, symToStringTag$1), tag = value[symToStringTag$1];
	try {
		value[symToStringTag$1] = void 0;
		var unmasked = true;
	} catch (e) {}
	var result = nativeObjectToString$1.call(value);
	if (unmasked) {
		if (isOwn) value[symToStringTag$1] = tag;
		else delete value[symToStringTag$1];
	}
	return result;
}
var nativeObjectToString = Object.prototype.toString;
function objectToString(value) {
	return nativeObjectToString.call(value);
}
var nullTag = "[object Null]", undefinedTag = "[object Undefined]";
var symToStringTag = Symbol$1 ? Symbol$1.toStringTag : void 0;
function baseGetTag(value) {
	if (value == null) return value === void 0 ? undefinedTag : nullTag;
	return symToStringTag && symToStringTag in Object(value) ? getRawTag(value) : objectToString(value);
}
function isObject(value) {
	var type = typeof value;
	return value != null && (type == "object" || type == "function");
}
var asyncTag = "[object AsyncFunction]", funcTag$1 = "[object Function]", genTag = "[object GeneratorFunction]", proxyTag = "[object Proxy]";
function isFunction(value) {
	if (!isObject(value)) return false;
	var tag = baseGetTag(value);
	return tag == funcTag$1 || tag == genTag || tag == asyncTag || tag == proxyTag;
}
var coreJsData = root["__core-js_shared__"];
var maskSrcKey = function() {
	var uid = /[^.]+$/.exec(coreJsData && coreJsData.keys && coreJsData.keys.IE_PROTO || "");
	return uid ? "Symbol(src)_1." + uid : "";
}();
function isMasked(func) {
	return !!maskSrcKey && maskSrcKey in func;
}
var funcToString$1 = Function.prototype.toString;
function toSource(func) {
	if (func != null) {
		try {
			return funcToString$1.call(func);
		} catch (e) {}
		try {
			return func + "";
		} catch (e) {}
	}
	return "";
}
var reRegExpChar = /[\\^$.*+?()[\]{}|]/g;
var reIsHostCtor = /^\[object .+?Constructor\]$/;
var funcProto = Function.prototype, objectProto$2 = Object.prototype;
var funcToString = funcProto.toString;
var hasOwnProperty$8 = objectProto$2.hasOwnProperty;
var reIsNative = RegExp("^" + funcToString.call(hasOwnProperty$8).replace(reRegExpChar, "\\$&").replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g, "$1.*?") + "$");
function baseIsNative(value) {
	if (!isObject(value) || isMasked(value)) return false;
	return (isFunction(value) ? reIsNative : reIsHostCtor).test(toSource(value));
}
function getValue(object, key) {
	return object == null ? void 0 : object[key];
}
function getNative(object, key) {
	var value = getValue(object, key);
	return baseIsNative(value) ? value : void 0;
}
var Map$1 = getNative(root, "Map");
var nativeCreate = getNative(Object, "create");
function hashClear() {
	this.__data__ = nativeCreate ? nativeCreate(null) : {};
	this.size = 0;
}
function hashDelete(key) {
	var result = this.has(key) && delete this.__data__[key];
	this.size -= result ? 1 : 0;
	return result;
}
var HASH_UNDEFINED$2 = "__lodash_hash_undefined__";
var hasOwnProperty$7 = Object.prototype.hasOwnProperty;
function hashGet(key) {
	var data = this.__data__;
	if (nativeCreate) {
		var result = data[key];
		return result === HASH_UNDEFINED$2 ? void 0 : result;
	}
	return hasOwnProperty$7.call(data, key) ? data[key] : void 0;
}
var hasOwnProperty$6 = Object.prototype.hasOwnProperty;
function hashHas(key) {
	var data = this.__data__;
	return nativeCreate ? data[key] !== void 0 : hasOwnProperty$6.call(data, key);
}
var HASH_UNDEFINED$1 = "__lodash_hash_undefined__";
function hashSet(key, value) {
	var data = this.__data__;
	this.size += this.has(key) ? 0 : 1;
	data[key] = nativeCreate && value === void 0 ? HASH_UNDEFINED$1 : value;
	return this;
}
function Hash(entries) {
	var index = -1, length = entries == null ? 0 : entries.length;
	this.clear();
	while (++index < length) {
		var entry = entries[index];
		this.set(entry[0], entry[1]);
	}
}
Hash.prototype.clear = hashClear;
Hash.prototype["delete"] = hashDelete;
Hash.prototype.get = hashGet;
Hash.prototype.has = hashHas;
Hash.prototype.set = hashSet;
function mapCacheClear() {
	this.size = 0;
	this.__data__ = {
		"hash": new Hash(),
		"map": new (Map$1 || ListCache)(),
		"string": new Hash()
	};
}
function isKeyable(value) {
	var type = typeof value;
	return type == "string" || type == "number" || type == "symbol" || type == "boolean" ? value !== "__proto__" : value === null;
}
function getMapData(map, key) {
	var data = map.__data__;
	return isKeyable(key) ? data[typeof key == "string" ? "string" : "hash"] : data.map;
}
function mapCacheDelete(key) {
	var result = getMapData(this, key)["delete"](key);
	this.size -= result ? 1 : 0;
	return result;
}
function mapCacheGet(key) {
	return getMapData(this, key).get(key);
}
function mapCacheHas(key) {
	return getMapData(this, key).has(key);
}
function mapCacheSet(key, value) {
	var data = getMapData(this, key), size = data.size;
	data.set(key, value);
	this.size += data.size == size ? 0 : 1;
	return this;
}
function MapCache(entries) {
	var index = -1, length = entries == null ? 0 : entries.length;
	this.clear();
	while (++index < length) {
		var entry = entries[index];
		this.set(entry[0], entry[1]);
	}
}
MapCache.prototype.clear = mapCacheClear;
MapCache.prototype["delete"] = mapCacheDelete;
MapCache.prototype.get = mapCacheGet;
MapCache.prototype.has = mapCacheHas;
MapCache.prototype.set = mapCacheSet;
function stackSet(key, value) {
	var data = this.__data__;
	if (data instanceof ListCache) {
		var pairs = data.__data__;
		if (!Map$1 || pairs.length < 199) {
			pairs.push([key, value]);
			this.size = ++data.size;
			return this;
		}
		data = this.__data__ = new MapCache(pairs);
	}
	data.set(key, value);
	this.size = data.size;
	return this;
}
function Stack(entries) {
	var data = this.__data__ = new ListCache(entries);
	this.size = data.size;
}
Stack.prototype.clear = stackClear;
Stack.prototype["delete"] = stackDelete;
Stack.prototype.get = stackGet;
Stack.prototype.has = stackHas;
Stack.prototype.set = stackSet;
var HASH_UNDEFINED = "__lodash_hash_undefined__";
function setCacheAdd(value) {
	this.__data__.set(value, HASH_UNDEFINED);
	return this;
}
function setCacheHas(value) {
	return this.__data__.has(value);
}
function SetCache(values) {
	var index = -1, length = values == null ? 0 : values.length;
	this.__data__ = new MapCache();
	while (++index < length) this.add(values[index]);
}
SetCache.prototype.add = SetCache.prototype.push = setCacheAdd;
SetCache.prototype.has = setCacheHas;
function arraySome(array, predicate) {
	var index = -1, length = array == null ? 0 : array.length;
	while (++index < length) if (predicate(array[index], index, array)) return true;
	return false;
}
function cacheHas(cache, key) {
	return cache.has(key);
}
var COMPARE_PARTIAL_FLAG$3 = 1, COMPARE_UNORDERED_FLAG$1 = 2;
function equalArrays(array, other, bitmask, customizer, equalFunc, stack) {
	var isPartial = bitmask & COMPARE_PARTIAL_FLAG$3, arrLength = array.length, othLength = other.length;
	if (arrLength != othLength && !(isPartial && othLength > arrLength)) return false;
	var arrStacked = stack.get(array);
	var othStacked = stack.get(other);
	if (arrStacked && othStacked) return arrStacked == other && othStacked == array;
	var index = -1, result = true, seen = bitmask & COMPARE_UNORDERED_FLAG$1 ? new SetCache() : void 0;
	stack.set(array, other);
	stack.set(other, array);
	while (++index < arrLength) {
		var arrValue = array[index], othValue = other[index];
		if (customizer) var compared = isPartial ? customizer(othValue, arrValue, index, other, array, stack) : customizer(arrValue, othValue, index, array, other, stack);
		if (compared !== void 0) {
			if (compared) continue;
			result = false;
			break;
		}
		if (seen) {
			if (!arraySome(other, function(othValue, othIndex) {
				if (!cacheHas(seen, othIndex) && (arrValue === othValue || equalFunc(arrValue, othValue, bitmask, customizer, stack))) return seen.push(othIndex);
			})) {
				result = false;
				break;
			}
		} else if (!(arrValue === othValue || equalFunc(arrValue, othValue, bitmask, customizer, stack))) {
			result = false;
			break;
		}
	}
	stack["delete"](array);
	stack["delete"](other);
	return result;
}
var Uint8Array$1 = root.Uint8Array;
function mapToArray(map) {
	var index = -1, result = Array(map.size);
	map.forEach(function(value, key) {
		result[++index] = [key, value];
	});
	return result;
}
function setToArray(set) {
	var index = -1, result = Array(set.size);
	set.forEach(function(value) {
		result[++index] = value;
	});
	return result;
}
var COMPARE_PARTIAL_FLAG$2 = 1, COMPARE_UNORDERED_FLAG = 2;
var boolTag$1 = "[object Boolean]", dateTag$1 = "[object Date]", errorTag$1 = "[object Error]", mapTag$3 = "[object Map]", numberTag$1 = "[object Number]", regexpTag$1 = "[object RegExp]", setTag$3 = "[object Set]", stringTag$1 = "[object String]", symbolTag$1 = "[object Symbol]";
var arrayBufferTag$1 = "[object ArrayBuffer]", dataViewTag$2 = "[object DataView]";
var symbolProto$1 = Symbol$1 ? Symbol$1.prototype : void 0, symbolValueOf = symbolProto$1 ? symbolProto$1.valueOf : void 0;
function equalByTag(object, other, tag, bitmask, customizer, equalFunc, stack) {
	switch (tag) {
		case dataViewTag$2:
			if (object.byteLength != other.byteLength || object.byteOffset != other.byteOffset) return false;
			object = object.buffer;
			other = other.buffer;
		case arrayBufferTag$1:
			if (object.byteLength != other.byteLength || !equalFunc(new Uint8Array$1(object), new Uint8Array$1(other))) return false;
			return true;
		case boolTag$1:
		case dateTag$1:
		case numberTag$1: return eq(+object, +other);
		case errorTag$1: return object.name == other.name && object.message == other.message;
		case regexpTag$1:
		case stringTag$1: return object == other + "";
		case mapTag$3: var convert = mapToArray;
		case setTag$3:
			var isPartial = bitmask & COMPARE_PARTIAL_FLAG$2;
			convert || (convert = setToArray);
			if (object.size != other.size && !isPartial) return false;
			var stacked = stack.get(object);
			if (stacked) return stacked == other;
			bitmask |= COMPARE_UNORDERED_FLAG;
			stack.set(object, other);
			var result = equalArrays(convert(object), convert(other), bitmask, customizer, equalFunc, stack);
			stack["delete"](object);
			return result;
		case symbolTag$1: if (symbolValueOf) return symbolValueOf.call(object) == symbolValueOf.call(other);
	}
	return false;
}
function arrayPush(array, values) {
	var index = -1, length = values.length, offset = array.length;
	while (++index < length) array[offset + index] = values[index];
	return array;
}
var isArray = Array.isArray;
function baseGetAllKeys(object, keysFunc, symbolsFunc) {
	var result = keysFunc(object);
	return isArray(object) ? result : arrayPush(result, symbolsFunc(object));
}
function arrayFilter(array, predicate) {
	var index = -1, length = array == null ? 0 : array.length, resIndex = 0, result = [];
	while (++index < length) {
		var value = array[index];
		if (predicate(value, index, array)) result[resIndex++] = value;
	}
	return result;
}
function stubArray() {
	return [];
}
var propertyIsEnumerable$1 = Object.prototype.propertyIsEnumerable;
var nativeGetSymbols = Object.getOwnPropertySymbols;
var getSymbols = !nativeGetSymbols ? stubArray : function(object) {
	if (object == null) return [];
	object = Object(object);
	return arrayFilter(nativeGetSymbols(object), function(symbol) {
		return propertyIsEnumerable$1.call(object, symbol);
	});
};
function baseTimes(n, iteratee) {
	var index = -1, result = Array(n);
	while (++index < n) result[index] = iteratee(index);
	return result;
}
function isObjectLike(value) {
	return value != null && typeof value == "object";
}
var argsTag$2 = "[object Arguments]";
function baseIsArguments(value) {
	return isObjectLike(value) && baseGetTag(value) == argsTag$2;
}
var objectProto$1 = Object.prototype;
var hasOwnProperty$5 = objectProto$1.hasOwnProperty;
var propertyIsEnumerable = objectProto$1.propertyIsEnumerable;
var isArguments = baseIsArguments(function() {
	return arguments;
}()) ? baseIsArguments : function(value) {
	return isObjectLike(value) && hasOwnProperty$5.call(value, "callee") && !propertyIsEnumerable.call(value, "callee");
};
function stubFalse() {
	return false;
}
var freeExports$1 = typeof exports == "object" && exports && !exports.nodeType && exports;
var freeModule$1 = freeExports$1 && typeof module == "object" && module && !module.nodeType && module;
var Buffer = freeModule$1 && freeModule$1.exports === freeExports$1 ? root.Buffer : void 0;
var isBuffer = (Buffer ? Buffer.isBuffer : void 0) || stubFalse;
var MAX_SAFE_INTEGER$1 = 0x1fffffffffffff;
var reIsUint = /^(?:0|[1-9]\d*)$/;
function isIndex(value, length) {
	var type = typeof value;
	length = length == null ? MAX_SAFE_INTEGER$1 : length;
	return !!length && (type == "number" || type != "symbol" && reIsUint.test(value)) && value > -1 && value % 1 == 0 && value < length;
}
var MAX_SAFE_INTEGER = 0x1fffffffffffff;
function isLength(value) {
	return typeof value == "number" && value > -1 && value % 1 == 0 && value <= MAX_SAFE_INTEGER;
}
var argsTag$1 = "[object Arguments]", arrayTag$1 = "[object Array]", boolTag = "[object Boolean]", dateTag = "[object Date]", errorTag = "[object Error]", funcTag = "[object Function]", mapTag$2 = "[object Map]", numberTag = "[object Number]", objectTag$2 = "[object Object]", regexpTag = "[object RegExp]", setTag$2 = "[object Set]", stringTag = "[object String]", weakMapTag$1 = "[object WeakMap]";
var arrayBufferTag = "[object ArrayBuffer]", dataViewTag$1 = "[object DataView]", float32Tag = "[object Float32Array]", float64Tag = "[object Float64Array]", int8Tag = "[object Int8Array]", int16Tag = "[object Int16Array]", int32Tag = "[object Int32Array]", uint8Tag = "[object Uint8Array]", uint8ClampedTag = "[object Uint8ClampedArray]", uint16Tag = "[object Uint16Array]", uint32Tag = "[object Uint32Array]";
var typedArrayTags = {};
typedArrayTags[float32Tag] = typedArrayTags[float64Tag] = typedArrayTags[int8Tag] = typedArrayTags[int16Tag] = typedArrayTags[int32Tag] = typedArrayTags[uint8Tag] = typedArrayTags[uint8ClampedTag] = typedArrayTags[uint16Tag] = typedArrayTags[uint32Tag] = true;
typedArrayTags[argsTag$1] = typedArrayTags[arrayTag$1] = typedArrayTags[arrayBufferTag] = typedArrayTags[boolTag] = typedArrayTags[dataViewTag$1] = typedArrayTags[dateTag] = typedArrayTags[errorTag] = typedArrayTags[funcTag] = typedArrayTags[mapTag$2] = typedArrayTags[numberTag] = typedArrayTags[objectTag$2] = typedArrayTags[regexpTag] = typedArrayTags[setTag$2] = typedArrayTags[stringTag] = typedArrayTags[weakMapTag$1] = false;
function baseIsTypedArray(value) {
	return isObjectLike(value) && isLength(value.length) && !!typedArrayTags[baseGetTag(value)];
}
function baseUnary(func) {
	return function(value) {
		return func(value);
	};
}
var freeExports = typeof exports == "object" && exports && !exports.nodeType && exports;
var freeModule = freeExports && typeof module == "object" && module && !module.nodeType && module;
var freeProcess = freeModule && freeModule.exports === freeExports && freeGlobal.process;
var nodeUtil = function() {
	try {
		var types = freeModule && freeModule.require && freeModule.require("util").types;
		if (types) return types;
		return freeProcess && freeProcess.binding && freeProcess.binding("util");
	} catch (e) {}
}();
var nodeIsTypedArray = nodeUtil && nodeUtil.isTypedArray;
var isTypedArray = nodeIsTypedArray ? baseUnary(nodeIsTypedArray) : baseIsTypedArray;
var hasOwnProperty$4 = Object.prototype.hasOwnProperty;
function arrayLikeKeys(value, inherited) {
	var isArr = isArray(value), isArg = !isArr && isArguments(value), isBuff = !isArr && !isArg && isBuffer(value), isType = !isArr && !isArg && !isBuff && isTypedArray(value), skipIndexes = isArr || isArg || isBuff || isType, result = skipIndexes ? baseTimes(value.length, String) : [], length = result.length;
	for (var key in value) if ((inherited || hasOwnProperty$4.call(value, key)) && !(skipIndexes && (key == "length" || isBuff && (key == "offset" || key == "parent") || isType && (key == "buffer" || key == "byteLength" || key == "byteOffset") || isIndex(key, length)))) result.push(key);
	return result;
}
var objectProto = Object.prototype;
function isPrototype(value) {
	var Ctor = value && value.constructor;
	return value === (typeof Ctor == "function" && Ctor.prototype || objectProto);
}
function overArg(func, transform) {
	return function(arg) {
		return func(transform(arg));
	};
}
var nativeKeys = overArg(Object.keys, Object);
var hasOwnProperty$3 = Object.prototype.hasOwnProperty;
function baseKeys(object) {
	if (!isPrototype(object)) return nativeKeys(object);
	var result = [];
	for (var key in Object(object)) if (hasOwnProperty$3.call(object, key) && key != "constructor") result.push(key);
	return result;
}
function isArrayLike(value) {
	return value != null && isLength(value.length) && !isFunction(value);
}
function keys(object) {
	return isArrayLike(object) ? arrayLikeKeys(object) : baseKeys(object);
}
function getAllKeys(object) {
	return baseGetAllKeys(object, keys, getSymbols);
}
var COMPARE_PARTIAL_FLAG$1 = 1;
var hasOwnProperty$2 = Object.prototype.hasOwnProperty;
function equalObjects(object, other, bitmask, customizer, equalFunc, stack) {
	var isPartial = bitmask & COMPARE_PARTIAL_FLAG$1, objProps = getAllKeys(object), objLength = objProps.length;
	if (objLength != getAllKeys(other).length && !isPartial) return false;
	var index = objLength;
	while (index--) {
		var key = objProps[index];
		if (!(isPartial ? key in other : hasOwnProperty$2.call(other, key))) return false;
	}
	var objStacked = stack.get(object);
	var othStacked = stack.get(other);
	if (objStacked && othStacked) return objStacked == other && othStacked == object;
	var result = true;
	stack.set(object, other);
	stack.set(other, object);
	var skipCtor = isPartial;
	while (++index < objLength) {
		key = objProps[index];
		var objValue = object[key], othValue = other[key];
		if (customizer) var compared = isPartial ? customizer(othValue, objValue, key, other, object, stack) : customizer(objValue, othValue, key, object, other, stack);
		if (!(compared === void 0 ? objValue === othValue || equalFunc(objValue, othValue, bitmask, customizer, stack) : compared)) {
			result = false;
			break;
		}
		skipCtor || (skipCtor = key == "constructor");
	}
	if (result && !skipCtor) {
		var objCtor = object.constructor, othCtor = other.constructor;
		if (objCtor != othCtor && "constructor" in object && "constructor" in other && !(typeof objCtor == "function" && objCtor instanceof objCtor && typeof othCtor == "function" && othCtor instanceof othCtor)) result = false;
	}
	stack["delete"](object);
	stack["delete"](other);
	return result;
}
var DataView = getNative(root, "DataView");
var Promise$1 = getNative(root, "Promise");
var Set$1 = getNative(root, "Set");
var WeakMap = getNative(root, "WeakMap");
var mapTag$1 = "[object Map]", objectTag$1 = "[object Object]", promiseTag = "[object Promise]", setTag$1 = "[object Set]", weakMapTag = "[object WeakMap]";
var dataViewTag = "[object DataView]";
var dataViewCtorString = toSource(DataView), mapCtorString = toSource(Map$1), promiseCtorString = toSource(Promise$1), setCtorString = toSource(Set$1), weakMapCtorString = toSource(WeakMap);
var getTag = baseGetTag;
if (DataView && getTag(new DataView(new ArrayBuffer(1))) != dataViewTag || Map$1 && getTag(new Map$1()) != mapTag$1 || Promise$1 && getTag(Promise$1.resolve()) != promiseTag || Set$1 && getTag(new Set$1()) != setTag$1 || WeakMap && getTag(new WeakMap()) != weakMapTag) getTag = function(value) {
	var result = baseGetTag(value), Ctor = result == objectTag$1 ? value.constructor : void 0, ctorString = Ctor ? toSource(Ctor) : "";
	if (ctorString) switch (ctorString) {
		case dataViewCtorString: return dataViewTag;
		case mapCtorString: return mapTag$1;
		case promiseCtorString: return promiseTag;
		case setCtorString: return setTag$1;
		case weakMapCtorString: return weakMapTag;
	}
	return result;
};
var _getTag_default = getTag;
var COMPARE_PARTIAL_FLAG = 1;
var argsTag = "[object Arguments]", arrayTag = "[object Array]", objectTag = "[object Object]";
var hasOwnProperty$1 = Object.prototype.hasOwnProperty;
function baseIsEqualDeep(object, other, bitmask, customizer, equalFunc, stack) {
	var objIsArr = isArray(object), othIsArr = isArray(other), objTag = objIsArr ? arrayTag : _getTag_default(object), othTag = othIsArr ? arrayTag : _getTag_default(other);
	objTag = objTag == argsTag ? objectTag : objTag;
	othTag = othTag == argsTag ? objectTag : othTag;
	var objIsObj = objTag == objectTag, othIsObj = othTag == objectTag, isSameTag = objTag == othTag;
	if (isSameTag && isBuffer(object)) {
		if (!isBuffer(other)) return false;
		objIsArr = true;
		objIsObj = false;
	}
	if (isSameTag && !objIsObj) {
		stack || (stack = new Stack());
		return objIsArr || isTypedArray(object) ? equalArrays(object, other, bitmask, customizer, equalFunc, stack) : equalByTag(object, other, objTag, bitmask, customizer, equalFunc, stack);
	}
	if (!(bitmask & COMPARE_PARTIAL_FLAG)) {
		var objIsWrapped = objIsObj && hasOwnProperty$1.call(object, "__wrapped__"), othIsWrapped = othIsObj && hasOwnProperty$1.call(other, "__wrapped__");
		if (objIsWrapped || othIsWrapped) {
			var objUnwrapped = objIsWrapped ? object.value() : object, othUnwrapped = othIsWrapped ? other.value() : other;
			stack || (stack = new Stack());
			return equalFunc(objUnwrapped, othUnwrapped, bitmask, customizer, stack);
		}
	}
	if (!isSameTag) return false;
	stack || (stack = new Stack());
	return equalObjects(object, other, bitmask, customizer, equalFunc, stack);
}
function baseIsEqual(value, other, bitmask, customizer, stack) {
	if (value === other) return true;
	if (value == null || other == null || !isObjectLike(value) && !isObjectLike(other)) return value !== value && other !== other;
	return baseIsEqualDeep(value, other, bitmask, customizer, baseIsEqual, stack);
}
function baseIsMatch(object, source, matchData, customizer) {
	var index = matchData.length, length = index, noCustomizer = !customizer;
	if (object == null) return !length;
	object = Object(object);
	while (index--) {
		var data = matchData[index];
		if (noCustomizer && data[2] ? data[1] !== object[data[0]] : !(data[0] in object)) return false;
	}
	while (++index < length) {
		data = matchData[index];
		var key = data[0], objValue = object[key], srcValue = data[1];
		if (noCustomizer && data[2]) {
			if (objValue === void 0 && !(key in object)) return false;
		} else {
			var stack = new Stack();
			if (customizer) var result = customizer(objValue, srcValue, key, object, source, stack);
			if (!(result === void 0 ? baseIsEqual(srcValue, objValue, 3, customizer, stack) : result)) return false;
		}
	}
	return true;
}
function isStrictComparable(value) {
	return value === value && !isObject(value);
}
function getMatchData(object) {
	var result = keys(object), length = result.length;
	while (length--) {
		var key = result[length], value = object[key];
		result[length] = [
			key,
			value,
			isStrictComparable(value)
		];
	}
	return result;
}
function matchesStrictComparable(key, srcValue) {
	return function(object) {
		if (object == null) return false;
		return object[key] === srcValue && (srcValue !== void 0 || key in Object(object));
	};
}
function baseMatches(source) {
	var matchData = getMatchData(source);
	if (matchData.length == 1 && matchData[0][2]) return matchesStrictComparable(matchData[0][0], matchData[0][1]);
	return function(object) {
		return object === source || baseIsMatch(object, source, matchData);
	};
}
var symbolTag = "[object Symbol]";
function isSymbol(value) {
	return typeof value == "symbol" || isObjectLike(value) && baseGetTag(value) == symbolTag;
}
var reIsDeepProp = /\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/, reIsPlainProp = /^\w*$/;
function isKey(value, object) {
	if (isArray(value)) return false;
	var type = typeof value;
	if (type == "number" || type == "symbol" || type == "boolean" || value == null || isSymbol(value)) return true;
	return reIsPlainProp.test(value) || !reIsDeepProp.test(value) || object != null && value in Object(object);
}
var FUNC_ERROR_TEXT = "Expected a function";
function memoize(func, resolver) {
	if (typeof func != "function" || resolver != null && typeof resolver != "function") throw new TypeError(FUNC_ERROR_TEXT);
	var memoized = function() {
		var args = arguments, key = resolver ? resolver.apply(this, args) : args[0], cache = memoized.cache;
		if (cache.has(key)) return cache.get(key);
		var result = func.apply(this, args);
		memoized.cache = cache.set(key, result) || cache;
		return result;
	};
	memoized.cache = new (memoize.Cache || MapCache)();
	return memoized;
}
memoize.Cache = MapCache;
var MAX_MEMOIZE_SIZE = 500;
function memoizeCapped(func) {
	var result = memoize(func, function(key) {
		if (cache.size === MAX_MEMOIZE_SIZE) cache.clear();
		return key;
	});
	var cache = result.cache;
	return result;
}
var rePropName = /[^.[\]]+|\[(?:(-?\d+(?:\.\d+)?)|(["'])((?:(?!\2)[^\\]|\\.)*?)\2)\]|(?=(?:\.|\[\])(?:\.|\[\]|$))/g;
var reEscapeChar = /\\(\\)?/g;
var stringToPath = memoizeCapped(function(string) {
	var result = [];
	if (string.charCodeAt(0) === 46) result.push("");
	string.replace(rePropName, function(match, number, quote, subString) {
		result.push(quote ? subString.replace(reEscapeChar, "$1") : number || match);
	});
	return result;
});
var symbolProto = Symbol$1 ? Symbol$1.prototype : void 0, symbolToString = symbolProto ? symbolProto.toString : void 0;
function baseToString(value) {
	if (typeof value == "string") return value;
	if (isArray(value)) return arrayMap(value, baseToString) + "";
	if (isSymbol(value)) return symbolToString ? symbolToString.call(value) : "";
	var result = value + "";
	return result == "0" && 1 / value == -1e400 ? "-0" : result;
}
function toString(value) {
	return value == null ? "" : baseToString(value);
}
function castPath(value, object) {
	if (isArray(value)) return value;
	return isKey(value, object) ? [value] : stringToPath(toString(value));
}
function toKey(value) {
	if (typeof value == "string" || isSymbol(value)) return value;
	var result = value + "";
	return result == "0" && 1 / value == -1e400 ? "-0" : result;
}
function baseGet(object, path) {
	path = castPath(path, object);
	var index = 0, length = path.length;
	while (object != null && index < length) object = object[toKey(path[index++])];
	return index && index == length ? object : void 0;
}
function get(object, path, defaultValue) {
	var result = object == null ? void 0 : baseGet(object, path);
	return result === void 0 ? defaultValue : result;
}
function baseHasIn(object, key) {
	return object != null && key in Object(object);
}
function hasPath(object, path, hasFunc) {
	path = castPath(path, object);
	var index = -1, length = path.length, result = false;
	while (++index < length) {
		var key = toKey(path[index]);
		if (!(result = object != null && hasFunc(object, key))) break;
		object = object[key];
	}
	if (result || ++index != length) return result;
	length = object == null ? 0 : object.length;
	return !!length && isLength(length) && isIndex(key, length) && (isArray(object) || isArguments(object));
}
function hasIn(object, path) {
	return object != null && hasPath(object, path, baseHasIn);
}
function baseMatchesProperty(path, srcValue) {
	if (isKey(path) && isStrictComparable(srcValue)) return matchesStrictComparable(toKey(path), srcValue);
	return function(object) {
		var objValue = get(object, path);
		return objValue === void 0 && objValue === srcValue ? hasIn(object, path) : baseIsEqual(srcValue, objValue, 3);
	};
}
function identity(value) {
	return value;
}
function baseProperty(key) {
	return function(object) {
		return object == null ? void 0 : object[key];
	};
}
function basePropertyDeep(path) {
	return function(object) {
		return baseGet(object, path);
	};
}
function property(path) {
	return isKey(path) ? baseProperty(toKey(path)) : basePropertyDeep(path);
}
function baseIteratee(value) {
	if (typeof value == "function") return value;
	if (value == null) return identity;
	if (typeof value == "object") return isArray(value) ? baseMatchesProperty(value[0], value[1]) : baseMatches(value);
	return property(value);
}
function createBaseFor(fromRight) {
	return function(object, iteratee, keysFunc) {
		var index = -1, iterable = Object(object), props = keysFunc(object), length = props.length;
		while (length--) {
			var key = props[fromRight ? length : ++index];
			if (iteratee(iterable[key], key, iterable) === false) break;
		}
		return object;
	};
}
var baseFor = createBaseFor();
function baseForOwn(object, iteratee) {
	return object && baseFor(object, iteratee, keys);
}
function createBaseEach(eachFunc, fromRight) {
	return function(collection, iteratee) {
		if (collection == null) return collection;
		if (!isArrayLike(collection)) return eachFunc(collection, iteratee);
		var length = collection.length, index = fromRight ? length : -1, iterable = Object(collection);
		while (fromRight ? index-- : ++index < length) if (iteratee(iterable[index], index, iterable) === false) break;
		return collection;
	};
}
var baseEach = createBaseEach(baseForOwn);
function baseMap(collection, iteratee) {
	var index = -1, result = isArrayLike(collection) ? Array(collection.length) : [];
	baseEach(collection, function(value, key, collection) {
		result[++index] = iteratee(value, key, collection);
	});
	return result;
}
function map(collection, iteratee) {
	return (isArray(collection) ? arrayMap : baseMap)(collection, baseIteratee(iteratee, 3));
}
function baseFilter(collection, predicate) {
	var result = [];
	baseEach(collection, function(value, index, collection) {
		if (predicate(value, index, collection)) result.push(value);
	});
	return result;
}
function filter(collection, predicate) {
	return (isArray(collection) ? arrayFilter : baseFilter)(collection, baseIteratee(predicate, 3));
}
function buildATNKey(rule, type, occurrence) {
	return `${rule.name}_${type}_${occurrence}`;
}
var AbstractTransition = class {
	constructor(target) {
		this.target = target;
	}
	isEpsilon() {
		return false;
	}
};
var AtomTransition = class extends AbstractTransition {
	constructor(target, tokenType) {
		super(target);
		this.tokenType = tokenType;
	}
};
var EpsilonTransition = class extends AbstractTransition {
	constructor(target) {
		super(target);
	}
	isEpsilon() {
		return true;
	}
};
var RuleTransition = class extends AbstractTransition {
	constructor(ruleStart, rule, followState) {
		super(ruleStart);
		this.rule = rule;
		this.followState = followState;
	}
	isEpsilon() {
		return true;
	}
};
function createATN(rules) {
	const atn = {
		decisionMap: {},
		decisionStates: [],
		ruleToStartState: new Map(),
		ruleToStopState: new Map(),
		states: []
	};
	createRuleStartAndStopATNStates(atn, rules);
	const ruleLength = rules.length;
	for (let i = 0; i < ruleLength; i++) {
		const rule = rules[i];
		const ruleBlock = block(atn, rule, rule);
		if (ruleBlock === void 0) continue;
		buildRuleHandle(atn, rule, ruleBlock);
	}
	return atn;
}
function createRuleStartAndStopATNStates(atn, rules) {
	const ruleLength = rules.length;
	for (let i = 0; i < ruleLength; i++) {
		const rule = rules[i];
		const start = newState(atn, rule, void 0, { type: 2 });
		const stop = newState(atn, rule, void 0, { type: 7 });
		start.stop = stop;
		atn.ruleToStartState.set(rule, start);
		atn.ruleToStopState.set(rule, stop);
	}
}
function atom(atn, rule, production) {
	if (production instanceof Terminal) return tokenRef(atn, rule, production.terminalType, production);
	else if (production instanceof NonTerminal) return ruleRef(atn, rule, production);
	else if (production instanceof Alternation) return alternation(atn, rule, production);
	else if (production instanceof Option) return option(atn, rule, production);
	else if (production instanceof Repetition) return repetition(atn, rule, production);
	else if (production instanceof RepetitionWithSeparator) return repetitionSep(atn, rule, production);
	else if (production instanceof RepetitionMandatory) return repetitionMandatory(atn, rule, production);
	else if (production instanceof RepetitionMandatoryWithSeparator) return repetitionMandatorySep(atn, rule, production);
	else return block(atn, rule, production);
}
function repetition(atn, rule, repetition) {
	const starState = newState(atn, rule, repetition, { type: 5 });
	defineDecisionState(atn, starState);
	return star(atn, rule, repetition, makeAlts(atn, rule, starState, repetition, block(atn, rule, repetition)));
}
function repetitionSep(atn, rule, repetition) {
	const starState = newState(atn, rule, repetition, { type: 5 });
	defineDecisionState(atn, starState);
	return star(atn, rule, repetition, makeAlts(atn, rule, starState, repetition, block(atn, rule, repetition)), tokenRef(atn, rule, repetition.separator, repetition));
}
function repetitionMandatory(atn, rule, repetition) {
	const plusState = newState(atn, rule, repetition, { type: 4 });
	defineDecisionState(atn, plusState);
	return plus(atn, rule, repetition, makeAlts(atn, rule, plusState, repetition, block(atn, rule, repetition)));
}
function repetitionMandatorySep(atn, rule, repetition) {
	const plusState = newState(atn, rule, repetition, { type: 4 });
	defineDecisionState(atn, plusState);
	return plus(atn, rule, repetition, makeAlts(atn, rule, plusState, repetition, block(atn, rule, repetition)), tokenRef(atn, rule, repetition.separator, repetition));
}
function alternation(atn, rule, alternation) {
	const start = newState(atn, rule, alternation, { type: 1 });
	defineDecisionState(atn, start);
	return makeAlts(atn, rule, start, alternation, ...map(alternation.definition, (e) => atom(atn, rule, e)));
}
function option(atn, rule, option) {
	const start = newState(atn, rule, option, { type: 1 });
	defineDecisionState(atn, start);
	return optional(atn, rule, option, makeAlts(atn, rule, start, option, block(atn, rule, option)));
}
function block(atn, rule, block) {
	const handles = filter(map(block.definition, (e) => atom(atn, rule, e)), (e) => e !== void 0);
	if (handles.length === 1) return handles[0];
	else if (handles.length === 0) return;
	else return makeBlock(atn, handles);
}
function plus(atn, rule, plus, handle, sep) {
	const blkStart = handle.left;
	const blkEnd = handle.right;
	const loop = newState(atn, rule, plus, { type: 11 });
	defineDecisionState(atn, loop);
	const end = newState(atn, rule, plus, { type: 12 });
	blkStart.loopback = loop;
	end.loopback = loop;
	atn.decisionMap[buildATNKey(rule, sep ? "RepetitionMandatoryWithSeparator" : "RepetitionMandatory", plus.idx)] = loop;
	epsilon(blkEnd, loop);
	if (sep === void 0) {
		epsilon(loop, blkStart);
		epsilon(loop, end);
	} else {
		epsilon(loop, end);
		epsilon(loop, sep.left);
		epsilon(sep.right, blkStart);
	}
	return {
		left: blkStart,
		right: end
	};
}
function star(atn, rule, star, handle, sep) {
	const start = handle.left;
	const end = handle.right;
	const entry = newState(atn, rule, star, { type: 10 });
	defineDecisionState(atn, entry);
	const loopEnd = newState(atn, rule, star, { type: 12 });
	const loop = newState(atn, rule, star, { type: 9 });
	entry.loopback = loop;
	loopEnd.loopback = loop;
	epsilon(entry, start);
	epsilon(entry, loopEnd);
	epsilon(end, loop);
	if (sep !== void 0) {
		epsilon(loop, loopEnd);
		epsilon(loop, sep.left);
		epsilon(sep.right, start);
	} else epsilon(loop, entry);
	atn.decisionMap[buildATNKey(rule, sep ? "RepetitionWithSeparator" : "Repetition", star.idx)] = entry;
	return {
		left: entry,
		right: loopEnd
	};
}
function optional(atn, rule, optional, handle) {
	const start = handle.left;
	epsilon(start, handle.right);
	atn.decisionMap[buildATNKey(rule, "Option", optional.idx)] = start;
	return handle;
}
function defineDecisionState(atn, state) {
	atn.decisionStates.push(state);
	state.decision = atn.decisionStates.length - 1;
	return state.decision;
}
function makeAlts(atn, rule, start, production, ...alts) {
	const end = newState(atn, rule, production, {
		type: 8,
		start
	});
	start.end = end;
	for (const alt of alts) if (alt !== void 0) {
		epsilon(start, alt.left);
		epsilon(alt.right, end);
	} else epsilon(start, end);
	const handle = {
		left: start,
		right: end
	};
	atn.decisionMap[buildATNKey(rule, getProdType(production), production.idx)] = start;
	return handle;
}
function getProdType(production) {
	if (production instanceof Alternation) return "Alternation";
	else if (production instanceof Option) return "Option";
	else if (production instanceof Repetition) return "Repetition";
	else if (production instanceof RepetitionWithSeparator) return "RepetitionWithSeparator";
	else if (production instanceof RepetitionMandatory) return "RepetitionMandatory";
	else if (production instanceof RepetitionMandatoryWithSeparator) return "RepetitionMandatoryWithSeparator";
	else throw new Error("Invalid production type encountered");
}
function makeBlock(atn, alts) {
	const altsLength = alts.length;
	for (let i = 0; i < altsLength - 1; i++) {
		const handle = alts[i];
		let transition;
		if (handle.left.transitions.length === 1) transition = handle.left.transitions[0];
		const isRuleTransition = transition instanceof RuleTransition;
		const ruleTransition = transition;
		const next = alts[i + 1].left;
		if (handle.left.type === 1 && handle.right.type === 1 && transition !== void 0 && (isRuleTransition && ruleTransition.followState === handle.right || transition.target === handle.right)) {
			if (isRuleTransition) ruleTransition.followState = next;
			else transition.target = next;
			removeState(atn, handle.right);
		} else epsilon(handle.right, next);
	}
	const first = alts[0];
	const last = alts[altsLength - 1];
	return {
		left: first.left,
		right: last.right
	};
}
function tokenRef(atn, rule, tokenType, production) {
	const left = newState(atn, rule, production, { type: 1 });
	const right = newState(atn, rule, production, { type: 1 });
	addTransition(left, new AtomTransition(right, tokenType));
	return {
		left,
		right
	};
}
function ruleRef(atn, currentRule, nonTerminal) {
	const rule = nonTerminal.referencedRule;
	const start = atn.ruleToStartState.get(rule);
	const left = newState(atn, currentRule, nonTerminal, { type: 1 });
	const right = newState(atn, currentRule, nonTerminal, { type: 1 });
	addTransition(left, new RuleTransition(start, rule, right));
	return {
		left,
		right
	};
}
function buildRuleHandle(atn, rule, block) {
	const start = atn.ruleToStartState.get(rule);
	epsilon(start, block.left);
	const stop = atn.ruleToStopState.get(rule);
	epsilon(block.right, stop);
	return {
		left: start,
		right: stop
	};
}
function epsilon(a, b) {
	addTransition(a, new EpsilonTransition(b));
}
function newState(atn, rule, production, partial) {
	const t = Object.assign({
		atn,
		production,
		epsilonOnlyTransitions: false,
		rule,
		transitions: [],
		nextTokenWithinRule: [],
		stateNumber: atn.states.length
	}, partial);
	atn.states.push(t);
	return t;
}
function addTransition(state, transition) {
	if (state.transitions.length === 0) state.epsilonOnlyTransitions = transition.isEpsilon();
	state.transitions.push(transition);
}
function removeState(atn, state) {
	atn.states.splice(atn.states.indexOf(state), 1);
}
const DFA_ERROR = {};
var ATNConfigSet = class {
	constructor() {
		this.map = {};
		this.configs = [];
	}
	get size() {
		return this.configs.length;
	}
	finalize() {
		this.map = {};
	}
	add(config) {
		const key = getATNConfigKey(config);
		if (!(key in this.map)) {
			this.map[key] = this.configs.length;
			this.configs.push(config);
		}
	}
	get elements() {
		return this.configs;
	}
	get alts() {
		return map(this.configs, (e) => e.alt);
	}
	get key() {
		let value = "";
		for (const k in this.map) value += k + ":";
		return value;
	}
};
function getATNConfigKey(config, alt = true) {
	return `${alt ? `a${config.alt}` : ""}s${config.state.stateNumber}:${config.stack.map((e) => e.stateNumber.toString()).join("_")}`;
}
function baseExtremum(array, iteratee, comparator) {
	var index = -1, length = array.length;
	while (++index < length) {
		var value = array[index], current = iteratee(value);
		if (current != null && (computed === void 0 ? current === current && !isSymbol(current) : comparator(current, computed))) var computed = current, result = value;
	}
	return result;
}
function baseLt(value, other) {
	return value < other;
}
function min(array) {
	return array && array.length ? baseExtremum(array, identity, baseLt) : void 0;
}
var spreadableSymbol = Symbol$1 ? Symbol$1.isConcatSpreadable : void 0;
function isFlattenable(value) {
	return isArray(value) || isArguments(value) || !!(spreadableSymbol && value && value[spreadableSymbol]);
}
function baseFlatten(array, depth, predicate, isStrict, result) {
	var index = -1, length = array.length;
	predicate || (predicate = isFlattenable);
	result || (result = []);
	while (++index < length) {
		var value = array[index];
		if (depth > 0 && predicate(value)) {
			if (depth > 1) baseFlatten(value, depth - 1, predicate, isStrict, result);
			else arrayPush(result, value);
		} else if (!isStrict) result[result.length] = value;
	}
	return result;
}
function flatMap(collection, iteratee) {
	return baseFlatten(map(collection, iteratee), 1);
}
function baseFindIndex(array, predicate, fromIndex, fromRight) {
	var length = array.length, index = fromIndex + (fromRight ? 1 : -1);
	while (fromRight ? index-- : ++index < length) if (predicate(array[index], index, array)) return index;
	return -1;
}
function baseIsNaN(value) {
	return value !== value;
}
function strictIndexOf(array, value, fromIndex) {
	var index = fromIndex - 1, length = array.length;
	while (++index < length) if (array[index] === value) return index;
	return -1;
}
function baseIndexOf(array, value, fromIndex) {
	return value === value ? strictIndexOf(array, value, fromIndex) : baseFindIndex(array, baseIsNaN, fromIndex);
}
function arrayIncludes(array, value) {
	return !!(array == null ? 0 : array.length) && baseIndexOf(array, value, 0) > -1;
}
function arrayIncludesWith(array, value, comparator) {
	var index = -1, length = array == null ? 0 : array.length;
	while (++index < length) if (comparator(value, array[index])) return true;
	return false;
}
function noop() {}
var createSet = !(Set$1 && 1 / setToArray(new Set$1([, -0]))[1] == 1 / 0) ? noop : function(values) {
	return new Set$1(values);
};
var LARGE_ARRAY_SIZE = 200;
function baseUniq(array, iteratee, comparator) {
	var index = -1, includes = arrayIncludes, length = array.length, isCommon = true, result = [], seen = result;
	if (comparator) {
		isCommon = false;
		includes = arrayIncludesWith;
	} else if (length >= LARGE_ARRAY_SIZE) {
		var set = iteratee ? null : createSet(array);
		if (set) return setToArray(set);
		isCommon = false;
		includes = cacheHas;
		seen = new SetCache();
	} else seen = iteratee ? [] : result;
	outer: while (++index < length) {
		var value = array[index], computed = iteratee ? iteratee(value) : value;
		value = comparator || value !== 0 ? value : 0;
		if (isCommon && computed === computed) {
			var seenIndex = seen.length;
			while (seenIndex--) if (seen[seenIndex] === computed) continue outer;
			if (iteratee) seen.push(computed);
			result.push(value);
		} else if (!includes(seen, computed, comparator)) {
			if (seen !== result) seen.push(computed);
			result.push(value);
		}
	}
	return result;
}
function uniqBy(array, iteratee) {
	return array && array.length ? baseUniq(array, baseIteratee(iteratee, 2)) : [];
}
function flatten(array) {
	return (array == null ? 0 : array.length) ? baseFlatten(array, 1) : [];
}
function arrayEach(array, iteratee) {
	var index = -1, length = array == null ? 0 : array.length;
	while (++index < length) if (iteratee(array[index], index, array) === false) break;
	return array;
}
function castFunction(value) {
	return typeof value == "function" ? value : identity;
}
function forEach(collection, iteratee) {
	return (isArray(collection) ? arrayEach : baseEach)(collection, castFunction(iteratee));
}
var mapTag = "[object Map]", setTag = "[object Set]";
var hasOwnProperty = Object.prototype.hasOwnProperty;
function isEmpty(value) {
	if (value == null) return true;
	if (isArrayLike(value) && (isArray(value) || typeof value == "string" || typeof value.splice == "function" || isBuffer(value) || isTypedArray(value) || isArguments(value))) return !value.length;
	var tag = _getTag_default(value);
	if (tag == mapTag || tag == setTag) return !value.size;
	if (isPrototype(value)) return !baseKeys(value).length;
	for (var key in value) if (hasOwnProperty.call(value, key)) return false;
	return true;
}
function arrayReduce(array, iteratee, accumulator, initAccum) {
	var index = -1, length = array == null ? 0 : array.length;
	if (initAccum && length) accumulator = array[++index];
	while (++index < length) accumulator = iteratee(accumulator, array[index], index, array);
	return accumulator;
}
function baseReduce(collection, iteratee, accumulator, initAccum, eachFunc) {
	eachFunc(collection, function(value, index, collection) {
		accumulator = initAccum ? (initAccum = false, value) : iteratee(accumulator, value, index, collection);
	});
	return accumulator;
}
function reduce(collection, iteratee, accumulator) {
	var func = isArray(collection) ? arrayReduce : baseReduce, initAccum = arguments.length < 3;
	return func(collection, baseIteratee(iteratee, 4), accumulator, initAccum, baseEach);
}
function createDFACache(startState, decision) {
	const map = {};
	return (predicateSet) => {
		const key = predicateSet.toString();
		let existing = map[key];
		if (existing !== void 0) return existing;
		else {
			existing = {
				atnStartState: startState,
				decision,
				states: {}
			};
			map[key] = existing;
			return existing;
		}
	};
}
var PredicateSet = class {
	constructor() {
		this.predicates = [];
	}
	is(index) {
		return index >= this.predicates.length || this.predicates[index];
	}
	set(index, value) {
		this.predicates[index] = value;
	}
	toString() {
		let value = "";
		const size = this.predicates.length;
		for (let i = 0; i < size; i++) value += this.predicates[i] === true ? "1" : "0";
		return value;
	}
};
const EMPTY_PREDICATES = new PredicateSet();
var LLStarLookaheadStrategy = class extends LLkLookaheadStrategy {
	constructor(options) {
		var _a, _b;
		super();
		this.logging = (_a = options === null || options === void 0 ? void 0 : options.logging) !== null && _a !== void 0 ? _a : ((message) => console.log(message));
		this.incomplete = (_b = options === null || options === void 0 ? void 0 : options.incomplete) !== null && _b !== void 0 ? _b : false;
	}
	initialize(options) {
		this.atn = createATN(options.rules);
		this.dfas = initATNSimulator(this.atn);
		this.callers = buildCallers(this.atn);
	}
	validateAmbiguousAlternationAlternatives() {
		return [];
	}
	validateEmptyOrAlternatives() {
		return [];
	}
	buildLookaheadForAlternation(options) {
		const { prodOccurrence, rule, hasPredicates, dynamicTokensEnabled } = options;
		const dfas = this.dfas;
		const logging = this.logging;
		const incomplete = this.incomplete;
		const key = buildATNKey(rule, "Alternation", prodOccurrence);
		const decisionIndex = this.atn.decisionMap[key].decision;
		const partialAlts = map(getLookaheadPaths({
			maxLookahead: 1,
			occurrence: prodOccurrence,
			prodType: "Alternation",
			rule
		}), (currAlt) => map(currAlt, (path) => path[0]));
		if (isLL1Sequence(partialAlts, false) && !dynamicTokensEnabled) {
			const choiceToAlt = reduce(partialAlts, (result, currAlt, idx) => {
				forEach(currAlt, (currTokType) => {
					if (currTokType) {
						result[currTokType.tokenTypeIdx] = idx;
						forEach(currTokType.categoryMatches, (currExtendingType) => {
							result[currExtendingType] = idx;
						});
					}
				});
				return result;
			}, {});
			if (hasPredicates) return function(orAlts) {
				var _a;
				const nextToken = this.LA_FAST(1);
				const prediction = choiceToAlt[nextToken.tokenTypeIdx];
				if (orAlts !== void 0 && prediction !== void 0) {
					const gate = (_a = orAlts[prediction]) === null || _a === void 0 ? void 0 : _a.GATE;
					if (gate !== void 0 && gate.call(this) === false) return;
				}
				return prediction;
			};
			else return function() {
				const nextToken = this.LA_FAST(1);
				return choiceToAlt[nextToken.tokenTypeIdx];
			};
		} else if (hasPredicates) return function(orAlts) {
			const predicates = new PredicateSet();
			const length = orAlts === void 0 ? 0 : orAlts.length;
			for (let i = 0; i < length; i++) {
				const gate = orAlts === null || orAlts === void 0 ? void 0 : orAlts[i].GATE;
				predicates.set(i, gate === void 0 || gate.call(this));
			}
			const result = adaptivePredict.call(this, dfas, decisionIndex, predicates, logging, incomplete);
			return typeof result === "number" ? result : void 0;
		};
		else return function() {
			const result = adaptivePredict.call(this, dfas, decisionIndex, EMPTY_PREDICATES, logging, incomplete);
			return typeof result === "number" ? result : void 0;
		};
	}
	buildLookaheadForOptional(options) {
		const { prodOccurrence, rule, prodType, dynamicTokensEnabled } = options;
		const dfas = this.dfas;
		const logging = this.logging;
		const incomplete = this.incomplete;
		const callers = this.callers;
		const key = buildATNKey(rule, prodType, prodOccurrence);
		const decisionState = this.atn.decisionMap[key];
		const decisionIndex = decisionState.decision;
		const alts = map(getLookaheadPaths({
			maxLookahead: 1,
			occurrence: prodOccurrence,
			prodType,
			rule
		}), (e) => {
			return map(e, (g) => g[0]);
		});
		if (isLL1Sequence(alts) && alts[0][0] && !dynamicTokensEnabled && !optionalHasFollowConflict(decisionState, prodType, callers)) {
			const singleTokensTypes = flatten(alts[0]);
			if (singleTokensTypes.length === 1 && isEmpty(singleTokensTypes[0].categoryMatches)) {
				const expectedTokenUniqueKey = singleTokensTypes[0].tokenTypeIdx;
				return function() {
					return this.LA_FAST(1).tokenTypeIdx === expectedTokenUniqueKey;
				};
			} else {
				const choiceToAlt = reduce(singleTokensTypes, (result, currTokType) => {
					if (currTokType !== void 0) {
						result[currTokType.tokenTypeIdx] = true;
						forEach(currTokType.categoryMatches, (currExtendingType) => {
							result[currExtendingType] = true;
						});
					}
					return result;
				}, {});
				return function() {
					const nextToken = this.LA_FAST(1);
					return choiceToAlt[nextToken.tokenTypeIdx] === true;
				};
			}
		}
		return function() {
			const result = adaptivePredict.call(this, dfas, decisionIndex, EMPTY_PREDICATES, logging, incomplete);
			return typeof result === "object" ? false : result === 0;
		};
	}
};
function isLL1Sequence(sequences, allowEmpty = true) {
	const fullSet = new Set();
	for (const alt of sequences) {
		const altSet = new Set();
		for (const tokType of alt) {
			if (tokType === void 0) {
				if (allowEmpty) break;
				else return false;
			}
			const indices = [tokType.tokenTypeIdx].concat(tokType.categoryMatches);
			for (const index of indices) if (fullSet.has(index)) {
				if (!altSet.has(index)) return false;
			} else {
				fullSet.add(index);
				altSet.add(index);
			}
		}
	}
	return true;
}
function buildCallers(atn) {
	const callers = new Map();
	for (const state of atn.states) for (const transition of state.transitions) if (transition instanceof RuleTransition) {
		let followStates = callers.get(transition.rule);
		if (followStates === void 0) {
			followStates = [];
			callers.set(transition.rule, followStates);
		}
		followStates.push(transition.followState);
	}
	return callers;
}
function firstSet(start, callers) {
	const result = new Set();
	const visited = new Set();
	const queue = [start];
	while (queue.length > 0) {
		const current = queue.shift();
		if (visited.has(current)) continue;
		visited.add(current);
		if (current.type === 7) {
			if (callers !== void 0) {
				const followStates = callers.get(current.rule);
				if (followStates !== void 0) queue.push(...followStates);
			}
			continue;
		}
		for (const transition of current.transitions) if (transition instanceof AtomTransition) {
			result.add(transition.tokenType.tokenTypeIdx);
			for (const category of transition.tokenType.categoryMatches) result.add(category);
		} else queue.push(transition.target);
	}
	return result;
}
function optionalHasFollowConflict(decisionState, prodType, callers) {
	const sepPlus = prodType === "RepetitionMandatoryWithSeparator";
	const enterTransition = decisionState.transitions[sepPlus ? 1 : 0];
	const exitTransition = decisionState.transitions[sepPlus ? 0 : 1];
	if (enterTransition === void 0 || exitTransition === void 0) return false;
	const enter = firstSet(enterTransition.target);
	const exit = firstSet(exitTransition.target, callers);
	for (const id of enter) if (exit.has(id)) return true;
	return false;
}
function initATNSimulator(atn) {
	const decisionLength = atn.decisionStates.length;
	const decisionToDFA = Array(decisionLength);
	for (let i = 0; i < decisionLength; i++) decisionToDFA[i] = createDFACache(atn.decisionStates[i], i);
	return decisionToDFA;
}
function adaptivePredict(dfaCaches, decision, predicateSet, logging, incomplete) {
	const dfa = dfaCaches[decision](predicateSet);
	let start = dfa.start;
	if (start === void 0) {
		start = addDFAState(dfa, newDFAState(computeStartState(dfa.atnStartState)));
		dfa.start = start;
	}
	return performLookahead.apply(this, [
		dfa,
		start,
		predicateSet,
		logging,
		incomplete
	]);
}
function performLookahead(dfa, s0, predicateSet, logging, incomplete) {
	let previousD = s0;
	let i = 1;
	const path = [];
	let t = this.LA_FAST(i++);
	while (true) {
		let d = getExistingTargetState(previousD, t);
		if (d === void 0) d = computeLookaheadTarget.apply(this, [
			dfa,
			previousD,
			t,
			i,
			predicateSet,
			logging
		]);
		if (d === DFA_ERROR) return buildAdaptivePredictError(path, previousD, t);
		if (d.isAcceptState === true) {
			if (incomplete === true && tokenMatcher(t, EOF)) {
				const bestGuess = getBestGuess(previousD, predicateSet);
				if (bestGuess !== void 0) return bestGuess;
			}
			return d.prediction;
		}
		previousD = d;
		path.push(t);
		t = this.LA(i++);
	}
}
function computeLookaheadTarget(dfa, previousD, token, lookahead, predicateSet, logging) {
	const reach = computeReachSet(previousD.configs, token, predicateSet);
	if (reach.size === 0) {
		addDFAEdge(dfa, previousD, token, DFA_ERROR);
		return DFA_ERROR;
	}
	let newState = newDFAState(reach);
	const predictedAlt = getUniqueAlt(reach, predicateSet);
	if (predictedAlt !== void 0) {
		newState.isAcceptState = true;
		newState.prediction = predictedAlt;
		newState.configs.uniqueAlt = predictedAlt;
	} else if (hasConflictTerminatingPrediction(reach)) {
		const prediction = min(reach.alts);
		newState.isAcceptState = true;
		newState.prediction = prediction;
		newState.configs.uniqueAlt = prediction;
		reportLookaheadAmbiguity.apply(this, [
			dfa,
			lookahead,
			reach.alts,
			logging
		]);
	}
	newState = addDFAEdge(dfa, previousD, token, newState);
	return newState;
}
function reportLookaheadAmbiguity(dfa, lookahead, ambiguityIndices, logging) {
	const prefixPath = [];
	for (let i = 1; i <= lookahead; i++) prefixPath.push(this.LA(i).tokenType);
	const atnState = dfa.atnStartState;
	logging(buildAmbiguityError({
		topLevelRule: atnState.rule,
		ambiguityIndices,
		production: atnState.production,
		prefixPath
	}));
}
function buildAmbiguityError(options) {
	const pathMsg = map(options.prefixPath, (currtok) => tokenLabel(currtok)).join(", ");
	const occurrence = options.production.idx === 0 ? "" : options.production.idx;
	let currMessage = `Ambiguous Alternatives Detected: <${options.ambiguityIndices.join(", ")}> in <${getProductionDslName(options.production)}${occurrence}> inside <${options.topLevelRule.name}> Rule,\n<${pathMsg}> may appears as a prefix path in all these alternatives.\n`;
	currMessage = currMessage + "See: https://chevrotain.io/docs/guide/resolving_grammar_errors.html#AMBIGUOUS_ALTERNATIVES\nFor Further details.";
	return currMessage;
}
function getProductionDslName(prod) {
	if (prod instanceof NonTerminal) return "SUBRULE";
	else if (prod instanceof Option) return "OPTION";
	else if (prod instanceof Alternation) return "OR";
	else if (prod instanceof RepetitionMandatory) return "AT_LEAST_ONE";
	else if (prod instanceof RepetitionMandatoryWithSeparator) return "AT_LEAST_ONE_SEP";
	else if (prod instanceof RepetitionWithSeparator) return "MANY_SEP";
	else if (prod instanceof Repetition) return "MANY";
	else if (prod instanceof Terminal) return "CONSUME";
	else throw Error("non exhaustive match");
}
function buildAdaptivePredictError(path, previous, current) {
	return {
		actualToken: current,
		possibleTokenTypes: uniqBy(flatMap(previous.configs.elements, (e) => e.state.transitions).filter((e) => e instanceof AtomTransition).map((e) => e.tokenType), (e) => e.tokenTypeIdx),
		tokenPath: path
	};
}
function getExistingTargetState(state, token) {
	return state.edges[token.tokenTypeIdx];
}
function computeReachSet(configs, token, predicateSet) {
	const intermediate = new ATNConfigSet();
	const skippedStopStates = [];
	for (const c of configs.elements) {
		if (predicateSet.is(c.alt) === false) continue;
		if (c.state.type === 7) {
			skippedStopStates.push(c);
			continue;
		}
		const transitionLength = c.state.transitions.length;
		for (let i = 0; i < transitionLength; i++) {
			const target = getReachableTarget(c.state.transitions[i], token);
			if (target !== void 0) intermediate.add({
				state: target,
				alt: c.alt,
				stack: c.stack
			});
		}
	}
	let reach;
	if (skippedStopStates.length === 0 && intermediate.size === 1) reach = intermediate;
	if (reach === void 0) {
		reach = new ATNConfigSet();
		for (const c of intermediate.elements) closure(c, reach);
	}
	if (skippedStopStates.length > 0 && !hasConfigInRuleStopState(reach)) for (const c of skippedStopStates) reach.add(c);
	return reach;
}
function getReachableTarget(transition, token) {
	if (transition instanceof AtomTransition && tokenMatcher(token, transition.tokenType)) return transition.target;
}
function getUniqueAlt(configs, predicateSet) {
	let alt;
	for (const c of configs.elements) if (predicateSet.is(c.alt) === true) {
		if (alt === void 0) alt = c.alt;
		else if (alt !== c.alt) return;
	}
	return alt;
}
function newDFAState(closure) {
	return {
		configs: closure,
		edges: {},
		isAcceptState: false,
		prediction: -1
	};
}
function addDFAEdge(dfa, from, token, to) {
	to = addDFAState(dfa, to);
	from.edges[token.tokenTypeIdx] = to;
	return to;
}
function addDFAState(dfa, state) {
	if (state === DFA_ERROR) return state;
	const mapKey = state.configs.key;
	const existing = dfa.states[mapKey];
	if (existing !== void 0) return existing;
	state.configs.finalize();
	dfa.states[mapKey] = state;
	return state;
}
function computeStartState(atnState) {
	const configs = new ATNConfigSet();
	const numberOfTransitions = atnState.transitions.length;
	for (let i = 0; i < numberOfTransitions; i++) closure({
		state: atnState.transitions[i].target,
		alt: i,
		stack: []
	}, configs);
	return configs;
}
function closure(config, configs) {
	const p = config.state;
	if (p.type === 7) {
		if (config.stack.length > 0) {
			const atnStack = [...config.stack];
			closure({
				state: atnStack.pop(),
				alt: config.alt,
				stack: atnStack
			}, configs);
		} else configs.add(config);
		return;
	}
	if (!p.epsilonOnlyTransitions) configs.add(config);
	const transitionLength = p.transitions.length;
	for (let i = 0; i < transitionLength; i++) {
		const c = getEpsilonTarget(config, p.transitions[i]);
		if (c !== void 0) closure(c, configs);
	}
}
function getEpsilonTarget(config, transition) {
	if (transition instanceof EpsilonTransition) return {
		state: transition.target,
		alt: config.alt,
		stack: config.stack
	};
	else if (transition instanceof RuleTransition) {
		const stack = [...config.stack, transition.followState];
		return {
			state: transition.target,
			alt: config.alt,
			stack
		};
	}
}
function hasConfigInRuleStopState(configs) {
	for (const c of configs.elements) if (c.state.type === 7) return true;
	return false;
}
function allConfigsInRuleStopStates(configs) {
	for (const c of configs.elements) if (c.state.type !== 7) return false;
	return true;
}
function hasConflictTerminatingPrediction(configs) {
	if (allConfigsInRuleStopStates(configs)) return true;
	const altSets = getConflictingAltSets(configs.elements);
	return hasConflictingAltSet(altSets) && !hasStateAssociatedWithOneAlt(altSets);
}
function getConflictingAltSets(configs) {
	const configToAlts = new Map();
	for (const c of configs) {
		const key = getATNConfigKey(c, false);
		let alts = configToAlts.get(key);
		if (alts === void 0) {
			alts = {};
			configToAlts.set(key, alts);
		}
		alts[c.alt] = true;
	}
	return configToAlts;
}
function hasConflictingAltSet(altSets) {
	for (const value of Array.from(altSets.values())) if (Object.keys(value).length > 1) return true;
	return false;
}
function hasStateAssociatedWithOneAlt(altSets) {
	for (const value of Array.from(altSets.values())) if (Object.keys(value).length === 1) return true;
	return false;
}
function getBestGuess(state, predicateSet) {
	let bestAlt = void 0;
	for (const c of state.configs.elements) {
		if (predicateSet.is(c.alt) === false || c.state.type === 7) continue;
		if (bestAlt === void 0) bestAlt = c.alt;
		else if (bestAlt !== c.alt) return;
	}
	return bestAlt;
}
var CstNodeBuilder = class {
	constructor() {
		this.nodeStack = [];
	}
	get current() {
		return this.nodeStack[this.nodeStack.length - 1] ?? this.rootNode;
	}
	buildRootNode(input) {
		this.rootNode = new RootCstNodeImpl(input);
		this.nodeStack = [this.rootNode];
		return this.rootNode;
	}
	buildCompositeNode(feature) {
		const compositeNode = new CompositeCstNodeImpl();
		compositeNode.grammarSource = feature;
		this.appendChild(this.current, compositeNode);
		this.nodeStack.push(compositeNode);
		return compositeNode;
	}
	buildLeafNode(token, feature) {
		const leafNode = this.createLeafNode(token, !feature);
		if (feature) leafNode.grammarSource = feature;
		this.appendChild(this.current, leafNode);
		return leafNode;
	}
	createLeafNode(token, hidden) {
		return new LeafCstNodeImpl(token.startOffset, token.image.length, token.startLine - 1, token.startColumn - 1, token.endLine - 1, token.endColumn, token.tokenType, hidden);
	}
	appendChild(parent, child) {
		child.container = parent;
		parent.content.push(child);
	}
	appendChildren(parent, children) {
		for (const child of children) child.container = parent;
		if (parent.content.length === 0) parent.content = children.slice();
		else parent.content.push(...children);
	}
	insertChildren(parent, index, children) {
		for (const child of children) child.container = parent;
		parent.content.splice(index, 0, ...children);
	}
	removeNode(node) {
		const parent = node.container;
		if (parent) {
			const index = parent.content.indexOf(node);
			if (index >= 0) parent.content.splice(index, 1);
		}
	}
	addHiddenNodes(tokens) {
		const nodes = [];
		for (const token of tokens) nodes.push(this.createLeafNode(token, true));
		let current = this.current;
		let added = false;
		if (current.content.length > 0) {
			this.appendChildren(current, nodes);
			return;
		}
		while (current.container) {
			const index = current.container.content.indexOf(current);
			if (index > 0) {
				this.insertChildren(current.container, index, nodes);
				added = true;
				break;
			}
			current = current.container;
		}
		if (!added) this.insertChildren(this.rootNode, 0, nodes);
	}
	construct(item) {
		item.$cstNode = this.current;
		const node = this.nodeStack.pop();
		if (node) {
			if (node.content.length === 0) this.removeNode(node);
			else node.content = node.content.slice();
		}
	}
};
var AbstractCstNode = class {
	constructor() {
		this.container = void 0;
		this.grammarSource = void 0;
	}
	get root() {
		let node = this;
		while (node.container) node = node.container;
		return node;
	}
	get text() {
		return this.root.fullText.substring(this.offset, this.end);
	}
};
var LeafCstNodeImpl = class extends AbstractCstNode {
	get offset() {
		return this._offset;
	}
	get length() {
		return this._length;
	}
	get end() {
		return this._offset + this._length;
	}
	get hidden() {
		return this._hidden;
	}
	get tokenType() {
		return this._tokenType;
	}
	get astNode() {
		const container = this.container;
		if (!container) throw new Error("This node has no associated AST element");
		return container.astNode;
	}
	get range() {
		return {
			start: {
				line: this._startLine,
				character: this._startColumn
			},
			end: {
				line: this._endLine,
				character: this._endColumn
			}
		};
	}
	constructor(offset, length, startLine, startColumn, endLine, endColumn, tokenType, hidden = false) {
		super();
		this._hidden = hidden;
		this._offset = toSmi(offset);
		this._length = toSmi(length);
		this._startLine = toSmi(startLine);
		this._startColumn = toSmi(startColumn);
		this._endLine = toSmi(endLine);
		this._endColumn = toSmi(endColumn);
		this._tokenType = tokenType;
	}
};
function toSmi(value) {
	return value | 0;
}
var CompositeCstNodeImpl = class extends AbstractCstNode {
	constructor() {
		super(...arguments);
		this.content = [];
		this._astNode = void 0;
		this._rangeCache = void 0;
	}
	get astNode() {
		let node = this;
		while (node) {
			if (node._astNode) return node._astNode;
			node = node.container;
		}
		throw new Error("This node has no associated AST element");
	}
	set astNode(value) {
		this._astNode = value;
	}
	get hidden() {
		return false;
	}
	get offset() {
		return this.firstNonHiddenNode?.offset ?? 0;
	}
	get length() {
		return this.end - this.offset;
	}
	get end() {
		return this.lastNonHiddenNode?.end ?? 0;
	}
	get range() {
		let range = this._rangeCache;
		if (range === void 0) {
			const firstNode = this.firstNonHiddenNode;
			const lastNode = this.lastNonHiddenNode;
			if (firstNode && lastNode) {
				const { range: firstRange } = firstNode;
				const { range: lastRange } = lastNode;
				this._rangeCache = range = {
					start: firstRange.start,
					end: lastRange.end.line < firstRange.start.line ? firstRange.start : lastRange.end
				};
			} else return {
				start: {
					line: 0,
					character: 0
				},
				end: {
					line: 0,
					character: 0
				}
			};
		}
		return range;
	}
	get firstNonHiddenNode() {
		for (const child of this.content) if (!child.hidden) return child;
		return this.content[0];
	}
	get lastNonHiddenNode() {
		for (let i = this.content.length - 1; i >= 0; i--) {
			const child = this.content[i];
			if (!child.hidden) return child;
		}
		return this.content[this.content.length - 1];
	}
};
var RootCstNodeImpl = class extends CompositeCstNodeImpl {
	get text() {
		return this._text.substring(this.offset, this.end);
	}
	get fullText() {
		return this._text;
	}
	constructor(input) {
		super();
		this._text = "";
		this._text = input ?? "";
	}
};
const DatatypeSymbol = Symbol("Datatype");
function isDataTypeNode(node) {
	return node.$type === DatatypeSymbol;
}
const ruleSuffix = "​";
const withRuleSuffix = (name) => name.endsWith(ruleSuffix) ? name : name + ruleSuffix;
var AbstractLangiumParser = class {
	constructor(services, incomplete) {
		this._unorderedGroups = new Map();
		this.allRules = new Map();
		this.lexer = services.parser.Lexer;
		const tokens = this.lexer.definition;
		const production = services.LanguageMetaData.mode === "production";
		if (services.shared.profilers.LangiumProfiler?.isActive("parsing")) this.wrapper = new ProfilerWrapper(tokens, {
			...services.parser.ParserConfig,
			skipValidations: production,
			errorMessageProvider: services.parser.ParserErrorMessageProvider
		}, incomplete, services.shared.profilers.LangiumProfiler.createTask("parsing", services.LanguageMetaData.languageId));
		else this.wrapper = new ChevrotainWrapper(tokens, {
			...services.parser.ParserConfig,
			skipValidations: production,
			errorMessageProvider: services.parser.ParserErrorMessageProvider
		}, incomplete);
	}
	alternatives(idx, choices) {
		this.wrapper.wrapOr(idx, choices);
	}
	optional(idx, callback) {
		this.wrapper.wrapOption(idx, callback);
	}
	many(idx, callback) {
		this.wrapper.wrapMany(idx, callback);
	}
	atLeastOne(idx, callback) {
		this.wrapper.wrapAtLeastOne(idx, callback);
	}
	getRule(name) {
		return this.allRules.get(name);
	}
	isRecording() {
		return this.wrapper.IS_RECORDING;
	}
	get unorderedGroups() {
		return this._unorderedGroups;
	}
	getRuleStack() {
		return this.wrapper.RULE_STACK;
	}
	finalize() {
		this.wrapper.wrapSelfAnalysis();
	}
};
var LangiumParser = class extends AbstractLangiumParser {
	get current() {
		return this.stack[this.stack.length - 1];
	}
	constructor(services) {
		super(services, false);
		this.nodeBuilder = new CstNodeBuilder();
		this.stack = [];
		this.assignmentMap = new Map();
		this.operatorPrecedence = new Map();
		this.linker = services.references.Linker;
		this.converter = services.parser.ValueConverter;
		this.astReflection = services.shared.AstReflection;
	}
	rule(rule, impl) {
		const type = this.computeRuleType(rule);
		let infixName = void 0;
		if (isInfixRule(rule)) {
			infixName = rule.name;
			this.registerPrecedenceMap(rule);
		}
		const ruleMethod = this.wrapper.DEFINE_RULE(withRuleSuffix(rule.name), this.startImplementation(type, infixName, impl).bind(this));
		this.allRules.set(rule.name, ruleMethod);
		if (isParserRule(rule) && rule.entry) this.mainRule = ruleMethod;
		return ruleMethod;
	}
	registerPrecedenceMap(rule) {
		const name = rule.name;
		const map = new Map();
		for (let i = 0; i < rule.operators.precedences.length; i++) {
			const precedence = rule.operators.precedences[i];
			for (const keyword of precedence.operators) map.set(keyword.value, {
				precedence: i,
				rightAssoc: precedence.associativity === "right"
			});
		}
		this.operatorPrecedence.set(name, map);
	}
	computeRuleType(rule) {
		if (isInfixRule(rule)) return getTypeName(rule);
		else if (rule.fragment) return;
		else if (isDataTypeRule(rule)) return DatatypeSymbol;
		else return getTypeName(rule);
	}
	parse(input, options = {}) {
		this.nodeBuilder.buildRootNode(input);
		const lexerResult = this.lexerResult = this.lexer.tokenize(input);
		this.wrapper.input = lexerResult.tokens;
		const ruleMethod = options.rule ? this.allRules.get(options.rule) : this.mainRule;
		if (!ruleMethod) throw new Error(options.rule ? `No rule found with name '${options.rule}'` : "No main rule available.");
		const result = this.doParse(ruleMethod);
		this.nodeBuilder.addHiddenNodes(lexerResult.hidden);
		this.unorderedGroups.clear();
		this.lexerResult = void 0;
		linkContentToContainer(result, { deep: true });
		return {
			value: result,
			lexerErrors: lexerResult.errors,
			lexerReport: lexerResult.report,
			parserErrors: this.wrapper.errors
		};
	}
	doParse(rule) {
		let result = this.wrapper.rule(rule);
		if (this.stack.length > 0) result = this.construct();
		if (result === void 0) throw new Error("No result from parser");
		else if (this.stack.length > 0) throw new Error("Parser stack is not empty after parsing");
		this.linkCstNode(result);
		return result;
	}
	linkCstNode(item) {
		if (isAstNode(item) && item.$cstNode) item.$cstNode.astNode = item;
	}
	startImplementation($type, infixName, implementation) {
		return (args) => {
			const createNode = !this.isRecording() && $type !== void 0;
			if (createNode) {
				const node = { $type };
				this.stack.push(node);
				if ($type === DatatypeSymbol) node.value = "";
				else if (infixName !== void 0) node.$infixName = infixName;
			}
			implementation(args);
			return createNode ? this.construct() : void 0;
		};
	}
	extractHiddenTokens(token) {
		const hiddenTokens = this.lexerResult.hidden;
		if (!hiddenTokens.length) return [];
		const offset = token.startOffset;
		for (let i = 0; i < hiddenTokens.length; i++) if (hiddenTokens[i].startOffset > offset) return hiddenTokens.splice(0, i);
		return hiddenTokens.splice(0, hiddenTokens.length);
	}
	consume(idx, tokenType, feature) {
		const token = this.wrapper.wrapConsume(idx, tokenType);
		if (!this.isRecording() && this.isValidToken(token)) {
			const hiddenTokens = this.extractHiddenTokens(token);
			this.nodeBuilder.addHiddenNodes(hiddenTokens);
			const leafNode = this.nodeBuilder.buildLeafNode(token, feature);
			const { assignment, crossRef } = this.getAssignment(feature);
			const current = this.current;
			if (assignment) {
				const convertedValue = isKeyword(feature) ? token.image : this.converter.convert(token.image, leafNode);
				this.assign(assignment.operator, assignment.feature, convertedValue, leafNode, crossRef);
			} else if (isDataTypeNode(current)) {
				let text = token.image;
				if (!isKeyword(feature)) text = this.converter.convert(text, leafNode).toString();
				current.value += text;
			}
		}
	}
	isValidToken(token) {
		return !token.isInsertedInRecovery && isValidTokenRange(token);
	}
	subrule(idx, rule, fragment, feature, args) {
		let cstNode;
		if (!this.isRecording() && !fragment) cstNode = this.nodeBuilder.buildCompositeNode(feature);
		let result;
		try {
			result = this.wrapper.wrapSubrule(idx, rule, args);
		} finally {
			if (!this.isRecording()) {
				if (result === void 0 && !fragment) result = this.construct();
				if (result !== void 0 && cstNode && cstNode.length > 0) this.performSubruleAssignment(result, feature, cstNode);
			}
		}
	}
	performSubruleAssignment(result, feature, cstNode) {
		const { assignment, crossRef } = this.getAssignment(feature);
		if (assignment) this.assign(assignment.operator, assignment.feature, result, cstNode, crossRef);
		else if (!assignment) {
			const current = this.current;
			if (isDataTypeNode(current)) current.value += result.toString();
			else if (typeof result === "object" && result) {
				const newItem = this.assignWithoutOverride(result, current);
				this.stack.pop();
				this.stack.push(newItem);
			}
		}
	}
	action($type, action) {
		if (!this.isRecording()) {
			let last = this.current;
			if (action.feature && action.operator) {
				last = this.construct();
				this.nodeBuilder.removeNode(last.$cstNode);
				const node = this.nodeBuilder.buildCompositeNode(action);
				this.nodeBuilder.appendChild(node, last.$cstNode);
				const newItem = { $type };
				this.stack.push(newItem);
				this.assign(action.operator, action.feature, last, last.$cstNode);
			} else last.$type = $type;
		}
	}
	construct() {
		if (this.isRecording()) return;
		const obj = this.stack.pop();
		this.nodeBuilder.construct(obj);
		if ("$infixName" in obj) return this.constructInfix(obj, this.operatorPrecedence.get(obj.$infixName));
		else if (isDataTypeNode(obj)) return this.converter.convert(obj.value, obj.$cstNode);
		else assignMandatoryProperties(this.astReflection, obj);
		return obj;
	}
	constructInfix(obj, precedence) {
		const parts = obj.parts;
		if (!Array.isArray(parts) || parts.length === 0) return;
		const operators = obj.operators;
		if (!Array.isArray(operators) || parts.length < 2) return parts[0];
		let lowestPrecedenceIdx = 0;
		let lowestPrecedenceValue = -1;
		for (let i = 0; i < operators.length; i++) {
			const operator = operators[i];
			const opPrecedence = precedence.get(operator) ?? {
				precedence: 1e400,
				rightAssoc: false
			};
			if (opPrecedence.precedence > lowestPrecedenceValue) {
				lowestPrecedenceValue = opPrecedence.precedence;
				lowestPrecedenceIdx = i;
			} else if (opPrecedence.precedence === lowestPrecedenceValue) {
				if (!opPrecedence.rightAssoc) lowestPrecedenceIdx = i;
			}
		}
		const leftOperators = operators.slice(0, lowestPrecedenceIdx);
		const rightOperators = operators.slice(lowestPrecedenceIdx + 1);
		const leftParts = parts.slice(0, lowestPrecedenceIdx + 1);
		const rightParts = parts.slice(lowestPrecedenceIdx + 1);
		const leftInfix = {
			$infixName: obj.$infixName,
			$type: obj.$type,
			$cstNode: obj.$cstNode,
			parts: leftParts,
			operators: leftOperators
		};
		const rightInfix = {
			$infixName: obj.$infixName,
			$type: obj.$type,
			$cstNode: obj.$cstNode,
			parts: rightParts,
			operators: rightOperators
		};
		const leftTree = this.constructInfix(leftInfix, precedence);
		const rightTree = this.constructInfix(rightInfix, precedence);
		return {
			$type: obj.$type,
			$cstNode: obj.$cstNode,
			left: leftTree,
			operator: operators[lowestPrecedenceIdx],
			right: rightTree
		};
	}
	getAssignment(feature) {
		if (!this.assignmentMap.has(feature)) {
			const assignment = getContainerOfType(feature, isAssignment);
			this.assignmentMap.set(feature, {
				assignment,
				crossRef: assignment && isCrossReference(assignment.terminal) ? assignment.terminal.isMulti ? "multi" : "single" : void 0
			});
		}
		return this.assignmentMap.get(feature);
	}
	assign(operator, feature, value, cstNode, crossRef) {
		const obj = this.current;
		let item;
		if (crossRef === "single" && typeof value === "string") item = this.linker.buildReference(obj, feature, cstNode, value);
		else if (crossRef === "multi" && typeof value === "string") item = this.linker.buildMultiReference(obj, feature, cstNode, value);
		else item = value;
		this.linkCstNode(item);
		switch (operator) {
			case "=":
				obj[feature] = item;
				break;
			case "?=":
				obj[feature] = true;
				break;
			case "+=":
				if (!Array.isArray(obj[feature])) obj[feature] = [];
				obj[feature].push(item);
		}
	}
	assignWithoutOverride(target, source) {
		for (const [name, existingValue] of Object.entries(source)) {
			const newValue = target[name];
			if (newValue === void 0) target[name] = existingValue;
			else if (Array.isArray(newValue) && Array.isArray(existingValue)) {
				existingValue.push(...newValue);
				target[name] = existingValue;
			}
		}
		target.$cstNode = void 0;
		return target;
	}
	get definitionErrors() {
		return this.wrapper.definitionErrors;
	}
};
var AbstractParserErrorMessageProvider = class {
	buildMismatchTokenMessage(options) {
		return defaultParserErrorProvider.buildMismatchTokenMessage(options);
	}
	buildNotAllInputParsedMessage(options) {
		return defaultParserErrorProvider.buildNotAllInputParsedMessage(options);
	}
	buildNoViableAltMessage(options) {
		return defaultParserErrorProvider.buildNoViableAltMessage(options);
	}
	buildEarlyExitMessage(options) {
		return defaultParserErrorProvider.buildEarlyExitMessage(options);
	}
};
var LangiumParserErrorMessageProvider = class extends AbstractParserErrorMessageProvider {
	buildMismatchTokenMessage({ expected, actual }) {
		return `Expecting ${expected.LABEL ? "`" + expected.LABEL + "`" : expected.name.endsWith(":KW") ? `keyword '${expected.name.substring(0, expected.name.length - 3)}'` : `token of type '${expected.name}'`} but found \`${actual.image}\`.`;
	}
	buildNotAllInputParsedMessage({ firstRedundant }) {
		return `Expecting end of file but found \`${firstRedundant.image}\`.`;
	}
};
const defaultConfig = {
	recoveryEnabled: true,
	nodeLocationTracking: "full",
	skipValidations: true,
	errorMessageProvider: new LangiumParserErrorMessageProvider()
};
var ChevrotainWrapper = class extends EmbeddedActionsParser {
	constructor(tokens, config, incomplete) {
		const useDefaultLookahead = config && "maxLookahead" in config;
		super(tokens, {
			...defaultConfig,
			lookaheadStrategy: useDefaultLookahead ? new LLkLookaheadStrategy({ maxLookahead: config.maxLookahead }) : new LLStarLookaheadStrategy({
				logging: config.skipValidations ? () => {} : void 0,
				incomplete
			}),
			...config
		});
	}
	get IS_RECORDING() {
		return this.RECORDING_PHASE;
	}
	DEFINE_RULE(name, impl, config) {
		return this.RULE(name, impl, config);
	}
	wrapSelfAnalysis() {
		this.performSelfAnalysis();
	}
	wrapConsume(idx, tokenType) {
		return this.consume(idx, tokenType, void 0);
	}
	wrapSubrule(idx, rule, args) {
		return this.subrule(idx, rule, { ARGS: [args] });
	}
	wrapOr(idx, choices) {
		this.or(idx, choices);
	}
	wrapOption(idx, callback) {
		this.option(idx, callback);
	}
	wrapMany(idx, callback) {
		this.many(idx, callback);
	}
	wrapAtLeastOne(idx, callback) {
		this.atLeastOne(idx, callback);
	}
	rule(rule) {
		return rule.call(this, {});
	}
};
var ProfilerWrapper = class extends ChevrotainWrapper {
	constructor(tokens, config, incomplete, task) {
		super(tokens, config, incomplete);
		this.task = task;
	}
	rule(rule) {
		this.task.start();
		this.task.startSubTask(this.ruleName(rule));
		try {
			return super.rule(rule);
		} finally {
			this.task.stopSubTask(this.ruleName(rule));
			this.task.stop();
		}
	}
	ruleName(rule) {
		return rule.ruleName;
	}
	subrule(idx, ruleToCall, options) {
		this.task.startSubTask(this.ruleName(ruleToCall));
		try {
			return super.subrule(idx, ruleToCall, options);
		} finally {
			this.task.stopSubTask(this.ruleName(ruleToCall));
		}
	}
};
function createParser$1(grammar, parser, tokens) {
	buildRules({
		parser,
		tokens,
		ruleNames: new Map()
	}, grammar);
	return parser;
}
function buildRules(parserContext, grammar) {
	const reachable = getAllReachableRules(grammar, false);
	const parserRules = stream(grammar.rules).filter(isParserRule).filter((rule) => reachable.has(rule));
	for (const rule of parserRules) {
		const ctx = {
			...parserContext,
			consume: 1,
			optional: 1,
			subrule: 1,
			many: 1,
			or: 1
		};
		parserContext.parser.rule(rule, buildElement(ctx, rule.definition));
	}
	const infixRules = stream(grammar.rules).filter(isInfixRule).filter((rule) => reachable.has(rule));
	for (const rule of infixRules) parserContext.parser.rule(rule, buildInfixRule(parserContext, rule));
}
function buildInfixRule(ctx, rule) {
	const expressionRule = rule.call.rule.ref;
	if (!expressionRule) throw new Error("Could not resolve reference to infix operator rule: " + rule.call.rule.$refText);
	if (isTerminalRule(expressionRule)) throw new Error("Cannot use terminal rule in infix expression");
	const allKeywords = rule.operators.precedences.flatMap((e) => e.operators);
	const outerGroup = {
		$type: "Group",
		elements: []
	};
	const part1Assignment = {
		$container: outerGroup,
		$type: "Assignment",
		feature: "parts",
		operator: "+=",
		terminal: rule.call
	};
	const innerGroup = {
		$container: outerGroup,
		$type: "Group",
		elements: [],
		cardinality: "*"
	};
	outerGroup.elements.push(part1Assignment, innerGroup);
	const operatorAssignment = {
		$container: innerGroup,
		$type: "Assignment",
		feature: "operators",
		operator: "+=",
		terminal: {
			$type: "Alternatives",
			elements: allKeywords
		}
	};
	const part2Assignment = {
		...part1Assignment,
		$container: innerGroup
	};
	innerGroup.elements.push(operatorAssignment, part2Assignment);
	const orAlts = allKeywords.map((e) => ctx.tokens[e.value]).map((token, index) => ({ ALT: () => ctx.parser.consume(index, token, operatorAssignment) }));
	let subrule;
	return (args) => {
		subrule ?? (subrule = getRule(ctx, expressionRule));
		ctx.parser.subrule(0, subrule, false, part1Assignment, args);
		ctx.parser.many(0, { DEF: () => {
			ctx.parser.alternatives(0, orAlts);
			ctx.parser.subrule(1, subrule, false, part2Assignment, args);
		} });
	};
}
function buildElement(ctx, element, ignoreGuard = false) {
	let method;
	if (isKeyword(element)) method = buildKeyword(ctx, element);
	else if (isAction(element)) method = buildAction(ctx, element);
	else if (isAssignment(element)) method = buildElement(ctx, element.terminal);
	else if (isCrossReference(element)) method = buildCrossReference(ctx, element);
	else if (isRuleCall(element)) method = buildRuleCall(ctx, element);
	else if (isAlternatives(element)) method = buildAlternatives(ctx, element);
	else if (isUnorderedGroup(element)) method = buildUnorderedGroup(ctx, element);
	else if (isGroup(element)) method = buildGroup(ctx, element);
	else if (isEndOfFile(element)) {
		const idx = ctx.consume++;
		method = () => ctx.parser.consume(idx, EOF, element);
	} else throw new ErrorWithLocation(element.$cstNode, `Unexpected element type: ${element.$type}`);
	return wrap(ctx, ignoreGuard ? void 0 : getGuardCondition(element), method, element.cardinality);
}
function buildAction(ctx, action) {
	const actionType = getTypeName(action);
	return () => ctx.parser.action(actionType, action);
}
function buildRuleCall(ctx, ruleCall) {
	const rule = ruleCall.rule.ref;
	if (isAbstractParserRule(rule)) {
		const idx = ctx.subrule++;
		const fragment = isParserRule(rule) && rule.fragment;
		const predicate = ruleCall.arguments.length > 0 ? buildRuleCallPredicate(rule, ruleCall.arguments) : () => ({});
		let subrule;
		return (args) => {
			subrule ?? (subrule = getRule(ctx, rule));
			ctx.parser.subrule(idx, subrule, fragment, ruleCall, predicate(args));
		};
	} else if (isTerminalRule(rule)) {
		const idx = ctx.consume++;
		const method = getToken(ctx, rule.name);
		return () => ctx.parser.consume(idx, method, ruleCall);
	} else if (!rule) throw new ErrorWithLocation(ruleCall.$cstNode, `Undefined rule: ${ruleCall.rule.$refText}`);
	else assertUnreachable(rule);
}
function buildRuleCallPredicate(rule, namedArgs) {
	if (namedArgs.some((arg) => arg.calledByName)) {
		const namedPredicates = namedArgs.map((arg) => ({
			parameterName: arg.parameter?.ref?.name,
			predicate: buildPredicate(arg.value)
		}));
		return (args) => {
			const ruleArgs = {};
			for (const { parameterName, predicate } of namedPredicates) if (parameterName) ruleArgs[parameterName] = predicate(args);
			return ruleArgs;
		};
	} else {
		const predicates = namedArgs.map((arg) => buildPredicate(arg.value));
		return (args) => {
			const ruleArgs = {};
			for (let i = 0; i < predicates.length; i++) if (i < rule.parameters.length) {
				const parameterName = rule.parameters[i].name;
				ruleArgs[parameterName] = (0, predicates[i])(args);
			}
			return ruleArgs;
		};
	}
}
function buildPredicate(condition) {
	if (isDisjunction(condition)) {
		const left = buildPredicate(condition.left);
		const right = buildPredicate(condition.right);
		return (args) => left(args) || right(args);
	} else if (isConjunction(condition)) {
		const left = buildPredicate(condition.left);
		const right = buildPredicate(condition.right);
		return (args) => left(args) && right(args);
	} else if (isNegation(condition)) {
		const value = buildPredicate(condition.value);
		return (args) => !value(args);
	} else if (isParameterReference(condition)) {
		const name = condition.parameter.ref.name;
		return (args) => args !== void 0 && args[name] === true;
	} else if (isBooleanLiteral(condition)) {
		const value = Boolean(condition.true);
		return () => value;
	}
	assertUnreachable(condition);
}
function buildAlternatives(ctx, alternatives) {
	if (alternatives.elements.length === 1) return buildElement(ctx, alternatives.elements[0]);
	else {
		const methods = [];
		for (const element of alternatives.elements) {
			const predicatedMethod = { ALT: buildElement(ctx, element, true) };
			const guard = getGuardCondition(element);
			if (guard) predicatedMethod.GATE = buildPredicate(guard);
			methods.push(predicatedMethod);
		}
		const idx = ctx.or++;
		return (args) => ctx.parser.alternatives(idx, methods.map((method) => {
			const alt = { ALT: () => method.ALT(args) };
			const gate = method.GATE;
			if (gate) alt.GATE = () => gate(args);
			return alt;
		}));
	}
}
function buildUnorderedGroup(ctx, group) {
	if (group.elements.length === 1) return buildElement(ctx, group.elements[0]);
	const methods = [];
	for (const element of group.elements) {
		const predicatedMethod = { ALT: buildElement(ctx, element, true) };
		const guard = getGuardCondition(element);
		if (guard) predicatedMethod.GATE = buildPredicate(guard);
		methods.push(predicatedMethod);
	}
	const orIdx = ctx.or++;
	const idFunc = (groupIdx, lParser) => {
		return `uGroup_${groupIdx}_${lParser.getRuleStack().join("-")}`;
	};
	const alternatives = (args) => ctx.parser.alternatives(orIdx, methods.map((method, idx) => {
		const alt = { ALT: () => true };
		const parser = ctx.parser;
		alt.ALT = () => {
			method.ALT(args);
			if (!parser.isRecording()) {
				const key = idFunc(orIdx, parser);
				if (!parser.unorderedGroups.get(key)) parser.unorderedGroups.set(key, []);
				const groupState = parser.unorderedGroups.get(key);
				if (typeof groupState?.[idx] === "undefined") groupState[idx] = true;
			}
		};
		const gate = method.GATE;
		if (gate) alt.GATE = () => gate(args);
		else alt.GATE = () => {
			return !parser.unorderedGroups.get(idFunc(orIdx, parser))?.[idx];
		};
		return alt;
	}));
	const wrapped = wrap(ctx, getGuardCondition(group), alternatives, "*");
	return (args) => {
		wrapped(args);
		if (!ctx.parser.isRecording()) ctx.parser.unorderedGroups.delete(idFunc(orIdx, ctx.parser));
	};
}
function buildGroup(ctx, group) {
	const methods = group.elements.map((e) => buildElement(ctx, e));
	return (args) => methods.forEach((method) => method(args));
}
function getGuardCondition(element) {
	if (isGroup(element)) return element.guardCondition;
}
function buildCrossReference(ctx, crossRef, terminal = crossRef.terminal) {
	if (!terminal) {
		if (!crossRef.type.ref) throw new Error("Could not resolve reference to type: " + crossRef.type.$refText);
		const assignTerminal = findNameAssignment(crossRef.type.ref)?.terminal;
		if (!assignTerminal) throw new Error("Could not find name assignment for type: " + getTypeName(crossRef.type.ref));
		return buildCrossReference(ctx, crossRef, assignTerminal);
	} else if (isRuleCall(terminal) && isParserRule(terminal.rule.ref)) {
		const rule = terminal.rule.ref;
		const idx = ctx.subrule++;
		let subrule;
		return (args) => {
			subrule ?? (subrule = getRule(ctx, rule));
			ctx.parser.subrule(idx, subrule, false, crossRef, args);
		};
	} else if (isRuleCall(terminal) && isTerminalRule(terminal.rule.ref)) {
		const idx = ctx.consume++;
		const terminalRule = getToken(ctx, terminal.rule.ref.name);
		return () => ctx.parser.consume(idx, terminalRule, crossRef);
	} else if (isKeyword(terminal)) {
		const idx = ctx.consume++;
		const keyword = getToken(ctx, terminal.value);
		return () => ctx.parser.consume(idx, keyword, crossRef);
	} else throw new Error("Could not build cross reference parser");
}
function buildKeyword(ctx, keyword) {
	const idx = ctx.consume++;
	const token = ctx.tokens[keyword.value];
	if (!token) throw new Error("Could not find token for keyword: " + keyword.value);
	return () => ctx.parser.consume(idx, token, keyword);
}
function wrap(ctx, guard, method, cardinality) {
	const gate = guard && buildPredicate(guard);
	if (!cardinality) {
		if (gate) {
			const idx = ctx.or++;
			return (args) => ctx.parser.alternatives(idx, [{
				ALT: () => method(args),
				GATE: () => gate(args)
			}, {
				ALT: EMPTY_ALT(),
				GATE: () => !gate(args)
			}]);
		} else return method;
	}
	if (cardinality === "*") {
		const idx = ctx.many++;
		return (args) => ctx.parser.many(idx, {
			DEF: () => method(args),
			GATE: gate ? () => gate(args) : void 0
		});
	} else if (cardinality === "+") {
		const idx = ctx.many++;
		if (gate) {
			const orIdx = ctx.or++;
			return (args) => ctx.parser.alternatives(orIdx, [{
				ALT: () => ctx.parser.atLeastOne(idx, { DEF: () => method(args) }),
				GATE: () => gate(args)
			}, {
				ALT: EMPTY_ALT(),
				GATE: () => !gate(args)
			}]);
		} else return (args) => ctx.parser.atLeastOne(idx, { DEF: () => method(args) });
	} else if (cardinality === "?") {
		const idx = ctx.optional++;
		return (args) => ctx.parser.optional(idx, {
			DEF: () => method(args),
			GATE: gate ? () => gate(args) : void 0
		});
	} else assertUnreachable(cardinality);
}
function getRule(ctx, element) {
	const name = getRuleName(ctx, element);
	const rule = ctx.parser.getRule(name);
	if (!rule) throw new Error(`Rule "${name}" not found."`);
	return rule;
}
function getRuleName(ctx, element) {
	if (isAbstractParserRule(element)) return element.name;
	else if (ctx.ruleNames.has(element)) return ctx.ruleNames.get(element);
	else {
		let item = element;
		let parent = item.$container;
		let ruleName = element.$type;
		while (!isParserRule(parent)) {
			if (isGroup(parent) || isAlternatives(parent) || isUnorderedGroup(parent)) ruleName = parent.elements.indexOf(item).toString() + ":" + ruleName;
			item = parent;
			parent = parent.$container;
		}
		ruleName = parent.name + ":" + ruleName;
		ctx.ruleNames.set(element, ruleName);
		return ruleName;
	}
}
function getToken(ctx, name) {
	const token = ctx.tokens[name];
	if (!token) throw new Error(`Token "${name}" not found."`);
	return token;
}
function createLangiumParser(services) {
	const parser = prepareLangiumParser(services);
	parser.finalize();
	return parser;
}
function prepareLangiumParser(services) {
	const grammar = services.Grammar;
	const lexer = services.parser.Lexer;
	return createParser$1(grammar, new LangiumParser(services), lexer.definition);
}
function isRegExpTokenType(tokenType) {
	return "regex" in tokenType && tokenType.regex instanceof RegExp;
}
var DefaultTokenBuilder = class {
	constructor() {
		this.diagnostics = [];
	}
	buildTokens(grammar, options) {
		const reachableRules = stream(getAllReachableRules(grammar, false));
		const terminalTokens = this.buildTerminalTokens(reachableRules);
		const tokens = this.buildKeywordTokens(reachableRules, terminalTokens, options);
		tokens.push(...terminalTokens);
		return tokens;
	}
	flushLexingReport(text) {
		return { diagnostics: this.popDiagnostics() };
	}
	popDiagnostics() {
		const diagnostics = [...this.diagnostics];
		this.diagnostics = [];
		return diagnostics;
	}
	buildTerminalTokens(rules) {
		return rules.filter(isTerminalRule).filter((e) => !e.fragment).map((terminal) => this.buildTerminalToken(terminal)).toArray();
	}
	buildTerminalToken(terminal) {
		const regex = terminalRegex(terminal);
		const pattern = this.requiresCustomPattern(regex) ? this.regexPatternFunction(regex) : regex;
		const tokenType = {
			name: terminal.name,
			regex,
			PATTERN: pattern
		};
		if (typeof pattern === "function") tokenType.LINE_BREAKS = true;
		if (terminal.hidden) tokenType.GROUP = isWhitespace(regex) ? Lexer.SKIPPED : "hidden";
		return tokenType;
	}
	requiresCustomPattern(regex) {
		if (regex.flags.includes("u") || regex.flags.includes("s")) return true;
		else return false;
	}
	regexPatternFunction(regex) {
		const stickyRegex = new RegExp(regex, regex.flags + "y");
		return (text, offset) => {
			stickyRegex.lastIndex = offset;
			return stickyRegex.exec(text);
		};
	}
	buildKeywordTokens(rules, terminalTokens, options) {
		return rules.filter(isAbstractParserRule).flatMap((rule) => streamAllContents(rule).filter(isKeyword)).distinct((e) => e.value).toArray().sort((a, b) => b.value.length - a.value.length).map((keyword) => this.buildKeywordToken(keyword, terminalTokens, Boolean(options?.caseInsensitive)));
	}
	buildKeywordToken(keyword, terminalTokens, caseInsensitive) {
		const keywordPattern = this.buildKeywordPattern(keyword, caseInsensitive);
		const tokenType = {
			name: keyword.value,
			PATTERN: keywordPattern,
			LONGER_ALT: this.findLongerAlt(keyword, terminalTokens)
		};
		if (typeof keywordPattern === "function") tokenType.LINE_BREAKS = true;
		return tokenType;
	}
	buildKeywordPattern(keyword, caseInsensitive) {
		return caseInsensitive ? new RegExp(escapeRegExp(keyword.value), "i") : keyword.value;
	}
	findLongerAlt(keyword, terminalTokens) {
		return terminalTokens.reduce((longerAlts, token) => {
			let pattern;
			if (token.PATTERN instanceof RegExp) pattern = token.PATTERN;
			else if (isRegExpTokenType(token)) pattern = token.regex;
			else pattern = token.PATTERN;
			if (pattern instanceof RegExp && partialMatches(new RegExp("^" + pattern.source + "$", pattern.flags), keyword.value) || typeof pattern === "function" && pattern(keyword.value, 0, [], {}) !== null) longerAlts.push(token);
			return longerAlts;
		}, []);
	}
};
const DECLARATION_KEYWORDS = [
	"tool",
	"constraint",
	"capability",
	"resource",
	"type",
	"scope",
	"sensitivity_level",
	"sensitivity",
	"policy",
	"test"
];
const BLOCK_KEYWORDS = new Map([
	["Tool", [
		"effect",
		"sensitivity",
		"requires",
		"performs",
		"param",
		"enforces",
		"returns"
	]],
	["Scope", [
		"extends",
		"max_sensitivity",
		"allows"
	]],
	["Policy", [
		"rule",
		"warn",
		"all",
		"no",
		"with",
		"require",
		"enforce",
		"because"
	]],
	["Test", [
		"tool",
		"accepts",
		"rejects",
		"violates",
		"satisfies"
	]]
]);
function loadGrammarFromJson(json) {
	const grammar = JSON.parse(json);
	const link = (container) => {
		for (const value of Object.values(container).flat()) {
			if (typeof value !== "object") continue;
			if ("$ref" in value) Object.assign(value, { ref: grammar.rules[Number(value.$ref.split("@")[1])] });
			else {
				link(value);
				Object.assign(value, { $container: container });
			}
		}
	};
	link(grammar);
	return grammar;
}
let loadedContractsGrammar;
const ContractsGrammar = () => loadedContractsGrammar ?? (loadedContractsGrammar = loadGrammarFromJson("{\"$type\":\"Grammar\",\"isDeclared\":true,\"name\":\"Contracts\",\"rules\":[{\"$type\":\"ParserRule\",\"entry\":true,\"name\":\"File\",\"definition\":{\"$type\":\"Assignment\",\"feature\":\"declarations\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@1\"},\"arguments\":[]},\"cardinality\":\"*\"},\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Declaration\",\"definition\":{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@7\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@23\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@25\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@17\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@29\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@27\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@28\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@31\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@34\"},\"arguments\":[]}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Name\",\"definition\":{\"$type\":\"Assignment\",\"feature\":\"text\",\"operator\":\"=\",\"terminal\":{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@55\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@57\"},\"arguments\":[]},{\"$type\":\"Keyword\",\"value\":\"not\"},{\"$type\":\"Keyword\",\"value\":\"true\"},{\"$type\":\"Keyword\",\"value\":\"false\"},{\"$type\":\"Keyword\",\"value\":\"null\"}]}},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Identifier\",\"definition\":{\"$type\":\"Assignment\",\"feature\":\"text\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@55\"},\"arguments\":[]}},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Reference\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"parts\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\".\"},{\"$type\":\"Assignment\",\"feature\":\"parts\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}}],\"cardinality\":\"?\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Application\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"reference\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@4\"},\"arguments\":[]}},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@6\"},\"arguments\":[],\"cardinality\":\"?\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"fragment\":true,\"name\":\"Arguments\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"called\",\"operator\":\"?=\",\"terminal\":{\"$type\":\"Keyword\",\"value\":\"(\"}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"args\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@42\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\",\"},{\"$type\":\"Assignment\",\"feature\":\"args\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@42\"},\"arguments\":[]}}],\"cardinality\":\"*\"},{\"$type\":\"Keyword\",\"value\":\",\",\"cardinality\":\"?\"}],\"cardinality\":\"?\"},{\"$type\":\"Keyword\",\"value\":\")\"}]},\"entry\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Tool\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"tool\"},{\"$type\":\"Assignment\",\"feature\":\"name\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\"{\"},{\"$type\":\"Assignment\",\"feature\":\"clauses\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@8\"},\"arguments\":[]},\"cardinality\":\"*\"},{\"$type\":\"Keyword\",\"value\":\"}\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Clause\",\"definition\":{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@9\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@10\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@12\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@11\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@14\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@15\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@16\"},\"arguments\":[]}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Param\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"param\"},{\"$type\":\"Keyword\",\"value\":\"parameter\"}]},{\"$type\":\"Assignment\",\"feature\":\"field\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@18\"},\"arguments\":[]}}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"EffectClause\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"effect\"},{\"$type\":\"Assignment\",\"feature\":\"effects\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\",\"},{\"$type\":\"Assignment\",\"feature\":\"effects\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}}],\"cardinality\":\"*\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"SensitivityClause\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"sensitivity\"},{\"$type\":\"Assignment\",\"feature\":\"level\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"RequiresClause\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"requires\"},{\"$type\":\"Assignment\",\"feature\":\"requirements\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@13\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\",\"},{\"$type\":\"Assignment\",\"feature\":\"requirements\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@13\"},\"arguments\":[]}}],\"cardinality\":\"*\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Requirement\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"alternatives\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"or\"},{\"$type\":\"Assignment\",\"feature\":\"alternatives\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}}],\"cardinality\":\"*\"},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"with\"},{\"$type\":\"Assignment\",\"feature\":\"constraints\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"and\"},{\"$type\":\"Assignment\",\"feature\":\"constraints\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}}],\"cardinality\":\"*\"}],\"cardinality\":\"?\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"PerformsClause\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"performs\"},{\"$type\":\"Assignment\",\"feature\":\"operations\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\",\"},{\"$type\":\"Assignment\",\"feature\":\"operations\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}}],\"cardinality\":\"*\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"EnforcesClause\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"enforces\"},{\"$type\":\"Assignment\",\"feature\":\"application\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@5\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"between\"},{\"$type\":\"Keyword\",\"value\":\"(\"},{\"$type\":\"Assignment\",\"feature\":\"source\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\",\"},{\"$type\":\"Assignment\",\"feature\":\"destination\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\")\"}],\"cardinality\":\"?\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"ReturnsClause\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"returns\"},{\"$type\":\"Assignment\",\"feature\":\"type\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@20\"},\"arguments\":[]}}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"TypeAlias\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"type\"},{\"$type\":\"Assignment\",\"feature\":\"name\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\"=\"},{\"$type\":\"Assignment\",\"feature\":\"type\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@20\"},\"arguments\":[]}}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Field\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"name\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"Assignment\",\"feature\":\"optional\",\"operator\":\"?=\",\"terminal\":{\"$type\":\"Keyword\",\"value\":\"?\"},\"cardinality\":\"?\"},{\"$type\":\"Keyword\",\"value\":\":\"},{\"$type\":\"Assignment\",\"feature\":\"type\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@20\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"{\"},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"settings\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@19\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\",\",\"cardinality\":\"?\"}],\"cardinality\":\"*\"},{\"$type\":\"Keyword\",\"value\":\"}\"}],\"cardinality\":\"?\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Setting\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"reference\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@4\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\":\"},{\"$type\":\"Assignment\",\"feature\":\"value\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@46\"},\"arguments\":[]}}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Type\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"members\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@21\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"|\"},{\"$type\":\"Assignment\",\"feature\":\"members\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@21\"},\"arguments\":[]}}],\"cardinality\":\"*\"},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"@\"},{\"$type\":\"Assignment\",\"feature\":\"bindings\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@5\"},\"arguments\":[]}}],\"cardinality\":\"*\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"TypeTerm\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"reference\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@4\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"(\"},{\"$type\":\"Assignment\",\"feature\":\"argument\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@51\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\")\"}],\"cardinality\":\"?\"}]},{\"$type\":\"Assignment\",\"feature\":\"literal\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@51\"},\"arguments\":[]}},{\"$type\":\"Assignment\",\"feature\":\"object\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@22\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"(\"},{\"$type\":\"Assignment\",\"feature\":\"group\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@20\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\")\"}]}]},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"dimensions\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"Keyword\",\"value\":\"[\"}},{\"$type\":\"Keyword\",\"value\":\"]\"}],\"cardinality\":\"*\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"ObjectType\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Action\",\"inferredType\":{\"$type\":\"InferredType\",\"name\":\"ObjectType\"}},{\"$type\":\"Keyword\",\"value\":\"{\"},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"fields\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@18\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\",\",\"cardinality\":\"?\"}],\"cardinality\":\"*\"},{\"$type\":\"Keyword\",\"value\":\"}\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Constraint\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"constraint\"},{\"$type\":\"Assignment\",\"feature\":\"name\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"(\"},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"params\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@24\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\",\"},{\"$type\":\"Assignment\",\"feature\":\"params\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@24\"},\"arguments\":[]}}],\"cardinality\":\"*\"},{\"$type\":\"Keyword\",\"value\":\",\",\"cardinality\":\"?\"}],\"cardinality\":\"?\"},{\"$type\":\"Keyword\",\"value\":\")\"}],\"cardinality\":\"?\"},{\"$type\":\"Keyword\",\"value\":\"{\"},{\"$type\":\"Assignment\",\"feature\":\"body\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@42\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\"}\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Variable\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"name\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\":\"},{\"$type\":\"Assignment\",\"feature\":\"type\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@20\"},\"arguments\":[]}}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Capability\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"capability\"},{\"$type\":\"Keyword\",\"value\":\"resource\"}]},{\"$type\":\"Assignment\",\"feature\":\"name\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\"{\"},{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"fields\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@26\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\",\",\"cardinality\":\"?\"}]},{\"$type\":\"Assignment\",\"feature\":\"constraints\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@23\"},\"arguments\":[]}}],\"cardinality\":\"*\"},{\"$type\":\"Keyword\",\"value\":\"}\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"CapabilityField\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"name\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\":\"},{\"$type\":\"Assignment\",\"feature\":\"type\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@20\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"=\"},{\"$type\":\"Assignment\",\"feature\":\"value\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@38\"},\"arguments\":[]}}],\"cardinality\":\"?\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Scale\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"sensitivity_level\"},{\"$type\":\"Assignment\",\"feature\":\"levels\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\">\"},{\"$type\":\"Assignment\",\"feature\":\"levels\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}}],\"cardinality\":\"*\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"DataClass\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"sensitivity\"},{\"$type\":\"Assignment\",\"feature\":\"name\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\"=\"},{\"$type\":\"Assignment\",\"feature\":\"level\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Scope\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"scope\"},{\"$type\":\"Assignment\",\"feature\":\"name\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\"{\"},{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"extends\"},{\"$type\":\"Assignment\",\"feature\":\"parents\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}}]},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"max_sensitivity\"},{\"$type\":\"Assignment\",\"feature\":\"ceilings\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}}]},{\"$type\":\"Assignment\",\"feature\":\"permissions\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@30\"},\"arguments\":[]}}],\"cardinality\":\"*\"},{\"$type\":\"Keyword\",\"value\":\"}\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Permission\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"allows\"},{\"$type\":\"Assignment\",\"feature\":\"operation\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"(\"},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"variable\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"where\"},{\"$type\":\"Assignment\",\"feature\":\"condition\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@42\"},\"arguments\":[]}}],\"cardinality\":\"?\"}],\"cardinality\":\"?\"},{\"$type\":\"Keyword\",\"value\":\")\"}],\"cardinality\":\"?\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Policy\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"policy\"},{\"$type\":\"Assignment\",\"feature\":\"name\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\"{\"},{\"$type\":\"Assignment\",\"feature\":\"rules\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@32\"},\"arguments\":[]},\"cardinality\":\"*\"},{\"$type\":\"Keyword\",\"value\":\"}\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"PolicyRule\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"rule\"},{\"$type\":\"Assignment\",\"feature\":\"name\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\":\"}],\"cardinality\":\"?\"},{\"$type\":\"Assignment\",\"feature\":\"warn\",\"operator\":\"?=\",\"terminal\":{\"$type\":\"Keyword\",\"value\":\"warn\"},\"cardinality\":\"?\"},{\"$type\":\"Assignment\",\"feature\":\"statement\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@33\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"because\"},{\"$type\":\"Assignment\",\"feature\":\"because\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@51\"},\"arguments\":[]}}],\"cardinality\":\"?\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Statement\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"quantifier\",\"operator\":\"=\",\"terminal\":{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"all\"},{\"$type\":\"Keyword\",\"value\":\"no\"}]}},{\"$type\":\"Assignment\",\"feature\":\"subjects\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"with\"},{\"$type\":\"Assignment\",\"feature\":\"filter\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@42\"},\"arguments\":[]}}],\"cardinality\":\"?\"},{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"require\"},{\"$type\":\"Assignment\",\"feature\":\"requirement\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@42\"},\"arguments\":[]}}]},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"enforce\"},{\"$type\":\"Assignment\",\"feature\":\"enforced\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@5\"},\"arguments\":[]}}]}],\"cardinality\":\"?\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Test\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"test\"},{\"$type\":\"Assignment\",\"feature\":\"name\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\"{\"},{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"tools\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@7\"},\"arguments\":[]}},{\"$type\":\"Assignment\",\"feature\":\"claims\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@35\"},\"arguments\":[]}}],\"cardinality\":\"*\"},{\"$type\":\"Keyword\",\"value\":\"}\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Claim\",\"definition\":{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@36\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@37\"},\"arguments\":[]}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"CallClaim\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"verb\",\"operator\":\"=\",\"terminal\":{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"accepts\"},{\"$type\":\"Keyword\",\"value\":\"rejects\"}]}},{\"$type\":\"Assignment\",\"feature\":\"tool\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"Assignment\",\"feature\":\"values\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@40\"},\"arguments\":[]}}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"RuleClaim\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"verb\",\"operator\":\"=\",\"terminal\":{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"violates\"},{\"$type\":\"Keyword\",\"value\":\"satisfies\"}]}},{\"$type\":\"Assignment\",\"feature\":\"policy\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\".\"},{\"$type\":\"Assignment\",\"feature\":\"rule\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Value\",\"definition\":{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@51\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@39\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@40\"},\"arguments\":[]}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"ListValue\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Action\",\"inferredType\":{\"$type\":\"InferredType\",\"name\":\"ListValue\"}},{\"$type\":\"Keyword\",\"value\":\"[\"},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"items\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@38\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\",\"},{\"$type\":\"Assignment\",\"feature\":\"items\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@38\"},\"arguments\":[]}}],\"cardinality\":\"*\"},{\"$type\":\"Keyword\",\"value\":\",\",\"cardinality\":\"?\"}],\"cardinality\":\"?\"},{\"$type\":\"Keyword\",\"value\":\"]\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"ObjectValue\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Action\",\"inferredType\":{\"$type\":\"InferredType\",\"name\":\"ObjectValue\"}},{\"$type\":\"Keyword\",\"value\":\"{\"},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"entries\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@41\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\",\"},{\"$type\":\"Assignment\",\"feature\":\"entries\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@41\"},\"arguments\":[]}}],\"cardinality\":\"*\"},{\"$type\":\"Keyword\",\"value\":\",\",\"cardinality\":\"?\"}],\"cardinality\":\"?\"},{\"$type\":\"Keyword\",\"value\":\"}\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Entry\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"key\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"Keyword\",\"value\":\":\"},{\"$type\":\"Assignment\",\"feature\":\"value\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@38\"},\"arguments\":[]}}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Expression\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@43\"},\"arguments\":[]},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Action\",\"inferredType\":{\"$type\":\"InferredType\",\"name\":\"Or\"},\"feature\":\"operands\",\"operator\":\"+=\"},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"or\"},{\"$type\":\"Assignment\",\"feature\":\"operands\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@43\"},\"arguments\":[]}}],\"cardinality\":\"+\"}],\"cardinality\":\"?\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Conjunction\",\"inferredType\":{\"$type\":\"InferredType\",\"name\":\"Expression\"},\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@44\"},\"arguments\":[]},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Action\",\"inferredType\":{\"$type\":\"InferredType\",\"name\":\"And\"},\"feature\":\"operands\",\"operator\":\"+=\"},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"and\"},{\"$type\":\"Assignment\",\"feature\":\"operands\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@44\"},\"arguments\":[]}}],\"cardinality\":\"+\"}],\"cardinality\":\"?\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Negation\",\"inferredType\":{\"$type\":\"InferredType\",\"name\":\"Expression\"},\"definition\":{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Action\",\"inferredType\":{\"$type\":\"InferredType\",\"name\":\"Not\"}},{\"$type\":\"Assignment\",\"feature\":\"negations\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"Keyword\",\"value\":\"not\"},\"cardinality\":\"+\"},{\"$type\":\"Assignment\",\"feature\":\"operand\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@45\"},\"arguments\":[]}}]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@45\"},\"arguments\":[]}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Comparison\",\"inferredType\":{\"$type\":\"InferredType\",\"name\":\"Expression\"},\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@46\"},\"arguments\":[]},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Action\",\"inferredType\":{\"$type\":\"InferredType\",\"name\":\"Comparison\"},\"feature\":\"left\",\"operator\":\"=\"},{\"$type\":\"Assignment\",\"feature\":\"operator\",\"operator\":\"=\",\"terminal\":{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"=\"},{\"$type\":\"Keyword\",\"value\":\"!=\"},{\"$type\":\"Keyword\",\"value\":\"<\"},{\"$type\":\"Keyword\",\"value\":\"<=\"},{\"$type\":\"Keyword\",\"value\":\">\"},{\"$type\":\"Keyword\",\"value\":\">=\"},{\"$type\":\"Keyword\",\"value\":\"in\"},{\"$type\":\"Keyword\",\"value\":\"starts_with\"},{\"$type\":\"Keyword\",\"value\":\"contains\"}]}},{\"$type\":\"Assignment\",\"feature\":\"right\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@46\"},\"arguments\":[]}}],\"cardinality\":\"?\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Postfix\",\"inferredType\":{\"$type\":\"InferredType\",\"name\":\"Expression\"},\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@48\"},\"arguments\":[]},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Action\",\"inferredType\":{\"$type\":\"InferredType\",\"name\":\"Chain\"},\"feature\":\"head\",\"operator\":\"=\"},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\".\"},{\"$type\":\"Assignment\",\"feature\":\"steps\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@47\"},\"arguments\":[]}}],\"cardinality\":\"+\"}],\"cardinality\":\"?\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Step\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"name\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@2\"},\"arguments\":[]}},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@6\"},\"arguments\":[],\"cardinality\":\"?\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Primary\",\"inferredType\":{\"$type\":\"InferredType\",\"name\":\"Expression\"},\"definition\":{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@51\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@49\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@50\"},\"arguments\":[]},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\"(\"},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@42\"},\"arguments\":[]},{\"$type\":\"Keyword\",\"value\":\")\"}]}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Use\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"name\",\"operator\":\"=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@3\"},\"arguments\":[]}},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@6\"},\"arguments\":[],\"cardinality\":\"?\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"List\",\"definition\":{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Action\",\"inferredType\":{\"$type\":\"InferredType\",\"name\":\"List\"}},{\"$type\":\"Keyword\",\"value\":\"[\"},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Assignment\",\"feature\":\"items\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@42\"},\"arguments\":[]}},{\"$type\":\"Group\",\"elements\":[{\"$type\":\"Keyword\",\"value\":\",\"},{\"$type\":\"Assignment\",\"feature\":\"items\",\"operator\":\"+=\",\"terminal\":{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@42\"},\"arguments\":[]}}],\"cardinality\":\"*\"},{\"$type\":\"Keyword\",\"value\":\",\",\"cardinality\":\"?\"}],\"cardinality\":\"?\"},{\"$type\":\"Keyword\",\"value\":\"]\"}]},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"ParserRule\",\"name\":\"Literal\",\"definition\":{\"$type\":\"Assignment\",\"feature\":\"text\",\"operator\":\"=\",\"terminal\":{\"$type\":\"Alternatives\",\"elements\":[{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@57\"},\"arguments\":[]},{\"$type\":\"RuleCall\",\"rule\":{\"$ref\":\"#/rules@56\"},\"arguments\":[]},{\"$type\":\"Keyword\",\"value\":\"true\"},{\"$type\":\"Keyword\",\"value\":\"false\"},{\"$type\":\"Keyword\",\"value\":\"null\"}]}},\"entry\":false,\"fragment\":false,\"parameters\":[]},{\"$type\":\"TerminalRule\",\"hidden\":true,\"name\":\"WS\",\"definition\":{\"$type\":\"RegexToken\",\"regex\":\"/\\\\s+/\",\"parenthesized\":false},\"fragment\":false},{\"$type\":\"TerminalRule\",\"hidden\":true,\"name\":\"ML_COMMENT\",\"definition\":{\"$type\":\"RegexToken\",\"regex\":\"/\\\\/\\\\*[\\\\s\\\\S]*?\\\\*\\\\//\",\"parenthesized\":false},\"fragment\":false},{\"$type\":\"TerminalRule\",\"hidden\":true,\"name\":\"SL_COMMENT\",\"definition\":{\"$type\":\"RegexToken\",\"regex\":\"/\\\\/\\\\/[^\\\\n\\\\r]*/\",\"parenthesized\":false},\"fragment\":false},{\"$type\":\"TerminalRule\",\"name\":\"ID\",\"definition\":{\"$type\":\"RegexToken\",\"regex\":\"/[\\\\p{L}_][\\\\p{L}\\\\p{M}\\\\p{N}_]*/u\",\"parenthesized\":false},\"fragment\":false,\"hidden\":false},{\"$type\":\"TerminalRule\",\"name\":\"NUMBER\",\"definition\":{\"$type\":\"RegexToken\",\"regex\":\"/-?\\\\d+(\\\\.\\\\d+)?([eE][+-]?\\\\d+)?/\",\"parenthesized\":false},\"fragment\":false,\"hidden\":false},{\"$type\":\"TerminalRule\",\"name\":\"STRING\",\"definition\":{\"$type\":\"RegexToken\",\"regex\":\"/\\\"[^\\\"\\\\\\\\\\\\n\\\\r]*(\\\\\\\\.[^\\\"\\\\\\\\\\\\n\\\\r]*)*\\\"/\",\"parenthesized\":false},\"fragment\":false,\"hidden\":false}],\"imports\":[],\"interfaces\":[],\"types\":[]}"));
const ContractsLanguageMetaData = {
	languageId: "contracts",
	fileExtensions: [".contracts"],
	caseInsensitive: false,
	mode: "production"
};
const RESERVED = new Set([
	"not",
	"true",
	"false",
	"null"
]);
var FedLexer = class {
	definition;
	tokens = [];
	constructor(grammar) {
		const types = new DefaultTokenBuilder().buildTokens(grammar);
		this.definition = Object.fromEntries(types.map((type) => [type.name, type]));
		for (const type of types) if (/^[a-z]/.test(type.name) && !RESERVED.has(type.name)) type.CATEGORIES = [this.definition.ID];
	}
	tokenize() {
		return {
			tokens: this.tokens,
			errors: [],
			hidden: []
		};
	}
};
function createParser() {
	const grammar = ContractsGrammar();
	const lexer = new FedLexer(grammar);
	const langiumParser = createLangiumParser({
		Grammar: grammar,
		LanguageMetaData: ContractsLanguageMetaData,
		shared: {
			AstReflection: reflection$1,
			profilers: {}
		},
		references: {},
		parser: {
			Lexer: lexer,
			ValueConverter: { convert: (text) => text },
			ParserConfig: {
				recoveryEnabled: false,
				maxLookahead: 2
			},
			ParserErrorMessageProvider: {
				buildMismatchTokenMessage: ({ expected }) => expected.name,
				buildNotAllInputParsedMessage: () => "",
				buildNoViableAltMessage: () => "",
				buildEarlyExitMessage: () => ""
			}
		}
	});
	return {
		tokenTypes: new Map(Object.entries(lexer.definition)),
		parse(tokens) {
			lexer.tokens = tokens;
			return langiumParser.parse("");
		}
	};
}
let parser;
function sharedParser() {
	return parser ??= createParser();
}
const fault = (lexeme, message, help) => ({
	rule: "contract/syntax",
	lexeme,
	message,
	help
});
const QUOTE_THE_NAME = "a name with this character goes in double quotes, as in `tool \"get-sum\"`";
const HABITS = [
	[/^&&?$/, "write `and`"],
	[/^\|\|$/, "write `or`"],
	[/^!$/, "write `not`"],
	[/^==$/, "write a single `=`"],
	[/^;$/, "remove it: clauses need no separator"],
	[/^#$/, "comments start with `//`"],
	[/^['`‘’“”„«»]$/, "strings go in straight double quotes"],
	[/^[-$/]$/, QUOTE_THE_NAME]
];
const TYPE_HABITS = new Map([
	["?", "put the `?` after the name, as in `param note?: string`"],
	["=", "a default belongs to the server; mark the parameter optional, as in `param limit?: int`"],
	["<", "write a list as `string[]`, and a map as `json`"]
]);
function unknownSymbol(lexeme) {
	const habit = HABITS.find(([pattern]) => pattern.test(lexeme.text));
	return fault(lexeme, `unexpected ${code(lexeme.text)}`, habit?.[1] ?? "remove it, or put the name in double quotes");
}
function unclosed(lexeme) {
	return lexeme.text.startsWith("\"") ? fault(lexeme, "this string is not closed on its line", "add `\"`; write a line break as `\\n`") : fault({
		...lexeme,
		text: "/*"
	}, "this comment is never closed", "add `*/`");
}
function badString(lexeme) {
	return fault(lexeme, "this string has an escape that JSON does not have, or a raw control character", "write a backslash as `\\\\`, as in `\"\\\\d+\"`, and a tab as `\\t`");
}
function tooDeep(lexeme) {
	return {
		rule: "contract/limit",
		lexeme,
		message: `brackets and \`not\` nest deeper than the limit of ${LIMITS.bracketDepth}`,
		help: "move the inner part into a named constraint or type"
	};
}
const EXPECTED = {
	Name: "a name",
	Identifier: "a name",
	TypeTerm: "a type",
	Negation: "an expression",
	Primary: "a value",
	Literal: "a string",
	Value: "a JSON value",
	Statement: "`all` or `no`",
	ID: "a name"
};
const EXAMPLES = {
	Tool: "tool search { effect read }",
	Field: "name?: string @ max_length(100)",
	Setting: "{ constraint: SelectOnly  tables: [\"notes\"] }",
	EffectClause: "effect write, send",
	RequiresClause: "requires Notes with editable, human_approval",
	EnforcesClause: "enforces no_leak between (body, to)",
	Constraint: "constraint small(n: int) { n > 0 and n <= 100 }",
	Capability: "capability Notes { root: Path = \"/srv/notes\" }",
	TypeAlias: "type Branch = string @ not_option",
	Scale: "sensitivity_level SECRET > STAFF > OPEN",
	DataClass: "sensitivity Payroll = SECRET",
	Scope: "scope team { allows read_note(note where user.owns(note)) }",
	Policy: "policy acme { rule no_shell: no tools with effect(exec) }",
	PolicyRule: "rule ask: all tools with effect(exec) require human_approval",
	Test: "test \"name\" { accepts search { \"text\": \"hi\" } }",
	RuleClaim: "violates acme.no_shell"
};
function unexpectedToken(error, piece) {
	const index = piece.findIndex(({ start }) => start === error.token.startOffset);
	const rules = error.context.ruleStack.map((name) => name.replace("​", ""));
	const rule = rules.at(-1) ?? "File";
	const found = piece[index];
	const example = rules.map((name) => EXAMPLES[name]).findLast((text) => text !== void 0);
	const form = `the form is ${code(example ?? EXAMPLES.Tool)}`;
	if (!found) {
		const expected = EXPECTED[error.message || rule] ?? (error.message ? code(error.message) : "more");
		return fault(piece.at(-1), `the declaration is not finished: expected ${expected} after this`, form);
	}
	const keywords = rule === "File" ? DECLARATION_KEYWORDS : error.message === "}" && BLOCK_KEYWORDS.get(rule);
	if (keywords) {
		const message = `expected ${rule === "File" ? "a declaration" : "a clause or `}`"}, found ${code(found.text)}`;
		if (DECLARATION_KEYWORDS.includes(found.text)) return fault(found, message, "close the declaration above with `}`");
		const replacement = closest(found.text, keywords);
		if (replacement) return {
			...fault(found, message, `did you mean ${code(replacement)}?`),
			replacement
		};
		const habit = rule === "Tool" ? habitInTool(found, piece[index + 1]) : void 0;
		return fault(found, message, habit ?? `use ${codeList(keywords, "or")}`);
	}
	const expected = EXPECTED[error.message || rule] ?? (error.message ? code(error.message) : void 0);
	const message = expected ? `expected ${expected}, found ${code(found.text)}` : `unexpected ${code(found.text)}`;
	return fault(found, message, rule === "Tool" && found.text === "." ? QUOTE_THE_NAME : form);
}
function habitInTool(found, next) {
	return found.kind !== "symbol" && (next?.text === ":" || next?.text === "?") ? "put `param` before the name" : TYPE_HABITS.get(found.text);
}
function parseContracts(file, earlier) {
	const known = earlier && new Map(earlier.syntax.declarations.map((node) => [earlier.file.text.slice(node.start, node.end), node]));
	const declarations = [];
	const broken = [];
	const docs = new Map();
	const problems = [];
	const take = (piece, mayRetry) => {
		const [{ start }, last] = [piece[0], piece.at(-1)];
		const same = known?.get(file.text.slice(start, last.start + last.text.length));
		const outcome = same ? [moved(same, start - same.start)] : parsePiece(piece);
		if (Array.isArray(outcome)) {
			for (const declaration of outcome) declarations.push(declaration);
			return;
		}
		const parts = mayRetry ? splitAtLineStarts(piece, file.text, outcome.lexeme) : [piece];
		if (parts.length > 1) {
			for (const part of parts) if (problems.length < LIMITS.problemsPerFile) take(part, false);
			return;
		}
		const { rule, lexeme, message, help, replacement } = outcome;
		const at = {
			file,
			start: lexeme.start,
			end: lexeme.start + lexeme.text.length
		};
		problems.push({
			...fileProblem(rule, at, message, help),
			replacement
		});
		const [keyword, name] = piece;
		if (keyword && (name?.kind === "word" || name?.kind === "string" && isValidString(name.text))) {
			const rest = name.kind === "word" ? /^[-./][\w./-]+/.exec(file.text.slice(name.start + name.text.length)) : null;
			const text = name.text + (rest?.[0] ?? "");
			broken.push({
				keyword: keyword.text,
				name: {
					text,
					start: name.start,
					end: name.start + text.length
				}
			});
		}
	};
	let isCutShort = false;
	for (const piece of pieces(withoutComments(scan(file.text), docs))) {
		take(piece, true);
		isCutShort = problems.length >= LIMITS.problemsPerFile || piece.length > LIMITS.tokensPerDeclaration;
		if (isCutShort) break;
	}
	return {
		declarations,
		broken,
		docs,
		problems,
		isCutShort
	};
}
function* withoutComments(lexemes, docs) {
	let lines = [];
	for (const lexeme of lexemes) {
		if (lexeme.kind === "comment") {
			if (/^\/\/\/(?!\/)/.test(lexeme.text)) lines.push(lexeme.text.replace(/^\/\/\/ ?/, "").trimEnd());
			continue;
		}
		if (lines.length > 0) {
			docs.set(lexeme.start, lines.join("\n"));
			lines = [];
		}
		yield lexeme;
	}
}
function startsDeclaration(previous, { text }) {
	if (previous?.text === "}") return DECLARATION_KEYWORDS.includes(text);
	return text === "sensitivity_level" && previous?.kind === "word" && !DECLARATION_KEYWORDS.includes(previous.text);
}
function* pieces(lexemes) {
	let piece = [];
	let depth = 0;
	for (const lexeme of lexemes) {
		if (depth === 0 && startsDeclaration(piece.at(-1), lexeme)) {
			yield piece;
			piece = [];
		} else if (depth === 0 && lexeme.text === "=" && piece.length > 2 && /^(type|sensitivity)$/.test(piece.at(-2).text)) {
			const next = piece.splice(-2);
			yield piece;
			piece = next;
		}
		piece.push(lexeme);
		if (lexeme.text === "{") depth++;
		else if (lexeme.text === "}" && depth > 0) depth--;
		if (piece.length > LIMITS.tokensPerDeclaration) break;
	}
	if (piece.length > 0) yield piece;
}
function splitAtLineStarts(piece, text, fault) {
	const parts = [[]];
	let depth = 0;
	for (const [index, lexeme] of piece.entries()) {
		if (index > 0 && "\n\r".includes(text[lexeme.start - 1]) && DECLARATION_KEYWORDS.includes(lexeme.text) && (depth === 0 || (piece[index + 1] ?? lexeme).start >= fault.start)) parts.push([]);
		parts.at(-1).push(lexeme);
		depth += Number(lexeme.text === "{") - Number(lexeme.text === "}");
	}
	return piece.length > LIMITS.tokensPerDeclaration ? [piece] : parts;
}
function parsePiece(piece) {
	const tokens = tokensOf(piece);
	if (!Array.isArray(tokens)) return tokens;
	if (piece.length > LIMITS.tokensPerDeclaration) {
		const message = `this declaration is longer than the limit of ${withCommas(LIMITS.tokensPerDeclaration)} tokens`;
		return {
			rule: "contract/limit",
			lexeme: piece[0],
			message,
			help: "split it, or look for a missing `}`"
		};
	}
	const { value, parserErrors } = sharedParser().parse(tokens);
	return parserErrors[0] ? unexpectedToken(parserErrors[0], piece) : value.declarations.map(detach);
}
function tokensOf(piece) {
	const { tokenTypes } = sharedParser();
	const tokens = [];
	let depth = 0;
	let negations = 0;
	for (const lexeme of piece) {
		const { kind, text, start } = lexeme;
		if (kind === "unclosed") return unclosed(lexeme);
		if (kind === "string" && !isValidString(text)) return badString(lexeme);
		if (kind === "symbol") depth += Number("([{".includes(text)) - Number(")]}".includes(text));
		negations = text === "not" ? negations + 1 : 0;
		if (depth + negations > LIMITS.bracketDepth) return tooDeep(lexeme);
		const tokenType = tokenTypes.get(tokenNameOf(lexeme, tokenTypes));
		if (!tokenType) return unknownSymbol(lexeme);
		tokens.push({
			image: text,
			startOffset: start,
			endOffset: start + text.length - 1,
			tokenType,
			tokenTypeIdx: tokenType.tokenTypeIdx
		});
	}
	return tokens;
}
function tokenNameOf({ kind, text }, tokenTypes) {
	if (kind === "string") return "STRING";
	if (kind === "number") return "NUMBER";
	return kind === "word" && (text < "a" || !tokenTypes.has(text)) ? "ID" : text;
}
function isValidString(text) {
	try {
		JSON.parse(text);
		return true;
	} catch {
		return false;
	}
}
export { getEntryRule as a, isAlternatives as c, isKeyword as d, isParserRule as f, DECLARATION_KEYWORDS as i, isAssignment as l, RESERVED as n, isArrayCardinality as o, isRuleCall as p, ContractsGrammar as r, isOptionalCardinality as s, parseContracts as t, isGroup as u };
