import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from './support/project.js';

const SRC = join(ROOT, 'src');
const page = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8');
const table = /^## Layers[^]*?^## /m.exec(page)![0].matchAll(/^\| `([a-z-]+)\/` \|/gm);
const layers = [...table].map(([, folder]) => folder);
const PACKAGES = { '@actions/': ['action'] };

const imports = readdirSync(SRC, { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .flatMap((path) =>
    [...readFileSync(join(SRC, path), 'utf8').matchAll(/(?:^(?:import|export|\}).* from |import\()'([^']+)'/gm)].map(
      ([, name]) => ({ path, name, layer: path.split(sep)[0] }),
    ),
  );

it('the architecture page lists every folder', () => {
  expect(readdirSync(SRC).toSorted()).toEqual(layers.toSorted());
});

it('a folder imports only from those above it on that page', () => {
  const upward = imports.filter(({ path, name, layer }) => {
    const [target] = relative(SRC, join(SRC, dirname(path), name)).split(sep);
    return name.startsWith('.') && layers.indexOf(target) > layers.indexOf(layer);
  });
  expect(upward).toEqual([]);
});

it.each(Object.entries(PACKAGES))('%s stays in its layers', (prefix, allowed) => {
  expect(imports.filter(({ name, layer }) => name.startsWith(prefix) && !allowed.includes(layer))).toEqual([]);
});

it('the run time loads nothing that only the check needs', () => {
  const loaded = new Set([join(SRC, 'runtime/index.ts')]);
  for (const path of loaded) {
    for (const [, name] of readFileSync(path, 'utf8').matchAll(
      /^(?:import|export) (?!type )[^;]*? from '(\.[^']+)\.js'/gm,
    ))
      loaded.add(join(dirname(path), `${name}.ts`));
  }
  const needed =
    /^(runtime|constraints|schemas|json-contracts)\W|^model\W(?!definition|finding|project|handler|config)/;
  expect([...loaded].map((path) => relative(SRC, path)).filter((path) => !needed.test(path))).toEqual([]);
});

it("the engine, the reports and the editor name no rule's id", () => {
  const families = readdirSync(join(SRC, 'rules')).filter((name) => !name.includes('.') && name !== 'input');
  const id = new RegExp(`'(${families.join('|')})/`);
  const paths = new Set(
    imports.filter(({ layer }) => ['engine', 'report', 'lsp'].includes(layer)).map(({ path }) => path),
  );
  expect([...paths].filter((path) => id.test(readFileSync(join(SRC, path), 'utf8')))).toEqual([]);
});
