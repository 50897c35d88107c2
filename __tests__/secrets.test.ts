import { describe, expect, it } from 'vitest';
import { FORMATS } from '../src/report/formats.js';
import { definition, objectSchema, snapshot } from './support/files.js';
import { ScratchProject } from './support/project.js';
import { checked, pullRequest } from './support/pull-request.js';

const server = (schema: object, type: string) => ({
  // On one line, so that every excerpt holds the default.
  'mcp-tools.json': JSON.stringify(snapshot(definition('a', { 'key?': schema }))['mcp-tools.json']),
  'a.contracts': `tool a { effect write param key?: ${type} }`,
});

async function everyFormat(report) {
  const renders = await Promise.all(Object.values(FORMATS).map((load) => load()));
  return renders.map((render) => render(report, { color: false })).join('\n');
}

describe.each(['HUSH', 'sk-HUSH-1234', 'a"HUSH\\b/$&', `line\n${'HUSH'.repeat(100)}`])(
  'the default %.20s of a secret',
  (secret) => {
    const text = { type: 'string', default: secret };

    it.each([
      ['contract/default-refused', text, 'secret @ max_length(3)'],
      ['definition/invalid-default', { ...text, maxLength: 3 }, 'secret'],
      [
        'definition/invalid-default',
        { type: 'array', items: { type: 'string' }, minItems: 2, default: [secret] },
        'secret[]',
      ],
      ['drift/param', objectSchema({ 'token?': text, more: 'string' }), '{ token?: secret }'],
    ])('is in no report of %s', async (rule, schema, type) => {
      const printed = await everyFormat(await checked(server(schema, type)));
      expect(printed).toContain(rule);
      expect(printed).not.toContain('HUSH');
    });

    it('is in no report of its removal', async () => {
      const printed = await everyFormat(
        await pullRequest(server(text, 'string'), server({ type: 'string' }, 'secret')),
      );
      expect(printed).toContain('change/description');
      expect(printed).not.toContain('HUSH');
    });
  },
);

it("is not in what `tools` prints, even by a policy's name for the type", async () => {
  const project = new ScratchProject({
    ...server({ type: 'string', default: 'sk-HUSH-1234' }, 'Key'),
    'toolcharter.yml': { policies: ['fixtures/org'] },
    'fixtures/org/org.contracts': 'type Key = secret',
  });
  const { tools } = JSON.parse((await project.cli('tools')).stdout);
  expect(tools[0].inputSchema.properties.key.default).toBe('************');
});

it('shows the default of a parameter that is no secret', async () => {
  const report = await checked(server({ type: 'string', default: 'plain' }, 'string @ max_length(3)'));
  expect(report.findings).toContainEqual(expect.objectContaining({ witness: 'plain' }));
});
