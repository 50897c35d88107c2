import { isGuarded } from '../../fixes/type-change.js';
import type { ToolContract } from '../../model/contract.js';
import { subjectOf, type Tool } from '../../model/project.js';
import { fieldsOf, fieldsWithin, JSON_TYPE, type Type, unionOf } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { includes } from '../../prover/index.js';
import type { Shift } from './shift.js';
import { constraintsMeaning, fromTo, labelChange, meaningsOf, printConstrained } from './type-aspects.js';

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
