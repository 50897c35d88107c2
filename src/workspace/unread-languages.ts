// Languages whose source is not read, and how a server's tools show in each. None of the signs is a client's.

export interface Sign {
  readonly declares: RegExp;
  /** For words that mean tools only beside a library: the file or its package's manifest must match this too. */
  readonly beside?: RegExp;
}

export interface UnreadLanguage {
  readonly name: string;
  readonly extension: string;
  readonly signs: readonly Sign[];
  /** The libraries that are read after all. Tools in a file that uses one are the reader's to report. */
  readonly read?: RegExp;
  /** The usual way to start a server, in its package's folder. */
  readonly start: string;
}

/** A server that uses no library branches on the method's name. */
const BY_HAND: Sign = {
  declares: /(?:\b(?:case|when) |==\s?)["']tools\/list["']|["']tools\/list["'] ?(?:=>|->)/,
  beside: /inputSchema|serverInfo/i,
};

const JVM: readonly Sign[] = [
  { declares: /@McpTool\b|\b(?:Sync|Async)ToolSpecification\b/ },
  {
    declares: /\.(?:addTools?|toolCall|tools?) ?\(/,
    beside: /\bMcp(?:Stateless)?(?:Sync|Async)?Server\b|kotlin\.sdk\.server/,
  },
  { declares: /@Tool\b/, beside: /mcp[.-]server/ },
  BY_HAND,
];

const UNREAD_LANGUAGES: readonly UnreadLanguage[] = [
  {
    name: 'Go with a library other than go-sdk and mcp-go',
    extension: '.go',
    signs: [
      {
        declares:
          /\.(?:AddTools?|Register(?:Typed)?Tools?|New(?:Server)?Tool|NewMCPServer|DefineTool)[([]|\b\w+\.Tool\("/,
        beside: /^\s*(?:require |import )?(?:\w+ )?"?[\w.-]+\/[\w./-]*(?:mcp|modelcontextprotocol|foxy-contexts)/im,
      },
      BY_HAND,
    ],
    read: /"github\.com\/(?:modelcontextprotocol\/go-sdk|mark3labs\/mcp-go)\/(?:mcp|server)"/,
    start: 'go run .',
  },
  {
    name: 'C#',
    extension: '.cs',
    signs: [
      { declares: /\bMcpServerTool(?:Type|Attribute)?\b|\bMcpToolTrigger\b|\b(?:With)?ListToolsHandler\b/ },
      { declares: /\.WithTools(?:FromAssembly)?\b/, beside: /\bAddMcpServer\b/ },
      BY_HAND,
    ],
    start: 'dotnet run',
  },
  { name: 'Java', extension: '.java', signs: JVM, start: 'java -jar server.jar' },
  { name: 'Kotlin', extension: '.kt', signs: JVM, start: 'java -jar server.jar' },
  {
    name: 'Rust',
    extension: '.rs',
    signs: [
      {
        declares: /#\[(?:\w{1,40}::)?(?:mcp_)?tool(?:_router|_box|_handler)?[(\]]|\bToolBase for\b/,
        beside: /\brmcp\b|mcp[-_](?:sdk|macros|core|attr)|turbomcp/,
      },
      { declares: /\bfn (?:list_tools|handle_list_tools_request)\b/, beside: /\bServerHandler(?:Core)? for\b/ },
      BY_HAND,
    ],
    start: 'cargo run --quiet',
  },
  {
    name: 'Ruby',
    extension: '.rb',
    signs: [
      { declares: /< ?(?:::)?(?:(?:MCP|FastMcp|ActionMCP)::Tool|ActionTool::Base)\b|\bMCP::Tool\.define\b/ },
      {
        declares: /\.(?:define_tool|register_tools?|tools_list_handler)\b/,
        beside: /\b(?:MCP|FastMcp)(?:::Server|\.mount)/,
      },
      BY_HAND,
    ],
    start: 'bundle exec ruby server.rb',
  },
  {
    name: 'PHP',
    extension: '.php',
    signs: [
      { declares: /#\[\s?[\w\\]{0,60}McpTool\b|\bLaravel\\Mcp\\Server\\Tool\b/ },
      { declares: /->(?:addTool|withTool)\(|\bMcp::tool\(/, beside: /Mcp\\(?:Server|Laravel)\b/ },
      BY_HAND,
    ],
    start: 'php server.php',
  },
  {
    name: 'Swift',
    extension: '.swift',
    signs: [{ declares: /\bwithMethodHandler\(\s{0,40}(?:MCP\.)?(?:ListTools|CallTool)\.self|@MCPTool\b/ }, BY_HAND],
    start: 'swift run',
  },
];

/** Tests and dependencies. Build output holds no such source, and a Java package may well be called `build`. */
const NOT_OWN_SOURCE = /(^|\/)(tests?|spec|vendor|\.build|[^/]*Tests?)\/|_test\.go$|(^|\/)tests\.rs$/;

const byExtension = new Map(UNREAD_LANGUAGES.map((language) => [language.extension, language]));

export function unreadLanguageOf(path: string): UnreadLanguage | undefined {
  const language = byExtension.get(path.slice(path.lastIndexOf('.')));
  return language && !NOT_OWN_SOURCE.test(path) ? language : undefined;
}
