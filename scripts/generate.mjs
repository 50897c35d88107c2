// Writes every `generated/` folder under src/. They are committed, and CI fails when one is stale.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Ajv } from 'ajv';
import './generate-meta-schemas.mjs';
import './generate-page.mjs';
import { writeGenerated, writeValidator } from './write-generated.mjs';

// A pack's tests end its file. Our own suite runs them, so that no user's check pays for them.
const packs = readdirSync('policies')
  .filter((name) => name.endsWith('.contracts'))
  .toSorted()
  .map((name) => [basename(name, '.contracts'), readFileSync(`policies/${name}`, 'utf8').split(/\n(?=test ")/)[0]]);
writeGenerated(
  'src/workspace/generated/packs.ts',
  `export const PACKS: ReadonlyMap<string, string> = new Map(${JSON.stringify(packs, null, 2)});\n`,
);

const ajv = new Ajv({ verbose: true, strictRequired: false, code: { source: true, esm: true, lines: true } });
ajv.addSchema(JSON.parse(readFileSync('toolcharter.schema.json', 'utf8')), 'config');
writeValidator('src/workspace/generated/config-validator.ts', ajv, 'validateConfig', 'config');

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
writeGenerated('src/model/generated/version.ts', `export const VERSION: string = '${version}';\n`);
