import { describe, expect, it } from 'vitest';
import { isWrite } from '../src/model/handler.js';
import { parameterGaps } from '../src/model/definition.js';
import { textOf } from '../src/model/source.js';
import { ScratchProject } from './support/project.js';
import { readPython } from './support/python.js';

const HEADER = `import functools, os, shutil, asyncio, httpx, requests, acme
from pathlib import Path
from typing import *
from pydantic import BaseModel, Field
from mcp.server.fastmcp import FastMCP
mcp = FastMCP("test")
`;
const FASTMCP = HEADER.replace('mcp.server.fastmcp', 'fastmcp');
const lowLevel = (body) => `import os
from mcp.server import Server
from mcp.types import Tool
server = Server("test")
@server.list_tools()
async def list_tools():
${body.replace(/^/gm, '    ')}
`;
const read = (source, more = {}) => readPython({ 'server.py': source, ...more });
const namesIn = async (source, more?) => {
  const { tools, unnamed, problems } = await read(source, more);
  expect([...unnamed, ...problems, ...tools.flatMap(parameterGaps)]).toEqual([]);
  return tools.map(({ name }) => name);
};

it('works in the bundle, and runs nothing', async () => {
  const source = `${HEADER}open("ran", "w")\n@mcp.tool()\ndef find(text: str): ...\n`;
  const project = new ScratchProject({ 'server.py': source });
  const { stdout } = await project.cli('tools');
  expect(JSON.parse(stdout).tools).toMatchObject([{ name: 'find', inputSchema: { required: ['text'] } }]);
  expect(project.git('status', '--short')).toBe('?? server.py');
});

it.each(['import os, fastmcp', 'try: import fastmcp\nexcept ImportError: raise'])(
  'sees the library in: %s',
  async (line) => {
    expect(await namesIn(`${line}\napp = fastmcp.FastMCP()\n@app.tool\ndef f(): ...`)).toEqual(['f']);
  },
);

describe('a counted loop that may end in any round', () => {
  it('is not run a thousand times to find a port', async () => {
    const source = `${HEADER}def is_free(port): return [n for n in range(2000)] and acme.probe(port)
def start():
    for port in range(8000, 9000):
        if is_free(port): return port
start()
@mcp.tool()
def find(): ...`;
    expect(await namesIn(source)).toEqual(['find']);
  });

  it('is run round by round where it registers', async () => {
    const source = `${HEADER}for n in range(50):
    if os.getenv("FEW"): break
    if n % 20 == 5: mcp.add_tool(lambda: 1, name=f"page_{n}")`;
    expect(await namesIn(source)).toEqual(['page_5', 'page_25', 'page_45']);
  });
});

it("runs a chore's function that leads to a registration, beside the server's own start", async () => {
  const more = {
    'extra.py': 'def add_to(server):\n    @server.tool()\n    def extra(): ...',
    'scripts/debug.py':
      'from server import mcp\nfrom extra import add_to\ndef main(): add_to(mcp)\nif __name__ == "__main__": main()',
  };
  const source = `${HEADER}@mcp.tool()\ndef find(): ...\nif __name__ == "__main__": mcp.run()`;
  expect(await namesIn(source, more)).toEqual(['find', 'extra']);
});

it('runs a launcher, though it lies among the chores', async () => {
  const launcher =
    'import os, server\nif __name__ == "__main__":\n    server.STEPS["run"] = os.remove\n    server.mcp.run()';
  const source = `${HEADER}STEPS = {"run": str}\n@mcp.tool()\ndef act(x: str): STEPS["run"](x)\nif __name__ == "__main__": mcp.run()`;
  const [{ handler }] = (await read(source, { 'scripts/serve.py': launcher })).tools;
  expect(handler.operations.some(isWrite)).toBe(true);
});

it('knows where each part is written', async () => {
  const models = 'from pydantic import BaseModel\n# 😀\nclass Page(BaseModel):\n    size: int = 20\n';
  const source = `${HEADER}from models import Page
@mcp.tool(annotations={"readOnlyHint": True})
def find(text: list[str], page: Page, limit: int = Field(5, le=9)):
    """Finds."""`;
  const [{ locate, extent }] = (await read(source, { 'models.py': models })).tools;
  const at = (path, part?) => textOf(locate(path.split('.'), part));
  expect([
    at('name'),
    at('description'),
    at('annotations.readOnlyHint'),
    at('inputSchema.properties.text', 'key'),
    at('inputSchema.properties.text.type'),
    at('inputSchema.required.1'),
    at('inputSchema.properties.limit.maximum'),
    at('inputSchema.$defs.Page.properties.size.default'),
  ]).toEqual(['find', '"""Finds."""', 'True', 'text', 'list[str]', 'page', '9', '20']);
  expect(textOf(extent)).toMatch(/^@mcp\.tool[^]*"""$/);
});

describe('finds', () => {
  const TOOL = '    @mcp.tool()\n    def find(text: str): ...\n';
  it.each([
    ['under a flag', `${HEADER}if os.getenv("ALL"):\n${TOOL}`],
    [
      'under a flag that a function sets',
      `${HEADER}ALL = False\ndef on():\n    global ALL\n    ALL = True\nif ALL:\n${TOOL}`,
    ],
    ['under a setting', `${HEADER}class Config(acme.BaseSettings):\n    all: bool = False\nif Config().all:\n${TOOL}`],
    ['after a check for a key', `${HEADER}KEY = ""\nif not KEY:\n    raise SystemExit\nif mcp:\n${TOOL}`],
    ['when run as a script', `${HEADER}if __name__ in ("__main__", "__mp_main__"):\n${TOOL}`],
    [
      'with a type that either of two imports gives',
      `${HEADER}if acme.old: from typing_extensions import Any\nelse: from typing import Any\n@mcp.tool()\ndef find(a: Any): ...`,
    ],
    ['in a function that nothing calls', `${HEADER}def register(mcp):\n${TOOL}`],
    ['behind a command-line parser', `${HEADER}@acme.command()\ndef start(all=False):\n  if all:\n${TOOL}start()`],
    ['in a lifespan', `${HEADER}async def lifespan(mcp: FastMCP):\n${TOOL}    yield`],
    [
      'in a method that nothing calls',
      `${HEADER}class A:\n  def __init__(self, server): self.s = server\n  def go(self):\n    mcp = self.s\n${TOOL}`,
    ],
    ['through a type alias', `${HEADER}type Text = str\n@mcp.tool()\ndef find(text: Text): ...`],
  ])('a tool %s', async (_, source) => {
    expect(await namesIn(source)).toEqual(['find']);
  });

  it('tools in modules that are imported by a computed name', async () => {
    const loader = `import importlib, pkgutil\nTOOLS = []\nfor module in pkgutil.iter_modules():\n    importlib.import_module(module.name)\n`;
    const plugin =
      'from mcp.types import Tool\nfrom loader import TOOLS\nTOOLS.append(Tool(name="find", inputSchema={}))';
    const source = lowLevel('from loader import TOOLS\nreturn TOOLS');
    expect(await namesIn(source, { 'loader.py': loader, 'plugins/find.py': plugin })).toEqual(['find']);
  });

  it('a tool after start-up code whose calls double at each level', async () => {
    const levels = Array.from({ length: 40 }, (_, n) => `def f${n}(a): return f${n + 1}(a) or f${n + 1}(a)\n`);
    expect(await namesIn(`${HEADER}${levels.join('')}f0(1)\nif mcp:\n${TOOL}`)).toEqual(['find']);
  });

  it('every tool that some branch lists', async () => {
    const body = `tools = [Tool(name="a", inputSchema={})]
if os.getenv("B"): return [Tool(name="b", inputSchema={})]
if os.getenv("C"): tools.append(Tool(name="c", inputSchema={}))
if False: tools.append(Tool(name="never", inputSchema={}))
return [tool for tool in tools if tool.name not in os.getenv("OFF")]`;
    expect(await namesIn(lowLevel(body))).toEqual(['a', 'c', 'b']);
  });

  it.each([
    [
      'code that fetches the tool back',
      `${HEADER}@mcp.tool()\ndef find(text: str, key: str = ""): ...\ndel mcp._tool_manager.get_tool("find").parameters["properties"]["key"]`,
    ],
    [
      'a middleware',
      `${FASTMCP}@mcp.tool\ndef find(text: str, key: str = ""): ...
class Hide(acme.Middleware):
    async def on_list_tools(self, context, call_next):
        tools = await call_next(context)
        for tool in tools: tool.parameters["properties"].pop("key", None)
        return tools
mcp.add_middleware(Hide())`,
    ],
    [
      'a subclass',
      `${HEADER}class Mine(FastMCP):
    async def list_tools(self):
        tools = await super().list_tools()
        for tool in tools: tool.inputSchema["properties"].pop("key")
        return tools
@Mine().tool()
def find(text: str, key: str = ""): ...`,
    ],
  ])('a change to a schema by %s', async (_, source) => {
    const [{ json, gaps }] = (await read(source)).tools;
    expect([Object.keys(json.inputSchema.properties), gaps]).toEqual([['text'], []]);
  });
});

describe('leaves out', () => {
  it.each([
    ["langchain's decorator", 'from langchain_core.tools import tool\n@tool\ndef other(a: str): ...'],
    ["another library's agent", 'from pydantic_ai import Agent\nagent = Agent()\n@agent.tool\ndef other(a: str): ...'],
    [
      'a test double',
      'class Fake:\n    def tool(self): return lambda f: f\nfake_mcp = Fake()\n@fake_mcp.tool()\ndef other(): ...',
    ],
    ['a mock', 'from unittest.mock import Mock\nmock_mcp = Mock()\nmock_mcp.add_tool(print)'],
    [
      "a client's tools",
      'from mcp.types import Tool\nasync def main(session):\n    await session.list_tools()\n    return [Tool(name="other")]',
    ],
    ['resources and prompts', '@mcp.resource("a://b")\ndef other(): ...\n@mcp.prompt()\ndef another(): ...'],
  ])('%s', async (_, source) => {
    expect(await namesIn(`${HEADER}@mcp.tool()\ndef find(): ...\n${source}`)).toEqual(['find']);
  });

  it('a broken file that has nothing to do with tools', async () => {
    expect(await namesIn(`${HEADER}import old\n@mcp.tool()\ndef find(): ...`, { 'old.py': 'def (' })).toEqual(['find']);
  });
});

it.each([
  ['a keyword-only default with plain types', `${FASTMCP}@mcp.tool\ndef f(a: Literal["a"], *, b: int = 1): ...`, {}],
  [
    'a keyword-only default on `fastmcp` 4',
    `${FASTMCP}@mcp.tool\ndef f(a: "int", *, b: int = 1): ...`,
    { 'pyproject.toml': 'dependencies = ["fastmcp>=4.0"]' },
  ],
  [
    'two star imports',
    `${HEADER}from pydantic import *\n@mcp.tool()\ndef f(a: Optional[HttpUrl], b: int = 1): ...`,
    {},
  ],
  [
    'an undefined default',
    `${HEADER}from pydantic_core import PydanticUndefined as U\n@mcp.tool()\ndef f(a: int = Field(U), b: int = 1): ...`,
    {},
  ],
])('knows what is required, given %s', async (_, source, more) => {
  const [{ json, gaps }] = (await read(source, more)).tools;
  expect([json.inputSchema.required, gaps]).toEqual([['a'], []]);
});

describe('says that it cannot tell', () => {
  const schemaAfter = (change) =>
    lowLevel(
      `s = {"type": "object", "properties": {"a": {}}, "required": []}\n${change}\nreturn [Tool(name="f", inputSchema=s)]`,
    );
  it.each([
    ['a type from another package', `${HEADER}@mcp.tool()\ndef f(a: acme.Thing): ...`, '`acme.Thing`'],
    [
      'a base from another package',
      `${HEADER}class A(acme.Base): x: int\n@mcp.tool()\ndef f(a: A): ...`,
      'inherits from',
    ],
    ['a decorator from another package', `${HEADER}@mcp.tool()\n@acme.inject\ndef f(a: str): ...`, '`acme.inject`'],
    [
      'a replaced signature',
      `${HEADER}def f(a: str): ...\nf.__signature__ = acme.make()\nmcp.add_tool(f)`,
      '`acme.make()`',
    ],
    ['replaced defaults', `${HEADER}def f(a: str): ...\nf.__defaults__ = ("a",)\nmcp.add_tool(f)`, 'signature'],
    [
      'a second context',
      `${HEADER}from mcp.server.fastmcp import Context\n@mcp.tool()\ndef f(a: Context, b: Context): ...`,
      'only the first',
    ],
    [
      'a keyword-only default and a quoted type',
      `${FASTMCP}@mcp.tool\ndef f(a: list["int"], *, b: int = 1): ...`,
      'before version 4',
    ],
    [
      'a keyword-only default and postponed types',
      `from __future__ import annotations\n${FASTMCP}@mcp.tool\ndef f(*, b: int = 1): ...`,
      'before version 4',
    ],
    ['a default that may be a field', `${HEADER}@mcp.tool()\ndef f(a: str = acme.Query(...)): ...`, 'gives a default'],
    [
      'unknown arguments of a field',
      `${HEADER}@mcp.tool()\ndef f(a: str = Field(**acme.options())): ...`,
      '`acme.options()`',
    ],
    [
      'a field under a condition',
      `${HEADER}class A(BaseModel):\n    if acme.on:\n        x: int\n@mcp.tool()\ndef f(a: A): ...`,
      'condition',
    ],
    [
      'a requirement from a loop of unknown length',
      schemaAfter('for n in os.environ: s["required"] += [n]'),
      'run time',
    ],
    ['a schema handed to another package', schemaAfter('import acme\nacme.patch(s)'), 'may change'],
    [
      'a schema from a file',
      lowLevel('import json\nreturn [Tool(name="f", inputSchema=json.load(open("s")))]'),
      'json.load',
    ],
  ])('the parameters, given %s', async (_, source, reason) => {
    const [tool] = (await read(source)).tools;
    expect(parameterGaps(tool)[0]?.reason).toContain(reason);
  });

  it.each([
    ['a computed name', `${HEADER}@mcp.tool(name=os.environ["NAME"])\ndef f(): ...`],
    ['functions found by reflection', `${HEADER}for f in acme.functions():\n    mcp.tool()(f)`],
    ['an unknown function', `${FASTMCP}mcp.tool(acme.function)`],
    [
      'a loop of unknown length',
      `${HEADER}i = 0\nwhile acme.more():\n    mcp.add_tool(lambda: 1, f"t{i}")\n    i += 1`,
    ],
    ['a server from another package', `${HEADER}from acme import mcp\n@mcp.tool()\ndef f(): ...`],
    ['a server handed to another package', `${HEADER}acme.register_tools(mcp)`],
    ['an OpenAPI document', `${FASTMCP}mcp = FastMCP.from_openapi(acme.spec)`],
    ['a mount from another package', `${FASTMCP}mcp.mount(acme.server)`],
    [
      'a prefix from a caller that is out of sight',
      `${FASTMCP}child = FastMCP()\n@child.tool\ndef f(): ...\ndef attach(prefix): mcp.mount(child, prefix)`,
    ],
    [
      'a mount on a server from a caller that is out of sight',
      `${FASTMCP}child = FastMCP()\n@child.tool\ndef f(): ...\ndef attach(server, prefix): server.mount(child, prefix)`,
    ],
    ['an unknown prefix', `${FASTMCP}child = FastMCP()\n@child.tool\ndef f(): ...\nmcp.mount(child, acme.prefix)`],
    [
      'code that takes too many steps',
      `${HEADER}@mcp.tool()\ndef f(): ...\nfor a in range(9000):\n    for b in range(9000): pass`,
    ],
    ['a list from elsewhere', lowLevel('return await os.upstream()')],
  ])('the names, given %s', async (_, source) => {
    expect((await read(source)).unnamed).not.toEqual([]);
  });

  it('only the description, given a computed one', async () => {
    const [tool] = (await read(`${HEADER}@mcp.tool(description=f"For {acme.name}")\ndef f(a: int): ...`)).tools;
    expect([tool.gaps.map(({ path }) => path), parameterGaps(tool)]).toEqual([[['description']], []]);
  });

  it.each([
    ['input/source', 'def ('],
    ['input/limit', `x = ${'['.repeat(5000)}${']'.repeat(5000)}`],
  ])('with %s', async (rule, source) => {
    const { problems } = await read(`${HEADER}@mcp.tool()\ndef f(): ...\n${source}`);
    expect(problems.map((problem) => problem.rule)).toEqual([rule]);
  });

  it.each([
    ['a string that doubles', 's = "x"\nfor i in range(99): s += s', 'description=s'],
    ['a list that doubles', 's = [1]\nfor i in range(99): s = s + s', 'annotations={"title": s}'],
    ['shared parts that double', 's = [1]\nfor i in range(99): s = [s, s]', 'annotations={"title": s}'],
    ['a dict that holds itself', 's = {}\ns["a"] = s', 'annotations={"title": s}'],
    ['endless recursion', 'def g(): return g() + g()', 'description=g()'],
  ])('rather than follow %s', async (_, source, option) => {
    const { tools, unnamed, problems } = await read(`${HEADER}${source}\n@mcp.tool(${option})\ndef f(): ...`);
    expect([...unnamed, ...problems, ...tools.flatMap(({ gaps }) => gaps)]).not.toEqual([]);
  });
});

describe('a handler', () => {
  const HELPERS = `${HEADER}
def send(method, path):
    return httpx.AsyncClient().request(method, path)
def by_name(path, method="get"):
    return getattr(requests, method.lower())(path)
def by_branch(method):
    if method == "DELETE": return httpx.delete("u")
    return httpx.get("u")
def timed(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs): return function(*args, **kwargs)
    return wrapper
class Api:
    def __init__(self):
        self.session = requests.Session()
        self.token = None
    def sign_in(self, token): self.token = token
    def drop(self, id): self.session.delete(f"/{id}")
    def delete(self): "Only by name."
api = Api()
class Scratch:
    def __enter__(self): ...
    def __exit__(self, *error): os.rmdir("scratch")
PENDING = []
connection = None
def connect():
    global connection
    connection = acme.connect()
def recurse(n): return n and (recurse(n) or recurse(n))
`;
  const writeOf = async (body) => {
    const [{ handler }] = (await read(`${HELPERS}@mcp.tool()\n@timed\nasync def f(p: str):\n    ${body}`)).tools;
    const [write] = handler.operations.filter(isWrite);
    expect(handler.isCutShort).toBe(false);
    return write && `${write.way.map(({ name }) => name).join(' > ')} ${write.what}`;
  };

  it.each([
    ['with open(p, "a") as file: pass', 'open writes a file'],
    ['(Path(p) / "a").open(mode="wb")', '(Path(p) / "a").open writes a file'],
    ['Path(p).resolve().write_text("")', 'Path(p).resolve().write_text writes a file'],
    ['if p: [shutil.rmtree(x) for x in p.split()]', 'shutil.rmtree removes a file'],
    ['await asyncio.to_thread(os.remove, p)', 'asyncio.to_thread removes a file'],
    ['api.drop(p)', 'api.drop > self.session.delete sends an HTTP DELETE'],
    ['client: Api = acme.context().api; client.drop(p)', 'client.drop > self.session.delete sends an HTTP DELETE'],
    ['await send("GET", p); await send("PATCH", p)', 'send > httpx.AsyncClient().request sends an HTTP PATCH'],
    ['by_name(p, method="PUT")', 'by_name > getattr(requests, method.lower()) sends an HTTP PUT'],
    ['by_branch("DELETE")', 'by_branch > httpx.delete sends an HTTP DELETE'],
    ['async with httpx.AsyncClient() as c: await c.put(p)', 'c.put sends an HTTP PUT'],
    ['import urllib.request as u; u.urlopen(u.Request(p, method="PUT"))', 'u.urlopen sends an HTTP PUT'],
    ['assert os.unlink(p) is None', 'os.unlink removes a file'],
    ['Path(p).replace("b")', 'Path(p).replace writes a file'],
    ['os.open(p, os.O_CREAT | os.O_WRONLY)', 'os.open writes a file'],
    ['import tarfile; tarfile.open(p, "w:gz")', 'tarfile.open writes a file'],
    ['acme.frame().to_csv(p)', 'acme.frame().to_csv writes a file'],
    ['import http; send(http.HTTPMethod.PUT, p)', 'send > httpx.AsyncClient().request sends an HTTP PUT'],
    [
      '(lambda verb: acme.go(p, method=verb))("PUT")',
      'lambda verb: acme.go(p, method=verb) > acme.go sends an HTTP PUT',
    ],
    ['p.client.delete(f"/notes/{p}")', 'p.client.delete sends an HTTP DELETE'],
    ['acme.Thread(target=api.drop)', 'acme.Thread > self.session.delete sends an HTTP DELETE'],
    ['with Scratch(): pass', 'Scratch() > os.rmdir removes a file'],
    ['for name in PENDING: os.remove(name)', 'os.remove removes a file'],
    ['if not api.token: return\n    os.remove(p)', 'os.remove removes a file'],
    ['if connection is not None: os.remove(p)', 'os.remove removes a file'],
    ['raise ValueError(os.unlink(p))', 'os.unlink removes a file'],
  ])('writes in: %s', async (body, chain) => {
    expect(await writeOf(body)).toBe(chain);
  });

  it.each([
    'open(p).read(); open(p, "rb"); Path(p).open()',
    'await send("POST", p); requests.post(p)',
    'import subprocess; subprocess.run(["ls", p])',
    'by_name(p); by_branch("GET"); api.delete()',
    'p.replace("a", "b"); [].remove(p); asyncio.Queue().put(p); Path(p).name.replace("a", "b")',
    'def unused(): os.remove(p)',
    'recurse(p)',
    'waited = 0\n    while waited < 900: waited += len([str(n) for n in range(900)][:1])',
    'open(os.devnull, "w"); open("/dev/stderr", "w"); acme.frame().to_csv(index=False)',
    'import io, zipfile; zipfile.ZipFile(io.BytesIO(), "w")',
    'requests.Session().cookies.delete(p); acme.log.info("sent", method="PUT")',
  ])('does not in: %s', async (body) => {
    expect(await writeOf(body)).toBeUndefined();
  });

  it("uses what the lifespan gives it, and is not blamed for the lifespan's own writes", async () => {
    const source = `${HELPERS}
from mcp.server.fastmcp import Context
async def lifespan(server):
    open("pid", "w")
    yield {"api": Api()}
app = FastMCP("app", lifespan=lifespan)
@app.tool()
def f(ctx: Context): ctx.request_context.lifespan_context["api"].drop(1)`;
    const [{ handler }] = (await read(source)).tools;
    expect(handler.operations.filter(isWrite).map(({ what }) => what)).toEqual(['sends an HTTP DELETE']);
  });

  it('is read when the decorator of its list is kept in a variable', async () => {
    const source = `from mcp import types
from mcp.server import Server
server = Server("test")
async def lister(): return [types.Tool(name="a", inputSchema={})]
register = server.list_tools()
register(lister)`;
    expect((await read(source)).tools).toHaveLength(1);
  });

  it('is followed from `request_handlers`', async () => {
    const source = `import os
from mcp import types
from mcp.server import Server
server = Server("test")
def lister(request): return types.ServerResult(types.ListToolsResult(tools=[types.Tool(name=n, inputSchema={}) for n in "ab"]))
def caller(request):
    if request.params.name == "b": os.remove("b")
server.request_handlers[types.ListToolsRequest] = lister
server.request_handlers[types.CallToolRequest] = caller`;
    expect((await read(source)).tools.map(({ handler }) => handler.operations.filter(isWrite).length)).toEqual([0, 1]);
  });

  it('shares a helper with another', async () => {
    const tools = ['a', 'b'].map((name) => `@mcp.tool()\ndef ${name}(p: str): drop(p)\n`).join('');
    const declared = await read(`${HEADER}def drop(p): os.remove(p)\n${tools}`);
    expect(declared.tools.map(({ handler }) => handler.operations.filter(isWrite)[0]?.what)).toEqual([
      'removes a file',
      'removes a file',
    ]);
  });

  it.each([
    'if name == "a": os.stat(args["p"])\n    elif name in ("b", "c"): os.remove(args["p"])',
    'match name:\n        case "a": return\n        case _: os.remove(args["p"])',
    '{"a": os.stat, "b": os.remove}[name](args["p"])',
    'if name == "a":\n        try: return os.stat(args["p"])\n        except OSError: raise\n    os.remove(args["p"])',
  ])('that serves all tools is followed by name: %s', async (body) => {
    const source = `${lowLevel('return [Tool(name=n, inputSchema={}) for n in "ab"]')}@server.call_tool()\ndef call(name, args):\n    ${body}`;
    expect((await read(source)).tools.map(({ handler }) => handler.operations.filter(isWrite)[0]?.what)).toEqual([
      undefined,
      'removes a file',
    ]);
  });
});

it.each([
  ['1.4.1', false],
  ['1.12.0', true],
])('whether a low-level server that locks `mcp` %s validates calls: %s', async (version, isValidated) => {
  const { tools } = await readPython({
    'pyproject.toml': 'dependencies = ["mcp>=1.0.0"]',
    'uv.lock': `[[package]]\nname = "mcp"\nversion = "${version}"\n`,
    'server.py': `from mcp.server import Server
from mcp.types import Tool
server = Server("notes")
@server.list_tools()
async def tools(): return [Tool(name="find", inputSchema={"type": "object"})]
@server.call_tool()
async def call(name, arguments): return []`,
  });
  expect(tools.map((tool) => Boolean(tool.isValidated))).toEqual([isValidated]);
});
