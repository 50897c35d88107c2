import { isOneOf } from '../../model/collections.js';
import { type Effect, EFFECTS } from '../../model/contract.js';
import { type Expression, literal } from '../../model/expression.js';
import { printType } from '../../model/print.js';
import { JSON_TYPE } from '../../model/type.js';
import { code, codeList } from '../../model/wording.js';
import { type Extent, nameIn, type Syntax } from '../syntax.js';
import { BOOLEAN, BUILTIN_TYPES, type FactOwner, POLICY_FACTS, type PolicyFact } from '../vocabulary.js';
import { LEVEL } from './assignable.js';
import { checkArguments } from './calls.js';
import { lowerCondition, type Names } from './expressions.js';
import { lowerLevel, nameArgument } from './levels.js';
import { Site } from './site.js';
import type { Declared, SymbolKind } from './symbols.js';
import { lowerTypeName } from './types.js';
import type { Typed } from './values.js';

export const CONTEXT_NAMES: readonly string[] = ['user', 'tool_output', 'granted_scope', 'data'];

export function contextFact(site: Site, owner: Syntax<'Identifier'>, step: Syntax<'Step'>, names: Names): Typed {
  const member = nameIn(step.name);
  site.resolved(owner, 'fact');
  if (owner.text === 'user') {
    const args = checkArguments(
      site,
      member,
      step.args.map(() => JSON_TYPE),
      step,
      names,
    );
    return { expression: { kind: 'fact', name: 'user', args: [literal(member), ...args] }, type: JSON_TYPE };
  }
  const expected = owner.text === 'granted_scope' ? 'max_sensitivity' : 'sensitivity';
  if (member !== expected)
    site.unknown(`member of ${code(owner.text)}:`, step.name, () => [expected], `its only member is ${code(expected)}`);
  site.resolved(step.name, 'member');
  if (owner.text !== 'data') {
    checkArguments(site, member, [], step, names);
    const name = owner.text === 'tool_output' ? 'tool_output.sensitivity' : 'granted_scope.max_sensitivity';
    return { expression: { kind: 'fact', name, args: [] }, type: LEVEL };
  }
  const end = nameArgument(site, step, step.args, 'data.sensitivity(source)');
  const ends = ['source', 'destination'];
  if (!ends.includes(end.text)) site.unknown('end of a flow', end, () => ends, 'write `source` or `destination`');
  site.resolved(end, 'fact');
  return { expression: { kind: 'fact', name: 'data.sensitivity', args: [literal(end.text)] }, type: LEVEL };
}

export function lowerEffect(site: Site, node: Syntax<'Identifier'>): Effect {
  if (!isOneOf(EFFECTS, node.text)) site.unknown('effect', node, () => EFFECTS, `the effects are ${codeList(EFFECTS)}`);
  site.resolved(node, 'effect');
  return node.text;
}

/** Undefined if the subjects have no fact of that name. */
export function policyFact(site: Site, owner: FactOwner, use: Syntax<'Use' | 'Step'>): Typed | undefined {
  const name = nameIn(use.name);
  const fact = POLICY_FACTS[owner].get(name);
  if (!fact) return undefined;
  site.resolved(use.name, 'fact');
  if ('fact' in fact)
    return {
      expression: { kind: 'fact', name: fact.fact, args: factArguments(site, name, fact, use) },
      type: fact.type,
    };
  const [condition, ...more] = use.args;
  if (!condition || more.length > 0)
    site.fail(
      'contract/type',
      use,
      `${code(name)} takes one condition`,
      `write it as in ${code(`${name}(name = "x")`)}`,
    );
  const names = { variables: new Map(), facts: fact.owner, inAnyParam: fact.over === 'param' };
  return {
    expression: { kind: 'any', over: fact.over, condition: lowerCondition(site, condition, names) },
    type: BOOLEAN,
  };
}

function factArguments(
  site: Site,
  name: string,
  { argument }: Extract<PolicyFact, { fact: string }>,
  use: Syntax<'Use' | 'Step'>,
): Expression[] {
  switch (argument) {
    case undefined:
      return checkArguments(site, name, [], use, { variables: new Map() });
    case 'effect':
      return [literal(lowerEffect(site, nameArgument(site, use, use.args, 'effect(write)')))];
    case 'level': {
      const levelName = nameArgument(site, use, use.args, 'sensitivity(HIGH)');
      const level = lowerLevel(site, levelName);
      forbidNamesakes(site, ['level'], levelName);
      return [{ kind: 'level', level }];
    }
    case 'type': {
      if (use.args.length === 1 && site.text(use.args[0]!) === 'null') return [literal('null')];
      const typeName = nameArgument(site, use, use.args, 'type(Path)');
      const type = lowerTypeName(site, [typeName]);
      if (BUILTIN_TYPES.has(typeName.text)) return [literal(printType(type))];
      forbidNamesakes(site, ['type', 'constraint'], typeName);
      return [literal(typeName.text)];
    }
    default: {
      if (use.args.length === 0) return [];
      const [first] = use.args;
      const isQuoted = use.args.length === 1 && first?.$type === 'Literal' && first.text.startsWith('"');
      const node = isQuoted ? first : nameArgument(site, use, use.args, `${name}(Notes)`);
      const kinds = [argument === 'optional scope' ? 'scope' : 'capability'] as const;
      const symbol = site.need(kinds, node);
      forbidNamesakes(site, kinds, node);
      return [literal(symbol.name)];
    }
  }
}

/** These facts go by name, so another declaration of that name could pass for the one that the rule means. */
function forbidNamesakes(site: Site, kinds: readonly SymbolKind[], node: Extent & { text: string }): void {
  const { lowering, unit } = site;
  const name = nameIn(node);
  const original: Declared | undefined = lowering.symbols.lookUp(unit, kinds, name)[0];
  // A repository may extend the default scale, and the other names of outside sources are guarded whether read or not.
  if (!kinds.includes('type') && original?.unit.home.server === undefined) return;
  for (const namesake of lowering.symbols.namesakesOf(kinds, name, original)) {
    if (lowering.namesakes.has(namesake)) continue;
    lowering.namesakes.add(namesake);
    new Site(lowering, namesake.unit).report(
      'contract/duplicate',
      namesake.at,
      `this ${code(name)} would pass for the one that a policy rule reads`,
      'rename this declaration, or remove it and use that one',
      { related: [{ at: site.span(node), label: 'the rule' }] },
    );
  }
}
