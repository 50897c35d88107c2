import { fileProblem, type Problem } from '../model/finding.js';
import { LIMITS } from '../model/limits.js';
import type { SourceFile } from '../model/source.js';
import { withCommas } from '../model/wording.js';
import { Cursor } from './grammar/cursor.js';
import { declarationsIn } from './grammar/declarations.js';
import { DECLARATION_KEYWORDS } from './keywords.js';
import { type Lexeme, scan } from './scanner.js';
import { faultAmong, isValidString, type SyntaxFault, unexpectedToken } from './syntax-error.js';
import { type BrokenDeclaration, moved, type ParsedFile, type Syntax } from './syntax.js';

/**
 * Parses one declaration at a time: an error in one hides nothing in the others, and memory stays small. Those that an
 * earlier version of the file has too are not parsed again.
 */
export function parseContracts(file: SourceFile, earlier?: { file: SourceFile; syntax: ParsedFile }): ParsedFile {
  const known =
    earlier &&
    new Map(earlier.syntax.declarations.map((node) => [earlier.file.text.slice(node.start, node.end), node]));
  const declarations: Syntax<'Declaration'>[] = [];
  const broken: BrokenDeclaration[] = [];
  const docs = new Map<number, string>();
  const problems: Problem[] = [];

  const take = (piece: readonly Lexeme[], mayRetry: boolean): void => {
    const [{ start }, last] = [piece[0]!, piece.at(-1)!];
    const same = known?.get(file.text.slice(start, last.start + last.text.length));
    const outcome = same ? [moved(same, start - same.start)] : parsePiece(piece);
    if (Array.isArray(outcome)) {
      for (const declaration of outcome) declarations.push(declaration);
      return;
    }
    // A missing `}` swallows the declarations after it. Those that start a line are recovered.
    const parts = mayRetry ? splitAtLineStarts(piece, file.text, outcome.lexeme) : [piece];
    if (parts.length > 1) {
      for (const part of parts) if (problems.length < LIMITS.problemsPerFile) take(part, false);
      return;
    }
    const { rule, lexeme, message, help, replacement } = outcome;
    const at = { file, start: lexeme.start, end: lexeme.start + lexeme.text.length };
    problems.push({ ...fileProblem(rule, at, message, help), replacement });
    const [keyword, name] = piece;
    if (keyword && (name?.kind === 'word' || (name?.kind === 'string' && isValidString(name.text)))) {
      // `tool get-sum` lacks its quotes, but is about `get-sum` and not `get`.
      const rest = name.kind === 'word' ? /^[-./][\w./-]+/.exec(file.text.slice(name.start + name.text.length)) : null;
      const text = name.text + (rest?.[0] ?? '');
      broken.push({ keyword: keyword.text, name: { text, start: name.start, end: name.start + text.length } });
    }
  };

  let isCutShort = false;
  for (const piece of pieces(withoutComments(scan(file.text), docs))) {
    take(piece, true);
    isCutShort = problems.length >= LIMITS.problemsPerFile || piece.length > LIMITS.tokensPerDeclaration;
    if (isCutShort) break;
  }
  return { declarations, broken, docs, problems, isCutShort };
}

function* withoutComments(lexemes: Iterable<Lexeme>, docs: Map<number, string>): Generator<Lexeme> {
  let lines: string[] = [];
  for (const lexeme of lexemes) {
    if (lexeme.kind === 'comment') {
      if (/^\/\/\/(?!\/)/.test(lexeme.text)) lines.push(lexeme.text.replace(/^\/\/\/ ?/, '').trimEnd());
      continue;
    }
    if (lines.length > 0) {
      docs.set(lexeme.start, lines.join('\n'));
      lines = [];
    }
    yield lexeme;
  }
}

function startsDeclaration(previous: Lexeme | undefined, { text }: Lexeme): boolean {
  if (previous?.text === '}') return DECLARATION_KEYWORDS.includes(text);
  return text === 'sensitivity_level' && previous?.kind === 'word' && !DECLARATION_KEYWORDS.includes(previous.text);
}

/** Cuts where a declaration surely starts, outside all braces: after a closing one, at a scale, or at `type X =`. */
function* pieces(lexemes: Iterable<Lexeme>): Generator<readonly Lexeme[]> {
  let piece: Lexeme[] = [];
  let depth = 0;
  for (const lexeme of lexemes) {
    if (depth === 0 && startsDeclaration(piece.at(-1), lexeme)) {
      yield piece;
      piece = [];
    } else if (
      depth === 0 &&
      lexeme.text === '=' &&
      piece.length > 2 &&
      /^(type|sensitivity)$/.test(piece.at(-2)!.text)
    ) {
      const next = piece.splice(-2);
      yield piece;
      piece = next;
    }
    piece.push(lexeme);
    if (lexeme.text === '{') depth++;
    else if (lexeme.text === '}' && depth > 0) depth--;
    if (piece.length > LIMITS.tokensPerDeclaration) break;
  }
  if (piece.length > 0) yield piece;
}

/** Before the fault only `tool` and its like count, since an unindented clause can look like a declaration. */
function splitAtLineStarts(piece: readonly Lexeme[], text: string, fault: Lexeme): (readonly Lexeme[])[] {
  const parts: Lexeme[][] = [[]];
  let depth = 0;
  for (const [index, lexeme] of piece.entries()) {
    const startsPart =
      index > 0 &&
      '\n\r'.includes(text[lexeme.start - 1]!) &&
      DECLARATION_KEYWORDS.includes(lexeme.text) &&
      (depth === 0 || (piece[index + 1] ?? lexeme).start >= fault.start);
    if (startsPart) parts.push([]);
    parts.at(-1)!.push(lexeme);
    depth += Number(lexeme.text === '{') - Number(lexeme.text === '}');
  }
  // Past the limit the rest of the file goes unread, which only the whole piece's error says.
  return piece.length > LIMITS.tokensPerDeclaration ? [piece] : parts;
}

function parsePiece(piece: readonly Lexeme[]): Syntax<'Declaration'>[] | SyntaxFault {
  const fault = faultAmong(piece);
  if (fault) return fault;
  if (piece.length > LIMITS.tokensPerDeclaration) {
    const message = `this declaration is longer than the limit of ${withCommas(LIMITS.tokensPerDeclaration)} tokens`;
    return { rule: 'contract/limit', lexeme: piece[0]!, message, help: 'split it, or look for a missing `}`' };
  }
  const outcome = declarationsIn(new Cursor(piece));
  return Array.isArray(outcome) ? outcome : unexpectedToken(outcome, piece);
}
