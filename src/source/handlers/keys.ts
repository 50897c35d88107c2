// Keys that are equal for values which code cannot tell apart.
import { memoised } from '../../model/collections.js';
import type { FunctionCode } from '../ir/nodes.js';
import { nodesIn } from '../ir/walk.js';
import type { Machine } from '../machine/machine.js';
import { identityOf } from '../machine/objects.js';
import { callsBehind } from '../machine/packages.js';
import { ownerOf } from '../machine/paths.js';
import { paramsOfAll } from '../machine/terms.js';
import { ABSENT, type Call, isFunction, type Item, type Obj, type Unknown, type Value } from '../machine/values.js';
import { isAnswer } from '../operations/callees.js';

const DEEPEST = 4;
const MOST_PARTS = 40;

/** What a service answers is the same unknown whatever was asked, but for the arguments that chose it. */
const keyOfResult = memoised((value: Unknown): string => {
  if (!isAnswer(value)) return identityOf(value);
  const given = callsBehind(value).flatMap(({ call }) => [
    ...call!.args,
    ...Array.from(call!.named?.slots.values() ?? [], (slot) => slot.value),
  ]);
  return `${identityOf(value.origin ?? value.type!)}${paramsOfAll(given).join('+')}`;
});

function keyOfSetting(value: Unknown): string {
  if (!value.origin?.module && !value.type) return `?${value.truth ?? ''}`;
  return value.call ? keyOfResult(value) : identityOf(value.origin ?? value.type!);
}

const readsSelf = memoised(
  (code: FunctionCode): boolean =>
    !code.sharesSelf && [...nodesIn(code.body)].some(({ op }) => op === 'self' || op === 'super'),
);

/** What a function can see of a call. A plain one that is kept in many objects does the same for each. */
export function givenTo({ closure }: Obj, { self, named, items }: Call): (Item | undefined)[] {
  return [self && readsSelf(closure!.code) ? self : undefined, named, ...items];
}

export class Keys {
  /** The lists and objects of this request that the keys describe. */
  readonly fresh = new Set<Value>();

  constructor(private readonly m: Machine) {}

  /** Undefined where the values are too large to say, or hold code of this request. */
  ofAll(parts: readonly (Item | undefined)[], depth = -1, sign = ''): string | undefined {
    if (depth >= DEEPEST || parts.length > MOST_PARTS) return undefined;
    let key = `${sign}(`;
    for (const part of parts) {
      const own = part ? this.of(part, depth + 1) : '';
      if (own === undefined) return undefined;
      key += `${own},`;
    }
    return `${key})`;
  }

  of(value: Item, depth = 0): string | undefined {
    switch (value.kind) {
      case 'primitive':
        return value === ABSENT ? '-' : String(JSON.stringify(value.value));
      case 'unknown':
        if (value.argument !== undefined) return `$${value.argument}`;
        if (value.params.length === 0 && value.operator !== 'concat') return keyOfSetting(value);
        return this.ofAll(value.operands!, depth, value.operator) ?? identityOf(value);
      case 'choice':
        return this.ofAll(value.guards ? [...value.options, ...value.guards] : value.options, depth, '|');
      case 'many':
        return this.ofAll([value.element], depth, '*');
      case 'list':
        if (ownerOf(value) === this.m.root) return identityOf(value);
        this.fresh.add(value);
        return this.ofAll(value.value, depth, '[');
      case 'object': {
        if (ownerOf(value.rest) === this.m.root) return identityOf(value);
        // Reading the arguments of the request counts as a use of them, which a summary would not play back.
        const isArguments = value.rest.value.kind === 'unknown' && value.rest.value.argument === '';
        if (isFunction(value) || isArguments) return undefined;
        this.fresh.add(value);
        const sign = `${value.type ? identityOf(value.type) : ''}{${[...value.slots.keys()].join()}}`;
        return this.ofAll([value.rest.value, ...Array.from(value.slots.values(), (slot) => slot.value)], depth, sign);
      }
      default:
        return identityOf(value);
    }
  }
}
