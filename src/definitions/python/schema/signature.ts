import { code } from '../../../model/wording.js';
import { inherits } from '../evaluator/classes.js';
import { dictOf, isEnum, withFields } from '../evaluator/containers.js';
import { annotated, evaluate } from '../evaluator/expressions.js';
import type { Machine } from '../evaluator/machine.js';
import { docstringOf } from '../evaluator/strings.js';
import {
  type Func,
  isNone,
  type Parameter,
  quote,
  shortName,
  stringOf,
  unknown,
  type Unknown,
  type Value,
  whyUnknown,
} from '../evaluator/values.js';
import { membersOfUnion, unwrap } from './annotations.js';
import { Generator, MAP } from './generator.js';
import { objectSchema } from './properties.js';

export type Library = 'mcp' | 'fastmcp';

export interface Signature {
  readonly kind: 'signature';
  /** The function that is written with these parameters, behind any wrappers. */
  readonly origin: Func;
  readonly parameters: readonly Parameter[];
}

/** What `inspect.signature` gives. */
export function signatureOf(m: Machine, callee: Value): Signature | Unknown {
  if (callee.kind === 'bound') {
    const { positional, named, rest } = callee.args;
    if (named.size > 0 || rest)
      return unknown(callee.at, `the parameters that ${quote(callee.at)} leaves are not read`);
    const inner = m.nested(callee.at, () => signatureOf(m, callee.callee));
    return inner.kind === 'unknown' ? inner : { ...inner, parameters: inner.parameters.slice(positional.length) };
  }
  if (callee.kind !== 'function') return whyUnknown(callee);
  const { attributes, hidden, parameters } = callee;
  if (hidden) return hidden;
  const annotations = attributes.get('__annotations__');
  const isEdited = annotations && (annotations.kind !== 'dict' || annotations.keys.size > 0);
  const replaced =
    ['__signature__', '__defaults__', '__kwdefaults__'].map((name) => attributes.get(name)).find(Boolean) ??
    (isEdited ? annotations : undefined);
  if (replaced) return unknown(replaced.at, "the function's signature is changed at run time");
  const wrapped = attributes.get('__wrapped__');
  return wrapped
    ? m.nested(callee.at, () => signatureOf(m, wrapped))
    : { kind: 'signature', origin: callee, parameters };
}

/** Whether the library fills the parameter in itself. */
function isInjected(m: Machine, library: Library, { annotation, initial, scope }: Parameter): boolean {
  if (library === 'fastmcp' && /^(fastmcp|docket|uncalled_for)\..*\(\)$/.test(shortName(initial))) return true;
  if (!annotation) return false;
  const { type, metadata } = unwrap(m, annotated(m, annotation, scope), scope);
  if (metadata.some((item) => shortName(item) === 'mcp.Resolve()')) return true;
  const context = new RegExp(`^${library}\\.Context$`);
  return membersOfUnion(m, type, scope).some((member) => {
    const origin = member.kind === 'generic' ? member.origin : member;
    return origin.kind === 'class' ? inherits(origin, context) : context.test(shortName(origin));
  });
}

const DOCUMENTED_NAME = /^[ \t]*(?::param (?:\w+ )?)?(\w+)(?: ?\([^\n:]*\))? ?:/gm;

export function inputSchema(
  m: Machine,
  library: Library,
  { origin, parameters }: Signature,
  excluded: ReadonlySet<unknown>,
): Value {
  const { at } = origin.node.field('parameters') ?? origin;
  const compact = library === 'fastmcp';
  const injected = parameters.filter((parameter) => isInjected(m, library, parameter));
  const served = parameters.filter((parameter) => !excluded.has(parameter.name) && !injected.includes(parameter));
  const [, second] = injected.filter(({ annotation }) => /^[^[]*(Optional\[)?Context\b/.test(annotation?.text ?? ''));
  if (!compact && second) return unknown(second.at, '`mcp` fills in only the first `Context`');
  const starred = served.find(({ form }) => form.startsWith('*'));
  if (compact && starred)
    return unknown(starred.at, `\`fastmcp\` refuses a function with ${code(starred.form + starred.name)}`);
  const doc = compact ? (stringOf(docstringOf(origin.node)) ?? '') : '';
  const documented = new Set([...doc.matchAll(DOCUMENTED_NAME)].map(([, name]) => name));
  return Generator.document(m, { compact }, (generator) => {
    const members = served.map((parameter) => ({
      ...parameter,
      untyped: dictOf(compact ? {} : { type: 'string', title: parameter.name }, parameter.at),
      doubt:
        compact && injected.length === 0 && parameter.form === 'keyword' && parameter.initial
          ? lostDefault(m, origin, parameter)
          : undefined,
      description: documented.has(parameter.name)
        ? unknown(parameter.at, "whether the docstring describes it depends on `fastmcp`'s version")
        : undefined,
    }));
    const more = compact ? { additionalProperties: false } : { title: `${nameOf(origin)}Arguments` };
    return withFields(objectSchema(generator, members, at), more, at);
  });
}

const POSTPONES_ANNOTATIONS = /^from __future__ import .*\bannotations\b/m;

/** Before version 4, `fastmcp` copies a function whose annotations it rewrites, and forgets keyword-only defaults. */
function lostDefault(m: Machine, { node, parameters, scope }: Func, { name, at }: Parameter): Unknown | undefined {
  const isQuoted = (type: Value): boolean => {
    if (type.kind !== 'generic') return stringOf(type) !== undefined;
    const [origin, { args }] = [shortName(type), type];
    if (origin === 'typing.Literal') return false;
    return (origin === 'typing.Annotated' && args.length > 2 ? args.slice(0, 1) : args).some(isQuoted);
  };
  const annotations = [...parameters.map(({ annotation }) => annotation), node.field('return_type')];
  const isRewritten =
    POSTPONES_ANNOTATIONS.test(at.file.text) ||
    annotations.some((annotation) => annotation && isQuoted(evaluate(m, annotation, scope)));
  if (!isRewritten || m.modules.lowestMajor('fastmcp', at.file.path) >= 4) return undefined;
  return unknown(
    at,
    `\`fastmcp\` before version 4 drops the default of the keyword-only ${code(name)}, and the project allows those versions`,
  );
}

function nameOf({ node }: Func): string {
  return node.field('name')?.text ?? '<lambda>';
}

const UNSTRUCTURED = {
  mcp: /^(typing\.Any|builtins\.(dict|list|set|tuple|object)|mcp\.(Image|Audio|CallToolResult))$/,
  fastmcp: /^(typing\.Any|fastmcp\.(Image|Audio|File|ToolResult))$/,
};

/** Undefined where the library serves none. */
export function outputSchema(m: Machine, library: Library, { origin }: Signature): Value | undefined {
  const annotation = origin.node.field('return_type');
  if (!annotation) return undefined;
  const [{ at }, { scope }] = [annotation, origin];
  const written = annotated(m, annotation, scope);
  const { type } = unwrap(m, written, scope);
  const name = shortName(type);
  const compact = library === 'fastmcp';
  if ((type.kind === 'external' && UNSTRUCTURED[library].test(name)) || (compact && isNone(type))) return undefined;
  if (!compact && isEnum(type)) return undefined;
  if (compact && type.kind === 'external' && /\.(list|tuple|Sequence)$/i.test(name)) {
    return unknown(at, `whether ${quote(at)} gives a schema depends on \`fastmcp\`'s version`);
  }

  return Generator.document(m, { compact, serializing: compact }, (generator) => {
    const isDict = type.kind === 'generic' && name === 'builtins.dict' && shortName(type.args[0]) === 'builtins.str';
    let schema: Value;
    if ((type.kind === 'class' && !isEnum(type)) || isDict || (compact && MAP.test(name))) {
      schema = generator.root(written, scope, at);
      if (!compact && isDict && schema.kind === 'dict')
        withFields(schema, { title: `${nameOf(origin)}DictOutput` }, at);
    } else {
      const more = compact ? { 'x-fastmcp-wrap-result': true } : { title: `${nameOf(origin)}Output` };
      schema = withFields(objectSchema(generator, [{ name: 'result', annotation, scope, at }], at), more, at);
    }
    // One part that pydantic cannot handle makes the library serve no schema at all.
    return generator.unsupported ?? schema;
  });
}
