// JSON as it is read from source: each part is known, with its span, or one of several, or unknown, with the reason.
import { gather } from '../../model/collections.js';
import type { Scalar } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import type { Span } from '../../model/source.js';
import { blameFor } from '../machine/choices.js';
import { kindOf } from '../machine/compute.js';
import type { Machine } from '../machine/machine.js';
import { IDENTITY, propertiesOf } from '../machine/objects.js';
import {
  isFunction,
  NOWHERE,
  placeOf,
  reasonFor,
  stringOf,
  type Unknown,
  unknown,
  type Value,
} from '../machine/values.js';

export interface Doubt {
  readonly kind: 'unknown';
  /** A clause for messages, with checked text inside `code()`. */
  readonly reason: string;
  readonly at: Span;
  readonly expression?: Span;
  readonly pieces?: readonly string[];
}

export interface PartialObject {
  readonly kind: 'object';
  readonly entries: ReadonlyMap<string, { readonly key: Span; readonly value: PartialJson }>;
  /** It may have more entries, or other values for these. */
  readonly rest?: Doubt;
  readonly at: Span;
}

export type PartialJson =
  | Doubt
  | PartialObject
  | { readonly kind: 'scalar'; readonly value: Scalar; readonly at: Span }
  | { readonly kind: 'list'; readonly items: readonly PartialJson[]; readonly rest?: Doubt; readonly at: Span }
  /** An undefined option is a value that is not there. */
  | {
      readonly kind: 'either';
      readonly options: readonly (PartialJson | undefined)[];
      readonly cause: Doubt;
      readonly at: Span;
    };

export function doubtFor(cause: Unknown): Doubt {
  const expression = cause.cause && cause.at !== NOWHERE ? placeOf(cause.at) : undefined;
  return { kind: 'unknown', reason: reasonFor(cause), at: placeOf((cause.cause ?? cause).at), expression };
}

function piecesOf(text: Value): string[] {
  const parts = new Set([text]);
  const inOrder = (part: Value): string[] => {
    const inner = part.kind === 'choice' ? part.options : part.kind === 'unknown' ? (part.operands ?? []) : [];
    const known = part.kind === 'primitive' && typeof part.value === 'number' ? String(part.value) : stringOf(part);
    return known ? [known] : gather(inner, (next) => (parts.has(next) ? [] : inOrder(parts.add(next) && next)));
  };
  return inOrder(text);
}

/** What sending a value as JSON would make of it; undefined where it would be left out. Parts in `known` are shared. */
export function partialJsonOf(
  m: Machine,
  root: Value,
  near: Span,
  asJson: (value: Value) => Value,
  known = new Map<Value, PartialJson | undefined>(),
): PartialJson | undefined {
  const visit = (given: Value, outer: Span, depth: number): PartialJson | undefined => {
    if (given.kind !== 'object' && given.kind !== 'list') return convert(given, outer, depth);
    if (!known.has(given)) known.set(given, convert(given, outer, depth));
    return known.get(given);
  };
  const convert = (given: Value, outer: Span, depth: number): PartialJson | undefined => {
    m.step();
    if (depth > LIMITS.jsonDepth) throw new RangeError('it is nested too deeply, or holds itself');
    const value = given.kind === 'object' || given.kind === 'model' ? asJson(given) : given;
    const at = value.at === NOWHERE ? outer : placeOf(value.at);
    const inner = (part: Value): PartialJson | undefined => visit(part, at, depth + 1);
    switch (value.kind) {
      case 'primitive':
        if (value.value === undefined) return undefined;
        if (stringOf(value)?.includes(IDENTITY)) return doubtFor(unknown(at));
        return {
          kind: 'scalar',
          value: typeof value.value === 'number' && !Number.isFinite(value.value) ? null : value.value,
          at,
        };
      case 'choice':
        return { kind: 'either', options: value.options.map(inner), cause: doubtFor(value.cause), at };
      case 'list': {
        const more = value.value.find((item) => item.kind === 'many');
        const items = gather(value.value, (item) =>
          item.kind === 'many' ? [] : [inner(item) ?? { kind: 'scalar' as const, value: null, at }],
        );
        return { kind: 'list', items, rest: more && doubtFor(more.cause), at };
      }
      case 'object': {
        if (isFunction(value)) return undefined;
        const { properties, rest } = propertiesOf(m, value);
        const entries = new Map<string, { key: Span; value: PartialJson }>();
        const unnamed = properties.find(({ name }) => name.includes(IDENTITY));
        const more = rest ?? (unnamed && (unnamed.keyValue ?? unknown(unnamed.key)));
        for (const { name, key, value: part, doubt } of properties) {
          if (name.includes(IDENTITY)) continue;
          const json = inner(part);
          const entry =
            json && doubt
              ? { kind: 'either' as const, options: [json, undefined], cause: doubtFor(doubt), at: json.at }
              : json;
          if (entry) entries.set(name, { key: key === NOWHERE ? at : placeOf(key), value: entry });
        }
        return { kind: 'object', entries, rest: more && doubtFor(blameFor(more)), at };
      }
      case 'unknown': {
        const cause = doubtFor(value);
        if (kindOf(value) !== 'boolean') return value.operator ? { ...cause, pieces: piecesOf(value) } : cause;
        return {
          kind: 'either',
          options: [true, false].map((truth) => ({ kind: 'scalar', value: truth, at })),
          cause,
          at,
        };
      }
      default:
        if (value.kind === 'model' && value.text) return inner(value.text);
        return doubtFor(Object.assign(blameFor(value), { why: 'is not JSON' }));
    }
  };
  return visit(root, placeOf(near), 0);
}
