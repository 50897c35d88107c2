import type * as t from '@babel/types';
import type { SourceFile, Span } from '../../../model/source.js';
import type { Instruction, Node } from '../../ir/nodes.js';
import { node } from '../../ir/build.js';

/** Where a class keeps its constructor, since the member of that name gives the class. */
export const INITIALISER = '\0constructor';

/** A statement that `break` or `continue` can name. */
export interface Target {
  readonly labels: readonly string[];
  readonly end: string;
  /** Only a loop has a next round. */
  readonly next?: string;
  /** A labelled block is left only by name. */
  readonly isNamedOnly?: boolean;
  isEnded?: boolean;
  isContinued?: boolean;
}

/** The state of lowering one file. */
export class Context {
  targets: Target[] = [];
  usesArguments = false;
  functions = 0;
  /** What `require` and `import()` are given. */
  readonly required = new Set<string>();

  constructor(readonly file: SourceFile) {}

  at({ start, end }: t.Node): Span {
    return { file: this.file, start: start!, end: end! };
  }

  make(source: t.Node, instruction: Instruction): Node {
    return node(this.at(source), instruction);
  }
}
