import { memoised } from '../model/collections.js';
import { isList, isObject, type Json, type JsonObject, type JsonPath, own, sameJson } from '../model/json.js';
import { dialectOf, hidesSiblings } from './dialects.js';
import { type Subschema, subschemasOf } from './subschemas.js';

/** A schema and the way to it from the root of its document. */
export interface Located {
  readonly schema: Json;
  readonly path: JsonPath;
}

/** The root, or a subschema with an `$id`: what the references inside it are relative to. */
interface Resource extends Subschema {
  readonly address: string;
  readonly anchors: Map<string, Subschema>;
}

interface Resources {
  /** `undefined` where different schemas claim one address. */
  readonly byAddress: ReadonlyMap<string, Resource | undefined>;
  readonly around: ReadonlyMap<Json, Resource>;
}

const ROOT_ADDRESS = 'schema://document/';

function absolute(address: string, base: string): string | undefined {
  return URL.canParse(address, base) ? new URL(address, base).href : undefined;
}

const resourcesOf = memoised((root: JsonObject): Resources => {
  const dialect = dialectOf(root);
  const byAddress = new Map<string, Resource | undefined>();
  const around = new Map<Json, Resource>();
  const open: Resource[] = [];
  for (const subschema of subschemasOf(root)) {
    const { schema, path } = subschema;
    while (open.at(-1)?.path.some((step, index) => step !== path[index])) open.pop();
    const id =
      schema !== root && hidesSiblings(schema, dialect) ? undefined : schema[dialect === 'draft-04' ? 'id' : '$id'];
    const [relative, fragment] = typeof id === 'string' ? id.split('#') : [];
    if (relative || schema === root) {
      const address = relative ? (absolute(relative, open.at(-1)?.address ?? ROOT_ADDRESS) ?? relative) : ROOT_ADDRESS;
      const resource = { ...subschema, address, anchors: new Map() };
      if (!byAddress.has(address)) byAddress.set(address, resource);
      else if (!sameJson(byAddress.get(address)?.schema ?? null, schema)) byAddress.set(address, undefined);
      open.push(resource);
    }
    const resource = open.at(-1)!;
    around.set(schema, resource);
    for (const name of [fragment, schema.$anchor, schema.$dynamicAnchor]) {
      if (typeof name === 'string') resource.anchors.set(name, subschema);
    }
  }
  return { byAddress, around };
});

function resourceAround(root: JsonObject, schema: Json): Resource {
  const { around } = resourcesOf(root);
  return around.get(schema) ?? around.get(root)!;
}

/** Follows a reference that the subschema `from` holds, inside its own document. Nothing is ever fetched. */
export function resolveReference(root: Json, reference: string, from: Json = root): Located | undefined {
  if (!isObject(root)) return undefined;
  const [address = '', encoded = ''] = reference.split('#');
  const here = resourceAround(root, from);
  const base = address === '' ? here : resourcesOf(root).byAddress.get(absolute(address, here.address) ?? address);
  if (!base) return undefined;
  const fragment = decoded(encoded);
  if (fragment !== '' && !fragment.startsWith('/')) return base.anchors.get(fragment);
  let { schema }: { schema: Json | undefined } = base;
  const path = [...base.path];
  for (const key of stepsOfPointer(fragment)) {
    path.push(isList(schema) ? Number(key) : key);
    schema = isList(schema) ? schema[Number(key)] : own(schema, key);
  }
  return isObject(schema) || typeof schema === 'boolean' ? { schema, path } : undefined;
}

/** The `$dynamicAnchor`s that come into scope with a subschema. */
export function dynamicAnchorsAround(root: JsonObject, schema: Json): (readonly [string, JsonObject])[] {
  return [...resourceAround(root, schema).anchors]
    .filter(([name, anchor]) => anchor.schema.$dynamicAnchor === name)
    .map(([name, anchor]) => [name, anchor.schema]);
}

export function stepsOfPointer(pointer: string): string[] {
  const [, ...steps] = pointer.split('/');
  return steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

export function pointerTo(path: JsonPath): string {
  return path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
