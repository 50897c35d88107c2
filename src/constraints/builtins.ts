import type { Dialect } from '../model/dialect.js';
import type { BuiltinName } from '../model/expression.js';
import { isList, type Json } from '../model/json.js';
import { lengthOf } from '../model/source.js';
import { plural } from '../model/wording.js';
import { Fault } from './outcome.js';
import { isRoot, whyNotWithin } from './paths.js';
import { compileRegex } from './regex.js';
import { whyNotFreeOfWords, whyNotOnTables, whyNotSelectOnly } from './sql/index.js';
import { normalHost, whyNotOnHosts } from './urls.js';

/** Undefined when the value is admitted, else the reason why not. */
type Builtin = (value: Json, argument: Json | undefined, dialect?: Dialect) => string | undefined | Fault;

export const WRONG_TYPE = new Fault('a value has the wrong type');

const isText = (value: unknown): value is string => typeof value === 'string';
const isNumber = (value: unknown): value is number => typeof value === 'number';
const isTextList = (value: unknown): value is readonly string[] => isList(value) && value.every(isText);
const isAbsent = (value: unknown): value is undefined => value === undefined;

function typed<V, A>(
  isValue: (value: unknown) => value is V,
  isArgument: (value: unknown) => value is A,
  whyNot: (value: V, argument: A, dialect?: Dialect) => string | undefined | Fault,
): Builtin {
  return (value, argument, dialect) =>
    isValue(value) && isArgument(argument) ? whyNot(value, argument, dialect) : WRONG_TYPE;
}

// A bad argument can arrive at run time. Were that a plain refusal, `not` would turn it into a pass.
const NO_ROOT = new Fault('no path can lie within the root');
const NO_HOST = new Fault('an entry of `hosts` is no host name');

export const BUILTINS: Readonly<Record<BuiltinName, Builtin>> = {
  within: typed(isText, isText, (path, root) => {
    const reason = whyNotWithin(path, root);
    return reason === undefined || isRoot(root) ? reason : NO_ROOT;
  }),
  hosts: typed(isText, isTextList, (url, hosts) => {
    const reason = whyNotOnHosts(url, hosts);
    return reason === undefined || hosts.every(normalHost) ? reason : NO_HOST;
  }),
  SelectOnly: typed(isText, isAbsent, (sql, _, dialect) => whyNotSelectOnly(sql, dialect)),
  tables: typed(isText, isTextList, whyNotOnTables),
  forbidden: typed(isText, isTextList, whyNotFreeOfWords),
  not_option: typed(isText, isAbsent, (text) => (text.startsWith('-') ? 'the text starts with `-`' : undefined)),
  one_of: (value, choices) => {
    if (!isList(choices)) return WRONG_TYPE;
    return choices.includes(value) ? undefined : 'the value is not one of those listed';
  },
  pattern: typed(isText, isText, (text, source) => {
    const regex = compileRegex(source);
    if (regex instanceof Fault) return regex;
    return regex.test(text) ? undefined : 'the text does not match the pattern';
  }),
  max_length: typed(isText, isNumber, (text, most) =>
    text.length <= most || lengthOf(text) <= most ? undefined : `the text is longer than ${most} characters`,
  ),
  max_items: (list, most) => {
    if (!isList(list) || !isNumber(most)) return WRONG_TYPE;
    return list.length <= most ? undefined : `the list has more than ${plural(most, 'item')}`;
  },
  min: typed(isNumber, isNumber, (value, least) => (value >= least ? undefined : `the number is below ${least}`)),
  max: typed(isNumber, isNumber, (value, most) => (value <= most ? undefined : `the number is above ${most}`)),
};
