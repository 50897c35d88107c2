// A zod schema as a value. json.ts turns it into JSON Schema.
import type { Span } from '../../../../model/source.js';
import { blameFor, present } from '../../../machine/choices.js';
import type { Machine } from '../../../machine/machine.js';
import { get } from '../../../machine/members.js';
import { keyOf } from '../../../machine/objects.js';
import {
  type Call,
  type Item,
  type Model,
  primitive,
  UNDEFINED,
  unknown,
  type Value,
} from '../../../machine/values.js';
import { internalsOf, isInstanceOfZod } from './internals.js';
import { methodOf } from './methods.js';

/** Undefined where no manifest tells. */
export type ZodVersion = 3 | 4 | undefined;

export type Def =
  | { readonly type: 'string' | 'number' | 'integer' | 'boolean' | 'null' | 'date'; readonly coerces?: boolean }
  | { readonly type: 'any' }
  | {
      readonly type: 'enum' | 'literal' | 'tuple' | 'union' | 'discriminatedUnion' | 'intersection';
      readonly members: readonly Item[];
      /** What follows a tuple's members. */
      readonly rest?: Value;
    }
  | { readonly type: 'object'; readonly shape: Value; readonly extra?: 'strict' | 'loose' | Value }
  | { readonly type: 'array' | 'optional' | 'nullable' | 'nonoptional' | 'lazy'; readonly inner: Value }
  /** `operand` is the key, the default, the function or the next schema. */
  | {
      readonly type: 'record' | 'default' | 'prefault' | 'catch' | 'refine' | 'preprocess' | 'transform' | 'pipe';
      readonly inner: Value;
      readonly operand: Value;
    };

export type Keywords = Readonly<Record<string, Value>>;

export class Schema implements Model {
  readonly kind = 'model';

  constructor(
    readonly version: ZodVersion,
    readonly def: Def,
    readonly at: Span,
    /** Keywords of JSON Schema that checks and descriptions have added. */
    readonly keywords: Keywords = {},
    /** Functions that must give something truthy. In zod 4 they make no new kind of schema. */
    readonly refinements: readonly Value[] = [],
    /** It is valibot's, which the official SDKs cannot convert by themselves. */
    readonly needsAdapter = false,
  ) {}

  with(changes: Partial<Schema>): Schema {
    const { version, def, at, keywords, refinements, needsAdapter } = Object.assign({}, this, changes);
    return new Schema(version, def, at, keywords, refinements, needsAdapter);
  }

  adding(keywords: Keywords, at = this.at): Schema {
    return new Schema(
      this.version,
      this.def,
      at,
      { ...this.keywords, ...keywords },
      this.refinements,
      this.needsAdapter,
    );
  }

  member(m: Machine, name: string, at: Span): Value | undefined {
    const { def } = this;
    // valibot calls it `entries`.
    if (name === 'shape' || name === 'entries')
      return def.type === 'object'
        ? def.shape
        : this.version === 3 || def.type !== 'refine'
          ? UNDEFINED
          : get(m, def.inner, name, at);
    if (name === 'description') return this.keywords.description ?? UNDEFINED;
    if (name === 'options' && 'members' in def) return m.list(at, def.members);
    if (name === 'element' && def.type === 'array') return def.inner;
    if ((name === 'enum' || name === 'Enum') && def.type === 'enum')
      return m.object(at, Object.fromEntries(def.members.map(present).map((item) => [keyOf(item), item])));
    if (name === '_def') return internalsOf(m, this, at);
    if (name === '_zod' && this.version)
      return this.version === 3 ? UNDEFINED : Object.assign(unknown(at, "reads zod's internals"), { truth: true });
    if (/^(_|~|def$|type$)/.test(name)) return unknown(at, "reads zod's internals");
    if (name === 'then' || name === 'toJSON') return UNDEFINED;
    return m.native((_, call) => methodOf(m, this, name, call), at);
  }

  method(m: Machine, name: string, call: Call): Value | undefined {
    return name === 'then' ? undefined : methodOf(m, this, name, call);
  }

  isInstance(type: Value): boolean | undefined {
    return type.kind === 'unknown' && type.origin?.module.startsWith('zod')
      ? isInstanceOfZod(this, type.member ?? '')
      : undefined;
  }
}

export function answerOf(answer: boolean | undefined, about: Value, at: Span): Value {
  return answer === undefined ? blameFor(about, at) : primitive(answer, at);
}
