import { a as printString } from "./model-print.js";
function isAstNode(obj) {
	return typeof obj === "object" && obj !== null && typeof obj.$type === "string";
}
var AbstractAstReflection = class {
	constructor() {
		this.subtypes = {};
		this.allSubtypes = {};
	}
	getAllTypes() {
		return Object.keys(this.types);
	}
	getReferenceType(refInfo) {
		const metaData = this.types[refInfo.container.$type];
		if (!metaData) throw new Error(`Type ${refInfo.container.$type || "undefined"} not found.`);
		const referenceType = metaData.properties[refInfo.property]?.referenceType;
		if (!referenceType) throw new Error(`Property ${refInfo.property || "undefined"} of type ${refInfo.container.$type} is not a reference.`);
		return referenceType;
	}
	getTypeMetaData(type) {
		const result = this.types[type];
		if (!result) return {
			name: type,
			properties: {},
			superTypes: []
		};
		return result;
	}
	isInstance(node, type) {
		return isAstNode(node) && this.isSubtype(node.$type, type);
	}
	isSubtype(subtype, supertype) {
		if (subtype === supertype) return true;
		let nested = this.subtypes[subtype];
		if (!nested) nested = this.subtypes[subtype] = {};
		const existing = nested[supertype];
		if (existing !== void 0) return existing;
		else {
			const metaData = this.types[subtype];
			const result = metaData ? metaData.superTypes.some((s) => this.isSubtype(s, supertype)) : false;
			nested[supertype] = result;
			return result;
		}
	}
	getAllSubTypes(type) {
		const existing = this.allSubtypes[type];
		if (existing) return existing;
		else {
			const allTypes = this.getAllTypes();
			const types = [];
			for (const possibleSubType of allTypes) if (this.isSubtype(possibleSubType, type)) types.push(possibleSubType);
			this.allSubtypes[type] = types;
			return types;
		}
	}
	isComplete(node) {
		const meta = this.getTypeMetaData(node.$type);
		for (const key of Object.keys(meta.properties)) {
			const prop = meta.properties[key];
			if (prop.optional) continue;
			const value = node[prop.name];
			if (value === void 0 || value === null) return false;
		}
		return true;
	}
};
const ContractsTerminals = {
	WS: /\s+/,
	ML_COMMENT: /\/\*[\s\S]*?\*\//,
	SL_COMMENT: /\/\/[^\n\r]*/,
	ID: /[\p{L}_][\p{L}\p{M}\p{N}_]*/u,
	NUMBER: /-?\d+(\.\d+)?([eE][+-]?\d+)?/,
	STRING: /"[^"\\\n\r]*(\\.[^"\\\n\r]*)*"/
};
const And = {
	$type: "And",
	operands: "operands"
};
const Application = {
	$type: "Application",
	args: "args",
	called: "called",
	reference: "reference"
};
const CallClaim = {
	$type: "CallClaim",
	tool: "tool",
	values: "values",
	verb: "verb"
};
const Capability = {
	$type: "Capability",
	constraints: "constraints",
	fields: "fields",
	name: "name"
};
const CapabilityField = {
	$type: "CapabilityField",
	name: "name",
	type: "type",
	value: "value"
};
const Chain = {
	$type: "Chain",
	head: "head",
	steps: "steps"
};
const Claim = { $type: "Claim" };
const Clause = { $type: "Clause" };
const Comparison = {
	$type: "Comparison",
	left: "left",
	operator: "operator",
	right: "right"
};
const Constraint = {
	$type: "Constraint",
	body: "body",
	name: "name",
	params: "params"
};
const DataClass = {
	$type: "DataClass",
	level: "level",
	name: "name"
};
const Declaration = { $type: "Declaration" };
const EffectClause = {
	$type: "EffectClause",
	effects: "effects"
};
const EnforcesClause = {
	$type: "EnforcesClause",
	application: "application",
	destination: "destination",
	source: "source"
};
const Entry = {
	$type: "Entry",
	key: "key",
	value: "value"
};
const Expression = { $type: "Expression" };
const Field = {
	$type: "Field",
	name: "name",
	optional: "optional",
	settings: "settings",
	type: "type"
};
const File = {
	$type: "File",
	declarations: "declarations"
};
const Identifier = {
	$type: "Identifier",
	text: "text"
};
const List = {
	$type: "List",
	items: "items"
};
const ListValue = {
	$type: "ListValue",
	items: "items"
};
const Literal = {
	$type: "Literal",
	text: "text"
};
const Name = {
	$type: "Name",
	text: "text"
};
const Not = {
	$type: "Not",
	negations: "negations",
	operand: "operand"
};
const ObjectType = {
	$type: "ObjectType",
	fields: "fields"
};
const ObjectValue = {
	$type: "ObjectValue",
	entries: "entries"
};
const Or = {
	$type: "Or",
	operands: "operands"
};
const Param = {
	$type: "Param",
	field: "field"
};
const PerformsClause = {
	$type: "PerformsClause",
	operations: "operations"
};
const Permission = {
	$type: "Permission",
	condition: "condition",
	operation: "operation",
	variable: "variable"
};
const Policy = {
	$type: "Policy",
	name: "name",
	rules: "rules"
};
const PolicyRule = {
	$type: "PolicyRule",
	because: "because",
	name: "name",
	statement: "statement",
	warn: "warn"
};
const Reference = {
	$type: "Reference",
	parts: "parts"
};
const Requirement = {
	$type: "Requirement",
	alternatives: "alternatives",
	constraints: "constraints"
};
const RequiresClause = {
	$type: "RequiresClause",
	requirements: "requirements"
};
const ReturnsClause = {
	$type: "ReturnsClause",
	type: "type"
};
const RuleClaim = {
	$type: "RuleClaim",
	policy: "policy",
	rule: "rule",
	verb: "verb"
};
const Scale = {
	$type: "Scale",
	levels: "levels"
};
const Scope = {
	$type: "Scope",
	ceilings: "ceilings",
	name: "name",
	parents: "parents",
	permissions: "permissions"
};
const SensitivityClause = {
	$type: "SensitivityClause",
	level: "level"
};
const Setting = {
	$type: "Setting",
	reference: "reference",
	value: "value"
};
const Statement = {
	$type: "Statement",
	enforced: "enforced",
	filter: "filter",
	quantifier: "quantifier",
	requirement: "requirement",
	subjects: "subjects"
};
const Step = {
	$type: "Step",
	args: "args",
	called: "called",
	name: "name"
};
const Test = {
	$type: "Test",
	claims: "claims",
	name: "name",
	tools: "tools"
};
const Tool = {
	$type: "Tool",
	clauses: "clauses",
	name: "name"
};
const Type = {
	$type: "Type",
	bindings: "bindings",
	members: "members"
};
const TypeAlias = {
	$type: "TypeAlias",
	name: "name",
	type: "type"
};
const TypeTerm = {
	$type: "TypeTerm",
	argument: "argument",
	dimensions: "dimensions",
	group: "group",
	literal: "literal",
	object: "object",
	reference: "reference"
};
const Use = {
	$type: "Use",
	args: "args",
	called: "called",
	name: "name"
};
const Value = { $type: "Value" };
const Variable = {
	$type: "Variable",
	name: "name",
	type: "type"
};
var ContractsAstReflection = class extends AbstractAstReflection {
	types = {
		And: {
			name: And.$type,
			properties: { operands: {
				name: And.operands,
				defaultValue: []
			} },
			superTypes: [Expression.$type]
		},
		Application: {
			name: Application.$type,
			properties: {
				args: {
					name: Application.args,
					defaultValue: [],
					optional: true
				},
				called: {
					name: Application.called,
					defaultValue: false,
					optional: true
				},
				reference: { name: Application.reference }
			},
			superTypes: []
		},
		CallClaim: {
			name: CallClaim.$type,
			properties: {
				tool: { name: CallClaim.tool },
				values: { name: CallClaim.values },
				verb: { name: CallClaim.verb }
			},
			superTypes: [Claim.$type]
		},
		Capability: {
			name: Capability.$type,
			properties: {
				constraints: {
					name: Capability.constraints,
					defaultValue: [],
					optional: true
				},
				fields: {
					name: Capability.fields,
					defaultValue: [],
					optional: true
				},
				name: { name: Capability.name }
			},
			superTypes: [Declaration.$type]
		},
		CapabilityField: {
			name: CapabilityField.$type,
			properties: {
				name: { name: CapabilityField.name },
				type: { name: CapabilityField.type },
				value: {
					name: CapabilityField.value,
					optional: true
				}
			},
			superTypes: []
		},
		Chain: {
			name: Chain.$type,
			properties: {
				head: { name: Chain.head },
				steps: {
					name: Chain.steps,
					defaultValue: []
				}
			},
			superTypes: [Expression.$type]
		},
		Claim: {
			name: Claim.$type,
			properties: {},
			superTypes: []
		},
		Clause: {
			name: Clause.$type,
			properties: {},
			superTypes: []
		},
		Comparison: {
			name: Comparison.$type,
			properties: {
				left: { name: Comparison.left },
				operator: { name: Comparison.operator },
				right: { name: Comparison.right }
			},
			superTypes: [Expression.$type]
		},
		Constraint: {
			name: Constraint.$type,
			properties: {
				body: { name: Constraint.body },
				name: { name: Constraint.name },
				params: {
					name: Constraint.params,
					defaultValue: [],
					optional: true
				}
			},
			superTypes: [Declaration.$type]
		},
		DataClass: {
			name: DataClass.$type,
			properties: {
				level: { name: DataClass.level },
				name: { name: DataClass.name }
			},
			superTypes: [Declaration.$type]
		},
		Declaration: {
			name: Declaration.$type,
			properties: {},
			superTypes: []
		},
		EffectClause: {
			name: EffectClause.$type,
			properties: { effects: {
				name: EffectClause.effects,
				defaultValue: []
			} },
			superTypes: [Clause.$type]
		},
		EnforcesClause: {
			name: EnforcesClause.$type,
			properties: {
				application: { name: EnforcesClause.application },
				destination: {
					name: EnforcesClause.destination,
					optional: true
				},
				source: {
					name: EnforcesClause.source,
					optional: true
				}
			},
			superTypes: [Clause.$type]
		},
		Entry: {
			name: Entry.$type,
			properties: {
				key: { name: Entry.key },
				value: { name: Entry.value }
			},
			superTypes: []
		},
		Expression: {
			name: Expression.$type,
			properties: {},
			superTypes: []
		},
		Field: {
			name: Field.$type,
			properties: {
				name: { name: Field.name },
				optional: {
					name: Field.optional,
					defaultValue: false,
					optional: true
				},
				settings: {
					name: Field.settings,
					defaultValue: [],
					optional: true
				},
				type: { name: Field.type }
			},
			superTypes: []
		},
		File: {
			name: File.$type,
			properties: { declarations: {
				name: File.declarations,
				defaultValue: [],
				optional: true
			} },
			superTypes: []
		},
		Identifier: {
			name: Identifier.$type,
			properties: { text: { name: Identifier.text } },
			superTypes: []
		},
		List: {
			name: List.$type,
			properties: { items: {
				name: List.items,
				defaultValue: [],
				optional: true
			} },
			superTypes: [Expression.$type]
		},
		ListValue: {
			name: ListValue.$type,
			properties: { items: {
				name: ListValue.items,
				defaultValue: [],
				optional: true
			} },
			superTypes: [Value.$type]
		},
		Literal: {
			name: Literal.$type,
			properties: { text: { name: Literal.text } },
			superTypes: [Expression.$type, Value.$type]
		},
		Name: {
			name: Name.$type,
			properties: { text: { name: Name.text } },
			superTypes: []
		},
		Not: {
			name: Not.$type,
			properties: {
				negations: {
					name: Not.negations,
					defaultValue: []
				},
				operand: { name: Not.operand }
			},
			superTypes: [Expression.$type]
		},
		ObjectType: {
			name: ObjectType.$type,
			properties: { fields: {
				name: ObjectType.fields,
				defaultValue: [],
				optional: true
			} },
			superTypes: []
		},
		ObjectValue: {
			name: ObjectValue.$type,
			properties: { entries: {
				name: ObjectValue.entries,
				defaultValue: [],
				optional: true
			} },
			superTypes: [Value.$type]
		},
		Or: {
			name: Or.$type,
			properties: { operands: {
				name: Or.operands,
				defaultValue: []
			} },
			superTypes: [Expression.$type]
		},
		Param: {
			name: Param.$type,
			properties: { field: { name: Param.field } },
			superTypes: [Clause.$type]
		},
		PerformsClause: {
			name: PerformsClause.$type,
			properties: { operations: {
				name: PerformsClause.operations,
				defaultValue: []
			} },
			superTypes: [Clause.$type]
		},
		Permission: {
			name: Permission.$type,
			properties: {
				condition: {
					name: Permission.condition,
					optional: true
				},
				operation: { name: Permission.operation },
				variable: {
					name: Permission.variable,
					optional: true
				}
			},
			superTypes: []
		},
		Policy: {
			name: Policy.$type,
			properties: {
				name: { name: Policy.name },
				rules: {
					name: Policy.rules,
					defaultValue: [],
					optional: true
				}
			},
			superTypes: [Declaration.$type]
		},
		PolicyRule: {
			name: PolicyRule.$type,
			properties: {
				because: {
					name: PolicyRule.because,
					optional: true
				},
				name: {
					name: PolicyRule.name,
					optional: true
				},
				statement: { name: PolicyRule.statement },
				warn: {
					name: PolicyRule.warn,
					defaultValue: false,
					optional: true
				}
			},
			superTypes: []
		},
		Reference: {
			name: Reference.$type,
			properties: { parts: {
				name: Reference.parts,
				defaultValue: []
			} },
			superTypes: []
		},
		Requirement: {
			name: Requirement.$type,
			properties: {
				alternatives: {
					name: Requirement.alternatives,
					defaultValue: []
				},
				constraints: {
					name: Requirement.constraints,
					defaultValue: [],
					optional: true
				}
			},
			superTypes: []
		},
		RequiresClause: {
			name: RequiresClause.$type,
			properties: { requirements: {
				name: RequiresClause.requirements,
				defaultValue: []
			} },
			superTypes: [Clause.$type]
		},
		ReturnsClause: {
			name: ReturnsClause.$type,
			properties: { type: { name: ReturnsClause.type } },
			superTypes: [Clause.$type]
		},
		RuleClaim: {
			name: RuleClaim.$type,
			properties: {
				policy: { name: RuleClaim.policy },
				rule: { name: RuleClaim.rule },
				verb: { name: RuleClaim.verb }
			},
			superTypes: [Claim.$type]
		},
		Scale: {
			name: Scale.$type,
			properties: { levels: {
				name: Scale.levels,
				defaultValue: []
			} },
			superTypes: [Declaration.$type]
		},
		Scope: {
			name: Scope.$type,
			properties: {
				ceilings: {
					name: Scope.ceilings,
					defaultValue: [],
					optional: true
				},
				name: { name: Scope.name },
				parents: {
					name: Scope.parents,
					defaultValue: [],
					optional: true
				},
				permissions: {
					name: Scope.permissions,
					defaultValue: [],
					optional: true
				}
			},
			superTypes: [Declaration.$type]
		},
		SensitivityClause: {
			name: SensitivityClause.$type,
			properties: { level: { name: SensitivityClause.level } },
			superTypes: [Clause.$type]
		},
		Setting: {
			name: Setting.$type,
			properties: {
				reference: { name: Setting.reference },
				value: { name: Setting.value }
			},
			superTypes: []
		},
		Statement: {
			name: Statement.$type,
			properties: {
				enforced: {
					name: Statement.enforced,
					optional: true
				},
				filter: {
					name: Statement.filter,
					optional: true
				},
				quantifier: { name: Statement.quantifier },
				requirement: {
					name: Statement.requirement,
					optional: true
				},
				subjects: { name: Statement.subjects }
			},
			superTypes: []
		},
		Step: {
			name: Step.$type,
			properties: {
				args: {
					name: Step.args,
					defaultValue: [],
					optional: true
				},
				called: {
					name: Step.called,
					defaultValue: false,
					optional: true
				},
				name: { name: Step.name }
			},
			superTypes: []
		},
		Test: {
			name: Test.$type,
			properties: {
				claims: {
					name: Test.claims,
					defaultValue: [],
					optional: true
				},
				name: { name: Test.name },
				tools: {
					name: Test.tools,
					defaultValue: [],
					optional: true
				}
			},
			superTypes: [Declaration.$type]
		},
		Tool: {
			name: Tool.$type,
			properties: {
				clauses: {
					name: Tool.clauses,
					defaultValue: [],
					optional: true
				},
				name: { name: Tool.name }
			},
			superTypes: [Declaration.$type]
		},
		Type: {
			name: Type.$type,
			properties: {
				bindings: {
					name: Type.bindings,
					defaultValue: [],
					optional: true
				},
				members: {
					name: Type.members,
					defaultValue: []
				}
			},
			superTypes: []
		},
		TypeAlias: {
			name: TypeAlias.$type,
			properties: {
				name: { name: TypeAlias.name },
				type: { name: TypeAlias.type }
			},
			superTypes: [Declaration.$type]
		},
		TypeTerm: {
			name: TypeTerm.$type,
			properties: {
				argument: {
					name: TypeTerm.argument,
					optional: true
				},
				dimensions: {
					name: TypeTerm.dimensions,
					defaultValue: [],
					optional: true
				},
				group: {
					name: TypeTerm.group,
					optional: true
				},
				literal: {
					name: TypeTerm.literal,
					optional: true
				},
				object: {
					name: TypeTerm.object,
					optional: true
				},
				reference: {
					name: TypeTerm.reference,
					optional: true
				}
			},
			superTypes: []
		},
		Use: {
			name: Use.$type,
			properties: {
				args: {
					name: Use.args,
					defaultValue: [],
					optional: true
				},
				called: {
					name: Use.called,
					defaultValue: false,
					optional: true
				},
				name: { name: Use.name }
			},
			superTypes: [Expression.$type]
		},
		Value: {
			name: Value.$type,
			properties: {},
			superTypes: []
		},
		Variable: {
			name: Variable.$type,
			properties: {
				name: { name: Variable.name },
				type: { name: Variable.type }
			},
			superTypes: []
		}
	};
};
const reflection = new ContractsAstReflection();
const sticky = ({ source, flags }) => new RegExp(source, `${flags}y`);
const SPACE = sticky(ContractsTerminals.WS);
const WORD = sticky(ContractsTerminals.ID);
const NUMBER = sticky(ContractsTerminals.NUMBER);
const REST_OF_LINE = /[^\n\r]*/y;
const SYMBOL = /[!<>=]=|&&|\|\||[^]/uy;
function* scan(text) {
	for (let start = endOf(SPACE, text, 0); start < text.length;) {
		const lexeme = lexemeAt(text, start);
		yield lexeme;
		start = endOf(SPACE, text, start + lexeme.text.length);
	}
}
function endOf(pattern, text, start) {
	pattern.lastIndex = start;
	return pattern.test(text) ? pattern.lastIndex : start;
}
function lexemeAt(text, start) {
	const upTo = (kind, end) => ({
		kind,
		text: text.slice(start, end),
		start
	});
	const wordEnd = endOf(WORD, text, start);
	if (wordEnd > start) return upTo("word", wordEnd);
	if (text[start] === "\"") {
		let end = start + 1;
		while (end < text.length && !"\"\n\r".includes(text[end])) end += text[end] === "\\" ? 2 : 1;
		return text[end] === "\"" ? upTo("string", end + 1) : upTo("unclosed", endOf(REST_OF_LINE, text, start));
	}
	if (text.startsWith("//", start)) return upTo("comment", endOf(REST_OF_LINE, text, start));
	if (text.startsWith("/*", start)) {
		const close = text.indexOf("*/", start + 2);
		return close < 0 ? upTo("unclosed", text.length) : upTo("comment", close + 2);
	}
	const numberEnd = endOf(NUMBER, text, start);
	return numberEnd > start ? upTo("number", numberEnd) : upTo("symbol", endOf(SYMBOL, text, start));
}
function nameIn({ text }) {
	return text.startsWith("\"") ? JSON.parse(text) : text;
}
function spell(name) {
	const [first] = scan(name);
	return first?.kind === "word" && first.text === name ? name : printString(name);
}
function detach(node) {
	const plain = {
		$type: node.$type,
		start: node.$cstNode.offset,
		end: node.$cstNode.end
	};
	for (const key in node) if (!key.startsWith("$")) plain[key] = detachValue(node[key]);
	return plain;
}
function moved(node, distance) {
	if (distance === 0) return node;
	const copy = {
		...node,
		start: node.start + distance,
		end: node.end + distance
	};
	for (const key in copy) {
		const value = copy[key];
		if (typeof value !== "object") continue;
		copy[key] = Array.isArray(value) ? value.map((item) => typeof item === "object" ? moved(item, distance) : item) : moved(value, distance);
	}
	return copy;
}
const NONE = [];
function detachValue(value) {
	if (typeof value !== "object") return value;
	if (Array.isArray(value)) return value.length === 0 ? NONE : value.map(detachValue);
	return detach(value);
}
export { scan as a, isAstNode as c, spell as i, moved as n, reflection as o, nameIn as r, AbstractAstReflection as s, detach as t };
