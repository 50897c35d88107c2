// What every front end needs to make nodes.
import type { Scalar } from '../../model/json.js';
import type { Span } from '../../model/source.js';
import type { Element, Instruction, Node, NodeOf } from './nodes.js';

/** A field that is added later lies outside its object, so the commonest nodes have builders that write out all. */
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

export function constant({ file, start, end }: Span, value: Scalar | undefined): Node {
  return { op: 'constant', value, file, start, end };
}

export function named({ file, start, end }: Span, name: string): Node {
  return { op: 'name', name, file, start, end };
}

export function member({ file, start, end }: Span, target: Node, name: string, isQuiet = false): Node {
  return { op: 'get', target, name, isQuiet, file, start, end };
}

export function callOf({ file, start, end }: Span, call: Omit<NodeOf<'call'>, 'op' | keyof Span>): Node {
  const { callee, args, isNew, use } = call;
  return { op: 'call', callee, args, named: call.named, isNew, use, isAwaited: undefined, file, start, end };
}

export const called = (at: Span, callee: Node, ...args: Element[]): Node => callOf(at, { callee, args });
export const declare = (at: Span, name: string, value: Node): Node => node(at, { op: 'let', name, value });
export const exit = (at: Span, to: string, value?: Node): Node => node(at, { op: 'exit', to, value });

export function branch({ file, start, end }: Span, test: Node, yes: Node, no?: Node): Node {
  return { op: 'if', test: tested(test), yes, no, file, start, end };
}

export function operate({ file, start, end }: Span, operator: string, ...operands: Node[]): Node {
  return { op: 'operate', operator, operands: operator === 'not' ? operands.map(tested) : operands, file, start, end };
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
