import { parse, parseExpression, type ParserPlugin } from '@babel/parser';
import type * as t from '@babel/types';
import { reasonOf } from '../../model/cannot-check.js';
import type { Problem } from '../../model/finding.js';
import type { SourceFile } from '../../model/source.js';
import { code } from '../../model/wording.js';
import { sourceProblem } from '../source/read.js';

/** A JSON file gives its one expression. */
export function parseFile(file: SourceFile): t.Program | t.Expression | Problem {
  const { path, text } = file;
  const plugins: ParserPlugin[] = ['decorators-legacy', 'decoratorAutoAccessors', 'deprecatedImportAssert'];
  if (/\.[cm]?tsx?$/.test(path)) plugins.push('typescript');
  if (!/\.[cm]?ts$/.test(path)) plugins.push('jsx');
  try {
    if (path.endsWith('.json')) return parseExpression(text, { attachComment: false });
    // What Babel can recover from, such as a repeated declaration, leaves the tree whole.
    return parse(text, { sourceType: 'module', errorRecovery: true, attachComment: false, plugins }).program;
  } catch (error) {
    const start = error instanceof SyntaxError && 'pos' in error ? Number(error.pos) : 0;
    const cause =
      error instanceof RangeError ? 'it is nested too deeply' : code(reasonOf(error).replace(/\.? \(\d+:\d+\)$/, ''));
    return sourceProblem({ file, start, end: start }, cause);
  }
}

export function childrenOf(node: t.Node): t.Node[] {
  const children: t.Node[] = [];
  for (const field of Object.values(node))
    for (const child of Array.isArray(field) ? field : [field])
      if (typeof child?.type === 'string') children.push(child);
  return children;
}
