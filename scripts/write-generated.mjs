import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import standaloneCode from 'ajv/dist/standalone/index.js';

export function writeGenerated(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `// Written by \`npm run generate\`. Do not edit.\n${text}`);
}

/** Compiles a schema ahead of time, so that a run need not load ajv for it. */
export function writeValidator(path, ajv, name, schemaId) {
  const code = standaloneCode(ajv, { compiled: schemaId }).replace('export const compiled', 'const compiled');
  const typed = `export const ${name}: import('ajv').ValidateFunction = compiled;`;
  writeGenerated(path, `// @ts-nocheck\n${code}\n${typed}\n`);
}
