// Writes dist/. ncc cannot drive TypeScript 7, so tsc compiles first and ncc bundles the JavaScript.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ncc from '@vercel/ncc';

function write(name, content, mode = 0o644) {
  mkdirSync(dirname(`dist/${name}`), { recursive: true });
  writeFileSync(`dist/${name}`, content, { mode });
}

rmSync('build', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
const { code, assets } = await ncc(resolve('build/entry.js'), {
  cache: false,
  quiet: true,
  license: 'licenses.txt',
  target: 'es2022',
});

rmSync('dist', { recursive: true, force: true });
write('index.js', code);
for (const [name, { source }] of Object.entries(assets)) write(name, source);
write(
  'cli.js',
  "#!/usr/bin/env node\nimport { runCli } from './index.js';\n\nawait runCli(process.argv.slice(2));\n",
  0o755,
);
write('action.js', "import { runAction } from './index.js';\n\nawait runAction();\n");
