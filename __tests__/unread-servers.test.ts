import { describe, expect, it } from 'vitest';
import { definition, type Files, snapshot } from './support/files.js';
import { checkFiles } from './support/memory.js';
import { config, probe, pullRequest, under } from './support/pull-request.js';

const RULE = 'input/unread-server';
const GOOD = under('a', probe('string'));
const RUST = { 'Cargo.toml': 'rmcp = "3"', 'src/main.rs': '#[tool(description = "Finds.")]\nfn find_notes() {}' };

async function unreadIn(files: Files) {
  const { findings } = await checkFiles({ ...GOOD, ...files });
  return findings.filter(({ rule }) => rule === RULE).map(({ subject }) => subject.server);
}

describe('a server in a language that is not read', () => {
  it.each([
    ['main.go', 'import mcp "github.com/metoro-io/mcp-golang"\ns.RegisterTool(name, words, run)'],
    ['main.go', 'import "github.com/strowk/foxy-contexts/pkg/fxctx"\nfxctx.NewTool(find, run)'],
    ['main.go', 'switch method {\ncase "tools/list":\n reply("inputSchema")'],
    ['Tools.cs', '[Description("Runs."), McpServerTool]\npublic string Run()'],
    ['Tools.cs', Buffer.from('\uFEFF[McpServerToolType]\r\nclass Tools {}', 'utf16le')],
    ['Program.cs', 'services.AddMcpServer().WithTools<Notes>();'],
    ['src/main/java/build/out/App.java', 'McpServer.sync(transport).toolCall(tool, run)'],
    ['Tools.java', '@McpTool(name = "run")'],
    ['Tools.java', 'import io.quarkiverse.mcp.server.Tool;\n@Tool String run()'],
    ['Main.kt', 'import io.modelcontextprotocol.kotlin.sdk.server.Server\nserver.addTool(name = "run") {}'],
    ['main.rs', 'use rmcp::tool;\n#[cfg(test)]\nmod tests {\n}\n#[tool]\nfn run() {}'],
    ['main.rs', 'impl ServerHandler for Notes {\n async fn list_tools(&self) {}\n}'],
    ['run.rb', 'class Run < MCP::Tool\nend'],
    ['Tools.php', "#[McpTool(name: 'run')]"],
    ['Run.php', 'use Laravel\\Mcp\\Server\\Tool;'],
    ['main.swift', 'await server.withMethodHandler(ListTools.self) { _ in }'],
  ])('is an error: %s %j', async (path, text) => {
    expect(await unreadIn({ [path]: text })).toEqual(['.']);
  });

  it.each([
    ['main.go', 'import "github.com/mark3labs/mcp-go/client"\nc.ListTools(ctx)\nsend("tools/list")'],
    ['agent.go', 'agent.AddTool(search)'],
    ['main_test.go', 'import "github.com/mark3labs/mcp-go/server"\ns.AddTool(mock)'],
    ['vendor/lib/server.go', 'import "github.com/mark3labs/mcp-go/server"\ns.AddTool(mock)'],
    ['App.cs', '// Like an [McpServerTool].\nIList<McpClientTool> tools = await client.ListToolsAsync();'],
    ['src/commonTest/Mock.kt', '@McpTool'],
    ['App.Tests/Mock.cs', '[McpServerTool]'],
    ['Chat.java', 'import io.modelcontextprotocol.client.McpSyncClient;\n@Tool String now()\nchat.tools(now)'],
    ['lib.rs', 'use rmcp::ServiceExt;\nfn list_tools() {}\n#[cfg(test)]\nmod tests {\n  #[tool]\n  fn mock() {}\n}'],
    ['app.rb', 'tools = MCP::Client.new(transport: http).tools'],
    ['main.swift', 'let (tools, _) = try await client.listTools()'],
  ])('is not this: %s %j', async (path, text) => {
    expect(await unreadIn({ [path]: text })).toEqual([]);
  });

  it("takes Spring's `@Tool` for a server's only beside the server's starter", async () => {
    const withStarter = (kind) => ({
      'b/pom.xml': `spring-ai-starter-mcp-${kind}`,
      'b/Tools.java': '@Tool void run()',
    });
    expect([await unreadIn(withStarter('server')), await unreadIn(withStarter('client'))]).toEqual([['b'], []]);
  });

  const { 'mcp-tools.json': TOOLS } = snapshot(definition('findNotes'));
  const { 'mcp-tools.json': OTHERS } = snapshot(definition('ping'));
  it.each([
    ['its own snapshot', { 'ops/mcp-tools.json': OTHERS }, []],
    ['a snapshot above that lists its tool', { 'mcp-tools.json': TOOLS }, []],
    ['a snapshot above that does not', { 'mcp-tools.json': OTHERS }, ['ops']],
    ['a snapshot of the server above', { 'mcp-tools.json': TOOLS, ...RUST }, ['ops']],
    ['a snapshot next door', { 'b/mcp-tools.json': TOOLS }, ['ops']],
    [
      'a listed snapshot',
      { 't.json': OTHERS, ...config({ servers: { s: { snapshot: 't.json', source: ['ops'] } } }) },
      [],
    ],
    ['`servers: {}`', config({ servers: {} }), ['ops']],
    ['`ignore`', config({ ignore: ['ops'] }), []],
  ])('with %s', async (_, files, unread) => {
    expect(await unreadIn({ ...under('ops', RUST), ...files })).toEqual(unread);
  });

  it('cannot be ignored by the pull request that adds it', async () => {
    const { errors } = await pullRequest(GOOD, { ...under('ops', RUST), ...config({ ignore: ['ops'] }) });
    expect(errors).toEqual([RULE]);
  });

  it('is mended by a snapshot, with no word of a weaker gate', async () => {
    const report = await pullRequest({ ...GOOD, ...under('ops', RUST) }, under('ops', probe('string')));
    expect([report.errors, report.warnings]).toEqual([[], []]);
  });
});
