import { includes, type Proof } from '../../prover/index.js';
import { atBase, isWhole, type Pair } from '../../model/comparison.js';
import type { ToolContract } from '../../model/contract.js';
import { nameOf } from '../../model/expression.js';
import { outlineMeaning, valuesMeaning } from '../../model/meaning.js';
import { subjectOf, type Tool } from '../../model/project.js';
import { type Binding, bindingsWithin, type Field, layersOf, type Type } from '../../model/type.js';
import { code, codeList } from '../../model/wording.js';
import type { Parameter } from '../parameters.js';
import { clausesImply } from './clause-shifts.js';
import { directionOf, PROVED, proviso, type Shift } from './shift.js';
import { fromTo, labelChange, meaningsOf, printConstrained } from './type-aspects.js';

/** One object with listed fields, in the same lists and under the same constraints: its fields can be compared. */
function differsOnlyInFields(old: Type, now: Type): boolean {
  const isOneObject = (type: Type): boolean => {
    const objects = layersOf(type).filter((layer) => layer.kind === 'object');
    return objects.length === 1 && objects[0]!.fields.length > 0;
  };
  return isOneObject(old) && isOneObject(now) && outlineMeaning(old) === outlineMeaning(now);
}

/** `old` has head's names for the parameters. */
export function* parameterShifts(
  tool: Tool,
  pairs: readonly Pair<Parameter>[],
  old: ToolContract,
  now: ToolContract,
): Generator<Shift> {
  const comparedWhole = new Set<Parameter | undefined>();
  for (const pair of pairs) {
    if (!pair.head && pair.base?.field && meaningsOf(pair.base.field.type).includes('Fingerprint')) {
      const brief = 'no longer refuses a call whose preview is stale';
      const message = `${code(tool.name)} ${brief}: its fingerprint ${code(pair.base.name)} is gone`;
      yield { kind: 'widened', subject: subjectOf(tool, pair.base.name), key: 'meaning', at: now.at, message, brief };
    }
    const isInsideWhole = comparedWhole.has(pair.head?.parent);
    if (isInsideWhole) comparedWhole.add(pair.head);
    if (!isWhole(pair) || !pair.base.field || !pair.head.field || pair.base.isOpaque) continue;
    const { head } = pair;
    const [before, after] = [pair.base.field, pair.head.field];
    const title = `${code(head.name)} of ${code(tool.name)}`;
    const place = {
      subject: subjectOf(tool, head.name),
      at: after.at,
      related: [{ at: atBase(before.at), label: 'at the base' }],
    };

    const label = labelChange(before.type, after.type);
    if (label !== undefined) {
      const message = `the sensitivity of ${title} changed: ${label}`;
      yield { ...place, kind: 'widened', key: 'sensitivity', message, brief: `sensitivity ${label}` };
    }
    let valueShift: Pick<Shift, 'kind' | 'at' | 'message' | 'brief' | 'witness'> | undefined;
    // Also inside an object that is compared whole, whose one witness and outline show no field's constraints.
    if (!differsOnlyInFields(before.type, after.type)) {
      comparedWhole.add(head);
      valueShift = shiftOfValues(title, before, after, head.parent ? undefined : [old, now]);
    }
    const lost = meaningsOf(before.type).filter((meaning) => !meaningsOf(after.type).includes(meaning));
    if (lost.length > 0 && valueShift?.kind !== 'widened') {
      const brief = `no longer declared ${codeList(lost)}`;
      yield { ...place, kind: 'widened', key: 'meaning', message: `${title} is ${brief}`, brief };
    }
    if (valueShift) yield { ...place, ...valueShift };
    if (!isInsideWhole && after.optional && !before.optional) {
      const brief = 'may now be left out';
      yield { ...place, kind: 'widened', key: 'optional', message: `${title} ${brief}`, brief };
    }
  }
}

function shiftOfValues(
  title: string,
  before: Field,
  after: Field,
  contracts: readonly [old: ToolContract, now: ToolContract] | undefined,
): Pick<Shift, 'kind' | 'at' | 'message' | 'brief' | 'witness'> | undefined {
  if (valuesMeaning(before.type) === valuesMeaning(after.type)) return undefined;
  // A constraint can move between a parameter and an `enforces` clause.
  const within = (wide: Type, narrow: Type, contract: ToolContract | undefined): Proof => {
    const proof = includes(wide, narrow);
    if (proof.kind === 'proved' || !contract?.enforces.length) return proof;
    const target = { kind: 'variable', name: after.name } as const;
    const byClauses = clausesImply(contract, contract.enforces, { kind: 'conforms', target, type: wide });
    return byClauses.kind === 'proved' ? PROVED : proof;
  };
  const direction = directionOf(within(before.type, after.type, contracts?.[1]), () =>
    within(after.type, before.type, contracts?.[0]),
  );
  if (!direction) return undefined;

  const changed = changedBinding(before.type, after.type);
  const [was, is] = [printConstrained(before.type), printConstrained(after.type)];
  const brief = was === is && changed ? `${code(nameOf(changed.callee))} changed` : fromTo(was, is);
  const at = changed && !changed.at.file.outside && changed.at.file === after.at.file ? changed.at : after.at;
  if (direction.kind === 'narrowed') return { kind: 'narrowed', at, brief, message: `${title} is narrower: ${brief}` };
  if (direction.kind === 'unproven')
    return { kind: 'unproven', at, brief, message: `${title} may admit more (${brief}): ${direction.reason}` };
  const message = `${title} admits a value that it refused: ${brief}${proviso(direction)}`;
  return { kind: 'widened', at, brief, message, witness: direction.witness };
}

function changedBinding(old: Type, now: Type): Binding | undefined {
  const meaningOf = (binding: Binding): string => valuesMeaning({ kind: 'json', bindings: [binding] });
  const known = new Set(bindingsWithin(old).map(meaningOf));
  return bindingsWithin(now).find((binding) => !known.has(meaningOf(binding)));
}
