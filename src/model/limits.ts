const MEGABYTE = 1024 * 1024;

/** Input past one of these is refused by name. docs/security.md lists them. */
export const LIMITS = {
  contractsFileBytes: 8 * MEGABYTE,
  snapshotBytes: 32 * MEGABYTE,
  snapshotPages: 10_000,
  configBytes: MEGABYTE,
  /** In one glob of the configuration, where each can multiply the work of a match. */
  globWildcards: 5,
  /** For reading a server's source: all of it, more for each character that is parsed, and one handler. */
  stepsPerServer: 5_000_000,
  stepsPerCharacter: 4,
  stepsPerRequest: 400_000,
  /** The undecided branches that a call may take with nothing of a server to show for them. */
  fruitlessForks: 30_000,
  callDepth: 160,
  loopRounds: 20_000,
  listItems: 200_000,
  builtTextLength: 1_000_000,
  /** Of one definition from source, with each shared part counted wherever it stands. */
  partsPerDefinition: 250_000,
  /** The words, signs and line breaks in one source file, which bound the size of its tree. */
  sourceTokens: 1_000_000,
  /** A class takes far more room than its words. */
  sourceClasses: 20_000,
  /** Of a source file that is parsed, and of one that is searched for a mention of MCP. */
  sourceFileBytes: 8 * MEGABYTE,
  searchedFileBytes: 128 * MEGABYTE,
  jsonContractBytes: 256 * 1024,
  jsonContractSchemaBytes: 128 * 1024,
  jsonContractExamples: 50,
  /** Of a line that `guard` relays, and of a file that `build` or `verify` reads back. */
  messageBytes: 64 * MEGABYTE,
  builtFileBytes: 256 * MEGABYTE,
  /** Of what a client sends `guard` over HTTP. */
  requestBodyBytes: 16 * MEGABYTE,
  /** From one client on stdio; `guard` reads on when one has been answered. */
  openRequests: 4096,
  /** Of processor time, for judging one value by one JSON Schema: for a small value, and for the largest. */
  validationSeconds: 1,
  largeValidationSeconds: 8,
  jsonDepth: 128,
  jsonValues: 1_500_000,
  /** The kinds of value that one schema's `anyOf`, `oneOf` and `allOf` multiply out to. */
  schemaVariants: 10_000,
  bracketDepth: 32,
  tokensPerDeclaration: 100_000,
  problemsPerFile: 100,
  /** Of an expression or a type, once every name in it is expanded. */
  expandedSize: 50_000,
  expandedDepth: 200,
  /** Summed over all uses of named types and scopes. */
  expandedPerFile: 3_000_000,
  scopeChoices: 256,
  /** In UTF-16 units, of a value that an SQL constraint judges. */
  sqlLength: 100_000,
  /** Of its parse tree. The parser's own limit differs from one version of Node to the next. */
  sqlDepth: 1000,
  /** Words and operators in one chain, in MySQL, SQLite and SQL Server. */
  sqlChain: 400,
  /** Of one tool, nested fields included, once `$ref`s are expanded. */
  parametersPerTool: 10_000,
} as const;
