import type { Capability, Scope, ToolContract } from '../../model/contract.js';
import { type Constraint, type Expression, callOf, reachableFrom } from '../../model/expression.js';
import { LIMITS } from '../../model/limits.js';
import { bindingsWithin } from '../../model/type.js';
import { code } from '../../model/wording.js';
import type { Extent, Syntax } from '../syntax.js';
import { constraintOf } from './calls.js';
import { declaredCapability } from './constraints.js';
import { declaredScope } from './scopes.js';
import type { Site } from './site.js';
import type { Declared } from './symbols.js';

/** What a tool's `requires` clauses say. */
export interface Requirements {
  approval: boolean;
  readonly symbols: Declared<'capability'>[];
  readonly capabilities: Capability[];
  readonly scopes: Scope[][];
  /** The constraints after `with`. */
  readonly promised: { readonly constraint: Constraint; readonly node: Extent }[];
}

export function addRequirement(site: Site, node: Syntax<'Requirement'>, requirements: Requirements): true {
  const { alternatives, constraints } = node;
  const targets = site.each(alternatives, (name) =>
    name.text === 'human_approval' ? name.text : site.need(['capability', 'scope'], name, ['human_approval']),
  );
  const [first] = targets;
  const isCapability = typeof first === 'object' && first.kind === 'capability';
  if (constraints[0] && !isCapability)
    site.fail('contract/clause', constraints[0], 'only a capability takes `with`', 'remove it');

  if (targets.length === 1 && first === 'human_approval') {
    site.resolved(alternatives[0]!, 'fact');
    requirements.approval = true;
  } else if (targets.length === 1 && isCapability) {
    if (!requirements.symbols.includes(first)) {
      requirements.symbols.push(first);
      requirements.capabilities.push(declaredCapability(site, first, node));
    }
    for (const name of constraints)
      requirements.promised.push({ constraint: constraintOf(site, first, name), node: name });
  } else {
    requirements.scopes.push(
      site.each(targets, (target, index) => {
        if (typeof target === 'object' && target.kind === 'scope') return declaredScope(site, target, node);
        site.fail(
          'contract/clause',
          alternatives[index]!,
          'only scopes can be joined by `or`',
          'use a comma to require both',
        );
      }),
    );
    if (requirements.scopes.reduce((ways, group) => ways * group.length, 1) > LIMITS.scopeChoices) {
      site.fail(
        'contract/limit',
        node,
        `there are more ways to choose this tool's scopes than the limit of ${LIMITS.scopeChoices}`,
        'require fewer groups of alternatives',
      );
    }
  }
  return true;
}

/** A tool binds what it promises after `with`, and requires each capability that it uses. */
export function checkCapabilityUse(
  site: Site,
  tool: Pick<ToolContract, 'params' | 'enforces' | 'returns'>,
  requirements: Requirements,
  toolName: Extent,
): true {
  const onCall = [...tool.params.flatMap(({ type }) => bindingsWithin(type)), ...tool.enforces];
  const required = new Set(requirements.capabilities.map(({ name }) => name));
  site.each([...onCall, ...(tool.returns ? bindingsWithin(tool.returns.type) : [])], ({ callee, args, at }) => {
    if (typeof callee === 'string' && args.every(({ kind }) => kind === 'literal')) return true;
    for (const part of reachableFrom(callOf(callee, args))) {
      const used =
        part.kind === 'field' ? part.capability : part.kind === 'call' ? part.constraint.capability : undefined;
      if (used === undefined || required.has(used)) continue;
      const node = at.file === site.unit.file ? at : toolName;
      site.fail(
        'contract/capability',
        node,
        `this uses the capability ${code(used)}, which the tool does not require`,
        `add ${code(`requires ${used}`)}`,
      );
    }
    return true;
  });

  if (requirements.promised.length === 0) return true;
  const bound = new Set(onCall.flatMap(({ callee, args }) => alwaysCalledBy(callOf(callee, args))));
  site.each(requirements.promised, ({ constraint, node }) => {
    if (bound.has(constraint)) return true;
    const help =
      constraint.params.length === 0
        ? `add ${code(`enforces ${constraint.name}`)}`
        : `add ${code(`@ ${constraint.name}`)} to a parameter`;
    site.fail('contract/capability', node, `the tool promises ${code(constraint.name)}, but nothing binds it`, help);
  });
  return true;
}

function alwaysCalledBy(expression: Expression): Constraint[] {
  if (expression.kind === 'and') return expression.operands.flatMap(alwaysCalledBy);
  return expression.kind === 'call' ? [expression.constraint, ...alwaysCalledBy(expression.constraint.body)] : [];
}
