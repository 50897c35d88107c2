// Runs one file, as an ES module or as CommonJS.
import type * as t from '@babel/types';
import type { SourceFile, Span } from '../../../model/source.js';
import { evaluate } from './expressions.js';
import { apply } from './functions.js';
import type { Machine } from './machine.js';
import { define, get, open, resolved } from './objects.js';
import { store } from './patterns.js';
import { Scope } from './scope.js';
import { declarationIn, hoist, run } from './statements.js';
import {
  type Accessor,
  doubtOf,
  each,
  isNullish,
  type Obj,
  primitive,
  stringOf,
  UNDEFINED,
  unknown,
  type Value,
} from './values.js';

export const CHOSEN_LATE = 'comes from a module that is chosen at run time';

/** `module.exports` starts as the namespace, so that a cycle of imports sees it. */
export function runModule(m: Machine, file: SourceFile, program: t.Program, module: Obj): void {
  const at = { file, start: 0, end: 0 };
  const exports = module.slots.get('exports')!.value as Obj;
  const scope = new Scope(file, { self: exports, results: [], branch: m.branch });
  const require = m.native(({ args: [specifier = UNDEFINED], at: site }) =>
    each(specifier, (option) => {
      const name = stringOf(option);
      return name === undefined ? unknown(site, CHOSEN_LATE) : m.host.load(name, site);
    }),
  );
  const dynamicImport = m.native((call) =>
    each(apply(m, require, call.args, call.at), (loaded) => namespaceOf(m, loaded)),
  );
  for (const [name, value] of Object.entries({ module, exports, require, '#import': dynamicImport }))
    store(m, name, value, scope, 'let');
  if (program.body.some(({ type }) => type.startsWith('Export')))
    define(m, exports, '__esModule', primitive(true, at), at);

  hoist(m, program.body, scope);
  for (const node of program.body) link(m, node, exports, scope);
  for (const node of program.body) {
    if (
      node.type !== 'ImportDeclaration' &&
      node.type !== 'ExportAllDeclaration' &&
      node.type !== 'ExportNamedDeclaration'
    )
      continue;
    if (!node.source || (node.type === 'ImportDeclaration' ? node.importKind : node.exportKind) === 'type') continue;
    if (node.type === 'ExportAllDeclaration') exportAll(m, importFrom(m, node.source, scope), exports);
    else if (node.specifiers.length === 0) importFrom(m, node.source, scope);
    else m.host.loadIfCentral(node.source.value, scope.span(node.source));
  }
  for (const node of program.body) {
    const declaration = declarationIn(node);
    if (node.type === 'TSExportAssignment') define(m, module, 'exports', evaluate(m, node.expression, scope), at);
    else if (node.type === 'ExportDefaultDeclaration' && !/Declar/.test(declaration.type))
      store(m, 'default', evaluate(m, declaration, scope), scope, 'let');
    else run(m, declaration, scope);
  }
}

function importFrom(m: Machine, source: t.StringLiteral, scope: Scope): Value {
  return m.host.load(source.value, scope.span(source));
}

/** The default export of CommonJS is all of it. */
export function namespaceOf(m: Machine, loaded: Value): Value {
  if (loaded.kind === 'unknown' || (loaded.kind === 'object' && loaded.slots.has('__esModule'))) return loaded;
  const namespace = m.object(loaded.at, { default: loaded });
  exportAll(m, loaded, namespace);
  return namespace;
}

export function exportAll(m: Machine, source: Value, target: Obj): void {
  if (source.kind === 'unknown') open(m, target, source);
  if (source.kind !== 'object') return;
  m.step(source.slots.size >> 3);
  for (const [name, { key }] of source.slots) {
    if (name === 'default' || name === '__esModule' || target.slots.has(name)) continue;
    define(m, target, name, { kind: 'accessor', read: () => get(m, source, name, key), at: key }, key);
  }
  if (!isNullish(source.rest.value))
    open(m, target, source.rest.value.kind === 'unknown' ? source.rest.value : doubtOf(source, source.at));
}

function nameOf(node: t.Identifier | t.StringLiteral): string {
  return node.type === 'Identifier' ? node.name : node.value;
}

/** A file is loaded when one of its names is first used, so that most of a large project is never parsed. */
function imported(m: Machine, source: t.StringLiteral, name: string | undefined, at: Span, scope: Scope): Accessor {
  const read = (): Value => {
    const loaded = importFrom(m, source, scope);
    if (name !== undefined && name !== 'default') {
      // A type has no value, and a name that is missing must not pass for `undefined`.
      const isMissing = loaded.kind === 'object' && !loaded.slots.has(name) && isNullish(loaded.rest.value);
      return isMissing ? unknown(at, 'is not exported by its module') : get(m, loaded, name, at);
    }
    return name === undefined ? namespaceOf(m, loaded) : get(m, namespaceOf(m, loaded), name, at);
  };
  return { kind: 'accessor', read, at };
}

function link(m: Machine, node: t.Statement, exports: Obj, scope: Scope): void {
  const exportLocal = (name: string, local: string, at: Span): void => {
    const read = (): Value => resolved(scope.find(local)?.value ?? unknown(at, 'is used before it is set'), UNDEFINED);
    define(m, exports, name, { kind: 'accessor', read, at }, at);
  };
  if (node.type === 'ImportDeclaration') {
    for (const specifier of node.specifiers) {
      const fallback = specifier.type === 'ImportDefaultSpecifier' ? 'default' : undefined;
      const name = specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : fallback;
      store(m, specifier.local.name, imported(m, node.source, name, scope.span(specifier), scope), scope, 'let');
    }
  } else if (node.type === 'TSImportEqualsDeclaration' && node.moduleReference.type === 'TSExternalModuleReference') {
    store(m, node.id.name, importFrom(m, node.moduleReference.expression, scope), scope, 'let');
  } else if (node.type === 'ExportDefaultDeclaration') {
    const { declaration } = node;
    const id =
      declaration.type === 'FunctionDeclaration' || declaration.type === 'ClassDeclaration'
        ? declaration.id
        : undefined;
    exportLocal('default', id?.name ?? 'default', scope.span(node));
  } else if (node.type === 'ExportNamedDeclaration' && node.exportKind !== 'type') {
    for (const id of declaredBy(node.declaration)) exportLocal(id.name, id.name, scope.span(id));
    for (const specifier of node.specifiers) {
      const at = scope.span(specifier);
      if ('exportKind' in specifier && specifier.exportKind === 'type') continue;
      const local = specifier.type === 'ExportSpecifier' ? nameOf(specifier.local) : undefined;
      if (node.source) define(m, exports, nameOf(specifier.exported), imported(m, node.source, local, at, scope), at);
      else exportLocal(nameOf(specifier.exported), local!, at);
    }
  }
}

function declaredBy(node: t.Node | null | undefined): t.Identifier[] {
  switch (node?.type) {
    case 'Identifier':
      return [node];
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id }) => declaredBy(id));
    case 'ObjectPattern':
      return node.properties.flatMap((property) =>
        declaredBy('value' in property ? property.value : property.argument),
      );
    case 'ArrayPattern':
      return node.elements.flatMap(declaredBy);
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
    case 'TSEnumDeclaration':
    case 'TSModuleDeclaration':
      return declaredBy(node.id);
    default:
      return [];
  }
}
