// Paths and URLs.
import type { Span } from '../../../model/source.js';
import { each, present } from '../../machine/choices.js';
import { compute, not, select } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import { define } from '../../machine/objects.js';
import type { Library } from '../../machine/packages.js';
import { type Call, primitive, stringOf, unknown, type Value } from '../../machine/values.js';
import { attempted } from '../values/results.js';
import { pointerTo, structOf } from '../values/structs.js';
import { ANY, mapOf, STRING } from '../values/types.js';
import { computing, concat, identity, libraryStruct, read, taking, worth } from './kit.js';

const partOf = (m: Machine, text: Value, part: string, at: Span): Value =>
  compute(m, 'url.part', [text, primitive(part, at)], at);

/** A URL that was parsed keeps that text for as long as its host is the one that the text gave. */
export function textOfUrl(m: Machine, url: Value, at: Span): Value {
  return each(url, (one) => {
    const field = (name: string): Value => read(m, one, name);
    const parsed = field('parsed');
    const isKept = (name: string): boolean => parsed.kind === 'object' && read(m, parsed, name) === field(name);
    const query = isKept('RawQuery') || stringOf(field('RawQuery')) === '' ? [] : ['?', field('RawQuery')];
    if (!isKept('Host')) return concat(m, at, field('Scheme'), '://', field('Host'), '/', field('Path'), ...query);
    return concat(m, at, read(m, parsed, 'text'), ...(isKept('Path') ? [] : ['/', field('Path')]), ...query);
  });
}

function parsedUrl(m: Machine, text: Value, at: Span): Value {
  const fields = {
    Scheme: compute(m, 'trimEnd', [partOf(m, text, 'protocol', at), primitive(':', at)], at),
    Host: partOf(m, text, 'host', at),
    Path: partOf(m, text, 'pathname', at),
    RawQuery: unknown(at),
    User: unknown(at),
    Fragment: unknown(at),
  };
  const url = structOf(m, URL_TYPE, at, fields);
  define(m, url, 'parsed', m.object(at, { ...fields, text }));
  return pointerTo(m, url);
}

function joinedUrl(m: Machine, base: Value, parts: Call['items'], at: Span): Value {
  return concat(m, at, base, ...parts.flatMap((part) => ['/', present(part)]));
}

const URL_TYPE = libraryStruct(
  'URL',
  () => [
    ['Scheme Host Path RawPath RawQuery Fragment', STRING],
    ['User parsed', ANY],
  ],
  {
    'String Redacted': (m, { self, at }) => textOfUrl(m, self!, at),
    Hostname: (m, { self, at }) => partOf(m, textOfUrl(m, self!, at), 'hostname', at),
    Port: (m, { self, at }) => partOf(m, textOfUrl(m, self!, at), 'port', at),
    EscapedPath: (m, { self }) => read(m, self, 'Path'),
    IsAbs: (m, { self, at }) => not(m, not(m, read(m, self, 'Scheme'), at), at),
    Query: (m, { at }) => Object.assign(m.table(at), { rest: { value: unknown(at), owner: m.branch } }),
    JoinPath: (m, { self, items, at }) => parsedUrl(m, joinedUrl(m, textOfUrl(m, self!, at), items, at), at),
    ResolveReference: (m, { self, at }, other) =>
      parsedUrl(m, compute(m, 'url.resolve', [textOfUrl(m, other, at), textOfUrl(m, self!, at)], at), at),
    Parse: (m, { self, at }, other) =>
      attempted(m, parsedUrl(m, compute(m, 'url.resolve', [other, textOfUrl(m, self!, at)], at), at), at),
  },
);

const resolves = taking((m, { at }, path) => attempted(m, compute(m, 'path.resolve', [path], at), at));

export const PLACES: readonly Library[] = [
  {
    modules: ['path', 'path/filepath'],
    rows: {
      Join: (m, { items, at }) => compute(m, 'path.join', items.map(present), at),
      Clean: computing('path.normalize'),
      Base: computing('path.basename'),
      Dir: computing('path.dirname'),
      Ext: computing('path.extension'),
      IsAbs: computing('path.isAbsolute'),
      IsLocal: taking((m, { at }, path) => {
        const root = primitive('/root', at);
        const isInside = compute(m, 'path.isUnder', [compute(m, 'path.join', [root, path], at), root], at);
        return select(m, compute(m, 'path.isAbsolute', [path], at), primitive(false, at), isInside);
      }),
      '{Abs,EvalSymlinks}': resolves,
      Rel: taking((m, { at }, from, to) => attempted(m, compute(m, 'path.relative', [from, to], at), at)),
      '{ToSlash,FromSlash}': identity,
      Separator: worth('/'),
    },
  },
  { modules: ['os'], rows: { PathSeparator: worth('/') } },
  {
    modules: ['net/url'],
    rows: {
      URL: worth(URL_TYPE),
      Values: worth(mapOf(STRING.slice())),
      'Parse{,RequestURI}': taking((m, { at }, text) => attempted(m, parsedUrl(m, text, at), at)),
      JoinPath: taking((m, { items, at }, base) => attempted(m, joinedUrl(m, base, items.slice(1), at), at)),
      '{Query,Path}Escape': computing('urlEncode'),
      '{Query,Path}Unescape': taking((m, { at }, text) => attempted(m, compute(m, 'urlDecode', [text], at), at)),
    },
  },
];
