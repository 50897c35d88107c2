import { isOneOf } from '../../model/collections.js';
import { type CallConstraint, MAIN_EFFECTS, type ToolContract } from '../../model/contract.js';
import { callOf, factsReadBy, nameOf } from '../../model/expression.js';
import type { Field } from '../../model/type.js';
import { code, codeList } from '../../model/wording.js';
import { type Extent, nameIn, type Syntax } from '../syntax.js';
import { lowerArguments, resolveCallee } from './calls.js';
import { lowerEffect } from './facts.js';
import { lowerLevel } from './levels.js';
import { addRequirement, checkCapabilityUse, type Requirements } from './requirements.js';
import type { Site } from './site.js';
import { checkTypeSize } from './size.js';
import { lowerField, lowerType } from './types.js';

type ClauseOf<Kind> = Extract<Syntax<'Clause'>, { readonly $type: Kind }>;

export function brokenTool(site: Site, name: Extent & { text: string }, extent: Extent = name): ToolContract {
  const nothing = { approval: false, capabilities: [], scopes: [], performs: [], params: [], enforces: [] };
  return { ...nothing, name: nameIn(name), broken: true, at: site.span(name), extent: site.span(extent) };
}

export function lowerTool(fileSite: Site, node: Syntax<'Tool'>): ToolContract {
  const name = nameIn(node.name);
  const { server } = fileSite.unit.home;
  const requirements: Requirements = { approval: false, symbols: [], capabilities: [], scopes: [], promised: [] };
  const site = fileSite.with({
    capabilities: requirements.symbols,
    ...(server !== undefined && { subject: { server, tool: name } }),
  });
  const clauses = <Kind extends Syntax<'Clause'>['$type']>(kind: Kind): ClauseOf<Kind>[] =>
    node.clauses.filter((clause): clause is ClauseOf<Kind> => clause.$type === kind);

  // Every clause is tried, so that one run reports all of a tool's errors.
  let broken = false;
  const lowerAll = <Item, T>(items: readonly Item[], lower: (item: Item) => T): T[] => {
    const results = site.attempt(() => site.each(items, lower));
    broken ||= results === undefined;
    return results ?? [];
  };
  const lowerOne = <Item extends Extent, T>(
    keyword: string,
    items: readonly Item[],
    lower: (item: Item) => T,
  ): T | undefined =>
    lowerAll(items, (item) =>
      item === items[0]
        ? lower(item)
        : site.fail(
            'contract/clause',
            item,
            `a tool has at most one \`${keyword}\` clause`,
            'merge them, or remove one',
          ),
    )[0];

  lowerAll(
    clauses('RequiresClause').flatMap((clause) => clause.requirements),
    (requirement) => addRequirement(site, requirement, requirements),
  );
  const params = lowerAll(clauses('Param'), (param) => lowerField(site, param.field, site.doc(param)));
  lowerAll(
    [clauses('Param')],
    (all) => (
      site.distinct(
        'parameter',
        all.map(({ field }) => field.name),
      ),
      true
    ),
  );
  const enforces = broken
    ? []
    : lowerAll(clauses('EnforcesClause'), (clause) => lowerEnforces(site, clause, params, clauses('Param')));
  const effect = lowerOne('effect', clauses('EffectClause'), (clause) => lowerEffects(site, clause));
  const sensitivity = lowerOne('sensitivity', clauses('SensitivityClause'), ({ level }) => lowerLevel(site, level));
  const returns = lowerOne('returns', clauses('ReturnsClause'), (clause) => {
    const type = lowerType(site, clause.type);
    checkTypeSize(site, clause, type);
    return { type, at: site.span(clause) };
  });
  if (!broken)
    lowerAll([{ params, enforces, returns }], (parts) => checkCapabilityUse(site, parts, requirements, node.name));
  if (broken) return brokenTool(site, node.name, node);

  const operations = clauses('PerformsClause').flatMap((clause) => clause.operations.map(nameIn));
  const { approval, capabilities, scopes } = requirements;
  const performs = operations.length === 0 ? [name] : [...new Set(operations)];
  const [doc, at, extent] = [site.doc(node), site.span(node.name), site.span(node)];
  return {
    name,
    effect,
    sensitivity,
    approval,
    capabilities,
    scopes,
    performs,
    params,
    enforces,
    returns,
    broken,
    doc,
    at,
    extent,
  };
}

function lowerEffects(site: Site, clause: Syntax<'EffectClause'>): NonNullable<ToolContract['effect']> {
  site.distinct('effect', clause.effects);
  const effects = site.each(clause.effects, (effect) => lowerEffect(site, effect));
  if (effects.filter((effect) => isOneOf(MAIN_EFFECTS, effect)).length !== 1) {
    site.fail(
      'contract/clause',
      clause,
      `a tool has exactly one of ${codeList(MAIN_EFFECTS, 'or')}`,
      'name the strongest that applies, as in `effect write, send`',
    );
  }
  return { effects, at: site.span(clause) };
}

/** A parameter that is declared in quotes is passed in quotes. Any other string is a literal. */
function asParameter(argument: Syntax<'Expression'>, declared: readonly Syntax<'Param'>[]): Syntax<'Expression'> {
  if (argument.$type !== 'Literal' || !argument.text.startsWith('"')) return argument;
  if (!declared.some(({ field }) => field.name.text === argument.text)) return argument;
  const { start, end } = argument;
  const name = { $type: 'Identifier', text: nameIn(argument), start, end } as const;
  return { $type: 'Use', name, called: false, args: [], start, end };
}

function lowerEnforces(
  site: Site,
  clause: Syntax<'EnforcesClause'>,
  params: readonly Field[],
  declared: readonly Syntax<'Param'>[],
): CallConstraint {
  const { application, source, destination } = clause;
  const callee = resolveCallee(site, application.reference.parts);
  const { args, dialect } = lowerArguments(
    site,
    callee,
    { ...application, args: application.args.map((argument) => asParameter(argument, declared)) },
    {
      variables: new Map(params.map(({ name, type }) => [name, type])),
      declarations: declared.map(({ field }) => field.name),
    },
    0,
  );
  const end = (node: Syntax<'Name'>): Field => {
    const param = params.find(({ name }) => name === nameIn(node));
    if (!param) site.unknown('parameter', node, () => params.map(({ name }) => name), 'name a parameter of this tool');
    site.resolved(node, param.at);
    return param;
  };
  const flow = source && destination && { source: end(source), destination: end(destination) };

  const readsFlow = factsReadBy(callOf(callee, args)).has('data.sensitivity');
  if (readsFlow !== (flow !== undefined)) {
    const name = code(nameOf(callee));
    if (readsFlow)
      site.fail(
        'contract/clause',
        clause,
        `${name} is about a flow, but names none here`,
        'add `between (source, destination)` with two parameters',
      );
    site.fail(
      'contract/clause',
      clause,
      `${name} does not read \`data.sensitivity\`, so \`between\` has no effect`,
      'remove `between`, or pass the parameters as arguments',
    );
  }
  return { callee, args, dialect, flow, at: site.span(clause) };
}
