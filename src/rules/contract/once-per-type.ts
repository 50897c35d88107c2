import { printExpression, printType } from '../../model/print.js';
import type { Callee } from '../../model/expression.js';
import type { Type } from '../../model/type.js';

/** Many tools bind the same constraints. The function returned does its work once for each such plain type and `variant`. */
export function oncePerType<T>(): (type: Type, variant: string, work: () => T) => T {
  const ids = new Map<Callee, number>();
  const results = new Map<string, T>();
  return (type, variant, work) => {
    const bindings = (type.bindings ?? []).map(({ callee, args }) => {
      if (!ids.has(callee)) ids.set(callee, ids.size);
      return [ids.get(callee), ...args.map(printExpression)].join();
    });
    const key = [variant, printType(type), ...bindings].join('\n');
    if (!results.has(key)) results.set(key, work());
    return results.get(key)!;
  };
}
