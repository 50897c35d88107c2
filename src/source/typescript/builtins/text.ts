// The methods of strings and regular expressions, as operators of terms.
import type { Span } from '../../../model/source.js';
import { patternFor } from '../../../terms/patterns.js';
import { apply } from '../../machine/calls.js';
import { each } from '../../machine/choices.js';
import { compute } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import { type Call, isFunction, type Model, primitive, stringOf, UNDEFINED, type Value } from '../../machine/values.js';

const OPERATORS = new Map(
  Object.entries({
    toLowerCase: 'lower',
    toLocaleLowerCase: 'lower',
    toUpperCase: 'upper',
    trim: 'trim',
    trimStart: 'trimStart',
    trimEnd: 'trimEnd',
    padStart: 'padStart',
    padEnd: 'padEnd',
    repeat: 'repeat',
    startsWith: 'startsWith',
    endsWith: 'endsWith',
    includes: 'includes',
    indexOf: 'indexOf',
    lastIndexOf: 'lastIndexOf',
    slice: 'slice',
    substring: 'slice',
    at: 'index',
    charAt: 'index',
    concat: 'concat',
    toFixed: 'number',
  }),
);

export class Pattern implements Model {
  readonly kind = 'model';

  constructor(
    readonly source: Value,
    readonly flags: string,
    readonly at: Span,
  ) {}

  /** Takes `text`, the pattern and its flags, and then `more`. */
  use(m: Machine, operator: string, text: Value, at: Span, ...more: Value[]): Value {
    return compute(m, operator, [text, this.source, primitive(this.flags, this.at), ...more], at);
  }

  member(_: Machine, name: string, at: Span): Value | undefined {
    return name === 'source' ? this.source : name === 'flags' ? primitive(this.flags, at) : undefined;
  }

  method(m: Machine, name: string, { args: [text = UNDEFINED], at }: Call): Value | undefined {
    return name === 'test' || name === 'exec'
      ? this.use(m, name === 'test' ? 'matches' : 'match', text, at)
      : undefined;
  }
}

export function textMethod(m: Machine, text: Value, name: string, { args, items, at }: Call): Value | undefined {
  const [first = UNDEFINED, second = UNDEFINED] = args;
  const operator = OPERATORS.get(name);
  const isOffset = args.length > 1 && /^(startsWith|endsWith|includes|indexOf|lastIndexOf)$/.test(name);
  if (operator) return compute(m, isOffset || items.length > args.length ? 'derive' : operator, [text, ...args], at);
  switch (name) {
    case 'toString':
    case 'valueOf':
    case 'normalize':
      return args.length === 0 || name === 'normalize' ? compute(m, 'concat', [text], at) : undefined;
    case 'split':
      return each(first, (by) =>
        by instanceof Pattern ? by.use(m, 'splitPattern', text, at) : compute(m, 'split', [text, by, second], at),
      );
    case 'match':
      return each(first, (by) =>
        by instanceof Pattern ? by.use(m, 'match', text, at) : compute(m, 'derive', [text], at),
      );
    case 'replace':
    case 'replaceAll':
      return each(first, (old) => {
        if (isFunction(second)) return replacedBy(m, text, old, second, at);
        if (old instanceof Pattern) return old.use(m, 'replacePattern', text, at, second);
        return compute(m, name === 'replace' ? 'replaceFirst' : 'replaceAll', [text, old, second], at);
      });
    default:
      return undefined;
  }
}

function replacedBy(m: Machine, given: Value, old: Value, replacer: Value, at: Span): Value {
  const text = stringOf(given);
  const source = old instanceof Pattern ? stringOf(old.source) : undefined;
  const pattern =
    text !== undefined &&
    source !== undefined &&
    patternFor(source, (old as Pattern).flags, text, (cost) => m.step(cost));
  if (!pattern) return compute(m, 'derive', [given], at);
  const parts: Value[] = [];
  let done = 0;
  for (const match of pattern.global
    ? Array.from(text.matchAll(pattern))
    : ([pattern.exec(text) ?? []].filter((it) => it.length > 0) as RegExpExecArray[])) {
    const groups = [...match, match.index].map((group) => primitive(group, at));
    parts.push(primitive(text.slice(done, match.index), at), apply(m, replacer, groups, at));
    done = match.index + match[0].length;
  }
  return compute(m, 'concat', [...parts, primitive(text.slice(done), at)], at);
}
