import { join } from 'node:path';
import { expect, it } from 'vitest';
import { OpenProject } from '../../src/lsp/open-project.js';
import { contentOf, definition } from '../support/files.js';
import { ScratchProject } from '../support/project.js';

const serverWith = (schema: string) => `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { name } from '../names.js';
new McpServer({ name: 's', version: '1' }).tool(name, { n: ${schema} }, ({ n }) => n);`;

const COUNT = 'tool count { effect read  param n: number }';
const FILE = 'tool file { effect write  param body: json("ticket") }';
const ticket = (type: string) => ({
  name: 'ticket',
  schema: { type: 'object', properties: { n: { type } }, required: ['n'] },
});

const SAVED = {
  'toolcharter.yml': 'json-contracts: [json]',
  'json/ticket.json': ticket('number'),
  'policy.contracts': 'policy own { rule short: all tools require name.length < 9 }',
  'names.ts': "export const name = 'count';",
  'one/package.json': {},
  'one/server.ts': serverWith('z.number()'),
  'one/tools.contracts': COUNT,
  'two/mcp-tools.json': { tools: [definition('file', { body: ticket('number').schema })] },
  'two/tools.contracts': FILE,
};

/** Each changes what is found. */
const EDITS = [
  ['one/tools.contracts', COUNT.replace('read', 'destructive')],
  ['toolcharter.yml', `${SAVED['toolcharter.yml']}\npolicies: []`],
  ['policy.contracts', SAVED['policy.contracts'].replace('9', '5')],
  ['one/server.ts', serverWith('z.string()')],
  ['one/server.ts', SAVED['one/server.ts']],
  ['names.ts', "export const name = 'sum';"],
  ['json/ticket.json', ticket('string')],
  ['two/mcp-tools.json', { tools: [definition('file.it', { body: 'object' })] }],
  ['toolcharter.yml', `${SAVED['toolcharter.yml']}\nrules: { definition/name: "off" }`],
  ['toolcharter.yml', SAVED['toolcharter.yml']],
  ['two/tools.contracts', `\n\n${FILE}`],
] as const;

it('after each edit, an open project finds what a fresh one does', async () => {
  const { dir } = new ScratchProject(SAVED);
  const texts = new Map<string, string>();
  const open = () => new OpenProject({ folder: dir, isFlat: false }, () => texts);
  const found = async (project: OpenProject) => {
    const { findings, failure } = await project.analysis();
    expect(failure).toBeUndefined();
    return findings.map(({ rule, message, at }) => `${at.file.path}:${at.start} ${rule} ${message}`);
  };

  const project = open();
  let before = await found(project);
  for (const [name, content] of EDITS) {
    texts.set(join(dir, name), contentOf(content));
    project.edited(join(dir, name));
    const after = await found(project);
    expect(after, name).toEqual(await found(open()));
    expect(after, name).not.toEqual(before);
    before = after;
  }
});
