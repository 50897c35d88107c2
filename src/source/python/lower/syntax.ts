import { existsSync, readFileSync } from 'node:fs';
import type * as TreeSitter from 'web-tree-sitter';
// @ts-expect-error Only the CommonJS build works in the bundle, and it has no types under its own path.
import commonJsBuild from '../../../../node_modules/web-tree-sitter/web-tree-sitter.cjs';
import type { Problem } from '../../../model/finding.js';
import { type SourceFile, type Span, startOf } from '../../../model/source.js';
import { sourceProblem } from '../../sources.js';

const treeSitter: typeof TreeSitter = commonJsBuild;

/** A node of tree-sitter-python's grammar. Each part is fetched from WebAssembly once, and only if it is asked for. */
export class Syntax implements Span {
  readonly type: string;
  readonly text: string;
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
  #children: readonly Syntax[] | undefined;

  constructor(
    private readonly raw: TreeSitter.Node,
    private readonly source: SourceFile,
    /** For code inside a string: the string. */
    private readonly quoted?: Span,
  ) {
    const { startIndex, endIndex } = raw;
    this.type = raw.type;
    this.text = source.text.slice(startIndex, endIndex);
    this.file = quoted?.file ?? source;
    this.start = quoted?.start ?? startIndex;
    this.end = quoted?.end ?? endIndex;
  }

  /** The named ones, without comments. */
  get children(): readonly Syntax[] {
    return (this.#children ??= this.#wrap(this.raw.namedChildren));
  }

  fields(name: string): readonly Syntax[] {
    return this.#wrap(this.raw.childrenForFieldName(name));
  }

  field(name: string): Syntax | undefined {
    const raw = this.raw.childForFieldName(name);
    return raw ? new Syntax(raw, this.source, this.quoted) : undefined;
  }

  descendants(types: string[]): readonly Syntax[] {
    return this.#wrap(this.raw.descendantsOfType(types));
  }

  #wrap(nodes: readonly TreeSitter.Node[]): Syntax[] {
    return nodes
      .map((raw) => new Syntax(raw, this.source, this.quoted))
      .filter(({ type }) => type !== 'comment' && type !== 'line_continuation');
  }
}

/** Recovery from errors can take quadratic time. */
const LONGEST_PARSE_MS = 10_000;
/** So can a run of comments. Blanking a line that holds no delimiter is safe even inside a string. */
const PLAIN_COMMENT = /^[ \t]*#(?!.*(?:'''|"""))[^{}\\\r\n]*$/gm;

let parser: TreeSitter.Parser | undefined;
let loading: Promise<void> | undefined;

export function loadParser(): Promise<void> {
  const bundled = new URL('tree-sitter-python.wasm', import.meta.url);
  const installed = new URL('../../../../node_modules/tree-sitter-python/tree-sitter-python.wasm', import.meta.url);
  return (loading ??= treeSitter.Parser.init().then(async () => {
    const grammar = await treeSitter.Language.load(readFileSync(existsSync(bundled) ? bundled : installed));
    parser = new treeSitter.Parser().setLanguage(grammar);
  }));
}

/** The library frees a tree once nothing refers to its nodes. */
export function parse<T>(file: SourceFile, use: (root: Syntax) => T, quoted?: Span): T | Problem {
  const text = file.text.replace(PLAIN_COMMENT, (comment) => ' '.repeat(comment.length));
  const deadline = performance.now() + LONGEST_PARSE_MS;
  parser!.reset();
  const tree = parser!.parse(text, null, { progressCallback: () => performance.now() > deadline });
  if (!tree) return sourceProblem(startOf(file), 'it takes too long to parse');
  let node = tree.rootNode;
  if (!node.hasError) return use(new Syntax(node, file, quoted));
  for (let inner: typeof node | undefined = node; inner; inner = node.children.find(({ hasError }) => hasError))
    node = inner;
  return sourceProblem({ file, start: node.startIndex, end: node.startIndex }, 'it is not valid Python');
}
