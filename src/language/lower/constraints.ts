import type { Capability } from '../../model/contract.js';
import type { Constraint, Expression } from '../../model/expression.js';
import { bindingsWithin, conditionOf, layersOf, type Type } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { type Extent, nameIn, type Syntax } from '../syntax.js';
import { describeType, isAssignable } from './assignable.js';
import { noteTypedConstant } from './constants.js';
import { lowerCondition } from './expressions.js';
import type { Site } from './site.js';
import { checkExpressionSize } from './size.js';
import type { Declared } from './symbols.js';
import { lowerType } from './types.js';
import { type Typed, typedValue } from './values.js';

export function declaredConstraint(from: Site, symbol: Declared<'constraint'>, use: Extent): Constraint {
  return from.once(symbol, use, (site, node) => {
    site.distinct(
      'argument',
      node.params.map(({ name }) => name),
    );
    const params = site.each(node.params, ({ name, type }) => ({ name: name.text, type: lowerType(site, type) }));
    const written = lowerCondition(site, node.body, {
      variables: new Map(params.map(({ name, type }) => [name, type])),
      declarations: node.params.map(({ name }) => name),
      context: true,
    });
    const inherited = params.flatMap(({ name, type }) => conditionsOfType({ kind: 'variable', name }, type));
    const body: Expression = inherited.length === 0 ? written : { kind: 'and', operands: [...inherited, written] };
    checkExpressionSize(site, node.name, body);
    return { name: symbol.name, capability: symbol.owner?.name, params, body, doc: site.doc(node), at: symbol.at };
  });
}

/** An argument declared as a constrained type must meet those constraints, whatever the caller passes. */
function conditionsOfType(value: Expression, type: Type): Expression[] {
  if (type.kind !== 'list' && type.kind !== 'object' && type.kind !== 'union') {
    return (type.bindings ?? []).map((binding) => conditionOf(binding, value));
  }
  return bindingsWithin(type).length === 0 ? [] : [{ kind: 'conforms', target: value, type }];
}

export function declaredCapability(from: Site, symbol: Declared<'capability'>, use: Extent): Capability {
  return from.once(symbol, use, (site, node) => {
    site.distinct(
      'field',
      node.fields.map(({ name }) => name),
    );
    return {
      name: symbol.name,
      fields: site.each(node.fields, (field) => capabilityField(site, symbol, field)),
      constraints: site.each(site.constraintsOf(symbol), (constraint) =>
        declaredConstraint(site, constraint, constraint.at),
      ),
      doc: site.doc(node),
      at: symbol.at,
    };
  });
}

const fieldSymbols = new WeakMap<Declared<'capability'>, Map<Syntax<'CapabilityField'>, Declared<'capability'>>>();

/** Each field is lowered on its own, so that a constraint can use it while the capability is being lowered. */
function capabilityField(
  from: Site,
  capability: Declared<'capability'>,
  node: Syntax<'CapabilityField'>,
): Capability['fields'][number] {
  const symbols = fieldSymbols.get(capability) ?? new Map<Syntax<'CapabilityField'>, Declared<'capability'>>();
  fieldSymbols.set(capability, symbols);
  const symbol = symbols.get(node) ?? { ...capability, name: nameIn(node.name) };
  symbols.set(node, symbol);
  return from.once(symbol, node.name, (declaredAt) => {
    const site = declaredAt.with({ capabilities: [capability] });
    const type = lowerType(site, node.type);
    const value = node.value && literalFor(site, type, node.value);
    return { name: symbol.name, optional: false, type, value, doc: site.doc(node), at: site.span(node.name) };
  });
}

function literalFor(site: Site, type: Type, node: Syntax<'Value'>): Expression {
  if (layersOf(type).some((layer) => layer.kind === 'string' && layer.meaning === 'secret')) {
    // Points at the `=`, and quotes nothing, so that the message does not repeat the secret.
    site.fail(
      'contract/capability',
      { start: node.start, end: node.start },
      'a `secret` field cannot have a value in a contract',
      'remove the value; the host supplies it at run time',
    );
  }
  const value = typedValue(site, node);
  if (!isAssignable(value.type, type, false)) {
    site.fail(
      'contract/type',
      node,
      `this field is ${describeType(type)}, but its value is ${describeType(value.type)}`,
      `give a value of the type ${describeType(type)}`,
    );
  }
  noteTypedConstant(site, value.expression, type, node);
  return value.expression;
}

/** A capability's field as a value in an expression, if it has one of that name. */
export function fieldValue(
  site: Site,
  capability: Declared<'capability'>,
  use: Extent & { text: string },
): Typed | undefined {
  const name = nameIn(use);
  const node = capability.node?.fields.find((field) => nameIn(field.name) === name);
  if (!node) return undefined;
  const { type, value, at } = capabilityField(site, capability, node);
  site.resolved(use, at);
  return { expression: value ?? { kind: 'field', capability: capability.name, name }, type };
}

export function fieldInReach(site: Site, node: Syntax<'Identifier'>): Typed | undefined {
  const values = (site.place.capabilities ?? []).flatMap((capability) => fieldValue(site, capability, node) ?? []);
  if (values.length > 1) {
    site.fail(
      'contract/duplicate',
      node,
      `${code(node.text)} is a field of more than one capability`,
      "qualify it with the capability's name",
    );
  }
  return values[0];
}
