import type { Span } from '../../../model/source.js';
import { constant, declare, named, node, operate, sequence, temporary } from '../../ir/build.js';
import type { FunctionCode, Node, Param } from '../../ir/nodes.js';
import { setterKey } from '../../machine/members.js';
import { placeOf } from '../../machine/values.js';
import { Context, SUSPENDED } from './context.js';
import { lower, lowerArguments } from './expressions.js';
import { lowerBlock } from './statements.js';
import type { Syntax } from './syntax.js';

export interface PythonFunction extends FunctionCode {
  readonly nameAt: Span;
  readonly paramsAt: Span;
  /** With its decorators. */
  readonly extent: Span;
  readonly isAsync: boolean;
}

function docOf(body: Syntax, context: Context): FunctionCode['doc'] {
  const [first] = body.children;
  const literal = first?.type === 'expression_statement' ? first.children[0]! : undefined;
  const doc = literal?.type.endsWith('string') ? lower(literal, context) : undefined;
  return doc?.op === 'constant' ? { text: String(doc.value), ...placeOf(doc) } : undefined;
}

function lowerParams(list: Syntax | undefined, context: Context): Param[] {
  let params: Param[] = [];
  let mode: Param['mode'] = 'either';
  for (const item of list?.children ?? []) {
    if (item.type === 'positional_separator') params = params.map((param) => ({ ...param, mode: 'positional' }));
    else if (item.type === 'keyword_separator') mode = 'named';
    else {
      const [head = item, ...more] = /(typed|default)_parameter$/.test(item.type) ? item.children : [];
      const name = head.type === 'identifier' ? head : (head.children[0] ?? head);
      const [type, fallback] = (item.type.startsWith('typed') ? more : [undefined, ...more]).map(
        (part) => part && lower(part, context),
      );
      const own =
        head.type === 'list_splat_pattern' ? 'rest' : head.type === 'dictionary_splat_pattern' ? 'namedRest' : mode;
      params.push({ file: name.file, start: name.start, end: name.end, name: name.text, mode: own, type, fallback });
      if (own === 'rest') mode = 'named';
    }
  }
  return params;
}

export function lowerFunction(syntax: Syntax, outer: Context, extent: Span = syntax): Node {
  const [name, list, returns, written] = ['name', 'parameters', 'return_type', 'body'].map((it) => syntax.field(it));
  const context = new Context('function', outer.shared);
  // The machine works a default out at the call, so in a loop it is held from the round that made the function.
  const held: Node[] = [];
  const params = lowerParams(list, outer).map((param) => {
    if (!outer.loop || !param.fallback || param.fallback.op === 'constant') return param;
    held.push(declare(param, temporary(param), param.fallback));
    return { ...param, fallback: named(param.fallback, temporary(param)) };
  });
  const body = name ? lowerBlock(written!, context) : lower(written!, context);
  const code: PythonFunction = {
    file: syntax.file,
    start: syntax.start,
    end: syntax.end,
    name: name?.text ?? '<lambda>',
    nameAt: placeOf(name ?? syntax),
    paramsAt: placeOf(list ?? syntax),
    extent: placeOf(extent),
    isAsync: syntax.text.startsWith('async'),
    isExpression: !name,
    params,
    returns: returns && lower(returns, outer),
    doc: name && docOf(written!, outer),
    body: context.isGenerator ? sequence(body, [declare(body, SUSPENDED, constant(body, false)), body]) : body,
    isGenerator: context.isGenerator,
  };
  const made = node(syntax, { op: 'function', code });
  return held.length === 0 ? made : node(syntax, { op: 'block', isScope: true, body: [...held, made] });
}

function lowerClass(syntax: Syntax, outer: Context): Node {
  const [name, list, written] = ['name', 'superclasses', 'body'].map((it) => syntax.field(it));
  const { args, named: keywords } = lowerArguments(list, outer);
  const bases = args.map((base) => (base.op === 'spread' ? base : operate(base, 'base', base)));
  const body = lowerBlock(written!, new Context('class', outer.shared));
  const doc = docOf(written!, outer);
  return node(syntax, {
    op: 'class',
    code: { name: name!.text, bases, named: keywords, members: [], body, doc, ...placeOf(name!) },
  });
}

export function lowerDefinition(whole: Syntax, context: Context): Node {
  const isDecorated = whole.type === 'decorated_definition';
  const definition = isDecorated ? whole.children.at(-1)! : whole;
  const decorators = isDecorated ? whole.children.slice(0, -1).map(({ children }) => lower(children[0]!, context)) : [];
  const name = definition.field('name')!;
  const made =
    definition.type === 'class_definition'
      ? lowerClass(definition, context)
      : lowerFunction(definition, context, whole);
  const [first] = decorators;
  if (
    first?.op === 'get' &&
    first.target.op === 'name' &&
    first.target.name === name.text &&
    /^(setter|deleter)$/.test(first.name)
  )
    return first.name === 'setter' ? context.bind(name, setterKey(name.text), made) : made;
  return context.bind(
    name,
    name.text,
    decorators.reduceRight((inner, decorator) => operate(decorator, 'decorate', decorator, inner), made),
  );
}
