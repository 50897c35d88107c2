// What a served input schema now admits, whatever the contract says.
import { judgeValue } from '../../constraints/values.js';
import { memoised } from '../../model/collections.js';
import { atBase, isWhole } from '../../model/comparison.js';
import { isGuarded, soundContract, subjectOf, type Tool } from '../../model/project.js';
import { fieldsOf } from '../../model/type.js';
import { code } from '../../model/wording.js';
import type { Parameter } from '../parameters.js';
import { parameterPairsOf } from './parameter-pairs.js';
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

/** `ofContract` are the shifts of the tool's contract, which are not told twice. */
export function* servedShifts(pair: ServedPair, ofContract: readonly Shift[]): Generator<Shift> {
  const tool = pair.head;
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

    const change = valueChange(old, now, head?.name ?? 'arguments');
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

/** The contract changed in the same way. */
function isTold(
  { direction, isOnlyType }: ValueChange,
  { base, head }: ServedParameter,
  told: readonly Shift[],
): boolean {
  if (!told.some(({ kind, key }) => kind === direction.kind && key === undefined)) return false;
  if (isOnlyType || direction.kind !== 'widened') return true;
  const { witness } = direction;
  const outcomes = [base, head].map(
    (side) => witness !== undefined && side?.field && judgeValue(side.field.type, witness, {}).kind,
  );
  return outcomes[0] === 'fails' && outcomes[1] === 'holds';
}
