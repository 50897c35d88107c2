// The arguments that a type's constraints mention. `enforce` without arguments tries these.
import { type Callee, type Expression, partsOf } from '../model/expression.js';
import { type Type, bindingsWithin, conditionOf, layersOf } from '../model/type.js';
import { VALUE } from '../constraints/values.js';

export interface Mentions {
  /** Each use of a constraint whose arguments, after the value, are constants or run-time fields. */
  readonly uses: { readonly callee: Callee; readonly args: readonly Expression[] }[];
  /** Every constant and run-time field. */
  readonly values: Expression[];
}

type Scope = ReadonlyMap<string, Expression | undefined>;

function fixed(expression: Expression, scope: Scope): Expression | undefined {
  if (expression.kind === 'variable') return scope.get(expression.name);
  if (expression.kind !== 'list')
    return expression.kind === 'literal' || expression.kind === 'field' ? expression : undefined;
  const items = expression.items.map((item) => fixed(item, scope));
  return items.every((item) => item !== undefined) ? { kind: 'list', items } : undefined;
}

export function mentionsIn(type: Type): Mentions {
  const mentions: Mentions = { uses: [], values: [] };
  const visit = (expression: Expression, scope: Scope): void => {
    const value = expression.kind !== 'variable' && fixed(expression, scope);
    if (value) mentions.values.push(value);
    for (const part of partsOf(expression)) visit(part, scope);
    if (expression.kind === 'conforms') visitType(expression.type);
    if (expression.kind !== 'builtin' && expression.kind !== 'call') return;
    const all = expression.args.map((arg) => fixed(arg, scope));
    const args = all.slice(1);
    if (args.every((arg) => arg !== undefined))
      mentions.uses.push({ callee: expression.kind === 'call' ? expression.constraint : expression.name, args });
    if (expression.kind === 'call')
      visit(
        expression.constraint.body,
        new Map(expression.constraint.params.map(({ name }, index) => [name, all[index]])),
      );
  };
  const visitType = (inner: Type): void => {
    for (const layer of layersOf(inner))
      if (layer.kind === 'literal') mentions.values.push({ kind: 'literal', value: layer.value });
    for (const binding of bindingsWithin(inner)) visit(conditionOf(binding, VALUE), new Map());
  };
  visitType(type);
  return mentions;
}
