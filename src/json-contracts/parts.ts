// The parts of a contract that may be malformed. What has the wrong type is left out.
import type { JsonContract } from '../model/json-contract.js';
import { isList, isObject, type JsonObject, type JsonPath, own } from '../model/json.js';

export interface Example {
  readonly example: JsonObject;
  readonly path: JsonPath;
}

export function schemaOf({ json }: JsonContract): JsonObject | undefined {
  return isObject(json.schema) ? json.schema : undefined;
}

/** The contract's own, then each operation's. */
export function examplesOf({ json }: JsonContract): Example[] {
  const operations = isObject(json.operations) ? Object.entries(json.operations) : [];
  const holders = [
    { holder: json, path: [] },
    ...operations.map(([name, holder]) => ({ holder, path: ['operations', name] })),
  ];
  return holders.flatMap(({ holder, path }) => {
    const examples = own(holder, 'examples');
    return (isList(examples) ? examples : []).flatMap((example, index) =>
      isObject(example) ? [{ example, path: [...path, 'examples', index] }] : [],
    );
  });
}
