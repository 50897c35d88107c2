import { type Json, type JsonObject, own } from '../model/json.js';
import { lazy } from '../model/lazy.js';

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
  /** Each keyword of `oneLevel`, compiled ahead of time. */
  readonly keywords: ReadonlyMap<string, (value: Json) => boolean>;
}

export const META_SCHEMAS: Readonly<Record<Dialect, () => MetaSchema>> = {
  '2020-12': lazy(() => require('./generated/meta-2020-12.cjs') as MetaSchema),
  '2019-09': lazy(() => require('./generated/meta-2019-09.cjs') as MetaSchema),
  'draft-07': lazy(() => require('./generated/meta-draft-07.cjs') as MetaSchema),
  'draft-04': lazy(() => require('./generated/meta-draft-04.cjs') as MetaSchema),
};
