// The queries of fixtures/sql/: one a line, with `␊` and `␍` for line breaks. Those of all.sql count for each dialect.
import { readFileSync } from 'node:fs';

export const sqlFixture = (name) => readFileSync(new URL(`../fixtures/sql/${name}.sql`, import.meta.url), 'utf8');

export function corpusOf(dialect) {
  const files = ['all', dialect].map((name) => sqlFixture(name).split(/^## \w+\n/m));
  const section = (index) =>
    files
      .flatMap((sections) => sections[index].trimEnd().split('\n'))
      .map((line) => line.replaceAll('␊', '\n').replaceAll('␍', '\r'));
  return { reads: section(1), writes: section(2) };
}
