import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { admitsNothing, enforces, includes } from '../../src/prover/index.js';
import { definition, snapshot } from '../support/files.js';
import { typeOf } from '../support/memory.js';
import { ScratchProject } from '../support/project.js';

const hasAutomata = () => {
  const require = createRequire(import.meta.url);
  return require.resolve('refa') in require.cache;
};

const EDITABLE = 'constraint editable(p: Path) { p.within("/srv") and not p.extension in [".sh"] }';

it.each([
  ['Path @ editable', 'within', 'proved'],
  ['Path', 'within', 'refuted'],
  ['URL @ hosts(["a.example"])', 'hosts', 'proved'],
  ['URL', 'hosts', 'refuted'],
] as const)('judges %s against `enforce %s` with no heavy part', async (declaration, callee, kind) => {
  const type = await typeOf(declaration, EDITABLE);
  expect(enforces(type, { callee, args: undefined }).kind).toBe(kind);
  expect(admitsNothing(type).kind).toBe('refuted');
  expect(hasAutomata()).toBe(false);
});

it.each([
  ['Path @ within("/srv")', 'Path @ within("/srv/notes")'],
  ['URL @ hosts(["*.a.example"])', 'URL @ hosts(["api.a.example", "*.cdn.a.example"])'],
  ['string @ max_length(20000)', 'string @ max_length(100)'],
])('compares %s and %s with no heavy part', async (wide, narrow) => {
  const [outer, inner] = [await typeOf(wide), await typeOf(narrow)];
  expect([includes(outer, inner).kind, includes(inner, outer).kind]).toEqual(['proved', 'refuted']);
  expect(hasAutomata()).toBe(false);
});

it('loads automata when it needs them', async () => {
  const type = await typeOf('Path @ within("/a") @ max_length(1)');
  expect([admitsNothing(type).kind, hasAutomata()]).toEqual(['proved', true]);
});

it('loads automata in the bundle', async () => {
  const { findings } = await new ScratchProject({
    ...snapshot(definition('tag', { name: 'string' })),
    'tag.contracts': `tool tag { effect read  param name: string @ pattern("^[a-z][a-z0-9]*$") }
      policy p { rule letters: all params enforce pattern("^[a-z]+$") }`,
  }).check();
  expect(findings.filter(({ severity }) => severity === 'error')).toMatchObject([
    { rule: 'policy/p/letters', witness: 'a0' },
  ]);
});
