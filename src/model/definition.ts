import type { JsonObject, JsonPath, Locate } from './json.js';
import type { Span } from './source.js';

/** A part of a definition that could not be read. */
export interface Gap {
  /** Into the definition's JSON: `['description']`, `['inputSchema']`, `['inputSchema', 'properties', 'tags']`. */
  readonly path: JsonPath;
  readonly reason: string;
  readonly at: Span;
}

/** A tool as its server advertises it, whichever reader found it. */
export interface ToolDefinition {
  readonly name: string;
  /** The entry of `tools/list`, valid or not. What lies in a gap is left out. */
  readonly json: JsonObject;
  readonly origin: 'snapshot' | 'source';
  readonly gaps: readonly Gap[];
  readonly locate: Locate;
}

/** The gap that hides all of a path, if any. */
export function gapOver(definition: ToolDefinition, path: JsonPath): Gap | undefined {
  return definition.gaps.find((gap) => gap.path.every((step, index) => step === path[index]));
}
