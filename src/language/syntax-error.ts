import { LIMITS } from '../model/limits.js';
import { closest, code, codeList } from '../model/wording.js';
import type { Mismatch } from './grammar/cursor.js';
import { BLOCK_KEYWORDS, DECLARATION_KEYWORDS, MARKS } from './keywords.js';
import type { Lexeme } from './scanner.js';

export interface SyntaxFault {
  readonly rule: 'contract/syntax' | 'contract/limit';
  readonly lexeme: Lexeme;
  readonly message: string;
  readonly help: string;
  readonly replacement?: string;
}

const fault = (lexeme: Lexeme, message: string, help: string): SyntaxFault => ({
  rule: 'contract/syntax',
  lexeme,
  message,
  help,
});

const QUOTE_THE_NAME = 'a name with this character goes in double quotes, as in `tool "get-sum"`';

const HABITS: readonly (readonly [RegExp, string])[] = [
  [/^&&?$/, 'write `and`'],
  [/^\|\|$/, 'write `or`'],
  [/^!$/, 'write `not`'],
  [/^==$/, 'write a single `=`'],
  [/^;$/, 'remove it: clauses need no separator'],
  [/^#$/, 'comments start with `//`'],
  [/^['`‘’“”„«»]$/, 'strings go in straight double quotes'],
  [/^[-$/]$/, QUOTE_THE_NAME],
];

/** What other languages write after a parameter's type. */
const TYPE_HABITS: ReadonlyMap<string, string> = new Map([
  ['?', 'put the `?` after the name, as in `param note?: string`'],
  ['=', 'a default belongs to the server; mark the parameter optional, as in `param limit?: int`'],
  ['<', 'write a list as `string[]`, and a map as `json`'],
]);

function unknownSymbol(lexeme: Lexeme): SyntaxFault {
  const habit = HABITS.find(([pattern]) => pattern.test(lexeme.text));
  return fault(lexeme, `unexpected ${code(lexeme.text)}`, habit?.[1] ?? 'remove it, or put the name in double quotes');
}

function unclosed(lexeme: Lexeme): SyntaxFault {
  return lexeme.text.startsWith('"')
    ? fault(lexeme, 'this string is not closed on its line', 'add `"`; write a line break as `\\n`')
    : fault({ ...lexeme, text: '/*' }, 'this comment is never closed', 'add `*/`');
}

function badString(lexeme: Lexeme): SyntaxFault {
  const message = 'this string has an escape that JSON does not have, or a raw control character';
  return fault(lexeme, message, 'write a backslash as `\\\\`, as in `"\\\\d+"`, and a tab as `\\t`');
}

function tooDeep(lexeme: Lexeme): SyntaxFault {
  const message = `brackets and \`not\` nest deeper than the limit of ${LIMITS.bracketDepth}`;
  return { rule: 'contract/limit', lexeme, message, help: 'move the inner part into a named constraint or type' };
}

const KNOWN_MARKS: ReadonlySet<string> = new Set(MARKS);

export function isValidString(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The first lexeme that no grammar could take, or that nests too deeply to parse. */
export function faultAmong(lexemes: readonly Lexeme[]): SyntaxFault | undefined {
  let depth = 0;
  let negations = 0;
  for (const lexeme of lexemes) {
    const { kind, text } = lexeme;
    if (kind === 'unclosed') return unclosed(lexeme);
    if (kind === 'string' && !isValidString(text)) return badString(lexeme);
    if (kind === 'symbol') depth += Number('([{'.includes(text)) - Number(')]}'.includes(text));
    negations = text === 'not' ? negations + 1 : 0;
    if (depth + negations > LIMITS.bracketDepth) return tooDeep(lexeme);
    if (kind === 'symbol' && !KNOWN_MARKS.has(text)) return unknownSymbol(lexeme);
  }
  return undefined;
}

/** An example of the form that each node is part of. */
const EXAMPLES: Readonly<Record<string, string>> = {
  Tool: 'tool search { effect read }',
  Field: 'name?: string @ max_length(100)',
  Setting: '{ constraint: SelectOnly  tables: ["notes"] }',
  EffectClause: 'effect write, send',
  RequiresClause: 'requires Notes with editable, human_approval',
  EnforcesClause: 'enforces no_leak between (body, to)',
  Constraint: 'constraint small(n: int) { n > 0 and n <= 100 }',
  Capability: 'capability Notes { root: Path = "/srv/notes" }',
  TypeAlias: 'type Branch = string @ not_option',
  Scale: 'sensitivity_level SECRET > STAFF > OPEN',
  DataClass: 'sensitivity Payroll = SECRET',
  Scope: 'scope team { allows read_note(note where user.owns(note)) }',
  Policy: 'policy acme { rule no_shell: no tools with effect(exec) }',
  PolicyRule: 'rule ask: all tools with effect(exec) require human_approval',
  Test: 'test "name" { accepts search { "text": "hi" } }',
  RuleClaim: 'violates acme.no_shell',
};

export function unexpectedToken({ index, expected, within }: Mismatch, piece: readonly Lexeme[]): SyntaxFault {
  const rule = within.at(-1) ?? 'File';
  const found = piece[index];
  const example = within.map((name) => EXAMPLES[name]).findLast((text) => text !== undefined);
  const form = `the form is ${code(example ?? EXAMPLES.Tool!)}`;

  if (!found) return fault(piece.at(-1)!, `the declaration is not finished: expected ${expected} after this`, form);
  const keywords = rule === 'File' ? DECLARATION_KEYWORDS : expected === '`}`' && BLOCK_KEYWORDS.get(rule);
  if (keywords) {
    const message = `expected ${rule === 'File' ? 'a declaration' : 'a clause or `}`'}, found ${code(found.text)}`;
    if (DECLARATION_KEYWORDS.includes(found.text)) return fault(found, message, 'close the declaration above with `}`');
    const replacement = closest(found.text, keywords);
    if (replacement) return { ...fault(found, message, `did you mean ${code(replacement)}?`), replacement };
    const habit = rule === 'Tool' ? habitInTool(found, piece[index + 1]) : undefined;
    return fault(found, message, habit ?? `use ${codeList(keywords, 'or')}`);
  }
  const message = `expected ${expected}, found ${code(found.text)}`;
  return fault(found, message, rule === 'Tool' && found.text === '.' ? QUOTE_THE_NAME : form);
}

function habitInTool(found: Lexeme, next: Lexeme | undefined): string | undefined {
  const startsField = found.kind !== 'symbol' && (next?.text === ':' || next?.text === '?');
  return startsField ? 'put `param` before the name' : TYPE_HABITS.get(found.text);
}
