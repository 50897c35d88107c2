import type * as TreeSitter from 'web-tree-sitter';
// @ts-expect-error Only the CommonJS build works in the bundle, and it has no types under its own path.
import commonJsBuild from '../../../node_modules/web-tree-sitter/web-tree-sitter.cjs';
import type { SourceFile, Span } from '../../model/source.js';
import { GRAMMAR } from './grammar.js';
import { sharedTree } from '../source/trees.js';

const treeSitter: typeof TreeSitter = commonJsBuild;

/** A node of tree-sitter-python's grammar. Each part is fetched from WebAssembly once, and only if it is asked for. */
export class Node {
  readonly type: string;
  readonly text: string;
  readonly at: Span;
  #children: readonly Node[] | undefined;
  #fields: Map<string, readonly Node[]> | undefined;

  constructor(
    private readonly raw: TreeSitter.Node,
    private readonly file: SourceFile,
    /** For code inside a string: the string. */
    private readonly quoted?: Span,
  ) {
    const { startIndex: start, endIndex: end } = raw;
    this.type = raw.type;
    this.text = file.text.slice(start, end);
    this.at = quoted ?? { file, start, end };
  }

  /** The named ones, without comments. */
  get children(): readonly Node[] {
    return (this.#children ??= this.#wrap(this.raw.namedChildren));
  }

  fields(name: string): readonly Node[] {
    this.#fields ??= new Map();
    if (!this.#fields.has(name)) this.#fields.set(name, this.#wrap(this.raw.childrenForFieldName(name)));
    return this.#fields.get(name)!;
  }

  field(name: string): Node | undefined {
    return this.fields(name)[0];
  }

  #wrap(nodes: readonly TreeSitter.Node[]): Node[] {
    return nodes
      .map((raw) => new Node(raw, this.file, this.quoted))
      .filter(({ type }) => type !== 'comment' && type !== 'line_continuation');
  }
}

export interface SyntaxFault {
  readonly fault: string;
  readonly at: Span;
}

/** Recovery from errors can take quadratic time. */
const LONGEST_PARSE_MS = 10_000;
/** So can a run of comments. Blanking a line that holds no delimiter is safe even inside a string. */
const PLAIN_COMMENT = /^[ \t]*#(?!.*(?:'''|"""))[^{}\\\r\n]*$/gm;

let grammar: Promise<TreeSitter.Language> | undefined;

async function loadGrammar(): Promise<TreeSitter.Language> {
  await treeSitter.Parser.init();
  return treeSitter.Language.load(GRAMMAR);
}

/** The library frees a tree once nothing refers to its nodes. */
export class Parser {
  readonly #parser = new treeSitter.Parser();

  static async create(): Promise<Parser> {
    const language = await (grammar ??= loadGrammar());
    const parser = new Parser();
    parser.#parser.setLanguage(language);
    return parser;
  }

  parse(file: SourceFile, quoted?: Span): Node | SyntaxFault {
    const text = file.text.replace(PLAIN_COMMENT, (comment) => ' '.repeat(comment.length));
    const deadline = performance.now() + LONGEST_PARSE_MS;
    this.#parser.reset();
    const parse = (): TreeSitter.Tree | null =>
      this.#parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
    const tree = quoted ? parse() : sharedTree(file, parse);
    if (!tree) return { fault: 'it takes too long to parse', at: { file, start: 0, end: 0 } };
    let node = tree.rootNode;
    if (!node.hasError) return new Node(node, file, quoted);
    for (let inner: typeof node | undefined = node; inner; inner = node.children.find(({ hasError }) => hasError)) {
      node = inner;
    }
    return { fault: 'it is not valid Python', at: { file, start: node.startIndex, end: node.startIndex } };
  }
}
