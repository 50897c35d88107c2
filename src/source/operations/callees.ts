// Tells a call that reaches a service from one that only has such a name.
import { optionsOf, present } from '../machine/choices.js';
import type { Machine } from '../machine/machine.js';
import { callsBehind } from '../machine/packages.js';
import { type Call, stringOf, type Unknown, type Value } from '../machine/values.js';
import { EVERYTHING, valueAt } from './rows.js';
import { isHandedArguments, paramsIn } from './spellings.js';
import { wordsOf } from './verbs.js';

/** To make or change one of these leaves nothing behind. */
const PASSING =
  /^(client|connection|conn|pool|session|cursor|transaction|transport|stream|context|completion|embedding|query)$/;

/** Nor for these, unless the work takes time. */
const IN_MEMORY =
  /^(interface|listener|handler|hook|callback|middleware|interceptor|logger|level|timeout|interval|header|cookie|agent|proxy|encoding|hash|span|scope|attribute|timer|parser|formatter|builder|engine|argument|memory|param|parameter|option|default|credential|auth|url|uri|element|node|child|plugin|point|metric|event|log)$/;

/** Lists, tables, text and streams have these in some language. */
const OF_DATA =
  /^(add|append|insert|push|put|set|update|replace(All)?|copy|clone|merge|delete|remove(All)?|write|close|start|stop|kill|abort|cancel|reset|apply|link|truncate|destroy|drop|tag|lock|unlock|mark|increment|store|commit|move_to_end|set(UTC)?(Date|Time|Hours|Minutes|Seconds|Month|FullYear)|set_(result|exception)|put_nowait|Add|AddDate|Truncate|(Compare|Load)(And|Or)(Delete|Swap|Store))$/;

const ANSWERS = /^(execute|json)$|^(get|list|describe|search|find|fetch|read|query)/;
/** These give a way to a service, and none of its data. */
const OPENS = /^get\w*(collection|bucket|client)$/i;

/** How a method is called, and not what it acts on: `create_async`, or Go's `CreateGroupContext`. */
const VARIANT = /(_async|(?<=[a-z])Async|(?<=^[A-Z][a-z]+[A-Z]\w*?)(With)?Context)$/;

/** A method that is only a verb takes its noun from its owner: `messages().send` is `send_messages`. */
export function fullNameOf({ member: written = '', receiver }: Unknown): string {
  const member = written.replace(VARIANT, '');
  const owner = receiver?.kind === 'unknown' && receiver.call ? receiver.receiver : receiver;
  const noun = owner?.kind === 'unknown' && wordsOf(member).length === 1 ? owner.member : undefined;
  return noun && /^[a-z]\w*s$/.test(noun) ? `${member}_${noun}` : member;
}

/** `createClient`, `setTimeout` and `add_handler`, but not `deleteClient` or `createBankTransaction` with an argument. */
export function namesLocalThing(m: Machine, callee: Unknown, call: Call): boolean {
  const name = fullNameOf(callee);
  const words = wordsOf(name);
  const noun = words.length > 1 ? words.at(-1)!.replace(/s$/, '') : '';
  const isRecord =
    /^(update|patch|delete|revoke)$/.test(words[0] ?? '') ||
    (words[0] === 'create' && noun === 'transaction' && words.length > 2);
  if (isRecord && PASSING.test(noun) && isHandedArguments(m, call)) return false;
  // `agents.create` is how a client adds to a service's collection.
  return PASSING.test(noun) || (!call.isAwaited && callee.member !== 'create' && IN_MEMORY.test(noun));
}

/** `Client.create`, `new Client().start()` and an `update()` that refreshes act on the client, if no argument has a part. */
export function actsOnClient(m: Machine, callee: Unknown, call: Call): boolean {
  const isOwn = /^[\w.]*Client(\.create|\(\)\.([sS]tart|[sS]top))$/.test(callee.origin?.path ?? '');
  const isRefresh = callee.member === 'update' && call.items.length === 0 && !call.named;
  return (isOwn || isRefresh) && paramsIn(m, valueAt(m, call, callee, EVERYTHING)).length === 0;
}

/** In Go, a function that waits for a service takes a context first. Some only derive one, or start a trace. */
export function takesContext({ member = '' }: Unknown, { args: [first] }: Call): boolean {
  const isContext = (value: Value): boolean => value.kind === 'unknown' && value.origin?.module === 'context';
  return (
    first !== undefined &&
    optionsOf(first).some(isContext) &&
    !/^(With|Start|Set|Add|Append)|(Context|Ctx)$/.test(member)
  );
}

/** Go's getters have no `Get`, as in `StartTime()`. Its builders append by type, and a client is handed the server's token. */
export function isAccessor(m: Machine, { member = '' }: Unknown, { items, use }: Call): boolean {
  if (member === 'StartTime') return true;
  if (/^[A-Z][a-z]+(Time|Timestamp|Date)$/.test(member)) return items.length === 0 && use !== 'discarded';
  if (/^Set((Auth|Access|Bearer)?Token|Namespace|Address)$/.test(member))
    return paramsIn(m, ...items.map(present)).length === 0;
  return /^Append(String|Bytes?|Rune|Bool|(Int|Uint|Float)\d*)$/.test(member);
}

/** Where services are asynchronous, a call that is not awaited may still be returned, but not one of these. */
export function isInMemory({ member = '' }: Unknown, { use, isAwaited }: Call): boolean {
  const mayBeReturned = use === undefined && /^(delete|remove|update|insert|put|abort|cancel|start|stop)$/.test(member);
  return !isAwaited && ((OF_DATA.test(member) && !mayBeReturned) || /(Fields|Keys|Properties)$/.test(member));
}

/** It has the name of a built-in method, and is called on what a client has read, or on something of unknown origin. */
export function isMethodOfData(m: Machine, callee: Unknown, call: Call): boolean {
  const { origin, member = '', receiver } = callee;
  if (!m.language.servicesAreAsync && actsOnItself(callee, call)) return false;
  const replacesText = member === 'replace' && call.args.length === 2 && stringOf(call.args[0]) !== undefined;
  return !call.isAwaited && OF_DATA.test(member) && (!origin || replacesText || isAnswer(receiver));
}

/** A list is told what to remove, and a record that was fetched is not. A thread of unknown origin also starts and stops. */
function actsOnItself({ origin, member = '' }: Unknown, { items, use }: Call): boolean {
  const isSwitch = origin !== undefined && use === 'discarded' && /^(start|stop|kill)$/.test(member);
  return items.length === 0 && (isSwitch || /^(delete|remove|destroy)$/.test(member));
}

/** It is what a client has read, or a part of that. */
export function isAnswer(value: Value | undefined): boolean {
  // Redis groups some commands under `json()`.
  const reads = ({ member = '', origin }: Unknown): boolean =>
    ANSWERS.test(member) && !OPENS.test(member) && !(member === 'json' && /redis|valkey/.test(origin?.module ?? ''));
  return callsBehind(value).some(({ receiver }) => receiver?.kind === 'unknown' && reads(receiver));
}
