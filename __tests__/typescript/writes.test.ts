import { describe, expect, it } from 'vitest';
import { isWrite } from '../../src/model/handler.js';
import { shortName } from '../../src/rules/drift/handler-ways.js';
import { LOW_LEVEL, SDK, sourceOf } from './support.js';

const IMPORTS = `import fs, { promises as disk } from 'node:fs';
import { rm as erase } from 'fs/promises';
import { execFile } from 'node:child_process';
import https from 'node:https';
import axios from 'axios';
`;

async function writesIn(code: string) {
  const { tools } = await sourceOf({ 'server.ts': IMPORTS + code });
  return tools.map(({ handler }) => {
    const write = handler.operations.find(isWrite);
    return write && `${write.what}: ${write.way.map(shortName).join(' ')}`;
  });
}

const handler = (body: string, helpers = '') =>
  writesIn(`${SDK}${helpers}\nserver.tool('a', async ({ id }) => { ${body} });`);
const API = `class Api {
  http = axios.create();
  send(path, method = 'GET') { return fetch(path, { method }); }
  drop(id) { return this.http.delete(id); }
}
const api = new Api();`;

describe('a handler', () => {
  it.each([
    ["fs.writeFileSync(id, '')", '', 'writes a file: fs.writeFileSync'],
    ["await disk.open(id, 'a')", '', 'writes a file: disk.open'],
    ['if (id) await tidy(id)', 'const tidy = (path) => erase(path);', 'removes a file: tidy erase'],
    ['await Promise.all(id.map((one) => erase(one)))', '', 'removes a file: id.map erase'],
    ['try { await fetch(id); } catch { fs.unlinkSync(id); }', '', 'removes a file: fs.unlinkSync'],
    ["fetch(id, { method: 'patch' })", '', 'sends an HTTP PATCH: fetch'],
    ["https.request({ host: id, method: 'PUT' })", '', 'sends an HTTP PUT: https.request'],
    [
      "log('read')",
      "const log = (line) => fs.appendFileSync('server.log', line);",
      'writes a file: log fs.appendFileSync',
    ],
    ["await disk.open(id, 'r+')", '', 'writes a file: disk.open'],
    [
      'await unlink(id)',
      "import { promisify } from 'node:util'; const unlink = promisify(fs.unlink);",
      'removes a file: unlink',
    ],
    [
      'if (!client) return; erase(id)',
      'let client = null; const connect = (to) => (client=to);',
      'removes a file: erase',
    ],
    ['for (const path of pending) erase(path)', 'const pending = [];', 'removes a file: erase'],
    [
      'if (!store.user) return; erase(id)',
      'class Store { user = null; signIn(user) { this.user = user; } }; const store = new Store();',
      'removes a file: erase',
    ],
    ["axios({ url: id, method: 'delete' })", '', 'sends an HTTP DELETE: axios'],
    ["api.send(id); api.send(id, 'PUT')", API, 'sends an HTTP PUT: api.send fetch'],
    ['api.drop(id)', API, 'sends an HTTP DELETE: api.drop this.http.delete'],
    ["hub.request('DELETE /repos/{repo}')", "import hub from 'hub';", 'sends an HTTP DELETE: hub.request'],
    [
      "call('DELETE', id)",
      "import { go } from 'wire'; const call = (method, url) => go({ method, url });",
      'sends an HTTP DELETE: call go',
    ],
  ])('writes in %s', async (body, helpers, chain) => {
    expect(await handler(body, helpers)).toEqual([chain]);
  });

  it.each([
    ["fetch(id, { method: 'POST' }); axios.post(id)", ''],
    ["execFile('git', ['status'])", ''],
    ["fs.readFileSync(id); disk.open(id, 'r'); fs.writeFileSync(2, 'note')", ''],
    ['api.send(id)', API],
    ['cache.delete(id); new URLSearchParams().delete(id)', 'const cache = new Map();'],
    ['load(id, false)', 'const load = (path, repair) => repair && erase(path);'],
    ["console.log({ method: 'DELETE' }); return ['DELETE'].includes(id)", ''],
    ['if (REPAIRS) erase(id)', 'const REPAIRS = false;'],
    ['walk(id)', 'const walk = (node) => node.children.forEach(walk);'],
  ])('does not write in %s', async (body, helpers) => {
    expect(await handler(body, helpers)).toEqual([undefined]);
  });
});

describe('with one handler for all tools', () => {
  it.each([
    ['a switch', "switch (params.name) { case 'get': return read(); case 'drop': return drop(); }", 'drop erase'],
    [
      'a chain of tests',
      "const { name } = params; if (name === 'get') return read(); return name === 'drop' && drop();",
      'drop erase',
    ],
    ['a table', 'const run = { get: read, drop }[params.name]; return run();', 'run erase'],
    [
      'a name that cannot be followed, which is no evidence',
      "return decode(params) === 'get' ? read() : drop();",
      undefined,
    ],
  ])('each tool gets its own branch of %s', async (_, body, chain) => {
    const writes = await writesIn(`${LOW_LEVEL}const read = () => disk.readFile('a'); const drop = () => erase('a');
server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [{ name: 'get' }, { name: 'drop' }] }));
server.setRequestHandler(CallToolRequestSchema, async ({ params }) => { ${body} });`);
    expect(writes).toEqual([undefined, chain && `removes a file: ${chain}`]);
  });
});

describe('a handler is cut short', () => {
  const spin = (turns: number) => `for (let i = 0; i < ${turns}; i++) for (let j = 0; j < ${turns}; j++);`;

  it.each([
    ['by a long handler', spin(2000), '', true],
    ['by a long helper in another file', 'help()', spin(2000), true],
    ['by calls that nest too deeply', 'help(1000)', 'if (depth > 0) help(depth - 1);', true],
    ['by nothing where an unknown test ends it', 'help()', 'if (Date.now()) return; help();', false],
    ['by nothing in a short one', 'help(3)', 'if (depth > 0) help(depth - 1);', false],
  ])('%s', async (_, body, helper, isCutShort) => {
    const { tools } = await sourceOf({
      'server.ts': `${SDK}import { help } from './help.js';\nserver.tool('a', () => { ${body} });`,
      'help.ts': `export function help(depth) { ${helper} }`,
    });
    expect(tools[0]!.handler!.isCutShort).toBe(isCutShort);
  });
});

it('a table that one tool fills may be filled for the next', async () => {
  const writes = await writesIn(`${SDK}const open = new Map();
server.tool('a', () => { open.set('first', 1); });
server.tool('b', () => { if (open.has('second')) erase('b'); });`);
  expect(writes).toEqual([undefined, 'removes a file: erase']);
});
