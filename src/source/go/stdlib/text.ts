// `strings`, `bytes`, `fmt`, `strconv`, `regexp` and `errors`. Bytes are the text that they spell.
import type { Span } from '../../../model/source.js';
import { callMethod, callWith } from '../../machine/calls.js';
import { blameFor, each, optionsOf, present } from '../../machine/choices.js';
import { joined } from '../../machine/collections.js';
import { compute, not, select } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import { frozen } from '../../machine/objects.js';
import { type CallModel, type Library, symbol } from '../../machine/packages.js';
import { term } from '../../machine/terms.js';
import { type Item, type Model, numberOf, primitive, stringOf, type Value } from '../../machine/values.js';
import { print } from '../../operations/printing.js';
import { itemsIn, length } from '../values/elements.js';
import { Encoded } from '../values/json.js';
import { attempted, results, succeeded } from '../values/results.js';
import { pointerTo, structOf } from '../values/structs.js';
import { NIL, STRING } from '../values/types.js';
import { sequenceOf } from './tables.js';
import { computing, concat, identity, libraryStruct, read, taking, worth, write } from './kit.js';

const derived = (m: Machine, at: Span, ...parts: Value[]): Value =>
  term(
    'derive',
    parts.map((part) => frozen(m, part)),
    at,
  );

/** As `%v` prints it. */
function shown(m: Machine, value: Value): Value {
  return each(value, (option) =>
    option.kind === 'object' || option.kind === 'list' ? derived(m, option.at, option) : option,
  );
}

function formatted(m: Machine, at: Span, [format = NIL, ...operands]: readonly Item[]): Value {
  return each(present(format), (option) => {
    const text = stringOf(option);
    if (text === undefined) return derived(m, at, option, ...operands.map(present));
    let next = 0;
    const parts = text.split(/(%[-+# \d.*]*(?:\[\d+\])?[a-zA-Z%])/).map((piece, place) => {
      if (place % 2 === 0 || piece === '%%') return primitive(place % 2 ? '%' : piece, option.at);
      next = Number(/\[(\d+)/.exec(piece)?.[1] ?? next + (piece.includes('*') ? 2 : 1));
      const operand = shown(m, present(operands[next - 1] ?? operands.at(-1) ?? NIL));
      const verb = piece.replace(/\[\d+\]/, '');
      if (/^%[svw]$/.test(verb)) return operand;
      if (verb === '%q') return compute(m, 'json', [operand], at);
      if (verb === '%d') return compute(m, 'number', [operand], at);
      return /[sv]$/.test(verb) ? derived(m, at, operand) : compute(m, 'scrambled', [operand], at);
    });
    return concat(m, at, ...parts);
  });
}

const printed = (m: Machine, at: Span, items: readonly Item[], name: string): Value =>
  name.endsWith('f')
    ? formatted(m, at, items)
    : concat(m, at, ...items.map((it) => shown(m, present(it))), name.endsWith('ln') ? '\n' : '');

const BUILDER = libraryStruct('Builder', () => [['text', STRING]], {
  'Write WriteString': (m, { self, at }, text) => write(m, self, 'text', concat(m, at, read(m, self, 'text'), text)),
  'WriteByte WriteRune': (m, { self, at }, rune) =>
    write(m, self, 'text', concat(m, at, read(m, self, 'text'), STRING.invoke(m, callWith([rune], at)))),
  ReadFrom: (m, { self, at }, source) => write(m, self, 'text', derived(m, at, source)),
  'String Bytes': (m, { self }) => read(m, self, 'text'),
  Len: (m, { self, at }) => length(m, read(m, self, 'text'), at),
  Reset: (m, { self, at }) => write(m, self, 'text', primitive('', at)),
  Grow: () => NIL,
});

/** What a reader gives. */
export function contentOf(m: Machine, reader: Value): Value {
  return each(reader, (option) =>
    option.kind === 'object' && option.type === BUILDER.holder() ? read(m, option, 'text') : option,
  );
}

const escaped = (text: string): string => text.replace(/[^\w\s]/g, '\\$&');

function without(side: 'start' | 'end'): (m: Machine, at: Span, text: Value, affix: Value) => [Value, Value] {
  return (m, at, text, affix) => {
    const has = compute(m, `${side}sWith`, [text, affix], at);
    const known = stringOf(affix);
    if (known === undefined) return [select(m, has, derived(m, at, text), text), has];
    const pattern = side === 'start' ? `^${escaped(known)}` : `${escaped(known)}$`;
    const rest = compute(m, 'replacePattern', [text, ...[pattern, '', ''].map((it) => primitive(it, at))], at);
    return [rest, has];
  };
}

const trimming = (side: 'start' | 'end'): CallModel =>
  taking((m, { at }, text, affix) => without(side)(m, at, text, affix)[0]);
const cutting = (side: 'start' | 'end'): CallModel =>
  taking((m, { at }, text, affix) => results(m, at, ...without(side)(m, at, text, affix)));
const operate = (m: Machine, operator: string, at: Span, ...operands: (Value | string)[]): Value =>
  compute(
    m,
    operator,
    operands.map((it) => (typeof it === 'string' ? primitive(it, at) : it)),
    at,
  );

const fields = (m: Machine, text: Value, at: Span): Value =>
  operate(m, 'splitPattern', at, operate(m, 'trim', at, text), '\\s+', '');

const STRINGS: Library['rows'] = {
  '{Builder,Buffer}': worth(BUILDER),
  NewReader: identity,
  'NewBuffer{,String}': taking((m, { at }, text) =>
    pointerTo(m, structOf(m, BUILDER, at, { text: text.kind === 'primitive' && !text.value ? undefined : text })),
  ),
  Clone: identity,
  ToLower: computing('lower'),
  ToUpper: computing('upper'),
  TrimSpace: taking((m, { at }, text) => (text instanceof Encoded ? text : compute(m, 'trim', [text], at))),
  Trim: computing('trim'),
  TrimLeft: computing('trimStart'),
  TrimRight: computing('trimEnd'),
  TrimPrefix: trimming('start'),
  TrimSuffix: trimming('end'),
  CutPrefix: cutting('start'),
  CutSuffix: cutting('end'),
  Contains: computing('includes'),
  ContainsRune: taking((m, { at }, text, rune) =>
    operate(m, 'includes', at, text, STRING.invoke(m, callWith([rune], at))),
  ),
  ContainsAny: taking((m, { at }, text, characters) => {
    const known = stringOf(characters);
    return known ? operate(m, 'matches', at, text, `[${escaped(known)}]`, '') : undefined;
  }),
  HasPrefix: computing('startsWith'),
  HasSuffix: computing('endsWith'),
  Equal: computing('equals'),
  EqualFold: taking((m, { at }, a, b) =>
    operate(m, 'equals', at, operate(m, 'lower', at, a), operate(m, 'lower', at, b)),
  ),
  Index: computing('indexOf'),
  LastIndex: computing('lastIndexOf'),
  Repeat: computing('repeat'),
  ReplaceAll: computing('replaceAll'),
  Replace: taking((m, { at }, text, old, by, count) => {
    const operator = numberOf(count) === 1 ? 'replaceFirst' : numberOf(count) === -1 ? 'replaceAll' : undefined;
    return operator && operate(m, operator, at, text, old, by);
  }),
  Split: computing('split'),
  SplitSeq: taking((m, { at }, text, separator) => sequenceOf(m, operate(m, 'split', at, text, separator), at)),
  SplitN: taking((m, { at }, text, separator, count) => {
    const [whole, mark, most] = [stringOf(text), stringOf(separator), numberOf(count)];
    if (whole === undefined || !mark || !most) return undefined;
    const parts = whole.split(mark);
    return m.lift(
      most > 0 && parts.length > most ? [...parts.slice(0, most - 1), parts.slice(most - 1).join(mark)] : parts,
      at,
    );
  }),
  Cut: taking((m, { at }, text, separator) => {
    const mark = stringOf(separator);
    if (!mark) return undefined;
    const cut = (pattern: string): Value => operate(m, 'replacePattern', at, text, pattern, 's', '');
    return results(
      m,
      at,
      cut(`${escaped(mark)}.*`),
      cut(`^.*?(?:${escaped(mark)}|$)`),
      operate(m, 'includes', at, text, mark),
    );
  }),
  Fields: taking((m, { at }, text) => (stringOf(text)?.trim() === '' ? m.list(at, []) : fields(m, text, at))),
  Join: taking((m, { at }, list, separator) => joined(m, itemsIn(m, list, at), separator, at)),
};

const POSIX_CLASSES: Readonly<Record<string, string>> = {
  alpha: 'a-zA-Z',
  digit: '0-9',
  alnum: 'a-zA-Z0-9',
  lower: 'a-z',
  upper: 'A-Z',
  space: '\\s',
  word: '\\w',
  xdigit: '0-9a-fA-F',
};
const PIECES: Readonly<Record<string, string>> = { '(?P<': '(?<', '\\A': '^', '\\z': '$' };

/** Terms hold patterns as JavaScript writes them. */
function patternOf(written: Value): Model {
  const [lead = '', flags = ''] = /^\(\?([ims]+)\)/.exec(stringOf(written) ?? '') ?? [];
  const source = stringOf(written)
    ?.slice(lead.length)
    .replace(/\\.|\(\?P<|\[:(\w+):\]/gs, (piece, name: string) => POSIX_CLASSES[name] ?? PIECES[piece] ?? piece);
  const all = source?.includes('\\p{') ? `${flags}u` : flags;
  const method: Model['method'] = (m, name, { args: [text = NIL, by = NIL], at }) => {
    if (name === 'String') return written;
    if (source !== undefined && /^Match(String)?$/.test(name)) return operate(m, 'matches', at, text, source, all);
    if (source !== undefined && /^Find(String)?Submatch$/.test(name)) return operate(m, 'match', at, text, source, all);
    const replacement = /^ReplaceAll(String)?$/.test(name) ? stringOf(by)?.replace(/\$\{(\d+)\}/g, '$$$1') : undefined;
    return source === undefined || replacement === undefined
      ? derived(m, at, text)
      : operate(m, 'replacePattern', at, text, source, `${all}g`, replacement);
  };
  return { kind: 'model', at: written.at, method };
}

const anError: CallModel = (_, { at }, { origin }) => Object.assign(symbol(origin!.next('()'), at), { truth: true });

/** It is a number if there is no error, and the error tells of nothing else. */
const parsesNumber = taking((m, { at }, text) => {
  const number = compute(m, 'number', [text], at);
  const isNumber = operate(m, 'matches', at, text, '^[-+]?\\d+(\\.\\d*)?$', '');
  return results(
    m,
    at,
    number,
    select(m, not(m, isNumber, at), Object.assign(blameFor(NIL, at), { truth: true }), NIL),
  );
});

export const TEXT: readonly Library[] = [
  { modules: ['strings', 'bytes'], rows: STRINGS },
  {
    modules: ['fmt'],
    rows: {
      'Sprint{,f,ln}': (m, { items, at }, { member }) => printed(m, at, items, member!),
      'Print{,f,ln}': (m, call) => (print(m, call), NIL),
      'Fprint{,f,ln}': (m, call, { member }) => {
        const {
          args: [target = NIL],
          items,
          at,
        } = call;
        if (optionsOf(target).some((it) => it.kind === 'unknown' && it.origin?.path === 'Stdout')) print(m, call);
        else if (target.kind !== 'unknown' || target.origin?.path !== 'Stderr')
          callMethod(m, target, 'Write', {
            ...call,
            ...callWith([printed(m, at, items.slice(1), member!)], at),
            callee: call.callee,
          });
        return attempted(m, blameFor(NIL, at), at);
      },
      Errorf: anError,
    },
  },
  {
    modules: ['errors', 'github.com/pkg/errors'],
    rows: { '{New,Errorf}': anError, 'Wrap{,f}': identity, '{Is,As}': (_, { at }) => blameFor(NIL, at) },
  },
  {
    modules: ['strconv'],
    rows: {
      '{Itoa,FormatInt,FormatUint,FormatFloat}': taking((m, { at }, value) =>
        concat(m, at, compute(m, 'number', [value], at)),
      ),
      FormatBool: taking((m, { at }, value) => select(m, value, primitive('true', at), primitive('false', at))),
      Quote: computing('json'),
      '{Atoi,ParseInt,ParseUint,ParseFloat}': parsesNumber,
      ParseBool: taking((m, { at }, text) =>
        attempted(m, operate(m, 'includes', at, m.lift(['1', 't', 'T', 'true', 'True', 'TRUE'], at), text), at),
      ),
    },
  },
  { modules: ['unicode/utf8'], rows: { 'RuneCount{,InString}': computing('length') } },
  {
    modules: ['regexp'],
    rows: {
      MustCompile: taking((_, __, source) => patternOf(source)),
      Compile: taking((m, { at }, source) =>
        (stringOf(source) === undefined ? attempted : succeeded)(m, patternOf(source), at),
      ),
      MatchString: taking((m, { at }, source, text) =>
        succeeded(m, patternOf(source).method!(m, 'Match', callWith([text], at))!, at),
      ),
    },
  },
  {
    modules: ['io', 'io/ioutil', 'bufio'],
    rows: {
      ReadAll: taking((m, { at }, reader) => attempted(m, contentOf(m, reader), at)),
      '{NopCloser,LimitReader}': identity,
    },
  },
  {
    modules: ['encoding/hex', 'encoding/base64', 'crypto/sha*', 'crypto/md5'],
    rows: { '{EncodeToString,{,Raw}URLEncoding.EncodeToString,Sum*}': computing('scrambled') },
  },
  {
    modules: ['github.com/alessio/shellescape', 'al.essio.dev/pkg/shellescape'],
    rows: { Quote: computing('shellQuote') },
  },
];
