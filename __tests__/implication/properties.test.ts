import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { admitsNothing, includes, type Proof } from '../../src/constraints/implication/index.js';
import { judgeValue } from '../../src/constraints/values.js';
import { withLazyParts } from '../../src/model/lazy.js';
import { programOf } from '../support/memory.js';
import { CAPABILITY, FAMILIES, hosts, pairsOf, type Side } from './generator.js';

/** For each family. docs/proofs.md gives the figures of a longer run. */
const PAIRS = Number(process.env.PROOF_PAIRS ?? 100);
const SEED = Number(process.env.PROOF_SEED ?? 1);
const VALUES = 400;

/** Each call lowers a program of its own, as base and head are. */
async function typesOf(argument: string, name: string, sides: Side[]) {
  const { contracts, problems } = await programOf(
    sides
      .map(
        ({ type, condition }, index) => `constraint ${name}${index}(x: ${argument}) { ${condition} }
          tool t${index} { requires Host param x: ${type.replace('#', `@ ${name}${index}`)} }`,
      )
      .join('\n') + CAPABILITY,
  );
  expect(problems.map(({ message }) => message)).toEqual([]);
  return contracts.get('.')!.map(({ params }) => params[0]!.type);
}

const HOSTS = fc.sample(hosts, { seed: SEED, numRuns: 101 });

function outcome(type, value, host) {
  const field = (capability, name) => host[`${capability}.${name}`];
  return judgeValue(type, value, { field, fact: (name, [member]) => field(name, member) }).kind;
}

const hostAssumedBy = ({ assuming = [] }: Proof & { kind: 'refuted' }) =>
  Object.fromEntries(assuming.map(({ name, value }) => [name.replace(/\(.*/, ''), value]));

describe.each(Object.entries(FAMILIES))('generated pairs of %s', (name, family) => {
  it('are never proved wrongly, have real witnesses, and are nearly all decided', async () => {
    const pairs = fc.sample(pairsOf(family), { seed: SEED, numRuns: PAIRS });
    const values = fc.sample(family.values, { seed: SEED, numRuns: VALUES });
    const wides = await typesOf(
      family.argument,
      'base',
      pairs.map(([wide]) => wide),
    );
    const narrows = await typesOf(
      family.argument,
      'head',
      pairs.map(([, narrow]) => narrow),
    );
    const twins = await typesOf(
      family.argument,
      'twin',
      pairs.map(([wide]) => wide),
    );
    const counts = { proved: 0, refuted: 0, unproven: 0 };
    const wrong: unknown[] = [];

    for (const [index, pair] of pairs.entries()) {
      const [wide, narrow] = [wides[index]!, narrows[index]!];
      const proof = await withLazyParts(() => includes(wide, narrow));
      counts[proof.kind]++;
      if (proof.kind === 'unproven' && process.env.PROOF_PAIRS) console.log(JSON.stringify([...pair, proof.reason]));
      const faults = await withLazyParts(() => {
        const escapes = (value, host) =>
          outcome(narrow, value, host) === 'holds' && outcome(wide, value, host) === 'fails';
        const example = (test) => values.filter((value, turn) => test(value, HOSTS[turn % HOSTS.length])).slice(0, 1);
        const emptiness = admitsNothing(narrow);
        return Object.entries({
          'proved, but a value escapes': proof.kind === 'proved' && example(escapes),
          'no real witness': proof.kind === 'refuted' &&
            !escapes(proof.witness, hostAssumedBy(proof)) && [proof.witness],
          'proved empty, but admits':
            emptiness.kind === 'proved' && example((value, host) => outcome(narrow, value, host) === 'holds'),
          'not proved of itself': includes(wide, twins[index]!).kind !== 'proved' && [pair[0]],
        }).filter(([, evidence]) => evidence && evidence.length > 0);
      });
      if (faults.length > 0) wrong.push({ pair, faults });
      // Witnesses lie on the edges of constraints, so they are the best values to hold later proofs to.
      if (proof.kind === 'refuted') values[VALUES + (index % VALUES)] = proof.witness;
    }

    if (process.env.PROOF_PAIRS) console.log(name, counts);
    expect(wrong).toEqual([]);
    expect(counts.unproven / PAIRS).toBeLessThanOrEqual(0.05);
    expect(Math.min(counts.proved, counts.refuted) / PAIRS).toBeGreaterThan(0.15);
  }, 0);
});
