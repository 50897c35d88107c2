import { isGuarded } from '../../fixes/type-change.js';
import { includes, type Proof } from '../../prover/index.js';
import { atBase, isWhole, type Pair } from '../../model/comparison.js';
import type { ToolContract } from '../../model/contract.js';
import { nameOf } from '../../model/expression.js';
import type { Level } from '../../model/level.js';
import { outlineMeaning, valuesMeaning } from '../../model/meaning.js';
import { printBinding, printType } from '../../model/print.js';
import { subjectOf, type Tool } from '../../model/project.js';
import {
  type Binding,
  bindingsWithin,
  type Field,
  fieldsOf,
  fieldsWithin,
  JSON_TYPE,
  labelOf,
  layersOf,
  membersOf,
  type Type,
  unionOf,
} from '../../model/type.js';
import { code, codeList } from '../../model/wording.js';
import type { Parameter } from '../parameters.js';
import { clausesImply } from './clause-shifts.js';
import { levelChange } from './label-shifts.js';
import { directionOf, PROVED, proviso, type Shift } from './shift.js';

const LONGEST_TYPE = 100;

/** The type with its constraints, much as a contract would write it. */
export function printConstrained(type: Type): string {
  const bindings = layersOf(type).flatMap((layer) => (layer.bindings ?? []).map(printBinding));
  return [printType(type), ...new Set(bindings)].join(' @ ');
}

export function meaningsOf(type: Type): string[] {
  return layersOf(type).flatMap((layer) => (layer.kind === 'string' && layer.meaning ? [layer.meaning] : []));
}

/** Equal for types with the same constraints of their own. */
export function constraintsMeaning(type: Type): string {
  return valuesMeaning({ kind: 'json', bindings: layersOf(type).flatMap(({ bindings = [] }) => bindings) });
}

/** One object with listed fields, in the same lists and under the same constraints: its fields can be compared. */
function differsOnlyInFields(old: Type, now: Type): boolean {
  const isOneObject = (type: Type): boolean => {
    const objects = layersOf(type).filter((layer) => layer.kind === 'object');
    return objects.length === 1 && objects[0]!.fields.length > 0;
  };
  return isOneObject(old) && isOneObject(now) && outlineMeaning(old) === outlineMeaning(now);
}

/** A union has no label unless all its members do, so those that have one are compared too. */
function labelChange(old: Type, now: Type): string | undefined {
  const ofLabelled = (type: Type): Level | undefined =>
    labelOf(unionOf(membersOf(type).filter((member) => labelOf(member))));
  return levelChange(labelOf(old), labelOf(now)) ?? levelChange(ofLabelled(old), ofLabelled(now));
}

/** The safeguards that a result loses. Its shape follows the `outputSchema`, whose changes are told elsewhere. */
export function* resultShifts(tool: Tool, old: ToolContract, now: ToolContract): Generator<Shift> {
  if (!old.returns) return;
  const lost = (key: string, brief: string): Shift => {
    const message = `the result of ${code(tool.name)} loses a safeguard: ${brief}`;
    return { kind: 'widened', subject: subjectOf(tool), key, at: (now.returns ?? now).at, message, brief };
  };
  if (!now.returns) return yield lost('returns', 'no longer has `returns`');
  const [olds, news] = [old.returns, now.returns].map(
    (returns) => new Map(fieldsWithin([{ ...returns, name: 'result', optional: false }])),
  );
  // A field that is gone can still come inside a value that lists none.
  const typeNow = (name: string): Type | undefined => {
    if (news!.has(name)) return news!.get(name)!.type;
    const holder = typeNow(name.slice(0, name.lastIndexOf('.')));
    return holder && fieldsOf(holder).length === 0 ? JSON_TYPE : undefined;
  };
  for (const [name, { type: before }] of olds!) {
    const after = isGuarded(before) ? typeNow(name) : undefined;
    if (!after) continue;
    const label = labelChange(before, after);
    if (label !== undefined) yield lost(`${name} sensitivity`, `sensitivity of ${code(name)} ${label}`);
    const keeps =
      constraintsMeaning(before) === constraintsMeaning(after) ||
      includes(unionOf([before, { kind: 'null' }]), after).kind === 'proved';
    if (!keeps || meaningsOf(before).some((meaning) => !meaningsOf(after).includes(meaning)))
      yield lost(name, `${code(name)} ${fromTo(printConstrained(before), printConstrained(after))}`);
  }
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

/** Of a long type, only the members, fields and constraints that differ are shown, each run after the one before it. */
function fromTo(...texts: readonly [was: string, is: string]): string {
  const sides = texts.map((text) => text.split(/(?= [|@] )|(?<=,)(?= )/));
  const [olds, news] = sides.map((parts) => new Set(parts));
  const differs = (part?: string): boolean => part !== undefined && !(olds!.has(part) && news!.has(part));
  const shown = new Set(sides.flatMap((parts) => parts.filter((part, at) => differs(part) || differs(parts[at + 1]))));
  const isLong = texts.some((text) => text.length > LONGEST_TYPE) && shown.size > 0;
  const shorten = (parts: readonly string[]): string =>
    parts.map((part, at) => (shown.has(part) ? part : at === 0 ? '…' : shown.has(parts[at - 1]!) ? ' …' : '')).join('');
  return sides.map((parts) => code(isLong ? shorten(parts) : parts.join(''), LONGEST_TYPE)).join(' → ');
}

function changedBinding(old: Type, now: Type): Binding | undefined {
  const meaningOf = (binding: Binding): string => valuesMeaning({ kind: 'json', bindings: [binding] });
  const known = new Set(bindingsWithin(old).map(meaningOf));
  return bindingsWithin(now).find((binding) => !known.has(meaningOf(binding)));
}
