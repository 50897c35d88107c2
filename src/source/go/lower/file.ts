// The declarations of one file. Each is lowered when it is first needed, and one that does not parse is left out.
import type { Problem } from '../../../model/finding.js';
import { lazy } from '../../../model/lazy.js';
import type { SourceFile, Span } from '../../../model/source.js';
import { isProblem } from '../../../workspace/workspace.js';
import { node } from '../../ir/build.js';
import type { FunctionCode, Node } from '../../ir/nodes.js';
import { Grammar, type Syntax } from '../../tree-sitter.js';
import { OUTERMOST } from './context.js';
import { lowerFunction } from './functions.js';
import { textOfLiteral } from './literals.js';
import { type Variable, variablesIn } from './statements.js';
import { lowerType, typeParamsOf } from './types.js';

export interface FunctionDeclaration {
  readonly code: FunctionCode;
  readonly typeParams: readonly string[];
  /** The name of a method's type. */
  readonly receiver?: string;
}

export interface TypeDeclaration {
  readonly name: Syntax;
  readonly typeParams: readonly string[];
  readonly isAlias: boolean;
  readonly type: () => Node;
}

export interface Declarations {
  readonly imports: { readonly path: string; readonly name: string | undefined; readonly at: Span }[];
  readonly functions: FunctionDeclaration[];
  readonly types: TypeDeclaration[];
  readonly variables: Variable[];
  readonly broken: Syntax[];
}

export const declarations = new WeakMap<Node, Declarations>();

export const grammar = new Grammar('tree-sitter-go');

/** The grammar takes the operand of `new` for a type. Under another name, an expression may stand there too. */
const NEW_OF_EXPRESSION = /\bnew\((?![[*]|(?:map|struct|chan|func|interface)\b)/g;
const RECEIVER = /(\w+)(?:\[([^\]]*)\])?\s*,?\s*\)$/u;

export function lowerFile(file: SourceFile): Node | Problem {
  const root = grammar.parse(file, file.text.replace(NEW_OF_EXPRESSION, 'New('));
  if (isProblem(root)) return root;
  const found: Declarations = { imports: [], functions: [], types: [], variables: [], broken: [] };
  const isSound = !root.fault;
  for (const declaration of root.children) {
    if (isSound || (declaration.type !== 'ERROR' && !declaration.fault)) add(found, declaration);
    else found.broken.push(declaration);
  }
  const body = lazy(() => [
    ...found.functions.map(({ code }) => node(code, { op: 'function', code })),
    ...found.variables.map(({ value }) => value()),
  ]);
  const program = node(root, {
    op: 'block',
    get body() {
      return body();
    },
  });
  declarations.set(program, found);
  return program;
}

function add({ imports, functions, types, variables }: Declarations, at: Syntax): void {
  switch (at.type) {
    case 'import_declaration':
      for (const spec of at.descendants(['import_spec']))
        imports.push({ path: textOfLiteral(spec.field('path')!), name: spec.field('name')?.text, at: spec });
      break;
    case 'function_declaration':
    case 'method_declaration': {
      const [, receiver, own] = RECEIVER.exec(at.field('receiver')?.text ?? '') ?? [];
      const typeParams = own?.match(/\w+/g) ?? typeParamsOf(at);
      functions.push({ code: lowerFunction(at, OUTERMOST, typeParams), typeParams, receiver });
      break;
    }
    case 'type_declaration':
      for (const spec of at.children) {
        const type = (): Node => lowerType(spec.field('type')!);
        types.push({
          name: spec.field('name')!,
          typeParams: typeParamsOf(spec),
          isAlias: spec.type === 'type_alias',
          type,
        });
      }
      break;
    case 'var_declaration':
    case 'const_declaration':
      for (const variable of variablesIn(at, OUTERMOST)) variables.push({ ...variable, value: lazy(variable.value) });
      break;
    default:
  }
}
