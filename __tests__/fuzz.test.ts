// Mutations of the fixtures. `fix/properties.test.ts` and `runtime/http.test.ts` take the same two variables.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { check } from '../src/engine/check.js';
import { planFix } from '../src/engine/fix.js';
import { CannotCheck } from '../src/model/cannot-check.js';
import { FORMATS } from '../src/report/formats.js';
import { MemoryWorkspace } from '../src/workspace/memory.js';
import { filesUnder } from './support/fixtures.js';
import { ROOT } from './support/project.js';

const { FUZZ_RUNS, FUZZ_SEED = 1 } = process.env;
const FIXTURES = join(ROOT, '__tests__/fixtures');

type Project = (readonly [path: string, text: string])[];

const textsUnder = (folder: string): Project =>
  filesUnder(folder).map(([path, bytes]) => [path.replace(/^head\//, ''), bytes.toString()]);
const folders = readdirSync(FIXTURES, { recursive: true, withFileTypes: true }).filter((it) => it.isDirectory());
const projectsWhere = (test: (folder: (typeof folders)[number]) => boolean) =>
  folders
    .filter(test)
    .map(({ parentPath, name }) => join(parentPath, name))
    .toSorted()
    .map(textsUnder);

const cases = projectsWhere(({ name }) => /^(fail|pass)-/.test(name));
const shapes = textsUnder(join(FIXTURES, 'python')).filter(([path]) => path === 'shapes.py');
/** Without their captures, which would stand in for the source. */
const servers = (language: string, shared: Project = []) =>
  projectsWhere(({ parentPath }) => parentPath === join(FIXTURES, language)).map((files) => [
    ...files.filter(([path]) => path !== 'mcp-tools.json'),
    ...shared,
  ]);

const ODD_DATA = 'null [] {} -1 1e999 "__proto__" "#" "$ref" "\\ud800" "" true \uFEFF \r';
const KINDS = [
  { name: 'contracts', files: /\.contracts$/, projects: cases, odd: ODD_DATA, runs: 250 },
  { name: 'JSON', files: /\.json$/, projects: cases, odd: ODD_DATA, runs: 250 },
  { name: 'YAML', files: /\.yml$/, projects: cases, odd: ODD_DATA, runs: 250 },
  {
    name: 'TypeScript',
    files: /\.c?[jt]s$/,
    projects: [...servers('typescript'), ...cases],
    odd: "null undefined this 0 '' [] ({}) process.env.X constructor __proto__ (()=>{})",
    runs: 120,
  },
  {
    name: 'Python',
    files: /\.py$/,
    projects: [...servers('python', shapes), ...cases],
    odd: 'None self 0 "" [] {} () ... __class__ __file__ (lambda:0) type',
    runs: 80,
  },
  {
    name: 'Go',
    files: /\.go$/,
    projects: servers('go'),
    odd: 'nil _ 0 "" any iota struct{}{} []any{} map[string]any{} func(){} new(int)',
    runs: 80,
  },
];

const tokensOf = (text: string): string[] => text.match(/"[^"\n]*"|'[^'\n]*'|\w+|\s+|[^]/gu) ?? [];
const isWord = (token: string) => /^["'\w]/.test(token);
const unlessRefused = <T>(work: Promise<T>) =>
  work.catch((error) => (error instanceof CannotCheck ? undefined : Promise.reject(error)));

it.each(KINDS)('no mutation of $name crashes a check, a report or a fix', async ({ files, projects, odd, runs }) => {
  const isTarget = ([path]: Project[number]) => files.test(path);
  const candidates = projects.filter((project) => project.some(isTarget));
  const texts = candidates.flatMap((project) => project.filter(isTarget).map(([, text]) => text));
  const oddity = fc.constantFrom(...odd.split(' '));
  const fragment = fc.oneof(
    fc.constantFrom('', ...new Set(texts.flatMap(tokensOf))),
    fc.constantFrom(...new Set(texts.flatMap((text) => text.split('\n')))),
    oddity,
  );
  const splice = fc.tuple(fc.nat(), fc.nat(2), fragment).map(
    ([at, removed, added]) =>
      (tokens: string[]) =>
        tokens.toSpliced(at % (tokens.length + 1), removed, added),
  );
  // One word for another mostly still parses, and so gets further.
  const swap = fc.tuple(fc.nat(), fc.oneof(fc.nat(), oddity)).map(([at, other]) => (tokens: string[]) => {
    const places = tokens.flatMap((token, place) => (isWord(token) ? [place] : []));
    const word = typeof other === 'string' ? other : tokens[places[other % places.length]!]!;
    return places.length > 0 ? tokens.with(places[at % places.length]!, word) : tokens;
  });
  const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(splice, swap, swap)), { minLength: 1, maxLength: 3 });
  const mutant = fc.tuple(fc.constantFrom(...candidates), edits).map(([project, changes]) => {
    const targets = project.filter(isTarget).map(([path]) => path);
    const mutated = new Map(project);
    for (const [file, edit] of changes) {
      const path = targets[file % targets.length]!;
      mutated.set(path, edit(tokensOf(mutated.get(path)!)).join(''));
    }
    return [...mutated];
  });
  const renderers = await Promise.all(Object.values(FORMATS).map((load) => load()));
  const numRuns = Number(FUZZ_RUNS ?? runs);
  let readWhole = 0;

  await fc.assert(
    fc.asyncProperty(mutant, async (project) => {
      const report = await unlessRefused(check(new MemoryWorkspace(project)));
      if (!report) return;
      if (!report.findings.some(({ traits }) => traits.isAboutInput)) readWhole++;
      for (const render of renderers) expect(render(report, { color: false })).not.toContain('[object Object]');
      const { changes = [] } = (await unlessRefused(planFix(new MemoryWorkspace(project)))) ?? {};
      if (changes.length === 0) return;
      const fixed = new Map([...project, ...changes.map(({ path, after }) => [path, after!] as const)]);
      expect((await planFix(new MemoryWorkspace([...fixed]))).changes).toEqual([]);
    }),
    { seed: Number(FUZZ_SEED), numRuns },
  );
  expect(readWhole).toBeGreaterThan(numRuns / 20);
});
