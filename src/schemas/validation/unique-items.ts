// The validator library compares each pair of a list's items, and has no place to plug in another way. So the long
// lists that repeat an item are found first, in one pass over the value, and the schema then rules out just those.
import { canonicalJson, isList, type Json, type JsonObject } from '../../model/json.js';

const MOST_COMPARED_IN_PAIRS = 64;
const FAILURE = { failsAs: 'uniqueItems', expected: 'must not repeat an item' };

export class UniqueItems {
  /** The library prints an `enum` for each value that is not in it, so this one prints as nothing. */
  readonly #repeating: Json[] = Object.assign([], { toJSON: () => null });
  #isUsed = false;

  /** A linked schema that means `uniqueItems: true`, for the value that was last given to `prepareFor`. */
  check(): JsonObject {
    this.#isUsed = true;
    return {
      if: { maxItems: MOST_COMPARED_IN_PAIRS },
      // oxlint-disable-next-line unicorn/no-thenable
      then: { uniqueItems: true, ...FAILURE },
      else: { not: { enum: this.#repeating }, ...FAILURE },
    };
  }

  prepareFor(value: Json): void {
    this.#repeating.length = 0;
    if (this.#isUsed) this.#collect(value);
  }

  #collect(value: Json): void {
    if (typeof value !== 'object' || value === null) return;
    const isLong = isList(value) && value.length > MOST_COMPARED_IN_PAIRS;
    if (isLong && new Set(value.map(canonicalJson)).size < value.length) this.#repeating.push(value);
    for (const part of Object.values(value)) this.#collect(part);
  }
}
