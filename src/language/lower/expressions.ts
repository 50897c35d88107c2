import { type Callee, callOf, type Expression } from '../../model/expression.js';
import type { Type } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { nameIn, type Syntax } from '../syntax.js';
import { BOOLEAN, BUILTIN_PARAMS, type FactOwner, POLICY_FACTS } from '../vocabulary.js';
import { describeType, isAssignable, LEVEL } from './assignable.js';
import { type Applied, constraintOf, findCallee, lowerArguments } from './calls.js';
import { lowerComparison } from './comparisons.js';
import { fieldInReach, fieldValue } from './constraints.js';
import { CONTEXT_NAMES, contextFact, policyFact } from './facts.js';
import { findLevel } from './levels.js';
import { lowerMember } from './members.js';
import type { Site } from './site.js';
import { scalarOf, type Typed, typedList, typedScalar } from './values.js';

/** What an expression can name besides the declarations. */
export interface Names {
  readonly variables: ReadonlyMap<string, Type>;
  /** The names that declare the variables. */
  readonly declarations?: readonly Syntax<'Name' | 'Identifier'>[];
  /** It may read the call's context: `user`, `tool_output`, `granted_scope` and `data`. */
  readonly context?: boolean;
  /** It is a policy's condition, about these subjects. */
  readonly facts?: FactOwner;
  /** It is the condition of an `any_param`. */
  readonly inAnyParam?: boolean;
}

export function lowerCondition(site: Site, node: Syntax<'Expression'>, names: Names): Expression {
  const { expression, type } = lowerExpression(site, node, names);
  if (!isAssignable(type, BOOLEAN, true)) {
    site.fail('contract/type', node, `expected a condition, found ${describeType(type)}`, 'compare it with something');
  }
  return expression;
}

export function lowerExpression(site: Site, node: Syntax<'Expression'>, names: Names): Typed {
  return site.nested(node, (): Typed => {
    switch (node.$type) {
      case 'Literal':
        return typedScalar(scalarOf(site, node));
      case 'List':
        return typedList(
          site,
          node,
          site.each(node.items, (item) => lowerExpression(site, item, names)),
        );
      case 'And':
      case 'Or': {
        const operands = site.each(node.operands, (operand) => lowerCondition(site, operand, names));
        return { expression: { kind: node.$type === 'And' ? 'and' : 'or', operands }, type: BOOLEAN };
      }
      case 'Not': {
        const operand = lowerCondition(site, node.operand, names);
        return {
          expression: node.negations.reduce<Expression>((inner) => ({ kind: 'not', operand: inner }), operand),
          type: BOOLEAN,
        };
      }
      case 'Comparison':
        return { expression: lowerComparison(site, node, names), type: BOOLEAN };
      case 'Use':
        return lowerUse(site, node, names);
      case 'Chain':
        return lowerChain(site, node, names);
    }
  });
}

function lowerCall(site: Site, callee: Callee, call: Omit<Applied, 'parts'>, names: Names): Typed {
  const { args, dialect } = lowerArguments(site, callee, call, names, 0);
  return { expression: callOf(callee, args, dialect), type: BOOLEAN };
}

function lowerUse(site: Site, node: Syntax<'Use'>, names: Names): Typed {
  const { name } = node;
  const variable = node.called ? undefined : names.variables.get(name.text);
  if (variable) {
    site.resolved(name, site.span(names.declarations!.find((declared) => nameIn(declared) === name.text)!));
    return { expression: { kind: 'variable', name: name.text }, type: variable };
  }
  const fact = names.facts && policyFact(site, names.facts, node);
  if (fact) return fact;
  if (!node.called) {
    const field = fieldInReach(site, name);
    if (field) return field;
    const level = findLevel(site, name);
    if (level) return { expression: { kind: 'level', level }, type: LEVEL };
  }
  const callee = findCallee(site, name);
  if (callee) return lowerCall(site, callee, node, names);

  const local = [
    ...names.variables.keys(),
    ...(names.facts ? POLICY_FACTS[names.facts].keys() : []),
    ...(names.facts === 'params' ? ['tool'] : []),
    ...(names.context ? CONTEXT_NAMES : []),
    ...(site.place.capabilities ?? []).flatMap(
      (capability) => capability.node?.fields.map((field) => nameIn(field.name)) ?? [],
    ),
  ];
  const misplaced = names.facts === 'params' && POLICY_FACTS.tools.has(name.text);
  if (misplaced) {
    const replacement = `tool.${name.text}`;
    site.fail(
      'contract/unknown-name',
      name,
      `${code(name.text)} is a fact of tools, not of params`,
      `write ${code(replacement)}`,
      { replacement },
    );
  }
  site.unknownSymbol(
    ['constraint', 'level'],
    name,
    [...local, ...Object.keys(BUILTIN_PARAMS)],
    names.facts ? 'fact' : 'name',
  );
}

function lowerChain(site: Site, { head, steps }: Syntax<'Chain'>, names: Names): Typed {
  const qualified =
    head.$type === 'Use' && !head.called ? lowerQualified(site, head.name, steps[0]!, names) : undefined;
  const follow = (target: Typed, index: number): Typed => {
    const step = steps[index];
    return step ? site.nested(step, () => follow(lowerMember(site, target, step, names), index + 1)) : target;
  };
  return qualified ? follow(qualified, 1) : follow(lowerExpression(site, head, names), 0);
}

/** `user.owns(x)`, `tool.effect(read)` or `Notes.editable(p)`, where the first name is no value. */
function lowerQualified(
  site: Site,
  first: Syntax<'Identifier'>,
  step: Syntax<'Step'>,
  names: Names,
): Typed | undefined {
  const isLabelOfData = first.text === 'data' && step.name.text === 'sensitivity' && step.called;
  if (!isLabelOfData && (names.variables.has(first.text) || fieldInReach(site, first))) return undefined;
  if (names.context && CONTEXT_NAMES.includes(first.text)) return contextFact(site, first, step, names);
  if (names.facts === 'params' && first.text === 'tool') {
    site.resolved(first, 'fact');
    // It would not depend on the parameter in hand, and each layer multiplies the work.
    if (names.inAnyParam && nameIn(step.name) === 'any_param')
      site.fail('contract/clause', step, '`any_param` cannot stand inside another', 'join the two with `and` or `or`');
    const facts = (): Iterable<string> => POLICY_FACTS.tools.keys();
    return (
      policyFact(site, 'tools', step) ??
      site.unknown('fact of tools', step.name, facts, 'see the facts in docs/policies.md')
    );
  }
  if (names.facts && POLICY_FACTS[names.facts].has(first.text)) return undefined;
  const capability = site.find(['capability'], first);
  if (!capability) return undefined;
  const field = step.called ? undefined : fieldValue(site, capability, step.name);
  return field ?? lowerCall(site, constraintOf(site, capability, step.name), step, names);
}
