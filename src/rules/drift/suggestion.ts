import type { Violation } from '../../model/finding.js';
import { printName } from '../../model/print.js';
import { closest, code } from '../../model/wording.js';

/** Advice on a name that the server does not have: the served name that it most resembles, if any. */
export function suggestion(
  name: string,
  served: Iterable<string>,
  otherwise: string,
): Pick<Violation, 'help' | 'replacement'> {
  const match = closest(name, served);
  return match === undefined
    ? { help: otherwise }
    : { help: `did you mean ${code(match)}?`, replacement: printName(match) };
}
