import type { JsonObject, Locate } from './json.js';
import type { SourceFile } from './source.js';

/** A JSON Contracts file that holds a JSON object. The `json/` rules say whether it is valid. */
export interface JsonContract {
  /** The file's name without `.json`. */
  readonly name: string;
  readonly file: SourceFile;
  readonly json: JsonObject;
  readonly locate: Locate;
}
