// A call that no table knows is judged by what it is handed, and failing that by its name.
import { code } from '../../model/wording.js';
import { narrowed, present } from '../machine/choices.js';
import type { Machine } from '../machine/machine.js';
import { type Call, isFunction, primitive, stringOf, type Unknown, type Value } from '../machine/values.js';
import {
  actsOnClient,
  fullNameOf,
  isAccessor,
  isAnswer,
  isInMemory,
  isMethodOfData,
  namesLocalThing,
  takesContext,
} from '../operations/callees.js';
import { type Deed, report } from '../operations/deeds.js';
import { fillOpenFiles, saveTo } from '../operations/files.js';
import { judgeGraphql, requesting, sendGraphql, sendRoute } from '../operations/http.js';
import { EVERYTHING, firstOf, itselfOr, option, type Place, valueAt } from '../operations/rows.js';
import { isHandedArguments, paramsIn, spellingsOf } from '../operations/spellings.js';
import { isSql, runSql } from '../operations/sql.js';
import { deedOfName } from '../operations/verbs.js';
import { seeSink } from './evidence.js';

const ONLY_TELLS =
  /^(log|debug|info|warn(ing)?|error|exception|trace|includes|has|json|text|a?close|a?read|sleep|wait|acquire|connect|disconnect|(array)?[bB]uffer|blob|next|flush)$/;
const DOES_ANYTHING = /^(request|invoke|run|send|post|perform|rpc|command)/;
const CHANGES_DATA = /^(push|unshift|splice|append|extend|insert|add|set|update|delete|remove|pop)$/;
/** Many packages hand out a data frame or a figure. */
const SAVES = /^(to_(csv|excel|parquet)|savefig)$/;
/** `read_file` and `loadFile` may ask a service instead. */
const LOADS_FILE = /^(readFile(Sync)?|from_?[fF]ile)$/;
const LOADS_URL = /(^fetch_url|\(\)\.parseURL)$/;
const HTTP_METHOD = /^(get|head|post|put|patch|delete)$/i;
/** `put`, `rput`, `http_put`, `doPut` */
const ENDS_IN_METHOD = /^(?:[a-z]|(?:http|api|do)_?)?(get|head|post|put|patch|delete)$/i;
const RUNS_SQL = /quer(y|ies)|exec|sql|statement|^(run|prepare|all|raw|fetch\w*)$/i;

const sendRequest = requesting({ isSinkGuessed: true });
const OPTIONS: readonly Place[] = [0, 1, (_, { named }) => named];
const inOptions = (...names: string[]): Place =>
  firstOf(
    ...OPTIONS.map((place): Place => {
      const data: Place = (m, call, callee) => {
        const value = valueAt(m, call, callee, place);
        return value && narrowed(value, ({ kind }) => kind === 'object');
      };
      return option(data, ...names);
    }),
  );
const [METHOD, ADDRESS] = [inOptions('method'), inOptions('url', 'path', 'uri', 'endpoint')];
const BODY = inOptions('body', 'json', 'data');
const TEXT = firstOf(inOptions('sql', 'sqlText', 'query', 'Sql', 'QueryString'), itselfOr(0));

export function unmodelledCall(m: Machine, callee: Unknown, call: Call): undefined {
  const { origin, member = '' } = callee;
  const operands = [call.self, call.named, ...call.items.map(present)].filter((it) => it !== undefined);
  fillOpenFiles(m, call, operands);
  if (
    CHANGES_DATA.test(member) &&
    (!origin || (origin.module !== '' && origin.isOfLibrary)) &&
    paramsIn(m, ...call.items.map(present)).length > 0
  )
    m.request!.noteEdit();
  // A library's context holds the server's own clients.
  const isKnown = origin?.isOfLibrary && !origin.path.includes('lifespan_context');
  if (isKnown || origin?.module === '' || call.isNew || ONLY_TELLS.test(member)) return;
  const [first] = call.args;
  if (origin && first && LOADS_FILE.test(member)) seeSink(m, call, first, { sink: 'file', isGuess: true });
  if (origin && SAVES.test(member)) saveTo(m, call, first, call.self);
  else if (origin && LOADS_URL.test(origin.path)) sendRequest(m, call, undefined, first);
  else if (!isRequest(m, callee, call) && !isQuery(m, callee, call)) judgeName(m, callee, call);
}

/** It is handed an HTTP method, or is named after one and handed an address. */
function isRequest(m: Machine, callee: Unknown, call: Call): boolean {
  const at = (place: Place): Value | undefined => valueAt(m, call, callee, place);
  const all = (value: Value | undefined, pattern: RegExp): boolean =>
    value !== undefined && spellingsOf(m, value).every((text) => pattern.test(text));
  const member = callee.member ?? '';
  const named = ENDS_IN_METHOD.exec(member)?.[1];
  const [first, second] = call.args;
  if (/^(GET|POST|PUT|PATCH|DELETE) \//.test(stringOf(first) ?? '')) sendRoute(m, call, first, at(1));
  else if (all(at(METHOD), HTTP_METHOD)) sendRequest(m, call, at(METHOD), at(firstOf(ADDRESS, itselfOr(0))), at(BODY));
  else if (/request|send|fetch|stream|open|call/i.test(member) && all(first, HTTP_METHOD))
    sendRequest(m, call, first, at(firstOf(1, ADDRESS)), at(firstOf(BODY, 2)));
  else if (/request|send|fetch|call/i.test(member) && all(second, HTTP_METHOD))
    sendRequest(m, call, second, first, at(2));
  else if (named && all(at(firstOf(ADDRESS, 0)), /^(\/|https?:|\uE000\/|\w+(\/[\w\uE000\uE001]+)+)/))
    sendRequest(m, call, primitive(named, call.at), at(firstOf(ADDRESS, 0)), at(firstOf(BODY, 1)));
  else return false;
  return true;
}

/** It is handed SQL or GraphQL. */
function isQuery(m: Machine, callee: Unknown, call: Call): boolean {
  const member = callee.member ?? '';
  if (!RUNS_SQL.test(member) && !/request|graphql|mutat/i.test(member)) return false;
  const text = valueAt(m, call, callee, TEXT);
  const texts = spellingsOf(m, text);
  const isNamedSo = valueAt(m, call, callee, inOptions('sql', 'Sql')) !== undefined;
  const act =
    isNamedSo || texts.some(isSql) ? runSql(undefined, true) : texts.some(judgeGraphql) ? sendGraphql : undefined;
  act?.(m, call, text, valueAt(m, call, callee, EVERYTHING));
  return act !== undefined;
}

/** For a name with no known verb: whether the call may reach a service. */
function mayAct(m: Machine, callee: Unknown, call: Call): boolean {
  const { origin, receiver, member, isUnread } = callee;
  // A method that is named after things gives them.
  if (origin && /[^su]s$/.test(member ?? '') && !member!.includes('_')) return false;
  if (isUnread || call.isAwaited) return isUnread || origin !== undefined || member !== undefined;
  const isOfClient = origin?.path.includes('()') === true && !isAnswer(receiver);
  if (member !== undefined && DOES_ANYTHING.test(member)) return isOfClient || !origin;
  if (m.language.servicesAreAsync) return false;
  // A function that is looked up at run time, or a client's method.
  if (!isOfClient && takesContext(callee, call)) return isHandedArguments(m, call);
  return isOfClient
    ? call.use === 'discarded' || isHandedArguments(m, call)
    : !origin && !member && isHandedArguments(m, call);
}

function deedOf(m: Machine, callee: Unknown, call: Call): Deed | undefined {
  const { origin, receiver } = callee;
  const { isAwaited } = call;
  const named = deedOfName(fullNameOf(callee));
  if (!named) return mayAct(m, callee, call) ? 'unknown' : undefined;
  if (m.language.servicesAreAsync && isInMemory(callee, call)) return undefined;
  if (named === 'read') return origin && isAwaited ? named : undefined;
  if (actsOnClient(m, callee, call)) return undefined;
  if (namesLocalThing(m, callee, call) || isMethodOfData(m, callee, call) || call.args.some(isFunction))
    return undefined;
  if (isAwaited) return named;
  if (isAccessor(m, callee, call)) return undefined;
  if (!origin) return receiver?.kind === 'unknown' && receiver.operator ? undefined : named;
  // A plain function whose result is used only computes that.
  return origin.path.includes('()') || call.use === 'discarded' || takesContext(callee, call) ? named : undefined;
}

function judgeName(m: Machine, callee: Unknown, call: Call): void {
  const deed = deedOf(m, callee, call);
  if (!deed) return;
  const name = [callee.member, callee.origin?.module].flatMap((part) => (part ? code(part) : [])).join(' of ');
  report(m, call, {
    medium: 'package',
    what: `calls ${name || 'code that is not read'}`,
    deed,
    params: paramsIn(m, valueAt(m, call, callee, EVERYTHING)),
    isGuess: true,
  });
}
