import type { Problem } from '../model/finding.js';
import { printString } from '../model/print.js';
import type { Extent, Syntax } from './grammar/nodes.js';
import { scan } from './scanner.js';

export type { Extent, Syntax };

/** A declaration that did not parse. It keeps its name, so that its uses raise no further errors. */
export interface BrokenDeclaration {
  readonly keyword: string;
  readonly name: Extent & { readonly text: string };
}

export interface ParsedFile {
  readonly declarations: readonly Syntax<'Declaration'>[];
  readonly broken: readonly BrokenDeclaration[];
  /** `///` comments, by the offset of the token that follows. */
  readonly docs: ReadonlyMap<number, string>;
  readonly problems: readonly Problem[];
  /** A limit stopped the parser before the end of the file. */
  readonly isCutShort: boolean;
}

/** The text of a name, which may be quoted. The scanner has checked its escapes. */
export function nameIn({ text }: { readonly text: string }): string {
  return text.startsWith('"') ? (JSON.parse(text) as string) : text;
}

/** A name as it can be written: quoted unless it is one word. */
export function spell(name: string): string {
  const [first] = scan(name);
  return first?.kind === 'word' && first.text === name ? name : printString(name);
}

/** The same tree, some way further on in the text. */
export function moved<T extends Extent>(node: T, distance: number): T {
  if (distance === 0) return node;
  const copy: Record<string, unknown> = { ...(node as Extent), start: node.start + distance, end: node.end + distance };
  for (const key in copy) {
    const value = copy[key] as Extent | Extent[] | string;
    if (typeof value !== 'object') continue;
    copy[key] = Array.isArray(value)
      ? value.map((item) => (typeof item === 'object' ? moved(item, distance) : item))
      : moved(value, distance);
  }
  return copy as T;
}
