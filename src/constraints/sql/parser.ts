// A dynamic import of a CommonJS package loses its named exports in the bundle, so this module imports it statically.
import { loadModule, parseSync } from 'libpg-query';

export async function loadParser(): Promise<typeof parseSync> {
  await loadModule();
  return parseSync;
}
