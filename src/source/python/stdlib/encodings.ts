// Text in other forms: URLs, JSON, quoting and digests.
import type { Span } from '../../../model/source.js';
import { argumentOf } from '../../machine/calls.js';
import { present } from '../../machine/choices.js';
import { joined } from '../../machine/collections.js';
import { compute, demand } from '../../machine/compute.js';
import { itemsOf, mapped } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { frozen } from '../../machine/objects.js';
import type { CallModel, Library } from '../../machine/packages.js';
import { term } from '../../machine/terms.js';
import { type Model, numberOf, primitive, stringOf, type Value } from '../../machine/values.js';
import { derived, NONE, option, taking } from '../values/kit.js';
import { changed, dedent, str } from '../values/text.js';
import { openedContent } from './paths.js';

const computing = (operator: string): CallModel => taking((m, at, text) => compute(m, operator, [text], at));
const scrambled: CallModel = (m, { args, at }) =>
  term(
    'scrambled',
    args.map((arg) => frozen(m, arg)),
    at,
  );

/** It raises unless its text has the form, and gives an object of its package. */
const demanding =
  (pattern: string): CallModel =>
  (m, { args: [text], at }) => {
    if (text) demand(m, text, pattern, at);
    return undefined;
  };

/** Only a format of numbers and plain signs is worked out. */
const parsesTime: CallModel = (m, call, callee) => {
  const format = stringOf(call.args[1]);
  if (!format || !/^(%[YymdHMSf]|[-\w:/.])+$/.test(format)) return undefined;
  return demanding(`^${format.replaceAll('.', '\\.').replace(/%\w/g, ' ?\\d+')}$`)(m, call, callee);
};

function parsedUrl(m: Machine, at: Span, url: Value): Model {
  const part = (name: string): Value => compute(m, 'url.part', [url, primitive(name, at)], at);
  const member = (_: Machine, name: string): Value => {
    if (name === 'scheme') return compute(m, 'slice', [part('protocol'), primitive(0, at), primitive(-1, at)], at);
    if (name === 'hostname' || name === 'netloc') return part(name === 'netloc' ? 'host' : name);
    return name === 'path' ? part('pathname') : derived(m, at, url);
  };
  return {
    kind: 'model',
    at,
    text: url,
    member,
    method: (_, name) => (name === 'geturl' ? url : derived(m, at, url)),
    index: () => derived(m, at, url),
  };
}

const quoted: CallModel = (m, call, { member }) => {
  const { at } = call;
  const safe = stringOf(argumentOf(m, call, 1, 'safe') ?? primitive(member === 'quote' ? '/' : '', at));
  const text = str(m, argumentOf(m, call, 0, 'string') ?? NONE, at);
  if (safe === undefined) return derived(m, at, text);
  const kept = Array.from(safe).filter((sign) => encodeURIComponent(sign) !== sign);
  return kept.reduce(
    (all, sign) => compute(m, 'replaceAll', [all, primitive(encodeURIComponent(sign), at), primitive(sign, at)], at),
    compute(m, 'urlEncode', [text], at),
  );
};

const parsedJson = (m: Machine, text: Value | undefined, at: Span): Value | undefined => {
  m.risks++;
  return text && compute(m, 'parseJson', [text], text.kind === 'primitive' ? text.at : at);
};

export const ENCODINGS: readonly Library[] = [
  {
    modules: ['urllib'],
    rows: {
      'parse.url{parse,split}': taking(parsedUrl),
      'parse.quote{,_plus}': quoted,
      'parse.unquote{,_plus}': computing('urlDecode'),
      'parse.urlencode': taking((m, at, fields) => term('urlEncode', [derived(m, at, fields)], at)),
      'parse.urljoin': taking((m, at, base, url) => compute(m, 'url.resolve', [url, base], at)),
    },
  },
  {
    modules: ['shlex'],
    rows: {
      quote: computing('shellQuote'),
      join: taking((m, at, words) =>
        joined(
          m,
          mapped(m, itemsOf(m, words, at), (word) => compute(m, 'shellQuote', [word], at)),
          primitive(' ', at),
          at,
        ),
      ),
      split: taking((m, at, line) => compute(m, 'splitPattern', [line, primitive('\\s+', at), primitive('', at)], at)),
    },
  },
  {
    modules: ['json'],
    rows: {
      loads: (m, { args: [text], at }) => parsedJson(m, text, at),
      load: (m, { args: [file], at }) => parsedJson(m, openedContent(m, file), at),
      dumps(m, call) {
        const [value, indent] = [present(call.items[0] ?? NONE), option(m, call, 'indent')];
        // Without an indent, Python puts spaces where the operator puts none.
        const isAlike = value.kind === 'primitive' || (numberOf(indent) && call.named!.slots.size === 1);
        return isAlike
          ? compute(m, 'json', indent ? [value, indent] : [value], call.at)
          : term('json', [frozen(m, value)], call.at);
      },
    },
  },
  { modules: ['http'], rows: { 'HTTPMethod.*': { value: (_, { member, at }) => primitive(member, at) } } },
  { modules: ['textwrap'], rows: { dedent: taking((_, __, text) => changed(text, dedent)) } },
  { modules: ['base64'], rows: { '{urlsafe_b64,b32,b16}encode': scrambled } },
  { modules: ['hashlib'], rows: { '*().hexdigest': scrambled } },
  // An IPv6 address may end in `%` and nearly any text.
  { modules: ['ipaddress'], rows: { 'IPv4{Address,Network,Interface}': demanding('^[\\d./]+$') } },
  { modules: ['datetime'], rows: { 'datetime.strptime': parsesTime, 'date.fromisoformat': demanding('^[\\dW-]+$') } },
  {
    modules: ['uuid'],
    rows: {
      UUID: taking(
        (m, at, text) => (demand(m, text, '^[-{}:\\da-fA-Furnid]+$', at), term('scrambled', [frozen(m, text)], at)),
      ),
    },
  },
];
