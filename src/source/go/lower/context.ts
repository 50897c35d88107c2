import type { FunctionCode, Node } from '../../ir/nodes.js';

/** A loop or a switch, with the labels that its body has jumped to. */
export interface Target {
  readonly name: string | undefined;
  readonly isLoop: boolean;
  readonly id: number;
  readonly used: Set<string>;
}

/** What lowering knows of the code around a node. */
export interface Context {
  /** The variables whose fields may be written. To copy a struct into or out of any other would change nothing. */
  readonly changed: ReadonlySet<string>;
  readonly typeParams: readonly string[];
  readonly results: readonly { readonly name?: string; readonly type?: Node }[];
  readonly targets: readonly Target[];
  readonly iota?: number;
}

export const OUTERMOST: Context = { changed: new Set(), typeParams: [], results: [], targets: [] };

/** The type of each function, to be worked out in the scope where the function was made. */
export const signatures = new WeakMap<FunctionCode, Node>();
