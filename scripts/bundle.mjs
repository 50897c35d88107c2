// Writes dist/. ncc cannot drive TypeScript 7, so tsc compiles first and ncc bundles the JavaScript.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';

// Each is put beside the chunks, which is where its package's loader looks.
const WASM_FILES = ['libpg-query/wasm/libpg-query.wasm', 'web-tree-sitter/web-tree-sitter.wasm'];

// Loaders written for CommonJS read `__dirname`. Each chunk gets its own, so that no server's globals are touched.
const DIRNAME = `import { fileURLToPath as __toPath } from 'node:url';
const __dirname = __toPath(new URL('.', import.meta.url));
`;

function write(name, content, mode = 0o644) {
  mkdirSync(dirname(`dist/${name}`), { recursive: true });
  writeFileSync(`dist/${name}`, content, { mode });
}

rmSync('build', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
// Our own generated validators import `toolcharter/runtime`, which must not mean the previous bundle.
writeFileSync(
  'build/package.json',
  JSON.stringify({ name: 'toolcharter', type: 'module', exports: { './runtime': './runtime/index.js' } }),
);
const { code, assets } = await ncc(resolve('build/entry.js'), {
  cache: false,
  quiet: true,
  license: 'licenses.txt',
  target: 'es2022',
});

rmSync('dist', { recursive: true, force: true });
write('index.js', code);
for (const [name, { source }] of Object.entries(assets))
  write(name, name.endsWith('.js') && source.includes('__dirname') ? DIRNAME + source : source);
for (const path of WASM_FILES) write(basename(path), readFileSync(`node_modules/${path}`));
write(
  'cli.js',
  "#!/usr/bin/env node\nimport { runCli } from './index.js';\n\nawait runCli(process.argv.slice(2));\n",
  0o755,
);
write('action.js', "import { runAction } from './index.js';\n\nawait runAction();\n");

const runtimeExports = Object.keys(await import('../build/runtime/index.js')).join(', ');
write(
  'runtime.js',
  `import { loadRuntime } from './index.js';\n\nexport const { ${runtimeExports} } = await loadRuntime();\n`,
);
const declarations = new Set(['runtime/index.d.ts']);
for (const path of declarations) {
  const text = readFileSync(`build/${path}`, 'utf8');
  write(`types/${path}`, text);
  for (const [, name] of text.matchAll(/['"](\.[^'"]+)\.js['"]/g))
    declarations.add(join(dirname(path), `${name}.d.ts`));
}
