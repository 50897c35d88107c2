import { loadProject } from '../../src/engine/load.js';
import { parameterGaps } from '../../src/model/definition.js';
import { fieldsOfVariants, flattened, shapeOf } from '../../src/schemas/shape.js';
import type { Files } from '../support/files.js';
import { workspaceOf } from '../support/memory.js';

export const SDK = `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
const server = new McpServer({ name: 'notes', version: '1' });
`;

export const LOW_LEVEL = `import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
const server = new Server({ name: 'notes', version: '1' }, { capabilities: { tools: {} } });
`;

export async function sourceOf(files: Files) {
  const { servers } = await loadProject(workspaceOf({ 'toolcharter.yml': 'policies: []', ...files }));
  return servers[0]?.source ?? { tools: [], unnamed: [], setups: [], problems: [] };
}

/** Each tool as `name(required, optional?)`. `name(?)` has unknown parameters, and `?` an unknown name. */
export async function signaturesIn(files: Files) {
  const { tools, unnamed } = await sourceOf(files);
  const named = tools.map((tool) => (parameterGaps(tool).length > 0 ? `${tool.name}(?)` : signatureOf(tool.json)));
  return [...named, ...unnamed.map(() => '?')];
}

export function signatureOf({ name, inputSchema }) {
  const fields = fieldsOfVariants(shapeOf(inputSchema).variants());
  return `${name}(${fields.map((field) => field.name + (field.optional ? '?' : '')).join(', ')})`;
}

const KEYWORDS =
  'description default minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems'.split(
    ' ',
  );

/** What a schema says, whichever way it is spelt. */
export function meaningOf(root, shape = shapeOf(root), depth = 0) {
  if (depth > 5) return '…';
  const flat = flattened(root, shape.schema);
  const variants = shape
    .variants()
    // zod-to-json-schema spells `undefined` as `{ not: {} }`.
    .filter(({ type }) => type !== 'any' || !JSON.stringify(shape.schema).includes('"not":{}'))
    .flatMap((variant) => {
      const { type, values, items } = variant;
      if (values) return values.map((value) => JSON.stringify(value));
      if (type === 'array') return { items: items ? meaningOf(root, items, depth + 1) : meaningOf({}) };
      if (type !== 'object') return type;
      const fields = fieldsOfVariants([variant]);
      return Object.fromEntries(
        fields.map((field) => [field.name + (field.optional ? '?' : ''), meaningOf(root, field, depth + 1)]),
      );
    });
  return { variants, ...Object.fromEntries(KEYWORDS.map((keyword) => [keyword, flat?.[keyword]])) };
}

export function toolMeaning({ name, title, description, annotations, inputSchema, outputSchema }) {
  return {
    name,
    title,
    description,
    annotations,
    input: meaningOf(inputSchema),
    output: outputSchema && meaningOf(outputSchema),
  };
}

/** Asks a real server over a bare transport, so that no client strips or refuses anything. */
export async function listedBy(server) {
  const replies = new Map();
  const transport: any = {
    start: async () => {},
    close: async () => {},
    send: async (message) => replies.get(message.id)?.(JSON.parse(JSON.stringify(message))),
  };
  await server.connect(transport);
  const ask = (method, params) =>
    new Promise<any>((resolve) => {
      replies.set(method, resolve);
      transport.onmessage({ jsonrpc: '2.0', id: method, method, params });
    });
  await ask('initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'test', version: '1' },
  });
  const { result, error } = await ask('tools/list', {});
  await server.close();
  if (error) throw new Error(error.message);
  return result.tools;
}
