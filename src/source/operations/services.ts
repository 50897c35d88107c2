// Stores, cloud services, mail and chat: libraries whose calls say by their names what they do.
import type { CallModel } from '../machine/packages.js';
import type { Unknown } from '../machine/values.js';
import { fullNameOf, isAnswer, isMethodOfData } from './callees.js';
import { type Deed, report } from './deeds.js';
import { type Act, EVERYTHING, row } from './rows.js';
import { isHandedArguments, paramsIn } from './spellings.js';
import { deedOfName, hasWeakVerb, OF_ACTIONS, wordsOf } from './verbs.js';

const WORDING: Readonly<Record<Deed, string>> = {
  read: 'reads from',
  write: 'writes to',
  remove: 'removes from',
  send: 'sends a message through',
  unknown: 'calls',
};

function useService(service: string, deed: Deed, isGuess = false): CallModel {
  const what = `${WORDING[deed]} ${service}`;
  const act: Act = (m, call, operands) =>
    report(m, call, {
      medium: deed === 'send' ? 'message' : 'store',
      what,
      deed,
      params: paramsIn(m, operands),
      isGuess,
    });
  return row(act, EVERYTHING);
}

/** A row for methods that all do one thing. `service` is as in "writes to Redis". */
export function uses(service: string, deed: Deed): CallModel {
  return unlessOfData(useService(service, deed));
}

/** Every server makes the tables that it needs, so only one that an argument has a part in counts. */
export function prepares(service: string): CallModel {
  return (m, call, callee) =>
    (m.request && isHandedArguments(m, call) ? uses(service, 'write') : NOTHING)(m, call, callee);
}

/** A wide row also meets the methods of the data that a library returns, which are the language's. */
function unlessOfData(model: CallModel | undefined): CallModel {
  return (m, call, callee) => {
    if (model && !isMethodOfData(m, callee, call)) return model(m, call, callee);
    const { receiver, member = '' } = callee;
    return (receiver?.kind === 'unknown' && m.language.method(m, receiver, member, call)) || NOTHING(m, call, callee);
  };
}

const NOTHING = row(() => {});

/** A row for all the methods of a library that names them after what they do. */
export function byName(service: string, judge?: (callee: Unknown) => Deed | undefined): CallModel {
  return (m, call, callee) => {
    const name = fullNameOf(callee);
    const words = wordsOf(name);
    const isHandedOptions = words.length > 1 && call.named !== undefined && !isAnswer(callee.receiver);
    const isAction = isHandedOptions || call.isAwaited || name.endsWith('Command');
    const named = judge ? judge(callee) : deedOfName(name);
    // `client.send(command)` only carries what was judged when it was made.
    const isGuess = !named && isAction && name !== 'send' && OF_ACTIONS.test(words[0] ?? '');
    const deed = named ?? (isGuess ? 'write' : isAction && !judge && words.length > 1 ? 'unknown' : undefined);
    const isPassing = !judge && deed === 'write' && /(client|query|session|transaction)$|^put.*events$/i.test(name);
    const model = deed && !isPassing ? useService(service, deed, isGuess || (!judge && hasWeakVerb(name))) : undefined;
    return unlessOfData(model)(m, call, callee);
  };
}

/** `chat.postMessage`, or `chat_postMessage` */
export const SLACK_METHOD = byName('Slack', ({ member = '' }) => {
  const name = member.replace(/_v\d$/, '').split('_').at(-1)!;
  if (/^(post|schedule|me)(Message|Ephemeral)$/.test(name)) return 'send';
  return /^(join|leave)$/.test(name) ? 'write' : /^(apiCall|call)$/.test(name) ? 'unknown' : deedOfName(name);
});

const REDIS: readonly (readonly [RegExp, Deed])[] = [
  [/^(del|delete|unlink|flush(all|db)|getdel|[hx]del|[lsz]rem\w*|[lx]trim|dropindex|xgroup_?destroy)$/, 'remove'],
  [/^publish$/, 'send'],
  [/^(xack|x(auto)?claim|xgroup_?create|config_?set|arr(append|insert|pop))$/, 'write'],
  [/^(eval(sha)?|fcall|(execute|send)_?command|call)$/, 'unknown'],
  [/^([hlm]?set(nx|ex|range|bit)?|hmset|psetex|getset|append|[hz]?(incr|decr)\w*|p?expire(at)?|persist)$/, 'write'],
  [/^([lr]pushx?|b?[lrsz]pop\w*|linsert|[szx]add|pfadd|geoadd|rename(nx)?|[ls]?move|copy|restore|\w+store)$/, 'write'],
  [
    /^([hm]?get\w*|hmget|h?exists|h?keys|[hsz]?scan\w*|p?ttl|type|info|ping|dbsize|\w*(range|len|card|members)\w*)$/,
    'read',
  ],
];

export const REDIS_COMMAND = byName(
  'Redis',
  ({ member = '' }) => REDIS.find(([pattern]) => pattern.test(member.toLowerCase()))?.[1],
);

const MONGODB: readonly (readonly [RegExp, Deed])[] = [
  [/^(delete(one|many)|drop\w*|find(one|byid)and(delete|remove))$/, 'remove'],
  [/^((insert|update|replace)(one|many)|bulkwrite|find(one|byid)and\w+|rename(collection)?|save|create)$/, 'write'],
  [/^(create(collection|(search)?index(es)?)|updatesearchindex)$/, 'write'],
  [/^(find\w*|aggregate|count\w*|estimated\w+|distinct|list\w+|indexes|stats)$/, 'read'],
  [/^(run)?command/, 'unknown'],
];

export const MONGODB_METHOD = byName(
  'MongoDB',
  ({ member = '' }) => MONGODB.find(([pattern]) => pattern.test(member.replaceAll('_', '').toLowerCase()))?.[1],
);
