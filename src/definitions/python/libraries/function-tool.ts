import type { Span } from '../../../model/source.js';
import { attribute } from '../evaluator/attributes.js';
import { dictOf, field, itemsOf } from '../evaluator/containers.js';
import type { Machine } from '../evaluator/machine.js';
import { cleanDocstring } from '../evaluator/strings.js';
import {
  argument,
  type Arguments,
  constant,
  isNone,
  list,
  native,
  optionsOf,
  stringOf,
  truthOf,
  type Unknown,
  unknown,
  unlessNone,
  type Value,
  whyUnknown,
} from '../evaluator/values.js';
import { inputSchema, type Library, outputSchema, type Signature, signatureOf } from '../schema/signature.js';
import { fieldsOf, toolObject } from './tool-objects.js';

/** Where `fastmcp`'s own `@tool` keeps its arguments. */
export const KEPT_OPTIONS = '__fastmcp__';

/** The tool that a library makes of a function. The options are those of `tool(...)`, with the name first. */
export function functionTool(m: Machine, library: Library, fn: Value, passed: Arguments, at: Span): Value {
  const kept = attribute(m, fn, KEPT_OPTIONS, at);
  const options =
    kept?.kind === 'external' && kept.args
      ? { ...kept.args, named: new Map([...kept.args.named, ...passed.named]) }
      : passed;
  const option = (name: string, place?: number): Value | undefined => unlessNone(argument(options, name, place));
  const own = (name: string): Value => (fn.kind === 'unknown' ? fn : (attribute(m, fn, name, at) ?? unknown(at)));
  const signature = signatureOf(m, fn);
  const annotations = option('annotations', 3);
  const doc = library === 'mcp' ? orElse(own('__doc__'), constant('', at)) : cleanDocstring(own('__doc__'));
  const fields = {
    name: orElse(option('name', 0), own('__name__')),
    title:
      option('title', 1) ??
      (library === 'fastmcp' && annotations ? field(fieldsOf(m, annotations), 'title') : undefined),
    description: orElse(option('description', 2), doc),
    inputSchema: input(m, library, signature, options),
    outputSchema: output(m, library, signature, options),
    annotations,
    icons: option('icons'),
    _meta: option('meta'),
    enabled: options.named.get('enabled'),
    fn,
  };
  const written = signature.kind === 'unknown' ? at : signature.origin.at;
  const isDecorated = written.file === at.file && written.start >= at.start && written.end <= at.end;
  return toolObject(dictOf(fields, at), isDecorated ? at : written);
}

function orElse(value: Value | undefined, fallback: Value): Value {
  return value && truthOf(value) !== false ? value : fallback;
}

function input(m: Machine, library: Library, signature: Signature | Unknown, { named }: Arguments): Value {
  if (signature.kind === 'unknown') return signature;
  const excluded = itemsOf(m, unlessNone(named.get('exclude_args')) ?? list([], signature.origin.at));
  const doubt = excluded.find((item) => stringOf(item) === undefined);
  return doubt ? whyUnknown(doubt) : inputSchema(m, library, signature, new Set(excluded.map(stringOf)));
}

function output(m: Machine, library: Library, signature: Signature | Unknown, options: Arguments): Value | undefined {
  const wish = argument(options, library === 'mcp' ? 'structured_output' : 'output_schema');
  if (wish && wish.kind !== 'constant') return wish;
  if (wish && (library === 'fastmcp' || wish.value === false)) return undefined;
  return signature.kind === 'unknown' ? signature : outputSchema(m, library, signature);
}

/** `@tool`, `@tool("name")` and `tool(function, name="name")`. */
export function withFunction(args: Arguments, at: Span, use: (fn: Value, options: Arguments, at: Span) => void): Value {
  const [first, ...others] = args.positional;
  const isFunction =
    first && optionsOf(first).some(({ kind }) => kind === 'function' || kind === 'bound' || kind === 'instance');
  if (isFunction || (first && !isNone(first) && args.named.has('name'))) {
    use(first, { ...args, positional: others }, at);
    return first;
  }
  // An unknown argument is a function if no function follows, and a name if one does.
  const isAmbiguous = first !== undefined && optionsOf(first).every(({ kind }) => kind !== 'constant');
  if (isAmbiguous) use(whyUnknown(first), { ...args, positional: others }, at);
  return native(at, ({ positional: [fn = unknown(at)] }, site) => {
    if (!isAmbiguous) use(fn, args, site);
    return fn;
  });
}

/** `add_tool(fn, ...)` and `Tool.from_function(fn, ...)`. */
export function splitFirst(args: Arguments, at: Span): [Value, Arguments] {
  const [first, ...positional] = args.positional;
  return [first ?? args.named.get('fn') ?? args.named.get('tool') ?? unknown(at), { ...args, positional }];
}
