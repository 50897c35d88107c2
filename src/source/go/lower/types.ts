// A type is an expression like any other, whose value is a `Type`.
import { constant, member, named, node, operate } from '../../ir/build.js';
import type { Node } from '../../ir/nodes.js';
import type { Syntax } from '../../tree-sitter.js';
import { textOfLiteral } from './literals.js';

export interface Parameter {
  readonly at: Syntax;
  readonly name: string | undefined;
  readonly type: Syntax;
  readonly isRest: boolean;
}

/** Of a list of parameters or results, or of the one type that stands for the results. */
export function parametersIn(list: Syntax | undefined): Parameter[] {
  if (list?.type !== 'parameter_list') return list ? [{ at: list, name: undefined, type: list, isRest: false }] : [];
  return list.children.flatMap((declaration) => {
    const type = declaration.field('type')!;
    const isRest = declaration.type === 'variadic_parameter_declaration';
    const names = declaration.fields('name');
    return names.length > 0
      ? names.map((at): Parameter => ({ at, name: at.text, type, isRest }))
      : [{ at: declaration, name: undefined, type, isRest }];
  });
}

export function typeParamsOf(declaration: Syntax): string[] {
  const declared = declaration.field('type_parameters')?.children ?? [];
  return declared.flatMap((one) => one.fields('name').map(({ text }) => text));
}

export function typeOfParameter({ type, isRest }: Parameter): Node {
  return isRest ? operate(type, 'type.slice', lowerType(type)) : lowerType(type);
}

export function lowerSignature(at: Syntax, params: readonly Parameter[]): Node {
  const list = (all: readonly Parameter[]): Node => node(at, { op: 'list', items: all.map(typeOfParameter) });
  return operate(at, 'type.func', list(params), list(parametersIn(at.field('result'))));
}

/** A declared type that may tell what an unknown value is: one with a name that is no type parameter. */
export function tellingType(type: Syntax | undefined, typeParams: readonly string[]): Node | undefined {
  const name = /^\*?([\w.]+)$/.exec(type?.text ?? '')?.[1];
  const isPlain = /^(string|bool|error|any|byte|rune|u?int\d*|float\d+)$/.test(name ?? 'any');
  return isPlain || typeParams.includes(name!) ? undefined : lowerType(type!);
}

export const lowerTypeArguments = (list: Syntax): Node[] => list.children.map(lowerType);

/** Each field is four operands: its name, its type, its tag, and whether it is embedded. */
function fieldsOf(declaration: Syntax): Node[] {
  const written = declaration.field('type')!;
  const type = lowerType(written);
  const tag = declaration.field('tag');
  const names = declaration.fields('name');
  const field = (name: Node, of: Node): Node[] => [
    name,
    of,
    constant(tag ?? name, tag ? textOfLiteral(tag) : ''),
    constant(name, names.length === 0),
  ];
  if (names.length > 0) return names.flatMap((name) => field(constant(name, name.text), type));
  const name = constant(written, written.text.replace(/^\w+\.|\[[^]*/g, ''));
  return field(name, declaration.text.startsWith('*') ? operate(declaration, 'type.pointer', type) : type);
}

/** Undefined for what is not written as only a type can be. */
export function typeIn(at: Syntax): Node | undefined {
  const part = (name: string): Node => lowerType(at.field(name)!);
  switch (at.type) {
    case 'type_identifier':
      return named(at, at.text);
    case 'qualified_type':
      return member(at, named(at, at.field('package')!.text), at.field('name')!.text);
    case 'parenthesized_type':
    case 'type_elem':
      return lowerType(at.children[0]!);
    case 'pointer_type':
      return operate(at, 'type.pointer', lowerType(at.children[0]!));
    case 'slice_type':
    case 'implicit_length_array_type':
      return operate(at, 'type.slice', part('element'));
    case 'array_type':
      return operate(at, 'type.slice', part('element'), constant(at, Number(at.field('length')!.text)));
    case 'map_type':
      return operate(at, 'type.map', part('key'), part('value'));
    case 'channel_type':
      return operate(at, 'type.chan');
    case 'function_type':
      return lowerSignature(at, parametersIn(at.field('parameters')));
    case 'generic_type':
      return operate(at, 'instantiate', part('type'), ...lowerTypeArguments(at.field('type_arguments')!));
    case 'struct_type':
      return node(at, { op: 'operate', operator: 'type.struct', operands: at.children[0]!.children.flatMap(fieldsOf) });
    case 'interface_type': {
      const operands = at.children.map((it) =>
        it.type === 'method_elem' ? constant(it, it.field('name')!.text) : lowerType(it),
      );
      return node(at, { op: 'operate', operator: 'type.interface', operands });
    }
    default:
      return undefined;
  }
}

export function lowerType(at: Syntax): Node {
  return typeIn(at) ?? named(at, at.text);
}
