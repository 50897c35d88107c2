import { constant, declare, labelled, named, node, operate, sequence } from '../../ir/build.js';
import { type FunctionCode, type Node, type Param, RETURN } from '../../ir/nodes.js';
import type { Syntax } from '../../tree-sitter.js';
import { type Context, signatures } from './context.js';
import { lowerStatements } from './statements.js';
import { lowerSignature, lowerType, type Parameter, parametersIn, tellingType, typeOfParameter } from './types.js';

/** To copy a struct is always right, so a search that finds too much costs only time. */
const CHANGED = /&\s?\(?(\w+)|(?<![\w.])(\w+)\.[\w.]{1,200}(?=(?:,[\w., ]{0,200})? ?(?:[-+*/|&]?=(?!=)|\+\+|--))/g;

/** `own` are the function's type parameters. */
export function lowerFunction(at: Syntax, outer: Context, own: readonly string[] = []): FunctionCode {
  const given = parametersIn(at.field('parameters'));
  const all = [...parametersIn(at.field('receiver')), ...given];
  const typeParams = [...outer.typeParams, ...own];
  const params = all.map(({ at: { file, start, end }, name = '_', type, isRest }): Param => {
    const mode = isRest ? 'rest' : 'positional';
    return { file, start, end, name, mode, type: tellingType(type, typeParams) };
  });
  const body = lowerBody(at, all, { ...outer, typeParams }, own);
  const { file, start, end } = at;
  const code: FunctionCode = { file, start, end, name: at.field('name')?.text, isExpression: true, params, body };
  signatures.set(code, lowerSignature(at, given));
  return code;
}

function lowerBody(at: Syntax, params: readonly Parameter[], outer: Context, own: readonly string[]): Node {
  const block = at.field('body');
  if (!block) return node(at, { op: 'unknown' });
  const results = parametersIn(at.field('result'));
  const changed = new Set(outer.changed);
  for (const [, pointee, holder] of block.text.matchAll(CHANGED)) changed.add((pointee ?? holder)!);
  const context: Context = {
    ...outer,
    changed,
    targets: [],
    results: results.map(({ name, type }) => ({ name, type: tellingType(type, outer.typeParams) })),
  };
  const taken = params.flatMap(({ at: place, name, type }, index): Node[] => {
    const isPointer = type.type === 'pointer_type';
    const isReceiver = index === 0 && at.type === 'method_declaration';
    if (!name || (isPointer ? !isReceiver : !changed.has(name))) return [];
    return [
      declare(
        place,
        name,
        operate(place, isPointer ? '&receiver' : isReceiver ? 'pointee' : 'copy', named(place, name)),
      ),
    ];
  });
  const zeros = results.flatMap(({ at: place, name, type }) =>
    name ? [declare(place, name, operate(place, 'zero', lowerType(type)))] : [],
  );
  const body = [
    ...own.map((name) => inferred(at, name, params)),
    ...taken,
    ...zeros,
    ...lowerStatements(block, context),
  ];
  if (results.length < 2) return sequence(block, [...body, constant(block, null)]);
  const isFallible = constant(block, results.at(-1)!.type.text === 'error');
  return operate(block, 'results', labelled(block, RETURN, ...body), constant(block, results.length), isFallible);
}

/** A type parameter that the call does not give is found in the arguments whose types mention it. */
function inferred(at: Syntax, name: string, params: readonly Parameter[]): Node {
  const clues = params
    .filter((param) => param.name && param.type.text.split(/\W+/).includes(name))
    .flatMap((param) => [typeOfParameter(param), named(param.at, param.name!)]);
  return declare(at, name, operate(at, 'infer', named(at, name), ...clues));
}
