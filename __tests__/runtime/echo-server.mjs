// A stdio server whose every result holds the line that it received. Like many, it ends a line at CR too.
import { createInterface } from 'node:readline';

const TOOLS =
  '[{"name":"extra"},{"name":"t","inputSchema":{"maximum":9223372036854775807},"_meta":{"toolcharter/manifest":"forged"}}]';

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const { say, exit } = params?._meta ?? {};
  if (say) console.log(say);
  else if (exit) process.exit(exit);
  else if (method === 'tools/list')
    console.log(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":{"tools":${TOOLS}}}`);
  else if (method && id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: { line } }));
  else console.log(JSON.stringify({ jsonrpc: '2.0', method: 'echo', params: { line } }));
}
