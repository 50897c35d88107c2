// The processes of relay.mjs other than the guard: node relay-peers.mjs ROLE [ARGUMENT...]
import { spawn } from 'node:child_process';
import { Agent, createServer, request } from 'node:http';
import { createInterface } from 'node:readline';

const RESULT = { content: [{ type: 'text', text: 'created' }] };
const replyTo = (json) => JSON.stringify({ jsonrpc: '2.0', id: JSON.parse(json).id, result: RESULT });

function listen(handle) {
  const server = createServer({ keepAliveTimeout: 60_000 }, handle).listen(0, '127.0.0.1', () =>
    console.error(`at http://127.0.0.1:${server.address().port}/mcp`),
  );
}

const ROLES = {
  'bare-stdio-server': () =>
    createInterface({ input: process.stdin }).on('line', (line) => process.stdout.write(`${replyTo(line)}\n`)),
  'sdk-stdio-server': async () => {
    const { McpServer } = await import('@modelcontextprotocol/sdk/server/mcp.js');
    const { StdioServerTransport } = await import('@modelcontextprotocol/sdk/server/stdio.js');
    const { z } = await import('zod');
    const inputSchema = {
      repo: z.string(),
      title: z.string(),
      priority: z.int(),
      state: z.string(),
      labels: z.array(z.string()),
    };
    const server = new McpServer({ name: 'issues', version: '1' });
    server.registerTool('create_issue', { inputSchema }, () => RESULT);
    process.stdout.setMaxListeners(0);
    await server.connect(new StdioServerTransport());
  },
  'bare-http-server': (type) =>
    listen((incoming, response) => {
      let body = '';
      incoming.on('data', (part) => (body += part));
      incoming.on('end', () => {
        response.setHeader('content-type', type);
        response.end(type === 'application/json' ? replyTo(body) : `event: message\ndata: ${replyTo(body)}\n\n`);
      });
    }),
  pipe: (program, ...args) => {
    const server = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    process.stdin.pipe(server.stdin);
    server.stdout.pipe(process.stdout);
  },
  proxy: (url) => {
    const { hostname, port } = new URL(url);
    const agent = new Agent({ keepAlive: true });
    listen((incoming, response) => {
      const { method, headers, url: path } = incoming;
      const pass = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      incoming.pipe(request({ hostname, port, path, method, headers, agent }, pass));
    });
  },
};

const [role, ...args] = process.argv.slice(2);
await ROLES[role](...args);
