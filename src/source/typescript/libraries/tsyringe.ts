// Dependency injection with tsyringe. All containers count as one, and a registration that may happen does.
import { addTo } from '../../../model/collections.js';
import type { Span } from '../../../model/source.js';
import { apply, callWith, invoke } from '../../machine/calls.js';
import { blameFor, each, optionsOf } from '../../machine/choices.js';
import type { Machine } from '../../machine/machine.js';
import { keyOf } from '../../machine/objects.js';
import type { CallModel, Library } from '../../machine/packages.js';
import { initialiserOf, standInCall } from '../../machine/stand-ins.js';
import { isNullish, numberOf, type Obj, UNDEFINED, unknown, type Value } from '../../machine/values.js';
import { identity } from '../builtins/globals.js';
import { fieldOf } from './registration.js';

type Provider = (at: Span) => Value;

class Container {
  /** By the key of a token. */
  readonly #providers = new Map<string | undefined, Provider[]>();
  /** For each class, what the decorators of its constructor's parameters ask for, by their place. */
  readonly injections = new Map<Value, Map<number | undefined, Provider>>();
  readonly #underWay = new Set<Obj>();

  constructor(private readonly m: Machine) {}

  register(token: Value, provider: Provider): undefined {
    for (const option of this.m.request ? [] : optionsOf(token)) addTo(this.#providers, keyOf(option), provider);
  }

  resolve(token: Value, at: Span): Value {
    return each(token, (option) => {
      const key = keyOf(option);
      return (key && this.#providers.get(key)?.at(-1)?.(at)) || this.instance(option, at);
    });
  }

  resolveAll(token: Value, at: Span): Value {
    const key = keyOf(token);
    // A token that is not known may be this one.
    const providers = key && !this.#providers.has(undefined) && this.#providers.get(key);
    if (!providers) return unknown(at, 'is filled by the container at run time');
    return this.m.list(
      at,
      providers.map((provide) => provide(at)),
    );
  }

  instance(type: Value, at: Span): Value {
    const { m } = this;
    if (type.kind !== 'object' || !type.class || this.#underWay.has(type)) return blameFor(type, at);
    this.#underWay.add(type);
    try {
      const asked = this.injections.get(type);
      const byType = standInCall(m, initialiserOf(m, type), false, at).args;
      const args = byType.map((standIn, place) => asked?.get(place)?.(at) ?? standIn);
      return invoke(m, type, callWith(args, at, { isNew: true }));
    } finally {
      this.#underWay.delete(type);
    }
  }
}

function providerOf(m: Machine, given: Value, self: Value): Provider {
  const container = m.state(Container);
  if (given.kind !== 'object' || given.class) return (at) => container.instance(given, at);
  const [value, factory, token, type] = ['useValue', 'useFactory', 'useToken', 'useClass'].map((key) =>
    fieldOf(m, given, key),
  );
  if (!isNullish(factory)) return (at) => apply(m, factory!, [self], at);
  if (!isNullish(token)) return (at) => container.resolve(token!, at);
  return (at) => (isNullish(type) ? value! : container.instance(type!, at));
}

const resolved = (m: Machine, member: string, token: Value, at: Span): Value =>
  m.state(Container)[member.endsWith('All') ? 'resolveAll' : 'resolve'](token, at);

const inject: CallModel = (m, { args: [token = UNDEFINED] }, { member }) =>
  m.native((_, { args: [type = UNDEFINED, , place] }) => {
    const { injections } = m.state(Container);
    const asked = injections.get(type) ?? new Map();
    injections.set(
      type,
      asked.set(numberOf(place), (at: Span) => resolved(m, member!, token, at)),
    );
    return UNDEFINED;
  });

export const TSYRINGE: Library = {
  modules: ['tsyringe'],
  rows: {
    'inject{,All}': inject,
    instanceCachingFactory: identity,
    '**.resolve{,All}': (m, { args: [token = UNDEFINED], at }, { member }) => resolved(m, member!, token, at),
    '**.registerInstance': (m, { args: [token = UNDEFINED, value = UNDEFINED] }) =>
      m.state(Container).register(token, () => value),
    '**.register{,Singleton}': (m, { args: [token = UNDEFINED, given = token], self = UNDEFINED }) =>
      m.state(Container).register(token, providerOf(m, given, self)),
  },
};
