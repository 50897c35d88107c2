// Writes dist/: three entries, a named chunk for each `import()`, the WebAssembly files, licences and the run time's types.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { build } from 'rolldown';

// Each is put beside the chunks, which is where its loader looks.
const WASM_FILES = [
  'libpg-query/wasm/libpg-query.wasm',
  '@guanmingchiu/sqlparser-ts/wasm/sqlparser_rs_wasm_bg.wasm',
  'web-tree-sitter/web-tree-sitter.wasm',
  'tree-sitter-go/tree-sitter-go.wasm',
  'tree-sitter-python/tree-sitter-python.wasm',
];

// Loaders written for CommonJS read `__dirname` and `__filename`. Each chunk gets its own, so that no server's globals are touched.
const DIRNAME = `import { fileURLToPath as __toPath } from 'node:url';
const __filename = __toPath(import.meta.url);
const __dirname = __toPath(new globalThis.URL('.', import.meta.url));`;

const packageFolderOf = (id) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'))?.[0];

/** After the module that it loads, or else after its last one: `source-python-read`, `yaml`. */
function chunkName({ facadeModuleId, moduleIds }) {
  const real = moduleIds.filter((id) => !id.startsWith('\0'));
  const id = facadeModuleId ?? real.at(-1);
  if (!id) return 'bundler-helpers.js';
  const name = packageFolderOf(id)?.replace(/^.*node_modules\/@?/, '') ?? relative('src', id).replace(/\.\w+$/, '');
  return `${name.replaceAll(/[\\/]/g, '-')}.js`;
}

function licences(chunks) {
  const folders = new Set(chunks.flatMap(({ moduleIds = [] }) => moduleIds.flatMap((id) => packageFolderOf(id) ?? [])));
  for (const path of WASM_FILES) folders.add(packageFolderOf(resolve('node_modules', path)));
  const notices = [...folders].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const isLicence = (entry) => /^licen[cs]e/i.test(basename(entry));
    const file = readdirSync(folder).find(isLicence) ?? readdirSync(folder, { recursive: true }).find(isLicence);
    return `${name}\n${license}\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
  });
  return [...new Set(notices)].sort().join('\n\n');
}

function writeRuntimeTypes() {
  rmSync('build', { recursive: true, force: true });
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'scripts/tsconfig.types.json'], {
    stdio: 'inherit',
  });
  const declarations = new Set(['runtime/index.d.ts']);
  for (const path of declarations) {
    const text = readFileSync(`build/${path}`, 'utf8');
    mkdirSync(dirname(`dist/types/${path}`), { recursive: true });
    writeFileSync(`dist/types/${path}`, text);
    for (const [, name] of text.matchAll(/['"](\.[^'"]+)\.js['"]/g))
      declarations.add(join(dirname(path), `${name}.d.ts`));
  }
}

/** What `src/` loads by `require` on first use becomes a CommonJS file of its own. */
const lateFiles = new Map();
const lateLibraries = {
  name: 'late-libraries',
  resolveId: {
    filter: { id: /^[^.]|\.cjs$/ },
    async handler(name, importer, { kind }) {
      if (kind !== 'require-call' || packageFolderOf(importer)) return null;
      const { id } = await this.resolve(name, importer, { kind });
      const file = chunkName({ facadeModuleId: id, moduleIds: [] }).replace(/js$/, 'cjs');
      lateFiles.set(file, id);
      return { id: `./${file}`, external: 'absolute' };
    },
  },
};

/** The SQL parser keeps its loader from bundlers, and looks for its WebAssembly in its own package. */
const wasmBesideChunks = {
  name: 'wasm-beside-chunks',
  transform: {
    filter: { id: /sqlparser-ts/ },
    handler: (code) => code.replaceAll('URL("../wasm/', 'URL("./').replaceAll('/* @vite-ignore */', ''),
  },
};

/** Node 20 spends half a millisecond on each module, so what a check always needs is few files. Each takes its imports along. */
const CHUNKS = {
  model:
    /^(model\/[\w-]+|constraints\/\w+|workspace\/causes|json-contracts\/documents|schemas\/validate|runtime\/(compiled|typed-values|needs))$/,
  terminal: /^report\/terminal$/,
  workspace: /^workspace\/(disk|discovery|git|json-document)$/,
  engine: /^(engine\/check|workspace\/base|report\/json)$/,
};
const groups = Object.entries(CHUNKS).map(([name, modules], index, all) => ({
  name,
  priority: all.length - index,
  test: (id) => modules.test(relative('src', id).replaceAll('\\', '/').replace(/\.ts$/, '')),
}));

/** One character outside ASCII would make Node decode a whole file to two bytes a character. */
const TEXT = {
  comments: false,
  minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
};

const { output } = await build({
  plugins: [wasmBesideChunks, lateLibraries],
  input: { cli: 'src/cli/entry.ts', action: 'src/action/entry.ts', runtime: 'src/runtime/index.ts' },
  platform: 'node',
  // Our own generated validators import `toolcharter/runtime`, which must not mean the previous bundle.
  resolve: { alias: { 'toolcharter/runtime': resolve('src/runtime/index.ts') }, mainFields: ['module', 'main'] },
  // web-tree-sitter's loader has one, for side modules that the grammars do not use.
  checks: { eval: false },
  experimental: { attachDebugInfo: 'none' },
  output: {
    dir: 'dist',
    cleanDir: true,
    ...TEXT,
    chunkFileNames: (chunk) => (Object.hasOwn(CHUNKS, chunk.name) ? '[name].js' : chunkName(chunk)),
    codeSplitting: { groups },
    intro: ({ modules }) => (Object.values(modules).some(({ code }) => /__(dir|file)name/.test(code)) ? DIRNAME : ''),
  },
});

for (const [file, input] of lateFiles) {
  const late = await build({
    input,
    platform: 'node',
    experimental: { attachDebugInfo: 'none' },
    output: { file: `dist/${file}`, format: 'cjs', ...TEXT },
  });
  output.push(...late.output);
}

chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/package.json', '{\n  "type": "module"\n}\n');
writeFileSync('dist/licenses.txt', licences(output));
for (const path of WASM_FILES) copyFileSync(`node_modules/${path}`, `dist/${basename(path)}`);
writeRuntimeTypes();
