import { VALUE } from '../../constraints/values.js';
import { type Arguments, type Callee, callOf, type Expression, nameOf, takesDialect } from '../../model/expression.js';
import { dialectOf, type Type } from '../../model/type.js';
import { code, plural } from '../../model/wording.js';
import type { Extent, Syntax } from '../syntax.js';
import { BUILTIN_PARAMS, isBuiltin } from '../vocabulary.js';
import { describeType, isAssignable } from './assignable.js';
import { noteConstants } from './constants.js';
import { declaredConstraint } from './constraints.js';
import { type Names, lowerExpression } from './expressions.js';
import type { Site } from './site.js';
import type { Declared } from './symbols.js';
import type { Typed } from './values.js';

/** A constraint's name, perhaps qualified, with the arguments written after it. */
export interface Applied extends Extent {
  readonly parts: readonly Syntax<'Identifier'>[];
  readonly args: readonly Syntax<'Expression'>[];
}

export function paramTypesOf(callee: Callee): readonly Type[] {
  return typeof callee === 'string' ? BUILTIN_PARAMS[callee] : callee.params.map(({ type }) => type);
}

export function findCallee(site: Site, name: Syntax<'Identifier'>): Callee | undefined {
  const symbol = site.find(['constraint'], name);
  if (symbol) return declaredConstraint(site, symbol, name);
  if (!isBuiltin(name.text)) return undefined;
  site.resolved(name, 'constraint');
  return name.text;
}

export function resolveCallee(site: Site, [first, second]: Applied['parts']): Callee {
  if (second) return constraintOf(site, site.need(['capability'], first!), second);
  return findCallee(site, first!) ?? site.unknownSymbol(['constraint'], first!, Object.keys(BUILTIN_PARAMS));
}

export function constraintOf(
  site: Site,
  capability: Declared<'capability'>,
  name: Extent & { text: string },
): Exclude<Callee, string> {
  const symbol = site.only(site.constraintsOf(capability, name.text), name);
  if (symbol) return declaredConstraint(site, symbol, name);
  const names = (): string[] => site.constraintsOf(capability).map((constraint) => constraint.name);
  site.unknown('constraint', name, names, `declare it in ${code(capability.name)}`);
}

/** `implicit` is 1 where the value is the first argument and is not written. */
export function lowerArguments(
  site: Site,
  callee: Callee,
  call: Omit<Applied, 'parts'>,
  names: Names,
  implicit: 0 | 1,
): Arguments {
  const values = typedArguments(site, nameOf(callee), paramTypesOf(callee).slice(implicit), call, names);
  const args = values.map(({ expression }) => expression);
  noteConstants(site, callOf(callee, implicit ? [VALUE, ...args] : args), call.args);
  const types = takesDialect(callee) ? values.flatMap(({ type }) => (type.kind === 'level' ? [] : [type])) : [];
  const dialect = dialectOf(...types);
  return dialect ? { args, dialect } : { args };
}

export function checkArguments(...call: Parameters<typeof typedArguments>): Expression[] {
  return typedArguments(...call).map(({ expression }) => expression);
}

function typedArguments(
  site: Site,
  name: string,
  params: readonly Type[],
  call: Omit<Applied, 'parts'>,
  names: Names,
): Typed[] {
  if (call.args.length !== params.length) {
    const message = `${code(name)} takes ${plural(params.length, 'argument')} here, not ${call.args.length}`;
    site.fail(
      'contract/type',
      call,
      message,
      params.length === 0 ? 'remove them' : `give ${params.map(describeType).join(', then ')}`,
    );
  }
  return site.each(call.args, (node, index) => {
    const { expression, type } = lowerExpression(site, node, names);
    const wanted = params[index]!;
    if (!isAssignable(type, wanted, true)) {
      const help =
        wanted.kind === 'list' && isAssignable(type, wanted.element, true)
          ? 'put it in a list: `[...]`'
          : `give a value of the type ${describeType(wanted)}`;
      site.fail(
        'contract/type',
        node,
        `${code(name)} needs ${describeType(wanted)} here, not ${describeType(type)}`,
        help,
      );
    }
    return { expression, type };
  });
}
