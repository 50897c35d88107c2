import { gather, memoised } from '../../model/collections.js';
import type { ClassCode, Element, Entry, FunctionCode, Member, Node } from './nodes.js';

type Part = Element | undefined;

const partsOfEntries = (entries: readonly (Entry | Member)[] = []): Part[] =>
  gather(entries, ({ key, value }) => [key, value]);

function partsOfCode(code: FunctionCode | ClassCode): readonly Part[] {
  return 'params' in code ? [code.body] : [...code.bases, ...partsOfEntries(code.members), code.body];
}

function partsOf(node: Element): readonly Part[] {
  switch (node.op) {
    case 'let':
    case 'alias':
    case 'exit':
    case 'yield':
    case 'spread':
      return [node.value];
    case 'get':
      return [node.target];
    case 'index':
      return [node.target, node.key];
    case 'set':
      return [node.target, node.value];
    case 'call':
      return [node.callee, ...node.args, ...partsOfEntries(node.named)];
    case 'list':
      return node.items;
    case 'object':
      return partsOfEntries(node.entries);
    case 'function':
    case 'class':
      return partsOfCode(node.code);
    case 'operate':
      return node.operands;
    case 'if':
      return [node.test, node.yes, node.no];
    case 'logical':
      return [node.left, node.right];
    case 'switch':
      return [node.value, ...gather(node.cases, ({ values, body }) => [...values, body]), node.otherwise];
    case 'each':
      return [node.source, node.body];
    case 'while':
      return [node.test, node.body];
    case 'block':
      return node.body;
    case 'try':
      return [node.body, ...node.catches, node.always];
    case 'unknown':
      return node.parts ?? [];
    default:
      return [];
  }
}

/** Every node inside some code, nested functions included, in no order. `isWanted` says which functions to enter. */
export function* nodesIn(root: Node | FunctionCode | ClassCode, isWanted?: (fn: Node) => boolean): Generator<Node> {
  const open = new Set<Part>('op' in root ? [root] : partsOfCode(root));
  for (const part of open) {
    if (!part) continue;
    if (part.op !== 'spread') yield part;
    if (part.op === 'function' && isWanted?.(part) === false) continue;
    for (const inner of partsOf(part)) open.add(inner);
  }
}

export const variablesIn = memoised((body: Node): readonly string[] => [
  ...new Set(gather([...nodesIn(body)], (node) => (node.op === 'name' ? node.name : []))),
]);
