// An operator that is not one of `terms/operators.ts` is an intrinsic of `values/operators.ts`.
import {
  branch,
  callOf,
  constant,
  declare,
  exit,
  member,
  named,
  node,
  operate,
  sequence,
  temporary,
} from '../../ir/build.js';
import { type Element, type Entry, type Node, type NodeOf, RETURN } from '../../ir/nodes.js';
import { type Context, SUSPENDED } from './context.js';
import { lowerFunction } from './definitions.js';
import { lowerString } from './strings.js';
import type { Syntax } from './syntax.js';
import { lowerTarget } from './targets.js';

/** Numbers such as `1.0`, which are printed otherwise than `1`. */
export const wholeFloats = new WeakSet<object>();

const COMPARISONS: Readonly<Record<string, string>> = { '==': 'equals', '!=': 'equals', is: 'equals', in: 'in' };

export function lower(syntax: Syntax, context: Context): Node {
  const part = (index: number): Node => lower(syntax.children[index]!, context);
  const elements = (parts: readonly Syntax[]): Element[] => parts.map((item) => lowerElement(item, context));
  switch (syntax.type) {
    case 'identifier':
      return named(syntax, syntax.text);
    case 'attribute':
    case 'member_type':
      return member(syntax, part(0), syntax.children[1]!.text);
    case 'call':
      return lowerCall(syntax, context);
    case 'string':
    case 'concatenated_string':
      return lowerString(syntax, (hole) => lower(hole, context));
    case 'integer':
    case 'float': {
      const value = Number(syntax.text.replaceAll('_', ''));
      const number = Number.isNaN(value) ? node(syntax, { op: 'unknown' }) : constant(syntax, value);
      if (syntax.type === 'float' && Number.isInteger(value)) wholeFloats.add(number);
      return number;
    }
    case 'true':
    case 'false':
    case 'none':
      return constant(syntax, syntax.type === 'none' ? null : syntax.type === 'true');
    case 'ellipsis':
      return named(syntax, 'Ellipsis');
    case 'type':
    case 'parenthesized_expression':
      return part(0);
    case 'await':
      return usedAs('awaited', part(0));
    case 'list':
    case 'set':
      return node(syntax, { op: 'list', items: elements(syntax.children), isSet: syntax.type === 'set' });
    case 'tuple':
    case 'expression_list':
    case 'pattern_list':
      return tupleOf(syntax, elements(syntax.children));
    case 'dictionary':
      return node(syntax, {
        op: 'object',
        isTable: true,
        entries: syntax.children.map((it) => lowerEntry(it, context)),
      });
    case 'subscript':
    case 'generic_type': {
      const keys = syntax.type === 'subscript' ? syntax.children.slice(1) : syntax.children[1]!.children;
      if (keys[0]?.type === 'slice') return operate(syntax, 'sliced', part(0), ...boundsOf(keys[0], context));
      return operate(syntax, 'item', part(0), lowerKey(syntax, keys, context));
    }
    case 'union_type':
      return operate(syntax, '|', part(0), part(1));
    case 'binary_operator':
      return operate(syntax, syntax.field('operator')!.text, part(0), part(1));
    case 'unary_operator':
      return operate(syntax, syntax.text[0] === '~' ? '^' : syntax.text[0]!, constant(syntax, 0), part(0));
    case 'not_operator':
      return operate(syntax, 'not', part(0));
    case 'boolean_operator': {
      const operator = syntax.field('operator')!.text as 'and' | 'or';
      return node(syntax, { op: 'logical', operator, left: part(0), right: part(1) });
    }
    case 'comparison_operator':
      return lowerComparison(syntax, context);
    case 'conditional_expression':
      return branch(syntax, part(1), part(0), part(2));
    case 'named_expression':
      return context.bind(syntax, syntax.children[0]!.text, part(1));
    case 'lambda':
      return lowerFunction(syntax, context);
    case 'yield': {
      context.isGenerator = true;
      const value = syntax.children.length > 0 ? part(0) : constant(syntax, null);
      const yielded = node(syntax, {
        op: 'yield',
        value: /^yield\s+from\b/.test(syntax.text) ? { op: 'spread', value } : value,
      });
      const stop = sequence(syntax, [context.bind(syntax, SUSPENDED, constant(syntax, true)), exit(syntax, RETURN)]);
      return sequence(syntax, [
        yielded,
        branch(syntax, operate(syntax, 'suspends'), stop),
        node(syntax, { op: 'unknown' }),
      ]);
    }
    case 'list_comprehension':
    case 'set_comprehension':
    case 'dictionary_comprehension':
    case 'generator_expression':
      return lowerComprehension(syntax, context);
    default:
      return node(syntax, { op: 'unknown' });
  }
}

export function usedAs(use: NodeOf<'call'>['use'], value: Node): Node {
  return value.op === 'call' ? Object.assign(value, { use, isAwaited: value.isAwaited ?? use === 'awaited' }) : value;
}

export function tupleOf(at: Syntax, items: readonly Element[]): Node {
  return operate(at, 'tuple', node(at, { op: 'list', items }));
}

export function lowerKey(at: Syntax, keys: readonly Syntax[], context: Context): Node {
  const items = keys.map((key) => lowerElement(key.type === 'type' ? key.children[0]! : key, context));
  return items.length === 1 && items[0]!.op !== 'spread' ? items[0]! : tupleOf(at, items);
}

function lowerElement(syntax: Syntax, context: Context): Element {
  const isSpread = syntax.type === 'list_splat' || syntax.type === 'splat_type';
  return isSpread ? { op: 'spread', value: lower(syntax.children[0]!, context) } : lower(syntax, context);
}

function lowerEntry({ type, children: [first, second] }: Syntax, context: Context): Entry {
  if (!second) return { value: lower(first!, context) };
  return {
    key: type === 'pair' ? lower(first!, context) : constant(first!, first!.text),
    value: lower(second, context),
  };
}

export function lowerArguments(list: Syntax | undefined, context: Context): { args: Element[]; named: Entry[] } {
  const lowered = { args: [] as Element[], named: [] as Entry[] };
  for (const item of list?.type === 'generator_expression' ? [list] : (list?.children ?? [])) {
    if (item.type === 'keyword_argument' || item.type === 'dictionary_splat')
      lowered.named.push(lowerEntry(item, context));
    else lowered.args.push(lowerElement(item, context));
  }
  return lowered;
}

function lowerCall(syntax: Syntax, context: Context): Node {
  const [callee, list] = syntax.children;
  if (callee!.text === 'super') return node(syntax, { op: 'super' });
  // The grammar reads `*a.b()` as a call of `*a.b`.
  const target = callee!.type === 'list_splat' ? callee!.children[0]! : callee!;
  return callOf(syntax, { callee: lower(target, context), ...lowerArguments(list, context) });
}

/** Start, end and step, each `None` where it is left out. */
function boundsOf(slice: Syntax, context: Context): Node[] {
  const bounds = [0, 1, 2].map(() => constant(slice, null));
  let [place, from] = [0, 0];
  for (const bound of slice.children) {
    place +=
      slice.text
        .slice(from, bound.start - slice.start)
        .replace(/#.*/g, '')
        .split(':').length - 1;
    bounds[place] = lower(bound, context);
    from = bound.end - slice.start;
  }
  return bounds;
}

function lowerComparison(syntax: Syntax, context: Context): Node {
  const operands = syntax.children.map((operand) => lower(operand, context));
  const tests = syntax.fields('operators').map(({ type }, index) => {
    const [left, right] = [operands[index]!, operands[index + 1]!];
    const isOpposite = type === '!=' || type.includes('not');
    const operator = COMPARISONS[type.replace(/ ?not ?/, '')] ?? type;
    const isOfNone = operator === 'equals' && right.op === 'constant' && right.value === null;
    const test = isOfNone ? operate(syntax, 'isSome', left) : operate(syntax, operator, left, right);
    return isOpposite === isOfNone ? test : operate(syntax, 'not', test);
  });
  return tests.reduce((left, right) => node(syntax, { op: 'logical', operator: 'and', left, right }));
}

/** A generator is worked out at once, as a list. */
function lowerComprehension(syntax: Syntax, context: Context): Node {
  const [element, ...clauses] = syntax.children;
  const name = temporary(syntax);
  const isTable = element!.type === 'pair';
  const empty = isTable
    ? node(syntax, { op: 'object', entries: [], isTable })
    : node(syntax, { op: 'list', items: [], isSet: syntax.type === 'set_comprehension' });
  const parts = (isTable ? element!.children : [element!]).map((part) => lower(part, context));
  const loops = clauses.reduceRight(
    (body, clause) => {
      const [first, second] = clause.children;
      if (clause.type === 'if_clause') return branch(clause, lower(first!, context), body);
      const item = temporary(clause);
      const target = lowerTarget(first!, named(clause, item), context, declare);
      const source = lower(second!, context);
      return node(clause, { op: 'each', name: item, source, body: sequence(clause, [target, body]), isScope: true });
    },
    operate(element!, isTable ? 'setItem' : 'collect', named(syntax, name), ...parts),
  );
  return node(syntax, { op: 'block', isScope: true, body: [declare(syntax, name, empty), loops, named(syntax, name)] });
}
