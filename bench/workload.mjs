// Servers of up to 100 tools under the five rules beside this file. Every 20th tool breaks one of them.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLI, measure, scratchFolder } from './measure.mjs';
import { SERVERS } from './servers.mjs';

function toolAt(index) {
  const fault = index % 20 === 19 && ['description', 'name', 'path', 'url', 'secret'][Math.floor(index / 20) % 5];
  return {
    index,
    name: fault === 'name' ? `BadTool${index}` : `tool_${index}`,
    description: fault === 'description' ? undefined : `Copies item ${index} into the workspace.`,
    pathPattern: fault === 'path' ? undefined : '^/srv/',
    urlPattern: fault === 'url' ? undefined : '^https://',
    label: fault === 'secret' ? 'api_token' : 'label',
    longest: 100 + index,
  };
}

const contractOf = ({ name, label, longest }) => `tool ${name} {
  effect write
  requires Files with editable
  param path: Path @ editable
  param url: URL @ hosts(["api.example.com"])
  param ${label}?: string @ max_length(${longest})
  param limit?: int @ min(1) @ max(100)
  param mode?: "fast" | "safe"
}
`;

const LIBRARY = `capability Files {
  constraint editable(p: Path) { p.within("/srv") and not p.extension in [".sh"] }
}
`;

/** `from` is a key of `SERVERS`. With `contracts` each tool has one, under `recommended` too. */
export function workload(tools, { from = 'snapshot', contracts = false, toolsAServer = 100 } = {}) {
  const folder = scratchFolder();
  const write = (name, text) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  };
  const servers = [];
  for (let first = 0; first < tools; first += toolsAServer) {
    const server = `s${servers.length}`;
    const own = Array.from({ length: Math.min(toolsAServer, tools - first) }, (_, index) => toolAt(first + index));
    for (const [name, text] of Object.entries(SERVERS[from](own, server))) write(`${server}/${name}`, text);
    if (contracts) write(`${server}/tools.contracts`, own.map(contractOf).join('\n'));
    servers.push(server);
  }
  write('policies/five.contracts', readFileSync(new URL('five-rules.contracts', import.meta.url)));
  if (contracts) write('files.contracts', LIBRARY);
  else write('toolcharter.yml', 'policies: []\nrules: { drift/no-contract: "off" }\n');
  return { folder, tools, servers };
}

/** One timed run, which must report the violations that the workload holds. */
export function checker({ folder, tools }, command, args, countIn) {
  return () => {
    const run = measure(command, args, { cwd: folder });
    assert.equal(run.exit, 1, `${command} ended with ${run.exit}: ${run.stderr}`);
    assert.equal(countIn(JSON.parse(run.stdout)), tools / 20, `${command} reported another number of violations`);
    return run;
  };
}

export const toolcharter = (work, ...args) =>
  checker(
    work,
    process.execPath,
    [CLI, 'check', '--format', 'json', ...args],
    ({ findings }) => findings.filter(({ rule }) => rule.startsWith('policy/five/')).length,
  );
