import { addTo, memoised } from '../../model/collections.js';
import { attribute } from './evaluator/attributes.js';
import { call } from './evaluator/calls.js';
import { field } from './evaluator/containers.js';
import type { Machine } from './evaluator/machine.js';
import { type Arguments, type Func, unknown, type Value } from './evaluator/values.js';
import type { McpLibraries } from './libraries/index.js';
import { fieldsOf } from './libraries/tool-objects.js';
import { signatureOf } from './schema/signature.js';
import type { Node } from './syntax.js';

/** Code that may give a server tools. A client calls `list_tools` too, but it awaits the result. */
export const REGISTERS =
  /\.(tool\b|add_tool|import_server\(|mount\((?!\s*f?["'](\/|https?:)))|(@|= ?)[\w.]+\.list_tools\b|\.list_tools\(\)\(|request_handlers\[|on_list_tools|["']tools\/list["']|(FastMCP|MCPServer)[.(]|create_proxy\(/;

/**
 * Runs the functions that lead to a registration but that nothing was seen to call, such as a console script's `main`.
 * Callers go first, so that each function gets real arguments if it can.
 */
export function runUncalled(m: Machine, libraries: McpLibraries): void {
  for (let seen = 0; seen < m.defined.length;) {
    const handlers = handlersOf(m, libraries);
    const fresh = m.defined
      .slice(seen)
      .filter(
        ({ node, attributes }) =>
          !m.called.has(node) && !attributes.has('__wrapped__') && (!handlers.has(node) || registers(node)),
      );
    seen = m.defined.length;
    if (fresh.length === 0) return;
    for (const target of callersFirst(fresh, m.defined)) {
      if (!m.called.has(target.node)) m.heap.perhaps(() => runAlone(m, libraries, target));
    }
  }
}

/** They answer requests, and so are no part of setting up. */
function handlersOf(m: Machine, { servers }: McpLibraries): Set<Node> {
  const signatures = servers
    .flatMap(({ tools }) => tools)
    .map((tool) => signatureOf(m, field(fieldsOf(m, tool), 'fn') ?? tool));
  return new Set(signatures.flatMap((signature) => (signature.kind === 'signature' ? signature.origin.node : [])));
}

const registers = memoised((definition: Node) => {
  // HTTP sessions and web applications have a `mount` too.
  const text = definition.field('body')!.text.replace(/\.mount\([^\n]*adapter/gi, '');
  return REGISTERS.test(text);
});

function nameOf({ node, owner }: Func): string {
  const name = node.field('name')!.text;
  return name === '__init__' && owner ? owner.name : name;
}

function callersFirst(candidates: readonly Func[], all: readonly Func[]): Func[] {
  const mentions = new Map<string, Func[]>();
  for (const candidate of candidates) {
    const body = candidate.node.field('body')!.text;
    for (const name of new Set(body.match(/\b\w+(?=\()/g))) addTo(mentions, name, candidate);
  }
  const reached = new Set(all.filter(({ node }) => registers(node)));
  const callersOf = (target: Func): Func[] =>
    target.scope.kind === 'function' ? [] : (mentions.get(nameOf(target)) ?? []);
  for (const target of reached) for (const caller of callersOf(target)) reached.add(caller);

  const ordered = new Set<Func>();
  const visited = new Set<Func>();
  const stack = [...reached].toReversed();
  for (let target = stack.at(-1); target; target = stack.at(-1)) {
    if (visited.has(target)) ordered.add(stack.pop()!);
    else stack.push(...callersOf(target).filter((caller) => !visited.add(target).has(caller)));
    visited.add(target);
  }
  const wanted = new Set(candidates);
  return [
    ...candidates.filter((target) => nameOf(target) === 'main'),
    ...[...ordered].filter((target) => wanted.has(target)),
  ];
}

function runAlone(m: Machine, libraries: McpLibraries, target: Func): void {
  const { owner, at } = target;
  const argumentsFor = (callee: Value | undefined): Arguments => {
    const parameters = callee?.kind === 'function' ? callee.parameters : [];
    const named = parameters
      .filter(
        ({ name, annotation }) => /mcp|server|^app$/i.test(name) && (!annotation || annotation.text.endsWith('Any')),
      )
      .map(({ name, at: declared }): [string, Value] => [name, libraries.standIn(declared) ?? unknown(declared)]);
    return { positional: [], named: new Map(named), rest: unknown(at) };
  };
  m.site = undefined;
  const name = target.node.field('name')!.text;
  // These only pass on what they are given.
  if (owner && (name === 'tool' || name === 'add_tool')) return;
  if (!owner) return void call(m, target, argumentsFor(target), at);
  const self = target.binding?.endsWith('method')
    ? owner
    : call(m, owner, argumentsFor(attribute(m, owner, '__init__', at)), at);
  if (!m.called.has(target.node)) call(m, attribute(m, self, name, at) ?? target, argumentsFor(target), at);
}
