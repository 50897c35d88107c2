// node generate.mjs DIR TOOLS [--contracts]
// Writes servers of up to 100 tools under the five rules beside this file. Every 20th tool breaks one rule, so each
// checker must report TOOLS / 20 violations. With --contracts every tool also has a contract, under `recommended`.
import fs from 'node:fs';
import path from 'node:path';

const [dir, count, flag] = process.argv.slice(2);
const write = (name, text) => {
  fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
  fs.writeFileSync(path.join(dir, name), text);
};

function make(i) {
  const fault = i % 20 === 19 ? ['description', 'name', 'path', 'url', 'secret'][Math.floor(i / 20) % 5] : '';
  const name = fault === 'name' ? `BadTool${i}` : `tool_${i}`;
  const label = fault === 'secret' ? 'api_token' : 'label';
  const properties = {
    path: { type: 'string', description: 'Target file', ...(fault !== 'path' && { pattern: '^/srv/' }) },
    url: { type: 'string', description: 'Source', ...(fault !== 'url' && { pattern: '^https://' }) },
    [label]: { type: 'string', maxLength: 100 + i },
    limit: { type: 'integer', minimum: 1, maximum: 100 },
    mode: { type: 'string', enum: ['fast', 'safe'] },
  };
  return {
    definition: {
      name,
      ...(fault !== 'description' && { description: `Copies item ${i} into the workspace.` }),
      inputSchema: { type: 'object', properties, required: ['path', 'url'] },
    },
    contract: `tool ${name} {
  effect write
  requires Files with editable
  param path: Path @ editable
  param url: URL @ hosts(["api.example.com"])
  param ${label}?: string @ max_length(${100 + i})
  param limit?: int @ min(1) @ max(100)
  param mode?: "fast" | "safe"
}
`,
  };
}

for (let first = 0; first < count; first += 100) {
  const tools = Array.from({ length: Math.min(100, count - first) }, (_, i) => make(first + i));
  write(`s${first / 100}/mcp-tools.json`, JSON.stringify({ tools: tools.map((t) => t.definition) }, null, 2));
  if (flag) write(`s${first / 100}/tools.contracts`, tools.map((t) => t.contract).join('\n'));
}
write('policies/five.contracts', fs.readFileSync(new URL('five-rules.contracts', import.meta.url)));
if (flag)
  write(
    'files.contracts',
    'capability Files {\n  constraint editable(p: Path) { p.within("/srv") and not p.extension in [".sh"] }\n}\n',
  );
else write('toolcharter.yml', 'policies: []\nrules: { drift/no-contract: "off" }\n');
