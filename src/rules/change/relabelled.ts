import { isFollowed, MEANINGS_BY_SINK } from '../../drafts/draft-meaning.js';
import { isGuarded } from '../../fixes/type-change.js';
import type { Pair } from '../../model/comparison.js';
import type { ToolContract } from '../../model/contract.js';
import { literal, reachableFrom } from '../../model/expression.js';
import { soundContract, type Tool } from '../../model/project.js';
import { startOfPath } from '../../model/source.js';
import { type Field, fieldsOf, labelOf, layersOf, type StringMeaning, type Type } from '../../model/type.js';
import type { Parameter } from '../parameters.js';
import { parameterPairsOf } from './parameter-pairs.js';

/** Head's contract with its own constraints, under the labels and types that the base gave it. */
export function underBaseLabels(pair: Required<Pair<Tool>>): ToolContract | undefined {
  const [old, now] = [soundContract(pair.base), soundContract(pair.head)];
  if (!old || !now) return undefined;
  const formerTypes = new Map(
    parameterPairsOf(pair).map(({ base, head }) => [head?.name, base && formerType(pair, base, head)]),
  );
  const retypeFields = (fields: readonly Field[], prefix: string): Field[] =>
    fields.map((field) => {
      const name = prefix + field.name;
      return { ...field, type: retyped(formerTypes.get(name), field.type, (inner) => retypeFields(inner, `${name}.`)) };
    });
  return {
    ...now,
    effect: old.effect ?? now.effect,
    sensitivity: old.sensitivity ?? now.sensitivity,
    capabilities: [...now.capabilities, ...old.capabilities],
    params: retypeFields(now.params, ''),
  };
}

/** A `Path`, `URL` or `SqlQuery` that nothing constrains, and that is not seen to reach such a sink, was only a guess. */
function formerType(
  { base, head }: Required<Pair<Tool>>,
  old: Parameter,
  now: Parameter | undefined,
): Type | undefined {
  if (!old.field) return undefined;
  const { type } = old.field;
  const reaches = (tool: Tool, name: string | undefined): boolean =>
    tool.declaration?.handler?.flows.some(
      ({ param, sink }) => param === name && layersOf(type).some((layer) => hasMeaning(layer, MEANINGS_BY_SINK[sink])),
    ) ?? false;
  // What the base showed counts where head's handler shows nothing.
  const isReal = reaches(head, now?.name) || (!isFollowed(head) && reaches(base, old.name));
  const isClaimed = isGuarded(type) || isReadByClauses(base.contract!, old.name.split('.')[0]!);
  return isReal || isClaimed ? type : withoutMeaning(type);
}

function hasMeaning(type: Type, meaning: StringMeaning | undefined): boolean {
  return type.kind === 'string' && meaning !== undefined && type.meaning === meaning;
}

function isReadByClauses({ enforces, scopes }: ToolContract, param: string): boolean {
  const read = [...reachableFrom(...enforces.flatMap(({ args }) => args))];
  return (
    read.some((part) => part.kind === 'variable' && part.name === param) ||
    scopes.flat().some(({ permissions }) => permissions.some(({ variable }) => variable === param))
  );
}

function withoutMeaning(type: Type): Type {
  if (type.kind === 'union') return { ...type, members: type.members.map(withoutMeaning) };
  if (type.kind === 'list') return { ...type, element: withoutMeaning(type.element) };
  return type.kind === 'string' ? { kind: 'string', names: type.names } : type;
}

/** What is left of a tool whose contract is deleted: its labels and types, with nothing to restrain them. */
export function labelsAlone(base: Tool): ToolContract | undefined {
  const old = soundContract(base);
  if (!old) return undefined;
  const params = old.params.map((field) => ({ ...field, type: unconstrained(field.type) }));
  return { ...old, approval: false, scopes: [], enforces: [], params };
}

function retyped(old: Type | undefined, now: Type, retypeFields: (fields: readonly Field[]) => Field[]): Type {
  const within = (type: Type): Type => {
    if (type.kind === 'union') return { ...type, members: type.members.map(within) };
    if (type.kind === 'list') return { ...type, element: within(type.element) };
    if (type.kind === 'object' && type.fields.length > 0) return { ...type, fields: retypeFields(type.fields) };
    return old ? retypedLeaf(old, type) : type;
  };
  if (!old) return within(now);
  const names = [...(now.names ?? []), ...layersOf(old).flatMap((layer) => layer.names ?? [])];
  return { ...within(now), names, label: labelOf(old) ?? now.label };
}

function retypedLeaf(old: Type, now: Type): Type {
  const layers = layersOf(old);
  const meaning = layers.flatMap((layer) => (layer.kind === 'string' && layer.meaning ? [layer.meaning] : []))[0];
  const has = (kind: Type['kind']): boolean => layers.some((layer) => layer.kind === kind);
  switch (now.kind) {
    case 'null':
    case 'boolean':
    case 'int':
      return now;
    case 'number':
      return has('int') && !has('number') ? { ...now, kind: 'int' } : now;
    case 'literal': {
      if (!meaning || typeof now.value !== 'string') return now;
      const args = [{ kind: 'list', items: [literal(now.value)] } as const];
      return { kind: 'string', meaning, bindings: [{ callee: 'one_of', args, at: startOfPath('') }] };
    }
    case 'string':
      if (meaning) return { ...now, meaning };
      // A string can spell out a number or an object, and no constraint on those applies to it.
      return has('int') || has('number') || fieldsOf(old).length > 0 ? unconstrained(old) : now;
    default:
      return has('json') || (now.kind === 'object' && has('object') && fieldsOf(old).length === 0)
        ? now
        : unconstrained(old);
  }
}

function unconstrained(type: Type): Type {
  const bare = { ...type, bindings: undefined };
  if (bare.kind === 'union') return { ...bare, members: bare.members.map(unconstrained) };
  if (bare.kind === 'list') return { ...bare, element: unconstrained(bare.element) };
  if (bare.kind !== 'object') return bare;
  return { ...bare, fields: bare.fields.map((field) => ({ ...field, type: unconstrained(field.type) })) };
}
