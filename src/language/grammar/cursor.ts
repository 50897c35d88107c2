// The tokens of one declaration, and the steps that grammar/ takes over them.
import { type Keyword, type Mark, RESERVED } from '../keywords.js';
import type { Lexeme } from '../scanner.js';
import type { Parts, Syntax } from './nodes.js';

type Spelling = Keyword | Mark;
export type Rule<Node> = (cursor: Cursor) => Node;

/** Where the grammar gave up. It is thrown, but is no `Error`: nobody reads its stack. */
export class Mismatch {
  constructor(
    readonly index: number,
    /** As a message puts it: a quoted token, or "a name". */
    readonly expected: string,
    /** The nodes that were open, outermost first. */
    readonly within: readonly (keyof Parts)[],
  ) {}
}

export const NONE: readonly never[] = [];

/** A list that grew has room for 16 more, and a tree holds many short ones. */
function trimmed<Node>(items: readonly Node[]): readonly Node[] {
  return items.length > 0 ? items.slice() : NONE;
}

export class Cursor {
  index = 0;
  readonly within: (keyof Parts)[] = [];
  /** What the grammar looked for past the last token, which is what may be typed there. */
  readonly wanted: Spelling[] = [];

  constructor(readonly tokens: readonly Lexeme[]) {}

  get token(): Lexeme | undefined {
    return this.tokens[this.index];
  }

  get start(): number {
    return this.token?.start ?? 0;
  }

  /** Of the last token taken. */
  get end(): number {
    const { start, text } = this.tokens[this.index - 1]!;
    return start + text.length;
  }

  /** Keywords are soft: any but the reserved can be an identifier. */
  get isIdentifier(): boolean {
    return this.token?.kind === 'word' && !RESERVED.has(this.token.text);
  }

  get isName(): boolean {
    return this.token?.kind === 'word' || this.token?.kind === 'string';
  }

  is(text: Spelling): boolean {
    const { token } = this;
    if (!token) this.wanted.push(text);
    return token?.text === text;
  }

  take(): string {
    return this.tokens[this.index++]!.text;
  }

  accept(text: Spelling): boolean {
    if (!this.is(text)) return false;
    this.index++;
    return true;
  }

  acceptAny<Text extends Spelling>(texts: readonly Text[]): Text | undefined {
    return texts.find((text) => this.accept(text));
  }

  expect(text: Spelling): void {
    if (!this.accept(text)) this.fail(`\`${text}\``);
  }

  fail(expected: string): never {
    // oxlint-disable-next-line only-throw-error -- see `Mismatch`
    throw new Mismatch(this.index, expected, this.within);
  }

  after<Node>(text: Spelling, item: Rule<Node>): Node {
    this.expect(text);
    return item(this);
  }

  ifAfter<Node>(text: Spelling, item: Rule<Node>): Node | undefined {
    return this.accept(text) ? item(this) : undefined;
  }

  /** What comes before a closing bracket. */
  until<Node>(close: Mark, item: Rule<Node>): Node {
    const node = item(this);
    this.expect(close);
    return node;
  }

  /** One or more. */
  separated<Node>(separator: Spelling, item: Rule<Node>, first = item(this)): readonly Node[] {
    const items = [first];
    while (this.accept(separator)) items.push(item(this));
    return items.length > 1 ? trimmed(items) : items;
  }

  eachAfter<Node>(text: Spelling, item: Rule<Node>): readonly Node[] {
    return this.accept(text) ? this.separated(text, item) : NONE;
  }

  /** Items with commas, and perhaps one at the end, up to a closing bracket. */
  list<Node>(close: Mark, item: Rule<Node>): readonly Node[] {
    const items: Node[] = [];
    while (!this.is(close)) {
      items.push(item(this));
      if (!this.accept(',')) break;
    }
    this.expect(close);
    return trimmed(items);
  }

  /** `{`, entries for as long as one starts, and `}`. */
  block<Node>(entry: Rule<Node | undefined>): readonly Node[] {
    this.expect('{');
    const entries: Node[] = [];
    for (let node = entry(this); node; node = entry(this)) entries.push(node);
    this.expect('}');
    return trimmed(entries);
  }

  /** A node from `start` to the last token taken. */
  node<Name extends keyof Parts>($type: Name, start: number, parts: Parts[Name]): Syntax<Name> {
    const node: Record<string, unknown> = parts as Record<string, unknown>;
    node.$type = $type;
    node.start = start;
    node.end = this.end;
    return node as unknown as Syntax<Name>;
  }
}

/** A node of one token. Most are, and one that is made whole takes half the memory. */
export function leaf<Name extends 'Name' | 'Identifier' | 'Literal'>(
  $type: Name,
  isAt: Rule<boolean>,
  expected: string,
): Rule<Syntax<Name>> {
  return (cursor) => {
    if (!isAt(cursor)) {
      cursor.within.push($type);
      cursor.fail(expected);
    }
    const { start } = cursor;
    const text = cursor.take();
    return { text, $type, start, end: start + text.length } as unknown as Syntax<Name>;
  };
}

export function rule<Name extends keyof Parts>($type: Name, partsOf: Rule<Parts[Name]>): Rule<Syntax<Name>> {
  return (cursor) => {
    const { start } = cursor;
    cursor.within.push($type);
    const node = cursor.node($type, start, partsOf(cursor));
    cursor.within.pop();
    return node;
  };
}
