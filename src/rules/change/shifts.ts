import { groupBy, memoised } from '../../model/collections.js';
import { type Comparison, isWhole, type ToolPair } from '../../model/comparison.js';
import type { Violation } from '../../model/finding.js';
import { soundContract, spanOf, subjectOf, toolKey } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { clauseShifts } from './clause-shifts.js';
import { documentShifts } from './json-contracts.js';
import { labelShifts } from './label-shifts.js';
import { offeringChanges } from './offerings.js';
import { parameterPairsOf } from './parameter-pairs.js';
import { parameterShifts } from './parameter-shifts.js';
import { guardShifts, handlerShifts } from './reach.js';
import { renamed } from './renamed.js';
import { resultShifts } from './result-shifts.js';
import { scopeShifts } from './scope-shifts.js';
import { servedPairsOf } from './served-pairs.js';
import { servedShifts } from './served-shifts.js';
import type { Shift } from './shift.js';

/** Compared once, for the rules about direction. */
const shiftsIn = memoised((comparison: Comparison): readonly Shift[] => {
  const ofContracts = comparison.tools.flatMap((pair) => (pair.isChanged ? [...toolShifts(pair, comparison)] : []));
  const byTool = groupBy(ofContracts, ({ subject }) => toolKey(subject));
  return [
    ...ofContracts,
    ...servedPairsOf(comparison).flatMap((pair) => [
      ...servedShifts(pair, byTool.get(toolKey(subjectOf(pair.head))) ?? []),
    ]),
    ...comparison.tools.filter(isWhole).flatMap((pair) => [...handlerShifts(pair)]),
    ...guardShifts(comparison),
    ...documentShifts(comparison),
  ];
});

export function shiftsOfKind(comparison: Comparison, kind: Shift['kind'], help: string): Violation[] {
  const ofTools = shiftsIn(comparison).flatMap(({ kind: own, ...shift }) => (own === kind ? [{ ...shift, help }] : []));
  return [...ofTools, ...offeringChanges(comparison, kind, help)];
}

function* toolShifts(pair: ToolPair, { head: project }: Comparison): Generator<Shift> {
  if (!isWhole(pair)) return;
  const { base, head } = pair;
  const [old, now] = [soundContract(base), soundContract(head)];
  if (!old) return;
  if (!now) {
    const isUnread = head.contract ?? project.servers.find(({ name }) => name === head.server)?.partlyRead.contracts;
    const [kind, key, brief] = isUnread
      ? (['unproven', 'unread contract', 'has a contract with errors, which cannot be compared'] as const)
      : (['widened', undefined, 'has lost its contract'] as const);
    const message = `${code(head.name)} ${brief}`;
    yield { kind, key, subject: subjectOf(head), at: spanOf(head), message, brief, isConsequence: kind === 'unproven' };
    return;
  }
  const parameters = parameterPairsOf(pair);
  const names = new Map(parameters.filter(isWhole).map((parameter) => [parameter.base.name, parameter.head.name]));
  const inHeadsNames = renamed(old, (name) => names.get(name) ?? name);
  yield* labelShifts(head, old, now);
  yield* scopeShifts(head, inHeadsNames, now);
  yield* parameterShifts(head, parameters, inHeadsNames, now);
  yield* clauseShifts(head, inHeadsNames, now);
  yield* resultShifts(head, old, now);
}
