// Turns the validator library's trace of every failed keyword into one fault for each thing to put right.
import type { OutputUnit } from '@cfworker/json-schema';
import { isList, isObject, type Json, type JsonObject, type JsonPath, own } from '../../model/json.js';
import { pointerTo, stepsOfPointer } from '../references.js';
import type { SchemaFault } from '../validate.js';
import { expectation, mustBeOneOf } from './expectations.js';

/** These fail only because something inside them did. */
const WRAPPERS = new Set([
  '$ref',
  'allOf',
  'if',
  'dependentSchemas',
  'properties',
  'patternProperties',
  'additionalProperties',
  'unevaluatedProperties',
  'items',
  'prefixItems',
  'additionalItems',
  'unevaluatedItems',
  'propertyNames',
]);

interface Failure extends SchemaFault {
  /** The linked schema whose keyword failed. */
  readonly schema: JsonObject;
}

/** Empty only if `errors` is: the verdict is the library's, whatever is made of its trace. */
export function faultsOf(errors: readonly OutputUnit[], linked: JsonObject, value: Json): SchemaFault[] {
  if (errors.length === 0) return [];
  const failures = failuresOf(errors, linked, value);
  if (failures.length === 0) return [{ path: [], keyword: errors[0]!.keyword, message: 'must fit its schema' }];
  // A subschema that fails evaluates nothing, which makes its properties look like strays.
  const specific = failures.filter(({ keyword }) => !keyword.startsWith('unevaluated'));
  const faults = (specific.length > 0 ? specific : failures).map(({ path, keyword, message }) => ({
    path,
    keyword,
    message,
  }));
  return [...new Map(faults.map((fault) => [`${pointerTo(fault.path)} ${fault.message}`, fault])).values()];
}

function failuresOf(errors: readonly OutputUnit[], linked: JsonObject, value: Json): Failure[] {
  const failures: Failure[] = [];
  let previous: OutputUnit | undefined;
  for (let index = 0; index < errors.length; index++) {
    const error = errors[index]!;
    const { keyword, keywordLocation, instanceLocation } = error;
    if (WRAPPERS.has(keyword)) continue;
    if (previous?.keywordLocation === keywordLocation && previous.instanceLocation === instanceLocation) continue;
    previous = error;
    const { schema, keywords } = schemaAt(keywordLocation, linked);
    // An item that `contains` passes over is at no fault.
    if (keywords.includes('contains')) continue;
    const { path, found } = partAt(instanceLocation, value);
    if (keyword === 'required') {
      const missing = (schema.required as readonly string[]).filter((name) => own(found, name) === undefined);
      for (const name of missing) failures.push({ path: [...path, name], schema, ...expectation(keyword, schema) });
      continue;
    }
    let failed = [{ path, schema, ...expectation(keyword, schema) }];
    if (keyword === 'anyOf' || keyword === 'oneOf') {
      const branches = (schema[keyword] as readonly Json[]).map((_, branch) => {
        const start = index + 1;
        while (errors[index + 1]?.keywordLocation.startsWith(`${keywordLocation}/${branch}/`)) index++;
        return failuresOf(errors.slice(start, index + 1), linked, value);
      });
      failed = failuresOfChoice(failed[0]!, branches);
    }
    const isOfName = keywords.includes('propertyNames') && !keywords.includes('anyOf') && !keywords.includes('oneOf');
    for (const failure of failed)
      failures.push(isOfName ? { ...failure, message: `has a name that ${failure.message}` } : failure);
  }
  return failures;
}

/** The faults of the one branch that the value was plainly meant for, else what the branches allow. */
function failuresOfChoice(choice: Failure, branches: readonly Failure[][]): Failure[] {
  if (branches.some((branch) => branch.length === 0))
    return [{ ...choice, message: 'must fit only one of its `oneOf` choices' }];
  const depth = choice.path.length;
  const wrongKinds = branches.map((branch) =>
    branch.find(({ path, keyword }) => path.length === depth && ['const', 'enum', 'type'].includes(keyword)),
  );
  const ofKind = branches.filter((_, index) => !wrongKinds[index]);
  if (ofKind.length === 0) return [{ ...choice, message: mustBeOneOf(wrongKinds.map((failure) => failure!.schema)) }];
  const wrongTags = ofKind.map((branch) =>
    branch.find(({ path, keyword }) => path.length === depth + 1 && keyword === 'const'),
  );
  const meant = ofKind.length === 1 ? ofKind : ofKind.filter((_, index) => !wrongTags[index]);
  if (meant.length > 0) return meant.toSorted((a, b) => a.length - b.length)[0]!;
  const sameTag = wrongTags.filter((tag) => tag!.path.at(-1) === wrongTags[0]!.path.at(-1));
  return [{ ...wrongTags[0]!, message: mustBeOneOf(sameTag.map((tag) => tag!.schema)) }];
}

/** The schema that holds the last keyword of a location, and the keywords on the way to it. */
function schemaAt(location: string, linked: JsonObject): { schema: JsonObject; keywords: string[] } {
  const steps = stepsOfPointer(decodeURIComponent(location)).slice(0, -1);
  const keywords: string[] = [];
  let schema = linked;
  for (let index = 0; index < steps.length; index++) {
    const keyword = steps[index]!;
    keywords.push(keyword);
    let next = schema[keyword];
    if (typeof next === 'string') next = own(linked.$defs, next.slice('#/$defs/'.length));
    else if (isList(next)) next = next[Number(steps[++index])];
    else if (['properties', 'patternProperties', 'dependentSchemas'].includes(keyword))
      next = own(next, steps[++index]!);
    schema = next as JsonObject;
  }
  return { schema, keywords };
}

function partAt(location: string, value: Json): { path: JsonPath; found: Json } {
  let found = value;
  const path = stepsOfPointer(decodeURIComponent(location)).map((step) => {
    const isIndex = !isObject(found);
    found = isList(found) ? found[Number(step)]! : own(found, step)!;
    return isIndex ? Number(step) : step;
  });
  return { path, found };
}
