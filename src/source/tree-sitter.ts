// The parser that the Python and Go front ends share.
import { existsSync, readFileSync } from 'node:fs';
import type * as TreeSitter from 'web-tree-sitter';
// @ts-expect-error Only the CommonJS build works in the bundle, and it has no types under its own path.
import commonJsBuild from '../../node_modules/web-tree-sitter/web-tree-sitter.cjs';
import { fileProblem, type Problem } from '../model/finding.js';
import { lazy } from '../model/lazy.js';
import { type SourceFile, type Span, startOf } from '../model/source.js';
import { code } from '../model/wording.js';
import { sourceProblem } from './sources.js';

const treeSitter: typeof TreeSitter = commonJsBuild;
const initialised = lazy(() => treeSitter.Parser.init());

/** A node of a tree-sitter grammar. Each part is fetched from WebAssembly once, and only if it is asked for. */
export class Syntax implements Span {
  readonly type: string;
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
    this.type = raw.type;
    this.file = quoted?.file ?? source;
    this.start = quoted?.start ?? raw.startIndex;
    this.end = quoted?.end ?? raw.endIndex;
  }

  get text(): string {
    return this.source.text.slice(this.raw.startIndex, this.quoted ? this.raw.endIndex : this.end);
  }

  /** The named ones, without comments. */
  get children(): readonly Syntax[] {
    return (this.#children ??= this.#wrap(this.raw.namedChildren));
  }

  /** A statement's nodes take far more room than its instructions, so each child lets go of its own after `use`. */
  mapChildren<T>(use: (child: Syntax) => T): T[] {
    return this.children.map((child) => {
      const result = use(child);
      child.#children = undefined;
      return result;
    });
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

  /** Where the first syntax error inside it lies. */
  get fault(): Span | undefined {
    let node = this.raw;
    if (!node.hasError) return undefined;
    for (let inner: typeof node | undefined = node; inner; inner = node.children.find(({ hasError }) => hasError))
      node = inner;
    return { file: this.source, start: node.startIndex, end: node.startIndex };
  }

  #wrap(nodes: readonly TreeSitter.Node[]): Syntax[] {
    const wrapped = nodes.map((raw) => new Syntax(raw, this.source, this.quoted));
    return wrapped.every(isCode) ? wrapped : wrapped.filter(isCode);
  }
}

const isCode = ({ type }: Syntax): boolean => type !== 'comment' && type !== 'line_continuation';

/** What may be kept of a node once its tree is gone. */
export type Written = Span & { readonly text: string };

export function written({ file, start, end, text }: Syntax): Written {
  return { file, start, end, text };
}

/** Recovery from errors can take quadratic time. */
const LONGEST_PARSE_MS = 10_000;

export class Grammar {
  #parser: TreeSitter.Parser | undefined;

  /** `name` is that of the grammar's package. */
  constructor(private readonly name: string) {}

  readonly load = lazy(async () => {
    const bundled = new URL(`${this.name}.wasm`, import.meta.url);
    const installed = new URL(`../../node_modules/${this.name}/${this.name}.wasm`, import.meta.url);
    await initialised();
    const grammar = await treeSitter.Language.load(readFileSync(existsSync(bundled) ? bundled : installed));
    this.#parser = new treeSitter.Parser().setLanguage(grammar);
  });

  /** `text` stands for the file's, at the same offsets. A tree takes twenty times its text, so it lasts only for `use`. */
  parse<T>(file: SourceFile, text: string, use: (root: Syntax) => T, quoted?: Span): T | Problem {
    const deadline = Date.now() + LONGEST_PARSE_MS;
    this.#parser!.reset();
    const tree = this.#parser!.parse(text, null, { progressCallback: () => Date.now() > deadline });
    if (!tree) return sourceProblem(startOf(file), 'it takes too long to parse');
    try {
      return use(new Syntax(tree.rootNode, file, quoted));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return fileProblem('input/limit', startOf(file), `${code(file.path)} is nested too deeply`, 'simplify the file');
    } finally {
      tree.delete();
    }
  }
}
