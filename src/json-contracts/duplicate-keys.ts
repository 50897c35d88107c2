import { visit } from 'jsonc-parser';
import type { JsonPath } from '../model/json.js';
import type { SourceFile, Span } from '../model/source.js';

export interface DuplicateKey {
  readonly path: JsonPath;
  readonly at: Span;
  readonly earlier: Span;
}

/** The text is valid JSON. `JSON.parse` keeps the last of repeated keys and says nothing. */
export function duplicateKeysIn(file: SourceFile): DuplicateKey[] {
  const found: DuplicateKey[] = [];
  const open: Map<string, Span>[] = [];
  visit(file.text, {
    onObjectBegin: () => void open.push(new Map()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, start, length, _line, _column, parentPath) {
      const at = { file, start, end: start + length };
      const earlier = open.at(-1)!.get(key);
      if (earlier) found.push({ path: [...parentPath(), key], at, earlier });
      open.at(-1)!.set(key, at);
    },
  });
  return found;
}
