import type { Span } from '../../../model/source.js';
import { branch, named, node, sequence } from '../../ir/build.js';
import type { Node } from '../../ir/nodes.js';

/** A variable of a generator that has stopped at its `yield`. */
export const SUSPENDED = '<suspended>';

/** What lowering must know of the module, class or function that it is in. */
export class Context {
  /** Its names that `global` or `nonlocal` gives to a scope further out. */
  readonly borrowed = new Set<string>();
  /** The innermost loop, and which of `break` and `continue` it uses. */
  loop: Set<string> | undefined = undefined;
  isGenerator = false;
  /** Under `if TYPE_CHECKING`, a module is loaded only when one of its names is needed. */
  importsLate = false;

  constructor(
    readonly kind: 'module' | 'class' | 'function',
    /** The names in the file that some function assigns from outside their scope. */
    readonly shared: ReadonlySet<string>,
  ) {}

  /** What runs when a block is left, unless that is by a generator which has only stopped. */
  cleanUp(work: Node): Node {
    return this.isGenerator ? branch(work, named(work, SUSPENDED), sequence(work, []), work) : work;
  }

  bind(at: Span, name: string, value: Node | undefined, type?: Node): Node {
    if (value && this.borrowed.has(name)) return node(at, { op: 'set', target: named(at, name), value });
    const isConstant = !this.shared.has(name);
    // A flag that a function sets may have been set by the time that it is read.
    const isFlag =
      !isConstant && this.kind === 'module' && value?.op === 'constant' && typeof value.value === 'boolean';
    const held = isFlag ? node(at, { op: 'unknown', why: 'is a flag that a function sets' }) : value;
    return node(at, { op: 'let', name, value: held, type, isConstant, isHoisted: true });
  }
}
