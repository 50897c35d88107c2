import { DIALECTS } from '../../model/dialect.js';
import { type Callee, takesDialect } from '../../model/expression.js';
import type { Scalar } from '../../model/json.js';
import { type Level, orderOf } from '../../model/level.js';
import { type Binding, dialectOf, type Field, layersOf, membersOf, type Type, unionOf } from '../../model/type.js';
import { code, codeList } from '../../model/wording.js';
import { type Extent, nameIn, type Syntax } from '../syntax.js';
import { BUILTIN_TYPES } from '../vocabulary.js';
import { describeType, isAssignable } from './assignable.js';
import { type Applied, lowerArguments, paramTypesOf, resolveCallee } from './calls.js';
import { declaredConstraint } from './constraints.js';
import { lowerLevel, nameArgument } from './levels.js';
import type { Site } from './site.js';
import { checkTypeSize, spendOn } from './size.js';
import type { Declared } from './symbols.js';
import { scalarOf, typeOfScalar } from './values.js';

export function declaredType(from: Site, symbol: Declared<'type'>, use: Extent): Type {
  return from.once(symbol, use, (site, node) => {
    if (BUILTIN_TYPES.has(symbol.name)) {
      site.fail(
        'contract/duplicate',
        node.name,
        `${code(symbol.name)} is a built-in type`,
        'give this type another name',
      );
    }
    const type = lowerType(site, node.type);
    checkTypeSize(site, node.name, type);
    return named(type, symbol.name);
  });
}

/** A union's members carry the name, since unions are flattened. */
function named(type: Type, name: string): Type {
  return unionOf(membersOf(type).map((member) => ({ ...member, names: [...(member.names ?? []), name] })));
}

export function lowerField(site: Site, node: Syntax<'Field'>, doc = site.doc(node)): Field {
  const type = node.settings
    .map((setting) => appliedBy(site, setting))
    .reduce((bound, applied) => apply(site, bound, applied), lowerType(site, node.type));
  checkTypeSize(site, node.name, type);
  return { name: nameIn(node.name), optional: node.optional, type, doc, at: site.span(node.name) };
}

export function lowerType(site: Site, node: Syntax<'Type'>): Type {
  return site.nested(node, () => {
    const type = unionOf(node.members.map((term) => lowerTerm(site, term)));
    return node.bindings.reduce(
      (bound, { reference, args, start, end }) => apply(site, bound, { parts: reference.parts, args, start, end }),
      type,
    );
  });
}

function lowerTerm(site: Site, node: Syntax<'TypeTerm'>): Type {
  const wrap = (element: Type, count: number): Type =>
    count === 0 ? element : site.nested(node, () => wrap({ kind: 'list', element }, count - 1));
  return wrap(lowerElement(site, node), node.dimensions);
}

function lowerElement(site: Site, node: Syntax<'TypeTerm'>): Type {
  if (node.group) return lowerType(site, node.group);
  if (node.literal) return typeOfScalar(scalarOf(site, node.literal));
  if (node.object) {
    site.distinct(
      'field',
      node.object.fields.map(({ name }) => name),
    );
    return { kind: 'object', fields: site.each(node.object.fields, (field) => lowerField(site, field)) };
  }
  const { parts } = node.reference!;
  if (!node.argument) return lowerTypeName(site, parts);
  const name = scalarOf(site, node.argument);
  if (site.text(node.reference!) === 'SqlQuery') return sqlType(site, node, name);
  if (site.text(node.reference!) !== 'json' || typeof name !== 'string') {
    site.fail(
      'contract/type',
      node,
      'only `json("name")` and `SqlQuery("dialect")` take an argument in a type',
      'bind a constraint with `@`, as in `string @ max_length(10)`',
    );
  }
  site.resolved(node.reference!, 'type');
  site.lowering.jsonReferences.push({ name, at: site.span(node.argument) });
  return { kind: 'json', contract: name };
}

function sqlType(site: Site, node: Syntax<'TypeTerm'>, name: Scalar): Type {
  site.resolved(node.reference!, 'type');
  const dialect = DIALECTS.find((known) => known === name);
  if (dialect) return { kind: 'string', meaning: 'SqlQuery', dialect };
  site.fail(
    'contract/type',
    node.argument!,
    `${code(String(name))} is no SQL dialect`,
    `use ${codeList([...DIALECTS], 'or')}`,
  );
}

const HABITS = new Map([
  ['integer', 'int'],
  ['float', 'number'],
  ['bool', 'boolean'],
  ['str', 'string'],
  ['object', 'json'],
  ['array', 'json[]'],
]);

export function lowerTypeName(site: Site, parts: readonly Syntax<'Identifier'>[]): Type {
  const name = parts.at(-1)!;
  if (parts.length > 1) return constraintAsType(site, resolveCallee(site, parts), name);
  const builtin = BUILTIN_TYPES.get(name.text);
  if (builtin) {
    site.resolved(name, 'type');
    return builtin;
  }
  const symbol = site.find(['type', 'constraint'], name);
  if (symbol?.kind === 'type') return spendOn(site, name, declaredType(site, symbol, name));
  if (symbol) return constraintAsType(site, declaredConstraint(site, symbol, name), name);
  if (name.text === 'SelectOnly' || name.text === 'not_option')
    return constraintAsType(site, resolveCallee(site, parts), name);
  const replacement = HABITS.get(name.text);
  if (replacement === undefined) site.unknownSymbol(['type', 'constraint'], name, BUILTIN_TYPES.keys(), 'type');
  site.fail('contract/unknown-name', name, `unknown type ${code(name.text)}`, `did you mean ${code(replacement)}?`, {
    replacement,
  });
}

function constraintAsType(site: Site, callee: Callee, name: Syntax<'Identifier'>): Type {
  const [type, ...more] = paramTypesOf(callee);
  if (!type || more.length > 0) {
    site.fail(
      'contract/type',
      name,
      `${code(name.text)} does not take exactly one argument, so it is no type`,
      'write a type, and bind the constraint with `@`',
    );
  }
  return named(bind(spendOn(site, name, type), { callee, args: [], at: site.span(name) }, type)!, name.text);
}

/** `constraint: c(x)` and `c: x` both mean `@ c(x)`. */
function appliedBy(site: Site, { reference, value, start, end }: Syntax<'Setting'>): Applied {
  if (site.text(reference) !== 'constraint') return { parts: reference.parts, args: [value], start, end };
  if (value.$type === 'Use') return { parts: [value.name], args: value.args, start, end };
  if (value.$type === 'Chain' && value.head.$type === 'Use' && !value.head.called && value.steps.length === 1) {
    const { name, args } = value.steps[0]!;
    return { parts: [value.head.name, { ...name, $type: 'Identifier' }], args, start, end };
  }
  site.fail('contract/type', value, 'expected the name of a constraint', 'write it as in `constraint: SelectOnly`');
}

/** A use may raise the label of a named type. Lowering it would take the value out of a rule's reach. */
function labelled(site: Site, type: Type, label: Level, at: Extent): Type {
  for (const { label: own } of layersOf(type)) {
    if (!own || (orderOf(label, own) ?? -1) >= 0) continue;
    site.fail(
      'contract/type',
      at,
      `this type is labelled ${code(own.name)} already, and ${code(label.name)} is not at or above that`,
      'remove this label, or use a type without one',
    );
  }
  return unionOf(membersOf(type).map((member) => ({ ...member, label })));
}

function apply(site: Site, type: Type, applied: Applied): Type {
  site.spend(
    applied,
    layersOf(type).reduce((copied, { bindings }) => copied + 1 + (bindings?.length ?? 0), 0),
  );
  if (applied.parts.length === 1 && applied.parts[0]!.text === 'sensitivity') {
    site.resolved(applied.parts[0]!, 'constraint');
    const label = lowerLevel(site, nameArgument(site, applied, applied.args, '@ sensitivity(STAFF)'));
    return labelled(site, type, label, applied);
  }
  const callee = resolveCallee(site, applied.parts);
  const name = applied.parts.at(-1)!.text;
  const [valueType] = paramTypesOf(callee);
  if (!valueType)
    site.fail(
      'contract/type',
      applied,
      `${code(name)} takes no value`,
      `it is about the whole call: write \`enforces\` and its name`,
    );
  const { args } = lowerArguments(site, callee, applied, { variables: new Map() }, 1);
  const bound = bind(type, { callee, args, at: site.span(applied) }, valueType);
  if (bound) return bound;
  const wanted = describeType(valueType);
  site.fail(
    'contract/type',
    applied,
    `${code(name)} applies to ${wanted}, not to ${describeType(type)}`,
    `declare the value as ${wanted}, or remove the constraint`,
  );
}

/** Puts a binding on each part of a type that it judges; undefined if some part is of another type. */
export function bind(type: Type, binding: Binding, valueType: Type): Type | undefined {
  if (type.kind === 'null') return type;
  if (type.kind === 'union') {
    const members = type.members.map((member) => bind(member, binding, valueType));
    return members.every((member) => member !== undefined) ? { ...type, members } : undefined;
  }
  if (isAssignable(type, valueType, false)) {
    const dialect = takesDialect(binding.callee) ? dialectOf(type) : undefined;
    return { ...type, bindings: [...(type.bindings ?? []), dialect ? { ...binding, dialect } : binding] };
  }
  if (type.kind !== 'list') return undefined;
  const element = bind(type.element, binding, valueType);
  return element && { ...type, element };
}
