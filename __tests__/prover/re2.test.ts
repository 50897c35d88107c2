import fc from 'fast-check';
import { RE2JS } from 're2js';
import { expect, it } from 'vitest';
import { Automata, codesOf } from '../../src/prover/automata.js';
import { Budget } from '../../src/prover/budget.js';
import { machineOf } from '../../src/prover/re2.js';
import { anyText, regex } from './generator.js';

const RARER = [
  '',
  '\\Ba',
  '\\Aa\\z',
  '(?U)a+?b',
  '[[:alpha:]]',
  '\\Q-\\E',
  '(?i)[^k]',
  '(?i)σ',
  '(?P<name>a)$',
  '[^\\x00-\\x{10FFFF}]',
];

// The automaton is read from re2js's compiled program, so this also guards against a change in its format.
it('makes automata that agree with the regular expression engine', () => {
  const texts = fc.sample(anyText, { seed: 1, numRuns: 300 });
  for (const source of [...RARER, ...fc.sample(regex, { seed: 1, numRuns: 150 })]) {
    const compiled = RE2JS.compile(source);
    const language = new Automata(new Budget()).run(machineOf(compiled));
    expect(
      texts.filter((text) => language.test(codesOf(text)) !== compiled.test(text)),
      source,
    ).toEqual([]);
  }
});
