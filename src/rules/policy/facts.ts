// The facts that a policy's conditions read, for each kind of subject.
import { declaredContext } from '../../constraints/context.js';
import { type Dependency, type Environment, Unknown, unknown, type Value } from '../../constraints/outcome.js';
import type { Effect, Scope, ToolContract } from '../../model/contract.js';
import { gapOver } from '../../model/definition.js';
import type { FactName } from '../../model/expression.js';
import type { JsonContract } from '../../model/json-contract.js';
import { isObject, type Json, type JsonPath, own } from '../../model/json.js';
import { type Level, orderIn } from '../../model/level.js';
import { LIMITS } from '../../model/limits.js';
import { printType } from '../../model/print.js';
import type { Tool } from '../../model/project.js';
import { labelOf, layersOf, type Type } from '../../model/type.js';
import { code, withCommas } from '../../model/wording.js';
import { expandsPast, servedFieldsWithin } from '../../schemas/fields.js';
import { flattened, type ServedField, shapeOf } from '../../schemas/shape.js';
import { inputShapeOf } from '../../schemas/tool-shapes.js';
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

function unread({ definition }: Tool, path: JsonPath): Unknown | undefined {
  const gap = definition && gapOver(definition, path);
  return gap && unknown(`a part of the definition that could not be read (${gap.reason})`);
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
  if (name === 'tool.name') return tool.name;
  if (name === 'tool.contracted') return tool.contract !== undefined;
  if (name !== 'tool.description') return tool.contract && contractFact(tool, tool.contract, grant, name, args);
  // A tool inside a test has no definition; its `///` comment stands in.
  const description = tool.definition ? own(tool.definition.json, 'description') : tool.contract?.doc;
  return unread(tool, ['description']) ?? (typeof description === 'string' ? description : '');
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
  const start = ['inputSchema', ...served.path];
  const unknowns = tool.definition!.gaps.flatMap(({ path }) => {
    if (!start.every((step, index) => step === path[index])) return [];
    // `flattened` lifts the keywords of the one branch that is not `null`.
    const lifted = path[start.length] === 'anyOf' ? path.slice(start.length + 2, start.length + 3) : [];
    return [path[start.length], ...lifted].map((keyword) => [keyword, unread(tool, path)]);
  });
  return unknowns.length > 0 && isObject(schema) ? { ...schema, ...Object.fromEntries(unknowns) } : schema;
}

function parameterFact(tool: Tool, parameter: Parameter, name: FactName, argument?: Json): Value | undefined {
  const { field, served, parent, isOpaque } = parameter;
  switch (name) {
    case 'param.name':
      return (served ?? field)!.name;
    case 'param.optional':
      return (served ?? field)!.optional;
    case 'param.schema':
      return served ? (unread(tool, ['inputSchema', ...served.path]) ?? schemaOf(tool, served)) : null;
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
