// The part of `drift/stale-snapshot` that is about what a model or a host reads: descriptions, titles and hints.
import { gapTouching, type ToolDefinition } from '../../model/definition.js';
import type { Violation } from '../../model/finding.js';
import { canonicalJson, type Json, type JsonPath, own } from '../../model/json.js';
import { subjectOf, type Tool } from '../../model/project.js';
import { code, oneLine } from '../../model/wording.js';
import { servedFieldsWithin } from '../../schemas/fields.js';
import { flattened } from '../../schemas/shape.js';
import { inputShapeOf } from '../../schemas/tool-shapes.js';

/** A tool in the source and in the snapshot, at the base and at head. */
export type Sides = readonly [
  wasDeclared: ToolDefinition,
  declared: ToolDefinition,
  wasServed: ToolDefinition,
  served: ToolDefinition,
];

interface Part {
  readonly path: JsonPath;
  readonly value: Json | undefined;
}

const HINTS = ['title', 'readOnlyHint', 'destructiveHint', 'idempotentHint', 'openWorldHint'].map((hint) => [
  'annotations',
  hint,
]);
const TEXTS = [['description'], ['title']];

export function* staleWording(tool: Tool, sides: Sides): Generator<Violation> {
  // Hints that are unknown as a whole are one finding.
  const isOpen = sides[1].gaps.some(({ path }) => path.join() === 'annotations');
  for (const path of isOpen ? [...TEXTS, ['annotations']] : [...TEXTS, ...HINTS]) {
    const parts = sides.map(({ json }) => ({
      path,
      value: path.reduce<Json | undefined>((outer, key) => own(outer, key), json),
    }));
    yield* stale(tool, sides, parts);
  }
  const descriptions = sides.map(parameterDescriptions);
  for (const param of descriptions[1]!.keys()) {
    const parts = descriptions.flatMap((side) => side.get(param) ?? []);
    if (parts.length === sides.length) yield* stale(tool, sides, parts, param);
  }
}

function parameterDescriptions(definition: ToolDefinition): Map<string, Part> {
  const shape = inputShapeOf(definition);
  return new Map(
    Array.from(servedFieldsWithin(shape), ([name, { path, schema }]) => [
      name,
      { path: ['inputSchema', ...path, 'description'], value: own(flattened(shape.schema, schema), 'description') },
    ]),
  );
}

function* stale(tool: Tool, sides: Sides, parts: readonly Part[], param?: string): Generator<Violation> {
  const { path } = parts[1]!;
  const [gapBefore, gap] = [0, 1].map((side) => gapTouching(sides[side]!, parts[side]!.path));
  // A parameter that is unknown as a whole is reported as that.
  if (gap && param !== undefined && gap.path.length < path.length) return;
  // Libraries differ in how they indent a docstring.
  const [wasDeclared, declared, wasServed, served] = parts.map(({ value }) =>
    typeof value === 'string' ? oneLine(value) : value === undefined ? '' : canonicalJson(value),
  );
  const isUntouched = wasServed === served;
  // A snapshot that changes with the source must change to the same, if it ever agreed with it.
  const isStale = gap
    ? isUntouched && (!gapBefore || gap.pieces?.join() !== gapBefore.pieces?.join())
    : declared !== served &&
      (gapBefore ? isUntouched : wasDeclared !== declared && (isUntouched || wasDeclared === wasServed));
  if (!isStale) return;
  const what = `${code(String(path.at(-1)))} of ${param === undefined ? '' : `${code(param)} of `}${code(tool.name)}`;
  yield {
    subject: subjectOf(tool, param),
    key: param === undefined ? path.join('.') : 'description',
    at: gap?.at ?? sides[1].locate(path),
    message: gap
      ? `the ${what} may have changed in the source, but not in the snapshot: ${gap.reason}`
      : `the ${what} was changed in the source, but the snapshot does not say the same`,
    related: [{ at: sides[3].locate(parts[3]!.path), label: 'the snapshot' }],
    help: 'make it again with `toolcharter snapshot`; if that changes nothing, merge a waiver first',
  };
}
