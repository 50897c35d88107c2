import { describe, expect, it } from 'vitest';
import { textOf } from '../src/model/source.js';
import { readDeclarations } from '../src/source/read.js';
import { checkFiles, findingsIn, workspaceOf } from './support/memory.js';
import { respelt } from './support/respell.js';

const OFFICIAL = ['github.com/modelcontextprotocol/go-sdk/mcp', 'github.com/google/jsonschema-go/jsonschema'];
const MARK3LABS = ['github.com/mark3labs/mcp-go/mcp', 'github.com/mark3labs/mcp-go/server'];
const STANDARD = ['context', 'encoding/json', 'flag', 'os', 'reflect', 'time'];

/** A tag is written between `'`, since the source is in backquotes. */
function file(name, imports, code) {
  return `package ${name}\n\nimport (\n${imports.map((path) => `\t"${path}"\n`).join('')})\n\n${code.replaceAll("'", '`')}\n`;
}

const official = (main, top = '', imports: string[] = []) => ({
  'go.mod': 'module example.com/notes\n\nrequire github.com/modelcontextprotocol/go-sdk v1.7.0\n',
  'main.go': file(
    'main',
    [...STANDARD, ...OFFICIAL, ...imports],
    `${top}
func run[In any](_ context.Context, _ *mcp.CallToolRequest, in In) (*mcp.CallToolResult, any, error) { return nil, nil, nil }
func main() {
\ts := mcp.NewServer(nil, nil)
\t${main}
\ts.Run(context.Background(), &mcp.StdioTransport{})
}`,
  ),
});

const mcpGo = (main, top = '', version = '0.56.0', imports: string[] = []) => ({
  'go.mod': `module example.com/notes\n\nrequire github.com/mark3labs/mcp-go v${version}\n`,
  'main.go': file(
    'main',
    [...STANDARD, ...MARK3LABS, ...imports],
    `${top}\nfunc main() {\n\ts := server.NewMCPServer("notes", "1")\n\t${main}\n\tserver.ServeStdio(s)\n}`,
  ),
});

async function read(files) {
  const workspace = workspaceOf(files);
  return (await readDeclarations(workspace, workspace.list(), { functions: [], followsHandlers: true }))!;
}

const STRUCT = `type Paging struct { Page uint8 'json:"page,omitempty"' }
type Kind string
type Input struct {
\t*Paging
\tKind Kind 'json:"kind" jsonschema:"which one"'
\tTags []string 'json:"tags,omitzero"'
\tSince *time.Time
\tSkipped string 'json:"-"'
\thidden int
}`;
const TAGGED = `type Input struct {
\tSort string 'json:"sort,omitempty" jsonschema:"required,enum=up,enum=down,description=up\\\\, or down"'
\tLimit int 'json:"limit" jsonschema:"minimum=1"'
}`;
const SORT = { type: 'string', enum: ['up', 'down'], description: 'up, or down' };

/** Each server, and the names of its tools with their parameters. A `?` marks one that is optional. */
const SERVERS = {
  'a struct that is copied for each name': [
    official(`base := mcp.Tool{InputSchema: json.RawMessage('{"type":"object","properties":{"id":{}}}')}
\tvar all []mcp.Tool
\tfor _, name := range []string{"a", "b"} {
\t\tbase.Name = name
\t\tall = append(all, base)
\t}
\tfor i := range all {
\t\ts.AddTool(&all[i], nil)
\t}`),
    ['a id?', 'b id?'],
  ],
  'many tools, each behind a setting': [
    official(`var kept []*mcp.Tool
\tfor _, name := range []string{${Array.from({ length: 80 }, (_, place) => `"t${place}"`).join(', ')}} {
\t\tif os.Getenv(name) != "" {
\t\t\tkept = append(kept, &mcp.Tool{Name: name})
\t\t}
\t}
\tfor i := range kept {
\t\tmcp.AddTool(s, kept[i], run[struct{}])
\t}`),
    Array.from({ length: 80 }, (_, place) => `t${place}`),
  ],
  'a flag that a package fills in': [
    mcpGo(
      `var writes bool\n\tflag.BoolVar(&writes, "writes", false, "")\n\tif writes {\n\t\ts.AddTool(mcp.NewTool("drop"), nil)\n\t}`,
    ),
    ['drop'],
  ],
  'a registry that blank imports fill, behind an interface': [
    {
      ...official(
        'for _, set := range registry.All {\n\t\tmcp.AddTool(s, &mcp.Tool{Name: set.Name()}, run[any])\n\t}',
        'import _ "example.com/notes/find"',
        ['example.com/notes/go-registry'],
      ),
      'go-registry/all.go': file('registry', [], 'type Set interface{ Name() string }\nvar All = map[string]Set{}'),
      'find/find.go': file(
        'find',
        ['example.com/notes/go-registry'],
        'type set struct{}\nfunc (set) Name() string { return "find" }\nfunc init() { registry.All["find"] = set{} }',
      ),
      'scripts/docs/main.go': file(
        'main',
        OFFICIAL,
        'func main() { mcp.NewServer(nil, nil).AddTool(&mcp.Tool{Name: "sample"}, nil) }',
      ),
    },
    ['find'],
  ],
  'a field with the name of a variable that changes': [
    official('Name := mcp.Tool{}\n\tName.Title = "a"\n\tmcp.AddTool(s, &mcp.Tool{Name: Name.Title}, run[any])'),
    ['a'],
  ],
  "an option of the server's own, and a helper that may fail": [
    mcpGo(
      'tool, err := build("a")\n\tif err != nil {\n\t\tpanic(err)\n\t}\n\ts.AddTools(server.ServerTool{Tool: tool})',
      `func paged() mcp.ToolOption {
\treturn func(t *mcp.Tool) { mcp.WithNumber("page")(t); t.InputSchema.Required = append(t.InputSchema.Required, "page") }
}
func build(name string) (mcp.Tool, error) {
\tif _, err := os.Stat(name); err != nil {
\t\treturn mcp.Tool{}, err
\t}
\treturn mcp.NewTool(name, paged(), mcp.WithString("q")), nil
}`,
    ),
    ['a page q?'],
  ],
  'a type parameter that is handed on, and an expression in `new`': [
    official(
      'add(s, "a", func(in Input) {})',
      `${STRUCT}
func schemaOf[T any]() *jsonschema.Schema {
\tschema, _ := jsonschema.For[T](nil)
\tschema.Properties["kind"].MaxLength = new(2 * 5)
\tdelete(schema.Properties, (*new([]string{"tags"}))[0])
\treturn schema
}
func add[T any](s *mcp.Server, name string, _ func(T)) { s.AddTool(&mcp.Tool{Name: name, InputSchema: schemaOf[T]()}, nil) }`,
    ),
    ['a page? kind Since'],
  ],
  'a function that only a framework calls': [
    mcpGo(
      'fx.Invoke(Register)',
      `func Register(s *server.MCPServer) { s.AddTool(mcp.NewTool("late"), nil) }
func Unused(s *server.MCPServer) { s.AddTool(mcp.NewTool("dead"), nil) }`,
      '0.56.0',
      ['go.uber.org/fx'],
    ),
    ['late'],
  ],
  'tools that are listed and set again': [
    mcpGo(`s.AddTool(mcp.NewTool("a", mcp.WithString("q")), nil)
\tvar wrapped []server.ServerTool
\tfor _, known := range s.ListTools() {
\t\twrapped = append(wrapped, server.ServerTool{Tool: known.Tool, Handler: known.Handler})
\t}
\ts.SetTools(wrapped...)
\ts.AddTool(mcp.NewTool(s.GetTool("a").Tool.Name+"2"), nil)`),
    ['a q?', 'a2'],
  ],
  'a declaration that does not parse, away from the tools': [
    mcpGo('s.AddTool(mcp.NewTool("a"), nil)', 'func other() int { return 1 +* }'),
    ['a'],
  ],
} as const;

describe('a server', () => {
  it.each(Object.entries(SERVERS))('with %s', async (_, [files, expected]) => {
    for (const source of [files, respelt(files, 1)]) {
      const { tools, unnamed, problems } = await read(source);
      const outlines = tools.map(({ name, json: { inputSchema } }: any) => {
        const { properties = {}, required = [] } = inputSchema;
        return [name, ...Object.keys(properties).map((param) => (required.includes(param) ? param : `${param}?`))].join(
          ' ',
        );
      });
      expect(outlines).toEqual(expected);
      expect([...tools.flatMap(({ gaps }) => gaps), ...unnamed, ...problems]).toEqual([]);
    }
  });
});

describe('a schema', () => {
  it('is inferred as go-sdk does, with each parameter at its field', async () => {
    const [tool] = (await read(official('mcp.AddTool(s, &mcp.Tool{Name: "a"}, run[Input])', STRUCT))).tools;
    expect(tool!.json['inputSchema']).toEqual({
      type: 'object',
      properties: {
        page: { type: 'integer', minimum: 0, maximum: 255 },
        kind: { type: 'string', description: 'which one' },
        tags: { type: ['null', 'array'], items: { type: 'string' } },
        Since: { type: ['null', 'string'] },
      },
      required: ['kind', 'Since'],
      additionalProperties: false,
    });
    expect(textOf(tool!.locate(['inputSchema', 'properties', 'tags'], 'key'))).toBe('Tags');
    expect(tool!.isValidated).toBe(true);
  });

  it('is inferred by invopop in an older mcp-go', async () => {
    const [tool] = (
      await read(mcpGo('s.AddTool(mcp.NewTool("a", mcp.WithInputSchema[Input]()), nil)', TAGGED, '0.43.0'))
    ).tools;
    expect(tool!.json).toMatchObject({
      inputSchema: { properties: { sort: SORT, limit: { type: 'integer', minimum: 1 } }, required: ['sort', 'limit'] },
      annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true },
    });
    expect(tool!.isValidated).toBe(false);
  });

  it('is found by reflection on a handler', async () => {
    const main = `reflector := jsonschema.Reflector{RequiredFromJSONSchemaTags: true, DoNotReference: true}
\tbytes, _ := json.Marshal(reflector.ReflectFromType(reflect.TypeOf(func(int, Input) {}).In(1)))
\ts.AddTool(mcp.NewToolWithRawSchema("a", "", bytes), nil)`;
    const [tool] = (await read(mcpGo(main, TAGGED, '0.56.0', ['github.com/invopop/jsonschema']))).tools;
    expect(tool!.json['inputSchema']).toMatchObject({ properties: { sort: SORT }, required: ['sort'] });
  });

  it('is read from an embedded file', async () => {
    const files = mcpGo(
      's.AddTool(mcp.NewToolWithRawSchema("a", "", schema), nil)',
      '//go:embed a.json\nvar schema []byte',
    );
    const [tool] = (await read({ ...files, 'a.json': '{"type": "object", "properties": {"id": {}}}' })).tools;
    expect(tool!.locate(['inputSchema', 'properties', 'id'], 'key')).toMatchObject({
      file: { path: 'a.json' },
      start: 34,
    });
  });

  it('has a conditional parameter, and the words that a setting could replace', async () => {
    const main = `words, isSet := os.LookupEnv("WORDS")
\tif !isSet {
\t\twords = "Finds."
\t}
\toptions := []mcp.ToolOption{mcp.WithDescription(words)}
\tif os.Getenv("MORE") != "" {
\t\toptions = append(options, mcp.WithString("more", mcp.Required()))
\t}
\ts.AddTool(mcp.NewTool("a", options...), nil)`;
    expect((await read(mcpGo(main))).tools).toMatchObject([
      { json: { description: 'Finds.' }, conditional: ['more'], gaps: [] },
    ]);
  });
});

it('reads prompts, resources and instructions', async () => {
  const { prompts, resources, instructions } = await read(
    mcpGo(`server.WithInstructions("Be brief.")
\ts.AddPrompt(mcp.NewPrompt("sum", mcp.WithArgument("id", mcp.RequiredArgument())), nil)
\ts.AddResourceTemplate(mcp.NewResourceTemplate("note://{id}", "note"), nil)`),
  );
  expect([...prompts!, ...resources!].map(({ json }) => json)).toEqual([
    { name: 'sum', arguments: [{ name: 'id', required: true }] },
    { name: 'note', uriTemplate: 'note://{id}' },
  ]);
  expect(instructions).toMatchObject([{ text: 'Be brief.' }]);
});

it('reads a server through another module of the repository, which is none itself', async () => {
  const serve =
    'func Serve(name string) { server.NewMCPServer("", "").AddTool(mcp.NewTool(name, mcp.WithDescription("A.")), nil) }';
  const files = {
    'kit/go.mod': 'module example.com/kit\nrequire github.com/mark3labs/mcp-go v0.56.0',
    'kit/kit.go': file('kit', MARK3LABS, serve),
    'app/go.mod': 'module example.com/app',
    'app/main.go': file('main', ['example.com/kit'], 'func main() { kit.Serve("a") }'),
    'app/a.contracts': 'tool b { effect read }',
  };
  const findings = await findingsIn(files);
  expect(findings).toContain('drift/no-contract a');
  expect(findings.filter((finding) => finding.startsWith('input/'))).toEqual([]);
});

describe('what is not read never passes', () => {
  const acme = ['example.com/acme'];
  const KNOWN = 's.AddTool(mcp.NewTool("a"), nil)\n\t';
  it.each([
    [
      'an option of a package',
      mcpGo('s.AddTool(mcp.NewTool("a", acme.Paged()), nil)', '', '0.56.0', acme),
      'input/unknown-parameters a',
    ],
    [
      'an embedded type of a package',
      official('mcp.AddTool(s, &mcp.Tool{Name: "a"}, run[Input])', 'type Input struct{ acme.Paging }', acme),
      'input/unknown-parameters a',
    ],
    [
      'a server that is handed to a package',
      mcpGo(`${KNOWN}acme.Install(s)`, '', '0.56.0', acme),
      'input/unknown-name',
    ],
    [
      'a second library',
      mcpGo(`${KNOWN}gomcp.New().RegisterTool("b")`, '', '0.56.0', ['example.com/gomcp']),
      'input/unknown-name',
    ],
    [
      'another library alone',
      { 'main.go': file('main', ['example.com/gomcp'], 'func main() { gomcp.New().RegisterTool("b") }') },
      'input/unread-server',
    ],
    ['a registration that does not parse', mcpGo(KNOWN, 'func more() { s.AddTool(+) }'), 'input/source'],
  ])('%s', async (_, files, finding) => {
    expect(await findingsIn({ ...files, 'a.contracts': 'tool a { effect destructive }' })).toContain(finding);
  });
});

it('takes no argument that is copied under another name for a parameter of that name', async () => {
  const handler = `func(_ context.Context, r mcp.CallToolRequest) (*mcp.CallToolResult, error) {
\tshort := map[string]any{}
\tfor key, value := range r.GetArguments() {
\t\tshort[strings.TrimPrefix(key, "dns_")] = value
\t}
\treturn mcp.NewToolResultText(short["name"].(string)), nil
}`;
  const files = mcpGo(
    `s.AddTool(mcp.NewTool("a", mcp.WithString("dns_name", mcp.Required())), ${handler})`,
    '',
    '0.56.0',
    ['strings'],
  );
  expect(await findingsIn(files)).toEqual(['drift/no-contract a']);
});

it("reads a tool that is handed to a wrapper of the SDK, beside the wrapper's gap", async () => {
  const main = 'traced.RegisterTool(nil, &mcp.Tool{Name: "a"}, run[struct{ ID string }])';
  const { tools, unnamed } = await read(official(main, '', ['example.com/mcp/traced']));
  expect(tools.map(({ json }) => json)).toMatchObject([{ name: 'a', inputSchema: { required: ['ID'] } }]);
  expect(unnamed).toHaveLength(1);
});

it.each([
  ['0.18.0', undefined],
  ['0.56.0', true],
])('mcp-go %s serves the default `destructiveHint` %s', async (version, hint) => {
  const [tool] = (await read(mcpGo('s.AddTool(mcp.NewTool("a"), nil)', '', version))).tools;
  expect(tool.json.annotations?.destructiveHint).toBe(hint);
});

it('offers a test in the handler for a constraint that nothing enforces', async () => {
  const { findings } = await checkFiles({
    ...mcpGo('s.AddTool(mcp.NewTool("a", mcp.WithString("x")), nil)'),
    'a.contracts': 'tool a { effect destructive  param x?: string @ max_length(5) }',
  });
  expect(findings.find(({ rule }) => rule === 'drift/unenforced')?.help).toMatch(/^check it in the handler/);
});
