import type { Problem } from './finding.js';
import type { Handler } from './handler.js';
import type { JsonObject, JsonPath, Locate } from './json.js';
import { isWithin, plainCode, type Span } from './source.js';

/** A part of a definition that could not be read. */
export interface Gap {
  /** Into the definition's JSON: `['description']`, `['inputSchema']`, `['inputSchema', 'properties', 'tags']`. */
  readonly path: JsonPath;
  readonly reason: string;
  readonly at: Span;
  /** The expression that gives the part, where `at` is only its cause. */
  readonly expression?: Span;
  /** For a text or a number: its known pieces, or those of each way in which it is served. */
  readonly pieces?: readonly string[];
}

/** A place where tools may be added whose names are unknown. */
export type Unnamed = Pick<Gap, 'reason' | 'at' | 'expression'>;

/** What tells such a place from another, wherever it stands and however it is laid out. */
export function keyOfUnnamed({ at }: Unnamed): string {
  return plainCode(at).slice(0, 60);
}

/** The code that stands for what could not be read. */
export function codeOf({ at, expression }: Pick<Gap, 'at' | 'expression'>): Span[] {
  return !expression ? [at] : isWithin(at, expression) ? [expression] : [expression, at];
}

/** A tool as its server advertises it, whichever reader found it. */
export interface ToolDefinition {
  readonly name: string;
  /** The entry of `tools/list`, valid or not. Of what lies in a gap it holds only the part that was read. */
  readonly json: JsonObject;
  readonly origin: 'snapshot' | 'source';
  readonly gaps: readonly Gap[];
  readonly locate: Locate;
  /** From source only: the whole declaration. */
  readonly extent?: Span;
  /** Undefined where the source does not show which code answers a call. */
  readonly handler?: Handler;
  /** The parameters that are served only under some condition. `json` has them all. */
  readonly conditional?: readonly string[];
  /** Those of them that are required wherever they are served. `json` does not require them, as a contract cannot. */
  readonly requiredWhereServed?: readonly string[];
  /** The parameters that are served for a function's `*args` or `**kwargs`. Undefined where that was not looked at. */
  readonly variadic?: readonly string[];
  /** The library refuses a call that does not meet the served schema. */
  readonly isValidated?: boolean;
  /** Its handler is a package's, so it was not followed. */
  readonly isHandledByPackage?: boolean;
  readonly guard?: GuardUse;
}

/** The source hands a tool's server to `guardServer`, on every path. */
export interface GuardUse {
  readonly at: Span;
  /** It only reports, or the source does not show that it does more. */
  readonly isReportOnly: boolean;
  /** The paths of the generated modules whose contracts it is given, built yet or not, without an extension. */
  readonly modules: readonly string[];
}

/** An entry of `prompts/list`, `resources/list` or `resources/templates/list`. */
export interface Offering extends Pick<ToolDefinition, 'name' | 'json' | 'origin' | 'gaps' | 'locate' | 'handler'> {
  /** From source only: the parameters of the function that answers, where its language names them. */
  readonly takes?: readonly {
    readonly name: string;
    readonly schema: JsonObject;
    readonly isRequired: boolean;
    readonly at: Span;
  }[];
}

/** What reaches the model beside the tools. A part is undefined where it was not looked at, as in an older snapshot. */
export interface Offerings {
  readonly prompts?: readonly Offering[];
  /** Templates too: they have `uriTemplate` for `uri`. */
  readonly resources?: readonly Offering[];
  readonly instructions?: readonly { readonly text: string; readonly at: Span }[];
}

/** What a server's source declares. */
export interface ServerDeclarations extends Offerings {
  /** No two share a name. */
  readonly tools: readonly ToolDefinition[];
  /** Registrations, and lists of tools, whose names are unknown. */
  readonly unnamed: readonly Unnamed[];
  /** Where the server is made ready to serve tools. */
  readonly setups: readonly Span[];
  /** Where a server that speaks over stdio surely prints to standard output. */
  readonly prints?: readonly Span[];
  /** The names of the `functions` entries that some handler calls. */
  readonly matchedFunctions?: readonly string[];
  readonly problems: readonly Problem[];
}

/** The gap that hides all of a path, if any. */
export function gapOver(definition: Pick<ToolDefinition, 'gaps'>, path: JsonPath): Gap | undefined {
  return definition.gaps.find((gap) => gap.path.every((step, index) => step === path[index]));
}

/** A gap that hides all of a path, or some part of it. */
export function gapTouching(definition: Pick<ToolDefinition, 'gaps'>, path: JsonPath): Gap | undefined {
  return definition.gaps.find((gap) => gap.path.every((step, index) => index >= path.length || step === path[index]));
}

const HOLDS_SCHEMAS = new Set<unknown>([
  'properties',
  '$defs',
  'definitions',
  'anyOf',
  'oneOf',
  'allOf',
  'prefixItems',
]);
const GIVES_STRUCTURE = new Set<unknown>(['type', 'required', '$ref', 'nullable']);

/**
 * What a path into a definition ends at: a schema, a keyword that gives names or types, the values of an enum, or a
 * detail such as a description, a default or a bound. A parameter may itself be named `description` or `properties`.
 */
export function roleOf(path: JsonPath): 'schema' | 'structure' | 'values' | 'detail' {
  if (path.length > 0 && path[0] !== 'inputSchema' && path[0] !== 'outputSchema') return 'detail';
  for (let index = 1; index < path.length; index++) {
    const keyword = path[index];
    if (HOLDS_SCHEMAS.has(keyword)) {
      if (++index === path.length) return 'structure';
    } else if (keyword !== 'items' && typeof keyword !== 'number') {
      if (GIVES_STRUCTURE.has(keyword)) return 'structure';
      return keyword === 'enum' || keyword === 'const' ? 'values' : 'detail';
    }
  }
  return 'schema';
}

/** The gaps that leave the name, type or presence of a parameter unknown. */
export function parameterGaps({ gaps }: ToolDefinition): Gap[] {
  return gaps.filter(({ path }) => path[0] !== 'outputSchema' && ['schema', 'structure'].includes(roleOf(path)));
}
