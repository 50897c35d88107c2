// Stores, cloud services, mail and chat: libraries whose calls say by their names what they do.
import type { Operation } from '../../model/handler.js';
import type { CallModel } from '../machine/packages.js';
import { stringOf } from '../machine/values.js';
import { type Deed, report } from './deeds.js';
import { type Act, EVERYTHING, NAME, type Place, row } from './rows.js';
import { paramsIn } from './spellings.js';
import { deedOfName } from './verbs.js';

const WORDING: Readonly<Record<Deed, string>> = {
  read: 'reads from',
  write: 'writes to',
  remove: 'removes from',
  send: 'sends a message through',
  unknown: 'calls',
};

/** The act takes what chooses the things that it acts on. `service` is as in "writes to Redis". */
export const useService =
  (service: string, deed: Deed, medium: Operation['medium'] = deed === 'send' ? 'message' : 'store'): Act =>
  (m, call, operands) =>
    report(m, call, { medium, what: `${WORDING[deed]} ${service}`, deed, params: paramsIn(m, operands) });

/** A row for methods that all do one thing. */
export const uses = (service: string, deed: Deed): CallModel => row(useService(service, deed), EVERYTHING);

/**
 * A row for all the methods of a library that names them after what they do. One that `judge` does not know is left
 * to the language, since the row also meets the methods of the data that the library returns.
 */
export function byName(service: string, judge = deedOfName, name: Place = NAME): CallModel {
  const act: Act = (m, call, given, operands) => {
    const deed = judge(stringOf(given) ?? '');
    if (deed) useService(service, deed)(m, call, operands);
  };
  const model = row(act, name, EVERYTHING);
  return (m, call, callee) => {
    const { receiver, member = '' } = callee;
    const builtIn = receiver?.kind === 'unknown' && !judge(member) && m.language.method(m, receiver, member, call);
    return builtIn || model(m, call, callee);
  };
}

const REDIS: readonly (readonly [RegExp, Deed])[] = [
  [/^(del|delete|unlink|flush(all|db)|getdel|[hx]del|[lsz]rem\w*|[lx]trim|dropindex)$/, 'remove'],
  [/^publish$/, 'send'],
  [/^([hlm]?set(nx|ex|range|bit)?|hmset|psetex|getset|append|[hz]?(incr|decr)\w*|p?expire(at)?|persist)$/, 'write'],
  [/^([lr]pushx?|b?[lrsz]pop\w*|linsert|[szx]add|pfadd|geoadd|rename(nx)?|[ls]?move|copy|restore|\w+store)$/, 'write'],
  [
    /^([hm]?get\w*|hmget|h?exists|h?keys|[hsz]?scan\w*|p?ttl|type|info|ping|dbsize|\w*(range|len|card|members)\w*)$/,
    'read',
  ],
];

export const REDIS_COMMAND = byName(
  'Redis',
  (name) => REDIS.find(([pattern]) => pattern.test(name.toLowerCase()))?.[1],
);

const MONGODB: readonly (readonly [RegExp, Deed])[] = [
  [/^(delete(one|many)|drop\w*|find(one|byid)and(delete|remove))$/, 'remove'],
  [/^((insert|update|replace)(one|many)|bulkwrite|find(one|byid)and\w+|rename(collection)?|save|create)$/, 'write'],
  [/^(create(collection|(search)?index(es)?)|updatesearchindex)$/, 'write'],
  [/^(find\w*|aggregate|count\w*|estimated\w+|distinct|list\w+|indexes|stats)$/, 'read'],
  [/^(run)?command$/, 'unknown'],
];

export const MONGODB_METHOD = byName(
  'MongoDB',
  (name) => MONGODB.find(([pattern]) => pattern.test(name.replaceAll('_', '').toLowerCase()))?.[1],
);
