import { describe, expect, it } from 'vitest';
import { renderTerminal } from '../src/report/terminal.js';
import { allRules } from '../src/rules/index.js';
import { casesFor } from './support/fixtures.js';

describe.each(allRules)('$id', ({ id }) => {
  const cases = casesFor(id);

  it('has a failing case and a near miss', () => {
    expect(new Set(cases.map(({ outcome }) => outcome))).toEqual(new Set(['fail', 'pass']));
  });

  it.each(cases)('$name', async ({ check, outcome, expectedPath }) => {
    const report = await check();

    // The folder's name fixes the outcome, so updating the expected text cannot bless a dead rule.
    expect(report.findings.some(({ rule }) => rule === id) ? 'fail' : 'pass').toBe(outcome);
    await expect(renderTerminal(report, { color: false })).toMatchFileSnapshot(expectedPath);
  });
});
