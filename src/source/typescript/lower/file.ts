import { parse, parseExpression, type ParserPlugin } from '@babel/parser';
import type * as t from '@babel/types';
import { reasonOf } from '../../../model/cannot-check.js';
import type { Problem } from '../../../model/finding.js';
import { type SourceFile, type Span, startOf } from '../../../model/source.js';
import { code } from '../../../model/wording.js';
import { constant, member, named, node, operate } from '../../ir/build.js';
import type { Node } from '../../ir/nodes.js';
import { sourceProblem } from '../../sources.js';
import { Context } from './context.js';
import { keyName, lower } from './expressions.js';
import { declaredBy } from './patterns.js';
import { lowerStatements } from './statements.js';

export interface Import {
  readonly specifier: string;
  readonly at: Span;
  readonly names: readonly string[];
  /** `effects` is an import of nothing; `all` is `export *`; `call` is `require` or `import()`. */
  readonly kind: 'names' | 'types' | 'effects' | 'all' | 'call';
}

export interface Linkage {
  readonly imports: Import[];
  /** For each exported name, what gives its value in the module's scope. */
  readonly exports: Map<string, Node>;
  /** Declares the imported names. */
  readonly aliases: Node[];
  isEsModule: boolean;
}

export const linkages = new WeakMap<Node, Linkage>();

/** A JSON file becomes a module that exports its one value. */
export function lowerFile(file: SourceFile): Node | Problem {
  const { path, text } = file;
  const cx = new Context(file);
  const at = startOf(file);
  const plugins: ParserPlugin[] = ['decorators-legacy', 'decoratorAutoAccessors', 'deprecatedImportAssert'];
  if (/\.[cm]?tsx?$/.test(path)) plugins.push('typescript');
  if (!/\.[cm]?ts$/.test(path)) plugins.push('jsx');
  const linkage: Linkage = { imports: [], exports: new Map(), aliases: [], isEsModule: false };
  try {
    let body: Node[];
    if (path.endsWith('.json')) {
      const value = lower(cx, parseExpression(text, { attachComment: false }));
      body = [node(at, { op: 'set', target: member(at, named(at, 'module'), 'exports'), value })];
    } else {
      // What Babel can recover from, such as a repeated declaration, leaves the tree whole.
      const { program } = parse(text, { sourceType: 'module', errorRecovery: true, attachComment: false, plugins });
      for (const statement of program.body) link(cx, statement, linkage);
      body = lowerStatements(cx, program.body);
    }
    for (const specifier of cx.required) linkage.imports.push({ specifier, at, names: [], kind: 'call' });
    const program = node(at, { op: 'block', body });
    linkages.set(program, linkage);
    return program;
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
    const start = 'pos' in error ? Number(error.pos) : 0;
    const cause =
      error instanceof RangeError ? 'it is nested too deeply' : code(reasonOf(error).replace(/\.? \(\d+:\d+\)$/, ''));
    return sourceProblem({ file, start, end: start }, cause);
  }
}

/** A file is loaded when one of its names is first used, so that most of a large project is never parsed. */
function imported(at: Span, { value }: t.StringLiteral, name: string | undefined): Node {
  const specifier = constant(at, value);
  return name === undefined ? operate(at, 'import', specifier) : operate(at, 'imported', specifier, constant(at, name));
}

function link(cx: Context, source: t.Statement, linkage: Linkage): void {
  const { imports, exports, aliases } = linkage;
  const alias = (id: t.Identifier, value: Node): number =>
    aliases.push(cx.make(id, { op: 'alias', name: id.name, value, isLive: true }));
  const need = (from: t.StringLiteral, names: (string | undefined)[], kind: Import['kind']): number =>
    imports.push({ specifier: from.value, at: cx.at(from), names: names.map((name) => name ?? '*'), kind });
  linkage.isEsModule ||= source.type.startsWith('Export');
  if (source.type === 'ImportDeclaration') {
    const names = source.specifiers.map((it) =>
      it.type === 'ImportSpecifier'
        ? keyName(it.imported)
        : it.type === 'ImportDefaultSpecifier'
          ? 'default'
          : undefined,
    );
    for (const [index, it] of source.specifiers.entries())
      alias(it.local, imported(cx.at(it), source.source, names[index]));
    need(source.source, names, source.importKind === 'type' ? 'types' : names.length === 0 ? 'effects' : 'names');
  } else if (
    source.type === 'TSImportEqualsDeclaration' &&
    source.moduleReference.type === 'TSExternalModuleReference'
  ) {
    const { expression } = source.moduleReference;
    alias(
      source.id,
      cx.make(source, { op: 'call', callee: named(cx.at(source), 'require'), args: [lower(cx, expression)] }),
    );
    need(expression, [undefined], 'names');
  } else if (source.type === 'ExportAllDeclaration') {
    if (source.exportKind !== 'type') need(source.source, [], 'all');
  } else if (source.type === 'ExportDefaultDeclaration') {
    exports.set(
      'default',
      named(
        cx.at(source),
        declaredBy(source.declaration.type === 'Identifier' ? undefined : source.declaration)[0]?.name ?? 'default',
      ),
    );
  } else if (source.type === 'ExportNamedDeclaration') {
    const isDeclared = !(source.declaration && 'declare' in source.declaration && source.declaration.declare);
    for (const id of isDeclared ? declaredBy(source.declaration) : []) exports.set(id.name, named(cx.at(id), id.name));
    const specifiers = source.specifiers.filter(
      (it) => source.exportKind !== 'type' && !('exportKind' in it && it.exportKind === 'type'),
    );
    const names = specifiers.map((it) => (it.type === 'ExportSpecifier' ? keyName(it.local) : undefined));
    for (const [index, it] of specifiers.entries())
      exports.set(
        keyName(it.exported)!,
        source.source ? imported(cx.at(it), source.source, names[index]) : named(cx.at(it), names[index]!),
      );
    if (source.source && names.length > 0) need(source.source, names, 'names');
  }
}
