import fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadProject } from '../../src/engine/load.js';
import { scan } from '../../src/language/scanner.js';
import { CannotCheck } from '../../src/model/cannot-check.js';
import { printBinding } from '../../src/model/print.js';
import type { Project } from '../../src/model/project.js';
import { fieldsWithin, layersOf } from '../../src/model/type.js';
import { definition, type Files, objectSchema, snapshot } from '../support/files.js';
import { workspaceOf } from '../support/memory.js';
import { fixed, list, NO_POLICY } from './support.js';

// FUZZ_RUNS=20000 FUZZ_SEED=2 npx vitest run __tests__/fix/properties --testTimeout 0
const settings = { numRuns: Number(process.env.FUZZ_RUNS ?? 100), seed: Number(process.env.FUZZ_SEED ?? 1) };

// Few names, so that two lists have much in common.
const fieldName = fc.constantFrom('path', 'paths', 'file_path', 'limit', 'not', 'a-b', 'tool');
const { fields } = fc.letrec<{ schema: object; fields: Record<string, object> }>((tie) => ({
  fields: fc
    .uniqueArray(fc.tuple(fieldName, fc.boolean(), tie('schema')), { maxLength: 4, selector: ([name]) => name })
    .map((entries) =>
      Object.fromEntries(entries.map(([name, optional, schema]) => [name + (optional ? '?' : ''), schema])),
    ),
  schema: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom<object>(
      ...['string', 'string', 'integer', 'boolean', ['string', 'null']].map((type) => ({ type })),
      {},
    ),
    fc.subarray<unknown>(['a', 'b', 'c', 1, null], { minLength: 1 }).map((values) => ({ enum: values })),
    tie('schema').map(list),
    tie('fields').map(objectSchema),
    fc.array(tie('schema'), { minLength: 2, maxLength: 2 }).map((anyOf) => ({ anyOf })),
  ),
}));
const tools = fc
  .uniqueArray(fc.tuple(fc.constantFrom('find', 'find_notes', 'get-note', 'list'), fields), {
    minLength: 1,
    selector: ([name]) => name,
  })
  .map((entries) =>
    snapshot(...entries.map(([name, params]) => definition(name, params, { annotations: { readOnlyHint: true } }))),
  );

const LAYOUTS: ((text: string) => string)[] = [
  (text) => text,
  (text) => text.replaceAll('  ', '\t').replaceAll('\n', '\r\n'),
  (text) => text.replace(/\/\/.*/g, '').replace(/\s+/g, ' '),
  (text) => text.replace(/\n(?=\s*(param|tool))/g, ' // note\n/// Doc.\n'),
  (text) =>
    text
      .replace(/\/\/.*/g, '')
      .replace(/ \| /g, ' /* or */\n | ')
      .replace(/, /g, ',\n')
      .trimEnd(),
];
const layout = fc.constantFrom(...LAYOUTS);

async function draftOf(served: Files) {
  return (await fixed(served)).files['tools.contracts'] as string;
}

/** Binds a constraint to each string and integer that ends a parameter's or a field's type. */
function constrained(text: string) {
  let bound = 10;
  return text.replace(
    /(?<=: )(string|Path|int)(\[\])*(?=,|\n| \/\/| \})/g,
    (type, name) => `${type} @ ${name === 'int' ? 'max' : 'max_length'}(${bound++})`,
  );
}

/** For each parameter and field of each tool, its own constraints. */
function constraintsIn({ tools: all }: Project) {
  const constraints = new Map<string, string[]>();
  for (const { name, contract } of all) {
    for (const [path, { type }] of fieldsWithin(contract?.params ?? [])) {
      const own = layersOf(type).flatMap(({ bindings = [] }) => bindings.map(printBinding));
      constraints.set(`${name} ${path}`, [...(constraints.get(`${name} ${path}`) ?? []), ...own]);
    }
  }
  return constraints;
}

it('leaves no drift between any two lists of tools, and a second run has nothing to do', async () => {
  await fc.assert(
    fc.asyncProperty(tools, tools, layout, async (before, after, laidOut) => {
      const text = laidOut(await draftOf(before));
      const { files, left } = await fixed({ ...after, 'a.contracts': text });
      expect(left).toEqual([]);
      expect((await fixed(files)).changes).toEqual([]);
      expect(Object.keys(files)).toEqual(['mcp-tools.json', 'a.contracts']);
      expect(text.includes('\r') && /(?<!\r)\n|\r(?!\n)/.test(files['a.contracts'] as string)).toBe(false);
    }),
    settings,
  );
});

it('loses no constraint of a parameter that remains, and leaves drift only in tools that have one', async () => {
  await fc.assert(
    fc.asyncProperty(tools, tools, layout, async (before, after, laidOut) => {
      const given = { ...after, 'a.contracts': laidOut(constrained(await draftOf(before))) };
      const old = constraintsIn(await loadProject(workspaceOf({ ...NO_POLICY, ...given })));
      const { files, left, project } = await fixed(given);
      const [now, served] = [constraintsIn(project), constraintsIn((await fixed(after)).project)];
      for (const [name, constraints] of old)
        expect(served.has(name) ? now.get(name) : constraints, name).toEqual(expect.arrayContaining(constraints));
      const guarded = new Set([...now].flatMap(([name, own]) => (own.length > 0 ? name.split(' ')[0] : [])));
      // A newcomer waits while it could be the new name of a tool with constraints.
      const stuck = left.filter(
        (error) => !error.startsWith('drift/no-contract') && !guarded.has(error.split(/[ .]/)[1]),
      );
      expect(stuck).toEqual([]);
      expect((await fixed(files)).changes).toEqual([]);
    }),
    settings,
  );
});

it('breaks no contracts file, however that was mangled', async () => {
  const pieces = fc.constantFrom(
    '',
    '\n',
    '\r',
    ',',
    '?',
    '[]',
    '(',
    '}',
    '| null',
    '/* x */',
    '// x\n',
    '/// x\n',
    '@ not_option',
    'param',
    '"path"',
    '\u{1F600}',
  );
  await fc.assert(
    fc.asyncProperty(
      tools,
      tools,
      fc.array(fc.tuple(fc.nat(), pieces), { maxLength: 4 }),
      async (before, after, slips) => {
        let text = constrained(await draftOf(before));
        for (const [position, piece] of slips) {
          const lexemes = [...scan(text)];
          const { start, text: token } = lexemes[position % lexemes.length];
          text = text.slice(0, start) + piece + text.slice(piece === '' ? start + token.length : start);
        }
        const given = { ...after, 'a.contracts': text };
        const { problems } = await loadProject(workspaceOf({ ...NO_POLICY, ...given }));
        const result = await fixed(given).catch((error) =>
          error instanceof CannotCheck ? undefined : Promise.reject(error),
        );
        expect(result?.project.problems.length ?? 0).toBeLessThanOrEqual(problems.length);
        expect(result ? (await fixed(result.files)).changes : []).toEqual([]);
      },
    ),
    settings,
  );
});
