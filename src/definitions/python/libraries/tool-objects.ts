// A tool is kept as the object that the library makes, since the checked code can fetch it back and change it.
import type { Span } from '../../../model/source.js';
import { copied } from '../evaluator/builtins.js';
import { emptyDict, entriesOf, field, itemsOf, put, update } from '../evaluator/containers.js';
import type { Machine } from '../evaluator/machine.js';
import { fill } from '../evaluator/methods.js';
import {
  constant,
  type Dict,
  type External,
  external,
  given,
  isNone,
  list,
  native,
  optionsOf,
  present,
  shortName,
  stringOf,
  type Value,
} from '../evaluator/values.js';
import { camelCase } from '../schema/properties.js';

const MODEL = /^mcp\.(Tool|ToolAnnotations|Icon|ListToolsResult)(\.model_validate)?\(\)$/;
const SENT_AS = new Map([
  ['meta', '_meta'],
  ['parameters', 'inputSchema'],
]);

export function toolObject(fields: Dict, at: Span): External {
  return external('mcp.Tool()', at, given(fields));
}

export function isModel(value: Value): value is External & Required<External> {
  return value.kind === 'external' && value.args !== undefined && MODEL.test(shortName(value));
}

function sentName(name: string): string {
  return SENT_AS.get(name) ?? (/_(hint|schema|type)$/.test(name) ? camelCase(name) : name);
}

/** One of the library's models, or a dict for one, as a dict with the keys that are sent. */
export function fieldsOf(m: Machine, value: Value): Value {
  if (value.kind !== 'dict' && !isModel(value)) return value;
  const sources = value.kind === 'dict' ? [given(value)] : [value.args, { positional: [], named: value.attributes }];
  const fields = emptyDict(value.at);
  for (const source of sources) {
    const renamed = emptyDict(value.at);
    for (const [key, item] of entriesOf(fill(m, emptyDict(value.at), source))) {
      const name = stringOf(key);
      put(m, renamed, name === undefined ? key : constant(sentName(name), key.at), item);
    }
    update(m, fields, renamed);
  }
  return fields;
}

/** The entry of `tools/list`. */
export function onTheWire(m: Machine, value: Value): Value {
  const fields = fieldsOf(m, value);
  if (fields.kind !== 'dict') return fields;
  const inner = (part: Value): Value => m.nested(part.at, () => onTheWire(m, part));
  for (const [key, item] of entriesOf(fields)) {
    const name = stringOf(key);
    if (isNone(item) || name === 'fn' || name === 'tags' || name === 'enabled') put(m, fields, key, undefined);
    else if (name === 'annotations') put(m, fields, key, inner(item));
    else if (name === 'icons' && item.kind === 'list') put(m, fields, key, list(item.items.map(inner), item.at));
  }
  return fields;
}

export function nameOf(m: Machine, tool: Value): Value | undefined {
  return field(fieldsOf(m, tool), 'name');
}

/** A copy that shares nothing which could be changed. */
export function toolWith(m: Machine, tool: Value, changes: Value): Value {
  const fields = fieldsOf(m, tool);
  if (fields.kind !== 'dict') return tool;
  for (const [key, item] of entriesOf(fields)) if (item.kind === 'dict') put(m, fields, key, copied(m, item, true));
  return toolObject(update(m, fields, fieldsOf(m, changes)), tool.at);
}

export function modelAttribute(m: Machine, self: Value, name: string, at: Span): Value | undefined {
  if (name === 'to_mcp_tool' || name === 'model_copy') {
    return native(at, (args) => {
      const changes = name === 'model_copy' ? args.named.get('update') : fill(m, emptyDict(at), args);
      return toolWith(m, self, changes ?? emptyDict(at));
    });
  }
  return field(fieldsOf(m, self), sentName(name));
}

/** Every tool that can be in the answer to `tools/list`. */
export function toolsIn(m: Machine, answer: Value): Value[] {
  const pages = optionsOf(answer).filter((option) => !isNone(option));
  const items = pages.flatMap((page) => itemsOf(m, field(fieldsOf(m, page), 'tools') ?? page));
  return [...new Set(items.flatMap((item) => optionsOf(present(item) ?? item)))].filter((tool) => !isNone(tool));
}
