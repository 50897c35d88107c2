import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from './support/project.js';

const SRC = join(ROOT, 'src');
const table = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8').matchAll(/^\| `([a-z-]+)\/` \|/gm);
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
