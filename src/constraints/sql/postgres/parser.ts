// A dynamic import of a CommonJS package loses its named exports in the bundle, so this module imports it statically.
export { loadModule, parseSync, scanSync } from 'libpg-query';
