import { addTo } from '../../model/collections.js';
import type { ContractTest, ToolContract } from '../../model/contract.js';
import type { Constraint } from '../../model/expression.js';
import type { PolicyRule } from '../../model/policy.js';
import type { Program } from '../../model/project.js';
import type { Span } from '../../model/source.js';
import { code } from '../../model/wording.js';
import { declaredCapability, declaredConstraint } from './constraints.js';
import { declaredLevel } from './levels.js';
import type { NameObserver } from './observer.js';
import { declaredPolicy } from './policies.js';
import { type LoweredUnits, reuseTools } from './reuse.js';
import { declaredScope } from './scopes.js';
import { Lowering, Site } from './site.js';
import { type Declared, Symbols, type Unit } from './symbols.js';
import { declaredTool, lowerTest } from './tests.js';
import { brokenTool } from './tools.js';
import { declaredType } from './types.js';

/** Resolves names across files, checks types, and gives the plain model. Outside sources come first in `units`. */
export function lowerProgram(units: readonly Unit[], observer?: NameObserver, earlier?: LoweredUnits): Program {
  observer?.started?.(units);
  const lowering = new Lowering(new Symbols(units), observer);
  if (earlier) reuseTools(lowering, units, earlier);
  const contracts = new Map<string, ToolContract[]>();
  const constraints: Constraint[] = [];
  const policyRules: PolicyRule[] = [];
  const levels: Program['levels'][number][] = [];
  const tests: ContractTest[] = [];
  const firstSeen = new Map<string, Span>();

  for (const [index, unit] of units.entries()) {
    const site = new Site(lowering, unit);
    const { server } = unit.home;
    const claimName = (identity: string, what: string, at: Span): boolean => {
      const first = firstSeen.get(identity);
      if (first)
        site.report('contract/duplicate', at, `${what} is declared twice`, 'remove or rename one', {
          related: [{ at: first, label: 'first here' }],
        });
      else firstSeen.set(identity, at);
      return !first;
    };

    const lower = (symbol: Declared): unknown => {
      const { at, name } = symbol;
      if (symbol.kind === 'tool') {
        const tool = symbol.node ? declaredTool(site, symbol, at) : brokenTool(site, { ...at, text: site.text(at) });
        // A policy source may be a whole repository; its tools are not this one's.
        return (
          server !== undefined &&
          claimName(`tool\0${server}\0${name}`, `the tool ${code(name)}`, at) &&
          addTo(contracts, server, tool)
        );
      }
      if (symbol.kind === 'policy') {
        for (const rule of declaredPolicy(site, symbol, at).values()) {
          if (rule && claimName(rule.id, `the rule ${code(rule.id)}`, rule.at)) policyRules.push(rule);
        }
        return undefined;
      }
      claimName(`${index}\0${symbol.kind}\0${symbol.owner?.name}\0${name}`, `the ${symbol.kind} ${code(name)}`, at);
      if (symbol.kind === 'constraint') return constraints.push(declaredConstraint(site, symbol, at));
      if (symbol.kind === 'type') return declaredType(site, symbol, at);
      if (server !== undefined) forbidRedefinition(site, symbol);
      if (symbol.kind === 'level') return levels.push({ name, level: declaredLevel(site, symbol, at), server, at });
      return symbol.kind === 'scope' ? declaredScope(site, symbol, at) : declaredCapability(site, symbol, at);
    };
    for (const symbol of lowering.symbols.declaredIn(unit)) site.attempt(() => lower(symbol));
    for (const node of unit.syntax.declarations)
      if (node.$type === 'Test') site.attempt(() => tests.push(lowerTest(site, node)));
  }

  const { constants, typedConstants, jsonReferences } = lowering;
  const problems = [...units.flatMap(({ syntax }) => syntax.problems), ...lowering.problems];
  return { contracts, constraints, policyRules, levels, tests, constants, typedConstants, jsonReferences, problems };
}

/** Policy reads these by name, so a local namesake could pass for the organisation's. */
function forbidRedefinition(site: Site, symbol: Declared<'level' | 'scope' | 'capability'>): void {
  const kinds = symbol.kind === 'level' ? (['level'] as const) : (['scope', 'capability'] as const);
  const [original] = site.lowering.symbols.inOutsideSources(kinds, symbol.name);
  if (!original) return;
  const message = `${code(symbol.name)} is declared by the policy source ${code(original.unit.home.source!)}`;
  site.report('contract/duplicate', symbol.at, message, 'remove this declaration and use that one', {
    related: [{ at: original.at, label: 'declared here' }],
  });
}
