import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check } from '../../src/engine/check.js';
import { MemoryWorkspace } from '../../src/workspace/memory.js';
import { ROOT } from './project.js';

const EXPECTED = 'expected.txt';

export function filesUnder(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== EXPECTED)
    .map((entry) => join(entry.parentPath, entry.name))
    .toSorted()
    .map((path) => [path.slice(folder.length + 1).replaceAll('\\', '/'), readFileSync(path)] as const);
}

/** Waivers in the cases are dated by this. */
const TODAY = '2030-01-15';

/** A case that holds `base/` and `head/` is a pull request. `head/` then needs only the files that differ; an empty one is deleted. */
function checkCase(folder: string) {
  if (!existsSync(join(folder, 'base'))) return check(new MemoryWorkspace(filesUnder(folder)), { today: TODAY });
  const before = filesUnder(join(folder, 'base'));
  const after = [...new Map([...before, ...filesUnder(join(folder, 'head'))])].filter(([, bytes]) => bytes.length > 0);
  return check(new MemoryWorkspace(after), {
    today: TODAY,
    base: { commit: 'base', workspace: new MemoryWorkspace(before) },
  });
}

/** A case is a small project in `fixtures/<rule id>/`. Its folder's name starts with `fail-` or `pass-`. */
export function casesFor(id: string) {
  const parent = join(ROOT, '__tests__/fixtures', id);
  return (existsSync(parent) ? readdirSync(parent).toSorted() : []).map((name) => {
    const folder = join(parent, name);
    return {
      name,
      folder,
      outcome: name.split('-')[0],
      expectedPath: join(folder, EXPECTED),
      check: () => checkCase(folder),
    };
  });
}
