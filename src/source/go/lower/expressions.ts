import {
  branch,
  called,
  callOf,
  constant,
  declare,
  member,
  named,
  node,
  operate,
  sequence,
  temporary,
} from '../../ir/build.js';
import type { Element, Node } from '../../ir/nodes.js';
import type { Syntax } from '../../tree-sitter.js';
import type { Context } from './context.js';
import { lowerFunction } from './functions.js';
import { numberOfLiteral, textOfLiteral } from './literals.js';
import { lowerType, lowerTypeArguments, typeIn } from './types.js';

const BINARY = /^(&?\^|>>)$/;
const STORED = /^(identifier|selector_expression|index_expression)$/;

export function lowerExpression(at: Syntax, context: Context): Node {
  const part = (name: string): Node => lowerExpression(at.field(name)!, context);
  switch (at.type) {
    case 'identifier':
      return named(at, at.text);
    case 'selector_expression':
      return member(at, part('operand'), at.field('field')!.text);
    case 'interpreted_string_literal':
    case 'raw_string_literal':
      return constant(at, textOfLiteral(at));
    case 'call_expression':
      return lowerCall(at, context);
    case 'nil':
      return constant(at, null);
    case 'true':
    case 'false':
      return constant(at, at.type === 'true');
    case 'int_literal':
    case 'float_literal':
      return constant(at, numberOfLiteral(at));
    case 'rune_literal':
      return constant(at, textOfLiteral(at).codePointAt(0));
    case 'iota':
      return constant(at, context.iota);
    case 'parenthesized_expression':
      return lowerExpression(at.children[0]!, context);
    case 'binary_expression':
      return lowerBinary(at, context);
    case 'unary_expression':
      return lowerUnary(at, context);
    case 'composite_literal':
      return lowerComposite(at, lowerType(at.field('type')!), at.field('body')!, context);
    case 'func_literal':
      return node(at, { op: 'function', code: lowerFunction(at, context) });
    case 'index_expression':
      return operate(at, 'element', part('operand'), part('index'));
    case 'slice_expression': {
      const bounds = ['start', 'end'].map((name) => (at.field(name) ? part(name) : constant(at, null)));
      return operate(at, 'part', part('operand'), ...bounds);
    }
    case 'type_assertion_expression':
      return operate(at, 'asserted', part('operand'), lowerType(at.field('type')!));
    case 'type_conversion_expression':
      return called(at, lowerType(at.field('type')!), ...lowerArguments([at.field('operand')!], context));
    case 'type_instantiation_expression':
      return operate(at, 'instantiate', ...at.children.map(lowerType));
    default:
      return typeIn(at) ?? node(at, { op: 'unknown' });
  }
}

/** An expression whose value is put somewhere else. A struct is copied then, always if `isKept`. */
export function lowerValue(at: Syntax, context: Context, isKept = false): Node {
  const value = lowerExpression(at, context);
  const isCopied = isKept ? STORED.test(at.type) : value.op === 'name' && context.changed.has(value.name);
  return isCopied ? operate(at, 'copy', value) : value;
}

/** One expression that gives two results or more. */
export function lowerResults(at: Syntax, context: Context): Node {
  const value = lowerExpression(at, context);
  const hasSecond = value.op === 'operate' && (value.operator === 'element' || value.operator === 'asserted');
  return hasSecond ? operate(at, `${value.operator}?`, ...value.operands) : value;
}

function lowerArguments(given: readonly Syntax[], context: Context): Element[] {
  if (given.length === 1 && /^(call|type_conversion)_expression$/.test(given[0]!.type))
    return [{ op: 'spread', value: operate(given[0]!, 'arguments', lowerExpression(given[0]!, context)) }];
  return given.map((argument) =>
    argument.type === 'variadic_argument'
      ? { op: 'spread', value: lowerExpression(argument.children[0]!, context) }
      : lowerValue(argument, context),
  );
}

export function lowerCall(at: Syntax, context: Context, use?: 'discarded'): Node {
  const fn = lowerExpression(at.field('function')!, context);
  const types = at.field('type_arguments');
  const callee = types ? operate(fn, 'instantiate', fn, ...lowerTypeArguments(types)) : fn;
  return callOf(at, { callee, args: lowerArguments(at.field('arguments')!.children, context), use });
}

export function combined(at: Syntax, operator: string, left: Node, right: Node): Node {
  if (operator === '&&') return node(at, { op: 'logical', operator: 'and', left, right });
  // The machine knows the left side to be a boolean only by its operator.
  if (operator === '||')
    return node(at, { op: 'logical', operator: 'or', left: operate(at, 'not', operate(at, 'not', left)), right });
  if (operator === '!=') return operate(at, 'not', operate(at, 'equals', left, right));
  if (BINARY.test(operator)) return node(at, { op: 'unknown', parts: [left, right] });
  // A long text is a long chain, which must not cost a level of the stack for each piece.
  const isChain = operator === '+' && left.op === 'operate' && left.operator === '+';
  const operands = isChain ? [...left.operands, right] : [left, right];
  return node(at, { op: 'operate', operator: operator === '==' ? 'equals' : operator, operands });
}

function lowerBinary(at: Syntax, context: Context): Node {
  const chain: Syntax[] = [];
  let first = at;
  for (; first.type === 'binary_expression'; first = first.field('left')!) chain.push(first);
  return chain.reduceRight(
    (left, link) => {
      const right = link.field('right')!;
      const operator = link.field('operator')!.text;
      const isOfRunes = right.type === 'rune_literal' || (link === chain.at(-1) && first.type === 'rune_literal');
      const value = combined(link, operator, left, lowerExpression(right, context));
      return isOfRunes ? operate(link, 'ofRune', value) : value;
    },
    lowerExpression(first, context),
  );
}

/** The struct that has a field itself, which may be one that is embedded. */
export function holderOf(selector: Syntax, context: Context): [holder: Node, name: string] {
  const { text } = selector.field('field')!;
  const target = lowerExpression(selector.field('operand')!, context);
  return [operate(selector, 'holder', target, constant(selector, text)), text];
}

function lowerUnary(at: Syntax, context: Context): Node {
  const operator = at.field('operator')!.text;
  const operand = at.field('operand')!;
  if (operator === '&' && operand.type === 'selector_expression') {
    const [holder, name] = holderOf(operand, context);
    return operate(at, '&field', holder, constant(at, name));
  }
  const value = lowerExpression(operand, context);
  switch (operator) {
    case '&': {
      if (value.op !== 'name') return operate(at, '&value', value);
      // The function is there only to hand over its scope.
      const code = { file: at.file, start: at.start, end: at.end, params: [], body: constant(at, null) };
      return operate(at, '&variable', value, constant(at, value.name), node(at, { op: 'function', code }));
    }
    case '*':
      return operate(at, 'pointee', value);
    case '!':
      return operate(at, 'not', value);
    case '<-':
      return operate(at, 'receive', value);
    default:
      return combined(at, operator, constant(at, 0), value);
  }
}

/** An inner literal may leave out its type, and only the type tells a field's name from a variable's. */
function lowerComposite(at: Syntax, written: Node, body: Syntax, context: Context): Node {
  const name = temporary(body);
  const type = named(at, name);
  let usesType = false;
  const lowerPart = ({ children: [part] }: Syntax, lower = lowerValue): Node => {
    if (part!.type !== 'literal_value') return lower(part!, context);
    usesType = true;
    return lowerComposite(part!, operate(part!, 'type.element', type), part!, context);
  };
  const elements = body.children;
  let parts: Node;
  if (elements.some((element) => element.type === 'keyed_element')) {
    const entries = elements.map(({ children }) => ({
      key: children.length > 1 ? lowerPart(children[0]!, lowerExpression) : undefined,
      value: children.length > 1 ? lowerPart(children[1]!) : lowerExpression(children[0]!, context),
    }));
    parts = node(at, { op: 'object', entries, isTable: true });
    if (entries.every(({ key }) => key?.op === 'name')) {
      const fields = entries.map(({ key, value }) => ({ key: constant(key!, (key as { name: string }).name), value }));
      usesType = true;
      parts = branch(at, operate(at, 'hasKeys', type), parts, node(at, { op: 'object', entries: fields }));
    }
  } else parts = node(at, { op: 'list', items: elements.map((element) => lowerPart(element)) });
  const made = operate(at, 'compose', usesType ? type : written, parts);
  return usesType ? sequence(at, [declare(at, name, written), made]) : made;
}
