// What every front end needs to make nodes.
import type { Scalar } from '../../model/json.js';
import type { Span } from '../../model/source.js';
import type { Element, Instruction, Node } from './nodes.js';

export function node({ file, start, end }: Span, instruction: Instruction): Node {
  const made = instruction as Instruction & { -readonly [K in keyof Span]: Span[K] };
  made.file = file;
  made.start = start;
  made.end = end;
  return made;
}

/** Only its truth is used. A call that is awaited stays so. */
function tested(value: Node): Node {
  return value.op === 'call' && !value.use ? Object.assign(value, { use: 'tested' as const }) : value;
}

export const constant = (at: Span, value: Scalar | undefined): Node => node(at, { op: 'constant', value });
export const named = (at: Span, name: string): Node => node(at, { op: 'name', name });
export const declare = (at: Span, name: string, value: Node): Node => node(at, { op: 'let', name, value });
export const member = (at: Span, target: Node, name: string): Node => node(at, { op: 'get', target, name });
export const called = (at: Span, callee: Node, ...args: Element[]): Node => node(at, { op: 'call', callee, args });
export const exit = (at: Span, to: string, value?: Node): Node => node(at, { op: 'exit', to, value });
export const branch = (at: Span, test: Node, yes: Node, no?: Node): Node =>
  node(at, { op: 'if', test: tested(test), yes, no });

export function operate(at: Span, operator: string, ...operands: Node[]): Node {
  return node(at, { op: 'operate', operator, operands: operator === 'not' ? operands.map(tested) : operands });
}

export function sequence(at: Span, body: readonly Node[]): Node {
  return body.length === 1 ? body[0]! : node(at, { op: 'block', body });
}

export function labelled(at: Span, label: string, ...body: Node[]): Node {
  return node(at, { op: 'block', label, body });
}

/** A name that no program can write, and that no other node of the file is given. */
export function temporary({ start, end }: Span): string {
  return `<${start}:${end}>`;
}

/** Works out `value` once, for code that needs it more often. */
export function holding(at: Span, value: Node, use: (held: Node) => readonly Node[]): Node {
  if (value.op === 'self') return sequence(at, use(value));
  const name = temporary(value);
  return sequence(at, [declare(value, name, value), ...use(named(value, name))]);
}
