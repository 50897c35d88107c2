// What a handler newly reaches, and a guard that comes or goes.
import { groupBy } from '../../model/collections.js';
import { atBase, type Comparison, isWhole, type Pair, whereItWas } from '../../model/comparison.js';
import type { Violation } from '../../model/finding.js';
import {
  countedOperations,
  evidenceOf,
  type Handler,
  type Operation,
  type Sink,
  type Step,
} from '../../model/handler.js';
import { isGuarded, spanOf, subjectOf, type Tool } from '../../model/project.js';
import { code, codeList } from '../../model/wording.js';
import { parameterPairsOf } from './parameter-pairs.js';
import type { Shift } from './shift.js';

interface Reach extends Pick<Violation, 'sink'> {
  /** Says what it is, and is its identity. */
  readonly what: string;
  readonly param?: string;
  readonly way: readonly Step[];
}

const SINKS: Readonly<Record<Sink, string>> = {
  shell: 'a command line',
  argument: "a program's arguments",
  file: 'a file path',
  url: 'a URL',
  sql: 'SQL text',
  eval: 'code that is run',
};

function describe({ medium, target }: Operation): string | undefined {
  if (medium === 'process') return target === undefined ? 'a process' : `the program ${code(target)}`;
  if (medium === 'http') return target === undefined ? 'the network' : `the host ${code(target)}`;
  return medium === 'code' ? SINKS.eval : undefined;
}

/** `rename` gives head's name for a parameter. */
export function reachOf(handler: Handler, rename = (param: string): string => param): Map<string, Reach> {
  const reaches = [
    ...countedOperations(handler).flatMap((operation): Reach[] => {
      const what = describe(operation);
      return what === undefined ? [] : [{ what, way: operation.way }];
    }),
    ...handler.flows.map(({ param, sink, way }): Reach => ({ what: SINKS[sink], param: rename(param), sink, way })),
  ];
  return new Map(
    reaches
      .toReversed()
      .map((reach) => [reach.param === undefined ? reach.what : `${reach.what} from ${code(reach.param)}`, reach]),
  );
}

/** `place` is the finding's for a parameter, or for the whole. */
export function* newReach(
  title: string,
  old: Handler,
  now: Handler,
  place: (key: string, param?: string) => Pick<Violation, 'subject' | 'key'>,
  rename?: (param: string) => string,
): Generator<Shift> {
  const known = reachOf(old, rename);
  for (const [key, { what, param, sink, way }] of reachOf(now)) {
    if (known.has(key)) continue;
    // What was not followed at the base may have been there already.
    const brief = `${old.isCutShort ? 'may newly reach' : 'now reaches'} ${what}`;
    yield {
      kind: old.isCutShort ? 'unproven' : 'widened',
      ...place(`reaches ${what}`, param),
      at: way[0]?.at ?? now.at,
      message: `${param === undefined ? 'the handler' : code(param)} of ${title} ${brief}`,
      brief,
      sink,
      related: way.map(({ name, at }) => ({ at, label: `calls ${code(name)}` })),
    };
  }
}

export function* handlerShifts(pair: Required<Pair<Tool>>): Generator<Shift> {
  const { base, head } = pair;
  const [old, now] = [base.declaration?.handler, head.declaration?.handler];
  if (!old || old === now || !head.declaration) return;
  if (!now || (now.isCutShort && !old.isCutShort)) {
    const brief = 'can no longer be followed to its end';
    const [at, message] = [
      head.declaration.locate(['name']),
      `the handler of ${code(head.name)} ${brief}, so it may reach more`,
    ];
    yield { kind: 'unproven', subject: subjectOf(head), key: 'handler', at, message, brief: `handler ${brief}` };
  }
  if (now && !head.contract?.effect) yield* unlabelledEffects(head, old, now);
  const rename = (param: string): string =>
    parameterPairsOf(pair).find((each) => each.base?.name === param)?.head?.name ?? param;
  if (now)
    yield* newReach(code(head.name), old, now, (key, param) => ({ subject: subjectOf(head, param), key }), rename);
}

/** With an effect in the contract this is drift. Without one, a baseline entry for the lack would let it pass. */
function* unlabelledEffects(tool: Tool, old: Handler, now: Handler): Generator<Shift> {
  const known = evidenceOf(old).flatMap((effect) => (effect === 'destructive' ? [effect, 'write'] : effect));
  const gained = evidenceOf(now).filter(
    (effect) => /^(write|destructive|send)$/.test(effect) && !known.includes(effect),
  );
  if (gained.length === 0) return;
  const brief = `handler now shows ${codeList(gained)}`;
  const message = `${code(tool.name)} has no effect in a contract, and its ${brief}`;
  yield {
    kind: old.isCutShort ? 'unproven' : 'widened',
    subject: subjectOf(tool),
    key: 'shows',
    at: now.at,
    message,
    brief,
  };
}

/** One for each server. */
export function* guardShifts(comparison: Comparison): Generator<Shift> {
  const changed = comparison.tools
    .filter(isWhole)
    .filter(({ base, head }) => head.definition && isGuarded(base) !== isGuarded(head));
  for (const same of groupBy(changed, ({ head }) => `${isGuarded(head)} ${head.server}`).values()) {
    const { base, head } = same[0]!;
    const [old, now] = [base.declaration?.guard, head.declaration?.guard];
    const names = codeList(
      same.map((pair) => pair.head.name),
      'and',
      6,
    );
    const brief = `the guard ${isGuarded(head) ? 'now' : 'no longer'} holds ${names} to ${same.length > 1 ? 'their contracts' : 'its contract'}`;
    yield {
      kind: isGuarded(head) ? 'narrowed' : 'widened',
      subject: { server: head.server },
      key: 'guard',
      at: now?.at ?? (old ? whereItWas(old.at, comparison) : spanOf(head)),
      message: brief,
      brief,
      related: old && [{ at: atBase(old.at), label: 'at the base' }],
    };
  }
}
