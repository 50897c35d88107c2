import {
  createLangiumParser,
  DefaultTokenBuilder,
  type Grammar,
  type LangiumCoreServices,
  type Lexer,
  type LexerResult,
  type ParseResult,
} from 'langium';
import { type File, reflection } from './generated/ast.js';
import { ContractsGrammar } from './generated/grammar.js';
import { ContractsLanguageMetaData } from './generated/module.js';

export type Token = LexerResult['tokens'][number];
export type TokenType = Token['tokenType'];

export interface Parser {
  /** By keyword or terminal name. */
  readonly tokenTypes: ReadonlyMap<string, TokenType>;
  parse(tokens: Token[]): ParseResult<File>;
}

export const RESERVED: ReadonlySet<string> = new Set(['not', 'true', 'false', 'null']);

/** Takes tokens from our scanner, so that a file is parsed one declaration at a time and within limits. */
class FedLexer implements Lexer {
  readonly definition: Record<string, TokenType>;
  tokens: Token[] = [];

  constructor(grammar: Grammar) {
    const types = new DefaultTokenBuilder().buildTokens(grammar) as TokenType[];
    this.definition = Object.fromEntries(types.map((type) => [type.name, type]));
    for (const type of types) {
      if (/^[a-z]/.test(type.name) && !RESERVED.has(type.name)) type.CATEGORIES = [this.definition.ID!];
    }
  }

  tokenize(): LexerResult {
    return { tokens: this.tokens, errors: [], hidden: [] };
  }
}

/** Only the services that Langium's parser reads. Its default modules would load a whole language server. */
function createParser(): Parser {
  const grammar = ContractsGrammar();
  const lexer = new FedLexer(grammar);
  const services = {
    Grammar: grammar,
    LanguageMetaData: ContractsLanguageMetaData,
    shared: { AstReflection: reflection, profilers: {} },
    references: {},
    parser: {
      Lexer: lexer,
      // Literals keep their spelling; the lowering reads them as JSON.
      ValueConverter: { convert: (text: string) => text },
      ParserConfig: { recoveryEnabled: false, maxLookahead: 2 },
      ParserErrorMessageProvider: {
        // syntax-error.ts words the message; all it needs from here is the token that was expected.
        buildMismatchTokenMessage: ({ expected }: { expected: TokenType }) => expected.name,
        buildNotAllInputParsedMessage: () => '',
        buildNoViableAltMessage: () => '',
        buildEarlyExitMessage: () => '',
      },
    },
  };
  const langiumParser = createLangiumParser(services as unknown as LangiumCoreServices);
  return {
    tokenTypes: new Map(Object.entries(lexer.definition)),
    parse(tokens) {
      lexer.tokens = tokens;
      return langiumParser.parse<File>('');
    },
  };
}

let parser: Parser | undefined;

export function sharedParser(): Parser {
  return (parser ??= createParser());
}
