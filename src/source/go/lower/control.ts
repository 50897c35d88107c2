// Loops, switches and the jumps out of them.
import { branch, constant, declare, exit, labelled, named, node, operate, temporary } from '../../ir/build.js';
import type { Node } from '../../ir/nodes.js';
import type { Syntax } from '../../tree-sitter.js';
import type { Context, Target } from './context.js';
import { lowerExpression } from './expressions.js';
import { assigned, initialised, lowerStatement, lowerStatements, scoped } from './statements.js';
import { lowerType } from './types.js';

export function lowerJump(at: Syntax, { targets }: Context): Node {
  const kind = at.type === 'break_statement' ? 'break' : 'continue';
  const name = at.children[0]?.text;
  const target = targets.findLast((it) => (name ? it.name === name : it.isLoop || kind === 'break'));
  target?.used.add(kind);
  return target ? exit(at, `${kind} ${target.id}`) : constant(at, null);
}

function landing(kind: 'break' | 'continue', { targets }: Context, body: Node): Node {
  const { used, id } = targets.at(-1)!;
  return used.has(kind) ? labelled(body, `${kind} ${id}`, body) : body;
}

const LOWERERS: Readonly<Record<string, (at: Syntax, context: Context) => Node>> = {
  for_statement: lowerFor,
  expression_switch_statement: lowerSwitch,
  type_switch_statement: lowerTypeSwitch,
  select_statement: lowerSelect,
};

/** Any other statement does nothing. After a `goto` the code that it skips is run too, and nothing counts as tested. */
export function lowerLoopOrSwitch(at: Syntax, outer: Context, name: string | undefined): Node {
  const target: Target = { name, isLoop: at.type === 'for_statement', id: at.start, used: new Set() };
  const context = { ...outer, targets: [...outer.targets, target] };
  return landing('break', context, LOWERERS[at.type]?.(at, context) ?? constant(at, null));
}

function lowerFor(at: Syntax, context: Context): Node {
  const block = at.field('body')!;
  const clause = at.children.length > 1 ? at.children[0] : undefined;
  const body = landing('continue', context, lowerStatement(block, context));
  if (clause?.type === 'range_clause') return lowerRange(clause, body, context);
  const condition = clause?.type === 'for_clause' ? clause.field('condition') : clause;
  const test = condition ? lowerExpression(condition, context) : constant(at, true);
  if (clause?.type !== 'for_clause') return node(at, { op: 'while', test, body });
  const [first, update] = [clause.field('initializer'), clause.field('update')];
  // Each round has variables of its own, which the functions that it makes keep.
  const isKept = first?.type === 'short_var_declaration' && block.descendants(['func_literal']).length > 0;
  const own = isKept
    ? first.field('left')!.children.map((name) => declare(name, name.text, named(name, name.text)))
    : [];
  const round = [
    isKept && update ? scoped(block, [...own, body]) : body,
    ...(update ? [lowerStatement(update, context)] : []),
  ];
  return initialised(clause, context, node(at, { op: 'while', test, body: node(block, { op: 'block', body: round }) }));
}

function lowerRange(clause: Syntax, body: Node, context: Context): Node {
  const [left, right] = [clause.field('left'), clause.field('right')!];
  const isNew = clause.file.text.slice(left?.end ?? right.start, right.start).includes(':=');
  const name = temporary(clause);
  const targets = left?.children ?? [];
  const parts = targets.flatMap((target, place) => {
    const part = operate(target, 'result', named(clause, name), constant(target, place));
    const value = context.changed.has(target.text) ? operate(target, 'copy', part) : part;
    return target.text === '_' ? [] : assigned(target, value, isNew, context);
  });
  const source = operate(right, 'range', lowerExpression(right, context));
  return node(clause, {
    op: 'each',
    name,
    source,
    body: node(body, { op: 'block', body: [...parts, body] }),
    isScope: true,
  });
}

const casesOf = (at: Syntax): Syntax[] => at.children.filter(({ type }) => type.endsWith('_case'));
const isDefault = ({ type }: Syntax): boolean => type === 'default_case';

/** Takes the first case that passes, and else the default wherever that stands. */
function firstPassing(cases: readonly Syntax[], tests: (one: Syntax) => Node[], body: (one: Syntax) => Node): Node[] {
  const fallback = cases.find(isDefault);
  const chain = cases.reduceRight<Node | undefined>(
    (rest, one) => {
      if (isDefault(one)) return rest;
      const test = tests(one).reduce((left, right) => node(one, { op: 'logical', operator: 'or', left, right }));
      return branch(one, test, body(one), rest);
    },
    fallback && body(fallback),
  );
  return chain ? [chain] : [];
}

function lowerSwitch(at: Syntax, context: Context): Node {
  const all = casesOf(at);
  const bodies = new Map<Syntax, Node>();
  for (const [place, one] of [...all.entries()].toReversed()) {
    const fallsThrough = one.children.at(-1)?.children.at(-1)?.type === 'fallthrough_statement';
    const next = fallsThrough ? bodies.get(all[place + 1]!) : undefined;
    bodies.set(one, scoped(one, [...lowerStatements(one, context), ...(next ? [next] : [])]));
  }
  const labels = (one: Syntax): Node[] => one.field('value')!.children.map((it) => lowerExpression(it, context));
  const subject = at.field('value');
  if (!subject) return initialised(at, context, ...firstPassing(all, labels, (one) => bodies.get(one)!));
  const cases = all.filter((one) => !isDefault(one)).map((one) => ({ values: labels(one), body: bodies.get(one)! }));
  const value = lowerExpression(subject, context);
  const isOfRunes = all.some((one) => one.field('value')?.children[0]?.type === 'rune_literal');
  const otherwise = bodies.get(all.find(isDefault)!);
  const tested = isOfRunes ? operate(value, 'ofRune', value) : value;
  return initialised(at, context, node(at, { op: 'switch', value: tested, cases, otherwise }));
}

function lowerTypeSwitch(at: Syntax, context: Context): Node {
  const subject = at.field('value')!;
  const alias = at.field('alias')?.text;
  const held = named(subject, temporary(subject));
  const typesOf = (one: Syntax): Node[] =>
    one.fields('type').flatMap((type) => (type.text === ',' ? [] : lowerType(type)));
  const body = (one: Syntax): Node => {
    const types = typesOf(one);
    const value = types.length === 1 ? operate(one, 'asserted', held, types[0]!) : held;
    return scoped(one, [...(alias ? [declare(one, alias, value)] : []), ...lowerStatements(one, context)]);
  };
  const chain = firstPassing(casesOf(at), (one) => typesOf(one).map((type) => operate(type, 'is', held, type)), body);
  return initialised(at, context, declare(subject, temporary(subject), lowerExpression(subject, context)), ...chain);
}

function lowerSelect(at: Syntax, context: Context): Node {
  const paths = casesOf(at).map((one) => {
    const first = one.field('communication');
    return scoped(one, [...(first ? [lowerStatement(first, context)] : []), ...lowerStatements(one, context)]);
  });
  const isReady = node(at, { op: 'unknown' });
  return paths.length > 0 ? paths.reduceRight((rest, path) => branch(at, isReady, path, rest)) : constant(at, null);
}
