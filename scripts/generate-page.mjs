// The script and the style of the inventory's page, as strings.
import { readFileSync } from 'node:fs';
import { build } from 'rolldown';
import { writeGenerated } from './write-generated.mjs';

const { output } = await build({
  input: 'src/inventory/page/main.ts',
  write: false,
  experimental: { attachDebugInfo: 'none' },
  output: { format: 'iife', comments: false },
});
const parts = { SCRIPT: output[0].code, STYLE: readFileSync('src/inventory/page/style.css', 'utf8') };
writeGenerated(
  'src/inventory/generated/page.ts',
  Object.entries(parts)
    .map(([name, text]) => `export const ${name}: string = ${JSON.stringify(text)};\n`)
    .join(''),
);
