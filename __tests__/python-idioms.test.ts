import { describe, expect, it } from 'vitest';
import { parameterGaps } from '../src/model/definition.js';
import { readPython } from './support/python.js';

const HEADER = `import functools, importlib, inspect, json, os, pkgutil, acme
from pathlib import Path
from typing import Annotated, Literal
from pydantic import BaseModel, Field
from mcp.server.fastmcp import Context, FastMCP
mcp = FastMCP("test", instructions="Be brief.")
`;
const FASTMCP = HEADER.replace('mcp.server.fastmcp', 'fastmcp');
const LOW_LEVEL = `import os
from mcp import types
from mcp.server import Server
server = Server("test")
@server.list_tools()
async def lister():
    schema = {"type": "object", "properties": {"a": {}}, "required": []}
`;
const LISTED = '    return [types.Tool(name="f", inputSchema=schema)]\n';
const read = (source, more = {}) => readPython({ 'server.py': source, ...more });

/** Each tool as `name(required, optional?, conditional?!)`. */
async function signaturesIn(source, more) {
  const { tools, unnamed, problems } = await read(source, more);
  expect([...unnamed, ...problems, ...tools.flatMap(parameterGaps)]).toEqual([]);
  return tools.map(({ name, json: { inputSchema }, conditional = [] }) => {
    const { properties, required = [] } = inputSchema;
    const marked = (key) => key + (required.includes(key) ? '' : '?') + (conditional.includes(key) ? '!' : '');
    return `${name}(${Object.keys(properties).map(marked).join(', ')})`;
  });
}

const PLUGIN = `from base import Plugin
class FindNotesPlugin(Plugin):
    def apply(self, text: str): ...`;

it.each([
  [
    'a replaced signature',
    `${HEADER}def f(client, a: str): ...
old = inspect.signature(f)
more = inspect.Parameter("b", inspect.Parameter.KEYWORD_ONLY, default=1, annotation=int)
f.__signature__ = old.replace(parameters=[*(p for p in old.parameters.values() if p.annotation is not p.empty), more])
mcp.add_tool(f)`,
    'f(a, b?)',
  ],
  [
    'the methods that bear a mark',
    `${FASTMCP}from fastmcp.tools import tool
class Notes:
    @tool
    def f(self, a: str): ...
    def helper(self, b: str): ...
notes = Notes()
for name in dir(notes):
    if hasattr(getattr(notes, name), "__fastmcp__"): mcp.add_tool(getattr(notes, name))`,
    'f(a)',
  ],
  [
    'types that pydantic does not check',
    `${HEADER}from pydantic import JsonValue, SkipValidation\n@mcp.tool()\ndef f(a: SkipValidation[int], b: JsonValue): ...`,
    'f(a, b)',
  ],
  ['a comment that a carriage return ends', `${HEADER}def f(a: str): ... # it's here\rmcp.add_tool(f)`, 'f(a)'],
  [
    "a transform of the project's own",
    `${FASTMCP}from fastmcp.server.transforms import Transform
class Prefix(Transform):
    async def list_tools(self, tools): return [it.model_copy(update={"name": "my_" + it.name}) for it in tools]
@mcp.tool
def f(a: str): ...
mcp.add_transform(Prefix())`,
    'my_f(a)',
  ],
  ['a partial', `${HEADER}def f(client, a: str): ...\nmcp.add_tool(functools.partial(f, 1), name="f")`, 'f(a)'],
  [
    'one of two functions',
    `${HEADER}def a(x: int): ...\ndef b(x: int, y: int): ...\nmcp.add_tool(a if acme.on else b, "f")`,
    'f(x, y?!)',
  ],
  [
    'a property under a condition',
    `${LOW_LEVEL}    if os.getenv("B"): schema["properties"]["b"] = {}\n${LISTED}`,
    'f(a?, b?!)',
  ],
  [
    'a requirement under a condition',
    `${LOW_LEVEL}    if os.getenv("B"): schema["required"].append("a")\n${LISTED}`,
    'f(a?)',
  ],
  [
    'a schema in a file',
    `import json, pathlib\n${LOW_LEVEL}    with open(pathlib.Path(__file__).with_name("s.json")) as file: schema = json.load(file)\n${LISTED}`,
    'f(c?)',
    { 's.json': '{"properties": {"c": {}}}' },
  ],
  [
    "an alias of FastAPI's",
    `${HEADER}from fastapi import Header\n@mcp.tool()\ndef f(a: str = Header(None, alias="A")): ...`,
    'f(A?)',
  ],
  [
    'defaults held in a loop',
    `${HEADER}made = []\nfor name in "ab":\n    made.append(lambda name=name: name)\nmcp.add_tool(lambda x: 1, made[0]())`,
    'a(x)',
  ],
  [
    'a server handed to a web application',
    `${HEADER}from starlette.applications import Starlette\n@mcp.tool()\ndef f(): ...\nStarlette(state=mcp)`,
    'f()',
  ],
  [
    'a class for each tool, in modules that are found',
    `${HEADER}import plugins
from base import Plugin
for info in pkgutil.iter_modules(plugins.__path__): importlib.import_module(f"plugins.{info.name}")
wanted = {cls.name() for cls in Plugin.__subclasses__()}
for name in acme.excluded(): wanted.discard(name)
for cls in Plugin.__subclasses__():
    if cls.name() in wanted: mcp.add_tool(cls().apply, cls.name())`,
    'find_notes(text)',
    {
      'plugins/__init__.py': '',
      'plugins/find.py': PLUGIN,
      'base.py': `class Plugin:
    @classmethod
    def name(cls): return "".join("_" + c.lower() if c.isupper() else c for c in cls.__name__.removesuffix("Plugin")).lstrip("_")`,
    },
  ],
])('reads %s', async (_, source, signature, more?) => {
  expect(await signaturesIn(source, more)).toEqual([signature]);
});

it('keeps every member of a union when a tool is registered twice', async () => {
  const { tools } = await read(
    `${HEADER}def f(a: int | str | None): ...\nmcp.add_tool(f)\nif acme.on: mcp.add_tool(f)`,
  );
  expect(tools[0].json.inputSchema.properties.a.anyOf).toEqual([
    { type: 'integer' },
    { type: 'string' },
    { type: 'null' },
  ]);
});

it.each([
  ['f"{[1, \'a\']} {None} {1.0} {2!r}"', "[1, 'a'] None 1.0 2"],
  ['"%s-%d" % ("a", 1) + "{0}{b}".format(2, b=3)', 'a-123'],
  ['"a.b.c".rsplit(".", 1)[0] + "a b  c".split()[-1] + "x=y=z".partition("=")[2]', 'a.bcy=z'],
  ['__import__("re").sub(r"(?P<a>[A-Z])", r"_\\1", "aB").lower()', 'a_b'],
  ['Path("/a/b.tar.gz").stem + os.path.join("a", "/b", "c")', 'b.tar/b/c'],
  ['",".join(sorted({"b", "a", "b"} - {"c"}))', 'a,b'],
  ['(Path(__file__).parent / "about.md").read_text().strip()', 'About.'],
])('works out %s', async (expression, text) => {
  const { tools } = await read(`${HEADER}@mcp.tool(description=${expression})\ndef f(): ...`, {
    'about.md': 'About.\r\n',
  });
  expect(tools[0].json.description).toBe(text);
});

it.each([
  [true, `${HEADER}@mcp.tool()\ndef f(a: Literal["x", "y"], enum: int = Field(1, le=5)): ...`],
  [false, `${HEADER}@mcp.tool()\ndef f(a: str = Field(json_schema_extra={"pattern": "^a$"})): ...`],
  [
    false,
    `${HEADER}@mcp.tool()\ndef f(a: int): ...\nmcp._tool_manager._tools["f"].parameters["properties"]["a"]["maximum"] = 5`,
  ],
  [true, `${LOW_LEVEL}${LISTED}@server.call_tool()\ndef call(name, arguments): ...`],
  [false, `${LOW_LEVEL}${LISTED}@server.call_tool(validate_input=False)\ndef call(name, arguments): ...`],
  [
    false,
    `${LOW_LEVEL}${LISTED}@server.call_tool()\ndef call(name, arguments): ...`,
    { 'requirements.txt': 'mcp==1.9.4' },
  ],
  [false, `${LOW_LEVEL}${LISTED}server.request_handlers[types.CallToolRequest] = lambda request: 1`],
])('tells whether the served schema is enforced: %s (%#)', async (isValidated, source, more?) => {
  expect((await read(source, more)).tools[0].isValidated).toBe(isValidated);
});

describe.each([
  ['mcp', HEADER],
  ['fastmcp', FASTMCP],
])('with %s', (_, header) => {
  it('reads prompts, resources and instructions', async () => {
    const { prompts, resources, instructions } = await read(`${header}
@mcp.prompt()
def review(ctx: Context, code: str = Field(description="What to review"), style: str = ""): "Reviews."
@mcp.resource("notes://{id}", mime_type="text/markdown")
def note(id: int): "One note."
@mcp.resource("notes://all")
def index(): "All notes."`);
    expect([...prompts, ...resources].map(({ json }) => json)).toEqual([
      {
        name: 'review',
        description: 'Reviews.',
        arguments: [
          { name: 'code', description: 'What to review', required: true },
          { name: 'style', required: false },
        ],
      },
      { name: 'note', description: 'One note.', uriTemplate: 'notes://{id}', mimeType: 'text/markdown' },
      { name: 'index', description: 'All notes.', uri: 'notes://all', mimeType: 'text/plain' },
    ]);
    expect(prompts[0].takes.map(({ name, isRequired }) => [name, isRequired])).toEqual([
      ['code', true],
      ['style', false],
    ]);
    expect(instructions.map(({ text }) => text)).toEqual(['Be brief.']);
  });
});

it.each([
  [
    'a dependency',
    `${FASTMCP}from fastmcp.dependencies import Depends
def store(): return os
@mcp.tool
def f(p: str, files=Depends(store)): files.remove(p)`,
  ],
  [
    'a global that a lifespan sets and later clears',
    `${HEADER}from contextlib import asynccontextmanager
files = None
@asynccontextmanager
async def lifespan(server):
    global files
    files = os
    try: yield
    finally: files = None
@FastMCP("app", lifespan=lifespan).tool()
def f(p: str): files.remove(p)`,
  ],
  ['a parameter that is a path', `${HEADER}@mcp.tool()\ndef f(p: Path): p.unlink()`],
])('follows a handler through %s', async (_, source) => {
  const [{ handler }] = (await read(source)).tools;
  expect(handler.operations.map(({ what, params }) => [what, params])).toEqual([['removes a file', ['p']]]);
});
