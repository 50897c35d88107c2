import { branch, constant, declare, exit, member, named, node, operate, sequence, temporary } from '../../ir/build.js';
import { type Node, RETURN, THROW } from '../../ir/nodes.js';
import { type Syntax, type Written, written } from '../../tree-sitter.js';
import type { Context } from './context.js';
import { lowerJump, lowerLoopOrSwitch } from './control.js';
import { combined, holderOf, lowerCall, lowerExpression, lowerResults, lowerValue } from './expressions.js';
import { lowerType, tellingType } from './types.js';

/** Those of a block or a case. */
export function lowerStatements(holder: Syntax, context: Context): Node[] {
  const list = holder.children.at(-1);
  return list?.type === 'statement_list' ? list.mapChildren((statement) => lowerStatement(statement, context)) : [];
}

export const scoped = (at: Syntax, body: readonly Node[]): Node => node(at, { op: 'block', body, isScope: true });

/** Runs a statement's initialiser before it. */
export function initialised(at: Syntax, context: Context, ...rest: Node[]): Node {
  const first = at.field('initializer');
  return first ? scoped(at, [lowerStatement(first, context), ...rest]) : sequence(at, rest);
}

export function lowerStatement(at: Syntax, context: Context, label?: string): Node {
  const part = (name: string): Node => lowerExpression(at.field(name)!, context);
  switch (at.type) {
    case 'block':
      return scoped(at, lowerStatements(at, context));
    case 'expression_statement': {
      const [inner] = at.children;
      return inner!.type === 'call_expression'
        ? lowerCall(inner!, context, 'discarded')
        : lowerExpression(inner!, context);
    }
    case 'short_var_declaration':
    case 'assignment_statement':
    case 'receive_statement':
      return lowerAssignment(at, context);
    case 'inc_statement':
    case 'dec_statement':
      return update(at, at.children[0]!, at.type === 'inc_statement' ? '+' : '-', constant(at, 1), context);
    case 'if_statement': {
      const [yes, no] = ['consequence', 'alternative'].map((name) => at.field(name));
      const choice = branch(at, part('condition'), lowerStatement(yes!, context), no && lowerStatement(no, context));
      return initialised(at, context, choice);
    }
    case 'return_statement':
      return exit(at, RETURN, lowerReturned(at, context));
    case 'var_declaration':
    case 'const_declaration':
      return sequence(
        at,
        variablesIn(at, context).map(({ name, value, type, isConstant }) =>
          node(name, { op: 'let', name: name.text, value, type, isConstant }),
        ),
      );
    case 'type_declaration':
      return sequence(
        at,
        at.children.map((spec) => declare(spec, spec.field('name')!.text, lowerType(spec.field('type')!))),
      );
    case 'labeled_statement':
      return at.children[1] ? lowerStatement(at.children[1], context, at.children[0]!.text) : constant(at, null);
    case 'break_statement':
    case 'continue_statement':
      return lowerJump(at, context);
    case 'send_statement':
      return operate(at, 'send', part('channel'), part('value'));
    case 'go_statement':
      return branch(at, node(at, { op: 'unknown' }), lowerExpression(at.children[0]!, context));
    case 'defer_statement': {
      // What it does is seen, but since it comes last, what it changes must not be: a path that throws leaves nothing.
      const aside = sequence(at, [lowerExpression(at.children[0]!, context), exit(at, THROW)]);
      return branch(at, operate(at, 'mayDefer'), aside);
    }
    default:
      return lowerLoopOrSwitch(at, context, label);
  }
}

export interface Variable {
  readonly name: Written;
  readonly spec: Written;
  readonly isConstant: boolean;
  readonly isTyped: boolean;
  /** Only one that tells more than a value does. */
  readonly type: Node | undefined;
  readonly value: Node;
}

/** Those of a `var` or a `const` declaration. A constant without a value repeats the one before it. */
export function variablesIn(at: Syntax, outer: Context): Variable[] {
  const specs = at.children.flatMap((child) => (child.type === 'var_spec_list' ? child.children : [child]));
  let model: Syntax | undefined;
  return specs.flatMap((spec, iota) => {
    if (!model || spec.type === 'var_spec' || spec.field('value')) model = spec;
    const [type, values] = [model.field('type'), model.field('value')?.children];
    const names = spec.fields('name').filter((name) => name.text !== ',');
    const context = { ...outer, iota };
    return names.map((name, place) => {
      const value = (): Node => {
        if (!values) return operate(name, 'zero', lowerType(type ?? name));
        if (values.length === names.length) return lowerValue(values[place]!, context, spec.type === 'var_spec');
        return operate(name, 'result', lowerResults(values[0]!, context), constant(name, place));
      };
      return {
        name: written(name),
        spec: written(spec),
        isConstant: spec.type === 'const_spec',
        isTyped: type !== undefined,
        type: tellingType(type, outer.typeParams),
        value: value(),
      };
    });
  });
}

/** The machine looks at a declared type only where a value is unknown, and only when a variable is read. */
function lowerReturned(at: Syntax, context: Context): Node {
  const { results } = context;
  const given = at.children[0]?.children.map((value) => lowerValue(value, context));
  const values = given ?? results.map(({ name }) => named(at, name ?? '_'));
  if (values.length === 1 && results.length > 1) return values[0]!;
  const items = values.map((value, place) => {
    const type = results[place]?.type;
    if (!type || value.op === 'constant') return value;
    const name = `<result ${place}>`;
    return sequence(value, [node(value, { op: 'let', name, value, type }), named(value, name)]);
  });
  return items.length > 1 ? node(at, { op: 'list', items }) : (items[0] ?? constant(at, null));
}

export function assigned(target: Syntax, value: Node, isNew: boolean, context: Context): Node {
  if (target.text === '_') return value;
  if (isNew) return declare(target, target.text, value);
  const part = (name: string): Node => lowerExpression(target.field(name)!, context);
  switch (target.type) {
    case 'parenthesized_expression':
      return assigned(target.children[0]!, value, false, context);
    case 'selector_expression':
      return node(target, { op: 'set', target: member(target, ...holderOf(target, context)), value });
    case 'index_expression':
      return operate(target, 'put', part('operand'), part('index'), value);
    case 'unary_expression':
      return operate(target, 'store', part('operand'), value);
    default:
      return node(target, { op: 'set', target: named(target, target.text), value });
  }
}

function update(at: Syntax, target: Syntax, operator: string, by: Node, context: Context): Node {
  return assigned(target, combined(at, operator, lowerExpression(target, context), by), false, context);
}

function lowerAssignment(at: Syntax, context: Context): Node {
  const [targets = [], right] = [at.field('left')?.children, at.field('right')!];
  const values = right.type === 'expression_list' ? right.children : [right];
  const operator = at.field('operator')?.text ?? ':=';
  const isNew = operator === ':=';
  if (!isNew && operator !== '=')
    return update(at, targets[0]!, operator.slice(0, -1), lowerExpression(values[0]!, context), context);
  if (targets.length === 1) return assigned(targets[0]!, lowerValue(values[0]!, context, true), isNew, context);
  const all =
    values.length === 1
      ? lowerResults(values[0]!, context)
      : node(at, { op: 'list', items: values.map((value) => lowerValue(value, context, true)) });
  const name = temporary(at);
  const parts = targets.flatMap((target, place) =>
    target.text === '_'
      ? []
      : assigned(target, operate(target, 'result', named(at, name), constant(at, place)), isNew, context),
  );
  return sequence(at, [declare(at, name, all), ...parts]);
}
