import { type Json, type JsonObject, own } from '../model/json.js';
import { Lazy } from '../model/lazy.js';

export type Dialect = '2020-12' | '2019-09' | 'draft-07' | 'draft-04';

const BY_PATH = new Map<string, Dialect>([
  ['schema', '2020-12'],
  ['draft/2020-12/schema', '2020-12'],
  ['draft/2019-09/schema', '2019-09'],
  ['draft-07/schema', 'draft-07'],
  ['draft-06/schema', 'draft-07'],
  ['draft-04/schema', 'draft-04'],
]);

/** The dialect whose meta-schema has this address. */
export function dialectAt(address: string): Dialect | undefined {
  return BY_PATH.get(/^https?:\/\/json-schema\.org\/(.*?)#?$/.exec(address)?.[1] ?? '');
}

/** Undefined when `$schema` names one that is not known. */
export function dialectOf(root: Json): Dialect | undefined {
  const address = own(root, '$schema');
  return typeof address === 'string' ? dialectAt(address) : '2020-12';
}

/** Before 2019-09, `$ref` hides the keywords beside it. */
export function hidesSiblings(schema: JsonObject, dialect: Dialect | undefined): boolean {
  return typeof schema.$ref === 'string' && (dialect === 'draft-07' || dialect === 'draft-04');
}

interface MetaSchema {
  readonly metaSchema: JsonObject;
  /** The meta-schema without its recursion: it judges a schema's own keywords. */
  readonly oneLevel: JsonObject;
  /** `oneLevel`, compiled ahead of time. */
  readonly isValid: (schema: Json) => boolean;
}

export const META_SCHEMAS: Readonly<Record<Dialect, Lazy<MetaSchema>>> = {
  '2020-12': new Lazy(() => import('./generated/meta-2020-12.js')),
  '2019-09': new Lazy(() => import('./generated/meta-2019-09.js')),
  'draft-07': new Lazy(() => import('./generated/meta-draft-07.js')),
  'draft-04': new Lazy(() => import('./generated/meta-draft-04.js')),
};
