// Code that is called again and again is not always followed again. That must hide nothing.
import { describe, expect, it } from 'vitest';
import { checkFiles } from '../support/memory.js';
import { inEveryLanguage } from './table.js';

const SHELL = ['error flow/shell'];
const WRITES = ['error drift/handler-writes'];

/** Enough steps for a function to be worth remembering. */
const busy = {
  typescript: `let total = 0; for (const step of [${'1,'.repeat(40)}]) total += step;`,
  python: `total = sum(step for step in [${'1,'.repeat(40)}])`,
};

/** A function `go`, which is called four times with `first`, and then after `between` with `last`. */
const repeated = ([ts, py], first, last, between = ['', ''], top = ['', '']) => ({
  typescript: [
    `${top[0]}\nfunction go(given) { ${busy.typescript} ${ts} }`,
    `${`go(${first[0]}); `.repeat(4)} ${between[0]} go(${last[0]});`,
  ],
  python: [
    `${top[1]}\ndef go(given):\n    ${busy.python}\n    ${py}`,
    `${`go(${first[1]})\n`.repeat(4)}${between[1]}\ngo(${last[1]})`,
  ],
});
const both = (text) => [text, text];
const removeIf = (ts, py) => [`if (${ts}) fs.writeFileSync('notes', '');`, `if ${py}: open("notes", "w")`];

describe('a function that did nothing so far', () => {
  inEveryLanguage({
    'is given another word': {
      finds: WRITES,
      ...repeated(removeIf("given === 'clear'", 'given == "clear"'), both('"look"'), both('"clear"')),
    },
    'is given another flag in its options': {
      finds: WRITES,
      ...repeated(
        removeIf('given.force', 'given["force"]'),
        ['{ force: false, quiet: true }', '{"force": False, "quiet": True}'],
        ['{ force: true, quiet: false }', '{"force": True, "quiet": False}'],
      ),
    },
    'is given an argument, deep in its data': {
      finds: SHELL,
      ...repeated(
        [
          "const [name] = given.a.b.c.d; if (name !== 'none') cp.execSync(`du ${name}`);",
          'name = given["a"]["b"]["c"]["d"][0]\n    if name != "none": os.system(f"du {name}")',
        ],
        both('{"a": {"b": {"c": {"d": ["none"]}}}}'),
        both('{"a": {"b": {"c": {"d": [x]}}}}'),
      ),
    },
    "meets another mode in the server's state": {
      finds: WRITES,
      ...repeated(
        removeIf("state.mode === 'clear'", 'state["mode"] == "clear"'),
        both('1'),
        both('1'),
        ["state.mode = 'clear';", 'state["mode"] = "clear"'],
        ["const state = { mode: 'look' };", 'state = {"mode": "look"}'],
      ),
    },
    'meets a flag that was switched off': {
      finds: WRITES,
      ...repeated(
        removeIf('!state.isDry', 'not state["dry"]'),
        both('1'),
        both('1'),
        ['state.isDry = false;', 'state["dry"] = False'],
        ['const state = { isDry: true };', 'state = {"dry": True}'],
      ),
    },
    'sees a variable round it change': {
      finds: SHELL,
      typescript: `let name; const go = () => { ${busy.typescript} if (name) cp.execSync('du ' + name); }; go(); go(); go(); name = x; go();`,
    },
  });
});

describe('a branch that only threw so far', () => {
  inEveryLanguage({
    'is given code to run first': {
      finds: WRITES,
      typescript: [
        `function go(undo, count) { if (process.env.FAIL) { ${busy.typescript} undo(); throw new Error('no'); } }`,
        "const nothing = () => {}; go(nothing, 1); go(nothing, 1); go(nothing, 1); go(() => fs.writeFileSync('notes', ''), 1);",
      ],
    },
  });
});

describe('one of many clients of a class', () => {
  inEveryLanguage({
    'does what any of them does': {
      finds: WRITES,
      typescript: [
        `class Client { constructor(verb) { this.verb = verb; } send() { return fetch('https://notes.example/a', { method: this.verb }); } }
function client() { if (process.env.A) return new Client('GET'); if (process.env.B) return new Client('DELETE'); return new Client('HEAD'); }`,
        'await client().send();',
      ],
    },
  });
});

describe('an argument in a URL', () => {
  const get = (url) => ({ typescript: `await fetch(${url});`, python: `httpx.get(${url})` });
  inEveryLanguage({
    'after the path has begun': get('"https://" + "notes.example/" + x'),
    'after slashes that come in pieces': { finds: ['error flow/url'], ...get('"https:/" + "/a" + x + ".example/b"') },
    'before a later path': { finds: ['error flow/url'], ...get('"https://" + x + ".notes.example/a/" + x') },
  });
});

it("does not take one tool's queued work for another's", async () => {
  const bodies = { a: 'String(x)', b: 'fs.rmSync(x)', c: 'String(x)', d: 'String(x)', e: 'fs.rmSync(x)' };
  const { findings } = await checkFiles({
    'server.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import fs from 'node:fs';
import { z } from 'zod';
const queue = [];
function drain() { for (let n = 0; n < 30; n++) String(n); while (queue.length > 0) queue.shift().run(); return 1; }
const enqueue = (run) => { queue.push({ run }); return drain(); };
const server = new McpServer({});
${Object.entries(bodies)
  .map(([name, body]) => `server.tool('${name}', { x: z.string() }, ({ x }) => enqueue(() => ${body}));`)
  .join('\n')}`,
    'all.contracts': Object.keys(bodies)
      .map((name) => `tool ${name} { effect read param x: Path }`)
      .join('\n'),
  });
  expect(findings.flatMap(({ rule, subject }) => (rule === 'drift/handler-writes' ? subject.tool : []))).toEqual([
    'b',
    'e',
  ]);
});

it('goes on after shared set-up that is too large, and tells each tool what that showed', async () => {
  const names = ['a', 'b', 'c'];
  const { findings } = await checkFiles({
    'server.py': `import os
from mcp.server.fastmcp import FastMCP
mcp = FastMCP("notes")
WORD = "${'a'.repeat(99)}"
def start():
    open("log", "a")
    [a for a in WORD for b in WORD for c in WORD]
${names.map((name) => `@mcp.tool()\ndef ${name}(x: str):\n    "Acts."\n    start()\n    os.system("du " + x)`).join('\n')}`,
    'toolcharter.yml': 'policies: []',
    'all.contracts': names.map((name) => `tool ${name} { effect read param x: string }`).join('\n'),
  });
  const of = (wanted) => findings.filter(({ rule }) => rule === wanted);
  expect(of('flow/shell').map(({ subject }) => subject.tool)).toEqual(names);
  expect(of('drift/handler-writes')).toMatchObject([{ message: expect.stringMatching(/^3 tools/) }]);
  expect(of('handler/not-followed')).toMatchObject([{ message: expect.stringMatching(/^3 handlers/) }]);
});

it.each([
  ['other text', 'run("delete from notes")', 'run("select a from notes")', []],
  ['other text that writes', 'run("select a from notes")', 'run("delete from notes")', ['b']],
])('does not take what such set-up showed for that of a call with %s', async (_, first, second, blamed) => {
  const { findings } = await checkFiles({
    'server.py': `import sqlite3
from mcp.server.fastmcp import FastMCP
mcp = FastMCP("notes")
WORD = "${'a'.repeat(99)}"
def run(sql):
    sqlite3.connect("notes").execute(sql)
    [a for a in WORD for b in WORD for c in WORD]
@mcp.tool()
def a(): ${first}
@mcp.tool()
def b(): ${second}`,
    'all.contracts': 'tool a { effect write }\ntool b { effect read }',
  });
  expect(findings.flatMap(({ rule, subject }) => (rule === 'drift/handler-writes' ? subject.tool : []))).toEqual(
    blamed,
  );
});

describe('a function that is kept in many objects', () => {
  const inEach = (body, top = '') => ({
    typescript: [
      `${top}\nfunction go() { ${busy.typescript} ${body} }
const [a, b, c, d] = ['look', 'look', 'look', 'clear'].map((mode) => ({ mode, go }));`,
      'String([a.go(), b.go(), c.go(), d.go()]);',
    ],
  });
  inEveryLanguage({
    'reads the one that it is called on': {
      finds: WRITES,
      ...inEach("if (this.mode === 'clear') fs.rmSync('notes');"),
    },
    'reads it in a callback': {
      finds: WRITES,
      ...inEach("[1].map(() => this.mode === 'clear' && fs.rmSync('notes'));"),
    },
  });

  it('is followed once, if it reads none of them', async () => {
    const names = Array.from({ length: 60 }, (_, place) => `tool_${place}`);
    const { findings } = await checkFiles({
      'server.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import fs from 'node:fs';
function connect() { for (let n = 0; n < 15000; n++) String(n); fs.readFileSync('notes'); }
const server = new McpServer({});
for (const name of ${JSON.stringify(names)}) {
  const tool = { connect };
  server.tool(name, 'Looks.', () => tool.connect());
}`,
      'toolcharter.yml': 'policies: []',
      'all.contracts': names.map((name) => `tool ${name} { effect read }`).join('\n'),
    });
    expect(findings).toEqual([]);
  });
});

describe('a list of many items that may be missing', () => {
  const filled = `const parts = []; ${'if (process.env.A) parts.push(os.hostname());\n'.repeat(40)}`;
  inEveryLanguage({
    'keeps an argument among them': {
      finds: SHELL,
      typescript: [
        "import os from 'node:os';",
        `${filled} if (process.env.B) parts.push(x); if (process.env.C) parts.push(os.hostname()); cp.execSync('du ' + parts.join(' '));`,
      ],
    },
  });
});

it.each([
  ['^[a-z]+$', []],
  ['^[^;]+$', ['flow/shell']],
])(
  "does not take one value's verdict for the next, where %s tests the object that holds it",
  async (pattern, rules) => {
    const { findings } = await checkFiles({
      'server.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import cp from 'node:child_process';
import { z } from 'zod';
const Place = z.union([z.object({ name: z.string().regex(/${pattern}/) }), z.null()]);
new McpServer({}).tool('act', 'Acts.', { place: z.object({ name: z.string() }) }, ({ place }) => {
  Place.parse(place);
  cp.execSync('du ' + place.name);
});`,
      'toolcharter.yml': 'policies: []',
      'all.contracts': 'tool act { effect read param place: { name: string } }',
    });
    expect(findings.map(({ rule }) => rule)).toEqual(rules);
  },
);
