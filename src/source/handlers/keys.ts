// Keys that are equal for values which code cannot tell apart.
import { memoised } from '../../model/collections.js';
import type { Node } from '../ir/nodes.js';
import { nodesIn } from '../ir/walk.js';
import { optionsOf, present } from '../machine/choices.js';
import type { Machine } from '../machine/machine.js';
import { identityOf } from '../machine/objects.js';
import { callsBehind } from '../machine/packages.js';
import { ownerOf } from '../machine/paths.js';
import type { Scope } from '../machine/scope.js';
import { paramsOfAll } from '../machine/terms.js';
import {
  ABSENT,
  isFunction,
  type Item,
  type List,
  type Obj,
  UNDEFINED,
  type Unknown,
  type Value,
} from '../machine/values.js';
import { isAnswer } from '../operations/callees.js';

const DEEPEST = 4;
const DEEPEST_SHAPE = 8;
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

/**
 * A coarser key, of what could make code do something else: the code that it is handed, flags, single words, and
 * whether the tool's arguments have a part.
 */
export function shapesOf(m: Machine, values: readonly Value[]): string {
  const ofSome = (items: readonly Item[], depth: number): string =>
    [...new Set(items.map((item) => shapeOf(present(item), depth)))].toSorted().join();
  const ofFresh = (value: List | Obj, depth: number): string => {
    if (value.kind === 'list') return `[${ofSome(value.value, depth)}]`;
    const slots = [...value.slots];
    const held =
      depth > 1
        ? ofSome([value.rest.value, ...slots.map(([, slot]) => slot.value)], depth)
        : slots.reduce(
            (all, [name, slot]) => `${all} ${name}:${shapeOf(slot.value, depth)}`,
            shapeOf(value.rest.value, depth),
          );
    return `${value.type ? identityOf(value.type) : ''}{${held}}`;
  };
  const seen = new Set<Value>();
  const shapeOf = (value: Value, depth: number): string => {
    if (value.kind === 'choice') return ofSome(value.options, depth);
    if (value.kind === 'model' && value.text) return shapeOf(value.text, depth + 1);
    if (value.kind === 'primitive')
      return typeof value.value === 'string' && (depth > 0 || /\s/.test(value.value)) ? '?' : `=${value.value}`;
    if (value.kind === 'unknown') {
      if (value.params.length > 0) return '$';
      return value.type ? identityOf(value.type) : `?${depth > 0 ? '' : (value.origin?.module ?? '')}`;
    }
    if (value.kind !== 'list' && value.kind !== 'object') return '?';
    const isFresh = ownerOf(value.kind === 'list' ? value : value.rest) !== m.root;
    if (!isFresh || isFunction(value) || depth >= DEEPEST_SHAPE) return identityOf(value);
    return seen.size < seen.add(value).size ? ofFresh(value, depth + 1) : '^';
  };
  return values.map((value) => shapeOf(value, 0)).join(' ');
}

const variablesIn = memoised((body: Node) => [
  ...new Set([...nodesIn(body)].flatMap((node) => (node.op === 'name' ? node.name : []))),
]);

/** What some code can reach from where it stands. */
export function valuesNamedBy(body: Node, scope: Scope): Value[] {
  return [scope.frame.self, ...variablesIn(body).map((name) => scope.find(name)?.value ?? UNDEFINED)];
}

/** All that some values hold, short of what functions and modules do. */
export function partsWithin(values: readonly Item[]): ReadonlySet<Value> {
  const parts = new Set(values.map(present));
  for (const part of parts) {
    if (part.kind === 'choice') for (const option of optionsOf(part)) parts.add(option);
    else if (part.kind === 'list') for (const item of part.value) parts.add(present(item));
    else if (part.kind === 'object' && !isFunction(part) && !part.isModule)
      for (const { value } of part.slots.values()) parts.add(value);
  }
  return parts;
}
