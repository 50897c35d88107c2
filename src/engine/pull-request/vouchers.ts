// The entries of `functions` and `guarded`, which the check takes on the configuration's word.
import { groupBy } from '../../model/collections.js';
import { isWhole } from '../../model/comparison.js';
import type { FunctionEntry } from '../../model/config.js';
import type { Effect } from '../../model/contract.js';
import { evidenceOf, type Operation } from '../../model/handler.js';
import type { Project, Tool } from '../../model/project.js';
import type { Weakening } from '../../rules/change/gate-weakened.js';
import type { PullRequest } from './pull-request.js';

type Claim = 'effect' | 'checks';

export function* newVouchers(pull: PullRequest): Generator<Weakening> {
  const { base, head, baseGate, headGate } = pull;
  for (const entry of headGate.config.functions) {
    const { name, at, checks, effect } = entry;
    if (isNewCheck(entry, pull)) yield { kind: 'checked', name, at, sink: checks! };
    if (isNewlyLow(entry, pull)) yield { kind: 'understated', name, at, effect: effect! };
    else if (effect !== undefined) {
      const known = groupBy(coveredBy(formerOf(entry, 'effect', pull), base.project), identityOf);
      const hidden = coveredBy(entry, head.project).filter((operation) => exceeds(operation, effect));
      for (const [identity, same] of groupBy(hidden, identityOf)) {
        if (same.length > (known.get(identity)?.length ?? 0))
          yield { kind: 'covered', entry, operation: same.at(-1)!, at };
      }
    }
  }
  const kept = new Set(headGate.config.functions.map((entry) => formerOf(entry, 'effect', pull)));
  for (const entry of baseGate.config.functions) {
    const { name, effect } = entry;
    if (!kept.has(entry) && effect !== undefined && effect !== 'none' && effect !== 'read' && isLost(effect, pull))
      yield { kind: 'unstated', name, effect, at: headGate.config.locate(['functions'], 'key') };
  }
  for (const { server, at } of headGate.config.guarded) {
    const names = [server, pull.formerSubject({ server }).server];
    if (!baseGate.config.guarded.some((old) => names.includes(old.server))) yield { kind: 'guarded', server, at };
  }
}

/** Head's `functions` without what they newly vouch for, so that an entry excuses nothing that it arrives with. Undefined if that is nothing. */
export function functionsOfBaseGate(pull: PullRequest): FunctionEntry[] | undefined {
  const { functions } = pull.headGate.config;
  if (!functions.some((entry) => isNewCheck(entry, pull) || isNewlyLow(entry, pull))) return undefined;
  return functions
    .map((entry) => ({
      ...entry,
      checks: isNewCheck(entry, pull) ? undefined : entry.checks,
      effect: isNewlyLow(entry, pull) ? formerOf(entry, 'effect', pull)?.effect : entry.effect,
    }))
    .filter(({ checks, effect }) => checks !== undefined || effect !== undefined);
}

/** The base's entry for the same function, also where that has moved to another file. */
function formerOf(entry: FunctionEntry, claim: Claim, { baseGate, headGate }: PullRequest): FunctionEntry | undefined {
  const isAlike = (other: FunctionEntry): boolean =>
    other.member === entry.member && (claim === 'effect' ? other.effect !== undefined : other.checks === entry.checks);
  const [before, now] = [baseGate.config.functions.filter(isAlike), headGate.config.functions.filter(isAlike)];
  const lacks =
    (entries: readonly FunctionEntry[]) =>
    (one: FunctionEntry): boolean =>
      !entries.some(({ module }) => module === one.module);
  const [left, arrived] = [before.filter(lacks(now)), now.filter(lacks(before))];
  return before.find(({ module }) => module === entry.module) ?? (arrived.length === 1 ? left[0] : undefined);
}

function isNewCheck(entry: FunctionEntry, pull: PullRequest): boolean {
  return entry.checks !== undefined && !formerOf(entry, 'checks', pull);
}

/** `none` and `read` count though they cover nothing yet: they can only hide. */
function isNewlyLow(entry: FunctionEntry, pull: PullRequest): boolean {
  const { effect } = entry;
  const former = formerOf(entry, 'effect', pull)?.effect;
  if (effect === undefined || effect === former || former === 'none') return false;
  if (effect === 'none' || effect === 'read') return true;
  if (former !== undefined && exceeds({ effects: [former] }, effect)) return true;
  return coveredBy(entry, pull.head.project).some((operation) => exceeds(operation, effect));
}

function exceeds({ effects }: Pick<Operation, 'effects'>, claimed: Effect | 'none'): boolean {
  // Without effects it could be anything, as a program or a POST could.
  if (effects.length === 0) return claimed === 'none' || claimed === 'read';
  const implied = ['read', claimed, ...(claimed === 'destructive' || claimed === 'send' ? ['write'] : [])];
  return effects.some((effect) => !implied.includes(effect));
}

/** Once for each place in the code, however many tools reach it. */
function coveredBy(entry: FunctionEntry | undefined, { tools }: Project): Operation[] {
  const operations = tools
    .flatMap(({ declaration }) => declaration?.handler?.operations ?? [])
    .filter((operation) => entry !== undefined && operation.coveredBy === entry.name);
  const placeOf = (operation: Operation): string => {
    const at = operation.way.at(-1)?.at;
    return JSON.stringify([identityOf(operation), at?.file.path, at?.start]);
  };
  return [...new Map(operations.map((operation) => [placeOf(operation), operation])).values()];
}

function identityOf({ medium, what, target, params }: Operation): string {
  return JSON.stringify([medium, what, target, params.length > 0]);
}

/** Some tool showed the effect, and shows it no more. */
function isLost(effect: Effect, { comparison }: PullRequest): boolean {
  const shows = ({ declaration }: Tool): boolean =>
    declaration?.handler !== undefined && evidenceOf(declaration.handler).includes(effect);
  return comparison.tools.some((pair) => isWhole(pair) && shows(pair.base) && !shows(pair.head));
}
