// Calls a function as `mcp` and `fastmcp` do when a request arrives.
import type { Span } from '../../../model/source.js';
import { callWith, invoke } from '../../machine/calls.js';
import { optionsOf } from '../../machine/choices.js';
import type { Machine } from '../../machine/machine.js';
import { type Obj, placeOf, RUN_TIME, stringOf, unknown, type Value } from '../../machine/values.js';
import type { Offer } from '../../servers/servers.js';
import { classesIn, isField } from '../pydantic/annotations.js';
import { isAllEnforced } from '../pydantic/keywords.js';
import { validate } from '../pydantic/library.js';
import { aliasOf, optionsOfMember } from '../pydantic/models.js';
import { PathValue } from '../stdlib/paths.js';
import { type Parameter, Signature, signatureOf } from '../stdlib/signatures.js';
import { Applied, field, nameOf } from '../values/kit.js';
import { entered } from '../values/operators.js';
import { FLAVOUR, type Kind } from './components.js';
import { dependencyOf, type Flavour, isContext, isInjected } from './schemas.js';

export const contextOf = (m: Machine, flavour: Flavour, at: Span): Value => m.symbol(flavour, ['Context', '()'], at);

const parametersOf = (m: Machine, fn: Value): Parameter[] =>
  optionsOf(signatureOf(m, fn)).flatMap((it) => (it instanceof Signature ? it.parameters : []));

function injectedFor(m: Machine, flavour: Flavour, parameter: Parameter, at: Span): Value | undefined {
  const dependency = dependencyOf(m, flavour, parameter);
  if (isContext(m, flavour, parameter) || nameOf(dependency).endsWith('Context()'))
    return contextOf(m, flavour, parameter.at);
  const [provider] = dependency instanceof Applied ? dependency.args : [];
  if (!provider) return dependency && unknown(parameter.at, RUN_TIME);
  const provided = callWithArguments(m, flavour, provider, m.table(at), at);
  const isManager = provided.kind !== 'list' || (provider.kind === 'object' && provider.closure?.code.isGenerator);
  return isManager ? entered(m, provided, at) : provided;
}

function callWithArguments(m: Machine, flavour: Flavour, fn: Value, args: Obj, at: Span): Value {
  const named = m.table(at);
  const put = (name: string, value: Value): unknown => named.slots.set(name, { value, key: at, owner: m.branch });
  for (const [name, { value }] of args.slots) put(name, value);
  for (const parameter of parametersOf(m, fn)) {
    const { name, annotation } = parameter;
    const injected = injectedFor(m, flavour, parameter, at);
    const options = optionsOfMember(m, parameter);
    const alias = options instanceof Map ? stringOf(aliasOf(m, parameter, options)) : name;
    const sent = injected ? undefined : field(args, alias ?? name);
    if (alias !== name) named.slots.delete(alias ?? '');
    if (injected) put(name, injected);
    if (!sent) continue;
    const isPath =
      annotation && classesIn(m, annotation).some((it) => /^(pathlib\.|pydantic\.\w+Path$)/.test(nameOf(it)));
    put(name, isPath ? new PathValue(sent, parameter.at) : annotation ? validate(m, sent, annotation, at) : sent);
  }
  return invoke(m, fn, callWith([], at, { named }));
}

function skipsValidation(type: Value | undefined): boolean {
  return nameOf(type) === 'pydantic.SkipValidation' || (type instanceof Applied && type.args.some(skipsValidation));
}

/** What an offer says of the function behind a component. */
export function answering(m: Machine, kind: Kind, component: Value, ofServer: Flavour): Partial<Offer> {
  const fn = field(component, 'fn');
  if (!fn) return {};
  const flavour = (stringOf(field(component, FLAVOUR)) as Flavour | undefined) ?? ofServer;
  const all = parametersOf(m, fn);
  const variadic = all.filter(({ mode }) => mode.endsWith('est')).map(({ name }) => name);
  const isSkipped = all.some(({ annotation }) => skipsValidation(annotation));
  const takes = (): Offer['takes'] =>
    all
      .filter((it) => !isInjected(m, flavour, it))
      .map((it) => {
        const options = optionsOfMember(m, it);
        const hasDefault =
          !(options instanceof Map) ||
          (isField(it.initial)
            ? options.has('default_factory') ||
              (options.has('default') && nameOf(options.get('default')) !== 'builtins.Ellipsis')
            : it.initial);
        return { name: it.name, schema: {}, isRequired: !hasDefault, at: placeOf(it.at) };
      });
  return {
    answer: (args) => callWithArguments(m, flavour, fn, args, component.at),
    isValidated: kind === 'tool' && !isSkipped && isAllEnforced(field(component, 'inputSchema') ?? fn),
    variadic: kind === 'tool' && variadic.length > 0 ? variadic : undefined,
    takes: kind !== 'tool' && variadic.length === 0 && signatureOf(m, fn) instanceof Signature ? takes() : undefined,
  };
}
