import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { KEYWORD_DOCS } from '../../src/lsp/builtins.js';
import { VERSION } from '../../src/model/generated/version.js';
import { ROOT } from '../support/project.js';

const read = (path: string) => JSON.parse(readFileSync(join(ROOT, 'editors/vscode', path), 'utf8'));
const manifest = read('package.json');

it('has the version of the server that it holds', () => {
  expect(manifest.version).toBe(VERSION);
});

it('names a TextMate grammar that knows every keyword', () => {
  const [{ path, scopeName }] = manifest.contributes.grammars;
  const grammar = read(path);
  expect(grammar.scopeName).toBe(scopeName);
  const keyword = new RegExp(grammar.patterns.find(({ name }) => name?.startsWith('keyword')).match);
  expect([...KEYWORD_DOCS.keys()].filter((word) => !keyword.test(word))).toEqual([]);
});
