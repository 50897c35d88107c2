import { mistakeIn } from '../../constraints/constants.js';
import { evaluate, NO_VARIABLES } from '../../constraints/evaluate.js';
import { isKnown } from '../../constraints/outcome.js';
import { objectionsTo } from '../../constraints/values.js';
import { reachableFrom } from '../../model/expression.js';
import { printExpression, printString } from '../../model/print.js';
import { textOf } from '../../model/source.js';
import { code } from '../../model/wording.js';
import { defineRule } from '../rule.js';

export const argument = defineRule({
  id: 'contract/argument',
  severity: 'error',
  summary: 'A constant can never work where it is used.',
  explanation:
    'A URL among `hosts`, an empty root, an extension without its dot or `"DROP"` sought in lower-case text matches nothing. It refuses every call or, under `not`, guards nothing. Constants are followed into the constraints that they are passed to. A constant must also meet the constraints of its own declared type.',
  *check({ program }) {
    for (const { role, value, at } of program.constants) {
      const mistake = role !== 'regex' && mistakeIn(value, role);
      if (!mistake) continue;
      const { fault, help, meant } = mistake;
      const message = `${code(String(value))} ${fault}`;
      // The constant may be a capability's field, written elsewhere.
      const replacement = meant !== undefined && textOf(at).startsWith('"') ? printString(meant) : undefined;
      yield { subject: { file: at.file.path }, key: message, at, message, help, replacement };
    }
    for (const { type, value, at } of program.typedConstants) {
      if ([...reachableFrom(value)].some(({ kind }) => kind !== 'literal' && kind !== 'list')) continue;
      const constant = evaluate(value, NO_VARIABLES, {});
      for (const { constraint, outcome } of isKnown(constant) ? objectionsTo(type, constant, {}, '') : []) {
        if (outcome.kind !== 'fails') continue;
        const message = `${code(printExpression(value))} is refused by ${code(constraint)} of its declared type: ${outcome.reason}`;
        yield { subject: { file: at.file.path }, key: message, at, message, help: 'correct the value, or the type' };
        break;
      }
    }
  },
});
