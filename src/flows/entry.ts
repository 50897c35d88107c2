// What stands between a caller and a handler: the schema where the library validates it, and the guard.
import { judgeValue } from '../constraints/values.js';
import { working } from '../model/collections.js';
import { gapTouching, type ToolDefinition } from '../model/definition.js';
import { type Json, own } from '../model/json.js';
import { typeMeaning } from '../model/meaning.js';
import { isGuarded, soundContract, type Tool } from '../model/project.js';
import type { Span } from '../model/source.js';
import { fieldsWithin, JSON_TYPE, layersOf, membersOf, type Type } from '../model/type.js';
import { admittedBy } from '../schemas/admitted.js';
import { type Leaf, leafOf } from '../schemas/leaves.js';
import { detailedShapeOf, type Shape } from '../schemas/shape.js';
import { validate } from '../schemas/validate.js';
import { FOLDER } from '../terms/scene.js';
import { NO, PERHAPS, type Truth, YES } from '../terms/trial.js';

export const shapeOfInput = working((definition: ToolDefinition): Shape =>
  detailedShapeOf(own(definition.json, 'inputSchema') ?? {}),
);

/** The definition whose schema every call must meet. A snapshot fills the gaps of the source. */
export function validatedBy({ declaration, definition }: Tool): ToolDefinition | undefined {
  if (!declaration?.isValidated) return undefined;
  return gapTouching(declaration, ['inputSchema']) ? definition : declaration;
}

/** What one parameter can hold when the handler starts. Of a list, it speaks of the elements. */
export class Entry {
  /** The kinds of text that the schema admits. */
  readonly texts: readonly Type[];
  /** Those that the contract admits, where the guard holds calls to it. */
  readonly guarded: readonly Type[] | undefined;
  /** Equal for entries that admit the same. */
  readonly key: string;
  readonly #leaf: Leaf;
  readonly #isDoubtful: boolean;

  /** A parameter of a resource's template has no tool, and is any text. */
  constructor(
    tool: Tool | undefined,
    param: string,
    readonly at: Span,
  ) {
    const path = param.split('.');
    const validated = tool && validatedBy(tool);
    const described = validated ?? tool?.definition;
    const leaf: Leaf = described ? leafOf(shapeOfInput(described), path) : { schema: {}, depth: 0 };
    const members = validated ? membersOf(admittedBy(leaf.schema, at).type) : [JSON_TYPE];
    // Text gets out of an object as its keys, its values or its JSON, and no one string shows that.
    const isObject = !members.some(isText) && members.some(({ kind }) => kind === 'object');
    this.#leaf = validated && !isObject ? leaf : { schema: {}, depth: leaf.depth };
    this.texts = isObject ? [JSON_TYPE] : members.filter((member) => isText(member) && !isListed(member));
    this.#isDoubtful = isObject || (validated !== undefined && (leaf.isUnlisted === true || isUnread(validated, path)));
    const params = tool && isGuarded(tool) ? soundContract(tool)?.params : undefined;
    const [, field] = [...fieldsWithin(params ?? [])].find(([name]) => name === param) ?? [];
    this.guarded = field && !isObject ? layersOf(field.type).filter(isText) : undefined;
    this.key = JSON.stringify([this.#leaf, this.#isDoubtful, this.guarded?.map(typeMeaning)]);
  }

  get isList(): boolean {
    return this.#leaf.depth > 0;
  }

  admits(text: string): Truth {
    const { schema } = this.#leaf;
    const isPlain = Object.keys(schema ?? {}).every((keyword) => keyword === 'type');
    const [fault] = isPlain ? [] : validate(schema, text);
    const outcomes = this.guarded?.map((type) => judgeValue(type, text, { field: () => FOLDER }).kind);
    if ((fault && fault.keyword !== 'undecided') || outcomes?.every((kind) => kind === 'fails')) return NO;
    return fault || this.#isDoubtful || outcomes?.includes('holds') === false ? PERHAPS : YES;
  }

  /** The whole value of the parameter. */
  holding(text: string): Json {
    return Array.from({ length: this.#leaf.depth }).reduce<Json>((inner) => [inner], text);
  }
}

function isText({ kind }: Type): boolean {
  return kind === 'string' || kind === 'json';
}

/** The author chose each of its values. */
function isListed({ bindings = [] }: Type): boolean {
  return bindings.some(({ callee }) => typeof callee !== 'string' && callee.name === 'enum');
}

function isUnread({ gaps }: ToolDefinition, [name]: readonly string[]): boolean {
  return gaps.some(({ path: [part, keyword, property, ...rest] }) => {
    const isWording = ['description', 'title', 'default'].includes(String(rest.at(-1)));
    return part === 'inputSchema' && keyword === 'properties' && property === name && !isWording;
  });
}
