import { readDeclarations } from '../../src/source/read.js';
import type { Files } from './files.js';
import { workspaceOf } from './memory.js';

export async function readPython(files: Files) {
  const paths = Object.keys(files).filter((path) => path.endsWith('.py'));
  const read = await readDeclarations(workspaceOf(files), paths, { functions: [], followsHandlers: true });
  return read ?? { tools: [], unnamed: [], problems: [] };
}
