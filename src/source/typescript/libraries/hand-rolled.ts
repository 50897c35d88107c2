// A server without an MCP library tests a request's method by itself. What it builds in that branch is its list.
import type { Span } from '../../../model/source.js';
import type { Element, FunctionCode, Node } from '../../ir/nodes.js';
import { nodesIn } from '../../ir/walk.js';
import { apply } from '../../machine/calls.js';
import type { Machine } from '../../machine/machine.js';
import { get } from '../../machine/members.js';
import { type Obj, primitive, RUN_TIME, UNDEFINED, unknown, type Value } from '../../machine/values.js';
import { Servers } from '../../servers/servers.js';
import { afterToJson } from '../builtins/globals.js';

const isText = (node: Element | undefined, text: string): boolean => node?.op === 'constant' && node.value === text;
const holds = (outer: Span, { file, start, end }: Span): boolean =>
  outer.file === file && outer.start <= start && end <= outer.end;

function subjectOf(test: Node, method: string): Node | undefined {
  if (test.op === 'logical') return subjectOf(test.left, method) ?? subjectOf(test.right, method);
  return test.op === 'operate' && test.operator === 'equals' && isText(test.operands[1], method)
    ? test.operands[0]
    : undefined;
}

/** The code that runs for a method: a `case`, an `if`, an entry of a table, or a callback. With what was tested. */
function branchOf(node: Node, method: string): { readonly body: Node; readonly subject?: Node } | undefined {
  const subject = node.op === 'switch' ? node.value : node.op === 'if' ? subjectOf(node.test, method) : undefined;
  let body: Node | undefined;
  if (node.op === 'switch') body = node.cases.find(({ values }) => values.some((value) => isText(value, method)))?.body;
  else if (node.op === 'if' && subject) body = node.yes;
  else if (node.op === 'object') body = node.entries.find(({ key }) => isText(key, method))?.value;
  else if (node.op === 'call' && isText(node.args[0], method) && node.args[1]?.op === 'function') body = node.args[1];
  return body && { body, subject };
}

/** A client names the method too, but as `method: ...` or as the argument of a request. */
export function placesThatAnswer(program: Node): Node[] {
  const nodes = [...nodesIn(program)];
  const asked = new Set(
    nodes.flatMap((node) =>
      node.op === 'object'
        ? node.entries.map(({ value }) => value)
        : node.op === 'call' && !branchOf(node, 'tools/list')
          ? node.args
          : [],
    ),
  );
  return nodes.filter((node) => isText(node, 'tools/list') && !asked.has(node));
}

export function answersInitialize(program: Node): boolean {
  return [...nodesIn(program)].some(
    (node) => node.op === 'object' && node.entries.some(({ key }) => isText(key, 'serverInfo')),
  );
}

export class HandRolled {
  readonly #lists: Span[] = [];
  readonly #dispatchers: { readonly code: FunctionCode; readonly subject: Node | undefined }[] = [];

  constructor(private readonly m: Machine) {}

  add(program: Node): void {
    const { m } = this;
    const nodes = [...nodesIn(program)];
    // If no list is found, these make that an error.
    this.m.state(Servers).setups.push(...placesThatAnswer(program));
    for (const node of nodes) {
      const list = branchOf(node, 'tools/list');
      if (list) this.#lists.push(list.body);
      const callback = list?.body.op === 'function' ? list.body.code : undefined;
      if (callback)
        m.state(Servers).later(callback, () =>
          m.made.get(callback)?.map((fn) => apply(m, fn, [unknown(callback)], callback)),
        );
      const { body, subject } = branchOf(node, 'tools/call') ?? {};
      const around =
        body && nodes.filter((it) => it.op === 'function' && holds(it, body)).toSorted((a, b) => b.start - a.start)[0];
      if (around?.op === 'function') this.#dispatchers.push({ code: around.code, subject });
    }
  }

  /** Sees each object literal that has `tools`. */
  see(object: Value): Value {
    const { m } = this;
    const places = this.#lists.length > 0 ? [object.at, ...m.stack.map(({ call }) => call.at)] : [];
    const site = this.#lists.find((branch) => places.some((at) => holds(branch, at)));
    const answer = this.#answer;
    const servers = m.state(Servers);
    if (site)
      servers.later(site, () => {
        const tools = afterToJson(m, get(m, object, 'tools', site));
        if (tools.kind !== 'primitive')
          servers.offerAll(tools, {
            kind: 'tool',
            site,
            answer: this.#dispatchers.length > 0 ? answer : undefined,
            isDispatched: true,
          });
      });
    return object;
  }

  /** The parameter that is tested is given the method. Each other one gets what is both a request and its `params`. */
  readonly #answer = (args: Obj, name: string): Value => {
    const { m } = this;
    const { at } = args;
    const method = primitive('tools/call', at);
    const request = m.object(at, { method, name: primitive(name, at), arguments: args });
    request.slots.set('params', { value: request, key: at, owner: m.branch });
    request.rest.value = unknown(at, RUN_TIME);
    const results = this.#dispatchers.map(({ code, subject }) => {
      const [fn] = m.made.get(code) ?? [];
      const given = code.params.map((param) =>
        subject?.op === 'name' && subject.name === param.name ? method : request,
      );
      const type = fn?.closure!.scope.ofClass;
      return fn ? apply(m, fn, given, at, (type && m.instances.get(type)) ?? unknown(at)) : UNDEFINED;
    });
    return results[0]!;
  };
}
