import type { Problem } from '../../../model/finding.js';
import type { SourceFile, Span } from '../../../model/source.js';
import {
  branch,
  constant,
  declare,
  exit,
  holding,
  labelled,
  named,
  node,
  operate,
  sequence,
  temporary,
} from '../../ir/build.js';
import { type Node, RETURN, THROW } from '../../ir/nodes.js';
import { HIDDEN } from '../../machine/values.js';
import { Context } from './context.js';
import { lowerDefinition } from './definitions.js';
import { lower, tupleOf, usedAs } from './expressions.js';
import { parse, type Syntax } from './syntax.js';
import { allOf, lowerPattern, lowerRow, lowerTarget } from './targets.js';

/** A slot of a class that has a field only under some condition. */
export const HAS_CONDITIONAL_FIELD = `${HIDDEN}conditional`;

/** A block, with one node for each statement. */
export function lowerModule(file: SourceFile): Node | Problem {
  return parse(file, (root) => {
    const statements = /\b(global|nonlocal)\b/.test(file.text)
      ? root.descendants(['global_statement', 'nonlocal_statement'])
      : [];
    const context = new Context(
      'module',
      new Set(statements.flatMap(({ children }) => children.map(({ text }) => text))),
    );
    return node(root, { op: 'block', body: root.mapChildren((statement) => lowerStatement(statement, context)) });
  });
}

/** A type that is written in a string. */
export function lowerQuoted(text: string, at: Span): Node | Problem {
  const read = ({ children: [statement] }: Syntax): Node =>
    statement?.type === 'expression_statement'
      ? lower(statement.children[0]!, new Context('module', new Set()))
      : node(at, { op: 'unknown' });
  return parse({ path: at.file.path, text: `(${text})` }, read, at);
}

export function lowerBlock(block: Syntax, context: Context): Node {
  return sequence(
    block,
    block.mapChildren((statement) => lowerStatement(statement, context)),
  );
}

function lowerStatement(syntax: Syntax, context: Context): Node {
  const { children, type } = syntax;
  const part = (index: number): Node | undefined => children[index] && lower(children[index], context);
  switch (type) {
    case 'expression_statement':
      if (children[0]!.type.endsWith('assignment')) return lowerAssignment(children[0]!, context);
      return usedAs('discarded', part(0)!);
    case 'return_statement':
      return exit(syntax, RETURN, part(0));
    case 'raise_statement':
      return exit(syntax, THROW, part(0));
    case 'assert_statement':
      return branch(syntax, operate(syntax, 'not', part(0)!), exit(syntax, THROW));
    case 'break_statement':
    case 'continue_statement':
      return context.loop?.add(type) ? exit(syntax, type) : sequence(syntax, []);
    case 'if_statement':
      return lowerIf(syntax, context);
    case 'for_statement':
    case 'while_statement':
      return lowerLoop(syntax, context);
    case 'try_statement':
      return lowerTry(syntax, context);
    case 'with_statement':
      return lowerWith(children[0]!.children, children[1]!, context);
    case 'match_statement':
      return lowerMatch(syntax, context);
    case 'function_definition':
    case 'class_definition':
    case 'decorated_definition':
      return lowerDefinition(syntax, context);
    case 'import_statement':
    case 'import_from_statement':
    case 'future_import_statement':
      return lowerImport(syntax, context);
    case 'delete_statement':
      return lowerTarget(children[0]!, undefined, context);
    case 'type_alias_statement':
      return node(syntax, { op: 'alias', name: children[0]!.text, value: part(1)! });
    case 'global_statement':
    case 'nonlocal_statement':
      if (context.kind !== 'module') for (const { text } of children) context.borrowed.add(text);
  }
  return sequence(syntax, []);
}

function lowerAssignment(syntax: Syntax, context: Context): Node {
  const [target, ...rest] = syntax.children as [Syntax, ...Syntax[]];
  const type = rest[0]?.type === 'type' ? lower(rest.shift()!, context) : undefined;
  const [source] = rest;
  if (!source)
    return target.type === 'identifier' ? context.bind(target, target.text, undefined, type) : sequence(syntax, []);
  if (source.type.endsWith('assignment')) {
    const [inner] = source.children;
    return sequence(syntax, [lowerAssignment(source, context), lowerTarget(target, lower(inner!, context), context)]);
  }
  const value = lower(source, context);
  if (syntax.type === 'assignment') return lowerTarget(target, value, context, undefined, type);
  const operator = constant(syntax, syntax.field('operator')!.text.slice(0, -1));
  return lowerTarget(target, operate(syntax, 'inPlace', operator, lower(target, context), value), context);
}

function lowerIf(syntax: Syntax, context: Context): Node {
  const [condition, block, ...others] = syntax.children as [Syntax, Syntax, ...Syntax[]];
  if (/^(\w+\.)?TYPE_CHECKING$/.test(condition.text) && others.length === 0) {
    context.importsLate = true;
    const body = lowerBlock(block, context);
    context.importsLate = false;
    return body;
  }
  const lowerArm = (arm: Syntax): Node => {
    const body = lowerBlock(arm, context);
    const hasField = context.kind === 'class' && arm.children.some(({ children }) => children[0]?.field('type'));
    return hasField ? sequence(arm, [context.bind(arm, HAS_CONDITIONAL_FIELD, constant(arm, true)), body]) : body;
  };
  const arms = [syntax, ...others].map((arm) => {
    const [first, second] = arm.children;
    return { arm, test: second && lower(first!, context), body: lowerArm(second ?? first!) };
  });
  return arms.reduceRight<Node | undefined>(
    (no, { arm, test, body }) => (test ? branch(arm, test, body, no) : body),
    undefined,
  )!;
}

function lowerLoop(syntax: Syntax, context: Context): Node {
  const { children } = syntax;
  const isFor = syntax.type === 'for_statement';
  const [head, block, otherwise] = isFor ? children.slice(1) : children;
  const source = lower(head!, context);
  const { loop: outer } = context;
  const exits = (context.loop = new Set());
  const run = lowerBlock(block!, context);
  context.loop = outer;
  const body = exits.has('continue_statement') ? labelled(syntax, 'continue_statement', run) : run;
  const name = temporary(head!);
  const loop = isFor
    ? node(syntax, {
        op: 'each',
        name,
        source,
        body: sequence(syntax, [lowerTarget(children[0]!, named(head!, name), context), body]),
      })
    : node(syntax, { op: 'while', test: source, body });
  const all = otherwise ? [loop, lowerBlock(otherwise.children[0]!, context)] : [loop];
  return exits.has('break_statement') ? labelled(syntax, 'break_statement', ...all) : sequence(syntax, all);
}

function lowerTry(syntax: Syntax, context: Context): Node {
  const [block, ...clauses] = syntax.children;
  const tried = lowerBlock(block!, context);
  const ofType = (wanted: RegExp): Node[] =>
    clauses
      .filter(({ type }) => wanted.test(type))
      .map((clause) => {
        const [first] = clause.children;
        const alias =
          first!.type === 'as_pattern'
            ? [lowerTarget(first!.children[1]!, node(first!, { op: 'unknown' }), context)]
            : [];
        return sequence(clause, [...alias, lowerBlock(clause.children.at(-1)!, context)]);
      });
  const body = sequence(block!, [tried, ...ofType(/^else/)]);
  return node(syntax, {
    op: 'try',
    body,
    catches: ofType(/^except/),
    always: ofType(/^finally/).map((work) => context.cleanUp(work))[0],
  });
}

function lowerWith([item, ...later]: readonly Syntax[], block: Syntax, context: Context): Node {
  if (!item) return lowerBlock(block, context);
  let written = item.children[0]!;
  while (written.type === 'parenthesized_expression') written = written.children[0]!;
  const [source, alias] = written.type === 'as_pattern' ? written.children : [written];
  return holding(item, lower(source!, context), (manager) => {
    const entered = operate(manager, 'enter', manager);
    const start = alias ? lowerTarget(alias, entered, context) : entered;
    const body = lowerWith(later, block, context);
    return [
      start,
      node(item, { op: 'try', body, catches: [], always: context.cleanUp(operate(manager, 'leave', manager)) }),
    ];
  });
}

function lowerMatch(syntax: Syntax, context: Context): Node {
  const subjects = syntax.children.slice(0, -1).map((subject) => lower(subject, context));
  const subject = named(syntax, temporary(syntax));
  const cases = syntax.children.at(-1)!.children.reduceRight(
    (no, clause) => {
      const patterns = clause.children.filter(({ type }) => type === 'case_pattern');
      const guards = clause.children
        .filter(({ type }) => type === 'if_clause')
        .map(({ children }) => lower(children[0]!, context));
      const test =
        patterns.length === 1
          ? lowerPattern(patterns[0]!, subject, context)
          : lowerRow(clause, patterns, subject, context);
      return branch(clause, allOf(clause, [test, ...guards]), lowerBlock(clause.children.at(-1)!, context), no);
    },
    sequence(syntax, []),
  );
  return sequence(syntax, [
    declare(syntax, temporary(syntax), subjects.length === 1 ? subjects[0]! : tupleOf(syntax, subjects)),
    cases,
  ]);
}

function lowerImport(syntax: Syntax, context: Context): Node {
  const dotted = (name: Syntax): Node => constant(name, name.text.replace(/[\s\\]/g, ''));
  const items = [...syntax.children];
  const isFuture = syntax.type === 'future_import_statement';
  const from = isFuture
    ? constant(syntax, '__future__')
    : syntax.type === 'import_from_statement' && dotted(items.shift()!);
  const bind = (at: Syntax, name: string, value: Node): Node =>
    context.importsLate ? node(at, { op: 'alias', name, value }) : context.bind(at, name, value);
  const steps = items.flatMap((item) => {
    if (from && item.type === 'wildcard_import') return context.importsLate ? [] : [operate(syntax, 'importAll', from)];
    const [name, alias] = item.type === 'aliased_import' ? item.children : [item];
    const value = from ? operate(name!, 'importFrom', from, dotted(name!)) : operate(name!, 'import', dotted(name!));
    const [top, ...inner] = (alias ?? name!).text.split('.');
    if (inner.length === 0) return [bind(item, top!, value)];
    return [...(context.importsLate ? [] : [value]), bind(item, top!, operate(item, 'import', constant(item, top)))];
  });
  return sequence(syntax, steps);
}
