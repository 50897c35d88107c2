import { readFileSync } from 'node:fs';

// ncc copies the file intact only if it can parse the module that names it, so this one is kept plain.
export const GRAMMAR = readFileSync(
  new URL('../../../node_modules/tree-sitter-python/tree-sitter-python.wasm', import.meta.url),
);
