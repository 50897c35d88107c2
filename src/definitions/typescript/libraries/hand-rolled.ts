// A server without an MCP library tests a request's method by itself. What it builds in that branch is its list.
import type * as t from '@babel/types';
import type { SourceFile, Span } from '../../../model/source.js';
import { call } from '../evaluator/functions.js';
import type { Machine } from '../evaluator/machine.js';
import { open } from '../evaluator/objects.js';
import { closureOf, primitive, RUN_TIME, unknown, type Value } from '../evaluator/values.js';
import { childrenOf } from '../parse.js';

/** A client names the method too, but as `method: ...` or as the argument of a request. */
const ANSWERS_LIST =
  /(?<!method['"]?: ?|\(\s{0,20})['"`]tools\/list['"`]|\b(on|onRequest|addMethod|handle|(register|set(?!RequestHandler))\w{0,20})\(\s*['"`]tools\/list/;
const TEST_DOUBLE = /(^|[/._-])([Mm]ock|[Ff]ake|[Ss]tub|fixture)s?(?![a-z])|(^|\/)test[-_]?([Hh]elper|[Uu]til)/;
const ANSWERS_INITIALIZE = /(?<![.\w])serverInfo['"]?\s*[:,}]/;

export function answersList({ path, text }: SourceFile): boolean {
  return ANSWERS_LIST.test(text) && !TEST_DOUBLE.test(path);
}

export function answersInitialize({ text }: SourceFile): boolean {
  return ANSWERS_INITIALIZE.test(text);
}

export class HandRolled {
  /** Where the method is named. If no list is found, these make that an error. */
  readonly setups: Span[] = [];
  readonly branches = new Map<t.Node, Span>();

  readonly #dispatchers: t.Function[] = [];

  add(file: SourceFile, tree: t.Node): void {
    const nodes: [t.Node, t.Function?][] = [[tree]];
    for (const [node, outer] of nodes) {
      // Only in code: a comment may name the method too.
      if (namesList(node)) this.setups.push({ file, start: node.start!, end: node.end! });
      const caller = branchOf(node, 'tools/call');
      const dispatcher = caller && (isFunctionNode(caller) ? caller : outer);
      if (dispatcher) this.#dispatchers.push(dispatcher);
      const branch = branchOf(node, 'tools/list');
      if (branch) this.branches.set(branch, { file, start: branch.start!, end: branch.end! });
      for (const child of childrenOf(node)) nodes.push([child, isFunctionNode(node) ? node : outer]);
    }
  }

  /** Hands a `tools/call` request to the functions that answer one. What each argument is, its name tells. */
  dispatch(m: Machine, params: Value): void {
    const { at } = params;
    const method = primitive('tools/call', at);
    const request = m.object(at, { method, params });
    open(m, request, unknown(at, RUN_TIME));
    for (const node of this.#dispatchers) {
      const [fn] = m.made.get(node) ?? [];
      if (!fn) continue;
      const args = node.params.map((param) => {
        const text = fn.at.file.text.slice(param.start!, param.end!);
        if (/^method\b/.test(text)) return method;
        return /^(params\b|\{\s*(name|arguments)\b)/.test(text) ? params : request;
      });
      const { home } = closureOf(fn)!;
      call(m, fn, { args, self: (home && m.instances.get(home.owner)) ?? unknown(at), at });
    }
  }

  branchAround(places: readonly Span[]): Span | undefined {
    return [...this.branches.values()].find(({ file, start, end }) =>
      places.some((at) => at.file === file && start <= at.start && at.end <= end),
    );
  }
}

function namesList(node: t.Node): boolean {
  if (node.type === 'TemplateLiteral') return node.quasis.length === 1 && node.quasis[0]!.value.cooked === 'tools/list';
  return node.type === 'StringLiteral' && node.value === 'tools/list';
}

function isFunctionNode(node: t.Node): node is t.Function {
  return 'params' in node && 'body' in node;
}

function branchOf(node: t.Node, method: string): t.Node | undefined {
  const isMethod = (part: t.Node | null | undefined): boolean =>
    part?.type === 'StringLiteral' && part.value === method;
  const testsMethod = (test: t.Node): boolean =>
    test.type === 'LogicalExpression'
      ? testsMethod(test.left) || testsMethod(test.right)
      : test.type === 'BinaryExpression' && test.operator.startsWith('==') && [test.left, test.right].some(isMethod);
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
