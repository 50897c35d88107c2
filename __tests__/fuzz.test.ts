import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { check } from '../src/engine/check.js';
import { CannotCheck } from '../src/model/cannot-check.js';
import { FORMATS } from '../src/report/formats.js';
import { MemoryWorkspace } from '../src/workspace/memory.js';
import { filesUnder } from './support/fixtures.js';
import { ROOT } from './support/project.js';

// FUZZ_RUNS=50000 FUZZ_SEED=2 npx vitest run fuzz --testTimeout 0
const [numRuns, seed] = [Number(process.env.FUZZ_RUNS ?? 600), Number(process.env.FUZZ_SEED ?? 1)];

const projects = readdirSync(join(ROOT, '__tests__/fixtures'), { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isDirectory() && /^(fail|pass)-/.test(entry.name))
  .map((entry) => join(entry.parentPath, entry.name))
  .toSorted()
  .map((folder) => filesUnder(folder).map(([path, bytes]) => [path.replace(/^head\//, ''), bytes.toString()] as const));

const tokensOf = (text: string) => text.match(/"[^"\n]*"|\w+|\s+|[^]/gu) ?? [];
const HOSTILE = [
  'null',
  '[]',
  '{}',
  '-1',
  '1e999',
  '"__proto__"',
  '"#"',
  '"$ref"',
  '"\\ud800"',
  '""',
  'true',
  '\uFEFF',
  '\r',
];

it.each(['.contracts', '.json', '.yml'])('no mutation of a %s file crashes a check or a report', async (extension) => {
  const candidates = projects.filter((files) => files.some(([path]) => path.endsWith(extension)));
  const texts = candidates
    .flat()
    .filter(([path]) => path.endsWith(extension))
    .map(([, text]) => text);
  const fragment = fc.oneof(
    fc.constantFrom(...new Set(texts.flatMap(tokensOf))),
    fc.constantFrom(...new Set(texts.flatMap((text) => text.split('\n')))),
    fc.constantFrom('', ...HOSTILE),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), fragment), { minLength: 1, maxLength: 3 });
  const renderers = await Promise.all(Object.values(FORMATS).map((load) => load()));

  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...candidates), edits, async (files, changes) => {
      const mutated = files.map(([path, text]) => {
        const tokens = path.endsWith(extension) ? tokensOf(text) : [text];
        if (path.endsWith(extension))
          for (const [at, removed, added] of changes) tokens.splice(at % (tokens.length + 1), removed, added);
        return [path, tokens.join('')] as const;
      });
      const report = await check(new MemoryWorkspace(mutated)).catch((error) =>
        error instanceof CannotCheck ? undefined : Promise.reject(error),
      );
      for (const render of report ? renderers : [])
        expect(render(report!, { color: false })).not.toContain('[object Object]');
    }),
    { seed, numRuns },
  );
});
