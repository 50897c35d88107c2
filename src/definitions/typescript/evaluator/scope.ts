import type * as t from '@babel/types';
import type { SourceFile, Span } from '../../../model/source.js';
import type { Branch, Cell } from './heap.js';
import type { Closure, Value } from './values.js';

/** One run of a function or module. */
export interface Frame {
  readonly self: Value;
  readonly home?: Closure['home'];
  /** What its `return` statements gave, on any path. */
  readonly results: Value[];
  readonly branch: Branch;
}

export class Scope {
  readonly cells = new Map<string, Cell<Value>>();

  constructor(
    readonly file: SourceFile,
    readonly frame: Frame,
    readonly parent?: Scope,
  ) {}

  inner(): Scope {
    return new Scope(this.file, this.frame, this);
  }

  find(name: string): Cell<Value> | undefined {
    return this.cells.get(name) ?? this.parent?.find(name);
  }

  /** Where `var` declares. */
  outermost(): Scope {
    return this.parent?.frame === this.frame ? this.parent.outermost() : this;
  }

  span({ start, end }: t.Node): Span {
    return { file: this.file, start: start!, end: end! };
  }
}
