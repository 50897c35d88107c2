// Follows every handler of a server, and settles what only the comparison of them shows.
import { groupBy } from '../../model/collections.js';
import type { FunctionEntry } from '../../model/config.js';
import { type Handler, isWrite, LEAST_SHARERS, type Operation, siteOf, routeOf } from '../../model/handler.js';
import type { Machine } from '../machine/machine.js';
import { Stored } from '../machine/request.js';
import type { Declared } from '../servers/declarations.js';
import type { Answer } from '../servers/servers.js';
import { Follower } from './follower.js';
import { Idle } from './idle.js';
import { Summaries } from './summaries.js';
import { Vouchers } from './vouchers.js';

/** One for each of what is declared. */
type Handlers = (Handler | undefined)[];

export function followAll(m: Machine, declared: readonly Declared[], functions: readonly FunctionEntry[]): Handlers {
  m.state(Vouchers).entries = functions;
  const follower = new Follower(m);
  const { values, missed } = m.state(Stored);
  const first = declared.map((one) => {
    missed.clear();
    return { handler: follower.handlerOf(one), needed: [...missed] };
  });
  // One handler may store a client that an earlier one had to take for unknown.
  const isStale = first.map(({ needed }) => needed.some((slot) => values.has(slot)));
  if (isStale.includes(true)) m.forget(Summaries, Idle);
  const handlers = declared.map((one, index) => (isStale[index] ? follower.handlerOf(one) : first[index]!.handler));
  const settled = withSharedHousekeeping(withoutCommonWork(follower, declared, handlers));
  const setting = follower.readOnlySetting;
  return setting === undefined ? settled : withReadOnlyMode(m, setting, declared, settled);
}

const isJob = (operation: Operation): boolean => isWrite(operation) && !operation.isHousekeeping;
const isGuessedCall = (operation: Operation): boolean =>
  operation.isGuess && operation.medium === 'package' && isWrite(operation);

/**
 * One function may serve several tools. What it does for every name is no evidence about any one, but a write among
 * that may be one tool's, where the choice of tool could not be followed.
 */
function withoutCommonWork(follower: Follower, declared: readonly Declared[], handlers: Handlers): Handlers {
  const result = [...handlers];
  const answerOf = (index: number): Answer | undefined =>
    declared[index]!.offers.find(({ isDispatched }) => isDispatched)?.answer;
  for (const [answer, indexes] of groupBy([...handlers.keys()], answerOf)) {
    if (!answer || indexes.length < 2) continue;
    const own = indexes.map((index) => new Set(handlers[index]!.operations.map(routeOf)));
    const common = new Set([...follower.commonTo(answer)].filter((route) => own.every((routes) => routes.has(route))));
    // The branch for another kind of tool is taken for them all, where the kind is not known.
    const guesses = indexes.map((index) => new Set(handlers[index]!.operations.filter(isGuessedCall).map(routeOf)));
    if (indexes.length >= LEAST_SHARERS)
      for (const route of guesses[0]!) if (guesses.every((routes) => routes.has(route))) common.add(route);
    for (const index of indexes) {
      const operations = handlers[index]!.operations.flatMap((operation) => {
        if (!common.has(routeOf(operation))) return [operation];
        return isJob(operation) ? [{ ...operation, effects: [] }] : [];
      });
      result[index] = { ...handlers[index]!, operations };
    }
  }
  return result;
}

/** A removal, or a write to a service, that few tools share is their job, though no argument decides it. */
function withSharedHousekeeping(handlers: Handlers): Handlers {
  const chores = handlers.flatMap((handler) => [
    ...new Set(handler?.operations.filter(({ isHousekeeping }) => isHousekeeping).map(siteOf)),
  ]);
  const sharers = groupBy(chores, (site) => site);
  const settled = (operation: Operation): Operation =>
    operation.isHousekeeping && operation.what !== 'writes a file'
      ? { ...operation, isHousekeeping: sharers.get(siteOf(operation))!.length >= LEAST_SHARERS }
      : operation;
  return handlers.map((handler) => handler && { ...handler, operations: handler.operations.map(settled) });
}

/** Each handler that writes is followed again, with the server's read-only setting on. */
function withReadOnlyMode(m: Machine, setting: string, declared: readonly Declared[], handlers: Handlers): Handlers {
  m.forget(Summaries, Idle);
  const follower = new Follower(m, true);
  return handlers.map((handler, index) => {
    const routes = new Set(handler?.operations.filter(isJob).map(routeOf));
    if (!handler || routes.size === 0) return handler;
    const { operations } = follower.handlerOf(declared[index]!)!;
    const stillWrites = operations.some((operation) => isWrite(operation) && routes.has(routeOf(operation)));
    return { ...handler, readOnlyMode: { setting, stillWrites } };
  });
}
