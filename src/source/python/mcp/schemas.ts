// The schemas that the libraries make of a function's signature.
import { blameFor, doubtAbout, optionsOf, present } from '../../machine/choices.js';
import type { Machine } from '../../machine/machine.js';
import { open } from '../../machine/objects.js';
import { isNullish, stringOf, type Unknown, unknown, type Value } from '../../machine/values.js';
import { Modules } from '../modules/load.js';
import { classesIn, unwrap } from '../pydantic/annotations.js';
import { Generator, MAP } from '../pydantic/generator.js';
import { type Member, objectSchema } from '../pydantic/models.js';
import { Parameter, type Signature } from '../stdlib/signatures.js';
import { inherits } from '../values/classes.js';
import { isEnum } from '../values/enums.js';
import { Applied, dict, field, isTable, nameOf, withFields } from '../values/kit.js';

export type Flavour = 'mcp' | 'fastmcp';

export function isContext(m: Machine, flavour: Flavour, { annotation }: Parameter): boolean {
  const context = new RegExp(`^${flavour}\\.Context$`);
  const isIt = (type: Value): boolean =>
    type.kind === 'object' && type.class ? inherits(type, context) : context.test(nameOf(type));
  return annotation !== undefined && classesIn(m, annotation).flatMap(optionsOf).some(isIt);
}

/** The marker that has the library fill a parameter in: `Depends(...)`, `Resolve(...)` and their kin. */
export function dependencyOf(m: Machine, flavour: Flavour, { annotation, initial }: Parameter): Value | undefined {
  if (flavour === 'fastmcp' && /^(fastmcp|docket|uncalled_for)\..*\(\)$/.test(nameOf(initial))) return initial;
  return annotation && unwrap(m, annotation).metadata.find((item) => nameOf(item) === 'mcp.Resolve()');
}

export const isInjected = (m: Machine, flavour: Flavour, parameter: Parameter): boolean =>
  isContext(m, flavour, parameter) || dependencyOf(m, flavour, parameter) !== undefined;

const DOCUMENTED_NAME = /^[ \t]*(?::param (?:\w+ )?)?(\w+)(?: ?\([^\n:]*\))? ?:/gm;

export function inputSchema(m: Machine, flavour: Flavour, signature: Signature, excluded: ReadonlySet<unknown>): Value {
  const { at, code, parameters } = signature;
  const isCompact = flavour === 'fastmcp';
  const injected = parameters.filter((parameter) => isInjected(m, flavour, parameter));
  const [, second] = isCompact ? [] : injected.filter((it) => isContext(m, flavour, it) && !excluded.has(it.name));
  if (second) return unknown(second.at, 'is a second `Context`, and `mcp` fills in only the first');
  const starred = parameters.find(({ mode }) => mode.endsWith('est'));
  if (isCompact && starred) return unknown(starred.at, 'stands for any number of arguments, which `fastmcp` refuses');
  const documented = new Set(
    Array.from((isCompact ? (code?.doc?.text ?? '') : '').matchAll(DOCUMENTED_NAME), ([, name]) => name),
  );
  const options = signature.items.flatMap((item) => {
    const all = optionsOf(present(item));
    return all.map((one) => ({
      one,
      condition: doubtAbout(item) ?? (all.length > 1 ? blameFor(present(item)) : undefined),
    }));
  });
  return Generator.document(m, { isCompact }, (generator) => {
    const members = options.flatMap(({ one, condition }): Member[] => {
      if (!(one instanceof Parameter) || excluded.has(one.name) || injected.includes(one)) return [];
      const { name, annotation, initial, typeAt } = one;
      const untyped = dict(m, one.at, isCompact ? {} : { type: 'string', title: name });
      const doubt =
        isCompact && injected.length === 0 && one.mode === 'named' && initial
          ? lostDefault(m, signature, one)
          : undefined;
      const description = documented.has(name)
        ? unknown(one.at, 'is described by the docstring only in some versions of `fastmcp`')
        : undefined;
      return [{ name, at: one.at, annotation, initial, typeAt, untyped, condition, doubt, description }];
    });
    const schema = objectSchema(generator, members, at);
    for (const { one } of options)
      if (!(one instanceof Parameter)) open(m, field(schema, 'properties')!, blameFor(one));
    return withFields(m, schema, isCompact ? { additionalProperties: false } : { title: `${code?.name}Arguments` });
  });
}

/** Before version 4, `fastmcp` copies a function whose annotations it rewrites, and forgets keyword-only defaults. */
function lostDefault(m: Machine, { parameters, returns }: Signature, { at }: Parameter): Unknown | undefined {
  const isQuoted = (type: Value | undefined): boolean => {
    if (!(type instanceof Applied) || type.call) return stringOf(type) !== undefined;
    const [origin, { args }] = [nameOf(type), type];
    return (
      origin !== 'typing.Literal' &&
      (origin === 'typing.Annotated' && args.length > 2 ? args.slice(0, 1) : args).some(isQuoted)
    );
  };
  const { scopes, layout } = m.state(Modules);
  const isPostponed = nameOf(scopes.get(at.file.path)?.find('annotations')?.value) === '__future__.annotations';
  const isRewritten = isPostponed || [...parameters.map(({ annotation }) => annotation), returns].some(isQuoted);
  if (!isRewritten || layout.versionOf('fastmcp', at.file.path).major >= 4) return undefined;
  return unknown(
    at,
    'is keyword-only, so `fastmcp` before version 4 drops its default, and the project allows those versions',
  );
}

const UNSTRUCTURED = {
  mcp: /^(typing\.Any|builtins\.(dict|list|set|tuple|object)|mcp\.(Image|Audio|CallToolResult))$/,
  fastmcp: /^(typing\.Any|fastmcp\.(Image|Audio|File|ToolResult))$/,
};

/** Undefined where the library serves none. */
export function outputSchema(m: Machine, flavour: Flavour, { returns, code }: Signature): Value | undefined {
  if (!returns) return undefined;
  const at = code?.returns ?? returns.at;
  const { type } = unwrap(m, returns);
  const name = nameOf(type);
  const isCompact = flavour === 'fastmcp';
  if ((type.kind === 'unknown' && UNSTRUCTURED[flavour].test(name)) || (isCompact ? isNullish(type) : isEnum(type)))
    return undefined;
  if (isCompact && type.kind === 'unknown' && /\.(list|tuple|Sequence)$/i.test(name))
    return unknown(at, 'gives a schema only in some versions of `fastmcp`');
  return Generator.document(m, { isCompact, isSent: isCompact }, (generator) => {
    const isDict = type instanceof Applied && name === 'builtins.dict' && nameOf(type.args[0]) === 'builtins.str';
    const isWhole = (type.kind === 'object' && !isEnum(type)) || isDict || (isCompact && MAP.test(name));
    const schema = isWhole
      ? generator.root(returns, at)
      : objectSchema(generator, [{ name: 'result', annotation: returns, at, typeAt: at }], at);
    const title = `${code?.name}${isDict ? 'Dict' : ''}Output`;
    if (isTable(schema))
      withFields(
        m,
        schema,
        isCompact
          ? { 'x-fastmcp-wrap-result': !isWhole || undefined }
          : { title: !isWhole || isDict ? title : undefined },
      );
    // One part that pydantic cannot handle makes the library serve no schema at all.
    return generator.unsupported ?? schema;
  });
}
