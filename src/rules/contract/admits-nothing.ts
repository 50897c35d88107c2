import { admitsNothing as proveEmpty } from '../../prover/index.js';
import { forEachType } from '../../prover/type-cache.js';
import { judgeValue } from '../../constraints/values.js';
import { isSqlBuiltin, partsOf, reachableFrom } from '../../model/expression.js';
import { printBinding } from '../../model/print.js';
import { subjectOf } from '../../model/project.js';
import { type Binding, layersOf, type Type } from '../../model/type.js';
import { code, codeList } from '../../model/wording.js';
import { parametersOf } from '../parameters.js';
import { defineServerRule } from '../rule.js';

export const admitsNothing = defineServerRule({
  id: 'contract/admits-nothing',
  severity: 'warning',
  summary: "A parameter's constraints refuse every value.",
  explanation:
    'Constraints that contradict each other, as `min(10)` and `max(1)` do, make the guard refuse every call that gives the parameter, and satisfy any policy. It is reported only when it is proved. A constraint that leaves some members of a union is ordinary narrowing.',
  *check({ tools }) {
    for (const tool of tools) {
      if (!tool.contract) continue;
      for (const { name, field } of parametersOf(tool)) {
        if (!field) continue;
        const values = layersOf(field.type).filter(
          ({ kind }) => kind !== 'list' && kind !== 'union' && kind !== 'null',
        );
        if (values.length === 0 || !values.every(isEmpty)) continue;
        const bindings = [...new Set(values.flatMap((type) => type.bindings ?? []))];
        yield {
          subject: subjectOf(tool, name),
          at: field.at,
          message: `no value of ${code(name)} meets ${codeList(bindings.map(printBinding))}`,
          help: 'loosen or remove one of its constraints',
        };
      }
    }
  },
});

const isProvedEmpty = forEachType((type) => mayBeEmpty(type) && proveEmpty(type).kind === 'proved');

function isEmpty(type: Type): boolean {
  const { bindings = [] } = type;
  // Lists of tables and words leave `SELECT 1`.
  if (type.kind === 'object' || bindings.every(({ callee }) => isSqlBuiltin(callee))) return false;
  return (bindings.length > 1 || type.kind === 'literal' || !admitsSomethingAlone(bindings[0]!)) && isProvedEmpty(type);
}

function admitsSomethingAlone({ callee, args: [argument] }: Binding): boolean {
  if (callee === 'max_length') return argument?.kind === 'literal' && Number(argument.value) >= 0;
  return callee === 'hosts'
    ? partsOf(argument!).length > 0
    : callee === 'within' || callee === 'min' || callee === 'max';
}

/** Spares ordinary parameters a proof: a plain value, or one of the constants that they name, is nearly always admitted. */
function mayBeEmpty(type: Type): boolean {
  const { bindings = [] } = type;
  const start = type.kind === 'string' && type.meaning === 'URL' ? 'https://' : '';
  const plain = judgeValue(type, type.kind === 'string' ? `${start}a` : 1, {});
  // A string faults on a constant that can never work, which is an error of its own.
  if (plain.kind !== 'fails' || (plain.isFault && type.kind === 'string')) return false;
  const roots = bindings.flatMap(({ callee, args }) => (typeof callee === 'string' ? args : [...args, callee.body]));
  return ![...reachableFrom(...roots)]
    .filter((part) => part.kind === 'literal')
    .slice(0, 4)
    .some(({ value }) => judgeValue(type, start ? `${start}${value}` : value, {}).kind === 'holds');
}
