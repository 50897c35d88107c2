import { existsSync, readFileSync } from 'node:fs';

const bundled = new URL('tree-sitter-python.wasm', import.meta.url);

export const GRAMMAR = readFileSync(
  existsSync(bundled)
    ? bundled
    : new URL('../../../node_modules/tree-sitter-python/tree-sitter-python.wasm', import.meta.url),
);
