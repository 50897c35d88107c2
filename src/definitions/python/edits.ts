import type { Span } from '../../model/source.js';
import { type Instance, list, maybe, native, stringOf, Table, unknown, type Value } from './evaluator/values.js';
import { nameOf, type Tool } from './tools.js';

/** The attribute of a registered tool, and the key that it is served under. */
const SERVED_AS = new Map(
  Object.entries({
    name: 'name',
    title: 'title',
    description: 'description',
    parameters: 'inputSchema',
    output_schema: 'outputSchema',
    annotations: 'annotations',
  }),
);

/** Code can fetch a tool back from its server and change it. What it touches becomes unknown. */
export class Edits {
  /** By the tool's name; under `undefined`, one that stands for any tool. */
  readonly #handles = new Map<string | undefined, Instance>();

  /** `get_tool` */
  getter(at: Span): Value {
    return native(at, ({ positional }) => this.#handle(stringOf(positional[0]), at));
  }

  /** `_tools`, a dict of all of them. */
  table(at: Span): Value {
    const attributes = new Table();
    const any = this.#handle(undefined, at);
    const giving = (item: Value): Value => native(at, () => list([maybe(item)], at));
    attributes.set('get', this.getter(at)).set('__getitem__', this.getter(at));
    attributes.set('values', giving(any)).set('items', giving(list([unknown(at), any], at, 'tuple')));
    return { kind: 'instance', attributes, at };
  }

  /** `list_tools` */
  list(at: Span): Value {
    return list([maybe(this.#handle(undefined, at))], at);
  }

  /** A schema can be changed in place, so fetching it counts as changing it. */
  noteRead(self: Value, at: Span): void {
    if (self.kind === 'instance' && [...this.#handles.values()].includes(self)) {
      self.attributes.set('parameters', unknown(at));
    }
  }

  applyTo(tool: Tool): Tool {
    const { fact } = tool;
    if (fact.kind !== 'object' || this.#handles.size === 0) return tool;
    const entries = new Map(fact.entries);
    for (const handle of [this.#handles.get(undefined), this.#handles.get(nameOf(tool))]) {
      for (const [name, { at }] of handle?.attributes ?? []) {
        const key = SERVED_AS.get(name);
        if (key) entries.set(key, { key: at, value: unknown(at, 'the tool is changed after it is registered') });
      }
    }
    return { ...tool, fact: { ...fact, entries } };
  }

  #handle(name: string | undefined, at: Span): Instance {
    if (!this.#handles.has(name)) this.#handles.set(name, { kind: 'instance', attributes: new Table(), at });
    return this.#handles.get(name)!;
  }
}
