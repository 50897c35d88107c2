import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, run, ScratchProject } from './support/project.js';

const SERVER = {
  'package.json': { name: 'consumer', private: true, type: 'module' },
  '.gitignore': 'node_modules',
  'toolcharter.yml': 'policies: [strict]\nguarded: [{ server: ".", reason: It runs behind the guard }]',
  'server.py':
    'from mcp.server.fastmcp import FastMCP\nmcp = FastMCP("db")\n\n@mcp.tool()\ndef ask(sql: str):\n    """Asks."""\n',
  'db.contracts': `tool ask { effect read sensitivity LOW param sql: SqlQuery @ SelectOnly }
    test "reads" { accepts ask { "sql": "select 1" } rejects ask { "sql": "drop table t" } }`,
  'use.ts': `import { fingerprint } from 'toolcharter/runtime';
    import { createContractValidator } from './generated/db.contracts.js';
    const hash: string = fingerprint('text');
    export const result = [hash !== '', ...['select 1', 'drop table t'].map((sql) => createContractValidator('ask').check({ sql }).length)];`,
  'tsconfig.json': {
    compilerOptions: { strict: true, module: 'nodenext', target: 'es2023', types: [], rootDir: '.', outDir: 'out' },
    files: ['use.ts'],
  },
};

async function packed(home: string) {
  const { stdout } = await run('npm', ['pack', '--json', '--pack-destination', home], { cwd: ROOT });
  return join(home, JSON.parse(stdout)[0].filename);
}

async function cloned() {
  const repository = new ScratchProject();
  for (const path of ['package.json', 'package-lock.json', '.npmrc', 'dist', 'policies'])
    cpSync(join(ROOT, path), join(repository.dir, path), { recursive: true });
  repository.commit();
  return `git+file://${repository.dir}`;
}

it.each([
  ['npm pack', packed],
  ['a git URL', cloned],
])('installed from %s, the CLI, the packs, the parsers and the runtime with its types work', async (_, source) => {
  const project = new ScratchProject(SERVER);
  const succeed = async (command: string, ...args: string[]) => {
    const { exit, stdout, stderr } = await run(command, args, { cwd: project.dir, env: project.env });
    expect(exit, stdout + stderr).toBe(0);
    return stdout;
  };
  await succeed('npm', 'install', '--offline', '--no-audit', await source(project.home));

  const toolcharter = join(project.dir, 'node_modules/.bin/toolcharter');
  expect(await succeed(toolcharter, 'check')).toContain('checked 1 tool and 1 contract');
  await succeed(toolcharter, 'build');
  await succeed(process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'));
  expect(
    await succeed(process.execPath, '-e', 'import("./out/use.js").then(({ result }) => console.log(result.join()))'),
  ).toBe('true,0,1\n');
});
