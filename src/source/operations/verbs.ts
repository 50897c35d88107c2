// What the name of a package's method, a subcommand or an endpoint says that it does.
import type { Deed } from './deeds.js';

const VERBS: Readonly<Record<Exclude<Deed, 'unknown' | 'send'>, string>> = {
  read: `get list describe read fetch find search query lookup retrieve show view count check exists has is head scan
    select download export stat status info ls cat diff log logs inspect explain aggregate distinct estimate estimated
    preview validate verify test ping watch browse filter iter iterate paginate load peek compare analyze analyse
    evaluate simulate discover detect suggest recommend predict embed rerank scroll history version top whoami
    acquire authenticate resolve parse format wait poll decode encode convert render extract calculate compute to as`,
  write: `create add insert upsert put patch update modify edit set write save store upload import replace rename move
    copy clone fork merge commit push apply attach detach assign unassign associate disassociate link unlink enable
    disable activate deactivate start stop restart reboot pause resume suspend cancel abort authorize approve unapprove promote reject close reopen
    archive unarchive restore reset rollback revert submit publish deploy provision install uninstall register
    deregister unregister grant invite subscribe unsubscribe tag untag mark lock unlock transfer refund charge pay
    trigger schedule scale rotate append increment decrement transition mutate alter change upgrade migrate retry rerun
    rebuild unblock unpause cordon uncordon taint evict renew undo kill
    unpublish unauthorize undeploy reorder reschedule dismiss ban unban kick mute unmute pin unpin demote`,
  remove: 'delete del remove rm drop destroy purge erase wipe truncate terminate revoke prune trash expunge',
};

const DEEDS = new Map(
  Object.entries(VERBS).flatMap(([deed, verbs]) => verbs.split(/\s+/).map((verb) => [verb, deed as Deed] as const)),
);

/** They come before the verb: `batchDelete`, `admin_create_user`. */
const PREFIX = /^(batch|bulk|admin|async|try|force|transact|do)$/;

/** These are verbs wherever they stand: `files_list`, `containerFileDelete`. */
const AFTER_NOUN = /^(create|add|delete|update|write|remove|kill|stop|restart|prune|list|get|read|exists|search|info)$/;

/** As a method's name each has a harmless meaning too. As a tool's, or a service's action, it has none. */
export const OF_ACTIONS =
  /^(send|reply|forward|complete|join|leave|forget|adopt|clean|clear|broadcast|resend|accept|deny|duplicate)$/;

/** What a tool's name says that it changes, if only in the server's memory. */
export function changeNamedBy(tool: string): Deed | undefined {
  const deeds = wordsOf(tool).map(
    (word, place) => deedOfWord(word) ?? (place < 2 && OF_ACTIONS.test(word) ? 'write' : undefined),
  );
  return deeds.includes('read') ? undefined : (deeds[0] ?? deeds[1] ?? deeds.at(-1));
}

const MESSAGE = /^(e?mail|message|sms|notification|invitation|draft|tweet)s?$/;
/** Reading takes these too: a query is started, and a search is submitted. */
const WEAK =
  /^(start|stop|cancel|abort|close|submit|trigger|retry|reset|load|apply|set|lock|unlock|copy|clone|import)$/;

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
  // In `TagGet` the first word is the noun.
  if (rest.length === 1 && rest[0] === 'get') return 'read';
  // `findOneAndDelete`, `get_or_create`
  const second = rest.findLast((_, place) => /^(and|or)$/.test(rest[place - 1] ?? ''));
  const deed = deedOfWord(verb) ?? deedOfWord(rest.find((word) => AFTER_NOUN.test(word)));
  return deed === 'read' ? (deedOfWord(second) ?? deed) : deed;
}

export function hasWeakVerb(name: string): boolean {
  return WEAK.test(wordsOf(name)[0] ?? '');
}
