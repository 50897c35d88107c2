// The declarations of one file. One that does not parse is left out.
import type { Problem } from '../../../model/finding.js';
import type { SourceFile, Span } from '../../../model/source.js';
import { node } from '../../ir/build.js';
import type { FunctionCode, Node } from '../../ir/nodes.js';
import { Grammar, type Syntax, type Written, written } from '../../tree-sitter.js';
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
  readonly name: Written;
  readonly typeParams: readonly string[];
  readonly isAlias: boolean;
  readonly type: Node;
}

export interface Declarations {
  readonly imports: { readonly path: string; readonly name: string | undefined; readonly at: Span }[];
  readonly functions: FunctionDeclaration[];
  readonly types: TypeDeclaration[];
  readonly variables: Variable[];
  readonly broken: (Written & { readonly fault: Span | undefined })[];
}

export const declarations = new WeakMap<Node, Declarations>();

export const grammar = new Grammar('tree-sitter-go');

/** The grammar takes the operand of `new` for a type. Under another name, an expression may stand there too. */
const NEW_OF_EXPRESSION =
  /\bnew\((?:(?![[*]|(?:map|struct|chan|func|interface)\b)|(?=[\w.*[\]]{1,200}(?<!struct|interface)\{|\*[\w.]{1,200}[( ]))/g;
const RECEIVER = /(\w+)(?:\[([^\]]*)\])?\s*,?\s*\)$/u;

export function lowerFile(file: SourceFile): Node | Problem {
  return grammar.parse(file, file.text.replace(NEW_OF_EXPRESSION, 'New('), lowerRoot);
}

function lowerRoot(root: Syntax): Node {
  const found: Declarations = { imports: [], functions: [], types: [], variables: [], broken: [] };
  const isSound = !root.fault;
  for (const declaration of root.children) {
    if (isSound || (declaration.type !== 'ERROR' && !declaration.fault)) add(found, declaration);
    else found.broken.push({ ...written(declaration), fault: declaration.fault });
  }
  const body = [
    ...found.functions.map(({ code }) => node(code, { op: 'function', code })),
    ...found.variables.map(({ value }) => value),
  ];
  const program = node(root, { op: 'block', body });
  declarations.set(program, found);
  return program;
}

function add({ imports, functions, types, variables }: Declarations, at: Syntax): void {
  switch (at.type) {
    case 'import_declaration':
      for (const spec of at.descendants(['import_spec']))
        imports.push({ path: textOfLiteral(spec.field('path')!), name: spec.field('name')?.text, at: written(spec) });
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
        types.push({
          name: written(spec.field('name')!),
          typeParams: typeParamsOf(spec),
          isAlias: spec.type === 'type_alias',
          type: lowerType(spec.field('type')!),
        });
      }
      break;
    case 'var_declaration':
    case 'const_declaration':
      for (const variable of variablesIn(at, OUTERMOST)) variables.push(variable);
      break;
    default:
  }
}
