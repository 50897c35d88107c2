import type { Violation } from './finding.js';
import { lineBreakOf, type Span } from './source.js';
import { code } from './wording.js';

export interface Edit {
  /** Empty for an insertion. */
  readonly at: Span;
  readonly text: string;
  /** The file does not exist yet. */
  readonly createsFile?: true;
  /** It adds a clause or a field, so what else is inserted there belongs to the one before. */
  readonly startsEntry?: true;
}

/** Edits that mend a finding. They are made together or not at all. */
export interface Fix {
  /** An imperative, worded like a finding's message. */
  readonly title: string;
  readonly edits: readonly Edit[];
  /** It takes no decision, so `toolcharter fix` makes it. Any other is only offered. */
  readonly isAutomatic: boolean;
}

/** Its own, and the one that a suggested replacement makes. */
export function fixesOf({ at, replacement, fixes = [] }: Violation): readonly Fix[] {
  if (replacement === undefined || at.file.outside) return fixes;
  const edit = { at, text: replacement.replaceAll('\n', lineBreakOf(at.file.text)) };
  return [...fixes, { title: `replace with ${code(replacement)}`, edits: [edit], isAutomatic: false }];
}

export function automaticFixOf({ fixes }: Pick<Violation, 'fixes'>): Fix | undefined {
  return fixes?.find(({ isAutomatic }) => isAutomatic);
}

/** A file's text before and after. It is missing on the side where the file does not exist. */
export interface FileChange {
  readonly path: string;
  readonly before?: string;
  readonly after?: string;
}
