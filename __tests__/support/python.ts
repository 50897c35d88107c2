import { readDeclarations } from '../../src/definitions/source/read.js';
import type { Files } from './files.js';
import { workspaceOf } from './memory.js';

export async function readPython(files: Files) {
  const sources = Object.keys(files).filter((path) => path.endsWith('.py'));
  const discovered = sources.map((path) => ({ path, kind: 'source', server: '.', listed: false }) as const);
  return (await readDeclarations(workspaceOf(files), discovered)) ?? { tools: [], unnamed: [], problems: [] };
}
