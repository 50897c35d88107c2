// A server without an MCP library tests a request's method by itself. What it builds in that branch is its list.
import type * as t from '@babel/types';
import type { SourceFile, Span } from '../../../model/source.js';
import { childrenOf } from '../parse.js';

/** A client names the method too, but as `method: ...` or as the argument of a request. */
const ANSWERS_LIST =
  /(?<!method['"]?: ?|\(\s{0,20})['"`]tools\/list['"`]|\b(on|onRequest|addMethod|handle|(register|set)\w{0,20})\(\s*['"`]tools\/list/;
const ANSWERS_INITIALIZE = /(?<![.\w])serverInfo['"]?\s*[:,}]/;

export function answersList({ text }: SourceFile): boolean {
  return ANSWERS_LIST.test(text);
}

export function answersInitialize({ text }: SourceFile): boolean {
  return ANSWERS_INITIALIZE.test(text);
}

export class HandRolled {
  /** Where the method is named. If no list is found, these make that an error. */
  readonly setups: Span[] = [];
  readonly branches = new Map<t.Node, Span>();

  add(file: SourceFile, tree: t.Node): void {
    const start = file.text.search(ANSWERS_LIST);
    this.setups.push({ file, start, end: start });
    const nodes = [tree];
    for (const node of nodes) {
      const branch = branchOf(node);
      if (branch) this.branches.set(branch, { file, start: branch.start!, end: branch.end! });
      for (const child of childrenOf(node)) nodes.push(child);
    }
  }

  branchAround(places: readonly Span[]): Span | undefined {
    return [...this.branches.values()].find(({ file, start, end }) =>
      places.some((at) => at.file === file && start <= at.start && at.end <= end),
    );
  }
}

function isMethod(node: t.Node | null | undefined): boolean {
  return node?.type === 'StringLiteral' && node.value === 'tools/list';
}

function testsMethod(test: t.Node): boolean {
  if (test.type === 'LogicalExpression') return testsMethod(test.left) || testsMethod(test.right);
  return test.type === 'BinaryExpression' && test.operator.startsWith('==') && [test.left, test.right].some(isMethod);
}

function branchOf(node: t.Node): t.Node | undefined {
  switch (node.type) {
    case 'SwitchStatement': {
      const first = node.cases.findIndex(({ test }) => isMethod(test));
      return first < 0 ? undefined : node.cases.slice(first).find(({ consequent }) => consequent.length > 0);
    }
    case 'IfStatement':
    case 'ConditionalExpression':
      return testsMethod(node.test) ? node.consequent : undefined;
    case 'ObjectProperty':
      return isMethod(node.key) ? node.value : undefined;
    case 'ObjectMethod':
    case 'ClassMethod':
      return isMethod(node.key) ? node : undefined;
    case 'CallExpression':
      return isMethod(node.arguments[0]) ? node.arguments[1] : undefined;
    default:
      return undefined;
  }
}
