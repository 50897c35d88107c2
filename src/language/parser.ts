import {
  createDefaultCoreModule,
  createDefaultSharedCoreModule,
  DefaultTokenBuilder,
  EmptyFileSystem,
  inject,
  type LangiumCoreServices,
  type Lexer,
  type LexerResult,
  type ParseResult,
} from 'langium';
import type { File } from './generated/ast.js';
import { ContractsGeneratedModule, ContractsGeneratedSharedModule } from './generated/module.js';

export type Token = LexerResult['tokens'][number];
export type TokenType = Token['tokenType'];

export interface Parser {
  /** By keyword or terminal name. */
  readonly tokenTypes: ReadonlyMap<string, TokenType>;
  parse(tokens: Token[]): ParseResult<File>;
}

const RESERVED = new Set(['not', 'true', 'false', 'null']);

/** Takes tokens from our scanner, so that a file is parsed one declaration at a time and within limits. */
class FedLexer implements Lexer {
  readonly definition: Record<string, TokenType>;
  tokens: Token[] = [];

  constructor({ Grammar }: LangiumCoreServices) {
    const types = new DefaultTokenBuilder().buildTokens(Grammar) as TokenType[];
    this.definition = Object.fromEntries(types.map((type) => [type.name, type]));
    for (const type of types) {
      if (/^[a-z]/.test(type.name) && !RESERVED.has(type.name)) type.CATEGORIES = [this.definition.ID!];
    }
  }

  tokenize(): LexerResult {
    return { tokens: this.tokens, errors: [], hidden: [] };
  }
}

function createParser(): Parser {
  const shared = inject(createDefaultSharedCoreModule(EmptyFileSystem), ContractsGeneratedSharedModule);
  const services = inject(createDefaultCoreModule({ shared }), ContractsGeneratedModule, {
    parser: {
      Lexer: (core: LangiumCoreServices) => new FedLexer(core),
      // Literals keep their spelling; the lowering reads them as JSON.
      ValueConverter: () => ({ convert: (text: string) => text }),
      ParserConfig: () => ({ recoveryEnabled: false, maxLookahead: 2 }),
      ParserErrorMessageProvider: () => ({
        // syntax-error.ts words the message; all it needs from here is the token that was expected.
        buildMismatchTokenMessage: ({ expected }: { expected: TokenType }) => expected.name,
        buildNotAllInputParsedMessage: () => '',
        buildNoViableAltMessage: () => '',
        buildEarlyExitMessage: () => '',
      }),
    },
  });
  const { Lexer: lexer, LangiumParser: langiumParser } = services.parser;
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
