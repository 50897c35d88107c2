import type { Span } from '../../model/source.js';
import type { Fact } from '../source/fact.js';
import { attribute } from './evaluator/attributes.js';
import { dictOf, emptyDict, entriesOf, field, itemsOf, put } from './evaluator/containers.js';
import type { Machine } from './evaluator/machine.js';
import { fill } from './evaluator/methods.js';
import { cleanDocstring } from './evaluator/strings.js';
import {
  argument,
  type Arguments,
  constant,
  type Dict,
  isNone,
  list,
  optionsOf,
  present,
  shortName,
  stringOf,
  truthOf,
  unknown,
  unlessNone,
  type Value,
  whyUnknown,
} from './evaluator/values.js';
import { factOfValue } from './facts.js';
import { camelCase } from './schema/properties.js';
import { inputSchema, type Library, outputSchema, signatureOf } from './schema/signature.js';

export interface Tool {
  readonly fact: Fact;
  readonly extent: Span;
  /** Absent where one handler serves all tools by name. */
  readonly handler?: Value;
}

/** The tool that a library makes of a function. `options` are those of `tool(...)`, with the name first. */
export function functionTool(m: Machine, library: Library, handler: Value, options: Arguments, at: Span): Tool {
  const option = (name: string, place?: number): Value | undefined => unlessNone(argument(options, name, place));
  const own = (name: string): Value => attribute(m, handler, name, at) ?? unknown(at);
  const orElse = (value: Value | undefined, fallback: () => Value): Value =>
    value && truthOf(value) !== false ? value : fallback();
  const signature = signatureOf(m, handler);
  const excluded = itemsOf(m, options.named.get('exclude_args') ?? list([], at)).filter((item) => !isNone(item));
  const doubt = signature.kind === 'unknown' ? signature : excluded.find((item) => stringOf(item) === undefined);
  const annotations = option('annotations', 3);
  const hints = annotations && onTheWire(m, annotations);
  const doc = library === 'mcp' ? orElse(own('__doc__'), () => constant('', at)) : cleanDocstring(own('__doc__'));

  let output = argument(options, library === 'mcp' ? 'structured_output' : 'output_schema');
  if (output?.kind === 'constant' && (library === 'fastmcp' || output.value === false)) output = undefined;
  else if (!output || output.kind === 'constant')
    output = signature.kind === 'unknown' ? signature : outputSchema(m, library, signature);

  const icons = option('icons');
  const tool = dictOf(
    {
      name:
        handler.kind === 'unknown' ? (option('name', 0) ?? handler) : orElse(option('name', 0), () => own('__name__')),
      title: option('title', 1) ?? (library === 'fastmcp' ? field(hints, 'title') : undefined),
      description: unlessNone(orElse(option('description', 2), () => doc)),
      inputSchema:
        doubt || signature.kind === 'unknown'
          ? whyUnknown(doubt!)
          : inputSchema(
              m,
              library,
              signature,
              excluded.map((item) => stringOf(item)!),
            ),
      outputSchema: output,
      annotations: hints,
      icons:
        icons &&
        list(
          itemsOf(m, icons).map((icon) => onTheWire(m, icon)),
          icons.at,
        ),
      _meta: option('meta'),
    },
    at,
  );
  const written = signature.kind === 'unknown' ? undefined : signature.origin.at;
  const isDecorated = written?.file === at.file && written.start >= at.start && written.end <= at.end;
  return { fact: factOfValue(m, tool), extent: isDecorated || !written ? at : written, handler };
}

/** One of the library's own models, or a dict for one, with the names that it is sent under. */
function onTheWire(m: Machine, value: Value): Value {
  let fields: Dict;
  if (value.kind === 'dict') fields = value;
  else if (value.kind === 'external' && value.args && /^mcp\.[A-Z]\w+(\.model_validate)?\(\)$/.test(shortName(value))) {
    fields = fill(m, fill(m, emptyDict(value.at), value.args), { positional: [], named: value.attributes! });
  } else return value;
  const sent = emptyDict(value.at);
  for (const [key, item] of entriesOf(fields)) {
    const name = stringOf(key);
    const sentKey =
      name === undefined
        ? key
        : constant(name === 'meta' ? '_meta' : /_(hint|schema|type)$/.test(name) ? camelCase(name) : name, key.at);
    if (!isNone(item))
      put(m, sent, sentKey, name === 'annotations' ? m.nested(item.at, () => onTheWire(m, item)) : item);
  }
  return sent;
}

/** Every tool that can be in what a `list_tools` handler returns. */
export function listedTools(m: Machine, result: Value): Tool[] {
  const pages = optionsOf(result).filter((option) => !isNone(option));
  const lists = pages.map(
    (page) =>
      (/^mcp\.ListToolsResult\(\)$/.test(shortName(page)) || page.kind === 'dict'
        ? field(onTheWire(m, page), 'tools')
        : page) ?? page,
  );
  const entries = lists.flatMap((tools) => itemsOf(m, tools)).flatMap((item) => optionsOf(present(item) ?? item));
  return [...new Set(entries)]
    .filter((entry) => !isNone(entry))
    .map((entry) => ({ fact: factOfValue(m, onTheWire(m, entry)), extent: entry.at }));
}

export function nameOf({ fact }: Tool): string | undefined {
  const name = fact.kind === 'object' ? fact.entries.get('name')?.value : undefined;
  return name?.kind === 'scalar' && typeof name.value === 'string' ? name.value : undefined;
}
