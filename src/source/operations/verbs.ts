// What the name of a package's method, a subcommand or an endpoint says that it does.
import { callsBehind } from '../machine/packages.js';
import type { Call, Unknown } from '../machine/values.js';
import type { Deed } from './deeds.js';

const VERBS: Readonly<Record<Exclude<Deed, 'unknown' | 'send'>, string>> = {
  read: `get list describe read fetch find search query lookup retrieve show view count check exists has is head scan
    select download export stat status info ls cat diff log logs inspect explain aggregate distinct estimate estimated
    preview validate verify test ping watch browse filter iter iterate paginate load peek compare analyze analyse
    evaluate simulate discover detect suggest recommend predict embed rerank scroll history version top whoami
    acquire authenticate resolve parse format wait poll decode encode convert render extract calculate compute to as`,
  write: `create add insert upsert put patch update modify edit set write save store upload import replace rename move
    copy clone fork merge commit push apply attach detach assign unassign associate disassociate link unlink enable
    disable activate deactivate start stop restart reboot pause resume suspend cancel abort approve unapprove promote reject close reopen
    archive unarchive restore reset rollback revert submit publish deploy provision install uninstall register
    deregister unregister grant invite subscribe unsubscribe tag untag mark lock unlock transfer refund charge pay
    trigger schedule scale rotate append increment decrement transition mutate alter change upgrade migrate retry rerun`,
  remove: 'delete del remove rm drop destroy purge erase wipe truncate terminate revoke prune trash expunge',
};

const DEEDS = new Map(
  Object.entries(VERBS).flatMap(([deed, verbs]) => verbs.split(/\s+/).map((verb) => [verb, deed as Deed] as const)),
);

/** They come before the verb: `batchDelete`, `admin_create_user`. */
const PREFIX = /^(batch|bulk|admin|async|try|force|transact|do)$/;

/** These are verbs wherever they stand: `files_list`, `containerFileDelete`. */
const AFTER_NOUN = /^(create|add|delete|update|write|remove|list|get|read|exists|search|info)$/;

/** To make or change one of these leaves nothing behind. */
const PASSING =
  /^(client|connection|conn|pool|session|cursor|transaction|transport|stream|context|completion|embedding|query)$/;
/** Nor for these, unless the work takes time. */
const IN_MEMORY =
  /^(interface|listener|handler|hook|callback|middleware|interceptor|logger|level|timeout|interval|header|cookie|agent|proxy|encoding|hash|span|scope|attribute|timer|parser|formatter|builder|engine|argument|option|default|credential|auth|url|uri|element|node|child|plugin|point|metric|event|log)$/;
const MESSAGE = /^(e?mail|message|sms|notification|invitation|draft|tweet)s?$/;
/** Reading takes these too: a query is started, and a search is submitted. */
const WEAK =
  /^(start|stop|cancel|abort|close|submit|trigger|retry|reset|load|apply|set|lock|unlock|copy|clone|import)$/;

/** Lists, tables, text and streams have these in some language. */
const OF_DATA =
  /^(add|append|insert|push|put|set|update|replace(All)?|copy|clone|merge|delete|remove(All)?|write|close|start|stop|abort|cancel|reset|apply|link|truncate|destroy|drop|tag|lock|unlock|mark|increment|store|commit|move_to_end|set(UTC)?(Date|Time|Hours|Minutes|Seconds|Month|FullYear)|set_(result|exception)|put_nowait)$/;

export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}

export function deedOfWord(word: string | undefined): Deed | undefined {
  return DEEDS.get(word ?? '');
}

/** Undefined for a name that begins with no known verb. */
export function deedOfName(name: string): Deed | undefined {
  const words = wordsOf(name);
  const [verb = '', ...rest] = PREFIX.test(words[0] ?? '') ? words.slice(1) : words;
  if (/^(send|post|reply|forward)$/.test(verb)) return rest.some((word) => MESSAGE.test(word)) ? 'send' : undefined;
  // `findOneAndDelete`, `get_or_create`
  const second = rest.findLast((_, place) => /^(and|or)$/.test(rest[place - 1] ?? ''));
  const deed = deedOfWord(verb) ?? deedOfWord(rest.find((word) => AFTER_NOUN.test(word)));
  return deed === 'read' ? (deedOfWord(second) ?? deed) : deed;
}

/** A method that is only a verb takes its noun from its owner: `messages().send` is `send_messages`. */
export function fullNameOf({ member = '', receiver }: Unknown): string {
  const owner = receiver?.kind === 'unknown' && receiver.call ? receiver.receiver : receiver;
  const noun = owner?.kind === 'unknown' && wordsOf(member).length === 1 ? owner.member : undefined;
  return noun && /^[a-z]\w*s$/.test(noun) ? `${member}_${noun}` : member;
}

export function hasWeakVerb(name: string): boolean {
  return WEAK.test(wordsOf(name)[0] ?? '');
}

/** `createClient`, `setTimeout`, `add_handler` */
export function namesLocalThing(name: string, { isAwaited }: Call): boolean {
  const words = wordsOf(name);
  const noun = words.length > 1 ? words.at(-1)!.replace(/s$/, '') : '';
  return PASSING.test(noun) || (!isAwaited && IN_MEMORY.test(noun));
}

/** Where services are asynchronous, a call that is not awaited may still be returned, but not one of these. */
export function isInMemory({ member = '' }: Unknown, { use, isAwaited }: Call): boolean {
  const mayBeReturned = use === undefined && /^(delete|remove|update|insert|put|abort|cancel|start|stop)$/.test(member);
  return !isAwaited && OF_DATA.test(member) && !mayBeReturned;
}

/** It has the name of a built-in method, and is called on what a client has read, or on something of unknown origin. */
export function isMethodOfData({ origin, member = '', receiver }: Unknown, { isAwaited }: Call): boolean {
  const isAnswer = ({ receiver: callee }: Unknown): boolean =>
    callee?.kind === 'unknown' &&
    /^(execute|json)$|^(get|list|describe|search|find|fetch|read|query)/.test(callee.member ?? '');
  return !isAwaited && OF_DATA.test(member) && (!origin || callsBehind(receiver).some(isAnswer));
}
