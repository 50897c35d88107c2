import type { Permission, Scope } from '../../model/contract.js';
import { JSON_TYPE } from '../../model/type.js';
import { type Extent, nameIn, type Syntax } from '../syntax.js';
import { lowerCondition } from './expressions.js';
import { lowerLevel } from './levels.js';
import type { Site } from './site.js';
import { checkExpressionSize } from './size.js';
import type { Declared } from './symbols.js';

export function declaredScope(from: Site, symbol: Declared<'scope'>, use: Extent): Scope {
  return from.once(symbol, use, (site, node) => {
    for (const [keyword, [, second]] of [
      ['extends', node.parents],
      ['max_sensitivity', node.ceilings],
    ] as const) {
      if (second) site.fail('contract/clause', second, `a scope has at most one \`${keyword}\``, 'remove one');
    }
    const own = site.each(node.permissions, (permission) => lowerPermission(site, permission));
    const [parentName] = node.parents;
    const parent = parentName && declaredScope(site, site.need(['scope'], parentName), parentName);
    site.spend(node.name, parent?.permissions.length ?? 0);
    return {
      name: symbol.name,
      ceiling: node.ceilings[0] ? lowerLevel(site, node.ceilings[0]) : parent?.ceiling,
      permissions: [...(parent?.permissions ?? []), ...own],
      doc: site.doc(node),
      at: symbol.at,
    };
  });
}

function lowerPermission(site: Site, node: Syntax<'Permission'>): Permission {
  const permission = {
    operation: nameIn(node.operation),
    variable: node.variable && nameIn(node.variable),
    at: site.span(node.operation),
  };
  if (!node.condition) return permission;
  const condition = lowerCondition(site, node.condition, {
    variables: new Map([[permission.variable!, JSON_TYPE]]),
    declarations: [node.variable!],
    context: true,
  });
  checkExpressionSize(site, node.operation, condition);
  return { ...permission, condition };
}
