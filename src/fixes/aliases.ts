import type { Syntax } from '../language/syntax.js';
import { groupBy, memoised } from '../model/collections.js';
import type { Project } from '../model/project.js';
import type { SourceFile } from '../model/source.js';
import { declarationsOf } from './syntax.js';

export type ContractFiles = Project['contractFiles'];

const aliasesIn = memoised((files: ContractFiles) =>
  groupBy(
    files.flatMap(({ file, server }) =>
      declarationsOf(file).flatMap((alias) => (alias.$type === 'TypeAlias' ? [{ file, server, alias }] : [])),
    ),
    ({ alias }) => alias.name.text,
  ),
);

/** The named type that a file means: its own, its server's, or a library's. */
export function aliasNamed(
  files: ContractFiles,
  from: SourceFile,
  name: string,
): { file: SourceFile; alias: Syntax<'TypeAlias'> } | undefined {
  const namesakes = aliasesIn(files).get(name) ?? [];
  return (
    namesakes.find(({ file }) => file.path === from.path) ??
    namesakes.find(({ server }) => files.some((each) => each.server === server && each.file.path === from.path)) ??
    namesakes.find(({ file }) => declarationsOf(file).every(({ $type }) => $type !== 'Tool'))
  );
}
