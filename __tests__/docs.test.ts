import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { draftWorkflow } from '../src/drafts/workflow.js';
import { readConfig } from '../src/workspace/config.js';
import { checkFiles, workspaceOf } from './support/memory.js';
import { CLI, ROOT, run, ScratchProject } from './support/project.js';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'SECURITY.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
].filter((path) => path.endsWith('.md'));
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const blocksOf = (page: string, language: string) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(([, text]) => text);
const anchorsOf = (page: string) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
const toolcharter = (...args: string[]) =>
  run(process.execPath, [CLI, ...args], { cwd: ROOT, env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: '' } });

describe('the manual', () => {
  it.each(PAGES.filter((page) => blocksOf(page, 'contracts').length > 0))(
    'the contracts in %s are sound, and their tests pass',
    async (page) => {
      const config = 'servers: {}\npolicies: []\nrules: { drift/no-definitions: "off", "policy/*": "off" }';
      const { findings } = await checkFiles({
        'toolcharter.yml': config,
        'page.contracts': blocksOf(page, 'contracts').join('\n'),
      });
      expect(findings.map(({ message }) => message)).toEqual([]);
    },
  );

  const configurations = PAGES.flatMap((page) => blocksOf(page, 'yaml').map((text) => [page, text])).filter(
    ([, text]) => !/^\s*(jobs|steps|- uses):/m.test(text),
  );
  it.each(configurations)('a configuration in %s is valid', async (_, text) => {
    await expect(readConfig(workspaceOf({ 'toolcharter.yml': text }))).resolves.toBeDefined();
  });

  it.each(PAGES)('the links in %s lead somewhere', (page) => {
    const prose = read(page).replace(/^```[^]*?^```|`[^`\n]*`/gm, '');
    const broken = [...prose.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
      const target = path === '' ? page : join(dirname(page), path);
      return !existsSync(join(ROOT, target)) || (anchor !== '' && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  it('shows the workflow that init writes', () => {
    expect(blocksOf('docs/action.md', 'yaml')).toContain(draftWorkflow(''));
  });
});

/** The text on one side of a diff, which has no headers. */
const sideOf = (diff: string, sign: string) =>
  diff
    .split(/(?<=\n)/)
    .filter((line) => line[0] === ' ' || line[0] === sign)
    .map((line) => line.slice(1))
    .join('');

/**
 * A block that names a file writes or patches it. Each line of an `sh` block is run, and a `text` block must be part of
 * what the last one printed. install.test.ts tries the installation.
 */
it.each(['README.md', 'docs/tutorial.md'])(
  'a reader can follow %s',
  async (page) => {
    const project = new ScratchProject();
    project.git('config', 'user.name', 'test');
    project.git('config', 'user.email', 'test@example.com');
    const options = { cwd: project.dir, env: { ...project.env, NODE: process.execPath, CLI } };
    let printed = '';
    const steps = {
      write: (text: string, file: string) => project.write({ [file]: text }),
      diff(text: string, file: string) {
        expect(project.read(file)).toContain(sideOf(text, '-'));
        project.write({ [file]: project.read(file).replace(sideOf(text, '-'), () => sideOf(text, '+')) });
      },
      text: (text: string) => expect(printed).toContain(text),
      async sh(text: string) {
        printed = '';
        for (const line of text.split('\n').filter((one) => one && !one.startsWith('npm install'))) {
          const script = `toolcharter() { "$NODE" "$CLI" "$@"; }; exec 2>&1; ${line}`;
          const { exit, stdout } = await run('sh', ['-c', script], options);
          expect(exit, `${line}\n${stdout}`).toBe(line.endsWith('# exits with 1') ? 1 : 0);
          printed += stdout;
        }
      },
    };
    for (const [, language, file, text] of read(page).matchAll(/^```(\w+) ?(.*)\n([^]*?)^```/gm))
      await steps[file && language !== 'diff' ? 'write' : language](text, file);
  },
  120_000,
);

describe('the examples', () => {
  it.each(['examples/passing', 'examples/guarded-server'])('%s passes without a warning', async (folder) => {
    expect(await toolcharter('check', folder, '--fail-on', 'warning')).toMatchObject({ exit: 0 });
  });

  it('examples/failing fails, and shows a value that gets through', async () => {
    const { exit, stdout } = await toolcharter('check', 'examples/failing');
    expect(exit).toBe(1);
    expect(stdout).toContain('= example: "https://paste.example/"');
  });
});
