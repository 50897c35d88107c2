// What the name of a package's method, a subcommand or an endpoint says that it does.
import type { Deed } from './deeds.js';

const VERBS: Readonly<Record<Exclude<Deed, 'unknown'>, string>> = {
  read: `get list describe read fetch find search query lookup retrieve show view count check exists has is head scan
    select download export stat status info ls cat diff log logs inspect explain aggregate distinct estimate estimated
    preview validate verify test ping watch browse filter iter iterate paginate load peek compare analyze analyse
    evaluate simulate discover detect suggest recommend predict embed rerank scroll history version top whoami`,
  write: `create add insert upsert put patch update modify edit set write save store upload import replace rename move
    copy clone fork merge commit push apply attach detach assign unassign associate disassociate link unlink enable
    disable activate deactivate start stop restart reboot pause resume suspend cancel abort approve reject close reopen
    archive unarchive restore reset rollback revert submit publish deploy provision install uninstall register
    deregister unregister grant invite subscribe unsubscribe tag untag mark lock unlock transfer refund charge pay
    trigger schedule scale rotate append increment decrement transition mutate alter change upgrade migrate retry rerun`,
  remove: 'delete del remove rm drop destroy purge erase wipe truncate terminate revoke prune trash expunge',
  send: 'send reply forward notify tweet',
};

const DEEDS = new Map(
  Object.entries(VERBS).flatMap(([deed, verbs]) => verbs.split(/\s+/).map((verb) => [verb, deed as Deed] as const)),
);

/** They come before the verb: `batchDelete`, `admin_create_user`. */
const PREFIX = /^(batch|bulk|admin|async|try|force|transact|do)$/;

/** Things of the running process. To make or change one leaves nothing behind. */
const LOCAL =
  /^(client|connection|conn|pool|session|cursor|transaction|transport|stream|interface|context|listener|handler|hook|callback|middleware|interceptor|logger|level|timeout|interval|header|cookie|agent|proxy|encoding|hash|hmac|span|scope|breadcrumb|attribute|metric|timer|parser|formatter|builder|instance|engine|argument|option|default|credential|auth|token|url|uri|task|completion|embedding|query|element|node|child|plugin|rule|filter)$/;

export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}

export function deedOfWord(word: string | undefined): Deed | undefined {
  return DEEDS.get(word ?? '');
}

/** Undefined for a name that begins with no known verb. */
export function deedOfName(name: string): Deed | undefined {
  const words = wordsOf(name);
  const [verb, ...rest] = PREFIX.test(words[0] ?? '') ? words.slice(1) : words;
  if (/^(post|chat)$/.test(verb ?? '') && rest.includes('message')) return 'send';
  // `findOneAndDelete`, `get_or_create`
  const second = rest.findLast((_, place) => /^(and|or)$/.test(rest[place - 1] ?? ''));
  const deed = deedOfWord(verb);
  return deed === 'read' ? (deedOfWord(second) ?? deed) : deed;
}

/** `createClient`, `setTimeout`, `add_handler` */
export function namesLocalThing(name: string): boolean {
  const words = wordsOf(name);
  return words.length > 1 && LOCAL.test(words.at(-1)!.replace(/s$/, ''));
}
