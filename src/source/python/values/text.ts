import type { Span } from '../../../model/source.js';
import { UNDECIDED } from '../../../terms/operators.js';
import { argumentOf, callMethod, callWith } from '../../machine/calls.js';
import { blameFor, each, present } from '../../machine/choices.js';
import { joined, somePasses } from '../../machine/collections.js';
import { compute, concreteOf, select } from '../../machine/compute.js';
import { exactly, itemAt, itemsOf, many } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { get, lookUp } from '../../machine/members.js';
import { frozen, propertiesOf } from '../../machine/objects.js';
import { term } from '../../machine/terms.js';
import {
  ABSENT,
  type Call,
  isNullish,
  numberOf,
  primitive,
  stringOf,
  unknown,
  type Value,
} from '../../machine/values.js';
import { wholeFloats } from '../lower/expressions.js';
import { EnumMember } from './enums.js';
import { derived, isTable, NONE, rowOf, tuple, tuples } from './kit.js';
import { itemOf } from './operators.js';

/** What `repr()` gives, for plain data that is known. */
function represented(m: Machine, value: Value): string | undefined {
  m.step();
  const all = (parts: readonly (string | undefined)[] | undefined, [open, close]: string): string | undefined =>
    parts?.every((part) => part !== undefined) ? `${open}${parts.join(', ')}${close}` : undefined;
  if (value.kind === 'list' && !value.isSet && (value.value.length !== 1 || !tuples.has(value)))
    return all(
      exactly(itemsOf(m, value, value.at))?.map((item) => represented(m, item)),
      tuples.has(value) ? '()' : '[]',
    );
  if (isTable(value) && concreteOf(m, value) !== UNDECIDED) {
    const entries = propertiesOf(m, value).properties.map(({ name, key, keyValue, value: part }) =>
      [keyValue ?? primitive(name, key), part].map((it) => represented(m, it)),
    );
    return all(
      entries.map((pair) => (pair.includes(undefined) ? undefined : pair.join(': '))),
      '{}',
    );
  }
  if (value.kind !== 'primitive') return undefined;
  const { value: plain } = value;
  if (typeof plain === 'string') return /^[ -&(-[\]-~]*$/.test(plain) ? `'${plain}'` : undefined;
  if (typeof plain === 'number') return wholeFloats.has(value.at) ? `${plain}.0` : String(plain);
  return plain === true ? 'True' : plain === false ? 'False' : 'None';
}

export function repr(m: Machine, value: Value, at: Span): Value {
  const text = represented(m, value);
  return text === undefined ? derived(m, at, value) : primitive(text, at);
}

/** What `str()` gives. An unknown value stands for its own text. */
export function str(m: Machine, value: Value, at: Span): Value {
  return each(value, (one) => {
    if (one.kind === 'unknown' || stringOf(one) !== undefined) return one;
    if (one instanceof EnumMember) return one.printed(m, at);
    if (one.kind === 'model' && one.text) return one.text;
    const hasOwn = one.kind === 'object' && one.type && lookUp(m, one, '__str__') !== ABSENT;
    return hasOwn ? callMethod(m, one, '__str__', callWith([], at)) : repr(m, one, at);
  });
}

export function concatenated(m: Machine, parts: readonly Value[], at: Span): Value {
  return compute(
    m,
    'concat',
    parts.map((part) => str(m, part, at)),
    at,
  );
}

/** A value under a conversion or a format, such as `!r` or `:.2f`. */
export function styled(m: Machine, value: Value, style: string, at: Span): Value {
  if (/^(!s|:?s?)$/.test(style) || (/^:?d$/.test(style) && Number.isInteger(numberOf(value)))) return value;
  if (/^!?r$/.test(style)) return repr(m, value, at);
  return /[difegx%,]$/.test(style) ? term('number', [frozen(m, value)], at) : derived(m, at, value);
}

function formatted(m: Machine, template: Value, call: Call): Value {
  const { at } = call;
  const text = stringOf(template);
  if (text === undefined) return derived(m, at, template, ...call.items.map(present), call.named ?? NONE);
  let next = 0;
  const parts = text.split(/({{|}}|{[^{}]*})/).map((piece, index) => {
    if (index % 2 === 0 || piece === '{{' || piece === '}}')
      return primitive(index % 2 ? piece[0] : piece, template.at);
    const [, name = '', way = '', style = ''] = /^{(\w*)([^!:]*)(.*)}$/s.exec(piece)!;
    const value = /^\d*$/.test(name)
      ? argumentOf(m, call, name ? Number(name) : next++)
      : argumentOf(m, call, undefined, name);
    if (!value || way.includes('[')) return derived(m, at, value ?? NONE);
    return styled(
      m,
      way
        .split('.')
        .slice(1)
        .reduce((holder, step) => get(m, holder, step, at), value),
      style,
      at,
    );
  });
  return concatenated(m, parts, at);
}

/** `template % given` */
export function interpolated(m: Machine, template: Value, given: Value, at: Span): Value {
  const text = stringOf(template);
  if (text === undefined) return derived(m, at, template, given);
  const items = given.kind === 'list' && tuples.has(given) ? given.value : [given];
  let next = 0;
  const parts = text.split(/(%(?:\(\w+\))?[-+ #\d.]*[a-zA-Z%])/).map((piece, index) => {
    if (index % 2 === 0 || piece === '%%') return primitive(index % 2 ? '%' : piece, template.at);
    const [, name, style = ''] = /^%(?:\((\w+)\))?(.*)$/.exec(piece)!;
    const value = name ? itemOf(m, given, primitive(name, at), at) : itemAt(items, items.length > 1 ? next++ : 0, at);
    return styled(m, value, style, at);
  });
  return concatenated(m, parts, at);
}

export function titleCase(text: string): string {
  return text.replace(/\p{Cased}+/gu, ([first = '', ...rest]) => first.toUpperCase() + rest.join('').toLowerCase());
}

function margin(lines: readonly string[]): number {
  return lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/[^ \t]/)) : least), Infinity);
}

export function dedent(text: string): string {
  const lines = text.split('\n');
  const width = margin(lines);
  return lines.map((line) => (line.trim() ? line.slice(width) : '')).join('\n');
}

/** `inspect.cleandoc` */
export function cleanDoc(doc: Value): Value {
  return changed(doc, (text) => {
    const expanded = text.replace(/([^\t\n]*)(\t?)/g, (all, before: string, tab: string) =>
      tab ? before.padEnd((Math.floor(before.length / 8) + 1) * 8) : all,
    );
    const [first = '', ...rest] = expanded.split('\n');
    const width = margin(rest);
    const lines = [first.trimStart(), ...rest.map((line) => (width === Infinity ? line : line.slice(width)))];
    return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1).join('\n');
  });
}

/** For a change of case or layout, which makes no text safer: what is not known stays as it is. */
export function changed(value: Value, change: (text: string) => string): Value {
  return each(value, (one) => (stringOf(one) === undefined ? one : primitive(change(stringOf(one)!), one.at)));
}

type Method = (m: Machine, text: Value, call: Call) => Value | undefined;

const by =
  (operator: string, least = 0, most = least): Method =>
  (m, text, { args, at }) =>
    args.length < least || args.length > most
      ? derived(m, at, text, ...args)
      : compute(m, operator, [text, ...args.filter((arg) => !isNullish(arg))], at);
const matching =
  (pattern: string): Method =>
  (m, text, { at }) =>
    compute(m, 'matches', [text, primitive(pattern, at), primitive('u', at)], at);
const anyAffix =
  (operator: string): Method =>
  (m, text, { args: [affix, ...more], at }) => {
    const test = (one: Value): Value => compute(m, operator, [text, one], at);
    return affix && more.length === 0
      ? each(affix, (it) => (it.kind === 'list' ? somePasses(m, it.value, test, at) : test(it)))
      : undefined;
  };
const withoutAffix =
  (isStart: boolean): Method =>
  (m, text, { args: [affix], at }) => {
    const length = stringOf(affix)?.length;
    if (!affix || !length) return derived(m, at, text);
    const rest = compute(
      m,
      'slice',
      [text, primitive(isStart ? length : 0, at), primitive(isStart ? null : -length, at)],
      at,
    );
    return select(m, compute(m, isStart ? 'startsWith' : 'endsWith', [text, affix], at), rest, text);
  };

const split =
  (isFromEnd: boolean): Method =>
  (m, text, call) => {
    const { at } = call;
    const separator = argumentOf(m, call, 0, 'sep') ?? NONE;
    const most = numberOf(argumentOf(m, call, 1, 'maxsplit')) ?? -1;
    const words = (): Value =>
      stringOf(text)?.trim() === ''
        ? m.list(at, [])
        : compute(m, 'splitPattern', [compute(m, 'trim', [text], at), primitive('\\s+', at), primitive('', at)], at);
    const all = isNullish(separator) ? words() : compute(m, 'split', [text, separator], at);
    if (most < 0 || (all.kind === 'list' && all.value.length <= most + 1)) return all;
    const glued = (from: number, to?: number): Value =>
      all.kind === 'list' && !isNullish(separator)
        ? joined(m, all.value.slice(from, to), separator, at)
        : derived(m, at, text);
    const pieces = Array.from({ length: Math.min(most, 9) }, (_, place) =>
      itemOf(m, all, primitive(isFromEnd ? place - most : place, at), at),
    );
    const rest = isFromEnd ? glued(0, -most) : glued(most);
    const last = all.kind === 'list' ? rest : many(rest);
    return m.list(at, isFromEnd ? [last, ...pieces] : [...pieces, last]);
  };

const partition =
  (isFromEnd: boolean): Method =>
  (m, text, { args: [separator = NONE], at }) => {
    const [whole, sign] = [stringOf(text), stringOf(separator)];
    if (whole === undefined || !sign) return tuple(m, at, [derived(m, at, text), blameFor(text), derived(m, at, text)]);
    const place = isFromEnd ? whole.lastIndexOf(sign) : whole.indexOf(sign);
    const parts =
      place >= 0
        ? [whole.slice(0, place), sign, whole.slice(place + sign.length)]
        : isFromEnd
          ? ['', '', whole]
          : [whole, '', ''];
    return tuple(
      m,
      at,
      parts.map((part) => primitive(part, at)),
    );
  };

const METHODS: Readonly<Record<string, Method>> = {
  lower: by('lower'),
  casefold: by('lower'),
  upper: by('upper'),
  strip: by('trim', 0, 1),
  lstrip: by('trimStart', 0, 1),
  rstrip: by('trimEnd', 0, 1),
  ljust: by('padEnd', 1, 2),
  rjust: by('padStart', 1, 2),
  replace: by('replaceAll', 2),
  find: by('indexOf', 1),
  index: by('indexOf', 1),
  rfind: by('lastIndexOf', 1),
  startswith: anyAffix('startsWith'),
  endswith: anyAffix('endsWith'),
  removeprefix: withoutAffix(true),
  removesuffix: withoutAffix(false),
  split: split(false),
  rsplit: split(true),
  partition: partition(false),
  rpartition: partition(true),
  splitlines: (m, text, { at }) =>
    compute(m, 'split', [changed(text, (all) => all.replace(/\n$/, '')), primitive('\n', at)], at),
  isdigit: matching('^\\d+$'),
  isdecimal: matching('^\\d+$'),
  isnumeric: matching('^\\d+$'),
  isalpha: matching('^\\p{L}+$'),
  isalnum: matching('^[\\p{L}\\p{N}]+$'),
  isidentifier: matching('^[\\p{L}_][\\p{L}\\p{N}_]*$'),
  isspace: matching('^\\s+$'),
  isupper: matching('^\\P{Ll}*\\p{Lu}\\P{Ll}*$'),
  islower: matching('^\\P{Lu}*\\p{Ll}\\P{Lu}*$'),
  title: (_, text) => changed(text, titleCase),
  capitalize: (_, text) => changed(text, (all) => all.slice(0, 1).toUpperCase() + all.slice(1).toLowerCase()),
  encode: (_, text) => text,
  /** Composed SQL is kept as its text. */
  as_string: (_, text) => text,
  decode: (_, text) => text,
  format: formatted,
  format_map: (m, text, { args: [named], at }) =>
    isTable(named) ? formatted(m, text, callWith([], at, { named })) : derived(m, at, text, named ?? NONE),
  join: (m, text, { args: [items], at }) => items && joined(m, itemsOf(m, items, at), text, at),
};

/** Clients of databases and stores have methods of these names too. */
const NOT_ONLY_OF_TEXT = /^(replace|find|index|join|encode|decode|partition)$/;

export function textMethod(m: Machine, text: Value, name: string, call: Call): Value | undefined {
  if (text.kind === 'unknown' && text.origin && text.params.length === 0 && NOT_ONLY_OF_TEXT.test(name))
    return undefined;
  const method = rowOf(METHODS, name);
  return method && each(text, (one) => method(m, one, call) ?? unknown(call.at));
}
