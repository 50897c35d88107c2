// JSON Schema validation.
import { reasonOf } from '../model/cannot-check.js';
import { working } from '../model/collections.js';
import { isObject, type Json, type JsonObject, type JsonPath, own } from '../model/json.js';
import { code } from '../model/wording.js';
import { dialectAt, dialectOf, META_SCHEMAS } from './dialects.js';
import { pointerTo, resolveReference } from './references.js';
import { subschemasOf } from './subschemas.js';
import { evaluate } from './validation/evaluate.js';

export interface SchemaFault {
  /** Into what was judged. A missing or extra property is part of it. */
  readonly path: JsonPath;
  /** The keyword that failed; `undecided` when the value could not be judged, which is no pass either. */
  readonly keyword: string;
  /** What would be right, to follow the name of the part: "must be at most 5". It never quotes the judged value. */
  readonly message: string;
}

const REFERENCES = ['$ref', '$dynamicRef', '$recursiveRef'];
const LEADS_ON = new Set([...REFERENCES, 'patternProperties']);
const LONGEST_LOOP = 100;

/** Why a value is not valid for a schema; empty if it is. `root` is the document that `schema` is part of. */
export function validate(schema: Json, value: Json, root: Json = schema): readonly SchemaFault[] {
  if (schemaFaults(root).length === 0) return evaluate(schema, value, root);
  return [{ path: [], keyword: 'undecided', message: 'cannot be judged, since the schema is not valid' }];
}

/** Why a document is not a usable JSON Schema of its dialect; empty if it is. */
export function schemaFaults(root: Json): readonly SchemaFault[] {
  if (isObject(root)) return faultsOfDocument(root);
  return typeof root === 'boolean' ? [] : [{ path: [], keyword: 'type', message: 'must be an object' }];
}

/** "`/tags/0` must be a string". `whole` stands for the empty path. */
export function describeFault({ path, message }: SchemaFault, whole = 'the value'): string {
  return `${path.length === 0 ? whole : code(pointerTo(path))} ${message}`;
}

const faultsOfDocument = working((root: JsonObject): readonly SchemaFault[] => {
  const dialect = dialectOf(root);
  if (!dialect) {
    const message = 'must name a known dialect: 2020-12, 2019-09, draft-07, draft-06 or draft-04';
    return [{ path: ['$schema'], keyword: '$schema', message }];
  }
  const { keywords, oneLevel } = META_SCHEMAS[dialect]();
  const isValid = (schema: JsonObject): boolean => {
    for (const keyword in schema) if (keywords.get(keyword)?.(schema[keyword]!) === false) return false;
    return true;
  };
  const faults: SchemaFault[] = [];
  const needsLook = (schema: JsonObject): boolean => {
    for (const keyword in schema) if (LEADS_ON.has(keyword)) return true;
    return !isValid(schema) || (typeof schema.pattern === 'string' && patternFault(schema.pattern) !== undefined);
  };
  const subschemas = subschemasOf(root, needsLook);
  let seen: Set<Json> | undefined;
  for (const { schema, path } of subschemas) {
    const found = isValid(schema) ? [] : [...evaluate(oneLevel, schema, oneLevel)];
    for (const fault of patternFaults(schema)) found.push(fault);
    for (const keyword of REFERENCES) {
      const reference = schema[keyword];
      if (typeof reference !== 'string') continue;
      const target = resolveReference(root, reference, schema);
      const message = target ? loopFault(root, schema) : unresolvedFault(reference);
      if (message) found.push({ path: [keyword], keyword, message });
      // A reference can lead under a keyword that is not JSON Schema's, such as OpenAPI's `components`.
      seen ??= new Set(subschemasOf(root).map((subschema) => subschema.schema));
      if (!target || seen.has(target.schema)) continue;
      for (const inner of subschemasOf(target.schema)) {
        if (!seen.has(inner.schema)) subschemas.push({ schema: inner.schema, path: [...target.path, ...inner.path] });
        seen.add(inner.schema);
      }
    }
    for (const fault of found) faults.push({ ...fault, path: [...path, ...fault.path] });
  }
  return faults;
});

function unresolvedFault(reference: string): string | undefined {
  if (dialectAt(reference)) return undefined;
  return reference.startsWith('#')
    ? `must lead to a schema, but there is none at ${code(reference)}`
    : `must lead to one schema in the same document; ${code(reference)} does not, and is never fetched`;
}

function loopFault(root: JsonObject, start: JsonObject): string | undefined {
  let schema: Json | undefined = start;
  for (let step = 0; step < LONGEST_LOOP; step++) {
    const reference = own(schema, '$ref');
    if (typeof reference !== 'string') break;
    schema = resolveReference(root, reference, schema)?.schema;
    if (schema === start) return 'must not lead straight back to itself';
  }
  return undefined;
}

function* patternFaults({ pattern, patternProperties }: JsonObject): Generator<SchemaFault> {
  const message = typeof pattern === 'string' && patternFault(pattern);
  if (message) yield { path: ['pattern'], keyword: 'pattern', message };
  for (const source of isObject(patternProperties) ? Object.keys(patternProperties) : []) {
    const fault = regexFault(source, 'u');
    if (fault) yield { path: ['patternProperties', source], keyword: 'patternProperties', message: fault };
  }
}

function patternFault(source: string): string | undefined {
  // Python's servers escape more than Unicode mode allows, and the specification only recommends that mode.
  return regexFault(source, 'u') && regexFault(source, '');
}

function regexFault(source: string, flags: string): string | undefined {
  try {
    RegExp(source, flags);
    return undefined;
  } catch (error) {
    return `must be an ECMAScript regular expression: ${reasonOf(error).split(': ').at(-1)!.toLowerCase()}`;
  }
}
