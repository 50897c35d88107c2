// `re`. Terms hold patterns as JavaScript writes them.
import type { Span } from '../../../model/source.js';
import { argumentOf } from '../../machine/calls.js';
import { compute, select } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import type { Library } from '../../machine/packages.js';
import { type Call, type Model, numberOf, primitive, stringOf, unknown, type Value } from '../../machine/values.js';
import { derived, NONE, option, rowOf, shifted, taking } from '../values/kit.js';

const FLAGS: Readonly<Record<string, number>> = {
  I: 2,
  IGNORECASE: 2,
  M: 8,
  MULTILINE: 8,
  S: 16,
  DOTALL: 16,
  U: 32,
  UNICODE: 32,
  X: 64,
  VERBOSE: 64,
  A: 256,
  ASCII: 256,
};
const PIECES: Readonly<Record<string, string>> = { '(?P<': '(?<', '\\A': '^', '\\Z': '$' };

class Pattern implements Model {
  readonly kind = 'model';
  readonly #flags: string;
  readonly #written: string | undefined;

  constructor(
    readonly source: Value,
    flags: number | undefined,
    readonly at: Span,
  ) {
    const [lead = '', inline = ''] = /^\(\?([aimsux]+)\)/.exec(stringOf(source) ?? '') ?? [];
    this.#flags = ['i', 'm', 's', 'x']
      .filter((flag) => inline.includes(flag) || (flags ?? 0) & FLAGS[flag.toUpperCase()]!)
      .join('');
    this.#written = flags === undefined ? undefined : stringOf(source)?.slice(lead.length);
  }

  member(_: Machine, name: string): Value | undefined {
    return name === 'pattern' ? this.source : undefined;
  }

  /** Python's `$` also holds before a line break at the end. `end` stands for it. */
  #translated(end: string): string | undefined {
    const isVerbose = this.#flags.includes('x');
    return this.#written?.replace(/\\.|\[\^?\]?(?:\\.|[^\]])*\]|\(\?P<|\$|\s|#/gs, (piece) =>
      piece === '$' && !this.#flags.includes('m')
        ? end
        : piece.length === 1 && piece !== '$' && isVerbose
          ? piece.replace('#', '\0').trim()
          : (rowOf(PIECES, piece) ?? piece.replace(/^(\[\^?)\](?=.)/, '$1\\]')),
    );
  }

  method(m: Machine, name: string, call: Call): Value | undefined {
    const { at } = call;
    const isSub = name === 'sub';
    const text = argumentOf(m, call, Number(isSub), 'string') ?? NONE;
    const source = this.#translated(name === 'fullmatch' ? '$' : isSub ? '(?=\\n?$)' : '\\n?$');
    const applied = (operator: string, pattern: string, more: string, ...rest: Value[]): Value =>
      compute(
        m,
        operator,
        [text, primitive(pattern, this.source.at), primitive(this.#flags.replace('x', '') + more, at), ...rest],
        at,
      );
    if (source === undefined || source.includes('\0')) return derived(m, at, ...call.args);
    if (name === 'split') return applied('splitPattern', source, '');
    if (isSub) {
      const by = stringOf(argumentOf(m, call, 0, 'repl'))
        ?.replaceAll('$', '$$$$')
        .replace(/\\(?:(\d)|g<(\d+)>|(\\))/g, (_, a, b, slash) => slash ?? `$${a ?? b}`.replace('$0', '$&'));
      const isPlain = by !== undefined && !option(m, call, 'count');
      return isPlain ? applied('replacePattern', source, 'g', primitive(by, at)) : derived(m, at, ...call.args);
    }
    if (!/^(search|match|fullmatch)$/.test(name)) return derived(m, at, text);
    const [start, end] = this.#flags.includes('m') ? ['(?<![^])', '(?![^])'] : ['^', '$'];
    const isAnchored = name === 'search' || (name === 'match' && start === '^' && /^\^[^|]*$/.test(source));
    const whole = isAnchored ? source : `${start}(?:${source})${name === 'match' ? '' : end}`;
    const group = (_: Machine, key: Value = primitive(0, at)): Value =>
      numberOf(key) === undefined ? derived(m, at, text) : compute(m, 'index', [applied('match', whole, ''), key], at);
    const match: Model = {
      kind: 'model',
      at,
      index: group,
      method: (_, used, { args }) => (used === 'group' && args.length < 2 ? group(m, args[0]) : derived(m, at, text)),
    };
    return select(m, applied('matches', whole, ''), match, NONE);
  }
}

function patternOf(m: Machine, call: Call, place: number): Pattern {
  const source = argumentOf(m, call, 0, 'pattern') ?? unknown(call.at);
  const flags = option(m, call, 'flags', place);
  return source instanceof Pattern ? source : new Pattern(source, flags ? numberOf(flags) : 0, call.at);
}

export const PATTERNS: Library = {
  modules: ['re', 'regex'],
  rows: {
    [`{${Object.keys(FLAGS).join()}}`]: { value: (_, { member, at }) => primitive(FLAGS[member!], at) },
    compile: (m, call) => patternOf(m, call, 1),
    '{search,match,fullmatch,sub,split}': (m, call, { member }) =>
      patternOf(m, call, member === 'sub' ? 4 : member === 'split' ? 3 : 2).method(m, member!, shifted(call)),
    escape: taking((m, at, text) =>
      compute(m, 'replacePattern', [text, ...['[^\\w]', 'g', '\\$&'].map((it) => primitive(it, at))], at),
    ),
  },
};
