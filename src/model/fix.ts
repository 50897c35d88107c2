import type { Subject } from './finding.js';
import type { Span } from './source.js';

export interface Edit {
  /** Empty for an insertion. */
  readonly at: Span;
  readonly text: string;
  /** The file does not exist yet. */
  readonly createsFile?: true;
}

/** Edits that mend a finding. They are made together or not at all. */
export interface Fix {
  /** An imperative, worded like a finding's message. */
  readonly title: string;
  readonly edits: readonly Edit[];
  /** It takes no decision, so `toolcharter fix` makes it. Any other is only offered. */
  readonly isAutomatic: boolean;
  /** The tool or parameter that it gives another name. */
  readonly renames?: { readonly from: Subject; readonly to: Subject };
}
