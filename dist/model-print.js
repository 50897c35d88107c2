function nameOf(callee) {
	return typeof callee === "string" ? callee : callee.name;
}
function callOf(callee, args, dialect) {
	const call = typeof callee === "string" ? {
		kind: "builtin",
		name: callee,
		args
	} : {
		kind: "call",
		constraint: callee,
		args
	};
	return dialect ? {
		...call,
		dialect
	} : call;
}
function isSqlBuiltin(callee) {
	return callee === "SelectOnly" || callee === "tables" || callee === "forbidden";
}
function takesDialect(callee) {
	return typeof callee !== "string" || isSqlBuiltin(callee);
}
function bodyOf({ constraint, dialect }) {
	const inDialect = (part) => {
		if (part.kind === "and" || part.kind === "or") return {
			...part,
			operands: part.operands.map(inDialect)
		};
		if (part.kind === "not") return {
			...part,
			operand: inDialect(part.operand)
		};
		return part.kind === "call" || part.kind === "builtin" && isSqlBuiltin(part.name) ? {
			dialect,
			...part
		} : part;
	};
	return dialect ? inDialect(constraint.body) : constraint.body;
}
function literal(value) {
	return {
		kind: "literal",
		value
	};
}
function partsOf(expression) {
	switch (expression.kind) {
		case "list": return expression.items;
		case "and":
		case "or": return expression.operands;
		case "not": return [expression.operand];
		case "compare":
		case "rank": return [expression.left, expression.right];
		case "member": return [expression.target, ...expression.args];
		case "property":
		case "conforms": return [expression.target];
		case "builtin":
		case "call":
		case "fact": return expression.args;
		case "any": return [expression.condition];
		default: return [];
	}
}
function reachableFrom(...roots) {
	const reached = new Set(roots);
	for (const expression of reached) {
		for (const part of partsOf(expression)) reached.add(part);
		if (expression.kind === "call") reached.add(expression.constraint.body);
	}
	return reached;
}
function factsReadBy(...roots) {
	return new Set([...reachableFrom(...roots)].flatMap((part) => part.kind === "fact" ? [part.name] : []));
}
function printName(name) {
	return /^[A-Za-z_][A-Za-z0-9_]*$/.test(name) ? name : printString(name);
}
function printString(text) {
	return JSON.stringify(text).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu, (character) => character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`));
}
function printField({ name, optional, type }) {
	return `${printName(name)}${optional ? "?" : ""}: ${printType(type)}`;
}
function printType(type) {
	switch (type.kind) {
		case "string": return type.dialect ? `SqlQuery(${printString(type.dialect)})` : type.meaning ?? "string";
		case "json": return type.contract === void 0 ? "json" : `json(${printString(type.contract)})`;
		case "literal": return typeof type.value === "string" ? printString(type.value) : String(type.value);
		case "list": return type.element.kind === "union" ? `(${printType(type.element)})[]` : `${printType(type.element)}[]`;
		case "object": return type.fields.length === 0 ? "{}" : `{ ${type.fields.map(printField).join(", ")} }`;
		case "union": return type.members.map(printType).join(" | ");
		default: return type.kind;
	}
}
function printBinding({ callee, args }) {
	return printCall(nameOf(callee), args);
}
function printCall(name, args) {
	return args.length === 0 ? name : `${name}(${args.map(printExpression).join(", ")})`;
}
const LOOSENESS = {
	or: 4,
	and: 3,
	not: 2,
	compare: 1,
	rank: 1
};
function printExpression(expression) {
	const inner = (part) => (LOOSENESS[part.kind] ?? -1) >= (LOOSENESS[expression.kind] ?? 0) ? `(${printExpression(part)})` : printExpression(part);
	switch (expression.kind) {
		case "literal": return typeof expression.value === "string" ? printString(expression.value) : String(expression.value);
		case "list": return `[${expression.items.map(printExpression).join(", ")}]`;
		case "level": return expression.level.name;
		case "variable": return expression.name;
		case "field": return `${expression.capability}.${expression.name}`;
		case "and":
		case "or": return expression.operands.map(inner).join(` ${expression.kind} `);
		case "not": return `not ${inner(expression.operand)}`;
		case "compare":
		case "rank": return `${inner(expression.left)} ${expression.operator} ${inner(expression.right)}`;
		case "member":
			if (expression.member === "path.normal") return inner(expression.target);
			return `${inner(expression.target)}.${printCall(expression.member.replace(/^\w+\./, ""), expression.args)}`;
		case "property": return `${inner(expression.target)}.${printName(expression.name)}`;
		case "builtin": return printCall(expression.name, expression.args);
		case "call": return printCall(expression.constraint.name, expression.args);
		case "conforms": return `${inner(expression.target)}: ${printType(expression.type)}`;
		case "fact": {
			const [first, ...rest] = expression.args;
			if (expression.name === "user" && first?.kind === "literal") return printCall(`user.${first.value}`, rest);
			return printCall(expression.name, expression.args);
		}
		case "any": return printCall(`any_${expression.over}`, [expression.condition]);
	}
}
export { printString as a, callOf as c, literal as d, nameOf as f, takesDialect as h, printName as i, factsReadBy as l, reachableFrom as m, printExpression as n, printType as o, partsOf as p, printField as r, bodyOf as s, printBinding as t, isSqlBuiltin as u };
