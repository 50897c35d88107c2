import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseContracts } from '../../src/language/parse.js';
import { EVERY_FORM } from '../support/every-form.js';

it('parses an edited file the same with the earlier version as without it', () => {
  const file = { path: 'a.contracts', text: EVERY_FORM };
  const earlier = { file, syntax: parseContracts(file) };
  const inserted = fc.constantFrom('', ' ', '}', '{', '"', '/*', '\n/// x\n', '\ntype A = int\n', EVERY_FORM);
  fc.assert(
    fc.property(fc.nat(EVERY_FORM.length), fc.nat(40), inserted, (start, length, text) => {
      const edited = { ...file, text: EVERY_FORM.slice(0, start) + text + EVERY_FORM.slice(start + length) };
      expect(parseContracts(edited, earlier)).toEqual(parseContracts(edited));
    }),
    { seed: 8, numRuns: 40 },
  );
});
