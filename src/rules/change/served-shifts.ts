// What a served input schema now admits, whatever the contract says.
import { addTo, memoised } from '../../model/collections.js';
import { atBase, isWhole } from '../../model/comparison.js';
import { isGuarded, soundContract, subjectOf, type Tool } from '../../model/project.js';
import { fieldsOf } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { servedFieldsWithin } from '../../schemas/fields.js';
import type { Shape, Variant } from '../../schemas/shape.js';
import type { Parameter } from '../parameters.js';
import { pairByKey, unpaired } from './likeness.js';
import { parameterPairsOf } from './parameter-pairs.js';
import { constraintsMeaning } from './type-aspects.js';
import type { ServedPair } from './served-pairs.js';
import { inputPartsOf, isPresenceKnown, type Part, pathOf, type ValueChange, valueChange } from './served-values.js';
import type { Shift } from './shift.js';

export interface ServedParameter {
  readonly old: Part;
  readonly now: Part;
  /** Neither is there for the root. */
  readonly base?: Parameter;
  readonly head?: Parameter;
}

/** The root, and each parameter that both sides serve. */
export const servedParametersOf = memoised((pair: ServedPair): ServedParameter[] => {
  const [olds, news] = [inputPartsOf(pair.base.definition), inputPartsOf(pair.head.definition)];
  const parameters = parameterPairsOf(pair)
    .filter(isWhole)
    .flatMap(({ base, head }) => {
      const [old, now] = [olds.get(base.name), news.get(head.name)];
      return old && now && head.name !== '' ? [{ old, now, base, head }] : [];
    });
  return [{ old: olds.get('')!, now: news.get('')! }, ...parameters];
});

/** The fields that tell an object from the others of its union. */
function tagOf({ properties = [] }: Variant): string {
  const tags = properties.flatMap(({ name, variants }) => {
    const [only, other] = variants();
    return !other && only?.values?.length === 1 ? [JSON.stringify([name, only.values])] : [];
  });
  return tags.toSorted().join();
}

/**
 * A field that several objects of a union have is one parameter, so a looser twin would hide its change. This has the
 * two sides of each twin, by head's dotted name.
 */
function twinsIn(parameters: readonly ServedParameter[]): Map<string, [old: Part, now: Part][]> {
  const twins = new Map<string, [Part, Part][]>();
  const objectsOf = ({ shape }: Part): Variant[] =>
    shape
      .variants()
      .flatMap((variant) => variant.items?.variants() ?? variant)
      .filter(({ type }) => type === 'object');
  for (const { old, now, head } of parameters) {
    const [olds, news] = [objectsOf(old), objectsOf(now)];
    if (olds.length < 2) continue;
    const fieldsIn = ({ shape }: Part, object: Variant): Map<string, Shape> =>
      new Map(servedFieldsWithin({ ...shape, variants: () => [object] }, head && `${head.name}.`));
    for (const [was, is] of pairByKey(unpaired(olds, news), tagOf).pairs) {
      const before = fieldsIn(old, was);
      for (const [name, shape] of fieldsIn(now, is))
        if (before.has(name))
          addTo(twins, name, [
            { ...old, shape: before.get(name)! },
            { ...now, shape },
          ]);
    }
  }
  return twins;
}

/** `ofContract` are the shifts of the tool's contract, which are not told twice. */
export function* servedShifts(pair: ServedPair, ofContract: readonly Shift[]): Generator<Shift> {
  const [tool, twins] = [pair.head, twinsIn(servedParametersOf(pair))];
  for (const parameter of servedParametersOf(pair)) {
    const { old, now, head } = parameter;
    const told = ofContract.filter(({ subject }) => head && subject.param === head.name);
    const enforced = isGuarded(tool) && !head?.isOpaque ? head?.field : undefined;
    const title = head ? `${code(head.name)} of ${code(tool.name)}` : code(tool.name);
    const shift = (kind: Shift['kind'], key: string, what: string, brief: string): Shift => ({
      kind,
      subject: subjectOf(tool, head?.name),
      key,
      at: now.definition.locate(pathOf(now), 'key'),
      related: [{ at: atBase(old.definition.locate(pathOf(old), 'key')), label: 'at the base' }],
      message: `${what}: ${brief}`,
      brief,
    });
    const stillRefused = (key: string, brief: string): Shift =>
      shift('served', key, `the schema of ${title} is looser`, `${brief}, but the guard holds it to the contract`);

    const sides = [[old, now] as const, ...((head && twins.get(head.name)) ?? [])];
    const changes = sides.flatMap(([was, is]) => valueChange(was, is, head?.name ?? 'arguments') ?? []);
    const change = changes.find(({ direction }) => direction.kind !== 'narrowed') ?? changes[0];
    if (change && !isTold(change, parameter, told)) {
      const { direction, brief } = change;
      if (direction.kind === 'narrowed') yield shift('narrowed', 'schema', `the schema of ${title} is narrower`, brief);
      else if (isStillRefused(change, parameter, tool)) yield stillRefused('schema', brief);
      else if (direction.kind === 'unproven')
        yield shift('unproven', 'schema', `the schema of ${title} may admit more`, brief);
      else
        yield {
          ...shift('widened', 'schema', `the schema of ${title} admits more`, brief),
          witness: direction.witness,
        };
    }
    if (now.optional && !old.optional && isPresenceKnown(now) && !told.some(({ key }) => key === 'optional')) {
      const brief = 'it may now be left out';
      yield enforced?.optional === false
        ? stillRefused('optional', brief)
        : shift('widened', 'optional', `the schema of ${title} admits more`, brief);
    }
  }
}

function isStillRefused(change: ValueChange, { old, now, head }: ServedParameter, tool: Tool): boolean {
  const type = head?.isOpaque ? undefined : head?.field?.type;
  if (!isGuarded(tool) || !soundContract(tool) || (head && !type)) return false;
  // The guard refuses whatever field a contract does not list.
  const listsFields = !type || fieldsOf(type).length > 0;
  if (listsFields && !valueChange(old, now, '', ['additionalProperties'])) return true;
  return type !== undefined && change.isRefusedBy(type);
}

/** The contract changed in the same way, and its change accounts for all of this one. */
function isTold(change: ValueChange, { base, head }: ServedParameter, told: readonly Shift[]): boolean {
  const { kind } = change.direction;
  if (!base?.field || !head?.field || !told.some((shift) => shift.kind === kind && shift.key === undefined))
    return false;
  const [before, after] = [base.field.type, head.field.type];
  if (kind === 'widened') return change.isRefusedBy(before);
  return constraintsMeaning(before) !== constraintsMeaning(after) || (kind === 'narrowed' && change.isRefusedBy(after));
}
