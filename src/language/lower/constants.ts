// Records constants where they are written, for the rules that judge them: those need the evaluator.
import { rolesOfPart } from '../../constraints/constants.js';
import { type Expression, partsOf } from '../../model/expression.js';
import { bindingsWithin, type Type } from '../../model/type.js';
import type { Extent, Syntax } from '../syntax.js';
import type { Site } from './site.js';

/** `nodes` are the syntax of the expression's last parts; a binding does not write its first. */
export function noteConstants(site: Site, expression: Expression, nodes: readonly Syntax<'Expression'>[]): void {
  const parts = partsOf(expression);
  for (const [position, node] of nodes.entries()) {
    const index = parts.length - nodes.length + position;
    const part = parts[index]!;
    if (expression.kind === 'call') noteTypedConstant(site, part, expression.constraint.params[index]!.type, node);
    for (const role of rolesOfPart(expression, index)) {
      for (const [place, item] of (part.kind === 'list' ? part.items : [part]).entries()) {
        if (item.kind !== 'literal') continue;
        const at = site.span(node.$type === 'List' ? node.items[place]! : node);
        site.lowering.constants.push({ role, value: item.value, at });
      }
    }
  }
}

export function noteTypedConstant(site: Site, value: Expression, type: Type, node: Extent): void {
  if ((value.kind === 'literal' || value.kind === 'list') && bindingsWithin(type).length > 0)
    site.lowering.typedConstants.push({ type, value, at: site.span(node) });
}
