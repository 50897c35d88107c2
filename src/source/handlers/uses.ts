// Where an argument leaves the project's code, and where a handler asks a person. Enforcement is judged at these.
import { textOf } from '../../model/source.js';
import type { Term } from '../../model/term.js';
import { sceneFor } from '../../terms/scene.js';
import { NO, Trial } from '../../terms/trial.js';
import { isApplied, termsWithin } from '../../terms/walk.js';
import { optionsOf, present } from '../machine/choices.js';
import { since } from '../machine/conditions.js';
import type { Machine } from '../machine/machine.js';
import { frozen } from '../machine/objects.js';
import { argumentNamed, eitherHolds, paramsOf, term } from '../machine/terms.js';
import { type Call, type Guard, RUN_TIME, stringOf, type Unknown, unknown, type Value } from '../machine/values.js';

// Handlers do both of these before they check a value, so neither is a use.
const TELLS =
  /^(log|debug|info|warn(ing)?|error|exception|trace|print)$|^(Debug|Info|Warn|Error|Print)(f|ln|Context)?$|(Error|Exception|Content|Result)$/;
const LOOKS_ON_DISK = /^((access|exists|pathExists|l?stat)(Sync)?|Stat|Lstat|is_?(file|dir|link)|getsize)$/;

const FILLS_FILE = /^((write|append)File(Sync)?|WriteFile)$/;
const FILLS_ITS_FILE = /^write_(text|bytes)$/;

function fieldOf(value: Value | undefined, name: string): Value | undefined {
  return value?.kind === 'object' ? value.slots.get(name)?.value : undefined;
}

/** After a call of code that is not read. Gives the call's result. */
export function afterUnreadCall(m: Machine, callee: Unknown, call: Call, result: Value): Value {
  const name = callee.member ?? textOf(call.callee);
  if (/^elicit(Input|_form)?$/.test(name) || stringOf(fieldOf(call.args[0], 'method')) === 'elicitation/create')
    return term('answer', [argumentNamed('', call.at)], call.at);
  // Whether a file is there is no check of its path.
  if (LOOKS_ON_DISK.test(name)) return paramsOf(result).length > 0 ? unknown(call.at, RUN_TIME) : result;
  // A value that comes back in the result has not left yet.
  const hasLeft = result.kind === 'unknown' && (result.params.length === 0 || call.use === 'discarded');
  if (!hasLeft || call.isNew || TELLS.test(name)) return result;
  const contentPlace = !callee.origin?.row ? -1 : FILLS_FILE.test(name) ? 1 : FILLS_ITS_FILE.test(name) ? 0 : -1;
  for (const [place, given] of (call.named ? [...call.items, call.named] : call.items).entries()) {
    const value = frozen(m, present(given));
    if (paramsOf(value).length > 0) m.request!.see({ value, isContent: place === contentPlace }, call);
  }
  return result;
}

/** What holds where a handler gives a result that is no error. */
export function conditionsOfSuccess(m: Machine, result: Value): Unknown[] {
  const guards = optionsOf(result).flatMap((option, index): Guard[] => {
    const flag = fieldOf(option, 'isError');
    return flag?.kind === 'primitive' && flag.value
      ? []
      : [result.kind === 'choice' ? result.guards?.[index] : undefined];
  });
  const last = guards.length > 0 ? guards.reduce(eitherHolds) : undefined;
  return [...since(m.conditions).map((link) => link.last), ...(last ? [last] : [])];
}

/** The conditions cannot hold when the person declines. */
export function needsConsent(conditions: readonly Term[]): boolean {
  const asked = conditions.filter((condition) =>
    [...termsWithin([condition])].some((part) => isApplied(part, 'answer')),
  );
  return asked.length > 0 && new Trial(sceneFor('', 'eval'), {}).passes(asked) === NO;
}
