// The facts that a policy's conditions read, for each kind of subject.
import { declaredContext } from '../../constraints/context.js';
import { type Dependency, type Environment, Unknown, unknown, type Value } from '../../constraints/outcome.js';
import type { Effect, Scope, ToolContract } from '../../model/contract.js';
import { gapOver, gapTouching, type ToolDefinition } from '../../model/definition.js';
import type { FactName } from '../../model/expression.js';
import type { JsonContract } from '../../model/json-contract.js';
import { isList, isObject, type Json, type JsonPath, own, valueAt } from '../../model/json.js';
import { type Level, orderIn } from '../../model/level.js';
import { LIMITS } from '../../model/limits.js';
import { printType } from '../../model/print.js';
import type { Tool } from '../../model/project.js';
import { labelOf, layersOf, type Type } from '../../model/type.js';
import { code, withCommas } from '../../model/wording.js';
import { expandsPast, servedFieldsWithin } from '../../schemas/fields.js';
import { flattened, type ServedField, shapeOf } from '../../schemas/shape.js';
import { inputShapeOf } from '../../schemas/tool-shapes.js';
import { isEnforced } from '../../flows/claims.js';
import type { Offered } from '../offerings.js';
import { type Parameter, parametersOf } from '../parameters.js';

export class MissingLabel implements Dependency {
  readonly what: string;

  constructor(
    readonly tool: Tool,
    readonly label: 'effect' | 'sensitivity',
    /** Set when the label is a parameter's. */
    readonly parameter?: Parameter,
    /** The scale that the rule uses, when the label is there but on another. */
    readonly scale?: readonly string[],
  ) {
    this.what = `the ${label} of ${code(parameter?.name ?? tool.name)}`;
  }
}

/** One way for a caller to hold a tool's scopes, and the scope whose ceiling is being tested. */
export interface Grant {
  readonly held: readonly Scope[];
  readonly tested?: Scope;
}

function isAtLeast(label: Level | undefined, threshold: Level, tool: Tool, parameter?: Parameter): Value {
  const order = label && orderIn(threshold.scale, label, threshold);
  return order === undefined
    ? new Unknown([new MissingLabel(tool, 'sensitivity', parameter, label && threshold.scale)])
    : order >= 0;
}

type Served = Pick<ToolDefinition, 'json' | 'gaps'>;

function unread({ definition }: Tool, path: JsonPath): Unknown | undefined {
  return definition && unknownOver(definition, path);
}

function unknownOver(served: Served, path: JsonPath): Unknown | undefined {
  const gap = gapOver(served, path);
  return gap && unknown(`a part of the definition that could not be read (${gap.reason})`);
}

/** A part of a definition, in which whatever could not be read is unknown and the rest stays known. */
function partOf(served: Served | undefined, path: JsonPath): Value | undefined {
  const value = valueAt(served?.json, path);
  if (!served || !gapTouching(served, path)) return value;
  const whole = unknownOver(served, path);
  if (whole) return whole;
  const inner = served.gaps.filter((gap) => path.every((step, index) => step === gap.path[index]));
  const parts = inner.map((gap) => gap.path[path.length]!).map((key) => [key, partOf(served, [...path, key])]);
  return Object.assign(isList(value) ? [...value] : { ...(isObject(value) && value) }, Object.fromEntries(parts));
}

function textAt(served: Served | undefined, ...path: JsonPath): Value {
  const value = partOf(served, path);
  return typeof value === 'string' || value instanceof Unknown ? value : '';
}

function contractFact(
  tool: Tool,
  contract: ToolContract,
  grant: Grant,
  name: FactName,
  args: readonly Json[],
): Value | undefined {
  const [argument] = args;
  const isNamed = (named: { name: string }): boolean => argument === undefined || named.name === argument;
  switch (name) {
    case 'tool.effect':
      return contract.effect?.effects.includes(argument as Effect) ?? new Unknown([new MissingLabel(tool, 'effect')]);
    case 'tool.sensitivity':
      return isAtLeast(contract.sensitivity, argument as Level, tool);
    case 'tool_output.sensitivity':
      return contract.sensitivity ?? new Unknown([new MissingLabel(tool, 'sensitivity')]);
    case 'tool.labelled':
      return contract.effect !== undefined && contract.sensitivity !== undefined;
    case 'tool.human_approval':
      return contract.approval;
    case 'tool.capability':
      return contract.capabilities.some(isNamed);
    case 'tool.scope':
      return grant.held.some(isNamed);
    default:
      return declaredContext(contract, grant.tested)(name, args);
  }
}

function toolFact(tool: Tool, grant: Grant, name: FactName, args: readonly Json[]): Value | undefined {
  const { definition, contract } = tool;
  switch (name) {
    case 'tool.name':
      return tool.name;
    case 'tool.contracted':
      return contract !== undefined;
    case 'tool.description':
      // A tool inside a test has no definition; its `///` comment stands in.
      return definition ? textAt(definition, 'description') : (contract?.doc ?? '');
    case 'tool.title':
      return textAt(definition, 'title') || textAt(definition, 'annotations', 'title');
    case 'tool.annotations':
      return partOf(definition, ['annotations']) ?? {};
    case 'tool.schema':
      return partOf(definition, ['inputSchema']) ?? null;
    case 'tool.output_schema':
      return partOf(definition, ['outputSchema']) ?? null;
    case 'tool.enforced':
      return isEnforced(tool);
    default:
      return contract && contractFact(tool, contract, grant, name, args);
  }
}

export function offeringFacts(offering: Offered): Environment {
  return {
    fact(name) {
      if (name === 'offering.description') return textAt(offering, 'description');
      return name === 'offering.name' ? offering.name : textAt(offering, 'uri') || textAt(offering, 'uriTemplate');
    },
  };
}

/** A rule that reads contracts skips what has none: that is an error already. */
export function parametersSeenBy(tool: Tool, readsContracts: boolean): readonly Parameter[] {
  const parameters = parametersOf(tool);
  return readsContracts && parameters.some(({ field }) => !field)
    ? parameters.filter(({ field }) => field)
    : parameters;
}

/** The facts of a tool, or of one of its parameters. */
export class ToolFacts implements Environment {
  constructor(
    private readonly tool: Tool,
    private readonly grant: Grant,
    private readonly readsContracts: boolean,
    private readonly parameter?: Parameter,
  ) {}

  fact(name: FactName, args: readonly Json[]): Value | undefined {
    const value = this.parameter && parameterFact(this.tool, this.parameter, name, args[0]);
    return value === undefined ? toolFact(this.tool, this.grant, name, args) : value;
  }

  *each(): Generator<Environment | Unknown> {
    const { tool, grant, readsContracts } = this;
    for (const parameter of parametersSeenBy(tool, readsContracts))
      yield new ToolFacts(tool, grant, readsContracts, parameter);
    const more = unread(tool, ['inputSchema', 'properties']);
    if (more) yield more;
  }
}

function hasType(type: Type, name: string): boolean {
  return layersOf(type).some((layer) => {
    if (layer.names?.includes(name)) return true;
    if (layer.kind === 'literal')
      return name === typeof layer.value || (name === 'int' && Number.isInteger(layer.value));
    if (layer.kind === 'list' || layer.kind === 'union' || layer.kind === 'object') return false;
    // A dialect makes it no other type.
    if (layer.kind === 'string' && layer.meaning === name) return true;
    return name === layer.kind || name === printType(layer) || (name === 'number' && layer.kind === 'int');
  });
}

/** Every kind of value that it admits is narrowed. An object is narrowed by listing its fields, which are subjects too. */
function isConstrained(type: Type): boolean {
  if (type.bindings?.length) return true;
  if (type.kind === 'union') return type.members.every(isConstrained);
  if (type.kind === 'list') return isConstrained(type.element);
  if (type.kind === 'object') return type.fields.length > 0 && type.fields.every((field) => isConstrained(field.type));
  return type.kind === 'literal' || type.kind === 'null' || (type.kind === 'json' && type.contract !== undefined);
}

function inheritedLabel({ field, parent }: Parameter): Level | undefined {
  const inherited = parent && inheritedLabel(parent);
  return field ? labelOf(field.type, inherited) : inherited;
}

/** A keyword that could not be read is unknown, and the others stay known. */
function schemaOf(tool: Tool, served: ServedField): Value {
  const schema = flattened(inputShapeOf(tool.definition!).schema, served.schema);
  if (tool.definition!.gaps.length === 0) return schema;
  const start = ['inputSchema', ...served.path];
  const unknowns = tool.definition!.gaps.flatMap(({ path }) => {
    if (!start.every((step, index) => step === path[index])) return [];
    // `flattened` lifts the keywords of the one branch that is not `null`.
    const lifted = path[start.length] === 'anyOf' ? path.slice(start.length + 2, start.length + 3) : [];
    return [path[start.length], ...lifted].map((keyword) => [keyword, unread(tool, path)]);
  });
  const known = unknowns.length > 0 && isObject(schema) ? { ...schema, ...Object.fromEntries(unknowns) } : schema;
  return unread(tool, start) ?? known;
}

function parameterFact(tool: Tool, parameter: Parameter, name: FactName, argument?: Json): Value | undefined {
  const { field, served, parent, isOpaque } = parameter;
  switch (name) {
    case 'param.name':
      return (served ?? field)!.name;
    case 'param.optional':
      return (served ?? field)!.optional;
    case 'param.schema':
      return served ? schemaOf(tool, served) : null;
    case 'param.type':
      return field && hasType(field.type, argument as string);
    case 'param.sensitivity':
      return isAtLeast(inheritedLabel(parameter), argument as Level, tool, parameter);
    case 'param.constrained':
      return isOpaque ? parameterFact(tool, parent!, name) : field && isConstrained(field.type);
    default:
      return undefined;
  }
}

const JSON_DEFAULTS: Readonly<Record<string, Json>> = { description: '', rules: [], examples: [], schema: null };

export function jsonContractFacts({ name: contractName, json }: JsonContract): Environment {
  const root = own(json, 'schema') ?? null;
  return {
    fact: (name) =>
      name === 'json.name'
        ? contractName
        : (own(json, name.slice('json.'.length)) ?? JSON_DEFAULTS[name.slice('json.'.length)]),
    *each() {
      const shape = shapeOf(root);
      if (expandsPast(shape, LIMITS.parametersPerTool, LIMITS.jsonDepth)) {
        yield unknown(`the fields of a schema that expands past ${withCommas(LIMITS.parametersPerTool)} of them`);
        return;
      }
      for (const [, field] of servedFieldsWithin(shape)) {
        yield { fact: (name) => (name === 'field.name' ? field.name : flattened(root, field.schema)) };
      }
    },
  };
}
