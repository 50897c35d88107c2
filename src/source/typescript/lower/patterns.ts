// Destructuring, in declarations, parameters and assignments.
import type * as t from '@babel/types';
import { called, branch, constant, holding, member, named, operate } from '../../ir/build.js';
import type { Node } from '../../ir/nodes.js';
import type { Context } from './context.js';
import { keyName, lower, lowerKey } from './expressions.js';

const WRAPS_ONE_TYPE = new Set([
  'Promise',
  'Awaited',
  'Readonly',
  'NonNullable',
  'Partial',
  'Required',
  'Pick',
  'Omit',
]);

/** The class that a type names, as an expression. */
export function lowerType(cx: Context, source: t.Node | null | undefined): Node | undefined {
  switch (source?.type) {
    case 'TSTypeAnnotation':
    case 'TSParenthesizedType':
    case 'TSAsExpression':
      return lowerType(cx, source.typeAnnotation);
    case 'TSUnionType':
    case 'TSIntersectionType':
      return source.types.map((type) => lowerType(cx, type)).find(Boolean);
    case 'TSTypeReference':
      return lowerType(
        cx,
        WRAPS_ONE_TYPE.has(keyName(source.typeName) ?? '') ? source.typeParameters?.params[0] : source.typeName,
      );
    case 'TSQualifiedName':
      return member(cx.at(source), lowerType(cx, source.left)!, source.right.name);
    case 'Identifier':
      return source.name === 'const' ? undefined : named(cx.at(source), source.name);
    default:
      return undefined;
  }
}

export function assignTo(cx: Context, target: t.Node, value: Node): Node {
  return bind(cx, target, value, undefined);
}

/** Without a `kind` it assigns, and gives the value. */
export function bind(cx: Context, target: t.Node, value: Node, kind: string | undefined, type?: Node): Node {
  const at = cx.at(target);
  switch (target.type) {
    case 'AssignmentPattern': {
      const isMissing = (held: Node): Node => operate(at, 'equals', held, constant(at, undefined));
      const filled = holding(at, value, (held) => [branch(at, isMissing(held), lower(cx, target.right), held)]);
      return bind(cx, target.left, filled, kind);
    }
    case 'ObjectPattern':
      return holding(at, value, (held) => {
        const taken = target.properties.flatMap((it) => (it.type === 'RestElement' ? [] : [lowerKey(cx, it)]));
        const parts = target.properties.map((property, place) => {
          if (property.type === 'RestElement')
            return bind(cx, property.argument, operate(cx.at(property), 'without', held, ...taken), kind);
          const name = property.computed ? undefined : keyName(property.key);
          const part =
            name === undefined
              ? cx.make(property.key, { op: 'index', target: held, key: taken[place]! })
              : member(cx.at(property.key), held, name, true);
          return bind(cx, property.value, part, kind);
        });
        return [...parts, held];
      });
    case 'ArrayPattern':
      return holding(at, operate(at, 'iterated', value), (held) => [
        ...target.elements.flatMap((element, place) => {
          if (!element) return [];
          const key = constant(cx.at(element), place);
          if (element.type === 'RestElement')
            return bind(cx, element.argument, called(cx.at(element), member(at, held, 'slice'), key), kind);
          return bind(cx, element, cx.make(element, { op: 'index', target: held, key }), kind);
        }),
        held,
      ]);
    default:
      if (!kind || target.type !== 'Identifier')
        return cx.make(target, { op: 'set', target: lower(cx, target), value });
      return cx.make(target, {
        op: 'let',
        name: target.name,
        value,
        type: lowerType(cx, target.typeAnnotation) ?? type,
        isConstant: kind === 'const',
        isHoisted: kind === 'var',
      });
  }
}

/** The variables that a pattern or a declaration makes. */
export function declaredBy(source: t.Node | null | undefined): t.Identifier[] {
  switch (source?.type) {
    case 'Identifier':
      return [source];
    case 'VariableDeclaration':
      return source.declarations.flatMap(({ id }) => declaredBy(id));
    case 'ObjectPattern':
      return source.properties.flatMap((it) => declaredBy(it.type === 'RestElement' ? it : it.value));
    case 'ArrayPattern':
      return source.elements.flatMap(declaredBy);
    case 'AssignmentPattern':
      return declaredBy(source.left);
    case 'RestElement':
      return declaredBy(source.argument);
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
    case 'TSEnumDeclaration':
    case 'TSModuleDeclaration':
      return declaredBy(source.id);
    default:
      return [];
  }
}
