// What is assigned to, and the patterns of `match`.
import type { Span } from '../../../model/source.js';
import { called, constant, holding, member, named, node, operate, sequence } from '../../ir/build.js';
import type { Node } from '../../ir/nodes.js';
import type { Context } from './context.js';
import { lower, lowerKey } from './expressions.js';
import type { Syntax } from './syntax.js';

type Bind = (at: Span, name: string, value: Node) => Node;

const isStarred = ({ type }: Syntax): boolean => /splat/.test(type);

/** The part of `whole` that each of a row of targets gets. */
function partsFor(targets: readonly Syntax[], whole: Node): Node[] {
  const star = targets.findIndex((target) =>
    isStarred(target.type === 'case_pattern' ? (target.children[0] ?? target) : target),
  );
  return targets.map((at, place) => {
    const fromEnd = place - targets.length;
    if (place !== star) return operate(at, 'item', whole, constant(at, star >= 0 && place > star ? fromEnd : place));
    return operate(at, 'sliced', whole, constant(at, place), constant(at, fromEnd + 1 || null), constant(at, null));
  });
}

/** Without a value, the target is deleted. */
export function lowerTarget(target: Syntax, value: Node | undefined, context: Context, bind?: Bind, type?: Node): Node {
  if (target.type === 'identifier')
    return value
      ? (bind?.(target, target.text, value) ?? context.bind(target, target.text, value, type))
      : sequence(target, []);
  if (target.type === 'attribute') return node(target, { op: 'set', target: lower(target, context), value, type });
  const { children } = target;
  if (target.type === 'subscript') {
    const key = lowerKey(target, children.slice(1), context);
    return operate(target, 'setItem', lower(children[0]!, context), key, ...(value ? [value] : []));
  }
  const isRow = /^(pattern_list|expression_list|(tuple|list)(_pattern)?)$/.test(target.type);
  if (!isRow || !value)
    return sequence(
      target,
      children.map((inner) => lowerTarget(inner, value, context, bind)),
    );
  return holding(target, node(target, { op: 'block', body: [value] }), (whole) =>
    partsFor(children, whole).map((part, place) => lowerTarget(children[place]!, part, context, bind)),
  );
}

export function allOf(at: Span, tests: readonly Node[], operator: 'and' | 'or' = 'and'): Node {
  if (tests.length === 0) return constant(at, true);
  return tests.reduce((left, right) => node(at, { op: 'logical', operator, left, right }));
}

/** A test of whether `subject` matches, which binds the pattern's names on its way. */
export function lowerPattern(pattern: Syntax, subject: Node, context: Context): Node {
  const { children, type } = pattern;
  const inner = (part: Syntax, value = subject): Node => lowerPattern(part, value, context);
  const capture = (name: Syntax): Node =>
    sequence(name, [context.bind(name, name.text, subject), constant(name, true)]);
  const builtIn = (name: string, ...args: Node[]): Node => called(pattern, named(pattern, name), subject, ...args);
  const dotted = ({ children: [first, ...names] }: Syntax): Node =>
    names.reduce((target, name) => member(name, target, name.text), named(first!, first!.text));
  switch (type) {
    case 'case_pattern':
    case 'splat_pattern':
      return pattern.text.startsWith('-')
        ? node(pattern, { op: 'unknown' })
        : allOf(
            pattern,
            children.map((part) => inner(part)),
          );
    case 'identifier':
      return capture(pattern);
    case 'dotted_name':
      return children.length === 1 ? capture(pattern) : operate(pattern, 'equals', subject, dotted(pattern));
    case 'union_pattern':
      return allOf(
        pattern,
        children.map((part) => inner(part)),
        'or',
      );
    case 'as_pattern':
      return allOf(
        pattern,
        children.map((part) => inner(part)),
      );
    case 'keyword_pattern':
      return allOf(
        pattern,
        children.slice(1).map((part) => inner(part, member(part, subject, children[0]!.text))),
      );
    case 'class_pattern':
      return allOf(pattern, [
        builtIn('isinstance', dotted(children[0]!)),
        ...children.slice(1).map((part) => inner(part)),
      ]);
    case 'list_pattern':
    case 'tuple_pattern':
      return lowerRow(pattern, children, subject, context);
    case 'dict_pattern': {
      const values = pattern.fields('value');
      const tests = pattern
        .fields('key')
        .slice(0, values.length)
        .flatMap((written, place) => {
          const key = written.type === 'dotted_name' ? dotted(written) : lower(written, context);
          return [operate(written, 'in', key, subject), inner(values[place]!, operate(written, 'item', subject, key))];
        });
      return allOf(pattern, tests);
    }
    default:
      return operate(pattern, 'equals', subject, lower(pattern, context));
  }
}

export function lowerRow(at: Syntax, patterns: readonly Syntax[], subject: Node, context: Context): Node {
  const stars = patterns.filter(({ text }) => text.startsWith('*')).length;
  const length = called(at, named(at, 'len'), subject);
  const fits = operate(at, stars ? '>=' : 'equals', length, constant(at, patterns.length - stars));
  return allOf(at, [
    fits,
    ...partsFor(patterns, subject).map((part, place) => lowerPattern(patterns[place]!, part, context)),
  ]);
}
