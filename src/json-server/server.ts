import { McpServer, ResourceNotFoundError, ResourceTemplate } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { guardServer } from 'toolcharter/runtime';
import { VERSION } from '../model/generated/version.js';
import { contracts } from './generated/registry.contracts.js';
import { registerPrompts } from './prompts.js';
import type { Registry } from './registry.js';
import { registerTools, SERVER_NAME } from './tools.js';

const MIME_TYPE = 'application/json';

/** Past this the SDK ends the connection. It lies far above any value that is judged, so that those get an answer. */
const LONGEST_MESSAGE_BYTES = 128 * 1024 * 1024;

export function serveRegistry(registry: Registry): void {
  const transport = new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: LONGEST_MESSAGE_BYTES });
  serveStdio(() => createServer(registry), { transport, onerror: (error) => registry.log(error.message) });
}

function createServer(registry: Registry): McpServer {
  const server = new McpServer({ name: SERVER_NAME, version: VERSION });
  registerTools(server, registry);
  registerPrompts(server, registry);
  registerResources(server, registry);
  return guardServer(server, contracts);
}

function registerResources(server: McpServer, registry: Registry): void {
  const template = new ResourceTemplate('json-contract://{name}', {
    list: () => ({
      resources: registry
        .summaries()
        .map(({ name, description }) => ({ uri: `json-contract://${name}`, name, description })),
    }),
  });
  server.registerResource(
    'json-contract',
    template,
    { description: 'A JSON contract, with its defaults and hashes.', mimeType: MIME_TYPE },
    (uri, { name }) => {
      if (!registry.has(String(name))) throw new ResourceNotFoundError(uri.href);
      const text = JSON.stringify(registry.get(String(name)), null, 2);
      return { contents: [{ uri: uri.href, mimeType: MIME_TYPE, text }] };
    },
  );
  registry.on('change', () => server.sendResourceListChanged());
}
