import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { admitsNothing, enforces, includes, type Proof } from '../../src/prover/index.js';
import { whyNotWithin } from '../../src/constraints/paths.js';
import { judgeValue } from '../../src/constraints/values.js';
import { literal } from '../../src/model/expression.js';
import { programOf } from '../support/memory.js';
import { CAPABILITY, conditionOver, FAMILIES, hosts, pairsOf, type Side } from './generator.js';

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
      const proof = includes(wide, narrow);
      counts[proof.kind]++;
      if (proof.kind === 'unproven' && process.env.PROOF_PAIRS) console.log(JSON.stringify([...pair, proof.reason]));
      const faults = (() => {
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
      })();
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

// Where an operand can fault, its place in an `or` changes what is admitted.
it.each(['integers', 'reals', 'strings', 'paths', 'lists'])('proves reordered conditions on %s', async (name) => {
  const { argument, tests } = FAMILIES[name]!;
  const part = conditionOver(tests, 2).filter((condition) => !condition.includes('within("..")'));
  const triples = fc.sample(fc.tuple(part, part, part), { seed: SEED, numRuns: 50 });
  const written = (prefix, order) =>
    typesOf(
      argument,
      prefix,
      triples.map((parts) => ({ type: `${argument} #`, condition: order(...parts) })),
    );
  // A comparison faults on a disguised path, which `within` refuses.
  const guarded = (condition) => (name === 'paths' ? `(x.within("/") or x.within(".")) and (${condition})` : condition);
  const before = await written('base', (a, b, c) => guarded(`${a} and ${b} or ${c}`));
  const after = await written('head', (a, b, c) => guarded(`${c} or ${b} and ${a}`));
  const kinds = before.map((type, index) => includes(type, after[index]!).kind);
  expect(new Set(kinds)).toEqual(new Set(['proved']));
});

it('enforces `within` on lists of paths, with and without a root', async () => {
  const { tests, values } = FAMILIES.paths!;
  const conditions = fc.sample(conditionOver(tests, 2), { seed: SEED, numRuns: PAIRS });
  const types = await typesOf(
    'Path',
    'c',
    conditions.map((condition) => ({ type: 'Path[] #', condition })),
  );
  const paths = fc.sample(values, { seed: SEED, numRuns: VALUES }).filter((path) => typeof path === 'string');
  const isUnder = (root) => (path) => whyNotWithin(path, root) === undefined;
  const isConfinable = (path) => isUnder('.')(path) || (isUnder('/')(path) && !isUnder(path)('/'));

  for (const [args, meets] of [
    [[literal('/srv')], isUnder('/srv')],
    [undefined, isConfinable],
  ] as const) {
    const kinds = new Set<string>();
    for (const [index, type] of types.entries()) {
      const proof = enforces(type, { callee: 'within', args });
      kinds.add(proof.kind);
      if (proof.kind === 'unproven') continue;
      const tried = proof.kind === 'refuted' ? (proof.witness as string[]) : paths;
      const escapes = tried.some((path) => outcome(type, [path], {}) === 'holds' && !meets(path));
      expect(escapes, conditions[index]).toBe(proof.kind === 'refuted');
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['proved', 'refuted']));
  }
});
