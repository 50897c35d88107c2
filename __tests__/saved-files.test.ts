import { describe, expect, it } from 'vitest';
import { contentOf, definition, objectSchema, snapshot } from './support/files.js';
import { ScratchProject } from './support/project.js';

const FILES = Object.entries({
  ...snapshot(definition('größe', { 名前: 'string', extra: 'integer' })),
  'größe.contracts': '/// Résumé.\ntool größe {\n  effect read\n  param 名前?: string\n}\n',
  'json-contracts/note.json': { schema: objectSchema({ é: 'string' }), examples: [{ input: 'ü', output: { é: 1 } }] },
  'toolcharter.yml': '# Für uns.\nrules:\n  "definition/*": "off"\n',
}).map(([name, content]) => [name, contentOf(content) as string]);

async function findingsWhenSaved(save: (text: string, name: string) => string | Buffer) {
  const project = new ScratchProject(
    Object.fromEntries(FILES.map(([name, text]) => [`mein Ordner/ü/${name}`, save(text, name)])),
  );
  const report = await project.check('mein Ordner/ü');
  // A fix's text has the file's own line ends and indentation.
  return JSON.parse(JSON.stringify(report, (key, value) => (key === 'text' ? value.trim() : value)));
}

describe('files as people save them', () => {
  it('places findings by code point', async () => {
    expect((await findingsWhenSaved((text) => text)).findings).toContainEqual(
      expect.objectContaining({ rule: 'drift/optional', file: 'größe.contracts', line: 4, column: 9 }),
    );
  });

  it.each<[string, (text: string, name: string) => string]>([
    ['a byte-order mark', (text) => `\uFEFF${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['no last line break', (text) => text.trimEnd()],
    [
      'a tab for each leading space',
      (text, name) => (name.endsWith('.yml') ? text : text.replace(/^ +/gm, (spaces) => '\t'.repeat(spaces.length))),
    ],
  ])('%s changes nothing', async (_, save) => {
    expect(await findingsWhenSaved(save)).toEqual(await findingsWhenSaved((text) => text));
  });

  it.each(FILES.flatMap(([name]) => (['latin1', 'utf16le'] as const).map((encoding) => [name, encoding] as const)))(
    '%s in %s is named as not UTF-8',
    async (target, encoding) => {
      const {
        exit,
        findings = [],
        stderr,
      } = await findingsWhenSaved((text, name) => (name === target ? Buffer.from(text, encoding) : text));
      expect(exit).not.toBe(0);
      expect([stderr, ...findings.map(({ message }) => message)].join()).toContain(`\`${target}\` is not UTF-8`);
    },
  );
});
